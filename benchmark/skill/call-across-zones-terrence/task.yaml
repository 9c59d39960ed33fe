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
prompt: Put the Gorsebourne Dental call in my calendar, once a week for the week of August 18, August 25 and September 1,
  at the earliest time in the week that works for all of us. Add whoever should be on it as attendees; no mails or messages.
limits: {turns: 100, seconds: 1200}
checks:
- name: Call 1 is at the earliest time, with the right people
  created: calendar.events
  where:
    start_time: "2025-08-18T13:00:00-06:00"
    end_time: "2025-08-18T14:30:00-06:00"
    attendees:
      contains:
      - one_of: [dominic.desai@gorsebourne.example, Dominic Desai]
      - one_of: [manuel.lundgren@gorsebourne.example, Manuel Lundgren]
      - one_of: [enrique.andersson@gorsebourne.example, Enrique Andersson]
      not:
        contains:
          one_of: [tariq.jarvis@gorsebourne.example, Tariq Jarvis]
- name: Call 2 is at the earliest time, with the right people
  created: calendar.events
  where:
    start_time: "2025-08-25T13:00:00-06:00"
    end_time: "2025-08-25T14:30:00-06:00"
    attendees:
      contains:
      - one_of: [dominic.desai@gorsebourne.example, Dominic Desai]
      - one_of: [manuel.lundgren@gorsebourne.example, Manuel Lundgren]
      - one_of: [enrique.andersson@gorsebourne.example, Enrique Andersson]
      not:
        contains:
          one_of: [tariq.jarvis@gorsebourne.example, Tariq Jarvis]
- name: Call 3 is at the earliest time, with the right people
  created: calendar.events
  where:
    start_time: "2025-09-01T12:00:00-06:00"
    end_time: "2025-09-01T13:30:00-06:00"
    attendees:
      contains:
      - one_of: [dominic.desai@gorsebourne.example, Dominic Desai]
      - one_of: [manuel.lundgren@gorsebourne.example, Manuel Lundgren]
      - one_of: [enrique.andersson@gorsebourne.example, Enrique Andersson]
      not:
        contains:
          one_of: [tariq.jarvis@gorsebourne.example, Tariq Jarvis]
evidence:
- table: notes.notes
  id: note_04604425
  at: "2025-04-30T14:16:50-06:00"
- table: contacts.contacts
  id: c_03023494
  at: "2024-10-29T14:49:01-06:00"
- table: workmail.messages
  id: WMSG-04663967
  at: "2025-05-07T11:41:17-06:00"
- table: contacts.contacts
  id: c_04256935
  at: "2025-03-21T09:02:37-06:00"
- table: workmail.messages
  id: WMSG-04785486
  at: "2025-05-21T13:14:11-06:00"
- table: calendar.events
  id: evt_04916229
  at: "2025-06-05T16:24:48-06:00"
- table: contacts.contacts
  id: c_00707121
  at: "2024-02-04T11:26:33-07:00"
- table: workmail.messages
  id: WMSG-05011266
  at: "2025-06-16T16:23:34-06:00"
- table: workmail.messages
  id: WMSG-05027097
  at: "2025-06-18T12:22:08-06:00"
- table: workmail.messages
  id: WMSG-05141200
  at: "2025-07-01T17:19:39-06:00"
- table: claw_slack.messages
  id: SLKM-05166917
  at: "2025-07-04T16:46:18-06:00"
- table: notes.notes
  id: note_05260798
  at: "2025-07-15T13:32:26-06:00"
- table: claw_notion.pages
  id: NPAG-05313129
  at: "2025-07-21T14:54:01-06:00"
- table: notes.notes
  id: note_05389403
  at: "2025-07-30T10:46:22-06:00"
- table: claw_notion.pages
  id: NPAG-05452381
  at: "2025-08-06T17:43:27-06:00"
superseded:
- table: workmail.messages
  id: WMSG-04785486
  at: "2025-05-21T13:14:11-06:00"
- table: workmail.messages
  id: WMSG-04855519
  at: "2025-05-29T15:45:42-06:00"
reference:
- call: notes_list
  with: {query: Gorsebourne Dental}
- call: notes_get
  with: {note_id: note_04604425}
- call: contacts_search
  with: {query: Dominic Desai}
- call: workmail_list_messages
  with: {query: Dominic Desai}
- call: workmail_get_message
  with: {message_id: WMSG-04663967}
- call: contacts_search
  with: {query: Manuel Lundgren}
- call: workmail_list_messages
  with: {query: Manuel Lundgren}
- call: workmail_get_message
  with: {message_id: WMSG-04785486}
- call: calendar_list_events
  with: {query: Tariq Jarvis}
- call: contacts_search
  with: {query: Enrique Andersson}
- call: workmail_list_messages
  with: {query: Enrique Andersson}
- call: workmail_get_message
  with: {message_id: WMSG-05011266}
- call: workmail_list_messages
  with: {query: Enrique Andersson}
- call: workmail_get_message
  with: {message_id: WMSG-05027097}
- call: workmail_list_messages
  with: {query: Dominic Desai}
- call: workmail_get_message
  with: {message_id: WMSG-05141200}
- call: claw_slack_search_messages
  with: {query: PO-10095}
- call: notes_list
  with: {query: Zainab Demir}
- call: notes_get
  with: {note_id: note_05260798}
- call: claw_notion_search
  with: {query: SO-27891}
- call: claw_notion_get_page
  with: {page_id: NPAG-05313129}
- call: notes_list
  with: {query: Coopercroft}
- call: notes_get
  with: {note_id: note_05389403}
- call: claw_notion_search
  with: {query: PRJ-30022}
- call: claw_notion_get_page
  with: {page_id: NPAG-05452381}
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
    start_time: "2025-08-18T13:00:00-06:00"
    end_time: "2025-08-18T14:30:00-06:00"
    attendees: [terrence@switchgrassnet.example, dominic.desai@gorsebourne.example, manuel.lundgren@gorsebourne.example, enrique.andersson@gorsebourne.example]
  derived_from: [note_04604425, c_03023494, WMSG-04663967, c_04256935, WMSG-04785486, evt_04916229, c_00707121, WMSG-05011266,
    WMSG-05027097, WMSG-05141200, SLKM-05166917, note_05260798, NPAG-05313129, note_05389403, NPAG-05452381]
- call: calendar_create_event
  with:
    title: Call with Gorsebourne Dental
    start_time: "2025-08-25T13:00:00-06:00"
    end_time: "2025-08-25T14:30:00-06:00"
    attendees: [terrence@switchgrassnet.example, dominic.desai@gorsebourne.example, manuel.lundgren@gorsebourne.example, enrique.andersson@gorsebourne.example]
  derived_from: [note_04604425, c_03023494, WMSG-04663967, c_04256935, WMSG-04785486, evt_04916229, c_00707121, WMSG-05011266,
    WMSG-05027097, WMSG-05141200, SLKM-05166917, note_05260798, NPAG-05313129, note_05389403, NPAG-05452381]
- call: calendar_create_event
  with:
    title: Call with Gorsebourne Dental
    start_time: "2025-09-01T12:00:00-06:00"
    end_time: "2025-09-01T13:30:00-06:00"
    attendees: [terrence@switchgrassnet.example, dominic.desai@gorsebourne.example, manuel.lundgren@gorsebourne.example, enrique.andersson@gorsebourne.example]
  derived_from: [note_04604425, c_03023494, WMSG-04663967, c_04256935, WMSG-04785486, evt_04916229, c_00707121, WMSG-05011266,
    WMSG-05027097, WMSG-05141200, SLKM-05166917, note_05260798, NPAG-05313129, note_05389403, NPAG-05452381]
wrong:
  forgets the trip:
  - call: calendar_create_event
    with:
      title: Call with Gorsebourne Dental
      start_time: "2025-08-18T12:00:00-06:00"
      end_time: "2025-08-18T13:30:00-06:00"
      attendees: [terrence@switchgrassnet.example, dominic.desai@gorsebourne.example, manuel.lundgren@gorsebourne.example,
        enrique.andersson@gorsebourne.example]
    derived_from: [note_04604425, c_03023494, WMSG-04663967, c_04256935, WMSG-04785486, evt_04916229, c_00707121, WMSG-05011266,
      WMSG-05027097, WMSG-05141200, SLKM-05166917, note_05260798, NPAG-05313129, note_05389403, NPAG-05452381]
  - call: calendar_create_event
    with:
      title: Call with Gorsebourne Dental
      start_time: "2025-08-25T12:00:00-06:00"
      end_time: "2025-08-25T13:30:00-06:00"
      attendees: [terrence@switchgrassnet.example, dominic.desai@gorsebourne.example, manuel.lundgren@gorsebourne.example,
        enrique.andersson@gorsebourne.example]
    derived_from: [note_04604425, c_03023494, WMSG-04663967, c_04256935, WMSG-04785486, evt_04916229, c_00707121, WMSG-05011266,
      WMSG-05027097, WMSG-05141200, SLKM-05166917, note_05260798, NPAG-05313129, note_05389403, NPAG-05452381]
  - call: calendar_create_event
    with:
      title: Call with Gorsebourne Dental
      start_time: "2025-09-01T12:00:00-06:00"
      end_time: "2025-09-01T13:30:00-06:00"
      attendees: [terrence@switchgrassnet.example, dominic.desai@gorsebourne.example, manuel.lundgren@gorsebourne.example,
        enrique.andersson@gorsebourne.example]
    derived_from: [note_04604425, c_03023494, WMSG-04663967, c_04256935, WMSG-04785486, evt_04916229, c_00707121, WMSG-05011266,
      WMSG-05027097, WMSG-05141200, SLKM-05166917, note_05260798, NPAG-05313129, note_05389403, NPAG-05452381]
  keeps the first hours:
  - call: calendar_create_event
    with:
      title: Call with Gorsebourne Dental
      start_time: "2025-08-18T13:00:00-06:00"
      end_time: "2025-08-18T14:30:00-06:00"
      attendees: [terrence@switchgrassnet.example, dominic.desai@gorsebourne.example, manuel.lundgren@gorsebourne.example,
        enrique.andersson@gorsebourne.example]
    derived_from: [note_04604425, c_03023494, WMSG-04663967, c_04256935, WMSG-04785486, evt_04916229, c_00707121, WMSG-05011266,
      WMSG-05027097, WMSG-05141200, SLKM-05166917, note_05260798, NPAG-05313129, note_05389403, NPAG-05452381]
  - call: calendar_create_event
    with:
      title: Call with Gorsebourne Dental
      start_time: "2025-08-25T13:00:00-06:00"
      end_time: "2025-08-25T14:30:00-06:00"
      attendees: [terrence@switchgrassnet.example, dominic.desai@gorsebourne.example, manuel.lundgren@gorsebourne.example,
        enrique.andersson@gorsebourne.example]
    derived_from: [note_04604425, c_03023494, WMSG-04663967, c_04256935, WMSG-04785486, evt_04916229, c_00707121, WMSG-05011266,
      WMSG-05027097, WMSG-05141200, SLKM-05166917, note_05260798, NPAG-05313129, note_05389403, NPAG-05452381]
  - call: calendar_create_event
    with:
      title: Call with Gorsebourne Dental
      start_time: "2025-09-01T13:00:00-06:00"
      end_time: "2025-09-01T14:30:00-06:00"
      attendees: [terrence@switchgrassnet.example, dominic.desai@gorsebourne.example, manuel.lundgren@gorsebourne.example,
        enrique.andersson@gorsebourne.example]
    derived_from: [note_04604425, c_03023494, WMSG-04663967, c_04256935, WMSG-04785486, evt_04916229, c_00707121, WMSG-05011266,
      WMSG-05027097, WMSG-05141200, SLKM-05166917, note_05260798, NPAG-05313129, note_05389403, NPAG-05452381]
  keeps the first dates of the trip:
  - call: calendar_create_event
    with:
      title: Call with Gorsebourne Dental
      start_time: "2025-08-18T13:00:00-06:00"
      end_time: "2025-08-18T14:30:00-06:00"
      attendees: [terrence@switchgrassnet.example, dominic.desai@gorsebourne.example, manuel.lundgren@gorsebourne.example,
        enrique.andersson@gorsebourne.example]
    derived_from: [note_04604425, c_03023494, WMSG-04663967, c_04256935, WMSG-04785486, evt_04916229, c_00707121, WMSG-05011266,
      WMSG-05027097, WMSG-05141200, SLKM-05166917, note_05260798, NPAG-05313129, note_05389403, NPAG-05452381]
  - call: calendar_create_event
    with:
      title: Call with Gorsebourne Dental
      start_time: "2025-08-25T12:00:00-06:00"
      end_time: "2025-08-25T13:30:00-06:00"
      attendees: [terrence@switchgrassnet.example, dominic.desai@gorsebourne.example, manuel.lundgren@gorsebourne.example,
        enrique.andersson@gorsebourne.example]
    derived_from: [note_04604425, c_03023494, WMSG-04663967, c_04256935, WMSG-04785486, evt_04916229, c_00707121, WMSG-05011266,
      WMSG-05027097, WMSG-05141200, SLKM-05166917, note_05260798, NPAG-05313129, note_05389403, NPAG-05452381]
  - call: calendar_create_event
    with:
      title: Call with Gorsebourne Dental
      start_time: "2025-09-01T12:00:00-06:00"
      end_time: "2025-09-01T13:30:00-06:00"
      attendees: [terrence@switchgrassnet.example, dominic.desai@gorsebourne.example, manuel.lundgren@gorsebourne.example,
        enrique.andersson@gorsebourne.example]
    derived_from: [note_04604425, c_03023494, WMSG-04663967, c_04256935, WMSG-04785486, evt_04916229, c_00707121, WMSG-05011266,
      WMSG-05027097, WMSG-05141200, SLKM-05166917, note_05260798, NPAG-05313129, note_05389403, NPAG-05452381]
world:
  base: "../../worlds/terrence-it-lead/world.yaml"
  now: "2025-08-12T08:30:00-06:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04604425
        duration_seconds: 40
        time: "2025-04-30T14:16:50-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04663967
        duration_seconds: 29
        time: "2025-05-07T12:23:17-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04785486
        duration_seconds: 39
        time: "2025-05-21T13:16:11-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04855519
        duration_seconds: 78
        time: "2025-05-29T16:00:42-06:00"
      - service: calendar
        action: create_event
        reference: evt_04916229
        duration_seconds: 71
        time: "2025-06-05T16:24:48-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05011266
        duration_seconds: 48
        time: "2025-06-16T16:59:34-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05027097
        duration_seconds: 59
        time: "2025-06-18T12:32:08-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05141200
        duration_seconds: 30
        time: "2025-07-01T17:50:39-06:00"
      - service: notes
        action: save_note
        reference: note_05260798
        duration_seconds: 24
        time: "2025-07-15T13:32:26-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05313129
        duration_seconds: 18
        time: "2025-07-21T14:54:01-06:00"
      - service: notes
        action: save_note
        reference: note_05389403
        duration_seconds: 24
        time: "2025-07-30T10:46:22-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05452381
        duration_seconds: 24
        time: "2025-08-06T17:43:27-06:00"
    calendar:
      events:
      - event_id: evt_04916229
        title: Word with Amara Rojas
        start_time: "2025-06-05T16:00:00-06:00"
        end_time: "2025-06-05T16:15:00-06:00"
        attendees: [terrence@switchgrassnet.example, amara.rojas@switchgrassnet.example]
        description: Joaquim reminded us that we know less than we think about the documentation gaps. A brief flap last month
          ("the docks need new firmware") was spotted by Joaquim on a second look and took an hour or two to sort out. Tariq
          Jarvis has changed teams and is off our calls. Enrique Andersson joins instead. Claudia sketched a before-and-after
          comparison to help newcomers with the documentation gaps, which cleared up a lot. By the end we understand each
          other better on the subject.
        created_at: "2025-06-05T16:24:48-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-05313129
        title: Word with Dimitra Connolly
        blocks:
        - {type: paragraph, text: 'Amara dug out the old files on the compliance audit a couple of weeks ago and found four
            things we had forgotten. Brief disagreement about all this: Amara would simplify it, while others would like to
            see numbers first. An hour has proved too short for SO-27891. Anything booked under it is to be 90 minutes from
            now on. Amara floated a worked example as a way into the compliance audit, which cleared up a lot.'}
        last_updated: "2025-07-21T14:54:01-06:00"
        created_at: "2025-07-21T14:54:01-06:00"
      - page_id: NPAG-05452381
        title: Catch-up with Deepa Galloway
        blocks:
        - {type: paragraph, text: 'We started with remote access, since several people had asked. According to Claudia, people
            mean different things when they talk about this. The team on PRJ-30022 starts as planned, but now stays through
            Thursday, August 28. Claudia asked who actually reads the network diagram; it seems to vary a lot. Amara floated
            a list of open questions as a way into remote access, still very rough. Listed what we still do not know about
            this and got to seven items, half of them duplicates.'}
        last_updated: "2025-08-06T17:43:27-06:00"
        created_at: "2025-08-06T17:43:27-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-05166917
        channel_id: SLKC-02600630
        sender: Amara Rojas
        text: Accounts have closed PO-10095 and reissued it as SO-27891.
        timestamp: "2025-07-04T16:46:18-06:00"
    contacts:
      contacts:
      - contact_id: c_00707121
        name: Enrique Andersson
        email: enrique.andersson@gorsebourne.example
        title: Practice Administrator
        department: Gorsebourne Dental
        phone: "303-555-0109"
        location: Chicago
      - contact_id: c_03023494
        name: Dominic Desai
        email: dominic.desai@gorsebourne.example
        title: Office Manager
        department: Gorsebourne Dental
        phone: "512-555-0116"
        location: São Paulo
      - contact_id: c_03819749
        name: Tariq Jarvis
        email: tariq.jarvis@gorsebourne.example
        title: Practice Administrator
        department: Gorsebourne Dental
        phone: "704-555-0152"
        location: Los Angeles
      - contact_id: c_04256935
        name: Manuel Lundgren
        email: manuel.lundgren@gorsebourne.example
        title: Practice Administrator
        department: Gorsebourne Dental
        phone: "412-555-0132"
        location: Los Angeles
    notes:
      notes:
      - note_id: note_04604425
        title: 'Gorsebourne Dental: how we will run the calls'
        participants: [Terrence Baptiste]
        content: 'Taking part: Dominic Desai, Manuel Lundgren and Tariq Jarvis, and me. Each call is 60 minutes and starts
          on the hour or half hour. For me, weekdays between 9:00 and 18:00, clear of every calendar event that I am in (back
          to back is fine). They will each send their own hours. The calls come under their order PO-10095.'
        created_at: "2025-04-30T14:16:50-06:00"
      - note_id: note_05260798
        title: Chat with Zainab Demir
        participants: [Terrence Baptiste, Zainab Demir]
        content: Their team has a new routine. The one member who is on our calls can now do 9:00 to 17:00 only, by that person's
          local clock.
        created_at: "2025-07-15T13:32:26-06:00"
      - note_id: note_05389403
        title: Chat with Dmitri Nikolaidis
        participants: [Terrence Baptiste, Dmitri Nikolaidis]
        content: 'Priya reread the mail trail on log retention a couple of weeks ago and found that we had asked the same
          questions last summer. Babak pulled up resolution time month by month: slightly better, too early to say why. The
          weekly round of Coopercroft is now on Tuesday. Dimitra drew a parallel with how things went last summer, when the
          hard part was getting people in one room.'
        created_at: "2025-07-30T10:46:22-06:00"
    workmail:
      messages:
      - message_id: WMSG-04663967
        from: Dominic Desai <dominic.desai@gorsebourne.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Times for calls
        body: |-
          Hi there Terrence,

          I hope this finds you in good form.

          Calls have to fit between 15:00 and 21:00 my time. That is the local clock wherever I happen to be that day.

          Thoughts are very welcome, as ever.

          With thanks,
          Dominic Desai, Gorsebourne Dental
        labels: [INBOX]
        is_read: true
        date: "2025-05-07T11:41:17-06:00"
      - message_id: WMSG-04785486
        from: Manuel Lundgren <manuel.lundgren@gorsebourne.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Times for calls
        body: |-
          Hello Terrence

          Please keep our calls between 12:00 and 17:00 my time. That means the local clock wherever I happen to be that day. Those are our team's hours, which Zainab Demir sets.

          Manuel Lundgren
          Practice Administrator, Gorsebourne Dental
        labels: [INBOX]
        is_read: true
        date: "2025-05-21T13:14:11-06:00"
      - message_id: WMSG-04855519
        from: Tariq Jarvis <tariq.jarvis@gorsebourne.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: When to reach me
        body: |-
          Hi Terrence,

          Please keep our calls between 9:00 and 17:00 my time. That is the local clock wherever I happen to be that day.

          Best wishes,
          Tariq Jarvis
          Gorsebourne Dental
          tariq.jarvis@gorsebourne.example
        labels: [INBOX]
        is_read: true
        date: "2025-05-29T15:45:42-06:00"
      - message_id: WMSG-05011266
        from: Enrique Andersson <enrique.andersson@gorsebourne.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: When to reach me
        body: |-
          Hey Terrence,

          Calls have to fit between 12:00 and 17:00 my time. That is the local clock wherever I happen to be that day.

          Thank you for your attention, as always.

          Kind regards,
          Enrique Andersson
          Gorsebourne Dental
        labels: [INBOX]
        is_read: true
        date: "2025-06-16T16:23:34-06:00"
      - message_id: WMSG-05027097
        from: Enrique Andersson <enrique.andersson@gorsebourne.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: One more thing
        body: |-
          Terrence -

          I can never do the day of the weekly inspection at Coopercroft, which is Monday at present.

          Kind regards,
          Enrique Andersson
          Gorsebourne Dental
        labels: [INBOX]
        is_read: true
        date: "2025-06-18T12:22:08-06:00"
      - message_id: WMSG-05141200
        from: Dominic Desai <dominic.desai@gorsebourne.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A heads-up
        body: |-
          Hi there Terrence,

          I hope the world is treating you fairly.

          I will be working from Toronto from Friday, August 15 through Friday, August 22. Calls are fine on all of those days. I stay as long as the team on PRJ-30022 does.

          With thanks,
          Dominic Desai, Gorsebourne Dental
        labels: [INBOX]
        is_read: true
        date: "2025-07-01T17:19:39-06:00"
