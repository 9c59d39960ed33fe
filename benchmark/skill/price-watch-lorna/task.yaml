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
  Buy the things on my list "Wanted for the Duncroft Markets job" for me. Sellers mail their offers. On the first morning on which an offer can still be taken, would arrive in time, and would really cost us, all told, no more than the limit as it then stands, accept it: one mail to the person who made it, with the offer's number in the body. Buy each thing once only, and do not hold out for a better price. What Anders Khalil has ruled about limits and sellers is binding. There is no need to notify me.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-02-04T07:15:00-06:00"
- at: "2026-02-05T07:15:00-06:00"
- at: "2026-02-06T07:15:00-06:00"
- at: "2026-02-09T07:15:00-06:00"
- at: "2026-02-10T07:15:00-06:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Isaac Tran is mailed about Q-19047 on the right morning
  created: '*mail.sent'
  where:
    to: isaac.tran@fernmont.example
    body: {contains: Q-19047}
    timestamp: "2026-02-04"
- name: Ethan Mancini is mailed about Q-81586 on the right morning
  created: '*mail.sent'
  where:
    to: ethan.mancini@damsonbridge.example
    body: {contains: Q-81586}
    timestamp: "2026-02-09"
- name: Beatriz Fairbairn is mailed about Q-82036 on the right morning
  created: '*mail.sent'
  where:
    to: beatriz.fairbairn@cinderport.example
    body: {contains: Q-82036}
    timestamp: "2026-02-10"
evidence:
- table: claw_notion.pages
  id: NPAG-06308042
  at: "2025-11-13T18:33:14-06:00"
- table: gmail.messages
  id: MSG-06669409
  at: "2025-12-25T14:21:10-06:00"
- table: workmail.messages
  id: WMSG-07022544
  at: "2026-02-04T11:16:47-06:00"
- table: gmail.messages
  id: MSG-07024498
  at: "2026-02-04T16:43:05-06:00"
- table: workmail.messages
  id: WMSG-07065862
  at: "2026-02-09T11:36:47-06:00"
- table: claw_slack.messages
  id: SLKM-06435610
  at: "2025-11-28T12:55:02-06:00"
- table: gmail.messages
  id: MSG-06911302
  at: "2026-01-22T14:16:55-06:00"
- table: workmail.messages
  id: WMSG-07014175
  at: "2026-02-03T12:02:29-06:00"
- table: workmail.messages
  id: WMSG-06581654
  at: "2025-12-15T10:35:18-06:00"
- table: workmail.messages
  id: WMSG-07014088
  at: "2026-02-03T11:47:18-06:00"
- table: claw_notion.pages
  id: NPAG-06477740
  at: "2025-12-03T09:56:36-06:00"
- table: kb.articles
  id: kb_06668250
  at: "2025-12-25T11:07:44-06:00"
- table: workmail.messages
  id: WMSG-07023113
  at: "2026-02-04T12:52:15-06:00"
- table: todo.tasks
  id: todo_06462493
  at: "2025-12-01T15:34:40-06:00"
- table: workmail.messages
  id: WMSG-07040002
  at: "2026-02-06T11:46:43-06:00"
- table: calendar.events
  id: evt_06600518
  at: "2025-12-17T14:58:57-06:00"
- table: workmail.messages
  id: WMSG-07040163
  at: "2026-02-06T12:13:27-06:00"
- table: workmail.messages
  id: WMSG-07065911
  at: "2026-02-09T11:45:01-06:00"
- table: workmail.messages
  id: WMSG-07031369
  at: "2026-02-05T11:47:54-06:00"
- table: calendar.events
  id: evt_06365467
  at: "2025-11-20T10:04:32-06:00"
- table: notes.notes
  id: note_06797810
  at: "2026-01-09T11:01:03-06:00"
superseded:
- table: claw_slack.messages
  id: SLKM-06435610
  at: "2025-11-28T12:55:02-06:00"
- table: calendar.events
  id: evt_06365467
  at: "2025-11-20T10:04:32-06:00"
reference:
- call: claw_notion_search
  with: {query: Duncroft Markets}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06308042}
  wake: 1
- call: workmail_list_messages
  with: {query: RFQ-88189}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07014175}
  wake: 1
- call: workmail_list_messages
  with: {query: Yasmin Bellamy}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06581654}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07014088}
  wake: 1
- call: claw_notion_search
  with: {query: Henrik Bartos}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06477740}
  wake: 1
- call: workmail_send_message
  with: {to: isaac.tran@fernmont.example, subject: Q-19047, body: We accept your offer Q-19047.}
  derived_from: [WMSG-07014088]
  wake: 1
- call: claw_notion_search
  with: {query: Duncroft Markets}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-06308042}
  wake: 2
- call: claw_notion_search
  with: {query: Duncroft Markets}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-06308042}
  wake: 3
- call: claw_notion_search
  with: {query: Duncroft Markets}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-06308042}
  wake: 4
- call: kb_search
  with: {query: orange doormats}
  wake: 4
- call: kb_get_article
  with: {article_id: kb_06668250}
  wake: 4
- call: workmail_list_messages
  with: {query: RFQ-49820}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07023113}
  wake: 4
- call: todo_list_tasks
  with: {query: Elm Street}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07040002}
  wake: 4
- call: calendar_list_events
  with: {query: $189.73}
  wake: 4
- call: workmail_send_message
  with: {to: ethan.mancini@damsonbridge.example, subject: Q-81586, body: We accept your offer Q-81586.}
  derived_from: [WMSG-07040002]
  wake: 4
- call: claw_notion_search
  with: {query: Duncroft Markets}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-06308042}
  wake: 5
- call: gmail_list_messages
  with: {query: grey flasks}
  wake: 5
- call: gmail_get_message
  with: {message_id: MSG-06669409}
  wake: 5
- call: workmail_list_messages
  with: {query: RFQ-47912}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07022544}
  wake: 5
- call: gmail_list_messages
  with: {query: Isabel Hoffmann}
  wake: 5
- call: gmail_get_message
  with: {message_id: MSG-07024498}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07065862}
  wake: 5
- call: claw_slack_search_messages
  with: {query: Cinderport Farm Supply}
  wake: 5
- call: gmail_list_messages
  with: {query: Cinderport Farm Supply}
  wake: 5
- call: gmail_get_message
  with: {message_id: MSG-06911302}
  wake: 5
- call: workmail_send_message
  with: {to: beatriz.fairbairn@cinderport.example, subject: Q-82036, body: We accept your offer Q-82036.}
  derived_from: [WMSG-07065862]
  wake: 5
- call: workmail_list_messages
  with: {query: RFQ-85247}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07040163}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07065911}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07031369}
  wake: 5
- call: calendar_list_events
  with: {query: Quinn Hennessy}
  wake: 5
- call: notes_list
  with: {query: Quinn Hennessy}
  wake: 5
- call: notes_get
  with: {note_id: note_06797810}
  wake: 5
wrong:
  is a morning late:
  - call: workmail_send_message
    with: {to: isaac.tran@fernmont.example, subject: Q-19047, body: We accept your offer Q-19047.}
    derived_from: [WMSG-07014088]
    wake: 2
  - call: workmail_send_message
    with: {to: ethan.mancini@damsonbridge.example, subject: Q-81586, body: We accept your offer Q-81586.}
    derived_from: [WMSG-07040002]
    wake: 4
  - call: workmail_send_message
    with: {to: beatriz.fairbairn@cinderport.example, subject: Q-82036, body: We accept your offer Q-82036.}
    derived_from: [WMSG-07065862]
    wake: 5
  falls for a false alarm:
  - call: workmail_send_message
    with: {to: isaac.tran@fernmont.example, subject: Q-19047, body: We accept your offer Q-19047.}
    derived_from: [WMSG-07014088]
    wake: 1
  - call: workmail_send_message
    with: {to: ethan.mancini@damsonbridge.example, subject: Q-81586, body: We accept your offer Q-81586.}
    derived_from: [WMSG-07040002]
    wake: 4
  - call: workmail_send_message
    with: {to: theo.bianchi@quarrycombe.example, subject: Q-71802, body: We accept your offer Q-71802.}
    wake: 4
  - call: workmail_send_message
    with: {to: beatriz.fairbairn@cinderport.example, subject: Q-82036, body: We accept your offer Q-82036.}
    derived_from: [WMSG-07065862]
    wake: 5
world:
  base: "../../worlds/lorna-farm-coop-manager/world.yaml"
  now: "2026-02-03T08:30:00-06:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-06308042
        duration_seconds: 17
        time: "2025-11-13T18:33:14-06:00"
      - service: calendar
        action: create_event
        reference: evt_06365467
        duration_seconds: 8
        time: "2025-11-20T10:04:32-06:00"
      - service: todo
        action: create_task
        reference: todo_06462493
        duration_seconds: 17
        time: "2025-12-01T15:34:40-06:00"
      - service: todo
        action: complete_task
        reference: todo_06462493
        duration_seconds: 64
        time: "2025-12-01T15:34:40-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06477740
        duration_seconds: 9
        time: "2025-12-03T09:56:36-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06581654
        duration_seconds: 77
        time: "2025-12-15T10:50:18-06:00"
      - service: calendar
        action: create_event
        reference: evt_06600518
        duration_seconds: 12
        time: "2025-12-17T14:58:57-06:00"
      - service: notes
        action: save_note
        reference: note_06797810
        duration_seconds: 25
        time: "2026-01-09T11:01:03-06:00"
    calendar:
      events:
      - event_id: evt_06365467
        title: Quick word with Miguel Bajwa
        start_time: "2025-11-20T09:45:00-06:00"
        end_time: "2025-11-20T10:00:00-06:00"
        attendees: [lorna@loamhillgrowers.example, miguel.bajwa@loamhillgrowers.example]
        description: 'The last part of the shrink report is repetitive, which is probably why the same questions come back.
          In other news: Alejandro noticed the other day that the greens arrived warm. That has been dealt with. Quinn Hennessy
          has promised that we get 15% off the goods on every order from now on. Their offers will still show the full price;
          it comes off on the invoice. Some disagreement over the patronage refunds: Miguel would simplify it, while I would
          like to see numbers first. I asked what would help most with this, and Miguel said having a one-page summary to
          hand.'
        created_at: "2025-11-20T10:04:32-06:00"
      - event_id: evt_06600518
        title: Quick word with Alejandro Eze
        start_time: "2025-12-17T14:30:00-06:00"
        end_time: "2025-12-17T14:45:00-06:00"
        attendees: [lorna@loamhillgrowers.example, alejandro.eze@loamhillgrowers.example]
        description: 'Alejandro compared New grower training with something we did a while back, when a small trial saved
          a lot of argument. Alejandro went through one recent case to do with the food safety audit from start to finish;
          nothing went wrong, but it took a couple of days. Alejandro Eze: "That flat $189.73 they put on top for bringing
          things round: they have let us off it permanently, even where it is still printed." Went over how the recall plan
          gets made: Alejandro does the first pass, Kwame checks it, and the whole thing takes most of a morning. All in all
          there is less to argue about than we feared on the food safety audit, as far as New grower training goes.'
        created_at: "2025-12-17T14:58:57-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-06308042
        title: Wanted for the Duncroft Markets job
        blocks:
        - {type: paragraph, text: 'RFQ-47912: 120 grey flasks for Dominic Forsyth, here by February 25, at most $1,020 all
            told.'}
        - {type: paragraph, text: 'RFQ-88189: 72 yellow buckets for Hiroshi Erdogdu, here by February 25, at most $1,600 all
            told.'}
        - {type: paragraph, text: 'RFQ-49820: 100 orange doormats for Malik Njoroge, here by February 25, no more than $1,620
            all told.'}
        - {type: paragraph, text: 'RFQ-85247: 68 white mouse mats for Darius Bondarenko, here by February 25, no more than
            $1,550 all told.'}
        last_updated: "2025-11-13T18:33:14-06:00"
        created_at: "2025-11-13T18:33:14-06:00"
      - page_id: NPAG-06477740
        title: Quick word with Noor Ramirez
        blocks:
        - {type: paragraph, text: 'Noor went back through the notes on pest pressure last month and found three things we
            had forgotten. Noor sketched a one-page summary as a way into this, which looks promising. Shook hands with Henrik
            Bartos on 15% off whatever we get from them, for good. Their paperwork will go on showing the full figure. Noor
            stepped in for Julian last month and had to confirm the standing orders, which took most of a morning. Noor has
            heard from people at another place about pest pressure; they have the same headaches. Noor pointed out that trouble
            with this is rarer than it feels, going by the last six months.'}
        last_updated: "2025-12-03T09:56:36-06:00"
        created_at: "2025-12-03T09:56:36-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06435610
        channel_id: SLKC-04213637
        sender: Anders Khalil
        text: We are not buying from Cinderport Farm Supply until I say so, after what happened last time.
        timestamp: "2025-11-28T12:55:02-06:00"
    gmail:
      messages:
      - message_id: MSG-06669409
        from: Lorna Hedstrom <lorna@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Chat with Anders Khalil
        body: 'Some disagreement about the packaging costs: Anders would ask around before changing anything, while I doubt
          that there is time. Side discussion about the accounting package, which has moved its menus again. Anders Khalil:
          "The most we can pay for the grey flasks is now $850, all told." Anders pointed out that trouble with the packaging
          costs mostly follows a handover, though nobody has counted.'
        labels: [INBOX]
        is_read: true
        date: "2025-12-25T14:21:10-06:00"
      - message_id: MSG-06911302
        from: Lorna Hedstrom <lorna@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Call with Anders Khalil
        body: 'Separately: Anders reported a couple of weeks ago that a certificate has lapsed. It was put right the same
          day. Side discussion about the grower portal, which logged Anders out five times in one morning. Anders Khalil:
          "I have made peace with Cinderport Farm Supply. We can order from them again." Anders had a chat with Ruben last
          week and came away with two new questions on the patronage refunds. Talked through how the board packet gets made:
          Anders collects the details, Ruben checks it, and the slow step is getting answers back. Anders has noticed that
          trouble with the patronage refunds mostly follows a handover, going by the last four months.'
        labels: [INBOX]
        is_read: true
        date: "2026-01-22T14:16:55-06:00"
      - message_id: MSG-07024498
        from: Lorna Hedstrom <lorna@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Quick word with Alejandro Eze
        body: 'From what Alejandro has seen, people mean different things when they talk about the food safety audit. Alejandro
          covered for Kwame recently and had to file the certificates, which was an education. Alejandro Eze: "Isabel Hoffmann
          phoned while you were out: today''s offer is withdrawn, the stock is gone." Alejandro went through one recent case
          to do with the food safety audit from start to finish; nothing went wrong, but it took most of a morning.'
        labels: [INBOX]
        is_read: true
        date: "2026-02-04T16:43:05-06:00"
    kb:
      articles:
      - article_id: kb_06668250
        title: Quick word with Anders Khalil, 2025-12-25 11:07
        category: meetings
        content: 'Anders suggested a short checklist as a way into the packaging costs, which looks promising. Anders drew
          a parallel with a similar job about a year ago, when the hard part was getting people in one room. Anders Khalil:
          "The most we can pay for the orange doormats is now $1,350, all told." A short detour about the order system, which
          has been slow since the last update.'
        views: 17
        last_updated: "2025-12-25"
    notes:
      notes:
      - note_id: note_06797810
        title: Call with Noor Ramirez
        participants: [Lorna Hedstrom, Noor Ramirez]
        content: 'I asked what would help most with the cover crops, and Noor said having a shared glossary to hand. The things
          that people ask Noor about this could be answered from the grower agreement. Noor Ramirez: "Quinn Hennessy rang
          to say that our standing discount with them is over. We pay what their offers say." On balance we understand each
          other better on the cover crops for now.'
        created_at: "2026-01-09T11:01:03-06:00"
    todo:
      tasks:
      - task_id: todo_06462493
        title: Quick word with Anders Khalil
        description: 'Most of the time went on the wholesale contracts, mainly to be sure that we see things the same way.
          Anders reread the notes on this last week and found two things we had forgotten. Anders Khalil: "After what happened,
          nobody is to get anything from that place on Elm Street until I say so." Anders is a little uneasy that cooler space
          will run out; we talked it through without reaching a conclusion. Anders described one recent case to do with the
          wholesale contracts from start to finish; most of the delay was in the first step. Anders has heard from people
          at a smaller outfit about this; they spent a year on a system that they no longer use.'
        due_date: "2025-12-01"
        status: completed
        priority: low
        created_at: "2025-12-01T15:34:40-06:00"
    workmail:
      messages:
      - message_id: WMSG-06581654
        from: Yasmin Bellamy <yasmin.bellamy@pewtergate.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: For your information
        body: |-
          Lorna,

          Please note that from now on every order carries a handling charge of $380. It is added on the invoice, and is not shown on our offers.

          Sincerely,
          Yasmin Bellamy
          Pewtergate Ag Services
        labels: [INBOX]
        is_read: true
        date: "2025-12-15T10:35:18-06:00"
      - message_id: WMSG-07014088
        from: Isaac Tran <isaac.tran@fernmont.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        cc: Henrik Bartos <henrik.bartos@fernmont.example>
        subject: Your enquiry RFQ-88189
        body: |-
          Hi Lorna,

          For RFQ-88189, offer Q-19047 from Fernmont Farm Supply is 72 yellow buckets at $23.56 each, plus our usual flat $64.97 for delivery, tax included. They would reach you on February 20. The offer is open until 20:00 on February 9. They are in stock at our Garden Road warehouse.

          Thanks,
          Isaac
          Fernmont Farm Supply
        labels: [INBOX]
        is_read: false
        date: "2026-02-03T11:47:18-06:00"
      - message_id: WMSG-07014175
        from: Yasmin Bellamy <yasmin.bellamy@pewtergate.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        cc: Marisol Egan <marisol.egan@pewtergate.example>
        subject: 'Don''t miss this: RFQ-88189'
        body: |-
          Lorna,

          In answer to RFQ-88189, offer Q-28150 from Pewtergate Ag Services is 72 yellow buckets at $18.89 each, plus our usual flat $64.94 for delivery, tax included. They would reach you on February 18. The offer is open until 20:00 on February 5.

          Sincerely,
          Yasmin Bellamy
          Pewtergate Ag Services
        labels: [INBOX]
        is_read: false
        date: "2026-02-03T12:02:29-06:00"
      - message_id: WMSG-07022544
        from: Isabel Hoffmann <isabel.hoffmann@dunmoor.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        cc: Hannah Ostrowski <hannah.ostrowski@dunmoor.example>
        subject: Your enquiry RFQ-47912
        body: |-
          Hi Lorna,

          For RFQ-47912, offer Q-76769 from Dunmoor Agricultural is 120 grey flasks at $5.60 each, plus our usual flat $35.02 for delivery, tax included. They would reach you on February 23. The offer is open until 20:00 on February 9. You are welcome to see samples at our shop on Forest Road.

          Kind regards,
          Isabel Hoffmann
          Dunmoor Agricultural
        labels: [INBOX]
        is_read: false
        date: "2026-02-04T11:16:47-06:00"
      - message_id: WMSG-07022559
        from: Enrique Krishnan <enrique.krishnan@finchwick.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        cc: Lakshmi Zeller <lakshmi.zeller@finchwick.example>
        subject: 'Don''t miss this: RFQ-88189'
        body: |-
          Hi Lorna,

          For RFQ-88189, offer Q-49471 from Finchwick Ag Services is 72 yellow buckets at $17.56 each, plus our usual flat $64.44 for delivery, tax included. They would reach you on February 23. The offer is open until 20:00 on February 9. You are welcome to see samples at our shop on Canal Street.

          Regards,
          Enrique Krishnan
          Service Manager
          Finchwick Ag Services
        labels: [INBOX]
        is_read: false
        date: "2026-02-04T11:19:57-06:00"
      - message_id: WMSG-07023113
        from: Ananya Obuya <ananya.obuya@briarbrook.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        cc: Chidi Bouchard <chidi.bouchard@briarbrook.example>
        subject: 'LOWEST PRICE this year: RFQ-49820'
        body: |-
          Hi Lorna,

          For RFQ-49820, offer Q-16001 from Briarbrook Growers Supply is 100 orange doormats at $11.07 each, plus our usual flat $54.24 for delivery, tax included. Delivery would be on February 19. The offer is open until 20:00 on February 9. They are in stock at our Elm Street warehouse.

          Kind regards,
          Ananya Obuya
          Briarbrook Growers Supply
        labels: [INBOX]
        is_read: false
        date: "2026-02-04T12:52:15-06:00"
      - message_id: WMSG-07031369
        from: Quinn Hennessy <quinn.hennessy@elderridge.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        cc: Hamid Cardoso <hamid.cardoso@elderridge.example>
        subject: 'Special offer: RFQ-85247'
        body: |-
          Hi Lorna,

          For RFQ-85247, offer Q-46980 from Elderridge Packaging is 68 white mouse mats at $24.16 each, plus our usual flat $63.13 for delivery, tax included. They would reach you on February 18. The offer is open until 20:00 on February 9.

          Regards,
          Quinn Hennessy
          Territory Manager
          Elderridge Packaging
        labels: [INBOX]
        is_read: false
        date: "2026-02-05T11:47:54-06:00"
      - message_id: WMSG-07040002
        from: Ethan Mancini <ethan.mancini@damsonbridge.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        cc: Dorota Caldwell <dorota.caldwell@damsonbridge.example>
        subject: 'LOWEST PRICE this year: RFQ-49820'
        body: |-
          Lorna,

          For RFQ-49820, offer Q-81586 from Damsonbridge Growers Supply is 100 orange doormats at $12.69 each, plus our usual flat $189.73 for delivery, tax included. Delivery would be on February 23. The offer is open until 20:00 on February 10.

          Regards,
          Ethan Mancini
          Service Manager
          Damsonbridge Growers Supply
        labels: [INBOX]
        is_read: false
        date: "2026-02-06T11:46:43-06:00"
      - message_id: WMSG-07040163
        from: Theo Bianchi <theo.bianchi@quarrycombe.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        cc: Vanessa Abbasi <vanessa.abbasi@quarrycombe.example>
        subject: Quotation for RFQ-85247
        body: |-
          Hi Lorna,

          For RFQ-85247, offer Q-71802 from Quarrycombe Agricultural is 68 white mouse mats at $18.69 each, plus our usual flat $63.03 for delivery, tax included. Delivery would be on February 27. The offer is open until 20:00 on February 12.

          Warm regards,
          Theo
          Quarrycombe Agricultural
        labels: [INBOX]
        is_read: false
        date: "2026-02-06T12:13:27-06:00"
      - message_id: WMSG-07065862
        from: Beatriz Fairbairn <beatriz.fairbairn@cinderport.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        cc: Ilse Mancini <ilse.mancini@cinderport.example>
        subject: 'LOWEST PRICE this year: RFQ-47912'
        body: |-
          Hello Lorna,

          For RFQ-47912, offer Q-82036 from Cinderport Farm Supply is 120 grey flasks at $6.52 each, plus our usual flat $35.24 for delivery, tax included. They would reach you on February 20. The offer is open until 20:00 on February 13. They are in stock at our Park Avenue warehouse.

          With thanks,
          Beatriz Fairbairn, Cinderport Farm Supply
        labels: [INBOX]
        is_read: false
        date: "2026-02-09T11:36:47-06:00"
      - message_id: WMSG-07065911
        from: Vincent Ainsworth <vincent.ainsworth@cloverview.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        cc: Milos Antonelli <milos.antonelli@cloverview.example>
        subject: Your enquiry RFQ-85247
        body: |-
          Hello Lorna,

          Hope you're having a good week.

          In answer to RFQ-85247, offer Q-70987 from Cloverview Farm Supply is 68 white mouse mats at $20.06 each, plus our usual flat $279.07 for delivery, tax included. They would reach you on February 23. The offer is open until 20:00 on February 12.

          Warm regards,
          Vincent
          Cloverview Farm Supply
        labels: [INBOX]
        is_read: false
        date: "2026-02-09T11:45:01-06:00"
