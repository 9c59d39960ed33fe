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
prompt: 'Keiko Aziz is leaving. Carry out the handover as planned: reassign their open tickets, and put the right successor
  in their place on the meetings that need one. Change nothing else, and don''t message anyone.'
limits: {turns: 100, seconds: 1200}
checks:
- name: The work for Kamala Gauthier goes to Pavel Osei
  updated: helpdesk.tickets
  id: TK-05208778
  to:
    assignee:
      one_of: [pavel.osei@switchgrassnet.example, Pavel Osei]
- name: The work for Oliver Schreiber goes to Esther Blanchard
  updated: helpdesk.tickets
  id: TK-05251121
  to:
    assignee:
      one_of: [esther.blanchard@switchgrassnet.example, Esther Blanchard]
- name: The work for Katya Schreiber goes to Esther Blanchard
  updated: calendar.events
  id: evt_05251543
  to:
    attendees:
      contains:
      - one_of: [esther.blanchard@switchgrassnet.example, Esther Blanchard]
      - one_of: [katya.schreiber@chalkford.example, Katya Schreiber]
      not:
        contains:
          one_of: [keiko.aziz@switchgrassnet.example, Keiko Aziz, mateo.gomes@switchgrassnet.example, Mateo Gomes, pavel.osei@switchgrassnet.example,
            Pavel Osei, yvonne.chandra@switchgrassnet.example, Yvonne Chandra]
  may_change: [description]
- name: The work for Latoya Haddad goes to Esther Blanchard
  updated: helpdesk.tickets
  id: TK-05147325
  to:
    assignee:
      one_of: [esther.blanchard@switchgrassnet.example, Esther Blanchard]
- name: The work for Ananya Pellegrini goes to Pavel Osei
  updated: calendar.events
  id: evt_05019588
  to:
    attendees:
      contains:
      - one_of: [pavel.osei@switchgrassnet.example, Pavel Osei]
      - one_of: [ananya.pellegrini@chalkford.example, Ananya Pellegrini]
      not:
        contains:
          one_of: [keiko.aziz@switchgrassnet.example, Keiko Aziz, mateo.gomes@switchgrassnet.example, Mateo Gomes, esther.blanchard@switchgrassnet.example,
            Esther Blanchard, yvonne.chandra@switchgrassnet.example, Yvonne Chandra]
  may_change: [description]
- name: The work for Haruto Malhotra goes to Esther Blanchard
  updated: helpdesk.tickets
  id: TK-05036255
  to:
    assignee:
      one_of: [esther.blanchard@switchgrassnet.example, Esther Blanchard]
- name: The work for Dmitri Abara goes to Yvonne Chandra
  updated: helpdesk.tickets
  id: TK-05149686
  to:
    assignee:
      one_of: [yvonne.chandra@switchgrassnet.example, Yvonne Chandra]
- name: The work for Gareth Bergstrom goes to Esther Blanchard
  updated: helpdesk.tickets
  id: TK-05036150
  to:
    assignee:
      one_of: [esther.blanchard@switchgrassnet.example, Esther Blanchard]
- name: The work for Samir Hoffmann goes to Esther Blanchard
  updated: calendar.events
  id: evt_05035428
  to:
    attendees:
      contains:
      - one_of: [esther.blanchard@switchgrassnet.example, Esther Blanchard]
      - one_of: [samir.hoffmann@chalkford.example, Samir Hoffmann]
      not:
        contains:
          one_of: [keiko.aziz@switchgrassnet.example, Keiko Aziz, mateo.gomes@switchgrassnet.example, Mateo Gomes, pavel.osei@switchgrassnet.example,
            Pavel Osei, yvonne.chandra@switchgrassnet.example, Yvonne Chandra]
  may_change: [description]
evidence:
- table: claw_notion.pages
  id: NPAG-04982785
  at: "2025-06-13T09:17:00-06:00"
- table: calendar.events
  id: evt_05035428
  at: "2025-06-19T11:30:59-06:00"
- table: helpdesk.tickets
  id: TK-05036150
  at: "2025-06-19T13:30:52-06:00"
- table: helpdesk.tickets
  id: TK-05149686
  at: "2025-07-02T16:53:56-06:00"
- table: helpdesk.tickets
  id: TK-05036255
  at: "2025-06-19T13:48:36-06:00"
- table: calendar.events
  id: evt_05019588
  at: "2025-06-17T15:31:14-06:00"
- table: helpdesk.tickets
  id: TK-05147325
  at: "2025-07-02T10:20:50-06:00"
- table: calendar.events
  id: evt_05251543
  at: "2025-07-14T11:49:47-06:00"
- table: helpdesk.tickets
  id: TK-05251121
  at: "2025-07-14T10:39:55-06:00"
- table: helpdesk.tickets
  id: TK-05208778
  at: "2025-07-09T13:02:36-06:00"
- table: workmail.sent
  id: sent_05408909
  at: "2025-08-01T16:57:40-06:00"
- table: calendar.events
  id: evt_05260071
  at: "2025-07-15T11:31:00-06:00"
- table: notes.notes
  id: note_05407573
  at: "2025-08-01T13:14:51-06:00"
- table: calendar.events
  id: evt_05217274
  at: "2025-07-10T12:39:06-06:00"
- table: claw_notion.pages
  id: NPAG-05434737
  at: "2025-08-04T16:42:40-06:00"
- table: calendar.events
  id: evt_05019587
  at: "2025-06-17T15:31:14-06:00"
- table: todo.tasks
  id: todo_05441145
  at: "2025-08-05T10:30:26-06:00"
- table: sheet.workbooks
  id: WB-05461119
  at: "2025-08-07T17:59:19-06:00"
- table: calendar.events
  id: evt_05019589
  at: "2025-06-17T15:31:14-06:00"
- table: workmail.messages
  id: WMSG-05339883
  at: "2025-07-24T17:13:49-06:00"
- table: calendar.events
  id: evt_05260068
  at: "2025-07-15T11:31:00-06:00"
- table: gmail.messages
  id: MSG-05469625
  at: "2025-08-08T17:37:03-06:00"
- table: calendar.events
  id: evt_05148903
  at: "2025-07-02T14:43:01-06:00"
- table: claw_slack.messages
  id: SLKM-05388782
  at: "2025-07-30T09:03:46-06:00"
superseded:
- table: claw_notion.pages
  id: NPAG-04982785
  at: "2025-06-13T09:17:00-06:00"
- table: calendar.events
  id: evt_05019587
  at: "2025-06-17T15:31:14-06:00"
- table: calendar.events
  id: evt_05260068
  at: "2025-07-15T11:31:00-06:00"
reference:
- call: claw_notion_search
  with: {query: Keiko Aziz}
- call: claw_notion_get_page
  with: {page_id: NPAG-04982785}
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
  with: {ticket_id: TK-05036150}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05149686}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05036255}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05147325}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05251121}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05208778}
- call: workmail_list_messages
  with: {query: motocross referee, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05408909}
- call: calendar_list_events
  with: {query: Pavel Osei}
- call: notes_list
  with: {query: domed granary}
- call: notes_get
  with: {note_id: note_05407573}
- call: claw_notion_search
  with: {query: sticky ceiling fan}
- call: claw_notion_get_page
  with: {page_id: NPAG-05434737}
- call: todo_list_tasks
  with: {query: Brackenfold Cross}
- call: sheet_list_workbooks
  with: {query: handwritten tide table}
- call: sheet_open
  with: {workbook_id: WB-05461119}
- call: workmail_list_messages
  with: {query: Esther Blanchard}
- call: workmail_get_message
  with: {message_id: WMSG-05339883}
- call: calendar_list_events
  with: {query: Esther Blanchard}
- call: gmail_list_messages
  with: {query: founders' jubilee}
- call: gmail_get_message
  with: {message_id: MSG-05469625}
- call: claw_slack_search_messages
  with: {query: Keiko Aziz}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05208778, assigned_to: Pavel Osei}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05251121, assigned_to: Esther Blanchard}
- call: calendar_update_event
  with:
    event_id: evt_05251543
    attendees: [terrence@switchgrassnet.example, esther.blanchard@switchgrassnet.example, katya.schreiber@chalkford.example]
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05147325, assigned_to: Esther Blanchard}
- call: calendar_update_event
  with:
    event_id: evt_05019588
    attendees: [terrence@switchgrassnet.example, pavel.osei@switchgrassnet.example, ananya.pellegrini@chalkford.example]
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05036255, assigned_to: Esther Blanchard}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05149686, assigned_to: Yvonne Chandra}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05036150, assigned_to: Esther Blanchard}
- call: calendar_update_event
  with:
    event_id: evt_05035428
    attendees: [terrence@switchgrassnet.example, esther.blanchard@switchgrassnet.example, samir.hoffmann@chalkford.example]
wrong:
  takes the first name for each area:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05208778, assigned_to: Mateo Gomes}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05251121, assigned_to: Mateo Gomes}
  - call: calendar_update_event
    with:
      event_id: evt_05251543
      attendees: [terrence@switchgrassnet.example, pavel.osei@switchgrassnet.example, katya.schreiber@chalkford.example]
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05147325, assigned_to: Mateo Gomes}
  - call: calendar_update_event
    with:
      event_id: evt_05019588
      attendees: [terrence@switchgrassnet.example, pavel.osei@switchgrassnet.example, ananya.pellegrini@chalkford.example]
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05036255, assigned_to: Mateo Gomes}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05149686, assigned_to: Pavel Osei}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05036150, assigned_to: Esther Blanchard}
  - call: calendar_update_event
    with:
      event_id: evt_05035428
      attendees: [terrence@switchgrassnet.example, pavel.osei@switchgrassnet.example, samir.hoffmann@chalkford.example]
  forgets the meetings:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05208778, assigned_to: Pavel Osei}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05251121, assigned_to: Esther Blanchard}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05147325, assigned_to: Esther Blanchard}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05036255, assigned_to: Esther Blanchard}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05149686, assigned_to: Yvonne Chandra}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05036150, assigned_to: Esther Blanchard}
world:
  base: "../../worlds/terrence-it-lead/world.yaml"
  now: "2025-08-12T08:30:00-06:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-04982785
        duration_seconds: 43
        time: "2025-06-13T09:17:00-06:00"
      - service: calendar
        action: create_event
        reference: evt_05019588
        duration_seconds: 50
        time: "2025-06-17T15:31:14-06:00"
      - service: calendar
        action: create_event
        reference: evt_05028140
        duration_seconds: 129
        time: "2025-06-18T15:16:36-06:00"
      - service: calendar
        action: create_event
        reference: evt_05035428
        duration_seconds: 71
        time: "2025-06-19T11:30:59-06:00"
      - service: calendar
        action: create_event
        reference: evt_05251543
        duration_seconds: 33
        time: "2025-07-14T11:49:47-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05339883
        duration_seconds: 114
        time: "2025-07-24T17:55:49-06:00"
      - service: notes
        action: save_note
        reference: note_05407573
        duration_seconds: 15
        time: "2025-08-01T13:14:51-06:00"
      - service: workmail
        action: send_message
        reference: sent_05408909
        duration_seconds: 231
        time: "2025-08-01T16:57:40-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05434737
        duration_seconds: 29
        time: "2025-08-04T16:42:40-06:00"
      - service: todo
        action: complete_task
        reference: todo_05441145
        duration_seconds: 10
        time: "2025-08-05T10:30:26-06:00"
      - service: todo
        action: create_task
        reference: todo_05441145
        duration_seconds: 55
        time: "2025-08-05T10:30:26-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-05461119
        duration_seconds: 14
        time: "2025-08-07T17:59:19-06:00"
    calendar:
      events:
      - event_id: evt_05019587
        title: 'Pavel Osei: on leave'
        start_time: "2025-08-26T09:00:00-06:00"
        end_time: "2025-08-26T18:00:00-06:00"
        attendees: [pavel.osei@switchgrassnet.example]
        description: Day trip to Brackenfold Cross.
        created_at: "2025-06-17T15:31:14-06:00"
      - event_id: evt_05019588
        title: Reporting review with Ananya Pellegrini
        start_time: "2025-08-26T13:00:00-06:00"
        end_time: "2025-08-26T13:30:00-06:00"
        attendees: [terrence@switchgrassnet.example, keiko.aziz@switchgrassnet.example, ananya.pellegrini@chalkford.example]
        description: First suggested by Keiko Aziz.
        created_at: "2025-06-17T15:31:14-06:00"
      - event_id: evt_05019589
        title: 'Pavel Osei: on leave'
        start_time: "2025-09-01T09:00:00-06:00"
        end_time: "2025-09-01T18:00:00-06:00"
        attendees: [pavel.osei@switchgrassnet.example]
        description: Day trip to Ochreworth Green.
        created_at: "2025-06-17T15:31:14-06:00"
      - event_id: evt_05028140
        title: Records review with Wendell Narang
        start_time: "2025-08-15T09:00:00-06:00"
        end_time: "2025-08-15T09:30:00-06:00"
        attendees: [terrence@switchgrassnet.example, keiko.aziz@switchgrassnet.example, wendell.narang@chalkford.example]
        description: First suggested by Keiko Aziz.
        created_at: "2025-06-18T15:16:36-06:00"
      - event_id: evt_05035428
        title: Reporting catch-up with Samir Hoffmann
        start_time: "2025-08-21T12:00:00-06:00"
        end_time: "2025-08-21T12:30:00-06:00"
        attendees: [terrence@switchgrassnet.example, keiko.aziz@switchgrassnet.example, samir.hoffmann@chalkford.example]
        description: First suggested by Keiko Aziz.
        created_at: "2025-06-19T11:30:59-06:00"
      - event_id: evt_05148903
        title: 'Pavel Osei: on leave'
        start_time: "2025-08-21T09:00:00-06:00"
        end_time: "2025-08-21T18:00:00-06:00"
        attendees: [pavel.osei@switchgrassnet.example]
        description: Helping at the choristers' symposium.
        created_at: "2025-07-02T14:43:01-06:00"
      - event_id: evt_05217274
        title: 'Pavel Osei: out of office'
        start_time: "2025-09-09T09:00:00-06:00"
        end_time: "2025-09-09T18:00:00-06:00"
        attendees: [pavel.osei@switchgrassnet.example]
        description: Helping at the weavers' jubilee.
        created_at: "2025-07-10T12:39:06-06:00"
      - event_id: evt_05251543
        title: Reporting catch-up with Katya Schreiber
        start_time: "2025-09-02T17:30:00-06:00"
        end_time: "2025-09-02T18:00:00-06:00"
        attendees: [terrence@switchgrassnet.example, keiko.aziz@switchgrassnet.example, katya.schreiber@chalkford.example]
        description: First suggested by Keiko Aziz.
        created_at: "2025-07-14T11:49:47-06:00"
      - event_id: evt_05260068
        title: 'Esther Blanchard: out of office'
        start_time: "2025-09-03T09:00:00-06:00"
        end_time: "2025-09-03T18:00:00-06:00"
        attendees: [esther.blanchard@switchgrassnet.example]
        description: Helping at the founders' jubilee.
        created_at: "2025-07-15T11:31:00-06:00"
      - event_id: evt_05260071
        title: 'Pavel Osei: on leave'
        start_time: "2025-09-08T09:00:00-06:00"
        end_time: "2025-09-08T18:00:00-06:00"
        attendees: [pavel.osei@switchgrassnet.example]
        description: Day trip to Fallowwick Bridge.
        created_at: "2025-07-15T11:31:00-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-04982785
        title: 'Handover plan: Keiko Aziz'
        blocks:
        - {type: paragraph, text: 'Keiko Aziz''s last day is Wednesday, August 13. Open tickets, and meetings after that day,
            go by area (a ticket''s category, or what a meeting''s title says) to the first in line who is in on the day that
            the ticket is due or the meeting is held. Skip anyone who is not signed off for the area; at present all are.'}
        - {type: paragraph, text: 'Contracts, in order: Mateo Gomes, Pavel Osei, Esther Blanchard and Yvonne Chandra.'}
        - {type: paragraph, text: 'Reporting, in order: Pavel Osei, Esther Blanchard, Yvonne Chandra and Mateo Gomes.'}
        - {type: paragraph, text: 'Records, in order: Esther Blanchard, Yvonne Chandra, Mateo Gomes and Pavel Osei.'}
        - {type: paragraph, text: 'For the introductions: Mateo Gomes is the only one of us based in the octagonal schoolhouse,
            and is a motocross referee outside work.'}
        - {type: paragraph, text: 'For the introductions: Pavel Osei is the only one of us based in the domed granary, and
            is a softball photographer outside work.'}
        - {type: paragraph, text: 'For the introductions: Esther Blanchard is the only one of us based in the timber stable,
            and is a volleyball photographer outside work.'}
        - {type: paragraph, text: 'For the introductions: Yvonne Chandra is the only one of us based in the riverside brewhouse,
            and is a curling coach outside work.'}
        last_updated: "2025-06-13T09:17:00-06:00"
        created_at: "2025-06-13T09:17:00-06:00"
      - page_id: NPAG-05434737
        title: Chat with Joaquim Lindo
        blocks:
        - {type: paragraph, text: 'From what Joaquim has seen, we know less than we think about the service levels. Joaquim
            wanted to know who else has worked on the onboarding guide; a few guesses, no real answer. The client with the
            sticky ceiling fan has agreed to a new deadline with us: it is now due on Tuesday, September 9. The things that
            people ask Joaquim about the service levels come down to the same four things.'}
        last_updated: "2025-08-04T16:42:40-06:00"
        created_at: "2025-08-04T16:42:40-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-05388782
        channel_id: SLKC-03230262
        sender: Miriam Alvarez
        text: 'Keiko Aziz is staying on a little: the last day is now Monday, August 18.'
        timestamp: "2025-07-30T09:03:46-06:00"
    contacts:
      contacts:
      - contact_id: c_00594192
        name: Pavel Osei
        email: pavel.osei@switchgrassnet.example
        title: Service Coordinator
        department: Switchgrass Networks
        phone: "617-555-0124"
      - contact_id: c_01183510
        name: Mateo Gomes
        email: mateo.gomes@switchgrassnet.example
        title: Cloud Engineer
        department: Switchgrass Networks
        phone: "412-555-0192"
      - contact_id: c_02072817
        name: Esther Blanchard
        email: esther.blanchard@switchgrassnet.example
        title: Network Engineer
        department: Switchgrass Networks
        phone: "412-555-0164"
      - contact_id: c_03809075
        name: Yvonne Chandra
        email: yvonne.chandra@switchgrassnet.example
        title: Security Analyst
        department: Switchgrass Networks
        phone: "617-555-0112"
      - contact_id: c_03964315
        name: Keiko Aziz
        email: keiko.aziz@switchgrassnet.example
        title: Service Coordinator
        department: Switchgrass Networks
        phone: "412-555-0179"
    gmail:
      messages:
      - message_id: MSG-05469625
        from: Terrence Baptiste <terrence@switchgrassnet.example>
        to: Terrence Baptiste <terrence@homepost.example>
        subject: Call with Claudia Arslan
        body: Claudia showed a first go at a short checklist as a way into the escalation path, which may be more than we
          need. Claudia was reminded of a similar job some time ago, when it all came together late. The founders' jubilee
          has enough helpers, so our colleague has cancelled the day off and will be in as usual. Claudia ran into Priya recently
          and came away with some useful history on the escalation path. I asked what would help most with this, and Claudia
          said having a shared glossary to hand. On balance we understand each other better on the escalation path, as far
          as Phishing drills goes.
        labels: [INBOX]
        is_read: true
        date: "2025-08-08T17:37:03-06:00"
    helpdesk:
      tickets:
      - ticket_id: TK-05011838
        title: Query from Ethan Jarvis
        description: Reported that a disk is degraded. Due Monday, August 11.
        reporter: Ethan Jarvis
        assignee: Keiko Aziz
        priority: high
        status: closed
        category: contracts
        created_at: "2025-06-16T17:59:21-06:00"
      - ticket_id: TK-05036150
        title: Follow-up from Gareth Bergstrom
        description: Reported a squeaking laminator, which is holding up their large-print field guide. Due Wednesday, September
          3.
        reporter: Gareth Bergstrom
        assignee: Keiko Aziz
        priority: low
        status: open
        category: records
        created_at: "2025-06-19T13:30:52-06:00"
      - ticket_id: TK-05036255
        title: Follow-up from Haruto Malhotra
        description: Reported a wobbly coin counter, which is holding up their handwritten tide table. Due Wednesday, August
          20.
        reporter: Haruto Malhotra
        assignee: Keiko Aziz
        priority: high
        status: open
        category: contracts
        created_at: "2025-06-19T13:48:36-06:00"
      - ticket_id: TK-05147325
        title: Query from Latoya Haddad
        description: Reported a sticky ceiling fan, which is holding up their gilt-edged phrase book. Due Thursday, September
          4.
        reporter: Latoya Haddad
        assignee: Keiko Aziz
        priority: low
        status: open
        category: contracts
        created_at: "2025-07-02T10:20:50-06:00"
      - ticket_id: TK-05149686
        title: Follow-up from Dmitri Abara
        description: Reported a jammed time clock, which is holding up their spiral-bound seating chart. Due Monday, September
          1.
        reporter: Dmitri Abara
        assignee: Keiko Aziz
        priority: low
        status: open
        category: reporting
        created_at: "2025-07-02T16:53:56-06:00"
      - ticket_id: TK-05208778
        title: Follow-up from Kamala Gauthier
        description: Reported a scratched intercom, which is holding up their pocket seating chart. Due Friday, September
          5.
        reporter: Kamala Gauthier
        assignee: Keiko Aziz
        priority: high
        status: open
        category: contracts
        created_at: "2025-07-09T13:02:36-06:00"
      - ticket_id: TK-05251121
        title: Request from Oliver Schreiber
        description: Reported a wobbly ceiling fan, which is holding up their gilt-edged colour chart. Due Monday, September
          8.
        reporter: Oliver Schreiber
        assignee: Keiko Aziz
        priority: medium
        status: open
        category: contracts
        created_at: "2025-07-14T10:39:55-06:00"
    notes:
      notes:
      - note_id: note_05407573
        title: Word with Claudia Arslan
        participants: [Terrence Baptiste, Claudia Arslan]
        content: 'Claudia asked how much time really goes into the vulnerability summary; we were not sure. In other news:
          Deepa noticed a few days ago that a switch port is flapping. That has been dealt with. Our colleague in the domed
          granary has been given the whole of Tuesday, September 2 off. It is not in the calendar. Side discussion about the
          monitoring console, which logged Claudia out five times in one morning. Claudia had a chat with Deepa a few days
          ago and came away with four new questions on the escalation path.'
        created_at: "2025-08-01T13:14:51-06:00"
    sheet:
      sheets:
      - sheet_id: SHT-05461117
        workbook_id: WB-05461119
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-08-07 17:59"
        B2: Catch-up with Chloe Akhtar
        C2: 'We started with the firewall rules, mainly to be sure that we see things the same way. Good-natured disagreement
          over this: Chloe would ask around before changing anything, while I doubt that there is time. Miriam Alvarez says
          that the trouble holding up the handwritten tide table really comes under records, and is to be passed on as such,
          with no refiling. A short detour about the backup console, which has been slow since the last update. Chloe helped
          Babak out last month and had to return the dead drives, which took about a week. Chloe has been talking to people
          at a larger organization about the firewall rules; they have the same headaches.'
      workbooks:
      - workbook_id: WB-05461119
        name: Day book, August 7
        owner: Terrence Baptiste
        last_modified: "2025-08-07T17:59:19-06:00"
        created_at: "2025-08-07T17:59:19-06:00"
    todo:
      tasks:
      - task_id: todo_05441145
        title: Catch-up with Priya Urquhart
        description: Priya suggested a before-and-after comparison to explain the patch cycle, which looks promising. Priya
          was reminded of something we did last year, when a small trial saved a lot of argument. The day trip to Brackenfold
          Cross is off and the day's leave given back, so that is a normal working day. The calendar is behind. Priya covered
          for Claudia last week and had to approve the changes, on top of everything else. Priya has been talking to people
          at a larger organization about the patch cycle; they do less than we do and seem no worse off. Priya has noticed
          that trouble with this bunches up at the end of the month, going by the last three months.
        due_date: "2025-08-05"
        status: completed
        priority: low
        created_at: "2025-08-05T10:30:26-06:00"
    workmail:
      messages:
      - message_id: WMSG-05339883
        from: Esther Blanchard <esther.blanchard@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Heads-up
        body: |-
          Terrence,

          I am off all day on Monday, September 1.

          Thanks,
          Esther
        labels: [INBOX]
        is_read: true
        date: "2025-07-24T17:13:49-06:00"
      sent:
      - message_id: sent_05408909
        to: Claudia Arslan <claudia.arslan@switchgrassnet.example>
        subject: Chat with Claudia Arslan
        body: |-
          Hi Claudia,

          So that we both have it in writing: From what Claudia has seen, too much lives in people's heads when it comes to the change freeze. The second half of the rollback plan is heavy on jargon, and it shows when you read it cold. Miriam Alvarez has withdrawn our motocross referee's sign-off for contracts. Other areas are not affected. I asked what would help most with the change freeze, and Claudia said fewer interruptions.

          Terrence
        timestamp: "2025-08-01T16:57:40-06:00"
