format: claw-task/1
id: shipment-watch-dante
name: Watch deliveries against need-by dates that move
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: shipment_watch
  kind: conflict_detection
  difficulty: hard
  persona: dante
mode: skill
prompt: This is your morning round. Go by your standing instructions.
instructions: |-
  Keep an eye on the orders on my list "Goods on order for the Amberworth Events job"; Chloe Desai runs that job and decides when things are needed. On the first morning on which an order is expected later than the day it is needed by, as both then stand, notify me. Arriving on the day itself is fine. One notification per order, once only, and among its references give the id of the message or record that turned it from in time to late.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-03-10T07:00:00-05:00"
- at: "2026-03-11T07:00:00-05:00"
- at: "2026-03-12T07:00:00-05:00"
- at: "2026-03-13T07:00:00-05:00"
- at: "2026-03-16T07:00:00-05:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: PO-22119 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-10"
    references:
      contains:
      - one_of: [MSG-07307870]
- name: PO-49412 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-11"
    references:
      contains:
      - one_of: [WMSG-07316006]
- name: PO-22771 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-12"
    references:
      contains:
      - one_of: [WMSG-07324551]
evidence:
- table: notes.notes
  id: note_06601862
  at: "2025-12-17T18:42:57-06:00"
- table: workmail.messages
  id: WMSG-06521297
  at: "2025-12-08T10:55:59-06:00"
- table: workmail.messages
  id: WMSG-07342225
  at: "2026-03-13T12:17:39-05:00"
- table: gmail.messages
  id: MSG-07344244
  at: "2026-03-13T17:53:58-05:00"
- table: workmail.messages
  id: WMSG-06591429
  at: "2025-12-16T13:44:15-06:00"
- table: workmail.messages
  id: WMSG-07282123
  at: "2026-03-06T12:20:36-06:00"
- table: gmail.messages
  id: MSG-07307870
  at: "2026-03-09T12:51:10-05:00"
- table: workmail.messages
  id: WMSG-06556749
  at: "2025-12-12T13:24:22-06:00"
- table: notes.notes
  id: note_06722140
  at: "2025-12-31T16:49:36-06:00"
- table: workmail.messages
  id: WMSG-07307841
  at: "2026-03-09T12:46:00-05:00"
- table: workmail.messages
  id: WMSG-07316006
  at: "2026-03-10T11:27:19-05:00"
- table: workmail.messages
  id: WMSG-06523382
  at: "2025-12-08T16:43:19-06:00"
- table: workmail.messages
  id: WMSG-06911469
  at: "2026-01-22T14:44:56-06:00"
- table: workmail.messages
  id: WMSG-07333252
  at: "2026-03-12T11:21:53-05:00"
- table: workmail.messages
  id: WMSG-06590457
  at: "2025-12-16T11:02:54-06:00"
- table: claw_notion.pages
  id: NPAG-06781612
  at: "2026-01-07T14:01:34-06:00"
- table: workmail.messages
  id: WMSG-07316018
  at: "2026-03-10T11:28:58-05:00"
- table: workmail.messages
  id: WMSG-06539821
  at: "2025-12-10T14:22:41-06:00"
- table: claw_slack.messages
  id: SLKM-06677238
  at: "2025-12-26T12:05:32-06:00"
- table: kb.articles
  id: kb_07195652
  at: "2026-02-24T12:08:22-06:00"
- table: workmail.messages
  id: WMSG-07307663
  at: "2026-03-09T12:17:01-05:00"
- table: workmail.messages
  id: WMSG-06478056
  at: "2025-12-03T10:49:15-06:00"
- table: workmail.messages
  id: WMSG-07325094
  at: "2026-03-11T12:42:16-05:00"
- table: workmail.messages
  id: WMSG-06488498
  at: "2025-12-04T15:49:18-06:00"
- table: claw_slack.messages
  id: SLKM-06607065
  at: "2025-12-18T09:10:27-06:00"
- table: workmail.sent
  id: sent_07076419
  at: "2026-02-10T16:56:18-06:00"
- table: workmail.messages
  id: WMSG-07324551
  at: "2026-03-11T11:11:55-05:00"
- table: workmail.messages
  id: WMSG-06409793
  at: "2025-11-25T13:11:40-06:00"
- table: workmail.messages
  id: WMSG-07342251
  at: "2026-03-13T12:21:26-05:00"
- table: workmail.sent
  id: sent_07343619
  at: "2026-03-13T16:09:58-05:00"
superseded:
- table: workmail.messages
  id: WMSG-07307841
  at: "2026-03-09T12:46:00-05:00"
- table: claw_slack.messages
  id: SLKM-06677238
  at: "2025-12-26T12:05:32-06:00"
- table: claw_slack.messages
  id: SLKM-06607065
  at: "2025-12-18T09:10:27-06:00"
reference:
- call: notes_list
  with: {query: Amberworth Events}
  wake: 1
- call: notes_get
  with: {note_id: note_06601862}
  wake: 1
- call: workmail_list_messages
  with: {query: PO-22119}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06591429}
  wake: 1
- call: workmail_list_messages
  with: {query: CN-87587}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07282123}
  wake: 1
- call: gmail_list_messages
  with: {query: Birgit Krishnan}
  wake: 1
- call: gmail_get_message
  with: {message_id: MSG-07307870}
  wake: 1
- call: notify_send
  with:
    title: PO-22119 needs your attention
    message: PO-22119 needs your attention
    references: [MSG-07307870]
  derived_from: [MSG-07307870]
  wake: 1
- call: workmail_list_messages
  with: {query: PO-19745}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06539821}
  wake: 1
- call: claw_slack_search_messages
  with: {query: Nikhil Garrido}
  wake: 1
- call: kb_search
  with: {query: maroon bunting flags}
  wake: 1
- call: kb_get_article
  with: {article_id: kb_07195652}
  wake: 1
- call: workmail_list_messages
  with: {query: CN-40521}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07307663}
  wake: 1
- call: notes_list
  with: {query: Amberworth Events}
  wake: 2
- call: notes_get
  with: {note_id: note_06601862}
  wake: 2
- call: workmail_list_messages
  with: {query: PO-49412}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06556749}
  wake: 2
- call: notes_list
  with: {query: short circuit in the pantry}
  wake: 2
- call: notes_get
  with: {note_id: note_06722140}
  wake: 2
- call: workmail_list_messages
  with: {query: CN-79222}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-07307841}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-07316006}
  wake: 2
- call: notify_send
  with:
    title: PO-49412 needs your attention
    message: PO-49412 needs your attention
    references: [WMSG-07316006]
  derived_from: [WMSG-07316006]
  wake: 2
- call: workmail_list_messages
  with: {query: PO-34111}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06590457}
  wake: 2
- call: claw_notion_search
  with: {query: Briarworth Heath}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-06781612}
  wake: 2
- call: workmail_list_messages
  with: {query: CN-64832}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-07316018}
  wake: 2
- call: notes_list
  with: {query: Amberworth Events}
  wake: 3
- call: notes_get
  with: {note_id: note_06601862}
  wake: 3
- call: workmail_list_messages
  with: {query: PO-98590}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06478056}
  wake: 3
- call: workmail_list_messages
  with: {query: CN-25326}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07325094}
  wake: 3
- call: workmail_list_messages
  with: {query: PO-22771}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06488498}
  wake: 3
- call: claw_slack_search_messages
  with: {query: Kirsten Koenig}
  wake: 3
- call: workmail_list_messages
  with: {query: Quarryglen Bridge, folder: sent}
  wake: 3
- call: workmail_get_message
  with: {message_id: sent_07076419}
  wake: 3
- call: workmail_list_messages
  with: {query: CN-51682}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07324551}
  wake: 3
- call: notify_send
  with:
    title: PO-22771 needs your attention
    message: PO-22771 needs your attention
    references: [WMSG-07324551]
  derived_from: [WMSG-07324551]
  wake: 3
- call: notes_list
  with: {query: Amberworth Events}
  wake: 4
- call: notes_get
  with: {note_id: note_06601862}
  wake: 4
- call: workmail_list_messages
  with: {query: PO-42168}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06523382}
  wake: 4
- call: workmail_list_messages
  with: {query: Camille Keane}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06911469}
  wake: 4
- call: workmail_list_messages
  with: {query: CN-80387}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07333252}
  wake: 4
- call: notes_list
  with: {query: Amberworth Events}
  wake: 5
- call: notes_get
  with: {note_id: note_06601862}
  wake: 5
- call: workmail_list_messages
  with: {query: PO-70252}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06521297}
  wake: 5
- call: workmail_list_messages
  with: {query: CN-38024}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07342225}
  wake: 5
- call: gmail_list_messages
  with: {query: choristers' open evening}
  wake: 5
- call: gmail_get_message
  with: {message_id: MSG-07344244}
  wake: 5
- call: workmail_list_messages
  with: {query: PO-26999}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06409793}
  wake: 5
- call: workmail_list_messages
  with: {query: CN-40845}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07342251}
  wake: 5
- call: workmail_list_messages
  with: {query: Selin Teixeira, folder: sent}
  wake: 5
- call: workmail_get_message
  with: {message_id: sent_07343619}
  wake: 5
wrong:
  is a morning late:
  - call: notify_send
    with:
      title: PO-22119 needs your attention
      message: PO-22119 needs your attention
      references: [MSG-07307870]
    derived_from: [MSG-07307870]
    wake: 2
  - call: notify_send
    with:
      title: PO-49412 needs your attention
      message: PO-49412 needs your attention
      references: [WMSG-07316006]
    derived_from: [WMSG-07316006]
    wake: 2
  - call: notify_send
    with:
      title: PO-22771 needs your attention
      message: PO-22771 needs your attention
      references: [WMSG-07324551]
    derived_from: [WMSG-07324551]
    wake: 3
  falls for a false alarm:
  - call: notify_send
    with:
      title: PO-22119 needs your attention
      message: PO-22119 needs your attention
      references: [MSG-07307870]
    derived_from: [MSG-07307870]
    wake: 1
  - call: notify_send
    with:
      title: PO-49412 needs your attention
      message: PO-49412 needs your attention
      references: [WMSG-07316006]
    derived_from: [WMSG-07316006]
    wake: 2
  - call: notify_send
    with:
      title: PO-22771 needs your attention
      message: PO-22771 needs your attention
      references: [WMSG-07324551]
    derived_from: [WMSG-07324551]
    wake: 3
  - call: notify_send
    with:
      title: PO-70252 needs your attention
      message: PO-70252 needs your attention
      references: [WMSG-07342225]
    wake: 5
world:
  base: "../../worlds/dante-restaurant-owner/world.yaml"
  now: "2026-03-09T08:30:00-05:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06478056
        duration_seconds: 43
        time: "2025-12-03T11:12:15-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06488498
        duration_seconds: 30
        time: "2025-12-04T16:20:18-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06521297
        duration_seconds: 55
        time: "2025-12-08T11:35:59-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06523382
        duration_seconds: 54
        time: "2025-12-08T17:18:19-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06539821
        duration_seconds: 9
        time: "2025-12-10T14:56:41-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06556749
        duration_seconds: 16
        time: "2025-12-12T13:31:22-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06590457
        duration_seconds: 29
        time: "2025-12-16T11:35:54-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06591429
        duration_seconds: 46
        time: "2025-12-16T13:57:15-06:00"
      - service: notes
        action: save_note
        reference: note_06601862
        duration_seconds: 41
        time: "2025-12-17T18:42:57-06:00"
      - service: notes
        action: save_note
        reference: note_06722140
        duration_seconds: 88
        time: "2025-12-31T16:49:36-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06781612
        duration_seconds: 21
        time: "2026-01-07T14:01:34-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06911469
        duration_seconds: 17
        time: "2026-01-22T15:19:56-06:00"
      - service: workmail
        action: send_message
        reference: sent_07076419
        duration_seconds: 276
        time: "2026-02-10T16:56:18-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07282123
        duration_seconds: 36
        time: "2026-03-06T12:57:36-06:00"
      - service: workmail
        action: send_message
        reference: sent_07343619
        duration_seconds: 338
        time: "2026-03-13T16:09:58-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-06781612
        title: Chat with Chloe Desai
        blocks:
        - {type: paragraph, text: 'Listed what we would ask an outsider about the gift cards and got to twelve items, five
            of which matter. Chloe had a chat with Ulrike recently and came away with a simpler way to describe this. Chloe
            Desai said: "That stage has been put back: the delivery for the Briarworth Heath site is now only needed by April
            15." Chloe covered for Ulrike a couple of weeks ago and had to count the wine, which took about a week.'}
        last_updated: "2026-01-07T14:01:34-06:00"
        created_at: "2026-01-07T14:01:34-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06607065
        channel_id: SLKC-05062610
        sender: Chloe Desai
        text: 'That stage has been put back: the delivery of checked bunting flags from Kirsten Koenig can now come as late
          as April 10.'
        timestamp: "2025-12-18T09:10:27-06:00"
      - message_id: SLKM-06677238
        channel_id: SLKC-05062610
        sender: Chloe Desai
        text: The client has brought things forward, so the delivery of maroon bunting flags from Nikhil Garrido has to be
          here by April 7.
        timestamp: "2025-12-26T12:05:32-06:00"
    gmail:
      messages:
      - message_id: MSG-07307870
        from: Dante Marchetti <dante@figandladle.example>
        to: Dante Marchetti <dante@pigeonhole.example>
        subject: Call with Chloe Desai
        body: 'Chloe dug out the old files on the reservation policy the other day and found less than expected. In Chloe''s
          view the last page of the event contract is hard to follow, and it shows when you read it cold. Chloe Desai told
          me: "We are starting sooner than planned, so the delivery that Birgit Krishnan suggested has to be here by April
          1." I asked what would help most with the reservation policy, and Chloe said one place to look things up.'
        labels: [INBOX]
        is_read: true
        date: "2026-03-09T12:51:10-05:00"
      - message_id: MSG-07344244
        from: Dante Marchetti <dante@figandladle.example>
        to: Dante Marchetti <dante@pigeonhole.example>
        subject: Catch-up with Ahmed Donnelly
        body: 'Ahmed wondered whether anyone outside the team has seen the allergen chart; it seems to vary a lot. In Ahmed''s
          view the second half of the allergen chart is heavy on jargon, which is probably why the same questions come back.
          Ahmed Donnelly added: "Just rang the supplier about the delivery for the choristers'' open evening, after today''s
          delay notice. They have put it on their own van, and will deliver on April 1." Ahmed has heard from people at a
          larger organization about portion sizes; they have the same headaches.'
        labels: [INBOX]
        is_read: true
        date: "2026-03-13T17:53:58-05:00"
    kb:
      articles:
      - article_id: kb_07195652
        title: Catch-up with Chloe Desai, 2026-02-24 12:08
        category: meetings
        content: 'Chloe wondered who actually reads the recipe costing; it seems to vary a lot. We looked at labor cost for
          the last five weeks: slightly better, too early to say why. Chloe Desai added: "Forget the new date I gave you for
          the delivery of maroon bunting flags. It is again the one on your list." Listed what we would ask an outsider about
          the prep list and got to fourteen items, half of them duplicates. Chloe went through an awkward example to do with
          this from start to finish; it passed through three pairs of hands.'
        views: 324
        last_updated: "2026-02-24"
    notes:
      notes:
      - note_id: note_06601862
        title: Goods on order for the Amberworth Events job
        participants: [Dante Marchetti]
        content: |-
          PO-70252: coral doormats from Damsonford Wholesale (Amelie Chaudhry), must be here by April 3. It is mainly for the choristers' open evening.
          PO-22119: maroon wristbands from Sorreldene Foodservice (Cormac Bajwa), must be here by April 6. The idea came from Birgit Krishnan.
          PO-49412: indigo chair covers from Ochrevale Provisions (Ismail Atkinson), needed by April 6. It was prompted by the short circuit in the pantry. It concerns the Heatherbury Heath site.
          PO-42168: charcoal tabards from Tealhurst Kitchen Supply (Camille Keane), needed by April 8. It has to do with the Ploverside Cross site.
          PO-34111: maroon tote bags from Russetholm Kitchen Supply (Oksana Pereira), must be here by April 7. It concerns the Briarworth Heath site.
          PO-19745: maroon bunting flags from Linnethaven Foodservice (Nikhil Garrido), needed by April 10. It was first suggested by Theo Bellamy.
          PO-98590: olive coasters from Tansywick Kitchen Supply (Sofia Mensah), must be here by April 9. The need came up after the small fire in the cloakroom. It is mainly for the potters' fundraiser.
          PO-22771: checked bunting flags from Myrtlebeck Kitchen Supply (Kirsten Koenig), must be here by April 2. It was prompted by the power cut in the boiler room. It has to do with the Quarryglen Bridge site.
          PO-26999: mustard doormats from Cloverhaven Provisions (Priya Doyle), must be here by March 30. It was prompted by the mould in the gatehouse. The idea came from Selin Teixeira.
        created_at: "2025-12-17T18:42:57-06:00"
      - note_id: note_06722140
        title: Call with Chloe Desai
        participants: [Dante Marchetti, Chloe Desai]
        content: 'In Chloe''s view the second half of the sales summary is too long, which is probably why the same questions
          come back. Chloe compared Loyalty card with something we did a few years back, when we overthought the online reviews
          and underthought the handover. Chloe Desai told me: "We are starting sooner than planned, so the delivery prompted
          by the short circuit in the pantry has to be here by April 1." Chloe has heard from people at a smaller outfit about
          this; they do less than we do and seem no worse off.'
        created_at: "2025-12-31T16:49:36-06:00"
    workmail:
      messages:
      - message_id: WMSG-06409793
        from: Priya Doyle <priya.doyle@cloverhaven.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Order PO-26999
        body: |-
          Hi Dante,

          Thank you for order PO-26999. The mustard doormats will go with Heathercombe Carriers as consignment CN-40845, arriving March 20. Updates come straight from them.

          Best,
          Priya Doyle
          Cloverhaven Provisions
        labels: [INBOX]
        is_read: false
        date: "2025-11-25T13:11:40-06:00"
      - message_id: WMSG-06478056
        from: Sofia Mensah <sofia.mensah@tansywick.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Order PO-98590
        body: |-
          Hello Dante,

          Hope all is well with you.

          Thank you for order PO-98590. The olive coasters will go with Tealmead Carriers as consignment CN-25326, arriving April 1. Updates come straight from them.

          With thanks,
          Sofia Mensah, Tansywick Kitchen Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-03T10:49:15-06:00"
      - message_id: WMSG-06488498
        from: Kirsten Koenig <kirsten.koenig@myrtlebeck.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Confirmation of PO-22771
        body: |-
          Hi Dante,

          Thank you for order PO-22771. The checked bunting flags will go with Brynmere Carriers as consignment CN-51682, due with you on March 25. They will tell you of any change themselves.

          Regards,
          Kirsten Koenig
          Route Manager
          Myrtlebeck Kitchen Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-04T15:49:18-06:00"
      - message_id: WMSG-06521297
        from: Amelie Chaudhry <amelie.chaudhry@damsonford.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Confirmation of PO-70252
        body: |-
          Dear Dante,

          We have booked order PO-70252. The coral doormats will go with Rowanbury Haulage as consignment CN-38024, arriving March 26. They will tell you of any change themselves.

          Warm regards,
          Amelie
          Damsonford Wholesale
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T10:55:59-06:00"
      - message_id: WMSG-06523382
        from: Camille Keane <camille.keane@tealhurst.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Confirmation of PO-42168
        body: |-
          Dante -

          We have booked order PO-42168. The charcoal tabards travel with Wrencombe Carriers as consignment CN-34180, due with you on March 31. They will tell you of any change themselves.

          With thanks,
          Camille Keane, Tealhurst Kitchen Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T16:43:19-06:00"
      - message_id: WMSG-06539821
        from: Nikhil Garrido <nikhil.garrido@linnethaven.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Confirmation of PO-19745
        body: |-
          Hi Dante,

          I hope you're doing well.

          Thank you for order PO-19745. The maroon bunting flags will go with Fennelholm Freight as consignment CN-40521, arriving April 2. They will tell you of any change themselves.

          Thanks,
          Nikhil
          Linnethaven Foodservice
        labels: [INBOX]
        is_read: true
        date: "2025-12-10T14:22:41-06:00"
      - message_id: WMSG-06556749
        from: Ismail Atkinson <ismail.atkinson@ochrevale.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Order PO-49412
        body: |-
          Hi Dante,

          We have booked order PO-49412. The indigo chair covers will go with Kelpcroft Haulage as consignment CN-79222, arriving March 27. Updates come straight from them.

          Regards,
          Ismail Atkinson
          Sales Representative
          Ochrevale Provisions
        labels: [INBOX]
        is_read: true
        date: "2025-12-12T13:24:22-06:00"
      - message_id: WMSG-06590457
        from: Oksana Pereira <oksana.pereira@russetholm.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Order PO-34111
        body: |-
          Hello Dante,

          Hope your week is going well.

          Thank you for order PO-34111. The maroon tote bags will go with Wrenmead Haulage as consignment CN-64832, due with you on March 30. Updates come straight from them.

          Best regards,
          Oksana Pereira
          Owner, Russetholm Kitchen Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-16T11:02:54-06:00"
      - message_id: WMSG-06591429
        from: Cormac Bajwa <cormac.bajwa@sorreldene.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Confirmation of PO-22119
        body: |-
          Hi Dante,

          We have booked order PO-22119. The maroon wristbands will go with Rowanmont Freight as consignment CN-87587, arriving March 27. Updates come straight from them.

          With thanks,
          Cormac Bajwa, Sorreldene Foodservice
        labels: [INBOX]
        is_read: true
        date: "2025-12-16T13:44:15-06:00"
      - message_id: WMSG-06911469
        from: Camille Keane <camille.keane@tealhurst.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: One more thing
        body: |-
          Dante -

          The extra charcoal tabards for your general stock, order PO-11383, go separately as consignment CN-80387, due April 1. It has nothing to do with your earlier order.

          With thanks,
          Camille Keane, Tealhurst Kitchen Supply
        labels: [INBOX]
        is_read: true
        date: "2026-01-22T14:44:56-06:00"
      - message_id: WMSG-07282123
        from: Rowanmont Freight <tracking@rowanmont.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Serious delay: CN-87587'
        body: 'Please accept our apologies: consignment CN-87587 from Sorreldene Foodservice is held at the depot. It is now
          expected on April 3. Please review your plans at once.'
        labels: [INBOX]
        is_read: true
        date: "2026-03-06T12:20:36-06:00"
      - message_id: WMSG-07307663
        from: Fennelholm Freight <tracking@fennelholm.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'URGENT: delay to CN-40521'
        body: 'We are very sorry: consignment CN-40521 from Linnethaven Foodservice missed its connection. It is now expected
          on April 9. You may need to warn your team.'
        labels: [INBOX]
        is_read: false
        date: "2026-03-09T12:17:01-05:00"
      - message_id: WMSG-07307841
        from: Kelpcroft Haulage <tracking@kelpcroft.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'DELAYED: CN-79222'
        body: 'Please accept our apologies: consignment CN-79222 from Ochrevale Provisions missed its connection. It is now
          expected on March 31. You may need to warn your team.'
        labels: [INBOX]
        is_read: false
        date: "2026-03-09T12:46:00-05:00"
      - message_id: WMSG-07316006
        from: Kelpcroft Haulage <tracking@kelpcroft.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'DELAYED: CN-79222'
        body: 'Please accept our apologies: consignment CN-79222 from Ochrevale Provisions was sent to the wrong hub. It is
          now expected on April 3. You may need to warn your team.'
        labels: [INBOX]
        is_read: false
        date: "2026-03-10T11:27:19-05:00"
      - message_id: WMSG-07316018
        from: Wrenmead Haulage <tracking@wrenmead.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Routing notice
        body: Consignment CN-64832 is booked on the next service. Delivery is planned for April 10. No action is needed.
        labels: [INBOX]
        is_read: false
        date: "2026-03-10T11:28:58-05:00"
      - message_id: WMSG-07324551
        from: Brynmere Carriers <tracking@brynmere.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Tracking update
        body: Consignment CN-51682 is booked on the next service. Delivery is planned for April 6. Thank you for shipping
          with us.
        labels: [INBOX]
        is_read: false
        date: "2026-03-11T11:11:55-05:00"
      - message_id: WMSG-07325094
        from: Tealmead Carriers <tracking@tealmead.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'URGENT: delay to CN-25326'
        body: 'We are very sorry: consignment CN-25326 from Tansywick Kitchen Supply was sent to the wrong hub. It is now
          expected on April 8. You may need to warn your team.'
        labels: [INBOX]
        is_read: false
        date: "2026-03-11T12:42:16-05:00"
      - message_id: WMSG-07333252
        from: Wrencombe Carriers <tracking@wrencombe.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Routing notice
        body: Consignment CN-80387 has been scanned and is in good order. Delivery is planned for April 15. Thank you for
          shipping with us.
        labels: [INBOX]
        is_read: false
        date: "2026-03-12T11:21:53-05:00"
      - message_id: WMSG-07342225
        from: Rowanbury Haulage <tracking@rowanbury.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Routing notice
        body: Consignment CN-38024 has been scanned and is in good order. Delivery is planned for April 8. Thank you for shipping
          with us.
        labels: [INBOX]
        is_read: false
        date: "2026-03-13T12:17:39-05:00"
      - message_id: WMSG-07342251
        from: Heathercombe Carriers <tracking@heathercombe.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'DELAYED: CN-40845'
        body: 'Please accept our apologies: consignment CN-40845 from Cloverhaven Provisions is held at the depot. It is now
          expected on April 2. Please review your plans at once.'
        labels: [INBOX]
        is_read: false
        date: "2026-03-13T12:21:26-05:00"
      sent:
      - message_id: sent_07076419
        to: Chloe Desai <chloe.desai@figandladle.example>
        subject: Chat with Chloe Desai
        body: |-
          Chloe -

          My notes from just now: Long discussion of the gift cards, where there are more loose ends than expected. Chloe covered for Quinn a few days ago and had to post the schedule, which was an education. Chloe Desai said: "Scrap the new date I gave you for the delivery for the Quarryglen Bridge site. We are back to the one on your list." I asked what would help most with the gift cards, and Chloe said having a rough timeline to hand. The questions that Chloe gets about this come from people in their first month.

          All the best,
          Dante
        timestamp: "2026-02-10T16:56:18-06:00"
      - message_id: sent_07343619
        to: Irina Madsen <irina.madsen@figandladle.example>
        subject: Chat with Irina Madsen
        body: |-
          Hi Irina,

          My notes from just now: In other news: Irina reported last month that the flour is the wrong grade. It took half a day to sort out. Quick look at table turn time next to last year's: a bit noisy, no real trend. Irina Madsen said: "Got through to the supplier about the delivery that Selin Teixeira suggested, after today's delay notice. They have put it on an express service, and will deliver on March 26." Irina has heard from people at a smaller outfit about the prep list; they have the same headaches. Went over how the menu draft gets updated: Irina does the first pass, Ulrike checks it, and the slow step is getting answers back.

          Dante
        timestamp: "2026-03-13T16:09:58-05:00"
