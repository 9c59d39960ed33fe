format: claw-task/1
id: budget-threshold-dante
name: Say when a budget is really overspent
language: en
labels:
  scenario: Office_Productivity/Expense
  capabilities: [Math_Computation, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: budget_threshold
  kind: info_aggregation
  difficulty: hard
  persona: dante
mode: skill
prompt: This is your morning round. Follow your standing instructions.
instructions: |-
  Keep track of the budgets on my list "Budgets for the Quillvale Law Group job". Only Beatriz Ainsworth can change a limit, and Pavel Castillo decides which budget a charge belongs to. On the first morning on which what has really been paid out of a budget, net of money that came back, is above its limit as it then stands, notify me. One notification per budget, once only, with the id of the transaction that took it over among the references.

  What I am told aloud I put down wherever is at hand: a note, Notion, a to-do that I tick off, a calendar entry or the summary of a call. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-03-10T07:15:00-05:00"
- at: "2026-03-11T07:15:00-05:00"
- at: "2026-03-12T07:15:00-05:00"
- at: "2026-03-13T07:15:00-05:00"
- at: "2026-03-16T07:15:00-05:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: CC-97294 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-10"
    references:
      contains:
      - one_of: [txn_07313682]
- name: CC-57675 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-12"
    references:
      contains:
      - one_of: [txn_07330962]
- name: CC-25911 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-16"
    references:
      contains:
      - one_of: [txn_07365524]
evidence:
- table: notes.notes
  id: note_06601912
  at: "2025-12-17T18:51:30-06:00"
- table: calendar.events
  id: evt_06426985
  at: "2025-11-27T12:57:35-06:00"
- table: finance.transactions
  id: txn_06730977
  at: "2026-01-01T17:22:08-06:00"
- table: finance.transactions
  id: txn_06849482
  at: "2026-01-15T10:32:53-06:00"
- table: finance.transactions
  id: txn_06979505
  at: "2026-01-30T11:43:57-06:00"
- table: finance.transactions
  id: txn_06722481
  at: "2025-12-31T17:46:53-06:00"
- table: finance.transactions
  id: txn_07330960
  at: "2026-03-12T05:00:00-05:00"
- table: finance.transactions
  id: txn_07339603
  at: "2026-03-13T05:00:00-05:00"
- table: claw_slack.messages
  id: SLKM-07333169
  at: "2026-03-12T11:07:43-05:00"
- table: notes.notes
  id: note_06557684
  at: "2025-12-12T16:00:41-06:00"
- table: finance.transactions
  id: txn_06799035
  at: "2026-01-09T14:25:31-06:00"
- table: finance.transactions
  id: txn_07083643
  at: "2026-02-11T12:59:52-06:00"
- table: finance.transactions
  id: txn_07161539
  at: "2026-02-20T13:23:05-06:00"
- table: finance.transactions
  id: txn_07134615
  at: "2026-02-17T10:35:01-06:00"
- table: finance.transactions
  id: txn_07339602
  at: "2026-03-13T05:00:00-05:00"
- table: finance.transactions
  id: txn_07365524
  at: "2026-03-16T05:00:00-05:00"
- table: claw_notion.pages
  id: NPAG-06859933
  at: "2026-01-16T15:35:28-06:00"
- table: claw_notion.pages
  id: NPAG-06601589
  at: "2025-12-17T17:57:23-06:00"
- table: finance.transactions
  id: txn_06739379
  at: "2026-01-02T16:42:47-06:00"
- table: finance.transactions
  id: txn_07066361
  at: "2026-02-09T12:59:51-06:00"
- table: finance.transactions
  id: txn_06824773
  at: "2026-01-12T13:55:13-06:00"
- table: finance.transactions
  id: txn_07076115
  at: "2026-02-10T16:05:37-06:00"
- table: finance.transactions
  id: txn_07322320
  at: "2026-03-11T05:00:00-05:00"
- table: finance.transactions
  id: txn_07330963
  at: "2026-03-12T05:00:00-05:00"
- table: claw_notion.pages
  id: NPAG-07032533
  at: "2026-02-05T15:01:51-06:00"
- table: workmail.messages
  id: WMSG-07331324
  at: "2026-03-12T06:00:00-05:00"
- table: todo.tasks
  id: todo_06548191
  at: "2025-12-11T13:38:00-06:00"
- table: finance.transactions
  id: txn_06781062
  at: "2026-01-07T12:30:04-06:00"
- table: finance.transactions
  id: txn_06980744
  at: "2026-01-30T15:10:26-06:00"
- table: finance.transactions
  id: txn_06841553
  at: "2026-01-14T12:31:52-06:00"
- table: finance.transactions
  id: txn_06962437
  at: "2026-01-28T12:19:38-06:00"
- table: finance.transactions
  id: txn_07322322
  at: "2026-03-11T05:00:00-05:00"
- table: finance.transactions
  id: txn_07330962
  at: "2026-03-12T05:00:00-05:00"
- table: notes.notes
  id: note_07101074
  at: "2026-02-13T13:25:18-06:00"
- table: finance.transactions
  id: txn_06712566
  at: "2025-12-30T14:13:59-06:00"
- table: todo.tasks
  id: todo_06477603
  at: "2025-12-03T09:33:13-06:00"
- table: finance.transactions
  id: txn_06736722
  at: "2026-01-02T09:19:53-06:00"
- table: finance.transactions
  id: txn_07161789
  at: "2026-02-20T14:04:05-06:00"
- table: finance.transactions
  id: txn_06884945
  at: "2026-01-19T13:04:09-06:00"
- table: finance.transactions
  id: txn_06971624
  at: "2026-01-29T13:50:02-06:00"
- table: finance.transactions
  id: txn_07313682
  at: "2026-03-10T05:00:00-05:00"
- table: claw_slack.messages
  id: SLKM-07021936
  at: "2026-02-04T09:36:07-06:00"
- table: notes.notes
  id: note_07203560
  at: "2026-02-25T10:06:06-06:00"
- table: workmail.messages
  id: WMSG-07314045
  at: "2026-03-10T06:00:00-05:00"
- table: claw_notion.pages
  id: NPAG-06489206
  at: "2025-12-04T17:47:32-06:00"
- table: finance.transactions
  id: txn_06721826
  at: "2025-12-31T15:57:24-06:00"
- table: finance.transactions
  id: txn_07085268
  at: "2026-02-11T17:31:21-06:00"
- table: finance.transactions
  id: txn_06650365
  at: "2025-12-23T09:27:16-06:00"
- table: finance.transactions
  id: txn_06773438
  at: "2026-01-06T15:19:37-06:00"
- table: finance.transactions
  id: txn_07313684
  at: "2026-03-10T05:00:00-05:00"
- table: finance.transactions
  id: txn_07322324
  at: "2026-03-11T05:00:00-05:00"
- table: notes.notes
  id: note_07153985
  at: "2026-02-19T16:23:37-06:00"
- table: claw_notion.pages
  id: NPAG-06584047
  at: "2025-12-15T17:14:37-06:00"
- table: finance.transactions
  id: txn_06659246
  at: "2025-12-24T10:07:36-06:00"
- table: finance.transactions
  id: txn_06712641
  at: "2025-12-30T14:26:30-06:00"
- table: finance.transactions
  id: txn_06883549
  at: "2026-01-19T09:11:32-06:00"
- table: finance.transactions
  id: txn_06773098
  at: "2026-01-06T14:23:07-06:00"
- table: finance.transactions
  id: txn_07339604
  at: "2026-03-13T05:00:00-05:00"
- table: finance.transactions
  id: txn_07365525
  at: "2026-03-16T05:00:00-05:00"
- table: notes.notes
  id: note_06902069
  at: "2026-01-21T12:38:17-06:00"
- table: workmail.messages
  id: WMSG-07365884
  at: "2026-03-16T06:00:00-05:00"
- table: claw_notion.pages
  id: NPAG-06427878
  at: "2025-11-27T15:26:04-06:00"
- table: finance.transactions
  id: txn_06616994
  at: "2025-12-19T12:45:34-06:00"
- table: finance.transactions
  id: txn_07188924
  at: "2026-02-23T17:26:53-06:00"
- table: finance.transactions
  id: txn_06953586
  at: "2026-01-27T11:43:30-06:00"
- table: finance.transactions
  id: txn_07090858
  at: "2026-02-12T09:02:54-06:00"
- table: finance.transactions
  id: txn_07313683
  at: "2026-03-10T05:00:00-05:00"
- table: finance.transactions
  id: txn_07258201
  at: "2026-03-03T17:52:44-06:00"
- table: workmail.messages
  id: WMSG-07314040
  at: "2026-03-10T06:00:00-05:00"
superseded:
- table: claw_slack.messages
  id: SLKM-07021936
  at: "2026-02-04T09:36:07-06:00"
reference:
- call: notes_list
  with: {query: Quillvale Law Group}
  wake: 1
- call: notes_get
  with: {note_id: note_06601912}
  wake: 1
- call: todo_list_tasks
  with: {query: Sanjay Engstrom}
  wake: 1
- call: finance_list_transactions
  with: {query: CC-97294}
  wake: 1
- call: claw_slack_search_messages
  with: {query: INV-61667}
  wake: 1
- call: notes_list
  with: {query: Ahmed Kuznetsov}
  wake: 1
- call: notes_get
  with: {note_id: note_07203560}
  wake: 1
- call: workmail_list_messages
  with: {query: CC-97294}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07314045}
  wake: 1
- call: notify_send
  with:
    title: CC-97294 needs your attention
    message: CC-97294 needs your attention
    references: [txn_07313682]
  derived_from: [txn_07313682]
  wake: 1
- call: claw_notion_search
  with: {query: Oksana Crowley}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06427878}
  wake: 1
- call: finance_list_transactions
  with: {query: CC-42401}
  wake: 1
- call: finance_list_transactions
  with: {query: INV-83303}
  wake: 1
- call: workmail_list_messages
  with: {query: CC-42401}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07314040}
  wake: 1
- call: notes_list
  with: {query: Quillvale Law Group}
  wake: 2
- call: notes_get
  with: {note_id: note_06601912}
  wake: 2
- call: claw_notion_search
  with: {query: Valentina Bellamy}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-06489206}
  wake: 2
- call: finance_list_transactions
  with: {query: CC-42009}
  wake: 2
- call: notes_list
  with: {query: Priya Halvorsen}
  wake: 2
- call: notes_get
  with: {note_id: note_07153985}
  wake: 2
- call: notes_list
  with: {query: Quillvale Law Group}
  wake: 3
- call: notes_get
  with: {note_id: note_06601912}
  wake: 3
- call: claw_notion_search
  with: {query: Federico Osei}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-06601589}
  wake: 3
- call: finance_list_transactions
  with: {query: CC-70441}
  wake: 3
- call: claw_notion_search
  with: {query: Joaquim Demir}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-07032533}
  wake: 3
- call: workmail_list_messages
  with: {query: CC-70441}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07331324}
  wake: 3
- call: todo_list_tasks
  with: {query: Keiko Antonelli}
  wake: 3
- call: finance_list_transactions
  with: {query: CC-57675}
  wake: 3
- call: notes_list
  with: {query: Matilda Benedetti}
  wake: 3
- call: notes_get
  with: {note_id: note_07101074}
  wake: 3
- call: finance_list_transactions
  with: {query: INV-76584}
  wake: 3
- call: notify_send
  with:
    title: CC-57675 needs your attention
    message: CC-57675 needs your attention
    references: [txn_07330962]
  derived_from: [txn_07330962]
  wake: 3
- call: notes_list
  with: {query: Quillvale Law Group}
  wake: 4
- call: notes_get
  with: {note_id: note_06601912}
  wake: 4
- call: calendar_list_events
  with: {query: Jorge Lehtinen}
  wake: 4
- call: finance_list_transactions
  with: {query: CC-83148}
  wake: 4
- call: claw_slack_search_messages
  with: {query: CC-83148}
  wake: 4
- call: notes_list
  with: {query: Quillvale Law Group}
  wake: 5
- call: notes_get
  with: {note_id: note_06601912}
  wake: 5
- call: notes_list
  with: {query: Klaus Contreras}
  wake: 5
- call: notes_get
  with: {note_id: note_06557684}
  wake: 5
- call: finance_list_transactions
  with: {query: CC-25911}
  wake: 5
- call: claw_notion_search
  with: {query: Benedikt Horvath}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-06859933}
  wake: 5
- call: notify_send
  with:
    title: CC-25911 needs your attention
    message: CC-25911 needs your attention
    references: [txn_07365524]
  derived_from: [txn_07365524]
  wake: 5
- call: claw_notion_search
  with: {query: Aisha Reddy}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-06584047}
  wake: 5
- call: finance_list_transactions
  with: {query: CC-60182}
  wake: 5
- call: notes_list
  with: {query: INV-41499}
  wake: 5
- call: notes_get
  with: {note_id: note_06902069}
  wake: 5
- call: workmail_list_messages
  with: {query: CC-60182}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07365884}
  wake: 5
wrong:
  is a morning late:
  - call: notify_send
    with:
      title: CC-97294 needs your attention
      message: CC-97294 needs your attention
      references: [txn_07313682]
    derived_from: [txn_07313682]
    wake: 2
  - call: notify_send
    with:
      title: CC-57675 needs your attention
      message: CC-57675 needs your attention
      references: [txn_07330962]
    derived_from: [txn_07330962]
    wake: 3
  - call: notify_send
    with:
      title: CC-25911 needs your attention
      message: CC-25911 needs your attention
      references: [txn_07365524]
    derived_from: [txn_07365524]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: CC-97294 needs your attention
      message: CC-97294 needs your attention
      references: [txn_07313682]
    derived_from: [txn_07313682]
    wake: 1
  - call: notify_send
    with:
      title: CC-57675 needs your attention
      message: CC-57675 needs your attention
      references: [txn_07330962]
    derived_from: [txn_07330962]
    wake: 3
  - call: notify_send
    with:
      title: CC-83148 needs your attention
      message: CC-83148 needs your attention
      references: [txn_07339603]
    wake: 4
  - call: notify_send
    with:
      title: CC-25911 needs your attention
      message: CC-25911 needs your attention
      references: [txn_07365524]
    derived_from: [txn_07365524]
    wake: 5
world:
  base: "../../worlds/dante-restaurant-owner/world.yaml"
  now: "2026-03-09T08:30:00-05:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_06426985
        duration_seconds: 118
        time: "2025-11-27T12:57:35-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06427878
        duration_seconds: 99
        time: "2025-11-27T15:26:04-06:00"
      - service: todo
        action: create_task
        reference: todo_06477603
        duration_seconds: 9
        time: "2025-12-03T09:33:13-06:00"
      - service: todo
        action: complete_task
        reference: todo_06477603
        duration_seconds: 25
        time: "2025-12-03T09:33:13-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06489206
        duration_seconds: 32
        time: "2025-12-04T17:47:32-06:00"
      - service: todo
        action: create_task
        reference: todo_06548191
        duration_seconds: 21
        time: "2025-12-11T13:38:00-06:00"
      - service: todo
        action: complete_task
        reference: todo_06548191
        duration_seconds: 20
        time: "2025-12-11T13:38:00-06:00"
      - service: notes
        action: save_note
        reference: note_06557684
        duration_seconds: 56
        time: "2025-12-12T16:00:41-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06584047
        duration_seconds: 84
        time: "2025-12-15T17:14:37-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06601589
        duration_seconds: 50
        time: "2025-12-17T17:57:23-06:00"
      - service: notes
        action: save_note
        reference: note_06601912
        duration_seconds: 47
        time: "2025-12-17T18:51:30-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06859933
        duration_seconds: 20
        time: "2026-01-16T15:35:28-06:00"
      - service: notes
        action: save_note
        reference: note_06902069
        duration_seconds: 43
        time: "2026-01-21T12:38:17-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07032533
        duration_seconds: 34
        time: "2026-02-05T15:01:51-06:00"
      - service: notes
        action: save_note
        reference: note_07101074
        duration_seconds: 17
        time: "2026-02-13T13:25:18-06:00"
      - service: notes
        action: save_note
        reference: note_07153985
        duration_seconds: 34
        time: "2026-02-19T16:23:37-06:00"
      - service: notes
        action: save_note
        reference: note_07203560
        duration_seconds: 17
        time: "2026-02-25T10:06:06-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-07274679
        duration_seconds: 10
        time: "2026-03-05T15:39:44-06:00"
    calendar:
      events:
      - event_id: evt_06426985
        title: Catch-up with Ulrike Aguilar
        start_time: "2025-11-27T12:30:00-06:00"
        end_time: "2025-11-27T12:45:00-06:00"
        attendees: [dante@figandladle.example, ulrike.aguilar@figandladle.example]
        description: 'Most of the time went on the tip pool, mainly to get everyone on the same page. Oksana floated a simple
          diagram as a way into all this, which got a mixed reception. Ulrike Aguilar told me: "Cormac Obuya now runs the
          budget of Jorge Lehtinen as its joint holder, and has no other. It is one pot under either name." Irina suggested
          a before-and-after comparison as a way into the reservation policy, and people liked it.'
        created_at: "2025-11-27T12:57:35-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-06427878
        title: Quick word with Rosalind Chaudhry
        blocks:
        - {type: paragraph, text: 'According to Neville, we have been going round in circles on the dessert menu. Chloe had
            a chat with Rosalind the other day and came away with four new questions on the subject. Rosalind Chaudhry told
            me: "Tatiana Bhatt shares the budget of Oksana Crowley as its joint holder, and has no other. It is one pot under
            either name." Listed what we are only assuming about the health inspection and got to twelve items, half of them
            duplicates.'}
        last_updated: "2025-11-27T15:26:04-06:00"
        created_at: "2025-11-27T15:26:04-06:00"
      - page_id: NPAG-06489206
        title: Call with Irina Madsen
        blocks:
        - {type: paragraph, text: 'Chloe brought notes on the background to the staff meal; nothing alarming. Irina Madsen
            told me: "Priya Halvorsen now runs the budget of Valentina Bellamy as its joint holder, and has no other. It is
            one pot under either name." Rosalind is a little uneasy that lunch traffic is soft; worth watching, nothing to
            do yet.'}
        last_updated: "2025-12-04T17:47:32-06:00"
        created_at: "2025-12-04T17:47:32-06:00"
      - page_id: NPAG-06584047
        title: Chat with Chloe Desai
        blocks:
        - {type: paragraph, text: 'Ahmed reminded us that people mean different things when they talk about the floor layout.
            Went round and collected what we are only assuming about all this and got to eleven items, half of them duplicates.
            Chloe Desai said: "Chloe Engstrom shares the budget of Aisha Reddy day to day, and has no other. It is one pot
            under either name." We started with the gift cards, which has more loose ends than anyone expected. The conclusion
            of the payroll sheet is vague in places, though the rest reads well.'}
        last_updated: "2025-12-15T17:14:37-06:00"
        created_at: "2025-12-15T17:14:37-06:00"
      - page_id: NPAG-06601589
        title: Chat with Chloe Desai
        blocks:
        - {type: paragraph, text: 'Oksana brought notes on where we are with the tip pool; nothing alarming. Chloe pointed
            out that people mean different things when they talk about all this. Chloe Desai said: "Joaquim Demir now runs
            the budget of Federico Osei day to day, and has no other. It is one pot under either name." Neville compared notes
            with Rosalind a couple of weeks ago and came away less worried about the delivery fees.'}
        last_updated: "2025-12-17T17:57:23-06:00"
        created_at: "2025-12-17T17:57:23-06:00"
      - page_id: NPAG-06859933
        title: Catch-up with Beatriz Ainsworth
        blocks:
        - {type: paragraph, text: 'Irina showed a first go at a one-page summary to help newcomers with the happy hour, which
            got a mixed reception. Credit to Rosalind, who found time to interview a line cook last week on top of everything
            else. Beatriz Ainsworth added: "I have had to trim the budget that Benedikt Horvath holds by $250. It applies
            from now." Good-natured disagreement over the delivery fees: Ahmed would ask around before changing anything,
            while others remember trying that two years ago. Wrote up on the board what we would ask an outsider about this
            and got to fourteen items, half of them duplicates.'}
        last_updated: "2026-01-16T15:35:28-06:00"
        created_at: "2026-01-16T15:35:28-06:00"
      - page_id: NPAG-07032533
        title: Call with Beatriz Ainsworth
        blocks:
        - {type: paragraph, text: 'Neville wondered who else has worked on the allergen chart; Ahmed may know. A word of thanks
            for Chloe, who stayed on to confirm the large parties recently. Beatriz Ainsworth told me: "Approved: Joaquim
            Demir can have another $300 on top of the current limit." According to Rosalind, people mean different things
            when they talk about the tasting menu.'}
        last_updated: "2026-02-05T15:01:51-06:00"
        created_at: "2026-02-05T15:01:51-06:00"
    claw_slack:
      channels:
      - channel_id: SLKC-03748693
        name: dm-jorge-lehtinen
        members: [Dante Marchetti, Jorge Lehtinen]
        is_private: true
        created_at: "2025-01-21T13:14:54-06:00"
      messages:
      - message_id: SLKM-07021936
        channel_id: SLKC-04388159
        sender: Pavel Castillo
        text: Invoice INV-61667 has the wrong cost code; it belongs under general overheads, not the job. The ledger line
          can't be edited.
        timestamp: "2026-02-04T09:36:07-06:00"
      - message_id: SLKM-07265874
        channel_id: SLKC-04812558
        sender: Ulrike Aguilar
        text: Ran into Priya Halvorsen, who sends regards.
        timestamp: "2026-03-04T15:11:46-06:00"
      - message_id: SLKM-07272635
        channel_id: SLKC-04812558
        sender: Ulrike Aguilar
        text: Ran into Tatiana Bhatt, who is just back.
        timestamp: "2026-03-05T09:58:56-06:00"
      - message_id: SLKM-07274679
        channel_id: SLKC-03879731
        sender: Neville Hoang
        text: Sat next to Joaquim Demir, who is just back.
        timestamp: "2026-03-05T15:39:23-06:00"
      - message_id: SLKM-07274790
        channel_id: SLKC-03489572
        sender: Oksana Watanabe
        text: Ran into Chloe Engstrom, who is keen on the allergen labels.
        timestamp: "2026-03-05T15:58:14-06:00"
      - message_id: SLKM-07281478
        channel_id: SLKC-04966501
        sender: Rosalind Chaudhry
        text: Sat next to Benedikt Horvath, who is just back.
        timestamp: "2026-03-06T10:32:17-06:00"
      - message_id: SLKM-07282198
        channel_id: SLKC-04812558
        sender: Ulrike Aguilar
        text: Had a coffee with Ahmed Kuznetsov, who is keen on the tasting menu.
        timestamp: "2026-03-06T12:32:35-06:00"
      - message_id: SLKM-07283068
        channel_id: SLKC-04966501
        sender: Rosalind Chaudhry
        text: Had a coffee with Cormac Obuya, who is keen on the catering orders.
        timestamp: "2026-03-06T14:57:39-06:00"
      - message_id: SLKM-07283596
        channel_id: SLKC-04966501
        sender: Rosalind Chaudhry
        text: Had a coffee with Matilda Benedetti, who is keen on no-shows.
        timestamp: "2026-03-06T16:25:30-06:00"
      - message_id: SLKM-07333169
        channel_id: SLKC-03748693
        sender: Jorge Lehtinen
        text: 'Heads up: I have a quote for $1,600, which would blow CC-83148! I haven''t accepted it.'
        timestamp: "2026-03-12T11:07:43-05:00"
    finance:
      transactions:
      - transaction_id: txn_06616994
        date: "2025-12-19"
        amount: 899.5
        currency: USD
        merchant: Harrowbrook Wines
        category: suppliers
        description: Chafing dishes, invoice INV-83303, CC-42401
      - transaction_id: txn_06650365
        date: "2025-12-23"
        amount: 563.25
        currency: USD
        merchant: Sorrelbank Linen
        category: suppliers
        description: Deli containers, invoice INV-54102, CC-42009
      - transaction_id: txn_06659246
        date: "2025-12-24"
        amount: 410.85
        currency: USD
        merchant: Hazeldale Linen
        category: suppliers
        description: Wine glasses, invoice INV-41499, CC-60182
      - transaction_id: txn_06712566
        date: "2025-12-30"
        amount: 703.8
        currency: USD
        merchant: Sorrelbank Linen
        category: suppliers
        description: Aprons, invoice INV-76584, overheads
      - transaction_id: txn_06712641
        date: "2025-12-30"
        amount: 352.55
        currency: USD
        merchant: Hazeldale Linen
        category: suppliers
        description: Receipt rolls, invoice INV-56454, CC-60182
      - transaction_id: txn_06721826
        date: "2025-12-31"
        amount: 308.45
        currency: USD
        merchant: Juniperwood Seafood
        category: suppliers
        description: Receipt rolls, invoice INV-43200, CC-42009
      - transaction_id: txn_06722481
        date: "2025-12-31"
        amount: 398.35
        currency: USD
        merchant: Juniperwood Seafood
        category: suppliers
        description: Candles, invoice INV-78683, CC-83148
      - transaction_id: txn_06730977
        date: "2026-01-01"
        amount: 460
        currency: USD
        merchant: Harrowbrook Wines
        category: suppliers
        description: Dinner plates, invoice INV-64424, CC-83148
      - transaction_id: txn_06736722
        date: "2026-01-02"
        amount: 350.6
        currency: USD
        merchant: Sorrelbank Linen
        category: suppliers
        description: Olive oil tins, invoice INV-61667, CC-97294
      - transaction_id: txn_06739379
        date: "2026-01-02"
        amount: 729.6
        currency: USD
        merchant: Juniperwood Seafood
        category: suppliers
        description: Side towels, invoice INV-42816, CC-70441
      - transaction_id: txn_06773098
        date: "2026-01-06"
        amount: 820.1
        currency: USD
        merchant: Sorrelbank Linen
        category: suppliers
        description: Chafing dishes, invoice INV-69112, CC-60182
      - transaction_id: txn_06773438
        date: "2026-01-06"
        amount: 719.15
        currency: USD
        merchant: Juniperwood Seafood
        category: suppliers
        description: Aprons, invoice INV-42508, CC-42009
      - transaction_id: txn_06781062
        date: "2026-01-07"
        amount: 444.65
        currency: USD
        merchant: Elmworth Restaurant Supply
        category: suppliers
        description: Takeout boxes, invoice INV-23418, CC-57675
      - transaction_id: txn_06799035
        date: "2026-01-09"
        amount: 743.9
        currency: USD
        merchant: Hazeldale Linen
        category: suppliers
        description: Piping bags, invoice INV-44551, CC-25911
      - transaction_id: txn_06824773
        date: "2026-01-12"
        amount: 756.85
        currency: USD
        merchant: Hazeldale Linen
        category: suppliers
        description: Receipt rolls, invoice INV-90874, CC-70441
      - transaction_id: txn_06841553
        date: "2026-01-14"
        amount: 786.1
        currency: USD
        merchant: Hazeldale Linen
        category: suppliers
        description: Napkins, invoice INV-31257, CC-57675
      - transaction_id: txn_06849482
        date: "2026-01-15"
        amount: 883.85
        currency: USD
        merchant: Heathermere Seafood
        category: suppliers
        description: Dinner plates, invoice INV-19150, CC-83148
      - transaction_id: txn_06883549
        date: "2026-01-19"
        amount: 371.1
        currency: USD
        merchant: Juniperwood Seafood
        category: suppliers
        description: Coffee beans, invoice INV-37966, CC-60182
      - transaction_id: txn_06884945
        date: "2026-01-19"
        amount: 730.3
        currency: USD
        merchant: Sorrelbank Linen
        category: suppliers
        description: Olive oil tins, invoice INV-10137, CC-97294
      - transaction_id: txn_06953586
        date: "2026-01-27"
        amount: 756.45
        currency: USD
        merchant: Sorrelbank Linen
        category: suppliers
        description: Piping bags, invoice INV-18115, CC-42401
      - transaction_id: txn_06962437
        date: "2026-01-28"
        amount: 564.25
        currency: USD
        merchant: Hazeldale Linen
        category: suppliers
        description: Coffee beans, invoice INV-77427, CC-57675
      - transaction_id: txn_06971624
        date: "2026-01-29"
        amount: 456.1
        currency: USD
        merchant: Hazeldale Linen
        category: suppliers
        description: Napkins, invoice INV-32749, CC-97294
      - transaction_id: txn_06979505
        date: "2026-01-30"
        amount: 803.75
        currency: USD
        merchant: Sorrelbank Linen
        category: suppliers
        description: Coffee beans, invoice INV-83537, CC-83148
      - transaction_id: txn_06980744
        date: "2026-01-30"
        amount: 419.8
        currency: USD
        merchant: Harrowbrook Wines
        category: suppliers
        description: Side towels, invoice INV-50046, CC-57675
      - transaction_id: txn_07066361
        date: "2026-02-09"
        amount: 406.8
        currency: USD
        merchant: Hazeldale Linen
        category: suppliers
        description: Candles, invoice INV-52276, CC-70441
      - transaction_id: txn_07076115
        date: "2026-02-10"
        amount: 320.4
        currency: USD
        merchant: Hazeldale Linen
        category: suppliers
        description: Deli containers, invoice INV-38961, CC-70441
      - transaction_id: txn_07083643
        date: "2026-02-11"
        amount: 452.7
        currency: USD
        merchant: Harrowbrook Wines
        category: suppliers
        description: Olive oil tins, invoice INV-33886, CC-25911
      - transaction_id: txn_07085268
        date: "2026-02-11"
        amount: 595.4
        currency: USD
        merchant: Elmworth Restaurant Supply
        category: suppliers
        description: Takeout boxes, invoice INV-22873, CC-42009
      - transaction_id: txn_07090858
        date: "2026-02-12"
        amount: 715.75
        currency: USD
        merchant: Harrowbrook Wines
        category: suppliers
        description: Dinner plates, invoice INV-69089, CC-42401
      - transaction_id: txn_07134615
        date: "2026-02-17"
        amount: 682.4
        currency: USD
        merchant: Sorrelbank Linen
        category: suppliers
        description: Receipt rolls, invoice INV-35914, CC-25911
      - transaction_id: txn_07161539
        date: "2026-02-20"
        amount: 520.3
        currency: USD
        merchant: Harrowbrook Wines
        category: suppliers
        description: Side towels, invoice INV-38457, CC-25911
      - transaction_id: txn_07161789
        date: "2026-02-20"
        amount: 625.75
        currency: USD
        merchant: Hazeldale Linen
        category: suppliers
        description: Candles, invoice INV-24170, CC-97294
      - transaction_id: txn_07188924
        date: "2026-02-23"
        amount: 638.35
        currency: USD
        merchant: Elmworth Restaurant Supply
        category: suppliers
        description: Receipt rolls, invoice INV-64211, CC-42401
      - transaction_id: txn_07258201
        date: "2026-03-03"
        amount: -190
        currency: USD
        merchant: Harrowbrook Wines
        category: suppliers
        description: Money back on invoice INV-83303
      - transaction_id: txn_07313682
        date: "2026-03-10"
        amount: 396.45
        currency: USD
        merchant: Juniperwood Seafood
        category: suppliers
        description: Side towels, invoice INV-71494, CC-97294
      - transaction_id: txn_07313683
        date: "2026-03-10"
        amount: 891.9
        currency: USD
        merchant: Hazeldale Linen
        category: suppliers
        description: Receipt rolls, invoice INV-89994, CC-42401
      - transaction_id: txn_07313684
        date: "2026-03-10"
        amount: 737.5
        currency: USD
        merchant: Heathermere Seafood
        category: suppliers
        description: Receipt rolls, invoice INV-31337, CC-42009
      - transaction_id: txn_07322320
        date: "2026-03-11"
        amount: 370.15
        currency: USD
        merchant: Harrowbrook Wines
        category: suppliers
        description: Wine glasses, invoice INV-74049, CC-70441
      - transaction_id: txn_07322322
        date: "2026-03-11"
        amount: 571.25
        currency: USD
        merchant: Hazeldale Linen
        category: suppliers
        description: Wine glasses, invoice INV-64006, CC-57675
      - transaction_id: txn_07322324
        date: "2026-03-11"
        amount: 695.95
        currency: USD
        merchant: Hazeldale Linen
        category: suppliers
        description: Canned tomatoes, invoice INV-34330, CC-42009
      - transaction_id: txn_07330960
        date: "2026-03-12"
        amount: 895
        currency: USD
        merchant: Harrowbrook Wines
        category: suppliers
        description: Piping bags, invoice INV-10471, CC-83148
      - transaction_id: txn_07330962
        date: "2026-03-12"
        amount: 659.5
        currency: USD
        merchant: Sorrelbank Linen
        category: suppliers
        description: Candles, invoice INV-31472, CC-57675
      - transaction_id: txn_07330963
        date: "2026-03-12"
        amount: 764.05
        currency: USD
        merchant: Hazeldale Linen
        category: suppliers
        description: Cutting boards, invoice INV-35974, CC-70441
      - transaction_id: txn_07339602
        date: "2026-03-13"
        amount: 716.4
        currency: USD
        merchant: Harrowbrook Wines
        category: suppliers
        description: Receipt rolls, invoice INV-91529, CC-25911
      - transaction_id: txn_07339603
        date: "2026-03-13"
        amount: 649.7
        currency: USD
        merchant: Hazeldale Linen
        category: suppliers
        description: Aprons, invoice INV-92893, CC-83148
      - transaction_id: txn_07339604
        date: "2026-03-13"
        amount: 800.55
        currency: USD
        merchant: Sorrelbank Linen
        category: suppliers
        description: Olive oil tins, invoice INV-87943, CC-60182
      - transaction_id: txn_07365524
        date: "2026-03-16"
        amount: 506.4
        currency: USD
        merchant: Elmworth Restaurant Supply
        category: suppliers
        description: Napkins, invoice INV-18996, CC-25911
      - transaction_id: txn_07365525
        date: "2026-03-16"
        amount: 468.35
        currency: USD
        merchant: Juniperwood Seafood
        category: suppliers
        description: Dinner plates, invoice INV-78244, CC-60182
    notes:
      notes:
      - note_id: note_06557684
        title: Catch-up with Rosalind Chaudhry
        participants: [Dante Marchetti, Rosalind Chaudhry]
        content: 'Irina said that we have been going round in circles on the reservation policy. Irina floated a list of open
          questions as a way into all this, still very rough. Rosalind Chaudhry said: "Benedikt Horvath now runs the budget
          of Klaus Contreras as its joint holder, and has no other. It is one pot under either name." Ahmed brought notes
          on what has changed with the bread supplier for those who were new to it. Listed what we still do not know about
          the subject and got to fifteen items, most of them small.'
        created_at: "2025-12-12T16:00:41-06:00"
      - note_id: note_06601912
        title: Budgets for the Quillvale Law Group job
        participants: [Dante Marchetti]
        content: |-
          Cost code CC-83148, run by Jorge Lehtinen: up to $4,130.
          Cost code CC-25911, held by Klaus Contreras: up to $3,840.
          Cost code CC-70441, held by Federico Osei: limit $3,270.
          Cost code CC-57675, run by Keiko Antonelli: up to $4,090.
          Cost code CC-97294, held by Sanjay Engstrom: up to $2,520.
          Cost code CC-42009, run by Valentina Bellamy: limit $3,660.
          Cost code CC-60182, held by Aisha Reddy: limit $3,180.
          Cost code CC-42401, run by Oksana Crowley: limit $3,830.
        created_at: "2025-12-17T18:51:30-06:00"
      - note_id: note_06902069
        title: Call with Pavel Castillo
        participants: [Dante Marchetti, Pavel Castillo]
        content: 'All in all we have better questions than answers on the prep list, said Irina. Pavel Castillo said: "Invoice
          INV-41499 was miscoded; it belongs under general overheads, not the job. The ledger line can''t be edited." On balance
          we have better questions than answers on the tip pool, which is progress.'
        created_at: "2026-01-21T12:38:17-06:00"
      - note_id: note_07101074
        title: Quick word with Pavel Castillo
        participants: [Dante Marchetti, Pavel Castillo]
        content: 'Some disagreement about the bread supplier: Neville would simplify it, while others would like to see numbers
          first. Pavel Castillo added: "Invoice INV-76584 was booked as overheads in error; it belongs in the budget of Matilda
          Benedetti. The ledger line can''t be edited." Usual grumble on the shift planner, where there are now five folders
          with nearly the same name.'
        created_at: "2026-02-13T13:25:18-06:00"
      - note_id: note_07153985
        title: Catch-up with Pavel Castillo
        participants: [Dante Marchetti, Pavel Castillo]
        content: 'From what Neville has seen, people mean different things when they talk about the linen service. Pavel Castillo
          said: "I think we should take $500 off the budget that Priya Halvorsen holds. It would need a yes from Beatriz."
          Neville wanted to know whether anyone outside the team has seen the seating chart; it seems to vary a lot. Oksana
          compared it with how things went last winter, when it all came together late.'
        created_at: "2026-02-19T16:23:37-06:00"
      - note_id: note_07203560
        title: Call with Pavel Castillo
        participants: [Dante Marchetti, Pavel Castillo]
        content: 'Irina wondered whether anyone outside the team has seen the cleaning checklist; a few guesses, no real answer.
          Pavel Castillo said: "My mistake about the invoice I moved to overheads from the budget of Ahmed Kuznetsov. It belongs
          where it was first booked." Rosalind recapped where we are with the floor layout; nothing alarming.'
        created_at: "2026-02-25T10:06:06-06:00"
    todo:
      tasks:
      - task_id: todo_06477603
        title: Quick word with Neville Hoang
        description: 'On balance we have better questions than answers on the happy hour. Neville Hoang told me: "Ahmed Kuznetsov
          shares the budget of Sanjay Engstrom as its joint holder, and has no other. It is one pot under either name." Chloe
          gave a quick account of what has changed with kitchen overtime; nothing alarming. The background section of the
          allergen chart is a bit thin, but that is about a week of work at most.'
        due_date: "2025-12-03"
        status: completed
        priority: medium
        created_at: "2025-12-03T09:33:13-06:00"
      - task_id: todo_06548191
        title: Call with Neville Hoang
        description: 'Oksana compared it with what happened last year, when a small trial saved a lot of argument. Chloe ran
          into Rosalind last week and came away less worried about the reservation policy. Neville Hoang added: "Matilda Benedetti
          now runs the budget of Keiko Antonelli day to day, and has no other. It is one pot under either name." Neville pulled
          up catering revenue next to last year''s: slightly better, too early to say why.'
        due_date: "2025-12-11"
        status: completed
        priority: low
        created_at: "2025-12-11T13:38:00-06:00"
    workmail:
      messages:
      - message_id: WMSG-07314040
        from: Fig & Ladle <ledger@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'OVER BUDGET: CC-42401'
        body: Ledger lines marked CC-42401 now add up to $3,901.95, against $3,830 entered when the code was opened. Please
          take action.
        labels: [INBOX]
        is_read: false
        date: "2026-03-10T06:00:00-05:00"
      - message_id: WMSG-07314045
        from: Fig & Ladle <ledger@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'OVER BUDGET: CC-97294'
        body: Ledger lines marked CC-97294 now add up to $2,559.20, against $2,520 entered when the code was opened. This
          is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-03-10T06:00:00-05:00"
      - message_id: WMSG-07331324
        from: Fig & Ladle <ledger@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Limit exceeded: CC-70441'
        body: Ledger lines marked CC-70441 now add up to $3,347.85, against $3,270 entered when the code was opened. This
          is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-03-12T06:00:00-05:00"
      - message_id: WMSG-07365884
        from: Fig & Ladle <ledger@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Limit exceeded: CC-60182'
        body: Ledger lines marked CC-60182 now add up to $3,223.50, against $3,180 entered when the code was opened. Please
          take action.
        labels: [INBOX]
        is_read: false
        date: "2026-03-16T06:00:00-05:00"
