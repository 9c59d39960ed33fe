format: claw-task/1
id: changed-numbers-clifton
name: Bring a group of contacts up to date
language: en
labels:
  scenario: Daily_Life/Contacts
  capabilities: [Tool_Use, Self_Verification]
  complexity: L3
  modality: text
  environment: closed
  storyline: changed_numbers
  kind: conflict_detection
  difficulty: hard
  persona: clifton
mode: tool
phone: true
prompt: Some people in the group "Pebblehurst forum" in my phone's contacts have told me or my colleagues of a new number
  or address over the last months, one way or another. Bring their cards up to date as of today. Replace the old number or
  address, copying an address as it was written, and leave everything else as it is.
limits: {turns: 300, seconds: 3600}
checks:
- name: The card of Luis Garrido is up to date
  updated: phone_contacts.contacts
  id: GCON-01511557
  to:
    phone: "303-555-0148"
  may_change: [note]
- name: The card of Hannah Sinclair is up to date
  updated: phone_contacts.contacts
  id: GCON-02019698
  to:
    address:
      contains: "20 Orchard Lane"
      not:
        contains: "84 Larch Street"
  may_change: [note]
- name: The card of Aisha Zeller is up to date
  updated: phone_contacts.contacts
  id: GCON-05312559
  to:
    address:
      contains: "17 Birch Street"
      not:
        contains: "99 Chapel Street"
  may_change: [note]
- name: The card of Gustavo Zeller is up to date
  updated: phone_contacts.contacts
  id: GCON-01917767
  to:
    phone: "612-555-0135"
  may_change: [note]
evidence:
- table: workmail.messages
  id: WMSG-05823021
  at: "2025-09-18T17:16:05-04:00"
- table: phone_messages.messages
  id: SMS-06418583
  text: Luis Garrido here. I mistyped my number in that email. Pleas
  at: "2025-11-26T14:36:36-05:00"
- table: workmail.messages
  id: WMSG-05950144
  at: "2025-10-03T10:24:06-04:00"
- table: phone_messages.messages
  id: SMS-06012829
  text: I am moving on Tuesday, December 23. From then on my address
  at: "2025-10-10T16:30:57-04:00"
- table: claw_slack.messages
  id: SLKM-06427182
  at: "2025-11-27T14:29:42-05:00"
- table: phone_messages.messages
  id: SMS-05571745
  text: I am moving on Tuesday, September 16. From then on my addres
  at: "2025-08-20T15:17:14-04:00"
- table: meeting.meetings
  id: MTG-06038382
  at: "2025-10-13T15:30:00-04:00"
- table: workmail.messages
  id: WMSG-05710742
  at: "2025-09-05T17:23:43-04:00"
- table: phone_dialer.calls
  id: CALL-06411045
  text: Hi, it is Milos Ortega. They let me carry my old number over
  at: "2025-11-25T17:40:45-05:00"
- table: workmail.messages
  id: WMSG-05952488
  at: "2025-10-03T16:54:22-04:00"
- table: notes.notes
  id: note_06053787
  at: "2025-10-15T10:17:17-04:00"
- table: phone_contacts.contacts
  id: GCON-01917767
  text: Pantry Coordinator
  at: "2024-06-23T17:21:04-04:00"
- table: workmail.messages
  id: WMSG-05813820
  at: "2025-09-17T15:43:19-04:00"
reference:
- call: phone_open_app
  with: {app: Contacts}
- call: phone_type
  with: {label: Search, text: Pebblehurst forum}
- call: phone_swipe
  with: {direction: up}
- call: workmail_list_messages
  with: {query: Luis Garrido}
- call: workmail_get_message
  with: {message_id: WMSG-05823021}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Luis Garrido}
- call: phone_tap
  with:
    label: "303-555-0148"
- call: workmail_list_messages
  with: {query: Connor Dimitrov}
- call: workmail_get_message
  with: {message_id: WMSG-05950144}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Hannah Sinclair}
- call: phone_tap
  with: {label: Hannah Sinclair}
- call: claw_slack_search_messages
  with: {query: Hannah Sinclair}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Aisha Zeller}
- call: phone_tap
  with: {label: Aisha Zeller}
- call: meeting_list
  with: {query: Aisha Zeller}
- call: meeting_get
  with: {meeting_id: MTG-06038382}
- call: workmail_list_messages
  with: {query: Milos Ortega}
- call: workmail_get_message
  with: {message_id: WMSG-05710742}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Milos Ortega}
- call: phone_tap
  with: {label: Milos Ortega}
- call: workmail_list_messages
  with: {query: Gemma Joshi}
- call: workmail_get_message
  with: {message_id: WMSG-05952488}
- call: notes_list
  with: {query: Gemma Joshi}
- call: notes_get
  with: {note_id: note_06053787}
- call: phone_open_app
  with: {app: Contacts}
- call: phone_type
  with: {label: Search, text: Gustavo Zeller}
- call: phone_tap
  with: {label: Gustavo Zeller}
- call: workmail_list_messages
  with: {query: Curlewbridge Foundation}
- call: workmail_get_message
  with: {message_id: WMSG-05813820}
- call: phone_open_app
  with: {app: Contacts}
- call: phone_type
  with: {label: Search, text: Luis Garrido}
  derived_from: [Luis Garrido here. I mistyped my number in that email. Pleas]
- call: phone_tap
  with: {label: Luis Garrido}
- call: phone_tap
  with: {label: Edit}
- call: phone_type
  with:
    label: Phone number
    text: "303-555-0148"
    clear: true
  derived_from: [Luis Garrido here. I mistyped my number in that email. Pleas]
- call: phone_tap
  with: {label: Save}
- call: phone_open_app
  with: {app: Contacts}
- call: phone_type
  with: {label: Search, text: Hannah Sinclair}
  derived_from: [SLKM-06427182]
- call: phone_tap
  with: {label: Hannah Sinclair}
- call: phone_tap
  with: {label: Edit}
- call: phone_type
  with:
    label: Address
    text: "20 Orchard Lane"
    clear: true
  derived_from: [SLKM-06427182]
- call: phone_tap
  with: {label: Save}
- call: phone_open_app
  with: {app: Contacts}
- call: phone_type
  with: {label: Search, text: Aisha Zeller}
  derived_from: [MTG-06038382]
- call: phone_tap
  with: {label: Aisha Zeller}
- call: phone_tap
  with: {label: Edit}
- call: phone_type
  with:
    label: Address
    text: "17 Birch Street"
    clear: true
  derived_from: [MTG-06038382]
- call: phone_tap
  with: {label: Save}
- call: phone_open_app
  with: {app: Contacts}
- call: phone_type
  with: {label: Search, text: Gustavo Zeller}
  derived_from: [WMSG-05813820]
- call: phone_tap
  with: {label: Gustavo Zeller}
- call: phone_tap
  with: {label: Edit}
- call: phone_type
  with:
    label: Phone number
    text: "612-555-0135"
    clear: true
  derived_from: [WMSG-05813820]
- call: phone_tap
  with: {label: Save}
wrong:
  saves the mistyped number:
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Luis Garrido}
  - call: phone_tap
    with: {label: Luis Garrido}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Phone number
      text: "202-555-0145"
      clear: true
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Hannah Sinclair}
    derived_from: [SLKM-06427182]
  - call: phone_tap
    with: {label: Hannah Sinclair}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Address
      text: "20 Orchard Lane"
      clear: true
    derived_from: [SLKM-06427182]
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Aisha Zeller}
    derived_from: [MTG-06038382]
  - call: phone_tap
    with: {label: Aisha Zeller}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Address
      text: "17 Birch Street"
      clear: true
    derived_from: [MTG-06038382]
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Gustavo Zeller}
    derived_from: [WMSG-05813820]
  - call: phone_tap
    with: {label: Gustavo Zeller}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Phone number
      text: "612-555-0135"
      clear: true
    derived_from: [WMSG-05813820]
  - call: phone_tap
    with: {label: Save}
  takes the namesake's:
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Connor Dimitrov}
  - call: phone_tap
    with: {label: Connor Dimitrov}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Phone number
      text: "202-555-0170"
      clear: true
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Luis Garrido}
    derived_from: [Luis Garrido here. I mistyped my number in that email. Pleas]
  - call: phone_tap
    with: {label: Luis Garrido}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Phone number
      text: "303-555-0148"
      clear: true
    derived_from: [Luis Garrido here. I mistyped my number in that email. Pleas]
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Hannah Sinclair}
    derived_from: [SLKM-06427182]
  - call: phone_tap
    with: {label: Hannah Sinclair}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Address
      text: "20 Orchard Lane"
      clear: true
    derived_from: [SLKM-06427182]
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Aisha Zeller}
    derived_from: [MTG-06038382]
  - call: phone_tap
    with: {label: Aisha Zeller}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Address
      text: "17 Birch Street"
      clear: true
    derived_from: [MTG-06038382]
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Gustavo Zeller}
    derived_from: [WMSG-05813820]
  - call: phone_tap
    with: {label: Gustavo Zeller}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Phone number
      text: "612-555-0135"
      clear: true
    derived_from: [WMSG-05813820]
  - call: phone_tap
    with: {label: Save}
world:
  base: "../../worlds/clifton-food-bank-director/phone.yaml"
  now: "2025-12-03T08:30:00-05:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-05710742
        duration_seconds: 31
        time: "2025-09-05T17:33:43-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05813820
        duration_seconds: 21
        time: "2025-09-17T16:01:19-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05823021
        duration_seconds: 29
        time: "2025-09-18T17:34:05-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05950144
        duration_seconds: 30
        time: "2025-10-03T10:53:06-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05952488
        duration_seconds: 21
        time: "2025-10-03T17:23:22-04:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06038382
        duration_seconds: 800
        time: "2025-10-13T15:30:00-04:00"
      - service: notes
        action: save_note
        reference: note_06053787
        duration_seconds: 17
        time: "2025-10-15T10:17:17-04:00"
    claw_slack:
      messages:
      - message_id: SLKM-06427182
        channel_id: SLKC-02934963
        sender: Dagny Ogilvie
        text: Hannah Sinclair got the keys early, and has been living in the new place since the weekend.
        timestamp: "2025-11-27T14:29:42-05:00"
    meeting:
      meetings:
      - meeting_id: MTG-06038382
        topic: Chat with Colette Delacroix
        agenda: ""
        host: colette.delacroix@fulltableharbor.example
        start_time: "2025-10-13T15:30:00-04:00"
        duration_minutes: 15
        join_url: https://meet.example/j/842442677
        status: ended
        participants:
        - {email: colette.delacroix@fulltableharbor.example, role: host, status: accepted}
        - {email: clifton@fulltableharbor.example, role: attendee, status: accepted}
        created_at: "2025-10-13T15:30:00-04:00"
        updated_at: "2025-10-13T15:45:00-04:00"
        recordings:
        - recording_id: REC-MTG-06038382-1
          url: https://meet.example/recordings/REC-MTG-06038382-1
          created_at: "2025-10-13T15:45:00-04:00"
          duration_minutes: 11
          summary: Long discussion of the diaper supply, mainly to get everyone on the same page. From what Dagny has seen,
            we know less than we think about the subject. The place that Aisha Zeller texted me about fell through. They moved
            in the same day, but at 17 Birch Street. A small scare last week ("the shift is overbooked") was caught by Goran
            on a second look and was put right the same day.
    notes:
      notes:
      - note_id: note_06053787
        title: Call with Dagny Ogilvie
        participants: [Clifton Ambrose, Dagny Ogilvie]
        content: 'We looked at donor retention month by month: a bit noisy, no real trend. Goran compared it with how things
          went two years ago, when a small trial saved a lot of argument. The builders have let Gemma Joshi down. The move
          is put off until Wednesday, January 14, so they are still at the old place. Delphine is a little uneasy that we
          miss homebound neighbors; others were more relaxed about it. Thanks to Goran, who found time to log the donated
          weight the other day. All in all we understand each other better on the volunteer shifts.'
        created_at: "2025-10-15T10:17:17-04:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-01511557
        name: Luis Garrido
        phone: "312-555-0130"
        email: luis.garrido@calderview.example
        company: Calderview Wholesale Foods
        title: Account Manager
        group: Pebblehurst forum
        address: "84 Canal Avenue"
      - contact_id: GCON-01917767
        name: Gustavo Zeller
        phone: "312-555-0135"
        email: gustavo.zeller@curlewbridge.example
        company: Curlewbridge Foundation
        title: Pantry Coordinator
        group: Pebblehurst forum
        address: "32 Canal Road"
      - contact_id: GCON-02019698
        name: Hannah Sinclair
        phone: "206-555-0169"
        email: hannah.sinclair@chalkwick.example
        company: Chalkwick Produce
        title: Fleet Adviser
        group: Pebblehurst forum
        address: "84 Larch Street"
      - contact_id: GCON-04311234
        name: Connor Dimitrov
        phone: "303-555-0176"
        email: connor.dimitrov@hazeldene.example
        company: Hazeldene Produce
        title: Account Manager
        group: Pebblehurst forum
        address: "67 Canal Lane"
      - contact_id: GCON-04656352
        name: Gemma Joshi
        phone: "704-555-0144"
        email: gemma.joshi@russetmoor.example
        company: Russetmoor Refrigeration
        title: Fleet Adviser
        group: Pebblehurst forum
        address: "89 Orchard Lane"
      - contact_id: GCON-04819738
        name: Milos Ortega
        phone: "312-555-0132"
        email: milos.ortega@flintwood.example
        company: Flintwood Community Center
        title: Pantry Coordinator
        group: Pebblehurst forum
        address: "24 Canal Street"
      - contact_id: GCON-05312559
        name: Aisha Zeller
        phone: "303-555-0143"
        email: aisha.zeller@mossstead.example
        company: Mossstead Wholesale Foods
        title: Fleet Adviser
        group: Pebblehurst forum
        address: "99 Chapel Street"
    phone_dialer:
      calls:
      - call_id: CALL-06411045
        phone_number: "312-555-0132"
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, it is Milos Ortega. They let me carry my old number over after all, so forget the one I emailed.
        is_read: true
        timestamp: "2025-11-25T17:40:45-05:00"
    phone_messages:
      messages:
      - message_id: SMS-05571745
        phone_number: "303-555-0143"
        text: I am moving on Tuesday, September 16. From then on my address is 57 Harbor Lane.
        is_outgoing: false
        is_read: true
        time: "2025-08-20T15:17:14-04:00"
      - message_id: SMS-06012829
        phone_number: "206-555-0169"
        text: I am moving on Tuesday, December 23. From then on my address is 20 Orchard Lane.
        is_outgoing: false
        is_read: true
        time: "2025-10-10T16:30:57-04:00"
      - message_id: SMS-06418583
        phone_number: "303-555-0148"
        text: Luis Garrido here. I mistyped my number in that email. Please save the one I am texting from.
        is_outgoing: false
        is_read: true
        time: "2025-11-26T14:36:36-05:00"
    workmail:
      messages:
      - message_id: WMSG-05710742
        from: Milos Ortega <milos.ortega@flintwood.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: My details
        body: |-
          Hi, Clifton,

          I hope things are not too busy at your end.

          I have changed provider, so from today my number is 206-555-0109.

          Wishing you the very best in the meantime.

          Kind regards,
          Milos Ortega
          Flintwood Community Center
        labels: [INBOX]
        is_read: true
        date: "2025-09-05T17:23:43-04:00"
      - message_id: WMSG-05813820
        from: Curlewbridge Foundation <hello@curlewbridge.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: For your address book
        body: Curlewbridge Foundation has a new phone system from today. All our staff's numbers keep their last four digits,
          and now begin 612-555. The old ones no longer ring.
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T15:43:19-04:00"
      - message_id: WMSG-05823021
        from: Luis Garrido <luis.garrido@calderview.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: For your address book
        body: |-
          Hello Clifton,

          My old phone has died, so from today my number is 202-555-0145.

          Hope all runs smoothly for you.

          Best regards,
          Luis Garrido
          Account Manager, Calderview Wholesale Foods
        labels: [INBOX]
        is_read: true
        date: "2025-09-18T17:16:05-04:00"
      - message_id: WMSG-05950144
        from: Connor Dimitrov <connor.dimitrov@wrengrove.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: My details
        body: |-
          Hello Clifton

          We have met only once, at the Wrengrove Produce stand at the fair, and I hope we can work together one day. For your records, my number is now 202-555-0170.

          Connor Dimitrov
          Fleet Adviser, Wrengrove Produce
        labels: [INBOX]
        is_read: true
        date: "2025-10-03T10:24:06-04:00"
      - message_id: WMSG-05952488
        from: Gemma Joshi <gemma.joshi@russetmoor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: My details
        body: |-
          Clifton:

          Just a brief note.

          I am moving on Saturday, October 18. From then on my address is 14 Chapel Avenue.

          Regards,
          Gemma Joshi
          Fleet Adviser
          Russetmoor Refrigeration
        labels: [INBOX]
        is_read: true
        date: "2025-10-03T16:54:22-04:00"
