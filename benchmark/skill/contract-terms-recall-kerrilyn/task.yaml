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
    - CT-21457
    - "2027-06-09"
  - contains:
    - CT-65602
    - "2027-04-30"
  - contains:
    - CT-15173
    - "2027-03-20"
  - contains:
    - CT-51681
    - "2027-03-01"
evidence:
- table: claw_notion.pages
  id: NPAG-08409097
  at: "2026-07-15T14:48:46+10:00"
- table: workmail.messages
  id: WMSG-08408520
  at: "2026-07-15T13:13:29+10:00"
- table: workmail.messages
  id: WMSG-08427435
  at: "2026-07-17T17:45:24+10:00"
- table: claw_notion.pages
  id: NPAG-08642559
  at: "2026-08-11T15:19:59+10:00"
- table: workmail.messages
  id: WMSG-08771224
  at: "2026-08-26T12:43:56+10:00"
- table: workmail.sent
  id: sent_08910277
  at: "2026-09-11T14:58:55+10:00"
- table: claw_slack.messages
  id: SLKM-09089884
  at: "2026-10-02T09:54:04+10:00"
- table: claw_notion.pages
  id: NPAG-09152023
  at: "2026-10-09T15:29:57+11:00"
- table: workmail.messages
  id: WMSG-08408989
  at: "2026-07-15T14:30:43+10:00"
- table: workmail.messages
  id: WMSG-08467579
  at: "2026-07-22T09:15:43+10:00"
- table: workmail.sent
  id: sent_08591569
  at: "2026-08-05T17:40:55+10:00"
- table: claw_slack.messages
  id: SLKM-08728194
  at: "2026-08-21T13:12:20+10:00"
- table: workmail.messages
  id: WMSG-08824306
  at: "2026-09-01T16:11:02+10:00"
- table: claw_notion.pages
  id: NPAG-09143401
  at: "2026-10-08T15:32:55+11:00"
- table: workmail.messages
  id: WMSG-08346888
  at: "2026-07-08T10:01:24+10:00"
- table: workmail.messages
  id: WMSG-08452523
  at: "2026-07-20T15:26:48+10:00"
- table: notes.notes
  id: note_08600130
  at: "2026-08-06T17:28:28+10:00"
- table: workmail.messages
  id: WMSG-08814736
  at: "2026-08-31T13:36:06+10:00"
- table: slide.decks
  id: DECK-08900874
  at: "2026-09-10T12:51:49+10:00"
- table: claw_notion.pages
  id: NPAG-09152289
  at: "2026-10-09T16:14:55+11:00"
- table: workmail.messages
  id: WMSG-08347186
  at: "2026-07-08T10:50:19+10:00"
- table: workmail.messages
  id: WMSG-08469548
  at: "2026-07-22T14:44:46+10:00"
- table: claw_notion.pages
  id: NPAG-08538920
  at: "2026-07-30T15:26:45+10:00"
- table: claw_slack.messages
  id: SLKM-08763691
  at: "2026-08-25T15:48:23+10:00"
- table: workmail.messages
  id: WMSG-08875121
  at: "2026-09-07T13:20:14+10:00"
- table: notes.notes
  id: note_08943661
  at: "2026-09-15T11:42:59+10:00"
- table: calendar.events
  id: evt_09196004
  at: "2026-10-14T17:40:15+11:00"
- table: workmail.messages
  id: WMSG-08338888
  at: "2026-07-07T11:47:27+10:00"
- table: workmail.messages
  id: WMSG-08477650
  at: "2026-07-23T13:14:44+10:00"
- table: workmail.sent
  id: sent_08537058
  at: "2026-07-30T10:15:40+10:00"
- table: claw_slack.messages
  id: SLKM-08649247
  at: "2026-08-12T09:54:08+10:00"
- table: workmail.messages
  id: WMSG-08788544
  at: "2026-08-28T12:49:53+10:00"
- table: gmail.messages
  id: MSG-08968763
  at: "2026-09-18T09:26:24+10:00"
- table: notes.notes
  id: note_09211995
  at: "2026-10-16T14:05:16+11:00"
superseded:
- table: workmail.messages
  id: WMSG-08408520
  at: "2026-07-15T13:13:29+10:00"
- table: workmail.messages
  id: WMSG-08408989
  at: "2026-07-15T14:30:43+10:00"
- table: workmail.messages
  id: WMSG-08346888
  at: "2026-07-08T10:01:24+10:00"
- table: workmail.messages
  id: WMSG-08347186
  at: "2026-07-08T10:50:19+10:00"
- table: workmail.messages
  id: WMSG-08338888
  at: "2026-07-07T11:47:27+10:00"
reference:
- call: claw_notion_search
  with: {query: Amberhaven Sports Club}
- call: claw_notion_get_page
  with: {page_id: NPAG-08409097}
- call: workmail_list_messages
  with: {query: CT-45225}
- call: workmail_get_message
  with: {message_id: WMSG-08408520}
- call: workmail_list_messages
  with: {query: Salma Johansson}
- call: workmail_get_message
  with: {message_id: WMSG-08427435}
- call: claw_notion_search
  with: {query: Salma Johansson}
- call: claw_notion_get_page
  with: {page_id: NPAG-08642559}
- call: workmail_get_message
  with: {message_id: WMSG-08771224}
- call: workmail_list_messages
  with: {query: Salma Johansson, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08910277}
- call: claw_slack_search_messages
  with: {query: Salma Johansson}
- call: claw_notion_get_page
  with: {page_id: NPAG-09152023}
- call: workmail_list_messages
  with: {query: CT-21457}
- call: workmail_get_message
  with: {message_id: WMSG-08408989}
- call: workmail_list_messages
  with: {query: Sabine Quiroga}
- call: workmail_get_message
  with: {message_id: WMSG-08467579}
- call: workmail_list_messages
  with: {query: Sabine Quiroga, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08591569}
- call: claw_slack_search_messages
  with: {query: Sabine Quiroga}
- call: workmail_get_message
  with: {message_id: WMSG-08824306}
- call: claw_notion_search
  with: {query: Sabine Quiroga}
- call: claw_notion_get_page
  with: {page_id: NPAG-09143401}
- call: workmail_list_messages
  with: {query: CT-65602}
- call: workmail_get_message
  with: {message_id: WMSG-08346888}
- call: workmail_list_messages
  with: {query: Jacinta Chaudhry}
- call: workmail_get_message
  with: {message_id: WMSG-08452523}
- call: notes_list
  with: {query: Jacinta Chaudhry}
- call: notes_get
  with: {note_id: note_08600130}
- call: workmail_get_message
  with: {message_id: WMSG-08814736}
- call: slide_list_decks
  with: {query: Jacinta Chaudhry}
- call: slide_open
  with: {deck_id: DECK-08900874}
- call: claw_notion_search
  with: {query: canteen railings}
- call: claw_notion_get_page
  with: {page_id: NPAG-09152289}
- call: workmail_list_messages
  with: {query: CT-15173}
- call: workmail_get_message
  with: {message_id: WMSG-08347186}
- call: workmail_list_messages
  with: {query: Gudrun Ishikawa}
- call: workmail_get_message
  with: {message_id: WMSG-08469548}
- call: claw_notion_search
  with: {query: Gudrun Ishikawa}
- call: claw_notion_get_page
  with: {page_id: NPAG-08538920}
- call: claw_slack_search_messages
  with: {query: Gudrun Ishikawa}
- call: workmail_get_message
  with: {message_id: WMSG-08875121}
- call: notes_list
  with: {query: Gudrun Ishikawa}
- call: notes_get
  with: {note_id: note_08943661}
- call: calendar_list_events
  with: {query: Kofi Jablonski}
- call: workmail_list_messages
  with: {query: CT-51681}
- call: workmail_get_message
  with: {message_id: WMSG-08338888}
- call: workmail_list_messages
  with: {query: Marisol Teixeira}
- call: workmail_get_message
  with: {message_id: WMSG-08477650}
- call: workmail_list_messages
  with: {query: Marisol Teixeira, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08537058}
- call: claw_slack_search_messages
  with: {query: Marisol Teixeira}
- call: workmail_get_message
  with: {message_id: WMSG-08788544}
- call: gmail_list_messages
  with: {query: Marisol Teixeira}
- call: gmail_get_message
  with: {message_id: MSG-08968763}
- call: notes_list
  with: {query: '$29,473'}
- call: notes_get
  with: {note_id: note_09211995}
- answer:
    deadlines: [CT-45225 2027-04-15, CT-21457 2027-06-09, CT-65602 2027-04-30, CT-15173 2027-03-20, CT-51681 2027-03-01]
  derived_from: [NPAG-08409097, WMSG-08408520, WMSG-08427435, NPAG-08642559, WMSG-08771224, sent_08910277, SLKM-09089884,
    NPAG-09152023, WMSG-08408989, WMSG-08467579, sent_08591569, SLKM-08728194, WMSG-08824306, NPAG-09143401, WMSG-08346888,
    WMSG-08452523, note_08600130, WMSG-08814736, DECK-08900874, NPAG-09152289, WMSG-08347186, WMSG-08469548, NPAG-08538920,
    SLKM-08763691, WMSG-08875121, note_08943661, evt_09196004, WMSG-08338888, WMSG-08477650, sent_08537058, SLKM-08649247,
    WMSG-08788544, MSG-08968763, note_09211995]
wrong:
  goes by the terms as signed:
  - answer:
      deadlines: [CT-45225 2027-03-01, CT-21457 2027-04-03, CT-65602 2027-03-24, CT-15173 2027-02-23, CT-51681 2027-03-22]
    derived_from: [NPAG-08409097, WMSG-08408520, WMSG-08427435, NPAG-08642559, WMSG-08771224, sent_08910277, SLKM-09089884,
      NPAG-09152023, WMSG-08408989, WMSG-08467579, sent_08591569, SLKM-08728194, WMSG-08824306, NPAG-09143401, WMSG-08346888,
      WMSG-08452523, note_08600130, WMSG-08814736, DECK-08900874, NPAG-09152289, WMSG-08347186, WMSG-08469548, NPAG-08538920,
      SLKM-08763691, WMSG-08875121, note_08943661, evt_09196004, WMSG-08338888, WMSG-08477650, sent_08537058, SLKM-08649247,
      WMSG-08788544, MSG-08968763, note_09211995]
  takes every proposal as agreed:
  - answer:
      deadlines: [CT-45225 2027-03-12, CT-21457 2027-06-01, CT-65602 2027-04-08, CT-15173 2027-05-14, CT-51681 2027-03-06]
    derived_from: [NPAG-08409097, WMSG-08408520, WMSG-08427435, NPAG-08642559, WMSG-08771224, sent_08910277, SLKM-09089884,
      NPAG-09152023, WMSG-08408989, WMSG-08467579, sent_08591569, SLKM-08728194, WMSG-08824306, NPAG-09143401, WMSG-08346888,
      WMSG-08452523, note_08600130, WMSG-08814736, DECK-08900874, NPAG-09152289, WMSG-08347186, WMSG-08469548, NPAG-08538920,
      SLKM-08763691, WMSG-08875121, note_08943661, evt_09196004, WMSG-08338888, WMSG-08477650, sent_08537058, SLKM-08649247,
      WMSG-08788544, MSG-08968763, note_09211995]
world:
  base: "../../worlds/kerrilyn-school-head/world.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-08338888
        duration_seconds: 54
        time: "2026-07-07T12:08:27+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08347186
        duration_seconds: 20
        time: "2026-07-08T11:26:19+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08408989
        duration_seconds: 19
        time: "2026-07-15T14:46:43+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08409097
        duration_seconds: 14
        time: "2026-07-15T14:48:46+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08427435
        duration_seconds: 68
        time: "2026-07-17T17:55:24+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08452523
        duration_seconds: 25
        time: "2026-07-20T15:58:48+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08467579
        duration_seconds: 12
        time: "2026-07-22T09:27:43+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08469548
        duration_seconds: 13
        time: "2026-07-22T15:15:46+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08477650
        duration_seconds: 15
        time: "2026-07-23T13:54:44+10:00"
      - service: workmail
        action: send_reply
        reference: sent_08537058
        duration_seconds: 70
        time: "2026-07-30T10:15:40+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08538920
        duration_seconds: 10
        time: "2026-07-30T15:26:45+10:00"
      - service: workmail
        action: send_reply
        reference: sent_08591569
        duration_seconds: 41
        time: "2026-08-05T17:40:55+10:00"
      - service: notes
        action: save_note
        reference: note_08600130
        duration_seconds: 39
        time: "2026-08-06T17:28:28+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08642559
        duration_seconds: 43
        time: "2026-08-11T15:19:59+10:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08728194
        duration_seconds: 51
        time: "2026-08-21T13:13:31+10:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-08763691
        duration_seconds: 35
        time: "2026-08-25T15:48:23+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08771224
        duration_seconds: 23
        time: "2026-08-26T13:20:56+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08788544
        duration_seconds: 11
        time: "2026-08-28T13:19:53+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08814736
        duration_seconds: 42
        time: "2026-08-31T13:41:06+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08824306
        duration_seconds: 58
        time: "2026-09-01T16:32:02+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08875121
        duration_seconds: 18
        time: "2026-09-07T13:56:14+10:00"
      - service: slide
        action: create_deck
        reference: DECK-08900874
        duration_seconds: 69
        time: "2026-09-10T12:51:49+10:00"
      - service: workmail
        action: send_reply
        reference: sent_08910277
        duration_seconds: 70
        time: "2026-09-11T14:58:55+10:00"
      - service: notes
        action: save_note
        reference: note_08943661
        duration_seconds: 60
        time: "2026-09-15T11:42:59+10:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09089884
        duration_seconds: 19
        time: "2026-10-02T09:55:06+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09143401
        duration_seconds: 32
        time: "2026-10-08T15:32:55+11:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09152023
        duration_seconds: 107
        time: "2026-10-09T15:29:57+11:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09152289
        duration_seconds: 43
        time: "2026-10-09T16:14:55+11:00"
      - service: calendar
        action: create_event
        reference: evt_09196004
        duration_seconds: 74
        time: "2026-10-14T17:40:15+11:00"
      - service: notes
        action: save_note
        reference: note_09211995
        duration_seconds: 55
        time: "2026-10-16T14:05:16+11:00"
    calendar:
      events:
      - event_id: evt_09196004
        title: Catch-up with Arjun Gupta
        start_time: "2026-10-14T17:15:00+11:00"
        end_time: "2026-10-14T17:30:00+11:00"
        attendees: [kerrilyn@wattlebend.example, arjun.gupta@wattlebend.example]
        description: 'We looked at relief spend next to last year''s: a bit noisy, no real trend. Arjun was reminded of something
          we did about a year ago, when we overthought the bus routes and underthought the handover. Kofi Jablonski and I
          have decided that what the two of us put our names to finishes 10 days sooner than we last had it. Arjun helped
          Lorenzo out a few days ago and had to visit the classrooms, on top of everything else. Arjun has heard from people
          at a smaller outfit about the bus routes; they do less than we do and seem no worse off. Talked through how the
          newsletter draft gets updated: Arjun does the first pass, Lorenzo checks it, and the whole thing takes a couple
          of days.'
        created_at: "2026-10-14T17:40:15+11:00"
    claw_notion:
      pages:
      - page_id: NPAG-08409097
        title: Supplier contracts for the Amberhaven Sports Club work
        blocks:
        - {type: paragraph, text: 'All signed: CT-45225 with Linnetstone School Services, CT-21457 with Merlinworth School
            Services, CT-65602 with Martenholt School Supplies, CT-15173 with Beaconbeck Educational Services and CT-51681
            with Pewterbourne Education. Each renews by itself unless we give notice.'}
        last_updated: "2026-07-15T14:48:46+10:00"
        created_at: "2026-07-15T14:48:46+10:00"
      - page_id: NPAG-08538920
        title: Chat with Gudrun Ishikawa
        blocks:
        - {type: paragraph, text: 'What Gudrun wrote on 22 July suits us, and I gave my word.'}
        last_updated: "2026-07-30T15:26:45+10:00"
        created_at: "2026-07-30T15:26:45+10:00"
      - page_id: NPAG-08642559
        title: Call with Salma Johansson
        blocks:
        - {type: paragraph, text: 'What Salma wrote on 17 July suits us, and I gave my word.'}
        last_updated: "2026-08-11T15:19:59+10:00"
        created_at: "2026-08-11T15:19:59+10:00"
      - page_id: NPAG-09143401
        title: Word with Darius Lehtinen
        blocks:
        - {type: paragraph, text: 'Darius asked who else has worked on the improvement plan; a few guesses, no real answer.
            The first half of the improvement plan is heavy on jargon, which is probably why the same questions come back.
            Sabine Quiroga offered to cut our notice period by 13 days from where it stood, and I accepted. Darius helped
            Soren out a couple of weeks ago and had to walk the grounds, on top of everything else. Darius described an awkward
            example to do with the maths curriculum from start to finish; most of the delay was in the first step.'}
        last_updated: "2026-10-08T15:32:55+11:00"
        created_at: "2026-10-08T15:32:55+11:00"
      - page_id: NPAG-09152023
        title: Call with Ruben Greco
        blocks:
        - {type: paragraph, text: 'Separately: Ruben reported recently that a class has no cover. That has been dealt with.
            Ruben sketched a short checklist to help newcomers with the reading results, still very rough. Agreed with Salma
            Johansson to extend the contract by 10 days beyond its present end date. Ruben ran into Soren a few days ago and
            came away with a simpler way to describe this. I asked what would help most with the reading results, and Ruben
            said fewer interruptions.'}
        last_updated: "2026-10-09T15:29:57+11:00"
        created_at: "2026-10-09T15:29:57+11:00"
      - page_id: NPAG-09152289
        title: Word with Lorenzo Acheampong
        blocks:
        - {type: paragraph, text: 'Lorenzo reminded us that too much lives in people''s heads when it comes to relief teachers.
            Brief disagreement over this: Lorenzo would ask around before changing anything, while I remember trying that
            about a year ago. If we ever want to stop having the canteen railings seen to, they now get 8 days more warning
            than before. They asked, and I said fine. The things that people ask Lorenzo about relief teachers come down to
            the same six things.'}
        last_updated: "2026-10-09T16:14:55+11:00"
        created_at: "2026-10-09T16:14:55+11:00"
    claw_slack:
      messages:
      - message_id: SLKM-08649247
        channel_id: SLKC-06877656
        sender: Pradeep Pereira
        text: 'I''ve looked at what Marisol Teixeira proposed: approved, and I have told them so.'
        timestamp: "2026-08-12T09:54:08+10:00"
      - message_id: SLKM-08728194
        channel_id: SLKC-06265289
        sender: Tobias Yoon
        text: Sabine Quiroga rang while you were out, to say that they accept the figure you came back with.
        timestamp: "2026-08-21T13:12:20+10:00"
      - message_id: SLKM-08763691
        channel_id: SLKC-06877656
        sender: Kerrilyn Papas
        text: Just agreed with Gudrun Ishikawa to go back to the notice period we first signed. Nothing else changes.
        timestamp: "2026-08-25T15:48:23+10:00"
      - message_id: SLKM-09089884
        channel_id: SLKC-06877656
        sender: Pradeep Pereira
        text: 'I''ve looked at what Salma Johansson proposed: not approved, and I have told them so.'
        timestamp: "2026-10-02T09:54:04+10:00"
    gmail:
      messages:
      - message_id: MSG-08968763
        from: Kerrilyn Papas <kerrilyn@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@homepost.example>
        subject: Word with Marisol Teixeira
        body: Marisol pressed me on what they sent on 28 August. Friendly enough, but I promised nothing.
        labels: [INBOX]
        is_read: true
        date: "2026-09-18T09:26:24+10:00"
    notes:
      notes:
      - note_id: note_08600130
        title: Chat with Jacinta Chaudhry
        participants: [Kerrilyn Papas, Jacinta Chaudhry]
        content: What Jacinta wrote on 20 July suits us, and I gave my word.
        created_at: "2026-08-06T17:28:28+10:00"
      - note_id: note_08943661
        title: Word with Gudrun Ishikawa
        participants: [Kerrilyn Papas, Gudrun Ishikawa]
        content: I said yes to what Gudrun proposed in their mail of 7 September.
        created_at: "2026-09-15T11:42:59+10:00"
      - note_id: note_09211995
        title: Call with Soren Diallo
        participants: [Kerrilyn Papas, Soren Diallo]
        content: 'The first page of the board report is too long, and it shows when you read it cold. Separately: Tobias reported
          a few days ago that a notice went to the wrong class. It took an afternoon to sort out. The deal that we pay $29,473
          for now runs out 9 days later than it was going to, at no extra cost. Their idea, and I took them up on it. Brief
          disagreement about student leadership: Soren would rather look at the whole picture first, while I would like to
          see numbers first. The things that people ask Soren about this come from people in their first month.'
        created_at: "2026-10-16T14:05:16+11:00"
    slide:
      decks:
      - deck_id: DECK-08900874
        name: Stand-up, 10 September
        owner: Kerrilyn Papas
        last_modified: "2026-09-10T12:51:49+10:00"
        created_at: "2026-09-10T12:51:49+10:00"
      slides:
      - slide_id: SLD-08900872
        deck_id: DECK-08900874
        position: 1
        title: Call with Jacinta Chaudhry
        layout: title_and_content
        notes: Jacinta brought up their mail of 31 August; I said it sounded reasonable but that I could not agree yet.
        elements:
        - {type: bullet, content: Main points}
    workmail:
      messages:
      - message_id: WMSG-08338888
        from: Marisol Teixeira <marisol.teixeira@pewterbourne.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Our agreement CT-51681
        body: |-
          Hi Kerrilyn,

          You pay $29,473 in all, and we maintain the cloakroom railings. For your records: the term ends on 2027-04-21. To stop it renewing, give notice at least 30 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing. Kwame Nikolaidis was our signatory.

          Marisol Teixeira
          Bookings Officer, Pewterbourne Education
        labels: [INBOX]
        is_read: true
        date: "2026-07-07T11:47:27+10:00"
      - message_id: WMSG-08346888
        from: Jacinta Chaudhry <jacinta.chaudhry@martenholt.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Our agreement CT-65602
        body: |-
          Kerrilyn,

          The price for looking after the canteen railings is $36,871. For your records: the term ends on 2027-06-07. To stop it renewing, give notice at least 75 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing. Rasheed Salazar signed for us.

          Jacinta Chaudhry
          Account Manager, Martenholt School Supplies
        labels: [INBOX]
        is_read: false
        date: "2026-07-08T10:01:24+10:00"
      - message_id: WMSG-08347186
        from: Gudrun Ishikawa <gudrun.ishikawa@beaconbeck.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Signed terms CT-15173
        body: |-
          Kerrilyn,

          Upkeep of the kitchen heating comes to $27,328 for the term. To sum up what we signed: the term ends on 2027-05-09. To stop it renewing, give notice at least 75 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing. Kofi Jablonski signed for us.

          With thanks,
          Gudrun Ishikawa, Beaconbeck Educational Services
        labels: [INBOX]
        is_read: true
        date: "2026-07-08T10:50:19+10:00"
      - message_id: WMSG-08408520
        from: Salma Johansson <salma.johansson@linnetstone.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Our agreement CT-45225
        body: |-
          Hi Kerrilyn,

          Upkeep of the lobby paintwork comes to $12,422 for the term. To sum up what we signed: the term ends on 2027-03-22. To stop it renewing, give notice at least 21 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing.

          Best regards,
          Salma Johansson
          Schools Consultant, Linnetstone School Services
        labels: [INBOX]
        is_read: false
        date: "2026-07-15T13:13:29+10:00"
      - message_id: WMSG-08408989
        from: Sabine Quiroga <sabine.quiroga@merlinworth.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Signed terms CT-21457
        body: |-
          Dear Kerrilyn,

          The price for looking after the canteen soundproofing is $34,591. For your records: the term ends on 2027-06-17. To stop it renewing, give notice at least 75 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing.

          Regards,
          Sabine Quiroga
          Bookings Officer
          Merlinworth School Services
        labels: [INBOX]
        is_read: true
        date: "2026-07-15T14:30:43+10:00"
      - message_id: WMSG-08427435
        from: Salma Johansson <salma.johansson@linnetstone.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A proposal
        body: |-
          Kerrilyn -

          Hope your week is going well.

          As a gesture, we offer to put the end of the term back by 35 days, at no charge. Do you accept?

          Best regards,
          Salma Johansson
          Schools Consultant, Linnetstone School Services
        labels: [INBOX]
        is_read: true
        date: "2026-07-17T17:45:24+10:00"
      - message_id: WMSG-08452523
        from: Jacinta Chaudhry <jacinta.chaudhry@martenholt.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A proposal
        body: |-
          Kerrilyn,

          We would like to make the notice period 30 days. Let me know if you agree.

          Have a good day.

          Best regards,
          Jacinta Chaudhry
          Account Manager, Martenholt School Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-07-20T15:26:48+10:00"
      - message_id: WMSG-08467579
        from: Sabine Quiroga <sabine.quiroga@merlinworth.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Our arrangement
        body: |-
          Hello Kerrilyn,

          We would like to make the notice period 30 days. Let me know if you agree.

          Best wishes,
          Sabine Quiroga
          Merlinworth School Services
          sabine.quiroga@merlinworth.example
        labels: [INBOX]
        is_read: true
        date: "2026-07-22T09:15:43+10:00"
      - message_id: WMSG-08469548
        from: Gudrun Ishikawa <gudrun.ishikawa@beaconbeck.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Our arrangement
        body: |-
          Hi Kerrilyn

          We would like to make the notice period 30 days. Would that suit you?

          Speak soon.

          Sincerely,
          Gudrun Ishikawa
          Beaconbeck Educational Services
        labels: [INBOX]
        is_read: true
        date: "2026-07-22T14:44:46+10:00"
      - message_id: WMSG-08477650
        from: Marisol Teixeira <marisol.teixeira@pewterbourne.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A suggestion
        body: |-
          Hi Kerrilyn,

          We would like to make the notice period 60 days. Would that suit you?

          Best regards,
          Marisol Teixeira
          Bookings Officer, Pewterbourne Education
        labels: [INBOX]
        is_read: true
        date: "2026-07-23T13:14:44+10:00"
      - message_id: WMSG-08771224
        from: Salma Johansson <salma.johansson@linnetstone.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Our arrangement
        body: |-
          Kerrilyn -

          Hope you are doing well.

          We would like to make the notice period 45 days. Let me know if you agree.

          Best regards,
          Salma Johansson
          Schools Consultant, Linnetstone School Services
        labels: [INBOX]
        is_read: true
        date: "2026-08-26T12:43:56+10:00"
      - message_id: WMSG-08788544
        from: Marisol Teixeira <marisol.teixeira@pewterbourne.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A proposal
        body: |-
          Hi Kerrilyn,

          As a gesture, we offer to put the end of the term back by 14 days, at no charge. Do you accept?

          Talk soon.

          Marisol Teixeira
          Bookings Officer, Pewterbourne Education
        labels: [INBOX]
        is_read: true
        date: "2026-08-28T12:49:53+10:00"
      - message_id: WMSG-08814736
        from: Jacinta Chaudhry <jacinta.chaudhry@martenholt.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Our arrangement
        body: |-
          Kerrilyn,

          We would like to make the notice period 60 days. Let me know if you agree.

          Best regards,
          Jacinta Chaudhry
          Account Manager, Martenholt School Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-08-31T13:36:06+10:00"
      - message_id: WMSG-08824306
        from: Sabine Quiroga <sabine.quiroga@merlinworth.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A proposal
        body: |-
          Dear Kerrilyn,

          As a gesture, we offer to put the end of the term back by 14 days, at no charge. Do you accept?

          Best wishes,
          Sabine Quiroga
          Merlinworth School Services
          sabine.quiroga@merlinworth.example
        labels: [INBOX]
        is_read: true
        date: "2026-09-01T16:11:02+10:00"
      - message_id: WMSG-08875121
        from: Gudrun Ishikawa <gudrun.ishikawa@beaconbeck.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A suggestion
        body: |-
          Kerrilyn,

          To make up for the slow start, we offer to put the end of the term back by 35 days, at no charge. Do you accept?

          Sincerely,
          Gudrun Ishikawa
          Beaconbeck Educational Services
        labels: [INBOX]
        is_read: true
        date: "2026-09-07T13:20:14+10:00"
      sent:
      - message_id: sent_08537058
        to: Marisol Teixeira <marisol.teixeira@pewterbourne.example>
        subject: 'Re: A suggestion'
        body: |-
          Hi Marisol,

          We agree, provided that Pradeep Pereira approves. I need not write again: their yes or no settles it.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        reply_to_message_id: WMSG-08477650
        timestamp: "2026-07-30T10:15:40+10:00"
      - message_id: sent_08591569
        to: Sabine Quiroga <sabine.quiroga@merlinworth.example>
        subject: 'Re: Our arrangement'
        body: |-
          Hi Sabine,

          Not quite, but we could live with 21 days.

          Regards,
          Kerrilyn Papas
          Principal
          Wattlebend School
        reply_to_message_id: WMSG-08467579
        timestamp: "2026-08-05T17:40:55+10:00"
      - message_id: sent_08910277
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
