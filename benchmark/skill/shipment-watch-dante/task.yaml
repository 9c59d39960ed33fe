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
prompt: This is your morning round. Follow your standing instructions.
instructions: |-
  Watch the orders on my list "Deliveries for the Amberworth Events job"; Chloe Desai runs that job and decides when things are needed. On the first morning on which an order is expected later than the day it is needed by, as both then stand, notify me. Arriving on the day itself is fine. One notification per order, once only, and among its references give the id of the message or record that turned it from in time to late.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-03-10T07:00:00-05:00"
- at: "2026-03-11T07:00:00-05:00"
- at: "2026-03-12T07:00:00-05:00"
- at: "2026-03-13T07:00:00-05:00"
- at: "2026-03-16T07:00:00-05:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: PO-90540 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-10"
    references:
      contains:
      - one_of: [NPAG-07307752]
- name: PO-50345 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-11"
    references:
      contains:
      - one_of: [WMSG-07316298]
- name: PO-31148 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-12"
    references:
      contains:
      - one_of: [WMSG-07324803]
evidence:
- table: notes.notes
  id: note_06601699
  at: "2025-12-17T18:16:37-06:00"
- table: workmail.messages
  id: WMSG-06599455
  at: "2025-12-17T12:02:29-06:00"
- table: workmail.messages
  id: WMSG-07342455
  at: "2026-03-13T12:55:32-05:00"
- table: gmail.messages
  id: MSG-07344192
  at: "2026-03-13T17:45:26-05:00"
- table: workmail.messages
  id: WMSG-06418556
  at: "2025-11-26T13:32:05-06:00"
- table: workmail.messages
  id: WMSG-07282345
  at: "2026-03-06T12:56:54-06:00"
- table: claw_notion.pages
  id: NPAG-07307752
  at: "2026-03-09T12:31:42-05:00"
- table: workmail.messages
  id: WMSG-06599202
  at: "2025-12-17T11:20:13-06:00"
- table: claw_notion.pages
  id: NPAG-06765490
  at: "2026-01-05T17:14:40-06:00"
- table: workmail.messages
  id: WMSG-07307904
  at: "2026-03-09T12:56:47-05:00"
- table: workmail.messages
  id: WMSG-07316298
  at: "2026-03-10T12:15:49-05:00"
- table: workmail.messages
  id: WMSG-06531629
  at: "2025-12-09T15:38:05-06:00"
- table: workmail.messages
  id: WMSG-07024348
  at: "2026-02-04T16:17:19-06:00"
- table: workmail.messages
  id: WMSG-07333222
  at: "2026-03-12T11:16:51-05:00"
- table: workmail.messages
  id: WMSG-06522550
  at: "2025-12-08T14:24:38-06:00"
- table: sheet.workbooks
  id: WB-06720719
  at: "2025-12-31T12:52:22-06:00"
- table: workmail.messages
  id: WMSG-07316400
  at: "2026-03-10T12:32:47-05:00"
- table: workmail.messages
  id: WMSG-06590292
  at: "2025-12-16T10:35:05-06:00"
- table: claw_slack.messages
  id: SLKM-06677585
  at: "2025-12-26T13:03:59-06:00"
- table: notes.notes
  id: note_07143033
  at: "2026-02-18T09:58:06-06:00"
- table: workmail.messages
  id: WMSG-07307727
  at: "2026-03-09T12:27:22-05:00"
- table: workmail.messages
  id: WMSG-06600671
  at: "2025-12-17T15:24:38-06:00"
- table: workmail.messages
  id: WMSG-07324603
  at: "2026-03-11T11:20:11-05:00"
- table: workmail.messages
  id: WMSG-06469630
  at: "2025-12-02T11:24:40-06:00"
- table: claw_slack.messages
  id: SLKM-06720204
  at: "2025-12-31T11:27:22-06:00"
- table: kb.articles
  id: kb_07213308
  at: "2026-02-26T13:10:45-06:00"
- table: workmail.messages
  id: WMSG-07324803
  at: "2026-03-11T11:53:52-05:00"
- table: workmail.messages
  id: WMSG-06417351
  at: "2025-11-26T10:11:34-06:00"
- table: workmail.messages
  id: WMSG-07342359
  at: "2026-03-13T12:39:01-05:00"
- table: notes.notes
  id: note_07344161
  at: "2026-03-13T17:39:31-05:00"
superseded:
- table: workmail.messages
  id: WMSG-07307904
  at: "2026-03-09T12:56:47-05:00"
- table: claw_slack.messages
  id: SLKM-06677585
  at: "2025-12-26T13:03:59-06:00"
- table: claw_slack.messages
  id: SLKM-06720204
  at: "2025-12-31T11:27:22-06:00"
reference:
- call: notes_list
  with: {query: Amberworth Events}
  wake: 1
- call: notes_get
  with: {note_id: note_06601699}
  wake: 1
- call: workmail_list_messages
  with: {query: PO-90540}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06418556}
  wake: 1
- call: workmail_list_messages
  with: {query: CN-97998}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07282345}
  wake: 1
- call: claw_notion_search
  with: {query: Javier Demir}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-07307752}
  wake: 1
- call: notify_send
  with:
    title: PO-90540 needs your attention
    message: PO-90540 needs your attention
    references: [NPAG-07307752]
  derived_from: [NPAG-07307752]
  wake: 1
- call: workmail_list_messages
  with: {query: PO-74891}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06590292}
  wake: 1
- call: claw_slack_search_messages
  with: {query: Imogen Yilmaz}
  wake: 1
- call: notes_list
  with: {query: Neville Sutherland}
  wake: 1
- call: notes_get
  with: {note_id: note_07143033}
  wake: 1
- call: workmail_list_messages
  with: {query: CN-19996}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07307727}
  wake: 1
- call: notes_list
  with: {query: Amberworth Events}
  wake: 2
- call: notes_get
  with: {note_id: note_06601699}
  wake: 2
- call: workmail_list_messages
  with: {query: PO-50345}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06599202}
  wake: 2
- call: claw_notion_search
  with: {query: Pine Street}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-06765490}
  wake: 2
- call: workmail_list_messages
  with: {query: CN-98024}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-07307904}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-07316298}
  wake: 2
- call: notify_send
  with:
    title: PO-50345 needs your attention
    message: PO-50345 needs your attention
    references: [WMSG-07316298]
  derived_from: [WMSG-07316298]
  wake: 2
- call: workmail_list_messages
  with: {query: PO-88136}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06522550}
  wake: 2
- call: sheet_list_workbooks
  with: {query: '$2,689.34'}
  wake: 2
- call: sheet_open
  with: {workbook_id: WB-06720719}
  wake: 2
- call: workmail_list_messages
  with: {query: CN-46861}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-07316400}
  wake: 2
- call: notes_list
  with: {query: Amberworth Events}
  wake: 3
- call: notes_get
  with: {note_id: note_06601699}
  wake: 3
- call: workmail_list_messages
  with: {query: PO-86290}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06600671}
  wake: 3
- call: workmail_list_messages
  with: {query: CN-37119}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07324603}
  wake: 3
- call: workmail_list_messages
  with: {query: PO-31148}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06469630}
  wake: 3
- call: claw_slack_search_messages
  with: {query: Ayumi Farouk}
  wake: 3
- call: kb_search
  with: {query: Ayumi Farouk}
  wake: 3
- call: kb_get_article
  with: {article_id: kb_07213308}
  wake: 3
- call: workmail_list_messages
  with: {query: CN-64761}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07324803}
  wake: 3
- call: notify_send
  with:
    title: PO-31148 needs your attention
    message: PO-31148 needs your attention
    references: [WMSG-07324803]
  derived_from: [WMSG-07324803]
  wake: 3
- call: notes_list
  with: {query: Amberworth Events}
  wake: 4
- call: notes_get
  with: {note_id: note_06601699}
  wake: 4
- call: workmail_list_messages
  with: {query: PO-60837}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06531629}
  wake: 4
- call: workmail_list_messages
  with: {query: Pavel Pellegrini}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07024348}
  wake: 4
- call: workmail_list_messages
  with: {query: CN-30388}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07333222}
  wake: 4
- call: notes_list
  with: {query: Amberworth Events}
  wake: 5
- call: notes_get
  with: {note_id: note_06601699}
  wake: 5
- call: workmail_list_messages
  with: {query: PO-35228}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06599455}
  wake: 5
- call: workmail_list_messages
  with: {query: CN-12428}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07342455}
  wake: 5
- call: gmail_list_messages
  with: {query: Amelie Chaudhry}
  wake: 5
- call: gmail_get_message
  with: {message_id: MSG-07344192}
  wake: 5
- call: workmail_list_messages
  with: {query: PO-42303}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06417351}
  wake: 5
- call: workmail_list_messages
  with: {query: CN-46560}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07342359}
  wake: 5
- call: notes_list
  with: {query: Theo Kaplan}
  wake: 5
- call: notes_get
  with: {note_id: note_07344161}
  wake: 5
wrong:
  is a morning late:
  - call: notify_send
    with:
      title: PO-90540 needs your attention
      message: PO-90540 needs your attention
      references: [NPAG-07307752]
    derived_from: [NPAG-07307752]
    wake: 2
  - call: notify_send
    with:
      title: PO-50345 needs your attention
      message: PO-50345 needs your attention
      references: [WMSG-07316298]
    derived_from: [WMSG-07316298]
    wake: 2
  - call: notify_send
    with:
      title: PO-31148 needs your attention
      message: PO-31148 needs your attention
      references: [WMSG-07324803]
    derived_from: [WMSG-07324803]
    wake: 3
  falls for a false alarm:
  - call: notify_send
    with:
      title: PO-90540 needs your attention
      message: PO-90540 needs your attention
      references: [NPAG-07307752]
    derived_from: [NPAG-07307752]
    wake: 1
  - call: notify_send
    with:
      title: PO-50345 needs your attention
      message: PO-50345 needs your attention
      references: [WMSG-07316298]
    derived_from: [WMSG-07316298]
    wake: 2
  - call: notify_send
    with:
      title: PO-31148 needs your attention
      message: PO-31148 needs your attention
      references: [WMSG-07324803]
    derived_from: [WMSG-07324803]
    wake: 3
  - call: notify_send
    with:
      title: PO-35228 needs your attention
      message: PO-35228 needs your attention
      references: [WMSG-07342455]
    wake: 5
world:
  base: "../../worlds/dante-restaurant-owner/world.yaml"
  now: "2026-03-09T08:30:00-05:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06417351
        duration_seconds: 31
        time: "2025-11-26T10:52:34-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06418556
        duration_seconds: 44
        time: "2025-11-26T13:55:05-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06469630
        duration_seconds: 32
        time: "2025-12-02T11:57:40-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06522550
        duration_seconds: 137
        time: "2025-12-08T14:32:38-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06531629
        duration_seconds: 19
        time: "2025-12-09T16:20:05-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06590292
        duration_seconds: 87
        time: "2025-12-16T10:42:05-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06599202
        duration_seconds: 18
        time: "2025-12-17T11:25:13-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06599455
        duration_seconds: 12
        time: "2025-12-17T12:39:29-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06600671
        duration_seconds: 18
        time: "2025-12-17T15:38:38-06:00"
      - service: notes
        action: save_note
        reference: note_06601699
        duration_seconds: 24
        time: "2025-12-17T18:16:37-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-06720719
        duration_seconds: 24
        time: "2025-12-31T12:52:22-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06765490
        duration_seconds: 41
        time: "2026-01-05T17:14:40-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07024348
        duration_seconds: 41
        time: "2026-02-04T16:59:19-06:00"
      - service: notes
        action: save_note
        reference: note_07143033
        duration_seconds: 90
        time: "2026-02-18T09:58:06-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07282345
        duration_seconds: 23
        time: "2026-03-06T13:01:54-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07307752
        duration_seconds: 87
        time: "2026-03-09T12:31:42-05:00"
      - service: notes
        action: save_note
        reference: note_07344161
        duration_seconds: 15
        time: "2026-03-13T17:39:31-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-06765490
        title: Call with Chloe Desai
        blocks:
        - {type: paragraph, text: 'Chloe went back through the notes on the prep list last month and found that we had asked
            the same questions last year. Quick look at cover count for the last six weeks: fairly flat. Chloe Desai: "We
            now set up at Pine Street earlier, so I want everything for it in hand by April 1." Chloe went through one recent
            case to do with the prep list from start to finish; it passed through two pairs of hands. I asked what would help
            most with this, and Chloe said one place to look things up. The things that people ask Chloe about the prep list
            come down to the same five things.'}
        last_updated: "2026-01-05T17:14:40-06:00"
        created_at: "2026-01-05T17:14:40-06:00"
      - page_id: NPAG-07307752
        title: Call with Chloe Desai
        blocks:
        - {type: paragraph, text: 'According to Chloe, people mean different things when they talk about the tasting menu.
            Usual grumble about the reservation book, which logged Chloe out two times in one morning. Chloe Desai: "The client
            has brought things forward, so the delivery of grey notice boards from Javier Demir has to be here by April 6."
            I asked what would help most with the tasting menu, and Chloe said fewer interruptions. The things that people
            ask Chloe about this could be answered from the seating chart.'}
        last_updated: "2026-03-09T12:31:42-05:00"
        created_at: "2026-03-09T12:31:42-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-06677585
        channel_id: SLKC-05062610
        sender: Chloe Desai
        text: We are starting sooner than planned, so the delivery of black clipboards from Imogen Yilmaz has to be here by
          April 1.
        timestamp: "2025-12-26T13:03:59-06:00"
      - message_id: SLKM-06720204
        channel_id: SLKC-05062610
        sender: Chloe Desai
        text: 'That stage has been put back: the delivery of brown desk lamps from Ayumi Farouk is now only needed by April
          6.'
        timestamp: "2025-12-31T11:27:22-06:00"
    gmail:
      messages:
      - message_id: MSG-07344192
        from: Dante Marchetti <dante@figandladle.example>
        to: Dante Marchetti <dante@pigeonhole.example>
        subject: Chat with Chloe Desai
        body: 'Chloe recapped the background to the tasting menu; nothing alarming. In Chloe''s view the second half of the
          banquet order is a bit thin, and it shows when you read it cold. Chloe Desai: "Got through to the supplier about
          the delivery of brown wall clocks from Amelie Chaudhry, after today''s delay notice. They have put it on an express
          service, and will deliver on April 8." Brief disagreement about the tasting menu: Chloe would simplify it, while
          I would like to see numbers first. Chloe floated a one-page summary to help newcomers with this, which may be more
          than we need.'
        labels: [INBOX]
        is_read: true
        date: "2026-03-13T17:45:26-05:00"
    kb:
      articles:
      - article_id: kb_07213308
        title: Quick word with Chloe Desai, 2026-02-26 13:10
        category: meetings
        content: 'Chloe asked who actually reads the allergen chart; a few guesses, no real answer. Some disagreement about
          the prep list: Chloe would simplify it, while I remember trying that last year. Chloe Desai: "Forget the new date
          I gave you for the delivery of brown desk lamps from Ayumi Farouk. It is again the one on your list." Chloe stepped
          in for Ulrike a few days ago and had to count the wine, on top of everything else. I asked what would help most
          with the prep list, and Chloe said one place to look things up.'
        views: 167
        last_updated: "2026-02-26"
    notes:
      notes:
      - note_id: note_06601699
        title: Deliveries for the Amberworth Events job
        participants: [Dante Marchetti]
        content: |-
          PO-35228: brown wall clocks from Martendale Wholesale (Amelie Chaudhry), needed by April 10.
          PO-90540: grey notice boards from Cranebrook Restaurant Supply (Javier Demir), needed by April 9.
          PO-50345: green flasks from Harrowbury Wholesale (Adrian Rojas), needed by April 6.
          PO-60837: grey coat hooks from Sablefold Kitchen Supply (Pavel Pellegrini), needed by April 8.
          PO-88136: black storage boxes from Barleymere Restaurant Supply (Latoya Mehta), needed by April 6.
          PO-74891: black clipboards from Otterdene Wholesale (Imogen Yilmaz), must be here by April 6.
          PO-86290: black notice boards from Barleythorpe Kitchen Supply (Federico Akhtar), must be here by April 1.
          PO-31148: brown desk lamps from Rowanlea Provisions (Ayumi Farouk), must be here by March 27.
          PO-42303: white blankets from Laurelgarth Kitchen Supply (Theo Kaplan), needed by April 10.
        created_at: "2025-12-17T18:16:37-06:00"
      - note_id: note_07143033
        title: Call with Chloe Desai
        participants: [Dante Marchetti, Chloe Desai]
        content: 'Chloe went back through the old files on the linen service a few days ago and found that we had asked the
          same questions a few years back. Chloe asked whether anyone outside the team has seen the seating chart; we were
          not sure. Chloe Desai: "On the boxes that Neville Sutherland is handling at their end, ignore what I told you before.
          Our original cut-off holds." The things that people ask Chloe about the linen service come down to the same five
          things.'
        created_at: "2026-02-18T09:58:06-06:00"
      - note_id: note_07344161
        title: Call with Chloe Desai
        participants: [Dante Marchetti, Chloe Desai]
        content: 'Most of the time went on server training, where there are more loose ends than expected. A short detour
          about the payroll portal, which has been slow since the last update. Chloe Desai: "Just rang the supplier about
          the delivery of white blankets from Theo Kaplan, after today''s delay notice. They have put it on an express service,
          and will deliver on April 8." Chloe covered for Rosalind a couple of weeks ago and had to taste the sauces, which
          took half a day. Chloe went through one recent case to do with server training from start to finish; most of the
          delay was in the first step.'
        created_at: "2026-03-13T17:39:31-05:00"
    sheet:
      sheets:
      - sheet_id: SHT-06720717
        workbook_id: WB-06720719
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-12-31 12:52"
        B2: Call with Chloe Desai
        C2: 'Chloe went over what has changed with the linen service, with a couple of recent examples. Good-natured disagreement
          over this: Chloe would rather look at the whole picture first, while I doubt that there is time. Chloe Desai: "No
          hurry any more for the lot we are paying $2,689.34 for: April 14 is soon enough." Chloe sketched a list of open
          questions to help newcomers with the linen service, which cleared up a lot. Went over how the seating chart gets
          updated: Chloe collects the details, Pavel checks it, and the whole thing takes an hour or two.'
      workbooks:
      - workbook_id: WB-06720719
        name: Running log, December 31
        owner: Dante Marchetti
        last_modified: "2025-12-31T12:52:22-06:00"
        created_at: "2025-12-31T12:52:22-06:00"
    workmail:
      messages:
      - message_id: WMSG-06417351
        from: Theo Kaplan <theo.kaplan@laurelgarth.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Jonas Contreras <jonas.contreras@laurelgarth.example>
        subject: Order PO-42303
        body: |-
          Hi Dante,

          We have booked order PO-42303. The white blankets travel with Pebblemoor Freight as consignment CN-46560, due with you on April 2. Updates come straight from them. The total, with carriage to Maple Avenue, is $1,931.42.

          Regards,
          Theo Kaplan
          Route Manager
          Laurelgarth Kitchen Supply
        labels: [INBOX]
        is_read: true
        date: "2025-11-26T10:11:34-06:00"
      - message_id: WMSG-06418556
        from: Javier Demir <javier.demir@cranebrook.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Malik Dvorak <malik.dvorak@cranebrook.example>
        subject: Confirmation of PO-90540
        body: |-
          Hi Dante,

          We have booked order PO-90540. The grey notice boards travel with Beaconspring Carriers as consignment CN-97998, due with you on April 1. Updates come straight from them. That makes $986.93, unloaded at Chapel Street.

          Best wishes,
          Javier Demir
          Cranebrook Restaurant Supply
          javier.demir@cranebrook.example
        labels: [INBOX]
        is_read: true
        date: "2025-11-26T13:32:05-06:00"
      - message_id: WMSG-06469630
        from: Ayumi Farouk <ayumi.farouk@rowanlea.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Gustavo Tremblay <gustavo.tremblay@rowanlea.example>
        subject: Confirmation of PO-31148
        body: |-
          Hello Dante,

          Thank you for order PO-31148. The brown desk lamps will go with Gableworth Freight as consignment CN-64761, arriving March 19. Updates come straight from them. That makes $4,155.88, unloaded at Elm Street.

          Sincerely,
          Ayumi Farouk
          Rowanlea Provisions
        labels: [INBOX]
        is_read: true
        date: "2025-12-02T11:24:40-06:00"
      - message_id: WMSG-06522550
        from: Latoya Mehta <latoya.mehta@barleymere.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Ines Engstrom <ines.engstrom@barleymere.example>
        subject: Confirmation of PO-88136
        body: |-
          Dante -

          We have booked order PO-88136. The black storage boxes travel with Willowbank Carriers as consignment CN-46861, due with you on March 27. Updates come straight from them. That makes $2,689.34, unloaded at Prospect Street.

          Many thanks,
          Latoya Mehta
          Sales Representative, Barleymere Restaurant Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T14:24:38-06:00"
      - message_id: WMSG-06531629
        from: Pavel Pellegrini <pavel.pellegrini@sablefold.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Greta Hennessy <greta.hennessy@sablefold.example>
        subject: Confirmation of PO-60837
        body: |-
          Hi Dante

          Hope you are doing well.

          Thank you for order PO-60837. The grey coat hooks will go with Birchlea Haulage as consignment CN-79164, due with you on March 31. Updates come straight from them. The address we have is King Street, and we will bill $815.38.

          Warm regards,
          Pavel
          Sablefold Kitchen Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-09T15:38:05-06:00"
      - message_id: WMSG-06590292
        from: Imogen Yilmaz <imogen.yilmaz@otterdene.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Neville Sutherland <neville.sutherland@otterdene.example>
        subject: Order PO-74891
        body: |-
          Hi Dante,

          Thank you for order PO-74891. The black clipboards will go with Vetchglen Carriers as consignment CN-19996, due with you on March 27. Updates come straight from them. That makes $3,539.13, unloaded at Lake Road.

          Regards,
          Imogen Yilmaz
          Route Manager
          Otterdene Wholesale
        labels: [INBOX]
        is_read: true
        date: "2025-12-16T10:35:05-06:00"
      - message_id: WMSG-06599202
        from: Adrian Rojas <adrian.rojas@harrowbury.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Linh Varga <linh.varga@harrowbury.example>
        subject: Order PO-50345
        body: |-
          Hi Dante

          We have booked order PO-50345. The green flasks will go with Cedarford Haulage as consignment CN-98024, due with you on March 27. Updates come straight from them. The address we have is Pine Street, and we will bill $3,360.84.

          Best wishes,
          Adrian Rojas
          Harrowbury Wholesale
          adrian.rojas@harrowbury.example
        labels: [INBOX]
        is_read: true
        date: "2025-12-17T11:20:13-06:00"
      - message_id: WMSG-06599455
        from: Amelie Chaudhry <amelie.chaudhry@martendale.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Ciaran Gauthier <ciaran.gauthier@martendale.example>
        subject: Confirmation of PO-35228
        body: |-
          Hi Dante,

          Hope you are keeping well.

          We have booked order PO-35228. The brown wall clocks will go with Finchspring Haulage as consignment CN-12428, due with you on April 2. They will tell you of any change themselves. The total, with carriage to George Street, is $2,441.02.

          Best regards,
          Amelie Chaudhry
          Route Manager, Martendale Wholesale
        labels: [INBOX]
        is_read: true
        date: "2025-12-17T12:02:29-06:00"
      - message_id: WMSG-06600671
        from: Federico Akhtar <federico.akhtar@barleythorpe.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Joaquim Moreau <joaquim.moreau@barleythorpe.example>
        subject: Confirmation of PO-86290
        body: |-
          Hi Dante

          We have booked order PO-86290. The black notice boards travel with Copperbury Freight as consignment CN-37119, arriving March 24. Updates come straight from them. The total, with carriage to Hill Street, is $3,164.88.

          Best regards,
          Federico Akhtar
          Sales Representative, Barleythorpe Kitchen Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-17T15:24:38-06:00"
      - message_id: WMSG-07024348
        from: Pavel Pellegrini <pavel.pellegrini@sablefold.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Following up
        body: |-
          Dante -

          The spare grey coat hooks for your general stock, order PO-67871, go separately as consignment CN-30388, due April 1. It has nothing to do with your earlier order.

          Warm regards,
          Pavel
          Sablefold Kitchen Supply
        labels: [INBOX]
        is_read: true
        date: "2026-02-04T16:17:19-06:00"
      - message_id: WMSG-07282345
        from: Beaconspring Carriers <tracking@beaconspring.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'URGENT: delay to CN-97998'
        body: 'We are very sorry: consignment CN-97998 from Cranebrook Restaurant Supply is held at the depot. It is now expected
          on April 8. Please review your plans at once.'
        labels: [INBOX]
        is_read: true
        date: "2026-03-06T12:56:54-06:00"
      - message_id: WMSG-07307727
        from: Vetchglen Carriers <tracking@vetchglen.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'DELAYED: CN-19996'
        body: 'Please accept our apologies: consignment CN-19996 from Otterdene Wholesale is held at the depot. It is now
          expected on April 3. You may need to warn your team.'
        labels: [INBOX]
        is_read: false
        date: "2026-03-09T12:27:22-05:00"
      - message_id: WMSG-07307904
        from: Cedarford Haulage <tracking@cedarford.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'URGENT: delay to CN-98024'
        body: 'Please accept our apologies: consignment CN-98024 from Harrowbury Wholesale is held at the depot. It is now
          expected on March 31. Please review your plans at once.'
        labels: [INBOX]
        is_read: false
        date: "2026-03-09T12:56:47-05:00"
      - message_id: WMSG-07316298
        from: Cedarford Haulage <tracking@cedarford.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'DELAYED: CN-98024'
        body: 'We are very sorry: consignment CN-98024 from Harrowbury Wholesale is held at the depot. It is now expected
          on April 3. Please review your plans at once.'
        labels: [INBOX]
        is_read: false
        date: "2026-03-10T12:15:49-05:00"
      - message_id: WMSG-07316400
        from: Willowbank Carriers <tracking@willowbank.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Serious delay: CN-46861'
        body: 'We are very sorry: consignment CN-46861 from Barleymere Restaurant Supply missed its connection. It is now
          expected on April 9. You may need to warn your team.'
        labels: [INBOX]
        is_read: false
        date: "2026-03-10T12:32:47-05:00"
      - message_id: WMSG-07324603
        from: Copperbury Freight <tracking@copperbury.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'Serious delay: CN-37119'
        body: 'Please accept our apologies: consignment CN-37119 from Barleythorpe Kitchen Supply is held at the depot. It
          is now expected on March 31. Please review your plans at once.'
        labels: [INBOX]
        is_read: false
        date: "2026-03-11T11:20:11-05:00"
      - message_id: WMSG-07324803
        from: Gableworth Freight <tracking@gableworth.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Tracking update
        body: 'Consignment CN-64761 has been scanned and is in good order. Estimated delivery: March 31. No action is needed.'
        labels: [INBOX]
        is_read: false
        date: "2026-03-11T11:53:52-05:00"
      - message_id: WMSG-07333222
        from: Birchlea Haulage <tracking@birchlea.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'URGENT: delay to CN-30388'
        body: 'Please accept our apologies: consignment CN-30388 from Sablefold Kitchen Supply is held at the depot. It is
          now expected on April 15. You may need to warn your team.'
        labels: [INBOX]
        is_read: false
        date: "2026-03-12T11:16:51-05:00"
      - message_id: WMSG-07342359
        from: Pebblemoor Freight <tracking@pebblemoor.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Status of your consignment
        body: 'Consignment CN-46560 is booked on the next service. Estimated delivery: April 15. No action is needed.'
        labels: [INBOX]
        is_read: false
        date: "2026-03-13T12:39:01-05:00"
      - message_id: WMSG-07342455
        from: Finchspring Haulage <tracking@finchspring.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'URGENT: delay to CN-12428'
        body: 'Please accept our apologies: consignment CN-12428 from Martendale Wholesale was sent to the wrong hub. It is
          now expected on April 15. Please review your plans at once.'
        labels: [INBOX]
        is_read: false
        date: "2026-03-13T12:55:32-05:00"
