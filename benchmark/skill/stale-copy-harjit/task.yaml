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
- name: Idris Nakamura gets the present figure
  created: '*mail.sent'
  where:
    to: idris.nakamura@coppermoor.example
    body: {contains: 3365}
- name: Arjun Dahlgren gets the present figure
  created: '*mail.sent'
  where:
    to: arjun.dahlgren@gablethorpe.example
    body: {contains: 8085}
- name: Aisha Pryce gets the present figure
  created: '*mail.sent'
  where:
    to: aisha.pryce@hollythorpe.example
    body: {contains: 7655}
- name: Hiroshi Cavanagh gets the present figure
  created: '*mail.sent'
  where:
    to: hiroshi.cavanagh@cloverworth.example
    body: {contains: 6820}
- name: Monique Forsyth gets the present figure
  created: '*mail.sent'
  where:
    to: monique.forsyth@copperbeck.example
    body: {contains: 8705}
evidence:
- table: sheet.workbooks
  id: WB-05319604
  at: "2025-07-22T09:53:52-05:00"
- table: workmail.sent
  id: sent_05493024
  at: "2025-08-11T11:36:32-05:00"
- table: claw_slack.messages
  id: SLKM-05794636
  at: "2025-09-15T09:25:17-05:00"
- table: workmail.sent
  id: sent_05494085
  at: "2025-08-11T14:33:20-05:00"
- table: workmail.sent
  id: sent_05803600
  at: "2025-09-16T10:19:28-05:00"
- table: workmail.sent
  id: sent_05526898
  at: "2025-08-15T09:42:51-05:00"
- table: workmail.sent
  id: sent_05822563
  at: "2025-09-18T15:00:35-05:00"
- table: workmail.sent
  id: sent_05832189
  at: "2025-09-19T17:44:24-05:00"
- table: workmail.sent
  id: sent_05701117
  at: "2025-09-04T13:39:27-05:00"
- table: workmail.sent
  id: sent_05572327
  at: "2025-08-20T15:54:38-05:00"
- table: workmail.sent
  id: sent_05589102
  at: "2025-08-22T14:30:16-05:00"
- table: workmail.sent
  id: sent_05590104
  at: "2025-08-22T17:17:08-05:00"
- table: workmail.sent
  id: sent_06046193
  at: "2025-10-14T12:12:14-05:00"
- table: workmail.sent
  id: sent_05761056
  at: "2025-09-11T12:09:01-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Catering, saved as EXP-51787.pdf'
  at: "2025-07-24T12:01:05-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Testing, saved as EXP-73978.pdf'
  at: "2025-07-25T11:53:07-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Security, saved as EXP-63841.pdf'
  at: "2025-07-28T09:30:24-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Equipment, saved as EXP-86433.pdf'
  at: "2025-07-29T17:01:32-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Insurance, saved as EXP-48823.pdf'
  at: "2025-07-30T16:37:01-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Insurance, saved as EXP-92081.pdf'
  at: "2025-09-02T15:20:06-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Freight, saved as EXP-47612.pdf'
  at: "2025-08-19T10:23:26-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Translation, saved as EXP-55677.pdf'
  at: "2025-08-01T15:01:09-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Translation, saved as EXP-39560.pdf'
  at: "2025-09-24T15:37:15-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Storage, saved as EXP-29596.pdf'
  at: "2025-08-05T09:07:27-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Training, saved as EXP-30883.pdf'
  at: "2025-08-07T09:47:56-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Training, saved as EXP-95546.pdf'
  at: "2025-09-26T13:49:25-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Design, saved as EXP-77268.pdf'
  at: "2025-08-07T13:46:56-05:00"
- table: claw_notion.pages
  id: NPAG-05795987
  at: "2025-09-15T13:10:54-05:00"
- table: slide.decks
  id: DECK-05984664
  at: "2025-10-07T09:17:05-05:00"
- table: notes.notes
  id: note_06003170
  at: "2025-10-09T12:41:07-05:00"
- table: kb.articles
  id: kb_05882874
  at: "2025-09-25T14:32:24-05:00"
- table: sheet.workbooks
  id: WB-06193197
  at: "2025-10-31T12:32:00-05:00"
superseded:
- table: workmail.sent
  id: sent_05493024
  at: "2025-08-11T11:36:32-05:00"
- table: workmail.sent
  id: sent_05526898
  at: "2025-08-15T09:42:51-05:00"
- table: workmail.sent
  id: sent_05590104
  at: "2025-08-22T17:17:08-05:00"
reference:
- call: sheet_list_workbooks
  with: {query: Harrowstone Grain joint project}
- call: sheet_open
  with: {workbook_id: WB-05319604}
- call: workmail_list_messages
  with: {query: Harrowstone Grain joint project, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05493024}
- call: claw_slack_search_messages
  with: {query: Ibrahim Gauthier}
- call: workmail_get_message
  with: {message_id: sent_05494085}
- call: workmail_get_message
  with: {message_id: sent_05803600}
- call: workmail_get_message
  with: {message_id: sent_05526898}
- call: workmail_list_messages
  with: {query: Idris Nakamura, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05822563}
- call: workmail_get_message
  with: {message_id: sent_05832189}
- call: workmail_get_message
  with: {message_id: sent_05701117}
- call: workmail_get_message
  with: {message_id: sent_05572327}
- call: workmail_get_message
  with: {message_id: sent_05589102}
- call: workmail_get_message
  with: {message_id: sent_05590104}
- call: workmail_list_messages
  with: {query: Hiroshi Cavanagh, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06046193}
- call: workmail_get_message
  with: {message_id: sent_05761056}
- call: activity_search
  with: {query: 'Harrowstone Grain joint project: cost breakdown'}
- call: claw_notion_search
  with: {query: Dapplewood Green}
- call: claw_notion_get_page
  with: {page_id: NPAG-05795987}
- call: slide_list_decks
  with: {query: appraising samovars}
- call: slide_open
  with: {deck_id: DECK-05984664}
- call: notes_list
  with: {query: riverside brewhouse}
- call: notes_get
  with: {note_id: note_06003170}
- call: kb_search
  with: {query: roving meteorologist}
- call: kb_get_article
  with: {article_id: kb_05882874}
- call: sheet_list_workbooks
  with: {query: volunteers' jubilee}
- call: sheet_open
  with: {workbook_id: WB-06193197}
- call: workmail_send_message
  with: {to: idris.nakamura@coppermoor.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The figure
      that you have from us is out of date. Equipment now stands at $3,365.'}
- call: workmail_send_message
  with: {to: arjun.dahlgren@gablethorpe.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
      figure that you have from us is out of date. Insurance now stands at $8,085.'}
- call: workmail_send_message
  with: {to: aisha.pryce@hollythorpe.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The figure
      that you have from us is out of date. Storage now stands at $7,655.'}
- call: workmail_send_message
  with: {to: hiroshi.cavanagh@cloverworth.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
      figure that you have from us is out of date. Training now stands at $6,820.'}
- call: workmail_send_message
  with: {to: monique.forsyth@copperbeck.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
      figure that you have from us is out of date. Design now stands at $8,705.'}
wrong:
  writes to everyone:
  - call: workmail_send_message
    with: {to: ibrahim.gauthier@fennelbrook.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Catering now stands at $2,415.'}
  - call: workmail_send_message
    with: {to: alejandro.greco@coppergarth.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Testing now stands at $7,975.'}
  - call: workmail_send_message
    with: {to: eleanor.ndlovu@elmfell.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The figure
        that you have from us is out of date. Security now stands at $5,185.'}
  - call: workmail_send_message
    with: {to: idris.nakamura@coppermoor.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Equipment now stands at $3,365.'}
  - call: workmail_send_message
    with: {to: arjun.dahlgren@gablethorpe.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Insurance now stands at $8,085.'}
  - call: workmail_send_message
    with: {to: meera.machado@barleycroft.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Freight now stands at $6,725.'}
  - call: workmail_send_message
    with: {to: alastair.beaumont@sablebeck.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Translation now stands at $3,475.'}
  - call: workmail_send_message
    with: {to: aisha.pryce@hollythorpe.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The figure
        that you have from us is out of date. Storage now stands at $7,655.'}
  - call: workmail_send_message
    with: {to: hiroshi.cavanagh@cloverworth.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Training now stands at $6,820.'}
  - call: workmail_send_message
    with: {to: monique.forsyth@copperbeck.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Design now stands at $8,705.'}
  goes by the dates of the mails:
  - call: workmail_send_message
    with: {to: ibrahim.gauthier@fennelbrook.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Catering now stands at $2,415.'}
  - call: workmail_send_message
    with: {to: alejandro.greco@coppergarth.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Testing now stands at $7,975.'}
  - call: workmail_send_message
    with: {to: alastair.beaumont@sablebeck.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Translation now stands at $3,475.'}
world:
  base: "../../worlds/harjit-freight-dispatcher/world.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-05319604
        duration_seconds: 62
        time: "2025-07-22T09:53:52-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319604
        duration_seconds: 38
        time: "2025-07-24T12:00:05-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319604
        duration_seconds: 29
        detail: 'Harrowstone Grain joint project: cost breakdown, row Catering, saved as EXP-51787.pdf'
        time: "2025-07-24T12:01:05-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319604
        duration_seconds: 36
        time: "2025-07-25T11:52:07-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319604
        duration_seconds: 16
        detail: 'Harrowstone Grain joint project: cost breakdown, row Testing, saved as EXP-73978.pdf'
        time: "2025-07-25T11:53:07-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319604
        duration_seconds: 13
        time: "2025-07-28T09:29:24-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319604
        duration_seconds: 73
        detail: 'Harrowstone Grain joint project: cost breakdown, row Security, saved as EXP-63841.pdf'
        time: "2025-07-28T09:30:24-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319604
        duration_seconds: 15
        time: "2025-07-29T17:00:32-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319604
        duration_seconds: 7
        detail: 'Harrowstone Grain joint project: cost breakdown, row Equipment, saved as EXP-86433.pdf'
        time: "2025-07-29T17:01:32-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319604
        duration_seconds: 12
        time: "2025-07-30T16:36:01-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319604
        duration_seconds: 48
        detail: 'Harrowstone Grain joint project: cost breakdown, row Insurance, saved as EXP-48823.pdf'
        time: "2025-07-30T16:37:01-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319604
        duration_seconds: 22
        time: "2025-08-01T15:00:09-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319604
        duration_seconds: 111
        detail: 'Harrowstone Grain joint project: cost breakdown, row Translation, saved as EXP-55677.pdf'
        time: "2025-08-01T15:01:09-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319604
        duration_seconds: 94
        time: "2025-08-05T09:06:27-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319604
        duration_seconds: 36
        detail: 'Harrowstone Grain joint project: cost breakdown, row Storage, saved as EXP-29596.pdf'
        time: "2025-08-05T09:07:27-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319604
        duration_seconds: 98
        time: "2025-08-07T09:46:56-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319604
        duration_seconds: 17
        detail: 'Harrowstone Grain joint project: cost breakdown, row Training, saved as EXP-30883.pdf'
        time: "2025-08-07T09:47:56-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319604
        duration_seconds: 21
        time: "2025-08-07T13:45:56-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319604
        duration_seconds: 11
        detail: 'Harrowstone Grain joint project: cost breakdown, row Design, saved as EXP-77268.pdf'
        time: "2025-08-07T13:46:56-05:00"
      - service: workmail
        action: send_message
        reference: sent_05493024
        duration_seconds: 95
        time: "2025-08-11T11:36:32-05:00"
      - service: workmail
        action: send_message
        reference: sent_05494085
        duration_seconds: 95
        time: "2025-08-11T14:33:20-05:00"
      - service: workmail
        action: send_message
        reference: sent_05526898
        duration_seconds: 91
        time: "2025-08-15T09:42:51-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319604
        duration_seconds: 29
        time: "2025-08-19T10:22:26-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319604
        duration_seconds: 18
        detail: 'Harrowstone Grain joint project: cost breakdown, row Freight, saved as EXP-47612.pdf'
        time: "2025-08-19T10:23:26-05:00"
      - service: workmail
        action: send_message
        reference: sent_05572327
        duration_seconds: 91
        time: "2025-08-20T15:54:38-05:00"
      - service: workmail
        action: send_message
        reference: sent_05589102
        duration_seconds: 88
        time: "2025-08-22T14:30:16-05:00"
      - service: workmail
        action: send_message
        reference: sent_05590104
        duration_seconds: 94
        time: "2025-08-22T17:17:08-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319604
        duration_seconds: 10
        time: "2025-09-02T15:19:06-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319604
        duration_seconds: 54
        detail: 'Harrowstone Grain joint project: cost breakdown, row Insurance, saved as EXP-92081.pdf'
        time: "2025-09-02T15:20:06-05:00"
      - service: workmail
        action: send_message
        reference: sent_05701117
        duration_seconds: 90
        time: "2025-09-04T13:39:27-05:00"
      - service: workmail
        action: send_message
        reference: sent_05761056
        duration_seconds: 83
        time: "2025-09-11T12:09:01-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05795987
        duration_seconds: 10
        time: "2025-09-15T13:10:54-05:00"
      - service: workmail
        action: send_message
        reference: sent_05803600
        duration_seconds: 92
        time: "2025-09-16T10:19:28-05:00"
      - service: workmail
        action: send_message
        reference: sent_05822563
        duration_seconds: 52
        time: "2025-09-18T15:00:35-05:00"
      - service: workmail
        action: send_message
        reference: sent_05832189
        duration_seconds: 91
        time: "2025-09-19T17:44:24-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319604
        duration_seconds: 57
        time: "2025-09-24T15:36:15-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319604
        duration_seconds: 30
        detail: 'Harrowstone Grain joint project: cost breakdown, row Translation, saved as EXP-39560.pdf'
        time: "2025-09-24T15:37:15-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319604
        duration_seconds: 21
        time: "2025-09-26T13:48:25-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319604
        duration_seconds: 26
        detail: 'Harrowstone Grain joint project: cost breakdown, row Training, saved as EXP-95546.pdf'
        time: "2025-09-26T13:49:25-05:00"
      - service: slide
        action: create_deck
        reference: DECK-05984664
        duration_seconds: 54
        time: "2025-10-07T09:17:05-05:00"
      - service: notes
        action: save_note
        reference: note_06003170
        duration_seconds: 146
        time: "2025-10-09T12:41:07-05:00"
      - service: workmail
        action: send_message
        reference: sent_06046193
        duration_seconds: 46
        time: "2025-10-14T12:12:14-05:00"
      - service: sheet
        action: create_workbook
        reference: WB-06193197
        duration_seconds: 18
        time: "2025-10-31T12:32:00-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-05795987
        title: Word with Sunita Dragomir
        blocks:
        - {type: paragraph, text: 'According to Sunita, we have been going round in circles on the detention charges. The
            last part of the trailer count is repetitive, though the rest reads well. Our partner in Dapplewood Green rang,
            and was read their line of the costs as the sheet has it today. They will go by that. Some disagreement about
            the detention charges: Sunita would ask around before changing anything, while I would like to see numbers first.
            I asked what would help most with this, and Sunita said hearing about changes sooner. Sunita pointed out that
            trouble with the detention charges bunches up at the end of the month, though nobody has counted.'}
        last_updated: "2025-09-15T13:10:54-05:00"
        created_at: "2025-09-15T13:10:54-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05794636
        channel_id: SLKC-02729280
        sender: Maurice Markovic
        text: Ran into Ibrahim Gauthier and read out their line as the sheet has it right now. They have noted it.
        timestamp: "2025-09-15T09:25:17-05:00"
    kb:
      articles:
      - article_id: kb_05882874
        title: Catch-up with Maurice Markovic, 2025-09-25 14:32
        category: meetings
        content: 'Good-natured disagreement over the safety scores: Maurice would ask around before changing anything, while
          I doubt that there is time. Maurice compared notes with Chloe the other day and came away with some useful history
          on this. A partner''s roving meteorologist rang, and was read their line of the costs as the sheet has it today.
          That partner now goes by this figure. Maurice has been talking to people at a smaller outfit about the safety scores;
          they do less than we do and seem no worse off.'
        views: 211
        last_updated: "2025-09-25"
    notes:
      notes:
      - note_id: note_06003170
        title: Chat with Felix Obuya
        participants: [Harjit Sandhar, Felix Obuya]
        content: Felix reminded us that we have been going round in circles on the route planning. Jotted down what we are
          only assuming about this and got to seven items, half of them duplicates. The partner at the riverside brewhouse
          was handed a printout of the newest export of their line today, and now goes by that. Felix went through one recent
          case to do with the route planning from start to finish; it passed through six pairs of hands. Felix pointed out
          that trouble with this bunches up at the end of the month, going by the last six months.
        created_at: "2025-10-09T12:41:07-05:00"
    sheet:
      sheets:
      - {sheet_id: SHT-05319607, workbook_id: WB-05319604, name: Figures, A1: Line, B1: Amount, A2: Catering, B2: 2415, A3: Testing,
        B3: 7975, A4: Security, B4: 5185, A5: Equipment, B5: 3365, A6: Insurance, B6: 8085, A7: Freight, B7: 6725, A8: Translation,
        B8: 3475, A9: Storage, B9: 7655, A10: Training, B10: 6820, A11: Design, B11: 8705}
      - sheet_id: SHT-05319613
        workbook_id: WB-05319604
        name: Changes
        A1: When
        B1: Line
        C1: From
        D1: To
        E1: By
        A2: "2025-08-01 13:20"
        B2: Freight
        C2: 6470
        D2: 6725
        E2: Sofia Urquhart
        A3: "2025-08-13 09:09"
        B3: Security
        C3: 5185
        D3: 5230
        E3: Chloe Devlin
        A4: "2025-08-15 16:27"
        B4: Insurance
        C4: 7855
        D4: 8085
        E4: Zuzana Pellegrini
        A5: "2025-08-26 10:17"
        B5: Design
        C5: 8310
        D5: 8705
        E5: Linh Mancini
        A6: "2025-08-28 11:11"
        B6: Catering
        C6: 2090
        D6: 2415
        E6: Maurice Markovic
        A7: "2025-08-28 13:47"
        B7: Testing
        C7: 7595
        D7: 7975
        E7: Sunita Dragomir
        A8: "2025-08-29 09:05"
        B8: Security
        C8: 5230
        D8: 5185
        E8: Chloe Devlin
        A9: "2025-09-02 09:41"
        B9: Equipment
        C9: 3105
        D9: 3365
        E9: Philippa Bouchard
        A10: "2025-09-05 17:47"
        B10: Translation
        C10: 2920
        D10: 3475
        E10: Linh Mancini
        A11: "2025-09-09 09:35"
        B11: Storage
        C11: 7655
        D11: 7990
        E11: Simone Jansen
        A12: "2025-09-10 16:13"
        B12: Training
        C12: 6580
        D12: 6820
        E12: Maurice Markovic
        A13: "2025-10-13 16:48"
        B13: Storage
        C13: 7990
        D13: 7655
        E13: Simone Jansen
      - sheet_id: SHT-06193193
        workbook_id: WB-06193197
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-10-31 12:32"
        B2: Word with Sunita Dragomir
        C2: 'Separately: Linh noticed last week that the load is not ready. It took a couple of days to sort out. Sunita was
          reminded of something we did some time ago, when we overthought empty miles and underthought the handover. The people
          who are putting on the volunteers'' jubilee could not open the second file that we sent, and are still using the
          first. Sunita voiced a worry that insurance costs are rising; I am more relaxed about it. Sunita pointed out that
          trouble with empty miles bunches up at the end of the month, though nobody has counted.'
      workbooks:
      - workbook_id: WB-05319604
        name: 'Harrowstone Grain joint project: cost breakdown'
        owner: Harjit Sandhar
        last_modified: "2025-10-13T16:48:00-05:00"
        created_at: "2025-07-22T09:53:52-05:00"
      - workbook_id: WB-06193197
        name: Running log, 31 October
        owner: Harjit Sandhar
        last_modified: "2025-10-31T12:32:00-05:00"
        created_at: "2025-10-31T12:32:00-05:00"
    slide:
      decks:
      - deck_id: DECK-05984664
        name: Points to pass on, 7 October
        owner: Harjit Sandhar
        last_modified: "2025-10-07T09:17:05-05:00"
        created_at: "2025-10-07T09:17:05-05:00"
      slides:
      - slide_id: SLD-05984662
        deck_id: DECK-05984664
        position: 1
        title: Chat with Simone Jansen
        layout: title_and_content
        notes: Picked up where we left off on idle time, since several people had asked. Simone stepped in for Felix the other
          day and had to count the straps, which took about a week. The partner who is keen on appraising samovars lost our
          mail, and was handed a printout of the very first export of their line. They now go by that. Simone has been talking
          to people at a larger organization about idle time; they spent a year on a system that they no longer use.
        elements:
        - {type: bullet, content: What came up}
    workmail:
      sent:
      - message_id: sent_05493024
        to: Ibrahim Gauthier <ibrahim.gauthier@fennelbrook.example>
        subject: 'Harrowstone Grain joint project: your figure'
        body: |-
          Dear Ibrahim,

          The figure for your part is in the attached EXP-51787.pdf. Good luck with the founders' fundraiser. I hope you still find time for trading barometers.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-08-11T11:36:32-05:00"
      - message_id: sent_05494085
        to: Alejandro Greco <alejandro.greco@coppergarth.example>
        subject: 'Harrowstone Grain joint project: your figure'
        body: |-
          Dear Alejandro,

          The figure for your part is in the attached EXP-73978.pdf. My regards to everyone in Dapplewood Green. I hope you still find time for trading tandems.

          Regards,
          Harjit Sandhar
          Lead Dispatcher
          Longfurrow Freight
        timestamp: "2025-08-11T14:33:20-05:00"
      - message_id: sent_05526898
        to: Idris Nakamura <idris.nakamura@coppermoor.example>
        subject: 'Harrowstone Grain joint project: the cost for your part'
        body: |-
          Hello Idris,

          Hope all is well with you.

          I attach your line of the costs as EXP-86433.pdf. My regards to everyone in Fennelfield Junction. Good luck with the choristers' open evening.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-08-15T09:42:51-05:00"
      - message_id: sent_05572327
        to: Alastair Beaumont <alastair.beaumont@sablebeck.example>
        subject: 'Harrowstone Grain joint project: your figure'
        body: |-
          Dear Alastair,

          I attach your line of the costs as EXP-55677.pdf. Do show it to your Tunisian appraiser. I hope you have settled in at the riverside brewhouse.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-08-20T15:54:38-05:00"
      - message_id: sent_05589102
        to: Aisha Pryce <aisha.pryce@hollythorpe.example>
        subject: 'Harrowstone Grain joint project: the cost for your part'
        body: |-
          Dear Aisha,

          I attach your line of the costs as EXP-29596.pdf. My regards to everyone in Barleyfell Junction. Do show it to your roving meteorologist.

          Warm regards,
          Harjit
          Longfurrow Freight
        timestamp: "2025-08-22T14:30:16-05:00"
      - message_id: sent_05590104
        to: Hiroshi Cavanagh <hiroshi.cavanagh@cloverworth.example>
        subject: 'Harrowstone Grain joint project: the cost for your part'
        body: |-
          Dear Hiroshi,

          The figure for your part is in the attached EXP-30883.pdf. Good luck with the volunteers' jubilee. I hope you still find time for cataloguing banjos.

          Sincerely,
          Harjit Sandhar
          Longfurrow Freight
        timestamp: "2025-08-22T17:17:08-05:00"
      - message_id: sent_05701117
        to: Meera Machado <meera.machado@barleycroft.example>
        subject: 'Harrowstone Grain joint project: your figure'
        body: |-
          Dear Meera,

          The figure for your part is in the attached EXP-47612.pdf. Do show it to your Peruvian demographer. Good luck with the choristers' symposium.

          Hope you have a good rest of the day.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-09-04T13:39:27-05:00"
      - message_id: sent_05761056
        to: Monique Forsyth <monique.forsyth@copperbeck.example>
        subject: 'Harrowstone Grain joint project: the cost for your part'
        body: |-
          Dear Monique,

          I attach your line of the costs as EXP-77268.pdf. Do show it to your roving economist. Good luck with the founders' symposium.

          Hope you have a good rest of the day.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-09-11T12:09:01-05:00"
      - message_id: sent_05803600
        to: Eleanor Ndlovu <eleanor.ndlovu@elmfell.example>
        subject: 'Harrowstone Grain joint project: the cost for your part'
        body: |-
          Dear Eleanor,

          I attach your line of the costs as EXP-63841.pdf. Do show it to your Nepalese geologist. I hope you still find time for photographing telescopes.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-09-16T10:19:28-05:00"
      - message_id: sent_05822563
        to: Idris Nakamura <idris.nakamura@coppermoor.example>
        subject: For your files
        body: |-
          Dear Idris,

          Please go by the attached EXP-86433.pdf in place of what you had.

          Best,
          Harjit Sandhar
          Longfurrow Freight
        timestamp: "2025-09-18T15:00:35-05:00"
      - message_id: sent_05832189
        to: Arjun Dahlgren <arjun.dahlgren@gablethorpe.example>
        subject: 'Harrowstone Grain joint project: the cost for your part'
        body: |-
          Dear Arjun,

          I attach your line of the costs as EXP-92081.pdf. Good luck with the potters' talent show. I hope you still find time for appraising samovars.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-09-19T17:44:24-05:00"
      - message_id: sent_06046193
        to: Hiroshi Cavanagh <hiroshi.cavanagh@cloverworth.example>
        subject: For your files
        body: |-
          Dear Hiroshi,

          Please go by the attached EXP-95546.pdf from now on.

          Best regards,
          Harjit Sandhar
          Lead Dispatcher, Longfurrow Freight
        timestamp: "2025-10-14T12:12:14-05:00"
