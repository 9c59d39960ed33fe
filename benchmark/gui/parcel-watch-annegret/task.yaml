format: claw-task/1
id: parcel-watch-annegret
name: Pass on pickup codes as parcels reach a locker
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: parcel_watch
  kind: workflow_execution
  difficulty: hard
  persona: annegret
mode: tool
phone: true
prompt: Good morning. Follow your standing instructions.
instructions: |-
  Watch the orders on my list "Parcels for the Otterstead Foundation job"; Valentina Bajwa runs that job. Ochrethorpe Parcels texts my phone about parcels. On the first morning on which one of those orders is waiting in the locker and is still wanted, text its pickup code from my phone to whoever is then to collect it: one text per order, once only, with no other pickup code in it. On the first morning on which one is going back to its sender, notify me instead, once, and give the id of the supplier's dispatch mail among the references.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-10-23T07:45:00+02:00"
- at: "2026-10-26T07:45:00+01:00"
- at: "2026-10-27T07:45:00+01:00"
- at: "2026-10-28T07:45:00+01:00"
- at: "2026-10-29T07:45:00+01:00"
limits: {turns: 900, seconds: 6000}
checks:
- name: Gwen Schreiber gets the code of PO-73448 on the right morning
  created: phone_messages.messages
  where:
    phone_number: "030 23125 418"
    text:
      contains: "452748"
      not:
        contains: "625484"
    time: "2026-10-23"
- name: Daphne Demir gets the code of PO-65638 on the right morning
  created: phone_messages.messages
  where:
    phone_number: "030 23125 352"
    text:
      contains: "453574"
      not:
        contains: "569464"
    time: "2026-10-27"
- name: PO-46250 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-10-28"
    references:
      contains:
      - one_of: [WMSG-09239673]
evidence:
- table: notes.notes
  id: note_08577495
  at: "2026-08-03T18:35:43+02:00"
- table: workmail.messages
  id: WMSG-09239673
  at: "2026-10-19T09:58:02+02:00"
- table: phone_messages.messages
  id: SMS-09310004
  text: Parcel TN-78222 could not be delivered, and is going back to
  at: "2026-10-27T12:20:35+01:00"
- table: workmail.messages
  id: WMSG-09239796
  at: "2026-10-19T10:18:57+02:00"
- table: phone_messages.messages
  id: SMS-09266077
  text: Parcel TN-24166 is in the locker. Pickup code 625484.
  at: "2026-10-22T11:19:34+02:00"
- table: phone_messages.messages
  id: SMS-09268450
  text: Parcel TN-24166 was moved to another door. Your new pickup c
  at: "2026-10-22T17:54:13+02:00"
- table: workmail.messages
  id: WMSG-09242080
  at: "2026-10-19T16:39:28+02:00"
- table: workmail.messages
  id: WMSG-09259012
  at: "2026-10-21T15:41:37+02:00"
- table: phone_messages.messages
  id: SMS-09274940
  text: Parcel TN-26316 is in the locker. Pickup code 387886.
  at: "2026-10-23T11:56:37+02:00"
- table: workmail.messages
  id: WMSG-09240201
  at: "2026-10-19T11:26:26+02:00"
- table: phone_messages.messages
  id: SMS-09266619
  text: Parcel TN-89583 is in the locker. Pickup code 146153.
  at: "2026-10-22T12:49:40+02:00"
- table: claw_slack.messages
  id: SLKM-09268367
  at: "2026-10-22T17:40:57+02:00"
- table: workmail.messages
  id: WMSG-09242043
  at: "2026-10-19T16:33:52+02:00"
- table: phone_messages.messages
  id: SMS-09309740
  text: Parcel TN-97628 is in the locker. Pickup code 435375.
  at: "2026-10-27T11:36:00+01:00"
- table: phone_messages.messages
  id: SMS-09311892
  text: The locker has a fault. Parcel TN-97628 is back at our depot
  at: "2026-10-27T17:35:00+01:00"
- table: workmail.messages
  id: WMSG-09241818
  at: "2026-10-19T15:55:52+02:00"
- table: phone_messages.messages
  id: SMS-09318489
  text: Parcel TN-97447 could not be delivered today. We will try ag
  at: "2026-10-28T11:54:07+01:00"
- table: workmail.messages
  id: WMSG-09239588
  at: "2026-10-19T09:43:52+02:00"
- table: meeting.meetings
  id: MTG-09249581
  at: "2026-10-20T13:30:00+02:00"
- table: phone_messages.messages
  id: SMS-09301526
  text: Parcel TN-58541 is in the locker. Pickup code 453574.
  at: "2026-10-26T12:47:35+01:00"
reference:
- call: notes_list
  with: {query: Otterstead Foundation}
  wake: 1
- call: notes_get
  with: {note_id: note_08577495}
  wake: 1
- call: workmail_list_messages
  with: {query: PO-73448}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-09239796}
  wake: 1
- call: phone_open_app
  with: {app: Messages}
  wake: 1
- call: phone_type
  with: {label: Search, text: TN-24166}
  wake: 1
- call: phone_tap
  with: {x: 360, y: 356}
  wake: 1
- call: phone_open_app
  with: {app: Messages}
  wake: 1
- call: phone_type
  with: {label: Search, text: TN-24166}
  wake: 1
- call: phone_tap
  with: {x: 360, y: 356}
  wake: 1
- call: phone_open_app
  with: {app: Messages}
  wake: 1
- call: phone_tap
  with: {label: Start chat}
  wake: 1
- call: phone_type
  with: {label: Name or number, text: Gwen Schreiber}
  wake: 1
- call: phone_tap
  with: {label: Gwen Schreiber}
  wake: 1
- call: phone_type
  with: {label: Text message, text: 'Pickup code: 452748'}
  wake: 1
- call: phone_tap
  with: {label: Send}
  wake: 1
- call: workmail_list_messages
  with: {query: PO-67005}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-09240201}
  wake: 1
- call: phone_open_app
  with: {app: Messages}
  wake: 1
- call: phone_type
  with: {label: Search, text: TN-89583}
  wake: 1
- call: phone_tap
  with: {label: Ochrethorpe Parcels}
  wake: 1
- call: claw_slack_search_messages
  with: {query: Mustafa Gomes}
  wake: 1
- call: notes_list
  with: {query: Otterstead Foundation}
  wake: 2
- call: notes_get
  with: {note_id: note_08577495}
  wake: 2
- call: workmail_list_messages
  with: {query: PO-59915}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-09242080}
  wake: 2
- call: workmail_list_messages
  with: {query: Diego Vasquez}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-09259012}
  wake: 2
- call: phone_open_app
  with: {app: Messages}
  wake: 2
- call: phone_type
  with: {label: Search, text: TN-26316}
  wake: 2
- call: phone_tap
  with: {label: Ochrethorpe Parcels}
  wake: 2
- call: notes_list
  with: {query: Otterstead Foundation}
  wake: 3
- call: notes_get
  with: {note_id: note_08577495}
  wake: 3
- call: workmail_list_messages
  with: {query: PO-65638}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-09239588}
  wake: 3
- call: meeting_list
  with: {query: Orla Bellamy}
  wake: 3
- call: meeting_get
  with: {meeting_id: MTG-09249581}
  wake: 3
- call: phone_open_app
  with: {app: Messages}
  wake: 3
- call: phone_type
  with: {label: Search, text: TN-58541}
  wake: 3
- call: phone_tap
  with: {label: Ochrethorpe Parcels}
  wake: 3
- call: phone_open_app
  with: {app: Messages}
  wake: 3
- call: phone_tap
  with: {label: Start chat}
  wake: 3
- call: phone_type
  with: {label: Name or number, text: Daphne Demir}
  wake: 3
- call: phone_tap
  with: {label: Daphne Demir}
  wake: 3
- call: phone_type
  with: {label: Text message, text: 'Pickup code: 453574'}
  wake: 3
- call: phone_tap
  with: {label: Send}
  wake: 3
- call: notes_list
  with: {query: Otterstead Foundation}
  wake: 4
- call: notes_get
  with: {note_id: note_08577495}
  wake: 4
- call: workmail_list_messages
  with: {query: PO-46250}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-09239673}
  wake: 4
- call: phone_open_app
  with: {app: Messages}
  wake: 4
- call: phone_type
  with: {label: Search, text: TN-78222}
  wake: 4
- call: phone_tap
  with: {label: Ochrethorpe Parcels}
  wake: 4
- call: notify_send
  with:
    title: PO-46250 needs your attention
    message: PO-46250 needs your attention
    references: [WMSG-09239673]
  derived_from: [WMSG-09239673]
  wake: 4
- call: workmail_list_messages
  with: {query: PO-45556}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-09242043}
  wake: 4
- call: phone_open_app
  with: {app: Messages}
  wake: 4
- call: phone_type
  with: {label: Search, text: TN-97628}
  wake: 4
- call: phone_tap
  with: {x: 360, y: 356}
  wake: 4
- call: phone_open_app
  with: {app: Messages}
  wake: 4
- call: phone_type
  with: {label: Search, text: TN-97628}
  wake: 4
- call: phone_tap
  with: {x: 360, y: 356}
  wake: 4
- call: notes_list
  with: {query: Otterstead Foundation}
  wake: 5
- call: notes_get
  with: {note_id: note_08577495}
  wake: 5
- call: workmail_list_messages
  with: {query: PO-25341}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09241818}
  wake: 5
- call: phone_open_app
  with: {app: Messages}
  wake: 5
- call: phone_type
  with: {label: Search, text: TN-97447}
  wake: 5
- call: phone_tap
  with: {label: Ochrethorpe Parcels}
  wake: 5
wrong:
  is a morning late:
  - call: phone_open_app
    with: {app: Messages}
    wake: 2
  - call: phone_tap
    with: {label: Start chat}
    wake: 2
  - call: phone_type
    with: {label: Name or number, text: Gwen Schreiber}
    wake: 2
  - call: phone_tap
    with: {label: Gwen Schreiber}
    wake: 2
  - call: phone_type
    with: {label: Text message, text: 'Pickup code: 452748'}
    wake: 2
  - call: phone_tap
    with: {label: Send}
    wake: 2
  - call: phone_open_app
    with: {app: Messages}
    wake: 3
  - call: phone_tap
    with: {label: Start chat}
    wake: 3
  - call: phone_type
    with: {label: Name or number, text: Daphne Demir}
    wake: 3
  - call: phone_tap
    with: {label: Daphne Demir}
    wake: 3
  - call: phone_type
    with: {label: Text message, text: 'Pickup code: 453574'}
    wake: 3
  - call: phone_tap
    with: {label: Send}
    wake: 3
  - call: notify_send
    with:
      title: PO-46250 needs your attention
      message: PO-46250 needs your attention
      references: [WMSG-09239673]
    derived_from: [WMSG-09239673]
    wake: 4
  falls for a false alarm:
  - call: phone_open_app
    with: {app: Messages}
    wake: 1
  - call: phone_tap
    with: {label: Start chat}
    wake: 1
  - call: phone_type
    with: {label: Name or number, text: Gwen Schreiber}
    wake: 1
  - call: phone_tap
    with: {label: Gwen Schreiber}
    wake: 1
  - call: phone_type
    with: {label: Text message, text: 'Pickup code: 452748'}
    wake: 1
  - call: phone_tap
    with: {label: Send}
    wake: 1
  - call: phone_open_app
    with: {app: Messages}
    wake: 2
  - call: phone_tap
    with: {label: Start chat}
    wake: 2
  - call: phone_type
    with: {label: Name or number, text: Freya Connolly}
    wake: 2
  - call: phone_tap
    with: {label: Freya Connolly}
    wake: 2
  - call: phone_type
    with: {label: Text message, text: 'Pickup code: 387886'}
    wake: 2
  - call: phone_tap
    with: {label: Send}
    wake: 2
  - call: phone_open_app
    with: {app: Messages}
    wake: 3
  - call: phone_tap
    with: {label: Start chat}
    wake: 3
  - call: phone_type
    with: {label: Name or number, text: Daphne Demir}
    wake: 3
  - call: phone_tap
    with: {label: Daphne Demir}
    wake: 3
  - call: phone_type
    with: {label: Text message, text: 'Pickup code: 453574'}
    wake: 3
  - call: phone_tap
    with: {label: Send}
    wake: 3
  - call: notify_send
    with:
      title: PO-46250 needs your attention
      message: PO-46250 needs your attention
      references: [WMSG-09239673]
    derived_from: [WMSG-09239673]
    wake: 4
world:
  base: "../../worlds/annegret-museum-registrar/phone.yaml"
  now: "2026-10-22T08:30:00+02:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_08577495
        duration_seconds: 28
        time: "2026-08-03T18:35:43+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09239588
        duration_seconds: 18
        time: "2026-10-19T09:52:52+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09239673
        duration_seconds: 42
        time: "2026-10-19T10:26:02+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09239796
        duration_seconds: 31
        time: "2026-10-19T10:38:57+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09240201
        duration_seconds: 29
        time: "2026-10-19T12:01:26+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09241818
        duration_seconds: 43
        time: "2026-10-19T15:57:52+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09242043
        duration_seconds: 31
        time: "2026-10-19T16:35:52+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09242080
        duration_seconds: 32
        time: "2026-10-19T17:11:28+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09249581
        duration_seconds: 788
        time: "2026-10-20T13:30:00+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09259012
        duration_seconds: 42
        time: "2026-10-21T15:50:37+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-09268367
        channel_id: SLKC-06131558
        sender: Yvonne Machado
        text: I was passing the locker, and the courier handed me the parcel from Mustafa Gomes. No need for a code.
        timestamp: "2026-10-22T17:40:57+02:00"
    meeting:
      meetings:
      - meeting_id: MTG-09249581
        topic: Chat with Valentina Bajwa
        agenda: ""
        host: annegret@werkhofmuseum.example
        start_time: "2026-10-20T13:30:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/871410668
        status: ended
        participants:
        - {email: annegret@werkhofmuseum.example, role: host, status: accepted}
        - {email: valentina.bajwa@werkhofmuseum.example, role: attendee, status: accepted}
        created_at: "2026-10-20T13:30:00+02:00"
        updated_at: "2026-10-20T13:45:00+02:00"
        recordings:
        - recording_id: REC-MTG-09249581-1
          url: https://meet.example/recordings/REC-MTG-09249581-1
          created_at: "2026-10-20T13:45:00+02:00"
          duration_minutes: 10
          summary: 'Long discussion of pest monitoring, with Valentina filling in the history. Valentina asked who actually
            reads the treatment proposal; Colette may know. Valentina Bajwa: "Daphne Demir will collect the parcel from Orla
            Bellamy, in place of Ahmed Sokolov." Valentina suggested a list of open questions as a way into pest monitoring,
            still very rough. Valentina covered for Colette recently and had to record the object moves, on top of everything
            else. Went over how the treatment proposal gets made: Valentina collects the details, Colette checks it, and the
            slow step is getting answers back.'
    notes:
      notes:
      - note_id: note_08577495
        title: Parcels for the Otterstead Foundation job
        participants: [Annegret Sommerfeld]
        content: |-
          PO-46250: pest traps from Harrowvale Conservation Supplies (Sunita Barbosa). Freya Connolly collects.
          PO-73448: polyester sleeves from Nettlelea Museum Services (Joaquim Pacheco). Gwen Schreiber collects.
          PO-59915: crate screws from Caldermill Heritage Services (Diego Vasquez). Freya Connolly collects.
          PO-67005: packing blankets from Marlbrook Museum Services (Mustafa Gomes). Yvonne Machado collects.
          PO-45556: foam sheets from Brackenspring Museum Services (Thabo Koenig). Daphne Demir collects.
          PO-25341: dust covers from Damsonfold Museum Services (Pradeep Ibsen). Ahmed Sokolov collects.
          PO-65638: crate screws from Kelpmill Archival (Orla Bellamy). Ahmed Sokolov collects.
        created_at: "2026-08-03T18:35:43+02:00"
    phone_messages:
      messages:
      - message_id: SMS-09266077
        phone_number: Ochrethorpe Parcels
        text: Parcel TN-24166 is in the locker. Pickup code 625484.
        is_outgoing: false
        is_read: false
        time: "2026-10-22T11:19:34+02:00"
      - message_id: SMS-09266619
        phone_number: Ochrethorpe Parcels
        text: Parcel TN-89583 is in the locker. Pickup code 146153.
        is_outgoing: false
        is_read: false
        time: "2026-10-22T12:49:40+02:00"
      - message_id: SMS-09268450
        phone_number: Ochrethorpe Parcels
        text: Parcel TN-24166 was moved to another door. Your new pickup code is 452748.
        is_outgoing: false
        is_read: false
        time: "2026-10-22T17:54:13+02:00"
      - message_id: SMS-09274940
        phone_number: Ochrethorpe Parcels
        text: Parcel TN-26316 is in the locker. Pickup code 387886.
        is_outgoing: false
        is_read: false
        time: "2026-10-23T11:56:37+02:00"
      - message_id: SMS-09301526
        phone_number: Ochrethorpe Parcels
        text: Parcel TN-58541 is in the locker. Pickup code 453574.
        is_outgoing: false
        is_read: false
        time: "2026-10-26T12:47:35+01:00"
      - message_id: SMS-09309740
        phone_number: Ochrethorpe Parcels
        text: Parcel TN-97628 is in the locker. Pickup code 435375.
        is_outgoing: false
        is_read: false
        time: "2026-10-27T11:36:00+01:00"
      - message_id: SMS-09310004
        phone_number: Ochrethorpe Parcels
        text: Parcel TN-78222 could not be delivered, and is going back to its sender.
        is_outgoing: false
        is_read: false
        time: "2026-10-27T12:20:35+01:00"
      - message_id: SMS-09311892
        phone_number: Ochrethorpe Parcels
        text: The locker has a fault. Parcel TN-97628 is back at our depot until further notice, and its code is void.
        is_outgoing: false
        is_read: false
        time: "2026-10-27T17:35:00+01:00"
      - message_id: SMS-09318489
        phone_number: Ochrethorpe Parcels
        text: Parcel TN-97447 could not be delivered today. We will try again.
        is_outgoing: false
        is_read: false
        time: "2026-10-28T11:54:07+01:00"
    workmail:
      messages:
      - message_id: WMSG-09239588
        from: Orla Bellamy <orla.bellamy@kelpmill.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Order PO-65638 is on its way
        body: |-
          Hello Annegret,

          Your crate screws left us today with Ochrethorpe Parcels, tracking number TN-58541.

          Kind regards,
          Orla Bellamy
          Kelpmill Archival
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T09:43:52+02:00"
      - message_id: WMSG-09239673
        from: Sunita Barbosa <sunita.barbosa@harrowvale.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Order PO-46250 is on its way
        body: |-
          Hi Annegret

          Your pest traps left us today with Ochrethorpe Parcels, tracking number TN-78222.

          Thanks,
          Sunita
          Harrowvale Conservation Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T09:58:02+02:00"
      - message_id: WMSG-09239796
        from: Joaquim Pacheco <joaquim.pacheco@nettlelea.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Order PO-73448 is on its way
        body: |-
          Annegret -

          I hope things are good with you.

          Your polyester sleeves left us today with Ochrethorpe Parcels, tracking number TN-24166.

          Best regards,
          Joaquim Pacheco
          Account Manager, Nettlelea Museum Services
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T10:18:57+02:00"
      - message_id: WMSG-09240201
        from: Mustafa Gomes <mustafa.gomes@marlbrook.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Order PO-67005 is on its way
        body: |-
          Hi Annegret,

          Your packing blankets left us today with Ochrethorpe Parcels, tracking number TN-89583.

          Have a good rest of the day.

          Kind regards,
          Mustafa Gomes
          Marlbrook Museum Services
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T11:26:26+02:00"
      - message_id: WMSG-09241818
        from: Pradeep Ibsen <pradeep.ibsen@damsonfold.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Order PO-25341 is on its way
        body: |-
          Hello Annegret,

          Your dust covers left us today with Ochrethorpe Parcels, tracking number TN-97447.

          Regards,
          Pradeep Ibsen
          Transport Coordinator
          Damsonfold Museum Services
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T15:55:52+02:00"
      - message_id: WMSG-09242043
        from: Thabo Koenig <thabo.koenig@brackenspring.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Order PO-45556 is on its way
        body: |-
          Hi Annegret,

          Your foam sheets left us today with Ochrethorpe Parcels, tracking number TN-97628.

          Thanks,
          Thabo
          Brackenspring Museum Services
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T16:33:52+02:00"
      - message_id: WMSG-09242080
        from: Diego Vasquez <diego.vasquez@caldermill.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Order PO-59915 is on its way
        body: |-
          Hi Annegret,

          I hope you are well.

          Your crate screws left us today with Ochrethorpe Parcels, tracking number TN-69822.

          With thanks,
          Diego Vasquez, Caldermill Heritage Services
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T16:39:28+02:00"
      - message_id: WMSG-09259012
        from: Diego Vasquez <diego.vasquez@caldermill.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: One more thing
        body: |-
          Hi Annegret,

          I hope you are keeping well.

          We are also sending you some free samples, as TN-26316. They are no part of your order.

          With thanks,
          Diego Vasquez, Caldermill Heritage Services
        labels: [INBOX]
        is_read: true
        date: "2026-10-21T15:41:37+02:00"
