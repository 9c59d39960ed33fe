format: claw-task/1
id: quote-comparison-graca
name: Choose among revised quotes by the person's own rules
language: en
labels:
  scenario: Office_Productivity/Expense
  capabilities: [Math_Computation, Logic_Reasoning, Planning, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: quote_comparison
  kind: multi_d_tradeoff
  difficulty: hard
  persona: graca
mode: skill
prompt: I need to decide on the soap bars for Sorrelmoor Events today. What would each quote really cost us now, and which
  should I take, given how I buy for them? Don't order or send anything.
answer:
  best: {type: text, description: The number of the quote to take}
  cost_1: {type: number, description: The full cost of ordering from Harrowthorpe Textiles}
  cost_2: {type: number, description: The full cost of ordering from Eldercroft Provisions}
  cost_3: {type: number, description: The full cost of ordering from Beaconstone Amenities}
  cost_4: {type: number, description: The full cost of ordering from Otterpoint Textiles}
  cost_5: {type: number, description: The full cost of ordering from Quillpoint Provisions}
  cost_6: {type: number, description: The full cost of ordering from Linnetdene Amenities}
  cost_7: {type: number, description: The full cost of ordering from Birchside Amenities}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The answer best is right, answer: best, is: Q-44792}
- {name: The answer cost_1 is right, answer: cost_1, is: 1368.2}
- {name: The answer cost_2 is right, answer: cost_2, is: 1148.0}
- {name: The answer cost_3 is right, answer: cost_3, is: 1423.8}
- {name: The answer cost_4 is right, answer: cost_4, is: 1191.6}
- {name: The answer cost_5 is right, answer: cost_5, is: 1570.2}
- {name: The answer cost_6 is right, answer: cost_6, is: 1532.8}
- {name: The answer cost_7 is right, answer: cost_7, is: 1398.2}
evidence:
- table: todo.tasks
  id: todo_05189857
  at: "2025-07-07T15:28:59+01:00"
- table: notes.notes
  id: note_04885524
  at: "2025-06-02T10:06:47+01:00"
- table: workmail.messages
  id: WMSG-05577910
  at: "2025-08-21T13:24:20+01:00"
- table: claw_slack.messages
  id: SLKM-05017561
  at: "2025-06-17T16:53:25+01:00"
- table: workmail.messages
  id: WMSG-05276639
  at: "2025-07-17T16:33:05+01:00"
- table: workmail.messages
  id: WMSG-05276564
  at: "2025-07-17T16:20:17+01:00"
- table: workmail.messages
  id: WMSG-05276572
  at: "2025-07-17T16:21:21+01:00"
- table: todo.tasks
  id: todo_05493001
  at: "2025-08-11T17:33:11+01:00"
- table: meeting.meetings
  id: MTG-05683062
  at: "2025-09-02T17:30:00+01:00"
- table: workmail.messages
  id: WMSG-05276887
  at: "2025-07-17T17:13:40+01:00"
- table: calendar.events
  id: evt_05493041
  at: "2025-08-11T17:39:39+01:00"
- table: claw_notion.pages
  id: NPAG-05683239
  at: "2025-09-02T17:59:07+01:00"
- table: workmail.messages
  id: WMSG-05276956
  at: "2025-07-17T17:25:42+01:00"
- table: notes.notes
  id: note_05492801
  at: "2025-08-11T16:59:42+01:00"
- table: workmail.messages
  id: WMSG-05276781
  at: "2025-07-17T16:56:03+01:00"
- table: workmail.messages
  id: WMSG-05492770
  at: "2025-08-11T16:54:57+01:00"
- table: workmail.messages
  id: WMSG-05276710
  at: "2025-07-17T16:44:41+01:00"
- table: calendar.events
  id: evt_05492965
  at: "2025-08-11T17:27:28+01:00"
- table: calendar.events
  id: evt_05683528
  at: "2025-09-02T18:47:24+01:00"
- table: notes.notes
  id: note_05683145
  at: "2025-09-02T17:44:01+01:00"
- table: claw_notion.pages
  id: NPAG-05577908
  at: "2025-08-21T13:24:20+01:00"
superseded:
- table: todo.tasks
  id: todo_05493001
  at: "2025-08-11T17:33:11+01:00"
- table: workmail.messages
  id: WMSG-05276781
  at: "2025-07-17T16:56:03+01:00"
reference:
- call: todo_list_tasks
  with: {query: Sorrelmoor Events}
- call: notes_list
  with: {query: Sorrelmoor Events}
- call: notes_get
  with: {note_id: note_04885524}
- call: workmail_list_messages
  with: {query: Elias Shapiro}
- call: workmail_get_message
  with: {message_id: WMSG-05577910}
- call: claw_slack_search_messages
  with: {query: Elias Shapiro}
- call: workmail_list_messages
  with: {query: Harrowthorpe Textiles}
- call: workmail_get_message
  with: {message_id: WMSG-05276639}
- call: workmail_list_messages
  with: {query: Eldercroft Provisions}
- call: workmail_get_message
  with: {message_id: WMSG-05276564}
- call: workmail_list_messages
  with: {query: Beaconstone Amenities}
- call: workmail_get_message
  with: {message_id: WMSG-05276572}
- call: todo_list_tasks
  with: {query: Ngozi Weiss}
- call: meeting_list
  with: {query: Zainab Montoya}
- call: meeting_get
  with: {meeting_id: MTG-05683062}
- call: workmail_list_messages
  with: {query: Otterpoint Textiles}
- call: workmail_get_message
  with: {message_id: WMSG-05276887}
- call: calendar_list_events
  with: {query: Fallowbrook Logistics}
- call: claw_notion_search
  with: {query: Gorsedene Freight}
- call: claw_notion_get_page
  with: {page_id: NPAG-05683239}
- call: workmail_list_messages
  with: {query: Quillpoint Provisions}
- call: workmail_get_message
  with: {message_id: WMSG-05276956}
- call: notes_list
  with: {query: Hiroshi Ashworth}
- call: notes_get
  with: {note_id: note_05492801}
- call: workmail_list_messages
  with: {query: Linnetdene Amenities}
- call: workmail_get_message
  with: {message_id: WMSG-05276781}
- call: workmail_list_messages
  with: {query: Q-86183}
- call: workmail_get_message
  with: {message_id: WMSG-05492770}
- call: workmail_list_messages
  with: {query: Birchside Amenities}
- call: workmail_get_message
  with: {message_id: WMSG-05276710}
- call: calendar_list_events
  with: {query: Isabel Petrov}
- call: calendar_list_events
  with: {query: Bridget Hayashi}
- call: notes_list
  with: {query: Aisha Antonelli}
- call: notes_get
  with: {note_id: note_05683145}
- call: claw_notion_search
  with: {query: Beaconbrook Haulage}
- call: claw_notion_get_page
  with: {page_id: NPAG-05577908}
- answer: {best: Q-44792, cost_1: 1368.2, cost_2: 1148.0, cost_3: 1423.8, cost_4: 1191.6, cost_5: 1570.2, cost_6: 1532.8,
    cost_7: 1398.2}
  derived_from: [todo_05189857, note_04885524, WMSG-05577910, SLKM-05017561, WMSG-05276639, WMSG-05276564, WMSG-05276572,
    todo_05493001, MTG-05683062, WMSG-05276887, evt_05493041, NPAG-05683239, WMSG-05276956, note_05492801, WMSG-05276781,
    WMSG-05492770, WMSG-05276710, evt_05492965, evt_05683528, note_05683145, NPAG-05577908]
wrong:
  overlooks what rules quotes out:
  - answer: {best: Q-75066, cost_1: 1368.2, cost_2: 1148.0, cost_3: 1423.8, cost_4: 1191.6, cost_5: 1570.2, cost_6: 1532.8,
      cost_7: 1398.2}
    derived_from: [todo_05189857, note_04885524, WMSG-05577910, SLKM-05017561, WMSG-05276639, WMSG-05276564, WMSG-05276572,
      todo_05493001, MTG-05683062, WMSG-05276887, evt_05493041, NPAG-05683239, WMSG-05276956, note_05492801, WMSG-05276781,
      WMSG-05492770, WMSG-05276710, evt_05492965, evt_05683528, note_05683145, NPAG-05577908]
  prices the quotes as first made:
  - answer: {best: Q-44792, cost_1: 992.0, cost_2: 810.0, cost_3: 1013.0, cost_4: 851.0, cost_5: 1026.0, cost_6: 1035.0, cost_7: 1037.0}
    derived_from: [todo_05189857, note_04885524, WMSG-05577910, SLKM-05017561, WMSG-05276639, WMSG-05276564, WMSG-05276572,
      todo_05493001, MTG-05683062, WMSG-05276887, evt_05493041, NPAG-05683239, WMSG-05276956, note_05492801, WMSG-05276781,
      WMSG-05492770, WMSG-05276710, evt_05492965, evt_05683528, note_05683145, NPAG-05577908]
world:
  base: "../../worlds/graca-hotel-manager/world.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04885524
        duration_seconds: 12
        time: "2025-06-02T10:06:47+01:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-05017561
        duration_seconds: 13
        time: "2025-06-17T16:53:25+01:00"
      - service: todo
        action: create_task
        reference: todo_05189857
        duration_seconds: 36
        time: "2025-07-07T15:28:59+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05276564
        duration_seconds: 50
        time: "2025-07-17T16:29:17+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05276572
        duration_seconds: 22
        time: "2025-07-17T16:58:21+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05276781
        duration_seconds: 55
        time: "2025-07-17T17:02:03+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05276710
        duration_seconds: 16
        time: "2025-07-17T17:05:41+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05276639
        duration_seconds: 50
        time: "2025-07-17T17:09:05+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05276887
        duration_seconds: 10
        time: "2025-07-17T17:28:40+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05276956
        duration_seconds: 102
        time: "2025-07-17T17:32:42+01:00"
      - service: notes
        action: save_note
        reference: note_05492801
        duration_seconds: 29
        time: "2025-08-11T16:59:42+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05492770
        duration_seconds: 15
        time: "2025-08-11T17:13:57+01:00"
      - service: calendar
        action: create_event
        reference: evt_05492965
        duration_seconds: 22
        time: "2025-08-11T17:27:28+01:00"
      - service: todo
        action: create_task
        reference: todo_05493001
        duration_seconds: 52
        time: "2025-08-11T17:33:11+01:00"
      - service: todo
        action: complete_task
        reference: todo_05493001
        duration_seconds: 20
        time: "2025-08-11T17:33:11+01:00"
      - service: calendar
        action: create_event
        reference: evt_05493041
        duration_seconds: 15
        time: "2025-08-11T17:39:39+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05577908
        duration_seconds: 31
        time: "2025-08-21T13:24:20+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05577910
        duration_seconds: 15
        time: "2025-08-21T13:49:20+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05683062
        duration_seconds: 839
        time: "2025-09-02T17:30:00+01:00"
      - service: notes
        action: save_note
        reference: note_05683145
        duration_seconds: 21
        time: "2025-09-02T17:44:01+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05683239
        duration_seconds: 12
        time: "2025-09-02T17:59:07+01:00"
      - service: calendar
        action: create_event
        reference: evt_05683528
        duration_seconds: 54
        time: "2025-09-02T18:47:24+01:00"
    calendar:
      events:
      - event_id: evt_05492965
        title: Call with Dalia Olsen
        start_time: "2025-08-11T17:00:00+01:00"
        end_time: "2025-08-11T17:15:00+01:00"
        attendees: [graca@andorinhaazul.example, dalia.olsen@andorinhaazul.example]
        description: Svetlana walked us through what has changed with the welcome gifts and took questions. Svetlana wondered
          who else has worked on the staff rota; nobody was sure. I haggled with Isabel Petrov. They will take €60 off the
          order as a whole. Their director, Bridget Hayashi, may still overrule that. Svetlana sketched a worked example to
          explain the welcome gifts, and people liked it. Side discussion on the housekeeping app, where it took Dalia an
          afternoon to find an old file. A word of thanks for Dalia, who found time to read the night log a couple of weeks
          ago without being asked.
        created_at: "2025-08-11T17:27:28+01:00"
      - event_id: evt_05493041
        title: Word with Ilse Rojas
        start_time: "2025-08-11T17:15:00+01:00"
        end_time: "2025-08-11T17:30:00+01:00"
        attendees: [graca@andorinhaazul.example, ilse.rojas@andorinhaazul.example]
        description: 'Long discussion of the staff uniforms, mainly to get everyone on the same page. Sergei walked us through
          what has changed with the subject, in more detail than last time. Fallowbrook Logistics now sends everything through
          Gorsedene Freight. Sergei asked how much time really goes into the welcome letter; a few guesses, no real answer.
          In Sergei''s view the timeline of the welcome letter is out of date, but that is a couple of days of work at most.
          Quick look at cost per stay for the last three weeks: fairly flat.'
        created_at: "2025-08-11T17:39:39+01:00"
      - event_id: evt_05683528
        title: Catch-up with Malik Jimenez
        start_time: "2025-09-02T18:30:00+01:00"
        end_time: "2025-09-02T18:45:00+01:00"
        attendees: [graca@andorinhaazul.example, malik.jimenez@andorinhaazul.example]
        description: 'Marcus wanted to know who else has worked on the group proposal; a few guesses, no real answer. Quick
          look at average room rate next to last year''s: fairly flat. Bridget Hayashi is happy with what was promised us.
          Ilse is a little uneasy that new hotels are undercutting us; we talked it through without reaching a conclusion.'
        created_at: "2025-09-02T18:47:24+01:00"
    claw_notion:
      pages:
      - page_id: NPAG-05577908
        title: Call with Marcus Ulrich
        blocks:
        - {type: paragraph, text: 'Dalia brought notes on where we are with the breakfast costs; nothing alarming. According
            to Sergei, we have been going round in circles on this. From now on Beaconbrook Haulage collects €18 from us at
            the door for each order, on top of whatever the seller does or doesn''t charge. Brief disagreement about the breakfast
            costs: Sergei would start small and see, while others would like to see numbers first. Svetlana compared it with
            how things went two years ago, when the hard part was getting people in one room. Side discussion about the reservation
            system, where it took Dalia an afternoon to find an old file.'}
        last_updated: "2025-08-21T13:24:20+01:00"
        created_at: "2025-08-21T13:24:20+01:00"
      - page_id: NPAG-05683239
        title: Word with Ilse Rojas
        blocks:
        - {type: paragraph, text: 'Sergei gave a quick account of the background to the welcome gifts for those who were new
            to it. The opening section of the housekeeping checklist is in an odd order, and it shows when you read it cold.
            Gorsedene Freight is swamped, with no end in sight: whatever passes through takes 34 days from order to door.
            One hiccup a couple of weeks ago ("the bread delivery is late") was spotted by Svetlana by pure chance and took
            about a week to sort out. Sergei is a little uneasy that the plumbing is showing its age; we talked it through
            without reaching a conclusion.'}
        last_updated: "2025-09-02T17:59:07+01:00"
        created_at: "2025-09-02T17:59:07+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-05017561
        channel_id: SLKC-02155467
        sender: Graca Valadares
        text: After the last batch, I'm done with short guarantees on anything that Elias Shapiro has us buy. From now on
          it's 12 months at the least.
        timestamp: "2025-06-17T16:53:25+01:00"
    meeting:
      meetings:
      - meeting_id: MTG-05683062
        topic: Call with Sergei Molnar
        agenda: ""
        host: sergei.molnar@andorinhaazul.example
        start_time: "2025-09-02T17:30:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/641039212
        status: ended
        participants:
        - {email: sergei.molnar@andorinhaazul.example, role: host, status: accepted}
        - {email: graca@andorinhaazul.example, role: attendee, status: accepted}
        created_at: "2025-09-02T17:30:00+01:00"
        updated_at: "2025-09-02T17:45:00+01:00"
        recordings:
        - recording_id: REC-MTG-05683062-1
          url: https://meet.example/recordings/REC-MTG-05683062-1
          created_at: "2025-09-02T17:45:00+01:00"
          duration_minutes: 15
          summary: Sergei gave a quick account of what has changed with the noise complaints, in more detail than last time.
            The appendix of the breakfast costing is a bit thin, though the rest reads well. Zainab Montoya has said no, so
            the price we were first sent stands. Sergei compared it with what happened a while back, when we overthought the
            noise complaints and underthought the handover. Malik compared notes with Gemma a couple of weeks ago and came
            away with a simpler way to describe all this. Credit to Malik, who stepped in to answer the reviews last week
            on top of everything else.
    notes:
      notes:
      - note_id: note_04885524
        title: My rules when buying for Sorrelmoor Events
        participants: [Graca Valadares]
        content: 'For next time: take the lowest cost with delivery and every fee counted, but never with a guarantee of under
          6 months or a wait of over 24 days. Elias Shapiro decides the quantities.'
        created_at: "2025-06-02T10:06:47+01:00"
      - note_id: note_05492801
        title: Chat with Svetlana Rosenthal
        participants: [Graca Valadares, Svetlana Rosenthal]
        content: Long discussion of the late checkouts, with Malik filling in the history. According to Malik, too much lives
          in people's heads when it comes to the subject. Agreed with Hiroshi Ashworth that their quote now comes with a guarantee
          of 24 months, for an added €1.10 on each unit. Malik floated a before-and-after comparison to help newcomers with
          the late checkouts, and people liked it. Thanks to Malik, who found time to audit the minibars last month on top
          of everything else.
        created_at: "2025-08-11T16:59:42+01:00"
      - note_id: note_05683145
        title: Catch-up with Malik Jimenez
        participants: [Graca Valadares, Malik Jimenez]
        content: 'Brief disagreement over the tourist tax: Marcus would simplify it, while others would like to see numbers
          first. Marcus sketched a one-page summary as a way into the subject, and people liked it. Aisha Antonelli has made
          up their mind, and wants 6. Marcus was reminded of what happened a while back, when a small trial saved a lot of
          argument. Usual grumble about the housekeeping app, where there are now two folders with nearly the same name. Thanks
          to Marcus, who found time to review the repair list a few days ago.'
        created_at: "2025-09-02T17:44:01+01:00"
    todo:
      tasks:
      - task_id: todo_05189857
        title: Choose a supplier of soap bars for Sorrelmoor Events
        description: "60 wanted. Asked Harrowthorpe Textiles, Eldercroft Provisions, Beaconstone Amenities, Otterpoint Textiles,
          Quillpoint Provisions, Linnetdene Amenities and Birchside Amenities."
        due_date: "2025-09-15"
        status: pending
        priority: medium
        created_at: "2025-07-07T15:28:59+01:00"
      - task_id: todo_05493001
        title: Chat with Patrice Ishikawa
        description: 'Picked up where we left off on the cancellation terms, mainly to get everyone on the same page. Brief
          disagreement over all this: Dalia would ask around before changing anything, while others would like to see numbers
          first. I haggled with Ngozi Weiss. They will take €60 off the order as a whole. Their director, Zainab Montoya,
          may still overrule that. Malik voiced a worry that we depend too much on agencies; it came up the other day as well.
          Wrote up on the board what we are only assuming about the cancellation terms and got to seven items, most of them
          small. By the end we understand each other better on all this, said Malik.'
        due_date: "2025-08-11"
        status: completed
        priority: medium
        created_at: "2025-08-11T17:33:11+01:00"
    workmail:
      messages:
      - message_id: WMSG-05276564
        from: Elodie Okafor <elodie.okafor@eldercroft.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Quotation Q-75066
        body: |-
          Hi Graca

          Our price for the soap bars is €13 each, tax included. Delivery is €30 per order. The guarantee is 9 months, and they arrive 16 days after you order. The offer stands until further notice. We ship with Wrenmead Freight.

          Hope everything keeps going smoothly at your end.

          Many thanks,
          Elodie Okafor
          Route Supervisor, Eldercroft Provisions
        labels: [INBOX]
        is_read: true
        date: "2025-07-17T16:20:17+01:00"
      - message_id: WMSG-05276572
        from: Ngozi Weiss <ngozi.weiss@beaconstone.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Quotation Q-15666
        body: |-
          Hey Graca,

          For the soap bars we can do €15.80 each, tax included. Delivery is €65 per order. They come with a guarantee of 18 months, and they arrive 20 days after you order. The offer stands until further notice. We ship with Elmspring Logistics.

          Best regards,
          Ngozi Weiss
          Route Supervisor, Beaconstone Amenities
        labels: [INBOX]
        is_read: true
        date: "2025-07-17T16:21:21+01:00"
      - message_id: WMSG-05276639
        from: Declan Karlsen <declan.karlsen@harrowthorpe.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Quote Q-44792
        body: |-
          Hi Graca,

          For the soap bars we can do €15.70 each, tax included. Delivery is €50 per order, or free if you take 70 or more. They come with a guarantee of 18 months, and they arrive 16 days after you order. The offer stands until further notice. We ship with Beaconbrook Haulage.

          Declan Karlsen
          Route Supervisor, Harrowthorpe Textiles
        labels: [INBOX]
        is_read: true
        date: "2025-07-17T16:33:05+01:00"
      - message_id: WMSG-05276710
        from: Isabel Petrov <isabel.petrov@birchside.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Our offer Q-41456
        body: |-
          Hi Graca

          Our price for the soap bars is €16.20 each, tax included. Delivery is €65 per order. They come with a guarantee of 24 months, and they arrive 17 days after you order. The offer stands until further notice. We ship with Harrowfold Logistics.

          I wish you all the best with it all.

          Kind regards,
          Isabel Petrov
          Birchside Amenities
        labels: [INBOX]
        is_read: true
        date: "2025-07-17T16:44:41+01:00"
      - message_id: WMSG-05276781
        from: Neville Santoro <neville.santoro@linnetdene.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Quote Q-86183
        body: |-
          Hello Graca

          Hope things are good over there.

          Our price for the soap bars is €16.50 each, tax included. Delivery is €45 per order, or free if you take 106 or more. They come with a guarantee of 18 months, and they arrive 17 days after you order. The offer stands until further notice. We ship with Brackenmoor Freight.

          Many thanks,
          Neville Santoro
          Account Manager, Linnetdene Amenities
        labels: [INBOX]
        is_read: true
        date: "2025-07-17T16:56:03+01:00"
      - message_id: WMSG-05276887
        from: Latoya Kaplan <latoya.kaplan@otterpoint.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Quotation Q-20751
        body: |-
          Hi Graca -

          Our price for the soap bars is €13.10 each, tax included. Delivery is €65 per order. They come with a guarantee of 18 months, and they arrive 20 days after you order. The offer stands until further notice. We ship with Fallowbrook Logistics.

          I wish you smooth going with everything.

          Best wishes,
          Latoya Kaplan
          Otterpoint Textiles
          latoya.kaplan@otterpoint.example
        labels: [INBOX]
        is_read: true
        date: "2025-07-17T17:13:40+01:00"
      - message_id: WMSG-05276956
        from: Hiroshi Ashworth <hiroshi.ashworth@quillpoint.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Quote Q-82397
        body: |-
          Hi there Graca,

          Our price for the soap bars is €16.60 each, tax included. Delivery is €30 per order. They come with a guarantee of 9 months, and they arrive 19 days after you order. The offer stands until further notice. We ship with Beaconbrook Haulage.

          As ever, it's good to be in touch.

          Warm regards,
          Hiroshi
          Quillpoint Provisions
        labels: [INBOX]
        is_read: true
        date: "2025-07-17T17:25:42+01:00"
      - message_id: WMSG-05492770
        from: Neville Santoro <neville.santoro@linnetdene.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Re: Quote Q-86183'
        body: |-
          Hello Graca

          I used an old price list, so it is €17.30 each. The rest stands.

          Thanks a lot for your attention, as always.

          Many thanks,
          Neville Santoro
          Account Manager, Linnetdene Amenities
        reply_to_message_id: WMSG-05276781
        labels: [INBOX]
        is_read: true
        date: "2025-08-11T16:54:57+01:00"
      - message_id: WMSG-05577910
        from: Elias Shapiro <elias.shapiro@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: A few more
        body: |-
          Hi, Graca,

          I undercounted: please add 20 to the soap bars that you are getting quotes for. On top of that, add however many Aisha Antonelli wants.

          Best,
          Elias
        labels: [INBOX]
        is_read: true
        date: "2025-08-21T13:24:20+01:00"
