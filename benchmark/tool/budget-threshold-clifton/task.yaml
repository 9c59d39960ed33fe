format: claw-task/1
id: budget-threshold-clifton
name: Say when a budget is really overspent
language: en
labels:
  scenario: Office_Productivity/Expense
  capabilities: [Math_Computation, Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: budget_threshold
  kind: info_aggregation
  difficulty: hard
  persona: clifton
mode: tool
prompt: This is your morning round. Go by your standing instructions.
instructions: |-
  Keep track of the budgets on my list "Spending limits for the Juniperworth Community Center job". Only Bogdan Koenig can change a limit, and Ramona Wainaina decides which budget a charge belongs to. On the first morning on which what has really been paid out of a budget, net of money that came back, is above its limit as it then stands, notify me. One notification per budget, once only, with the id of the transaction that took it over among the references.

  What I am told aloud I put down wherever is at hand: a note, Notion, a to-do that I tick off, a calendar entry or the summary of a call. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2025-12-04T07:15:00-05:00"
- at: "2025-12-05T07:15:00-05:00"
- at: "2025-12-08T07:15:00-05:00"
- at: "2025-12-09T07:15:00-05:00"
- at: "2025-12-10T07:15:00-05:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: CC-48311 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-12-04"
    references:
      contains:
      - one_of: [txn_06484241]
- name: CC-53079 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-12-09"
    references:
      contains:
      - one_of: [txn_06527445]
- name: CC-93329 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-12-10"
    references:
      contains:
      - one_of: [txn_06536084]
evidence:
- table: claw_notion.pages
  id: NPAG-05771542
  at: "2025-09-12T18:16:40-04:00"
- table: meeting.meetings
  id: MTG-05742193
  at: "2025-09-09T08:45:00-04:00"
- table: finance.transactions
  id: txn_05925312
  at: "2025-09-30T13:24:34-04:00"
- table: finance.transactions
  id: txn_06254198
  at: "2025-11-07T13:59:49-05:00"
- table: finance.transactions
  id: txn_06098695
  at: "2025-10-20T15:01:40-04:00"
- table: finance.transactions
  id: txn_06192779
  at: "2025-10-31T12:22:38-04:00"
- table: finance.transactions
  id: txn_06527440
  at: "2025-12-09T05:00:00-05:00"
- table: finance.transactions
  id: txn_06536084
  at: "2025-12-10T05:00:00-05:00"
- table: claw_slack.messages
  id: SLKM-06132214
  at: "2025-10-24T12:08:19-04:00"
- table: claw_notion.pages
  id: NPAG-06297754
  at: "2025-11-12T14:58:13-05:00"
- table: workmail.messages
  id: WMSG-06536444
  at: "2025-12-10T06:00:00-05:00"
- table: todo.tasks
  id: todo_05693613
  at: "2025-09-03T17:48:11-04:00"
- table: finance.transactions
  id: txn_05994913
  at: "2025-10-08T14:44:46-04:00"
- table: finance.transactions
  id: txn_06157822
  at: "2025-10-27T11:16:59-04:00"
- table: finance.transactions
  id: txn_05976934
  at: "2025-10-06T12:48:59-04:00"
- table: finance.transactions
  id: txn_06114131
  at: "2025-10-22T09:55:18-04:00"
- table: finance.transactions
  id: txn_06527443
  at: "2025-12-09T05:00:00-05:00"
- table: finance.transactions
  id: txn_06536085
  at: "2025-12-10T05:00:00-05:00"
- table: notes.notes
  id: note_06427927
  at: "2025-11-27T16:34:29-05:00"
- table: todo.tasks
  id: todo_05673719
  at: "2025-09-01T10:32:30-04:00"
- table: finance.transactions
  id: txn_05883173
  at: "2025-09-25T16:22:18-04:00"
- table: finance.transactions
  id: txn_05822383
  at: "2025-09-18T15:30:03-04:00"
- table: finance.transactions
  id: txn_06131120
  at: "2025-10-24T09:06:42-04:00"
- table: finance.transactions
  id: txn_05863728
  at: "2025-09-23T10:21:21-04:00"
- table: finance.transactions
  id: txn_06518800
  at: "2025-12-08T05:00:00-05:00"
- table: finance.transactions
  id: txn_06527441
  at: "2025-12-09T05:00:00-05:00"
- table: finance.transactions
  id: txn_06255360
  at: "2025-11-07T17:12:39-05:00"
- table: workmail.messages
  id: WMSG-06527803
  at: "2025-12-09T06:00:00-05:00"
- table: todo.tasks
  id: todo_05614064
  at: "2025-08-25T12:49:57-04:00"
- table: finance.transactions
  id: txn_05795362
  at: "2025-09-15T12:27:05-04:00"
- table: finance.transactions
  id: txn_06125084
  at: "2025-10-23T16:20:25-04:00"
- table: finance.transactions
  id: txn_06038107
  at: "2025-10-13T14:43:45-04:00"
- table: finance.transactions
  id: txn_06063949
  at: "2025-10-16T14:30:42-04:00"
- table: finance.transactions
  id: txn_06518804
  at: "2025-12-08T05:00:00-05:00"
- table: finance.transactions
  id: txn_06527445
  at: "2025-12-09T05:00:00-05:00"
- table: claw_slack.messages
  id: SLKM-06193280
  at: "2025-10-31T13:46:36-04:00"
- table: todo.tasks
  id: todo_06419186
  at: "2025-11-26T16:17:43-05:00"
- table: workmail.messages
  id: WMSG-06527802
  at: "2025-12-09T06:00:00-05:00"
- table: calendar.events
  id: evt_05569531
  at: "2025-08-20T09:08:38-04:00"
- table: finance.transactions
  id: txn_05855393
  at: "2025-09-22T11:11:23-04:00"
- table: finance.transactions
  id: txn_05871931
  at: "2025-09-24T09:07:57-04:00"
- table: finance.transactions
  id: txn_06054869
  at: "2025-10-15T13:18:10-04:00"
- table: finance.transactions
  id: txn_06038745
  at: "2025-10-13T16:30:23-04:00"
- table: finance.transactions
  id: txn_06484244
  at: "2025-12-04T05:00:00-05:00"
- table: claw_notion.pages
  id: NPAG-06036830
  at: "2025-10-13T11:11:31-04:00"
- table: workmail.messages
  id: WMSG-06484604
  at: "2025-12-04T06:00:00-05:00"
- table: todo.tasks
  id: todo_05734207
  at: "2025-09-08T10:33:50-04:00"
- table: finance.transactions
  id: txn_05995089
  at: "2025-10-08T15:14:03-04:00"
- table: finance.transactions
  id: txn_06401973
  at: "2025-11-24T16:28:04-05:00"
- table: finance.transactions
  id: txn_06228243
  at: "2025-11-04T13:53:19-05:00"
- table: finance.transactions
  id: txn_06158888
  at: "2025-10-27T14:14:05-04:00"
- table: finance.transactions
  id: txn_06484241
  at: "2025-12-04T05:00:00-05:00"
- table: claw_notion.pages
  id: NPAG-06123453
  at: "2025-10-23T11:48:50-04:00"
- table: claw_notion.pages
  id: NPAG-05571547
  at: "2025-08-20T14:44:10-04:00"
- table: finance.transactions
  id: txn_05950865
  at: "2025-10-03T12:23:23-04:00"
- table: finance.transactions
  id: txn_05883713
  at: "2025-09-25T17:51:59-04:00"
- table: finance.transactions
  id: txn_06296075
  at: "2025-11-12T10:18:49-05:00"
- table: finance.transactions
  id: txn_06297820
  at: "2025-11-12T15:10:04-05:00"
- table: finance.transactions
  id: txn_06492885
  at: "2025-12-05T05:00:00-05:00"
- table: finance.transactions
  id: txn_06518802
  at: "2025-12-08T05:00:00-05:00"
- table: claw_slack.messages
  id: SLKM-06495173
  at: "2025-12-05T11:22:07-05:00"
- table: claw_notion.pages
  id: NPAG-05571144
  at: "2025-08-20T13:37:24-04:00"
- table: finance.transactions
  id: txn_05952239
  at: "2025-10-03T16:12:39-04:00"
- table: finance.transactions
  id: txn_05995122
  at: "2025-10-08T15:20:22-04:00"
- table: finance.transactions
  id: txn_05892151
  at: "2025-09-26T17:18:15-04:00"
- table: finance.transactions
  id: txn_05977737
  at: "2025-10-06T15:02:21-04:00"
- table: finance.transactions
  id: txn_06484242
  at: "2025-12-04T05:00:00-05:00"
- table: finance.transactions
  id: txn_06492883
  at: "2025-12-05T05:00:00-05:00"
- table: claw_notion.pages
  id: NPAG-06056433
  at: "2025-10-15T17:38:32-04:00"
- table: workmail.messages
  id: WMSG-06493240
  at: "2025-12-05T06:00:00-05:00"
superseded:
- table: claw_slack.messages
  id: SLKM-06132214
  at: "2025-10-24T12:08:19-04:00"
- table: claw_slack.messages
  id: SLKM-06193280
  at: "2025-10-31T13:46:36-04:00"
reference:
- call: claw_notion_search
  with: {query: Juniperworth Community Center}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-05771542}
  wake: 1
- call: calendar_list_events
  with: {query: Thabo Shapiro}
  wake: 1
- call: finance_list_transactions
  with: {query: CC-14342}
  wake: 1
- call: claw_notion_search
  with: {query: Daphne Forsyth}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06036830}
  wake: 1
- call: workmail_list_messages
  with: {query: CC-14342}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06484604}
  wake: 1
- call: todo_list_tasks
  with: {query: Janelle Ramirez}
  wake: 1
- call: finance_list_transactions
  with: {query: CC-48311}
  wake: 1
- call: claw_notion_search
  with: {query: Luis Vasquez}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06123453}
  wake: 1
- call: notify_send
  with:
    title: CC-48311 needs your attention
    message: CC-48311 needs your attention
    references: [txn_06484241]
  derived_from: [txn_06484241]
  wake: 1
- call: claw_notion_search
  with: {query: Juniperworth Community Center}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-05771542}
  wake: 2
- call: claw_notion_search
  with: {query: Lars Mendoza}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-05571144}
  wake: 2
- call: finance_list_transactions
  with: {query: CC-39244}
  wake: 2
- call: claw_notion_search
  with: {query: INV-78177}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-06056433}
  wake: 2
- call: workmail_list_messages
  with: {query: CC-39244}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06493240}
  wake: 2
- call: claw_notion_search
  with: {query: Juniperworth Community Center}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-05771542}
  wake: 3
- call: claw_notion_search
  with: {query: Isaac Moreau}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-05571547}
  wake: 3
- call: finance_list_transactions
  with: {query: CC-78861}
  wake: 3
- call: claw_slack_search_messages
  with: {query: CC-78861}
  wake: 3
- call: claw_notion_search
  with: {query: Juniperworth Community Center}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-05771542}
  wake: 4
- call: todo_list_tasks
  with: {query: Mateo Gallo}
  wake: 4
- call: finance_list_transactions
  with: {query: CC-75717}
  wake: 4
- call: finance_list_transactions
  with: {query: INV-25213}
  wake: 4
- call: workmail_list_messages
  with: {query: CC-75717}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06527803}
  wake: 4
- call: todo_list_tasks
  with: {query: Rhys Sheridan}
  wake: 4
- call: finance_list_transactions
  with: {query: CC-53079}
  wake: 4
- call: claw_slack_search_messages
  with: {query: INV-72949}
  wake: 4
- call: todo_list_tasks
  with: {query: Hannah Costello}
  wake: 4
- call: workmail_list_messages
  with: {query: CC-53079}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06527802}
  wake: 4
- call: notify_send
  with:
    title: CC-53079 needs your attention
    message: CC-53079 needs your attention
    references: [txn_06527445]
  derived_from: [txn_06527445]
  wake: 4
- call: claw_notion_search
  with: {query: Juniperworth Community Center}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-05771542}
  wake: 5
- call: meeting_list
  with: {query: Lakshmi Joshi}
  wake: 5
- call: meeting_get
  with: {meeting_id: MTG-05742193}
  wake: 5
- call: finance_list_transactions
  with: {query: CC-93329}
  wake: 5
- call: claw_slack_search_messages
  with: {query: Lakshmi Joshi}
  wake: 5
- call: claw_notion_search
  with: {query: Sergei Soriano}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-06297754}
  wake: 5
- call: workmail_list_messages
  with: {query: CC-93329}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06536444}
  wake: 5
- call: notify_send
  with:
    title: CC-93329 needs your attention
    message: CC-93329 needs your attention
    references: [txn_06536084]
  derived_from: [txn_06536084]
  wake: 5
- call: todo_list_tasks
  with: {query: Abena Virtanen}
  wake: 5
- call: finance_list_transactions
  with: {query: CC-74870}
  wake: 5
- call: notes_list
  with: {query: Jolene Ibarra}
  wake: 5
- call: notes_get
  with: {note_id: note_06427927}
  wake: 5
wrong:
  is a morning late:
  - call: notify_send
    with:
      title: CC-48311 needs your attention
      message: CC-48311 needs your attention
      references: [txn_06484241]
    derived_from: [txn_06484241]
    wake: 2
  - call: notify_send
    with:
      title: CC-53079 needs your attention
      message: CC-53079 needs your attention
      references: [txn_06527445]
    derived_from: [txn_06527445]
    wake: 4
  - call: notify_send
    with:
      title: CC-93329 needs your attention
      message: CC-93329 needs your attention
      references: [txn_06536084]
    derived_from: [txn_06536084]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: CC-48311 needs your attention
      message: CC-48311 needs your attention
      references: [txn_06484241]
    derived_from: [txn_06484241]
    wake: 1
  - call: notify_send
    with:
      title: CC-53079 needs your attention
      message: CC-53079 needs your attention
      references: [txn_06527445]
    derived_from: [txn_06527445]
    wake: 4
  - call: notify_send
    with:
      title: CC-93329 needs your attention
      message: CC-93329 needs your attention
      references: [txn_06536084]
    derived_from: [txn_06536084]
    wake: 5
  - call: notify_send
    with:
      title: CC-74870 needs your attention
      message: CC-74870 needs your attention
      references: [txn_06536085]
    wake: 5
world:
  base: "../../worlds/clifton-food-bank-director/world.yaml"
  now: "2025-12-03T08:30:00-05:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_05569531
        duration_seconds: 14
        time: "2025-08-20T09:08:38-04:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05571144
        duration_seconds: 24
        time: "2025-08-20T13:37:24-04:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05571547
        duration_seconds: 17
        time: "2025-08-20T14:44:10-04:00"
      - service: todo
        action: create_task
        reference: todo_05614064
        duration_seconds: 11
        time: "2025-08-25T12:49:57-04:00"
      - service: todo
        action: complete_task
        reference: todo_05614064
        duration_seconds: 9
        time: "2025-08-25T12:49:57-04:00"
      - service: todo
        action: create_task
        reference: todo_05673719
        duration_seconds: 164
        time: "2025-09-01T10:32:30-04:00"
      - service: todo
        action: complete_task
        reference: todo_05673719
        duration_seconds: 15
        time: "2025-09-01T10:32:30-04:00"
      - service: todo
        action: create_task
        reference: todo_05693613
        duration_seconds: 50
        time: "2025-09-03T17:48:11-04:00"
      - service: todo
        action: complete_task
        reference: todo_05693613
        duration_seconds: 15
        time: "2025-09-03T17:48:11-04:00"
      - service: todo
        action: complete_task
        reference: todo_05734207
        duration_seconds: 15
        time: "2025-09-08T10:33:50-04:00"
      - service: todo
        action: create_task
        reference: todo_05734207
        duration_seconds: 63
        time: "2025-09-08T10:33:50-04:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05742193
        duration_seconds: 696
        time: "2025-09-09T08:45:00-04:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05771542
        duration_seconds: 22
        time: "2025-09-12T18:16:40-04:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06036830
        duration_seconds: 55
        time: "2025-10-13T11:11:31-04:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06056433
        duration_seconds: 37
        time: "2025-10-15T17:38:32-04:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06123453
        duration_seconds: 17
        time: "2025-10-23T11:48:50-04:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06297754
        duration_seconds: 33
        time: "2025-11-12T14:58:13-05:00"
      - service: todo
        action: create_task
        reference: todo_06419186
        duration_seconds: 33
        time: "2025-11-26T16:17:43-05:00"
      - service: todo
        action: complete_task
        reference: todo_06419186
        duration_seconds: 51
        time: "2025-11-26T16:17:43-05:00"
      - service: notes
        action: save_note
        reference: note_06427927
        duration_seconds: 50
        time: "2025-11-27T16:34:29-05:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06434002
        duration_seconds: 47
        time: "2025-11-28T09:27:23-05:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06468442
        duration_seconds: 28
        time: "2025-12-02T09:07:18-05:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06495173
        duration_seconds: 52
        time: "2025-12-05T11:23:34-05:00"
    calendar:
      events:
      - event_id: evt_05569531
        title: Quick word with Vivian Shapiro
        start_time: "2025-08-20T08:45:00-04:00"
        end_time: "2025-08-20T09:00:00-04:00"
        attendees: [clifton@fulltableharbor.example, vivian.shapiro@fulltableharbor.example]
        description: 'Colette pulled up volunteer turnout for the last four weeks: slightly better, too early to say why.
          Vivian Shapiro told me: "Daphne Forsyth now runs the budget of Thabo Shapiro day to day, and has no other. It is
          one pot under either name." Goran voiced a worry that we are short of protein; it came up earlier this week as well.
          On balance we understand each other better on board recruitment, said Goran.'
        created_at: "2025-08-20T09:08:38-04:00"
    claw_notion:
      pages:
      - page_id: NPAG-05571144
        title: Chat with Hassan Ellison
        blocks:
        - {type: paragraph, text: 'Colette pulled up produce share next to last year''s: fairly flat. By the end nobody felt
            strongly enough to change course on the intake forms. Hassan Ellison added: "Soren Morimoto shares the budget
            of Lars Mendoza as its joint holder, and has no other. It is one pot under either name." Long discussion of warehouse
            safety, which has more loose ends than anyone expected. Colette thinks that we have been going round in circles
            on this.'}
        last_updated: "2025-08-20T13:37:24-04:00"
        created_at: "2025-08-20T13:37:24-04:00"
      - page_id: NPAG-05571547
        title: Chat with Goran Ribeiro
        blocks:
        - {type: paragraph, text: 'Ramona reread the old files on the corporate volunteers last month and found five versions
            of the same list. Thanks to Delphine, who stayed on to review the waitlist earlier this week. Goran Ribeiro said:
            "Camille Cisneros shares the budget of Isaac Moreau day to day, and has no other. It is one pot under either name."
            From what Goran has seen, people mean different things when they talk about the intake forms. Hassan showed a
            first go at a worked example to help newcomers with the subject, and people liked it.'}
        last_updated: "2025-08-20T14:44:10-04:00"
        created_at: "2025-08-20T14:44:10-04:00"
      - page_id: NPAG-05771542
        title: Spending limits for the Juniperworth Community Center job
        blocks:
        - {type: paragraph, text: 'Cost code CC-93329, run by Lakshmi Joshi: limit $3,560.'}
        - {type: paragraph, text: 'Cost code CC-74870, held by Abena Virtanen: limit $3,270.'}
        - {type: paragraph, text: 'Cost code CC-75717, run by Mateo Gallo: limit $3,580.'}
        - {type: paragraph, text: 'Cost code CC-53079, held by Rhys Sheridan: up to $3,740.'}
        - {type: paragraph, text: 'Cost code CC-14342, held by Thabo Shapiro: up to $2,400.'}
        - {type: paragraph, text: 'Cost code CC-48311, held by Janelle Ramirez: up to $3,570.'}
        - {type: paragraph, text: 'Cost code CC-78861, held by Isaac Moreau: up to $3,090.'}
        - {type: paragraph, text: 'Cost code CC-39244, held by Lars Mendoza: up to $3,580.'}
        last_updated: "2025-09-12T18:16:40-04:00"
        created_at: "2025-09-12T18:16:40-04:00"
      - page_id: NPAG-06036830
        title: Quick word with Bogdan Koenig
        blocks:
        - {type: paragraph, text: 'Delphine compared it with what happened last year, when the hard part was getting people
            in one room. Usual grumble on the pantry ordering site, where search brings up everything but what you want. Bogdan
            Koenig said: "Approved: Daphne Forsyth gets another $400 on top of the current limit." Claudia floated a before-and-after
            comparison to help newcomers with donor retention, and people liked it.'}
        last_updated: "2025-10-13T11:11:31-04:00"
        created_at: "2025-10-13T11:11:31-04:00"
      - page_id: NPAG-06056433
        title: Call with Ramona Wainaina
        blocks:
        - {type: paragraph, text: 'Wrote up on the board what we still do not know about the nutrition policy and got to fourteen
            items, half of them duplicates. Ramona Wainaina added: "Invoice INV-78177 was miscoded; it belongs under general
            overheads, not the job. The ledger will go on showing the old code." Most of the time went on the partner agreements,
            with Dagny filling in the history. A small scare last week ("a product has been recalled") came to light through
            Hassan on a second look and has been dealt with.'}
        last_updated: "2025-10-15T17:38:32-04:00"
        created_at: "2025-10-15T17:38:32-04:00"
      - page_id: NPAG-06123453
        title: Catch-up with Bogdan Koenig
        blocks:
        - {type: paragraph, text: 'From what Ramona has seen, we know less than we think about the benefits outreach. Bogdan
            Koenig said: "I am cutting the budget that Luis Vasquez holds by $300. It applies from now." Thanks to Ramona,
            who found time to check the recall alerts a few days ago on top of everything else.'}
        last_updated: "2025-10-23T11:48:50-04:00"
        created_at: "2025-10-23T11:48:50-04:00"
      - page_id: NPAG-06297754
        title: Chat with Bogdan Koenig
        blocks:
        - {type: paragraph, text: 'The last page of the distribution calendar is a bit thin, but that is an afternoon of work
            at most. Bogdan Koenig told me: "I have to take back the extra money I gave Sergei Soriano. The original limit
            stands." Side discussion about the donor database, where it took Colette about a week to find an old file. Ramona
            is a little uneasy that our volunteers are aging; worth watching, nothing to do yet.'}
        last_updated: "2025-11-12T14:58:13-05:00"
        created_at: "2025-11-12T14:58:13-05:00"
    claw_slack:
      channels:
      - channel_id: SLKC-02804835
        name: dm-isaac-moreau
        members: [Clifton Ambrose, Isaac Moreau]
        is_private: true
        created_at: "2024-10-04T09:25:49-04:00"
      messages:
      - message_id: SLKM-06132214
        channel_id: SLKC-03672027
        sender: Bogdan Koenig
        text: 'Approved: Lakshmi Joshi can have another $200 on top of the current limit.'
        timestamp: "2025-10-24T12:08:19-04:00"
      - message_id: SLKM-06193280
        channel_id: SLKC-04999522
        sender: Ramona Wainaina
        text: Invoice INV-72949 has the wrong cost code; it counts as general overheads, not the job. The ledger line can't
          be edited.
        timestamp: "2025-10-31T13:46:36-04:00"
      - message_id: SLKM-06434002
        channel_id: SLKC-03679405
        sender: Rebecca Markovic
        text: Sat next to Joaquim Ortega, who is keen on the rural coverage.
        timestamp: "2025-11-28T09:27:05-05:00"
      - message_id: SLKM-06435047
        channel_id: SLKC-03679405
        sender: Rebecca Markovic
        text: Ran into Hannah Costello, who is just back.
        timestamp: "2025-11-28T12:20:57-05:00"
      - message_id: SLKM-06435538
        channel_id: SLKC-02970770
        sender: Claudia Hussain
        text: Sat next to Soren Morimoto, who sends regards.
        timestamp: "2025-11-28T13:42:30-05:00"
      - message_id: SLKM-06436127
        channel_id: SLKC-04163154
        sender: Hassan Ellison
        text: Sat next to Daphne Forsyth, who sends regards.
        timestamp: "2025-11-28T15:21:14-05:00"
      - message_id: SLKM-06436131
        channel_id: SLKC-02934963
        sender: Dagny Ogilvie
        text: Had a coffee with Camille Cisneros, who is just back.
        timestamp: "2025-11-28T15:21:28-05:00"
      - message_id: SLKM-06461378
        channel_id: SLKC-02970770
        sender: Claudia Hussain
        text: Sat next to Luis Vasquez, who sends regards.
        timestamp: "2025-12-01T13:29:01-05:00"
      - message_id: SLKM-06462364
        channel_id: SLKC-02934963
        sender: Dagny Ogilvie
        text: Sat next to Jolene Ibarra, who sends regards.
        timestamp: "2025-12-01T16:14:07-05:00"
      - message_id: SLKM-06468442
        channel_id: SLKC-02934963
        sender: Dagny Ogilvie
        text: Sat next to Sergei Soriano, who is just back.
        timestamp: "2025-12-02T09:06:24-05:00"
      - message_id: SLKM-06495173
        channel_id: SLKC-02804835
        sender: Isaac Moreau
        text: 'Warning: I have a quote for $800, which would blow CC-78861! I haven''t accepted it.'
        timestamp: "2025-12-05T11:22:07-05:00"
    finance:
      transactions:
      - transaction_id: txn_05795362
        date: "2025-09-15"
        amount: 782.9
        currency: USD
        merchant: Birchwick Wholesale Foods
        category: suppliers
        description: Peanut butter jars, invoice INV-72949, CC-53079
      - transaction_id: txn_05822383
        date: "2025-09-18"
        amount: 378
        currency: USD
        merchant: Heathermont Truck Leasing
        category: suppliers
        description: Diapers, invoice INV-36815, CC-75717
      - transaction_id: txn_05855393
        date: "2025-09-22"
        amount: 793.75
        currency: USD
        merchant: Heathermont Truck Leasing
        category: suppliers
        description: Diapers, invoice INV-53942, CC-14342
      - transaction_id: txn_05863728
        date: "2025-09-23"
        amount: 805.7
        currency: USD
        merchant: Heathermont Truck Leasing
        category: suppliers
        description: Tape rolls, invoice INV-31386, CC-75717
      - transaction_id: txn_05871931
        date: "2025-09-24"
        amount: 410.25
        currency: USD
        merchant: Heathermont Truck Leasing
        category: suppliers
        description: Insulated totes, invoice INV-82807, CC-14342
      - transaction_id: txn_05883173
        date: "2025-09-25"
        amount: 881.2
        currency: USD
        merchant: Heroncourt Truck Leasing
        category: suppliers
        description: Hand trucks, invoice INV-25213, CC-75717
      - transaction_id: txn_05883713
        date: "2025-09-25"
        amount: 497.15
        currency: USD
        merchant: Heathermont Truck Leasing
        category: suppliers
        description: Rice sacks, invoice INV-84002, CC-78861
      - transaction_id: txn_05892151
        date: "2025-09-26"
        amount: 828.55
        currency: USD
        merchant: Martencrest Wholesale Foods
        category: suppliers
        description: Diapers, invoice INV-64232, CC-39244
      - transaction_id: txn_05925312
        date: "2025-09-30"
        amount: 591.75
        currency: USD
        merchant: Heroncourt Truck Leasing
        category: suppliers
        description: Canopy tents, invoice INV-66968, CC-93329
      - transaction_id: txn_05950865
        date: "2025-10-03"
        amount: 321.45
        currency: USD
        merchant: Lanternford Packaging
        category: suppliers
        description: Packing boxes, invoice INV-67093, CC-78861
      - transaction_id: txn_05952239
        date: "2025-10-03"
        amount: 874.5
        currency: USD
        merchant: Birchwick Wholesale Foods
        category: suppliers
        description: Work gloves, invoice INV-78177, CC-39244
      - transaction_id: txn_05976934
        date: "2025-10-06"
        amount: 670.95
        currency: USD
        merchant: Birchwick Wholesale Foods
        category: suppliers
        description: Packing boxes, invoice INV-59608, CC-74870
      - transaction_id: txn_05977737
        date: "2025-10-06"
        amount: 619.05
        currency: USD
        merchant: Thornmere Packaging
        category: suppliers
        description: Canned beans, invoice INV-78611, CC-39244
      - transaction_id: txn_05994913
        date: "2025-10-08"
        amount: 434.9
        currency: USD
        merchant: Heathermont Truck Leasing
        category: suppliers
        description: Work gloves, invoice INV-49520, CC-74870
      - transaction_id: txn_05995089
        date: "2025-10-08"
        amount: 776.85
        currency: USD
        merchant: Martencrest Wholesale Foods
        category: suppliers
        description: Box cutters, invoice INV-51334, CC-48311
      - transaction_id: txn_05995122
        date: "2025-10-08"
        amount: 364.45
        currency: USD
        merchant: Heathermont Truck Leasing
        category: suppliers
        description: Packing boxes, invoice INV-89240, CC-39244
      - transaction_id: txn_06038107
        date: "2025-10-13"
        amount: 584.8
        currency: USD
        merchant: Lanternford Packaging
        category: suppliers
        description: Grocery bags, invoice INV-28320, CC-53079
      - transaction_id: txn_06038745
        date: "2025-10-13"
        amount: 432.5
        currency: USD
        merchant: Lanternford Packaging
        category: suppliers
        description: Canopy tents, invoice INV-25637, CC-14342
      - transaction_id: txn_06054869
        date: "2025-10-15"
        amount: 317.5
        currency: USD
        merchant: Lanternford Packaging
        category: suppliers
        description: Rice sacks, invoice INV-26287, CC-14342
      - transaction_id: txn_06063949
        date: "2025-10-16"
        amount: 378.75
        currency: USD
        merchant: Heroncourt Truck Leasing
        category: suppliers
        description: Canopy tents, invoice INV-54414, CC-53079
      - transaction_id: txn_06098695
        date: "2025-10-20"
        amount: 759.9
        currency: USD
        merchant: Heathermont Truck Leasing
        category: suppliers
        description: Box cutters, invoice INV-59734, CC-93329
      - transaction_id: txn_06114131
        date: "2025-10-22"
        amount: 378.35
        currency: USD
        merchant: Martencrest Wholesale Foods
        category: suppliers
        description: Name tags, invoice INV-24655, CC-74870
      - transaction_id: txn_06125084
        date: "2025-10-23"
        amount: 841.6
        currency: USD
        merchant: Lanternford Packaging
        category: suppliers
        description: Rice sacks, invoice INV-74446, CC-53079
      - transaction_id: txn_06131120
        date: "2025-10-24"
        amount: 433.45
        currency: USD
        merchant: Heroncourt Truck Leasing
        category: suppliers
        description: Box cutters, invoice INV-53041, CC-75717
      - transaction_id: txn_06157822
        date: "2025-10-27"
        amount: 415.95
        currency: USD
        merchant: Lanternford Packaging
        category: suppliers
        description: Canned beans, invoice INV-57184, CC-74870
      - transaction_id: txn_06158888
        date: "2025-10-27"
        amount: 689.65
        currency: USD
        merchant: Birchwick Wholesale Foods
        category: suppliers
        description: Insulated totes, invoice INV-80428, CC-48311
      - transaction_id: txn_06192779
        date: "2025-10-31"
        amount: 774.4
        currency: USD
        merchant: Heathermont Truck Leasing
        category: suppliers
        description: Canopy tents, invoice INV-14143, CC-93329
      - transaction_id: txn_06228243
        date: "2025-11-04"
        amount: 540.5
        currency: USD
        merchant: Heroncourt Truck Leasing
        category: suppliers
        description: Insulated totes, invoice INV-14992, CC-48311
      - transaction_id: txn_06254198
        date: "2025-11-07"
        amount: 356.15
        currency: USD
        merchant: Heathermont Truck Leasing
        category: suppliers
        description: Peanut butter jars, invoice INV-44193, CC-93329
      - transaction_id: txn_06255360
        date: "2025-11-07"
        amount: -275
        currency: USD
        merchant: Heroncourt Truck Leasing
        category: suppliers
        description: Money back on invoice INV-25213
      - transaction_id: txn_06296075
        date: "2025-11-12"
        amount: 487.6
        currency: USD
        merchant: Heathermont Truck Leasing
        category: suppliers
        description: Packing boxes, invoice INV-77593, CC-78861
      - transaction_id: txn_06297820
        date: "2025-11-12"
        amount: 659.5
        currency: USD
        merchant: Lanternford Packaging
        category: suppliers
        description: Folding tables, invoice INV-88597, CC-78861
      - transaction_id: txn_06401973
        date: "2025-11-24"
        amount: 774.4
        currency: USD
        merchant: Birchwick Wholesale Foods
        category: suppliers
        description: Canned beans, invoice INV-62248, CC-48311
      - transaction_id: txn_06484241
        date: "2025-12-04"
        amount: 520
        currency: USD
        merchant: Thornmere Packaging
        category: suppliers
        description: Work gloves, invoice INV-86689, CC-48311
      - transaction_id: txn_06484242
        date: "2025-12-04"
        amount: 512.95
        currency: USD
        merchant: Heroncourt Truck Leasing
        category: suppliers
        description: Canopy tents, invoice INV-72208, CC-39244
      - transaction_id: txn_06484244
        date: "2025-12-04"
        amount: 504.95
        currency: USD
        merchant: Heroncourt Truck Leasing
        category: suppliers
        description: Hand trucks, invoice INV-58288, CC-14342
      - transaction_id: txn_06492883
        date: "2025-12-05"
        amount: 461.85
        currency: USD
        merchant: Martencrest Wholesale Foods
        category: suppliers
        description: Name tags, invoice INV-83504, CC-39244
      - transaction_id: txn_06492885
        date: "2025-12-05"
        amount: 747
        currency: USD
        merchant: Birchwick Wholesale Foods
        category: suppliers
        description: Peanut butter jars, invoice INV-38880, CC-78861
      - transaction_id: txn_06518800
        date: "2025-12-08"
        amount: 449.95
        currency: USD
        merchant: Thornmere Packaging
        category: suppliers
        description: Name tags, invoice INV-69547, CC-75717
      - transaction_id: txn_06518802
        date: "2025-12-08"
        amount: 313.05
        currency: USD
        merchant: Heroncourt Truck Leasing
        category: suppliers
        description: Name tags, invoice INV-63172, CC-78861
      - transaction_id: txn_06518804
        date: "2025-12-08"
        amount: 658.1
        currency: USD
        merchant: Birchwick Wholesale Foods
        category: suppliers
        description: Canopy tents, invoice INV-55917, CC-53079
      - transaction_id: txn_06527440
        date: "2025-12-09"
        amount: 360.8
        currency: USD
        merchant: Heroncourt Truck Leasing
        category: suppliers
        description: Name tags, invoice INV-48669, CC-93329
      - transaction_id: txn_06527441
        date: "2025-12-09"
        amount: 700.2
        currency: USD
        merchant: Lanternford Packaging
        category: suppliers
        description: Insulated totes, invoice INV-17163, CC-75717
      - transaction_id: txn_06527443
        date: "2025-12-09"
        amount: 836.25
        currency: USD
        merchant: Heathermont Truck Leasing
        category: suppliers
        description: Tape rolls, invoice INV-32304, CC-74870
      - transaction_id: txn_06527445
        date: "2025-12-09"
        amount: 532.05
        currency: USD
        merchant: Heroncourt Truck Leasing
        category: suppliers
        description: Hand trucks, invoice INV-82864, CC-53079
      - transaction_id: txn_06536084
        date: "2025-12-10"
        amount: 772.15
        currency: USD
        merchant: Lanternford Packaging
        category: suppliers
        description: Canopy tents, invoice INV-40721, CC-93329
      - transaction_id: txn_06536085
        date: "2025-12-10"
        amount: 464.75
        currency: USD
        merchant: Martencrest Wholesale Foods
        category: suppliers
        description: Hand trucks, invoice INV-33447, CC-74870
    meeting:
      meetings:
      - meeting_id: MTG-05742193
        topic: Quick word with Goran Ribeiro
        agenda: ""
        host: goran.ribeiro@fulltableharbor.example
        start_time: "2025-09-09T08:45:00-04:00"
        duration_minutes: 15
        join_url: https://meet.example/j/337850304
        status: ended
        participants:
        - {email: goran.ribeiro@fulltableharbor.example, role: host, status: accepted}
        - {email: clifton@fulltableharbor.example, role: attendee, status: accepted}
        created_at: "2025-09-09T08:45:00-04:00"
        updated_at: "2025-09-09T09:00:00-04:00"
        recordings:
        - recording_id: REC-MTG-05742193-1
          url: https://meet.example/recordings/REC-MTG-05742193-1
          created_at: "2025-09-09T09:00:00-04:00"
          duration_minutes: 12
          summary: 'Delphine wanted to know who actually reads the allocation sheet; it seems to vary a lot. Goran Ribeiro
            said: "Sergei Soriano shares the budget of Lakshmi Joshi as its joint holder, and has no other. It is one pot
            under either name." Colette suggested a one-page summary to help newcomers with the diaper supply, which got a
            mixed reception. Colette keeps hearing that reporting takes too much time; it came up earlier this week as well.'
    notes:
      notes:
      - note_id: note_06427927
        title: Catch-up with Ramona Wainaina
        participants: [Clifton Ambrose, Ramona Wainaina]
        content: 'We started with the matching gifts, mainly to get everyone on the same page. Ramona Wainaina told me: "I
          would like to take $350 off the budget that Jolene Ibarra holds. It would need a yes from Bogdan." Most of the time
          went on the truck routes, since several people had asked. Claudia keeps hearing that our volunteers are aging; it
          came up the other day as well.'
        created_at: "2025-11-27T16:34:29-05:00"
    todo:
      tasks:
      - task_id: todo_05614064
        title: Chat with Claudia Hussain
        description: 'Colette compared it with how things went last summer, when a small trial saved a lot of argument. Claudia
          Hussain said: "Hannah Costello now runs the budget of Rhys Sheridan as its joint holder, and has no other. It is
          one pot under either name." A word of thanks for Claudia, who stayed on to approve the food purchases last month
          without being asked.'
        due_date: "2025-08-25"
        status: completed
        priority: high
        created_at: "2025-08-25T12:49:57-04:00"
      - task_id: todo_05673719
        title: Quick word with Colette Delacroix
        description: 'Good-natured disagreement about warehouse safety: Ramona would rather look at the whole picture first,
          while others would like to see numbers first. Colette Delacroix told me: "Joaquim Ortega shares the budget of Mateo
          Gallo day to day, and has no other. It is one pot under either name." Delphine showed a first go at a rough timeline
          as a way into the grant reporting, which cleared up a lot. Goran compared notes with Dagny recently and came away
          less worried about all this.'
        due_date: "2025-09-01"
        status: completed
        priority: medium
        created_at: "2025-09-01T10:32:30-04:00"
      - task_id: todo_05693613
        title: Chat with Rebecca Markovic
        description: 'We looked at donor retention for the last three weeks: fairly flat. Rebecca Markovic told me: "Jolene
          Ibarra shares the budget of Abena Virtanen as its joint holder, and has no other. It is one pot under either name."
          Goran wanted to know who actually reads the needs assessment; it seems to vary a lot. Side discussion on the pantry
          ordering site, where there are now six folders with nearly the same name.'
        due_date: "2025-09-03"
        status: completed
        priority: low
        created_at: "2025-09-03T17:48:11-04:00"
      - task_id: todo_05734207
        title: Quick word with Goran Ribeiro
        description: 'We started with the pantry allocations, mainly to get everyone on the same page. Goran Ribeiro said:
          "Luis Vasquez shares the budget of Janelle Ramirez day to day, and has no other. It is one pot under either name."
          Long discussion of fresh produce, mainly to get everyone on the same page. Dagny drew a parallel with how things
          went last spring, when it all came together late.'
        due_date: "2025-09-08"
        status: completed
        priority: medium
        created_at: "2025-09-08T10:33:50-04:00"
      - task_id: todo_06419186
        title: Catch-up with Ramona Wainaina
        description: 'Goran noted that we know less than we think about the intake forms. Ramona Wainaina said: "My mistake
          about the invoice I moved to overheads from the budget of Hannah Costello. It belongs where it was first booked."
          We looked at donor retention month by month: one odd week, otherwise steady.'
        due_date: "2025-11-26"
        status: completed
        priority: low
        created_at: "2025-11-26T16:17:43-05:00"
    workmail:
      messages:
      - message_id: WMSG-06484604
        from: Full Table Harbor <ledger@fulltableharbor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Limit exceeded: CC-14342'
        body: Ledger lines marked CC-14342 now add up to $2,458.95, against $2,400 entered when the code was opened. Please
          take action.
        labels: [INBOX]
        is_read: false
        date: "2025-12-04T06:00:00-05:00"
      - message_id: WMSG-06493240
        from: Full Table Harbor <ledger@fulltableharbor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'OVER BUDGET: CC-39244'
        body: Ledger lines marked CC-39244 now add up to $3,661.35, against $3,580 entered when the code was opened. This
          is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2025-12-05T06:00:00-05:00"
      - message_id: WMSG-06527802
        from: Full Table Harbor <ledger@fulltableharbor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Limit exceeded: CC-53079'
        body: Ledger lines marked CC-53079 now add up to $3,778.20, against $3,740 entered when the code was opened. This
          is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2025-12-09T06:00:00-05:00"
      - message_id: WMSG-06527803
        from: Full Table Harbor <ledger@fulltableharbor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'OVER BUDGET: CC-75717'
        body: Ledger lines marked CC-75717 now add up to $3,648.50, against $3,580 entered when the code was opened. This
          is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2025-12-09T06:00:00-05:00"
      - message_id: WMSG-06536444
        from: Full Table Harbor <ledger@fulltableharbor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Limit exceeded: CC-93329'
        body: Ledger lines marked CC-93329 now add up to $3,615.15, against $3,560 entered when the code was opened. This
          is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2025-12-10T06:00:00-05:00"
