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
- name: Emilio Chaudhry gets the present figure
  created: '*mail.sent'
  where:
    to: emilio.chaudhry@vetchgate.example
    body: {contains: 5620}
- name: Dorota Kaur gets the present figure
  created: '*mail.sent'
  where:
    to: dorota.kaur@briarfield.example
    body: {contains: 7445}
- name: Caleb Suzuki gets the present figure
  created: '*mail.sent'
  where:
    to: caleb.suzuki@fennelhaven.example
    body: {contains: 8625}
- name: Latoya Urquhart gets the present figure
  created: '*mail.sent'
  where:
    to: latoya.urquhart@lanterncote.example
    body: {contains: 8050}
- name: Latoya Delgado gets the present figure
  created: '*mail.sent'
  where:
    to: latoya.delgado@lindenfell.example
    body: {contains: 5670}
evidence:
- table: sheet.workbooks
  id: WB-05319606
  at: "2025-07-22T09:53:52-05:00"
- table: workmail.sent
  id: sent_05493020
  at: "2025-08-11T11:36:32-05:00"
- table: claw_slack.messages
  id: SLKM-05794633
  at: "2025-09-15T09:25:17-05:00"
- table: workmail.sent
  id: sent_05494084
  at: "2025-08-11T14:33:20-05:00"
- table: workmail.messages
  id: WMSG-05640691
  at: "2025-08-28T13:47:55-05:00"
- table: workmail.sent
  id: sent_05803600
  at: "2025-09-16T10:19:28-05:00"
- table: workmail.sent
  id: sent_05526897
  at: "2025-08-15T09:42:51-05:00"
- table: workmail.sent
  id: sent_05822563
  at: "2025-09-18T15:00:35-05:00"
- table: workmail.sent
  id: sent_05832186
  at: "2025-09-19T17:44:24-05:00"
- table: workmail.sent
  id: sent_05701116
  at: "2025-09-04T13:39:27-05:00"
- table: workmail.sent
  id: sent_05572331
  at: "2025-08-20T15:54:38-05:00"
- table: workmail.sent
  id: sent_05589106
  at: "2025-08-22T14:30:16-05:00"
- table: workmail.messages
  id: WMSG-05742851
  at: "2025-09-09T09:35:17-05:00"
- table: workmail.sent
  id: sent_05590104
  at: "2025-08-22T17:17:08-05:00"
- table: workmail.sent
  id: sent_06046195
  at: "2025-10-14T12:12:14-05:00"
- table: workmail.sent
  id: sent_05761056
  at: "2025-09-11T12:09:01-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Catering, saved as EXP-75921.pdf'
  at: "2025-07-24T12:01:05-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Testing, saved as EXP-94954.pdf'
  at: "2025-07-25T11:53:07-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Security, saved as EXP-71303.pdf'
  at: "2025-07-28T09:30:24-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Equipment, saved as EXP-70718.pdf'
  at: "2025-07-29T17:01:32-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Insurance, saved as EXP-92352.pdf'
  at: "2025-07-30T16:37:01-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Insurance, saved as EXP-83424.pdf'
  at: "2025-09-02T15:20:06-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Freight, saved as EXP-96536.pdf'
  at: "2025-08-19T10:23:26-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Translation, saved as EXP-67557.pdf'
  at: "2025-08-01T15:01:09-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Translation, saved as EXP-15121.pdf'
  at: "2025-09-24T15:37:15-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Storage, saved as EXP-91887.pdf'
  at: "2025-08-05T09:07:27-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Training, saved as EXP-66064.pdf'
  at: "2025-08-07T09:47:56-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Training, saved as EXP-40041.pdf'
  at: "2025-09-26T13:49:25-05:00"
- table: activity.events
  text: 'Harrowstone Grain joint project: cost breakdown, row Design, saved as EXP-31831.pdf'
  at: "2025-08-07T13:46:56-05:00"
- table: claw_notion.pages
  id: NPAG-05943098
  at: "2025-10-02T13:48:54-05:00"
- table: calendar.events
  id: evt_05984662
  at: "2025-10-07T09:17:05-05:00"
- table: calendar.events
  id: evt_06003170
  at: "2025-10-09T12:41:07-05:00"
- table: claw_notion.pages
  id: NPAG-06039213
  at: "2025-10-13T16:48:53-05:00"
- table: meeting.meetings
  id: MTG-06193092
  at: "2025-10-31T12:15:00-05:00"
superseded:
- table: workmail.sent
  id: sent_05493020
  at: "2025-08-11T11:36:32-05:00"
- table: workmail.sent
  id: sent_05494084
  at: "2025-08-11T14:33:20-05:00"
- table: workmail.sent
  id: sent_05526897
  at: "2025-08-15T09:42:51-05:00"
- table: workmail.sent
  id: sent_05589106
  at: "2025-08-22T14:30:16-05:00"
- table: workmail.sent
  id: sent_05590104
  at: "2025-08-22T17:17:08-05:00"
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
  with: {message_id: sent_05494084}
- call: workmail_list_messages
  with: {query: Sofia Hennessy}
- call: workmail_get_message
  with: {message_id: WMSG-05640691}
- call: workmail_get_message
  with: {message_id: sent_05803600}
- call: workmail_get_message
  with: {message_id: sent_05526897}
- call: workmail_list_messages
  with: {query: Emilio Chaudhry, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05822563}
- call: workmail_get_message
  with: {message_id: sent_05832186}
- call: workmail_get_message
  with: {message_id: sent_05701116}
- call: workmail_get_message
  with: {message_id: sent_05572331}
- call: workmail_get_message
  with: {message_id: sent_05589106}
- call: workmail_list_messages
  with: {query: Caleb Suzuki}
- call: workmail_get_message
  with: {message_id: WMSG-05742851}
- call: workmail_get_message
  with: {message_id: sent_05590104}
- call: workmail_list_messages
  with: {query: Latoya Urquhart, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06046195}
- call: workmail_get_message
  with: {message_id: sent_05761056}
- call: activity_search
  with: {query: 'Harrowstone Grain joint project: cost breakdown'}
- call: claw_notion_search
  with: {query: Ximena Greco}
- call: claw_notion_get_page
  with: {page_id: NPAG-05943098}
- call: calendar_list_events
  with: {query: EXP-92352}
- call: calendar_list_events
  with: {query: EXP-15121}
- call: claw_notion_search
  with: {query: Francesca Yilmaz}
- call: claw_notion_get_page
  with: {page_id: NPAG-06039213}
- call: meeting_list
  with: {query: EXP-40041}
- call: meeting_get
  with: {meeting_id: MTG-06193092}
- call: workmail_send_message
  with: {to: emilio.chaudhry@vetchgate.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The figure
      that you have from us is out of date. Equipment now stands at $5,620.'}
- call: workmail_send_message
  with: {to: dorota.kaur@briarfield.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The figure
      that you have from us is out of date. Insurance now stands at $7,445.'}
- call: workmail_send_message
  with: {to: caleb.suzuki@fennelhaven.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The figure
      that you have from us is out of date. Storage now stands at $8,625.'}
- call: workmail_send_message
  with: {to: latoya.urquhart@lanterncote.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
      figure that you have from us is out of date. Training now stands at $8,050.'}
- call: workmail_send_message
  with: {to: latoya.delgado@lindenfell.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The figure
      that you have from us is out of date. Design now stands at $5,670.'}
wrong:
  writes to everyone:
  - call: workmail_send_message
    with: {to: ibrahim.gauthier@fennelbrook.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Catering now stands at $2,260.'}
  - call: workmail_send_message
    with: {to: sofia.hennessy@russetmont.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Testing now stands at $4,910.'}
  - call: workmail_send_message
    with: {to: miriam.rahman@flintvale.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The figure
        that you have from us is out of date. Security now stands at $2,990.'}
  - call: workmail_send_message
    with: {to: emilio.chaudhry@vetchgate.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Equipment now stands at $5,620.'}
  - call: workmail_send_message
    with: {to: dorota.kaur@briarfield.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The figure
        that you have from us is out of date. Insurance now stands at $7,445.'}
  - call: workmail_send_message
    with: {to: aoife.sesay@calderholt.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The figure
        that you have from us is out of date. Freight now stands at $4,160.'}
  - call: workmail_send_message
    with: {to: bruno.bondarenko@sedgespring.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Translation now stands at $7,015.'}
  - call: workmail_send_message
    with: {to: caleb.suzuki@fennelhaven.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Storage now stands at $8,625.'}
  - call: workmail_send_message
    with: {to: latoya.urquhart@lanterncote.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Training now stands at $8,050.'}
  - call: workmail_send_message
    with: {to: latoya.delgado@lindenfell.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Design now stands at $5,670.'}
  goes by the dates of the mails:
  - call: workmail_send_message
    with: {to: ibrahim.gauthier@fennelbrook.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Catering now stands at $2,260.'}
  - call: workmail_send_message
    with: {to: sofia.hennessy@russetmont.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Testing now stands at $4,910.'}
  - call: workmail_send_message
    with: {to: bruno.bondarenko@sedgespring.example, subject: 'Harrowstone Grain joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Translation now stands at $7,015.'}
world:
  base: "../../worlds/harjit-freight-dispatcher/world.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-05319606
        duration_seconds: 251
        time: "2025-07-22T09:53:52-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319606
        duration_seconds: 74
        time: "2025-07-24T12:00:05-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319606
        duration_seconds: 11
        detail: 'Harrowstone Grain joint project: cost breakdown, row Catering, saved as EXP-75921.pdf'
        time: "2025-07-24T12:01:05-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319606
        duration_seconds: 12
        time: "2025-07-25T11:52:07-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319606
        duration_seconds: 38
        detail: 'Harrowstone Grain joint project: cost breakdown, row Testing, saved as EXP-94954.pdf'
        time: "2025-07-25T11:53:07-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319606
        duration_seconds: 30
        time: "2025-07-28T09:29:24-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319606
        duration_seconds: 47
        detail: 'Harrowstone Grain joint project: cost breakdown, row Security, saved as EXP-71303.pdf'
        time: "2025-07-28T09:30:24-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319606
        duration_seconds: 36
        time: "2025-07-29T17:00:32-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319606
        duration_seconds: 49
        detail: 'Harrowstone Grain joint project: cost breakdown, row Equipment, saved as EXP-70718.pdf'
        time: "2025-07-29T17:01:32-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319606
        duration_seconds: 4
        time: "2025-07-30T16:36:01-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319606
        duration_seconds: 13
        detail: 'Harrowstone Grain joint project: cost breakdown, row Insurance, saved as EXP-92352.pdf'
        time: "2025-07-30T16:37:01-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319606
        duration_seconds: 101
        time: "2025-08-01T15:00:09-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319606
        duration_seconds: 18
        detail: 'Harrowstone Grain joint project: cost breakdown, row Translation, saved as EXP-67557.pdf'
        time: "2025-08-01T15:01:09-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319606
        duration_seconds: 27
        time: "2025-08-05T09:06:27-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319606
        duration_seconds: 13
        detail: 'Harrowstone Grain joint project: cost breakdown, row Storage, saved as EXP-91887.pdf'
        time: "2025-08-05T09:07:27-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319606
        duration_seconds: 7
        time: "2025-08-07T09:46:56-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319606
        duration_seconds: 35
        detail: 'Harrowstone Grain joint project: cost breakdown, row Training, saved as EXP-66064.pdf'
        time: "2025-08-07T09:47:56-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319606
        duration_seconds: 10
        time: "2025-08-07T13:45:56-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319606
        duration_seconds: 10
        detail: 'Harrowstone Grain joint project: cost breakdown, row Design, saved as EXP-31831.pdf'
        time: "2025-08-07T13:46:56-05:00"
      - service: workmail
        action: send_message
        reference: sent_05493020
        duration_seconds: 44
        time: "2025-08-11T11:36:32-05:00"
      - service: workmail
        action: send_message
        reference: sent_05494084
        duration_seconds: 49
        time: "2025-08-11T14:33:20-05:00"
      - service: workmail
        action: send_message
        reference: sent_05526897
        duration_seconds: 49
        time: "2025-08-15T09:42:51-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319606
        duration_seconds: 14
        time: "2025-08-19T10:22:26-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319606
        duration_seconds: 48
        detail: 'Harrowstone Grain joint project: cost breakdown, row Freight, saved as EXP-96536.pdf'
        time: "2025-08-19T10:23:26-05:00"
      - service: workmail
        action: send_message
        reference: sent_05572331
        duration_seconds: 44
        time: "2025-08-20T15:54:38-05:00"
      - service: workmail
        action: send_message
        reference: sent_05589106
        duration_seconds: 44
        time: "2025-08-22T14:30:16-05:00"
      - service: workmail
        action: send_message
        reference: sent_05590104
        duration_seconds: 44
        time: "2025-08-22T17:17:08-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05640691
        duration_seconds: 15
        time: "2025-08-28T14:18:55-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319606
        duration_seconds: 58
        time: "2025-09-02T15:19:06-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319606
        duration_seconds: 43
        detail: 'Harrowstone Grain joint project: cost breakdown, row Insurance, saved as EXP-83424.pdf'
        time: "2025-09-02T15:20:06-05:00"
      - service: workmail
        action: send_message
        reference: sent_05701116
        duration_seconds: 44
        time: "2025-09-04T13:39:27-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05742851
        duration_seconds: 8
        time: "2025-09-09T09:39:17-05:00"
      - service: workmail
        action: send_message
        reference: sent_05761056
        duration_seconds: 49
        time: "2025-09-11T12:09:01-05:00"
      - service: workmail
        action: send_message
        reference: sent_05803600
        duration_seconds: 44
        time: "2025-09-16T10:19:28-05:00"
      - service: workmail
        action: send_message
        reference: sent_05822563
        duration_seconds: 45
        time: "2025-09-18T15:00:35-05:00"
      - service: workmail
        action: send_message
        reference: sent_05832186
        duration_seconds: 44
        time: "2025-09-19T17:44:24-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319606
        duration_seconds: 24
        time: "2025-09-24T15:36:15-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319606
        duration_seconds: 31
        detail: 'Harrowstone Grain joint project: cost breakdown, row Translation, saved as EXP-15121.pdf'
        time: "2025-09-24T15:37:15-05:00"
      - service: sheet
        action: open_workbook
        reference: WB-05319606
        duration_seconds: 12
        time: "2025-09-26T13:48:25-05:00"
      - service: sheet
        action: export_range
        reference: WB-05319606
        duration_seconds: 37
        detail: 'Harrowstone Grain joint project: cost breakdown, row Training, saved as EXP-40041.pdf'
        time: "2025-09-26T13:49:25-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05943098
        duration_seconds: 31
        time: "2025-10-02T13:48:54-05:00"
      - service: calendar
        action: create_event
        reference: evt_05984662
        duration_seconds: 11
        time: "2025-10-07T09:17:05-05:00"
      - service: calendar
        action: create_event
        reference: evt_06003170
        duration_seconds: 36
        time: "2025-10-09T12:41:07-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06039213
        duration_seconds: 51
        time: "2025-10-13T16:48:53-05:00"
      - service: workmail
        action: send_message
        reference: sent_06046195
        duration_seconds: 51
        time: "2025-10-14T12:12:14-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06193092
        duration_seconds: 819
        time: "2025-10-31T12:15:00-05:00"
    calendar:
      events:
      - event_id: evt_05984662
        title: Catch-up with Sofia Urquhart
        start_time: "2025-10-07T09:00:00-05:00"
        end_time: "2025-10-07T09:15:00-05:00"
        attendees: [harjit@longfurrow.example, sofia.urquhart@longfurrow.example]
        description: Long discussion of the tire program, since several people had asked. From what Simone has seen, we know
          less than we think about all this. A printout of EXP-92352 went by hand today to the partner whose line it shows,
          who now goes by that. Simone wondered who actually reads the driver roster; it seems to vary a lot.
        created_at: "2025-10-07T09:17:05-05:00"
      - event_id: evt_06003170
        title: Call with Sofia Urquhart
        start_time: "2025-10-09T12:15:00-05:00"
        end_time: "2025-10-09T12:30:00-05:00"
        attendees: [harjit@longfurrow.example, sofia.urquhart@longfurrow.example]
        description: 'Quick look at empty mileage next to last year''s: fairly flat. Linh compared notes with Zuzana a few
          days ago and came away with two new questions on the road closures. A printout of EXP-15121 went by hand today to
          the partner whose line it shows, who now goes by that. On balance there is less to argue about than we feared on
          all this.'
        created_at: "2025-10-09T12:41:07-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-05943098
        title: Chat with Sofia Urquhart
        blocks:
        - {type: paragraph, text: 'Most of the time went on the pallet returns, mainly to get everyone on the same page. A
            brief flap last month ("the permit covers another route") came to light through Sunita during a routine check
            and was put right the same day. Ximena Greco rang, and was read their line as the sheet has it today. Sunita keeps
            hearing that good drivers are leaving; others were more relaxed about it.'}
        last_updated: "2025-10-02T13:48:54-05:00"
        created_at: "2025-10-02T13:48:54-05:00"
      - page_id: NPAG-06039213
        title: Word with Maurice Markovic
        blocks:
        - {type: paragraph, text: 'Simone said that too much lives in people''s heads when it comes to the trailer pool. A
            small scare the other day ("the receipt is unsigned") was caught by Linh by pure chance and was put right the
            same day. Francesca Yilmaz rang, and was read their line as the sheet has it today. Some disagreement about the
            trailer pool: Maurice would rather look at the whole picture first, while others remember trying that last winter.
            Maurice voiced a worry that rates are below our cost; worth watching, nothing to do yet. By the end nobody felt
            strongly enough to change course on the trailer pool, which is progress.'}
        last_updated: "2025-10-13T16:48:53-05:00"
        created_at: "2025-10-13T16:48:53-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05794633
        channel_id: SLKC-02816436
        sender: Maurice Markovic
        text: Ran into Ibrahim Gauthier and read out their line as the sheet has it right now. They will go by that.
        timestamp: "2025-09-15T09:25:17-05:00"
    meeting:
      meetings:
      - meeting_id: MTG-06193092
        topic: Catch-up with Zuzana Pellegrini
        agenda: ""
        host: zuzana.pellegrini@longfurrow.example
        start_time: "2025-10-31T12:15:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/874343644
        status: ended
        participants:
        - {email: zuzana.pellegrini@longfurrow.example, role: host, status: accepted}
        - {email: harjit@longfurrow.example, role: attendee, status: accepted}
        created_at: "2025-10-31T12:15:00-05:00"
        updated_at: "2025-10-31T12:30:00-05:00"
        recordings:
        - recording_id: REC-MTG-06193092-1
          url: https://meet.example/recordings/REC-MTG-06193092-1
          created_at: "2025-10-31T12:30:00-05:00"
          duration_minutes: 11
          summary: Picked up where we left off on driver hours, mainly to get everyone on the same page. Philippa went back
            through the notes on the subject last month and found five versions of the same list. EXP-40041 would not open
            at the other end, so they are still using the copy they had before. A small scare last month ("a trailer is overweight")
            was spotted by Philippa by pure chance and has been dealt with.
    sheet:
      sheets:
      - {sheet_id: SHT-05319606, workbook_id: WB-05319606, name: Figures, A1: Line, B1: Amount, A2: Catering, B2: 2260, A3: Testing,
        B3: 4910, A4: Security, B4: 2990, A5: Equipment, B5: 5620, A6: Insurance, B6: 7445, A7: Freight, B7: 4160, A8: Translation,
        B8: 7015, A9: Storage, B9: 8625, A10: Training, B10: 8050, A11: Design, B11: 5670}
      - sheet_id: SHT-05319610
        workbook_id: WB-05319606
        name: Changes
        A1: When
        B1: Line
        C1: From
        D1: To
        E1: By
        A2: "2025-08-01 13:20"
        B2: Freight
        C2: 3800
        D2: 4160
        E2: Maurice Markovic
        A3: "2025-08-13 09:09"
        B3: Security
        C3: 2990
        D3: 3480
        E3: Sofia Urquhart
        A4: "2025-08-15 16:27"
        B4: Insurance
        C4: 7090
        D4: 7445
        E4: Linh Mancini
        A5: "2025-08-26 10:17"
        B5: Design
        C5: 5460
        D5: 5670
        E5: Linh Mancini
        A6: "2025-08-28 11:11"
        B6: Catering
        C6: 2090
        D6: 2260
        E6: Maurice Markovic
        A7: "2025-08-29 09:05"
        B7: Security
        C7: 3480
        D7: 2990
        E7: Sofia Urquhart
        A8: "2025-09-02 09:41"
        B8: Equipment
        C8: 5100
        D8: 5620
        E8: Chloe Devlin
        A9: "2025-09-05 17:47"
        B9: Translation
        C9: 6765
        D9: 7015
        E9: Felix Obuya
        A10: "2025-09-10 16:13"
        B10: Training
        C10: 7485
        D10: 8050
        E10: Maurice Markovic
        A11: "2025-09-15 13:10"
        B11: Testing
        C11: 4505
        D11: 4910
        E11: Philippa Bouchard
        A12: "2025-09-25 14:32"
        B12: Storage
        C12: 8625
        D12: 9060
        E12: Zuzana Pellegrini
        A13: "2025-10-29 10:50"
        B13: Storage
        C13: 9060
        D13: 8625
        E13: Zuzana Pellegrini
      workbooks:
      - workbook_id: WB-05319606
        name: 'Harrowstone Grain joint project: cost breakdown'
        owner: Harjit Sandhar
        last_modified: "2025-10-29T10:50:00-05:00"
        created_at: "2025-07-22T09:53:52-05:00"
    workmail:
      messages:
      - message_id: WMSG-05640691
        from: Sofia Hennessy <sofia.hennessy@russetmont.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Our books
        body: |-
          Harjit -

          Ximena Greco keeps our books now, so we work from whatever figure they were last given. Mail should still come to me.

          I hope work goes smoothly over there.

          Sofia Hennessy
          Warehouse Lead, Russetmont Foods
        labels: [INBOX]
        is_read: true
        date: "2025-08-28T13:47:55-05:00"
      - message_id: WMSG-05742851
        from: Caleb Suzuki <caleb.suzuki@fennelhaven.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Who does what here
        body: |-
          Hello Harjit

          Hope you're well.

          Francesca Yilmaz keeps our books now, so we work from whatever figure they were last given. Mail should still come to me.

          Thanks a lot for reading.

          Kind regards,
          Caleb Suzuki
          Fennelhaven Foods
        labels: [INBOX]
        is_read: true
        date: "2025-09-09T09:35:17-05:00"
      sent:
      - message_id: sent_05493020
        to: Ibrahim Gauthier <ibrahim.gauthier@fennelbrook.example>
        subject: 'Harrowstone Grain joint project: your figure'
        body: |-
          Dear Ibrahim,

          I hope you're doing fine.

          I attach your line of the costs as EXP-75921.pdf.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-08-11T11:36:32-05:00"
      - message_id: sent_05494084
        to: Sofia Hennessy <sofia.hennessy@russetmont.example>
        subject: 'Harrowstone Grain joint project: the cost for your part'
        body: |-
          Dear Sofia,

          The figure for your part is in the attached EXP-94954.pdf.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-08-11T14:33:20-05:00"
      - message_id: sent_05526897
        to: Emilio Chaudhry <emilio.chaudhry@vetchgate.example>
        subject: 'Harrowstone Grain joint project: the cost for your part'
        body: |-
          Hi there Emilio,

          Hope this email finds you in good spirits.

          The figure for your part is in the attached EXP-70718.pdf.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-08-15T09:42:51-05:00"
      - message_id: sent_05572331
        to: Bruno Bondarenko <bruno.bondarenko@sedgespring.example>
        subject: 'Harrowstone Grain joint project: your figure'
        body: |-
          Dear Bruno,

          I attach your line of the costs as EXP-67557.pdf.

          Thank you for reading, as always.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-08-20T15:54:38-05:00"
      - message_id: sent_05589106
        to: Caleb Suzuki <caleb.suzuki@fennelhaven.example>
        subject: 'Harrowstone Grain joint project: your figure'
        body: |-
          Hi, Caleb,

          I attach your line of the costs as EXP-91887.pdf.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-08-22T14:30:16-05:00"
      - message_id: sent_05590104
        to: Latoya Urquhart <latoya.urquhart@lanterncote.example>
        subject: 'Harrowstone Grain joint project: your figure'
        body: |-
          Dear Latoya,

          I hope life is not too hectic at your end.

          I attach your line of the costs as EXP-66064.pdf.

          Harjit Sandhar
          Lead Dispatcher, Longfurrow Freight
        timestamp: "2025-08-22T17:17:08-05:00"
      - message_id: sent_05701116
        to: Aoife Sesay <aoife.sesay@calderholt.example>
        subject: 'Harrowstone Grain joint project: your figure'
        body: |-
          Dear Aoife,

          I attach your line of the costs as EXP-96536.pdf.

          Questions are very welcome, as ever.

          Best regards,
          Harjit Sandhar
          Lead Dispatcher, Longfurrow Freight
        timestamp: "2025-09-04T13:39:27-05:00"
      - message_id: sent_05761056
        to: Latoya Delgado <latoya.delgado@lindenfell.example>
        subject: 'Harrowstone Grain joint project: your figure'
        body: |-
          Hi Latoya,

          The figure for your part is in the attached EXP-31831.pdf.

          Regards,
          Harjit Sandhar
          Lead Dispatcher
          Longfurrow Freight
        timestamp: "2025-09-11T12:09:01-05:00"
      - message_id: sent_05803600
        to: Miriam Rahman <miriam.rahman@flintvale.example>
        subject: 'Harrowstone Grain joint project: the cost for your part'
        body: |-
          Dear Miriam,

          I hope work is treating you gently.

          I attach your line of the costs as EXP-71303.pdf.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-09-16T10:19:28-05:00"
      - message_id: sent_05822563
        to: Emilio Chaudhry <emilio.chaudhry@vetchgate.example>
        subject: Your copy
        body: |-
          Dear Emilio,

          Please use the attached EXP-70718.pdf from now on.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-09-18T15:00:35-05:00"
      - message_id: sent_05832186
        to: Dorota Kaur <dorota.kaur@briarfield.example>
        subject: 'Harrowstone Grain joint project: your figure'
        body: |-
          Dear Dorota,

          I attach your line of the costs as EXP-83424.pdf.

          Thanks so much for your attention, as ever.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-09-19T17:44:24-05:00"
      - message_id: sent_06046195
        to: Latoya Urquhart <latoya.urquhart@lanterncote.example>
        subject: For your files
        body: |-
          Dear Latoya,

          Please use the attached EXP-40041.pdf in place of what you had.

          Sincerely,
          Harjit Sandhar
          Longfurrow Freight
        timestamp: "2025-10-14T12:12:14-05:00"
