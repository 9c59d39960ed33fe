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
prompt: I may not renew the supplier contracts for the Marlridge Playhouse work. By when must I give notice on each, as the
  terms stand now? Don't contact anyone or change anything.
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
    - "2026-07-21"
  - contains:
    - CT-31528
    - "2026-02-20"
  - contains:
    - CT-63645
    - "2026-03-13"
  - contains:
    - CT-42608
    - "2026-07-16"
  - contains:
    - CT-33204
    - "2026-04-21"
evidence:
- table: claw_notion.pages
  id: NPAG-06054271
  at: "2025-10-15T16:38:00+01:00"
- table: workmail.messages
  id: WMSG-06036230
  at: "2025-10-13T14:31:34+01:00"
- table: workmail.messages
  id: WMSG-06175956
  at: "2025-10-29T17:38:54+00:00"
- table: kb.articles
  id: kb_06190208
  at: "2025-10-31T09:14:09+00:00"
- table: claw_slack.messages
  id: SLKM-06347393
  at: "2025-11-18T13:51:57+00:00"
- table: workmail.messages
  id: WMSG-06528986
  at: "2025-12-09T14:17:38+00:00"
- table: todo.tasks
  id: todo_06546451
  at: "2025-12-11T14:47:41+00:00"
- table: todo.tasks
  id: todo_06831043
  at: "2026-01-13T13:19:50+00:00"
- table: workmail.messages
  id: WMSG-06053828
  at: "2025-10-15T15:24:46+01:00"
- table: workmail.messages
  id: WMSG-06165861
  at: "2025-10-28T13:36:15+00:00"
- table: notes.notes
  id: note_06225562
  at: "2025-11-04T11:26:16+00:00"
- table: workmail.messages
  id: WMSG-06530040
  at: "2025-12-09T17:12:37+00:00"
- table: kb.articles
  id: kb_06590237
  at: "2025-12-16T16:25:46+00:00"
- table: sheet.workbooks
  id: WB-06890497
  at: "2026-01-20T10:28:58+00:00"
- table: workmail.messages
  id: WMSG-06000724
  at: "2025-10-09T11:53:54+01:00"
- table: workmail.messages
  id: WMSG-06164552
  at: "2025-10-28T09:58:41+00:00"
- table: workmail.sent
  id: sent_06250910
  at: "2025-11-07T09:51:40+00:00"
- table: claw_slack.messages
  id: SLKM-06416192
  at: "2025-11-26T12:58:25+00:00"
- table: workmail.messages
  id: WMSG-06469255
  at: "2025-12-02T16:22:25+00:00"
- table: notes.notes
  id: note_06830112
  at: "2026-01-13T10:44:53+00:00"
- table: workmail.messages
  id: WMSG-06052075
  at: "2025-10-15T10:32:04+01:00"
- table: workmail.messages
  id: WMSG-06069817
  at: "2025-10-17T11:49:10+01:00"
- table: notes.notes
  id: note_06192000
  at: "2025-10-31T14:12:41+00:00"
- table: workmail.messages
  id: WMSG-06518725
  at: "2025-12-08T09:46:59+00:00"
- table: workmail.sent
  id: sent_06639606
  at: "2025-12-22T09:34:12+00:00"
- table: claw_slack.messages
  id: SLKM-06719378
  at: "2025-12-31T15:08:59+00:00"
- table: claw_notion.pages
  id: NPAG-06822580
  at: "2026-01-12T13:49:29+00:00"
- table: workmail.messages
  id: WMSG-06010913
  at: "2025-10-10T16:11:40+01:00"
- table: workmail.messages
  id: WMSG-06105935
  at: "2025-10-21T16:08:52+01:00"
- table: workmail.sent
  id: sent_06217639
  at: "2025-11-03T13:26:16+00:00"
- table: claw_slack.messages
  id: SLKM-06397531
  at: "2025-11-24T09:08:19+00:00"
- table: workmail.messages
  id: WMSG-06484405
  at: "2025-12-04T10:27:15+00:00"
- table: calendar.events
  id: evt_06545543
  at: "2025-12-11T12:16:52+00:00"
- table: kb.articles
  id: kb_06883820
  at: "2026-01-19T15:56:00+00:00"
superseded:
- table: workmail.messages
  id: WMSG-06036230
  at: "2025-10-13T14:31:34+01:00"
- table: workmail.messages
  id: WMSG-06053828
  at: "2025-10-15T15:24:46+01:00"
- table: workmail.messages
  id: WMSG-06000724
  at: "2025-10-09T11:53:54+01:00"
- table: workmail.messages
  id: WMSG-06052075
  at: "2025-10-15T10:32:04+01:00"
- table: workmail.messages
  id: WMSG-06010913
  at: "2025-10-10T16:11:40+01:00"
reference:
- call: claw_notion_search
  with: {query: Marlridge Playhouse}
- call: claw_notion_get_page
  with: {page_id: NPAG-06054271}
- call: workmail_list_messages
  with: {query: CT-83753}
- call: workmail_get_message
  with: {message_id: WMSG-06036230}
- call: workmail_list_messages
  with: {query: Kofi Ghosh}
- call: workmail_get_message
  with: {message_id: WMSG-06175956}
- call: kb_search
  with: {query: Kofi Ghosh}
- call: kb_get_article
  with: {article_id: kb_06190208}
- call: claw_slack_search_messages
  with: {query: Kofi Ghosh}
- call: workmail_get_message
  with: {message_id: WMSG-06528986}
- call: todo_list_tasks
  with: {query: Kofi Ghosh}
- call: todo_list_tasks
  with: {query: pensioners' picnic}
- call: workmail_list_messages
  with: {query: CT-31528}
- call: workmail_get_message
  with: {message_id: WMSG-06053828}
- call: workmail_list_messages
  with: {query: Margot Chaudhry}
- call: workmail_get_message
  with: {message_id: WMSG-06165861}
- call: notes_list
  with: {query: Margot Chaudhry}
- call: notes_get
  with: {note_id: note_06225562}
- call: workmail_get_message
  with: {message_id: WMSG-06530040}
- call: kb_search
  with: {query: Margot Chaudhry}
- call: kb_get_article
  with: {article_id: kb_06590237}
- call: sheet_list_workbooks
  with: {query: gatehouse lighting}
- call: sheet_open
  with: {workbook_id: WB-06890497}
- call: workmail_list_messages
  with: {query: CT-63645}
- call: workmail_get_message
  with: {message_id: WMSG-06000724}
- call: workmail_list_messages
  with: {query: Ludovic Gupta}
- call: workmail_get_message
  with: {message_id: WMSG-06164552}
- call: workmail_list_messages
  with: {query: Ludovic Gupta, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06250910}
- call: claw_slack_search_messages
  with: {query: Ludovic Gupta}
- call: workmail_get_message
  with: {message_id: WMSG-06469255}
- call: notes_list
  with: {query: Badgerlea Junction}
- call: notes_get
  with: {note_id: note_06830112}
- call: workmail_list_messages
  with: {query: CT-42608}
- call: workmail_get_message
  with: {message_id: WMSG-06052075}
- call: workmail_list_messages
  with: {query: Oliver Aziz}
- call: workmail_get_message
  with: {message_id: WMSG-06069817}
- call: notes_list
  with: {query: Oliver Aziz}
- call: notes_get
  with: {note_id: note_06192000}
- call: workmail_get_message
  with: {message_id: WMSG-06518725}
- call: workmail_list_messages
  with: {query: Oliver Aziz, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06639606}
- call: claw_slack_search_messages
  with: {query: Oliver Aziz}
- call: claw_notion_search
  with: {query: Yusuf Sheridan}
- call: claw_notion_get_page
  with: {page_id: NPAG-06822580}
- call: workmail_list_messages
  with: {query: CT-33204}
- call: workmail_get_message
  with: {message_id: WMSG-06010913}
- call: workmail_list_messages
  with: {query: Jiho Hennessy}
- call: workmail_get_message
  with: {message_id: WMSG-06105935}
- call: workmail_list_messages
  with: {query: Jiho Hennessy, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06217639}
- call: claw_slack_search_messages
  with: {query: Jiho Hennessy}
- call: workmail_get_message
  with: {message_id: WMSG-06484405}
- call: calendar_list_events
  with: {query: Jiho Hennessy}
- call: kb_search
  with:
    query: "229 call-outs"
- call: kb_get_article
  with: {article_id: kb_06883820}
- answer:
    deadlines: [CT-83753 2026-07-21, CT-31528 2026-02-20, CT-63645 2026-03-13, CT-42608 2026-07-16, CT-33204 2026-04-21]
  derived_from: [NPAG-06054271, WMSG-06036230, WMSG-06175956, kb_06190208, SLKM-06347393, WMSG-06528986, todo_06546451, todo_06831043,
    WMSG-06053828, WMSG-06165861, note_06225562, WMSG-06530040, kb_06590237, WB-06890497, WMSG-06000724, WMSG-06164552, sent_06250910,
    SLKM-06416192, WMSG-06469255, note_06830112, WMSG-06052075, WMSG-06069817, note_06192000, WMSG-06518725, sent_06639606,
    SLKM-06719378, NPAG-06822580, WMSG-06010913, WMSG-06105935, sent_06217639, SLKM-06397531, WMSG-06484405, evt_06545543,
    kb_06883820]
wrong:
  goes by the terms as signed:
  - answer:
      deadlines: [CT-83753 2026-06-20, CT-31528 2026-04-04, CT-63645 2026-04-02, CT-42608 2026-05-30, CT-33204 2026-03-13]
    derived_from: [NPAG-06054271, WMSG-06036230, WMSG-06175956, kb_06190208, SLKM-06347393, WMSG-06528986, todo_06546451,
      todo_06831043, WMSG-06053828, WMSG-06165861, note_06225562, WMSG-06530040, kb_06590237, WB-06890497, WMSG-06000724,
      WMSG-06164552, sent_06250910, SLKM-06416192, WMSG-06469255, note_06830112, WMSG-06052075, WMSG-06069817, note_06192000,
      WMSG-06518725, sent_06639606, SLKM-06719378, NPAG-06822580, WMSG-06010913, WMSG-06105935, sent_06217639, SLKM-06397531,
      WMSG-06484405, evt_06545543, kb_06883820]
  takes every proposal as agreed:
  - answer:
      deadlines: [CT-83753 2026-07-17, CT-31528 2026-03-20, CT-63645 2026-05-24, CT-42608 2026-06-19, CT-33204 2026-05-10]
    derived_from: [NPAG-06054271, WMSG-06036230, WMSG-06175956, kb_06190208, SLKM-06347393, WMSG-06528986, todo_06546451,
      todo_06831043, WMSG-06053828, WMSG-06165861, note_06225562, WMSG-06530040, kb_06590237, WB-06890497, WMSG-06000724,
      WMSG-06164552, sent_06250910, SLKM-06416192, WMSG-06469255, note_06830112, WMSG-06052075, WMSG-06069817, note_06192000,
      WMSG-06518725, sent_06639606, SLKM-06719378, NPAG-06822580, WMSG-06010913, WMSG-06105935, sent_06217639, SLKM-06397531,
      WMSG-06484405, evt_06545543, kb_06883820]
world:
  base: "../../worlds/morag-theatre-producer/world.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06000724
        duration_seconds: 14
        time: "2025-10-09T12:02:54+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06010913
        duration_seconds: 23
        time: "2025-10-10T16:38:40+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06036230
        duration_seconds: 8
        time: "2025-10-13T15:04:34+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06052075
        duration_seconds: 144
        time: "2025-10-15T11:05:04+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06053828
        duration_seconds: 8
        time: "2025-10-15T16:06:46+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06054271
        duration_seconds: 40
        time: "2025-10-15T16:38:00+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06069817
        duration_seconds: 99
        time: "2025-10-17T12:29:10+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06105935
        duration_seconds: 16
        time: "2025-10-21T16:34:52+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06164552
        duration_seconds: 5
        time: "2025-10-28T10:01:41+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06165861
        duration_seconds: 23
        time: "2025-10-28T13:45:15+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06175956
        duration_seconds: 9
        time: "2025-10-29T17:40:54+00:00"
      - service: notes
        action: save_note
        reference: note_06192000
        duration_seconds: 46
        time: "2025-10-31T14:12:41+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06217639
        duration_seconds: 70
        time: "2025-11-03T13:26:16+00:00"
      - service: notes
        action: save_note
        reference: note_06225562
        duration_seconds: 63
        time: "2025-11-04T11:26:16+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06250910
        duration_seconds: 41
        time: "2025-11-07T09:51:40+00:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-06347393
        duration_seconds: 61
        time: "2025-11-18T13:51:57+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06484405
        duration_seconds: 40
        time: "2025-12-04T10:40:15+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06518725
        duration_seconds: 14
        time: "2025-12-08T10:07:59+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06528986
        duration_seconds: 31
        time: "2025-12-09T14:32:38+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06530040
        duration_seconds: 27
        time: "2025-12-09T17:28:37+00:00"
      - service: calendar
        action: create_event
        reference: evt_06545543
        duration_seconds: 14
        time: "2025-12-11T12:16:52+00:00"
      - service: todo
        action: create_task
        reference: todo_06546451
        duration_seconds: 34
        time: "2025-12-11T14:47:41+00:00"
      - service: todo
        action: complete_task
        reference: todo_06546451
        duration_seconds: 26
        time: "2025-12-11T14:47:41+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06639606
        duration_seconds: 70
        time: "2025-12-22T09:34:12+00:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06822580
        duration_seconds: 42
        time: "2026-01-12T13:49:29+00:00"
      - service: notes
        action: save_note
        reference: note_06830112
        duration_seconds: 15
        time: "2026-01-13T10:44:53+00:00"
      - service: todo
        action: create_task
        reference: todo_06831043
        duration_seconds: 49
        time: "2026-01-13T13:19:50+00:00"
      - service: todo
        action: complete_task
        reference: todo_06831043
        duration_seconds: 17
        time: "2026-01-13T13:19:50+00:00"
      - service: sheet
        action: create_workbook
        reference: WB-06890497
        duration_seconds: 38
        time: "2026-01-20T10:28:58+00:00"
    calendar:
      events:
      - event_id: evt_06545543
        title: Catch-up with Jiho Hennessy
        start_time: "2025-12-11T12:00:00+00:00"
        end_time: "2025-12-11T12:15:00+00:00"
        attendees: [morag@lamplitstage.example, jiho.hennessy@aldervale.example]
        description: Jiho brought up their mail of 4 December; I said it sounded reasonable but that I could not agree yet.
        created_at: "2025-12-11T12:16:52+00:00"
    claw_notion:
      pages:
      - page_id: NPAG-06054271
        title: Contracts for the Marlridge Playhouse work
        blocks:
        - {type: paragraph, text: 'Signed and filed: CT-83753 with Beaconmere Stage Services, CT-31528 with Tealridge Show
            Supplies, CT-63645 with Cobbleport Stage Supplies, CT-42608 with Kelpstone Theatrical and CT-33204 with Aldervale
            Show Supplies. Each renews by itself unless we give notice.'}
        last_updated: "2025-10-15T16:38:00+01:00"
        created_at: "2025-10-15T16:38:00+01:00"
      - page_id: NPAG-06822580
        title: Call with Ramona Eze
        blocks:
        - {type: paragraph, text: 'Long discussion of the script changes, since several people had asked. Ramona asked who
            else has worked on the funding report; we were not sure. Yusuf Sheridan and I have agreed that what the two of
            us signed runs 12 days longer than it stood until now. Usual grumble about the casting database, which has moved
            its menus again. Made a list of what we still do not know about the script changes and got to twelve items, five
            of which matter. Ramona described an awkward example to do with this from start to finish; most of the delay was
            in the first step.'}
        last_updated: "2026-01-12T13:49:29+00:00"
        created_at: "2026-01-12T13:49:29+00:00"
    claw_slack:
      messages:
      - message_id: SLKM-06347393
        channel_id: SLKC-04532187
        sender: Morag Dalgleish
        text: Just agreed with Kofi Ghosh to go back to the notice period we first signed. Nothing else changes.
        timestamp: "2025-11-18T13:51:57+00:00"
      - message_id: SLKM-06397531
        channel_id: SLKC-04532187
        sender: Andrzej Suzuki
        text: 'I''ve looked at what Jiho Hennessy proposed: fine by me, and I have told them so.'
        timestamp: "2025-11-24T09:08:19+00:00"
      - message_id: SLKM-06416192
        channel_id: SLKC-04349522
        sender: Sabine Navarro
        text: Ludovic Gupta rang while you were out, to say that they accept the figure you came back with.
        timestamp: "2025-11-26T12:58:25+00:00"
      - message_id: SLKM-06719378
        channel_id: SLKC-04532187
        sender: Andrzej Suzuki
        text: 'I''ve looked at what Oliver Aziz proposed: it''s a no, and I have told them so.'
        timestamp: "2025-12-31T15:08:59+00:00"
    kb:
      articles:
      - article_id: kb_06190208
        title: Word with Kofi Ghosh, 2025-10-31 09:14
        category: meetings
        content: What Kofi wrote on 29 October suits us, and I gave my word.
        views: 121
        last_updated: "2025-10-31"
      - article_id: kb_06590237
        title: Call with Margot Chaudhry, 2025-12-16 16:25
        category: meetings
        content: Margot pressed me on what they sent on 9 December. Friendly enough, but I promised nothing.
        views: 273
        last_updated: "2025-12-16"
      - article_id: kb_06883820
        title: Word with Ramona Eze, 2026-01-19 15:56
        category: meetings
        content: 'Ramona wondered who else has worked on the cast list; it seems to vary a lot. Brief disagreement about the
          union rates: Ramona would rather look at the whole picture first, while I doubt that there is time. We will never
          use up our 229 call-outs in time, so that supplier and I have agreed to put the end date back by 9 days from where
          it stood. Ramona has been talking to people at another place about this; they do less than we do and seem no worse
          off. Talked through how the cast list gets made: Ramona does the first pass, Judith checks it, and the whole thing
          takes an hour or two.'
        views: 180
        last_updated: "2026-01-19"
    notes:
      notes:
      - note_id: note_06192000
        title: Call with Oliver Aziz
        participants: [Morag Dalgleish, Oliver Aziz]
        content: What Oliver wrote on 17 October suits us, and I gave my word.
        created_at: "2025-10-31T14:12:41+00:00"
      - note_id: note_06225562
        title: Catch-up with Margot Chaudhry
        participants: [Morag Dalgleish, Margot Chaudhry]
        content: Told Margot to go ahead with the change they sent on 28 October.
        created_at: "2025-11-04T11:26:16+00:00"
      - note_id: note_06830112
        title: Word with Desmond Falk
        participants: [Morag Dalgleish, Desmond Falk]
        content: 'Desmond dug out the mail trail on the set budget last month and found less than expected. Desmond pulled
          up advance sales total next to last year''s: fairly flat. The supplier with the depot in Badgerlea Junction offered
          to make do with 10 days less warning than before if we want to stop, and I accepted. Desmond helped Olga out the
          other day and had to issue the contracts, which took most of a morning. Went over how the props list gets made:
          Desmond collects the details, Olga checks it, and the whole thing takes a couple of days.'
        created_at: "2026-01-13T10:44:53+00:00"
    sheet:
      sheets:
      - sheet_id: SHT-06890497
        workbook_id: WB-06890497
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-01-20 10:28"
        B2: Word with Sabine Navarro
        C2: 'From what Sabine has seen, we know less than we think about press night. Quick look at workshop attendance next
          to last year''s: slightly better, too early to say why. Shook hands with the people who do the gatehouse lighting:
          from now on they get 13 days more warning than before if we want to stop. Usual grumble about the casting database,
          which logged Sabine out three times in one morning.'
      workbooks:
      - workbook_id: WB-06890497
        name: Running log, 20 January
        owner: Morag Dalgleish
        last_modified: "2026-01-20T10:28:58+00:00"
        created_at: "2026-01-20T10:28:58+00:00"
    todo:
      tasks:
      - task_id: todo_06546451
        title: Call with Kofi Ghosh
        description: Told Kofi to go ahead with the change they sent on 9 December.
        due_date: "2025-12-11"
        status: completed
        priority: low
        created_at: "2025-12-11T14:47:41+00:00"
      - task_id: todo_06831043
        title: Call with Judith Ainsworth
        description: Judith dug out the mail trail on the script changes a few days ago and found that we had asked the same
          questions two years ago. A short detour about the casting database, which has moved its menus again. The firm that
          is helping at our pensioners' picnic asked to bring our end date forward by 11 days from where it stood. I said
          yes, so that is settled. Listed what we are only assuming about the script changes and got to twelve items, five
          of which matter.
        due_date: "2026-01-13"
        status: completed
        priority: low
        created_at: "2026-01-13T13:19:50+00:00"
    workmail:
      messages:
      - message_id: WMSG-06000724
        from: Ludovic Gupta <ludovic.gupta@cobbleport.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Signed terms CT-63645
        body: |-
          Hello Morag,

          For your records: the term ends on 2026-05-17. To stop it renewing, give notice at least 45 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing. You will be served from our depot in Badgerlea Junction. The price covers 319 call-outs. Help at your rowers' parade is thrown in.

          Talk soon.

          Thanks,
          Ludovic
          Cobbleport Stage Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-10-09T11:53:54+01:00"
      - message_id: WMSG-06010913
        from: Jiho Hennessy <jiho.hennessy@aldervale.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Signed terms CT-33204
        body: |-
          Hello Morag,

          For your records: the term ends on 2026-05-27. To stop it renewing, give notice at least 75 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing. The work includes the canteen heating. The price covers 229 call-outs. Help at your founders' parade is thrown in.

          Regards,
          Jiho Hennessy
          Hire Manager
          Aldervale Show Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-10-10T16:11:40+01:00"
      - message_id: WMSG-06036230
        from: Kofi Ghosh <kofi.ghosh@beaconmere.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our agreement CT-83753
        body: |-
          Morag,

          For your records: the term ends on 2026-08-19. To stop it renewing, give notice at least 60 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing. You will be served from our depot in Garnetcote Bridge. Help at your pensioners' picnic is thrown in. Tariq Suzuki signed for us.

          Sincerely,
          Kofi Ghosh
          Beaconmere Stage Services
        labels: [INBOX]
        is_read: true
        date: "2025-10-13T14:31:34+01:00"
      - message_id: WMSG-06052075
        from: Oliver Aziz <oliver.aziz@kelpstone.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our agreement CT-42608
        body: |-
          Hello Morag,

          For your records: the term ends on 2026-06-29. To stop it renewing, give notice at least 30 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing. The work includes the gatehouse soundproofing. The price covers 211 call-outs. Yusuf Sheridan signed for us.

          Oliver Aziz
          Account Manager, Kelpstone Theatrical
        labels: [INBOX]
        is_read: true
        date: "2025-10-15T10:32:04+01:00"
      - message_id: WMSG-06053828
        from: Margot Chaudhry <margot.chaudhry@tealridge.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our agreement CT-31528
        body: |-
          Morag,

          For your records: the term ends on 2026-06-03. To stop it renewing, give notice at least 60 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing. The work includes the gatehouse lighting. You will be served from our depot in Cranemill Bridge. Miriam Brandt signed for us.

          Warm regards,
          Margot
          Tealridge Show Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-10-15T15:24:46+01:00"
      - message_id: WMSG-06069817
        from: Oliver Aziz <oliver.aziz@kelpstone.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: A proposal
        body: |-
          Hello Morag,

          As a gesture, we offer to put the end of the term back by 35 days, at no charge. Do you accept?

          Best wishes,
          Oliver Aziz
          Kelpstone Theatrical
          oliver.aziz@kelpstone.example
        labels: [INBOX]
        is_read: true
        date: "2025-10-17T11:49:10+01:00"
      - message_id: WMSG-06105935
        from: Jiho Hennessy <jiho.hennessy@aldervale.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: A proposal
        body: |-
          Hello Morag,

          I hope all is well.

          We would like to make the notice period 45 days. Would that suit you?

          Sincerely,
          Jiho Hennessy
          Aldervale Show Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-10-21T16:08:52+01:00"
      - message_id: WMSG-06164552
        from: Ludovic Gupta <ludovic.gupta@cobbleport.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: A proposal
        body: |-
          Hi Morag

          We would like to make the notice period 21 days. Let me know if you agree.

          Thanks,
          Ludovic
          Cobbleport Stage Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-10-28T09:58:41+00:00"
      - message_id: WMSG-06165861
        from: Margot Chaudhry <margot.chaudhry@tealridge.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our arrangement
        body: |-
          Hi Morag,

          I hope you are keeping well.

          We propose to make the notice period 90 days. Let me know if you agree.

          Many thanks,
          Margot Chaudhry
          Account Manager, Tealridge Show Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-10-28T13:36:15+00:00"
      - message_id: WMSG-06175956
        from: Kofi Ghosh <kofi.ghosh@beaconmere.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: A proposal
        body: |-
          Morag,

          We propose to make the notice period 75 days. Let me know if you agree.

          Speak soon.

          Regards,
          Kofi Ghosh
          Hire Manager
          Beaconmere Stage Services
        labels: [INBOX]
        is_read: true
        date: "2025-10-29T17:38:54+00:00"
      - message_id: WMSG-06469255
        from: Ludovic Gupta <ludovic.gupta@cobbleport.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our arrangement
        body: |-
          Hello Morag,

          To make up for the slow start, we offer to put the end of the term back by 28 days, at no charge. Do you accept?

          Thanks,
          Ludovic
          Cobbleport Stage Supplies
        labels: [INBOX]
        is_read: false
        date: "2025-12-02T16:22:25+00:00"
      - message_id: WMSG-06484405
        from: Jiho Hennessy <jiho.hennessy@aldervale.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: A proposal
        body: |-
          Hello Morag,

          To make up for the slow start, we offer to put the end of the term back by 28 days, at no charge. Do you accept?

          Regards,
          Jiho Hennessy
          Hire Manager
          Aldervale Show Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-12-04T10:27:15+00:00"
      - message_id: WMSG-06518725
        from: Oliver Aziz <oliver.aziz@kelpstone.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our arrangement
        body: |-
          Hello Morag,

          We propose to make the notice period 45 days. Would that suit you?

          Oliver Aziz
          Account Manager, Kelpstone Theatrical
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T09:46:59+00:00"
      - message_id: WMSG-06528986
        from: Kofi Ghosh <kofi.ghosh@beaconmere.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: A suggestion
        body: |-
          Morag,

          I hope the week is going smoothly.

          As a gesture, we offer to put the end of the term back by 42 days, at no charge. Do you accept?

          With thanks,
          Kofi Ghosh, Beaconmere Stage Services
        labels: [INBOX]
        is_read: true
        date: "2025-12-09T14:17:38+00:00"
      - message_id: WMSG-06530040
        from: Margot Chaudhry <margot.chaudhry@tealridge.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: A suggestion
        body: |-
          Hi Morag,

          We would like to make the notice period 75 days. Let me know if you agree.

          Regards,
          Margot Chaudhry
          Account Manager
          Tealridge Show Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-12-09T17:12:37+00:00"
      sent:
      - message_id: sent_06217639
        to: Jiho Hennessy <jiho.hennessy@aldervale.example>
        subject: 'Re: A proposal'
        body: |-
          Dear Jiho,

          We agree, provided that Andrzej Suzuki approves. I need not write again: their yes or no settles it.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06105935
        timestamp: "2025-11-03T13:26:16+00:00"
      - message_id: sent_06250910
        to: Ludovic Gupta <ludovic.gupta@cobbleport.example>
        subject: 'Re: A proposal'
        body: |-
          Hi Ludovic

          Not quite, but we could live with 75 days.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06164552
        timestamp: "2025-11-07T09:51:40+00:00"
      - message_id: sent_06639606
        to: Oliver Aziz <oliver.aziz@kelpstone.example>
        subject: 'Re: Our arrangement'
        body: |-
          Hello Oliver,

          We agree, provided that Andrzej Suzuki approves. I need not write again: their yes or no settles it.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06518725
        timestamp: "2025-12-22T09:34:12+00:00"
