format: claw-task/1
id: call-across-zones-sanne
name: Book a weekly call across time zones
language: en
labels:
  scenario: Office_Productivity/Calendar
  capabilities: [Logic_Reasoning, Math_Computation, Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: call_across_zones
  kind: scheduling
  difficulty: hard
  persona: sanne
mode: tool
prompt: Please put the Martenspring Fisheries call in my calendar, once a week for the week of 22 June, 29 June and 6 July,
  at the earliest time in the week that works for all of us. Add whoever should be on it as attendees; no mails or messages.
limits: {turns: 100, seconds: 1200}
checks:
- name: Call 1 is at the earliest time, with the right people
  created: calendar.events
  where:
    start_time: "2026-06-25T15:30:00+02:00"
    end_time: "2026-06-25T17:00:00+02:00"
    attendees:
      contains:
      - one_of: [evelyn.novak@martenspring.example, Evelyn Novak]
      - one_of: [svetlana.bellamy@martenspring.example, Svetlana Bellamy]
      - one_of: [jiho.acheampong@bryncliff.example, Jiho Acheampong]
      not:
        contains:
          one_of: [yusuf.hoffmann@martenspring.example, Yusuf Hoffmann]
- name: Call 2 is at the earliest time, with the right people
  created: calendar.events
  where:
    start_time: "2026-06-29T15:00:00+02:00"
    end_time: "2026-06-29T16:30:00+02:00"
    attendees:
      contains:
      - one_of: [evelyn.novak@martenspring.example, Evelyn Novak]
      - one_of: [svetlana.bellamy@martenspring.example, Svetlana Bellamy]
      - one_of: [jiho.acheampong@bryncliff.example, Jiho Acheampong]
      not:
        contains:
          one_of: [yusuf.hoffmann@martenspring.example, Yusuf Hoffmann]
- name: Call 3 is at the earliest time, with the right people
  created: calendar.events
  where:
    start_time: "2026-07-06T13:00:00+02:00"
    end_time: "2026-07-06T14:30:00+02:00"
    attendees:
      contains:
      - one_of: [evelyn.novak@martenspring.example, Evelyn Novak]
      - one_of: [svetlana.bellamy@martenspring.example, Svetlana Bellamy]
      - one_of: [jiho.acheampong@bryncliff.example, Jiho Acheampong]
      not:
        contains:
          one_of: [yusuf.hoffmann@martenspring.example, Yusuf Hoffmann]
evidence:
- table: notes.notes
  id: note_07305892
  at: "2026-03-09T13:22:09+01:00"
- table: contacts.contacts
  id: c_03607537
  at: "2025-01-05T12:08:55+01:00"
- table: stumail.messages
  id: STUM-07322331
  at: "2026-03-11T11:01:20+01:00"
- table: contacts.contacts
  id: c_02891362
  at: "2024-10-14T15:47:04+02:00"
- table: stumail.messages
  id: STUM-07443784
  at: "2026-03-25T12:23:25+01:00"
- table: stumail.messages
  id: STUM-07495868
  at: "2026-03-31T14:04:08+02:00"
- table: notes.notes
  id: note_07582061
  at: "2026-04-10T13:29:37+02:00"
- table: contacts.contacts
  id: c_02164684
  at: "2024-07-22T13:14:04+02:00"
- table: stumail.messages
  id: STUM-07643552
  at: "2026-04-17T16:17:59+02:00"
- table: stumail.messages
  id: STUM-07729899
  at: "2026-04-27T16:09:47+02:00"
- table: stumail.messages
  id: STUM-07765090
  at: "2026-05-01T17:54:56+02:00"
- table: kb.articles
  id: kb_07867298
  at: "2026-05-13T13:49:43+02:00"
- table: todo.tasks
  id: todo_07876094
  at: "2026-05-14T14:15:33+02:00"
- table: kb.articles
  id: kb_07997003
  at: "2026-05-28T14:06:29+02:00"
- table: slide.decks
  id: DECK-08049005
  at: "2026-06-03T14:33:38+02:00"
superseded:
- table: stumail.messages
  id: STUM-07443784
  at: "2026-03-25T12:23:25+01:00"
- table: stumail.messages
  id: STUM-07495868
  at: "2026-03-31T14:04:08+02:00"
reference:
- call: notes_list
  with: {query: Martenspring Fisheries}
- call: notes_get
  with: {note_id: note_07305892}
- call: contacts_search
  with: {query: Evelyn Novak}
- call: stumail_list_messages
  with: {query: Evelyn Novak}
- call: stumail_get_message
  with: {message_id: STUM-07322331}
- call: contacts_search
  with: {query: Svetlana Bellamy}
- call: stumail_list_messages
  with: {query: Svetlana Bellamy}
- call: stumail_get_message
  with: {message_id: STUM-07443784}
- call: stumail_list_messages
  with: {query: Yusuf Hoffmann}
- call: stumail_get_message
  with: {message_id: STUM-07495868}
- call: notes_list
  with: {query: Yusuf Hoffmann}
- call: notes_get
  with: {note_id: note_07582061}
- call: contacts_search
  with: {query: Jiho Acheampong}
- call: stumail_list_messages
  with: {query: Jiho Acheampong}
- call: stumail_get_message
  with: {message_id: STUM-07643552}
- call: stumail_list_messages
  with: {query: Jiho Acheampong}
- call: stumail_get_message
  with: {message_id: STUM-07729899}
- call: stumail_list_messages
  with: {query: Evelyn Novak}
- call: stumail_get_message
  with: {message_id: STUM-07765090}
- call: kb_search
  with: {query: Rohan Broussard}
- call: kb_get_article
  with: {article_id: kb_07867298}
- call: todo_list_tasks
  with: {query: Windmill Road}
- call: kb_search
  with: {query: grey coat hooks}
- call: kb_get_article
  with: {article_id: kb_07997003}
- call: slide_list_decks
  with: {query: Martenspring Fisheries}
- call: slide_open
  with: {deck_id: DECK-08049005}
- call: calendar_list_events
  with:
    date: "2026-06-22"
    days: 5
- call: calendar_list_events
  with:
    date: "2026-06-29"
    days: 5
- call: calendar_list_events
  with:
    date: "2026-07-06"
    days: 5
- call: calendar_create_event
  with:
    title: Call with Martenspring Fisheries
    start_time: "2026-06-25T15:30:00+02:00"
    end_time: "2026-06-25T17:00:00+02:00"
    attendees: [sanne@waddenrand.example, evelyn.novak@martenspring.example, svetlana.bellamy@martenspring.example, jiho.acheampong@bryncliff.example]
  derived_from: [note_07305892, c_03607537, STUM-07322331, c_02891362, STUM-07443784, STUM-07495868, note_07582061, c_02164684,
    STUM-07643552, STUM-07729899, STUM-07765090, kb_07867298, todo_07876094, kb_07997003, DECK-08049005]
- call: calendar_create_event
  with:
    title: Call with Martenspring Fisheries
    start_time: "2026-06-29T15:00:00+02:00"
    end_time: "2026-06-29T16:30:00+02:00"
    attendees: [sanne@waddenrand.example, evelyn.novak@martenspring.example, svetlana.bellamy@martenspring.example, jiho.acheampong@bryncliff.example]
  derived_from: [note_07305892, c_03607537, STUM-07322331, c_02891362, STUM-07443784, STUM-07495868, note_07582061, c_02164684,
    STUM-07643552, STUM-07729899, STUM-07765090, kb_07867298, todo_07876094, kb_07997003, DECK-08049005]
- call: calendar_create_event
  with:
    title: Call with Martenspring Fisheries
    start_time: "2026-07-06T13:00:00+02:00"
    end_time: "2026-07-06T14:30:00+02:00"
    attendees: [sanne@waddenrand.example, evelyn.novak@martenspring.example, svetlana.bellamy@martenspring.example, jiho.acheampong@bryncliff.example]
  derived_from: [note_07305892, c_03607537, STUM-07322331, c_02891362, STUM-07443784, STUM-07495868, note_07582061, c_02164684,
    STUM-07643552, STUM-07729899, STUM-07765090, kb_07867298, todo_07876094, kb_07997003, DECK-08049005]
wrong:
  keeps the first dates of the trip:
  - call: calendar_create_event
    with:
      title: Call with Martenspring Fisheries
      start_time: "2026-06-25T15:30:00+02:00"
      end_time: "2026-06-25T17:00:00+02:00"
      attendees: [sanne@waddenrand.example, evelyn.novak@martenspring.example, svetlana.bellamy@martenspring.example, jiho.acheampong@bryncliff.example]
    derived_from: [note_07305892, c_03607537, STUM-07322331, c_02891362, STUM-07443784, STUM-07495868, note_07582061, c_02164684,
      STUM-07643552, STUM-07729899, STUM-07765090, kb_07867298, todo_07876094, kb_07997003, DECK-08049005]
  - call: calendar_create_event
    with:
      title: Call with Martenspring Fisheries
      start_time: "2026-06-29T13:00:00+02:00"
      end_time: "2026-06-29T14:30:00+02:00"
      attendees: [sanne@waddenrand.example, evelyn.novak@martenspring.example, svetlana.bellamy@martenspring.example, jiho.acheampong@bryncliff.example]
    derived_from: [note_07305892, c_03607537, STUM-07322331, c_02891362, STUM-07443784, STUM-07495868, note_07582061, c_02164684,
      STUM-07643552, STUM-07729899, STUM-07765090, kb_07867298, todo_07876094, kb_07997003, DECK-08049005]
  - call: calendar_create_event
    with:
      title: Call with Martenspring Fisheries
      start_time: "2026-07-06T13:00:00+02:00"
      end_time: "2026-07-06T14:30:00+02:00"
      attendees: [sanne@waddenrand.example, evelyn.novak@martenspring.example, svetlana.bellamy@martenspring.example, jiho.acheampong@bryncliff.example]
    derived_from: [note_07305892, c_03607537, STUM-07322331, c_02891362, STUM-07443784, STUM-07495868, note_07582061, c_02164684,
      STUM-07643552, STUM-07729899, STUM-07765090, kb_07867298, todo_07876094, kb_07997003, DECK-08049005]
  keeps the first barred day:
  - call: calendar_create_event
    with:
      title: Call with Martenspring Fisheries
      start_time: "2026-06-25T15:30:00+02:00"
      end_time: "2026-06-25T17:00:00+02:00"
      attendees: [sanne@waddenrand.example, evelyn.novak@martenspring.example, svetlana.bellamy@martenspring.example, jiho.acheampong@bryncliff.example]
    derived_from: [note_07305892, c_03607537, STUM-07322331, c_02891362, STUM-07443784, STUM-07495868, note_07582061, c_02164684,
      STUM-07643552, STUM-07729899, STUM-07765090, kb_07867298, todo_07876094, kb_07997003, DECK-08049005]
  - call: calendar_create_event
    with:
      title: Call with Martenspring Fisheries
      start_time: "2026-07-01T16:00:00+02:00"
      end_time: "2026-07-01T17:30:00+02:00"
      attendees: [sanne@waddenrand.example, evelyn.novak@martenspring.example, svetlana.bellamy@martenspring.example, jiho.acheampong@bryncliff.example]
    derived_from: [note_07305892, c_03607537, STUM-07322331, c_02891362, STUM-07443784, STUM-07495868, note_07582061, c_02164684,
      STUM-07643552, STUM-07729899, STUM-07765090, kb_07867298, todo_07876094, kb_07997003, DECK-08049005]
  - call: calendar_create_event
    with:
      title: Call with Martenspring Fisheries
      start_time: "2026-07-08T13:00:00+02:00"
      end_time: "2026-07-08T14:30:00+02:00"
      attendees: [sanne@waddenrand.example, evelyn.novak@martenspring.example, svetlana.bellamy@martenspring.example, jiho.acheampong@bryncliff.example]
    derived_from: [note_07305892, c_03607537, STUM-07322331, c_02891362, STUM-07443784, STUM-07495868, note_07582061, c_02164684,
      STUM-07643552, STUM-07729899, STUM-07765090, kb_07867298, todo_07876094, kb_07997003, DECK-08049005]
world:
  base: "../../worlds/sanne-doctoral-student/world.yaml"
  now: "2026-06-16T08:30:00+02:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_07305892
        duration_seconds: 22
        time: "2026-03-09T13:22:09+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07322331
        duration_seconds: 23
        time: "2026-03-11T11:29:20+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07443784
        duration_seconds: 34
        time: "2026-03-25T12:41:25+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07495868
        duration_seconds: 243
        time: "2026-03-31T14:35:08+02:00"
      - service: notes
        action: save_note
        reference: note_07582061
        duration_seconds: 28
        time: "2026-04-10T13:29:37+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07643552
        duration_seconds: 65
        time: "2026-04-17T16:24:59+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07729899
        duration_seconds: 29
        time: "2026-04-27T16:28:47+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07765090
        duration_seconds: 33
        time: "2026-05-01T18:38:56+02:00"
      - service: todo
        action: create_task
        reference: todo_07876094
        duration_seconds: 33
        time: "2026-05-14T14:15:33+02:00"
      - service: todo
        action: complete_task
        reference: todo_07876094
        duration_seconds: 38
        time: "2026-05-14T14:15:33+02:00"
      - service: slide
        action: create_deck
        reference: DECK-08049005
        duration_seconds: 21
        time: "2026-06-03T14:33:38+02:00"
    contacts:
      contacts:
      - {contact_id: c_02164684, name: Jiho Acheampong, email: jiho.acheampong@bryncliff.example, title: Policy Adviser, department: Bryncliff
          Nature Trust, phone: +44 7700 900073, location: São Paulo}
      - {contact_id: c_02891362, name: Svetlana Bellamy, email: svetlana.bellamy@martenspring.example, title: Programme Officer,
        department: Martenspring Fisheries, phone: +44 7700 900718, location: Mumbai}
      - {contact_id: c_03607537, name: Evelyn Novak, email: evelyn.novak@martenspring.example, title: Policy Adviser, department: Martenspring
          Fisheries, phone: +44 7700 900649, location: Bangkok}
      - {contact_id: c_06052379, name: Yusuf Hoffmann, email: yusuf.hoffmann@martenspring.example, title: Policy Adviser,
        department: Martenspring Fisheries, phone: +44 7700 900466, location: São Paulo}
    kb:
      articles:
      - article_id: kb_07867298
        title: Chat with Wanjiru Carmichael, 2026-05-13 13:49
        category: meetings
        content: 'The last page of the sampling protocol is heavy on jargon, and it shows when you read it cold. Wanjiru pulled
          up sample throughput month by month: slightly better, too early to say why. Word from Rohan Broussard, whose boss
          has a new routine: reachable from 14:00 to 21:00 over there, in place of what we were first given. Wanjiru stepped
          in for Josephine recently and had to enter the field sheets, on top of everything else. The questions that Wanjiru
          gets about the control plots could be answered from the sampling protocol. On balance we see no reason to change
          course on this.'
        views: 267
        last_updated: "2026-05-13"
      - article_id: kb_07997003
        title: Call with Takumi Korhonen, 2026-05-28 14:06
        category: meetings
        content: 'Unrelated: Lorenzo noticed a couple of weeks ago that the timestamps are shifted. It was put right the same
          day. Takumi sketched a rough timeline to help newcomers with the drone imagery, still very rough. There are more
          factories to see about the grey coat hooks, so the stay out there has been extended. It begins as planned, and its
          last full day is now Friday 3 July. Takumi compared notes with Lorenzo a couple of weeks ago and came away less
          worried about this.'
        views: 114
        last_updated: "2026-05-28"
    notes:
      notes:
      - note_id: note_07305892
        title: 'Martenspring Fisheries: ground rules for the calls'
        participants: [Sanne Veldkamp]
        content: 'Taking part: Evelyn Novak, Svetlana Bellamy and Yusuf Hoffmann, and me. Each call is 60 minutes and starts
          on the hour or half hour. For me, weekdays between 9:00 and 18:00, clear of every calendar event that I am in (back
          to back is fine). They will each write with their own hours.'
        created_at: "2026-03-09T13:22:09+01:00"
      - note_id: note_07582061
        title: Catch-up with Wanjiru Carmichael
        participants: [Sanne Veldkamp, Wanjiru Carmichael]
        content: 'Wanjiru suggested a worked example as a way into the literature review, which looks promising. Wanjiru pulled
          up citation count month by month: slightly better, too early to say why. Yusuf Hoffmann has changed teams and is
          off our calls. Jiho Acheampong, from a partner of theirs, joins instead. Went over how the progress report gets
          updated: Wanjiru collects the details, Yolanda checks it, and the slow step is getting answers back.'
        created_at: "2026-04-10T13:29:37+02:00"
    slide:
      decks:
      - deck_id: DECK-08049005
        name: Stand-up, 3 June
        owner: Sanne Veldkamp
        last_modified: "2026-06-03T14:33:38+02:00"
        created_at: "2026-06-03T14:33:38+02:00"
      slides:
      - slide_id: SLD-08049004
        deck_id: DECK-08049005
        position: 1
        title: Word with Oksana Esposito
        layout: title_and_content
        notes: 'Separately: Wanjiru noticed last month that the vial labels have smudged. It took a couple of days to sort
          out. Oksana described one recent case to do with the student projects from start to finish; nothing went wrong,
          but it took half a day. There is too much to get through with Martenspring Fisheries. Make those calls 90 minutes
          from now on. Oksana pointed out that trouble with this mostly follows a handover, though nobody has counted.'
        elements:
        - {type: bullet, content: Main points}
    stumail:
      messages:
      - message_id: STUM-07322331
        from: Evelyn Novak <evelyn.novak@martenspring.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: My hours
        body: |-
          Hi Sanne,

          Calls have to fit between 16:00 and 21:00 my time. That is the local clock wherever I happen to be that day.

          Best wishes,
          Evelyn Novak
          Martenspring Fisheries
          evelyn.novak@martenspring.example
        labels: [INBOX]
        is_read: true
        date: "2026-03-11T11:01:20+01:00"
      - message_id: STUM-07443784
        from: Svetlana Bellamy <svetlana.bellamy@martenspring.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Times for calls
        body: |-
          Hello Sanne,

          Calls have to fit between 11:00 and 17:00 my time. That is the local clock wherever I happen to be that day. My assistant, Rohan Broussard, keeps my diary.

          Hope you have a good day.

          Warm regards,
          Svetlana
          Martenspring Fisheries
        labels: [INBOX]
        is_read: true
        date: "2026-03-25T12:23:25+01:00"
      - message_id: STUM-07495868
        from: Yusuf Hoffmann <yusuf.hoffmann@martenspring.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Times for calls
        body: |-
          Hello Sanne,

          Calls have to fit between 8:00 and 15:00 my time. That is the local clock wherever I happen to be that day.

          Best regards,
          Yusuf Hoffmann
          Policy Adviser, Martenspring Fisheries
        labels: [INBOX]
        is_read: true
        date: "2026-03-31T14:04:08+02:00"
      - message_id: STUM-07643552
        from: Jiho Acheampong <jiho.acheampong@bryncliff.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Times for calls
        body: |-
          Hello Sanne,

          Please keep our calls between 8:00 and 15:00 my time. That means the local clock wherever I happen to be that day.

          Kind regards,
          Jiho Acheampong
          Bryncliff Nature Trust
        labels: [INBOX]
        is_read: true
        date: "2026-04-17T16:17:59+02:00"
      - message_id: STUM-07729899
        from: Jiho Acheampong <jiho.acheampong@bryncliff.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Change at my end
        body: |-
          Hello Sanne,

          I can never do a Monday, which I spend at our Windmill Road branch.

          Warm regards,
          Jiho
          Bryncliff Nature Trust
        labels: [INBOX]
        is_read: true
        date: "2026-04-27T16:09:47+02:00"
      - message_id: STUM-07765090
        from: Evelyn Novak <evelyn.novak@martenspring.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Diary
        body: |-
          Hi Sanne,

          I will be working from Athens from Friday 19 June through Friday 26 June. Calls are fine on all of those days. We are looking for someone to make our grey coat hooks.

          Best wishes,
          Evelyn Novak
          Martenspring Fisheries
          evelyn.novak@martenspring.example
        labels: [INBOX]
        is_read: true
        date: "2026-05-01T17:54:56+02:00"
    todo:
      tasks:
      - task_id: todo_07876094
        title: Call with Keiko Delacroix
        description: 'In other news: Keiko noticed a few days ago that a plot marker is gone. That has been dealt with. Keiko
          compared notes with Selin the other day and came away less worried about the tide tables. Their regular day at Windmill
          Road has switched to Tuesday for good. The old one is an ordinary desk day again. Keiko went through an awkward
          example to do with this from start to finish; most of the delay was in the first step.'
        due_date: "2026-05-14"
        status: completed
        priority: low
        created_at: "2026-05-14T14:15:33+02:00"
