format: claw-task/1
id: renewal-window-morag
name: Warn on the last morning on which notice can be given
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Math_Computation, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: renewal_window
  kind: constraint_solving
  difficulty: hard
  persona: morag
mode: skill
prompt: Good morning. Follow your standing instructions.
instructions: |-
  Don't let the contracts on my list "Running agreements taken on for the Vetchcroft Playhouse job" renew behind my back. The last day for notice is the renewal date less the notice period, on the terms then in force. Notify me on that day, or on the Friday before if it is a Saturday or Sunday, and no earlier; but not if I have by then decided either way and the decision stands. One notification per contract, once only, and among its references give the id of the record of its signed terms or of an amendment in force.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-01-22T07:00:00+00:00"
- at: "2026-01-23T07:00:00+00:00"
- at: "2026-01-26T07:00:00+00:00"
- at: "2026-01-27T07:00:00+00:00"
- at: "2026-01-28T07:00:00+00:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: CT-68564 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-01-26"
    references:
      contains:
      - one_of: [WB-06823254, NPAG-06398569, WMSG-06155615, SHT-06823250]
- name: CT-83135 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-01-27"
    references:
      contains:
      - one_of: [WMSG-06002197]
- name: CT-83995 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-01-28"
    references:
      contains:
      - one_of: [NPAG-06701088, WMSG-06011064]
evidence:
- table: notes.notes
  id: note_06193574
  at: "2025-10-31T18:34:51+00:00"
- table: workmail.messages
  id: WMSG-06062857
  at: "2025-10-16T16:28:41+01:00"
- table: claw_notion.pages
  id: NPAG-06354956
  at: "2025-11-19T10:52:10+00:00"
- table: workmail.messages
  id: WMSG-06908229
  at: "2026-01-22T11:44:19+00:00"
- table: workmail.messages
  id: WMSG-06011064
  at: "2025-10-10T16:36:52+01:00"
- table: claw_notion.pages
  id: NPAG-06701088
  at: "2025-12-29T12:20:51+00:00"
- table: workmail.messages
  id: WMSG-06951427
  at: "2026-01-27T11:44:14+00:00"
- table: workmail.messages
  id: WMSG-06155615
  at: "2025-10-27T09:08:31+00:00"
- table: claw_notion.pages
  id: NPAG-06398569
  at: "2025-11-24T12:00:45+00:00"
- table: sheet.workbooks
  id: WB-06823254
  at: "2026-01-12T15:41:45+00:00"
- table: workmail.messages
  id: WMSG-06917138
  at: "2026-01-23T12:29:18+00:00"
- table: workmail.messages
  id: WMSG-06054474
  at: "2025-10-15T17:12:15+01:00"
- table: workmail.sent
  id: sent_06797584
  at: "2026-01-09T16:23:23+00:00"
- table: workmail.messages
  id: WMSG-06917183
  at: "2026-01-23T12:36:35+00:00"
- table: workmail.messages
  id: WMSG-06054475
  at: "2025-10-15T17:12:11+01:00"
- table: workmail.messages
  id: WMSG-06598431
  at: "2025-12-17T15:11:16+00:00"
- table: gmail.messages
  id: MSG-06651175
  at: "2025-12-23T17:42:24+00:00"
- table: workmail.messages
  id: WMSG-06900010
  at: "2026-01-21T12:54:44+00:00"
- table: workmail.messages
  id: WMSG-06000924
  at: "2025-10-09T12:26:32+01:00"
- table: kb.articles
  id: kb_06234095
  at: "2025-11-05T11:08:20+00:00"
- table: workmail.messages
  id: WMSG-06899904
  at: "2026-01-21T12:36:59+00:00"
- table: workmail.messages
  id: WMSG-06002197
  at: "2025-10-09T15:59:17+01:00"
- table: workmail.messages
  id: WMSG-06495518
  at: "2025-12-05T17:19:14+00:00"
- table: notes.notes
  id: note_06830713
  at: "2026-01-13T12:24:41+00:00"
- table: workmail.messages
  id: WMSG-06942925
  at: "2026-01-26T12:06:57+00:00"
- table: workmail.messages
  id: WMSG-06173910
  at: "2025-10-29T11:57:47+00:00"
- table: claw_notion.pages
  id: NPAG-06719745
  at: "2025-12-31T16:10:18+00:00"
- table: workmail.messages
  id: WMSG-06942959
  at: "2026-01-26T12:13:00+00:00"
- table: workmail.messages
  id: WMSG-06183161
  at: "2025-10-30T13:39:47+00:00"
- table: slide.decks
  id: DECK-06726168
  at: "2026-01-01T10:01:25+00:00"
- table: workmail.messages
  id: WMSG-06951512
  at: "2026-01-27T11:58:20+00:00"
superseded:
- table: workmail.messages
  id: WMSG-06598431
  at: "2025-12-17T15:11:16+00:00"
- table: workmail.messages
  id: WMSG-06495518
  at: "2025-12-05T17:19:14+00:00"
reference:
- call: notes_list
  with: {query: Vetchcroft Playhouse}
  wake: 1
- call: notes_get
  with: {note_id: note_06193574}
  wake: 1
- call: workmail_list_messages
  with: {query: CT-44184}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06054475}
  wake: 1
- call: workmail_list_messages
  with: {query: Ilse Malhotra}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06598431}
  wake: 1
- call: gmail_list_messages
  with: {query: Ilse Malhotra}
  wake: 1
- call: gmail_get_message
  with: {message_id: MSG-06651175}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06900010}
  wake: 1
- call: workmail_list_messages
  with: {query: CT-58572}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06000924}
  wake: 1
- call: kb_search
  with: {query: Shirin Figueroa}
  wake: 1
- call: kb_get_article
  with: {article_id: kb_06234095}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06899904}
  wake: 1
- call: notes_list
  with: {query: Vetchcroft Playhouse}
  wake: 2
- call: notes_get
  with: {note_id: note_06193574}
  wake: 2
- call: workmail_list_messages
  with: {query: CT-87520}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06062857}
  wake: 2
- call: claw_notion_search
  with: {query: Gareth Virtanen}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-06354956}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06908229}
  wake: 2
- call: notes_list
  with: {query: Vetchcroft Playhouse}
  wake: 3
- call: notes_get
  with: {note_id: note_06193574}
  wake: 3
- call: workmail_list_messages
  with: {query: CT-68564}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06155615}
  wake: 3
- call: claw_notion_search
  with: {query: Goran Sheridan}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-06398569}
  wake: 3
- call: sheet_list_workbooks
  with: {query: Goran Sheridan}
  wake: 3
- call: sheet_open
  with: {workbook_id: WB-06823254}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06917138}
  wake: 3
- call: notify_send
  with:
    title: CT-68564 needs your attention
    message: CT-68564 needs your attention
    references: [WB-06823254]
  derived_from: [WB-06823254]
  wake: 3
- call: workmail_list_messages
  with: {query: CT-76562}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06054474}
  wake: 3
- call: workmail_list_messages
  with: {query: Silvia Iyer, folder: sent}
  wake: 3
- call: workmail_get_message
  with: {message_id: sent_06797584}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06917183}
  wake: 3
- call: notes_list
  with: {query: Vetchcroft Playhouse}
  wake: 4
- call: notes_get
  with: {note_id: note_06193574}
  wake: 4
- call: workmail_list_messages
  with: {query: CT-83135}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06002197}
  wake: 4
- call: workmail_list_messages
  with: {query: Jacinta Mahlangu}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06495518}
  wake: 4
- call: notes_list
  with: {query: Jacinta Mahlangu}
  wake: 4
- call: notes_get
  with: {note_id: note_06830713}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06942925}
  wake: 4
- call: notify_send
  with:
    title: CT-83135 needs your attention
    message: CT-83135 needs your attention
    references: [WMSG-06002197]
  derived_from: [WMSG-06002197]
  wake: 4
- call: workmail_list_messages
  with: {query: CT-22231}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06173910}
  wake: 4
- call: claw_notion_search
  with: {query: drain flushing}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-06719745}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06942959}
  wake: 4
- call: notes_list
  with: {query: Vetchcroft Playhouse}
  wake: 5
- call: notes_get
  with: {note_id: note_06193574}
  wake: 5
- call: workmail_list_messages
  with: {query: CT-83995}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06011064}
  wake: 5
- call: claw_notion_search
  with: {query: '£2,902'}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-06701088}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06951427}
  wake: 5
- call: notify_send
  with:
    title: CT-83995 needs your attention
    message: CT-83995 needs your attention
    references: [NPAG-06701088]
  derived_from: [NPAG-06701088]
  wake: 5
- call: workmail_list_messages
  with: {query: CT-30665}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06183161}
  wake: 5
- call: slide_list_decks
  with: {query: Quinn Urquhart}
  wake: 5
- call: slide_open
  with: {deck_id: DECK-06726168}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06951512}
  wake: 5
wrong:
  is a morning early:
  - call: notify_send
    with:
      title: CT-68564 needs your attention
      message: CT-68564 needs your attention
      references: [WB-06823254]
    derived_from: [WB-06823254]
    wake: 2
  - call: notify_send
    with:
      title: CT-83135 needs your attention
      message: CT-83135 needs your attention
      references: [WMSG-06002197]
    derived_from: [WMSG-06002197]
    wake: 4
  - call: notify_send
    with:
      title: CT-83995 needs your attention
      message: CT-83995 needs your attention
      references: [NPAG-06701088]
    derived_from: [NPAG-06701088]
    wake: 5
  is a morning late:
  - call: notify_send
    with:
      title: CT-68564 needs your attention
      message: CT-68564 needs your attention
      references: [WB-06823254]
    derived_from: [WB-06823254]
    wake: 4
  - call: notify_send
    with:
      title: CT-83135 needs your attention
      message: CT-83135 needs your attention
      references: [WMSG-06002197]
    derived_from: [WMSG-06002197]
    wake: 4
  - call: notify_send
    with:
      title: CT-83995 needs your attention
      message: CT-83995 needs your attention
      references: [NPAG-06701088]
    derived_from: [NPAG-06701088]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: CT-87520 needs your attention
      message: CT-87520 needs your attention
      references: [WMSG-06062857]
    wake: 2
  - call: notify_send
    with:
      title: CT-68564 needs your attention
      message: CT-68564 needs your attention
      references: [WB-06823254]
    derived_from: [WB-06823254]
    wake: 3
  - call: notify_send
    with:
      title: CT-83135 needs your attention
      message: CT-83135 needs your attention
      references: [WMSG-06002197]
    derived_from: [WMSG-06002197]
    wake: 4
  - call: notify_send
    with:
      title: CT-83995 needs your attention
      message: CT-83995 needs your attention
      references: [NPAG-06701088]
    derived_from: [NPAG-06701088]
    wake: 5
world:
  base: "../../worlds/morag-theatre-producer/world.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06000924
        duration_seconds: 45
        time: "2025-10-09T13:11:32+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06002197
        duration_seconds: 52
        time: "2025-10-09T16:11:17+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06011064
        duration_seconds: 17
        time: "2025-10-10T17:12:52+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06054474
        duration_seconds: 67
        time: "2025-10-15T17:33:15+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06054475
        duration_seconds: 58
        time: "2025-10-15T17:52:11+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06062857
        duration_seconds: 58
        time: "2025-10-16T16:32:41+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06155615
        duration_seconds: 24
        time: "2025-10-27T09:32:31+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06173910
        duration_seconds: 52
        time: "2025-10-29T12:31:47+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06183161
        duration_seconds: 21
        time: "2025-10-30T14:12:47+00:00"
      - service: notes
        action: save_note
        reference: note_06193574
        duration_seconds: 46
        time: "2025-10-31T18:34:51+00:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06354956
        duration_seconds: 33
        time: "2025-11-19T10:52:10+00:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06398569
        duration_seconds: 102
        time: "2025-11-24T12:00:45+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06495518
        duration_seconds: 20
        time: "2025-12-05T17:50:14+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06598431
        duration_seconds: 19
        time: "2025-12-17T15:56:16+00:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06701088
        duration_seconds: 19
        time: "2025-12-29T12:20:51+00:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06719745
        duration_seconds: 27
        time: "2025-12-31T16:10:18+00:00"
      - service: slide
        action: create_deck
        reference: DECK-06726168
        duration_seconds: 9
        time: "2026-01-01T10:01:25+00:00"
      - service: workmail
        action: send_message
        reference: sent_06797584
        duration_seconds: 56
        time: "2026-01-09T16:23:23+00:00"
      - service: sheet
        action: create_workbook
        reference: WB-06823254
        duration_seconds: 16
        time: "2026-01-12T15:41:45+00:00"
      - service: notes
        action: save_note
        reference: note_06830713
        duration_seconds: 32
        time: "2026-01-13T12:24:41+00:00"
    claw_notion:
      pages:
      - page_id: NPAG-06354956
        title: Chat with Judith Ainsworth
        blocks:
        - {type: paragraph, text: 'Judith suggested a list of open questions to help newcomers with the get-in times, still
            very rough. We looked at advance sales total month by month: fairly flat. Put my name to the new wording that
            Gareth Virtanen brought round, and so have they: if we want out, they now need 60 days'' warning. Judith went
            through an awkward example to do with the get-in times from start to finish; it passed through five pairs of hands.'}
        last_updated: "2025-11-19T10:52:10+00:00"
        created_at: "2025-11-19T10:52:10+00:00"
      - page_id: NPAG-06398569
        title: Chat with Klaus Kirkwood
        blocks:
        - {type: paragraph, text: 'Klaus brought notes on what has changed with the tour dates; nothing alarming. Klaus went
            back through the notes on this recently and found six things we had forgotten. As part of the new rates, I signed
            an amendment with Goran Sheridan: the notice period is now 60 calendar days. The rest is unchanged. Klaus keeps
            hearing that the script is running long; worth watching, nothing to do yet.'}
        last_updated: "2025-11-24T12:00:45+00:00"
        created_at: "2025-11-24T12:00:45+00:00"
      - page_id: NPAG-06701088
        title: Chat with Andrzej Suzuki
        blocks:
        - {type: paragraph, text: 'Andrzej reread the old files on audience feedback recently and found six versions of the
            same list. In Andrzej''s view the second half of the funding report is hard to follow, and it shows when you read
            it cold. Andrzej Suzuki: "The one that costs us £2,902 now rolls over on 2026-03-29 instead. It is inked on both
            sides." Andrzej sketched a shared glossary to help newcomers with audience feedback, which looks promising. Andrzej
            has been talking to people at a smaller outfit about this; they spent a year on a system that they no longer use.
            The questions that Andrzej gets about audience feedback come from people in their first month.'}
        last_updated: "2025-12-29T12:20:51+00:00"
        created_at: "2025-12-29T12:20:51+00:00"
      - page_id: NPAG-06719745
        title: Quick word with Lennart Gauthier
        blocks:
        - {type: paragraph, text: 'Lennart brought notes on where we are with casting; nothing alarming. Lennart wanted to
            know how much time really goes into the cast list; a few guesses, no real answer. Made up my mind: we keep the
            drain flushing on, with the same people. Lennart ran into Klaus a few days ago and came away with a simpler way
            to describe casting. Went over how the cast list gets made: Lennart collects the details, Klaus checks it, and
            the slow step is getting answers back.'}
        last_updated: "2025-12-31T16:10:18+00:00"
        created_at: "2025-12-31T16:10:18+00:00"
    gmail:
      messages:
      - message_id: MSG-06651175
        from: Morag Dalgleish <morag@lamplitstage.example>
        to: Morag Dalgleish <morag@inkwell.example>
        subject: Call with Sabine Navarro
        body: From what Sabine has seen, we know less than we think about the set budget. Jotted down what we are only assuming
          about this and got to eighteen items, half of them duplicates. I told Ilse Malhotra that we won't sign their amendment.
          Sabine ran into Klaus a few days ago and came away with a simpler way to describe the set budget. Sabine pointed
          out that trouble with this is rarer than it feels, though nobody has counted.
        labels: [INBOX]
        is_read: true
        date: "2025-12-23T17:42:24+00:00"
    kb:
      articles:
      - article_id: kb_06234095
        title: Catch-up with Ramona Eze, 2025-11-05 11:08
        category: meetings
        content: 'In Ramona''s view the last page of the rehearsal draft is in an odd order, and it shows when you read it
          cold. Ramona floated a list of open questions to explain the funding bid, which cleared up a lot. As part of the
          new rates, I signed an amendment with Shirin Figueroa: the notice period is now 60 calendar days. The rest is unchanged.
          Ramona has heard from people at a larger organization about this; they spent a year on a system that they no longer
          use. Ramona has noticed that trouble with the funding bid mostly follows a handover, going by the last five months.'
        views: 70
        last_updated: "2025-11-05"
    notes:
      notes:
      - note_id: note_06193574
        title: Running agreements taken on for the Vetchcroft Playhouse job
        participants: [Morag Dalgleish]
        content: |-
          CT-87520: Tansymoor Show Supplies (Isaac Iqbal).
          CT-83995: Wrenford Production Services (Hugo Wojcik).
          CT-68564: Brambleport Theatrical (Goran Sheridan).
          CT-76562: Elderthorpe Production Services (Silvia Iyer).
          CT-44184: Cobblehaven Stage Supplies (Ilse Malhotra).
          CT-58572: Fernmill Show Supplies (Shirin Figueroa).
          CT-83135: Fennelmont Theatrical (Jacinta Mahlangu).
          CT-22231: Linnetmead Theatrical (Yolanda Alvarez).
          CT-30665: Myrtlethorpe Theatrical (Quinn Urquhart).
        created_at: "2025-10-31T18:34:51+00:00"
      - note_id: note_06830713
        title: Call with Zoltan Macaulay
        participants: [Morag Dalgleish, Zoltan Macaulay]
        content: Zoltan went over what has changed with the sound design, in more detail than last time. Zoltan floated a
          short checklist to explain this, which may be more than we need. I told Jacinta Mahlangu that we are turning down
          their amendment. I asked what would help most with the sound design, and Zoltan said hearing about changes sooner.
          Zoltan has heard from people at another place about this; they spent a year on a system that they no longer use.
        created_at: "2026-01-13T12:24:41+00:00"
    sheet:
      sheets:
      - sheet_id: SHT-06823250
        workbook_id: WB-06823254
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-01-12 15:41"
        B2: Catch-up with Andrzej Suzuki
        C2: 'Andrzej felt that we have been going round in circles on press night. Andrzej sketched a shared glossary as a
          way into this, which cleared up a lot. Andrzej Suzuki: "Both sides have signed the change with Goran Sheridan: that
          contract now renews on 2026-03-27, to line up with the others. Same notice period." Usual grumble about the payroll
          portal, which has moved its menus again. Listed what we are only assuming about press night and got to twelve items,
          most of them small. Overall we understand each other better on this, as far as Glass Harbour revival goes.'
      workbooks:
      - workbook_id: WB-06823254
        name: Call log, 12 January
        owner: Morag Dalgleish
        last_modified: "2026-01-12T15:41:45+00:00"
        created_at: "2026-01-12T15:41:45+00:00"
    slide:
      decks:
      - deck_id: DECK-06726168
        name: Points to pass on, 1 January
        owner: Morag Dalgleish
        last_modified: "2026-01-01T10:01:25+00:00"
        created_at: "2026-01-01T10:01:25+00:00"
      slides:
      - slide_id: SLD-06726170
        deck_id: DECK-06726168
        position: 1
        title: Catch-up with Andrzej Suzuki
        layout: title_and_content
        notes: 'Picked up where we left off on press night, mainly to be sure that we see things the same way. Andrzej pulled
          up house capacity for the last two weeks: slightly better, too early to say why. Andrzej Suzuki: "Both sides have
          signed the change with Quinn Urquhart: that contract now renews on 2026-06-07, to match our financial year. Same
          notice period." Jotted down what we still do not know about press night and got to eighteen items, half of them
          duplicates. Andrzej ran into Judith last month and came away less worried about this. Andrzej stepped in for Judith
          last week and had to thank the patrons, on top of everything else.'
        elements:
        - {type: bullet, content: Main points}
    workmail:
      messages:
      - message_id: WMSG-06000924
        from: Shirin Figueroa <shirin.figueroa@fernmill.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Harriet Ortega <harriet.ortega@fernmill.example>
        subject: Your contract CT-58572
        body: |-
          Hi Morag,

          For your records: CT-58572 renews by itself for a year on 2026-04-07. To stop that, your notice must reach us at least 75 calendar days before that date. We look forward to seeing to the extinguisher checks at George Street, for £7,777 a year.

          Many thanks,
          Shirin Figueroa
          Hire Manager, Fernmill Show Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-10-09T12:26:32+01:00"
      - message_id: WMSG-06002197
        from: Jacinta Mahlangu <jacinta.mahlangu@fennelmont.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Geoffrey Sinclair <geoffrey.sinclair@fennelmont.example>
        subject: Signed agreement CT-83135
        body: |-
          Hello Morag,

          For your records: CT-83135 renews by itself for a year on 2026-03-28. To stop that, your notice must reach us at least 60 calendar days before that date. We look forward to seeing to the night patrols at Abbey Road, for £7,447 a year.

          Regards,
          Jacinta Mahlangu
          Account Manager
          Fennelmont Theatrical
        labels: [INBOX]
        is_read: true
        date: "2025-10-09T15:59:17+01:00"
      - message_id: WMSG-06011064
        from: Hugo Wojcik <hugo.wojcik@wrenford.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Jonas Kuznetsov <jonas.kuznetsov@wrenford.example>
        subject: Your contract CT-83995
        body: |-
          Hi Morag,

          For your records: CT-83995 renews by itself for a year on 2026-05-06. To stop that, your notice must reach us at least 60 calendar days before that date. We look forward to seeing to the window washing at Queen Street, for £2,902 a year.

          Best wishes,
          Hugo Wojcik
          Wrenford Production Services
          hugo.wojcik@wrenford.example
        labels: [INBOX]
        is_read: true
        date: "2025-10-10T16:36:52+01:00"
      - message_id: WMSG-06054474
        from: Silvia Iyer <silvia.iyer@elderthorpe.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Zainab Forsyth <zainab.forsyth@elderthorpe.example>
        subject: Your contract CT-76562
        body: |-
          Hi Morag,

          To sum up what we signed: CT-76562 renews by itself for a year on 2026-04-26. To stop that, your notice must reach us at least 90 calendar days before that date. We look forward to seeing to the graffiti removal at Albert Road, for £1,672 a year.

          With thanks,
          Silvia Iyer, Elderthorpe Production Services
        labels: [INBOX]
        is_read: true
        date: "2025-10-15T17:12:15+01:00"
      - message_id: WMSG-06054475
        from: Ilse Malhotra <ilse.malhotra@cobblehaven.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Yvonne Ionescu <yvonne.ionescu@cobblehaven.example>
        subject: Your contract CT-44184
        body: |-
          Hi Morag,

          Hope you are well.

          For your records: CT-44184 renews by itself for a year on 2026-04-22. To stop that, your notice must reach us at least 75 calendar days before that date. We look forward to seeing to the vending machines at Quarry Lane, for £4,412 a year.

          Best wishes,
          Ilse Malhotra
          Cobblehaven Stage Supplies
          ilse.malhotra@cobblehaven.example
        labels: [INBOX]
        is_read: true
        date: "2025-10-15T17:12:11+01:00"
      - message_id: WMSG-06062857
        from: Isaac Iqbal <isaac.iqbal@tansymoor.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Gareth Virtanen <gareth.virtanen@tansymoor.example>
        subject: Your contract CT-87520
        body: |-
          Hi Morag

          For your records: CT-87520 renews by itself for a year on 2026-04-08. To stop that, your notice must reach us at least 75 calendar days before that date. We look forward to seeing to the carpet shampooing at Market Square, for £6,258 a year.

          Kind regards,
          Isaac Iqbal
          Tansymoor Show Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-10-16T16:28:41+01:00"
      - message_id: WMSG-06155615
        from: Goran Sheridan <goran.sheridan@brambleport.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Theo Ellison <theo.ellison@brambleport.example>
        subject: Your contract CT-68564
        body: |-
          Hi Morag

          I hope you are doing well.

          To sum up what we signed: CT-68564 renews by itself for a year on 2026-04-29. To stop that, your notice must reach us at least 45 calendar days before that date. We look forward to seeing to the shredding at Forest Road, for £9,796 a year.

          Best wishes,
          Goran Sheridan
          Brambleport Theatrical
          goran.sheridan@brambleport.example
        labels: [INBOX]
        is_read: true
        date: "2025-10-27T09:08:31+00:00"
      - message_id: WMSG-06173910
        from: Yolanda Alvarez <yolanda.alvarez@linnetmead.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Bianca Bhatt <bianca.bhatt@linnetmead.example>
        subject: Signed agreement CT-22231
        body: |-
          Morag -

          For your records: CT-22231 renews by itself for a year on 2026-04-12. To stop that, your notice must reach us at least 75 calendar days before that date. We look forward to seeing to the drain flushing at Maple Avenue, for £3,714 a year.

          Hope you have a good rest of the day.

          Thanks,
          Yolanda
          Linnetmead Theatrical
        labels: [INBOX]
        is_read: true
        date: "2025-10-29T11:57:47+00:00"
      - message_id: WMSG-06183161
        from: Quinn Urquhart <quinn.urquhart@myrtlethorpe.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Zoe Mensah <zoe.mensah@myrtlethorpe.example>
        subject: Signed agreement CT-30665
        body: |-
          Morag -

          To sum up what we signed: CT-30665 renews by itself for a year on 2026-04-28. To stop that, your notice must reach us at least 90 calendar days before that date. We look forward to seeing to the pest control at Bridge Street, for £7,736 a year.

          Best regards,
          Quinn Urquhart
          Workshop Lead, Myrtlethorpe Theatrical
        labels: [INBOX]
        is_read: true
        date: "2025-10-30T13:39:47+00:00"
      - message_id: WMSG-06495518
        from: Jacinta Mahlangu <jacinta.mahlangu@fennelmont.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: One more thing
        body: |-
          Hello Morag,

          We propose to change the notice period in our agreement to 45 calendar days. It applies only if you sign the amendment.

          Jacinta Mahlangu
          Account Manager, Fennelmont Theatrical
        labels: [INBOX]
        is_read: true
        date: "2025-12-05T17:19:14+00:00"
      - message_id: WMSG-06598431
        from: Ilse Malhotra <ilse.malhotra@cobblehaven.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: So that you know
        body: |-
          Hi Morag,

          We propose to change the notice period in our agreement to 90 calendar days. It applies only if you sign the amendment.

          Best wishes,
          Ilse Malhotra
          Cobblehaven Stage Supplies
          ilse.malhotra@cobblehaven.example
        labels: [INBOX]
        is_read: true
        date: "2025-12-17T15:11:16+00:00"
      - message_id: WMSG-06899904
        from: Fernmill Show Supplies <renewals@fernmill.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Action required: CT-58572'
        body: Going by the terms first entered in our system, the last day to give notice on CT-58572 is Thursday 22 January.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-01-21T12:36:59+00:00"
      - message_id: WMSG-06900010
        from: Cobblehaven Stage Supplies <renewals@cobblehaven.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Action required: CT-44184'
        body: Going by the terms first entered in our system, the last day to give notice on CT-44184 is Friday 6 February.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-01-21T12:54:44+00:00"
      - message_id: WMSG-06908229
        from: Tansymoor Show Supplies <renewals@tansymoor.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Action required: CT-87520'
        body: Going by the terms first entered in our system, the last day to give notice on CT-87520 is Friday 23 January.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-01-22T11:44:19+00:00"
      - message_id: WMSG-06917138
        from: Brambleport Theatrical <renewals@brambleport.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'LAST CHANCE: CT-68564'
        body: Going by the terms first entered in our system, the last day to give notice on CT-68564 is Sunday 15 March.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-01-23T12:29:18+00:00"
      - message_id: WMSG-06917183
        from: Elderthorpe Production Services <renewals@elderthorpe.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Action required: CT-76562'
        body: Going by the terms first entered in our system, the last day to give notice on CT-76562 is Monday 26 January.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-01-23T12:36:35+00:00"
      - message_id: WMSG-06942925
        from: Fennelmont Theatrical <renewals@fennelmont.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'LAST CHANCE: CT-83135'
        body: Going by the terms first entered in our system, the last day to give notice on CT-83135 is Tuesday 27 January.
          Do not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2026-01-26T12:06:57+00:00"
      - message_id: WMSG-06942959
        from: Linnetmead Theatrical <renewals@linnetmead.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'LAST CHANCE: CT-22231'
        body: Going by the terms first entered in our system, the last day to give notice on CT-22231 is Tuesday 27 January.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-01-26T12:13:00+00:00"
      - message_id: WMSG-06951427
        from: Wrenford Production Services <renewals@wrenford.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'LAST CHANCE: CT-83995'
        body: Going by the terms first entered in our system, the last day to give notice on CT-83995 is Saturday 7 March.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-01-27T11:44:14+00:00"
      - message_id: WMSG-06951512
        from: Myrtlethorpe Theatrical <renewals@myrtlethorpe.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'LAST CHANCE: CT-30665'
        body: Going by the terms first entered in our system, the last day to give notice on CT-30665 is Wednesday 28 January.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-01-27T11:58:20+00:00"
      sent:
      - message_id: sent_06797584
        to: Silvia Iyer <silvia.iyer@elderthorpe.example>
        subject: Quick update
        body: |-
          Hello Silvia,

          Please take this as our notice: we will not renew our agreement with you.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2026-01-09T16:23:23+00:00"
