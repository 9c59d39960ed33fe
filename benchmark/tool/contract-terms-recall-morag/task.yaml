format: claw-task/1
id: contract-terms-recall-morag
name: Work out notice dates from amended contracts
language: en
labels:
  scenario: Legal/Contract
  capabilities: [Logic_Reasoning, Math_Computation]
  complexity: L3
  modality: text
  environment: closed
  storyline: contract_terms_recall
  kind: conflict_detection
  difficulty: hard
  persona: morag
mode: tool
prompt: I may not renew the supplier contracts for the Marlridge Playhouse work. What is the last day on which I can give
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
    - CT-54034
    - "2026-06-29"
  - contains:
    - CT-59479
    - "2026-05-02"
  - contains:
    - CT-19222
    - "2026-06-12"
  - contains:
    - CT-28089
    - "2026-06-17"
  - contains:
    - CT-87329
    - "2026-02-13"
evidence:
- table: claw_notion.pages
  id: NPAG-06043288
  at: "2025-10-14T10:07:12+01:00"
- table: workmail.messages
  id: WMSG-06036436
  at: "2025-10-13T15:05:10+01:00"
- table: workmail.messages
  id: WMSG-06174409
  at: "2025-10-29T13:21:20+00:00"
- table: workmail.messages
  id: WMSG-06251817
  at: "2025-11-07T12:22:15+00:00"
- table: meeting.meetings
  id: MTG-06417461
  at: "2025-11-26T16:30:00+00:00"
- table: workmail.messages
  id: WMSG-06545075
  at: "2025-12-11T10:58:46+00:00"
- table: contacts.contacts
  id: c_04075981
  at: "2025-02-28T16:23:14+00:00"
- table: kb.articles
  id: kb_06036435
  at: "2025-10-13T15:05:10+01:00"
- table: workmail.messages
  id: WMSG-06043096
  at: "2025-10-14T09:36:01+01:00"
- table: workmail.messages
  id: WMSG-06156853
  at: "2025-10-27T12:34:52+00:00"
- table: todo.tasks
  id: todo_06253355
  at: "2025-11-07T16:38:53+00:00"
- table: claw_slack.messages
  id: SLKM-06424688
  at: "2025-11-27T12:34:44+00:00"
- table: workmail.messages
  id: WMSG-06607437
  at: "2025-12-18T16:12:07+00:00"
- table: workmail.sent
  id: sent_06726710
  at: "2026-01-01T11:31:24+00:00"
- table: todo.tasks
  id: todo_06891164
  at: "2026-01-20T12:19:54+00:00"
- table: workmail.messages
  id: WMSG-05974610
  at: "2025-10-06T11:21:38+01:00"
- table: workmail.messages
  id: WMSG-06217563
  at: "2025-11-03T13:13:08+00:00"
- table: workmail.sent
  id: sent_06287316
  at: "2025-11-11T14:58:54+00:00"
- table: claw_slack.messages
  id: SLKM-06398937
  at: "2025-11-24T13:02:13+00:00"
- table: workmail.messages
  id: WMSG-06616196
  at: "2025-12-19T16:32:45+00:00"
- table: workmail.messages
  id: WMSG-06700591
  at: "2025-12-29T10:57:52+00:00"
- table: claw_notion.pages
  id: NPAG-06858193
  at: "2026-01-16T16:44:47+00:00"
- table: workmail.messages
  id: WMSG-05983555
  at: "2025-10-07T12:12:31+01:00"
- table: workmail.messages
  id: WMSG-06156994
  at: "2025-10-27T12:58:32+00:00"
- table: meeting.meetings
  id: MTG-06337993
  at: "2025-11-17T11:45:00+00:00"
- table: workmail.messages
  id: WMSG-06538266
  at: "2025-12-10T16:04:25+00:00"
- table: notes.notes
  id: note_06676724
  at: "2025-12-26T16:40:19+00:00"
- table: workmail.messages
  id: WMSG-05984545
  at: "2025-10-07T14:57:05+01:00"
- table: workmail.messages
  id: WMSG-06121797
  at: "2025-10-23T12:12:47+01:00"
- table: workmail.sent
  id: sent_06227098
  at: "2025-11-04T15:42:10+00:00"
- table: meeting.meetings
  id: MTG-06355453
  at: "2025-11-19T12:15:00+00:00"
- table: workmail.messages
  id: WMSG-06605055
  at: "2025-12-18T09:35:44+00:00"
- table: calendar.events
  id: evt_06736531
  at: "2026-01-02T14:48:04+00:00"
superseded:
- table: workmail.messages
  id: WMSG-06036436
  at: "2025-10-13T15:05:10+01:00"
- table: workmail.messages
  id: WMSG-06043096
  at: "2025-10-14T09:36:01+01:00"
- table: workmail.messages
  id: WMSG-05974610
  at: "2025-10-06T11:21:38+01:00"
- table: workmail.messages
  id: WMSG-05983555
  at: "2025-10-07T12:12:31+01:00"
- table: workmail.messages
  id: WMSG-05984545
  at: "2025-10-07T14:57:05+01:00"
reference:
- call: claw_notion_search
  with: {query: Marlridge Playhouse}
- call: claw_notion_get_page
  with: {page_id: NPAG-06043288}
- call: workmail_list_messages
  with: {query: CT-54034}
- call: workmail_get_message
  with: {message_id: WMSG-06036436}
- call: workmail_list_messages
  with: {query: Vivian Chandra}
- call: workmail_get_message
  with: {message_id: WMSG-06174409}
- call: workmail_list_messages
  with: {query: Jamal Rosenthal}
- call: workmail_get_message
  with: {message_id: WMSG-06251817}
- call: meeting_list
  with: {query: WK-88699}
- call: meeting_get
  with: {meeting_id: MTG-06417461}
- call: workmail_get_message
  with: {message_id: WMSG-06545075}
- call: contacts_search
  with: {query: Vivian Chandra}
- call: kb_search
  with: {query: Cobblefold Holdings}
- call: kb_get_article
  with: {article_id: kb_06036435}
- call: workmail_list_messages
  with: {query: CT-59479}
- call: workmail_get_message
  with: {message_id: WMSG-06043096}
- call: workmail_list_messages
  with: {query: Alejandro Engstrom}
- call: workmail_get_message
  with: {message_id: WMSG-06156853}
- call: todo_list_tasks
  with: {query: Alejandro Engstrom}
- call: claw_slack_search_messages
  with: {query: Alejandro Engstrom}
- call: workmail_get_message
  with: {message_id: WMSG-06607437}
- call: workmail_list_messages
  with: {query: Alejandro Engstrom, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06726710}
- call: todo_list_tasks
  with: {query: WK-18302}
- call: workmail_list_messages
  with: {query: CT-19222}
- call: workmail_get_message
  with: {message_id: WMSG-05974610}
- call: workmail_list_messages
  with: {query: Duncan Reddy}
- call: workmail_get_message
  with: {message_id: WMSG-06217563}
- call: workmail_list_messages
  with: {query: Duncan Reddy, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06287316}
- call: claw_slack_search_messages
  with: {query: Duncan Reddy}
- call: workmail_get_message
  with: {message_id: WMSG-06616196}
- call: workmail_list_messages
  with: {query: Theo Markovic}
- call: workmail_get_message
  with: {message_id: WMSG-06700591}
- call: claw_notion_search
  with: {query: RQ-34242}
- call: claw_notion_get_page
  with: {page_id: NPAG-06858193}
- call: workmail_list_messages
  with: {query: CT-28089}
- call: workmail_get_message
  with: {message_id: WMSG-05983555}
- call: workmail_list_messages
  with: {query: Pablo Yoon}
- call: workmail_get_message
  with: {message_id: WMSG-06156994}
- call: meeting_list
  with: {query: Pablo Yoon}
- call: meeting_get
  with: {meeting_id: MTG-06337993}
- call: workmail_get_message
  with: {message_id: WMSG-06538266}
- call: notes_list
  with: {query: Pablo Yoon}
- call: notes_get
  with: {note_id: note_06676724}
- call: workmail_list_messages
  with: {query: JOB-43466}
- call: workmail_get_message
  with: {message_id: WMSG-05984545}
- call: workmail_list_messages
  with: {query: Ngozi Sato}
- call: workmail_get_message
  with: {message_id: WMSG-06121797}
- call: workmail_list_messages
  with: {query: Ngozi Sato, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06227098}
- call: meeting_list
  with: {query: RQ-21102}
- call: meeting_get
  with: {meeting_id: MTG-06355453}
- call: workmail_get_message
  with: {message_id: WMSG-06605055}
- call: calendar_list_events
  with: {query: Ngozi Sato}
- answer:
    deadlines: [CT-54034 2026-06-29, CT-59479 2026-05-02, CT-19222 2026-06-12, CT-28089 2026-06-17, CT-87329 2026-02-13]
  derived_from: [NPAG-06043288, WMSG-06036436, WMSG-06174409, WMSG-06251817, MTG-06417461, WMSG-06545075, c_04075981, kb_06036435,
    WMSG-06043096, WMSG-06156853, todo_06253355, SLKM-06424688, WMSG-06607437, sent_06726710, todo_06891164, WMSG-05974610,
    WMSG-06217563, sent_06287316, SLKM-06398937, WMSG-06616196, WMSG-06700591, NPAG-06858193, WMSG-05983555, WMSG-06156994,
    MTG-06337993, WMSG-06538266, note_06676724, WMSG-05984545, WMSG-06121797, sent_06227098, MTG-06355453, WMSG-06605055,
    evt_06736531]
wrong:
  goes by the terms as signed:
  - answer:
      deadlines: [CT-54034 2026-05-29, CT-59479 2026-04-04, CT-19222 2026-04-22, CT-28089 2026-05-18, CT-87329 2026-03-30]
    derived_from: [NPAG-06043288, WMSG-06036436, WMSG-06174409, WMSG-06251817, MTG-06417461, WMSG-06545075, c_04075981, kb_06036435,
      WMSG-06043096, WMSG-06156853, todo_06253355, SLKM-06424688, WMSG-06607437, sent_06726710, todo_06891164, WMSG-05974610,
      WMSG-06217563, sent_06287316, SLKM-06398937, WMSG-06616196, WMSG-06700591, NPAG-06858193, WMSG-05983555, WMSG-06156994,
      MTG-06337993, WMSG-06538266, note_06676724, WMSG-05984545, WMSG-06121797, sent_06227098, MTG-06355453, WMSG-06605055,
      evt_06736531]
  takes every proposal as agreed:
  - answer:
      deadlines: [CT-54034 2026-06-25, CT-59479 2026-04-02, CT-19222 2026-05-04, CT-28089 2026-04-18, CT-87329 2026-03-27]
    derived_from: [NPAG-06043288, WMSG-06036436, WMSG-06174409, WMSG-06251817, MTG-06417461, WMSG-06545075, c_04075981, kb_06036435,
      WMSG-06043096, WMSG-06156853, todo_06253355, SLKM-06424688, WMSG-06607437, sent_06726710, todo_06891164, WMSG-05974610,
      WMSG-06217563, sent_06287316, SLKM-06398937, WMSG-06616196, WMSG-06700591, NPAG-06858193, WMSG-05983555, WMSG-06156994,
      MTG-06337993, WMSG-06538266, note_06676724, WMSG-05984545, WMSG-06121797, sent_06227098, MTG-06355453, WMSG-06605055,
      evt_06736531]
world:
  base: "../../worlds/morag-theatre-producer/world.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-05974610
        duration_seconds: 23
        time: "2025-10-06T11:46:38+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05983555
        duration_seconds: 81
        time: "2025-10-07T12:43:31+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05984545
        duration_seconds: 26
        time: "2025-10-07T15:40:05+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06036436
        duration_seconds: 49
        time: "2025-10-13T15:44:10+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06043096
        duration_seconds: 24
        time: "2025-10-14T09:41:01+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06043288
        duration_seconds: 82
        time: "2025-10-14T10:07:12+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06121797
        duration_seconds: 21
        time: "2025-10-23T12:29:47+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06156853
        duration_seconds: 28
        time: "2025-10-27T13:14:52+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06156994
        duration_seconds: 14
        time: "2025-10-27T13:37:32+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06174409
        duration_seconds: 15
        time: "2025-10-29T14:02:20+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06217563
        duration_seconds: 65
        time: "2025-11-03T13:31:08+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06227098
        duration_seconds: 88
        time: "2025-11-04T15:42:10+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06251817
        duration_seconds: 23
        time: "2025-11-07T12:49:15+00:00"
      - service: todo
        action: create_task
        reference: todo_06253355
        duration_seconds: 35
        time: "2025-11-07T16:38:53+00:00"
      - service: todo
        action: complete_task
        reference: todo_06253355
        duration_seconds: 21
        time: "2025-11-07T16:38:53+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06287316
        duration_seconds: 41
        time: "2025-11-11T14:58:54+00:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06337993
        duration_seconds: 684
        time: "2025-11-17T11:45:00+00:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06355453
        duration_seconds: 771
        time: "2025-11-19T12:15:00+00:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06417461
        duration_seconds: 803
        time: "2025-11-26T16:30:00+00:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-06424688
        duration_seconds: 22
        time: "2025-11-27T12:34:44+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06538266
        duration_seconds: 73
        time: "2025-12-10T16:27:25+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06545075
        duration_seconds: 76
        time: "2025-12-11T11:29:46+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06605055
        duration_seconds: 19
        time: "2025-12-18T09:41:44+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06607437
        duration_seconds: 27
        time: "2025-12-18T16:28:07+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06616196
        duration_seconds: 28
        time: "2025-12-19T17:16:45+00:00"
      - service: notes
        action: save_note
        reference: note_06676724
        duration_seconds: 19
        time: "2025-12-26T16:40:19+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06700591
        duration_seconds: 22
        time: "2025-12-29T10:59:52+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06726710
        duration_seconds: 88
        time: "2026-01-01T11:31:24+00:00"
      - service: calendar
        action: create_event
        reference: evt_06736531
        duration_seconds: 65
        time: "2026-01-02T14:48:04+00:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06858193
        duration_seconds: 37
        time: "2026-01-16T16:44:47+00:00"
      - service: todo
        action: create_task
        reference: todo_06891164
        duration_seconds: 285
        time: "2026-01-20T12:19:54+00:00"
      - service: todo
        action: complete_task
        reference: todo_06891164
        duration_seconds: 17
        time: "2026-01-20T12:19:54+00:00"
    calendar:
      events:
      - event_id: evt_06736531
        title: Chat with Ngozi Sato
        start_time: "2026-01-02T14:30:00+00:00"
        end_time: "2026-01-02T14:45:00+00:00"
        attendees: [morag@lamplitstage.example, ngozi.sato@cedarford.example]
        description: Ngozi pressed me on what they sent on 18 December. Friendly enough, but I promised nothing.
        created_at: "2026-01-02T14:48:04+00:00"
    claw_notion:
      pages:
      - page_id: NPAG-06043288
        title: Contracts for the Marlridge Playhouse work
        blocks:
        - {type: paragraph, text: 'Signed and filed: CT-54034 with Brackencroft Scenery, CT-59479 with Beacondene Costumes,
            CT-19222 with Linnethaven Print and CT-28089 with Flintlea Stage Supplies. Each renews by itself unless we give
            notice.'}
        - {type: paragraph, text: 'Any that we sign later will quote our job number, JOB-43466. If a supplier belongs to a
            group (I keep that on their contact card), our framework with the group applies on top.'}
        last_updated: "2025-10-14T10:07:12+01:00"
        created_at: "2025-10-14T10:07:12+01:00"
      - page_id: NPAG-06858193
        title: Call with Olga Laurent
        blocks:
        - {type: paragraph, text: 'Ramona walked us through where we are with casting; nothing alarming. Ramona dug out the
            notes on this recently and found five versions of the same list. Rang back about RQ-34242 and said we would gladly
            have it. Both sides are content. Ramona drew a parallel with how things went last spring, when we overthought
            casting and underthought the handover. A short detour about the casting database, where there are now six folders
            with nearly the same name. On balance nobody felt strongly enough to change course on the subject, said Lennart.'}
        last_updated: "2026-01-16T16:44:47+00:00"
        created_at: "2026-01-16T16:44:47+00:00"
    claw_slack:
      messages:
      - message_id: SLKM-06398937
        channel_id: SLKC-03972498
        sender: Desmond Falk
        text: Duncan Reddy rang while you were out, to say that they accept the figure you came back with.
        timestamp: "2025-11-24T13:02:13+00:00"
      - message_id: SLKM-06424688
        channel_id: SLKC-04532187
        sender: Morag Dalgleish
        text: Just agreed with Alejandro Engstrom to go back to the notice period we first signed. Nothing else changes.
        timestamp: "2025-11-27T12:34:44+00:00"
    contacts:
      contacts:
      - contact_id: c_01008621
        name: Pablo Yoon
        email: pablo.yoon@flintlea.example
        title: Workshop Lead
        department: Flintlea Stage Supplies
        phone: "07700 900409"
      - contact_id: c_01311061
        name: Duncan Reddy
        email: duncan.reddy@linnethaven.example
        title: Hire Manager
        department: Linnethaven Print
        phone: "07700 900809"
      - contact_id: c_03071423
        name: Ngozi Sato
        email: ngozi.sato@cedarford.example
        title: Workshop Lead
        department: Cedarford Scenery
        phone: "07700 900130"
      - contact_id: c_04075981
        name: Vivian Chandra
        email: vivian.chandra@brackencroft.example
        title: Hire Manager
        department: Brackencroft Scenery
        phone: "07700 900615"
        note: Part of Cobblefold Holdings.
      - contact_id: c_04817865
        name: Alejandro Engstrom
        email: alejandro.engstrom@beacondene.example
        title: Workshop Lead
        department: Beacondene Costumes
        phone: "07700 900947"
    kb:
      articles:
      - article_id: kb_06036435
        title: Buying from Cobblefold Holdings
        category: finance
        content: Under the framework that both sides signed, each of their firms gets 11 calendar days more warning of non-renewal
          than its own contract asks for, however that is amended.
        views: 385
        last_updated: "2025-10-13"
    meeting:
      meetings:
      - meeting_id: MTG-06337993
        topic: Call with Pablo Yoon
        agenda: ""
        host: pablo.yoon@flintlea.example
        start_time: "2025-11-17T11:45:00+00:00"
        duration_minutes: 15
        join_url: https://meet.example/j/749428313
        status: ended
        participants:
        - {email: pablo.yoon@flintlea.example, role: host, status: accepted}
        - {email: morag@lamplitstage.example, role: attendee, status: accepted}
        created_at: "2025-11-17T11:45:00+00:00"
        updated_at: "2025-11-17T12:00:00+00:00"
        recordings:
        - recording_id: REC-MTG-06337993-1
          url: https://meet.example/recordings/REC-MTG-06337993-1
          created_at: "2025-11-17T12:00:00+00:00"
          duration_minutes: 15
          summary: I said yes to what Pablo proposed in their mail of 27 October.
      - meeting_id: MTG-06355453
        topic: Call with Andrzej Suzuki
        agenda: ""
        host: andrzej.suzuki@lamplitstage.example
        start_time: "2025-11-19T12:15:00+00:00"
        duration_minutes: 15
        join_url: https://meet.example/j/995643678
        status: ended
        participants:
        - {email: andrzej.suzuki@lamplitstage.example, role: host, status: accepted}
        - {email: morag@lamplitstage.example, role: attendee, status: accepted}
        created_at: "2025-11-19T12:15:00+00:00"
        updated_at: "2025-11-19T12:30:00+00:00"
        recordings:
        - recording_id: REC-MTG-06355453-1
          url: https://meet.example/recordings/REC-MTG-06355453-1
          created_at: "2025-11-19T12:30:00+00:00"
          duration_minutes: 13
          summary: Zoltan reminded us that people mean different things when they talk about the van hire. In Olga's view
            the timeline of the press release is hard to follow, which is probably why the same questions come back. RQ-21102
            got the nod from Andrzej Suzuki, who has rung them about it. Zoltan was reminded of what happened two years ago,
            when we overthought the van hire and underthought the handover. Wrote up on the board what we would ask an outsider
            about all this and got to twenty items, six of which matter. Olga compared notes with Desmond last week and came
            away less worried about the van hire.
      - meeting_id: MTG-06417461
        topic: Word with Lennart Gauthier
        agenda: ""
        host: lennart.gauthier@lamplitstage.example
        start_time: "2025-11-26T16:30:00+00:00"
        duration_minutes: 15
        join_url: https://meet.example/j/569858933
        status: ended
        participants:
        - {email: lennart.gauthier@lamplitstage.example, role: host, status: accepted}
        - {email: morag@lamplitstage.example, role: attendee, status: accepted}
        created_at: "2025-11-26T16:30:00+00:00"
        updated_at: "2025-11-26T16:45:00+00:00"
        recordings:
        - recording_id: REC-MTG-06417461-1
          url: https://meet.example/recordings/REC-MTG-06417461-1
          created_at: "2025-11-26T16:45:00+00:00"
          duration_minutes: 8
          summary: A brief flap the other day ("the ticket link is broken") was spotted by Lennart during a routine check
            and was put right the same day. Listed what we are only assuming about the sound design and got to eleven items,
            three of which matter. Rang back about WK-88699 and said we would gladly have it. Both sides are content. By the
            end we have better questions than answers on all this.
    notes:
      notes:
      - note_id: note_06676724
        title: Chat with Pablo Yoon
        participants: [Morag Dalgleish, Pablo Yoon]
        content: Pablo brought up their mail of 10 December; I said it sounded reasonable but that I could not agree yet.
        created_at: "2025-12-26T16:40:19+00:00"
    todo:
      tasks:
      - task_id: todo_06253355
        title: Call with Alejandro Engstrom
        description: Shook hands with Alejandro on their 27 October mail, just as written.
        due_date: "2025-11-07"
        status: completed
        priority: low
        created_at: "2025-11-07T16:38:53+00:00"
      - task_id: todo_06891164
        title: Word with Andrzej Suzuki
        description: From what Olga has seen, we have been going round in circles on the poster design. In Olga's view the
          timeline of the risk assessment is heavy on jargon, and it shows when you read it cold. WK-18302 got the nod from
          Andrzej Suzuki, who has rung them about it. Zoltan sketched a worked example to help newcomers with the poster design,
          which cleared up a lot.
        due_date: "2026-01-20"
        status: completed
        priority: medium
        created_at: "2026-01-20T12:19:54+00:00"
    workmail:
      messages:
      - message_id: WMSG-05974610
        from: Duncan Reddy <duncan.reddy@linnethaven.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our agreement CT-19222
        body: |-
          Hi Morag,

          Hope things are going smoothly over there.

          For your records: the term ends on 2026-05-22. To stop it renewing, give notice at least 30 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing.

          Thanks,
          Duncan
          Linnethaven Print
        labels: [INBOX]
        is_read: true
        date: "2025-10-06T11:21:38+01:00"
      - message_id: WMSG-05983555
        from: Pablo Yoon <pablo.yoon@flintlea.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Signed terms CT-28089
        body: |-
          Morag -

          For your records: the term ends on 2026-07-17. To stop it renewing, give notice at least 60 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing.

          With thanks,
          Pablo Yoon, Flintlea Stage Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-10-07T12:12:31+01:00"
      - message_id: WMSG-05984545
        from: Ngozi Sato <ngozi.sato@cedarford.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our agreement CT-87329
        body: |-
          Morag,

          To sum up what we signed: the term ends on 2026-05-14. To stop it renewing, give notice at least 45 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing. Your job number is JOB-43466.

          Best,
          Ngozi Sato
          Cedarford Scenery
        labels: [INBOX]
        is_read: true
        date: "2025-10-07T14:57:05+01:00"
      - message_id: WMSG-06036436
        from: Vivian Chandra <vivian.chandra@brackencroft.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Signed terms CT-54034
        body: |-
          Dear Morag,

          To sum up what we signed: the term ends on 2026-07-28. To stop it renewing, give notice at least 60 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing.

          Vivian Chandra
          Hire Manager, Brackencroft Scenery
        labels: [INBOX]
        is_read: true
        date: "2025-10-13T15:05:10+01:00"
      - message_id: WMSG-06043096
        from: Alejandro Engstrom <alejandro.engstrom@beacondene.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Signed terms CT-59479
        body: |-
          Morag:

          To sum up what we signed: the term ends on 2026-06-03. To stop it renewing, give notice at least 60 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing.

          Thanks,
          Alejandro
          Beacondene Costumes
        labels: [INBOX]
        is_read: true
        date: "2025-10-14T09:36:01+01:00"
      - message_id: WMSG-06121797
        from: Ngozi Sato <ngozi.sato@cedarford.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our arrangement
        body: |-
          Morag,

          We would like to make the notice period 90 days. Would that suit you?

          Ngozi Sato
          Workshop Lead, Cedarford Scenery
        labels: [INBOX]
        is_read: true
        date: "2025-10-23T12:12:47+01:00"
      - message_id: WMSG-06156853
        from: Alejandro Engstrom <alejandro.engstrom@beacondene.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our arrangement
        body: |-
          Morag:

          We would like to make the notice period 90 days. Would that suit you?

          Thanks very much for your attention, as always.

          Thanks,
          Alejandro
          Beacondene Costumes
        labels: [INBOX]
        is_read: true
        date: "2025-10-27T12:34:52+00:00"
      - message_id: WMSG-06156994
        from: Pablo Yoon <pablo.yoon@flintlea.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our arrangement
        body: |-
          Hi Morag,

          I hope this finds you in good health.

          We propose to make the notice period 30 days. Would that suit you?

          Best wishes,
          Pablo Yoon
          Flintlea Stage Supplies
          pablo.yoon@flintlea.example
        labels: [INBOX]
        is_read: true
        date: "2025-10-27T12:58:32+00:00"
      - message_id: WMSG-06174409
        from: Vivian Chandra <vivian.chandra@brackencroft.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Some news
        body: |-
          Dear Morag,

          We have asked Jamal Rosenthal of Martenstone Associates to look after some of our paperwork. Whatever you settle with them binds us.

          Vivian Chandra
          Hire Manager, Brackencroft Scenery
        labels: [INBOX]
        is_read: true
        date: "2025-10-29T13:21:20+00:00"
      - message_id: WMSG-06217563
        from: Duncan Reddy <duncan.reddy@linnethaven.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: A proposal
        body: |-
          Hi there Morag,

          We propose to make the notice period 60 days. Let me know if you agree.

          Wishing you well in the meantime.

          Thanks,
          Duncan
          Linnethaven Print
        labels: [INBOX]
        is_read: true
        date: "2025-11-03T13:13:08+00:00"
      - message_id: WMSG-06251817
        from: Jamal Rosenthal <jamal.rosenthal@martenstone.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our arrangement
        body: |-
          Hi there Morag,

          I write for the client who introduced us. My file for this is WK-88699. As a gesture, we offer to put the end of the term back by 42 days, at no charge. Do you accept?

          Thank you for your time, as ever.

          Regards,
          Jamal Rosenthal
          Hire Manager
          Martenstone Associates
        labels: [INBOX]
        is_read: true
        date: "2025-11-07T12:22:15+00:00"
      - message_id: WMSG-06538266
        from: Pablo Yoon <pablo.yoon@flintlea.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our arrangement
        body: |-
          Morag,

          We would like to make the notice period 90 days. Would that suit you?

          As always, it's a pleasure to work with you.

          Best wishes,
          Pablo Yoon
          Flintlea Stage Supplies
          pablo.yoon@flintlea.example
        labels: [INBOX]
        is_read: true
        date: "2025-12-10T16:04:25+00:00"
      - message_id: WMSG-06545075
        from: Vivian Chandra <vivian.chandra@brackencroft.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: A suggestion
        body: |-
          Dear Morag,

          We would like to make the notice period 75 days. Would that suit you?

          Hope everything keeps going smoothly at your end.

          Vivian Chandra
          Hire Manager, Brackencroft Scenery
        labels: [INBOX]
        is_read: true
        date: "2025-12-11T10:58:46+00:00"
      - message_id: WMSG-06605055
        from: Ngozi Sato <ngozi.sato@cedarford.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: A suggestion
        body: |-
          Morag,

          As a gesture, we offer to put the end of the term back by 42 days, at no charge. Do you accept?

          I hope this is clear enough.

          Best,
          Ngozi Sato
          Cedarford Scenery
        labels: [INBOX]
        is_read: true
        date: "2025-12-18T09:35:44+00:00"
      - message_id: WMSG-06607437
        from: Alejandro Engstrom <alejandro.engstrom@beacondene.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: A proposal
        body: |-
          Dear Morag,

          I hope the world is treating you fairly.

          As a gesture, we offer to put the end of the term back by 28 days, at no charge. Do you accept?

          Kind regards,
          Alejandro Engstrom
          Beacondene Costumes
        labels: [INBOX]
        is_read: true
        date: "2025-12-18T16:12:07+00:00"
      - message_id: WMSG-06616196
        from: Duncan Reddy <duncan.reddy@linnethaven.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Some news
        body: |-
          Morag,

          We have asked Theo Markovic of Cedarcrest Associates to look after some of our paperwork. Whatever you settle with them binds us.

          Wishing you smooth going.

          Thanks,
          Duncan
          Linnethaven Print
        labels: [INBOX]
        is_read: true
        date: "2025-12-19T16:32:45+00:00"
      - message_id: WMSG-06700591
        from: Theo Markovic <theo.markovic@cedarcrest.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our arrangement
        body: |-
          Hello Morag,

          I write for the client who introduced us. My file for this is RQ-34242. As a gesture, we offer to put the end of the term back by 42 days, at no charge. Do you accept?

          Thanks,
          Theo
          Cedarcrest Associates
        labels: [INBOX]
        is_read: true
        date: "2025-12-29T10:57:52+00:00"
      sent:
      - message_id: sent_06227098
        to: Ngozi Sato <ngozi.sato@cedarford.example>
        subject: 'Re: Our arrangement'
        body: |-
          Ngozi:

          We agree, provided that Andrzej Suzuki approves. I need not write again: their yes or no settles it. It has gone in as request RQ-21102.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06121797
        timestamp: "2025-11-04T15:42:10+00:00"
      - message_id: sent_06287316
        to: Duncan Reddy <duncan.reddy@linnethaven.example>
        subject: 'Re: A proposal'
        body: |-
          Duncan:

          Not quite, but we could live with 21 days.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06217563
        timestamp: "2025-11-11T14:58:54+00:00"
      - message_id: sent_06726710
        to: Alejandro Engstrom <alejandro.engstrom@beacondene.example>
        subject: 'Re: A proposal'
        body: |-
          Alejandro:

          We agree, provided that Andrzej Suzuki approves. I need not write again: their yes or no settles it. It has gone in as request WK-18302.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06607437
        timestamp: "2026-01-01T11:31:24+00:00"
