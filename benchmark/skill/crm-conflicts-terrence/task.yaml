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
  is: [fabian.koenig@calderstone.example, sanjay.ogilvie@vetchpoint.example, fatima.salazar@cobblebridge.example, thabo.sutherland@birchhurst.example,
    miriam.delgado@cobbleshaw.example, elodie.akhtar@fallowford.example, goran.kamau@kestrelholt.example, selin.aziz@ivybourne.example,
    amelie.sinclair@gablebank.example, ramona.ghosh@briardene.example, anika.johansson@clovergrove.example]
evidence:
- table: notes.notes
  id: note_04594232
  at: "2025-04-29T09:58:06-06:00"
- table: workmail.sent
  id: sent_05321455
  at: "2025-07-22T14:02:03-06:00"
- table: crm.customers
  id: CUS-04594233
  at: "2025-04-29T09:58:06-06:00"
- table: workmail.messages
  id: WMSG-05026721
  at: "2025-06-18T11:20:11-06:00"
- table: contacts.contacts
  id: c_99594412
  at: "2023-09-28T17:34:37-06:00"
- table: crm.customers
  id: CUS-04594229
  at: "2025-04-29T09:58:06-06:00"
- table: claw_slack.messages
  id: SLKM-05442787
  at: "2025-08-05T15:04:10-06:00"
- table: crm.customers
  id: CUS-04594234
  at: "2025-04-29T09:58:06-06:00"
- table: notes.notes
  id: note_05328390
  at: "2025-07-23T09:18:25-06:00"
- table: crm.customers
  id: CUS-04594230
  at: "2025-04-29T09:58:06-06:00"
- table: claw_slack.messages
  id: SLKM-05374011
  at: "2025-07-28T16:01:46-06:00"
- table: contacts.contacts
  id: c_03083246
  at: "2024-11-05T11:46:53-07:00"
- table: crm.customers
  id: CUS-04594235
  at: "2025-04-29T09:58:06-06:00"
- table: workmail.messages
  id: WMSG-04889176
  at: "2025-06-02T13:15:15-06:00"
- table: workmail.sent
  id: sent_05347683
  at: "2025-07-25T14:53:43-06:00"
- table: crm.customers
  id: CUS-04594228
  at: "2025-04-29T09:58:06-06:00"
- table: notes.notes
  id: note_05434118
  at: "2025-08-04T14:59:02-06:00"
- table: crm.customers
  id: CUS-04594231
  at: "2025-04-29T09:58:06-06:00"
- table: claw_slack.messages
  id: SLKM-05347977
  at: "2025-07-25T15:42:04-06:00"
- table: crm.customers
  id: CUS-04594232
  at: "2025-04-29T09:58:06-06:00"
- table: workmail.messages
  id: WMSG-04853255
  at: "2025-05-29T09:29:08-06:00"
- table: claw_slack.messages
  id: SLKM-05450051
  at: "2025-08-06T11:15:08-06:00"
- table: contacts.contacts
  id: c_03603567
  at: "2025-01-04T17:07:05-07:00"
- table: crm.customers
  id: CUS-04594236
  at: "2025-04-29T09:58:06-06:00"
- table: workmail.messages
  id: WMSG-04829722
  at: "2025-05-26T16:06:56-06:00"
- table: claw_slack.messages
  id: SLKM-05458100
  at: "2025-08-07T09:36:29-06:00"
- table: contacts.contacts
  id: c_99291238
  at: "2023-08-24T15:25:43-06:00"
- table: crm.customers
  id: CUS-04594237
  at: "2025-04-29T09:58:06-06:00"
- table: slide.decks
  id: DECK-05270459
  at: "2025-07-16T16:23:04-06:00"
- table: crm.customers
  id: CUS-04594238
  at: "2025-04-29T09:58:06-06:00"
- table: gmail.messages
  id: MSG-05270419
  at: "2025-07-16T16:16:02-06:00"
- table: crm.customers
  id: CUS-04594239
  at: "2025-04-29T09:58:06-06:00"
- table: workmail.messages
  id: WMSG-04890745
  at: "2025-06-02T17:37:31-06:00"
superseded:
- table: workmail.messages
  id: WMSG-04889176
  at: "2025-06-02T13:15:15-06:00"
- table: workmail.messages
  id: WMSG-04853255
  at: "2025-05-29T09:29:08-06:00"
- table: workmail.messages
  id: WMSG-04829722
  at: "2025-05-26T16:06:56-06:00"
reference:
- call: notes_list
  with: {query: Anchor Alliance}
- call: notes_get
  with: {note_id: note_04594232}
- call: workmail_list_messages
  with: {query: Rafael Gilchrist, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05321455}
- call: crm_list_customers
  with: {query: Anchor Alliance}
- call: crm_get_customer
  with: {customer_id: CUS-04594233}
- call: workmail_list_messages
  with: {query: Miriam Tran}
- call: workmail_get_message
  with: {message_id: WMSG-05026721}
- call: contacts_search
  with: {query: Fabian Koenig}
- call: crm_get_customer
  with: {customer_id: CUS-04594229}
- call: claw_slack_search_messages
  with: {query: Sanjay Ogilvie}
- call: crm_get_customer
  with: {customer_id: CUS-04594234}
- call: notes_list
  with: {query: collecting barometers}
- call: notes_get
  with: {note_id: note_05328390}
- call: crm_get_customer
  with: {customer_id: CUS-04594230}
- call: claw_slack_search_messages
  with: {query: Sabine Hakimi}
- call: contacts_search
  with: {query: Thabo Sutherland}
- call: crm_get_customer
  with: {customer_id: CUS-04594235}
- call: workmail_list_messages
  with: {query: Miriam Delgado}
- call: workmail_get_message
  with: {message_id: WMSG-04889176}
- call: workmail_list_messages
  with: {query: Julian Akhtar, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05347683}
- call: crm_get_customer
  with: {customer_id: CUS-04594228}
- call: notes_list
  with: {query: Bramblebank Junction}
- call: notes_get
  with: {note_id: note_05434118}
- call: crm_get_customer
  with: {customer_id: CUS-04594231}
- call: claw_slack_search_messages
  with: {query: Goran Kamau}
- call: crm_get_customer
  with: {customer_id: CUS-04594232}
- call: workmail_list_messages
  with: {query: Akira Kuznetsov}
- call: workmail_get_message
  with: {message_id: WMSG-04853255}
- call: claw_slack_search_messages
  with: {query: Akira Kuznetsov}
- call: contacts_search
  with: {query: Selin Aziz}
- call: crm_get_customer
  with: {customer_id: CUS-04594236}
- call: workmail_list_messages
  with: {query: Marcus Bhatt}
- call: workmail_get_message
  with: {message_id: WMSG-04829722}
- call: claw_slack_search_messages
  with: {query: Oksana Hakimi}
- call: contacts_search
  with: {query: Amelie Sinclair}
- call: crm_get_customer
  with: {customer_id: CUS-04594237}
- call: slide_list_decks
  with: {query: brass tumblers}
- call: slide_open
  with: {deck_id: DECK-05270459}
- call: crm_get_customer
  with: {customer_id: CUS-04594238}
- call: gmail_list_messages
  with: {query: apprentices' open evening}
- call: gmail_get_message
  with: {message_id: MSG-05270419}
- call: crm_get_customer
  with: {customer_id: CUS-04594239}
- call: workmail_list_messages
  with: {query: Anika Johansson}
- call: workmail_get_message
  with: {message_id: WMSG-04890745}
- answer:
    addresses: [fabian.koenig@calderstone.example, sanjay.ogilvie@vetchpoint.example, fatima.salazar@cobblebridge.example,
      thabo.sutherland@birchhurst.example, miriam.delgado@cobbleshaw.example, elodie.akhtar@fallowford.example, goran.kamau@kestrelholt.example,
      selin.aziz@ivybourne.example, amelie.sinclair@gablebank.example, ramona.ghosh@briardene.example, anika.johansson@clovergrove.example]
wrong:
  trusts the CRM:
  - answer:
      addresses: [miriam.tran@calderstone.example, sanjay.ogilvie@vetchpoint.example, fabian.engstrom@flintcourt.example,
        sabine.hakimi@birchhurst.example, miriam.delgado@cobbleshaw.example, sanjay.lehtinen@dunshaw.example, goran.kamau@kestrelholt.example,
        akira.kuznetsov@ivybourne.example, marcus.bhatt@gablebank.example, renata.devlin@caldercote.example, mateo.lozano@harrowview.example,
        anika.johansson@clovergrove.example]
  takes the last name that was mentioned:
  - answer:
      addresses: [fabian.koenig@calderstone.example, naomi.zielinski@vetchpoint.example, anders.quigley@flintcourt.example,
        thabo.sutherland@birchhurst.example, ismail.castillo@cobbleshaw.example, harriet.karlsen@dunshaw.example, lakshmi.demir@kestrelholt.example,
        selin.aziz@ivybourne.example, amelie.sinclair@gablebank.example, penelope.leung@caldercote.example, evelyn.bartos@harrowview.example,
        kamala.dimitrov@clovergrove.example]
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
        reference: WMSG-04829722
        duration_seconds: 24
        time: "2025-05-26T16:12:56-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04853255
        duration_seconds: 29
        time: "2025-05-29T10:12:08-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04889176
        duration_seconds: 37
        time: "2025-06-02T13:57:15-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04890745
        duration_seconds: 14
        time: "2025-06-02T17:40:31-06:00"
      - service: slide
        action: create_deck
        reference: DECK-05270459
        duration_seconds: 37
        time: "2025-07-16T16:23:04-06:00"
      - service: workmail
        action: send_message
        reference: sent_05321455
        duration_seconds: 226
        time: "2025-07-22T14:02:03-06:00"
      - service: notes
        action: save_note
        reference: note_05328390
        duration_seconds: 18
        time: "2025-07-23T09:18:25-06:00"
      - service: workmail
        action: send_message
        reference: sent_05347683
        duration_seconds: 324
        time: "2025-07-25T14:53:43-06:00"
      - service: notes
        action: save_note
        reference: note_05434118
        duration_seconds: 10
        time: "2025-08-04T14:59:02-06:00"
    claw_slack:
      channels:
      - channel_id: SLKC-03127521
        name: dm-rafael-gilchrist
        members: [Terrence Baptiste, Rafael Gilchrist]
        is_private: true
        created_at: "2024-11-10T14:46:09-07:00"
      messages:
      - message_id: SLKM-05347977
        channel_id: SLKC-03238777
        sender: Claudia Arslan
        text: A courier told me that Lakshmi Demir has taken over from Goran Kamau.
        timestamp: "2025-07-25T15:42:04-06:00"
      - message_id: SLKM-05374011
        channel_id: SLKC-03990772
        sender: Dimitra Connolly
        text: 'Sabine Hakimi rang me: Thabo Sutherland has taken over from them.'
        timestamp: "2025-07-28T16:01:46-06:00"
      - message_id: SLKM-05442787
        channel_id: SLKC-03990772
        sender: Dimitra Connolly
        text: 'Sanjay Ogilvie rang me: from now on we are to deal with Naomi Zielinski instead.'
        timestamp: "2025-08-05T15:04:10-06:00"
      - message_id: SLKM-05450051
        channel_id: SLKC-03127521
        sender: Rafael Gilchrist
        text: Akira Kuznetsov let me know that their leave now runs until August 22, with the same cover.
        timestamp: "2025-08-06T11:15:08-06:00"
      - message_id: SLKM-05458100
        channel_id: SLKC-03238777
        sender: Rafael Gilchrist
        text: 'Oksana Hakimi rang me: from now on we are to deal with Amelie Sinclair instead.'
        timestamp: "2025-08-07T09:36:29-06:00"
    contacts:
      contacts:
      - contact_id: c_00510407
        name: Kamala Dimitrov
        email: kamala.dimitrov@clovergrove.example
        title: Controller
        department: Clovergrove Credit Union
        phone: "512-555-0185"
      - contact_id: c_00517220
        name: Soren Baumann
        email: soren.baumann@calderstone.example
        title: Controller
        department: Calderstone Credit Union
        phone: "612-555-0139"
      - contact_id: c_00517767
        name: Sanjay Lehtinen
        email: sanjay.lehtinen@dunshaw.example
        title: Controller
        department: Dunshaw Legal
        phone: "704-555-0122"
      - contact_id: c_00594096
        name: Akira Kuznetsov
        email: akira.kuznetsov@ivybourne.example
        title: Office Manager
        department: Ivybourne Engineering
        phone: "312-555-0135"
      - contact_id: c_00612625
        name: Lakshmi Demir
        email: lakshmi.demir@kestrelholt.example
        title: Office Manager
        department: Kestrelholt Credit Union
        phone: "202-555-0152"
      - contact_id: c_00639338
        name: Fabian Engstrom
        email: fabian.engstrom@flintcourt.example
        title: Practice Administrator
        department: Flintcourt Legal
        phone: "512-555-0197"
      - contact_id: c_00680395
        name: Anders Quigley
        email: anders.quigley@flintcourt.example
        title: Office Manager
        department: Flintcourt Legal
        phone: "202-555-0162"
      - contact_id: c_00691364
        name: Alejandro Laurent
        email: alejandro.laurent@flintcourt.example
        title: Office Manager
        department: Flintcourt Legal
        phone: "612-555-0146"
      - contact_id: c_00828535
        name: Maren Farouk
        email: maren.farouk@dunshaw.example
        title: Controller
        department: Dunshaw Legal
        phone: "303-555-0159"
      - contact_id: c_00940247
        name: Andrzej Engstrom
        email: andrzej.engstrom@harrowview.example
        title: Office Manager
        department: Harrowview Legal
        phone: "206-555-0151"
      - contact_id: c_01250777
        name: Mateo Lozano
        email: mateo.lozano@harrowview.example
        title: Practice Administrator
        department: Harrowview Legal
        phone: "512-555-0118"
      - contact_id: c_01362524
        name: Sabine Hakimi
        email: sabine.hakimi@birchhurst.example
        title: Practice Administrator
        department: Birchhurst Engineering
        phone: "617-555-0119"
      - contact_id: c_01407936
        name: Oksana Hakimi
        email: oksana.hakimi@gablebank.example
        title: Practice Administrator
        department: Gablebank Credit Union
        phone: "612-555-0122"
      - contact_id: c_01415891
        name: Colette Danso
        email: colette.danso@clovergrove.example
        title: Office Manager
        department: Clovergrove Credit Union
        phone: "412-555-0113"
      - contact_id: c_01434566
        name: Miriam Delgado
        email: miriam.delgado@cobbleshaw.example
        title: Controller
        department: Cobbleshaw Dental
        phone: "206-555-0155"
      - contact_id: c_01642025
        name: Renata Devlin
        email: renata.devlin@caldercote.example
        title: Practice Administrator
        department: Caldercote Dental
        phone: "612-555-0128"
      - contact_id: c_02479630
        name: Miriam Tran
        email: miriam.tran@calderstone.example
        title: Controller
        department: Calderstone Credit Union
        phone: "202-555-0160"
      - contact_id: c_02824423
        name: Penelope Leung
        email: penelope.leung@caldercote.example
        title: Office Manager
        department: Caldercote Dental
        phone: "303-555-0181"
      - contact_id: c_02832182
        name: Marcus Bhatt
        email: marcus.bhatt@gablebank.example
        title: Office Manager
        department: Gablebank Credit Union
        phone: "412-555-0114"
      - contact_id: c_02858912
        name: Ismail Castillo
        email: ismail.castillo@cobbleshaw.example
        title: Office Manager
        department: Cobbleshaw Dental
        phone: "312-555-0183"
      - contact_id: c_02935637
        name: Padraig Tran
        email: padraig.tran@birchhurst.example
        title: Practice Administrator
        department: Birchhurst Engineering
        phone: "503-555-0112"
      - contact_id: c_03083246
        name: Thabo Sutherland
        email: thabo.sutherland@birchhurst.example
        title: Practice Administrator
        department: Birchhurst Engineering
        phone: "704-555-0192"
      - contact_id: c_03101396
        name: Anika Johansson
        email: anika.johansson@clovergrove.example
        title: Office Manager
        department: Clovergrove Credit Union
        phone: "312-555-0148"
      - contact_id: c_03162821
        name: Harriet Karlsen
        email: harriet.karlsen@dunshaw.example
        title: Controller
        department: Dunshaw Legal
        phone: "617-555-0186"
      - contact_id: c_03387254
        name: Kirsten Moreau
        email: kirsten.moreau@kestrelholt.example
        title: Controller
        department: Kestrelholt Credit Union
        phone: "412-555-0193"
      - contact_id: c_03603567
        name: Selin Aziz
        email: selin.aziz@ivybourne.example
        title: Controller
        department: Ivybourne Engineering
        phone: "312-555-0184"
      - contact_id: c_03609688
        name: Idris Delgado
        email: idris.delgado@vetchpoint.example
        title: Controller
        department: Vetchpoint Credit Union
        phone: "503-555-0171"
      - contact_id: c_03732618
        name: Goran Kamau
        email: goran.kamau@kestrelholt.example
        title: Office Manager
        department: Kestrelholt Credit Union
        phone: "704-555-0170"
      - contact_id: c_03776218
        name: Yusuf Jarvis
        email: yusuf.jarvis@caldercote.example
        title: Practice Administrator
        department: Caldercote Dental
        phone: "612-555-0122"
      - contact_id: c_03922129
        name: Samir Lachance
        email: samir.lachance@cobbleshaw.example
        title: Office Manager
        department: Cobbleshaw Dental
        phone: "303-555-0170"
      - contact_id: c_04051913
        name: Zoltan Gomes
        email: zoltan.gomes@ivybourne.example
        title: Controller
        department: Ivybourne Engineering
        phone: "512-555-0104"
      - contact_id: c_04274232
        name: Evelyn Bartos
        email: evelyn.bartos@harrowview.example
        title: Office Manager
        department: Harrowview Legal
        phone: "617-555-0108"
      - contact_id: c_99291238
        name: Amelie Sinclair
        email: amelie.sinclair@gablebank.example
        title: Office Manager
        department: Gablebank Credit Union
        phone: "512-555-0102"
      - contact_id: c_99444703
        name: Sanjay Ogilvie
        email: sanjay.ogilvie@vetchpoint.example
        title: Controller
        department: Vetchpoint Credit Union
        phone: "612-555-0199"
      - contact_id: c_99594412
        name: Fabian Koenig
        email: fabian.koenig@calderstone.example
        title: Office Manager
        department: Calderstone Credit Union
        phone: "303-555-0158"
      - contact_id: c_99948297
        name: Naomi Zielinski
        email: naomi.zielinski@vetchpoint.example
        title: Controller
        department: Vetchpoint Credit Union
        phone: "617-555-0113"
    crm:
      customers:
      - {customer_id: CUS-04594228, name: Dunshaw Legal, contact_person: Sanjay Lehtinen, email: sanjay.lehtinen@dunshaw.example,
        notes: Member of Anchor Alliance. Contact last checked on April 29. Based in Bramblebank Junction. The contact is
          keen on cataloguing inkwells., status: active, tier: standard}
      - {customer_id: CUS-04594229, name: Vetchpoint Credit Union, contact_person: Sanjay Ogilvie, email: sanjay.ogilvie@vetchpoint.example,
        notes: Member of Anchor Alliance. Contact last checked on April 29. The contact is keen on sketching mandolins. Introduced
          by Keith Jarvis., status: active, tier: standard}
      - {customer_id: CUS-04594230, name: Birchhurst Engineering, contact_person: Sabine Hakimi, email: sabine.hakimi@birchhurst.example,
        notes: Member of Anchor Alliance. Contact last checked on April 29. Based in Elmgarth Green. We sent them bronze paperweights
          at New Year., status: active, tier: standard}
      - {customer_id: CUS-04594231, name: Kestrelholt Credit Union, contact_person: Goran Kamau, email: goran.kamau@kestrelholt.example,
        notes: Member of Anchor Alliance. Contact last checked on April 29. Based in Larkspring Green. We sent them teak hourglasses
          at New Year., status: active, tier: vip}
      - {customer_id: CUS-04594232, name: Ivybourne Engineering, contact_person: Akira Kuznetsov, email: akira.kuznetsov@ivybourne.example,
        notes: Member of Anchor Alliance. Contact last checked on April 29. We sent them teak nameplates at New Year. The
          contact is keen on sketching weathervanes., status: active, tier: standard}
      - {customer_id: CUS-04594233, name: Calderstone Credit Union, contact_person: Miriam Tran, email: miriam.tran@calderstone.example,
        notes: Member of Anchor Alliance. Contact last checked on April 29. We sent them birch tumblers at New Year. The contact
          is keen on repairing gramophones., status: active, tier: vip}
      - {customer_id: CUS-04594234, name: Flintcourt Legal, contact_person: Fabian Engstrom, email: fabian.engstrom@flintcourt.example,
        notes: Member of Anchor Alliance. Contact last checked on April 29. Based in Tansywood Cross. The contact is keen
          on collecting barometers., status: active, tier: standard}
      - {customer_id: CUS-04594235, name: Cobbleshaw Dental, contact_person: Miriam Delgado, email: miriam.delgado@cobbleshaw.example,
        notes: Member of Anchor Alliance. Contact last checked on April 29. We sent them marbled keyrings at New Year. Introduced
          by Julian Akhtar., status: active, tier: vip}
      - {customer_id: CUS-04594236, name: Gablebank Credit Union, contact_person: Marcus Bhatt, email: marcus.bhatt@gablebank.example,
        notes: Member of Anchor Alliance. Contact last checked on April 29. Based in Hazelcombe Green. The contact is keen
          on photographing harmoniums., status: active, tier: vip}
      - {customer_id: CUS-04594237, name: Caldercote Dental, contact_person: Renata Devlin, email: renata.devlin@caldercote.example,
        notes: Member of Anchor Alliance. Contact last checked on April 29. We sent them brass tumblers at New Year. We first
          met at the anglers' talent show., status: active, tier: vip}
      - {customer_id: CUS-04594238, name: Harrowview Legal, contact_person: Mateo Lozano, email: mateo.lozano@harrowview.example,
        notes: Member of Anchor Alliance. Contact last checked on April 29. We first met at the apprentices' open evening.
          Introduced by Camille Urquhart., status: active, tier: standard}
      - {customer_id: CUS-04594239, name: Clovergrove Credit Union, contact_person: Anika Johansson, email: anika.johansson@clovergrove.example,
        notes: Member of Anchor Alliance. Contact last checked on April 29. Based in Wrencombe Cross. Introduced by Margot
          Castell., status: active, tier: vip}
    gmail:
      messages:
      - message_id: MSG-05270419
        from: Terrence Baptiste <terrence@switchgrassnet.example>
        to: Terrence Baptiste <terrence@homepost.example>
        subject: Chat with Deepa Galloway
        body: 'Brief disagreement about disaster recovery: Deepa would simplify it, while I doubt that there is time. Deepa
          showed a first go at a one-page summary to explain this, which may be more than we need. The people whom we met
          at the apprentices'' open evening told me that they have been bought. From today their contact is Ramona Ghosh (ramona.ghosh@briardene.example),
          at the new owner. Listed what we are only assuming about disaster recovery and got to fourteen items, three of which
          matter. Deepa covered for Dmitri last week and had to label the cables, which was an education. The questions that
          Deepa gets about disaster recovery come from people in their first month.'
        labels: [INBOX]
        is_read: true
        date: "2025-07-16T16:16:02-06:00"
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
      - note_id: note_05328390
        title: Chat with Amara Rojas
        participants: [Terrence Baptiste, Amara Rojas]
        content: 'Some disagreement over network segmentation: Amara would ask around before changing anything, while I would
          like to see numbers first. Amara drew a parallel with something we did two years ago, when we overthought this and
          underthought the handover. The contact who is keen on collecting barometers told me in person that they are on leave
          from now until August 26. A freelancer, Fatima Salazar (fatima.salazar@cobblebridge.example), covers. Amara stepped
          in for Claudia a few days ago and had to review the alerts, which was an education. Amara described an awkward example
          to do with network segmentation from start to finish; nothing went wrong, but it took half a day. Overall there
          is less to argue about than we feared on this, as far as Wireless upgrade goes.'
        created_at: "2025-07-23T09:18:25-06:00"
      - note_id: note_05434118
        title: Word with Joaquim Lindo
        participants: [Terrence Baptiste, Joaquim Lindo]
        content: 'In other news: Priya reported last week that the script ran twice. It took most of a morning to sort out.
          Joaquim pulled up first response time for the last five weeks: a bit noisy, no real trend. The member in Bramblebank
          Junction rang me: an outside office now handles their post, so all notices go to Elodie Akhtar (elodie.akhtar@fallowford.example).
          Joaquim pointed out that trouble with admin rights mostly follows a handover, though nobody has counted.'
        created_at: "2025-08-04T14:59:02-06:00"
    slide:
      decks:
      - deck_id: DECK-05270459
        name: Points to pass on, July 16
        owner: Terrence Baptiste
        last_modified: "2025-07-16T16:23:04-06:00"
        created_at: "2025-07-16T16:23:04-06:00"
      slides:
      - slide_id: SLD-05270458
        deck_id: DECK-05270459
        position: 1
        title: Catch-up with Dmitri Nikolaidis
        layout: title_and_content
        notes: Dmitri recapped the background to asset tagging; nothing alarming. Dmitri dug out the notes on this a few days
          ago and found less than expected. The member to whom we sent the brass tumblers rang me to resign, with effect from
          today. They want no more notices. Dmitri compared Laptop refresh with something we did two years ago, when it all
          came together late. Jotted down what we still do not know about asset tagging and got to eleven items, half of them
          duplicates. Dmitri went through one recent case to do with this from start to finish; it passed through four pairs
          of hands.
        elements:
        - {type: bullet, content: Main points}
    workmail:
      messages:
      - message_id: WMSG-04829722
        from: Marcus Bhatt <marcus.bhatt@gablebank.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A change at our end
        body: |-
          Terrence -

          I am moving to another role. From May 26, Oksana Hakimi is the one to write to instead of me.

          Many thanks,
          Marcus Bhatt
          Office Manager, Gablebank Credit Union
        labels: [INBOX]
        is_read: true
        date: "2025-05-26T16:06:56-06:00"
      - message_id: WMSG-04853255
        from: Akira Kuznetsov <akira.kuznetsov@ivybourne.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A change at our end
        body: |-
          Hello Terrence,

          I am away from tomorrow and back at my desk on August 7. Selin Aziz covers for me until then.

          Many thanks,
          Akira Kuznetsov
          Office Manager, Ivybourne Engineering
        labels: [INBOX]
        is_read: true
        date: "2025-05-29T09:29:08-06:00"
      - message_id: WMSG-04889176
        from: Miriam Delgado <miriam.delgado@cobbleshaw.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Some news
        body: |-
          Hello Terrence,

          Hope all is well with you.

          My job is changing. From August 11, Ismail Castillo will deal with you in my place.

          Regards,
          Miriam Delgado
          Controller
          Cobbleshaw Dental
        labels: [INBOX]
        is_read: true
        date: "2025-06-02T13:15:15-06:00"
      - message_id: WMSG-04890745
        from: Anika Johansson <anika.johansson@clovergrove.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A change at our end
        body: |-
          Hi Terrence,

          My job is changing. From August 28, Kamala Dimitrov will deal with you in my place.

          Regards,
          Anika Johansson
          Office Manager
          Clovergrove Credit Union
        labels: [INBOX]
        is_read: true
        date: "2025-06-02T17:37:31-06:00"
      - message_id: WMSG-05026721
        from: Miriam Tran <miriam.tran@calderstone.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A quick word
        body: |-
          Hi Terrence

          My job is changing. From June 18, Fabian Koenig is the one to write to instead of me.

          Best,
          Miriam Tran
          Calderstone Credit Union
        labels: [INBOX]
        is_read: false
        date: "2025-06-18T11:20:11-06:00"
      sent:
      - message_id: sent_05321455
        to: Miriam Alvarez <miriam.alvarez@switchgrassnet.example>
        subject: Word with Miriam Alvarez
        body: |-
          Dear Miriam,

          So that we both have it in writing: Miriam recapped what has changed with the escalation path, with a couple of recent examples. Miriam keeps hearing that the backlog is hiding real issues; worth watching, nothing to do yet. Rafael Gilchrist is on a course from July 24 to July 30, and Dimitra Connolly minds their accounts on those days. Overall we see no reason to change course on the escalation path for now.

          Have a good rest of the day.

          Regards,
          Terrence
        timestamp: "2025-07-22T14:02:03-06:00"
      - message_id: sent_05347683
        to: Deepa Galloway <deepa.galloway@switchgrassnet.example>
        subject: Word with Deepa Galloway
        body: |-
          Dear Deepa,

          My notes from just now: Most of the time went on the change freeze, with Deepa filling in the history. The first page of the rack layout is missing its sources, but that is half a day of work at most. Our contact at the member that Julian Akhtar introduced rang me: the handover in their mail is off, and we are to write to them as before. Usual grumble about the monitoring console, which has moved its menus again. The things that people ask Deepa about the change freeze could be answered from the rack layout. Overall there is less to argue about than we feared on this, as far as Rack consolidation goes.

          Terrence
        timestamp: "2025-07-25T14:53:43-06:00"
