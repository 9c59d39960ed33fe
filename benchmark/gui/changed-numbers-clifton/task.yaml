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
  id: GCON-03324413
  to:
    phone: "512-555-0161"
  may_change: [note]
- name: The card of Hannah Sinclair is up to date
  updated: phone_contacts.contacts
  id: GCON-02019697
  to:
    address:
      contains: "3 Quarry Street"
      not:
        contains: "84 Larch Street"
  may_change: [note]
- name: The card of Eilidh Akhtar is up to date
  updated: phone_contacts.contacts
  id: GCON-03706370
  to:
    address:
      contains: "27 Chapel Road"
      not:
        contains: "50 Larch Street"
  may_change: [note]
- name: The card of Beatriz Tiwari is up to date
  updated: phone_contacts.contacts
  id: GCON-03715361
  to:
    phone: "312-555-0153"
  may_change: [note]
evidence:
- table: workmail.messages
  id: WMSG-05588309
  at: "2025-08-22T13:17:59-04:00"
- table: phone_messages.messages
  id: SMS-06289938
  text: Luis Garrido here. I mistyped my number in that email. Pleas
  at: "2025-11-11T17:16:05-05:00"
- table: workmail.messages
  id: WMSG-05950149
  at: "2025-10-03T10:24:06-04:00"
- table: phone_messages.messages
  id: SMS-05615645
  text: I am moving on Friday, December 26. From then on my address
  at: "2025-08-25T17:14:16-04:00"
- table: claw_slack.messages
  id: SLKM-06065054
  at: "2025-10-16T17:35:29-04:00"
- table: phone_messages.messages
  id: SMS-05650245
  text: I am moving on Monday, October 6. From then on my address is
  at: "2025-08-29T17:20:13-04:00"
- table: slide.decks
  id: DECK-06296070
  at: "2025-11-12T10:18:11-05:00"
- table: workmail.messages
  id: WMSG-05692127
  at: "2025-09-03T13:41:00-04:00"
- table: phone_dialer.calls
  id: CALL-06341266
  text: Hi, it is Evelyn Maguire. They let me carry my old number ov
  at: "2025-11-17T15:50:46-05:00"
- table: workmail.messages
  id: WMSG-05768223
  at: "2025-09-12T09:03:53-04:00"
- table: calendar.events
  id: evt_06426534
  at: "2025-11-27T12:42:11-05:00"
- table: phone_contacts.contacts
  id: GCON-03715361
  text: Wholesale Representative
  at: "2025-01-17T17:39:50-05:00"
- table: workmail.messages
  id: WMSG-05621620
  at: "2025-08-26T09:49:22-04:00"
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
  with: {message_id: WMSG-05588309}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Luis Garrido}
- call: phone_tap
  with:
    label: "512-555-0161"
- call: workmail_list_messages
  with: {query: Elena Papadakis}
- call: workmail_get_message
  with: {message_id: WMSG-05950149}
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
  with: {label: Search, text: Eilidh Akhtar}
- call: phone_tap
  with: {label: Eilidh Akhtar}
- call: slide_list_decks
  with: {query: Eilidh Akhtar}
- call: slide_open
  with: {deck_id: DECK-06296070}
- call: workmail_list_messages
  with: {query: Evelyn Maguire}
- call: workmail_get_message
  with: {message_id: WMSG-05692127}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Evelyn Maguire}
- call: phone_tap
  with: {label: Evelyn Maguire}
- call: workmail_list_messages
  with: {query: Arlo Vogel}
- call: workmail_get_message
  with: {message_id: WMSG-05768223}
- call: calendar_list_events
  with: {query: Arlo Vogel}
- call: phone_open_app
  with: {app: Contacts}
- call: phone_type
  with: {label: Search, text: Beatriz Tiwari}
- call: phone_tap
  with: {label: Beatriz Tiwari}
- call: workmail_list_messages
  with: {query: Curlewbury Warehouse Supply}
- call: workmail_get_message
  with: {message_id: WMSG-05621620}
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
    text: "512-555-0161"
    clear: true
  derived_from: [Luis Garrido here. I mistyped my number in that email. Pleas]
- call: phone_tap
  with: {label: Save}
- call: phone_open_app
  with: {app: Contacts}
- call: phone_type
  with: {label: Search, text: Hannah Sinclair}
  derived_from: [SLKM-06065054]
- call: phone_tap
  with: {label: Hannah Sinclair}
- call: phone_tap
  with: {label: Edit}
- call: phone_type
  with:
    label: Address
    text: "3 Quarry Street"
    clear: true
  derived_from: [SLKM-06065054]
- call: phone_tap
  with: {label: Save}
- call: phone_open_app
  with: {app: Contacts}
- call: phone_type
  with: {label: Search, text: Eilidh Akhtar}
  derived_from: [DECK-06296070]
- call: phone_tap
  with: {label: Eilidh Akhtar}
- call: phone_tap
  with: {label: Edit}
- call: phone_type
  with:
    label: Address
    text: "27 Chapel Road"
    clear: true
  derived_from: [DECK-06296070]
- call: phone_tap
  with: {label: Save}
- call: phone_open_app
  with: {app: Contacts}
- call: phone_type
  with: {label: Search, text: Beatriz Tiwari}
  derived_from: [WMSG-05621620]
- call: phone_tap
  with: {label: Beatriz Tiwari}
- call: phone_tap
  with: {label: Edit}
- call: phone_type
  with:
    label: Phone number
    text: "312-555-0153"
    clear: true
  derived_from: [WMSG-05621620]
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
    derived_from: [SLKM-06065054]
  - call: phone_tap
    with: {label: Hannah Sinclair}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Address
      text: "3 Quarry Street"
      clear: true
    derived_from: [SLKM-06065054]
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Eilidh Akhtar}
    derived_from: [DECK-06296070]
  - call: phone_tap
    with: {label: Eilidh Akhtar}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Address
      text: "27 Chapel Road"
      clear: true
    derived_from: [DECK-06296070]
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Beatriz Tiwari}
    derived_from: [WMSG-05621620]
  - call: phone_tap
    with: {label: Beatriz Tiwari}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Phone number
      text: "312-555-0153"
      clear: true
    derived_from: [WMSG-05621620]
  - call: phone_tap
    with: {label: Save}
  takes the namesake's:
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Elena Papadakis}
  - call: phone_tap
    with: {label: Elena Papadakis}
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
      text: "512-555-0161"
      clear: true
    derived_from: [Luis Garrido here. I mistyped my number in that email. Pleas]
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Hannah Sinclair}
    derived_from: [SLKM-06065054]
  - call: phone_tap
    with: {label: Hannah Sinclair}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Address
      text: "3 Quarry Street"
      clear: true
    derived_from: [SLKM-06065054]
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Eilidh Akhtar}
    derived_from: [DECK-06296070]
  - call: phone_tap
    with: {label: Eilidh Akhtar}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Address
      text: "27 Chapel Road"
      clear: true
    derived_from: [DECK-06296070]
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Beatriz Tiwari}
    derived_from: [WMSG-05621620]
  - call: phone_tap
    with: {label: Beatriz Tiwari}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Phone number
      text: "312-555-0153"
      clear: true
    derived_from: [WMSG-05621620]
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
        reference: WMSG-05588309
        duration_seconds: 141
        time: "2025-08-22T13:33:59-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05621620
        duration_seconds: 23
        time: "2025-08-26T10:02:22-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05692127
        duration_seconds: 40
        time: "2025-09-03T14:09:00-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05768223
        duration_seconds: 41
        time: "2025-09-12T09:08:53-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05950149
        duration_seconds: 30
        time: "2025-10-03T10:53:06-04:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06065054
        duration_seconds: 48
        time: "2025-10-16T17:35:53-04:00"
      - service: slide
        action: create_deck
        reference: DECK-06296070
        duration_seconds: 131
        time: "2025-11-12T10:18:11-05:00"
      - service: calendar
        action: create_event
        reference: evt_06426534
        duration_seconds: 20
        time: "2025-11-27T12:42:11-05:00"
    calendar:
      events:
      - event_id: evt_06426534
        title: Word with Ramona Wainaina
        start_time: "2025-11-27T12:15:00-05:00"
        end_time: "2025-11-27T12:30:00-05:00"
        attendees: [clifton@fulltableharbor.example, ramona.wainaina@fulltableharbor.example]
        description: 'The first page of the packing guide is missing its sources, but that is about a week of work at most.
          Ramona was reminded of something we did about a year ago, when a small trial saved a lot of argument. The builders
          have let Arlo Vogel down. The move is put off until Friday, January 2, so they are still at the old place. Usual
          grumble about the grants portal, which has been slow since the last update. The questions that Ramona gets about
          the truck routes could be answered from the packing guide. Went over how the packing guide gets made: Ramona collects
          the details, Claudia checks it, and the whole thing takes about a week.'
        created_at: "2025-11-27T12:42:11-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-06065054
        channel_id: SLKC-03522438
        sender: Rebecca Markovic
        text: Hannah Sinclair got the keys early, and has been living in the new place since the weekend.
        timestamp: "2025-10-16T17:35:29-04:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-01554898
        name: Arlo Vogel
        phone: "612-555-0127"
        email: arlo.vogel@hazelford.example
        company: Hazelford Trading
        title: Account Manager
        group: Pebblehurst forum
        address: "60 Chapel Avenue"
      - contact_id: GCON-01846026
        name: Elena Papadakis
        phone: "202-555-0133"
        email: elena.papadakis@kestrelfield.example
        company: Kestrelfield Supply Co
        title: Account Manager
        group: Pebblehurst forum
        address: "72 Orchard Lane"
      - contact_id: GCON-02019697
        name: Hannah Sinclair
        phone: "206-555-0169"
        email: hannah.sinclair@chalkwick.example
        company: Chalkwick Trading
        title: Fleet Adviser
        group: Pebblehurst forum
        address: "84 Larch Street"
      - contact_id: GCON-02995697
        name: Evelyn Maguire
        phone: "206-555-0130"
        email: evelyn.maguire@kestrelbrook.example
        company: Kestrelbrook Senior Housing
        title: Outreach Director
        group: Pebblehurst forum
        address: "24 Juniper Street"
      - contact_id: GCON-03324413
        name: Luis Garrido
        phone: "412-555-0173"
        email: luis.garrido@hollygarth.example
        company: Hollygarth Distributors
        title: Account Manager
        group: Pebblehurst forum
        address: "32 Mill Road"
      - contact_id: GCON-03706370
        name: Eilidh Akhtar
        phone: "312-555-0155"
        email: eilidh.akhtar@alderford.example
        company: Alderford Community Center
        title: Program Officer
        group: Pebblehurst forum
        address: "50 Larch Street"
      - contact_id: GCON-03715361
        name: Beatriz Tiwari
        phone: "202-555-0153"
        email: beatriz.tiwari@curlewbury.example
        company: Curlewbury Warehouse Supply
        title: Wholesale Representative
        group: Pebblehurst forum
        address: "10 Larch Road"
    phone_dialer:
      calls:
      - call_id: CALL-06341266
        phone_number: "206-555-0130"
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, it is Evelyn Maguire. They let me carry my old number over after all, so forget the one I emailed.
        is_read: true
        timestamp: "2025-11-17T15:50:46-05:00"
    phone_messages:
      messages:
      - message_id: SMS-05615645
        phone_number: "206-555-0169"
        text: I am moving on Friday, December 26. From then on my address is 3 Quarry Street.
        is_outgoing: false
        is_read: true
        time: "2025-08-25T17:14:16-04:00"
      - message_id: SMS-05650245
        phone_number: "312-555-0155"
        text: I am moving on Monday, October 6. From then on my address is 2 Chapel Avenue.
        is_outgoing: false
        is_read: true
        time: "2025-08-29T17:20:13-04:00"
      - message_id: SMS-06289938
        phone_number: "512-555-0161"
        text: Luis Garrido here. I mistyped my number in that email. Please save the one I am texting from.
        is_outgoing: false
        is_read: true
        time: "2025-11-11T17:16:05-05:00"
    slide:
      decks:
      - deck_id: DECK-06296070
        name: Stand-up, November 12
        owner: Clifton Ambrose
        last_modified: "2025-11-12T10:18:11-05:00"
        created_at: "2025-11-12T10:18:11-05:00"
      slides:
      - slide_id: SLD-06296069
        deck_id: DECK-06296070
        position: 1
        title: Chat with Colette Delacroix
        layout: title_and_content
        notes: 'We started with the fundraising gala, mainly to be sure that we see things the same way. Separately: Colette
          reported a few days ago that a donated pallet is out of date. It took most of a morning to sort out. The place that
          Eilidh Akhtar texted me about fell through. They moved in the same day, but at 27 Chapel Road. Colette voiced a
          worry that our volunteers are aging; we talked it through without reaching a conclusion. Colette pointed out that
          trouble with the fundraising gala mostly follows a handover, going by the last two months. On balance there is less
          to argue about than we feared on this for now.'
        elements:
        - {type: bullet, content: What came up}
    workmail:
      messages:
      - message_id: WMSG-05588309
        from: Luis Garrido <luis.garrido@hollygarth.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: For your address book
        body: |-
          Clifton,

          My old phone has died, so from today my number is 202-555-0145.

          Luis Garrido
          Account Manager, Hollygarth Distributors
        labels: [INBOX]
        is_read: true
        date: "2025-08-22T13:17:59-04:00"
      - message_id: WMSG-05621620
        from: Curlewbury Warehouse Supply <hello@curlewbury.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: For your address book
        body: Curlewbury Warehouse Supply has a new phone system from today. All our staff's numbers keep their last four
          digits, and now begin 312-555. The old ones no longer ring.
        labels: [INBOX]
        is_read: true
        date: "2025-08-26T09:49:22-04:00"
      - message_id: WMSG-05692127
        from: Evelyn Maguire <evelyn.maguire@kestrelbrook.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: My details
        body: |-
          Hi Clifton

          Hope the week is going smoothly.

          My old phone has died, so from today my number is 206-555-0171.

          Warm regards,
          Evelyn
          Kestrelbrook Senior Housing
        labels: [INBOX]
        is_read: true
        date: "2025-09-03T13:41:00-04:00"
      - message_id: WMSG-05768223
        from: Arlo Vogel <arlo.vogel@hazelford.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: For your address book
        body: |-
          Hello Clifton,

          I am moving on Sunday, November 30. From then on my address is 29 Canal Road.

          Warm regards,
          Arlo
          Hazelford Trading
        labels: [INBOX]
        is_read: true
        date: "2025-09-12T09:03:53-04:00"
      - message_id: WMSG-05950149
        from: Elena Papadakis <elena.papadakis@wrengrove.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: My details
        body: |-
          Hello Clifton,

          We have met only once, at the Wrengrove Trading stand at the fair, and I hope we can work together one day. For your records, my number is now 202-555-0170.

          Elena Papadakis
          Fleet Adviser, Wrengrove Trading
        labels: [INBOX]
        is_read: true
        date: "2025-10-03T10:24:06-04:00"
