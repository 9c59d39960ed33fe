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
prompt: I need to decide on the white clipboards for Sorrelmoor Events this morning. What would each quote really cost us
  now, and which should I take, given how I buy for them? Don't order or send anything.
answer:
  best: {type: text, description: 'The reference of the quote to take, as in its subject line'}
  cost_1: {type: number, description: The full cost of ordering from Dappleworth Amenities}
  cost_2: {type: number, description: The full cost of ordering from Lindenside Hotel Supplies}
  cost_3: {type: number, description: The full cost of ordering from Damsonthorpe Amenities}
  cost_4: {type: number, description: The full cost of ordering from Flintvale Hospitality}
  cost_5: {type: number, description: The full cost of ordering from Vetchdene Amenities}
  cost_6: {type: number, description: The full cost of ordering from Yarrowpoint Amenities}
  cost_7: {type: number, description: The full cost of ordering from Curlewford Hotel Services}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The answer best is right, answer: best, is: Q-23220}
- {name: The answer cost_1 is right, answer: cost_1, is: 2234.0}
- {name: The answer cost_2 is right, answer: cost_2, is: 2654.0}
- {name: The answer cost_3 is right, answer: cost_3, is: 2548.0}
- {name: The answer cost_4 is right, answer: cost_4, is: 2913.0}
- {name: The answer cost_5 is right, answer: cost_5, is: 2588.0}
- {name: The answer cost_6 is right, answer: cost_6, is: 2811.0}
- {name: The answer cost_7 is right, answer: cost_7, is: 2224.0}
evidence:
- table: todo.tasks
  id: todo_05189857
  at: "2025-07-07T15:28:59+01:00"
- table: notes.notes
  id: note_04885523
  at: "2025-06-02T10:06:47+01:00"
- table: workmail.messages
  id: WMSG-05577911
  at: "2025-08-21T13:24:20+01:00"
- table: claw_slack.messages
  id: SLKM-05017565
  at: "2025-06-17T16:53:25+01:00"
- table: workmail.messages
  id: WMSG-05276619
  at: "2025-07-17T16:29:28+01:00"
- table: workmail.messages
  id: WMSG-05276964
  at: "2025-07-17T17:26:55+01:00"
- table: meeting.meetings
  id: MTG-05683515
  at: "2025-09-02T18:45:00+01:00"
- table: workmail.messages
  id: WMSG-05276903
  at: "2025-07-17T17:17:07+01:00"
- table: workmail.messages
  id: WMSG-05276530
  at: "2025-07-17T16:14:45+01:00"
- table: slide.decks
  id: DECK-05492858
  at: "2025-08-11T17:09:25+01:00"
- table: workmail.messages
  id: WMSG-05276589
  at: "2025-07-17T16:24:48+01:00"
- table: sheet.workbooks
  id: WB-05492950
  at: "2025-08-11T17:24:27+01:00"
- table: notes.notes
  id: note_05683151
  at: "2025-09-02T17:44:20+01:00"
- table: workmail.messages
  id: WMSG-05276802
  at: "2025-07-17T17:00:09+01:00"
- table: workmail.messages
  id: WMSG-05492882
  at: "2025-08-11T17:13:35+01:00"
- table: workmail.messages
  id: WMSG-05276565
  at: "2025-07-17T16:20:35+01:00"
- table: sheet.workbooks
  id: WB-05683282
  at: "2025-09-02T18:06:25+01:00"
- table: kb.articles
  id: kb_05683468
  at: "2025-09-02T18:37:37+01:00"
superseded:
- table: sheet.workbooks
  id: WB-05492950
  at: "2025-08-11T17:24:27+01:00"
- table: workmail.messages
  id: WMSG-05276802
  at: "2025-07-17T17:00:09+01:00"
reference:
- call: todo_list_tasks
  with: {query: Sorrelmoor Events}
- call: notes_list
  with: {query: Sorrelmoor Events}
- call: notes_get
  with: {note_id: note_04885523}
- call: workmail_list_messages
  with: {query: Elias Shapiro}
- call: workmail_get_message
  with: {message_id: WMSG-05577911}
- call: claw_slack_search_messages
  with: {query: Elias Shapiro}
- call: workmail_list_messages
  with: {query: Dappleworth Amenities}
- call: workmail_get_message
  with: {message_id: WMSG-05276619}
- call: workmail_list_messages
  with: {query: Lindenside Hotel Supplies}
- call: workmail_get_message
  with: {message_id: WMSG-05276964}
- call: meeting_list
  with: {query: Tomasz Delacroix}
- call: meeting_get
  with: {meeting_id: MTG-05683515}
- call: workmail_list_messages
  with: {query: Damsonthorpe Amenities}
- call: workmail_get_message
  with: {message_id: WMSG-05276903}
- call: workmail_list_messages
  with: {query: Flintvale Hospitality}
- call: workmail_get_message
  with: {message_id: WMSG-05276530}
- call: slide_list_decks
  with: {query: Aisha Ndlovu}
- call: slide_open
  with: {deck_id: DECK-05492858}
- call: workmail_list_messages
  with: {query: Vetchdene Amenities}
- call: workmail_get_message
  with: {message_id: WMSG-05276589}
- call: sheet_list_workbooks
  with: {query: Oona Atkinson}
- call: sheet_open
  with: {workbook_id: WB-05492950}
- call: notes_list
  with: {query: €156.16}
- call: notes_get
  with: {note_id: note_05683151}
- call: workmail_list_messages
  with: {query: Yarrowpoint Amenities}
- call: workmail_get_message
  with: {message_id: WMSG-05276802}
- call: workmail_list_messages
  with: {query: Q-83313}
- call: workmail_get_message
  with: {message_id: WMSG-05492882}
- call: workmail_list_messages
  with: {query: Curlewford Hotel Services}
- call: workmail_get_message
  with: {message_id: WMSG-05276565}
- call: sheet_list_workbooks
  with: {query: Elm Street}
- call: sheet_open
  with: {workbook_id: WB-05683282}
- call: kb_search
  with: {query: Elias Shapiro}
- call: kb_get_article
  with: {article_id: kb_05683468}
- answer: {best: Q-23220, cost_1: 2234.0, cost_2: 2654.0, cost_3: 2548.0, cost_4: 2913.0, cost_5: 2588.0, cost_6: 2811.0,
    cost_7: 2224.0}
  derived_from: [todo_05189857, note_04885523, WMSG-05577911, SLKM-05017565, WMSG-05276619, WMSG-05276964, MTG-05683515, WMSG-05276903,
    WMSG-05276530, DECK-05492858, WMSG-05276589, WB-05492950, note_05683151, WMSG-05276802, WMSG-05492882, WMSG-05276565,
    WB-05683282, kb_05683468]
wrong:
  overlooks what rules quotes out:
  - answer: {best: Q-31510, cost_1: 2234.0, cost_2: 2654.0, cost_3: 2548.0, cost_4: 2913.0, cost_5: 2588.0, cost_6: 2811.0,
      cost_7: 2224.0}
    derived_from: [todo_05189857, note_04885523, WMSG-05577911, SLKM-05017565, WMSG-05276619, WMSG-05276964, MTG-05683515,
      WMSG-05276903, WMSG-05276530, DECK-05492858, WMSG-05276589, WB-05492950, note_05683151, WMSG-05276802, WMSG-05492882,
      WMSG-05276565, WB-05683282, kb_05683468]
  prices the quotes as first made:
  - answer: {best: Q-23220, cost_1: 1394.0, cost_2: 1666.0, cost_3: 1638.0, cost_4: 1752.0, cost_5: 1608.0, cost_6: 1671.0,
      cost_7: 1384.0}
    derived_from: [todo_05189857, note_04885523, WMSG-05577911, SLKM-05017565, WMSG-05276619, WMSG-05276964, MTG-05683515,
      WMSG-05276903, WMSG-05276530, DECK-05492858, WMSG-05276589, WB-05492950, note_05683151, WMSG-05276802, WMSG-05492882,
      WMSG-05276565, WB-05683282, kb_05683468]
world:
  base: "../../worlds/graca-hotel-manager/world.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04885523
        duration_seconds: 48
        time: "2025-06-02T10:06:47+01:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-05017565
        duration_seconds: 9
        time: "2025-06-17T16:53:25+01:00"
      - service: todo
        action: create_task
        reference: todo_05189857
        duration_seconds: 19
        time: "2025-07-07T15:28:59+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05276530
        duration_seconds: 41
        time: "2025-07-17T16:26:45+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05276565
        duration_seconds: 19
        time: "2025-07-17T16:52:35+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05276589
        duration_seconds: 9
        time: "2025-07-17T16:54:48+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05276619
        duration_seconds: 20
        time: "2025-07-17T17:03:28+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05276802
        duration_seconds: 52
        time: "2025-07-17T17:31:09+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05276903
        duration_seconds: 39
        time: "2025-07-17T18:01:07+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05276964
        duration_seconds: 50
        time: "2025-07-17T18:05:55+01:00"
      - service: slide
        action: create_deck
        reference: DECK-05492858
        duration_seconds: 82
        time: "2025-08-11T17:09:25+01:00"
      - service: sheet
        action: create_workbook
        reference: WB-05492950
        duration_seconds: 67
        time: "2025-08-11T17:24:27+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05492882
        duration_seconds: 64
        time: "2025-08-11T17:35:35+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05577911
        duration_seconds: 70
        time: "2025-08-21T13:46:20+01:00"
      - service: notes
        action: save_note
        reference: note_05683151
        duration_seconds: 28
        time: "2025-09-02T17:44:20+01:00"
      - service: sheet
        action: create_workbook
        reference: WB-05683282
        duration_seconds: 19
        time: "2025-09-02T18:06:25+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05683515
        duration_seconds: 616
        time: "2025-09-02T18:45:00+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-05017565
        channel_id: SLKC-02155466
        sender: Graca Valadares
        text: After what happened last time, I'm done with short guarantees on anything that Elias Shapiro has us buy. From
          now on it's 12 months at the least.
        timestamp: "2025-06-17T16:53:25+01:00"
    kb:
      articles:
      - article_id: kb_05683468
        title: Call with Tamar Quigley, 2025-09-02 18:37
        category: meetings
        content: 'Good-natured disagreement about the noise complaints: Tamar would ask around before changing anything, while
          I would like to see numbers first. Tamar showed a first go at a shared glossary as a way into this, which looks
          promising. Elias Shapiro wants another 10 of the white clipboards, on top of the last increase. Tamar ran into Dalia
          the other day and came away with some useful history on the noise complaints.'
        views: 381
        last_updated: "2025-09-02"
    meeting:
      meetings:
      - meeting_id: MTG-05683515
        topic: Chat with Gemma Rahman
        agenda: ""
        host: graca@andorinhaazul.example
        start_time: "2025-09-02T18:45:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/794220926
        status: ended
        participants:
        - {email: graca@andorinhaazul.example, role: host, status: accepted}
        - {email: gemma.rahman@andorinhaazul.example, role: attendee, status: accepted}
        created_at: "2025-09-02T18:45:00+01:00"
        updated_at: "2025-09-02T19:00:00+01:00"
        recordings:
        - recording_id: REC-MTG-05683515-1
          url: https://meet.example/recordings/REC-MTG-05683515-1
          created_at: "2025-09-02T19:00:00+01:00"
          duration_minutes: 14
          summary: 'Gemma went back through the notes on the room rates last week and found five things we had forgotten.
            Some disagreement over this: Gemma would rather look at the whole picture first, while I would like to see numbers
            first. Tomasz Delacroix will let us have the lot for €22 less than they put in writing, and that is a firm promise.
            Gemma helped Tamar out recently and had to show an agent around, which took most of a morning. Gemma went through
            one recent case to do with the room rates from start to finish; nothing went wrong, but it took a couple of days.
            Gemma pointed out that trouble with this bunches up at the end of the month, though nobody has counted.'
    notes:
      notes:
      - note_id: note_04885523
        title: How I buy for Sorrelmoor Events
        participants: [Graca Valadares]
        content: 'For next time: take the lowest cost with delivery and every fee counted, but never with a guarantee of under
          6 months or a wait of over 14 days. Elias Shapiro decides the quantities.'
        created_at: "2025-06-02T10:06:47+01:00"
      - note_id: note_05683151
        title: Word with Dalia Olsen
        participants: [Graca Valadares, Dalia Olsen]
        content: The first half of the group proposal is repetitive, and it shows when you read it cold. Dalia described an
          awkward example to do with the welcome gifts from start to finish; most of the delay was in the first step. The
          €156.16 that I had talked them into is not happening. Their owner has overruled it, so we would pay in full. Dalia
          has noticed that trouble with this mostly follows a handover, though nobody has counted.
        created_at: "2025-09-02T17:44:20+01:00"
    sheet:
      sheets:
      - sheet_id: SHT-05492949
        workbook_id: WB-05492950
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-08-11 17:24"
        B2: Catch-up with Svetlana Rosenthal
        C2: 'Svetlana wondered who actually reads the rate agreement; we were not sure. In Svetlana''s view the last page
          of the rate agreement is repetitive, and it shows when you read it cold. I pushed Oona Atkinson. They will give
          us a rebate on the order as a whole, which comes to €156.16. Some disagreement over the room rates: Svetlana would
          ask around before changing anything, while I remember trying that last year. Svetlana went through an awkward example
          to do with this from start to finish; nothing went wrong, but it took a couple of days.'
      - sheet_id: SHT-05683281
        workbook_id: WB-05683282
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-09-02 18:06"
        B2: Chat with Patrice Ishikawa
        C2: 'Picked up where we left off on the corporate rates, with Patrice filling in the history. Patrice wondered who
          actually reads the occupancy forecast; it seems to vary a lot. They are swamped at Elm Street, with no end in sight.
          Anything coming from there now takes 20 days to reach us. Talked through how the occupancy forecast gets updated:
          Patrice collects the details, Malik checks it, and the slow step is getting answers back. Patrice has noticed that
          trouble with the corporate rates mostly follows a handover, going by the last two months.'
      workbooks:
      - workbook_id: WB-05492950
        name: Call log, 11 August
        owner: Graca Valadares
        last_modified: "2025-08-11T17:24:27+01:00"
        created_at: "2025-08-11T17:24:27+01:00"
      - workbook_id: WB-05683282
        name: Call log, 2 September
        owner: Graca Valadares
        last_modified: "2025-09-02T18:06:25+01:00"
        created_at: "2025-09-02T18:06:25+01:00"
    slide:
      decks:
      - deck_id: DECK-05492858
        name: Team update, 11 August
        owner: Graca Valadares
        last_modified: "2025-08-11T17:09:25+01:00"
        created_at: "2025-08-11T17:09:25+01:00"
      slides:
      - slide_id: SLD-05492860
        deck_id: DECK-05492858
        position: 1
        title: Word with Patrice Ishikawa
        layout: title_and_content
        notes: According to Patrice, we know less than we think about the agency commission. Patrice was reminded of a similar
          job about a year ago, when the hard part was getting people in one room. Agreed with Aisha Ndlovu that their quote
          now comes with a guarantee of 24 months, for an added €1.40 on each unit. A short detour about the payment gateway,
          which has been slow since the last update. Listed what we are only assuming about the agency commission and got
          to twenty items, most of them small.
        elements:
        - {type: bullet, content: Main points}
    todo:
      tasks:
      - task_id: todo_05189857
        title: Choose a supplier of white clipboards for Sorrelmoor Events
        description: "40 wanted. Asked Dappleworth Amenities, Lindenside Hotel Supplies, Damsonthorpe Amenities, Flintvale
          Hospitality, Vetchdene Amenities, Yarrowpoint Amenities and Curlewford Hotel Services."
        due_date: "2025-09-15"
        status: pending
        priority: medium
        created_at: "2025-07-07T15:28:59+01:00"
    workmail:
      messages:
      - message_id: WMSG-05276530
        from: Aisha Ndlovu <aisha.ndlovu@flintvale.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Tomasz Madsen <tomasz.madsen@flintvale.example>
        subject: Our offer Q-46649
        body: |-
          Hi Graca,

          For the white clipboards we can do €42.80 each, tax included. Delivery is €40 per order. The guarantee is 9 months, and they arrive 12 days after you order. The offer stands until further notice.

          Speak soon.

          Many thanks,
          Aisha Ndlovu
          Route Supervisor, Flintvale Hospitality
        labels: [INBOX]
        is_read: true
        date: "2025-07-17T16:14:45+01:00"
      - message_id: WMSG-05276565
        from: Maurice Quigley <maurice.quigley@curlewford.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Henrik Mendoza <henrik.mendoza@curlewford.example>
        subject: Our offer Q-92798
        body: |-
          Hi Graca

          For the white clipboards we can do €33.60 each, tax included. Delivery is €40 per order. They come with a guarantee of 18 months, and they arrive 9 days after you order. The offer stands until further notice. They go out from our warehouse on Elm Street.

          Maurice Quigley
          Sales Representative, Curlewford Hotel Services
        labels: [INBOX]
        is_read: true
        date: "2025-07-17T16:20:35+01:00"
      - message_id: WMSG-05276589
        from: Oona Atkinson <oona.atkinson@vetchdene.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Dominic Sheridan <dominic.sheridan@vetchdene.example>
        subject: Quotation Q-65777
        body: |-
          Dear Graca,

          For the white clipboards we can do €39.20 each, tax included. Delivery is €40 per order. The guarantee is 18 months, and they arrive 5 days after you order. The offer stands until further notice.

          Warm regards,
          Oona
          Vetchdene Amenities
        labels: [INBOX]
        is_read: true
        date: "2025-07-17T16:24:48+01:00"
      - message_id: WMSG-05276619
        from: Duncan Bondarenko <duncan.bondarenko@dappleworth.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Kenji Halvorsen <kenji.halvorsen@dappleworth.example>
        subject: Our offer Q-31510
        body: |-
          Graca,

          Our price for the white clipboards is €33.60 each, tax included. Delivery is €50 per order. The guarantee is 9 months, and they arrive 10 days after you order. The offer stands until further notice. They go out from our warehouse on Lake Road.

          Duncan Bondarenko
          Sales Representative, Dappleworth Amenities
        labels: [INBOX]
        is_read: true
        date: "2025-07-17T16:29:28+01:00"
      - message_id: WMSG-05276802
        from: Agnieszka Hoffmann <agnieszka.hoffmann@yarrowpoint.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Adaeze Rosenthal <adaeze.rosenthal@yarrowpoint.example>
        subject: Quote Q-83313
        body: |-
          Graca,

          Our price for the white clipboards is €40.40 each, tax included. Delivery is €55 per order, or free if you take 85 or more. The guarantee is 18 months, and they arrive 10 days after you order. The offer stands until further notice. They go out from our warehouse on Abbey Road.

          With thanks,
          Agnieszka Hoffmann, Yarrowpoint Amenities
        labels: [INBOX]
        is_read: true
        date: "2025-07-17T17:00:09+01:00"
      - message_id: WMSG-05276903
        from: Yolanda Halvorsen <yolanda.halvorsen@damsonthorpe.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Elias Prescott <elias.prescott@damsonthorpe.example>
        subject: Quotation Q-23220
        body: |-
          Hi Graca,

          Hope the week is going smoothly.

          Our price for the white clipboards is €39.20 each, tax included. Delivery is €70 per order, or free if you take 50 or more. The guarantee is 24 months, and they arrive 5 days after you order. The offer stands until further notice.

          Kind regards,
          Yolanda Halvorsen
          Damsonthorpe Amenities
        labels: [INBOX]
        is_read: true
        date: "2025-07-17T17:17:07+01:00"
      - message_id: WMSG-05276964
        from: Fiona Gunawardena <fiona.gunawardena@lindenside.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Tomasz Delacroix <tomasz.delacroix@lindenside.example>
        subject: Our offer Q-27311
        body: |-
          Hi Graca,

          For the white clipboards we can do €40.40 each, tax included. Delivery is €50 per order. They come with a guarantee of 24 months, and they arrive 5 days after you order. The offer stands until further notice.

          Thanks,
          Fiona
          Lindenside Hotel Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-07-17T17:26:55+01:00"
      - message_id: WMSG-05492882
        from: Agnieszka Hoffmann <agnieszka.hoffmann@yarrowpoint.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Re: Quote Q-83313'
        body: |-
          Graca,

          Our costs have moved, so it is €42.40 each. The rest stands.

          With thanks,
          Agnieszka Hoffmann, Yarrowpoint Amenities
        reply_to_message_id: WMSG-05276802
        labels: [INBOX]
        is_read: true
        date: "2025-08-11T17:13:35+01:00"
      - message_id: WMSG-05577911
        from: Elias Shapiro <elias.shapiro@andorinhaazul.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Change of quantity
        body: |-
          Hi Graca,

          We need more than I said: please add 15 to the white clipboards that you are getting quotes for.

          Thank you,
          Elias
        labels: [INBOX]
        is_read: true
        date: "2025-08-21T13:24:20+01:00"
