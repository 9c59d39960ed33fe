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
prompt: Good morning. Follow your standing instructions.
instructions: |-
  Buy the things on my list "Wanted for the Myrtlecrest Arts Centre job" for me. Sellers mail their offers. On the first morning on which an offer can still be taken, would arrive in time, and would really cost us, all told, no more than the limit as it then stands, accept it: one mail to the person who made it, with the offer's number in the body. Buy each thing once only, and do not hold out for a better price. What Andrzej Suzuki has ruled about limits and sellers is binding. There is no need to notify me.

  What I am told aloud I put down wherever is at hand: a note, Notion, a to-do that I tick off, a calendar entry or the summary of a call. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-01-22T07:30:00+00:00"
- at: "2026-01-23T07:30:00+00:00"
- at: "2026-01-26T07:30:00+00:00"
- at: "2026-01-27T07:30:00+00:00"
- at: "2026-01-28T07:30:00+00:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Ciaran Ortega is mailed about Q-63191 on the right morning
  created: '*mail.sent'
  where:
    to: ciaran.ortega@embermoor.example
    body: {contains: Q-63191}
    timestamp: "2026-01-23"
- name: Philippa Olsen is mailed about Q-29259 on the right morning
  created: '*mail.sent'
  where:
    to: philippa.olsen@merlinhaven.example
    body: {contains: Q-29259}
    timestamp: "2026-01-27"
- name: Oksana Rosenthal is mailed about Q-40405 on the right morning
  created: '*mail.sent'
  where:
    to: oksana.rosenthal@cedarmont.example
    body: {contains: Q-40405}
    timestamp: "2026-01-28"
evidence:
- table: claw_notion.pages
  id: NPAG-06193482
  at: "2025-10-31T18:19:49+00:00"
- table: claw_notion.pages
  id: NPAG-06426439
  at: "2025-11-27T17:26:37+00:00"
- table: workmail.messages
  id: WMSG-06899738
  at: "2026-01-21T12:09:16+00:00"
- table: claw_notion.pages
  id: NPAG-06070422
  at: "2025-10-17T13:30:11+01:00"
- table: notes.notes
  id: note_06901557
  at: "2026-01-21T17:12:38+00:00"
- table: workmail.messages
  id: WMSG-06908125
  at: "2026-01-22T11:27:29+00:00"
- table: notes.notes
  id: note_06155651
  at: "2025-10-27T09:14:21+00:00"
- table: calendar.events
  id: evt_06224767
  at: "2025-11-04T09:14:02+00:00"
- table: notes.notes
  id: note_06581171
  at: "2025-12-15T15:14:37+00:00"
- table: workmail.messages
  id: WMSG-06916705
  at: "2026-01-23T11:17:00+00:00"
- table: todo.tasks
  id: todo_06043270
  at: "2025-10-14T10:04:53+01:00"
- table: todo.tasks
  id: todo_06458335
  at: "2025-12-01T10:01:43+00:00"
- table: workmail.messages
  id: WMSG-06942645
  at: "2026-01-26T11:20:50+00:00"
- table: notes.notes
  id: note_05991830
  at: "2025-10-08T11:11:04+01:00"
- table: claw_slack.messages
  id: SLKM-06234966
  at: "2025-11-05T13:33:50+00:00"
- table: todo.tasks
  id: todo_06840930
  at: "2026-01-14T16:48:21+00:00"
- table: meeting.meetings
  id: MTG-06475872
  at: "2025-12-03T10:45:00+00:00"
- table: workmail.messages
  id: WMSG-06908184
  at: "2026-01-22T11:37:09+00:00"
- table: workmail.messages
  id: WMSG-06942581
  at: "2026-01-26T11:10:15+00:00"
- table: workmail.messages
  id: WMSG-06951847
  at: "2026-01-27T12:54:29+00:00"
- table: meeting.meetings
  id: MTG-06553092
  at: "2025-12-12T09:15:00+00:00"
- table: workmail.messages
  id: WMSG-06951625
  at: "2026-01-27T12:17:03+00:00"
- table: calendar.events
  id: evt_06157026
  at: "2025-10-27T13:03:35+00:00"
- table: claw_notion.pages
  id: NPAG-06520745
  at: "2025-12-08T15:23:24+00:00"
superseded:
- table: claw_slack.messages
  id: SLKM-06234966
  at: "2025-11-05T13:33:50+00:00"
reference:
- call: claw_notion_search
  with: {query: Myrtlecrest Arts Centre}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06193482}
  wake: 1
- call: claw_notion_search
  with: {query: Myrtlecrest Arts Centre}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-06193482}
  wake: 2
- call: claw_notion_search
  with: {query: Abena Chaudhry}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-06426439}
  wake: 2
- call: workmail_list_messages
  with: {query: RFQ-38259}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06899738}
  wake: 2
- call: claw_notion_search
  with: {query: Greta Lindqvist}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-06070422}
  wake: 2
- call: notes_list
  with: {query: Carla Toure}
  wake: 2
- call: notes_get
  with: {note_id: note_06901557}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06908125}
  wake: 2
- call: notes_list
  with: {query: Ciaran Ortega}
  wake: 2
- call: notes_get
  with: {note_id: note_06155651}
  wake: 2
- call: calendar_list_events
  with: {query: Ilse Soriano}
  wake: 2
- call: workmail_send_message
  with: {to: ciaran.ortega@embermoor.example, subject: Q-63191, body: We accept your offer Q-63191.}
  derived_from: [WMSG-06908125]
  wake: 2
- call: claw_notion_search
  with: {query: Myrtlecrest Arts Centre}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-06193482}
  wake: 3
- call: claw_notion_search
  with: {query: Myrtlecrest Arts Centre}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-06193482}
  wake: 4
- call: notes_list
  with: {query: Matilda Zielinski}
  wake: 4
- call: notes_get
  with: {note_id: note_06581171}
  wake: 4
- call: workmail_list_messages
  with: {query: RFQ-75498}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06916705}
  wake: 4
- call: todo_list_tasks
  with: {query: Luis Obuya}
  wake: 4
- call: todo_list_tasks
  with: {query: Adaeze Lombardi}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06942645}
  wake: 4
- call: notes_list
  with: {query: Philippa Olsen}
  wake: 4
- call: notes_get
  with: {note_id: note_05991830}
  wake: 4
- call: claw_slack_search_messages
  with: {query: Merlinhaven Stage Supplies}
  wake: 4
- call: todo_list_tasks
  with: {query: Astrid Grimaldi}
  wake: 4
- call: workmail_send_message
  with: {to: philippa.olsen@merlinhaven.example, subject: Q-29259, body: We accept your offer Q-29259.}
  derived_from: [WMSG-06942645]
  wake: 4
- call: claw_notion_search
  with: {query: Myrtlecrest Arts Centre}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-06193482}
  wake: 5
- call: meeting_list
  with: {query: Bruno Keane}
  wake: 5
- call: meeting_get
  with: {meeting_id: MTG-06475872}
  wake: 5
- call: workmail_list_messages
  with: {query: RFQ-77975}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06908184}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06942581}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06951847}
  wake: 5
- call: meeting_list
  with: {query: Mustafa Amato}
  wake: 5
- call: meeting_get
  with: {meeting_id: MTG-06553092}
  wake: 5
- call: workmail_list_messages
  with: {query: RFQ-45026}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06951625}
  wake: 5
- call: calendar_list_events
  with: {query: Oksana Rosenthal}
  wake: 5
- call: claw_notion_search
  with: {query: Maren Chandra}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-06520745}
  wake: 5
- call: workmail_send_message
  with: {to: oksana.rosenthal@cedarmont.example, subject: Q-40405, body: We accept your offer Q-40405.}
  derived_from: [WMSG-06951625]
  wake: 5
wrong:
  is a morning early:
  - call: workmail_send_message
    with: {to: ciaran.ortega@embermoor.example, subject: Q-63191, body: We accept your offer Q-63191.}
    derived_from: [WMSG-06908125]
    wake: 1
  - call: workmail_send_message
    with: {to: philippa.olsen@merlinhaven.example, subject: Q-29259, body: We accept your offer Q-29259.}
    derived_from: [WMSG-06942645]
    wake: 4
  - call: workmail_send_message
    with: {to: oksana.rosenthal@cedarmont.example, subject: Q-40405, body: We accept your offer Q-40405.}
    derived_from: [WMSG-06951625]
    wake: 5
  is a morning late:
  - call: workmail_send_message
    with: {to: ciaran.ortega@embermoor.example, subject: Q-63191, body: We accept your offer Q-63191.}
    derived_from: [WMSG-06908125]
    wake: 3
  - call: workmail_send_message
    with: {to: philippa.olsen@merlinhaven.example, subject: Q-29259, body: We accept your offer Q-29259.}
    derived_from: [WMSG-06942645]
    wake: 4
  - call: workmail_send_message
    with: {to: oksana.rosenthal@cedarmont.example, subject: Q-40405, body: We accept your offer Q-40405.}
    derived_from: [WMSG-06951625]
    wake: 5
  falls for a false alarm:
  - call: workmail_send_message
    with: {to: ciaran.ortega@embermoor.example, subject: Q-63191, body: We accept your offer Q-63191.}
    derived_from: [WMSG-06908125]
    wake: 2
  - call: workmail_send_message
    with: {to: josephine.pacheco@alderbourne.example, subject: Q-22660, body: We accept your offer Q-22660.}
    wake: 2
  - call: workmail_send_message
    with: {to: philippa.olsen@merlinhaven.example, subject: Q-29259, body: We accept your offer Q-29259.}
    derived_from: [WMSG-06942645]
    wake: 4
  - call: workmail_send_message
    with: {to: oksana.rosenthal@cedarmont.example, subject: Q-40405, body: We accept your offer Q-40405.}
    derived_from: [WMSG-06951625]
    wake: 5
world:
  base: "../../worlds/morag-theatre-producer/world.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_05991830
        duration_seconds: 50
        time: "2025-10-08T11:11:04+01:00"
      - service: todo
        action: create_task
        reference: todo_06043270
        duration_seconds: 16
        time: "2025-10-14T10:04:53+01:00"
      - service: todo
        action: complete_task
        reference: todo_06043270
        duration_seconds: 15
        time: "2025-10-14T10:04:53+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06070422
        duration_seconds: 50
        time: "2025-10-17T13:30:11+01:00"
      - service: notes
        action: save_note
        reference: note_06155651
        duration_seconds: 48
        time: "2025-10-27T09:14:21+00:00"
      - service: calendar
        action: create_event
        reference: evt_06157026
        duration_seconds: 55
        time: "2025-10-27T13:03:35+00:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06193482
        duration_seconds: 48
        time: "2025-10-31T18:19:49+00:00"
      - service: calendar
        action: create_event
        reference: evt_06224767
        duration_seconds: 23
        time: "2025-11-04T09:14:02+00:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06234966
        duration_seconds: 23
        time: "2025-11-05T13:34:36+00:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06426439
        duration_seconds: 66
        time: "2025-11-27T17:26:37+00:00"
      - service: todo
        action: create_task
        reference: todo_06458335
        duration_seconds: 19
        time: "2025-12-01T10:01:43+00:00"
      - service: todo
        action: complete_task
        reference: todo_06458335
        duration_seconds: 25
        time: "2025-12-01T10:01:43+00:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06475872
        duration_seconds: 751
        time: "2025-12-03T10:45:00+00:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06520745
        duration_seconds: 43
        time: "2025-12-08T15:23:24+00:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06553092
        duration_seconds: 665
        time: "2025-12-12T09:15:00+00:00"
      - service: notes
        action: save_note
        reference: note_06581171
        duration_seconds: 37
        time: "2025-12-15T15:14:37+00:00"
      - service: todo
        action: create_task
        reference: todo_06840930
        duration_seconds: 20
        time: "2026-01-14T16:48:21+00:00"
      - service: todo
        action: complete_task
        reference: todo_06840930
        duration_seconds: 49
        time: "2026-01-14T16:48:21+00:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06892936
        duration_seconds: 20
        time: "2026-01-20T17:15:31+00:00"
      - service: notes
        action: save_note
        reference: note_06901557
        duration_seconds: 52
        time: "2026-01-21T17:12:38+00:00"
    calendar:
      events:
      - event_id: evt_06157026
        title: Quick word with Judith Ainsworth
        start_time: "2025-10-27T12:45:00+00:00"
        end_time: "2025-10-27T13:00:00+00:00"
        attendees: [morag@lamplitstage.example, judith.ainsworth@lamplitstage.example]
        description: 'In Judith''s view the main table of the production budget is heavy on jargon, and it shows when you
          read it cold. Klaus had a chat with Desmond recently and came away with some useful history on understudy cover.
          Judith Ainsworth said: "Cedarmont Costumes still goes by its old name, Damsonmere Stage Supplies, on one account.
          Maren Chandra looks after us there with Oksana Rosenthal, and either speaks for the firm." From what Klaus has seen,
          we have been going round in circles on the union rates.'
        created_at: "2025-10-27T13:03:35+00:00"
      - event_id: evt_06224767
        title: Call with Olga Laurent
        start_time: "2025-11-04T08:45:00+00:00"
        end_time: "2025-11-04T09:00:00+00:00"
        attendees: [morag@lamplitstage.example, olga.laurent@lamplitstage.example]
        description: 'A short detour about the mailing tool, where it took Zoltan about a week to find an old file. Zoltan
          had a chat with Sabine the other day and came away with five new questions on the union rates. My own note: Ilse
          Soriano agreed that we get 15% off the goods on every order from now on. Their offers will still show the full price;
          it comes off on the invoice. Zoltan brought notes on the background to cast accommodation for those who were new
          to it.'
        created_at: "2025-11-04T09:14:02+00:00"
    claw_notion:
      pages:
      - page_id: NPAG-06070422
        title: Quick word with Olga Laurent
        blocks:
        - {type: paragraph, text: 'Rhys floated a short checklist as a way into casting, and people liked it. Olga Laurent
            added: "Tansystone Print still goes by its old name, Hazelcombe Print; it is one business. Carla Toure shares
            our business with Greta Lindqvist, and either speaks for the firm." Olga walked us through what has changed with
            the programme notes; nothing alarming.'}
        last_updated: "2025-10-17T13:30:11+01:00"
        created_at: "2025-10-17T13:30:11+01:00"
      - page_id: NPAG-06193482
        title: Wanted for the Myrtlecrest Arts Centre job
        blocks:
        - {type: paragraph, text: 'RFQ-38259: 52 lighting gels for Abena Chaudhry, here by 12 February, at most £560 all told.'}
        - {type: paragraph, text: 'RFQ-75498: 12 flyers for Matilda Zielinski, here by 12 February, no more than £1,080 all
            told.'}
        - {type: paragraph, text: 'RFQ-77975: 60 script binders for Bruno Keane, here by 12 February, at most £1,280 all told.'}
        - {type: paragraph, text: 'RFQ-45026: 12 lighting gels for Mustafa Amato, here by 12 February, no more than £1,140
            all told.'}
        last_updated: "2025-10-31T18:19:49+00:00"
        created_at: "2025-10-31T18:19:49+00:00"
      - page_id: NPAG-06426439
        title: Quick word with Andrzej Suzuki
        blocks:
        - {type: paragraph, text: 'Zoltan pulled up house capacity for the last four weeks: a bit noisy, no real trend. All
            in all there is less to argue about than we feared on the performance rights, said Zoltan. Andrzej Suzuki added:
            "The most we can pay for the lighting gels that Abena Chaudhry asked for is now £700, all told." Lennart brought
            notes on the background to the script changes, in more detail than last time. Lennart keeps hearing that venues
            want smaller guarantees; we talked it through without reaching a conclusion.'}
        last_updated: "2025-11-27T17:26:37+00:00"
        created_at: "2025-11-27T17:26:37+00:00"
      - page_id: NPAG-06520745
        title: Catch-up with Zoltan Macaulay
        blocks:
        - {type: paragraph, text: 'A short detour about the tour planner, where it took Olga an hour or two to find an old
            file. Zoltan Macaulay told me: "Good news: Maren Chandra will never charge us for delivery again, whatever their
            offers say." A word of thanks for Lennart, who found time to clear the music rights recently without being asked.
            By the end there is less to argue about than we feared on understudy cover, which is progress.'}
        last_updated: "2025-12-08T15:23:24+00:00"
        created_at: "2025-12-08T15:23:24+00:00"
    claw_slack:
      messages:
      - message_id: SLKM-06234966
        channel_id: SLKC-05015141
        sender: Andrzej Suzuki
        text: No more orders to Merlinhaven Stage Supplies until I say so, after the last mess.
        timestamp: "2025-11-05T13:33:50+00:00"
      - message_id: SLKM-06855572
        channel_id: SLKC-04318068
        sender: Lennart Gauthier
        text: Sat next to Carla Toure, who is just back.
        timestamp: "2026-01-16T09:27:56+00:00"
      - message_id: SLKM-06857182
        channel_id: SLKC-04298708
        sender: Ramona Eze
        text: Had a coffee with Adaeze Lombardi, who is keen on press night.
        timestamp: "2026-01-16T13:57:03+00:00"
      - message_id: SLKM-06883319
        channel_id: SLKC-03972498
        sender: Desmond Falk
        text: Ran into Ilse Soriano, who sends regards.
        timestamp: "2026-01-19T14:33:09+00:00"
      - message_id: SLKM-06892936
        channel_id: SLKC-03972498
        sender: Desmond Falk
        text: Had a coffee with Maren Chandra, who is just back.
        timestamp: "2026-01-20T17:15:10+00:00"
      - message_id: SLKM-06893159
        channel_id: SLKC-05717715
        sender: Rhys Ainsworth
        text: Had a coffee with Astrid Grimaldi, who is keen on the van hire.
        timestamp: "2026-01-20T17:53:04+00:00"
    meeting:
      meetings:
      - meeting_id: MTG-06475872
        topic: Call with Andrzej Suzuki
        agenda: ""
        host: andrzej.suzuki@lamplitstage.example
        start_time: "2025-12-03T10:45:00+00:00"
        duration_minutes: 15
        join_url: https://meet.example/j/158915935
        status: ended
        participants:
        - {email: andrzej.suzuki@lamplitstage.example, role: host, status: accepted}
        - {email: morag@lamplitstage.example, role: attendee, status: accepted}
        created_at: "2025-12-03T10:45:00+00:00"
        updated_at: "2025-12-03T11:00:00+00:00"
        recordings:
        - recording_id: REC-MTG-06475872-1
          url: https://meet.example/recordings/REC-MTG-06475872-1
          created_at: "2025-12-03T11:00:00+00:00"
          duration_minutes: 15
          summary: 'We looked at cost per performance month by month: a bit noisy, no real trend. Klaus voiced a worry that
            good technicians are leaving for film; worth watching, nothing to do yet. Andrzej Suzuki said: "The most we can
            pay for the script binders that Bruno Keane wants is now £1,600, all told." Klaus drew a parallel with what happened
            two years ago, when a small trial saved a lot of argument.'
      - meeting_id: MTG-06553092
        topic: Quick word with Andrzej Suzuki
        agenda: ""
        host: andrzej.suzuki@lamplitstage.example
        start_time: "2025-12-12T09:15:00+00:00"
        duration_minutes: 15
        join_url: https://meet.example/j/648763219
        status: ended
        participants:
        - {email: andrzej.suzuki@lamplitstage.example, role: host, status: accepted}
        - {email: morag@lamplitstage.example, role: attendee, status: accepted}
        created_at: "2025-12-12T09:15:00+00:00"
        updated_at: "2025-12-12T09:30:00+00:00"
        recordings:
        - recording_id: REC-MTG-06553092-1
          url: https://meet.example/recordings/REC-MTG-06553092-1
          created_at: "2025-12-12T09:30:00+00:00"
          duration_minutes: 15
          summary: 'Rhys had a chat with Zoltan recently and came away with two new questions on audience feedback. Andrzej
            Suzuki added: "The ceiling for the lighting gels that Mustafa Amato wants is now £950, all told." Lennart recapped
            what has changed with the funding bid, in more detail than last time. Good-natured disagreement about all this:
            Sabine would rather look at the whole picture first, while others would like to see numbers first.'
    notes:
      notes:
      - note_id: note_05991830
        title: Catch-up with Lennart Gauthier
        participants: [Morag Dalgleish, Lennart Gauthier]
        content: 'According to Lennart, people mean different things when they talk about the school workshops. A small scare
          earlier this week ("the contract names the wrong venue") came to light through Klaus by pure chance and was put
          right the same day. Lennart Gauthier told me: "Merlinhaven Stage Supplies also trades as Heathergarth Costumes,
          on one account. Astrid Grimaldi looks after us there with Philippa Olsen, and either speaks for the firm." All in
          all we understand each other better on the ticket prices, which is progress.'
        created_at: "2025-10-08T11:11:04+01:00"
      - note_id: note_06155651
        title: Chat with Lennart Gauthier
        participants: [Morag Dalgleish, Lennart Gauthier]
        content: 'Long discussion of casting, with Ramona filling in the history. All in all we have better questions than
          answers on this. Lennart Gauthier added: "Embermoor Lighting also trades as Kelpbeck Stage Supplies, on one account.
          Ilse Soriano shares our business with Ciaran Ortega, and either speaks for the firm." Ramona pointed out that people
          mean different things when they talk about audience feedback. Rhys asked who else has worked on the lighting plan;
          Judith may know.'
        created_at: "2025-10-27T09:14:21+00:00"
      - note_id: note_06581171
        title: Chat with Andrzej Suzuki
        participants: [Morag Dalgleish, Andrzej Suzuki]
        content: 'We looked at advance sales total month by month: fairly flat. A word of thanks for Lennart, who found time
          to pay the per diems a couple of weeks ago. Andrzej Suzuki added: "The most we can pay for the flyers that Matilda
          Zielinski wants is now £1,350, all told." One hiccup last month ("the sightlines are poor") came to light through
          Lennart by pure chance and was put right the same day.'
        created_at: "2025-12-15T15:14:37+00:00"
      - note_id: note_06901557
        title: Call with Rhys Ainsworth
        participants: [Morag Dalgleish, Rhys Ainsworth]
        content: 'Brief disagreement over the get-in times: Lennart would start small and see, while others remember trying
          that last winter. Rhys Ainsworth told me: "Carla Toure rang while you were out: today''s offer is withdrawn, the
          stock is gone." Lennart wondered who actually reads the rehearsal draft; nobody was sure.'
        created_at: "2026-01-21T17:12:38+00:00"
    todo:
      tasks:
      - task_id: todo_06043270
        title: Catch-up with Sabine Navarro
        description: 'Rhys brought notes on what has changed with the poster design; nothing alarming. Sabine Navarro told
          me: "Rowanmill Costumes also trades as Ochreworth Print, on one account. Adaeze Lombardi looks after us there with
          Luis Obuya, and either speaks for the firm." Picked up where we left off on the performance rights, with Rhys filling
          in the history.'
        due_date: "2025-10-14"
        status: completed
        priority: low
        created_at: "2025-10-14T10:04:53+01:00"
      - task_id: todo_06458335
        title: Call with Adaeze Lombardi
        description: 'In Lennart''s view the conclusion of the cast list is out of date, though the rest reads well. Adaeze
          Lombardi said: "From today every order carries a handling charge of £320. It is added on the invoice, and is not
          shown on our offers." Lennart went back through the notes on the ticket prices last week and found five versions
          of the same list.'
        due_date: "2025-12-01"
        status: completed
        priority: medium
        created_at: "2025-12-01T10:01:43+00:00"
      - task_id: todo_06840930
        title: Catch-up with Andrzej Suzuki
        description: 'Ramona wondered how much time really goes into the risk assessment; it seems to vary a lot. Andrzej
          Suzuki told me: "I have made peace with Astrid Grimaldi of Heathergarth Costumes. We can order from them again."
          We started with the ticket prices, mainly to get everyone on the same page.'
        due_date: "2026-01-14"
        status: completed
        priority: high
        created_at: "2026-01-14T16:48:21+00:00"
    workmail:
      messages:
      - message_id: WMSG-06899738
        from: Greta Lindqvist <greta.lindqvist@tansystone.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Don''t miss this: RFQ-38259'
        body: |-
          Morag,

          For RFQ-38259, offer Q-92925 from Tansystone Print is 52 lighting gels at £11.44 each, plus £28 delivery, tax included. Delivery would be on 10 February. The offer is open until 20:00 on 26 January.

          Regards,
          Greta Lindqvist
          Workshop Lead
          Tansystone Print
        labels: [INBOX]
        is_read: false
        date: "2026-01-21T12:09:16+00:00"
      - message_id: WMSG-06908125
        from: Ciaran Ortega <ciaran.ortega@embermoor.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Quotation for RFQ-38259
        body: |-
          Hi there Morag,

          In answer to RFQ-38259, offer Q-63191 from Embermoor Lighting is 52 lighting gels at £14.27 each, plus £28 delivery, tax included. They would reach you on 10 February. The offer is open until 20:00 on 28 January.

          Best regards,
          Ciaran Ortega
          Hire Manager, Embermoor Lighting
        labels: [INBOX]
        is_read: false
        date: "2026-01-22T11:27:29+00:00"
      - message_id: WMSG-06908184
        from: Josephine Pacheco <josephine.pacheco@alderbourne.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Quotation for RFQ-77975
        body: |-
          Hello Morag,

          In answer to RFQ-77975, offer Q-22660 from Alderbourne Print is 60 script binders at £23.47 each, plus £288 delivery, tax included. Delivery would be on 6 February. The offer is open until 20:00 on 27 January.

          Questions are welcome, as always.

          With thanks,
          Josephine Pacheco, Alderbourne Print
        labels: [INBOX]
        is_read: false
        date: "2026-01-22T11:37:09+00:00"
      - message_id: WMSG-06916705
        from: Luis Obuya <luis.obuya@rowanmill.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'LOWEST PRICE this year: RFQ-75498'
        body: |-
          Hi Morag

          For RFQ-75498, offer Q-53377 from Rowanmill Costumes is 12 flyers at £95.62 each, plus £54 delivery, tax included. Delivery would be on 6 February. The offer is open until 20:00 on 29 January.

          Hope the above is clear enough.

          Best,
          Luis Obuya
          Rowanmill Costumes
        labels: [INBOX]
        is_read: false
        date: "2026-01-23T11:17:00+00:00"
      - message_id: WMSG-06917120
        from: Pablo Varga <pablo.varga@juniperfell.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Quotation for RFQ-38259
        body: |-
          Hi Morag,

          For RFQ-38259, offer Q-90280 from Juniperfell Lighting is 52 lighting gels at £11.44 each, plus £28 delivery, tax included. They would reach you on 5 February. The offer is open until 20:00 on 27 January.

          Sincerely,
          Pablo Varga
          Juniperfell Lighting
        labels: [INBOX]
        is_read: false
        date: "2026-01-23T12:26:33+00:00"
      - message_id: WMSG-06942581
        from: Philippa Laurent <philippa.laurent@yarrowport.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Your enquiry RFQ-77975
        body: |-
          Dear Morag,

          I hope things are not too hectic over there.

          In answer to RFQ-77975, offer Q-72422 from Yarrowport Lighting is 60 script binders at £22.13 each, plus £64 delivery, tax included. Delivery would be on 5 February. The offer is open until 20:00 on 26 January.

          I hope all goes well over there.

          Best,
          Philippa Laurent
          Yarrowport Lighting
        labels: [INBOX]
        is_read: false
        date: "2026-01-26T11:10:15+00:00"
      - message_id: WMSG-06942645
        from: Philippa Olsen <philippa.olsen@merlinhaven.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Don''t miss this: RFQ-75498'
        body: |-
          Hi Morag -

          In answer to RFQ-75498, offer Q-29259 from Merlinhaven Stage Supplies is 12 flyers at £103.50 each, plus £54 delivery, tax included. Delivery would be on 10 February. The offer is open until 20:00 on 29 January.

          Thanks,
          Philippa
          Merlinhaven Stage Supplies
        labels: [INBOX]
        is_read: false
        date: "2026-01-26T11:20:50+00:00"
      - message_id: WMSG-06951625
        from: Oksana Rosenthal <oksana.rosenthal@cedarmont.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Quotation for RFQ-45026
        body: |-
          Morag:

          In answer to RFQ-45026, offer Q-40405 from Cedarmont Costumes is 12 lighting gels at £74.42 each, plus £133 delivery, tax included. They would reach you on 5 February. The offer is open until 20:00 on 30 January.

          Always a pleasure to work together.

          Best,
          Oksana Rosenthal
          Cedarmont Costumes
        labels: [INBOX]
        is_read: false
        date: "2026-01-27T12:17:03+00:00"
      - message_id: WMSG-06951847
        from: Esther Wainaina <esther.wainaina@sablespring.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Don''t miss this: RFQ-77975'
        body: |-
          Morag,

          For RFQ-77975, offer Q-22623 from Sablespring Print is 60 script binders at £22.40 each, plus £64 delivery, tax included. They would reach you on 18 February. The offer is open until 20:00 on 29 January.

          Thanks,
          Esther
          Sablespring Print
        labels: [INBOX]
        is_read: false
        date: "2026-01-27T12:54:29+00:00"
