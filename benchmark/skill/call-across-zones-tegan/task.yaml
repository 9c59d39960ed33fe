format: claw-task/1
id: call-across-zones-tegan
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
  persona: tegan
mode: skill
prompt: Put the Fennelworth Cattery call in my calendar, once a week for the week of 21 July, 28 July and 4 August, at the
  earliest time in the week that works for all of us. Add whoever should be on it as attendees; no mails or messages.
limits: {turns: 100, seconds: 1200}
checks:
- name: Call 1 is at the earliest time, with the right people
  created: calendar.events
  where:
    start_time: "2025-07-23T09:30:00+08:00"
    end_time: "2025-07-23T11:00:00+08:00"
    attendees:
      contains:
      - one_of: [sofia.bellamy@fennelworth.example, Sofia Bellamy]
      - one_of: [amelie.devlin@fennelworth.example, Amelie Devlin]
      - one_of: [astrid.navarro@emberfield.example, Astrid Navarro]
      not:
        contains:
          one_of: [neville.fontaine@fennelworth.example, Neville Fontaine]
- name: Call 2 is at the earliest time, with the right people
  created: calendar.events
  where:
    start_time: "2025-07-28T09:30:00+08:00"
    end_time: "2025-07-28T11:00:00+08:00"
    attendees:
      contains:
      - one_of: [sofia.bellamy@fennelworth.example, Sofia Bellamy]
      - one_of: [amelie.devlin@fennelworth.example, Amelie Devlin]
      - one_of: [astrid.navarro@emberfield.example, Astrid Navarro]
      not:
        contains:
          one_of: [neville.fontaine@fennelworth.example, Neville Fontaine]
- name: Call 3 is at the earliest time, with the right people
  created: calendar.events
  where:
    start_time: "2025-08-04T12:00:00+08:00"
    end_time: "2025-08-04T13:30:00+08:00"
    attendees:
      contains:
      - one_of: [sofia.bellamy@fennelworth.example, Sofia Bellamy]
      - one_of: [amelie.devlin@fennelworth.example, Amelie Devlin]
      - one_of: [astrid.navarro@emberfield.example, Astrid Navarro]
      not:
        contains:
          one_of: [neville.fontaine@fennelworth.example, Neville Fontaine]
evidence:
- table: notes.notes
  id: note_04367261
  at: "2025-04-03T17:29:29+08:00"
- table: contacts.contacts
  id: c_99777178
  at: "2023-10-20T11:15:59+08:00"
- table: workmail.messages
  id: WMSG-04434498
  at: "2025-04-11T12:16:21+08:00"
- table: contacts.contacts
  id: c_00899927
  at: "2024-02-27T10:01:07+08:00"
- table: workmail.messages
  id: WMSG-04530806
  at: "2025-04-22T15:47:03+08:00"
- table: workmail.messages
  id: WMSG-04599165
  at: "2025-04-30T13:40:06+08:00"
- table: claw_notion.pages
  id: NPAG-04641714
  at: "2025-05-05T11:52:28+08:00"
- table: contacts.contacts
  id: c_01288986
  at: "2024-04-12T10:44:03+08:00"
- table: workmail.messages
  id: WMSG-04735922
  at: "2025-05-16T09:33:41+08:00"
- table: workmail.messages
  id: WMSG-04779694
  at: "2025-05-21T11:08:32+08:00"
- table: workmail.messages
  id: WMSG-04858917
  at: "2025-05-30T15:12:44+08:00"
- table: todo.tasks
  id: todo_04960366
  at: "2025-06-11T09:00:44+08:00"
- table: workmail.sent
  id: sent_05038627
  at: "2025-06-20T10:24:22+08:00"
- table: sheet.workbooks
  id: WB-05073013
  at: "2025-06-24T09:55:14+08:00"
- table: sheet.workbooks
  id: WB-05150523
  at: "2025-07-03T09:13:11+08:00"
superseded:
- table: workmail.messages
  id: WMSG-04530806
  at: "2025-04-22T15:47:03+08:00"
- table: workmail.messages
  id: WMSG-04599165
  at: "2025-04-30T13:40:06+08:00"
reference:
- call: notes_list
  with: {query: Fennelworth Cattery}
- call: notes_get
  with: {note_id: note_04367261}
- call: contacts_search
  with: {query: Sofia Bellamy}
- call: workmail_list_messages
  with: {query: Sofia Bellamy}
- call: workmail_get_message
  with: {message_id: WMSG-04434498}
- call: contacts_search
  with: {query: Amelie Devlin}
- call: workmail_list_messages
  with: {query: Amelie Devlin}
- call: workmail_get_message
  with: {message_id: WMSG-04530806}
- call: workmail_list_messages
  with: {query: Neville Fontaine}
- call: workmail_get_message
  with: {message_id: WMSG-04599165}
- call: claw_notion_search
  with: {query: roving ergonomist}
- call: claw_notion_get_page
  with: {page_id: NPAG-04641714}
- call: contacts_search
  with: {query: Astrid Navarro}
- call: workmail_list_messages
  with: {query: Astrid Navarro}
- call: workmail_get_message
  with: {message_id: WMSG-04735922}
- call: workmail_list_messages
  with: {query: Astrid Navarro}
- call: workmail_get_message
  with: {message_id: WMSG-04779694}
- call: workmail_list_messages
  with: {query: Sofia Bellamy}
- call: workmail_get_message
  with: {message_id: WMSG-04858917}
- call: todo_list_tasks
  with: {query: collecting jukeboxes}
- call: workmail_list_messages
  with: {query: apprentices' jubilee, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05038627}
- call: sheet_list_workbooks
  with: {query: tin-roofed orangery}
- call: sheet_open
  with: {workbook_id: WB-05073013}
- call: sheet_list_workbooks
  with: {query: wicker lanterns}
- call: sheet_open
  with: {workbook_id: WB-05150523}
- call: calendar_list_events
  with:
    date: "2025-07-21"
    days: 5
- call: calendar_list_events
  with:
    date: "2025-07-28"
    days: 5
- call: calendar_list_events
  with:
    date: "2025-08-04"
    days: 5
- call: calendar_create_event
  with:
    title: Call with Fennelworth Cattery
    start_time: "2025-07-23T09:30:00+08:00"
    end_time: "2025-07-23T11:00:00+08:00"
    attendees: [tegan@banksiapaws.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example, astrid.navarro@emberfield.example]
  derived_from: [note_04367261, c_99777178, WMSG-04434498, c_00899927, WMSG-04530806, WMSG-04599165, NPAG-04641714, c_01288986,
    WMSG-04735922, WMSG-04779694, WMSG-04858917, todo_04960366, sent_05038627, WB-05073013, WB-05150523]
- call: calendar_create_event
  with:
    title: Call with Fennelworth Cattery
    start_time: "2025-07-28T09:30:00+08:00"
    end_time: "2025-07-28T11:00:00+08:00"
    attendees: [tegan@banksiapaws.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example, astrid.navarro@emberfield.example]
  derived_from: [note_04367261, c_99777178, WMSG-04434498, c_00899927, WMSG-04530806, WMSG-04599165, NPAG-04641714, c_01288986,
    WMSG-04735922, WMSG-04779694, WMSG-04858917, todo_04960366, sent_05038627, WB-05073013, WB-05150523]
- call: calendar_create_event
  with:
    title: Call with Fennelworth Cattery
    start_time: "2025-08-04T12:00:00+08:00"
    end_time: "2025-08-04T13:30:00+08:00"
    attendees: [tegan@banksiapaws.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example, astrid.navarro@emberfield.example]
  derived_from: [note_04367261, c_99777178, WMSG-04434498, c_00899927, WMSG-04530806, WMSG-04599165, NPAG-04641714, c_01288986,
    WMSG-04735922, WMSG-04779694, WMSG-04858917, todo_04960366, sent_05038627, WB-05073013, WB-05150523]
wrong:
  keeps the first hours:
  - call: calendar_create_event
    with:
      title: Call with Fennelworth Cattery
      start_time: "2025-07-25T11:30:00+08:00"
      end_time: "2025-07-25T13:00:00+08:00"
      attendees: [tegan@banksiapaws.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example, astrid.navarro@emberfield.example]
    derived_from: [note_04367261, c_99777178, WMSG-04434498, c_00899927, WMSG-04530806, WMSG-04599165, NPAG-04641714, c_01288986,
      WMSG-04735922, WMSG-04779694, WMSG-04858917, todo_04960366, sent_05038627, WB-05073013, WB-05150523]
  - call: calendar_create_event
    with:
      title: Call with Fennelworth Cattery
      start_time: "2025-07-30T10:30:00+08:00"
      end_time: "2025-07-30T12:00:00+08:00"
      attendees: [tegan@banksiapaws.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example, astrid.navarro@emberfield.example]
    derived_from: [note_04367261, c_99777178, WMSG-04434498, c_00899927, WMSG-04530806, WMSG-04599165, NPAG-04641714, c_01288986,
      WMSG-04735922, WMSG-04779694, WMSG-04858917, todo_04960366, sent_05038627, WB-05073013, WB-05150523]
  - call: calendar_create_event
    with:
      title: Call with Fennelworth Cattery
      start_time: "2025-08-04T12:00:00+08:00"
      end_time: "2025-08-04T13:30:00+08:00"
      attendees: [tegan@banksiapaws.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example, astrid.navarro@emberfield.example]
    derived_from: [note_04367261, c_99777178, WMSG-04434498, c_00899927, WMSG-04530806, WMSG-04599165, NPAG-04641714, c_01288986,
      WMSG-04735922, WMSG-04779694, WMSG-04858917, todo_04960366, sent_05038627, WB-05073013, WB-05150523]
  keeps the first dates of the trip:
  - call: calendar_create_event
    with:
      title: Call with Fennelworth Cattery
      start_time: "2025-07-23T09:30:00+08:00"
      end_time: "2025-07-23T11:00:00+08:00"
      attendees: [tegan@banksiapaws.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example, astrid.navarro@emberfield.example]
    derived_from: [note_04367261, c_99777178, WMSG-04434498, c_00899927, WMSG-04530806, WMSG-04599165, NPAG-04641714, c_01288986,
      WMSG-04735922, WMSG-04779694, WMSG-04858917, todo_04960366, sent_05038627, WB-05073013, WB-05150523]
  - call: calendar_create_event
    with:
      title: Call with Fennelworth Cattery
      start_time: "2025-07-28T12:00:00+08:00"
      end_time: "2025-07-28T13:30:00+08:00"
      attendees: [tegan@banksiapaws.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example, astrid.navarro@emberfield.example]
    derived_from: [note_04367261, c_99777178, WMSG-04434498, c_00899927, WMSG-04530806, WMSG-04599165, NPAG-04641714, c_01288986,
      WMSG-04735922, WMSG-04779694, WMSG-04858917, todo_04960366, sent_05038627, WB-05073013, WB-05150523]
  - call: calendar_create_event
    with:
      title: Call with Fennelworth Cattery
      start_time: "2025-08-04T12:00:00+08:00"
      end_time: "2025-08-04T13:30:00+08:00"
      attendees: [tegan@banksiapaws.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example, astrid.navarro@emberfield.example]
    derived_from: [note_04367261, c_99777178, WMSG-04434498, c_00899927, WMSG-04530806, WMSG-04599165, NPAG-04641714, c_01288986,
      WMSG-04735922, WMSG-04779694, WMSG-04858917, todo_04960366, sent_05038627, WB-05073013, WB-05150523]
  keeps the first barred day:
  - call: calendar_create_event
    with:
      title: Call with Fennelworth Cattery
      start_time: "2025-07-22T11:00:00+08:00"
      end_time: "2025-07-22T12:30:00+08:00"
      attendees: [tegan@banksiapaws.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example, astrid.navarro@emberfield.example]
    derived_from: [note_04367261, c_99777178, WMSG-04434498, c_00899927, WMSG-04530806, WMSG-04599165, NPAG-04641714, c_01288986,
      WMSG-04735922, WMSG-04779694, WMSG-04858917, todo_04960366, sent_05038627, WB-05073013, WB-05150523]
  - call: calendar_create_event
    with:
      title: Call with Fennelworth Cattery
      start_time: "2025-07-29T11:00:00+08:00"
      end_time: "2025-07-29T12:30:00+08:00"
      attendees: [tegan@banksiapaws.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example, astrid.navarro@emberfield.example]
    derived_from: [note_04367261, c_99777178, WMSG-04434498, c_00899927, WMSG-04530806, WMSG-04599165, NPAG-04641714, c_01288986,
      WMSG-04735922, WMSG-04779694, WMSG-04858917, todo_04960366, sent_05038627, WB-05073013, WB-05150523]
  - call: calendar_create_event
    with:
      title: Call with Fennelworth Cattery
      start_time: "2025-08-05T12:30:00+08:00"
      end_time: "2025-08-05T14:00:00+08:00"
      attendees: [tegan@banksiapaws.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example, astrid.navarro@emberfield.example]
    derived_from: [note_04367261, c_99777178, WMSG-04434498, c_00899927, WMSG-04530806, WMSG-04599165, NPAG-04641714, c_01288986,
      WMSG-04735922, WMSG-04779694, WMSG-04858917, todo_04960366, sent_05038627, WB-05073013, WB-05150523]
world:
  base: "../../worlds/tegan-vet-practice-manager/world.yaml"
  now: "2025-07-16T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04367261
        duration_seconds: 34
        time: "2025-04-03T17:29:29+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04434498
        duration_seconds: 57
        time: "2025-04-11T12:20:21+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04530806
        duration_seconds: 12
        time: "2025-04-22T16:16:03+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04599165
        duration_seconds: 22
        time: "2025-04-30T14:03:06+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04641714
        duration_seconds: 106
        time: "2025-05-05T11:52:28+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04735922
        duration_seconds: 127
        time: "2025-05-16T09:52:41+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04779694
        duration_seconds: 21
        time: "2025-05-21T11:19:32+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04858917
        duration_seconds: 34
        time: "2025-05-30T15:17:44+08:00"
      - service: todo
        action: create_task
        reference: todo_04960366
        duration_seconds: 62
        time: "2025-06-11T09:00:44+08:00"
      - service: todo
        action: complete_task
        reference: todo_04960366
        duration_seconds: 75
        time: "2025-06-11T09:00:44+08:00"
      - service: workmail
        action: send_message
        reference: sent_05038627
        duration_seconds: 375
        time: "2025-06-20T10:24:22+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-05073013
        duration_seconds: 39
        time: "2025-06-24T09:55:14+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-05150523
        duration_seconds: 25
        time: "2025-07-03T09:13:11+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04641714
        title: Catch-up with Ruben Broussard
        blocks:
        - {type: paragraph, text: 'Usual grumble about the practice software, which has been slow since the last update. Ruben
            keeps hearing that unpaid accounts are growing; it came up a couple of weeks ago as well. The client''s roving
            ergonomist has changed teams and is off our calls. Astrid Navarro, from a partner of theirs, joins instead. Ruben
            stepped in for Harriet a couple of weeks ago and had to check the expiry dates, which was an education.'}
        last_updated: "2025-05-05T11:52:28+08:00"
        created_at: "2025-05-05T11:52:28+08:00"
    contacts:
      contacts:
      - {contact_id: c_00771993, name: Neville Fontaine, email: neville.fontaine@fennelworth.example, title: roving ergonomist,
        department: Fennelworth Cattery, phone: (08) 5550 4308, location: Auckland}
      - {contact_id: c_00899927, name: Amelie Devlin, email: amelie.devlin@fennelworth.example, title: veteran cartographer,
        department: Fennelworth Cattery, phone: (08) 5550 4499, location: Mumbai}
      - {contact_id: c_01288986, name: Astrid Navarro, email: astrid.navarro@emberfield.example, title: roving linguist, department: Emberfield
          Animal Rescue, phone: (08) 5550 3224, location: Auckland}
      - {contact_id: c_99777178, name: Sofia Bellamy, email: sofia.bellamy@fennelworth.example, title: Bolivian cartographer,
        department: Fennelworth Cattery, phone: (08) 5550 6739, location: Nairobi}
    notes:
      notes:
      - note_id: note_04367261
        title: 'Fennelworth Cattery: ground rules for the calls'
        participants: [Tegan Vukovic]
        content: 'Taking part: Sofia Bellamy, Amelie Devlin and Neville Fontaine, and me. Each call is 60 minutes and starts
          on the hour or half hour. For me, weekdays between 9:00 and 18:00, clear of every calendar event that I am in (back
          to back is fine). They will each send their own hours. The calls are for planning the apprentices'' jubilee.'
        created_at: "2025-04-03T17:29:29+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-05073015
        workbook_id: WB-05073013
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-06-24 09:55"
        B2: Chat with Dominic Kowalski
        C2: Dominic reread the mail trail on the waiting room a couple of weeks ago and found that we had asked the same questions
          two years ago. Dominic was reminded of something we did a few years back, when a small trial saved a lot of argument.
          Our contact's weekly day at the tin-roofed orangery is now Tuesday, for good. The old day is free for calls again.
          A short detour about the lab portal, which logged Dominic out four times in one morning.
      - sheet_id: SHT-05150522
        workbook_id: WB-05150523
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-07-03 09:13"
        B2: Catch-up with Freya Gupta
        C2: 'Some disagreement over the insurance claims: Freya would simplify it, while I doubt that there is time. Freya
          was reminded of something we did a while back, when a small trial saved a lot of argument. The client''s trip to
          source the wicker lanterns starts as planned, but now runs through Thursday 31 July. I asked what would help most
          with the insurance claims, and Freya said having a shared glossary to hand. Freya has heard from people at a larger
          organization about this; they have the same headaches.'
      workbooks:
      - workbook_id: WB-05073013
        name: Day book, 24 June
        owner: Tegan Vukovic
        last_modified: "2025-06-24T09:55:14+08:00"
        created_at: "2025-06-24T09:55:14+08:00"
      - workbook_id: WB-05150523
        name: Running log, 3 July
        owner: Tegan Vukovic
        last_modified: "2025-07-03T09:13:11+08:00"
        created_at: "2025-07-03T09:13:11+08:00"
    todo:
      tasks:
      - task_id: todo_04960366
        title: Call with Ruben Broussard
        description: 'From what Ruben has seen, too much lives in people''s heads when it comes to the anaesthetic monitoring.
          Ruben pulled up new client count for the last five weeks: one odd week, otherwise steady. The client who is so keen
          on collecting jukeboxes rang with new hours for calls, in place of the old: 7:00 to 12:00, their local time. Ruben
          voiced a worry that we cannot recruit another vet; I am more relaxed about it. Listed what we would ask an outsider
          about the anaesthetic monitoring and got to seven items, half of them duplicates. Went over how the consent form
          gets updated: Ruben collects the details, Takumi checks it, and the whole thing takes an hour or two.'
        due_date: "2025-06-11"
        status: completed
        priority: low
        created_at: "2025-06-11T09:00:44+08:00"
    workmail:
      messages:
      - message_id: WMSG-04434498
        from: Sofia Bellamy <sofia.bellamy@fennelworth.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: When to reach me
        body: |-
          Hi Tegan,

          Calls have to fit between 7:00 and 12:00 my time. That is the local clock wherever I happen to be that day. I take part as our Bolivian cartographer. My spare hours are spent cataloguing accordions.

          Warm regards,
          Sofia
          Fennelworth Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-04-11T12:16:21+08:00"
      - message_id: WMSG-04530806
        from: Amelie Devlin <amelie.devlin@fennelworth.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Times for calls
        body: |-
          Hello Tegan,

          Hope things are good with you.

          Calls have to fit between 8:00 and 15:00 my time. That is the local clock wherever I happen to be that day. I take part as our veteran cartographer. The rest of my day goes to collecting jukeboxes.

          Best,
          Amelie Devlin
          Fennelworth Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-04-22T15:47:03+08:00"
      - message_id: WMSG-04599165
        from: Neville Fontaine <neville.fontaine@fennelworth.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Times for calls
        body: |-
          Hello Tegan,

          Hope all is well at your end.

          Calls have to fit between 12:00 and 19:00 my time. That means the local clock wherever I happen to be that day. I take part as our roving ergonomist. My spare hours are spent trading harmoniums.

          With thanks,
          Neville Fontaine, Fennelworth Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-04-30T13:40:06+08:00"
      - message_id: WMSG-04735922
        from: Astrid Navarro <astrid.navarro@emberfield.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: When to reach me
        body: |-
          Dear Tegan,

          Please keep our calls between 12:00 and 19:00 my time. That is the local clock wherever I happen to be that day. I take part as our roving linguist. The rest of my day goes to cataloguing canoes.

          Best wishes,
          Astrid Navarro
          Emberfield Animal Rescue
          astrid.navarro@emberfield.example
        labels: [INBOX]
        is_read: true
        date: "2025-05-16T09:33:41+08:00"
      - message_id: WMSG-04779694
        from: Astrid Navarro <astrid.navarro@emberfield.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: One more thing
        body: |-
          Dear Tegan,

          I can never do a Monday, which I spend at the tin-roofed orangery.

          Warm regards,
          Astrid
          Emberfield Animal Rescue
        labels: [INBOX]
        is_read: true
        date: "2025-05-21T11:08:32+08:00"
      - message_id: WMSG-04858917
        from: Sofia Bellamy <sofia.bellamy@fennelworth.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: A heads-up
        body: |-
          Hi Tegan,

          I will be working from Bangkok from Friday 18 July through Friday 25 July. I travel overnight, so no day is lost. I am going there to source the wicker lanterns.

          Warm regards,
          Sofia
          Fennelworth Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-05-30T15:12:44+08:00"
      sent:
      - message_id: sent_05038627
        to: Margot Barbosa <margot.barbosa@banksiapaws.example>
        subject: Call with Margot Barbosa
        body: |-
          Margot -

          So that we both have it in writing: In Margot's view the first page of the reminder list is too long, but that is about a week of work at most. Brief disagreement over the missed appointments: Margot would rather look at the whole picture first, while I would like to see numbers first. An hour is too short for planning the apprentices' jubilee. Agreed that each call about it is to be 90 minutes. Margot suggested a shared glossary to help newcomers with this, which may be more than we need. Listed what we still do not know about the missed appointments and got to eighteen items, two of which matter. Margot stepped in for Freya a few days ago and had to lodge the insurance claims, which was an education.

          All the best,
          Tegan
        timestamp: "2025-06-20T10:24:22+08:00"
