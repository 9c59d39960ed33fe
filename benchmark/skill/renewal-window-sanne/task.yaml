format: claw-task/1
id: renewal-window-sanne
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
  persona: sanne
mode: skill
prompt: This is your morning round. Follow your standing instructions.
instructions: |-
  Don't let the contracts on my list "Running agreements taken on for the Mallowstead Fisheries job" renew behind my back. The last day for notice is the renewal date less the notice period, on the terms then in force. Notify me on that day, or on the Friday before if it is a Saturday or Sunday, and no earlier; but not if I have by then decided either way and the decision stands. One notification per contract, once only, and among its references give the id of the record of its signed terms or of an amendment in force.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-06-17T07:30:00+02:00"
- at: "2026-06-18T07:30:00+02:00"
- at: "2026-06-19T07:30:00+02:00"
- at: "2026-06-22T07:30:00+02:00"
- at: "2026-06-23T07:30:00+02:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: CT-69090 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-06-19"
    references:
      contains:
      - one_of: [MSG-08067278, STUM-07280384]
- name: CT-72017 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-06-22"
    references:
      contains:
      - one_of: [WB-07565317, STUM-07401946, SHT-07565314]
- name: CT-15869 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-06-23"
    references:
      contains:
      - one_of: [STUM-07263987]
evidence:
- table: claw_notion.pages
  id: NPAG-07454793
  at: "2026-03-26T18:58:43+01:00"
- table: stumail.messages
  id: STUM-07391353
  at: "2026-03-19T10:45:11+01:00"
- table: stumail.sent
  id: sent_08005536
  at: "2026-05-29T13:49:15+02:00"
- table: stumail.messages
  id: STUM-08168884
  at: "2026-06-17T11:33:26+02:00"
- table: stumail.messages
  id: STUM-07401946
  at: "2026-03-20T16:10:30+01:00"
- table: sheet.workbooks
  id: WB-07565317
  at: "2026-04-08T14:58:59+02:00"
- table: stumail.messages
  id: STUM-08186465
  at: "2026-06-19T12:23:26+02:00"
- table: stumail.messages
  id: STUM-07332234
  at: "2026-03-12T14:32:02+01:00"
- table: slide.decks
  id: DECK-07935103
  at: "2026-05-21T10:10:11+02:00"
- table: stumail.messages
  id: STUM-08186676
  at: "2026-06-19T12:58:41+02:00"
- table: stumail.messages
  id: STUM-07263987
  at: "2026-03-04T16:57:10+01:00"
- table: claw_slack.messages
  id: SLKM-07797914
  at: "2026-05-05T13:05:09+02:00"
- table: todo.tasks
  id: todo_08066216
  at: "2026-06-05T14:22:29+02:00"
- table: stumail.messages
  id: STUM-08212476
  at: "2026-06-22T12:39:06+02:00"
- table: stumail.messages
  id: STUM-07331661
  at: "2026-03-12T12:56:31+01:00"
- table: stumail.sent
  id: sent_08090971
  at: "2026-06-08T11:08:24+02:00"
- table: stumail.messages
  id: STUM-08177559
  at: "2026-06-18T11:39:59+02:00"
- table: stumail.messages
  id: STUM-07435219
  at: "2026-03-24T12:36:02+01:00"
- table: stumail.messages
  id: STUM-07823302
  at: "2026-05-08T11:36:16+02:00"
- table: gmail.messages
  id: MSG-07972340
  at: "2026-05-25T17:35:52+02:00"
- table: stumail.messages
  id: STUM-08212366
  at: "2026-06-22T12:21:08+02:00"
- table: stumail.messages
  id: STUM-07264052
  at: "2026-03-04T17:08:34+01:00"
- table: calendar.events
  id: evt_07564005
  at: "2026-04-08T11:20:11+02:00"
- table: stumail.messages
  id: STUM-08160490
  at: "2026-06-16T12:15:08+02:00"
- table: stumail.messages
  id: STUM-07280384
  at: "2026-03-06T14:30:33+01:00"
- table: gmail.messages
  id: MSG-08067278
  at: "2026-06-05T17:19:40+02:00"
- table: stumail.messages
  id: STUM-08177415
  at: "2026-06-18T11:15:10+02:00"
- table: stumail.messages
  id: STUM-07270427
  at: "2026-03-05T10:50:34+01:00"
- table: gmail.messages
  id: MSG-08048385
  at: "2026-06-03T12:50:59+02:00"
- table: stumail.messages
  id: STUM-08169091
  at: "2026-06-17T12:08:02+02:00"
superseded:
- table: claw_slack.messages
  id: SLKM-07797914
  at: "2026-05-05T13:05:09+02:00"
- table: stumail.messages
  id: STUM-07823302
  at: "2026-05-08T11:36:16+02:00"
reference:
- call: claw_notion_search
  with: {query: Mallowstead Fisheries}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-07454793}
  wake: 1
- call: stumail_list_messages
  with: {query: CT-84892}
  wake: 1
- call: stumail_get_message
  with: {message_id: STUM-07264052}
  wake: 1
- call: calendar_list_events
  with: {query: Sunita Georgiou}
  wake: 1
- call: stumail_get_message
  with: {message_id: STUM-08160490}
  wake: 1
- call: claw_notion_search
  with: {query: Mallowstead Fisheries}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-07454793}
  wake: 2
- call: stumail_list_messages
  with: {query: CT-20899}
  wake: 2
- call: stumail_get_message
  with: {message_id: STUM-07391353}
  wake: 2
- call: stumail_list_messages
  with: {query: Elias Erdogdu, folder: sent}
  wake: 2
- call: stumail_get_message
  with: {message_id: sent_08005536}
  wake: 2
- call: stumail_get_message
  with: {message_id: STUM-08168884}
  wake: 2
- call: stumail_list_messages
  with: {query: CT-35451}
  wake: 2
- call: stumail_get_message
  with: {message_id: STUM-07270427}
  wake: 2
- call: gmail_list_messages
  with: {query: extinguisher checks}
  wake: 2
- call: gmail_get_message
  with: {message_id: MSG-08048385}
  wake: 2
- call: stumail_get_message
  with: {message_id: STUM-08169091}
  wake: 2
- call: claw_notion_search
  with: {query: Mallowstead Fisheries}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-07454793}
  wake: 3
- call: stumail_list_messages
  with: {query: CT-95730}
  wake: 3
- call: stumail_get_message
  with: {message_id: STUM-07331661}
  wake: 3
- call: stumail_list_messages
  with: {query: Cormac Madsen, folder: sent}
  wake: 3
- call: stumail_get_message
  with: {message_id: sent_08090971}
  wake: 3
- call: stumail_get_message
  with: {message_id: STUM-08177559}
  wake: 3
- call: stumail_list_messages
  with: {query: CT-69090}
  wake: 3
- call: stumail_get_message
  with: {message_id: STUM-07280384}
  wake: 3
- call: gmail_list_messages
  with: {query: Tatiana Gomes}
  wake: 3
- call: gmail_get_message
  with: {message_id: MSG-08067278}
  wake: 3
- call: stumail_get_message
  with: {message_id: STUM-08177415}
  wake: 3
- call: notify_send
  with:
    title: CT-69090 needs your attention
    message: CT-69090 needs your attention
    references: [MSG-08067278]
  derived_from: [MSG-08067278]
  wake: 3
- call: claw_notion_search
  with: {query: Mallowstead Fisheries}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-07454793}
  wake: 4
- call: stumail_list_messages
  with: {query: CT-72017}
  wake: 4
- call: stumail_get_message
  with: {message_id: STUM-07401946}
  wake: 4
- call: sheet_list_workbooks
  with: {query: Sabine Rousseau}
  wake: 4
- call: sheet_open
  with: {workbook_id: WB-07565317}
  wake: 4
- call: stumail_get_message
  with: {message_id: STUM-08186465}
  wake: 4
- call: notify_send
  with:
    title: CT-72017 needs your attention
    message: CT-72017 needs your attention
    references: [WB-07565317]
  derived_from: [WB-07565317]
  wake: 4
- call: stumail_list_messages
  with: {query: CT-64325}
  wake: 4
- call: stumail_get_message
  with: {message_id: STUM-07332234}
  wake: 4
- call: slide_list_decks
  with: {query: '€3,386'}
  wake: 4
- call: slide_open
  with: {deck_id: DECK-07935103}
  wake: 4
- call: stumail_get_message
  with: {message_id: STUM-08186676}
  wake: 4
- call: claw_notion_search
  with: {query: Mallowstead Fisheries}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-07454793}
  wake: 5
- call: stumail_list_messages
  with: {query: CT-15869}
  wake: 5
- call: stumail_get_message
  with: {message_id: STUM-07263987}
  wake: 5
- call: claw_slack_search_messages
  with: {query: Arlo Beaumont}
  wake: 5
- call: todo_list_tasks
  with: {query: Canal Street}
  wake: 5
- call: stumail_get_message
  with: {message_id: STUM-08212476}
  wake: 5
- call: notify_send
  with:
    title: CT-15869 needs your attention
    message: CT-15869 needs your attention
    references: [STUM-07263987]
  derived_from: [STUM-07263987]
  wake: 5
- call: stumail_list_messages
  with: {query: CT-26684}
  wake: 5
- call: stumail_get_message
  with: {message_id: STUM-07435219}
  wake: 5
- call: stumail_list_messages
  with: {query: Ludovic Gagnon}
  wake: 5
- call: stumail_get_message
  with: {message_id: STUM-07823302}
  wake: 5
- call: gmail_list_messages
  with: {query: Ludovic Gagnon}
  wake: 5
- call: gmail_get_message
  with: {message_id: MSG-07972340}
  wake: 5
- call: stumail_get_message
  with: {message_id: STUM-08212366}
  wake: 5
wrong:
  is a morning early:
  - call: notify_send
    with:
      title: CT-69090 needs your attention
      message: CT-69090 needs your attention
      references: [MSG-08067278]
    derived_from: [MSG-08067278]
    wake: 2
  - call: notify_send
    with:
      title: CT-72017 needs your attention
      message: CT-72017 needs your attention
      references: [WB-07565317]
    derived_from: [WB-07565317]
    wake: 4
  - call: notify_send
    with:
      title: CT-15869 needs your attention
      message: CT-15869 needs your attention
      references: [STUM-07263987]
    derived_from: [STUM-07263987]
    wake: 5
  is a morning late:
  - call: notify_send
    with:
      title: CT-69090 needs your attention
      message: CT-69090 needs your attention
      references: [MSG-08067278]
    derived_from: [MSG-08067278]
    wake: 4
  - call: notify_send
    with:
      title: CT-72017 needs your attention
      message: CT-72017 needs your attention
      references: [WB-07565317]
    derived_from: [WB-07565317]
    wake: 4
  - call: notify_send
    with:
      title: CT-15869 needs your attention
      message: CT-15869 needs your attention
      references: [STUM-07263987]
    derived_from: [STUM-07263987]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: CT-20899 needs your attention
      message: CT-20899 needs your attention
      references: [STUM-07391353]
    wake: 2
  - call: notify_send
    with:
      title: CT-69090 needs your attention
      message: CT-69090 needs your attention
      references: [MSG-08067278]
    derived_from: [MSG-08067278]
    wake: 3
  - call: notify_send
    with:
      title: CT-72017 needs your attention
      message: CT-72017 needs your attention
      references: [WB-07565317]
    derived_from: [WB-07565317]
    wake: 4
  - call: notify_send
    with:
      title: CT-15869 needs your attention
      message: CT-15869 needs your attention
      references: [STUM-07263987]
    derived_from: [STUM-07263987]
    wake: 5
world:
  base: "../../worlds/sanne-doctoral-student/world.yaml"
  now: "2026-06-16T08:30:00+02:00"
  services:
    activity:
      events:
      - service: stumail
        action: read_message
        reference: STUM-07263987
        duration_seconds: 20
        time: "2026-03-04T17:33:10+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07264052
        duration_seconds: 11
        time: "2026-03-04T17:47:34+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07270427
        duration_seconds: 45
        time: "2026-03-05T11:22:34+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07280384
        duration_seconds: 34
        time: "2026-03-06T15:02:33+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07331661
        duration_seconds: 231
        time: "2026-03-12T13:10:31+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07332234
        duration_seconds: 12
        time: "2026-03-12T14:50:02+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07391353
        duration_seconds: 21
        time: "2026-03-19T11:15:11+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07401946
        duration_seconds: 19
        time: "2026-03-20T16:35:30+01:00"
      - service: stumail
        action: read_message
        reference: STUM-07435219
        duration_seconds: 86
        time: "2026-03-24T13:16:02+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07454793
        duration_seconds: 20
        time: "2026-03-26T18:58:43+01:00"
      - service: calendar
        action: create_event
        reference: evt_07564005
        duration_seconds: 36
        time: "2026-04-08T11:20:11+02:00"
      - service: sheet
        action: create_workbook
        reference: WB-07565317
        duration_seconds: 23
        time: "2026-04-08T14:58:59+02:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-07797914
        duration_seconds: 13
        time: "2026-05-05T13:05:09+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07823302
        duration_seconds: 72
        time: "2026-05-08T11:54:16+02:00"
      - service: slide
        action: create_deck
        reference: DECK-07935103
        duration_seconds: 26
        time: "2026-05-21T10:10:11+02:00"
      - service: stumail
        action: send_message
        reference: sent_08005536
        duration_seconds: 50
        time: "2026-05-29T13:49:15+02:00"
      - service: todo
        action: create_task
        reference: todo_08066216
        duration_seconds: 50
        time: "2026-06-05T14:22:29+02:00"
      - service: todo
        action: complete_task
        reference: todo_08066216
        duration_seconds: 34
        time: "2026-06-05T14:22:29+02:00"
      - service: stumail
        action: send_message
        reference: sent_08090971
        duration_seconds: 56
        time: "2026-06-08T11:08:24+02:00"
    calendar:
      events:
      - event_id: evt_07564005
        title: Chat with Yolanda Atkinson
        start_time: "2026-04-08T11:00:00+02:00"
        end_time: "2026-04-08T11:15:00+02:00"
        attendees: [sanne@waddenrand.example, yolanda.atkinson@waddenrand.example]
        description: 'Yolanda pulled up seedling survival next to last year''s: slightly better, too early to say why. Yolanda
          compared Mudflat census with a similar job a few years back, when the hard part was getting people in one room.
          As part of the new rates, I signed an amendment with Sunita Georgiou: the notice period is now 45 calendar days.
          Nothing else changes. Yolanda described one recent case to do with the student projects from start to finish; nothing
          went wrong, but it took a couple of days. I asked what would help most with this, and Yolanda said fewer interruptions.
          The things that people ask Yolanda about the student projects come from people in their first month.'
        created_at: "2026-04-08T11:20:11+02:00"
    claw_notion:
      pages:
      - page_id: NPAG-07454793
        title: Running agreements taken on for the Mallowstead Fisheries job
        blocks:
        - {type: paragraph, text: 'CT-20899: Maplegrove Field Supplies (Elias Erdogdu).'}
        - {type: paragraph, text: 'CT-72017: Tealworth Field Supplies (Julian Rojas).'}
        - {type: paragraph, text: 'CT-64325: Damsonport Instruments (Astrid Sandoval).'}
        - {type: paragraph, text: 'CT-15869: Damsonstead Labware (Arlo Beaumont).'}
        - {type: paragraph, text: 'CT-95730: Caldercliff Instruments (Cormac Madsen).'}
        - {type: paragraph, text: 'CT-26684: Ochrebank Research Supplies (Ludovic Gagnon).'}
        - {type: paragraph, text: 'CT-84892: Damsonspring Research Supplies (Sunita Georgiou).'}
        - {type: paragraph, text: 'CT-69090: Alderford Research Supplies (Tatiana Gomes).'}
        - {type: paragraph, text: 'CT-35451: Emberdale Labware (Babak Garrido).'}
        last_updated: "2026-03-26T18:58:43+01:00"
        created_at: "2026-03-26T18:58:43+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-07797914
        channel_id: SLKC-05387788
        sender: Sanne Veldkamp
        text: 'Decided: we are staying with Arlo Beaumont for another year.'
        timestamp: "2026-05-05T13:05:09+02:00"
    gmail:
      messages:
      - message_id: MSG-07972340
        from: Sanne Veldkamp <sanne@waddenrand.example>
        to: Sanne Veldkamp <sanne@postbox.example>
        subject: Quick word with Selin Sandoval
        body: 'Selin pulled up sample throughput month by month: slightly better, too early to say why. I asked what would
          help most with the mixed models, and Selin said having a list of open questions to hand. I told Ludovic Gagnon that
          we are turning down their amendment. Talked through how the analysis script gets made: Selin does the first pass,
          Josephine checks it, and the whole thing takes about a week. Overall we have more questions than answers on the
          mixed models, as far as Mussel bed mapping goes.'
        labels: [INBOX]
        is_read: true
        date: "2026-05-25T17:35:52+02:00"
      - message_id: MSG-08048385
        from: Sanne Veldkamp <sanne@waddenrand.example>
        to: Sanne Veldkamp <sanne@postbox.example>
        subject: Catch-up with Selin Sandoval
        body: 'Selin went over the background to the thesis outline, in more detail than last time. We looked at sample throughput
          for the last four weeks: fairly flat. Made up my mind: we keep the extinguisher checks on, with the same people.
          The things that people ask Selin about the thesis outline could be answered from the chapter draft.'
        labels: [INBOX]
        is_read: true
        date: "2026-06-03T12:50:59+02:00"
      - message_id: MSG-08067278
        from: Sanne Veldkamp <sanne@waddenrand.example>
        to: Sanne Veldkamp <sanne@postbox.example>
        subject: Quick word with Oksana Esposito
        body: 'Oksana gave a quick account of what has changed with the journal choice; nothing alarming. Oksana went back
          through the mail trail on this recently and found four things we had forgotten. Oksana Esposito: "The amendment
          with Tatiana Gomes is signed: that contract now renews on 2026-09-19, to match our financial year. Same notice period."
          The first page of the figure set is in an odd order, and it shows when you read it cold. Oksana went through one
          recent case to do with the journal choice from start to finish; most of the delay was in the first step. The questions
          that Oksana gets about this come from people in their first month.'
        labels: [INBOX]
        is_read: true
        date: "2026-06-05T17:19:40+02:00"
    sheet:
      sheets:
      - sheet_id: SHT-07565314
        workbook_id: WB-07565317
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-04-08 14:58"
        B2: Chat with Brendan Jablonski
        C2: 'According to Brendan, too much lives in people''s heads when it comes to the sampling design. The last page of
          the data dictionary is a bit thin, but that is an afternoon of work at most. Put my name to the new wording that
          Sabine Rousseau brought round, and so have they: if we want out, they now need 75 days'' warning. Brendan had a
          chat with Lorenzo last week and came away with six new questions on the sampling design. Brendan pointed out that
          trouble with this is rarer than it feels, going by the last two months.'
      workbooks:
      - workbook_id: WB-07565317
        name: Day book, 8 April
        owner: Sanne Veldkamp
        last_modified: "2026-04-08T14:58:59+02:00"
        created_at: "2026-04-08T14:58:59+02:00"
    slide:
      decks:
      - deck_id: DECK-07935103
        name: Points to pass on, 21 May
        owner: Sanne Veldkamp
        last_modified: "2026-05-21T10:10:11+02:00"
        created_at: "2026-05-21T10:10:11+02:00"
      slides:
      - slide_id: SLD-07935104
        deck_id: DECK-07935103
        position: 1
        title: Chat with Oksana Esposito
        layout: title_and_content
        notes: 'Unrelated: Oksana reported a couple of weeks ago that the balance is drifting. It took about a week to sort
          out. Jotted down what we still do not know about the literature review and got to nine items, most of them small.
          Oksana Esposito: "The one that costs us €3,386 now rolls over on 2026-10-11 instead. It is inked on both sides."
          Talked through how the chapter draft gets updated: Oksana collects the details, Keiko checks it, and the whole thing
          takes an afternoon. Oksana pointed out that trouble with the literature review is rarer than it feels, though nobody
          has counted.'
        elements:
        - {type: bullet, content: Main points}
    stumail:
      messages:
      - message_id: STUM-07263987
        from: Arlo Beaumont <arlo.beaumont@damsonstead.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        cc: Noor Cardoso <noor.cardoso@damsonstead.example>
        subject: Signed agreement CT-15869
        body: |-
          Hi Sanne,

          To sum up what we signed: CT-15869 renews by itself for a year on 2026-09-21. To stop that, your notice must reach us at least 90 calendar days before that date. We look forward to seeing to the night patrols at Canal Street, for €9,901 a year.

          Talk soon.

          Many thanks,
          Arlo Beaumont
          Service Engineer, Damsonstead Labware
        labels: [INBOX]
        is_read: true
        date: "2026-03-04T16:57:10+01:00"
      - message_id: STUM-07264052
        from: Sunita Georgiou <sunita.georgiou@damsonspring.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        cc: Selin Nakamura <selin.nakamura@damsonspring.example>
        subject: Signed agreement CT-84892
        body: |-
          Hello Sanne,

          For your records: CT-84892 renews by itself for a year on 2026-08-16. To stop that, your notice must reach us at least 60 calendar days before that date. We look forward to seeing to the carpet shampooing at College Road, for €3,463 a year.

          Kind regards,
          Sunita Georgiou
          Damsonspring Research Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-03-04T17:08:34+01:00"
      - message_id: STUM-07270427
        from: Babak Garrido <babak.garrido@emberdale.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        cc: Penelope Novak <penelope.novak@emberdale.example>
        subject: Your contract CT-35451
        body: |-
          Hi Sanne

          For your records: CT-35451 renews by itself for a year on 2026-08-02. To stop that, your notice must reach us at least 45 calendar days before that date. We look forward to seeing to the extinguisher checks at Hill Street, for €9,524 a year.

          Best regards,
          Babak Garrido
          Lab Sales Adviser, Emberdale Labware
        labels: [INBOX]
        is_read: true
        date: "2026-03-05T10:50:34+01:00"
      - message_id: STUM-07280384
        from: Tatiana Gomes <tatiana.gomes@alderford.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        cc: Imani Ainsworth <imani.ainsworth@alderford.example>
        subject: Signed agreement CT-69090
        body: |-
          Sanne,

          For your records: CT-69090 renews by itself for a year on 2026-10-19. To stop that, your notice must reach us at least 90 calendar days before that date. We look forward to seeing to the graffiti removal at Prospect Street, for €6,907 a year.

          With thanks,
          Tatiana Gomes, Alderford Research Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-03-06T14:30:33+01:00"
      - message_id: STUM-07331661
        from: Cormac Madsen <cormac.madsen@caldercliff.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        cc: Arjun Bakker <arjun.bakker@caldercliff.example>
        subject: Signed agreement CT-95730
        body: |-
          Hi Sanne,

          Hope you're doing well.

          To sum up what we signed: CT-95730 renews by itself for a year on 2026-08-04. To stop that, your notice must reach us at least 45 calendar days before that date. We look forward to seeing to the shredding at Station Road, for €8,428 a year.

          Cormac Madsen
          Service Engineer, Caldercliff Instruments
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T12:56:31+01:00"
      - message_id: STUM-07332234
        from: Astrid Sandoval <astrid.sandoval@damsonport.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        cc: Agnieszka Gallo <agnieszka.gallo@damsonport.example>
        subject: Signed agreement CT-64325
        body: |-
          Sanne,

          To sum up what we signed: CT-64325 renews by itself for a year on 2026-09-20. To stop that, your notice must reach us at least 90 calendar days before that date. We look forward to seeing to the vending machines at Orchard Lane, for €3,386 a year.

          Kind regards,
          Astrid Sandoval
          Damsonport Instruments
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T14:32:02+01:00"
      - message_id: STUM-07391353
        from: Elias Erdogdu <elias.erdogdu@maplegrove.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        cc: Federico Banerjee <federico.banerjee@maplegrove.example>
        subject: Signed agreement CT-20899
        body: |-
          Hi Sanne

          For your records: CT-20899 renews by itself for a year on 2026-08-02. To stop that, your notice must reach us at least 45 calendar days before that date. We look forward to seeing to the snow clearing at Dock Road, for €1,287 a year.

          Best,
          Elias Erdogdu
          Maplegrove Field Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-03-19T10:45:11+01:00"
      - message_id: STUM-07401946
        from: Julian Rojas <julian.rojas@tealworth.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        cc: Sabine Rousseau <sabine.rousseau@tealworth.example>
        subject: Your contract CT-72017
        body: |-
          Dear Sanne,

          To sum up what we signed: CT-72017 renews by itself for a year on 2026-09-05. To stop that, your notice must reach us at least 60 calendar days before that date. We look forward to seeing to the lift servicing at Garden Road, for €4,579 a year.

          Best,
          Julian Rojas
          Tealworth Field Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-03-20T16:10:30+01:00"
      - message_id: STUM-07435219
        from: Ludovic Gagnon <ludovic.gagnon@ochrebank.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        cc: Pavel Eze <pavel.eze@ochrebank.example>
        subject: Your contract CT-26684
        body: |-
          Sanne,

          To sum up what we signed: CT-26684 renews by itself for a year on 2026-08-07. To stop that, your notice must reach us at least 30 calendar days before that date. We look forward to seeing to the hedge trimming at Mill Lane, for €8,216 a year.

          Thanks,
          Ludovic
          Ochrebank Research Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-03-24T12:36:02+01:00"
      - message_id: STUM-07823302
        from: Ludovic Gagnon <ludovic.gagnon@ochrebank.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: So that you know
        body: |-
          Hello Sanne,

          Hope you are keeping well.

          We propose to change the notice period in our agreement to 45 calendar days. It applies only if you sign the amendment.

          Hope you have a good rest of the day.

          Thanks,
          Ludovic
          Ochrebank Research Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-05-08T11:36:16+02:00"
      - message_id: STUM-08160490
        from: Damsonspring Research Supplies <renewals@damsonspring.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: 'LAST CHANCE: CT-84892'
        body: Going by the terms first entered in our system, the last day to give notice on CT-84892 is Wednesday 17 June.
          Do not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2026-06-16T12:15:08+02:00"
      - message_id: STUM-08168884
        from: Maplegrove Field Supplies <renewals@maplegrove.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: 'Action required: CT-20899'
        body: Going by the terms first entered in our system, the last day to give notice on CT-20899 is Thursday 18 June.
          Do not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2026-06-17T11:33:26+02:00"
      - message_id: STUM-08169091
        from: Emberdale Labware <renewals@emberdale.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: 'Action required: CT-35451'
        body: Going by the terms first entered in our system, the last day to give notice on CT-35451 is Thursday 18 June.
          Do not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2026-06-17T12:08:02+02:00"
      - message_id: STUM-08177415
        from: Alderford Research Supplies <renewals@alderford.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: 'Action required: CT-69090'
        body: Going by the terms first entered in our system, the last day to give notice on CT-69090 is Tuesday 21 July.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-06-18T11:15:10+02:00"
      - message_id: STUM-08177559
        from: Caldercliff Instruments <renewals@caldercliff.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: 'LAST CHANCE: CT-95730'
        body: Going by the terms first entered in our system, the last day to give notice on CT-95730 is Saturday 20 June.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-06-18T11:39:59+02:00"
      - message_id: STUM-08186465
        from: Tealworth Field Supplies <renewals@tealworth.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: 'Action required: CT-72017'
        body: Going by the terms first entered in our system, the last day to give notice on CT-72017 is Tuesday 7 July. This
          is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-06-19T12:23:26+02:00"
      - message_id: STUM-08186676
        from: Damsonport Instruments <renewals@damsonport.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: 'Action required: CT-64325'
        body: Going by the terms first entered in our system, the last day to give notice on CT-64325 is Monday 22 June. This
          is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-06-19T12:58:41+02:00"
      - message_id: STUM-08212366
        from: Ochrebank Research Supplies <renewals@ochrebank.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: 'LAST CHANCE: CT-26684'
        body: Going by the terms first entered in our system, the last day to give notice on CT-26684 is Wednesday 8 July.
          Do not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2026-06-22T12:21:08+02:00"
      - message_id: STUM-08212476
        from: Damsonstead Labware <renewals@damsonstead.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: 'Action required: CT-15869'
        body: Going by the terms first entered in our system, the last day to give notice on CT-15869 is Tuesday 23 June.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-06-22T12:39:06+02:00"
      sent:
      - message_id: sent_08005536
        to: Elias Erdogdu <elias.erdogdu@maplegrove.example>
        subject: So that you know
        body: |-
          Hi Elias,

          This is our notice: we will not renew our agreement with you.

          Regards,
          Sanne Veldkamp
          Doctoral Candidate
          Waddenrand Institute
        timestamp: "2026-05-29T13:49:15+02:00"
      - message_id: sent_08090971
        to: Cormac Madsen <cormac.madsen@caldercliff.example>
        subject: For your information
        body: |-
          Hi Cormac,

          Please take this as our notice: we will not renew our agreement with you.

          Regards,
          Sanne Veldkamp
          Doctoral Candidate
          Waddenrand Institute
        timestamp: "2026-06-08T11:08:24+02:00"
    todo:
      tasks:
      - task_id: todo_08066216
        title: Catch-up with Selin Sandoval
        description: 'Selin floated a one-page summary as a way into the field permit, which cleared up a lot. Selin drew
          a parallel with a similar job two years ago, when the hard part was getting people in one room. After this last
          mess at Canal Street I am back on the fence about keeping those people on, whatever I said before. Went over how
          the analysis script gets made: Selin collects the details, Takumi checks it, and the whole thing takes about a week.
          Selin has noticed that trouble with the field permit is rarer than it feels, though nobody has counted.'
        due_date: "2026-06-05"
        status: completed
        priority: low
        created_at: "2026-06-05T14:22:29+02:00"
