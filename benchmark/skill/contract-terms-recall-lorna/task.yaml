format: claw-task/1
id: contract-terms-recall-lorna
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
  persona: lorna
mode: skill
prompt: I may not renew the supplier contracts for the Cedarcroft School District work. What is the last day on which I can
  give notice on each, as the terms stand now? Don't contact anyone or change anything.
answer:
  deadlines: {type: list, description: 'One entry for each contract: its number, a space, and as YYYY-MM-DD its end date less
      its notice period, even if that falls on a weekend or holiday'}
limits: {turns: 100, seconds: 1200}
checks:
- name: Each contract has its right date
  answer: deadlines
  is:
  - contains:
    - CT-30451
    - "2026-04-05"
  - contains:
    - CT-10878
    - "2026-06-24"
  - contains:
    - CT-52097
    - "2026-08-02"
  - contains:
    - CT-16915
    - "2026-07-27"
  - contains:
    - CT-64341
    - "2026-05-28"
evidence:
- table: claw_notion.pages
  id: NPAG-06186539
  at: "2025-10-30T18:03:09-05:00"
- table: workmail.messages
  id: WMSG-06064484
  at: "2025-10-16T15:00:20-05:00"
- table: workmail.messages
  id: WMSG-06315065
  at: "2025-11-14T14:03:37-06:00"
- table: workmail.sent
  id: sent_06461027
  at: "2025-12-01T11:30:54-06:00"
- table: claw_notion.pages
  id: NPAG-06469226
  at: "2025-12-02T10:17:08-06:00"
- table: workmail.messages
  id: WMSG-06659102
  at: "2025-12-24T09:43:20-06:00"
- table: meeting.meetings
  id: MTG-06782144
  at: "2026-01-07T15:30:00-06:00"
- table: contacts.contacts
  id: c_02367172
  at: "2024-08-14T16:42:00-05:00"
- table: kb.articles
  id: kb_06064484
  at: "2025-10-16T15:00:20-05:00"
- table: workmail.messages
  id: WMSG-06116073
  at: "2025-10-22T14:18:04-05:00"
- table: workmail.messages
  id: WMSG-06305383
  at: "2025-11-13T11:10:06-06:00"
- table: workmail.sent
  id: sent_06339269
  at: "2025-11-17T09:17:38-06:00"
- table: claw_slack.messages
  id: SLKM-06583488
  at: "2025-12-15T15:40:50-06:00"
- table: workmail.messages
  id: WMSG-06721319
  at: "2025-12-31T14:33:06-06:00"
- table: workmail.messages
  id: WMSG-06789729
  at: "2026-01-08T12:34:47-06:00"
- table: notes.notes
  id: note_06961619
  at: "2026-01-28T10:02:22-06:00"
- table: workmail.messages
  id: WMSG-06125760
  at: "2025-10-23T17:12:55-05:00"
- table: workmail.messages
  id: WMSG-06221127
  at: "2025-11-03T17:07:40-06:00"
- table: calendar.events
  id: evt_06349077
  at: "2025-11-18T12:32:44-06:00"
- table: claw_slack.messages
  id: SLKM-06522753
  at: "2025-12-08T14:58:05-06:00"
- table: workmail.messages
  id: WMSG-06670257
  at: "2025-12-25T16:42:44-06:00"
- table: workmail.sent
  id: sent_06834249
  at: "2026-01-13T16:14:23-06:00"
- table: meeting.meetings
  id: MTG-06860441
  at: "2026-01-16T17:00:00-06:00"
- table: workmail.messages
  id: WMSG-06117195
  at: "2025-10-22T17:25:26-05:00"
- table: workmail.messages
  id: WMSG-06228457
  at: "2025-11-04T13:29:08-06:00"
- table: calendar.events
  id: evt_06417269
  at: "2025-11-26T09:58:16-06:00"
- table: workmail.messages
  id: WMSG-06616670
  at: "2025-12-19T11:50:54-06:00"
- table: todo.tasks
  id: todo_06737609
  at: "2026-01-02T11:47:54-06:00"
- table: workmail.messages
  id: WMSG-06186142
  at: "2025-10-30T16:56:17-05:00"
- table: workmail.messages
  id: WMSG-06235889
  at: "2025-11-05T10:07:41-06:00"
- table: workmail.messages
  id: WMSG-06425716
  at: "2025-11-27T09:25:38-06:00"
- table: todo.tasks
  id: todo_06600779
  at: "2025-12-17T15:42:51-06:00"
- table: workmail.messages
  id: WMSG-06711596
  at: "2025-12-30T11:32:30-06:00"
superseded:
- table: workmail.messages
  id: WMSG-06064484
  at: "2025-10-16T15:00:20-05:00"
- table: workmail.messages
  id: WMSG-06116073
  at: "2025-10-22T14:18:04-05:00"
- table: workmail.messages
  id: WMSG-06125760
  at: "2025-10-23T17:12:55-05:00"
- table: workmail.messages
  id: WMSG-06117195
  at: "2025-10-22T17:25:26-05:00"
- table: workmail.messages
  id: WMSG-06186142
  at: "2025-10-30T16:56:17-05:00"
reference:
- call: claw_notion_search
  with: {query: Cedarcroft School District}
- call: claw_notion_get_page
  with: {page_id: NPAG-06186539}
- call: workmail_list_messages
  with: {query: CT-30451}
- call: workmail_get_message
  with: {message_id: WMSG-06064484}
- call: workmail_list_messages
  with: {query: Jonas Teixeira}
- call: workmail_get_message
  with: {message_id: WMSG-06315065}
- call: workmail_list_messages
  with: {query: Jonas Teixeira, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06461027}
- call: claw_notion_search
  with: {query: FL-34019}
- call: claw_notion_get_page
  with: {page_id: NPAG-06469226}
- call: workmail_get_message
  with: {message_id: WMSG-06659102}
- call: meeting_list
  with: {query: Jonas Teixeira}
- call: meeting_get
  with: {meeting_id: MTG-06782144}
- call: contacts_search
  with: {query: Jonas Teixeira}
- call: kb_search
  with: {query: Amberglen Holdings}
- call: kb_get_article
  with: {article_id: kb_06064484}
- call: workmail_list_messages
  with: {query: CT-10878}
- call: workmail_get_message
  with: {message_id: WMSG-06116073}
- call: workmail_list_messages
  with: {query: Meera Yoon}
- call: workmail_get_message
  with: {message_id: WMSG-06305383}
- call: workmail_list_messages
  with: {query: Meera Yoon, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06339269}
- call: claw_slack_search_messages
  with: {query: Meera Yoon}
- call: workmail_get_message
  with: {message_id: WMSG-06721319}
- call: workmail_list_messages
  with: {query: Francesca Narang}
- call: workmail_get_message
  with: {message_id: WMSG-06789729}
- call: notes_list
  with: {query: RQ-30110}
- call: notes_get
  with: {note_id: note_06961619}
- call: workmail_list_messages
  with: {query: JOB-40769}
- call: workmail_get_message
  with: {message_id: WMSG-06125760}
- call: workmail_list_messages
  with: {query: Ezra Dietrich}
- call: workmail_get_message
  with: {message_id: WMSG-06221127}
- call: calendar_list_events
  with: {query: Ezra Dietrich}
- call: claw_slack_search_messages
  with: {query: Ezra Dietrich}
- call: workmail_get_message
  with: {message_id: WMSG-06670257}
- call: workmail_list_messages
  with: {query: Ezra Dietrich, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06834249}
- call: meeting_list
  with: {query: RQ-88940}
- call: meeting_get
  with: {meeting_id: MTG-06860441}
- call: workmail_list_messages
  with: {query: CT-16915}
- call: workmail_get_message
  with: {message_id: WMSG-06117195}
- call: workmail_list_messages
  with: {query: Stefan Jovanovic}
- call: workmail_get_message
  with: {message_id: WMSG-06228457}
- call: calendar_list_events
  with: {query: Stefan Jovanovic}
- call: workmail_get_message
  with: {message_id: WMSG-06616670}
- call: todo_list_tasks
  with: {query: Stefan Jovanovic}
- call: workmail_list_messages
  with: {query: CT-64341}
- call: workmail_get_message
  with: {message_id: WMSG-06186142}
- call: workmail_list_messages
  with: {query: Dorota Haas}
- call: workmail_get_message
  with: {message_id: WMSG-06235889}
- call: workmail_list_messages
  with: {query: Zoltan Pacheco}
- call: workmail_get_message
  with: {message_id: WMSG-06425716}
- call: todo_list_tasks
  with: {query: AP-52020}
- call: workmail_get_message
  with: {message_id: WMSG-06711596}
- answer:
    deadlines: [CT-30451 2026-04-05, CT-10878 2026-06-24, CT-52097 2026-08-02, CT-16915 2026-07-27, CT-64341 2026-05-28]
  derived_from: [NPAG-06186539, WMSG-06064484, WMSG-06315065, sent_06461027, NPAG-06469226, WMSG-06659102, MTG-06782144, c_02367172,
    kb_06064484, WMSG-06116073, WMSG-06305383, sent_06339269, SLKM-06583488, WMSG-06721319, WMSG-06789729, note_06961619,
    WMSG-06125760, WMSG-06221127, evt_06349077, SLKM-06522753, WMSG-06670257, sent_06834249, MTG-06860441, WMSG-06117195,
    WMSG-06228457, evt_06417269, WMSG-06616670, todo_06737609, WMSG-06186142, WMSG-06235889, WMSG-06425716, todo_06600779,
    WMSG-06711596]
wrong:
  goes by the terms as signed:
  - answer:
      deadlines: [CT-30451 2026-04-01, CT-10878 2026-07-04, CT-52097 2026-06-21, CT-16915 2026-05-19, CT-64341 2026-05-07]
    derived_from: [NPAG-06186539, WMSG-06064484, WMSG-06315065, sent_06461027, NPAG-06469226, WMSG-06659102, MTG-06782144,
      c_02367172, kb_06064484, WMSG-06116073, WMSG-06305383, sent_06339269, SLKM-06583488, WMSG-06721319, WMSG-06789729, note_06961619,
      WMSG-06125760, WMSG-06221127, evt_06349077, SLKM-06522753, WMSG-06670257, sent_06834249, MTG-06860441, WMSG-06117195,
      WMSG-06228457, evt_06417269, WMSG-06616670, todo_06737609, WMSG-06186142, WMSG-06235889, WMSG-06425716, todo_06600779,
      WMSG-06711596]
  takes every proposal as agreed:
  - answer:
      deadlines: [CT-30451 2026-05-14, CT-10878 2026-05-25, CT-52097 2026-07-18, CT-16915 2026-06-18, CT-64341 2026-08-05]
    derived_from: [NPAG-06186539, WMSG-06064484, WMSG-06315065, sent_06461027, NPAG-06469226, WMSG-06659102, MTG-06782144,
      c_02367172, kb_06064484, WMSG-06116073, WMSG-06305383, sent_06339269, SLKM-06583488, WMSG-06721319, WMSG-06789729, note_06961619,
      WMSG-06125760, WMSG-06221127, evt_06349077, SLKM-06522753, WMSG-06670257, sent_06834249, MTG-06860441, WMSG-06117195,
      WMSG-06228457, evt_06417269, WMSG-06616670, todo_06737609, WMSG-06186142, WMSG-06235889, WMSG-06425716, todo_06600779,
      WMSG-06711596]
world:
  base: "../../worlds/lorna-farm-coop-manager/world.yaml"
  now: "2026-02-03T08:30:00-06:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06116073
        duration_seconds: 18
        time: "2025-10-22T14:24:04-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06117195
        duration_seconds: 53
        time: "2025-10-22T17:28:26-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06125760
        duration_seconds: 26
        time: "2025-10-23T17:27:55-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06186142
        duration_seconds: 34
        time: "2025-10-30T17:20:17-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06186539
        duration_seconds: 57
        time: "2025-10-30T18:03:09-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06221127
        duration_seconds: 12
        time: "2025-11-03T17:32:40-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06228457
        duration_seconds: 37
        time: "2025-11-04T13:56:08-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06235889
        duration_seconds: 16
        time: "2025-11-05T10:10:41-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06305383
        duration_seconds: 56
        time: "2025-11-13T11:46:06-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06315065
        duration_seconds: 23
        time: "2025-11-14T14:16:37-06:00"
      - service: workmail
        action: send_reply
        reference: sent_06339269
        duration_seconds: 41
        time: "2025-11-17T09:17:38-06:00"
      - service: calendar
        action: create_event
        reference: evt_06349077
        duration_seconds: 30
        time: "2025-11-18T12:32:44-06:00"
      - service: calendar
        action: create_event
        reference: evt_06417269
        duration_seconds: 142
        time: "2025-11-26T09:58:16-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06425716
        duration_seconds: 11
        time: "2025-11-27T10:08:38-06:00"
      - service: workmail
        action: send_reply
        reference: sent_06461027
        duration_seconds: 87
        time: "2025-12-01T11:30:54-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06469226
        duration_seconds: 9
        time: "2025-12-02T10:17:08-06:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-06522753
        duration_seconds: 270
        time: "2025-12-08T14:58:05-06:00"
      - service: todo
        action: complete_task
        reference: todo_06600779
        duration_seconds: 22
        time: "2025-12-17T15:42:51-06:00"
      - service: todo
        action: create_task
        reference: todo_06600779
        duration_seconds: 25
        time: "2025-12-17T15:42:51-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06616670
        duration_seconds: 40
        time: "2025-12-19T12:34:54-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06659102
        duration_seconds: 10
        time: "2025-12-24T10:25:20-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06670257
        duration_seconds: 139
        time: "2025-12-25T17:20:44-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06711596
        duration_seconds: 15
        time: "2025-12-30T11:50:30-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06721319
        duration_seconds: 25
        time: "2025-12-31T15:07:06-06:00"
      - service: todo
        action: create_task
        reference: todo_06737609
        duration_seconds: 8
        time: "2026-01-02T11:47:54-06:00"
      - service: todo
        action: complete_task
        reference: todo_06737609
        duration_seconds: 43
        time: "2026-01-02T11:47:54-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06782144
        duration_seconds: 762
        time: "2026-01-07T15:30:00-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06789729
        duration_seconds: 38
        time: "2026-01-08T12:59:47-06:00"
      - service: workmail
        action: send_reply
        reference: sent_06834249
        duration_seconds: 87
        time: "2026-01-13T16:14:23-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06860441
        duration_seconds: 895
        time: "2026-01-16T17:00:00-06:00"
      - service: notes
        action: save_note
        reference: note_06961619
        duration_seconds: 31
        time: "2026-01-28T10:02:22-06:00"
    calendar:
      events:
      - event_id: evt_06349077
        title: Catch-up with Ezra Dietrich
        start_time: "2025-11-18T12:15:00-06:00"
        end_time: "2025-11-18T12:30:00-06:00"
        attendees: [lorna@loamhillgrowers.example, ezra.dietrich@alderstead.example]
        description: Told Ezra to go ahead with the change they sent on November 3.
        created_at: "2025-11-18T12:32:44-06:00"
      - event_id: evt_06417269
        title: Catch-up with Stefan Jovanovic
        start_time: "2025-11-26T09:30:00-06:00"
        end_time: "2025-11-26T09:45:00-06:00"
        attendees: [lorna@loamhillgrowers.example, stefan.jovanovic@fennelholm.example]
        description: Told Stefan to go ahead with the change they sent on November 4.
        created_at: "2025-11-26T09:58:16-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-06186539
        title: Supplier contracts for the Cedarcroft School District work
        blocks:
        - {type: paragraph, text: 'All signed: CT-30451 with Elmholt Farm Supply, CT-10878 with Junipercroft Implement, CT-16915
            with Fennelholm Packaging and CT-64341 with Pebblehaven Packaging. Each renews by itself unless we give notice.'}
        - {type: paragraph, text: 'Any that we sign later will quote our job number, JOB-40769. If a supplier belongs to a
            group (I keep that on their contact card), our framework with the group applies on top.'}
        last_updated: "2025-10-30T18:03:09-05:00"
        created_at: "2025-10-30T18:03:09-05:00"
      - page_id: NPAG-06469226
        title: Chat with Anders Khalil
        blocks:
        - {type: paragraph, text: 'Most of the time went on the storage losses, with Ruben filling in the history. Usual grumble
            on the certification portal, where there are now three folders with nearly the same name. Anders Khalil has signed
            off FL-34019 and let the other side know. Leila voiced a worry that members are selling around us; it came up
            earlier this week as well. Wrote up on the board what we are only assuming about the storage losses and got to
            ten items, half of them duplicates.'}
        last_updated: "2025-12-02T10:17:08-06:00"
        created_at: "2025-12-02T10:17:08-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06522753
        channel_id: SLKC-04087209
        sender: Lorna Hedstrom
        text: Just agreed with Ezra Dietrich to go back to the notice period we first signed. Nothing else changes.
        timestamp: "2025-12-08T14:58:05-06:00"
      - message_id: SLKM-06583488
        channel_id: SLKC-04396071
        sender: Alejandro Eze
        text: Meera Yoon rang while you were out, to say that they accept the figure you came back with.
        timestamp: "2025-12-15T15:40:50-06:00"
    contacts:
      contacts:
      - contact_id: c_01043075
        name: Ezra Dietrich
        email: ezra.dietrich@alderstead.example
        title: Territory Manager
        department: Alderstead Farm Supply
        phone: "202-555-0178"
      - contact_id: c_01389459
        name: Dorota Haas
        email: dorota.haas@pebblehaven.example
        title: Seed Representative
        department: Pebblehaven Packaging
        phone: "617-555-0136"
      - contact_id: c_01872876
        name: Stefan Jovanovic
        email: stefan.jovanovic@fennelholm.example
        title: Service Manager
        department: Fennelholm Packaging
        phone: "206-555-0177"
      - contact_id: c_02367172
        name: Jonas Teixeira
        email: jonas.teixeira@elmholt.example
        title: Seed Representative
        department: Elmholt Farm Supply
        phone: "303-555-0192"
        note: Part of Amberglen Holdings.
      - contact_id: c_04899124
        name: Meera Yoon
        email: meera.yoon@junipercroft.example
        title: Seed Representative
        department: Junipercroft Implement
        phone: "612-555-0193"
    kb:
      articles:
      - article_id: kb_06064484
        title: Buying from Amberglen Holdings
        category: finance
        content: Under the framework that both sides signed, each of their firms gets 11 calendar days more warning of non-renewal
          than its own contract asks for, however that is amended.
        views: 163
        last_updated: "2025-10-16"
    meeting:
      meetings:
      - meeting_id: MTG-06782144
        topic: Call with Jonas Teixeira
        agenda: ""
        host: jonas.teixeira@elmholt.example
        start_time: "2026-01-07T15:30:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/529295963
        status: ended
        participants:
        - {email: jonas.teixeira@elmholt.example, role: host, status: accepted}
        - {email: lorna@loamhillgrowers.example, role: attendee, status: accepted}
        created_at: "2026-01-07T15:30:00-06:00"
        updated_at: "2026-01-07T15:45:00-06:00"
        recordings:
        - recording_id: REC-MTG-06782144-1
          url: https://meet.example/recordings/REC-MTG-06782144-1
          created_at: "2026-01-07T15:45:00-06:00"
          duration_minutes: 7
          summary: Jonas pressed me on what they sent on December 24. Friendly enough, but I promised nothing.
      - meeting_id: MTG-06860441
        topic: Call with Anders Khalil
        agenda: ""
        host: anders.khalil@loamhillgrowers.example
        start_time: "2026-01-16T17:00:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/682536861
        status: ended
        participants:
        - {email: anders.khalil@loamhillgrowers.example, role: host, status: accepted}
        - {email: lorna@loamhillgrowers.example, role: attendee, status: accepted}
        created_at: "2026-01-16T17:00:00-06:00"
        updated_at: "2026-01-16T17:15:00-06:00"
        recordings:
        - recording_id: REC-MTG-06860441-1
          url: https://meet.example/recordings/REC-MTG-06860441-1
          created_at: "2026-01-16T17:15:00-06:00"
          duration_minutes: 15
          summary: Lachlan recapped what has changed with pest pressure for those who were new to it. A brief flap a couple
            of weeks ago ("the crates came back dirty") came to light through Lachlan by pure chance and has been dealt with.
            RQ-88940 got the nod from Anders Khalil, who has rung them about it. Wrote up on the board what we still do not
            know about pest pressure and got to eighteen items, two of which matter. Julian had a chat with Zuzana earlier
            this week and came away with some useful history on all this. On balance we understand each other better on pest
            pressure.
    notes:
      notes:
      - note_id: note_06961619
        title: Call with Alejandro Eze
        participants: [Lorna Hedstrom, Alejandro Eze]
        content: 'Picked up where we left off on the packing crew, mainly to get everyone on the same page. The background
          section of the water test report is vague in places, but that is most of a morning of work at most. RQ-30110 is
          closed: I took the offer as it stood, and have told them. Good-natured disagreement over the packing crew: Noor
          would start small and see, while others would like to see numbers first. Quick look at shrink for the last four
          weeks: one odd week, otherwise steady.'
        created_at: "2026-01-28T10:02:22-06:00"
    todo:
      tasks:
      - task_id: todo_06600779
        title: Call with Leila Ashworth
        description: 'Zuzana walked us through the background to the cover crops for those who were new to it. In Zuzana''s
          view the background section of the audit binder is hard to follow, which is probably why the same questions come
          back. AP-52020 is closed: I took the offer as it stood, and have told them. Some disagreement about the cover crops:
          Zuzana would rather look at the whole picture first, while others would like to see numbers first. Zuzana suggested
          a worked example to explain all this, still very rough.'
        due_date: "2025-12-17"
        status: completed
        priority: medium
        created_at: "2025-12-17T15:42:51-06:00"
      - task_id: todo_06737609
        title: Call with Stefan Jovanovic
        description: Stefan pressed me on what they sent on December 19. Friendly enough, but I promised nothing.
        due_date: "2026-01-02"
        status: completed
        priority: high
        created_at: "2026-01-02T11:47:54-06:00"
    workmail:
      messages:
      - message_id: WMSG-06064484
        from: Jonas Teixeira <jonas.teixeira@elmholt.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Our agreement CT-30451
        body: |-
          Lorna:

          Apologies to add to your reading.

          To sum up what we signed: the term ends on 2026-05-31. To stop it renewing, give notice at least 60 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing.

          Best regards,
          Jonas Teixeira
          Seed Representative, Elmholt Farm Supply
        labels: [INBOX]
        is_read: false
        date: "2025-10-16T15:00:20-05:00"
      - message_id: WMSG-06116073
        from: Meera Yoon <meera.yoon@junipercroft.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Signed terms CT-10878
        body: |-
          Hello Lorna,

          For your records: the term ends on 2026-07-25. To stop it renewing, give notice at least 21 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing.

          Sincerely,
          Meera Yoon
          Junipercroft Implement
        labels: [INBOX]
        is_read: true
        date: "2025-10-22T14:18:04-05:00"
      - message_id: WMSG-06117195
        from: Stefan Jovanovic <stefan.jovanovic@fennelholm.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Signed terms CT-16915
        body: |-
          Hi Lorna

          Apologies for adding to your reading.

          To sum up what we signed: the term ends on 2026-08-17. To stop it renewing, give notice at least 90 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing.

          Many thanks,
          Stefan Jovanovic
          Service Manager, Fennelholm Packaging
        labels: [INBOX]
        is_read: true
        date: "2025-10-22T17:25:26-05:00"
      - message_id: WMSG-06125760
        from: Ezra Dietrich <ezra.dietrich@alderstead.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Our agreement CT-52097
        body: |-
          Dear Lorna,

          To sum up what we signed: the term ends on 2026-08-05. To stop it renewing, give notice at least 45 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing. Your job number is JOB-40769.

          Best regards,
          Ezra Dietrich
          Territory Manager, Alderstead Farm Supply
        labels: [INBOX]
        is_read: true
        date: "2025-10-23T17:12:55-05:00"
      - message_id: WMSG-06186142
        from: Dorota Haas <dorota.haas@pebblehaven.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Our agreement CT-64341
        body: |-
          Dear Lorna,

          For your records: the term ends on 2026-08-05. To stop it renewing, give notice at least 90 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing.

          Best wishes,
          Dorota Haas
          Pebblehaven Packaging
          dorota.haas@pebblehaven.example
        labels: [INBOX]
        is_read: true
        date: "2025-10-30T16:56:17-05:00"
      - message_id: WMSG-06221127
        from: Ezra Dietrich <ezra.dietrich@alderstead.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A proposal
        body: |-
          Dear Lorna,

          We would like to make the notice period 60 days. Would that suit you?

          Best,
          Ezra Dietrich
          Alderstead Farm Supply
        labels: [INBOX]
        is_read: true
        date: "2025-11-03T17:07:40-06:00"
      - message_id: WMSG-06228457
        from: Stefan Jovanovic <stefan.jovanovic@fennelholm.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A proposal
        body: |-
          Hi Lorna

          Just a brief line from my side.

          We propose to make the notice period 21 days. Would that suit you?

          Wishing you all the best.

          Many thanks,
          Stefan Jovanovic
          Service Manager, Fennelholm Packaging
        labels: [INBOX]
        is_read: true
        date: "2025-11-04T13:29:08-06:00"
      - message_id: WMSG-06235889
        from: Dorota Haas <dorota.haas@pebblehaven.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: An introduction
        body: |-
          Hi Lorna

          We have asked Zoltan Pacheco of Fallowholm Advisers to look after some of our paperwork. Whatever you settle with them binds us.

          Best wishes,
          Dorota Haas
          Pebblehaven Packaging
          dorota.haas@pebblehaven.example
        labels: [INBOX]
        is_read: true
        date: "2025-11-05T10:07:41-06:00"
      - message_id: WMSG-06305383
        from: Meera Yoon <meera.yoon@junipercroft.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Our arrangement
        body: |-
          Dear Lorna,

          Apologies for adding to the pile.

          We would like to make the notice period 75 days. Let me know if you agree.

          Hope everything goes well.

          With thanks,
          Meera Yoon, Junipercroft Implement
        labels: [INBOX]
        is_read: true
        date: "2025-11-13T11:10:06-06:00"
      - message_id: WMSG-06315065
        from: Jonas Teixeira <jonas.teixeira@elmholt.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A proposal
        body: |-
          Lorna:

          We would like to make the notice period 45 days. Let me know if you agree.

          Best regards,
          Jonas Teixeira
          Seed Representative, Elmholt Farm Supply
        labels: [INBOX]
        is_read: true
        date: "2025-11-14T14:03:37-06:00"
      - message_id: WMSG-06425716
        from: Zoltan Pacheco <zoltan.pacheco@fallowholm.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A proposal
        body: |-
          Dear Lorna,

          I write for the client who introduced us. My file for this is AP-52020. To make up for the slow start, we offer to put the end of the term back by 21 days, at no charge. Do you accept?

          I wish you all the best.

          With thanks,
          Zoltan Pacheco, Fallowholm Advisers
        labels: [INBOX]
        is_read: true
        date: "2025-11-27T09:25:38-06:00"
      - message_id: WMSG-06616670
        from: Stefan Jovanovic <stefan.jovanovic@fennelholm.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Our arrangement
        body: |-
          Hi Lorna

          I hope you are doing fine.

          We propose to make the notice period 60 days. Let me know if you agree.

          Many thanks,
          Stefan Jovanovic
          Service Manager, Fennelholm Packaging
        labels: [INBOX]
        is_read: true
        date: "2025-12-19T11:50:54-06:00"
      - message_id: WMSG-06659102
        from: Jonas Teixeira <jonas.teixeira@elmholt.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A proposal
        body: |-
          Lorna:

          To make up for the slow start, we offer to put the end of the term back by 28 days, at no charge. Do you accept?

          Wishing you smooth going in the meantime.

          Best regards,
          Jonas Teixeira
          Seed Representative, Elmholt Farm Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-24T09:43:20-06:00"
      - message_id: WMSG-06670257
        from: Ezra Dietrich <ezra.dietrich@alderstead.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Our arrangement
        body: |-
          Hi Lorna,

          To make up for the slow start, we offer to put the end of the term back by 42 days, at no charge. Do you accept?

          Thoughts are very welcome, of course.

          Ezra Dietrich
          Territory Manager, Alderstead Farm Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-25T16:42:44-06:00"
      - message_id: WMSG-06711596
        from: Dorota Haas <dorota.haas@pebblehaven.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A suggestion
        body: |-
          Dear Lorna,

          We would like to make the notice period 21 days. Let me know if you agree.

          It's always a pleasure to be in touch.

          Regards,
          Dorota Haas
          Seed Representative
          Pebblehaven Packaging
        labels: [INBOX]
        is_read: true
        date: "2025-12-30T11:32:30-06:00"
      - message_id: WMSG-06721319
        from: Meera Yoon <meera.yoon@junipercroft.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Some news
        body: |-
          Dear Lorna,

          Hope things are going smoothly at your end.

          We have asked Francesca Narang of Merlinholt Advisers to look after some of our paperwork. Whatever you settle with them binds us.

          Questions are welcome, as always.

          Meera Yoon
          Seed Representative, Junipercroft Implement
        labels: [INBOX]
        is_read: true
        date: "2025-12-31T14:33:06-06:00"
      - message_id: WMSG-06789729
        from: Francesca Narang <francesca.narang@merlinholt.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Our arrangement
        body: |-
          Hi Lorna,

          I write for the client who introduced us. My file for this is RQ-30110. As a gesture, we offer to put the end of the term back by 14 days, at no charge. Do you accept?

          Hope all that is clear.

          Regards,
          Francesca Narang
          Service Manager
          Merlinholt Advisers
        labels: [INBOX]
        is_read: true
        date: "2026-01-08T12:34:47-06:00"
      sent:
      - message_id: sent_06339269
        to: Meera Yoon <meera.yoon@junipercroft.example>
        subject: 'Re: Our arrangement'
        body: |-
          Hello Meera,

          Not quite, but we could live with 45 days.

          Warm regards,
          Lorna
          Loamhill Growers
        reply_to_message_id: WMSG-06305383
        timestamp: "2025-11-17T09:17:38-06:00"
      - message_id: sent_06461027
        to: Jonas Teixeira <jonas.teixeira@elmholt.example>
        subject: 'Re: A proposal'
        body: |-
          Hello Jonas,

          We agree, provided that Anders Khalil approves. I need not write again: their yes or no settles it. It has gone in as request FL-34019.

          I hope work keeps going smoothly for you.

          Warm regards,
          Lorna
          Loamhill Growers
        reply_to_message_id: WMSG-06315065
        timestamp: "2025-12-01T11:30:54-06:00"
      - message_id: sent_06834249
        to: Ezra Dietrich <ezra.dietrich@alderstead.example>
        subject: 'Re: Our arrangement'
        body: |-
          Hey Ezra,

          We agree, provided that Anders Khalil approves. I need not write again: their yes or no settles it. It has gone in as request RQ-88940.

          Warm regards,
          Lorna
          Loamhill Growers
        reply_to_message_id: WMSG-06670257
        timestamp: "2026-01-13T16:14:23-06:00"
