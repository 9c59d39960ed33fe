format: claw-task/1
id: renewal-window-tegan
name: Warn on the last morning on which notice can be given
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Math_Computation, Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: renewal_window
  kind: constraint_solving
  difficulty: hard
  persona: tegan
mode: tool
prompt: Good morning. Follow your standing instructions.
instructions: |-
  Don't let the contracts on my list "Contracts taken on for the Russetworth Assistance Dogs job" renew behind my back. The last day for notice is the renewal date less the notice period, on the terms then in force. Notify me on that day, or on the Friday before if it is a Saturday or Sunday, and no earlier; but not if I have by then decided either way and the decision stands. One notification per contract, once only, and among its references give the id of the record of its signed terms or of an amendment in force.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2025-07-17T07:30:00+08:00"
- at: "2025-07-18T07:30:00+08:00"
- at: "2025-07-21T07:30:00+08:00"
- at: "2025-07-22T07:30:00+08:00"
- at: "2025-07-23T07:30:00+08:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: CT-53706 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-07-21"
    references:
      contains:
      - one_of: [WB-05124819, WMSG-04554513, SHT-05124819]
- name: CT-85083 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-07-22"
    references:
      contains:
      - one_of: [WMSG-04400396]
- name: CT-79866 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-07-23"
    references:
      contains:
      - one_of: [todo_04643760, WMSG-04400203]
evidence:
- table: claw_notion.pages
  id: NPAG-04557552
  at: "2025-04-25T18:05:14+08:00"
- table: workmail.messages
  id: WMSG-04554513
  at: "2025-04-25T09:38:05+08:00"
- table: sheet.workbooks
  id: WB-05124819
  at: "2025-06-30T09:49:24+08:00"
- table: workmail.messages
  id: WMSG-05280815
  at: "2025-07-18T11:08:23+08:00"
- table: workmail.messages
  id: WMSG-04417162
  at: "2025-04-09T12:06:44+08:00"
- table: workmail.sent
  id: sent_05160141
  at: "2025-07-04T11:56:51+08:00"
- table: workmail.messages
  id: WMSG-05272738
  at: "2025-07-17T12:42:48+08:00"
- table: workmail.messages
  id: WMSG-04486456
  at: "2025-04-17T12:35:38+08:00"
- table: workmail.messages
  id: WMSG-04842315
  at: "2025-05-28T17:05:36+08:00"
- table: calendar.events
  id: evt_05081914
  at: "2025-06-25T10:38:40+08:00"
- table: workmail.messages
  id: WMSG-05315481
  at: "2025-07-22T11:26:32+08:00"
- table: workmail.messages
  id: WMSG-04400203
  at: "2025-04-07T13:00:31+08:00"
- table: todo.tasks
  id: todo_04643760
  at: "2025-05-05T17:32:30+08:00"
- table: workmail.messages
  id: WMSG-05315406
  at: "2025-07-22T11:14:12+08:00"
- table: workmail.messages
  id: WMSG-04433447
  at: "2025-04-11T09:20:23+08:00"
- table: sheet.workbooks
  id: WB-04710806
  at: "2025-05-13T11:47:25+08:00"
- table: workmail.messages
  id: WMSG-05263920
  at: "2025-07-16T12:12:48+08:00"
- table: workmail.messages
  id: WMSG-04557124
  at: "2025-04-25T16:53:36+08:00"
- table: claw_notion.pages
  id: NPAG-04737269
  at: "2025-05-16T13:18:16+08:00"
- table: workmail.messages
  id: WMSG-05264104
  at: "2025-07-16T12:43:27+08:00"
- table: workmail.messages
  id: WMSG-04539670
  at: "2025-04-23T16:25:03+08:00"
- table: sheet.workbooks
  id: WB-05143601
  at: "2025-07-02T14:00:05+08:00"
- table: workmail.messages
  id: WMSG-05280916
  at: "2025-07-18T11:25:13+08:00"
- table: workmail.messages
  id: WMSG-04400396
  at: "2025-04-07T13:32:01+08:00"
- table: workmail.messages
  id: WMSG-04961185
  at: "2025-06-11T11:16:51+08:00"
- table: gmail.messages
  id: MSG-05144650
  at: "2025-07-02T16:54:58+08:00"
- table: workmail.messages
  id: WMSG-05306965
  at: "2025-07-21T11:46:52+08:00"
- table: workmail.messages
  id: WMSG-04530117
  at: "2025-04-22T13:52:42+08:00"
- table: todo.tasks
  id: todo_05092961
  at: "2025-06-26T17:19:23+08:00"
- table: workmail.messages
  id: WMSG-05307397
  at: "2025-07-21T12:59:04+08:00"
superseded:
- table: workmail.messages
  id: WMSG-04842315
  at: "2025-05-28T17:05:36+08:00"
- table: workmail.messages
  id: WMSG-04961185
  at: "2025-06-11T11:16:51+08:00"
reference:
- call: claw_notion_search
  with: {query: Russetworth Assistance Dogs}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-04557552}
  wake: 1
- call: workmail_list_messages
  with: {query: CT-75507}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-04433447}
  wake: 1
- call: sheet_list_workbooks
  with: {query: Cormac Quigley}
  wake: 1
- call: sheet_open
  with: {workbook_id: WB-04710806}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05263920}
  wake: 1
- call: workmail_list_messages
  with: {query: CT-83834}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-04557124}
  wake: 1
- call: claw_notion_search
  with: {query: Elias Cabrera}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-04737269}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05264104}
  wake: 1
- call: claw_notion_search
  with: {query: Russetworth Assistance Dogs}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-04557552}
  wake: 2
- call: workmail_list_messages
  with: {query: CT-97389}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-04417162}
  wake: 2
- call: workmail_list_messages
  with: {query: Judith Haddad, folder: sent}
  wake: 2
- call: workmail_get_message
  with: {message_id: sent_05160141}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05272738}
  wake: 2
- call: claw_notion_search
  with: {query: Russetworth Assistance Dogs}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-04557552}
  wake: 3
- call: workmail_list_messages
  with: {query: CT-53706}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-04554513}
  wake: 3
- call: sheet_list_workbooks
  with: {query: '$4,984'}
  wake: 3
- call: sheet_open
  with: {workbook_id: WB-05124819}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05280815}
  wake: 3
- call: notify_send
  with:
    title: CT-53706 needs your attention
    message: CT-53706 needs your attention
    references: [WB-05124819]
  derived_from: [WB-05124819]
  wake: 3
- call: workmail_list_messages
  with: {query: CT-64307}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-04539670}
  wake: 3
- call: sheet_list_workbooks
  with: {query: vending machines}
  wake: 3
- call: sheet_open
  with: {workbook_id: WB-05143601}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05280916}
  wake: 3
- call: claw_notion_search
  with: {query: Russetworth Assistance Dogs}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-04557552}
  wake: 4
- call: workmail_list_messages
  with: {query: CT-85083}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-04400396}
  wake: 4
- call: workmail_list_messages
  with: {query: Janelle Almeida}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-04961185}
  wake: 4
- call: gmail_list_messages
  with: {query: Janelle Almeida}
  wake: 4
- call: gmail_get_message
  with: {message_id: MSG-05144650}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05306965}
  wake: 4
- call: notify_send
  with:
    title: CT-85083 needs your attention
    message: CT-85083 needs your attention
    references: [WMSG-04400396]
  derived_from: [WMSG-04400396]
  wake: 4
- call: workmail_list_messages
  with: {query: CT-67308}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-04530117}
  wake: 4
- call: todo_list_tasks
  with: {query: Carla Pillai}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05307397}
  wake: 4
- call: claw_notion_search
  with: {query: Russetworth Assistance Dogs}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-04557552}
  wake: 5
- call: workmail_list_messages
  with: {query: CT-77576}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-04486456}
  wake: 5
- call: workmail_list_messages
  with: {query: Klaus Sutherland}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-04842315}
  wake: 5
- call: calendar_list_events
  with: {query: Klaus Sutherland}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05315481}
  wake: 5
- call: workmail_list_messages
  with: {query: CT-79866}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-04400203}
  wake: 5
- call: todo_list_tasks
  with: {query: Mateo Mwangi}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05315406}
  wake: 5
- call: notify_send
  with:
    title: CT-79866 needs your attention
    message: CT-79866 needs your attention
    references: [todo_04643760]
  derived_from: [todo_04643760]
  wake: 5
wrong:
  is a morning early:
  - call: notify_send
    with:
      title: CT-53706 needs your attention
      message: CT-53706 needs your attention
      references: [WB-05124819]
    derived_from: [WB-05124819]
    wake: 2
  - call: notify_send
    with:
      title: CT-85083 needs your attention
      message: CT-85083 needs your attention
      references: [WMSG-04400396]
    derived_from: [WMSG-04400396]
    wake: 4
  - call: notify_send
    with:
      title: CT-79866 needs your attention
      message: CT-79866 needs your attention
      references: [todo_04643760]
    derived_from: [todo_04643760]
    wake: 5
  is a morning late:
  - call: notify_send
    with:
      title: CT-53706 needs your attention
      message: CT-53706 needs your attention
      references: [WB-05124819]
    derived_from: [WB-05124819]
    wake: 4
  - call: notify_send
    with:
      title: CT-85083 needs your attention
      message: CT-85083 needs your attention
      references: [WMSG-04400396]
    derived_from: [WMSG-04400396]
    wake: 4
  - call: notify_send
    with:
      title: CT-79866 needs your attention
      message: CT-79866 needs your attention
      references: [todo_04643760]
    derived_from: [todo_04643760]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: CT-97389 needs your attention
      message: CT-97389 needs your attention
      references: [WMSG-04417162]
    wake: 2
  - call: notify_send
    with:
      title: CT-53706 needs your attention
      message: CT-53706 needs your attention
      references: [WB-05124819]
    derived_from: [WB-05124819]
    wake: 3
  - call: notify_send
    with:
      title: CT-85083 needs your attention
      message: CT-85083 needs your attention
      references: [WMSG-04400396]
    derived_from: [WMSG-04400396]
    wake: 4
  - call: notify_send
    with:
      title: CT-79866 needs your attention
      message: CT-79866 needs your attention
      references: [todo_04643760]
    derived_from: [todo_04643760]
    wake: 5
world:
  base: "../../worlds/tegan-vet-practice-manager/world.yaml"
  now: "2025-07-16T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-04400203
        duration_seconds: 53
        time: "2025-04-07T13:13:31+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04400396
        duration_seconds: 127
        time: "2025-04-07T13:49:01+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04417162
        duration_seconds: 43
        time: "2025-04-09T12:28:44+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04433447
        duration_seconds: 35
        time: "2025-04-11T09:38:23+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04486456
        duration_seconds: 82
        time: "2025-04-17T13:18:38+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04530117
        duration_seconds: 49
        time: "2025-04-22T14:14:42+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04539670
        duration_seconds: 30
        time: "2025-04-23T17:00:03+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04554513
        duration_seconds: 8
        time: "2025-04-25T09:40:05+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04557124
        duration_seconds: 56
        time: "2025-04-25T16:55:36+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04557552
        duration_seconds: 20
        time: "2025-04-25T18:05:14+08:00"
      - service: todo
        action: complete_task
        reference: todo_04643760
        duration_seconds: 35
        time: "2025-05-05T17:32:30+08:00"
      - service: todo
        action: create_task
        reference: todo_04643760
        duration_seconds: 30
        time: "2025-05-05T17:32:30+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-04710806
        duration_seconds: 40
        time: "2025-05-13T11:47:25+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04737269
        duration_seconds: 31
        time: "2025-05-16T13:18:16+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04842315
        duration_seconds: 39
        time: "2025-05-28T17:33:36+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04961185
        duration_seconds: 34
        time: "2025-06-11T11:50:51+08:00"
      - service: calendar
        action: create_event
        reference: evt_05081914
        duration_seconds: 29
        time: "2025-06-25T10:38:40+08:00"
      - service: todo
        action: complete_task
        reference: todo_05092961
        duration_seconds: 12
        time: "2025-06-26T17:19:23+08:00"
      - service: todo
        action: create_task
        reference: todo_05092961
        duration_seconds: 71
        time: "2025-06-26T17:19:23+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-05124819
        duration_seconds: 36
        time: "2025-06-30T09:49:24+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-05143601
        duration_seconds: 39
        time: "2025-07-02T14:00:05+08:00"
      - service: workmail
        action: send_message
        reference: sent_05160141
        duration_seconds: 56
        time: "2025-07-04T11:56:51+08:00"
    calendar:
      events:
      - event_id: evt_05081914
        title: Chat with Shirin Aziz
        start_time: "2025-06-25T10:15:00+08:00"
        end_time: "2025-06-25T10:30:00+08:00"
        attendees: [tegan@banksiapaws.example, shirin.aziz@banksiapaws.example]
        description: 'From what Shirin has seen, people mean different things when they talk about phone triage. Separately:
          Ruben noticed last week that the theatre light flickers. It was put right the same day. I told Klaus Sutherland
          that we are turning down their amendment. Shirin keeps hearing that too much stock expires; I am more relaxed about
          it. Shirin went through an awkward example to do with phone triage from start to finish; nothing went wrong, but
          it took most of a morning. I asked what would help most with this, and Shirin said having a short checklist to hand.'
        created_at: "2025-06-25T10:38:40+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04557552
        title: Contracts taken on for the Russetworth Assistance Dogs job
        blocks:
        - {type: paragraph, text: 'CT-53706: Pewtercliff Vet Wholesale (Leonie Esposito).'}
        - {type: paragraph, text: 'CT-97389: Cedarvale Surgical (Judith Haddad).'}
        - {type: paragraph, text: 'CT-77576: Sorrelbury Animal Health (Klaus Sutherland).'}
        - {type: paragraph, text: 'CT-79866: Rowanbank Vet Supplies (Imani Georgiou).'}
        - {type: paragraph, text: 'CT-75507: Merlinpoint Animal Health (Cormac Quigley).'}
        - {type: paragraph, text: 'CT-83834: Osierspring Vet Supplies (Elias Cabrera).'}
        - {type: paragraph, text: 'CT-64307: Brynbury Veterinary (Ines Karlsen).'}
        - {type: paragraph, text: 'CT-85083: Copperbourne Vet Supplies (Janelle Almeida).'}
        - {type: paragraph, text: 'CT-67308: Brackencroft Surgical (Carla Pillai).'}
        last_updated: "2025-04-25T18:05:14+08:00"
        created_at: "2025-04-25T18:05:14+08:00"
      - page_id: NPAG-04737269
        title: Chat with Dominic Kowalski
        blocks:
        - {type: paragraph, text: 'Usual grumble about the roster app, which has moved its menus again. Dominic keeps hearing
            that unpaid accounts are growing; worth watching, nothing to do yet. In return for holding the price, I signed
            an amendment with Elias Cabrera: the notice period is now 75 calendar days. The rest is unchanged. Dominic went
            through an awkward example to do with the insurance claims from start to finish; nothing went wrong, but it took
            an afternoon. I asked what would help most with this, and Dominic said having a before-and-after comparison to
            hand.'}
        last_updated: "2025-05-16T13:18:16+08:00"
        created_at: "2025-05-16T13:18:16+08:00"
    gmail:
      messages:
      - message_id: MSG-05144650
        from: Tegan Vukovic <tegan@banksiapaws.example>
        to: Tegan Vukovic <tegan@pigeonhole.example>
        subject: Catch-up with Shirin Aziz
        body: 'The first half of the nurse roster is hard to follow, which is probably why the same questions come back. Shirin
          floated a rough timeline to explain the fee schedule, still very rough. I told Janelle Almeida that we are turning
          down their amendment. We looked at new client count for the last three weeks: one odd week, otherwise steady.'
        labels: [INBOX]
        is_read: true
        date: "2025-07-02T16:54:58+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-04710807
        workbook_id: WB-04710806
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-05-13 11:47"
        B2: Chat with Lars Kovac
        C2: 'Lars reckons that we know less than we think about nurse training. Unrelated: Lars noticed last month that the
          autoclave failed its test. That has been dealt with. In return for holding the price, I signed an amendment with
          Cormac Quigley: the notice period is now 45 calendar days. The rest is unchanged. Lars went through one recent case
          to do with nurse training from start to finish; it passed through six pairs of hands.'
      - sheet_id: SHT-05124819
        workbook_id: WB-05124819
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-06-30 09:49"
        B2: Call with Margot Barbosa
        C2: 'The last page of the equipment register is heavy on jargon, which is probably why the same questions come back.
          Made a list of what we are only assuming about radiation safety and got to nine items, five of which matter. Margot
          Barbosa: "The one that costs us $4,984 now rolls over on 2025-10-04 instead. It is inked on both sides." Margot
          described an awkward example to do with this from start to finish; most of the delay was in the first step. Talked
          through how the equipment register gets updated: Margot collects the details, Takumi checks it, and the slow step
          is getting answers back.'
      - sheet_id: SHT-05143600
        workbook_id: WB-05143601
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-07-02 14:00"
        B2: Catch-up with Ruben Broussard
        C2: 'Ruben voiced a worry that unpaid accounts are growing; I am more relaxed about it. Ruben ran into Takumi last
          week and came away with five new questions on nurse training. Made up my mind: we keep the vending machines on,
          with the same people. I asked what would help most with this, and Ruben said having a short checklist to hand. The
          questions that Ruben gets about nurse training could be answered from the fee list. Ruben has noticed that trouble
          with this mostly follows a handover, going by the last three months.'
      workbooks:
      - workbook_id: WB-04710806
        name: Day book, 13 May
        owner: Tegan Vukovic
        last_modified: "2025-05-13T11:47:25+08:00"
        created_at: "2025-05-13T11:47:25+08:00"
      - workbook_id: WB-05124819
        name: Running log, 30 June
        owner: Tegan Vukovic
        last_modified: "2025-06-30T09:49:24+08:00"
        created_at: "2025-06-30T09:49:24+08:00"
      - workbook_id: WB-05143601
        name: Day book, 2 July
        owner: Tegan Vukovic
        last_modified: "2025-07-02T14:00:05+08:00"
        created_at: "2025-07-02T14:00:05+08:00"
    todo:
      tasks:
      - task_id: todo_04643760
        title: Quick word with Sergei Greco
        description: 'Picked up where we left off on stock expiry, with Sergei filling in the history. Sergei dug out the
          notes on this the other day and found less than expected. Put my name to the new wording that Mateo Mwangi brought
          round, and so have they: if we want out, they now need 45 days'' warning. Some disagreement about stock expiry:
          Sergei would simplify it, while I remember trying that some time ago. Listed what we still do not know about this
          and got to twenty items, three of which matter. Went over how the surgery schedule gets made: Sergei collects the
          details, Shirin checks it, and the whole thing takes an hour or two.'
        due_date: "2025-05-05"
        status: completed
        priority: low
        created_at: "2025-05-05T17:32:30+08:00"
      - task_id: todo_05092961
        title: Quick word with Margot Barbosa
        description: 'In other news: Lars reported last week that the diet food is out of stock. It was put right the same
          day. I asked what would help most with the microchip records, and Margot said one place to look things up. Margot
          Barbosa: "Both sides have signed the change with Carla Pillai: that contract now renews on 2025-09-29, to line up
          with the others. Same notice period." Margot pointed out that trouble with this is rarer than it feels, though nobody
          has counted.'
        due_date: "2025-06-26"
        status: completed
        priority: low
        created_at: "2025-06-26T17:19:23+08:00"
    workmail:
      messages:
      - message_id: WMSG-04400203
        from: Imani Georgiou <imani.georgiou@rowanbank.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        cc: Mateo Mwangi <mateo.mwangi@rowanbank.example>
        subject: Signed agreement CT-79866
        body: |-
          Hi Tegan

          For your records: CT-79866 renews by itself for a year on 2025-09-06. To stop that, your notice must reach us at least 30 calendar days before that date. We look forward to seeing to the boiler servicing at King Street, for $2,302 a year.

          Imani Georgiou
          Lab Liaison, Rowanbank Vet Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-04-07T13:00:31+08:00"
      - message_id: WMSG-04400396
        from: Janelle Almeida <janelle.almeida@copperbourne.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        cc: Ricardo Lachance <ricardo.lachance@copperbourne.example>
        subject: Your contract CT-85083
        body: |-
          Tegan,

          To sum up what we signed: CT-85083 renews by itself for a year on 2025-09-20. To stop that, your notice must reach us at least 60 calendar days before that date. We look forward to seeing to the night patrols at River Road, for $4,313 a year.

          Hope you have a good day.

          With thanks,
          Janelle Almeida, Copperbourne Vet Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-04-07T13:32:01+08:00"
      - message_id: WMSG-04417162
        from: Judith Haddad <judith.haddad@cedarvale.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        cc: Vincent Brandt <vincent.brandt@cedarvale.example>
        subject: Your contract CT-97389
        body: |-
          Hello Tegan,

          For your records: CT-97389 renews by itself for a year on 2025-10-16. To stop that, your notice must reach us at least 90 calendar days before that date. We look forward to seeing to the gutter clearing at Windmill Road, for $4,741 a year.

          With thanks,
          Judith Haddad, Cedarvale Surgical
        labels: [INBOX]
        is_read: true
        date: "2025-04-09T12:06:44+08:00"
      - message_id: WMSG-04433447
        from: Cormac Quigley <cormac.quigley@merlinpoint.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        cc: Federico Karlsen <federico.karlsen@merlinpoint.example>
        subject: Signed agreement CT-75507
        body: |-
          Hi Tegan

          For your records: CT-75507 renews by itself for a year on 2025-09-15. To stop that, your notice must reach us at least 60 calendar days before that date. We look forward to seeing to the door maintenance at Victoria Road, for $5,792 a year.

          Best wishes,
          Cormac Quigley
          Merlinpoint Animal Health
          cormac.quigley@merlinpoint.example
        labels: [INBOX]
        is_read: true
        date: "2025-04-11T09:20:23+08:00"
      - message_id: WMSG-04486456
        from: Klaus Sutherland <klaus.sutherland@sorrelbury.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        cc: Lydia Nikolaidis <lydia.nikolaidis@sorrelbury.example>
        subject: Your contract CT-77576
        body: |-
          Hi Tegan,

          For your records: CT-77576 renews by itself for a year on 2025-10-21. To stop that, your notice must reach us at least 75 calendar days before that date. We look forward to seeing to the hedge trimming at College Road, for $3,036 a year.

          Thanks,
          Klaus
          Sorrelbury Animal Health
        labels: [INBOX]
        is_read: true
        date: "2025-04-17T12:35:38+08:00"
      - message_id: WMSG-04530117
        from: Carla Pillai <carla.pillai@brackencroft.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        cc: Claudia Dragomir <claudia.dragomir@brackencroft.example>
        subject: Signed agreement CT-67308
        body: |-
          Tegan,

          For your records: CT-67308 renews by itself for a year on 2025-09-05. To stop that, your notice must reach us at least 45 calendar days before that date. We look forward to seeing to the bin collection at George Street, for $3,779 a year.

          Have a good day.

          Carla Pillai
          Territory Manager, Brackencroft Surgical
        labels: [INBOX]
        is_read: true
        date: "2025-04-22T13:52:42+08:00"
      - message_id: WMSG-04539670
        from: Ines Karlsen <ines.karlsen@brynbury.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        cc: Delphine Lundgren <delphine.lundgren@brynbury.example>
        subject: Signed agreement CT-64307
        body: |-
          Hi Tegan,

          Hope you're doing well.

          For your records: CT-64307 renews by itself for a year on 2025-10-04. To stop that, your notice must reach us at least 75 calendar days before that date. We look forward to seeing to the vending machines at Orchard Lane, for $7,071 a year.

          Kind regards,
          Ines Karlsen
          Brynbury Veterinary
        labels: [INBOX]
        is_read: true
        date: "2025-04-23T16:25:03+08:00"
      - message_id: WMSG-04554513
        from: Leonie Esposito <leonie.esposito@pewtercliff.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        cc: Arlo Madsen <arlo.madsen@pewtercliff.example>
        subject: Signed agreement CT-53706
        body: |-
          Hi Tegan

          For your records: CT-53706 renews by itself for a year on 2025-11-12. To stop that, your notice must reach us at least 75 calendar days before that date. We look forward to seeing to the plant care at Lake Road, for $4,984 a year.

          Many thanks,
          Leonie Esposito
          Service Technician, Pewtercliff Vet Wholesale
        labels: [INBOX]
        is_read: true
        date: "2025-04-25T09:38:05+08:00"
      - message_id: WMSG-04557124
        from: Elias Cabrera <elias.cabrera@osierspring.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        cc: Takumi Goldberg <takumi.goldberg@osierspring.example>
        subject: Signed agreement CT-83834
        body: |-
          Hi Tegan

          To sum up what we signed: CT-83834 renews by itself for a year on 2025-10-15. To stop that, your notice must reach us at least 90 calendar days before that date. We look forward to seeing to the extinguisher checks at Meadow Lane, for $6,018 a year.

          Have a good day.

          Best,
          Elias Cabrera
          Osierspring Vet Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-04-25T16:53:36+08:00"
      - message_id: WMSG-04842315
        from: Klaus Sutherland <klaus.sutherland@sorrelbury.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: So that you know
        body: |-
          Dear Tegan,

          We would like to change the notice period in our agreement to 90 calendar days. It applies only if you sign the amendment.

          Thanks,
          Klaus
          Sorrelbury Animal Health
        labels: [INBOX]
        is_read: true
        date: "2025-05-28T17:05:36+08:00"
      - message_id: WMSG-04961185
        from: Janelle Almeida <janelle.almeida@copperbourne.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: One more thing
        body: |-
          Hi Tegan

          I hope your week is going well.

          We would like to change the notice period in our agreement to 45 calendar days. It applies only if you sign the amendment.

          Regards,
          Janelle Almeida
          Lab Liaison
          Copperbourne Vet Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-06-11T11:16:51+08:00"
      - message_id: WMSG-05263920
        from: Merlinpoint Animal Health <renewals@merlinpoint.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: 'LAST CHANCE: CT-75507'
        body: Going by the terms first entered in our system, the last day to give notice on CT-75507 is Thursday 17 July.
          Do not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2025-07-16T12:12:48+08:00"
      - message_id: WMSG-05264104
        from: Osierspring Vet Supplies <renewals@osierspring.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: 'LAST CHANCE: CT-83834'
        body: Going by the terms first entered in our system, the last day to give notice on CT-83834 is Thursday 17 July.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2025-07-16T12:43:27+08:00"
      - message_id: WMSG-05272738
        from: Cedarvale Surgical <renewals@cedarvale.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: 'Action required: CT-97389'
        body: Going by the terms first entered in our system, the last day to give notice on CT-97389 is Friday 18 July. This
          is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2025-07-17T12:42:48+08:00"
      - message_id: WMSG-05280815
        from: Pewtercliff Vet Wholesale <renewals@pewtercliff.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: 'Action required: CT-53706'
        body: Going by the terms first entered in our system, the last day to give notice on CT-53706 is Friday 29 August.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2025-07-18T11:08:23+08:00"
      - message_id: WMSG-05280916
        from: Brynbury Veterinary <renewals@brynbury.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: 'Action required: CT-64307'
        body: Going by the terms first entered in our system, the last day to give notice on CT-64307 is Monday 21 July. Do
          not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2025-07-18T11:25:13+08:00"
      - message_id: WMSG-05306965
        from: Copperbourne Vet Supplies <renewals@copperbourne.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: 'LAST CHANCE: CT-85083'
        body: Going by the terms first entered in our system, the last day to give notice on CT-85083 is Tuesday 22 July.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2025-07-21T11:46:52+08:00"
      - message_id: WMSG-05307397
        from: Brackencroft Surgical <renewals@brackencroft.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: 'Action required: CT-67308'
        body: Going by the terms first entered in our system, the last day to give notice on CT-67308 is Tuesday 22 July.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2025-07-21T12:59:04+08:00"
      - message_id: WMSG-05315406
        from: Rowanbank Vet Supplies <renewals@rowanbank.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: 'LAST CHANCE: CT-79866'
        body: Going by the terms first entered in our system, the last day to give notice on CT-79866 is Thursday 7 August.
          Do not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2025-07-22T11:14:12+08:00"
      - message_id: WMSG-05315481
        from: Sorrelbury Animal Health <renewals@sorrelbury.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: 'Action required: CT-77576'
        body: Going by the terms first entered in our system, the last day to give notice on CT-77576 is Thursday 7 August.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2025-07-22T11:26:32+08:00"
      sent:
      - message_id: sent_05160141
        to: Judith Haddad <judith.haddad@cedarvale.example>
        subject: One more thing
        body: |-
          Hi Judith

          Please take this as our notice: we will not renew our agreement with you.

          Kind regards,
          Tegan Vukovic
          Banksia Paws
        timestamp: "2025-07-04T11:56:51+08:00"
