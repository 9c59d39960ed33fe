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
      - one_of: [neville.fontaine@fennelworth.example, Neville Fontaine]
      - one_of: [sofia.bellamy@fennelworth.example, Sofia Bellamy]
      - one_of: [amelie.devlin@fennelworth.example, Amelie Devlin]
      not:
        contains:
          one_of: [fatima.eberhardt@fennelworth.example, Fatima Eberhardt]
- name: Call 2 is at the earliest time, with the right people
  created: calendar.events
  where:
    start_time: "2025-07-28T09:30:00+08:00"
    end_time: "2025-07-28T11:00:00+08:00"
    attendees:
      contains:
      - one_of: [neville.fontaine@fennelworth.example, Neville Fontaine]
      - one_of: [sofia.bellamy@fennelworth.example, Sofia Bellamy]
      - one_of: [amelie.devlin@fennelworth.example, Amelie Devlin]
      not:
        contains:
          one_of: [fatima.eberhardt@fennelworth.example, Fatima Eberhardt]
- name: Call 3 is at the earliest time, with the right people
  created: calendar.events
  where:
    start_time: "2025-08-04T12:00:00+08:00"
    end_time: "2025-08-04T13:30:00+08:00"
    attendees:
      contains:
      - one_of: [neville.fontaine@fennelworth.example, Neville Fontaine]
      - one_of: [sofia.bellamy@fennelworth.example, Sofia Bellamy]
      - one_of: [amelie.devlin@fennelworth.example, Amelie Devlin]
      not:
        contains:
          one_of: [fatima.eberhardt@fennelworth.example, Fatima Eberhardt]
evidence:
- table: notes.notes
  id: note_04367258
  at: "2025-04-03T17:29:29+08:00"
- table: contacts.contacts
  id: c_02213671
  at: "2024-07-28T11:17:55+08:00"
- table: workmail.messages
  id: WMSG-04434501
  at: "2025-04-11T12:16:21+08:00"
- table: contacts.contacts
  id: c_02155299
  at: "2024-07-21T17:09:51+08:00"
- table: workmail.messages
  id: WMSG-04530803
  at: "2025-04-22T15:47:03+08:00"
- table: meeting.meetings
  id: MTG-04641584
  at: "2025-05-05T11:30:00+08:00"
- table: contacts.contacts
  id: c_01645699
  at: "2024-05-23T17:36:22+08:00"
- table: workmail.messages
  id: WMSG-04735923
  at: "2025-05-16T09:33:41+08:00"
- table: workmail.messages
  id: WMSG-04779691
  at: "2025-05-21T11:08:32+08:00"
- table: workmail.messages
  id: WMSG-04858918
  at: "2025-05-30T15:12:44+08:00"
- table: claw_slack.messages
  id: SLKM-04960368
  at: "2025-06-11T09:00:44+08:00"
- table: notes.notes
  id: note_05038627
  at: "2025-06-20T10:24:22+08:00"
- table: todo.tasks
  id: todo_05073014
  at: "2025-06-24T09:55:14+08:00"
- table: todo.tasks
  id: todo_05150521
  at: "2025-07-03T09:13:11+08:00"
- table: meeting.meetings
  id: MTG-05194450
  at: "2025-07-08T11:15:00+08:00"
superseded:
- table: workmail.messages
  id: WMSG-04530803
  at: "2025-04-22T15:47:03+08:00"
- table: workmail.messages
  id: WMSG-04599160
  at: "2025-04-30T13:40:06+08:00"
reference:
- call: notes_list
  with: {query: Fennelworth Cattery}
- call: notes_get
  with: {note_id: note_04367258}
- call: contacts_search
  with: {query: Neville Fontaine}
- call: workmail_list_messages
  with: {query: Neville Fontaine}
- call: workmail_get_message
  with: {message_id: WMSG-04434501}
- call: contacts_search
  with: {query: Sofia Bellamy}
- call: workmail_list_messages
  with: {query: Sofia Bellamy}
- call: workmail_get_message
  with: {message_id: WMSG-04530803}
- call: meeting_list
  with: {query: Fatima Eberhardt}
- call: meeting_get
  with: {meeting_id: MTG-04641584}
- call: contacts_search
  with: {query: Amelie Devlin}
- call: workmail_list_messages
  with: {query: Amelie Devlin}
- call: workmail_get_message
  with: {message_id: WMSG-04735923}
- call: workmail_list_messages
  with: {query: Amelie Devlin}
- call: workmail_get_message
  with: {message_id: WMSG-04779691}
- call: workmail_list_messages
  with: {query: Neville Fontaine}
- call: workmail_get_message
  with: {message_id: WMSG-04858918}
- call: claw_slack_search_messages
  with: {query: PO-88840}
- call: notes_list
  with: {query: Astrid Navarro}
- call: notes_get
  with: {note_id: note_05038627}
- call: todo_list_tasks
  with: {query: SO-36232}
- call: todo_list_tasks
  with: {query: Alderwick}
- call: meeting_list
  with: {query: PRJ-39131}
- call: meeting_get
  with: {meeting_id: MTG-05194450}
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
    attendees: [tegan@banksiapaws.example, neville.fontaine@fennelworth.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example]
  derived_from: [note_04367258, c_02213671, WMSG-04434501, c_02155299, WMSG-04530803, MTG-04641584, c_01645699, WMSG-04735923,
    WMSG-04779691, WMSG-04858918, SLKM-04960368, note_05038627, todo_05073014, todo_05150521, MTG-05194450]
- call: calendar_create_event
  with:
    title: Call with Fennelworth Cattery
    start_time: "2025-07-28T09:30:00+08:00"
    end_time: "2025-07-28T11:00:00+08:00"
    attendees: [tegan@banksiapaws.example, neville.fontaine@fennelworth.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example]
  derived_from: [note_04367258, c_02213671, WMSG-04434501, c_02155299, WMSG-04530803, MTG-04641584, c_01645699, WMSG-04735923,
    WMSG-04779691, WMSG-04858918, SLKM-04960368, note_05038627, todo_05073014, todo_05150521, MTG-05194450]
- call: calendar_create_event
  with:
    title: Call with Fennelworth Cattery
    start_time: "2025-08-04T12:00:00+08:00"
    end_time: "2025-08-04T13:30:00+08:00"
    attendees: [tegan@banksiapaws.example, neville.fontaine@fennelworth.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example]
  derived_from: [note_04367258, c_02213671, WMSG-04434501, c_02155299, WMSG-04530803, MTG-04641584, c_01645699, WMSG-04735923,
    WMSG-04779691, WMSG-04858918, SLKM-04960368, note_05038627, todo_05073014, todo_05150521, MTG-05194450]
wrong:
  forgets the trip:
  - call: calendar_create_event
    with:
      title: Call with Fennelworth Cattery
      start_time: "2025-07-21T12:30:00+08:00"
      end_time: "2025-07-21T14:00:00+08:00"
      attendees: [tegan@banksiapaws.example, neville.fontaine@fennelworth.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example]
    derived_from: [note_04367258, c_02213671, WMSG-04434501, c_02155299, WMSG-04530803, MTG-04641584, c_01645699, WMSG-04735923,
      WMSG-04779691, WMSG-04858918, SLKM-04960368, note_05038627, todo_05073014, todo_05150521, MTG-05194450]
  - call: calendar_create_event
    with:
      title: Call with Fennelworth Cattery
      start_time: "2025-07-28T12:00:00+08:00"
      end_time: "2025-07-28T13:30:00+08:00"
      attendees: [tegan@banksiapaws.example, neville.fontaine@fennelworth.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example]
    derived_from: [note_04367258, c_02213671, WMSG-04434501, c_02155299, WMSG-04530803, MTG-04641584, c_01645699, WMSG-04735923,
      WMSG-04779691, WMSG-04858918, SLKM-04960368, note_05038627, todo_05073014, todo_05150521, MTG-05194450]
  - call: calendar_create_event
    with:
      title: Call with Fennelworth Cattery
      start_time: "2025-08-04T12:00:00+08:00"
      end_time: "2025-08-04T13:30:00+08:00"
      attendees: [tegan@banksiapaws.example, neville.fontaine@fennelworth.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example]
    derived_from: [note_04367258, c_02213671, WMSG-04434501, c_02155299, WMSG-04530803, MTG-04641584, c_01645699, WMSG-04735923,
      WMSG-04779691, WMSG-04858918, SLKM-04960368, note_05038627, todo_05073014, todo_05150521, MTG-05194450]
  keeps the first hours:
  - call: calendar_create_event
    with:
      title: Call with Fennelworth Cattery
      start_time: "2025-07-23T10:30:00+08:00"
      end_time: "2025-07-23T12:00:00+08:00"
      attendees: [tegan@banksiapaws.example, neville.fontaine@fennelworth.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example]
    derived_from: [note_04367258, c_02213671, WMSG-04434501, c_02155299, WMSG-04530803, MTG-04641584, c_01645699, WMSG-04735923,
      WMSG-04779691, WMSG-04858918, SLKM-04960368, note_05038627, todo_05073014, todo_05150521, MTG-05194450]
  - call: calendar_create_event
    with:
      title: Call with Fennelworth Cattery
      start_time: "2025-07-28T10:30:00+08:00"
      end_time: "2025-07-28T12:00:00+08:00"
      attendees: [tegan@banksiapaws.example, neville.fontaine@fennelworth.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example]
    derived_from: [note_04367258, c_02213671, WMSG-04434501, c_02155299, WMSG-04530803, MTG-04641584, c_01645699, WMSG-04735923,
      WMSG-04779691, WMSG-04858918, SLKM-04960368, note_05038627, todo_05073014, todo_05150521, MTG-05194450]
  - call: calendar_create_event
    with:
      title: Call with Fennelworth Cattery
      start_time: "2025-08-04T12:00:00+08:00"
      end_time: "2025-08-04T13:30:00+08:00"
      attendees: [tegan@banksiapaws.example, neville.fontaine@fennelworth.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example]
    derived_from: [note_04367258, c_02213671, WMSG-04434501, c_02155299, WMSG-04530803, MTG-04641584, c_01645699, WMSG-04735923,
      WMSG-04779691, WMSG-04858918, SLKM-04960368, note_05038627, todo_05073014, todo_05150521, MTG-05194450]
  keeps the first dates of the trip:
  - call: calendar_create_event
    with:
      title: Call with Fennelworth Cattery
      start_time: "2025-07-23T09:30:00+08:00"
      end_time: "2025-07-23T11:00:00+08:00"
      attendees: [tegan@banksiapaws.example, neville.fontaine@fennelworth.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example]
    derived_from: [note_04367258, c_02213671, WMSG-04434501, c_02155299, WMSG-04530803, MTG-04641584, c_01645699, WMSG-04735923,
      WMSG-04779691, WMSG-04858918, SLKM-04960368, note_05038627, todo_05073014, todo_05150521, MTG-05194450]
  - call: calendar_create_event
    with:
      title: Call with Fennelworth Cattery
      start_time: "2025-07-28T12:00:00+08:00"
      end_time: "2025-07-28T13:30:00+08:00"
      attendees: [tegan@banksiapaws.example, neville.fontaine@fennelworth.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example]
    derived_from: [note_04367258, c_02213671, WMSG-04434501, c_02155299, WMSG-04530803, MTG-04641584, c_01645699, WMSG-04735923,
      WMSG-04779691, WMSG-04858918, SLKM-04960368, note_05038627, todo_05073014, todo_05150521, MTG-05194450]
  - call: calendar_create_event
    with:
      title: Call with Fennelworth Cattery
      start_time: "2025-08-04T12:00:00+08:00"
      end_time: "2025-08-04T13:30:00+08:00"
      attendees: [tegan@banksiapaws.example, neville.fontaine@fennelworth.example, sofia.bellamy@fennelworth.example, amelie.devlin@fennelworth.example]
    derived_from: [note_04367258, c_02213671, WMSG-04434501, c_02155299, WMSG-04530803, MTG-04641584, c_01645699, WMSG-04735923,
      WMSG-04779691, WMSG-04858918, SLKM-04960368, note_05038627, todo_05073014, todo_05150521, MTG-05194450]
world:
  base: "../../worlds/tegan-vet-practice-manager/world.yaml"
  now: "2025-07-16T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04367258
        duration_seconds: 31
        time: "2025-04-03T17:29:29+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04434501
        duration_seconds: 28
        time: "2025-04-11T12:27:21+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04530803
        duration_seconds: 35
        time: "2025-04-22T16:06:03+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04599160
        duration_seconds: 91
        time: "2025-04-30T14:09:06+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-04641584
        duration_seconds: 829
        time: "2025-05-05T11:30:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04735923
        duration_seconds: 14
        time: "2025-05-16T10:06:41+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04779691
        duration_seconds: 127
        time: "2025-05-21T11:12:32+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04858918
        duration_seconds: 15
        time: "2025-05-30T15:37:44+08:00"
      - service: notes
        action: save_note
        reference: note_05038627
        duration_seconds: 37
        time: "2025-06-20T10:24:22+08:00"
      - service: todo
        action: complete_task
        reference: todo_05073014
        duration_seconds: 10
        time: "2025-06-24T09:55:14+08:00"
      - service: todo
        action: create_task
        reference: todo_05073014
        duration_seconds: 22
        time: "2025-06-24T09:55:14+08:00"
      - service: todo
        action: create_task
        reference: todo_05150521
        duration_seconds: 27
        time: "2025-07-03T09:13:11+08:00"
      - service: todo
        action: complete_task
        reference: todo_05150521
        duration_seconds: 28
        time: "2025-07-03T09:13:11+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05194450
        duration_seconds: 611
        time: "2025-07-08T11:15:00+08:00"
    claw_slack:
      messages:
      - message_id: SLKM-04960368
        channel_id: SLKC-04012647
        sender: Ruben Broussard
        text: Accounts have closed PO-88840 and reissued it as SO-36232.
        timestamp: "2025-06-11T09:00:44+08:00"
    contacts:
      contacts:
      - {contact_id: c_00064081, name: Fatima Eberhardt, email: fatima.eberhardt@fennelworth.example, title: Kennel Owner,
        department: Fennelworth Cattery, phone: (08) 5550 9171, location: Mumbai}
      - {contact_id: c_01645699, name: Amelie Devlin, email: amelie.devlin@fennelworth.example, title: Kennel Owner, department: Fennelworth
          Cattery, phone: (08) 5550 2632, location: Auckland}
      - {contact_id: c_02155299, name: Sofia Bellamy, email: sofia.bellamy@fennelworth.example, title: Kennel Owner, department: Fennelworth
          Cattery, phone: (08) 5550 3413, location: Mumbai}
      - {contact_id: c_02213671, name: Neville Fontaine, email: neville.fontaine@fennelworth.example, title: Kennel Owner,
        department: Fennelworth Cattery, phone: (08) 5550 1306, location: Nairobi}
    meeting:
      meetings:
      - meeting_id: MTG-04641584
        topic: Call with Ruben Broussard
        agenda: ""
        host: ruben.broussard@banksiapaws.example
        start_time: "2025-05-05T11:30:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/529778409
        status: ended
        participants:
        - {email: ruben.broussard@banksiapaws.example, role: host, status: accepted}
        - {email: tegan@banksiapaws.example, role: attendee, status: accepted}
        created_at: "2025-05-05T11:30:00+08:00"
        updated_at: "2025-05-05T11:45:00+08:00"
        recordings:
        - recording_id: REC-MTG-04641584-1
          url: https://meet.example/recordings/REC-MTG-04641584-1
          created_at: "2025-05-05T11:45:00+08:00"
          duration_minutes: 15
          summary: Harriet recapped what has changed with the surgery list, in more detail than last time. Harriet reread
            the mail trail on this recently and found that we had asked the same questions last spring. Fatima Eberhardt has
            changed teams and is off our calls. Amelie Devlin joins instead. Takumi pointed out that people mean different
            things when they talk about the surgery list. A short detour on the claims portal, where there are now four folders
            with nearly the same name. By the end we have better questions than answers on the surgery list.
      - meeting_id: MTG-05194450
        topic: Word with Lars Kovac
        agenda: ""
        host: lars.kovac@banksiapaws.example
        start_time: "2025-07-08T11:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/614243409
        status: ended
        participants:
        - {email: lars.kovac@banksiapaws.example, role: host, status: accepted}
        - {email: tegan@banksiapaws.example, role: attendee, status: accepted}
        created_at: "2025-07-08T11:15:00+08:00"
        updated_at: "2025-07-08T11:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-05194450-1
          url: https://meet.example/recordings/REC-MTG-05194450-1
          created_at: "2025-07-08T11:30:00+08:00"
          duration_minutes: 15
          summary: 'Long discussion of the lab turnaround, which has more loose ends than anyone expected. According to Lars,
            too much lives in people''s heads when it comes to the subject. The team on PRJ-39131 starts as planned, but now
            stays through Thursday 31 July. The background section of the vaccine order is hard to follow, but that is half
            a day of work at most. Brief disagreement over the lab turnaround: Ruben would start small and see, while others
            remember trying that last spring. Lars compared notes with Shirin a few days ago and came away with some useful
            history on all this.'
    notes:
      notes:
      - note_id: note_04367258
        title: 'Fennelworth Cattery: how we will run the calls'
        participants: [Tegan Vukovic]
        content: 'Taking part: Neville Fontaine, Sofia Bellamy and Fatima Eberhardt, and me. Each call is 60 minutes and starts
          on the hour or half hour. For me, weekdays between 9:00 and 18:00, clear of every calendar event that I am in (back
          to back is fine). They will each write with their own hours. The calls come under their order PO-88840.'
        created_at: "2025-04-03T17:29:29+08:00"
      - note_id: note_05038627
        title: Word with Astrid Navarro
        participants: [Tegan Vukovic, Astrid Navarro]
        content: Their team has a new routine. The one member who is on our calls can now do 7:00 to 12:00 only, by that person's
          local clock.
        created_at: "2025-06-20T10:24:22+08:00"
    todo:
      tasks:
      - task_id: todo_05073014
        title: Catch-up with Sergei Greco
        description: Ruben said that too much lives in people's heads when it comes to the fee schedule. Takumi drew a parallel
          with what happened last autumn, when a small trial saved a lot of argument. An hour has proved too short for SO-36232.
          Anything booked under it is to be 90 minutes from now on. Wrote up on the board what we are only assuming about
          the fee schedule and got to nine items, most of them small.
        due_date: "2025-06-24"
        status: completed
        priority: medium
        created_at: "2025-06-24T09:55:14+08:00"
      - task_id: todo_05150521
        title: Chat with Vanessa Ostrowski
        description: Ruben reminded us that people mean different things when they talk about the vaccine reminders. Shirin
          asked who actually reads the equipment register; a few guesses, no real answer. The weekly round of Alderwick is
          now on Tuesday. A small scare a couple of weeks ago ("the labels print crooked") was spotted by Sergei during a
          routine check and has been dealt with. Sergei keeps hearing that consults keep running over; it came up last month
          as well.
        due_date: "2025-07-03"
        status: completed
        priority: high
        created_at: "2025-07-03T09:13:11+08:00"
    workmail:
      messages:
      - message_id: WMSG-04434501
        from: Neville Fontaine <neville.fontaine@fennelworth.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: When to reach me
        body: |-
          Hey Tegan,

          Please keep our calls between 7:00 and 12:00 my time. That means the local clock wherever I happen to be that day.

          I hope all carries on nicely at your end.

          With thanks,
          Neville Fontaine, Fennelworth Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-04-11T12:16:21+08:00"
      - message_id: WMSG-04530803
        from: Sofia Bellamy <sofia.bellamy@fennelworth.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Times for calls
        body: |-
          Hello Tegan,

          Please keep our calls between 8:00 and 15:00 my time. That means the local clock wherever I happen to be that day. Those are our team's hours, which Astrid Navarro sets.

          With thanks,
          Sofia Bellamy, Fennelworth Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-04-22T15:47:03+08:00"
      - message_id: WMSG-04599160
        from: Fatima Eberhardt <fatima.eberhardt@fennelworth.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: My hours
        body: |-
          Hi Tegan -

          Hope everything is treating you well.

          Please keep our calls between 9:00 and 17:00 my time. That means the local clock wherever I happen to be that day.

          With thanks,
          Fatima Eberhardt, Fennelworth Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-04-30T13:40:06+08:00"
      - message_id: WMSG-04735923
        from: Amelie Devlin <amelie.devlin@fennelworth.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: When to reach me
        body: |-
          Tegan,

          Calls have to fit between 12:00 and 19:00 my time. That is the local clock wherever I happen to be that day.

          Hope this is clear.

          Best,
          Amelie Devlin
          Fennelworth Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-05-16T09:33:41+08:00"
      - message_id: WMSG-04779691
        from: Amelie Devlin <amelie.devlin@fennelworth.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: One more thing
        body: |-
          Tegan,

          I can never do the day of the weekly inspection at Alderwick, which is Monday at present.

          Thoughts welcome, as ever.

          Best,
          Amelie Devlin
          Fennelworth Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-05-21T11:08:32+08:00"
      - message_id: WMSG-04858918
        from: Neville Fontaine <neville.fontaine@fennelworth.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: A heads-up
        body: |-
          Hey Tegan,

          I will be working from Bangkok from Friday 18 July through Friday 25 July. I travel overnight, so no day is lost. I stay as long as the team on PRJ-39131 does.

          With thanks,
          Neville Fontaine, Fennelworth Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-05-30T15:12:44+08:00"
