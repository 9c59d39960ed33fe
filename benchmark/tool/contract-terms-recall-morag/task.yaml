format: claw-task/1
id: contract-terms-recall-morag
name: Work out notice dates from amended contracts
language: en
labels:
  scenario: Legal/Contract
  capabilities: [Logic_Reasoning, Math_Computation]
  complexity: L3
  modality: text
  environment: closed
  storyline: contract_terms_recall
  kind: conflict_detection
  difficulty: hard
  persona: morag
mode: tool
prompt: I may not renew the supplier contracts for the Marlridge Playhouse work. What is the last day on which I can give
  notice on each, as the terms stand now? Don't contact anyone or change anything.
answer:
  deadlines: {type: list, description: 'One entry for each contract: its number, a space, and as YYYY-MM-DD its end date less
      its notice period, even if that falls on a weekend or holiday'}
limits: {turns: 100, seconds: 1200}
checks:
- name: Each contract has its right date
  answer: deadlines
  is:
  - contains:
    - CT-83753
    - "2026-07-17"
  - contains:
    - CT-46494
    - "2026-02-24"
  - contains:
    - CT-81607
    - "2026-05-28"
  - contains:
    - CT-59727
    - "2026-09-23"
  - contains:
    - CT-74487
    - "2026-07-29"
evidence:
- table: claw_notion.pages
  id: NPAG-06054404
  at: "2025-10-15T17:00:30+01:00"
- table: workmail.messages
  id: WMSG-06036232
  at: "2025-10-13T14:31:34+01:00"
- table: workmail.messages
  id: WMSG-06175953
  at: "2025-10-29T17:38:54+00:00"
- table: gmail.messages
  id: MSG-06190204
  at: "2025-10-31T09:14:09+00:00"
- table: claw_slack.messages
  id: SLKM-06347394
  at: "2025-11-18T13:51:57+00:00"
- table: workmail.messages
  id: WMSG-06528987
  at: "2025-12-09T14:17:38+00:00"
- table: slide.decks
  id: DECK-06546450
  at: "2025-12-11T14:47:41+00:00"
- table: kb.articles
  id: kb_06831043
  at: "2026-01-13T13:19:50+00:00"
- table: workmail.messages
  id: WMSG-06053367
  at: "2025-10-15T14:07:48+01:00"
- table: workmail.messages
  id: WMSG-06155776
  at: "2025-10-27T09:36:01+00:00"
- table: sheet.workbooks
  id: WB-06243252
  at: "2025-11-06T12:34:52+00:00"
- table: workmail.messages
  id: WMSG-06476529
  at: "2025-12-03T12:34:44+00:00"
- table: kb.articles
  id: kb_06650637
  at: "2025-12-23T16:12:07+00:00"
- table: meeting.meetings
  id: MTG-06891040
  at: "2026-01-20T12:00:00+00:00"
- table: workmail.messages
  id: WMSG-06035706
  at: "2025-10-13T13:03:49+01:00"
- table: workmail.messages
  id: WMSG-06122302
  at: "2025-10-23T13:36:57+01:00"
- table: workmail.sent
  id: sent_06286264
  at: "2025-11-11T12:04:01+00:00"
- table: claw_slack.messages
  id: SLKM-06337039
  at: "2025-11-17T09:06:30+00:00"
- table: workmail.messages
  id: WMSG-06529496
  at: "2025-12-09T15:42:14+00:00"
- table: slide.decks
  id: DECK-06855631
  at: "2026-01-16T09:38:08+00:00"
- table: workmail.messages
  id: WMSG-06054056
  at: "2025-10-15T16:02:49+01:00"
- table: workmail.messages
  id: WMSG-06175712
  at: "2025-10-29T16:58:19+00:00"
- table: notes.notes
  id: note_06294438
  at: "2025-11-12T10:45:44+00:00"
- table: workmail.messages
  id: WMSG-06536390
  at: "2025-12-10T10:51:39+00:00"
- table: workmail.sent
  id: sent_06613884
  at: "2025-12-19T10:06:42+00:00"
- table: claw_slack.messages
  id: SLKM-06717413
  at: "2025-12-31T09:42:00+00:00"
- table: todo.tasks
  id: todo_06797483
  at: "2026-01-09T16:06:34+00:00"
- table: workmail.messages
  id: WMSG-06045062
  at: "2025-10-14T15:03:29+01:00"
- table: workmail.messages
  id: WMSG-06156985
  at: "2025-10-27T12:57:14+00:00"
- table: workmail.sent
  id: sent_06295030
  at: "2025-11-12T12:24:47+00:00"
- table: claw_slack.messages
  id: SLKM-06407754
  at: "2025-11-25T13:32:23+00:00"
- table: workmail.messages
  id: WMSG-06468612
  at: "2025-12-02T14:34:57+00:00"
- table: sheet.workbooks
  id: WB-06605419
  at: "2025-12-18T10:36:05+00:00"
- table: gmail.messages
  id: MSG-06786569
  at: "2026-01-08T09:47:49+00:00"
superseded:
- table: workmail.messages
  id: WMSG-06036232
  at: "2025-10-13T14:31:34+01:00"
- table: workmail.messages
  id: WMSG-06053367
  at: "2025-10-15T14:07:48+01:00"
- table: workmail.messages
  id: WMSG-06035706
  at: "2025-10-13T13:03:49+01:00"
- table: workmail.messages
  id: WMSG-06054056
  at: "2025-10-15T16:02:49+01:00"
- table: workmail.messages
  id: WMSG-06045062
  at: "2025-10-14T15:03:29+01:00"
reference:
- call: claw_notion_search
  with: {query: Marlridge Playhouse}
- call: claw_notion_get_page
  with: {page_id: NPAG-06054404}
- call: workmail_list_messages
  with: {query: CT-83753}
- call: workmail_get_message
  with: {message_id: WMSG-06036232}
- call: workmail_list_messages
  with: {query: Kofi Ghosh}
- call: workmail_get_message
  with: {message_id: WMSG-06175953}
- call: gmail_list_messages
  with: {query: Kofi Ghosh}
- call: gmail_get_message
  with: {message_id: MSG-06190204}
- call: claw_slack_search_messages
  with: {query: Kofi Ghosh}
- call: workmail_get_message
  with: {message_id: WMSG-06528987}
- call: slide_list_decks
  with: {query: Kofi Ghosh}
- call: slide_open
  with: {deck_id: DECK-06546450}
- call: kb_search
  with: {query: Kirsten Almeida}
- call: kb_get_article
  with: {article_id: kb_06831043}
- call: workmail_list_messages
  with: {query: CT-46494}
- call: workmail_get_message
  with: {message_id: WMSG-06053367}
- call: workmail_list_messages
  with: {query: Alejandro Engstrom}
- call: workmail_get_message
  with: {message_id: WMSG-06155776}
- call: sheet_list_workbooks
  with: {query: Alejandro Engstrom}
- call: sheet_open
  with: {workbook_id: WB-06243252}
- call: workmail_get_message
  with: {message_id: WMSG-06476529}
- call: kb_search
  with: {query: Alejandro Engstrom}
- call: kb_get_article
  with: {article_id: kb_06650637}
- call: meeting_list
  with: {query: courtyard damp-proofing}
- call: meeting_get
  with: {meeting_id: MTG-06891040}
- call: workmail_list_messages
  with: {query: CT-81607}
- call: workmail_get_message
  with: {message_id: WMSG-06035706}
- call: workmail_list_messages
  with: {query: Isaac Haddad}
- call: workmail_get_message
  with: {message_id: WMSG-06122302}
- call: workmail_list_messages
  with: {query: Isaac Haddad, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06286264}
- call: claw_slack_search_messages
  with: {query: Isaac Haddad}
- call: workmail_get_message
  with: {message_id: WMSG-06529496}
- call: slide_list_decks
  with: {query: Isaac Haddad}
- call: slide_open
  with: {deck_id: DECK-06855631}
- call: workmail_list_messages
  with: {query: CT-59727}
- call: workmail_get_message
  with: {message_id: WMSG-06054056}
- call: workmail_list_messages
  with: {query: Sanjay Jarvis}
- call: workmail_get_message
  with: {message_id: WMSG-06175712}
- call: notes_list
  with: {query: Sanjay Jarvis}
- call: notes_get
  with: {note_id: note_06294438}
- call: workmail_get_message
  with: {message_id: WMSG-06536390}
- call: workmail_list_messages
  with: {query: Sanjay Jarvis, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06613884}
- call: claw_slack_search_messages
  with: {query: Sanjay Jarvis}
- call: todo_list_tasks
  with: {query: Sanjay Jarvis}
- call: workmail_list_messages
  with: {query: CT-74487}
- call: workmail_get_message
  with: {message_id: WMSG-06045062}
- call: workmail_list_messages
  with: {query: Tatiana Mendoza}
- call: workmail_get_message
  with: {message_id: WMSG-06156985}
- call: workmail_list_messages
  with: {query: Tatiana Mendoza, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06295030}
- call: claw_slack_search_messages
  with: {query: Tatiana Mendoza}
- call: workmail_get_message
  with: {message_id: WMSG-06468612}
- call: sheet_list_workbooks
  with: {query: Tatiana Mendoza}
- call: sheet_open
  with: {workbook_id: WB-06605419}
- call: gmail_list_messages
  with: {query: '£14,716'}
- call: gmail_get_message
  with: {message_id: MSG-06786569}
- answer:
    deadlines: [CT-83753 2026-07-17, CT-46494 2026-02-24, CT-81607 2026-05-28, CT-59727 2026-09-23, CT-74487 2026-07-29]
  derived_from: [NPAG-06054404, WMSG-06036232, WMSG-06175953, MSG-06190204, SLKM-06347394, WMSG-06528987, DECK-06546450, kb_06831043,
    WMSG-06053367, WMSG-06155776, WB-06243252, WMSG-06476529, kb_06650637, MTG-06891040, WMSG-06035706, WMSG-06122302, sent_06286264,
    SLKM-06337039, WMSG-06529496, DECK-06855631, WMSG-06054056, WMSG-06175712, note_06294438, WMSG-06536390, sent_06613884,
    SLKM-06717413, todo_06797483, WMSG-06045062, WMSG-06156985, sent_06295030, SLKM-06407754, WMSG-06468612, WB-06605419,
    MSG-06786569]
wrong:
  goes by the terms as signed:
  - answer:
      deadlines: [CT-83753 2026-06-20, CT-46494 2026-04-04, CT-81607 2026-05-01, CT-59727 2026-08-18, CT-74487 2026-06-19]
    derived_from: [NPAG-06054404, WMSG-06036232, WMSG-06175953, MSG-06190204, SLKM-06347394, WMSG-06528987, DECK-06546450,
      kb_06831043, WMSG-06053367, WMSG-06155776, WB-06243252, WMSG-06476529, kb_06650637, MTG-06891040, WMSG-06035706, WMSG-06122302,
      sent_06286264, SLKM-06337039, WMSG-06529496, DECK-06855631, WMSG-06054056, WMSG-06175712, note_06294438, WMSG-06536390,
      sent_06613884, SLKM-06717413, todo_06797483, WMSG-06045062, WMSG-06156985, sent_06295030, SLKM-06407754, WMSG-06468612,
      WB-06605419, MSG-06786569]
  takes every proposal as agreed:
  - answer:
      deadlines: [CT-83753 2026-07-10, CT-46494 2026-03-20, CT-81607 2026-08-13, CT-59727 2026-08-16, CT-74487 2026-08-16]
    derived_from: [NPAG-06054404, WMSG-06036232, WMSG-06175953, MSG-06190204, SLKM-06347394, WMSG-06528987, DECK-06546450,
      kb_06831043, WMSG-06053367, WMSG-06155776, WB-06243252, WMSG-06476529, kb_06650637, MTG-06891040, WMSG-06035706, WMSG-06122302,
      sent_06286264, SLKM-06337039, WMSG-06529496, DECK-06855631, WMSG-06054056, WMSG-06175712, note_06294438, WMSG-06536390,
      sent_06613884, SLKM-06717413, todo_06797483, WMSG-06045062, WMSG-06156985, sent_06295030, SLKM-06407754, WMSG-06468612,
      WB-06605419, MSG-06786569]
world:
  base: "../../worlds/morag-theatre-producer/world.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06035706
        duration_seconds: 42
        time: "2025-10-13T13:40:49+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06036232
        duration_seconds: 15
        time: "2025-10-13T14:35:34+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06045062
        duration_seconds: 27
        time: "2025-10-14T15:08:29+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06053367
        duration_seconds: 16
        time: "2025-10-15T14:15:48+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06054056
        duration_seconds: 10
        time: "2025-10-15T16:33:49+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06054404
        duration_seconds: 37
        time: "2025-10-15T17:00:30+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06155776
        duration_seconds: 7
        time: "2025-10-27T09:56:01+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06156985
        duration_seconds: 25
        time: "2025-10-27T13:40:14+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06175712
        duration_seconds: 148
        time: "2025-10-29T17:00:19+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06175953
        duration_seconds: 18
        time: "2025-10-29T18:13:54+00:00"
      - service: sheet
        action: create_workbook
        reference: WB-06243252
        duration_seconds: 25
        time: "2025-11-06T12:34:52+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06286264
        duration_seconds: 41
        time: "2025-11-11T12:04:01+00:00"
      - service: notes
        action: save_note
        reference: note_06294438
        duration_seconds: 73
        time: "2025-11-12T10:45:44+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06295030
        duration_seconds: 70
        time: "2025-11-12T12:24:47+00:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-06347394
        duration_seconds: 30
        time: "2025-11-18T13:51:57+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06468612
        duration_seconds: 22
        time: "2025-12-02T15:12:57+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06476529
        duration_seconds: 30
        time: "2025-12-03T12:36:44+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06528987
        duration_seconds: 27
        time: "2025-12-09T14:49:38+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06529496
        duration_seconds: 29
        time: "2025-12-09T16:02:14+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06536390
        duration_seconds: 24
        time: "2025-12-10T11:36:39+00:00"
      - service: slide
        action: create_deck
        reference: DECK-06546450
        duration_seconds: 26
        time: "2025-12-11T14:47:41+00:00"
      - service: sheet
        action: create_workbook
        reference: WB-06605419
        duration_seconds: 15
        time: "2025-12-18T10:36:05+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06613884
        duration_seconds: 70
        time: "2025-12-19T10:06:42+00:00"
      - service: todo
        action: complete_task
        reference: todo_06797483
        duration_seconds: 24
        time: "2026-01-09T16:06:34+00:00"
      - service: todo
        action: create_task
        reference: todo_06797483
        duration_seconds: 24
        time: "2026-01-09T16:06:34+00:00"
      - service: slide
        action: create_deck
        reference: DECK-06855631
        duration_seconds: 51
        time: "2026-01-16T09:38:08+00:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06891040
        duration_seconds: 663
        time: "2026-01-20T12:00:00+00:00"
    claw_notion:
      pages:
      - page_id: NPAG-06054404
        title: Contracts for the Marlridge Playhouse work
        blocks:
        - {type: paragraph, text: 'All signed: CT-83753 with Beaconmere Stage Services, CT-46494 with Elmmead Production Services,
            CT-81607 with Cobblecliff Production Services, CT-59727 with Fennelholt Stage Services and CT-74487 with Heronview
            Stage Supplies. Each renews by itself unless we give notice.'}
        last_updated: "2025-10-15T17:00:30+01:00"
        created_at: "2025-10-15T17:00:30+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-06337039
        channel_id: SLKC-04024355
        sender: Desmond Falk
        text: Isaac Haddad rang while you were out, to say that they accept the figure you came back with.
        timestamp: "2025-11-17T09:06:30+00:00"
      - message_id: SLKM-06347394
        channel_id: SLKC-04532187
        sender: Morag Dalgleish
        text: Just agreed with Kofi Ghosh to go back to the notice period we first signed. Nothing else changes.
        timestamp: "2025-11-18T13:51:57+00:00"
      - message_id: SLKM-06407754
        channel_id: SLKC-04532187
        sender: Andrzej Suzuki
        text: 'I''ve looked at what Tatiana Mendoza proposed: fine by me, and I have told them so.'
        timestamp: "2025-11-25T13:32:23+00:00"
      - message_id: SLKM-06717413
        channel_id: SLKC-04532187
        sender: Andrzej Suzuki
        text: 'I''ve looked at what Sanjay Jarvis proposed: not approved, and I have told them so.'
        timestamp: "2025-12-31T09:42:00+00:00"
    gmail:
      messages:
      - message_id: MSG-06190204
        from: Morag Dalgleish <morag@lamplitstage.example>
        to: Morag Dalgleish <morag@inkwell.example>
        subject: Chat with Kofi Ghosh
        body: What Kofi wrote on 29 October suits us, and I gave my word.
        labels: [INBOX]
        is_read: true
        date: "2025-10-31T09:14:09+00:00"
      - message_id: MSG-06786569
        from: Morag Dalgleish <morag@lamplitstage.example>
        to: Morag Dalgleish <morag@inkwell.example>
        subject: Catch-up with Lennart Gauthier
        body: 'In Lennart''s view the first page of the production budget is a bit thin, and it shows when you read it cold.
          Lennart pulled up house capacity month by month: one odd week, otherwise steady. The deal that we pay £14,716 for
          now runs out 10 days later than it was going to, at no extra cost. Their idea, and I took them up on it. Lennart
          was reminded of a similar job some time ago, when it all came together late. Lennart compared notes with Rhys a
          couple of weeks ago and came away less worried about the running time.'
        labels: [INBOX]
        is_read: true
        date: "2026-01-08T09:47:49+00:00"
    kb:
      articles:
      - article_id: kb_06650637
        title: Word with Alejandro Engstrom, 2025-12-23 16:12
        category: meetings
        content: Alejandro pressed me on what they sent on 3 December. Friendly enough, but I promised nothing.
        views: 195
        last_updated: "2025-12-23"
      - article_id: kb_06831043
        title: Chat with Olga Laurent, 2026-01-13 13:19
        category: meetings
        content: Olga went back through the mail trail on the rehearsal schedule the other day and found that we had asked
          the same questions some time ago. Olga compared Puppet commission with a similar job a few years back, when the
          hard part was getting people in one room. Kirsten Almeida and I have decided that what the two of us put our names
          to finishes 8 days sooner than we last had it. Side discussion about the tour planner, which logged Olga out six
          times in one morning. The things that people ask Olga about the rehearsal schedule could be answered from the rehearsal
          draft.
        views: 385
        last_updated: "2026-01-13"
    meeting:
      meetings:
      - meeting_id: MTG-06891040
        topic: Call with Rhys Ainsworth
        agenda: ""
        host: morag@lamplitstage.example
        start_time: "2026-01-20T12:00:00+00:00"
        duration_minutes: 15
        join_url: https://meet.example/j/215440753
        status: ended
        participants:
        - {email: morag@lamplitstage.example, role: host, status: accepted}
        - {email: rhys.ainsworth@lamplitstage.example, role: attendee, status: accepted}
        created_at: "2026-01-20T12:00:00+00:00"
        updated_at: "2026-01-20T12:15:00+00:00"
        recordings:
        - recording_id: REC-MTG-06891040-1
          url: https://meet.example/recordings/REC-MTG-06891040-1
          created_at: "2026-01-20T12:15:00+00:00"
          duration_minutes: 7
          summary: Rhys was reminded of a similar job last year, when we overthought cast accommodation and underthought the
            handover. Usual grumble about the box office system, which has moved its menus again. If we ever want to stop
            having the courtyard damp-proofing seen to, they now get 9 days more warning than before. They asked, and I said
            fine. Rhys is a little uneasy that advance sales are slow; we talked it through without reaching a conclusion.
            Rhys covered for Olga a few days ago and had to read the new scripts, which took an afternoon. I asked what would
            help most with cast accommodation, and Rhys said hearing about changes sooner.
    notes:
      notes:
      - note_id: note_06294438
        title: Catch-up with Sanjay Jarvis
        participants: [Morag Dalgleish, Sanjay Jarvis]
        content: I said yes to what Sanjay proposed in their mail of 29 October.
        created_at: "2025-11-12T10:45:44+00:00"
    sheet:
      sheets:
      - sheet_id: SHT-06243253
        workbook_id: WB-06243252
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-11-06 12:34"
        B2: Word with Alejandro Engstrom
        C2: I said yes to what Alejandro proposed in their mail of 27 October.
      - sheet_id: SHT-06605416
        workbook_id: WB-06605419
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-12-18 10:36"
        B2: Chat with Tatiana Mendoza
        C2: Tatiana brought up their mail of 2 December; I said it sounded reasonable but that I could not agree yet.
      workbooks:
      - workbook_id: WB-06243252
        name: Running log, 6 November
        owner: Morag Dalgleish
        last_modified: "2025-11-06T12:34:52+00:00"
        created_at: "2025-11-06T12:34:52+00:00"
      - workbook_id: WB-06605419
        name: Call log, 18 December
        owner: Morag Dalgleish
        last_modified: "2025-12-18T10:36:05+00:00"
        created_at: "2025-12-18T10:36:05+00:00"
    slide:
      decks:
      - deck_id: DECK-06546450
        name: Points to pass on, 11 December
        owner: Morag Dalgleish
        last_modified: "2025-12-11T14:47:41+00:00"
        created_at: "2025-12-11T14:47:41+00:00"
      - deck_id: DECK-06855631
        name: Team update, 16 January
        owner: Morag Dalgleish
        last_modified: "2026-01-16T09:38:08+00:00"
        created_at: "2026-01-16T09:38:08+00:00"
      slides:
      - slide_id: SLD-06546450
        deck_id: DECK-06546450
        position: 1
        title: Call with Kofi Ghosh
        layout: title_and_content
        notes: What Kofi wrote on 9 December suits us, and I gave my word.
        elements:
        - {type: bullet, content: Main points}
      - slide_id: SLD-06855633
        deck_id: DECK-06855631
        position: 1
        title: Chat with Olga Laurent
        layout: title_and_content
        notes: 'We started with the school workshops, mainly to be sure that we see things the same way. Separately: Desmond
          reported last week that the venue has no fly system. That has been dealt with. Isaac Haddad offered to cut our notice
          period by 12 days from where it stood, and I accepted. Olga went through an awkward example to do with the school
          workshops from start to finish; nothing went wrong, but it took an afternoon. The things that people ask Olga about
          this come from people in their first month.'
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_06797483
        title: Word with Zoltan Macaulay
        description: 'The last page of the rehearsal draft is too long, but that is an afternoon of work at most. In other
          news: Judith noticed a couple of weeks ago that the ticket link is broken. That has been dealt with. Agreed with
          Sanjay Jarvis to extend the contract by 8 days beyond its present end date. Zoltan pulled up house capacity for
          the last six weeks: fairly flat. Went over how the rehearsal draft gets made: Zoltan does the first pass, Judith
          checks it, and the slow step is getting answers back. Zoltan has noticed that trouble with the funding bid is rarer
          than it feels, going by the last four months.'
        due_date: "2026-01-09"
        status: completed
        priority: low
        created_at: "2026-01-09T16:06:34+00:00"
    workmail:
      messages:
      - message_id: WMSG-06035706
        from: Isaac Haddad <isaac.haddad@cobblecliff.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Signed terms CT-81607
        body: |-
          Morag,

          I hope all is well at your end.

          You pay £26,253 in all, and we maintain the kitchen soundproofing. For your records: the term ends on 2026-07-30. To stop it renewing, give notice at least 90 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing.

          Sincerely,
          Isaac Haddad
          Cobblecliff Production Services
        labels: [INBOX]
        is_read: true
        date: "2025-10-13T13:03:49+01:00"
      - message_id: WMSG-06036232
        from: Kofi Ghosh <kofi.ghosh@beaconmere.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our agreement CT-83753
        body: |-
          Morag,

          You pay £21,739 in all, and we maintain the canteen paintwork. For your records: the term ends on 2026-08-19. To stop it renewing, give notice at least 60 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing. Kirsten Almeida signed for us.

          Have a good rest of the day.

          With thanks,
          Kofi Ghosh, Beaconmere Stage Services
        labels: [INBOX]
        is_read: true
        date: "2025-10-13T14:31:34+01:00"
      - message_id: WMSG-06045062
        from: Tatiana Mendoza <tatiana.mendoza@heronview.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Signed terms CT-74487
        body: |-
          Hello Morag,

          Upkeep of the basement drainage comes to £14,716 for the term. For your records: the term ends on 2026-09-17. To stop it renewing, give notice at least 90 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing.

          Many thanks,
          Tatiana Mendoza
          Account Manager, Heronview Stage Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-10-14T15:03:29+01:00"
      - message_id: WMSG-06053367
        from: Alejandro Engstrom <alejandro.engstrom@elmmead.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our agreement CT-46494
        body: |-
          Dear Morag,

          Upkeep of the courtyard damp-proofing comes to £19,302 for the term. To sum up what we signed: the term ends on 2026-06-03. To stop it renewing, give notice at least 60 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing.

          Many thanks,
          Alejandro Engstrom
          Workshop Lead, Elmmead Production Services
        labels: [INBOX]
        is_read: true
        date: "2025-10-15T14:07:48+01:00"
      - message_id: WMSG-06054056
        from: Sanjay Jarvis <sanjay.jarvis@fennelholt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Signed terms CT-59727
        body: |-
          Morag,

          Upkeep of the lobby lighting comes to £25,122 for the term. For your records: the term ends on 2026-09-17. To stop it renewing, give notice at least 30 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing.

          Best,
          Sanjay Jarvis
          Fennelholt Stage Services
        labels: [INBOX]
        is_read: true
        date: "2025-10-15T16:02:49+01:00"
      - message_id: WMSG-06122302
        from: Isaac Haddad <isaac.haddad@cobblecliff.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our arrangement
        body: |-
          Hello Morag,

          We propose to make the notice period 21 days. Let me know if you agree.

          Sincerely,
          Isaac Haddad
          Cobblecliff Production Services
        labels: [INBOX]
        is_read: false
        date: "2025-10-23T13:36:57+01:00"
      - message_id: WMSG-06155776
        from: Alejandro Engstrom <alejandro.engstrom@elmmead.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our arrangement
        body: |-
          Dear Morag,

          We propose to make the notice period 90 days. Let me know if you agree.

          Speak soon.

          Many thanks,
          Alejandro Engstrom
          Workshop Lead, Elmmead Production Services
        labels: [INBOX]
        is_read: true
        date: "2025-10-27T09:36:01+00:00"
      - message_id: WMSG-06156985
        from: Tatiana Mendoza <tatiana.mendoza@heronview.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: A suggestion
        body: |-
          Hello Morag,

          Hope you're having a good week.

          We would like to make the notice period 60 days. Would that suit you?

          Many thanks,
          Tatiana Mendoza
          Account Manager, Heronview Stage Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-10-27T12:57:14+00:00"
      - message_id: WMSG-06175712
        from: Sanjay Jarvis <sanjay.jarvis@fennelholt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: A proposal
        body: |-
          Morag,

          As a gesture, we offer to put the end of the term back by 28 days, at no charge. Do you accept?

          Have a good rest of the day.

          Best,
          Sanjay Jarvis
          Fennelholt Stage Services
        labels: [INBOX]
        is_read: true
        date: "2025-10-29T16:58:19+00:00"
      - message_id: WMSG-06175953
        from: Kofi Ghosh <kofi.ghosh@beaconmere.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our arrangement
        body: |-
          Morag,

          We propose to make the notice period 75 days. Would that suit you?

          With thanks,
          Kofi Ghosh, Beaconmere Stage Services
        labels: [INBOX]
        is_read: true
        date: "2025-10-29T17:38:54+00:00"
      - message_id: WMSG-06468612
        from: Tatiana Mendoza <tatiana.mendoza@heronview.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: A suggestion
        body: |-
          Hello Morag,

          As a gesture, we offer to put the end of the term back by 28 days, at no charge. Do you accept?

          Many thanks,
          Tatiana Mendoza
          Account Manager, Heronview Stage Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-12-02T14:34:57+00:00"
      - message_id: WMSG-06476529
        from: Alejandro Engstrom <alejandro.engstrom@elmmead.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: A proposal
        body: |-
          Dear Morag,

          We propose to make the notice period 75 days. Would that suit you?

          Kind regards,
          Alejandro Engstrom
          Elmmead Production Services
        labels: [INBOX]
        is_read: true
        date: "2025-12-03T12:34:44+00:00"
      - message_id: WMSG-06528987
        from: Kofi Ghosh <kofi.ghosh@beaconmere.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our arrangement
        body: |-
          Hi Morag,

          As a gesture, we offer to put the end of the term back by 35 days, at no charge. Do you accept?

          Best wishes,
          Kofi Ghosh
          Beaconmere Stage Services
          kofi.ghosh@beaconmere.example
        labels: [INBOX]
        is_read: true
        date: "2025-12-09T14:17:38+00:00"
      - message_id: WMSG-06529496
        from: Isaac Haddad <isaac.haddad@cobblecliff.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: A suggestion
        body: |-
          Morag,

          As a gesture, we offer to put the end of the term back by 35 days, at no charge. Do you accept?

          Thanks,
          Isaac
          Cobblecliff Production Services
        labels: [INBOX]
        is_read: true
        date: "2025-12-09T15:42:14+00:00"
      - message_id: WMSG-06536390
        from: Sanjay Jarvis <sanjay.jarvis@fennelholt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: A proposal
        body: |-
          Morag,

          We would like to make the notice period 60 days. Let me know if you agree.

          Best,
          Sanjay Jarvis
          Fennelholt Stage Services
        labels: [INBOX]
        is_read: true
        date: "2025-12-10T10:51:39+00:00"
      sent:
      - message_id: sent_06286264
        to: Isaac Haddad <isaac.haddad@cobblecliff.example>
        subject: 'Re: Our arrangement'
        body: |-
          Hello Isaac,

          Not quite, but we could live with 75 days.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06122302
        timestamp: "2025-11-11T12:04:01+00:00"
      - message_id: sent_06295030
        to: Tatiana Mendoza <tatiana.mendoza@heronview.example>
        subject: 'Re: A suggestion'
        body: |-
          Hello Tatiana,

          We agree, provided that Andrzej Suzuki approves. I need not write again: their yes or no settles it.

          Have a good day.

          Warm regards,
          Morag
          Lamplit Stage
        reply_to_message_id: WMSG-06156985
        timestamp: "2025-11-12T12:24:47+00:00"
      - message_id: sent_06613884
        to: Sanjay Jarvis <sanjay.jarvis@fennelholt.example>
        subject: 'Re: A proposal'
        body: |-
          Hello Sanjay,

          We agree, provided that Andrzej Suzuki approves. I need not write again: their yes or no settles it.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06536390
        timestamp: "2025-12-19T10:06:42+00:00"
