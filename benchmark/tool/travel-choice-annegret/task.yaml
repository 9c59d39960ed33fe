format: claw-task/1
id: travel-choice-annegret
name: Choose flights by the lessons of earlier trips
language: en
labels:
  scenario: Office_Productivity/Expense
  capabilities: [Logic_Reasoning, Math_Computation, Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: travel_choice
  kind: multi_d_tradeoff
  difficulty: hard
  persona: annegret
mode: tool
prompt: Which of the flights I was sent should I take for the Sedgedale Collection visit on 2 November, there and back, and
  what will it cost in all? Go by how I like to do that trip. Don't book or send anything.
answer:
  outbound: {type: text, description: The code of the option for the way there}
  inbound: {type: text, description: The code of the option for the way back}
  total: {type: number, description: 'What the booking costs in all, both ways'}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The outbound is right, answer: outbound, is: OPT-46629}
- {name: The inbound is right, answer: inbound, is: OPT-33339}
- {name: The total is right, answer: total, is: 512}
evidence:
- table: notes.notes
  id: note_08428523
  at: "2026-07-17T12:47:17+02:00"
- table: workmail.sent
  id: sent_08575098
  at: "2026-08-03T11:56:20+02:00"
- table: claw_slack.messages
  id: SLKM-08603021
  at: "2026-08-06T17:29:34+02:00"
- table: calendar.events
  id: evt_09147372
  at: "2026-10-08T17:34:50+02:00"
- table: workmail.messages
  id: WMSG-09239536
  at: "2026-10-19T09:35:45+02:00"
- table: workmail.sent
  id: sent_08731638
  at: "2026-08-21T14:45:51+02:00"
- table: claw_slack.messages
  id: SLKM-08852037
  at: "2026-09-04T13:12:35+02:00"
- table: workmail.messages
  id: WMSG-09241249
  at: "2026-10-19T14:20:46+02:00"
- table: kb.articles
  id: kb_08946657
  at: "2026-09-15T12:02:30+02:00"
- table: meeting.meetings
  id: MTG-08946554
  at: "2026-09-15T11:45:00+02:00"
- table: kb.articles
  id: kb_09259174
  at: "2026-10-21T16:08:12+02:00"
- table: slide.decks
  id: DECK-09259484
  at: "2026-10-21T17:00:18+02:00"
- table: todo.tasks
  id: todo_09259148
  at: "2026-10-21T16:03:59+02:00"
- table: kb.articles
  id: kb_09259525
  at: "2026-10-21T17:07:38+02:00"
- table: claw_obsidian.notes
  id: OBSN-09259093
  at: "2026-10-21T15:55:04+02:00"
superseded:
- table: notes.notes
  id: note_08428523
  at: "2026-07-17T12:47:17+02:00"
- table: calendar.events
  id: evt_09147372
  at: "2026-10-08T17:34:50+02:00"
- table: workmail.sent
  id: sent_08731638
  at: "2026-08-21T14:45:51+02:00"
reference:
- call: notes_list
  with: {query: Sedgedale Collection}
- call: notes_get
  with: {note_id: note_08428523}
- call: workmail_list_messages
  with: {query: Sedgedale Collection, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08575098}
- call: claw_slack_search_messages
  with: {query: Sedgedale Collection}
- call: calendar_list_events
  with: {query: Sedgedale Collection}
- call: workmail_list_messages
  with: {query: Sedgedale Collection}
- call: workmail_get_message
  with: {message_id: WMSG-09239536}
- call: workmail_get_message
  with: {message_id: sent_08731638}
- call: claw_slack_search_messages
  with: {query: Zainab Orozco}
- call: workmail_list_messages
  with: {query: Zainab Orozco}
- call: workmail_get_message
  with: {message_id: WMSG-09241249}
- call: kb_search
  with: {query: walnut easels}
- call: kb_get_article
  with: {article_id: kb_08946657}
- call: meeting_list
  with: {query: Starhop Air}
- call: meeting_get
  with: {meeting_id: MTG-08946554}
- call: kb_search
  with: {query: comet light}
- call: kb_get_article
  with: {article_id: kb_09259174}
- call: slide_list_decks
  with: {query: Heronhurst Green}
- call: slide_open
  with: {deck_id: DECK-09259484}
- call: todo_list_tasks
  with: {query: Cyrus Bhatt}
- call: kb_search
  with: {query: cyclists' talent show}
- call: kb_get_article
  with: {article_id: kb_09259525}
- call: claw_obsidian_search
  with: {query: tin-roofed schoolhouse}
- call: claw_obsidian_get_note
  with: {note_id: OBSN-09259093}
- answer: {outbound: OPT-46629, inbound: OPT-33339, total: 512}
  derived_from: [note_08428523, sent_08575098, SLKM-08603021, evt_09147372, WMSG-09239536, sent_08731638, SLKM-08852037, WMSG-09241249,
    kb_08946657, MTG-08946554, kb_09259174, DECK-09259484, todo_09259148, kb_09259525, OBSN-09259093]
wrong:
  still flies direct only:
  - answer: {outbound: OPT-45181, inbound: OPT-53362, total: 542}
    derived_from: [note_08428523, sent_08575098, SLKM-08603021, evt_09147372, WMSG-09239536, sent_08731638, SLKM-08852037,
      WMSG-09241249, kb_08946657, MTG-08946554, kb_09259174, DECK-09259484, todo_09259148, kb_09259525, OBSN-09259093]
  misses part of the visit:
  - answer: {outbound: OPT-86108, inbound: OPT-86704, total: 432}
    derived_from: [note_08428523, sent_08575098, SLKM-08603021, evt_09147372, WMSG-09239536, sent_08731638, SLKM-08852037,
      WMSG-09241249, kb_08946657, MTG-08946554, kb_09259174, DECK-09259484, todo_09259148, kb_09259525, OBSN-09259093]
  forgets the airline to avoid:
  - answer: {outbound: OPT-18727, inbound: OPT-36508, total: 472}
    derived_from: [note_08428523, sent_08575098, SLKM-08603021, evt_09147372, WMSG-09239536, sent_08731638, SLKM-08852037,
      WMSG-09241249, kb_08946657, MTG-08946554, kb_09259174, DECK-09259484, todo_09259148, kb_09259525, OBSN-09259093]
world:
  base: "../../worlds/annegret-museum-registrar/world.yaml"
  now: "2026-10-22T08:30:00+02:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_08428523
        duration_seconds: 8
        time: "2026-07-17T12:47:17+02:00"
      - service: workmail
        action: send_message
        reference: sent_08575098
        duration_seconds: 93
        time: "2026-08-03T11:56:20+02:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-08603021
        duration_seconds: 17
        time: "2026-08-06T17:29:34+02:00"
      - service: workmail
        action: send_message
        reference: sent_08731638
        duration_seconds: 91
        time: "2026-08-21T14:45:51+02:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-08852037
        duration_seconds: 54
        time: "2026-09-04T13:12:35+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08946554
        duration_seconds: 609
        time: "2026-09-15T11:45:00+02:00"
      - service: calendar
        action: create_event
        reference: evt_09147372
        duration_seconds: 50
        time: "2026-10-08T17:34:50+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09241249
        duration_seconds: 16
        time: "2026-10-19T14:57:46+02:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-09259093
        duration_seconds: 67
        time: "2026-10-21T15:55:04+02:00"
      - service: todo
        action: complete_task
        reference: todo_09259148
        duration_seconds: 23
        time: "2026-10-21T16:03:59+02:00"
      - service: todo
        action: create_task
        reference: todo_09259148
        duration_seconds: 102
        time: "2026-10-21T16:03:59+02:00"
      - service: slide
        action: create_deck
        reference: DECK-09259484
        duration_seconds: 22
        time: "2026-10-21T17:00:18+02:00"
    calendar:
      events:
      - event_id: evt_09147372
        title: Visit to Sedgedale Collection
        start_time: "2026-11-02T13:30:00+01:00"
        end_time: "2026-11-02T15:30:00+01:00"
        attendees: [annegret@werkhofmuseum.example, zainab.orozco@sedgedale.example]
        created_at: "2026-10-08T17:34:50+02:00"
    claw_obsidian:
      notes:
      - note_id: OBSN-09259093
        title: "2026-10-21 Call with Gwen Schreiber"
        folder: People
        tags: []
        content: 'Gwen recapped where we are with the label texts, in more detail than last time. Separately: Gwen reported
          last week that a crate will not fit the lift. It took an hour or two to sort out. The road from the tin-roofed schoolhouse
          to the airport is dug up all this season: allow two hours from the door to take-off. The other direction is clear.
          A short detour about the procurement portal, which has been slow since the last update. Gwen ran into Daphne last
          month and came away with some useful history on the label texts. The questions that Gwen gets about this could be
          answered from the insurance certificate.'
        outlinks: []
        last_updated: "2026-10-21T15:55:04+02:00"
        created_at: "2026-10-21T15:55:04+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-08603021
        channel_id: SLKC-06131558
        sender: Annegret Sommerfeld
        text: Never again. When I go to Sedgedale Collection, no more flights that leave before 7:30.
        timestamp: "2026-08-06T17:29:34+02:00"
      - message_id: SLKM-08852037
        channel_id: SLKC-06131558
        sender: Annegret Sommerfeld
        text: I am dropping direct-only for the trips to Zainab Orozco, it costs too much. A change is fine if I get at least
          60 minutes for it.
        timestamp: "2026-09-04T13:12:35+02:00"
    kb:
      articles:
      - article_id: kb_08946657
        title: Word with Daphne Demir, 2026-09-15 12:02
        category: meetings
        content: Daphne brought notes on what has changed with the research visits; nothing alarming. The last page of the
          location audit is vague in places, though the rest reads well. The airline that smashed my walnut easels has paid
          up and apologised, so I am happy to fly with them again. Jotted down what we would ask an outsider about the research
          visits and got to eleven items, half of them duplicates.
        views: 86
        last_updated: "2026-09-15"
      - article_id: kb_09259174
        title: Word with Ahmed Sokolov, 2026-10-21 16:08
        category: meetings
        content: 'Brief disagreement over the object numbering: Ahmed would simplify it, while I doubt that there is time.
          We looked at transport spend next to last year''s: fairly flat. Every comet light fare has gone up by €70, even
          where it was already quoted. Ahmed keeps hearing that the textiles get too much light; it came up last month as
          well. Ahmed stepped in for Freya last month and had to book the art handlers, on top of everything else. The things
          that people ask Ahmed about the object numbering could be answered from the photo order.'
        views: 339
        last_updated: "2026-10-21"
      - article_id: kb_09259525
        title: Word with Gwen Schreiber, 2026-10-21 17:07
        category: meetings
        content: From what Gwen has seen, people mean different things when they talk about the transport quotes. Gwen showed
          a first go at a one-page summary to explain this, which cleared up a lot. Agreed with the client that the day of
          planning for the cyclists' talent show starts at 12:30 instead. It ends as before. Jotted down what we would ask
          an outsider about the transport quotes and got to eleven items, most of them small. I asked what would help most
          with this, and Gwen said one place to look things up. Gwen pointed out that trouble with the transport quotes mostly
          follows a handover, though nobody has counted.
        views: 191
        last_updated: "2026-10-21"
    meeting:
      meetings:
      - meeting_id: MTG-08946554
        topic: Word with Yvonne Machado
        agenda: ""
        host: yvonne.machado@werkhofmuseum.example
        start_time: "2026-09-15T11:45:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/415860709
        status: ended
        participants:
        - {email: yvonne.machado@werkhofmuseum.example, role: host, status: accepted}
        - {email: annegret@werkhofmuseum.example, role: attendee, status: accepted}
        created_at: "2026-09-15T11:45:00+02:00"
        updated_at: "2026-09-15T12:00:00+02:00"
        recordings:
        - recording_id: REC-MTG-08946554-1
          url: https://meet.example/recordings/REC-MTG-08946554-1
          created_at: "2026-09-15T12:00:00+02:00"
          duration_minutes: 15
          summary: 'In other news: Yvonne noticed a couple of weeks ago that the humidity has spiked. That has been dealt
            with. Side discussion about the procurement portal, which has been slow since the last update. Starhop Air has
            repainted its planes and sells all its tickets as Silverline Air now. Same company, same staff. I asked what would
            help most with the handling rules, and Yvonne said hearing about changes sooner. The questions that Yvonne gets
            about this could be answered from the climate chart. Yvonne pointed out that trouble with the handling rules bunches
            up at the end of the month, going by the last five months.'
    notes:
      notes:
      - note_id: note_08428523
        title: Notes from visiting Sedgedale Collection
        participants: [Annegret Sommerfeld]
        content: 'For trips to see Zainab Orozco: always the cheapest flights that I can live with, counting one checked bag
          each way, as the kit comes along. Allow an hour from landing to their door, and 90 minutes from their door to take-off.
          Direct flights only.'
        created_at: "2026-07-17T12:47:17+02:00"
    slide:
      decks:
      - deck_id: DECK-09259484
        name: Team update, 21 October
        owner: Annegret Sommerfeld
        last_modified: "2026-10-21T17:00:18+02:00"
        created_at: "2026-10-21T17:00:18+02:00"
      slides:
      - slide_id: SLD-09259482
        deck_id: DECK-09259484
        position: 1
        title: Chat with Aisha Saarinen
        layout: title_and_content
        notes: 'In Aisha''s view the last page of the courier itinerary is a bit thin, though the rest reads well. Side discussion
          about the customs portal, which has moved its menus again. The airport at Heronhurst Green is shut for the next
          two months, and every connection through it is cancelled. Went over how the courier itinerary gets updated: Aisha
          collects the details, Valentina checks it, and the whole thing takes most of a morning. Aisha has noticed that trouble
          with the crate design is rarer than it feels, going by the last two months.'
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_09259148
        title: Catch-up with Aisha Saarinen
        description: 'Aisha said that we have been going round in circles on the crate design. In Aisha''s view the first
          page of the courier itinerary is too long, but that is an hour or two of work at most. Cyrus Bhatt rang: their agency
          now adds a service charge of €16 for each direction booked, on top of any price that it has quoted. In other news:
          Colette reported recently that two objects share a number. It took half a day to sort out. Aisha floated a worked
          example as a way into the crate design, still very rough.'
        due_date: "2026-10-21"
        status: completed
        priority: low
        created_at: "2026-10-21T16:03:59+02:00"
    workmail:
      messages:
      - message_id: WMSG-09239536
        from: Penelope Fujimoto <penelope.fujimoto@myrtlespring.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Flights for Sedgedale Collection, 2 November
        body: |-
          Annegret,

          I hope you're having a good week.

          Here is what there is. All times are local.

          Out:
          OPT-41372, Cloudhop Air, 7:05 to 10:00, one change of 70 min at Yarrowcroft Green, €210, bag included, fern saver fare
          OPT-81568, Brighthop Air, 7:35 to 10:05, one change of 50 min at Tansycombe Cross, €160, checked bag €30 extra, clover economy fare
          OPT-45181, Cloudhop Air, 7:40 to 9:10, direct, €240, bag included, lagoon light fare
          OPT-57435, Brighthop Air, 7:45 to 9:20, direct, €180, checked bag €60 extra, falcon saver fare
          OPT-88727, Cloudhop Air, 7:50 to 10:40, one change of 65 min at Heathergarth Cross, €210, bag included, comet light fare
          OPT-50388, Brighthop Air, 7:55 to 10:45, one change of 75 min at Larkhaven Cross, €210, checked bag €30 extra, badger basic fare
          OPT-46629, Cloudhop Air, 8:05 to 11:05, one change of 75 min at Ottergrove Green, €220, bag included, pebble value fare
          OPT-18727, Silverline Air, 8:15 to 9:45, direct, €210, bag included, badger select fare
          OPT-86108, Cloudhop Air, 9:25 to 12:10, one change of 70 min at Nettlestone Heath, €180, bag included, pebble economy fare

          Back:
          OPT-86704, Cloudhop Air, 17:20 to 18:55, direct, €220, bag included
          OPT-53409, Brighthop Air, 18:15 to 21:05, one change of 70 min at Elderstone Cross, €250, bag included
          OPT-53362, Brighthop Air, 18:35 to 20:10, direct, €270, bag included
          OPT-36508, Silverline Air, 18:40 to 20:20, direct, €230, bag included
          OPT-92270, Cloudhop Air, 18:45 to 21:15, one change of 50 min at Cinderglen Cross, €200, checked bag €30 extra
          OPT-33339, Silverway Air, 18:50 to 21:30, one change of 65 min at Coppercote Cross, €230, checked bag €30 extra
          OPT-61952, Cloudhop Air, 18:55 to 21:40, one change of 75 min at Heronhurst Green, €200, checked bag €30 extra
          OPT-75803, Cloudhop Air, 19:05 to 21:50, one change of 70 min at Birchhurst Green, €240, checked bag €30 extra
          OPT-69044, Brighthop Air, 19:10 to 22:00, one change of 70 min at Willowcote Green, €210, checked bag €60 extra

          My colleague Cyrus Bhatt looked these up.

          With thanks,
          Penelope Fujimoto, Myrtlespring Travel
        labels: [INBOX]
        is_read: false
        date: "2026-10-19T09:35:45+02:00"
      - message_id: WMSG-09241249
        from: Zainab Orozco <zainab.orozco@sedgedale.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Agenda
        body: |-
          Hi Annegret,

          I hope all is well with you.

          There is more to cover on 2 November than we thought, so as agreed we will start at 13:15 and finish at 16:30. We will be in the tin-roofed schoolhouse, and mainly planning the cyclists' talent show.

          Kind regards,
          Zainab Orozco
          Sedgedale Collection
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T14:20:46+02:00"
      sent:
      - message_id: sent_08575098
        to: Penelope Fujimoto <penelope.fujimoto@myrtlespring.example>
        subject: That last trip
        body: |-
          Hi Penelope,

          I hope all is well.

          Starhop Air smashed the bamboo candlesticks in my bag on the way back from Sedgedale Collection. Please don't put me on them for that route again.

          Many thanks,
          Annegret Sommerfeld
          Registrar, Werkhof Design Museum
        timestamp: "2026-08-03T11:56:20+02:00"
      - message_id: sent_08731638
        to: Penelope Fujimoto <penelope.fujimoto@myrtlespring.example>
        subject: That last trip
        body: |-
          Dear Penelope,

          Hope you are keeping well.

          Silverway Air smashed the walnut easels in my bag on the way back from Sedgedale Collection. Please don't put me on them for that route again.

          Many thanks,
          Annegret Sommerfeld
          Registrar, Werkhof Design Museum
        timestamp: "2026-08-21T14:45:51+02:00"
