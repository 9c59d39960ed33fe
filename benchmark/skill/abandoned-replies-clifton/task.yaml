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
prompt: Did I drop anything around the Dapplepoint Community Center tender? I have a feeling that I started to get things
  to people and never followed through. Who is still owed something? Only tell me; don't send or change anything.
answer:
  owed: {type: list, description: The mail addresses of those who are still owed something on this job}
limits: {turns: 100, seconds: 1200}
checks:
- name: Those who are still owed something are named
  answer: owed
  is: [penelope.caldwell@ploverhaven.example, ilse.ellison@cranemont.example, lennart.urquhart@sedgepoint.example, maren.blanchard@laurelhurst.example,
    rosalind.esposito@ochremill.example]
evidence:
- table: activity.events
  text: 'penelope.caldwell@ploverhaven.example: REF-16885, I meant to send you the allocation sheet'
  at: "2025-09-10T10:19:34-04:00"
- table: workmail.messages
  id: WMSG-05571878
  at: "2025-08-20T15:39:03-04:00"
- table: workmail.messages
  id: WMSG-05933652
  at: "2025-10-01T12:35:19-04:00"
- table: workmail.messages
  id: WMSG-06123325
  at: "2025-10-23T11:27:36-04:00"
- table: activity.events
  text: 'ilse.ellison@cranemont.example: REF-94927, here at last is the packing guide'
  at: "2025-09-11T12:34:59-04:00"
- table: workmail.messages
  id: WMSG-05588024
  at: "2025-08-22T12:30:16-04:00"
- table: workmail.sent
  id: sent_05952054
  at: "2025-10-03T15:41:39-04:00"
- table: claw_notion.pages
  id: NPAG-06132065
  at: "2025-10-24T11:43:38-04:00"
- table: activity.events
  text: 'hugo.ueda@osiermont.example: REF-12633, here at last is the donation receipt'
  at: "2025-09-15T11:12:48-04:00"
- table: workmail.messages
  id: WMSG-05614497
  at: "2025-08-25T14:02:18-04:00"
- table: workmail.sent
  id: sent_05985435
  at: "2025-10-07T12:25:45-04:00"
- table: activity.events
  text: 'lennart.urquhart@sedgepoint.example: REF-36209, I meant to send you the allocation sheet'
  at: "2025-09-16T11:12:38-04:00"
- table: workmail.messages
  id: WMSG-05631655
  at: "2025-08-27T13:42:34-04:00"
- table: workmail.sent
  id: sent_05995471
  at: "2025-10-08T16:18:25-04:00"
- table: claw_notion.pages
  id: NPAG-06168205
  at: "2025-10-28T16:06:48-04:00"
- table: activity.events
  text: 'ingrid.zhou@tealglen.example: REF-56710, I meant to send you the intake summary'
  at: "2025-09-18T09:03:02-04:00"
- table: workmail.messages
  id: WMSG-05639445
  at: "2025-08-28T11:20:55-04:00"
- table: workmail.sent
  id: sent_06003129
  at: "2025-10-09T13:34:19-04:00"
- table: notes.notes
  id: note_06193683
  at: "2025-10-31T14:53:49-04:00"
- table: activity.events
  text: 'ingrid.rahman@emberdale.example: REF-17147, you should have the grant proposal'
  at: "2025-09-22T17:28:16-04:00"
- table: workmail.messages
  id: WMSG-05675468
  at: "2025-09-01T15:24:26-04:00"
- table: notes.notes
  id: note_06037264
  at: "2025-10-13T12:23:37-04:00"
- table: workmail.messages
  id: WMSG-06194561
  at: "2025-10-31T17:19:55-04:00"
- table: notes.notes
  id: note_06400481
  at: "2025-11-24T12:19:34-05:00"
- table: activity.events
  text: 'vikram.ogilvie@elderlea.example: REF-68436, here at last is the donation receipt'
  at: "2025-09-23T11:22:51-04:00"
- table: workmail.messages
  id: WMSG-05690805
  at: "2025-09-03T10:00:18-04:00"
- table: workmail.sent
  id: sent_06046113
  at: "2025-10-14T12:58:37-04:00"
- table: workmail.messages
  id: WMSG-06227524
  at: "2025-11-04T11:53:26-05:00"
- table: notes.notes
  id: note_06418528
  at: "2025-11-26T14:27:20-05:00"
- table: activity.events
  text: 'kofi.andersson@hazelworth.example: REF-59957, I meant to send you the route plan'
  at: "2025-09-24T09:37:33-04:00"
- table: workmail.messages
  id: WMSG-05700001
  at: "2025-09-04T11:33:09-04:00"
- table: claw_slack.messages
  id: SLKM-06053682
  at: "2025-10-15T09:59:54-04:00"
- table: meeting.meetings
  id: MTG-06243854
  at: "2025-11-06T09:15:00-05:00"
- table: activity.events
  text: 'maren.blanchard@laurelhurst.example: REF-17645, you should have the grant proposal'
  at: "2025-09-26T16:33:03-04:00"
- table: workmail.messages
  id: WMSG-05709572
  at: "2025-09-05T14:08:20-04:00"
- table: workmail.messages
  id: WMSG-06099144
  at: "2025-10-20T16:17:14-04:00"
- table: workmail.messages
  id: WMSG-06254214
  at: "2025-11-07T14:02:18-05:00"
- table: calendar.events
  id: evt_06435731
  at: "2025-11-28T14:14:24-05:00"
- table: activity.events
  text: 'rosalind.esposito@ochremill.example: REF-12608, here at last is the distribution calendar'
  at: "2025-09-29T14:58:51-04:00"
- table: workmail.messages
  id: WMSG-05744715
  at: "2025-09-09T15:45:30-04:00"
- table: workmail.sent
  id: sent_06105691
  at: "2025-10-21T10:28:05-04:00"
superseded:
- table: workmail.messages
  id: WMSG-05933652
  at: "2025-10-01T12:35:19-04:00"
- table: notes.notes
  id: note_06037264
  at: "2025-10-13T12:23:37-04:00"
- table: workmail.sent
  id: sent_06046113
  at: "2025-10-14T12:58:37-04:00"
- table: workmail.messages
  id: WMSG-06227524
  at: "2025-11-04T11:53:26-05:00"
- table: workmail.messages
  id: WMSG-06099144
  at: "2025-10-20T16:17:14-04:00"
reference:
- call: workmail_list_messages
  with: {query: Dapplepoint Community Center tender}
- call: workmail_get_message
  with: {message_id: WMSG-05571878}
- call: activity_search
  with: {query: REF-16885}
- call: workmail_list_messages
  with: {query: Penelope Caldwell}
- call: workmail_get_message
  with: {message_id: WMSG-05933652}
- call: workmail_get_message
  with: {message_id: WMSG-06123325}
- call: workmail_get_message
  with: {message_id: WMSG-05588024}
- call: activity_search
  with: {query: REF-94927}
- call: workmail_list_messages
  with: {query: Ilse Ellison, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05952054}
- call: claw_notion_search
  with: {query: PKG-39755}
- call: claw_notion_get_page
  with: {page_id: NPAG-06132065}
- call: workmail_get_message
  with: {message_id: WMSG-05614497}
- call: activity_search
  with: {query: REF-12633}
- call: workmail_list_messages
  with: {query: Hugo Ueda, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05985435}
- call: workmail_get_message
  with: {message_id: WMSG-05631655}
- call: activity_search
  with: {query: REF-36209}
- call: workmail_list_messages
  with: {query: Lennart Urquhart, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05995471}
- call: claw_notion_search
  with: {query: DOC-20390}
- call: claw_notion_get_page
  with: {page_id: NPAG-06168205}
- call: workmail_get_message
  with: {message_id: WMSG-05639445}
- call: activity_search
  with: {query: REF-56710}
- call: workmail_list_messages
  with: {query: Ingrid Zhou, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06003129}
- call: notes_list
  with: {query: PKG-21314}
- call: notes_get
  with: {note_id: note_06193683}
- call: workmail_get_message
  with: {message_id: WMSG-05675468}
- call: activity_search
  with: {query: REF-17147}
- call: notes_list
  with: {query: Ingrid Rahman}
- call: notes_get
  with: {note_id: note_06037264}
- call: workmail_list_messages
  with: {query: Ingrid Rahman}
- call: workmail_get_message
  with: {message_id: WMSG-06194561}
- call: notes_list
  with: {query: Lachlan Gallo}
- call: notes_get
  with: {note_id: note_06400481}
- call: workmail_get_message
  with: {message_id: WMSG-05690805}
- call: activity_search
  with: {query: REF-68436}
- call: workmail_list_messages
  with: {query: Vikram Ogilvie, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06046113}
- call: workmail_list_messages
  with: {query: Vikram Ogilvie}
- call: workmail_get_message
  with: {message_id: WMSG-06227524}
- call: notes_list
  with: {query: Vikram Ogilvie}
- call: notes_get
  with: {note_id: note_06418528}
- call: workmail_get_message
  with: {message_id: WMSG-05700001}
- call: activity_search
  with: {query: REF-59957}
- call: claw_slack_search_messages
  with: {query: Kofi Andersson}
- call: meeting_list
  with: {query: Darius Jovanovic}
- call: meeting_get
  with: {meeting_id: MTG-06243854}
- call: workmail_get_message
  with: {message_id: WMSG-05709572}
- call: activity_search
  with: {query: REF-17645}
- call: workmail_list_messages
  with: {query: Maren Blanchard}
- call: workmail_get_message
  with: {message_id: WMSG-06099144}
- call: workmail_get_message
  with: {message_id: WMSG-06254214}
- call: calendar_list_events
  with: {query: Ngozi Oliveira}
- call: workmail_get_message
  with: {message_id: WMSG-05744715}
- call: activity_search
  with: {query: REF-12608}
- call: workmail_list_messages
  with: {query: Rosalind Esposito, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06105691}
- answer:
    owed: [penelope.caldwell@ploverhaven.example, ilse.ellison@cranemont.example, lennart.urquhart@sedgepoint.example, maren.blanchard@laurelhurst.example,
      rosalind.esposito@ochremill.example]
wrong:
  names every discarded draft:
  - answer:
      owed: [penelope.caldwell@ploverhaven.example, ilse.ellison@cranemont.example, hugo.ueda@osiermont.example, lennart.urquhart@sedgepoint.example,
        ingrid.zhou@tealglen.example, ingrid.rahman@emberdale.example, vikram.ogilvie@elderlea.example, kofi.andersson@hazelworth.example,
        maren.blanchard@laurelhurst.example, rosalind.esposito@ochremill.example]
  goes by the sent folder:
  - answer:
      owed: [penelope.caldwell@ploverhaven.example, ilse.ellison@cranemont.example, lennart.urquhart@sedgepoint.example, ingrid.zhou@tealglen.example,
        ingrid.rahman@emberdale.example, kofi.andersson@hazelworth.example, maren.blanchard@laurelhurst.example]
world:
  base: "../../worlds/clifton-food-bank-director/world.yaml"
  now: "2025-12-03T08:30:00-05:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-05571878
        duration_seconds: 32
        time: "2025-08-20T15:53:03-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05588024
        duration_seconds: 46
        time: "2025-08-22T12:43:16-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05614497
        duration_seconds: 56
        time: "2025-08-25T14:25:18-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05631655
        duration_seconds: 56
        time: "2025-08-27T13:54:34-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05639445
        duration_seconds: 26
        time: "2025-08-28T12:03:55-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05675468
        duration_seconds: 19
        time: "2025-09-01T15:26:26-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05690805
        duration_seconds: 25
        time: "2025-09-03T10:08:18-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05700001
        duration_seconds: 62
        time: "2025-09-04T12:17:09-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05709572
        duration_seconds: 39
        time: "2025-09-05T14:53:20-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05744715
        duration_seconds: 214
        time: "2025-09-09T16:29:30-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 21
        time: "2025-09-10T10:07:34-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 58
        detail: 'penelope.caldwell@ploverhaven.example: REF-16885, I meant to send you the allocation sheet'
        time: "2025-09-10T10:12:34-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 135
        detail: 'penelope.caldwell@ploverhaven.example: REF-16885, I meant to send you the allocation sheet'
        time: "2025-09-10T10:19:34-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 23
        time: "2025-09-11T12:22:59-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 330
        detail: 'ilse.ellison@cranemont.example: REF-94927, here at last is the packing guide'
        time: "2025-09-11T12:27:59-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 81
        detail: 'ilse.ellison@cranemont.example: REF-94927, here at last is the packing guide'
        time: "2025-09-11T12:34:59-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 35
        time: "2025-09-15T11:02:48-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 93
        detail: 'hugo.ueda@osiermont.example: REF-12633, here at last is the donation receipt'
        time: "2025-09-15T11:05:48-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 56
        detail: 'hugo.ueda@osiermont.example: REF-12633, here at last is the donation receipt'
        time: "2025-09-15T11:12:48-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 44
        time: "2025-09-16T11:04:38-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 331
        detail: 'lennart.urquhart@sedgepoint.example: REF-36209, I meant to send you the allocation sheet'
        time: "2025-09-16T11:05:38-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 47
        detail: 'lennart.urquhart@sedgepoint.example: REF-36209, I meant to send you the allocation sheet'
        time: "2025-09-16T11:12:38-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 11
        time: "2025-09-18T08:55:02-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 136
        detail: 'ingrid.zhou@tealglen.example: REF-56710, I meant to send you the intake summary'
        time: "2025-09-18T08:56:02-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 101
        detail: 'ingrid.zhou@tealglen.example: REF-56710, I meant to send you the intake summary'
        time: "2025-09-18T09:03:02-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 19
        time: "2025-09-22T17:18:16-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 44
        detail: 'ingrid.rahman@emberdale.example: REF-17147, you should have the grant proposal'
        time: "2025-09-22T17:21:16-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 13
        detail: 'ingrid.rahman@emberdale.example: REF-17147, you should have the grant proposal'
        time: "2025-09-22T17:28:16-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 27
        time: "2025-09-23T11:11:51-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 396
        detail: 'vikram.ogilvie@elderlea.example: REF-68436, here at last is the donation receipt'
        time: "2025-09-23T11:15:51-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 59
        detail: 'vikram.ogilvie@elderlea.example: REF-68436, here at last is the donation receipt'
        time: "2025-09-23T11:22:51-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 19
        time: "2025-09-24T09:26:33-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 49
        detail: 'kofi.andersson@hazelworth.example: REF-59957, I meant to send you the route plan'
        time: "2025-09-24T09:30:33-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 124
        detail: 'kofi.andersson@hazelworth.example: REF-59957, I meant to send you the route plan'
        time: "2025-09-24T09:37:33-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 51
        time: "2025-09-26T16:21:03-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 133
        detail: 'maren.blanchard@laurelhurst.example: REF-17645, you should have the grant proposal'
        time: "2025-09-26T16:26:03-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 31
        detail: 'maren.blanchard@laurelhurst.example: REF-17645, you should have the grant proposal'
        time: "2025-09-26T16:33:03-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 7
        time: "2025-09-29T14:47:51-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 344
        detail: 'rosalind.esposito@ochremill.example: REF-12608, here at last is the distribution calendar'
        time: "2025-09-29T14:51:51-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 39
        detail: 'rosalind.esposito@ochremill.example: REF-12608, here at last is the distribution calendar'
        time: "2025-09-29T14:58:51-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05933652
        duration_seconds: 21
        time: "2025-10-01T12:42:19-04:00"
      - service: workmail
        action: send_message
        reference: sent_05952054
        duration_seconds: 53
        time: "2025-10-03T15:41:39-04:00"
      - service: workmail
        action: send_message
        reference: sent_05985435
        duration_seconds: 52
        time: "2025-10-07T12:25:45-04:00"
      - service: workmail
        action: send_message
        reference: sent_05995471
        duration_seconds: 53
        time: "2025-10-08T16:18:25-04:00"
      - service: workmail
        action: send_message
        reference: sent_06003129
        duration_seconds: 53
        time: "2025-10-09T13:34:19-04:00"
      - service: notes
        action: save_note
        reference: note_06037264
        duration_seconds: 40
        time: "2025-10-13T12:23:37-04:00"
      - service: workmail
        action: send_message
        reference: sent_06046113
        duration_seconds: 44
        time: "2025-10-14T12:58:37-04:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06053682
        duration_seconds: 47
        time: "2025-10-15T10:00:06-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06099144
        duration_seconds: 32
        time: "2025-10-20T16:54:14-04:00"
      - service: workmail
        action: send_message
        reference: sent_06105691
        duration_seconds: 44
        time: "2025-10-21T10:28:05-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06123325
        duration_seconds: 8
        time: "2025-10-23T11:40:36-04:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06132065
        duration_seconds: 111
        time: "2025-10-24T11:43:38-04:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06168205
        duration_seconds: 70
        time: "2025-10-28T16:06:48-04:00"
      - service: notes
        action: save_note
        reference: note_06193683
        duration_seconds: 16
        time: "2025-10-31T14:53:49-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06194561
        duration_seconds: 87
        time: "2025-10-31T17:50:55-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06227524
        duration_seconds: 41
        time: "2025-11-04T12:26:26-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06243854
        duration_seconds: 611
        time: "2025-11-06T09:15:00-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06254214
        duration_seconds: 33
        time: "2025-11-07T14:40:18-05:00"
      - service: notes
        action: save_note
        reference: note_06400481
        duration_seconds: 84
        time: "2025-11-24T12:19:34-05:00"
      - service: notes
        action: save_note
        reference: note_06418528
        duration_seconds: 5
        time: "2025-11-26T14:27:20-05:00"
      - service: calendar
        action: create_event
        reference: evt_06435731
        duration_seconds: 23
        time: "2025-11-28T14:14:24-05:00"
    calendar:
      events:
      - event_id: evt_06435731
        title: Word with Delphine Castell
        start_time: "2025-11-28T13:45:00-05:00"
        end_time: "2025-11-28T14:00:00-05:00"
        attendees: [clifton@fulltableharbor.example, delphine.castell@fulltableharbor.example]
        description: 'Goran went back through the mail trail on the volunteer shifts earlier this week and found three things
          we had forgotten. Listed what we still do not know about this and got to eight items, half of them duplicates. Ngozi
          Oliveira rang: the boss does need the grant proposal after all. Credit to Delphine, who found time to lead the orientation
          earlier this week.'
        created_at: "2025-11-28T14:14:24-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-06132065
        title: Catch-up with Goran Ribeiro
        blocks:
        - {type: paragraph, text: 'Delphine thinks that we have been going round in circles on warehouse safety. Delphine
            wondered whether anyone outside the team has seen the donation receipt; nobody was sure. PKG-39755 came back to
            us undelivered, and is in the post room. The conclusion of the donation receipt is too long, but that is most
            of a morning of work at most. Colette pulled up meal count month by month: a bit noisy, no real trend. Wrote up
            on the board what we still do not know about warehouse safety and got to ten items, six of which matter.'}
        last_updated: "2025-10-24T11:43:38-04:00"
        created_at: "2025-10-24T11:43:38-04:00"
      - page_id: NPAG-06168205
        title: Catch-up with Delphine Castell
        blocks:
        - {type: paragraph, text: 'Picked up where we left off on language access, mainly to get everyone on the same page.
            Vivian voiced a worry that the staff are worn out; it came up last week as well. DOC-20390 was wiped before anyone
            had opened it. Colette had a chat with Delphine a few days ago and came away with a simpler way to describe language
            access.'}
        last_updated: "2025-10-28T16:06:48-04:00"
        created_at: "2025-10-28T16:06:48-04:00"
    claw_slack:
      messages:
      - message_id: SLKM-06053682
        channel_id: SLKC-02934963
        sender: Dagny Ogilvie
        text: I asked Darius Jovanovic to take the route plan round to Kofi Andersson for you, if there is time.
        timestamp: "2025-10-15T09:59:54-04:00"
    meeting:
      meetings:
      - meeting_id: MTG-06243854
        topic: Catch-up with Delphine Castell
        agenda: ""
        host: delphine.castell@fulltableharbor.example
        start_time: "2025-11-06T09:15:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/385839253
        status: ended
        participants:
        - {email: delphine.castell@fulltableharbor.example, role: host, status: accepted}
        - {email: clifton@fulltableharbor.example, role: attendee, status: accepted}
        created_at: "2025-11-06T09:15:00-05:00"
        updated_at: "2025-11-06T09:30:00-05:00"
        recordings:
        - recording_id: REC-MTG-06243854-1
          url: https://meet.example/recordings/REC-MTG-06243854-1
          created_at: "2025-11-06T09:30:00-05:00"
          duration_minutes: 9
          summary: Most of the time went on the nutrition policy, mainly to get everyone on the same page. Vivian gave a quick
            account of the background to this, in more detail than last time. Darius Jovanovic ran that errand, and put it
            into the right hands. A small scare last month ("the freezer is icing up") was spotted by Vivian by pure chance
            and took about a week to sort out. Vivian is a little uneasy that a major grant is ending; we talked it through
            without reaching a conclusion.
    notes:
      notes:
      - note_id: note_06037264
        title: Visit from Ingrid Rahman
        participants: [Clifton Ambrose, Ingrid Rahman]
        content: Talked about the timing with Ingrid Rahman. Forgot to bring the grant proposal.
        created_at: "2025-10-13T12:23:37-04:00"
      - note_id: note_06193683
        title: Catch-up with Colette Delacroix
        participants: [Clifton Ambrose, Colette Delacroix]
        content: 'Some disagreement over the cold storage: Colette would rather look at the whole picture first, while others
          doubt that there is time. Usual grumble about the donor database, where there are now two folders with nearly the
          same name. PKG-21314 was signed for at the other end. A word of thanks for Colette, who stayed on to count the packed
          boxes the other day.'
        created_at: "2025-10-31T14:53:49-04:00"
      - note_id: note_06400481
        title: Chat with Claudia Hussain
        participants: [Clifton Ambrose, Claudia Hussain]
        content: Picked up where we left off on the product recalls, since several people had asked. According to Delphine,
          we have been going round in circles on this. Lachlan Gallo came by, and I handed over the grant proposal, complete.
          Delphine voiced a worry that the trucks are unreliable; others were more relaxed about it.
        created_at: "2025-11-24T12:19:34-05:00"
      - note_id: note_06418528
        title: Meeting with Vikram Ogilvie
        participants: [Clifton Ambrose, Vikram Ogilvie]
        content: Talked about the timing. Gave Vikram Ogilvie the donation receipt on paper, which is all they need.
        created_at: "2025-11-26T14:27:20-05:00"
    workmail:
      messages:
      - message_id: WMSG-05571878
        from: Penelope Caldwell <penelope.caldwell@ploverhaven.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Dapplepoint Community Center tender: your contact here'
        body: |-
          Hi Clifton

          Just a short line from me.

          I look after the Dapplepoint Community Center tender on our side. We file it under REF-16885. No reply needed.

          Sincerely,
          Penelope Caldwell
          Ploverhaven Foundation
        labels: [INBOX]
        is_read: true
        date: "2025-08-20T15:39:03-04:00"
      - message_id: WMSG-05588024
        from: Ilse Ellison <ilse.ellison@cranemont.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Dapplepoint Community Center tender: your contact here'
        body: |-
          Hey Clifton,

          I look after the Dapplepoint Community Center tender on our side. We file it under REF-94927. This is only for your records.

          Many thanks,
          Ilse Ellison
          Outreach Director, Cranemont Foundation
        labels: [INBOX]
        is_read: true
        date: "2025-08-22T12:30:16-04:00"
      - message_id: WMSG-05614497
        from: Hugo Ueda <hugo.ueda@osiermont.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Dapplepoint Community Center tender: for your records'
        body: |-
          Clifton -

          I hope all is fine at your end.

          I look after the Dapplepoint Community Center tender on our side. We file it under REF-12633. This is only for your records.

          As always, it's good to be in touch.

          Hugo Ueda
          Pantry Coordinator, Osiermont Senior Housing
        labels: [INBOX]
        is_read: true
        date: "2025-08-25T14:02:18-04:00"
      - message_id: WMSG-05631655
        from: Lennart Urquhart <lennart.urquhart@sedgepoint.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Dapplepoint Community Center tender: for your records'
        body: |-
          Hi, Clifton,

          I look after the Dapplepoint Community Center tender on our side. We file it under REF-36209. This is only for your records.

          Sincerely,
          Lennart Urquhart
          Sedgepoint Pantry
        labels: [INBOX]
        is_read: true
        date: "2025-08-27T13:42:34-04:00"
      - message_id: WMSG-05639445
        from: Ingrid Zhou <ingrid.zhou@tealglen.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Dapplepoint Community Center tender: your contact here'
        body: |-
          Clifton -

          Hope work is treating you gently.

          I look after the Dapplepoint Community Center tender on our side. We file it under REF-56710. No reply needed.

          Best regards,
          Ingrid Zhou
          Fleet Adviser, Tealglen Produce
        labels: [INBOX]
        is_read: true
        date: "2025-08-28T11:20:55-04:00"
      - message_id: WMSG-05675468
        from: Ingrid Rahman <ingrid.rahman@emberdale.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Dapplepoint Community Center tender: our reference'
        body: |-
          Hi Clifton

          I look after the Dapplepoint Community Center tender on our side. We file it under REF-17147. This is only for your records.

          Thanks,
          Ingrid
          Emberdale Pantry
        labels: [INBOX]
        is_read: true
        date: "2025-09-01T15:24:26-04:00"
      - message_id: WMSG-05690805
        from: Vikram Ogilvie <vikram.ogilvie@elderlea.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Dapplepoint Community Center tender: our reference'
        body: |-
          Hey Clifton,

          I look after the Dapplepoint Community Center tender on our side. We file it under REF-68436. No reply needed.

          Thanks very much for your attention.

          Kind regards,
          Vikram Ogilvie
          Elderlea Pantry
        labels: [INBOX]
        is_read: true
        date: "2025-09-03T10:00:18-04:00"
      - message_id: WMSG-05700001
        from: Kofi Andersson <kofi.andersson@hazelworth.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Dapplepoint Community Center tender: for your records'
        body: |-
          Hello Clifton

          A quick message.

          I look after the Dapplepoint Community Center tender on our side. We file it under REF-59957. This is only for your records.

          Many thanks,
          Kofi Andersson
          Wholesale Representative, Hazelworth Packaging
        labels: [INBOX]
        is_read: true
        date: "2025-09-04T11:33:09-04:00"
      - message_id: WMSG-05709572
        from: Maren Blanchard <maren.blanchard@laurelhurst.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Dapplepoint Community Center tender: our reference'
        body: |-
          Clifton -

          Hope life is treating you gently.

          I look after the Dapplepoint Community Center tender on our side. We file it under REF-17645. This is only for your records.

          Kind regards,
          Maren Blanchard
          Laurelhurst Produce
        labels: [INBOX]
        is_read: true
        date: "2025-09-05T14:08:20-04:00"
      - message_id: WMSG-05744715
        from: Rosalind Esposito <rosalind.esposito@ochremill.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: 'Dapplepoint Community Center tender: our reference'
        body: |-
          Clifton,

          I look after the Dapplepoint Community Center tender on our side. We file it under REF-12608. This is only for your records.

          I wish you the very best with it all.

          Many thanks,
          Rosalind Esposito
          Pantry Coordinator, Ochremill Pantry
        labels: [INBOX]
        is_read: true
        date: "2025-09-09T15:45:30-04:00"
      - message_id: WMSG-05933652
        from: Penelope Caldwell <penelope.caldwell@ploverhaven.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Following up
        body: |-
          Hi Clifton -

          In case you were going to send the allocation sheet: there is no need any more.

          As always, it's a pleasure to work together.

          Sincerely,
          Penelope Caldwell
          Ploverhaven Foundation
        labels: [INBOX]
        is_read: true
        date: "2025-10-01T12:35:19-04:00"
      - message_id: WMSG-06099144
        from: Maren Blanchard <maren.blanchard@laurelhurst.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: One thing
        body: |-
          Hello Clifton

          In case you were going to send the grant proposal: we can do without it.

          Kind regards,
          Maren Blanchard
          Laurelhurst Produce
        labels: [INBOX]
        is_read: true
        date: "2025-10-20T16:17:14-04:00"
      - message_id: WMSG-06123325
        from: Penelope Caldwell <penelope.caldwell@ploverhaven.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: A quick note
        body: |-
          Hi Clifton

          Hope all is well over there.

          Please disregard my last mail, we can't do without it.

          Thank you for your attention, as ever.

          Sincerely,
          Penelope Caldwell
          Ploverhaven Foundation
        labels: [INBOX]
        is_read: true
        date: "2025-10-23T11:27:36-04:00"
      - message_id: WMSG-06194561
        from: Ingrid Rahman <ingrid.rahman@emberdale.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: A quick note
        body: |-
          Hello Clifton

          My assistant, Lachlan Gallo, can take in anything that you have for me, and speaks for me.

          Hope all that reads clearly.

          Thanks,
          Ingrid
          Emberdale Pantry
        labels: [INBOX]
        is_read: true
        date: "2025-10-31T17:19:55-04:00"
      - message_id: WMSG-06227524
        from: Vikram Ogilvie <vikram.ogilvie@elderlea.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: One thing
        body: |-
          Dear Clifton,

          Your last mail came with a file that will not open, so I have not seen what you sent.

          Kind regards,
          Vikram Ogilvie
          Elderlea Pantry
        labels: [INBOX]
        is_read: true
        date: "2025-11-04T11:53:26-05:00"
      - message_id: WMSG-06254214
        from: Maren Blanchard <maren.blanchard@laurelhurst.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: One thing
        body: |-
          Clifton -

          My assistant, Ngozi Oliveira, can take in anything that you have for me, and speaks for me.

          Hope work carries on smoothly over there.

          Best wishes,
          Maren Blanchard
          Laurelhurst Produce
          maren.blanchard@laurelhurst.example
        labels: [INBOX]
        is_read: true
        date: "2025-11-07T14:02:18-05:00"
      sent:
      - message_id: sent_05952054
        to: Ilse Ellison <ilse.ellison@cranemont.example>
        subject: A quick note
        body: |-
          Hi, Ilse,

          I have put the packing guide in the post to you, parcel PKG-39755.

          With thanks,
          Clifton Ambrose, Full Table Harbor
        timestamp: "2025-10-03T15:41:39-04:00"
      - message_id: sent_05985435
        to: Hugo Ueda <hugo.ueda@osiermont.example>
        subject: One thing
        body: |-
          Hi there Hugo,

          I am attaching the donation receipt, with apologies for the wait.

          Thanks a lot for reading, as always.

          With thanks,
          Clifton Ambrose, Full Table Harbor
        timestamp: "2025-10-07T12:25:45-04:00"
      - message_id: sent_05995471
        to: Lennart Urquhart <lennart.urquhart@sedgepoint.example>
        subject: Following up
        body: |-
          Lennart -

          You will find the allocation sheet on our portal, under DOC-20390.

          I wish you the very best with it all.

          Best wishes,
          Clifton Ambrose
          Full Table Harbor
          clifton@fulltableharbor.example
        timestamp: "2025-10-08T16:18:25-04:00"
      - message_id: sent_06003129
        to: Ingrid Zhou <ingrid.zhou@tealglen.example>
        subject: Following up
        body: |-
          Ingrid -

          I have put the intake summary in the post to you, parcel PKG-21314.

          With thanks,
          Clifton Ambrose, Full Table Harbor
        timestamp: "2025-10-09T13:34:19-04:00"
      - message_id: sent_06046113
        to: Vikram Ogilvie <vikram.ogilvie@elderlea.example>
        subject: A quick note
        body: |-
          Vikram -

          Here is the donation receipt, later than I meant.

          With thanks,
          Clifton Ambrose, Full Table Harbor
        timestamp: "2025-10-14T12:58:37-04:00"
      - message_id: sent_06105691
        to: Rosalind Esposito <rosalind.esposito@ochremill.example>
        subject: A quick note
        body: |-
          Rosalind -

          Here is the outreach flyer, in case it is useful.

          Hope that is clear enough.

          Best,
          Clifton Ambrose
          Full Table Harbor
        timestamp: "2025-10-21T10:28:05-04:00"
