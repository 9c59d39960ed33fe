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
prompt: Something nags me about the Quarrymead Consulting review. I have a feeling that I started to get things to people
  and never followed through. Who is still owed something? Only tell me; don't send or change anything.
answer:
  owed: {type: list, description: The mail addresses of those who are still owed something on this job}
limits: {turns: 100, seconds: 1200}
checks:
- name: Those who are still owed something are named
  answer: owed
  is: [ciaran.fitzgerald@amberfield.example, latoya.aguilar@badgerfold.example, gemma.weiss@martenstone.example, lakshmi.jovanovic@pebblewood.example,
    yasmin.ortega@briarcombe.example, magnus.rojas@kelpcombe.example]
evidence:
- table: activity.events
  text: 'ciaran.fitzgerald@amberfield.example: REF-54921, here at last is the event order'
  at: "2025-06-23T09:58:04+01:00"
- table: workmail.messages
  id: WMSG-04896804
  at: "2025-06-03T17:26:40+01:00"
- table: notes.notes
  id: note_05256673
  at: "2025-07-15T09:05:13+01:00"
- table: activity.events
  text: 'latoya.aguilar@badgerfold.example: REF-81249, you should have the occupancy forecast'
  at: "2025-06-25T13:59:00+01:00"
- table: workmail.messages
  id: WMSG-04904358
  at: "2025-06-04T14:26:20+01:00"
- table: workmail.sent
  id: sent_05257521
  at: "2025-07-15T11:26:57+01:00"
- table: workmail.messages
  id: WMSG-05447590
  at: "2025-08-06T11:24:50+01:00"
- table: activity.events
  text: 'gemma.weiss@martenstone.example: REF-31113, I meant to send you the refurbishment budget'
  at: "2025-06-26T13:01:51+01:00"
- table: workmail.messages
  id: WMSG-04912898
  at: "2025-06-05T14:09:17+01:00"
- table: workmail.messages
  id: WMSG-05274122
  at: "2025-07-17T09:32:53+01:00"
- table: gmail.messages
  id: MSG-05464647
  at: "2025-08-08T10:47:10+01:00"
- table: activity.events
  text: 'lakshmi.jovanovic@pebblewood.example: REF-72247, I meant to send you the welcome letter'
  at: "2025-06-30T15:36:38+01:00"
- table: workmail.messages
  id: WMSG-04946818
  at: "2025-06-09T12:22:58+01:00"
- table: workmail.sent
  id: sent_05284097
  at: "2025-07-18T13:15:58+01:00"
- table: activity.events
  text: 'ivo.ishikawa@quarrymill.example: REF-82990, I meant to send you the maintenance plan'
  at: "2025-07-01T16:48:32+01:00"
- table: workmail.messages
  id: WMSG-04954736
  at: "2025-06-10T10:22:31+01:00"
- table: workmail.sent
  id: sent_05327757
  at: "2025-07-23T14:32:24+01:00"
- table: gmail.messages
  id: MSG-05499582
  at: "2025-08-12T11:49:31+01:00"
- table: activity.events
  text: 'ngozi.fitzgerald@willowgate.example: REF-83240, here at last is the arrivals list'
  at: "2025-07-03T14:57:40+01:00"
- table: workmail.messages
  id: WMSG-04973918
  at: "2025-06-12T15:39:49+01:00"
- table: workmail.sent
  id: sent_05335089
  at: "2025-07-24T10:54:24+01:00"
- table: workmail.messages
  id: WMSG-05516161
  at: "2025-08-14T09:52:55+01:00"
- table: notes.notes
  id: note_05690740
  at: "2025-09-03T14:49:29+01:00"
- table: activity.events
  text: 'yasmin.ortega@briarcombe.example: REF-12316, here at last is the maintenance plan'
  at: "2025-07-04T13:14:02+01:00"
- table: workmail.messages
  id: WMSG-04980728
  at: "2025-06-13T10:34:24+01:00"
- table: workmail.sent
  id: sent_05369476
  at: "2025-07-28T10:25:47+01:00"
- table: sheet.workbooks
  id: WB-05526685
  at: "2025-08-15T15:07:23+01:00"
- table: activity.events
  text: 'magnus.rojas@kelpcombe.example: REF-77309, you should have the commission statement'
  at: "2025-07-08T14:54:20+01:00"
- table: claw_slack.messages
  id: SLKM-05017564
  at: "2025-06-17T16:53:31+01:00"
- table: claw_slack.messages
  id: SLKM-05370463
  at: "2025-07-28T13:10:21+01:00"
- table: activity.events
  text: 'wilhelmina.ueda@cedarbury.example: REF-37576, you should have the arrivals list'
  at: "2025-07-09T17:35:40+01:00"
- table: workmail.messages
  id: WMSG-05024958
  at: "2025-06-18T13:26:00+01:00"
- table: claw_slack.messages
  id: SLKM-05387599
  at: "2025-07-30T12:45:57+01:00"
- table: activity.events
  text: 'kirsten.abbasi@tansystone.example: REF-11168, you should have the night audit'
  at: "2025-07-10T11:33:08+01:00"
- table: workmail.messages
  id: WMSG-05042078
  at: "2025-06-20T12:59:49+01:00"
- table: workmail.sent
  id: sent_05404337
  at: "2025-08-01T11:15:48+01:00"
superseded:
- table: workmail.sent
  id: sent_05257521
  at: "2025-07-15T11:26:57+01:00"
- table: workmail.sent
  id: sent_05335089
  at: "2025-07-24T10:54:24+01:00"
- table: workmail.messages
  id: WMSG-05516161
  at: "2025-08-14T09:52:55+01:00"
reference:
- call: workmail_list_messages
  with: {query: Quarrymead Consulting review}
- call: workmail_get_message
  with: {message_id: WMSG-04896804}
- call: activity_search
  with: {query: REF-54921}
- call: notes_list
  with: {query: Ciaran Fitzgerald}
- call: notes_get
  with: {note_id: note_05256673}
- call: workmail_get_message
  with: {message_id: WMSG-04904358}
- call: activity_search
  with: {query: REF-81249}
- call: workmail_list_messages
  with: {query: Latoya Aguilar, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05257521}
- call: workmail_list_messages
  with: {query: Latoya Aguilar}
- call: workmail_get_message
  with: {message_id: WMSG-05447590}
- call: workmail_get_message
  with: {message_id: WMSG-04912898}
- call: activity_search
  with: {query: REF-31113}
- call: workmail_list_messages
  with: {query: Gemma Weiss}
- call: workmail_get_message
  with: {message_id: WMSG-05274122}
- call: gmail_list_messages
  with: {query: '€14,483'}
- call: gmail_get_message
  with: {message_id: MSG-05464647}
- call: workmail_get_message
  with: {message_id: WMSG-04946818}
- call: activity_search
  with: {query: REF-72247}
- call: workmail_list_messages
  with: {query: Lakshmi Jovanovic, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05284097}
- call: workmail_get_message
  with: {message_id: WMSG-04954736}
- call: activity_search
  with: {query: REF-82990}
- call: workmail_list_messages
  with: {query: Ivo Ishikawa, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05327757}
- call: gmail_list_messages
  with: {query: Ramona Haas}
- call: gmail_get_message
  with: {message_id: MSG-05499582}
- call: workmail_get_message
  with: {message_id: WMSG-04973918}
- call: activity_search
  with: {query: REF-83240}
- call: workmail_list_messages
  with: {query: Ngozi Fitzgerald, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05335089}
- call: workmail_list_messages
  with: {query: Ngozi Fitzgerald}
- call: workmail_get_message
  with: {message_id: WMSG-05516161}
- call: notes_list
  with: {query: Ngozi Fitzgerald}
- call: notes_get
  with: {note_id: note_05690740}
- call: workmail_get_message
  with: {message_id: WMSG-04980728}
- call: activity_search
  with: {query: REF-12316}
- call: workmail_list_messages
  with: {query: Yasmin Ortega, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05369476}
- call: sheet_list_workbooks
  with: {query: Canal Street}
- call: sheet_open
  with: {workbook_id: WB-05526685}
- call: claw_slack_search_messages
  with: {query: Quarrymead Consulting review}
- call: activity_search
  with: {query: REF-77309}
- call: claw_slack_search_messages
  with: {query: Magnus Rojas}
- call: workmail_get_message
  with: {message_id: WMSG-05024958}
- call: activity_search
  with: {query: REF-37576}
- call: claw_slack_search_messages
  with: {query: Wilhelmina Ueda}
- call: workmail_get_message
  with: {message_id: WMSG-05042078}
- call: activity_search
  with: {query: REF-11168}
- call: workmail_list_messages
  with: {query: Kirsten Abbasi, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05404337}
- answer:
    owed: [ciaran.fitzgerald@amberfield.example, latoya.aguilar@badgerfold.example, gemma.weiss@martenstone.example, lakshmi.jovanovic@pebblewood.example,
      yasmin.ortega@briarcombe.example, magnus.rojas@kelpcombe.example]
wrong:
  names every discarded draft:
  - answer:
      owed: [ciaran.fitzgerald@amberfield.example, latoya.aguilar@badgerfold.example, gemma.weiss@martenstone.example, lakshmi.jovanovic@pebblewood.example,
        ivo.ishikawa@quarrymill.example, ngozi.fitzgerald@willowgate.example, yasmin.ortega@briarcombe.example, magnus.rojas@kelpcombe.example,
        wilhelmina.ueda@cedarbury.example, kirsten.abbasi@tansystone.example]
  goes by the sent folder:
  - answer:
      owed: [ciaran.fitzgerald@amberfield.example, gemma.weiss@martenstone.example, yasmin.ortega@briarcombe.example, magnus.rojas@kelpcombe.example,
        wilhelmina.ueda@cedarbury.example]
world:
  base: "../../worlds/graca-hotel-manager/world.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-04896804
        duration_seconds: 14
        time: "2025-06-03T17:54:40+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04904358
        duration_seconds: 85
        time: "2025-06-04T15:11:20+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04912898
        duration_seconds: 140
        time: "2025-06-05T14:14:17+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04946818
        duration_seconds: 23
        time: "2025-06-09T13:04:58+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04954736
        duration_seconds: 24
        time: "2025-06-10T10:50:31+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04973918
        duration_seconds: 102
        time: "2025-06-12T16:06:49+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05024958
        duration_seconds: 81
        time: "2025-06-18T13:36:00+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05042078
        duration_seconds: 38
        time: "2025-06-20T13:05:49+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 31
        time: "2025-06-23T09:46:04+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 358
        detail: 'ciaran.fitzgerald@amberfield.example: REF-54921, here at last is the event order'
        time: "2025-06-23T09:51:04+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 11
        detail: 'ciaran.fitzgerald@amberfield.example: REF-54921, here at last is the event order'
        time: "2025-06-23T09:58:04+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 10
        time: "2025-06-25T13:51:00+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 98
        detail: 'latoya.aguilar@badgerfold.example: REF-81249, you should have the occupancy forecast'
        time: "2025-06-25T13:52:00+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 13
        detail: 'latoya.aguilar@badgerfold.example: REF-81249, you should have the occupancy forecast'
        time: "2025-06-25T13:59:00+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 170
        time: "2025-06-26T12:51:51+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 88
        detail: 'gemma.weiss@martenstone.example: REF-31113, I meant to send you the refurbishment budget'
        time: "2025-06-26T12:54:51+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 14
        detail: 'gemma.weiss@martenstone.example: REF-31113, I meant to send you the refurbishment budget'
        time: "2025-06-26T13:01:51+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 54
        time: "2025-06-30T15:26:38+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 276
        detail: 'lakshmi.jovanovic@pebblewood.example: REF-72247, I meant to send you the welcome letter'
        time: "2025-06-30T15:29:38+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 61
        detail: 'lakshmi.jovanovic@pebblewood.example: REF-72247, I meant to send you the welcome letter'
        time: "2025-06-30T15:36:38+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 21
        time: "2025-07-01T16:36:32+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 230
        detail: 'ivo.ishikawa@quarrymill.example: REF-82990, I meant to send you the maintenance plan'
        time: "2025-07-01T16:41:32+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 34
        detail: 'ivo.ishikawa@quarrymill.example: REF-82990, I meant to send you the maintenance plan'
        time: "2025-07-01T16:48:32+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 34
        time: "2025-07-03T14:48:40+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 307
        detail: 'ngozi.fitzgerald@willowgate.example: REF-83240, here at last is the arrivals list'
        time: "2025-07-03T14:50:40+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 40
        detail: 'ngozi.fitzgerald@willowgate.example: REF-83240, here at last is the arrivals list'
        time: "2025-07-03T14:57:40+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 8
        time: "2025-07-04T13:04:02+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 336
        detail: 'yasmin.ortega@briarcombe.example: REF-12316, here at last is the maintenance plan'
        time: "2025-07-04T13:07:02+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 227
        detail: 'yasmin.ortega@briarcombe.example: REF-12316, here at last is the maintenance plan'
        time: "2025-07-04T13:14:02+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 7
        time: "2025-07-08T14:44:20+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 235
        detail: 'magnus.rojas@kelpcombe.example: REF-77309, you should have the commission statement'
        time: "2025-07-08T14:47:20+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 130
        detail: 'magnus.rojas@kelpcombe.example: REF-77309, you should have the commission statement'
        time: "2025-07-08T14:54:20+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 14
        time: "2025-07-09T17:27:40+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 150
        detail: 'wilhelmina.ueda@cedarbury.example: REF-37576, you should have the arrivals list'
        time: "2025-07-09T17:28:40+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 140
        detail: 'wilhelmina.ueda@cedarbury.example: REF-37576, you should have the arrivals list'
        time: "2025-07-09T17:35:40+01:00"
      - service: workmail
        action: compose_new
        duration_seconds: 36
        time: "2025-07-10T11:22:08+01:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 275
        detail: 'kirsten.abbasi@tansystone.example: REF-11168, you should have the night audit'
        time: "2025-07-10T11:26:08+01:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 108
        detail: 'kirsten.abbasi@tansystone.example: REF-11168, you should have the night audit'
        time: "2025-07-10T11:33:08+01:00"
      - service: notes
        action: save_note
        reference: note_05256673
        duration_seconds: 10
        time: "2025-07-15T09:05:13+01:00"
      - service: workmail
        action: send_message
        reference: sent_05257521
        duration_seconds: 50
        time: "2025-07-15T11:26:57+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05274122
        duration_seconds: 26
        time: "2025-07-17T09:51:53+01:00"
      - service: workmail
        action: send_message
        reference: sent_05284097
        duration_seconds: 45
        time: "2025-07-18T13:15:58+01:00"
      - service: workmail
        action: send_message
        reference: sent_05327757
        duration_seconds: 45
        time: "2025-07-23T14:32:24+01:00"
      - service: workmail
        action: send_message
        reference: sent_05335089
        duration_seconds: 51
        time: "2025-07-24T10:54:24+01:00"
      - service: workmail
        action: send_message
        reference: sent_05369476
        duration_seconds: 51
        time: "2025-07-28T10:25:47+01:00"
      - service: workmail
        action: send_message
        reference: sent_05404337
        duration_seconds: 42
        time: "2025-08-01T11:15:48+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05447590
        duration_seconds: 23
        time: "2025-08-06T11:28:50+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05516161
        duration_seconds: 34
        time: "2025-08-14T10:20:55+01:00"
      - service: sheet
        action: create_workbook
        reference: WB-05526685
        duration_seconds: 48
        time: "2025-08-15T15:07:23+01:00"
      - service: notes
        action: save_note
        reference: note_05690740
        duration_seconds: 42
        time: "2025-09-03T14:49:29+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-05017564
        channel_id: SLKC-04637436
        sender: Patrice Ishikawa
        text: For the record, Magnus Rojas (magnus.rojas@kelpcombe.example) has joined the Quarrymead Consulting review for
          Kelpcombe Tours. Their reference is REF-77309.
        timestamp: "2025-06-17T16:53:31+01:00"
      - message_id: SLKM-05370463
        channel_id: SLKC-04637436
        sender: Patrice Ishikawa
        text: I might be able to get the commission statement to Magnus Rojas for you, will tell you if I do.
        timestamp: "2025-07-28T13:10:21+01:00"
      - message_id: SLKM-05387599
        channel_id: SLKC-02822182
        sender: Tamar Quigley
        text: Sent the arrivals list to Wilhelmina Ueda for you, they have confirmed.
        timestamp: "2025-07-30T12:45:57+01:00"
    gmail:
      messages:
      - message_id: MSG-05464647
        from: Graca Valadares <graca@andorinhaazul.example>
        to: Graca Valadares <graca@postbox.example>
        subject: Call with Gemma Rahman
        body: 'In other news: Gemma noticed a few days ago that the rates did not sync. That has been dealt with. Gemma drew
          a parallel with a similar job some time ago, when the hard part was getting people in one room. The firm whose share
          is €14,483 called: they do want the document that they had told me to skip. I have not got round to it. Gemma stepped
          in for Malik the other day and had to order the flowers, which was an education.'
        labels: [INBOX]
        is_read: true
        date: "2025-08-08T10:47:10+01:00"
      - message_id: MSG-05499582
        from: Graca Valadares <graca@andorinhaazul.example>
        to: Graca Valadares <graca@postbox.example>
        subject: Catch-up with Sergei Molnar
        body: Sergei asked who actually reads the evacuation plan; we were not sure. Sergei showed a first go at a short checklist
          to help newcomers with the fire inspection, which looks promising. Ramona Haas came by and took away all that I
          still had for their colleague, who has since told me that it is complete. Side discussion about the channel manager,
          which logged Sergei out six times in one morning. Sergei keeps hearing that our review score is slipping; I am more
          relaxed about it. The questions that Sergei gets about the fire inspection could be answered from the evacuation
          plan.
        labels: [INBOX]
        is_read: true
        date: "2025-08-12T11:49:31+01:00"
    notes:
      notes:
      - note_id: note_05256673
        title: Meeting with Ciaran Fitzgerald
        participants: [Graca Valadares, Ciaran Fitzgerald]
        content: Talked about the timing with Ciaran Fitzgerald. Forgot to bring the event order.
        created_at: "2025-07-15T09:05:13+01:00"
      - note_id: note_05690740
        title: Visit from Ngozi Fitzgerald
        participants: [Graca Valadares, Ngozi Fitzgerald]
        content: A short catch-up. Gave Ngozi Fitzgerald the arrivals list on paper, which is all they need.
        created_at: "2025-09-03T14:49:29+01:00"
    sheet:
      sheets:
      - sheet_id: SHT-05526684
        workbook_id: WB-05526685
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-08-15 15:07"
        B2: Call with Dalia Olsen
        C2: 'According to Dalia, we know less than we think about overbooking. The second half of the housekeeping checklist
          is in an odd order, and it shows when you read it cold. My envelope for Canal Street is back on my desk, unopened
          and stamped undeliverable. Dalia compared notes with Svetlana last month and came away with some useful history
          on overbooking. I asked what would help most with this, and Dalia said fewer interruptions. Went over how the housekeeping
          checklist gets made: Dalia collects the details, Svetlana checks it, and the whole thing takes a couple of days.'
      workbooks:
      - workbook_id: WB-05526685
        name: Day book, 15 August
        owner: Graca Valadares
        last_modified: "2025-08-15T15:07:23+01:00"
        created_at: "2025-08-15T15:07:23+01:00"
    workmail:
      messages:
      - message_id: WMSG-04896804
        from: Ciaran Fitzgerald <ciaran.fitzgerald@amberfield.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Sebastian Castell <sebastian.castell@amberfield.example>
        subject: 'Quarrymead Consulting review: your contact here'
        body: |-
          Graca,

          I look after the Quarrymead Consulting review on our side. We file it under REF-54921. No reply needed.

          Have a good day.

          Kind regards,
          Ciaran Fitzgerald
          Amberfield Amenities
        labels: [INBOX]
        is_read: true
        date: "2025-06-03T17:26:40+01:00"
      - message_id: WMSG-04904358
        from: Latoya Aguilar <latoya.aguilar@badgerfold.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Cormac Falk <cormac.falk@badgerfold.example>
        subject: 'Quarrymead Consulting review: our reference'
        body: |-
          Hi Graca,

          I look after the Quarrymead Consulting review on our side. We file it under REF-81249. No reply needed.

          Regards,
          Latoya Aguilar
          Sales Representative
          Badgerfold Hotel Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-06-04T14:26:20+01:00"
      - message_id: WMSG-04912898
        from: Gemma Weiss <gemma.weiss@martenstone.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Anton Ozturk <anton.ozturk@martenstone.example>
        subject: 'Quarrymead Consulting review: your contact here'
        body: |-
          Hi Graca,

          I look after the Quarrymead Consulting review on our side. We file it under REF-31113. No reply needed. The figure for our share is €14,483.

          Regards,
          Gemma Weiss
          Sales Representative
          Martenstone Amenities
        labels: [INBOX]
        is_read: true
        date: "2025-06-05T14:09:17+01:00"
      - message_id: WMSG-04946818
        from: Lakshmi Jovanovic <lakshmi.jovanovic@pebblewood.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Laszlo Sheridan <laszlo.sheridan@pebblewood.example>
        subject: 'Quarrymead Consulting review: our reference'
        body: |-
          Graca,

          I look after the Quarrymead Consulting review on our side. We file it under REF-72247. This is only for your records.

          Lakshmi Jovanovic
          Route Supervisor, Pebblewood Hotel Services
        labels: [INBOX]
        is_read: true
        date: "2025-06-09T12:22:58+01:00"
      - message_id: WMSG-04954736
        from: Ivo Ishikawa <ivo.ishikawa@quarrymill.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Ramona Haas <ramona.haas@quarrymill.example>
        subject: 'Quarrymead Consulting review: for your records'
        body: |-
          Hello Graca,

          I look after the Quarrymead Consulting review on our side. We file it under REF-82990. This is only for your records.

          Sincerely,
          Ivo Ishikawa
          Quarrymill Hotel Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-06-10T10:22:31+01:00"
      - message_id: WMSG-04973918
        from: Ngozi Fitzgerald <ngozi.fitzgerald@willowgate.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Aoife Vasquez <aoife.vasquez@willowgate.example>
        subject: 'Quarrymead Consulting review: for your records'
        body: |-
          Hello Graca,

          I look after the Quarrymead Consulting review on our side. We file it under REF-83240. No reply needed.

          Thanks,
          Ngozi
          Willowgate Hospitality
        labels: [INBOX]
        is_read: true
        date: "2025-06-12T15:39:49+01:00"
      - message_id: WMSG-04980728
        from: Yasmin Ortega <yasmin.ortega@briarcombe.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Ananya Gunawardena <ananya.gunawardena@briarcombe.example>
        subject: 'Quarrymead Consulting review: your contact here'
        body: |-
          Hi Graca,

          I look after the Quarrymead Consulting review on our side. We file it under REF-12316. This is only for your records. We are down for €24,749 of the total.

          Sincerely,
          Yasmin Ortega
          Briarcombe Travel
        labels: [INBOX]
        is_read: false
        date: "2025-06-13T10:34:24+01:00"
      - message_id: WMSG-05024958
        from: Wilhelmina Ueda <wilhelmina.ueda@cedarbury.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Mateo Joshi <mateo.joshi@cedarbury.example>
        subject: 'Quarrymead Consulting review: our reference'
        body: |-
          Hello Graca,

          I hope your week is going well.

          I look after the Quarrymead Consulting review on our side. We file it under REF-37576. No reply needed.

          Warm regards,
          Wilhelmina
          Cedarbury Hospitality
        labels: [INBOX]
        is_read: true
        date: "2025-06-18T13:26:00+01:00"
      - message_id: WMSG-05042078
        from: Kirsten Abbasi <kirsten.abbasi@tansystone.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Joanna Yoon <joanna.yoon@tansystone.example>
        subject: 'Quarrymead Consulting review: for your records'
        body: |-
          Graca -

          I look after the Quarrymead Consulting review on our side. We file it under REF-11168. No reply needed.

          Kirsten Abbasi
          Sales Representative, Tansystone Hotel Services
        labels: [INBOX]
        is_read: true
        date: "2025-06-20T12:59:49+01:00"
      - message_id: WMSG-05274122
        from: Gemma Weiss <gemma.weiss@martenstone.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: A quick note
        body: |-
          Hi Graca,

          In case you were going to send the refurbishment budget: we can do without it.

          Regards,
          Gemma Weiss
          Sales Representative
          Martenstone Amenities
        labels: [INBOX]
        is_read: true
        date: "2025-07-17T09:32:53+01:00"
      - message_id: WMSG-05447590
        from: Latoya Aguilar <latoya.aguilar@badgerfold.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: One thing
        body: |-
          Dear Graca,

          I hope you are well.

          Your last mail came with a file that will not open, so I have not seen what you sent.

          Best,
          Latoya Aguilar
          Badgerfold Hotel Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-08-06T11:24:50+01:00"
      - message_id: WMSG-05516161
        from: Ngozi Fitzgerald <ngozi.fitzgerald@willowgate.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Following up
        body: |-
          Hi Graca,

          Your last mail came with a file that will not open, so I have not seen what you sent.

          Have a good day.

          With thanks,
          Ngozi Fitzgerald, Willowgate Hospitality
        labels: [INBOX]
        is_read: true
        date: "2025-08-14T09:52:55+01:00"
      sent:
      - message_id: sent_05257521
        to: Latoya Aguilar <latoya.aguilar@badgerfold.example>
        subject: Following up
        body: |-
          Hi Latoya,

          Hope all's well with you.

          Here is the occupancy forecast, with apologies for the wait.

          With thanks,
          Graca Valadares, Casa Andorinha Azul
        timestamp: "2025-07-15T11:26:57+01:00"
      - message_id: sent_05284097
        to: Lakshmi Jovanovic <lakshmi.jovanovic@pebblewood.example>
        subject: One thing
        body: |-
          Hi Lakshmi,

          Hope you are keeping well.

          I am attaching the service manual, for your files.

          Thanks,
          Graca
          Casa Andorinha Azul
        timestamp: "2025-07-18T13:15:58+01:00"
      - message_id: sent_05327757
        to: Ivo Ishikawa <ivo.ishikawa@quarrymill.example>
        subject: One thing
        body: |-
          Hi Ivo,

          I am attaching the utility report, for your files.

          Many thanks,
          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        timestamp: "2025-07-23T14:32:24+01:00"
      - message_id: sent_05335089
        to: Ngozi Fitzgerald <ngozi.fitzgerald@willowgate.example>
        subject: Following up
        body: |-
          Hi Ngozi,

          I am attaching the arrivals list, with apologies for the wait.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        timestamp: "2025-07-24T10:54:24+01:00"
      - message_id: sent_05369476
        to: Yasmin Ortega <yasmin.ortega@briarcombe.example>
        subject: One thing
        body: |-
          Hi Yasmin,

          I hope all is well with you.

          I have posted the maintenance plan to your Canal Street office.

          Hope you have a good day.

          Best regards,
          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        timestamp: "2025-07-28T10:25:47+01:00"
      - message_id: sent_05404337
        to: Kirsten Abbasi <kirsten.abbasi@tansystone.example>
        subject: Following up
        body: |-
          Hi Kirsten,

          Here is the night audit, later than I meant.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        timestamp: "2025-08-01T11:15:48+01:00"
