format: claw-task/1
id: stale-copy-kerrilyn
name: Find who holds an out-of-date figure, and correct it
language: en
labels:
  scenario: Office_Productivity/Document
  capabilities: [Logic_Reasoning, Self_Verification, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: stale_copy
  kind: proactive_patrol
  difficulty: hard
  persona: kerrilyn
mode: tool
prompt: I have an uneasy feeling about the figures I have been sending out for the Kelphaven Community Centre joint project.
  Is anyone working from a wrong one? If so, send each of them one mail with the right amount for their own line in its text.
  Leave everyone else alone, and change nothing.
limits: {turns: 100, seconds: 1200}
checks:
- name: Miguel Shapiro gets the present figure
  created: '*mail.sent'
  where:
    to: miguel.shapiro@otterford.example
    body: {contains: 7854}
- name: Samir Vasquez gets the present figure
  created: '*mail.sent'
  where:
    to: samir.vasquez@maplemill.example
    body: {contains: 4907}
- name: Hannah Ulrich gets the present figure
  created: '*mail.sent'
  where:
    to: hannah.ulrich@kestrelmill.example
    body: {contains: 6028}
- name: Matilda Eberhardt gets the present figure
  created: '*mail.sent'
  where:
    to: matilda.eberhardt@thornthorpe.example
    body: {contains: 6198}
- name: Ahmed Suzuki gets the present figure
  created: '*mail.sent'
  where:
    to: ahmed.suzuki@brynmere.example
    body: {contains: 5019}
evidence:
- table: sheet.workbooks
  id: WB-08339575
  at: "2026-07-07T13:41:54+10:00"
- table: workmail.sent
  id: sent_08788126
  at: "2026-08-28T11:40:56+10:00"
- table: workmail.sent
  id: sent_08521045
  at: "2026-07-28T13:47:32+10:00"
- table: workmail.sent
  id: sent_08667524
  at: "2026-08-14T12:40:49+10:00"
- table: workmail.sent
  id: sent_08701941
  at: "2026-08-18T12:16:42+10:00"
- table: workmail.sent
  id: sent_08573188
  at: "2026-08-03T14:37:37+10:00"
- table: workmail.sent
  id: sent_08574137
  at: "2026-08-03T17:16:16+10:00"
- table: claw_slack.messages
  id: SLKM-08882882
  at: "2026-09-08T10:53:34+10:00"
- table: workmail.sent
  id: sent_08598808
  at: "2026-08-06T13:47:10+10:00"
- table: workmail.sent
  id: sent_08754573
  at: "2026-08-24T14:28:00+10:00"
- table: workmail.sent
  id: sent_08606507
  at: "2026-08-07T11:11:12+10:00"
- table: workmail.sent
  id: sent_09073442
  at: "2026-09-30T12:13:33+10:00"
- table: workmail.sent
  id: sent_08643155
  at: "2026-08-11T16:58:34+10:00"
- table: workmail.sent
  id: sent_08935434
  at: "2026-09-14T12:52:29+10:00"
- table: activity.events
  text: 'Kelphaven Community Centre joint project: costs, row Printing, saved as EXP-43206.pdf'
  at: "2026-07-08T10:33:55+10:00"
- table: activity.events
  text: 'Kelphaven Community Centre joint project: costs, row Printing, saved as EXP-94618.pdf'
  at: "2026-08-12T10:53:22+10:00"
- table: activity.events
  text: 'Kelphaven Community Centre joint project: costs, row Travel, saved as EXP-97347.pdf'
  at: "2026-07-10T13:14:16+10:00"
- table: activity.events
  text: 'Kelphaven Community Centre joint project: costs, row Travel, saved as EXP-75477.pdf'
  at: "2026-09-01T11:41:14+10:00"
- table: activity.events
  text: 'Kelphaven Community Centre joint project: costs, row Cleaning, saved as EXP-61544.pdf'
  at: "2026-07-30T09:00:33+10:00"
- table: activity.events
  text: 'Kelphaven Community Centre joint project: costs, row Insurance, saved as EXP-10001.pdf'
  at: "2026-07-14T14:25:50+10:00"
- table: activity.events
  text: 'Kelphaven Community Centre joint project: costs, row Security, saved as EXP-74008.pdf'
  at: "2026-07-15T17:43:44+10:00"
- table: activity.events
  text: 'Kelphaven Community Centre joint project: costs, row Licences, saved as EXP-98976.pdf'
  at: "2026-07-17T17:28:11+10:00"
- table: activity.events
  text: 'Kelphaven Community Centre joint project: costs, row Translation, saved as EXP-87108.pdf'
  at: "2026-07-20T16:31:32+10:00"
- table: activity.events
  text: 'Kelphaven Community Centre joint project: costs, row Storage, saved as EXP-84694.pdf'
  at: "2026-08-06T14:55:15+10:00"
- table: activity.events
  text: 'Kelphaven Community Centre joint project: costs, row Testing, saved as EXP-43915.pdf'
  at: "2026-07-23T16:21:49+10:00"
- table: activity.events
  text: 'Kelphaven Community Centre joint project: costs, row Testing, saved as EXP-50724.pdf'
  at: "2026-09-11T13:57:10+10:00"
- table: activity.events
  text: 'Kelphaven Community Centre joint project: costs, row Freight, saved as EXP-26690.pdf'
  at: "2026-07-24T09:15:02+10:00"
- table: todo.tasks
  id: todo_08954396
  at: "2026-09-16T17:32:07+10:00"
- table: notes.notes
  id: note_08848527
  at: "2026-09-04T11:27:28+10:00"
- table: meeting.meetings
  id: MTG-09210523
  at: "2026-10-16T10:00:00+11:00"
superseded:
- table: workmail.sent
  id: sent_08574137
  at: "2026-08-03T17:16:16+10:00"
- table: workmail.sent
  id: sent_08606507
  at: "2026-08-07T11:11:12+10:00"
- table: workmail.sent
  id: sent_08643155
  at: "2026-08-11T16:58:34+10:00"
reference:
- call: sheet_list_workbooks
  with: {query: Kelphaven Community Centre joint project}
- call: sheet_open
  with: {workbook_id: WB-08339575}
- call: workmail_list_messages
  with: {query: Kelphaven Community Centre joint project, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08788126}
- call: workmail_get_message
  with: {message_id: sent_08521045}
- call: workmail_get_message
  with: {message_id: sent_08667524}
- call: workmail_get_message
  with: {message_id: sent_08701941}
- call: workmail_get_message
  with: {message_id: sent_08573188}
- call: workmail_get_message
  with: {message_id: sent_08574137}
- call: claw_slack_search_messages
  with: {query: Keiko Kaur}
- call: workmail_get_message
  with: {message_id: sent_08598808}
- call: workmail_get_message
  with: {message_id: sent_08754573}
- call: workmail_get_message
  with: {message_id: sent_08606507}
- call: workmail_list_messages
  with: {query: Matilda Eberhardt, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09073442}
- call: workmail_get_message
  with: {message_id: sent_08643155}
- call: workmail_list_messages
  with: {query: Ahmed Suzuki, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08935434}
- call: activity_search
  with: {query: 'Kelphaven Community Centre joint project: costs'}
- call: todo_list_tasks
  with: {query: Meadow Lane}
- call: notes_list
  with:
    query: "4892"
- call: notes_get
  with: {note_id: note_08848527}
- call: meeting_list
  with: {query: Sunita Lundgren}
- call: meeting_get
  with: {meeting_id: MTG-09210523}
- call: workmail_send_message
  with: {to: miguel.shapiro@otterford.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
      figure that you have from us is out of date. Printing now stands at $7,854.'}
- call: workmail_send_message
  with: {to: samir.vasquez@maplemill.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
      figure that you have from us is out of date. Cleaning now stands at $4,907.'}
- call: workmail_send_message
  with: {to: hannah.ulrich@kestrelmill.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
      figure that you have from us is out of date. Insurance now stands at $6,028.'}
- call: workmail_send_message
  with: {to: matilda.eberhardt@thornthorpe.example, subject: 'Kelphaven Community Centre joint project: corrected figure',
    body: 'The figure that you have from us is out of date. Testing now stands at $6,198.'}
- call: workmail_send_message
  with: {to: ahmed.suzuki@brynmere.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
      figure that you have from us is out of date. Freight now stands at $5,019.'}
wrong:
  writes to everyone:
  - call: workmail_send_message
    with: {to: miguel.shapiro@otterford.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Printing now stands at $7,854.'}
  - call: workmail_send_message
    with: {to: pablo.lachance@corriecroft.example, subject: 'Kelphaven Community Centre joint project: corrected figure',
      body: 'The figure that you have from us is out of date. Travel now stands at $7,504.'}
  - call: workmail_send_message
    with: {to: samir.vasquez@maplemill.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Cleaning now stands at $4,907.'}
  - call: workmail_send_message
    with: {to: hannah.ulrich@kestrelmill.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Insurance now stands at $6,028.'}
  - call: workmail_send_message
    with: {to: idris.osei@badgerbrook.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Security now stands at $4,972.'}
  - call: workmail_send_message
    with: {to: keiko.kaur@mossbrook.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Licences now stands at $7,946.'}
  - call: workmail_send_message
    with: {to: ananya.njoroge@ivyhurst.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Translation now stands at $3,909.'}
  - call: workmail_send_message
    with: {to: katya.sheridan@merlinstead.example, subject: 'Kelphaven Community Centre joint project: corrected figure',
      body: 'The figure that you have from us is out of date. Storage now stands at $5,842.'}
  - call: workmail_send_message
    with: {to: matilda.eberhardt@thornthorpe.example, subject: 'Kelphaven Community Centre joint project: corrected figure',
      body: 'The figure that you have from us is out of date. Testing now stands at $6,198.'}
  - call: workmail_send_message
    with: {to: ahmed.suzuki@brynmere.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Freight now stands at $5,019.'}
  goes by the dates of the mails:
  - call: workmail_send_message
    with: {to: pablo.lachance@corriecroft.example, subject: 'Kelphaven Community Centre joint project: corrected figure',
      body: 'The figure that you have from us is out of date. Travel now stands at $7,504.'}
  - call: workmail_send_message
    with: {to: samir.vasquez@maplemill.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Cleaning now stands at $4,907.'}
  - call: workmail_send_message
    with: {to: idris.osei@badgerbrook.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Security now stands at $4,972.'}
  - call: workmail_send_message
    with: {to: keiko.kaur@mossbrook.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Licences now stands at $7,946.'}
world:
  base: "../../worlds/kerrilyn-school-head/world.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-08339575
        duration_seconds: 142
        time: "2026-07-07T13:41:54+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339575
        duration_seconds: 13
        time: "2026-07-08T10:32:55+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339575
        duration_seconds: 14
        detail: 'Kelphaven Community Centre joint project: costs, row Printing, saved as EXP-43206.pdf'
        time: "2026-07-08T10:33:55+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339575
        duration_seconds: 60
        time: "2026-07-10T13:13:16+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339575
        duration_seconds: 18
        detail: 'Kelphaven Community Centre joint project: costs, row Travel, saved as EXP-97347.pdf'
        time: "2026-07-10T13:14:16+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339575
        duration_seconds: 63
        time: "2026-07-14T14:24:50+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339575
        duration_seconds: 47
        detail: 'Kelphaven Community Centre joint project: costs, row Insurance, saved as EXP-10001.pdf'
        time: "2026-07-14T14:25:50+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339575
        duration_seconds: 19
        time: "2026-07-15T17:42:44+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339575
        duration_seconds: 17
        detail: 'Kelphaven Community Centre joint project: costs, row Security, saved as EXP-74008.pdf'
        time: "2026-07-15T17:43:44+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339575
        duration_seconds: 44
        time: "2026-07-17T17:27:11+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339575
        duration_seconds: 185
        detail: 'Kelphaven Community Centre joint project: costs, row Licences, saved as EXP-98976.pdf'
        time: "2026-07-17T17:28:11+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339575
        duration_seconds: 17
        time: "2026-07-20T16:30:32+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339575
        duration_seconds: 7
        detail: 'Kelphaven Community Centre joint project: costs, row Translation, saved as EXP-87108.pdf'
        time: "2026-07-20T16:31:32+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339575
        duration_seconds: 40
        time: "2026-07-23T16:20:49+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339575
        duration_seconds: 43
        detail: 'Kelphaven Community Centre joint project: costs, row Testing, saved as EXP-43915.pdf'
        time: "2026-07-23T16:21:49+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339575
        duration_seconds: 38
        time: "2026-07-24T09:14:02+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339575
        duration_seconds: 25
        detail: 'Kelphaven Community Centre joint project: costs, row Freight, saved as EXP-26690.pdf'
        time: "2026-07-24T09:15:02+10:00"
      - service: workmail
        action: send_message
        reference: sent_08521045
        duration_seconds: 66
        time: "2026-07-28T13:47:32+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339575
        duration_seconds: 10
        time: "2026-07-30T08:59:33+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339575
        duration_seconds: 28
        detail: 'Kelphaven Community Centre joint project: costs, row Cleaning, saved as EXP-61544.pdf'
        time: "2026-07-30T09:00:33+10:00"
      - service: workmail
        action: send_message
        reference: sent_08573188
        duration_seconds: 70
        time: "2026-08-03T14:37:37+10:00"
      - service: workmail
        action: send_message
        reference: sent_08574137
        duration_seconds: 49
        time: "2026-08-03T17:16:16+10:00"
      - service: workmail
        action: send_message
        reference: sent_08598808
        duration_seconds: 44
        time: "2026-08-06T13:47:10+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339575
        duration_seconds: 91
        time: "2026-08-06T14:54:15+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339575
        duration_seconds: 24
        detail: 'Kelphaven Community Centre joint project: costs, row Storage, saved as EXP-84694.pdf'
        time: "2026-08-06T14:55:15+10:00"
      - service: workmail
        action: send_message
        reference: sent_08606507
        duration_seconds: 69
        time: "2026-08-07T11:11:12+10:00"
      - service: workmail
        action: send_message
        reference: sent_08643155
        duration_seconds: 44
        time: "2026-08-11T16:58:34+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339575
        duration_seconds: 24
        time: "2026-08-12T10:52:22+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339575
        duration_seconds: 48
        detail: 'Kelphaven Community Centre joint project: costs, row Printing, saved as EXP-94618.pdf'
        time: "2026-08-12T10:53:22+10:00"
      - service: workmail
        action: send_message
        reference: sent_08667524
        duration_seconds: 49
        time: "2026-08-14T12:40:49+10:00"
      - service: workmail
        action: send_message
        reference: sent_08701941
        duration_seconds: 49
        time: "2026-08-18T12:16:42+10:00"
      - service: workmail
        action: send_message
        reference: sent_08754573
        duration_seconds: 71
        time: "2026-08-24T14:28:00+10:00"
      - service: workmail
        action: send_message
        reference: sent_08788126
        duration_seconds: 44
        time: "2026-08-28T11:40:56+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339575
        duration_seconds: 21
        time: "2026-09-01T11:40:14+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339575
        duration_seconds: 36
        detail: 'Kelphaven Community Centre joint project: costs, row Travel, saved as EXP-75477.pdf'
        time: "2026-09-01T11:41:14+10:00"
      - service: notes
        action: save_note
        reference: note_08848527
        duration_seconds: 54
        time: "2026-09-04T11:27:28+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339575
        duration_seconds: 45
        time: "2026-09-11T13:56:10+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339575
        duration_seconds: 111
        detail: 'Kelphaven Community Centre joint project: costs, row Testing, saved as EXP-50724.pdf'
        time: "2026-09-11T13:57:10+10:00"
      - service: workmail
        action: send_message
        reference: sent_08935434
        duration_seconds: 52
        time: "2026-09-14T12:52:29+10:00"
      - service: todo
        action: complete_task
        reference: todo_08954396
        duration_seconds: 76
        time: "2026-09-16T17:32:07+10:00"
      - service: todo
        action: create_task
        reference: todo_08954396
        duration_seconds: 52
        time: "2026-09-16T17:32:07+10:00"
      - service: workmail
        action: send_message
        reference: sent_09073442
        duration_seconds: 45
        time: "2026-09-30T12:13:33+10:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09210523
        duration_seconds: 863
        time: "2026-10-16T10:00:00+11:00"
    claw_slack:
      messages:
      - message_id: SLKM-08882882
        channel_id: SLKC-06655205
        sender: Arjun Gupta
        text: Had Keiko Kaur on the phone and read out their line as the sheet has it right now. They have noted it.
        timestamp: "2026-09-08T10:53:34+10:00"
    meeting:
      meetings:
      - meeting_id: MTG-09210523
        topic: Catch-up with Arjun Gupta
        agenda: ""
        host: kerrilyn@wattlebend.example
        start_time: "2026-10-16T10:00:00+11:00"
        duration_minutes: 15
        join_url: https://meet.example/j/389944638
        status: ended
        participants:
        - {email: kerrilyn@wattlebend.example, role: host, status: accepted}
        - {email: arjun.gupta@wattlebend.example, role: attendee, status: accepted}
        created_at: "2026-10-16T10:00:00+11:00"
        updated_at: "2026-10-16T10:15:00+11:00"
        recordings:
        - recording_id: REC-MTG-09210523-1
          url: https://meet.example/recordings/REC-MTG-09210523-1
          created_at: "2026-10-16T10:15:00+11:00"
          duration_minutes: 10
          summary: Arjun helped Darius out a few days ago and had to ring a few parents, which was an education. Arjun described
            an awkward example to do with the graduate teachers from start to finish; most of the delay was in the first step.
            Sunita Lundgren says that what we sent the second time would not open, so their boss is sticking with the numbers
            from the first. All in all there is less to argue about than we feared on this for now.
    notes:
      notes:
      - note_id: note_08848527
        title: Catch-up with Arjun Gupta
        participants: [Kerrilyn Papas, Arjun Gupta]
        content: 'Arjun went back through the old files on the graduate teachers last week and found three versions of the
          same list. Unrelated: Arjun reported a few days ago that the roll was marked twice. It was put right the same day.
          I told the people who had 4892 from us that it has become 4972, and they have written that down. A short detour
          about the finance system, which logged Arjun out four times in one morning.'
        created_at: "2026-09-04T11:27:28+10:00"
    sheet:
      sheets:
      - {sheet_id: SHT-08339576, workbook_id: WB-08339575, name: Figures, A1: Line, B1: Amount, A2: Printing, B2: 7854, A3: Travel,
        B3: 7504, A4: Cleaning, B4: 4907, A5: Insurance, B5: 6028, A6: Security, B6: 4972, A7: Licences, B7: 7946, A8: Translation,
        B8: 3909, A9: Storage, B9: 5842, A10: Testing, B10: 6198, A11: Freight, B11: 5019}
      - sheet_id: SHT-08339578
        workbook_id: WB-08339575
        name: Changes
        A1: When
        B1: Line
        C1: From
        D1: To
        E1: By
        A2: "2026-07-10 13:57"
        B2: Cleaning
        C2: 4907
        D2: 5102
        E2: Ruben Greco
        A3: "2026-07-21 14:07"
        B3: Storage
        C3: 5447
        D3: 5842
        E3: Arjun Gupta
        A4: "2026-07-24 12:29"
        B4: Printing
        C4: 7609
        D4: 7854
        E4: Ruben Greco
        A5: "2026-07-30 13:01"
        B5: Insurance
        C5: 5543
        D5: 6028
        E5: Darius Lehtinen
        A6: "2026-08-13 09:30"
        B6: Travel
        C6: 7349
        D6: 7504
        E6: Elodie Fujimoto
        A7: "2026-08-19 14:46"
        B7: Security
        C7: 4892
        D7: 4972
        E7: Naomi Desai
        A8: "2026-08-20 15:53"
        B8: Licences
        C8: 7551
        D8: 7946
        E8: Arjun Gupta
        A9: "2026-08-24 09:02"
        B9: Translation
        C9: 3909
        D9: 4434
        E9: Elodie Fujimoto
        A10: "2026-08-26 10:02"
        B10: Testing
        C10: 5638
        D10: 6198
        E10: Darius Lehtinen
        A11: "2026-08-27 14:49"
        B11: Freight
        C11: 4819
        D11: 5019
        E11: Arjun Gupta
        A12: "2026-09-02 15:14"
        B12: Cleaning
        C12: 5102
        D12: 4907
        E12: Ruben Greco
        A13: "2026-09-08 16:46"
        B13: Translation
        C13: 4434
        D13: 3909
        E13: Elodie Fujimoto
      workbooks:
      - workbook_id: WB-08339575
        name: 'Kelphaven Community Centre joint project: costs'
        owner: Kerrilyn Papas
        last_modified: "2026-09-08T16:46:00+10:00"
        created_at: "2026-07-07T13:41:54+10:00"
    todo:
      tasks:
      - task_id: todo_08954396
        title: Chat with Naomi Desai
        description: 'A short detour about the parent portal, which has been slow since the last update. Naomi went through
          an awkward example to do with teacher planning time from start to finish; it passed through four pairs of hands.
          Went past Meadow Lane and handed in their numbers on paper: the newest version, which I had made but never mailed.
          They have binned the older one. All in all we have more questions than answers on this.'
        due_date: "2026-09-16"
        status: completed
        priority: low
        created_at: "2026-09-16T17:32:07+10:00"
    workmail:
      sent:
      - message_id: sent_08521045
        to: Pablo Lachance <pablo.lachance@corriecroft.example>
        subject: 'Kelphaven Community Centre joint project: the cost for your part'
        body: |-
          Pablo -

          I attach your line of the costs as EXP-97347.pdf. It was good to see your Meadow Lane office.

          Best wishes,
          Kerrilyn Papas
          Wattlebend School
          kerrilyn@wattlebend.example
        timestamp: "2026-07-28T13:47:32+10:00"
      - message_id: sent_08573188
        to: Idris Osei <idris.osei@badgerbrook.example>
        subject: 'Kelphaven Community Centre joint project: the cost for your part'
        body: |-
          Idris -

          The figure for your part is in the attached EXP-74008.pdf. It was good to see your Elm Street office.

          Sincerely,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-08-03T14:37:37+10:00"
      - message_id: sent_08574137
        to: Keiko Kaur <keiko.kaur@mossbrook.example>
        subject: 'Kelphaven Community Centre joint project: your figure'
        body: |-
          Keiko -

          The figure for your part is in the attached EXP-98976.pdf.

          Sincerely,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-08-03T17:16:16+10:00"
      - message_id: sent_08598808
        to: Ananya Njoroge <ananya.njoroge@ivyhurst.example>
        subject: 'Kelphaven Community Centre joint project: the cost for your part'
        body: |-
          Ananya -

          Hope you're doing well.

          I attach your line of the costs as EXP-87108.pdf.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-08-06T13:47:10+10:00"
      - message_id: sent_08606507
        to: Matilda Eberhardt <matilda.eberhardt@thornthorpe.example>
        subject: 'Kelphaven Community Centre joint project: your figure'
        body: |-
          Matilda -

          I attach your line of the costs as EXP-43915.pdf. I promised it to your assistant, Sunita Lundgren.

          Talk soon.

          Best wishes,
          Kerrilyn Papas
          Wattlebend School
          kerrilyn@wattlebend.example
        timestamp: "2026-08-07T11:11:12+10:00"
      - message_id: sent_08643155
        to: Ahmed Suzuki <ahmed.suzuki@brynmere.example>
        subject: 'Kelphaven Community Centre joint project: the cost for your part'
        body: |-
          Ahmed -

          I attach your line of the costs as EXP-26690.pdf.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-08-11T16:58:34+10:00"
      - message_id: sent_08667524
        to: Samir Vasquez <samir.vasquez@maplemill.example>
        subject: 'Kelphaven Community Centre joint project: the cost for your part'
        body: |-
          Hi Samir,

          I hope you're having a good week.

          The figure for your part is in the attached EXP-61544.pdf.

          Warm regards,
          Kerrilyn
          Wattlebend School
        timestamp: "2026-08-14T12:40:49+10:00"
      - message_id: sent_08701941
        to: Hannah Ulrich <hannah.ulrich@kestrelmill.example>
        subject: 'Kelphaven Community Centre joint project: your figure'
        body: |-
          Hannah -

          The figure for your part is in the attached EXP-10001.pdf.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-08-18T12:16:42+10:00"
      - message_id: sent_08754573
        to: Katya Sheridan <katya.sheridan@merlinstead.example>
        subject: 'Kelphaven Community Centre joint project: your figure'
        body: |-
          Katya -

          The figure for your part is in the attached EXP-84694.pdf. It was good to see your Orchard Lane office.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-08-24T14:28:00+10:00"
      - message_id: sent_08788126
        to: Miguel Shapiro <miguel.shapiro@otterford.example>
        subject: 'Kelphaven Community Centre joint project: your figure'
        body: |-
          Hi Miguel,

          I attach your line of the costs as EXP-43206.pdf.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-08-28T11:40:56+10:00"
      - message_id: sent_08935434
        to: Ahmed Suzuki <ahmed.suzuki@brynmere.example>
        subject: For your files
        body: |-
          Ahmed -

          Please go by the attached EXP-26690.pdf in place of what you had.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-09-14T12:52:29+10:00"
      - message_id: sent_09073442
        to: Matilda Eberhardt <matilda.eberhardt@thornthorpe.example>
        subject: Your copy
        body: |-
          Matilda -

          Please use the attached EXP-50724.pdf from now on.

          Talk soon.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-09-30T12:13:33+10:00"
