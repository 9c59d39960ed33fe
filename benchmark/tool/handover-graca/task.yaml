format: claw-task/1
id: handover-graca
name: Hand a leaver's tickets and meetings on
language: en
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Logic_Reasoning, Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: handover
  kind: workflow_execution
  difficulty: hard
  persona: graca
mode: tool
prompt: 'Vincent Blanchard is leaving. Carry out the handover as planned: reassign their open tickets, and put the right successor
  in their place on the meetings that need one. Change nothing else, and don''t message anyone.'
limits: {turns: 100, seconds: 1200}
checks:
- name: The work for Patrice Mensah goes to Alastair Dahlgren
  updated: helpdesk.tickets
  id: TK-05396461
  to:
    assignee:
      one_of: [alastair.dahlgren@andorinhaazul.example, Alastair Dahlgren]
- name: The work for Geoffrey Lindo goes to Damian Wojcik
  updated: helpdesk.tickets
  id: TK-05345923
  to:
    assignee:
      one_of: [damian.wojcik@andorinhaazul.example, Damian Wojcik]
- name: The work for Gareth Lehtinen goes to Damian Wojcik
  updated: calendar.events
  id: evt_05567963
  to:
    attendees:
      contains:
      - one_of: [damian.wojcik@andorinhaazul.example, Damian Wojcik]
      - one_of: [gareth.lehtinen@quillcliff.example, Gareth Lehtinen]
      - one_of: [graca@andorinhaazul.example, Graca Valadares]
      not:
        contains:
          one_of: [vincent.blanchard@andorinhaazul.example, Vincent Blanchard, ludovic.schreiber@andorinhaazul.example, Ludovic
              Schreiber, alastair.dahlgren@andorinhaazul.example, Alastair Dahlgren, ismail.hoang@andorinhaazul.example, Ismail
              Hoang]
  may_change: [description]
- name: The work for Lars Ferreira goes to Ismail Hoang
  updated: helpdesk.tickets
  id: TK-05457074
  to:
    assignee:
      one_of: [ismail.hoang@andorinhaazul.example, Ismail Hoang]
- name: The work for Oksana Rahman goes to Alastair Dahlgren
  updated: calendar.events
  id: evt_05500200
  to:
    attendees:
      contains:
      - one_of: [alastair.dahlgren@andorinhaazul.example, Alastair Dahlgren]
      - one_of: [oksana.rahman@quillcliff.example, Oksana Rahman]
      - one_of: [graca@andorinhaazul.example, Graca Valadares]
      not:
        contains:
          one_of: [vincent.blanchard@andorinhaazul.example, Vincent Blanchard, ludovic.schreiber@andorinhaazul.example, Ludovic
              Schreiber, damian.wojcik@andorinhaazul.example, Damian Wojcik, ismail.hoang@andorinhaazul.example, Ismail Hoang]
  may_change: [description]
- name: The work for Thabo Ferreira goes to Alastair Dahlgren
  updated: helpdesk.tickets
  id: TK-05439928
  to:
    assignee:
      one_of: [alastair.dahlgren@andorinhaazul.example, Alastair Dahlgren]
- name: The work for Dorota Hennessy goes to Ismail Hoang
  updated: helpdesk.tickets
  id: TK-05344766
  to:
    assignee:
      one_of: [ismail.hoang@andorinhaazul.example, Ismail Hoang]
- name: The work for Connor Urquhart goes to Alastair Dahlgren
  updated: helpdesk.tickets
  id: TK-05526283
  to:
    assignee:
      one_of: [alastair.dahlgren@andorinhaazul.example, Alastair Dahlgren]
- name: The work for Nikhil Banerjee goes to Damian Wojcik
  updated: calendar.events
  id: evt_05501297
  to:
    attendees:
      contains:
      - one_of: [damian.wojcik@andorinhaazul.example, Damian Wojcik]
      - one_of: [nikhil.banerjee@quillcliff.example, Nikhil Banerjee]
      - one_of: [graca@andorinhaazul.example, Graca Valadares]
      not:
        contains:
          one_of: [vincent.blanchard@andorinhaazul.example, Vincent Blanchard, ludovic.schreiber@andorinhaazul.example, Ludovic
              Schreiber, alastair.dahlgren@andorinhaazul.example, Alastair Dahlgren, ismail.hoang@andorinhaazul.example, Ismail
              Hoang]
  may_change: [description]
evidence:
- table: claw_notion.pages
  id: NPAG-05274145
  at: "2025-07-17T09:37:38+01:00"
- table: calendar.events
  id: evt_05501297
  at: "2025-08-12T16:35:50+01:00"
- table: helpdesk.tickets
  id: TK-05526283
  at: "2025-08-15T14:00:39+01:00"
- table: helpdesk.tickets
  id: TK-05344766
  at: "2025-07-25T13:47:26+01:00"
- table: helpdesk.tickets
  id: TK-05439928
  at: "2025-08-05T14:07:14+01:00"
- table: calendar.events
  id: evt_05500200
  at: "2025-08-12T13:33:10+01:00"
- table: helpdesk.tickets
  id: TK-05457074
  at: "2025-08-07T13:45:28+01:00"
- table: calendar.events
  id: evt_05567963
  at: "2025-08-20T09:46:21+01:00"
- table: helpdesk.tickets
  id: TK-05345923
  at: "2025-07-25T17:00:25+01:00"
- table: helpdesk.tickets
  id: TK-05396461
  at: "2025-07-31T13:22:57+01:00"
- table: notes.notes
  id: note_05509394
  at: "2025-08-13T15:05:47+01:00"
- table: calendar.events
  id: evt_05405223
  at: "2025-08-01T13:43:37+01:00"
- table: workmail.messages
  id: WMSG-05569808
  at: "2025-08-20T14:54:48+01:00"
- table: calendar.events
  id: evt_05344176
  at: "2025-07-25T12:08:42+01:00"
- table: slide.decks
  id: DECK-05700410
  at: "2025-09-04T17:41:19+01:00"
- table: calendar.events
  id: evt_05317892
  at: "2025-07-22T11:08:23+01:00"
- table: claw_slack.messages
  id: SLKM-05672440
  at: "2025-09-01T11:59:45+01:00"
- table: meeting.meetings
  id: MTG-05690893
  at: "2025-09-03T15:15:00+01:00"
- table: calendar.events
  id: evt_05457904
  at: "2025-08-07T16:03:52+01:00"
- table: workmail.messages
  id: WMSG-05630263
  at: "2025-08-27T14:49:56+01:00"
- table: calendar.events
  id: evt_05380460
  at: "2025-07-29T16:56:41+01:00"
- table: meeting.meetings
  id: MTG-05689181
  at: "2025-09-03T10:30:00+01:00"
- table: calendar.events
  id: evt_05562034
  at: "2025-08-19T17:18:40+01:00"
- table: claw_slack.messages
  id: SLKM-05733977
  at: "2025-09-08T14:55:22+01:00"
superseded:
- table: claw_notion.pages
  id: NPAG-05274145
  at: "2025-07-17T09:37:38+01:00"
- table: calendar.events
  id: evt_05317892
  at: "2025-07-22T11:08:23+01:00"
- table: calendar.events
  id: evt_05380460
  at: "2025-07-29T16:56:41+01:00"
reference:
- call: claw_notion_search
  with: {query: Vincent Blanchard}
- call: claw_notion_get_page
  with: {page_id: NPAG-05274145}
- call: contacts_search
  with: {query: Ludovic Schreiber}
- call: contacts_search
  with: {query: Alastair Dahlgren}
- call: contacts_search
  with: {query: Damian Wojcik}
- call: contacts_search
  with: {query: Ismail Hoang}
- call: calendar_list_events
  with: {query: Vincent Blanchard}
- call: helpdesk_list_tickets
  with: {query: Vincent Blanchard, status: all}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05526283}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05344766}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05439928}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05457074}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05345923}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05396461}
- call: notes_list
  with: {query: Ludovic Schreiber}
- call: notes_get
  with: {note_id: note_05509394}
- call: calendar_list_events
  with: {query: Alastair Dahlgren}
- call: workmail_list_messages
  with: {query: Alastair Dahlgren}
- call: workmail_get_message
  with: {message_id: WMSG-05569808}
- call: calendar_list_events
  with: {query: Damian Wojcik}
- call: slide_list_decks
  with: {query: €264.39}
- call: slide_open
  with: {deck_id: DECK-05700410}
- call: claw_slack_search_messages
  with: {query: Alastair Dahlgren}
- call: meeting_list
  with: {query: yellow blankets}
- call: meeting_get
  with: {meeting_id: MTG-05690893}
- call: workmail_list_messages
  with: {query: Damian Wojcik}
- call: workmail_get_message
  with: {message_id: WMSG-05630263}
- call: meeting_list
  with: {query: Rohan Rasmussen}
- call: meeting_get
  with: {meeting_id: MTG-05689181}
- call: claw_slack_search_messages
  with: {query: Vincent Blanchard}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05396461, assigned_to: Alastair Dahlgren}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05345923, assigned_to: Damian Wojcik}
- call: calendar_update_event
  with:
    event_id: evt_05567963
    attendees: [graca@andorinhaazul.example, damian.wojcik@andorinhaazul.example, gareth.lehtinen@quillcliff.example]
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05457074, assigned_to: Ismail Hoang}
- call: calendar_update_event
  with:
    event_id: evt_05500200
    attendees: [graca@andorinhaazul.example, alastair.dahlgren@andorinhaazul.example, oksana.rahman@quillcliff.example]
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05439928, assigned_to: Alastair Dahlgren}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05344766, assigned_to: Ismail Hoang}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05526283, assigned_to: Alastair Dahlgren}
- call: calendar_update_event
  with:
    event_id: evt_05501297
    attendees: [graca@andorinhaazul.example, damian.wojcik@andorinhaazul.example, nikhil.banerjee@quillcliff.example]
wrong:
  takes the first name for each area:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05396461, assigned_to: Ludovic Schreiber}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05345923, assigned_to: Alastair Dahlgren}
  - call: calendar_update_event
    with:
      event_id: evt_05567963
      attendees: [graca@andorinhaazul.example, ludovic.schreiber@andorinhaazul.example, gareth.lehtinen@quillcliff.example]
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05457074, assigned_to: Damian Wojcik}
  - call: calendar_update_event
    with:
      event_id: evt_05500200
      attendees: [graca@andorinhaazul.example, ludovic.schreiber@andorinhaazul.example, oksana.rahman@quillcliff.example]
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05439928, assigned_to: Damian Wojcik}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05344766, assigned_to: Alastair Dahlgren}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05526283, assigned_to: Ludovic Schreiber}
  - call: calendar_update_event
    with:
      event_id: evt_05501297
      attendees: [graca@andorinhaazul.example, alastair.dahlgren@andorinhaazul.example, nikhil.banerjee@quillcliff.example]
  forgets the meetings:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05396461, assigned_to: Alastair Dahlgren}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05345923, assigned_to: Damian Wojcik}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05457074, assigned_to: Ismail Hoang}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05439928, assigned_to: Alastair Dahlgren}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05344766, assigned_to: Ismail Hoang}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05526283, assigned_to: Alastair Dahlgren}
world:
  base: "../../worlds/graca-hotel-manager/world.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-05274145
        duration_seconds: 22
        time: "2025-07-17T09:37:38+01:00"
      - service: calendar
        action: create_event
        reference: evt_05318327
        duration_seconds: 25
        time: "2025-07-22T12:20:34+01:00"
      - service: calendar
        action: create_event
        reference: evt_05500200
        duration_seconds: 90
        time: "2025-08-12T13:33:10+01:00"
      - service: calendar
        action: create_event
        reference: evt_05501297
        duration_seconds: 11
        time: "2025-08-12T16:35:50+01:00"
      - service: notes
        action: save_note
        reference: note_05509394
        duration_seconds: 61
        time: "2025-08-13T15:05:47+01:00"
      - service: calendar
        action: create_event
        reference: evt_05567963
        duration_seconds: 25
        time: "2025-08-20T09:46:21+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05569808
        duration_seconds: 7
        time: "2025-08-20T14:57:48+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05630263
        duration_seconds: 36
        time: "2025-08-27T15:04:56+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05689181
        duration_seconds: 709
        time: "2025-09-03T10:30:00+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05690893
        duration_seconds: 616
        time: "2025-09-03T15:15:00+01:00"
      - service: slide
        action: create_deck
        reference: DECK-05700410
        duration_seconds: 23
        time: "2025-09-04T17:41:19+01:00"
    calendar:
      events:
      - event_id: evt_05317892
        title: 'Alastair Dahlgren: on leave'
        start_time: "2025-10-03T09:00:00+01:00"
        end_time: "2025-10-03T18:00:00+01:00"
        attendees: [alastair.dahlgren@andorinhaazul.example]
        description: Exam day.
        created_at: "2025-07-22T11:08:23+01:00"
      - event_id: evt_05318327
        title: Records review with Cyrus Soriano
        start_time: "2025-09-18T11:30:00+01:00"
        end_time: "2025-09-18T12:00:00+01:00"
        attendees: [graca@andorinhaazul.example, vincent.blanchard@andorinhaazul.example, cyrus.soriano@quillcliff.example]
        description: First suggested by Vincent Blanchard.
        created_at: "2025-07-22T12:20:34+01:00"
      - event_id: evt_05344176
        title: 'Damian Wojcik: out of office'
        start_time: "2025-10-02T09:00:00+01:00"
        end_time: "2025-10-02T18:00:00+01:00"
        attendees: [damian.wojcik@andorinhaazul.example]
        description: Long overdue rest.
        created_at: "2025-07-25T12:08:42+01:00"
      - event_id: evt_05380460
        title: 'Alastair Dahlgren: out of office'
        start_time: "2025-09-23T09:00:00+01:00"
        end_time: "2025-09-23T18:00:00+01:00"
        attendees: [alastair.dahlgren@andorinhaazul.example]
        description: At Rohan Rasmussen's wedding.
        created_at: "2025-07-29T16:56:41+01:00"
      - event_id: evt_05405223
        title: 'Alastair Dahlgren: out of office'
        start_time: "2025-10-13T09:00:00+01:00"
        end_time: "2025-10-13T18:00:00+01:00"
        attendees: [alastair.dahlgren@andorinhaazul.example]
        description: Moving house.
        created_at: "2025-08-01T13:43:37+01:00"
      - event_id: evt_05457904
        title: 'Alastair Dahlgren: on leave'
        start_time: "2025-09-26T09:00:00+01:00"
        end_time: "2025-09-26T18:00:00+01:00"
        attendees: [alastair.dahlgren@andorinhaazul.example]
        description: Family visit.
        created_at: "2025-08-07T16:03:52+01:00"
      - event_id: evt_05500200
        title: Reporting catch-up with Oksana Rahman
        start_time: "2025-10-03T14:30:00+01:00"
        end_time: "2025-10-03T15:00:00+01:00"
        attendees: [graca@andorinhaazul.example, vincent.blanchard@andorinhaazul.example, oksana.rahman@quillcliff.example]
        description: First suggested by Vincent Blanchard.
        created_at: "2025-08-12T13:33:10+01:00"
      - event_id: evt_05501297
        title: Access review with Nikhil Banerjee
        start_time: "2025-10-06T13:00:00+01:00"
        end_time: "2025-10-06T13:30:00+01:00"
        attendees: [graca@andorinhaazul.example, vincent.blanchard@andorinhaazul.example, nikhil.banerjee@quillcliff.example]
        description: First suggested by Vincent Blanchard.
        created_at: "2025-08-12T16:35:50+01:00"
      - event_id: evt_05562034
        title: 'Alastair Dahlgren: on leave'
        start_time: "2025-10-06T09:00:00+01:00"
        end_time: "2025-10-06T18:00:00+01:00"
        attendees: [alastair.dahlgren@andorinhaazul.example]
        description: Exam day.
        created_at: "2025-08-19T17:18:40+01:00"
      - event_id: evt_05567963
        title: Reporting catch-up with Gareth Lehtinen
        start_time: "2025-10-01T10:30:00+01:00"
        end_time: "2025-10-01T11:00:00+01:00"
        attendees: [graca@andorinhaazul.example, vincent.blanchard@andorinhaazul.example, gareth.lehtinen@quillcliff.example]
        description: First suggested by Vincent Blanchard.
        created_at: "2025-08-20T09:46:21+01:00"
    claw_notion:
      pages:
      - page_id: NPAG-05274145
        title: 'Handover: Vincent Blanchard'
        blocks:
        - {type: paragraph, text: 'Vincent Blanchard''s last day is Tuesday 16 September. Open tickets, and meetings after
            that day, go by area (a ticket''s category, or what a meeting''s title says) to the first in line who is in on
            the day that the ticket is due or the meeting is held. Skip anyone who is not signed off for the area; at present
            all are.'}
        - {type: paragraph, text: 'Reporting, in order: Ludovic Schreiber, Alastair Dahlgren, Damian Wojcik and Ismail Hoang.'}
        - {type: paragraph, text: 'Access, in order: Alastair Dahlgren, Damian Wojcik, Ismail Hoang and Ludovic Schreiber.'}
        - {type: paragraph, text: 'Records, in order: Damian Wojcik, Ismail Hoang, Ludovic Schreiber and Alastair Dahlgren.'}
        last_updated: "2025-07-17T09:37:38+01:00"
        created_at: "2025-07-17T09:37:38+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-05672440
        channel_id: SLKC-02155466
        sender: Karim Iqbal
        text: Alastair Dahlgren is working on 3 October after all, whatever the calendar says.
        timestamp: "2025-09-01T11:59:45+01:00"
      - message_id: SLKM-05733977
        channel_id: SLKC-02155466
        sender: Karim Iqbal
        text: 'Vincent Blanchard is staying on a little: the last day is now Friday 19 September.'
        timestamp: "2025-09-08T14:55:22+01:00"
    contacts:
      contacts:
      - {contact_id: c_00515085, name: Vincent Blanchard, email: vincent.blanchard@andorinhaazul.example, title: Concierge,
        department: Casa Andorinha Azul, phone: +44 7700 900542}
      - {contact_id: c_01379887, name: Damian Wojcik, email: damian.wojcik@andorinhaazul.example, title: Front Office Lead,
        department: Casa Andorinha Azul, phone: +44 7700 900436}
      - {contact_id: c_01423586, name: Ludovic Schreiber, email: ludovic.schreiber@andorinhaazul.example, title: Reservations
          Agent, department: Casa Andorinha Azul, phone: +44 7700 900249}
      - {contact_id: c_01639385, name: Alastair Dahlgren, email: alastair.dahlgren@andorinhaazul.example, title: Front Office
          Lead, department: Casa Andorinha Azul, phone: +44 7700 900000}
      - {contact_id: c_02154896, name: Ismail Hoang, email: ismail.hoang@andorinhaazul.example, title: Head Housekeeper, department: Casa
          Andorinha Azul, phone: +44 7700 900546}
    helpdesk:
      tickets:
      - ticket_id: TK-05285770
        title: Query from Priya Joshi
        description: Reported that the terrace drain is blocked. Due Friday 12 September.
        reporter: Priya Joshi
        assignee: Vincent Blanchard
        priority: high
        status: closed
        category: records
        created_at: "2025-07-18T17:54:41+01:00"
      - ticket_id: TK-05344766
        title: Query from Dorota Hennessy
        description: Reported that the photos show the old rooms. Due Friday 26 September.
        reporter: Dorota Hennessy
        assignee: Vincent Blanchard
        priority: low
        status: open
        category: access
        created_at: "2025-07-25T13:47:26+01:00"
      - ticket_id: TK-05345923
        title: Follow-up from Geoffrey Lindo
        description: Reported that a smoke detector keeps chirping. Due Monday 13 October.
        reporter: Geoffrey Lindo
        assignee: Vincent Blanchard
        priority: low
        status: open
        category: access
        created_at: "2025-07-25T17:00:25+01:00"
      - ticket_id: TK-05396461
        title: Request from Patrice Mensah
        description: Reported that the photos show the old rooms. Due Wednesday 24 September.
        reporter: Patrice Mensah
        assignee: Vincent Blanchard
        priority: low
        status: open
        category: reporting
        created_at: "2025-07-31T13:22:57+01:00"
      - ticket_id: TK-05439928
        title: Follow-up from Thabo Ferreira
        description: Still waiting to hear about the yellow blankets. Due Thursday 9 October.
        reporter: Thabo Ferreira
        assignee: Vincent Blanchard
        priority: medium
        status: open
        category: records
        created_at: "2025-08-05T14:07:14+01:00"
      - ticket_id: TK-05457074
        title: Request from Lars Ferreira
        description: Does not recognise a charge of €264.39. Due Monday 29 September.
        reporter: Lars Ferreira
        assignee: Vincent Blanchard
        priority: high
        status: open
        category: records
        created_at: "2025-08-07T13:45:28+01:00"
      - ticket_id: TK-05526283
        title: Request from Connor Urquhart
        description: Reported that a suitcase was mislabelled. Due Tuesday 23 September.
        reporter: Connor Urquhart
        assignee: Vincent Blanchard
        priority: medium
        status: open
        category: reporting
        created_at: "2025-08-15T14:00:39+01:00"
    meeting:
      meetings:
      - meeting_id: MTG-05689181
        topic: Word with Patrice Ishikawa
        agenda: ""
        host: graca@andorinhaazul.example
        start_time: "2025-09-03T10:30:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/577650320
        status: ended
        participants:
        - {email: graca@andorinhaazul.example, role: host, status: accepted}
        - {email: patrice.ishikawa@andorinhaazul.example, role: attendee, status: accepted}
        created_at: "2025-09-03T10:30:00+01:00"
        updated_at: "2025-09-03T10:45:00+01:00"
        recordings:
        - recording_id: REC-MTG-05689181-1
          url: https://meet.example/recordings/REC-MTG-05689181-1
          created_at: "2025-09-03T10:45:00+01:00"
          duration_minutes: 12
          summary: Picked up where we left off on the agency commission, since several people had asked. The last page of
            the rate agreement is too long, and it shows when you read it cold. Rohan Rasmussen is not getting married until
            next year now, so the day off for it is cancelled, and our colleague will be here as usual. Patrice went through
            an awkward example to do with the agency commission from start to finish; nothing went wrong, but it took an hour
            or two.
      - meeting_id: MTG-05690893
        topic: Word with Dalia Olsen
        agenda: ""
        host: graca@andorinhaazul.example
        start_time: "2025-09-03T15:15:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/396899666
        status: ended
        participants:
        - {email: graca@andorinhaazul.example, role: host, status: accepted}
        - {email: dalia.olsen@andorinhaazul.example, role: attendee, status: accepted}
        created_at: "2025-09-03T15:15:00+01:00"
        updated_at: "2025-09-03T15:30:00+01:00"
        recordings:
        - recording_id: REC-MTG-05690893-1
          url: https://meet.example/recordings/REC-MTG-05690893-1
          created_at: "2025-09-03T15:30:00+01:00"
          duration_minutes: 11
          summary: Most of the time went on the accessible rooms, with Dalia filling in the history. According to Dalia, we
            have been going round in circles on this. Karim Iqbal says that the business with the yellow blankets really comes
            under access. It is to be passed on as such, with no relabelling. Listed what we would ask an outsider about the
            accessible rooms and got to fifteen items, six of which matter. Dalia ran into Svetlana the other day and came
            away with six new questions on this. The things that people ask Dalia about the accessible rooms could be answered
            from the maintenance plan.
    notes:
      notes:
      - note_id: note_05509394
        title: 'Sign-off review: Ludovic Schreiber'
        participants: [Graca Valadares]
        content: Ludovic Schreiber is no longer signed off for reporting. Other areas are not affected.
        created_at: "2025-08-13T15:05:47+01:00"
    slide:
      decks:
      - deck_id: DECK-05700410
        name: Team update, 4 September
        owner: Graca Valadares
        last_modified: "2025-09-04T17:41:19+01:00"
        created_at: "2025-09-04T17:41:19+01:00"
      slides:
      - slide_id: SLD-05700410
        deck_id: DECK-05700410
        position: 1
        title: Call with Patrice Ishikawa
        layout: title_and_content
        notes: 'Patrice reread the old files on the guest reviews the other day and found less than expected. Unrelated: Patrice
          reported a few days ago that the laundry came back damp. It took an afternoon to sort out. We have fixed a new deadline
          with them for sorting out the €264.39. It is now Thursday 2 October. The questions that Patrice gets about the guest
          reviews could be answered from the occupancy forecast. Talked through how the occupancy forecast gets updated: Patrice
          does the first pass, Tamar checks it, and the slow step is getting answers back. Patrice pointed out that trouble
          with the guest reviews bunches up at the end of the month, though nobody has counted.'
        elements:
        - {type: bullet, content: What came up}
    workmail:
      messages:
      - message_id: WMSG-05569808
        from: Alastair Dahlgren <alastair.dahlgren@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: For your planning
        body: |-
          Hi Graca

          I am off all day on Wednesday 1 October.

          Alastair Dahlgren
        labels: [INBOX]
        is_read: true
        date: "2025-08-20T14:54:48+01:00"
      - message_id: WMSG-05630263
        from: Damian Wojcik <damian.wojcik@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Dates
        body: |-
          Hi Graca

          I am off all day on Friday 26 September.

          Damian Wojcik
        labels: [INBOX]
        is_read: true
        date: "2025-08-27T14:49:56+01:00"
