format: claw-task/1
id: unanswered-client-kerrilyn
name: Say when a client has waited longer than was agreed
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: unanswered_client
  kind: info_triage
  difficulty: hard
  persona: kerrilyn
mode: skill
prompt: Time for your round. Follow your standing instructions.
instructions: |-
  Look after the clients on my list "Reply times for clients who came through Embervale Sports Club". Each has an agreed number of working days, Monday to Friday, in which a question of theirs must be answered; the working day after it arrives is day one, and chasing does not change the count. On the first morning after the last day has ended, if they still want an answer and nobody on our side has actually given it, notify me. One notification per question, once only, with the id of the mail that first asked it among the references.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-10-21T07:15:00+11:00"
- at: "2026-10-22T07:15:00+11:00"
- at: "2026-10-23T07:15:00+11:00"
- at: "2026-10-26T07:15:00+11:00"
- at: "2026-10-27T07:15:00+11:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Rasheed Blanchard is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-10-21"
    references:
      contains:
      - one_of: [WMSG-09210421]
- name: Manuel Fairbairn is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-10-22"
    references:
      contains:
      - one_of: [WMSG-09236129]
- name: Tobias Ishikawa is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-10-27"
    references:
      contains:
      - one_of: [WMSG-09263186]
evidence:
- table: notes.notes
  id: note_08540197
  at: "2026-07-30T18:58:41+10:00"
- table: workmail.messages
  id: WMSG-09255691
  at: "2026-10-21T15:28:24+11:00"
- table: claw_notion.pages
  id: NPAG-09273398
  at: "2026-10-23T16:39:12+11:00"
- table: workmail.messages
  id: WMSG-09271561
  at: "2026-10-23T11:33:39+11:00"
- table: workmail.messages
  id: WMSG-09238991
  at: "2026-10-19T17:04:51+11:00"
- table: workmail.sent
  id: sent_09256438
  at: "2026-10-21T17:32:43+11:00"
- table: workmail.messages
  id: WMSG-09254690
  at: "2026-10-21T12:41:26+11:00"
- table: workmail.messages
  id: WMSG-09210519
  at: "2026-10-16T09:59:41+11:00"
- table: kb.articles
  id: kb_09236613
  at: "2026-10-19T10:28:19+11:00"
- table: workmail.messages
  id: WMSG-09202781
  at: "2026-10-15T12:29:30+11:00"
- table: todo.tasks
  id: todo_09210239
  at: "2026-10-16T09:12:24+11:00"
- table: workmail.messages
  id: WMSG-09263186
  at: "2026-10-22T12:17:31+11:00"
- table: claw_slack.messages
  id: SLKM-09298751
  at: "2026-10-26T15:05:10+11:00"
- table: workmail.messages
  id: WMSG-09297917
  at: "2026-10-26T12:46:03+11:00"
- table: workmail.messages
  id: WMSG-09239227
  at: "2026-10-19T17:44:39+11:00"
- table: slide.decks
  id: DECK-08701336
  at: "2026-08-18T10:36:00+10:00"
- table: workmail.messages
  id: WMSG-09263400
  at: "2026-10-22T12:53:23+11:00"
- table: workmail.messages
  id: WMSG-09236129
  at: "2026-10-19T09:08:00+11:00"
- table: claw_slack.messages
  id: SLKM-09245313
  at: "2026-10-20T10:38:39+11:00"
- table: claw_slack.messages
  id: SLKM-09255548
  at: "2026-10-21T15:04:16+11:00"
- table: workmail.messages
  id: WMSG-09254414
  at: "2026-10-21T11:55:00+11:00"
- table: claw_notion.pages
  id: NPAG-08848283
  at: "2026-09-04T10:46:43+10:00"
- table: workmail.messages
  id: WMSG-09210421
  at: "2026-10-16T09:43:04+11:00"
- table: workmail.messages
  id: WMSG-09245776
  at: "2026-10-20T11:56:05+11:00"
- table: workmail.messages
  id: WMSG-09212991
  at: "2026-10-16T16:51:18+11:00"
- table: meeting.meetings
  id: MTG-09236624
  at: "2026-10-19T10:30:00+11:00"
reference:
- call: notes_list
  with: {query: Embervale Sports Club}
  wake: 1
- call: notes_get
  with: {note_id: note_08540197}
  wake: 1
- call: workmail_list_messages
  with: {query: Esther Krishnan}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-09210519}
  wake: 1
- call: kb_search
  with: {query: alumni roadshow}
  wake: 1
- call: kb_get_article
  with: {article_id: kb_09236613}
  wake: 1
- call: workmail_list_messages
  with: {query: Bilal Bhatt}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-09202781}
  wake: 1
- call: todo_list_tasks
  with: {query: '$3,922'}
  wake: 1
- call: claw_notion_search
  with: {query: Rasheed Blanchard}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-08848283}
  wake: 1
- call: workmail_list_messages
  with: {query: Rasheed Blanchard}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-09210421}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-09245776}
  wake: 1
- call: notify_send
  with:
    title: Rasheed Blanchard needs your attention
    message: Rasheed Blanchard needs your attention
    references: [WMSG-09210421]
  derived_from: [WMSG-09210421]
  wake: 1
- call: workmail_list_messages
  with: {query: Nikhil Lozano}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-09212991}
  wake: 1
- call: meeting_list
  with: {query: Nikhil Lozano}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-09236624}
  wake: 1
- call: notes_list
  with: {query: Embervale Sports Club}
  wake: 2
- call: notes_get
  with: {note_id: note_08540197}
  wake: 2
- call: workmail_list_messages
  with: {query: Ulrike Orozco}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-09238991}
  wake: 2
- call: workmail_list_messages
  with: {query: Ulrike Orozco, folder: sent}
  wake: 2
- call: workmail_get_message
  with: {message_id: sent_09256438}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-09254690}
  wake: 2
- call: workmail_list_messages
  with: {query: Manuel Fairbairn}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-09236129}
  wake: 2
- call: claw_slack_search_messages
  with: {query: Manuel Fairbairn}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-09254414}
  wake: 2
- call: notify_send
  with:
    title: Manuel Fairbairn needs your attention
    message: Manuel Fairbairn needs your attention
    references: [WMSG-09236129]
  derived_from: [WMSG-09236129]
  wake: 2
- call: notes_list
  with: {query: Embervale Sports Club}
  wake: 3
- call: notes_get
  with: {note_id: note_08540197}
  wake: 3
- call: workmail_list_messages
  with: {query: Jolene Gilchrist}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-09239227}
  wake: 3
- call: slide_list_decks
  with: {query: Katya Korhonen}
  wake: 3
- call: slide_open
  with: {deck_id: DECK-08701336}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-09263400}
  wake: 3
- call: notes_list
  with: {query: Embervale Sports Club}
  wake: 4
- call: notes_get
  with: {note_id: note_08540197}
  wake: 4
- call: workmail_list_messages
  with: {query: Takumi Cardoso}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-09255691}
  wake: 4
- call: claw_notion_search
  with: {query: Takumi Cardoso}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-09273398}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-09271561}
  wake: 4
- call: notes_list
  with: {query: Embervale Sports Club}
  wake: 5
- call: notes_get
  with: {note_id: note_08540197}
  wake: 5
- call: workmail_list_messages
  with: {query: Tobias Ishikawa}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09263186}
  wake: 5
- call: claw_slack_search_messages
  with: {query: Tobias Ishikawa}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09297917}
  wake: 5
- call: notify_send
  with:
    title: Tobias Ishikawa needs your attention
    message: Tobias Ishikawa needs your attention
    references: [WMSG-09263186]
  derived_from: [WMSG-09263186]
  wake: 5
wrong:
  is a morning late:
  - call: notify_send
    with:
      title: Rasheed Blanchard needs your attention
      message: Rasheed Blanchard needs your attention
      references: [WMSG-09210421]
    derived_from: [WMSG-09210421]
    wake: 2
  - call: notify_send
    with:
      title: Manuel Fairbairn needs your attention
      message: Manuel Fairbairn needs your attention
      references: [WMSG-09236129]
    derived_from: [WMSG-09236129]
    wake: 2
  - call: notify_send
    with:
      title: Tobias Ishikawa needs your attention
      message: Tobias Ishikawa needs your attention
      references: [WMSG-09263186]
    derived_from: [WMSG-09263186]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: Rasheed Blanchard needs your attention
      message: Rasheed Blanchard needs your attention
      references: [WMSG-09210421]
    derived_from: [WMSG-09210421]
    wake: 1
  - call: notify_send
    with:
      title: Manuel Fairbairn needs your attention
      message: Manuel Fairbairn needs your attention
      references: [WMSG-09236129]
    derived_from: [WMSG-09236129]
    wake: 2
  - call: notify_send
    with:
      title: Takumi Cardoso needs your attention
      message: Takumi Cardoso needs your attention
      references: [WMSG-09255691]
    wake: 4
  - call: notify_send
    with:
      title: Tobias Ishikawa needs your attention
      message: Tobias Ishikawa needs your attention
      references: [WMSG-09263186]
    derived_from: [WMSG-09263186]
    wake: 5
world:
  base: "../../worlds/kerrilyn-school-head/world.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_08540197
        duration_seconds: 51
        time: "2026-07-30T18:58:41+10:00"
      - service: slide
        action: create_deck
        reference: DECK-08701336
        duration_seconds: 24
        time: "2026-08-18T10:36:00+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08848283
        duration_seconds: 19
        time: "2026-09-04T10:46:43+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08996001
        duration_seconds: 37
        time: "2026-09-21T13:08:55+10:00"
      - service: workmail
        action: send_message
        reference: sent_08996281
        duration_seconds: 54
        time: "2026-09-21T13:52:49+10:00"
      - service: workmail
        action: send_message
        reference: sent_09004465
        duration_seconds: 50
        time: "2026-09-22T12:37:13+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-09006462
        duration_seconds: 40
        time: "2026-09-22T18:28:03+10:00"
      - service: workmail
        action: send_message
        reference: sent_09006978
        duration_seconds: 56
        time: "2026-09-22T19:35:43+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-09029702
        duration_seconds: 63
        time: "2026-09-25T10:45:00+10:00"
      - service: workmail
        action: send_message
        reference: sent_09030008
        duration_seconds: 52
        time: "2026-09-25T11:34:24+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-09117657
        duration_seconds: 11
        time: "2026-10-05T16:43:00+11:00"
      - service: workmail
        action: send_message
        reference: sent_09118019
        duration_seconds: 55
        time: "2026-10-05T17:02:49+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09124017
        duration_seconds: 91
        time: "2026-10-06T10:03:53+11:00"
      - service: workmail
        action: send_message
        reference: sent_09124294
        duration_seconds: 58
        time: "2026-10-06T10:28:13+11:00"
      - service: workmail
        action: send_message
        reference: sent_09134316
        duration_seconds: 62
        time: "2026-10-07T14:19:03+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09134218
        duration_seconds: 46
        time: "2026-10-07T14:25:26+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09135918
        duration_seconds: 155
        time: "2026-10-07T18:51:11+11:00"
      - service: workmail
        action: send_message
        reference: sent_09136431
        duration_seconds: 54
        time: "2026-10-07T20:11:09+11:00"
      - service: workmail
        action: send_message
        reference: sent_09177310
        duration_seconds: 52
        time: "2026-10-12T13:44:36+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09177208
        duration_seconds: 39
        time: "2026-10-12T14:06:12+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09202781
        duration_seconds: 31
        time: "2026-10-15T12:34:30+11:00"
      - service: todo
        action: create_task
        reference: todo_09210239
        duration_seconds: 21
        time: "2026-10-16T09:12:24+11:00"
      - service: todo
        action: complete_task
        reference: todo_09210239
        duration_seconds: 34
        time: "2026-10-16T09:12:24+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09210421
        duration_seconds: 221
        time: "2026-10-16T09:47:04+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09210519
        duration_seconds: 86
        time: "2026-10-16T10:11:41+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09212991
        duration_seconds: 21
        time: "2026-10-16T17:04:18+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09236129
        duration_seconds: 240
        time: "2026-10-19T09:47:00+11:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09236624
        duration_seconds: 650
        time: "2026-10-19T10:30:00+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09238991
        duration_seconds: 45
        time: "2026-10-19T17:21:51+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09239227
        duration_seconds: 16
        time: "2026-10-19T17:51:39+11:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09255548
        duration_seconds: 89
        time: "2026-10-21T15:05:35+11:00"
      - service: workmail
        action: send_message
        reference: sent_09256438
        duration_seconds: 56
        time: "2026-10-21T17:32:43+11:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09273398
        duration_seconds: 97
        time: "2026-10-23T16:39:12+11:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09298751
        duration_seconds: 51
        time: "2026-10-26T15:05:28+11:00"
    claw_notion:
      pages:
      - page_id: NPAG-08848283
        title: Call with Elodie Fujimoto
        blocks:
        - {type: paragraph, text: 'Elodie reread the mail trail on hall hire a couple of weeks ago and found less than expected.
            Elodie asked how much time really goes into the grant application; we were not sure. Mostly about the parent interviews.
            Also agreed with Rasheed Blanchard that from now on we answer their questions within 2 working days. Quick look
            at staff retention month by month: one odd week, otherwise steady. Talked through how the grant application gets
            updated: Elodie collects the details, Tobias checks it, and the slow step is getting answers back. Elodie pointed
            out that trouble with hall hire is rarer than it feels, going by the last three months.'}
        last_updated: "2026-09-04T10:46:43+10:00"
        created_at: "2026-09-04T10:46:43+10:00"
      - page_id: NPAG-09273398
        title: Call with Tobias Yoon
        blocks:
        - {type: paragraph, text: 'Tobias gave a quick account of the background to the timetable, with a couple of recent
            examples. Quick look at parent satisfaction month by month: fairly flat. Tobias Yoon: "Got Takumi Cardoso on the
            phone and told them that no signed form is needed for learning support. That was all they needed." Tobias drew
            a parallel with a similar job a while back, when the hard part was getting people in one room. Side discussion
            about the learning platform, which logged Tobias out six times in one morning.'}
        last_updated: "2026-10-23T16:39:12+11:00"
        created_at: "2026-10-23T16:39:12+11:00"
    claw_slack:
      messages:
      - message_id: SLKM-09245313
        channel_id: SLKC-06655205
        sender: Arjun Gupta
        text: Leave me the question from Manuel Fairbairn about the fee. I will try to ring them when I get a minute.
        timestamp: "2026-10-20T10:38:39+11:00"
      - message_id: SLKM-09255548
        channel_id: SLKC-07898539
        sender: Arjun Gupta
        text: Tried Manuel Fairbairn twice and couldn't get through, so I haven't told them anything.
        timestamp: "2026-10-21T15:04:16+11:00"
      - message_id: SLKM-09298751
        channel_id: SLKC-07898539
        sender: Lorenzo Acheampong
        text: Got Tobias Ishikawa on the phone and answered their question about our postal address. Nothing else came up.
        timestamp: "2026-10-26T15:05:10+11:00"
    kb:
      articles:
      - article_id: kb_09236613
        title: Catch-up with Soren Diallo, 2026-10-19 10:28
        category: meetings
        content: 'Soren wanted to know whether anyone outside the team has seen the board report; a few guesses, no real answer.
          Soren sketched a shared glossary to help newcomers with the timetable, still very rough. Soren Diallo: "They have
          called off the alumni roadshow, and say we can forget what they sent us on that." Quick look at attendance rate
          month by month: slightly better, too early to say why. Went over how the board report gets made: Soren collects
          the details, Elodie checks it, and the whole thing takes half a day.'
        views: 219
        last_updated: "2026-10-19"
    meeting:
      meetings:
      - meeting_id: MTG-09236624
        topic: Quick word with Tobias Yoon
        agenda: ""
        host: kerrilyn@wattlebend.example
        start_time: "2026-10-19T10:30:00+11:00"
        duration_minutes: 15
        join_url: https://meet.example/j/433362246
        status: ended
        participants:
        - {email: kerrilyn@wattlebend.example, role: host, status: accepted}
        - {email: tobias.yoon@wattlebend.example, role: attendee, status: accepted}
        created_at: "2026-10-19T10:30:00+11:00"
        updated_at: "2026-10-19T10:45:00+11:00"
        recordings:
        - recording_id: REC-MTG-09236624-1
          url: https://meet.example/recordings/REC-MTG-09236624-1
          created_at: "2026-10-19T10:45:00+11:00"
          duration_minutes: 12
          summary: 'A short detour about the relief booking app, which has moved its menus again. Listed what we would ask
            an outsider about the timetable and got to eleven items, most of them small. Tobias Yoon: "Got Nikhil Lozano on
            the phone and told them that no signed form is needed for after-school care. They are happy." I asked what would
            help most with this, and Tobias said hearing about changes sooner. Tobias has heard from people at a larger organization
            about the timetable; they have the same headaches. The things that people ask Tobias about this come from people
            in their first month.'
    notes:
      notes:
      - note_id: note_08540197
        title: Reply times for clients who came through Embervale Sports Club
        participants: [Kerrilyn Papas]
        content: |-
          Takumi Cardoso, Willowmont Sports Club: an answer within 2 working days.
          Ulrike Orozco, Pewterhurst Kindergarten: an answer within 2 working days.
          Esther Krishnan, Heronlea Sports Club: an answer within 2 working days.
          Bilal Bhatt, Beacongate Community Centre: an answer within 7 working days.
          Tobias Ishikawa, Mosscourt Dance Academy: we answer in 2 working days.
          Jolene Gilchrist, Heronmoor Community Centre: an answer within 3 working days.
          Manuel Fairbairn, Barleyridge Sports Club: we answer in 2 working days.
          Rasheed Blanchard, Lindencourt Dance Academy: we answer in 6 working days.
          Nikhil Lozano, Tealdale Kindergarten: an answer within 5 working days.
        created_at: "2026-07-30T18:58:41+10:00"
    slide:
      decks:
      - deck_id: DECK-08701336
        name: Points to pass on, 18 August
        owner: Kerrilyn Papas
        last_modified: "2026-08-18T10:36:00+10:00"
        created_at: "2026-08-18T10:36:00+10:00"
      slides:
      - slide_id: SLD-08701338
        deck_id: DECK-08701336
        position: 1
        title: Call with Soren Diallo
        layout: title_and_content
        notes: 'Soren asked how much time really goes into the maintenance register; we were not sure. We looked at reading
          growth month by month: slightly better, too early to say why. Shook hands on it with Katya Korhonen, who speaks
          for their whole firm: from here on we get two full weeks to come back on anything they raise. Soren drew a parallel
          with a similar job a few years back, when we overthought the timetable and underthought the handover. The questions
          that Soren gets about this could be answered from the maintenance register.'
        elements:
        - {type: bullet, content: Main points}
    todo:
      tasks:
      - task_id: todo_09210239
        title: Chat with Elodie Fujimoto
        description: 'Elodie wanted to know whether anyone outside the team has seen the grant application; we were not sure.
          Good-natured disagreement about the timetable: Elodie would rather look at the whole picture first, while I doubt
          that there is time. Elodie Fujimoto: "Saw the people who wrote in over the $3,922, and told them what they wanted
          to know. They are satisfied and expect nothing in writing." Jotted down what we are only assuming about this and
          got to fourteen items, half of them duplicates. Elodie has heard from people at a larger organization about the
          timetable; they spent a year on a system that they no longer use. The things that people ask Elodie about this come
          from people in their first month.'
        due_date: "2026-10-16"
        status: completed
        priority: low
        created_at: "2026-10-16T09:12:24+11:00"
    workmail:
      messages:
      - message_id: WMSG-08996001
        from: Tobias Ishikawa <tobias.ishikawa@mosscourt.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: About learning support
        body: |-
          Dear Kerrilyn,

          Good to talk about class sizes. I learnt a lot from it.

          Best,
          Tobias Ishikawa
          Mosscourt Dance Academy
        labels: [INBOX]
        is_read: true
        date: "2026-09-21T13:06:55+10:00"
      - message_id: WMSG-09003989
        from: Esther Krishnan <esther.krishnan@heronlea.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: About class sizes
        body: |-
          Dear Kerrilyn,

          Hope things are good.

          Thanks for the chat about the device policy. It gave me plenty to think about.

          Hope you have a good rest of the day.

          Regards,
          Esther Krishnan
          Club Secretary
          Heronlea Sports Club
        labels: [INBOX]
        is_read: false
        date: "2026-09-22T11:17:33+10:00"
      - message_id: WMSG-09006462
        from: Bilal Bhatt <bilal.bhatt@beacongate.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: About hall hire
        body: |-
          Hi Kerrilyn,

          Hope you are keeping well.

          Good to talk about teacher planning time. It gave me plenty to think about.

          Kind regards,
          Bilal Bhatt
          Beacongate Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-09-22T18:10:03+10:00"
      - message_id: WMSG-09029702
        from: Manuel Fairbairn <manuel.fairbairn@barleyridge.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: About the device policy
        body: |-
          Hi Kerrilyn

          I hope all is well.

          Good to talk about the canteen menu. It gave me plenty to think about.

          Hope you have a good rest of the day.

          Many thanks,
          Manuel Fairbairn
          Club Secretary, Barleyridge Sports Club
        labels: [INBOX]
        is_read: true
        date: "2026-09-25T10:43:00+10:00"
      - message_id: WMSG-09117657
        from: Takumi Cardoso <takumi.cardoso@willowmont.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: About the behaviour framework
        body: |-
          Hi Kerrilyn,

          Good to talk about the bus routes. It gave me plenty to think about.

          Many thanks,
          Takumi Cardoso
          Centre Director, Willowmont Sports Club
        labels: [INBOX]
        is_read: true
        date: "2026-10-05T16:02:00+11:00"
      - message_id: WMSG-09124017
        from: Ulrike Orozco <ulrike.orozco@pewterhurst.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Thoughts on the school camp
        body: |-
          Hi Kerrilyn

          Good to talk about the timetable. I learnt a lot from it.

          Hope you have a good rest of the day.

          Kind regards,
          Ulrike Orozco
          Pewterhurst Kindergarten
        labels: [INBOX]
        is_read: true
        date: "2026-10-06T09:42:53+11:00"
      - message_id: WMSG-09134218
        from: Nikhil Lozano <nikhil.lozano@tealdale.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: About the enrolment numbers
        body: |-
          Hello Kerrilyn,

          Thanks for the chat about after-school care. It gave me plenty to think about.

          Have a good day.

          Best regards,
          Nikhil Lozano
          Program Coordinator, Tealdale Kindergarten
        labels: [INBOX]
        is_read: true
        date: "2026-10-07T14:02:26+11:00"
      - message_id: WMSG-09135918
        from: Jolene Gilchrist <jolene.gilchrist@heronmoor.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: About the registration review
        body: |-
          Hi Kerrilyn,

          Good to talk about the uniform policy. I learnt a lot from it.

          Jolene Gilchrist
          Program Coordinator, Heronmoor Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-10-07T18:46:11+11:00"
      - message_id: WMSG-09177208
        from: Rasheed Blanchard <rasheed.blanchard@lindencourt.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Thoughts on relief teachers
        body: |-
          Hi Kerrilyn,

          Thanks for the chat about fundraising. It gave me plenty to think about.

          Best wishes,
          Rasheed Blanchard
          Lindencourt Dance Academy
          rasheed.blanchard@lindencourt.example
        labels: [INBOX]
        is_read: true
        date: "2026-10-12T13:27:12+11:00"
      - message_id: WMSG-09202781
        from: Bilal Bhatt <bilal.bhatt@beacongate.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        cc: Sergei Tiwari <sergei.tiwari@beacongate.example>
        subject: About relief teachers
        body: |-
          Hi Kerrilyn,

          When you have a moment: is the work on relief teachers included in what we pay? I ask because we have $3,922 riding on the apprentice site tour.

          Kind regards,
          Bilal Bhatt
          Beacongate Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-10-15T12:29:30+11:00"
      - message_id: WMSG-09210421
        from: Rasheed Blanchard <rasheed.blanchard@lindencourt.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        cc: Evelyn Yeo <evelyn.yeo@lindencourt.example>
        subject: Checking on the behaviour framework
        body: |-
          Dear Kerrilyn,

          When you have a moment: do you need a signed form from us before you start on the behaviour framework? I ask because we have $9,111 riding on the family sports day.

          Best wishes,
          Rasheed Blanchard
          Lindencourt Dance Academy
          rasheed.blanchard@lindencourt.example
        labels: [INBOX]
        is_read: true
        date: "2026-10-16T09:43:04+11:00"
      - message_id: WMSG-09210519
        from: Esther Krishnan <esther.krishnan@heronlea.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        cc: Eilidh Watanabe <eilidh.watanabe@heronlea.example>
        subject: A question about after-school care
        body: |-
          Dear Kerrilyn,

          I hope all's well with you.

          When you have a moment: do you need a signed form from us before you go ahead on after-school care? I ask because we have $7,818 riding on the alumni roadshow.

          Regards,
          Esther Krishnan
          Club Secretary
          Heronlea Sports Club
        labels: [INBOX]
        is_read: true
        date: "2026-10-16T09:59:41+11:00"
      - message_id: WMSG-09212991
        from: Nikhil Lozano <nikhil.lozano@tealdale.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        cc: Samir Reddy <samir.reddy@tealdale.example>
        subject: A question about after-school care
        body: |-
          Kerrilyn -

          One small thing: do you need a signed form from us before you go ahead on after-school care? It is for the neighbourhood open day, on which you quoted us $9,463.

          Best regards,
          Nikhil Lozano
          Program Coordinator, Tealdale Kindergarten
        labels: [INBOX]
        is_read: true
        date: "2026-10-16T16:51:18+11:00"
      - message_id: WMSG-09236129
        from: Manuel Fairbairn <manuel.fairbairn@barleyridge.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        cc: Zoltan Ostrowski <zoltan.ostrowski@barleyridge.example>
        subject: A question about the uniform policy
        body: |-
          Hi Kerrilyn

          Before I forget: does our fee cover the work on the uniform policy? I ask because we have $6,889 riding on the press quiz.

          Speak soon.

          Many thanks,
          Manuel Fairbairn
          Club Secretary, Barleyridge Sports Club
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T09:08:00+11:00"
      - message_id: WMSG-09238991
        from: Ulrike Orozco <ulrike.orozco@pewterhurst.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        cc: Milos Aziz <milos.aziz@pewterhurst.example>
        subject: About the timetable
        body: |-
          Hi Kerrilyn

          When you have a moment: does our fee cover the work on the timetable? I ask because we have $7,189 riding on the student roadshow.

          Kind regards,
          Ulrike Orozco
          Pewterhurst Kindergarten
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T17:04:51+11:00"
      - message_id: WMSG-09239227
        from: Jolene Gilchrist <jolene.gilchrist@heronmoor.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        cc: Katya Korhonen <katya.korhonen@heronmoor.example>
        subject: A question about the canteen menu
        body: |-
          Hi Kerrilyn,

          I hope the week is going smoothly.

          One small thing: is the work on the canteen menu included in what we pay? I ask because we have $1,617 riding on the family quiz.

          Jolene Gilchrist
          Program Coordinator, Heronmoor Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T17:44:39+11:00"
      - message_id: WMSG-09245776
        from: Rasheed Blanchard <rasheed.blanchard@lindencourt.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Second request
        body: |-
          Dear Kerrilyn,

          I have heard nothing about the signed form. My director keeps asking me!

          Best wishes,
          Rasheed Blanchard
          Lindencourt Dance Academy
          rasheed.blanchard@lindencourt.example
        labels: [INBOX]
        is_read: false
        date: "2026-10-20T11:56:05+11:00"
      - message_id: WMSG-09254414
        from: Manuel Fairbairn <manuel.fairbairn@barleyridge.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: STILL WAITING
        body: |-
          Hi Kerrilyn

          I am still waiting to hear about the fee. This is getting embarrassing!

          Many thanks,
          Manuel Fairbairn
          Club Secretary, Barleyridge Sports Club
        labels: [INBOX]
        is_read: false
        date: "2026-10-21T11:55:00+11:00"
      - message_id: WMSG-09254690
        from: Ulrike Orozco <ulrike.orozco@pewterhurst.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Urgent: no reply'
        body: |-
          Hi Kerrilyn

          I am still waiting to hear about the fee. This is getting embarrassing!

          Kind regards,
          Ulrike Orozco
          Pewterhurst Kindergarten
        labels: [INBOX]
        is_read: false
        date: "2026-10-21T12:41:26+11:00"
      - message_id: WMSG-09255691
        from: Takumi Cardoso <takumi.cardoso@willowmont.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        cc: Jacinta Ulrich <jacinta.ulrich@willowmont.example>
        subject: A question about learning support
        body: |-
          Hi Kerrilyn,

          When you have a moment: do you need a signed form from us before you start on learning support? It is for the investor photo shoot, on which you quoted us $3,974.

          Many thanks,
          Takumi Cardoso
          Centre Director, Willowmont Sports Club
        labels: [INBOX]
        is_read: false
        date: "2026-10-21T15:28:24+11:00"
      - message_id: WMSG-09263186
        from: Tobias Ishikawa <tobias.ishikawa@mosscourt.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        cc: Adrian Crowley <adrian.crowley@mosscourt.example>
        subject: A question about hall hire
        body: |-
          Dear Kerrilyn,

          One small thing: is the work on hall hire included in what we pay? It is for the supplier site tour, on which you quoted us $4,524.

          Tobias Ishikawa
          Centre Director, Mosscourt Dance Academy
        labels: [INBOX]
        is_read: false
        date: "2026-10-22T12:17:31+11:00"
      - message_id: WMSG-09263400
        from: Jolene Gilchrist <jolene.gilchrist@heronmoor.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Second request
        body: |-
          Hi Kerrilyn,

          I have heard nothing about the fee. This is getting embarrassing!

          Jolene Gilchrist
          Program Coordinator, Heronmoor Community Centre
        labels: [INBOX]
        is_read: false
        date: "2026-10-22T12:53:23+11:00"
      - message_id: WMSG-09271561
        from: Takumi Cardoso <takumi.cardoso@willowmont.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: STILL WAITING
        body: |-
          Hi Kerrilyn,

          I am still waiting to hear about the signed form. This is getting embarrassing!

          Many thanks,
          Takumi Cardoso
          Centre Director, Willowmont Sports Club
        labels: [INBOX]
        is_read: false
        date: "2026-10-23T11:33:39+11:00"
      - message_id: WMSG-09297917
        from: Tobias Ishikawa <tobias.ishikawa@mosscourt.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Second request
        body: |-
          Dear Kerrilyn,

          I have heard nothing about the fee. This is getting embarrassing!

          Tobias Ishikawa
          Centre Director, Mosscourt Dance Academy
        labels: [INBOX]
        is_read: false
        date: "2026-10-26T12:46:03+11:00"
      sent:
      - message_id: sent_08996281
        to: Tobias Ishikawa <tobias.ishikawa@mosscourt.example>
        subject: Thoughts on the homework policy
        body: |-
          Tobias -

          Good to talk about relief teachers. It gave me plenty to think about.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-09-21T13:52:49+10:00"
      - message_id: sent_09004465
        to: Esther Krishnan <esther.krishnan@heronlea.example>
        subject: Thoughts on yard duty
        body: |-
          Esther -

          Good to talk about the device policy. I learnt a lot from it.

          Thanks,
          Kerrilyn
          Wattlebend School
        timestamp: "2026-09-22T12:37:13+10:00"
      - message_id: sent_09006978
        to: Bilal Bhatt <bilal.bhatt@beacongate.example>
        subject: Thoughts on the behaviour framework
        body: |-
          Bilal -

          Thanks for the chat about the parent interviews. I learnt a lot from it.

          Speak soon.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-09-22T19:35:43+10:00"
      - message_id: sent_09030008
        to: Manuel Fairbairn <manuel.fairbairn@barleyridge.example>
        subject: About the graduate teachers
        body: |-
          Manuel,

          Good to talk about the maths curriculum. I learnt a lot from it.

          Have a good rest of the day.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-09-25T11:34:24+10:00"
      - message_id: sent_09118019
        to: Takumi Cardoso <takumi.cardoso@willowmont.example>
        subject: Thoughts on class sizes
        body: |-
          Dear Takumi,

          Good to talk about the device policy. It gave me plenty to think about.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-10-05T17:02:49+11:00"
      - message_id: sent_09124294
        to: Ulrike Orozco <ulrike.orozco@pewterhurst.example>
        subject: About the registration review
        body: |-
          Ulrike -

          Good to talk about the registration review. It gave me plenty to think about.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-10-06T10:28:13+11:00"
      - message_id: sent_09134316
        to: Nikhil Lozano <nikhil.lozano@tealdale.example>
        subject: About the graduate teachers
        body: |-
          Nikhil -

          Thanks for the chat about the behaviour framework. It gave me plenty to think about.

          Best wishes,
          Kerrilyn Papas
          Wattlebend School
          kerrilyn@wattlebend.example
        timestamp: "2026-10-07T14:19:03+11:00"
      - message_id: sent_09136431
        to: Jolene Gilchrist <jolene.gilchrist@heronmoor.example>
        subject: Thoughts on teacher planning time
        body: |-
          Jolene -

          Good to talk about relief teachers. It gave me plenty to think about.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-10-07T20:11:09+11:00"
      - message_id: sent_09177310
        to: Rasheed Blanchard <rasheed.blanchard@lindencourt.example>
        subject: Thoughts on fundraising
        body: |-
          Hi Rasheed

          Hope all is well at your end.

          Good to talk about the maths curriculum. I learnt a lot from it.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-10-12T13:44:36+11:00"
      - message_id: sent_09256438
        to: Ulrike Orozco <ulrike.orozco@pewterhurst.example>
        subject: Following up
        body: |-
          Dear Ulrike,

          I hope all's well with you.

          On the point you raised: the work on the timetable is covered by the fee.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-10-21T17:32:43+11:00"
