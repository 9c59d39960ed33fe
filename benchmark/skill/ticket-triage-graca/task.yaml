format: claw-task/1
id: ticket-triage-graca
name: Triage a rollout's tickets by the rule as it now stands
language: en
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Logic_Reasoning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: ticket_triage
  kind: info_triage
  difficulty: hard
  persona: graca
mode: skill
prompt: Can you triage the open tickets of the Heronworth Hotel Supplies portal rollout by our rules for it? Set each one's
  priority and deal with duplicates. Change nothing else, and don't write to anyone.
limits: {turns: 100, seconds: 1200}
checks:
- name: The ticket of Calderthorpe Tours is low
  updated: helpdesk.tickets
  id: TK-05136674
  to: {priority: low}
- name: The repeat from Calderthorpe Tours is closed
  updated: helpdesk.tickets
  id: TK-05336412
  to:
    status: closed
    resolution: {contains: TK-05136674}
  may_change: [priority]
- name: The ticket of Rowanbeck Tours is low
  updated: helpdesk.tickets
  id: TK-05153113
  to: {priority: low}
- name: The ticket of Fernshaw Events is critical
  updated: helpdesk.tickets
  id: TK-05190213
  to: {priority: critical}
- name: The ticket of Brackenwick Tours is high
  updated: helpdesk.tickets
  id: TK-05196885
  to: {priority: high}
- name: The ticket of Umberthorpe Consulting is high
  updated: helpdesk.tickets
  id: TK-05205821
  to: {priority: high}
- name: The ticket of Elmwood Consulting is high
  updated: helpdesk.tickets
  id: TK-05223864
  to: {priority: high}
- name: The ticket of Mossvale Travel is high
  updated: helpdesk.tickets
  id: TK-05256981
  to: {priority: high}
- name: The ticket of Ochrecrest Tours is critical
  updated: helpdesk.tickets
  id: TK-05283549
  to: {priority: critical}
- name: The ticket of Calderfold Events is critical
  updated: helpdesk.tickets
  id: TK-05317643
  to: {priority: critical}
- name: The repeat from Calderfold Events is closed
  updated: helpdesk.tickets
  id: TK-05516796
  to:
    status: closed
    resolution: {contains: TK-05317643}
  may_change: [priority]
- name: The ticket of Curlewport Consulting is critical
  updated: helpdesk.tickets
  id: TK-05328757
  to: {priority: critical}
evidence:
- table: kb.articles
  id: kb_04896058
  at: "2025-06-03T15:22:36+01:00"
- table: sheet.workbooks
  id: WB-04896055
  at: "2025-06-03T15:22:36+01:00"
- table: claw_slack.messages
  id: SLKM-05136795
  at: "2025-07-01T12:05:56+01:00"
- table: workmail.messages
  id: WMSG-05336472
  at: "2025-07-24T14:44:54+01:00"
- table: calendar.events
  id: evt_05561784
  at: "2025-08-19T16:37:21+01:00"
- table: helpdesk.tickets
  id: TK-05136674
  at: "2025-07-01T11:44:52+01:00"
- table: helpdesk.tickets
  id: TK-05336412
  at: "2025-07-24T14:35:03+01:00"
- table: helpdesk.tickets
  id: TK-05153113
  at: "2025-07-03T09:25:10+01:00"
- table: helpdesk.tickets
  id: TK-05190213
  at: "2025-07-07T16:28:31+01:00"
- table: claw_slack.messages
  id: SLKM-04955969
  at: "2025-06-10T13:48:00+01:00"
- table: workmail.messages
  id: WMSG-05620893
  at: "2025-08-26T12:48:03+01:00"
- table: helpdesk.tickets
  id: TK-05196885
  at: "2025-07-08T11:00:57+01:00"
- table: claw_slack.messages
  id: SLKM-04980475
  at: "2025-06-13T09:51:48+01:00"
- table: meeting.meetings
  id: MTG-05439340
  at: "2025-08-05T12:30:00+01:00"
- table: claw_notion.pages
  id: NPAG-05648068
  at: "2025-08-29T16:18:06+01:00"
- table: helpdesk.tickets
  id: TK-05205821
  at: "2025-07-09T11:49:54+01:00"
- table: todo.tasks
  id: todo_05448753
  at: "2025-08-06T14:38:35+01:00"
- table: notes.notes
  id: note_05681408
  at: "2025-09-02T12:54:15+01:00"
- table: helpdesk.tickets
  id: TK-05223864
  at: "2025-07-11T13:56:44+01:00"
- table: claw_notion.pages
  id: NPAG-05466853
  at: "2025-08-08T16:55:37+01:00"
- table: calendar.events
  id: evt_05700190
  at: "2025-09-04T17:04:10+01:00"
- table: helpdesk.tickets
  id: TK-05256981
  at: "2025-07-15T09:56:10+01:00"
- table: helpdesk.tickets
  id: TK-05283549
  at: "2025-07-18T11:44:40+01:00"
- table: workmail.messages
  id: WMSG-05706260
  at: "2025-09-05T09:55:56+01:00"
- table: helpdesk.tickets
  id: TK-05317643
  at: "2025-07-22T10:26:35+01:00"
- table: helpdesk.tickets
  id: TK-05516796
  at: "2025-08-14T11:39:29+01:00"
- table: meeting.meetings
  id: MTG-05751195
  at: "2025-09-10T14:45:00+01:00"
- table: notes.notes
  id: note_05553161
  at: "2025-08-18T16:40:18+01:00"
- table: meeting.meetings
  id: MTG-05759835
  at: "2025-09-11T14:45:00+01:00"
- table: helpdesk.tickets
  id: TK-05328757
  at: "2025-07-23T17:18:45+01:00"
superseded:
- table: kb.articles
  id: kb_04896058
  at: "2025-06-03T15:22:36+01:00"
- table: sheet.workbooks
  id: WB-04896055
  at: "2025-06-03T15:22:36+01:00"
reference:
- call: kb_search
  with: {query: Heronworth Hotel Supplies portal rollout}
- call: kb_get_article
  with: {article_id: kb_04896058}
- call: sheet_list_workbooks
  with: {query: Heronworth Hotel Supplies portal rollout}
- call: sheet_open
  with: {workbook_id: WB-04896055}
- call: claw_slack_search_messages
  with: {query: TR-28173}
- call: workmail_list_messages
  with: {query: TR-28173}
- call: workmail_get_message
  with: {message_id: WMSG-05336472}
- call: calendar_list_events
  with: {query: CR-94729}
- call: helpdesk_list_tickets
  with: {query: Heronworth Hotel Supplies portal rollout, status: all}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05136674}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05336412}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05153113}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05190213}
- call: claw_slack_search_messages
  with: {query: Fernshaw Events}
- call: workmail_list_messages
  with: {query: Oona Blanchard}
- call: workmail_get_message
  with: {message_id: WMSG-05620893}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05196885}
- call: claw_slack_search_messages
  with: {query: Brackenwick Tours}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05205821}
- call: meeting_list
  with: {query: E-76319}
- call: meeting_get
  with: {meeting_id: MTG-05439340}
- call: claw_notion_search
  with: {query: DEF-16394}
- call: claw_notion_get_page
  with: {page_id: NPAG-05648068}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05223864}
- call: todo_list_tasks
  with: {query: CT-23797}
- call: notes_list
  with: {query: CT-34826}
- call: notes_get
  with: {note_id: note_05681408}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05256981}
- call: claw_notion_search
  with: {query: Mossvale Travel}
- call: claw_notion_get_page
  with: {page_id: NPAG-05466853}
- call: calendar_list_events
  with: {query: Cinderglen Consulting}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05283549}
- call: workmail_list_messages
  with: {query: Neville Hennessy}
- call: workmail_get_message
  with: {message_id: WMSG-05706260}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05317643}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05516796}
- call: meeting_list
  with: {query: E-69725}
- call: meeting_get
  with: {meeting_id: MTG-05751195}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05328757}
- call: notes_list
  with: {query: E-91346}
- call: notes_get
  with: {note_id: note_05553161}
- call: meeting_list
  with: {query: SRV-22065}
- call: meeting_get
  with: {meeting_id: MTG-05759835}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05136674, priority: low}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05153113, priority: low}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05190213, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05196885, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05205821, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05223864, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05256981, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05283549, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05317643, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05328757, priority: critical}
- call: helpdesk_close_ticket
  with: {ticket_id: TK-05336412, resolution: Duplicate of TK-05136674}
- call: helpdesk_close_ticket
  with: {ticket_id: TK-05516796, resolution: Duplicate of TK-05317643}
wrong:
  goes by the article and the sheet:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05136674, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05153113, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05190213, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05196885, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05205821, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05223864, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05256981, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05283549, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05317643, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05328757, priority: medium}
  - call: helpdesk_close_ticket
    with: {ticket_id: TK-05336412, resolution: Duplicate of TK-05136674}
  - call: helpdesk_close_ticket
    with: {ticket_id: TK-05516796, resolution: Duplicate of TK-05317643}
  leaves the duplicates open:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05136674, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05153113, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05190213, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05196885, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05205821, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05223864, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05256981, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05283549, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05317643, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05328757, priority: critical}
world:
  base: "../../worlds/graca-hotel-manager/world.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-04896055
        duration_seconds: 12
        time: "2025-06-03T15:22:36+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05336472
        duration_seconds: 14
        time: "2025-07-24T14:50:54+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05439340
        duration_seconds: 668
        time: "2025-08-05T12:30:00+01:00"
      - service: todo
        action: create_task
        reference: todo_05448753
        duration_seconds: 26
        time: "2025-08-06T14:38:35+01:00"
      - service: todo
        action: complete_task
        reference: todo_05448753
        duration_seconds: 66
        time: "2025-08-06T14:38:35+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05466853
        duration_seconds: 69
        time: "2025-08-08T16:55:37+01:00"
      - service: notes
        action: save_note
        reference: note_05553161
        duration_seconds: 13
        time: "2025-08-18T16:40:18+01:00"
      - service: calendar
        action: create_event
        reference: evt_05561784
        duration_seconds: 37
        time: "2025-08-19T16:37:21+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05620893
        duration_seconds: 128
        time: "2025-08-26T13:11:03+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05648068
        duration_seconds: 95
        time: "2025-08-29T16:18:06+01:00"
      - service: notes
        action: save_note
        reference: note_05681408
        duration_seconds: 63
        time: "2025-09-02T12:54:15+01:00"
      - service: calendar
        action: create_event
        reference: evt_05700190
        duration_seconds: 22
        time: "2025-09-04T17:04:10+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05706260
        duration_seconds: 31
        time: "2025-09-05T09:58:56+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05751195
        duration_seconds: 764
        time: "2025-09-10T14:45:00+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05759835
        duration_seconds: 681
        time: "2025-09-11T14:45:00+01:00"
    calendar:
      events:
      - event_id: evt_05561784
        title: Catch-up with Karim Iqbal
        start_time: "2025-08-19T16:15:00+01:00"
        end_time: "2025-08-19T16:30:00+01:00"
        attendees: [graca@andorinhaazul.example, karim.iqbal@andorinhaazul.example]
        description: 'In Tamar''s view the appendix of the utility report is missing its sources, though the rest reads well.
          A brief flap last week ("the wireless is weak in the attic") came to light through Marcus during a routine check
          and took an afternoon to sort out. Karim Iqbal takes back the first point of CR-94729. The second stays. Quick look
          at average room rate for the last two weeks: slightly better, too early to say why. Tamar keeps hearing that repairs
          keep rooms off sale; worth watching, nothing to do yet. Ilse had a chat with Sergei last week and came away with
          a simpler way to describe the guest reviews.'
        created_at: "2025-08-19T16:37:21+01:00"
      - event_id: evt_05700190
        title: Call with Patrice Ishikawa
        start_time: "2025-09-04T16:45:00+01:00"
        end_time: "2025-09-04T17:00:00+01:00"
        attendees: [graca@andorinhaazul.example, patrice.ishikawa@andorinhaazul.example]
        description: 'Dalia wondered who else has worked on the utility report; it seems to vary a lot. A brief flap recently
          ("the cot is missing a part") was spotted by Malik during a routine check and has been dealt with. Patrice Ishikawa
          has put Cinderglen Consulting up to Gold, starting today. We looked at direct booking share for the last six weeks:
          one odd week, otherwise steady.'
        created_at: "2025-09-04T17:04:10+01:00"
    claw_notion:
      pages:
      - page_id: NPAG-05466853
        title: Word with Patrice Ishikawa
        blocks:
        - {type: paragraph, text: 'Sergei recapped the background to the breakfast costs; nothing alarming. Svetlana reminded
            us that too much lives in people''s heads when it comes to all this. Patrice Ishikawa says that Mossvale Travel
            now belong to Cinderglen Consulting, and always have whatever tier their owner has. The list of assumptions of
            the housekeeping checklist is a bit thin, but that is an afternoon of work at most. One hiccup a couple of weeks
            ago ("the photos show the old rooms") was caught by Malik by pure chance and has been dealt with. Some disagreement
            about the breakfast costs: Dalia would ask around before changing anything, while others remember trying that
            last summer.'}
        last_updated: "2025-08-08T16:55:37+01:00"
        created_at: "2025-08-08T16:55:37+01:00"
      - page_id: NPAG-05648068
        title: Chat with Patrice Ishikawa
        blocks:
        - {type: paragraph, text: 'Picked up where we left off on the tourist tax, with Svetlana filling in the history. Gemma
            wondered how much time really goes into the linen count; Marcus may know. No fix for DEF-16394 yet, but everyone
            hit by it has been shown a way round and is working again. Quick look at review score month by month: slightly
            better, too early to say why.'}
        last_updated: "2025-08-29T16:18:06+01:00"
        created_at: "2025-08-29T16:18:06+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-04955969
        channel_id: SLKC-04637437
        sender: Patrice Ishikawa
        text: Fernshaw Events have moved to Silver with immediate effect. The sheet is behind.
        timestamp: "2025-06-10T13:48:00+01:00"
      - message_id: SLKM-04980475
        channel_id: SLKC-04637437
        sender: Patrice Ishikawa
        text: Brackenwick Tours are on Gold as of today. I haven't touched the sheet.
        timestamp: "2025-06-13T09:51:48+01:00"
      - message_id: SLKM-05136795
        channel_id: SLKC-02155467
        sender: Karim Iqbal
        text: 'One change to the TR-28173 grid: a Silver customer who cannot work at all is critical too. The rest stands.'
        timestamp: "2025-07-01T12:05:56+01:00"
    helpdesk:
      tickets:
      - ticket_id: TK-05136674
        title: 'Heronworth Hotel Supplies portal rollout: fault on the search page'
        description: It shows E-12131. Everything works, but the logo is stretched.
        reporter: Fiona Castillo
        department: Calderthorpe Tours
        status: open
        category: software
        created_at: "2025-07-01T11:44:52+01:00"
      - ticket_id: TK-05153113
        title: 'Heronworth Hotel Supplies portal rollout: problem with the search page'
        description: We get E-81575. We can carry on by using the old version. We are thinking about Gold, so I hope that
          counts for something.
        reporter: Kavita Malhotra
        department: Rowanbeck Tours
        status: open
        category: software
        created_at: "2025-07-03T09:25:10+01:00"
      - ticket_id: TK-05190213
        title: 'Heronworth Hotel Supplies portal rollout: fault with the orders page'
        description: We get E-47611. Everything works, but the logo is stretched.
        reporter: Oona Blanchard
        department: Fernshaw Events
        status: open
        category: software
        created_at: "2025-07-07T16:28:31+01:00"
      - ticket_id: TK-05196885
        title: 'Heronworth Hotel Supplies portal rollout: fault on the calendar page'
        description: We get E-21200. We can carry on by using the old version.
        reporter: Silvia Cisneros
        department: Brackenwick Tours
        status: open
        category: software
        created_at: "2025-07-08T11:00:57+01:00"
      - ticket_id: TK-05205821
        title: 'Heronworth Hotel Supplies portal rollout: fault with the sign-in page'
        description: It shows E-76319. Nobody here can get any work done, and we have found no way round it.
        reporter: Neville Reddy
        department: Umberthorpe Consulting
        status: open
        category: software
        created_at: "2025-07-09T11:49:54+01:00"
      - ticket_id: TK-05223864
        title: 'Heronworth Hotel Supplies portal rollout: problem with the reports page'
        description: We get E-80932. All our work has stopped, and we have found no way round it.
        reporter: Neville Ribeiro
        department: Elmwood Consulting
        status: open
        category: software
        created_at: "2025-07-11T13:56:44+01:00"
      - ticket_id: TK-05256981
        title: 'Heronworth Hotel Supplies portal rollout: problem with the calendar page'
        description: We get E-45846. We can carry on by using the old version.
        reporter: Mateo Goldberg
        department: Mossvale Travel
        status: open
        category: software
        created_at: "2025-07-15T09:56:10+01:00"
      - ticket_id: TK-05283549
        title: 'Heronworth Hotel Supplies portal rollout: fault with the search page'
        description: It shows E-12131. It works if we do it from a phone, so we carry on that way.
        reporter: Neville Hennessy
        department: Ochrecrest Tours
        status: open
        category: software
        created_at: "2025-07-18T11:44:40+01:00"
      - ticket_id: TK-05317643
        title: 'Heronworth Hotel Supplies portal rollout: error on the search page'
        description: We get E-44984. Nobody here can get any work done, and we have found no way round it.
        reporter: Gwen Delgado
        department: Calderfold Events
        status: open
        category: software
        created_at: "2025-07-22T10:26:35+01:00"
      - ticket_id: TK-05328757
        title: 'Heronworth Hotel Supplies portal rollout: fault on the orders page'
        description: It shows E-91346. We can carry on by using the old version. Please treat as top priority!
        reporter: Sunita Yilmaz
        department: Curlewport Consulting
        status: open
        category: software
        created_at: "2025-07-23T17:18:45+01:00"
      - ticket_id: TK-05336412
        title: 'Heronworth Hotel Supplies portal rollout: problem on the orders page'
        description: Everything works, but the logo is stretched. It shows E-12131.
        reporter: Daphne Iyer
        department: Calderthorpe Tours
        status: open
        category: software
        created_at: "2025-07-24T14:35:03+01:00"
      - ticket_id: TK-05516796
        title: 'Heronworth Hotel Supplies portal rollout: fault with the upload page'
        description: Nobody here can get any work done, and we have found no way round it. No rush, we know you are busy.
          It shows E-69725.
        reporter: Lars Lundgren
        department: Calderfold Events
        status: open
        category: software
        created_at: "2025-08-14T11:39:29+01:00"
    kb:
      articles:
      - article_id: kb_04896058
        title: 'Heronworth Hotel Supplies portal rollout: how we set priorities'
        category: support
        content: |-
          Go by the customer's tier and the state of the fault on the day of triage, not by their tone.
          Cannot work at all: critical for Gold, high for Silver and Bronze.
          Can work with a workaround: high for Gold, medium for Silver and Bronze.
          Appearance only: low for everyone.
          If one firm reports the same error code twice, close the later ticket with the earlier one's id in the resolution; it needs no priority. Tickets of different firms are never duplicates.
          Tiers at the start are in the workbook 'Heronworth Hotel Supplies portal rollout: customer tiers'. Karim Iqbal and Patrice Ishikawa announce changes to tiers; only Karim Iqbal changes these rules, which we call the TR-28173 grid.
        views: 311
        last_updated: "2025-06-03"
    meeting:
      meetings:
      - meeting_id: MTG-05439340
        topic: Word with Patrice Ishikawa
        agenda: ""
        host: patrice.ishikawa@andorinhaazul.example
        start_time: "2025-08-05T12:30:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/627815462
        status: ended
        participants:
        - {email: patrice.ishikawa@andorinhaazul.example, role: host, status: accepted}
        - {email: graca@andorinhaazul.example, role: attendee, status: accepted}
        created_at: "2025-08-05T12:30:00+01:00"
        updated_at: "2025-08-05T12:45:00+01:00"
        recordings:
        - recording_id: REC-MTG-05439340-1
          url: https://meet.example/recordings/REC-MTG-05439340-1
          created_at: "2025-08-05T12:45:00+01:00"
          duration_minutes: 13
          summary: Long discussion of night cover, since several people had asked. In Dalia's view the list of assumptions
            of the breakfast costing is out of date, and it shows when you read it cold. The developers have traced E-76319
            to defect DEF-16394. A brief flap last month ("the lift is out of order") was spotted by Malik by pure chance
            and has been dealt with. Sergei sketched a rough timeline to help newcomers with night cover, which got a mixed
            reception. Malik compared it with what happened last summer, when we overthought all this and underthought the
            handover.
      - meeting_id: MTG-05751195
        topic: Chat with Karim Iqbal
        agenda: ""
        host: karim.iqbal@andorinhaazul.example
        start_time: "2025-09-10T14:45:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/385400675
        status: ended
        participants:
        - {email: karim.iqbal@andorinhaazul.example, role: host, status: accepted}
        - {email: graca@andorinhaazul.example, role: attendee, status: accepted}
        created_at: "2025-09-10T14:45:00+01:00"
        updated_at: "2025-09-10T15:00:00+01:00"
        recordings:
        - recording_id: REC-MTG-05751195-1
          url: https://meet.example/recordings/REC-MTG-05751195-1
          created_at: "2025-09-10T15:00:00+01:00"
          duration_minutes: 8
          summary: Svetlana gave a quick account of what has changed with the welcome gifts for those who were new to it.
            Sergei dug out the notes on the subject last month and found that we had asked the same questions last year. Karim
            Iqbal rules that E-44984 and E-69725 count as one and the same code; only the number changed with an update. Svetlana
            asked how much time really goes into the arrivals list; nobody was sure. Sergei compared it with how things went
            last spring, when a small trial saved a lot of argument. Svetlana had a chat with Tamar a few days ago and came
            away with a simpler way to describe the welcome gifts.
      - meeting_id: MTG-05759835
        topic: Chat with Patrice Ishikawa
        agenda: ""
        host: patrice.ishikawa@andorinhaazul.example
        start_time: "2025-09-11T14:45:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/996627746
        status: ended
        participants:
        - {email: patrice.ishikawa@andorinhaazul.example, role: host, status: accepted}
        - {email: graca@andorinhaazul.example, role: attendee, status: accepted}
        created_at: "2025-09-11T14:45:00+01:00"
        updated_at: "2025-09-11T15:00:00+01:00"
        recordings:
        - recording_id: REC-MTG-05759835-1
          url: https://meet.example/recordings/REC-MTG-05759835-1
          created_at: "2025-09-11T15:00:00+01:00"
          duration_minutes: 15
          summary: Malik reread the mail trail on night cover recently and found less than expected. Dalia keeps hearing that
            housekeepers are hard to keep; worth watching, nothing to do yet. SRV-22065 was switched off for good today. Whoever
            relied on it is at a standstill. Malik had a chat with Patrice last month and came away with a simpler way to
            describe night cover.
    notes:
      notes:
      - note_id: note_05553161
        title: Word with Patrice Ishikawa
        participants: [Graca Valadares, Patrice Ishikawa]
        content: 'Picked up where we left off on the cancellation terms, since several people had asked. From what Marcus
          has seen, too much lives in people''s heads when it comes to all this. Those who get E-91346 can only carry on as
          long as server SRV-22065 is up; every way round runs through it. A brief flap a few days ago ("the rooming list
          is incomplete") came to light through Marcus during a routine check and has been dealt with. We looked at cost per
          stay next to last year''s: one odd week, otherwise steady. All in all we have better questions than answers on the
          cancellation terms, which is progress.'
        created_at: "2025-08-18T16:40:18+01:00"
      - note_id: note_05681408
        title: Call with Patrice Ishikawa
        participants: [Graca Valadares, Patrice Ishikawa]
        content: 'Most of the time went on overbooking, with Tamar filling in the history. Ilse recapped where we are with
          the subject, in more detail than last time. Patrice Ishikawa says that CT-34826 was cut back: its holder is Bronze
          from this morning. Tamar reread the mail trail on overbooking recently and found two things we had forgotten. Quick
          look at average room rate for the last three weeks: slightly better, too early to say why. Ilse keeps hearing that
          energy bills keep climbing; we talked it through without reaching a conclusion.'
        created_at: "2025-09-02T12:54:15+01:00"
    sheet:
      sheets:
      - {sheet_id: SHT-04896059, workbook_id: WB-04896055, name: Sheet1, A1: Customer, B1: Tier, C1: Contract, A2: Calderthorpe
          Tours, B2: Gold, C2: CT-72521, A3: Rowanbeck Tours, B3: Bronze, C3: CT-26833, A4: Fernshaw Events, B4: Bronze, C4: CT-90008,
        A5: Brackenwick Tours, B5: Bronze, C5: CT-83934, A6: Umberthorpe Consulting, B6: Gold, C6: CT-57143, A7: Elmwood Consulting,
        B7: Gold, C7: CT-23797, A8: Mossvale Travel, B8: Bronze, C8: CT-25938, A9: Ochrecrest Tours, B9: Gold, C9: CT-61428,
        A10: Calderfold Events, B10: Silver, C10: CT-45760, A11: Curlewport Consulting, B11: Silver, C11: CT-13366, A12: Cinderglen
          Consulting, B12: Silver, C12: CT-58334}
      workbooks:
      - workbook_id: WB-04896055
        name: 'Heronworth Hotel Supplies portal rollout: customer tiers'
        owner: Graca Valadares
        last_modified: "2025-06-03T15:22:36+01:00"
        created_at: "2025-06-03T15:22:36+01:00"
    todo:
      tasks:
      - task_id: todo_05448753
        title: Chat with Patrice Ishikawa
        description: Sergei asked who else has worked on the service manual; it seems to vary a lot. In Dalia's view the appendix
          of the service manual is too long, and it shows when you read it cold. CT-23797 has been replaced by CT-34826, on
          the same terms for now. A short detour on the payment gateway, where there are now six folders with nearly the same
          name. By the end nobody felt strongly enough to change course on the noise complaints.
        due_date: "2025-08-06"
        status: completed
        priority: medium
        created_at: "2025-08-06T14:38:35+01:00"
    workmail:
      messages:
      - message_id: WMSG-05336472
        from: Karim Iqbal <karim.iqbal@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: TR-28173 grid
        body: |-
          Hey Graca,

          In the TR-28173 grid, let's put Gold customers' appearance-only faults at medium. And Bronze customers who have a workaround go down to low. I have filed the two as CR-94729.

          Many thanks,
          Karim
        labels: [INBOX]
        is_read: true
        date: "2025-07-24T14:44:54+01:00"
      - message_id: WMSG-05620893
        from: Oona Blanchard <oona.blanchard@fernshaw.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Update on my ticket
        body: |-
          Hi there Graca,

          Hope work is not too full-on.

          Things have changed since I reported the fault. Nobody here can get any work done, and we have found no way round it. No rush, we know you are busy.

          I wish you all the best with everything.

          Sincerely,
          Oona Blanchard
          Fernshaw Events
        labels: [INBOX]
        is_read: true
        date: "2025-08-26T12:48:03+01:00"
      - message_id: WMSG-05706260
        from: Neville Hennessy <neville.hennessy@ochrecrest.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Update on my ticket
        body: |-
          Hello Graca

          I hope life is not too hectic over there.

          Things have changed since I reported the fault. Nobody here can get any work done, and we have found no way round it.

          Warm regards,
          Neville
          Ochrecrest Tours
        labels: [INBOX]
        is_read: true
        date: "2025-09-05T09:55:56+01:00"
