format: claw-task/1
id: price-watch-morag
name: Buy when an offer is really good enough
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Math_Computation, Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: price_watch
  kind: multi_d_tradeoff
  difficulty: hard
  persona: morag
mode: tool
prompt: Time for your round. Go by your standing instructions.
instructions: |-
  Buy the things on my list "To buy for the Myrtlecrest Arts Centre job" for me. Sellers mail their offers. On the first morning on which an offer can still be taken, would arrive in time, and would really cost us, all told, no more than the limit as it then stands, accept it: one mail to the person who made it, with the offer's number in the body. Buy each thing once only, and do not hold out for a better price. What Andrzej Suzuki has ruled about limits and sellers is binding. There is no need to notify me.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-01-22T07:30:00+00:00"
- at: "2026-01-23T07:30:00+00:00"
- at: "2026-01-26T07:30:00+00:00"
- at: "2026-01-27T07:30:00+00:00"
- at: "2026-01-28T07:30:00+00:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Svetlana Gauthier is mailed about Q-20782 on the right morning
  created: '*mail.sent'
  where:
    to: svetlana.gauthier@lindenview.example
    body: {contains: Q-20782}
    timestamp: "2026-01-23"
- name: Takumi Galloway is mailed about Q-88751 on the right morning
  created: '*mail.sent'
  where:
    to: takumi.galloway@gorseport.example
    body: {contains: Q-88751}
    timestamp: "2026-01-27"
- name: Dominic Kamau is mailed about Q-99462 on the right morning
  created: '*mail.sent'
  where:
    to: dominic.kamau@brambleholm.example
    body: {contains: Q-99462}
    timestamp: "2026-01-28"
evidence:
- table: claw_notion.pages
  id: NPAG-06193503
  at: "2025-10-31T18:23:38+00:00"
- table: slide.decks
  id: DECK-06477982
  at: "2025-12-03T16:36:12+00:00"
- table: workmail.messages
  id: WMSG-06908370
  at: "2026-01-22T12:08:01+00:00"
- table: claw_slack.messages
  id: SLKM-06227536
  at: "2025-11-04T16:55:24+00:00"
- table: slide.decks
  id: DECK-06769814
  at: "2026-01-06T11:15:31+00:00"
- table: workmail.messages
  id: WMSG-06907973
  at: "2026-01-22T11:02:18+00:00"
- table: workmail.messages
  id: WMSG-06916612
  at: "2026-01-23T11:01:34+00:00"
- table: todo.tasks
  id: todo_06485907
  at: "2025-12-04T14:37:02+00:00"
- table: workmail.messages
  id: WMSG-06943065
  at: "2026-01-26T12:30:04+00:00"
- table: slide.decks
  id: DECK-06303558
  at: "2025-11-13T12:05:36+00:00"
- table: workmail.sent
  id: sent_06615400
  at: "2025-12-19T14:19:36+00:00"
- table: workmail.messages
  id: WMSG-06899921
  at: "2026-01-21T12:40:12+00:00"
- table: claw_notion.pages
  id: NPAG-06900873
  at: "2026-01-21T15:18:35+00:00"
- table: workmail.messages
  id: WMSG-06951558
  at: "2026-01-27T12:06:19+00:00"
- table: workmail.messages
  id: WMSG-06899859
  at: "2026-01-21T12:29:06+00:00"
- table: meeting.meetings
  id: MTG-06302985
  at: "2025-11-13T10:30:00+00:00"
- table: notes.notes
  id: note_06711128
  at: "2025-12-30T16:14:04+00:00"
- table: notes.notes
  id: note_06432065
  at: "2025-11-28T09:04:03+00:00"
- table: workmail.messages
  id: WMSG-06951177
  at: "2026-01-27T11:02:51+00:00"
- table: todo.tasks
  id: todo_06614757
  at: "2025-12-19T12:32:24+00:00"
- table: workmail.messages
  id: WMSG-06942527
  at: "2026-01-26T11:00:41+00:00"
superseded:
- table: claw_slack.messages
  id: SLKM-06227536
  at: "2025-11-04T16:55:24+00:00"
- table: meeting.meetings
  id: MTG-06302985
  at: "2025-11-13T10:30:00+00:00"
reference:
- call: claw_notion_search
  with: {query: Myrtlecrest Arts Centre}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06193503}
  wake: 1
- call: claw_notion_search
  with: {query: Myrtlecrest Arts Centre}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-06193503}
  wake: 2
- call: slide_list_decks
  with: {query: crimson aprons}
  wake: 2
- call: slide_open
  with: {deck_id: DECK-06477982}
  wake: 2
- call: workmail_list_messages
  with: {query: RFQ-38259}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06908370}
  wake: 2
- call: claw_slack_search_messages
  with: {query: Lindenview Stage Supplies}
  wake: 2
- call: slide_list_decks
  with: {query: glass brewhouse}
  wake: 2
- call: slide_open
  with: {deck_id: DECK-06769814}
  wake: 2
- call: workmail_send_message
  with: {to: svetlana.gauthier@lindenview.example, subject: Q-20782, body: We accept your offer Q-20782.}
  derived_from: [WMSG-06908370]
  wake: 2
- call: claw_notion_search
  with: {query: Myrtlecrest Arts Centre}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-06193503}
  wake: 3
- call: claw_notion_search
  with: {query: Myrtlecrest Arts Centre}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-06193503}
  wake: 4
- call: workmail_list_messages
  with: {query: RFQ-61726}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06907973}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06916612}
  wake: 4
- call: todo_list_tasks
  with: {query: potters' bazaar}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06943065}
  wake: 4
- call: slide_list_decks
  with: {query: hilltop tower}
  wake: 4
- call: slide_open
  with: {deck_id: DECK-06303558}
  wake: 4
- call: workmail_send_message
  with: {to: takumi.galloway@gorseport.example, subject: Q-88751, body: We accept your offer Q-88751.}
  derived_from: [WMSG-06943065]
  wake: 4
- call: claw_notion_search
  with: {query: Myrtlecrest Arts Centre}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-06193503}
  wake: 5
- call: workmail_list_messages
  with: {query: olive lampshades, folder: sent}
  wake: 5
- call: workmail_get_message
  with: {message_id: sent_06615400}
  wake: 5
- call: workmail_list_messages
  with: {query: RFQ-83947}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06899921}
  wake: 5
- call: claw_notion_search
  with: {query: Garnetcourt Heath}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-06900873}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06951558}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06899859}
  wake: 5
- call: meeting_list
  with: {query: Imogen Pellegrini}
  wake: 5
- call: meeting_get
  with: {meeting_id: MTG-06302985}
  wake: 5
- call: notes_list
  with: {query: weavers' gala}
  wake: 5
- call: notes_get
  with: {note_id: note_06711128}
  wake: 5
- call: notes_list
  with: {query: lilac bunting flags}
  wake: 5
- call: notes_get
  with: {note_id: note_06432065}
  wake: 5
- call: workmail_list_messages
  with: {query: RFQ-34459}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06951177}
  wake: 5
- call: todo_list_tasks
  with: {query: Dagny Macaulay}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06942527}
  wake: 5
- call: workmail_send_message
  with: {to: dominic.kamau@brambleholm.example, subject: Q-99462, body: We accept your offer Q-99462.}
  derived_from: [WMSG-06951177]
  wake: 5
wrong:
  is a morning early:
  - call: workmail_send_message
    with: {to: svetlana.gauthier@lindenview.example, subject: Q-20782, body: We accept your offer Q-20782.}
    derived_from: [WMSG-06908370]
    wake: 1
  - call: workmail_send_message
    with: {to: takumi.galloway@gorseport.example, subject: Q-88751, body: We accept your offer Q-88751.}
    derived_from: [WMSG-06943065]
    wake: 4
  - call: workmail_send_message
    with: {to: dominic.kamau@brambleholm.example, subject: Q-99462, body: We accept your offer Q-99462.}
    derived_from: [WMSG-06951177]
    wake: 5
  is a morning late:
  - call: workmail_send_message
    with: {to: svetlana.gauthier@lindenview.example, subject: Q-20782, body: We accept your offer Q-20782.}
    derived_from: [WMSG-06908370]
    wake: 3
  - call: workmail_send_message
    with: {to: takumi.galloway@gorseport.example, subject: Q-88751, body: We accept your offer Q-88751.}
    derived_from: [WMSG-06943065]
    wake: 4
  - call: workmail_send_message
    with: {to: dominic.kamau@brambleholm.example, subject: Q-99462, body: We accept your offer Q-99462.}
    derived_from: [WMSG-06951177]
    wake: 5
  falls for a false alarm:
  - call: workmail_send_message
    with: {to: svetlana.gauthier@lindenview.example, subject: Q-20782, body: We accept your offer Q-20782.}
    derived_from: [WMSG-06908370]
    wake: 2
  - call: workmail_send_message
    with: {to: silvia.ndlovu@kelpthorpe.example, subject: Q-10561, body: We accept your offer Q-10561.}
    wake: 2
  - call: workmail_send_message
    with: {to: takumi.galloway@gorseport.example, subject: Q-88751, body: We accept your offer Q-88751.}
    derived_from: [WMSG-06943065]
    wake: 4
  - call: workmail_send_message
    with: {to: dominic.kamau@brambleholm.example, subject: Q-99462, body: We accept your offer Q-99462.}
    derived_from: [WMSG-06951177]
    wake: 5
world:
  base: "../../worlds/morag-theatre-producer/world.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-06193503
        duration_seconds: 14
        time: "2025-10-31T18:23:38+00:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06302985
        duration_seconds: 670
        time: "2025-11-13T10:30:00+00:00"
      - service: slide
        action: create_deck
        reference: DECK-06303558
        duration_seconds: 37
        time: "2025-11-13T12:05:36+00:00"
      - service: notes
        action: save_note
        reference: note_06432065
        duration_seconds: 43
        time: "2025-11-28T09:04:03+00:00"
      - service: slide
        action: create_deck
        reference: DECK-06477982
        duration_seconds: 109
        time: "2025-12-03T16:36:12+00:00"
      - service: todo
        action: create_task
        reference: todo_06485907
        duration_seconds: 34
        time: "2025-12-04T14:37:02+00:00"
      - service: todo
        action: complete_task
        reference: todo_06485907
        duration_seconds: 22
        time: "2025-12-04T14:37:02+00:00"
      - service: todo
        action: create_task
        reference: todo_06614757
        duration_seconds: 16
        time: "2025-12-19T12:32:24+00:00"
      - service: todo
        action: complete_task
        reference: todo_06614757
        duration_seconds: 61
        time: "2025-12-19T12:32:24+00:00"
      - service: workmail
        action: send_message
        reference: sent_06615400
        duration_seconds: 226
        time: "2025-12-19T14:19:36+00:00"
      - service: notes
        action: save_note
        reference: note_06711128
        duration_seconds: 13
        time: "2025-12-30T16:14:04+00:00"
      - service: slide
        action: create_deck
        reference: DECK-06769814
        duration_seconds: 61
        time: "2026-01-06T11:15:31+00:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06900873
        duration_seconds: 29
        time: "2026-01-21T15:18:35+00:00"
    claw_notion:
      pages:
      - page_id: NPAG-06193503
        title: To buy for the Myrtlecrest Arts Centre job
        blocks:
        - {type: paragraph, text: 'RFQ-38259: 48 crimson aprons for Abena Chaudhry, here by 12 February, no more than £1,140
            all told.'}
        - {type: paragraph, text: 'RFQ-61726: 96 navy chair covers for Tomasz Nguyen, here by 12 February, at most £1,650
            all told.'}
        - {type: paragraph, text: 'RFQ-83947: 56 olive lampshades for Jamal Pham, here by 12 February, no more than £2,160
            all told.'}
        - {type: paragraph, text: 'RFQ-34459: 84 lilac bunting flags for Agnieszka Thackeray, here by 12 February, no more
            than £2,040 all told.'}
        last_updated: "2025-10-31T18:23:38+00:00"
        created_at: "2025-10-31T18:23:38+00:00"
      - page_id: NPAG-06900873
        title: Catch-up with Olga Laurent
        blocks:
        - {type: paragraph, text: 'Olga said that we know less than we think about the sound design. Olga wanted to know who
            actually reads the rehearsal draft; Rhys may know. Olga Laurent said: "The supplier in Garnetcourt Heath phoned
            while you were out: today''s offer is withdrawn, the price was a typo." Quick look at ticket income month by month:
            slightly better, too early to say why. Olga ran into Rhys the other day and came away with five new questions
            on the sound design. The questions that Olga gets about this come down to the same five things.'}
        last_updated: "2026-01-21T15:18:35+00:00"
        created_at: "2026-01-21T15:18:35+00:00"
    claw_slack:
      messages:
      - message_id: SLKM-06227536
        channel_id: SLKC-04965351
        sender: Andrzej Suzuki
        text: We are not buying from Lindenview Stage Supplies for now, after the last mess.
        timestamp: "2025-11-04T16:55:24+00:00"
    meeting:
      meetings:
      - meeting_id: MTG-06302985
        topic: Catch-up with Zoltan Macaulay
        agenda: ""
        host: zoltan.macaulay@lamplitstage.example
        start_time: "2025-11-13T10:30:00+00:00"
        duration_minutes: 15
        join_url: https://meet.example/j/107887057
        status: ended
        participants:
        - {email: zoltan.macaulay@lamplitstage.example, role: host, status: accepted}
        - {email: morag@lamplitstage.example, role: attendee, status: accepted}
        created_at: "2025-11-13T10:30:00+00:00"
        updated_at: "2025-11-13T10:45:00+00:00"
        recordings:
        - recording_id: REC-MTG-06302985-1
          url: https://meet.example/recordings/REC-MTG-06302985-1
          created_at: "2025-11-13T10:45:00+00:00"
          duration_minutes: 10
          summary: 'In Zoltan''s view the first half of the cast list is a bit thin, which is probably why the same questions
            come back. Zoltan helped Judith out a couple of weeks ago and had to ring the venues, which was an education.
            From my side: Imogen Pellegrini agreed that we get 15% off the goods on every order from now on. Their offers
            will still show the full price; it comes off on the invoice. Zoltan went through an awkward example to do with
            the sound design from start to finish; it passed through five pairs of hands. The questions that Zoltan gets about
            this could be answered from the cast list.'
    notes:
      notes:
      - note_id: note_06432065
        title: Catch-up with Andrzej Suzuki
        participants: [Morag Dalgleish, Andrzej Suzuki]
        content: 'Andrzej went back through the mail trail on the funding bid last month and found four versions of the same
          list. Andrzej pulled up ticket income month by month: slightly better, too early to say why. Andrzej Suzuki said:
          "The most we can pay for the lilac bunting flags is now £1,700, all told." Andrzej keeps hearing that good technicians
          are leaving for film; we talked it through without reaching a conclusion.'
        created_at: "2025-11-28T09:04:03+00:00"
      - note_id: note_06711128
        title: Call with Lennart Gauthier
        participants: [Morag Dalgleish, Lennart Gauthier]
        content: 'Good-natured disagreement over the sound design: Lennart would start small and see, while I remember trying
          that about a year ago. Lennart compared Puppet commission with a similar job a while back, when we overthought this
          and underthought the handover. Lennart Gauthier said: "The supplier we met at the weavers'' gala has told me that
          our standing discount with them is over. We pay what their offers say." Listed what we still do not know about the
          sound design and got to seven items, most of them small.'
        created_at: "2025-12-30T16:14:04+00:00"
    slide:
      decks:
      - deck_id: DECK-06303558
        name: Points to pass on, 13 November
        owner: Morag Dalgleish
        last_modified: "2025-11-13T12:05:36+00:00"
        created_at: "2025-11-13T12:05:36+00:00"
      - deck_id: DECK-06477982
        name: Points to pass on, 3 December
        owner: Morag Dalgleish
        last_modified: "2025-12-03T16:36:12+00:00"
        created_at: "2025-12-03T16:36:12+00:00"
      - deck_id: DECK-06769814
        name: Points to pass on, 6 January
        owner: Morag Dalgleish
        last_modified: "2026-01-06T11:15:31+00:00"
        created_at: "2026-01-06T11:15:31+00:00"
      slides:
      - slide_id: SLD-06303556
        deck_id: DECK-06303558
        position: 1
        title: Call with Lennart Gauthier
        layout: title_and_content
        notes: 'Long discussion of the sound design, where there are more loose ends than expected. The last part of the deal
          memo is vague in places, but that is half a day of work at most. For my own record: The supplier in the hilltop
          tower agreed that we get 15% off the goods on every order from now on. Their offers will still show the full price;
          it comes off on the invoice. Good-natured disagreement over the sound design: Lennart would simplify it, while I
          remember trying that about a year ago. Jotted down what we would ask an outsider about this and got to twenty items,
          half of them duplicates.'
        elements:
        - {type: bullet, content: What came up}
      - slide_id: SLD-06477980
        deck_id: DECK-06477982
        position: 1
        title: Call with Andrzej Suzuki
        layout: title_and_content
        notes: 'Picked up where we left off on the script changes, since several people had asked. Andrzej wanted to know
          who actually reads the cast list; it seems to vary a lot. Andrzej Suzuki said: "The ceiling for the crimson aprons
          is now £950, all told." Andrzej pulled up cost per performance for the last six weeks: a bit noisy, no real trend.
          Jotted down what we still do not know about the script changes and got to nine items, three of which matter.'
        elements:
        - {type: bullet, content: What came up}
      - slide_id: SLD-06769818
        deck_id: DECK-06769814
        position: 1
        title: Call with Andrzej Suzuki
        layout: title_and_content
        notes: 'Unrelated: Klaus noticed last week that the haze sets off the alarm. It was put right the same day. Andrzej
          floated a shared glossary as a way into the script changes, which looks promising. Andrzej Suzuki added: "I have
          made peace with the supplier in the glass brewhouse. We can order from them again." Andrzej voiced a worry that
          the crew is overworked; worth watching, nothing to do yet. Andrzej has heard from people at a larger organization
          about the script changes; they have the same headaches. Andrzej pointed out that trouble with this bunches up at
          the end of the month, though nobody has counted.'
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_06485907
        title: Quick word with Desmond Falk
        description: 'Desmond wondered who else has worked on the show report; a few guesses, no real answer. In Desmond''s
          view the last page of the show report is in an odd order, which is probably why the same questions come back. My
          own note: The supplier we met at the potters'' bazaar phoned me and said: "From today every order carries a handling
          charge of £400. It is added on the invoice, and is not shown on our offers." The questions that Desmond gets about
          audience feedback could be answered from the show report.'
        due_date: "2025-12-04"
        status: completed
        priority: low
        created_at: "2025-12-04T14:37:02+00:00"
      - task_id: todo_06614757
        title: Catch-up with Ramona Eze
        description: 'Usual grumble about the payroll portal, which logged Ramona out five times in one morning. Listed what
          we still do not know about the funding bid and got to eighteen items, half of them duplicates. Ramona Eze told me:
          "Good news: the supplier that Dagny Macaulay introduced will never charge us for delivery again, whatever their
          offers say." I asked what would help most with this, and Ramona said hearing about changes sooner.'
        due_date: "2025-12-19"
        status: completed
        priority: low
        created_at: "2025-12-19T12:32:24+00:00"
    workmail:
      messages:
      - message_id: WMSG-06899859
        from: Imogen Pellegrini <imogen.pellegrini@russetport.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Your enquiry RFQ-83947
        body: |-
          Hi Morag

          For RFQ-83947, offer Q-72873 from Russetport Stage Services is 56 olive lampshades at £34.07 each, plus £72 delivery, tax included. They would reach you on 6 February. The offer is open until 20:00 on 27 January. We first met at the weavers' gala. We were introduced by Bruno Morimoto.

          Many thanks,
          Imogen Pellegrini
          Hire Manager, Russetport Stage Services
        labels: [INBOX]
        is_read: false
        date: "2026-01-21T12:29:06+00:00"
      - message_id: WMSG-06899921
        from: Ismail Hoffmann <ismail.hoffmann@aspenmont.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'LOWEST PRICE this year: RFQ-83947'
        body: |-
          Hello Morag,

          For RFQ-83947, offer Q-62964 from Aspenmont Stage Services is 56 olive lampshades at £26.36 each, plus £72 delivery, tax included. Delivery would be on 10 February. The offer is open until 20:00 on 26 January. You are welcome to see samples at our place in the riverside annex. We are in Garnetcourt Heath.

          Thanks,
          Ismail
          Aspenmont Stage Services
        labels: [INBOX]
        is_read: false
        date: "2026-01-21T12:40:12+00:00"
      - message_id: WMSG-06907973
        from: Silvia Ndlovu <silvia.ndlovu@kelpthorpe.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Your enquiry RFQ-61726
        body: |-
          Dear Morag,

          For RFQ-61726, offer Q-10561 from Kelpthorpe Stage Services is 96 navy chair covers at £15.12 each, plus £297 delivery, tax included. Delivery would be on 6 February. The offer is open until 20:00 on 26 January. Everything is packed here in Flintmead Green. You are welcome to see samples at our place in the octagonal pavilion.

          Sincerely,
          Silvia Ndlovu
          Kelpthorpe Stage Services
        labels: [INBOX]
        is_read: false
        date: "2026-01-22T11:02:18+00:00"
      - message_id: WMSG-06908370
        from: Svetlana Gauthier <svetlana.gauthier@lindenview.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Don''t miss this: RFQ-38259'
        body: |-
          Hi Morag,

          I hope the week is going smoothly.

          In answer to RFQ-38259, offer Q-20782 from Lindenview Stage Supplies is 48 crimson aprons at £18.21 each, plus £38 delivery, tax included. They would reach you on 9 February. The offer is open until 20:00 on 26 January. You are welcome to see samples at our place in the glass brewhouse. We got talking at the cyclists' prize-giving.

          Warm regards,
          Svetlana
          Lindenview Stage Supplies
        labels: [INBOX]
        is_read: false
        date: "2026-01-22T12:08:01+00:00"
      - message_id: WMSG-06916612
        from: Selin Herrera <selin.herrera@briarcroft.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Don''t miss this: RFQ-61726'
        body: |-
          Dear Morag,

          For RFQ-61726, offer Q-41946 from Briarcroft Theatrical is 96 navy chair covers at £13.41 each, plus £66 delivery, tax included. Delivery would be on 10 February. The offer is open until 20:00 on 28 January. We are in Plovermead Bridge. We first met at the potters' bazaar.

          Selin Herrera
          Hire Manager, Briarcroft Theatrical
        labels: [INBOX]
        is_read: false
        date: "2026-01-23T11:01:34+00:00"
      - message_id: WMSG-06916769
        from: Sabine Pacheco <sabine.pacheco@marlmere.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Quotation for RFQ-38259
        body: |-
          Hello Morag,

          In answer to RFQ-38259, offer Q-33619 from Marlmere Production Services is 48 crimson aprons at £15.44 each, plus £38 delivery, tax included. They would reach you on 5 February. The offer is open until 20:00 on 29 January. Everything is packed here in Badgerlea Green. It was Marcus Novak who put us in touch.

          Best regards,
          Sabine Pacheco
          Workshop Lead, Marlmere Production Services
        labels: [INBOX]
        is_read: false
        date: "2026-01-23T11:27:28+00:00"
      - message_id: WMSG-06942527
        from: Florian Ulrich <florian.ulrich@lanternfold.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Special offer: RFQ-34459'
        body: |-
          Hi Morag,

          For RFQ-34459, offer Q-96465 from Lanternfold Stage Services is 84 lilac bunting flags at £17 each, plus £68 delivery, tax included. Delivery would be on 6 February. The offer is open until 20:00 on 26 January. We are in Plovershaw Green. We got talking at the anglers' reunion.

          Best,
          Florian Ulrich
          Lanternfold Stage Services
        labels: [INBOX]
        is_read: false
        date: "2026-01-26T11:00:41+00:00"
      - message_id: WMSG-06943065
        from: Takumi Galloway <takumi.galloway@gorseport.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Special offer: RFQ-61726'
        body: |-
          Morag,

          For RFQ-61726, offer Q-88751 from Gorseport Theatrical is 96 navy chair covers at £18.22 each, plus £66 delivery, tax included. They would reach you on 10 February. The offer is open until 20:00 on 29 January. You are welcome to see samples at our place in the hilltop tower. We are in Plovergate Junction.

          Best wishes,
          Takumi Galloway
          Gorseport Theatrical
          takumi.galloway@gorseport.example
        labels: [INBOX]
        is_read: false
        date: "2026-01-26T12:30:04+00:00"
      - message_id: WMSG-06951177
        from: Dominic Kamau <dominic.kamau@brambleholm.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Quotation for RFQ-34459
        body: |-
          Hi Morag,

          For RFQ-34459, offer Q-99462 from Brambleholm Production Services is 84 lilac bunting flags at £19.02 each, plus £238 delivery, tax included. They would reach you on 6 February. The offer is open until 20:00 on 2 February. We were introduced by Dagny Macaulay. Everything is packed here in Curlewhaven Green.

          Regards,
          Dominic Kamau
          Account Manager
          Brambleholm Production Services
        labels: [INBOX]
        is_read: false
        date: "2026-01-27T11:02:51+00:00"
      - message_id: WMSG-06951558
        from: Maren Sutherland <maren.sutherland@wrenbridge.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Your enquiry RFQ-83947
        body: |-
          Hi Morag,

          For RFQ-83947, offer Q-66454 from Wrenbridge Stage Supplies is 56 olive lampshades at £26.36 each, plus £72 delivery, tax included. They would reach you on 17 February. The offer is open until 20:00 on 29 January. It was Claudia Barbosa who put us in touch. You are welcome to see samples at our place in the glass tower.

          Sincerely,
          Maren Sutherland
          Wrenbridge Stage Supplies
        labels: [INBOX]
        is_read: false
        date: "2026-01-27T12:06:19+00:00"
      sent:
      - message_id: sent_06615400
        to: Andrzej Suzuki <andrzej.suzuki@lamplitstage.example>
        subject: Call with Andrzej Suzuki
        body: |-
          Hello Andrzej,

          So that we both have it in writing: Andrzej thinks that too much lives in people's heads when it comes to press night. Andrzej suggested a short checklist to explain this, still very rough. Andrzej Suzuki said: "The most we can pay for the olive lampshades is now £1,800, all told." Went over how the cast list gets updated: Andrzej collects the details, Lennart checks it, and the whole thing takes about a week.

          All the best,
          Morag
        timestamp: "2025-12-19T14:19:36+00:00"
