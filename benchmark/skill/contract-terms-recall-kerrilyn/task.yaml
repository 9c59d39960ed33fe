format: claw-task/1
id: contract-terms-recall-kerrilyn
name: Work out notice dates from amended contracts
language: en
labels:
  scenario: Legal/Contract
  capabilities: [Logic_Reasoning, Math_Computation, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: contract_terms_recall
  kind: conflict_detection
  difficulty: hard
  persona: kerrilyn
mode: skill
prompt: I may not renew the supplier contracts for the Amberhaven Sports Club work. What is the last day on which I can give
  notice on each, as the terms stand now? Don't contact anyone or change anything.
answer:
  deadlines: {type: list, description: 'One entry for each contract: its number, a space, and as YYYY-MM-DD its end date less
      its notice period, even if that falls on a weekend or holiday'}
limits: {turns: 100, seconds: 1200}
checks:
- name: Each contract has its right date
  answer: deadlines
  is:
  - contains:
    - CT-45225
    - "2027-04-15"
  - contains:
    - CT-89635
    - "2026-12-13"
  - contains:
    - CT-81817
    - "2026-11-22"
  - contains:
    - CT-14971
    - "2027-02-01"
  - contains:
    - CT-51354
    - "2027-01-31"
evidence:
- table: claw_notion.pages
  id: NPAG-08408648
  at: "2026-07-15T13:33:51+10:00"
- table: workmail.messages
  id: WMSG-08408525
  at: "2026-07-15T13:13:29+10:00"
- table: workmail.messages
  id: WMSG-08427437
  at: "2026-07-17T17:45:24+10:00"
- table: notes.notes
  id: note_08642560
  at: "2026-08-11T15:19:59+10:00"
- table: workmail.messages
  id: WMSG-08771224
  at: "2026-08-26T12:43:56+10:00"
- table: workmail.sent
  id: sent_08910276
  at: "2026-09-11T14:58:55+10:00"
- table: claw_slack.messages
  id: SLKM-09089887
  at: "2026-10-02T09:54:04+10:00"
- table: todo.tasks
  id: todo_09152021
  at: "2026-10-09T15:29:57+11:00"
- table: workmail.messages
  id: WMSG-08304826
  at: "2026-07-03T13:10:10+10:00"
- table: workmail.messages
  id: WMSG-08520162
  at: "2026-07-28T11:19:38+10:00"
- table: workmail.sent
  id: sent_08642831
  at: "2026-08-11T16:04:49+10:00"
- table: claw_slack.messages
  id: SLKM-08702008
  at: "2026-08-18T12:27:56+10:00"
- table: workmail.messages
  id: WMSG-08873624
  at: "2026-09-07T09:10:00+10:00"
- table: calendar.events
  id: evt_09134308
  at: "2026-10-07T14:17:10+11:00"
- table: workmail.messages
  id: WMSG-08390519
  at: "2026-07-13T11:12:48+10:00"
- table: workmail.messages
  id: WMSG-08460925
  at: "2026-07-21T14:46:42+10:00"
- table: claw_notion.pages
  id: NPAG-08546363
  at: "2026-07-31T12:07:01+10:00"
- table: workmail.messages
  id: WMSG-08780205
  at: "2026-08-27T13:40:35+10:00"
- table: kb.articles
  id: kb_08945144
  at: "2026-09-15T15:50:28+10:00"
- table: slide.decks
  id: DECK-09178717
  at: "2026-10-12T17:39:17+11:00"
- table: workmail.messages
  id: WMSG-08304881
  at: "2026-07-03T13:19:27+10:00"
- table: workmail.messages
  id: WMSG-08453060
  at: "2026-07-20T16:56:36+10:00"
- table: calendar.events
  id: evt_08588725
  at: "2026-08-05T09:46:49+10:00"
- table: claw_slack.messages
  id: SLKM-08709857
  at: "2026-08-19T10:15:43+10:00"
- table: workmail.messages
  id: WMSG-08839833
  at: "2026-09-03T11:18:39+10:00"
- table: kb.articles
  id: kb_08902304
  at: "2026-09-10T16:49:59+10:00"
- table: workmail.sent
  id: sent_09133966
  at: "2026-10-07T13:20:48+11:00"
- table: workmail.messages
  id: WMSG-08330340
  at: "2026-07-06T12:03:03+10:00"
- table: workmail.messages
  id: WMSG-08426977
  at: "2026-07-17T16:28:46+10:00"
- table: workmail.sent
  id: sent_08582713
  at: "2026-08-04T17:05:13+10:00"
- table: claw_slack.messages
  id: SLKM-08651792
  at: "2026-08-12T16:58:02+10:00"
- table: workmail.messages
  id: WMSG-08772725
  at: "2026-08-26T16:53:33+10:00"
- table: calendar.events
  id: evt_08936841
  at: "2026-09-14T16:46:29+10:00"
- table: claw_notion.pages
  id: NPAG-09126691
  at: "2026-10-06T17:07:42+11:00"
superseded:
- table: workmail.messages
  id: WMSG-08408525
  at: "2026-07-15T13:13:29+10:00"
- table: workmail.messages
  id: WMSG-08304826
  at: "2026-07-03T13:10:10+10:00"
- table: workmail.messages
  id: WMSG-08390519
  at: "2026-07-13T11:12:48+10:00"
- table: workmail.messages
  id: WMSG-08304881
  at: "2026-07-03T13:19:27+10:00"
- table: workmail.messages
  id: WMSG-08330340
  at: "2026-07-06T12:03:03+10:00"
reference:
- call: claw_notion_search
  with: {query: Amberhaven Sports Club}
- call: claw_notion_get_page
  with: {page_id: NPAG-08408648}
- call: workmail_list_messages
  with: {query: CT-45225}
- call: workmail_get_message
  with: {message_id: WMSG-08408525}
- call: workmail_list_messages
  with: {query: Salma Johansson}
- call: workmail_get_message
  with: {message_id: WMSG-08427437}
- call: notes_list
  with: {query: Salma Johansson}
- call: notes_get
  with: {note_id: note_08642560}
- call: workmail_get_message
  with: {message_id: WMSG-08771224}
- call: workmail_list_messages
  with: {query: Salma Johansson, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08910276}
- call: claw_slack_search_messages
  with: {query: Salma Johansson}
- call: todo_list_tasks
  with: {query: Pavel Lundgren}
- call: workmail_list_messages
  with: {query: CT-89635}
- call: workmail_get_message
  with: {message_id: WMSG-08304826}
- call: workmail_list_messages
  with: {query: Caleb Saarinen}
- call: workmail_get_message
  with: {message_id: WMSG-08520162}
- call: workmail_list_messages
  with: {query: Caleb Saarinen, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08642831}
- call: claw_slack_search_messages
  with: {query: Caleb Saarinen}
- call: workmail_get_message
  with: {message_id: WMSG-08873624}
- call: calendar_list_events
  with: {query: Merlinworth Cross}
- call: workmail_list_messages
  with: {query: CT-81817}
- call: workmail_get_message
  with: {message_id: WMSG-08390519}
- call: workmail_list_messages
  with: {query: Cyrus Fairbairn}
- call: workmail_get_message
  with: {message_id: WMSG-08460925}
- call: claw_notion_search
  with: {query: Cyrus Fairbairn}
- call: claw_notion_get_page
  with: {page_id: NPAG-08546363}
- call: workmail_get_message
  with: {message_id: WMSG-08780205}
- call: kb_search
  with: {query: Cyrus Fairbairn}
- call: kb_get_article
  with: {article_id: kb_08945144}
- call: slide_list_decks
  with: {query: veranda drainage}
- call: slide_open
  with: {deck_id: DECK-09178717}
- call: workmail_list_messages
  with: {query: CT-14971}
- call: workmail_get_message
  with: {message_id: WMSG-08304881}
- call: workmail_list_messages
  with: {query: Marcus Ostrowski}
- call: workmail_get_message
  with: {message_id: WMSG-08453060}
- call: calendar_list_events
  with: {query: Marcus Ostrowski}
- call: claw_slack_search_messages
  with: {query: Marcus Ostrowski}
- call: workmail_get_message
  with: {message_id: WMSG-08839833}
- call: kb_search
  with: {query: Marcus Ostrowski}
- call: kb_get_article
  with: {article_id: kb_08902304}
- call: workmail_list_messages
  with: {query: volunteers' gala, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09133966}
- call: workmail_list_messages
  with: {query: CT-51354}
- call: workmail_get_message
  with: {message_id: WMSG-08330340}
- call: workmail_list_messages
  with: {query: Esther Goldberg}
- call: workmail_get_message
  with: {message_id: WMSG-08426977}
- call: workmail_list_messages
  with: {query: Esther Goldberg, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08582713}
- call: claw_slack_search_messages
  with: {query: Esther Goldberg}
- call: workmail_get_message
  with: {message_id: WMSG-08772725}
- call: calendar_list_events
  with: {query: Esther Goldberg}
- call: claw_notion_search
  with:
    query: "243 call-outs"
- call: claw_notion_get_page
  with: {page_id: NPAG-09126691}
- answer:
    deadlines: [CT-45225 2027-04-15, CT-89635 2026-12-13, CT-81817 2026-11-22, CT-14971 2027-02-01, CT-51354 2027-01-31]
  derived_from: [NPAG-08408648, WMSG-08408525, WMSG-08427437, note_08642560, WMSG-08771224, sent_08910276, SLKM-09089887,
    todo_09152021, WMSG-08304826, WMSG-08520162, sent_08642831, SLKM-08702008, WMSG-08873624, evt_09134308, WMSG-08390519,
    WMSG-08460925, NPAG-08546363, WMSG-08780205, kb_08945144, DECK-09178717, WMSG-08304881, WMSG-08453060, evt_08588725, SLKM-08709857,
    WMSG-08839833, kb_08902304, sent_09133966, WMSG-08330340, WMSG-08426977, sent_08582713, SLKM-08651792, WMSG-08772725,
    evt_08936841, NPAG-09126691]
wrong:
  goes by the terms as signed:
  - answer:
      deadlines: [CT-45225 2027-03-01, CT-89635 2026-12-17, CT-81817 2026-12-20, CT-14971 2027-01-02, CT-51354 2027-01-07]
    derived_from: [NPAG-08408648, WMSG-08408525, WMSG-08427437, note_08642560, WMSG-08771224, sent_08910276, SLKM-09089887,
      todo_09152021, WMSG-08304826, WMSG-08520162, sent_08642831, SLKM-08702008, WMSG-08873624, evt_09134308, WMSG-08390519,
      WMSG-08460925, NPAG-08546363, WMSG-08780205, kb_08945144, DECK-09178717, WMSG-08304881, WMSG-08453060, evt_08588725,
      SLKM-08709857, WMSG-08839833, kb_08902304, sent_09133966, WMSG-08330340, WMSG-08426977, sent_08582713, SLKM-08651792,
      WMSG-08772725, evt_08936841, NPAG-09126691]
  takes every proposal as agreed:
  - answer:
      deadlines: [CT-45225 2027-03-12, CT-89635 2027-01-22, CT-81817 2027-02-03, CT-14971 2027-03-15, CT-51354 2027-02-19]
    derived_from: [NPAG-08408648, WMSG-08408525, WMSG-08427437, note_08642560, WMSG-08771224, sent_08910276, SLKM-09089887,
      todo_09152021, WMSG-08304826, WMSG-08520162, sent_08642831, SLKM-08702008, WMSG-08873624, evt_09134308, WMSG-08390519,
      WMSG-08460925, NPAG-08546363, WMSG-08780205, kb_08945144, DECK-09178717, WMSG-08304881, WMSG-08453060, evt_08588725,
      SLKM-08709857, WMSG-08839833, kb_08902304, sent_09133966, WMSG-08330340, WMSG-08426977, sent_08582713, SLKM-08651792,
      WMSG-08772725, evt_08936841, NPAG-09126691]
world:
  base: "../../worlds/kerrilyn-school-head/world.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-08304826
        duration_seconds: 29
        time: "2026-07-03T13:26:10+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08304881
        duration_seconds: 29
        time: "2026-07-03T13:38:27+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08330340
        duration_seconds: 17
        time: "2026-07-06T12:43:03+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08390519
        duration_seconds: 18
        time: "2026-07-13T11:46:48+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08408525
        duration_seconds: 18
        time: "2026-07-15T13:21:29+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08408648
        duration_seconds: 21
        time: "2026-07-15T13:33:51+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08426977
        duration_seconds: 19
        time: "2026-07-17T16:57:46+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08427437
        duration_seconds: 21
        time: "2026-07-17T18:15:24+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08453060
        duration_seconds: 21
        time: "2026-07-20T17:33:36+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08460925
        duration_seconds: 178
        time: "2026-07-21T14:58:42+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08520162
        duration_seconds: 41
        time: "2026-07-28T11:26:38+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08546363
        duration_seconds: 21
        time: "2026-07-31T12:07:01+10:00"
      - service: workmail
        action: send_reply
        reference: sent_08582713
        duration_seconds: 70
        time: "2026-08-04T17:05:13+10:00"
      - service: calendar
        action: create_event
        reference: evt_08588725
        duration_seconds: 19
        time: "2026-08-05T09:46:49+10:00"
      - service: notes
        action: save_note
        reference: note_08642560
        duration_seconds: 10
        time: "2026-08-11T15:19:59+10:00"
      - service: workmail
        action: send_reply
        reference: sent_08642831
        duration_seconds: 41
        time: "2026-08-11T16:04:49+10:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-08709857
        duration_seconds: 17
        time: "2026-08-19T10:15:43+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08771224
        duration_seconds: 30
        time: "2026-08-26T12:46:56+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08772725
        duration_seconds: 31
        time: "2026-08-26T17:08:33+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08780205
        duration_seconds: 174
        time: "2026-08-27T14:08:35+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08839833
        duration_seconds: 25
        time: "2026-09-03T11:36:39+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08873624
        duration_seconds: 12
        time: "2026-09-07T09:15:00+10:00"
      - service: workmail
        action: send_reply
        reference: sent_08910276
        duration_seconds: 70
        time: "2026-09-11T14:58:55+10:00"
      - service: calendar
        action: create_event
        reference: evt_08936841
        duration_seconds: 47
        time: "2026-09-14T16:46:29+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09126691
        duration_seconds: 21
        time: "2026-10-06T17:07:42+11:00"
      - service: workmail
        action: send_message
        reference: sent_09133966
        duration_seconds: 290
        time: "2026-10-07T13:20:48+11:00"
      - service: calendar
        action: create_event
        reference: evt_09134308
        duration_seconds: 23
        time: "2026-10-07T14:17:10+11:00"
      - service: todo
        action: create_task
        reference: todo_09152021
        duration_seconds: 15
        time: "2026-10-09T15:29:57+11:00"
      - service: todo
        action: complete_task
        reference: todo_09152021
        duration_seconds: 40
        time: "2026-10-09T15:29:57+11:00"
      - service: slide
        action: create_deck
        reference: DECK-09178717
        duration_seconds: 44
        time: "2026-10-12T17:39:17+11:00"
    calendar:
      events:
      - event_id: evt_08588725
        title: Call with Marcus Ostrowski
        start_time: "2026-08-05T09:30:00+10:00"
        end_time: "2026-08-05T09:45:00+10:00"
        attendees: [kerrilyn@wattlebend.example, marcus.ostrowski@lanternwood.example]
        description: Told Marcus to go ahead with the change they sent on 20 July.
        created_at: "2026-08-05T09:46:49+10:00"
      - event_id: evt_08936841
        title: Word with Esther Goldberg
        start_time: "2026-09-14T16:30:00+10:00"
        end_time: "2026-09-14T16:45:00+10:00"
        attendees: [kerrilyn@wattlebend.example, esther.goldberg@marlford.example]
        description: Esther brought up their mail of 26 August; I said it sounded reasonable but that I could not agree yet.
        created_at: "2026-09-14T16:46:29+10:00"
      - event_id: evt_09134308
        title: Call with Penelope Karlsen
        start_time: "2026-10-07T14:00:00+11:00"
        end_time: "2026-10-07T14:15:00+11:00"
        attendees: [kerrilyn@wattlebend.example, penelope.karlsen@wattlebend.example]
        description: 'In Penelope''s view the second half of the maintenance register is too long, which is probably why the
          same questions come back. Penelope described one recent case to do with the device policy from start to finish;
          it passed through six pairs of hands. The supplier with the depot in Merlinworth Cross offered to make do with 11
          days less warning than before if we want to stop, and I accepted. Penelope has been talking to people at another
          place about this; they spent a year on a system that they no longer use. Went over how the maintenance register
          gets updated: Penelope collects the details, Lorenzo checks it, and the slow step is getting answers back.'
        created_at: "2026-10-07T14:17:10+11:00"
    claw_notion:
      pages:
      - page_id: NPAG-08408648
        title: Contracts for the Amberhaven Sports Club work
        blocks:
        - {type: paragraph, text: 'All signed: CT-45225 with Linnetstone School Services, CT-89635 with Badgerbrook School
            Services, CT-81817 with Sedgeholm Classroom Resources, CT-14971 with Lanternwood School Services and CT-51354
            with Marlford School Services. Each renews by itself unless we give notice.'}
        last_updated: "2026-07-15T13:33:51+10:00"
        created_at: "2026-07-15T13:33:51+10:00"
      - page_id: NPAG-08546363
        title: Word with Cyrus Fairbairn
        blocks:
        - {type: paragraph, text: 'What Cyrus wrote on 21 July suits us, and I gave my word.'}
        last_updated: "2026-07-31T12:07:01+10:00"
        created_at: "2026-07-31T12:07:01+10:00"
      - page_id: NPAG-09126691
        title: Word with Darius Lehtinen
        blocks:
        - {type: paragraph, text: 'In other news: Darius noticed last week that a class has no cover. It was put right the
            same day. Darius helped Elodie out the other day and had to read the board papers, which took half a day. We will
            never use up our 243 call-outs in time, so that supplier and I have agreed to put the end date back by 9 days
            from where it stood. Darius described one recent case to do with the bus routes from start to finish; nothing
            went wrong, but it took an hour or two.'}
        last_updated: "2026-10-06T17:07:42+11:00"
        created_at: "2026-10-06T17:07:42+11:00"
    claw_slack:
      messages:
      - message_id: SLKM-08651792
        channel_id: SLKC-06877656
        sender: Pradeep Pereira
        text: 'I''ve looked at what Esther Goldberg proposed: fine by me, and I have told them so.'
        timestamp: "2026-08-12T16:58:02+10:00"
      - message_id: SLKM-08702008
        channel_id: SLKC-07120755
        sender: Naomi Desai
        text: Caleb Saarinen rang while you were out, to say that they accept the figure you came back with.
        timestamp: "2026-08-18T12:27:56+10:00"
      - message_id: SLKM-08709857
        channel_id: SLKC-06877656
        sender: Kerrilyn Papas
        text: Just agreed with Marcus Ostrowski to go back to the notice period we first signed. Nothing else changes.
        timestamp: "2026-08-19T10:15:43+10:00"
      - message_id: SLKM-09089887
        channel_id: SLKC-06877656
        sender: Pradeep Pereira
        text: 'I''ve looked at what Salma Johansson proposed: it''s a no, and I have told them so.'
        timestamp: "2026-10-02T09:54:04+10:00"
    kb:
      articles:
      - article_id: kb_08902304
        title: Word with Marcus Ostrowski, 2026-09-10 16:49
        category: meetings
        content: Told Marcus to go ahead with the change they sent on 3 September.
        views: 103
        last_updated: "2026-09-10"
      - article_id: kb_08945144
        title: Chat with Cyrus Fairbairn, 2026-09-15 15:50
        category: meetings
        content: Cyrus brought up their mail of 27 August; I said it sounded reasonable but that I could not agree yet.
        views: 223
        last_updated: "2026-09-15"
    notes:
      notes:
      - note_id: note_08642560
        title: Catch-up with Salma Johansson
        participants: [Kerrilyn Papas, Salma Johansson]
        content: I said yes to what Salma proposed in their mail of 17 July.
        created_at: "2026-08-11T15:19:59+10:00"
    slide:
      decks:
      - deck_id: DECK-09178717
        name: Team update, 12 October
        owner: Kerrilyn Papas
        last_modified: "2026-10-12T17:39:17+11:00"
        created_at: "2026-10-12T17:39:17+11:00"
      slides:
      - slide_id: SLD-09178719
        deck_id: DECK-09178717
        position: 1
        title: Catch-up with Soren Diallo
        layout: title_and_content
        notes: 'Separately: Tobias reported recently that the hall is double-booked. It was put right the same day. Side discussion
          about the relief booking app, which has been slow since the last update. Shook hands with the people who do the
          veranda drainage: from now on they get 13 days more warning than before if we want to stop. Soren keeps hearing
          that teachers are burning out; worth watching, nothing to do yet.'
        elements:
        - {type: bullet, content: Main points}
    todo:
      tasks:
      - task_id: todo_09152021
        title: Word with Penelope Karlsen
        description: 'Penelope brought notes on what has changed with the canteen menu, with a couple of recent examples.
          In other news: Darius reported a few days ago that the projector has failed. That has been dealt with. Pavel Lundgren
          and I have agreed that what the two of us signed runs 10 days longer than it stood until now. Some disagreement
          about the canteen menu: Penelope would rather look at the whole picture first, while I remember trying that some
          time ago. Went over how the duty roster gets made: Penelope collects the details, Darius checks it, and the slow
          step is getting answers back.'
        due_date: "2026-10-09"
        status: completed
        priority: low
        created_at: "2026-10-09T15:29:57+11:00"
    workmail:
      messages:
      - message_id: WMSG-08304826
        from: Caleb Saarinen <caleb.saarinen@badgerbrook.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Signed terms CT-89635
        body: |-
          Hi Kerrilyn

          I hope things are good with you.

          To sum up what we signed: the term ends on 2027-02-15. To stop it renewing, give notice at least 60 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing. You will be served from our depot in Merlinworth Cross. The price covers 123 call-outs. Jerome Nguyen signed for us.

          Many thanks,
          Caleb Saarinen
          Account Manager, Badgerbrook School Services
        labels: [INBOX]
        is_read: true
        date: "2026-07-03T13:10:10+10:00"
      - message_id: WMSG-08304881
        from: Marcus Ostrowski <marcus.ostrowski@lanternwood.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Signed terms CT-14971
        body: |-
          Hello Kerrilyn,

          For your records: the term ends on 2027-03-18. To stop it renewing, give notice at least 75 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing. The work includes the cloakroom railings. Help at your volunteers' gala is thrown in. Judith Narang signed for us.

          Hope you have a good day.

          Sincerely,
          Marcus Ostrowski
          Lanternwood School Services
        labels: [INBOX]
        is_read: true
        date: "2026-07-03T13:19:27+10:00"
      - message_id: WMSG-08330340
        from: Esther Goldberg <esther.goldberg@marlford.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Our agreement CT-51354
        body: |-
          Kerrilyn,

          To sum up what we signed: the term ends on 2027-03-08. To stop it renewing, give notice at least 60 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing. The work includes the courtyard railings. You will be served from our depot in Ochrecliff Green. The price covers 243 call-outs.

          With thanks,
          Esther Goldberg, Marlford School Services
        labels: [INBOX]
        is_read: true
        date: "2026-07-06T12:03:03+10:00"
      - message_id: WMSG-08390519
        from: Cyrus Fairbairn <cyrus.fairbairn@sedgeholm.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Signed terms CT-81817
        body: |-
          Hello Kerrilyn,

          For your records: the term ends on 2027-03-05. To stop it renewing, give notice at least 75 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing. The work includes the veranda drainage. The price covers 169 call-outs. Help at your veterans' parade is thrown in.

          Best regards,
          Cyrus Fairbairn
          Bookings Officer, Sedgeholm Classroom Resources
        labels: [INBOX]
        is_read: true
        date: "2026-07-13T11:12:48+10:00"
      - message_id: WMSG-08408525
        from: Salma Johansson <salma.johansson@linnetstone.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Our agreement CT-45225
        body: |-
          Hi Kerrilyn,

          For your records: the term ends on 2027-03-22. To stop it renewing, give notice at least 21 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing. You will be served from our depot in Yarrowbank Heath. The price covers 397 call-outs. Pavel Lundgren signed for us.

          Best regards,
          Salma Johansson
          Schools Consultant, Linnetstone School Services
        labels: [INBOX]
        is_read: true
        date: "2026-07-15T13:13:29+10:00"
      - message_id: WMSG-08426977
        from: Esther Goldberg <esther.goldberg@marlford.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Our arrangement
        body: |-
          Kerrilyn,

          We would like to make the notice period 45 days. Let me know if you agree.

          Many thanks,
          Esther Goldberg
          Bookings Officer, Marlford School Services
        labels: [INBOX]
        is_read: true
        date: "2026-07-17T16:28:46+10:00"
      - message_id: WMSG-08427437
        from: Salma Johansson <salma.johansson@linnetstone.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Our arrangement
        body: |-
          Hi Kerrilyn,

          To make up for the slow start, we offer to put the end of the term back by 35 days, at no charge. Do you accept?

          Regards,
          Salma Johansson
          Schools Consultant
          Linnetstone School Services
        labels: [INBOX]
        is_read: true
        date: "2026-07-17T17:45:24+10:00"
      - message_id: WMSG-08453060
        from: Marcus Ostrowski <marcus.ostrowski@lanternwood.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A proposal
        body: |-
          Kerrilyn -

          We would like to make the notice period 45 days. Let me know if you agree.

          Talk soon.

          Best wishes,
          Marcus Ostrowski
          Lanternwood School Services
          marcus.ostrowski@lanternwood.example
        labels: [INBOX]
        is_read: true
        date: "2026-07-20T16:56:36+10:00"
      - message_id: WMSG-08460925
        from: Cyrus Fairbairn <cyrus.fairbairn@sedgeholm.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A proposal
        body: |-
          Hello Kerrilyn,

          We would like to make the notice period 90 days. Would that suit you?

          Best regards,
          Cyrus Fairbairn
          Bookings Officer, Sedgeholm Classroom Resources
        labels: [INBOX]
        is_read: true
        date: "2026-07-21T14:46:42+10:00"
      - message_id: WMSG-08520162
        from: Caleb Saarinen <caleb.saarinen@badgerbrook.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A proposal
        body: |-
          Hi Kerrilyn

          Hope you are keeping well.

          We would like to make the notice period 45 days. Let me know if you agree.

          Many thanks,
          Caleb Saarinen
          Account Manager, Badgerbrook School Services
        labels: [INBOX]
        is_read: true
        date: "2026-07-28T11:19:38+10:00"
      - message_id: WMSG-08771224
        from: Salma Johansson <salma.johansson@linnetstone.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Our arrangement
        body: |-
          Hi Kerrilyn,

          We propose to make the notice period 45 days. Let me know if you agree.

          Best wishes,
          Salma Johansson
          Linnetstone School Services
          salma.johansson@linnetstone.example
        labels: [INBOX]
        is_read: true
        date: "2026-08-26T12:43:56+10:00"
      - message_id: WMSG-08772725
        from: Esther Goldberg <esther.goldberg@marlford.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A suggestion
        body: |-
          Kerrilyn,

          To make up for the slow start, we offer to put the end of the term back by 28 days, at no charge. Do you accept?

          Many thanks,
          Esther Goldberg
          Bookings Officer, Marlford School Services
        labels: [INBOX]
        is_read: true
        date: "2026-08-26T16:53:33+10:00"
      - message_id: WMSG-08780205
        from: Cyrus Fairbairn <cyrus.fairbairn@sedgeholm.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Our arrangement
        body: |-
          Hello Kerrilyn,

          We would like to make the notice period 30 days. Let me know if you agree.

          Best regards,
          Cyrus Fairbairn
          Bookings Officer, Sedgeholm Classroom Resources
        labels: [INBOX]
        is_read: true
        date: "2026-08-27T13:40:35+10:00"
      - message_id: WMSG-08839833
        from: Marcus Ostrowski <marcus.ostrowski@lanternwood.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A proposal
        body: |-
          Kerrilyn -

          To make up for the slow start, we offer to put the end of the term back by 42 days, at no charge. Do you accept?

          Best wishes,
          Marcus Ostrowski
          Lanternwood School Services
          marcus.ostrowski@lanternwood.example
        labels: [INBOX]
        is_read: true
        date: "2026-09-03T11:18:39+10:00"
      - message_id: WMSG-08873624
        from: Caleb Saarinen <caleb.saarinen@badgerbrook.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A proposal
        body: |-
          Hi Kerrilyn

          As a gesture, we offer to put the end of the term back by 21 days, at no charge. Do you accept?

          Many thanks,
          Caleb Saarinen
          Account Manager, Badgerbrook School Services
        labels: [INBOX]
        is_read: true
        date: "2026-09-07T09:10:00+10:00"
      sent:
      - message_id: sent_08582713
        to: Esther Goldberg <esther.goldberg@marlford.example>
        subject: 'Re: Our arrangement'
        body: |-
          Esther -

          We agree, provided that Pradeep Pereira approves. I need not write again: their yes or no settles it.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        reply_to_message_id: WMSG-08426977
        timestamp: "2026-08-04T17:05:13+10:00"
      - message_id: sent_08642831
        to: Caleb Saarinen <caleb.saarinen@badgerbrook.example>
        subject: 'Re: A proposal'
        body: |-
          Caleb -

          Not quite, but we could live with 75 days.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        reply_to_message_id: WMSG-08520162
        timestamp: "2026-08-11T16:04:49+10:00"
      - message_id: sent_08910276
        to: Salma Johansson <salma.johansson@linnetstone.example>
        subject: 'Re: Our arrangement'
        body: |-
          Salma -

          We agree, provided that Pradeep Pereira approves. I need not write again: their yes or no settles it.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        reply_to_message_id: WMSG-08771224
        timestamp: "2026-09-11T14:58:55+10:00"
      - message_id: sent_09133966
        to: Arjun Gupta <arjun.gupta@wattlebend.example>
        subject: Word with Arjun Gupta
        body: |-
          Arjun -

          To sum up our talk: We started with the maths curriculum, since several people had asked. Usual grumble about the learning platform, which has moved its menus again. The firm that is helping at our volunteers' gala asked to bring our end date forward by 12 days from where it stood. I said yes, so that is settled. Arjun had a chat with Penelope recently and came away with six new questions on the maths curriculum. Arjun went through one recent case to do with this from start to finish; nothing went wrong, but it took most of a morning.

          Cheers,
          Kerrilyn
        timestamp: "2026-10-07T13:20:48+11:00"
