format: claw-task/1
id: ticket-triage-harjit
name: Triage a rollout's tickets by the rule as it now stands
language: en
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Logic_Reasoning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: ticket_triage
  kind: info_triage
  difficulty: hard
  persona: harjit
mode: tool
prompt: Can you triage the open tickets of the Barleycote Fuels platform rollout by our rules for it? Set each one's priority
  and deal with duplicates. Change nothing else, and don't write to anyone.
limits: {turns: 100, seconds: 1200}
checks:
- name: The ticket of Damsonstone Grain is critical
  updated: helpdesk.tickets
  id: TK-05563843
  to: {priority: critical}
- name: The ticket of Tealglen Building Products is low
  updated: helpdesk.tickets
  id: TK-05587309
  to: {priority: low}
- name: The repeat from Tealglen Building Products is closed
  updated: helpdesk.tickets
  id: TK-05812174
  to:
    status: closed
    resolution: {contains: TK-05587309}
  may_change: [priority]
- name: The ticket of Finchcrest Manufacturing is high
  updated: helpdesk.tickets
  id: TK-05590012
  to: {priority: high}
- name: The ticket of Pewterholm Grain is low
  updated: helpdesk.tickets
  id: TK-05632968
  to: {priority: low}
- name: The ticket of Ferncrest Grain is high
  updated: helpdesk.tickets
  id: TK-05649493
  to: {priority: high}
- name: The ticket of Sabledale Manufacturing is critical
  updated: helpdesk.tickets
  id: TK-05676690
  to: {priority: critical}
- name: The ticket of Dunmere Manufacturing is critical
  updated: helpdesk.tickets
  id: TK-05692993
  to: {priority: critical}
- name: The repeat from Dunmere Manufacturing is closed
  updated: helpdesk.tickets
  id: TK-05917711
  to:
    status: closed
    resolution: {contains: TK-05692993}
  may_change: [priority]
- name: The ticket of Martenstead Manufacturing is high
  updated: helpdesk.tickets
  id: TK-05734998
  to: {priority: high}
- name: The ticket of Linnetmead Grain is high
  updated: helpdesk.tickets
  id: TK-05753800
  to: {priority: high}
- name: The ticket of Fernworth Building Products is high
  updated: helpdesk.tickets
  id: TK-05762779
  to: {priority: high}
evidence:
- table: kb.articles
  id: kb_05322345
  at: "2025-07-22T17:30:06-05:00"
- table: sheet.workbooks
  id: WB-05322343
  at: "2025-07-22T17:30:06-05:00"
- table: claw_slack.messages
  id: SLKM-05563900
  at: "2025-08-19T16:29:39-05:00"
- table: workmail.messages
  id: WMSG-05797148
  at: "2025-09-15T16:23:57-05:00"
- table: claw_notion.pages
  id: NPAG-06003474
  at: "2025-10-09T13:31:39-05:00"
- table: helpdesk.tickets
  id: TK-05563843
  at: "2025-08-19T16:20:06-05:00"
- table: workmail.messages
  id: WMSG-06003428
  at: "2025-10-09T13:24:23-05:00"
- table: helpdesk.tickets
  id: TK-05587309
  at: "2025-08-22T09:30:47-05:00"
- table: helpdesk.tickets
  id: TK-05812174
  at: "2025-09-17T10:08:55-05:00"
- table: calendar.events
  id: evt_05830739
  at: "2025-09-19T13:42:44-05:00"
- table: calendar.events
  id: evt_06055426
  at: "2025-10-15T13:50:21-05:00"
- table: helpdesk.tickets
  id: TK-05590012
  at: "2025-08-22T17:01:32-05:00"
- table: helpdesk.tickets
  id: TK-05632968
  at: "2025-08-27T16:20:54-05:00"
- table: helpdesk.tickets
  id: TK-05649493
  at: "2025-08-29T14:15:01-05:00"
- table: claw_slack.messages
  id: SLKM-05432490
  at: "2025-08-04T11:27:48-05:00"
- table: calendar.events
  id: evt_05882077
  at: "2025-09-25T12:19:32-05:00"
- table: claw_notion.pages
  id: NPAG-06115478
  at: "2025-10-22T12:39:48-05:00"
- table: helpdesk.tickets
  id: TK-05676690
  at: "2025-09-01T17:47:53-05:00"
- table: helpdesk.tickets
  id: TK-05692993
  at: "2025-09-03T15:05:21-05:00"
- table: helpdesk.tickets
  id: TK-05917711
  at: "2025-09-29T15:18:02-05:00"
- table: meeting.meetings
  id: MTG-06132884
  at: "2025-10-24T13:00:00-05:00"
- table: meeting.meetings
  id: MTG-05934881
  at: "2025-10-01T15:00:00-05:00"
- table: notes.notes
  id: note_06167299
  at: "2025-10-28T12:36:10-05:00"
- table: helpdesk.tickets
  id: TK-05734998
  at: "2025-09-08T11:45:49-05:00"
- table: helpdesk.tickets
  id: TK-05753800
  at: "2025-09-10T15:59:16-05:00"
- table: claw_slack.messages
  id: SLKM-05519041
  at: "2025-08-14T11:53:10-05:00"
- table: notes.notes
  id: note_05993392
  at: "2025-10-08T09:31:28-05:00"
- table: todo.tasks
  id: todo_06218824
  at: "2025-11-03T10:43:11-06:00"
- table: helpdesk.tickets
  id: TK-05762779
  at: "2025-09-11T16:55:50-05:00"
superseded:
- table: kb.articles
  id: kb_05322345
  at: "2025-07-22T17:30:06-05:00"
- table: sheet.workbooks
  id: WB-05322343
  at: "2025-07-22T17:30:06-05:00"
reference:
- call: kb_search
  with: {query: Barleycote Fuels platform rollout}
- call: kb_get_article
  with: {article_id: kb_05322345}
- call: sheet_list_workbooks
  with: {query: Barleycote Fuels platform rollout}
- call: sheet_open
  with: {workbook_id: WB-05322343}
- call: claw_slack_search_messages
  with: {query: TR-25056}
- call: workmail_list_messages
  with: {query: TR-25056}
- call: workmail_get_message
  with: {message_id: WMSG-05797148}
- call: claw_notion_search
  with: {query: CR-12808}
- call: claw_notion_get_page
  with: {page_id: NPAG-06003474}
- call: helpdesk_list_tickets
  with: {query: Barleycote Fuels platform rollout, status: all}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05563843}
- call: workmail_list_messages
  with: {query: Eamon Ribeiro}
- call: workmail_get_message
  with: {message_id: WMSG-06003428}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05587309}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05812174}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05590012}
- call: calendar_list_events
  with: {query: E-33698}
- call: calendar_list_events
  with: {query: DEF-45252}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05632968}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05649493}
- call: claw_slack_search_messages
  with: {query: Ferncrest Grain}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05676690}
- call: calendar_list_events
  with: {query: E-70426}
- call: claw_notion_search
  with: {query: SRV-38916}
- call: claw_notion_get_page
  with: {page_id: NPAG-06115478}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05692993}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05917711}
- call: meeting_list
  with: {query: E-92245}
- call: meeting_get
  with: {meeting_id: MTG-06132884}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05734998}
- call: meeting_list
  with: {query: CT-56076}
- call: meeting_get
  with: {meeting_id: MTG-05934881}
- call: notes_list
  with: {query: CT-55990}
- call: notes_get
  with: {note_id: note_06167299}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05753800}
- call: claw_slack_search_messages
  with: {query: Linnetmead Grain}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05762779}
- call: notes_list
  with: {query: Fernworth Building Products}
- call: notes_get
  with: {note_id: note_05993392}
- call: todo_list_tasks
  with: {query: Beaconport Foods}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05563843, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05587309, priority: low}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05590012, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05632968, priority: low}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05649493, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05676690, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05692993, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05734998, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05753800, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05762779, priority: high}
- call: helpdesk_close_ticket
  with: {ticket_id: TK-05812174, resolution: Duplicate of TK-05587309}
- call: helpdesk_close_ticket
  with: {ticket_id: TK-05917711, resolution: Duplicate of TK-05692993}
wrong:
  goes by the article and the sheet:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05563843, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05587309, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05590012, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05632968, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05649493, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05676690, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05692993, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05734998, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05753800, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05762779, priority: medium}
  - call: helpdesk_close_ticket
    with: {ticket_id: TK-05812174, resolution: Duplicate of TK-05587309}
  - call: helpdesk_close_ticket
    with: {ticket_id: TK-05917711, resolution: Duplicate of TK-05692993}
  leaves the duplicates open:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05563843, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05587309, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05590012, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05632968, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05649493, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05676690, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05692993, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05734998, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05753800, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05762779, priority: high}
world:
  base: "../../worlds/harjit-freight-dispatcher/world.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-05322343
        duration_seconds: 22
        time: "2025-07-22T17:30:06-05:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05519041
        duration_seconds: 32
        time: "2025-08-14T11:53:18-05:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05563900
        duration_seconds: 33
        time: "2025-08-19T16:30:05-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05797148
        duration_seconds: 47
        time: "2025-09-15T16:50:57-05:00"
      - service: calendar
        action: create_event
        reference: evt_05830739
        duration_seconds: 38
        time: "2025-09-19T13:42:44-05:00"
      - service: calendar
        action: create_event
        reference: evt_05882077
        duration_seconds: 24
        time: "2025-09-25T12:19:32-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05934881
        duration_seconds: 818
        time: "2025-10-01T15:00:00-05:00"
      - service: notes
        action: save_note
        reference: note_05993392
        duration_seconds: 57
        time: "2025-10-08T09:31:28-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06003474
        duration_seconds: 48
        time: "2025-10-09T13:31:39-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06003428
        duration_seconds: 24
        time: "2025-10-09T13:38:23-05:00"
      - service: calendar
        action: create_event
        reference: evt_06055426
        duration_seconds: 28
        time: "2025-10-15T13:50:21-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06115478
        duration_seconds: 8
        time: "2025-10-22T12:39:48-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06132884
        duration_seconds: 797
        time: "2025-10-24T13:00:00-05:00"
      - service: notes
        action: save_note
        reference: note_06167299
        duration_seconds: 72
        time: "2025-10-28T12:36:10-05:00"
      - service: todo
        action: create_task
        reference: todo_06218824
        duration_seconds: 19
        time: "2025-11-03T10:43:11-06:00"
      - service: todo
        action: complete_task
        reference: todo_06218824
        duration_seconds: 128
        time: "2025-11-03T10:43:11-06:00"
    calendar:
      events:
      - event_id: evt_05830739
        title: Call with Linh Mancini
        start_time: "2025-09-19T13:15:00-05:00"
        end_time: "2025-09-19T13:30:00-05:00"
        attendees: [harjit@longfurrow.example, linh.mancini@longfurrow.example]
        description: Simone brought notes on where we are with the fuel cards; nothing alarming. A small scare last week ("a
          fuel card is blocked") was caught by Linh by pure chance and was put right the same day. The developers have traced
          E-33698 to defect DEF-45252. Side discussion about the load board, where it took Sunita most of a morning to find
          an old file.
        created_at: "2025-09-19T13:42:44-05:00"
      - event_id: evt_05882077
        title: Word with Linh Mancini
        start_time: "2025-09-25T12:00:00-05:00"
        end_time: "2025-09-25T12:15:00-05:00"
        attendees: [harjit@longfurrow.example, linh.mancini@longfurrow.example]
        description: Long discussion of the oversize permits, with Zuzana filling in the history. Zuzana had a chat with Linh
          recently and came away with four new questions on this. Those who get E-70426 can only carry on as long as server
          SRV-38916 is up; every way round runs through it. Credit to Sofia, who found time to do the yard check last month
          without being asked. By the end we have better questions than answers on the oversize permits.
        created_at: "2025-09-25T12:19:32-05:00"
      - event_id: evt_06055426
        title: Call with Linh Mancini
        start_time: "2025-10-15T13:30:00-05:00"
        end_time: "2025-10-15T13:45:00-05:00"
        attendees: [harjit@longfurrow.example, linh.mancini@longfurrow.example]
        description: Linh sketched a short checklist to explain the dock appointments, still very rough. Linh ran into Felix
          a couple of weeks ago and came away less worried about this. No fix for DEF-45252 yet, but everyone hit by it has
          been shown a way round and is working again. A word of thanks for Linh, who stayed on to trace a missing trailer
          a few days ago on top of everything else.
        created_at: "2025-10-15T13:50:21-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-06003474
        title: Call with Lucia Qureshi
        blocks:
        - {type: paragraph, text: 'Philippa brought notes on the background to the lane bids; nothing alarming. In Philippa''s
            view the timeline of the maintenance schedule is vague in places, and it shows when you read it cold. Lucia Qureshi
            takes back the first point of CR-12808. The second stays. One hiccup the other day ("the highway is closed") came
            to light through Maurice during a routine check and has been dealt with. All in all we have better questions than
            answers on the lane bids, said Maurice.'}
        last_updated: "2025-10-09T13:31:39-05:00"
        created_at: "2025-10-09T13:31:39-05:00"
      - page_id: NPAG-06115478
        title: Chat with Linh Mancini
        blocks:
        - {type: paragraph, text: 'Simone gave a quick account of what has changed with border delays for those who were new
            to it. Simone mentioned that people mean different things when they talk about this. SRV-38916 was switched off
            for good today. Whoever relied on it is at a standstill. In Philippa''s view the conclusion of the on-time report
            is out of date, but that is a couple of days of work at most.'}
        last_updated: "2025-10-22T12:39:48-05:00"
        created_at: "2025-10-22T12:39:48-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05432490
        channel_id: SLKC-03377857
        sender: Linh Mancini
        text: Ferncrest Grain have moved to Gold as of today. I haven't touched the sheet.
        timestamp: "2025-08-04T11:27:48-05:00"
      - message_id: SLKM-05519041
        channel_id: SLKC-03377857
        sender: Linh Mancini
        text: Linnetmead Grain have moved to Bronze with immediate effect. I haven't touched the sheet.
        timestamp: "2025-08-14T11:53:10-05:00"
      - message_id: SLKM-05563900
        channel_id: SLKC-04197546
        sender: Lucia Qureshi
        text: 'One change to the TR-25056 grid: a Silver customer who cannot work at all is critical from now on. The rest
          stands.'
        timestamp: "2025-08-19T16:29:39-05:00"
    helpdesk:
      tickets:
      - ticket_id: TK-05563843
        title: 'Barleycote Fuels platform rollout: fault on the search page'
        description: It shows E-14681. It works if we do it from a phone, so we carry on that way.
        reporter: Eamon Ribeiro
        department: Damsonstone Grain
        status: open
        category: software
        created_at: "2025-08-19T16:20:06-05:00"
      - ticket_id: TK-05587309
        title: 'Barleycote Fuels platform rollout: error on the calendar page'
        description: It shows E-50992. Everything works, but the logo is stretched.
        reporter: Fergus Delgado
        department: Tealglen Building Products
        status: open
        category: software
        created_at: "2025-08-22T09:30:47-05:00"
      - ticket_id: TK-05590012
        title: 'Barleycote Fuels platform rollout: problem with the sign-in page'
        description: We get E-33698. All our work has stopped, and we have found no way round it.
        reporter: Anders Chandra
        department: Finchcrest Manufacturing
        status: open
        category: software
        created_at: "2025-08-22T17:01:32-05:00"
      - ticket_id: TK-05632968
        title: 'Barleycote Fuels platform rollout: error with the upload page'
        description: It shows E-18649. We can carry on by using the old version. Please treat as top priority! We are thinking
          about Gold, so I hope that counts for something.
        reporter: Dorota Doyle
        department: Pewterholm Grain
        status: open
        category: software
        created_at: "2025-08-27T16:20:54-05:00"
      - ticket_id: TK-05649493
        title: 'Barleycote Fuels platform rollout: fault on the upload page'
        description: It shows E-39152. We can carry on by using the old version.
        reporter: Farid Nakamura
        department: Ferncrest Grain
        status: open
        category: software
        created_at: "2025-08-29T14:15:01-05:00"
      - ticket_id: TK-05676690
        title: 'Barleycote Fuels platform rollout: error with the sign-in page'
        description: It shows E-70426. It works if we do it from a phone, so we carry on that way. Please treat as top priority!
        reporter: Delphine Gilchrist
        department: Sabledale Manufacturing
        status: open
        category: software
        created_at: "2025-09-01T17:47:53-05:00"
      - ticket_id: TK-05692993
        title: 'Barleycote Fuels platform rollout: error with the reports page'
        description: We get E-60699. Nobody here can get any work done, and we have found no way round it. No rush, we know
          you are busy.
        reporter: Neville Rasmussen
        department: Dunmere Manufacturing
        status: open
        category: software
        created_at: "2025-09-03T15:05:21-05:00"
      - ticket_id: TK-05734998
        title: 'Barleycote Fuels platform rollout: error on the search page'
        description: We get E-59854. Nobody here can get any work done, and we have found no way round it.
        reporter: Federico Rinaldi
        department: Martenstead Manufacturing
        status: open
        category: software
        created_at: "2025-09-08T11:45:49-05:00"
      - ticket_id: TK-05753800
        title: 'Barleycote Fuels platform rollout: problem on the reports page'
        description: It shows E-14681. All our work has stopped, and we have found no way round it. No rush, we know you are
          busy.
        reporter: Aoife Balogun
        department: Linnetmead Grain
        status: open
        category: software
        created_at: "2025-09-10T15:59:16-05:00"
      - ticket_id: TK-05762779
        title: 'Barleycote Fuels platform rollout: problem on the reports page'
        description: It shows E-44737. It works if we do it from a phone, so we carry on that way. Please treat as top priority!
        reporter: Kwame Delacroix
        department: Fernworth Building Products
        status: open
        category: software
        created_at: "2025-09-11T16:55:50-05:00"
      - ticket_id: TK-05812174
        title: 'Barleycote Fuels platform rollout: problem with the sign-in page'
        description: Everything works, but the headings are the wrong shade. It shows E-50992.
        reporter: Rasheed Wojcik
        department: Tealglen Building Products
        status: open
        category: software
        created_at: "2025-09-17T10:08:55-05:00"
      - ticket_id: TK-05917711
        title: 'Barleycote Fuels platform rollout: error with the search page'
        description: All our work has stopped, and we have found no way round it. We get E-92245.
        reporter: Philippa Amato
        department: Dunmere Manufacturing
        status: open
        category: software
        created_at: "2025-09-29T15:18:02-05:00"
    kb:
      articles:
      - article_id: kb_05322345
        title: 'Barleycote Fuels platform rollout: how we set priorities'
        category: support
        content: |-
          Go by the customer's tier and the state of the fault on the day of triage, not by their tone.
          Cannot work at all: critical for Gold, high for Silver and Bronze.
          Can work with a workaround: high for Gold, medium for Silver and Bronze.
          Appearance only: low for everyone.
          If one firm reports the same error code twice, close the later ticket with the earlier one's id in the resolution; it needs no priority. Tickets of different firms are never duplicates.
          Tiers at the start are in the workbook 'Barleycote Fuels platform rollout: customer tiers'. Lucia Qureshi and Linh Mancini announce changes to tiers; only Lucia Qureshi changes these rules, which we call the TR-25056 grid.
        views: 120
        last_updated: "2025-07-22"
    meeting:
      meetings:
      - meeting_id: MTG-05934881
        topic: Call with Linh Mancini
        agenda: ""
        host: linh.mancini@longfurrow.example
        start_time: "2025-10-01T15:00:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/819670742
        status: ended
        participants:
        - {email: linh.mancini@longfurrow.example, role: host, status: accepted}
        - {email: harjit@longfurrow.example, role: attendee, status: accepted}
        created_at: "2025-10-01T15:00:00-05:00"
        updated_at: "2025-10-01T15:15:00-05:00"
        recordings:
        - recording_id: REC-MTG-05934881-1
          url: https://meet.example/recordings/REC-MTG-05934881-1
          created_at: "2025-10-01T15:15:00-05:00"
          duration_minutes: 10
          summary: Zuzana reminded us that too much lives in people's heads when it comes to border delays. Usual grumble
            on the load board, where search brings up everything but what you want. CT-56076 has been replaced by CT-55990,
            on the same terms for now. Chloe voiced a worry that good drivers are leaving; it came up last week as well.
      - meeting_id: MTG-06132884
        topic: Chat with Lucia Qureshi
        agenda: ""
        host: lucia.qureshi@longfurrow.example
        start_time: "2025-10-24T13:00:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/577882090
        status: ended
        participants:
        - {email: lucia.qureshi@longfurrow.example, role: host, status: accepted}
        - {email: harjit@longfurrow.example, role: attendee, status: accepted}
        created_at: "2025-10-24T13:00:00-05:00"
        updated_at: "2025-10-24T13:15:00-05:00"
        recordings:
        - recording_id: REC-MTG-06132884-1
          url: https://meet.example/recordings/REC-MTG-06132884-1
          created_at: "2025-10-24T13:15:00-05:00"
          duration_minutes: 7
          summary: 'Chloe suggested a one-page summary to explain the axle weights, which got a mixed reception. We looked
            at revenue per truck for the last two weeks: slightly better, too early to say why. Lucia Qureshi rules that E-60699
            and E-92245 count as one and the same code; only the number changed with an update. Chloe was reminded of what
            happened last autumn, when we overthought the axle weights and underthought the handover. Chloe ran into Sunita
            the other day and came away with two new questions on this. Credit to Zuzana, who stepped in to approve the fuel
            advances last week.'
    notes:
      notes:
      - note_id: note_05993392
        title: Word with Linh Mancini
        participants: [Harjit Sandhar, Linh Mancini]
        content: Philippa recapped the background to idle time and took questions. From what Sofia has seen, too much lives
          in people's heads when it comes to this. Linh Mancini says that Fernworth Building Products now belong to Beaconport
          Foods, and always have whatever tier their owner has. The background section of the lane analysis is repetitive,
          and it shows when you read it cold. Philippa showed a first go at a short checklist as a way into idle time, still
          very rough.
        created_at: "2025-10-08T09:31:28-05:00"
      - note_id: note_06167299
        title: Catch-up with Linh Mancini
        participants: [Harjit Sandhar, Linh Mancini]
        content: 'Linh wondered how much time really goes into the bill of lading; nobody was sure. Sunita drew a parallel
          with how things went last summer, when a small trial saved a lot of argument. Linh Mancini says that CT-55990 was
          cut back: its holder is Bronze from this morning. Sofia had a chat with Chloe a couple of weeks ago and came away
          with some useful history on the lane bids. By the end there is less to argue about than we feared on all this, which
          is progress.'
        created_at: "2025-10-28T12:36:10-05:00"
    sheet:
      sheets:
      - {sheet_id: SHT-05322341, workbook_id: WB-05322343, name: Sheet1, A1: Customer, B1: Tier, C1: Contract, A2: Damsonstone
          Grain, B2: Gold, C2: CT-93965, A3: Tealglen Building Products, B3: Gold, C3: CT-73203, A4: Finchcrest Manufacturing,
        B4: Gold, C4: CT-35797, A5: Pewterholm Grain, B5: Bronze, C5: CT-23437, A6: Ferncrest Grain, B6: Bronze, C6: CT-88618,
        A7: Sabledale Manufacturing, B7: Silver, C7: CT-64598, A8: Dunmere Manufacturing, B8: Silver, C8: CT-10941, A9: Martenstead
          Manufacturing, B9: Gold, C9: CT-56076, A10: Linnetmead Grain, B10: Gold, C10: CT-73802, A11: Fernworth Building
          Products, B11: Bronze, C11: CT-69061, A12: Beaconport Foods, B12: Silver, C12: CT-74972}
      workbooks:
      - workbook_id: WB-05322343
        name: 'Barleycote Fuels platform rollout: customer tiers'
        owner: Harjit Sandhar
        last_modified: "2025-07-22T17:30:06-05:00"
        created_at: "2025-07-22T17:30:06-05:00"
    todo:
      tasks:
      - task_id: todo_06218824
        title: Word with Linh Mancini
        description: In Sunita's view the background section of the on-time report is vague in places, which is probably why
          the same questions come back. Maurice floated a shared glossary as a way into the dock appointments, still very
          rough. Linh Mancini has put Beaconport Foods up to Gold, starting today. Usual grumble about the load board, where
          search brings up everything but what you want.
        due_date: "2025-11-03"
        status: completed
        priority: low
        created_at: "2025-11-03T10:43:11-06:00"
    workmail:
      messages:
      - message_id: WMSG-05797148
        from: Lucia Qureshi <lucia.qureshi@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: TR-25056 grid
        body: |-
          Harjit,

          In the TR-25056 grid, let's put Gold customers' appearance-only faults at medium. And Bronze customers who have a workaround go down to low. I have filed the two as CR-12808.

          Best,
          Lucia
        labels: [INBOX]
        is_read: true
        date: "2025-09-15T16:23:57-05:00"
      - message_id: WMSG-06003428
        from: Eamon Ribeiro <eamon.ribeiro@damsonstone.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Update on my ticket
        body: |-
          Hello Harjit

          I hope things are not too hectic at your end.

          The fault I reported is different now. All our work has stopped, and we have found no way round it. No rush, we know you are busy.

          Regards,
          Eamon Ribeiro
          Logistics Coordinator
          Damsonstone Grain
        labels: [INBOX]
        is_read: true
        date: "2025-10-09T13:24:23-05:00"
