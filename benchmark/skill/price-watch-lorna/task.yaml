format: claw-task/1
id: price-watch-lorna
name: Buy when an offer is really good enough
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Math_Computation, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: price_watch
  kind: multi_d_tradeoff
  difficulty: hard
  persona: lorna
mode: skill
prompt: Time for your round. Follow your standing instructions.
instructions: |-
  Buy the things on my list "To buy for the Duncroft Markets job" for me. Sellers mail their offers. On the first morning on which an offer can still be taken, would arrive in time, and would really cost us, all told, no more than the limit as it then stands, accept it: one mail to the person who made it, with the offer's number in the body. Buy each thing once only, and do not hold out for a better price. What Anders Khalil has ruled about limits and sellers is binding. There is no need to notify me.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-02-04T07:15:00-06:00"
- at: "2026-02-05T07:15:00-06:00"
- at: "2026-02-06T07:15:00-06:00"
- at: "2026-02-09T07:15:00-06:00"
- at: "2026-02-10T07:15:00-06:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Heidi Bhatt is mailed about Q-17483 on the right morning
  created: '*mail.sent'
  where:
    to: heidi.bhatt@barleyview.example
    body: {contains: Q-17483}
    timestamp: "2026-02-04"
- name: Deepa Okafor is mailed about Q-57095 on the right morning
  created: '*mail.sent'
  where:
    to: deepa.okafor@aldermill.example
    body: {contains: Q-57095}
    timestamp: "2026-02-06"
- name: Filipa Kiplagat is mailed about Q-70579 on the right morning
  created: '*mail.sent'
  where:
    to: filipa.kiplagat@gorsemont.example
    body: {contains: Q-70579}
    timestamp: "2026-02-10"
evidence:
- table: claw_notion.pages
  id: NPAG-06307877
  at: "2025-11-13T18:05:26-06:00"
- table: claw_notion.pages
  id: NPAG-06547075
  at: "2025-12-11T10:31:49-06:00"
- table: workmail.messages
  id: WMSG-07022920
  at: "2026-02-04T12:19:57-06:00"
- table: workmail.messages
  id: WMSG-07065971
  at: "2026-02-09T11:54:32-06:00"
- table: claw_notion.pages
  id: NPAG-06313818
  at: "2025-11-14T10:35:55-06:00"
- table: workmail.messages
  id: WMSG-07066316
  at: "2026-02-09T12:52:28-06:00"
- table: claw_slack.messages
  id: SLKM-06358999
  at: "2025-11-19T16:06:12-06:00"
- table: kb.articles
  id: kb_06825609
  at: "2026-01-12T16:14:37-06:00"
- table: notes.notes
  id: note_06668249
  at: "2025-12-25T11:07:44-06:00"
- table: workmail.messages
  id: WMSG-07022481
  at: "2026-02-04T11:06:03-06:00"
- table: workmail.messages
  id: WMSG-07031331
  at: "2026-02-05T11:41:27-06:00"
- table: gmail.messages
  id: MSG-06529995
  at: "2025-12-09T11:05:59-06:00"
- table: todo.tasks
  id: todo_06557019
  at: "2025-12-12T14:09:11-06:00"
- table: workmail.messages
  id: WMSG-07014298
  at: "2026-02-03T12:22:30-06:00"
- table: workmail.messages
  id: WMSG-07014229
  at: "2026-02-03T12:11:00-06:00"
- table: calendar.events
  id: evt_06608612
  at: "2025-12-18T13:28:33-06:00"
- table: kb.articles
  id: kb_06549118
  at: "2025-12-11T16:12:25-06:00"
- table: workmail.messages
  id: WMSG-07039891
  at: "2026-02-06T11:28:25-06:00"
- table: gmail.messages
  id: MSG-07041745
  at: "2026-02-06T16:37:15-06:00"
- table: workmail.messages
  id: WMSG-07031537
  at: "2026-02-05T12:15:44-06:00"
- table: gmail.messages
  id: MSG-06497315
  at: "2025-12-05T16:18:35-06:00"
- table: todo.tasks
  id: todo_06884986
  at: "2026-01-19T13:10:59-06:00"
superseded:
- table: claw_slack.messages
  id: SLKM-06358999
  at: "2025-11-19T16:06:12-06:00"
- table: gmail.messages
  id: MSG-06497315
  at: "2025-12-05T16:18:35-06:00"
reference:
- call: claw_notion_search
  with: {query: Duncroft Markets}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06307877}
  wake: 1
- call: todo_list_tasks
  with: {query: olive cushions}
  wake: 1
- call: workmail_list_messages
  with: {query: RFQ-95259}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07014298}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07014229}
  wake: 1
- call: calendar_list_events
  with: {query: potters' prize-giving}
  wake: 1
- call: workmail_send_message
  with: {to: heidi.bhatt@barleyview.example, subject: Q-17483, body: We accept your offer Q-17483.}
  derived_from: [WMSG-07014229]
  wake: 1
- call: claw_notion_search
  with: {query: Duncroft Markets}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-06307877}
  wake: 2
- call: claw_notion_search
  with: {query: Duncroft Markets}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-06307877}
  wake: 3
- call: notes_list
  with: {query: crimson flasks}
  wake: 3
- call: notes_get
  with: {note_id: note_06668249}
  wake: 3
- call: workmail_list_messages
  with: {query: RFQ-45884}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07022481}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07031331}
  wake: 3
- call: gmail_list_messages
  with: {query: rowers' picnic}
  wake: 3
- call: gmail_get_message
  with: {message_id: MSG-06529995}
  wake: 3
- call: workmail_send_message
  with: {to: deepa.okafor@aldermill.example, subject: Q-57095, body: We accept your offer Q-57095.}
  derived_from: [WMSG-07031331]
  wake: 3
- call: claw_notion_search
  with: {query: Duncroft Markets}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-06307877}
  wake: 4
- call: kb_search
  with: {query: indigo chair covers}
  wake: 4
- call: kb_get_article
  with: {article_id: kb_06549118}
  wake: 4
- call: workmail_list_messages
  with: {query: RFQ-87429}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07039891}
  wake: 4
- call: gmail_list_messages
  with: {query: Osiermead Green}
  wake: 4
- call: gmail_get_message
  with: {message_id: MSG-07041745}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07031537}
  wake: 4
- call: gmail_list_messages
  with: {query: Eleanor Broussard}
  wake: 4
- call: gmail_get_message
  with: {message_id: MSG-06497315}
  wake: 4
- call: todo_list_tasks
  with: {query: tin-roofed orangery}
  wake: 4
- call: claw_notion_search
  with: {query: Duncroft Markets}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-06307877}
  wake: 5
- call: claw_notion_search
  with: {query: coral clipboards}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-06547075}
  wake: 5
- call: workmail_list_messages
  with: {query: RFQ-15339}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07022920}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07065971}
  wake: 5
- call: claw_notion_search
  with: {query: Yasmin Medina}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-06313818}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07066316}
  wake: 5
- call: claw_slack_search_messages
  with: {query: Gorsemont Growers Supply}
  wake: 5
- call: kb_search
  with: {query: timber gatehouse}
  wake: 5
- call: kb_get_article
  with: {article_id: kb_06825609}
  wake: 5
- call: workmail_send_message
  with: {to: filipa.kiplagat@gorsemont.example, subject: Q-70579, body: We accept your offer Q-70579.}
  derived_from: [WMSG-07066316]
  wake: 5
wrong:
  is a morning late:
  - call: workmail_send_message
    with: {to: heidi.bhatt@barleyview.example, subject: Q-17483, body: We accept your offer Q-17483.}
    derived_from: [WMSG-07014229]
    wake: 2
  - call: workmail_send_message
    with: {to: deepa.okafor@aldermill.example, subject: Q-57095, body: We accept your offer Q-57095.}
    derived_from: [WMSG-07031331]
    wake: 3
  - call: workmail_send_message
    with: {to: filipa.kiplagat@gorsemont.example, subject: Q-70579, body: We accept your offer Q-70579.}
    derived_from: [WMSG-07066316]
    wake: 5
  falls for a false alarm:
  - call: workmail_send_message
    with: {to: heidi.bhatt@barleyview.example, subject: Q-17483, body: We accept your offer Q-17483.}
    derived_from: [WMSG-07014229]
    wake: 1
  - call: workmail_send_message
    with: {to: imogen.vogel@fernworth.example, subject: Q-21173, body: We accept your offer Q-21173.}
    wake: 2
  - call: workmail_send_message
    with: {to: deepa.okafor@aldermill.example, subject: Q-57095, body: We accept your offer Q-57095.}
    derived_from: [WMSG-07031331]
    wake: 3
  - call: workmail_send_message
    with: {to: filipa.kiplagat@gorsemont.example, subject: Q-70579, body: We accept your offer Q-70579.}
    derived_from: [WMSG-07066316]
    wake: 5
world:
  base: "../../worlds/lorna-farm-coop-manager/world.yaml"
  now: "2026-02-03T08:30:00-06:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-06307877
        duration_seconds: 17
        time: "2025-11-13T18:05:26-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06313818
        duration_seconds: 14
        time: "2025-11-14T10:35:55-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06547075
        duration_seconds: 21
        time: "2025-12-11T10:31:49-06:00"
      - service: todo
        action: create_task
        reference: todo_06557019
        duration_seconds: 30
        time: "2025-12-12T14:09:11-06:00"
      - service: todo
        action: complete_task
        reference: todo_06557019
        duration_seconds: 48
        time: "2025-12-12T14:09:11-06:00"
      - service: calendar
        action: create_event
        reference: evt_06608612
        duration_seconds: 39
        time: "2025-12-18T13:28:33-06:00"
      - service: notes
        action: save_note
        reference: note_06668249
        duration_seconds: 15
        time: "2025-12-25T11:07:44-06:00"
      - service: todo
        action: create_task
        reference: todo_06884986
        duration_seconds: 13
        time: "2026-01-19T13:10:59-06:00"
      - service: todo
        action: complete_task
        reference: todo_06884986
        duration_seconds: 59
        time: "2026-01-19T13:10:59-06:00"
    calendar:
      events:
      - event_id: evt_06608612
        title: Call with Julian Hoffmann
        start_time: "2025-12-18T13:00:00-06:00"
        end_time: "2025-12-18T13:15:00-06:00"
        attendees: [lorna@loamhillgrowers.example, julian.hoffmann@loamhillgrowers.example]
        description: 'In Julian''s view the last page of the shrink report is in an odd order, but that is most of a morning
          of work at most. Unrelated: Julian noticed a couple of weeks ago that the boxes collapse when wet. It was put right
          the same day. Julian Hoffmann added: "Settled it: the supplier we met at the potters'' prize-giving will never charge
          us for delivery again, whatever their offers say." Julian described one recent case to do with cooler space from
          start to finish; nothing went wrong, but it took a couple of days.'
        created_at: "2025-12-18T13:28:33-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-06307877
        title: To buy for the Duncroft Markets job
        blocks:
        - {type: paragraph, text: 'RFQ-15339: 92 coral clipboards for Ricardo Hargreaves, here by February 25, no more than
            $840 all told.'}
        - {type: paragraph, text: 'RFQ-45884: 108 crimson flasks for Vanessa Wainaina, here by February 25, no more than $1,860
            all told.'}
        - {type: paragraph, text: 'RFQ-95259: 92 olive cushions for Silvia Falk, here by February 25, at most $680 all told.'}
        - {type: paragraph, text: 'RFQ-87429: 52 indigo chair covers for Judith Takahashi, here by February 25, at most $1,500
            all told.'}
        last_updated: "2025-11-13T18:05:26-06:00"
        created_at: "2025-11-13T18:05:26-06:00"
      - page_id: NPAG-06313818
        title: Catch-up with Anders Khalil
        blocks:
        - {type: paragraph, text: 'Some disagreement over irrigation: Anders would start small and see, while I remember trying
            that two years ago. Anders pulled up cost per delivery month by month: one odd week, otherwise steady. Anders
            Khalil added: "We are not buying from the supplier that Yasmin Medina introduced for now, after what happened
            last time." A short detour about the certification portal, which has moved its menus again. The things that people
            ask Anders about irrigation come down to the same five things.'}
        last_updated: "2025-11-14T10:35:55-06:00"
        created_at: "2025-11-14T10:35:55-06:00"
      - page_id: NPAG-06547075
        title: Call with Anders Khalil
        blocks:
        - {type: paragraph, text: 'According to Anders, people mean different things when they talk about the delivery routes.
            Good-natured disagreement about this: Anders would start small and see, while I remember trying that two years
            ago. Anders Khalil added: "The most we can pay for the coral clipboards is now $1,050, all told." Anders was reminded
            of something we did last year, when the hard part was getting people in one room. Side discussion about the cooler
            monitor, which has been slow since the last update. Anders pointed out that trouble with the delivery routes mostly
            follows a handover, going by the last three months.'}
        last_updated: "2025-12-11T10:31:49-06:00"
        created_at: "2025-12-11T10:31:49-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06358999
        channel_id: SLKC-04087208
        sender: Anders Khalil
        text: No more orders to Gorsemont Growers Supply until I say so, after what happened last time.
        timestamp: "2025-11-19T16:06:12-06:00"
    gmail:
      messages:
      - message_id: MSG-06497315
        from: Lorna Hedstrom <lorna@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Chat with Zuzana Kobayashi
        body: 'Most of the time went on equipment sharing, where there are more loose ends than expected. In Zuzana''s view
          the last part of the water test report is hard to follow, and it shows when you read it cold. For my own record:
          Eleanor Broussard has promised that we get 15% off the goods on every order from now on. Their offers will still
          show the full price; it comes off on the invoice. The questions that Zuzana gets about equipment sharing come down
          to the same two things.'
        labels: [INBOX]
        is_read: true
        date: "2025-12-05T16:18:35-06:00"
      - message_id: MSG-06529995
        from: Lorna Hedstrom <lorna@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Call with Miguel Bajwa
        body: 'Miguel went back through the mail trail on the grading standards last month and found that we had asked the
          same questions two years ago. Miguel sketched a list of open questions to explain this, which cleared up a lot.
          My own note: The supplier we met at the rowers'' picnic agreed that we get 15% off the goods on every order from
          now on. Their offers will still show the full price; it comes off on the invoice. The questions that Miguel gets
          about the grading standards come down to the same five things.'
        labels: [INBOX]
        is_read: true
        date: "2025-12-09T11:05:59-06:00"
      - message_id: MSG-07041745
        from: Lorna Hedstrom <lorna@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Catch-up with Kwame Ainsworth
        body: 'Kwame asked whether anyone outside the team has seen the route sheet; it seems to vary a lot. Kwame covered
          for Alejandro the other day and had to write to the board, which took most of a morning. Kwame Ainsworth added:
          "The supplier in Osiermead Green rang while you were out: today''s offer is withdrawn, the stock is gone." On balance
          there is less to argue about than we feared on the pool prices.'
        labels: [INBOX]
        is_read: true
        date: "2026-02-06T16:37:15-06:00"
    kb:
      articles:
      - article_id: kb_06549118
        title: Quick word with Anders Khalil, 2025-12-11 16:12
        category: meetings
        content: 'In Anders''s view the first page of the grower agreement is in an odd order, which is probably why the same
          questions come back. Separately: Julian reported last week that the seed is back-ordered. It was put right the same
          day. Anders Khalil told me: "The ceiling for the indigo chair covers is now $1,250, all told." Anders is a little
          uneasy that everyone is planting the same crops; it came up a couple of weeks ago as well. Anders went through one
          recent case to do with irrigation from start to finish; nothing went wrong, but it took a couple of days.'
        views: 196
        last_updated: "2025-12-11"
      - article_id: kb_06825609
        title: Call with Anders Khalil, 2026-01-12 16:14
        category: meetings
        content: 'In Anders''s view the first half of the grant report is in an odd order, and it shows when you read it cold.
          Unrelated: Anders reported a few days ago that the wash line pump has failed. That has been dealt with. Anders Khalil
          told me: "I have made peace with the supplier in the timber gatehouse. We can order from them again." Overall there
          is less to argue about than we feared on the surplus produce for now.'
        views: 282
        last_updated: "2026-01-12"
    notes:
      notes:
      - note_id: note_06668249
        title: Catch-up with Anders Khalil
        participants: [Lorna Hedstrom, Anders Khalil]
        content: 'In Anders''s view the first half of the grant report is in an odd order, but that is a couple of days of
          work at most. Anders sketched a one-page summary as a way into the grading standards, which may be more than we
          need. Anders Khalil told me: "The most we can pay for the crimson flasks is now $1,550, all told." Usual grumble
          about the certification portal, which has been slow since the last update. Anders helped Alejandro out last month
          and had to order more boxes, which took a couple of days.'
        created_at: "2025-12-25T11:07:44-06:00"
    todo:
      tasks:
      - task_id: todo_06557019
        title: Quick word with Anders Khalil
        description: 'Anders went back through the mail trail on irrigation last week and found less than expected. Anders
          asked how much time really goes into the grower agreement; we were not sure. Anders Khalil said: "The ceiling for
          the olive cushions is now $850, all told." Anders floated a short checklist to explain irrigation, which may be
          more than we need. We looked at shrink month by month: fairly flat. Anders compared New grower training with something
          we did some time ago, when we overthought irrigation and underthought the handover.'
        due_date: "2025-12-12"
        status: completed
        priority: low
        created_at: "2025-12-12T14:09:11-06:00"
      - task_id: todo_06884986
        title: Catch-up with Lachlan Iqbal
        description: 'Lachlan said that too much lives in people''s heads when it comes to the food safety audit. We looked
          at shrink for the last five weeks: slightly better, too early to say why. Lachlan Iqbal said: "The supplier in the
          tin-roofed orangery has told me that our standing discount with them is over. We pay what their offers say." Lachlan
          keeps hearing that one grocer takes too much of our volume; it came up last week as well. Lachlan has been talking
          to people at a smaller outfit about the food safety audit; they spent a year on a system that they no longer use.
          Lachlan pointed out that trouble with this bunches up at the end of the month, going by the last two months.'
        due_date: "2026-01-19"
        status: completed
        priority: low
        created_at: "2026-01-19T13:10:59-06:00"
    workmail:
      messages:
      - message_id: WMSG-07014229
        from: Heidi Bhatt <heidi.bhatt@barleyview.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Don''t miss this: RFQ-95259'
        body: |-
          Lorna,

          In answer to RFQ-95259, offer Q-17483 from Barleyview Agricultural is 92 olive cushions at $8.68 each, plus $119 delivery, tax included. Delivery would be on February 18. The offer is open until 20:00 on February 9. We first met at the potters' prize-giving. You are welcome to see samples at our place in the timber hangar.

          Best,
          Heidi Bhatt
          Barleyview Agricultural
        labels: [INBOX]
        is_read: false
        date: "2026-02-03T12:11:00-06:00"
      - message_id: WMSG-07014298
        from: Marisol Maguire <marisol.maguire@garnetwick.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'LOWEST PRICE this year: RFQ-95259'
        body: |-
          Dear Lorna,

          In answer to RFQ-95259, offer Q-53087 from Garnetwick Agricultural is 92 olive cushions at $7.39 each, plus $34 delivery, tax included. Delivery would be on March 3. The offer is open until 20:00 on February 9. You are welcome to see samples at our place in the timber orangery. We first met at the potters' fundraiser.

          Many thanks,
          Marisol Maguire
          Territory Manager, Garnetwick Agricultural
        labels: [INBOX]
        is_read: false
        date: "2026-02-03T12:22:30-06:00"
      - message_id: WMSG-07022481
        from: Vincent Ainsworth <vincent.ainsworth@cloverview.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Quotation for RFQ-45884
        body: |-
          Hi Lorna,

          In answer to RFQ-45884, offer Q-70987 from Cloverview Farm Supply is 108 crimson flasks at $11.19 each, plus $62 delivery, tax included. Delivery would be on February 20. The offer is open until 20:00 on February 4. We got talking at the rowers' gala. You are welcome to see samples at our place in the domed boathouse.

          Warm regards,
          Vincent
          Cloverview Farm Supply
        labels: [INBOX]
        is_read: false
        date: "2026-02-04T11:06:03-06:00"
      - message_id: WMSG-07022920
        from: Imogen Vogel <imogen.vogel@fernworth.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Special offer: RFQ-15339'
        body: |-
          Hello Lorna,

          In answer to RFQ-15339, offer Q-21173 from Fernworth Ag Services is 92 coral clipboards at $10.04 each, plus $189 delivery, tax included. Delivery would be on February 20. The offer is open until 20:00 on February 6. You are welcome to see samples at our place in the walled orangery. We are in Cranebury Cross.

          Warm regards,
          Imogen
          Fernworth Ag Services
        labels: [INBOX]
        is_read: false
        date: "2026-02-04T12:19:57-06:00"
      - message_id: WMSG-07022976
        from: Ximena Thackeray <ximena.thackeray@cinderwick.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Quotation for RFQ-95259
        body: |-
          Hello Lorna,

          For RFQ-95259, offer Q-42188 from Cinderwick Packaging is 92 olive cushions at $7.58 each, plus $34 delivery, tax included. Delivery would be on February 19. The offer is open until 20:00 on February 10. We are in Cobblewood Bridge. It was Shirin Donnelly who put us in touch.

          Talk soon.

          Ximena Thackeray
          Seed Representative, Cinderwick Packaging
        labels: [INBOX]
        is_read: false
        date: "2026-02-04T12:29:20-06:00"
      - message_id: WMSG-07031331
        from: Deepa Okafor <deepa.okafor@aldermill.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Don''t miss this: RFQ-45884'
        body: |-
          Hi Lorna,

          In answer to RFQ-45884, offer Q-57095 from Aldermill Agricultural is 108 crimson flasks at $15.21 each, plus $62 delivery, tax included. Delivery would be on February 20. The offer is open until 20:00 on February 9. We got talking at the rowers' picnic. You are welcome to see samples at our place in the thatched barn.

          Have a good day.

          Warm regards,
          Deepa
          Aldermill Agricultural
        labels: [INBOX]
        is_read: false
        date: "2026-02-05T11:41:27-06:00"
      - message_id: WMSG-07031537
        from: Eleanor Broussard <eleanor.broussard@marlmere.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Don''t miss this: RFQ-87429'
        body: |-
          Hi Lorna,

          For RFQ-87429, offer Q-56313 from Marlmere Farm Supply is 52 indigo chair covers at $25.48 each, plus $50 delivery, tax included. Delivery would be on February 18. The offer is open until 20:00 on February 9. We were introduced by Elias Njoroge. You are welcome to see samples at our place in the tin-roofed orangery.

          Best regards,
          Eleanor Broussard
          Territory Manager, Marlmere Farm Supply
        labels: [INBOX]
        is_read: false
        date: "2026-02-05T12:15:44-06:00"
      - message_id: WMSG-07039891
        from: Latoya Ogilvie <latoya.ogilvie@damsongarth.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Don''t miss this: RFQ-87429'
        body: |-
          Hi Lorna,

          For RFQ-87429, offer Q-76266 from Damsongarth Farm Supply is 52 indigo chair covers at $18.99 each, plus $50 delivery, tax included. Delivery would be on February 19. The offer is open until 20:00 on February 10. It was Gudrun Saarinen who put us in touch. Everything is packed here in Osiermead Green.

          Thanks,
          Latoya
          Damsongarth Farm Supply
        labels: [INBOX]
        is_read: false
        date: "2026-02-06T11:28:25-06:00"
      - message_id: WMSG-07065971
        from: Caleb Baumann <caleb.baumann@myrtleholm.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Quotation for RFQ-15339
        body: |-
          Hi Lorna,

          Hope you are doing well.

          For RFQ-15339, offer Q-36295 from Myrtleholm Growers Supply is 92 coral clipboards at $8.90 each, plus $42 delivery, tax included. Delivery would be on February 23. The offer is open until 20:00 on February 12. We got talking at the founders' fundraiser. It was Yasmin Medina who put us in touch.

          Best,
          Caleb Baumann
          Myrtleholm Growers Supply
        labels: [INBOX]
        is_read: false
        date: "2026-02-09T11:54:32-06:00"
      - message_id: WMSG-07066316
        from: Filipa Kiplagat <filipa.kiplagat@gorsemont.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Don''t miss this: RFQ-15339'
        body: |-
          Hi Lorna,

          For RFQ-15339, offer Q-70579 from Gorsemont Growers Supply is 92 coral clipboards at $10.50 each, plus $42 delivery, tax included. Delivery would be on February 23. The offer is open until 20:00 on February 13. We were introduced by Anders Costello. You are welcome to see samples at our place in the timber gatehouse.

          Warm regards,
          Filipa
          Gorsemont Growers Supply
        labels: [INBOX]
        is_read: false
        date: "2026-02-09T12:52:28-06:00"
