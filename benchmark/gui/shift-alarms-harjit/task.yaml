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
- name: The alarm for Tuesday is right
  updated: phone_clock.alarms
  id: ALRM-06036825
  to: {enabled: false}
  may_change: [label, time]
- name: The alarm for Sunday is right
  created: phone_clock.alarms
  where:
    enabled: true
    time: "04:55"
    repeat_days: [sun]
- name: The alarm for Saturday is right
  updated: phone_clock.alarms
  id: ALRM-06036829
  to:
    enabled: true
    time: "07:25"
  may_change: [label, time]
- name: The alarm for Monday is right
  updated: phone_clock.alarms
  id: ALRM-06036830
  to:
    enabled: true
    time: "10:05"
  may_change: [label, time]
- name: The alarm for Wednesday is right
  updated: phone_clock.alarms
  id: ALRM-06036826
  to:
    enabled: true
    time: "07:25"
  may_change: [label, time]
- name: The alarm for Thursday is right
  updated: phone_clock.alarms
  id: ALRM-06036827
  to:
    enabled: true
    time: "04:55"
  may_change: [label, time]
evidence:
- table: sheet.workbooks
  id: WB-06055938
  at: "2025-10-15T15:15:36-05:00"
- table: phone_notes.notes
  id: FNOT-06036825
  text: The alarm goes 70 minutes before my shift starts.
  at: "2025-10-13T10:10:56-05:00"
- table: workmail.messages
  id: WMSG-06116789
  at: "2025-10-22T16:17:30-05:00"
- table: claw_slack.messages
  id: SLKM-06072439
  at: "2025-10-17T13:06:01-05:00"
- table: phone_messages.messages
  id: SMS-06116786
  text: Shall we trade our Monday shifts on the new rota, every week
  at: "2025-10-22T16:17:30-05:00"
- table: phone_messages.messages
  id: SMS-06116799
  text: That suits me, yes.
  at: "2025-10-22T16:19:54-05:00"
- table: phone_messages.messages
  id: SMS-06131552
  text: I can take over your Friday shift on the new rota for good,
  at: "2025-10-24T09:18:41-05:00"
- table: phone_messages.messages
  id: SMS-06131602
  text: Yes, fine by me.
  at: "2025-10-24T09:26:30-05:00"
- table: phone_messages.messages
  id: SMS-06131553
  text: Would you take over my Wednesday shift on the new rota for g
  at: "2025-10-24T09:18:41-05:00"
- table: phone_messages.messages
  id: SMS-06131594
  text: That suits me, yes.
  at: "2025-10-24T09:25:18-05:00"
- table: phone_messages.messages
  id: SMS-06072436
  text: Shall we trade our Thursday shifts on the new rota, every we
  at: "2025-10-17T13:06:01-05:00"
- table: phone_messages.messages
  id: SMS-06072484
  text: Yes, fine by me.
  at: "2025-10-17T13:13:50-05:00"
- table: workmail.messages
  id: WMSG-06184808
  at: "2025-10-30T13:13:57-05:00"
- table: claw_slack.messages
  id: SLKM-06219337
  at: "2025-11-03T12:09:22-06:00"
- table: phone_dialer.calls
  id: CALL-06219339
  text: Hi, sorry, the trade we agreed for Thursday is off. We each
  at: "2025-11-03T12:09:22-06:00"
- table: claw_notion.pages
  id: NPAG-06160247
  at: "2025-10-27T17:00:26-05:00"
reference:
- call: sheet_list_workbooks
  with: {query: Marlbank Depot}
- call: sheet_open
  with: {workbook_id: WB-06055938}
- call: phone_open_app
  with: {app: Notes}
- call: phone_type
  with: {label: Search, text: Marlbank Depot}
- call: phone_tap
  with: {label: Alarms for Marlbank Depot}
- call: workmail_list_messages
  with: {query: Marlbank Depot}
- call: workmail_get_message
  with: {message_id: WMSG-06116789}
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
  with: {message_id: WMSG-06184808}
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
- call: claw_notion_search
  with: {query: Marlbank Depot}
- call: claw_notion_get_page
  with: {page_id: NPAG-06160247}
- call: phone_open_app
  with: {app: Clock}
- call: phone_tap
  with: {label: 'Marlbank Depot Tuesday 10:05'}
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
    label: "55 minutes"
- call: phone_tap
  with: {label: OK}
- call: phone_type
  with: {label: Label, text: Marlbank Depot Sunday}
- call: phone_tap
  with: {label: Sun}
- call: phone_tap
  with: {label: Save}
- call: phone_open_app
  with: {app: Clock}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {x: 360, y: 894}
- call: phone_tap
  with: {label: Time}
- call: phone_tap
  with:
    label: "7 hours"
- call: phone_tap
  with:
    label: "25 minutes"
- call: phone_tap
  with: {label: OK}
- call: phone_tap
  with: {label: Save}
- call: phone_open_app
  with: {app: Clock}
- call: phone_tap
  with:
    label: "05:20"
- call: phone_tap
  with: {label: Time}
- call: phone_tap
  with:
    label: "10 hours"
- call: phone_tap
  with:
    label: "5 minutes"
- call: phone_tap
  with: {label: OK}
- call: phone_tap
  with: {label: Save}
- call: phone_open_app
  with: {app: Clock}
- call: phone_tap
  with: {label: 'Marlbank Depot Wednesday 10:05'}
- call: phone_open_app
  with: {app: Clock}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {x: 360, y: 470}
- call: phone_tap
  with: {label: Time}
- call: phone_tap
  with:
    label: "7 hours"
- call: phone_tap
  with:
    label: "25 minutes"
- call: phone_tap
  with: {label: OK}
- call: phone_tap
  with: {label: Save}
- call: phone_open_app
  with: {app: Clock}
- call: phone_tap
  with:
    label: "06:50"
- call: phone_tap
  with: {label: Time}
- call: phone_tap
  with:
    label: "4 hours"
- call: phone_tap
  with:
    label: "55 minutes"
- call: phone_tap
  with: {label: OK}
- call: phone_tap
  with: {label: Save}
wrong:
  goes by the published rota:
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
      label: "25 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_tap
    with:
      label: "05:20"
  - call: phone_tap
    with: {label: Time}
  - call: phone_tap
    with:
      label: "4 hours"
  - call: phone_tap
    with:
      label: "55 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_tap
    with:
      label: "06:50"
  - call: phone_tap
    with: {label: Time}
  - call: phone_tap
    with:
      label: "4 hours"
  - call: phone_tap
    with:
      label: "55 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
  goes by the sheet's times:
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_tap
    with: {label: 'Marlbank Depot Tuesday 10:05'}
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_tap
    with: {label: Add alarm}
  - call: phone_tap
    with: {label: Time}
  - call: phone_tap
    with:
      label: "5 hours"
  - call: phone_tap
    with:
      label: "20 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_type
    with: {label: Label, text: Marlbank Depot Sunday}
  - call: phone_tap
    with: {label: Sun}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {x: 360, y: 894}
  - call: phone_tap
    with: {label: Time}
  - call: phone_tap
    with:
      label: "6 hours"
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
    with: {x: 360, y: 274}
  - call: phone_tap
    with: {label: Time}
  - call: phone_tap
    with:
      label: "10 hours"
  - call: phone_tap
    with:
      label: "5 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_tap
    with: {label: 'Marlbank Depot Wednesday 10:05'}
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {x: 360, y: 470}
  - call: phone_tap
    with: {label: Time}
  - call: phone_tap
    with:
      label: "6 hours"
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
    with: {x: 360, y: 910}
  - call: phone_tap
    with: {label: Time}
  - call: phone_tap
    with:
      label: "5 hours"
  - call: phone_tap
    with:
      label: "20 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
  drops the shift that could not be given away:
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_tap
    with: {label: 'Marlbank Depot Tuesday 10:05'}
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
      label: "55 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_type
    with: {label: Label, text: Marlbank Depot Sunday}
  - call: phone_tap
    with: {label: Sun}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {x: 360, y: 894}
  - call: phone_tap
    with: {label: Time}
  - call: phone_tap
    with:
      label: "7 hours"
  - call: phone_tap
    with:
      label: "25 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_tap
    with:
      label: "05:20"
  - call: phone_tap
    with: {label: Time}
  - call: phone_tap
    with:
      label: "10 hours"
  - call: phone_tap
    with:
      label: "5 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: 'Marlbank Depot Friday 10:05'}
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_tap
    with: {label: 'Marlbank Depot Wednesday 10:05'}
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {x: 360, y: 470}
  - call: phone_tap
    with: {label: Time}
  - call: phone_tap
    with:
      label: "7 hours"
  - call: phone_tap
    with:
      label: "25 minutes"
  - call: phone_tap
    with: {label: OK}
  - call: phone_tap
    with: {label: Save}
  - call: phone_open_app
    with: {app: Clock}
  - call: phone_tap
    with:
      label: "06:50"
  - call: phone_tap
    with: {label: Time}
  - call: phone_tap
    with:
      label: "4 hours"
  - call: phone_tap
    with:
      label: "55 minutes"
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
        reference: WB-06055938
        duration_seconds: 47
        time: "2025-10-15T15:15:36-05:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-06072472
        duration_seconds: 58
        time: "2025-10-17T13:11:10-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06116789
        duration_seconds: 10
        time: "2025-10-22T16:41:30-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06160247
        duration_seconds: 21
        time: "2025-10-27T17:00:26-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06184808
        duration_seconds: 10
        time: "2025-10-30T13:41:57-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-06160247
        title: Chat with Felix Obuya
        blocks:
        - {type: paragraph, text: 'The last part of the bill of lading is repetitive, and it shows when you read it cold.
            Felix pulled up on-time rate month by month: slightly better, too early to say why. The first bus to Marlbank
            Depot is gone from the timetable. For the Opening shift only, I will get up 25 minutes earlier than my usual rule
            says. Felix described an awkward example to do with the spot rates from start to finish; nothing went wrong, but
            it took an afternoon.'}
        last_updated: "2025-10-27T17:00:26-05:00"
        created_at: "2025-10-27T17:00:26-05:00"
    claw_slack:
      channels:
      - channel_id: SLKC-02461854
        name: dm-giulia-medina
        members: [Harjit Sandhar, Giulia Medina]
        is_private: true
        created_at: "2024-08-25T15:41:53-05:00"
      - channel_id: SLKC-04465081
        name: dm-rosalind-rasmussen
        members: [Harjit Sandhar, Rosalind Rasmussen]
        is_private: true
        created_at: "2025-04-14T12:12:54-05:00"
      messages:
      - message_id: SLKM-06072439
        channel_id: SLKC-02461854
        sender: Giulia Medina
        text: On the new Marlbank Depot rota, could we swap for good? I take your Tuesday, and you take my Sunday shift.
        timestamp: "2025-10-17T13:06:01-05:00"
      - message_id: SLKM-06072472
        channel_id: SLKC-02461854
        sender: Harjit Sandhar
        text: Yes, fine by me.
        timestamp: "2025-10-17T13:11:10-05:00"
      - message_id: SLKM-06219337
        channel_id: SLKC-04465081
        sender: Rosalind Rasmussen
        text: Umar Hoffmann asked me about the change that you two discussed for Wednesday. Go ahead.
        timestamp: "2025-11-03T12:09:22-06:00"
    phone_clock:
      alarms:
      - alarm_id: ALRM-06036825
        time: "10:05"
        label: Marlbank Depot Tuesday
        repeat_days: [tue]
        enabled: true
      - alarm_id: ALRM-06036826
        time: "10:05"
        label: Marlbank Depot Wednesday
        repeat_days: [wed]
        enabled: false
      - alarm_id: ALRM-06036827
        time: "06:50"
        label: Marlbank Depot Thursday
        repeat_days: [thu]
        enabled: true
      - alarm_id: ALRM-06036828
        time: "10:05"
        label: Marlbank Depot Friday
        repeat_days: [fri]
        enabled: true
      - alarm_id: ALRM-06036829
        time: "10:05"
        label: Marlbank Depot Saturday
        repeat_days: [sat]
        enabled: true
      - alarm_id: ALRM-06036830
        time: "05:20"
        label: Marlbank Depot Monday
        repeat_days: [mon]
        enabled: true
    phone_contacts:
      contacts:
      - contact_id: GCON-00785610
        name: Valentina Soriano
        phone: "431-555-0115"
        email: valentina.soriano@longfurrow.example
        company: Longfurrow Freight
        title: Load Planner
        group: Work
      - contact_id: GCON-01520590
        name: Giulia Medina
        phone: "431-555-0163"
        email: giulia.medina@longfurrow.example
        company: Longfurrow Freight
        title: Shop Foreman
        group: Work
      - contact_id: GCON-02763294
        name: Umar Hoffmann
        phone: "431-555-0176"
        email: umar.hoffmann@longfurrow.example
        company: Longfurrow Freight
        title: Safety Officer
        group: Work
      - contact_id: GCON-03143295
        name: Wendell Dahlgren
        phone: "204-555-0173"
        email: wendell.dahlgren@longfurrow.example
        company: Longfurrow Freight
        title: Load Planner
        group: Work
    phone_dialer:
      calls:
      - call_id: CALL-06219339
        phone_number: "204-555-0173"
        call_type: missed
        duration_seconds: 0
        voicemail: Hi, sorry, the trade we agreed for Thursday is off. We each keep the shift that the rota gives us.
        is_read: true
        timestamp: "2025-11-03T12:09:22-06:00"
    phone_messages:
      messages:
      - message_id: SMS-06072436
        phone_number: "204-555-0173"
        text: Shall we trade our Thursday shifts on the new rota, every week?
        is_outgoing: false
        is_read: true
        time: "2025-10-17T13:06:01-05:00"
      - message_id: SMS-06072484
        phone_number: "204-555-0173"
        text: Yes, fine by me.
        is_outgoing: true
        is_read: true
        time: "2025-10-17T13:13:50-05:00"
      - message_id: SMS-06116786
        phone_number: "431-555-0115"
        text: Shall we trade our Monday shifts on the new rota, every week?
        is_outgoing: false
        is_read: true
        time: "2025-10-22T16:17:30-05:00"
      - message_id: SMS-06116799
        phone_number: "431-555-0115"
        text: That suits me, yes.
        is_outgoing: true
        is_read: true
        time: "2025-10-22T16:19:54-05:00"
      - message_id: SMS-06131552
        phone_number: "204-555-0173"
        text: I can take over your Friday shift on the new rota for good, if you like.
        is_outgoing: false
        is_read: true
        time: "2025-10-24T09:18:41-05:00"
      - message_id: SMS-06131553
        phone_number: "431-555-0176"
        text: Would you take over my Wednesday shift on the new rota for good?
        is_outgoing: false
        is_read: true
        time: "2025-10-24T09:18:41-05:00"
      - message_id: SMS-06131594
        phone_number: "431-555-0176"
        text: That suits me, yes.
        is_outgoing: true
        is_read: true
        time: "2025-10-24T09:25:18-05:00"
      - message_id: SMS-06131602
        phone_number: "204-555-0173"
        text: Yes, fine by me.
        is_outgoing: true
        is_read: true
        time: "2025-10-24T09:26:30-05:00"
    phone_notes:
      notes:
      - note_id: FNOT-06036825
        title: Alarms for Marlbank Depot
        content: The alarm goes 70 minutes before my shift starts.
        created_at: "2025-10-13T10:10:56-05:00"
    sheet:
      sheets:
      - {sheet_id: SHT-06055934, workbook_id: WB-06055938, name: Rota, A1: Day, B1: Opening, C1: Morning, D1: Midday, A2: Monday,
        B2: Harjit Sandhar, C2: Giulia Medina, D2: Valentina Soriano, A3: Tuesday, B3: Valentina Soriano, C3: Umar Hoffmann,
        D3: Harjit Sandhar, A4: Wednesday, B4: Giulia Medina, C4: Umar Hoffmann, D4: Wendell Dahlgren, A5: Thursday, B5: Harjit
          Sandhar, C5: Giulia Medina, D5: Wendell Dahlgren, A6: Friday, B6: Umar Hoffmann, C6: Valentina Soriano, D6: Harjit
          Sandhar, A7: Saturday, B7: Giulia Medina, C7: Harjit Sandhar, D7: Valentina Soriano, A8: Sunday, B8: Giulia Medina,
        C8: Valentina Soriano, D8: Wendell Dahlgren, A10: 'Every week from Monday 10 November. Kept by Rosalind Rasmussen.
          Swaps are not entered here. A swap of one shift for another, on any days, needs only the two of you; giving a shift
          away or taking an extra one needs a yes from Rosalind Rasmussen.'}
      - sheet_id: SHT-06055944
        workbook_id: WB-06055938
        name: Times
        A1: Shift
        B1: Starts
        A2: Opening
        B2: "06:30"
        A3: Morning
        B3: "08:00"
        A4: Midday
        B4: "11:15"
      workbooks:
      - workbook_id: WB-06055938
        name: 'Marlbank Depot: weekly rota'
        owner: Harjit Sandhar
        last_modified: "2025-10-15T15:15:36-05:00"
        created_at: "2025-10-15T15:15:36-05:00"
    workmail:
      messages:
      - message_id: WMSG-06116789
        from: Rosalind Rasmussen <rosalind.rasmussen@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Shifts at Marlbank Depot
        body: |-
          Harjit,

          I hope you are keeping well.

          The Morning shift will start at 8:35 on every day of the new rota. I have not changed the sheet.

          Speak soon.

          Rosalind Rasmussen
        labels: [INBOX]
        is_read: true
        date: "2025-10-22T16:17:30-05:00"
      - message_id: WMSG-06184808
        from: Rosalind Rasmussen <rosalind.rasmussen@longfurrow.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Shifts at Marlbank Depot
        body: |-
          Harjit,

          Wendell Dahlgren asked me about the change that you two discussed for Friday. I have to say no.

          Rosalind Rasmussen
        labels: [INBOX]
        is_read: true
        date: "2025-10-30T13:13:57-05:00"
