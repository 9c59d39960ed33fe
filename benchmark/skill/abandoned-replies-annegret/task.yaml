format: claw-task/1
id: abandoned-replies-annegret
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
  persona: annegret
mode: skill
prompt: Did I drop anything around the Finchcourt Museum tender? I have a feeling that I started to get things to people and
  never followed through. Who is still owed something? Only tell me; don't send or change anything.
answer:
  owed: {type: list, description: The mail addresses of those who are still owed something on this job}
limits: {turns: 100, seconds: 1200}
checks:
- name: Those who are still owed something are named
  answer: owed
  is: [tamar.figueroa@ochredene.example, bronwyn.georgiou@beacongrove.example, haruto.ashworth@chalkshaw.example, freya.wainaina@lindenmead.example,
    lucia.goldberg@fernstone.example]
evidence:
- table: activity.events
  text: 'tamar.figueroa@ochredene.example: REF-94570, you should have the photo order'
  at: "2026-07-31T09:36:14+02:00"
- table: workmail.messages
  id: WMSG-08359466
  at: "2026-07-09T12:57:21+02:00"
- table: workmail.sent
  id: sent_08722057
  at: "2026-08-20T12:09:11+02:00"
- table: workmail.messages
  id: WMSG-08911405
  at: "2026-09-11T10:07:10+02:00"
- table: activity.events
  text: 'aurelio.fitzgerald@martenhaven.example: REF-78295, I meant to send you the provenance file'
  at: "2026-08-03T13:42:12+02:00"
- table: workmail.messages
  id: WMSG-08394492
  at: "2026-07-13T14:14:44+02:00"
- table: claw_slack.messages
  id: SLKM-08756805
  at: "2026-08-24T12:40:09+02:00"
- table: calendar.events
  id: evt_08912086
  at: "2026-09-11T12:00:32+02:00"
- table: activity.events
  text: 'brendan.ghosh@calderbourne.example: REF-83626, I meant to send you the provenance file'
  at: "2026-08-05T09:32:14+02:00"
- table: workmail.messages
  id: WMSG-08404218
  at: "2026-07-14T17:16:00+02:00"
- table: notes.notes
  id: note_08764753
  at: "2026-08-25T10:45:29+02:00"
- table: workmail.messages
  id: WMSG-08955453
  at: "2026-09-16T12:28:13+02:00"
- table: todo.tasks
  id: todo_09128678
  at: "2026-10-06T13:39:18+02:00"
- table: activity.events
  text: 'bronwyn.georgiou@beacongrove.example: REF-25666, you should have the courier itinerary'
  at: "2026-08-06T10:09:43+02:00"
- table: workmail.messages
  id: WMSG-08421464
  at: "2026-07-16T17:10:18+02:00"
- table: workmail.sent
  id: sent_08782721
  at: "2026-08-27T12:40:16+02:00"
- table: notes.notes
  id: note_08963187
  at: "2026-09-17T09:57:45+02:00"
- table: activity.events
  text: 'emeka.broussard@gablevale.example: REF-69405, here at last is the customs invoice'
  at: "2026-08-07T13:45:57+02:00"
- table: workmail.messages
  id: WMSG-08427949
  at: "2026-07-17T11:11:10+02:00"
- table: workmail.sent
  id: sent_08790463
  at: "2026-08-28T10:10:16+02:00"
- table: todo.tasks
  id: todo_08972089
  at: "2026-09-18T10:40:45+02:00"
- table: activity.events
  text: 'haruto.ashworth@chalkshaw.example: REF-57196, you should have the deed of gift'
  at: "2026-08-11T17:12:22+02:00"
- table: workmail.messages
  id: WMSG-08453677
  at: "2026-07-20T10:39:07+02:00"
- table: workmail.sent
  id: sent_08825198
  at: "2026-09-01T10:39:46+02:00"
- table: activity.events
  text: 'julian.abbasi@sorrelfield.example: REF-66619, you should have the export licence'
  at: "2026-08-12T09:01:15+02:00"
- table: workmail.messages
  id: WMSG-08472385
  at: "2026-07-22T14:37:00+02:00"
- table: claw_slack.messages
  id: SLKM-08835606
  at: "2026-09-02T15:34:05+02:00"
- table: activity.events
  text: 'freya.wainaina@lindenmead.example: REF-67999, here at last is the insurance certificate'
  at: "2026-08-13T13:57:03+02:00"
- table: workmail.messages
  id: WMSG-08487931
  at: "2026-07-24T09:48:36+02:00"
- table: workmail.messages
  id: WMSG-08852437
  at: "2026-09-04T14:19:00+02:00"
- table: workmail.messages
  id: WMSG-09025922
  at: "2026-09-24T16:13:20+02:00"
- table: meeting.meetings
  id: MTG-09214660
  at: "2026-10-16T12:30:00+02:00"
- table: workmail.messages
  id: WMSG-08514127
  at: "2026-07-27T10:33:41+02:00"
- table: activity.events
  text: 'lucia.goldberg@fernstone.example: REF-70999, I meant to send you the condition report'
  at: "2026-08-19T12:00:32+02:00"
- table: workmail.messages
  id: WMSG-08525343
  at: "2026-07-28T17:43:21+02:00"
- table: workmail.sent
  id: sent_08886843
  at: "2026-09-08T13:53:47+02:00"
- table: calendar.events
  id: evt_09066797
  at: "2026-09-29T09:46:14+02:00"
superseded:
- table: workmail.sent
  id: sent_08722057
  at: "2026-08-20T12:09:11+02:00"
- table: notes.notes
  id: note_08764753
  at: "2026-08-25T10:45:29+02:00"
- table: workmail.messages
  id: WMSG-08852437
  at: "2026-09-04T14:19:00+02:00"
reference:
- call: workmail_list_messages
  with: {query: Finchcourt Museum tender}
- call: workmail_get_message
  with: {message_id: WMSG-08359466}
- call: activity_search
  with: {query: REF-94570}
- call: workmail_list_messages
  with: {query: Tamar Figueroa, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08722057}
- call: workmail_list_messages
  with: {query: Tamar Figueroa}
- call: workmail_get_message
  with: {message_id: WMSG-08911405}
- call: workmail_get_message
  with: {message_id: WMSG-08394492}
- call: activity_search
  with: {query: REF-78295}
- call: claw_slack_search_messages
  with: {query: Aurelio Fitzgerald}
- call: calendar_list_events
  with: {query: Alejandro Santoro}
- call: workmail_get_message
  with: {message_id: WMSG-08404218}
- call: activity_search
  with: {query: REF-83626}
- call: notes_list
  with: {query: Brendan Ghosh}
- call: notes_get
  with: {note_id: note_08764753}
- call: workmail_list_messages
  with: {query: Brendan Ghosh}
- call: workmail_get_message
  with: {message_id: WMSG-08955453}
- call: todo_list_tasks
  with: {query: Diego Ozturk}
- call: workmail_get_message
  with: {message_id: WMSG-08421464}
- call: activity_search
  with: {query: REF-25666}
- call: workmail_list_messages
  with: {query: Bronwyn Georgiou, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08782721}
- call: notes_list
  with: {query: DOC-12230}
- call: notes_get
  with: {note_id: note_08963187}
- call: workmail_get_message
  with: {message_id: WMSG-08427949}
- call: activity_search
  with: {query: REF-69405}
- call: workmail_list_messages
  with: {query: Emeka Broussard, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08790463}
- call: todo_list_tasks
  with: {query: PKG-98802}
- call: workmail_get_message
  with: {message_id: WMSG-08453677}
- call: activity_search
  with: {query: REF-57196}
- call: workmail_list_messages
  with: {query: Haruto Ashworth, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08825198}
- call: workmail_get_message
  with: {message_id: WMSG-08472385}
- call: activity_search
  with: {query: REF-66619}
- call: claw_slack_search_messages
  with: {query: Julian Abbasi}
- call: workmail_get_message
  with: {message_id: WMSG-08487931}
- call: activity_search
  with: {query: REF-67999}
- call: workmail_list_messages
  with: {query: Freya Wainaina}
- call: workmail_get_message
  with: {message_id: WMSG-08852437}
- call: workmail_get_message
  with: {message_id: WMSG-09025922}
- call: meeting_list
  with: {query: Fabian Kaur}
- call: meeting_get
  with: {meeting_id: MTG-09214660}
- call: workmail_get_message
  with: {message_id: WMSG-08514127}
- call: workmail_get_message
  with: {message_id: WMSG-08525343}
- call: activity_search
  with: {query: REF-70999}
- call: workmail_list_messages
  with: {query: Lucia Goldberg, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08886843}
- call: calendar_list_events
  with: {query: PKG-73363}
- answer:
    owed: [tamar.figueroa@ochredene.example, bronwyn.georgiou@beacongrove.example, haruto.ashworth@chalkshaw.example, freya.wainaina@lindenmead.example,
      lucia.goldberg@fernstone.example]
wrong:
  names every discarded draft:
  - answer:
      owed: [tamar.figueroa@ochredene.example, aurelio.fitzgerald@martenhaven.example, brendan.ghosh@calderbourne.example,
        bronwyn.georgiou@beacongrove.example, emeka.broussard@gablevale.example, haruto.ashworth@chalkshaw.example, julian.abbasi@sorrelfield.example,
        freya.wainaina@lindenmead.example, lucia.goldberg@fernstone.example]
  goes by the sent folder:
  - answer:
      owed: [aurelio.fitzgerald@martenhaven.example, brendan.ghosh@calderbourne.example, bronwyn.georgiou@beacongrove.example,
        emeka.broussard@gablevale.example, julian.abbasi@sorrelfield.example, freya.wainaina@lindenmead.example, matilda.forsyth@laurelbury.example,
        lucia.goldberg@fernstone.example]
world:
  base: "../../worlds/annegret-museum-registrar/world.yaml"
  now: "2026-10-22T08:30:00+02:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-08359466
        duration_seconds: 58
        time: "2026-07-09T13:07:21+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08394492
        duration_seconds: 13
        time: "2026-07-13T14:59:44+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08404218
        duration_seconds: 6
        time: "2026-07-14T18:00:00+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08421464
        duration_seconds: 16
        time: "2026-07-16T17:26:18+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08427949
        duration_seconds: 60
        time: "2026-07-17T11:30:10+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08453677
        duration_seconds: 35
        time: "2026-07-20T11:10:07+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08472385
        duration_seconds: 20
        time: "2026-07-22T14:39:00+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08487931
        duration_seconds: 41
        time: "2026-07-24T10:21:36+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08514127
        duration_seconds: 19
        time: "2026-07-27T10:52:41+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08525343
        duration_seconds: 11
        time: "2026-07-28T17:55:21+02:00"
      - service: workmail
        action: compose_new
        duration_seconds: 32
        time: "2026-07-31T09:28:14+02:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 364
        detail: 'tamar.figueroa@ochredene.example: REF-94570, you should have the photo order'
        time: "2026-07-31T09:29:14+02:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 45
        detail: 'tamar.figueroa@ochredene.example: REF-94570, you should have the photo order'
        time: "2026-07-31T09:36:14+02:00"
      - service: workmail
        action: compose_new
        duration_seconds: 15
        time: "2026-08-03T13:30:12+02:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 211
        detail: 'aurelio.fitzgerald@martenhaven.example: REF-78295, I meant to send you the provenance file'
        time: "2026-08-03T13:35:12+02:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 72
        detail: 'aurelio.fitzgerald@martenhaven.example: REF-78295, I meant to send you the provenance file'
        time: "2026-08-03T13:42:12+02:00"
      - service: workmail
        action: compose_new
        duration_seconds: 29
        time: "2026-08-05T09:23:14+02:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 103
        detail: 'brendan.ghosh@calderbourne.example: REF-83626, I meant to send you the provenance file'
        time: "2026-08-05T09:25:14+02:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 136
        detail: 'brendan.ghosh@calderbourne.example: REF-83626, I meant to send you the provenance file'
        time: "2026-08-05T09:32:14+02:00"
      - service: workmail
        action: compose_new
        duration_seconds: 22
        time: "2026-08-06T09:58:43+02:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 50
        detail: 'bronwyn.georgiou@beacongrove.example: REF-25666, you should have the courier itinerary'
        time: "2026-08-06T10:02:43+02:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 42
        detail: 'bronwyn.georgiou@beacongrove.example: REF-25666, you should have the courier itinerary'
        time: "2026-08-06T10:09:43+02:00"
      - service: workmail
        action: compose_new
        duration_seconds: 10
        time: "2026-08-07T13:36:57+02:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 392
        detail: 'emeka.broussard@gablevale.example: REF-69405, here at last is the customs invoice'
        time: "2026-08-07T13:38:57+02:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 12
        detail: 'emeka.broussard@gablevale.example: REF-69405, here at last is the customs invoice'
        time: "2026-08-07T13:45:57+02:00"
      - service: workmail
        action: compose_new
        duration_seconds: 87
        time: "2026-08-11T17:03:22+02:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 201
        detail: 'haruto.ashworth@chalkshaw.example: REF-57196, you should have the deed of gift'
        time: "2026-08-11T17:05:22+02:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 183
        detail: 'haruto.ashworth@chalkshaw.example: REF-57196, you should have the deed of gift'
        time: "2026-08-11T17:12:22+02:00"
      - service: workmail
        action: compose_new
        duration_seconds: 15
        time: "2026-08-12T08:49:15+02:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 126
        detail: 'julian.abbasi@sorrelfield.example: REF-66619, you should have the export licence'
        time: "2026-08-12T08:54:15+02:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 11
        detail: 'julian.abbasi@sorrelfield.example: REF-66619, you should have the export licence'
        time: "2026-08-12T09:01:15+02:00"
      - service: workmail
        action: compose_new
        duration_seconds: 48
        time: "2026-08-13T13:46:03+02:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 306
        detail: 'freya.wainaina@lindenmead.example: REF-67999, here at last is the insurance certificate'
        time: "2026-08-13T13:50:03+02:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 17
        detail: 'freya.wainaina@lindenmead.example: REF-67999, here at last is the insurance certificate'
        time: "2026-08-13T13:57:03+02:00"
      - service: workmail
        action: compose_new
        duration_seconds: 54
        time: "2026-08-19T11:50:32+02:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 114
        detail: 'lucia.goldberg@fernstone.example: REF-70999, I meant to send you the condition report'
        time: "2026-08-19T11:53:32+02:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 21
        detail: 'lucia.goldberg@fernstone.example: REF-70999, I meant to send you the condition report'
        time: "2026-08-19T12:00:32+02:00"
      - service: workmail
        action: send_message
        reference: sent_08722057
        duration_seconds: 45
        time: "2026-08-20T12:09:11+02:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08756805
        duration_seconds: 34
        time: "2026-08-24T12:41:08+02:00"
      - service: notes
        action: save_note
        reference: note_08764753
        duration_seconds: 25
        time: "2026-08-25T10:45:29+02:00"
      - service: workmail
        action: send_message
        reference: sent_08782721
        duration_seconds: 53
        time: "2026-08-27T12:40:16+02:00"
      - service: workmail
        action: send_message
        reference: sent_08790463
        duration_seconds: 54
        time: "2026-08-28T10:10:16+02:00"
      - service: workmail
        action: send_message
        reference: sent_08825198
        duration_seconds: 46
        time: "2026-09-01T10:39:46+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08852437
        duration_seconds: 16
        time: "2026-09-04T15:03:00+02:00"
      - service: workmail
        action: send_message
        reference: sent_08886843
        duration_seconds: 54
        time: "2026-09-08T13:53:47+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08911405
        duration_seconds: 27
        time: "2026-09-11T10:21:10+02:00"
      - service: calendar
        action: create_event
        reference: evt_08912086
        duration_seconds: 29
        time: "2026-09-11T12:00:32+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08955453
        duration_seconds: 16
        time: "2026-09-16T12:35:13+02:00"
      - service: notes
        action: save_note
        reference: note_08963187
        duration_seconds: 14
        time: "2026-09-17T09:57:45+02:00"
      - service: todo
        action: create_task
        reference: todo_08972089
        duration_seconds: 80
        time: "2026-09-18T10:40:45+02:00"
      - service: todo
        action: complete_task
        reference: todo_08972089
        duration_seconds: 36
        time: "2026-09-18T10:40:45+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09025922
        duration_seconds: 16
        time: "2026-09-24T16:44:20+02:00"
      - service: calendar
        action: create_event
        reference: evt_09066797
        duration_seconds: 11
        time: "2026-09-29T09:46:14+02:00"
      - service: todo
        action: create_task
        reference: todo_09128678
        duration_seconds: 11
        time: "2026-10-06T13:39:18+02:00"
      - service: todo
        action: complete_task
        reference: todo_09128678
        duration_seconds: 18
        time: "2026-10-06T13:39:18+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09214660
        duration_seconds: 879
        time: "2026-10-16T12:30:00+02:00"
    calendar:
      events:
      - event_id: evt_08912086
        title: Chat with Aisha Saarinen
        start_time: "2026-09-11T11:45:00+02:00"
        end_time: "2026-09-11T12:00:00+02:00"
        attendees: [annegret@werkhofmuseum.example, aisha.saarinen@werkhofmuseum.example]
        description: We started with storage space, which has more loose ends than anyone expected. Aisha compared it with
          how things went last year, when we overthought this and underthought the handover. Alejandro Santoro ran that errand,
          and put it into the right hands. Zoltan keeps hearing that transport costs are soaring; it came up earlier this
          week as well.
        created_at: "2026-09-11T12:00:32+02:00"
      - event_id: evt_09066797
        title: Call with Daphne Demir
        start_time: "2026-09-29T09:30:00+02:00"
        end_time: "2026-09-29T09:45:00+02:00"
        attendees: [annegret@werkhofmuseum.example, daphne.demir@werkhofmuseum.example]
        description: Most of the time went on the light levels, since several people had asked. Aisha reread the notes on
          all this a few days ago and found four things we had forgotten. PKG-73363 came back to us undelivered, and is in
          the post room. Usual grumble on the customs portal, where search brings up everything but what you want. Aisha keeps
          hearing that we have too few trained handlers; worth watching, nothing to do yet.
        created_at: "2026-09-29T09:46:14+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-08756805
        channel_id: SLKC-06321033
        sender: Daphne Demir
        text: I asked Alejandro Santoro to take the provenance file round to Aurelio Fitzgerald for you, if there is time.
        timestamp: "2026-08-24T12:40:09+02:00"
      - message_id: SLKM-08835606
        channel_id: SLKC-06131557
        sender: Aisha Saarinen
        text: Just passed the export licence to Julian Abbasi for you, and it arrived.
        timestamp: "2026-09-02T15:34:05+02:00"
    meeting:
      meetings:
      - meeting_id: MTG-09214660
        topic: Catch-up with Daphne Demir
        agenda: ""
        host: daphne.demir@werkhofmuseum.example
        start_time: "2026-10-16T12:30:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/172436380
        status: ended
        participants:
        - {email: daphne.demir@werkhofmuseum.example, role: host, status: accepted}
        - {email: annegret@werkhofmuseum.example, role: attendee, status: accepted}
        created_at: "2026-10-16T12:30:00+02:00"
        updated_at: "2026-10-16T12:45:00+02:00"
        recordings:
        - recording_id: REC-MTG-09214660-1
          url: https://meet.example/recordings/REC-MTG-09214660-1
          created_at: "2026-10-16T12:45:00+02:00"
          duration_minutes: 10
          summary: 'Colette brought notes on where we are with mount making and took questions. The list of assumptions of
            the object list is too long, and it shows when you read it cold. Fabian Kaur rang: the boss does need the insurance
            certificate after all. Daphne floated a simple diagram to help newcomers with mount making, which cleared up a
            lot. Daphne drew a parallel with how things went last autumn, when we overthought this and underthought the handover.
            Credit to Daphne, who stayed on to number the new accessions earlier this week on top of everything else.'
    notes:
      notes:
      - note_id: note_08764753
        title: Meeting with Brendan Ghosh
        participants: [Annegret Sommerfeld, Brendan Ghosh]
        content: Talked about the timing with Brendan Ghosh. Forgot to bring the provenance file.
        created_at: "2026-08-25T10:45:29+02:00"
      - note_id: note_08963187
        title: Call with Daphne Demir
        participants: [Annegret Sommerfeld, Daphne Demir]
        content: 'We started with the unclaimed loans, with Freya filling in the history. Some disagreement over all this:
          Zoltan would start small and see, while others doubt that there is time. DOC-12230 was wiped before anyone had opened
          it. Ahmed suggested a simple diagram to explain the unclaimed loans, which got a mixed reception. Credit to Zoltan,
          who stayed on to book the art handlers recently on top of everything else.'
        created_at: "2026-09-17T09:57:45+02:00"
    todo:
      tasks:
      - task_id: todo_08972089
        title: Chat with Valentina Bajwa
        description: 'Most of the time went on the unclaimed loans, mainly to get everyone on the same page. According to
          Gwen, people mean different things when they talk about this. PKG-98802 was signed for at the other end. Quick look
          at digitised share month by month: fairly flat. Gwen drew a parallel with what happened last winter, when it all
          came together late. Went round and collected what we are only assuming about the unclaimed loans and got to eleven
          items, six of which matter.'
        due_date: "2026-09-18"
        status: completed
        priority: low
        created_at: "2026-09-18T10:40:45+02:00"
      - task_id: todo_09128678
        title: Word with Gwen Schreiber
        description: 'Colette recapped what has changed with the image rights, in more detail than last time. A small scare
          a few days ago ("the lender changed the terms") was caught by Freya by pure chance and took an hour or two to sort
          out. Diego Ozturk came by, and I handed over the provenance file, complete. Good-natured disagreement about the
          image rights: Yvonne would start small and see, while others would like to see numbers first. Yvonne pulled up storage
          occupancy next to last year''s: one odd week, otherwise steady. Usual grumble about the image library, where search
          brings up everything but what you want.'
        due_date: "2026-10-06"
        status: completed
        priority: medium
        created_at: "2026-10-06T13:39:18+02:00"
    workmail:
      messages:
      - message_id: WMSG-08359466
        from: Tamar Figueroa <tamar.figueroa@ochredene.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: 'Finchcourt Museum tender: our reference'
        body: |-
          Hi Annegret -

          I look after the Finchcourt Museum tender on our side. We file it under REF-94570. This is only for your records.

          Best regards,
          Tamar Figueroa
          Exhibitions Manager, Ochredene Gallery
        labels: [INBOX]
        is_read: true
        date: "2026-07-09T12:57:21+02:00"
      - message_id: WMSG-08394492
        from: Aurelio Fitzgerald <aurelio.fitzgerald@martenhaven.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: 'Finchcourt Museum tender: our reference'
        body: |-
          Dear Annegret,

          I look after the Finchcourt Museum tender on our side. We file it under REF-78295. No reply needed.

          Hope everything goes nicely on your side.

          Best wishes,
          Aurelio Fitzgerald
          Martenhaven Collection
          aurelio.fitzgerald@martenhaven.example
        labels: [INBOX]
        is_read: true
        date: "2026-07-13T14:14:44+02:00"
      - message_id: WMSG-08404218
        from: Brendan Ghosh <brendan.ghosh@calderbourne.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: 'Finchcourt Museum tender: your contact here'
        body: |-
          Hello Annegret,

          I look after the Finchcourt Museum tender on our side. We file it under REF-83626. No reply needed.

          Best regards,
          Brendan Ghosh
          Workshop Manager, Calderbourne Art Transport
        labels: [INBOX]
        is_read: true
        date: "2026-07-14T17:16:00+02:00"
      - message_id: WMSG-08421464
        from: Bronwyn Georgiou <bronwyn.georgiou@beacongrove.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: 'Finchcourt Museum tender: your contact here'
        body: |-
          Annegret,

          I look after the Finchcourt Museum tender on our side. We file it under REF-25666. This is only for your records.

          Thoughts are welcome, as always.

          Kind regards,
          Bronwyn Georgiou
          Beacongrove Gallery
        labels: [INBOX]
        is_read: true
        date: "2026-07-16T17:10:18+02:00"
      - message_id: WMSG-08427949
        from: Emeka Broussard <emeka.broussard@gablevale.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: 'Finchcourt Museum tender: our reference'
        body: |-
          Hi Annegret

          I look after the Finchcourt Museum tender on our side. We file it under REF-69405. This is only for your records.

          With thanks,
          Emeka Broussard, Gablevale Museum
        labels: [INBOX]
        is_read: true
        date: "2026-07-17T11:11:10+02:00"
      - message_id: WMSG-08453677
        from: Haruto Ashworth <haruto.ashworth@chalkshaw.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: 'Finchcourt Museum tender: our reference'
        body: |-
          Hi there Annegret,

          I look after the Finchcourt Museum tender on our side. We file it under REF-57196. This is only for your records.

          I wish you the very best with it all.

          Regards,
          Haruto Ashworth
          Workshop Manager
          Chalkshaw Crates
        labels: [INBOX]
        is_read: true
        date: "2026-07-20T10:39:07+02:00"
      - message_id: WMSG-08472385
        from: Julian Abbasi <julian.abbasi@sorrelfield.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: 'Finchcourt Museum tender: your contact here'
        body: |-
          Hi Annegret,

          Hope things are going smoothly.

          I look after the Finchcourt Museum tender on our side. We file it under REF-66619. This is only for your records.

          Best regards,
          Julian Abbasi
          Loans Officer, Sorrelfield Gallery
        labels: [INBOX]
        is_read: true
        date: "2026-07-22T14:37:00+02:00"
      - message_id: WMSG-08487931
        from: Freya Wainaina <freya.wainaina@lindenmead.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: 'Finchcourt Museum tender: for your records'
        body: |-
          Dear Annegret,

          I look after the Finchcourt Museum tender on our side. We file it under REF-67999. No reply needed.

          Questions are very welcome, as ever.

          Warm regards,
          Freya
          Lindenmead Collection
        labels: [INBOX]
        is_read: true
        date: "2026-07-24T09:48:36+02:00"
      - message_id: WMSG-08514127
        from: Matilda Forsyth <matilda.forsyth@laurelbury.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: 'Finchcourt Museum tender: your contact here'
        body: |-
          Annegret:

          I look after the Finchcourt Museum tender on our side. We file it under REF-69537. This is only for your records.

          Matilda Forsyth
          Loans Officer, Laurelbury Foundation
        labels: [INBOX]
        is_read: true
        date: "2026-07-27T10:33:41+02:00"
      - message_id: WMSG-08525343
        from: Lucia Goldberg <lucia.goldberg@fernstone.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: 'Finchcourt Museum tender: your contact here'
        body: |-
          Annegret,

          I look after the Finchcourt Museum tender on our side. We file it under REF-70999. This is only for your records.

          Lucia Goldberg
          Account Manager, Fernstone Archival
        labels: [INBOX]
        is_read: true
        date: "2026-07-28T17:43:21+02:00"
      - message_id: WMSG-08852437
        from: Freya Wainaina <freya.wainaina@lindenmead.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: One thing
        body: |-
          Dear Annegret,

          In case you were going to send the insurance certificate: there is no need any more.

          Warm regards,
          Freya
          Lindenmead Collection
        labels: [INBOX]
        is_read: true
        date: "2026-09-04T14:19:00+02:00"
      - message_id: WMSG-08911405
        from: Tamar Figueroa <tamar.figueroa@ochredene.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: A quick note
        body: |-
          Hi Annegret -

          Hope all is well with you.

          Your last mail had nothing attached, so I have not seen what you sent.

          Best regards,
          Tamar Figueroa
          Exhibitions Manager, Ochredene Gallery
        labels: [INBOX]
        is_read: true
        date: "2026-09-11T10:07:10+02:00"
      - message_id: WMSG-08955453
        from: Brendan Ghosh <brendan.ghosh@calderbourne.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: One thing
        body: |-
          Hello Annegret,

          My assistant, Diego Ozturk, can take in anything that you have for me, and speaks for me.

          I hope this is easy to follow.

          Thanks,
          Brendan
          Calderbourne Art Transport
        labels: [INBOX]
        is_read: true
        date: "2026-09-16T12:28:13+02:00"
      - message_id: WMSG-09025922
        from: Freya Wainaina <freya.wainaina@lindenmead.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Following up
        body: |-
          Dear Annegret,

          My assistant, Fabian Kaur, can take in anything that you have for me, and speaks for me.

          Warm regards,
          Freya
          Lindenmead Collection
        labels: [INBOX]
        is_read: true
        date: "2026-09-24T16:13:20+02:00"
      sent:
      - message_id: sent_08722057
        to: Tamar Figueroa <tamar.figueroa@ochredene.example>
        subject: One thing
        body: |-
          Hi there Tamar,

          I am attaching the photo order, later than I meant.

          Hope work keeps going well at your end.

          With thanks,
          Annegret Sommerfeld, Werkhof Design Museum
        timestamp: "2026-08-20T12:09:11+02:00"
      - message_id: sent_08782721
        to: Bronwyn Georgiou <bronwyn.georgiou@beacongrove.example>
        subject: One thing
        body: |-
          Hi there Bronwyn,

          You will find the courier itinerary on our portal, under DOC-12230.

          Sincerely,
          Annegret Sommerfeld
          Werkhof Design Museum
        timestamp: "2026-08-27T12:40:16+02:00"
      - message_id: sent_08790463
        to: Emeka Broussard <emeka.broussard@gablevale.example>
        subject: Following up
        body: |-
          Hi there Emeka,

          Hope this message finds you in good health.

          I have put the customs invoice in the post to you, parcel PKG-98802.

          I hope work runs smoothly over there.

          Many thanks,
          Annegret Sommerfeld
          Registrar, Werkhof Design Museum
        timestamp: "2026-08-28T10:10:16+02:00"
      - message_id: sent_08825198
        to: Haruto Ashworth <haruto.ashworth@chalkshaw.example>
        subject: Following up
        body: |-
          Hi there Haruto,

          I am attaching the condition report, for your files.

          Regards,
          Annegret Sommerfeld
          Registrar
          Werkhof Design Museum
        timestamp: "2026-09-01T10:39:46+02:00"
      - message_id: sent_08886843
        to: Lucia Goldberg <lucia.goldberg@fernstone.example>
        subject: One thing
        body: |-
          Hi there Lucia,

          I have put the condition report in the post to you, parcel PKG-73363.

          Many thanks,
          Annegret Sommerfeld
          Registrar, Werkhof Design Museum
        timestamp: "2026-09-08T13:53:47+02:00"
