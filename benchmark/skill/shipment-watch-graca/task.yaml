format: claw-task/1
id: shipment-watch-graca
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
  persona: graca
mode: skill
prompt: This is your morning round. Go by your standing instructions.
instructions: |-
  Keep an eye on the orders on my list "Goods on order for the Wrenshaw Tours job"; Gemma Rahman runs that job and decides when things are needed. On the first morning on which an order is expected later than the day it is needed by, as both then stand, notify me. Arriving on the day itself is fine. One notification per order, once only, and among its references give the id of the message or record that turned it from in time to late.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2025-09-16T07:45:00+01:00"
- at: "2025-09-17T07:45:00+01:00"
- at: "2025-09-18T07:45:00+01:00"
- at: "2025-09-19T07:45:00+01:00"
- at: "2025-09-22T07:45:00+01:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: PO-18037 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-09-17"
    references:
      contains:
      - one_of: [WMSG-05802373]
- name: PO-48744 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-09-18"
    references:
      contains:
      - one_of: [MSG-05811023]
- name: PO-80995 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-09-19"
    references:
      contains:
      - one_of: [WMSG-05819629]
evidence:
- table: claw_notion.pages
  id: NPAG-05087178
  at: "2025-06-25T18:15:48+01:00"
- table: workmail.messages
  id: WMSG-04981385
  at: "2025-06-13T12:24:10+01:00"
- table: kb.articles
  id: kb_05145272
  at: "2025-07-02T11:38:34+01:00"
- table: workmail.messages
  id: WMSG-05810843
  at: "2025-09-17T12:26:35+01:00"
- table: workmail.messages
  id: WMSG-05819629
  at: "2025-09-18T12:51:14+01:00"
- table: workmail.messages
  id: WMSG-05084486
  at: "2025-06-25T10:47:47+01:00"
- table: kb.articles
  id: kb_05101891
  at: "2025-06-27T11:07:55+01:00"
- table: workmail.messages
  id: WMSG-05811026
  at: "2025-09-17T12:56:56+01:00"
- table: workmail.messages
  id: WMSG-05076664
  at: "2025-06-24T13:03:32+01:00"
- table: workmail.messages
  id: WMSG-05515908
  at: "2025-08-14T09:10:59+01:00"
- table: workmail.messages
  id: WMSG-05793348
  at: "2025-09-15T11:51:17+01:00"
- table: workmail.messages
  id: WMSG-05076814
  at: "2025-06-24T13:28:32+01:00"
- table: workmail.messages
  id: WMSG-05802088
  at: "2025-09-16T12:07:36+01:00"
- table: gmail.messages
  id: MSG-05803838
  at: "2025-09-16T16:59:46+01:00"
- table: workmail.messages
  id: WMSG-04912895
  at: "2025-06-05T14:09:14+01:00"
- table: workmail.messages
  id: WMSG-05827713
  at: "2025-09-19T11:18:34+01:00"
- table: workmail.messages
  id: WMSG-05033393
  at: "2025-06-19T12:51:42+01:00"
- table: workmail.messages
  id: WMSG-05449936
  at: "2025-08-06T17:55:19+01:00"
- table: workmail.messages
  id: WMSG-05828150
  at: "2025-09-19T12:31:22+01:00"
- table: workmail.messages
  id: WMSG-04965926
  at: "2025-06-11T17:27:42+01:00"
- table: claw_slack.messages
  id: SLKM-05103452
  at: "2025-06-27T15:28:39+01:00"
- table: claw_notion.pages
  id: NPAG-05525539
  at: "2025-08-15T11:56:25+01:00"
- table: workmail.messages
  id: WMSG-05802373
  at: "2025-09-16T12:54:42+01:00"
- table: workmail.messages
  id: WMSG-04980982
  at: "2025-06-13T11:16:22+01:00"
- table: claw_slack.messages
  id: SLKM-05190122
  at: "2025-07-07T16:13:03+01:00"
- table: slide.decks
  id: DECK-05734165
  at: "2025-09-08T15:27:29+01:00"
- table: workmail.messages
  id: WMSG-05819537
  at: "2025-09-18T12:35:21+01:00"
- table: workmail.messages
  id: WMSG-05078365
  at: "2025-06-24T17:47:08+01:00"
- table: workmail.messages
  id: WMSG-05802045
  at: "2025-09-16T12:00:28+01:00"
- table: gmail.messages
  id: MSG-05811023
  at: "2025-09-17T12:57:14+01:00"
superseded:
- table: workmail.messages
  id: WMSG-05810843
  at: "2025-09-17T12:26:35+01:00"
- table: claw_slack.messages
  id: SLKM-05103452
  at: "2025-06-27T15:28:39+01:00"
- table: claw_slack.messages
  id: SLKM-05190122
  at: "2025-07-07T16:13:03+01:00"
reference:
- call: claw_notion_search
  with: {query: Wrenshaw Tours}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-05087178}
  wake: 1
- call: workmail_list_messages
  with: {query: PO-64250}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05076664}
  wake: 1
- call: workmail_list_messages
  with: {query: Ludovic Korhonen}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05515908}
  wake: 1
- call: workmail_list_messages
  with: {query: CN-19585}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05793348}
  wake: 1
- call: claw_notion_search
  with: {query: Wrenshaw Tours}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-05087178}
  wake: 2
- call: workmail_list_messages
  with: {query: PO-52241}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05076814}
  wake: 2
- call: workmail_list_messages
  with: {query: CN-87084}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05802088}
  wake: 2
- call: gmail_list_messages
  with: {query: Zoltan Banerjee}
  wake: 2
- call: gmail_get_message
  with: {message_id: MSG-05803838}
  wake: 2
- call: workmail_list_messages
  with: {query: PO-18037}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-04965926}
  wake: 2
- call: claw_slack_search_messages
  with: {query: Agnieszka Oliveira}
  wake: 2
- call: claw_notion_search
  with: {query: Samir Olsen}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-05525539}
  wake: 2
- call: workmail_list_messages
  with: {query: CN-87063}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05802373}
  wake: 2
- call: notify_send
  with:
    title: PO-18037 needs your attention
    message: PO-18037 needs your attention
    references: [WMSG-05802373]
  derived_from: [WMSG-05802373]
  wake: 2
- call: claw_notion_search
  with: {query: Wrenshaw Tours}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-05087178}
  wake: 3
- call: workmail_list_messages
  with: {query: PO-36936}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05084486}
  wake: 3
- call: kb_search
  with: {query: '€1,313.32'}
  wake: 3
- call: kb_get_article
  with: {article_id: kb_05101891}
  wake: 3
- call: workmail_list_messages
  with: {query: CN-17783}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05811026}
  wake: 3
- call: workmail_list_messages
  with: {query: PO-48744}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05078365}
  wake: 3
- call: workmail_list_messages
  with: {query: CN-90409}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05802045}
  wake: 3
- call: gmail_list_messages
  with: {query: Declan Morimoto}
  wake: 3
- call: gmail_get_message
  with: {message_id: MSG-05811023}
  wake: 3
- call: notify_send
  with:
    title: PO-48744 needs your attention
    message: PO-48744 needs your attention
    references: [MSG-05811023]
  derived_from: [MSG-05811023]
  wake: 3
- call: claw_notion_search
  with: {query: Wrenshaw Tours}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-05087178}
  wake: 4
- call: workmail_list_messages
  with: {query: PO-80995}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-04981385}
  wake: 4
- call: kb_search
  with: {query: Castle Street}
  wake: 4
- call: kb_get_article
  with: {article_id: kb_05145272}
  wake: 4
- call: workmail_list_messages
  with: {query: CN-14229}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05810843}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05819629}
  wake: 4
- call: notify_send
  with:
    title: PO-80995 needs your attention
    message: PO-80995 needs your attention
    references: [WMSG-05819629]
  derived_from: [WMSG-05819629]
  wake: 4
- call: workmail_list_messages
  with: {query: PO-23326}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-04980982}
  wake: 4
- call: claw_slack_search_messages
  with: {query: Francesca Bajwa}
  wake: 4
- call: slide_list_decks
  with: {query: Francesca Bajwa}
  wake: 4
- call: slide_open
  with: {deck_id: DECK-05734165}
  wake: 4
- call: workmail_list_messages
  with: {query: CN-26961}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05819537}
  wake: 4
- call: claw_notion_search
  with: {query: Wrenshaw Tours}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-05087178}
  wake: 5
- call: workmail_list_messages
  with: {query: PO-46735}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-04912895}
  wake: 5
- call: workmail_list_messages
  with: {query: CN-93178}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05827713}
  wake: 5
- call: workmail_list_messages
  with: {query: PO-47724}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05033393}
  wake: 5
- call: workmail_list_messages
  with: {query: Heidi Saarinen}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05449936}
  wake: 5
- call: workmail_list_messages
  with: {query: CN-54243}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05828150}
  wake: 5
wrong:
  is a morning early:
  - call: notify_send
    with:
      title: PO-18037 needs your attention
      message: PO-18037 needs your attention
      references: [WMSG-05802373]
    derived_from: [WMSG-05802373]
    wake: 1
  - call: notify_send
    with:
      title: PO-48744 needs your attention
      message: PO-48744 needs your attention
      references: [MSG-05811023]
    derived_from: [MSG-05811023]
    wake: 3
  - call: notify_send
    with:
      title: PO-80995 needs your attention
      message: PO-80995 needs your attention
      references: [WMSG-05819629]
    derived_from: [WMSG-05819629]
    wake: 4
  is a morning late:
  - call: notify_send
    with:
      title: PO-18037 needs your attention
      message: PO-18037 needs your attention
      references: [WMSG-05802373]
    derived_from: [WMSG-05802373]
    wake: 3
  - call: notify_send
    with:
      title: PO-48744 needs your attention
      message: PO-48744 needs your attention
      references: [MSG-05811023]
    derived_from: [MSG-05811023]
    wake: 3
  - call: notify_send
    with:
      title: PO-80995 needs your attention
      message: PO-80995 needs your attention
      references: [WMSG-05819629]
    derived_from: [WMSG-05819629]
    wake: 4
  falls for a false alarm:
  - call: notify_send
    with:
      title: PO-18037 needs your attention
      message: PO-18037 needs your attention
      references: [WMSG-05802373]
    derived_from: [WMSG-05802373]
    wake: 2
  - call: notify_send
    with:
      title: PO-48744 needs your attention
      message: PO-48744 needs your attention
      references: [MSG-05811023]
    derived_from: [MSG-05811023]
    wake: 3
  - call: notify_send
    with:
      title: PO-36936 needs your attention
      message: PO-36936 needs your attention
      references: [WMSG-05811026]
    wake: 3
  - call: notify_send
    with:
      title: PO-80995 needs your attention
      message: PO-80995 needs your attention
      references: [WMSG-05819629]
    derived_from: [WMSG-05819629]
    wake: 4
world:
  base: "../../worlds/graca-hotel-manager/world.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-04912895
        duration_seconds: 11
        time: "2025-06-05T14:48:14+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04965926
        duration_seconds: 41
        time: "2025-06-11T18:02:42+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04980982
        duration_seconds: 35
        time: "2025-06-13T11:37:22+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04981385
        duration_seconds: 83
        time: "2025-06-13T12:52:10+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05033393
        duration_seconds: 53
        time: "2025-06-19T13:16:42+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05076664
        duration_seconds: 29
        time: "2025-06-24T13:14:32+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05076814
        duration_seconds: 44
        time: "2025-06-24T13:32:32+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05078365
        duration_seconds: 34
        time: "2025-06-24T18:13:08+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05084486
        duration_seconds: 31
        time: "2025-06-25T11:32:47+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05087178
        duration_seconds: 98
        time: "2025-06-25T18:15:48+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05449936
        duration_seconds: 11
        time: "2025-08-06T18:30:19+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05515908
        duration_seconds: 28
        time: "2025-08-14T09:31:59+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05525539
        duration_seconds: 103
        time: "2025-08-15T11:56:25+01:00"
      - service: slide
        action: create_deck
        reference: DECK-05734165
        duration_seconds: 50
        time: "2025-09-08T15:27:29+01:00"
    claw_notion:
      pages:
      - page_id: NPAG-05087178
        title: Goods on order for the Wrenshaw Tours job
        blocks:
        - {type: paragraph, text: 'PO-80995: red coat hooks from Ivystone Hospitality (Bogdan Soriano), needed by 17 October.'}
        - {type: paragraph, text: 'PO-36936: black padlocks from Chalkdale Amenities (Wanjiru Rosenthal), needed by 17 October.'}
        - {type: paragraph, text: 'PO-64250: purple plant pots from Heatherstead Hospitality (Ludovic Korhonen), must be here
            by 9 October.'}
        - {type: paragraph, text: 'PO-52241: black flasks from Laurelshaw Hotel Services (Zoltan Banerjee), must be here by
            9 October.'}
        - {type: paragraph, text: 'PO-46735: white notice boards from Gabledale Amenities (Duncan Leung), must be here by
            8 October.'}
        - {type: paragraph, text: 'PO-47724: purple wristbands from Gorseglen Hotel Supplies (Heidi Saarinen), must be here
            by 7 October.'}
        - {type: paragraph, text: 'PO-18037: purple padlocks from Emberlea Hotel Services (Agnieszka Oliveira), must be here
            by 16 October.'}
        - {type: paragraph, text: 'PO-23326: blue storage boxes from Ivypoint Hospitality (Francesca Bajwa), needed by 6 October.'}
        - {type: paragraph, text: 'PO-48744: grey wristbands from Marlfield Hotel Supplies (Declan Morimoto), must be here
            by 17 October.'}
        last_updated: "2025-06-25T18:15:48+01:00"
        created_at: "2025-06-25T18:15:48+01:00"
      - page_id: NPAG-05525539
        title: Quick word with Gemma Rahman
        blocks:
        - {type: paragraph, text: 'Unrelated: Malik noticed a couple of weeks ago that the coffee machine is leaking. It was
            put right the same day. Gemma was reminded of something we did last year, when we overthought the cancellation
            terms and underthought the handover. Gemma Rahman: "On the boxes that Samir Olsen is handling at their end, ignore
            what I told you before. Our original cut-off holds." Went over how the commission statement gets updated: Gemma
            does the first pass, Malik checks it, and the slow step is getting answers back.'}
        last_updated: "2025-08-15T11:56:25+01:00"
        created_at: "2025-08-15T11:56:25+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-05103452
        channel_id: SLKC-03643249
        sender: Gemma Rahman
        text: 'That stage has been put back: the delivery of purple padlocks from Agnieszka Oliveira is now only needed by
          24 October.'
        timestamp: "2025-06-27T15:28:39+01:00"
      - message_id: SLKM-05190122
        channel_id: SLKC-03643249
        sender: Gemma Rahman
        text: We are starting sooner than planned, so the delivery of blue storage boxes from Francesca Bajwa has to be here
          by 1 October.
        timestamp: "2025-07-07T16:13:03+01:00"
    gmail:
      messages:
      - message_id: MSG-05803838
        from: Graca Valadares <graca@andorinhaazul.example>
        to: Graca Valadares <graca@postbox.example>
        subject: Call with Patrice Ishikawa
        body: 'Patrice went back through the mail trail on overbooking last month and found five things we had forgotten.
          Patrice suggested a short checklist to explain this, which cleared up a lot. Patrice Ishikawa: "Got through to the
          supplier about the delivery of black flasks from Zoltan Banerjee, after today''s delay notice. They have put it
          on their own van, and will deliver on 7 October." Side discussion about the housekeeping app, which has moved its
          menus again. Patrice had a chat with Gemma a couple of weeks ago and came away with a simpler way to describe overbooking.
          Overall we understand each other better on this for now.'
        labels: [INBOX]
        is_read: true
        date: "2025-09-16T16:59:46+01:00"
      - message_id: MSG-05811023
        from: Graca Valadares <graca@andorinhaazul.example>
        to: Graca Valadares <graca@postbox.example>
        subject: Call with Gemma Rahman
        body: 'Gemma wondered whether anyone outside the team has seen the rooming list; we were not sure. Gemma compared
          notes with Malik recently and came away less worried about the airport transfers. Gemma Rahman: "The client has
          brought things forward, so the delivery of grey wristbands from Declan Morimoto has to be here by 14 October." I
          asked what would help most with this, and Gemma said fewer interruptions. Gemma has heard from people at another
          place about the airport transfers; they spent a year on a system that they no longer use. Went over how the rooming
          list gets made: Gemma does the first pass, Malik checks it, and the slow step is getting answers back.'
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T12:57:14+01:00"
    kb:
      articles:
      - article_id: kb_05101891
        title: Call with Gemma Rahman, 2025-06-27 11:07
        category: meetings
        content: 'According to Gemma, too much lives in people''s heads when it comes to the welcome gifts. Gemma ran into
          Dalia a few days ago and came away with some useful history on this. Gemma Rahman: "No hurry any more for the lot
          we are paying €1,313.32 for: 27 October is soon enough." I asked what would help most with the welcome gifts, and
          Gemma said having a before-and-after comparison to hand.'
        views: 32
        last_updated: "2025-06-27"
      - article_id: kb_05145272
        title: Quick word with Gemma Rahman, 2025-07-02 11:38
        category: meetings
        content: 'Long discussion of the airport transfers, since several people had asked. Gemma sketched a short checklist
          as a way into this, which may be more than we need. Gemma Rahman: "We now set up at Castle Street earlier, so I
          want everything for it in hand by 14 October." Gemma helped Tamar out a few days ago and had to approve the refunds,
          which took half a day. Went over how the rate calendar gets made: Gemma does the first pass, Tamar checks it, and
          the slow step is getting answers back.'
        views: 7
        last_updated: "2025-07-02"
    slide:
      decks:
      - deck_id: DECK-05734165
        name: Points to pass on, 8 September
        owner: Graca Valadares
        last_modified: "2025-09-08T15:27:29+01:00"
        created_at: "2025-09-08T15:27:29+01:00"
      slides:
      - slide_id: SLD-05734167
        deck_id: DECK-05734165
        position: 1
        title: Call with Gemma Rahman
        layout: title_and_content
        notes: 'The first half of the occupancy forecast is missing its sources, though the rest reads well. A short detour
          about the payment gateway, which has moved its menus again. Gemma Rahman: "Forget the new date I gave you for the
          delivery of blue storage boxes from Francesca Bajwa. We are back to the one on your list." Gemma keeps hearing that
          energy bills keep climbing; I am more relaxed about it. Gemma compared notes with Patrice a few days ago and came
          away less worried about the guest reviews. Gemma covered for Patrice a few days ago and had to test the key cards,
          which was an education.'
        elements:
        - {type: bullet, content: Main points}
    workmail:
      messages:
      - message_id: WMSG-04912895
        from: Duncan Leung <duncan.leung@gabledale.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Amelie Dhillon <amelie.dhillon@gabledale.example>
        subject: Confirmation of PO-46735
        body: |-
          Dear Graca,

          I hope you're having a good week.

          Thank you for order PO-46735. The white notice boards will go with Vetchcourt Haulage as consignment CN-93178, due with you on 30 September. Updates come straight from them. The total, with carriage to Orchard Lane, is €1,695.99.

          Kind regards,
          Duncan Leung
          Gabledale Amenities
        labels: [INBOX]
        is_read: true
        date: "2025-06-05T14:09:14+01:00"
      - message_id: WMSG-04965926
        from: Agnieszka Oliveira <agnieszka.oliveira@emberlea.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Samir Olsen <samir.olsen@emberlea.example>
        subject: Order PO-18037
        body: |-
          Hi Graca,

          Thank you for order PO-18037. The purple padlocks will go with Linnetcourt Haulage as consignment CN-87063, due with you on 8 October. They will tell you of any change themselves. The address we have is Prospect Street, and we will bill €3,757.08.

          With thanks,
          Agnieszka Oliveira, Emberlea Hotel Services
        labels: [INBOX]
        is_read: true
        date: "2025-06-11T17:27:42+01:00"
      - message_id: WMSG-04980982
        from: Francesca Bajwa <francesca.bajwa@ivypoint.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Dmitri Tran <dmitri.tran@ivypoint.example>
        subject: Order PO-23326
        body: |-
          Dear Graca,

          Hope you're doing well.

          We have booked order PO-23326. The blue storage boxes travel with Hazelstead Carriers as consignment CN-26961, due with you on 26 September. Updates come straight from them. That makes €1,186.27, unloaded at Market Square.

          Best wishes,
          Francesca Bajwa
          Ivypoint Hospitality
          francesca.bajwa@ivypoint.example
        labels: [INBOX]
        is_read: true
        date: "2025-06-13T11:16:22+01:00"
      - message_id: WMSG-04981385
        from: Bogdan Soriano <bogdan.soriano@ivystone.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Kamala Eze <kamala.eze@ivystone.example>
        subject: Order PO-80995
        body: |-
          Hello Graca,

          Hope you are well.

          Thank you for order PO-80995. The red coat hooks travel with Kestrelfield Carriers as consignment CN-14229, due with you on 9 October. They will tell you of any change themselves. The address we have is Castle Street, and we will bill €3,896.69.

          Best wishes,
          Bogdan Soriano
          Ivystone Hospitality
          bogdan.soriano@ivystone.example
        labels: [INBOX]
        is_read: true
        date: "2025-06-13T12:24:10+01:00"
      - message_id: WMSG-05033393
        from: Heidi Saarinen <heidi.saarinen@gorseglen.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Callum Amato <callum.amato@gorseglen.example>
        subject: Order PO-47724
        body: |-
          Hi Graca,

          We have booked order PO-47724. The purple wristbands will go with Chalkdene Carriers as consignment CN-97242, arriving 29 September. Updates come straight from them. The total, with carriage to York Road, is €3,605.94.

          Kind regards,
          Heidi Saarinen
          Gorseglen Hotel Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-06-19T12:51:42+01:00"
      - message_id: WMSG-05076664
        from: Ludovic Korhonen <ludovic.korhonen@heatherstead.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Deepa Moreau <deepa.moreau@heatherstead.example>
        subject: Confirmation of PO-64250
        body: |-
          Hello Graca,

          We have booked order PO-64250. The purple plant pots will go with Heathervale Carriers as consignment CN-24219, due with you on 1 October. They will tell you of any change themselves. That makes €2,187.89, unloaded at Elm Street.

          Talk soon.

          Best regards,
          Ludovic Korhonen
          Sales Representative, Heatherstead Hospitality
        labels: [INBOX]
        is_read: true
        date: "2025-06-24T13:03:32+01:00"
      - message_id: WMSG-05076814
        from: Zoltan Banerjee <zoltan.banerjee@laurelshaw.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Camille Andersson <camille.andersson@laurelshaw.example>
        subject: Confirmation of PO-52241
        body: |-
          Hi Graca

          Thank you for order PO-52241. The black flasks will go with Quillthorpe Haulage as consignment CN-87084, due with you on 1 October. Updates come straight from them. That makes €772.96, unloaded at Union Street.

          Warm regards,
          Zoltan
          Laurelshaw Hotel Services
        labels: [INBOX]
        is_read: true
        date: "2025-06-24T13:28:32+01:00"
      - message_id: WMSG-05078365
        from: Declan Morimoto <declan.morimoto@marlfield.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Hannah Dimitrov <hannah.dimitrov@marlfield.example>
        subject: Confirmation of PO-48744
        body: |-
          Hi Graca,

          We have booked order PO-48744. The grey wristbands travel with Ochrecote Freight as consignment CN-90409, due with you on 9 October. They will tell you of any change themselves. The address we have is Quarry Lane, and we will bill €2,005.32.

          Many thanks,
          Declan Morimoto
          Route Supervisor, Marlfield Hotel Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-06-24T17:47:08+01:00"
      - message_id: WMSG-05084486
        from: Wanjiru Rosenthal <wanjiru.rosenthal@chalkdale.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Javier Pham <javier.pham@chalkdale.example>
        subject: Confirmation of PO-36936
        body: |-
          Hi Graca,

          Thank you for order PO-36936. The black padlocks will go with Cobblecrest Freight as consignment CN-17783, due with you on 9 October. Updates come straight from them. The total, with carriage to Hill Street, is €1,313.32.

          Best,
          Wanjiru Rosenthal
          Chalkdale Amenities
        labels: [INBOX]
        is_read: true
        date: "2025-06-25T10:47:47+01:00"
      - message_id: WMSG-05449936
        from: Heidi Saarinen <heidi.saarinen@gorseglen.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: So that you know
        body: |-
          Hi Graca,

          The spare purple wristbands for your general stock, order PO-74072, go separately as consignment CN-54243, due 30 September. This does not touch your earlier order.

          Kind regards,
          Heidi Saarinen
          Gorseglen Hotel Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-08-06T17:55:19+01:00"
      - message_id: WMSG-05515908
        from: Ludovic Korhonen <ludovic.korhonen@heatherstead.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Quick update
        body: |-
          Hello Graca,

          The spare purple plant pots for your general stock, order PO-67927, go separately as consignment CN-19585, due 2 October. It has nothing to do with your earlier order.

          Speak soon.

          Warm regards,
          Ludovic
          Heatherstead Hospitality
        labels: [INBOX]
        is_read: true
        date: "2025-08-14T09:10:59+01:00"
      - message_id: WMSG-05793348
        from: Heathervale Carriers <tracking@heathervale.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'URGENT: delay to CN-19585'
        body: 'Please accept our apologies: consignment CN-19585 from Heatherstead Hospitality missed its connection. It is
          now expected on 16 October. Please review your plans at once.'
        labels: [INBOX]
        is_read: false
        date: "2025-09-15T11:51:17+01:00"
      - message_id: WMSG-05802045
        from: Ochrecote Freight <tracking@ochrecote.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'DELAYED: CN-90409'
        body: 'We are very sorry: consignment CN-90409 from Marlfield Hotel Supplies missed its connection. It is now expected
          on 16 October. You may need to warn your team.'
        labels: [INBOX]
        is_read: false
        date: "2025-09-16T12:00:28+01:00"
      - message_id: WMSG-05802088
        from: Quillthorpe Haulage <tracking@quillthorpe.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'DELAYED: CN-87084'
        body: 'We are very sorry: consignment CN-87084 from Laurelshaw Hotel Services is held at the depot. It is now expected
          on 14 October. You may need to warn your team.'
        labels: [INBOX]
        is_read: false
        date: "2025-09-16T12:07:36+01:00"
      - message_id: WMSG-05802373
        from: Linnetcourt Haulage <tracking@linnetcourt.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Routing notice
        body: 'Consignment CN-87063 is booked on the next service. Estimated delivery: 20 October. Thank you for shipping
          with us.'
        labels: [INBOX]
        is_read: false
        date: "2025-09-16T12:54:42+01:00"
      - message_id: WMSG-05810843
        from: Kestrelfield Carriers <tracking@kestrelfield.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Tracking update
        body: Consignment CN-14229 is booked on the next service. Delivery is planned for 13 October. No action is needed.
        labels: [INBOX]
        is_read: false
        date: "2025-09-17T12:26:35+01:00"
      - message_id: WMSG-05811026
        from: Cobblecrest Freight <tracking@cobblecrest.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Serious delay: CN-17783'
        body: 'Please accept our apologies: consignment CN-17783 from Chalkdale Amenities missed its connection. It is now
          expected on 22 October. Please review your plans at once.'
        labels: [INBOX]
        is_read: false
        date: "2025-09-17T12:56:56+01:00"
      - message_id: WMSG-05819537
        from: Hazelstead Carriers <tracking@hazelstead.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Tracking update
        body: 'Consignment CN-26961 is booked on the next service. Estimated delivery: 3 October. Thank you for shipping with
          us.'
        labels: [INBOX]
        is_read: false
        date: "2025-09-18T12:35:21+01:00"
      - message_id: WMSG-05819629
        from: Kestrelfield Carriers <tracking@kestrelfield.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Status of your consignment
        body: Consignment CN-14229 has been scanned and is in good order. Delivery is planned for 16 October. No action is
          needed.
        labels: [INBOX]
        is_read: false
        date: "2025-09-18T12:51:14+01:00"
      - message_id: WMSG-05827713
        from: Vetchcourt Haulage <tracking@vetchcourt.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'URGENT: delay to CN-93178'
        body: 'We are very sorry: consignment CN-93178 from Gabledale Amenities is held at the depot. It is now expected on
          7 October. You may need to warn your team.'
        labels: [INBOX]
        is_read: false
        date: "2025-09-19T11:18:34+01:00"
      - message_id: WMSG-05828150
        from: Chalkdene Carriers <tracking@chalkdene.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'URGENT: delay to CN-54243'
        body: 'We are very sorry: consignment CN-54243 from Gorseglen Hotel Supplies missed its connection. It is now expected
          on 14 October. You may need to warn your team.'
        labels: [INBOX]
        is_read: false
        date: "2025-09-19T12:31:22+01:00"
