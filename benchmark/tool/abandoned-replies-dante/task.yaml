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
  is: [neville.nakamura@osiercrest.example, arlo.demir@thornglen.example, hiroshi.kobayashi@chalkgarth.example, amara.toure@lindencombe.example,
    fiona.machado@yarrowhaven.example]
evidence:
- table: activity.events
  text: 'imogen.abara@embergate.example: REF-25616, I meant to send you the specials card'
  at: "2025-12-15T13:18:12-06:00"
- table: workmail.messages
  id: WMSG-06410007
  at: "2025-11-25T13:47:17-06:00"
- table: workmail.sent
  id: sent_06764688
  at: "2026-01-05T15:00:46-06:00"
- table: kb.articles
  id: kb_06954420
  at: "2026-01-27T14:03:27-06:00"
- table: activity.events
  text: 'gemma.ghosh@otterdene.example: REF-23834, I meant to send you the recipe costing'
  at: "2025-12-17T10:23:24-06:00"
- table: workmail.messages
  id: WMSG-06418215
  at: "2025-11-26T12:35:33-06:00"
- table: claw_slack.messages
  id: SLKM-06782615
  at: "2026-01-07T16:48:20-06:00"
- table: activity.events
  text: 'ananya.schreiber@bramblevale.example: REF-68590, here at last is the sales summary'
  at: "2025-12-18T11:10:41-06:00"
- table: workmail.messages
  id: WMSG-06436876
  at: "2025-11-28T16:25:54-06:00"
- table: notes.notes
  id: note_06797087
  at: "2026-01-09T09:00:30-06:00"
- table: sheet.workbooks
  id: WB-06971002
  at: "2026-01-29T12:06:43-06:00"
- table: activity.events
  text: 'fabian.zhou@mallowcroft.example: REF-30895, you should have the cleaning checklist'
  at: "2025-12-22T10:11:50-06:00"
- table: workmail.messages
  id: WMSG-06461748
  at: "2025-12-01T13:30:44-06:00"
- table: claw_slack.messages
  id: SLKM-06798499
  at: "2026-01-09T12:56:19-06:00"
- table: slide.decks
  id: DECK-06978904
  at: "2026-01-30T10:04:07-06:00"
- table: activity.events
  text: 'neville.nakamura@osiercrest.example: REF-45978, you should have the specials card'
  at: "2025-12-23T10:31:00-06:00"
- table: workmail.messages
  id: WMSG-06468789
  at: "2025-12-02T09:04:41-06:00"
- table: workmail.sent
  id: sent_06831819
  at: "2026-01-13T09:29:31-06:00"
- table: activity.events
  text: 'arlo.demir@thornglen.example: REF-53462, I meant to send you the payroll sheet'
  at: "2025-12-24T14:10:02-06:00"
- table: workmail.messages
  id: WMSG-06487890
  at: "2025-12-04T14:07:54-06:00"
- table: workmail.messages
  id: WMSG-06851781
  at: "2026-01-15T16:56:07-06:00"
- table: gmail.messages
  id: MSG-07032761
  at: "2026-02-05T15:40:07-06:00"
- table: activity.events
  text: 'hiroshi.kobayashi@chalkgarth.example: REF-75659, you should have the sales summary'
  at: "2025-12-29T09:23:01-06:00"
- table: workmail.messages
  id: WMSG-06497555
  at: "2025-12-05T16:58:33-06:00"
- table: workmail.sent
  id: sent_06858407
  at: "2026-01-16T11:20:55-06:00"
- table: claw_notion.pages
  id: NPAG-07039536
  at: "2026-02-06T10:28:44-06:00"
- table: activity.events
  text: 'amara.toure@lindencombe.example: REF-49140, here at last is the prep sheet'
  at: "2025-12-29T09:57:59-06:00"
- table: workmail.messages
  id: WMSG-06522716
  at: "2025-12-08T14:52:17-06:00"
- table: workmail.messages
  id: WMSG-06893159
  at: "2026-01-20T11:52:53-06:00"
- table: workmail.messages
  id: WMSG-07075217
  at: "2026-02-10T13:36:14-06:00"
- table: activity.events
  text: 'priya.gallo@clovermere.example: REF-35478, you should have the sales summary'
  at: "2025-12-31T14:59:01-06:00"
- table: workmail.messages
  id: WMSG-06546885
  at: "2025-12-11T10:00:50-06:00"
- table: workmail.sent
  id: sent_06901312
  at: "2026-01-21T10:32:08-06:00"
- table: activity.events
  text: 'fiona.machado@yarrowhaven.example: REF-39160, I meant to send you the order guide'
  at: "2026-01-02T09:39:34-06:00"
- table: workmail.messages
  id: WMSG-06548097
  at: "2025-12-11T13:22:39-06:00"
- table: workmail.sent
  id: sent_06920540
  at: "2026-01-23T15:56:22-06:00"
- table: claw_notion.pages
  id: NPAG-07092502
  at: "2026-02-12T13:36:59-06:00"
superseded:
- table: workmail.messages
  id: WMSG-06893159
  at: "2026-01-20T11:52:53-06:00"
reference:
- call: workmail_list_messages
  with: {query: Willowhurst Architects handover}
- call: workmail_get_message
  with: {message_id: WMSG-06410007}
- call: activity_search
  with: {query: REF-25616}
- call: workmail_list_messages
  with: {query: Imogen Abara, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06764688}
- call: kb_search
  with: {query: Ibrahim Ionescu}
- call: kb_get_article
  with: {article_id: kb_06954420}
- call: workmail_get_message
  with: {message_id: WMSG-06418215}
- call: activity_search
  with: {query: REF-23834}
- call: claw_slack_search_messages
  with: {query: Gemma Ghosh}
- call: workmail_get_message
  with: {message_id: WMSG-06436876}
- call: activity_search
  with: {query: REF-68590}
- call: notes_list
  with: {query: Ananya Schreiber}
- call: notes_get
  with: {note_id: note_06797087}
- call: sheet_list_workbooks
  with: {query: Lanternfold Heath}
- call: sheet_open
  with: {workbook_id: WB-06971002}
- call: workmail_get_message
  with: {message_id: WMSG-06461748}
- call: activity_search
  with: {query: REF-30895}
- call: claw_slack_search_messages
  with: {query: Fabian Zhou}
- call: slide_list_decks
  with: {query: forecourt ventilation}
- call: slide_open
  with: {deck_id: DECK-06978904}
- call: workmail_get_message
  with: {message_id: WMSG-06468789}
- call: activity_search
  with: {query: REF-45978}
- call: workmail_list_messages
  with: {query: Neville Nakamura, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06831819}
- call: workmail_get_message
  with: {message_id: WMSG-06487890}
- call: activity_search
  with: {query: REF-53462}
- call: workmail_list_messages
  with: {query: Arlo Demir}
- call: workmail_get_message
  with: {message_id: WMSG-06851781}
- call: gmail_list_messages
  with: {query: veterans' fundraiser}
- call: gmail_get_message
  with: {message_id: MSG-07032761}
- call: workmail_get_message
  with: {message_id: WMSG-06497555}
- call: activity_search
  with: {query: REF-75659}
- call: workmail_list_messages
  with: {query: Hiroshi Kobayashi, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06858407}
- call: claw_notion_search
  with: {query: leftover scraps}
- call: claw_notion_get_page
  with: {page_id: NPAG-07039536}
- call: workmail_get_message
  with: {message_id: WMSG-06522716}
- call: activity_search
  with: {query: REF-49140}
- call: workmail_list_messages
  with: {query: Amara Toure}
- call: workmail_get_message
  with: {message_id: WMSG-06893159}
- call: workmail_get_message
  with: {message_id: WMSG-07075217}
- call: workmail_get_message
  with: {message_id: WMSG-06546885}
- call: activity_search
  with: {query: REF-35478}
- call: workmail_list_messages
  with: {query: Priya Gallo, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06901312}
- call: workmail_get_message
  with: {message_id: WMSG-06548097}
- call: activity_search
  with: {query: REF-39160}
- call: workmail_list_messages
  with: {query: Fiona Machado, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06920540}
- call: claw_notion_search
  with: {query: tartan document wallet}
- call: claw_notion_get_page
  with: {page_id: NPAG-07092502}
- answer:
    owed: [neville.nakamura@osiercrest.example, arlo.demir@thornglen.example, hiroshi.kobayashi@chalkgarth.example, amara.toure@lindencombe.example,
      fiona.machado@yarrowhaven.example]
wrong:
  names every discarded draft:
  - answer:
      owed: [imogen.abara@embergate.example, gemma.ghosh@otterdene.example, ananya.schreiber@bramblevale.example, fabian.zhou@mallowcroft.example,
        neville.nakamura@osiercrest.example, arlo.demir@thornglen.example, hiroshi.kobayashi@chalkgarth.example, amara.toure@lindencombe.example,
        priya.gallo@clovermere.example, fiona.machado@yarrowhaven.example]
  goes by the sent folder:
  - answer:
      owed: [gemma.ghosh@otterdene.example, ananya.schreiber@bramblevale.example, fabian.zhou@mallowcroft.example, arlo.demir@thornglen.example,
        hiroshi.kobayashi@chalkgarth.example, amara.toure@lindencombe.example, fiona.machado@yarrowhaven.example]
world:
  base: "../../worlds/dante-restaurant-owner/world.yaml"
  now: "2026-03-09T08:30:00-05:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06410007
        duration_seconds: 25
        time: "2025-11-25T14:06:17-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06418215
        duration_seconds: 32
        time: "2025-11-26T12:41:33-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06436876
        duration_seconds: 12
        time: "2025-11-28T16:54:54-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06461748
        duration_seconds: 29
        time: "2025-12-01T14:04:44-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06468789
        duration_seconds: 62
        time: "2025-12-02T09:40:41-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06487890
        duration_seconds: 173
        time: "2025-12-04T14:28:54-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06497555
        duration_seconds: 25
        time: "2025-12-05T17:21:33-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06522716
        duration_seconds: 8
        time: "2025-12-08T15:25:17-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06546885
        duration_seconds: 48
        time: "2025-12-11T10:05:50-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06548097
        duration_seconds: 28
        time: "2025-12-11T13:41:39-06:00"
      - service: workmail
        action: compose_new
        duration_seconds: 54
        time: "2025-12-15T13:06:12-06:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 65
        detail: 'imogen.abara@embergate.example: REF-25616, I meant to send you the specials card'
        time: "2025-12-15T13:11:12-06:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 23
        detail: 'imogen.abara@embergate.example: REF-25616, I meant to send you the specials card'
        time: "2025-12-15T13:18:12-06:00"
      - service: workmail
        action: compose_new
        duration_seconds: 22
        time: "2025-12-17T10:13:24-06:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 397
        detail: 'gemma.ghosh@otterdene.example: REF-23834, I meant to send you the recipe costing'
        time: "2025-12-17T10:16:24-06:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 38
        detail: 'gemma.ghosh@otterdene.example: REF-23834, I meant to send you the recipe costing'
        time: "2025-12-17T10:23:24-06:00"
      - service: workmail
        action: compose_new
        duration_seconds: 17
        time: "2025-12-18T11:02:41-06:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 202
        detail: 'ananya.schreiber@bramblevale.example: REF-68590, here at last is the sales summary'
        time: "2025-12-18T11:03:41-06:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 29
        detail: 'ananya.schreiber@bramblevale.example: REF-68590, here at last is the sales summary'
        time: "2025-12-18T11:10:41-06:00"
      - service: workmail
        action: compose_new
        duration_seconds: 118
        time: "2025-12-22T10:00:50-06:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 396
        detail: 'fabian.zhou@mallowcroft.example: REF-30895, you should have the cleaning checklist'
        time: "2025-12-22T10:04:50-06:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 38
        detail: 'fabian.zhou@mallowcroft.example: REF-30895, you should have the cleaning checklist'
        time: "2025-12-22T10:11:50-06:00"
      - service: workmail
        action: compose_new
        duration_seconds: 31
        time: "2025-12-23T10:21:00-06:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 208
        detail: 'neville.nakamura@osiercrest.example: REF-45978, you should have the specials card'
        time: "2025-12-23T10:24:00-06:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 10
        detail: 'neville.nakamura@osiercrest.example: REF-45978, you should have the specials card'
        time: "2025-12-23T10:31:00-06:00"
      - service: workmail
        action: compose_new
        duration_seconds: 51
        time: "2025-12-24T14:02:02-06:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 209
        detail: 'arlo.demir@thornglen.example: REF-53462, I meant to send you the payroll sheet'
        time: "2025-12-24T14:03:02-06:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 30
        detail: 'arlo.demir@thornglen.example: REF-53462, I meant to send you the payroll sheet'
        time: "2025-12-24T14:10:02-06:00"
      - service: workmail
        action: compose_new
        duration_seconds: 35
        time: "2025-12-29T09:12:01-06:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 396
        detail: 'hiroshi.kobayashi@chalkgarth.example: REF-75659, you should have the sales summary'
        time: "2025-12-29T09:16:01-06:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 38
        detail: 'hiroshi.kobayashi@chalkgarth.example: REF-75659, you should have the sales summary'
        time: "2025-12-29T09:23:01-06:00"
      - service: workmail
        action: compose_new
        duration_seconds: 22
        time: "2025-12-29T09:48:59-06:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 79
        detail: 'amara.toure@lindencombe.example: REF-49140, here at last is the prep sheet'
        time: "2025-12-29T09:50:59-06:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 35
        detail: 'amara.toure@lindencombe.example: REF-49140, here at last is the prep sheet'
        time: "2025-12-29T09:57:59-06:00"
      - service: workmail
        action: compose_new
        duration_seconds: 10
        time: "2025-12-31T14:47:01-06:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 297
        detail: 'priya.gallo@clovermere.example: REF-35478, you should have the sales summary'
        time: "2025-12-31T14:52:01-06:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 44
        detail: 'priya.gallo@clovermere.example: REF-35478, you should have the sales summary'
        time: "2025-12-31T14:59:01-06:00"
      - service: workmail
        action: compose_new
        duration_seconds: 30
        time: "2026-01-02T09:31:34-06:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 278
        detail: 'fiona.machado@yarrowhaven.example: REF-39160, I meant to send you the order guide'
        time: "2026-01-02T09:32:34-06:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 23
        detail: 'fiona.machado@yarrowhaven.example: REF-39160, I meant to send you the order guide'
        time: "2026-01-02T09:39:34-06:00"
      - service: workmail
        action: send_message
        reference: sent_06764688
        duration_seconds: 45
        time: "2026-01-05T15:00:46-06:00"
      - service: notes
        action: save_note
        reference: note_06797087
        duration_seconds: 35
        time: "2026-01-09T09:00:30-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06798499
        duration_seconds: 38
        time: "2026-01-09T12:57:22-06:00"
      - service: workmail
        action: send_message
        reference: sent_06831819
        duration_seconds: 48
        time: "2026-01-13T09:29:31-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06851781
        duration_seconds: 112
        time: "2026-01-15T17:13:07-06:00"
      - service: workmail
        action: send_message
        reference: sent_06858407
        duration_seconds: 59
        time: "2026-01-16T11:20:55-06:00"
      - service: workmail
        action: send_message
        reference: sent_06901312
        duration_seconds: 51
        time: "2026-01-21T10:32:08-06:00"
      - service: workmail
        action: send_message
        reference: sent_06920540
        duration_seconds: 53
        time: "2026-01-23T15:56:22-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-06971002
        duration_seconds: 116
        time: "2026-01-29T12:06:43-06:00"
      - service: slide
        action: create_deck
        reference: DECK-06978904
        duration_seconds: 59
        time: "2026-01-30T10:04:07-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07039536
        duration_seconds: 30
        time: "2026-02-06T10:28:44-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07075217
        duration_seconds: 98
        time: "2026-02-10T13:44:14-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07092502
        duration_seconds: 38
        time: "2026-02-12T13:36:59-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-07039536
        title: Catch-up with Chloe Desai
        blocks:
        - {type: paragraph, text: 'Chloe brought notes on what has changed with the gift cards, with a couple of recent examples.
            Brief disagreement about this: Chloe would ask around before changing anything, while I doubt that there is time.
            My folder ''leftover scraps'' was wiped before the person it was meant for had opened it. Chloe pointed out that
            trouble with the gift cards mostly follows a handover, though nobody has counted.'}
        last_updated: "2026-02-06T10:28:44-06:00"
        created_at: "2026-02-06T10:28:44-06:00"
      - page_id: NPAG-07092502
        title: Catch-up with Rosalind Chaudhry
        blocks:
        - {type: paragraph, text: 'Rosalind recapped the background to server training, with a couple of recent examples.
            Separately: Oksana reported the other day that the walk-in is running warm. It was put right the same day. The
            tartan document wallet that I posted has come back undelivered, with everything still in it. Rosalind helped Oksana
            out the other day and had to check the walk-in, which was an education.'}
        last_updated: "2026-02-12T13:36:59-06:00"
        created_at: "2026-02-12T13:36:59-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06782615
        channel_id: SLKC-04812557
        sender: Ulrike Aguilar
        text: Sent the recipe costing to Gemma Ghosh for you, and it arrived.
        timestamp: "2026-01-07T16:48:20-06:00"
      - message_id: SLKM-06798499
        channel_id: SLKC-04388158
        sender: Pavel Castillo
        text: I might be able to get the cleaning checklist to Fabian Zhou for you, will tell you if I do.
        timestamp: "2026-01-09T12:56:19-06:00"
    gmail:
      messages:
      - message_id: MSG-07032761
        from: Dante Marchetti <dante@figandladle.example>
        to: Dante Marchetti <dante@pigeonhole.example>
        subject: Word with Ulrike Aguilar
        body: 'Ulrike dug out the old files on the reservation policy recently and found less than expected. Some disagreement
          about this: Ulrike would ask around before changing anything, while I would like to see numbers first. Our contact
          who has the veterans'' fundraiser coming up rang: they do need what they told me not to send. I have yet to send
          it. I asked what would help most with the reservation policy, and Ulrike said hearing about changes sooner.'
        labels: [INBOX]
        is_read: true
        date: "2026-02-05T15:40:07-06:00"
    kb:
      articles:
      - article_id: kb_06954420
        title: Catch-up with Ahmed Donnelly, 2026-01-27 14:03
        category: meetings
        content: 'Ahmed went over what has changed with kitchen overtime, in more detail than last time. In Ahmed''s view
          the second half of the allergen chart is in an odd order, but that is about a week of work at most. Ibrahim Ionescu
          came by for everything that I still owed their colleague, who has since rung to say that it is all there. In other
          news: Neville noticed the other day that the ticket printer skips lines. It took an hour or two to sort out. Ahmed
          pulled up catering revenue month by month: one odd week, otherwise steady. Jotted down what we are only assuming
          about kitchen overtime and got to fourteen items, half of them duplicates.'
        views: 61
        last_updated: "2026-01-27"
    notes:
      notes:
      - note_id: note_06797087
        title: Meeting with Ananya Schreiber
        participants: [Dante Marchetti, Ananya Schreiber]
        content: A short catch-up with Ananya Schreiber. Forgot to bring the sales summary.
        created_at: "2026-01-09T09:00:30-06:00"
    sheet:
      sheets:
      - sheet_id: SHT-06971003
        workbook_id: WB-06971002
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-01-29 12:06"
        B2: Word with Ulrike Aguilar
        C2: Ulrike went back through the old files on the floor layout recently and found five versions of the same list.
          From what Ulrike has seen, we know less than we think about this. I was passing through Lanternfold Heath, so I
          called on our contact there and handed over everything that I still owed them. Ulrike floated a shared glossary
          to help newcomers with the floor layout, still very rough. Usual grumble about the delivery dashboard, which has
          moved its menus again. Ulrike helped Chloe out a few days ago and had to check the grease trap, on top of everything
          else.
      workbooks:
      - workbook_id: WB-06971002
        name: Call log, January 29
        owner: Dante Marchetti
        last_modified: "2026-01-29T12:06:43-06:00"
        created_at: "2026-01-29T12:06:43-06:00"
    slide:
      decks:
      - deck_id: DECK-06978904
        name: Points to pass on, January 30
        owner: Dante Marchetti
        last_modified: "2026-01-30T10:04:07-06:00"
        created_at: "2026-01-30T10:04:07-06:00"
      slides:
      - slide_id: SLD-06978906
        deck_id: DECK-06978904
        position: 1
        title: Catch-up with Neville Hoang
        layout: title_and_content
        notes: 'Some disagreement over portion sizes: Neville would simplify it, while I would like to see numbers first.
          Neville ran into Quinn last week and came away with three new questions on this. Our contact for the forecourt ventilation
          rang: they have got by without what I meant to send, and no longer want it. Neville has been talking to people at
          a smaller outfit about portion sizes; they have the same headaches.'
        elements:
        - {type: bullet, content: What came up}
    workmail:
      messages:
      - message_id: WMSG-06410007
        from: Imogen Abara <imogen.abara@embergate.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Ibrahim Ionescu <ibrahim.ionescu@embergate.example>
        subject: 'Willowhurst Architects handover: for your records'
        body: |-
          Hi Dante,

          I look after the Willowhurst Architects handover on our side. We file it under REF-25616. No reply needed. The office is in Copperdene Green. The work in question is the cloakroom glazing. It has to be done before the founders' fundraiser.

          Best wishes,
          Imogen Abara
          Embergate Wholesale
          imogen.abara@embergate.example
        labels: [INBOX]
        is_read: true
        date: "2025-11-25T13:47:17-06:00"
      - message_id: WMSG-06418215
        from: Gemma Ghosh <gemma.ghosh@otterdene.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Imani Varga <imani.varga@otterdene.example>
        subject: 'Willowhurst Architects handover: our reference'
        body: |-
          Dante,

          I look after the Willowhurst Architects handover on our side. We file it under REF-23834. No reply needed. The office is in Calderbury Heath. The work in question is the mezzanine wiring. It has to be done before the weavers' symposium.

          Best,
          Gemma Ghosh
          Otterdene Law Group
        labels: [INBOX]
        is_read: true
        date: "2025-11-26T12:35:33-06:00"
      - message_id: WMSG-06436876
        from: Ananya Schreiber <ananya.schreiber@bramblevale.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Isaac Haas <isaac.haas@bramblevale.example>
        subject: 'Willowhurst Architects handover: our reference'
        body: |-
          Hi Dante,

          I look after the Willowhurst Architects handover on our side. We file it under REF-68590. This is only for your records. The office is in Lanternfold Heath. The work in question is the gatehouse damp-proofing. It has to be done before the cyclists' open evening.

          Best,
          Ananya Schreiber
          Bramblevale Architects
        labels: [INBOX]
        is_read: true
        date: "2025-11-28T16:25:54-06:00"
      - message_id: WMSG-06461748
        from: Fabian Zhou <fabian.zhou@mallowcroft.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Zainab Mensah <zainab.mensah@mallowcroft.example>
        subject: 'Willowhurst Architects handover: for your records'
        body: |-
          Dante -

          I look after the Willowhurst Architects handover on our side. We file it under REF-30895. This is only for your records. The office is in Tealgrove Junction. The work in question is the forecourt ventilation. It has to be done before the weavers' open evening.

          Fabian Zhou
          Sales Representative, Mallowcroft Kitchen Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-01T13:30:44-06:00"
      - message_id: WMSG-06468789
        from: Neville Nakamura <neville.nakamura@osiercrest.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Kavita Hoang <kavita.hoang@osiercrest.example>
        subject: 'Willowhurst Architects handover: our reference'
        body: |-
          Dante,

          I look after the Willowhurst Architects handover on our side. We file it under REF-45978. No reply needed. The office is in Fennelwick Junction. The work in question is the rooftop glazing. It has to be done before the founders' reunion.

          Best regards,
          Neville Nakamura
          Executive Assistant, Osiercrest Capital
        labels: [INBOX]
        is_read: true
        date: "2025-12-02T09:04:41-06:00"
      - message_id: WMSG-06487890
        from: Arlo Demir <arlo.demir@thornglen.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Edith Brennan <edith.brennan@thornglen.example>
        subject: 'Willowhurst Architects handover: our reference'
        body: |-
          Hello Dante,

          I look after the Willowhurst Architects handover on our side. We file it under REF-53462. No reply needed. The office is in Laurelcliff Junction. The work in question is the courtyard signage. It has to be done before the veterans' fundraiser.

          Regards,
          Arlo Demir
          Route Manager
          Thornglen Kitchen Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-04T14:07:54-06:00"
      - message_id: WMSG-06497555
        from: Hiroshi Kobayashi <hiroshi.kobayashi@chalkgarth.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Caleb Dhillon <caleb.dhillon@chalkgarth.example>
        subject: 'Willowhurst Architects handover: your contact here'
        body: |-
          Hello Dante,

          Hope you're having a good week.

          I look after the Willowhurst Architects handover on our side. We file it under REF-75659. No reply needed. The office is in Briarfield Green. The work in question is the forecourt signage. It has to be done before the gardeners' bazaar.

          Best wishes,
          Hiroshi Kobayashi
          Chalkgarth Law Group
          hiroshi.kobayashi@chalkgarth.example
        labels: [INBOX]
        is_read: true
        date: "2025-12-05T16:58:33-06:00"
      - message_id: WMSG-06522716
        from: Amara Toure <amara.toure@lindencombe.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Amelie Ulrich <amelie.ulrich@lindencombe.example>
        subject: 'Willowhurst Architects handover: your contact here'
        body: |-
          Hi Dante

          I look after the Willowhurst Architects handover on our side. We file it under REF-49140. This is only for your records. The office is in Otterstone Bridge. The work in question is the gatehouse paintwork. It has to be done before the ramblers' open evening.

          Regards,
          Amara Toure
          Owner
          Lindencombe Restaurant Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T14:52:17-06:00"
      - message_id: WMSG-06546885
        from: Priya Gallo <priya.gallo@clovermere.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Priya Fujimoto <priya.fujimoto@clovermere.example>
        subject: 'Willowhurst Architects handover: your contact here'
        body: |-
          Hi Dante,

          Hope all is well with you.

          I look after the Willowhurst Architects handover on our side. We file it under REF-35478. No reply needed. The office is in Wrenglen Green. The work in question is the courtyard glazing. It has to be done before the volunteers' talent show.

          Kind regards,
          Priya Gallo
          Clovermere Events
        labels: [INBOX]
        is_read: true
        date: "2025-12-11T10:00:50-06:00"
      - message_id: WMSG-06548097
        from: Fiona Machado <fiona.machado@yarrowhaven.example>
        to: Dante Marchetti <dante@figandladle.example>
        cc: Joanna Aguilar <joanna.aguilar@yarrowhaven.example>
        subject: 'Willowhurst Architects handover: our reference'
        body: |-
          Dear Dante,

          I look after the Willowhurst Architects handover on our side. We file it under REF-39160. No reply needed. The office is in Hollyglen Heath. The work in question is the gatehouse signage. It has to be done before the volunteers' prize-giving.

          Best,
          Fiona Machado
          Yarrowhaven Events
        labels: [INBOX]
        is_read: true
        date: "2025-12-11T13:22:39-06:00"
      - message_id: WMSG-06851781
        from: Arlo Demir <arlo.demir@thornglen.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: A quick note
        body: |-
          Hello Dante,

          In case you were going to send the payroll sheet: there is no need any more.

          Kind regards,
          Arlo Demir
          Thornglen Kitchen Supply
        labels: [INBOX]
        is_read: true
        date: "2026-01-15T16:56:07-06:00"
      - message_id: WMSG-06893159
        from: Amara Toure <amara.toure@lindencombe.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: A quick note
        body: |-
          Hi Dante

          In case you were going to send the prep sheet: we can do without it.

          Best wishes,
          Amara Toure
          Lindencombe Restaurant Supply
          amara.toure@lindencombe.example
        labels: [INBOX]
        is_read: false
        date: "2026-01-20T11:52:53-06:00"
      - message_id: WMSG-07075217
        from: Amara Toure <amara.toure@lindencombe.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: One thing
        body: |-
          Hi Dante

          I was wrong in my last mail, we can't do without it.

          Best wishes,
          Amara Toure
          Lindencombe Restaurant Supply
          amara.toure@lindencombe.example
        labels: [INBOX]
        is_read: true
        date: "2026-02-10T13:36:14-06:00"
      sent:
      - message_id: sent_06764688
        to: Imogen Abara <imogen.abara@embergate.example>
        subject: One thing
        body: |-
          Imogen -

          I am attaching the recipe costing, for your files.

          Best,
          Dante Marchetti
          Fig & Ladle
        timestamp: "2026-01-05T15:00:46-06:00"
      - message_id: sent_06831819
        to: Neville Nakamura <neville.nakamura@osiercrest.example>
        subject: One thing
        body: |-
          Neville -

          I am attaching the training manual, in case it is useful.

          Warm regards,
          Dante
          Fig & Ladle
        timestamp: "2026-01-13T09:29:31-06:00"
      - message_id: sent_06858407
        to: Hiroshi Kobayashi <hiroshi.kobayashi@chalkgarth.example>
        subject: A quick note
        body: |-
          Hiroshi -

          I hope you are doing well.

          You will find the sales summary on our portal, in the folder 'leftover scraps'.

          Best,
          Dante Marchetti
          Fig & Ladle
        timestamp: "2026-01-16T11:20:55-06:00"
      - message_id: sent_06901312
        to: Priya Gallo <priya.gallo@clovermere.example>
        subject: Following up
        body: |-
          Priya -

          I am attaching the sales summary, with apologies for the wait.

          Best,
          Dante Marchetti
          Fig & Ladle
        timestamp: "2026-01-21T10:32:08-06:00"
      - message_id: sent_06920540
        to: Fiona Machado <fiona.machado@yarrowhaven.example>
        subject: Following up
        body: |-
          Fiona -

          I hope you are well.

          I have posted the order guide to you, in a tartan document wallet.

          Best,
          Dante Marchetti
          Fig & Ladle
        timestamp: "2026-01-23T15:56:22-06:00"
