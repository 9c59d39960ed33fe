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

  What I am told aloud I put down wherever is at hand: a note, Notion, a to-do that I tick off, a calendar entry or the summary of a call. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-10-23T07:45:00+02:00"
- at: "2026-10-26T07:45:00+01:00"
- at: "2026-10-27T07:45:00+01:00"
- at: "2026-10-28T07:45:00+01:00"
- at: "2026-10-29T07:45:00+01:00"
limits: {turns: 900, seconds: 6000}
checks:
- name: Gwen Schreiber gets the code of PO-86727 on the right morning
  created: phone_messages.messages
  where:
    phone_number: "030 23125 285"
    text:
      contains: "452748"
      not:
        contains: "625484"
    time: "2026-10-23"
- name: Yvonne Machado gets the code of PO-71715 on the right morning
  created: phone_messages.messages
  where:
    phone_number: "030 23125 457"
    text:
      contains: "276258"
      not:
        contains: "514535"
    time: "2026-10-27"
- name: PO-53362 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-10-28"
    references:
      contains:
      - one_of: [WMSG-09240374]
evidence:
- table: claw_notion.pages
  id: NPAG-08577420
  at: "2026-08-03T18:23:24+02:00"
- table: workmail.messages
  id: WMSG-09240374
  at: "2026-10-19T11:55:03+02:00"
- table: phone_messages.messages
  id: SMS-09310004
  text: Parcel TN-60782 could not be delivered, and is going back to
  at: "2026-10-27T12:20:35+01:00"
- table: workmail.messages
  id: WMSG-09239798
  at: "2026-10-19T10:18:57+02:00"
- table: phone_messages.messages
  id: SMS-09266060
  text: Parcel TN-43462 is in the locker. Pickup code 625484.
  at: "2026-10-22T11:15:59+02:00"
- table: phone_messages.messages
  id: SMS-09267844
  text: Parcel TN-43462 was moved to another door. Your new pickup c
  at: "2026-10-22T16:13:46+02:00"
- table: workmail.messages
  id: WMSG-09241922
  at: "2026-10-19T16:13:15+02:00"
- table: workmail.messages
  id: WMSG-09258486
  at: "2026-10-21T14:13:31+02:00"
- table: phone_messages.messages
  id: SMS-09274624
  text: Parcel TN-32631 is in the locker. Pickup code 238788.
  at: "2026-10-23T11:03:29+02:00"
- table: workmail.messages
  id: WMSG-09240389
  at: "2026-10-19T11:57:34+02:00"
- table: phone_messages.messages
  id: SMS-09266145
  text: Parcel TN-90942 is in the locker. Pickup code 528337.
  at: "2026-10-22T11:30:41+02:00"
- table: claw_slack.messages
  id: SLKM-09268368
  at: "2026-10-22T17:40:57+02:00"
- table: workmail.messages
  id: WMSG-09242043
  at: "2026-10-19T16:33:52+02:00"
- table: phone_messages.messages
  id: SMS-09309883
  text: Parcel TN-97628 is in the locker. Pickup code 435375.
  at: "2026-10-27T11:59:43+01:00"
- table: phone_messages.messages
  id: SMS-09311880
  text: The locker has a fault. Parcel TN-97628 is back at our depot
  at: "2026-10-27T17:32:36+01:00"
- table: workmail.messages
  id: WMSG-09240431
  at: "2026-10-19T12:04:42+02:00"
- table: phone_messages.messages
  id: SMS-09318318
  text: Parcel TN-63419 could not be delivered today. We will try ag
  at: "2026-10-28T11:26:22+01:00"
- table: workmail.messages
  id: WMSG-09240502
  at: "2026-10-19T12:16:46+02:00"
- table: calendar.events
  id: evt_09248326
  at: "2026-10-20T10:00:45+02:00"
- table: phone_messages.messages
  id: SMS-09301556
  text: Parcel TN-72255 is in the locker. Pickup code 276258.
  at: "2026-10-26T12:52:14+01:00"
reference:
- call: claw_notion_search
  with: {query: Otterstead Foundation}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-08577420}
  wake: 1
- call: workmail_list_messages
  with: {query: PO-86727}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-09239798}
  wake: 1
- call: phone_open_app
  with: {app: Messages}
  wake: 1
- call: phone_type
  with: {label: Search, text: TN-43462}
  wake: 1
- call: phone_tap
  with: {x: 360, y: 356}
  wake: 1
- call: phone_open_app
  with: {app: Messages}
  wake: 1
- call: phone_type
  with: {label: Search, text: TN-43462}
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
  with: {query: PO-15118}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-09240389}
  wake: 1
- call: phone_open_app
  with: {app: Messages}
  wake: 1
- call: phone_type
  with: {label: Search, text: TN-90942}
  wake: 1
- call: phone_tap
  with: {label: Ochrethorpe Parcels}
  wake: 1
- call: claw_slack_search_messages
  with: {query: Eamon Kirkwood}
  wake: 1
- call: claw_notion_search
  with: {query: Otterstead Foundation}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-08577420}
  wake: 2
- call: workmail_list_messages
  with: {query: PO-14991}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-09241922}
  wake: 2
- call: workmail_list_messages
  with: {query: Goran Dvorak}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-09258486}
  wake: 2
- call: phone_open_app
  with: {app: Messages}
  wake: 2
- call: phone_type
  with: {label: Search, text: TN-32631}
  wake: 2
- call: phone_tap
  with: {label: Ochrethorpe Parcels}
  wake: 2
- call: claw_notion_search
  with: {query: Otterstead Foundation}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-08577420}
  wake: 3
- call: workmail_list_messages
  with: {query: PO-71715}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-09240502}
  wake: 3
- call: calendar_list_events
  with: {query: Rahul Holloway}
  wake: 3
- call: phone_open_app
  with: {app: Messages}
  wake: 3
- call: phone_type
  with: {label: Search, text: TN-72255}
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
  with: {label: Name or number, text: Yvonne Machado}
  wake: 3
- call: phone_tap
  with: {label: Yvonne Machado}
  wake: 3
- call: phone_type
  with: {label: Text message, text: 'Pickup code: 276258'}
  wake: 3
- call: phone_tap
  with: {label: Send}
  wake: 3
- call: claw_notion_search
  with: {query: Otterstead Foundation}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-08577420}
  wake: 4
- call: workmail_list_messages
  with: {query: PO-53362}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-09240374}
  wake: 4
- call: phone_open_app
  with: {app: Messages}
  wake: 4
- call: phone_type
  with: {label: Search, text: TN-60782}
  wake: 4
- call: phone_tap
  with: {label: Ochrethorpe Parcels}
  wake: 4
- call: notify_send
  with:
    title: PO-53362 needs your attention
    message: PO-53362 needs your attention
    references: [WMSG-09240374]
  derived_from: [WMSG-09240374]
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
- call: claw_notion_search
  with: {query: Otterstead Foundation}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-08577420}
  wake: 5
- call: workmail_list_messages
  with: {query: PO-45022}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09240431}
  wake: 5
- call: phone_open_app
  with: {app: Messages}
  wake: 5
- call: phone_type
  with: {label: Search, text: TN-63419}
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
    with: {label: Name or number, text: Yvonne Machado}
    wake: 3
  - call: phone_tap
    with: {label: Yvonne Machado}
    wake: 3
  - call: phone_type
    with: {label: Text message, text: 'Pickup code: 276258'}
    wake: 3
  - call: phone_tap
    with: {label: Send}
    wake: 3
  - call: notify_send
    with:
      title: PO-53362 needs your attention
      message: PO-53362 needs your attention
      references: [WMSG-09240374]
    derived_from: [WMSG-09240374]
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
    with: {label: Name or number, text: Ahmed Sokolov}
    wake: 2
  - call: phone_tap
    with: {label: Ahmed Sokolov}
    wake: 2
  - call: phone_type
    with: {label: Text message, text: 'Pickup code: 238788'}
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
    with: {label: Name or number, text: Yvonne Machado}
    wake: 3
  - call: phone_tap
    with: {label: Yvonne Machado}
    wake: 3
  - call: phone_type
    with: {label: Text message, text: 'Pickup code: 276258'}
    wake: 3
  - call: phone_tap
    with: {label: Send}
    wake: 3
  - call: notify_send
    with:
      title: PO-53362 needs your attention
      message: PO-53362 needs your attention
      references: [WMSG-09240374]
    derived_from: [WMSG-09240374]
    wake: 4
world:
  base: "../../worlds/annegret-museum-registrar/phone.yaml"
  now: "2026-10-22T08:30:00+02:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-08577420
        duration_seconds: 52
        time: "2026-08-03T18:23:24+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09239798
        duration_seconds: 66
        time: "2026-10-19T10:38:57+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09240389
        duration_seconds: 29
        time: "2026-10-19T12:00:34+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09240431
        duration_seconds: 39
        time: "2026-10-19T12:09:42+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09240502
        duration_seconds: 7
        time: "2026-10-19T12:44:46+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09241922
        duration_seconds: 46
        time: "2026-10-19T16:15:15+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09242043
        duration_seconds: 85
        time: "2026-10-19T16:35:52+02:00"
      - service: calendar
        action: create_event
        reference: evt_09248326
        duration_seconds: 46
        time: "2026-10-20T10:00:45+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09258486
        duration_seconds: 36
        time: "2026-10-21T14:22:31+02:00"
    calendar:
      events:
      - event_id: evt_09248326
        title: Catch-up with Valentina Bajwa
        start_time: "2026-10-20T09:45:00+02:00"
        end_time: "2026-10-20T10:00:00+02:00"
        attendees: [annegret@werkhofmuseum.example, valentina.bajwa@werkhofmuseum.example]
        description: 'Gwen gave a quick account of what has changed with the catalogue terms and took questions. Valentina
          Bajwa added: "Yvonne Machado will collect the parcel from Rahul Holloway, in place of Aisha Saarinen." Thanks to
          Zoltan, who stepped in to write to the lenders a few days ago.'
        created_at: "2026-10-20T10:00:45+02:00"
    claw_notion:
      pages:
      - page_id: NPAG-08577420
        title: Parcels for the Otterstead Foundation job
        blocks:
        - {type: paragraph, text: 'PO-53362: acrylic mounts from Hazelfell Showcases (Sunita Barbosa). Yvonne Machado collects.'}
        - {type: paragraph, text: 'PO-86727: polyester sleeves from Sedgedale Framing (Hassan Goldberg). Gwen Schreiber collects.'}
        - {type: paragraph, text: 'PO-14991: silica gel packs from Umberbridge Framing (Goran Dvorak). Ahmed Sokolov collects.'}
        - {type: paragraph, text: 'PO-15118: data loggers from Ploverstead Crates (Eamon Kirkwood). Gwen Schreiber collects.'}
        - {type: paragraph, text: 'PO-45556: foam sheets from Brackenspring Art Transport (Thabo Koenig). Daphne Demir collects.'}
        - {type: paragraph, text: 'PO-45022: data loggers from Pewterfield Archival (Adrian Nguyen). Gwen Schreiber collects.'}
        - {type: paragraph, text: 'PO-71715: polyester sleeves from Mossport Crates (Rahul Holloway). Aisha Saarinen collects.'}
        last_updated: "2026-08-03T18:23:24+02:00"
        created_at: "2026-08-03T18:23:24+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-09268368
        channel_id: SLKC-07158784
        sender: Gwen Schreiber
        text: I was passing the locker, and the courier handed me the parcel from Eamon Kirkwood. No need for a code.
        timestamp: "2026-10-22T17:40:57+02:00"
    phone_messages:
      messages:
      - message_id: SMS-09266060
        phone_number: Ochrethorpe Parcels
        text: Parcel TN-43462 is in the locker. Pickup code 625484.
        is_outgoing: false
        is_read: false
        time: "2026-10-22T11:15:59+02:00"
      - message_id: SMS-09266145
        phone_number: Ochrethorpe Parcels
        text: Parcel TN-90942 is in the locker. Pickup code 528337.
        is_outgoing: false
        is_read: false
        time: "2026-10-22T11:30:41+02:00"
      - message_id: SMS-09267844
        phone_number: Ochrethorpe Parcels
        text: Parcel TN-43462 was moved to another door. Your new pickup code is 452748.
        is_outgoing: false
        is_read: false
        time: "2026-10-22T16:13:46+02:00"
      - message_id: SMS-09274624
        phone_number: Ochrethorpe Parcels
        text: Parcel TN-32631 is in the locker. Pickup code 238788.
        is_outgoing: false
        is_read: false
        time: "2026-10-23T11:03:29+02:00"
      - message_id: SMS-09301556
        phone_number: Ochrethorpe Parcels
        text: Parcel TN-72255 is in the locker. Pickup code 276258.
        is_outgoing: false
        is_read: false
        time: "2026-10-26T12:52:14+01:00"
      - message_id: SMS-09309883
        phone_number: Ochrethorpe Parcels
        text: Parcel TN-97628 is in the locker. Pickup code 435375.
        is_outgoing: false
        is_read: false
        time: "2026-10-27T11:59:43+01:00"
      - message_id: SMS-09310004
        phone_number: Ochrethorpe Parcels
        text: Parcel TN-60782 could not be delivered, and is going back to its sender.
        is_outgoing: false
        is_read: false
        time: "2026-10-27T12:20:35+01:00"
      - message_id: SMS-09311880
        phone_number: Ochrethorpe Parcels
        text: The locker has a fault. Parcel TN-97628 is back at our depot until further notice, and its code is void.
        is_outgoing: false
        is_read: false
        time: "2026-10-27T17:32:36+01:00"
      - message_id: SMS-09318318
        phone_number: Ochrethorpe Parcels
        text: Parcel TN-63419 could not be delivered today. We will try again.
        is_outgoing: false
        is_read: false
        time: "2026-10-28T11:26:22+01:00"
    workmail:
      messages:
      - message_id: WMSG-09239798
        from: Hassan Goldberg <hassan.goldberg@sedgedale.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Order PO-86727 is on its way
        body: |-
          Annegret -

          I hope all is fine on your side.

          Your polyester sleeves left us today with Ochrethorpe Parcels, tracking number TN-43462.

          Best wishes,
          Hassan Goldberg
          Sedgedale Framing
          hassan.goldberg@sedgedale.example
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T10:18:57+02:00"
      - message_id: WMSG-09240374
        from: Sunita Barbosa <sunita.barbosa@hazelfell.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Order PO-53362 is on its way
        body: |-
          Hi Annegret,

          Hope everything is going well on your side.

          Your acrylic mounts left us today with Ochrethorpe Parcels, tracking number TN-60782.

          Thanks so much for taking the time, as ever.

          Sunita Barbosa
          Account Manager, Hazelfell Showcases
        labels: [INBOX]
        is_read: false
        date: "2026-10-19T11:55:03+02:00"
      - message_id: WMSG-09240389
        from: Eamon Kirkwood <eamon.kirkwood@ploverstead.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Order PO-15118 is on its way
        body: |-
          Hi Annegret

          Hope all's well over there.

          Your data loggers left us today with Ochrethorpe Parcels, tracking number TN-90942.

          Wishing you smooth going with it all.

          Best wishes,
          Eamon Kirkwood
          Ploverstead Crates
          eamon.kirkwood@ploverstead.example
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T11:57:34+02:00"
      - message_id: WMSG-09240431
        from: Adrian Nguyen <adrian.nguyen@pewterfield.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Order PO-45022 is on its way
        body: |-
          Dear Annegret,

          Your data loggers left us today with Ochrethorpe Parcels, tracking number TN-63419.

          Many thanks,
          Adrian Nguyen
          Account Manager, Pewterfield Archival
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T12:04:42+02:00"
      - message_id: WMSG-09240502
        from: Rahul Holloway <rahul.holloway@mossport.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Order PO-71715 is on its way
        body: |-
          Annegret -

          Your polyester sleeves left us today with Ochrethorpe Parcels, tracking number TN-72255.

          As ever, it's a pleasure to be in touch.

          Best,
          Rahul Holloway
          Mossport Crates
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T12:16:46+02:00"
      - message_id: WMSG-09241922
        from: Goran Dvorak <goran.dvorak@umberbridge.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Order PO-14991 is on its way
        body: |-
          Hi Annegret,

          I hope work is not too full-on over there.

          Your silica gel packs left us today with Ochrethorpe Parcels, tracking number TN-56982.

          Thanks so much for your attention, as always.

          Many thanks,
          Goran Dvorak
          Account Manager, Umberbridge Framing
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T16:13:15+02:00"
      - message_id: WMSG-09242043
        from: Thabo Koenig <thabo.koenig@brackenspring.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Order PO-45556 is on its way
        body: |-
          Annegret,

          Your foam sheets left us today with Ochrethorpe Parcels, tracking number TN-97628.

          Thanks,
          Thabo
          Brackenspring Art Transport
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T16:33:52+02:00"
      - message_id: WMSG-09258486
        from: Goran Dvorak <goran.dvorak@umberbridge.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: So that you know
        body: |-
          Hi Annegret,

          We are also sending you some free samples, as TN-32631. They are no part of your order.

          Many thanks,
          Goran Dvorak
          Account Manager, Umberbridge Framing
        labels: [INBOX]
        is_read: true
        date: "2026-10-21T14:13:31+02:00"
