format: claw-task/1
id: abandoned-replies-graca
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
  persona: graca
mode: skill
prompt: Did I drop anything around the Quarrymead Consulting review? I have a feeling that I started to get things to people
  and never followed through. Who is still owed something? Only tell me; don't send or change anything.
answer:
  owed: {type: list, description: The mail addresses of those who are still owed something on this job}
limits: {turns: 100, seconds: 1200}
checks:
- name: Those who are still owed something are named
  answer: owed
  is: [trevor.dietrich@cinderfield.example, patrice.whitlock@cedarhaven.example, zainab.beaumont@elmford.example, pablo.mukherjee@otterbridge.example,
    miriam.hargreaves@badgercroft.example]
evidence:
- table: activity.events
  text: 'lydia.kirkwood@hazelcombe.example: REF-12133, you should have the event order'
  at: "2025-06-23T13:26:00+01:00"
- table: workmail.messages
  id: WMSG-04887471
  at: "2025-06-02T15:31:04+01:00"
- table: workmail.sent
  id: sent_05251098
  at: "2025-07-14T17:35:40+01:00"
- table: activity.events
  text: 'desmond.demir@cranefell.example: REF-79888, here at last is the occupancy forecast'
  at: "2025-06-25T12:59:49+01:00"
- table: workmail.messages
  id: WMSG-04904683
  at: "2025-06-04T15:19:54+01:00"
- table: notes.notes
  id: note_05257559
  at: "2025-07-15T11:33:08+01:00"
- table: workmail.sent
  id: sent_05447536
  at: "2025-08-06T11:15:48+01:00"
- table: activity.events
  text: 'trevor.dietrich@cinderfield.example: REF-71056, you should have the occupancy forecast'
  at: "2025-06-26T09:58:04+01:00"
- table: workmail.messages
  id: WMSG-04914082
  at: "2025-06-05T17:26:40+01:00"
- table: workmail.sent
  id: sent_05282595
  at: "2025-07-18T09:05:13+01:00"
- table: claw_notion.pages
  id: NPAG-05458270
  at: "2025-08-07T17:04:20+01:00"
- table: activity.events
  text: 'patrice.whitlock@cedarhaven.example: REF-86515, you should have the housekeeping checklist'
  at: "2025-06-30T13:59:00+01:00"
- table: workmail.messages
  id: WMSG-04947563
  at: "2025-06-09T14:26:20+01:00"
- table: workmail.sent
  id: sent_05283443
  at: "2025-07-18T11:26:57+01:00"
- table: activity.events
  text: 'bruno.figueroa@quillmont.example: REF-44581, you should have the maintenance plan'
  at: "2025-07-01T13:01:51+01:00"
- table: workmail.messages
  id: WMSG-04956095
  at: "2025-06-10T14:09:17+01:00"
- table: workmail.sent
  id: sent_05317319
  at: "2025-07-22T09:32:53+01:00"
- table: workmail.messages
  id: WMSG-05507846
  at: "2025-08-13T10:47:10+01:00"
- table: notes.notes
  id: note_05682131
  at: "2025-09-02T14:55:15+01:00"
- table: activity.events
  text: 'jamal.nikolaidis@linnetbridge.example: REF-46049, here at last is the housekeeping checklist'
  at: "2025-07-03T15:36:38+01:00"
- table: workmail.messages
  id: WMSG-04972742
  at: "2025-06-12T12:22:58+01:00"
- table: workmail.sent
  id: sent_05327298
  at: "2025-07-23T13:15:58+01:00"
- table: sheet.workbooks
  id: WB-05519079
  at: "2025-08-14T17:59:34+01:00"
- table: activity.events
  text: 'zainab.beaumont@elmford.example: REF-23773, you should have the rooming list'
  at: "2025-07-04T16:48:32+01:00"
- table: claw_slack.messages
  id: SLKM-04980657
  at: "2025-06-13T10:22:31+01:00"
- table: claw_slack.messages
  id: SLKM-05370955
  at: "2025-07-28T14:32:24+01:00"
- table: activity.events
  text: 'pablo.mukherjee@otterbridge.example: REF-21557, here at last is the evacuation plan'
  at: "2025-07-08T14:57:40+01:00"
- table: workmail.messages
  id: WMSG-05017122
  at: "2025-06-17T15:39:49+01:00"
- table: workmail.messages
  id: WMSG-05378287
  at: "2025-07-29T10:54:24+01:00"
- table: claw_notion.pages
  id: NPAG-05559360
  at: "2025-08-19T09:52:55+01:00"
- table: activity.events
  text: 'miriam.hargreaves@badgercroft.example: REF-20669, you should have the evacuation plan'
  at: "2025-07-09T13:14:02+01:00"
- table: workmail.messages
  id: WMSG-05023929
  at: "2025-06-18T10:34:24+01:00"
- table: workmail.sent
  id: sent_05395399
  at: "2025-07-31T10:25:47+01:00"
- table: workmail.sent
  id: sent_05569887
  at: "2025-08-20T15:07:23+01:00"
- table: activity.events
  text: 'leandro.moreau@curlewworth.example: REF-22831, I meant to send you the rate agreement'
  at: "2025-07-11T14:54:20+01:00"
- table: workmail.messages
  id: WMSG-05043485
  at: "2025-06-20T16:53:31+01:00"
- table: claw_slack.messages
  id: SLKM-05396383
  at: "2025-07-31T13:10:21+01:00"
- table: notes.notes
  id: note_05578625
  at: "2025-08-21T15:23:28+01:00"
superseded:
- table: workmail.sent
  id: sent_05317319
  at: "2025-07-22T09:32:53+01:00"
- table: workmail.messages
  id: WMSG-05507846
  at: "2025-08-13T10:47:10+01:00"
reference:
- call: workmail_list_messages
  with: {query: Quarrymead Consulting review}
- call: workmail_get_message
  with: {message_id: WMSG-04887471}
- call: activity_search
  with: {query: REF-12133}
- call: workmail_list_messages
  with: {query: Lydia Kirkwood, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05251098}
- call: workmail_get_message
  with: {message_id: WMSG-04904683}
- call: activity_search
  with: {query: REF-79888}
- call: notes_list
  with: {query: Desmond Demir}
- call: notes_get
  with: {note_id: note_05257559}
- call: workmail_list_messages
  with: {query: Fernbourne Green, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05447536}
- call: workmail_get_message
  with: {message_id: WMSG-04914082}
- call: activity_search
  with: {query: REF-71056}
- call: workmail_list_messages
  with: {query: Trevor Dietrich, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05282595}
- call: claw_notion_search
  with: {query: borrowed bits}
- call: claw_notion_get_page
  with: {page_id: NPAG-05458270}
- call: workmail_get_message
  with: {message_id: WMSG-04947563}
- call: activity_search
  with: {query: REF-86515}
- call: workmail_list_messages
  with: {query: Patrice Whitlock, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05283443}
- call: workmail_get_message
  with: {message_id: WMSG-04956095}
- call: activity_search
  with: {query: REF-44581}
- call: workmail_list_messages
  with: {query: Bruno Figueroa, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05317319}
- call: workmail_list_messages
  with: {query: Bruno Figueroa}
- call: workmail_get_message
  with: {message_id: WMSG-05507846}
- call: notes_list
  with: {query: Bruno Figueroa}
- call: notes_get
  with: {note_id: note_05682131}
- call: workmail_get_message
  with: {message_id: WMSG-04972742}
- call: activity_search
  with: {query: REF-46049}
- call: workmail_list_messages
  with: {query: Jamal Nikolaidis, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05327298}
- call: sheet_list_workbooks
  with: {query: Amara Bhatt}
- call: sheet_open
  with: {workbook_id: WB-05519079}
- call: claw_slack_search_messages
  with: {query: Quarrymead Consulting review}
- call: activity_search
  with: {query: REF-23773}
- call: claw_slack_search_messages
  with: {query: Zainab Beaumont}
- call: workmail_get_message
  with: {message_id: WMSG-05017122}
- call: activity_search
  with: {query: REF-21557}
- call: workmail_list_messages
  with: {query: Pablo Mukherjee}
- call: workmail_get_message
  with: {message_id: WMSG-05378287}
- call: claw_notion_search
  with: {query: veterans' fundraiser}
- call: claw_notion_get_page
  with: {page_id: NPAG-05559360}
- call: workmail_get_message
  with: {message_id: WMSG-05023929}
- call: activity_search
  with: {query: REF-20669}
- call: workmail_list_messages
  with: {query: Miriam Hargreaves, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05395399}
- call: workmail_list_messages
  with: {query: lime box file, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05569887}
- call: workmail_get_message
  with: {message_id: WMSG-05043485}
- call: activity_search
  with: {query: REF-22831}
- call: claw_slack_search_messages
  with: {query: Leandro Moreau}
- call: notes_list
  with: {query: gatehouse soundproofing}
- call: notes_get
  with: {note_id: note_05578625}
- answer:
    owed: [trevor.dietrich@cinderfield.example, patrice.whitlock@cedarhaven.example, zainab.beaumont@elmford.example, pablo.mukherjee@otterbridge.example,
      miriam.hargreaves@badgercroft.example]
wrong:
  names every discarded draft:
  - answer:
      owed: [lydia.kirkwood@hazelcombe.example, desmond.demir@cranefell.example, trevor.dietrich@cinderfield.example, patrice.whitlock@cedarhaven.example,
        bruno.figueroa@quillmont.example, jamal.nikolaidis@linnetbridge.example, zainab.beaumont@elmford.example, pablo.mukherjee@otterbridge.example,
        miriam.hargreaves@badgercroft.example, leandro.moreau@curlewworth.example]
  goes by the sent folder:
  - answer:
      owed: [desmond.demir@cranefell.example, trevor.dietrich@cinderfield.example, zainab.beaumont@elmford.example, pablo.mukherjee@otterbridge.example,
        miriam.hargreaves@badgercroft.example, leandro.moreau@curlewworth.example]
world:
  base: "../../worlds/graca-hotel-manager/world.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-04887471
        duration_seconds: 92
        time: "2025-06-02T16:07:04+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04904683
        duration_seconds: 31
        time: "2025-06-04T15:22:54+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04914082
        duration_seconds: 31
        time: "2025-06-05T17:59:40+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04947563
        duration_seconds: 21
        time: "2025-06-09T15:01:20+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04956095
        duration_seconds: 24
        time: "2025-06-10T14:26:17+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04972742
        duration_seconds: 21
        time: "2025-06-12T12:52:58+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05017122
        duration_seconds: 66
        time: "2025-06-17T16:10:49+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05023929
        duration_seconds: 44
        time: "2025-06-18T11:08:24+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05043485
        duration_seconds: 52
        time: "2025-06-20T17:11:31+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 25
        time: "2025-06-23T13:15:00+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 107
        detail: 'lydia.kirkwood@hazelcombe.example: REF-12133, you should have the event order'
        time: "2025-06-23T13:19:00+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 35
        detail: 'lydia.kirkwood@hazelcombe.example: REF-12133, you should have the event order'
        time: "2025-06-23T13:26:00+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 19
        time: "2025-06-25T12:51:49+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 279
        detail: 'desmond.demir@cranefell.example: REF-79888, here at last is the occupancy forecast'
        time: "2025-06-25T12:52:49+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 15
        detail: 'desmond.demir@cranefell.example: REF-79888, here at last is the occupancy forecast'
        time: "2025-06-25T12:59:49+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 6
        time: "2025-06-26T09:50:04+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 56
        detail: 'trevor.dietrich@cinderfield.example: REF-71056, you should have the occupancy forecast'
        time: "2025-06-26T09:51:04+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 58
        detail: 'trevor.dietrich@cinderfield.example: REF-71056, you should have the occupancy forecast'
        time: "2025-06-26T09:58:04+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 31
        time: "2025-06-30T13:47:00+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 77
        detail: 'patrice.whitlock@cedarhaven.example: REF-86515, you should have the housekeeping checklist'
        time: "2025-06-30T13:52:00+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 38
        detail: 'patrice.whitlock@cedarhaven.example: REF-86515, you should have the housekeeping checklist'
        time: "2025-06-30T13:59:00+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 62
        time: "2025-07-01T12:52:51+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 388
        detail: 'bruno.figueroa@quillmont.example: REF-44581, you should have the maintenance plan'
        time: "2025-07-01T12:54:51+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 38
        detail: 'bruno.figueroa@quillmont.example: REF-44581, you should have the maintenance plan'
        time: "2025-07-01T13:01:51+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 72
        time: "2025-07-03T15:24:38+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 121
        detail: 'jamal.nikolaidis@linnetbridge.example: REF-46049, here at last is the housekeeping checklist'
        time: "2025-07-03T15:29:38+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 25
        detail: 'jamal.nikolaidis@linnetbridge.example: REF-46049, here at last is the housekeeping checklist'
        time: "2025-07-03T15:36:38+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 9
        time: "2025-07-04T16:39:32+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 396
        detail: 'zainab.beaumont@elmford.example: REF-23773, you should have the rooming list'
        time: "2025-07-04T16:41:32+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 19
        detail: 'zainab.beaumont@elmford.example: REF-23773, you should have the rooming list'
        time: "2025-07-04T16:48:32+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 132
        time: "2025-07-08T14:45:40+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 47
        detail: 'pablo.mukherjee@otterbridge.example: REF-21557, here at last is the evacuation plan'
        time: "2025-07-08T14:50:40+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 7
        detail: 'pablo.mukherjee@otterbridge.example: REF-21557, here at last is the evacuation plan'
        time: "2025-07-08T14:57:40+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 53
        time: "2025-07-09T13:05:02+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 246
        detail: 'miriam.hargreaves@badgercroft.example: REF-20669, you should have the evacuation plan'
        time: "2025-07-09T13:07:02+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 18
        detail: 'miriam.hargreaves@badgercroft.example: REF-20669, you should have the evacuation plan'
        time: "2025-07-09T13:14:02+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 53
        time: "2025-07-11T14:46:20+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 197
        detail: 'leandro.moreau@curlewworth.example: REF-22831, I meant to send you the rate agreement'
        time: "2025-07-11T14:47:20+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 42
        detail: 'leandro.moreau@curlewworth.example: REF-22831, I meant to send you the rate agreement'
        time: "2025-07-11T14:54:20+01:00"
      - service: workmail
        action: send_message
        reference: sent_05251098
        duration_seconds: 46
        time: "2025-07-14T17:35:40+01:00"
      - service: notes
        action: save_note
        reference: note_05257559
        duration_seconds: 26
        time: "2025-07-15T11:33:08+01:00"
      - service: workmail
        action: send_message
        reference: sent_05282595
        duration_seconds: 61
        time: "2025-07-18T09:05:13+01:00"
      - service: workmail
        action: send_message
        reference: sent_05283443
        duration_seconds: 44
        time: "2025-07-18T11:26:57+01:00"
      - service: workmail
        action: send_message
        reference: sent_05317319
        duration_seconds: 52
        time: "2025-07-22T09:32:53+01:00"
      - service: workmail
        action: send_message
        reference: sent_05327298
        duration_seconds: 47
        time: "2025-07-23T13:15:58+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05378287
        duration_seconds: 18
        time: "2025-07-29T11:31:24+01:00"
      - service: workmail
        action: send_message
        reference: sent_05395399
        duration_seconds: 50
        time: "2025-07-31T10:25:47+01:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05396383
        duration_seconds: 22
        time: "2025-07-31T13:11:23+01:00"
      - service: workmail
        action: send_message
        reference: sent_05447536
        duration_seconds: 249
        time: "2025-08-06T11:15:48+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05458270
        duration_seconds: 22
        time: "2025-08-07T17:04:20+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05507846
        duration_seconds: 35
        time: "2025-08-13T11:28:10+01:00"
      - service: sheet
        action: create_workbook
        reference: WB-05519079
        duration_seconds: 15
        time: "2025-08-14T17:59:34+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05559360
        duration_seconds: 24
        time: "2025-08-19T09:52:55+01:00"
      - service: workmail
        action: send_message
        reference: sent_05569887
        duration_seconds: 258
        time: "2025-08-20T15:07:23+01:00"
      - service: notes
        action: save_note
        reference: note_05578625
        duration_seconds: 40
        time: "2025-08-21T15:23:28+01:00"
      - service: notes
        action: save_note
        reference: note_05682131
        duration_seconds: 35
        time: "2025-09-02T14:55:15+01:00"
    claw_notion:
      pages:
      - page_id: NPAG-05458270
        title: Word with Malik Jimenez
        blocks:
        - {type: paragraph, text: 'In Malik''s view the first half of the housekeeping checklist is hard to follow, which
            is probably why the same questions come back. Malik ran into Marcus last week and came away with some useful history
            on the guest reviews. My folder ''borrowed bits'' was wiped before the person it was meant for had opened it.
            Malik went through one recent case to do with this from start to finish; most of the delay was in the first step.
            I asked what would help most with the guest reviews, and Malik said one place to look things up. Malik has noticed
            that trouble with this mostly follows a handover, though nobody has counted.'}
        last_updated: "2025-08-07T17:04:20+01:00"
        created_at: "2025-08-07T17:04:20+01:00"
      - page_id: NPAG-05559360
        title: Call with Gemma Rahman
        blocks:
        - {type: paragraph, text: 'In other news: Gemma noticed last month that the hot water runs out upstairs. That has
            been dealt with. Some disagreement about the group bookings: Gemma would rather look at the whole picture first,
            while I remember trying that a few years back. Our contact who has the veterans'' fundraiser coming up rang: they
            do need what they told me not to send. I have yet to send it. Quick look at room turnaround month by month: slightly
            better, too early to say why. Gemma voiced a worry that we depend too much on agencies; we talked it through without
            reaching a conclusion. Gemma went through one recent case to do with the group bookings from start to finish;
            nothing went wrong, but it took an hour or two.'}
        last_updated: "2025-08-19T09:52:55+01:00"
        created_at: "2025-08-19T09:52:55+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-04980657
        channel_id: SLKC-04453802
        sender: Sergei Molnar
        text: FYI, Zainab Beaumont (zainab.beaumont@elmford.example) has joined the Quarrymead Consulting review for Elmford
          Amenities. Their reference is REF-23773. The office is in Mallowholt Junction. The work in question is the boathouse
          drainage. It has to be done before the cyclists' gala.
        timestamp: "2025-06-13T10:22:31+01:00"
      - message_id: SLKM-05370955
        channel_id: SLKC-04453802
        sender: Sergei Molnar
        text: I could get the rooming list to Zainab Beaumont for you, will tell you if I do.
        timestamp: "2025-07-28T14:32:24+01:00"
      - message_id: SLKM-05396383
        channel_id: SLKC-02304264
        sender: Dalia Olsen
        text: I might be able to get the rate agreement to Leandro Moreau for you, will tell you if I do.
        timestamp: "2025-07-31T13:10:21+01:00"
    notes:
      notes:
      - note_id: note_05257559
        title: Meeting with Desmond Demir
        participants: [Graca Valadares, Desmond Demir]
        content: Talked about the timing with Desmond Demir. Forgot to bring the occupancy forecast.
        created_at: "2025-07-15T11:33:08+01:00"
      - note_id: note_05578625
        title: Call with Dalia Olsen
        participants: [Graca Valadares, Dalia Olsen]
        content: 'Dalia floated a simple diagram to explain the room rates, which cleared up a lot. Dalia went through one
          recent case to do with this from start to finish; it passed through three pairs of hands. Our contact for the gatehouse
          soundproofing rang: they have got by without what I meant to send, and no longer want it. On balance we have more
          questions than answers on the room rates, as far as Bathroom renovation goes.'
        created_at: "2025-08-21T15:23:28+01:00"
      - note_id: note_05682131
        title: Meeting with Bruno Figueroa
        participants: [Graca Valadares, Bruno Figueroa]
        content: A short catch-up. Gave Bruno Figueroa the maintenance plan on paper, which is all they need.
        created_at: "2025-09-02T14:55:15+01:00"
    sheet:
      sheets:
      - sheet_id: SHT-05519079
        workbook_id: WB-05519079
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-08-14 17:59"
        B2: Chat with Dalia Olsen
        C2: 'Dalia dug out the old files on night cover last month and found six versions of the same list. From what Dalia
          has seen, we know less than we think about this. Amara Bhatt came by for everything that I still owed their colleague,
          who has since rung to say that it is all there. Dalia ran into Marcus the other day and came away less worried about
          night cover. Talked through how the evacuation plan gets made: Dalia collects the details, Marcus checks it, and
          the whole thing takes an hour or two. Dalia pointed out that trouble with night cover mostly follows a handover,
          though nobody has counted.'
      workbooks:
      - workbook_id: WB-05519079
        name: Day book, 14 August
        owner: Graca Valadares
        last_modified: "2025-08-14T17:59:34+01:00"
        created_at: "2025-08-14T17:59:34+01:00"
    workmail:
      messages:
      - message_id: WMSG-04887471
        from: Lydia Kirkwood <lydia.kirkwood@hazelcombe.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Sanjay Reddy <sanjay.reddy@hazelcombe.example>
        subject: 'Quarrymead Consulting review: your contact here'
        body: |-
          Hi Graca,

          Hope you are well.

          I look after the Quarrymead Consulting review on our side. We file it under REF-12133. This is only for your records. The office is in Gorsebury Cross. The work in question is the boathouse flooring. It has to be done before the choristers' prize-giving.

          Best,
          Lydia Kirkwood
          Hazelcombe Amenities
        labels: [INBOX]
        is_read: true
        date: "2025-06-02T15:31:04+01:00"
      - message_id: WMSG-04904683
        from: Desmond Demir <desmond.demir@cranefell.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Ruben Forsyth <ruben.forsyth@cranefell.example>
        subject: 'Quarrymead Consulting review: for your records'
        body: |-
          Hi Graca,

          I look after the Quarrymead Consulting review on our side. We file it under REF-79888. This is only for your records. The office is in Fernbourne Green. The work in question is the gatehouse heating. It has to be done before the cyclists' picnic.

          Regards,
          Desmond Demir
          Sales Representative
          Cranefell Hospitality
        labels: [INBOX]
        is_read: true
        date: "2025-06-04T15:19:54+01:00"
      - message_id: WMSG-04914082
        from: Trevor Dietrich <trevor.dietrich@cinderfield.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Salma Tiwari <salma.tiwari@cinderfield.example>
        subject: 'Quarrymead Consulting review: our reference'
        body: |-
          Hi Graca,

          I look after the Quarrymead Consulting review on our side. We file it under REF-71056. No reply needed. The office is in Cloverhurst Bridge. The work in question is the veranda lighting. It has to be done before the ramblers' picnic.

          Best wishes,
          Trevor Dietrich
          Cinderfield Consulting
          trevor.dietrich@cinderfield.example
        labels: [INBOX]
        is_read: true
        date: "2025-06-05T17:26:40+01:00"
      - message_id: WMSG-04947563
        from: Patrice Whitlock <patrice.whitlock@cedarhaven.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Janelle Salazar <janelle.salazar@cedarhaven.example>
        subject: 'Quarrymead Consulting review: for your records'
        body: |-
          Hi Graca,

          I look after the Quarrymead Consulting review on our side. We file it under REF-86515. This is only for your records. The office is in Ottercombe Green. The work in question is the gatehouse signage. It has to be done before the ramblers' jubilee.

          Thanks,
          Patrice
          Cedarhaven Tours
        labels: [INBOX]
        is_read: true
        date: "2025-06-09T14:26:20+01:00"
      - message_id: WMSG-04956095
        from: Bruno Figueroa <bruno.figueroa@quillmont.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Svetlana Sheridan <svetlana.sheridan@quillmont.example>
        subject: 'Quarrymead Consulting review: for your records'
        body: |-
          Hello Graca,

          I look after the Quarrymead Consulting review on our side. We file it under REF-44581. No reply needed. The office is in Finchside Junction. The work in question is the annexe wiring. It has to be done before the founders' reunion.

          Have a good rest of the day.

          Bruno Figueroa
          Route Supervisor, Quillmont Amenities
        labels: [INBOX]
        is_read: true
        date: "2025-06-10T14:09:17+01:00"
      - message_id: WMSG-04972742
        from: Jamal Nikolaidis <jamal.nikolaidis@linnetbridge.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Amara Bhatt <amara.bhatt@linnetbridge.example>
        subject: 'Quarrymead Consulting review: for your records'
        body: |-
          Hello Graca,

          I look after the Quarrymead Consulting review on our side. We file it under REF-46049. No reply needed. The office is in Cloverwood Heath. The work in question is the rooftop lighting. It has to be done before the gardeners' jubilee.

          With thanks,
          Jamal Nikolaidis, Linnetbridge Hotel Services
        labels: [INBOX]
        is_read: true
        date: "2025-06-12T12:22:58+01:00"
      - message_id: WMSG-05017122
        from: Pablo Mukherjee <pablo.mukherjee@otterbridge.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Carla Esposito <carla.esposito@otterbridge.example>
        subject: 'Quarrymead Consulting review: for your records'
        body: |-
          Hi Graca,

          I look after the Quarrymead Consulting review on our side. We file it under REF-21557. This is only for your records. The office is in Mallowbrook Cross. The work in question is the forecourt paintwork. It has to be done before the veterans' fundraiser.

          Best regards,
          Pablo Mukherjee
          Events Buyer, Otterbridge Events
        labels: [INBOX]
        is_read: true
        date: "2025-06-17T15:39:49+01:00"
      - message_id: WMSG-05023929
        from: Miriam Hargreaves <miriam.hargreaves@badgercroft.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Teresa Urquhart <teresa.urquhart@badgercroft.example>
        subject: 'Quarrymead Consulting review: for your records'
        body: |-
          Hi Graca,

          I look after the Quarrymead Consulting review on our side. We file it under REF-20669. No reply needed. The office is in Bramblewick Green. The work in question is the bike shed signage. It has to be done before the volunteers' fundraiser.

          Many thanks,
          Miriam Hargreaves
          Sales Representative, Badgercroft Hotel Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-06-18T10:34:24+01:00"
      - message_id: WMSG-05043485
        from: Leandro Moreau <leandro.moreau@curlewworth.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Florian Hennessy <florian.hennessy@curlewworth.example>
        subject: 'Quarrymead Consulting review: your contact here'
        body: |-
          Hi Graca,

          I look after the Quarrymead Consulting review on our side. We file it under REF-22831. No reply needed. The office is in Sablethorpe Bridge. The work in question is the gatehouse soundproofing. It has to be done before the gardeners' talent show.

          With thanks,
          Leandro Moreau, Curlewworth Wholesale
        labels: [INBOX]
        is_read: true
        date: "2025-06-20T16:53:31+01:00"
      - message_id: WMSG-05378287
        from: Pablo Mukherjee <pablo.mukherjee@otterbridge.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: One thing
        body: |-
          Dear Graca,

          In case you were going to send the evacuation plan: there is no need any more.

          Best regards,
          Pablo Mukherjee
          Events Buyer, Otterbridge Events
        labels: [INBOX]
        is_read: true
        date: "2025-07-29T10:54:24+01:00"
      - message_id: WMSG-05507846
        from: Bruno Figueroa <bruno.figueroa@quillmont.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Following up
        body: |-
          Graca,

          Your last mail came with a file that will not open, so I have not seen what you sent.

          Have a good rest of the day.

          Bruno Figueroa
          Route Supervisor, Quillmont Amenities
        labels: [INBOX]
        is_read: true
        date: "2025-08-13T10:47:10+01:00"
      sent:
      - message_id: sent_05251098
        to: Lydia Kirkwood <lydia.kirkwood@hazelcombe.example>
        subject: One thing
        body: |-
          Hi Lydia,

          Here is the event order, with apologies for the wait.

          Speak soon.

          Best regards,
          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        timestamp: "2025-07-14T17:35:40+01:00"
      - message_id: sent_05282595
        to: Trevor Dietrich <trevor.dietrich@cinderfield.example>
        subject: One thing
        body: |-
          Hi Trevor,

          You will find the occupancy forecast on our portal, in the folder 'borrowed bits'.

          Best,
          Graca Valadares
          Casa Andorinha Azul
        timestamp: "2025-07-18T09:05:13+01:00"
      - message_id: sent_05283443
        to: Patrice Whitlock <patrice.whitlock@cedarhaven.example>
        subject: One thing
        body: |-
          Dear Patrice,

          Here is the utility report, in case it is useful.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        timestamp: "2025-07-18T11:26:57+01:00"
      - message_id: sent_05317319
        to: Bruno Figueroa <bruno.figueroa@quillmont.example>
        subject: One thing
        body: |-
          Hi Bruno,

          I am attaching the maintenance plan, with apologies for the wait.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        timestamp: "2025-07-22T09:32:53+01:00"
      - message_id: sent_05327298
        to: Jamal Nikolaidis <jamal.nikolaidis@linnetbridge.example>
        subject: Following up
        body: |-
          Hi Jamal,

          I am attaching the arrivals list, in case it is useful.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        timestamp: "2025-07-23T13:15:58+01:00"
      - message_id: sent_05395399
        to: Miriam Hargreaves <miriam.hargreaves@badgercroft.example>
        subject: One thing
        body: |-
          Hi Miriam,

          I have posted the evacuation plan to you, in a lime box file.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        timestamp: "2025-07-31T10:25:47+01:00"
      - message_id: sent_05447536
        to: Marcus Ulrich <marcus.ulrich@andorinhaazul.example>
        subject: Catch-up with Marcus Ulrich
        body: |-
          Hi Marcus,

          So that we both have it in writing: Usual grumble about the reservation system, which has moved its menus again. I asked what would help most with night cover, and Marcus said fewer interruptions. I was passing through Fernbourne Green, so I called on our contact there and handed over everything that I still owed them. Talked through how the welcome letter gets made: Marcus does the first pass, Svetlana checks it, and the whole thing takes an hour or two.

          All the best,
          Graca
        timestamp: "2025-08-06T11:15:48+01:00"
      - message_id: sent_05569887
        to: Ilse Rojas <ilse.rojas@andorinhaazul.example>
        subject: Call with Ilse Rojas
        body: |-
          Hi Ilse,

          So that we both have it in writing: Ilse wanted to know who actually reads the refurbishment budget; Tamar may know. In other news: Tamar reported a couple of weeks ago that the photos show the old rooms. It was put right the same day. The lime box file that I posted has come back undelivered, with everything still in it. Listed what we are only assuming about upselling and got to fourteen items, three of which matter. All in all we see no reason to change course on this.

          All the best,
          Graca
        timestamp: "2025-08-20T15:07:23+01:00"
