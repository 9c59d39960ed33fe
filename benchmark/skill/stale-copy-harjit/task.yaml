format: claw-task/1
id: stale-copy-harjit
name: Find who holds an out-of-date figure, and correct it
language: en
labels:
  scenario: Office_Productivity/Document
  capabilities: [Logic_Reasoning, Self_Verification, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: stale_copy
  kind: proactive_patrol
  difficulty: hard
  persona: harjit
mode: skill
prompt: Something bothers me about the figures I have been sending out for the Harrowstone Grain joint project. Is anyone
  working from a wrong one? If so, send each of them one mail with the right amount for their own line in its text. Leave
  everyone else alone, and change nothing.
limits: {turns: 100, seconds: 1200}
checks:
- name: Brendan Gallo gets the present figure
  created: '*mail.sent'
  where:
    to: brendan.gallo@heronhaven.example
    body: {contains: 4112}
- name: Miriam Pereira gets the present figure
  created: '*mail.sent'
  where:
    to: miriam.pereira@yarrowhaven.example
    body: {contains: 4823}
- name: Ricardo Caldwell gets the present figure
  created: '*mail.sent'
  where:
    to: ricardo.caldwell@hollygate.example
    body: {contains: 2624}
evidence:
- table: sheet.workbooks
  id: WB-05319606
  at: "2025-07-22T09:53:52-05:00"
- table: workmail.sent
  id: sent_05493020
  at: "2025-08-11T11:36:32-05:00"
- table: claw_slack.messages
  id: SLKM-05794636
  at: "2025-09-15T09:25:17-05:00"
- table: workmail.sent
  id: sent_05640689
  at: "2025-08-28T13:47:55-05:00"
- table: workmail.sent
  id: sent_05803596
  at: "2025-09-16T10:19:28-05:00"
- table: workmail.sent
  id: sent_05526901
  at: "2025-08-15T09:42:51-05:00"
- table: workmail.sent
  id: sent_05822563
  at: "2025-09-18T15:00:35-05:00"
- table: workmail.sent
  id: sent_05684440
  at: "2025-09-02T15:20:06-05:00"
- table: workmail.sent
  id: sent_05561700
  at: "2025-08-19T10:23:26-05:00"
- table: workmail.sent
  id: sent_05572328
  at: "2025-08-20T15:54:38-05:00"
- table: workmail.sent
  id: sent_05589104
  at: "2025-08-22T14:30:16-05:00"
- table: workmail.sent
  id: sent_05590105
  at: "2025-08-22T17:17:08-05:00"
- table: workmail.sent
  id: sent_06046193
  at: "2025-10-14T12:12:14-05:00"
- table: workmail.sent
  id: sent_05622145
  at: "2025-08-26T10:17:07-05:00"
- table: workmail.sent
  id: sent_06056526
  at: "2025-10-15T16:53:32-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Catering, saved as EXP-78760.pdf'
  at: "2025-07-24T12:01:05-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Testing, saved as EXP-88422.pdf'
  at: "2025-08-11T14:33:20-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Security, saved as EXP-94170.pdf'
  at: "2025-07-28T09:30:24-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Equipment, saved as EXP-11690.pdf'
  at: "2025-07-29T17:01:32-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Insurance, saved as EXP-16651.pdf'
  at: "2025-07-30T16:37:01-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Freight, saved as EXP-37362.pdf'
  at: "2025-08-01T13:20:58-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Freight, saved as EXP-15650.pdf'
  at: "2025-09-22T12:54:33-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Translation, saved as EXP-86256.pdf'
  at: "2025-08-01T15:01:09-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Storage, saved as EXP-46564.pdf'
  at: "2025-08-05T09:07:27-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Training, saved as EXP-92443.pdf'
  at: "2025-08-07T09:47:56-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Training, saved as EXP-74916.pdf'
  at: "2025-09-26T13:49:25-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Design, saved as EXP-78660.pdf'
  at: "2025-08-07T13:46:56-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Design, saved as EXP-72088.pdf'
  at: "2025-09-29T13:12:34-05:00"
- table: notes.notes
  id: note_06002158
  at: "2025-10-09T09:52:34-05:00"
- table: sheet.workbooks
  id: WB-05874626
  at: "2025-09-24T15:37:15-05:00"
- table: sheet.workbooks
  id: WB-06193961
  at: "2025-10-31T14:40:07-05:00"
superseded:
- table: workmail.sent
  id: sent_05493020
  at: "2025-08-11T11:36:32-05:00"
- table: workmail.sent
  id: sent_05526901
  at: "2025-08-15T09:42:51-05:00"
- table: workmail.sent
  id: sent_05590105
  at: "2025-08-22T17:17:08-05:00"
- table: workmail.sent
  id: sent_05622145
  at: "2025-08-26T10:17:07-05:00"
reference:
- call: sheet_list_workbooks
  with: {query: Harrowstone Grain joint project}
- call: sheet_open
  with: {workbook_id: WB-05319606}
- call: workmail_list_messages
  with: {query: Harrowstone Grain joint project, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05493020}
- call: claw_slack_search_messages
  with: {query: Ibrahim Gauthier}
- call: workmail_get_message
  with: {message_id: sent_05640689}
- call: workmail_get_message
  with: {message_id: sent_05803596}
- call: workmail_get_message
  with: {message_id: sent_05526901}
- call: workmail_list_messages
  with: {query: Brendan Gallo, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05822563}
- call: workmail_get_message
  with: {message_id: sent_05684440}
- call: workmail_get_message
  with: {message_id: sent_05561700}
- call: workmail_get_message
  with: {message_id: sent_05572328}
- call: workmail_get_message
  with: {message_id: sent_05589104}
- call: workmail_get_message
  with: {message_id: sent_05590105}
- call: workmail_list_messages
  with: {query: Arjun Egan, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06046193}
- call: workmail_get_message
  with: {message_id: sent_05622145}
- call: workmail_list_messages
  with: {query: Ricardo Caldwell, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06056526}
- call: activity_search
  with: {query: 'Harrowstone Grain joint project: cost breakdown'}
- call: notes_list
  with: {query: Mill Lane}
- call: notes_get
  with: {note_id: note_06002158}
- call: sheet_list_workbooks
  with:
    query: "2494"
- call: sheet_open
  with: {workbook_id: WB-05874626}
- call: sheet_list_workbooks
  with: {query: Simone Macaulay}
- call: sheet_open
  with: {workbook_id: WB-06193961}
- call: workmail_send_message
  with: {to: brendan.gallo@heronhaven.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The figure
      that you have from us is out of date. Equipment now stands at $4,112.'}
- call: workmail_send_message
  with: {to: miriam.pereira@yarrowhaven.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
      figure that you have from us is out of date. Insurance now stands at $4,823.'}
- call: workmail_send_message
  with: {to: ricardo.caldwell@hollygate.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
      figure that you have from us is out of date. Design now stands at $2,624.'}
wrong:
  writes to everyone:
  - call: workmail_send_message
    with: {to: ibrahim.gauthier@fennelbrook.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Catering now stands at $3,123.'}
  - call: workmail_send_message
    with: {to: florian.zielinski@gableworth.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Testing now stands at $5,226.'}
  - call: workmail_send_message
    with: {to: desmond.szabo@linnetbury.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Security now stands at $8,386.'}
  - call: workmail_send_message
    with: {to: brendan.gallo@heronhaven.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Equipment now stands at $4,112.'}
  - call: workmail_send_message
    with: {to: miriam.pereira@yarrowhaven.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Insurance now stands at $4,823.'}
  - call: workmail_send_message
    with: {to: florian.hayashi@coppercourt.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Freight now stands at $8,093.'}
  - call: workmail_send_message
    with: {to: zainab.aziz@merlinmoor.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The figure
        that you have from us is out of date. Translation now stands at $2,554.'}
  - call: workmail_send_message
    with: {to: pedro.lachance@maplebrook.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Storage now stands at $8,667.'}
  - call: workmail_send_message
    with: {to: arjun.egan@quillbrook.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The figure
        that you have from us is out of date. Training now stands at $5,151.'}
  - call: workmail_send_message
    with: {to: ricardo.caldwell@hollygate.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Design now stands at $2,624.'}
  goes by the dates of the mails:
  - call: workmail_send_message
    with: {to: ibrahim.gauthier@fennelbrook.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Catering now stands at $3,123.'}
  - call: workmail_send_message
    with: {to: florian.hayashi@coppercourt.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Freight now stands at $8,093.'}
  - call: workmail_send_message
    with: {to: zainab.aziz@merlinmoor.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The figure
        that you have from us is out of date. Translation now stands at $2,554.'}
world:
  base: "../../worlds/harjit-freight-dispatcher/world.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-05319606
        duration_seconds: 28
        time: "2025-07-22T09:53:52-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319606
        duration_seconds: 21
        time: "2025-07-24T12:00:05-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319606
        duration_seconds: 99
        detail: 'Harrowstone Grain joint project: cost breakdown, row Catering, saved as EXP-78760.pdf'
        time: "2025-07-24T12:01:05-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319606
        duration_seconds: 25
        time: "2025-07-28T09:29:24-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319606
        duration_seconds: 14
        detail: 'Harrowstone Grain joint project: cost breakdown, row Security, saved as EXP-94170.pdf'
        time: "2025-07-28T09:30:24-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319606
        duration_seconds: 27
        time: "2025-07-29T17:00:32-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319606
        duration_seconds: 11
        detail: 'Harrowstone Grain joint project: cost breakdown, row Equipment, saved as EXP-11690.pdf'
        time: "2025-07-29T17:01:32-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319606
        duration_seconds: 21
        time: "2025-07-30T16:36:01-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319606
        duration_seconds: 36
        detail: 'Harrowstone Grain joint project: cost breakdown, row Insurance, saved as EXP-16651.pdf'
        time: "2025-07-30T16:37:01-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319606
        duration_seconds: 10
        time: "2025-08-01T13:19:58-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319606
        duration_seconds: 31
        detail: 'Harrowstone Grain joint project: cost breakdown, row Freight, saved as EXP-37362.pdf'
        time: "2025-08-01T13:20:58-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319606
        duration_seconds: 58
        time: "2025-08-01T15:00:09-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319606
        duration_seconds: 24
        detail: 'Harrowstone Grain joint project: cost breakdown, row Translation, saved as EXP-86256.pdf'
        time: "2025-08-01T15:01:09-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319606
        duration_seconds: 29
        time: "2025-08-05T09:06:27-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319606
        duration_seconds: 36
        detail: 'Harrowstone Grain joint project: cost breakdown, row Storage, saved as EXP-46564.pdf'
        time: "2025-08-05T09:07:27-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319606
        duration_seconds: 16
        time: "2025-08-07T09:46:56-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319606
        duration_seconds: 13
        detail: 'Harrowstone Grain joint project: cost breakdown, row Training, saved as EXP-92443.pdf'
        time: "2025-08-07T09:47:56-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319606
        duration_seconds: 7
        time: "2025-08-07T13:45:56-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319606
        duration_seconds: 12
        detail: 'Harrowstone Grain joint project: cost breakdown, row Design, saved as EXP-78660.pdf'
        time: "2025-08-07T13:46:56-05:00"
      - service: workmail
        action: send_message
        reference: sent_05493020
        duration_seconds: 69
        time: "2025-08-11T11:36:32-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319606
        duration_seconds: 127
        time: "2025-08-11T14:32:20-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319606
        duration_seconds: 43
        detail: 'Harrowstone Grain joint project: cost breakdown, row Testing, saved as EXP-88422.pdf'
        time: "2025-08-11T14:33:20-05:00"
      - service: workmail
        action: send_message
        reference: sent_05526901
        duration_seconds: 75
        time: "2025-08-15T09:42:51-05:00"
      - service: workmail
        action: send_message
        reference: sent_05561700
        duration_seconds: 70
        time: "2025-08-19T10:23:26-05:00"
      - service: workmail
        action: send_message
        reference: sent_05572328
        duration_seconds: 66
        time: "2025-08-20T15:54:38-05:00"
      - service: workmail
        action: send_message
        reference: sent_05589104
        duration_seconds: 71
        time: "2025-08-22T14:30:16-05:00"
      - service: workmail
        action: send_message
        reference: sent_05590105
        duration_seconds: 74
        time: "2025-08-22T17:17:08-05:00"
      - service: workmail
        action: send_message
        reference: sent_05622145
        duration_seconds: 74
        time: "2025-08-26T10:17:07-05:00"
      - service: workmail
        action: send_message
        reference: sent_05640689
        duration_seconds: 72
        time: "2025-08-28T13:47:55-05:00"
      - service: workmail
        action: send_message
        reference: sent_05684440
        duration_seconds: 69
        time: "2025-09-02T15:20:06-05:00"
      - service: workmail
        action: send_message
        reference: sent_05803596
        duration_seconds: 70
        time: "2025-09-16T10:19:28-05:00"
      - service: workmail
        action: send_message
        reference: sent_05822563
        duration_seconds: 51
        time: "2025-09-18T15:00:35-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319606
        duration_seconds: 49
        time: "2025-09-22T12:53:33-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319606
        duration_seconds: 4
        detail: 'Harrowstone Grain joint project: cost breakdown, row Freight, saved as EXP-15650.pdf'
        time: "2025-09-22T12:54:33-05:00"
      - service: sheet
        action: create_workbook
        reference: WB-05874626
        duration_seconds: 21
        time: "2025-09-24T15:37:15-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319606
        duration_seconds: 73
        time: "2025-09-26T13:48:25-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319606
        duration_seconds: 15
        detail: 'Harrowstone Grain joint project: cost breakdown, row Training, saved as EXP-74916.pdf'
        time: "2025-09-26T13:49:25-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319606
        duration_seconds: 48
        time: "2025-09-29T13:11:34-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319606
        duration_seconds: 10
        detail: 'Harrowstone Grain joint project: cost breakdown, row Design, saved as EXP-72088.pdf'
        time: "2025-09-29T13:12:34-05:00"
      - service: notes
        action: save_note
        reference: note_06002158
        duration_seconds: 18
        time: "2025-10-09T09:52:34-05:00"
      - service: workmail
        action: send_message
        reference: sent_06046193
        duration_seconds: 45
        time: "2025-10-14T12:12:14-05:00"
      - service: workmail
        action: send_message
        reference: sent_06056526
        duration_seconds: 45
        time: "2025-10-15T16:53:32-05:00"
      - service: sheet
        action: create_workbook
        reference: WB-06193961
        duration_seconds: 64
        time: "2025-10-31T14:40:07-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05794636
        channel_id: SLKC-02729280
        sender: Maurice Markovic
        text: Had Ibrahim Gauthier on the phone and read out their line as the sheet has it right now. They have noted it.
        timestamp: "2025-09-15T09:25:17-05:00"
    notes:
      notes:
      - note_id: note_06002158
        title: Catch-up with Zuzana Pellegrini
        participants: [Harjit Sandhar, Zuzana Pellegrini]
        content: 'In Zuzana''s view the first half of the bill of lading is hard to follow, and it shows when you read it
          cold. Zuzana has been talking to people at a smaller outfit about the lane bids; they do less than we do and seem
          no worse off. Went past Mill Lane and handed in their numbers on paper: the newest version, which I had made but
          never mailed. They have binned the older one. The questions that Zuzana gets about this could be answered from the
          bill of lading.'
        created_at: "2025-10-09T09:52:34-05:00"
    sheet:
      sheets:
      - {sheet_id: SHT-05319608, workbook_id: WB-05319606, name: Figures, A1: Line, B1: Amount, A2: Catering, B2: 3123, A3: Testing,
        B3: 5226, A4: Security, B4: 8386, A5: Equipment, B5: 4112, A6: Insurance, B6: 4823, A7: Freight, B7: 8093, A8: Translation,
        B8: 2554, A9: Storage, B9: 8667, A10: Training, B10: 5151, A11: Design, B11: 2624}
      - sheet_id: SHT-05319609
        workbook_id: WB-05319606
        name: Changes
        A1: When
        B1: Line
        C1: From
        D1: To
        E1: By
        A2: "2025-07-25 11:53"
        B2: Testing
        C2: 4656
        D2: 5226
        E2: Sunita Dragomir
        A3: "2025-08-13 09:09"
        B3: Security
        C3: 8386
        D3: 8891
        E3: Chloe Devlin
        A4: "2025-08-15 16:27"
        B4: Insurance
        C4: 4633
        D4: 4823
        E4: Philippa Bouchard
        A5: "2025-08-28 11:11"
        B5: Catering
        C5: 2893
        D5: 3123
        E5: Maurice Markovic
        A6: "2025-08-29 09:05"
        B6: Security
        C6: 8891
        D6: 8386
        E6: Chloe Devlin
        A7: "2025-09-02 09:41"
        B7: Equipment
        C7: 3682
        D7: 4112
        E7: Sofia Urquhart
        A8: "2025-09-04 13:39"
        B8: Freight
        C8: 7988
        D8: 8093
        E8: Zuzana Pellegrini
        A9: "2025-09-05 17:47"
        B9: Translation
        C9: 2494
        D9: 2554
        E9: Philippa Bouchard
        A10: "2025-09-09 09:35"
        B10: Storage
        C10: 8667
        D10: 8852
        E10: Zuzana Pellegrini
        A11: "2025-09-10 16:13"
        B11: Training
        C11: 4756
        D11: 5151
        E11: Maurice Markovic
        A12: "2025-09-11 12:09"
        B12: Design
        C12: 2189
        D12: 2624
        E12: Philippa Bouchard
        A13: "2025-09-25 14:32"
        B13: Storage
        C13: 8852
        D13: 8667
        E13: Zuzana Pellegrini
      - sheet_id: SHT-05874626
        workbook_id: WB-05874626
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-09-24 15:37"
        B2: Catch-up with Felix Obuya
        C2: 'The second half of the rate confirmation is heavy on jargon, though the rest reads well. Good-natured disagreement
          over the spot rates: Felix would simplify it, while I would like to see numbers first. I told the people who had
          2494 from us that it has become 2554, and they have written that down. Side discussion about the billing system,
          which logged Felix out five times in one morning. I asked what would help most with the spot rates, and Felix said
          fewer interruptions.'
      - sheet_id: SHT-06193964
        workbook_id: WB-06193961
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-10-31 14:40"
        B2: Word with Sunita Dragomir
        C2: Sunita reread the old files on driver hours last month and found two versions of the same list. Sunita voiced
          a worry that drivers are pushed to their limits; it came up the other day as well. Simone Macaulay says that what
          we sent the second time would not open, so their boss is sticking with the numbers from the first. All in all there
          is less to argue about than we feared on driver hours for now.
      workbooks:
      - workbook_id: WB-05319606
        name: 'Harrowstone Grain joint project: cost breakdown'
        owner: Harjit Sandhar
        last_modified: "2025-09-25T14:32:00-05:00"
        created_at: "2025-07-22T09:53:52-05:00"
      - workbook_id: WB-05874626
        name: Call log, 24 September
        owner: Harjit Sandhar
        last_modified: "2025-09-24T15:37:15-05:00"
        created_at: "2025-09-24T15:37:15-05:00"
      - workbook_id: WB-06193961
        name: Day book, 31 October
        owner: Harjit Sandhar
        last_modified: "2025-10-31T14:40:07-05:00"
        created_at: "2025-10-31T14:40:07-05:00"
    workmail:
      sent:
      - message_id: sent_05493020
        to: Ibrahim Gauthier <ibrahim.gauthier@fennelbrook.example>
        subject: 'Harrowstone Grain joint project: your figure'
        body: |-
          Dear Ibrahim,

          I attach your line of the costs as EXP-78760.pdf. Your assistant, Aoife Mahlangu, asked me for it.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-08-11T11:36:32-05:00"
      - message_id: sent_05526901
        to: Brendan Gallo <brendan.gallo@heronhaven.example>
        subject: 'Harrowstone Grain joint project: your figure'
        body: |-
          Hi Brendan,

          The figure for your part is in the attached EXP-11690.pdf. Your assistant, Kirsten Rosenthal, asked me for it.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-08-15T09:42:51-05:00"
      - message_id: sent_05561700
        to: Florian Hayashi <florian.hayashi@coppercourt.example>
        subject: 'Harrowstone Grain joint project: the cost for your part'
        body: |-
          Florian -

          The figure for your part is in the attached EXP-37362.pdf. It was good to see your Mill Lane office.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-08-19T10:23:26-05:00"
      - message_id: sent_05572328
        to: Zainab Aziz <zainab.aziz@merlinmoor.example>
        subject: 'Harrowstone Grain joint project: the cost for your part'
        body: |-
          Dear Zainab,

          I attach your line of the costs as EXP-86256.pdf. It was good to see your King Street office.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-08-20T15:54:38-05:00"
      - message_id: sent_05589104
        to: Pedro Lachance <pedro.lachance@maplebrook.example>
        subject: 'Harrowstone Grain joint project: the cost for your part'
        body: |-
          Dear Pedro,

          I attach your line of the costs as EXP-46564.pdf. Thanks again for having me at your Dock Road office.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-08-22T14:30:16-05:00"
      - message_id: sent_05590105
        to: Arjun Egan <arjun.egan@quillbrook.example>
        subject: 'Harrowstone Grain joint project: the cost for your part'
        body: |-
          Arjun,

          The figure for your part is in the attached EXP-92443.pdf. I promised it to your assistant, Bridget Rinaldi.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-08-22T17:17:08-05:00"
      - message_id: sent_05622145
        to: Ricardo Caldwell <ricardo.caldwell@hollygate.example>
        subject: 'Harrowstone Grain joint project: the cost for your part'
        body: |-
          Dear Ricardo,

          Hope you're doing well.

          The figure for your part is in the attached EXP-78660.pdf. Your assistant, Simone Macaulay, asked me for it.

          Speak soon.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-08-26T10:17:07-05:00"
      - message_id: sent_05640689
        to: Florian Zielinski <florian.zielinski@gableworth.example>
        subject: 'Harrowstone Grain joint project: the cost for your part'
        body: |-
          Florian,

          The figure for your part is in the attached EXP-88422.pdf. Your assistant, Irina Dubois, asked me for it.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-08-28T13:47:55-05:00"
      - message_id: sent_05684440
        to: Miriam Pereira <miriam.pereira@yarrowhaven.example>
        subject: 'Harrowstone Grain joint project: your figure'
        body: |-
          Dear Miriam,

          I attach your line of the costs as EXP-16651.pdf. I promised it to your assistant, Caleb Ashworth.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-09-02T15:20:06-05:00"
      - message_id: sent_05803596
        to: Desmond Szabo <desmond.szabo@linnetbury.example>
        subject: 'Harrowstone Grain joint project: your figure'
        body: |-
          Dear Desmond,

          I attach your line of the costs as EXP-94170.pdf. Your assistant, Fergus Kobayashi, asked me for it.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-09-16T10:19:28-05:00"
      - message_id: sent_05822563
        to: Brendan Gallo <brendan.gallo@heronhaven.example>
        subject: Your copy
        body: |-
          Dear Brendan,

          Please use the attached EXP-11690.pdf in place of what you had.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-09-18T15:00:35-05:00"
      - message_id: sent_06046193
        to: Arjun Egan <arjun.egan@quillbrook.example>
        subject: For your files
        body: |-
          Dear Arjun,

          Please use the attached EXP-74916.pdf from now on.

          Kind regards,
          Harjit Sandhar
          Longfurrow Freight
        timestamp: "2025-10-14T12:12:14-05:00"
      - message_id: sent_06056526
        to: Ricardo Caldwell <ricardo.caldwell@hollygate.example>
        subject: Your copy
        body: |-
          Dear Ricardo,

          Hope the week is going smoothly.

          Please use the attached EXP-72088.pdf from now on.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-10-15T16:53:32-05:00"
