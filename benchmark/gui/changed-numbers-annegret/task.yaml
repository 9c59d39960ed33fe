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
- name: The card of Salma Eze is up to date
  updated: phone_contacts.contacts
  id: GCON-04532335
  to:
    phone: "030 23125 066"
  may_change: [note]
- name: The card of Meera Popescu is up to date
  updated: phone_contacts.contacts
  id: GCON-07736464
  to:
    phone: "030 23125 736"
  may_change: [note]
- name: The card of Valentina Sato is up to date
  updated: phone_contacts.contacts
  id: GCON-05939495
  to:
    address:
      contains: "3 Larch Street"
      not:
        contains: "60 Larch Lane"
  may_change: [note]
evidence:
- table: phone_messages.messages
  id: SMS-08635075
  text: I am moving on Saturday 29 August. From then on my address i
  at: "2026-08-10T10:32:26+02:00"
- table: workmail.sent
  id: sent_08964533
  at: "2026-09-17T13:41:41+02:00"
- table: workmail.messages
  id: WMSG-08419186
  at: "2026-07-16T10:51:09+02:00"
- table: phone_messages.messages
  id: SMS-08938662
  text: Salma Eze here. I mistyped my number in that email. Please s
  at: "2026-09-14T13:49:32+02:00"
- table: phone_messages.messages
  id: SMS-08514792
  text: I am away until Friday 2 October, and my usual number will n
  at: "2026-07-27T12:25:17+02:00"
- table: phone_contacts.contacts
  id: GCON-07736464
  text: Exhibitions Manager
  at: "2026-04-28T10:23:10+02:00"
- table: workmail.messages
  id: WMSG-08394814
  at: "2026-07-13T15:08:57+02:00"
- table: workmail.messages
  id: WMSG-08671669
  at: "2026-08-14T16:10:49+02:00"
- table: phone_dialer.calls
  id: CALL-09034308
  text: Hi, it is Emeka Medina. They let me carry my old number over
  at: "2026-09-25T15:30:50+02:00"
- table: phone_messages.messages
  id: SMS-08634579
  text: I am moving on Thursday 19 November. From then on my address
  at: "2026-08-10T09:09:25+02:00"
- table: claw_slack.messages
  id: SLKM-09034670
  at: "2026-09-25T16:31:20+02:00"
- table: workmail.messages
  id: WMSG-08393108
  at: "2026-07-13T10:23:56+02:00"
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
- call: workmail_list_messages
  with: {query: Hugo Khalil, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08964533}
- call: workmail_list_messages
  with: {query: Salma Eze}
- call: workmail_get_message
  with: {message_id: WMSG-08419186}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Salma Eze}
- call: phone_tap
  with:
    label: "030 23125 066"
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Deepa Georgiou}
- call: phone_tap
  with: {label: Deepa Georgiou}
- call: phone_open_app
  with: {app: Contacts}
- call: phone_type
  with: {label: Search, text: Meera Popescu}
- call: phone_tap
  with: {label: Meera Popescu}
- call: workmail_list_messages
  with: {query: Gorsebury Collection}
- call: workmail_get_message
  with: {message_id: WMSG-08394814}
- call: workmail_list_messages
  with: {query: Emeka Medina}
- call: workmail_get_message
  with: {message_id: WMSG-08671669}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Emeka Medina}
- call: phone_tap
  with: {label: Emeka Medina}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Valentina Sato}
- call: phone_tap
  with: {label: Valentina Sato}
- call: claw_slack_search_messages
  with: {query: Valentina Sato}
- call: workmail_list_messages
  with: {query: Leila Lehtinen}
- call: workmail_get_message
  with: {message_id: WMSG-08393108}
- call: phone_open_app
  with: {app: Contacts}
- call: phone_type
  with: {label: Search, text: Hugo Khalil}
  derived_from: [sent_08964533]
- call: phone_tap
  with: {label: Hugo Khalil}
- call: phone_tap
  with: {label: Edit}
- call: phone_type
  with:
    label: Address
    text: "27 Orchard Lane"
    clear: true
  derived_from: [sent_08964533]
- call: phone_tap
  with: {label: Save}
- call: phone_open_app
  with: {app: Contacts}
- call: phone_type
  with: {label: Search, text: Salma Eze}
  derived_from: [Salma Eze here. I mistyped my number in that email. Please s]
- call: phone_tap
  with: {label: Salma Eze}
- call: phone_tap
  with: {label: Edit}
- call: phone_type
  with:
    label: Phone number
    text: "030 23125 066"
    clear: true
  derived_from: [Salma Eze here. I mistyped my number in that email. Please s]
- call: phone_tap
  with: {label: Save}
- call: phone_open_app
  with: {app: Contacts}
- call: phone_type
  with: {label: Search, text: Meera Popescu}
  derived_from: [WMSG-08394814]
- call: phone_tap
  with: {label: Meera Popescu}
- call: phone_tap
  with: {label: Edit}
- call: phone_type
  with:
    label: Phone number
    text: "030 23125 736"
    clear: true
  derived_from: [WMSG-08394814]
- call: phone_tap
  with: {label: Save}
- call: phone_open_app
  with: {app: Contacts}
- call: phone_type
  with: {label: Search, text: Valentina Sato}
  derived_from: [SLKM-09034670]
- call: phone_tap
  with: {label: Valentina Sato}
- call: phone_tap
  with: {label: Edit}
- call: phone_type
  with:
    label: Address
    text: "3 Larch Street"
    clear: true
  derived_from: [SLKM-09034670]
- call: phone_tap
  with: {label: Save}
wrong:
  saves the mistyped number:
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Salma Eze}
  - call: phone_tap
    with: {label: Salma Eze}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Phone number
      text: "030 23125 375"
      clear: true
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Hugo Khalil}
    derived_from: [sent_08964533]
  - call: phone_tap
    with: {label: Hugo Khalil}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Address
      text: "27 Orchard Lane"
      clear: true
    derived_from: [sent_08964533]
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Meera Popescu}
    derived_from: [WMSG-08394814]
  - call: phone_tap
    with: {label: Meera Popescu}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Phone number
      text: "030 23125 736"
      clear: true
    derived_from: [WMSG-08394814]
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Valentina Sato}
    derived_from: [SLKM-09034670]
  - call: phone_tap
    with: {label: Valentina Sato}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Address
      text: "3 Larch Street"
      clear: true
    derived_from: [SLKM-09034670]
  - call: phone_tap
    with: {label: Save}
  takes the namesake's:
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Leila Lehtinen}
  - call: phone_tap
    with: {label: Leila Lehtinen}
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
    derived_from: [sent_08964533]
  - call: phone_tap
    with: {label: Hugo Khalil}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Address
      text: "27 Orchard Lane"
      clear: true
    derived_from: [sent_08964533]
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Salma Eze}
    derived_from: [Salma Eze here. I mistyped my number in that email. Please s]
  - call: phone_tap
    with: {label: Salma Eze}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Phone number
      text: "030 23125 066"
      clear: true
    derived_from: [Salma Eze here. I mistyped my number in that email. Please s]
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Meera Popescu}
    derived_from: [WMSG-08394814]
  - call: phone_tap
    with: {label: Meera Popescu}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Phone number
      text: "030 23125 736"
      clear: true
    derived_from: [WMSG-08394814]
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Contacts}
  - call: phone_type
    with: {label: Search, text: Valentina Sato}
    derived_from: [SLKM-09034670]
  - call: phone_tap
    with: {label: Valentina Sato}
  - call: phone_tap
    with: {label: Edit}
  - call: phone_type
    with:
      label: Address
      text: "3 Larch Street"
      clear: true
    derived_from: [SLKM-09034670]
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
        reference: WMSG-08393108
        duration_seconds: 47
        time: "2026-07-13T10:35:56+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08394814
        duration_seconds: 14
        time: "2026-07-13T15:25:57+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08419186
        duration_seconds: 20
        time: "2026-07-16T11:12:09+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08671669
        duration_seconds: 13
        time: "2026-08-14T16:47:49+02:00"
      - service: workmail
        action: send_message
        reference: sent_08964533
        duration_seconds: 226
        time: "2026-09-17T13:41:41+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-09034670
        channel_id: SLKC-06866606
        sender: Zoltan Khalil
        text: Valentina Sato got the keys early, and has been living in the new place since the weekend.
        timestamp: "2026-09-25T16:31:20+02:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-04532335
        name: Salma Eze
        phone: "030 23125 190"
        email: salma.eze@quillfell.example
        company: Quillfell Collection
        title: Exhibitions Manager
        group: Osierwick forum
        address: "84 Chapel Lane"
      - contact_id: GCON-04712641
        name: Hugo Khalil
        phone: "030 23125 392"
        email: hugo.khalil@damsonbank.example
        company: Damsonbank Conservation Supplies
        title: Account Manager
        group: Osierwick forum
        address: "70 Alder Lane"
      - contact_id: GCON-05939495
        name: Valentina Sato
        phone: "030 23125 780"
        email: valentina.sato@ivyfold.example
        company: Ivyfold Museum
        title: Chief Curator
        group: Osierwick forum
        address: "60 Larch Lane"
      - contact_id: GCON-06296571
        name: Deepa Georgiou
        phone: "030 23125 487"
        email: deepa.georgiou@mallowwick.example
        company: Mallowwick Exhibition Supplies
        title: Transport Coordinator
        group: Osierwick forum
        address: "70 Birch Street"
      - contact_id: GCON-06458585
        name: Emeka Medina
        phone: "030 23125 052"
        email: emeka.medina@briarbank.example
        company: Briarbank Exhibition Supplies
        title: Workshop Manager
        group: Osierwick forum
        address: "90 Canal Lane"
      - contact_id: GCON-07227517
        name: Leila Lehtinen
        phone: "030 23125 512"
        email: leila.lehtinen@myrtlemill.example
        company: Myrtlemill Museum Services
        title: Account Manager
        group: Osierwick forum
        address: "74 Alder Lane"
      - contact_id: GCON-07736464
        name: Meera Popescu
        phone: "030 23125 459"
        email: meera.popescu@gorsebury.example
        company: Gorsebury Collection
        title: Exhibitions Manager
        group: Osierwick forum
        address: "79 Chapel Avenue"
    phone_dialer:
      calls:
      - call_id: CALL-09034308
        phone_number: "030 23125 052"
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, it is Emeka Medina. They let me carry my old number over after all, so forget the one I emailed.
        is_read: true
        timestamp: "2026-09-25T15:30:50+02:00"
    phone_messages:
      messages:
      - message_id: SMS-08514792
        phone_number: "030 23125 487"
        text: I am away until Friday 2 October, and my usual number will not work out there. Use 030 23125 583 while I am
          gone.
        is_outgoing: false
        is_read: true
        time: "2026-07-27T12:25:17+02:00"
      - message_id: SMS-08634579
        phone_number: "030 23125 780"
        text: I am moving on Thursday 19 November. From then on my address is 3 Larch Street.
        is_outgoing: false
        is_read: true
        time: "2026-08-10T09:09:25+02:00"
      - message_id: SMS-08635075
        phone_number: "030 23125 392"
        text: I am moving on Saturday 29 August. From then on my address is 39 Chapel Road.
        is_outgoing: false
        is_read: true
        time: "2026-08-10T10:32:26+02:00"
      - message_id: SMS-08938662
        phone_number: "030 23125 066"
        text: Salma Eze here. I mistyped my number in that email. Please save the one I am texting from.
        is_outgoing: false
        is_read: true
        time: "2026-09-14T13:49:32+02:00"
    workmail:
      messages:
      - message_id: WMSG-08393108
        from: Leila Lehtinen <leila.lehtinen@martenfold.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: My details
        body: |-
          Annegret,

          We have met only once, at the Martenfold Heritage Services stand at the fair, and I hope we can work together one day. For your records, my number is now 030 23125 362.

          Best,
          Leila Lehtinen
          Martenfold Heritage Services
        labels: [INBOX]
        is_read: true
        date: "2026-07-13T10:23:56+02:00"
      - message_id: WMSG-08394814
        from: Meera Popescu <meera.popescu@gorsebury.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: For your address book
        body: |-
          Hi Annegret,

          My old phone has died, so from today my number is 030 23125 736.

          Regards,
          Meera Popescu
          Exhibitions Manager
          Gorsebury Collection
        labels: [INBOX]
        is_read: true
        date: "2026-07-13T15:08:57+02:00"
      - message_id: WMSG-08419186
        from: Salma Eze <salma.eze@quillfell.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: A small change
        body: |-
          Hello Annegret,

          I have changed provider, so from today my number is 030 23125 375.

          With thanks,
          Salma Eze, Quillfell Collection
        labels: [INBOX]
        is_read: true
        date: "2026-07-16T10:51:09+02:00"
      - message_id: WMSG-08671669
        from: Emeka Medina <emeka.medina@briarbank.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: My details
        body: |-
          Hi Annegret,

          My old phone has died, so from today my number is 030 23125 279.

          Emeka Medina
          Workshop Manager, Briarbank Exhibition Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-08-14T16:10:49+02:00"
      sent:
      - message_id: sent_08964533
        to: Aisha Saarinen <aisha.saarinen@werkhofmuseum.example>
        subject: Call with Aisha Saarinen
        body: |-
          Hi Aisha,

          I hope you are keeping well.

          My notes from just now: According to Aisha, we have been going round in circles on the transport quotes. Aisha drew a parallel with a similar job some time ago, when a small trial saved a lot of argument. The place that Hugo Khalil texted me about fell through. They moved in the same day, but at 27 Orchard Lane. Aisha stepped in for Colette last week and had to check the pest traps, on top of everything else.

          - Annegret
        timestamp: "2026-09-17T13:41:41+02:00"
