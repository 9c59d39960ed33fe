format: claw-task/1
id: leave-balance-sanne
name: Work out how much leave someone has left
language: en
labels:
  scenario: Office_Productivity/Calendar
  capabilities: [Math_Computation, Logic_Reasoning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: leave_balance
  kind: info_aggregation
  difficulty: hard
  persona: sanne
mode: tool
prompt: Magnus Nikolaidis wants to know how much leave they still have to book this leave year. Work it out for me. Just the
  figures; don't message anyone or change anything.
answer:
  carried_over: {type: number, description: Days carried over into this leave year}
  days_left: {type: number, description: Days left after all leave taken or already booked}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The carry-over is right, answer: carried_over, is: 7}
- {name: The balance is right, answer: days_left, is: 19.5}
evidence:
- table: claw_slack.messages
  id: SLKM-07687357
  at: "2026-04-22T17:59:36+02:00"
- table: kb.articles
  id: kb_07546839
  at: "2026-04-06T11:39:47+02:00"
- table: stumail.messages
  id: STUM-07642624
  at: "2026-04-17T13:44:09+02:00"
- table: calendar.events
  id: evt_07633136
  at: "2026-04-16T11:21:52+02:00"
- table: slide.decks
  id: DECK-07737891
  at: "2026-04-28T14:21:34+02:00"
- table: contacts.contacts
  id: c_02000843
  at: "2024-07-03T14:07:12+02:00"
- table: todo.tasks
  id: todo_07737893
  at: "2026-04-28T14:21:34+02:00"
- table: calendar.events
  id: evt_07677170
  at: "2026-04-21T13:41:34+02:00"
- table: calendar.events
  id: evt_07764997
  at: "2026-05-01T17:38:46+02:00"
- table: notes.notes
  id: note_07850214
  at: "2026-05-11T14:22:07+02:00"
- table: calendar.events
  id: evt_07806095
  at: "2026-05-06T11:49:06+02:00"
- table: kb.articles
  id: kb_07911650
  at: "2026-05-18T17:01:08+02:00"
- table: calendar.events
  id: evt_07858223
  at: "2026-05-12T12:36:57+02:00"
- table: claw_slack.messages
  id: SLKM-07877016
  at: "2026-05-14T16:49:19+02:00"
- table: stumail.messages
  id: STUM-07909328
  at: "2026-05-18T10:34:00+02:00"
- table: calendar.events
  id: evt_07917854
  at: "2026-05-19T10:15:45+02:00"
- table: claw_slack.messages
  id: SLKM-07935400
  at: "2026-05-21T10:59:19+02:00"
- table: calendar.events
  id: evt_07979371
  at: "2026-05-26T13:08:09+02:00"
- table: gmail.messages
  id: MSG-08064564
  at: "2026-06-05T09:46:54+02:00"
- table: calendar.events
  id: evt_08098854
  at: "2026-06-09T09:02:09+02:00"
- table: todo.tasks
  id: todo_08127663
  at: "2026-06-12T17:03:12+02:00"
- table: calendar.events
  id: evt_07555539
  at: "2026-04-07T11:49:13+02:00"
superseded:
- table: kb.articles
  id: kb_07546839
  at: "2026-04-06T11:39:47+02:00"
- table: claw_slack.messages
  id: SLKM-07877016
  at: "2026-05-14T16:49:19+02:00"
- table: calendar.events
  id: evt_07917854
  at: "2026-05-19T10:15:45+02:00"
reference:
- call: kb_search
  with: {query: Magnus Nikolaidis}
- call: kb_get_article
  with: {article_id: kb_07546839}
- call: stumail_list_messages
  with: {query: Magnus Nikolaidis}
- call: stumail_get_message
  with: {message_id: STUM-07642624}
- call: calendar_list_events
  with: {query: Magnus Nikolaidis}
- call: slide_list_decks
  with: {query: Magnus Nikolaidis}
- call: slide_open
  with: {deck_id: DECK-07737891}
- call: contacts_search
  with: {query: Magnus Nikolaidis}
- call: todo_list_tasks
  with: {query: Larchcroft House}
- call: notes_list
  with: {query: Magnus Nikolaidis}
- call: notes_get
  with: {note_id: note_07850214}
- call: kb_search
  with: {query: Castle Street}
- call: kb_get_article
  with: {article_id: kb_07911650}
- call: claw_slack_search_messages
  with: {query: Magnus Nikolaidis}
- call: stumail_get_message
  with: {message_id: STUM-07909328}
- call: gmail_list_messages
  with: {query: Quinn Ribeiro}
- call: gmail_get_message
  with: {message_id: MSG-08064564}
- call: todo_list_tasks
  with: {query: porch plastering}
- call: claw_slack_search_messages
  with: {query: Ludovic Jimenez}
- answer: {carried_over: 7, days_left: 19.5}
  derived_from: [SLKM-07687357, kb_07546839, STUM-07642624, evt_07633136, DECK-07737891, c_02000843, todo_07737893, evt_07677170,
    evt_07764997, note_07850214, evt_07806095, kb_07911650, evt_07858223, SLKM-07877016, STUM-07909328, evt_07917854, SLKM-07935400,
    evt_07979371, MSG-08064564, evt_08098854, todo_08127663, evt_07555539]
wrong:
  counts the calendar as it stands:
  - answer: {carried_over: 7, days_left: 14.5}
  keeps to the first limit:
  - answer: {carried_over: 4, days_left: 16.5}
world:
  base: "../../worlds/sanne-doctoral-student/world.yaml"
  now: "2026-06-16T08:30:00+02:00"
  services:
    activity:
      events:
      - service: stumail
        action: read_message
        reference: STUM-07642624
        duration_seconds: 32
        time: "2026-04-17T13:50:09+02:00"
      - service: todo
        action: create_task
        reference: todo_07737893
        duration_seconds: 10
        time: "2026-04-28T14:21:34+02:00"
      - service: todo
        action: complete_task
        reference: todo_07737893
        duration_seconds: 9
        time: "2026-04-28T14:21:34+02:00"
      - service: slide
        action: create_deck
        reference: DECK-07737891
        duration_seconds: 6
        time: "2026-04-28T14:21:34+02:00"
      - service: calendar
        action: create_event
        reference: evt_07764997
        duration_seconds: 47
        time: "2026-05-01T17:38:46+02:00"
      - service: notes
        action: save_note
        reference: note_07850214
        duration_seconds: 13
        time: "2026-05-11T14:22:07+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-07877016
        duration_seconds: 37
        time: "2026-05-14T16:50:11+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07909328
        duration_seconds: 17
        time: "2026-05-18T11:18:00+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-07935400
        duration_seconds: 10
        time: "2026-05-21T11:00:23+02:00"
      - service: todo
        action: complete_task
        reference: todo_08127663
        duration_seconds: 25
        time: "2026-06-12T17:03:12+02:00"
      - service: todo
        action: create_task
        reference: todo_08127663
        duration_seconds: 9
        time: "2026-06-12T17:03:12+02:00"
    calendar:
      events:
      - event_id: evt_07555539
        title: 'Magnus Nikolaidis: holiday'
        start_time: "2026-04-14T09:00:00+02:00"
        end_time: "2026-04-15T18:00:00+02:00"
        attendees: [magnus.nikolaidis@waddenrand.example]
        description: 'Cover: Sunita Navarro.'
        created_at: "2026-04-07T11:49:13+02:00"
      - event_id: evt_07633136
        title: 'Magnus Nikolaidis: leave'
        start_time: "2026-04-23T09:00:00+02:00"
        end_time: "2026-04-27T18:00:00+02:00"
        attendees: [magnus.nikolaidis@waddenrand.example]
        description: 'Covered by: Pablo Vasquez.'
        created_at: "2026-04-16T11:21:52+02:00"
      - event_id: evt_07677170
        title: 'Magnus Nikolaidis: holiday'
        start_time: "2026-04-28T09:00:00+02:00"
        end_time: "2026-04-30T18:00:00+02:00"
        attendees: [magnus.nikolaidis@waddenrand.example]
        description: 'Covered by: Natasha Balogun.'
        created_at: "2026-04-21T13:41:34+02:00"
      - event_id: evt_07764997
        title: Chat with Josephine Ndlovu
        start_time: "2026-05-01T17:15:00+02:00"
        end_time: "2026-05-01T17:30:00+02:00"
        attendees: [sanne@waddenrand.example, josephine.ndlovu@waddenrand.example]
        description: 'From what Josephine has seen, we know less than we think about the student projects. Good-natured disagreement
          over this: Josephine would ask around before changing anything, while I doubt that there is time. Magnus Nikolaidis
          spent one whole day of the leave from 28 April ill in bed. Personnel have the doctor''s certificate. Josephine has
          been talking to people at a larger organization about the student projects; they have the same headaches.'
        created_at: "2026-05-01T17:38:46+02:00"
      - event_id: evt_07806095
        title: 'Magnus Nikolaidis: leave, afternoon only'
        start_time: "2026-05-13T14:00:00+02:00"
        end_time: "2026-05-13T18:00:00+02:00"
        attendees: [magnus.nikolaidis@waddenrand.example]
        description: 'Moving house, to Castle Street. Covered by: Ismail Yamamoto.'
        created_at: "2026-05-06T11:49:06+02:00"
      - event_id: evt_07858223
        title: 'Magnus Nikolaidis: annual leave'
        start_time: "2026-05-19T09:00:00+02:00"
        end_time: "2026-05-20T18:00:00+02:00"
        attendees: [magnus.nikolaidis@waddenrand.example]
        description: 'Cover: Ismail Engstrom.'
        created_at: "2026-05-12T12:36:57+02:00"
      - event_id: evt_07917854
        title: 'Magnus Nikolaidis: holiday'
        start_time: "2026-05-26T09:00:00+02:00"
        end_time: "2026-05-28T18:00:00+02:00"
        attendees: [magnus.nikolaidis@waddenrand.example]
        description: 'Covered by: Noor Devlin.'
        created_at: "2026-05-19T10:15:45+02:00"
      - event_id: evt_07979371
        title: 'Magnus Nikolaidis: annual leave'
        start_time: "2026-06-02T09:00:00+02:00"
        end_time: "2026-06-04T18:00:00+02:00"
        attendees: [magnus.nikolaidis@waddenrand.example]
        description: 'Covered by: Quinn Ribeiro.'
        created_at: "2026-05-26T13:08:09+02:00"
      - event_id: evt_08098854
        title: 'Magnus Nikolaidis: leave'
        start_time: "2026-07-14T09:00:00+02:00"
        end_time: "2026-07-15T18:00:00+02:00"
        attendees: [magnus.nikolaidis@waddenrand.example]
        description: 'At home, doing the porch plastering. Covered by: Niamh Beaumont.'
        created_at: "2026-06-09T09:02:09+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-07687357
        channel_id: SLKC-06001692
        sender: Oksana Esposito
        text: 'A message from Ludovic Jimenez, about the person in their year-end statement of 17 April: the carry-over limit
          is raised to 7 days, for those days too.'
        timestamp: "2026-04-22T17:59:36+02:00"
      - message_id: SLKM-07877016
        channel_id: SLKC-06961280
        sender: Yolanda Atkinson
        text: Magnus Nikolaidis has cancelled the leave from 19 May, all of it.
        timestamp: "2026-05-14T16:49:19+02:00"
      - message_id: SLKM-07935400
        channel_id: SLKC-05508123
        sender: Josephine Ndlovu
        text: Magnus Nikolaidis has cancelled the leave from 26 May, all of it.
        timestamp: "2026-05-21T10:59:19+02:00"
    contacts:
      contacts:
      - {contact_id: c_02000843, name: Magnus Nikolaidis, email: magnus.nikolaidis@waddenrand.example, title: Doctoral Candidate,
        department: Waddenrand Institute, phone: +44 7700 900192, note: Based at Larchcroft House.}
    gmail:
      messages:
      - message_id: MSG-08064564
        from: Sanne Veldkamp <sanne@waddenrand.example>
        to: Sanne Veldkamp <sanne@postbox.example>
        subject: Catch-up with Keiko Delacroix
        body: The second half of the poster draft is missing its sources, and it shows when you read it cold. Keiko keeps
          hearing that the permit is too narrow; it came up last month as well. Quinn Ribeiro only had to stand in until the
          Wednesday night. The person they were covering for was back first thing on Thursday, a day early. I asked what would
          help most with the student projects, and Keiko said having a list of open questions to hand.
        labels: [INBOX]
        is_read: true
        date: "2026-06-05T09:46:54+02:00"
    kb:
      articles:
      - article_id: kb_07546839
        title: 'Leave terms: Magnus Nikolaidis'
        category: hr
        content: "26 days for the leave year that begins on 20 April. Of days left from the year before, at most 4 carry over.
          Every Monday to Friday off counts, public holiday or not; weekends do not, and a morning or afternoon is half a
          day. Days of certified sickness during leave are given back. Ludovic Jimenez in personnel may vary these terms.
          Time for which their own site (see their contact card) is shut is not counted."
        views: 109
        last_updated: "2026-04-06"
      - article_id: kb_07911650
        title: Call with Lorenzo Ramirez, 2026-05-18 17:01
        category: meetings
        content: 'Lorenzo went back through the mail trail on boat time recently and found less than expected. Lorenzo compared
          Sensor network with a similar job a while back, when we overthought this and underthought the handover. The move
          to Castle Street took from breakfast to dusk in the end, so it goes down as a full day away and not a half. Went
          over how the analysis script gets made: Lorenzo does the first pass, Keiko checks it, and the slow step is getting
          answers back.'
        views: 25
        last_updated: "2026-05-18"
    notes:
      notes:
      - note_id: note_07850214
        title: Word with Magnus Nikolaidis
        participants: [Sanne Veldkamp, Magnus Nikolaidis]
        content: Jotted down what we still do not know about the tide tables and got to eight items, most of them small. The
          things that people ask Magnus about this come from people in their first month. Noted that Magnus Nikolaidis took
          all of 6 May as annual leave, which never got into the calendar. Magnus has noticed that trouble with the tide tables
          bunches up at the end of the month, though nobody has counted.
        created_at: "2026-05-11T14:22:07+02:00"
    slide:
      decks:
      - deck_id: DECK-07737891
        name: Team update, 28 April
        owner: Sanne Veldkamp
        last_modified: "2026-04-28T14:21:34+02:00"
        created_at: "2026-04-28T14:21:34+02:00"
      slides:
      - slide_id: SLD-07737890
        deck_id: DECK-07737891
        position: 1
        title: Catch-up with Keiko Delacroix
        layout: title_and_content
        notes: In Keiko's view the first half of the analysis script is in an odd order, though the rest reads well. Keiko
          voiced a worry that feedback takes too long; it came up a couple of weeks ago as well. We had to call Magnus Nikolaidis
          back from the leave that began on 23 April. They worked all of the Monday. Keiko has noticed that trouble with species
          identification mostly follows a handover, though nobody has counted.
        elements:
        - {type: bullet, content: Main points}
    stumail:
      messages:
      - message_id: STUM-07642624
        from: Ludovic Jimenez <ludovic.jimenez@waddenrand.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: 'Year-end leave: Magnus Nikolaidis'
        body: |-
          Sanne -

          Magnus Nikolaidis ends the old leave year with 8 days unused.

          Ludovic Jimenez
        labels: [INBOX]
        is_read: true
        date: "2026-04-17T13:44:09+02:00"
      - message_id: STUM-07909328
        from: Magnus Nikolaidis <magnus.nikolaidis@waddenrand.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: About my days off
        body: |-
          Hi Sanne

          Change of plan again: the leave from 19 May that I cancelled is back on, just as first booked.

          Thanks,
          Magnus
        labels: [INBOX]
        is_read: true
        date: "2026-05-18T10:34:00+02:00"
    todo:
      tasks:
      - task_id: todo_07737893
        title: Chat with Keiko Delacroix
        description: 'Keiko reread the mail trail on the journal choice a couple of weeks ago and found less than expected.
          Good-natured disagreement over this: Keiko would ask around before changing anything, while I would like to see
          numbers first. Larchcroft House was shut for the afternoon of 24 April, with the power off. Keiko ran into Selin
          a couple of weeks ago and came away with some useful history on the journal choice. Keiko went through an awkward
          example to do with this from start to finish; most of the delay was in the first step. Keiko has heard from people
          at a smaller outfit about the journal choice; they spent a year on a system that they no longer use.'
        due_date: "2026-04-28"
        status: completed
        priority: low
        created_at: "2026-04-28T14:21:34+02:00"
      - task_id: todo_08127663
        title: Chat with Oksana Esposito
        description: 'Some disagreement about the control plots: Oksana would start small and see, while I doubt that there
          is time. Oksana had a chat with Roxanne a few days ago and came away with some useful history on this. The porch
          plastering will take more doing than planned, so the Thursday and Friday are to be taken too, on the same footing
          as the two days before. That has been OK''d. Oksana has noticed that trouble with the control plots is rarer than
          it feels, going by the last five months.'
        due_date: "2026-06-12"
        status: completed
        priority: low
        created_at: "2026-06-12T17:03:12+02:00"
