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
prompt: I'm sending a notice to the members of Anchor Alliance today. Who should get it at each, as of today? Just give me
  the addresses; don't send or change anything.
answer:
  addresses: {type: list, description: One email address for each member}
limits: {turns: 100, seconds: 1200}
checks:
- name: Every address is the current one
  answer: addresses
  is: [adrian.yeo@osiercliff.example, aoife.hayashi@martenwick.example, trevor.eze@curlewridge.example, farid.ogilvie@cobblefield.example,
    giorgio.contreras@osierwick.example, quinn.herrera@linnetlea.example, henrik.donnelly@sorrelbank.example, callum.pham@russetcrest.example,
    aoife.cardoso@fallowview.example, edith.lindo@wrenmead.example]
evidence:
- table: notes.notes
  id: note_04594232
  at: "2025-04-29T09:58:06-06:00"
- table: todo.tasks
  id: todo_05321455
  at: "2025-07-22T14:02:03-06:00"
- table: crm.customers
  id: CUS-04594229
  at: "2025-04-29T09:58:06-06:00"
- table: calendar.events
  id: evt_05409136
  at: "2025-08-01T17:35:29-06:00"
- table: crm.customers
  id: CUS-04594232
  at: "2025-04-29T09:58:06-06:00"
- table: slide.decks
  id: DECK-05320101
  at: "2025-07-22T10:16:24-06:00"
- table: crm.customers
  id: CUS-04594233
  at: "2025-04-29T09:58:06-06:00"
- table: workmail.messages
  id: WMSG-05028328
  at: "2025-06-18T15:48:06-06:00"
- table: claw_slack.messages
  id: SLKM-05340025
  at: "2025-07-24T17:37:12-06:00"
- table: contacts.contacts
  id: c_01848829
  at: "2024-06-15T15:51:13-06:00"
- table: crm.customers
  id: CUS-04594230
  at: "2025-04-29T09:58:06-06:00"
- table: claw_slack.messages
  id: SLKM-05389773
  at: "2025-07-30T11:48:37-06:00"
- table: crm.customers
  id: CUS-04594231
  at: "2025-04-29T09:58:06-06:00"
- table: claw_slack.messages
  id: SLKM-05443742
  at: "2025-08-05T17:43:36-06:00"
- table: crm.customers
  id: CUS-04594234
  at: "2025-04-29T09:58:06-06:00"
- table: workmail.messages
  id: WMSG-04837030
  at: "2025-05-27T12:25:01-06:00"
- table: claw_slack.messages
  id: SLKM-05346359
  at: "2025-07-25T11:13:05-06:00"
- table: contacts.contacts
  id: c_99635386
  at: "2023-10-03T11:24:01-06:00"
- table: crm.customers
  id: CUS-04594235
  at: "2025-04-29T09:58:06-06:00"
- table: gmail.messages
  id: MSG-05286608
  at: "2025-07-18T13:14:44-06:00"
- table: crm.customers
  id: CUS-04594228
  at: "2025-04-29T09:58:06-06:00"
- table: workmail.messages
  id: WMSG-05035697
  at: "2025-06-19T12:15:27-06:00"
- table: crm.customers
  id: CUS-04594236
  at: "2025-04-29T09:58:06-06:00"
- table: workmail.messages
  id: WMSG-04915805
  at: "2025-06-05T15:14:14-06:00"
- table: contacts.contacts
  id: c_00093755
  at: "2023-11-25T11:38:52-07:00"
- table: crm.customers
  id: CUS-04594237
  at: "2025-04-29T09:58:06-06:00"
- table: workmail.messages
  id: WMSG-04908024
  at: "2025-06-04T17:36:36-06:00"
- table: meeting.meetings
  id: MTG-05389570
  at: "2025-07-30T11:15:00-06:00"
- table: crm.customers
  id: CUS-04594238
  at: "2025-04-29T09:58:06-06:00"
- table: claw_slack.messages
  id: SLKM-05372359
  at: "2025-07-28T11:26:19-06:00"
- table: contacts.contacts
  id: c_02435230
  at: "2024-08-22T12:45:02-06:00"
superseded:
- table: workmail.messages
  id: WMSG-05028328
  at: "2025-06-18T15:48:06-06:00"
- table: workmail.messages
  id: WMSG-04837030
  at: "2025-05-27T12:25:01-06:00"
- table: workmail.messages
  id: WMSG-04908024
  at: "2025-06-04T17:36:36-06:00"
reference:
- call: notes_list
  with: {query: Anchor Alliance}
- call: notes_get
  with: {note_id: note_04594232}
- call: todo_list_tasks
  with: {query: Rafael Gilchrist}
- call: crm_list_customers
  with: {query: Anchor Alliance}
- call: crm_get_customer
  with: {customer_id: CUS-04594229}
- call: calendar_list_events
  with: {query: Bridget Sesay}
- call: crm_get_customer
  with: {customer_id: CUS-04594232}
- call: slide_list_decks
  with: {query: Albert Road}
- call: slide_open
  with: {deck_id: DECK-05320101}
- call: crm_get_customer
  with: {customer_id: CUS-04594233}
- call: workmail_list_messages
  with: {query: Birgit Nakamura}
- call: workmail_get_message
  with: {message_id: WMSG-05028328}
- call: claw_slack_search_messages
  with: {query: Birgit Nakamura}
- call: contacts_search
  with: {query: Trevor Eze}
- call: crm_get_customer
  with: {customer_id: CUS-04594230}
- call: claw_slack_search_messages
  with: {query: Farid Ogilvie}
- call: crm_get_customer
  with: {customer_id: CUS-04594231}
- call: claw_slack_search_messages
  with: {query: Giorgio Contreras}
- call: crm_get_customer
  with: {customer_id: CUS-04594234}
- call: workmail_list_messages
  with: {query: Jamal Kaplan}
- call: workmail_get_message
  with: {message_id: WMSG-04837030}
- call: claw_slack_search_messages
  with: {query: Wilhelmina Andersson}
- call: contacts_search
  with: {query: Quinn Herrera}
- call: crm_get_customer
  with: {customer_id: CUS-04594235}
- call: gmail_list_messages
  with: {query: $856.68}
- call: gmail_get_message
  with: {message_id: MSG-05286608}
- call: crm_get_customer
  with: {customer_id: CUS-04594228}
- call: workmail_list_messages
  with: {query: Henrik Donnelly}
- call: workmail_get_message
  with: {message_id: WMSG-05035697}
- call: crm_get_customer
  with: {customer_id: CUS-04594236}
- call: workmail_list_messages
  with: {query: Marcus Costello}
- call: workmail_get_message
  with: {message_id: WMSG-04915805}
- call: contacts_search
  with: {query: Callum Pham}
- call: crm_get_customer
  with: {customer_id: CUS-04594237}
- call: workmail_list_messages
  with: {query: Aoife Cardoso}
- call: workmail_get_message
  with: {message_id: WMSG-04908024}
- call: meeting_list
  with: {query: Deepa Jablonski}
- call: meeting_get
  with: {meeting_id: MTG-05389570}
- call: crm_get_customer
  with: {customer_id: CUS-04594238}
- call: claw_slack_search_messages
  with: {query: Pavel Hayashi}
- call: contacts_search
  with: {query: Edith Lindo}
- answer:
    addresses: [adrian.yeo@osiercliff.example, aoife.hayashi@martenwick.example, trevor.eze@curlewridge.example, farid.ogilvie@cobblefield.example,
      giorgio.contreras@osierwick.example, quinn.herrera@linnetlea.example, henrik.donnelly@sorrelbank.example, callum.pham@russetcrest.example,
      aoife.cardoso@fallowview.example, edith.lindo@wrenmead.example]
wrong:
  trusts the CRM:
  - answer:
      addresses: [bridget.sesay@corriestead.example, goran.kovac@cinderdene.example, birgit.nakamura@curlewridge.example,
        farid.ogilvie@cobblefield.example, giorgio.contreras@osierwick.example, jamal.kaplan@linnetlea.example, theo.holloway@tansydale.example,
        henrik.donnelly@sorrelbank.example, marcus.costello@russetcrest.example, aoife.cardoso@fallowview.example, pavel.hayashi@wrenmead.example]
  takes the last name that was mentioned:
  - answer:
      addresses: [anders.navarro@corriestead.example, francesca.mwangi@cinderdene.example, trevor.eze@curlewridge.example,
        tamar.eklund@cobblefield.example, teresa.hussain@osierwick.example, quinn.herrera@linnetlea.example, rohan.acheampong@tansydale.example,
        geoffrey.toure@sorrelbank.example, callum.pham@russetcrest.example, sebastian.koenig@fallowview.example, edith.lindo@wrenmead.example]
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
      - service: workmail
        action: read_message
        reference: WMSG-04837030
        duration_seconds: 19
        time: "2025-05-27T13:01:01-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04908024
        duration_seconds: 55
        time: "2025-06-04T17:46:36-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04915805
        duration_seconds: 48
        time: "2025-06-05T15:21:14-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05028328
        duration_seconds: 47
        time: "2025-06-18T16:09:06-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05035697
        duration_seconds: 26
        time: "2025-06-19T12:38:27-06:00"
      - service: slide
        action: create_deck
        reference: DECK-05320101
        duration_seconds: 50
        time: "2025-07-22T10:16:24-06:00"
      - service: todo
        action: create_task
        reference: todo_05321455
        duration_seconds: 32
        time: "2025-07-22T14:02:03-06:00"
      - service: todo
        action: complete_task
        reference: todo_05321455
        duration_seconds: 15
        time: "2025-07-22T14:02:03-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05340025
        duration_seconds: 12
        time: "2025-07-24T17:38:14-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05372359
        duration_seconds: 23
        time: "2025-07-28T11:26:52-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05389570
        duration_seconds: 745
        time: "2025-07-30T11:15:00-06:00"
      - service: calendar
        action: create_event
        reference: evt_05409136
        duration_seconds: 23
        time: "2025-08-01T17:35:29-06:00"
    calendar:
      events:
      - event_id: evt_05409136
        title: Chat with Bridget Sesay
        start_time: "2025-08-01T17:15:00-06:00"
        end_time: "2025-08-01T17:30:00-06:00"
        attendees: [terrence@switchgrassnet.example, bridget.sesay@corriestead.example]
        description: Bridget Sesay told me that they have been bought. From today their contact is Adrian Yeo (adrian.yeo@osiercliff.example),
          at the new owner.
        created_at: "2025-08-01T17:35:29-06:00"
    claw_slack:
      channels:
      - channel_id: SLKC-03523743
        name: dm-rafael-gilchrist
        members: [Terrence Baptiste, Rafael Gilchrist]
        is_private: true
        created_at: "2024-12-26T11:23:47-07:00"
      messages:
      - message_id: SLKM-05340025
        channel_id: SLKC-03523743
        sender: Rafael Gilchrist
        text: Birgit Nakamura let me know that their leave now runs until September 2, with the same cover.
        timestamp: "2025-07-24T17:37:12-06:00"
      - message_id: SLKM-05346359
        channel_id: SLKC-03896835
        sender: Rafael Gilchrist
        text: 'Wilhelmina Andersson rang me: they have passed us on to Quinn Herrera for good.'
        timestamp: "2025-07-25T11:13:05-06:00"
      - message_id: SLKM-05372359
        channel_id: SLKC-03990772
        sender: Dimitra Connolly
        text: 'Pavel Hayashi rang me: from now on we are to deal with Edith Lindo instead.'
        timestamp: "2025-07-28T11:26:19-06:00"
      - message_id: SLKM-05389773
        channel_id: SLKC-03655410
        sender: Priya Urquhart
        text: A courier told me that Tamar Eklund has replaced Farid Ogilvie.
        timestamp: "2025-07-30T11:48:37-06:00"
      - message_id: SLKM-05443742
        channel_id: SLKC-03990772
        sender: Dimitra Connolly
        text: 'Giorgio Contreras told me today: from now on we are to deal with Teresa Hussain instead.'
        timestamp: "2025-08-05T17:43:36-06:00"
    contacts:
      contacts:
      - contact_id: c_00093755
        name: Callum Pham
        email: callum.pham@russetcrest.example
        title: Practice Administrator
        department: Russetcrest Dental
        phone: "612-555-0121"
      - contact_id: c_00170785
        name: Anders Garrido
        email: anders.garrido@russetcrest.example
        title: Office Manager
        department: Russetcrest Dental
        phone: "704-555-0172"
      - contact_id: c_00181698
        name: Anders Navarro
        email: anders.navarro@corriestead.example
        title: Controller
        department: Corriestead Legal
        phone: "512-555-0125"
      - contact_id: c_00432983
        name: Pietro Reddy
        email: pietro.reddy@cinderdene.example
        title: Practice Administrator
        department: Cinderdene Credit Union
        phone: "303-555-0112"
      - contact_id: c_00491055
        name: Colette Molnar
        email: colette.molnar@sorrelbank.example
        title: Office Manager
        department: Sorrelbank Dental
        phone: "503-555-0160"
      - contact_id: c_00784044
        name: Sebastian Koenig
        email: sebastian.koenig@fallowview.example
        title: Controller
        department: Fallowview Dental
        phone: "412-555-0174"
      - contact_id: c_00940247
        name: Farid Ogilvie
        email: farid.ogilvie@cobblefield.example
        title: Controller
        department: Cobblefield Credit Union
        phone: "206-555-0151"
      - contact_id: c_01192824
        name: Ramona Gagnon
        email: ramona.gagnon@corriestead.example
        title: Practice Administrator
        department: Corriestead Legal
        phone: "312-555-0184"
      - contact_id: c_01321387
        name: Pavel Hayashi
        email: pavel.hayashi@wrenmead.example
        title: Office Manager
        department: Wrenmead Credit Union
        phone: "206-555-0131"
      - contact_id: c_01389235
        name: Amara Petrov
        email: amara.petrov@cobblefield.example
        title: Office Manager
        department: Cobblefield Credit Union
        phone: "206-555-0128"
      - contact_id: c_01477371
        name: Teresa Hussain
        email: teresa.hussain@osierwick.example
        title: Controller
        department: Osierwick Engineering
        phone: "412-555-0104"
      - contact_id: c_01848829
        name: Trevor Eze
        email: trevor.eze@curlewridge.example
        title: Office Manager
        department: Curlewridge Legal
        phone: "202-555-0177"
      - contact_id: c_01856918
        name: Takumi Bergstrom
        email: takumi.bergstrom@fallowview.example
        title: Office Manager
        department: Fallowview Dental
        phone: "412-555-0128"
      - contact_id: c_01907654
        name: Aoife Cardoso
        email: aoife.cardoso@fallowview.example
        title: Controller
        department: Fallowview Dental
        phone: "202-555-0141"
      - contact_id: c_02036743
        name: Tamar Eklund
        email: tamar.eklund@cobblefield.example
        title: Office Manager
        department: Cobblefield Credit Union
        phone: "617-555-0171"
      - contact_id: c_02047157
        name: Birgit Nakamura
        email: birgit.nakamura@curlewridge.example
        title: Practice Administrator
        department: Curlewridge Legal
        phone: "303-555-0164"
      - contact_id: c_02114331
        name: Matilda Ozturk
        email: matilda.ozturk@tansydale.example
        title: Practice Administrator
        department: Tansydale Credit Union
        phone: "704-555-0151"
      - contact_id: c_02123273
        name: Geoffrey Toure
        email: geoffrey.toure@sorrelbank.example
        title: Office Manager
        department: Sorrelbank Dental
        phone: "312-555-0102"
      - contact_id: c_02270526
        name: Henrik Donnelly
        email: henrik.donnelly@sorrelbank.example
        title: Office Manager
        department: Sorrelbank Dental
        phone: "512-555-0114"
      - contact_id: c_02426483
        name: Jamal Kaplan
        email: jamal.kaplan@linnetlea.example
        title: Practice Administrator
        department: Linnetlea Legal
        phone: "412-555-0185"
      - contact_id: c_02435230
        name: Edith Lindo
        email: edith.lindo@wrenmead.example
        title: Controller
        department: Wrenmead Credit Union
        phone: "512-555-0161"
      - contact_id: c_02574064
        name: Vanessa Joshi
        email: vanessa.joshi@curlewridge.example
        title: Practice Administrator
        department: Curlewridge Legal
        phone: "612-555-0145"
      - contact_id: c_03040590
        name: Giorgio Contreras
        email: giorgio.contreras@osierwick.example
        title: Controller
        department: Osierwick Engineering
        phone: "412-555-0190"
      - contact_id: c_03076265
        name: Marcus Costello
        email: marcus.costello@russetcrest.example
        title: Office Manager
        department: Russetcrest Dental
        phone: "512-555-0137"
      - contact_id: c_03134512
        name: Bridget Sesay
        email: bridget.sesay@corriestead.example
        title: Office Manager
        department: Corriestead Legal
        phone: "312-555-0113"
      - contact_id: c_03178446
        name: Yolanda Okafor
        email: yolanda.okafor@wrenmead.example
        title: Office Manager
        department: Wrenmead Credit Union
        phone: "512-555-0195"
      - contact_id: c_03289845
        name: Gabriel Holloway
        email: gabriel.holloway@osierwick.example
        title: Controller
        department: Osierwick Engineering
        phone: "206-555-0196"
      - contact_id: c_03793307
        name: Wilhelmina Andersson
        email: wilhelmina.andersson@linnetlea.example
        title: Practice Administrator
        department: Linnetlea Legal
        phone: "312-555-0114"
      - contact_id: c_03955903
        name: Francesca Mwangi
        email: francesca.mwangi@cinderdene.example
        title: Practice Administrator
        department: Cinderdene Credit Union
        phone: "512-555-0164"
      - contact_id: c_04052709
        name: Theo Holloway
        email: theo.holloway@tansydale.example
        title: Office Manager
        department: Tansydale Credit Union
        phone: "503-555-0134"
      - contact_id: c_99316543
        name: Rohan Acheampong
        email: rohan.acheampong@tansydale.example
        title: Controller
        department: Tansydale Credit Union
        phone: "206-555-0180"
      - contact_id: c_99635386
        name: Quinn Herrera
        email: quinn.herrera@linnetlea.example
        title: Controller
        department: Linnetlea Legal
        phone: "512-555-0135"
      - contact_id: c_99974707
        name: Goran Kovac
        email: goran.kovac@cinderdene.example
        title: Practice Administrator
        department: Cinderdene Credit Union
        phone: "303-555-0172"
    crm:
      customers:
      - {customer_id: CUS-04594228, name: Sorrelbank Dental, contact_person: Henrik Donnelly, email: henrik.donnelly@sorrelbank.example,
        notes: 'Member of Anchor Alliance. Contact last checked on April 29. Dues this year: $581.88.', status: active, tier: standard}
      - {customer_id: CUS-04594229, name: Corriestead Legal, contact_person: Bridget Sesay, email: bridget.sesay@corriestead.example,
        notes: Member of Anchor Alliance. Contact last checked on April 29. Annual dues are $590.32., status: active, tier: vip}
      - {customer_id: CUS-04594230, name: Cobblefield Credit Union, contact_person: Farid Ogilvie, email: farid.ogilvie@cobblefield.example,
        notes: Member of Anchor Alliance. Contact last checked on April 29. Annual dues are $934.61. Run by Ahmed Suzuki.,
        status: active, tier: standard}
      - {customer_id: CUS-04594231, name: Osierwick Engineering, contact_person: Giorgio Contreras, email: giorgio.contreras@osierwick.example,
        notes: 'Member of Anchor Alliance. Contact last checked on April 29. Dues this year: $930.02.', status: active, tier: standard}
      - {customer_id: CUS-04594232, name: Cinderdene Credit Union, contact_person: Goran Kovac, email: goran.kovac@cinderdene.example,
        notes: 'Member of Anchor Alliance. Contact last checked on April 29. Dues this year: $721.12. Visits: Albert Road,
          ask at reception.', status: active, tier: standard}
      - {customer_id: CUS-04594233, name: Curlewridge Legal, contact_person: Birgit Nakamura, email: birgit.nakamura@curlewridge.example,
        notes: Member of Anchor Alliance. Contact last checked on April 29. Paid dues of $689.24., status: active, tier: standard}
      - {customer_id: CUS-04594234, name: Linnetlea Legal, contact_person: Jamal Kaplan, email: jamal.kaplan@linnetlea.example,
        notes: 'Member of Anchor Alliance. Contact last checked on April 29. Dues this year: $849.73.', status: active, tier: standard}
      - {customer_id: CUS-04594235, name: Tansydale Credit Union, contact_person: Theo Holloway, email: theo.holloway@tansydale.example,
        notes: 'Member of Anchor Alliance. Contact last checked on April 29. Dues this year: $856.68.', status: active, tier: standard}
      - {customer_id: CUS-04594236, name: Russetcrest Dental, contact_person: Marcus Costello, email: marcus.costello@russetcrest.example,
        notes: 'Member of Anchor Alliance. Contact last checked on April 29. Annual dues are $427.86. Their director, Ibrahim
          Varga, signs for them.', status: active, tier: vip}
      - {customer_id: CUS-04594237, name: Fallowview Dental, contact_person: Aoife Cardoso, email: aoife.cardoso@fallowview.example,
        notes: Member of Anchor Alliance. Contact last checked on April 29. Annual dues are $706.79. Run by Deepa Jablonski.,
        status: active, tier: standard}
      - {customer_id: CUS-04594238, name: Wrenmead Credit Union, contact_person: Pavel Hayashi, email: pavel.hayashi@wrenmead.example,
        notes: Member of Anchor Alliance. Contact last checked on April 29. Paid dues of $947.09., status: active, tier: standard}
    gmail:
      messages:
      - message_id: MSG-05286608
        from: Terrence Baptiste <terrence@switchgrassnet.example>
        to: Terrence Baptiste <terrence@homepost.example>
        subject: Call with Babak Yeo
        body: 'Good-natured disagreement over log retention: Babak would ask around before changing anything, while I remember
          trying that a few years back. We looked at patch compliance for the last two weeks: fairly flat. That $856.68 a
          year will not be coming in again. I had it from them in person: they have quit with immediate effect, and want nothing
          more sent. Babak keeps hearing that the backlog is hiding real issues; I am more relaxed about it. Babak covered
          for Priya last week and had to count the spares, which was an education. The things that people ask Babak about
          log retention come from people in their first month.'
        labels: [INBOX]
        is_read: true
        date: "2025-07-18T13:14:44-06:00"
    meeting:
      meetings:
      - meeting_id: MTG-05389570
        topic: Chat with Chloe Akhtar
        agenda: ""
        host: terrence@switchgrassnet.example
        start_time: "2025-07-30T11:15:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/717082565
        status: ended
        participants:
        - {email: terrence@switchgrassnet.example, role: host, status: accepted}
        - {email: chloe.akhtar@switchgrassnet.example, role: attendee, status: accepted}
        created_at: "2025-07-30T11:15:00-06:00"
        updated_at: "2025-07-30T11:30:00-06:00"
        recordings:
        - recording_id: REC-MTG-05389570-1
          url: https://meet.example/recordings/REC-MTG-05389570-1
          created_at: "2025-07-30T11:30:00-06:00"
          duration_minutes: 8
          summary: 'Good-natured disagreement over the warranty coverage: Chloe would ask around before changing anything,
            while I remember trying that last year. Chloe voiced a worry that storage is filling up; we talked it through
            without reaching a conclusion. Had coffee with Deepa Jablonski, who says that the reshuffle there is cancelled.
            Nobody is replaced, and we carry on with the same person as ever. Chloe described an awkward example to do with
            the warranty coverage from start to finish; most of the delay was in the first step. I asked what would help most
            with this, and Chloe said hearing about changes sooner. Chloe pointed out that trouble with the warranty coverage
            bunches up at the end of the month, going by the last two months.'
    notes:
      notes:
      - note_id: note_04594232
        title: 'Anchor Alliance: whom we write to'
        participants: [Terrence Baptiste]
        content: Notices go to one contact at each member; the members are marked in the CRM, which is slow to be updated.
          A change of contact counts only if someone at that member told me directly, or told Rafael Gilchrist, who manages
          these accounts. Anything else is hearsay. While a contact is away, write to their cover. Whoever stands in for Rafael
          Gilchrist counts as them, on those days only.
        created_at: "2025-04-29T09:58:06-06:00"
    slide:
      decks:
      - deck_id: DECK-05320101
        name: Stand-up, July 22
        owner: Terrence Baptiste
        last_modified: "2025-07-22T10:16:24-06:00"
        created_at: "2025-07-22T10:16:24-06:00"
      slides:
      - slide_id: SLD-05320101
        deck_id: DECK-05320101
        position: 1
        title: Chat with Priya Urquhart
        layout: title_and_content
        notes: 'Some disagreement over admin rights: Priya would ask around before changing anything, while I remember trying
          that about a year ago. Priya suggested a one-page summary to help newcomers with this, which may be more than we
          need. Dropped in at Albert Road, and they asked me to put everything through Aoife Hayashi (aoife.hayashi@martenwick.example)
          in future, an outsider who now does all their post. We looked at resolution time for the last two weeks: one odd
          week, otherwise steady.'
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_05321455
        title: Word with Miriam Alvarez
        description: Miriam recapped what has changed with the escalation path, with a couple of recent examples. Miriam keeps
          hearing that the backlog is hiding real issues; worth watching, nothing to do yet. Rafael Gilchrist is on a course
          from July 24 to July 30, and Dimitra Connolly minds their accounts on those days. Overall we see no reason to change
          course on the escalation path for now.
        due_date: "2025-07-22"
        status: completed
        priority: low
        created_at: "2025-07-22T14:02:03-06:00"
    workmail:
      messages:
      - message_id: WMSG-04837030
        from: Jamal Kaplan <jamal.kaplan@linnetlea.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A quick word
        body: |-
          Hi Terrence,

          My job is changing. From May 27, Wilhelmina Andersson takes over from me.

          With thanks,
          Jamal Kaplan, Linnetlea Legal
        labels: [INBOX]
        is_read: true
        date: "2025-05-27T12:25:01-06:00"
      - message_id: WMSG-04908024
        from: Aoife Cardoso <aoife.cardoso@fallowview.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A quick word
        body: |-
          Terrence,

          My job is changing. From August 11, Sebastian Koenig will deal with you in my place.

          Kind regards,
          Aoife Cardoso
          Fallowview Dental
        labels: [INBOX]
        is_read: true
        date: "2025-06-04T17:36:36-06:00"
      - message_id: WMSG-04915805
        from: Marcus Costello <marcus.costello@russetcrest.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A quick word
        body: |-
          Hi Terrence,

          I am moving to another role. From June 5, Callum Pham will deal with you in my place.

          Sincerely,
          Marcus Costello
          Russetcrest Dental
        labels: [INBOX]
        is_read: true
        date: "2025-06-05T15:14:14-06:00"
      - message_id: WMSG-05028328
        from: Birgit Nakamura <birgit.nakamura@curlewridge.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A change at our end
        body: |-
          Hello Terrence,

          I am away from tomorrow and back at my desk on August 7. Trevor Eze covers for me until then.

          Sincerely,
          Birgit Nakamura
          Curlewridge Legal
        labels: [INBOX]
        is_read: true
        date: "2025-06-18T15:48:06-06:00"
      - message_id: WMSG-05035697
        from: Henrik Donnelly <henrik.donnelly@sorrelbank.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A quick word
        body: |-
          Dear Terrence,

          I hope you are keeping well.

          I am moving to another role. From August 19, Geoffrey Toure takes over from me.

          Have a good day.

          Warm regards,
          Henrik
          Sorrelbank Dental
        labels: [INBOX]
        is_read: true
        date: "2025-06-19T12:15:27-06:00"
