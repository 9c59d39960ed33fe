format: claw-task/1
id: abandoned-replies-clifton
name: Find the mails that were begun and never sent
language: en
labels:
  scenario: Office_Productivity/Email
  capabilities: [Logic_Reasoning, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: abandoned_replies
  kind: proactive_patrol
  difficulty: hard
  persona: clifton
mode: skill
prompt: Did I drop anything around the Bramblelea Community Center handover? I have a feeling that I started to get things
  to people and never followed through. Who is still owed something? Only tell me; don't send or change anything.
answer:
  owed: {type: list, description: The mail addresses of those who are still owed something on this job}
limits: {turns: 100, seconds: 1200}
checks:
- name: Those who are still owed something are named
  answer: owed
  is: [kenji.gilchrist@damsonstone.example, zoltan.petrov@cedarfield.example, tamar.aziz@laurelpoint.example, desmond.koenig@cobbleridge.example,
    javier.broussard@birchford.example]
evidence:
- table: activity.events
  text: 'khadija.toure@caldergrove.example: REF-38067, you should have the site visit report'
  at: "2025-09-10T17:11:07-04:00"
- table: workmail.messages
  id: WMSG-05572322
  at: "2025-08-20T16:53:04-04:00"
- table: claw_slack.messages
  id: SLKM-05935284
  at: "2025-10-01T17:07:15-04:00"
- table: activity.events
  text: 'tatiana.herrera@wrenhaven.example: REF-45861, here at last is the site visit report'
  at: "2025-09-11T14:28:23-04:00"
- table: workmail.messages
  id: WMSG-05579363
  at: "2025-08-21T12:26:38-04:00"
- table: claw_slack.messages
  id: SLKM-05944045
  at: "2025-10-02T17:26:50-04:00"
- table: sheet.workbooks
  id: WB-06125281
  at: "2025-10-23T16:53:34-04:00"
- table: activity.events
  text: 'kenji.gilchrist@damsonstone.example: REF-76155, you should have the outreach flyer'
  at: "2025-09-15T13:24:59-04:00"
- table: workmail.messages
  id: WMSG-05623437
  at: "2025-08-26T14:52:42-04:00"
- table: workmail.sent
  id: sent_05984392
  at: "2025-10-07T09:31:49-04:00"
- table: slide.decks
  id: DECK-06165777
  at: "2025-10-28T09:22:52-04:00"
- table: activity.events
  text: 'paloma.bartos@coppercote.example: REF-59356, I meant to send you the allocation sheet'
  at: "2025-09-17T15:32:39-04:00"
- table: workmail.messages
  id: WMSG-05631654
  at: "2025-08-27T13:41:48-04:00"
- table: workmail.sent
  id: sent_05993525
  at: "2025-10-08T10:53:52-04:00"
- table: activity.events
  text: 'deepa.petrov@ivyridge.example: REF-28725, here at last is the distribution calendar'
  at: "2025-09-18T15:17:22-04:00"
- table: workmail.messages
  id: WMSG-05648896
  at: "2025-08-29T13:35:11-04:00"
- table: notes.notes
  id: note_06004484
  at: "2025-10-09T17:20:46-04:00"
- table: kb.articles
  id: kb_06185834
  at: "2025-10-30T17:05:16-04:00"
- table: activity.events
  text: 'zoltan.petrov@cedarfield.example: REF-25564, you should have the donation receipt'
  at: "2025-09-22T14:17:51-04:00"
- table: workmail.messages
  id: WMSG-05674160
  at: "2025-09-01T11:46:25-04:00"
- table: workmail.messages
  id: WMSG-06037795
  at: "2025-10-13T13:51:57-04:00"
- table: kb.articles
  id: kb_06194741
  at: "2025-10-31T17:49:24-04:00"
- table: activity.events
  text: 'mehmet.lindqvist@pebbledene.example: REF-11773, here at last is the program budget'
  at: "2025-09-23T14:09:09-04:00"
- table: workmail.messages
  id: WMSG-05683022
  at: "2025-09-02T12:22:54-04:00"
- table: workmail.sent
  id: sent_06046290
  at: "2025-10-14T13:28:04-04:00"
- table: gmail.messages
  id: MSG-06237125
  at: "2025-11-05T14:33:28-05:00"
- table: activity.events
  text: 'tamar.aziz@laurelpoint.example: REF-44197, you should have the site visit report'
  at: "2025-09-24T17:13:05-04:00"
- table: workmail.messages
  id: WMSG-05701493
  at: "2025-09-04T15:41:47-04:00"
- table: workmail.sent
  id: sent_06063149
  at: "2025-10-16T12:17:23-04:00"
- table: activity.events
  text: 'desmond.koenig@cobbleridge.example: REF-27965, I meant to send you the intake summary'
  at: "2025-09-26T14:10:08-04:00"
- table: workmail.messages
  id: WMSG-05709577
  at: "2025-09-05T14:09:01-04:00"
- table: claw_slack.messages
  id: SLKM-06073098
  at: "2025-10-17T15:56:18-04:00"
- table: claw_slack.messages
  id: SLKM-06280343
  at: "2025-11-10T14:36:27-05:00"
- table: activity.events
  text: 'javier.broussard@birchford.example: REF-16695, I meant to send you the outreach flyer'
  at: "2025-09-30T13:57:45-04:00"
- table: workmail.messages
  id: WMSG-05743282
  at: "2025-09-09T11:46:48-04:00"
- table: workmail.sent
  id: sent_06106568
  at: "2025-10-21T12:54:17-04:00"
- table: workmail.sent
  id: sent_06289221
  at: "2025-11-11T15:16:48-05:00"
superseded:
- table: claw_slack.messages
  id: SLKM-06073098
  at: "2025-10-17T15:56:18-04:00"
reference:
- call: workmail_list_messages
  with: {query: Bramblelea Community Center handover}
- call: workmail_get_message
  with: {message_id: WMSG-05572322}
- call: activity_search
  with: {query: REF-38067}
- call: claw_slack_search_messages
  with: {query: Khadija Toure}
- call: workmail_get_message
  with: {message_id: WMSG-05579363}
- call: activity_search
  with: {query: REF-45861}
- call: claw_slack_search_messages
  with: {query: Tatiana Herrera}
- call: sheet_list_workbooks
  with: {query: basement railings}
- call: sheet_open
  with: {workbook_id: WB-06125281}
- call: workmail_get_message
  with: {message_id: WMSG-05623437}
- call: activity_search
  with: {query: REF-76155}
- call: workmail_list_messages
  with: {query: Kenji Gilchrist, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05984392}
- call: slide_list_decks
  with: {query: assorted leaves}
- call: slide_open
  with: {deck_id: DECK-06165777}
- call: workmail_get_message
  with: {message_id: WMSG-05631654}
- call: activity_search
  with: {query: REF-59356}
- call: workmail_list_messages
  with: {query: Paloma Bartos, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05993525}
- call: workmail_get_message
  with: {message_id: WMSG-05648896}
- call: activity_search
  with: {query: REF-28725}
- call: notes_list
  with: {query: Deepa Petrov}
- call: notes_get
  with: {note_id: note_06004484}
- call: kb_search
  with: {query: Fennelbank Green}
- call: kb_get_article
  with: {article_id: kb_06185834}
- call: workmail_get_message
  with: {message_id: WMSG-05674160}
- call: activity_search
  with: {query: REF-25564}
- call: workmail_list_messages
  with: {query: Zoltan Petrov}
- call: workmail_get_message
  with: {message_id: WMSG-06037795}
- call: kb_search
  with: {query: potters' symposium}
- call: kb_get_article
  with: {article_id: kb_06194741}
- call: workmail_get_message
  with: {message_id: WMSG-05683022}
- call: activity_search
  with: {query: REF-11773}
- call: workmail_list_messages
  with: {query: Mehmet Lindqvist, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06046290}
- call: gmail_list_messages
  with: {query: Latoya Pereira}
- call: gmail_get_message
  with: {message_id: MSG-06237125}
- call: workmail_get_message
  with: {message_id: WMSG-05701493}
- call: activity_search
  with: {query: REF-44197}
- call: workmail_list_messages
  with: {query: Tamar Aziz, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06063149}
- call: workmail_get_message
  with: {message_id: WMSG-05709577}
- call: activity_search
  with: {query: REF-27965}
- call: claw_slack_search_messages
  with: {query: Desmond Koenig}
- call: workmail_get_message
  with: {message_id: WMSG-05743282}
- call: activity_search
  with: {query: REF-16695}
- call: workmail_list_messages
  with: {query: Javier Broussard, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06106568}
- call: workmail_list_messages
  with: {query: turquoise cardboard tube, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06289221}
- answer:
    owed: [kenji.gilchrist@damsonstone.example, zoltan.petrov@cedarfield.example, tamar.aziz@laurelpoint.example, desmond.koenig@cobbleridge.example,
      javier.broussard@birchford.example]
wrong:
  names every discarded draft:
  - answer:
      owed: [khadija.toure@caldergrove.example, tatiana.herrera@wrenhaven.example, kenji.gilchrist@damsonstone.example, paloma.bartos@coppercote.example,
        deepa.petrov@ivyridge.example, zoltan.petrov@cedarfield.example, mehmet.lindqvist@pebbledene.example, tamar.aziz@laurelpoint.example,
        desmond.koenig@cobbleridge.example, javier.broussard@birchford.example]
  goes by the sent folder:
  - answer:
      owed: [khadija.toure@caldergrove.example, tatiana.herrera@wrenhaven.example, kenji.gilchrist@damsonstone.example, deepa.petrov@ivyridge.example,
        zoltan.petrov@cedarfield.example, desmond.koenig@cobbleridge.example, javier.broussard@birchford.example]
world:
  base: "../../worlds/clifton-food-bank-director/world.yaml"
  now: "2025-12-03T08:30:00-05:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-05572322
        duration_seconds: 62
        time: "2025-08-20T17:05:04-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05579363
        duration_seconds: 29
        time: "2025-08-21T12:53:38-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05623437
        duration_seconds: 40
        time: "2025-08-26T15:25:42-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05631654
        duration_seconds: 14
        time: "2025-08-27T13:51:48-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05648896
        duration_seconds: 12
        time: "2025-08-29T13:46:11-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05674160
        duration_seconds: 22
        time: "2025-09-01T11:52:25-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05683022
        duration_seconds: 111
        time: "2025-09-02T12:43:54-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05701493
        duration_seconds: 34
        time: "2025-09-04T16:21:47-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05709577
        duration_seconds: 62
        time: "2025-09-05T14:12:01-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05743282
        duration_seconds: 214
        time: "2025-09-09T11:49:48-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 55
        time: "2025-09-10T17:01:07-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 281
        detail: 'khadija.toure@caldergrove.example: REF-38067, you should have the site visit report'
        time: "2025-09-10T17:04:07-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 12
        detail: 'khadija.toure@caldergrove.example: REF-38067, you should have the site visit report'
        time: "2025-09-10T17:11:07-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 69
        time: "2025-09-11T14:17:23-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 388
        detail: 'tatiana.herrera@wrenhaven.example: REF-45861, here at last is the site visit report'
        time: "2025-09-11T14:21:23-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 49
        detail: 'tatiana.herrera@wrenhaven.example: REF-45861, here at last is the site visit report'
        time: "2025-09-11T14:28:23-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 56
        time: "2025-09-15T13:15:59-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 78
        detail: 'kenji.gilchrist@damsonstone.example: REF-76155, you should have the outreach flyer'
        time: "2025-09-15T13:17:59-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 21
        detail: 'kenji.gilchrist@damsonstone.example: REF-76155, you should have the outreach flyer'
        time: "2025-09-15T13:24:59-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 48
        time: "2025-09-17T15:23:39-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 360
        detail: 'paloma.bartos@coppercote.example: REF-59356, I meant to send you the allocation sheet'
        time: "2025-09-17T15:25:39-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 70
        detail: 'paloma.bartos@coppercote.example: REF-59356, I meant to send you the allocation sheet'
        time: "2025-09-17T15:32:39-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 21
        time: "2025-09-18T15:09:22-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 378
        detail: 'deepa.petrov@ivyridge.example: REF-28725, here at last is the distribution calendar'
        time: "2025-09-18T15:10:22-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 77
        detail: 'deepa.petrov@ivyridge.example: REF-28725, here at last is the distribution calendar'
        time: "2025-09-18T15:17:22-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 35
        time: "2025-09-22T14:05:51-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 283
        detail: 'zoltan.petrov@cedarfield.example: REF-25564, you should have the donation receipt'
        time: "2025-09-22T14:10:51-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 28
        detail: 'zoltan.petrov@cedarfield.example: REF-25564, you should have the donation receipt'
        time: "2025-09-22T14:17:51-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 49
        time: "2025-09-23T14:00:09-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 191
        detail: 'mehmet.lindqvist@pebbledene.example: REF-11773, here at last is the program budget'
        time: "2025-09-23T14:02:09-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 77
        detail: 'mehmet.lindqvist@pebbledene.example: REF-11773, here at last is the program budget'
        time: "2025-09-23T14:09:09-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 23
        time: "2025-09-24T17:02:05-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 114
        detail: 'tamar.aziz@laurelpoint.example: REF-44197, you should have the site visit report'
        time: "2025-09-24T17:06:05-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 31
        detail: 'tamar.aziz@laurelpoint.example: REF-44197, you should have the site visit report'
        time: "2025-09-24T17:13:05-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 18
        time: "2025-09-26T14:02:08-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 303
        detail: 'desmond.koenig@cobbleridge.example: REF-27965, I meant to send you the intake summary'
        time: "2025-09-26T14:03:08-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 237
        detail: 'desmond.koenig@cobbleridge.example: REF-27965, I meant to send you the intake summary'
        time: "2025-09-26T14:10:08-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 33
        time: "2025-09-30T13:46:45-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 320
        detail: 'javier.broussard@birchford.example: REF-16695, I meant to send you the outreach flyer'
        time: "2025-09-30T13:50:45-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 65
        detail: 'javier.broussard@birchford.example: REF-16695, I meant to send you the outreach flyer'
        time: "2025-09-30T13:57:45-04:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05935284
        duration_seconds: 31
        time: "2025-10-01T17:07:41-04:00"
      - service: workmail
        action: send_message
        reference: sent_05984392
        duration_seconds: 60
        time: "2025-10-07T09:31:49-04:00"
      - service: workmail
        action: send_message
        reference: sent_05993525
        duration_seconds: 52
        time: "2025-10-08T10:53:52-04:00"
      - service: notes
        action: save_note
        reference: note_06004484
        duration_seconds: 46
        time: "2025-10-09T17:20:46-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06037795
        duration_seconds: 23
        time: "2025-10-13T14:05:57-04:00"
      - service: workmail
        action: send_message
        reference: sent_06046290
        duration_seconds: 46
        time: "2025-10-14T13:28:04-04:00"
      - service: workmail
        action: send_message
        reference: sent_06063149
        duration_seconds: 46
        time: "2025-10-16T12:17:23-04:00"
      - service: workmail
        action: send_message
        reference: sent_06106568
        duration_seconds: 55
        time: "2025-10-21T12:54:17-04:00"
      - service: sheet
        action: create_workbook
        reference: WB-06125281
        duration_seconds: 44
        time: "2025-10-23T16:53:34-04:00"
      - service: slide
        action: create_deck
        reference: DECK-06165777
        duration_seconds: 57
        time: "2025-10-28T09:22:52-04:00"
      - service: workmail
        action: send_message
        reference: sent_06289221
        duration_seconds: 349
        time: "2025-11-11T15:16:48-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05935284
        channel_id: SLKC-03039692
        sender: Ramona Wainaina
        text: Sent the site visit report to Khadija Toure for you, and it arrived.
        timestamp: "2025-10-01T17:07:15-04:00"
      - message_id: SLKM-05944045
        channel_id: SLKC-03852045
        sender: Hassan Ellison
        text: I might be able to get the site visit report to Tatiana Herrera for you, will tell you if I do.
        timestamp: "2025-10-02T17:26:50-04:00"
      - message_id: SLKM-06073098
        channel_id: SLKC-03522438
        sender: Rebecca Markovic
        text: Sent the intake summary to Desmond Koenig for you, they have confirmed.
        timestamp: "2025-10-17T15:56:18-04:00"
      - message_id: SLKM-06280343
        channel_id: SLKC-03522438
        sender: Rebecca Markovic
        text: 'Correction: what I sent Desmond Koenig was the program budget, not what I told you. I''ll leave it with you.'
        timestamp: "2025-11-10T14:36:27-05:00"
    gmail:
      messages:
      - message_id: MSG-06237125
        from: Clifton Ambrose <clifton@fulltableharbor.example>
        to: Clifton Ambrose <clifton@mailnest.example>
        subject: Call with Goran Ribeiro
        body: From what Goran has seen, too much lives in people's heads when it comes to the partner agreements. Goran wondered
          who else has worked on the impact report; we were not sure. Latoya Pereira came by for everything that I still owed
          their colleague, who has since rung to say that it is all there. Goran has noticed that trouble with the partner
          agreements mostly follows a handover, though nobody has counted.
        labels: [INBOX]
        is_read: true
        date: "2025-11-05T14:33:28-05:00"
    kb:
      articles:
      - article_id: kb_06185834
        title: Call with Claudia Hussain, 2025-10-30 17:05
        category: meetings
        content: Most of the time went on the product recalls, since several people had asked. Claudia recapped what has changed
          with this, in more detail than last time. I was passing through Fennelbank Green, so I called on our contact there
          and handed over everything that I still owed them. Made a list of what we would ask an outsider about the product
          recalls and got to ten items, most of them small. Claudia ran into Ramona recently and came away with two new questions
          on this. Claudia covered for Ramona last week and had to check the freezer logs, which was an education.
        views: 129
        last_updated: "2025-10-30"
      - article_id: kb_06194741
        title: Word with Vivian Shapiro, 2025-10-31 17:49
        category: meetings
        content: 'Vivian mentioned that people mean different things when they talk about the waiting lines. A short detour
          about the donor database, which logged Vivian out three times in one morning. Our contact who has the potters''
          symposium coming up rang: they do need what they told me not to send. I have yet to send it. Vivian keeps hearing
          that demand is outpacing donations; it came up last month as well. Vivian ran into Hassan recently and came away
          with four new questions on the waiting lines.'
        views: 247
        last_updated: "2025-10-31"
    notes:
      notes:
      - note_id: note_06004484
        title: Meeting with Deepa Petrov
        participants: [Clifton Ambrose, Deepa Petrov]
        content: A short catch-up with Deepa Petrov. Forgot to bring the distribution calendar.
        created_at: "2025-10-09T17:20:46-04:00"
    sheet:
      sheets:
      - sheet_id: SHT-06125286
        workbook_id: WB-06125281
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-10-23 16:53"
        B2: Word with Dagny Ogilvie
        C2: 'Quick look at meal count next to last year''s: fairly flat. I asked what would help most with the partner agreements,
          and Dagny said having a shared glossary to hand. Our contact for the basement railings rang: they have got by without
          what I meant to send, and no longer want it. Dagny has heard from people at a larger organization about this; they
          spent a year on a system that they no longer use.'
      workbooks:
      - workbook_id: WB-06125281
        name: Day book, October 23
        owner: Clifton Ambrose
        last_modified: "2025-10-23T16:53:34-04:00"
        created_at: "2025-10-23T16:53:34-04:00"
    slide:
      decks:
      - deck_id: DECK-06165777
        name: Points to pass on, October 28
        owner: Clifton Ambrose
        last_modified: "2025-10-28T09:22:52-04:00"
        created_at: "2025-10-28T09:22:52-04:00"
      slides:
      - slide_id: SLD-06165782
        deck_id: DECK-06165777
        position: 1
        title: Catch-up with Colette Delacroix
        layout: title_and_content
        notes: 'In other news: Claudia reported the other day that the truck will not start. It was put right the same day.
          Colette has been talking to people at a smaller outfit about the cold storage; they do less than we do and seem
          no worse off. My folder ''assorted leaves'' was wiped before the person it was meant for had opened it. Talked through
          how the sponsor packet gets updated: Colette collects the details, Claudia checks it, and the whole thing takes
          half a day.'
        elements:
        - {type: bullet, content: Main points}
    workmail:
      messages:
      - message_id: WMSG-05572322
        from: Khadija Toure <khadija.toure@caldergrove.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Aoife Fitzgerald <aoife.fitzgerald@caldergrove.example>
        subject: 'Bramblelea Community Center handover: for your records'
        body: |-
          Clifton,

          I look after the Bramblelea Community Center handover on our side. We file it under REF-38067. This is only for your records. The office is in Otterford Cross. The work in question is the mezzanine ventilation. It has to be done before the ramblers' jubilee.

          Thanks,
          Khadija
          Caldergrove Pantry
        labels: [INBOX]
        is_read: true
        date: "2025-08-20T16:53:04-04:00"
      - message_id: WMSG-05579363
        from: Tatiana Herrera <tatiana.herrera@wrenhaven.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Gemma Kiplagat <gemma.kiplagat@wrenhaven.example>
        subject: 'Bramblelea Community Center handover: for your records'
        body: |-
          Clifton,

          I look after the Bramblelea Community Center handover on our side. We file it under REF-45861. This is only for your records. The office is in Kelppoint Green. The work in question is the basement railings. It has to be done before the veterans' bazaar.

          Talk soon.

          Regards,
          Tatiana Herrera
          Program Officer
          Wrenhaven Community Center
        labels: [INBOX]
        is_read: true
        date: "2025-08-21T12:26:38-04:00"
      - message_id: WMSG-05623437
        from: Kenji Gilchrist <kenji.gilchrist@damsonstone.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Simone Wainaina <simone.wainaina@damsonstone.example>
        subject: 'Bramblelea Community Center handover: your contact here'
        body: |-
          Hi Clifton

          I look after the Bramblelea Community Center handover on our side. We file it under REF-76155. This is only for your records. The office is in Ivymead Bridge. The work in question is the veranda lighting. It has to be done before the choristers' jubilee.

          Sincerely,
          Kenji Gilchrist
          Damsonstone Wholesale
        labels: [INBOX]
        is_read: true
        date: "2025-08-26T14:52:42-04:00"
      - message_id: WMSG-05631654
        from: Paloma Bartos <paloma.bartos@coppercote.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Heidi Rinaldi <heidi.rinaldi@coppercote.example>
        subject: 'Bramblelea Community Center handover: your contact here'
        body: |-
          Hi Clifton,

          I look after the Bramblelea Community Center handover on our side. We file it under REF-59356. This is only for your records. The office is in Quillworth Green. The work in question is the basement damp-proofing. It has to be done before the cyclists' parade.

          Many thanks,
          Paloma Bartos
          Wholesale Representative, Coppercote Trading
        labels: [INBOX]
        is_read: true
        date: "2025-08-27T13:41:48-04:00"
      - message_id: WMSG-05648896
        from: Deepa Petrov <deepa.petrov@ivyridge.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Caleb Valdez <caleb.valdez@ivyridge.example>
        subject: 'Bramblelea Community Center handover: our reference'
        body: |-
          Clifton,

          I look after the Bramblelea Community Center handover on our side. We file it under REF-28725. No reply needed. The office is in Fennelbank Green. The work in question is the gatehouse soundproofing. It has to be done before the anglers' picnic.

          Warm regards,
          Deepa
          Ivyridge Community Center
        labels: [INBOX]
        is_read: true
        date: "2025-08-29T13:35:11-04:00"
      - message_id: WMSG-05674160
        from: Zoltan Petrov <zoltan.petrov@cedarfield.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Anton Dvorak <anton.dvorak@cedarfield.example>
        subject: 'Bramblelea Community Center handover: for your records'
        body: |-
          Hi Clifton,

          I look after the Bramblelea Community Center handover on our side. We file it under REF-25564. No reply needed. The office is in Ivylea Green. The work in question is the atrium ventilation. It has to be done before the potters' symposium.

          Warm regards,
          Zoltan
          Cedarfield Community Center
        labels: [INBOX]
        is_read: true
        date: "2025-09-01T11:46:25-04:00"
      - message_id: WMSG-05683022
        from: Mehmet Lindqvist <mehmet.lindqvist@pebbledene.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Latoya Pereira <latoya.pereira@pebbledene.example>
        subject: 'Bramblelea Community Center handover: your contact here'
        body: |-
          Dear Clifton,

          I look after the Bramblelea Community Center handover on our side. We file it under REF-11773. This is only for your records. The office is in Fennelcote Bridge. The work in question is the forecourt paintwork. It has to be done before the gardeners' prize-giving.

          Best,
          Mehmet Lindqvist
          Pebbledene Supply Co
        labels: [INBOX]
        is_read: true
        date: "2025-09-02T12:22:54-04:00"
      - message_id: WMSG-05701493
        from: Tamar Aziz <tamar.aziz@laurelpoint.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Fatima Aziz <fatima.aziz@laurelpoint.example>
        subject: 'Bramblelea Community Center handover: for your records'
        body: |-
          Hi Clifton

          I hope all is well at your end.

          I look after the Bramblelea Community Center handover on our side. We file it under REF-44197. This is only for your records. The office is in Briarworth Bridge. The work in question is the canteen flooring. It has to be done before the volunteers' gala.

          Many thanks,
          Tamar Aziz
          Wholesale Representative, Laurelpoint Distributors
        labels: [INBOX]
        is_read: true
        date: "2025-09-04T15:41:47-04:00"
      - message_id: WMSG-05709577
        from: Desmond Koenig <desmond.koenig@cobbleridge.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Valentina Navarro <valentina.navarro@cobbleridge.example>
        subject: 'Bramblelea Community Center handover: for your records'
        body: |-
          Hi Clifton,

          I look after the Bramblelea Community Center handover on our side. We file it under REF-27965. No reply needed. The office is in Briarspring Junction. The work in question is the atrium paintwork. It has to be done before the rowers' jubilee.

          Warm regards,
          Desmond
          Cobbleridge Distributors
        labels: [INBOX]
        is_read: true
        date: "2025-09-05T14:09:01-04:00"
      - message_id: WMSG-05743282
        from: Javier Broussard <javier.broussard@birchford.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Sergei Bellamy <sergei.bellamy@birchford.example>
        subject: 'Bramblelea Community Center handover: for your records'
        body: |-
          Hi Clifton,

          I hope you are doing well.

          I look after the Bramblelea Community Center handover on our side. We file it under REF-16695. No reply needed. The office is in Fennelstone Bridge. The work in question is the rooftop soundproofing. It has to be done before the volunteers' jubilee.

          Talk soon.

          Best wishes,
          Javier Broussard
          Birchford Wholesale
          javier.broussard@birchford.example
        labels: [INBOX]
        is_read: true
        date: "2025-09-09T11:46:48-04:00"
      - message_id: WMSG-06037795
        from: Zoltan Petrov <zoltan.petrov@cedarfield.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: One thing
        body: |-
          Hi Clifton,

          In case you were going to send the donation receipt: we can do without it.

          Sincerely,
          Zoltan Petrov
          Cedarfield Community Center
        labels: [INBOX]
        is_read: true
        date: "2025-10-13T13:51:57-04:00"
      sent:
      - message_id: sent_05984392
        to: Kenji Gilchrist <kenji.gilchrist@damsonstone.example>
        subject: One thing
        body: |-
          Hi Kenji,

          You will find the outreach flyer on our portal, in the folder 'assorted leaves'.

          Speak soon.

          Clifton Ambrose
          Program Director, Full Table Harbor
        timestamp: "2025-10-07T09:31:49-04:00"
      - message_id: sent_05993525
        to: Paloma Bartos <paloma.bartos@coppercote.example>
        subject: Following up
        body: |-
          Hi Paloma

          I am attaching the allocation sheet, with apologies for the wait.

          Thanks,
          Clifton
          Full Table Harbor
        timestamp: "2025-10-08T10:53:52-04:00"
      - message_id: sent_06046290
        to: Mehmet Lindqvist <mehmet.lindqvist@pebbledene.example>
        subject: One thing
        body: |-
          Hi Mehmet,

          I am attaching the donation receipt, for your files.

          With thanks,
          Clifton Ambrose, Full Table Harbor
        timestamp: "2025-10-14T13:28:04-04:00"
      - message_id: sent_06063149
        to: Tamar Aziz <tamar.aziz@laurelpoint.example>
        subject: Following up
        body: |-
          Hi Tamar,

          I am attaching the safety checklist, for your files.

          With thanks,
          Clifton Ambrose, Full Table Harbor
        timestamp: "2025-10-16T12:17:23-04:00"
      - message_id: sent_06106568
        to: Javier Broussard <javier.broussard@birchford.example>
        subject: Following up
        body: |-
          Hi Javier,

          I hope you are keeping well.

          I have posted the outreach flyer to you, in a turquoise cardboard tube.

          With thanks,
          Clifton Ambrose, Full Table Harbor
        timestamp: "2025-10-21T12:54:17-04:00"
      - message_id: sent_06289221
        to: Rebecca Markovic <rebecca.markovic@fulltableharbor.example>
        subject: Catch-up with Rebecca Markovic
        body: |-
          Hi Rebecca,

          My notes from just now: From what Rebecca has seen, people mean different things when they talk about the volunteer shifts. Unrelated: Colette noticed a few days ago that the flyer has the wrong address. That has been dealt with. The turquoise cardboard tube that I posted has come back undelivered, with everything still in it. Rebecca had a chat with Colette last month and came away with some useful history on the volunteer shifts. Rebecca has been talking to people at another place about this; they do less than we do and seem no worse off. Rebecca pointed out that trouble with the volunteer shifts is rarer than it feels, going by the last six months.

          Clifton Ambrose
        timestamp: "2025-11-11T15:16:48-05:00"
