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
prompt: Put the Martenspring Fisheries call in my calendar, once a week for the week of 22 June, 29 June and 6 July, at the
  earliest time in the week that works for all of us. Add whoever should be on it as attendees; no mails or messages.
limits: {turns: 100, seconds: 1200}
checks:
- name: Call 1 is at the earliest time, with the right people
  created: calendar.events
  where:
    start_time: "2026-06-25T16:00:00+02:00"
    end_time: "2026-06-25T17:30:00+02:00"
    attendees:
      contains:
      - one_of: [yusuf.hoffmann@martenspring.example, Yusuf Hoffmann]
      - one_of: [evelyn.novak@martenspring.example, Evelyn Novak]
      - one_of: [svetlana.bellamy@martenspring.example, Svetlana Bellamy]
      not:
        contains:
          one_of: [adrian.montoya@martenspring.example, Adrian Montoya]
- name: Call 2 is at the earliest time, with the right people
  created: calendar.events
  where:
    start_time: "2026-07-01T15:00:00+02:00"
    end_time: "2026-07-01T16:30:00+02:00"
    attendees:
      contains:
      - one_of: [yusuf.hoffmann@martenspring.example, Yusuf Hoffmann]
      - one_of: [evelyn.novak@martenspring.example, Evelyn Novak]
      - one_of: [svetlana.bellamy@martenspring.example, Svetlana Bellamy]
      not:
        contains:
          one_of: [adrian.montoya@martenspring.example, Adrian Montoya]
- name: Call 3 is at the earliest time, with the right people
  created: calendar.events
  where:
    start_time: "2026-07-06T13:00:00+02:00"
    end_time: "2026-07-06T14:30:00+02:00"
    attendees:
      contains:
      - one_of: [yusuf.hoffmann@martenspring.example, Yusuf Hoffmann]
      - one_of: [evelyn.novak@martenspring.example, Evelyn Novak]
      - one_of: [svetlana.bellamy@martenspring.example, Svetlana Bellamy]
      not:
        contains:
          one_of: [adrian.montoya@martenspring.example, Adrian Montoya]
evidence:
- table: notes.notes
  id: note_07305893
  at: "2026-03-09T13:22:09+01:00"
- table: contacts.contacts
  id: c_05948447
  at: "2025-10-03T11:40:44+02:00"
- table: stumail.messages
  id: STUM-07322331
  at: "2026-03-11T11:01:20+01:00"
- table: contacts.contacts
  id: c_05170899
  at: "2025-07-05T11:49:17+02:00"
- table: stumail.messages
  id: STUM-07443783
  at: "2026-03-25T12:23:25+01:00"
- table: claw_notion.pages
  id: NPAG-07582060
  at: "2026-04-10T13:29:37+02:00"
- table: contacts.contacts
  id: c_02690782
  at: "2024-09-21T10:36:24+02:00"
- table: stumail.messages
  id: STUM-07643549
  at: "2026-04-17T16:17:59+02:00"
- table: stumail.messages
  id: STUM-07729902
  at: "2026-04-27T16:09:47+02:00"
- table: stumail.messages
  id: STUM-07765093
  at: "2026-05-01T17:54:56+02:00"
- table: claw_slack.messages
  id: SLKM-07867298
  at: "2026-05-13T13:49:43+02:00"
- table: todo.tasks
  id: todo_07876097
  at: "2026-05-14T14:15:33+02:00"
- table: notes.notes
  id: note_07997003
  at: "2026-05-28T14:06:29+02:00"
- table: meeting.meetings
  id: MTG-08048895
  at: "2026-06-03T14:15:00+02:00"
- table: todo.tasks
  id: todo_08109411
  at: "2026-06-10T14:21:07+02:00"
superseded:
- table: stumail.messages
  id: STUM-07443783
  at: "2026-03-25T12:23:25+01:00"
- table: stumail.messages
  id: STUM-07495865
  at: "2026-03-31T14:04:08+02:00"
reference:
- call: notes_list
  with: {query: Martenspring Fisheries}
- call: notes_get
  with: {note_id: note_07305893}
- call: contacts_search
  with: {query: Yusuf Hoffmann}
- call: stumail_list_messages
  with: {query: Yusuf Hoffmann}
- call: stumail_get_message
  with: {message_id: STUM-07322331}
- call: contacts_search
  with: {query: Evelyn Novak}
- call: stumail_list_messages
  with: {query: Evelyn Novak}
- call: stumail_get_message
  with: {message_id: STUM-07443783}
- call: claw_notion_search
  with: {query: Adrian Montoya}
- call: claw_notion_get_page
  with: {page_id: NPAG-07582060}
- call: contacts_search
  with: {query: Svetlana Bellamy}
- call: stumail_list_messages
  with: {query: Svetlana Bellamy}
- call: stumail_get_message
  with: {message_id: STUM-07643549}
- call: stumail_list_messages
  with: {query: Svetlana Bellamy}
- call: stumail_get_message
  with: {message_id: STUM-07729902}
- call: stumail_list_messages
  with: {query: Yusuf Hoffmann}
- call: stumail_get_message
  with: {message_id: STUM-07765093}
- call: claw_slack_search_messages
  with: {query: PO-30791}
- call: todo_list_tasks
  with: {query: Jiho Acheampong}
- call: notes_list
  with: {query: SO-57982}
- call: notes_get
  with: {note_id: note_07997003}
- call: meeting_list
  with: {query: Alderholme}
- call: meeting_get
  with: {meeting_id: MTG-08048895}
- call: todo_list_tasks
  with: {query: PRJ-42252}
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
    start_time: "2026-06-25T16:00:00+02:00"
    end_time: "2026-06-25T17:30:00+02:00"
    attendees: [sanne@waddenrand.example, yusuf.hoffmann@martenspring.example, evelyn.novak@martenspring.example, svetlana.bellamy@martenspring.example]
  derived_from: [note_07305893, c_05948447, STUM-07322331, c_05170899, STUM-07443783, NPAG-07582060, c_02690782, STUM-07643549,
    STUM-07729902, STUM-07765093, SLKM-07867298, todo_07876097, note_07997003, MTG-08048895, todo_08109411]
- call: calendar_create_event
  with:
    title: Call with Martenspring Fisheries
    start_time: "2026-07-01T15:00:00+02:00"
    end_time: "2026-07-01T16:30:00+02:00"
    attendees: [sanne@waddenrand.example, yusuf.hoffmann@martenspring.example, evelyn.novak@martenspring.example, svetlana.bellamy@martenspring.example]
  derived_from: [note_07305893, c_05948447, STUM-07322331, c_05170899, STUM-07443783, NPAG-07582060, c_02690782, STUM-07643549,
    STUM-07729902, STUM-07765093, SLKM-07867298, todo_07876097, note_07997003, MTG-08048895, todo_08109411]
- call: calendar_create_event
  with:
    title: Call with Martenspring Fisheries
    start_time: "2026-07-06T13:00:00+02:00"
    end_time: "2026-07-06T14:30:00+02:00"
    attendees: [sanne@waddenrand.example, yusuf.hoffmann@martenspring.example, evelyn.novak@martenspring.example, svetlana.bellamy@martenspring.example]
  derived_from: [note_07305893, c_05948447, STUM-07322331, c_05170899, STUM-07443783, NPAG-07582060, c_02690782, STUM-07643549,
    STUM-07729902, STUM-07765093, SLKM-07867298, todo_07876097, note_07997003, MTG-08048895, todo_08109411]
wrong:
  forgets the trip:
  - call: calendar_create_event
    with:
      title: Call with Martenspring Fisheries
      start_time: "2026-06-22T13:00:00+02:00"
      end_time: "2026-06-22T14:30:00+02:00"
      attendees: [sanne@waddenrand.example, yusuf.hoffmann@martenspring.example, evelyn.novak@martenspring.example, svetlana.bellamy@martenspring.example]
    derived_from: [note_07305893, c_05948447, STUM-07322331, c_05170899, STUM-07443783, NPAG-07582060, c_02690782, STUM-07643549,
      STUM-07729902, STUM-07765093, SLKM-07867298, todo_07876097, note_07997003, MTG-08048895, todo_08109411]
  - call: calendar_create_event
    with:
      title: Call with Martenspring Fisheries
      start_time: "2026-06-29T13:00:00+02:00"
      end_time: "2026-06-29T14:30:00+02:00"
      attendees: [sanne@waddenrand.example, yusuf.hoffmann@martenspring.example, evelyn.novak@martenspring.example, svetlana.bellamy@martenspring.example]
    derived_from: [note_07305893, c_05948447, STUM-07322331, c_05170899, STUM-07443783, NPAG-07582060, c_02690782, STUM-07643549,
      STUM-07729902, STUM-07765093, SLKM-07867298, todo_07876097, note_07997003, MTG-08048895, todo_08109411]
  - call: calendar_create_event
    with:
      title: Call with Martenspring Fisheries
      start_time: "2026-07-06T13:00:00+02:00"
      end_time: "2026-07-06T14:30:00+02:00"
      attendees: [sanne@waddenrand.example, yusuf.hoffmann@martenspring.example, evelyn.novak@martenspring.example, svetlana.bellamy@martenspring.example]
    derived_from: [note_07305893, c_05948447, STUM-07322331, c_05170899, STUM-07443783, NPAG-07582060, c_02690782, STUM-07643549,
      STUM-07729902, STUM-07765093, SLKM-07867298, todo_07876097, note_07997003, MTG-08048895, todo_08109411]
  keeps the first dates of the trip:
  - call: calendar_create_event
    with:
      title: Call with Martenspring Fisheries
      start_time: "2026-06-25T16:00:00+02:00"
      end_time: "2026-06-25T17:30:00+02:00"
      attendees: [sanne@waddenrand.example, yusuf.hoffmann@martenspring.example, evelyn.novak@martenspring.example, svetlana.bellamy@martenspring.example]
    derived_from: [note_07305893, c_05948447, STUM-07322331, c_05170899, STUM-07443783, NPAG-07582060, c_02690782, STUM-07643549,
      STUM-07729902, STUM-07765093, SLKM-07867298, todo_07876097, note_07997003, MTG-08048895, todo_08109411]
  - call: calendar_create_event
    with:
      title: Call with Martenspring Fisheries
      start_time: "2026-06-29T13:00:00+02:00"
      end_time: "2026-06-29T14:30:00+02:00"
      attendees: [sanne@waddenrand.example, yusuf.hoffmann@martenspring.example, evelyn.novak@martenspring.example, svetlana.bellamy@martenspring.example]
    derived_from: [note_07305893, c_05948447, STUM-07322331, c_05170899, STUM-07443783, NPAG-07582060, c_02690782, STUM-07643549,
      STUM-07729902, STUM-07765093, SLKM-07867298, todo_07876097, note_07997003, MTG-08048895, todo_08109411]
  - call: calendar_create_event
    with:
      title: Call with Martenspring Fisheries
      start_time: "2026-07-06T13:00:00+02:00"
      end_time: "2026-07-06T14:30:00+02:00"
      attendees: [sanne@waddenrand.example, yusuf.hoffmann@martenspring.example, evelyn.novak@martenspring.example, svetlana.bellamy@martenspring.example]
    derived_from: [note_07305893, c_05948447, STUM-07322331, c_05170899, STUM-07443783, NPAG-07582060, c_02690782, STUM-07643549,
      STUM-07729902, STUM-07765093, SLKM-07867298, todo_07876097, note_07997003, MTG-08048895, todo_08109411]
world:
  base: "../../worlds/sanne-doctoral-student/world.yaml"
  now: "2026-06-16T08:30:00+02:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_07305893
        duration_seconds: 58
        time: "2026-03-09T13:22:09+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07322331
        duration_seconds: 28
        time: "2026-03-11T11:25:20+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07443783
        duration_seconds: 68
        time: "2026-03-25T13:03:25+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07495865
        duration_seconds: 36
        time: "2026-03-31T14:23:08+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07582060
        duration_seconds: 58
        time: "2026-04-10T13:29:37+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07643549
        duration_seconds: 35
        time: "2026-04-17T16:44:59+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07729902
        duration_seconds: 74
        time: "2026-04-27T16:42:47+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07765093
        duration_seconds: 48
        time: "2026-05-01T17:56:56+02:00"
      - service: todo
        action: create_task
        reference: todo_07876097
        duration_seconds: 19
        time: "2026-05-14T14:15:33+02:00"
      - service: todo
        action: complete_task
        reference: todo_07876097
        duration_seconds: 121
        time: "2026-05-14T14:15:33+02:00"
      - service: notes
        action: save_note
        reference: note_07997003
        duration_seconds: 33
        time: "2026-05-28T14:06:29+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08048895
        duration_seconds: 667
        time: "2026-06-03T14:15:00+02:00"
      - service: todo
        action: create_task
        reference: todo_08109411
        duration_seconds: 41
        time: "2026-06-10T14:21:07+02:00"
      - service: todo
        action: complete_task
        reference: todo_08109411
        duration_seconds: 16
        time: "2026-06-10T14:21:07+02:00"
    claw_notion:
      pages:
      - page_id: NPAG-07582060
        title: Call with Wanjiru Carmichael
        blocks:
        - {type: paragraph, text: 'We started with the drone imagery, which has more loose ends than anyone expected. Brendan
            brought notes on what has changed with the subject for those who were new to it. Adrian Montoya has moved to another
            account and is off our calls. Svetlana Bellamy joins instead. Side discussion about the computing cluster, where
            search brings up everything but what you want. Thanks to Roxanne, who stayed on to download the loggers recently
            without being asked.'}
        last_updated: "2026-04-10T13:29:37+02:00"
        created_at: "2026-04-10T13:29:37+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-07867298
        channel_id: SLKC-05224377
        sender: Wanjiru Carmichael
        text: Accounts have closed PO-30791 and reissued it as SO-57982.
        timestamp: "2026-05-13T13:49:43+02:00"
    contacts:
      contacts:
      - {contact_id: c_02690782, name: Svetlana Bellamy, email: svetlana.bellamy@martenspring.example, title: Programme Officer,
        department: Martenspring Fisheries, phone: +44 7700 900537, location: São Paulo}
      - {contact_id: c_05170899, name: Evelyn Novak, email: evelyn.novak@martenspring.example, title: Policy Adviser, department: Martenspring
          Fisheries, phone: +44 7700 900307, location: Mumbai}
      - {contact_id: c_05948447, name: Yusuf Hoffmann, email: yusuf.hoffmann@martenspring.example, title: Policy Adviser,
        department: Martenspring Fisheries, phone: +44 7700 900445, location: Bangkok}
      - {contact_id: c_06138182, name: Adrian Montoya, email: adrian.montoya@martenspring.example, title: Conservation Officer,
        department: Martenspring Fisheries, phone: +44 7700 900653, location: Mumbai}
    meeting:
      meetings:
      - meeting_id: MTG-08048895
        topic: Word with Takumi Korhonen
        agenda: ""
        host: takumi.korhonen@waddenrand.example
        start_time: "2026-06-03T14:15:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/396774278
        status: ended
        participants:
        - {email: takumi.korhonen@waddenrand.example, role: host, status: accepted}
        - {email: sanne@waddenrand.example, role: attendee, status: accepted}
        created_at: "2026-06-03T14:15:00+02:00"
        updated_at: "2026-06-03T14:30:00+02:00"
        recordings:
        - recording_id: REC-MTG-08048895-1
          url: https://meet.example/recordings/REC-MTG-08048895-1
          created_at: "2026-06-03T14:30:00+02:00"
          duration_minutes: 7
          summary: Roxanne brought notes on the background to species identification and took questions. Keiko dug out the
            notes on all this last month and found five things we had forgotten. The weekly round of Alderholme is now on
            Tuesday. A brief flap earlier this week ("the boat engine will not start") came to light through Josephine by
            pure chance and has been dealt with. Keiko compared it with how things went last summer, when a small trial saved
            a lot of argument. Keiko voiced a worry that the plots will wash away; worth watching, nothing to do yet.
    notes:
      notes:
      - note_id: note_07305893
        title: 'Martenspring Fisheries: how we will run the calls'
        participants: [Sanne Veldkamp]
        content: 'On the calls: Yusuf Hoffmann, Evelyn Novak and Adrian Montoya, and me. Each call is 60 minutes and starts
          on the hour or half hour. For me, weekdays between 9:00 and 18:00, clear of every calendar event that I am in (back
          to back is fine). They will each write with their own hours. The calls come under their order PO-30791.'
        created_at: "2026-03-09T13:22:09+01:00"
      - note_id: note_07997003
        title: Catch-up with Keiko Delacroix
        participants: [Sanne Veldkamp, Keiko Delacroix]
        content: 'A small scare a couple of weeks ago ("the drying oven is booked") was caught by Takumi on a second look
          and was put right the same day. Some disagreement over the teaching load: Wanjiru would ask around before changing
          anything, while others doubt that there is time. An hour has proved too short for SO-57982. Anything booked under
          it is to be 90 minutes from now on. Brendan compared notes with Takumi a couple of weeks ago and came away less
          worried about the subject. Thanks to Roxanne, who stayed on to update my lab book a few days ago. On balance nobody
          felt strongly enough to change course on the teaching load.'
        created_at: "2026-05-28T14:06:29+02:00"
    stumail:
      messages:
      - message_id: STUM-07322331
        from: Yusuf Hoffmann <yusuf.hoffmann@martenspring.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Times for calls
        body: |-
          Hi, Sanne,

          Calls have to fit between 16:00 and 21:00 my time. That is the local clock wherever I happen to be that day.

          Best,
          Yusuf Hoffmann
          Martenspring Fisheries
        labels: [INBOX]
        is_read: true
        date: "2026-03-11T11:01:20+01:00"
      - message_id: STUM-07443783
        from: Evelyn Novak <evelyn.novak@martenspring.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Times for calls
        body: |-
          Hey Sanne,

          Hope you're getting on well.

          Calls have to fit between 11:00 and 17:00 my time. That is the local clock wherever I happen to be that day. Those are our team's hours, which Jiho Acheampong sets.

          Thanks so much for taking the time.

          Best wishes,
          Evelyn Novak
          Martenspring Fisheries
          evelyn.novak@martenspring.example
        labels: [INBOX]
        is_read: true
        date: "2026-03-25T12:23:25+01:00"
      - message_id: STUM-07495865
        from: Adrian Montoya <adrian.montoya@martenspring.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Times for calls
        body: |-
          Dear Sanne,

          I hope life is not too full-on on your side.

          Please keep our calls between 9:00 and 17:00 my time. That means the local clock wherever I happen to be that day.

          As ever, it's good to work with you.

          Regards,
          Adrian Montoya
          Conservation Officer
          Martenspring Fisheries
        labels: [INBOX]
        is_read: true
        date: "2026-03-31T14:04:08+02:00"
      - message_id: STUM-07643549
        from: Svetlana Bellamy <svetlana.bellamy@martenspring.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Times for calls
        body: |-
          Hi Sanne -

          Just a short note.

          Calls have to fit between 8:00 and 15:00 my time. That means the local clock wherever I happen to be that day.

          Warm regards,
          Svetlana
          Martenspring Fisheries
        labels: [INBOX]
        is_read: true
        date: "2026-04-17T16:17:59+02:00"
      - message_id: STUM-07729902
        from: Svetlana Bellamy <svetlana.bellamy@martenspring.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Diary
        body: |-
          Hey Sanne,

          I can never do the day of the weekly inspection at Alderholme, which is Monday at present.

          Warm regards,
          Svetlana
          Martenspring Fisheries
        labels: [INBOX]
        is_read: true
        date: "2026-04-27T16:09:47+02:00"
      - message_id: STUM-07765093
        from: Yusuf Hoffmann <yusuf.hoffmann@martenspring.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: A heads-up
        body: |-
          Sanne:

          I will be working from Athens from Friday 19 June through Friday 26 June. Calls are fine on all of those days. I stay as long as the team on PRJ-42252 does.

          Best,
          Yusuf Hoffmann
          Martenspring Fisheries
        labels: [INBOX]
        is_read: true
        date: "2026-05-01T17:54:56+02:00"
    todo:
      tasks:
      - task_id: todo_07876097
        title: Word with Jiho Acheampong
        description: Their team has a new routine. The one member who is on our calls can now do 14:00 to 21:00 only, by that
          person's local clock.
        due_date: "2026-05-14"
        status: completed
        priority: high
        created_at: "2026-05-14T14:15:33+02:00"
      - task_id: todo_08109411
        title: Word with Josephine Ndlovu
        description: 'Takumi wondered whether anyone outside the team has seen the conference abstract; Josephine may know.
          Brief disagreement over the open access fees: Brendan would ask around before changing anything, while others remember
          trying that two years ago. The team on PRJ-42252 starts as planned, but now stays through Friday 3 July. Quick look
          at model accuracy month by month: one odd week, otherwise steady. A short detour about the library proxy, where
          it took Brendan about a week to find an old file.'
        due_date: "2026-06-10"
        status: completed
        priority: medium
        created_at: "2026-06-10T14:21:07+02:00"
