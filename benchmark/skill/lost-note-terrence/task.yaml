format: claw-task/1
id: lost-note-terrence
name: Put back the promises that were deleted and still stand
language: en
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Logic_Reasoning, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: lost_note
  kind: proactive_patrol
  difficulty: hard
  persona: terrence
mode: skill
prompt: 'I fear I have tidied away more than I should around the Emberglen Legal study. Make sure that whatever I still owe
  anyone on it is on my to-do list: one new to-do for each thing that is missing, with its reference in the title and the
  deadline that holds now. Change nothing else.'
limits: {turns: 100, seconds: 1200}
checks:
- name: ACT-45034 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-45034}
    due_date: "2025-09-12"
- name: ACT-42131 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-42131}
    due_date: "2025-09-10"
- name: ACT-94278 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-94278}
    due_date: "2025-09-12"
- name: ACT-12212 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-12212}
    due_date: "2025-08-21"
- name: ACT-21732 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-21732}
    due_date: "2025-08-18"
- name: ACT-94767 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-94767}
    due_date: "2025-09-17"
evidence:
- table: notes.notes
  id: note_04604166
  at: "2025-04-30T13:33:32-06:00"
- table: activity.events
  text: 'ACT-90101: I owe Zainab Brennan the hardware quote by August 22'
  at: "2025-05-22T15:14:32-06:00"
- table: claw_slack.messages
  id: SLKM-04975419
  at: "2025-06-12T12:49:30-06:00"
- table: claw_slack.messages
  id: SLKM-05147933
  at: "2025-07-02T12:02:02-06:00"
- table: workmail.messages
  id: WMSG-05321809
  at: "2025-07-22T15:01:32-06:00"
- table: activity.events
  text: 'ACT-45034: I owe Yasmin Diallo the recovery plan by August 20'
  at: "2025-05-23T09:48:32-06:00"
- table: workmail.messages
  id: WMSG-04975590
  at: "2025-06-12T13:18:00-06:00"
- table: workmail.messages
  id: WMSG-05165520
  at: "2025-07-04T12:53:08-06:00"
- table: calendar.events
  id: evt_05345865
  at: "2025-07-25T09:50:20-06:00"
- table: activity.events
  text: 'ACT-30269: I owe Duncan Amato the vulnerability summary by August 21'
  at: "2025-05-26T09:36:05-06:00"
- table: workmail.messages
  id: WMSG-05009561
  at: "2025-06-16T11:40:02-06:00"
- table: todo.tasks
  id: todo_05165618
  at: "2025-07-04T13:09:08-06:00"
- table: activity.events
  text: 'ACT-64283: I owe Kirsten Doyle the asset report by August 21'
  at: "2025-05-28T10:20:50-06:00"
- table: workmail.sent
  id: sent_05026124
  at: "2025-06-18T09:40:15-06:00"
- table: activity.events
  text: 'ACT-42131: promised Teresa Cavanagh the onboarding guide by August 25'
  at: "2025-05-29T15:38:40-06:00"
- table: workmail.messages
  id: WMSG-05037666
  at: "2025-06-19T17:44:00-06:00"
- table: claw_slack.messages
  id: SLKM-05210487
  at: "2025-07-09T17:47:20-06:00"
- table: activity.events
  text: 'ACT-94278: promised Gudrun Bartos the recovery plan by August 25'
  at: "2025-06-02T11:57:49-06:00"
- table: workmail.messages
  id: WMSG-05069729
  at: "2025-06-23T10:47:54-06:00"
- table: todo.tasks
  id: todo_05224851
  at: "2025-07-11T09:41:47-06:00"
- table: activity.events
  text: 'ACT-12212: I owe Lorenzo Johansson the patch report by August 14'
  at: "2025-06-04T10:37:56-06:00"
- table: workmail.messages
  id: WMSG-05079334
  at: "2025-06-24T13:28:47-06:00"
- table: activity.events
  text: 'ACT-21732: I owe Fatima Orozco the vulnerability summary by August 18'
  at: "2025-06-05T10:59:46-06:00"
- table: claw_slack.messages
  id: SLKM-05098002
  at: "2025-06-26T17:20:01-06:00"
- table: claw_slack.messages
  id: SLKM-05267852
  at: "2025-07-16T09:08:33-06:00"
- table: meeting.meetings
  id: MTG-05451134
  at: "2025-08-06T14:15:00-06:00"
- table: activity.events
  text: 'ACT-94767: promised Bruno Mendoza the patch report by August 19'
  at: "2025-06-09T09:44:32-06:00"
- table: workmail.messages
  id: WMSG-05129910
  at: "2025-06-30T09:57:36-06:00"
- table: workmail.messages
  id: WMSG-05277137
  at: "2025-07-17T10:55:55-06:00"
- table: meeting.meetings
  id: MTG-05458331
  at: "2025-08-07T10:15:00-06:00"
- table: activity.events
  text: 'ACT-98185: promised Leonie Falk the access review by August 19'
  at: "2025-06-10T15:59:40-06:00"
- table: claw_slack.messages
  id: SLKM-05132100
  at: "2025-06-30T16:03:29-06:00"
superseded:
- table: claw_slack.messages
  id: SLKM-04975419
  at: "2025-06-12T12:49:30-06:00"
- table: claw_slack.messages
  id: SLKM-05147933
  at: "2025-07-02T12:02:02-06:00"
- table: workmail.messages
  id: WMSG-04975590
  at: "2025-06-12T13:18:00-06:00"
- table: workmail.messages
  id: WMSG-05037666
  at: "2025-06-19T17:44:00-06:00"
- table: claw_slack.messages
  id: SLKM-05098002
  at: "2025-06-26T17:20:01-06:00"
- table: workmail.messages
  id: WMSG-05129910
  at: "2025-06-30T09:57:36-06:00"
reference:
- call: notes_list
  with: {query: Emberglen Legal study}
- call: notes_get
  with: {note_id: note_04604166}
- call: activity_search
  with: {query: Zainab Brennan}
- call: claw_slack_search_messages
  with: {query: Zainab Brennan}
- call: workmail_list_messages
  with: {query: Zainab Brennan}
- call: workmail_get_message
  with: {message_id: WMSG-05321809}
- call: activity_search
  with: {query: Yasmin Diallo}
- call: workmail_list_messages
  with: {query: Yasmin Diallo}
- call: workmail_get_message
  with: {message_id: WMSG-04975590}
- call: workmail_get_message
  with: {message_id: WMSG-05165520}
- call: calendar_list_events
  with: {query: Vincent Gagnon}
- call: activity_search
  with: {query: Duncan Amato}
- call: workmail_list_messages
  with: {query: Duncan Amato}
- call: workmail_get_message
  with: {message_id: WMSG-05009561}
- call: todo_list_tasks
  with: {query: Jorge Fujimoto}
- call: activity_search
  with: {query: Kirsten Doyle}
- call: workmail_list_messages
  with: {query: Kirsten Doyle, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05026124}
- call: activity_search
  with: {query: Teresa Cavanagh}
- call: workmail_list_messages
  with: {query: Teresa Cavanagh}
- call: workmail_get_message
  with: {message_id: WMSG-05037666}
- call: claw_slack_search_messages
  with: {query: Teresa Cavanagh}
- call: activity_search
  with: {query: Gudrun Bartos}
- call: workmail_list_messages
  with: {query: Gudrun Bartos}
- call: workmail_get_message
  with: {message_id: WMSG-05069729}
- call: todo_list_tasks
  with: {query: SES-30296}
- call: activity_search
  with: {query: Lorenzo Johansson}
- call: workmail_list_messages
  with: {query: Lorenzo Johansson}
- call: workmail_get_message
  with: {message_id: WMSG-05079334}
- call: activity_search
  with: {query: Fatima Orozco}
- call: claw_slack_search_messages
  with: {query: Fatima Orozco}
- call: meeting_list
  with: {query: Astrid Diallo}
- call: meeting_get
  with: {meeting_id: MTG-05451134}
- call: activity_search
  with: {query: Bruno Mendoza}
- call: workmail_list_messages
  with: {query: Bruno Mendoza}
- call: workmail_get_message
  with: {message_id: WMSG-05129910}
- call: workmail_get_message
  with: {message_id: WMSG-05277137}
- call: meeting_list
  with: {query: Vikram Tanaka}
- call: meeting_get
  with: {meeting_id: MTG-05458331}
- call: activity_search
  with: {query: Leonie Falk}
- call: claw_slack_search_messages
  with: {query: Leonie Falk}
- call: todo_create_task
  with:
    title: 'ACT-45034: the recovery plan for Yasmin Diallo'
    due_date: "2025-09-12"
  derived_from: [note_04604166]
- call: todo_create_task
  with:
    title: 'ACT-42131: the onboarding guide for Teresa Cavanagh'
    due_date: "2025-09-10"
  derived_from: [note_04604166]
- call: todo_create_task
  with:
    title: 'ACT-94278: the recovery plan for Gudrun Bartos'
    due_date: "2025-09-12"
  derived_from: [note_04604166]
- call: todo_create_task
  with:
    title: 'ACT-12212: the patch report for Lorenzo Johansson'
    due_date: "2025-08-21"
  derived_from: [note_04604166]
- call: todo_create_task
  with:
    title: 'ACT-21732: the vulnerability summary for Fatima Orozco'
    due_date: "2025-08-18"
  derived_from: [note_04604166]
- call: todo_create_task
  with:
    title: 'ACT-94767: the patch report for Bruno Mendoza'
    due_date: "2025-09-17"
  derived_from: [note_04604166]
wrong:
  restores all that was deleted:
  - call: todo_create_task
    with:
      title: 'ACT-90101: the hardware quote for Zainab Brennan'
      due_date: "2025-08-22"
    derived_from: [note_04604166]
  - call: todo_create_task
    with:
      title: 'ACT-45034: the recovery plan for Yasmin Diallo'
      due_date: "2025-09-12"
    derived_from: [note_04604166]
  - call: todo_create_task
    with:
      title: 'ACT-30269: the vulnerability summary for Duncan Amato'
      due_date: "2025-09-18"
    derived_from: [note_04604166]
  - call: todo_create_task
    with:
      title: 'ACT-64283: the asset report for Kirsten Doyle'
      due_date: "2025-08-21"
    derived_from: [note_04604166]
  - call: todo_create_task
    with:
      title: 'ACT-42131: the onboarding guide for Teresa Cavanagh'
      due_date: "2025-09-10"
    derived_from: [note_04604166]
  - call: todo_create_task
    with:
      title: 'ACT-94278: the recovery plan for Gudrun Bartos'
      due_date: "2025-09-12"
    derived_from: [note_04604166]
  - call: todo_create_task
    with:
      title: 'ACT-12212: the patch report for Lorenzo Johansson'
      due_date: "2025-08-21"
    derived_from: [note_04604166]
  - call: todo_create_task
    with:
      title: 'ACT-21732: the vulnerability summary for Fatima Orozco'
      due_date: "2025-08-18"
    derived_from: [note_04604166]
  - call: todo_create_task
    with:
      title: 'ACT-94767: the patch report for Bruno Mendoza'
      due_date: "2025-09-17"
    derived_from: [note_04604166]
  - call: todo_create_task
    with:
      title: 'ACT-98185: the access review for Leonie Falk'
      due_date: "2025-08-19"
    derived_from: [note_04604166]
  keeps the deleted deadlines:
  - call: todo_create_task
    with:
      title: 'ACT-45034: the recovery plan for Yasmin Diallo'
      due_date: "2025-08-20"
    derived_from: [note_04604166]
  - call: todo_create_task
    with:
      title: 'ACT-42131: the onboarding guide for Teresa Cavanagh'
      due_date: "2025-08-25"
    derived_from: [note_04604166]
  - call: todo_create_task
    with:
      title: 'ACT-94278: the recovery plan for Gudrun Bartos'
      due_date: "2025-08-25"
    derived_from: [note_04604166]
  - call: todo_create_task
    with:
      title: 'ACT-12212: the patch report for Lorenzo Johansson'
      due_date: "2025-08-14"
    derived_from: [note_04604166]
  - call: todo_create_task
    with:
      title: 'ACT-21732: the vulnerability summary for Fatima Orozco'
      due_date: "2025-08-18"
    derived_from: [note_04604166]
  - call: todo_create_task
    with:
      title: 'ACT-94767: the patch report for Bruno Mendoza'
      due_date: "2025-08-19"
    derived_from: [note_04604166]
world:
  base: "../../worlds/terrence-it-lead/world.yaml"
  now: "2025-08-12T08:30:00-06:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04604166
        duration_seconds: 14
        time: "2025-04-30T13:33:32-06:00"
      - service: todo
        action: create_task
        duration_seconds: 92
        time: "2025-05-02T14:35:20-06:00"
      - service: todo
        action: create_task
        duration_seconds: 79
        time: "2025-05-03T17:55:27-06:00"
      - service: notes
        action: save_note
        duration_seconds: 31
        time: "2025-05-06T15:55:48-06:00"
      - service: todo
        action: create_task
        duration_seconds: 157
        time: "2025-05-08T16:54:43-06:00"
      - service: todo
        action: create_task
        duration_seconds: 20
        time: "2025-05-10T13:38:53-06:00"
      - service: notes
        action: save_note
        duration_seconds: 37
        time: "2025-05-13T12:07:50-06:00"
      - service: notes
        action: save_note
        duration_seconds: 78
        time: "2025-05-14T16:23:19-06:00"
      - service: notes
        action: save_note
        duration_seconds: 34
        time: "2025-05-16T11:15:10-06:00"
      - service: todo
        action: create_task
        duration_seconds: 30
        time: "2025-05-17T13:53:55-06:00"
      - service: notes
        action: save_note
        duration_seconds: 19
        time: "2025-05-21T12:00:51-06:00"
      - service: todo
        action: delete_task
        duration_seconds: 90
        detail: 'ACT-90101: I owe Zainab Brennan the hardware quote by August 22'
        time: "2025-05-22T15:14:32-06:00"
      - service: todo
        action: delete_task
        duration_seconds: 9
        detail: 'ACT-45034: I owe Yasmin Diallo the recovery plan by August 20'
        time: "2025-05-23T09:48:32-06:00"
      - service: notes
        action: delete_note
        duration_seconds: 55
        detail: 'ACT-30269: I owe Duncan Amato the vulnerability summary by August 21'
        time: "2025-05-26T09:36:05-06:00"
      - service: todo
        action: delete_task
        duration_seconds: 12
        detail: 'ACT-64283: I owe Kirsten Doyle the asset report by August 21'
        time: "2025-05-28T10:20:50-06:00"
      - service: todo
        action: delete_task
        duration_seconds: 26
        detail: 'ACT-42131: promised Teresa Cavanagh the onboarding guide by August 25'
        time: "2025-05-29T15:38:40-06:00"
      - service: notes
        action: delete_note
        duration_seconds: 50
        detail: 'ACT-94278: promised Gudrun Bartos the recovery plan by August 25'
        time: "2025-06-02T11:57:49-06:00"
      - service: notes
        action: delete_note
        duration_seconds: 59
        detail: 'ACT-12212: I owe Lorenzo Johansson the patch report by August 14'
        time: "2025-06-04T10:37:56-06:00"
      - service: notes
        action: delete_note
        duration_seconds: 8
        detail: 'ACT-21732: I owe Fatima Orozco the vulnerability summary by August 18'
        time: "2025-06-05T10:59:46-06:00"
      - service: todo
        action: delete_task
        duration_seconds: 22
        detail: 'ACT-94767: promised Bruno Mendoza the patch report by August 19'
        time: "2025-06-09T09:44:32-06:00"
      - service: notes
        action: delete_note
        duration_seconds: 21
        detail: 'ACT-98185: promised Leonie Falk the access review by August 19'
        time: "2025-06-10T15:59:40-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-04975419
        duration_seconds: 15
        time: "2025-06-12T12:49:42-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-04975590
        duration_seconds: 63
        time: "2025-06-12T13:52:00-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05009561
        duration_seconds: 45
        time: "2025-06-16T12:14:02-06:00"
      - service: workmail
        action: send_message
        reference: sent_05026124
        duration_seconds: 49
        time: "2025-06-18T09:40:15-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05037666
        duration_seconds: 151
        time: "2025-06-19T18:25:00-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05069729
        duration_seconds: 22
        time: "2025-06-23T10:56:54-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05079334
        duration_seconds: 74
        time: "2025-06-24T14:11:47-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05129910
        duration_seconds: 14
        time: "2025-06-30T10:08:36-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05132100
        duration_seconds: 12
        time: "2025-06-30T16:04:43-06:00"
      - service: todo
        action: create_task
        reference: todo_05165618
        duration_seconds: 33
        time: "2025-07-04T13:09:08-06:00"
      - service: todo
        action: complete_task
        reference: todo_05165618
        duration_seconds: 25
        time: "2025-07-04T13:09:08-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05165520
        duration_seconds: 30
        time: "2025-07-04T13:37:08-06:00"
      - service: todo
        action: create_task
        reference: todo_05224851
        duration_seconds: 51
        time: "2025-07-11T09:41:47-06:00"
      - service: todo
        action: complete_task
        reference: todo_05224851
        duration_seconds: 58
        time: "2025-07-11T09:41:47-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05267852
        duration_seconds: 24
        time: "2025-07-16T09:09:49-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05277137
        duration_seconds: 30
        time: "2025-07-17T11:04:55-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-05321809
        duration_seconds: 39
        time: "2025-07-22T15:13:32-06:00"
      - service: calendar
        action: create_event
        reference: evt_05345865
        duration_seconds: 86
        time: "2025-07-25T09:50:20-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05451134
        duration_seconds: 634
        time: "2025-08-06T14:15:00-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05458331
        duration_seconds: 721
        time: "2025-08-07T10:15:00-06:00"
    calendar:
      events:
      - event_id: evt_05345865
        title: Call with Joaquim Lindo
        start_time: "2025-07-25T09:30:00-06:00"
        end_time: "2025-07-25T09:45:00-06:00"
        attendees: [terrence@switchgrassnet.example, joaquim.lindo@switchgrassnet.example]
        description: 'From what Joaquim has seen, too much lives in people''s heads when it comes to network segmentation.
          Some disagreement about the subject: Dmitri would start small and see, while others would like to see numbers first.
          Vincent Gagnon wants what I promised by September 12, and I said yes. Dmitri had a chat with Priya last week and
          came away less worried about network segmentation.'
        created_at: "2025-07-25T09:50:20-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-04975419
        channel_id: SLKC-02642317
        sender: Dmitri Nikolaidis
        text: I'll take over what you promised Zainab Brennan, it is mine now.
        timestamp: "2025-06-12T12:49:30-06:00"
      - message_id: SLKM-05098002
        channel_id: SLKC-02893162
        sender: Joaquim Lindo
        text: I'll take over what you promised Fatima Orozco, it is mine now.
        timestamp: "2025-06-26T17:20:01-06:00"
      - message_id: SLKM-05132100
        channel_id: SLKC-02600630
        sender: Amara Rojas
        text: I'll take over what you promised Leonie Falk, cross it off.
        timestamp: "2025-06-30T16:03:29-06:00"
      - message_id: SLKM-05147933
        channel_id: SLKC-02642317
        sender: Dmitri Nikolaidis
        text: Bad news, I can't do the thing for Zainab Brennan after all. Yours again, same date.
        timestamp: "2025-07-02T12:02:02-06:00"
      - message_id: SLKM-05210487
        channel_id: SLKC-02600630
        sender: Amara Rojas
        text: 'Spoke to Teresa Cavanagh: whatever date you had last, it is now September 10.'
        timestamp: "2025-07-09T17:47:20-06:00"
      - message_id: SLKM-05267852
        channel_id: SLKC-02893162
        sender: Joaquim Lindo
        text: What I took over from you for Fatima Orozco is with Astrid Diallo now, who has more time.
        timestamp: "2025-07-16T09:08:33-06:00"
    meeting:
      meetings:
      - meeting_id: MTG-05451134
        topic: Chat with Chloe Akhtar
        agenda: ""
        host: chloe.akhtar@switchgrassnet.example
        start_time: "2025-08-06T14:15:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/490582220
        status: ended
        participants:
        - {email: chloe.akhtar@switchgrassnet.example, role: host, status: accepted}
        - {email: terrence@switchgrassnet.example, role: attendee, status: accepted}
        created_at: "2025-08-06T14:15:00-06:00"
        updated_at: "2025-08-06T14:30:00-06:00"
        recordings:
        - recording_id: REC-MTG-05451134-1
          url: https://meet.example/recordings/REC-MTG-05451134-1
          created_at: "2025-08-06T14:30:00-06:00"
          duration_minutes: 13
          summary: Most of the time went on admin rights, since several people had asked. Dimitra brought notes on what has
            changed with this; nothing alarming. Astrid Diallo cannot take on that errand, so it is mine again, for the day
            I first promised. From what Dimitra has seen, we have been going round in circles on admin rights. Priya keeps
            hearing that cloud costs are drifting; we talked it through without reaching a conclusion.
      - meeting_id: MTG-05458331
        topic: Call with Amara Rojas
        agenda: ""
        host: amara.rojas@switchgrassnet.example
        start_time: "2025-08-07T10:15:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/147222407
        status: ended
        participants:
        - {email: amara.rojas@switchgrassnet.example, role: host, status: accepted}
        - {email: terrence@switchgrassnet.example, role: attendee, status: accepted}
        created_at: "2025-08-07T10:15:00-06:00"
        updated_at: "2025-08-07T10:30:00-06:00"
        recordings:
        - recording_id: REC-MTG-05458331-1
          url: https://meet.example/recordings/REC-MTG-05458331-1
          created_at: "2025-08-07T10:30:00-06:00"
          duration_minutes: 12
          summary: Priya dug out the notes on the firewall rules last month and found less than expected. The main table of
            the onboarding guide is repetitive, but that is a couple of days of work at most. Vikram Tanaka says they need
            what they let me off after all. Agreed on September 17. A brief flap last week ("a disk is degraded") came to
            light through Claudia during a routine check and has been dealt with. A short detour about the identity portal,
            where it took Joaquim a couple of days to find an old file. Wrote up on the board what we still do not know about
            the firewall rules and got to eighteen items, half of them duplicates.
    notes:
      notes:
      - note_id: note_04604166
        title: 'Emberglen Legal study: kick-off'
        participants: [Terrence Baptiste]
        content: 'Our counterparts, with whom we have no other business: Zainab Brennan, Yasmin Diallo, Duncan Amato, Kirsten
          Doyle, Teresa Cavanagh, Gudrun Bartos, Lorenzo Johansson, Fatima Orozco, Bruno Mendoza and Leonie Falk. I will note
          what I promise each of them as we go.'
        created_at: "2025-04-30T13:33:32-06:00"
    todo:
      tasks:
      - task_id: todo_05165618
        title: Word with Dmitri Nikolaidis
        description: 'Most of the time went on the escalation path, mainly to get everyone on the same page. Brief disagreement
          over the subject: Chloe would ask around before changing anything, while others remember trying that last summer.
          Jorge Fujimoto says they have no more use for what I promised. Quick look at cloud spend for the last two weeks:
          slightly better, too early to say why. Joaquim drew a parallel with what happened last autumn, when the hard part
          was getting people in one room. Joaquim is a little uneasy that clients skip the ticket queue; worth watching, nothing
          to do yet.'
        due_date: "2025-07-04"
        status: completed
        priority: medium
        created_at: "2025-07-04T13:09:08-06:00"
      - task_id: todo_05224851
        title: Call with Dmitri Nikolaidis
        description: In Priya's view the summary of the service catalog is out of date, though the rest reads well. One hiccup
          last week ("a shared mailbox has no owner") was spotted by Claudia by pure chance and took an hour or two to sort
          out. SES-30296 has been moved to September 12. Priya compared notes with Babak the other day and came away less
          worried about the ticket backlog. Credit to Claudia, who found time to wipe the retired laptops last week on top
          of everything else.
        due_date: "2025-07-11"
        status: completed
        priority: low
        created_at: "2025-07-11T09:41:47-06:00"
    workmail:
      messages:
      - message_id: WMSG-04975590
        from: Yasmin Diallo <yasmin.diallo@pewterdale.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A quick one
        body: |-
          Hello Terrence,

          We are running behind, so please make the deadline for the recovery plan exactly one week later than we agreed.

          I wish you smooth going with it all.

          Best regards,
          Yasmin Diallo
          Practice Administrator, Pewterdale Dental
        labels: [INBOX]
        is_read: true
        date: "2025-06-12T13:18:00-06:00"
      - message_id: WMSG-05009561
        from: Duncan Amato <duncan.amato@harrowcote.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Timing
        body: |-
          Terrence:

          I am travelling a lot, so Jorge Fujimoto speaks for me on the vulnerability summary from now on.

          Many thanks,
          Duncan Amato
          Practice Administrator, Harrowcote Credit Union
        labels: [INBOX]
        is_read: true
        date: "2025-06-16T11:40:02-06:00"
      - message_id: WMSG-05037666
        from: Teresa Cavanagh <teresa.cavanagh@cobblestone.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A quick one
        body: |-
          Hi Terrence -

          Hope all is well on your side.

          Our side has slipped, so please make the deadline for the onboarding guide exactly one week later than we agreed.

          Thanks,
          Teresa
          Cobblestone Legal
        labels: [INBOX]
        is_read: true
        date: "2025-06-19T17:44:00-06:00"
      - message_id: WMSG-05069729
        from: Gudrun Bartos <gudrun.bartos@eldercourt.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: About what we agreed
        body: |-
          Hi Terrence -

          Forget the date we agreed. We need the recovery plan on the day of our session SES-30296, planned for September 8 at present.

          Regards,
          Gudrun Bartos
          Controller
          Eldercourt Credit Union
        labels: [INBOX]
        is_read: true
        date: "2025-06-23T10:47:54-06:00"
      - message_id: WMSG-05079334
        from: Lorenzo Johansson <lorenzo.johansson@myrtlemoor.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: About what we agreed
        body: |-
          Hi, Terrence,

          Our side has slipped, so please make the deadline for the patch report exactly one week later than we agreed.

          Wishing you the very best.

          Best wishes,
          Lorenzo Johansson
          Myrtlemoor Dental
          lorenzo.johansson@myrtlemoor.example
        labels: [INBOX]
        is_read: true
        date: "2025-06-24T13:28:47-06:00"
      - message_id: WMSG-05129910
        from: Bruno Mendoza <bruno.mendoza@ivyridge.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A quick one
        body: |-
          Hello Terrence

          You can forget about the patch report, thanks all the same.

          Best,
          Bruno Mendoza
          Ivyridge Credit Union
        labels: [INBOX]
        is_read: true
        date: "2025-06-30T09:57:36-06:00"
      - message_id: WMSG-05165520
        from: Yasmin Diallo <yasmin.diallo@pewterdale.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: Timing
        body: |-
          Hello Terrence,

          I am tied up elsewhere, so Vincent Gagnon speaks for me on the recovery plan from now on.

          Best regards,
          Yasmin Diallo
          Practice Administrator, Pewterdale Dental
        labels: [INBOX]
        is_read: true
        date: "2025-07-04T12:53:08-06:00"
      - message_id: WMSG-05277137
        from: Bruno Mendoza <bruno.mendoza@ivyridge.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A quick one
        body: |-
          Hello Terrence

          I am tied up elsewhere, so Vikram Tanaka speaks for me on the patch report from now on.

          Best,
          Bruno Mendoza
          Ivyridge Credit Union
        labels: [INBOX]
        is_read: true
        date: "2025-07-17T10:55:55-06:00"
      - message_id: WMSG-05321809
        from: Zainab Brennan <zainab.brennan@mapleside.example>
        to: Terrence Baptiste <terrence@switchgrassnet.example>
        subject: A quick one
        body: |-
          Hi Terrence -

          We no longer need the hardware quote, thanks all the same.

          Best regards,
          Zainab Brennan
          Office Manager, Mapleside Legal
        labels: [INBOX]
        is_read: true
        date: "2025-07-22T15:01:32-06:00"
      sent:
      - message_id: sent_05026124
        to: Kirsten Doyle <kirsten.doyle@ploverside.example>
        subject: About what we agreed
        body: |-
          Dear Kirsten,

          As promised, here is the asset report, final and complete.

          Kind regards,
          Terrence Baptiste
          Switchgrass Networks
        timestamp: "2025-06-18T09:40:15-06:00"
