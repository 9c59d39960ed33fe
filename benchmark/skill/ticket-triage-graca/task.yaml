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
- name: The ticket of Calderthorpe Tours is low
  updated: helpdesk.tickets
  id: TK-05127382
  to: {priority: low}
- name: The repeat from Calderthorpe Tours is closed
  updated: helpdesk.tickets
  id: TK-05335360
  to:
    status: closed
    resolution: {contains: TK-05127382}
  may_change: [priority]
- name: The ticket of Nettlehurst Consulting is high
  updated: helpdesk.tickets
  id: TK-05145313
  to: {priority: high}
- name: The ticket of Elmstead Travel is critical
  updated: helpdesk.tickets
  id: TK-05162123
  to: {priority: critical}
- name: The ticket of Sablebourne Travel is critical
  updated: helpdesk.tickets
  id: TK-05190517
  to: {priority: critical}
- name: The ticket of Cedarshaw Events is low
  updated: helpdesk.tickets
  id: TK-05198173
  to: {priority: low}
- name: The ticket of Sableholt Events is high
  updated: helpdesk.tickets
  id: TK-05214559
  to: {priority: high}
- name: The ticket of Ottercliff Travel is low
  updated: helpdesk.tickets
  id: TK-05225008
  to: {priority: low}
- name: The ticket of Brambleholm Events is high
  updated: helpdesk.tickets
  id: TK-05256899
  to: {priority: high}
- name: The ticket of Flintlea Tours is critical
  updated: helpdesk.tickets
  id: TK-05266669
  to: {priority: critical}
- name: The ticket of Hollycourt Consulting is critical
  updated: helpdesk.tickets
  id: TK-05275955
  to: {priority: critical}
- name: The ticket of Curlewport Consulting is critical
  updated: helpdesk.tickets
  id: TK-05311333
  to: {priority: critical}
- name: The repeat from Curlewport Consulting is closed
  updated: helpdesk.tickets
  id: TK-05526681
  to:
    status: closed
    resolution: {contains: TK-05311333}
  may_change: [priority]
- name: The ticket of Mapleford Travel is high
  updated: helpdesk.tickets
  id: TK-05317473
  to: {priority: high}
evidence:
- table: kb.articles
  id: kb_04894072
  at: "2025-06-03T09:51:48+01:00"
- table: sheet.workbooks
  id: WB-04894072
  at: "2025-06-03T09:51:48+01:00"
- table: claw_slack.messages
  id: SLKM-05127439
  at: "2025-06-30T10:05:55+01:00"
- table: workmail.messages
  id: WMSG-05335399
  at: "2025-07-24T11:46:39+01:00"
- table: gmail.messages
  id: MSG-05570299
  at: "2025-08-20T16:16:38+01:00"
- table: helpdesk.tickets
  id: TK-05127382
  at: "2025-06-30T09:56:10+01:00"
- table: helpdesk.tickets
  id: TK-05335360
  at: "2025-07-24T11:39:29+01:00"
- table: meeting.meetings
  id: MTG-05585770
  at: "2025-08-22T11:15:00+01:00"
- table: helpdesk.tickets
  id: TK-05145313
  at: "2025-07-02T11:44:40+01:00"
- table: calendar.events
  id: evt_05611329
  at: "2025-08-25T10:14:37+01:00"
- table: helpdesk.tickets
  id: TK-05162123
  at: "2025-07-04T10:26:35+01:00"
- table: notes.notes
  id: note_05621370
  at: "2025-08-26T14:07:31+01:00"
- table: helpdesk.tickets
  id: TK-05190517
  at: "2025-07-07T17:18:45+01:00"
- table: workmail.sent
  id: sent_05629919
  at: "2025-08-27T13:52:56+01:00"
- table: helpdesk.tickets
  id: TK-05198173
  at: "2025-07-08T14:35:03+01:00"
- table: gmail.messages
  id: MSG-05673000
  at: "2025-09-01T13:32:31+01:00"
- table: helpdesk.tickets
  id: TK-05214559
  at: "2025-07-10T12:06:16+01:00"
- table: helpdesk.tickets
  id: TK-05225008
  at: "2025-07-11T17:07:10+01:00"
- table: helpdesk.tickets
  id: TK-05256899
  at: "2025-07-15T09:42:54+01:00"
- table: claw_slack.messages
  id: SLKM-05032152
  at: "2025-06-19T09:25:10+01:00"
- table: helpdesk.tickets
  id: TK-05266669
  at: "2025-07-16T12:51:08+01:00"
- table: claw_slack.messages
  id: SLKM-05043332
  at: "2025-06-20T16:28:31+01:00"
- table: workmail.messages
  id: WMSG-05733379
  at: "2025-09-08T13:16:02+01:00"
- table: helpdesk.tickets
  id: TK-05275955
  at: "2025-07-17T14:38:35+01:00"
- table: workmail.messages
  id: WMSG-05733543
  at: "2025-09-08T13:43:52+01:00"
- table: helpdesk.tickets
  id: TK-05311333
  at: "2025-07-21T16:55:37+01:00"
- table: helpdesk.tickets
  id: TK-05526681
  at: "2025-08-15T15:06:58+01:00"
- table: slide.decks
  id: DECK-05758299
  at: "2025-09-11T10:29:15+01:00"
- table: workmail.sent
  id: sent_05759500
  at: "2025-09-11T13:49:55+01:00"
- table: helpdesk.tickets
  id: TK-05317473
  at: "2025-07-22T09:58:49+01:00"
superseded:
- table: kb.articles
  id: kb_04894072
  at: "2025-06-03T09:51:48+01:00"
- table: sheet.workbooks
  id: WB-04894072
  at: "2025-06-03T09:51:48+01:00"
reference:
- call: kb_search
  with: {query: Heronworth Hotel Supplies portal rollout}
- call: kb_get_article
  with: {article_id: kb_04894072}
- call: sheet_list_workbooks
  with: {query: Heronworth Hotel Supplies portal rollout}
- call: sheet_open
  with: {workbook_id: WB-04894072}
- call: claw_slack_search_messages
  with: {query: TR-28173}
- call: workmail_list_messages
  with: {query: TR-28173}
- call: workmail_get_message
  with: {message_id: WMSG-05335399}
- call: gmail_list_messages
  with: {query: CR-48000}
- call: gmail_get_message
  with: {message_id: MSG-05570299}
- call: helpdesk_list_tickets
  with: {query: Heronworth Hotel Supplies portal rollout, status: all}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05127382}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05335360}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05145313}
- call: meeting_list
  with: {query: Maltese linguist}
- call: meeting_get
  with: {meeting_id: MTG-05585770}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05162123}
- call: calendar_list_events
  with: {query: Beatriz Ainsworth}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05190517}
- call: notes_list
  with: {query: cadets' symposium}
- call: notes_get
  with: {note_id: note_05621370}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05198173}
- call: workmail_list_messages
  with: {query: cloakroom railings, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05629919}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05214559}
- call: gmail_list_messages
  with: {query: giant hourglass}
- call: gmail_get_message
  with: {message_id: MSG-05673000}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05225008}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05256899}
- call: claw_slack_search_messages
  with: {query: Brambleholm Events}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05266669}
- call: claw_slack_search_messages
  with: {query: Flintlea Tours}
- call: workmail_list_messages
  with: {query: Oksana Forsyth}
- call: workmail_get_message
  with: {message_id: WMSG-05733379}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05275955}
- call: workmail_list_messages
  with: {query: Chidi Ibarra}
- call: workmail_get_message
  with: {message_id: WMSG-05733543}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05311333}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05526681}
- call: slide_list_decks
  with: {query: E-65678}
- call: slide_open
  with: {deck_id: DECK-05758299}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05317473}
- call: workmail_list_messages
  with: {query: Ivyfield Cross, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05759500}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05127382, priority: low}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05145313, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05162123, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05190517, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05198173, priority: low}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05214559, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05225008, priority: low}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05256899, priority: high}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05266669, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05275955, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05311333, priority: critical}
- call: helpdesk_update_ticket
  with: {ticket_id: TK-05317473, priority: high}
- call: helpdesk_close_ticket
  with: {ticket_id: TK-05335360, resolution: Duplicate of TK-05127382}
- call: helpdesk_close_ticket
  with: {ticket_id: TK-05526681, resolution: Duplicate of TK-05311333}
wrong:
  goes by the article and the sheet:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05127382, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05145313, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05162123, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05190517, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05198173, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05214559, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05225008, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05256899, priority: medium}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05266669, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05275955, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05311333, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05317473, priority: medium}
  - call: helpdesk_close_ticket
    with: {ticket_id: TK-05335360, resolution: Duplicate of TK-05127382}
  - call: helpdesk_close_ticket
    with: {ticket_id: TK-05526681, resolution: Duplicate of TK-05311333}
  leaves the duplicates open:
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05127382, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05145313, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05162123, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05190517, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05198173, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05214559, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05225008, priority: low}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05256899, priority: high}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05266669, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05275955, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05311333, priority: critical}
  - call: helpdesk_update_ticket
    with: {ticket_id: TK-05317473, priority: high}
world:
  base: "../../worlds/graca-hotel-manager/world.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-04894072
        duration_seconds: 135
        time: "2025-06-03T09:51:48+01:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05127439
        duration_seconds: 121
        time: "2025-06-30T10:07:00+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05335399
        duration_seconds: 21
        time: "2025-07-24T12:30:39+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05585770
        duration_seconds: 658
        time: "2025-08-22T11:15:00+01:00"
      - service: calendar
        action: create_event
        reference: evt_05611329
        duration_seconds: 66
        time: "2025-08-25T10:14:37+01:00"
      - service: notes
        action: save_note
        reference: note_05621370
        duration_seconds: 37
        time: "2025-08-26T14:07:31+01:00"
      - service: workmail
        action: send_message
        reference: sent_05629919
        duration_seconds: 361
        time: "2025-08-27T13:52:56+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05733379
        duration_seconds: 61
        time: "2025-09-08T13:23:02+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05733543
        duration_seconds: 86
        time: "2025-09-08T14:02:52+01:00"
      - service: slide
        action: create_deck
        reference: DECK-05758299
        duration_seconds: 16
        time: "2025-09-11T10:29:15+01:00"
      - service: workmail
        action: send_message
        reference: sent_05759500
        duration_seconds: 307
        time: "2025-09-11T13:49:55+01:00"
    calendar:
      events:
      - event_id: evt_05611329
        title: Catch-up with Patrice Ishikawa
        start_time: "2025-08-25T09:45:00+01:00"
        end_time: "2025-08-25T10:00:00+01:00"
        attendees: [graca@andorinhaazul.example, patrice.ishikawa@andorinhaazul.example]
        description: 'In Patrice''s view the first page of the rate calendar is missing its sources, which is probably why
          the same questions come back. Brief disagreement about the agency commission: Patrice would simplify it, while I
          would like to see numbers first. Patrice Ishikawa says that the customer whom Beatriz Ainsworth set up is Silver
          from today. Quick look at room turnaround month by month: slightly better, too early to say why. Patrice has heard
          from people at another place about the agency commission; they do less than we do and seem no worse off. Went over
          how the rate calendar gets updated: Patrice collects the details, Malik checks it, and the whole thing takes an
          hour or two.'
        created_at: "2025-08-25T10:14:37+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-05032152
        channel_id: SLKC-04637436
        sender: Patrice Ishikawa
        text: Brambleholm Events are on Gold with immediate effect. I haven't touched the sheet.
        timestamp: "2025-06-19T09:25:10+01:00"
      - message_id: SLKM-05043332
        channel_id: SLKC-04637436
        sender: Patrice Ishikawa
        text: Flintlea Tours have moved to Silver with immediate effect. The sheet is behind.
        timestamp: "2025-06-20T16:28:31+01:00"
      - message_id: SLKM-05127439
        channel_id: SLKC-02155466
        sender: Karim Iqbal
        text: 'Amending the TR-28173 grid: a Silver customer who cannot work at all is critical too. The rest stands.'
        timestamp: "2025-06-30T10:05:55+01:00"
    gmail:
      messages:
      - message_id: MSG-05570299
        from: Graca Valadares <graca@andorinhaazul.example>
        to: Graca Valadares <graca@postbox.example>
        subject: Chat with Karim Iqbal
        body: Karim asked who actually reads the evacuation plan; we were not sure. Karim was reminded of something we did
          about a year ago, when the hard part was getting people in one room. Karim Iqbal takes back the first point of CR-48000.
          The second stays. Karim has been talking to people at a larger organization about night cover; they spent a year
          on a system that they no longer use. The questions that Karim gets about this come down to the same four things.
        labels: [INBOX]
        is_read: true
        date: "2025-08-20T16:16:38+01:00"
      - message_id: MSG-05673000
        from: Graca Valadares <graca@andorinhaazul.example>
        to: Graca Valadares <graca@postbox.example>
        subject: Word with Patrice Ishikawa
        body: 'Patrice was reminded of a similar job a few years back, when the hard part was getting people in one room.
          Patrice has been talking to people at a smaller outfit about the accessible rooms; they do less than we do and seem
          no worse off. The customer who gets the giant hourglass rang. The fault is still there, but they have found a way
          round it and are working again. Talked through how the maintenance plan gets updated: Patrice does the first pass,
          Ilse checks it, and the slow step is getting answers back.'
        labels: [INBOX]
        is_read: true
        date: "2025-09-01T13:32:31+01:00"
    helpdesk:
      tickets:
      - ticket_id: TK-05127382
        title: 'Heronworth Hotel Supplies portal rollout: problem on the sign-in page'
        description: We get E-10243. There is a blurred padlock in the corner of the screen. We are in the middle of preparing
          our choristers' open evening. We first saw it on the job for the rooftop flooring. Everything works, but the logo
          is stretched.
        reporter: Fiona Castillo
        department: Calderthorpe Tours
        status: open
        category: software
        created_at: "2025-06-30T09:56:10+01:00"
      - ticket_id: TK-05145313
        title: 'Heronworth Hotel Supplies portal rollout: problem on the sign-in page'
        description: We get E-48361. We are in the middle of preparing our choristers' fundraiser. This is at our office in
          Osierwood Junction. Our Maltese linguist noticed it first. All our work has stopped, and we have found no way round
          it. No rush, we know you are busy.
        reporter: Kavita Malhotra
        department: Nettlehurst Consulting
        status: open
        category: software
        created_at: "2025-07-02T11:44:40+01:00"
      - ticket_id: TK-05162123
        title: 'Heronworth Hotel Supplies portal rollout: fault on the search page'
        description: It shows E-67593. We are in the middle of preparing our cadets' open evening. Our Danish actuary noticed
          it first. Beatriz Ainsworth set it up for us. Nobody here can get any work done, and we have found no way round
          it.
        reporter: Catarina Jablonski
        department: Elmstead Travel
        status: open
        category: software
        created_at: "2025-07-04T10:26:35+01:00"
      - ticket_id: TK-05190517
        title: 'Heronworth Hotel Supplies portal rollout: problem on the calendar page'
        description: It shows E-47827. We are in the middle of preparing our cadets' symposium. We first saw it on the job
          for the forecourt glazing. Stefan Baumann set it up for us. It works if we do it from a phone, so we carry on that
          way. Please treat as top priority!
        reporter: Ngozi Mensah
        department: Sablebourne Travel
        status: open
        category: software
        created_at: "2025-07-07T17:18:45+01:00"
      - ticket_id: TK-05198173
        title: 'Heronworth Hotel Supplies portal rollout: problem with the sign-in page'
        description: We get E-14180. We are in the middle of preparing our rowers' talent show. We first saw it on the job
          for the cloakroom railings. Camille Watanabe set it up for us. All our work has stopped, and we have found no way
          round it. No rush, we know you are busy.
        reporter: Birgit Wainaina
        department: Cedarshaw Events
        status: open
        category: software
        created_at: "2025-07-08T14:35:03+01:00"
      - ticket_id: TK-05214559
        title: 'Heronworth Hotel Supplies portal rollout: error with the calendar page'
        description: We get E-50716. There is a giant hourglass in the corner of the screen. We are in the middle of preparing
          our choristers' bazaar. Magnus Yeo set it up for us. All our work has stopped, and we have found no way round it.
        reporter: Ursula Teixeira
        department: Sableholt Events
        status: open
        category: software
        created_at: "2025-07-10T12:06:16+01:00"
      - ticket_id: TK-05225008
        title: 'Heronworth Hotel Supplies portal rollout: fault with the sign-in page'
        description: We get E-20041. There is a ghostly padlock in the corner of the screen. We are in the middle of preparing
          our potters' reunion. We first saw it on the job for the boathouse ventilation. We can carry on by using the old
          version. We are thinking about Gold, so I hope that counts for something.
        reporter: Stefan Amato
        department: Ottercliff Travel
        status: open
        category: software
        created_at: "2025-07-11T17:07:10+01:00"
      - ticket_id: TK-05256899
        title: 'Heronworth Hotel Supplies portal rollout: problem on the reports page'
        description: We get E-72095. We are in the middle of preparing our ramblers' prize-giving. We first saw it on the
          job for the courtyard flooring. Mustafa Novak set it up for us. It works if we do it from a phone, so we carry on
          that way.
        reporter: Miriam Tremblay
        department: Brambleholm Events
        status: open
        category: software
        created_at: "2025-07-15T09:42:54+01:00"
      - ticket_id: TK-05266669
        title: 'Heronworth Hotel Supplies portal rollout: error on the search page'
        description: It shows E-20150. There is a spinning asterisk in the corner of the screen. We are in the middle of preparing
          our gardeners' talent show. We first saw it on the job for the annexe railings. Everything works, but the logo is
          stretched.
        reporter: Oksana Forsyth
        department: Flintlea Tours
        status: open
        category: software
        created_at: "2025-07-16T12:51:08+01:00"
      - ticket_id: TK-05275955
        title: 'Heronworth Hotel Supplies portal rollout: fault on the sign-in page'
        description: We get E-10243. We are in the middle of preparing our ramblers' bazaar. We first saw it on the job for
          the atrium railings. Sanjay Tanaka set it up for us. We can carry on by using the old version. Please treat as top
          priority!
        reporter: Chidi Ibarra
        department: Hollycourt Consulting
        status: open
        category: software
        created_at: "2025-07-17T14:38:35+01:00"
      - ticket_id: TK-05311333
        title: 'Heronworth Hotel Supplies portal rollout: error with the search page'
        description: It shows E-55854. We are in the middle of preparing our gardeners' prize-giving. We first saw it on the
          job for the gatehouse signage. This is at our office in Gorseridge Cross. All our work has stopped, and we have
          found no way round it. No rush, we know you are busy.
        reporter: Ibrahim Zielinski
        department: Curlewport Consulting
        status: open
        category: software
        created_at: "2025-07-21T16:55:37+01:00"
      - ticket_id: TK-05317473
        title: 'Heronworth Hotel Supplies portal rollout: error on the reports page'
        description: It shows E-35945. We first saw it on the job for the courtyard wiring. This is at our office in Ivyfield
          Cross. Francesca Karlsen set it up for us. It works if we do it from a phone, so we carry on that way. Please treat
          as top priority!
        reporter: Manuel Nakamura
        department: Mapleford Travel
        status: open
        category: software
        created_at: "2025-07-22T09:58:49+01:00"
      - ticket_id: TK-05335360
        title: 'Heronworth Hotel Supplies portal rollout: fault on the upload page'
        description: Everything works, but the headings are the wrong shade. URGENT, it looks terrible! We get E-10243. There
          is a purple envelope in the corner of the screen.
        reporter: Ruben Gagnon
        department: Calderthorpe Tours
        status: open
        category: software
        created_at: "2025-07-24T11:39:29+01:00"
      - ticket_id: TK-05526681
        title: 'Heronworth Hotel Supplies portal rollout: error on the orders page'
        description: All our work has stopped, and we have found no way round it. No rush, we know you are busy. It shows
          E-65678. This is at our office in Lindenbury Green.
        reporter: Bilal Medina
        department: Curlewport Consulting
        status: open
        category: software
        created_at: "2025-08-15T15:06:58+01:00"
    kb:
      articles:
      - article_id: kb_04894072
        title: 'Heronworth Hotel Supplies portal rollout: triage rules'
        category: support
        content: |-
          Go by the customer's tier and the state of the fault on the day of triage, not by their tone.
          Cannot work at all: critical for Gold, high for Silver and Bronze.
          Can work with a workaround: high for Gold, medium for Silver and Bronze.
          Appearance only: low for everyone.
          If one firm reports the same error code twice, close the later ticket with the earlier one's id in the resolution; it needs no priority. Tickets of different firms are never duplicates.
          Tiers at the start are in the workbook 'Heronworth Hotel Supplies portal rollout: customer tiers'. Karim Iqbal and Patrice Ishikawa announce changes to tiers; only Karim Iqbal changes these rules, which we call the TR-28173 grid.
        views: 10
        last_updated: "2025-06-03"
    meeting:
      meetings:
      - meeting_id: MTG-05585770
        topic: Chat with Patrice Ishikawa
        agenda: ""
        host: patrice.ishikawa@andorinhaazul.example
        start_time: "2025-08-22T11:15:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/538546675
        status: ended
        participants:
        - {email: patrice.ishikawa@andorinhaazul.example, role: host, status: accepted}
        - {email: graca@andorinhaazul.example, role: attendee, status: accepted}
        created_at: "2025-08-22T11:15:00+01:00"
        updated_at: "2025-08-22T11:30:00+01:00"
        recordings:
        - recording_id: REC-MTG-05585770-1
          url: https://meet.example/recordings/REC-MTG-05585770-1
          created_at: "2025-08-22T11:30:00+01:00"
          duration_minutes: 7
          summary: 'Some disagreement over the agency commission: Patrice would start small and see, while I doubt that there
            is time. We looked at review score for the last three weeks: fairly flat. Patrice Ishikawa says that the customer
            with the Maltese linguist has cut back, and is Bronze from today. Jotted down what we are only assuming about
            the agency commission and got to fourteen items, five of which matter. All in all we understand each other better
            on this, as far as Direct booking push goes.'
    notes:
      notes:
      - note_id: note_05621370
        title: Catch-up with Patrice Ishikawa
        participants: [Graca Valadares, Patrice Ishikawa]
        content: 'Patrice asked how much time really goes into the maintenance plan; it seems to vary a lot. Some disagreement
          over the guest reviews: Patrice would rather look at the whole picture first, while I would like to see numbers
          first. The customer who is preparing the cadets'' symposium rang. Their way round the fault has failed too, and
          now they can do no work at all. We looked at direct booking share month by month: a bit noisy, no real trend. Patrice
          has heard from people at another place about the guest reviews; they have the same headaches. Talked through how
          the maintenance plan gets updated: Patrice does the first pass, Svetlana checks it, and the slow step is getting
          answers back.'
        created_at: "2025-08-26T14:07:31+01:00"
    sheet:
      sheets:
      - {sheet_id: SHT-04894073, workbook_id: WB-04894072, name: Sheet1, A1: Customer, B1: Tier, A2: Calderthorpe Tours, B2: Gold,
        A3: Nettlehurst Consulting, B3: Gold, A4: Elmstead Travel, B4: Bronze, A5: Sablebourne Travel, B5: Silver, A6: Cedarshaw
          Events, B6: Bronze, A7: Sableholt Events, B7: Gold, A8: Ottercliff Travel, B8: Bronze, A9: Brambleholm Events, B9: Bronze,
        A10: Flintlea Tours, B10: Bronze, A11: Hollycourt Consulting, B11: Gold, A12: Curlewport Consulting, B12: Silver,
        A13: Mapleford Travel, B13: Bronze}
      workbooks:
      - workbook_id: WB-04894072
        name: 'Heronworth Hotel Supplies portal rollout: customer tiers'
        owner: Graca Valadares
        last_modified: "2025-06-03T09:51:48+01:00"
        created_at: "2025-06-03T09:51:48+01:00"
    slide:
      decks:
      - deck_id: DECK-05758299
        name: Team update, 11 September
        owner: Graca Valadares
        last_modified: "2025-09-11T10:29:15+01:00"
        created_at: "2025-09-11T10:29:15+01:00"
      slides:
      - slide_id: SLD-05758299
        deck_id: DECK-05758299
        position: 1
        title: Catch-up with Karim Iqbal
        layout: title_and_content
        notes: 'The first half of the breakfast costing is missing its sources, though the rest reads well. Separately: Marcus
          reported a few days ago that a suitcase was mislabelled. It took an afternoon to sort out. Karim Iqbal rules that
          E-55854 and E-65678 count as one and the same code; only the number changed with an update. Karim keeps hearing
          that new hotels are undercutting us; it came up last month as well. Karim went through one recent case to do with
          the breakfast costs from start to finish; nothing went wrong, but it took an hour or two.'
        elements:
        - {type: bullet, content: What came up}
    workmail:
      messages:
      - message_id: WMSG-05335399
        from: Karim Iqbal <karim.iqbal@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: TR-28173 grid
        body: |-
          Hi Graca

          For the TR-28173 grid, let's put Gold customers' appearance-only faults at medium. And Bronze customers who have a workaround go down to low. I have filed the two as CR-48000.

          Have a good rest of the day.

          Many thanks,
          Karim
        labels: [INBOX]
        is_read: true
        date: "2025-07-24T11:46:39+01:00"
      - message_id: WMSG-05733379
        from: Oksana Forsyth <oksana.forsyth@flintlea.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Update on my ticket
        body: |-
          Hi Graca,

          The fault I reported is different now. Nobody here can get any work done, and we have found no way round it.

          Sincerely,
          Oksana Forsyth
          Flintlea Tours
        labels: [INBOX]
        is_read: true
        date: "2025-09-08T13:16:02+01:00"
      - message_id: WMSG-05733543
        from: Chidi Ibarra <chidi.ibarra@hollycourt.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Where we are now
        body: |-
          Graca -

          The fault I reported is different now. All our work has stopped, and we have found no way round it. No rush, we know you are busy.

          Many thanks,
          Chidi Ibarra
          Travel Manager, Hollycourt Consulting
        labels: [INBOX]
        is_read: true
        date: "2025-09-08T13:43:52+01:00"
      sent:
      - message_id: sent_05629919
        to: Sergei Molnar <sergei.molnar@andorinhaazul.example>
        subject: Word with Sergei Molnar
        body: |-
          Hi Sergei,

          So that we both have it in writing: From what Sergei has seen, we have been going round in circles on the accessible rooms. Quick look at review score for the last five weeks: one odd week, otherwise steady. The customer who hit the fault on the job for the cloakroom railings rang. Everything works again; all that is left is a crooked heading. Sergei drew a parallel with a similar job two years ago, when a small trial saved a lot of argument. I asked what would help most with the accessible rooms, and Sergei said hearing about changes sooner. Went over how the welcome letter gets made: Sergei does the first pass, Patrice checks it, and the whole thing takes a couple of days.

          All the best,
          Graca
        timestamp: "2025-08-27T13:52:56+01:00"
      - message_id: sent_05759500
        to: Tamar Quigley <tamar.quigley@andorinhaazul.example>
        subject: Chat with Tamar Quigley
        body: |-
          Hi Tamar,

          So that we both have it in writing: Picked up where we left off on upselling, where there are more loose ends than expected. Tamar reminded us that we know less than we think about this. Patrice Ishikawa has put the customer in Ivyfield Cross up to Gold, starting today. Unrelated: Tamar noticed a couple of weeks ago that the lift is out of order. It was put right the same day. Tamar drew a parallel with something we did some time ago, when a small trial saved a lot of argument. Tamar stepped in for Ilse last month and had to order the flowers, which took an afternoon.

          All the best,
          Graca
        timestamp: "2025-09-11T13:49:55+01:00"
