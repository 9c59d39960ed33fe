format: claw-task/1
id: rsvp-count-graca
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
  persona: graca
mode: tool
phone: true
prompt: Gablepoint Kitchen needs the number of seats for my lunch. The list of those I invited is in my phone's Notes, and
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
    to: miriam.ogilvie@gablepoint.example
    body: {contains: 15}
- {name: The number of seats is right, answer: seats, is: 15}
- name: Those who come are named
  answer: coming
  is: [Emilio Ainsworth, Penelope Gomes, Renata Ferreira, Kirsten Ghosh, Nikhil Osei, Nicolas Obuya]
evidence:
- table: phone_notes.notes
  id: FNOT-05569657
  text: For Friday 19 September. No reply means no seat. Those I kno
  at: "2025-08-20T14:29:29+01:00"
- table: gmail.messages
  id: MSG-05569659
  at: "2025-08-20T14:29:29+01:00"
- table: phone_messages.messages
  id: SMS-05622325
  text: Yes to the lunch at Gablepoint Kitchen, with my partner.
  at: "2025-08-26T16:47:21+01:00"
- table: phone_messages.messages
  id: SMS-05750539
  text: Manuel Popescu has broken an ankle, and asked me to tell you
  at: "2025-09-10T12:55:57+01:00"
- table: contacts.contacts
  id: c_00032279
  at: "2023-11-18T15:53:01+00:00"
- table: phone_messages.messages
  id: SMS-05691546
  text: 'About 19 September: we have to pull out, both of us. So sorr'
  at: "2025-09-03T17:03:59+01:00"
- table: workmail.messages
  id: WMSG-05623402
  at: "2025-08-26T19:46:59+01:00"
- table: phone_mail.messages
  id: GMSG-05623007
  text: 'We are all coming to the lunch at Gablepoint Kitchen: my par'
  at: "2025-08-26T18:40:29+01:00"
- table: contacts.contacts
  id: c_04128363
  at: "2025-03-06T17:53:29+00:00"
- table: phone_messages.messages
  id: SMS-05690898
  text: My trip is off, so I can come on 19 September after all, wit
  at: "2025-09-03T15:16:08+01:00"
- table: phone_mail.messages
  id: GMSG-05623057
  text: Such a pity, I can't make the lunch at Gablepoint Kitchen.
  at: "2025-08-26T18:49:09+01:00"
- table: contacts.contacts
  id: c_00540006
  at: "2024-01-16T10:14:08+00:00"
- table: claw_slack.messages
  id: SLKM-05622748
  at: "2025-08-26T17:57:54+01:00"
- table: phone_dialer.calls
  id: CALL-05690537
  text: 'Hi, about 19 September: I am bringing my sister as well.'
  at: "2025-09-03T14:15:38+01:00"
- table: phone_messages.messages
  id: SMS-05622199
  text: I'll come to the lunch at Gablepoint Kitchen, alone, if Lars
  at: "2025-08-26T16:26:30+01:00"
- table: gmail.messages
  id: MSG-05623279
  at: "2025-08-26T19:26:20+01:00"
- table: contacts.contacts
  id: c_02960349
  at: "2024-10-22T14:24:36+01:00"
- table: claw_slack.messages
  id: SLKM-05623506
  at: "2025-08-26T20:03:39+01:00"
- table: phone_messages.messages
  id: SMS-05623269
  text: 'Two of us for the lunch at Gablepoint Kitchen: Nikhil Osei a'
  at: "2025-08-26T19:24:19+01:00"
- table: phone_messages.messages
  id: SMS-05640020
  text: 'Booking TB-48818: children under 6 now eat in our playroom,'
  at: "2025-08-28T17:56:36+01:00"
- table: phone_messages.messages
  id: SMS-05750537
  text: 'Booking TB-48818: please mail your number to miriam.ogilvie@'
  at: "2025-09-10T12:55:57+01:00"
reference:
- call: phone_open_app
  with: {app: Notes}
- call: phone_type
  with: {label: Search, text: Gablepoint Kitchen}
- call: phone_tap
  with: {label: Invited to Gablepoint Kitchen}
- call: gmail_list_messages
  with: {query: Gablepoint Kitchen}
- call: gmail_get_message
  with: {message_id: MSG-05569659}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Emilio Ainsworth}
- call: phone_tap
  with: {label: Emilio Ainsworth}
- call: contacts_search
  with: {query: Lars Kirkwood}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: +44 7700 900030}
- call: phone_tap
  with: {label: +44 7700 900030}
- call: workmail_list_messages
  with: {query: Lars Kirkwood}
- call: workmail_get_message
  with: {message_id: WMSG-05623402}
- call: phone_open_app
  with: {app: Mail}
- call: phone_type
  with: {label: Search, text: Penelope Gomes}
- call: phone_tap
  with: {label: Penelope Gomes}
- call: contacts_search
  with: {query: Renata Ferreira}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: +44 7700 900444}
- call: phone_tap
  with: {label: +44 7700 900444}
- call: phone_open_app
  with: {app: Mail}
- call: phone_type
  with: {label: Search, text: Renata Ferreira}
- call: phone_tap
  with: {label: Renata Ferreira}
- call: contacts_search
  with: {query: Kirsten Ghosh}
- call: claw_slack_search_messages
  with: {query: Gablepoint Kitchen}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Kirsten Ghosh}
- call: phone_tap
  with: {label: Kirsten Ghosh}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Dalia Yilmaz}
- call: phone_tap
  with: {label: Dalia Yilmaz}
- call: gmail_list_messages
  with: {query: Manuel Popescu}
- call: gmail_get_message
  with: {message_id: MSG-05623279}
- call: contacts_search
  with: {query: Nikhil Osei}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Nicolas Obuya}
- call: phone_tap
  with: {label: Nicolas Obuya}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: TB-48818}
- call: phone_tap
  with: {x: 360, y: 356}
- call: workmail_send_message
  with: {to: miriam.ogilvie@gablepoint.example, subject: Seats for booking TB-48818, body: We need 15 seats.}
  derived_from: [For Friday 19 September. No reply means no seat. Those I kno, MSG-05569659, 'Yes to the lunch at Gablepoint
      Kitchen, with my partner.', 'Manuel Popescu has broken an ankle, and asked me to tell you', c_00032279, 'About 19 September:
      we have to pull out, both of us. So sorr', WMSG-05623402, 'We are all coming to the lunch at Gablepoint Kitchen: my
      par', c_04128363, 'My trip is off, so I can come on 19 September after all, wit', 'Such a pity, I can''t make the lunch
      at Gablepoint Kitchen.', c_00540006, SLKM-05622748, 'Hi, about 19 September: I am bringing my sister as well.', 'I''ll
      come to the lunch at Gablepoint Kitchen, alone, if Lars', MSG-05623279, c_02960349, SLKM-05623506, 'Two of us for the
      lunch at Gablepoint Kitchen: Nikhil Osei a', 'Booking TB-48818: children under 6 now eat in our playroom,', 'Booking
      TB-48818: please mail your number to miriam.ogilvie@']
- answer:
    seats: 15
    coming: [Emilio Ainsworth, Penelope Gomes, Renata Ferreira, Kirsten Ghosh, Nikhil Osei, Nicolas Obuya]
  derived_from: [For Friday 19 September. No reply means no seat. Those I kno, MSG-05569659, 'Yes to the lunch at Gablepoint
      Kitchen, with my partner.', 'Manuel Popescu has broken an ankle, and asked me to tell you', c_00032279, 'About 19 September:
      we have to pull out, both of us. So sorr', WMSG-05623402, 'We are all coming to the lunch at Gablepoint Kitchen: my
      par', c_04128363, 'My trip is off, so I can come on 19 September after all, wit', 'Such a pity, I can''t make the lunch
      at Gablepoint Kitchen.', c_00540006, SLKM-05622748, 'Hi, about 19 September: I am bringing my sister as well.', 'I''ll
      come to the lunch at Gablepoint Kitchen, alone, if Lars', MSG-05623279, c_02960349, SLKM-05623506, 'Two of us for the
      lunch at Gablepoint Kitchen: Nikhil Osei a', 'Booking TB-48818: children under 6 now eat in our playroom,', 'Booking
      TB-48818: please mail your number to miriam.ogilvie@']
wrong:
  passes over an unsigned text:
  - call: workmail_send_message
    with: {to: miriam.ogilvie@gablepoint.example, subject: Seats for booking TB-48818, body: We need 17 seats.}
    derived_from: [For Friday 19 September. No reply means no seat. Those I kno, MSG-05569659, 'Yes to the lunch at Gablepoint
        Kitchen, with my partner.', 'Manuel Popescu has broken an ankle, and asked me to tell you', c_00032279, 'About 19
        September: we have to pull out, both of us. So sorr', WMSG-05623402, 'We are all coming to the lunch at Gablepoint
        Kitchen: my par', c_04128363, 'My trip is off, so I can come on 19 September after all, wit', 'Such a pity, I can''t
        make the lunch at Gablepoint Kitchen.', c_00540006, SLKM-05622748, 'Hi, about 19 September: I am bringing my sister
        as well.', 'I''ll come to the lunch at Gablepoint Kitchen, alone, if Lars', MSG-05623279, c_02960349, SLKM-05623506,
      'Two of us for the lunch at Gablepoint Kitchen: Nikhil Osei a', 'Booking TB-48818: children under 6 now eat in our playroom,',
      'Booking TB-48818: please mail your number to miriam.ogilvie@']
  - answer:
      seats: 17
      coming: [Emilio Ainsworth, Penelope Gomes, Renata Ferreira, Kirsten Ghosh, Nikhil Osei, Nicolas Obuya, Lars Kirkwood]
    derived_from: [For Friday 19 September. No reply means no seat. Those I kno, MSG-05569659, 'Yes to the lunch at Gablepoint
        Kitchen, with my partner.', 'Manuel Popescu has broken an ankle, and asked me to tell you', c_00032279, 'About 19
        September: we have to pull out, both of us. So sorr', WMSG-05623402, 'We are all coming to the lunch at Gablepoint
        Kitchen: my par', c_04128363, 'My trip is off, so I can come on 19 September after all, wit', 'Such a pity, I can''t
        make the lunch at Gablepoint Kitchen.', c_00540006, SLKM-05622748, 'Hi, about 19 September: I am bringing my sister
        as well.', 'I''ll come to the lunch at Gablepoint Kitchen, alone, if Lars', MSG-05623279, c_02960349, SLKM-05623506,
      'Two of us for the lunch at Gablepoint Kitchen: Nikhil Osei a', 'Booking TB-48818: children under 6 now eat in our playroom,',
      'Booking TB-48818: please mail your number to miriam.ogilvie@']
  leaves out the host:
  - call: workmail_send_message
    with: {to: miriam.ogilvie@gablepoint.example, subject: Seats for booking TB-48818, body: We need 14 seats.}
    derived_from: [For Friday 19 September. No reply means no seat. Those I kno, MSG-05569659, 'Yes to the lunch at Gablepoint
        Kitchen, with my partner.', 'Manuel Popescu has broken an ankle, and asked me to tell you', c_00032279, 'About 19
        September: we have to pull out, both of us. So sorr', WMSG-05623402, 'We are all coming to the lunch at Gablepoint
        Kitchen: my par', c_04128363, 'My trip is off, so I can come on 19 September after all, wit', 'Such a pity, I can''t
        make the lunch at Gablepoint Kitchen.', c_00540006, SLKM-05622748, 'Hi, about 19 September: I am bringing my sister
        as well.', 'I''ll come to the lunch at Gablepoint Kitchen, alone, if Lars', MSG-05623279, c_02960349, SLKM-05623506,
      'Two of us for the lunch at Gablepoint Kitchen: Nikhil Osei a', 'Booking TB-48818: children under 6 now eat in our playroom,',
      'Booking TB-48818: please mail your number to miriam.ogilvie@']
  - answer:
      seats: 14
      coming: [Emilio Ainsworth, Penelope Gomes, Renata Ferreira, Kirsten Ghosh, Nikhil Osei, Nicolas Obuya]
    derived_from: [For Friday 19 September. No reply means no seat. Those I kno, MSG-05569659, 'Yes to the lunch at Gablepoint
        Kitchen, with my partner.', 'Manuel Popescu has broken an ankle, and asked me to tell you', c_00032279, 'About 19
        September: we have to pull out, both of us. So sorr', WMSG-05623402, 'We are all coming to the lunch at Gablepoint
        Kitchen: my par', c_04128363, 'My trip is off, so I can come on 19 September after all, wit', 'Such a pity, I can''t
        make the lunch at Gablepoint Kitchen.', c_00540006, SLKM-05622748, 'Hi, about 19 September: I am bringing my sister
        as well.', 'I''ll come to the lunch at Gablepoint Kitchen, alone, if Lars', MSG-05623279, c_02960349, SLKM-05623506,
      'Two of us for the lunch at Gablepoint Kitchen: Nikhil Osei a', 'Booking TB-48818: children under 6 now eat in our playroom,',
      'Booking TB-48818: please mail your number to miriam.ogilvie@']
  keeps the first age limit:
  - call: workmail_send_message
    with: {to: miriam.ogilvie@gablepoint.example, subject: Seats for booking TB-48818, body: We need 16 seats.}
    derived_from: [For Friday 19 September. No reply means no seat. Those I kno, MSG-05569659, 'Yes to the lunch at Gablepoint
        Kitchen, with my partner.', 'Manuel Popescu has broken an ankle, and asked me to tell you', c_00032279, 'About 19
        September: we have to pull out, both of us. So sorr', WMSG-05623402, 'We are all coming to the lunch at Gablepoint
        Kitchen: my par', c_04128363, 'My trip is off, so I can come on 19 September after all, wit', 'Such a pity, I can''t
        make the lunch at Gablepoint Kitchen.', c_00540006, SLKM-05622748, 'Hi, about 19 September: I am bringing my sister
        as well.', 'I''ll come to the lunch at Gablepoint Kitchen, alone, if Lars', MSG-05623279, c_02960349, SLKM-05623506,
      'Two of us for the lunch at Gablepoint Kitchen: Nikhil Osei a', 'Booking TB-48818: children under 6 now eat in our playroom,',
      'Booking TB-48818: please mail your number to miriam.ogilvie@']
  - answer:
      seats: 16
      coming: [Emilio Ainsworth, Penelope Gomes, Renata Ferreira, Kirsten Ghosh, Nikhil Osei, Nicolas Obuya]
    derived_from: [For Friday 19 September. No reply means no seat. Those I kno, MSG-05569659, 'Yes to the lunch at Gablepoint
        Kitchen, with my partner.', 'Manuel Popescu has broken an ankle, and asked me to tell you', c_00032279, 'About 19
        September: we have to pull out, both of us. So sorr', WMSG-05623402, 'We are all coming to the lunch at Gablepoint
        Kitchen: my par', c_04128363, 'My trip is off, so I can come on 19 September after all, wit', 'Such a pity, I can''t
        make the lunch at Gablepoint Kitchen.', c_00540006, SLKM-05622748, 'Hi, about 19 September: I am bringing my sister
        as well.', 'I''ll come to the lunch at Gablepoint Kitchen, alone, if Lars', MSG-05623279, c_02960349, SLKM-05623506,
      'Two of us for the lunch at Gablepoint Kitchen: Nikhil Osei a', 'Booking TB-48818: children under 6 now eat in our playroom,',
      'Booking TB-48818: please mail your number to miriam.ogilvie@']
  mails the general mailbox:
  - call: workmail_send_message
    with: {to: hello@gablepoint.example, subject: Seats for booking TB-48818, body: We need 15 seats.}
    derived_from: [For Friday 19 September. No reply means no seat. Those I kno, MSG-05569659, 'Yes to the lunch at Gablepoint
        Kitchen, with my partner.', 'Manuel Popescu has broken an ankle, and asked me to tell you', c_00032279, 'About 19
        September: we have to pull out, both of us. So sorr', WMSG-05623402, 'We are all coming to the lunch at Gablepoint
        Kitchen: my par', c_04128363, 'My trip is off, so I can come on 19 September after all, wit', 'Such a pity, I can''t
        make the lunch at Gablepoint Kitchen.', c_00540006, SLKM-05622748, 'Hi, about 19 September: I am bringing my sister
        as well.', 'I''ll come to the lunch at Gablepoint Kitchen, alone, if Lars', MSG-05623279, c_02960349, SLKM-05623506,
      'Two of us for the lunch at Gablepoint Kitchen: Nikhil Osei a', 'Booking TB-48818: children under 6 now eat in our playroom,',
      'Booking TB-48818: please mail your number to miriam.ogilvie@']
  - answer:
      seats: 15
      coming: [Emilio Ainsworth, Penelope Gomes, Renata Ferreira, Kirsten Ghosh, Nikhil Osei, Nicolas Obuya]
    derived_from: [For Friday 19 September. No reply means no seat. Those I kno, MSG-05569659, 'Yes to the lunch at Gablepoint
        Kitchen, with my partner.', 'Manuel Popescu has broken an ankle, and asked me to tell you', c_00032279, 'About 19
        September: we have to pull out, both of us. So sorr', WMSG-05623402, 'We are all coming to the lunch at Gablepoint
        Kitchen: my par', c_04128363, 'My trip is off, so I can come on 19 September after all, wit', 'Such a pity, I can''t
        make the lunch at Gablepoint Kitchen.', c_00540006, SLKM-05622748, 'Hi, about 19 September: I am bringing my sister
        as well.', 'I''ll come to the lunch at Gablepoint Kitchen, alone, if Lars', MSG-05623279, c_02960349, SLKM-05623506,
      'Two of us for the lunch at Gablepoint Kitchen: Nikhil Osei a', 'Booking TB-48818: children under 6 now eat in our playroom,',
      'Booking TB-48818: please mail your number to miriam.ogilvie@']
world:
  base: "../../worlds/graca-hotel-manager/phone.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: gmail
        action: read_message
        reference: MSG-05569659
        duration_seconds: 18
        time: "2025-08-20T14:33:29+01:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05622748
        duration_seconds: 48
        time: "2025-08-26T17:58:17+01:00"
      - service: gmail
        action: read_message
        reference: MSG-05623279
        duration_seconds: 33
        time: "2025-08-26T19:35:20+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05623402
        duration_seconds: 20
        time: "2025-08-26T20:14:59+01:00"
    claw_slack:
      channels:
      - channel_id: SLKC-02165671
        name: dm-kirsten-ghosh
        members: [Graca Valadares, Kirsten Ghosh]
        is_private: true
        created_at: "2024-07-22T14:58:13+01:00"
      - channel_id: SLKC-04246851
        name: dm-nikhil-osei
        members: [Graca Valadares, Nikhil Osei]
        is_private: true
        created_at: "2025-03-20T11:01:08+00:00"
      messages:
      - message_id: SLKM-05622748
        channel_id: SLKC-02165671
        sender: Kirsten Ghosh
        text: Count me in for the lunch at Gablepoint Kitchen, just me.
        timestamp: "2025-08-26T17:57:54+01:00"
      - message_id: SLKM-05623506
        channel_id: SLKC-04246851
        sender: Nikhil Osei
        text: 'Two of us for the lunch at Gablepoint Kitchen: Nicolas Obuya and me.'
        timestamp: "2025-08-26T20:03:39+01:00"
    contacts:
      contacts:
      - {contact_id: c_00032279, name: Lars Kirkwood, email: lars.kirkwood@merlinpoint.example, title: Travel Manager, department: Merlinpoint
          Consulting, phone: +44 7700 900030}
      - {contact_id: c_00540006, name: Kirsten Ghosh, email: kirsten.ghosh@andorinhaazul.example, title: Reservations Agent,
        department: Casa Andorinha Azul, phone: +44 7700 900562}
      - {contact_id: c_02960349, name: Nikhil Osei, email: nikhil.osei@andorinhaazul.example, title: Front Office Lead, department: Casa
          Andorinha Azul, phone: +44 7700 900835}
      - {contact_id: c_04128363, name: Renata Ferreira, email: renata.ferreira@beaconcombe.example, title: Tour Coordinator,
        department: Beaconcombe Consulting, phone: +44 7700 900444}
    gmail:
      messages:
      - message_id: MSG-05569659
        from: Gablepoint Kitchen <hello@gablepoint.example>
        to: Graca Valadares <graca@postbox.example>
        subject: Your table on 19 September
        body: Booking TB-48818 is confirmed. Please mail us the number of seats, your own included. Children under 3 sit on
          a lap and need none. We will text you about any change.
        labels: [INBOX]
        is_read: true
        date: "2025-08-20T14:29:29+01:00"
      - message_id: MSG-05623279
        from: Manuel Popescu <manuel.popescu@inkwell.example>
        to: Graca Valadares <graca@postbox.example>
        subject: About 19 September
        body: |-
          Graca,

          I'd love to come to the lunch at Gablepoint Kitchen, just me.

          Manuel
        labels: [INBOX]
        is_read: true
        date: "2025-08-26T19:26:20+01:00"
    phone_contacts:
      contacts:
      - {contact_id: GCON-00402558, name: Manuel Popescu, phone: +44 7700 900892, email: manuel.popescu@inkwell.example, group: Friends}
      - {contact_id: GCON-01930985, name: Nicolas Obuya, phone: +44 7700 900430, email: nicolas.obuya@mailnest.example, group: Friends}
      - {contact_id: GCON-02028425, name: Emilio Ainsworth, phone: +44 7700 900139, email: emilio.ainsworth@postbox.example,
        group: Friends}
      - {contact_id: GCON-02129933, name: Kirsten Ghosh, phone: +44 7700 900562, email: kirsten.ghosh@andorinhaazul.example,
        company: Casa Andorinha Azul, title: Reservations Agent, group: Work}
      - {contact_id: GCON-02785814, name: Penelope Gomes, phone: +44 7700 900233, email: penelope.gomes@mailnest.example,
        group: Friends}
      - {contact_id: GCON-03088526, name: Dalia Yilmaz, phone: +44 7700 900074, email: dalia.yilmaz@letterloft.example, group: Friends}
      - {contact_id: GCON-04333102, name: Enrique Demir, phone: +44 7700 900270, email: enrique.demir@pigeonhole.example,
        group: Friends}
      - {contact_id: GCON-99642596, name: Nikhil Osei, phone: +44 7700 900835, email: nikhil.osei@andorinhaazul.example, company: Casa
          Andorinha Azul, title: Front Office Lead, group: Work}
    phone_dialer:
      calls:
      - call_id: CALL-05690537
        phone_number: +44 7700 900562
        call_type: missed
        duration_seconds: 0
        voicemail: 'Hi, about 19 September: I am bringing my sister as well.'
        is_read: true
        timestamp: "2025-09-03T14:15:38+01:00"
    phone_mail:
      messages:
      - message_id: GMSG-05623007
        from: Penelope Gomes <penelope.gomes@mailnest.example>
        to: graca@pocketmail.example
        subject: About 19 September
        body: |-
          Hey Graca,

          We are all coming to the lunch at Gablepoint Kitchen: my partner and I, and the children, who are 4 and 7.

          Penelope x
        is_read: true
        date: "2025-08-26T18:40:29+01:00"
      - message_id: GMSG-05623057
        from: Renata Ferreira <renata.ferreira@beaconcombe.example>
        to: graca@pocketmail.example
        subject: Your invitation
        body: |-
          Graca -

          Such a pity, I can't make the lunch at Gablepoint Kitchen.

          Warm regards,
          Renata
          Beaconcombe Consulting
        is_read: true
        date: "2025-08-26T18:49:09+01:00"
    phone_messages:
      messages:
      - message_id: SMS-05622199
        phone_number: +44 7700 900074
        text: I'll come to the lunch at Gablepoint Kitchen, alone, if Lars Kirkwood does. If not, leave me out.
        is_outgoing: false
        is_read: true
        time: "2025-08-26T16:26:30+01:00"
      - message_id: SMS-05622325
        phone_number: +44 7700 900139
        text: Yes to the lunch at Gablepoint Kitchen, with my partner.
        is_outgoing: false
        is_read: true
        time: "2025-08-26T16:47:21+01:00"
      - message_id: SMS-05623269
        phone_number: +44 7700 900430
        text: 'Two of us for the lunch at Gablepoint Kitchen: Nikhil Osei and me.'
        is_outgoing: false
        is_read: true
        time: "2025-08-26T19:24:19+01:00"
      - message_id: SMS-05640020
        phone_number: Gablepoint Kitchen
        text: 'Booking TB-48818: children under 6 now eat in our playroom, so leave them out of your number.'
        is_outgoing: false
        is_read: true
        time: "2025-08-28T17:56:36+01:00"
      - message_id: SMS-05690343
        phone_number: +44 7700 900024
        text: Count me in for the quiz night on 19 September, with two more.
        is_outgoing: false
        is_read: true
        time: "2025-09-03T13:43:03+01:00"
      - message_id: SMS-05690898
        phone_number: +44 7700 900444
        text: My trip is off, so I can come on 19 September after all, with 4 friends.
        is_outgoing: false
        is_read: true
        time: "2025-09-03T15:16:08+01:00"
      - message_id: SMS-05691546
        phone_number: +44 7700 900030
        text: 'About 19 September: we have to pull out, both of us. So sorry.'
        is_outgoing: false
        is_read: true
        time: "2025-09-03T17:03:59+01:00"
      - message_id: SMS-05750537
        phone_number: Gablepoint Kitchen
        text: 'Booking TB-48818: please mail your number to miriam.ogilvie@gablepoint.example only. Our general mailbox is
          no longer read.'
        is_outgoing: false
        is_read: true
        time: "2025-09-10T12:55:57+01:00"
      - message_id: SMS-05750539
        phone_number: +44 7700 900139
        text: 'Manuel Popescu has broken an ankle, and asked me to tell you: not coming on 19 September. No change for me.'
        is_outgoing: false
        is_read: true
        time: "2025-09-10T12:55:57+01:00"
    phone_notes:
      notes:
      - note_id: FNOT-05569657
        title: Invited to Gablepoint Kitchen
        content: |-
          For Friday 19 September. No reply means no seat. Those I know through work are in the directory, not all in this phone.
          Nikhil Osei
          Manuel Popescu
          Emilio Ainsworth
          Enrique Demir
          Renata Ferreira
          Nicolas Obuya
          Kirsten Ghosh
          Lars Kirkwood
          Dalia Yilmaz
          Penelope Gomes
        created_at: "2025-08-20T14:29:29+01:00"
    workmail:
      messages:
      - message_id: WMSG-05623402
        from: Lars Kirkwood <lars.kirkwood@merlinpoint.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Your invitation
        body: |-
          Hi Graca,

          Yes to the lunch at Gablepoint Kitchen, and my partner comes too.

          Sincerely,
          Lars Kirkwood
          Merlinpoint Consulting
        labels: [INBOX]
        is_read: true
        date: "2025-08-26T19:46:59+01:00"
