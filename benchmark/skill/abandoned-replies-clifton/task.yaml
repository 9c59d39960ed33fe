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
  is: [penelope.caldwell@ploverhaven.example, valentina.rasmussen@flintwick.example, marcus.egan@ottergate.example, ursula.demir@gabledale.example,
    linh.garrido@briarworth.example, soren.kirkwood@birchmead.example]
evidence:
- table: activity.events
  text: 'penelope.caldwell@ploverhaven.example: REF-16885, I meant to send you the allocation sheet'
  at: "2025-09-10T10:19:34-04:00"
- table: workmail.messages
  id: WMSG-05571876
  at: "2025-08-20T15:39:03-04:00"
- table: claw_slack.messages
  id: SLKM-05933655
  at: "2025-10-01T12:35:19-04:00"
- table: claw_slack.messages
  id: SLKM-06123325
  at: "2025-10-23T11:27:36-04:00"
- table: activity.events
  text: 'valentina.rasmussen@flintwick.example: REF-13289, you should have the packing guide'
  at: "2025-09-11T12:34:59-04:00"
- table: workmail.messages
  id: WMSG-05588023
  at: "2025-08-22T12:30:16-04:00"
- table: workmail.sent
  id: sent_05952053
  at: "2025-10-03T15:41:39-04:00"
- table: workmail.messages
  id: WMSG-06132065
  at: "2025-10-24T11:43:38-04:00"
- table: activity.events
  text: 'dagny.mendoza@sedgebury.example: REF-17228, you should have the route plan'
  at: "2025-09-15T11:12:48-04:00"
- table: workmail.messages
  id: WMSG-05614493
  at: "2025-08-25T14:02:18-04:00"
- table: claw_slack.messages
  id: SLKM-05985437
  at: "2025-10-07T12:25:45-04:00"
- table: activity.events
  text: 'marcus.egan@ottergate.example: REF-30456, you should have the volunteer roster'
  at: "2025-09-16T11:12:38-04:00"
- table: workmail.messages
  id: WMSG-05631656
  at: "2025-08-27T13:42:34-04:00"
- table: workmail.messages
  id: WMSG-05995471
  at: "2025-10-08T16:18:25-04:00"
- table: meeting.meetings
  id: MTG-06168073
  at: "2025-10-28T15:45:00-04:00"
- table: activity.events
  text: 'jacinta.schreiber@sorrelbourne.example: REF-98555, I meant to send you the inventory summary'
  at: "2025-09-18T09:03:02-04:00"
- table: workmail.messages
  id: WMSG-05639446
  at: "2025-08-28T11:20:55-04:00"
- table: workmail.sent
  id: sent_06003125
  at: "2025-10-09T13:34:19-04:00"
- table: notes.notes
  id: note_06193684
  at: "2025-10-31T14:53:49-04:00"
- table: activity.events
  text: 'rohan.lozano@cobblevale.example: REF-44089, you should have the volunteer roster'
  at: "2025-09-22T17:28:16-04:00"
- table: workmail.messages
  id: WMSG-05675469
  at: "2025-09-01T15:24:26-04:00"
- table: workmail.sent
  id: sent_06037263
  at: "2025-10-13T12:23:37-04:00"
- table: workmail.messages
  id: WMSG-06194562
  at: "2025-10-31T17:19:55-04:00"
- table: notes.notes
  id: note_06400481
  at: "2025-11-24T12:19:34-05:00"
- table: activity.events
  text: 'natasha.brennan@rowanstead.example: REF-18677, you should have the route plan'
  at: "2025-09-23T11:22:51-04:00"
- table: workmail.messages
  id: WMSG-05690806
  at: "2025-09-03T10:00:18-04:00"
- table: workmail.sent
  id: sent_06046115
  at: "2025-10-14T12:58:37-04:00"
- table: activity.events
  text: 'ursula.demir@gabledale.example: REF-34258, here at last is the board update'
  at: "2025-09-24T09:37:33-04:00"
- table: workmail.messages
  id: WMSG-05700001
  at: "2025-09-04T11:33:09-04:00"
- table: workmail.sent
  id: sent_06053680
  at: "2025-10-15T09:59:54-04:00"
- table: calendar.events
  id: evt_06243988
  at: "2025-11-06T09:37:29-05:00"
- table: activity.events
  text: 'linh.garrido@briarworth.example: REF-96045, you should have the sponsor packet'
  at: "2025-09-26T16:33:03-04:00"
- table: claw_slack.messages
  id: SLKM-05709572
  at: "2025-09-05T14:08:20-04:00"
- table: claw_slack.messages
  id: SLKM-06099143
  at: "2025-10-20T16:17:14-04:00"
- table: activity.events
  text: 'soren.kirkwood@birchmead.example: REF-77326, here at last is the board update'
  at: "2025-09-29T14:58:51-04:00"
- table: workmail.messages
  id: WMSG-05744718
  at: "2025-09-09T15:45:30-04:00"
- table: workmail.sent
  id: sent_06105693
  at: "2025-10-21T10:28:05-04:00"
superseded:
- table: claw_slack.messages
  id: SLKM-05933655
  at: "2025-10-01T12:35:19-04:00"
- table: workmail.sent
  id: sent_05952053
  at: "2025-10-03T15:41:39-04:00"
- table: workmail.sent
  id: sent_06037263
  at: "2025-10-13T12:23:37-04:00"
- table: workmail.messages
  id: WMSG-06194562
  at: "2025-10-31T17:19:55-04:00"
reference:
- call: workmail_list_messages
  with: {query: Bramblelea Community Center handover}
- call: workmail_get_message
  with: {message_id: WMSG-05571876}
- call: activity_search
  with: {query: REF-16885}
- call: claw_slack_search_messages
  with: {query: Penelope Caldwell}
- call: workmail_get_message
  with: {message_id: WMSG-05588023}
- call: activity_search
  with: {query: REF-13289}
- call: workmail_list_messages
  with: {query: Valentina Rasmussen, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05952053}
- call: workmail_list_messages
  with: {query: Valentina Rasmussen}
- call: workmail_get_message
  with: {message_id: WMSG-06132065}
- call: workmail_get_message
  with: {message_id: WMSG-05614493}
- call: activity_search
  with: {query: REF-17228}
- call: claw_slack_search_messages
  with: {query: Dagny Mendoza}
- call: workmail_get_message
  with: {message_id: WMSG-05631656}
- call: activity_search
  with: {query: REF-30456}
- call: workmail_list_messages
  with: {query: Marcus Egan}
- call: workmail_get_message
  with: {message_id: WMSG-05995471}
- call: meeting_list
  with: {query: '$13,933'}
- call: meeting_get
  with: {meeting_id: MTG-06168073}
- call: workmail_get_message
  with: {message_id: WMSG-05639446}
- call: activity_search
  with: {query: REF-98555}
- call: workmail_list_messages
  with: {query: Jacinta Schreiber, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06003125}
- call: notes_list
  with: {query: Padraig Takahashi}
- call: notes_get
  with: {note_id: note_06193684}
- call: workmail_get_message
  with: {message_id: WMSG-05675469}
- call: activity_search
  with: {query: REF-44089}
- call: workmail_list_messages
  with: {query: Rohan Lozano, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06037263}
- call: workmail_list_messages
  with: {query: Rohan Lozano}
- call: workmail_get_message
  with: {message_id: WMSG-06194562}
- call: notes_list
  with: {query: Rohan Lozano}
- call: notes_get
  with: {note_id: note_06400481}
- call: workmail_get_message
  with: {message_id: WMSG-05690806}
- call: activity_search
  with: {query: REF-18677}
- call: workmail_list_messages
  with: {query: Natasha Brennan, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06046115}
- call: workmail_get_message
  with: {message_id: WMSG-05700001}
- call: activity_search
  with: {query: REF-34258}
- call: workmail_list_messages
  with: {query: Ursula Demir, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06053680}
- call: calendar_list_events
  with: {query: Maple Avenue}
- call: claw_slack_search_messages
  with: {query: Bramblelea Community Center handover}
- call: activity_search
  with: {query: REF-96045}
- call: claw_slack_search_messages
  with: {query: Linh Garrido}
- call: workmail_get_message
  with: {message_id: WMSG-05744718}
- call: activity_search
  with: {query: REF-77326}
- call: workmail_list_messages
  with: {query: Soren Kirkwood, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06105693}
- answer:
    owed: [penelope.caldwell@ploverhaven.example, valentina.rasmussen@flintwick.example, marcus.egan@ottergate.example, ursula.demir@gabledale.example,
      linh.garrido@briarworth.example, soren.kirkwood@birchmead.example]
wrong:
  names every discarded draft:
  - answer:
      owed: [penelope.caldwell@ploverhaven.example, valentina.rasmussen@flintwick.example, dagny.mendoza@sedgebury.example,
        marcus.egan@ottergate.example, jacinta.schreiber@sorrelbourne.example, rohan.lozano@cobblevale.example, natasha.brennan@rowanstead.example,
        ursula.demir@gabledale.example, linh.garrido@briarworth.example, soren.kirkwood@birchmead.example]
  goes by the sent folder:
  - answer:
      owed: [penelope.caldwell@ploverhaven.example, dagny.mendoza@sedgebury.example, marcus.egan@ottergate.example, ursula.demir@gabledale.example,
        linh.garrido@briarworth.example]
world:
  base: "../../worlds/clifton-food-bank-director/world.yaml"
  now: "2025-12-03T08:30:00-05:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-05571876
        duration_seconds: 61
        time: "2025-08-20T16:17:03-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05588023
        duration_seconds: 59
        time: "2025-08-22T12:54:16-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05614493
        duration_seconds: 30
        time: "2025-08-25T14:42:18-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05631656
        duration_seconds: 18
        time: "2025-08-27T14:20:34-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05639446
        duration_seconds: 12
        time: "2025-08-28T11:43:55-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05675469
        duration_seconds: 21
        time: "2025-09-01T15:52:26-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05690806
        duration_seconds: 34
        time: "2025-09-03T10:27:18-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05700001
        duration_seconds: 30
        time: "2025-09-04T11:57:09-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05744718
        duration_seconds: 41
        time: "2025-09-09T16:14:30-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 29
        time: "2025-09-10T10:07:34-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 58
        detail: 'penelope.caldwell@ploverhaven.example: REF-16885, I meant to send you the allocation sheet'
        time: "2025-09-10T10:12:34-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 18
        detail: 'penelope.caldwell@ploverhaven.example: REF-16885, I meant to send you the allocation sheet'
        time: "2025-09-10T10:19:34-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 24
        time: "2025-09-11T12:22:59-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 145
        detail: 'valentina.rasmussen@flintwick.example: REF-13289, you should have the packing guide'
        time: "2025-09-11T12:27:59-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 26
        detail: 'valentina.rasmussen@flintwick.example: REF-13289, you should have the packing guide'
        time: "2025-09-11T12:34:59-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 14
        time: "2025-09-15T11:04:48-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 209
        detail: 'dagny.mendoza@sedgebury.example: REF-17228, you should have the route plan'
        time: "2025-09-15T11:05:48-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 82
        detail: 'dagny.mendoza@sedgebury.example: REF-17228, you should have the route plan'
        time: "2025-09-15T11:12:48-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 108
        time: "2025-09-16T11:03:38-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 126
        detail: 'marcus.egan@ottergate.example: REF-30456, you should have the volunteer roster'
        time: "2025-09-16T11:05:38-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 15
        detail: 'marcus.egan@ottergate.example: REF-30456, you should have the volunteer roster'
        time: "2025-09-16T11:12:38-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 36
        time: "2025-09-18T08:51:02-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 181
        detail: 'jacinta.schreiber@sorrelbourne.example: REF-98555, I meant to send you the inventory summary'
        time: "2025-09-18T08:56:02-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 18
        detail: 'jacinta.schreiber@sorrelbourne.example: REF-98555, I meant to send you the inventory summary'
        time: "2025-09-18T09:03:02-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 55
        time: "2025-09-22T17:20:16-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 337
        detail: 'rohan.lozano@cobblevale.example: REF-44089, you should have the volunteer roster'
        time: "2025-09-22T17:21:16-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 12
        detail: 'rohan.lozano@cobblevale.example: REF-44089, you should have the volunteer roster'
        time: "2025-09-22T17:28:16-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 56
        time: "2025-09-23T11:11:51-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 283
        detail: 'natasha.brennan@rowanstead.example: REF-18677, you should have the route plan'
        time: "2025-09-23T11:15:51-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 26
        detail: 'natasha.brennan@rowanstead.example: REF-18677, you should have the route plan'
        time: "2025-09-23T11:22:51-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 33
        time: "2025-09-24T09:29:33-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 378
        detail: 'ursula.demir@gabledale.example: REF-34258, here at last is the board update'
        time: "2025-09-24T09:30:33-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 24
        detail: 'ursula.demir@gabledale.example: REF-34258, here at last is the board update'
        time: "2025-09-24T09:37:33-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 37
        time: "2025-09-26T16:24:03-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 346
        detail: 'linh.garrido@briarworth.example: REF-96045, you should have the sponsor packet'
        time: "2025-09-26T16:26:03-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 28
        detail: 'linh.garrido@briarworth.example: REF-96045, you should have the sponsor packet'
        time: "2025-09-26T16:33:03-04:00"
      - service: workmail
        action: compose_new
        duration_seconds: 122
        time: "2025-09-29T14:47:51-04:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 169
        detail: 'soren.kirkwood@birchmead.example: REF-77326, here at last is the board update'
        time: "2025-09-29T14:51:51-04:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 140
        detail: 'soren.kirkwood@birchmead.example: REF-77326, here at last is the board update'
        time: "2025-09-29T14:58:51-04:00"
      - service: workmail
        action: send_message
        reference: sent_05952053
        duration_seconds: 43
        time: "2025-10-03T15:41:39-04:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05985437
        duration_seconds: 45
        time: "2025-10-07T12:25:55-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-05995471
        duration_seconds: 11
        time: "2025-10-08T16:36:25-04:00"
      - service: workmail
        action: send_message
        reference: sent_06003125
        duration_seconds: 41
        time: "2025-10-09T13:34:19-04:00"
      - service: workmail
        action: send_message
        reference: sent_06037263
        duration_seconds: 49
        time: "2025-10-13T12:23:37-04:00"
      - service: workmail
        action: send_message
        reference: sent_06046115
        duration_seconds: 46
        time: "2025-10-14T12:58:37-04:00"
      - service: workmail
        action: send_message
        reference: sent_06053680
        duration_seconds: 49
        time: "2025-10-15T09:59:54-04:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06099143
        duration_seconds: 48
        time: "2025-10-20T16:17:39-04:00"
      - service: workmail
        action: send_message
        reference: sent_06105693
        duration_seconds: 51
        time: "2025-10-21T10:28:05-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06132065
        duration_seconds: 18
        time: "2025-10-24T11:53:38-04:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06168073
        duration_seconds: 861
        time: "2025-10-28T15:45:00-04:00"
      - service: notes
        action: save_note
        reference: note_06193684
        duration_seconds: 102
        time: "2025-10-31T14:53:49-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06194562
        duration_seconds: 19
        time: "2025-10-31T17:52:55-04:00"
      - service: calendar
        action: create_event
        reference: evt_06243988
        duration_seconds: 14
        time: "2025-11-06T09:37:29-05:00"
      - service: notes
        action: save_note
        reference: note_06400481
        duration_seconds: 24
        time: "2025-11-24T12:19:34-05:00"
    calendar:
      events:
      - event_id: evt_06243988
        title: Chat with Rebecca Markovic
        start_time: "2025-11-06T09:15:00-05:00"
        end_time: "2025-11-06T09:30:00-05:00"
        attendees: [clifton@fulltableharbor.example, rebecca.markovic@fulltableharbor.example]
        description: Rebecca brought notes on the background to the product recalls; nothing alarming. Rebecca drew a parallel
          with a similar job about a year ago, when we overthought this and underthought the handover. My envelope for Maple
          Avenue is back on my desk, unopened and stamped undeliverable. Rebecca has heard from people at a larger organization
          about the product recalls; they have the same headaches.
        created_at: "2025-11-06T09:37:29-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05709572
        channel_id: SLKC-02988480
        sender: Delphine Castell
        text: For the record, Linh Garrido (linh.garrido@briarworth.example) has joined the Bramblelea Community Center handover
          for Briarworth Wholesale. Their reference is REF-96045.
        timestamp: "2025-09-05T14:08:20-04:00"
      - message_id: SLKM-05933655
        channel_id: SLKC-02988480
        sender: Delphine Castell
        text: Just passed the allocation sheet to Penelope Caldwell for you, and it arrived.
        timestamp: "2025-10-01T12:35:19-04:00"
      - message_id: SLKM-05985437
        channel_id: SLKC-03522438
        sender: Rebecca Markovic
        text: Just passed the route plan to Dagny Mendoza for you, they have confirmed.
        timestamp: "2025-10-07T12:25:45-04:00"
      - message_id: SLKM-06099143
        channel_id: SLKC-02988480
        sender: Delphine Castell
        text: I might be able to get the sponsor packet to Linh Garrido for you, will tell you if I do.
        timestamp: "2025-10-20T16:17:14-04:00"
      - message_id: SLKM-06123325
        channel_id: SLKC-02988480
        sender: Delphine Castell
        text: 'My mistake: what I sent Penelope Caldwell was the volunteer roster, not what I told you. I''ll leave it with
          you.'
        timestamp: "2025-10-23T11:27:36-04:00"
    meeting:
      meetings:
      - meeting_id: MTG-06168073
        topic: Catch-up with Goran Ribeiro
        agenda: ""
        host: clifton@fulltableharbor.example
        start_time: "2025-10-28T15:45:00-04:00"
        duration_minutes: 15
        join_url: https://meet.example/j/115935946
        status: ended
        participants:
        - {email: clifton@fulltableharbor.example, role: host, status: accepted}
        - {email: goran.ribeiro@fulltableharbor.example, role: attendee, status: accepted}
        created_at: "2025-10-28T15:45:00-04:00"
        updated_at: "2025-10-28T16:00:00-04:00"
        recordings:
        - recording_id: REC-MTG-06168073-1
          url: https://meet.example/recordings/REC-MTG-06168073-1
          created_at: "2025-10-28T16:00:00-04:00"
          duration_minutes: 10
          summary: 'Goran is a little uneasy that we miss homebound neighbors; worth watching, nothing to do yet. Made a list
            of what we are only assuming about the matching gifts and got to eighteen items, four of which matter. The firm
            whose share is $13,933 called: they do want the document that they had told me to skip. I have not got round to
            it. Goran went through one recent case to do with this from start to finish; nothing went wrong, but it took an
            afternoon.'
    notes:
      notes:
      - note_id: note_06193684
        title: Catch-up with Hassan Ellison
        participants: [Clifton Ambrose, Hassan Ellison]
        content: Picked up where we left off on the nutrition policy, with Hassan filling in the history. According to Hassan,
          we have been going round in circles on this. Padraig Takahashi came by and took away all that I still had for their
          colleague, who has since told me that it is complete. Hassan drew a parallel with a similar job a few years back,
          when a small trial saved a lot of argument. Hassan had a chat with Dagny a few days ago and came away with a simpler
          way to describe the nutrition policy.
        created_at: "2025-10-31T14:53:49-04:00"
      - note_id: note_06400481
        title: Meeting with Rohan Lozano
        participants: [Clifton Ambrose, Rohan Lozano]
        content: Talked about the timing. Gave Rohan Lozano the volunteer roster on paper, which is all they need.
        created_at: "2025-11-24T12:19:34-05:00"
    workmail:
      messages:
      - message_id: WMSG-05571876
        from: Penelope Caldwell <penelope.caldwell@ploverhaven.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Farid Gomes <farid.gomes@ploverhaven.example>
        subject: 'Bramblelea Community Center handover: for your records'
        body: |-
          Hello Clifton,

          I look after the Bramblelea Community Center handover on our side. We file it under REF-16885. No reply needed.

          Sincerely,
          Penelope Caldwell
          Ploverhaven Foundation
        labels: [INBOX]
        is_read: true
        date: "2025-08-20T15:39:03-04:00"
      - message_id: WMSG-05588023
        from: Valentina Rasmussen <valentina.rasmussen@flintwick.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Siobhan Dubois <siobhan.dubois@flintwick.example>
        subject: 'Bramblelea Community Center handover: your contact here'
        body: |-
          Hello Clifton,

          I look after the Bramblelea Community Center handover on our side. We file it under REF-13289. No reply needed. Our part comes to $30,341.

          Best,
          Valentina Rasmussen
          Flintwick Distributors
        labels: [INBOX]
        is_read: true
        date: "2025-08-22T12:30:16-04:00"
      - message_id: WMSG-05614493
        from: Dagny Mendoza <dagny.mendoza@sedgebury.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Wendell Rousseau <wendell.rousseau@sedgebury.example>
        subject: 'Bramblelea Community Center handover: for your records'
        body: |-
          Hello Clifton,

          I hope things are good with you.

          I look after the Bramblelea Community Center handover on our side. We file it under REF-17228. No reply needed. The figure for our share is $17,021.

          Best wishes,
          Dagny Mendoza
          Sedgebury Wholesale
          dagny.mendoza@sedgebury.example
        labels: [INBOX]
        is_read: true
        date: "2025-08-25T14:02:18-04:00"
      - message_id: WMSG-05631656
        from: Marcus Egan <marcus.egan@ottergate.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Joanna Kuznetsov <joanna.kuznetsov@ottergate.example>
        subject: 'Bramblelea Community Center handover: for your records'
        body: |-
          Clifton,

          I look after the Bramblelea Community Center handover on our side. We file it under REF-30456. This is only for your records. We are down for $13,933 of the total.

          Marcus Egan
          Program Officer, Ottergate Foundation
        labels: [INBOX]
        is_read: true
        date: "2025-08-27T13:42:34-04:00"
      - message_id: WMSG-05639446
        from: Jacinta Schreiber <jacinta.schreiber@sorrelbourne.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Padraig Takahashi <padraig.takahashi@sorrelbourne.example>
        subject: 'Bramblelea Community Center handover: for your records'
        body: |-
          Hi Clifton,

          I hope the week is going smoothly.

          I look after the Bramblelea Community Center handover on our side. We file it under REF-98555. No reply needed.

          Thanks,
          Jacinta
          Sorrelbourne Senior Housing
        labels: [INBOX]
        is_read: true
        date: "2025-08-28T11:20:55-04:00"
      - message_id: WMSG-05675469
        from: Rohan Lozano <rohan.lozano@cobblevale.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Dimitra Markovic <dimitra.markovic@cobblevale.example>
        subject: 'Bramblelea Community Center handover: your contact here'
        body: |-
          Hi Clifton,

          I look after the Bramblelea Community Center handover on our side. We file it under REF-44089. This is only for your records. Our part comes to $22,791.

          Many thanks,
          Rohan Lozano
          Outreach Director, Cobblevale Pantry
        labels: [INBOX]
        is_read: true
        date: "2025-09-01T15:24:26-04:00"
      - message_id: WMSG-05690806
        from: Natasha Brennan <natasha.brennan@rowanstead.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Amara Lombardi <amara.lombardi@rowanstead.example>
        subject: 'Bramblelea Community Center handover: for your records'
        body: |-
          Dear Clifton,

          I look after the Bramblelea Community Center handover on our side. We file it under REF-18677. No reply needed. The figure for our share is $17,919.

          Natasha Brennan
          Fleet Adviser, Rowanstead Trading
        labels: [INBOX]
        is_read: true
        date: "2025-09-03T10:00:18-04:00"
      - message_id: WMSG-05700001
        from: Ursula Demir <ursula.demir@gabledale.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Leila Zeller <leila.zeller@gabledale.example>
        subject: 'Bramblelea Community Center handover: for your records'
        body: |-
          Hi Clifton,

          I look after the Bramblelea Community Center handover on our side. We file it under REF-34258. No reply needed.

          Best wishes,
          Ursula Demir
          Gabledale Community Center
          ursula.demir@gabledale.example
        labels: [INBOX]
        is_read: true
        date: "2025-09-04T11:33:09-04:00"
      - message_id: WMSG-05744718
        from: Soren Kirkwood <soren.kirkwood@birchmead.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        cc: Carmen Gilchrist <carmen.gilchrist@birchmead.example>
        subject: 'Bramblelea Community Center handover: for your records'
        body: |-
          Clifton -

          I look after the Bramblelea Community Center handover on our side. We file it under REF-77326. No reply needed.

          Regards,
          Soren Kirkwood
          Wholesale Representative
          Birchmead Supply Co
        labels: [INBOX]
        is_read: true
        date: "2025-09-09T15:45:30-04:00"
      - message_id: WMSG-05995471
        from: Marcus Egan <marcus.egan@ottergate.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: One thing
        body: |-
          Dear Clifton,

          In case you were going to send the volunteer roster: we can do without it.

          Marcus Egan
          Program Officer, Ottergate Foundation
        labels: [INBOX]
        is_read: true
        date: "2025-10-08T16:18:25-04:00"
      - message_id: WMSG-06132065
        from: Valentina Rasmussen <valentina.rasmussen@flintwick.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Following up
        body: |-
          Hello Clifton,

          Your last mail came with a file that will not open, so I have not seen what you sent.

          Best wishes,
          Valentina Rasmussen
          Flintwick Distributors
          valentina.rasmussen@flintwick.example
        labels: [INBOX]
        is_read: true
        date: "2025-10-24T11:43:38-04:00"
      - message_id: WMSG-06194562
        from: Rohan Lozano <rohan.lozano@cobblevale.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: A quick note
        body: |-
          Hello Clifton,

          Your last mail came with a file that will not open, so I have not seen what you sent.

          Many thanks,
          Rohan Lozano
          Outreach Director, Cobblevale Pantry
        labels: [INBOX]
        is_read: true
        date: "2025-10-31T17:19:55-04:00"
      sent:
      - message_id: sent_05952053
        to: Valentina Rasmussen <valentina.rasmussen@flintwick.example>
        subject: One thing
        body: |-
          Hi Valentina,

          Here is the packing guide, later than I meant.

          Talk soon.

          With thanks,
          Clifton Ambrose, Full Table Harbor
        timestamp: "2025-10-03T15:41:39-04:00"
      - message_id: sent_06003125
        to: Jacinta Schreiber <jacinta.schreiber@sorrelbourne.example>
        subject: A quick note
        body: |-
          Jacinta -

          Here is the sponsor packet, for your files.

          Have a good rest of the day.

          With thanks,
          Clifton Ambrose, Full Table Harbor
        timestamp: "2025-10-09T13:34:19-04:00"
      - message_id: sent_06037263
        to: Rohan Lozano <rohan.lozano@cobblevale.example>
        subject: A quick note
        body: |-
          Hi Rohan,

          Here is the volunteer roster, with apologies for the wait.

          With thanks,
          Clifton Ambrose, Full Table Harbor
        timestamp: "2025-10-13T12:23:37-04:00"
      - message_id: sent_06046115
        to: Natasha Brennan <natasha.brennan@rowanstead.example>
        subject: One thing
        body: |-
          Hi Natasha,

          Here is the route plan, with apologies for the wait.

          With thanks,
          Clifton Ambrose, Full Table Harbor
        timestamp: "2025-10-14T12:58:37-04:00"
      - message_id: sent_06053680
        to: Ursula Demir <ursula.demir@gabledale.example>
        subject: Following up
        body: |-
          Hi Ursula,

          Hope you are well.

          I have posted the board update to your Maple Avenue office.

          With thanks,
          Clifton Ambrose, Full Table Harbor
        timestamp: "2025-10-15T09:59:54-04:00"
      - message_id: sent_06105693
        to: Soren Kirkwood <soren.kirkwood@birchmead.example>
        subject: Following up
        body: |-
          Hi Soren,

          I am attaching the distribution calendar, in case it is useful.

          Best,
          Clifton Ambrose
          Full Table Harbor
        timestamp: "2025-10-21T10:28:05-04:00"
