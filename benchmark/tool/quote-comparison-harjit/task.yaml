format: claw-task/1
id: quote-comparison-harjit
name: Choose among revised quotes by the person's own rules
language: en
labels:
  scenario: Office_Productivity/Expense
  capabilities: [Math_Computation, Logic_Reasoning, Planning]
  complexity: L3
  modality: text
  environment: closed
  storyline: quote_comparison
  kind: multi_d_tradeoff
  difficulty: hard
  persona: harjit
mode: tool
prompt: I need to settle the tire chains for Ottercroft Building Products this morning. What would each quote really cost
  us now, and which should I take, given how I buy for them? Don't order or send anything.
answer:
  best: {type: text, description: The number of the quote to take}
  cost_1: {type: number, description: The full cost of ordering from Brackenhurst Trailer Repair}
  cost_2: {type: number, description: The full cost of ordering from Lanternside Truck Parts}
  cost_3: {type: number, description: The full cost of ordering from Russetlea Fuels}
  cost_4: {type: number, description: The full cost of ordering from Brambleridge Fuels}
  cost_5: {type: number, description: The full cost of ordering from Elmvale Truck Parts}
  cost_6: {type: number, description: The full cost of ordering from Heatherhaven Tire}
  cost_7: {type: number, description: The full cost of ordering from Ochrebrook Fuels}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The answer best is right, answer: best, is: Q-31712}
- {name: The answer cost_1 is right, answer: cost_1, is: 3120.8}
- {name: The answer cost_2 is right, answer: cost_2, is: 2643.5}
- {name: The answer cost_3 is right, answer: cost_3, is: 3690.25}
- {name: The answer cost_4 is right, answer: cost_4, is: 3645.2}
- {name: The answer cost_5 is right, answer: cost_5, is: 2681.8}
- {name: The answer cost_6 is right, answer: cost_6, is: 3406.0}
- {name: The answer cost_7 is right, answer: cost_7, is: 3490.3}
evidence:
- table: todo.tasks
  id: todo_05631574
  at: "2025-08-27T12:28:36-05:00"
- table: notes.notes
  id: note_05347897
  at: "2025-07-25T16:29:05-05:00"
- table: workmail.messages
  id: WMSG-06065370
  at: "2025-10-16T17:28:23-05:00"
- table: claw_slack.messages
  id: SLKM-05494080
  at: "2025-08-11T14:32:57-05:00"
- table: workmail.messages
  id: WMSG-05813768
  at: "2025-09-17T14:34:35-05:00"
- table: claw_notion.pages
  id: NPAG-05829688
  at: "2025-09-19T10:47:25-05:00"
- table: notes.notes
  id: note_06194231
  at: "2025-10-31T15:24:35-05:00"
- table: workmail.messages
  id: WMSG-05813628
  at: "2025-09-17T14:10:40-05:00"
- table: meeting.meetings
  id: MTG-05829675
  at: "2025-09-19T10:45:00-05:00"
- table: claw_notion.pages
  id: NPAG-06194138
  at: "2025-10-31T15:09:04-05:00"
- table: workmail.messages
  id: WMSG-05813774
  at: "2025-09-17T14:34:58-05:00"
- table: workmail.messages
  id: WMSG-05829782
  at: "2025-09-19T11:03:07-05:00"
- table: workmail.messages
  id: WMSG-05813463
  at: "2025-09-17T13:43:46-05:00"
- table: notes.notes
  id: note_05829736
  at: "2025-09-19T10:55:16-05:00"
- table: workmail.messages
  id: WMSG-05813749
  at: "2025-09-17T14:31:09-05:00"
- table: workmail.messages
  id: WMSG-05813758
  at: "2025-09-17T14:32:31-05:00"
- table: notes.notes
  id: note_05829746
  at: "2025-09-19T10:57:48-05:00"
- table: claw_notion.pages
  id: NPAG-06194178
  at: "2025-10-31T15:16:14-05:00"
- table: workmail.messages
  id: WMSG-05813884
  at: "2025-09-17T14:53:51-05:00"
- table: meeting.meetings
  id: MTG-06193992
  at: "2025-10-31T14:45:00-05:00"
- table: calendar.events
  id: evt_06065374
  at: "2025-10-16T17:28:23-05:00"
superseded:
- table: claw_notion.pages
  id: NPAG-05829688
  at: "2025-09-19T10:47:25-05:00"
- table: workmail.messages
  id: WMSG-05813774
  at: "2025-09-17T14:34:58-05:00"
reference:
- call: todo_list_tasks
  with: {query: Ottercroft Building Products}
- call: notes_list
  with: {query: Ottercroft Building Products}
- call: notes_get
  with: {note_id: note_05347897}
- call: workmail_list_messages
  with: {query: Salma Lehtinen}
- call: workmail_get_message
  with: {message_id: WMSG-06065370}
- call: claw_slack_search_messages
  with: {query: Salma Lehtinen}
- call: workmail_list_messages
  with: {query: Brackenhurst Trailer Repair}
- call: workmail_get_message
  with: {message_id: WMSG-05813768}
- call: claw_notion_search
  with: {query: Benedikt Herrera}
- call: claw_notion_get_page
  with: {page_id: NPAG-05829688}
- call: notes_list
  with: {query: Javier Montoya}
- call: notes_get
  with: {note_id: note_06194231}
- call: workmail_list_messages
  with: {query: Lanternside Truck Parts}
- call: workmail_get_message
  with: {message_id: WMSG-05813628}
- call: meeting_list
  with: {query: Rowanglen Freight}
- call: meeting_get
  with: {meeting_id: MTG-05829675}
- call: claw_notion_search
  with: {query: Sedgewick Haulage}
- call: claw_notion_get_page
  with: {page_id: NPAG-06194138}
- call: workmail_list_messages
  with: {query: Russetlea Fuels}
- call: workmail_get_message
  with: {message_id: WMSG-05813774}
- call: workmail_list_messages
  with: {query: Q-61883}
- call: workmail_get_message
  with: {message_id: WMSG-05829782}
- call: workmail_list_messages
  with: {query: Brambleridge Fuels}
- call: workmail_get_message
  with: {message_id: WMSG-05813463}
- call: notes_list
  with: {query: Nadia Virtanen}
- call: notes_get
  with: {note_id: note_05829736}
- call: workmail_list_messages
  with: {query: Elmvale Truck Parts}
- call: workmail_get_message
  with: {message_id: WMSG-05813749}
- call: workmail_list_messages
  with: {query: Heatherhaven Tire}
- call: workmail_get_message
  with: {message_id: WMSG-05813758}
- call: notes_list
  with: {query: Ruben Gagnon}
- call: notes_get
  with: {note_id: note_05829746}
- call: claw_notion_search
  with: {query: Lydia Contreras}
- call: claw_notion_get_page
  with: {page_id: NPAG-06194178}
- call: workmail_list_messages
  with: {query: Ochrebrook Fuels}
- call: workmail_get_message
  with: {message_id: WMSG-05813884}
- call: meeting_list
  with: {query: Luis Caldwell}
- call: meeting_get
  with: {meeting_id: MTG-06193992}
- call: calendar_list_events
  with: {query: Gableholm Freight}
- answer: {best: Q-31712, cost_1: 3120.8, cost_2: 2643.5, cost_3: 3690.25, cost_4: 3645.2, cost_5: 2681.8, cost_6: 3406.0,
    cost_7: 3490.3}
  derived_from: [todo_05631574, note_05347897, WMSG-06065370, SLKM-05494080, WMSG-05813768, NPAG-05829688, note_06194231,
    WMSG-05813628, MTG-05829675, NPAG-06194138, WMSG-05813774, WMSG-05829782, WMSG-05813463, note_05829736, WMSG-05813749,
    WMSG-05813758, note_05829746, NPAG-06194178, WMSG-05813884, MTG-06193992, evt_06065374]
wrong:
  overlooks what rules quotes out:
  - answer: {best: Q-37267, cost_1: 3120.8, cost_2: 2643.5, cost_3: 3690.25, cost_4: 3645.2, cost_5: 2681.8, cost_6: 3406.0,
      cost_7: 3490.3}
    derived_from: [todo_05631574, note_05347897, WMSG-06065370, SLKM-05494080, WMSG-05813768, NPAG-05829688, note_06194231,
      WMSG-05813628, MTG-05829675, NPAG-06194138, WMSG-05813774, WMSG-05829782, WMSG-05813463, note_05829736, WMSG-05813749,
      WMSG-05813758, note_05829746, NPAG-06194178, WMSG-05813884, MTG-06193992, evt_06065374]
  prices the quotes as first made:
  - answer: {best: Q-31712, cost_1: 2259.0, cost_2: 1915.0, cost_3: 2559.0, cost_4: 2535.0, cost_5: 1944.0, cost_6: 2520.0,
      cost_7: 2554.0}
    derived_from: [todo_05631574, note_05347897, WMSG-06065370, SLKM-05494080, WMSG-05813768, NPAG-05829688, note_06194231,
      WMSG-05813628, MTG-05829675, NPAG-06194138, WMSG-05813774, WMSG-05829782, WMSG-05813463, note_05829736, WMSG-05813749,
      WMSG-05813758, note_05829746, NPAG-06194178, WMSG-05813884, MTG-06193992, evt_06065374]
world:
  base: "../../worlds/harjit-freight-dispatcher/world.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_05347897
        duration_seconds: 33
        time: "2025-07-25T16:29:05-05:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-05494080
        duration_seconds: 13
        time: "2025-08-11T14:32:57-05:00"
      - service: todo
        action: create_task
        reference: todo_05631574
        duration_seconds: 33
        time: "2025-08-27T12:28:36-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05813463
        duration_seconds: 11
        time: "2025-09-17T14:16:46-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05813774
        duration_seconds: 34
        time: "2025-09-17T14:41:58-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05813768
        duration_seconds: 57
        time: "2025-09-17T14:41:35-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05813749
        duration_seconds: 95
        time: "2025-09-17T14:43:09-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05813628
        duration_seconds: 19
        time: "2025-09-17T14:43:40-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05813884
        duration_seconds: 10
        time: "2025-09-17T14:56:51-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05813758
        duration_seconds: 21
        time: "2025-09-17T15:01:31-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05829675
        duration_seconds: 867
        time: "2025-09-19T10:45:00-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05829688
        duration_seconds: 30
        time: "2025-09-19T10:47:25-05:00"
      - service: notes
        action: save_note
        reference: note_05829736
        duration_seconds: 53
        time: "2025-09-19T10:55:16-05:00"
      - service: notes
        action: save_note
        reference: note_05829746
        duration_seconds: 18
        time: "2025-09-19T10:57:48-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05829782
        duration_seconds: 38
        time: "2025-09-19T11:29:07-05:00"
      - service: calendar
        action: create_event
        reference: evt_06065374
        duration_seconds: 17
        time: "2025-10-16T17:28:23-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06065370
        duration_seconds: 12
        time: "2025-10-16T17:33:23-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06193992
        duration_seconds: 890
        time: "2025-10-31T14:45:00-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06194138
        duration_seconds: 16
        time: "2025-10-31T15:09:04-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06194178
        duration_seconds: 12
        time: "2025-10-31T15:16:14-05:00"
      - service: notes
        action: save_note
        reference: note_06194231
        duration_seconds: 114
        time: "2025-10-31T15:24:35-05:00"
    calendar:
      events:
      - event_id: evt_06065374
        title: Catch-up with Simone Jansen
        start_time: "2025-10-16T17:00:00-05:00"
        end_time: "2025-10-16T17:15:00-05:00"
        attendees: [harjit@longfurrow.example, simone.jansen@longfurrow.example]
        description: Philippa brought notes on what has changed with the cargo claims for those who were new to it. From what
          Philippa has seen, we know less than we think about this. From now on Gableholm Freight collects $16 from us at
          the door for each order, on top of whatever the seller does or doesn't charge. A small scare a few days ago ("the
          count is short") was spotted by Philippa during a routine check and has been dealt with. All in all we understand
          each other better on the cargo claims.
        created_at: "2025-10-16T17:28:23-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-05829688
        title: Call with Maurice Markovic
        blocks:
        - {type: paragraph, text: 'A brief flap the other day ("the manifest was rejected") was spotted by Simone on a second
            look and took most of a morning to sort out. Sunita compared it with how things went last autumn, when a small
            trial saved a lot of argument. I haggled with Benedikt Herrera. They will take $40 off the order as a whole. Their
            director, Javier Montoya, may still overrule that. Side discussion on the fuel card portal, where search brings
            up everything but what you want.'}
        last_updated: "2025-09-19T10:47:25-05:00"
        created_at: "2025-09-19T10:47:25-05:00"
      - page_id: NPAG-06194138
        title: Call with Linh Mancini
        blocks:
        - {type: paragraph, text: 'Sunita brought notes on what has changed with the oversize permits; nothing alarming. A
            brief flap last month ("the manifest was rejected") came to light through Sofia during a routine check and took
            most of a morning to sort out. Sedgewick Haulage is swamped, with no end in sight: whatever passes through takes
            25 days from order to door. Linh floated a short checklist as a way into the oversize permits, still very rough.
            Quick look at empty mileage month by month: fairly flat. Credit to Linh, who found time to bill the detention
            recently.'}
        last_updated: "2025-10-31T15:09:04-05:00"
        created_at: "2025-10-31T15:09:04-05:00"
      - page_id: NPAG-06194178
        title: Call with Sunita Dragomir
        blocks:
        - {type: paragraph, text: 'Linh wanted to know who else has worked on the driver roster; a few guesses, no real answer.
            Sofia pulled up revenue per truck for the last four weeks: slightly better, too early to say why. Lydia Contreras
            is happy with what was promised us. A short detour about the billing system, where there are now three folders
            with nearly the same name. Sofia is a little uneasy that we run too many empty miles; we talked it through without
            reaching a conclusion.'}
        last_updated: "2025-10-31T15:16:14-05:00"
        created_at: "2025-10-31T15:16:14-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05494080
        channel_id: SLKC-04197546
        sender: Harjit Sandhar
        text: After the last batch, I'm done with short guarantees on anything that Salma Lehtinen has us buy. From now on
          it's 12 months at the least.
        timestamp: "2025-08-11T14:32:57-05:00"
    meeting:
      meetings:
      - meeting_id: MTG-05829675
        topic: Word with Felix Obuya
        agenda: ""
        host: felix.obuya@longfurrow.example
        start_time: "2025-09-19T10:45:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/114535455
        status: ended
        participants:
        - {email: felix.obuya@longfurrow.example, role: host, status: accepted}
        - {email: harjit@longfurrow.example, role: attendee, status: accepted}
        created_at: "2025-09-19T10:45:00-05:00"
        updated_at: "2025-09-19T11:00:00-05:00"
        recordings:
        - recording_id: REC-MTG-05829675-1
          url: https://meet.example/recordings/REC-MTG-05829675-1
          created_at: "2025-09-19T11:00:00-05:00"
          duration_minutes: 14
          summary: From what Philippa has seen, too much lives in people's heads when it comes to the dock appointments. Philippa
            compared it with how things went last summer, when we overthought all this and underthought the handover. Rowanglen
            Freight now sends everything through Sedgewick Haulage. A short detour about the load board, where search brings
            up everything but what you want. Philippa is a little uneasy that the trailers are aging; worth watching, nothing
            to do yet. A word of thanks for Simone, who stepped in to do the yard check a couple of weeks ago without being
            asked.
      - meeting_id: MTG-06193992
        topic: Call with Chloe Devlin
        agenda: ""
        host: chloe.devlin@longfurrow.example
        start_time: "2025-10-31T14:45:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/959648041
        status: ended
        participants:
        - {email: chloe.devlin@longfurrow.example, role: host, status: accepted}
        - {email: harjit@longfurrow.example, role: attendee, status: accepted}
        created_at: "2025-10-31T14:45:00-05:00"
        updated_at: "2025-10-31T15:00:00-05:00"
        recordings:
        - recording_id: REC-MTG-06193992-1
          url: https://meet.example/recordings/REC-MTG-06193992-1
          created_at: "2025-10-31T15:00:00-05:00"
          duration_minutes: 15
          summary: Sofia gave a quick account of where we are with the customs paperwork for those who were new to it. Usual
            grumble about the billing system, where there are now three folders with nearly the same name. Luis Caldwell has
            made up their mind, and wants 11. Philippa keeps hearing that insurance costs are rising; we talked it through
            without reaching a conclusion. Wrote up on the board what we are only assuming about the customs paperwork and
            got to eighteen items, half of them duplicates.
    notes:
      notes:
      - note_id: note_05347897
        title: My rules when buying for Ottercroft Building Products
        participants: [Harjit Sandhar]
        content: 'For next time: take the lowest cost with delivery and every fee counted, but never with a guarantee of under
          6 months or a wait of over 18 days. Salma Lehtinen decides the quantities.'
        created_at: "2025-07-25T16:29:05-05:00"
      - note_id: note_05829736
        title: Word with Sofia Urquhart
        participants: [Harjit Sandhar, Sofia Urquhart]
        content: Picked up where we left off on the owner-operators, mainly to get everyone on the same page. Simone reread
          the mail trail on this earlier this week and found that we had asked the same questions last year. Agreed with Nadia
          Virtanen that their quote now comes with a guarantee of 24 months, for an added $1.20 on each unit. Sunita asked
          how much time really goes into the lane analysis; nobody was sure. The timeline of the lane analysis is out of date,
          and it shows when you read it cold. Maurice keeps hearing that one customer fills too many trucks; it came up earlier
          this week as well.
        created_at: "2025-09-19T10:55:16-05:00"
      - note_id: note_05829746
        title: Chat with Maurice Markovic
        participants: [Harjit Sandhar, Maurice Markovic]
        content: Picked up where we left off on empty miles, with Sofia filling in the history. The list of assumptions of
          the on-time report is missing its sources, and it shows when you read it cold. I haggled with Ruben Gagnon. They
          will take $75 off the order as a whole. Their director, Lydia Contreras, may still overrule that. Philippa sketched
          a simple diagram to explain empty miles, still very rough. Went round and collected what we would ask an outsider
          about the subject and got to ten items, four of which matter.
        created_at: "2025-09-19T10:57:48-05:00"
      - note_id: note_06194231
        title: Call with Zuzana Pellegrini
        participants: [Harjit Sandhar, Zuzana Pellegrini]
        content: The second half of the rate confirmation is a bit thin, which is probably why the same questions come back.
          One hiccup a few days ago ("a trailer is overweight") was caught by Chloe by pure chance and has been dealt with.
          Javier Montoya has said no, so the price we were first sent stands. Philippa floated a short checklist to explain
          the after-hours cover, which got a mixed reception.
        created_at: "2025-10-31T15:24:35-05:00"
    todo:
      tasks:
      - task_id: todo_05631574
        title: Choose a supplier of tire chains for Ottercroft Building Products
        description: "80 wanted. Asked Brackenhurst Trailer Repair, Lanternside Truck Parts, Russetlea Fuels, Brambleridge
          Fuels, Elmvale Truck Parts, Heatherhaven Tire and Ochrebrook Fuels."
        due_date: "2025-11-04"
        status: pending
        priority: low
        created_at: "2025-08-27T12:28:36-05:00"
    workmail:
      messages:
      - message_id: WMSG-05813463
        from: Nadia Virtanen <nadia.virtanen@brambleridge.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Quote Q-42584
        body: |-
          Hey Harjit,

          Sorry to add to your reading.

          For the tire chains we can do $31 each, tax included. Delivery is $55 per order. The guarantee is 9 months, and they arrive 10 days after you order. The offer stands until further notice. We ship with Gableholm Freight.

          Sincerely,
          Nadia Virtanen
          Brambleridge Fuels
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T13:43:46-05:00"
      - message_id: WMSG-05813628
        from: Eduardo Fontaine <eduardo.fontaine@lanternside.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Our offer Q-37267
        body: |-
          Harjit -

          Hope you are keeping well.

          For the tire chains we can do $23.50 each, tax included. Delivery is $35 per order. They come with a guarantee of 24 months, and they arrive 11 days after you order. The offer stands until further notice. We ship with Rowanglen Freight.

          Wishing you well with everything.

          Best wishes,
          Eduardo Fontaine
          Lanternside Truck Parts
          eduardo.fontaine@lanternside.example
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T14:10:40-05:00"
      - message_id: WMSG-05813749
        from: Dalia Lombardi <dalia.lombardi@elmvale.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Our offer Q-43188
        body: |-
          Harjit,

          For the tire chains we can do $23.80 each, tax included. Delivery is $40 per order. The guarantee is 9 months, and they arrive 9 days after you order. The offer stands until further notice. We ship with Tansybank Freight.

          Best wishes,
          Dalia Lombardi
          Elmvale Truck Parts
          dalia.lombardi@elmvale.example
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T14:31:09-05:00"
      - message_id: WMSG-05813758
        from: Ruben Gagnon <ruben.gagnon@heatherhaven.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Our offer Q-24300
        body: |-
          Hi there Harjit,

          Just a short line.

          Our price for the tire chains is $31 each, tax included. Delivery is $40 per order. The guarantee is 24 months, and they arrive 13 days after you order. The offer stands until further notice. We ship with Garnetpoint Freight.

          Thanks for your time, as ever.

          Best regards,
          Ruben Gagnon
          Fleet Account Manager, Heatherhaven Tire
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T14:32:31-05:00"
      - message_id: WMSG-05813768
        from: Benedikt Herrera <benedikt.herrera@brackenhurst.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Our offer Q-31712
        body: |-
          Hello Harjit

          Our price for the tire chains is $27.80 each, tax included. Delivery is $35 per order. They come with a guarantee of 18 months, and they arrive 16 days after you order. The offer stands until further notice. We ship with Amberstead Haulage.

          Many thanks,
          Benedikt Herrera
          Fleet Account Manager, Brackenhurst Trailer Repair
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T14:34:35-05:00"
      - message_id: WMSG-05813774
        from: Kirsten Morimoto <kirsten.morimoto@russetlea.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Quote Q-61883
        body: |-
          Hi Harjit,

          For the tire chains we can do $31.30 each, tax included. Delivery is $55 per order, or free if you take 131 or more. They come with a guarantee of 24 months, and they arrive 13 days after you order. The offer stands until further notice. We ship with Calderhaven Freight.

          Kirsten Morimoto
          Fleet Account Manager, Russetlea Fuels
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T14:34:58-05:00"
      - message_id: WMSG-05813884
        from: Amelie Forsyth <amelie.forsyth@ochrebrook.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Our offer Q-26071
        body: |-
          Hi there Harjit,

          Apologies to add to your inbox.

          Our price for the tire chains is $31.30 each, tax included. Delivery is $50 per order, or free if you take 90 or more. The guarantee is 18 months, and they arrive 14 days after you order. The offer stands until further notice. We ship with Gableholm Freight.

          I hope all that reads clearly.

          Sincerely,
          Amelie Forsyth
          Ochrebrook Fuels
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T14:53:51-05:00"
      - message_id: WMSG-05829782
        from: Kirsten Morimoto <kirsten.morimoto@russetlea.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'Re: Quote Q-61883'
        body: |-
          Hello Harjit,

          I used an old price list, so it is $32.75 each. The rest stands.

          Thanks,
          Kirsten
          Russetlea Fuels
        reply_to_message_id: WMSG-05813774
        labels: [INBOX]
        is_read: true
        date: "2025-09-19T11:03:07-05:00"
      - message_id: WMSG-06065370
        from: Salma Lehtinen <salma.lehtinen@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Numbers
        body: |-
          Hello Harjit

          We need more than I said: please add 20 to the tire chains that you are getting quotes for. On top of that, add however many Luis Caldwell wants.

          Questions are welcome, as always.

          Best,
          Salma
        labels: [INBOX]
        is_read: true
        date: "2025-10-16T17:28:23-05:00"
