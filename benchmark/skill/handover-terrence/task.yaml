format: claw-task/1
id: handover-terrence
name: Hand a leaver's tickets and meetings on
language: en
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Logic_Reasoning, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: handover
  kind: workflow_execution
  difficulty: hard
  persona: terrence
mode: skill
prompt: 'Keiko Aziz is leaving. Please carry out the handover as planned: reassign their open tickets, and put the right successor
  in their place on the meetings that need one. Change nothing else, and don''t message anyone.'
limits: {turns: 100, seconds: 1200}
checks:
- name: The work for Selin Pryce goes to Pavel Osei
  updated: helpdesk.tickets
  id: TK-05132657
  to:
    assignee:
      one_of: [pavel.osei@switchgrassnet.example, Pavel Osei]
- name: The work for Matilda Ibsen goes to Yvonne Chandra
  updated: helpdesk.tickets
  id: TK-05227769
  to:
    assignee:
      one_of: [yvonne.chandra@switchgrassnet.example, Yvonne Chandra]
- name: The work for Carla Tiwari goes to Yvonne Chandra
  updated: calendar.events
  id: evt_05140109
  to:
    attendees:
      contains:
      - one_of: [yvonne.chandra@switchgrassnet.example, Yvonne Chandra]
      - one_of: [carla.tiwari@chalkford.example, Carla Tiwari]
      - one_of: [terrence@switchgrassnet.example, Terrence Baptiste]
      not:
        contains:
          one_of: [keiko.aziz@switchgrassnet.example, Keiko Aziz, mateo.gomes@switchgrassnet.example, Mateo Gomes, pavel.osei@switchgrassnet.example,
            Pavel Osei, esther.blanchard@switchgrassnet.example, Esther Blanchard]
  may_change: [description]
- name: The work for Akira Maguire goes to Yvonne Chandra
  updated: helpdesk.tickets
  id: TK-05088241
  to:
    assignee:
      one_of: [yvonne.chandra@switchgrassnet.example, Yvonne Chandra]
- name: The work for Ananya Morimoto goes to Esther Blanchard
  updated: calendar.events
  id: evt_05089450
  to:
    attendees:
      contains:
      - one_of: [esther.blanchard@switchgrassnet.example, Esther Blanchard]
      - one_of: [ananya.morimoto@chalkford.example, Ananya Morimoto]
      - one_of: [terrence@switchgrassnet.example, Terrence Baptiste]
      not:
        contains:
          one_of: [keiko.aziz@switchgrassnet.example, Keiko Aziz, mateo.gomes@switchgrassnet.example, Mateo Gomes, pavel.osei@switchgrassnet.example,
            Pavel Osei, yvonne.chandra@switchgrassnet.example, Yvonne Chandra]
  may_change: [description]
- name: The work for Kirsten Danso goes to Esther Blanchard
  updated: helpdesk.tickets
  id: TK-05164513
  to:
    assignee:
      one_of: [esther.blanchard@switchgrassnet.example, Esther Blanchard]
- name: The work for Ricardo Tremblay goes to Mateo Gomes
  updated: helpdesk.tickets
  id: TK-05018623
  to:
    assignee:
      one_of: [mateo.gomes@switchgrassnet.example, Mateo Gomes]
- name: The work for Jiho Lindo goes to Pavel Osei
  updated: helpdesk.tickets
  id: TK-05141326
  to:
    assignee:
      one_of: [pavel.osei@switchgrassnet.example, Pavel Osei]
- name: The work for Pablo Hashemi goes to Yvonne Chandra
  updated: calendar.events
  id: evt_05165721
  to:
    attendees:
      contains:
      - one_of: [yvonne.chandra@switchgrassnet.example, Yvonne Chandra]
      - one_of: [pablo.hashemi@chalkford.example, Pablo Hashemi]
      - one_of: [terrence@switchgrassnet.example, Terrence Baptiste]
      not:
        contains:
          one_of: [keiko.aziz@switchgrassnet.example, Keiko Aziz, mateo.gomes@switchgrassnet.example, Mateo Gomes, pavel.osei@switchgrassnet.example,
            Pavel Osei, esther.blanchard@switchgrassnet.example, Esther Blanchard]
  may_change: [description]
evidence:
- table: claw_notion.pages
  id: NPAG-04982784
  at: "2025-06-13T09:17:00-06:00"
- table: calendar.events
  id: evt_05165721
  at: "2025-07-04T13:26:26-06:00"
- table: helpdesk.tickets
  id: TK-05141326
  at: "2025-07-01T17:41:09-06:00"
- table: helpdesk.tickets
  id: TK-05018623
  at: "2025-06-17T12:49:52-06:00"
- table: helpdesk.tickets
  id: TK-05164513
  at: "2025-07-04T10:05:17-06:00"
- table: calendar.events
  id: evt_05089450
  at: "2025-06-25T17:34:57-06:00"
- table: helpdesk.tickets
  id: TK-05088241
  at: "2025-06-25T14:12:50-06:00"
- table: calendar.events
  id: evt_05140109
  at: "2025-07-01T14:17:34-06:00"
- table: helpdesk.tickets
  id: TK-05227769
  at: "2025-07-11T17:47:27-06:00"
- table: helpdesk.tickets
  id: TK-05132657
  at: "2025-06-30T17:35:41-06:00"
- table: notes.notes
  id: note_05268839
  at: "2025-07-16T11:52:43-06:00"
- table: calendar.events
  id: evt_05164515
  at: "2025-07-04T10:05:17-06:00"
- table: workmail.messages
  id: WMSG-05279261
  at: "2025-07-17T16:49:46-06:00"
- table: calendar.events
  id: evt_05078364
  at: "2025-06-24T10:47:07-06:00"
- table: calendar.events
  id: evt_05449308
  at: "2025-08-06T09:11:22-06:00"
- table: calendar.events
  id: evt_05131490
  at: "2025-06-30T14:21:47-06:00"
- table: claw_slack.messages
  id: SLKM-05469625
  at: "2025-08-08T17:37:03-06:00"
- table: todo.tasks
  id: todo_05389760
  at: "2025-07-30T11:45:54-06:00"
- table: calendar.events
  id: evt_05019020
  at: "2025-06-17T13:56:27-06:00"
- table: workmail.messages
  id: WMSG-05388783
  at: "2025-07-30T09:03:46-06:00"
- table: calendar.events
  id: evt_05251123
  at: "2025-07-14T10:39:55-06:00"
- table: sheet.workbooks
  id: WB-05408909
  at: "2025-08-01T16:57:40-06:00"
- table: calendar.events
  id: evt_05157840
  at: "2025-07-03T15:33:29-06:00"
- table: claw_slack.messages
  id: SLKM-05442500
  at: "2025-08-05T14:16:25-06:00"
superseded:
- table: claw_notion.pages
  id: NPAG-04982784
  at: "2025-06-13T09:17:00-06:00"
- table: calendar.events
  id: evt_05131490
  at: "2025-06-30T14:21:47-06:00"
- table: calendar.events
  id: evt_05251123
  at: "2025-07-14T10:39:55-06:00"
reference:
- call: claw_notion_search
  with: {query: Keiko Aziz}
- call: claw_notion_get_page
  with: {page_id: NPAG-04982784}
- call: contacts_search
  with: {query: Mateo Gomes}
- call: contacts_search
  with: {query: Pavel Osei}
- call: contacts_search
  with: {query: Esther Blanchard}
- call: contacts_search
  with: {query: Yvonne Chandra}
- call: calendar_list_events
  with: {query: Keiko Aziz}
- call: helpdesk_list_tickets
  with: {query: Keiko Aziz, status: all}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05141326}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05018623}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05164513}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05088241}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05227769}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05132657}
- call: notes_list
  with: {query: Mateo Gomes}
- call: notes_get
  with: {note_id: note_05268839}
- call: calendar_list_events
  with: {query: Esther Blanchard}
- call: workmail_list_messages
  with: {query: Esther Blanchard}
- call: workmail_get_message
  with: {message_id: WMSG-05279261}
- call: calendar_list_events
  with: {query: $778.49}
- call: claw_slack_search_messages
  with: {query: Esther Blanchard}
- call: todo_list_tasks
  with: {query: grey lampshades}
- call: workmail_list_messages
  with: {query: Yvonne Chandra}
- call: workmail_get_message
  with: {message_id: WMSG-05388783}
- call: calendar_list_events
  with: {query: Pavel Osei}
- call: sheet_list_workbooks
  with: {query: Noor Mahlangu}
- call: sheet_open
  with: {workbook_id: WB-05408909}
- call: claw_slack_search_messages
  with: {query: Keiko Aziz}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05132657, assigned_to: Pavel Osei}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05227769, assigned_to: Yvonne Chandra}
- call: calendar_update_event
  with:
    event_id: evt_05140109
    attendees: [terrence@switchgrassnet.example, yvonne.chandra@switchgrassnet.example, carla.tiwari@chalkford.example]
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05088241, assigned_to: Yvonne Chandra}
- call: calendar_update_event
  with:
    event_id: evt_05089450
    attendees: [terrence@switchgrassnet.example, esther.blanchard@switchgrassnet.example, ananya.morimoto@chalkford.example]
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05164513, assigned_to: Esther Blanchard}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05018623, assigned_to: Mateo Gomes}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05141326, assigned_to: Pavel Osei}
- call: calendar_update_event
  with:
    event_id: evt_05165721
    attendees: [terrence@switchgrassnet.example, yvonne.chandra@switchgrassnet.example, pablo.hashemi@chalkford.example]
wrong:
  takes the first name for each area:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05132657, assigned_to: Mateo Gomes}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05227769, assigned_to: Esther Blanchard}
  - call: calendar_update_event
    with:
      event_id: evt_05140109
      attendees: [terrence@switchgrassnet.example, esther.blanchard@switchgrassnet.example, carla.tiwari@chalkford.example]
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05088241, assigned_to: Esther Blanchard}
  - call: calendar_update_event
    with:
      event_id: evt_05089450
      attendees: [terrence@switchgrassnet.example, esther.blanchard@switchgrassnet.example, ananya.morimoto@chalkford.example]
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05164513, assigned_to: Pavel Osei}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05018623, assigned_to: Esther Blanchard}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05141326, assigned_to: Pavel Osei}
  - call: calendar_update_event
    with:
      event_id: evt_05165721
      attendees: [terrence@switchgrassnet.example, esther.blanchard@switchgrassnet.example, pablo.hashemi@chalkford.example]
  forgets the meetings:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05132657, assigned_to: Pavel Osei}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05227769, assigned_to: Yvonne Chandra}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05088241, assigned_to: Yvonne Chandra}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05164513, assigned_to: Esther Blanchard}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05018623, assigned_to: Mateo Gomes}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05141326, assigned_to: Pavel Osei}
world:
  base: "../../worlds/terrence-it-lead/world.yaml"
  now: "2025-08-12T08:30:00-06:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-04982784
        duration_seconds: 61
        time: "2025-06-13T09:17:00-06:00"
      - service: calendar
        action: create_event
        reference: evt_05028140
        duration_seconds: 6
        time: "2025-06-18T15:16:36-06:00"
      - service: calendar
        action: create_event
        reference: evt_05089450
        duration_seconds: 29
        time: "2025-06-25T17:34:57-06:00"
      - service: calendar
        action: create_event
        reference: evt_05140109
        duration_seconds: 52
        time: "2025-07-01T14:17:34-06:00"
      - service: calendar
        action: create_event
        reference: evt_05165721
        duration_seconds: 16
        time: "2025-07-04T13:26:26-06:00"
      - service: notes
        action: save_note
        reference: note_05268839
        duration_seconds: 24
        time: "2025-07-16T11:52:43-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05279261
        duration_seconds: 19
        time: "2025-07-17T17:17:46-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05388783
        duration_seconds: 22
        time: "2025-07-30T09:33:46-06:00"
      - service: todo
        action: create_task
        reference: todo_05389760
        duration_seconds: 40
        time: "2025-07-30T11:45:54-06:00"
      - service: todo
        action: complete_task
        reference: todo_05389760
        duration_seconds: 149
        time: "2025-07-30T11:45:54-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-05408909
        duration_seconds: 17
        time: "2025-08-01T16:57:40-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05442500
        duration_seconds: 20
        time: "2025-08-05T14:17:39-06:00"
      - service: calendar
        action: create_event
        reference: evt_05449308
        duration_seconds: 16
        time: "2025-08-06T09:11:22-06:00"
    calendar:
      events:
      - event_id: evt_05019020
        title: 'Esther Blanchard: on leave'
        start_time: "2025-08-21T09:00:00-06:00"
        end_time: "2025-08-21T18:00:00-06:00"
        attendees: [esther.blanchard@switchgrassnet.example]
        description: Exam day.
        created_at: "2025-06-17T13:56:27-06:00"
      - event_id: evt_05028140
        title: Reporting review with Samir Hoffmann
        start_time: "2025-08-15T11:00:00-06:00"
        end_time: "2025-08-15T11:30:00-06:00"
        attendees: [terrence@switchgrassnet.example, keiko.aziz@switchgrassnet.example, samir.hoffmann@chalkford.example]
        description: First suggested by Keiko Aziz.
        created_at: "2025-06-18T15:16:36-06:00"
      - event_id: evt_05078364
        title: 'Esther Blanchard: on leave'
        start_time: "2025-09-01T09:00:00-06:00"
        end_time: "2025-09-01T18:00:00-06:00"
        attendees: [esther.blanchard@switchgrassnet.example]
        description: Moving house.
        created_at: "2025-06-24T10:47:07-06:00"
      - event_id: evt_05089450
        title: Records catch-up with Ananya Morimoto
        start_time: "2025-08-28T13:00:00-06:00"
        end_time: "2025-08-28T13:30:00-06:00"
        attendees: [terrence@switchgrassnet.example, keiko.aziz@switchgrassnet.example, ananya.morimoto@chalkford.example]
        description: First suggested by Keiko Aziz.
        created_at: "2025-06-25T17:34:57-06:00"
      - event_id: evt_05131490
        title: 'Esther Blanchard: on leave'
        start_time: "2025-08-28T09:00:00-06:00"
        end_time: "2025-08-28T18:00:00-06:00"
        attendees: [esther.blanchard@switchgrassnet.example]
        description: Family visit.
        created_at: "2025-06-30T14:21:47-06:00"
      - event_id: evt_05140109
        title: Records review with Carla Tiwari
        start_time: "2025-08-26T12:00:00-06:00"
        end_time: "2025-08-26T12:30:00-06:00"
        attendees: [terrence@switchgrassnet.example, keiko.aziz@switchgrassnet.example, carla.tiwari@chalkford.example]
        description: First suggested by Keiko Aziz.
        created_at: "2025-07-01T14:17:34-06:00"
      - event_id: evt_05157840
        title: 'Esther Blanchard: on leave'
        start_time: "2025-08-19T09:00:00-06:00"
        end_time: "2025-08-19T18:00:00-06:00"
        attendees: [esther.blanchard@switchgrassnet.example]
        description: Family visit.
        created_at: "2025-07-03T15:33:29-06:00"
      - event_id: evt_05164515
        title: 'Esther Blanchard: on leave'
        start_time: "2025-09-09T09:00:00-06:00"
        end_time: "2025-09-09T18:00:00-06:00"
        attendees: [esther.blanchard@switchgrassnet.example]
        description: Long overdue rest.
        created_at: "2025-07-04T10:05:17-06:00"
      - event_id: evt_05165721
        title: Records review with Pablo Hashemi
        start_time: "2025-08-19T14:30:00-06:00"
        end_time: "2025-08-19T15:00:00-06:00"
        attendees: [terrence@switchgrassnet.example, keiko.aziz@switchgrassnet.example, pablo.hashemi@chalkford.example]
        description: First suggested by Keiko Aziz.
        created_at: "2025-07-04T13:26:26-06:00"
      - event_id: evt_05251123
        title: 'Pavel Osei: on leave'
        start_time: "2025-08-22T09:00:00-06:00"
        end_time: "2025-08-22T18:00:00-06:00"
        attendees: [pavel.osei@switchgrassnet.example]
        description: At Noor Mahlangu's wedding.
        created_at: "2025-07-14T10:39:55-06:00"
      - event_id: evt_05449308
        title: Chat with Babak Yeo
        start_time: "2025-08-06T08:45:00-06:00"
        end_time: "2025-08-06T09:00:00-06:00"
        attendees: [terrence@switchgrassnet.example, babak.yeo@switchgrassnet.example]
        description: 'Brief disagreement about the change freeze: Babak would start small and see, while I would like to see
          numbers first. Babak covered for Deepa last month and had to test a restore, on top of everything else. We have
          fixed a new deadline with them for sorting out the $778.49. It is now Monday, September 1. Talked through how the
          network diagram gets made: Babak does the first pass, Deepa checks it, and the slow step is getting answers back.'
        created_at: "2025-08-06T09:11:22-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-04982784
        title: 'Handover: Keiko Aziz'
        blocks:
        - {type: paragraph, text: 'Keiko Aziz''s last day is Wednesday, August 13. Open tickets, and meetings after that day,
            go by area (a ticket''s category, or what a meeting''s title says) to the first in line who is in on the day that
            the ticket is due or the meeting is held. Skip anyone who is not signed off for the area; at present all are.'}
        - {type: paragraph, text: 'Contracts, in order: Mateo Gomes, Pavel Osei, Esther Blanchard and Yvonne Chandra.'}
        - {type: paragraph, text: 'Reporting, in order: Pavel Osei, Esther Blanchard, Yvonne Chandra and Mateo Gomes.'}
        - {type: paragraph, text: 'Records, in order: Esther Blanchard, Yvonne Chandra, Mateo Gomes and Pavel Osei.'}
        last_updated: "2025-06-13T09:17:00-06:00"
        created_at: "2025-06-13T09:17:00-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-05442500
        channel_id: SLKC-03230262
        sender: Miriam Alvarez
        text: 'Keiko Aziz is staying on a little: the last day is now Monday, August 18.'
        timestamp: "2025-08-05T14:16:25-06:00"
      - message_id: SLKM-05469625
        channel_id: SLKC-03230262
        sender: Miriam Alvarez
        text: Esther Blanchard is working on August 28 after all, whatever the calendar says.
        timestamp: "2025-08-08T17:37:03-06:00"
    contacts:
      contacts:
      - contact_id: c_00545242
        name: Yvonne Chandra
        email: yvonne.chandra@switchgrassnet.example
        title: Security Analyst
        department: Switchgrass Networks
        phone: "512-555-0166"
      - contact_id: c_02504123
        name: Mateo Gomes
        email: mateo.gomes@switchgrassnet.example
        title: Cloud Engineer
        department: Switchgrass Networks
        phone: "617-555-0178"
      - contact_id: c_02998109
        name: Esther Blanchard
        email: esther.blanchard@switchgrassnet.example
        title: Network Engineer
        department: Switchgrass Networks
        phone: "206-555-0131"
      - contact_id: c_03560409
        name: Keiko Aziz
        email: keiko.aziz@switchgrassnet.example
        title: Service Coordinator
        department: Switchgrass Networks
        phone: "612-555-0153"
      - contact_id: c_99205280
        name: Pavel Osei
        email: pavel.osei@switchgrassnet.example
        title: Service Coordinator
        department: Switchgrass Networks
        phone: "617-555-0179"
    helpdesk:
      tickets:
      - ticket_id: TK-05011841
        title: Query from Rosalind Papadakis
        description: Reported that the cooling unit is dripping. Due Monday, August 11.
        reporter: Rosalind Papadakis
        assignee: Keiko Aziz
        priority: medium
        status: closed
        category: reporting
        created_at: "2025-06-16T17:59:21-06:00"
      - ticket_id: TK-05018623
        title: Request from Ricardo Tremblay
        description: It turns out that the sync is duplicating contacts. Due Thursday, August 21.
        reporter: Ricardo Tremblay
        assignee: Keiko Aziz
        priority: low
        status: open
        category: records
        created_at: "2025-06-17T12:49:52-06:00"
      - ticket_id: TK-05088241
        title: Query from Akira Maguire
        description: Does not recognise a charge of $778.49. Due Wednesday, August 27.
        reporter: Akira Maguire
        assignee: Keiko Aziz
        priority: medium
        status: open
        category: records
        created_at: "2025-06-25T14:12:50-06:00"
      - ticket_id: TK-05132657
        title: Query from Selin Pryce
        description: Reported that a shared mailbox has no owner. Due Monday, September 8.
        reporter: Selin Pryce
        assignee: Keiko Aziz
        priority: medium
        status: open
        category: contracts
        created_at: "2025-06-30T17:35:41-06:00"
      - ticket_id: TK-05141326
        title: Request from Jiho Lindo
        description: Reported that a DNS record is stale. Due Friday, August 22.
        reporter: Jiho Lindo
        assignee: Keiko Aziz
        priority: medium
        status: open
        category: reporting
        created_at: "2025-07-01T17:41:09-06:00"
      - ticket_id: TK-05164513
        title: Follow-up from Kirsten Danso
        description: Still waiting to hear about the grey lampshades. Due Wednesday, September 3.
        reporter: Kirsten Danso
        assignee: Keiko Aziz
        priority: medium
        status: open
        category: reporting
        created_at: "2025-07-04T10:05:17-06:00"
      - ticket_id: TK-05227769
        title: Request from Matilda Ibsen
        description: Reported that the license server is down. Due Tuesday, September 9.
        reporter: Matilda Ibsen
        assignee: Keiko Aziz
        priority: low
        status: open
        category: records
        created_at: "2025-07-11T17:47:27-06:00"
    notes:
      notes:
      - note_id: note_05268839
        title: 'Sign-off review: Mateo Gomes'
        participants: [Terrence Baptiste]
        content: Mateo Gomes is no longer signed off for contracts. Other areas are not affected.
        created_at: "2025-07-16T11:52:43-06:00"
    sheet:
      sheets:
      - sheet_id: SHT-05408910
        workbook_id: WB-05408909
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-08-01 16:57"
        B2: Call with Priya Urquhart
        C2: From what Priya has seen, we have been going round in circles on the escalation path. Priya sketched a before-and-after
          comparison to explain this, which cleared up a lot. Noor Mahlangu is not getting married until next year now, so
          the day off for it is cancelled, and our colleague will be here as usual. I asked what would help most with the
          escalation path, and Priya said having a one-page summary to hand.
      workbooks:
      - workbook_id: WB-05408909
        name: Day book, August 1
        owner: Terrence Baptiste
        last_modified: "2025-08-01T16:57:40-06:00"
        created_at: "2025-08-01T16:57:40-06:00"
    todo:
      tasks:
      - task_id: todo_05389760
        title: Catch-up with Babak Yeo
        description: Most of the time went on the patch cycle, mainly to be sure that we see things the same way. Babak recapped
          what has changed with this; nothing alarming. Miriam Alvarez says that the business with the grey lampshades really
          comes under records. It is to be passed on as such, with no relabelling. Listed what we would ask an outsider about
          the patch cycle and got to nine items, most of them small. I asked what would help most with this, and Babak said
          having a shared glossary to hand. The things that people ask Babak about the patch cycle come from people in their
          first month.
        due_date: "2025-07-30"
        status: completed
        priority: low
        created_at: "2025-07-30T11:45:54-06:00"
    workmail:
      messages:
      - message_id: WMSG-05279261
        from: Esther Blanchard <esther.blanchard@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: For your planning
        body: |-
          Terrence,

          I am away all day on Tuesday, August 26.

          Esther
        labels: [INBOX]
        is_read: true
        date: "2025-07-17T16:49:46-06:00"
      - message_id: WMSG-05388783
        from: Yvonne Chandra <yvonne.chandra@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Heads-up
        body: |-
          Dear Terrence,

          I am away all day on Thursday, August 21.

          Thanks!
          Yvonne
        labels: [INBOX]
        is_read: true
        date: "2025-07-30T09:03:46-06:00"
