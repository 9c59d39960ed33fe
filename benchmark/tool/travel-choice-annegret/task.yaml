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
- {name: The outbound is right, answer: outbound, is: OPT-63644}
- {name: The inbound is right, answer: inbound, is: OPT-39734}
- {name: The total is right, answer: total, is: 514.8}
evidence:
- table: notes.notes
  id: note_08360670
  at: "2026-07-09T16:17:58+02:00"
- table: workmail.sent
  id: sent_08472842
  at: "2026-07-22T15:53:36+02:00"
- table: claw_slack.messages
  id: SLKM-08635106
  at: "2026-08-10T10:36:53+02:00"
- table: calendar.events
  id: evt_09136205
  at: "2026-10-07T10:33:44+02:00"
- table: workmail.messages
  id: WMSG-09240098
  at: "2026-10-19T11:09:41+02:00"
- table: workmail.sent
  id: sent_08730777
  at: "2026-08-21T12:22:38+02:00"
- table: claw_slack.messages
  id: SLKM-08912352
  at: "2026-09-11T12:44:38+02:00"
- table: workmail.messages
  id: WMSG-09241545
  at: "2026-10-19T15:10:56+02:00"
- table: meeting.meetings
  id: MTG-08971750
  at: "2026-09-18T09:45:00+02:00"
- table: sheet.workbooks
  id: WB-08971859
  at: "2026-09-18T10:03:01+02:00"
- table: notes.notes
  id: note_09259878
  at: "2026-10-21T18:06:26+02:00"
- table: claw_obsidian.notes
  id: OBSN-09259840
  at: "2026-10-21T18:00:05+02:00"
- table: gmail.messages
  id: MSG-09248760
  at: "2026-10-20T11:13:25+02:00"
- table: meeting.meetings
  id: MTG-09248590
  at: "2026-10-20T10:45:00+02:00"
- table: gmail.messages
  id: MSG-09248696
  at: "2026-10-20T11:02:33+02:00"
superseded:
- table: notes.notes
  id: note_08360670
  at: "2026-07-09T16:17:58+02:00"
- table: calendar.events
  id: evt_09136205
  at: "2026-10-07T10:33:44+02:00"
- table: workmail.sent
  id: sent_08730777
  at: "2026-08-21T12:22:38+02:00"
reference:
- call: notes_list
  with: {query: Sedgedale Collection}
- call: notes_get
  with: {note_id: note_08360670}
- call: workmail_list_messages
  with: {query: Sedgedale Collection, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08472842}
- call: claw_slack_search_messages
  with: {query: Sedgedale Collection}
- call: calendar_list_events
  with: {query: Sedgedale Collection}
- call: workmail_list_messages
  with: {query: Sedgedale Collection}
- call: workmail_get_message
  with: {message_id: WMSG-09240098}
- call: workmail_get_message
  with: {message_id: sent_08730777}
- call: claw_slack_search_messages
  with: {query: Zainab Orozco}
- call: workmail_list_messages
  with: {query: Zainab Orozco}
- call: workmail_get_message
  with: {message_id: WMSG-09241545}
- call: meeting_list
  with: {query: Silverway Air}
- call: meeting_get
  with: {meeting_id: MTG-08971750}
- call: sheet_list_workbooks
  with: {query: Starhop Air}
- call: sheet_open
  with: {workbook_id: WB-08971859}
- call: notes_list
  with: {query: OPT-71993}
- call: notes_get
  with: {note_id: note_09259878}
- call: claw_obsidian_search
  with: {query: Zainab Orozco}
- call: claw_obsidian_get_note
  with: {note_id: OBSN-09259840}
- call: gmail_list_messages
  with: {query: €151.78}
- call: gmail_get_message
  with: {message_id: MSG-09248760}
- call: meeting_list
  with: {query: Josephine Qureshi}
- call: meeting_get
  with: {meeting_id: MTG-09248590}
- call: gmail_list_messages
  with: {query: Forest Road}
- call: gmail_get_message
  with: {message_id: MSG-09248696}
- answer: {outbound: OPT-63644, inbound: OPT-39734, total: 514.8}
  derived_from: [note_08360670, sent_08472842, SLKM-08635106, evt_09136205, WMSG-09240098, sent_08730777, SLKM-08912352, WMSG-09241545,
    MTG-08971750, WB-08971859, note_09259878, OBSN-09259840, MSG-09248760, MTG-09248590, MSG-09248696]
wrong:
  still flies direct only:
  - answer: {outbound: OPT-70641, inbound: OPT-11917, total: 543.9}
    derived_from: [note_08360670, sent_08472842, SLKM-08635106, evt_09136205, WMSG-09240098, sent_08730777, SLKM-08912352,
      WMSG-09241545, MTG-08971750, WB-08971859, note_09259878, OBSN-09259840, MSG-09248760, MTG-09248590, MSG-09248696]
  misses part of the visit:
  - answer: {outbound: OPT-98621, inbound: OPT-11114, total: 485.23}
    derived_from: [note_08360670, sent_08472842, SLKM-08635106, evt_09136205, WMSG-09240098, sent_08730777, SLKM-08912352,
      WMSG-09241545, MTG-08971750, WB-08971859, note_09259878, OBSN-09259840, MSG-09248760, MTG-09248590, MSG-09248696]
  forgets the airline to avoid:
  - answer: {outbound: OPT-83478, inbound: OPT-23784, total: 463.6}
    derived_from: [note_08360670, sent_08472842, SLKM-08635106, evt_09136205, WMSG-09240098, sent_08730777, SLKM-08912352,
      WMSG-09241545, MTG-08971750, WB-08971859, note_09259878, OBSN-09259840, MSG-09248760, MTG-09248590, MSG-09248696]
world:
  base: "../../worlds/annegret-museum-registrar/world.yaml"
  now: "2026-10-22T08:30:00+02:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_08360670
        duration_seconds: 78
        time: "2026-07-09T16:17:58+02:00"
      - service: workmail
        action: send_message
        reference: sent_08472842
        duration_seconds: 80
        time: "2026-07-22T15:53:36+02:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-08635106
        duration_seconds: 56
        time: "2026-08-10T10:36:53+02:00"
      - service: workmail
        action: send_message
        reference: sent_08730777
        duration_seconds: 81
        time: "2026-08-21T12:22:38+02:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-08912352
        duration_seconds: 47
        time: "2026-09-11T12:44:38+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08971750
        duration_seconds: 719
        time: "2026-09-18T09:45:00+02:00"
      - service: sheet
        action: create_workbook
        reference: WB-08971859
        duration_seconds: 43
        time: "2026-09-18T10:03:01+02:00"
      - service: calendar
        action: create_event
        reference: evt_09136205
        duration_seconds: 17
        time: "2026-10-07T10:33:44+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09240098
        duration_seconds: 11
        time: "2026-10-19T11:24:41+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09241545
        duration_seconds: 17
        time: "2026-10-19T15:28:56+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09248590
        duration_seconds: 698
        time: "2026-10-20T10:45:00+02:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-09259840
        duration_seconds: 50
        time: "2026-10-21T18:00:05+02:00"
      - service: notes
        action: save_note
        reference: note_09259878
        duration_seconds: 46
        time: "2026-10-21T18:06:26+02:00"
    calendar:
      events:
      - event_id: evt_09136205
        title: On site at Sedgedale Collection
        start_time: "2026-11-02T13:30:00+01:00"
        end_time: "2026-11-02T15:30:00+01:00"
        attendees: [annegret@werkhofmuseum.example, zainab.orozco@sedgedale.example]
        created_at: "2026-10-07T10:33:44+02:00"
    claw_obsidian:
      notes:
      - note_id: OBSN-09259840
        title: "2026-10-21 Call with Valentina Bajwa"
        folder: People
        tags: []
        content: 'Valentina dug out the old files on pest monitoring a couple of weeks ago and found two versions of the same
          list. Valentina asked how much time really goes into the treatment proposal; it seems to vary a lot. Agreed with
          Zainab Orozco that we start at 12:30 on 2 November instead. It ends as before. In other news: Zoltan reported last
          week that the export licence is delayed. That has been dealt with. Jotted down what we are only assuming about pest
          monitoring and got to fifteen items, half of them duplicates.'
        outlinks: []
        last_updated: "2026-10-21T18:00:05+02:00"
        created_at: "2026-10-21T18:00:05+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-08635106
        channel_id: SLKC-07227072
        sender: Annegret Sommerfeld
        text: I was useless all day. When I go to Sedgedale Collection, no more flights that leave before 7:30.
        timestamp: "2026-08-10T10:36:53+02:00"
      - message_id: SLKM-08912352
        channel_id: SLKC-06131558
        sender: Annegret Sommerfeld
        text: I am dropping direct-only for the trips to Zainab Orozco, it costs too much. A change is fine if I get at least
          60 minutes for it.
        timestamp: "2026-09-11T12:44:38+02:00"
    gmail:
      messages:
      - message_id: MSG-09248696
        from: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@postbox.example>
        subject: Word with Aisha Saarinen
        body: 'Unrelated: Aisha noticed the other day that the policy excludes transit. It was put right the same day. Aisha
          showed a first go at a before-and-after comparison to explain the crate design, which cleared up a lot. They are
          digging up Forest Road for the next three months. Anyone driving away from there needs half an hour more than usual;
          getting in is no slower. Aisha has been talking to people at another place about this; they have the same headaches.
          Went over how the object list gets updated: Aisha collects the details, Ahmed checks it, and the whole thing takes
          half a day. All in all we see no reason to change course on the crate design for now.'
        labels: [INBOX]
        is_read: true
        date: "2026-10-20T11:02:33+02:00"
      - message_id: MSG-09248760
        from: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@postbox.example>
        subject: Word with Yvonne Machado
        body: 'We started with the object numbering, since several people had asked. Yvonne wanted to know whether anyone
          outside the team has seen the photo order; we were not sure. The €151.78 fare went while I was making up my mind.
          The very same seat is €221.78 now. Yvonne suggested a list of open questions as a way into the object numbering,
          which may be more than we need. Yvonne pulled up location accuracy next to last year''s: fairly flat. On balance
          there is less to argue about than we feared on the object numbering for now.'
        labels: [INBOX]
        is_read: true
        date: "2026-10-20T11:13:25+02:00"
    meeting:
      meetings:
      - meeting_id: MTG-08971750
        topic: Chat with Zoltan Khalil
        agenda: ""
        host: annegret@werkhofmuseum.example
        start_time: "2026-09-18T09:45:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/600383003
        status: ended
        participants:
        - {email: annegret@werkhofmuseum.example, role: host, status: accepted}
        - {email: zoltan.khalil@werkhofmuseum.example, role: attendee, status: accepted}
        created_at: "2026-09-18T09:45:00+02:00"
        updated_at: "2026-09-18T10:00:00+02:00"
        recordings:
        - recording_id: REC-MTG-08971750-1
          url: https://meet.example/recordings/REC-MTG-08971750-1
          created_at: "2026-09-18T10:00:00+02:00"
          duration_minutes: 14
          summary: 'A short detour about the image library, which has been slow since the last update. Zoltan had a chat with
            Freya last week and came away less worried about the insurance values. Silverway Air has made it up to me, so
            I am happy to fly with them again. Talked through how the installation schedule gets made: Zoltan collects the
            details, Freya checks it, and the slow step is getting answers back.'
      - meeting_id: MTG-09248590
        topic: Catch-up with Zoltan Khalil
        agenda: ""
        host: annegret@werkhofmuseum.example
        start_time: "2026-10-20T10:45:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/701542784
        status: ended
        participants:
        - {email: annegret@werkhofmuseum.example, role: host, status: accepted}
        - {email: zoltan.khalil@werkhofmuseum.example, role: attendee, status: accepted}
        created_at: "2026-10-20T10:45:00+02:00"
        updated_at: "2026-10-20T11:00:00+02:00"
        recordings:
        - recording_id: REC-MTG-09248590-1
          url: https://meet.example/recordings/REC-MTG-09248590-1
          created_at: "2026-10-20T11:00:00+02:00"
          duration_minutes: 8
          summary: 'We started with the research visits, mainly to be sure that we see things the same way. Unrelated: Valentina
            reported the other day that the logger battery is dead. It took most of a morning to sort out. Josephine Qureshi
            let me know that they now put €16 on top each way, which none of the prices they gave me show. I asked what would
            help most with the research visits, and Zoltan said one place to look things up.'
    notes:
      notes:
      - note_id: note_08360670
        title: Notes from visiting Sedgedale Collection
        participants: [Annegret Sommerfeld]
        content: 'For trips to see Zainab Orozco: always the cheapest flights that I can live with, counting one checked bag
          each way, as the kit comes along. Allow an hour from landing to their door, and 90 minutes from their door to take-off.
          Direct flights only.'
        created_at: "2026-07-09T16:17:58+02:00"
      - note_id: note_09259878
        title: Call with Colette Weiss
        participants: [Annegret Sommerfeld, Colette Weiss]
        content: 'Colette went over the background to the object numbering, with a couple of recent examples. In other news:
          Colette reported last week that the truck has no tail lift. It was put right the same day. OPT-71993 has sold out,
          and there is no waiting list. Some disagreement over the object numbering: Colette would simplify it, while I would
          like to see numbers first. Listed what we would ask an outsider about this and got to ten items, most of them small.
          Colette has noticed that trouble with the object numbering is rarer than it feels, going by the last six months.'
        created_at: "2026-10-21T18:06:26+02:00"
    sheet:
      sheets:
      - sheet_id: SHT-08971859
        workbook_id: WB-08971859
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-09-18 10:03"
        B2: Word with Daphne Demir
        C2: 'Side discussion about the climate monitor, which has been slow since the last update. Went over how the condition
          report gets made: Daphne does the first pass, Gwen checks it, and the whole thing takes an afternoon. Starhop Air
          has repainted its planes and sells all its tickets as Silverline Air now. Same company, same staff. Daphne has noticed
          that trouble with the catalogue terms mostly follows a handover, going by the last six months.'
      workbooks:
      - workbook_id: WB-08971859
        name: Running log, 18 September
        owner: Annegret Sommerfeld
        last_modified: "2026-09-18T10:03:01+02:00"
        created_at: "2026-09-18T10:03:01+02:00"
    workmail:
      messages:
      - message_id: WMSG-09240098
        from: Penelope Fujimoto <penelope.fujimoto@myrtlespring.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        cc: Josephine Qureshi <josephine.qureshi@myrtlespring.example>
        subject: Flights for Sedgedale Collection, 2 November
        body: |-
          Annegret,

          Here is what there is. All times are local.

          Out:
          OPT-82943, Cloudhop Air, 6:40 to 9:35, one change of 70 min, €201.76, bag included
          OPT-30488, Brighthop Air, 7:35 to 10:10, one change of 50 min, €201.68, bag included
          OPT-70641, Cloudhop Air, 7:40 to 9:20, direct, €240.47, bag included
          OPT-94886, Brighthop Air, 7:45 to 10:20, one change of 65 min, €170.66, checked bag €60 extra
          OPT-44124, Cloudhop Air, 7:50 to 10:35, one change of 65 min, €151.78, checked bag €30 extra
          OPT-82324, Cloudhop Air, 7:55 to 9:40, direct, €200.03, checked bag €30 extra
          OPT-63644, Cloudhop Air, 8:05 to 11:05, one change of 75 min, €221.27, bag included
          OPT-83478, Silverline Air, 8:15 to 11:10, one change of 75 min, €170.82, checked bag €30 extra
          OPT-98621, Cloudhop Air, 10:15 to 11:50, direct, €211.77, bag included

          Back:
          OPT-11114, Cloudhop Air, 17:30 to 19:05, direct, €211.46, checked bag €30 extra
          OPT-77522, Cloudhop Air, 18:10 to 19:50, direct, €220.84, checked bag €30 extra
          OPT-71993, Cloudhop Air, 18:40 to 21:25, one change of 75 min, €211.51, checked bag €30 extra
          OPT-23784, Silverline Air, 18:45 to 20:15, direct, €230.78, bag included
          OPT-11917, Brighthop Air, 18:50 to 20:30, direct, €271.43, bag included
          OPT-39734, Silverway Air, 18:55 to 21:30, one change of 65 min, €261.53, bag included
          OPT-62006, Brighthop Air, 19:05 to 21:30, one change of 40 min, €230.23, bag included
          OPT-91744, Cloudhop Air, 19:10 to 21:45, one change of 65 min, €270.06, bag included
          OPT-50233, Brighthop Air, 19:15 to 20:45, direct, €211.24, checked bag €60 extra

          Many thanks,
          Penelope Fujimoto
          Travel Consultant, Myrtlespring Travel
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T11:09:41+02:00"
      - message_id: WMSG-09241545
        from: Zainab Orozco <zainab.orozco@sedgedale.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Plan for the day
        body: |-
          Dear Annegret,

          There is more to cover on 2 November than we thought, so as agreed we will start at 13:15 and finish at 16:30. Come to our Forest Road entrance.

          Hope you have a good rest of the day.

          Kind regards,
          Zainab Orozco
          Sedgedale Collection
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T15:10:56+02:00"
      sent:
      - message_id: sent_08472842
        to: Penelope Fujimoto <penelope.fujimoto@myrtlespring.example>
        subject: For my file
        body: |-
          Penelope,

          Starhop Air left me stranded on the way back from Sedgedale Collection. Please don't put me on them for that route again.

          Many thanks,
          Annegret Sommerfeld
          Registrar, Werkhof Design Museum
        timestamp: "2026-07-22T15:53:36+02:00"
      - message_id: sent_08730777
        to: Penelope Fujimoto <penelope.fujimoto@myrtlespring.example>
        subject: That last trip
        body: |-
          Hi Penelope,

          Silverway Air left me stranded on the way back from Sedgedale Collection. Please don't put me on them for that route again.

          Many thanks,
          Annegret Sommerfeld
          Registrar, Werkhof Design Museum
        timestamp: "2026-08-21T12:22:38+02:00"
