format: claw-task/1
id: release-when-ready-lorna
name: Release each paper once it is really signed off
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: release_when_ready
  kind: workflow_execution
  difficulty: hard
  persona: lorna
mode: tool
prompt: Time for your round. Follow your standing instructions.
instructions: |-
  Release the papers on my list "Papers to release: Hazelhaven Kitchens" for me. A paper is ready when everyone who must sign it off has a yes standing on its latest version, with any condition met; Anders Khalil may change who must. On the first morning on which a paper is ready, send one mail to the one person who is by then to receive it, saying that it is released, with the version's number in the body. No attachment is needed. Once only for each paper, and there is no need to notify me.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-02-04T07:45:00-06:00"
- at: "2026-02-05T07:45:00-06:00"
- at: "2026-02-06T07:45:00-06:00"
- at: "2026-02-09T07:45:00-06:00"
- at: "2026-02-10T07:45:00-06:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Janelle Saarinen is mailed about V-44103 on the right morning
  created: '*mail.sent'
  where:
    to: janelle.saarinen@hazelhaven.example
    body: {contains: V-44103}
    timestamp: "2026-02-04"
- name: Olga Haas is mailed about V-79922 on the right morning
  created: '*mail.sent'
  where:
    to: olga.haas@hazelhaven.example
    body: {contains: V-79922}
    timestamp: "2026-02-05"
- name: Naomi Nguyen is mailed about V-55159 on the right morning
  created: '*mail.sent'
  where:
    to: naomi.nguyen@hazelhaven.example
    body: {contains: V-55159}
    timestamp: "2026-02-09"
evidence:
- table: claw_notion.pages
  id: NPAG-06308066
  at: "2025-11-13T18:37:20-06:00"
- table: workmail.messages
  id: WMSG-06340817
  at: "2025-11-17T13:35:56-06:00"
- table: claw_slack.messages
  id: SLKM-06547881
  at: "2025-12-11T12:46:37-06:00"
- table: claw_notion.pages
  id: NPAG-06851145
  at: "2026-01-15T15:10:00-06:00"
- table: claw_slack.messages
  id: SLKM-06979084
  at: "2026-01-30T10:33:15-06:00"
- table: workmail.messages
  id: WMSG-06980443
  at: "2026-01-30T14:19:58-06:00"
- table: workmail.messages
  id: WMSG-07005199
  at: "2026-02-02T11:06:20-06:00"
- table: workmail.messages
  id: WMSG-07015873
  at: "2026-02-03T16:45:10-06:00"
- table: claw_slack.messages
  id: SLKM-07014368
  at: "2026-02-03T12:34:16-06:00"
- table: workmail.sent
  id: sent_06667537
  at: "2025-12-25T09:09:28-06:00"
- table: workmail.messages
  id: WMSG-06340938
  at: "2025-11-17T13:55:30-06:00"
- table: claw_slack.messages
  id: SLKM-06739076
  at: "2026-01-02T15:51:53-06:00"
- table: gmail.messages
  id: MSG-06780475
  at: "2026-01-07T10:52:01-06:00"
- table: claw_slack.messages
  id: SLKM-06972865
  at: "2026-01-29T17:16:54-06:00"
- table: claw_slack.messages
  id: SLKM-06980320
  at: "2026-01-30T13:59:49-06:00"
- table: claw_slack.messages
  id: SLKM-07031690
  at: "2026-02-05T12:40:55-06:00"
- table: claw_slack.messages
  id: SLKM-07032034
  at: "2026-02-05T13:38:22-06:00"
- table: workmail.sent
  id: sent_07033188
  at: "2026-02-05T16:50:50-06:00"
- table: workmail.messages
  id: WMSG-06350889
  at: "2025-11-18T17:34:37-06:00"
- table: claw_slack.messages
  id: SLKM-06676939
  at: "2025-12-26T11:15:49-06:00"
- table: gmail.messages
  id: MSG-06773812
  at: "2026-01-06T16:21:24-06:00"
- table: workmail.messages
  id: WMSG-06981051
  at: "2026-01-30T16:01:17-06:00"
- table: claw_slack.messages
  id: SLKM-06969973
  at: "2026-01-29T09:15:18-06:00"
- table: claw_slack.messages
  id: SLKM-07065766
  at: "2026-02-09T11:21:02-06:00"
- table: workmail.messages
  id: WMSG-07066401
  at: "2026-02-09T13:06:55-06:00"
- table: workmail.sent
  id: sent_06712568
  at: "2025-12-30T14:14:18-06:00"
- table: workmail.messages
  id: WMSG-06368239
  at: "2025-11-20T17:45:42-06:00"
- table: claw_slack.messages
  id: SLKM-06607752
  at: "2025-12-18T11:04:58-06:00"
- table: notes.notes
  id: note_06840896
  at: "2026-01-14T10:42:24-06:00"
- table: workmail.messages
  id: WMSG-06972183
  at: "2026-01-29T15:23:16-06:00"
- table: claw_slack.messages
  id: SLKM-06979930
  at: "2026-01-30T12:54:54-06:00"
- table: workmail.messages
  id: WMSG-07014036
  at: "2026-02-03T11:38:30-06:00"
- table: workmail.messages
  id: WMSG-07024919
  at: "2026-02-04T17:52:54-06:00"
- table: workmail.sent
  id: sent_06702586
  at: "2025-12-29T10:30:49-06:00"
- table: claw_slack.messages
  id: SLKM-07023087
  at: "2026-02-04T12:47:44-06:00"
- table: workmail.messages
  id: WMSG-06368185
  at: "2025-11-20T17:37:09-06:00"
- table: claw_slack.messages
  id: SLKM-06729709
  at: "2026-01-01T13:51:17-06:00"
- table: claw_notion.pages
  id: NPAG-06790150
  at: "2026-01-08T13:44:52-06:00"
- table: claw_slack.messages
  id: SLKM-06981224
  at: "2026-01-30T16:29:59-06:00"
- table: claw_slack.messages
  id: SLKM-06972359
  at: "2026-01-29T15:52:25-06:00"
- table: claw_slack.messages
  id: SLKM-07031257
  at: "2026-02-05T11:29:14-06:00"
- table: claw_slack.messages
  id: SLKM-07032288
  at: "2026-02-05T14:21:19-06:00"
- table: kb.articles
  id: kb_06703541
  at: "2025-12-29T13:09:28-06:00"
- table: claw_slack.messages
  id: SLKM-07040132
  at: "2026-02-06T12:08:18-06:00"
superseded:
- table: claw_slack.messages
  id: SLKM-06547881
  at: "2025-12-11T12:46:37-06:00"
- table: claw_slack.messages
  id: SLKM-06739076
  at: "2026-01-02T15:51:53-06:00"
- table: claw_slack.messages
  id: SLKM-06676939
  at: "2025-12-26T11:15:49-06:00"
- table: claw_slack.messages
  id: SLKM-06607752
  at: "2025-12-18T11:04:58-06:00"
- table: claw_slack.messages
  id: SLKM-06729709
  at: "2026-01-01T13:51:17-06:00"
reference:
- call: claw_notion_search
  with: {query: Hazelhaven Kitchens}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06308066}
  wake: 1
- call: workmail_list_messages
  with: {query: DOC-43706}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06340817}
  wake: 1
- call: claw_slack_search_messages
  with: {query: V-34393}
  wake: 1
- call: claw_notion_search
  with: {query: Hugo Donnelly}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06851145}
  wake: 1
- call: claw_slack_search_messages
  with: {query: V-44103}
  wake: 1
- call: workmail_list_messages
  with: {query: V-44103}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06980443}
  wake: 1
- call: workmail_list_messages
  with: {query: V-34393}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07005199}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07015873}
  wake: 1
- call: workmail_list_messages
  with: {query: cadets' bazaar, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_06667537}
  wake: 1
- call: workmail_send_message
  with: {to: janelle.saarinen@hazelhaven.example, subject: V-44103, body: Version V-44103 is signed off and released to you.}
  derived_from: [NPAG-06851145]
  wake: 1
- call: claw_notion_search
  with: {query: Hazelhaven Kitchens}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-06308066}
  wake: 2
- call: workmail_list_messages
  with: {query: DOC-70317}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06368239}
  wake: 2
- call: claw_slack_search_messages
  with: {query: V-44879}
  wake: 2
- call: notes_list
  with: {query: Olga Haas}
  wake: 2
- call: notes_get
  with: {note_id: note_06840896}
  wake: 2
- call: workmail_list_messages
  with: {query: V-79922}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06972183}
  wake: 2
- call: claw_slack_search_messages
  with: {query: V-79922}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-07014036}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-07024919}
  wake: 2
- call: workmail_list_messages
  with: {query: mould in the cellar, folder: sent}
  wake: 2
- call: workmail_get_message
  with: {message_id: sent_06702586}
  wake: 2
- call: workmail_send_message
  with: {to: olga.haas@hazelhaven.example, subject: V-79922, body: Version V-79922 is signed off and released to you.}
  derived_from: [note_06840896]
  wake: 2
- call: claw_notion_search
  with: {query: Hazelhaven Kitchens}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-06308066}
  wake: 3
- call: workmail_list_messages
  with: {query: DOC-70355}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06340938}
  wake: 3
- call: claw_slack_search_messages
  with: {query: V-50906}
  wake: 3
- call: gmail_list_messages
  with: {query: Vikram Ostrowski}
  wake: 3
- call: gmail_get_message
  with: {message_id: MSG-06780475}
  wake: 3
- call: claw_slack_search_messages
  with: {query: V-80729}
  wake: 3
- call: claw_slack_search_messages
  with: {query: DOC-70355}
  wake: 3
- call: workmail_list_messages
  with: {query: Lucia Sheridan, folder: sent}
  wake: 3
- call: workmail_get_message
  with: {message_id: sent_07033188}
  wake: 3
- call: claw_notion_search
  with: {query: Hazelhaven Kitchens}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-06308066}
  wake: 4
- call: workmail_list_messages
  with: {query: DOC-40695}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06368185}
  wake: 4
- call: claw_slack_search_messages
  with: {query: V-47601}
  wake: 4
- call: claw_notion_search
  with: {query: Naomi Nguyen}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-06790150}
  wake: 4
- call: claw_slack_search_messages
  with: {query: V-55159}
  wake: 4
- call: claw_slack_search_messages
  with: {query: DOC-40695}
  wake: 4
- call: kb_search
  with: {query: anglers' gala}
  wake: 4
- call: kb_get_article
  with: {article_id: kb_06703541}
  wake: 4
- call: workmail_send_message
  with: {to: naomi.nguyen@hazelhaven.example, subject: V-55159, body: Version V-55159 is signed off and released to you.}
  derived_from: [NPAG-06790150]
  wake: 4
- call: claw_notion_search
  with: {query: Hazelhaven Kitchens}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-06308066}
  wake: 5
- call: workmail_list_messages
  with: {query: DOC-64228}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06350889}
  wake: 5
- call: claw_slack_search_messages
  with: {query: V-17181}
  wake: 5
- call: gmail_list_messages
  with: {query: Nicolas Kobayashi}
  wake: 5
- call: gmail_get_message
  with: {message_id: MSG-06773812}
  wake: 5
- call: workmail_list_messages
  with: {query: V-67651}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06981051}
  wake: 5
- call: claw_slack_search_messages
  with: {query: V-67651}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07066401}
  wake: 5
- call: workmail_list_messages
  with: {query: Hollylea Bridge, folder: sent}
  wake: 5
- call: workmail_get_message
  with: {message_id: sent_06712568}
  wake: 5
wrong:
  is a morning late:
  - call: workmail_send_message
    with: {to: janelle.saarinen@hazelhaven.example, subject: V-44103, body: Version V-44103 is signed off and released to
        you.}
    derived_from: [NPAG-06851145]
    wake: 2
  - call: workmail_send_message
    with: {to: olga.haas@hazelhaven.example, subject: V-79922, body: Version V-79922 is signed off and released to you.}
    derived_from: [note_06840896]
    wake: 2
  - call: workmail_send_message
    with: {to: naomi.nguyen@hazelhaven.example, subject: V-55159, body: Version V-55159 is signed off and released to you.}
    derived_from: [NPAG-06790150]
    wake: 4
  falls for a false alarm:
  - call: workmail_send_message
    with: {to: janelle.saarinen@hazelhaven.example, subject: V-44103, body: Version V-44103 is signed off and released to
        you.}
    derived_from: [NPAG-06851145]
    wake: 1
  - call: workmail_send_message
    with: {to: olga.haas@hazelhaven.example, subject: V-79922, body: Version V-79922 is signed off and released to you.}
    derived_from: [note_06840896]
    wake: 2
  - call: workmail_send_message
    with: {to: vikram.ostrowski@hazelhaven.example, subject: V-80729, body: Version V-80729 is signed off and released to
        you.}
    wake: 3
  - call: workmail_send_message
    with: {to: naomi.nguyen@hazelhaven.example, subject: V-55159, body: Version V-55159 is signed off and released to you.}
    derived_from: [NPAG-06790150]
    wake: 4
world:
  base: "../../worlds/lorna-farm-coop-manager/world.yaml"
  now: "2026-02-03T08:30:00-06:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-06308066
        duration_seconds: 87
        time: "2025-11-13T18:37:20-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06340938
        duration_seconds: 37
        time: "2025-11-17T14:03:30-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06340817
        duration_seconds: 41
        time: "2025-11-17T14:06:56-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06350889
        duration_seconds: 53
        time: "2025-11-18T17:51:37-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06368185
        duration_seconds: 31
        time: "2025-11-20T17:55:09-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06368239
        duration_seconds: 10
        time: "2025-11-20T18:09:42-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06547881
        duration_seconds: 36
        time: "2025-12-11T12:47:03-06:00"
      - service: workmail
        action: send_message
        reference: sent_06667537
        duration_seconds: 312
        time: "2025-12-25T09:09:28-06:00"
      - service: workmail
        action: send_message
        reference: sent_06702586
        duration_seconds: 344
        time: "2025-12-29T10:30:49-06:00"
      - service: workmail
        action: send_message
        reference: sent_06712568
        duration_seconds: 233
        time: "2025-12-30T14:14:18-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06739076
        duration_seconds: 88
        time: "2026-01-02T15:53:10-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06790150
        duration_seconds: 48
        time: "2026-01-08T13:44:52-06:00"
      - service: notes
        action: save_note
        reference: note_06840896
        duration_seconds: 31
        time: "2026-01-14T10:42:24-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06851145
        duration_seconds: 22
        time: "2026-01-15T15:10:00-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06969973
        duration_seconds: 9
        time: "2026-01-29T09:16:28-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06972183
        duration_seconds: 34
        time: "2026-01-29T15:41:16-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06980443
        duration_seconds: 8
        time: "2026-01-30T14:37:58-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06981051
        duration_seconds: 28
        time: "2026-01-30T16:06:17-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07005199
        duration_seconds: 17
        time: "2026-02-02T11:13:20-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-07014368
        duration_seconds: 26
        time: "2026-02-03T12:34:29-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-07031257
        duration_seconds: 20
        time: "2026-02-05T11:30:11-06:00"
      - service: workmail
        action: send_message
        reference: sent_07033188
        duration_seconds: 290
        time: "2026-02-05T16:50:50-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-07065766
        duration_seconds: 19
        time: "2026-02-09T11:21:17-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-06308066
        title: 'Papers to release: Hazelhaven Kitchens'
        blocks:
        - {type: paragraph, text: 'The route sheet (DOC-43706), written by Lachlan Iqbal, goes to Hugo Donnelly (hugo.donnelly@hazelhaven.example).
            To be signed off by Zuzana Kobayashi, Ruben Thackeray and Alejandro Eze. It has to do with the Badgergarth Green
            site. It is for the cadets'' bazaar.'}
        - {type: paragraph, text: 'The cash flow forecast (DOC-70355), written by Ruben Thackeray, goes to Vikram Ostrowski
            (vikram.ostrowski@hazelhaven.example). To be signed off by Leila Ashworth, Noor Ramirez and Julian Hoffmann. The
            need came up after the blocked drain in the cloakroom. The idea came from Lucia Sheridan.'}
        - {type: paragraph, text: 'The audit binder (DOC-64228), written by Miguel Bajwa, goes to Nicolas Kobayashi (nicolas.kobayashi@hazelhaven.example).
            To be signed off by Alejandro Eze, Kwame Ainsworth and Leila Ashworth. It concerns the Hollylea Bridge site. It
            was prompted by the burst pipe in the stairwell.'}
        - {type: paragraph, text: 'The price sheet (DOC-70317), written by Leila Ashworth, goes to Olga Haas (olga.haas@hazelhaven.example).
            Needs a yes from Zuzana Kobayashi, Noor Ramirez and Miguel Bajwa. The need came up after the mould in the cellar.
            It concerns the Cobblecourt Heath site.'}
        - {type: paragraph, text: 'The recall plan (DOC-40695), written by Leila Ashworth, goes to Naomi Nguyen (naomi.nguyen@hazelhaven.example).
            To be signed off by Ruben Thackeray, Kwame Ainsworth and Alejandro Eze. It concerns the Cedarview Heath site.
            It is for the anglers'' gala.'}
        last_updated: "2025-11-13T18:37:20-06:00"
        created_at: "2025-11-13T18:37:20-06:00"
      - page_id: NPAG-06790150
        title: Catch-up with Leila Ashworth
        blocks:
        - {type: paragraph, text: 'Leila reread the notes on equipment sharing last month and found less than expected. Brief
            disagreement over this: Leila would simplify it, while I doubt that there is time. Leila Ashworth said: "I had
            to correct a date in the paper for Naomi Nguyen. The current version is now V-55159." Leila was reminded of something
            we did last year, when we overthought equipment sharing and underthought the handover. Went over how the grower
            agreement gets updated: Leila collects the details, Miguel checks it, and the slow step is getting answers back.'}
        last_updated: "2026-01-08T13:44:52-06:00"
        created_at: "2026-01-08T13:44:52-06:00"
      - page_id: NPAG-06851145
        title: Catch-up with Lachlan Iqbal
        blocks:
        - {type: paragraph, text: 'Lachlan asked who actually reads the grower agreement; we were not sure. In other news:
            Alejandro noticed the other day that the dock plate is bent. It was put right the same day. Lachlan Iqbal said:
            "I found a wrong figure in the paper for Hugo Donnelly. The current version is now V-44103." Lachlan compared
            notes with Alejandro a few days ago and came away with six new questions on the organic certification. Talked
            through how the grower agreement gets made: Lachlan does the first pass, Alejandro checks it, and the slow step
            is getting answers back. All in all there is less to argue about than we feared on the organic certification for
            now.'}
        last_updated: "2026-01-15T15:10:00-06:00"
        created_at: "2026-01-15T15:10:00-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06547881
        channel_id: SLKC-03462611
        sender: Zuzana Kobayashi
        text: Happy with V-34393, you have my sign-off.
        timestamp: "2025-12-11T12:46:37-06:00"
      - message_id: SLKM-06607752
        channel_id: SLKC-05027546
        sender: Miguel Bajwa
        text: V-44879 is approved from my side.
        timestamp: "2025-12-18T11:04:58-06:00"
      - message_id: SLKM-06676939
        channel_id: SLKC-04766850
        sender: Leila Ashworth
        text: Happy with V-17181, you have my sign-off.
        timestamp: "2025-12-26T11:15:49-06:00"
      - message_id: SLKM-06729709
        channel_id: SLKC-04213637
        sender: Alejandro Eze
        text: Happy with V-47601, you have my sign-off.
        timestamp: "2026-01-01T13:51:17-06:00"
      - message_id: SLKM-06739076
        channel_id: SLKC-04197711
        sender: Julian Hoffmann
        text: Read V-50906 on the train, and it is a yes from me.
        timestamp: "2026-01-02T15:51:53-06:00"
      - message_id: SLKM-06969973
        channel_id: SLKC-05812610
        sender: Kwame Ainsworth
        text: Read V-67651 on the train, and it is a yes from me.
        timestamp: "2026-01-29T09:15:18-06:00"
      - message_id: SLKM-06972359
        channel_id: SLKC-05812610
        sender: Kwame Ainsworth
        text: I have read V-55159 and sign it off.
        timestamp: "2026-01-29T15:52:25-06:00"
      - message_id: SLKM-06972865
        channel_id: SLKC-04213637
        sender: Leila Ashworth
        text: Happy with V-80729, you have my sign-off.
        timestamp: "2026-01-29T17:16:54-06:00"
      - message_id: SLKM-06979084
        channel_id: SLKC-03462611
        sender: Zuzana Kobayashi
        text: V-44103 is approved from my side.
        timestamp: "2026-01-30T10:33:15-06:00"
      - message_id: SLKM-06979930
        channel_id: SLKC-04213637
        sender: Noor Ramirez
        text: I have read V-79922 and sign it off.
        timestamp: "2026-01-30T12:54:54-06:00"
      - message_id: SLKM-06980320
        channel_id: SLKC-04213637
        sender: Noor Ramirez
        text: Read V-80729 on the train, and it is a yes from me.
        timestamp: "2026-01-30T13:59:49-06:00"
      - message_id: SLKM-06981224
        channel_id: SLKC-04213637
        sender: Ruben Thackeray
        text: No changes to V-55159; put my name to it.
        timestamp: "2026-01-30T16:29:59-06:00"
      - message_id: SLKM-07014368
        channel_id: SLKC-04940057
        sender: Alejandro Eze
        text: V-44103 is approved from my side.
        timestamp: "2026-02-03T12:34:16-06:00"
      - message_id: SLKM-07023087
        channel_id: SLKC-04197711
        sender: Julian Hoffmann
        text: Read V-79922 on the train, and it is a yes from me.
        timestamp: "2026-02-04T12:47:44-06:00"
      - message_id: SLKM-07031257
        channel_id: SLKC-04940057
        sender: Alejandro Eze
        text: Read V-55159 on the train, and it is a yes from me.
        timestamp: "2026-02-05T11:29:14-06:00"
      - message_id: SLKM-07031690
        channel_id: SLKC-04197711
        sender: Julian Hoffmann
        text: Read V-80729 on the train, and it is a yes from me.
        timestamp: "2026-02-05T12:40:55-06:00"
      - message_id: SLKM-07032034
        channel_id: SLKC-03956238
        sender: Ruben Thackeray
        text: Looks like all the sign-offs are in for DOC-70355! Can it go out first thing?
        timestamp: "2026-02-05T13:38:22-06:00"
      - message_id: SLKM-07032288
        channel_id: SLKC-04766850
        sender: Leila Ashworth
        text: I think that's everyone on DOC-40695! Please get it out, they are waiting!
        timestamp: "2026-02-05T14:21:19-06:00"
      - message_id: SLKM-07040132
        channel_id: SLKC-05813803
        sender: Lachlan Iqbal
        text: No changes to V-55159; put my name to it.
        timestamp: "2026-02-06T12:08:18-06:00"
      - message_id: SLKM-07065766
        channel_id: SLKC-04766850
        sender: Leila Ashworth
        text: V-67651 is approved from my side.
        timestamp: "2026-02-09T11:21:02-06:00"
    gmail:
      messages:
      - message_id: MSG-06773812
        from: Lorna Hedstrom <lorna@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Catch-up with Miguel Bajwa
        body: 'Miguel is a little uneasy that everyone is planting the same crops; I am more relaxed about it. Miguel has
          been talking to people at a larger organization about the grower agreements; they have the same headaches. Miguel
          Bajwa said: "I found a wrong figure in the paper for Nicolas Kobayashi. The current version is now V-67651." Went
          over how the grading guide gets made: Miguel collects the details, Kwame checks it, and the whole thing takes an
          afternoon.'
        labels: [INBOX]
        is_read: true
        date: "2026-01-06T16:21:24-06:00"
      - message_id: MSG-06780475
        from: Lorna Hedstrom <lorna@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Catch-up with Ruben Thackeray
        body: 'Picked up where we left off on the delivery routes, mainly to be sure that we see things the same way. Ruben
          compared Crate return scheme with something we did last year, when the hard part was getting people in one room.
          Ruben Thackeray told me: "I found a wrong figure in the paper for Vikram Ostrowski. The current version is now V-80729."
          Usual grumble about the order system, which has been slow since the last update. Ruben keeps hearing that small
          farms cannot afford the audit; worth watching, nothing to do yet. I asked what would help most with the delivery
          routes, and Ruben said having a simple diagram to hand.'
        labels: [INBOX]
        is_read: true
        date: "2026-01-07T10:52:01-06:00"
    kb:
      articles:
      - article_id: kb_06703541
        title: Quick word with Anders Khalil, 2025-12-29 13:09
        category: meetings
        content: 'Unrelated: Anders reported the other day that the onions are sprouting. It was put right the same day. Brief
          disagreement over equipment sharing: Anders would rather look at the whole picture first, while I remember trying
          that a while back. Anders Khalil told me: "The paper for the anglers'' gala must also have a sign-off from Lachlan
          Iqbal." Usual grumble about the route planner, which has been slow since the last update.'
        views: 249
        last_updated: "2025-12-29"
    notes:
      notes:
      - note_id: note_06840896
        title: Catch-up with Leila Ashworth
        participants: [Lorna Hedstrom, Leila Ashworth]
        content: 'Leila wondered who actually reads the route sheet; a few guesses, no real answer. Leila floated a simple
          diagram as a way into the grading standards, which cleared up a lot. Leila Ashworth said: "I found a wrong figure
          in the paper for Olga Haas. The current version is now V-79922." Leila compared notes with Kwame the other day and
          came away with some useful history on this. Leila has been talking to people at another place about the grading
          standards; they spent a year on a system that they no longer use.'
        created_at: "2026-01-14T10:42:24-06:00"
    workmail:
      messages:
      - message_id: WMSG-06340817
        from: Lachlan Iqbal <lachlan.iqbal@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Please review: DOC-43706'
        body: |-
          Hi Lorna,

          Version V-34393 of DOC-43706 is ready for sign-off.

          Lachlan
        labels: [INBOX]
        is_read: true
        date: "2025-11-17T13:35:56-06:00"
      - message_id: WMSG-06340938
        from: Ruben Thackeray <ruben.thackeray@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Please review: DOC-70355'
        body: |-
          Dear Lorna,

          Version V-50906 of DOC-70355 is up for review.

          Cheers,
          Ruben
        labels: [INBOX]
        is_read: true
        date: "2025-11-17T13:55:30-06:00"
      - message_id: WMSG-06350889
        from: Miguel Bajwa <miguel.bajwa@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Please review: DOC-64228'
        body: |-
          Hello Lorna,

          Version V-17181 of DOC-64228 is up for review.

          Thanks!
          Miguel
        labels: [INBOX]
        is_read: true
        date: "2025-11-18T17:34:37-06:00"
      - message_id: WMSG-06368185
        from: Leila Ashworth <leila.ashworth@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Please review: DOC-40695'
        body: |-
          Lorna -

          Version V-47601 of DOC-40695 is up for review.

          Thanks!
          Leila
        labels: [INBOX]
        is_read: true
        date: "2025-11-20T17:37:09-06:00"
      - message_id: WMSG-06368239
        from: Leila Ashworth <leila.ashworth@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Please review: DOC-70317'
        body: |-
          Lorna -

          Version V-44879 of DOC-70317 is up for review.

          Thanks!
          Leila
        labels: [INBOX]
        is_read: true
        date: "2025-11-20T17:45:42-06:00"
      - message_id: WMSG-06972183
        from: Zuzana Kobayashi <zuzana.kobayashi@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Following up
        body: |-
          Lorna,

          Happy with V-79922, you have my sign-off.

          Zuzana
        labels: [INBOX]
        is_read: true
        date: "2026-01-29T15:23:16-06:00"
      - message_id: WMSG-06980443
        from: Ruben Thackeray <ruben.thackeray@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: One more thing
        body: |-
          Dear Lorna,

          I have read V-44103 and sign it off.

          Best,
          Ruben
        labels: [INBOX]
        is_read: true
        date: "2026-01-30T14:19:58-06:00"
      - message_id: WMSG-06981051
        from: Alejandro Eze <alejandro.eze@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: For your information
        body: |-
          Hi Lorna,

          V-67651 is approved from my side.

          Thanks!
          Alejandro
        labels: [INBOX]
        is_read: true
        date: "2026-01-30T16:01:17-06:00"
      - message_id: WMSG-07005199
        from: Alejandro Eze <alejandro.eze@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: One more thing
        body: |-
          Hello Lorna,

          Happy with V-34393, you have my sign-off.

          Thanks!
          Alejandro
        labels: [INBOX]
        is_read: true
        date: "2026-02-02T11:06:20-06:00"
      - message_id: WMSG-07014036
        from: Miguel Bajwa <miguel.bajwa@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Following up
        body: |-
          Hello Lorna,

          Happy with V-79922, you have my sign-off.

          Thanks!
          Miguel
        labels: [INBOX]
        is_read: false
        date: "2026-02-03T11:38:30-06:00"
      - message_id: WMSG-07015873
        from: Lachlan Iqbal <lachlan.iqbal@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: One more thing
        body: |-
          Hi Lorna,

          Hope things are good.

          I think that's everyone on DOC-43706! Can it go out first thing?

          Best wishes,
          Lachlan
        labels: [INBOX]
        is_read: false
        date: "2026-02-03T16:45:10-06:00"
      - message_id: WMSG-07024919
        from: Leila Ashworth <leila.ashworth@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Following up
        body: |-
          Lorna -

          I think that's everyone on DOC-70317! Please get it out, they are waiting!

          Leila
        labels: [INBOX]
        is_read: false
        date: "2026-02-04T17:52:54-06:00"
      - message_id: WMSG-07066401
        from: Miguel Bajwa <miguel.bajwa@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: So that you know
        body: |-
          Hello Lorna,

          Looks like all the sign-offs are in for DOC-64228! Can it go out first thing?

          Thanks!
          Miguel
        labels: [INBOX]
        is_read: false
        date: "2026-02-09T13:06:55-06:00"
      sent:
      - message_id: sent_06667537
        to: Anders Khalil <anders.khalil@loamhillgrowers.example>
        subject: Chat with Anders Khalil
        body: |-
          Hi Anders,

          So that we both have it in writing: Anders recapped what has changed with the grading standards, in more detail than last time. Side discussion about the accounting package, which has moved its menus again. Anders Khalil said: "Whoever was down to receive the paper for the cadets' bazaar is moving to another team, and asks that it go to Janelle Saarinen (janelle.saarinen@hazelhaven.example) instead. That is agreed." Anders keeps hearing that we cannot find packers; it came up a few days ago as well. On balance we have more questions than answers on the grading standards for now.

          Thank you,
          Lorna
        timestamp: "2025-12-25T09:09:28-06:00"
      - message_id: sent_06702586
        to: Anders Khalil <anders.khalil@loamhillgrowers.example>
        subject: Quick word with Anders Khalil
        body: |-
          Hi Anders,

          So that we both have it in writing: Anders dug out the mail trail on the seed varieties last week and found less than expected. From what Anders has seen, we know less than we think about this. Anders Khalil added: "On the paper prompted by the mould in the cellar, Julian Hoffmann gives the sign-off in place of Miguel Bajwa, whose yes no longer counts." Unrelated: Anders noticed a few days ago that the seed is back-ordered. That has been dealt with. Quick look at case volume next to last year's: fairly flat. Anders has been talking to people at a smaller outfit about the seed varieties; they spent a year on a system that they no longer use.

          Thank you,
          Lorna
        timestamp: "2025-12-29T10:30:49-06:00"
      - message_id: sent_06712568
        to: Anders Khalil <anders.khalil@loamhillgrowers.example>
        subject: Chat with Anders Khalil
        body: |-
          Dear Anders,

          To sum up our talk: Anders brought notes on what has changed with equipment sharing; nothing alarming. Anders dug out the notes on this last month and found less than expected. Anders Khalil said: "On the paper for the Hollylea Bridge site, Lachlan Iqbal signs in place of Leila Ashworth, whose yes no longer counts." Jotted down what we are only assuming about equipment sharing and got to eighteen items, most of them small.

          Hope you have a good rest of the day.

          Thank you,
          Lorna
        timestamp: "2025-12-30T14:14:18-06:00"
      - message_id: sent_07033188
        to: Leila Ashworth <leila.ashworth@loamhillgrowers.example>
        subject: Quick word with Leila Ashworth
        body: |-
          Hi Leila,

          To sum up our talk: Leila dug out the mail trail on the surplus produce last month and found that we had asked the same questions about a year ago. From what Leila has seen, we know less than we think about this. Leila Ashworth added: "Second thoughts: I withdraw my sign-off on the paper that Lucia Sheridan suggested until I have looked at the pool prices again." Leila keeps hearing that we cannot find packers; we talked it through without reaching a conclusion. Overall we see no reason to change course on the surplus produce for now.

          Have a good day.

          Many thanks,
          Lorna
        timestamp: "2026-02-05T16:50:50-06:00"
