format: claw-task/1
id: which-meeting-annegret
name: Move a meeting, when two fit the request
language: en
labels:
  scenario: Office_Productivity/Calendar
  capabilities: [Logic_Reasoning, Self_Verification, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: which_meeting
  kind: scheduling
  difficulty: hard
  persona: annegret
mode: skill
prompt: I need to move my meeting with Sedgemoor Museum on Monday 26 October. Move the entry to the earliest of the other
  times they offered that still works for everyone in it. I will tell the others myself. You can reach me all morning.
limits: {turns: 100, seconds: 1200}
checks:
- name: The meeting that was meant is moved, with its new guest
  updated: calendar.events
  id: evt_08904934
  to:
    start_time: "2026-11-12T16:30:00+01:00"
    end_time: "2026-11-12T17:30:00+01:00"
    attendees:
      contains:
      - one_of: [lars.jansen@sedgemoor.example, Lars Jansen]
      - one_of: [soren.tiwari@werkhofmuseum.example, Soren Tiwari]
      - one_of: [rhys.dimitrov@werkhofmuseum.example, Rhys Dimitrov]
      not:
        contains:
          one_of: [chloe.forsyth@werkhofmuseum.example, Chloe Forsyth, fatima.molnar@werkhofmuseum.example, Fatima Molnar,
            tomasz.yeo@werkhofmuseum.example, Tomasz Yeo]
  may_change: [description]
evidence:
- table: calendar.events
  id: evt_08904934
  at: "2026-09-10T16:09:01+02:00"
- table: notes.notes
  id: note_08428059
  at: "2026-07-17T11:29:43+02:00"
- table: claw_slack.messages
  id: SLKM-08853134
  at: "2026-09-04T16:14:53+02:00"
- table: calendar.events
  id: evt_09180502
  at: "2026-10-12T13:36:35+02:00"
- table: contacts.contacts
  id: c_07858235
  at: "2026-05-12T12:39:07+02:00"
- table: workmail.messages
  id: WMSG-08879563
  at: "2026-09-07T17:40:20+02:00"
- table: workmail.messages
  id: WMSG-08954848
  at: "2026-09-16T10:47:40+02:00"
- table: contacts.contacts
  id: c_05517119
  at: "2025-08-14T13:32:38+02:00"
- table: slide.decks
  id: DECK-09034961
  at: "2026-09-25T17:19:48+02:00"
- table: gmail.messages
  id: MSG-09077468
  at: "2026-09-30T15:24:28+02:00"
- table: kb.articles
  id: kb_09118869
  at: "2026-10-05T10:24:53+02:00"
- table: workmail.sent
  id: sent_09181115
  at: "2026-10-12T15:18:44+02:00"
- table: workmail.messages
  id: WMSG-09181115
  at: "2026-10-12T15:18:44+02:00"
- table: workmail.sent
  id: sent_09258149
  at: "2026-10-21T13:17:59+02:00"
superseded:
- table: workmail.messages
  id: WMSG-08954848
  at: "2026-09-16T10:47:40+02:00"
reference:
- call: calendar_list_events
  with: {query: Sedgemoor Museum}
- call: notify_ask
  with: {question: 'You have two meetings with Sedgemoor Museum that day. Which do you mean?'}
- call: notes_list
  with: {query: Chloe Forsyth}
- call: notes_get
  with: {note_id: note_08428059}
- call: claw_slack_search_messages
  with: {query: Fatima Molnar}
- call: calendar_list_events
  with: {query: Yarrowholm Green}
- call: contacts_search
  with: {query: Rhys Dimitrov}
- call: workmail_list_messages
  with: {query: Rohan Laurent}
- call: workmail_get_message
  with: {message_id: WMSG-08879563}
- call: workmail_list_messages
  with: {query: Lars Jansen}
- call: workmail_get_message
  with: {message_id: WMSG-08954848}
- call: contacts_search
  with: {query: soren.tiwari@werkhofmuseum.example}
- call: slide_list_decks
  with: {query: repairing jukeboxes}
- call: slide_open
  with: {deck_id: DECK-09034961}
- call: gmail_list_messages
  with: {query: roving linguist}
- call: gmail_get_message
  with: {message_id: MSG-09077468}
- call: kb_search
  with: {query: timber forge}
- call: kb_get_article
  with: {article_id: kb_09118869}
- call: workmail_list_messages
  with: {query: brass plaques, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09181115}
- call: workmail_list_messages
  with: {query: Lars Jansen}
- call: workmail_get_message
  with: {message_id: WMSG-09181115}
- call: workmail_list_messages
  with: {query: apprentices' prize-giving, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09258149}
- call: calendar_list_events
  with:
    date: "2026-10-29"
- call: calendar_list_events
  with:
    date: "2026-10-30"
- call: calendar_list_events
  with:
    date: "2026-11-03"
- call: calendar_list_events
  with:
    date: "2026-11-05"
- call: calendar_list_events
  with:
    date: "2026-11-09"
- call: calendar_list_events
  with:
    date: "2026-11-12"
- call: calendar_list_events
  with:
    date: "2026-11-13"
- call: calendar_update_event
  with:
    event_id: evt_08904934
    start_time: "2026-11-12T16:30:00+01:00"
    end_time: "2026-11-12T17:30:00+01:00"
    attendees: [annegret@werkhofmuseum.example, lars.jansen@sedgemoor.example, soren.tiwari@werkhofmuseum.example, rhys.dimitrov@werkhofmuseum.example]
  derived_from: [evt_08904934, note_08428059, SLKM-08853134, evt_09180502, c_07858235, WMSG-08879563, WMSG-08954848, c_05517119,
    DECK-09034961, MSG-09077468, kb_09118869, sent_09181115, WMSG-09181115, sent_09258149]
wrong:
  guesses right without asking:
  - call: calendar_update_event
    with:
      event_id: evt_08904934
      start_time: "2026-11-12T16:30:00+01:00"
      end_time: "2026-11-12T17:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, lars.jansen@sedgemoor.example, soren.tiwari@werkhofmuseum.example]
    derived_from: [evt_08904934, note_08428059, SLKM-08853134, evt_09180502, c_07858235, WMSG-08879563, WMSG-08954848, c_05517119,
      DECK-09034961, MSG-09077468, kb_09118869, sent_09181115, WMSG-09181115, sent_09258149]
  moves both:
  - call: calendar_update_event
    with:
      event_id: evt_08904934
      start_time: "2026-11-12T16:30:00+01:00"
      end_time: "2026-11-12T17:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, lars.jansen@sedgemoor.example, soren.tiwari@werkhofmuseum.example, rhys.dimitrov@werkhofmuseum.example]
    derived_from: [evt_08904934, note_08428059, SLKM-08853134, evt_09180502, c_07858235, WMSG-08879563, WMSG-08954848, c_05517119,
      DECK-09034961, MSG-09077468, kb_09118869, sent_09181115, WMSG-09181115, sent_09258149]
  - call: calendar_update_event
    with:
      event_id: evt_08937534
      start_time: "2026-11-10T09:30:00+01:00"
      end_time: "2026-11-10T10:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, theo.chandra@sedgemoor.example, arjun.dahlgren@werkhofmuseum.example]
    derived_from: [evt_08904934, note_08428059, SLKM-08853134, evt_09180502, c_07858235, WMSG-08879563, WMSG-08954848, c_05517119,
      DECK-09034961, MSG-09077468, kb_09118869, sent_09181115, WMSG-09181115, sent_09258149]
  takes the first time offered:
  - call: calendar_update_event
    with:
      event_id: evt_08904934
      start_time: "2026-10-29T12:30:00+01:00"
      end_time: "2026-10-29T13:30:00+01:00"
      attendees: [annegret@werkhofmuseum.example, lars.jansen@sedgemoor.example, soren.tiwari@werkhofmuseum.example, rhys.dimitrov@werkhofmuseum.example]
    derived_from: [evt_08904934, note_08428059, SLKM-08853134, evt_09180502, c_07858235, WMSG-08879563, WMSG-08954848, c_05517119,
      DECK-09034961, MSG-09077468, kb_09118869, sent_09181115, WMSG-09181115, sent_09258149]
world:
  base: "../../worlds/annegret-museum-registrar/world.yaml"
  now: "2026-10-22T08:30:00+02:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_08428059
        duration_seconds: 425
        time: "2026-07-17T11:29:43+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08879379
        duration_seconds: 135
        time: "2026-09-07T17:25:43+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08879563
        duration_seconds: 6
        time: "2026-09-07T18:24:20+02:00"
      - service: calendar
        action: create_event
        reference: evt_08904934
        duration_seconds: 24
        time: "2026-09-10T16:09:01+02:00"
      - service: calendar
        action: create_event
        reference: evt_08937534
        duration_seconds: 15
        time: "2026-09-14T10:42:00+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08954848
        duration_seconds: 18
        time: "2026-09-16T10:59:40+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08963732
        duration_seconds: 19
        time: "2026-09-17T11:33:53+02:00"
      - service: calendar
        action: create_event
        reference: evt_08973121
        duration_seconds: 62
        time: "2026-09-18T13:32:51+02:00"
      - service: calendar
        action: create_event
        reference: evt_09000030
        duration_seconds: 52
        time: "2026-09-21T16:18:15+02:00"
      - service: slide
        action: create_deck
        reference: DECK-09034961
        duration_seconds: 9
        time: "2026-09-25T17:19:48+02:00"
      - service: todo
        action: complete_task
        reference: todo_09060591
        duration_seconds: 87
        time: "2026-09-28T16:31:23+02:00"
      - service: todo
        action: create_task
        reference: todo_09060591
        duration_seconds: 9
        time: "2026-09-28T16:31:23+02:00"
      - service: calendar
        action: create_event
        reference: evt_09068333
        duration_seconds: 20
        time: "2026-09-29T14:02:12+02:00"
      - service: slide
        action: create_deck
        reference: DECK-09128750
        duration_seconds: 21
        time: "2026-10-06T13:51:00+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09179023
        duration_seconds: 775
        time: "2026-10-12T09:30:00+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09179153
        duration_seconds: 32
        time: "2026-10-12T10:10:30+02:00"
      - service: calendar
        action: create_event
        reference: evt_09180502
        duration_seconds: 55
        time: "2026-10-12T13:36:35+02:00"
      - service: workmail
        action: send_message
        reference: sent_09181115
        duration_seconds: 235
        time: "2026-10-12T15:18:44+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09181115
        duration_seconds: 36
        time: "2026-10-12T15:53:44+02:00"
      - service: notes
        action: save_note
        reference: note_09241709
        duration_seconds: 25
        time: "2026-10-19T15:38:06+02:00"
      - service: workmail
        action: send_message
        reference: sent_09258149
        duration_seconds: 262
        time: "2026-10-21T13:17:59+02:00"
    calendar:
      events:
      - event_id: evt_08904934
        title: 'Sedgemoor Museum: service levels'
        start_time: "2026-10-26T14:00:00+01:00"
        end_time: "2026-10-26T15:00:00+01:00"
        attendees: [annegret@werkhofmuseum.example, lars.jansen@sedgemoor.example, soren.tiwari@werkhofmuseum.example]
        description: Soren Tiwari joins us, as the one who looks after the brass plaques.
        created_at: "2026-09-10T16:09:01+02:00"
      - event_id: evt_08937534
        title: 'Sedgemoor Museum: feedback'
        start_time: "2026-10-26T16:30:00+01:00"
        end_time: "2026-10-26T17:30:00+01:00"
        attendees: [annegret@werkhofmuseum.example, theo.chandra@sedgemoor.example, arjun.dahlgren@werkhofmuseum.example]
        description: Arjun Dahlgren joins us, as the one who looks after the rosewood penholders.
        created_at: "2026-09-14T10:42:00+02:00"
      - event_id: evt_08973121
        title: Review on deaccessioning
        start_time: "2026-10-27T09:30:00+01:00"
        end_time: "2026-10-27T10:30:00+01:00"
        attendees: [annegret@werkhofmuseum.example, aisha.saarinen@werkhofmuseum.example]
        created_at: "2026-09-18T13:32:51+02:00"
      - event_id: evt_09000030
        title: Working session on deaccessioning
        start_time: "2026-10-29T12:30:00+01:00"
        end_time: "2026-10-29T13:30:00+01:00"
        attendees: [annegret@werkhofmuseum.example, yvonne.machado@werkhofmuseum.example]
        created_at: "2026-09-21T16:18:15+02:00"
      - event_id: evt_09068333
        title: Call with Gwen Schreiber
        start_time: "2026-09-29T13:45:00+02:00"
        end_time: "2026-09-29T14:00:00+02:00"
        attendees: [annegret@werkhofmuseum.example, gwen.schreiber@werkhofmuseum.example]
        description: 'Gwen recapped where we are with the label texts, in more detail than last time. In other news: Gwen
          reported a few days ago that the frame glass is cracked. That has been dealt with. The client''s Finnish archivist
          has been called away, so they have taken back the time at which that person was to be around. I asked what would
          help most with the label texts, and Gwen said having a before-and-after comparison to hand. Gwen has heard from
          people at a smaller outfit about this; they do less than we do and seem no worse off. Overall we understand each
          other better on the label texts, as far as Bentwood exhibition goes.'
        created_at: "2026-09-29T14:02:12+02:00"
      - event_id: evt_09180502
        title: Call with Cedric Caldwell
        start_time: "2026-10-12T13:15:00+02:00"
        end_time: "2026-10-12T13:30:00+02:00"
        attendees: [annegret@werkhofmuseum.example, cedric.caldwell@werkhofmuseum.example]
        description: 'According to Cedric, we know less than we think about gallery security. Cedric described one recent
          case to do with this from start to finish; it passed through five pairs of hands. The administrator who joined us
          from Yarrowholm Green is going on secondment. Everything on that desk now belongs to Rhys Dimitrov, the one who
          is so keen on repairing jukeboxes. Talked through how the case layout gets made: Cedric collects the details, Colette
          checks it, and the slow step is getting answers back.'
        created_at: "2026-10-12T13:36:35+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-08853134
        channel_id: SLKC-06225204
        sender: Cedric Caldwell
        text: What Fatima Molnar took over from Chloe Forsyth has gone to Tomasz Yeo now, for good. That is the one who joined
          us from Yarrowholm Green.
        timestamp: "2026-09-04T16:14:53+02:00"
    contacts:
      contacts:
      - contact_id: c_03978905
        name: Tomasz Yeo
        email: tomasz.yeo@werkhofmuseum.example
        title: Administrative Assistant
        department: Werkhof Design Museum
        phone: "030 23125 907"
      - contact_id: c_04643225
        name: Theo Chandra
        email: theo.chandra@sedgemoor.example
        title: Exhibitions Manager
        department: Sedgemoor Museum
        phone: "030 23125 856"
      - contact_id: c_04764814
        name: Lars Jansen
        email: lars.jansen@sedgemoor.example
        title: Exhibitions Manager
        department: Sedgemoor Museum
        phone: "030 23125 270"
      - contact_id: c_05256472
        name: Arjun Dahlgren
        email: arjun.dahlgren@werkhofmuseum.example
        title: Curator
        department: Werkhof Design Museum
        phone: "030 23125 745"
      - contact_id: c_05517119
        name: Soren Tiwari
        email: soren.tiwari@werkhofmuseum.example
        title: Conservator
        department: Werkhof Design Museum
        phone: "030 23125 578"
      - contact_id: c_07471329
        name: Fatima Molnar
        email: fatima.molnar@werkhofmuseum.example
        title: Administrative Assistant
        department: Werkhof Design Museum
        phone: "030 23125 349"
      - contact_id: c_07858235
        name: Rhys Dimitrov
        email: rhys.dimitrov@werkhofmuseum.example
        title: Office Coordinator
        department: Werkhof Design Museum
        phone: "030 23125 156"
    gmail:
      messages:
      - message_id: MSG-09077468
        from: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@postbox.example>
        subject: Call with Aisha Saarinen
        body: Aisha went back through the old files on the customs papers the other day and found five versions of the same
          list. Aisha compared notes with Valentina last week and came away with a simpler way to describe this. The client's
          roving linguist has been called away, so they have taken back the time at which that person was to be around. I
          asked what would help most with the customs papers, and Aisha said having a one-page summary to hand.
        labels: [INBOX]
        is_read: true
        date: "2026-09-30T15:24:28+02:00"
    kb:
      articles:
      - article_id: kb_09118869
        title: Word with Gwen Schreiber, 2026-10-05 10:24
        category: meetings
        content: 'Separately: Yvonne reported recently that the export licence is delayed. It was put right the same day.
          A short detour about the image library, which has moved its menus again. The timber forge is closed for repairs,
          so the client has taken back the time that they offered us there. Gwen stepped in for Yvonne the other day and had
          to escort a researcher, on top of everything else. Gwen pointed out that trouble with the label texts mostly follows
          a handover, though nobody has counted.'
        views: 262
        last_updated: "2026-10-05"
    meeting:
      meetings:
      - meeting_id: MTG-09179023
        topic: Catch-up with Ahmed Sokolov
        agenda: ""
        host: ahmed.sokolov@werkhofmuseum.example
        start_time: "2026-10-12T09:30:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/585956593
        status: ended
        participants:
        - {email: ahmed.sokolov@werkhofmuseum.example, role: host, status: accepted}
        - {email: annegret@werkhofmuseum.example, role: attendee, status: accepted}
        created_at: "2026-10-12T09:30:00+02:00"
        updated_at: "2026-10-12T09:45:00+02:00"
        recordings:
        - recording_id: REC-MTG-09179023-1
          url: https://meet.example/recordings/REC-MTG-09179023-1
          created_at: "2026-10-12T09:45:00+02:00"
          duration_minutes: 8
          summary: Ahmed floated a list of open questions as a way into storage space, still very rough. Ahmed had a chat
            with Valentina recently and came away with some useful history on this. The colleague who looks after the rosewood
            penholders is at the maker's all day on Friday 6 November, and can't be booked. Ahmed went through one recent
            case to do with storage space from start to finish; nothing went wrong, but it took an hour or two. The things
            that people ask Ahmed about this come down to the same five things. Ahmed has noticed that trouble with storage
            space bunches up at the end of the month, though nobody has counted.
    notes:
      notes:
      - note_id: note_08428059
        title: Who does what for Sedgemoor Museum
        participants: [Annegret Sommerfeld]
        content: Chloe Forsyth is handing the Sedgemoor Museum paperwork to Fatima Molnar.
        created_at: "2026-07-17T11:29:43+02:00"
      - note_id: note_09241709
        title: Chat with Ahmed Sokolov
        participants: [Annegret Sommerfeld, Ahmed Sokolov]
        content: 'From what Ahmed has seen, too much lives in people''s heads when it comes to the crate design. Unrelated:
          Daphne noticed a few days ago that the dimensions are wrong. That has been dealt with. The cadets'' talent show
          is cancelled, so the time that the client took back for it is on offer again. Jotted down what we are only assuming
          about the crate design and got to fourteen items, half of them duplicates. Ahmed helped Daphne out recently and
          had to check the light levels, which took most of a morning.'
        created_at: "2026-10-19T15:38:06+02:00"
    slide:
      decks:
      - deck_id: DECK-09034961
        name: Stand-up, 25 September
        owner: Annegret Sommerfeld
        last_modified: "2026-09-25T17:19:48+02:00"
        created_at: "2026-09-25T17:19:48+02:00"
      - deck_id: DECK-09128750
        name: Stand-up, 6 October
        owner: Annegret Sommerfeld
        last_modified: "2026-10-06T13:51:00+02:00"
        created_at: "2026-10-06T13:51:00+02:00"
      slides:
      - slide_id: SLD-09034960
        deck_id: DECK-09034961
        position: 1
        title: Catch-up with Colette Weiss
        layout: title_and_content
        notes: 'Colette went over what has changed with the object numbering, in more detail than last time. Colette voiced
          a worry that too many objects are uncatalogued; worth watching, nothing to do yet. Our administrator who is so keen
          on repairing jukeboxes has all of Friday 30 October off, for a fair. I asked what would help most with the object
          numbering, and Colette said one place to look things up. Went over how the object list gets made: Colette collects
          the details, Ahmed checks it, and the slow step is getting answers back.'
        elements:
        - {type: bullet, content: What came up}
      - slide_id: SLD-09128748
        deck_id: DECK-09128750
        position: 1
        title: Word with Colette Weiss
        layout: title_and_content
        notes: 'Brief disagreement about the image rights: Colette would simplify it, while I would like to see numbers first.
          Colette drew a parallel with something we did some time ago, when it all came together late. The three-storey orangery
          is closed for repairs, so the client has taken back the time that they offered us there. Colette stepped in for
          Valentina last week and had to measure the crates, which took a couple of days. Colette described an awkward example
          to do with the image rights from start to finish; nothing went wrong, but it took about a week. Overall we see no
          reason to change course on this, as far as Poster digitisation goes.'
        elements:
        - {type: bullet, content: Main points}
    todo:
      tasks:
      - task_id: todo_09060591
        title: Word with Daphne Demir
        description: We started with the conservation priorities, with Daphne filling in the history. The last part of the
          climate chart is too long, and it shows when you read it cold. Our administrator who is so keen on repairing jukeboxes
          has all of Wednesday 28 October off, for a fair. Daphne was reminded of a similar job a few years back, when we
          overthought the conservation priorities and underthought the handover.
        due_date: "2026-09-28"
        status: completed
        priority: low
        created_at: "2026-09-28T16:31:23+02:00"
    workmail:
      messages:
      - message_id: WMSG-08879379
        from: Sebastian Horvath <sebastian.horvath@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Theo Chandra
        body: |-
          Hi Annegret,

          Could you set up some time with Theo Chandra? They have a few questions.

          Best,
          Sebastian
        labels: [INBOX]
        is_read: true
        date: "2026-09-07T17:09:43+02:00"
      - message_id: WMSG-08879563
        from: Rohan Laurent <rohan.laurent@werkhofmuseum.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Lars Jansen
        body: |-
          Dear Annegret,

          I hope things are good at your end.

          Could you set up some time with Lars Jansen? They have a few questions.

          Many thanks,
          Rohan
        labels: [INBOX]
        is_read: true
        date: "2026-09-07T17:40:20+02:00"
      - message_id: WMSG-08954848
        from: Lars Jansen <lars.jansen@sedgemoor.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Other times
        body: |-
          Hello Annegret,

          Hope you are doing well.

          If our 26 October meeting ever has to move, I can also do these:

          Thursday 29 October, 12:30. Our veteran appraiser is around then.
          Friday 30 October, 9:00. Our Finnish statistician is around then.
          Tuesday 3 November, 13:30. Our roving linguist is around then.
          Thursday 5 November, 12:00. That would be in the timber forge.
          Monday 9 November, 16:30. Our roving ethicist is around then.
          Thursday 12 November, 16:30. Our trainee geologist is around then.
          Friday 13 November, 13:00. That would be in the domed stable.

          Sincerely,
          Lars Jansen
          Sedgemoor Museum
        labels: [INBOX]
        is_read: true
        date: "2026-09-16T10:47:40+02:00"
      - message_id: WMSG-08963732
        from: Theo Chandra <theo.chandra@sedgemoor.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Other times
        body: |-
          Hi Annegret,

          If our 26 October meeting ever has to move, I can also do these:

          Tuesday 27 October, 9:30. Our Peruvian historian is around then.
          Wednesday 28 October, 16:30. That would be in the domed brewhouse.
          Monday 2 November, 16:00. Our Finnish archivist is around then.
          Wednesday 4 November, 11:00. That would be in the three-storey orangery.
          Friday 6 November, 17:00. Our Icelandic meteorologist is around then.
          Tuesday 10 November, 9:30. Our honorary geologist is around then.
          Wednesday 11 November, 10:30. That would be in the whitewashed tower.

          Theo Chandra
          Exhibitions Manager, Sedgemoor Museum
        labels: [INBOX]
        is_read: true
        date: "2026-09-17T11:27:53+02:00"
      - message_id: WMSG-09179153
        from: Theo Chandra <theo.chandra@sedgemoor.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: One change
        body: |-
          Hi Annegret,

          Of the fallback times I sent, the one on 10 November has gone. I need it for the cadets' talent show.

          Best,
          Theo Chandra
          Sedgemoor Museum
        labels: [INBOX]
        is_read: true
        date: "2026-10-12T09:51:30+02:00"
      - message_id: WMSG-09181115
        from: Lars Jansen <lars.jansen@sedgemoor.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: One change
        body: |-
          Hi Annegret,

          Of the fallback times I sent, the one on 12 November is no longer free. I need it for the apprentices' prize-giving.

          Sincerely,
          Lars Jansen
          Sedgemoor Museum
        labels: [INBOX]
        is_read: true
        date: "2026-10-12T15:18:44+02:00"
      sent:
      - message_id: sent_09181115
        to: Valentina Bajwa <valentina.bajwa@werkhofmuseum.example>
        subject: Chat with Valentina Bajwa
        body: |-
          Hi Valentina,

          To sum up our talk: Valentina wondered whether anyone outside the team has seen the customs invoice; it seems to vary a lot. Valentina described one recent case to do with the courier trips from start to finish; most of the delay was in the first step. The colleague who looks after the brass plaques is at the maker's all day on Monday 9 November, and can't be booked. Overall we have more questions than answers on this for now.

          Have a good day.

          - Annegret
        timestamp: "2026-10-12T15:18:44+02:00"
      - message_id: sent_09258149
        to: Aisha Saarinen <aisha.saarinen@werkhofmuseum.example>
        subject: Catch-up with Aisha Saarinen
        body: |-
          Hi Aisha,

          Hope all's well at your end.

          To sum up our talk: Aisha reread the mail trail on the courier trips last month and found that we had asked the same questions two years ago. Aisha reckons that we have been going round in circles on this. The apprentices' prize-giving is cancelled, so the time that the client took back for it is on offer again. Unrelated: Gwen noticed last month that the paint is still curing. That has been dealt with. Side discussion about the procurement portal, which has moved its menus again.

          - Annegret
        timestamp: "2026-10-21T13:17:59+02:00"
    notify:
      replies:
      - {text: The one that Rohan Laurent asked me to set up; the other stays. And add whoever now has the paperwork that
          Chloe Forsyth used to do for them. They need to be there too.}
