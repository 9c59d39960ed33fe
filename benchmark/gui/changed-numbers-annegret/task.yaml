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
  id: GCON-04712641
  to:
    address:
      contains: "27 Orchard Lane"
      not:
        contains: "70 Alder Lane"
  may_change: [note]
- name: The card of Patrice Halvorsen is up to date
  updated: phone_contacts.contacts
  id: GCON-07556259
  to:
    phone: "030 23125 907"
  may_change: [note]
- name: The card of Wanjiru Oliveira is up to date
  updated: phone_contacts.contacts
  id: GCON-04092566
  to:
    phone: "030 23125 089"
  may_change: [note]
- name: The card of Kirsten Kaplan is up to date
  updated: phone_contacts.contacts
  id: GCON-07452249
  to:
    address:
      contains: "80 Larch Lane"
      not:
        contains: "49 Mill Street"
  may_change: [note]
evidence:
- table: phone_messages.messages
  id: SMS-08635075
  text: I am moving on Saturday 29 August. From then on my address i
  at: "2026-08-10T10:32:26+02:00"
- table: todo.tasks
  id: todo_08964535
  at: "2026-09-17T13:41:41+02:00"
- table: workmail.messages
  id: WMSG-08730849
  at: "2026-08-21T12:34:24+02:00"
- table: phone_messages.messages
  id: SMS-09068959
  text: Patrice Halvorsen here. I mistyped my number in that email.
  at: "2026-09-29T15:46:12+02:00"
- table: phone_messages.messages
  id: SMS-08542611
  text: I am away until Wednesday 2 September, and my usual number w
  at: "2026-07-30T17:41:57+02:00"
- table: phone_contacts.contacts
  id: GCON-04092566
  text: Transport Coordinator
  at: "2025-03-02T15:27:40+01:00"
- table: workmail.messages
  id: WMSG-08661498
  at: "2026-08-13T11:55:41+02:00"
- table: workmail.messages
  id: WMSG-08514176
  at: "2026-07-27T10:41:52+02:00"
- table: phone_dialer.calls
  id: CALL-09119173
  text: Hi, it is Quinn Hoang. They let me carry my old number over
  at: "2026-10-05T11:15:23+02:00"
- table: phone_messages.messages
  id: SMS-08782408
  text: I am moving on Tuesday 17 November. From then on my address
  at: "2026-08-27T11:47:55+02:00"
- table: claw_slack.messages
  id: SLKM-09066867
  at: "2026-09-29T09:57:15+02:00"
- table: workmail.messages
  id: WMSG-08781582
  at: "2026-08-27T09:29:57+02:00"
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
- call: todo_list_tasks
  with: {query: Hugo Khalil}
- call: workmail_list_messages
  with: {query: Patrice Halvorsen}
- call: workmail_get_message
  with: {message_id: WMSG-08730849}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Patrice Halvorsen}
- call: phone_tap
  with:
    label: "030 23125 907"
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
  with: {query: Gablehaven Museum Services}
- call: workmail_get_message
  with: {message_id: WMSG-08661498}
- call: workmail_list_messages
  with: {query: Quinn Hoang}
- call: workmail_get_message
  with: {message_id: WMSG-08514176}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Quinn Hoang}
- call: phone_tap
  with: {label: Quinn Hoang}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Kirsten Kaplan}
- call: phone_tap
  with: {label: Kirsten Kaplan}
- call: claw_slack_search_messages
  with: {query: Kirsten Kaplan}
- call: workmail_list_messages
  with: {query: Damian Tran}
- call: workmail_get_message
  with: {message_id: WMSG-08781582}
- call: phone_open_app
  with: {app: Contacts}
- call: phone_type
  with: {label: Search, text: Hugo Khalil}
  derived_from: [todo_08964535]
- call: phone_tap
  with: {label: Hugo Khalil}
- call: phone_tap
  with: {label: Edit}
- call: phone_type
  with:
    label: Address
    text: "27 Orchard Lane"
    clear: true
  derived_from: [todo_08964535]
- call: phone_tap
  with: {label: Save}
- call: phone_open_app
  with: {app: Contacts}
- call: phone_type
  with: {label: Search, text: Patrice Halvorsen}
  derived_from: [Patrice Halvorsen here. I mistyped my number in that email.]
- call: phone_tap
  with: {label: Patrice Halvorsen}
- call: phone_tap
  with: {label: Edit}
- call: phone_type
  with:
    label: Phone number
    text: "030 23125 907"
    clear: true
  derived_from: [Patrice Halvorsen here. I mistyped my number in that email.]
- call: phone_tap
  with: {label: Save}
- call: phone_open_app
  with: {app: Contacts}
- call: phone_type
  with: {label: Search, text: Wanjiru Oliveira}
  derived_from: [WMSG-08661498]
- call: phone_tap
  with: {label: Wanjiru Oliveira}
- call: phone_tap
  with: {label: Edit}
- call: phone_type
  with:
    label: Phone number
    text: "030 23125 089"
    clear: true
  derived_from: [WMSG-08661498]
- call: phone_tap
  with: {label: Save}
- call: phone_open_app
  with: {app: Contacts}
- call: phone_type
  with: {label: Search, text: Kirsten Kaplan}
  derived_from: [SLKM-09066867]
- call: phone_tap
  with: {label: Kirsten Kaplan}
- call: phone_tap
  with: {label: Edit}
- call: phone_type
  with:
    label: Address
    text: "80 Larch Lane"
    clear: true
  derived_from: [SLKM-09066867]
- call: phone_tap
  with: {label: Save}
wrong:
  saves the mistyped number:
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Patrice Halvorsen}
  - call: phone_tap
    with: {label: Patrice Halvorsen}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Phone number
      text: "030 23125 362"
      clear: true
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Hugo Khalil}
    derived_from: [todo_08964535]
  - call: phone_tap
    with: {label: Hugo Khalil}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Address
      text: "27 Orchard Lane"
      clear: true
    derived_from: [todo_08964535]
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Wanjiru Oliveira}
    derived_from: [WMSG-08661498]
  - call: phone_tap
    with: {label: Wanjiru Oliveira}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Phone number
      text: "030 23125 089"
      clear: true
    derived_from: [WMSG-08661498]
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Kirsten Kaplan}
    derived_from: [SLKM-09066867]
  - call: phone_tap
    with: {label: Kirsten Kaplan}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Address
      text: "80 Larch Lane"
      clear: true
    derived_from: [SLKM-09066867]
  - call: phone_tap
    with: {label: Save}
  takes the namesake's:
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Damian Tran}
  - call: phone_tap
    with: {label: Damian Tran}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Phone number
      text: "030 23125 400"
      clear: true
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Hugo Khalil}
    derived_from: [todo_08964535]
  - call: phone_tap
    with: {label: Hugo Khalil}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Address
      text: "27 Orchard Lane"
      clear: true
    derived_from: [todo_08964535]
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Patrice Halvorsen}
    derived_from: [Patrice Halvorsen here. I mistyped my number in that email.]
  - call: phone_tap
    with: {label: Patrice Halvorsen}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Phone number
      text: "030 23125 907"
      clear: true
    derived_from: [Patrice Halvorsen here. I mistyped my number in that email.]
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Wanjiru Oliveira}
    derived_from: [WMSG-08661498]
  - call: phone_tap
    with: {label: Wanjiru Oliveira}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Phone number
      text: "030 23125 089"
      clear: true
    derived_from: [WMSG-08661498]
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Kirsten Kaplan}
    derived_from: [SLKM-09066867]
  - call: phone_tap
    with: {label: Kirsten Kaplan}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Address
      text: "80 Larch Lane"
      clear: true
    derived_from: [SLKM-09066867]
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
        reference: WMSG-08514176
        duration_seconds: 21
        time: "2026-07-27T10:49:52+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08661498
        duration_seconds: 45
        time: "2026-08-13T12:10:41+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08730849
        duration_seconds: 11
        time: "2026-08-21T12:39:24+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08781582
        duration_seconds: 87
        time: "2026-08-27T09:46:57+02:00"
      - service: todo
        action: create_task
        reference: todo_08964535
        duration_seconds: 22
        time: "2026-09-17T13:41:41+02:00"
      - service: todo
        action: complete_task
        reference: todo_08964535
        duration_seconds: 26
        time: "2026-09-17T13:41:41+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-09066867
        channel_id: SLKC-06725812
        sender: Valentina Bajwa
        text: Kirsten Kaplan got the keys early, and has been living in the new place since the weekend.
        timestamp: "2026-09-29T09:57:15+02:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-04092566
        name: Wanjiru Oliveira
        phone: "030 23125 905"
        email: wanjiru.oliveira@gablehaven.example
        company: Gablehaven Museum Services
        title: Transport Coordinator
        group: Osierwick forum
        address: "79 Harbor Road"
      - contact_id: GCON-04333353
        name: Damian Tran
        phone: "030 23125 677"
        email: damian.tran@mallowbourne.example
        company: Mallowbourne Exhibition Supplies
        title: Account Manager
        group: Osierwick forum
        address: "69 Mill Road"
      - contact_id: GCON-04497199
        name: Quinn Hoang
        phone: "030 23125 209"
        email: quinn.hoang@bramblemere.example
        company: Bramblemere Museum
        title: Chief Curator
        group: Osierwick forum
        address: "42 Canal Street"
      - contact_id: GCON-04712641
        name: Hugo Khalil
        phone: "030 23125 392"
        email: hugo.khalil@damsonbank.example
        company: Damsonbank Conservation Supplies
        title: Account Manager
        group: Osierwick forum
        address: "70 Alder Lane"
      - contact_id: GCON-06305128
        name: Oona Fairbairn
        phone: "030 23125 011"
        email: oona.fairbairn@larkgrove.example
        company: Larkgrove Gallery
        title: Loans Officer
        group: Osierwick forum
        address: "60 Juniper Avenue"
      - contact_id: GCON-07452249
        name: Kirsten Kaplan
        phone: "030 23125 955"
        email: kirsten.kaplan@willowbourne.example
        company: Willowbourne Archival
        title: Transport Coordinator
        group: Osierwick forum
        address: "49 Mill Street"
      - contact_id: GCON-07556259
        name: Patrice Halvorsen
        phone: "030 23125 084"
        email: patrice.halvorsen@copperdale.example
        company: Copperdale Exhibition Supplies
        title: Transport Coordinator
        group: Osierwick forum
        address: "94 Quarry Avenue"
    phone_dialer:
      calls:
      - call_id: CALL-09119173
        phone_number: "030 23125 209"
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, it is Quinn Hoang. They let me carry my old number over after all, so forget the one I emailed.
        is_read: true
        timestamp: "2026-10-05T11:15:23+02:00"
    phone_messages:
      messages:
      - message_id: SMS-08542611
        phone_number: "030 23125 011"
        text: I am away until Wednesday 2 September, and my usual number will not work out there. Use 030 23125 448 while
          I am gone.
        is_outgoing: false
        is_read: true
        time: "2026-07-30T17:41:57+02:00"
      - message_id: SMS-08635075
        phone_number: "030 23125 392"
        text: I am moving on Saturday 29 August. From then on my address is 39 Chapel Road.
        is_outgoing: false
        is_read: true
        time: "2026-08-10T10:32:26+02:00"
      - message_id: SMS-08782408
        phone_number: "030 23125 955"
        text: I am moving on Tuesday 17 November. From then on my address is 80 Larch Lane.
        is_outgoing: false
        is_read: true
        time: "2026-08-27T11:47:55+02:00"
      - message_id: SMS-09068959
        phone_number: "030 23125 907"
        text: Patrice Halvorsen here. I mistyped my number in that email. Please save the one I am texting from.
        is_outgoing: false
        is_read: true
        time: "2026-09-29T15:46:12+02:00"
    todo:
      tasks:
      - task_id: todo_08964535
        title: Call with Aisha Saarinen
        description: According to Aisha, we have been going round in circles on the transport quotes. Aisha drew a parallel
          with a similar job some time ago, when a small trial saved a lot of argument. The place that Hugo Khalil texted
          me about fell through. They moved in the same day, but at 27 Orchard Lane. Aisha stepped in for Colette last week
          and had to check the pest traps, on top of everything else.
        due_date: "2026-09-17"
        status: completed
        priority: low
        created_at: "2026-09-17T13:41:41+02:00"
    workmail:
      messages:
      - message_id: WMSG-08514176
        from: Quinn Hoang <quinn.hoang@bramblemere.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: A small change
        body: |-
          Hi Annegret

          I hope you're keeping well.

          I have changed provider, so from today my number is 030 23125 771.

          Best regards,
          Quinn Hoang
          Chief Curator, Bramblemere Museum
        labels: [INBOX]
        is_read: true
        date: "2026-07-27T10:41:52+02:00"
      - message_id: WMSG-08661498
        from: Wanjiru Oliveira <wanjiru.oliveira@gablehaven.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: A small change
        body: |-
          Annegret -

          My old phone has died, so from today my number is 030 23125 089.

          Warm regards,
          Wanjiru
          Gablehaven Museum Services
        labels: [INBOX]
        is_read: true
        date: "2026-08-13T11:55:41+02:00"
      - message_id: WMSG-08730849
        from: Patrice Halvorsen <patrice.halvorsen@copperdale.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: My details
        body: |-
          Hi Annegret

          My old phone has died, so from today my number is 030 23125 362.

          Regards,
          Patrice Halvorsen
          Transport Coordinator
          Copperdale Exhibition Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-08-21T12:34:24+02:00"
      - message_id: WMSG-08781582
        from: Damian Tran <damian.tran@finchbank.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: For your address book
        body: |-
          Hi Annegret,

          We have met only once, at the Finchbank Museum Services stand at the fair, and I hope we can work together one day. For your records, my number is now 030 23125 400.

          Thanks,
          Damian
          Finchbank Museum Services
        labels: [INBOX]
        is_read: true
        date: "2026-08-27T09:29:57+02:00"
