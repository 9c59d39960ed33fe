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
    to: deepa.hargreaves@nettlefell.example
    body: {contains: 13}
- {name: The number of seats is right, answer: seats, is: 13}
- name: Those who come are named
  answer: coming
  is: [Pedro Ibarra, Priya Malhotra, Nuno Kobayashi, Leonie Aziz, Fabian Hoang, Ivo Gagnon]
evidence:
- table: phone_notes.notes
  id: FNOT-06228696
  text: For Tuesday, December 9. No reply means no seat. Those I kno
  at: "2025-11-04T15:09:03-05:00"
- table: gmail.messages
  id: MSG-06228696
  at: "2025-11-04T15:09:03-05:00"
- table: phone_messages.messages
  id: SMS-06304735
  text: Yes to the lunch at Nettlefell Kitchen, and my partner comes
  at: "2025-11-13T10:22:33-05:00"
- table: phone_messages.messages
  id: SMS-06462522
  text: 'Tamar Forsyth has broken an ankle, and asked me to tell you:'
  at: "2025-12-01T16:40:25-05:00"
- table: contacts.contacts
  id: c_02061735
  at: "2024-07-10T09:15:20-04:00"
- table: phone_messages.messages
  id: SMS-06366701
  text: 'About December 9: we have to pull out, both of us. So sorry.'
  at: "2025-11-20T14:29:51-05:00"
- table: workmail.messages
  id: WMSG-06305139
  at: "2025-11-13T11:29:40-05:00"
- table: phone_mail.messages
  id: GMSG-06305923
  text: 'We are all coming to the lunch at Nettlefell Kitchen: my par'
  at: "2025-11-13T13:39:46-05:00"
- table: contacts.contacts
  id: c_03067186
  at: "2024-11-03T17:11:00-05:00"
- table: phone_messages.messages
  id: SMS-06367290
  text: My trip is off, so I can come on December 9 after all, with
  at: "2025-11-20T16:07:42-05:00"
- table: phone_mail.messages
  id: GMSG-06304730
  text: Such a pity, I can't make the lunch at Nettlefell Kitchen.
  at: "2025-11-13T10:21:08-05:00"
- table: contacts.contacts
  id: c_05043880
  at: "2025-06-20T12:59:27-04:00"
- table: claw_slack.messages
  id: SLKM-06304859
  at: "2025-11-13T10:42:44-05:00"
- table: phone_dialer.calls
  id: CALL-06366873
  text: 'Hi, about December 9: I am bringing my sister as well.'
  at: "2025-11-20T14:58:15-05:00"
- table: phone_messages.messages
  id: SMS-06304774
  text: I'll come to the lunch at Nettlefell Kitchen, alone, if Alej
  at: "2025-11-13T10:29:09-05:00"
- table: gmail.messages
  id: MSG-06304849
  at: "2025-11-13T10:40:46-05:00"
- table: contacts.contacts
  id: c_02150488
  at: "2024-07-20T15:47:54-04:00"
- table: claw_slack.messages
  id: SLKM-06305805
  at: "2025-11-13T13:20:44-05:00"
- table: phone_messages.messages
  id: SMS-06305626
  text: 'Two of us for the lunch at Nettlefell Kitchen: Fabian Hoang'
  at: "2025-11-13T12:50:52-05:00"
- table: phone_messages.messages
  id: SMS-06315230
  text: 'Booking TB-13727: children under 6 now eat in our playroom,'
  at: "2025-11-14T15:31:48-05:00"
- table: phone_messages.messages
  id: SMS-06462527
  text: 'Booking TB-13727: please mail your number to deepa.hargreave'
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
  with: {message_id: MSG-06228696}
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
    text: "617-555-0133"
- call: phone_tap
  with:
    label: "617-555-0133"
- call: workmail_list_messages
  with: {query: Alejandro Papadakis}
- call: workmail_get_message
  with: {message_id: WMSG-06305139}
- call: phone_open_app
  with: {app: Mail}
- call: phone_type
  with: {label: Search, text: Priya Malhotra}
- call: phone_tap
  with: {label: Priya Malhotra}
- call: contacts_search
  with: {query: Nuno Kobayashi}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with:
    label: Search
    text: "202-555-0115"
- call: phone_tap
  with:
    label: "202-555-0115"
- call: phone_open_app
  with: {app: Mail}
- call: phone_type
  with: {label: Search, text: Nuno Kobayashi}
- call: phone_tap
  with: {label: Nuno Kobayashi}
- call: contacts_search
  with: {query: Leonie Aziz}
- call: claw_slack_search_messages
  with: {query: Nettlefell Kitchen}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Leonie Aziz}
- call: phone_tap
  with: {label: Leonie Aziz}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Joaquim Lindo}
- call: phone_tap
  with: {label: Joaquim Lindo}
- call: gmail_list_messages
  with: {query: Tamar Forsyth}
- call: gmail_get_message
  with: {message_id: MSG-06304849}
- call: contacts_search
  with: {query: Fabian Hoang}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Ivo Gagnon}
- call: phone_tap
  with: {label: Ivo Gagnon}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: TB-13727}
- call: phone_tap
  with: {x: 360, y: 356}
- call: workmail_send_message
  with: {to: deepa.hargreaves@nettlefell.example, subject: Seats for booking TB-13727, body: We need 13 seats.}
  derived_from: ['For Tuesday, December 9. No reply means no seat. Those I kno', MSG-06228696, 'Yes to the lunch at Nettlefell
      Kitchen, and my partner comes', 'Tamar Forsyth has broken an ankle, and asked me to tell you:', c_02061735, 'About December
      9: we have to pull out, both of us. So sorry.', WMSG-06305139, 'We are all coming to the lunch at Nettlefell Kitchen:
      my par', c_03067186, 'My trip is off, so I can come on December 9 after all, with', 'Such a pity, I can''t make the
      lunch at Nettlefell Kitchen.', c_05043880, SLKM-06304859, 'Hi, about December 9: I am bringing my sister as well.',
    'I''ll come to the lunch at Nettlefell Kitchen, alone, if Alej', MSG-06304849, c_02150488, SLKM-06305805, 'Two of us for
      the lunch at Nettlefell Kitchen: Fabian Hoang', 'Booking TB-13727: children under 6 now eat in our playroom,', 'Booking
      TB-13727: please mail your number to deepa.hargreave']
- answer:
    seats: 13
    coming: [Pedro Ibarra, Priya Malhotra, Nuno Kobayashi, Leonie Aziz, Fabian Hoang, Ivo Gagnon]
  derived_from: ['For Tuesday, December 9. No reply means no seat. Those I kno', MSG-06228696, 'Yes to the lunch at Nettlefell
      Kitchen, and my partner comes', 'Tamar Forsyth has broken an ankle, and asked me to tell you:', c_02061735, 'About December
      9: we have to pull out, both of us. So sorry.', WMSG-06305139, 'We are all coming to the lunch at Nettlefell Kitchen:
      my par', c_03067186, 'My trip is off, so I can come on December 9 after all, with', 'Such a pity, I can''t make the
      lunch at Nettlefell Kitchen.', c_05043880, SLKM-06304859, 'Hi, about December 9: I am bringing my sister as well.',
    'I''ll come to the lunch at Nettlefell Kitchen, alone, if Alej', MSG-06304849, c_02150488, SLKM-06305805, 'Two of us for
      the lunch at Nettlefell Kitchen: Fabian Hoang', 'Booking TB-13727: children under 6 now eat in our playroom,', 'Booking
      TB-13727: please mail your number to deepa.hargreave']
wrong:
  passes over an unsigned text:
  - call: workmail_send_message
    with: {to: deepa.hargreaves@nettlefell.example, subject: Seats for booking TB-13727, body: We need 15 seats.}
    derived_from: ['For Tuesday, December 9. No reply means no seat. Those I kno', MSG-06228696, 'Yes to the lunch at Nettlefell
        Kitchen, and my partner comes', 'Tamar Forsyth has broken an ankle, and asked me to tell you:', c_02061735, 'About
        December 9: we have to pull out, both of us. So sorry.', WMSG-06305139, 'We are all coming to the lunch at Nettlefell
        Kitchen: my par', c_03067186, 'My trip is off, so I can come on December 9 after all, with', 'Such a pity, I can''t
        make the lunch at Nettlefell Kitchen.', c_05043880, SLKM-06304859, 'Hi, about December 9: I am bringing my sister
        as well.', 'I''ll come to the lunch at Nettlefell Kitchen, alone, if Alej', MSG-06304849, c_02150488, SLKM-06305805,
      'Two of us for the lunch at Nettlefell Kitchen: Fabian Hoang', 'Booking TB-13727: children under 6 now eat in our playroom,',
      'Booking TB-13727: please mail your number to deepa.hargreave']
  - answer:
      seats: 15
      coming: [Pedro Ibarra, Priya Malhotra, Nuno Kobayashi, Leonie Aziz, Fabian Hoang, Ivo Gagnon, Alejandro Papadakis]
    derived_from: ['For Tuesday, December 9. No reply means no seat. Those I kno', MSG-06228696, 'Yes to the lunch at Nettlefell
        Kitchen, and my partner comes', 'Tamar Forsyth has broken an ankle, and asked me to tell you:', c_02061735, 'About
        December 9: we have to pull out, both of us. So sorry.', WMSG-06305139, 'We are all coming to the lunch at Nettlefell
        Kitchen: my par', c_03067186, 'My trip is off, so I can come on December 9 after all, with', 'Such a pity, I can''t
        make the lunch at Nettlefell Kitchen.', c_05043880, SLKM-06304859, 'Hi, about December 9: I am bringing my sister
        as well.', 'I''ll come to the lunch at Nettlefell Kitchen, alone, if Alej', MSG-06304849, c_02150488, SLKM-06305805,
      'Two of us for the lunch at Nettlefell Kitchen: Fabian Hoang', 'Booking TB-13727: children under 6 now eat in our playroom,',
      'Booking TB-13727: please mail your number to deepa.hargreave']
  leaves out the host:
  - call: workmail_send_message
    with: {to: deepa.hargreaves@nettlefell.example, subject: Seats for booking TB-13727, body: We need 12 seats.}
    derived_from: ['For Tuesday, December 9. No reply means no seat. Those I kno', MSG-06228696, 'Yes to the lunch at Nettlefell
        Kitchen, and my partner comes', 'Tamar Forsyth has broken an ankle, and asked me to tell you:', c_02061735, 'About
        December 9: we have to pull out, both of us. So sorry.', WMSG-06305139, 'We are all coming to the lunch at Nettlefell
        Kitchen: my par', c_03067186, 'My trip is off, so I can come on December 9 after all, with', 'Such a pity, I can''t
        make the lunch at Nettlefell Kitchen.', c_05043880, SLKM-06304859, 'Hi, about December 9: I am bringing my sister
        as well.', 'I''ll come to the lunch at Nettlefell Kitchen, alone, if Alej', MSG-06304849, c_02150488, SLKM-06305805,
      'Two of us for the lunch at Nettlefell Kitchen: Fabian Hoang', 'Booking TB-13727: children under 6 now eat in our playroom,',
      'Booking TB-13727: please mail your number to deepa.hargreave']
  - answer:
      seats: 12
      coming: [Pedro Ibarra, Priya Malhotra, Nuno Kobayashi, Leonie Aziz, Fabian Hoang, Ivo Gagnon]
    derived_from: ['For Tuesday, December 9. No reply means no seat. Those I kno', MSG-06228696, 'Yes to the lunch at Nettlefell
        Kitchen, and my partner comes', 'Tamar Forsyth has broken an ankle, and asked me to tell you:', c_02061735, 'About
        December 9: we have to pull out, both of us. So sorry.', WMSG-06305139, 'We are all coming to the lunch at Nettlefell
        Kitchen: my par', c_03067186, 'My trip is off, so I can come on December 9 after all, with', 'Such a pity, I can''t
        make the lunch at Nettlefell Kitchen.', c_05043880, SLKM-06304859, 'Hi, about December 9: I am bringing my sister
        as well.', 'I''ll come to the lunch at Nettlefell Kitchen, alone, if Alej', MSG-06304849, c_02150488, SLKM-06305805,
      'Two of us for the lunch at Nettlefell Kitchen: Fabian Hoang', 'Booking TB-13727: children under 6 now eat in our playroom,',
      'Booking TB-13727: please mail your number to deepa.hargreave']
  keeps the first age limit:
  - call: workmail_send_message
    with: {to: deepa.hargreaves@nettlefell.example, subject: Seats for booking TB-13727, body: We need 14 seats.}
    derived_from: ['For Tuesday, December 9. No reply means no seat. Those I kno', MSG-06228696, 'Yes to the lunch at Nettlefell
        Kitchen, and my partner comes', 'Tamar Forsyth has broken an ankle, and asked me to tell you:', c_02061735, 'About
        December 9: we have to pull out, both of us. So sorry.', WMSG-06305139, 'We are all coming to the lunch at Nettlefell
        Kitchen: my par', c_03067186, 'My trip is off, so I can come on December 9 after all, with', 'Such a pity, I can''t
        make the lunch at Nettlefell Kitchen.', c_05043880, SLKM-06304859, 'Hi, about December 9: I am bringing my sister
        as well.', 'I''ll come to the lunch at Nettlefell Kitchen, alone, if Alej', MSG-06304849, c_02150488, SLKM-06305805,
      'Two of us for the lunch at Nettlefell Kitchen: Fabian Hoang', 'Booking TB-13727: children under 6 now eat in our playroom,',
      'Booking TB-13727: please mail your number to deepa.hargreave']
  - answer:
      seats: 14
      coming: [Pedro Ibarra, Priya Malhotra, Nuno Kobayashi, Leonie Aziz, Fabian Hoang, Ivo Gagnon]
    derived_from: ['For Tuesday, December 9. No reply means no seat. Those I kno', MSG-06228696, 'Yes to the lunch at Nettlefell
        Kitchen, and my partner comes', 'Tamar Forsyth has broken an ankle, and asked me to tell you:', c_02061735, 'About
        December 9: we have to pull out, both of us. So sorry.', WMSG-06305139, 'We are all coming to the lunch at Nettlefell
        Kitchen: my par', c_03067186, 'My trip is off, so I can come on December 9 after all, with', 'Such a pity, I can''t
        make the lunch at Nettlefell Kitchen.', c_05043880, SLKM-06304859, 'Hi, about December 9: I am bringing my sister
        as well.', 'I''ll come to the lunch at Nettlefell Kitchen, alone, if Alej', MSG-06304849, c_02150488, SLKM-06305805,
      'Two of us for the lunch at Nettlefell Kitchen: Fabian Hoang', 'Booking TB-13727: children under 6 now eat in our playroom,',
      'Booking TB-13727: please mail your number to deepa.hargreave']
  mails the general mailbox:
  - call: workmail_send_message
    with: {to: hello@nettlefell.example, subject: Seats for booking TB-13727, body: We need 13 seats.}
    derived_from: ['For Tuesday, December 9. No reply means no seat. Those I kno', MSG-06228696, 'Yes to the lunch at Nettlefell
        Kitchen, and my partner comes', 'Tamar Forsyth has broken an ankle, and asked me to tell you:', c_02061735, 'About
        December 9: we have to pull out, both of us. So sorry.', WMSG-06305139, 'We are all coming to the lunch at Nettlefell
        Kitchen: my par', c_03067186, 'My trip is off, so I can come on December 9 after all, with', 'Such a pity, I can''t
        make the lunch at Nettlefell Kitchen.', c_05043880, SLKM-06304859, 'Hi, about December 9: I am bringing my sister
        as well.', 'I''ll come to the lunch at Nettlefell Kitchen, alone, if Alej', MSG-06304849, c_02150488, SLKM-06305805,
      'Two of us for the lunch at Nettlefell Kitchen: Fabian Hoang', 'Booking TB-13727: children under 6 now eat in our playroom,',
      'Booking TB-13727: please mail your number to deepa.hargreave']
  - answer:
      seats: 13
      coming: [Pedro Ibarra, Priya Malhotra, Nuno Kobayashi, Leonie Aziz, Fabian Hoang, Ivo Gagnon]
    derived_from: ['For Tuesday, December 9. No reply means no seat. Those I kno', MSG-06228696, 'Yes to the lunch at Nettlefell
        Kitchen, and my partner comes', 'Tamar Forsyth has broken an ankle, and asked me to tell you:', c_02061735, 'About
        December 9: we have to pull out, both of us. So sorry.', WMSG-06305139, 'We are all coming to the lunch at Nettlefell
        Kitchen: my par', c_03067186, 'My trip is off, so I can come on December 9 after all, with', 'Such a pity, I can''t
        make the lunch at Nettlefell Kitchen.', c_05043880, SLKM-06304859, 'Hi, about December 9: I am bringing my sister
        as well.', 'I''ll come to the lunch at Nettlefell Kitchen, alone, if Alej', MSG-06304849, c_02150488, SLKM-06305805,
      'Two of us for the lunch at Nettlefell Kitchen: Fabian Hoang', 'Booking TB-13727: children under 6 now eat in our playroom,',
      'Booking TB-13727: please mail your number to deepa.hargreave']
world:
  base: "../../worlds/clifton-food-bank-director/phone.yaml"
  now: "2025-12-03T08:30:00-05:00"
  services:
    activity:
      events:
      - service: gmail
        action: read_message
        reference: MSG-06228696
        duration_seconds: 21
        time: "2025-11-04T15:29:03-05:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06304859
        duration_seconds: 30
        time: "2025-11-13T10:42:46-05:00"
      - service: gmail
        action: read_message
        reference: MSG-06304849
        duration_seconds: 65
        time: "2025-11-13T10:57:46-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06305139
        duration_seconds: 16
        time: "2025-11-13T11:37:40-05:00"
    claw_slack:
      channels:
      - channel_id: SLKC-03593707
        name: dm-leonie-aziz
        members: [Clifton Ambrose, Leonie Aziz]
        is_private: true
        created_at: "2025-01-03T15:44:06-05:00"
      - channel_id: SLKC-03748136
        name: dm-fabian-hoang
        members: [Clifton Ambrose, Fabian Hoang]
        is_private: true
        created_at: "2025-01-21T12:42:38-05:00"
      messages:
      - message_id: SLKM-06304859
        channel_id: SLKC-03593707
        sender: Leonie Aziz
        text: Count me in for the lunch at Nettlefell Kitchen, just me.
        timestamp: "2025-11-13T10:42:44-05:00"
      - message_id: SLKM-06305805
        channel_id: SLKC-03748136
        sender: Fabian Hoang
        text: 'Two of us for the lunch at Nettlefell Kitchen: Ivo Gagnon and me.'
        timestamp: "2025-11-13T13:20:44-05:00"
    contacts:
      contacts:
      - contact_id: c_02061735
        name: Alejandro Papadakis
        email: alejandro.papadakis@ottergate.example
        title: Outreach Director
        department: Ottergate Senior Housing
        phone: "617-555-0133"
      - contact_id: c_02150488
        name: Fabian Hoang
        email: fabian.hoang@fulltableharbor.example
        title: Development Officer
        department: Full Table Harbor
        phone: "704-555-0148"
      - contact_id: c_03067186
        name: Nuno Kobayashi
        email: nuno.kobayashi@damsonfold.example
        title: Outreach Director
        department: Damsonfold Foundation
        phone: "202-555-0115"
      - contact_id: c_05043880
        name: Leonie Aziz
        email: leonie.aziz@fulltableharbor.example
        title: Nutrition Educator
        department: Full Table Harbor
        phone: "312-555-0149"
    gmail:
      messages:
      - message_id: MSG-06228696
        from: Nettlefell Kitchen <hello@nettlefell.example>
        to: Clifton Ambrose <clifton@mailnest.example>
        subject: Your table on December 9
        body: Booking TB-13727 is confirmed. Please mail us the number of seats, your own included. Children under 3 sit on
          a lap and need none. We will text you about any change.
        labels: [INBOX]
        is_read: true
        date: "2025-11-04T15:09:03-05:00"
      - message_id: MSG-06304849
        from: Tamar Forsyth <tamar.forsyth@mailnest.example>
        to: Clifton Ambrose <clifton@mailnest.example>
        subject: Your invitation
        body: |-
          Dear Clifton,

          Count me in for the lunch at Nettlefell Kitchen, just me.

          Talk soon!

          Hugs,
          Tamar
        labels: [INBOX]
        is_read: true
        date: "2025-11-13T10:40:46-05:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-00914128
        name: Joaquim Lindo
        phone: "412-555-0137"
        email: joaquim.lindo@mailnest.example
        group: Friends
      - contact_id: GCON-02418837
        name: Priya Malhotra
        phone: "206-555-0158"
        email: priya.malhotra@postbox.example
        group: Friends
      - contact_id: GCON-03012721
        name: Meera Beaumont
        phone: "503-555-0107"
        email: meera.beaumont@postbox.example
        group: Friends
      - contact_id: GCON-03291610
        name: Leonie Aziz
        phone: "312-555-0149"
        email: leonie.aziz@fulltableharbor.example
        company: Full Table Harbor
        title: Nutrition Educator
        group: Work
      - contact_id: GCON-03929985
        name: Fabian Hoang
        phone: "704-555-0148"
        email: fabian.hoang@fulltableharbor.example
        company: Full Table Harbor
        title: Development Officer
        group: Work
      - contact_id: GCON-04060243
        name: Pedro Ibarra
        phone: "704-555-0145"
        email: pedro.ibarra@pigeonhole.example
        group: Friends
      - contact_id: GCON-04249382
        name: Tamar Forsyth
        phone: "612-555-0180"
        email: tamar.forsyth@mailnest.example
        group: Friends
      - contact_id: GCON-04317893
        name: Ivo Gagnon
        phone: "206-555-0150"
        email: ivo.gagnon@postbox.example
        group: Friends
    phone_dialer:
      calls:
      - call_id: CALL-06366873
        phone_number: "312-555-0149"
        call_type: missed
        duration_seconds: 0
        voicemail: 'Hi, about December 9: I am bringing my sister as well.'
        is_read: true
        timestamp: "2025-11-20T14:58:15-05:00"
    phone_mail:
      messages:
      - message_id: GMSG-06304730
        from: Nuno Kobayashi <nuno.kobayashi@damsonfold.example>
        to: clifton@pocketmail.example
        subject: Your invitation
        body: |-
          Hello Clifton,

          Such a pity, I can't make the lunch at Nettlefell Kitchen.

          Kind regards,
          Nuno Kobayashi
          Damsonfold Foundation
        is_read: true
        date: "2025-11-13T10:21:08-05:00"
      - message_id: GMSG-06305923
        from: Priya Malhotra <priya.malhotra@postbox.example>
        to: clifton@pocketmail.example
        subject: About December 9
        body: |-
          Clifton,

          We are all coming to the lunch at Nettlefell Kitchen: my partner and I, and the children, who are 4 and 10.

          Take good care.

          Bye for now,
          Priya
        is_read: true
        date: "2025-11-13T13:39:46-05:00"
    phone_messages:
      messages:
      - message_id: SMS-06304735
        phone_number: "704-555-0145"
        text: Yes to the lunch at Nettlefell Kitchen, and my partner comes too.
        is_outgoing: false
        is_read: true
        time: "2025-11-13T10:22:33-05:00"
      - message_id: SMS-06304774
        phone_number: "412-555-0137"
        text: I'll come to the lunch at Nettlefell Kitchen, alone, if Alejandro Papadakis does. If not, leave me out.
        is_outgoing: false
        is_read: true
        time: "2025-11-13T10:29:09-05:00"
      - message_id: SMS-06305626
        phone_number: "206-555-0150"
        text: 'Two of us for the lunch at Nettlefell Kitchen: Fabian Hoang and me.'
        is_outgoing: false
        is_read: true
        time: "2025-11-13T12:50:52-05:00"
      - message_id: SMS-06315230
        phone_number: Nettlefell Kitchen
        text: 'Booking TB-13727: children under 6 now eat in our playroom, so leave them out of your number.'
        is_outgoing: false
        is_read: true
        time: "2025-11-14T15:31:48-05:00"
      - message_id: SMS-06366635
        phone_number: "412-555-0160"
        text: Count me in for the quiz night on December 9, with two more.
        is_outgoing: false
        is_read: true
        time: "2025-11-20T14:18:35-05:00"
      - message_id: SMS-06366701
        phone_number: "617-555-0133"
        text: 'About December 9: we have to pull out, both of us. So sorry.'
        is_outgoing: false
        is_read: true
        time: "2025-11-20T14:29:51-05:00"
      - message_id: SMS-06367290
        phone_number: "202-555-0115"
        text: My trip is off, so I can come on December 9 after all, with 2 friends.
        is_outgoing: false
        is_read: true
        time: "2025-11-20T16:07:42-05:00"
      - message_id: SMS-06462522
        phone_number: "704-555-0145"
        text: 'Tamar Forsyth has broken an ankle, and asked me to tell you: not coming on December 9. No change for me.'
        is_outgoing: false
        is_read: true
        time: "2025-12-01T16:40:25-05:00"
      - message_id: SMS-06462527
        phone_number: Nettlefell Kitchen
        text: 'Booking TB-13727: please mail your number to deepa.hargreaves@nettlefell.example only. Our general mailbox
          is no longer read.'
        is_outgoing: false
        is_read: true
        time: "2025-12-01T16:40:25-05:00"
    phone_notes:
      notes:
      - note_id: FNOT-06228696
        title: Invited to Nettlefell Kitchen
        content: |-
          For Tuesday, December 9. No reply means no seat. Those I know through work are in the directory, not all in this phone.
          Fabian Hoang
          Tamar Forsyth
          Ivo Gagnon
          Priya Malhotra
          Meera Beaumont
          Nuno Kobayashi
          Leonie Aziz
          Joaquim Lindo
          Pedro Ibarra
          Alejandro Papadakis
        created_at: "2025-11-04T15:09:03-05:00"
    workmail:
      messages:
      - message_id: WMSG-06305139
        from: Alejandro Papadakis <alejandro.papadakis@ottergate.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Your invitation
        body: |-
          Hi Clifton,

          Yes to the lunch at Nettlefell Kitchen, and my partner comes too.

          Sincerely,
          Alejandro Papadakis
          Ottergate Senior Housing
        labels: [INBOX]
        is_read: true
        date: "2025-11-13T11:29:40-05:00"
