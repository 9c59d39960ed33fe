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
prompt: I have an uneasy feeling about the figures I have been sending out for the Harrowstone Grain joint project. Is anyone
  working from a wrong one? If so, send each of them one mail with the right amount for their own line in its text. Leave
  everyone else alone, and change nothing.
limits: {turns: 100, seconds: 1200}
checks:
- name: Brendan Gallo gets the present figure
  created: '*mail.sent'
  where:
    to: brendan.gallo@heatherside.example
    body: {contains: 5842}
- name: Bruno Ellison gets the present figure
  created: '*mail.sent'
  where:
    to: bruno.ellison@damsonside.example
    body: {contains: 5614}
- name: Javier Pryce gets the present figure
  created: '*mail.sent'
  where:
    to: javier.pryce@lindenmill.example
    body: {contains: 6288}
evidence:
- table: sheet.workbooks
  id: WB-05319608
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
  id: sent_05684441
  at: "2025-09-02T15:20:06-05:00"
- table: workmail.sent
  id: sent_05561704
  at: "2025-08-19T10:23:26-05:00"
- table: workmail.sent
  id: sent_05572327
  at: "2025-08-20T15:54:38-05:00"
- table: workmail.sent
  id: sent_05589103
  at: "2025-08-22T14:30:16-05:00"
- table: workmail.sent
  id: sent_05590107
  at: "2025-08-22T17:17:08-05:00"
- table: workmail.sent
  id: sent_06046197
  at: "2025-10-14T12:12:14-05:00"
- table: workmail.sent
  id: sent_05622145
  at: "2025-08-26T10:17:07-05:00"
- table: workmail.sent
  id: sent_06056522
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
  text: 'Harrowstone Grain joint project: cost breakdown, row Equipment, saved as EXP-68556.pdf'
  at: "2025-07-29T17:01:32-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Insurance, saved as EXP-37411.pdf'
  at: "2025-07-30T16:37:01-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Freight, saved as EXP-39456.pdf'
  at: "2025-08-01T13:20:58-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Freight, saved as EXP-56149.pdf'
  at: "2025-09-22T12:54:33-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Translation, saved as EXP-37862.pdf'
  at: "2025-08-01T15:01:09-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Storage, saved as EXP-70295.pdf'
  at: "2025-08-05T09:07:27-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Training, saved as EXP-31964.pdf'
  at: "2025-08-07T09:47:56-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Training, saved as EXP-50860.pdf'
  at: "2025-09-26T13:49:25-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Design, saved as EXP-96563.pdf'
  at: "2025-08-07T13:46:56-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Design, saved as EXP-86963.pdf'
  at: "2025-09-29T13:12:34-05:00"
- table: gmail.messages
  id: MSG-06002159
  at: "2025-10-09T09:52:34-05:00"
- table: kb.articles
  id: kb_05874625
  at: "2025-09-24T15:37:15-05:00"
- table: notes.notes
  id: note_06193961
  at: "2025-10-31T14:40:07-05:00"
superseded:
- table: workmail.sent
  id: sent_05493020
  at: "2025-08-11T11:36:32-05:00"
- table: workmail.sent
  id: sent_05526901
  at: "2025-08-15T09:42:51-05:00"
- table: workmail.sent
  id: sent_05590107
  at: "2025-08-22T17:17:08-05:00"
- table: workmail.sent
  id: sent_05622145
  at: "2025-08-26T10:17:07-05:00"
reference:
- call: sheet_list_workbooks
  with: {query: Harrowstone Grain joint project}
- call: sheet_open
  with: {workbook_id: WB-05319608}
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
  with: {message_id: sent_05684441}
- call: workmail_get_message
  with: {message_id: sent_05561704}
- call: workmail_get_message
  with: {message_id: sent_05572327}
- call: workmail_get_message
  with: {message_id: sent_05589103}
- call: workmail_get_message
  with: {message_id: sent_05590107}
- call: workmail_list_messages
  with: {query: Oscar Radcliffe, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06046197}
- call: workmail_get_message
  with: {message_id: sent_05622145}
- call: workmail_list_messages
  with: {query: Javier Pryce, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06056522}
- call: activity_search
  with: {query: 'Harrowstone Grain joint project: cost breakdown'}
- call: gmail_list_messages
  with: {query: Park Avenue}
- call: gmail_get_message
  with: {message_id: MSG-06002159}
- call: kb_search
  with:
    query: "7532"
- call: kb_get_article
  with: {article_id: kb_05874625}
- call: notes_list
  with: {query: Hamid Forsyth}
- call: notes_get
  with: {note_id: note_06193961}
- call: workmail_send_message
  with: {to: brendan.gallo@heatherside.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The figure
      that you have from us is out of date. Equipment now stands at $5,842.'}
- call: workmail_send_message
  with: {to: bruno.ellison@damsonside.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The figure
      that you have from us is out of date. Insurance now stands at $5,614.'}
- call: workmail_send_message
  with: {to: javier.pryce@lindenmill.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The figure
      that you have from us is out of date. Design now stands at $6,288.'}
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
    with: {to: brendan.gallo@heatherside.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Equipment now stands at $5,842.'}
  - call: workmail_send_message
    with: {to: bruno.ellison@damsonside.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Insurance now stands at $5,614.'}
  - call: workmail_send_message
    with: {to: hassan.holloway@alderfield.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Freight now stands at $5,671.'}
  - call: workmail_send_message
    with: {to: lars.cisneros@sedgegate.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The figure
        that you have from us is out of date. Translation now stands at $8,122.'}
  - call: workmail_send_message
    with: {to: eleanor.medina@hollyfield.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Storage now stands at $7,524.'}
  - call: workmail_send_message
    with: {to: oscar.radcliffe@mallowcroft.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Training now stands at $8,171.'}
  - call: workmail_send_message
    with: {to: javier.pryce@lindenmill.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The figure
        that you have from us is out of date. Design now stands at $6,288.'}
  goes by the dates of the mails:
  - call: workmail_send_message
    with: {to: ibrahim.gauthier@fennelbrook.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Catering now stands at $3,123.'}
  - call: workmail_send_message
    with: {to: hassan.holloway@alderfield.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Freight now stands at $5,671.'}
  - call: workmail_send_message
    with: {to: lars.cisneros@sedgegate.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The figure
        that you have from us is out of date. Translation now stands at $8,122.'}
world:
  base: "../../worlds/harjit-freight-dispatcher/world.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-05319608
        duration_seconds: 10
        time: "2025-07-22T09:53:52-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319608
        duration_seconds: 39
        time: "2025-07-24T12:00:05-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319608
        duration_seconds: 52
        detail: 'Harrowstone Grain joint project: cost breakdown, row Catering, saved as EXP-78760.pdf'
        time: "2025-07-24T12:01:05-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319608
        duration_seconds: 11
        time: "2025-07-28T09:29:24-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319608
        duration_seconds: 23
        detail: 'Harrowstone Grain joint project: cost breakdown, row Security, saved as EXP-94170.pdf'
        time: "2025-07-28T09:30:24-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319608
        duration_seconds: 37
        time: "2025-07-29T17:00:32-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319608
        duration_seconds: 14
        detail: 'Harrowstone Grain joint project: cost breakdown, row Equipment, saved as EXP-68556.pdf'
        time: "2025-07-29T17:01:32-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319608
        duration_seconds: 50
        time: "2025-07-30T16:36:01-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319608
        duration_seconds: 63
        detail: 'Harrowstone Grain joint project: cost breakdown, row Insurance, saved as EXP-37411.pdf'
        time: "2025-07-30T16:37:01-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319608
        duration_seconds: 30
        time: "2025-08-01T13:19:58-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319608
        duration_seconds: 64
        detail: 'Harrowstone Grain joint project: cost breakdown, row Freight, saved as EXP-39456.pdf'
        time: "2025-08-01T13:20:58-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319608
        duration_seconds: 13
        time: "2025-08-01T15:00:09-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319608
        duration_seconds: 14
        detail: 'Harrowstone Grain joint project: cost breakdown, row Translation, saved as EXP-37862.pdf'
        time: "2025-08-01T15:01:09-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319608
        duration_seconds: 27
        time: "2025-08-05T09:06:27-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319608
        duration_seconds: 11
        detail: 'Harrowstone Grain joint project: cost breakdown, row Storage, saved as EXP-70295.pdf'
        time: "2025-08-05T09:07:27-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319608
        duration_seconds: 21
        time: "2025-08-07T09:46:56-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319608
        duration_seconds: 36
        detail: 'Harrowstone Grain joint project: cost breakdown, row Training, saved as EXP-31964.pdf'
        time: "2025-08-07T09:47:56-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319608
        duration_seconds: 49
        time: "2025-08-07T13:45:56-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319608
        duration_seconds: 4
        detail: 'Harrowstone Grain joint project: cost breakdown, row Design, saved as EXP-96563.pdf'
        time: "2025-08-07T13:46:56-05:00"
      - service: workmail
        action: send_message
        reference: sent_05493020
        duration_seconds: 69
        time: "2025-08-11T11:36:32-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319608
        duration_seconds: 12
        time: "2025-08-11T14:32:20-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319608
        duration_seconds: 25
        detail: 'Harrowstone Grain joint project: cost breakdown, row Testing, saved as EXP-88422.pdf'
        time: "2025-08-11T14:33:20-05:00"
      - service: workmail
        action: send_message
        reference: sent_05526901
        duration_seconds: 44
        time: "2025-08-15T09:42:51-05:00"
      - service: workmail
        action: send_message
        reference: sent_05561704
        duration_seconds: 71
        time: "2025-08-19T10:23:26-05:00"
      - service: workmail
        action: send_message
        reference: sent_05572327
        duration_seconds: 44
        time: "2025-08-20T15:54:38-05:00"
      - service: workmail
        action: send_message
        reference: sent_05589103
        duration_seconds: 44
        time: "2025-08-22T14:30:16-05:00"
      - service: workmail
        action: send_message
        reference: sent_05590107
        duration_seconds: 72
        time: "2025-08-22T17:17:08-05:00"
      - service: workmail
        action: send_message
        reference: sent_05622145
        duration_seconds: 73
        time: "2025-08-26T10:17:07-05:00"
      - service: workmail
        action: send_message
        reference: sent_05640689
        duration_seconds: 72
        time: "2025-08-28T13:47:55-05:00"
      - service: workmail
        action: send_message
        reference: sent_05684441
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
        reference: WB-05319608
        duration_seconds: 30
        time: "2025-09-22T12:53:33-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319608
        duration_seconds: 45
        detail: 'Harrowstone Grain joint project: cost breakdown, row Freight, saved as EXP-56149.pdf'
        time: "2025-09-22T12:54:33-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319608
        duration_seconds: 10
        time: "2025-09-26T13:48:25-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319608
        duration_seconds: 31
        detail: 'Harrowstone Grain joint project: cost breakdown, row Training, saved as EXP-50860.pdf'
        time: "2025-09-26T13:49:25-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319608
        duration_seconds: 58
        time: "2025-09-29T13:11:34-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319608
        duration_seconds: 24
        detail: 'Harrowstone Grain joint project: cost breakdown, row Design, saved as EXP-86963.pdf'
        time: "2025-09-29T13:12:34-05:00"
      - service: workmail
        action: send_message
        reference: sent_06046197
        duration_seconds: 45
        time: "2025-10-14T12:12:14-05:00"
      - service: workmail
        action: send_message
        reference: sent_06056522
        duration_seconds: 51
        time: "2025-10-15T16:53:32-05:00"
      - service: notes
        action: save_note
        reference: note_06193961
        duration_seconds: 28
        time: "2025-10-31T14:40:07-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05794636
        channel_id: SLKC-02729280
        sender: Maurice Markovic
        text: Had Ibrahim Gauthier on the phone and read out their line as the sheet has it right now. They have noted it.
        timestamp: "2025-09-15T09:25:17-05:00"
    gmail:
      messages:
      - message_id: MSG-06002159
        from: Harjit Sandhar <harjit@longfurrow.example>
        to: Harjit Sandhar <harjit@inkwell.example>
        subject: Chat with Maurice Markovic
        body: 'Unrelated: Simone reported the other day that a fuel card is blocked. It took a couple of days to sort out.
          Maurice compared Reefer expansion with something we did a while back, when a small trial saved a lot of argument.
          Went past Park Avenue and handed in their numbers on paper: the newest version, which I had made but never mailed.
          They have binned the older one. Maurice covered for Simone the other day and had to assign the open loads, on top
          of everything else. I asked what would help most with the trailer pool, and Maurice said fewer interruptions. All
          in all there is less to argue about than we feared on this.'
        labels: [INBOX]
        is_read: true
        date: "2025-10-09T09:52:34-05:00"
    kb:
      articles:
      - article_id: kb_05874625
        title: Call with Sofia Urquhart, 2025-09-24 15:37
        category: meetings
        content: 'The first page of the lane analysis is in an odd order, though the rest reads well. Separately: Sofia reported
          last month that the tracker has gone silent. It took half a day to sort out. I told the people who had 7532 from
          us that it has become 8122, and they have written that down. Sofia sketched a worked example to explain empty miles,
          which cleared up a lot. Sofia described an awkward example to do with this from start to finish; most of the delay
          was in the first step. I asked what would help most with empty miles, and Sofia said fewer interruptions.'
        views: 136
        last_updated: "2025-09-24"
    notes:
      notes:
      - note_id: note_06193961
        title: Catch-up with Simone Jansen
        participants: [Harjit Sandhar, Simone Jansen]
        content: 'Simone went over the background to the cargo claims; nothing alarming. Unrelated: Simone reported recently
          that the liftgate is stuck. It was put right the same day. Hamid Forsyth says that what we sent the second time
          would not open, so their boss is sticking with the numbers from the first. Simone voiced a worry that drivers are
          pushed to their limits; worth watching, nothing to do yet. Simone ran into Sofia the other day and came away with
          some useful history on the cargo claims.'
        created_at: "2025-10-31T14:40:07-05:00"
    sheet:
      sheets:
      - {sheet_id: SHT-05319603, workbook_id: WB-05319608, name: Figures, A1: Line, B1: Amount, A2: Catering, B2: 3123, A3: Testing,
        B3: 5226, A4: Security, B4: 8386, A5: Equipment, B5: 5842, A6: Insurance, B6: 5614, A7: Freight, B7: 5671, A8: Translation,
        B8: 8122, A9: Storage, B9: 7524, A10: Training, B10: 8171, A11: Design, B11: 6288}
      - sheet_id: SHT-05319611
        workbook_id: WB-05319608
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
        C4: 5384
        D4: 5614
        E4: Sofia Urquhart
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
        C7: 5627
        D7: 5842
        E7: Chloe Devlin
        A8: "2025-09-04 13:39"
        B8: Freight
        C8: 5341
        D8: 5671
        E8: Sofia Urquhart
        A9: "2025-09-05 17:47"
        B9: Translation
        C9: 7532
        D9: 8122
        E9: Sunita Dragomir
        A10: "2025-09-09 09:35"
        B10: Storage
        C10: 7524
        D10: 7884
        E10: Felix Obuya
        A11: "2025-09-10 16:13"
        B11: Training
        C11: 8121
        D11: 8171
        E11: Sunita Dragomir
        A12: "2025-09-11 12:09"
        B12: Design
        C12: 5758
        D12: 6288
        E12: Philippa Bouchard
        A13: "2025-09-25 14:32"
        B13: Storage
        C13: 7884
        D13: 7524
        E13: Felix Obuya
      workbooks:
      - workbook_id: WB-05319608
        name: 'Harrowstone Grain joint project: cost breakdown'
        owner: Harjit Sandhar
        last_modified: "2025-09-25T14:32:00-05:00"
        created_at: "2025-07-22T09:53:52-05:00"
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
        to: Brendan Gallo <brendan.gallo@heatherside.example>
        subject: 'Harrowstone Grain joint project: the cost for your part'
        body: |-
          Dear Brendan,

          I hope your week is going well.

          I attach your line of the costs as EXP-68556.pdf.

          Best regards,
          Harjit Sandhar
          Lead Dispatcher, Longfurrow Freight
        timestamp: "2025-08-15T09:42:51-05:00"
      - message_id: sent_05561704
        to: Hassan Holloway <hassan.holloway@alderfield.example>
        subject: 'Harrowstone Grain joint project: your figure'
        body: |-
          Hi Hassan

          Hope you're doing well.

          The figure for your part is in the attached EXP-39456.pdf. It was good to see your Park Avenue office.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-08-19T10:23:26-05:00"
      - message_id: sent_05572327
        to: Lars Cisneros <lars.cisneros@sedgegate.example>
        subject: 'Harrowstone Grain joint project: the cost for your part'
        body: |-
          Dear Lars,

          I attach your line of the costs as EXP-37862.pdf.

          Harjit Sandhar
          Lead Dispatcher, Longfurrow Freight
        timestamp: "2025-08-20T15:54:38-05:00"
      - message_id: sent_05589103
        to: Eleanor Medina <eleanor.medina@hollyfield.example>
        subject: 'Harrowstone Grain joint project: your figure'
        body: |-
          Dear Eleanor,

          I attach your line of the costs as EXP-70295.pdf.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-08-22T14:30:16-05:00"
      - message_id: sent_05590107
        to: Oscar Radcliffe <oscar.radcliffe@mallowcroft.example>
        subject: 'Harrowstone Grain joint project: your figure'
        body: |-
          Hi Oscar,

          The figure for your part is in the attached EXP-31964.pdf. It was good to see your Victoria Road office.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-08-22T17:17:08-05:00"
      - message_id: sent_05622145
        to: Javier Pryce <javier.pryce@lindenmill.example>
        subject: 'Harrowstone Grain joint project: the cost for your part'
        body: |-
          Dear Javier,

          The figure for your part is in the attached EXP-96563.pdf. Your assistant, Hamid Forsyth, asked me for it.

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
      - message_id: sent_05684441
        to: Bruno Ellison <bruno.ellison@damsonside.example>
        subject: 'Harrowstone Grain joint project: the cost for your part'
        body: |-
          Dear Bruno,

          I attach your line of the costs as EXP-37411.pdf. I promised it to your assistant, Anders Ishikawa.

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
        to: Brendan Gallo <brendan.gallo@heatherside.example>
        subject: For your files
        body: |-
          Dear Brendan,

          Please use the attached EXP-68556.pdf in place of what you had.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-09-18T15:00:35-05:00"
      - message_id: sent_06046197
        to: Oscar Radcliffe <oscar.radcliffe@mallowcroft.example>
        subject: Your copy
        body: |-
          Dear Oscar,

          Hope you're keeping well.

          Please use the attached EXP-50860.pdf from now on.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-10-14T12:12:14-05:00"
      - message_id: sent_06056522
        to: Javier Pryce <javier.pryce@lindenmill.example>
        subject: Your copy
        body: |-
          Dear Javier,

          Please use the attached EXP-86963.pdf in place of what you had.

          Talk soon.

          Harjit Sandhar
          Lead Dispatcher, Longfurrow Freight
        timestamp: "2025-10-15T16:53:32-05:00"
