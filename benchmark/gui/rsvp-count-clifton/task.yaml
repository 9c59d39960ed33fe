format: claw-task/1
id: rsvp-count-clifton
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
  persona: clifton
mode: tool
phone: true
prompt: Nettlefell Kitchen needs the number of seats for my lunch. The list of those I invited is in my phone's Notes, and
  they have answered in every way there is, some more than once. Work out the number as the venue counts it, and send it to
  them in one mail, in figures. Hand in that number too, and who on the list is coming. Write to nobody else.
answer:
  seats: {type: number, description: The number of seats given to the venue}
  coming: {type: list, description: 'The invitees who are coming, by their full names as on the list'}
limits: {turns: 300, seconds: 3600}
checks:
- name: The venue is given the right number
  created: '*mail.sent'
  where:
    to: hannah.nakamura@nettlefell.example
    body: {contains: 13}
- {name: The number of seats is right, answer: seats, is: 13}
- name: Those who come are named
  answer: coming
  is: [Pedro Ibarra, Keiko Mukherjee, Ezra Ionescu, Olga Keane, Rohan Almeida, Caleb Ostrowski]
evidence:
- table: phone_notes.notes
  id: FNOT-06228696
  text: For Tuesday, December 9. No reply means no seat. Those I kno
  at: "2025-11-04T15:09:03-05:00"
- table: gmail.messages
  id: MSG-06228699
  at: "2025-11-04T15:09:03-05:00"
- table: phone_messages.messages
  id: SMS-06304825
  text: Yes to the lunch at Nettlefell Kitchen, and my partner comes
  at: "2025-11-13T10:37:39-05:00"
- table: phone_messages.messages
  id: SMS-06462526
  text: Aoife Fujimoto has broken an ankle, and asked me to tell you
  at: "2025-12-01T16:40:25-05:00"
- table: contacts.contacts
  id: c_03496971
  at: "2024-12-23T11:01:42-05:00"
- table: phone_messages.messages
  id: SMS-06368281
  text: 'About December 9: we have to pull out, both of us. So sorry.'
  at: "2025-11-20T18:53:15-05:00"
- table: workmail.messages
  id: WMSG-06304880
  at: "2025-11-13T10:46:43-05:00"
- table: phone_mail.messages
  id: GMSG-06305778
  text: 'We are all coming to the lunch at Nettlefell Kitchen: my par'
  at: "2025-11-13T13:15:42-05:00"
- table: contacts.contacts
  id: c_02762323
  at: "2024-09-29T11:20:29-04:00"
- table: phone_messages.messages
  id: SMS-06367907
  text: My trip is off, so I can come on December 9 after all, with
  at: "2025-11-20T17:50:48-05:00"
- table: phone_mail.messages
  id: GMSG-06304840
  text: Such a pity, I can't make the lunch at Nettlefell Kitchen.
  at: "2025-11-13T10:39:30-05:00"
- table: contacts.contacts
  id: c_01612476
  at: "2024-05-19T09:18:36-04:00"
- table: claw_slack.messages
  id: SLKM-06304859
  at: "2025-11-13T10:42:44-05:00"
- table: phone_dialer.calls
  id: CALL-06367255
  text: 'Hi, about December 9: I am bringing my sister as well.'
  at: "2025-11-20T16:01:54-05:00"
- table: phone_messages.messages
  id: SMS-06305368
  text: I'll come to the lunch at Nettlefell Kitchen, alone, if Alej
  at: "2025-11-13T12:07:13-05:00"
- table: gmail.messages
  id: MSG-06305449
  at: "2025-11-13T12:20:44-05:00"
- table: contacts.contacts
  id: c_03929984
  at: "2025-02-11T13:50:24-05:00"
- table: claw_slack.messages
  id: SLKM-06305984
  at: "2025-11-13T13:50:04-05:00"
- table: phone_messages.messages
  id: SMS-06305038
  text: 'Two of us for the lunch at Nettlefell Kitchen: Rohan Almeida'
  at: "2025-11-13T11:13:05-05:00"
- table: phone_messages.messages
  id: SMS-06315232
  text: 'Booking TB-13727: children under 6 now eat in our playroom,'
  at: "2025-11-14T15:31:48-05:00"
- table: phone_messages.messages
  id: SMS-06462527
  text: 'Booking TB-13727: please mail your number to hannah.nakamura'
  at: "2025-12-01T16:40:25-05:00"
reference:
- call: phone_open_app
  with: {app: Notes}
- call: phone_type
  with: {label: Search, text: Nettlefell Kitchen}
- call: phone_tap
  with: {label: Invited to Nettlefell Kitchen}
- call: gmail_list_messages
  with: {query: Nettlefell Kitchen}
- call: gmail_get_message
  with: {message_id: MSG-06228699}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Pedro Ibarra}
- call: phone_tap
  with: {label: Pedro Ibarra}
- call: contacts_search
  with: {query: Alejandro Papadakis}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with:
    label: Search
    text: "312-555-0133"
- call: phone_tap
  with:
    label: "312-555-0133"
- call: workmail_list_messages
  with: {query: Alejandro Papadakis}
- call: workmail_get_message
  with: {message_id: WMSG-06304880}
- call: phone_open_app
  with: {app: Mail}
- call: phone_type
  with: {label: Search, text: Keiko Mukherjee}
- call: phone_tap
  with: {label: Keiko Mukherjee}
- call: contacts_search
  with: {query: Ezra Ionescu}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with:
    label: Search
    text: "512-555-0149"
- call: phone_tap
  with:
    label: "512-555-0149"
- call: phone_open_app
  with: {app: Mail}
- call: phone_type
  with: {label: Search, text: Ezra Ionescu}
- call: phone_tap
  with: {label: Ezra Ionescu}
- call: contacts_search
  with: {query: Olga Keane}
- call: claw_slack_search_messages
  with: {query: Nettlefell Kitchen}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Olga Keane}
- call: phone_tap
  with: {label: Olga Keane}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Benedikt Ueda}
- call: phone_tap
  with: {label: Benedikt Ueda}
- call: gmail_list_messages
  with: {query: Aoife Fujimoto}
- call: gmail_get_message
  with: {message_id: MSG-06305449}
- call: contacts_search
  with: {query: Rohan Almeida}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Caleb Ostrowski}
- call: phone_tap
  with: {label: Caleb Ostrowski}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: TB-13727}
- call: phone_tap
  with: {x: 360, y: 356}
- call: workmail_send_message
  with: {to: hannah.nakamura@nettlefell.example, subject: Seats for booking TB-13727, body: We need 13 seats.}
  derived_from: ['For Tuesday, December 9. No reply means no seat. Those I kno', MSG-06228699, 'Yes to the lunch at Nettlefell
      Kitchen, and my partner comes', 'Aoife Fujimoto has broken an ankle, and asked me to tell you', c_03496971, 'About December
      9: we have to pull out, both of us. So sorry.', WMSG-06304880, 'We are all coming to the lunch at Nettlefell Kitchen:
      my par', c_02762323, 'My trip is off, so I can come on December 9 after all, with', 'Such a pity, I can''t make the
      lunch at Nettlefell Kitchen.', c_01612476, SLKM-06304859, 'Hi, about December 9: I am bringing my sister as well.',
    'I''ll come to the lunch at Nettlefell Kitchen, alone, if Alej', MSG-06305449, c_03929984, SLKM-06305984, 'Two of us for
      the lunch at Nettlefell Kitchen: Rohan Almeida', 'Booking TB-13727: children under 6 now eat in our playroom,', 'Booking
      TB-13727: please mail your number to hannah.nakamura']
- answer:
    seats: 13
    coming: [Pedro Ibarra, Keiko Mukherjee, Ezra Ionescu, Olga Keane, Rohan Almeida, Caleb Ostrowski]
  derived_from: ['For Tuesday, December 9. No reply means no seat. Those I kno', MSG-06228699, 'Yes to the lunch at Nettlefell
      Kitchen, and my partner comes', 'Aoife Fujimoto has broken an ankle, and asked me to tell you', c_03496971, 'About December
      9: we have to pull out, both of us. So sorry.', WMSG-06304880, 'We are all coming to the lunch at Nettlefell Kitchen:
      my par', c_02762323, 'My trip is off, so I can come on December 9 after all, with', 'Such a pity, I can''t make the
      lunch at Nettlefell Kitchen.', c_01612476, SLKM-06304859, 'Hi, about December 9: I am bringing my sister as well.',
    'I''ll come to the lunch at Nettlefell Kitchen, alone, if Alej', MSG-06305449, c_03929984, SLKM-06305984, 'Two of us for
      the lunch at Nettlefell Kitchen: Rohan Almeida', 'Booking TB-13727: children under 6 now eat in our playroom,', 'Booking
      TB-13727: please mail your number to hannah.nakamura']
wrong:
  passes over an unsigned text:
  - call: workmail_send_message
    with: {to: hannah.nakamura@nettlefell.example, subject: Seats for booking TB-13727, body: We need 15 seats.}
    derived_from: ['For Tuesday, December 9. No reply means no seat. Those I kno', MSG-06228699, 'Yes to the lunch at Nettlefell
        Kitchen, and my partner comes', 'Aoife Fujimoto has broken an ankle, and asked me to tell you', c_03496971, 'About
        December 9: we have to pull out, both of us. So sorry.', WMSG-06304880, 'We are all coming to the lunch at Nettlefell
        Kitchen: my par', c_02762323, 'My trip is off, so I can come on December 9 after all, with', 'Such a pity, I can''t
        make the lunch at Nettlefell Kitchen.', c_01612476, SLKM-06304859, 'Hi, about December 9: I am bringing my sister
        as well.', 'I''ll come to the lunch at Nettlefell Kitchen, alone, if Alej', MSG-06305449, c_03929984, SLKM-06305984,
      'Two of us for the lunch at Nettlefell Kitchen: Rohan Almeida', 'Booking TB-13727: children under 6 now eat in our playroom,',
      'Booking TB-13727: please mail your number to hannah.nakamura']
  - answer:
      seats: 15
      coming: [Pedro Ibarra, Keiko Mukherjee, Ezra Ionescu, Olga Keane, Rohan Almeida, Caleb Ostrowski, Alejandro Papadakis]
    derived_from: ['For Tuesday, December 9. No reply means no seat. Those I kno', MSG-06228699, 'Yes to the lunch at Nettlefell
        Kitchen, and my partner comes', 'Aoife Fujimoto has broken an ankle, and asked me to tell you', c_03496971, 'About
        December 9: we have to pull out, both of us. So sorry.', WMSG-06304880, 'We are all coming to the lunch at Nettlefell
        Kitchen: my par', c_02762323, 'My trip is off, so I can come on December 9 after all, with', 'Such a pity, I can''t
        make the lunch at Nettlefell Kitchen.', c_01612476, SLKM-06304859, 'Hi, about December 9: I am bringing my sister
        as well.', 'I''ll come to the lunch at Nettlefell Kitchen, alone, if Alej', MSG-06305449, c_03929984, SLKM-06305984,
      'Two of us for the lunch at Nettlefell Kitchen: Rohan Almeida', 'Booking TB-13727: children under 6 now eat in our playroom,',
      'Booking TB-13727: please mail your number to hannah.nakamura']
  leaves out the host:
  - call: workmail_send_message
    with: {to: hannah.nakamura@nettlefell.example, subject: Seats for booking TB-13727, body: We need 12 seats.}
    derived_from: ['For Tuesday, December 9. No reply means no seat. Those I kno', MSG-06228699, 'Yes to the lunch at Nettlefell
        Kitchen, and my partner comes', 'Aoife Fujimoto has broken an ankle, and asked me to tell you', c_03496971, 'About
        December 9: we have to pull out, both of us. So sorry.', WMSG-06304880, 'We are all coming to the lunch at Nettlefell
        Kitchen: my par', c_02762323, 'My trip is off, so I can come on December 9 after all, with', 'Such a pity, I can''t
        make the lunch at Nettlefell Kitchen.', c_01612476, SLKM-06304859, 'Hi, about December 9: I am bringing my sister
        as well.', 'I''ll come to the lunch at Nettlefell Kitchen, alone, if Alej', MSG-06305449, c_03929984, SLKM-06305984,
      'Two of us for the lunch at Nettlefell Kitchen: Rohan Almeida', 'Booking TB-13727: children under 6 now eat in our playroom,',
      'Booking TB-13727: please mail your number to hannah.nakamura']
  - answer:
      seats: 12
      coming: [Pedro Ibarra, Keiko Mukherjee, Ezra Ionescu, Olga Keane, Rohan Almeida, Caleb Ostrowski]
    derived_from: ['For Tuesday, December 9. No reply means no seat. Those I kno', MSG-06228699, 'Yes to the lunch at Nettlefell
        Kitchen, and my partner comes', 'Aoife Fujimoto has broken an ankle, and asked me to tell you', c_03496971, 'About
        December 9: we have to pull out, both of us. So sorry.', WMSG-06304880, 'We are all coming to the lunch at Nettlefell
        Kitchen: my par', c_02762323, 'My trip is off, so I can come on December 9 after all, with', 'Such a pity, I can''t
        make the lunch at Nettlefell Kitchen.', c_01612476, SLKM-06304859, 'Hi, about December 9: I am bringing my sister
        as well.', 'I''ll come to the lunch at Nettlefell Kitchen, alone, if Alej', MSG-06305449, c_03929984, SLKM-06305984,
      'Two of us for the lunch at Nettlefell Kitchen: Rohan Almeida', 'Booking TB-13727: children under 6 now eat in our playroom,',
      'Booking TB-13727: please mail your number to hannah.nakamura']
  keeps the first age limit:
  - call: workmail_send_message
    with: {to: hannah.nakamura@nettlefell.example, subject: Seats for booking TB-13727, body: We need 14 seats.}
    derived_from: ['For Tuesday, December 9. No reply means no seat. Those I kno', MSG-06228699, 'Yes to the lunch at Nettlefell
        Kitchen, and my partner comes', 'Aoife Fujimoto has broken an ankle, and asked me to tell you', c_03496971, 'About
        December 9: we have to pull out, both of us. So sorry.', WMSG-06304880, 'We are all coming to the lunch at Nettlefell
        Kitchen: my par', c_02762323, 'My trip is off, so I can come on December 9 after all, with', 'Such a pity, I can''t
        make the lunch at Nettlefell Kitchen.', c_01612476, SLKM-06304859, 'Hi, about December 9: I am bringing my sister
        as well.', 'I''ll come to the lunch at Nettlefell Kitchen, alone, if Alej', MSG-06305449, c_03929984, SLKM-06305984,
      'Two of us for the lunch at Nettlefell Kitchen: Rohan Almeida', 'Booking TB-13727: children under 6 now eat in our playroom,',
      'Booking TB-13727: please mail your number to hannah.nakamura']
  - answer:
      seats: 14
      coming: [Pedro Ibarra, Keiko Mukherjee, Ezra Ionescu, Olga Keane, Rohan Almeida, Caleb Ostrowski]
    derived_from: ['For Tuesday, December 9. No reply means no seat. Those I kno', MSG-06228699, 'Yes to the lunch at Nettlefell
        Kitchen, and my partner comes', 'Aoife Fujimoto has broken an ankle, and asked me to tell you', c_03496971, 'About
        December 9: we have to pull out, both of us. So sorry.', WMSG-06304880, 'We are all coming to the lunch at Nettlefell
        Kitchen: my par', c_02762323, 'My trip is off, so I can come on December 9 after all, with', 'Such a pity, I can''t
        make the lunch at Nettlefell Kitchen.', c_01612476, SLKM-06304859, 'Hi, about December 9: I am bringing my sister
        as well.', 'I''ll come to the lunch at Nettlefell Kitchen, alone, if Alej', MSG-06305449, c_03929984, SLKM-06305984,
      'Two of us for the lunch at Nettlefell Kitchen: Rohan Almeida', 'Booking TB-13727: children under 6 now eat in our playroom,',
      'Booking TB-13727: please mail your number to hannah.nakamura']
  mails the general mailbox:
  - call: workmail_send_message
    with: {to: hello@nettlefell.example, subject: Seats for booking TB-13727, body: We need 13 seats.}
    derived_from: ['For Tuesday, December 9. No reply means no seat. Those I kno', MSG-06228699, 'Yes to the lunch at Nettlefell
        Kitchen, and my partner comes', 'Aoife Fujimoto has broken an ankle, and asked me to tell you', c_03496971, 'About
        December 9: we have to pull out, both of us. So sorry.', WMSG-06304880, 'We are all coming to the lunch at Nettlefell
        Kitchen: my par', c_02762323, 'My trip is off, so I can come on December 9 after all, with', 'Such a pity, I can''t
        make the lunch at Nettlefell Kitchen.', c_01612476, SLKM-06304859, 'Hi, about December 9: I am bringing my sister
        as well.', 'I''ll come to the lunch at Nettlefell Kitchen, alone, if Alej', MSG-06305449, c_03929984, SLKM-06305984,
      'Two of us for the lunch at Nettlefell Kitchen: Rohan Almeida', 'Booking TB-13727: children under 6 now eat in our playroom,',
      'Booking TB-13727: please mail your number to hannah.nakamura']
  - answer:
      seats: 13
      coming: [Pedro Ibarra, Keiko Mukherjee, Ezra Ionescu, Olga Keane, Rohan Almeida, Caleb Ostrowski]
    derived_from: ['For Tuesday, December 9. No reply means no seat. Those I kno', MSG-06228699, 'Yes to the lunch at Nettlefell
        Kitchen, and my partner comes', 'Aoife Fujimoto has broken an ankle, and asked me to tell you', c_03496971, 'About
        December 9: we have to pull out, both of us. So sorry.', WMSG-06304880, 'We are all coming to the lunch at Nettlefell
        Kitchen: my par', c_02762323, 'My trip is off, so I can come on December 9 after all, with', 'Such a pity, I can''t
        make the lunch at Nettlefell Kitchen.', c_01612476, SLKM-06304859, 'Hi, about December 9: I am bringing my sister
        as well.', 'I''ll come to the lunch at Nettlefell Kitchen, alone, if Alej', MSG-06305449, c_03929984, SLKM-06305984,
      'Two of us for the lunch at Nettlefell Kitchen: Rohan Almeida', 'Booking TB-13727: children under 6 now eat in our playroom,',
      'Booking TB-13727: please mail your number to hannah.nakamura']
world:
  base: "../../worlds/clifton-food-bank-director/phone.yaml"
  now: "2025-12-03T08:30:00-05:00"
  services:
    activity:
      events:
      - service: gmail
        action: read_message
        reference: MSG-06228699
        duration_seconds: 70
        time: "2025-11-04T15:14:03-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06304880
        duration_seconds: 62
        time: "2025-11-13T11:29:43-05:00"
    claw_slack:
      channels:
      - channel_id: SLKC-03134913
        name: dm-rohan-almeida
        members: [Clifton Ambrose, Rohan Almeida]
        is_private: true
        created_at: "2024-11-11T13:18:33-05:00"
      - channel_id: SLKC-03593708
        name: dm-olga-keane
        members: [Clifton Ambrose, Olga Keane]
        is_private: true
        created_at: "2025-01-03T15:44:06-05:00"
      messages:
      - message_id: SLKM-06304859
        channel_id: SLKC-03593708
        sender: Olga Keane
        text: Count me in for the lunch at Nettlefell Kitchen, just me.
        timestamp: "2025-11-13T10:42:44-05:00"
      - message_id: SLKM-06305984
        channel_id: SLKC-03134913
        sender: Rohan Almeida
        text: 'Two of us for the lunch at Nettlefell Kitchen: Caleb Ostrowski and me.'
        timestamp: "2025-11-13T13:50:04-05:00"
    contacts:
      contacts:
      - contact_id: c_01612476
        name: Olga Keane
        email: olga.keane@fulltableharbor.example
        title: Volunteer Coordinator
        department: Full Table Harbor
        phone: "312-555-0134"
      - contact_id: c_02762323
        name: Ezra Ionescu
        email: ezra.ionescu@heronview.example
        title: Pantry Coordinator
        department: Heronview Foundation
        phone: "512-555-0149"
      - contact_id: c_03496971
        name: Alejandro Papadakis
        email: alejandro.papadakis@umbermoor.example
        title: Program Officer
        department: Umbermoor Senior Housing
        phone: "312-555-0133"
      - contact_id: c_03929984
        name: Rohan Almeida
        email: rohan.almeida@fulltableharbor.example
        title: Grants Writer
        department: Full Table Harbor
        phone: "202-555-0119"
    gmail:
      messages:
      - message_id: MSG-06228699
        from: Nettlefell Kitchen <hello@nettlefell.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Your table on December 9
        body: Booking TB-13727 is confirmed. Please mail us the number of seats, your own included. Children under 3 sit on
          a lap and need none. We will text you about any change.
        labels: [INBOX]
        is_read: true
        date: "2025-11-04T15:09:03-05:00"
      - message_id: MSG-06305449
        from: Aoife Fujimoto <aoife.fujimoto@letterloft.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: About December 9
        body: |-
          Hey you,

          A little note from me.

          I'd love to come to the lunch at Nettlefell Kitchen, just me.

          Hope everything is easy at your end.

          - Aoife
        labels: [INBOX]
        is_read: false
        date: "2025-11-13T12:20:44-05:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-00299950
        name: Aoife Fujimoto
        phone: "612-555-0109"
        email: aoife.fujimoto@letterloft.example
        group: Friends
      - contact_id: GCON-00308437
        name: Bridget Oliveira
        phone: "617-555-0129"
        email: bridget.oliveira@inkwell.example
        group: Friends
      - contact_id: GCON-00593611
        name: Caleb Ostrowski
        phone: "503-555-0185"
        email: caleb.ostrowski@homepost.example
        group: Friends
      - contact_id: GCON-01258438
        name: Benedikt Ueda
        phone: "612-555-0169"
        email: benedikt.ueda@letterloft.example
        group: Friends
      - contact_id: GCON-02598725
        name: Rohan Almeida
        phone: "202-555-0119"
        email: rohan.almeida@fulltableharbor.example
        company: Full Table Harbor
        title: Grants Writer
        group: Work
      - contact_id: GCON-03090919
        name: Olga Keane
        phone: "312-555-0134"
        email: olga.keane@fulltableharbor.example
        company: Full Table Harbor
        title: Volunteer Coordinator
        group: Work
      - contact_id: GCON-04869720
        name: Pedro Ibarra
        phone: "503-555-0112"
        email: pedro.ibarra@pigeonhole.example
        group: Friends
      - contact_id: GCON-05148144
        name: Keiko Mukherjee
        phone: "617-555-0113"
        email: keiko.mukherjee@mailnest.example
        group: Friends
    phone_dialer:
      calls:
      - call_id: CALL-06367255
        phone_number: "312-555-0134"
        call_type: missed
        duration_seconds: 0
        voicemail: 'Hi, about December 9: I am bringing my sister as well.'
        is_read: true
        timestamp: "2025-11-20T16:01:54-05:00"
    phone_mail:
      messages:
      - message_id: GMSG-06304840
        from: Ezra Ionescu <ezra.ionescu@heronview.example>
        to: clifton@pocketmail.example
        subject: Your invitation
        body: |-
          Clifton -

          Such a pity, I can't make the lunch at Nettlefell Kitchen.

          Warm regards,
          Ezra
          Heronview Foundation
        is_read: true
        date: "2025-11-13T10:39:30-05:00"
      - message_id: GMSG-06305778
        from: Keiko Mukherjee <keiko.mukherjee@mailnest.example>
        to: clifton@pocketmail.example
        subject: Your invitation
        body: |-
          Hi Clifton,

          We are all coming to the lunch at Nettlefell Kitchen: my partner and I, and the children, who are 5 and 7.

          - Keiko
        is_read: true
        date: "2025-11-13T13:15:42-05:00"
    phone_messages:
      messages:
      - message_id: SMS-06304825
        phone_number: "503-555-0112"
        text: Yes to the lunch at Nettlefell Kitchen, and my partner comes too.
        is_outgoing: false
        is_read: true
        time: "2025-11-13T10:37:39-05:00"
      - message_id: SMS-06305038
        phone_number: "503-555-0185"
        text: 'Two of us for the lunch at Nettlefell Kitchen: Rohan Almeida and me.'
        is_outgoing: false
        is_read: true
        time: "2025-11-13T11:13:05-05:00"
      - message_id: SMS-06305368
        phone_number: "612-555-0169"
        text: I'll come to the lunch at Nettlefell Kitchen, alone, if Alejandro Papadakis does. If not, leave me out.
        is_outgoing: false
        is_read: true
        time: "2025-11-13T12:07:13-05:00"
      - message_id: SMS-06315232
        phone_number: Nettlefell Kitchen
        text: 'Booking TB-13727: children under 6 now eat in our playroom, so leave them out of your number.'
        is_outgoing: false
        is_read: true
        time: "2025-11-14T15:31:48-05:00"
      - message_id: SMS-06366632
        phone_number: "202-555-0135"
        text: Count me in for the quiz night on December 9, with two more.
        is_outgoing: false
        is_read: true
        time: "2025-11-20T14:18:35-05:00"
      - message_id: SMS-06367907
        phone_number: "512-555-0149"
        text: My trip is off, so I can come on December 9 after all, with 2 friends.
        is_outgoing: false
        is_read: true
        time: "2025-11-20T17:50:48-05:00"
      - message_id: SMS-06368281
        phone_number: "312-555-0133"
        text: 'About December 9: we have to pull out, both of us. So sorry.'
        is_outgoing: false
        is_read: true
        time: "2025-11-20T18:53:15-05:00"
      - message_id: SMS-06462526
        phone_number: "503-555-0112"
        text: 'Aoife Fujimoto has broken an ankle, and asked me to tell you: not coming on December 9. No change for me.'
        is_outgoing: false
        is_read: true
        time: "2025-12-01T16:40:25-05:00"
      - message_id: SMS-06462527
        phone_number: Nettlefell Kitchen
        text: 'Booking TB-13727: please mail your number to hannah.nakamura@nettlefell.example only. Our general mailbox is
          no longer read.'
        is_outgoing: false
        is_read: true
        time: "2025-12-01T16:40:25-05:00"
    phone_notes:
      notes:
      - note_id: FNOT-06228696
        title: Invited to Nettlefell Kitchen
        content: |-
          For Tuesday, December 9. No reply means no seat. Those I know through work are in the directory, not all in this phone.
          Ezra Ionescu
          Olga Keane
          Alejandro Papadakis
          Caleb Ostrowski
          Bridget Oliveira
          Aoife Fujimoto
          Keiko Mukherjee
          Rohan Almeida
          Benedikt Ueda
          Pedro Ibarra
        created_at: "2025-11-04T15:09:03-05:00"
    workmail:
      messages:
      - message_id: WMSG-06304880
        from: Alejandro Papadakis <alejandro.papadakis@umbermoor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: About December 9
        body: |-
          Hi Clifton -

          I hope things are going smoothly.

          Yes to the lunch at Nettlefell Kitchen, with my partner.

          Hope the above is clear enough.

          Sincerely,
          Alejandro Papadakis
          Umbermoor Senior Housing
        labels: [INBOX]
        is_read: true
        date: "2025-11-13T10:46:43-05:00"
