format: claw-task/1
id: budget-threshold-annegret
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
  persona: annegret
mode: skill
prompt: This is your morning round. Go by your standing instructions.
instructions: |-
  Watch the budgets on my list "Budgets for the Aspengarth Gallery job". Only Cedric Caldwell can change a limit, and Daphne Demir decides which budget a charge belongs to. On the first morning on which what has really been paid out of a budget, net of money that came back, is above its limit as it then stands, notify me. One notification per budget, once only, with the id of the transaction that took it over among the references.

  What I am told aloud I put down wherever is at hand: a note, Notion, a to-do that I tick off, a calendar entry or the summary of a call. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-10-23T07:30:00+02:00"
- at: "2026-10-26T07:30:00+01:00"
- at: "2026-10-27T07:30:00+01:00"
- at: "2026-10-28T07:30:00+01:00"
- at: "2026-10-29T07:30:00+01:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: CC-71031 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-10-26"
    references:
      contains:
      - one_of: [txn_09298721]
- name: CC-18637 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-10-28"
    references:
      contains:
      - one_of: [txn_09316002]
- name: CC-21170 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-10-29"
    references:
      contains:
      - one_of: [txn_09324643]
evidence:
- table: claw_notion.pages
  id: NPAG-08577516
  at: "2026-08-03T18:38:30+02:00"
- table: calendar.events
  id: evt_08463397
  at: "2026-07-21T13:39:27+02:00"
- table: finance.transactions
  id: txn_08756062
  at: "2026-08-24T10:36:12+02:00"
- table: finance.transactions
  id: txn_08947857
  at: "2026-09-15T15:22:20+02:00"
- table: finance.transactions
  id: txn_08851526
  at: "2026-09-04T11:47:26+02:00"
- table: finance.transactions
  id: txn_09093800
  at: "2026-10-02T12:46:15+02:00"
- table: finance.transactions
  id: txn_09307365
  at: "2026-10-27T05:00:00+01:00"
- table: finance.transactions
  id: txn_09316005
  at: "2026-10-28T05:00:00+01:00"
- table: workmail.messages
  id: WMSG-09310239
  at: "2026-10-27T12:59:19+01:00"
- table: todo.tasks
  id: todo_08522303
  at: "2026-07-28T09:17:13+02:00"
- table: finance.transactions
  id: txn_08774594
  at: "2026-08-26T14:04:52+02:00"
- table: finance.transactions
  id: txn_09189004
  at: "2026-10-13T13:13:40+02:00"
- table: finance.transactions
  id: txn_09085654
  at: "2026-10-01T14:08:14+02:00"
- table: finance.transactions
  id: txn_08646247
  at: "2026-08-11T17:33:54+02:00"
- table: finance.transactions
  id: txn_09272441
  at: "2026-10-23T05:00:00+02:00"
- table: finance.transactions
  id: txn_09298721
  at: "2026-10-26T05:00:00+01:00"
- table: claw_notion.pages
  id: NPAG-08878310
  at: "2026-09-07T14:11:40+02:00"
- table: calendar.events
  id: evt_08410278
  at: "2026-07-15T10:05:59+02:00"
- table: finance.transactions
  id: txn_08723706
  at: "2026-08-20T16:43:51+02:00"
- table: finance.transactions
  id: txn_08651985
  at: "2026-08-12T09:30:00+02:00"
- table: finance.transactions
  id: txn_08818775
  at: "2026-08-31T16:48:30+02:00"
- table: finance.transactions
  id: txn_09007467
  at: "2026-09-22T12:57:31+02:00"
- table: finance.transactions
  id: txn_09316003
  at: "2026-10-28T05:00:00+01:00"
- table: finance.transactions
  id: txn_09324642
  at: "2026-10-29T05:00:00+01:00"
- table: todo.tasks
  id: todo_08955456
  at: "2026-09-16T12:28:32+02:00"
- table: workmail.messages
  id: WMSG-09325005
  at: "2026-10-29T06:00:00+01:00"
- table: claw_notion.pages
  id: NPAG-08531094
  at: "2026-07-29T09:42:28+02:00"
- table: finance.transactions
  id: txn_08755826
  at: "2026-08-24T09:57:47+02:00"
- table: finance.transactions
  id: txn_08833621
  at: "2026-09-02T10:03:37+02:00"
- table: finance.transactions
  id: txn_09058836
  at: "2026-09-28T11:39:01+02:00"
- table: finance.transactions
  id: txn_08833713
  at: "2026-09-02T10:18:41+02:00"
- table: finance.transactions
  id: txn_09316004
  at: "2026-10-28T05:00:00+01:00"
- table: finance.transactions
  id: txn_09324643
  at: "2026-10-29T05:00:00+01:00"
- table: claw_slack.messages
  id: SLKM-08999484
  at: "2026-09-21T14:46:58+02:00"
- table: meeting.meetings
  id: MTG-09086771
  at: "2026-10-01T17:15:00+02:00"
- table: workmail.messages
  id: WMSG-09325003
  at: "2026-10-29T06:00:00+01:00"
- table: meeting.meetings
  id: MTG-08540653
  at: "2026-07-30T12:15:00+02:00"
- table: finance.transactions
  id: txn_08712574
  at: "2026-08-19T09:48:39+02:00"
- table: finance.transactions
  id: txn_09069013
  at: "2026-09-29T15:55:35+02:00"
- table: finance.transactions
  id: txn_08878534
  at: "2026-09-07T14:48:12+02:00"
- table: finance.transactions
  id: txn_09119371
  at: "2026-10-05T11:48:23+02:00"
- table: finance.transactions
  id: txn_09298722
  at: "2026-10-26T05:00:00+01:00"
- table: finance.transactions
  id: txn_09307364
  at: "2026-10-27T05:00:00+01:00"
- table: finance.transactions
  id: txn_09128995
  at: "2026-10-06T14:32:03+02:00"
- table: workmail.messages
  id: WMSG-09307724
  at: "2026-10-27T06:00:00+01:00"
- table: notes.notes
  id: note_08480291
  at: "2026-07-23T12:34:20+02:00"
- table: finance.transactions
  id: txn_08757875
  at: "2026-08-24T15:39:09+02:00"
- table: finance.transactions
  id: txn_08593474
  at: "2026-08-05T14:58:44+02:00"
- table: finance.transactions
  id: txn_08608769
  at: "2026-08-07T09:27:33+02:00"
- table: finance.transactions
  id: txn_08819089
  at: "2026-08-31T17:40:56+02:00"
- table: finance.transactions
  id: txn_09272444
  at: "2026-10-23T05:00:00+02:00"
- table: finance.transactions
  id: txn_09298723
  at: "2026-10-26T05:00:00+01:00"
- table: todo.tasks
  id: todo_09060054
  at: "2026-09-28T15:01:31+02:00"
- table: meeting.meetings
  id: MTG-08533633
  at: "2026-07-29T16:45:00+02:00"
- table: finance.transactions
  id: txn_08758488
  at: "2026-08-24T17:20:54+02:00"
- table: finance.transactions
  id: txn_08816254
  at: "2026-08-31T09:49:06+02:00"
- table: finance.transactions
  id: txn_09015595
  at: "2026-09-23T11:32:07+02:00"
- table: finance.transactions
  id: txn_09006820
  at: "2026-09-22T11:09:37+02:00"
- table: finance.transactions
  id: txn_09272440
  at: "2026-10-23T05:00:00+02:00"
- table: meeting.meetings
  id: MTG-08999742
  at: "2026-09-21T15:30:00+02:00"
- table: workmail.messages
  id: WMSG-09272802
  at: "2026-10-23T06:00:00+02:00"
- table: calendar.events
  id: evt_08524034
  at: "2026-07-28T14:05:07+02:00"
- table: finance.transactions
  id: txn_08732089
  at: "2026-08-21T16:01:02+02:00"
- table: finance.transactions
  id: txn_08661347
  at: "2026-08-13T11:31:12+02:00"
- table: finance.transactions
  id: txn_08601984
  at: "2026-08-06T14:36:50+02:00"
- table: finance.transactions
  id: txn_08913861
  at: "2026-09-11T16:56:02+02:00"
- table: finance.transactions
  id: txn_09307366
  at: "2026-10-27T05:00:00+01:00"
- table: finance.transactions
  id: txn_09316002
  at: "2026-10-28T05:00:00+01:00"
- table: calendar.events
  id: evt_09031993
  at: "2026-09-25T09:04:41+02:00"
- table: finance.transactions
  id: txn_08714075
  at: "2026-08-19T13:59:10+02:00"
superseded:
- table: claw_slack.messages
  id: SLKM-08999484
  at: "2026-09-21T14:46:58+02:00"
reference:
- call: claw_notion_search
  with: {query: Aspengarth Gallery}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-08577516}
  wake: 1
- call: meeting_list
  with: {query: Luis Okafor}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-08533633}
  wake: 1
- call: finance_list_transactions
  with: {query: CC-66320}
  wake: 1
- call: meeting_list
  with: {query: INV-26981}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-08999742}
  wake: 1
- call: workmail_list_messages
  with: {query: CC-66320}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-09272802}
  wake: 1
- call: claw_notion_search
  with: {query: Aspengarth Gallery}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-08577516}
  wake: 2
- call: todo_list_tasks
  with: {query: Cyrus Montoya}
  wake: 2
- call: finance_list_transactions
  with: {query: CC-71031}
  wake: 2
- call: claw_notion_search
  with: {query: Gustavo Okafor}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-08878310}
  wake: 2
- call: notify_send
  with:
    title: CC-71031 needs your attention
    message: CC-71031 needs your attention
    references: [txn_09298721]
  derived_from: [txn_09298721]
  wake: 2
- call: notes_list
  with: {query: Wilhelmina Cabrera}
  wake: 2
- call: notes_get
  with: {note_id: note_08480291}
  wake: 2
- call: finance_list_transactions
  with: {query: CC-80751}
  wake: 2
- call: todo_list_tasks
  with: {query: Keith Alvarez}
  wake: 2
- call: claw_notion_search
  with: {query: Aspengarth Gallery}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-08577516}
  wake: 3
- call: meeting_list
  with: {query: Alejandro Arslan}
  wake: 3
- call: meeting_get
  with: {meeting_id: MTG-08540653}
  wake: 3
- call: finance_list_transactions
  with: {query: CC-55722}
  wake: 3
- call: finance_list_transactions
  with: {query: INV-91785}
  wake: 3
- call: workmail_list_messages
  with: {query: CC-55722}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-09307724}
  wake: 3
- call: claw_notion_search
  with: {query: Aspengarth Gallery}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-08577516}
  wake: 4
- call: calendar_list_events
  with: {query: Pedro Ribeiro}
  wake: 4
- call: finance_list_transactions
  with: {query: CC-10969}
  wake: 4
- call: workmail_list_messages
  with: {query: CC-10969}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-09310239}
  wake: 4
- call: calendar_list_events
  with: {query: Saoirse Castell}
  wake: 4
- call: finance_list_transactions
  with: {query: CC-18637}
  wake: 4
- call: calendar_list_events
  with: {query: Arlo Grimaldi}
  wake: 4
- call: finance_list_transactions
  with: {query: INV-62045}
  wake: 4
- call: notify_send
  with:
    title: CC-18637 needs your attention
    message: CC-18637 needs your attention
    references: [txn_09316002]
  derived_from: [txn_09316002]
  wake: 4
- call: claw_notion_search
  with: {query: Aspengarth Gallery}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-08577516}
  wake: 5
- call: calendar_list_events
  with: {query: Ezra Contreras}
  wake: 5
- call: finance_list_transactions
  with: {query: CC-37667}
  wake: 5
- call: todo_list_tasks
  with: {query: Adaeze Banerjee}
  wake: 5
- call: workmail_list_messages
  with: {query: CC-37667}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09325005}
  wake: 5
- call: claw_notion_search
  with: {query: Renata Aziz}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-08531094}
  wake: 5
- call: finance_list_transactions
  with: {query: CC-21170}
  wake: 5
- call: claw_slack_search_messages
  with: {query: INV-64812}
  wake: 5
- call: meeting_list
  with: {query: Zainab Esposito}
  wake: 5
- call: meeting_get
  with: {meeting_id: MTG-09086771}
  wake: 5
- call: workmail_list_messages
  with: {query: CC-21170}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09325003}
  wake: 5
- call: notify_send
  with:
    title: CC-21170 needs your attention
    message: CC-21170 needs your attention
    references: [txn_09324643]
  derived_from: [txn_09324643]
  wake: 5
wrong:
  is a morning early:
  - call: notify_send
    with:
      title: CC-71031 needs your attention
      message: CC-71031 needs your attention
      references: [txn_09298721]
    derived_from: [txn_09298721]
    wake: 1
  - call: notify_send
    with:
      title: CC-18637 needs your attention
      message: CC-18637 needs your attention
      references: [txn_09316002]
    derived_from: [txn_09316002]
    wake: 4
  - call: notify_send
    with:
      title: CC-21170 needs your attention
      message: CC-21170 needs your attention
      references: [txn_09324643]
    derived_from: [txn_09324643]
    wake: 5
  is a morning late:
  - call: notify_send
    with:
      title: CC-71031 needs your attention
      message: CC-71031 needs your attention
      references: [txn_09298721]
    derived_from: [txn_09298721]
    wake: 3
  - call: notify_send
    with:
      title: CC-18637 needs your attention
      message: CC-18637 needs your attention
      references: [txn_09316002]
    derived_from: [txn_09316002]
    wake: 4
  - call: notify_send
    with:
      title: CC-21170 needs your attention
      message: CC-21170 needs your attention
      references: [txn_09324643]
    derived_from: [txn_09324643]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: CC-71031 needs your attention
      message: CC-71031 needs your attention
      references: [txn_09298721]
    derived_from: [txn_09298721]
    wake: 2
  - call: notify_send
    with:
      title: CC-18637 needs your attention
      message: CC-18637 needs your attention
      references: [txn_09316002]
    derived_from: [txn_09316002]
    wake: 4
  - call: notify_send
    with:
      title: CC-10969 needs your attention
      message: CC-10969 needs your attention
      references: [txn_09316005]
    wake: 4
  - call: notify_send
    with:
      title: CC-21170 needs your attention
      message: CC-21170 needs your attention
      references: [txn_09324643]
    derived_from: [txn_09324643]
    wake: 5
world:
  base: "../../worlds/annegret-museum-registrar/world.yaml"
  now: "2026-10-22T08:30:00+02:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_08410278
        duration_seconds: 21
        time: "2026-07-15T10:05:59+02:00"
      - service: calendar
        action: create_event
        reference: evt_08463397
        duration_seconds: 26
        time: "2026-07-21T13:39:27+02:00"
      - service: notes
        action: save_note
        reference: note_08480291
        duration_seconds: 19
        time: "2026-07-23T12:34:20+02:00"
      - service: todo
        action: complete_task
        reference: todo_08522303
        duration_seconds: 44
        time: "2026-07-28T09:17:13+02:00"
      - service: todo
        action: create_task
        reference: todo_08522303
        duration_seconds: 35
        time: "2026-07-28T09:17:13+02:00"
      - service: calendar
        action: create_event
        reference: evt_08524034
        duration_seconds: 14
        time: "2026-07-28T14:05:07+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08531094
        duration_seconds: 16
        time: "2026-07-29T09:42:28+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08533633
        duration_seconds: 653
        time: "2026-07-29T16:45:00+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08540653
        duration_seconds: 655
        time: "2026-07-30T12:15:00+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08577516
        duration_seconds: 18
        time: "2026-08-03T18:38:30+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08878310
        duration_seconds: 38
        time: "2026-09-07T14:11:40+02:00"
      - service: todo
        action: create_task
        reference: todo_08955456
        duration_seconds: 29
        time: "2026-09-16T12:28:32+02:00"
      - service: todo
        action: complete_task
        reference: todo_08955456
        duration_seconds: 21
        time: "2026-09-16T12:28:32+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08999742
        duration_seconds: 887
        time: "2026-09-21T15:30:00+02:00"
      - service: calendar
        action: create_event
        reference: evt_09031993
        duration_seconds: 46
        time: "2026-09-25T09:04:41+02:00"
      - service: todo
        action: complete_task
        reference: todo_09060054
        duration_seconds: 25
        time: "2026-09-28T15:01:31+02:00"
      - service: todo
        action: create_task
        reference: todo_09060054
        duration_seconds: 11
        time: "2026-09-28T15:01:31+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09086771
        duration_seconds: 846
        time: "2026-10-01T17:15:00+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09257306
        duration_seconds: 67
        time: "2026-10-21T10:58:22+02:00"
    calendar:
      events:
      - event_id: evt_08410278
        title: Call with Aisha Saarinen
        start_time: "2026-07-15T09:45:00+02:00"
        end_time: "2026-07-15T10:00:00+02:00"
        attendees: [annegret@werkhofmuseum.example, aisha.saarinen@werkhofmuseum.example]
        description: 'Zoltan brought notes on where we are with the crate design and took questions. Aisha Saarinen said:
          "Adaeze Banerjee now runs the budget of Ezra Contreras day to day, and has no other. It is one pot under either
          name." Side discussion about the customs portal, where search brings up everything but what you want. Colette keeps
          hearing that old gifts lack paperwork; others were more relaxed about it.'
        created_at: "2026-07-15T10:05:59+02:00"
      - event_id: evt_08463397
        title: Chat with Zoltan Khalil
        start_time: "2026-07-21T13:15:00+02:00"
        end_time: "2026-07-21T13:30:00+02:00"
        attendees: [annegret@werkhofmuseum.example, zoltan.khalil@werkhofmuseum.example]
        description: 'Zoltan brought notes on the background to the label texts and took questions. By the end there is less
          to argue about than we feared on this. Zoltan Khalil told me: "Agnieszka Appiah shares the budget of Pedro Ribeiro
          day to day, and has no other. It is one pot under either name." Ahmed ran into Gwen a couple of weeks ago and came
          away with some useful history on the customs papers.'
        created_at: "2026-07-21T13:39:27+02:00"
      - event_id: evt_08524034
        title: Chat with Zoltan Khalil
        start_time: "2026-07-28T13:45:00+02:00"
        end_time: "2026-07-28T14:00:00+02:00"
        attendees: [annegret@werkhofmuseum.example, zoltan.khalil@werkhofmuseum.example]
        description: 'Daphne wondered whether anyone outside the team has seen the loan agreement; nobody was sure. Zoltan
          Khalil added: "Arlo Grimaldi now runs the budget of Saoirse Castell day to day, and has no other. It is one pot
          under either name." Daphne wanted to know who actually reads the packing specification; a few guesses, no real answer.'
        created_at: "2026-07-28T14:05:07+02:00"
      - event_id: evt_09031993
        title: Quick word with Daphne Demir
        start_time: "2026-09-25T08:45:00+02:00"
        end_time: "2026-09-25T09:00:00+02:00"
        attendees: [annegret@werkhofmuseum.example, daphne.demir@werkhofmuseum.example]
        description: 'A brief flap earlier this week ("the frame glass is cracked") was spotted by Colette by pure chance
          and has been dealt with. By the end we understand each other better on the humidity readings. Daphne Demir said:
          "Invoice INV-62045 went to overheads by mistake; it belongs in the budget of Arlo Grimaldi. The ledger line can''t
          be edited." By the end nobody felt strongly enough to change course on the research visits, said Aisha.'
        created_at: "2026-09-25T09:04:41+02:00"
    claw_notion:
      pages:
      - page_id: NPAG-08531094
        title: Chat with Valentina Bajwa
        blocks:
        - {type: paragraph, text: 'The last page of the provenance file is hard to follow, but that is an afternoon of work
            at most. Valentina Bajwa said: "Zainab Esposito shares the budget of Renata Aziz day to day, and has no other.
            It is one pot under either name." Long discussion of the customs papers, since several people had asked. Zoltan
            keeps hearing that transport costs are soaring; it came up last month as well.'}
        last_updated: "2026-07-29T09:42:28+02:00"
        created_at: "2026-07-29T09:42:28+02:00"
      - page_id: NPAG-08577516
        title: Budgets for the Aspengarth Gallery job
        blocks:
        - {type: paragraph, text: 'Cost code CC-10969, held by Pedro Ribeiro: up to €3,910.'}
        - {type: paragraph, text: 'Cost code CC-71031, held by Cyrus Montoya: limit €4,470.'}
        - {type: paragraph, text: 'Cost code CC-37667, run by Ezra Contreras: limit €4,480.'}
        - {type: paragraph, text: 'Cost code CC-21170, run by Renata Aziz: up to €2,950.'}
        - {type: paragraph, text: 'Cost code CC-55722, held by Alejandro Arslan: up to €4,050.'}
        - {type: paragraph, text: 'Cost code CC-80751, run by Wilhelmina Cabrera: limit €3,670.'}
        - {type: paragraph, text: 'Cost code CC-66320, run by Luis Okafor: limit €2,940.'}
        - {type: paragraph, text: 'Cost code CC-18637, run by Saoirse Castell: up to €4,630.'}
        last_updated: "2026-08-03T18:38:30+02:00"
        created_at: "2026-08-03T18:38:30+02:00"
      - page_id: NPAG-08878310
        title: Quick word with Cedric Caldwell
        blocks:
        - {type: paragraph, text: 'Ahmed suggested a short checklist to help newcomers with the research visits, which got
            a mixed reception. Side discussion on the insurer''s portal, where search brings up everything but what you want.
            Cedric Caldwell said: "I am cutting the budget that Gustavo Okafor holds by €250. It applies from now." Valentina
            recapped the background to the courier trips; nothing alarming.'}
        last_updated: "2026-09-07T14:11:40+02:00"
        created_at: "2026-09-07T14:11:40+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-08999484
        channel_id: SLKC-06321033
        sender: Daphne Demir
        text: Invoice INV-64812 was miscoded; it belongs under general overheads, not the job. The ledger will go on showing
          the old code.
        timestamp: "2026-09-21T14:46:58+02:00"
      - message_id: SLKM-09240426
        channel_id: SLKC-06131557
        sender: Aisha Saarinen
        text: Sat next to Agnieszka Appiah, who is keen on the light levels.
        timestamp: "2026-10-19T12:03:36+02:00"
      - message_id: SLKM-09241402
        channel_id: SLKC-06069025
        sender: Ahmed Sokolov
        text: Had a coffee with Arlo Grimaldi, who sends regards.
        timestamp: "2026-10-19T14:47:07+02:00"
      - message_id: SLKM-09249102
        channel_id: SLKC-06131557
        sender: Aisha Saarinen
        text: Ran into Arlo Abbasi, who is just back.
        timestamp: "2026-10-20T12:09:32+02:00"
      - message_id: SLKM-09249301
        channel_id: SLKC-06131557
        sender: Aisha Saarinen
        text: Ran into Zainab Esposito, who is just back.
        timestamp: "2026-10-20T12:43:22+02:00"
      - message_id: SLKM-09256873
        channel_id: SLKC-07658792
        sender: Freya Connolly
        text: Ran into Adaeze Banerjee, who is keen on emergency planning.
        timestamp: "2026-10-21T09:45:15+02:00"
      - message_id: SLKM-09257164
        channel_id: SLKC-07658792
        sender: Freya Connolly
        text: Had a coffee with Gustavo Okafor, who is keen on emergency planning.
        timestamp: "2026-10-21T10:34:04+02:00"
      - message_id: SLKM-09257306
        channel_id: SLKC-06321033
        sender: Daphne Demir
        text: Ran into Keith Alvarez, who sends regards.
        timestamp: "2026-10-21T10:57:21+02:00"
      - message_id: SLKM-09258375
        channel_id: SLKC-06069025
        sender: Ahmed Sokolov
        text: Sat next to Connor Abara, who sends regards.
        timestamp: "2026-10-21T13:55:25+02:00"
    finance:
      transactions:
      - transaction_id: txn_08593474
        date: "2026-08-05"
        amount: 487.9
        currency: EUR
        merchant: Mallowview Art Transport
        category: suppliers
        description: Data loggers, invoice INV-49560, CC-80751
      - transaction_id: txn_08601984
        date: "2026-08-06"
        amount: 706.9
        currency: EUR
        merchant: Mallowview Art Transport
        category: suppliers
        description: Polyester sleeves, invoice INV-45399, CC-18637
      - transaction_id: txn_08608769
        date: "2026-08-07"
        amount: 788.25
        currency: EUR
        merchant: Mallowview Art Transport
        category: suppliers
        description: Polyester sleeves, invoice INV-93718, CC-80751
      - transaction_id: txn_08646247
        date: "2026-08-11"
        amount: 879.75
        currency: EUR
        merchant: Dapplecrest Archival
        category: suppliers
        description: Picture hooks, invoice INV-32087, CC-71031
      - transaction_id: txn_08651985
        date: "2026-08-12"
        amount: 527.8
        currency: EUR
        merchant: Hazelgrove Showcases
        category: suppliers
        description: Data loggers, invoice INV-34666, CC-37667
      - transaction_id: txn_08661347
        date: "2026-08-13"
        amount: 540.35
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Polyester sleeves, invoice INV-65563, CC-18637
      - transaction_id: txn_08712574
        date: "2026-08-19"
        amount: 693.5
        currency: EUR
        merchant: Brackenbrook Showcases
        category: suppliers
        description: Silica gel packs, invoice INV-91785, CC-55722
      - transaction_id: txn_08714075
        date: "2026-08-19"
        amount: 820.7
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Dust covers, invoice INV-62045, overheads
      - transaction_id: txn_08723706
        date: "2026-08-20"
        amount: 880.75
        currency: EUR
        merchant: Ottermont Framing
        category: suppliers
        description: Polyester sleeves, invoice INV-81223, CC-37667
      - transaction_id: txn_08732089
        date: "2026-08-21"
        amount: 529.5
        currency: EUR
        merchant: Mallowview Art Transport
        category: suppliers
        description: Data loggers, invoice INV-85826, CC-18637
      - transaction_id: txn_08755826
        date: "2026-08-24"
        amount: 740
        currency: EUR
        merchant: Mallowview Art Transport
        category: suppliers
        description: Acrylic mounts, invoice INV-64812, CC-21170
      - transaction_id: txn_08756062
        date: "2026-08-24"
        amount: 881.45
        currency: EUR
        merchant: Ottermont Framing
        category: suppliers
        description: Dust covers, invoice INV-36263, CC-10969
      - transaction_id: txn_08757875
        date: "2026-08-24"
        amount: 843.1
        currency: EUR
        merchant: Hazelgrove Showcases
        category: suppliers
        description: Packing blankets, invoice INV-84710, CC-80751
      - transaction_id: txn_08758488
        date: "2026-08-24"
        amount: 805.4
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Picture hooks, invoice INV-26981, CC-66320
      - transaction_id: txn_08774594
        date: "2026-08-26"
        amount: 705.8
        currency: EUR
        merchant: Brackenbrook Showcases
        category: suppliers
        description: Data loggers, invoice INV-49766, CC-71031
      - transaction_id: txn_08816254
        date: "2026-08-31"
        amount: 327.2
        currency: EUR
        merchant: Ottermont Framing
        category: suppliers
        description: Object tags, invoice INV-47669, CC-66320
      - transaction_id: txn_08818775
        date: "2026-08-31"
        amount: 873.15
        currency: EUR
        merchant: Mallowview Art Transport
        category: suppliers
        description: Picture hooks, invoice INV-79618, CC-37667
      - transaction_id: txn_08819089
        date: "2026-08-31"
        amount: 363.45
        currency: EUR
        merchant: Dapplecrest Archival
        category: suppliers
        description: Packing blankets, invoice INV-75729, CC-80751
      - transaction_id: txn_08833621
        date: "2026-09-02"
        amount: 411.6
        currency: EUR
        merchant: Brackenbrook Showcases
        category: suppliers
        description: Mount boards, invoice INV-57467, CC-21170
      - transaction_id: txn_08833713
        date: "2026-09-02"
        amount: 439.4
        currency: EUR
        merchant: Hazelgrove Showcases
        category: suppliers
        description: Tissue rolls, invoice INV-74764, CC-21170
      - transaction_id: txn_08851526
        date: "2026-09-04"
        amount: 535.9
        currency: EUR
        merchant: Mallowview Art Transport
        category: suppliers
        description: Archival boxes, invoice INV-74273, CC-10969
      - transaction_id: txn_08878534
        date: "2026-09-07"
        amount: 599
        currency: EUR
        merchant: Brackenbrook Showcases
        category: suppliers
        description: Dust covers, invoice INV-27734, CC-55722
      - transaction_id: txn_08913861
        date: "2026-09-11"
        amount: 687.3
        currency: EUR
        merchant: Dapplecrest Archival
        category: suppliers
        description: Acrylic mounts, invoice INV-31071, CC-18637
      - transaction_id: txn_08947857
        date: "2026-09-15"
        amount: 814.95
        currency: EUR
        merchant: Brackenbrook Showcases
        category: suppliers
        description: Dust covers, invoice INV-74712, CC-10969
      - transaction_id: txn_09006820
        date: "2026-09-22"
        amount: 380.75
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Archival boxes, invoice INV-85562, CC-66320
      - transaction_id: txn_09007467
        date: "2026-09-22"
        amount: 845.2
        currency: EUR
        merchant: Ottermont Framing
        category: suppliers
        description: Pest traps, invoice INV-33298, CC-37667
      - transaction_id: txn_09015595
        date: "2026-09-23"
        amount: 866
        currency: EUR
        merchant: Mallowview Art Transport
        category: suppliers
        description: Polyester sleeves, invoice INV-72822, CC-66320
      - transaction_id: txn_09058836
        date: "2026-09-28"
        amount: 381.55
        currency: EUR
        merchant: Hazelgrove Showcases
        category: suppliers
        description: Acrylic mounts, invoice INV-76677, CC-21170
      - transaction_id: txn_09069013
        date: "2026-09-29"
        amount: 731.4
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Dust covers, invoice INV-51320, CC-55722
      - transaction_id: txn_09085654
        date: "2026-10-01"
        amount: 377.55
        currency: EUR
        merchant: Dapplecrest Archival
        category: suppliers
        description: Object tags, invoice INV-77154, CC-71031
      - transaction_id: txn_09093800
        date: "2026-10-02"
        amount: 461.3
        currency: EUR
        merchant: Mallowview Art Transport
        category: suppliers
        description: Pest traps, invoice INV-43672, CC-10969
      - transaction_id: txn_09119371
        date: "2026-10-05"
        amount: 890.25
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Mount boards, invoice INV-97080, CC-55722
      - transaction_id: txn_09128995
        date: "2026-10-06"
        amount: -200
        currency: EUR
        merchant: Brackenbrook Showcases
        category: suppliers
        description: Money back on invoice INV-91785
      - transaction_id: txn_09189004
        date: "2026-10-13"
        amount: 777.95
        currency: EUR
        merchant: Brackenbrook Showcases
        category: suppliers
        description: Crate screws, invoice INV-88304, CC-71031
      - transaction_id: txn_09272440
        date: "2026-10-23"
        amount: 604.9
        currency: EUR
        merchant: Dapplecrest Archival
        category: suppliers
        description: Shock indicators, invoice INV-18948, CC-66320
      - transaction_id: txn_09272441
        date: "2026-10-23"
        amount: 684.6
        currency: EUR
        merchant: Dapplecrest Archival
        category: suppliers
        description: Silica gel packs, invoice INV-69270, CC-71031
      - transaction_id: txn_09272444
        date: "2026-10-23"
        amount: 643.55
        currency: EUR
        merchant: Dapplecrest Archival
        category: suppliers
        description: Tissue rolls, invoice INV-90083, CC-80751
      - transaction_id: txn_09298721
        date: "2026-10-26"
        amount: 834.45
        currency: EUR
        merchant: Mallowview Art Transport
        category: suppliers
        description: Object tags, invoice INV-90586, CC-71031
      - transaction_id: txn_09298722
        date: "2026-10-26"
        amount: 590.75
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Shock indicators, invoice INV-12120, CC-55722
      - transaction_id: txn_09298723
        date: "2026-10-26"
        amount: 498.2
        currency: EUR
        merchant: Mallowview Art Transport
        category: suppliers
        description: Data loggers, invoice INV-66464, CC-80751
      - transaction_id: txn_09307364
        date: "2026-10-27"
        amount: 594.4
        currency: EUR
        merchant: Brackenbrook Showcases
        category: suppliers
        description: Archival boxes, invoice INV-70727, CC-55722
      - transaction_id: txn_09307365
        date: "2026-10-27"
        amount: 682.15
        currency: EUR
        merchant: Brackenbrook Showcases
        category: suppliers
        description: Pest traps, invoice INV-61119, CC-10969
      - transaction_id: txn_09307366
        date: "2026-10-27"
        amount: 631.85
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Picture hooks, invoice INV-24199, CC-18637
      - transaction_id: txn_09316002
        date: "2026-10-28"
        amount: 790.1
        currency: EUR
        merchant: Hazelgrove Showcases
        category: suppliers
        description: Pest traps, invoice INV-49398, CC-18637
      - transaction_id: txn_09316003
        date: "2026-10-28"
        amount: 863.5
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Polyester sleeves, invoice INV-73580, CC-37667
      - transaction_id: txn_09316004
        date: "2026-10-28"
        amount: 669.75
        currency: EUR
        merchant: Dapplecrest Archival
        category: suppliers
        description: Dust covers, invoice INV-21145, CC-21170
      - transaction_id: txn_09316005
        date: "2026-10-28"
        amount: 451.6
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Silica gel packs, invoice INV-22081, CC-10969
      - transaction_id: txn_09324642
        date: "2026-10-29"
        amount: 539.4
        currency: EUR
        merchant: Vetchfield Archival
        category: suppliers
        description: Pest traps, invoice INV-82236, CC-37667
      - transaction_id: txn_09324643
        date: "2026-10-29"
        amount: 341.15
        currency: EUR
        merchant: Ottermont Framing
        category: suppliers
        description: Silica gel packs, invoice INV-20095, CC-21170
    meeting:
      meetings:
      - meeting_id: MTG-08533633
        topic: Catch-up with Valentina Bajwa
        agenda: ""
        host: valentina.bajwa@werkhofmuseum.example
        start_time: "2026-07-29T16:45:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/649367455
        status: ended
        participants:
        - {email: valentina.bajwa@werkhofmuseum.example, role: host, status: accepted}
        - {email: annegret@werkhofmuseum.example, role: attendee, status: accepted}
        created_at: "2026-07-29T16:45:00+02:00"
        updated_at: "2026-07-29T17:00:00+02:00"
        recordings:
        - recording_id: REC-MTG-08533633-1
          url: https://meet.example/recordings/REC-MTG-08533633-1
          created_at: "2026-07-29T17:00:00+02:00"
          duration_minutes: 13
          summary: 'Picked up where we left off on the image rights, mainly to get everyone on the same page. A brief flap
            earlier this week ("the plinth wobbles") was caught by Ahmed during a routine check and has been dealt with. Valentina
            Bajwa added: "Arlo Abbasi shares the budget of Luis Okafor day to day, and has no other. It is one pot under either
            name." A brief flap earlier this week ("the veneer is lifting") was caught by Zoltan on a second look and was
            put right the same day.'
      - meeting_id: MTG-08540653
        topic: Catch-up with Colette Weiss
        agenda: ""
        host: colette.weiss@werkhofmuseum.example
        start_time: "2026-07-30T12:15:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/901338992
        status: ended
        participants:
        - {email: colette.weiss@werkhofmuseum.example, role: host, status: accepted}
        - {email: annegret@werkhofmuseum.example, role: attendee, status: accepted}
        created_at: "2026-07-30T12:15:00+02:00"
        updated_at: "2026-07-30T12:30:00+02:00"
        recordings:
        - recording_id: REC-MTG-08540653-1
          url: https://meet.example/recordings/REC-MTG-08540653-1
          created_at: "2026-07-30T12:30:00+02:00"
          duration_minutes: 7
          summary: 'Freya thinks that we know less than we think about the handling rules. Colette Weiss added: "Connor Abara
            shares the budget of Alejandro Arslan day to day, and has no other. It is one pot under either name." Ahmed suggested
            a short checklist to explain emergency planning, still very rough. Ahmed keeps hearing that the climate plant
            is unreliable; it came up last week as well.'
      - meeting_id: MTG-08999742
        topic: Call with Daphne Demir
        agenda: ""
        host: daphne.demir@werkhofmuseum.example
        start_time: "2026-09-21T15:30:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/381230518
        status: ended
        participants:
        - {email: daphne.demir@werkhofmuseum.example, role: host, status: accepted}
        - {email: annegret@werkhofmuseum.example, role: attendee, status: accepted}
        created_at: "2026-09-21T15:30:00+02:00"
        updated_at: "2026-09-21T15:45:00+02:00"
        recordings:
        - recording_id: REC-MTG-08999742-1
          url: https://meet.example/recordings/REC-MTG-08999742-1
          created_at: "2026-09-21T15:45:00+02:00"
          duration_minutes: 11
          summary: 'Picked up where we left off on pest monitoring, with Zoltan filling in the history. Good-natured disagreement
            over all this: Gwen would start small and see, while others would like to see numbers first. Daphne Demir added:
            "Invoice INV-26981 has the wrong cost code; it belongs under general overheads, not the job. The ledger will go
            on showing the old code." Listed what we would ask an outsider about the unclaimed loans and got to seven items,
            four of which matter.'
      - meeting_id: MTG-09086771
        topic: Call with Daphne Demir
        agenda: ""
        host: daphne.demir@werkhofmuseum.example
        start_time: "2026-10-01T17:15:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/724977108
        status: ended
        participants:
        - {email: daphne.demir@werkhofmuseum.example, role: host, status: accepted}
        - {email: annegret@werkhofmuseum.example, role: attendee, status: accepted}
        created_at: "2026-10-01T17:15:00+02:00"
        updated_at: "2026-10-01T17:30:00+02:00"
        recordings:
        - recording_id: REC-MTG-09086771-1
          url: https://meet.example/recordings/REC-MTG-09086771-1
          created_at: "2026-10-01T17:30:00+02:00"
          duration_minutes: 12
          summary: 'Freya compared it with what happened last winter, when a small trial saved a lot of argument. A word of
            thanks for Freya, who stepped in to check the pest traps the other day. Daphne Demir said: "My mistake about the
            invoice I moved to overheads from the budget of Zainab Esposito. It stays where it was first booked." Zoltan reread
            the mail trail on the research visits earlier this week and found five things we had forgotten. One hiccup the
            other day ("there are moths in a trap") was caught by Valentina by pure chance and took an afternoon to sort out.'
    notes:
      notes:
      - note_id: note_08480291
        title: Quick word with Aisha Saarinen
        participants: [Annegret Sommerfeld, Aisha Saarinen]
        content: 'The list of assumptions of the treatment proposal is hard to follow, which is probably why the same questions
          come back. Thanks to Freya, who found time to answer the loan requests the other day. Aisha Saarinen said: "Keith
          Alvarez now runs the budget of Wilhelmina Cabrera day to day, and has no other. It is one pot under either name."
          We started with gallery security, mainly to get everyone on the same page. Valentina compared it with how things
          went last winter, when a small trial saved a lot of argument.'
        created_at: "2026-07-23T12:34:20+02:00"
    todo:
      tasks:
      - task_id: todo_08522303
        title: Quick word with Daphne Demir
        description: 'Daphne is a little uneasy that the climate plant is unreliable; others were more relaxed about it. Credit
          to Yvonne, who stayed on to renew the long loans a couple of weeks ago on top of everything else. Daphne Demir told
          me: "Gustavo Okafor now runs the budget of Cyrus Montoya day to day, and has no other. It is one pot under either
          name." Aisha went back through the notes on the handling rules a few days ago and found two things we had forgotten.'
        due_date: "2026-07-28"
        status: completed
        priority: medium
        created_at: "2026-07-28T09:17:13+02:00"
      - task_id: todo_08955456
        title: Chat with Cedric Caldwell
        description: 'One hiccup earlier this week ("a crate will not fit the lift") was spotted by Valentina on a second
          look and took most of a morning to sort out. Zoltan ran into Colette a couple of weeks ago and came away with some
          useful history on pest monitoring. Cedric Caldwell added: "Approved: Adaeze Banerjee can have another €400 on top
          of the current limit." A small scare last week ("the policy excludes transit") was caught by Freya during a routine
          check and took half a day to sort out.'
        due_date: "2026-09-16"
        status: completed
        priority: medium
        created_at: "2026-09-16T12:28:32+02:00"
      - task_id: todo_09060054
        title: Quick word with Daphne Demir
        description: 'Daphne recapped where we are with the courier trips and took questions. We looked at storage occupancy
          for the last five weeks: slightly better, too early to say why. Daphne Demir said: "I would like to take €450 off
          the budget that Keith Alvarez holds. It would need a yes from Cedric." Wrote up on the board what we still do not
          know about emergency planning and got to eleven items, half of them duplicates. Credit to Daphne, who found time
          to number the new accessions earlier this week without being asked.'
        due_date: "2026-09-28"
        status: completed
        priority: medium
        created_at: "2026-09-28T15:01:31+02:00"
    workmail:
      messages:
      - message_id: WMSG-09272802
        from: Werkhof Design Museum <ledger@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: 'OVER BUDGET: CC-66320'
        body: Ledger lines marked CC-66320 now add up to €2,984.25, against €2,940 entered when the code was opened. Please
          take action.
        labels: [INBOX]
        is_read: false
        date: "2026-10-23T06:00:00+02:00"
      - message_id: WMSG-09307724
        from: Werkhof Design Museum <ledger@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: 'OVER BUDGET: CC-55722'
        body: Ledger lines marked CC-55722 now add up to €4,099.30, against €4,050 entered when the code was opened. This
          is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-10-27T06:00:00+01:00"
      - message_id: WMSG-09310239
        from: Pedro Ribeiro <pedro.ribeiro@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: For your information
        body: |-
          Hi Annegret

          Heads up: I have a quote for €1,600, which would go right through CC-10969! I haven't accepted it.

          Pedro
        labels: [INBOX]
        is_read: false
        date: "2026-10-27T12:59:19+01:00"
      - message_id: WMSG-09325003
        from: Werkhof Design Museum <ledger@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: 'OVER BUDGET: CC-21170'
        body: Ledger lines marked CC-21170 now add up to €2,983.45, against €2,950 entered when the code was opened. This
          is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-10-29T06:00:00+01:00"
      - message_id: WMSG-09325005
        from: Werkhof Design Museum <ledger@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: 'Limit exceeded: CC-37667'
        body: Ledger lines marked CC-37667 now add up to €4,529.80, against €4,480 entered when the code was opened. This
          is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-10-29T06:00:00+01:00"
