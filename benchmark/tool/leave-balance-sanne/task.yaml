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
prompt: Magnus Nikolaidis is asking how much leave they still have to book this leave year. Work it out for me. Just the figures;
  don't message anyone or change anything.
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
  id: evt_07633135
  at: "2026-04-16T11:21:52+02:00"
- table: stumail.sent
  id: sent_07737891
  at: "2026-04-28T14:21:34+02:00"
- table: contacts.contacts
  id: c_06744806
  at: "2026-01-03T14:46:53+01:00"
- table: claw_obsidian.notes
  id: OBSN-07737894
  at: "2026-04-28T14:21:34+02:00"
- table: calendar.events
  id: evt_07676673
  at: "2026-04-21T12:18:39+02:00"
- table: claw_obsidian.notes
  id: OBSN-07765089
  at: "2026-05-01T17:54:29+02:00"
- table: sheet.workbooks
  id: WB-07850685
  at: "2026-05-11T15:40:34+02:00"
- table: calendar.events
  id: evt_07806293
  at: "2026-05-06T12:21:50+02:00"
- table: slide.decks
  id: DECK-07909899
  at: "2026-05-18T12:09:33+02:00"
- table: calendar.events
  id: evt_07857630
  at: "2026-05-12T10:57:46+02:00"
- table: claw_slack.messages
  id: SLKM-07875704
  at: "2026-05-14T13:10:35+02:00"
- table: stumail.messages
  id: STUM-07910454
  at: "2026-05-18T13:42:21+02:00"
- table: calendar.events
  id: evt_07918421
  at: "2026-05-19T11:49:25+02:00"
- table: claw_slack.messages
  id: SLKM-07935671
  at: "2026-05-21T11:44:28+02:00"
- table: calendar.events
  id: evt_07979436
  at: "2026-05-26T13:18:55+02:00"
- table: sheet.workbooks
  id: WB-08065612
  at: "2026-06-05T12:41:25+02:00"
- table: calendar.events
  id: evt_08099851
  at: "2026-06-09T11:48:33+02:00"
- table: slide.decks
  id: DECK-08127147
  at: "2026-06-12T15:37:45+02:00"
- table: calendar.events
  id: evt_07557185
  at: "2026-04-07T16:23:41+02:00"
superseded:
- table: kb.articles
  id: kb_07546839
  at: "2026-04-06T11:39:47+02:00"
- table: claw_slack.messages
  id: SLKM-07875704
  at: "2026-05-14T13:10:35+02:00"
- table: calendar.events
  id: evt_07918421
  at: "2026-05-19T11:49:25+02:00"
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
- call: stumail_list_messages
  with: {query: the Jolly Puffin, folder: sent}
- call: stumail_get_message
  with: {message_id: sent_07737891}
- call: contacts_search
  with: {query: Magnus Nikolaidis}
- call: claw_obsidian_search
  with: {query: Rowangate House}
- call: claw_obsidian_get_note
  with: {note_id: OBSN-07737894}
- call: claw_obsidian_search
  with: {query: gardeners' picnic}
- call: claw_obsidian_get_note
  with: {note_id: OBSN-07765089}
- call: sheet_list_workbooks
  with: {query: Magnus Nikolaidis}
- call: sheet_open
  with: {workbook_id: WB-07850685}
- call: slide_list_decks
  with: {query: atrium railings}
- call: slide_open
  with: {deck_id: DECK-07909899}
- call: claw_slack_search_messages
  with: {query: Mateo Gauthier}
- call: stumail_get_message
  with: {message_id: STUM-07910454}
- call: claw_slack_search_messages
  with: {query: Neville Bellamy}
- call: sheet_list_workbooks
  with: {query: Persian chess sets}
- call: sheet_open
  with: {workbook_id: WB-08065612}
- call: slide_list_decks
  with: {query: Rowanspring Bridge}
- call: slide_open
  with: {deck_id: DECK-08127147}
- call: claw_slack_search_messages
  with: {query: Ludovic Jimenez}
- answer: {carried_over: 7, days_left: 19.5}
  derived_from: [SLKM-07687357, kb_07546839, STUM-07642624, evt_07633135, sent_07737891, c_06744806, OBSN-07737894, evt_07676673,
    OBSN-07765089, WB-07850685, evt_07806293, DECK-07909899, evt_07857630, SLKM-07875704, STUM-07910454, evt_07918421, SLKM-07935671,
    evt_07979436, WB-08065612, evt_08099851, DECK-08127147, evt_07557185]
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
      - service: stumail
        action: send_message
        reference: sent_07737891
        duration_seconds: 353
        time: "2026-04-28T14:21:34+02:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-07737894
        duration_seconds: 20
        time: "2026-04-28T14:21:34+02:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-07765089
        duration_seconds: 22
        time: "2026-05-01T17:54:29+02:00"
      - service: sheet
        action: create_workbook
        reference: WB-07850685
        duration_seconds: 15
        time: "2026-05-11T15:40:34+02:00"
      - service: slide
        action: create_deck
        reference: DECK-07909899
        duration_seconds: 36
        time: "2026-05-18T12:09:33+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07910454
        duration_seconds: 57
        time: "2026-05-18T14:07:21+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-07935671
        duration_seconds: 53
        time: "2026-05-21T11:45:54+02:00"
      - service: sheet
        action: create_workbook
        reference: WB-08065612
        duration_seconds: 37
        time: "2026-06-05T12:41:25+02:00"
      - service: slide
        action: create_deck
        reference: DECK-08127147
        duration_seconds: 19
        time: "2026-06-12T15:37:45+02:00"
    calendar:
      events:
      - event_id: evt_07557185
        title: 'Magnus Nikolaidis: leave'
        start_time: "2026-04-14T09:00:00+02:00"
        end_time: "2026-04-15T18:00:00+02:00"
        attendees: [magnus.nikolaidis@waddenrand.example]
        description: 'Cover: Soren Montoya. Visiting a fair for wartime inkwells. Helping out at the choristers'' talent show.'
        created_at: "2026-04-07T16:23:41+02:00"
      - event_id: evt_07633135
        title: 'Magnus Nikolaidis: leave'
        start_time: "2026-04-23T09:00:00+02:00"
        end_time: "2026-04-27T18:00:00+02:00"
        attendees: [magnus.nikolaidis@waddenrand.example]
        description: 'Cover: Pablo Vasquez. Calls about the atrium soundproofing can wait. Can be reached at the Jolly Puffin.'
        created_at: "2026-04-16T11:21:52+02:00"
      - event_id: evt_07676673
        title: 'Magnus Nikolaidis: leave'
        start_time: "2026-04-28T09:00:00+02:00"
        end_time: "2026-04-30T18:00:00+02:00"
        attendees: [magnus.nikolaidis@waddenrand.example]
        description: 'Covered by: Elodie Haddad. Visiting a fair for Venetian compasses. Helping out at the gardeners'' picnic.'
        created_at: "2026-04-21T12:18:39+02:00"
      - event_id: evt_07806293
        title: 'Magnus Nikolaidis: leave, afternoon only'
        start_time: "2026-05-13T14:00:00+02:00"
        end_time: "2026-05-13T18:00:00+02:00"
        attendees: [magnus.nikolaidis@waddenrand.example]
        description: 'Covered by: Heidi Fujimoto. Going to Elmcrest Heath. Calls about the atrium railings can wait.'
        created_at: "2026-05-06T12:21:50+02:00"
      - event_id: evt_07857630
        title: 'Magnus Nikolaidis: annual leave'
        start_time: "2026-05-19T09:00:00+02:00"
        end_time: "2026-05-20T18:00:00+02:00"
        attendees: [magnus.nikolaidis@waddenrand.example]
        description: 'Covered by: Mateo Gauthier. Going to Larkthorpe Green. Calls about the annexe signage can wait.'
        created_at: "2026-05-12T10:57:46+02:00"
      - event_id: evt_07918421
        title: 'Magnus Nikolaidis: annual leave'
        start_time: "2026-05-26T09:00:00+02:00"
        end_time: "2026-05-28T18:00:00+02:00"
        attendees: [magnus.nikolaidis@waddenrand.example]
        description: 'Covered by: Neville Bellamy. Visiting a fair for wartime snuffboxes. Calls about the mezzanine signage
          can wait.'
        created_at: "2026-05-19T11:49:25+02:00"
      - event_id: evt_07979436
        title: 'Magnus Nikolaidis: holiday'
        start_time: "2026-06-02T09:00:00+02:00"
        end_time: "2026-06-04T18:00:00+02:00"
        attendees: [magnus.nikolaidis@waddenrand.example]
        description: 'Cover: Theo Petrov. Going to Hazelcliff Green. Visiting a fair for Persian chess sets.'
        created_at: "2026-05-26T13:18:55+02:00"
      - event_id: evt_08099851
        title: 'Magnus Nikolaidis: holiday'
        start_time: "2026-07-14T09:00:00+02:00"
        end_time: "2026-07-15T18:00:00+02:00"
        attendees: [magnus.nikolaidis@waddenrand.example]
        description: 'Cover: Gareth Haas. Going to Rowanspring Bridge. Helping out at the rowers'' prize-giving.'
        created_at: "2026-06-09T11:48:33+02:00"
    claw_obsidian:
      notes:
      - note_id: OBSN-07737894
        title: "2026-04-28 Word with Keiko Delacroix"
        folder: People
        tags: []
        content: 'Keiko reread the notes on the literature review a couple of weeks ago and found two things we had forgotten.
          Usual grumble about the instrument calendar, which logged Keiko out two times in one morning. Rowangate House was
          shut for the afternoon of 24 April, with the power off. Went over how the reading list gets updated: Keiko does
          the first pass, Roxanne checks it, and the whole thing takes a couple of days.'
        outlinks: []
        last_updated: "2026-04-28T14:21:34+02:00"
        created_at: "2026-04-28T14:21:34+02:00"
      - note_id: OBSN-07765089
        title: "2026-05-01 Call with Keiko Delacroix"
        folder: People
        tags: []
        content: 'Keiko reread the old files on the journal choice recently and found that we had asked the same questions
          two years ago. Some disagreement about this: Keiko would rather look at the whole picture first, while I doubt that
          there is time. Our colleague who took leave for the gardeners'' picnic spent one whole day of it ill in bed. Personnel
          have the doctor''s certificate. Quick look at logger uptime month by month: a bit noisy, no real trend. Keiko is
          a little uneasy that feedback takes too long; it came up recently as well. Keiko has been talking to people at a
          larger organization about the journal choice; they have the same headaches.'
        outlinks: []
        last_updated: "2026-05-01T17:54:29+02:00"
        created_at: "2026-05-01T17:54:29+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-07687357
        channel_id: SLKC-06001692
        sender: Oksana Esposito
        text: 'A message from Ludovic Jimenez, about the person in their year-end statement of 17 April: the carry-over limit
          is raised to 7 days, for those days too.'
        timestamp: "2026-04-22T17:59:36+02:00"
      - message_id: SLKM-07875704
        channel_id: SLKC-05266554
        sender: Brendan Jablonski
        text: 'Mateo Gauthier won''t be needed as cover from 19 May after all: that leave is cancelled, all of it.'
        timestamp: "2026-05-14T13:10:35+02:00"
      - message_id: SLKM-07935671
        channel_id: SLKC-04679021
        sender: Takumi Korhonen
        text: 'Neville Bellamy won''t be needed as cover from 26 May after all: that leave has been called off, all of it.'
        timestamp: "2026-05-21T11:44:28+02:00"
    contacts:
      contacts:
      - {contact_id: c_06744806, name: Magnus Nikolaidis, email: magnus.nikolaidis@waddenrand.example, title: Doctoral Candidate,
        department: Waddenrand Institute, phone: +44 7700 900502, note: Based at Rowangate House.}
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
    sheet:
      sheets:
      - sheet_id: SHT-07850686
        workbook_id: WB-07850685
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-05-11 15:40"
        B2: Call with Magnus Nikolaidis
        C2: Magnus asked whether anyone outside the team has seen the sample register; it seems to vary a lot. Magnus drew
          a parallel with something we did a while back, when a small trial saved a lot of argument. Noted that Magnus Nikolaidis
          took all of 6 May as annual leave, which never got into the calendar. Magnus ran into Brendan a few days ago and
          came away with some useful history on the student projects. Magnus pointed out that trouble with this is rarer than
          it feels, though nobody has counted. Overall there is less to argue about than we feared on the student projects
          for now.
      - sheet_id: SHT-08065612
        workbook_id: WB-08065612
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-06-05 12:41"
        B2: Catch-up with Brendan Jablonski
        C2: Picked up where we left off on the drone imagery, mainly to be sure that we see things the same way. Brendan reread
          the old files on this the other day and found less than expected. The fair for Persian chess sets closed early,
          so our colleague who went worked the last of the three days as normal. Brendan covered for Wanjiru a couple of weeks
          ago and had to rerun the models, which was an education.
      workbooks:
      - workbook_id: WB-07850685
        name: Call log, 11 May
        owner: Sanne Veldkamp
        last_modified: "2026-05-11T15:40:34+02:00"
        created_at: "2026-05-11T15:40:34+02:00"
      - workbook_id: WB-08065612
        name: Day book, 5 June
        owner: Sanne Veldkamp
        last_modified: "2026-06-05T12:41:25+02:00"
        created_at: "2026-06-05T12:41:25+02:00"
    slide:
      decks:
      - deck_id: DECK-07909899
        name: Stand-up, 18 May
        owner: Sanne Veldkamp
        last_modified: "2026-05-18T12:09:33+02:00"
        created_at: "2026-05-18T12:09:33+02:00"
      - deck_id: DECK-08127147
        name: Stand-up, 12 June
        owner: Sanne Veldkamp
        last_modified: "2026-06-12T15:37:45+02:00"
        created_at: "2026-06-12T15:37:45+02:00"
      slides:
      - slide_id: SLD-07909900
        deck_id: DECK-07909899
        position: 1
        title: Catch-up with Josephine Ndlovu
        layout: title_and_content
        notes: Josephine wanted to know whether anyone outside the team has seen the site map; a few guesses, no real answer.
          Josephine suggested a simple diagram to help newcomers with the field permit, which may be more than we need. Our
          colleague who left the atrium railings waiting took the morning as annual leave too, and not just the afternoon
          that is in the calendar. Josephine pointed out that trouble with this bunches up at the end of the month, though
          nobody has counted.
        elements:
        - {type: bullet, content: Main points}
      - slide_id: SLD-08127150
        deck_id: DECK-08127147
        position: 1
        title: Catch-up with Oksana Esposito
        layout: title_and_content
        notes: 'Oksana went over what has changed with the conference poster, with a couple of recent examples. Separately:
          Lorenzo reported last month that the units are mixed. It took a couple of days to sort out. Approved: the leave
          for going to Rowanspring Bridge now runs to the Friday of that same week. The calendar still has the old dates.
          Oksana described an awkward example to do with the conference poster from start to finish; nothing went wrong, but
          it took most of a morning. Went over how the practical handout gets updated: Oksana collects the details, Lorenzo
          checks it, and the whole thing takes half a day.'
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
      - message_id: STUM-07910454
        from: Magnus Nikolaidis <magnus.nikolaidis@waddenrand.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Leave
        body: |-
          Hi Sanne

          I hope all's well with you.

          Change of plan again: the leave from 19 May that I cancelled is back on, just as first booked.

          Magnus Nikolaidis
        labels: [INBOX]
        is_read: true
        date: "2026-05-18T13:42:21+02:00"
      sent:
      - message_id: sent_07737891
        to: Keiko Delacroix <keiko.delacroix@waddenrand.example>
        subject: Word with Keiko Delacroix
        body: |-
          Hi Keiko,

          My notes from just now: Keiko gave a quick account of the background to the tide tables, in more detail than last time. In Keiko's view the first page of the species list is in an odd order, which is probably why the same questions come back. We had to call our colleague back from the Jolly Puffin. They worked all of the Monday, so that day is not leave. Keiko suggested a worked example to help newcomers with the tide tables, which may be more than we need. Keiko ran into Takumi the other day and came away with some useful history on this. Keiko described an awkward example to do with the tide tables from start to finish; it passed through six pairs of hands.

          Sanne
        timestamp: "2026-04-28T14:21:34+02:00"
