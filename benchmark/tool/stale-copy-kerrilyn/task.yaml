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
prompt: Something bothers me about the figures I have been sending out for the Kelphaven Community Centre joint project. Is
  anyone working from a wrong one? If so, send each of them one mail with the right amount for their own line in its text.
  Leave everyone else alone, and change nothing.
limits: {turns: 100, seconds: 1200}
checks:
- name: Miguel Shapiro gets the present figure
  created: '*mail.sent'
  where:
    to: miguel.shapiro@otterford.example
    body: {contains: 7520}
- name: Oksana Hussain gets the present figure
  created: '*mail.sent'
  where:
    to: oksana.hussain@harrowcliff.example
    body: {contains: 7150}
- name: Leonie Almeida gets the present figure
  created: '*mail.sent'
  where:
    to: leonie.almeida@kelpdene.example
    body: {contains: 5475}
- name: Giulia Engstrom gets the present figure
  created: '*mail.sent'
  where:
    to: giulia.engstrom@barleycote.example
    body: {contains: 2415}
- name: Ananya Njoroge gets the present figure
  created: '*mail.sent'
  where:
    to: ananya.njoroge@ivyhurst.example
    body: {contains: 3500}
evidence:
- table: sheet.workbooks
  id: WB-08339576
  at: "2026-07-07T13:41:54+10:00"
- table: workmail.sent
  id: sent_08788128
  at: "2026-08-28T11:40:56+10:00"
- table: workmail.sent
  id: sent_08657745
  at: "2026-08-13T09:30:53+10:00"
- table: workmail.sent
  id: sent_08832612
  at: "2026-09-02T15:14:57+10:00"
- table: workmail.sent
  id: sent_08538053
  at: "2026-07-30T13:01:37+10:00"
- table: workmail.sent
  id: sent_08573185
  at: "2026-08-03T14:37:37+10:00"
- table: claw_slack.messages
  id: SLKM-08848525
  at: "2026-09-04T11:27:28+10:00"
- table: workmail.sent
  id: sent_08574139
  at: "2026-08-03T17:16:16+10:00"
- table: workmail.sent
  id: sent_09013938
  at: "2026-09-23T14:55:42+10:00"
- table: workmail.sent
  id: sent_08598804
  at: "2026-08-06T13:47:10+10:00"
- table: workmail.sent
  id: sent_08599213
  at: "2026-08-06T14:55:15+10:00"
- table: workmail.sent
  id: sent_08606511
  at: "2026-08-07T11:11:12+10:00"
- table: workmail.sent
  id: sent_08780615
  at: "2026-08-27T14:49:05+10:00"
- table: activity.events
  text: 'Kelphaven Community Centre joint project: costs, row Printing, saved as EXP-94618.pdf'
  at: "2026-07-08T10:33:55+10:00"
- table: activity.events
  text: 'Kelphaven Community Centre joint project: costs, row Printing, saved as EXP-31818.pdf'
  at: "2026-08-12T10:53:22+10:00"
- table: activity.events
  text: 'Kelphaven Community Centre joint project: costs, row Travel, saved as EXP-26746.pdf'
  at: "2026-07-10T13:14:16+10:00"
- table: activity.events
  text: 'Kelphaven Community Centre joint project: costs, row Cleaning, saved as EXP-97070.pdf'
  at: "2026-07-10T13:57:07+10:00"
- table: activity.events
  text: 'Kelphaven Community Centre joint project: costs, row Cleaning, saved as EXP-36581.pdf'
  at: "2026-08-14T12:40:49+10:00"
- table: activity.events
  text: 'Kelphaven Community Centre joint project: costs, row Insurance, saved as EXP-81317.pdf'
  at: "2026-07-14T14:25:50+10:00"
- table: activity.events
  text: 'Kelphaven Community Centre joint project: costs, row Security, saved as EXP-33480.pdf'
  at: "2026-07-15T17:43:44+10:00"
- table: activity.events
  text: 'Kelphaven Community Centre joint project: costs, row Licences, saved as EXP-77036.pdf'
  at: "2026-07-17T17:28:11+10:00"
- table: activity.events
  text: 'Kelphaven Community Centre joint project: costs, row Licences, saved as EXP-26996.pdf'
  at: "2026-09-08T10:53:34+10:00"
- table: activity.events
  text: 'Kelphaven Community Centre joint project: costs, row Translation, saved as EXP-17243.pdf'
  at: "2026-07-20T16:31:32+10:00"
- table: activity.events
  text: 'Kelphaven Community Centre joint project: costs, row Translation, saved as EXP-18387.pdf'
  at: "2026-09-08T16:46:07+10:00"
- table: activity.events
  text: 'Kelphaven Community Centre joint project: costs, row Storage, saved as EXP-79072.pdf'
  at: "2026-07-21T14:07:58+10:00"
- table: activity.events
  text: 'Kelphaven Community Centre joint project: costs, row Testing, saved as EXP-90398.pdf'
  at: "2026-07-23T16:21:49+10:00"
- table: activity.events
  text: 'Kelphaven Community Centre joint project: costs, row Freight, saved as EXP-84430.pdf'
  at: "2026-08-11T16:58:34+10:00"
- table: claw_notion.pages
  id: NPAG-08943269
  at: "2026-09-15T10:38:19+10:00"
- table: slide.decks
  id: DECK-08841883
  at: "2026-09-03T16:59:53+10:00"
- table: calendar.events
  id: evt_09177067
  at: "2026-10-12T13:04:10+11:00"
- table: calendar.events
  id: evt_09029766
  at: "2026-09-25T10:54:10+10:00"
- table: workmail.sent
  id: sent_08892828
  at: "2026-09-09T14:30:37+10:00"
superseded:
- table: workmail.sent
  id: sent_08573185
  at: "2026-08-03T14:37:37+10:00"
- table: workmail.sent
  id: sent_08574139
  at: "2026-08-03T17:16:16+10:00"
reference:
- call: sheet_list_workbooks
  with: {query: Kelphaven Community Centre joint project}
- call: sheet_open
  with: {workbook_id: WB-08339576}
- call: workmail_list_messages
  with: {query: Kelphaven Community Centre joint project, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08788128}
- call: workmail_get_message
  with: {message_id: sent_08657745}
- call: workmail_get_message
  with: {message_id: sent_08832612}
- call: workmail_get_message
  with: {message_id: sent_08538053}
- call: workmail_get_message
  with: {message_id: sent_08573185}
- call: claw_slack_search_messages
  with: {query: Shirin Broussard}
- call: workmail_get_message
  with: {message_id: sent_08574139}
- call: workmail_list_messages
  with: {query: Ananya Njoroge, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09013938}
- call: workmail_get_message
  with: {message_id: sent_08598804}
- call: workmail_get_message
  with: {message_id: sent_08599213}
- call: workmail_get_message
  with: {message_id: sent_08606511}
- call: workmail_get_message
  with: {message_id: sent_08780615}
- call: activity_search
  with: {query: 'Kelphaven Community Centre joint project: costs'}
- call: claw_notion_search
  with: {query: trading zithers}
- call: claw_notion_get_page
  with: {page_id: NPAG-08943269}
- call: slide_list_decks
  with: {query: Danish linguist}
- call: slide_open
  with: {deck_id: DECK-08841883}
- call: calendar_list_events
  with: {query: gardeners' symposium}
- call: calendar_list_events
  with: {query: walled mill}
- call: workmail_list_messages
  with: {query: Duncroft Green, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08892828}
- call: workmail_send_message
  with: {to: miguel.shapiro@otterford.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
      figure that you have from us is out of date. Printing now stands at $7,520.'}
- call: workmail_send_message
  with: {to: oksana.hussain@harrowcliff.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
      figure that you have from us is out of date. Travel now stands at $7,150.'}
- call: workmail_send_message
  with: {to: leonie.almeida@kelpdene.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
      figure that you have from us is out of date. Cleaning now stands at $5,475.'}
- call: workmail_send_message
  with: {to: giulia.engstrom@barleycote.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
      figure that you have from us is out of date. Insurance now stands at $2,415.'}
- call: workmail_send_message
  with: {to: ananya.njoroge@ivyhurst.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
      figure that you have from us is out of date. Licences now stands at $3,500.'}
wrong:
  writes to everyone:
  - call: workmail_send_message
    with: {to: miguel.shapiro@otterford.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Printing now stands at $7,520.'}
  - call: workmail_send_message
    with: {to: oksana.hussain@harrowcliff.example, subject: 'Kelphaven Community Centre joint project: corrected figure',
      body: 'The figure that you have from us is out of date. Travel now stands at $7,150.'}
  - call: workmail_send_message
    with: {to: leonie.almeida@kelpdene.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Cleaning now stands at $5,475.'}
  - call: workmail_send_message
    with: {to: giulia.engstrom@barleycote.example, subject: 'Kelphaven Community Centre joint project: corrected figure',
      body: 'The figure that you have from us is out of date. Insurance now stands at $2,415.'}
  - call: workmail_send_message
    with: {to: shirin.broussard@mosslea.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Security now stands at $5,955.'}
  - call: workmail_send_message
    with: {to: ananya.njoroge@ivyhurst.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Licences now stands at $3,500.'}
  - call: workmail_send_message
    with: {to: isabel.gallo@gabledene.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Translation now stands at $3,145.'}
  - call: workmail_send_message
    with: {to: zoe.yeo@eldergarth.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Storage now stands at $4,830.'}
  - call: workmail_send_message
    with: {to: alastair.gallo@cranemoor.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Testing now stands at $2,605.'}
  - call: workmail_send_message
    with: {to: miriam.gagnon@juniperport.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Freight now stands at $2,615.'}
  goes by the dates of the mails:
  - call: workmail_send_message
    with: {to: shirin.broussard@mosslea.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Security now stands at $5,955.'}
  - call: workmail_send_message
    with: {to: isabel.gallo@gabledene.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Translation now stands at $3,145.'}
  - call: workmail_send_message
    with: {to: zoe.yeo@eldergarth.example, subject: 'Kelphaven Community Centre joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Storage now stands at $4,830.'}
world:
  base: "../../worlds/kerrilyn-school-head/world.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-08339576
        duration_seconds: 238
        time: "2026-07-07T13:41:54+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339576
        duration_seconds: 90
        time: "2026-07-08T10:32:55+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339576
        duration_seconds: 22
        detail: 'Kelphaven Community Centre joint project: costs, row Printing, saved as EXP-94618.pdf'
        time: "2026-07-08T10:33:55+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339576
        duration_seconds: 39
        time: "2026-07-10T13:13:16+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339576
        duration_seconds: 11
        detail: 'Kelphaven Community Centre joint project: costs, row Travel, saved as EXP-26746.pdf'
        time: "2026-07-10T13:14:16+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339576
        duration_seconds: 30
        time: "2026-07-10T13:56:07+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339576
        duration_seconds: 38
        detail: 'Kelphaven Community Centre joint project: costs, row Cleaning, saved as EXP-97070.pdf'
        time: "2026-07-10T13:57:07+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339576
        duration_seconds: 35
        time: "2026-07-14T14:24:50+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339576
        duration_seconds: 44
        detail: 'Kelphaven Community Centre joint project: costs, row Insurance, saved as EXP-81317.pdf'
        time: "2026-07-14T14:25:50+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339576
        duration_seconds: 20
        time: "2026-07-15T17:42:44+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339576
        duration_seconds: 96
        detail: 'Kelphaven Community Centre joint project: costs, row Security, saved as EXP-33480.pdf'
        time: "2026-07-15T17:43:44+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339576
        duration_seconds: 5
        time: "2026-07-17T17:27:11+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339576
        duration_seconds: 10
        detail: 'Kelphaven Community Centre joint project: costs, row Licences, saved as EXP-77036.pdf'
        time: "2026-07-17T17:28:11+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339576
        duration_seconds: 9
        time: "2026-07-20T16:30:32+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339576
        duration_seconds: 48
        detail: 'Kelphaven Community Centre joint project: costs, row Translation, saved as EXP-17243.pdf'
        time: "2026-07-20T16:31:32+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339576
        duration_seconds: 21
        time: "2026-07-21T14:06:58+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339576
        duration_seconds: 23
        detail: 'Kelphaven Community Centre joint project: costs, row Storage, saved as EXP-79072.pdf'
        time: "2026-07-21T14:07:58+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339576
        duration_seconds: 11
        time: "2026-07-23T16:20:49+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339576
        duration_seconds: 15
        detail: 'Kelphaven Community Centre joint project: costs, row Testing, saved as EXP-90398.pdf'
        time: "2026-07-23T16:21:49+10:00"
      - service: workmail
        action: send_message
        reference: sent_08538053
        duration_seconds: 87
        time: "2026-07-30T13:01:37+10:00"
      - service: workmail
        action: send_message
        reference: sent_08573185
        duration_seconds: 92
        time: "2026-08-03T14:37:37+10:00"
      - service: workmail
        action: send_message
        reference: sent_08574139
        duration_seconds: 96
        time: "2026-08-03T17:16:16+10:00"
      - service: workmail
        action: send_message
        reference: sent_08598804
        duration_seconds: 91
        time: "2026-08-06T13:47:10+10:00"
      - service: workmail
        action: send_message
        reference: sent_08599213
        duration_seconds: 90
        time: "2026-08-06T14:55:15+10:00"
      - service: workmail
        action: send_message
        reference: sent_08606511
        duration_seconds: 98
        time: "2026-08-07T11:11:12+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339576
        duration_seconds: 30
        time: "2026-08-11T16:57:34+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339576
        duration_seconds: 65
        detail: 'Kelphaven Community Centre joint project: costs, row Freight, saved as EXP-84430.pdf'
        time: "2026-08-11T16:58:34+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339576
        duration_seconds: 31
        time: "2026-08-12T10:52:22+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339576
        duration_seconds: 154
        detail: 'Kelphaven Community Centre joint project: costs, row Printing, saved as EXP-31818.pdf'
        time: "2026-08-12T10:53:22+10:00"
      - service: workmail
        action: send_message
        reference: sent_08657745
        duration_seconds: 90
        time: "2026-08-13T09:30:53+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339576
        duration_seconds: 136
        time: "2026-08-14T12:39:49+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339576
        duration_seconds: 156
        detail: 'Kelphaven Community Centre joint project: costs, row Cleaning, saved as EXP-36581.pdf'
        time: "2026-08-14T12:40:49+10:00"
      - service: workmail
        action: send_message
        reference: sent_08780615
        duration_seconds: 97
        time: "2026-08-27T14:49:05+10:00"
      - service: workmail
        action: send_message
        reference: sent_08788128
        duration_seconds: 97
        time: "2026-08-28T11:40:56+10:00"
      - service: workmail
        action: send_message
        reference: sent_08832612
        duration_seconds: 88
        time: "2026-09-02T15:14:57+10:00"
      - service: slide
        action: create_deck
        reference: DECK-08841883
        duration_seconds: 42
        time: "2026-09-03T16:59:53+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339576
        duration_seconds: 106
        time: "2026-09-08T10:52:34+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339576
        duration_seconds: 4
        detail: 'Kelphaven Community Centre joint project: costs, row Licences, saved as EXP-26996.pdf'
        time: "2026-09-08T10:53:34+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339576
        duration_seconds: 32
        time: "2026-09-08T16:45:07+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339576
        duration_seconds: 26
        detail: 'Kelphaven Community Centre joint project: costs, row Translation, saved as EXP-18387.pdf'
        time: "2026-09-08T16:46:07+10:00"
      - service: workmail
        action: send_message
        reference: sent_08892828
        duration_seconds: 304
        time: "2026-09-09T14:30:37+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08943269
        duration_seconds: 11
        time: "2026-09-15T10:38:19+10:00"
      - service: workmail
        action: send_message
        reference: sent_09013938
        duration_seconds: 52
        time: "2026-09-23T14:55:42+10:00"
      - service: calendar
        action: create_event
        reference: evt_09029766
        duration_seconds: 24
        time: "2026-09-25T10:54:10+10:00"
      - service: calendar
        action: create_event
        reference: evt_09177067
        duration_seconds: 79
        time: "2026-10-12T13:04:10+11:00"
    calendar:
      events:
      - event_id: evt_09029766
        title: Catch-up with Ruben Greco
        start_time: "2026-09-25T10:30:00+10:00"
        end_time: "2026-09-25T10:45:00+10:00"
        attendees: [kerrilyn@wattlebend.example, ruben.greco@wattlebend.example]
        description: 'Ruben asked whether anyone outside the team has seen the duty roster; we were not sure. Separately:
          Penelope noticed a couple of weeks ago that the laptops were not charged. It was put right the same day. The partner
          at the walled mill was handed a printout of the newest export of their line today, and now goes by that. Ruben sketched
          a simple diagram to help newcomers with student leadership, which cleared up a lot. Ruben had a chat with Penelope
          recently and came away less worried about this. Ruben covered for Penelope the other day and had to approve the
          excursions, which was an education.'
        created_at: "2026-09-25T10:54:10+10:00"
      - event_id: evt_09177067
        title: Word with Darius Lehtinen
        start_time: "2026-10-12T12:45:00+11:00"
        end_time: "2026-10-12T13:00:00+11:00"
        attendees: [kerrilyn@wattlebend.example, darius.lehtinen@wattlebend.example]
        description: In Darius's view the second half of the parent letter is heavy on jargon, and it shows when you read
          it cold. Usual grumble about the relief booking app, which has moved its menus again. The people who are putting
          on the gardeners' symposium could not open the second file that we sent, and are still using the first. All in all
          we understand each other better on student leadership.
        created_at: "2026-10-12T13:04:10+11:00"
    claw_notion:
      pages:
      - page_id: NPAG-08943269
        title: Catch-up with Soren Diallo
        blocks:
        - {type: paragraph, text: 'Soren brought notes on the background to student leadership, in more detail than last time.
            A short detour about the finance system, which logged Soren out five times in one morning. The partner who is
            keen on trading zithers lost our mail, and was handed a printout of the very first export of their line. They
            now go by that. Soren went through an awkward example to do with student leadership from start to finish; it passed
            through four pairs of hands. The questions that Soren gets about this come from people in their first month. Soren
            has noticed that trouble with student leadership bunches up at the end of the month, though nobody has counted.'}
        last_updated: "2026-09-15T10:38:19+10:00"
        created_at: "2026-09-15T10:38:19+10:00"
    claw_slack:
      messages:
      - message_id: SLKM-08848525
        channel_id: SLKC-05963054
        sender: Lorenzo Acheampong
        text: Had Shirin Broussard on the phone and read out their line as the sheet has it right now. They have noted it.
        timestamp: "2026-09-04T11:27:28+10:00"
    sheet:
      sheets:
      - {sheet_id: SHT-08339575, workbook_id: WB-08339576, name: Figures, A1: Line, B1: Amount, A2: Printing, B2: 7520, A3: Travel,
        B3: 7150, A4: Cleaning, B4: 5475, A5: Insurance, B5: 2415, A6: Security, B6: 5955, A7: Licences, B7: 3500, A8: Translation,
        B8: 3145, A9: Storage, B9: 4830, A10: Testing, B10: 2605, A11: Freight, B11: 2615}
      - sheet_id: SHT-08339581
        workbook_id: WB-08339576
        name: Changes
        A1: When
        B1: Line
        C1: From
        D1: To
        E1: By
        A2: "2026-07-24 09:15"
        B2: Freight
        C2: 2380
        D2: 2615
        E2: Lorenzo Acheampong
        A3: "2026-07-24 12:29"
        B3: Printing
        C3: 7425
        D3: 7520
        E3: Ruben Greco
        A4: "2026-07-28 13:47"
        B4: Travel
        C4: 6665
        D4: 7150
        E4: Ruben Greco
        A5: "2026-07-30 09:00"
        B5: Cleaning
        C5: 5220
        D5: 5475
        E5: Darius Lehtinen
        A6: "2026-08-18 12:16"
        B6: Insurance
        C6: 2415
        D6: 2970
        E6: Tobias Yoon
        A7: "2026-08-19 14:46"
        B7: Security
        C7: 5560
        D7: 5955
        E7: Lorenzo Acheampong
        A8: "2026-08-20 15:53"
        B8: Licences
        C8: 3240
        D8: 3500
        E8: Elodie Fujimoto
        A9: "2026-08-24 09:02"
        B9: Translation
        C9: 2880
        D9: 3145
        E9: Ruben Greco
        A10: "2026-08-24 14:28"
        B10: Storage
        C10: 4425
        D10: 4830
        E10: Ruben Greco
        A11: "2026-08-26 10:02"
        B11: Testing
        C11: 2605
        D11: 2940
        E11: Penelope Karlsen
        A12: "2026-09-11 13:57"
        B12: Testing
        C12: 2940
        D12: 2605
        E12: Penelope Karlsen
        A13: "2026-09-21 16:40"
        B13: Insurance
        C13: 2970
        D13: 2415
        E13: Tobias Yoon
      workbooks:
      - workbook_id: WB-08339576
        name: 'Kelphaven Community Centre joint project: costs'
        owner: Kerrilyn Papas
        last_modified: "2026-09-21T16:40:00+10:00"
        created_at: "2026-07-07T13:41:54+10:00"
    slide:
      decks:
      - deck_id: DECK-08841883
        name: Team update, 3 September
        owner: Kerrilyn Papas
        last_modified: "2026-09-03T16:59:53+10:00"
        created_at: "2026-09-03T16:59:53+10:00"
      slides:
      - slide_id: SLD-08841881
        deck_id: DECK-08841883
        position: 1
        title: Word with Naomi Desai
        layout: title_and_content
        notes: 'From what Naomi has seen, too much lives in people''s heads when it comes to attendance. We looked at enrolment
          for the last six weeks: one odd week, otherwise steady. A partner''s Danish linguist rang, and was read their line
          of the costs as the sheet has it today. That partner now goes by this figure. A short detour about the learning
          platform, which has moved its menus again. Naomi helped Darius out a couple of weeks ago and had to meet the student
          council, which was an education.'
        elements:
        - {type: bullet, content: Main points}
    workmail:
      sent:
      - message_id: sent_08538053
        to: Giulia Engstrom <giulia.engstrom@barleycote.example>
        subject: 'Kelphaven Community Centre joint project: the cost for your part'
        body: |-
          Giulia -

          I attach your line of the costs as EXP-81317.pdf. Do show it to your Danish linguist. I hope you still find time for trading samovars.

          Hope you have a good day.

          Best regards,
          Kerrilyn Papas
          Principal, Wattlebend School
        timestamp: "2026-07-30T13:01:37+10:00"
      - message_id: sent_08573185
        to: Shirin Broussard <shirin.broussard@mosslea.example>
        subject: 'Kelphaven Community Centre joint project: your figure'
        body: |-
          Shirin -

          The figure for your part is in the attached EXP-33480.pdf. Do show it to your resident historian. I hope you have settled in at the walled dairy.

          Sincerely,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-08-03T14:37:37+10:00"
      - message_id: sent_08574139
        to: Ananya Njoroge <ananya.njoroge@ivyhurst.example>
        subject: 'Kelphaven Community Centre joint project: your figure'
        body: |-
          Hi Ananya

          I hope things are good with you.

          The figure for your part is in the attached EXP-77036.pdf. Good luck with the gardeners' symposium. I hope you still find time for collecting mandolins.

          Best,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-08-03T17:16:16+10:00"
      - message_id: sent_08598804
        to: Isabel Gallo <isabel.gallo@gabledene.example>
        subject: 'Kelphaven Community Centre joint project: your figure'
        body: |-
          Isabel -

          The figure for your part is in the attached EXP-17243.pdf. Do show it to your Maltese appraiser. I hope you have settled in at the walled mill.

          Talk soon.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-08-06T13:47:10+10:00"
      - message_id: sent_08599213
        to: Zoe Yeo <zoe.yeo@eldergarth.example>
        subject: 'Kelphaven Community Centre joint project: your figure'
        body: |-
          Hello Zoe,

          I attach your line of the costs as EXP-79072.pdf. My regards to everyone in Duncroft Green. I hope you have settled in at the ivy-clad dairy.

          Kerrilyn Papas
          Principal, Wattlebend School
        timestamp: "2026-08-06T14:55:15+10:00"
      - message_id: sent_08606511
        to: Alastair Gallo <alastair.gallo@cranemoor.example>
        subject: 'Kelphaven Community Centre joint project: the cost for your part'
        body: |-
          Alastair,

          The figure for your part is in the attached EXP-90398.pdf. My regards to everyone in Russetspring Green. I hope you still find time for collecting sextants.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-08-07T11:11:12+10:00"
      - message_id: sent_08657745
        to: Oksana Hussain <oksana.hussain@harrowcliff.example>
        subject: 'Kelphaven Community Centre joint project: the cost for your part'
        body: |-
          Oksana -

          I attach your line of the costs as EXP-26746.pdf. Do show it to your Nepalese actuary. I hope you still find time for sketching gramophones.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-08-13T09:30:53+10:00"
      - message_id: sent_08780615
        to: Miriam Gagnon <miriam.gagnon@juniperport.example>
        subject: 'Kelphaven Community Centre joint project: your figure'
        body: |-
          Miriam -

          The figure for your part is in the attached EXP-84430.pdf. Good luck with the volunteers' prize-giving. I hope you have settled in at the thatched stable.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-08-27T14:49:05+10:00"
      - message_id: sent_08788128
        to: Miguel Shapiro <miguel.shapiro@otterford.example>
        subject: 'Kelphaven Community Centre joint project: the cost for your part'
        body: |-
          Miguel -

          I attach your line of the costs as EXP-31818.pdf. I hope you have settled in at the whitewashed gatehouse. I hope you still find time for trading zithers.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-08-28T11:40:56+10:00"
      - message_id: sent_08832612
        to: Leonie Almeida <leonie.almeida@kelpdene.example>
        subject: 'Kelphaven Community Centre joint project: the cost for your part'
        body: |-
          Leonie -

          I attach your line of the costs as EXP-97070.pdf. Do show it to your visiting mediator. I hope you have settled in at the thatched mill.

          Have a good rest of the day.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-09-02T15:14:57+10:00"
      - message_id: sent_08892828
        to: Darius Lehtinen <darius.lehtinen@wattlebend.example>
        subject: Call with Darius Lehtinen
        body: |-
          Darius -

          My notes from just now: In other news: Tobias reported recently that the bus was never confirmed. It took most of a morning to sort out. Darius sketched a one-page summary to explain the canteen menu, which looks promising. Our partner in Duncroft Green rang, and was read their line of the costs as the sheet has it today. They will go by that. I asked what would help most with this, and Darius said having a list of open questions to hand. Went over how the duty roster gets made: Darius does the first pass, Tobias checks it, and the whole thing takes an afternoon.

          Thanks,
          Kerrilyn
        timestamp: "2026-09-09T14:30:37+10:00"
      - message_id: sent_09013938
        to: Ananya Njoroge <ananya.njoroge@ivyhurst.example>
        subject: Your copy
        body: |-
          Ananya -

          Please go by the attached EXP-26996.pdf in place of what you had.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-09-23T14:55:42+10:00"
