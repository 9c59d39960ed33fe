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
prompt: Please triage the open tickets of the Barleycote Fleet Services platform rollout by our rules for it? Set each one's
  priority and deal with duplicates. Change nothing else, and don't write to anyone.
limits: {turns: 100, seconds: 1200}
checks:
- name: The ticket of Fernholt Foods is high
  updated: helpdesk.tickets
  id: TK-05564372
  to: {priority: high}
- name: The ticket of Tealglen Building Products is high
  updated: helpdesk.tickets
  id: TK-05580676
  to: {priority: high}
- name: The ticket of Finchcrest Manufacturing is low
  updated: helpdesk.tickets
  id: TK-05614039
  to: {priority: low}
- name: The ticket of Pewterholm Grain is low
  updated: helpdesk.tickets
  id: TK-05632837
  to: {priority: low}
- name: The ticket of Ferncrest Grain is low
  updated: helpdesk.tickets
  id: TK-05641817
  to: {priority: low}
- name: The repeat from Ferncrest Grain is closed
  updated: helpdesk.tickets
  id: TK-05865188
  to:
    status: closed
    resolution: {contains: TK-05641817}
  may_change: [priority]
- name: The ticket of Sabledale Manufacturing is medium
  updated: helpdesk.tickets
  id: TK-05676103
  to: {priority: medium}
- name: The ticket of Dunmere Manufacturing is high
  updated: helpdesk.tickets
  id: TK-05682573
  to: {priority: high}
- name: The ticket of Martenstead Manufacturing is critical
  updated: helpdesk.tickets
  id: TK-05708455
  to: {priority: critical}
- name: The ticket of Linnetmead Grain is critical
  updated: helpdesk.tickets
  id: TK-05709780
  to: {priority: critical}
- name: The ticket of Fernworth Building Products is critical
  updated: helpdesk.tickets
  id: TK-05744469
  to: {priority: critical}
- name: The repeat from Fernworth Building Products is closed
  updated: helpdesk.tickets
  id: TK-05951322
  to:
    status: closed
    resolution: {contains: TK-05744469}
  may_change: [priority]
- name: The ticket of Linnetgate Building Products is medium
  updated: helpdesk.tickets
  id: TK-05752477
  to: {priority: medium}
evidence:
- table: kb.articles
  id: kb_05330238
  at: "2025-07-23T15:25:52-05:00"
- table: sheet.workbooks
  id: WB-05330240
  at: "2025-07-23T15:25:52-05:00"
- table: claw_slack.messages
  id: SLKM-05564493
  at: "2025-08-19T18:08:09-05:00"
- table: workmail.messages
  id: WMSG-05770891
  at: "2025-09-12T15:28:19-05:00"
- table: gmail.messages
  id: MSG-06003210
  at: "2025-10-09T12:48:22-05:00"
- table: helpdesk.tickets
  id: TK-05564372
  at: "2025-08-19T17:47:53-05:00"
- table: claw_slack.messages
  id: SLKM-05337447
  at: "2025-07-24T11:27:48-05:00"
- table: gmail.messages
  id: MSG-06039557
  at: "2025-10-13T17:45:27-05:00"
- table: helpdesk.tickets
  id: TK-05580676
  at: "2025-08-21T15:05:21-05:00"
- table: helpdesk.tickets
  id: TK-05614039
  at: "2025-08-25T11:45:49-05:00"
- table: claw_notion.pages
  id: NPAG-06072363
  at: "2025-10-17T12:53:24-05:00"
- table: helpdesk.tickets
  id: TK-05632837
  at: "2025-08-27T15:59:16-05:00"
- table: helpdesk.tickets
  id: TK-05641817
  at: "2025-08-28T16:55:50-05:00"
- table: helpdesk.tickets
  id: TK-05865188
  at: "2025-09-23T13:24:23-05:00"
- table: helpdesk.tickets
  id: TK-05676103
  at: "2025-09-01T16:10:21-05:00"
- table: claw_slack.messages
  id: SLKM-05443195
  at: "2025-08-05T17:11:40-05:00"
- table: workmail.messages
  id: WMSG-06108139
  at: "2025-10-21T16:16:36-05:00"
- table: helpdesk.tickets
  id: TK-05682573
  at: "2025-09-02T10:08:55-05:00"
- table: claw_slack.messages
  id: SLKM-05460165
  at: "2025-08-07T16:20:06-05:00"
- table: helpdesk.tickets
  id: TK-05708455
  at: "2025-09-05T10:02:20-05:00"
- table: workmail.messages
  id: WMSG-06134515
  at: "2025-10-24T17:32:00-05:00"
- table: sheet.workbooks
  id: WB-06166280
  at: "2025-10-28T09:46:36-05:00"
- table: helpdesk.tickets
  id: TK-05709780
  at: "2025-09-05T13:42:44-05:00"
- table: helpdesk.tickets
  id: TK-05744469
  at: "2025-09-09T14:04:51-05:00"
- table: helpdesk.tickets
  id: TK-05951322
  at: "2025-10-03T12:39:48-05:00"
- table: sheet.workbooks
  id: WB-06177507
  at: "2025-10-29T16:57:30-05:00"
- table: helpdesk.tickets
  id: TK-05752477
  at: "2025-09-10T12:19:32-05:00"
- table: claw_slack.messages
  id: SLKM-05554453
  at: "2025-08-18T14:15:01-05:00"
- table: workmail.messages
  id: WMSG-06193288
  at: "2025-10-31T12:47:39-05:00"
superseded:
- table: kb.articles
  id: kb_05330238
  at: "2025-07-23T15:25:52-05:00"
- table: sheet.workbooks
  id: WB-05330240
  at: "2025-07-23T15:25:52-05:00"
reference:
- call: kb_search
  with: {query: Barleycote Fleet Services platform rollout}
- call: kb_get_article
  with: {article_id: kb_05330238}
- call: sheet_list_workbooks
  with: {query: Barleycote Fleet Services platform rollout}
- call: sheet_open
  with: {workbook_id: WB-05330240}
- call: claw_slack_search_messages
  with: {query: TR-25056}
- call: workmail_list_messages
  with: {query: TR-25056}
- call: workmail_get_message
  with: {message_id: WMSG-05770891}
- call: gmail_list_messages
  with: {query: CR-57320}
- call: gmail_get_message
  with: {message_id: MSG-06003210}
- call: helpdesk_list_tickets
  with: {query: Barleycote Fleet Services platform rollout, status: all}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05564372}
- call: claw_slack_search_messages
  with: {query: Fernholt Foods}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05580676}
- call: gmail_list_messages
  with: {query: Pavel Virtanen}
- call: gmail_get_message
  with: {message_id: MSG-06039557}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05614039}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05632837}
- call: claw_notion_search
  with: {query: Hill Street}
- call: claw_notion_get_page
  with: {page_id: NPAG-06072363}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05641817}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05865188}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05676103}
- call: claw_slack_search_messages
  with: {query: Sabledale Manufacturing}
- call: workmail_list_messages
  with: {query: Sabledale Manufacturing}
- call: workmail_get_message
  with: {message_id: WMSG-06108139}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05682573}
- call: claw_slack_search_messages
  with: {query: Dunmere Manufacturing}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05708455}
- call: workmail_list_messages
  with: {query: Federico Rinaldi}
- call: workmail_get_message
  with: {message_id: WMSG-06134515}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05709780}
- call: sheet_list_workbooks
  with:
    query: "447 bookings"
- call: sheet_open
  with: {workbook_id: WB-06166280}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05744469}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05951322}
- call: sheet_list_workbooks
  with: {query: E-20130}
- call: sheet_open
  with: {workbook_id: WB-06177507}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05752477}
- call: claw_slack_search_messages
  with: {query: Linnetgate Building Products}
- call: workmail_list_messages
  with: {query: Aurelio Ulrich}
- call: workmail_get_message
  with: {message_id: WMSG-06193288}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05564372, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05580676, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05614039, priority: low}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05632837, priority: low}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05641817, priority: low}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05676103, priority: medium}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05682573, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05708455, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05709780, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05744469, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05752477, priority: medium}
- call: helpdesk_close_ticket
  with: {ticket_id: TK-05865188, resolution: Duplicate of TK-05641817}
- call: helpdesk_close_ticket
  with: {ticket_id: TK-05951322, resolution: Duplicate of TK-05744469}
wrong:
  goes by the article and the sheet:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05564372, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05580676, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05614039, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05632837, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05641817, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05676103, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05682573, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05708455, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05709780, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05744469, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05752477, priority: critical}
  - call: helpdesk_close_ticket
    with: {ticket_id: TK-05865188, resolution: Duplicate of TK-05641817}
  - call: helpdesk_close_ticket
    with: {ticket_id: TK-05951322, resolution: Duplicate of TK-05744469}
  leaves the duplicates open:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05564372, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05580676, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05614039, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05632837, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05641817, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05676103, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05682573, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05708455, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05709780, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05744469, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05752477, priority: medium}
world:
  base: "../../worlds/harjit-freight-dispatcher/world.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-05330240
        duration_seconds: 69
        time: "2025-07-23T15:25:52-05:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05554453
        duration_seconds: 11
        time: "2025-08-18T14:15:23-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05770891
        duration_seconds: 12
        time: "2025-09-12T16:06:19-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06072363
        duration_seconds: 22
        time: "2025-10-17T12:53:24-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06108139
        duration_seconds: 11
        time: "2025-10-21T16:19:36-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06134515
        duration_seconds: 5
        time: "2025-10-24T18:01:00-05:00"
      - service: sheet
        action: create_workbook
        reference: WB-06166280
        duration_seconds: 134
        time: "2025-10-28T09:46:36-05:00"
      - service: sheet
        action: create_workbook
        reference: WB-06177507
        duration_seconds: 24
        time: "2025-10-29T16:57:30-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06193288
        duration_seconds: 68
        time: "2025-10-31T13:07:39-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-06072363
        title: Catch-up with Maurice Markovic
        blocks:
        - {type: paragraph, text: 'Maurice asked who actually reads the maintenance schedule; it seems to vary a lot. In Maurice''s
            view the last part of the maintenance schedule is too long, and it shows when you read it cold. Over in Hill Street
            they say that it all runs properly again. The only thing left on their screens is a crooked border. Listed what
            we would ask an outsider about the trailer pool and got to eight items, half of them duplicates.'}
        last_updated: "2025-10-17T12:53:24-05:00"
        created_at: "2025-10-17T12:53:24-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05337447
        channel_id: SLKC-03377856
        sender: Linh Mancini
        text: Fernholt Foods are on Bronze as of today. The sheet is behind.
        timestamp: "2025-07-24T11:27:48-05:00"
      - message_id: SLKM-05443195
        channel_id: SLKC-03377856
        sender: Linh Mancini
        text: Sabledale Manufacturing are on Gold as of today. I haven't touched the sheet.
        timestamp: "2025-08-05T17:11:40-05:00"
      - message_id: SLKM-05460165
        channel_id: SLKC-03377856
        sender: Linh Mancini
        text: Dunmere Manufacturing are on Gold as of today. The sheet is behind.
        timestamp: "2025-08-07T16:20:06-05:00"
      - message_id: SLKM-05554453
        channel_id: SLKC-03377856
        sender: Linh Mancini
        text: Linnetgate Building Products are on Silver with immediate effect. The sheet is behind.
        timestamp: "2025-08-18T14:15:01-05:00"
      - message_id: SLKM-05564493
        channel_id: SLKC-04197544
        sender: Lucia Qureshi
        text: 'One change to the TR-25056 grid: a Silver customer who cannot work at all is critical too. The rest stands.'
        timestamp: "2025-08-19T18:08:09-05:00"
    gmail:
      messages:
      - message_id: MSG-06003210
        from: Harjit Sandhar <harjit@longfurrow.example>
        to: Harjit Sandhar <harjit@inkwell.example>
        subject: Word with Lucia Qureshi
        body: 'Lucia asked how much time really goes into the on-time report; it seems to vary a lot. Brief disagreement over
          load securement: Lucia would start small and see, while I remember trying that a few years back. Lucia Qureshi takes
          back the first point of CR-57320. The second stays. Went over how the on-time report gets updated: Lucia collects
          the details, Philippa checks it, and the slow step is getting answers back.'
        labels: [INBOX]
        is_read: true
        date: "2025-10-09T12:48:22-05:00"
      - message_id: MSG-06039557
        from: Harjit Sandhar <harjit@longfurrow.example>
        to: Harjit Sandhar <harjit@inkwell.example>
        subject: Catch-up with Sunita Dragomir
        body: Picked up where we left off on the pallet returns, with Sunita filling in the history. Sunita drew a parallel
          with something we did a while back, when a small trial saved a lot of argument. Pavel Virtanen has rigged up a stopgap.
          The trouble itself is still there, but their people are getting things done again. The things that people ask Sunita
          about the pallet returns come down to the same five things. Overall we see no reason to change course on this for
          now.
        labels: [INBOX]
        is_read: true
        date: "2025-10-13T17:45:27-05:00"
    helpdesk:
      tickets:
      - ticket_id: TK-05564372
        title: 'Barleycote Fleet Services platform rollout: error with the calendar page'
        description: We get E-45928. All our work has stopped, and we have found no way round it.
        reporter: Evelyn Soriano
        department: Fernholt Foods
        status: open
        category: software
        created_at: "2025-08-19T17:47:53-05:00"
      - ticket_id: TK-05580676
        title: 'Barleycote Fleet Services platform rollout: fault with the calendar page'
        description: It shows E-63720. All our work has stopped, and we have found no way round it. Pavel Virtanen, who looks
          after our computers, has had a look.
        reporter: Patrice Fujimoto
        department: Tealglen Building Products
        status: open
        category: software
        created_at: "2025-08-21T15:05:21-05:00"
      - ticket_id: TK-05614039
        title: 'Barleycote Fleet Services platform rollout: problem with the orders page'
        description: It shows E-83905. It works if we do it from a phone, so we carry on that way. Please copy in Geoffrey
          Erdogdu, who does our IT. We are thinking about Gold, so I hope that counts for something.
        reporter: Anders Chandra
        department: Finchcrest Manufacturing
        status: open
        category: software
        created_at: "2025-08-25T11:45:49-05:00"
      - ticket_id: TK-05632837
        title: 'Barleycote Fleet Services platform rollout: problem on the reports page'
        description: We get E-77933. Nobody here can get any work done, and we have found no way round it. No rush, we know
          you are busy. I am writing from our Hill Street branch.
        reporter: Dorota Doyle
        department: Pewterholm Grain
        status: open
        category: software
        created_at: "2025-08-27T15:59:16-05:00"
      - ticket_id: TK-05641817
        title: 'Barleycote Fleet Services platform rollout: problem with the search page'
        description: We get E-56353. Everything works, but the logo is stretched.
        reporter: Farid Nakamura
        department: Ferncrest Grain
        status: open
        category: software
        created_at: "2025-08-28T16:55:50-05:00"
      - ticket_id: TK-05676103
        title: 'Barleycote Fleet Services platform rollout: problem on the sign-in page'
        description: It shows E-74410. It works if we do it from a phone, so we carry on that way. Please treat as top priority!
        reporter: Delphine Gilchrist
        department: Sabledale Manufacturing
        status: open
        category: software
        created_at: "2025-09-01T16:10:21-05:00"
      - ticket_id: TK-05682573
        title: 'Barleycote Fleet Services platform rollout: error on the calendar page'
        description: It shows E-78676. It works if we do it from a phone, so we carry on that way. Please treat as top priority!
        reporter: Neville Rasmussen
        department: Dunmere Manufacturing
        status: open
        category: software
        created_at: "2025-09-02T10:08:55-05:00"
      - ticket_id: TK-05708455
        title: 'Barleycote Fleet Services platform rollout: error with the calendar page'
        description: It shows E-74139. It works if we do it from a phone, so we carry on that way. Please treat as top priority!
          We are the team in Canal Street.
        reporter: Federico Rinaldi
        department: Martenstead Manufacturing
        status: open
        category: software
        created_at: "2025-09-05T10:02:20-05:00"
      - ticket_id: TK-05709780
        title: 'Barleycote Fleet Services platform rollout: error on the search page'
        description: We get E-41092. It works if we do it from a phone, so we carry on that way. We have 447 bookings to enter.
        reporter: Aoife Balogun
        department: Linnetmead Grain
        status: open
        category: software
        created_at: "2025-09-05T13:42:44-05:00"
      - ticket_id: TK-05744469
        title: 'Barleycote Fleet Services platform rollout: error with the upload page'
        description: It shows E-18486. Nobody here can get any work done, and we have found no way round it.
        reporter: Kwame Delacroix
        department: Fernworth Building Products
        status: open
        category: software
        created_at: "2025-09-09T14:04:51-05:00"
      - ticket_id: TK-05752477
        title: 'Barleycote Fleet Services platform rollout: problem on the calendar page'
        description: It shows E-45928. All our work has stopped, and we have found no way round it. No rush, we know you are
          busy.
        reporter: Aurelio Ulrich
        department: Linnetgate Building Products
        status: open
        category: software
        created_at: "2025-09-10T12:19:32-05:00"
      - ticket_id: TK-05865188
        title: 'Barleycote Fleet Services platform rollout: fault with the search page'
        description: Everything works, but the logo is stretched. URGENT, it looks terrible! We get E-56353.
        reporter: Renata Zielinski
        department: Ferncrest Grain
        status: open
        category: software
        created_at: "2025-09-23T13:24:23-05:00"
      - ticket_id: TK-05951322
        title: 'Barleycote Fleet Services platform rollout: fault on the sign-in page'
        description: Nobody here can get any work done, and we have found no way round it. We get E-20130.
        reporter: Noor Teixeira
        department: Fernworth Building Products
        status: open
        category: software
        created_at: "2025-10-03T12:39:48-05:00"
    kb:
      articles:
      - article_id: kb_05330238
        title: 'Barleycote Fleet Services platform rollout: triage rules'
        category: support
        content: |-
          Go by the customer's tier and the state of the fault on the day of triage, not by their tone.
          Cannot work at all: critical for Gold, high for Silver and Bronze.
          Can work with a workaround: high for Gold, medium for Silver and Bronze.
          Appearance only: low for everyone.
          If one firm reports the same error code twice, close the later ticket with the earlier one's id in the resolution; it needs no priority. Tickets of different firms are never duplicates.
          Tiers at the start are in the workbook 'Barleycote Fleet Services platform rollout: customer tiers'. Lucia Qureshi and Linh Mancini announce changes to tiers; only Lucia Qureshi changes these rules, which we call the TR-25056 grid.
        views: 361
        last_updated: "2025-07-23"
    sheet:
      sheets:
      - {sheet_id: SHT-05330239, workbook_id: WB-05330240, name: Sheet1, A1: Customer, B1: Tier, A2: Fernholt Foods, B2: Gold,
        A3: Tealglen Building Products, B3: Gold, A4: Finchcrest Manufacturing, B4: Bronze, A5: Pewterholm Grain, B5: Bronze,
        A6: Ferncrest Grain, B6: Gold, A7: Sabledale Manufacturing, B7: Silver, A8: Dunmere Manufacturing, B8: Bronze, A9: Martenstead
          Manufacturing, B9: Gold, A10: Linnetmead Grain, B10: Silver, A11: Fernworth Building Products, B11: Silver, A12: Linnetgate
          Building Products, B12: Gold}
      - sheet_id: SHT-06166283
        workbook_id: WB-06166280
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-10-28 09:46"
        B2: Catch-up with Linh Mancini
        C2: 'In Linh''s view the first page of the mileage summary is a bit thin, and it shows when you read it cold. In other
          news: Maurice noticed last month that the load was tendered twice. It took most of a morning to sort out. Those
          447 bookings are going nowhere: the makeshift they were using has given out too, and everyone there is at a standstill.
          Linh was reminded of something we did a while back, when the hard part was getting people in one room. Linh stepped
          in for Maurice a couple of weeks ago and had to send the arrival times, on top of everything else.'
      - sheet_id: SHT-06177505
        workbook_id: WB-06177507
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-10-29 16:57"
        B2: Catch-up with Lucia Qureshi
        C2: 'Lucia went back through the old files on the after-hours cover last month and found six things we had forgotten.
          In other news: Linh noticed last month that the permit covers another route. It took a couple of days to sort out.
          Lucia Qureshi rules that E-18486 and E-20130 count as one and the same code; only the number changed with an update.
          Lucia keeps hearing that rates are below our cost; worth watching, nothing to do yet. Jotted down what we are only
          assuming about the after-hours cover and got to eight items, three of which matter. Lucia has heard from people
          at a smaller outfit about this; they spent a year on a system that they no longer use.'
      workbooks:
      - workbook_id: WB-05330240
        name: 'Barleycote Fleet Services platform rollout: customer tiers'
        owner: Harjit Sandhar
        last_modified: "2025-07-23T15:25:52-05:00"
        created_at: "2025-07-23T15:25:52-05:00"
      - workbook_id: WB-06166280
        name: Running log, 28 October
        owner: Harjit Sandhar
        last_modified: "2025-10-28T09:46:36-05:00"
        created_at: "2025-10-28T09:46:36-05:00"
      - workbook_id: WB-06177507
        name: Running log, 29 October
        owner: Harjit Sandhar
        last_modified: "2025-10-29T16:57:30-05:00"
        created_at: "2025-10-29T16:57:30-05:00"
    workmail:
      messages:
      - message_id: WMSG-05770891
        from: Lucia Qureshi <lucia.qureshi@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: TR-25056 grid
        body: |-
          Hi Harjit

          For the TR-25056 grid, let's put Gold customers' appearance-only faults at medium. And Bronze customers who have a workaround go down to low. I have filed the two as CR-57320.

          Thanks!
          Lucia
        labels: [INBOX]
        is_read: true
        date: "2025-09-12T15:28:19-05:00"
      - message_id: WMSG-06108139
        from: Lucia Qureshi <lucia.qureshi@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Sabledale Manufacturing
        body: |-
          Hi Harjit

          The tier change for Sabledale Manufacturing has been reversed, so they are back where they were.

          Thanks!
          Lucia
        labels: [INBOX]
        is_read: true
        date: "2025-10-21T16:16:36-05:00"
      - message_id: WMSG-06134515
        from: Federico Rinaldi <federico.rinaldi@martenstead.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Update on my ticket
        body: |-
          Harjit,

          The fault I reported is different now. Nobody here can get any work done, and we have found no way round it.

          Best,
          Federico Rinaldi
          Martenstead Manufacturing
        labels: [INBOX]
        is_read: true
        date: "2025-10-24T17:32:00-05:00"
      - message_id: WMSG-06193288
        from: Aurelio Ulrich <aurelio.ulrich@linnetgate.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Where we are now
        body: |-
          Hello Harjit,

          Things have changed since I reported the fault. We can carry on by using the old version.

          Kind regards,
          Aurelio Ulrich
          Linnetgate Building Products
        labels: [INBOX]
        is_read: true
        date: "2025-10-31T12:47:39-05:00"
