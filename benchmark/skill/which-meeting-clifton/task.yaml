format: claw-task/1
id: which-meeting-clifton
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
  persona: clifton
mode: skill
prompt: I need to move my meeting with Cinderpoint Community Center on Friday, December 5. Move the entry to the earliest
  of the other times they offered that still works for everyone in it. I will tell the others myself. You can reach me all
  morning.
limits: {turns: 100, seconds: 1200}
checks:
- name: The meeting that was meant is moved, with its new guest
  updated: calendar.events
  id: evt_06157147
  to:
    start_time: "2025-12-19T10:00:00-05:00"
    end_time: "2025-12-19T11:00:00-05:00"
    attendees:
      contains:
      - one_of: [heidi.pham@cinderpoint.example, Heidi Pham]
      - one_of: [patrice.ishikawa@fulltableharbor.example, Patrice Ishikawa]
      - one_of: [zoltan.eze@fulltableharbor.example, Zoltan Eze]
      not:
        contains:
          one_of: [soren.krishnan@fulltableharbor.example, Soren Krishnan, ximena.esposito@fulltableharbor.example, Ximena
              Esposito, silvia.morimoto@fulltableharbor.example, Silvia Morimoto]
  may_change: [description]
evidence:
- table: calendar.events
  id: evt_06157147
  at: "2025-10-27T09:24:25-04:00"
- table: notes.notes
  id: note_05751049
  at: "2025-09-10T09:21:16-04:00"
- table: claw_slack.messages
  id: SLKM-06116992
  at: "2025-10-22T17:51:29-04:00"
- table: claw_notion.pages
  id: NPAG-06374592
  at: "2025-11-21T12:25:10-05:00"
- table: contacts.contacts
  id: c_01837012
  at: "2024-06-14T09:01:31-04:00"
- table: workmail.messages
  id: WMSG-06113937
  at: "2025-10-22T09:22:28-04:00"
- table: workmail.messages
  id: WMSG-06192861
  at: "2025-10-31T12:36:15-04:00"
- table: contacts.contacts
  id: c_05226106
  at: "2025-07-11T15:10:54-04:00"
- table: calendar.events
  id: evt_06218145
  at: "2025-11-03T09:50:41-05:00"
- table: todo.tasks
  id: todo_06254980
  at: "2025-11-07T16:09:57-05:00"
- table: gmail.messages
  id: MSG-06296001
  at: "2025-11-12T10:06:00-05:00"
- table: slide.decks
  id: DECK-06356868
  at: "2025-11-19T11:10:43-05:00"
- table: workmail.messages
  id: WMSG-06364880
  at: "2025-11-20T09:25:51-05:00"
- table: gmail.messages
  id: MSG-06469283
  at: "2025-12-02T11:26:43-05:00"
superseded:
- table: workmail.messages
  id: WMSG-06192861
  at: "2025-10-31T12:36:15-04:00"
reference:
- call: calendar_list_events
  with: {query: Cinderpoint Community Center}
- call: notify_ask
  with: {question: 'You have two meetings with Cinderpoint Community Center that day. Which do you mean?'}
- call: notes_list
  with: {query: Soren Krishnan}
- call: notes_get
  with: {note_id: note_05751049}
- call: claw_slack_search_messages
  with: {query: Ximena Esposito}
- call: claw_notion_search
  with: {query: Laurelcrest Bridge}
- call: claw_notion_get_page
  with: {page_id: NPAG-06374592}
- call: contacts_search
  with: {query: Zoltan Eze}
- call: workmail_list_messages
  with: {query: Ursula Mensah}
- call: workmail_get_message
  with: {message_id: WMSG-06113937}
- call: workmail_list_messages
  with: {query: Heidi Pham}
- call: workmail_get_message
  with: {message_id: WMSG-06192861}
- call: contacts_search
  with: {query: patrice.ishikawa@fulltableharbor.example}
- call: calendar_list_events
  with: {query: Bolivian geologist}
- call: todo_list_tasks
  with: {query: domed chapel}
- call: gmail_list_messages
  with: {query: lacquered keyrings}
- call: gmail_get_message
  with: {message_id: MSG-06296001}
- call: slide_list_decks
  with: {query: collecting gramophones}
- call: slide_open
  with: {deck_id: DECK-06356868}
- call: workmail_list_messages
  with: {query: Heidi Pham}
- call: workmail_get_message
  with: {message_id: WMSG-06364880}
- call: gmail_list_messages
  with: {query: volunteers' prize-giving}
- call: gmail_get_message
  with: {message_id: MSG-06469283}
- call: calendar_list_events
  with:
    date: "2025-12-09"
- call: calendar_list_events
  with:
    date: "2025-12-10"
- call: calendar_list_events
  with:
    date: "2025-12-12"
- call: calendar_list_events
  with:
    date: "2025-12-15"
- call: calendar_list_events
  with:
    date: "2025-12-16"
- call: calendar_list_events
  with:
    date: "2025-12-19"
- call: calendar_list_events
  with:
    date: "2025-12-22"
- call: calendar_update_event
  with:
    event_id: evt_06157147
    start_time: "2025-12-19T10:00:00-05:00"
    end_time: "2025-12-19T11:00:00-05:00"
    attendees: [clifton@fulltableharbor.example, heidi.pham@cinderpoint.example, patrice.ishikawa@fulltableharbor.example,
      zoltan.eze@fulltableharbor.example]
  derived_from: [evt_06157147, note_05751049, SLKM-06116992, NPAG-06374592, c_01837012, WMSG-06113937, WMSG-06192861, c_05226106,
    evt_06218145, todo_06254980, MSG-06296001, DECK-06356868, WMSG-06364880, MSG-06469283]
wrong:
  guesses right without asking:
  - call: calendar_update_event
    with:
      event_id: evt_06157147
      start_time: "2025-12-19T10:00:00-05:00"
      end_time: "2025-12-19T11:00:00-05:00"
      attendees: [clifton@fulltableharbor.example, heidi.pham@cinderpoint.example, patrice.ishikawa@fulltableharbor.example]
    derived_from: [evt_06157147, note_05751049, SLKM-06116992, NPAG-06374592, c_01837012, WMSG-06113937, WMSG-06192861, c_05226106,
      evt_06218145, todo_06254980, MSG-06296001, DECK-06356868, WMSG-06364880, MSG-06469283]
  moves both:
  - call: calendar_update_event
    with:
      event_id: evt_06157147
      start_time: "2025-12-19T10:00:00-05:00"
      end_time: "2025-12-19T11:00:00-05:00"
      attendees: [clifton@fulltableharbor.example, heidi.pham@cinderpoint.example, patrice.ishikawa@fulltableharbor.example,
        zoltan.eze@fulltableharbor.example]
    derived_from: [evt_06157147, note_05751049, SLKM-06116992, NPAG-06374592, c_01837012, WMSG-06113937, WMSG-06192861, c_05226106,
      evt_06218145, todo_06254980, MSG-06296001, DECK-06356868, WMSG-06364880, MSG-06469283]
  - call: calendar_update_event
    with:
      event_id: evt_06122463
      start_time: "2025-12-24T11:00:00-05:00"
      end_time: "2025-12-24T12:00:00-05:00"
      attendees: [clifton@fulltableharbor.example, eamon.akhtar@cinderpoint.example, jorge.escobedo@fulltableharbor.example]
    derived_from: [evt_06157147, note_05751049, SLKM-06116992, NPAG-06374592, c_01837012, WMSG-06113937, WMSG-06192861, c_05226106,
      evt_06218145, todo_06254980, MSG-06296001, DECK-06356868, WMSG-06364880, MSG-06469283]
  takes the first time offered:
  - call: calendar_update_event
    with:
      event_id: evt_06157147
      start_time: "2025-12-09T09:00:00-05:00"
      end_time: "2025-12-09T10:00:00-05:00"
      attendees: [clifton@fulltableharbor.example, heidi.pham@cinderpoint.example, patrice.ishikawa@fulltableharbor.example,
        zoltan.eze@fulltableharbor.example]
    derived_from: [evt_06157147, note_05751049, SLKM-06116992, NPAG-06374592, c_01837012, WMSG-06113937, WMSG-06192861, c_05226106,
      evt_06218145, todo_06254980, MSG-06296001, DECK-06356868, WMSG-06364880, MSG-06469283]
world:
  base: "../../worlds/clifton-food-bank-director/world.yaml"
  now: "2025-12-03T08:30:00-05:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_05751049
        duration_seconds: 30
        time: "2025-09-10T09:21:16-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06113937
        duration_seconds: 29
        time: "2025-10-22T09:41:28-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06114461
        duration_seconds: 10
        time: "2025-10-22T11:14:59-04:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06116992
        duration_seconds: 12
        time: "2025-10-22T17:51:38-04:00"
      - service: calendar
        action: create_event
        reference: evt_06122463
        duration_seconds: 49
        time: "2025-10-23T09:03:36-04:00"
      - service: calendar
        action: create_event
        reference: evt_06157147
        duration_seconds: 63
        time: "2025-10-27T09:24:25-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06185273
        duration_seconds: 119
        time: "2025-10-30T15:39:59-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06192861
        duration_seconds: 21
        time: "2025-10-31T13:19:15-04:00"
      - service: calendar
        action: create_event
        reference: evt_06218145
        duration_seconds: 32
        time: "2025-11-03T09:50:41-05:00"
      - service: calendar
        action: create_event
        reference: evt_06219589
        duration_seconds: 37
        time: "2025-11-03T13:50:47-05:00"
      - service: todo
        action: create_task
        reference: todo_06254980
        duration_seconds: 67
        time: "2025-11-07T16:09:57-05:00"
      - service: todo
        action: complete_task
        reference: todo_06254980
        duration_seconds: 32
        time: "2025-11-07T16:09:57-05:00"
      - service: slide
        action: create_deck
        reference: DECK-06279709
        duration_seconds: 47
        time: "2025-11-10T12:50:51-05:00"
      - service: slide
        action: create_deck
        reference: DECK-06289156
        duration_seconds: 5
        time: "2025-11-11T15:05:23-05:00"
      - service: notes
        action: save_note
        reference: note_06350421
        duration_seconds: 9
        time: "2025-11-18T17:16:15-05:00"
      - service: slide
        action: create_deck
        reference: DECK-06356868
        duration_seconds: 33
        time: "2025-11-19T11:10:43-05:00"
      - service: notes
        action: save_note
        reference: note_06357266
        duration_seconds: 50
        time: "2025-11-19T12:17:20-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06357269
        duration_seconds: 16
        time: "2025-11-19T12:49:20-05:00"
      - service: calendar
        action: create_event
        reference: evt_06364877
        duration_seconds: 29
        time: "2025-11-20T09:25:51-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06364880
        duration_seconds: 7
        time: "2025-11-20T10:06:51-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06374592
        duration_seconds: 17
        time: "2025-11-21T12:25:10-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06460303
        duration_seconds: 799
        time: "2025-12-01T10:30:00-05:00"
    calendar:
      events:
      - event_id: evt_06122463
        title: 'Cinderpoint Community Center: feedback'
        start_time: "2025-12-05T15:30:00-05:00"
        end_time: "2025-12-05T16:30:00-05:00"
        attendees: [clifton@fulltableharbor.example, eamon.akhtar@cinderpoint.example, jorge.escobedo@fulltableharbor.example]
        description: Jorge Escobedo joins us, as the one who looks after the bronze paperweights.
        created_at: "2025-10-23T09:03:36-04:00"
      - event_id: evt_06157147
        title: 'Cinderpoint Community Center: service levels'
        start_time: "2025-12-05T09:30:00-05:00"
        end_time: "2025-12-05T10:30:00-05:00"
        attendees: [clifton@fulltableharbor.example, heidi.pham@cinderpoint.example, patrice.ishikawa@fulltableharbor.example]
        description: Patrice Ishikawa joins us, as the one who looks after the lacquered keyrings.
        created_at: "2025-10-27T09:24:25-04:00"
      - event_id: evt_06218145
        title: Word with Goran Ribeiro
        start_time: "2025-11-03T09:30:00-05:00"
        end_time: "2025-11-03T09:45:00-05:00"
        attendees: [clifton@fulltableharbor.example, goran.ribeiro@fulltableharbor.example]
        description: 'In other news: Claudia reported recently that the cans are dented. It took about a week to sort out.
          Brief disagreement about donor retention: Goran would simplify it, while I remember trying that a while back. The
          client''s Bolivian geologist has been called away, so they have taken back the time at which that person was to
          be around. Side discussion about the donor database, which has moved its menus again. I asked what would help most
          with donor retention, and Goran said one place to look things up. Talked through how the grant proposal gets updated:
          Goran does the first pass, Claudia checks it, and the whole thing takes half a day.'
        created_at: "2025-11-03T09:50:41-05:00"
      - event_id: evt_06219589
        title: Review on the grant reporting
        start_time: "2025-12-08T13:00:00-05:00"
        end_time: "2025-12-08T14:00:00-05:00"
        attendees: [clifton@fulltableharbor.example, delphine.castell@fulltableharbor.example]
        created_at: "2025-11-03T13:50:47-05:00"
      - event_id: evt_06364877
        title: Working session on the product recalls
        start_time: "2025-12-16T12:30:00-05:00"
        end_time: "2025-12-16T13:30:00-05:00"
        attendees: [clifton@fulltableharbor.example, goran.ribeiro@fulltableharbor.example]
        created_at: "2025-11-20T09:25:51-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-06374592
        title: Word with Bogdan Koenig
        blocks:
        - {type: paragraph, text: 'Bogdan gave a quick account of what has changed with the truck routes; nothing alarming.
            Bogdan reread the old files on this a couple of weeks ago and found six things we had forgotten. The administrator
            who joined us from Laurelcrest Bridge is going on secondment. Everything on that desk now belongs to Zoltan Eze,
            the one who is so keen on collecting gramophones. In Bogdan''s view the first page of the distribution calendar
            is missing its sources, but that is about a week of work at most. Jotted down what we are only assuming about
            the truck routes and got to eleven items, half of them duplicates. I asked what would help most with this, and
            Bogdan said one place to look things up.'}
        last_updated: "2025-11-21T12:25:10-05:00"
        created_at: "2025-11-21T12:25:10-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-06116992
        channel_id: SLKC-03672032
        sender: Bogdan Koenig
        text: What Ximena Esposito took over from Soren Krishnan has gone to Silvia Morimoto now, for good. That is the one
          who joined us from Laurelcrest Bridge.
        timestamp: "2025-10-22T17:51:29-04:00"
    contacts:
      contacts:
      - contact_id: c_00914942
        name: Heidi Pham
        email: heidi.pham@cinderpoint.example
        title: Outreach Director
        department: Cinderpoint Community Center
        phone: "303-555-0133"
      - contact_id: c_01475665
        name: Jorge Escobedo
        email: jorge.escobedo@fulltableharbor.example
        title: Partner Liaison
        department: Full Table Harbor
        phone: "202-555-0152"
      - contact_id: c_01562584
        name: Silvia Morimoto
        email: silvia.morimoto@fulltableharbor.example
        title: Administrative Assistant
        department: Full Table Harbor
        phone: "303-555-0161"
      - contact_id: c_01580964
        name: Eamon Akhtar
        email: eamon.akhtar@cinderpoint.example
        title: Program Officer
        department: Cinderpoint Community Center
        phone: "303-555-0165"
      - contact_id: c_01837012
        name: Zoltan Eze
        email: zoltan.eze@fulltableharbor.example
        title: Office Coordinator
        department: Full Table Harbor
        phone: "206-555-0167"
      - contact_id: c_02980664
        name: Ximena Esposito
        email: ximena.esposito@fulltableharbor.example
        title: Team Administrator
        department: Full Table Harbor
        phone: "312-555-0144"
      - contact_id: c_05226106
        name: Patrice Ishikawa
        email: patrice.ishikawa@fulltableharbor.example
        title: Partner Liaison
        department: Full Table Harbor
        phone: "303-555-0104"
    gmail:
      messages:
      - message_id: MSG-06296001
        from: Clifton Ambrose <clifton@fulltableharbor.example>
        to: Clifton Ambrose <clifton@mailnest.example>
        subject: Catch-up with Hassan Ellison
        body: Hassan keeps hearing that a major grant is ending; it came up last month as well. Listed what we still do not
          know about the food drives and got to eight items, half of them duplicates. The colleague who looks after the lacquered
          keyrings is at the maker's all day on Friday, December 12, and can't be booked. Hassan pointed out that trouble
          with this is rarer than it feels, though nobody has counted.
        labels: [INBOX]
        is_read: true
        date: "2025-11-12T10:06:00-05:00"
      - message_id: MSG-06469283
        from: Clifton Ambrose <clifton@fulltableharbor.example>
        to: Clifton Ambrose <clifton@mailnest.example>
        subject: Call with Hassan Ellison
        body: Hassan brought notes on the background to language access, with a couple of recent examples. In Hassan's view
          the second half of the impact report is in an odd order, which is probably why the same questions come back. The
          volunteers' prize-giving is cancelled, so the time that the client took back for it is on offer again. The things
          that people ask Hassan about language access come down to the same three things. On balance we see no reason to
          change course on this for now.
        labels: [INBOX]
        is_read: true
        date: "2025-12-02T11:26:43-05:00"
    meeting:
      meetings:
      - meeting_id: MTG-06460303
        topic: Chat with Colette Delacroix
        agenda: ""
        host: colette.delacroix@fulltableharbor.example
        start_time: "2025-12-01T10:30:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/628302966
        status: ended
        participants:
        - {email: colette.delacroix@fulltableharbor.example, role: host, status: accepted}
        - {email: clifton@fulltableharbor.example, role: attendee, status: accepted}
        created_at: "2025-12-01T10:30:00-05:00"
        updated_at: "2025-12-01T10:45:00-05:00"
        recordings:
        - recording_id: REC-MTG-06460303-1
          url: https://meet.example/recordings/REC-MTG-06460303-1
          created_at: "2025-12-01T10:45:00-05:00"
          duration_minutes: 13
          summary: 'Picked up where we left off on the volunteer shifts, with Colette filling in the history. Good-natured
            disagreement about this: Colette would simplify it, while I remember trying that a while back. The apprentices''
            talent show is cancelled, so the time that the client took back for it is on offer again. Colette compared notes
            with Vivian the other day and came away with two new questions on the volunteer shifts.'
    notes:
      notes:
      - note_id: note_05751049
        title: Who does what for Cinderpoint Community Center
        participants: [Clifton Ambrose]
        content: Soren Krishnan is handing the Cinderpoint Community Center paperwork to Ximena Esposito.
        created_at: "2025-09-10T09:21:16-04:00"
      - note_id: note_06350421
        title: Call with Ramona Wainaina
        participants: [Clifton Ambrose, Ramona Wainaina]
        content: 'Ramona brought notes on where we are with the waiting lines, in more detail than last time. Brief disagreement
          over this: Ramona would rather look at the whole picture first, while I doubt that there is time. The colleague
          who looks after the bronze paperweights is at the maker''s all day on Thursday, December 18, and can''t be booked.
          Quick look at produce share next to last year''s: slightly better, too early to say why. Side discussion about the
          warehouse system, which logged Ramona out six times in one morning. Ramona went through one recent case to do with
          the waiting lines from start to finish; most of the delay was in the first step.'
        created_at: "2025-11-18T17:16:15-05:00"
      - note_id: note_06357266
        title: Chat with Rebecca Markovic
        participants: [Clifton Ambrose, Rebecca Markovic]
        content: Rebecca suggested a short checklist as a way into the rural coverage, which cleared up a lot. Rebecca was
          reminded of a similar job a while back, when the hard part was getting people in one room. Our administrator who
          is so keen on collecting gramophones has all of Tuesday, December 23 off, for a fair. Made a list of what we are
          only assuming about the rural coverage and got to fourteen items, six of which matter.
        created_at: "2025-11-19T12:17:20-05:00"
    slide:
      decks:
      - deck_id: DECK-06279709
        name: Points to pass on, November 10
        owner: Clifton Ambrose
        last_modified: "2025-11-10T12:50:51-05:00"
        created_at: "2025-11-10T12:50:51-05:00"
      - deck_id: DECK-06289156
        name: Stand-up, November 11
        owner: Clifton Ambrose
        last_modified: "2025-11-11T15:05:23-05:00"
        created_at: "2025-11-11T15:05:23-05:00"
      - deck_id: DECK-06356868
        name: Points to pass on, November 19
        owner: Clifton Ambrose
        last_modified: "2025-11-19T11:10:43-05:00"
        created_at: "2025-11-19T11:10:43-05:00"
      slides:
      - slide_id: SLD-06279708
        deck_id: DECK-06279709
        position: 1
        title: Chat with Ramona Wainaina
        layout: title_and_content
        notes: 'Separately: Ramona reported the other day that the sign-up page is down. That has been dealt with. Ramona
          drew a parallel with a similar job about a year ago, when a small trial saved a lot of argument. The client''s Danish
          cartographer has been called away, so they have taken back the time at which that person was to be around. Talked
          through how the intake summary gets updated: Ramona does the first pass, Hassan checks it, and the whole thing takes
          most of a morning.'
        elements:
        - {type: bullet, content: Main points}
      - slide_id: SLD-06289152
        deck_id: DECK-06289156
        position: 1
        title: Call with Hassan Ellison
        layout: title_and_content
        notes: 'Separately: Hassan reported the other day that the pallet jack is broken. It was put right the same day. Quick
          look at meal count for the last six weeks: one odd week, otherwise steady. The red-brick stable is closed for repairs,
          so the client has taken back the time that they offered us there. Hassan drew a parallel with a similar job last
          year, when the hard part was getting people in one room. Jotted down what we are only assuming about the food drives
          and got to eleven items, two of which matter. Hassan has heard from people at a larger organization about this;
          they have the same headaches.'
        elements:
        - {type: bullet, content: What came up}
      - slide_id: SLD-06356869
        deck_id: DECK-06356868
        position: 1
        title: Word with Dagny Ogilvie
        layout: title_and_content
        notes: 'Long discussion of language access, since several people had asked. Dagny voiced a worry that small pantries
          lack refrigeration; it came up the other day as well. Our administrator who is so keen on collecting gramophones
          has all of Monday, December 15 off, for a fair. Dagny compared notes with Goran recently and came away with three
          new questions on language access. Talked through how the intake summary gets updated: Dagny collects the details,
          Goran checks it, and the whole thing takes a couple of days. Dagny pointed out that trouble with language access
          bunches up at the end of the month, going by the last two months.'
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_06254980
        title: Word with Rebecca Markovic
        description: 'We looked at donor retention next to last year''s: one odd week, otherwise steady. Rebecca voiced a
          worry that demand is outpacing donations; we talked it through without reaching a conclusion. The domed chapel is
          closed for repairs, so the client has taken back the time that they offered us there. Listed what we are only assuming
          about fresh produce and got to eight items, five of which matter. I asked what would help most with this, and Rebecca
          said one place to look things up. The things that people ask Rebecca about fresh produce come down to the same two
          things.'
        due_date: "2025-11-07"
        status: completed
        priority: low
        created_at: "2025-11-07T16:09:57-05:00"
    workmail:
      messages:
      - message_id: WMSG-06113937
        from: Ursula Mensah <ursula.mensah@fulltableharbor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Heidi Pham
        body: |-
          Clifton -

          Hope all's well.

          Would you set up some time with Heidi Pham? They have a few questions.

          Many thanks,
          Ursula
        labels: [INBOX]
        is_read: true
        date: "2025-10-22T09:22:28-04:00"
      - message_id: WMSG-06114461
        from: Malik Bondarenko <malik.bondarenko@fulltableharbor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Eamon Akhtar
        body: |-
          Hello Clifton,

          Could you set up some time with Eamon Akhtar? They have a few questions.

          Have a good rest of the day.

          Cheers,
          Malik
        labels: [INBOX]
        is_read: true
        date: "2025-10-22T10:49:59-04:00"
      - message_id: WMSG-06185273
        from: Eamon Akhtar <eamon.akhtar@cinderpoint.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: In case you need to move it
        body: |-
          Hi Clifton,

          If our December 5 meeting ever has to move, I can also do these:

          Monday, December 8, 1pm. That would be in the thatched brewhouse.
          Thursday, December 11, 1pm. Our Danish cartographer is around then.
          Wednesday, December 17, 3pm. That would be in the red-brick stable.
          Thursday, December 18, 9am. That would be in the three-storey hangar.
          Tuesday, December 23, 10am. Our Latvian acoustician is around then.
          Wednesday, December 24, 11am. Our trainee economist is around then.
          Thursday, December 25, 3:30pm. Our resident statistician is around then.

          Hope you have a good day.

          Eamon Akhtar
          Program Officer, Cinderpoint Community Center
        labels: [INBOX]
        is_read: true
        date: "2025-10-30T15:31:59-04:00"
      - message_id: WMSG-06192861
        from: Heidi Pham <heidi.pham@cinderpoint.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Fallback times
        body: |-
          Hi Clifton,

          If our December 5 meeting ever has to move, I can also do these:

          Tuesday, December 9, 9am. Our Bolivian geologist is around then.
          Wednesday, December 10, 9am. That would be in the domed chapel.
          Friday, December 12, 5pm. That would be in the whitewashed mill.
          Monday, December 15, 10:30am. Our Tunisian statistician is around then.
          Tuesday, December 16, 12:30pm. That would be in the thatched pavilion.
          Friday, December 19, 10am. Our veteran archivist is around then.
          Monday, December 22, 12pm. Our resident ergonomist is around then.

          Warm regards,
          Heidi
          Cinderpoint Community Center
        labels: [INBOX]
        is_read: true
        date: "2025-10-31T12:36:15-04:00"
      - message_id: WMSG-06357269
        from: Eamon Akhtar <eamon.akhtar@cinderpoint.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: My diary
        body: |-
          Hi Clifton,

          Of the fallback times I sent, the one on December 24 has gone. I need it for the apprentices' talent show.

          Eamon Akhtar
          Program Officer, Cinderpoint Community Center
        labels: [INBOX]
        is_read: true
        date: "2025-11-19T12:17:20-05:00"
      - message_id: WMSG-06364880
        from: Heidi Pham <heidi.pham@cinderpoint.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: My diary
        body: |-
          Hi Clifton,

          Hope your week is going well.

          Of the fallback times I sent, the one on December 19 has gone. I need it for the volunteers' prize-giving.

          Warm regards,
          Heidi
          Cinderpoint Community Center
        labels: [INBOX]
        is_read: true
        date: "2025-11-20T09:25:51-05:00"
    notify:
      replies:
      - {text: The one that Ursula Mensah asked me to set up; the other stays. And add whoever now has the paperwork that
          Soren Krishnan used to do for them. They need to be there too.}
