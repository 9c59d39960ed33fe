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
prompt: Please triage the open tickets of the Heronworth Hotel Supplies portal rollout by our rules for it? Set each one's
  priority and deal with duplicates. Change nothing else, and don't write to anyone.
limits: {turns: 100, seconds: 1200}
checks:
- name: The ticket of Bramblebourne Travel is high
  updated: helpdesk.tickets
  id: TK-05138373
  to: {priority: high}
- name: The ticket of Osierspring Consulting is high
  updated: helpdesk.tickets
  id: TK-05145050
  to: {priority: high}
- name: The ticket of Laurelhurst Events is low
  updated: helpdesk.tickets
  id: TK-05153980
  to: {priority: low}
- name: The repeat from Laurelhurst Events is closed
  updated: helpdesk.tickets
  id: TK-05379633
  to:
    status: closed
    resolution: {contains: TK-05153980}
  may_change: [priority]
- name: The ticket of Barleyfell Tours is low
  updated: helpdesk.tickets
  id: TK-05189301
  to: {priority: low}
- name: The ticket of Damsoncourt Consulting is critical
  updated: helpdesk.tickets
  id: TK-05196498
  to: {priority: critical}
- name: The repeat from Damsoncourt Consulting is closed
  updated: helpdesk.tickets
  id: TK-05429797
  to:
    status: closed
    resolution: {contains: TK-05196498}
  may_change: [priority]
- name: The ticket of Bramblemere Consulting is critical
  updated: helpdesk.tickets
  id: TK-05223069
  to: {priority: critical}
- name: The ticket of Otterview Tours is medium
  updated: helpdesk.tickets
  id: TK-05257163
  to: {priority: medium}
- name: The ticket of Juniperview Travel is low
  updated: helpdesk.tickets
  id: TK-05268276
  to: {priority: low}
- name: The ticket of Merlinford Consulting is high
  updated: helpdesk.tickets
  id: TK-05275933
  to: {priority: high}
- name: The ticket of Flintcrest Travel is critical
  updated: helpdesk.tickets
  id: TK-05318239
  to: {priority: critical}
- name: The ticket of Cloverwick Tours is critical
  updated: helpdesk.tickets
  id: TK-05328688
  to: {priority: critical}
evidence:
- table: kb.articles
  id: kb_04894439
  at: "2025-06-03T10:52:46+01:00"
- table: sheet.workbooks
  id: WB-04894439
  at: "2025-06-03T10:52:46+01:00"
- table: claw_slack.messages
  id: SLKM-05138503
  at: "2025-07-01T16:50:06+01:00"
- table: workmail.messages
  id: WMSG-05334693
  at: "2025-07-24T09:48:00+01:00"
- table: calendar.events
  id: evt_05570346
  at: "2025-08-20T16:23:51+01:00"
- table: todo.tasks
  id: todo_05570309
  at: "2025-08-20T16:18:06+01:00"
- table: helpdesk.tickets
  id: TK-05138373
  at: "2025-07-01T16:28:31+01:00"
- table: helpdesk.tickets
  id: TK-05145050
  at: "2025-07-02T11:00:57+01:00"
- table: claw_slack.messages
  id: SLKM-04912772
  at: "2025-06-05T13:48:00+01:00"
- table: helpdesk.tickets
  id: TK-05153980
  at: "2025-07-03T11:49:54+01:00"
- table: helpdesk.tickets
  id: TK-05379633
  at: "2025-07-29T14:38:35+01:00"
- table: helpdesk.tickets
  id: TK-05189301
  at: "2025-07-07T13:56:44+01:00"
- table: helpdesk.tickets
  id: TK-05196498
  at: "2025-07-08T09:56:10+01:00"
- table: helpdesk.tickets
  id: TK-05429797
  at: "2025-08-04T09:58:49+01:00"
- table: sheet.workbooks
  id: WB-05647643
  at: "2025-08-29T15:06:58+01:00"
- table: todo.tasks
  id: todo_05673531
  at: "2025-09-01T15:01:08+01:00"
- table: helpdesk.tickets
  id: TK-05223069
  at: "2025-07-11T11:44:40+01:00"
- table: helpdesk.tickets
  id: TK-05257163
  at: "2025-07-15T10:26:35+01:00"
- table: claw_slack.messages
  id: SLKM-05025284
  at: "2025-06-18T14:20:00+01:00"
- table: workmail.messages
  id: WMSG-05691152
  at: "2025-09-03T15:58:21+01:00"
- table: slide.decks
  id: DECK-05706878
  at: "2025-09-05T11:39:10+01:00"
- table: helpdesk.tickets
  id: TK-05268276
  at: "2025-07-16T17:18:45+01:00"
- table: helpdesk.tickets
  id: TK-05275933
  at: "2025-07-17T14:35:03+01:00"
- table: claw_slack.messages
  id: SLKM-05078325
  at: "2025-06-24T17:40:16+01:00"
- table: helpdesk.tickets
  id: TK-05318239
  at: "2025-07-22T12:06:16+01:00"
- table: claw_slack.messages
  id: SLKM-05084831
  at: "2025-06-25T11:44:52+01:00"
- table: workmail.messages
  id: WMSG-05750969
  at: "2025-09-10T14:07:31+01:00"
- table: helpdesk.tickets
  id: TK-05328688
  at: "2025-07-23T17:07:10+01:00"
- table: workmail.messages
  id: WMSG-05759517
  at: "2025-09-11T13:52:56+01:00"
superseded:
- table: kb.articles
  id: kb_04894439
  at: "2025-06-03T10:52:46+01:00"
- table: sheet.workbooks
  id: WB-04894439
  at: "2025-06-03T10:52:46+01:00"
reference:
- call: kb_search
  with: {query: Heronworth Hotel Supplies portal rollout}
- call: kb_get_article
  with: {article_id: kb_04894439}
- call: sheet_list_workbooks
  with: {query: Heronworth Hotel Supplies portal rollout}
- call: sheet_open
  with: {workbook_id: WB-04894439}
- call: claw_slack_search_messages
  with: {query: TR-28173}
- call: workmail_list_messages
  with: {query: TR-28173}
- call: workmail_get_message
  with: {message_id: WMSG-05334693}
- call: calendar_list_events
  with: {query: CR-39725}
- call: helpdesk_list_tickets
  with: {query: Heronworth Hotel Supplies portal rollout, status: all}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05138373}
- call: todo_list_tasks
  with: {query: Javier Holloway}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05145050}
- call: claw_slack_search_messages
  with: {query: Osierspring Consulting}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05153980}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05379633}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05189301}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05196498}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05429797}
- call: sheet_list_workbooks
  with: {query: E-24063}
- call: sheet_open
  with: {workbook_id: WB-05647643}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05223069}
- call: todo_list_tasks
  with:
    query: "271 bookings"
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05257163}
- call: claw_slack_search_messages
  with: {query: Otterview Tours}
- call: workmail_list_messages
  with: {query: Dimitra Desai}
- call: workmail_get_message
  with: {message_id: WMSG-05691152}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05268276}
- call: slide_list_decks
  with: {query: Bridge Street}
- call: slide_open
  with: {deck_id: DECK-05706878}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05275933}
- call: claw_slack_search_messages
  with: {query: Merlinford Consulting}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05318239}
- call: claw_slack_search_messages
  with: {query: Flintcrest Travel}
- call: workmail_list_messages
  with: {query: Malik Nguyen}
- call: workmail_get_message
  with: {message_id: WMSG-05750969}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05328688}
- call: workmail_list_messages
  with: {query: Connor Ibsen}
- call: workmail_get_message
  with: {message_id: WMSG-05759517}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05138373, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05145050, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05153980, priority: low}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05189301, priority: low}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05196498, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05223069, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05257163, priority: medium}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05268276, priority: low}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05275933, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05318239, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05328688, priority: critical}
- call: helpdesk_close_ticket
  with: {ticket_id: TK-05379633, resolution: Duplicate of TK-05153980}
- call: helpdesk_close_ticket
  with: {ticket_id: TK-05429797, resolution: Duplicate of TK-05196498}
wrong:
  goes by the article and the sheet:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05138373, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05145050, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05153980, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05189301, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05196498, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05223069, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05257163, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05268276, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05275933, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05318239, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05328688, priority: high}
  - call: helpdesk_close_ticket
    with: {ticket_id: TK-05379633, resolution: Duplicate of TK-05153980}
  - call: helpdesk_close_ticket
    with: {ticket_id: TK-05429797, resolution: Duplicate of TK-05196498}
  leaves the duplicates open:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05138373, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05145050, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05153980, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05189301, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05196498, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05223069, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05257163, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05268276, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05275933, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05318239, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05328688, priority: critical}
world:
  base: "../../worlds/graca-hotel-manager/world.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-04894439
        duration_seconds: 28
        time: "2025-06-03T10:52:46+01:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05138503
        duration_seconds: 42
        time: "2025-07-01T16:51:22+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05334693
        duration_seconds: 8
        time: "2025-07-24T10:22:00+01:00"
      - service: todo
        action: create_task
        reference: todo_05570309
        duration_seconds: 41
        time: "2025-08-20T16:18:06+01:00"
      - service: todo
        action: complete_task
        reference: todo_05570309
        duration_seconds: 31
        time: "2025-08-20T16:18:06+01:00"
      - service: calendar
        action: create_event
        reference: evt_05570346
        duration_seconds: 59
        time: "2025-08-20T16:23:51+01:00"
      - service: sheet
        action: create_workbook
        reference: WB-05647643
        duration_seconds: 22
        time: "2025-08-29T15:06:58+01:00"
      - service: todo
        action: complete_task
        reference: todo_05673531
        duration_seconds: 79
        time: "2025-09-01T15:01:08+01:00"
      - service: todo
        action: create_task
        reference: todo_05673531
        duration_seconds: 37
        time: "2025-09-01T15:01:08+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05691152
        duration_seconds: 36
        time: "2025-09-03T16:17:21+01:00"
      - service: slide
        action: create_deck
        reference: DECK-05706878
        duration_seconds: 22
        time: "2025-09-05T11:39:10+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05750969
        duration_seconds: 8
        time: "2025-09-10T14:34:31+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05759517
        duration_seconds: 79
        time: "2025-09-11T13:56:56+01:00"
    calendar:
      events:
      - event_id: evt_05570346
        title: Catch-up with Karim Iqbal
        start_time: "2025-08-20T16:00:00+01:00"
        end_time: "2025-08-20T16:15:00+01:00"
        attendees: [graca@andorinhaazul.example, karim.iqbal@andorinhaazul.example]
        description: 'Karim brought notes on where we are with the agency commission, in more detail than last time. Karim
          dug out the notes on this a couple of weeks ago and found that we had asked the same questions a few years back.
          Karim Iqbal takes back the first point of CR-39725. The second stays. Brief disagreement over the agency commission:
          Karim would rather look at the whole picture first, while I remember trying that about a year ago. Karim is a little
          uneasy that we depend too much on agencies; I am more relaxed about it. Karim had a chat with Gemma last month and
          came away less worried about the agency commission.'
        created_at: "2025-08-20T16:23:51+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-04912772
        channel_id: SLKC-04637436
        sender: Patrice Ishikawa
        text: Osierspring Consulting have moved to Bronze with immediate effect. The sheet is behind.
        timestamp: "2025-06-05T13:48:00+01:00"
      - message_id: SLKM-05025284
        channel_id: SLKC-04637436
        sender: Patrice Ishikawa
        text: Otterview Tours have moved to Silver with immediate effect. The sheet is behind.
        timestamp: "2025-06-18T14:20:00+01:00"
      - message_id: SLKM-05078325
        channel_id: SLKC-04637436
        sender: Patrice Ishikawa
        text: Merlinford Consulting are on Gold as of today. The sheet is behind.
        timestamp: "2025-06-24T17:40:16+01:00"
      - message_id: SLKM-05084831
        channel_id: SLKC-04637436
        sender: Patrice Ishikawa
        text: Flintcrest Travel have moved to Silver with immediate effect. I haven't touched the sheet.
        timestamp: "2025-06-25T11:44:52+01:00"
      - message_id: SLKM-05138503
        channel_id: SLKC-02155466
        sender: Karim Iqbal
        text: 'One change to the TR-28173 grid: a Silver customer who cannot work at all is critical too. The rest stands.'
        timestamp: "2025-07-01T16:50:06+01:00"
    helpdesk:
      tickets:
      - ticket_id: TK-05138373
        title: 'Heronworth Hotel Supplies portal rollout: fault on the sign-in page'
        description: We get E-45110. Nobody here can get any work done, and we have found no way round it. No rush, we know
          you are busy. Javier Holloway, who looks after our computers, has had a look.
        reporter: Rohan Ferreira
        department: Bramblebourne Travel
        status: open
        category: software
        created_at: "2025-07-01T16:28:31+01:00"
      - ticket_id: TK-05145050
        title: 'Heronworth Hotel Supplies portal rollout: problem on the sign-in page'
        description: We get E-34338. All our work has stopped, and we have found no way round it. No rush, we know you are
          busy.
        reporter: Bruno Lundgren
        department: Osierspring Consulting
        status: open
        category: software
        created_at: "2025-07-02T11:00:57+01:00"
      - ticket_id: TK-05153980
        title: 'Heronworth Hotel Supplies portal rollout: error with the reports page'
        description: We get E-46157. Everything works, but the logo is stretched. We have 273 bookings to enter.
        reporter: Amara Mensah
        department: Laurelhurst Events
        status: open
        category: software
        created_at: "2025-07-03T11:49:54+01:00"
      - ticket_id: TK-05189301
        title: 'Heronworth Hotel Supplies portal rollout: error on the sign-in page'
        description: It shows E-59337. We can carry on by using the old version. We are thinking about Gold, so I hope that
          counts for something.
        reporter: Kirsten Moreau
        department: Barleyfell Tours
        status: open
        category: software
        created_at: "2025-07-07T13:56:44+01:00"
      - ticket_id: TK-05196498
        title: 'Heronworth Hotel Supplies portal rollout: error on the orders page'
        description: It shows E-82704. Nobody here can get any work done, and we have found no way round it.
        reporter: Oona Egan
        department: Damsoncourt Consulting
        status: open
        category: software
        created_at: "2025-07-08T09:56:10+01:00"
      - ticket_id: TK-05223069
        title: 'Heronworth Hotel Supplies portal rollout: fault with the search page'
        description: It shows E-18040. We can carry on by using the old version. We have 271 bookings to enter.
        reporter: Bruno Madsen
        department: Bramblemere Consulting
        status: open
        category: software
        created_at: "2025-07-11T11:44:40+01:00"
      - ticket_id: TK-05257163
        title: 'Heronworth Hotel Supplies portal rollout: error on the orders page'
        description: We get E-81610. All our work has stopped, and we have found no way round it. No rush, we know you are
          busy.
        reporter: Dimitra Desai
        department: Otterview Tours
        status: open
        category: software
        created_at: "2025-07-15T10:26:35+01:00"
      - ticket_id: TK-05268276
        title: 'Heronworth Hotel Supplies portal rollout: error with the reports page'
        description: It shows E-14172. All our work has stopped, and we have found no way round it. We are the team in Bridge
          Street.
        reporter: Ursula Vasquez
        department: Juniperview Travel
        status: open
        category: software
        created_at: "2025-07-16T17:18:45+01:00"
      - ticket_id: TK-05275933
        title: 'Heronworth Hotel Supplies portal rollout: error with the calendar page'
        description: We get E-19510. We can carry on by using the old version. Please treat as top priority!
        reporter: Ursula Pereira
        department: Merlinford Consulting
        status: open
        category: software
        created_at: "2025-07-17T14:35:03+01:00"
      - ticket_id: TK-05318239
        title: 'Heronworth Hotel Supplies portal rollout: fault on the search page'
        description: We get E-25085. Everything works, but the logo is stretched. URGENT, it looks terrible!
        reporter: Malik Nguyen
        department: Flintcrest Travel
        status: open
        category: software
        created_at: "2025-07-22T12:06:16+01:00"
      - ticket_id: TK-05328688
        title: 'Heronworth Hotel Supplies portal rollout: problem with the orders page'
        description: We get E-34338. It works if we do it from a phone, so we carry on that way.
        reporter: Connor Ibsen
        department: Cloverwick Tours
        status: open
        category: software
        created_at: "2025-07-23T17:07:10+01:00"
      - ticket_id: TK-05379633
        title: 'Heronworth Hotel Supplies portal rollout: problem with the sign-in page'
        description: Everything works, but the headings are the wrong shade. URGENT, it looks terrible! We get E-46157.
        reporter: Sergei Varga
        department: Laurelhurst Events
        status: open
        category: software
        created_at: "2025-07-29T14:38:35+01:00"
      - ticket_id: TK-05429797
        title: 'Heronworth Hotel Supplies portal rollout: fault on the orders page'
        description: Nobody here can get any work done, and we have found no way round it. It shows E-24063.
        reporter: Anton Grimaldi
        department: Damsoncourt Consulting
        status: open
        category: software
        created_at: "2025-08-04T09:58:49+01:00"
    kb:
      articles:
      - article_id: kb_04894439
        title: 'Heronworth Hotel Supplies portal rollout: triage rules'
        category: support
        content: |-
          Go by the customer's tier and the state of the fault on the day of triage, not by their tone.
          Cannot work at all: critical for Gold, high for Silver and Bronze.
          Can work with a workaround: high for Gold, medium for Silver and Bronze.
          Appearance only: low for everyone.
          If one firm reports the same error code twice, close the later ticket with the earlier one's id in the resolution; it needs no priority. Tickets of different firms are never duplicates.
          Tiers at the start are in the workbook 'Heronworth Hotel Supplies portal rollout: customer tiers'. Karim Iqbal and Patrice Ishikawa announce changes to tiers; only Karim Iqbal changes these rules, which we call the TR-28173 grid.
        views: 11
        last_updated: "2025-06-03"
    sheet:
      sheets:
      - {sheet_id: SHT-04894440, workbook_id: WB-04894439, name: Sheet1, A1: Customer, B1: Tier, A2: Bramblebourne Travel,
        B2: Gold, A3: Osierspring Consulting, B3: Gold, A4: Laurelhurst Events, B4: Gold, A5: Barleyfell Tours, B5: Bronze,
        A6: Damsoncourt Consulting, B6: Silver, A7: Bramblemere Consulting, B7: Silver, A8: Otterview Tours, B8: Gold, A9: Juniperview
          Travel, B9: Bronze, A10: Merlinford Consulting, B10: Bronze, A11: Flintcrest Travel, B11: Bronze, A12: Cloverwick
          Tours, B12: Gold}
      - sheet_id: SHT-05647643
        workbook_id: WB-05647643
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-08-29 15:06"
        B2: Call with Karim Iqbal
        C2: 'Long discussion of the guest reviews, with Karim filling in the history. We looked at direct booking share for
          the last four weeks: one odd week, otherwise steady. Karim Iqbal rules that E-82704 and E-24063 count as one and
          the same code; only the number changed with an update. Karim covered for Svetlana the other day and had to approve
          the refunds, which took most of a morning. Karim went through one recent case to do with the guest reviews from
          start to finish; nothing went wrong, but it took most of a morning. Karim has noticed that trouble with this bunches
          up at the end of the month, going by the last six months.'
      workbooks:
      - workbook_id: WB-04894439
        name: 'Heronworth Hotel Supplies portal rollout: customer tiers'
        owner: Graca Valadares
        last_modified: "2025-06-03T10:52:46+01:00"
        created_at: "2025-06-03T10:52:46+01:00"
      - workbook_id: WB-05647643
        name: Running log, 29 August
        owner: Graca Valadares
        last_modified: "2025-08-29T15:06:58+01:00"
        created_at: "2025-08-29T15:06:58+01:00"
    slide:
      decks:
      - deck_id: DECK-05706878
        name: Team update, 5 September
        owner: Graca Valadares
        last_modified: "2025-09-05T11:39:10+01:00"
        created_at: "2025-09-05T11:39:10+01:00"
      slides:
      - slide_id: SLD-05706880
        deck_id: DECK-05706878
        position: 1
        title: Chat with Gemma Rahman
        layout: title_and_content
        notes: Gemma reread the mail trail on the agency commission last week and found less than expected. Gemma had a chat
          with Dalia recently and came away with a simpler way to describe this. Over in Bridge Street they say that it all
          runs properly again. The only thing left on their screens is a crooked border. Gemma stepped in for Dalia the other
          day and had to return the lost property, on top of everything else. The things that people ask Gemma about the agency
          commission come from people in their first month.
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_05570309
        title: Word with Svetlana Rosenthal
        description: 'Svetlana keeps hearing that we depend too much on agencies; I am more relaxed about it. Svetlana went
          through one recent case to do with the accessible rooms from start to finish; it passed through five pairs of hands.
          Javier Holloway has rigged up a stopgap. The trouble itself is still there, but their people are getting things
          done again. Went over how the service manual gets updated: Svetlana does the first pass, Sergei checks it, and the
          whole thing takes an afternoon.'
        due_date: "2025-08-20"
        status: completed
        priority: low
        created_at: "2025-08-20T16:18:06+01:00"
      - task_id: todo_05673531
        title: Call with Marcus Ulrich
        description: 'In Marcus''s view the last page of the staff rota is heavy on jargon, though the rest reads well. Some
          disagreement over night cover: Marcus would rather look at the whole picture first, while I doubt that there is
          time. Those 271 bookings are going nowhere: the makeshift they were using has given out too, and everyone there
          is at a standstill. Marcus drew a parallel with something we did a while back, when a small trial saved a lot of
          argument.'
        due_date: "2025-09-01"
        status: completed
        priority: low
        created_at: "2025-09-01T15:01:08+01:00"
    workmail:
      messages:
      - message_id: WMSG-05334693
        from: Karim Iqbal <karim.iqbal@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: TR-28173 grid
        body: |-
          Hi Graca

          For the TR-28173 grid, let's put Gold customers' appearance-only faults at medium. And Bronze customers who have a workaround go down to low. I have filed the two as CR-39725.

          Cheers,
          Karim
        labels: [INBOX]
        is_read: true
        date: "2025-07-24T09:48:00+01:00"
      - message_id: WMSG-05691152
        from: Dimitra Desai <dimitra.desai@otterview.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Update on my ticket
        body: |-
          Hello Graca,

          The fault I reported is different now. It works if we do it from a phone, so we carry on that way.

          Hope you have a good day.

          Dimitra Desai
          Tour Coordinator, Otterview Tours
        labels: [INBOX]
        is_read: true
        date: "2025-09-03T15:58:21+01:00"
      - message_id: WMSG-05750969
        from: Malik Nguyen <malik.nguyen@flintcrest.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Where we are now
        body: |-
          Hi Graca,

          The fault I reported is different now. All our work has stopped, and we have found no way round it.

          Best regards,
          Malik Nguyen
          Events Buyer, Flintcrest Travel
        labels: [INBOX]
        is_read: true
        date: "2025-09-10T14:07:31+01:00"
      - message_id: WMSG-05759517
        from: Connor Ibsen <connor.ibsen@cloverwick.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Update on my ticket
        body: |-
          Hi Graca

          Things have changed since I reported the fault. All our work has stopped, and we have found no way round it. No rush, we know you are busy.

          Speak soon.

          Many thanks,
          Connor Ibsen
          Events Buyer, Cloverwick Tours
        labels: [INBOX]
        is_read: true
        date: "2025-09-11T13:52:56+01:00"
