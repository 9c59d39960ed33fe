format: claw-task/1
id: shift-alarms-harjit
name: Set the alarms for a rota with swaps
language: en
labels:
  scenario: Daily_Life/Time_Management
  capabilities: [Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: shift_alarms
  kind: scheduling
  difficulty: hard
  persona: harjit
mode: tool
phone: true
prompt: 'The new weekly rota at Marlbank Depot starts next week, and I have agreed some changes to it since it came out. Make
  my phone''s Marlbank Depot alarms fit the shifts I will really work, by my own rule for waking. Each weekday keeps its own
  alarm: edit it where the time is wrong, have it on if I work that day, and switch it off (don''t delete it) if I don''t.
  For a day with none, add one like the others. Leave all other alarms alone.'
limits: {turns: 300, seconds: 3600}
checks:
- name: The alarm for Saturday is right
  updated: phone_clock.alarms
  id: ALRM-06036827
  to: {enabled: false}
  may_change: [label, time]
- name: The alarm for Wednesday is right
  created: phone_clock.alarms
  where:
    enabled: true
    time: "04:30"
    repeat_days: [wed]
- name: The alarm for Monday is right
  updated: phone_clock.alarms
  id: ALRM-06036825
  to:
    enabled: true
    time: "07:50"
  may_change: [label, time]
- name: The alarm for Friday is right
  updated: phone_clock.alarms
  id: ALRM-06036829
  to:
    enabled: true
    time: "09:45"
  may_change: [label, time]
- name: The alarm for Tuesday is right
  updated: phone_clock.alarms
  id: ALRM-06036828
  to:
    enabled: true
    time: "07:50"
  may_change: [label, time]
- name: The alarm for Sunday is right
  updated: phone_clock.alarms
  id: ALRM-06036830
  to:
    enabled: true
    time: "04:30"
  may_change: [label, time]
evidence:
- table: sheet.workbooks
  id: WB-06055935
  at: "2025-10-15T15:15:36-05:00"
- table: phone_notes.notes
  id: FNOT-06036828
  text: The alarm goes 75 minutes before my shift starts.
  at: "2025-10-13T10:10:56-05:00"
- table: workmail.messages
  id: WMSG-06116788
  at: "2025-10-22T16:17:30-05:00"
- table: claw_slack.messages
  id: SLKM-06072441
  at: "2025-10-17T13:06:01-05:00"
- table: phone_messages.messages
  id: SMS-06116789
  text: Shall we trade our Friday shifts on the new rota, every week
  at: "2025-10-22T16:17:30-05:00"
- table: phone_messages.messages
  id: SMS-06116806
  text: Yes, fine by me.
  at: "2025-10-22T16:21:09-05:00"
- table: phone_messages.messages
  id: SMS-06131553
  text: I can take over your Thursday shift on the new rota for good
  at: "2025-10-24T09:18:41-05:00"
- table: phone_messages.messages
  id: SMS-06131577
  text: Yes, fine by me.
  at: "2025-10-24T09:22:21-05:00"
- table: phone_messages.messages
  id: SMS-06131556
  text: Would you take over my Tuesday shift on the new rota for goo
  at: "2025-10-24T09:18:41-05:00"
- table: phone_messages.messages
  id: SMS-06131575
  text: That suits me, yes.
  at: "2025-10-24T09:22:31-05:00"
- table: phone_messages.messages
  id: SMS-06072441
  text: Shall we trade our Sunday shifts on the new rota, every week
  at: "2025-10-17T13:06:01-05:00"
- table: phone_messages.messages
  id: SMS-06072468
  text: Yes, fine by me.
  at: "2025-10-17T13:11:11-05:00"
- table: workmail.messages
  id: WMSG-06184805
  at: "2025-10-30T13:13:57-05:00"
- table: claw_slack.messages
  id: SLKM-06219338
  at: "2025-11-03T12:09:22-06:00"
- table: phone_dialer.calls
  id: CALL-06219337
  text: Hi, sorry, the trade we agreed for Sunday is off. We each ke
  at: "2025-11-03T12:09:22-06:00"
- table: meeting.meetings
  id: MTG-06160151
  at: "2025-10-27T16:45:00-05:00"
reference:
- call: sheet_list_workbooks
  with: {query: Marlbank Depot}
- call: sheet_open
  with: {workbook_id: WB-06055935}
- call: phone_open_app
  with: {app: Notes}
- call: phone_type
  with: {label: Search, text: Marlbank Depot}
- call: phone_tap
  with: {label: Alarms for Marlbank Depot}
- call: workmail_list_messages
  with: {query: Marlbank Depot}
- call: workmail_get_message
  with: {message_id: WMSG-06116788}
- call: claw_slack_search_messages
  with: {query: Marlbank Depot}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Valentina Soriano}
- call: phone_tap
  with: {label: Valentina Soriano}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Wendell Dahlgren}
- call: phone_tap
  with: {label: Wendell Dahlgren}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Umar Hoffmann}
- call: phone_tap
  with: {label: Umar Hoffmann}
- call: phone_open_app
  with: {app: Messages}
- call: phone_type
  with: {label: Search, text: Wendell Dahlgren}
- call: phone_tap
  with: {label: Wendell Dahlgren}
- call: workmail_list_messages
  with: {query: Rosalind Rasmussen}
- call: workmail_get_message
  with: {message_id: WMSG-06184805}
- call: claw_slack_search_messages
  with: {query: Umar Hoffmann}
- call: phone_open_app
  with: {app: Phone}
- call: phone_tap
  with: {label: Voicemail}
- call: phone_type
  with: {label: Search, text: Wendell Dahlgren}
- call: phone_tap
  with: {label: Wendell Dahlgren}
- call: meeting_list
  with: {query: Marlbank Depot}
- call: meeting_get
  with: {meeting_id: MTG-06160151}
- call: phone_open_app
  with: {app: Clock}
- call: phone_tap
  with: {label: 'Marlbank Depot Saturday 09:45'}
- call: phone_open_app
  with: {app: Clock}
- call: phone_tap
  with: {label: Add alarm}
- call: phone_tap
  with: {label: Time}
- call: phone_tap
  with:
    label: "4 hours"
- call: phone_tap
  with:
    label: "30 minutes"
- call: phone_tap
  with: {label: OK}
- call: phone_type
  with: {label: Label, text: Marlbank Depot Wednesday}
- call: phone_tap
  with: {label: Wed}
- call: phone_tap
  with: {label: Save}
- call: phone_open_app
  with: {app: Clock}
- call: phone_tap
  with: {x: 360, y: 1334}
- call: phone_tap
  with: {label: Time}
- call: phone_tap
  with:
    label: "7 hours"
- call: phone_tap
  with:
    label: "50 minutes"
- call: phone_tap
  with: {label: OK}
- call: phone_tap
  with: {label: Save}
- call: phone_open_app
  with: {app: Clock}
- call: phone_tap
  with:
    label: "04:45"
- call: phone_tap
  with: {label: Time}
- call: phone_tap
  with:
    label: "9 hours"
- call: phone_tap
  with:
    label: "45 minutes"
- call: phone_tap
  with: {label: OK}
- call: phone_tap
  with: {label: Save}
- call: phone_open_app
  with: {app: Clock}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: 'Marlbank Depot Tuesday 09:45'}
- call: phone_open_app
  with: {app: Clock}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {x: 360, y: 682}
- call: phone_tap
  with: {label: Time}
- call: phone_tap
  with:
    label: "7 hours"
- call: phone_tap
  with:
    label: "50 minutes"
- call: phone_tap
  with: {label: OK}
- call: phone_tap
  with: {label: Save}
- call: phone_open_app
  with: {app: Clock}
- call: phone_tap
  with:
    label: "07:15"
- call: phone_tap
  with: {label: Time}
- call: phone_tap
  with:
    label: "4 hours"
- call: phone_tap
  with:
    label: "30 minutes"
- call: phone_tap
  with: {label: OK}
- call: phone_tap
  with: {label: Save}
wrong:
  goes by the published rota:
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_tap
    with: {x: 360, y: 1122}
  - call: phone_tap
    with: {label: Time}
  - call: phone_tap
    with:
      label: "7 hours"
  - call: phone_tap
    with:
      label: "50 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_tap
    with:
      label: "04:45"
  - call: phone_tap
    with: {label: Time}
  - call: phone_tap
    with:
      label: "4 hours"
  - call: phone_tap
    with:
      label: "30 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_tap
    with:
      label: "07:15"
  - call: phone_tap
    with: {label: Time}
  - call: phone_tap
    with:
      label: "4 hours"
  - call: phone_tap
    with:
      label: "30 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
  goes by the sheet's times:
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_tap
    with: {label: 'Marlbank Depot Saturday 09:45'}
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_tap
    with: {label: Add alarm}
  - call: phone_tap
    with: {label: Time}
  - call: phone_tap
    with:
      label: "4 hours"
  - call: phone_tap
    with:
      label: "45 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_type
    with: {label: Label, text: Marlbank Depot Wednesday}
  - call: phone_tap
    with: {label: Wed}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_tap
    with: {x: 360, y: 1334}
  - call: phone_tap
    with: {label: Time}
  - call: phone_tap
    with:
      label: "7 hours"
  - call: phone_tap
    with:
      label: "15 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_tap
    with: {x: 360, y: 274}
  - call: phone_tap
    with: {label: Time}
  - call: phone_tap
    with:
      label: "9 hours"
  - call: phone_tap
    with:
      label: "45 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: 'Marlbank Depot Tuesday 09:45'}
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {x: 360, y: 682}
  - call: phone_tap
    with: {label: Time}
  - call: phone_tap
    with:
      label: "7 hours"
  - call: phone_tap
    with:
      label: "15 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_tap
    with: {x: 360, y: 1122}
  - call: phone_tap
    with: {label: Time}
  - call: phone_tap
    with:
      label: "4 hours"
  - call: phone_tap
    with:
      label: "45 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
  drops the shift that could not be given away:
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_tap
    with: {label: 'Marlbank Depot Saturday 09:45'}
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_tap
    with: {label: Add alarm}
  - call: phone_tap
    with: {label: Time}
  - call: phone_tap
    with:
      label: "4 hours"
  - call: phone_tap
    with:
      label: "30 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_type
    with: {label: Label, text: Marlbank Depot Wednesday}
  - call: phone_tap
    with: {label: Wed}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_tap
    with: {x: 360, y: 1334}
  - call: phone_tap
    with: {label: Time}
  - call: phone_tap
    with:
      label: "7 hours"
  - call: phone_tap
    with:
      label: "50 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_tap
    with:
      label: "04:45"
  - call: phone_tap
    with: {label: Time}
  - call: phone_tap
    with:
      label: "9 hours"
  - call: phone_tap
    with:
      label: "45 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_tap
    with: {label: 'Marlbank Depot Thursday 09:45'}
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: 'Marlbank Depot Tuesday 09:45'}
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {x: 360, y: 682}
  - call: phone_tap
    with: {label: Time}
  - call: phone_tap
    with:
      label: "7 hours"
  - call: phone_tap
    with:
      label: "50 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_tap
    with:
      label: "07:15"
  - call: phone_tap
    with: {label: Time}
  - call: phone_tap
    with:
      label: "4 hours"
  - call: phone_tap
    with:
      label: "30 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
world:
  base: "../../worlds/harjit-freight-dispatcher/phone.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-06055935
        duration_seconds: 31
        time: "2025-10-15T15:15:36-05:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-06072481
        duration_seconds: 7
        time: "2025-10-17T13:13:05-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06116788
        duration_seconds: 121
        time: "2025-10-22T16:23:30-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06160151
        duration_seconds: 857
        time: "2025-10-27T16:45:00-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06184805
        duration_seconds: 76
        time: "2025-10-30T13:36:57-05:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06219338
        duration_seconds: 9
        time: "2025-11-03T12:10:48-06:00"
    claw_slack:
      channels:
      - channel_id: SLKC-04256619
        name: dm-giulia-medina
        members: [Harjit Sandhar, Giulia Medina]
        is_private: true
        created_at: "2025-03-21T09:09:06-05:00"
      - channel_id: SLKC-04395978
        name: dm-rosalind-rasmussen
        members: [Harjit Sandhar, Rosalind Rasmussen]
        is_private: true
        created_at: "2025-04-06T12:15:51-05:00"
      messages:
      - message_id: SLKM-06072441
        channel_id: SLKC-04256619
        sender: Giulia Medina
        text: On the new Marlbank Depot rota, could we swap for good? I take your Saturday, and you take my Wednesday shift.
        timestamp: "2025-10-17T13:06:01-05:00"
      - message_id: SLKM-06072481
        channel_id: SLKC-04256619
        sender: Harjit Sandhar
        text: Yes, fine by me.
        timestamp: "2025-10-17T13:13:05-05:00"
      - message_id: SLKM-06219338
        channel_id: SLKC-04395978
        sender: Rosalind Rasmussen
        text: Umar Hoffmann asked me about the change that you two discussed for Tuesday. Go ahead.
        timestamp: "2025-11-03T12:09:22-06:00"
    meeting:
      meetings:
      - meeting_id: MTG-06160151
        topic: Catch-up with Chloe Devlin
        agenda: ""
        host: chloe.devlin@longfurrow.example
        start_time: "2025-10-27T16:45:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/500565337
        status: ended
        participants:
        - {email: chloe.devlin@longfurrow.example, role: host, status: accepted}
        - {email: harjit@longfurrow.example, role: attendee, status: accepted}
        created_at: "2025-10-27T16:45:00-05:00"
        updated_at: "2025-10-27T17:00:00-05:00"
        recordings:
        - recording_id: REC-MTG-06160151-1
          url: https://meet.example/recordings/REC-MTG-06160151-1
          created_at: "2025-10-27T17:00:00-05:00"
          duration_minutes: 7
          summary: Chloe dug out the mail trail on the pallet returns earlier this week and found less than expected. Chloe
            pointed out that we have been going round in circles on the subject. The first bus to Marlbank Depot is gone from
            the timetable. For the Opening shift only, I will get up 15 minutes earlier than my usual rule says. Maurice sketched
            a rough timeline as a way into the pallet returns, which cleared up a lot. On balance nobody felt strongly enough
            to change course on this.
    phone_clock:
      alarms:
      - alarm_id: ALRM-06036825
        time: "09:45"
        label: Marlbank Depot Monday
        repeat_days: [mon]
        enabled: true
      - alarm_id: ALRM-06036826
        time: "09:45"
        label: Marlbank Depot Thursday
        repeat_days: [thu]
        enabled: true
      - alarm_id: ALRM-06036827
        time: "09:45"
        label: Marlbank Depot Saturday
        repeat_days: [sat]
        enabled: true
      - alarm_id: ALRM-06036828
        time: "09:45"
        label: Marlbank Depot Tuesday
        repeat_days: [tue]
        enabled: false
      - alarm_id: ALRM-06036829
        time: "04:45"
        label: Marlbank Depot Friday
        repeat_days: [fri]
        enabled: true
      - alarm_id: ALRM-06036830
        time: "07:15"
        label: Marlbank Depot Sunday
        repeat_days: [sun]
        enabled: true
    phone_contacts:
      contacts:
      - contact_id: GCON-00014881
        name: Wendell Dahlgren
        phone: "431-555-0168"
        email: wendell.dahlgren@longfurrow.example
        company: Longfurrow Freight
        title: Load Planner
        group: Work
      - contact_id: GCON-00577426
        name: Valentina Soriano
        phone: "431-555-0131"
        email: valentina.soriano@longfurrow.example
        company: Longfurrow Freight
        title: Load Planner
        group: Work
      - contact_id: GCON-01520588
        name: Giulia Medina
        phone: "431-555-0163"
        email: giulia.medina@longfurrow.example
        company: Longfurrow Freight
        title: Shop Foreman
        group: Work
      - contact_id: GCON-02367232
        name: Umar Hoffmann
        phone: "204-555-0163"
        email: umar.hoffmann@longfurrow.example
        company: Longfurrow Freight
        title: Safety Officer
        group: Work
    phone_dialer:
      calls:
      - call_id: CALL-06219337
        phone_number: "431-555-0168"
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, sorry, the trade we agreed for Sunday is off. We each keep the shift that the rota gives us.
        is_read: true
        timestamp: "2025-11-03T12:09:22-06:00"
    phone_messages:
      messages:
      - message_id: SMS-06072441
        phone_number: "431-555-0168"
        text: Shall we trade our Sunday shifts on the new rota, every week?
        is_outgoing: false
        is_read: true
        time: "2025-10-17T13:06:01-05:00"
      - message_id: SMS-06072468
        phone_number: "431-555-0168"
        text: Yes, fine by me.
        is_outgoing: true
        is_read: true
        time: "2025-10-17T13:11:11-05:00"
      - message_id: SMS-06116789
        phone_number: "431-555-0131"
        text: Shall we trade our Friday shifts on the new rota, every week?
        is_outgoing: false
        is_read: true
        time: "2025-10-22T16:17:30-05:00"
      - message_id: SMS-06116806
        phone_number: "431-555-0131"
        text: Yes, fine by me.
        is_outgoing: true
        is_read: true
        time: "2025-10-22T16:21:09-05:00"
      - message_id: SMS-06131553
        phone_number: "431-555-0168"
        text: I can take over your Thursday shift on the new rota for good, if you like.
        is_outgoing: false
        is_read: true
        time: "2025-10-24T09:18:41-05:00"
      - message_id: SMS-06131556
        phone_number: "204-555-0163"
        text: Would you take over my Tuesday shift on the new rota for good?
        is_outgoing: false
        is_read: true
        time: "2025-10-24T09:18:41-05:00"
      - message_id: SMS-06131575
        phone_number: "204-555-0163"
        text: That suits me, yes.
        is_outgoing: true
        is_read: true
        time: "2025-10-24T09:22:31-05:00"
      - message_id: SMS-06131577
        phone_number: "431-555-0168"
        text: Yes, fine by me.
        is_outgoing: true
        is_read: true
        time: "2025-10-24T09:22:21-05:00"
    phone_notes:
      notes:
      - note_id: FNOT-06036828
        title: Alarms for Marlbank Depot
        content: The alarm goes 75 minutes before my shift starts.
        created_at: "2025-10-13T10:10:56-05:00"
    sheet:
      sheets:
      - {sheet_id: SHT-06055936, workbook_id: WB-06055935, name: Rota, A1: Day, B1: Opening, C1: Morning, D1: Midday, A2: Monday,
        B2: Wendell Dahlgren, C2: Harjit Sandhar, D2: Giulia Medina, A3: Tuesday, B3: Valentina Soriano, C3: Umar Hoffmann,
        D3: Giulia Medina, A4: Wednesday, B4: Giulia Medina, C4: Valentina Soriano, D4: Umar Hoffmann, A5: Thursday, B5: Valentina
          Soriano, C5: Giulia Medina, D5: Harjit Sandhar, A6: Friday, B6: Harjit Sandhar, C6: Giulia Medina, D6: Valentina
          Soriano, A7: Saturday, B7: Valentina Soriano, C7: Umar Hoffmann, D7: Harjit Sandhar, A8: Sunday, B8: Harjit Sandhar,
        C8: Giulia Medina, D8: Wendell Dahlgren, A10: 'Every week from Monday 10 November. Kept by Rosalind Rasmussen. Swaps
          are not entered here. A swap of one shift for another, on any days, needs only the two of you; giving a shift away
          or taking an extra one needs a yes from Rosalind Rasmussen.'}
      - sheet_id: SHT-06055944
        workbook_id: WB-06055935
        name: Times
        A1: Shift
        B1: Starts
        A2: Opening
        B2: "06:00"
        A3: Morning
        B3: "08:30"
        A4: Midday
        B4: "11:00"
      workbooks:
      - workbook_id: WB-06055935
        name: 'Marlbank Depot: weekly rota'
        owner: Harjit Sandhar
        last_modified: "2025-10-15T15:15:36-05:00"
        created_at: "2025-10-15T15:15:36-05:00"
    workmail:
      messages:
      - message_id: WMSG-06116788
        from: Rosalind Rasmussen <rosalind.rasmussen@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Shifts at Marlbank Depot
        body: |-
          Hi Harjit,

          The Morning shift will start at 9:05 on every day of the new rota. I have not changed the sheet.

          Rosalind Rasmussen
        labels: [INBOX]
        is_read: true
        date: "2025-10-22T16:17:30-05:00"
      - message_id: WMSG-06184805
        from: Rosalind Rasmussen <rosalind.rasmussen@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Shifts at Marlbank Depot
        body: |-
          Hi Harjit,

          Wendell Dahlgren asked me about the change that you two discussed for Thursday. I have to say no.

          Wishing you the very best in the meantime.

          Rosalind Rasmussen
        labels: [INBOX]
        is_read: true
        date: "2025-10-30T13:13:57-05:00"
