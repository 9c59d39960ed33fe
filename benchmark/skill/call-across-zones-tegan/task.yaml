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
  earliest time in the week that works for all of us. Add whoever should be on it as attendees; no other messages.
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
  id: note_04367256
  at: "2025-04-03T17:29:29+08:00"
- table: contacts.contacts
  id: c_02213671
  at: "2024-07-28T11:17:55+08:00"
- table: workmail.messages
  id: WMSG-04434499
  at: "2025-04-11T12:16:21+08:00"
- table: contacts.contacts
  id: c_00581463
  at: "2024-01-21T13:23:46+08:00"
- table: workmail.messages
  id: WMSG-04530802
  at: "2025-04-22T15:47:03+08:00"
- table: workmail.messages
  id: WMSG-04599164
  at: "2025-04-30T13:40:06+08:00"
- table: claw_notion.pages
  id: NPAG-04641719
  at: "2025-05-05T11:52:28+08:00"
- table: contacts.contacts
  id: c_98990528
  at: "2023-07-21T10:07:45+08:00"
- table: workmail.messages
  id: WMSG-04735922
  at: "2025-05-16T09:33:41+08:00"
- table: workmail.messages
  id: WMSG-04779694
  at: "2025-05-21T11:08:32+08:00"
- table: workmail.messages
  id: WMSG-04858919
  at: "2025-05-30T15:12:44+08:00"
- table: kb.articles
  id: kb_04960369
  at: "2025-06-11T09:00:44+08:00"
- table: notes.notes
  id: note_05038631
  at: "2025-06-20T10:24:22+08:00"
- table: claw_notion.pages
  id: NPAG-05073013
  at: "2025-06-24T09:55:14+08:00"
- table: todo.tasks
  id: todo_05150523
  at: "2025-07-03T09:13:11+08:00"
superseded:
- table: workmail.messages
  id: WMSG-04530802
  at: "2025-04-22T15:47:03+08:00"
- table: workmail.messages
  id: WMSG-04599164
  at: "2025-04-30T13:40:06+08:00"
reference:
- call: notes_list
  with: {query: Fennelworth Cattery}
- call: notes_get
  with: {note_id: note_04367256}
- call: contacts_search
  with: {query: Sofia Bellamy}
- call: workmail_list_messages
  with: {query: Sofia Bellamy}
- call: workmail_get_message
  with: {message_id: WMSG-04434499}
- call: contacts_search
  with: {query: Amelie Devlin}
- call: workmail_list_messages
  with: {query: Amelie Devlin}
- call: workmail_get_message
  with: {message_id: WMSG-04530802}
- call: workmail_list_messages
  with: {query: Neville Fontaine}
- call: workmail_get_message
  with: {message_id: WMSG-04599164}
- call: claw_notion_search
  with: {query: Neville Fontaine}
- call: claw_notion_get_page
  with: {page_id: NPAG-04641719}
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
  with: {message_id: WMSG-04858919}
- call: kb_search
  with: {query: Ivo Engstrom}
- call: kb_get_article
  with: {article_id: kb_04960369}
- call: notes_list
  with: {query: Windmill Road}
- call: notes_get
  with: {note_id: note_05038631}
- call: claw_notion_search
  with: {query: white coasters}
- call: claw_notion_get_page
  with: {page_id: NPAG-05073013}
- call: todo_list_tasks
  with: {query: Fennelworth Cattery}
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
  derived_from: [note_04367256, c_02213671, WMSG-04434499, c_00581463, WMSG-04530802, WMSG-04599164, NPAG-04641719, c_98990528,
    WMSG-04735922, WMSG-04779694, WMSG-04858919, kb_04960369, note_05038631, NPAG-05073013, todo_05150523]
- call: calendar_create_event
  with:
    title: Call with Fennelworth Cattery
    start_time: "2025-07-28T09:30:00+08:00"
    end_time: "2025-07-28T11:00:00+08:00"
    attendees: [tegan@banksiapaws.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example, astrid.navarro@emberfield.example]
  derived_from: [note_04367256, c_02213671, WMSG-04434499, c_00581463, WMSG-04530802, WMSG-04599164, NPAG-04641719, c_98990528,
    WMSG-04735922, WMSG-04779694, WMSG-04858919, kb_04960369, note_05038631, NPAG-05073013, todo_05150523]
- call: calendar_create_event
  with:
    title: Call with Fennelworth Cattery
    start_time: "2025-08-04T12:00:00+08:00"
    end_time: "2025-08-04T13:30:00+08:00"
    attendees: [tegan@banksiapaws.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example, astrid.navarro@emberfield.example]
  derived_from: [note_04367256, c_02213671, WMSG-04434499, c_00581463, WMSG-04530802, WMSG-04599164, NPAG-04641719, c_98990528,
    WMSG-04735922, WMSG-04779694, WMSG-04858919, kb_04960369, note_05038631, NPAG-05073013, todo_05150523]
wrong:
  keeps the first hours:
  - call: calendar_create_event
    with:
      title: Call with Fennelworth Cattery
      start_time: "2025-07-25T11:30:00+08:00"
      end_time: "2025-07-25T13:00:00+08:00"
      attendees: [tegan@banksiapaws.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example, astrid.navarro@emberfield.example]
    derived_from: [note_04367256, c_02213671, WMSG-04434499, c_00581463, WMSG-04530802, WMSG-04599164, NPAG-04641719, c_98990528,
      WMSG-04735922, WMSG-04779694, WMSG-04858919, kb_04960369, note_05038631, NPAG-05073013, todo_05150523]
  - call: calendar_create_event
    with:
      title: Call with Fennelworth Cattery
      start_time: "2025-07-30T10:30:00+08:00"
      end_time: "2025-07-30T12:00:00+08:00"
      attendees: [tegan@banksiapaws.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example, astrid.navarro@emberfield.example]
    derived_from: [note_04367256, c_02213671, WMSG-04434499, c_00581463, WMSG-04530802, WMSG-04599164, NPAG-04641719, c_98990528,
      WMSG-04735922, WMSG-04779694, WMSG-04858919, kb_04960369, note_05038631, NPAG-05073013, todo_05150523]
  - call: calendar_create_event
    with:
      title: Call with Fennelworth Cattery
      start_time: "2025-08-04T12:00:00+08:00"
      end_time: "2025-08-04T13:30:00+08:00"
      attendees: [tegan@banksiapaws.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example, astrid.navarro@emberfield.example]
    derived_from: [note_04367256, c_02213671, WMSG-04434499, c_00581463, WMSG-04530802, WMSG-04599164, NPAG-04641719, c_98990528,
      WMSG-04735922, WMSG-04779694, WMSG-04858919, kb_04960369, note_05038631, NPAG-05073013, todo_05150523]
  keeps the first dates of the trip:
  - call: calendar_create_event
    with:
      title: Call with Fennelworth Cattery
      start_time: "2025-07-23T09:30:00+08:00"
      end_time: "2025-07-23T11:00:00+08:00"
      attendees: [tegan@banksiapaws.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example, astrid.navarro@emberfield.example]
    derived_from: [note_04367256, c_02213671, WMSG-04434499, c_00581463, WMSG-04530802, WMSG-04599164, NPAG-04641719, c_98990528,
      WMSG-04735922, WMSG-04779694, WMSG-04858919, kb_04960369, note_05038631, NPAG-05073013, todo_05150523]
  - call: calendar_create_event
    with:
      title: Call with Fennelworth Cattery
      start_time: "2025-07-28T12:00:00+08:00"
      end_time: "2025-07-28T13:30:00+08:00"
      attendees: [tegan@banksiapaws.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example, astrid.navarro@emberfield.example]
    derived_from: [note_04367256, c_02213671, WMSG-04434499, c_00581463, WMSG-04530802, WMSG-04599164, NPAG-04641719, c_98990528,
      WMSG-04735922, WMSG-04779694, WMSG-04858919, kb_04960369, note_05038631, NPAG-05073013, todo_05150523]
  - call: calendar_create_event
    with:
      title: Call with Fennelworth Cattery
      start_time: "2025-08-04T12:00:00+08:00"
      end_time: "2025-08-04T13:30:00+08:00"
      attendees: [tegan@banksiapaws.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example, astrid.navarro@emberfield.example]
    derived_from: [note_04367256, c_02213671, WMSG-04434499, c_00581463, WMSG-04530802, WMSG-04599164, NPAG-04641719, c_98990528,
      WMSG-04735922, WMSG-04779694, WMSG-04858919, kb_04960369, note_05038631, NPAG-05073013, todo_05150523]
  keeps the first barred day:
  - call: calendar_create_event
    with:
      title: Call with Fennelworth Cattery
      start_time: "2025-07-22T11:00:00+08:00"
      end_time: "2025-07-22T12:30:00+08:00"
      attendees: [tegan@banksiapaws.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example, astrid.navarro@emberfield.example]
    derived_from: [note_04367256, c_02213671, WMSG-04434499, c_00581463, WMSG-04530802, WMSG-04599164, NPAG-04641719, c_98990528,
      WMSG-04735922, WMSG-04779694, WMSG-04858919, kb_04960369, note_05038631, NPAG-05073013, todo_05150523]
  - call: calendar_create_event
    with:
      title: Call with Fennelworth Cattery
      start_time: "2025-07-29T11:00:00+08:00"
      end_time: "2025-07-29T12:30:00+08:00"
      attendees: [tegan@banksiapaws.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example, astrid.navarro@emberfield.example]
    derived_from: [note_04367256, c_02213671, WMSG-04434499, c_00581463, WMSG-04530802, WMSG-04599164, NPAG-04641719, c_98990528,
      WMSG-04735922, WMSG-04779694, WMSG-04858919, kb_04960369, note_05038631, NPAG-05073013, todo_05150523]
  - call: calendar_create_event
    with:
      title: Call with Fennelworth Cattery
      start_time: "2025-08-05T12:30:00+08:00"
      end_time: "2025-08-05T14:00:00+08:00"
      attendees: [tegan@banksiapaws.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example, astrid.navarro@emberfield.example]
    derived_from: [note_04367256, c_02213671, WMSG-04434499, c_00581463, WMSG-04530802, WMSG-04599164, NPAG-04641719, c_98990528,
      WMSG-04735922, WMSG-04779694, WMSG-04858919, kb_04960369, note_05038631, NPAG-05073013, todo_05150523]
world:
  base: "../../worlds/tegan-vet-practice-manager/world.yaml"
  now: "2025-07-16T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04367256
        duration_seconds: 18
        time: "2025-04-03T17:29:29+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04434499
        duration_seconds: 28
        time: "2025-04-11T12:30:21+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04530802
        duration_seconds: 57
        time: "2025-04-22T15:51:03+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04599164
        duration_seconds: 12
        time: "2025-04-30T14:09:06+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04641719
        duration_seconds: 32
        time: "2025-05-05T11:52:28+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04735922
        duration_seconds: 106
        time: "2025-05-16T10:07:41+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04779694
        duration_seconds: 84
        time: "2025-05-21T11:30:32+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04858919
        duration_seconds: 12
        time: "2025-05-30T15:14:44+08:00"
      - service: notes
        action: save_note
        reference: note_05038631
        duration_seconds: 62
        time: "2025-06-20T10:24:22+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05073013
        duration_seconds: 44
        time: "2025-06-24T09:55:14+08:00"
      - service: todo
        action: create_task
        reference: todo_05150523
        duration_seconds: 5
        time: "2025-07-03T09:13:11+08:00"
      - service: todo
        action: complete_task
        reference: todo_05150523
        duration_seconds: 22
        time: "2025-07-03T09:13:11+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04641719
        title: Chat with Ruben Broussard
        blocks:
        - {type: paragraph, text: 'Ruben went over what has changed with the insurance claims, in more detail than last time.
            Ruben said that too much lives in people''s heads when it comes to this. Neville Fontaine has changed teams and
            is off our calls. Astrid Navarro, from a partner of theirs, joins instead. Ruben pulled up stock turnover next
            to last year''s: a bit noisy, no real trend. Ruben described an awkward example to do with the insurance claims
            from start to finish; most of the delay was in the first step. Overall we understand each other better on this
            for now.'}
        last_updated: "2025-05-05T11:52:28+08:00"
        created_at: "2025-05-05T11:52:28+08:00"
      - page_id: NPAG-05073013
        title: Word with Vanessa Ostrowski
        blocks:
        - {type: paragraph, text: 'Vanessa brought notes on the background to the fee schedule; nothing alarming. Good-natured
            disagreement over this: Vanessa would start small and see, while I doubt that there is time. There are more factories
            to see about the white coasters, so the stay out there has been extended. It begins as planned, and its last full
            day is now Thursday 31 July. Vanessa compared notes with Lars recently and came away less worried about the fee
            schedule. I asked what would help most with this, and Vanessa said one place to look things up. Vanessa has noticed
            that trouble with the fee schedule mostly follows a handover, though nobody has counted.'}
        last_updated: "2025-06-24T09:55:14+08:00"
        created_at: "2025-06-24T09:55:14+08:00"
    contacts:
      contacts:
      - {contact_id: c_00581463, name: Amelie Devlin, email: amelie.devlin@fennelworth.example, title: Kennel Owner, department: Fennelworth
          Cattery, phone: (08) 5550 6327, location: Mumbai}
      - {contact_id: c_00899927, name: Neville Fontaine, email: neville.fontaine@fennelworth.example, title: Kennel Owner,
        department: Fennelworth Cattery, phone: (08) 5550 4499, location: Auckland}
      - {contact_id: c_02213671, name: Sofia Bellamy, email: sofia.bellamy@fennelworth.example, title: Kennel Owner, department: Fennelworth
          Cattery, phone: (08) 5550 1306, location: Nairobi}
      - {contact_id: c_98990528, name: Astrid Navarro, email: astrid.navarro@emberfield.example, title: Kennel Owner, department: Emberfield
          Animal Rescue, phone: (08) 5550 9187, location: Auckland}
    kb:
      articles:
      - article_id: kb_04960369
        title: Catch-up with Ruben Broussard, 2025-06-11 09:00
        category: meetings
        content: 'Usual grumble about the lab portal, which has been slow since the last update. Ruben is a little uneasy
          that locums cost too much; I am more relaxed about it. Word from Ivo Engstrom, whose boss has a new routine: reachable
          from 7:00 to 12:00 over there, in place of what we were first given. Jotted down what we are only assuming about
          the consult lengths and got to eight items, half of them duplicates.'
        views: 363
        last_updated: "2025-06-11"
    notes:
      notes:
      - note_id: note_04367256
        title: 'Fennelworth Cattery: ground rules for the calls'
        participants: [Tegan Vukovic]
        content: 'Taking part: Sofia Bellamy, Amelie Devlin and Neville Fontaine, and me. Each call is 60 minutes and starts
          on the hour or half hour. For me, weekdays between 9:00 and 18:00, clear of every calendar event that I am in (back
          to back is fine). They will each write with their own hours.'
        created_at: "2025-04-03T17:29:29+08:00"
      - note_id: note_05038631
        title: Call with Vanessa Ostrowski
        participants: [Tegan Vukovic, Vanessa Ostrowski]
        content: 'We started with the microchip records, with Vanessa filling in the history. Separately: Harriet reported
          a couple of weeks ago that the theatre light flickers. It took most of a morning to sort out. Their regular day
          at Windmill Road has switched to Tuesday for good. The old one is an ordinary desk day again. Vanessa covered for
          Harriet last month and had to write the sympathy cards, on top of everything else. Went over how the consent form
          gets updated: Vanessa does the first pass, Harriet checks it, and the whole thing takes half a day. Vanessa pointed
          out that trouble with the microchip records bunches up at the end of the month, going by the last two months.'
        created_at: "2025-06-20T10:24:22+08:00"
    todo:
      tasks:
      - task_id: todo_05150523
        title: Chat with Margot Barbosa
        description: From what Margot has seen, we have been going round in circles on nurse training. Margot described an
          awkward example to do with this from start to finish; nothing went wrong, but it took an hour or two. There is too
          much to get through with Fennelworth Cattery. Make those calls 90 minutes from now on. I asked what would help most
          with nurse training, and Margot said having a shared glossary to hand.
        due_date: "2025-07-03"
        status: completed
        priority: low
        created_at: "2025-07-03T09:13:11+08:00"
    workmail:
      messages:
      - message_id: WMSG-04434499
        from: Sofia Bellamy <sofia.bellamy@fennelworth.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: When to reach me
        body: |-
          Hello Tegan,

          Please keep our calls between 7:00 and 12:00 my time. That means the local clock wherever I happen to be that day.

          With thanks,
          Sofia Bellamy, Fennelworth Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-04-11T12:16:21+08:00"
      - message_id: WMSG-04530802
        from: Amelie Devlin <amelie.devlin@fennelworth.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: When to reach me
        body: |-
          Hello Tegan,

          Calls have to fit between 8:00 and 15:00 my time. That means the local clock wherever I happen to be that day. My assistant, Ivo Engstrom, keeps my diary.

          Best,
          Amelie Devlin
          Fennelworth Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-04-22T15:47:03+08:00"
      - message_id: WMSG-04599164
        from: Neville Fontaine <neville.fontaine@fennelworth.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Times for calls
        body: |-
          Hello Tegan,

          Hope things are good with you.

          Calls have to fit between 12:00 and 19:00 my time. That means the local clock wherever I happen to be that day.

          With thanks,
          Neville Fontaine, Fennelworth Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-04-30T13:40:06+08:00"
      - message_id: WMSG-04735922
        from: Astrid Navarro <astrid.navarro@emberfield.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Times for calls
        body: |-
          Tegan,

          Please keep our calls between 12:00 and 19:00 my time. That means the local clock wherever I happen to be that day.

          Speak soon.

          Warm regards,
          Astrid
          Emberfield Animal Rescue
        labels: [INBOX]
        is_read: true
        date: "2025-05-16T09:33:41+08:00"
      - message_id: WMSG-04779694
        from: Astrid Navarro <astrid.navarro@emberfield.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: A heads-up
        body: |-
          Hello Tegan,

          I can never do a Monday, which I spend at our Windmill Road branch.

          Regards,
          Astrid Navarro
          Kennel Owner
          Emberfield Animal Rescue
        labels: [INBOX]
        is_read: true
        date: "2025-05-21T11:08:32+08:00"
      - message_id: WMSG-04858919
        from: Sofia Bellamy <sofia.bellamy@fennelworth.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Diary
        body: |-
          Hi Tegan,

          I will be working from Bangkok from Friday 18 July through Friday 25 July. Calls are fine on all of those days. We are looking for someone to make our white coasters.

          With thanks,
          Sofia Bellamy, Fennelworth Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-05-30T15:12:44+08:00"
