format: claw-task/1
id: crm-conflicts-terrence
name: Find the current contact at each customer
language: en
labels:
  scenario: Office_Productivity/Email
  capabilities: [Logic_Reasoning, Tool_Use, Self_Verification, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: crm_conflicts
  kind: conflict_detection
  difficulty: hard
  persona: terrence
mode: skill
prompt: I'm sending a notice to the members of Anchor Alliance today. Which address should it go to at each of them? Just
  give me the addresses; don't send or change anything.
answer:
  addresses: {type: list, description: One email address for each member}
limits: {turns: 100, seconds: 1200}
checks:
- name: Every address is the current one
  answer: addresses
  is: [simone.ghosh@tealshaw.example, irina.aziz@beaconbeck.example, salma.engstrom@cloverhaven.example, priya.antonelli@cloverbury.example,
    eleanor.sutherland@laurelcroft.example, maren.radcliffe@damsonbourne.example, henrik.castell@merlinlea.example, cormac.obuya@brackenholm.example,
    fatima.greco@embermead.example, liaison@mosshaven.example, arjun.verhoeven@sedgecrest.example]
evidence:
- table: notes.notes
  id: note_04594232
  at: "2025-04-29T09:58:06-06:00"
- table: meeting.meetings
  id: MTG-05321354
  at: "2025-07-22T13:45:00-06:00"
- table: crm.customers
  id: CUS-04594232
  at: "2025-04-29T09:58:06-06:00"
- table: workmail.messages
  id: WMSG-04887760
  at: "2025-06-02T09:19:10-06:00"
- table: meeting.meetings
  id: MTG-05493432
  at: "2025-08-11T11:45:00-06:00"
- table: crm.customers
  id: CUS-04594228
  at: "2025-04-29T09:58:06-06:00"
- table: workmail.messages
  id: WMSG-05009090
  at: "2025-06-16T10:20:50-06:00"
- table: claw_slack.messages
  id: SLKM-05312791
  at: "2025-07-21T13:58:33-06:00"
- table: contacts.contacts
  id: c_99921599
  at: "2023-11-05T13:25:47-07:00"
- table: crm.customers
  id: CUS-04594233
  at: "2025-04-29T09:58:06-06:00"
- table: workmail.messages
  id: WMSG-05028284
  at: "2025-06-18T15:39:55-06:00"
- table: contacts.contacts
  id: c_01364344
  at: "2024-04-20T14:03:42-06:00"
- table: crm.customers
  id: CUS-04594234
  at: "2025-04-29T09:58:06-06:00"
- table: workmail.messages
  id: WMSG-04862803
  at: "2025-05-30T12:00:16-06:00"
- table: claw_notion.pages
  id: NPAG-05200385
  at: "2025-07-08T13:43:37-06:00"
- table: notes.notes
  id: note_05269937
  at: "2025-07-16T14:55:34-06:00"
- table: contacts.contacts
  id: c_01000948
  at: "2024-03-09T11:37:15-07:00"
- table: crm.customers
  id: CUS-04594235
  at: "2025-04-29T09:58:06-06:00"
- table: claw_slack.messages
  id: SLKM-05372201
  at: "2025-07-28T10:59:27-06:00"
- table: contacts.contacts
  id: c_01303029
  at: "2024-04-13T11:44:12-06:00"
- table: crm.customers
  id: CUS-04594229
  at: "2025-04-29T09:58:06-06:00"
- table: todo.tasks
  id: todo_05492803
  at: "2025-08-11T10:00:15-06:00"
- table: crm.customers
  id: CUS-04594230
  at: "2025-04-29T09:58:06-06:00"
- table: crm.customers
  id: CUS-04594236
  at: "2025-04-29T09:58:06-06:00"
- table: claw_slack.messages
  id: SLKM-05467822
  at: "2025-08-08T12:36:54-06:00"
- table: crm.customers
  id: CUS-04594231
  at: "2025-04-29T09:58:06-06:00"
- table: workmail.messages
  id: WMSG-05027744
  at: "2025-06-18T14:10:37-06:00"
- table: crm.customers
  id: CUS-04594237
  at: "2025-04-29T09:58:06-06:00"
- table: claw_slack.messages
  id: SLKM-05441746
  at: "2025-08-05T12:10:16-06:00"
- table: crm.customers
  id: CUS-04594238
  at: "2025-04-29T09:58:06-06:00"
- table: notes.notes
  id: note_04855449
  at: "2025-05-29T15:34:57-06:00"
- table: workmail.messages
  id: WMSG-05328338
  at: "2025-07-23T09:09:39-06:00"
- table: crm.customers
  id: CUS-04594239
  at: "2025-04-29T09:58:06-06:00"
- table: workmail.messages
  id: WMSG-05019093
  at: "2025-06-17T14:08:23-06:00"
- table: claw_slack.messages
  id: SLKM-05337412
  at: "2025-07-24T10:21:12-06:00"
- table: contacts.contacts
  id: c_99990644
  at: "2023-11-13T13:13:51-07:00"
superseded:
- table: workmail.messages
  id: WMSG-04887760
  at: "2025-06-02T09:19:10-06:00"
- table: workmail.messages
  id: WMSG-05009090
  at: "2025-06-16T10:20:50-06:00"
- table: workmail.messages
  id: WMSG-05019093
  at: "2025-06-17T14:08:23-06:00"
reference:
- call: notes_list
  with: {query: Anchor Alliance}
- call: notes_get
  with: {note_id: note_04594232}
- call: meeting_list
  with: {query: Rafael Gilchrist}
- call: meeting_get
  with: {meeting_id: MTG-05321354}
- call: crm_list_customers
  with: {query: Anchor Alliance}
- call: crm_get_customer
  with: {customer_id: CUS-04594232}
- call: workmail_list_messages
  with: {query: Simone Ghosh}
- call: workmail_get_message
  with: {message_id: WMSG-04887760}
- call: meeting_list
  with: {query: Simone Ghosh}
- call: meeting_get
  with: {meeting_id: MTG-05493432}
- call: crm_get_customer
  with: {customer_id: CUS-04594228}
- call: workmail_list_messages
  with: {query: Yusuf Dimitrov}
- call: workmail_get_message
  with: {message_id: WMSG-05009090}
- call: claw_slack_search_messages
  with: {query: Yusuf Dimitrov}
- call: contacts_search
  with: {query: Irina Aziz}
- call: crm_get_customer
  with: {customer_id: CUS-04594233}
- call: workmail_list_messages
  with: {query: Matilda Rousseau}
- call: workmail_get_message
  with: {message_id: WMSG-05028284}
- call: contacts_search
  with: {query: Salma Engstrom}
- call: crm_get_customer
  with: {customer_id: CUS-04594234}
- call: workmail_list_messages
  with: {query: Rasheed Esposito}
- call: workmail_get_message
  with: {message_id: WMSG-04862803}
- call: claw_notion_search
  with: {query: Naomi Markovic}
- call: claw_notion_get_page
  with: {page_id: NPAG-05200385}
- call: notes_list
  with: {query: Keith Ueda}
- call: notes_get
  with: {note_id: note_05269937}
- call: contacts_search
  with: {query: Priya Antonelli}
- call: crm_get_customer
  with: {customer_id: CUS-04594235}
- call: claw_slack_search_messages
  with: {query: Adaeze Balogun}
- call: contacts_search
  with: {query: Eleanor Sutherland}
- call: crm_get_customer
  with: {customer_id: CUS-04594229}
- call: todo_list_tasks
  with: {query: S-73068}
- call: crm_list_customers
  with: {query: Damsonbourne Credit Union}
- call: crm_get_customer
  with: {customer_id: CUS-04594230}
- call: crm_get_customer
  with: {customer_id: CUS-04594236}
- call: claw_slack_search_messages
  with: {query: Henrik Castell}
- call: crm_get_customer
  with: {customer_id: CUS-04594231}
- call: workmail_list_messages
  with: {query: Cormac Obuya}
- call: workmail_get_message
  with: {message_id: WMSG-05027744}
- call: crm_get_customer
  with: {customer_id: CUS-04594237}
- call: claw_slack_search_messages
  with: {query: Fatima Greco}
- call: crm_get_customer
  with: {customer_id: CUS-04594238}
- call: notes_list
  with: {query: Patrice Ueda}
- call: notes_get
  with: {note_id: note_04855449}
- call: workmail_list_messages
  with: {query: Mosshaven Dental}
- call: workmail_get_message
  with: {message_id: WMSG-05328338}
- call: crm_get_customer
  with: {customer_id: CUS-04594239}
- call: workmail_list_messages
  with: {query: Dominic Obuya}
- call: workmail_get_message
  with: {message_id: WMSG-05019093}
- call: claw_slack_search_messages
  with: {query: Marisol Dahlgren}
- call: contacts_search
  with: {query: Arjun Verhoeven}
- answer:
    addresses: [simone.ghosh@tealshaw.example, irina.aziz@beaconbeck.example, salma.engstrom@cloverhaven.example, priya.antonelli@cloverbury.example,
      eleanor.sutherland@laurelcroft.example, maren.radcliffe@damsonbourne.example, henrik.castell@merlinlea.example, cormac.obuya@brackenholm.example,
      fatima.greco@embermead.example, liaison@mosshaven.example, arjun.verhoeven@sedgecrest.example]
wrong:
  trusts the CRM:
  - answer:
      addresses: [simone.ghosh@tealshaw.example, yusuf.dimitrov@beaconbeck.example, matilda.rousseau@cloverhaven.example,
        rasheed.esposito@cloverbury.example, adaeze.balogun@laurelcroft.example, wilhelmina.zeller@flintlea.example, henrik.castell@merlinlea.example,
        cormac.obuya@brackenholm.example, fatima.greco@embermead.example, patrice.ueda@lindengrove.example, dominic.obuya@sedgecrest.example]
  takes the last name that was mentioned:
  - answer:
      addresses: [niamh.dietrich@tealshaw.example, irina.aziz@beaconbeck.example, salma.engstrom@cloverhaven.example, naomi.markovic@cloverbury.example,
        eleanor.sutherland@laurelcroft.example, ricardo.mukherjee@flintlea.example, vivian.mendoza@merlinlea.example, samir.molnar@brackenholm.example,
        vivian.georgiou@embermead.example, stefan.okafor@lindengrove.example, arjun.verhoeven@sedgecrest.example]
world:
  base: "../../worlds/terrence-it-lead/world.yaml"
  now: "2025-08-12T08:30:00-06:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04594232
        duration_seconds: 51
        time: "2025-04-29T09:58:06-06:00"
      - service: notes
        action: save_note
        reference: note_04855449
        duration_seconds: 9
        time: "2025-05-29T15:34:57-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04862803
        duration_seconds: 12
        time: "2025-05-30T12:28:16-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04887760
        duration_seconds: 35
        time: "2025-06-02T09:23:10-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05019093
        duration_seconds: 79
        time: "2025-06-17T14:18:23-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05027744
        duration_seconds: 39
        time: "2025-06-18T14:40:37-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05028284
        duration_seconds: 26
        time: "2025-06-18T16:11:55-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05200385
        duration_seconds: 33
        time: "2025-07-08T13:43:37-06:00"
      - service: notes
        action: save_note
        reference: note_05269937
        duration_seconds: 33
        time: "2025-07-16T14:55:34-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05321354
        duration_seconds: 663
        time: "2025-07-22T13:45:00-06:00"
      - service: todo
        action: create_task
        reference: todo_05492803
        duration_seconds: 38
        time: "2025-08-11T10:00:15-06:00"
      - service: todo
        action: complete_task
        reference: todo_05492803
        duration_seconds: 169
        time: "2025-08-11T10:00:15-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05493432
        duration_seconds: 820
        time: "2025-08-11T11:45:00-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-05200385
        title: Word with Naomi Markovic
        blocks:
        - {type: paragraph, text: 'Heard from Naomi Markovic in person: they are stepping back, and all our letters should
            now go to Keith Ueda.'}
        last_updated: "2025-07-08T13:43:37-06:00"
        created_at: "2025-07-08T13:43:37-06:00"
    claw_slack:
      channels:
      - channel_id: SLKC-01943846
        name: dm-rafael-gilchrist
        members: [Terrence Baptiste, Rafael Gilchrist]
        is_private: true
        created_at: "2024-06-26T15:47:34-06:00"
      messages:
      - message_id: SLKM-05312791
        channel_id: SLKC-01943846
        sender: Rafael Gilchrist
        text: Yusuf Dimitrov let me know that their leave now runs until August 27, with the same cover.
        timestamp: "2025-07-21T13:58:33-06:00"
      - message_id: SLKM-05337412
        channel_id: SLKC-01711350
        sender: Rafael Gilchrist
        text: 'Marisol Dahlgren told me today: they have passed us on to Arjun Verhoeven for good.'
        timestamp: "2025-07-24T10:21:12-06:00"
      - message_id: SLKM-05372201
        channel_id: SLKC-03940475
        sender: Dimitra Connolly
        text: 'Adaeze Balogun told me today: they have passed us on to Eleanor Sutherland for good.'
        timestamp: "2025-07-28T10:59:27-06:00"
      - message_id: SLKM-05441746
        channel_id: SLKC-03940475
        sender: Dimitra Connolly
        text: 'Fatima Greco told me today: Vivian Georgiou has taken over from them.'
        timestamp: "2025-08-05T12:10:16-06:00"
      - message_id: SLKM-05467822
        channel_id: SLKC-03505738
        sender: Babak Yeo
        text: A courier told me that Vivian Mendoza has taken over from Henrik Castell.
        timestamp: "2025-08-08T12:36:54-06:00"
    contacts:
      contacts:
      - contact_id: c_00320637
        name: Julian Morimoto
        email: julian.morimoto@laurelcroft.example
        title: Practice Administrator
        department: Laurelcroft Legal
        phone: "312-555-0189"
      - contact_id: c_00432984
        name: Ricardo Mukherjee
        email: ricardo.mukherjee@flintlea.example
        title: Office Manager
        department: Flintlea Legal
        phone: "303-555-0112"
      - contact_id: c_00439175
        name: Wanjiru Karlsen
        email: wanjiru.karlsen@brackenholm.example
        title: Controller
        department: Brackenholm Credit Union
        phone: "202-555-0185"
      - contact_id: c_00517221
        name: Niamh Dietrich
        email: niamh.dietrich@tealshaw.example
        title: Office Manager
        department: Tealshaw Legal
        phone: "612-555-0139"
      - contact_id: c_00914037
        name: Yusuf Dimitrov
        email: yusuf.dimitrov@beaconbeck.example
        title: Controller
        department: Beaconbeck Engineering
        phone: "412-555-0124"
      - contact_id: c_01000948
        name: Priya Antonelli
        email: priya.antonelli@cloverbury.example
        title: Practice Administrator
        department: Cloverbury Legal
        phone: "412-555-0169"
      - contact_id: c_01294884
        name: Stefan Okafor
        email: stefan.okafor@lindengrove.example
        title: Practice Administrator
        department: Lindengrove Credit Union
        phone: "303-555-0141"
      - contact_id: c_01303029
        name: Eleanor Sutherland
        email: eleanor.sutherland@laurelcroft.example
        title: Practice Administrator
        department: Laurelcroft Legal
        phone: "503-555-0179"
      - contact_id: c_01362524
        name: Keith Ueda
        email: keith.ueda@cloverbury.example
        title: Practice Administrator
        department: Cloverbury Legal
        phone: "617-555-0119"
      - contact_id: c_01364344
        name: Salma Engstrom
        email: salma.engstrom@cloverhaven.example
        title: Office Manager
        department: Cloverhaven Credit Union
        phone: "704-555-0192"
      - contact_id: c_01381397
        name: Mateo Obuya
        email: mateo.obuya@cloverhaven.example
        title: Office Manager
        department: Cloverhaven Credit Union
        phone: "612-555-0137"
      - contact_id: c_01520630
        name: Wilhelmina Zeller
        email: wilhelmina.zeller@flintlea.example
        title: Office Manager
        department: Flintlea Legal
        phone: "206-555-0183"
      - contact_id: c_01563086
        name: Patrice Ueda
        email: patrice.ueda@lindengrove.example
        title: Controller
        department: Lindengrove Credit Union
        phone: "312-555-0183"
      - contact_id: c_01702484
        name: Henrik Castell
        email: henrik.castell@merlinlea.example
        title: Controller
        department: Merlinlea Engineering
        phone: "312-555-0154"
      - contact_id: c_01735923
        name: Hannah Grimaldi
        email: hannah.grimaldi@beaconbeck.example
        title: Office Manager
        department: Beaconbeck Engineering
        phone: "206-555-0176"
      - contact_id: c_01744442
        name: Vivian Georgiou
        email: vivian.georgiou@embermead.example
        title: Office Manager
        department: Embermead Dental
        phone: "312-555-0186"
      - contact_id: c_02062958
        name: Samir Molnar
        email: samir.molnar@brackenholm.example
        title: Controller
        department: Brackenholm Credit Union
        phone: "704-555-0133"
      - contact_id: c_02607517
        name: Karim Benedetti
        email: karim.benedetti@flintlea.example
        title: Office Manager
        department: Flintlea Legal
        phone: "512-555-0196"
      - contact_id: c_02653048
        name: Marisol Dahlgren
        email: marisol.dahlgren@sedgecrest.example
        title: Practice Administrator
        department: Sedgecrest Dental
        phone: "612-555-0105"
      - contact_id: c_02850176
        name: Matilda Rousseau
        email: matilda.rousseau@cloverhaven.example
        title: Practice Administrator
        department: Cloverhaven Credit Union
        phone: "704-555-0106"
      - contact_id: c_03082343
        name: Adaeze Balogun
        email: adaeze.balogun@laurelcroft.example
        title: Office Manager
        department: Laurelcroft Legal
        phone: "704-555-0148"
      - contact_id: c_03222222
        name: Simone Ghosh
        email: simone.ghosh@tealshaw.example
        title: Controller
        department: Tealshaw Legal
        phone: "512-555-0189"
      - contact_id: c_03308798
        name: Vivian Mendoza
        email: vivian.mendoza@merlinlea.example
        title: Office Manager
        department: Merlinlea Engineering
        phone: "503-555-0158"
      - contact_id: c_03801789
        name: Tariq Rasmussen
        email: tariq.rasmussen@tealshaw.example
        title: Controller
        department: Tealshaw Legal
        phone: "612-555-0125"
      - contact_id: c_03835987
        name: Rasheed Esposito
        email: rasheed.esposito@cloverbury.example
        title: Practice Administrator
        department: Cloverbury Legal
        phone: "704-555-0131"
      - contact_id: c_04001299
        name: Cormac Obuya
        email: cormac.obuya@brackenholm.example
        title: Office Manager
        department: Brackenholm Credit Union
        phone: "412-555-0126"
      - contact_id: c_04024414
        name: Dominic Obuya
        email: dominic.obuya@sedgecrest.example
        title: Office Manager
        department: Sedgecrest Dental
        phone: "206-555-0148"
      - contact_id: c_04051913
        name: Fatima Greco
        email: fatima.greco@embermead.example
        title: Controller
        department: Embermead Dental
        phone: "512-555-0104"
      - contact_id: c_04147321
        name: Gwen Vogel
        email: gwen.vogel@merlinlea.example
        title: Office Manager
        department: Merlinlea Engineering
        phone: "312-555-0103"
      - contact_id: c_04267944
        name: Valentina Iqbal
        email: valentina.iqbal@lindengrove.example
        title: Controller
        department: Lindengrove Credit Union
        phone: "206-555-0172"
      - contact_id: c_99239782
        name: Dominic Forsyth
        email: dominic.forsyth@embermead.example
        title: Practice Administrator
        department: Embermead Dental
        phone: "202-555-0129"
      - contact_id: c_99256450
        name: Naomi Markovic
        email: naomi.markovic@cloverbury.example
        title: Practice Administrator
        department: Cloverbury Legal
        phone: "206-555-0183"
      - contact_id: c_99921599
        name: Irina Aziz
        email: irina.aziz@beaconbeck.example
        title: Practice Administrator
        department: Beaconbeck Engineering
        phone: "412-555-0139"
      - contact_id: c_99990644
        name: Arjun Verhoeven
        email: arjun.verhoeven@sedgecrest.example
        title: Controller
        department: Sedgecrest Dental
        phone: "704-555-0188"
    crm:
      customers:
      - {customer_id: CUS-04594228, name: Beaconbeck Engineering, contact_person: Yusuf Dimitrov, email: yusuf.dimitrov@beaconbeck.example,
        notes: Member of Anchor Alliance. Contact last checked on April 29. Seat S-11183., status: active, tier: vip}
      - {customer_id: CUS-04594229, name: Flintlea Legal, contact_person: Wilhelmina Zeller, email: wilhelmina.zeller@flintlea.example,
        notes: Member of Anchor Alliance. Contact last checked on April 29. Seat S-73068., status: active, tier: vip}
      - customer_id: CUS-04594230
        name: Damsonbourne Credit Union
        contact_person: Maren Radcliffe
        email: maren.radcliffe@damsonbourne.example
        notes: ""
        status: active
        tier: standard
      - {customer_id: CUS-04594231, name: Brackenholm Credit Union, contact_person: Cormac Obuya, email: cormac.obuya@brackenholm.example,
        notes: Member of Anchor Alliance. Contact last checked on April 29. Seat S-95759., status: active, tier: standard}
      - {customer_id: CUS-04594232, name: Tealshaw Legal, contact_person: Simone Ghosh, email: simone.ghosh@tealshaw.example,
        notes: Member of Anchor Alliance. Contact last checked on April 29. Seat S-74924., status: active, tier: standard}
      - {customer_id: CUS-04594233, name: Cloverhaven Credit Union, contact_person: Matilda Rousseau, email: matilda.rousseau@cloverhaven.example,
        notes: Member of Anchor Alliance. Contact last checked on April 29. Seat S-23997., status: active, tier: standard}
      - {customer_id: CUS-04594234, name: Cloverbury Legal, contact_person: Rasheed Esposito, email: rasheed.esposito@cloverbury.example,
        notes: Member of Anchor Alliance. Contact last checked on April 29. Seat S-39055., status: active, tier: standard}
      - {customer_id: CUS-04594235, name: Laurelcroft Legal, contact_person: Adaeze Balogun, email: adaeze.balogun@laurelcroft.example,
        notes: Member of Anchor Alliance. Contact last checked on April 29. Seat S-70471., status: active, tier: standard}
      - {customer_id: CUS-04594236, name: Merlinlea Engineering, contact_person: Henrik Castell, email: henrik.castell@merlinlea.example,
        notes: Member of Anchor Alliance. Contact last checked on April 29. Seat S-88309., status: active, tier: standard}
      - {customer_id: CUS-04594237, name: Embermead Dental, contact_person: Fatima Greco, email: fatima.greco@embermead.example,
        notes: Member of Anchor Alliance. Contact last checked on April 29. Seat S-29998., status: active, tier: standard}
      - {customer_id: CUS-04594238, name: Lindengrove Credit Union, contact_person: Patrice Ueda, email: patrice.ueda@lindengrove.example,
        notes: Member of Anchor Alliance. Contact last checked on April 29. Seat S-20870., status: active, tier: standard}
      - {customer_id: CUS-04594239, name: Sedgecrest Dental, contact_person: Dominic Obuya, email: dominic.obuya@sedgecrest.example,
        notes: Member of Anchor Alliance. Contact last checked on April 29. Seat S-86198., status: active, tier: standard}
    meeting:
      meetings:
      - meeting_id: MTG-05321354
        topic: Word with Miriam Alvarez
        agenda: ""
        host: miriam.alvarez@switchgrassnet.example
        start_time: "2025-07-22T13:45:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/315461617
        status: ended
        participants:
        - {email: miriam.alvarez@switchgrassnet.example, role: host, status: accepted}
        - {email: terrence@switchgrassnet.example, role: attendee, status: accepted}
        created_at: "2025-07-22T13:45:00-06:00"
        updated_at: "2025-07-22T14:00:00-06:00"
        recordings:
        - recording_id: REC-MTG-05321354-1
          url: https://meet.example/recordings/REC-MTG-05321354-1
          created_at: "2025-07-22T14:00:00-06:00"
          duration_minutes: 8
          summary: 'Joaquim brought notes on the background to admin rights, in more detail than last time. A brief flap the
            other day ("the backup job is failing silently") came to light through Claudia during a routine check and has
            been dealt with. Rafael Gilchrist is on a course from July 24 to July 30, and Dimitra Connolly minds their accounts
            on those days. Some disagreement over admin rights: Claudia would ask around before changing anything, while others
            remember trying that last autumn. Usual grumble about the monitoring console, where there are now five folders
            with nearly the same name. Joaquim had a chat with Chloe a few days ago and came away with a simpler way to describe
            admin rights.'
      - meeting_id: MTG-05493432
        topic: Catch-up with Simone Ghosh
        agenda: ""
        host: simone.ghosh@tealshaw.example
        start_time: "2025-08-11T11:45:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/738500657
        status: ended
        participants:
        - {email: simone.ghosh@tealshaw.example, role: host, status: accepted}
        - {email: terrence@switchgrassnet.example, role: attendee, status: accepted}
        created_at: "2025-08-11T11:45:00-06:00"
        updated_at: "2025-08-11T12:00:00-06:00"
        recordings:
        - recording_id: REC-MTG-05493432-1
          url: https://meet.example/recordings/REC-MTG-05493432-1
          created_at: "2025-08-11T12:00:00-06:00"
          duration_minutes: 15
          summary: They told me that the handover in their mail is off, and that we should write to them as before.
    notes:
      notes:
      - note_id: note_04594232
        title: 'Anchor Alliance: whom we write to'
        participants: [Terrence Baptiste]
        content: 'Notices go to one contact at each member; the members are marked in the CRM, which is slow to be updated.
          A change of contact counts only if someone at that member told me directly, or told Rafael Gilchrist, who manages
          these accounts. Anything else is hearsay. While a contact is away, write to their cover. Whoever stands in for Rafael
          Gilchrist counts as them, on those days only. Seats sometimes change hands: our bookkeepers go by the seat number
          alone, and their word on that is final.'
        created_at: "2025-04-29T09:58:06-06:00"
      - note_id: note_04855449
        title: Chat with Patrice Ueda
        participants: [Terrence Baptiste, Patrice Ueda]
        content: Patrice Ueda says that they will soon trade as Mosshaven Dental. Same people; their office will send the
          practical details.
        created_at: "2025-05-29T15:34:57-06:00"
      - note_id: note_05269937
        title: Word with Keith Ueda
        participants: [Terrence Baptiste, Keith Ueda]
        content: Keith Ueda told me that Priya Antonelli looks after us instead, starting today.
        created_at: "2025-07-16T14:55:34-06:00"
    todo:
      tasks:
      - task_id: todo_05492803
        title: Call with Amara Rojas
        description: 'Chloe brought notes on what has changed with the compliance audit, in more detail than last time. Some
          disagreement over all this: Joaquim would simplify it, while others remember trying that a while back. Word from
          our bookkeepers: S-73068 belongs to Damsonbourne Credit Union as of today, and the previous holder is out. A short
          detour on the monitoring console, where search brings up everything but what you want.'
        due_date: "2025-08-11"
        status: completed
        priority: medium
        created_at: "2025-08-11T10:00:15-06:00"
    workmail:
      messages:
      - message_id: WMSG-04862803
        from: Rasheed Esposito <rasheed.esposito@cloverbury.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A change at our end
        body: |-
          Hello Terrence,

          I hope all is well over there.

          I am moving to another role. From May 30, Naomi Markovic will deal with you in my place.

          Sincerely,
          Rasheed Esposito
          Cloverbury Legal
        labels: [INBOX]
        is_read: true
        date: "2025-05-30T12:00:16-06:00"
      - message_id: WMSG-04887760
        from: Simone Ghosh <simone.ghosh@tealshaw.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A change at our end
        body: |-
          Hi Terrence -

          My job is changing. From August 11, Niamh Dietrich will deal with you in my place.

          It's always nice to work together.

          Simone Ghosh
          Controller, Tealshaw Legal
        labels: [INBOX]
        is_read: true
        date: "2025-06-02T09:19:10-06:00"
      - message_id: WMSG-05009090
        from: Yusuf Dimitrov <yusuf.dimitrov@beaconbeck.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A change at our end
        body: |-
          Hello Terrence,

          I hope things are good over there.

          I am away from tomorrow and back at my desk on August 7. Irina Aziz covers for me until then.

          It's always nice to be in touch.

          Yusuf Dimitrov
          Controller, Beaconbeck Engineering
        labels: [INBOX]
        is_read: false
        date: "2025-06-16T10:20:50-06:00"
      - message_id: WMSG-05019093
        from: Dominic Obuya <dominic.obuya@sedgecrest.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A change at our end
        body: |-
          Dear Terrence,

          My job is changing. From June 17, Marisol Dahlgren takes over from me.

          I hope the above is clear.

          Best,
          Dominic Obuya
          Sedgecrest Dental
        labels: [INBOX]
        is_read: true
        date: "2025-06-17T14:08:23-06:00"
      - message_id: WMSG-05027744
        from: Cormac Obuya <cormac.obuya@brackenholm.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A change at our end
        body: |-
          Terrence:

          I hope you are in good spirits.

          My job is changing. From August 25, Samir Molnar takes over from me.

          Cormac Obuya
          Office Manager, Brackenholm Credit Union
        labels: [INBOX]
        is_read: true
        date: "2025-06-18T14:10:37-06:00"
      - message_id: WMSG-05028284
        from: Matilda Rousseau <matilda.rousseau@cloverhaven.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Some news
        body: |-
          Hello Terrence,

          My job is changing. From June 18, Salma Engstrom will deal with you in my place.

          With thanks,
          Matilda Rousseau, Cloverhaven Credit Union
        labels: [INBOX]
        is_read: true
        date: "2025-06-18T15:39:55-06:00"
      - message_id: WMSG-05328338
        from: Mosshaven Dental <office@mosshaven.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Some news
        body: The mailboxes under our former name close today. Whoever you used to write to, please send all notices to liaison@mosshaven.example
          from now on.
        labels: [INBOX]
        is_read: false
        date: "2025-07-23T09:09:39-06:00"
