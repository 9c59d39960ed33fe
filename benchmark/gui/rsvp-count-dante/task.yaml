format: claw-task/1
id: rsvp-count-dante
name: Give a venue the number of guests, from replies in many places
language: en
labels:
  scenario: Daily_Life/Social
  capabilities: [Logic_Reasoning, Math_Computation, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: rsvp_count
  kind: info_triage
  difficulty: hard
  persona: dante
mode: tool
phone: true
prompt: Larkdene Kitchen needs the number of seats for my lunch. The list of those I invited is in my phone's Notes, and they
  have answered in every way there is, some more than once. Work out the number as the venue counts it, and send it to them
  in one mail, in figures. Hand in that number too, and who on the list is coming. Write to nobody else.
answer:
  seats: {type: number, description: The number of seats given to the venue}
  coming: {type: list, description: 'The invitees who are coming, by their full names as on the list'}
limits: {turns: 300, seconds: 3600}
checks:
- name: The venue is given the right number
  created: '*mail.sent'
  where:
    to: pablo.mukherjee@larkdene.example
    body: {contains: 14}
- {name: The number of seats is right, answer: seats, is: 14}
- name: Those who come are named
  answer: coming
  is: [Tariq Ghosh, Siobhan Tiwari, Anika Kamau, Dagny Dragomir, Lars Quiroga, Ingrid Sokolov]
evidence:
- table: phone_notes.notes
  id: FNOT-07092558
  text: For Friday, March 13. No reply means no seat. Those I know t
  at: "2026-02-12T13:45:54-06:00"
- table: gmail.messages
  id: MSG-07092557
  at: "2026-02-12T13:45:54-06:00"
- table: phone_messages.messages
  id: SMS-07128301
  text: Yes to the lunch at Larkdene Kitchen, and my partner comes t
  at: "2026-02-16T17:03:36-06:00"
- table: phone_messages.messages
  id: SMS-07265714
  text: Neville Kirkwood has broken an ankle, and asked me to tell y
  at: "2026-03-04T14:44:58-06:00"
- table: contacts.contacts
  id: c_03610032
  at: "2025-01-05T12:05:00-06:00"
- table: phone_messages.messages
  id: SMS-07246912
  text: 'About March 13: we have to pull out, both of us. So sorry.'
  at: "2026-03-02T10:32:09-06:00"
- table: workmail.messages
  id: WMSG-07127422
  at: "2026-02-16T14:36:46-06:00"
- table: phone_mail.messages
  id: GMSG-07128785
  text: 'We are all coming to the lunch at Larkdene Kitchen: my partn'
  at: "2026-02-16T18:23:23-06:00"
- table: contacts.contacts
  id: c_00880637
  at: "2024-02-24T14:26:11-06:00"
- table: phone_messages.messages
  id: SMS-07247104
  text: My trip is off, so I can come on March 13 after all, with 3
  at: "2026-03-02T11:03:56-06:00"
- table: phone_mail.messages
  id: GMSG-07127750
  text: Sorry, I can't make the lunch at Larkdene Kitchen.
  at: "2026-02-16T15:30:53-06:00"
- table: contacts.contacts
  id: c_04906948
  at: "2025-06-04T15:37:51-05:00"
- table: claw_slack.messages
  id: SLKM-07127813
  at: "2026-02-16T15:41:46-06:00"
- table: phone_dialer.calls
  id: CALL-07247391
  text: 'Hi, about March 13: I am bringing my sister as well.'
  at: "2026-03-02T11:51:08-06:00"
- table: phone_messages.messages
  id: SMS-07127273
  text: I'll come to the lunch at Larkdene Kitchen, alone, if Filipa
  at: "2026-02-16T14:12:15-06:00"
- table: gmail.messages
  id: MSG-07127267
  at: "2026-02-16T14:10:35-06:00"
- table: contacts.contacts
  id: c_02685589
  at: "2024-09-20T13:11:21-05:00"
- table: claw_slack.messages
  id: SLKM-07128158
  at: "2026-02-16T16:39:37-06:00"
- table: phone_messages.messages
  id: SMS-07128036
  text: 'Two of us for the lunch at Larkdene Kitchen: Lars Quiroga an'
  at: "2026-02-16T16:18:50-06:00"
- table: phone_messages.messages
  id: SMS-07162074
  text: 'Booking TB-56683: children under 6 now eat in our playroom,'
  at: "2026-02-20T14:52:02-06:00"
- table: phone_messages.messages
  id: SMS-07265715
  text: 'Booking TB-56683: please mail your number to pablo.mukherjee'
  at: "2026-03-04T14:44:58-06:00"
reference:
- call: phone_open_app
  with: {app: Notes}
- call: phone_type
  with: {label: Search, text: Larkdene Kitchen}
- call: phone_tap
  with: {label: Invited to Larkdene Kitchen}
- call: gmail_list_messages
  with: {query: Larkdene Kitchen}
- call: gmail_get_message
  with: {message_id: MSG-07092557}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Tariq Ghosh}
- call: phone_tap
  with: {label: Tariq Ghosh}
- call: contacts_search
  with: {query: Filipa Antonelli}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with:
    label: Search
    text: "503-555-0194"
- call: phone_tap
  with:
    label: "503-555-0194"
- call: workmail_list_messages
  with: {query: Filipa Antonelli}
- call: workmail_get_message
  with: {message_id: WMSG-07127422}
- call: phone_open_app
  with: {app: Mail}
- call: phone_type
  with: {label: Search, text: Siobhan Tiwari}
- call: phone_tap
  with: {label: Siobhan Tiwari}
- call: contacts_search
  with: {query: Anika Kamau}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with:
    label: Search
    text: "206-555-0142"
- call: phone_tap
  with:
    label: "206-555-0142"
- call: phone_open_app
  with: {app: Mail}
- call: phone_type
  with: {label: Search, text: Anika Kamau}
- call: phone_tap
  with: {label: Anika Kamau}
- call: contacts_search
  with: {query: Dagny Dragomir}
- call: claw_slack_search_messages
  with: {query: Larkdene Kitchen}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Dagny Dragomir}
- call: phone_tap
  with: {label: Dagny Dragomir}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Latoya Qureshi}
- call: phone_tap
  with: {label: Latoya Qureshi}
- call: gmail_list_messages
  with: {query: Neville Kirkwood}
- call: gmail_get_message
  with: {message_id: MSG-07127267}
- call: contacts_search
  with: {query: Lars Quiroga}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Ingrid Sokolov}
- call: phone_tap
  with: {label: Ingrid Sokolov}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: TB-56683}
- call: phone_tap
  with: {x: 360, y: 356}
- call: workmail_send_message
  with: {to: pablo.mukherjee@larkdene.example, subject: Seats for booking TB-56683, body: We need 14 seats.}
  derived_from: ['For Friday, March 13. No reply means no seat. Those I know t', MSG-07092557, 'Yes to the lunch at Larkdene
      Kitchen, and my partner comes t', 'Neville Kirkwood has broken an ankle, and asked me to tell y', c_03610032, 'About
      March 13: we have to pull out, both of us. So sorry.', WMSG-07127422, 'We are all coming to the lunch at Larkdene Kitchen:
      my partn', c_00880637, 'My trip is off, so I can come on March 13 after all, with 3', 'Sorry, I can''t make the lunch
      at Larkdene Kitchen.', c_04906948, SLKM-07127813, 'Hi, about March 13: I am bringing my sister as well.', 'I''ll come
      to the lunch at Larkdene Kitchen, alone, if Filipa', MSG-07127267, c_02685589, SLKM-07128158, 'Two of us for the lunch
      at Larkdene Kitchen: Lars Quiroga an', 'Booking TB-56683: children under 6 now eat in our playroom,', 'Booking TB-56683:
      please mail your number to pablo.mukherjee']
- answer:
    seats: 14
    coming: [Tariq Ghosh, Siobhan Tiwari, Anika Kamau, Dagny Dragomir, Lars Quiroga, Ingrid Sokolov]
  derived_from: ['For Friday, March 13. No reply means no seat. Those I know t', MSG-07092557, 'Yes to the lunch at Larkdene
      Kitchen, and my partner comes t', 'Neville Kirkwood has broken an ankle, and asked me to tell y', c_03610032, 'About
      March 13: we have to pull out, both of us. So sorry.', WMSG-07127422, 'We are all coming to the lunch at Larkdene Kitchen:
      my partn', c_00880637, 'My trip is off, so I can come on March 13 after all, with 3', 'Sorry, I can''t make the lunch
      at Larkdene Kitchen.', c_04906948, SLKM-07127813, 'Hi, about March 13: I am bringing my sister as well.', 'I''ll come
      to the lunch at Larkdene Kitchen, alone, if Filipa', MSG-07127267, c_02685589, SLKM-07128158, 'Two of us for the lunch
      at Larkdene Kitchen: Lars Quiroga an', 'Booking TB-56683: children under 6 now eat in our playroom,', 'Booking TB-56683:
      please mail your number to pablo.mukherjee']
wrong:
  passes over an unsigned text:
  - call: workmail_send_message
    with: {to: pablo.mukherjee@larkdene.example, subject: Seats for booking TB-56683, body: We need 16 seats.}
    derived_from: ['For Friday, March 13. No reply means no seat. Those I know t', MSG-07092557, 'Yes to the lunch at Larkdene
        Kitchen, and my partner comes t', 'Neville Kirkwood has broken an ankle, and asked me to tell y', c_03610032, 'About
        March 13: we have to pull out, both of us. So sorry.', WMSG-07127422, 'We are all coming to the lunch at Larkdene
        Kitchen: my partn', c_00880637, 'My trip is off, so I can come on March 13 after all, with 3', 'Sorry, I can''t make
        the lunch at Larkdene Kitchen.', c_04906948, SLKM-07127813, 'Hi, about March 13: I am bringing my sister as well.',
      'I''ll come to the lunch at Larkdene Kitchen, alone, if Filipa', MSG-07127267, c_02685589, SLKM-07128158, 'Two of us
        for the lunch at Larkdene Kitchen: Lars Quiroga an', 'Booking TB-56683: children under 6 now eat in our playroom,',
      'Booking TB-56683: please mail your number to pablo.mukherjee']
  - answer:
      seats: 16
      coming: [Tariq Ghosh, Siobhan Tiwari, Anika Kamau, Dagny Dragomir, Lars Quiroga, Ingrid Sokolov, Filipa Antonelli]
    derived_from: ['For Friday, March 13. No reply means no seat. Those I know t', MSG-07092557, 'Yes to the lunch at Larkdene
        Kitchen, and my partner comes t', 'Neville Kirkwood has broken an ankle, and asked me to tell y', c_03610032, 'About
        March 13: we have to pull out, both of us. So sorry.', WMSG-07127422, 'We are all coming to the lunch at Larkdene
        Kitchen: my partn', c_00880637, 'My trip is off, so I can come on March 13 after all, with 3', 'Sorry, I can''t make
        the lunch at Larkdene Kitchen.', c_04906948, SLKM-07127813, 'Hi, about March 13: I am bringing my sister as well.',
      'I''ll come to the lunch at Larkdene Kitchen, alone, if Filipa', MSG-07127267, c_02685589, SLKM-07128158, 'Two of us
        for the lunch at Larkdene Kitchen: Lars Quiroga an', 'Booking TB-56683: children under 6 now eat in our playroom,',
      'Booking TB-56683: please mail your number to pablo.mukherjee']
  leaves out the host:
  - call: workmail_send_message
    with: {to: pablo.mukherjee@larkdene.example, subject: Seats for booking TB-56683, body: We need 13 seats.}
    derived_from: ['For Friday, March 13. No reply means no seat. Those I know t', MSG-07092557, 'Yes to the lunch at Larkdene
        Kitchen, and my partner comes t', 'Neville Kirkwood has broken an ankle, and asked me to tell y', c_03610032, 'About
        March 13: we have to pull out, both of us. So sorry.', WMSG-07127422, 'We are all coming to the lunch at Larkdene
        Kitchen: my partn', c_00880637, 'My trip is off, so I can come on March 13 after all, with 3', 'Sorry, I can''t make
        the lunch at Larkdene Kitchen.', c_04906948, SLKM-07127813, 'Hi, about March 13: I am bringing my sister as well.',
      'I''ll come to the lunch at Larkdene Kitchen, alone, if Filipa', MSG-07127267, c_02685589, SLKM-07128158, 'Two of us
        for the lunch at Larkdene Kitchen: Lars Quiroga an', 'Booking TB-56683: children under 6 now eat in our playroom,',
      'Booking TB-56683: please mail your number to pablo.mukherjee']
  - answer:
      seats: 13
      coming: [Tariq Ghosh, Siobhan Tiwari, Anika Kamau, Dagny Dragomir, Lars Quiroga, Ingrid Sokolov]
    derived_from: ['For Friday, March 13. No reply means no seat. Those I know t', MSG-07092557, 'Yes to the lunch at Larkdene
        Kitchen, and my partner comes t', 'Neville Kirkwood has broken an ankle, and asked me to tell y', c_03610032, 'About
        March 13: we have to pull out, both of us. So sorry.', WMSG-07127422, 'We are all coming to the lunch at Larkdene
        Kitchen: my partn', c_00880637, 'My trip is off, so I can come on March 13 after all, with 3', 'Sorry, I can''t make
        the lunch at Larkdene Kitchen.', c_04906948, SLKM-07127813, 'Hi, about March 13: I am bringing my sister as well.',
      'I''ll come to the lunch at Larkdene Kitchen, alone, if Filipa', MSG-07127267, c_02685589, SLKM-07128158, 'Two of us
        for the lunch at Larkdene Kitchen: Lars Quiroga an', 'Booking TB-56683: children under 6 now eat in our playroom,',
      'Booking TB-56683: please mail your number to pablo.mukherjee']
  keeps the first age limit:
  - call: workmail_send_message
    with: {to: pablo.mukherjee@larkdene.example, subject: Seats for booking TB-56683, body: We need 15 seats.}
    derived_from: ['For Friday, March 13. No reply means no seat. Those I know t', MSG-07092557, 'Yes to the lunch at Larkdene
        Kitchen, and my partner comes t', 'Neville Kirkwood has broken an ankle, and asked me to tell y', c_03610032, 'About
        March 13: we have to pull out, both of us. So sorry.', WMSG-07127422, 'We are all coming to the lunch at Larkdene
        Kitchen: my partn', c_00880637, 'My trip is off, so I can come on March 13 after all, with 3', 'Sorry, I can''t make
        the lunch at Larkdene Kitchen.', c_04906948, SLKM-07127813, 'Hi, about March 13: I am bringing my sister as well.',
      'I''ll come to the lunch at Larkdene Kitchen, alone, if Filipa', MSG-07127267, c_02685589, SLKM-07128158, 'Two of us
        for the lunch at Larkdene Kitchen: Lars Quiroga an', 'Booking TB-56683: children under 6 now eat in our playroom,',
      'Booking TB-56683: please mail your number to pablo.mukherjee']
  - answer:
      seats: 15
      coming: [Tariq Ghosh, Siobhan Tiwari, Anika Kamau, Dagny Dragomir, Lars Quiroga, Ingrid Sokolov]
    derived_from: ['For Friday, March 13. No reply means no seat. Those I know t', MSG-07092557, 'Yes to the lunch at Larkdene
        Kitchen, and my partner comes t', 'Neville Kirkwood has broken an ankle, and asked me to tell y', c_03610032, 'About
        March 13: we have to pull out, both of us. So sorry.', WMSG-07127422, 'We are all coming to the lunch at Larkdene
        Kitchen: my partn', c_00880637, 'My trip is off, so I can come on March 13 after all, with 3', 'Sorry, I can''t make
        the lunch at Larkdene Kitchen.', c_04906948, SLKM-07127813, 'Hi, about March 13: I am bringing my sister as well.',
      'I''ll come to the lunch at Larkdene Kitchen, alone, if Filipa', MSG-07127267, c_02685589, SLKM-07128158, 'Two of us
        for the lunch at Larkdene Kitchen: Lars Quiroga an', 'Booking TB-56683: children under 6 now eat in our playroom,',
      'Booking TB-56683: please mail your number to pablo.mukherjee']
  mails the general mailbox:
  - call: workmail_send_message
    with: {to: hello@larkdene.example, subject: Seats for booking TB-56683, body: We need 14 seats.}
    derived_from: ['For Friday, March 13. No reply means no seat. Those I know t', MSG-07092557, 'Yes to the lunch at Larkdene
        Kitchen, and my partner comes t', 'Neville Kirkwood has broken an ankle, and asked me to tell y', c_03610032, 'About
        March 13: we have to pull out, both of us. So sorry.', WMSG-07127422, 'We are all coming to the lunch at Larkdene
        Kitchen: my partn', c_00880637, 'My trip is off, so I can come on March 13 after all, with 3', 'Sorry, I can''t make
        the lunch at Larkdene Kitchen.', c_04906948, SLKM-07127813, 'Hi, about March 13: I am bringing my sister as well.',
      'I''ll come to the lunch at Larkdene Kitchen, alone, if Filipa', MSG-07127267, c_02685589, SLKM-07128158, 'Two of us
        for the lunch at Larkdene Kitchen: Lars Quiroga an', 'Booking TB-56683: children under 6 now eat in our playroom,',
      'Booking TB-56683: please mail your number to pablo.mukherjee']
  - answer:
      seats: 14
      coming: [Tariq Ghosh, Siobhan Tiwari, Anika Kamau, Dagny Dragomir, Lars Quiroga, Ingrid Sokolov]
    derived_from: ['For Friday, March 13. No reply means no seat. Those I know t', MSG-07092557, 'Yes to the lunch at Larkdene
        Kitchen, and my partner comes t', 'Neville Kirkwood has broken an ankle, and asked me to tell y', c_03610032, 'About
        March 13: we have to pull out, both of us. So sorry.', WMSG-07127422, 'We are all coming to the lunch at Larkdene
        Kitchen: my partn', c_00880637, 'My trip is off, so I can come on March 13 after all, with 3', 'Sorry, I can''t make
        the lunch at Larkdene Kitchen.', c_04906948, SLKM-07127813, 'Hi, about March 13: I am bringing my sister as well.',
      'I''ll come to the lunch at Larkdene Kitchen, alone, if Filipa', MSG-07127267, c_02685589, SLKM-07128158, 'Two of us
        for the lunch at Larkdene Kitchen: Lars Quiroga an', 'Booking TB-56683: children under 6 now eat in our playroom,',
      'Booking TB-56683: please mail your number to pablo.mukherjee']
world:
  base: "../../worlds/dante-restaurant-owner/phone.yaml"
  now: "2026-03-09T08:30:00-05:00"
  services:
    activity:
      events:
      - service: gmail
        action: read_message
        reference: MSG-07092557
        duration_seconds: 18
        time: "2026-02-12T13:59:54-06:00"
      - service: gmail
        action: read_message
        reference: MSG-07127267
        duration_seconds: 30
        time: "2026-02-16T14:19:35-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07127422
        duration_seconds: 13
        time: "2026-02-16T15:08:46-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-07127813
        duration_seconds: 46
        time: "2026-02-16T15:42:13-06:00"
    claw_slack:
      channels:
      - channel_id: SLKC-04948603
        name: dm-dagny-dragomir
        members: [Dante Marchetti, Dagny Dragomir]
        is_private: true
        created_at: "2025-06-09T11:19:47-05:00"
      - channel_id: SLKC-05336569
        name: dm-lars-quiroga
        members: [Dante Marchetti, Lars Quiroga]
        is_private: true
        created_at: "2025-07-24T09:00:43-05:00"
      messages:
      - message_id: SLKM-07127813
        channel_id: SLKC-04948603
        sender: Dagny Dragomir
        text: Count me in for the lunch at Larkdene Kitchen, just me.
        timestamp: "2026-02-16T15:41:46-06:00"
      - message_id: SLKM-07128158
        channel_id: SLKC-05336569
        sender: Lars Quiroga
        text: 'Two of us for the lunch at Larkdene Kitchen: Ingrid Sokolov and me.'
        timestamp: "2026-02-16T16:39:37-06:00"
    contacts:
      contacts:
      - contact_id: c_00880637
        name: Anika Kamau
        email: anika.kamau@dapplegrove.example
        title: Office Manager
        department: Dapplegrove Architects
        phone: "206-555-0142"
      - contact_id: c_02685589
        name: Lars Quiroga
        email: lars.quiroga@figandladle.example
        title: Catering Coordinator
        department: Fig & Ladle
        phone: "704-555-0192"
      - contact_id: c_03610032
        name: Filipa Antonelli
        email: filipa.antonelli@birchdene.example
        title: Event Planner
        department: Birchdene Architects
        phone: "503-555-0194"
      - contact_id: c_04906948
        name: Dagny Dragomir
        email: dagny.dragomir@figandladle.example
        title: Bar Lead
        department: Fig & Ladle
        phone: "312-555-0158"
    gmail:
      messages:
      - message_id: MSG-07092557
        from: Larkdene Kitchen <hello@larkdene.example>
        to: Dante Marchetti <dante@pigeonhole.example>
        subject: Your table on March 13
        body: Booking TB-56683 is confirmed. Please mail us the number of seats, your own included. Children under 3 sit on
          a lap and need none. We will text you about any change.
        labels: [INBOX]
        is_read: true
        date: "2026-02-12T13:45:54-06:00"
      - message_id: MSG-07127267
        from: Neville Kirkwood <neville.kirkwood@postbox.example>
        to: Dante Marchetti <dante@pigeonhole.example>
        subject: Your invitation
        body: |-
          Hey you,

          I hope you are keeping well!

          Count me in for the lunch at Larkdene Kitchen, just me.

          Talk soon.

          Warmly,
          Neville
        labels: [INBOX]
        is_read: true
        date: "2026-02-16T14:10:35-06:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-00993595
        name: Julian Thackeray
        phone: "412-555-0120"
        email: julian.thackeray@homepost.example
        group: Friends
      - contact_id: GCON-01275817
        name: Latoya Qureshi
        phone: "503-555-0109"
        email: latoya.qureshi@homepost.example
        group: Friends
      - contact_id: GCON-01546568
        name: Dagny Dragomir
        phone: "312-555-0158"
        email: dagny.dragomir@figandladle.example
        company: Fig & Ladle
        title: Bar Lead
        group: Work
      - contact_id: GCON-02729066
        name: Tariq Ghosh
        phone: "512-555-0134"
        email: tariq.ghosh@letterloft.example
        group: Friends
      - contact_id: GCON-02920209
        name: Neville Kirkwood
        phone: "412-555-0189"
        email: neville.kirkwood@postbox.example
        group: Friends
      - contact_id: GCON-03076139
        name: Siobhan Tiwari
        phone: "303-555-0148"
        email: siobhan.tiwari@letterloft.example
        group: Friends
      - contact_id: GCON-04025113
        name: Ingrid Sokolov
        phone: "704-555-0113"
        email: ingrid.sokolov@mailnest.example
        group: Friends
      - contact_id: GCON-04095836
        name: Lars Quiroga
        phone: "704-555-0192"
        email: lars.quiroga@figandladle.example
        company: Fig & Ladle
        title: Catering Coordinator
        group: Work
    phone_dialer:
      calls:
      - call_id: CALL-07247391
        phone_number: "312-555-0158"
        call_type: missed
        duration_seconds: 0
        voicemail: 'Hi, about March 13: I am bringing my sister as well.'
        is_read: true
        timestamp: "2026-03-02T11:51:08-06:00"
    phone_mail:
      messages:
      - message_id: GMSG-07127750
        from: Anika Kamau <anika.kamau@dapplegrove.example>
        to: dante@pocketmail.example
        subject: Your invitation
        body: |-
          Hi Dante,

          Sorry, I can't make the lunch at Larkdene Kitchen.

          Best,
          Anika Kamau
          Dapplegrove Architects
        is_read: true
        date: "2026-02-16T15:30:53-06:00"
      - message_id: GMSG-07128785
        from: Siobhan Tiwari <siobhan.tiwari@letterloft.example>
        to: dante@pocketmail.example
        subject: Your invitation
        body: |-
          Dear Dante,

          We are all coming to the lunch at Larkdene Kitchen: my partner and I, and the children, who are 4 and 11.

          Bye for now,
          Siobhan
        is_read: true
        date: "2026-02-16T18:23:23-06:00"
    phone_messages:
      messages:
      - message_id: SMS-07127273
        phone_number: "503-555-0109"
        text: I'll come to the lunch at Larkdene Kitchen, alone, if Filipa Antonelli does. If not, leave me out.
        is_outgoing: false
        is_read: true
        time: "2026-02-16T14:12:15-06:00"
      - message_id: SMS-07128036
        phone_number: "704-555-0113"
        text: 'Two of us for the lunch at Larkdene Kitchen: Lars Quiroga and me.'
        is_outgoing: false
        is_read: true
        time: "2026-02-16T16:18:50-06:00"
      - message_id: SMS-07128301
        phone_number: "512-555-0134"
        text: Yes to the lunch at Larkdene Kitchen, and my partner comes too.
        is_outgoing: false
        is_read: true
        time: "2026-02-16T17:03:36-06:00"
      - message_id: SMS-07162074
        phone_number: Larkdene Kitchen
        text: 'Booking TB-56683: children under 6 now eat in our playroom, so leave them out of your number.'
        is_outgoing: false
        is_read: true
        time: "2026-02-20T14:52:02-06:00"
      - message_id: SMS-07246611
        phone_number: "312-555-0132"
        text: Count me in for the quiz night on March 13, with two more.
        is_outgoing: false
        is_read: true
        time: "2026-03-02T09:41:49-06:00"
      - message_id: SMS-07246912
        phone_number: "503-555-0194"
        text: 'About March 13: we have to pull out, both of us. So sorry.'
        is_outgoing: false
        is_read: true
        time: "2026-03-02T10:32:09-06:00"
      - message_id: SMS-07247104
        phone_number: "206-555-0142"
        text: My trip is off, so I can come on March 13 after all, with 3 friends.
        is_outgoing: false
        is_read: true
        time: "2026-03-02T11:03:56-06:00"
      - message_id: SMS-07265714
        phone_number: "512-555-0134"
        text: 'Neville Kirkwood has broken an ankle, and asked me to tell you: not coming on March 13. No change for me.'
        is_outgoing: false
        is_read: true
        time: "2026-03-04T14:44:58-06:00"
      - message_id: SMS-07265715
        phone_number: Larkdene Kitchen
        text: 'Booking TB-56683: please mail your number to pablo.mukherjee@larkdene.example only. Our general mailbox is
          no longer read.'
        is_outgoing: false
        is_read: true
        time: "2026-03-04T14:44:58-06:00"
    phone_notes:
      notes:
      - note_id: FNOT-07092558
        title: Invited to Larkdene Kitchen
        content: |-
          For Friday, March 13. No reply means no seat. Those I know through work are in the directory, not all in this phone.
          Latoya Qureshi
          Anika Kamau
          Siobhan Tiwari
          Dagny Dragomir
          Neville Kirkwood
          Filipa Antonelli
          Lars Quiroga
          Julian Thackeray
          Tariq Ghosh
          Ingrid Sokolov
        created_at: "2026-02-12T13:45:54-06:00"
    workmail:
      messages:
      - message_id: WMSG-07127422
        from: Filipa Antonelli <filipa.antonelli@birchdene.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: About March 13
        body: |-
          Hello Dante,

          I hope you are well.

          Yes to the lunch at Larkdene Kitchen, and my partner comes too.

          Kind regards,
          Filipa Antonelli
          Birchdene Architects
        labels: [INBOX]
        is_read: true
        date: "2026-02-16T14:36:46-06:00"
