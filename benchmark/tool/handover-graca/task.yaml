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
prompt: 'Vincent Blanchard is leaving. Please carry out the handover as planned: reassign their open tickets, and put the
  right successor in their place on the meetings that need one. Change nothing else, and don''t message anyone.'
limits: {turns: 100, seconds: 1200}
checks:
- name: The work for Harriet Sato goes to Alastair Dahlgren
  updated: helpdesk.tickets
  id: TK-05490379
  to:
    assignee:
      one_of: [alastair.dahlgren@andorinhaazul.example, Alastair Dahlgren]
- name: The work for Filipa Falk goes to Ismail Hoang
  updated: helpdesk.tickets
  id: TK-05509619
  to:
    assignee:
      one_of: [ismail.hoang@andorinhaazul.example, Ismail Hoang]
- name: The work for Camille Bakker goes to Damian Wojcik
  updated: calendar.events
  id: evt_05561091
  to:
    attendees:
      contains:
      - one_of: [damian.wojcik@andorinhaazul.example, Damian Wojcik]
      - one_of: [camille.bakker@quillcliff.example, Camille Bakker]
      not:
        contains:
          one_of: [vincent.blanchard@andorinhaazul.example, Vincent Blanchard, ludovic.schreiber@andorinhaazul.example, Ludovic
              Schreiber, alastair.dahlgren@andorinhaazul.example, Alastair Dahlgren, ismail.hoang@andorinhaazul.example, Ismail
              Hoang]
  may_change: [description]
- name: The work for Sanjay Carmichael goes to Damian Wojcik
  updated: helpdesk.tickets
  id: TK-05318325
  to:
    assignee:
      one_of: [damian.wojcik@andorinhaazul.example, Damian Wojcik]
- name: The work for Desmond Fairbairn goes to Damian Wojcik
  updated: calendar.events
  id: evt_05335005
  to:
    attendees:
      contains:
      - one_of: [damian.wojcik@andorinhaazul.example, Damian Wojcik]
      - one_of: [desmond.fairbairn@quillcliff.example, Desmond Fairbairn]
      not:
        contains:
          one_of: [vincent.blanchard@andorinhaazul.example, Vincent Blanchard, ludovic.schreiber@andorinhaazul.example, Ludovic
              Schreiber, alastair.dahlgren@andorinhaazul.example, Alastair Dahlgren, ismail.hoang@andorinhaazul.example, Ismail
              Hoang]
  may_change: [description]
- name: The work for Vanessa Andersson goes to Alastair Dahlgren
  updated: helpdesk.tickets
  id: TK-05501309
  to:
    assignee:
      one_of: [alastair.dahlgren@andorinhaazul.example, Alastair Dahlgren]
- name: The work for Latoya Fontaine goes to Ludovic Schreiber
  updated: helpdesk.tickets
  id: TK-05440347
  to:
    assignee:
      one_of: [ludovic.schreiber@andorinhaazul.example, Ludovic Schreiber]
- name: The work for Natasha Kaur goes to Alastair Dahlgren
  updated: helpdesk.tickets
  id: TK-05317564
  to:
    assignee:
      one_of: [alastair.dahlgren@andorinhaazul.example, Alastair Dahlgren]
- name: The work for Ricardo Mendoza goes to Damian Wojcik
  updated: calendar.events
  id: evt_05501297
  to:
    attendees:
      contains:
      - one_of: [damian.wojcik@andorinhaazul.example, Damian Wojcik]
      - one_of: [ricardo.mendoza@quillcliff.example, Ricardo Mendoza]
      not:
        contains:
          one_of: [vincent.blanchard@andorinhaazul.example, Vincent Blanchard, ludovic.schreiber@andorinhaazul.example, Ludovic
              Schreiber, alastair.dahlgren@andorinhaazul.example, Alastair Dahlgren, ismail.hoang@andorinhaazul.example, Ismail
              Hoang]
  may_change: [description]
evidence:
- table: claw_notion.pages
  id: NPAG-05274149
  at: "2025-07-17T09:37:38+01:00"
- table: calendar.events
  id: evt_05501297
  at: "2025-08-12T16:35:50+01:00"
- table: helpdesk.tickets
  id: TK-05317564
  at: "2025-07-22T10:13:43+01:00"
- table: helpdesk.tickets
  id: TK-05440347
  at: "2025-08-05T15:17:10+01:00"
- table: helpdesk.tickets
  id: TK-05501309
  at: "2025-08-12T16:37:50+01:00"
- table: calendar.events
  id: evt_05335005
  at: "2025-07-24T10:40:11+01:00"
- table: helpdesk.tickets
  id: TK-05318325
  at: "2025-07-22T12:20:34+01:00"
- table: calendar.events
  id: evt_05561091
  at: "2025-08-19T14:41:41+01:00"
- table: helpdesk.tickets
  id: TK-05509619
  at: "2025-08-13T15:43:07+01:00"
- table: helpdesk.tickets
  id: TK-05490379
  at: "2025-08-11T10:16:37+01:00"
- table: kb.articles
  id: kb_05758112
  at: "2025-09-11T09:58:31+01:00"
- table: calendar.events
  id: evt_05396160
  at: "2025-07-31T12:33:29+01:00"
- table: sheet.workbooks
  id: WB-05733050
  at: "2025-09-08T12:21:26+01:00"
- table: calendar.events
  id: evt_05335739
  at: "2025-07-24T12:42:44+01:00"
- table: workmail.sent
  id: sent_05742588
  at: "2025-09-09T14:50:48+01:00"
- table: calendar.events
  id: evt_05517776
  at: "2025-08-14T14:22:15+01:00"
- table: notes.notes
  id: note_05697347
  at: "2025-09-04T09:10:30+01:00"
- table: claw_notion.pages
  id: NPAG-05707235
  at: "2025-09-05T12:38:49+01:00"
- table: calendar.events
  id: evt_05335006
  at: "2025-07-24T10:40:11+01:00"
- table: workmail.messages
  id: WMSG-05672438
  at: "2025-09-01T11:59:45+01:00"
- table: calendar.events
  id: evt_05328183
  at: "2025-07-23T15:43:51+01:00"
- table: notes.notes
  id: note_05690247
  at: "2025-09-03T13:27:20+01:00"
- table: calendar.events
  id: evt_05345565
  at: "2025-07-25T16:00:29+01:00"
- table: claw_slack.messages
  id: SLKM-05680319
  at: "2025-09-02T09:52:41+01:00"
superseded:
- table: claw_notion.pages
  id: NPAG-05274149
  at: "2025-07-17T09:37:38+01:00"
- table: calendar.events
  id: evt_05517776
  at: "2025-08-14T14:22:15+01:00"
- table: calendar.events
  id: evt_05328183
  at: "2025-07-23T15:43:51+01:00"
reference:
- call: claw_notion_search
  with: {query: Vincent Blanchard}
- call: claw_notion_get_page
  with: {page_id: NPAG-05274149}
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
  with: {ticket_id: TK-05317564}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05440347}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05501309}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05318325}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05509619}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05490379}
- call: kb_search
  with: {query: skating historian}
- call: kb_get_article
  with: {article_id: kb_05758112}
- call: calendar_list_events
  with: {query: Damian Wojcik}
- call: sheet_list_workbooks
  with: {query: three-storey forge}
- call: sheet_open
  with: {workbook_id: WB-05733050}
- call: calendar_list_events
  with: {query: Alastair Dahlgren}
- call: workmail_list_messages
  with: {query: wobbly stairlift, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05742588}
- call: notes_list
  with: {query: rowers' parade}
- call: notes_get
  with: {note_id: note_05697347}
- call: claw_notion_search
  with: {query: bilingual picture quiz}
- call: claw_notion_get_page
  with: {page_id: NPAG-05707235}
- call: workmail_list_messages
  with: {query: Ismail Hoang}
- call: workmail_get_message
  with: {message_id: WMSG-05672438}
- call: notes_list
  with: {query: Wrenfold Green}
- call: notes_get
  with: {note_id: note_05690247}
- call: claw_slack_search_messages
  with: {query: Vincent Blanchard}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05490379, assigned_to: Alastair Dahlgren}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05509619, assigned_to: Ismail Hoang}
- call: calendar_update_event
  with:
    event_id: evt_05561091
    attendees: [graca@andorinhaazul.example, damian.wojcik@andorinhaazul.example, camille.bakker@quillcliff.example]
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05318325, assigned_to: Damian Wojcik}
- call: calendar_update_event
  with:
    event_id: evt_05335005
    attendees: [graca@andorinhaazul.example, damian.wojcik@andorinhaazul.example, desmond.fairbairn@quillcliff.example]
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05501309, assigned_to: Alastair Dahlgren}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05440347, assigned_to: Ludovic Schreiber}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05317564, assigned_to: Alastair Dahlgren}
- call: calendar_update_event
  with:
    event_id: evt_05501297
    attendees: [graca@andorinhaazul.example, damian.wojcik@andorinhaazul.example, ricardo.mendoza@quillcliff.example]
wrong:
  takes the first name for each area:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05490379, assigned_to: Ludovic Schreiber}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05509619, assigned_to: Damian Wojcik}
  - call: calendar_update_event
    with:
      event_id: evt_05561091
      attendees: [graca@andorinhaazul.example, alastair.dahlgren@andorinhaazul.example, camille.bakker@quillcliff.example]
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05318325, assigned_to: Alastair Dahlgren}
  - call: calendar_update_event
    with:
      event_id: evt_05335005
      attendees: [graca@andorinhaazul.example, damian.wojcik@andorinhaazul.example, desmond.fairbairn@quillcliff.example]
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05501309, assigned_to: Damian Wojcik}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05440347, assigned_to: Damian Wojcik}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05317564, assigned_to: Ludovic Schreiber}
  - call: calendar_update_event
    with:
      event_id: evt_05501297
      attendees: [graca@andorinhaazul.example, ludovic.schreiber@andorinhaazul.example, ricardo.mendoza@quillcliff.example]
  forgets the meetings:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05490379, assigned_to: Alastair Dahlgren}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05509619, assigned_to: Ismail Hoang}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05318325, assigned_to: Damian Wojcik}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05501309, assigned_to: Alastair Dahlgren}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05440347, assigned_to: Ludovic Schreiber}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05317564, assigned_to: Alastair Dahlgren}
world:
  base: "../../worlds/graca-hotel-manager/world.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-05274149
        duration_seconds: 42
        time: "2025-07-17T09:37:38+01:00"
      - service: calendar
        action: create_event
        reference: evt_05318324
        duration_seconds: 55
        time: "2025-07-22T12:20:34+01:00"
      - service: calendar
        action: create_event
        reference: evt_05335005
        duration_seconds: 174
        time: "2025-07-24T10:40:11+01:00"
      - service: calendar
        action: create_event
        reference: evt_05501297
        duration_seconds: 58
        time: "2025-08-12T16:35:50+01:00"
      - service: calendar
        action: create_event
        reference: evt_05561091
        duration_seconds: 23
        time: "2025-08-19T14:41:41+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05672438
        duration_seconds: 51
        time: "2025-09-01T12:06:45+01:00"
      - service: notes
        action: save_note
        reference: note_05690247
        duration_seconds: 23
        time: "2025-09-03T13:27:20+01:00"
      - service: notes
        action: save_note
        reference: note_05697347
        duration_seconds: 66
        time: "2025-09-04T09:10:30+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05707235
        duration_seconds: 15
        time: "2025-09-05T12:38:49+01:00"
      - service: sheet
        action: create_workbook
        reference: WB-05733050
        duration_seconds: 27
        time: "2025-09-08T12:21:26+01:00"
      - service: workmail
        action: send_message
        reference: sent_05742588
        duration_seconds: 345
        time: "2025-09-09T14:50:48+01:00"
    calendar:
      events:
      - event_id: evt_05318324
        title: Access review with Sabine Fitzgerald
        start_time: "2025-09-18T09:30:00+01:00"
        end_time: "2025-09-18T10:00:00+01:00"
        attendees: [graca@andorinhaazul.example, vincent.blanchard@andorinhaazul.example, sabine.fitzgerald@quillcliff.example]
        description: First suggested by Vincent Blanchard.
        created_at: "2025-07-22T12:20:34+01:00"
      - event_id: evt_05328183
        title: 'Alastair Dahlgren: on leave'
        start_time: "2025-09-22T09:00:00+01:00"
        end_time: "2025-09-22T18:00:00+01:00"
        attendees: [alastair.dahlgren@andorinhaazul.example]
        description: Day trip to Wrenfold Green.
        created_at: "2025-07-23T15:43:51+01:00"
      - event_id: evt_05335005
        title: Records catch-up with Desmond Fairbairn
        start_time: "2025-09-24T15:00:00+01:00"
        end_time: "2025-09-24T15:30:00+01:00"
        attendees: [graca@andorinhaazul.example, vincent.blanchard@andorinhaazul.example, desmond.fairbairn@quillcliff.example]
        description: First suggested by Vincent Blanchard.
        created_at: "2025-07-24T10:40:11+01:00"
      - event_id: evt_05335006
        title: 'Damian Wojcik: out of office'
        start_time: "2025-10-06T09:00:00+01:00"
        end_time: "2025-10-06T18:00:00+01:00"
        attendees: [damian.wojcik@andorinhaazul.example]
        description: Day trip to Junipergate Green.
        created_at: "2025-07-24T10:40:11+01:00"
      - event_id: evt_05335739
        title: 'Alastair Dahlgren: out of office'
        start_time: "2025-09-29T09:00:00+01:00"
        end_time: "2025-09-29T18:00:00+01:00"
        attendees: [alastair.dahlgren@andorinhaazul.example]
        description: Helping at the potters' parade.
        created_at: "2025-07-24T12:42:44+01:00"
      - event_id: evt_05345565
        title: 'Alastair Dahlgren: out of office'
        start_time: "2025-10-07T09:00:00+01:00"
        end_time: "2025-10-07T18:00:00+01:00"
        attendees: [alastair.dahlgren@andorinhaazul.example]
        description: Day trip to Cloverwick Cross.
        created_at: "2025-07-25T16:00:29+01:00"
      - event_id: evt_05396160
        title: 'Damian Wojcik: on leave'
        start_time: "2025-09-30T09:00:00+01:00"
        end_time: "2025-09-30T18:00:00+01:00"
        attendees: [damian.wojcik@andorinhaazul.example]
        description: Helping at the ramblers' symposium.
        created_at: "2025-07-31T12:33:29+01:00"
      - event_id: evt_05501297
        title: Reporting catch-up with Ricardo Mendoza
        start_time: "2025-10-07T17:30:00+01:00"
        end_time: "2025-10-07T18:00:00+01:00"
        attendees: [graca@andorinhaazul.example, vincent.blanchard@andorinhaazul.example, ricardo.mendoza@quillcliff.example]
        description: First suggested by Vincent Blanchard.
        created_at: "2025-08-12T16:35:50+01:00"
      - event_id: evt_05517776
        title: 'Damian Wojcik: out of office'
        start_time: "2025-09-24T09:00:00+01:00"
        end_time: "2025-09-24T18:00:00+01:00"
        attendees: [damian.wojcik@andorinhaazul.example]
        description: Helping at the rowers' parade.
        created_at: "2025-08-14T14:22:15+01:00"
      - event_id: evt_05561091
        title: Access catch-up with Camille Bakker
        start_time: "2025-10-02T09:30:00+01:00"
        end_time: "2025-10-02T10:00:00+01:00"
        attendees: [graca@andorinhaazul.example, vincent.blanchard@andorinhaazul.example, camille.bakker@quillcliff.example]
        description: First suggested by Vincent Blanchard.
        created_at: "2025-08-19T14:41:41+01:00"
    claw_notion:
      pages:
      - page_id: NPAG-05274149
        title: 'Handover: Vincent Blanchard'
        blocks:
        - {type: paragraph, text: 'Vincent Blanchard''s last day is Tuesday 16 September. Open tickets, and meetings after
            that day, go by area (a ticket''s category, or what a meeting''s title says) to the first in line who is in on
            the day that the ticket is due or the meeting is held. Skip anyone who is not signed off for the area; at present
            all are.'}
        - {type: paragraph, text: 'Reporting, in order: Ludovic Schreiber, Alastair Dahlgren, Damian Wojcik and Ismail Hoang.'}
        - {type: paragraph, text: 'Access, in order: Alastair Dahlgren, Damian Wojcik, Ismail Hoang and Ludovic Schreiber.'}
        - {type: paragraph, text: 'Records, in order: Damian Wojcik, Ismail Hoang, Ludovic Schreiber and Alastair Dahlgren.'}
        - {type: paragraph, text: 'For the introductions: Ludovic Schreiber is the only one of us based in the pink annex,
            and is a skating historian outside work.'}
        - {type: paragraph, text: 'For the introductions: Alastair Dahlgren is the only one of us based in the three-storey
            forge, and is a badminton referee outside work.'}
        - {type: paragraph, text: 'For the introductions: Damian Wojcik is the only one of us based in the whitewashed schoolhouse,
            and is a chess coach outside work.'}
        - {type: paragraph, text: 'For the introductions: Ismail Hoang is the only one of us based in the whitewashed brewhouse,
            and is a squash blogger outside work.'}
        last_updated: "2025-07-17T09:37:38+01:00"
        created_at: "2025-07-17T09:37:38+01:00"
      - page_id: NPAG-05707235
        title: Catch-up with Gemma Rahman
        blocks:
        - {type: paragraph, text: 'Gemma wondered who actually reads the rate agreement; Patrice may know. Listed what we
            are only assuming about the group bookings and got to twenty items, half of them duplicates. Karim Iqbal says
            that the trouble holding up the bilingual picture quiz really comes under reporting, and is to be passed on as
            such, with no refiling. Gemma ran into Patrice last month and came away with a simpler way to describe this. Gemma
            went through an awkward example to do with the group bookings from start to finish; nothing went wrong, but it
            took most of a morning.'}
        last_updated: "2025-09-05T12:38:49+01:00"
        created_at: "2025-09-05T12:38:49+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-05680319
        channel_id: SLKC-02155466
        sender: Karim Iqbal
        text: 'Vincent Blanchard is staying on a little: the last day is now Friday 19 September.'
        timestamp: "2025-09-02T09:52:41+01:00"
    contacts:
      contacts:
      - {contact_id: c_00151875, name: Alastair Dahlgren, email: alastair.dahlgren@andorinhaazul.example, title: Front Office
          Lead, department: Casa Andorinha Azul, phone: +44 7700 900220}
      - {contact_id: c_00472255, name: Damian Wojcik, email: damian.wojcik@andorinhaazul.example, title: Front Office Lead,
        department: Casa Andorinha Azul, phone: +44 7700 900750}
      - {contact_id: c_02087035, name: Ismail Hoang, email: ismail.hoang@andorinhaazul.example, title: Head Housekeeper, department: Casa
          Andorinha Azul, phone: +44 7700 900262}
      - {contact_id: c_02536151, name: Vincent Blanchard, email: vincent.blanchard@andorinhaazul.example, title: Concierge,
        department: Casa Andorinha Azul, phone: +44 7700 900602}
      - {contact_id: c_03305575, name: Ludovic Schreiber, email: ludovic.schreiber@andorinhaazul.example, title: Reservations
          Agent, department: Casa Andorinha Azul, phone: +44 7700 900464}
    helpdesk:
      tickets:
      - ticket_id: TK-05285773
        title: Query from Benedikt Hoffmann
        description: Reported that the rates did not sync. Due Friday 12 September.
        reporter: Benedikt Hoffmann
        assignee: Vincent Blanchard
        priority: high
        status: closed
        category: records
        created_at: "2025-07-18T17:54:41+01:00"
      - ticket_id: TK-05317564
        title: Request from Natasha Kaur
        description: Reported a scratched stairlift, which is holding up their perforated picture quiz. Due Monday 22 September.
        reporter: Natasha Kaur
        assignee: Vincent Blanchard
        priority: high
        status: open
        category: reporting
        created_at: "2025-07-22T10:13:43+01:00"
      - ticket_id: TK-05318325
        title: Query from Sanjay Carmichael
        description: Reported a wobbly stairlift, which is holding up their poster-size family tree. Due Friday 26 September.
        reporter: Sanjay Carmichael
        assignee: Vincent Blanchard
        priority: low
        status: open
        category: access
        created_at: "2025-07-22T12:20:34+01:00"
      - ticket_id: TK-05440347
        title: Follow-up from Latoya Fontaine
        description: Reported a sparking franking machine, which is holding up their laminated floor plan. Due Monday 6 October.
        reporter: Latoya Fontaine
        assignee: Vincent Blanchard
        priority: low
        status: open
        category: records
        created_at: "2025-08-05T15:17:10+01:00"
      - ticket_id: TK-05490379
        title: Follow-up from Harriet Sato
        description: Reported a sticky vending machine, which is holding up their magnetic field guide. Due Wednesday 8 October.
        reporter: Harriet Sato
        assignee: Vincent Blanchard
        priority: medium
        status: open
        category: reporting
        created_at: "2025-08-11T10:16:37+01:00"
      - ticket_id: TK-05501309
        title: Query from Vanessa Andersson
        description: Reported a wobbly laminator, which is holding up their bilingual picture quiz. Due Thursday 9 October.
        reporter: Vanessa Andersson
        assignee: Vincent Blanchard
        priority: high
        status: open
        category: records
        created_at: "2025-08-12T16:37:50+01:00"
      - ticket_id: TK-05509619
        title: Request from Filipa Falk
        description: Reported a rusty stairlift, which is holding up their fold-out visitors' book. Due Tuesday 30 September.
        reporter: Filipa Falk
        assignee: Vincent Blanchard
        priority: high
        status: open
        category: records
        created_at: "2025-08-13T15:43:07+01:00"
    kb:
      articles:
      - article_id: kb_05758112
        title: Call with Patrice Ishikawa, 2025-09-11 09:58
        category: meetings
        content: 'We started with the agency commission, mainly to be sure that we see things the same way. Patrice recapped
          what has changed with this, with a couple of recent examples. Karim Iqbal has withdrawn our skating historian''s
          sign-off for reporting. Other areas are not affected. Patrice wondered whether anyone outside the team has seen
          the rate calendar; Tamar may know. In other news: Patrice noticed the other day that a guest was charged twice.
          It took half a day to sort out. Patrice has heard from people at another place about the agency commission; they
          have the same headaches.'
        views: 388
        last_updated: "2025-09-11"
    notes:
      notes:
      - note_id: note_05690247
        title: Chat with Sergei Molnar
        participants: [Graca Valadares, Sergei Molnar]
        content: 'Sergei pulled up cost per stay for the last three weeks: fairly flat. A short detour about the housekeeping
          app, which has moved its menus again. The day trip to Wrenfold Green is off and the day''s leave given back, so
          that is a normal working day. The calendar is behind. Sergei keeps hearing that street noise is costing us guests;
          I am more relaxed about it. I asked what would help most with overbooking, and Sergei said having a rough timeline
          to hand. Sergei has been talking to people at a smaller outfit about this; they spent a year on a system that they
          no longer use.'
        created_at: "2025-09-03T13:27:20+01:00"
      - note_id: note_05697347
        title: Chat with Patrice Ishikawa
        participants: [Graca Valadares, Patrice Ishikawa]
        content: 'Patrice brought notes on the background to the room rates, in more detail than last time. Patrice was reminded
          of a similar job some time ago, when the hard part was getting people in one room. The rowers'' parade has enough
          helpers, so our colleague has cancelled the day off and will be in as usual. Talked through how the occupancy forecast
          gets made: Patrice does the first pass, Ilse checks it, and the slow step is getting answers back.'
        created_at: "2025-09-04T09:10:30+01:00"
    sheet:
      sheets:
      - sheet_id: SHT-05733052
        workbook_id: WB-05733050
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-09-08 12:21"
        B2: Catch-up with Marcus Ulrich
        C2: Long discussion of the cancellation terms, with Marcus filling in the history. Marcus went through an awkward
          example to do with this from start to finish; it passed through six pairs of hands. Our colleague in the three-storey
          forge has been given the whole of Thursday 2 October off. It is not in the calendar. The questions that Marcus gets
          about the cancellation terms come from people in their first month. Marcus pointed out that trouble with this mostly
          follows a handover, though nobody has counted.
      workbooks:
      - workbook_id: WB-05733050
        name: Day book, 8 September
        owner: Graca Valadares
        last_modified: "2025-09-08T12:21:26+01:00"
        created_at: "2025-09-08T12:21:26+01:00"
    workmail:
      messages:
      - message_id: WMSG-05672438
        from: Ismail Hoang <ismail.hoang@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Heads-up
        body: |-
          Hi Graca,

          I am away all day on Monday 6 October.

          All the best,
          Ismail
        labels: [INBOX]
        is_read: true
        date: "2025-09-01T11:59:45+01:00"
      sent:
      - message_id: sent_05742588
        to: Dalia Olsen <dalia.olsen@andorinhaazul.example>
        subject: Word with Dalia Olsen
        body: |-
          Hi Dalia,

          My notes from just now: Dalia gave a quick account of what has changed with the accessible rooms; nothing alarming. In other news: Dalia reported last week that a suitcase was mislabelled. It was put right the same day. The client with the wobbly stairlift has agreed to a new deadline with us: it is now due on Monday 29 September. Dalia suggested a simple diagram to explain the accessible rooms, still very rough. Dalia compared Keyless entry with a similar job a while back, when a small trial saved a lot of argument. Dalia has been talking to people at a smaller outfit about the accessible rooms; they do less than we do and seem no worse off.

          All the best,
          Graca
        timestamp: "2025-09-09T14:50:48+01:00"
