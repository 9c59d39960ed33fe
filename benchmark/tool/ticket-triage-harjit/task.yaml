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
prompt: Can you triage the open tickets of the Barleycote Fleet Services platform rollout by our rules for it? Set each one's
  priority and deal with duplicates. Change nothing else, and don't write to anyone.
limits: {turns: 100, seconds: 1200}
checks:
- name: The ticket of Elderbury Building Products is critical
  updated: helpdesk.tickets
  id: TK-05563786
  to: {priority: critical}
- name: The ticket of Tealhaven Grain is high
  updated: helpdesk.tickets
  id: TK-05578895
  to: {priority: high}
- name: The ticket of Lindenbeck Foods is low
  updated: helpdesk.tickets
  id: TK-05614739
  to: {priority: low}
- name: The ticket of Dunmead Grain is low
  updated: helpdesk.tickets
  id: TK-05622055
  to: {priority: low}
- name: The repeat from Dunmead Grain is closed
  updated: helpdesk.tickets
  id: TK-05830359
  to:
    status: closed
    resolution: {contains: TK-05622055}
  may_change: [priority]
- name: The ticket of Marlbourne Foods is high
  updated: helpdesk.tickets
  id: TK-05632151
  to: {priority: high}
- name: The ticket of Nettlehurst Manufacturing is critical
  updated: helpdesk.tickets
  id: TK-05640157
  to: {priority: critical}
- name: The ticket of Dunmere Manufacturing is high
  updated: helpdesk.tickets
  id: TK-05675793
  to: {priority: high}
- name: The ticket of Martenstead Manufacturing is low
  updated: helpdesk.tickets
  id: TK-05684463
  to: {priority: low}
- name: The ticket of Linnetmead Grain is critical
  updated: helpdesk.tickets
  id: TK-05701498
  to: {priority: critical}
- name: The repeat from Linnetmead Grain is closed
  updated: helpdesk.tickets
  id: TK-05934266
  to:
    status: closed
    resolution: {contains: TK-05701498}
  may_change: [priority]
- name: The ticket of Fernworth Building Products is critical
  updated: helpdesk.tickets
  id: TK-05742830
  to: {priority: critical}
- name: The ticket of Linnetgate Building Products is high
  updated: helpdesk.tickets
  id: TK-05744228
  to: {priority: high}
- name: The ticket of Pebblewick Building Products is high
  updated: helpdesk.tickets
  id: TK-05770540
  to: {priority: high}
evidence:
- table: kb.articles
  id: kb_05328722
  at: "2025-07-23T11:13:44-05:00"
- table: sheet.workbooks
  id: WB-05328727
  at: "2025-07-23T11:13:44-05:00"
- table: claw_slack.messages
  id: SLKM-05563914
  at: "2025-08-19T16:31:51-05:00"
- table: workmail.messages
  id: WMSG-05796323
  at: "2025-09-15T14:06:29-05:00"
- table: kb.articles
  id: kb_05996325
  at: "2025-10-08T17:40:13-05:00"
- table: helpdesk.tickets
  id: TK-05563786
  at: "2025-08-19T16:10:21-05:00"
- table: workmail.messages
  id: WMSG-05996276
  at: "2025-10-08T17:32:00-05:00"
- table: kb.articles
  id: kb_06010762
  at: "2025-10-10T09:46:36-05:00"
- table: helpdesk.tickets
  id: TK-05578895
  at: "2025-08-21T10:08:55-05:00"
- table: helpdesk.tickets
  id: TK-05614739
  at: "2025-08-25T13:42:44-05:00"
- table: helpdesk.tickets
  id: TK-05622055
  at: "2025-08-26T10:02:20-05:00"
- table: helpdesk.tickets
  id: TK-05830359
  at: "2025-09-19T12:39:48-05:00"
- table: sheet.workbooks
  id: WB-06074160
  at: "2025-10-17T17:53:27-05:00"
- table: helpdesk.tickets
  id: TK-05632151
  at: "2025-08-27T14:04:51-05:00"
- table: claw_notion.pages
  id: NPAG-06097599
  at: "2025-10-20T10:59:42-05:00"
- table: helpdesk.tickets
  id: TK-05640157
  at: "2025-08-28T12:19:32-05:00"
- table: helpdesk.tickets
  id: TK-05675793
  at: "2025-09-01T15:18:02-05:00"
- table: claw_slack.messages
  id: SLKM-05450771
  at: "2025-08-06T14:15:01-05:00"
- table: slide.decks
  id: DECK-06133619
  at: "2025-10-24T15:03:08-05:00"
- table: helpdesk.tickets
  id: TK-05684463
  at: "2025-09-02T15:23:28-05:00"
- table: helpdesk.tickets
  id: TK-05701498
  at: "2025-09-04T14:42:27-05:00"
- table: helpdesk.tickets
  id: TK-05934266
  at: "2025-10-01T13:16:52-05:00"
- table: notes.notes
  id: note_06157634
  at: "2025-10-27T09:45:45-05:00"
- table: sheet.workbooks
  id: WB-06177496
  at: "2025-10-29T16:55:45-05:00"
- table: helpdesk.tickets
  id: TK-05742830
  at: "2025-09-09T09:31:28-05:00"
- table: helpdesk.tickets
  id: TK-05744228
  at: "2025-09-09T13:24:23-05:00"
- table: claw_slack.messages
  id: SLKM-05529157
  at: "2025-08-15T15:59:16-05:00"
- table: gmail.messages
  id: MSG-06220969
  at: "2025-11-03T16:41:28-06:00"
- table: helpdesk.tickets
  id: TK-05770540
  at: "2025-09-12T14:29:38-05:00"
superseded:
- table: kb.articles
  id: kb_05328722
  at: "2025-07-23T11:13:44-05:00"
- table: sheet.workbooks
  id: WB-05328727
  at: "2025-07-23T11:13:44-05:00"
reference:
- call: kb_search
  with: {query: Barleycote Fleet Services platform rollout}
- call: kb_get_article
  with: {article_id: kb_05328722}
- call: sheet_list_workbooks
  with: {query: Barleycote Fleet Services platform rollout}
- call: sheet_open
  with: {workbook_id: WB-05328727}
- call: claw_slack_search_messages
  with: {query: TR-25056}
- call: workmail_list_messages
  with: {query: TR-25056}
- call: workmail_get_message
  with: {message_id: WMSG-05796323}
- call: kb_search
  with: {query: CR-73254}
- call: kb_get_article
  with: {article_id: kb_05996325}
- call: helpdesk_list_tickets
  with: {query: Barleycote Fleet Services platform rollout, status: all}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05563786}
- call: workmail_list_messages
  with: {query: Evelyn Soriano}
- call: workmail_get_message
  with: {message_id: WMSG-05996276}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05578895}
- call: kb_search
  with: {query: Martenwood Heath}
- call: kb_get_article
  with: {article_id: kb_06010762}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05614739}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05622055}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05830359}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05632151}
- call: sheet_list_workbooks
  with: {query: visiting linguist}
- call: sheet_open
  with: {workbook_id: WB-06074160}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05640157}
- call: claw_notion_search
  with: {query: Anders Galloway}
- call: claw_notion_get_page
  with: {page_id: NPAG-06097599}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05675793}
- call: claw_slack_search_messages
  with: {query: Dunmere Manufacturing}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05684463}
- call: slide_list_decks
  with: {query: stairwell lighting}
- call: slide_open
  with: {deck_id: DECK-06133619}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05701498}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05934266}
- call: notes_list
  with: {query: E-38973}
- call: notes_get
  with: {note_id: note_06157634}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05742830}
- call: sheet_list_workbooks
  with: {query: pensioners' fundraiser}
- call: sheet_open
  with: {workbook_id: WB-06177496}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05744228}
- call: claw_slack_search_messages
  with: {query: Linnetgate Building Products}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05770540}
- call: gmail_list_messages
  with: {query: spinning cogwheel}
- call: gmail_get_message
  with: {message_id: MSG-06220969}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05563786, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05578895, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05614739, priority: low}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05622055, priority: low}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05632151, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05640157, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05675793, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05684463, priority: low}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05701498, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05742830, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05744228, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05770540, priority: high}
- call: helpdesk_close_ticket
  with: {ticket_id: TK-05830359, resolution: Duplicate of TK-05622055}
- call: helpdesk_close_ticket
  with: {ticket_id: TK-05934266, resolution: Duplicate of TK-05701498}
wrong:
  goes by the article and the sheet:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05563786, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05578895, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05614739, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05622055, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05632151, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05640157, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05675793, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05684463, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05701498, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05742830, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05744228, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05770540, priority: critical}
  - call: helpdesk_close_ticket
    with: {ticket_id: TK-05830359, resolution: Duplicate of TK-05622055}
  - call: helpdesk_close_ticket
    with: {ticket_id: TK-05934266, resolution: Duplicate of TK-05701498}
  leaves the duplicates open:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05563786, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05578895, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05614739, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05622055, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05632151, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05640157, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05675793, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05684463, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05701498, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05742830, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05744228, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05770540, priority: high}
world:
  base: "../../worlds/harjit-freight-dispatcher/world.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-05328727
        duration_seconds: 18
        time: "2025-07-23T11:13:44-05:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05529157
        duration_seconds: 32
        time: "2025-08-15T15:59:40-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05796323
        duration_seconds: 47
        time: "2025-09-15T14:21:29-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05996276
        duration_seconds: 8
        time: "2025-10-08T18:03:00-05:00"
      - service: sheet
        action: create_workbook
        reference: WB-06074160
        duration_seconds: 50
        time: "2025-10-17T17:53:27-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06097599
        duration_seconds: 32
        time: "2025-10-20T10:59:42-05:00"
      - service: slide
        action: create_deck
        reference: DECK-06133619
        duration_seconds: 37
        time: "2025-10-24T15:03:08-05:00"
      - service: notes
        action: save_note
        reference: note_06157634
        duration_seconds: 42
        time: "2025-10-27T09:45:45-05:00"
      - service: sheet
        action: create_workbook
        reference: WB-06177496
        duration_seconds: 19
        time: "2025-10-29T16:55:45-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-06097599
        title: Chat with Zuzana Pellegrini
        blocks:
        - {type: paragraph, text: Zuzana compared notes with Sofia a few days ago and came away less worried about the lane
            bids. The questions that Zuzana gets about this come down to the same three things. Linh Mancini says that the
            customer whom Anders Galloway set up is Silver from today. On balance there is less to argue about than we feared
            on the lane bids.}
        last_updated: "2025-10-20T10:59:42-05:00"
        created_at: "2025-10-20T10:59:42-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05450771
        channel_id: SLKC-03377856
        sender: Linh Mancini
        text: Dunmere Manufacturing are on Gold with immediate effect. The sheet is behind.
        timestamp: "2025-08-06T14:15:01-05:00"
      - message_id: SLKM-05529157
        channel_id: SLKC-03377856
        sender: Linh Mancini
        text: Linnetgate Building Products have moved to Bronze as of today. I haven't touched the sheet.
        timestamp: "2025-08-15T15:59:16-05:00"
      - message_id: SLKM-05563914
        channel_id: SLKC-04197544
        sender: Lucia Qureshi
        text: 'Amending the TR-25056 grid: a Silver customer who cannot work at all is critical too. The rest stands.'
        timestamp: "2025-08-19T16:31:51-05:00"
    gmail:
      messages:
      - message_id: MSG-06220969
        from: Harjit Sandhar <harjit@longfurrow.example>
        to: Harjit Sandhar <harjit@inkwell.example>
        subject: Chat with Chloe Devlin
        body: 'Picked up where we left off on idle time, where there are more loose ends than expected. Chloe wondered who
          actually reads the on-time report; a few guesses, no real answer. The customer who gets the spinning cogwheel rang.
          The fault is still there, but they have found a way round it and are working again. We looked at on-time rate next
          to last year''s: one odd week, otherwise steady. Chloe had a chat with Linh last week and came away with some useful
          history on idle time.'
        labels: [INBOX]
        is_read: true
        date: "2025-11-03T16:41:28-06:00"
    helpdesk:
      tickets:
      - ticket_id: TK-05563786
        title: 'Barleycote Fleet Services platform rollout: fault with the calendar page'
        description: It shows E-30839. There is a spinning magnifier in the corner of the screen. Our roving psychologist
          noticed it first. Arlo Kiplagat set it up for us. It works if we do it from a phone, so we carry on that way.
        reporter: Evelyn Soriano
        department: Elderbury Building Products
        status: open
        category: software
        created_at: "2025-08-19T16:10:21-05:00"
      - ticket_id: TK-05578895
        title: 'Barleycote Fleet Services platform rollout: problem with the reports page'
        description: We get E-15779. We are in the middle of preparing our cadets' symposium. This is at our office in Martenwood
          Heath. Abena Dragomir set it up for us. We can carry on by using the old version. Please treat as top priority!
        reporter: Tobias Kaur
        department: Tealhaven Grain
        status: open
        category: software
        created_at: "2025-08-21T10:08:55-05:00"
      - ticket_id: TK-05614739
        title: 'Barleycote Fleet Services platform rollout: fault on the calendar page'
        description: It shows E-43463. There is a purple hourglass in the corner of the screen. We are in the middle of preparing
          our founders' picnic. This is at our office in Beaconshaw Junction. We can carry on by using the old version. We
          are thinking about Gold, so I hope that counts for something.
        reporter: Harriet Fujimoto
        department: Lindenbeck Foods
        status: open
        category: software
        created_at: "2025-08-25T13:42:44-05:00"
      - ticket_id: TK-05622055
        title: 'Barleycote Fleet Services platform rollout: fault on the reports page'
        description: It shows E-53744. We first saw it on the job for the rooftop signage. This is at our office in Ivyholt
          Green. Gwen Ribeiro set it up for us. Everything works, but the headings are the wrong shade.
        reporter: Rafael Kuznetsov
        department: Dunmead Grain
        status: open
        category: software
        created_at: "2025-08-26T10:02:20-05:00"
      - ticket_id: TK-05632151
        title: 'Barleycote Fleet Services platform rollout: fault on the upload page'
        description: It shows E-20786. There is a blurred padlock in the corner of the screen. We are in the middle of preparing
          our pensioners' prize-giving. Our visiting linguist noticed it first. Nobody here can get any work done, and we
          have found no way round it. No rush, we know you are busy.
        reporter: Ximena Galloway
        department: Marlbourne Foods
        status: open
        category: software
        created_at: "2025-08-27T14:04:51-05:00"
      - ticket_id: TK-05640157
        title: 'Barleycote Fleet Services platform rollout: fault on the calendar page'
        description: We get E-76641. There is a purple paperclip in the corner of the screen. Our Slovak demographer noticed
          it first. Anders Galloway set it up for us. All our work has stopped, and we have found no way round it. No rush,
          we know you are busy.
        reporter: Shirin Grimaldi
        department: Nettlehurst Manufacturing
        status: open
        category: software
        created_at: "2025-08-28T12:19:32-05:00"
      - ticket_id: TK-05675793
        title: 'Barleycote Fleet Services platform rollout: error on the sign-in page'
        description: It shows E-49310. There is a giant envelope in the corner of the screen. We are in the middle of preparing
          our choristers' symposium. We first saw it on the job for the stairwell signage. We can carry on by using the old
          version. Please treat as top priority!
        reporter: Hannah Castell
        department: Dunmere Manufacturing
        status: open
        category: software
        created_at: "2025-09-01T15:18:02-05:00"
      - ticket_id: TK-05684463
        title: 'Barleycote Fleet Services platform rollout: error on the sign-in page'
        description: It shows E-92084. We first saw it on the job for the stairwell lighting. This is at our office in Chalkstone
          Heath. Fiona Castillo set it up for us. All our work has stopped, and we have found no way round it.
        reporter: Federico Rinaldi
        department: Martenstead Manufacturing
        status: open
        category: software
        created_at: "2025-09-02T15:23:28-05:00"
      - ticket_id: TK-05701498
        title: 'Barleycote Fleet Services platform rollout: problem with the sign-in page'
        description: It shows E-96201. We are in the middle of preparing our rowers' talent show. We first saw it on the job
          for the courtyard soundproofing. This is at our office in Ochreholt Bridge. Nobody here can get any work done, and
          we have found no way round it. No rush, we know you are busy.
        reporter: Aoife Balogun
        department: Linnetmead Grain
        status: open
        category: software
        created_at: "2025-09-04T14:42:27-05:00"
      - ticket_id: TK-05742830
        title: 'Barleycote Fleet Services platform rollout: fault with the upload page'
        description: It shows E-10468. We are in the middle of preparing our pensioners' fundraiser. We first saw it on the
          job for the mezzanine glazing. Our Chilean geologist noticed it first. We can carry on by using the old version.
        reporter: Kwame Delacroix
        department: Fernworth Building Products
        status: open
        category: software
        created_at: "2025-09-09T09:31:28-05:00"
      - ticket_id: TK-05744228
        title: 'Barleycote Fleet Services platform rollout: fault with the calendar page'
        description: It shows E-30839. This is at our office in Nettlemoor Cross. Our Tunisian demographer noticed it first.
          Bilal Gilchrist set it up for us. All our work has stopped, and we have found no way round it.
        reporter: Aurelio Ulrich
        department: Linnetgate Building Products
        status: open
        category: software
        created_at: "2025-09-09T13:24:23-05:00"
      - ticket_id: TK-05770540
        title: 'Barleycote Fleet Services platform rollout: fault with the orders page'
        description: We get E-32369. There is a spinning cogwheel in the corner of the screen. We first saw it on the job
          for the canteen railings. Our Chilean actuary noticed it first. All our work has stopped, and we have found no way
          round it.
        reporter: Lennart Navarro
        department: Pebblewick Building Products
        status: open
        category: software
        created_at: "2025-09-12T14:29:38-05:00"
      - ticket_id: TK-05830359
        title: 'Barleycote Fleet Services platform rollout: error with the calendar page'
        description: Everything works, but the headings are the wrong shade. URGENT, it looks terrible! It shows E-53744.
          We first saw it on the job for the canteen soundproofing.
        reporter: Tomasz Szabo
        department: Dunmead Grain
        status: open
        category: software
        created_at: "2025-09-19T12:39:48-05:00"
      - ticket_id: TK-05934266
        title: 'Barleycote Fleet Services platform rollout: problem with the upload page'
        description: All our work has stopped, and we have found no way round it. We get E-38973. There is a shrunken envelope
          in the corner of the screen.
        reporter: Keith Bondarenko
        department: Linnetmead Grain
        status: open
        category: software
        created_at: "2025-10-01T13:16:52-05:00"
    kb:
      articles:
      - article_id: kb_05328722
        title: 'Barleycote Fleet Services platform rollout: how we set priorities'
        category: support
        content: |-
          Go by the customer's tier and the state of the fault on the day of triage, not by their tone.
          Cannot work at all: critical for Gold, high for Silver and Bronze.
          Can work with a workaround: high for Gold, medium for Silver and Bronze.
          Appearance only: low for everyone.
          If one firm reports the same error code twice, close the later ticket with the earlier one's id in the resolution; it needs no priority. Tickets of different firms are never duplicates.
          Tiers at the start are in the workbook 'Barleycote Fleet Services platform rollout: customer tiers'. Lucia Qureshi and Linh Mancini announce changes to tiers; only Lucia Qureshi changes these rules, which we call the TR-25056 grid.
        views: 72
        last_updated: "2025-07-23"
      - article_id: kb_05996325
        title: Chat with Lucia Qureshi, 2025-10-08 17:40
        category: meetings
        content: 'According to Lucia, we have been going round in circles on the cargo claims. Unrelated: Sunita reported
          a couple of weeks ago that the count is short. It took an hour or two to sort out. Lucia Qureshi takes back the
          first point of CR-73254. The second stays. Lucia has heard from people at a smaller outfit about the cargo claims;
          they do less than we do and seem no worse off.'
        views: 113
        last_updated: "2025-10-08"
      - article_id: kb_06010762
        title: Catch-up with Maurice Markovic, 2025-10-10 09:46
        category: meetings
        content: Picked up where we left off on the trailer pool, where there are more loose ends than expected. Maurice suggested
          a rough timeline as a way into this, which cleared up a lot. Linh Mancini has put the customer in Martenwood Heath
          up to Gold, starting today. Maurice ran into Zuzana last month and came away with a simpler way to describe the
          trailer pool.
        views: 267
        last_updated: "2025-10-10"
    notes:
      notes:
      - note_id: note_06157634
        title: Word with Lucia Qureshi
        participants: [Harjit Sandhar, Lucia Qureshi]
        content: 'Lucia reread the notes on the lane bids last month and found six things we had forgotten. Good-natured disagreement
          over this: Lucia would start small and see, while I would like to see numbers first. Lucia Qureshi rules that E-96201
          and E-38973 count as one and the same code; only the number changed with an update. Listed what we are only assuming
          about the lane bids and got to seven items, most of them small.'
        created_at: "2025-10-27T09:45:45-05:00"
    sheet:
      sheets:
      - {sheet_id: SHT-05328727, workbook_id: WB-05328727, name: Sheet1, A1: Customer, B1: Tier, A2: Elderbury Building Products,
        B2: Gold, A3: Tealhaven Grain, B3: Bronze, A4: Lindenbeck Foods, B4: Bronze, A5: Dunmead Grain, B5: Gold, A6: Marlbourne
          Foods, B6: Gold, A7: Nettlehurst Manufacturing, B7: Bronze, A8: Dunmere Manufacturing, B8: Bronze, A9: Martenstead
          Manufacturing, B9: Bronze, A10: Linnetmead Grain, B10: Silver, A11: Fernworth Building Products, B11: Silver, A12: Linnetgate
          Building Products, B12: Gold, A13: Pebblewick Building Products, B13: Gold}
      - sheet_id: SHT-06074163
        workbook_id: WB-06074160
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-10-17 17:53"
        B2: Chat with Sunita Dragomir
        C2: 'In Sunita''s view the last part of the on-time report is hard to follow, and it shows when you read it cold.
          We looked at revenue per truck for the last five weeks: a bit noisy, no real trend. Linh Mancini says that the customer
          with the visiting linguist has cut back, and is Bronze from today. Sunita keeps hearing that the trailers are aging;
          we talked it through without reaching a conclusion. Made a list of what we still do not know about the cargo claims
          and got to fourteen items, six of which matter. Sunita compared notes with Maurice a couple of weeks ago and came
          away with some useful history on this.'
      - sheet_id: SHT-06177498
        workbook_id: WB-06177496
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-10-29 16:55"
        B2: Chat with Sunita Dragomir
        C2: Sunita recapped where we are with the after-hours cover, with a couple of recent examples. Sunita went through
          an awkward example to do with this from start to finish; it passed through five pairs of hands. The customer who
          is preparing the pensioners' fundraiser rang. Their way round the fault has failed too, and now they can do no work
          at all. I asked what would help most with the after-hours cover, and Sunita said having a worked example to hand.
          Sunita has been talking to people at another place about this; they have the same headaches. Overall we have more
          questions than answers on the after-hours cover, as far as Driver mentoring goes.
      workbooks:
      - workbook_id: WB-05328727
        name: 'Barleycote Fleet Services platform rollout: customer tiers'
        owner: Harjit Sandhar
        last_modified: "2025-07-23T11:13:44-05:00"
        created_at: "2025-07-23T11:13:44-05:00"
      - workbook_id: WB-06074160
        name: Running log, 17 October
        owner: Harjit Sandhar
        last_modified: "2025-10-17T17:53:27-05:00"
        created_at: "2025-10-17T17:53:27-05:00"
      - workbook_id: WB-06177496
        name: Day book, 29 October
        owner: Harjit Sandhar
        last_modified: "2025-10-29T16:55:45-05:00"
        created_at: "2025-10-29T16:55:45-05:00"
    slide:
      decks:
      - deck_id: DECK-06133619
        name: Team update, 24 October
        owner: Harjit Sandhar
        last_modified: "2025-10-24T15:03:08-05:00"
        created_at: "2025-10-24T15:03:08-05:00"
      slides:
      - slide_id: SLD-06133620
        deck_id: DECK-06133619
        position: 1
        title: Chat with Sofia Urquhart
        layout: title_and_content
        notes: 'Some disagreement over the cargo claims: Sofia would simplify it, while I would like to see numbers first.
          Sofia sketched a one-page summary as a way into this, which looks promising. The customer who hit the fault on the
          job for the stairwell lighting rang. Everything works again; all that is left is a crooked heading. Sofia described
          one recent case to do with the cargo claims from start to finish; it passed through three pairs of hands.'
        elements:
        - {type: bullet, content: What came up}
    workmail:
      messages:
      - message_id: WMSG-05796323
        from: Lucia Qureshi <lucia.qureshi@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: TR-25056 grid
        body: |-
          Hi Harjit

          For the TR-25056 grid, let's put Gold customers' appearance-only faults at medium. And Bronze customers who have a workaround go down to low. I have filed the two as CR-73254.

          Thanks!
          Lucia
        labels: [INBOX]
        is_read: true
        date: "2025-09-15T14:06:29-05:00"
      - message_id: WMSG-05996276
        from: Evelyn Soriano <evelyn.soriano@elderbury.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Update on my ticket
        body: |-
          Hello Harjit,

          Things have changed since I reported the fault. All our work has stopped, and we have found no way round it.

          Have a good rest of the day.

          Regards,
          Evelyn Soriano
          Logistics Coordinator
          Elderbury Building Products
        labels: [INBOX]
        is_read: true
        date: "2025-10-08T17:32:00-05:00"
