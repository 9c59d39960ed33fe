format: claw-task/1
id: lost-note-tegan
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
  persona: tegan
mode: skill
prompt: 'I think some things have gone missing around the Ploverport Animal Rescue audit. Make sure that whatever I still
  owe anyone on it is on my to-do list: one new to-do for each thing that is missing, with its reference in the title and
  the deadline that holds now. Change nothing else.'
limits: {turns: 100, seconds: 1200}
checks:
- name: ACT-13444 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-13444}
    due_date: "2025-07-18"
- name: ACT-60259 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-60259}
    due_date: "2025-07-28"
- name: ACT-17728 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-17728}
    due_date: "2025-08-22"
- name: ACT-95787 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-95787}
    due_date: "2025-07-25"
- name: ACT-42112 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-42112}
    due_date: "2025-07-18"
- name: ACT-11299 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-11299}
    due_date: "2025-08-25"
- name: ACT-24632 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-24632}
    due_date: "2025-08-11"
evidence:
- table: notes.notes
  id: note_04358023
  at: "2025-04-02T15:50:26+08:00"
- table: activity.events
  text: 'ACT-13444: promised Bridget Amato the training record by 18 July, quoted at $584.97'
  at: "2025-04-24T12:51:15+08:00"
- table: claw_slack.messages
  id: SLKM-04728039
  at: "2025-05-15T11:39:50+08:00"
- table: claw_notion.pages
  id: NPAG-04909178
  at: "2025-06-05T10:49:29+08:00"
- table: activity.events
  text: 'ACT-50806: I owe Maren Saarinen the aftercare handout by 18 July, for their York Road office'
  at: "2025-04-25T10:34:18+08:00"
- table: claw_slack.messages
  id: SLKM-04763079
  at: "2025-05-19T12:59:12+08:00"
- table: activity.events
  text: 'ACT-60259: promised Noor Crowley the debtor report by 21 July'
  at: "2025-04-29T17:56:59+08:00"
- table: workmail.messages
  id: WMSG-04772981
  at: "2025-05-20T16:30:04+08:00"
- table: activity.events
  text: 'ACT-17728: promised Ahmed Molnar the nurse roster by 23 July, for their Garden Road office'
  at: "2025-05-01T14:23:30+08:00"
- table: workmail.messages
  id: WMSG-04781398
  at: "2025-05-21T15:52:59+08:00"
- table: meeting.meetings
  id: MTG-04960454
  at: "2025-06-11T09:15:00+08:00"
- table: activity.events
  text: 'ACT-66741: I owe Lennart Radcliffe the equipment register by 29 July, quoted at $576.12'
  at: "2025-05-01T17:27:58+08:00"
- table: workmail.sent
  id: sent_04790043
  at: "2025-05-22T15:53:43+08:00"
- table: claw_slack.messages
  id: SLKM-04459807
  at: "2025-04-14T10:33:40+08:00"
- table: activity.events
  text: 'ACT-95787: I owe Naomi Gupta the equipment register by 18 July'
  at: "2025-05-02T13:16:51+08:00"
- table: workmail.messages
  id: WMSG-04799335
  at: "2025-05-23T17:42:37+08:00"
- table: activity.events
  text: 'ACT-33210: I owe Rasheed Leung the induction checklist by 22 July, cc Trevor Ozturk'
  at: "2025-05-06T13:11:54+08:00"
- table: workmail.messages
  id: WMSG-04832482
  at: "2025-05-27T13:46:24+08:00"
- table: notes.notes
  id: note_05013636
  at: "2025-06-17T12:59:09+08:00"
- table: activity.events
  text: 'ACT-42112: promised Filipa Joshi the cleaning protocol by 18 July, copy to Ruben Castell'
  at: "2025-05-08T15:26:38+08:00"
- table: workmail.sent
  id: sent_04839556
  at: "2025-05-28T09:25:18+08:00"
- table: activity.events
  text: 'ACT-11299: promised Meera Valdez the client newsletter by 25 July, ahead of their investor awards night'
  at: "2025-05-09T10:26:23+08:00"
- table: workmail.sent
  id: sent_04858507
  at: "2025-05-30T14:04:10+08:00"
- table: meeting.meetings
  id: MTG-05032542
  at: "2025-06-19T17:30:00+08:00"
- table: activity.events
  text: 'ACT-24632: I owe Oliver Kowalski the treatment estimate by 21 July, copy to Elias Oliveira'
  at: "2025-05-12T13:16:34+08:00"
- table: workmail.messages
  id: WMSG-04884875
  at: "2025-06-02T15:19:12+08:00"
- table: claw_slack.messages
  id: SLKM-05064567
  at: "2025-06-23T10:27:51+08:00"
- table: activity.events
  text: 'ACT-15138: I owe Callum Bartos the treatment estimate by 21 July'
  at: "2025-05-14T15:24:59+08:00"
- table: todo.tasks
  id: todo_04902416
  at: "2025-06-04T16:02:49+08:00"
superseded:
- table: workmail.messages
  id: WMSG-04884875
  at: "2025-06-02T15:19:12+08:00"
reference:
- call: notes_list
  with: {query: Ploverport Animal Rescue audit}
- call: notes_get
  with: {note_id: note_04358023}
- call: activity_search
  with: {query: Bridget Amato}
- call: claw_slack_search_messages
  with: {query: Bridget Amato}
- call: claw_notion_search
  with: {query: $584.97}
- call: claw_notion_get_page
  with: {page_id: NPAG-04909178}
- call: activity_search
  with: {query: Maren Saarinen}
- call: claw_slack_search_messages
  with: {query: Maren Saarinen}
- call: activity_search
  with: {query: Noor Crowley}
- call: workmail_list_messages
  with: {query: Noor Crowley}
- call: workmail_get_message
  with: {message_id: WMSG-04772981}
- call: activity_search
  with: {query: Ahmed Molnar}
- call: workmail_list_messages
  with: {query: Ahmed Molnar}
- call: workmail_get_message
  with: {message_id: WMSG-04781398}
- call: meeting_list
  with: {query: Garden Road}
- call: meeting_get
  with: {meeting_id: MTG-04960454}
- call: activity_search
  with: {query: Lennart Radcliffe}
- call: workmail_list_messages
  with: {query: Lennart Radcliffe, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04790043}
- call: claw_slack_search_messages
  with: {query: Ploverport Animal Rescue audit}
- call: activity_search
  with: {query: Naomi Gupta}
- call: workmail_list_messages
  with: {query: Naomi Gupta}
- call: workmail_get_message
  with: {message_id: WMSG-04799335}
- call: activity_search
  with: {query: Rasheed Leung}
- call: workmail_list_messages
  with: {query: Rasheed Leung}
- call: workmail_get_message
  with: {message_id: WMSG-04832482}
- call: notes_list
  with: {query: Trevor Ozturk}
- call: notes_get
  with: {note_id: note_05013636}
- call: activity_search
  with: {query: Filipa Joshi}
- call: workmail_list_messages
  with: {query: Filipa Joshi, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04839556}
- call: activity_search
  with: {query: Meera Valdez}
- call: workmail_list_messages
  with: {query: Meera Valdez, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04858507}
- call: meeting_list
  with: {query: investor awards night}
- call: meeting_get
  with: {meeting_id: MTG-05032542}
- call: activity_search
  with: {query: Oliver Kowalski}
- call: workmail_list_messages
  with: {query: Oliver Kowalski}
- call: workmail_get_message
  with: {message_id: WMSG-04884875}
- call: claw_slack_search_messages
  with: {query: Oliver Kowalski}
- call: activity_search
  with: {query: Callum Bartos}
- call: todo_list_tasks
  with: {query: Callum Bartos}
- call: todo_create_task
  with:
    title: 'ACT-13444: the training record for Bridget Amato'
    due_date: "2025-07-18"
  derived_from: [note_04358023]
- call: todo_create_task
  with:
    title: 'ACT-60259: the debtor report for Noor Crowley'
    due_date: "2025-07-28"
  derived_from: [note_04358023]
- call: todo_create_task
  with:
    title: 'ACT-17728: the nurse roster for Ahmed Molnar'
    due_date: "2025-08-22"
  derived_from: [note_04358023]
- call: todo_create_task
  with:
    title: 'ACT-95787: the equipment register for Naomi Gupta'
    due_date: "2025-07-25"
  derived_from: [note_04358023]
- call: todo_create_task
  with:
    title: 'ACT-42112: the cleaning protocol for Filipa Joshi'
    due_date: "2025-07-18"
  derived_from: [note_04358023]
- call: todo_create_task
  with:
    title: 'ACT-11299: the client newsletter for Meera Valdez'
    due_date: "2025-08-25"
  derived_from: [note_04358023]
- call: todo_create_task
  with:
    title: 'ACT-24632: the treatment estimate for Oliver Kowalski'
    due_date: "2025-08-11"
  derived_from: [note_04358023]
wrong:
  restores all that was deleted:
  - call: todo_create_task
    with:
      title: 'ACT-13444: the training record for Bridget Amato'
      due_date: "2025-07-18"
    derived_from: [note_04358023]
  - call: todo_create_task
    with:
      title: 'ACT-50806: the aftercare handout for Maren Saarinen'
      due_date: "2025-07-18"
    derived_from: [note_04358023]
  - call: todo_create_task
    with:
      title: 'ACT-60259: the debtor report for Noor Crowley'
      due_date: "2025-07-28"
    derived_from: [note_04358023]
  - call: todo_create_task
    with:
      title: 'ACT-17728: the nurse roster for Ahmed Molnar'
      due_date: "2025-08-22"
    derived_from: [note_04358023]
  - call: todo_create_task
    with:
      title: 'ACT-66741: the equipment register for Lennart Radcliffe'
      due_date: "2025-07-29"
    derived_from: [note_04358023]
  - call: todo_create_task
    with:
      title: 'ACT-95787: the equipment register for Naomi Gupta'
      due_date: "2025-07-25"
    derived_from: [note_04358023]
  - call: todo_create_task
    with:
      title: 'ACT-33210: the induction checklist for Rasheed Leung'
      due_date: "2025-08-19"
    derived_from: [note_04358023]
  - call: todo_create_task
    with:
      title: 'ACT-42112: the cleaning protocol for Filipa Joshi'
      due_date: "2025-07-18"
    derived_from: [note_04358023]
  - call: todo_create_task
    with:
      title: 'ACT-11299: the client newsletter for Meera Valdez'
      due_date: "2025-08-25"
    derived_from: [note_04358023]
  - call: todo_create_task
    with:
      title: 'ACT-24632: the treatment estimate for Oliver Kowalski'
      due_date: "2025-08-11"
    derived_from: [note_04358023]
  - call: todo_create_task
    with:
      title: 'ACT-15138: the treatment estimate for Callum Bartos'
      due_date: "2025-07-21"
    derived_from: [note_04358023]
  keeps the deleted deadlines:
  - call: todo_create_task
    with:
      title: 'ACT-13444: the training record for Bridget Amato'
      due_date: "2025-07-18"
    derived_from: [note_04358023]
  - call: todo_create_task
    with:
      title: 'ACT-60259: the debtor report for Noor Crowley'
      due_date: "2025-07-21"
    derived_from: [note_04358023]
  - call: todo_create_task
    with:
      title: 'ACT-17728: the nurse roster for Ahmed Molnar'
      due_date: "2025-07-23"
    derived_from: [note_04358023]
  - call: todo_create_task
    with:
      title: 'ACT-95787: the equipment register for Naomi Gupta'
      due_date: "2025-07-18"
    derived_from: [note_04358023]
  - call: todo_create_task
    with:
      title: 'ACT-42112: the cleaning protocol for Filipa Joshi'
      due_date: "2025-07-18"
    derived_from: [note_04358023]
  - call: todo_create_task
    with:
      title: 'ACT-11299: the client newsletter for Meera Valdez'
      due_date: "2025-07-25"
    derived_from: [note_04358023]
  - call: todo_create_task
    with:
      title: 'ACT-24632: the treatment estimate for Oliver Kowalski'
      due_date: "2025-07-21"
    derived_from: [note_04358023]
world:
  base: "../../worlds/tegan-vet-practice-manager/world.yaml"
  now: "2025-07-16T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04358023
        duration_seconds: 165
        time: "2025-04-02T15:50:26+08:00"
      - service: notes
        action: save_note
        duration_seconds: 42
        time: "2025-04-05T11:21:17+08:00"
      - service: todo
        action: create_task
        duration_seconds: 22
        time: "2025-04-05T17:42:37+08:00"
      - service: notes
        action: save_note
        duration_seconds: 64
        time: "2025-04-09T14:18:17+08:00"
      - service: todo
        action: create_task
        duration_seconds: 18
        time: "2025-04-10T15:53:57+08:00"
      - service: notes
        action: save_note
        duration_seconds: 46
        time: "2025-04-12T16:12:51+08:00"
      - service: todo
        action: create_task
        duration_seconds: 48
        time: "2025-04-15T08:17:49+08:00"
      - service: todo
        action: create_task
        duration_seconds: 52
        time: "2025-04-16T16:42:17+08:00"
      - service: todo
        action: create_task
        duration_seconds: 15
        time: "2025-04-18T10:44:22+08:00"
      - service: todo
        action: create_task
        duration_seconds: 36
        time: "2025-04-22T09:40:44+08:00"
      - service: notes
        action: save_note
        duration_seconds: 58
        time: "2025-04-22T13:34:42+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 26
        detail: 'ACT-13444: promised Bridget Amato the training record by 18 July, quoted at $584.97'
        time: "2025-04-24T12:51:15+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 14
        detail: 'ACT-50806: I owe Maren Saarinen the aftercare handout by 18 July, for their York Road office'
        time: "2025-04-25T10:34:18+08:00"
      - service: todo
        action: create_task
        duration_seconds: 26
        time: "2025-04-25T11:28:58+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 14
        detail: 'ACT-60259: promised Noor Crowley the debtor report by 21 July'
        time: "2025-04-29T17:56:59+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 15
        detail: 'ACT-17728: promised Ahmed Molnar the nurse roster by 23 July, for their Garden Road office'
        time: "2025-05-01T14:23:30+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 8
        detail: 'ACT-66741: I owe Lennart Radcliffe the equipment register by 29 July, quoted at $576.12'
        time: "2025-05-01T17:27:58+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 6
        detail: 'ACT-95787: I owe Naomi Gupta the equipment register by 18 July'
        time: "2025-05-02T13:16:51+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 23
        detail: 'ACT-33210: I owe Rasheed Leung the induction checklist by 22 July, cc Trevor Ozturk'
        time: "2025-05-06T13:11:54+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 8
        detail: 'ACT-42112: promised Filipa Joshi the cleaning protocol by 18 July, copy to Ruben Castell'
        time: "2025-05-08T15:26:38+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 59
        detail: 'ACT-11299: promised Meera Valdez the client newsletter by 25 July, ahead of their investor awards night'
        time: "2025-05-09T10:26:23+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 35
        detail: 'ACT-24632: I owe Oliver Kowalski the treatment estimate by 21 July, copy to Elias Oliveira'
        time: "2025-05-12T13:16:34+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 11
        detail: 'ACT-15138: I owe Callum Bartos the treatment estimate by 21 July'
        time: "2025-05-14T15:24:59+08:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-04728039
        duration_seconds: 35
        time: "2025-05-15T11:40:15+08:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-04763079
        duration_seconds: 27
        time: "2025-05-19T13:00:42+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04772981
        duration_seconds: 22
        time: "2025-05-20T17:02:04+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04781398
        duration_seconds: 33
        time: "2025-05-21T16:29:59+08:00"
      - service: workmail
        action: send_message
        reference: sent_04790043
        duration_seconds: 52
        time: "2025-05-22T15:53:43+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04799335
        duration_seconds: 20
        time: "2025-05-23T17:53:37+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04832482
        duration_seconds: 16
        time: "2025-05-27T13:55:24+08:00"
      - service: workmail
        action: send_message
        reference: sent_04839556
        duration_seconds: 66
        time: "2025-05-28T09:25:18+08:00"
      - service: workmail
        action: send_message
        reference: sent_04858507
        duration_seconds: 66
        time: "2025-05-30T14:04:10+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04884875
        duration_seconds: 31
        time: "2025-06-02T16:03:12+08:00"
      - service: todo
        action: create_task
        reference: todo_04902416
        duration_seconds: 49
        time: "2025-06-04T16:02:49+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04909178
        duration_seconds: 36
        time: "2025-06-05T10:49:29+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-04960454
        duration_seconds: 734
        time: "2025-06-11T09:15:00+08:00"
      - service: notes
        action: save_note
        reference: note_05013636
        duration_seconds: 18
        time: "2025-06-17T12:59:09+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05032542
        duration_seconds: 733
        time: "2025-06-19T17:30:00+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04909178
        title: Catch-up with Lars Kovac
        blocks:
        - {type: paragraph, text: 'Most of the time went on the surgery list, with Lars filling in the history. Lars brought
            notes on what has changed with this, in more detail than last time. The $584.97 piece of work has been handed
            back to me to do. The day that I first gave them still stands. Separately: Lars noticed the other day that a consult
            was double-booked. It was put right the same day. Listed what we still do not know about the surgery list and
            got to ten items, two of which matter. Lars pointed out that trouble with this is rarer than it feels, though
            nobody has counted.'}
        last_updated: "2025-06-05T10:49:29+08:00"
        created_at: "2025-06-05T10:49:29+08:00"
    claw_slack:
      messages:
      - message_id: SLKM-04459807
        channel_id: SLKC-02196240
        sender: Freya Gupta
        text: Naomi Gupta of Elmshaw Cattery is on the Ploverport Animal Rescue audit now too, and on nothing else of ours.
        timestamp: "2025-04-14T10:33:40+08:00"
      - message_id: SLKM-04728039
        channel_id: SLKC-01740678
        sender: Lars Kovac
        text: I'll take over what you promised Bridget Amato, cross it off.
        timestamp: "2025-05-15T11:39:50+08:00"
      - message_id: SLKM-04763079
        channel_id: SLKC-03562216
        sender: Sergei Greco
        text: I'll take over what you promised Maren Saarinen, it is mine now.
        timestamp: "2025-05-19T12:59:12+08:00"
      - message_id: SLKM-05064567
        channel_id: SLKC-03562216
        sender: Sergei Greco
        text: 'Heard from Oliver Kowalski: whatever date you had last, it is now 11 August.'
        timestamp: "2025-06-23T10:27:51+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-04960454
        topic: Word with Freya Gupta
        agenda: ""
        host: tegan@banksiapaws.example
        start_time: "2025-06-11T09:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/983607888
        status: ended
        participants:
        - {email: tegan@banksiapaws.example, role: host, status: accepted}
        - {email: freya.gupta@banksiapaws.example, role: attendee, status: accepted}
        created_at: "2025-06-11T09:15:00+08:00"
        updated_at: "2025-06-11T09:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-04960454-1
          url: https://meet.example/recordings/REC-MTG-04960454-1
          created_at: "2025-06-11T09:30:00+08:00"
          duration_minutes: 15
          summary: 'Freya went over where we are with nurse training; nothing alarming. In Freya''s view the first half of
            the training record is heavy on jargon, though the rest reads well. Garden Road does need my write-up, it turns
            out. It is on again, and I have told them they will get it on 22 August. Brief disagreement about nurse training:
            Freya would start small and see, while I doubt that there is time. Freya helped Harriet out last month and had
            to write the sympathy cards, on top of everything else. Overall we see no reason to change course on nurse training
            for now.'
      - meeting_id: MTG-05032542
        topic: Word with Dominic Kowalski
        agenda: ""
        host: tegan@banksiapaws.example
        start_time: "2025-06-19T17:30:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/113984334
        status: ended
        participants:
        - {email: tegan@banksiapaws.example, role: host, status: accepted}
        - {email: dominic.kowalski@banksiapaws.example, role: attendee, status: accepted}
        created_at: "2025-06-19T17:30:00+08:00"
        updated_at: "2025-06-19T17:45:00+08:00"
        recordings:
        - recording_id: REC-MTG-05032542-1
          url: https://meet.example/recordings/REC-MTG-05032542-1
          created_at: "2025-06-19T17:45:00+08:00"
          duration_minutes: 13
          summary: Dominic sketched a list of open questions as a way into the lab turnaround, still very rough. I asked what
            would help most with this, and Dominic said fewer interruptions. The investor awards night has been put back,
            so they have asked to have my bit for it on 25 August instead. I said yes. The things that people ask Dominic
            about the lab turnaround could be answered from the training record.
    notes:
      notes:
      - note_id: note_04358023
        title: 'Ploverport Animal Rescue audit: first meeting'
        participants: [Tegan Vukovic]
        content: 'Our counterparts, with whom we have no other business: Bridget Amato, Maren Saarinen, Noor Crowley, Ahmed
          Molnar, Lennart Radcliffe, Rasheed Leung, Filipa Joshi, Meera Valdez, Oliver Kowalski and Callum Bartos. I will
          note what I promise each of them as we go.'
        created_at: "2025-04-02T15:50:26+08:00"
      - note_id: note_05013636
        title: Call with Harriet Goldberg
        participants: [Tegan Vukovic, Harriet Goldberg]
        content: In Harriet's view the last part of the training record is vague in places, and it shows when you read it
          cold. Harriet drew a parallel with a similar job a while back, when it all came together late. Took my pages round
          in person today, with a second set for Trevor Ozturk. They were accepted as they are, so that can be ticked off.
          Harriet keeps hearing that the nurses are emotionally drained; worth watching, nothing to do yet. Harriet has been
          talking to people at a smaller outfit about the fee schedule; they spent a year on a system that they no longer
          use.
        created_at: "2025-06-17T12:59:09+08:00"
    todo:
      tasks:
      - task_id: todo_04902416
        title: Send the treatment estimate to Callum Bartos
        description: ""
        due_date: "2025-07-21"
        status: pending
        priority: high
        created_at: "2025-06-04T16:02:49+08:00"
    workmail:
      messages:
      - message_id: WMSG-04772981
        from: Noor Crowley <noor.crowley@garnetlea.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: A quick one
        body: |-
          Hello Tegan,

          Our side has slipped, so please make the deadline for the debtor report exactly one week later than we agreed.

          Kind regards,
          Noor Crowley
          Garnetlea Animal Rescue
        labels: [INBOX]
        is_read: true
        date: "2025-05-20T16:30:04+08:00"
      - message_id: WMSG-04781398
        from: Ahmed Molnar <ahmed.molnar@cedarcliff.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: About what we agreed
        body: |-
          Hello Tegan,

          Hope the week is going smoothly.

          You can forget about the nurse roster, thanks all the same.

          Kind regards,
          Ahmed Molnar
          Cedarcliff Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-05-21T15:52:59+08:00"
      - message_id: WMSG-04799335
        from: Naomi Gupta <naomi.gupta@elmshaw.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: Timing
        body: |-
          Hi Tegan,

          Our side has slipped, so please make the deadline for the equipment register exactly one week later than we agreed.

          Warm regards,
          Naomi
          Elmshaw Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-05-23T17:42:37+08:00"
      - message_id: WMSG-04832482
        from: Rasheed Leung <rasheed.leung@linnetbrook.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: A quick one
        body: |-
          Hello Tegan,

          Our side has slipped, so please make the deadline for the induction checklist exactly one week later than we agreed.

          Have a good rest of the day.

          Warm regards,
          Rasheed
          Linnetbrook Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-05-27T13:46:24+08:00"
      - message_id: WMSG-04884875
        from: Oliver Kowalski <oliver.kowalski@corriemont.example>
        to: Tegan Vukovic <tegan@banksiapaws.example>
        subject: A quick one
        body: |-
          Hello Tegan,

          Our side has slipped, so please make the deadline for the treatment estimate exactly one week later than we agreed.

          Warm regards,
          Oliver
          Corriemont Cattery
        labels: [INBOX]
        is_read: true
        date: "2025-06-02T15:19:12+08:00"
      sent:
      - message_id: sent_04790043
        to: Lennart Radcliffe <lennart.radcliffe@copperworth.example>
        subject: Timing
        body: |-
          Hi Lennart

          As promised, here is the equipment register, final and complete.

          Hope you have a good rest of the day.

          Kind regards,
          Tegan Vukovic
          Banksia Paws
        timestamp: "2025-05-22T15:53:43+08:00"
      - message_id: sent_04839556
        to: Filipa Joshi <filipa.joshi@yarrowbank.example>
        subject: About what we agreed
        body: |-
          Hi Filipa

          Here is a rough outline of the cleaning protocol. The real one follows by the day we agreed.

          Best wishes,
          Tegan Vukovic
          Banksia Paws
          tegan@banksiapaws.example
        timestamp: "2025-05-28T09:25:18+08:00"
      - message_id: sent_04858507
        to: Meera Valdez <meera.valdez@brynspring.example>
        subject: About what we agreed
        body: |-
          Hi Meera

          Here is a rough outline of the client newsletter. The real one follows by the day we agreed.

          Tegan Vukovic
          Practice Manager, Banksia Paws
        timestamp: "2025-05-30T14:04:10+08:00"
