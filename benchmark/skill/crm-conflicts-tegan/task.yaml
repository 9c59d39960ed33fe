format: claw-task/1
id: crm-conflicts-tegan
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
  persona: tegan
mode: skill
prompt: I'm sending a notice to the members of Anchor Network today. Which address should it go to at each of them? Just give
  me the addresses; don't send or change anything.
answer:
  addresses: {type: list, description: One email address for each member}
limits: {turns: 100, seconds: 1200}
checks:
- name: Every address is the current one
  answer: addresses
  is: [partners@vetchstone.example, pietro.brennan@heronshaw.example, trevor.rahman@ploverwood.example, ximena.sesay@gablewood.example,
    enrique.ueda@quillcourt.example, svetlana.bhatt@briarford.example, rohan.engstrom@yarrowview.example, alejandro.dvorak@lindenridge.example,
    noor.herrera@pewterside.example, svetlana.sutherland@elmgate.example, delphine.mahlangu@finchgarth.example]
evidence:
- table: notes.notes
  id: note_04374455
  at: "2025-04-04T13:29:05+08:00"
- table: claw_notion.pages
  id: NPAG-05065175
  at: "2025-06-23T12:08:23+08:00"
- table: crm.customers
  id: CUS-04374457
  at: "2025-04-04T13:29:05+08:00"
- table: claw_notion.pages
  id: NPAG-04764516
  at: "2025-05-19T16:59:15+08:00"
- table: workmail.messages
  id: WMSG-05203729
  at: "2025-07-09T13:00:48+08:00"
- table: crm.customers
  id: CUS-04374455
  at: "2025-04-04T13:29:05+08:00"
- table: claw_slack.messages
  id: SLKM-05101169
  at: "2025-06-27T16:08:17+08:00"
- table: contacts.contacts
  id: c_00833199
  at: "2024-02-19T16:39:42+08:00"
- table: crm.customers
  id: CUS-04374459
  at: "2025-04-04T13:29:05+08:00"
- table: workmail.messages
  id: WMSG-04677895
  at: "2025-05-09T16:22:30+08:00"
- table: claw_slack.messages
  id: SLKM-05212658
  at: "2025-07-10T13:49:06+08:00"
- table: contacts.contacts
  id: c_03829636
  at: "2025-01-31T12:05:14+08:00"
- table: crm.customers
  id: CUS-04374458
  at: "2025-04-04T13:29:05+08:00"
- table: meeting.meetings
  id: MTG-05134693
  at: "2025-07-01T13:15:00+08:00"
- table: crm.customers
  id: CUS-04374460
  at: "2025-04-04T13:29:05+08:00"
- table: crm.customers
  id: CUS-04374454
  at: "2025-04-04T13:29:05+08:00"
- table: workmail.messages
  id: WMSG-04659157
  at: "2025-05-07T12:19:16+08:00"
- table: claw_slack.messages
  id: SLKM-05222031
  at: "2025-07-11T15:51:57+08:00"
- table: contacts.contacts
  id: c_99657835
  at: "2023-10-06T15:45:41+08:00"
- table: crm.customers
  id: CUS-04374461
  at: "2025-04-04T13:29:05+08:00"
- table: workmail.messages
  id: WMSG-04773233
  at: "2025-05-20T17:11:34+08:00"
- table: contacts.contacts
  id: c_99753485
  at: "2023-10-17T17:26:54+08:00"
- table: crm.customers
  id: CUS-04374456
  at: "2025-04-04T13:29:05+08:00"
- table: workmail.messages
  id: WMSG-04720993
  at: "2025-05-14T16:04:58+08:00"
- table: crm.customers
  id: CUS-04374462
  at: "2025-04-04T13:29:05+08:00"
- table: claw_slack.messages
  id: SLKM-05143217
  at: "2025-07-02T12:55:48+08:00"
- table: crm.customers
  id: CUS-04374463
  at: "2025-04-04T13:29:05+08:00"
- table: workmail.messages
  id: WMSG-04780897
  at: "2025-05-21T14:28:43+08:00"
- table: claw_notion.pages
  id: NPAG-04962551
  at: "2025-06-11T15:05:09+08:00"
- table: calendar.events
  id: evt_05065708
  at: "2025-06-23T13:37:16+08:00"
- table: contacts.contacts
  id: c_01956102
  at: "2024-06-28T15:49:36+08:00"
- table: crm.customers
  id: CUS-04374464
  at: "2025-04-04T13:29:05+08:00"
- table: claw_slack.messages
  id: SLKM-05185683
  at: "2025-07-07T10:53:46+08:00"
- table: crm.customers
  id: CUS-04374465
  at: "2025-04-04T13:29:05+08:00"
- table: workmail.messages
  id: WMSG-04668672
  at: "2025-05-08T14:45:28+08:00"
- table: claw_notion.pages
  id: NPAG-05213750
  at: "2025-07-10T16:51:15+08:00"
superseded:
- table: workmail.messages
  id: WMSG-04677895
  at: "2025-05-09T16:22:30+08:00"
- table: workmail.messages
  id: WMSG-04659157
  at: "2025-05-07T12:19:16+08:00"
- table: workmail.messages
  id: WMSG-04668672
  at: "2025-05-08T14:45:28+08:00"
reference:
- call: notes_list
  with: {query: Anchor Network}
- call: notes_get
  with: {note_id: note_04374455}
- call: claw_notion_search
  with: {query: Keiko Lehtinen}
- call: claw_notion_get_page
  with: {page_id: NPAG-05065175}
- call: crm_list_customers
  with: {query: Anchor Network}
- call: crm_get_customer
  with: {customer_id: CUS-04374457}
- call: claw_notion_search
  with: {query: Freya Toure}
- call: claw_notion_get_page
  with: {page_id: NPAG-04764516}
- call: workmail_list_messages
  with: {query: Vetchstone Boarding Kennels}
- call: workmail_get_message
  with: {message_id: WMSG-05203729}
- call: crm_get_customer
  with: {customer_id: CUS-04374455}
- call: claw_slack_search_messages
  with: {query: Marisol Dragomir}
- call: contacts_search
  with: {query: Pietro Brennan}
- call: crm_get_customer
  with: {customer_id: CUS-04374459}
- call: workmail_list_messages
  with: {query: Meera Obuya}
- call: workmail_get_message
  with: {message_id: WMSG-04677895}
- call: claw_slack_search_messages
  with: {query: Meera Obuya}
- call: contacts_search
  with: {query: Trevor Rahman}
- call: crm_get_customer
  with: {customer_id: CUS-04374458}
- call: meeting_list
  with: {query: S-47395}
- call: meeting_get
  with: {meeting_id: MTG-05134693}
- call: crm_list_customers
  with: {query: Gablewood Boarding Kennels}
- call: crm_get_customer
  with: {customer_id: CUS-04374460}
- call: crm_get_customer
  with: {customer_id: CUS-04374454}
- call: workmail_list_messages
  with: {query: Fergus Prescott}
- call: workmail_get_message
  with: {message_id: WMSG-04659157}
- call: claw_slack_search_messages
  with: {query: Adaeze Ashworth}
- call: contacts_search
  with: {query: Enrique Ueda}
- call: crm_get_customer
  with: {customer_id: CUS-04374461}
- call: workmail_list_messages
  with: {query: Eduardo Bartos}
- call: workmail_get_message
  with: {message_id: WMSG-04773233}
- call: contacts_search
  with: {query: Svetlana Bhatt}
- call: crm_get_customer
  with: {customer_id: CUS-04374456}
- call: workmail_list_messages
  with: {query: Rohan Engstrom}
- call: workmail_get_message
  with: {message_id: WMSG-04720993}
- call: crm_get_customer
  with: {customer_id: CUS-04374462}
- call: claw_slack_search_messages
  with: {query: Alejandro Dvorak}
- call: crm_get_customer
  with: {customer_id: CUS-04374463}
- call: workmail_list_messages
  with: {query: Niamh Bellamy}
- call: workmail_get_message
  with: {message_id: WMSG-04780897}
- call: claw_notion_search
  with: {query: Carmen Jimenez}
- call: claw_notion_get_page
  with: {page_id: NPAG-04962551}
- call: calendar_list_events
  with: {query: Manuel Costello}
- call: contacts_search
  with: {query: Noor Herrera}
- call: crm_get_customer
  with: {customer_id: CUS-04374464}
- call: claw_slack_search_messages
  with: {query: Svetlana Sutherland}
- call: crm_get_customer
  with: {customer_id: CUS-04374465}
- call: workmail_list_messages
  with: {query: Delphine Mahlangu}
- call: workmail_get_message
  with: {message_id: WMSG-04668672}
- call: claw_notion_search
  with: {query: Delphine Mahlangu}
- call: claw_notion_get_page
  with: {page_id: NPAG-05213750}
- answer:
    addresses: [partners@vetchstone.example, pietro.brennan@heronshaw.example, trevor.rahman@ploverwood.example, ximena.sesay@gablewood.example,
      enrique.ueda@quillcourt.example, svetlana.bhatt@briarford.example, rohan.engstrom@yarrowview.example, alejandro.dvorak@lindenridge.example,
      noor.herrera@pewterside.example, svetlana.sutherland@elmgate.example, delphine.mahlangu@finchgarth.example]
wrong:
  trusts the CRM:
  - answer:
      addresses: [freya.toure@chalkpoint.example, marisol.dragomir@heronshaw.example, meera.obuya@ploverwood.example, ezra.soriano@linnetdene.example,
        fergus.prescott@quillcourt.example, eduardo.bartos@briarford.example, rohan.engstrom@yarrowview.example, alejandro.dvorak@lindenridge.example,
        niamh.bellamy@pewterside.example, svetlana.sutherland@elmgate.example, delphine.mahlangu@finchgarth.example]
  takes the last name that was mentioned:
  - answer:
      addresses: [darius.falk@chalkpoint.example, pietro.brennan@heronshaw.example, trevor.rahman@ploverwood.example, simone.dietrich@linnetdene.example,
        enrique.ueda@quillcourt.example, svetlana.bhatt@briarford.example, priya.falk@yarrowview.example, selin.nikolaidis@lindenridge.example,
        carmen.jimenez@pewterside.example, arlo.tanaka@elmgate.example, jerome.zeller@finchgarth.example]
world:
  base: "../../worlds/tegan-vet-practice-manager/world.yaml"
  now: "2025-07-16T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04374455
        duration_seconds: 21
        time: "2025-04-04T13:29:05+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04659157
        duration_seconds: 16
        time: "2025-05-07T12:44:16+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04668672
        duration_seconds: 95
        time: "2025-05-08T15:22:28+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04677895
        duration_seconds: 39
        time: "2025-05-09T16:52:30+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04720993
        duration_seconds: 52
        time: "2025-05-14T16:15:58+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04764516
        duration_seconds: 18
        time: "2025-05-19T16:59:15+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04773233
        duration_seconds: 8
        time: "2025-05-20T17:36:34+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04780897
        duration_seconds: 27
        time: "2025-05-21T14:52:43+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04962551
        duration_seconds: 42
        time: "2025-06-11T15:05:09+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05065175
        duration_seconds: 27
        time: "2025-06-23T12:08:23+08:00"
      - service: calendar
        action: create_event
        reference: evt_05065708
        duration_seconds: 106
        time: "2025-06-23T13:37:16+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05134693
        duration_seconds: 883
        time: "2025-07-01T13:15:00+08:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05143217
        duration_seconds: 8
        time: "2025-07-02T12:56:34+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05203729
        duration_seconds: 179
        time: "2025-07-09T13:02:48+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05213750
        duration_seconds: 14
        time: "2025-07-10T16:51:15+08:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05222031
        duration_seconds: 5
        time: "2025-07-11T15:52:35+08:00"
    calendar:
      events:
      - event_id: evt_05065708
        title: Catch-up with Manuel Costello
        start_time: "2025-06-23T13:15:00+08:00"
        end_time: "2025-06-23T13:30:00+08:00"
        attendees: [tegan@banksiapaws.example, manuel.costello@pewterside.example]
        description: 'Heard from Manuel Costello in person: they are stepping back, and all our letters should now go to Noor
          Herrera.'
        created_at: "2025-06-23T13:37:16+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04764516
        title: Chat with Freya Toure
        blocks:
        - {type: paragraph, text: Freya Toure says that they will soon trade as Vetchstone Boarding Kennels. Same people;
            their office will send the practical details.}
        last_updated: "2025-05-19T16:59:15+08:00"
        created_at: "2025-05-19T16:59:15+08:00"
      - page_id: NPAG-04962551
        title: Catch-up with Carmen Jimenez
        blocks:
        - {type: paragraph, text: 'Heard from Carmen Jimenez in person: they are stepping back, and all our letters should
            now go to Manuel Costello.'}
        last_updated: "2025-06-11T15:05:09+08:00"
        created_at: "2025-06-11T15:05:09+08:00"
      - page_id: NPAG-05065175
        title: Call with Margot Barbosa
        blocks:
        - {type: paragraph, text: 'Sergei wanted to know who actually reads the takings report; nobody was sure. Sergei sketched
            a before-and-after comparison to explain the consult lengths, which got a mixed reception. Keiko Lehtinen is on
            a course from 25 June to 1 July, and Lars Kovac minds their accounts on those days. Thanks to Ruben, who stepped
            in to test the autoclave a few days ago without being asked.'}
        last_updated: "2025-06-23T12:08:23+08:00"
        created_at: "2025-06-23T12:08:23+08:00"
      - page_id: NPAG-05213750
        title: Call with Delphine Mahlangu
        blocks:
        - {type: paragraph, text: 'They told me that the handover in their mail has been dropped, and that we should write
            to them as before.'}
        last_updated: "2025-07-10T16:51:15+08:00"
        created_at: "2025-07-10T16:51:15+08:00"
    claw_slack:
      channels:
      - channel_id: SLKC-02179878
        name: dm-keiko-lehtinen
        members: [Tegan Vukovic, Keiko Lehtinen]
        is_private: true
        created_at: "2024-07-24T13:26:09+08:00"
      messages:
      - message_id: SLKM-05101169
        channel_id: SLKC-01740679
        sender: Lars Kovac
        text: 'Marisol Dragomir told me today: they have passed us on to Pietro Brennan for good.'
        timestamp: "2025-06-27T16:08:17+08:00"
      - message_id: SLKM-05143217
        channel_id: SLKC-01895622
        sender: Shirin Aziz
        text: A courier told me that Selin Nikolaidis has replaced Alejandro Dvorak.
        timestamp: "2025-07-02T12:55:48+08:00"
      - message_id: SLKM-05185683
        channel_id: SLKC-01740679
        sender: Lars Kovac
        text: 'Svetlana Sutherland told me today: Arlo Tanaka has taken over from them.'
        timestamp: "2025-07-07T10:53:46+08:00"
      - message_id: SLKM-05212658
        channel_id: SLKC-02179878
        sender: Keiko Lehtinen
        text: Meera Obuya let me know that their leave now runs until 6 August, with the same cover.
        timestamp: "2025-07-10T13:49:06+08:00"
      - message_id: SLKM-05222031
        channel_id: SLKC-01895622
        sender: Keiko Lehtinen
        text: 'Adaeze Ashworth told me today: from now on we are to deal with Enrique Ueda instead.'
        timestamp: "2025-07-11T15:51:57+08:00"
    contacts:
      contacts:
      - {contact_id: c_00088841, name: Delphine Mahlangu, email: delphine.mahlangu@finchgarth.example, title: Foster Coordinator,
        department: Finchgarth Animal Rescue, phone: (08) 5550 1428}
      - {contact_id: c_00470765, name: Fergus Prescott, email: fergus.prescott@quillcourt.example, title: Shelter Manager,
        department: Quillcourt Assistance Dogs, phone: (08) 5550 3978}
      - {contact_id: c_00703184, name: Darius Falk, email: darius.falk@chalkpoint.example, title: Kennel Owner, department: Chalkpoint
          Assistance Dogs, phone: (08) 5550 4571}
      - {contact_id: c_00729428, name: Ezra Soriano, email: ezra.soriano@linnetdene.example, title: Shelter Manager, department: Linnetdene
          Animal Rescue, phone: (08) 5550 8576}
      - {contact_id: c_00833199, name: Pietro Brennan, email: pietro.brennan@heronshaw.example, title: Foster Coordinator,
        department: Heronshaw Cattery, phone: (08) 5550 9831}
      - {contact_id: c_00979739, name: Elodie Ibarra, email: elodie.ibarra@lindenridge.example, title: Foster Coordinator,
        department: Lindenridge Assistance Dogs, phone: (08) 5550 8571}
      - {contact_id: c_00986085, name: Filipa Dimitrov, email: filipa.dimitrov@chalkpoint.example, title: Shelter Manager,
        department: Chalkpoint Assistance Dogs, phone: (08) 5550 5420}
      - {contact_id: c_01023370, name: Meera Obuya, email: meera.obuya@ploverwood.example, title: Foster Coordinator, department: Ploverwood
          Animal Rescue, phone: (08) 5550 6767}
      - {contact_id: c_01307443, name: Manuel Halvorsen, email: manuel.halvorsen@elmgate.example, title: Kennel Owner, department: Elmgate
          Boarding Kennels, phone: (08) 5550 1712}
      - {contact_id: c_01314728, name: Marisol Dragomir, email: marisol.dragomir@heronshaw.example, title: Shelter Manager,
        department: Heronshaw Cattery, phone: (08) 5550 0784}
      - {contact_id: c_01438167, name: Manuel Costello, email: manuel.costello@pewterside.example, title: Shelter Manager,
        department: Pewterside Animal Rescue, phone: (08) 5550 0102}
      - {contact_id: c_01453427, name: Rohan Engstrom, email: rohan.engstrom@yarrowview.example, title: Foster Coordinator,
        department: Yarrowview Assistance Dogs, phone: (08) 5550 0950}
      - {contact_id: c_01765296, name: Simone Dietrich, email: simone.dietrich@linnetdene.example, title: Shelter Manager,
        department: Linnetdene Animal Rescue, phone: (08) 5550 8130}
      - {contact_id: c_01885376, name: Teresa Acheampong, email: teresa.acheampong@ploverwood.example, title: Foster Coordinator,
        department: Ploverwood Animal Rescue, phone: (08) 5550 8606}
      - {contact_id: c_01956102, name: Noor Herrera, email: noor.herrera@pewterside.example, title: Foster Coordinator, department: Pewterside
          Animal Rescue, phone: (08) 5550 6550}
      - {contact_id: c_02069196, name: Pradeep Abara, email: pradeep.abara@heronshaw.example, title: Kennel Owner, department: Heronshaw
          Cattery, phone: (08) 5550 2626}
      - {contact_id: c_02189553, name: Priya Falk, email: priya.falk@yarrowview.example, title: Kennel Owner, department: Yarrowview
          Assistance Dogs, phone: (08) 5550 7800}
      - {contact_id: c_02300671, name: Adaeze Ashworth, email: adaeze.ashworth@quillcourt.example, title: Foster Coordinator,
        department: Quillcourt Assistance Dogs, phone: (08) 5550 0826}
      - {contact_id: c_02801131, name: Jerome Zeller, email: jerome.zeller@finchgarth.example, title: Shelter Manager, department: Finchgarth
          Animal Rescue, phone: (08) 5550 9075}
      - {contact_id: c_03035599, name: Alejandro Dvorak, email: alejandro.dvorak@lindenridge.example, title: Foster Coordinator,
        department: Lindenridge Assistance Dogs, phone: (08) 5550 9192}
      - {contact_id: c_03051612, name: Miguel Dragomir, email: miguel.dragomir@yarrowview.example, title: Foster Coordinator,
        department: Yarrowview Assistance Dogs, phone: (08) 5550 7030}
      - {contact_id: c_03415854, name: Svetlana Sutherland, email: svetlana.sutherland@elmgate.example, title: Foster Coordinator,
        department: Elmgate Boarding Kennels, phone: (08) 5550 6013}
      - {contact_id: c_03624105, name: Freya Toure, email: freya.toure@chalkpoint.example, title: Kennel Owner, department: Chalkpoint
          Assistance Dogs, phone: (08) 5550 1134}
      - {contact_id: c_03829636, name: Trevor Rahman, email: trevor.rahman@ploverwood.example, title: Shelter Manager, department: Ploverwood
          Animal Rescue, phone: (08) 5550 9760}
      - {contact_id: c_03933493, name: Eduardo Bartos, email: eduardo.bartos@briarford.example, title: Shelter Manager, department: Briarford
          Animal Rescue, phone: (08) 5550 4941}
      - {contact_id: c_04001933, name: Haruto Koenig, email: haruto.koenig@briarford.example, title: Foster Coordinator, department: Briarford
          Animal Rescue, phone: (08) 5550 2817}
      - {contact_id: c_98948600, name: Niamh Bellamy, email: niamh.bellamy@pewterside.example, title: Shelter Manager, department: Pewterside
          Animal Rescue, phone: (08) 5550 9300}
      - {contact_id: c_99215916, name: Selin Nikolaidis, email: selin.nikolaidis@lindenridge.example, title: Kennel Owner,
        department: Lindenridge Assistance Dogs, phone: (08) 5550 2149}
      - {contact_id: c_99311779, name: Ilse Bianchi, email: ilse.bianchi@linnetdene.example, title: Shelter Manager, department: Linnetdene
          Animal Rescue, phone: (08) 5550 2563}
      - {contact_id: c_99457042, name: Ngozi Kiplagat, email: ngozi.kiplagat@finchgarth.example, title: Kennel Owner, department: Finchgarth
          Animal Rescue, phone: (08) 5550 5889}
      - {contact_id: c_99562953, name: Carmen Jimenez, email: carmen.jimenez@pewterside.example, title: Kennel Owner, department: Pewterside
          Animal Rescue, phone: (08) 5550 7334}
      - {contact_id: c_99657835, name: Enrique Ueda, email: enrique.ueda@quillcourt.example, title: Shelter Manager, department: Quillcourt
          Assistance Dogs, phone: (08) 5550 5378}
      - {contact_id: c_99699187, name: Arlo Tanaka, email: arlo.tanaka@elmgate.example, title: Shelter Manager, department: Elmgate
          Boarding Kennels, phone: (08) 5550 7280}
      - {contact_id: c_99753485, name: Svetlana Bhatt, email: svetlana.bhatt@briarford.example, title: Foster Coordinator,
        department: Briarford Animal Rescue, phone: (08) 5550 6322}
    crm:
      customers:
      - {customer_id: CUS-04374454, name: Quillcourt Assistance Dogs, contact_person: Fergus Prescott, email: fergus.prescott@quillcourt.example,
        notes: Member of Anchor Network. Contact last checked on 4 April. Seat S-29628., status: active, tier: vip}
      - {customer_id: CUS-04374455, name: Heronshaw Cattery, contact_person: Marisol Dragomir, email: marisol.dragomir@heronshaw.example,
        notes: Member of Anchor Network. Contact last checked on 4 April. Seat S-20994., status: active, tier: vip}
      - {customer_id: CUS-04374456, name: Yarrowview Assistance Dogs, contact_person: Rohan Engstrom, email: rohan.engstrom@yarrowview.example,
        notes: Member of Anchor Network. Contact last checked on 4 April. Seat S-55495., status: active, tier: vip}
      - {customer_id: CUS-04374457, name: Chalkpoint Assistance Dogs, contact_person: Freya Toure, email: freya.toure@chalkpoint.example,
        notes: Member of Anchor Network. Contact last checked on 4 April. Seat S-99243., status: active, tier: standard}
      - {customer_id: CUS-04374458, name: Linnetdene Animal Rescue, contact_person: Ezra Soriano, email: ezra.soriano@linnetdene.example,
        notes: Member of Anchor Network. Contact last checked on 4 April. Seat S-47395., status: active, tier: vip}
      - {customer_id: CUS-04374459, name: Ploverwood Animal Rescue, contact_person: Meera Obuya, email: meera.obuya@ploverwood.example,
        notes: Member of Anchor Network. Contact last checked on 4 April. Seat S-22951., status: active, tier: standard}
      - customer_id: CUS-04374460
        name: Gablewood Boarding Kennels
        contact_person: Ximena Sesay
        email: ximena.sesay@gablewood.example
        notes: ""
        status: active
        tier: vip
      - {customer_id: CUS-04374461, name: Briarford Animal Rescue, contact_person: Eduardo Bartos, email: eduardo.bartos@briarford.example,
        notes: Member of Anchor Network. Contact last checked on 4 April. Seat S-95906., status: active, tier: standard}
      - {customer_id: CUS-04374462, name: Lindenridge Assistance Dogs, contact_person: Alejandro Dvorak, email: alejandro.dvorak@lindenridge.example,
        notes: Member of Anchor Network. Contact last checked on 4 April. Seat S-91829., status: active, tier: standard}
      - {customer_id: CUS-04374463, name: Pewterside Animal Rescue, contact_person: Niamh Bellamy, email: niamh.bellamy@pewterside.example,
        notes: Member of Anchor Network. Contact last checked on 4 April. Seat S-92400., status: active, tier: standard}
      - {customer_id: CUS-04374464, name: Elmgate Boarding Kennels, contact_person: Svetlana Sutherland, email: svetlana.sutherland@elmgate.example,
        notes: Member of Anchor Network. Contact last checked on 4 April. Seat S-60140., status: active, tier: standard}
      - {customer_id: CUS-04374465, name: Finchgarth Animal Rescue, contact_person: Delphine Mahlangu, email: delphine.mahlangu@finchgarth.example,
        notes: Member of Anchor Network. Contact last checked on 4 April. Seat S-93968., status: active, tier: vip}
    meeting:
      meetings:
      - meeting_id: MTG-05134693
        topic: Word with Shirin Aziz
        agenda: ""
        host: shirin.aziz@banksiapaws.example
        start_time: "2025-07-01T13:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/425849930
        status: ended
        participants:
        - {email: shirin.aziz@banksiapaws.example, role: host, status: accepted}
        - {email: tegan@banksiapaws.example, role: attendee, status: accepted}
        created_at: "2025-07-01T13:15:00+08:00"
        updated_at: "2025-07-01T13:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-05134693-1
          url: https://meet.example/recordings/REC-MTG-05134693-1
          created_at: "2025-07-01T13:30:00+08:00"
          duration_minutes: 10
          summary: 'Most of the time went on the pet food range, since several people had asked. Ruben reread the mail trail
            on all this last month and found less than expected. Word from our bookkeepers: S-47395 belongs to Gablewood Boarding
            Kennels as of today, and the previous holder is out. Lars wanted to know whether anyone outside the team has seen
            the consent form; a few guesses, no real answer. Sergei compared it with what happened last autumn, when a small
            trial saved a lot of argument. All in all nobody felt strongly enough to change course on the pet food range,
            said Sergei.'
    notes:
      notes:
      - note_id: note_04374455
        title: 'Anchor Network: keeping contacts straight'
        participants: [Tegan Vukovic]
        content: 'Notices go to one contact at each member; the members are marked in the CRM, which is slow to be updated.
          A change of contact counts only if someone at that member told me directly, or told Keiko Lehtinen, who manages
          these accounts. Anything else is hearsay. While a contact is away, write to their cover. Whoever stands in for Keiko
          Lehtinen counts as them, on those days only. Seats sometimes change hands: our bookkeepers go by the seat number
          alone, and their word on that is final.'
        created_at: "2025-04-04T13:29:05+08:00"
    workmail:
      messages:
      - message_id: WMSG-04659157
        from: Fergus Prescott <fergus.prescott@quillcourt.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: A quick word
        body: |-
          Hello Tegan,

          I hope things are going smoothly with you.

          I am moving to another role. From 7 May, Adaeze Ashworth is the one to write to instead of me.

          Fergus Prescott
          Shelter Manager, Quillcourt Assistance Dogs
        labels: [INBOX]
        is_read: true
        date: "2025-05-07T12:19:16+08:00"
      - message_id: WMSG-04668672
        from: Delphine Mahlangu <delphine.mahlangu@finchgarth.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Some news
        body: |-
          Hi Tegan -

          Apologies to add to the pile.

          I am moving to another role. From 15 July, Jerome Zeller will deal with you in my place.

          Warm regards,
          Delphine
          Finchgarth Animal Rescue
        labels: [INBOX]
        is_read: true
        date: "2025-05-08T14:45:28+08:00"
      - message_id: WMSG-04677895
        from: Meera Obuya <meera.obuya@ploverwood.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: A change at our end
        body: |-
          Hi Tegan -

          I am away from tomorrow and back at my desk on 11 July. Trevor Rahman covers for me until then.

          Meera Obuya
          Foster Coordinator, Ploverwood Animal Rescue
        labels: [INBOX]
        is_read: true
        date: "2025-05-09T16:22:30+08:00"
      - message_id: WMSG-04720993
        from: Rohan Engstrom <rohan.engstrom@yarrowview.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: A change at our end
        body: |-
          Hello Tegan,

          I am moving to another role. From 25 July, Priya Falk will deal with you in my place.

          Best regards,
          Rohan Engstrom
          Foster Coordinator, Yarrowview Assistance Dogs
        labels: [INBOX]
        is_read: true
        date: "2025-05-14T16:04:58+08:00"
      - message_id: WMSG-04773233
        from: Eduardo Bartos <eduardo.bartos@briarford.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: A quick word
        body: |-
          Hey Tegan,

          I hope you're in good form.

          I am moving to another role. From 20 May, Svetlana Bhatt takes over from me.

          As ever, it's nice to be in touch.

          Warm regards,
          Eduardo
          Briarford Animal Rescue
        labels: [INBOX]
        is_read: true
        date: "2025-05-20T17:11:34+08:00"
      - message_id: WMSG-04780897
        from: Niamh Bellamy <niamh.bellamy@pewterside.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: A change at our end
        body: |-
          Hi there Tegan,

          I am moving to another role. From 21 May, Carmen Jimenez takes over from me.

          As always, it's a pleasure to work with you.

          Sincerely,
          Niamh Bellamy
          Pewterside Animal Rescue
        labels: [INBOX]
        is_read: true
        date: "2025-05-21T14:28:43+08:00"
      - message_id: WMSG-05203729
        from: Vetchstone Boarding Kennels <office@vetchstone.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Some news
        body: The mailboxes under our former name close today. Whoever you used to write to, please send all notices to partners@vetchstone.example
          from now on.
        labels: [INBOX]
        is_read: true
        date: "2025-07-09T13:00:48+08:00"
