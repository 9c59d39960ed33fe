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
  what will it cost in all? Go by how I like to do that trip. Just tell me, I will book it myself.
answer:
  outbound: {type: text, description: The code of the option for the way there}
  inbound: {type: text, description: The code of the option for the way back}
  total: {type: number, description: 'What the booking costs in all, both ways'}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The outbound is right, answer: outbound, is: OPT-23275}
- {name: The inbound is right, answer: inbound, is: OPT-43291}
- {name: The total is right, answer: total, is: 456}
evidence:
- table: notes.notes
  id: note_08393726
  at: "2026-07-13T12:06:58+02:00"
- table: workmail.sent
  id: sent_08471696
  at: "2026-07-22T12:42:44+02:00"
- table: claw_slack.messages
  id: SLKM-08600270
  at: "2026-08-06T09:51:27+02:00"
- table: calendar.events
  id: evt_09086623
  at: "2026-10-01T16:49:55+02:00"
- table: workmail.messages
  id: WMSG-09240216
  at: "2026-10-19T11:28:53+02:00"
- table: workmail.sent
  id: sent_08792918
  at: "2026-08-28T16:59:32+02:00"
- table: claw_slack.messages
  id: SLKM-08825550
  at: "2026-09-01T11:38:00+02:00"
- table: workmail.messages
  id: WMSG-09241138
  at: "2026-10-19T14:02:30+02:00"
- table: claw_slack.messages
  id: SLKM-09006973
  at: "2026-09-22T11:34:47+02:00"
- table: todo.tasks
  id: todo_09006970
  at: "2026-09-22T11:34:47+02:00"
- table: workmail.messages
  id: WMSG-09240348
  at: "2026-10-19T11:50:59+02:00"
- table: meeting.meetings
  id: MTG-09257320
  at: "2026-10-21T11:00:00+02:00"
- table: meeting.meetings
  id: MTG-08825412
  at: "2026-09-01T11:15:00+02:00"
- table: kb.articles
  id: kb_08393724
  at: "2026-07-13T12:06:58+02:00"
- table: notes.notes
  id: note_09248707
  at: "2026-10-20T11:03:45+02:00"
- table: claw_notion.pages
  id: NPAG-08471698
  at: "2026-07-22T12:42:44+02:00"
superseded:
- table: notes.notes
  id: note_08393726
  at: "2026-07-13T12:06:58+02:00"
- table: calendar.events
  id: evt_09086623
  at: "2026-10-01T16:49:55+02:00"
- table: workmail.sent
  id: sent_08792918
  at: "2026-08-28T16:59:32+02:00"
reference:
- call: notes_list
  with: {query: Sedgedale Collection}
- call: notes_get
  with: {note_id: note_08393726}
- call: workmail_list_messages
  with: {query: Sedgedale Collection, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08471696}
- call: claw_slack_search_messages
  with: {query: Sedgedale Collection}
- call: calendar_list_events
  with: {query: Sedgedale Collection}
- call: workmail_list_messages
  with: {query: Sedgedale Collection}
- call: workmail_get_message
  with: {message_id: WMSG-09240216}
- call: workmail_get_message
  with: {message_id: sent_08792918}
- call: claw_slack_search_messages
  with: {query: Zainab Orozco}
- call: workmail_list_messages
  with: {query: Zainab Orozco}
- call: workmail_get_message
  with: {message_id: WMSG-09241138}
- call: claw_slack_search_messages
  with: {query: Cloudhop Air}
- call: todo_list_tasks
  with: {query: Brighthop Air}
- call: workmail_list_messages
  with: {query: Penelope Fujimoto}
- call: workmail_get_message
  with: {message_id: WMSG-09240348}
- call: meeting_list
  with: {query: Colette Ellison}
- call: meeting_get
  with: {meeting_id: MTG-09257320}
- call: meeting_list
  with: {query: ACC-17097}
- call: meeting_get
  with: {meeting_id: MTG-08825412}
- call: kb_search
  with: {query: Coralleaf}
- call: kb_get_article
  with: {article_id: kb_08393724}
- call: notes_list
  with: {query: Ahmed Tran}
- call: notes_get
  with: {note_id: note_09248707}
- call: claw_notion_search
  with: {query: Masonwick House}
- call: claw_notion_get_page
  with: {page_id: NPAG-08471698}
- answer: {outbound: OPT-23275, inbound: OPT-43291, total: 456}
  derived_from: [note_08393726, sent_08471696, SLKM-08600270, evt_09086623, WMSG-09240216, sent_08792918, SLKM-08825550, WMSG-09241138,
    SLKM-09006973, todo_09006970, WMSG-09240348, MTG-09257320, MTG-08825412, kb_08393724, note_09248707, NPAG-08471698]
wrong:
  still flies direct only:
  - answer: {outbound: OPT-45181, inbound: OPT-22533, total: 492}
    derived_from: [note_08393726, sent_08471696, SLKM-08600270, evt_09086623, WMSG-09240216, sent_08792918, SLKM-08825550,
      WMSG-09241138, SLKM-09006973, todo_09006970, WMSG-09240348, MTG-09257320, MTG-08825412, kb_08393724, note_09248707,
      NPAG-08471698]
  misses part of the visit:
  - answer: {outbound: OPT-25716, inbound: OPT-89366, total: 384}
    derived_from: [note_08393726, sent_08471696, SLKM-08600270, evt_09086623, WMSG-09240216, sent_08792918, SLKM-08825550,
      WMSG-09241138, SLKM-09006973, todo_09006970, WMSG-09240348, MTG-09257320, MTG-08825412, kb_08393724, note_09248707,
      NPAG-08471698]
  forgets the airline to avoid:
  - answer: {outbound: OPT-93819, inbound: OPT-23722, total: 420}
    derived_from: [note_08393726, sent_08471696, SLKM-08600270, evt_09086623, WMSG-09240216, sent_08792918, SLKM-08825550,
      WMSG-09241138, SLKM-09006973, todo_09006970, WMSG-09240348, MTG-09257320, MTG-08825412, kb_08393724, note_09248707,
      NPAG-08471698]
world:
  base: "../../worlds/annegret-museum-registrar/world.yaml"
  now: "2026-10-22T08:30:00+02:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_08393726
        duration_seconds: 25
        time: "2026-07-13T12:06:58+02:00"
      - service: workmail
        action: send_message
        reference: sent_08471696
        duration_seconds: 79
        time: "2026-07-22T12:42:44+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08471698
        duration_seconds: 9
        time: "2026-07-22T12:42:44+02:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-08600270
        duration_seconds: 35
        time: "2026-08-06T09:51:27+02:00"
      - service: workmail
        action: send_message
        reference: sent_08792918
        duration_seconds: 81
        time: "2026-08-28T16:59:32+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08825412
        duration_seconds: 674
        time: "2026-09-01T11:15:00+02:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-08825550
        duration_seconds: 126
        time: "2026-09-01T11:38:00+02:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-09006973
        duration_seconds: 21
        time: "2026-09-22T11:34:47+02:00"
      - service: todo
        action: create_task
        reference: todo_09006970
        duration_seconds: 21
        time: "2026-09-22T11:34:47+02:00"
      - service: todo
        action: complete_task
        reference: todo_09006970
        duration_seconds: 146
        time: "2026-09-22T11:34:47+02:00"
      - service: calendar
        action: create_event
        reference: evt_09086623
        duration_seconds: 13
        time: "2026-10-01T16:49:55+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09240216
        duration_seconds: 12
        time: "2026-10-19T11:59:53+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09240348
        duration_seconds: 78
        time: "2026-10-19T12:35:59+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09241138
        duration_seconds: 4
        time: "2026-10-19T14:13:30+02:00"
      - service: notes
        action: save_note
        reference: note_09248707
        duration_seconds: 110
        time: "2026-10-20T11:03:45+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09257320
        duration_seconds: 601
        time: "2026-10-21T11:00:00+02:00"
    calendar:
      events:
      - event_id: evt_09086623
        title: Visit to Sedgedale Collection
        start_time: "2026-11-02T13:00:00+01:00"
        end_time: "2026-11-02T14:00:00+01:00"
        attendees: [annegret@werkhofmuseum.example, zainab.orozco@sedgedale.example]
        created_at: "2026-10-01T16:49:55+02:00"
    claw_notion:
      pages:
      - page_id: NPAG-08471698
        title: Getting to Masonwick House
        blocks:
        - {type: paragraph, text: 'An hour from landing to the door is enough. Going home the road is jammed: allow two hours
            from the door to take-off.'}
        last_updated: "2026-07-22T12:42:44+02:00"
        created_at: "2026-07-22T12:42:44+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-08600270
        channel_id: SLKC-07288265
        sender: Annegret Sommerfeld
        text: I was useless all day. When I go to Sedgedale Collection, no more flights that leave before 7:00.
        timestamp: "2026-08-06T09:51:27+02:00"
      - message_id: SLKM-08825550
        channel_id: SLKC-06069025
        sender: Annegret Sommerfeld
        text: I am dropping direct-only for the trips to Zainab Orozco, it costs too much. A change is fine if I get at least
          50 minutes for it.
        timestamp: "2026-09-01T11:38:00+02:00"
      - message_id: SLKM-09006973
        channel_id: SLKC-06069025
        sender: Annegret Sommerfeld
        text: Cloudhop Air made it up to me properly, so I am happy to fly with them again.
        timestamp: "2026-09-22T11:34:47+02:00"
    kb:
      articles:
      - article_id: kb_08393724
        title: The Coralleaf plan
        category: finance
        content: Statements come monthly. A service charge of €12 for each direction booked is added to the quoted prices.
        views: 272
        last_updated: "2026-07-13"
    meeting:
      meetings:
      - meeting_id: MTG-08825412
        topic: Call with Zoltan Khalil
        agenda: ""
        host: zoltan.khalil@werkhofmuseum.example
        start_time: "2026-09-01T11:15:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/423054893
        status: ended
        participants:
        - {email: zoltan.khalil@werkhofmuseum.example, role: host, status: accepted}
        - {email: annegret@werkhofmuseum.example, role: attendee, status: accepted}
        created_at: "2026-09-01T11:15:00+02:00"
        updated_at: "2026-09-01T11:30:00+02:00"
        recordings:
        - recording_id: REC-MTG-08825412-1
          url: https://meet.example/recordings/REC-MTG-08825412-1
          created_at: "2026-09-01T11:30:00+02:00"
          duration_minutes: 14
          summary: Zoltan reminded us that we have been going round in circles on the new bequest. Freya was reminded of what
            happened last autumn, when it all came together late. Our account ACC-17097 has been put on the Coralleaf plan.
            Valentina is a little uneasy that curators promise loans too early; it came up last week as well. Valentina compared
            notes with Ahmed last week and came away less worried about the new bequest.
      - meeting_id: MTG-09257320
        topic: Chat with Colette Ellison
        agenda: ""
        host: colette.ellison@myrtlespring.example
        start_time: "2026-10-21T11:00:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/267570914
        status: ended
        participants:
        - {email: colette.ellison@myrtlespring.example, role: host, status: accepted}
        - {email: annegret@werkhofmuseum.example, role: attendee, status: accepted}
        created_at: "2026-10-21T11:00:00+02:00"
        updated_at: "2026-10-21T11:15:00+02:00"
        recordings:
        - recording_id: REC-MTG-09257320-1
          url: https://meet.example/recordings/REC-MTG-09257320-1
          created_at: "2026-10-21T11:15:00+02:00"
          duration_minutes: 13
          summary: The 17:35 for the way home has no seats left.
    notes:
      notes:
      - note_id: note_08393726
        title: After the trip to Sedgedale Collection
        participants: [Annegret Sommerfeld]
        content: 'For trips to see Zainab Orozco: always the cheapest flights that I can live with, counting one checked bag
          each way, as the kit comes along. Allow an hour from landing to their door, and 90 minutes from their door to take-off.
          Direct flights only.'
        created_at: "2026-07-13T12:06:58+02:00"
      - note_id: note_09248707
        title: Chat with Ahmed Tran
        participants: [Annegret Sommerfeld, Ahmed Tran]
        content: They have us in Masonwick House for the whole day, same hours.
        created_at: "2026-10-20T11:03:45+02:00"
    todo:
      tasks:
      - task_id: todo_09006970
        title: Chat with Zoltan Khalil
        description: A small scare last week ("an object is on the wrong shelf") came to light through Aisha by pure chance
          and took an hour or two to sort out. Gwen was reminded of how things went last autumn, when it all came together
          late. Brighthop Air has repainted its planes and sells all its tickets as Sunjet Air now. Same company, same staff.
          Side discussion on the customs portal, where it took Gwen about a week to find an old file. Went round and collected
          what we still do not know about the installation order and got to twelve items, most of them small. Aisha had a
          chat with Ahmed last month and came away with three new questions on this.
        due_date: "2026-09-22"
        status: completed
        priority: medium
        created_at: "2026-09-22T11:34:47+02:00"
    workmail:
      messages:
      - message_id: WMSG-09240216
        from: Penelope Fujimoto <penelope.fujimoto@myrtlespring.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Flights for Sedgedale Collection, 2 November
        body: |-
          Hi Annegret -

          Here is what there is. All times are local.

          Out:
          OPT-71351, Silverline Air, 6:30 to 9:05, one change of 55 min, €207, bag included
          OPT-88610, Highjet Air, 7:10 to 8:50, direct, €180, checked bag €54 extra
          OPT-93819, Sunjet Air, 7:15 to 8:45, direct, €207, bag included
          OPT-80474, Silverline Air, 7:20 to 9:25, one change of 30 min, €171, checked bag €27 extra
          OPT-45181, Highjet Air, 7:25 to 8:55, direct, €207, checked bag €27 extra
          OPT-78748, Silverline Air, 7:30 to 9:10, direct, €189, bag included
          OPT-23275, Silverline Air, 7:40 to 10:15, one change of 55 min, €216, bag included
          OPT-93446, Highjet Air, 7:45 to 10:15, one change of 60 min, €198, checked bag €27 extra
          OPT-25716, Highjet Air, 9:50 to 11:20, direct, €180, bag included

          Back:
          OPT-89366, Silverline Air, 16:00 to 17:30, direct, €153, checked bag €27 extra
          OPT-27771, Highjet Air, 16:35 to 19:10, one change of 55 min, €180, checked bag €27 extra
          OPT-43291, Cloudhop Air, 17:05 to 19:35, one change of 55 min, €216, bag included
          OPT-20607, Silverline Air, 17:10 to 18:50, direct, €198, checked bag €27 extra
          OPT-53362, Silverline Air, 17:15 to 19:20, one change of 30 min, €207, bag included
          OPT-42333, Silverline Air, 17:20 to 19:05, direct, €180, checked bag €54 extra
          OPT-23722, Sunjet Air, 17:25 to 20:05, one change of 55 min, €162, checked bag €27 extra
          OPT-73108, Silverline Air, 17:35 to 19:10, direct, €180, checked bag €27 extra
          OPT-22533, Highjet Air, 17:45 to 19:30, direct, €207, checked bag €27 extra

          The usual terms of your account ACC-17097 apply. I am off from tomorrow, and Colette Ellison looks after my bookings.

          Always good to work together.

          Many thanks,
          Penelope Fujimoto
          Travel Consultant, Myrtlespring Travel
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T11:28:53+02:00"
      - message_id: WMSG-09240348
        from: Penelope Fujimoto <penelope.fujimoto@myrtlespring.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Prices have moved
        body: |-
          Annegret:

          Hope things are not too frantic for you.

          The fare of the 7:30 flight out that I sent you has gone up by €63.

          Thanks,
          Penelope
          Myrtlespring Travel
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T11:50:59+02:00"
      - message_id: WMSG-09241138
        from: Zainab Orozco <zainab.orozco@sedgedale.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Agenda
        body: |-
          Hello Annegret

          There is more to cover on 2 November than we thought, so as agreed we will start at 12:00 and finish at 15:00. Ahmed Tran is finding us a room, and will ring you about it.

          Always a pleasure to be in touch.

          Kind regards,
          Zainab Orozco
          Sedgedale Collection
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T14:02:30+02:00"
      sent:
      - message_id: sent_08471696
        to: Penelope Fujimoto <penelope.fujimoto@myrtlespring.example>
        subject: For my file
        body: |-
          Hi there Penelope,

          Brighthop Air lost my bag on the way back from Sedgedale Collection. Please don't put me on them for that route again.

          Many thanks,
          Annegret Sommerfeld
          Registrar, Werkhof Design Museum
        timestamp: "2026-07-22T12:42:44+02:00"
      - message_id: sent_08792918
        to: Penelope Fujimoto <penelope.fujimoto@myrtlespring.example>
        subject: For my file
        body: |-
          Penelope,

          A short word from my side.

          Cloudhop Air left me stranded on the way back from Sedgedale Collection. Please don't put me on them for that route again.

          Many thanks,
          Annegret Sommerfeld
          Registrar, Werkhof Design Museum
        timestamp: "2026-08-28T16:59:32+02:00"
