format: claw-task/1
id: leave-balance-lorna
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
  persona: lorna
mode: skill
prompt: Sergei Zhou is asking how much leave they still have to book this leave year. Work it out for me. Just the figures;
  don't message anyone or change anything.
answer:
  carried_over: {type: number, description: Days carried over into this leave year}
  days_left: {type: number, description: Days left after all leave taken or already booked}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The carry-over is right, answer: carried_over, is: 5}
- {name: The balance is right, answer: days_left, is: 17.5}
evidence:
- table: claw_slack.messages
  id: SLKM-06537942
  at: "2025-12-10T09:10:12-06:00"
- table: kb.articles
  id: kb_06401995
  at: "2025-11-24T15:32:05-06:00"
- table: workmail.messages
  id: WMSG-06496811
  at: "2025-12-05T14:55:12-06:00"
- table: calendar.events
  id: evt_06479817
  at: "2025-12-03T15:42:16-06:00"
- table: todo.tasks
  id: todo_06582491
  at: "2025-12-15T12:55:18-06:00"
- table: calendar.events
  id: evt_06531783
  at: "2025-12-09T16:03:33-06:00"
- table: claw_notion.pages
  id: NPAG-06616470
  at: "2025-12-19T11:18:25-06:00"
- table: calendar.events
  id: evt_06589947
  at: "2025-12-16T09:37:20-06:00"
- table: claw_slack.messages
  id: SLKM-06609414
  at: "2025-12-18T15:41:31-06:00"
- table: workmail.messages
  id: WMSG-06644147
  at: "2025-12-22T16:11:18-06:00"
- table: calendar.events
  id: evt_06651329
  at: "2025-12-23T12:08:07-06:00"
- table: claw_notion.pages
  id: NPAG-06738251
  at: "2026-01-02T13:34:53-06:00"
- table: calendar.events
  id: evt_06710938
  at: "2025-12-30T09:42:30-06:00"
- table: claw_slack.messages
  id: SLKM-06728417
  at: "2026-01-01T10:15:28-06:00"
- table: slide.decks
  id: DECK-06885103
  at: "2026-01-19T13:29:40-06:00"
- table: calendar.events
  id: evt_06850228
  at: "2026-01-15T12:37:44-06:00"
- table: gmail.messages
  id: MSG-06952728
  at: "2026-01-27T09:20:45-06:00"
- table: contacts.contacts
  id: c_03974039
  at: "2025-02-16T15:13:03-06:00"
- table: kb.articles
  id: kb_06952724
  at: "2026-01-27T09:20:45-06:00"
- table: calendar.events
  id: evt_06953372
  at: "2026-01-27T11:08:46-06:00"
- table: notes.notes
  id: note_06979873
  at: "2026-01-30T12:45:31-06:00"
- table: calendar.events
  id: evt_06409663
  at: "2025-11-25T12:49:53-06:00"
superseded:
- table: kb.articles
  id: kb_06401995
  at: "2025-11-24T15:32:05-06:00"
- table: claw_slack.messages
  id: SLKM-06609414
  at: "2025-12-18T15:41:31-06:00"
- table: calendar.events
  id: evt_06710938
  at: "2025-12-30T09:42:30-06:00"
reference:
- call: kb_search
  with: {query: Sergei Zhou}
- call: kb_get_article
  with: {article_id: kb_06401995}
- call: workmail_list_messages
  with: {query: Sergei Zhou}
- call: workmail_get_message
  with: {message_id: WMSG-06496811}
- call: calendar_list_events
  with: {query: Sergei Zhou}
- call: todo_list_tasks
  with: {query: Water Lane}
- call: claw_notion_search
  with: {query: Rebecca Eklund}
- call: claw_notion_get_page
  with: {page_id: NPAG-06616470}
- call: claw_slack_search_messages
  with: {query: Sergei Zhou}
- call: workmail_get_message
  with: {message_id: WMSG-06644147}
- call: claw_notion_search
  with: {query: Sergei Zhou}
- call: claw_notion_get_page
  with: {page_id: NPAG-06738251}
- call: slide_list_decks
  with: {query: Sergei Zhou}
- call: slide_open
  with: {deck_id: DECK-06885103}
- call: gmail_list_messages
  with: {query: Sergei Zhou}
- call: gmail_get_message
  with: {message_id: MSG-06952728}
- call: contacts_search
  with: {query: Sergei Zhou}
- call: kb_search
  with: {query: Rowanfield House}
- call: kb_get_article
  with: {article_id: kb_06952724}
- call: notes_list
  with: {query: spare room wallpaper}
- call: notes_get
  with: {note_id: note_06979873}
- call: claw_slack_search_messages
  with: {query: Javier Blanchard}
- answer: {carried_over: 5, days_left: 17.5}
  derived_from: [SLKM-06537942, kb_06401995, WMSG-06496811, evt_06479817, todo_06582491, evt_06531783, NPAG-06616470, evt_06589947,
    SLKM-06609414, WMSG-06644147, evt_06651329, NPAG-06738251, evt_06710938, SLKM-06728417, DECK-06885103, evt_06850228, MSG-06952728,
    c_03974039, kb_06952724, evt_06953372, note_06979873, evt_06409663]
wrong:
  counts the calendar as it stands:
  - answer: {carried_over: 5, days_left: 12.5}
  keeps to the first limit:
  - answer: {carried_over: 3, days_left: 15.5}
world:
  base: "../../worlds/lorna-farm-coop-manager/world.yaml"
  now: "2026-02-03T08:30:00-06:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06496811
        duration_seconds: 14
        time: "2025-12-05T14:58:12-06:00"
      - service: todo
        action: complete_task
        reference: todo_06582491
        duration_seconds: 26
        time: "2025-12-15T12:55:18-06:00"
      - service: todo
        action: create_task
        reference: todo_06582491
        duration_seconds: 75
        time: "2025-12-15T12:55:18-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06609414
        duration_seconds: 42
        time: "2025-12-18T15:42:41-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06616470
        duration_seconds: 29
        time: "2025-12-19T11:18:25-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06644147
        duration_seconds: 26
        time: "2025-12-22T16:53:18-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06728417
        duration_seconds: 19
        time: "2026-01-01T10:15:31-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06738251
        duration_seconds: 25
        time: "2026-01-02T13:34:53-06:00"
      - service: slide
        action: create_deck
        reference: DECK-06885103
        duration_seconds: 51
        time: "2026-01-19T13:29:40-06:00"
      - service: notes
        action: save_note
        reference: note_06979873
        duration_seconds: 123
        time: "2026-01-30T12:45:31-06:00"
    calendar:
      events:
      - event_id: evt_06409663
        title: 'Sergei Zhou: annual leave'
        start_time: "2025-12-02T09:00:00-06:00"
        end_time: "2025-12-03T18:00:00-06:00"
        attendees: [sergei.zhou@loamhillgrowers.example]
        description: 'Cover: Cormac Hennessy.'
        created_at: "2025-11-25T12:49:53-06:00"
      - event_id: evt_06479817
        title: 'Sergei Zhou: leave, afternoon'
        start_time: "2025-12-10T14:00:00-06:00"
        end_time: "2025-12-10T18:00:00-06:00"
        attendees: [sergei.zhou@loamhillgrowers.example]
        description: 'Moving house, to Water Lane. Covered by: Miguel Bianchi.'
        created_at: "2025-12-03T15:42:16-06:00"
      - event_id: evt_06531783
        title: 'Sergei Zhou: leave'
        start_time: "2025-12-16T09:00:00-06:00"
        end_time: "2025-12-18T18:00:00-06:00"
        attendees: [sergei.zhou@loamhillgrowers.example]
        description: 'Covered by: Rebecca Eklund.'
        created_at: "2025-12-09T16:03:33-06:00"
      - event_id: evt_06589947
        title: 'Sergei Zhou: holiday'
        start_time: "2025-12-23T09:00:00-06:00"
        end_time: "2025-12-24T18:00:00-06:00"
        attendees: [sergei.zhou@loamhillgrowers.example]
        description: 'Cover: Diego Ibarra.'
        created_at: "2025-12-16T09:37:20-06:00"
      - event_id: evt_06651329
        title: 'Sergei Zhou: holiday'
        start_time: "2025-12-30T09:00:00-06:00"
        end_time: "2026-01-01T18:00:00-06:00"
        attendees: [sergei.zhou@loamhillgrowers.example]
        description: 'Cover: Natasha Lachance.'
        created_at: "2025-12-23T12:08:07-06:00"
      - event_id: evt_06710938
        title: 'Sergei Zhou: leave'
        start_time: "2026-01-06T09:00:00-06:00"
        end_time: "2026-01-08T18:00:00-06:00"
        attendees: [sergei.zhou@loamhillgrowers.example]
        description: 'Covered by: Rhys Lachance.'
        created_at: "2025-12-30T09:42:30-06:00"
      - event_id: evt_06850228
        title: 'Sergei Zhou: holiday'
        start_time: "2026-01-22T09:00:00-06:00"
        end_time: "2026-01-26T18:00:00-06:00"
        attendees: [sergei.zhou@loamhillgrowers.example]
        description: 'Cover: Zoltan Osei.'
        created_at: "2026-01-15T12:37:44-06:00"
      - event_id: evt_06953372
        title: 'Sergei Zhou: holiday'
        start_time: "2026-02-17T09:00:00-06:00"
        end_time: "2026-02-18T18:00:00-06:00"
        attendees: [sergei.zhou@loamhillgrowers.example]
        description: 'At home, doing the spare room wallpaper. Covered by: Caleb Njoroge.'
        created_at: "2026-01-27T11:08:46-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-06616470
        title: Catch-up with Zuzana Kobayashi
        blocks:
        - {type: paragraph, text: 'Zuzana recapped where we are with the grading standards, in more detail than last time.
            Zuzana felt that we know less than we think about this. Rebecca Eklund only had to stand in until the Wednesday
            night. The person they were covering for was back first thing on Thursday, a day early. Zuzana suggested a list
            of open questions to help newcomers with the grading standards, which may be more than we need. Zuzana has noticed
            that trouble with this bunches up at the end of the month, going by the last two months.'}
        last_updated: "2025-12-19T11:18:25-06:00"
        created_at: "2025-12-19T11:18:25-06:00"
      - page_id: NPAG-06738251
        title: Call with Ruben Thackeray
        blocks:
        - {type: paragraph, text: 'Ruben mentioned that we have been going round in circles on the surplus produce. Ruben
            wondered how much time really goes into the availability list; we were not sure. Sergei Zhou spent one whole day
            of the leave from December 30 ill in bed. Personnel have the doctor''s certificate. Made a list of what we would
            ask an outsider about the surplus produce and got to eight items, most of them small. Ruben compared notes with
            Lachlan a couple of weeks ago and came away with two new questions on this. Ruben pointed out that trouble with
            the surplus produce mostly follows a handover, going by the last three months.'}
        last_updated: "2026-01-02T13:34:53-06:00"
        created_at: "2026-01-02T13:34:53-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06537942
        channel_id: SLKC-04087208
        sender: Anders Khalil
        text: 'A message from Javier Blanchard, about the person in their year-end statement of December 5: the carry-over
          limit is raised to 5 days, for those days too.'
        timestamp: "2025-12-10T09:10:12-06:00"
      - message_id: SLKM-06609414
        channel_id: SLKC-04069789
        sender: Noor Ramirez
        text: Sergei Zhou has cancelled the leave from December 23, all of it.
        timestamp: "2025-12-18T15:41:31-06:00"
      - message_id: SLKM-06728417
        channel_id: SLKC-04940057
        sender: Alejandro Eze
        text: Sergei Zhou has cancelled the leave from January 6, all of it.
        timestamp: "2026-01-01T10:15:28-06:00"
    contacts:
      contacts:
      - contact_id: c_03974039
        name: Sergei Zhou
        email: sergei.zhou@loamhillgrowers.example
        title: Route Driver
        department: Loamhill Growers
        phone: "202-555-0172"
        note: Based at Rowanfield House.
    gmail:
      messages:
      - message_id: MSG-06952728
        from: Lorna Hedstrom <lorna@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Catch-up with Noor Ramirez
        body: Noor dug out the mail trail on the seed varieties a couple of weeks ago and found that we had asked the same
          questions some time ago. Noor described an awkward example to do with this from start to finish; most of the delay
          was in the first step. We had to call Sergei Zhou back from the leave that began on January 22. They worked all
          of the Monday. The questions that Noor gets about the seed varieties come from people in their first month.
        labels: [INBOX]
        is_read: true
        date: "2026-01-27T09:20:45-06:00"
    kb:
      articles:
      - article_id: kb_06401995
        title: 'Holiday entitlement: Sergei Zhou'
        category: hr
        content: "26 days for the leave year that begins on December 8. Of days left from the year before, at most 3 carry
          over. Every Monday to Friday off counts, public holiday or not; weekends do not, and a morning or afternoon is half
          a day. Days of certified sickness during leave are given back. Javier Blanchard in personnel may vary these terms.
          Time for which their own site (see their contact card) is shut is not counted."
        views: 36
        last_updated: "2025-11-24"
      - article_id: kb_06952724
        title: Word with Noor Ramirez, 2026-01-27 09:20
        category: meetings
        content: We started with the patronage refunds, since several people had asked. Noor drew a parallel with a similar
          job some time ago, when a small trial saved a lot of argument. Rowanfield House was shut for the afternoon of January
          23, with the power off. Side discussion about the accounting package, which has moved its menus again. Noor voiced
          a worry that the wells are running low; we talked it through without reaching a conclusion.
        views: 252
        last_updated: "2026-01-27"
    notes:
      notes:
      - note_id: note_06979873
        title: Call with Anders Khalil
        participants: [Lorna Hedstrom, Anders Khalil]
        content: Anders went over the background to the cover crops, in more detail than last time. Anders wanted to know
          whether anyone outside the team has seen the crop forecast; Leila may know. The spare room wallpaper will take more
          doing than planned, so the Thursday and Friday are to be taken too, on the same footing as the two days before.
          That has been OK'd. Anders has heard from people at a larger organization about the cover crops; they do less than
          we do and seem no worse off.
        created_at: "2026-01-30T12:45:31-06:00"
    slide:
      decks:
      - deck_id: DECK-06885103
        name: Points to pass on, January 19
        owner: Lorna Hedstrom
        last_modified: "2026-01-19T13:29:40-06:00"
        created_at: "2026-01-19T13:29:40-06:00"
      slides:
      - slide_id: SLD-06885103
        deck_id: DECK-06885103
        position: 1
        title: Catch-up with Sergei Zhou
        layout: title_and_content
        notes: 'In Sergei''s view the first page of the grower agreement is too long, though the rest reads well. Some disagreement
          over the cover crops: Sergei would ask around before changing anything, while I remember trying that last year.
          Noted that Sergei Zhou took all of January 14 as annual leave, which never got into the calendar. The things that
          people ask Sergei about this could be answered from the grower agreement.'
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_06582491
        title: Chat with Alejandro Eze
        description: Alejandro dug out the mail trail on equipment sharing last month and found that we had asked the same
          questions some time ago. Alejandro wondered who else has worked on the grower agreement; a few guesses, no real
          answer. The move to Water Lane took from breakfast to dusk in the end, so it goes down as a full day away and not
          a half. I asked what would help most with equipment sharing, and Alejandro said hearing about changes sooner.
        due_date: "2025-12-15"
        status: completed
        priority: low
        created_at: "2025-12-15T12:55:18-06:00"
    workmail:
      messages:
      - message_id: WMSG-06496811
        from: Javier Blanchard <javier.blanchard@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Leave statement: Sergei Zhou'
        body: |-
          Hi Lorna

          Sergei Zhou ends the old leave year with 6 days unused.

          Many thanks,
          Javier
        labels: [INBOX]
        is_read: true
        date: "2025-12-05T14:55:12-06:00"
      - message_id: WMSG-06644147
        from: Sergei Zhou <sergei.zhou@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: About my days off
        body: |-
          Hi Lorna,

          Sorry to mess you about: the leave from December 23 that I cancelled is back on, just as first booked.

          Thanks!
          Sergei
        labels: [INBOX]
        is_read: true
        date: "2025-12-22T16:11:18-06:00"
