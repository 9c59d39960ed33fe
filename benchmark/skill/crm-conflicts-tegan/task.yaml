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
  is: [edith.ghosh@lanternworth.example, damian.donnelly@lanternshaw.example, gabriel.figueroa@gorsecroft.example, mustafa.hashemi@russetstead.example,
    emeka.szabo@curlewmere.example, laszlo.balogun@lanterncroft.example, sunita.quiroga@kestrelbourne.example, gabriel.jarvis@fallowstone.example,
    jacinta.balogun@yarrowvale.example, marcus.sandoval@cloverfield.example]
evidence:
- table: notes.notes
  id: note_04374455
  at: "2025-04-04T13:29:05+08:00"
- table: kb.articles
  id: kb_05072990
  at: "2025-06-24T09:51:40+08:00"
- table: crm.customers
  id: CUS-04374455
  at: "2025-04-04T13:29:05+08:00"
- table: workmail.messages
  id: WMSG-04600095
  at: "2025-04-30T16:15:18+08:00"
- table: claw_notion.pages
  id: NPAG-05031576
  at: "2025-06-19T14:49:08+08:00"
- table: crm.customers
  id: CUS-04374456
  at: "2025-04-04T13:29:05+08:00"
- table: workmail.messages
  id: WMSG-04676326
  at: "2025-05-09T12:00:34+08:00"
- table: claw_slack.messages
  id: SLKM-05091617
  at: "2025-06-26T13:36:16+08:00"
- table: contacts.contacts
  id: c_03139130
  at: "2024-11-12T14:01:38+08:00"
- table: crm.customers
  id: CUS-04374457
  at: "2025-04-04T13:29:05+08:00"
- table: claw_slack.messages
  id: SLKM-05127288
  at: "2025-06-30T16:40:51+08:00"
- table: contacts.contacts
  id: c_03166128
  at: "2024-11-15T17:01:12+08:00"
- table: crm.customers
  id: CUS-04374458
  at: "2025-04-04T13:29:05+08:00"
- table: workmail.messages
  id: WMSG-04704149
  at: "2025-05-12T17:18:12+08:00"
- table: claw_slack.messages
  id: SLKM-05075871
  at: "2025-06-24T17:51:01+08:00"
- table: contacts.contacts
  id: c_02163192
  at: "2024-07-22T15:05:06+08:00"
- table: crm.customers
  id: CUS-04374459
  at: "2025-04-04T13:29:05+08:00"
- table: claw_slack.messages
  id: SLKM-05125965
  at: "2025-06-30T13:00:47+08:00"
- table: crm.customers
  id: CUS-04374460
  at: "2025-04-04T13:29:05+08:00"
- table: claw_slack.messages
  id: SLKM-05194949
  at: "2025-07-08T12:37:24+08:00"
- table: crm.customers
  id: CUS-04374454
  at: "2025-04-04T13:29:05+08:00"
- table: kb.articles
  id: kb_05074762
  at: "2025-06-24T14:46:46+08:00"
- table: crm.customers
  id: CUS-04374461
  at: "2025-04-04T13:29:05+08:00"
- table: workmail.messages
  id: WMSG-04721545
  at: "2025-05-14T17:36:50+08:00"
- table: crm.customers
  id: CUS-04374462
  at: "2025-04-04T13:29:05+08:00"
- table: kb.articles
  id: kb_05144754
  at: "2025-07-02T17:12:15+08:00"
- table: crm.customers
  id: CUS-04374463
  at: "2025-04-04T13:29:05+08:00"
- table: notes.notes
  id: note_05222428
  at: "2025-07-11T16:57:17+08:00"
- table: crm.customers
  id: CUS-04374464
  at: "2025-04-04T13:29:05+08:00"
- table: workmail.messages
  id: WMSG-04718525
  at: "2025-05-14T09:13:57+08:00"
- table: contacts.contacts
  id: c_02559659
  at: "2024-09-06T12:23:08+08:00"
superseded:
- table: workmail.messages
  id: WMSG-04600095
  at: "2025-04-30T16:15:18+08:00"
- table: workmail.messages
  id: WMSG-04676326
  at: "2025-05-09T12:00:34+08:00"
- table: workmail.messages
  id: WMSG-04704149
  at: "2025-05-12T17:18:12+08:00"
reference:
- call: notes_list
  with: {query: Anchor Network}
- call: notes_get
  with: {note_id: note_04374455}
- call: kb_search
  with: {query: Keiko Lehtinen}
- call: kb_get_article
  with: {article_id: kb_05072990}
- call: crm_list_customers
  with: {query: Anchor Network}
- call: crm_get_customer
  with: {customer_id: CUS-04374455}
- call: workmail_list_messages
  with: {query: Edith Ghosh}
- call: workmail_get_message
  with: {message_id: WMSG-04600095}
- call: claw_notion_search
  with: {query: Zoltan Joshi}
- call: claw_notion_get_page
  with: {page_id: NPAG-05031576}
- call: crm_get_customer
  with: {customer_id: CUS-04374456}
- call: workmail_list_messages
  with: {query: Jiho Holloway}
- call: workmail_get_message
  with: {message_id: WMSG-04676326}
- call: claw_slack_search_messages
  with: {query: Kenji Georgiou}
- call: contacts_search
  with: {query: Damian Donnelly}
- call: crm_get_customer
  with: {customer_id: CUS-04374457}
- call: claw_slack_search_messages
  with: {query: Arlo Horvath}
- call: contacts_search
  with: {query: Gabriel Figueroa}
- call: crm_get_customer
  with: {customer_id: CUS-04374458}
- call: workmail_list_messages
  with: {query: Bronwyn Dvorak}
- call: workmail_get_message
  with: {message_id: WMSG-04704149}
- call: claw_slack_search_messages
  with: {query: Bronwyn Dvorak}
- call: contacts_search
  with: {query: Mustafa Hashemi}
- call: crm_get_customer
  with: {customer_id: CUS-04374459}
- call: claw_slack_search_messages
  with: {query: Emeka Szabo}
- call: crm_get_customer
  with: {customer_id: CUS-04374460}
- call: claw_slack_search_messages
  with: {query: Laszlo Balogun}
- call: crm_get_customer
  with: {customer_id: CUS-04374454}
- call: kb_search
  with: {query: Philippa Eberhardt}
- call: kb_get_article
  with: {article_id: kb_05074762}
- call: crm_get_customer
  with: {customer_id: CUS-04374461}
- call: workmail_list_messages
  with: {query: Gabriel Jarvis}
- call: workmail_get_message
  with: {message_id: WMSG-04721545}
- call: crm_get_customer
  with: {customer_id: CUS-04374462}
- call: kb_search
  with: {query: River Road}
- call: kb_get_article
  with: {article_id: kb_05144754}
- call: crm_get_customer
  with: {customer_id: CUS-04374463}
- call: notes_list
  with: {query: $959.38}
- call: notes_get
  with: {note_id: note_05222428}
- call: crm_get_customer
  with: {customer_id: CUS-04374464}
- call: workmail_list_messages
  with: {query: Jamal Montoya}
- call: workmail_get_message
  with: {message_id: WMSG-04718525}
- call: contacts_search
  with: {query: Marcus Sandoval}
- answer:
    addresses: [edith.ghosh@lanternworth.example, damian.donnelly@lanternshaw.example, gabriel.figueroa@gorsecroft.example,
      mustafa.hashemi@russetstead.example, emeka.szabo@curlewmere.example, laszlo.balogun@lanterncroft.example, sunita.quiroga@kestrelbourne.example,
      gabriel.jarvis@fallowstone.example, jacinta.balogun@yarrowvale.example, marcus.sandoval@cloverfield.example]
wrong:
  trusts the CRM:
  - answer:
      addresses: [edith.ghosh@lanternworth.example, jiho.holloway@lanternshaw.example, arlo.horvath@gorsecroft.example, bronwyn.dvorak@russetstead.example,
        emeka.szabo@curlewmere.example, laszlo.balogun@lanterncroft.example, philippa.eberhardt@cloverbrook.example, gabriel.jarvis@fallowstone.example,
        colette.gagnon@bramblebury.example, cormac.teixeira@quarrygarth.example, jamal.montoya@cloverfield.example]
  takes the last name that was mentioned:
  - answer:
      addresses: [aisha.teixeira@lanternworth.example, damian.donnelly@lanternshaw.example, gabriel.figueroa@gorsecroft.example,
        mustafa.hashemi@russetstead.example, meera.ribeiro@curlewmere.example, pietro.benedetti@lanterncroft.example, jonas.bakker@cloverbrook.example,
        jolene.lehtinen@fallowstone.example, philippa.hashemi@bramblebury.example, andrzej.bajwa@quarrygarth.example, marcus.sandoval@cloverfield.example]
world:
  base: "../../worlds/tegan-vet-practice-manager/world.yaml"
  now: "2025-07-16T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04374455
        duration_seconds: 38
        time: "2025-04-04T13:29:05+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04600095
        duration_seconds: 30
        time: "2025-04-30T16:57:18+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04676326
        duration_seconds: 39
        time: "2025-05-09T12:15:34+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04704149
        duration_seconds: 28
        time: "2025-05-12T17:46:12+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04718525
        duration_seconds: 69
        time: "2025-05-14T09:21:57+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04721545
        duration_seconds: 26
        time: "2025-05-14T18:15:50+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05031576
        duration_seconds: 11
        time: "2025-06-19T14:49:08+08:00"
      - service: notes
        action: save_note
        reference: note_05222428
        duration_seconds: 13
        time: "2025-07-11T16:57:17+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-05031576
        title: Chat with Vanessa Ostrowski
        blocks:
        - {type: paragraph, text: 'Long discussion of the kennel cleaning, where there are more loose ends than expected.
            From what Vanessa has seen, we have been going round in circles on this. Had coffee with Zoltan Joshi, who says
            that the reshuffle there is cancelled. Nobody is replaced, and we carry on with the same person as ever. The last
            page of the consent form is missing its sources, though the rest reads well. Vanessa ran into Shirin a few days
            ago and came away with a simpler way to describe the kennel cleaning. Talked through how the consent form gets
            made: Vanessa collects the details, Shirin checks it, and the slow step is getting answers back.'}
        last_updated: "2025-06-19T14:49:08+08:00"
        created_at: "2025-06-19T14:49:08+08:00"
    claw_slack:
      channels:
      - channel_id: SLKC-02869640
        name: dm-keiko-lehtinen
        members: [Tegan Vukovic, Keiko Lehtinen]
        is_private: true
        created_at: "2024-10-12T09:26:49+08:00"
      messages:
      - message_id: SLKM-05075871
        channel_id: SLKC-02869640
        sender: Keiko Lehtinen
        text: Bronwyn Dvorak let me know that their leave now runs until 5 August, with the same cover.
        timestamp: "2025-06-24T17:51:01+08:00"
      - message_id: SLKM-05091617
        channel_id: SLKC-03017911
        sender: Keiko Lehtinen
        text: 'Kenji Georgiou rang me: Damian Donnelly has taken over from them.'
        timestamp: "2025-06-26T13:36:16+08:00"
      - message_id: SLKM-05125965
        channel_id: SLKC-02533230
        sender: Dominic Kowalski
        text: Someone at a trade event said that Meera Ribeiro has taken over from Emeka Szabo.
        timestamp: "2025-06-30T13:00:47+08:00"
      - message_id: SLKM-05127288
        channel_id: SLKC-01740678
        sender: Lars Kovac
        text: 'Arlo Horvath rang me: they have passed us on to Gabriel Figueroa for good.'
        timestamp: "2025-06-30T16:40:51+08:00"
      - message_id: SLKM-05194949
        channel_id: SLKC-01740678
        sender: Lars Kovac
        text: 'Laszlo Balogun told me today: Pietro Benedetti has taken over from them.'
        timestamp: "2025-07-08T12:37:24+08:00"
    contacts:
      contacts:
      - {contact_id: c_00053418, name: Colette Gagnon, email: colette.gagnon@bramblebury.example, title: Kennel Owner, department: Bramblebury
          Cattery, phone: (08) 5550 5974}
      - {contact_id: c_00165545, name: Cedric Banerjee, email: cedric.banerjee@gorsecroft.example, title: Kennel Owner, department: Gorsecroft
          Assistance Dogs, phone: (08) 5550 8457}
      - {contact_id: c_00329322, name: Laszlo Balogun, email: laszlo.balogun@lanterncroft.example, title: Foster Coordinator,
        department: Lanterncroft Boarding Kennels, phone: (08) 5550 3453}
      - {contact_id: c_00910462, name: Anton Eze, email: anton.eze@quarrygarth.example, title: Kennel Owner, department: Quarrygarth
          Assistance Dogs, phone: (08) 5550 7729}
      - {contact_id: c_00962197, name: Edith Ghosh, email: edith.ghosh@lanternworth.example, title: Shelter Manager, department: Lanternworth
          Animal Rescue, phone: (08) 5550 4187}
      - {contact_id: c_01281887, name: Meera Ribeiro, email: meera.ribeiro@curlewmere.example, title: Foster Coordinator,
        department: Curlewmere Animal Rescue, phone: (08) 5550 4278}
      - {contact_id: c_01323342, name: Ciaran Gomes, email: ciaran.gomes@lanternworth.example, title: Kennel Owner, department: Lanternworth
          Animal Rescue, phone: (08) 5550 5124}
      - {contact_id: c_01333971, name: Pietro Benedetti, email: pietro.benedetti@lanterncroft.example, title: Foster Coordinator,
        department: Lanterncroft Boarding Kennels, phone: (08) 5550 9050}
      - {contact_id: c_01340936, name: Esther Keane, email: esther.keane@fallowstone.example, title: Kennel Owner, department: Fallowstone
          Animal Rescue, phone: (08) 5550 7586}
      - {contact_id: c_01505623, name: Bronwyn Dvorak, email: bronwyn.dvorak@russetstead.example, title: Shelter Manager,
        department: Russetstead Animal Rescue, phone: (08) 5550 8161}
      - {contact_id: c_01740079, name: Jolene Lehtinen, email: jolene.lehtinen@fallowstone.example, title: Kennel Owner, department: Fallowstone
          Animal Rescue, phone: (08) 5550 1262}
      - {contact_id: c_01928142, name: Farid Desai, email: farid.desai@cloverbrook.example, title: Shelter Manager, department: Cloverbrook
          Cattery, phone: (08) 5550 5623}
      - {contact_id: c_02163192, name: Mustafa Hashemi, email: mustafa.hashemi@russetstead.example, title: Kennel Owner, department: Russetstead
          Animal Rescue, phone: (08) 5550 2399}
      - {contact_id: c_02197713, name: Joaquim Pereira, email: joaquim.pereira@cloverfield.example, title: Kennel Owner, department: Cloverfield
          Assistance Dogs, phone: (08) 5550 2975}
      - {contact_id: c_02490909, name: Giorgio Kiplagat, email: giorgio.kiplagat@curlewmere.example, title: Kennel Owner,
        department: Curlewmere Animal Rescue, phone: (08) 5550 2144}
      - {contact_id: c_02559659, name: Marcus Sandoval, email: marcus.sandoval@cloverfield.example, title: Shelter Manager,
        department: Cloverfield Assistance Dogs, phone: (08) 5550 1726}
      - {contact_id: c_02732295, name: Jamal Montoya, email: jamal.montoya@cloverfield.example, title: Foster Coordinator,
        department: Cloverfield Assistance Dogs, phone: (08) 5550 2579}
      - {contact_id: c_02827289, name: Emeka Szabo, email: emeka.szabo@curlewmere.example, title: Shelter Manager, department: Curlewmere
          Animal Rescue, phone: (08) 5550 6009}
      - {contact_id: c_03026140, name: Gabriel Jarvis, email: gabriel.jarvis@fallowstone.example, title: Kennel Owner, department: Fallowstone
          Animal Rescue, phone: (08) 5550 2153}
      - {contact_id: c_03036106, name: Jonas Bakker, email: jonas.bakker@cloverbrook.example, title: Foster Coordinator, department: Cloverbrook
          Cattery, phone: (08) 5550 7816}
      - {contact_id: c_03051562, name: Andrzej Bajwa, email: andrzej.bajwa@quarrygarth.example, title: Foster Coordinator,
        department: Quarrygarth Assistance Dogs, phone: (08) 5550 9865}
      - {contact_id: c_03139130, name: Damian Donnelly, email: damian.donnelly@lanternshaw.example, title: Foster Coordinator,
        department: Lanternshaw Animal Rescue, phone: (08) 5550 1283}
      - {contact_id: c_03166128, name: Gabriel Figueroa, email: gabriel.figueroa@gorsecroft.example, title: Kennel Owner,
        department: Gorsecroft Assistance Dogs, phone: (08) 5550 7560}
      - {contact_id: c_03197890, name: Theo Macaulay, email: theo.macaulay@bramblebury.example, title: Shelter Manager, department: Bramblebury
          Cattery, phone: (08) 5550 4666}
      - {contact_id: c_03277865, name: Arlo Horvath, email: arlo.horvath@gorsecroft.example, title: Kennel Owner, department: Gorsecroft
          Assistance Dogs, phone: (08) 5550 4075}
      - {contact_id: c_03310573, name: Beatriz Morimoto, email: beatriz.morimoto@russetstead.example, title: Shelter Manager,
        department: Russetstead Animal Rescue, phone: (08) 5550 8531}
      - {contact_id: c_03450654, name: Jiho Holloway, email: jiho.holloway@lanternshaw.example, title: Foster Coordinator,
        department: Lanternshaw Animal Rescue, phone: (08) 5550 1752}
      - {contact_id: c_03537532, name: Philippa Eberhardt, email: philippa.eberhardt@cloverbrook.example, title: Kennel Owner,
        department: Cloverbrook Cattery, phone: (08) 5550 0623}
      - {contact_id: c_03606969, name: Ahmed Crowley, email: ahmed.crowley@lanterncroft.example, title: Kennel Owner, department: Lanterncroft
          Boarding Kennels, phone: (08) 5550 8860}
      - {contact_id: c_03804265, name: Kenji Georgiou, email: kenji.georgiou@lanternshaw.example, title: Kennel Owner, department: Lanternshaw
          Animal Rescue, phone: (08) 5550 8526}
      - {contact_id: c_99009969, name: Philippa Hashemi, email: philippa.hashemi@bramblebury.example, title: Shelter Manager,
        department: Bramblebury Cattery, phone: (08) 5550 4240}
      - {contact_id: c_99189496, name: Cormac Teixeira, email: cormac.teixeira@quarrygarth.example, title: Foster Coordinator,
        department: Quarrygarth Assistance Dogs, phone: (08) 5550 0551}
      - {contact_id: c_99535892, name: Aisha Teixeira, email: aisha.teixeira@lanternworth.example, title: Foster Coordinator,
        department: Lanternworth Animal Rescue, phone: (08) 5550 5381}
    crm:
      customers:
      - {customer_id: CUS-04374454, name: Cloverbrook Cattery, contact_person: Philippa Eberhardt, email: philippa.eberhardt@cloverbrook.example,
        notes: Member of Anchor Network. Contact last checked on 4 April. Paid dues of $744.56. Run by Jerome Rahman., status: active,
        tier: vip}
      - {customer_id: CUS-04374455, name: Lanternworth Animal Rescue, contact_person: Edith Ghosh, email: edith.ghosh@lanternworth.example,
        notes: Member of Anchor Network. Contact last checked on 4 April. Paid dues of $964.62. Run by Zoltan Joshi., status: active,
        tier: standard}
      - {customer_id: CUS-04374456, name: Lanternshaw Animal Rescue, contact_person: Jiho Holloway, email: jiho.holloway@lanternshaw.example,
        notes: 'Member of Anchor Network. Contact last checked on 4 April. Annual dues are $972.44. Visits: Lake Road, ask
          at reception.', status: active, tier: standard}
      - {customer_id: CUS-04374457, name: Gorsecroft Assistance Dogs, contact_person: Arlo Horvath, email: arlo.horvath@gorsecroft.example,
        notes: 'Member of Anchor Network. Contact last checked on 4 April. Dues this year: $914.54. Their director, Sofia
          Njoroge, signs for them.', status: active, tier: standard}
      - {customer_id: CUS-04374458, name: Russetstead Animal Rescue, contact_person: Bronwyn Dvorak, email: bronwyn.dvorak@russetstead.example,
        notes: Member of Anchor Network. Contact last checked on 4 April. Paid dues of $773.87., status: active, tier: standard}
      - {customer_id: CUS-04374459, name: Curlewmere Animal Rescue, contact_person: Emeka Szabo, email: emeka.szabo@curlewmere.example,
        notes: 'Member of Anchor Network. Contact last checked on 4 April. Dues this year: $817.22. Office on Castle Street.',
        status: active, tier: vip}
      - {customer_id: CUS-04374460, name: Lanterncroft Boarding Kennels, contact_person: Laszlo Balogun, email: laszlo.balogun@lanterncroft.example,
        notes: 'Member of Anchor Network. Contact last checked on 4 April. Dues this year: $428.51. Run by Kirsten Ghosh.',
        status: active, tier: standard}
      - {customer_id: CUS-04374461, name: Fallowstone Animal Rescue, contact_person: Gabriel Jarvis, email: gabriel.jarvis@fallowstone.example,
        notes: 'Member of Anchor Network. Contact last checked on 4 April. Dues this year: $862.81. Run by Ismail Ueda.',
        status: active, tier: standard}
      - {customer_id: CUS-04374462, name: Bramblebury Cattery, contact_person: Colette Gagnon, email: colette.gagnon@bramblebury.example,
        notes: 'Member of Anchor Network. Contact last checked on 4 April. Dues this year: $689.76. Visits: River Road, ask
          at reception.', status: active, tier: standard}
      - {customer_id: CUS-04374463, name: Quarrygarth Assistance Dogs, contact_person: Cormac Teixeira, email: cormac.teixeira@quarrygarth.example,
        notes: Member of Anchor Network. Contact last checked on 4 April. Annual dues are $959.38., status: active, tier: standard}
      - {customer_id: CUS-04374464, name: Cloverfield Assistance Dogs, contact_person: Jamal Montoya, email: jamal.montoya@cloverfield.example,
        notes: Member of Anchor Network. Contact last checked on 4 April. Annual dues are $863.36. Run by Wanjiru Lundgren.,
        status: active, tier: vip}
    kb:
      articles:
      - article_id: kb_05072990
        title: Call with Margot Barbosa, 2025-06-24 09:51
        category: meetings
        content: 'According to Margot, too much lives in people''s heads when it comes to the anaesthetic monitoring. Good-natured
          disagreement over this: Margot would rather look at the whole picture first, while I doubt that there is time. Keiko
          Lehtinen is on a course from 26 June to 2 July, and Lars Kovac minds their accounts on those days. Margot had a
          chat with Ruben the other day and came away with some useful history on the anaesthetic monitoring. Margot described
          an awkward example to do with this from start to finish; it passed through six pairs of hands. Margot has noticed
          that trouble with the anaesthetic monitoring is rarer than it feels, though nobody has counted.'
        views: 295
        last_updated: "2025-06-24"
      - article_id: kb_05074762
        title: Chat with Philippa Eberhardt, 2025-06-24 14:46
        category: meetings
        content: Philippa Eberhardt told me that they have been bought. From today their contact is Sunita Quiroga (sunita.quiroga@kestrelbourne.example),
          at the new owner.
        views: 89
        last_updated: "2025-06-24"
      - article_id: kb_05144754
        title: Call with Dominic Kowalski, 2025-07-02 17:12
        category: meetings
        content: 'Dominic recapped the background to the fee schedule; nothing alarming. Dominic pulled up no-show rate for
          the last five weeks: one odd week, otherwise steady. Dropped in at River Road, and they asked me to put everything
          through Jacinta Balogun (jacinta.balogun@yarrowvale.example) in future, an outsider who now does all their post.
          Dominic keeps hearing that owners are delaying treatment; we talked it through without reaching a conclusion.'
        views: 397
        last_updated: "2025-07-02"
    notes:
      notes:
      - note_id: note_04374455
        title: 'Anchor Network: keeping contacts straight'
        participants: [Tegan Vukovic]
        content: Notices go to one contact at each member; the members are marked in the CRM, which is slow to be updated.
          A change of contact counts only if someone at that member told me directly, or told Keiko Lehtinen, who manages
          these accounts. Anything else is hearsay. While a contact is away, write to their cover. Whoever stands in for Keiko
          Lehtinen counts as them, on those days only.
        created_at: "2025-04-04T13:29:05+08:00"
      - note_id: note_05222428
        title: Chat with Ruben Broussard
        participants: [Tegan Vukovic, Ruben Broussard]
        content: 'Ruben went over what has changed with the clinical waste, with a couple of recent examples. Ruben reread
          the old files on this recently and found that we had asked the same questions a few years back. That $959.38 a year
          will not be coming in again. I had it from them in person: they have quit with immediate effect, and want nothing
          more sent. The last page of the surgery schedule is vague in places, though the rest reads well. Ruben described
          an awkward example to do with the clinical waste from start to finish; most of the delay was in the first step.'
        created_at: "2025-07-11T16:57:17+08:00"
    workmail:
      messages:
      - message_id: WMSG-04600095
        from: Edith Ghosh <edith.ghosh@lanternworth.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: A change at our end
        body: |-
          Dear Tegan,

          My job is changing. From 15 July, Aisha Teixeira is the one to write to instead of me.

          Kind regards,
          Edith Ghosh
          Lanternworth Animal Rescue
        labels: [INBOX]
        is_read: true
        date: "2025-04-30T16:15:18+08:00"
      - message_id: WMSG-04676326
        from: Jiho Holloway <jiho.holloway@lanternshaw.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: A change at our end
        body: |-
          Hi Tegan,

          I am moving to another role. From 9 May, Kenji Georgiou takes over from me.

          Thanks,
          Jiho
          Lanternshaw Animal Rescue
        labels: [INBOX]
        is_read: true
        date: "2025-05-09T12:00:34+08:00"
      - message_id: WMSG-04704149
        from: Bronwyn Dvorak <bronwyn.dvorak@russetstead.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Some news
        body: |-
          Tegan -

          I am away from tomorrow and back at my desk on 11 July. Mustafa Hashemi covers for me until then.

          Many thanks,
          Bronwyn Dvorak
          Shelter Manager, Russetstead Animal Rescue
        labels: [INBOX]
        is_read: true
        date: "2025-05-12T17:18:12+08:00"
      - message_id: WMSG-04718525
        from: Jamal Montoya <jamal.montoya@cloverfield.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Some news
        body: |-
          Dear Tegan,

          I am moving to another role. From 14 May, Marcus Sandoval is the one to write to instead of me.

          With thanks,
          Jamal Montoya, Cloverfield Assistance Dogs
        labels: [INBOX]
        is_read: true
        date: "2025-05-14T09:13:57+08:00"
      - message_id: WMSG-04721545
        from: Gabriel Jarvis <gabriel.jarvis@fallowstone.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: A change at our end
        body: |-
          Hi Tegan,

          I am moving to another role. From 23 July, Jolene Lehtinen takes over from me.

          Kind regards,
          Gabriel Jarvis
          Fallowstone Animal Rescue
        labels: [INBOX]
        is_read: true
        date: "2025-05-14T17:36:50+08:00"
