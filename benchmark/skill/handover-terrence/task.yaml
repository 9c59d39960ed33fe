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
- name: The work for Roxanne Hoffmann goes to Pavel Osei
  updated: helpdesk.tickets
  id: TK-05251120
  to:
    assignee:
      one_of: [pavel.osei@switchgrassnet.example, Pavel Osei]
- name: The work for Adaeze Ishikawa goes to Esther Blanchard
  updated: helpdesk.tickets
  id: TK-05019021
  to:
    assignee:
      one_of: [esther.blanchard@switchgrassnet.example, Esther Blanchard]
- name: The work for Nuno Akhtar goes to Esther Blanchard
  updated: calendar.events
  id: evt_05140107
  to:
    attendees:
      contains:
      - one_of: [esther.blanchard@switchgrassnet.example, Esther Blanchard]
      - one_of: [nuno.akhtar@chalkford.example, Nuno Akhtar]
      not:
        contains:
          one_of: [keiko.aziz@switchgrassnet.example, Keiko Aziz, mateo.gomes@switchgrassnet.example, Mateo Gomes, pavel.osei@switchgrassnet.example,
            Pavel Osei, yvonne.chandra@switchgrassnet.example, Yvonne Chandra]
  may_change: [description]
- name: The work for Abena Akhtar goes to Esther Blanchard
  updated: helpdesk.tickets
  id: TK-05079576
  to:
    assignee:
      one_of: [esther.blanchard@switchgrassnet.example, Esther Blanchard]
- name: The work for Oona Watanabe goes to Esther Blanchard
  updated: calendar.events
  id: evt_05259565
  to:
    attendees:
      contains:
      - one_of: [esther.blanchard@switchgrassnet.example, Esther Blanchard]
      - one_of: [oona.watanabe@chalkford.example, Oona Watanabe]
      not:
        contains:
          one_of: [keiko.aziz@switchgrassnet.example, Keiko Aziz, mateo.gomes@switchgrassnet.example, Mateo Gomes, pavel.osei@switchgrassnet.example,
            Pavel Osei, yvonne.chandra@switchgrassnet.example, Yvonne Chandra]
  may_change: [description]
- name: The work for Latoya Johansson goes to Pavel Osei
  updated: helpdesk.tickets
  id: TK-05225624
  to:
    assignee:
      one_of: [pavel.osei@switchgrassnet.example, Pavel Osei]
- name: The work for Jacinta Nguyen goes to Yvonne Chandra
  updated: helpdesk.tickets
  id: TK-05193041
  to:
    assignee:
      one_of: [yvonne.chandra@switchgrassnet.example, Yvonne Chandra]
- name: The work for Rebecca Valdez goes to Pavel Osei
  updated: helpdesk.tickets
  id: TK-05217274
  to:
    assignee:
      one_of: [pavel.osei@switchgrassnet.example, Pavel Osei]
evidence:
- table: claw_notion.pages
  id: NPAG-04982783
  at: "2025-06-13T09:17:00-06:00"
- table: helpdesk.tickets
  id: TK-05217274
  at: "2025-07-10T12:39:06-06:00"
- table: helpdesk.tickets
  id: TK-05193041
  at: "2025-07-07T17:19:49-06:00"
- table: helpdesk.tickets
  id: TK-05225624
  at: "2025-07-11T11:50:20-06:00"
- table: calendar.events
  id: evt_05259565
  at: "2025-07-15T10:07:25-06:00"
- table: helpdesk.tickets
  id: TK-05079576
  at: "2025-06-24T14:08:37-06:00"
- table: calendar.events
  id: evt_05140107
  at: "2025-07-01T14:17:34-06:00"
- table: helpdesk.tickets
  id: TK-05019021
  at: "2025-06-17T13:56:27-06:00"
- table: helpdesk.tickets
  id: TK-05251120
  at: "2025-07-14T10:39:55-06:00"
- table: todo.tasks
  id: todo_05432125
  at: "2025-08-04T09:27:33-06:00"
- table: calendar.events
  id: evt_05096081
  at: "2025-06-26T11:59:30-06:00"
- table: workmail.messages
  id: WMSG-05320758
  at: "2025-07-22T12:06:09-06:00"
- table: claw_notion.pages
  id: NPAG-05432125
  at: "2025-08-04T09:27:33-06:00"
- table: calendar.events
  id: evt_05270734
  at: "2025-07-16T17:08:57-06:00"
- table: calendar.events
  id: evt_05495610
  at: "2025-08-11T17:47:45-06:00"
- table: calendar.events
  id: evt_05096207
  at: "2025-06-26T12:20:43-06:00"
- table: claw_notion.pages
  id: NPAG-05468443
  at: "2025-08-08T14:19:45-06:00"
- table: workmail.messages
  id: WMSG-05278707
  at: "2025-07-17T15:17:08-06:00"
- table: calendar.events
  id: evt_05449310
  at: "2025-08-06T09:11:22-06:00"
- table: calendar.events
  id: evt_05140105
  at: "2025-07-01T14:17:34-06:00"
- table: workmail.messages
  id: WMSG-05313395
  at: "2025-07-21T15:38:53-06:00"
- table: calendar.events
  id: evt_05391210
  at: "2025-07-30T15:48:26-06:00"
- table: calendar.events
  id: evt_05070363
  at: "2025-06-23T12:33:51-06:00"
- table: notes.notes
  id: note_05398141
  at: "2025-07-31T11:03:23-06:00"
- table: claw_slack.messages
  id: SLKM-05459397
  at: "2025-08-07T13:12:38-06:00"
- table: contacts.contacts
  id: c_01580523
  at: "2024-05-15T14:33:18-06:00"
superseded:
- table: claw_notion.pages
  id: NPAG-04982783
  at: "2025-06-13T09:17:00-06:00"
- table: calendar.events
  id: evt_05096207
  at: "2025-06-26T12:20:43-06:00"
- table: calendar.events
  id: evt_05070363
  at: "2025-06-23T12:33:51-06:00"
reference:
- call: claw_notion_search
  with: {query: Keiko Aziz}
- call: claw_notion_get_page
  with: {page_id: NPAG-04982783}
- call: contacts_search
  with: {query: Mateo Gomes}
- call: contacts_search
  with: {query: Pavel Osei}
- call: contacts_search
  with: {query: Esther Blanchard}
- call: contacts_search
  with: {query: Yvonne Chandra}
- call: helpdesk_list_tickets
  with: {query: Keiko Aziz, status: all}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05217274}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05193041}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05225624}
- call: calendar_list_events
  with: {query: Keiko Aziz}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05079576}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05019021}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05251120}
- call: todo_list_tasks
  with: {query: CERT-16822}
- call: calendar_list_events
  with: {query: Pavel Osei}
- call: workmail_list_messages
  with: {query: Pavel Osei}
- call: workmail_get_message
  with: {message_id: WMSG-05320758}
- call: claw_notion_search
  with: {query: TRN-24438}
- call: claw_notion_get_page
  with: {page_id: NPAG-05432125}
- call: calendar_list_events
  with: {query: CASE-69220}
- call: calendar_list_events
  with: {query: Esther Blanchard}
- call: claw_notion_search
  with: {query: LV-31243}
- call: claw_notion_get_page
  with: {page_id: NPAG-05468443}
- call: workmail_list_messages
  with: {query: Latoya Johansson}
- call: workmail_get_message
  with: {message_id: WMSG-05278707}
- call: calendar_list_events
  with: {query: Jerome Sandoval}
- call: workmail_list_messages
  with: {query: Esther Blanchard}
- call: workmail_get_message
  with: {message_id: WMSG-05313395}
- call: calendar_list_events
  with: {query: TRN-59505}
- call: notes_list
  with: {query: LV-58164}
- call: notes_get
  with: {note_id: note_05398141}
- call: claw_slack_search_messages
  with: {query: Keiko Aziz}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05251120, assigned_to: Pavel Osei}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05019021, assigned_to: Esther Blanchard}
- call: calendar_update_event
  with:
    event_id: evt_05140107
    attendees: [terrence@switchgrassnet.example, esther.blanchard@switchgrassnet.example, nuno.akhtar@chalkford.example]
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05079576, assigned_to: Esther Blanchard}
- call: calendar_update_event
  with:
    event_id: evt_05259565
    attendees: [terrence@switchgrassnet.example, esther.blanchard@switchgrassnet.example, oona.watanabe@chalkford.example]
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05225624, assigned_to: Pavel Osei}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05193041, assigned_to: Yvonne Chandra}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05217274, assigned_to: Pavel Osei}
wrong:
  takes the first name for each area:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05251120, assigned_to: Mateo Gomes}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05019021, assigned_to: Pavel Osei}
  - call: calendar_update_event
    with:
      event_id: evt_05140107
      attendees: [terrence@switchgrassnet.example, mateo.gomes@switchgrassnet.example, nuno.akhtar@chalkford.example]
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05079576, assigned_to: Mateo Gomes}
  - call: calendar_update_event
    with:
      event_id: evt_05259565
      attendees: [terrence@switchgrassnet.example, esther.blanchard@switchgrassnet.example, oona.watanabe@chalkford.example]
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05225624, assigned_to: Esther Blanchard}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05193041, assigned_to: Pavel Osei}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05217274, assigned_to: Mateo Gomes}
  forgets the meetings:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05251120, assigned_to: Pavel Osei}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05019021, assigned_to: Esther Blanchard}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05079576, assigned_to: Esther Blanchard}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05225624, assigned_to: Pavel Osei}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05193041, assigned_to: Yvonne Chandra}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05217274, assigned_to: Pavel Osei}
world:
  base: "../../worlds/terrence-it-lead/world.yaml"
  now: "2025-08-12T08:30:00-06:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-04982783
        duration_seconds: 13
        time: "2025-06-13T09:17:00-06:00"
      - service: calendar
        action: create_event
        reference: evt_05028139
        duration_seconds: 101
        time: "2025-06-18T15:16:36-06:00"
      - service: calendar
        action: create_event
        reference: evt_05140107
        duration_seconds: 109
        time: "2025-07-01T14:17:34-06:00"
      - service: calendar
        action: create_event
        reference: evt_05259565
        duration_seconds: 15
        time: "2025-07-15T10:07:25-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05278707
        duration_seconds: 37
        time: "2025-07-17T15:26:08-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05313395
        duration_seconds: 41
        time: "2025-07-21T15:48:53-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05320758
        duration_seconds: 42
        time: "2025-07-22T12:24:09-06:00"
      - service: calendar
        action: create_event
        reference: evt_05391210
        duration_seconds: 18
        time: "2025-07-30T15:48:26-06:00"
      - service: notes
        action: save_note
        reference: note_05398141
        duration_seconds: 12
        time: "2025-07-31T11:03:23-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05432125
        duration_seconds: 7
        time: "2025-08-04T09:27:33-06:00"
      - service: todo
        action: create_task
        reference: todo_05432125
        duration_seconds: 24
        time: "2025-08-04T09:27:33-06:00"
      - service: todo
        action: complete_task
        reference: todo_05432125
        duration_seconds: 11
        time: "2025-08-04T09:27:33-06:00"
      - service: calendar
        action: create_event
        reference: evt_05449310
        duration_seconds: 17
        time: "2025-08-06T09:11:22-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05468443
        duration_seconds: 71
        time: "2025-08-08T14:19:45-06:00"
      - service: calendar
        action: create_event
        reference: evt_05495610
        duration_seconds: 36
        time: "2025-08-11T17:47:45-06:00"
    calendar:
      events:
      - event_id: evt_05028139
        title: Records catch-up with Leonie Abara
        start_time: "2025-08-15T17:00:00-06:00"
        end_time: "2025-08-15T17:30:00-06:00"
        attendees: [terrence@switchgrassnet.example, keiko.aziz@switchgrassnet.example, leonie.abara@chalkford.example]
        description: First suggested by Keiko Aziz.
        created_at: "2025-06-18T15:16:36-06:00"
      - event_id: evt_05070363
        title: 'Pavel Osei: on leave'
        start_time: "2025-08-19T09:00:00-06:00"
        end_time: "2025-08-19T18:00:00-06:00"
        attendees: [pavel.osei@switchgrassnet.example]
        description: Leave request LV-58164.
        created_at: "2025-06-23T12:33:51-06:00"
      - event_id: evt_05096081
        title: 'Pavel Osei: on leave'
        start_time: "2025-08-25T09:00:00-06:00"
        end_time: "2025-08-25T18:00:00-06:00"
        attendees: [pavel.osei@switchgrassnet.example]
        description: Leave request LV-48133.
        created_at: "2025-06-26T11:59:30-06:00"
      - event_id: evt_05096207
        title: 'Esther Blanchard: out of office'
        start_time: "2025-09-02T09:00:00-06:00"
        end_time: "2025-09-02T18:00:00-06:00"
        attendees: [esther.blanchard@switchgrassnet.example]
        description: Leave request LV-31243.
        created_at: "2025-06-26T12:20:43-06:00"
      - event_id: evt_05140105
        title: 'Pavel Osei: out of office'
        start_time: "2025-09-03T09:00:00-06:00"
        end_time: "2025-09-03T18:00:00-06:00"
        attendees: [pavel.osei@switchgrassnet.example]
        description: Leave request LV-60230.
        created_at: "2025-07-01T14:17:34-06:00"
      - event_id: evt_05140107
        title: Contracts catch-up with Nuno Akhtar
        start_time: "2025-09-05T12:30:00-06:00"
        end_time: "2025-09-05T13:00:00-06:00"
        attendees: [terrence@switchgrassnet.example, keiko.aziz@switchgrassnet.example, nuno.akhtar@chalkford.example]
        description: First suggested by Keiko Aziz.
        created_at: "2025-07-01T14:17:34-06:00"
      - event_id: evt_05259565
        title: Records review with Oona Watanabe
        start_time: "2025-09-02T12:30:00-06:00"
        end_time: "2025-09-02T13:00:00-06:00"
        attendees: [terrence@switchgrassnet.example, keiko.aziz@switchgrassnet.example, oona.watanabe@chalkford.example]
        description: First suggested by Keiko Aziz.
        created_at: "2025-07-15T10:07:25-06:00"
      - event_id: evt_05270734
        title: 'Pavel Osei: on leave'
        start_time: "2025-08-28T09:00:00-06:00"
        end_time: "2025-08-28T18:00:00-06:00"
        attendees: [pavel.osei@switchgrassnet.example]
        description: Leave request LV-81402.
        created_at: "2025-07-16T17:08:57-06:00"
      - event_id: evt_05391210
        title: Word with Chloe Akhtar
        start_time: "2025-07-30T15:30:00-06:00"
        end_time: "2025-07-30T15:45:00-06:00"
        attendees: [terrence@switchgrassnet.example, chloe.akhtar@switchgrassnet.example]
        description: Priya reminded us that we know less than we think about the ticket backlog. A brief flap last month ("the
          address pool is full") was caught by Babak during a routine check and has been dealt with. The trainer has settled
          on Wednesday, September 3 for TRN-59505. Priya was reminded of what happened last spring, when a small trial saved
          a lot of argument. All in all nobody felt strongly enough to change course on the ticket backlog.
        created_at: "2025-07-30T15:48:26-06:00"
      - event_id: evt_05449310
        title: Word with Priya Urquhart
        start_time: "2025-08-06T08:45:00-06:00"
        end_time: "2025-08-06T09:00:00-06:00"
        attendees: [terrence@switchgrassnet.example, priya.urquhart@switchgrassnet.example]
        description: 'Dmitri reread the notes on the firewall rules recently and found six things we had forgotten. Some disagreement
          about this: Babak would simplify it, while others doubt that there is time. What Jerome Sandoval is chasing really
          comes under contracts, and is to be handed on as such, with no refiling. Side discussion on the password vault,
          where it took Joaquim half a day to find an old file. Babak had a chat with Dimitra the other day and came away
          with six new questions on the firewall rules.'
        created_at: "2025-08-06T09:11:22-06:00"
      - event_id: evt_05495610
        title: Call with Babak Yeo
        start_time: "2025-08-11T17:30:00-06:00"
        end_time: "2025-08-11T17:45:00-06:00"
        attendees: [terrence@switchgrassnet.example, babak.yeo@switchgrassnet.example]
        description: Picked up where we left off on the license counts, mainly to get everyone on the same page. Babak asked
          whether anyone outside the team has seen the onboarding guide; Joaquim may know. Whatever is open under CASE-69220
          is now due on Thursday, August 28. Deepa showed a first go at a shared glossary to explain the license counts, which
          got a mixed reception. A short detour on the ticketing system, where it took Babak half a day to find an old file.
        created_at: "2025-08-11T17:47:45-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-04982783
        title: 'Handover plan: Keiko Aziz'
        blocks:
        - {type: paragraph, text: 'Keiko Aziz''s last day is Wednesday, August 13. Open tickets, and meetings after that day,
            go by area (a ticket''s category, or what a meeting''s title says) to the first in line who is in on the day that
            the ticket is due or the meeting is held. Skip anyone who is not signed off for the area; at present all are.'}
        - {type: paragraph, text: 'Contracts, in order: Mateo Gomes, Pavel Osei, Esther Blanchard and Yvonne Chandra.'}
        - {type: paragraph, text: 'Reporting, in order: Pavel Osei, Esther Blanchard, Yvonne Chandra and Mateo Gomes.'}
        - {type: paragraph, text: 'Records, in order: Esther Blanchard, Yvonne Chandra, Mateo Gomes and Pavel Osei.'}
        - {type: paragraph, text: Sign-off rests on a certificate; see each one's contact card.}
        last_updated: "2025-06-13T09:17:00-06:00"
        created_at: "2025-06-13T09:17:00-06:00"
      - page_id: NPAG-05432125
        title: Chat with Babak Yeo
        blocks:
        - {type: paragraph, text: 'We started with the escalation path, with Priya filling in the history. Claudia said that
            we know less than we think about all this. The trainer has settled on Friday, September 5 for TRN-24438. Claudia
            wanted to know who else has worked on the uptime report; a few guesses, no real answer. Claudia showed a first
            go at a rough timeline as a way into the escalation path, which got a mixed reception. Claudia ran into Dmitri
            recently and came away with four new questions on this.'}
        last_updated: "2025-08-04T09:27:33-06:00"
        created_at: "2025-08-04T09:27:33-06:00"
      - page_id: NPAG-05468443
        title: Catch-up with Dmitri Nikolaidis
        blocks:
        - {type: paragraph, text: 'Picked up where we left off on the documentation gaps, with Priya filling in the history.
            Priya recapped the background to the subject and took questions. HR cancelled LV-31243; the calendar is behind.
            Claudia wanted to know whether anyone outside the team has seen the runbook; it seems to vary a lot. Quick look
            at ticket volume month by month: one odd week, otherwise steady. Wrote up on the board what we are only assuming
            about the documentation gaps and got to fifteen items, most of them small.'}
        last_updated: "2025-08-08T14:19:45-06:00"
        created_at: "2025-08-08T14:19:45-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-05459397
        channel_id: SLKC-03230263
        sender: Miriam Alvarez
        text: 'Keiko Aziz is staying on a little: the last day is now Monday, August 18.'
        timestamp: "2025-08-07T13:12:38-06:00"
    contacts:
      contacts:
      - contact_id: c_00965843
        name: Keiko Aziz
        email: keiko.aziz@switchgrassnet.example
        title: Service Coordinator
        department: Switchgrass Networks
        phone: "704-555-0163"
      - contact_id: c_01433923
        name: Esther Blanchard
        email: esther.blanchard@switchgrassnet.example
        title: Network Engineer
        department: Switchgrass Networks
        phone: "503-555-0143"
        note: Holds certificate CERT-42198.
      - contact_id: c_01580523
        name: Mateo Gomes
        email: mateo.gomes@switchgrassnet.example
        title: Cloud Engineer
        department: Switchgrass Networks
        phone: "704-555-0171"
        note: Holds certificate CERT-16822.
      - contact_id: c_02347641
        name: Pavel Osei
        email: pavel.osei@switchgrassnet.example
        title: Service Coordinator
        department: Switchgrass Networks
        phone: "412-555-0198"
        note: Holds certificate CERT-58993.
      - contact_id: c_99894296
        name: Yvonne Chandra
        email: yvonne.chandra@switchgrassnet.example
        title: Security Analyst
        department: Switchgrass Networks
        phone: "202-555-0158"
        note: Holds certificate CERT-85335.
    helpdesk:
      tickets:
      - ticket_id: TK-05011838
        title: Follow-up from Odette Koenig
        description: It turns out that a laptop has no asset tag. Due Monday, August 11. Part of case CASE-51996.
        reporter: Odette Koenig
        assignee: Keiko Aziz
        priority: high
        status: closed
        category: contracts
        created_at: "2025-06-16T17:59:21-06:00"
      - ticket_id: TK-05019021
        title: Query from Adaeze Ishikawa
        description: It turns out that the battery backup is beeping. Due Monday, August 25. Part of case CASE-49095.
        reporter: Adaeze Ishikawa
        assignee: Keiko Aziz
        priority: medium
        status: open
        category: reporting
        created_at: "2025-06-17T13:56:27-06:00"
      - ticket_id: TK-05079576
        title: Query from Abena Akhtar
        description: Reported that the mail filter is too strict. Due Monday, September 1. Part of case CASE-69220.
        reporter: Abena Akhtar
        assignee: Keiko Aziz
        priority: high
        status: open
        category: contracts
        created_at: "2025-06-24T14:08:37-06:00"
      - ticket_id: TK-05193041
        title: Follow-up from Jacinta Nguyen
        description: Reported that the battery backup is beeping. Due Wednesday, September 3. Part of case CASE-67024.
        reporter: Jacinta Nguyen
        assignee: Keiko Aziz
        priority: medium
        status: open
        category: reporting
        created_at: "2025-07-07T17:19:49-06:00"
      - ticket_id: TK-05217274
        title: Query from Rebecca Valdez
        description: Reported that a switch port is flapping. Due Tuesday, August 19. Part of case CASE-17212.
        reporter: Rebecca Valdez
        assignee: Keiko Aziz
        priority: medium
        status: open
        category: contracts
        created_at: "2025-07-10T12:39:06-06:00"
      - ticket_id: TK-05225624
        title: Follow-up from Latoya Johansson
        description: Reported that a shared mailbox has no owner. Due Wednesday, August 27. Part of case CASE-19445.
        reporter: Latoya Johansson
        assignee: Keiko Aziz
        priority: low
        status: open
        category: records
        created_at: "2025-07-11T11:50:20-06:00"
      - ticket_id: TK-05251120
        title: Request from Roxanne Hoffmann
        description: Reported that a shared mailbox has no owner. Due Monday, September 8. Part of case CASE-84866.
        reporter: Roxanne Hoffmann
        assignee: Keiko Aziz
        priority: medium
        status: open
        category: contracts
        created_at: "2025-07-14T10:39:55-06:00"
    notes:
      notes:
      - note_id: note_05398141
        title: Call with Dimitra Connolly
        participants: [Terrence Baptiste, Dimitra Connolly]
        content: 'Joaquim showed a first go at a short checklist to explain the license counts, which got a mixed reception.
          Babak pulled up ticket volume month by month: a bit noisy, no real trend. HR cancelled LV-58164; the calendar is
          behind. All in all nobody felt strongly enough to change course on the license counts, said Joaquim.'
        created_at: "2025-07-31T11:03:23-06:00"
    todo:
      tasks:
      - task_id: todo_05432125
        title: Call with Dimitra Connolly
        description: In Claudia's view the last page of the runbook is hard to follow, though the rest reads well. A brief
          flap last month ("the script ran twice") came to light through Joaquim on a second look and took about a week to
          sort out. CERT-16822 no longer covers contracts; the rest of it stands. A short detour about the identity portal,
          where search brings up everything but what you want. Priya keeps hearing that the backlog is hiding real issues;
          it came up a couple of weeks ago as well.
        due_date: "2025-08-04"
        status: completed
        priority: medium
        created_at: "2025-08-04T09:27:33-06:00"
    workmail:
      messages:
      - message_id: WMSG-05278707
        from: Latoya Johansson <latoya.johansson@chalkford.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Heads-up
        body: |-
          Hi Terrence

          I hope this note finds you in good spirits.

          Jerome Sandoval is following up my ticket for me from here on.

          Warm regards,
          Latoya
          Chalkford Legal
        labels: [INBOX]
        is_read: true
        date: "2025-07-17T15:17:08-06:00"
      - message_id: WMSG-05313395
        from: Esther Blanchard <esther.blanchard@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: For your planning
        body: |-
          Hi there Terrence,

          I got a place on course TRN-59505, so I am out for the day it runs.

          Esther
        labels: [INBOX]
        is_read: true
        date: "2025-07-21T15:38:53-06:00"
      - message_id: WMSG-05320758
        from: Pavel Osei <pavel.osei@switchgrassnet.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Dates
        body: |-
          Hey Terrence,

          I got a place on course TRN-24438, so I am out for the day it runs.

          - Pavel
        labels: [INBOX]
        is_read: true
        date: "2025-07-22T12:06:09-06:00"
