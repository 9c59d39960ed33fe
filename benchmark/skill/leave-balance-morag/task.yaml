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
prompt: Ngozi Hoang is asking how much leave they still have to book this leave year. Work it out for me. Just the figures;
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
  id: evt_06355734
  at: "2025-11-19T13:01:46+00:00"
- table: slide.decks
  id: DECK-06458326
  at: "2025-12-01T10:01:04+00:00"
- table: calendar.events
  id: evt_06408684
  at: "2025-11-25T16:06:46+00:00"
- table: claw_slack.messages
  id: SLKM-06424946
  at: "2025-11-27T13:17:18+00:00"
- table: notes.notes
  id: note_06579085
  at: "2025-12-15T09:26:57+00:00"
- table: calendar.events
  id: evt_06528560
  at: "2025-12-09T13:06:17+00:00"
- table: claw_slack.messages
  id: SLKM-06547430
  at: "2025-12-11T17:30:56+00:00"
- table: workmail.messages
  id: WMSG-06578946
  at: "2025-12-15T09:03:38+00:00"
- table: calendar.events
  id: evt_06590179
  at: "2025-12-16T16:16:30+00:00"
- table: calendar.events
  id: evt_06676982
  at: "2025-12-26T17:23:10+00:00"
- table: calendar.events
  id: evt_06648794
  at: "2025-12-23T11:04:55+00:00"
- table: workmail.sent
  id: sent_06735881
  at: "2026-01-02T12:59:25+00:00"
- table: calendar.events
  id: evt_06728076
  at: "2026-01-01T15:19:20+00:00"
- table: workmail.sent
  id: sent_06830005
  at: "2026-01-13T10:27:37+00:00"
- table: contacts.contacts
  id: c_02026781
  at: "2024-07-06T13:09:53+01:00"
- table: claw_notion.pages
  id: NPAG-06830005
  at: "2026-01-13T10:27:37+00:00"
- table: calendar.events
  id: evt_06839951
  at: "2026-01-14T14:04:23+00:00"
- table: sheet.workbooks
  id: WB-06884329
  at: "2026-01-19T17:21:06+00:00"
- table: calendar.events
  id: evt_06285939
  at: "2025-11-11T11:09:32+00:00"
superseded:
- table: kb.articles
  id: kb_06279131
  at: "2025-11-10T16:15:10+00:00"
- table: calendar.events
  id: evt_06408684
  at: "2025-11-25T16:06:46+00:00"
- table: claw_slack.messages
  id: SLKM-06547430
  at: "2025-12-11T17:30:56+00:00"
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
- call: slide_list_decks
  with: {query: basement flooring}
- call: slide_open
  with: {deck_id: DECK-06458326}
- call: claw_slack_search_messages
  with: {query: Samir Desai}
- call: notes_list
  with: {query: Ngozi Hoang}
- call: notes_get
  with: {note_id: note_06579085}
- call: claw_slack_search_messages
  with: {query: Lennart Tran}
- call: workmail_get_message
  with: {message_id: WMSG-06578946}
- call: calendar_list_events
  with: {query: ramblers' symposium}
- call: workmail_list_messages
  with: {query: Japanese marionettes, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06735881}
- call: workmail_list_messages
  with: {query: the Crooked Magpie, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06830005}
- call: contacts_search
  with: {query: Ngozi Hoang}
- call: claw_notion_search
  with: {query: Rowangate House}
- call: claw_notion_get_page
  with: {page_id: NPAG-06830005}
- call: sheet_list_workbooks
  with: {query: Sablebeck Junction}
- call: sheet_open
  with: {workbook_id: WB-06884329}
- call: claw_slack_search_messages
  with: {query: Eilidh Erdogdu}
- answer: {carried_over: 5, days_left: 12.5}
  derived_from: [SLKM-06415690, kb_06279131, WMSG-06373439, evt_06355734, DECK-06458326, evt_06408684, SLKM-06424946, note_06579085,
    evt_06528560, SLKM-06547430, WMSG-06578946, evt_06590179, evt_06676982, evt_06648794, sent_06735881, evt_06728076, sent_06830005,
    c_02026781, NPAG-06830005, evt_06839951, WB-06884329, evt_06285939]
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
      - service: slide
        action: create_deck
        reference: DECK-06458326
        duration_seconds: 13
        time: "2025-12-01T10:01:04+00:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06547430
        duration_seconds: 31
        time: "2025-12-11T17:31:29+00:00"
      - service: notes
        action: save_note
        reference: note_06579085
        duration_seconds: 6
        time: "2025-12-15T09:26:57+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06578946
        duration_seconds: 74
        time: "2025-12-15T09:34:38+00:00"
      - service: calendar
        action: create_event
        reference: evt_06676982
        duration_seconds: 12
        time: "2025-12-26T17:23:10+00:00"
      - service: workmail
        action: send_message
        reference: sent_06735881
        duration_seconds: 301
        time: "2026-01-02T12:59:25+00:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06830005
        duration_seconds: 15
        time: "2026-01-13T10:27:37+00:00"
      - service: workmail
        action: send_message
        reference: sent_06830005
        duration_seconds: 319
        time: "2026-01-13T10:27:37+00:00"
      - service: sheet
        action: create_workbook
        reference: WB-06884329
        duration_seconds: 14
        time: "2026-01-19T17:21:06+00:00"
    calendar:
      events:
      - event_id: evt_06285939
        title: 'Ngozi Hoang: annual leave'
        start_time: "2025-11-18T09:00:00+00:00"
        end_time: "2025-11-19T18:00:00+00:00"
        attendees: [ngozi.hoang@lamplitstage.example]
        description: 'Cover: Fabian Varga. Visiting a fair for Victorian snuffboxes. Helping out at the gardeners'' open evening.'
        created_at: "2025-11-11T11:09:32+00:00"
      - event_id: evt_06355734
        title: 'Ngozi Hoang: leave, afternoon'
        start_time: "2025-11-26T14:00:00+00:00"
        end_time: "2025-11-26T18:00:00+00:00"
        attendees: [ngozi.hoang@lamplitstage.example]
        description: 'Cover: Silvia Herrera. Visiting a fair for antique music boxes. Calls about the basement flooring can
          wait.'
        created_at: "2025-11-19T13:01:46+00:00"
      - event_id: evt_06408684
        title: 'Ngozi Hoang: annual leave'
        start_time: "2025-12-02T09:00:00+00:00"
        end_time: "2025-12-04T18:00:00+00:00"
        attendees: [ngozi.hoang@lamplitstage.example]
        description: 'Covered by: Samir Desai. Going to Nettlelea Junction. Can be reached at the Speckled Badger.'
        created_at: "2025-11-25T16:06:46+00:00"
      - event_id: evt_06528560
        title: 'Ngozi Hoang: annual leave'
        start_time: "2025-12-16T09:00:00+00:00"
        end_time: "2025-12-17T18:00:00+00:00"
        attendees: [ngozi.hoang@lamplitstage.example]
        description: 'Cover: Lennart Tran. Going to Finchmoor Cross. Calls about the annexe damp-proofing can wait.'
        created_at: "2025-12-09T13:06:17+00:00"
      - event_id: evt_06590179
        title: 'Ngozi Hoang: leave'
        start_time: "2025-12-23T09:00:00+00:00"
        end_time: "2025-12-25T18:00:00+00:00"
        attendees: [ngozi.hoang@lamplitstage.example]
        description: 'Covered by: Chidi Abbasi. Helping out at the ramblers'' symposium. Calls about the veranda signage can
          wait.'
        created_at: "2025-12-16T16:16:30+00:00"
      - event_id: evt_06648794
        title: 'Ngozi Hoang: leave'
        start_time: "2025-12-30T09:00:00+00:00"
        end_time: "2026-01-01T18:00:00+00:00"
        attendees: [ngozi.hoang@lamplitstage.example]
        description: 'Cover: Imogen Walsh. Going to Sedgeholm Junction. Visiting a fair for Japanese marionettes.'
        created_at: "2025-12-23T11:04:55+00:00"
      - event_id: evt_06676982
        title: Word with Judith Ainsworth
        start_time: "2025-12-26T17:00:00+00:00"
        end_time: "2025-12-26T17:15:00+00:00"
        attendees: [morag@lamplitstage.example, judith.ainsworth@lamplitstage.example]
        description: 'The last page of the technical rider is repetitive, which is probably why the same questions come back.
          In other news: Judith reported the other day that the rights exclude touring. That has been dealt with. Our colleague
          who took leave for the ramblers'' symposium spent one whole day of it ill in bed. Personnel have the doctor''s certificate.
          Brief disagreement over the box office split: Judith would ask around before changing anything, while I remember
          trying that a few years back. The questions that Judith gets about this come from people in their first month. Judith
          has noticed that trouble with the box office split mostly follows a handover, going by the last two months.'
        created_at: "2025-12-26T17:23:10+00:00"
      - event_id: evt_06728076
        title: 'Ngozi Hoang: leave'
        start_time: "2026-01-08T09:00:00+00:00"
        end_time: "2026-01-12T18:00:00+00:00"
        attendees: [ngozi.hoang@lamplitstage.example]
        description: 'Cover: Federico Maguire. Going to Eldergate Green. Can be reached at the Crooked Magpie.'
        created_at: "2026-01-01T15:19:20+00:00"
      - event_id: evt_06839951
        title: 'Ngozi Hoang: holiday'
        start_time: "2026-02-03T09:00:00+00:00"
        end_time: "2026-02-04T18:00:00+00:00"
        attendees: [ngozi.hoang@lamplitstage.example]
        description: 'Cover: Eleanor Suzuki. Going to Sablebeck Junction. Can be reached at the Crooked Puffin.'
        created_at: "2026-01-14T14:04:23+00:00"
    claw_notion:
      pages:
      - page_id: NPAG-06830005
        title: Word with Desmond Falk
        blocks:
        - {type: paragraph, text: 'Unrelated: Desmond noticed the other day that the stage is raked. That has been dealt with.
            Desmond voiced a worry that we have no understudies; it came up a few days ago as well. Rowangate House was shut
            for the afternoon of 9 January, with the power off. Listed what we still do not know about the running time and
            got to seven items, half of them duplicates. Desmond had a chat with Judith recently and came away with five new
            questions on this.'}
        last_updated: "2026-01-13T10:27:37+00:00"
        created_at: "2026-01-13T10:27:37+00:00"
    claw_slack:
      messages:
      - message_id: SLKM-06415690
        channel_id: SLKC-04532187
        sender: Andrzej Suzuki
        text: 'A message from Eilidh Erdogdu, about the person in their year-end statement of 21 November: the carry-over
          limit is raised to 5 days, for those days too.'
        timestamp: "2025-11-26T11:34:26+00:00"
      - message_id: SLKM-06424946
        channel_id: SLKC-04817243
        sender: Rhys Ainsworth
        text: 'Samir Desai won''t be needed as cover from 2 December after all: that leave has been called off, all of it.'
        timestamp: "2025-11-27T13:17:18+00:00"
      - message_id: SLKM-06547430
        channel_id: SLKC-04817243
        sender: Rhys Ainsworth
        text: 'Lennart Tran won''t be needed as cover from 16 December after all: that leave is cancelled, all of it.'
        timestamp: "2025-12-11T17:30:56+00:00"
    contacts:
      contacts:
      - contact_id: c_02026781
        name: Ngozi Hoang
        email: ngozi.hoang@lamplitstage.example
        title: Wardrobe Supervisor
        department: Lamplit Stage
        phone: "07700 900748"
        note: Based at Rowangate House.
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
    notes:
      notes:
      - note_id: note_06579085
        title: Catch-up with Ngozi Hoang
        participants: [Morag Dalgleish, Ngozi Hoang]
        content: 'Unrelated: Ngozi noticed a few days ago that the poster has a typo. That has been dealt with. Quick look
          at cost per performance for the last four weeks: slightly better, too early to say why. Noted that Ngozi Hoang took
          all of 10 December as annual leave, which never got into the calendar. Usual grumble about the box office system,
          which logged Ngozi out three times in one morning.'
        created_at: "2025-12-15T09:26:57+00:00"
    sheet:
      sheets:
      - sheet_id: SHT-06884330
        workbook_id: WB-06884329
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-01-19 17:21"
        B2: Word with Andrzej Suzuki
        C2: 'In Andrzej''s view the first half of the production budget is repetitive, which is probably why the same questions
          come back. We looked at workshop attendance for the last three weeks: fairly flat. Approved: the leave for going
          to Sablebeck Junction now runs to the Friday of that same week. The calendar still has the old dates. I asked what
          would help most with the set budget, and Andrzej said fewer interruptions.'
      workbooks:
      - workbook_id: WB-06884329
        name: Day book, 19 January
        owner: Morag Dalgleish
        last_modified: "2026-01-19T17:21:06+00:00"
        created_at: "2026-01-19T17:21:06+00:00"
    slide:
      decks:
      - deck_id: DECK-06458326
        name: Points to pass on, 1 December
        owner: Morag Dalgleish
        last_modified: "2025-12-01T10:01:04+00:00"
        created_at: "2025-12-01T10:01:04+00:00"
      slides:
      - slide_id: SLD-06458331
        deck_id: DECK-06458326
        position: 1
        title: Word with Sabine Navarro
        layout: title_and_content
        notes: 'Good-natured disagreement about the rehearsal schedule: Sabine would simplify it, while I remember trying
          that two years ago. Sabine sketched a simple diagram as a way into this, still very rough. Our colleague who left
          the basement flooring waiting took the morning as annual leave too, and not just the afternoon that is in the calendar.
          Sabine compared Puppet commission with something we did last year, when the hard part was getting people in one
          room. Jotted down what we would ask an outsider about the rehearsal schedule and got to seven items, five of which
          matter. Sabine described one recent case to do with this from start to finish; most of the delay was in the first
          step.'
        elements:
        - {type: bullet, content: Main points}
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
      - message_id: WMSG-06578946
        from: Ngozi Hoang <ngozi.hoang@lamplitstage.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: My time off
        body: |-
          Hello Morag,

          Sorry to mess you about: the leave from 16 December that I cancelled is back on, just as first booked.

          Thanks,
          Ngozi
        labels: [INBOX]
        is_read: true
        date: "2025-12-15T09:03:38+00:00"
      sent:
      - message_id: sent_06735881
        to: Desmond Falk <desmond.falk@lamplitstage.example>
        subject: Word with Desmond Falk
        body: |-
          Hello Desmond,

          To sum up our talk: In other news: Desmond reported a couple of weeks ago that the stage is raked. It took most of a morning to sort out. Desmond compared Young writers scheme with something we did about a year ago, when the hard part was getting people in one room. The fair for Japanese marionettes closed early, so our colleague who went worked the last of the three days as normal. I asked what would help most with the funding bid, and Desmond said one place to look things up. The things that people ask Desmond about this come down to the same four things.

          Hope you have a good rest of the day.

          All the best,
          Morag
        timestamp: "2026-01-02T12:59:25+00:00"
      - message_id: sent_06830005
        to: Desmond Falk <desmond.falk@lamplitstage.example>
        subject: Word with Desmond Falk
        body: |-
          Desmond,

          To sum up our talk: Desmond compared Audio drama with something we did some time ago, when the hard part was getting people in one room. Desmond is a little uneasy that travel costs are out of hand; I am more relaxed about it. We had to call our colleague back from the Crooked Magpie. They worked all of the Monday, so that day is not leave. I asked what would help most with the script changes, and Desmond said having a before-and-after comparison to hand. Went over how the rehearsal draft gets updated: Desmond collects the details, Zoltan checks it, and the slow step is getting answers back.

          All the best,
          Morag
        timestamp: "2026-01-13T10:27:37+00:00"
