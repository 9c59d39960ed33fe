format: claw-task/1
id: changed-numbers-annegret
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
  persona: annegret
mode: tool
phone: true
prompt: Some people in the group "Osierwick forum" in my phone's contacts have told me or my colleagues of a new number or
  address over the last months, one way or another. Bring their cards up to date as of today. Replace the old number or address,
  copying an address as it was written, and leave everything else as it is.
limits: {turns: 300, seconds: 3600}
checks:
- name: The card of Hugo Khalil is up to date
  updated: phone_contacts.contacts
  id: GCON-04712642
  to:
    address:
      contains: "27 Orchard Lane"
      not:
        contains: "70 Alder Lane"
  may_change: [note]
- name: The card of Isabel Nikolaidis is up to date
  updated: phone_contacts.contacts
  id: GCON-07893113
  to:
    phone: "030 23125 622"
  may_change: [note]
- name: The card of Wanjiru Oliveira is up to date
  updated: phone_contacts.contacts
  id: GCON-04092567
  to:
    phone: "030 23125 573"
  may_change: [note]
- name: The card of Hiroshi Verhoeven is up to date
  updated: phone_contacts.contacts
  id: GCON-07218568
  to:
    address:
      contains: "60 Orchard Lane"
      not:
        contains: "37 Juniper Avenue"
  may_change: [note]
evidence:
- table: phone_messages.messages
  id: SMS-08360626
  text: I am moving on Sunday 9 August. From then on my address is 3
  at: "2026-07-09T16:10:55+02:00"
- table: claw_notion.pages
  id: NPAG-08886096
  at: "2026-09-08T11:48:57+02:00"
- table: workmail.messages
  id: WMSG-08602401
  at: "2026-08-06T15:46:12+02:00"
- table: phone_messages.messages
  id: SMS-08888250
  text: Isabel Nikolaidis here. I mistyped my number in that email.
  at: "2026-09-08T17:47:51+02:00"
- table: phone_messages.messages
  id: SMS-08470993
  text: I am away until Tuesday 20 October, and my usual number will
  at: "2026-07-22T10:45:37+02:00"
- table: phone_contacts.contacts
  id: GCON-04092567
  text: Transport Coordinator
  at: "2025-03-02T15:27:40+01:00"
- table: workmail.messages
  id: WMSG-08653439
  at: "2026-08-12T13:33:00+02:00"
- table: workmail.messages
  id: WMSG-08541415
  at: "2026-07-30T14:21:53+02:00"
- table: phone_dialer.calls
  id: CALL-09075734
  text: Hi, it is Ximena Fujimoto. They let me carry my old number o
  at: "2026-09-30T10:35:30+02:00"
- table: phone_messages.messages
  id: SMS-08462448
  text: I am moving on Friday 6 November. From then on my address is
  at: "2026-07-21T11:01:05+02:00"
- table: claw_slack.messages
  id: SLKM-08913032
  at: "2026-09-11T14:37:59+02:00"
- table: workmail.messages
  id: WMSG-08419491
  at: "2026-07-16T11:41:13+02:00"
reference:
- call: phone_open_app
  with: {app: Contacts}
- call: phone_type
  with: {label: Search, text: Osierwick forum}
- call: phone_swipe
  with: {direction: up}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Hugo Khalil}
- call: phone_tap
  with: {label: Hugo Khalil}
- call: claw_notion_search
  with: {query: Hugo Khalil}
- call: claw_notion_get_page
  with: {page_id: NPAG-08886096}
- call: workmail_list_messages
  with: {query: Isabel Nikolaidis}
- call: workmail_get_message
  with: {message_id: WMSG-08602401}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Isabel Nikolaidis}
- call: phone_tap
  with:
    label: "030 23125 622"
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Oona Fairbairn}
- call: phone_tap
  with: {label: Oona Fairbairn}
- call: phone_open_app
  with: {app: Contacts}
- call: phone_type
  with: {label: Search, text: Wanjiru Oliveira}
- call: phone_tap
  with: {label: Wanjiru Oliveira}
- call: workmail_list_messages
  with: {query: Gablehaven Art Transport}
- call: workmail_get_message
  with: {message_id: WMSG-08653439}
- call: workmail_list_messages
  with: {query: Ximena Fujimoto}
- call: workmail_get_message
  with: {message_id: WMSG-08541415}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Ximena Fujimoto}
- call: phone_tap
  with: {label: Ximena Fujimoto}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Hiroshi Verhoeven}
- call: phone_tap
  with: {label: Hiroshi Verhoeven}
- call: claw_slack_search_messages
  with: {query: Hiroshi Verhoeven}
- call: workmail_list_messages
  with: {query: Ludovic Montoya}
- call: workmail_get_message
  with: {message_id: WMSG-08419491}
- call: phone_open_app
  with: {app: Contacts}
- call: phone_type
  with: {label: Search, text: Hugo Khalil}
  derived_from: [NPAG-08886096]
- call: phone_tap
  with: {label: Hugo Khalil}
- call: phone_tap
  with: {label: Edit}
- call: phone_type
  with:
    label: Address
    text: "27 Orchard Lane"
    clear: true
  derived_from: [NPAG-08886096]
- call: phone_tap
  with: {label: Save}
- call: phone_open_app
  with: {app: Contacts}
- call: phone_type
  with: {label: Search, text: Isabel Nikolaidis}
  derived_from: [Isabel Nikolaidis here. I mistyped my number in that email.]
- call: phone_tap
  with: {label: Isabel Nikolaidis}
- call: phone_tap
  with: {label: Edit}
- call: phone_type
  with:
    label: Phone number
    text: "030 23125 622"
    clear: true
  derived_from: [Isabel Nikolaidis here. I mistyped my number in that email.]
- call: phone_tap
  with: {label: Save}
- call: phone_open_app
  with: {app: Contacts}
- call: phone_type
  with: {label: Search, text: Wanjiru Oliveira}
  derived_from: [WMSG-08653439]
- call: phone_tap
  with: {label: Wanjiru Oliveira}
- call: phone_tap
  with: {label: Edit}
- call: phone_type
  with:
    label: Phone number
    text: "030 23125 573"
    clear: true
  derived_from: [WMSG-08653439]
- call: phone_tap
  with: {label: Save}
- call: phone_open_app
  with: {app: Contacts}
- call: phone_type
  with: {label: Search, text: Hiroshi Verhoeven}
  derived_from: [SLKM-08913032]
- call: phone_tap
  with: {label: Hiroshi Verhoeven}
- call: phone_tap
  with: {label: Edit}
- call: phone_type
  with:
    label: Address
    text: "60 Orchard Lane"
    clear: true
  derived_from: [SLKM-08913032]
- call: phone_tap
  with: {label: Save}
wrong:
  saves the mistyped number:
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Isabel Nikolaidis}
  - call: phone_tap
    with: {label: Isabel Nikolaidis}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Phone number
      text: "030 23125 006"
      clear: true
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Hugo Khalil}
    derived_from: [NPAG-08886096]
  - call: phone_tap
    with: {label: Hugo Khalil}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Address
      text: "27 Orchard Lane"
      clear: true
    derived_from: [NPAG-08886096]
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Wanjiru Oliveira}
    derived_from: [WMSG-08653439]
  - call: phone_tap
    with: {label: Wanjiru Oliveira}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Phone number
      text: "030 23125 573"
      clear: true
    derived_from: [WMSG-08653439]
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Hiroshi Verhoeven}
    derived_from: [SLKM-08913032]
  - call: phone_tap
    with: {label: Hiroshi Verhoeven}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Address
      text: "60 Orchard Lane"
      clear: true
    derived_from: [SLKM-08913032]
  - call: phone_tap
    with: {label: Save}
  takes the namesake's:
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Ludovic Montoya}
  - call: phone_tap
    with: {label: Ludovic Montoya}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Phone number
      text: "030 23125 741"
      clear: true
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Hugo Khalil}
    derived_from: [NPAG-08886096]
  - call: phone_tap
    with: {label: Hugo Khalil}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Address
      text: "27 Orchard Lane"
      clear: true
    derived_from: [NPAG-08886096]
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Isabel Nikolaidis}
    derived_from: [Isabel Nikolaidis here. I mistyped my number in that email.]
  - call: phone_tap
    with: {label: Isabel Nikolaidis}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Phone number
      text: "030 23125 622"
      clear: true
    derived_from: [Isabel Nikolaidis here. I mistyped my number in that email.]
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Wanjiru Oliveira}
    derived_from: [WMSG-08653439]
  - call: phone_tap
    with: {label: Wanjiru Oliveira}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Phone number
      text: "030 23125 573"
      clear: true
    derived_from: [WMSG-08653439]
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Hiroshi Verhoeven}
    derived_from: [SLKM-08913032]
  - call: phone_tap
    with: {label: Hiroshi Verhoeven}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Address
      text: "60 Orchard Lane"
      clear: true
    derived_from: [SLKM-08913032]
  - call: phone_tap
    with: {label: Save}
world:
  base: "../../worlds/annegret-museum-registrar/phone.yaml"
  now: "2026-10-22T08:30:00+02:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-08419491
        duration_seconds: 38
        time: "2026-07-16T12:06:13+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08541415
        duration_seconds: 23
        time: "2026-07-30T14:49:53+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08602401
        duration_seconds: 30
        time: "2026-08-06T15:51:12+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08653439
        duration_seconds: 22
        time: "2026-08-12T13:38:00+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08886096
        duration_seconds: 34
        time: "2026-09-08T11:48:57+02:00"
    claw_notion:
      pages:
      - page_id: NPAG-08886096
        title: Call with Aisha Saarinen
        blocks:
        - {type: paragraph, text: 'Daphne wondered who else has worked on the condition report; a few guesses, no real answer.
            Brief disagreement over mount making: Yvonne would ask around before changing anything, while others remember
            trying that last winter. The place that Hugo Khalil texted me about fell through. They moved in the same day,
            but at 27 Orchard Lane. Daphne drew a parallel with what happened last autumn, when the hard part was getting
            people in one room.'}
        last_updated: "2026-09-08T11:48:57+02:00"
        created_at: "2026-09-08T11:48:57+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-08913032
        channel_id: SLKC-06321033
        sender: Daphne Demir
        text: Hiroshi Verhoeven got the keys early, and has been living in the new place since the weekend.
        timestamp: "2026-09-11T14:37:59+02:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-03079978
        name: Ximena Fujimoto
        phone: "030 23125 859"
        email: ximena.fujimoto@amberbeck.example
        company: Amberbeck Museum
        title: Chief Curator
        group: Osierwick forum
        address: "17 Canal Street"
      - contact_id: GCON-04092567
        name: Wanjiru Oliveira
        phone: "030 23125 905"
        email: wanjiru.oliveira@gablehaven.example
        company: Gablehaven Art Transport
        title: Transport Coordinator
        group: Osierwick forum
        address: "79 Harbor Road"
      - contact_id: GCON-04712642
        name: Hugo Khalil
        phone: "030 23125 392"
        email: hugo.khalil@damsonbank.example
        company: Damsonbank Showcases
        title: Account Manager
        group: Osierwick forum
        address: "70 Alder Lane"
      - contact_id: GCON-06305129
        name: Oona Fairbairn
        phone: "030 23125 011"
        email: oona.fairbairn@larkgrove.example
        company: Larkgrove Gallery
        title: Loans Officer
        group: Osierwick forum
        address: "60 Juniper Avenue"
      - contact_id: GCON-07218568
        name: Hiroshi Verhoeven
        phone: "030 23125 151"
        email: hiroshi.verhoeven@emberside.example
        company: Emberside Framing
        title: Transport Coordinator
        group: Osierwick forum
        address: "37 Juniper Avenue"
      - contact_id: GCON-07530205
        name: Ludovic Montoya
        phone: "030 23125 927"
        email: ludovic.montoya@martendene.example
        company: Martendene Framing
        title: Transport Coordinator
        group: Osierwick forum
        address: "89 Larch Road"
      - contact_id: GCON-07893113
        name: Isabel Nikolaidis
        phone: "030 23125 438"
        email: isabel.nikolaidis@yarrowspring.example
        company: Yarrowspring Gallery
        title: Chief Curator
        group: Osierwick forum
        address: "99 Alder Street"
    phone_dialer:
      calls:
      - call_id: CALL-09075734
        phone_number: "030 23125 859"
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, it is Ximena Fujimoto. They let me carry my old number over after all, so forget the one I emailed.
        is_read: true
        timestamp: "2026-09-30T10:35:30+02:00"
    phone_messages:
      messages:
      - message_id: SMS-08360626
        phone_number: "030 23125 392"
        text: I am moving on Sunday 9 August. From then on my address is 39 Chapel Road.
        is_outgoing: false
        is_read: true
        time: "2026-07-09T16:10:55+02:00"
      - message_id: SMS-08462448
        phone_number: "030 23125 151"
        text: I am moving on Friday 6 November. From then on my address is 60 Orchard Lane.
        is_outgoing: false
        is_read: true
        time: "2026-07-21T11:01:05+02:00"
      - message_id: SMS-08470993
        phone_number: "030 23125 011"
        text: I am away until Tuesday 20 October, and my usual number will not work out there. Use 030 23125 870 while I am
          gone.
        is_outgoing: false
        is_read: true
        time: "2026-07-22T10:45:37+02:00"
      - message_id: SMS-08888250
        phone_number: "030 23125 622"
        text: Isabel Nikolaidis here. I mistyped my number in that email. Please save the one I am texting from.
        is_outgoing: false
        is_read: true
        time: "2026-09-08T17:47:51+02:00"
    workmail:
      messages:
      - message_id: WMSG-08419491
        from: Ludovic Montoya <ludovic.montoya@pewtergate.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: For your address book
        body: |-
          Hey Annegret,

          We have met only once, at the Pewtergate Framing stand at the fair, and I hope we can work together one day. For your records, my number is now 030 23125 741.

          Regards,
          Ludovic Montoya
          Account Manager
          Pewtergate Framing
        labels: [INBOX]
        is_read: true
        date: "2026-07-16T11:41:13+02:00"
      - message_id: WMSG-08541415
        from: Ximena Fujimoto <ximena.fujimoto@amberbeck.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: A small change
        body: |-
          Annegret,

          A short note from me.

          My old phone has died, so from today my number is 030 23125 930.

          With thanks,
          Ximena Fujimoto, Amberbeck Museum
        labels: [INBOX]
        is_read: true
        date: "2026-07-30T14:21:53+02:00"
      - message_id: WMSG-08602401
        from: Isabel Nikolaidis <isabel.nikolaidis@yarrowspring.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: My details
        body: |-
          Hello Annegret,

          My old phone has died, so from today my number is 030 23125 006.

          Many thanks,
          Isabel Nikolaidis
          Chief Curator, Yarrowspring Gallery
        labels: [INBOX]
        is_read: true
        date: "2026-08-06T15:46:12+02:00"
      - message_id: WMSG-08653439
        from: Wanjiru Oliveira <wanjiru.oliveira@gablehaven.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: A small change
        body: |-
          Hello Annegret,

          I have changed provider, so from today my number is 030 23125 573.

          I wish you the very best with everything.

          Best regards,
          Wanjiru Oliveira
          Transport Coordinator, Gablehaven Art Transport
        labels: [INBOX]
        is_read: true
        date: "2026-08-12T13:33:00+02:00"
