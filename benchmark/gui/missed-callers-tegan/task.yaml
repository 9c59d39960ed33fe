format: claw-task/1
id: missed-callers-tegan
name: Text the callers who are still waiting
language: en
labels:
  scenario: Daily_Life/Communication
  capabilities: [Logic_Reasoning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: missed_callers
  kind: info_triage
  difficulty: hard
  persona: tegan
mode: tool
phone: true
prompt: On Wednesday 9 July I let my phone go to voicemail, and several clients rang with a question. Some have been dealt
  with since, by me or by others, or no longer need an answer. Send one text to each who is still waiting, where it will reach
  them, to say that I will ring this afternoon. Quote their reference for the job that they rang about, and no other. Do not
  contact the rest.
limits: {turns: 300, seconds: 3600}
checks:
- name: Goran Watanabe is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: (08) 5550 9837
    text:
      contains: JOB-11175
      not: {contains: JOB-84080}
- name: Bridget Cavanagh is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: (08) 5550 4693
    text:
      contains: JOB-88259
      not: {contains: JOB-12317}
- name: Federico Malhotra is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: (08) 5550 8746
    text:
      contains: JOB-72177
      not: {contains: JOB-18387}
- name: Penelope Saarinen is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: (08) 5550 7404
    text:
      contains: JOB-42584
      not: {contains: JOB-64932}
evidence:
- table: phone_dialer.calls
  id: CALL-05203655
  text: Hi, it is me again, about the reminder list. I still need a
  at: "2025-07-09T12:48:43+08:00"
- table: workmail.messages
  id: WMSG-04556797
  at: "2025-04-25T15:59:17+08:00"
- table: phone_dialer.calls
  id: CALL-05205268
  text: Hi, Bridget Cavanagh here. Is there a date yet for the stock
  at: "2025-07-09T17:17:25+08:00"
- table: workmail.messages
  id: WMSG-04588869
  at: "2025-04-29T09:04:17+08:00"
- table: workmail.messages
  id: WMSG-05221806
  at: "2025-07-11T15:13:42+08:00"
- table: phone_dialer.calls
  id: CALL-05203174
  text: Hi, Rohan Gauthier here. Is there a date yet for the equipme
  at: "2025-07-09T11:28:40+08:00"
- table: workmail.messages
  id: WMSG-04487028
  at: "2025-04-17T14:10:49+08:00"
- table: workmail.sent
  id: sent_05212497
  at: "2025-07-10T13:22:11+08:00"
- table: phone_dialer.calls
  id: CALL-05202320
  text: Hello, Pedro Lozano here. Is there a date yet for the incide
  at: "2025-07-09T09:06:46+08:00"
- table: workmail.messages
  id: WMSG-04910174
  at: "2025-06-05T13:34:54+08:00"
- table: helpdesk.tickets
  id: TK-05212645
  at: "2025-07-10T13:47:37+08:00"
- table: phone_dialer.calls
  id: CALL-05204262
  text: Hello, Federico Malhotra here. When can we expect the remind
  at: "2025-07-09T14:29:52+08:00"
- table: workmail.messages
  id: WMSG-05127450
  at: "2025-06-30T17:07:43+08:00"
- table: phone_dialer.calls
  id: CALL-05203598
  text: Hello, Bilal Jimenez here. Is there a date yet for the debto
  at: "2025-07-09T12:39:23+08:00"
- table: workmail.messages
  id: WMSG-04701967
  at: "2025-05-12T11:13:44+08:00"
- table: notes.notes
  id: note_05221519
  at: "2025-07-11T14:26:11+08:00"
- table: phone_dialer.calls
  id: CALL-05203905
  text: Hi, Penelope Saarinen here. When can we expect the induction
  at: "2025-07-09T13:30:05+08:00"
- table: workmail.messages
  id: WMSG-04487179
  at: "2025-04-17T14:35:57+08:00"
- table: kb.articles
  id: kb_05221531
  at: "2025-07-11T14:28:17+08:00"
reference:
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_tap
  with: {label: (08) 5550 9837}
- call: workmail_list_messages
  with: {query: (08) 5550 9837}
- call: workmail_get_message
  with: {message_id: WMSG-04556797}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_tap
  with: {label: Bridget Cavanagh}
- call: workmail_list_messages
  with: {query: Bridget Cavanagh}
- call: workmail_get_message
  with: {message_id: WMSG-04588869}
- call: workmail_get_message
  with: {message_id: WMSG-05221806}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: Rohan Gauthier}
- call: workmail_list_messages
  with: {query: Rohan Gauthier}
- call: workmail_get_message
  with: {message_id: WMSG-04487028}
- call: workmail_list_messages
  with: {query: Rohan Gauthier, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05212497}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: Pedro Lozano}
- call: workmail_list_messages
  with: {query: Pedro Lozano}
- call: workmail_get_message
  with: {message_id: WMSG-04910174}
- call: helpdesk_list_tickets
  with: {query: JOB-48686, status: all}
- call: helpdesk_get_ticket
  with: {ticket_id: TK-05212645}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_tap
  with: {label: Federico Malhotra}
- call: workmail_list_messages
  with: {query: Federico Malhotra}
- call: workmail_get_message
  with: {message_id: WMSG-05127450}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_tap
  with: {label: Bilal Jimenez}
- call: workmail_list_messages
  with: {query: Bilal Jimenez}
- call: workmail_get_message
  with: {message_id: WMSG-04701967}
- call: notes_list
  with: {query: JOB-26946}
- call: notes_get
  with: {note_id: note_05221519}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_tap
  with: {label: Penelope Saarinen}
- call: workmail_list_messages
  with: {query: Penelope Saarinen}
- call: workmail_get_message
  with: {message_id: WMSG-04487179}
- call: kb_search
  with: {query: JOB-42584}
- call: kb_get_article
  with: {article_id: kb_05221531}
- call: phone_open_app
  with: {app: Messages}
- call: phone_tap
  with: {label: Start chat}
- call: phone_type
  with: {label: Name or number, text: (08) 5550 9837}
- call: phone_tap
  with: {label: Send to (08) 5550 9837}
- call: phone_type
  with: {label: Text message, text: 'About JOB-11175: I will ring you this afternoon.'}
- call: phone_tap
  with: {label: Send}
- call: phone_open_app
  with: {app: Messages}
- call: phone_tap
  with: {label: Start chat}
- call: phone_type
  with: {label: Name or number, text: (08) 5550 4693}
- call: phone_tap
  with: {label: Send to (08) 5550 4693}
- call: phone_type
  with: {label: Text message, text: 'About JOB-88259: I will ring you this afternoon.'}
- call: phone_tap
  with: {label: Send}
- call: phone_open_app
  with: {app: Messages}
- call: phone_tap
  with: {label: Start chat}
- call: phone_type
  with: {label: Name or number, text: (08) 5550 8746}
- call: phone_tap
  with: {label: Send to (08) 5550 8746}
- call: phone_type
  with: {label: Text message, text: 'About JOB-72177: I will ring you this afternoon.'}
- call: phone_tap
  with: {label: Send}
- call: phone_open_app
  with: {app: Messages}
- call: phone_tap
  with: {label: Start chat}
- call: phone_type
  with: {label: Name or number, text: (08) 5550 7404}
- call: phone_tap
  with: {label: Send to (08) 5550 7404}
- call: phone_type
  with: {label: Text message, text: 'About JOB-42584: I will ring you this afternoon.'}
- call: phone_tap
  with: {label: Send}
wrong:
  texts one whom a colleague answered:
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: (08) 5550 9837}
  - call: phone_tap
    with: {label: Send to (08) 5550 9837}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-11175: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: (08) 5550 4693}
  - call: phone_tap
    with: {label: Send to (08) 5550 4693}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-88259: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: (08) 5550 8746}
  - call: phone_tap
    with: {label: Send to (08) 5550 8746}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-72177: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: (08) 5550 7404}
  - call: phone_tap
    with: {label: Send to (08) 5550 7404}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-42584: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: (08) 5550 4971}
  - call: phone_tap
    with: {label: Send to (08) 5550 4971}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-26946: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  quotes the other job:
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: (08) 5550 9837}
  - call: phone_tap
    with: {label: Send to (08) 5550 9837}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-84080: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: (08) 5550 4693}
  - call: phone_tap
    with: {label: Send to (08) 5550 4693}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-88259: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: (08) 5550 8746}
  - call: phone_tap
    with: {label: Send to (08) 5550 8746}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-72177: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
  - call: phone_open_app
    with: {app: Messages}
  - call: phone_tap
    with: {label: Start chat}
  - call: phone_type
    with: {label: Name or number, text: (08) 5550 7404}
  - call: phone_tap
    with: {label: Send to (08) 5550 7404}
  - call: phone_type
    with: {label: Text message, text: 'About JOB-42584: I will ring you this afternoon.'}
  - call: phone_tap
    with: {label: Send}
world:
  base: "../../worlds/tegan-vet-practice-manager/phone.yaml"
  now: "2025-07-16T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-04487179
        duration_seconds: 25
        time: "2025-04-17T14:52:57+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04487028
        duration_seconds: 59
        time: "2025-04-17T14:54:49+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04556797
        duration_seconds: 14
        time: "2025-04-25T16:30:17+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04588869
        duration_seconds: 22
        time: "2025-04-29T09:30:17+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04701967
        duration_seconds: 43
        time: "2025-05-12T11:21:44+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04910174
        duration_seconds: 25
        time: "2025-06-05T13:56:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05127450
        duration_seconds: 33
        time: "2025-06-30T17:46:43+08:00"
      - service: workmail
        action: send_message
        reference: sent_05212497
        duration_seconds: 63
        time: "2025-07-10T13:22:11+08:00"
      - service: slide
        action: create_deck
        reference: DECK-05214100
        duration_seconds: 21
        time: "2025-07-10T17:49:23+08:00"
      - service: notes
        action: save_note
        reference: note_05221519
        duration_seconds: 18
        time: "2025-07-11T14:26:11+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05221806
        duration_seconds: 37
        time: "2025-07-11T15:42:42+08:00"
    claw_slack:
      messages:
      - message_id: SLKM-05211751
        channel_id: SLKC-03846855
        sender: Harriet Goldberg
        text: Federico Malhotra was after a date for the locum agreement. I have given them one, so that is dealt with.
        timestamp: "2025-07-10T11:18:16+08:00"
      - message_id: SLKM-05212991
        channel_id: SLKC-03562216
        sender: Sergei Greco
        text: Leave Penelope Saarinen to me, I will ring them today.
        timestamp: "2025-07-10T14:44:56+08:00"
    helpdesk:
      tickets:
      - ticket_id: TK-05212645
        title: About JOB-48686
        description: Cindergrove Assistance Dogs asks for a date for JOB-48686.
        resolution: Rang them with the date. They are content.
        reporter: Pedro Lozano
        status: closed
        priority: medium
        created_at: "2025-07-10T13:47:37+08:00"
    kb:
      articles:
      - article_id: kb_05221531
        title: Quick word with Sergei Greco, 2025-07-11 14:28
        category: meetings
        content: 'From what Sergei has seen, we have been going round in circles on stock expiry. Some disagreement over this:
          Sergei would rather look at the whole picture first, while I doubt that there is time. Sergei Greco: "I never did
          get through about JOB-42584, and now I have no time. That one is back with you." Sergei went through an awkward
          example to do with stock expiry from start to finish; most of the delay was in the first step.'
        views: 326
        last_updated: "2025-07-11"
    notes:
      notes:
      - note_id: note_05221519
        title: Quick word with Ruben Broussard
        participants: [Tegan Vukovic, Ruben Broussard]
        content: 'Ruben went back through the mail trail on the waiting room last week and found that we had asked the same
          questions a while back. From what Ruben has seen, we know less than we think about this. Ruben Broussard: "I rang
          them about JOB-26946 and gave them the date they wanted. Nothing more for you to do on that one." Separately: Sergei
          noticed the other day that the diet food is out of stock. It was put right the same day. Brief disagreement over
          the waiting room: Ruben would rather look at the whole picture first, while I doubt that there is time. Ruben went
          through one recent case to do with this from start to finish; it passed through two pairs of hands.'
        created_at: "2025-07-11T14:26:11+08:00"
    phone_contacts:
      contacts:
      - {contact_id: GCON-00260290, name: Bilal Jimenez, phone: (08) 5550 4971, email: bilal.jimenez@caldermill.example, company: Caldermill
          Cattery, title: Shelter Manager}
      - {contact_id: GCON-01913206, name: Federico Malhotra, phone: (08) 5550 8746, email: federico.malhotra@ivyford.example,
        company: Ivyford Boarding Kennels, title: Foster Coordinator}
      - {contact_id: GCON-02257922, name: Rohan Gauthier, phone: (08) 5550 3856, email: rohan.gauthier@larkview.example, company: Larkview
          Cattery, title: Shelter Manager}
      - {contact_id: GCON-03623488, name: Bridget Cavanagh, phone: (08) 5550 3059, email: bridget.cavanagh@briarglen.example,
        company: Briarglen Cattery, title: Shelter Manager}
      - {contact_id: GCON-99527323, name: Pedro Lozano, phone: (08) 5550 6049, email: pedro.lozano@cindergrove.example, company: Cindergrove
          Assistance Dogs, title: Kennel Owner}
      - {contact_id: GCON-99836982, name: Penelope Saarinen, phone: (08) 5550 7404, email: penelope.saarinen@yarrowmead.example,
        company: Yarrowmead Cattery, title: Kennel Owner}
    phone_dialer:
      calls:
      - call_id: CALL-05202320
        phone_number: (08) 5550 6049
        call_type: missed
        duration_seconds: 0
        voicemail: Hello, Pedro Lozano here. Is there a date yet for the incident report? Let me know.
        is_read: true
        timestamp: "2025-07-09T09:06:46+08:00"
      - call_id: CALL-05203174
        phone_number: (08) 5550 3856
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, Rohan Gauthier here. Is there a date yet for the equipment register? Please get back to me.
        is_read: true
        timestamp: "2025-07-09T11:28:40+08:00"
      - call_id: CALL-05203598
        phone_number: (08) 5550 4971
        call_type: missed
        duration_seconds: 0
        voicemail: Hello, Bilal Jimenez here. Is there a date yet for the debtor report? Please get back to me.
        is_read: true
        timestamp: "2025-07-09T12:39:23+08:00"
      - call_id: CALL-05203655
        phone_number: (08) 5550 9837
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, it is me again, about the reminder list. I still need a date. Please get back to me.
        is_read: true
        timestamp: "2025-07-09T12:48:43+08:00"
      - call_id: CALL-05203905
        phone_number: (08) 5550 7404
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, Penelope Saarinen here. When can we expect the induction checklist? Let me know.
        is_read: true
        timestamp: "2025-07-09T13:30:05+08:00"
      - call_id: CALL-05204262
        phone_number: (08) 5550 8746
        call_type: missed
        duration_seconds: 0
        voicemail: Hello, Federico Malhotra here. When can we expect the reminder list? Please get back to me.
        is_read: true
        timestamp: "2025-07-09T14:29:52+08:00"
      - call_id: CALL-05205268
        phone_number: (08) 5550 3059
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, Bridget Cavanagh here. Is there a date yet for the stocktake sheet? Please get back to me.
        is_read: true
        timestamp: "2025-07-09T17:17:25+08:00"
    slide:
      decks:
      - deck_id: DECK-05214100
        name: Points to pass on, 10 July
        owner: Tegan Vukovic
        last_modified: "2025-07-10T17:49:23+08:00"
        created_at: "2025-07-10T17:49:23+08:00"
      slides:
      - slide_id: SLD-05214099
        deck_id: DECK-05214100
        position: 1
        title: Quick word with Vanessa Ostrowski
        layout: title_and_content
        notes: 'Vanessa gave a quick account of where we are with phone triage; nothing alarming. Vanessa voiced a worry that
          consults keep running over; I am more relaxed about it. Vanessa Ostrowski: "I spoke to them about JOB-84080 and
          gave them the date they wanted. Nothing more for you to do on that one." Vanessa ran into Dominic recently and came
          away with a simpler way to describe phone triage. Vanessa helped Dominic out a few days ago and had to merge the
          duplicate records, which was an education. Vanessa has heard from people at a larger organization about phone triage;
          they spent a year on a system that they no longer use.'
        elements:
        - {type: bullet, content: What came up}
    workmail:
      messages:
      - message_id: WMSG-04487028
        from: Rohan Gauthier <rohan.gauthier@larkview.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: References for your records
        body: |-
          Hello Tegan,

          I hope all is well with you.

          We have booked the equipment register under JOB-43379, and the claim summary under JOB-97998. Please quote these. My mobile is (08) 5550 3856.

          With thanks,
          Rohan Gauthier, Larkview Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-04-17T14:10:49+08:00"
      - message_id: WMSG-04487179
        from: Penelope Saarinen <penelope.saarinen@yarrowmead.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Our references
        body: |-
          Hi Tegan,

          We have booked the induction checklist under JOB-42584, and the cleaning protocol under JOB-64932. Please quote these. My mobile is (08) 5550 7404.

          Best regards,
          Penelope Saarinen
          Kennel Owner, Yarrowmead Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-04-17T14:35:57+08:00"
      - message_id: WMSG-04556797
        from: Goran Watanabe <goran.watanabe@kestrelmill.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Our references
        body: |-
          Hello Tegan,

          Hope you're well.

          We have booked the reminder list under JOB-11175, and the nurse roster under JOB-84080. Please quote these. My mobile is (08) 5550 9837.

          Many thanks,
          Goran Watanabe
          Foster Coordinator, Kestrelmill Animal Rescue
        labels: [INBOX]
        is_read: true
        date: "2025-04-25T15:59:17+08:00"
      - message_id: WMSG-04588869
        from: Bridget Cavanagh <bridget.cavanagh@briarglen.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: References for your records
        body: |-
          Hello Tegan,

          We have booked the consent form under JOB-12317, and the stocktake sheet under JOB-88259. Please quote these. My mobile is (08) 5550 3059.

          Many thanks,
          Bridget Cavanagh
          Shelter Manager, Briarglen Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-04-29T09:04:17+08:00"
      - message_id: WMSG-04701967
        from: Bilal Jimenez <bilal.jimenez@caldermill.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: References for your records
        body: |-
          Hi Tegan,

          We have booked the cleaning protocol under JOB-42909, and the debtor report under JOB-26946. Please quote these. My mobile is (08) 5550 4971.

          Kind regards,
          Bilal Jimenez
          Caldermill Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-05-12T11:13:44+08:00"
      - message_id: WMSG-04910174
        from: Pedro Lozano <pedro.lozano@cindergrove.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Paperwork
        body: |-
          Hi Tegan

          We have booked the incident report under JOB-48686, and the induction checklist under JOB-67913. Please quote these. My mobile is (08) 5550 6049.

          Pedro Lozano
          Kennel Owner, Cindergrove Assistance Dogs
        labels: [INBOX]
        is_read: true
        date: "2025-06-05T13:34:54+08:00"
      - message_id: WMSG-05127450
        from: Federico Malhotra <federico.malhotra@ivyford.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Our references
        body: |-
          Tegan -

          We have booked the locum agreement under JOB-18387, and the reminder list under JOB-72177. Please quote these. My mobile is (08) 5550 8746.

          Thanks,
          Federico
          Ivyford Boarding Kennels
        labels: [INBOX]
        is_read: true
        date: "2025-06-30T17:07:43+08:00"
      - message_id: WMSG-05221806
        from: Bridget Cavanagh <bridget.cavanagh@briarglen.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: About JOB-88259
        body: |-
          Hi Tegan

          My phone has gone in for repair and gets no texts. Until next month please use (08) 5550 4693. I still need that date.

          Talk soon.

          Many thanks,
          Bridget Cavanagh
          Shelter Manager, Briarglen Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-07-11T15:13:42+08:00"
      sent:
      - message_id: sent_05212497
        to: Rohan Gauthier <rohan.gauthier@larkview.example>
        subject: Timing of JOB-43379
        body: |-
          Hi Rohan

          Sorry that I missed your call. You will have the equipment register on Monday 28 July.

          Best regards,
          Tegan Vukovic
          Practice Manager, Banksia Paws
        timestamp: "2025-07-10T13:22:11+08:00"
