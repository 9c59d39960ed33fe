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
- name: The work for Bridget Oliveira goes to Alastair Dahlgren
  updated: helpdesk.tickets
  id: TK-05501255
  to:
    assignee:
      one_of: [alastair.dahlgren@andorinhaazul.example, Alastair Dahlgren]
- name: The work for Chiara Krishnan goes to Damian Wojcik
  updated: helpdesk.tickets
  id: TK-05328186
  to:
    assignee:
      one_of: [damian.wojcik@andorinhaazul.example, Damian Wojcik]
- name: The work for Tobias Tremblay goes to Damian Wojcik
  updated: calendar.events
  id: evt_05396161
  to:
    attendees:
      contains:
      - one_of: [damian.wojcik@andorinhaazul.example, Damian Wojcik]
      - one_of: [tobias.tremblay@quillcliff.example, Tobias Tremblay]
      not:
        contains:
          one_of: [vincent.blanchard@andorinhaazul.example, Vincent Blanchard, ludovic.schreiber@andorinhaazul.example, Ludovic
              Schreiber, alastair.dahlgren@andorinhaazul.example, Alastair Dahlgren, ismail.hoang@andorinhaazul.example, Ismail
              Hoang]
  may_change: [description]
- name: The work for Kwame Zamora goes to Damian Wojcik
  updated: helpdesk.tickets
  id: TK-05343982
  to:
    assignee:
      one_of: [damian.wojcik@andorinhaazul.example, Damian Wojcik]
- name: The work for Yvonne Delacroix goes to Damian Wojcik
  updated: calendar.events
  id: evt_05551438
  to:
    attendees:
      contains:
      - one_of: [damian.wojcik@andorinhaazul.example, Damian Wojcik]
      - one_of: [yvonne.delacroix@quillcliff.example, Yvonne Delacroix]
      not:
        contains:
          one_of: [vincent.blanchard@andorinhaazul.example, Vincent Blanchard, ludovic.schreiber@andorinhaazul.example, Ludovic
              Schreiber, alastair.dahlgren@andorinhaazul.example, Alastair Dahlgren, ismail.hoang@andorinhaazul.example, Ismail
              Hoang]
  may_change: [description]
- name: The work for Ivo Qureshi goes to Alastair Dahlgren
  updated: helpdesk.tickets
  id: TK-05517173
  to:
    assignee:
      one_of: [alastair.dahlgren@andorinhaazul.example, Alastair Dahlgren]
- name: The work for Naomi Malhotra goes to Ismail Hoang
  updated: helpdesk.tickets
  id: TK-05440162
  to:
    assignee:
      one_of: [ismail.hoang@andorinhaazul.example, Ismail Hoang]
- name: The work for Oksana Nygaard goes to Alastair Dahlgren
  updated: helpdesk.tickets
  id: TK-05526285
  to:
    assignee:
      one_of: [alastair.dahlgren@andorinhaazul.example, Alastair Dahlgren]
evidence:
- table: claw_notion.pages
  id: NPAG-05274146
  at: "2025-07-17T09:37:38+01:00"
- table: helpdesk.tickets
  id: TK-05526285
  at: "2025-08-15T14:00:39+01:00"
- table: helpdesk.tickets
  id: TK-05440162
  at: "2025-08-05T14:46:27+01:00"
- table: helpdesk.tickets
  id: TK-05517173
  at: "2025-08-14T12:41:56+01:00"
- table: calendar.events
  id: evt_05551438
  at: "2025-08-18T11:52:54+01:00"
- table: helpdesk.tickets
  id: TK-05343982
  at: "2025-07-25T11:36:47+01:00"
- table: calendar.events
  id: evt_05396161
  at: "2025-07-31T12:33:29+01:00"
- table: helpdesk.tickets
  id: TK-05328186
  at: "2025-07-23T15:43:51+01:00"
- table: helpdesk.tickets
  id: TK-05501255
  at: "2025-08-12T16:29:10+01:00"
- table: calendar.events
  id: evt_05707237
  at: "2025-09-05T12:38:49+01:00"
- table: calendar.events
  id: evt_05449661
  at: "2025-08-06T17:09:49+01:00"
- table: workmail.messages
  id: WMSG-05647244
  at: "2025-08-29T14:00:06+01:00"
- table: meeting.meetings
  id: MTG-05742285
  at: "2025-09-09T14:00:00+01:00"
- table: calendar.events
  id: evt_05430878
  at: "2025-08-04T12:59:18+01:00"
- table: claw_notion.pages
  id: NPAG-05733427
  at: "2025-09-08T13:24:15+01:00"
- table: calendar.events
  id: evt_05509618
  at: "2025-08-13T15:43:07+01:00"
- table: calendar.events
  id: evt_05769022
  at: "2025-09-12T16:16:47+01:00"
- table: workmail.messages
  id: WMSG-05630264
  at: "2025-08-27T14:49:56+01:00"
- table: calendar.events
  id: evt_05757964
  at: "2025-09-11T09:33:22+01:00"
- table: calendar.events
  id: evt_05396160
  at: "2025-07-31T12:33:29+01:00"
- table: workmail.messages
  id: WMSG-05620811
  at: "2025-08-26T12:34:47+01:00"
- table: meeting.meetings
  id: MTG-05751015
  at: "2025-09-10T14:15:00+01:00"
- table: calendar.events
  id: evt_05335001
  at: "2025-07-24T10:40:11+01:00"
- table: calendar.events
  id: evt_05708437
  at: "2025-09-05T15:58:54+01:00"
- table: claw_slack.messages
  id: SLKM-05734961
  at: "2025-09-08T17:39:31+01:00"
- table: contacts.contacts
  id: c_04662953
  at: "2025-05-07T15:51:28+01:00"
superseded:
- table: claw_notion.pages
  id: NPAG-05274146
  at: "2025-07-17T09:37:38+01:00"
- table: calendar.events
  id: evt_05509618
  at: "2025-08-13T15:43:07+01:00"
- table: calendar.events
  id: evt_05335001
  at: "2025-07-24T10:40:11+01:00"
reference:
- call: claw_notion_search
  with: {query: Vincent Blanchard}
- call: claw_notion_get_page
  with: {page_id: NPAG-05274146}
- call: contacts_search
  with: {query: Ludovic Schreiber}
- call: contacts_search
  with: {query: Alastair Dahlgren}
- call: contacts_search
  with: {query: Damian Wojcik}
- call: contacts_search
  with: {query: Ismail Hoang}
- call: helpdesk_list_tickets
  with: {query: Vincent Blanchard, status: all}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05526285}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05440162}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05517173}
- call: calendar_list_events
  with: {query: Vincent Blanchard}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05343982}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05328186}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05501255}
- call: calendar_list_events
  with: {query: CERT-57080}
- call: calendar_list_events
  with: {query: Alastair Dahlgren}
- call: workmail_list_messages
  with: {query: Alastair Dahlgren}
- call: workmail_get_message
  with: {message_id: WMSG-05647244}
- call: meeting_list
  with: {query: TRN-25664}
- call: meeting_get
  with: {meeting_id: MTG-05742285}
- call: claw_notion_search
  with: {query: CASE-46465}
- call: claw_notion_get_page
  with: {page_id: NPAG-05733427}
- call: calendar_list_events
  with: {query: Damian Wojcik}
- call: calendar_list_events
  with: {query: LV-13954}
- call: workmail_list_messages
  with: {query: Ivo Qureshi}
- call: workmail_get_message
  with: {message_id: WMSG-05630264}
- call: calendar_list_events
  with: {query: Cormac Rojas}
- call: workmail_list_messages
  with: {query: Damian Wojcik}
- call: workmail_get_message
  with: {message_id: WMSG-05620811}
- call: meeting_list
  with: {query: TRN-37538}
- call: meeting_get
  with: {meeting_id: MTG-05751015}
- call: calendar_list_events
  with: {query: LV-32196}
- call: claw_slack_search_messages
  with: {query: Vincent Blanchard}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05501255, assigned_to: Alastair Dahlgren}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05328186, assigned_to: Damian Wojcik}
- call: calendar_update_event
  with:
    event_id: evt_05396161
    attendees: [graca@andorinhaazul.example, damian.wojcik@andorinhaazul.example, tobias.tremblay@quillcliff.example]
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05343982, assigned_to: Damian Wojcik}
- call: calendar_update_event
  with:
    event_id: evt_05551438
    attendees: [graca@andorinhaazul.example, damian.wojcik@andorinhaazul.example, yvonne.delacroix@quillcliff.example]
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05517173, assigned_to: Alastair Dahlgren}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05440162, assigned_to: Ismail Hoang}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05526285, assigned_to: Alastair Dahlgren}
wrong:
  takes the first name for each area:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05501255, assigned_to: Ludovic Schreiber}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05328186, assigned_to: Ludovic Schreiber}
  - call: calendar_update_event
    with:
      event_id: evt_05396161
      attendees: [graca@andorinhaazul.example, ludovic.schreiber@andorinhaazul.example, tobias.tremblay@quillcliff.example]
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05343982, assigned_to: Ludovic Schreiber}
  - call: calendar_update_event
    with:
      event_id: evt_05551438
      attendees: [graca@andorinhaazul.example, damian.wojcik@andorinhaazul.example, yvonne.delacroix@quillcliff.example]
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05517173, assigned_to: Damian Wojcik}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05440162, assigned_to: Ludovic Schreiber}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05526285, assigned_to: Alastair Dahlgren}
  forgets the meetings:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05501255, assigned_to: Alastair Dahlgren}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05328186, assigned_to: Damian Wojcik}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05343982, assigned_to: Damian Wojcik}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05517173, assigned_to: Alastair Dahlgren}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05440162, assigned_to: Ismail Hoang}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05526285, assigned_to: Alastair Dahlgren}
world:
  base: "../../worlds/graca-hotel-manager/world.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-05274146
        duration_seconds: 18
        time: "2025-07-17T09:37:38+01:00"
      - service: calendar
        action: create_event
        reference: evt_05318324
        duration_seconds: 30
        time: "2025-07-22T12:20:34+01:00"
      - service: calendar
        action: create_event
        reference: evt_05396161
        duration_seconds: 10
        time: "2025-07-31T12:33:29+01:00"
      - service: calendar
        action: create_event
        reference: evt_05551438
        duration_seconds: 146
        time: "2025-08-18T11:52:54+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05620811
        duration_seconds: 16
        time: "2025-08-26T13:10:47+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05630264
        duration_seconds: 23
        time: "2025-08-27T15:04:56+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05647244
        duration_seconds: 39
        time: "2025-08-29T14:29:06+01:00"
      - service: calendar
        action: create_event
        reference: evt_05707237
        duration_seconds: 21
        time: "2025-09-05T12:38:49+01:00"
      - service: calendar
        action: create_event
        reference: evt_05708437
        duration_seconds: 31
        time: "2025-09-05T15:58:54+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05733427
        duration_seconds: 34
        time: "2025-09-08T13:24:15+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05742285
        duration_seconds: 650
        time: "2025-09-09T14:00:00+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05751015
        duration_seconds: 694
        time: "2025-09-10T14:15:00+01:00"
      - service: calendar
        action: create_event
        reference: evt_05757964
        duration_seconds: 29
        time: "2025-09-11T09:33:22+01:00"
      - service: calendar
        action: create_event
        reference: evt_05769022
        duration_seconds: 13
        time: "2025-09-12T16:16:47+01:00"
    calendar:
      events:
      - event_id: evt_05318324
        title: Reporting catch-up with Ilse Hussain
        start_time: "2025-09-18T13:00:00+01:00"
        end_time: "2025-09-18T13:30:00+01:00"
        attendees: [graca@andorinhaazul.example, vincent.blanchard@andorinhaazul.example, ilse.hussain@quillcliff.example]
        description: First suggested by Vincent Blanchard.
        created_at: "2025-07-22T12:20:34+01:00"
      - event_id: evt_05335001
        title: 'Alastair Dahlgren: out of office'
        start_time: "2025-10-06T09:00:00+01:00"
        end_time: "2025-10-06T18:00:00+01:00"
        attendees: [alastair.dahlgren@andorinhaazul.example]
        description: Leave request LV-32196.
        created_at: "2025-07-24T10:40:11+01:00"
      - event_id: evt_05396160
        title: 'Alastair Dahlgren: on leave'
        start_time: "2025-10-10T09:00:00+01:00"
        end_time: "2025-10-10T18:00:00+01:00"
        attendees: [alastair.dahlgren@andorinhaazul.example]
        description: Leave request LV-98774.
        created_at: "2025-07-31T12:33:29+01:00"
      - event_id: evt_05396161
        title: Reporting catch-up with Tobias Tremblay
        start_time: "2025-10-07T11:30:00+01:00"
        end_time: "2025-10-07T12:00:00+01:00"
        attendees: [graca@andorinhaazul.example, vincent.blanchard@andorinhaazul.example, tobias.tremblay@quillcliff.example]
        description: First suggested by Vincent Blanchard.
        created_at: "2025-07-31T12:33:29+01:00"
      - event_id: evt_05430878
        title: 'Alastair Dahlgren: on leave'
        start_time: "2025-10-01T09:00:00+01:00"
        end_time: "2025-10-01T18:00:00+01:00"
        attendees: [alastair.dahlgren@andorinhaazul.example]
        description: Leave request LV-18308.
        created_at: "2025-08-04T12:59:18+01:00"
      - event_id: evt_05449661
        title: 'Alastair Dahlgren: on leave'
        start_time: "2025-10-13T09:00:00+01:00"
        end_time: "2025-10-13T18:00:00+01:00"
        attendees: [alastair.dahlgren@andorinhaazul.example]
        description: Leave request LV-75289.
        created_at: "2025-08-06T17:09:49+01:00"
      - event_id: evt_05509618
        title: 'Damian Wojcik: on leave'
        start_time: "2025-09-25T09:00:00+01:00"
        end_time: "2025-09-25T18:00:00+01:00"
        attendees: [damian.wojcik@andorinhaazul.example]
        description: Leave request LV-13954.
        created_at: "2025-08-13T15:43:07+01:00"
      - event_id: evt_05551438
        title: Records review with Yvonne Delacroix
        start_time: "2025-09-25T09:30:00+01:00"
        end_time: "2025-09-25T10:00:00+01:00"
        attendees: [graca@andorinhaazul.example, vincent.blanchard@andorinhaazul.example, yvonne.delacroix@quillcliff.example]
        description: First suggested by Vincent Blanchard.
        created_at: "2025-08-18T11:52:54+01:00"
      - event_id: evt_05707237
        title: Chat with Dalia Olsen
        start_time: "2025-09-05T12:15:00+01:00"
        end_time: "2025-09-05T12:30:00+01:00"
        attendees: [graca@andorinhaazul.example, dalia.olsen@andorinhaazul.example]
        description: Dalia dug out the mail trail on the fire inspection last week and found five versions of the same list.
          According to Dalia, we know less than we think about this. CERT-57080 no longer covers reporting; the rest of it
          stands. Ilse was reminded of what happened a while back, when a small trial saved a lot of argument.
        created_at: "2025-09-05T12:38:49+01:00"
      - event_id: evt_05708437
        title: Catch-up with Tamar Quigley
        start_time: "2025-09-05T15:30:00+01:00"
        end_time: "2025-09-05T15:45:00+01:00"
        attendees: [graca@andorinhaazul.example, tamar.quigley@andorinhaazul.example]
        description: Went round and collected what we are only assuming about the group bookings and got to eleven items,
          most of them small. Dalia compared notes with Patrice last week and came away with a simpler way to describe all
          this. LV-32196 was withdrawn, so that is a normal working day. A word of thanks for Svetlana, who stayed on to return
          the lost property last month on top of everything else. By the end there is less to argue about than we feared on
          the group bookings.
        created_at: "2025-09-05T15:58:54+01:00"
      - event_id: evt_05757964
        title: Chat with Svetlana Rosenthal
        start_time: "2025-09-11T09:15:00+01:00"
        end_time: "2025-09-11T09:30:00+01:00"
        attendees: [graca@andorinhaazul.example, svetlana.rosenthal@andorinhaazul.example]
        description: 'Tamar walked us through what has changed with the accessible rooms, in more detail than last time. Ilse
          reckons that we have been going round in circles on all this. What Cormac Rojas is chasing really comes under access,
          and is to be handed on as such, with no refiling. Ilse pulled up occupancy for the last two weeks: fairly flat.'
        created_at: "2025-09-11T09:33:22+01:00"
      - event_id: evt_05769022
        title: Chat with Ilse Rojas
        start_time: "2025-09-12T16:00:00+01:00"
        end_time: "2025-09-12T16:15:00+01:00"
        attendees: [graca@andorinhaazul.example, ilse.rojas@andorinhaazul.example]
        description: We started with the housekeeping rota, which has more loose ends than anyone expected. Dalia dug out
          the mail trail on the subject last week and found that we had asked the same questions two years ago. HR cancelled
          LV-13954; the calendar is behind. One hiccup last week ("the hot water runs out upstairs") was caught by Sergei
          on a second look and was put right the same day. On balance we have better questions than answers on the housekeeping
          rota, said Tamar.
        created_at: "2025-09-12T16:16:47+01:00"
    claw_notion:
      pages:
      - page_id: NPAG-05274146
        title: 'Handover plan: Vincent Blanchard'
        blocks:
        - {type: paragraph, text: 'Vincent Blanchard''s last day is Tuesday 16 September. Open tickets, and meetings after
            that day, go by area (a ticket''s category, or what a meeting''s title says) to the first in line who is in on
            the day that the ticket is due or the meeting is held. Skip anyone who is not signed off for the area; at present
            all are.'}
        - {type: paragraph, text: 'Reporting, in order: Ludovic Schreiber, Alastair Dahlgren, Damian Wojcik and Ismail Hoang.'}
        - {type: paragraph, text: 'Access, in order: Alastair Dahlgren, Damian Wojcik, Ismail Hoang and Ludovic Schreiber.'}
        - {type: paragraph, text: 'Records, in order: Damian Wojcik, Ismail Hoang, Ludovic Schreiber and Alastair Dahlgren.'}
        - {type: paragraph, text: Sign-off rests on a certificate; see each one's contact card.}
        last_updated: "2025-07-17T09:37:38+01:00"
        created_at: "2025-07-17T09:37:38+01:00"
      - page_id: NPAG-05733427
        title: Chat with Marcus Ulrich
        blocks:
        - {type: paragraph, text: 'Sergei recapped the background to the luggage storage; nothing alarming. A brief flap last
            week ("a suite was sold twice") came to light through Dalia during a routine check and took most of a morning
            to sort out. Whatever is open under CASE-46465 is now due on Wednesday 1 October. Brief disagreement over the
            luggage storage: Dalia would rather look at the whole picture first, while others doubt that there is time. Svetlana
            floated a list of open questions to explain this, which cleared up a lot. Svetlana pulled up average room rate
            for the last five weeks: slightly better, too early to say why.'}
        last_updated: "2025-09-08T13:24:15+01:00"
        created_at: "2025-09-08T13:24:15+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-05734961
        channel_id: SLKC-02155467
        sender: Karim Iqbal
        text: 'Vincent Blanchard is staying on a little: the last day is now Friday 19 September.'
        timestamp: "2025-09-08T17:39:31+01:00"
    contacts:
      contacts:
      - {contact_id: c_00472256, name: Ismail Hoang, email: ismail.hoang@andorinhaazul.example, title: Head Housekeeper, department: Casa
          Andorinha Azul, phone: +44 7700 900750, note: Holds certificate CERT-48000.}
      - {contact_id: c_02156363, name: Damian Wojcik, email: damian.wojcik@andorinhaazul.example, title: Front Office Lead,
        department: Casa Andorinha Azul, phone: +44 7700 900422, note: Holds certificate CERT-73122.}
      - {contact_id: c_02709140, name: Alastair Dahlgren, email: alastair.dahlgren@andorinhaazul.example, title: Front Office
          Lead, department: Casa Andorinha Azul, phone: +44 7700 900846, note: Holds certificate CERT-42989.}
      - {contact_id: c_04662561, name: Vincent Blanchard, email: vincent.blanchard@andorinhaazul.example, title: Concierge,
        department: Casa Andorinha Azul, phone: +44 7700 900834}
      - {contact_id: c_04662953, name: Ludovic Schreiber, email: ludovic.schreiber@andorinhaazul.example, title: Reservations
          Agent, department: Casa Andorinha Azul, phone: +44 7700 900243, note: Holds certificate CERT-57080.}
    helpdesk:
      tickets:
      - ticket_id: TK-05285773
        title: Request from Wendell Esposito
        description: Reported that the air conditioning rattles. Due Friday 12 September. Part of case CASE-18488.
        reporter: Wendell Esposito
        assignee: Vincent Blanchard
        priority: high
        status: closed
        category: records
        created_at: "2025-07-18T17:54:41+01:00"
      - ticket_id: TK-05328186
        title: Query from Chiara Krishnan
        description: Reported that a shower screen is cracked. Due Monday 13 October. Part of case CASE-83560.
        reporter: Chiara Krishnan
        assignee: Vincent Blanchard
        priority: high
        status: open
        category: reporting
        created_at: "2025-07-23T15:43:51+01:00"
      - ticket_id: TK-05343982
        title: Query from Kwame Zamora
        description: Reported that a room safe is locked shut. Due Wednesday 8 October. Part of case CASE-46465.
        reporter: Kwame Zamora
        assignee: Vincent Blanchard
        priority: low
        status: open
        category: reporting
        created_at: "2025-07-25T11:36:47+01:00"
      - ticket_id: TK-05440162
        title: Follow-up from Naomi Malhotra
        description: It turns out that a suitcase was mislabelled. Due Friday 10 October. Part of case CASE-95110.
        reporter: Naomi Malhotra
        assignee: Vincent Blanchard
        priority: low
        status: open
        category: reporting
        created_at: "2025-08-05T14:46:27+01:00"
      - ticket_id: TK-05501255
        title: Query from Bridget Oliveira
        description: It turns out that a room safe is locked shut. Due Tuesday 23 September. Part of case CASE-60198.
        reporter: Bridget Oliveira
        assignee: Vincent Blanchard
        priority: low
        status: open
        category: reporting
        created_at: "2025-08-12T16:29:10+01:00"
      - ticket_id: TK-05517173
        title: Request from Ivo Qureshi
        description: Reported that the lift is out of order. Due Monday 29 September. Part of case CASE-44356.
        reporter: Ivo Qureshi
        assignee: Vincent Blanchard
        priority: medium
        status: open
        category: records
        created_at: "2025-08-14T12:41:56+01:00"
      - ticket_id: TK-05526285
        title: Follow-up from Oksana Nygaard
        description: It turns out that a guest was charged twice. Due Monday 6 October. Part of case CASE-16981.
        reporter: Oksana Nygaard
        assignee: Vincent Blanchard
        priority: high
        status: open
        category: access
        created_at: "2025-08-15T14:00:39+01:00"
    meeting:
      meetings:
      - meeting_id: MTG-05742285
        topic: Call with Svetlana Rosenthal
        agenda: ""
        host: svetlana.rosenthal@andorinhaazul.example
        start_time: "2025-09-09T14:00:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/712561574
        status: ended
        participants:
        - {email: svetlana.rosenthal@andorinhaazul.example, role: host, status: accepted}
        - {email: graca@andorinhaazul.example, role: attendee, status: accepted}
        created_at: "2025-09-09T14:00:00+01:00"
        updated_at: "2025-09-09T14:15:00+01:00"
        recordings:
        - recording_id: REC-MTG-05742285-1
          url: https://meet.example/recordings/REC-MTG-05742285-1
          created_at: "2025-09-09T14:15:00+01:00"
          duration_minutes: 13
          summary: Picked up where we left off on the noise complaints, which has more loose ends than anyone expected. Gemma
            showed a first go at a rough timeline to explain the subject, and people liked it. The trainer has settled on
            Tuesday 7 October for TRN-25664. Svetlana drew a parallel with how things went a while back, when we overthought
            the noise complaints and underthought the handover. A short detour about the housekeeping app, where there are
            now two folders with nearly the same name. Svetlana compared notes with Sergei last week and came away with five
            new questions on the noise complaints.
      - meeting_id: MTG-05751015
        topic: Chat with Sergei Molnar
        agenda: ""
        host: sergei.molnar@andorinhaazul.example
        start_time: "2025-09-10T14:15:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/723764432
        status: ended
        participants:
        - {email: sergei.molnar@andorinhaazul.example, role: host, status: accepted}
        - {email: graca@andorinhaazul.example, role: attendee, status: accepted}
        created_at: "2025-09-10T14:15:00+01:00"
        updated_at: "2025-09-10T14:30:00+01:00"
        recordings:
        - recording_id: REC-MTG-05751015-1
          url: https://meet.example/recordings/REC-MTG-05751015-1
          created_at: "2025-09-10T14:30:00+01:00"
          duration_minutes: 9
          summary: Tamar reminded us that people mean different things when they talk about the fire inspection. Tamar wanted
            to know whether anyone outside the team has seen the occupancy forecast; nobody was sure. The trainer has settled
            on Friday 10 October for TRN-37538. One hiccup the other day ("the bread delivery is late") was spotted by Dalia
            during a routine check and took an hour or two to sort out. A short detour on the payment gateway, where there
            are now six folders with nearly the same name.
    workmail:
      messages:
      - message_id: WMSG-05620811
        from: Damian Wojcik <damian.wojcik@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Heads-up
        body: |-
          Graca,

          I got a place on course TRN-37538, so I am out for the day it runs.

          Damian Wojcik
        labels: [INBOX]
        is_read: true
        date: "2025-08-26T12:34:47+01:00"
      - message_id: WMSG-05630264
        from: Ivo Qureshi <ivo.qureshi@quillcliff.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Dates
        body: |-
          Hi there Graca,

          Cormac Rojas is following up my ticket for me from here on.

          Thanks,
          Ivo
          Quillcliff Tours
        labels: [INBOX]
        is_read: true
        date: "2025-08-27T14:49:56+01:00"
      - message_id: WMSG-05647244
        from: Alastair Dahlgren <alastair.dahlgren@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Heads-up
        body: |-
          Hi there Graca,

          Hope things are good with you.

          I got a place on course TRN-25664, so I am out for the day it runs.

          As always, it's good to be in touch.

          Alastair Dahlgren
        labels: [INBOX]
        is_read: true
        date: "2025-08-29T14:00:06+01:00"
