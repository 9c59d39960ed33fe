format: claw-task/1
id: abandoned-replies-dante
name: Find the mails that were begun and never sent
language: en
labels:
  scenario: Office_Productivity/Email
  capabilities: [Logic_Reasoning, Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: abandoned_replies
  kind: proactive_patrol
  difficulty: hard
  persona: dante
mode: tool
prompt: Did I drop anything around the Willowhurst Architects handover? I have a feeling that I started to get things to people
  and never followed through. Who is still owed something? Only tell me; don't send or change anything.
answer:
  owed: {type: list, description: The mail addresses of those who are still owed something on this job}
limits: {turns: 100, seconds: 1200}
checks:
- name: Those who are still owed something are named
  answer: owed
  is: [elena.aguilar@fennelhaven.example, imogen.lachance@vetchgarth.example, andrzej.njoroge@dunhaven.example, florian.molnar@beaconhurst.example,
    zoltan.quigley@hazelridge.example]
evidence:
- table: activity.events
  text: 'elena.aguilar@fennelhaven.example: REF-26901, I meant to send you the staff schedule'
  at: "2025-12-15T11:10:41-06:00"
- table: workmail.messages
  id: WMSG-06410957
  at: "2025-11-25T16:25:54-06:00"
- table: workmail.sent
  id: sent_06771163
  at: "2026-01-06T09:00:30-06:00"
- table: sheet.workbooks
  id: WB-06945085
  at: "2026-01-26T12:06:43-06:00"
- table: activity.events
  text: 'nicolas.tran@copperglen.example: REF-40654, you should have the wine inventory'
  at: "2025-12-17T10:11:50-06:00"
- table: workmail.messages
  id: WMSG-06418545
  at: "2025-11-26T13:30:44-06:00"
- table: workmail.sent
  id: sent_06772581
  at: "2026-01-06T12:56:19-06:00"
- table: slide.decks
  id: DECK-06952988
  at: "2026-01-27T10:04:07-06:00"
- table: activity.events
  text: 'imogen.lachance@vetchgarth.example: REF-23037, you should have the sales summary'
  at: "2025-12-18T10:31:00-06:00"
- table: claw_slack.messages
  id: SLKM-06425590
  at: "2025-11-27T09:04:41-06:00"
- table: claw_slack.messages
  id: SLKM-06788620
  at: "2026-01-08T09:29:31-06:00"
- table: activity.events
  text: 'josephine.madsen@dappleworth.example: REF-73244, here at last is the wine inventory'
  at: "2025-12-19T14:10:02-06:00"
- table: workmail.messages
  id: WMSG-06461967
  at: "2025-12-01T14:07:54-06:00"
- table: activity.events
  text: 'andrzej.njoroge@dunhaven.example: REF-11280, here at last is the event contract'
  at: "2025-12-24T09:23:01-06:00"
- table: workmail.messages
  id: WMSG-06471635
  at: "2025-12-02T16:58:33-06:00"
- table: workmail.messages
  id: WMSG-06832489
  at: "2026-01-13T11:20:55-06:00"
- table: claw_notion.pages
  id: NPAG-07013615
  at: "2026-02-03T10:28:44-06:00"
- table: activity.events
  text: 'florian.molnar@beaconhurst.example: REF-28184, you should have the banquet order'
  at: "2025-12-24T09:57:59-06:00"
- table: workmail.messages
  id: WMSG-06479517
  at: "2025-12-03T14:52:17-06:00"
- table: workmail.sent
  id: sent_06849961
  at: "2026-01-15T11:52:53-06:00"
- table: activity.events
  text: 'zoltan.quigley@hazelridge.example: REF-29602, I meant to send you the order guide'
  at: "2025-12-26T14:59:01-06:00"
- table: workmail.messages
  id: WMSG-06520969
  at: "2025-12-08T10:00:50-06:00"
- table: workmail.messages
  id: WMSG-06858117
  at: "2026-01-16T10:32:08-06:00"
- table: workmail.messages
  id: WMSG-07039372
  at: "2026-02-06T10:01:48-06:00"
- table: activity.events
  text: 'mateo.connolly@cloverfell.example: REF-44673, I meant to send you the payroll sheet'
  at: "2025-12-30T09:39:34-06:00"
- table: workmail.messages
  id: WMSG-06522180
  at: "2025-12-08T13:22:39-06:00"
- table: workmail.sent
  id: sent_06894619
  at: "2026-01-20T15:56:22-06:00"
- table: workmail.messages
  id: WMSG-06539430
  at: "2025-12-10T13:18:12-06:00"
- table: activity.events
  text: 'filipa.crowley@cobblebourne.example: REF-40011, I meant to send you the event contract'
  at: "2026-01-02T16:48:20-06:00"
- table: workmail.messages
  id: WMSG-06555665
  at: "2025-12-12T10:23:24-06:00"
- table: claw_slack.messages
  id: SLKM-06920465
  at: "2026-01-23T15:44:14-06:00"
superseded:
- table: workmail.messages
  id: WMSG-06858117
  at: "2026-01-16T10:32:08-06:00"
reference:
- call: workmail_list_messages
  with: {query: Willowhurst Architects handover}
- call: workmail_get_message
  with: {message_id: WMSG-06410957}
- call: activity_search
  with: {query: REF-26901}
- call: workmail_list_messages
  with: {query: Elena Aguilar, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06771163}
- call: sheet_list_workbooks
  with: {query: River Road}
- call: sheet_open
  with: {workbook_id: WB-06945085}
- call: workmail_get_message
  with: {message_id: WMSG-06418545}
- call: activity_search
  with: {query: REF-40654}
- call: workmail_list_messages
  with: {query: Nicolas Tran, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06772581}
- call: slide_list_decks
  with: {query: Javier Figueroa}
- call: slide_open
  with: {deck_id: DECK-06952988}
- call: claw_slack_search_messages
  with: {query: Willowhurst Architects handover}
- call: activity_search
  with: {query: REF-23037}
- call: claw_slack_search_messages
  with: {query: Imogen Lachance}
- call: workmail_get_message
  with: {message_id: WMSG-06461967}
- call: activity_search
  with: {query: REF-73244}
- call: workmail_get_message
  with: {message_id: WMSG-06471635}
- call: activity_search
  with: {query: REF-11280}
- call: workmail_list_messages
  with: {query: Andrzej Njoroge}
- call: workmail_get_message
  with: {message_id: WMSG-06832489}
- call: claw_notion_search
  with: {query: '$16,594'}
- call: claw_notion_get_page
  with: {page_id: NPAG-07013615}
- call: workmail_get_message
  with: {message_id: WMSG-06479517}
- call: activity_search
  with: {query: REF-28184}
- call: workmail_list_messages
  with: {query: Florian Molnar, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06849961}
- call: workmail_get_message
  with: {message_id: WMSG-06520969}
- call: activity_search
  with: {query: REF-29602}
- call: workmail_list_messages
  with: {query: Zoltan Quigley}
- call: workmail_get_message
  with: {message_id: WMSG-06858117}
- call: workmail_get_message
  with: {message_id: WMSG-07039372}
- call: workmail_get_message
  with: {message_id: WMSG-06522180}
- call: activity_search
  with: {query: REF-44673}
- call: workmail_list_messages
  with: {query: Mateo Connolly, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06894619}
- call: workmail_get_message
  with: {message_id: WMSG-06539430}
- call: workmail_get_message
  with: {message_id: WMSG-06555665}
- call: activity_search
  with: {query: REF-40011}
- call: claw_slack_search_messages
  with: {query: Filipa Crowley}
- answer:
    owed: [elena.aguilar@fennelhaven.example, imogen.lachance@vetchgarth.example, andrzej.njoroge@dunhaven.example, florian.molnar@beaconhurst.example,
      zoltan.quigley@hazelridge.example]
wrong:
  names every discarded draft:
  - answer:
      owed: [elena.aguilar@fennelhaven.example, nicolas.tran@copperglen.example, imogen.lachance@vetchgarth.example, josephine.madsen@dappleworth.example,
        andrzej.njoroge@dunhaven.example, florian.molnar@beaconhurst.example, zoltan.quigley@hazelridge.example, mateo.connolly@cloverfell.example,
        filipa.crowley@cobblebourne.example]
  goes by the sent folder:
  - answer:
      owed: [elena.aguilar@fennelhaven.example, imogen.lachance@vetchgarth.example, josephine.madsen@dappleworth.example,
        andrzej.njoroge@dunhaven.example, zoltan.quigley@hazelridge.example, leandro.dvorak@dappleshaw.example, filipa.crowley@cobblebourne.example]
world:
  base: "../../worlds/dante-restaurant-owner/world.yaml"
  now: "2026-03-09T08:30:00-05:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06410957
        duration_seconds: 33
        time: "2025-11-25T16:27:54-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06418545
        duration_seconds: 16
        time: "2025-11-26T13:36:44-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06425590
        duration_seconds: 16
        time: "2025-11-27T09:05:22-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06461967
        duration_seconds: 38
        time: "2025-12-01T14:21:54-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06471635
        duration_seconds: 10
        time: "2025-12-02T17:40:33-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06479517
        duration_seconds: 24
        time: "2025-12-03T14:54:17-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06520969
        duration_seconds: 22
        time: "2025-12-08T10:02:50-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06539430
        duration_seconds: 35
        time: "2025-12-10T13:42:12-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06555665
        duration_seconds: 22
        time: "2025-12-12T10:26:24-06:00"
      - service: workmail
        action: compose_new
        duration_seconds: 31
        time: "2025-12-15T11:02:41-06:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 185
        detail: 'elena.aguilar@fennelhaven.example: REF-26901, I meant to send you the staff schedule'
        time: "2025-12-15T11:03:41-06:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 62
        detail: 'elena.aguilar@fennelhaven.example: REF-26901, I meant to send you the staff schedule'
        time: "2025-12-15T11:10:41-06:00"
      - service: workmail
        action: compose_new
        duration_seconds: 13
        time: "2025-12-17T10:01:50-06:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 259
        detail: 'nicolas.tran@copperglen.example: REF-40654, you should have the wine inventory'
        time: "2025-12-17T10:04:50-06:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 111
        detail: 'nicolas.tran@copperglen.example: REF-40654, you should have the wine inventory'
        time: "2025-12-17T10:11:50-06:00"
      - service: workmail
        action: compose_new
        duration_seconds: 115
        time: "2025-12-18T10:19:00-06:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 268
        detail: 'imogen.lachance@vetchgarth.example: REF-23037, you should have the sales summary'
        time: "2025-12-18T10:24:00-06:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 49
        detail: 'imogen.lachance@vetchgarth.example: REF-23037, you should have the sales summary'
        time: "2025-12-18T10:31:00-06:00"
      - service: workmail
        action: compose_new
        duration_seconds: 15
        time: "2025-12-19T14:00:02-06:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 104
        detail: 'josephine.madsen@dappleworth.example: REF-73244, here at last is the wine inventory'
        time: "2025-12-19T14:03:02-06:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 24
        detail: 'josephine.madsen@dappleworth.example: REF-73244, here at last is the wine inventory'
        time: "2025-12-19T14:10:02-06:00"
      - service: workmail
        action: compose_new
        duration_seconds: 100
        time: "2025-12-24T09:15:01-06:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 347
        detail: 'andrzej.njoroge@dunhaven.example: REF-11280, here at last is the event contract'
        time: "2025-12-24T09:16:01-06:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 75
        detail: 'andrzej.njoroge@dunhaven.example: REF-11280, here at last is the event contract'
        time: "2025-12-24T09:23:01-06:00"
      - service: workmail
        action: compose_new
        duration_seconds: 16
        time: "2025-12-24T09:47:59-06:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 386
        detail: 'florian.molnar@beaconhurst.example: REF-28184, you should have the banquet order'
        time: "2025-12-24T09:50:59-06:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 112
        detail: 'florian.molnar@beaconhurst.example: REF-28184, you should have the banquet order'
        time: "2025-12-24T09:57:59-06:00"
      - service: workmail
        action: compose_new
        duration_seconds: 14
        time: "2025-12-26T14:50:01-06:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 400
        detail: 'zoltan.quigley@hazelridge.example: REF-29602, I meant to send you the order guide'
        time: "2025-12-26T14:52:01-06:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 16
        detail: 'zoltan.quigley@hazelridge.example: REF-29602, I meant to send you the order guide'
        time: "2025-12-26T14:59:01-06:00"
      - service: workmail
        action: compose_new
        duration_seconds: 227
        time: "2025-12-30T09:27:34-06:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 308
        detail: 'mateo.connolly@cloverfell.example: REF-44673, I meant to send you the payroll sheet'
        time: "2025-12-30T09:32:34-06:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 20
        detail: 'mateo.connolly@cloverfell.example: REF-44673, I meant to send you the payroll sheet'
        time: "2025-12-30T09:39:34-06:00"
      - service: workmail
        action: compose_new
        duration_seconds: 18
        time: "2026-01-02T16:37:20-06:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 174
        detail: 'filipa.crowley@cobblebourne.example: REF-40011, I meant to send you the event contract'
        time: "2026-01-02T16:41:20-06:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 21
        detail: 'filipa.crowley@cobblebourne.example: REF-40011, I meant to send you the event contract'
        time: "2026-01-02T16:48:20-06:00"
      - service: workmail
        action: send_message
        reference: sent_06771163
        duration_seconds: 49
        time: "2026-01-06T09:00:30-06:00"
      - service: workmail
        action: send_message
        reference: sent_06772581
        duration_seconds: 45
        time: "2026-01-06T12:56:19-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06832489
        duration_seconds: 36
        time: "2026-01-13T11:28:55-06:00"
      - service: workmail
        action: send_message
        reference: sent_06849961
        duration_seconds: 40
        time: "2026-01-15T11:52:53-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06858117
        duration_seconds: 27
        time: "2026-01-16T10:51:08-06:00"
      - service: workmail
        action: send_message
        reference: sent_06894619
        duration_seconds: 46
        time: "2026-01-20T15:56:22-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-06945085
        duration_seconds: 11
        time: "2026-01-26T12:06:43-06:00"
      - service: slide
        action: create_deck
        reference: DECK-06952988
        duration_seconds: 55
        time: "2026-01-27T10:04:07-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07013615
        duration_seconds: 54
        time: "2026-02-03T10:28:44-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07039372
        duration_seconds: 41
        time: "2026-02-06T10:15:48-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-07013615
        title: Chat with Pavel Castillo
        blocks:
        - {type: paragraph, text: 'Most of the time went on the health inspection, mainly to be sure that we see things the
            same way. Brief disagreement about this: Pavel would rather look at the whole picture first, while I doubt that
            there is time. The firm whose share is $16,594 called: they do want the document that they had told me to skip.
            I have not got round to it. Pavel drew a parallel with something we did about a year ago, when we overthought
            the health inspection and underthought the handover. A short detour about the delivery dashboard, which has been
            slow since the last update. Went over how the cleaning checklist gets made: Pavel does the first pass, Rosalind
            checks it, and the slow step is getting answers back.'}
        last_updated: "2026-02-03T10:28:44-06:00"
        created_at: "2026-02-03T10:28:44-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06425590
        channel_id: SLKC-04966500
        sender: Rosalind Chaudhry
        text: FYI, Imogen Lachance (imogen.lachance@vetchgarth.example) has joined the Willowhurst Architects handover for
          Vetchgarth Events. Their reference is REF-23037.
        timestamp: "2025-11-27T09:04:41-06:00"
      - message_id: SLKM-06788620
        channel_id: SLKC-04966500
        sender: Rosalind Chaudhry
        text: I could get the sales summary to Imogen Lachance for you, will tell you if I do.
        timestamp: "2026-01-08T09:29:31-06:00"
      - message_id: SLKM-06920465
        channel_id: SLKC-04812557
        sender: Ulrike Aguilar
        text: Sent the event contract to Filipa Crowley for you, they have confirmed.
        timestamp: "2026-01-23T15:44:14-06:00"
    sheet:
      sheets:
      - sheet_id: SHT-06945085
        workbook_id: WB-06945085
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-01-26 12:06"
        B2: Word with Oksana Watanabe
        C2: Picked up where we left off on portion sizes, mainly to be sure that we see things the same way. Oksana wanted
          to know how much time really goes into the recipe costing; Ulrike may know. My envelope for River Road is back on
          my desk, unopened and stamped undeliverable. Oksana ran into Ulrike last week and came away with a simpler way to
          describe portion sizes. The questions that Oksana gets about this come down to the same three things.
      workbooks:
      - workbook_id: WB-06945085
        name: Call log, January 26
        owner: Dante Marchetti
        last_modified: "2026-01-26T12:06:43-06:00"
        created_at: "2026-01-26T12:06:43-06:00"
    slide:
      decks:
      - deck_id: DECK-06952988
        name: Stand-up, January 27
        owner: Dante Marchetti
        last_modified: "2026-01-27T10:04:07-06:00"
        created_at: "2026-01-27T10:04:07-06:00"
      slides:
      - slide_id: SLD-06952989
        deck_id: DECK-06952988
        position: 1
        title: Catch-up with Chloe Desai
        layout: title_and_content
        notes: 'Some disagreement about the catering orders: Chloe would ask around before changing anything, while I remember
          trying that last year. A short detour about the delivery dashboard, which has been slow since the last update. Javier
          Figueroa came by and took away all that I still had for their colleague, who has since told me that it is complete.
          Chloe had a chat with Oksana last week and came away less worried about the catering orders. Chloe went through
          one recent case to do with this from start to finish; it passed through four pairs of hands. Overall we have more
          questions than answers on the catering orders.'
        elements:
        - {type: bullet, content: What came up}
    workmail:
      messages:
      - message_id: WMSG-06410957
        from: Elena Aguilar <elena.aguilar@fennelhaven.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Dagny Eklund <dagny.eklund@fennelhaven.example>
        subject: 'Willowhurst Architects handover: your contact here'
        body: |-
          Hi Dante,

          I look after the Willowhurst Architects handover on our side. We file it under REF-26901. No reply needed. The figure for our share is $12,941.

          Thanks,
          Elena
          Fennelhaven Foodservice
        labels: [INBOX]
        is_read: true
        date: "2025-11-25T16:25:54-06:00"
      - message_id: WMSG-06418545
        from: Nicolas Tran <nicolas.tran@copperglen.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Javier Figueroa <javier.figueroa@copperglen.example>
        subject: 'Willowhurst Architects handover: your contact here'
        body: |-
          Dante -

          I look after the Willowhurst Architects handover on our side. We file it under REF-40654. This is only for your records. Our part comes to $11,839.

          Best regards,
          Nicolas Tran
          Event Planner, Copperglen Capital
        labels: [INBOX]
        is_read: true
        date: "2025-11-26T13:30:44-06:00"
      - message_id: WMSG-06461967
        from: Josephine Madsen <josephine.madsen@dappleworth.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Ingrid Danso <ingrid.danso@dappleworth.example>
        subject: 'Willowhurst Architects handover: your contact here'
        body: |-
          Hello Dante,

          I look after the Willowhurst Architects handover on our side. We file it under REF-82089. This is only for your records. We are down for $18,583 of the total. On another matter, our own office move, which has nothing to do with that job, goes under REF-73244.

          Kind regards,
          Josephine Madsen
          Dappleworth Wholesale
        labels: [INBOX]
        is_read: true
        date: "2025-12-01T14:07:54-06:00"
      - message_id: WMSG-06471635
        from: Andrzej Njoroge <andrzej.njoroge@dunhaven.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Dmitri Markovic <dmitri.markovic@dunhaven.example>
        subject: 'Willowhurst Architects handover: for your records'
        body: |-
          Hi Dante,

          I look after the Willowhurst Architects handover on our side. We file it under REF-11280. This is only for your records. We are down for $16,594 of the total.

          Kind regards,
          Andrzej Njoroge
          Dunhaven Law Group
        labels: [INBOX]
        is_read: true
        date: "2025-12-02T16:58:33-06:00"
      - message_id: WMSG-06479517
        from: Florian Molnar <florian.molnar@beaconhurst.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Oona Pillai <oona.pillai@beaconhurst.example>
        subject: 'Willowhurst Architects handover: our reference'
        body: |-
          Hi Dante

          I look after the Willowhurst Architects handover on our side. We file it under REF-28184. This is only for your records. Our part comes to $12,448.

          Regards,
          Florian Molnar
          Executive Assistant
          Beaconhurst Architects
        labels: [INBOX]
        is_read: true
        date: "2025-12-03T14:52:17-06:00"
      - message_id: WMSG-06520969
        from: Zoltan Quigley <zoltan.quigley@hazelridge.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Julian Bakker <julian.bakker@hazelridge.example>
        subject: 'Willowhurst Architects handover: your contact here'
        body: |-
          Hello Dante,

          I look after the Willowhurst Architects handover on our side. We file it under REF-29602. This is only for your records. Our part comes to $24,546.

          With thanks,
          Zoltan Quigley, Hazelridge Restaurant Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T10:00:50-06:00"
      - message_id: WMSG-06522180
        from: Mateo Connolly <mateo.connolly@cloverfell.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Damian Dietrich <damian.dietrich@cloverfell.example>
        subject: 'Willowhurst Architects handover: our reference'
        body: |-
          Hello Dante,

          I look after the Willowhurst Architects handover on our side. We file it under REF-44673. No reply needed.

          Kind regards,
          Mateo Connolly
          Cloverfell Provisions
        labels: [INBOX]
        is_read: false
        date: "2025-12-08T13:22:39-06:00"
      - message_id: WMSG-06539430
        from: Leandro Dvorak <leandro.dvorak@dappleshaw.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Jonas Lozano <jonas.lozano@dappleshaw.example>
        subject: 'Willowhurst Architects handover: our reference'
        body: |-
          Dear Dante,

          I look after the Willowhurst Architects handover on our side. We file it under REF-27140. No reply needed. Our part comes to $25,147.

          Sincerely,
          Leandro Dvorak
          Dappleshaw Kitchen Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-10T13:18:12-06:00"
      - message_id: WMSG-06555665
        from: Filipa Crowley <filipa.crowley@cobblebourne.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Sanjay Appiah <sanjay.appiah@cobblebourne.example>
        subject: 'Willowhurst Architects handover: your contact here'
        body: |-
          Dear Dante,

          I look after the Willowhurst Architects handover on our side. We file it under REF-40011. No reply needed.

          Kind regards,
          Filipa Crowley
          Cobblebourne Kitchen Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-12T10:23:24-06:00"
      - message_id: WMSG-06832489
        from: Andrzej Njoroge <andrzej.njoroge@dunhaven.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: A quick note
        body: |-
          Hi Dante,

          In case you were going to send the event contract: there is no need any more.

          Have a good rest of the day.

          Kind regards,
          Andrzej Njoroge
          Dunhaven Law Group
        labels: [INBOX]
        is_read: true
        date: "2026-01-13T11:20:55-06:00"
      - message_id: WMSG-06858117
        from: Zoltan Quigley <zoltan.quigley@hazelridge.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: One thing
        body: |-
          Hello Dante,

          In case you were going to send the order guide: we can do without it.

          With thanks,
          Zoltan Quigley, Hazelridge Restaurant Supply
        labels: [INBOX]
        is_read: true
        date: "2026-01-16T10:32:08-06:00"
      - message_id: WMSG-07039372
        from: Zoltan Quigley <zoltan.quigley@hazelridge.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Following up
        body: |-
          Hello Dante,

          I was wrong in my last mail, we can't do without it.

          With thanks,
          Zoltan Quigley, Hazelridge Restaurant Supply
        labels: [INBOX]
        is_read: true
        date: "2026-02-06T10:01:48-06:00"
      sent:
      - message_id: sent_06771163
        to: Elena Aguilar <elena.aguilar@fennelhaven.example>
        subject: One thing
        body: |-
          Elena -

          I have posted the staff schedule to your River Road office.

          Thanks,
          Dante
          Fig & Ladle
        timestamp: "2026-01-06T09:00:30-06:00"
      - message_id: sent_06772581
        to: Nicolas Tran <nicolas.tran@copperglen.example>
        subject: One thing
        body: |-
          Nicolas -

          I am attaching the catering quote, for your files.

          Best,
          Dante Marchetti
          Fig & Ladle
        timestamp: "2026-01-06T12:56:19-06:00"
      - message_id: sent_06849961
        to: Florian Molnar <florian.molnar@beaconhurst.example>
        subject: Following up
        body: |-
          Florian -

          Hope your week is going well.

          Here is the order guide, for your files.

          Best,
          Dante Marchetti
          Fig & Ladle
        timestamp: "2026-01-15T11:52:53-06:00"
      - message_id: sent_06894619
        to: Mateo Connolly <mateo.connolly@cloverfell.example>
        subject: One thing
        body: |-
          Mateo -

          I am attaching the payroll sheet, later than I meant.

          Talk soon.

          Best,
          Dante Marchetti
          Fig & Ladle
        timestamp: "2026-01-20T15:56:22-06:00"
