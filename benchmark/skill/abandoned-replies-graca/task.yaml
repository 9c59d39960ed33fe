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
  is: [selin.kovac@osiergate.example, patrice.vogel@brackenworth.example, josephine.beaumont@ambermoor.example, isabel.nguyen@mallowpoint.example,
    miriam.hargreaves@fennelstead.example]
evidence:
- table: activity.events
  text: 'lydia.kirkwood@hazelcombe.example: REF-12133, I meant to send you the event order'
  at: "2025-06-23T13:26:00+01:00"
- table: workmail.messages
  id: WMSG-04887467
  at: "2025-06-02T15:31:04+01:00"
- table: workmail.sent
  id: sent_05251098
  at: "2025-07-14T17:35:40+01:00"
- table: activity.events
  text: 'anton.ishikawa@dappleport.example: REF-34908, I meant to send you the commission statement'
  at: "2025-06-25T12:59:49+01:00"
- table: workmail.messages
  id: WMSG-04904681
  at: "2025-06-04T15:19:54+01:00"
- table: notes.notes
  id: note_05257561
  at: "2025-07-15T11:33:08+01:00"
- table: workmail.messages
  id: WMSG-05447535
  at: "2025-08-06T11:15:48+01:00"
- table: claw_notion.pages
  id: NPAG-05631100
  at: "2025-08-27T17:09:34+01:00"
- table: activity.events
  text: 'soren.quigley@kelpcourt.example: REF-96925, here at last is the rate agreement'
  at: "2025-06-26T09:58:04+01:00"
- table: workmail.messages
  id: WMSG-04914080
  at: "2025-06-05T17:26:40+01:00"
- table: claw_slack.messages
  id: SLKM-05282594
  at: "2025-07-18T09:05:13+01:00"
- table: claw_notion.pages
  id: NPAG-05458270
  at: "2025-08-07T17:04:20+01:00"
- table: activity.events
  text: 'selin.kovac@osiergate.example: REF-55446, here at last is the evacuation plan'
  at: "2025-06-30T13:59:00+01:00"
- table: workmail.messages
  id: WMSG-04947559
  at: "2025-06-09T14:26:20+01:00"
- table: workmail.sent
  id: sent_05283443
  at: "2025-07-18T11:26:57+01:00"
- table: activity.events
  text: 'latoya.dietrich@fernholt.example: REF-45999, here at last is the staff rota'
  at: "2025-07-01T13:01:51+01:00"
- table: workmail.messages
  id: WMSG-04956098
  at: "2025-06-10T14:09:17+01:00"
- table: workmail.sent
  id: sent_05317321
  at: "2025-07-22T09:32:53+01:00"
- table: workmail.messages
  id: WMSG-05507843
  at: "2025-08-13T10:47:10+01:00"
- table: notes.notes
  id: note_05682131
  at: "2025-09-02T14:55:15+01:00"
- table: activity.events
  text: 'patrice.vogel@brackenworth.example: REF-39816, here at last is the staff rota'
  at: "2025-07-03T15:36:38+01:00"
- table: workmail.messages
  id: WMSG-04972740
  at: "2025-06-12T12:22:58+01:00"
- table: workmail.sent
  id: sent_05327298
  at: "2025-07-23T13:15:58+01:00"
- table: todo.tasks
  id: todo_05519081
  at: "2025-08-14T17:59:34+01:00"
- table: activity.events
  text: 'josephine.beaumont@ambermoor.example: REF-62685, here at last is the commission statement'
  at: "2025-07-04T16:48:32+01:00"
- table: claw_slack.messages
  id: SLKM-04980659
  at: "2025-06-13T10:22:31+01:00"
- table: claw_slack.messages
  id: SLKM-05370954
  at: "2025-07-28T14:32:24+01:00"
- table: activity.events
  text: 'duncan.rousseau@linnetworth.example: REF-77924, here at last is the rate agreement'
  at: "2025-07-08T14:57:40+01:00"
- table: workmail.messages
  id: WMSG-05017123
  at: "2025-06-17T15:39:49+01:00"
- table: workmail.sent
  id: sent_05378289
  at: "2025-07-29T10:54:24+01:00"
- table: claw_notion.pages
  id: NPAG-05559359
  at: "2025-08-19T09:52:55+01:00"
- table: activity.events
  text: 'isabel.nguyen@mallowpoint.example: REF-30250, you should have the group proposal'
  at: "2025-07-09T13:14:02+01:00"
- table: workmail.messages
  id: WMSG-05023928
  at: "2025-06-18T10:34:24+01:00"
- table: workmail.sent
  id: sent_05395394
  at: "2025-07-31T10:25:47+01:00"
- table: claw_notion.pages
  id: NPAG-05569889
  at: "2025-08-20T15:07:23+01:00"
- table: activity.events
  text: 'miriam.hargreaves@fennelstead.example: REF-96066, you should have the utility report'
  at: "2025-07-11T14:54:20+01:00"
- table: workmail.messages
  id: WMSG-05043486
  at: "2025-06-20T16:53:31+01:00"
- table: workmail.messages
  id: WMSG-05396385
  at: "2025-07-31T13:10:21+01:00"
- table: workmail.messages
  id: WMSG-05578622
  at: "2025-08-21T15:23:28+01:00"
- table: claw_notion.pages
  id: NPAG-05768253
  at: "2025-09-12T14:08:24+01:00"
superseded:
- table: notes.notes
  id: note_05257561
  at: "2025-07-15T11:33:08+01:00"
- table: workmail.sent
  id: sent_05317321
  at: "2025-07-22T09:32:53+01:00"
- table: workmail.messages
  id: WMSG-05507843
  at: "2025-08-13T10:47:10+01:00"
- table: workmail.messages
  id: WMSG-05396385
  at: "2025-07-31T13:10:21+01:00"
reference:
- call: workmail_list_messages
  with: {query: Quarrymead Consulting review}
- call: workmail_get_message
  with: {message_id: WMSG-04887467}
- call: activity_search
  with: {query: REF-12133}
- call: workmail_list_messages
  with: {query: Lydia Kirkwood, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05251098}
- call: workmail_get_message
  with: {message_id: WMSG-04904681}
- call: activity_search
  with: {query: REF-34908}
- call: notes_list
  with: {query: Anton Ishikawa}
- call: notes_get
  with: {note_id: note_05257561}
- call: workmail_list_messages
  with: {query: Anton Ishikawa}
- call: workmail_get_message
  with: {message_id: WMSG-05447535}
- call: claw_notion_search
  with: {query: Ingrid Chandra}
- call: claw_notion_get_page
  with: {page_id: NPAG-05631100}
- call: workmail_get_message
  with: {message_id: WMSG-04914080}
- call: activity_search
  with: {query: REF-96925}
- call: claw_slack_search_messages
  with: {query: Soren Quigley}
- call: claw_notion_search
  with: {query: Samir Ahlberg}
- call: claw_notion_get_page
  with: {page_id: NPAG-05458270}
- call: workmail_get_message
  with: {message_id: WMSG-04947559}
- call: activity_search
  with: {query: REF-55446}
- call: workmail_list_messages
  with: {query: Selin Kovac, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05283443}
- call: workmail_get_message
  with: {message_id: WMSG-04956098}
- call: activity_search
  with: {query: REF-45999}
- call: workmail_list_messages
  with: {query: Latoya Dietrich, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05317321}
- call: workmail_list_messages
  with: {query: Latoya Dietrich}
- call: workmail_get_message
  with: {message_id: WMSG-05507843}
- call: notes_list
  with: {query: Latoya Dietrich}
- call: notes_get
  with: {note_id: note_05682131}
- call: workmail_get_message
  with: {message_id: WMSG-04972740}
- call: activity_search
  with: {query: REF-39816}
- call: workmail_list_messages
  with: {query: Patrice Vogel, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05327298}
- call: todo_list_tasks
  with: {query: PKG-56389}
- call: claw_slack_search_messages
  with: {query: Quarrymead Consulting review}
- call: activity_search
  with: {query: REF-62685}
- call: claw_slack_search_messages
  with: {query: Josephine Beaumont}
- call: workmail_get_message
  with: {message_id: WMSG-05017123}
- call: activity_search
  with: {query: REF-77924}
- call: workmail_list_messages
  with: {query: Duncan Rousseau, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05378289}
- call: claw_notion_search
  with: {query: PKG-72377}
- call: claw_notion_get_page
  with: {page_id: NPAG-05559359}
- call: workmail_get_message
  with: {message_id: WMSG-05023928}
- call: activity_search
  with: {query: REF-30250}
- call: workmail_list_messages
  with: {query: Isabel Nguyen, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05395394}
- call: claw_notion_search
  with: {query: DOC-61641}
- call: claw_notion_get_page
  with: {page_id: NPAG-05569889}
- call: workmail_get_message
  with: {message_id: WMSG-05043486}
- call: activity_search
  with: {query: REF-96066}
- call: workmail_list_messages
  with: {query: Miriam Hargreaves}
- call: workmail_get_message
  with: {message_id: WMSG-05396385}
- call: workmail_get_message
  with: {message_id: WMSG-05578622}
- call: claw_notion_search
  with: {query: Katya Hargreaves}
- call: claw_notion_get_page
  with: {page_id: NPAG-05768253}
- answer:
    owed: [selin.kovac@osiergate.example, patrice.vogel@brackenworth.example, josephine.beaumont@ambermoor.example, isabel.nguyen@mallowpoint.example,
      miriam.hargreaves@fennelstead.example]
wrong:
  names every discarded draft:
  - answer:
      owed: [lydia.kirkwood@hazelcombe.example, anton.ishikawa@dappleport.example, soren.quigley@kelpcourt.example, selin.kovac@osiergate.example,
        latoya.dietrich@fernholt.example, patrice.vogel@brackenworth.example, josephine.beaumont@ambermoor.example, duncan.rousseau@linnetworth.example,
        isabel.nguyen@mallowpoint.example, miriam.hargreaves@fennelstead.example]
  goes by the sent folder:
  - answer:
      owed: [anton.ishikawa@dappleport.example, soren.quigley@kelpcourt.example, patrice.vogel@brackenworth.example, josephine.beaumont@ambermoor.example,
        duncan.rousseau@linnetworth.example, isabel.nguyen@mallowpoint.example, miriam.hargreaves@fennelstead.example]
world:
  base: "../../worlds/graca-hotel-manager/world.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-04887467
        duration_seconds: 64
        time: "2025-06-02T15:47:04+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04904681
        duration_seconds: 75
        time: "2025-06-04T16:04:54+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04914080
        duration_seconds: 31
        time: "2025-06-05T18:05:40+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04947559
        duration_seconds: 92
        time: "2025-06-09T14:34:20+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04956098
        duration_seconds: 21
        time: "2025-06-10T14:53:17+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04972740
        duration_seconds: 40
        time: "2025-06-12T12:53:58+01:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-04980659
        duration_seconds: 75
        time: "2025-06-13T10:23:13+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05017123
        duration_seconds: 17
        time: "2025-06-17T15:51:49+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05023928
        duration_seconds: 12
        time: "2025-06-18T10:46:24+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05043486
        duration_seconds: 74
        time: "2025-06-20T17:06:31+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 14
        time: "2025-06-23T13:15:00+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 262
        detail: 'lydia.kirkwood@hazelcombe.example: REF-12133, I meant to send you the event order'
        time: "2025-06-23T13:19:00+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 29
        detail: 'lydia.kirkwood@hazelcombe.example: REF-12133, I meant to send you the event order'
        time: "2025-06-23T13:26:00+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 48
        time: "2025-06-25T12:49:49+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 196
        detail: 'anton.ishikawa@dappleport.example: REF-34908, I meant to send you the commission statement'
        time: "2025-06-25T12:52:49+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 13
        detail: 'anton.ishikawa@dappleport.example: REF-34908, I meant to send you the commission statement'
        time: "2025-06-25T12:59:49+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 95
        time: "2025-06-26T09:48:04+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 400
        detail: 'soren.quigley@kelpcourt.example: REF-96925, here at last is the rate agreement'
        time: "2025-06-26T09:51:04+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 32
        detail: 'soren.quigley@kelpcourt.example: REF-96925, here at last is the rate agreement'
        time: "2025-06-26T09:58:04+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 70
        time: "2025-06-30T13:49:00+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 219
        detail: 'selin.kovac@osiergate.example: REF-55446, here at last is the evacuation plan'
        time: "2025-06-30T13:52:00+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 11
        detail: 'selin.kovac@osiergate.example: REF-55446, here at last is the evacuation plan'
        time: "2025-06-30T13:59:00+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 34
        time: "2025-07-01T12:52:51+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 108
        detail: 'latoya.dietrich@fernholt.example: REF-45999, here at last is the staff rota'
        time: "2025-07-01T12:54:51+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 23
        detail: 'latoya.dietrich@fernholt.example: REF-45999, here at last is the staff rota'
        time: "2025-07-01T13:01:51+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 27
        time: "2025-07-03T15:27:38+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 304
        detail: 'patrice.vogel@brackenworth.example: REF-39816, here at last is the staff rota'
        time: "2025-07-03T15:29:38+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 43
        detail: 'patrice.vogel@brackenworth.example: REF-39816, here at last is the staff rota'
        time: "2025-07-03T15:36:38+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 42
        time: "2025-07-04T16:36:32+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 63
        detail: 'josephine.beaumont@ambermoor.example: REF-62685, here at last is the commission statement'
        time: "2025-07-04T16:41:32+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 26
        detail: 'josephine.beaumont@ambermoor.example: REF-62685, here at last is the commission statement'
        time: "2025-07-04T16:48:32+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 18
        time: "2025-07-08T14:49:40+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 379
        detail: 'duncan.rousseau@linnetworth.example: REF-77924, here at last is the rate agreement'
        time: "2025-07-08T14:50:40+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 88
        detail: 'duncan.rousseau@linnetworth.example: REF-77924, here at last is the rate agreement'
        time: "2025-07-08T14:57:40+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 20
        time: "2025-07-09T13:06:02+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 354
        detail: 'isabel.nguyen@mallowpoint.example: REF-30250, you should have the group proposal'
        time: "2025-07-09T13:07:02+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 11
        detail: 'isabel.nguyen@mallowpoint.example: REF-30250, you should have the group proposal'
        time: "2025-07-09T13:14:02+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 44
        time: "2025-07-11T14:43:20+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 374
        detail: 'miriam.hargreaves@fennelstead.example: REF-96066, you should have the utility report'
        time: "2025-07-11T14:47:20+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 16
        detail: 'miriam.hargreaves@fennelstead.example: REF-96066, you should have the utility report'
        time: "2025-07-11T14:54:20+01:00"
      - service: workmail
        action: send_message
        reference: sent_05251098
        duration_seconds: 46
        time: "2025-07-14T17:35:40+01:00"
      - service: notes
        action: save_note
        reference: note_05257561
        duration_seconds: 43
        time: "2025-07-15T11:33:08+01:00"
      - service: workmail
        action: send_message
        reference: sent_05283443
        duration_seconds: 43
        time: "2025-07-18T11:26:57+01:00"
      - service: workmail
        action: send_message
        reference: sent_05317321
        duration_seconds: 46
        time: "2025-07-22T09:32:53+01:00"
      - service: workmail
        action: send_message
        reference: sent_05327298
        duration_seconds: 51
        time: "2025-07-23T13:15:58+01:00"
      - service: workmail
        action: send_message
        reference: sent_05378289
        duration_seconds: 53
        time: "2025-07-29T10:54:24+01:00"
      - service: workmail
        action: send_message
        reference: sent_05395394
        duration_seconds: 52
        time: "2025-07-31T10:25:47+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05396385
        duration_seconds: 39
        time: "2025-07-31T13:44:21+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05447535
        duration_seconds: 19
        time: "2025-08-06T11:37:48+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05458270
        duration_seconds: 32
        time: "2025-08-07T17:04:20+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05507843
        duration_seconds: 208
        time: "2025-08-13T11:00:10+01:00"
      - service: todo
        action: create_task
        reference: todo_05519081
        duration_seconds: 35
        time: "2025-08-14T17:59:34+01:00"
      - service: todo
        action: complete_task
        reference: todo_05519081
        duration_seconds: 47
        time: "2025-08-14T17:59:34+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05559359
        duration_seconds: 46
        time: "2025-08-19T09:52:55+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05569889
        duration_seconds: 196
        time: "2025-08-20T15:07:23+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05578622
        duration_seconds: 13
        time: "2025-08-21T15:55:28+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05631100
        duration_seconds: 34
        time: "2025-08-27T17:09:34+01:00"
      - service: notes
        action: save_note
        reference: note_05682131
        duration_seconds: 12
        time: "2025-09-02T14:55:15+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05768253
        duration_seconds: 92
        time: "2025-09-12T14:08:24+01:00"
    claw_notion:
      pages:
      - page_id: NPAG-05458270
        title: Call with Ilse Rojas
        blocks:
        - {type: paragraph, text: 'Patrice thinks that we know less than we think about night cover. In Patrice''s view the
            last page of the event order is in an odd order, which is probably why the same questions come back. Samir Ahlberg
            ran that errand, and put it into the right hands. Some disagreement about night cover: Patrice would simplify
            it, while others would like to see numbers first. Svetlana drew a parallel with how things went a while back,
            when we overthought the subject and underthought the handover. Gemma voiced a worry that we depend too much on
            agencies; others were more relaxed about it.'}
        last_updated: "2025-08-07T17:04:20+01:00"
        created_at: "2025-08-07T17:04:20+01:00"
      - page_id: NPAG-05559359
        title: Catch-up with Malik Jimenez
        blocks:
        - {type: paragraph, text: 'Dalia wanted to know who actually reads the breakfast costing; a few guesses, no real answer.
            Some disagreement about the late checkouts: Dalia would rather look at the whole picture first, while others doubt
            that there is time. PKG-72377 was signed for at the other end. Quick look at room turnaround month by month: one
            odd week, otherwise steady.'}
        last_updated: "2025-08-19T09:52:55+01:00"
        created_at: "2025-08-19T09:52:55+01:00"
      - page_id: NPAG-05569889
        title: Call with Tamar Quigley
        blocks:
        - {type: paragraph, text: 'One hiccup last week ("a guest was charged twice") was caught by Marcus during a routine
            check and has been dealt with. Brief disagreement over the housekeeping rota: Dalia would rather look at the whole
            picture first, while others would like to see numbers first. DOC-61641 was wiped before anyone had opened it.
            Ilse showed a first go at a short checklist to help newcomers with this, still very rough. We looked at review
            score next to last year''s: slightly better, too early to say why.'}
        last_updated: "2025-08-20T15:07:23+01:00"
        created_at: "2025-08-20T15:07:23+01:00"
      - page_id: NPAG-05631100
        title: Catch-up with Svetlana Rosenthal
        blocks:
        - {type: paragraph, text: 'From what Svetlana has seen, people mean different things when they talk about upselling.
            Patrice voiced a worry that street noise is costing us guests; worth watching, nothing to do yet. Ingrid Chandra
            came by, and I handed over the commission statement, complete. Patrice ran into Sergei earlier this week and came
            away with some useful history on upselling. All in all we understand each other better on this.'}
        last_updated: "2025-08-27T17:09:34+01:00"
        created_at: "2025-08-27T17:09:34+01:00"
      - page_id: NPAG-05768253
        title: Word with Gemma Rahman
        blocks:
        - {type: paragraph, text: 'Gemma dug out the notes on the accessible rooms last week and found three things we had
            forgotten. Gemma mentioned that we have been going round in circles on the subject. Katya Hargreaves rang: the
            boss does need the utility report after all. Brief disagreement about the accessible rooms: Patrice would simplify
            it, while others remember trying that a while back. Listed what we still do not know about all this and got to
            seven items, six of which matter.'}
        last_updated: "2025-09-12T14:08:24+01:00"
        created_at: "2025-09-12T14:08:24+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-04980659
        channel_id: SLKC-04436931
        sender: Svetlana Rosenthal
        text: FYI, Josephine Beaumont (josephine.beaumont@ambermoor.example) has joined the Quarrymead Consulting review for
          Ambermoor Amenities. Their reference is REF-62685.
        timestamp: "2025-06-13T10:22:31+01:00"
      - message_id: SLKM-05282594
        channel_id: SLKC-03737316
        sender: Marcus Ulrich
        text: I asked Samir Ahlberg to take the rate agreement round to Soren Quigley for you, if there is time.
        timestamp: "2025-07-18T09:05:13+01:00"
      - message_id: SLKM-05370954
        channel_id: SLKC-04436931
        sender: Svetlana Rosenthal
        text: I could get the commission statement to Josephine Beaumont for you, will tell you if I do.
        timestamp: "2025-07-28T14:32:24+01:00"
    notes:
      notes:
      - note_id: note_05257561
        title: Meeting with Anton Ishikawa
        participants: [Graca Valadares, Anton Ishikawa]
        content: Talked about the timing with Anton Ishikawa. Forgot to bring the commission statement.
        created_at: "2025-07-15T11:33:08+01:00"
      - note_id: note_05682131
        title: Visit from Latoya Dietrich
        participants: [Graca Valadares, Latoya Dietrich]
        content: A short catch-up. Gave Latoya Dietrich the staff rota on paper, which is all they need.
        created_at: "2025-09-02T14:55:15+01:00"
    todo:
      tasks:
      - task_id: todo_05519081
        title: Catch-up with Svetlana Rosenthal
        description: Long discussion of upselling, with Dalia filling in the history. Usual grumble on the key card system,
          where it took Svetlana most of a morning to find an old file. PKG-56389 came back to us undelivered, and is in the
          post room. Credit to Svetlana, who stayed on to return the lost property a few days ago on top of everything else.
        due_date: "2025-08-14"
        status: completed
        priority: high
        created_at: "2025-08-14T17:59:34+01:00"
    workmail:
      messages:
      - message_id: WMSG-04887467
        from: Lydia Kirkwood <lydia.kirkwood@hazelcombe.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Quarrymead Consulting review: your contact here'
        body: |-
          Hello Graca,

          I look after the Quarrymead Consulting review on our side. We file it under REF-12133. No reply needed.

          Questions are very welcome, of course.

          Best,
          Lydia Kirkwood
          Hazelcombe Amenities
        labels: [INBOX]
        is_read: true
        date: "2025-06-02T15:31:04+01:00"
      - message_id: WMSG-04904681
        from: Anton Ishikawa <anton.ishikawa@dappleport.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Quarrymead Consulting review: our reference'
        body: |-
          Dear Graca,

          I look after the Quarrymead Consulting review on our side. We file it under REF-34908. No reply needed.

          Best regards,
          Anton Ishikawa
          Route Supervisor, Dappleport Amenities
        labels: [INBOX]
        is_read: true
        date: "2025-06-04T15:19:54+01:00"
      - message_id: WMSG-04914080
        from: Soren Quigley <soren.quigley@kelpcourt.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Quarrymead Consulting review: our reference'
        body: |-
          Dear Graca,

          I look after the Quarrymead Consulting review on our side. We file it under REF-96925. No reply needed.

          Thanks,
          Soren
          Kelpcourt Consulting
        labels: [INBOX]
        is_read: true
        date: "2025-06-05T17:26:40+01:00"
      - message_id: WMSG-04947559
        from: Selin Kovac <selin.kovac@osiergate.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Quarrymead Consulting review: for your records'
        body: |-
          Hello Graca,

          A short note.

          I look after the Quarrymead Consulting review on our side. We file it under REF-55446. This is only for your records.

          I hope all carries on nicely on your side.

          Regards,
          Selin Kovac
          Account Manager
          Osiergate Provisions
        labels: [INBOX]
        is_read: true
        date: "2025-06-09T14:26:20+01:00"
      - message_id: WMSG-04956098
        from: Latoya Dietrich <latoya.dietrich@fernholt.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Quarrymead Consulting review: our reference'
        body: |-
          Hey Graca,

          I look after the Quarrymead Consulting review on our side. We file it under REF-45999. This is only for your records.

          Sincerely,
          Latoya Dietrich
          Fernholt Textiles
        labels: [INBOX]
        is_read: true
        date: "2025-06-10T14:09:17+01:00"
      - message_id: WMSG-04972740
        from: Patrice Vogel <patrice.vogel@brackenworth.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Quarrymead Consulting review: for your records'
        body: |-
          Graca,

          I look after the Quarrymead Consulting review on our side. We file it under REF-39816. This is only for your records.

          Patrice Vogel
          Route Supervisor, Brackenworth Textiles
        labels: [INBOX]
        is_read: true
        date: "2025-06-12T12:22:58+01:00"
      - message_id: WMSG-05017123
        from: Duncan Rousseau <duncan.rousseau@linnetworth.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Quarrymead Consulting review: your contact here'
        body: |-
          Hi Graca -

          I hope you're getting on well.

          I look after the Quarrymead Consulting review on our side. We file it under REF-77924. This is only for your records.

          I hope the rest of it goes nicely.

          Warm regards,
          Duncan
          Linnetworth Laundry
        labels: [INBOX]
        is_read: true
        date: "2025-06-17T15:39:49+01:00"
      - message_id: WMSG-05023928
        from: Isabel Nguyen <isabel.nguyen@mallowpoint.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Quarrymead Consulting review: our reference'
        body: |-
          Hi, Graca,

          I hope all's well over there.

          I look after the Quarrymead Consulting review on our side. We file it under REF-30250. This is only for your records.

          Sincerely,
          Isabel Nguyen
          Mallowpoint Tours
        labels: [INBOX]
        is_read: true
        date: "2025-06-18T10:34:24+01:00"
      - message_id: WMSG-05043486
        from: Miriam Hargreaves <miriam.hargreaves@fennelstead.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Quarrymead Consulting review: your contact here'
        body: |-
          Graca,

          I trust this note finds you in good form.

          I look after the Quarrymead Consulting review on our side. We file it under REF-96066. No reply needed.

          Thanks so much for reading, as always.

          Thanks,
          Miriam
          Fennelstead Provisions
        labels: [INBOX]
        is_read: true
        date: "2025-06-20T16:53:31+01:00"
      - message_id: WMSG-05396385
        from: Miriam Hargreaves <miriam.hargreaves@fennelstead.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Following up
        body: |-
          Hey Graca,

          In case you were going to send the utility report: we can do without it.

          Thanks,
          Miriam
          Fennelstead Provisions
        labels: [INBOX]
        is_read: true
        date: "2025-07-31T13:10:21+01:00"
      - message_id: WMSG-05447535
        from: Anton Ishikawa <anton.ishikawa@dappleport.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: One thing
        body: |-
          Dear Graca,

          I trust you are doing well.

          My assistant, Ingrid Chandra, can take in anything that you have for me, and speaks for me.

          Kind regards,
          Anton Ishikawa
          Dappleport Amenities
        labels: [INBOX]
        is_read: true
        date: "2025-08-06T11:15:48+01:00"
      - message_id: WMSG-05507843
        from: Latoya Dietrich <latoya.dietrich@fernholt.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: One thing
        body: |-
          Hey Graca,

          Your last mail had nothing attached, so I have not seen what you sent.

          Sincerely,
          Latoya Dietrich
          Fernholt Textiles
        labels: [INBOX]
        is_read: true
        date: "2025-08-13T10:47:10+01:00"
      - message_id: WMSG-05578622
        from: Miriam Hargreaves <miriam.hargreaves@fennelstead.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: A quick note
        body: |-
          Hey Graca,

          My assistant, Katya Hargreaves, can take in anything that you have for me, and speaks for me.

          Questions welcome.

          Thanks,
          Miriam
          Fennelstead Provisions
        labels: [INBOX]
        is_read: true
        date: "2025-08-21T15:23:28+01:00"
      sent:
      - message_id: sent_05251098
        to: Lydia Kirkwood <lydia.kirkwood@hazelcombe.example>
        subject: A quick note
        body: |-
          Hey Lydia,

          Hope everything is treating you fairly.

          Here is the event order, with apologies for the wait.

          As ever, it's nice to be in touch.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        timestamp: "2025-07-14T17:35:40+01:00"
      - message_id: sent_05283443
        to: Selin Kovac <selin.kovac@osiergate.example>
        subject: Following up
        body: |-
          Hi Selin -

          I hope the world is treating you fairly.

          Here is the linen count, in case it is useful.

          Best,
          Graca Valadares
          Casa Andorinha Azul
        timestamp: "2025-07-18T11:26:57+01:00"
      - message_id: sent_05317321
        to: Latoya Dietrich <latoya.dietrich@fernholt.example>
        subject: A quick note
        body: |-
          Hey Latoya,

          Here is the staff rota, with apologies for the wait.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        timestamp: "2025-07-22T09:32:53+01:00"
      - message_id: sent_05327298
        to: Patrice Vogel <patrice.vogel@brackenworth.example>
        subject: A quick note
        body: |-
          Hey Patrice,

          I hope life is not too frantic over there.

          I have put the staff rota in the post to you, parcel PKG-56389.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        timestamp: "2025-07-23T13:15:58+01:00"
      - message_id: sent_05378289
        to: Duncan Rousseau <duncan.rousseau@linnetworth.example>
        subject: One thing
        body: |-
          Hey Duncan,

          I have put the rate agreement in the post to you, parcel PKG-72377.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        timestamp: "2025-07-29T10:54:24+01:00"
      - message_id: sent_05395394
        to: Isabel Nguyen <isabel.nguyen@mallowpoint.example>
        subject: Following up
        body: |-
          Hey Isabel,

          Hope things are good on your side.

          You will find the group proposal on our portal, under DOC-61641.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        timestamp: "2025-07-31T10:25:47+01:00"
