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
  id: note_07305897
  at: "2026-03-09T13:22:09+01:00"
- table: contacts.contacts
  id: c_03928793
  at: "2025-02-11T16:31:24+01:00"
- table: stumail.messages
  id: STUM-07322332
  at: "2026-03-11T11:01:20+01:00"
- table: contacts.contacts
  id: c_06052379
  at: "2025-10-15T12:23:11+02:00"
- table: stumail.messages
  id: STUM-07443783
  at: "2026-03-25T12:23:25+01:00"
- table: stumail.messages
  id: STUM-07495868
  at: "2026-03-31T14:04:08+02:00"
- table: slide.decks
  id: DECK-07582058
  at: "2026-04-10T13:29:37+02:00"
- table: contacts.contacts
  id: c_03203300
  at: "2024-11-19T17:16:20+01:00"
- table: stumail.messages
  id: STUM-07643550
  at: "2026-04-17T16:17:59+02:00"
- table: stumail.messages
  id: STUM-07729903
  at: "2026-04-27T16:09:47+02:00"
- table: stumail.messages
  id: STUM-07765091
  at: "2026-05-01T17:54:56+02:00"
- table: stumail.sent
  id: sent_07867303
  at: "2026-05-13T13:49:43+02:00"
- table: claw_obsidian.notes
  id: OBSN-07876094
  at: "2026-05-14T14:15:33+02:00"
- table: meeting.meetings
  id: MTG-07996871
  at: "2026-05-28T13:45:00+02:00"
- table: claw_obsidian.notes
  id: OBSN-08049003
  at: "2026-06-03T14:33:38+02:00"
superseded:
- table: stumail.messages
  id: STUM-07443783
  at: "2026-03-25T12:23:25+01:00"
- table: stumail.messages
  id: STUM-07495868
  at: "2026-03-31T14:04:08+02:00"
reference:
- call: notes_list
  with: {query: Martenspring Fisheries}
- call: notes_get
  with: {note_id: note_07305897}
- call: contacts_search
  with: {query: Evelyn Novak}
- call: stumail_list_messages
  with: {query: Evelyn Novak}
- call: stumail_get_message
  with: {message_id: STUM-07322332}
- call: contacts_search
  with: {query: Svetlana Bellamy}
- call: stumail_list_messages
  with: {query: Svetlana Bellamy}
- call: stumail_get_message
  with: {message_id: STUM-07443783}
- call: stumail_list_messages
  with: {query: Yusuf Hoffmann}
- call: stumail_get_message
  with: {message_id: STUM-07495868}
- call: slide_list_decks
  with: {query: trainee typographer}
- call: slide_open
  with: {deck_id: DECK-07582058}
- call: contacts_search
  with: {query: Jiho Acheampong}
- call: stumail_list_messages
  with: {query: Jiho Acheampong}
- call: stumail_get_message
  with: {message_id: STUM-07643550}
- call: stumail_list_messages
  with: {query: Jiho Acheampong}
- call: stumail_get_message
  with: {message_id: STUM-07729903}
- call: stumail_list_messages
  with: {query: Evelyn Novak}
- call: stumail_get_message
  with: {message_id: STUM-07765091}
- call: stumail_list_messages
  with: {query: repairing accordions, folder: sent}
- call: stumail_get_message
  with: {message_id: sent_07867303}
- call: claw_obsidian_search
  with: {query: volunteers' gala}
- call: claw_obsidian_get_note
  with: {note_id: OBSN-07876094}
- call: meeting_list
  with: {query: whitewashed tower}
- call: meeting_get
  with: {meeting_id: MTG-07996871}
- call: claw_obsidian_search
  with: {query: rattan trays}
- call: claw_obsidian_get_note
  with: {note_id: OBSN-08049003}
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
  derived_from: [note_07305897, c_03928793, STUM-07322332, c_06052379, STUM-07443783, STUM-07495868, DECK-07582058, c_03203300,
    STUM-07643550, STUM-07729903, STUM-07765091, sent_07867303, OBSN-07876094, MTG-07996871, OBSN-08049003]
- call: calendar_create_event
  with:
    title: Call with Martenspring Fisheries
    start_time: "2026-06-29T15:00:00+02:00"
    end_time: "2026-06-29T16:30:00+02:00"
    attendees: [sanne@waddenrand.example, evelyn.novak@martenspring.example, svetlana.bellamy@martenspring.example, jiho.acheampong@bryncliff.example]
  derived_from: [note_07305897, c_03928793, STUM-07322332, c_06052379, STUM-07443783, STUM-07495868, DECK-07582058, c_03203300,
    STUM-07643550, STUM-07729903, STUM-07765091, sent_07867303, OBSN-07876094, MTG-07996871, OBSN-08049003]
- call: calendar_create_event
  with:
    title: Call with Martenspring Fisheries
    start_time: "2026-07-06T13:00:00+02:00"
    end_time: "2026-07-06T14:30:00+02:00"
    attendees: [sanne@waddenrand.example, evelyn.novak@martenspring.example, svetlana.bellamy@martenspring.example, jiho.acheampong@bryncliff.example]
  derived_from: [note_07305897, c_03928793, STUM-07322332, c_06052379, STUM-07443783, STUM-07495868, DECK-07582058, c_03203300,
    STUM-07643550, STUM-07729903, STUM-07765091, sent_07867303, OBSN-07876094, MTG-07996871, OBSN-08049003]
wrong:
  keeps the first dates of the trip:
  - call: calendar_create_event
    with:
      title: Call with Martenspring Fisheries
      start_time: "2026-06-25T15:30:00+02:00"
      end_time: "2026-06-25T17:00:00+02:00"
      attendees: [sanne@waddenrand.example, evelyn.novak@martenspring.example, svetlana.bellamy@martenspring.example, jiho.acheampong@bryncliff.example]
    derived_from: [note_07305897, c_03928793, STUM-07322332, c_06052379, STUM-07443783, STUM-07495868, DECK-07582058, c_03203300,
      STUM-07643550, STUM-07729903, STUM-07765091, sent_07867303, OBSN-07876094, MTG-07996871, OBSN-08049003]
  - call: calendar_create_event
    with:
      title: Call with Martenspring Fisheries
      start_time: "2026-06-29T13:00:00+02:00"
      end_time: "2026-06-29T14:30:00+02:00"
      attendees: [sanne@waddenrand.example, evelyn.novak@martenspring.example, svetlana.bellamy@martenspring.example, jiho.acheampong@bryncliff.example]
    derived_from: [note_07305897, c_03928793, STUM-07322332, c_06052379, STUM-07443783, STUM-07495868, DECK-07582058, c_03203300,
      STUM-07643550, STUM-07729903, STUM-07765091, sent_07867303, OBSN-07876094, MTG-07996871, OBSN-08049003]
  - call: calendar_create_event
    with:
      title: Call with Martenspring Fisheries
      start_time: "2026-07-06T13:00:00+02:00"
      end_time: "2026-07-06T14:30:00+02:00"
      attendees: [sanne@waddenrand.example, evelyn.novak@martenspring.example, svetlana.bellamy@martenspring.example, jiho.acheampong@bryncliff.example]
    derived_from: [note_07305897, c_03928793, STUM-07322332, c_06052379, STUM-07443783, STUM-07495868, DECK-07582058, c_03203300,
      STUM-07643550, STUM-07729903, STUM-07765091, sent_07867303, OBSN-07876094, MTG-07996871, OBSN-08049003]
  keeps the first barred day:
  - call: calendar_create_event
    with:
      title: Call with Martenspring Fisheries
      start_time: "2026-06-25T15:30:00+02:00"
      end_time: "2026-06-25T17:00:00+02:00"
      attendees: [sanne@waddenrand.example, evelyn.novak@martenspring.example, svetlana.bellamy@martenspring.example, jiho.acheampong@bryncliff.example]
    derived_from: [note_07305897, c_03928793, STUM-07322332, c_06052379, STUM-07443783, STUM-07495868, DECK-07582058, c_03203300,
      STUM-07643550, STUM-07729903, STUM-07765091, sent_07867303, OBSN-07876094, MTG-07996871, OBSN-08049003]
  - call: calendar_create_event
    with:
      title: Call with Martenspring Fisheries
      start_time: "2026-07-01T16:00:00+02:00"
      end_time: "2026-07-01T17:30:00+02:00"
      attendees: [sanne@waddenrand.example, evelyn.novak@martenspring.example, svetlana.bellamy@martenspring.example, jiho.acheampong@bryncliff.example]
    derived_from: [note_07305897, c_03928793, STUM-07322332, c_06052379, STUM-07443783, STUM-07495868, DECK-07582058, c_03203300,
      STUM-07643550, STUM-07729903, STUM-07765091, sent_07867303, OBSN-07876094, MTG-07996871, OBSN-08049003]
  - call: calendar_create_event
    with:
      title: Call with Martenspring Fisheries
      start_time: "2026-07-08T13:00:00+02:00"
      end_time: "2026-07-08T14:30:00+02:00"
      attendees: [sanne@waddenrand.example, evelyn.novak@martenspring.example, svetlana.bellamy@martenspring.example, jiho.acheampong@bryncliff.example]
    derived_from: [note_07305897, c_03928793, STUM-07322332, c_06052379, STUM-07443783, STUM-07495868, DECK-07582058, c_03203300,
      STUM-07643550, STUM-07729903, STUM-07765091, sent_07867303, OBSN-07876094, MTG-07996871, OBSN-08049003]
world:
  base: "../../worlds/sanne-doctoral-student/world.yaml"
  now: "2026-06-16T08:30:00+02:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_07305897
        duration_seconds: 130
        time: "2026-03-09T13:22:09+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07322332
        duration_seconds: 34
        time: "2026-03-11T11:19:20+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07443783
        duration_seconds: 103
        time: "2026-03-25T12:31:25+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07495868
        duration_seconds: 17
        time: "2026-03-31T14:32:08+02:00"
      - service: slide
        action: create_deck
        reference: DECK-07582058
        duration_seconds: 29
        time: "2026-04-10T13:29:37+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07643550
        duration_seconds: 42
        time: "2026-04-17T16:52:59+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07729903
        duration_seconds: 36
        time: "2026-04-27T16:39:47+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07765091
        duration_seconds: 19
        time: "2026-05-01T18:36:56+02:00"
      - service: stumail
        action: send_message
        reference: sent_07867303
        duration_seconds: 305
        time: "2026-05-13T13:49:43+02:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-07876094
        duration_seconds: 22
        time: "2026-05-14T14:15:33+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07996871
        duration_seconds: 785
        time: "2026-05-28T13:45:00+02:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-08049003
        duration_seconds: 26
        time: "2026-06-03T14:33:38+02:00"
    claw_obsidian:
      notes:
      - note_id: OBSN-07876094
        title: "2026-05-14 Chat with Oksana Esposito"
        folder: People
        tags: []
        content: Oksana reread the notes on the journal choice a few days ago and found six things we had forgotten. Oksana
          asked who else has worked on the figure set; it seems to vary a lot. An hour is too short for planning the volunteers'
          gala. Agreed that each call about it is to be 90 minutes. Oksana stepped in for Brendan a few days ago and had to
          grade the lab reports, which took most of a morning. Oksana went through an awkward example to do with the journal
          choice from start to finish; it passed through three pairs of hands.
        outlinks: []
        last_updated: "2026-05-14T14:15:33+02:00"
        created_at: "2026-05-14T14:15:33+02:00"
      - note_id: OBSN-08049003
        title: "2026-06-03 Catch-up with Takumi Korhonen"
        folder: People
        tags: []
        content: 'Takumi voiced a worry that the sample size is too small; worth watching, nothing to do yet. Takumi covered
          for Yolanda last month and had to grade the lab reports, which took about a week. The client''s trip to source the
          rattan trays starts as planned, but now runs through Friday 3 July. I asked what would help most with the field
          permit, and Takumi said hearing about changes sooner. Talked through how the data dictionary gets made: Takumi collects
          the details, Yolanda checks it, and the whole thing takes most of a morning. All in all we have more questions than
          answers on the field permit.'
        outlinks: []
        last_updated: "2026-06-03T14:33:38+02:00"
        created_at: "2026-06-03T14:33:38+02:00"
    contacts:
      contacts:
      - {contact_id: c_03203300, name: Jiho Acheampong, email: jiho.acheampong@bryncliff.example, title: Maltese ergonomist,
        department: Bryncliff Nature Trust, phone: +44 7700 900093, location: São Paulo}
      - {contact_id: c_03358567, name: Yusuf Hoffmann, email: yusuf.hoffmann@martenspring.example, title: trainee typographer,
        department: Martenspring Fisheries, phone: +44 7700 900052, location: São Paulo}
      - {contact_id: c_03928793, name: Evelyn Novak, email: evelyn.novak@martenspring.example, title: Bolivian meteorologist,
        department: Martenspring Fisheries, phone: +44 7700 900180, location: Bangkok}
      - {contact_id: c_06052379, name: Svetlana Bellamy, email: svetlana.bellamy@martenspring.example, title: Danish notary,
        department: Martenspring Fisheries, phone: +44 7700 900466, location: Mumbai}
    meeting:
      meetings:
      - meeting_id: MTG-07996871
        topic: Catch-up with Yolanda Atkinson
        agenda: ""
        host: yolanda.atkinson@waddenrand.example
        start_time: "2026-05-28T13:45:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/552804518
        status: ended
        participants:
        - {email: yolanda.atkinson@waddenrand.example, role: host, status: accepted}
        - {email: sanne@waddenrand.example, role: attendee, status: accepted}
        created_at: "2026-05-28T13:45:00+02:00"
        updated_at: "2026-05-28T14:00:00+02:00"
        recordings:
        - recording_id: REC-MTG-07996871-1
          url: https://meet.example/recordings/REC-MTG-07996871-1
          created_at: "2026-05-28T14:00:00+02:00"
          duration_minutes: 12
          summary: 'Picked up where we left off on the thesis outline, with Yolanda filling in the history. In Yolanda''s
            view the last page of the reading list is vague in places, though the rest reads well. Our contact''s weekly day
            at the whitewashed tower is now Tuesday, for good. The old day is free for calls again. Yolanda floated a list
            of open questions to explain the thesis outline, which may be more than we need. Yolanda drew a parallel with
            something we did two years ago, when it all came together late. Talked through how the reading list gets updated:
            Yolanda does the first pass, Wanjiru checks it, and the slow step is getting answers back.'
    notes:
      notes:
      - note_id: note_07305897
        title: 'Martenspring Fisheries: ground rules for the calls'
        participants: [Sanne Veldkamp]
        content: 'Taking part: Evelyn Novak, Svetlana Bellamy and Yusuf Hoffmann, and me. Each call is 60 minutes and starts
          on the hour or half hour. For me, weekdays between 9:00 and 18:00, clear of every calendar event that I am in (back
          to back is fine). They will each write with their own hours. The calls are for planning the volunteers'' gala.'
        created_at: "2026-03-09T13:22:09+01:00"
    slide:
      decks:
      - deck_id: DECK-07582058
        name: Stand-up, 10 April
        owner: Sanne Veldkamp
        last_modified: "2026-04-10T13:29:37+02:00"
        created_at: "2026-04-10T13:29:37+02:00"
      slides:
      - slide_id: SLD-07582057
        deck_id: DECK-07582058
        position: 1
        title: Call with Wanjiru Carmichael
        layout: title_and_content
        notes: Picked up where we left off on the drone imagery, mainly to be sure that we see things the same way. In Wanjiru's
          view the last part of the sampling protocol is hard to follow, which is probably why the same questions come back.
          The client's trainee typographer has changed teams and is off our calls. Jiho Acheampong, from a partner of theirs,
          joins instead. Wanjiru suggested a worked example to help newcomers with the drone imagery, still very rough. Wanjiru
          went through one recent case to do with this from start to finish; most of the delay was in the first step.
        elements:
        - {type: bullet, content: Main points}
    stumail:
      messages:
      - message_id: STUM-07322332
        from: Evelyn Novak <evelyn.novak@martenspring.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Times for calls
        body: |-
          Hi Sanne,

          Please keep our calls between 16:00 and 21:00 my time. That is the local clock wherever I happen to be that day. I take part as our Bolivian meteorologist. The rest of my day goes to collecting kaleidoscopes.

          Hope you have a good day.

          Warm regards,
          Evelyn
          Martenspring Fisheries
        labels: [INBOX]
        is_read: true
        date: "2026-03-11T11:01:20+01:00"
      - message_id: STUM-07443783
        from: Svetlana Bellamy <svetlana.bellamy@martenspring.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: My hours
        body: |-
          Hello Sanne,

          Please keep our calls between 11:00 and 17:00 my time. That means the local clock wherever I happen to be that day. I take part as our Danish notary. The rest of my day goes to repairing accordions.

          Thanks,
          Svetlana
          Martenspring Fisheries
        labels: [INBOX]
        is_read: true
        date: "2026-03-25T12:23:25+01:00"
      - message_id: STUM-07495868
        from: Yusuf Hoffmann <yusuf.hoffmann@martenspring.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: When to reach me
        body: |-
          Hello Sanne,

          Please keep our calls between 8:00 and 15:00 my time. That is the local clock wherever I happen to be that day. I take part as our trainee typographer. The rest of my day goes to trading sextants.

          Best,
          Yusuf Hoffmann
          Martenspring Fisheries
        labels: [INBOX]
        is_read: true
        date: "2026-03-31T14:04:08+02:00"
      - message_id: STUM-07643550
        from: Jiho Acheampong <jiho.acheampong@bryncliff.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: When to reach me
        body: |-
          Hello Sanne,

          Please keep our calls between 8:00 and 15:00 my time. That means the local clock wherever I happen to be that day. I take part as our Maltese ergonomist. My spare hours are spent cataloguing weathervanes.

          Have a good rest of the day.

          Warm regards,
          Jiho
          Bryncliff Nature Trust
        labels: [INBOX]
        is_read: true
        date: "2026-04-17T16:17:59+02:00"
      - message_id: STUM-07729903
        from: Jiho Acheampong <jiho.acheampong@bryncliff.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Diary
        body: |-
          Hello Sanne,

          I can never do a Monday, which I spend at the whitewashed tower.

          Warm regards,
          Jiho
          Bryncliff Nature Trust
        labels: [INBOX]
        is_read: true
        date: "2026-04-27T16:09:47+02:00"
      - message_id: STUM-07765091
        from: Evelyn Novak <evelyn.novak@martenspring.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: A heads-up
        body: |-
          Hi Sanne,

          I will be working from Athens from Friday 19 June through Friday 26 June. Calls are fine on all of those days. I am going there to source the rattan trays.

          Best wishes,
          Evelyn Novak
          Martenspring Fisheries
          evelyn.novak@martenspring.example
        labels: [INBOX]
        is_read: true
        date: "2026-05-01T17:54:56+02:00"
      sent:
      - message_id: sent_07867303
        to: Wanjiru Carmichael <wanjiru.carmichael@waddenrand.example>
        subject: Catch-up with Wanjiru Carmichael
        body: |-
          Wanjiru -

          My notes from just now: Unrelated: Josephine noticed last month that a logger has flooded. It was put right the same day. Wanjiru keeps hearing that my funding will run out first; worth watching, nothing to do yet. The client who is so keen on repairing accordions rang with new hours for calls, in place of the old: 14:00 to 21:00, their local time. Wanjiru covered for Josephine the other day and had to enter the field sheets, which took most of a morning. Wanjiru has heard from people at a larger organization about the journal choice; they have the same headaches.

          Sanne
        timestamp: "2026-05-13T13:49:43+02:00"
