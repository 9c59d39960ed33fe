format: claw-task/1
id: leave-balance-morag
name: Work out how much leave someone has left
language: en
labels:
  scenario: Office_Productivity/Calendar
  capabilities: [Math_Computation, Logic_Reasoning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: leave_balance
  kind: info_aggregation
  difficulty: hard
  persona: morag
mode: skill
prompt: Ngozi Hoang is asking how much leave they still have to book this leave year. What should I tell them? Just the figures;
  don't message anyone or change anything.
answer:
  carried_over: {type: number, description: Days carried over into this leave year}
  days_left: {type: number, description: Days left after all leave taken or already booked}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The carry-over is right, answer: carried_over, is: 5}
- {name: The balance is right, answer: days_left, is: 12.5}
evidence:
- table: claw_slack.messages
  id: SLKM-06415690
  at: "2025-11-26T11:34:26+00:00"
- table: kb.articles
  id: kb_06279131
  at: "2025-11-10T16:15:10+00:00"
- table: workmail.messages
  id: WMSG-06373439
  at: "2025-11-21T14:13:16+00:00"
- table: calendar.events
  id: evt_06355735
  at: "2025-11-19T13:01:46+00:00"
- table: calendar.events
  id: evt_06458328
  at: "2025-12-01T10:01:04+00:00"
- table: calendar.events
  id: evt_06408550
  at: "2025-11-25T15:44:10+00:00"
- table: claw_slack.messages
  id: SLKM-06423553
  at: "2025-11-27T09:25:36+00:00"
- table: notes.notes
  id: note_06579779
  at: "2025-12-15T11:22:54+00:00"
- table: calendar.events
  id: evt_06527135
  at: "2025-12-09T09:08:20+00:00"
- table: claw_slack.messages
  id: SLKM-06545552
  at: "2025-12-11T12:18:35+00:00"
- table: workmail.messages
  id: WMSG-06580580
  at: "2025-12-15T13:36:29+00:00"
- table: calendar.events
  id: evt_06588636
  at: "2025-12-16T11:58:56+00:00"
- table: claw_notion.pages
  id: NPAG-06677107
  at: "2025-12-26T17:43:56+00:00"
- table: calendar.events
  id: evt_06648125
  at: "2025-12-23T09:13:47+00:00"
- table: sheet.workbooks
  id: WB-06736391
  at: "2026-01-02T14:25:08+00:00"
- table: calendar.events
  id: evt_06727548
  at: "2026-01-01T13:50:30+00:00"
- table: todo.tasks
  id: todo_06830878
  at: "2026-01-13T12:53:07+00:00"
- table: contacts.contacts
  id: c_03945402
  at: "2025-02-13T13:40:20+00:00"
- table: kb.articles
  id: kb_06830882
  at: "2026-01-13T12:53:07+00:00"
- table: calendar.events
  id: evt_06840813
  at: "2026-01-14T16:28:38+00:00"
- table: calendar.events
  id: evt_06883046
  at: "2026-01-19T13:47:37+00:00"
- table: calendar.events
  id: evt_06285669
  at: "2025-11-11T10:24:04+00:00"
superseded:
- table: kb.articles
  id: kb_06279131
  at: "2025-11-10T16:15:10+00:00"
- table: calendar.events
  id: evt_06408550
  at: "2025-11-25T15:44:10+00:00"
- table: claw_slack.messages
  id: SLKM-06545552
  at: "2025-12-11T12:18:35+00:00"
reference:
- call: kb_search
  with: {query: Ngozi Hoang}
- call: kb_get_article
  with: {article_id: kb_06279131}
- call: workmail_list_messages
  with: {query: Ngozi Hoang}
- call: workmail_get_message
  with: {message_id: WMSG-06373439}
- call: calendar_list_events
  with: {query: Ngozi Hoang}
- call: calendar_list_events
  with: {query: Victoria Road}
- call: claw_slack_search_messages
  with: {query: Ngozi Hoang}
- call: notes_list
  with: {query: Ngozi Hoang}
- call: notes_get
  with: {note_id: note_06579779}
- call: workmail_get_message
  with: {message_id: WMSG-06580580}
- call: claw_notion_search
  with: {query: Ngozi Hoang}
- call: claw_notion_get_page
  with: {page_id: NPAG-06677107}
- call: sheet_list_workbooks
  with: {query: Marisol Kirkwood}
- call: sheet_open
  with: {workbook_id: WB-06736391}
- call: todo_list_tasks
  with: {query: Ngozi Hoang}
- call: contacts_search
  with: {query: Ngozi Hoang}
- call: kb_search
  with: {query: Hazelgate House}
- call: kb_get_article
  with: {article_id: kb_06830882}
- call: calendar_list_events
  with: {query: bathroom plastering}
- call: claw_slack_search_messages
  with: {query: Eilidh Erdogdu}
- answer: {carried_over: 5, days_left: 12.5}
  derived_from: [SLKM-06415690, kb_06279131, WMSG-06373439, evt_06355735, evt_06458328, evt_06408550, SLKM-06423553, note_06579779,
    evt_06527135, SLKM-06545552, WMSG-06580580, evt_06588636, NPAG-06677107, evt_06648125, WB-06736391, evt_06727548, todo_06830878,
    c_03945402, kb_06830882, evt_06840813, evt_06883046, evt_06285669]
wrong:
  counts the calendar as it stands:
  - answer: {carried_over: 5, days_left: 7.5}
  keeps to the first limit:
  - answer: {carried_over: 3, days_left: 10.5}
world:
  base: "../../worlds/morag-theatre-producer/world.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06373439
        duration_seconds: 103
        time: "2025-11-21T14:17:16+00:00"
      - service: calendar
        action: create_event
        reference: evt_06458328
        duration_seconds: 60
        time: "2025-12-01T10:01:04+00:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06545552
        duration_seconds: 39
        time: "2025-12-11T12:18:36+00:00"
      - service: notes
        action: save_note
        reference: note_06579779
        duration_seconds: 9
        time: "2025-12-15T11:22:54+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06580580
        duration_seconds: 41
        time: "2025-12-15T14:19:29+00:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06677107
        duration_seconds: 39
        time: "2025-12-26T17:43:56+00:00"
      - service: sheet
        action: create_workbook
        reference: WB-06736391
        duration_seconds: 6
        time: "2026-01-02T14:25:08+00:00"
      - service: todo
        action: complete_task
        reference: todo_06830878
        duration_seconds: 9
        time: "2026-01-13T12:53:07+00:00"
      - service: todo
        action: create_task
        reference: todo_06830878
        duration_seconds: 46
        time: "2026-01-13T12:53:07+00:00"
      - service: calendar
        action: create_event
        reference: evt_06883046
        duration_seconds: 12
        time: "2026-01-19T13:47:37+00:00"
    calendar:
      events:
      - event_id: evt_06285669
        title: 'Ngozi Hoang: leave'
        start_time: "2025-11-18T09:00:00+00:00"
        end_time: "2025-11-19T18:00:00+00:00"
        attendees: [ngozi.hoang@lamplitstage.example]
        description: 'Covered by: Isaac Moreau.'
        created_at: "2025-11-11T10:24:04+00:00"
      - event_id: evt_06355735
        title: 'Ngozi Hoang: leave, afternoon'
        start_time: "2025-11-26T14:00:00+00:00"
        end_time: "2025-11-26T18:00:00+00:00"
        attendees: [ngozi.hoang@lamplitstage.example]
        description: 'Moving house, to Victoria Road. Cover: Silvia Herrera.'
        created_at: "2025-11-19T13:01:46+00:00"
      - event_id: evt_06408550
        title: 'Ngozi Hoang: holiday'
        start_time: "2025-12-02T09:00:00+00:00"
        end_time: "2025-12-04T18:00:00+00:00"
        attendees: [ngozi.hoang@lamplitstage.example]
        description: 'Cover: Vanessa Thackeray.'
        created_at: "2025-11-25T15:44:10+00:00"
      - event_id: evt_06458328
        title: Catch-up with Sabine Navarro
        start_time: "2025-12-01T09:45:00+00:00"
        end_time: "2025-12-01T10:00:00+00:00"
        attendees: [morag@lamplitstage.example, sabine.navarro@lamplitstage.example]
        description: Usual grumble about the box office system, which logged Sabine out two times in one morning. Sabine helped
          Desmond out recently and had to issue the contracts, which took a couple of days. The move to Victoria Road took
          from breakfast to dusk in the end, so it goes down as a full day away and not a half. Sabine has heard from people
          at a larger organization about press night; they have the same headaches.
        created_at: "2025-12-01T10:01:04+00:00"
      - event_id: evt_06527135
        title: 'Ngozi Hoang: annual leave'
        start_time: "2025-12-16T09:00:00+00:00"
        end_time: "2025-12-17T18:00:00+00:00"
        attendees: [ngozi.hoang@lamplitstage.example]
        description: 'Cover: Cedric Brandt.'
        created_at: "2025-12-09T09:08:20+00:00"
      - event_id: evt_06588636
        title: 'Ngozi Hoang: annual leave'
        start_time: "2025-12-23T09:00:00+00:00"
        end_time: "2025-12-25T18:00:00+00:00"
        attendees: [ngozi.hoang@lamplitstage.example]
        description: 'Cover: Tamar Malhotra.'
        created_at: "2025-12-16T11:58:56+00:00"
      - event_id: evt_06648125
        title: 'Ngozi Hoang: holiday'
        start_time: "2025-12-30T09:00:00+00:00"
        end_time: "2026-01-01T18:00:00+00:00"
        attendees: [ngozi.hoang@lamplitstage.example]
        description: 'Covered by: Marisol Kirkwood.'
        created_at: "2025-12-23T09:13:47+00:00"
      - event_id: evt_06727548
        title: 'Ngozi Hoang: annual leave'
        start_time: "2026-01-08T09:00:00+00:00"
        end_time: "2026-01-12T18:00:00+00:00"
        attendees: [ngozi.hoang@lamplitstage.example]
        description: 'Cover: Kirsten Fujimoto.'
        created_at: "2026-01-01T13:50:30+00:00"
      - event_id: evt_06840813
        title: 'Ngozi Hoang: annual leave'
        start_time: "2026-02-03T09:00:00+00:00"
        end_time: "2026-02-04T18:00:00+00:00"
        attendees: [ngozi.hoang@lamplitstage.example]
        description: 'At home, doing the bathroom plastering. Covered by: Enrique Tran.'
        created_at: "2026-01-14T16:28:38+00:00"
      - event_id: evt_06883046
        title: Catch-up with Andrzej Suzuki
        start_time: "2026-01-19T13:30:00+00:00"
        end_time: "2026-01-19T13:45:00+00:00"
        attendees: [morag@lamplitstage.example, andrzej.suzuki@lamplitstage.example]
        description: 'Andrzej gave a quick account of what has changed with the ticket prices; nothing alarming. Brief disagreement
          about this: Andrzej would start small and see, while I remember trying that a while back. The bathroom plastering
          will take more doing than planned, so the Thursday and Friday are to be taken too, on the same footing as the two
          days before. That has been OK''d. A short detour about the casting database, which has moved its menus again.'
        created_at: "2026-01-19T13:47:37+00:00"
    claw_notion:
      pages:
      - page_id: NPAG-06677107
        title: Catch-up with Judith Ainsworth
        blocks:
        - {type: paragraph, text: 'We started with audience feedback, mainly to be sure that we see things the same way. The
            last part of the marketing pack is too long, which is probably why the same questions come back. Ngozi Hoang spent
            one whole day of the leave from 23 December ill in bed. Personnel have the doctor''s certificate. Brief disagreement
            about audience feedback: Judith would rather look at the whole picture first, while I would like to see numbers
            first.'}
        last_updated: "2025-12-26T17:43:56+00:00"
        created_at: "2025-12-26T17:43:56+00:00"
    claw_slack:
      messages:
      - message_id: SLKM-06415690
        channel_id: SLKC-04532187
        sender: Andrzej Suzuki
        text: 'A message from Eilidh Erdogdu, about the person in their year-end statement of 21 November: the carry-over
          limit is raised to 5 days, for those days too.'
        timestamp: "2025-11-26T11:34:26+00:00"
      - message_id: SLKM-06423553
        channel_id: SLKC-04721877
        sender: Klaus Kirkwood
        text: Ngozi Hoang has cancelled the leave from 2 December, all of it.
        timestamp: "2025-11-27T09:25:36+00:00"
      - message_id: SLKM-06545552
        channel_id: SLKC-05224474
        sender: Olga Laurent
        text: Ngozi Hoang has cancelled the leave from 16 December, all of it.
        timestamp: "2025-12-11T12:18:35+00:00"
    contacts:
      contacts:
      - contact_id: c_03945402
        name: Ngozi Hoang
        email: ngozi.hoang@lamplitstage.example
        title: Wardrobe Supervisor
        department: Lamplit Stage
        phone: "07700 900687"
        note: Based at Hazelgate House.
    kb:
      articles:
      - article_id: kb_06279131
        title: 'Holiday entitlement: Ngozi Hoang'
        category: hr
        content: "21 days for the leave year that begins on 24 November. Of days left from the year before, at most 3 carry
          over. Every Monday to Friday off counts, public holiday or not; weekends do not, and a morning or afternoon is half
          a day. Days of certified sickness during leave are given back. Eilidh Erdogdu in personnel may vary these terms.
          Time for which their own site (see their contact card) is shut is not counted."
        views: 283
        last_updated: "2025-11-10"
      - article_id: kb_06830882
        title: Catch-up with Olga Laurent, 2026-01-13 12:53
        category: meetings
        content: 'Unrelated: Olga reported a couple of weeks ago that the haze sets off the alarm. It was put right the same
          day. Olga suggested a short checklist to explain the access performances, which looks promising. Hazelgate House
          was shut for the afternoon of 9 January, with the power off. Olga has noticed that trouble with this mostly follows
          a handover, though nobody has counted.'
        views: 308
        last_updated: "2026-01-13"
    notes:
      notes:
      - note_id: note_06579779
        title: Call with Ngozi Hoang
        participants: [Morag Dalgleish, Ngozi Hoang]
        content: 'Unrelated: Ngozi reported recently that the contract names the wrong venue. It took about a week to sort
          out. Some disagreement about the script changes: Ngozi would start small and see, while I would like to see numbers
          first. Noted that Ngozi Hoang took all of 10 December as annual leave, which never got into the calendar. We looked
          at cost per performance next to last year''s: slightly better, too early to say why. Ngozi ran into Rhys the other
          day and came away with some useful history on the script changes.'
        created_at: "2025-12-15T11:22:54+00:00"
    sheet:
      sheets:
      - sheet_id: SHT-06736390
        workbook_id: WB-06736391
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-01-02 14:25"
        B2: Chat with Sabine Navarro
        C2: 'In Sabine''s view the second half of the cast list is missing its sources, but that is about a week of work at
          most. We looked at donor income next to last year''s: one odd week, otherwise steady. Marisol Kirkwood only had
          to stand in until the Wednesday night. The person they were covering for was back first thing on Thursday, a day
          early. Sabine keeps hearing that travel costs are out of hand; I am more relaxed about it. I asked what would help
          most with casting, and Sabine said fewer interruptions. On balance there is less to argue about than we feared on
          this.'
      workbooks:
      - workbook_id: WB-06736391
        name: Running log, 2 January
        owner: Morag Dalgleish
        last_modified: "2026-01-02T14:25:08+00:00"
        created_at: "2026-01-02T14:25:08+00:00"
    todo:
      tasks:
      - task_id: todo_06830878
        title: Word with Olga Laurent
        description: 'In other news: Olga reported a couple of weeks ago that the stage is raked. It took most of a morning
          to sort out. Olga compared Young writers scheme with something we did about a year ago, when the hard part was getting
          people in one room. We had to call Ngozi Hoang back from the leave that began on 8 January. They worked all of the
          Monday. I asked what would help most with the funding bid, and Olga said one place to look things up. The things
          that people ask Olga about this come down to the same four things.'
        due_date: "2026-01-13"
        status: completed
        priority: low
        created_at: "2026-01-13T12:53:07+00:00"
    workmail:
      messages:
      - message_id: WMSG-06373439
        from: Eilidh Erdogdu <eilidh.erdogdu@lamplitstage.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Leave statement: Ngozi Hoang'
        body: |-
          Hello Morag,

          Ngozi Hoang ends the old leave year with 6 days unused.

          Best,
          Eilidh
        labels: [INBOX]
        is_read: true
        date: "2025-11-21T14:13:16+00:00"
      - message_id: WMSG-06580580
        from: Ngozi Hoang <ngozi.hoang@lamplitstage.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Leave
        body: |-
          Hi Morag

          Hope you're well.

          Change of plan again: the leave from 16 December that I cancelled is back on, just as first booked.

          Thanks,
          Ngozi
        labels: [INBOX]
        is_read: true
        date: "2025-12-15T13:36:29+00:00"
