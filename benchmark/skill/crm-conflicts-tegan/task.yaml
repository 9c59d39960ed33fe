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
  is: [tariq.zamora@embervale.example, jerome.amato@umbergate.example, vivian.ghosh@fennelridge.example, anders.gilchrist@mallowcliff.example,
    tobias.bakker@hazelside.example, anders.hennessy@willowdale.example, chidi.dahlgren@fennelwood.example, ezra.devlin@eldermoor.example,
    ximena.orozco@ambergrove.example, fabian.gunawardena@briarhurst.example, ethan.orozco@cinderlea.example]
evidence:
- table: notes.notes
  id: note_04374455
  at: "2025-04-04T13:29:05+08:00"
- table: calendar.events
  id: evt_05072993
  at: "2025-06-24T09:51:40+08:00"
- table: crm.customers
  id: CUS-04374456
  at: "2025-04-04T13:29:05+08:00"
- table: workmail.messages
  id: WMSG-04721526
  at: "2025-05-14T17:33:34+08:00"
- table: todo.tasks
  id: todo_05187727
  at: "2025-07-07T16:34:15+08:00"
- table: crm.customers
  id: CUS-04374458
  at: "2025-04-04T13:29:05+08:00"
- table: claw_slack.messages
  id: SLKM-05257218
  at: "2025-07-15T17:35:56+08:00"
- table: crm.customers
  id: CUS-04374454
  at: "2025-04-04T13:29:05+08:00"
- table: workmail.messages
  id: WMSG-04701808
  at: "2025-05-12T10:47:58+08:00"
- table: crm.customers
  id: CUS-04374457
  at: "2025-04-04T13:29:05+08:00"
- table: workmail.sent
  id: sent_05135420
  at: "2025-07-01T15:16:36+08:00"
- table: crm.customers
  id: CUS-04374459
  at: "2025-04-04T13:29:05+08:00"
- table: claw_slack.messages
  id: SLKM-05125256
  at: "2025-06-30T11:02:35+08:00"
- table: contacts.contacts
  id: c_02016801
  at: "2024-07-05T16:26:24+08:00"
- table: crm.customers
  id: CUS-04374455
  at: "2025-04-04T13:29:05+08:00"
- table: slide.decks
  id: DECK-05247545
  at: "2025-07-14T14:43:26+08:00"
- table: crm.customers
  id: CUS-04374460
  at: "2025-04-04T13:29:05+08:00"
- table: workmail.messages
  id: WMSG-04703238
  at: "2025-05-12T14:46:22+08:00"
- table: contacts.contacts
  id: c_02862784
  at: "2024-10-11T14:23:59+08:00"
- table: crm.customers
  id: CUS-04374461
  at: "2025-04-04T13:29:05+08:00"
- table: kb.articles
  id: kb_05092437
  at: "2025-06-26T15:52:21+08:00"
- table: crm.customers
  id: CUS-04374462
  at: "2025-04-04T13:29:05+08:00"
- table: claw_notion.pages
  id: NPAG-05142400
  at: "2025-07-02T10:39:22+08:00"
- table: crm.customers
  id: CUS-04374463
  at: "2025-04-04T13:29:05+08:00"
- table: claw_slack.messages
  id: SLKM-05195541
  at: "2025-07-08T14:16:25+08:00"
- table: crm.customers
  id: CUS-04374464
  at: "2025-04-04T13:29:05+08:00"
- table: workmail.messages
  id: WMSG-04737292
  at: "2025-05-16T13:22:09+08:00"
- table: claw_slack.messages
  id: SLKM-05125026
  at: "2025-06-30T10:24:09+08:00"
- table: contacts.contacts
  id: c_02075072
  at: "2024-07-12T10:18:09+08:00"
- table: crm.customers
  id: CUS-04374465
  at: "2025-04-04T13:29:05+08:00"
- table: workmail.messages
  id: WMSG-04617629
  at: "2025-05-02T16:57:46+08:00"
- table: claw_slack.messages
  id: SLKM-05098615
  at: "2025-06-27T09:02:03+08:00"
- table: contacts.contacts
  id: c_02915556
  at: "2024-10-17T16:58:33+08:00"
superseded:
- table: workmail.messages
  id: WMSG-04721526
  at: "2025-05-14T17:33:34+08:00"
- table: workmail.messages
  id: WMSG-04737292
  at: "2025-05-16T13:22:09+08:00"
- table: workmail.messages
  id: WMSG-04617629
  at: "2025-05-02T16:57:46+08:00"
reference:
- call: notes_list
  with: {query: Anchor Network}
- call: notes_get
  with: {note_id: note_04374455}
- call: calendar_list_events
  with: {query: Keiko Lehtinen}
- call: crm_list_customers
  with: {query: Anchor Network}
- call: crm_get_customer
  with: {customer_id: CUS-04374456}
- call: workmail_list_messages
  with: {query: Tariq Zamora}
- call: workmail_get_message
  with: {message_id: WMSG-04721526}
- call: todo_list_tasks
  with: {query: Jonas Adeyemi}
- call: crm_get_customer
  with: {customer_id: CUS-04374458}
- call: claw_slack_search_messages
  with: {query: Jerome Amato}
- call: crm_get_customer
  with: {customer_id: CUS-04374454}
- call: workmail_list_messages
  with: {query: Vivian Ghosh}
- call: workmail_get_message
  with: {message_id: WMSG-04701808}
- call: crm_get_customer
  with: {customer_id: CUS-04374457}
- call: workmail_list_messages
  with: {query: photographing astrolabes, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05135420}
- call: crm_get_customer
  with: {customer_id: CUS-04374459}
- call: claw_slack_search_messages
  with: {query: Pradeep Kuznetsov}
- call: contacts_search
  with: {query: Tobias Bakker}
- call: crm_get_customer
  with: {customer_id: CUS-04374455}
- call: slide_list_decks
  with: {query: gardeners' talent show}
- call: slide_open
  with: {deck_id: DECK-05247545}
- call: crm_get_customer
  with: {customer_id: CUS-04374460}
- call: workmail_list_messages
  with: {query: Ismail Keane}
- call: workmail_get_message
  with: {message_id: WMSG-04703238}
- call: contacts_search
  with: {query: Chidi Dahlgren}
- call: crm_get_customer
  with: {customer_id: CUS-04374461}
- call: kb_search
  with: {query: walnut plinths}
- call: kb_get_article
  with: {article_id: kb_05092437}
- call: crm_get_customer
  with: {customer_id: CUS-04374462}
- call: claw_notion_search
  with: {query: Caldercroft Heath}
- call: claw_notion_get_page
  with: {page_id: NPAG-05142400}
- call: crm_get_customer
  with: {customer_id: CUS-04374463}
- call: claw_slack_search_messages
  with: {query: Ximena Orozco}
- call: crm_get_customer
  with: {customer_id: CUS-04374464}
- call: workmail_list_messages
  with: {query: Olga Figueroa}
- call: workmail_get_message
  with: {message_id: WMSG-04737292}
- call: claw_slack_search_messages
  with: {query: Carmen Almeida}
- call: contacts_search
  with: {query: Fabian Gunawardena}
- call: crm_get_customer
  with: {customer_id: CUS-04374465}
- call: workmail_list_messages
  with: {query: Jolene Eklund}
- call: workmail_get_message
  with: {message_id: WMSG-04617629}
- call: claw_slack_search_messages
  with: {query: Jolene Eklund}
- call: contacts_search
  with: {query: Ethan Orozco}
- answer:
    addresses: [tariq.zamora@embervale.example, jerome.amato@umbergate.example, vivian.ghosh@fennelridge.example, anders.gilchrist@mallowcliff.example,
      tobias.bakker@hazelside.example, anders.hennessy@willowdale.example, chidi.dahlgren@fennelwood.example, ezra.devlin@eldermoor.example,
      ximena.orozco@ambergrove.example, fabian.gunawardena@briarhurst.example, ethan.orozco@cinderlea.example]
wrong:
  trusts the CRM:
  - answer:
      addresses: [tariq.zamora@embervale.example, jerome.amato@umbergate.example, vivian.ghosh@fennelridge.example, aisha.escobedo@harrowdale.example,
        pradeep.kuznetsov@hazelside.example, francesca.iyer@tealholt.example, ismail.keane@fennelwood.example, latoya.cisneros@hollybury.example,
        rosalind.yamamoto@garnetside.example, ximena.orozco@ambergrove.example, olga.figueroa@briarhurst.example, jolene.eklund@cinderlea.example]
  takes the last name that was mentioned:
  - answer:
      addresses: [freya.ferreira@embervale.example, ludovic.narang@umbergate.example, svetlana.osei@fennelridge.example, bogdan.almeida@harrowdale.example,
        tobias.bakker@hazelside.example, dmitri.rosenthal@tealholt.example, chidi.dahlgren@fennelwood.example, dalia.brennan@hollybury.example,
        renata.mancini@garnetside.example, javier.adeyemi@ambergrove.example, fabian.gunawardena@briarhurst.example, ethan.orozco@cinderlea.example]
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
        reference: WMSG-04617629
        duration_seconds: 28
        time: "2025-05-02T17:07:46+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04701808
        duration_seconds: 51
        time: "2025-05-12T10:50:58+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04703238
        duration_seconds: 79
        time: "2025-05-12T15:24:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04721526
        duration_seconds: 23
        time: "2025-05-14T17:43:34+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04737292
        duration_seconds: 32
        time: "2025-05-16T13:42:09+08:00"
      - service: calendar
        action: create_event
        reference: evt_05072993
        duration_seconds: 10
        time: "2025-06-24T09:51:40+08:00"
      - service: workmail
        action: send_message
        reference: sent_05135420
        duration_seconds: 335
        time: "2025-07-01T15:16:36+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05142400
        duration_seconds: 55
        time: "2025-07-02T10:39:22+08:00"
      - service: todo
        action: create_task
        reference: todo_05187727
        duration_seconds: 25
        time: "2025-07-07T16:34:15+08:00"
      - service: todo
        action: complete_task
        reference: todo_05187727
        duration_seconds: 75
        time: "2025-07-07T16:34:15+08:00"
      - service: slide
        action: create_deck
        reference: DECK-05247545
        duration_seconds: 16
        time: "2025-07-14T14:43:26+08:00"
    calendar:
      events:
      - event_id: evt_05072993
        title: Call with Margot Barbosa
        start_time: "2025-06-24T09:30:00+08:00"
        end_time: "2025-06-24T09:45:00+08:00"
        attendees: [tegan@banksiapaws.example, margot.barbosa@banksiapaws.example]
        description: 'According to Margot, too much lives in people''s heads when it comes to the anaesthetic monitoring.
          Good-natured disagreement over this: Margot would rather look at the whole picture first, while I doubt that there
          is time. Keiko Lehtinen is on a course from 26 June to 2 July, and Lars Kovac minds their accounts on those days.
          Margot had a chat with Ruben the other day and came away with some useful history on the anaesthetic monitoring.
          Margot described an awkward example to do with this from start to finish; it passed through six pairs of hands.
          Margot has noticed that trouble with the anaesthetic monitoring is rarer than it feels, though nobody has counted.'
        created_at: "2025-06-24T09:51:40+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-05142400
        title: Chat with Vanessa Ostrowski
        blocks:
        - {type: paragraph, text: 'In other news: Vanessa noticed the other day that the scales are out. It was put right
            the same day. Quick look at new client count next to last year''s: slightly better, too early to say why. The
            member in Caldercroft Heath rang me: an outside office now handles their post, so all notices go to Ezra Devlin
            (ezra.devlin@eldermoor.example). Vanessa stepped in for Sergei the other day and had to send the reminders, which
            was an education. I asked what would help most with nurse training, and Vanessa said having a list of open questions
            to hand. Vanessa has been talking to people at a smaller outfit about this; they do less than we do and seem no
            worse off.'}
        last_updated: "2025-07-02T10:39:22+08:00"
        created_at: "2025-07-02T10:39:22+08:00"
    claw_slack:
      channels:
      - channel_id: SLKC-03908487
        name: dm-keiko-lehtinen
        members: [Tegan Vukovic, Keiko Lehtinen]
        is_private: true
        created_at: "2025-02-09T15:07:29+08:00"
      messages:
      - message_id: SLKM-05098615
        channel_id: SLKC-03908487
        sender: Keiko Lehtinen
        text: Jolene Eklund let me know that their leave now runs until 24 July, with the same cover.
        timestamp: "2025-06-27T09:02:03+08:00"
      - message_id: SLKM-05125026
        channel_id: SLKC-01876151
        sender: Keiko Lehtinen
        text: 'Carmen Almeida told me today: they have passed us on to Fabian Gunawardena for good.'
        timestamp: "2025-06-30T10:24:09+08:00"
      - message_id: SLKM-05125256
        channel_id: SLKC-01740678
        sender: Lars Kovac
        text: 'Pradeep Kuznetsov told me today: Tobias Bakker has taken over from them.'
        timestamp: "2025-06-30T11:02:35+08:00"
      - message_id: SLKM-05195541
        channel_id: SLKC-01740678
        sender: Lars Kovac
        text: 'Ximena Orozco rang me: Javier Adeyemi has taken over from them.'
        timestamp: "2025-07-08T14:16:25+08:00"
      - message_id: SLKM-05257218
        channel_id: SLKC-01876151
        sender: Dominic Kowalski
        text: Someone at a trade event said that Ludovic Narang has taken over from Jerome Amato.
        timestamp: "2025-07-15T17:35:56+08:00"
    contacts:
      contacts:
      - {contact_id: c_00070279, name: Freya Ferreira, email: freya.ferreira@embervale.example, title: Foster Coordinator,
        department: Embervale Boarding Kennels, phone: (08) 5550 2981}
      - {contact_id: c_00149157, name: Heidi Engstrom, email: heidi.engstrom@umbergate.example, title: Shelter Manager, department: Umbergate
          Animal Rescue, phone: (08) 5550 6421}
      - {contact_id: c_00209633, name: Dmitri Rosenthal, email: dmitri.rosenthal@tealholt.example, title: Kennel Owner, department: Tealholt
          Assistance Dogs, phone: (08) 5550 8006}
      - {contact_id: c_00452228, name: Cormac Garrido, email: cormac.garrido@ambergrove.example, title: Kennel Owner, department: Ambergrove
          Cattery, phone: (08) 5550 6154}
      - {contact_id: c_00477307, name: Jerome Amato, email: jerome.amato@umbergate.example, title: Kennel Owner, department: Umbergate
          Animal Rescue, phone: (08) 5550 3400}
      - {contact_id: c_00744445, name: Svetlana Osei, email: svetlana.osei@fennelridge.example, title: Foster Coordinator,
        department: Fennelridge Assistance Dogs, phone: (08) 5550 6783}
      - {contact_id: c_00874782, name: Aisha Escobedo, email: aisha.escobedo@harrowdale.example, title: Foster Coordinator,
        department: Harrowdale Cattery, phone: (08) 5550 8716}
      - {contact_id: c_01151778, name: Pradeep Kuznetsov, email: pradeep.kuznetsov@hazelside.example, title: Foster Coordinator,
        department: Hazelside Assistance Dogs, phone: (08) 5550 2868}
      - {contact_id: c_01419774, name: Ludovic Narang, email: ludovic.narang@umbergate.example, title: Kennel Owner, department: Umbergate
          Animal Rescue, phone: (08) 5550 6418}
      - {contact_id: c_01567406, name: Ximena Orozco, email: ximena.orozco@ambergrove.example, title: Kennel Owner, department: Ambergrove
          Cattery, phone: (08) 5550 9946}
      - {contact_id: c_01662150, name: Francesca Iyer, email: francesca.iyer@tealholt.example, title: Foster Coordinator,
        department: Tealholt Assistance Dogs, phone: (08) 5550 2111}
      - {contact_id: c_01799307, name: Olga Figueroa, email: olga.figueroa@briarhurst.example, title: Kennel Owner, department: Briarhurst
          Animal Rescue, phone: (08) 5550 4128}
      - {contact_id: c_01824299, name: Carmen Almeida, email: carmen.almeida@briarhurst.example, title: Shelter Manager, department: Briarhurst
          Animal Rescue, phone: (08) 5550 6542}
      - {contact_id: c_01894119, name: Rosalind Yamamoto, email: rosalind.yamamoto@garnetside.example, title: Kennel Owner,
        department: Garnetside Boarding Kennels, phone: (08) 5550 4844}
      - {contact_id: c_01964753, name: Vivian Ghosh, email: vivian.ghosh@fennelridge.example, title: Kennel Owner, department: Fennelridge
          Assistance Dogs, phone: (08) 5550 5125}
      - {contact_id: c_02016801, name: Tobias Bakker, email: tobias.bakker@hazelside.example, title: Kennel Owner, department: Hazelside
          Assistance Dogs, phone: (08) 5550 1724}
      - {contact_id: c_02075072, name: Fabian Gunawardena, email: fabian.gunawardena@briarhurst.example, title: Foster Coordinator,
        department: Briarhurst Animal Rescue, phone: (08) 5550 1189}
      - {contact_id: c_02379923, name: Latoya Cisneros, email: latoya.cisneros@hollybury.example, title: Kennel Owner, department: Hollybury
          Cattery, phone: (08) 5550 0644}
      - {contact_id: c_02457238, name: Renata Mancini, email: renata.mancini@garnetside.example, title: Shelter Manager, department: Garnetside
          Boarding Kennels, phone: (08) 5550 8389}
      - {contact_id: c_02558583, name: Mustafa Zielinski, email: mustafa.zielinski@garnetside.example, title: Shelter Manager,
        department: Garnetside Boarding Kennels, phone: (08) 5550 0840}
      - {contact_id: c_02855293, name: Bogdan Almeida, email: bogdan.almeida@harrowdale.example, title: Foster Coordinator,
        department: Harrowdale Cattery, phone: (08) 5550 3021}
      - {contact_id: c_02862784, name: Chidi Dahlgren, email: chidi.dahlgren@fennelwood.example, title: Foster Coordinator,
        department: Fennelwood Cattery, phone: (08) 5550 2031}
      - {contact_id: c_02915556, name: Ethan Orozco, email: ethan.orozco@cinderlea.example, title: Shelter Manager, department: Cinderlea
          Assistance Dogs, phone: (08) 5550 0822}
      - {contact_id: c_02939861, name: Vanessa Aziz, email: vanessa.aziz@embervale.example, title: Foster Coordinator, department: Embervale
          Boarding Kennels, phone: (08) 5550 4738}
      - {contact_id: c_03166128, name: Priya Ogilvie, email: priya.ogilvie@hollybury.example, title: Foster Coordinator, department: Hollybury
          Cattery, phone: (08) 5550 7560}
      - {contact_id: c_03277865, name: Dalia Brennan, email: dalia.brennan@hollybury.example, title: Kennel Owner, department: Hollybury
          Cattery, phone: (08) 5550 4075}
      - {contact_id: c_03389782, name: Javier Adeyemi, email: javier.adeyemi@ambergrove.example, title: Kennel Owner, department: Ambergrove
          Cattery, phone: (08) 5550 0646}
      - {contact_id: c_03803365, name: Karim Karlsen, email: karim.karlsen@harrowdale.example, title: Kennel Owner, department: Harrowdale
          Cattery, phone: (08) 5550 9109}
      - {contact_id: c_03873135, name: Rhys Qureshi, email: rhys.qureshi@tealholt.example, title: Kennel Owner, department: Tealholt
          Assistance Dogs, phone: (08) 5550 0315}
      - {contact_id: c_03917525, name: Beatriz Holloway, email: beatriz.holloway@fennelwood.example, title: Shelter Manager,
        department: Fennelwood Cattery, phone: (08) 5550 6760}
      - {contact_id: c_03942700, name: Jolene Eklund, email: jolene.eklund@cinderlea.example, title: Foster Coordinator, department: Cinderlea
          Assistance Dogs, phone: (08) 5550 9900}
      - {contact_id: c_99077243, name: Lucia Shapiro, email: lucia.shapiro@fennelridge.example, title: Foster Coordinator,
        department: Fennelridge Assistance Dogs, phone: (08) 5550 4077}
      - {contact_id: c_99389683, name: Tariq Zamora, email: tariq.zamora@embervale.example, title: Shelter Manager, department: Embervale
          Boarding Kennels, phone: (08) 5550 2072}
      - {contact_id: c_99838854, name: Delphine Contreras, email: delphine.contreras@hazelside.example, title: Kennel Owner,
        department: Hazelside Assistance Dogs, phone: (08) 5550 1322}
      - {contact_id: c_99865111, name: Ismail Keane, email: ismail.keane@fennelwood.example, title: Foster Coordinator, department: Fennelwood
          Cattery, phone: (08) 5550 5010}
      - {contact_id: c_99881980, name: Carla Lindqvist, email: carla.lindqvist@cinderlea.example, title: Foster Coordinator,
        department: Cinderlea Assistance Dogs, phone: (08) 5550 1035}
    crm:
      customers:
      - {customer_id: CUS-04374454, name: Fennelridge Assistance Dogs, contact_person: Vivian Ghosh, email: vivian.ghosh@fennelridge.example,
        notes: Member of Anchor Network. Contact last checked on 4 April. We first met at the apprentices' gala. Introduced
          by Deepa Ramirez., status: active, tier: standard}
      - {customer_id: CUS-04374455, name: Tealholt Assistance Dogs, contact_person: Francesca Iyer, email: francesca.iyer@tealholt.example,
        notes: Member of Anchor Network. Contact last checked on 4 April. Based in Quilldale Heath. We first met at the gardeners'
          talent show., status: active, tier: vip}
      - {customer_id: CUS-04374456, name: Embervale Boarding Kennels, contact_person: Tariq Zamora, email: tariq.zamora@embervale.example,
        notes: Member of Anchor Network. Contact last checked on 4 April. Based in Wrenspring Heath. Introduced by Jonas Adeyemi.,
        status: active, tier: standard}
      - {customer_id: CUS-04374457, name: Harrowdale Cattery, contact_person: Aisha Escobedo, email: aisha.escobedo@harrowdale.example,
        notes: Member of Anchor Network. Contact last checked on 4 April. Based in Chalkcliff Bridge. The contact is keen
          on photographing astrolabes., status: active, tier: standard}
      - {customer_id: CUS-04374458, name: Umbergate Animal Rescue, contact_person: Jerome Amato, email: jerome.amato@umbergate.example,
        notes: Member of Anchor Network. Contact last checked on 4 April. Based in Plovermont Bridge. The contact is keen
          on restoring zithers., status: active, tier: standard}
      - {customer_id: CUS-04374459, name: Hazelside Assistance Dogs, contact_person: Pradeep Kuznetsov, email: pradeep.kuznetsov@hazelside.example,
        notes: Member of Anchor Network. Contact last checked on 4 April. Based in Corrieside Cross. Introduced by Greta Nielsen.,
        status: active, tier: standard}
      - {customer_id: CUS-04374460, name: Fennelwood Cattery, contact_person: Ismail Keane, email: ismail.keane@fennelwood.example,
        notes: Member of Anchor Network. Contact last checked on 4 April. Based in Ferngrove Bridge. Introduced by Jonas Valdez.,
        status: active, tier: standard}
      - {customer_id: CUS-04374461, name: Hollybury Cattery, contact_person: Latoya Cisneros, email: latoya.cisneros@hollybury.example,
        notes: Member of Anchor Network. Contact last checked on 4 April. Based in Wrengrove Heath. We sent them walnut plinths
          at New Year., status: active, tier: standard}
      - {customer_id: CUS-04374462, name: Garnetside Boarding Kennels, contact_person: Rosalind Yamamoto, email: rosalind.yamamoto@garnetside.example,
        notes: Member of Anchor Network. Contact last checked on 4 April. Based in Caldercroft Heath. We first met at the
          pensioners' symposium., status: active, tier: standard}
      - {customer_id: CUS-04374463, name: Ambergrove Cattery, contact_person: Ximena Orozco, email: ximena.orozco@ambergrove.example,
        notes: Member of Anchor Network. Contact last checked on 4 April. We sent them rosewood penholders at New Year. Introduced
          by Carmen Lundgren., status: active, tier: vip}
      - {customer_id: CUS-04374464, name: Briarhurst Animal Rescue, contact_person: Olga Figueroa, email: olga.figueroa@briarhurst.example,
        notes: Member of Anchor Network. Contact last checked on 4 April. Based in Beaconridge Green. The contact is keen
          on collecting typewriters., status: active, tier: vip}
      - {customer_id: CUS-04374465, name: Cinderlea Assistance Dogs, contact_person: Jolene Eklund, email: jolene.eklund@cinderlea.example,
        notes: Member of Anchor Network. Contact last checked on 4 April. Based in Tealwood Junction. We sent them cork candlesticks
          at New Year., status: active, tier: standard}
    kb:
      articles:
      - article_id: kb_05092437
        title: Call with Shirin Aziz, 2025-06-26 15:52
        category: meetings
        content: Shirin wanted to know how much time really goes into the training record; we were not sure. The last page
          of the training record is heavy on jargon, though the rest reads well. The member to whom we sent the walnut plinths
          rang me to resign, with effect from today. They want no more notices. Shirin sketched a worked example as a way
          into nurse training, which cleared up a lot. Usual grumble about the roster app, which logged Shirin out two times
          in one morning. Shirin stepped in for Vanessa the other day and had to publish the roster, which was an education.
        views: 270
        last_updated: "2025-06-26"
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
    slide:
      decks:
      - deck_id: DECK-05247545
        name: Stand-up, 14 July
        owner: Tegan Vukovic
        last_modified: "2025-07-14T14:43:26+08:00"
        created_at: "2025-07-14T14:43:26+08:00"
      slides:
      - slide_id: SLD-05247543
        deck_id: DECK-05247545
        position: 1
        title: Word with Vanessa Ostrowski
        layout: title_and_content
        notes: 'In Vanessa''s view the second half of the treatment estimate is too long, though the rest reads well. Brief
          disagreement about the fee schedule: Vanessa would rather look at the whole picture first, while I would like to
          see numbers first. The people whom we met at the gardeners'' talent show told me that they have been bought. From
          today their contact is Anders Hennessy (anders.hennessy@willowdale.example), at the new owner. We looked at new
          client count for the last six weeks: a bit noisy, no real trend. Vanessa compared notes with Shirin last month and
          came away with four new questions on the fee schedule. Vanessa has heard from people at a smaller outfit about this;
          they have the same headaches.'
        elements:
        - {type: bullet, content: Main points}
    todo:
      tasks:
      - task_id: todo_05187727
        title: Word with Takumi Fitzgerald
        description: 'Good-natured disagreement over the client reviews: Takumi would ask around before changing anything,
          while I would like to see numbers first. I asked what would help most with this, and Takumi said having a before-and-after
          comparison to hand. Our contact at the member that Jonas Adeyemi introduced rang me: the handover in their mail
          is off, and we are to write to them as before. Takumi has noticed that trouble with the client reviews is rarer
          than it feels, going by the last two months.'
        due_date: "2025-07-07"
        status: completed
        priority: low
        created_at: "2025-07-07T16:34:15+08:00"
    workmail:
      messages:
      - message_id: WMSG-04617629
        from: Jolene Eklund <jolene.eklund@cinderlea.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Some news
        body: |-
          Dear Tegan,

          I hope you are keeping well.

          I am away from tomorrow and back at my desk on 11 July. Ethan Orozco covers for me until then.

          Best,
          Jolene Eklund
          Cinderlea Assistance Dogs
        labels: [INBOX]
        is_read: true
        date: "2025-05-02T16:57:46+08:00"
      - message_id: WMSG-04701808
        from: Vivian Ghosh <vivian.ghosh@fennelridge.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: A change at our end
        body: |-
          Tegan -

          I am moving to another role. From 1 August, Svetlana Osei will deal with you in my place.

          Best,
          Vivian Ghosh
          Fennelridge Assistance Dogs
        labels: [INBOX]
        is_read: true
        date: "2025-05-12T10:47:58+08:00"
      - message_id: WMSG-04703238
        from: Ismail Keane <ismail.keane@fennelwood.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: A quick word
        body: |-
          Hello Tegan,

          I am moving to another role. From 12 May, Chidi Dahlgren is the one to write to instead of me.

          Best wishes,
          Ismail Keane
          Fennelwood Cattery
          ismail.keane@fennelwood.example
        labels: [INBOX]
        is_read: true
        date: "2025-05-12T14:46:22+08:00"
      - message_id: WMSG-04721526
        from: Tariq Zamora <tariq.zamora@embervale.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: A change at our end
        body: |-
          Hi Tegan,

          Hope your week is going well.

          My job is changing. From 15 July, Freya Ferreira is the one to write to instead of me.

          Regards,
          Tariq Zamora
          Shelter Manager
          Embervale Boarding Kennels
        labels: [INBOX]
        is_read: true
        date: "2025-05-14T17:33:34+08:00"
      - message_id: WMSG-04737292
        from: Olga Figueroa <olga.figueroa@briarhurst.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Some news
        body: |-
          Hello Tegan,

          Hope all is well with you.

          My job is changing. From 16 May, Carmen Almeida is the one to write to instead of me.

          Have a good rest of the day.

          Kind regards,
          Olga Figueroa
          Briarhurst Animal Rescue
        labels: [INBOX]
        is_read: true
        date: "2025-05-16T13:22:09+08:00"
      sent:
      - message_id: sent_05135420
        to: Vanessa Ostrowski <vanessa.ostrowski@banksiapaws.example>
        subject: Chat with Vanessa Ostrowski
        body: |-
          Hi Vanessa,

          So that we both have it in writing: Vanessa wondered who actually reads the aftercare handout; a few guesses, no real answer. In Vanessa's view the last page of the aftercare handout is a bit thin, but that is an hour or two of work at most. The contact who is keen on photographing astrolabes told me in person that they are on leave from now until 24 July. A freelancer, Anders Gilchrist (anders.gilchrist@mallowcliff.example), covers. Vanessa described one recent case to do with the consult lengths from start to finish; nothing went wrong, but it took half a day. All in all we see no reason to change course on this for now.

          All the best,
          Tegan
        timestamp: "2025-07-01T15:16:36+08:00"
