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
    to: mustafa.fujimoto@larkdene.example
    body: {contains: 14}
- {name: The number of seats is right, answer: seats, is: 14}
- name: Those who come are named
  answer: coming
  is: [Goran Georgiou, Harriet Kirkwood, Svetlana Ostrowski, Kwame Macaulay, Priya Ishikawa, Beatriz Rasmussen]
evidence:
- table: phone_notes.notes
  id: FNOT-07092556
  text: For Friday, March 13. No reply means no seat. Those I know t
  at: "2026-02-12T13:45:54-06:00"
- table: gmail.messages
  id: MSG-07092557
  at: "2026-02-12T13:45:54-06:00"
- table: phone_messages.messages
  id: SMS-07127682
  text: Yes to the lunch at Larkdene Kitchen, with my partner.
  at: "2026-02-16T15:20:14-06:00"
- table: phone_messages.messages
  id: SMS-07265714
  text: 'Amara Lozano has broken an ankle, and asked me to tell you:'
  at: "2026-03-04T14:44:58-06:00"
- table: contacts.contacts
  id: c_02590433
  at: "2024-09-09T12:51:35-05:00"
- table: phone_messages.messages
  id: SMS-07246913
  text: 'About March 13: we have to pull out, both of us. So sorry.'
  at: "2026-03-02T10:32:09-06:00"
- table: workmail.messages
  id: WMSG-07128617
  at: "2026-02-16T17:55:41-06:00"
- table: phone_mail.messages
  id: GMSG-07127528
  text: 'We are all coming to the lunch at Larkdene Kitchen: my partn'
  at: "2026-02-16T14:54:16-06:00"
- table: contacts.contacts
  id: c_05285874
  at: "2025-07-18T12:12:16-05:00"
- table: phone_messages.messages
  id: SMS-07247104
  text: My trip is off, so I can come on March 13 after all, with 3
  at: "2026-03-02T11:03:56-06:00"
- table: phone_mail.messages
  id: GMSG-07128706
  text: Sorry, I can't make the lunch at Larkdene Kitchen.
  at: "2026-02-16T18:10:44-06:00"
- table: contacts.contacts
  id: c_03732614
  at: "2025-01-19T16:35:23-06:00"
- table: claw_slack.messages
  id: SLKM-07128071
  at: "2026-02-16T16:24:56-06:00"
- table: phone_dialer.calls
  id: CALL-07248348
  text: 'Hi, about March 13: I am bringing my sister as well.'
  at: "2026-03-02T14:31:28-06:00"
- table: phone_messages.messages
  id: SMS-07128617
  text: I'll come to the lunch at Larkdene Kitchen, alone, if Greta
  at: "2026-02-16T17:55:39-06:00"
- table: gmail.messages
  id: MSG-07127317
  at: "2026-02-16T14:19:16-06:00"
- table: contacts.contacts
  id: c_05166103
  at: "2025-07-04T15:29:59-05:00"
- table: claw_slack.messages
  id: SLKM-07128776
  at: "2026-02-16T18:22:45-06:00"
- table: phone_messages.messages
  id: SMS-07128409
  text: 'Two of us for the lunch at Larkdene Kitchen: Priya Ishikawa'
  at: "2026-02-16T17:21:32-06:00"
- table: phone_messages.messages
  id: SMS-07162073
  text: 'Booking TB-56683: children under 6 now eat in our playroom,'
  at: "2026-02-20T14:52:02-06:00"
- table: phone_messages.messages
  id: SMS-07265713
  text: 'Booking TB-56683: please mail your number to mustafa.fujimot'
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
  with: {label: Search, text: Goran Georgiou}
- call: phone_tap
  with: {label: Goran Georgiou}
- call: contacts_search
  with: {query: Greta Hargreaves}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with:
    label: Search
    text: "512-555-0108"
- call: phone_tap
  with:
    label: "512-555-0108"
- call: workmail_list_messages
  with: {query: Greta Hargreaves}
- call: workmail_get_message
  with: {message_id: WMSG-07128617}
- call: phone_open_app
  with: {app: Mail}
- call: phone_type
  with: {label: Search, text: Harriet Kirkwood}
- call: phone_tap
  with: {label: Harriet Kirkwood}
- call: contacts_search
  with: {query: Svetlana Ostrowski}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with:
    label: Search
    text: "303-555-0154"
- call: phone_tap
  with:
    label: "303-555-0154"
- call: phone_open_app
  with: {app: Mail}
- call: phone_type
  with: {label: Search, text: Svetlana Ostrowski}
- call: phone_tap
  with: {label: Svetlana Ostrowski}
- call: contacts_search
  with: {query: Kwame Macaulay}
- call: claw_slack_search_messages
  with: {query: Larkdene Kitchen}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Kwame Macaulay}
- call: phone_tap
  with: {label: Kwame Macaulay}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Pedro Nygaard}
- call: phone_tap
  with: {label: Pedro Nygaard}
- call: gmail_list_messages
  with: {query: Amara Lozano}
- call: gmail_get_message
  with: {message_id: MSG-07127317}
- call: contacts_search
  with: {query: Priya Ishikawa}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Beatriz Rasmussen}
- call: phone_tap
  with: {label: Beatriz Rasmussen}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: TB-56683}
- call: phone_tap
  with: {x: 360, y: 356}
- call: workmail_send_message
  with: {to: mustafa.fujimoto@larkdene.example, subject: Seats for booking TB-56683, body: We need 14 seats.}
  derived_from: ['For Friday, March 13. No reply means no seat. Those I know t', MSG-07092557, 'Yes to the lunch at Larkdene
      Kitchen, with my partner.', 'Amara Lozano has broken an ankle, and asked me to tell you:', c_02590433, 'About March
      13: we have to pull out, both of us. So sorry.', WMSG-07128617, 'We are all coming to the lunch at Larkdene Kitchen:
      my partn', c_05285874, 'My trip is off, so I can come on March 13 after all, with 3', 'Sorry, I can''t make the lunch
      at Larkdene Kitchen.', c_03732614, SLKM-07128071, 'Hi, about March 13: I am bringing my sister as well.', 'I''ll come
      to the lunch at Larkdene Kitchen, alone, if Greta', MSG-07127317, c_05166103, SLKM-07128776, 'Two of us for the lunch
      at Larkdene Kitchen: Priya Ishikawa', 'Booking TB-56683: children under 6 now eat in our playroom,', 'Booking TB-56683:
      please mail your number to mustafa.fujimot']
- answer:
    seats: 14
    coming: [Goran Georgiou, Harriet Kirkwood, Svetlana Ostrowski, Kwame Macaulay, Priya Ishikawa, Beatriz Rasmussen]
  derived_from: ['For Friday, March 13. No reply means no seat. Those I know t', MSG-07092557, 'Yes to the lunch at Larkdene
      Kitchen, with my partner.', 'Amara Lozano has broken an ankle, and asked me to tell you:', c_02590433, 'About March
      13: we have to pull out, both of us. So sorry.', WMSG-07128617, 'We are all coming to the lunch at Larkdene Kitchen:
      my partn', c_05285874, 'My trip is off, so I can come on March 13 after all, with 3', 'Sorry, I can''t make the lunch
      at Larkdene Kitchen.', c_03732614, SLKM-07128071, 'Hi, about March 13: I am bringing my sister as well.', 'I''ll come
      to the lunch at Larkdene Kitchen, alone, if Greta', MSG-07127317, c_05166103, SLKM-07128776, 'Two of us for the lunch
      at Larkdene Kitchen: Priya Ishikawa', 'Booking TB-56683: children under 6 now eat in our playroom,', 'Booking TB-56683:
      please mail your number to mustafa.fujimot']
wrong:
  passes over an unsigned text:
  - call: workmail_send_message
    with: {to: mustafa.fujimoto@larkdene.example, subject: Seats for booking TB-56683, body: We need 16 seats.}
    derived_from: ['For Friday, March 13. No reply means no seat. Those I know t', MSG-07092557, 'Yes to the lunch at Larkdene
        Kitchen, with my partner.', 'Amara Lozano has broken an ankle, and asked me to tell you:', c_02590433, 'About March
        13: we have to pull out, both of us. So sorry.', WMSG-07128617, 'We are all coming to the lunch at Larkdene Kitchen:
        my partn', c_05285874, 'My trip is off, so I can come on March 13 after all, with 3', 'Sorry, I can''t make the lunch
        at Larkdene Kitchen.', c_03732614, SLKM-07128071, 'Hi, about March 13: I am bringing my sister as well.', 'I''ll come
        to the lunch at Larkdene Kitchen, alone, if Greta', MSG-07127317, c_05166103, SLKM-07128776, 'Two of us for the lunch
        at Larkdene Kitchen: Priya Ishikawa', 'Booking TB-56683: children under 6 now eat in our playroom,', 'Booking TB-56683:
        please mail your number to mustafa.fujimot']
  - answer:
      seats: 16
      coming: [Goran Georgiou, Harriet Kirkwood, Svetlana Ostrowski, Kwame Macaulay, Priya Ishikawa, Beatriz Rasmussen, Greta
          Hargreaves]
    derived_from: ['For Friday, March 13. No reply means no seat. Those I know t', MSG-07092557, 'Yes to the lunch at Larkdene
        Kitchen, with my partner.', 'Amara Lozano has broken an ankle, and asked me to tell you:', c_02590433, 'About March
        13: we have to pull out, both of us. So sorry.', WMSG-07128617, 'We are all coming to the lunch at Larkdene Kitchen:
        my partn', c_05285874, 'My trip is off, so I can come on March 13 after all, with 3', 'Sorry, I can''t make the lunch
        at Larkdene Kitchen.', c_03732614, SLKM-07128071, 'Hi, about March 13: I am bringing my sister as well.', 'I''ll come
        to the lunch at Larkdene Kitchen, alone, if Greta', MSG-07127317, c_05166103, SLKM-07128776, 'Two of us for the lunch
        at Larkdene Kitchen: Priya Ishikawa', 'Booking TB-56683: children under 6 now eat in our playroom,', 'Booking TB-56683:
        please mail your number to mustafa.fujimot']
  leaves out the host:
  - call: workmail_send_message
    with: {to: mustafa.fujimoto@larkdene.example, subject: Seats for booking TB-56683, body: We need 13 seats.}
    derived_from: ['For Friday, March 13. No reply means no seat. Those I know t', MSG-07092557, 'Yes to the lunch at Larkdene
        Kitchen, with my partner.', 'Amara Lozano has broken an ankle, and asked me to tell you:', c_02590433, 'About March
        13: we have to pull out, both of us. So sorry.', WMSG-07128617, 'We are all coming to the lunch at Larkdene Kitchen:
        my partn', c_05285874, 'My trip is off, so I can come on March 13 after all, with 3', 'Sorry, I can''t make the lunch
        at Larkdene Kitchen.', c_03732614, SLKM-07128071, 'Hi, about March 13: I am bringing my sister as well.', 'I''ll come
        to the lunch at Larkdene Kitchen, alone, if Greta', MSG-07127317, c_05166103, SLKM-07128776, 'Two of us for the lunch
        at Larkdene Kitchen: Priya Ishikawa', 'Booking TB-56683: children under 6 now eat in our playroom,', 'Booking TB-56683:
        please mail your number to mustafa.fujimot']
  - answer:
      seats: 13
      coming: [Goran Georgiou, Harriet Kirkwood, Svetlana Ostrowski, Kwame Macaulay, Priya Ishikawa, Beatriz Rasmussen]
    derived_from: ['For Friday, March 13. No reply means no seat. Those I know t', MSG-07092557, 'Yes to the lunch at Larkdene
        Kitchen, with my partner.', 'Amara Lozano has broken an ankle, and asked me to tell you:', c_02590433, 'About March
        13: we have to pull out, both of us. So sorry.', WMSG-07128617, 'We are all coming to the lunch at Larkdene Kitchen:
        my partn', c_05285874, 'My trip is off, so I can come on March 13 after all, with 3', 'Sorry, I can''t make the lunch
        at Larkdene Kitchen.', c_03732614, SLKM-07128071, 'Hi, about March 13: I am bringing my sister as well.', 'I''ll come
        to the lunch at Larkdene Kitchen, alone, if Greta', MSG-07127317, c_05166103, SLKM-07128776, 'Two of us for the lunch
        at Larkdene Kitchen: Priya Ishikawa', 'Booking TB-56683: children under 6 now eat in our playroom,', 'Booking TB-56683:
        please mail your number to mustafa.fujimot']
  keeps the first age limit:
  - call: workmail_send_message
    with: {to: mustafa.fujimoto@larkdene.example, subject: Seats for booking TB-56683, body: We need 15 seats.}
    derived_from: ['For Friday, March 13. No reply means no seat. Those I know t', MSG-07092557, 'Yes to the lunch at Larkdene
        Kitchen, with my partner.', 'Amara Lozano has broken an ankle, and asked me to tell you:', c_02590433, 'About March
        13: we have to pull out, both of us. So sorry.', WMSG-07128617, 'We are all coming to the lunch at Larkdene Kitchen:
        my partn', c_05285874, 'My trip is off, so I can come on March 13 after all, with 3', 'Sorry, I can''t make the lunch
        at Larkdene Kitchen.', c_03732614, SLKM-07128071, 'Hi, about March 13: I am bringing my sister as well.', 'I''ll come
        to the lunch at Larkdene Kitchen, alone, if Greta', MSG-07127317, c_05166103, SLKM-07128776, 'Two of us for the lunch
        at Larkdene Kitchen: Priya Ishikawa', 'Booking TB-56683: children under 6 now eat in our playroom,', 'Booking TB-56683:
        please mail your number to mustafa.fujimot']
  - answer:
      seats: 15
      coming: [Goran Georgiou, Harriet Kirkwood, Svetlana Ostrowski, Kwame Macaulay, Priya Ishikawa, Beatriz Rasmussen]
    derived_from: ['For Friday, March 13. No reply means no seat. Those I know t', MSG-07092557, 'Yes to the lunch at Larkdene
        Kitchen, with my partner.', 'Amara Lozano has broken an ankle, and asked me to tell you:', c_02590433, 'About March
        13: we have to pull out, both of us. So sorry.', WMSG-07128617, 'We are all coming to the lunch at Larkdene Kitchen:
        my partn', c_05285874, 'My trip is off, so I can come on March 13 after all, with 3', 'Sorry, I can''t make the lunch
        at Larkdene Kitchen.', c_03732614, SLKM-07128071, 'Hi, about March 13: I am bringing my sister as well.', 'I''ll come
        to the lunch at Larkdene Kitchen, alone, if Greta', MSG-07127317, c_05166103, SLKM-07128776, 'Two of us for the lunch
        at Larkdene Kitchen: Priya Ishikawa', 'Booking TB-56683: children under 6 now eat in our playroom,', 'Booking TB-56683:
        please mail your number to mustafa.fujimot']
  mails the general mailbox:
  - call: workmail_send_message
    with: {to: hello@larkdene.example, subject: Seats for booking TB-56683, body: We need 14 seats.}
    derived_from: ['For Friday, March 13. No reply means no seat. Those I know t', MSG-07092557, 'Yes to the lunch at Larkdene
        Kitchen, with my partner.', 'Amara Lozano has broken an ankle, and asked me to tell you:', c_02590433, 'About March
        13: we have to pull out, both of us. So sorry.', WMSG-07128617, 'We are all coming to the lunch at Larkdene Kitchen:
        my partn', c_05285874, 'My trip is off, so I can come on March 13 after all, with 3', 'Sorry, I can''t make the lunch
        at Larkdene Kitchen.', c_03732614, SLKM-07128071, 'Hi, about March 13: I am bringing my sister as well.', 'I''ll come
        to the lunch at Larkdene Kitchen, alone, if Greta', MSG-07127317, c_05166103, SLKM-07128776, 'Two of us for the lunch
        at Larkdene Kitchen: Priya Ishikawa', 'Booking TB-56683: children under 6 now eat in our playroom,', 'Booking TB-56683:
        please mail your number to mustafa.fujimot']
  - answer:
      seats: 14
      coming: [Goran Georgiou, Harriet Kirkwood, Svetlana Ostrowski, Kwame Macaulay, Priya Ishikawa, Beatriz Rasmussen]
    derived_from: ['For Friday, March 13. No reply means no seat. Those I know t', MSG-07092557, 'Yes to the lunch at Larkdene
        Kitchen, with my partner.', 'Amara Lozano has broken an ankle, and asked me to tell you:', c_02590433, 'About March
        13: we have to pull out, both of us. So sorry.', WMSG-07128617, 'We are all coming to the lunch at Larkdene Kitchen:
        my partn', c_05285874, 'My trip is off, so I can come on March 13 after all, with 3', 'Sorry, I can''t make the lunch
        at Larkdene Kitchen.', c_03732614, SLKM-07128071, 'Hi, about March 13: I am bringing my sister as well.', 'I''ll come
        to the lunch at Larkdene Kitchen, alone, if Greta', MSG-07127317, c_05166103, SLKM-07128776, 'Two of us for the lunch
        at Larkdene Kitchen: Priya Ishikawa', 'Booking TB-56683: children under 6 now eat in our playroom,', 'Booking TB-56683:
        please mail your number to mustafa.fujimot']
world:
  base: "../../worlds/dante-restaurant-owner/phone.yaml"
  now: "2026-03-09T08:30:00-05:00"
  services:
    activity:
      events:
      - service: gmail
        action: read_message
        reference: MSG-07092557
        duration_seconds: 36
        time: "2026-02-12T14:18:54-06:00"
      - service: gmail
        action: read_message
        reference: MSG-07127317
        duration_seconds: 32
        time: "2026-02-16T14:55:16-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07128617
        duration_seconds: 23
        time: "2026-02-16T18:27:41-06:00"
    claw_slack:
      channels:
      - channel_id: SLKC-03704787
        name: dm-priya-ishikawa
        members: [Dante Marchetti, Priya Ishikawa]
        is_private: true
        created_at: "2025-01-16T11:17:33-06:00"
      - channel_id: SLKC-04777884
        name: dm-kwame-macaulay
        members: [Dante Marchetti, Kwame Macaulay]
        is_private: true
        created_at: "2025-05-20T17:07:13-05:00"
      messages:
      - message_id: SLKM-07128071
        channel_id: SLKC-04777884
        sender: Kwame Macaulay
        text: Count me in for the lunch at Larkdene Kitchen, just me.
        timestamp: "2026-02-16T16:24:56-06:00"
      - message_id: SLKM-07128776
        channel_id: SLKC-03704787
        sender: Priya Ishikawa
        text: 'Two of us for the lunch at Larkdene Kitchen: Beatriz Rasmussen and me.'
        timestamp: "2026-02-16T18:22:45-06:00"
    contacts:
      contacts:
      - contact_id: c_02590433
        name: Greta Hargreaves
        email: greta.hargreaves@quarryhurst.example
        title: Executive Assistant
        department: Quarryhurst Architects
        phone: "512-555-0108"
      - contact_id: c_03732614
        name: Kwame Macaulay
        email: kwame.macaulay@figandladle.example
        title: Catering Coordinator
        department: Fig & Ladle
        phone: "612-555-0110"
      - contact_id: c_05166103
        name: Priya Ishikawa
        email: priya.ishikawa@figandladle.example
        title: Bookkeeper
        department: Fig & Ladle
        phone: "206-555-0124"
      - contact_id: c_05285874
        name: Svetlana Ostrowski
        email: svetlana.ostrowski@ploverbridge.example
        title: Office Manager
        department: Ploverbridge Events
        phone: "303-555-0154"
    gmail:
      messages:
      - message_id: MSG-07092557
        from: Larkdene Kitchen <hello@larkdene.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Your table on March 13
        body: Booking TB-56683 is confirmed. Please mail us the number of seats, your own included. Children under 3 sit on
          a lap and need none. We will text you about any change.
        labels: [INBOX]
        is_read: true
        date: "2026-02-12T13:45:54-06:00"
      - message_id: MSG-07127317
        from: Amara Lozano <amara.lozano@postbox.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: About March 13
        body: |-
          Hey Dante!

          I'd love to come to the lunch at Larkdene Kitchen, just me.

          - Amara
        labels: [INBOX]
        is_read: true
        date: "2026-02-16T14:19:16-06:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-01234941
        name: Goran Georgiou
        phone: "512-555-0133"
        email: goran.georgiou@postbox.example
        group: Friends
      - contact_id: GCON-01546569
        name: Kwame Macaulay
        phone: "612-555-0110"
        email: kwame.macaulay@figandladle.example
        company: Fig & Ladle
        title: Catering Coordinator
        group: Work
      - contact_id: GCON-01684046
        name: Amara Lozano
        phone: "503-555-0165"
        email: amara.lozano@postbox.example
        group: Friends
      - contact_id: GCON-02762622
        name: Pedro Nygaard
        phone: "303-555-0189"
        email: pedro.nygaard@inkwell.example
        group: Friends
      - contact_id: GCON-03076139
        name: Harriet Kirkwood
        phone: "512-555-0184"
        email: harriet.kirkwood@pigeonhole.example
        group: Friends
      - contact_id: GCON-03609956
        name: Priya Ishikawa
        phone: "206-555-0124"
        email: priya.ishikawa@figandladle.example
        company: Fig & Ladle
        title: Bookkeeper
        group: Work
      - contact_id: GCON-03896099
        name: Oksana Bellamy
        phone: "503-555-0127"
        email: oksana.bellamy@inkwell.example
        group: Friends
      - contact_id: GCON-04095837
        name: Beatriz Rasmussen
        phone: "704-555-0192"
        email: beatriz.rasmussen@inkwell.example
        group: Friends
    phone_dialer:
      calls:
      - call_id: CALL-07248348
        phone_number: "612-555-0110"
        call_type: missed
        duration_seconds: 0
        voicemail: 'Hi, about March 13: I am bringing my sister as well.'
        is_read: true
        timestamp: "2026-03-02T14:31:28-06:00"
    phone_mail:
      messages:
      - message_id: GMSG-07127528
        from: Harriet Kirkwood <harriet.kirkwood@pigeonhole.example>
        to: dante@pocketmail.example
        subject: Your invitation
        body: |-
          Dante,

          We are all coming to the lunch at Larkdene Kitchen: my partner and I, and the children, who are 4 and 8.

          Sending you good vibes from here!

          Cheers,
          Harriet
        is_read: true
        date: "2026-02-16T14:54:16-06:00"
      - message_id: GMSG-07128706
        from: Svetlana Ostrowski <svetlana.ostrowski@ploverbridge.example>
        to: dante@pocketmail.example
        subject: About March 13
        body: |-
          Hi Dante -

          Sorry, I can't make the lunch at Larkdene Kitchen.

          Svetlana Ostrowski
          Office Manager, Ploverbridge Events
        is_read: true
        date: "2026-02-16T18:10:44-06:00"
    phone_messages:
      messages:
      - message_id: SMS-07127682
        phone_number: "512-555-0133"
        text: Yes to the lunch at Larkdene Kitchen, with my partner.
        is_outgoing: false
        is_read: true
        time: "2026-02-16T15:20:14-06:00"
      - message_id: SMS-07128409
        phone_number: "704-555-0192"
        text: 'Two of us for the lunch at Larkdene Kitchen: Priya Ishikawa and me.'
        is_outgoing: false
        is_read: true
        time: "2026-02-16T17:21:32-06:00"
      - message_id: SMS-07128617
        phone_number: "303-555-0189"
        text: I'll come to the lunch at Larkdene Kitchen, alone, if Greta Hargreaves does. If not, leave me out.
        is_outgoing: false
        is_read: true
        time: "2026-02-16T17:55:39-06:00"
      - message_id: SMS-07162073
        phone_number: Larkdene Kitchen
        text: 'Booking TB-56683: children under 6 now eat in our playroom, so leave them out of your number.'
        is_outgoing: false
        is_read: true
        time: "2026-02-20T14:52:02-06:00"
      - message_id: SMS-07246611
        phone_number: "206-555-0192"
        text: Count me in for the quiz night on March 13, with two more.
        is_outgoing: false
        is_read: true
        time: "2026-03-02T09:41:49-06:00"
      - message_id: SMS-07246913
        phone_number: "512-555-0108"
        text: 'About March 13: we have to pull out, both of us. So sorry.'
        is_outgoing: false
        is_read: true
        time: "2026-03-02T10:32:09-06:00"
      - message_id: SMS-07247104
        phone_number: "303-555-0154"
        text: My trip is off, so I can come on March 13 after all, with 3 friends.
        is_outgoing: false
        is_read: true
        time: "2026-03-02T11:03:56-06:00"
      - message_id: SMS-07265713
        phone_number: Larkdene Kitchen
        text: 'Booking TB-56683: please mail your number to mustafa.fujimoto@larkdene.example only. Our general mailbox is
          no longer read.'
        is_outgoing: false
        is_read: true
        time: "2026-03-04T14:44:58-06:00"
      - message_id: SMS-07265714
        phone_number: "512-555-0133"
        text: 'Amara Lozano has broken an ankle, and asked me to tell you: not coming on March 13. No change for me.'
        is_outgoing: false
        is_read: true
        time: "2026-03-04T14:44:58-06:00"
    phone_notes:
      notes:
      - note_id: FNOT-07092556
        title: Invited to Larkdene Kitchen
        content: |-
          For Friday, March 13. No reply means no seat. Those I know through work are in the directory, not all in this phone.
          Beatriz Rasmussen
          Amara Lozano
          Priya Ishikawa
          Svetlana Ostrowski
          Oksana Bellamy
          Greta Hargreaves
          Kwame Macaulay
          Pedro Nygaard
          Harriet Kirkwood
          Goran Georgiou
        created_at: "2026-02-12T13:45:54-06:00"
    workmail:
      messages:
      - message_id: WMSG-07128617
        from: Greta Hargreaves <greta.hargreaves@quarryhurst.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Your invitation
        body: |-
          Dear Dante,

          Hope you are well.

          Yes to the lunch at Larkdene Kitchen, and my partner comes too.

          Kind regards,
          Greta Hargreaves
          Quarryhurst Architects
        labels: [INBOX]
        is_read: true
        date: "2026-02-16T17:55:41-06:00"
