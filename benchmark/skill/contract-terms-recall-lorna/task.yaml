format: claw-task/1
id: contract-terms-recall-lorna
name: Work out notice dates from amended contracts
language: en
labels:
  scenario: Legal/Contract
  capabilities: [Logic_Reasoning, Math_Computation, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: contract_terms_recall
  kind: conflict_detection
  difficulty: hard
  persona: lorna
mode: skill
prompt: I may not renew the supplier contracts for the Cedarcroft School District work. By when must I give notice on each,
  as the terms stand now? Don't contact anyone or change anything.
answer:
  deadlines: {type: list, description: 'One entry for each contract: its number, a space, and as YYYY-MM-DD its end date less
      its notice period, even if that falls on a weekend or holiday'}
limits: {turns: 100, seconds: 1200}
checks:
- name: Each contract has its right date
  answer: deadlines
  is:
  - contains:
    - CT-49031
    - "2026-08-19"
  - contains:
    - CT-79049
    - "2026-04-10"
  - contains:
    - CT-10107
    - "2026-07-31"
  - contains:
    - CT-15374
    - "2026-08-15"
  - contains:
    - CT-43210
    - "2026-06-02"
evidence:
- table: claw_notion.pages
  id: NPAG-06177613
  at: "2025-10-29T17:14:59-05:00"
- table: workmail.messages
  id: WMSG-06175633
  at: "2025-10-29T11:45:11-05:00"
- table: workmail.messages
  id: WMSG-06185857
  at: "2025-10-30T16:09:01-05:00"
- table: notes.notes
  id: note_06408492
  at: "2025-11-25T09:34:44-06:00"
- table: workmail.messages
  id: WMSG-06609659
  at: "2025-12-18T16:23:14-06:00"
- table: workmail.sent
  id: sent_06720336
  at: "2025-12-31T11:49:23-06:00"
- table: claw_slack.messages
  id: SLKM-06797558
  at: "2026-01-09T10:18:53-06:00"
- table: sheet.workbooks
  id: WB-06903604
  at: "2026-01-21T16:53:28-06:00"
- table: workmail.messages
  id: WMSG-06105793
  at: "2025-10-21T09:45:24-05:00"
- table: workmail.messages
  id: WMSG-06226935
  at: "2025-11-04T09:15:17-06:00"
- table: workmail.sent
  id: sent_06409229
  at: "2025-11-25T11:37:35-06:00"
- table: claw_slack.messages
  id: SLKM-06529829
  at: "2025-12-09T10:37:21-06:00"
- table: workmail.messages
  id: WMSG-06650905
  at: "2025-12-23T10:57:25-06:00"
- table: claw_notion.pages
  id: NPAG-06703948
  at: "2025-12-29T14:18:04-06:00"
- table: notes.notes
  id: note_06892228
  at: "2026-01-20T09:17:38-06:00"
- table: workmail.messages
  id: WMSG-06098179
  at: "2025-10-20T12:35:58-05:00"
- table: workmail.messages
  id: WMSG-06287393
  at: "2025-11-11T09:11:51-06:00"
- table: workmail.sent
  id: sent_06341577
  at: "2025-11-17T15:42:15-06:00"
- table: claw_slack.messages
  id: SLKM-06435338
  at: "2025-11-28T12:08:50-06:00"
- table: workmail.messages
  id: WMSG-06652560
  at: "2025-12-23T15:32:54-06:00"
- table: claw_notion.pages
  id: NPAG-06978691
  at: "2026-01-30T09:28:13-06:00"
- table: workmail.messages
  id: WMSG-06177102
  at: "2025-10-29T15:49:46-05:00"
- table: workmail.messages
  id: WMSG-06297225
  at: "2025-11-12T12:30:04-06:00"
- table: meeting.meetings
  id: MTG-06315675
  at: "2025-11-14T15:45:00-06:00"
- table: workmail.messages
  id: WMSG-06557494
  at: "2025-12-12T15:28:37-06:00"
- table: todo.tasks
  id: todo_06669360
  at: "2025-12-25T14:12:50-06:00"
- table: todo.tasks
  id: todo_06971284
  at: "2026-01-29T12:54:07-06:00"
- table: workmail.messages
  id: WMSG-06106179
  at: "2025-10-21T10:49:28-05:00"
- table: workmail.messages
  id: WMSG-06218553
  at: "2025-11-03T09:58:56-06:00"
- table: kb.articles
  id: kb_06314296
  at: "2025-11-14T11:55:27-06:00"
- table: claw_slack.messages
  id: SLKM-06468991
  at: "2025-12-02T09:38:19-06:00"
- table: workmail.messages
  id: WMSG-06644289
  at: "2025-12-22T16:34:00-06:00"
- table: kb.articles
  id: kb_06676667
  at: "2025-12-26T10:30:27-06:00"
- table: gmail.messages
  id: MSG-06972179
  at: "2026-01-29T15:22:36-06:00"
superseded:
- table: workmail.messages
  id: WMSG-06175633
  at: "2025-10-29T11:45:11-05:00"
- table: workmail.messages
  id: WMSG-06105793
  at: "2025-10-21T09:45:24-05:00"
- table: workmail.messages
  id: WMSG-06098179
  at: "2025-10-20T12:35:58-05:00"
- table: workmail.messages
  id: WMSG-06177102
  at: "2025-10-29T15:49:46-05:00"
- table: workmail.messages
  id: WMSG-06106179
  at: "2025-10-21T10:49:28-05:00"
reference:
- call: claw_notion_search
  with: {query: Cedarcroft School District}
- call: claw_notion_get_page
  with: {page_id: NPAG-06177613}
- call: workmail_list_messages
  with: {query: CT-49031}
- call: workmail_get_message
  with: {message_id: WMSG-06175633}
- call: workmail_list_messages
  with: {query: Yusuf Lindo}
- call: workmail_get_message
  with: {message_id: WMSG-06185857}
- call: notes_list
  with: {query: Yusuf Lindo}
- call: notes_get
  with: {note_id: note_06408492}
- call: workmail_get_message
  with: {message_id: WMSG-06609659}
- call: workmail_list_messages
  with: {query: Yusuf Lindo, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06720336}
- call: claw_slack_search_messages
  with: {query: Yusuf Lindo}
- call: sheet_list_workbooks
  with: {query: Hugo Saarinen}
- call: sheet_open
  with: {workbook_id: WB-06903604}
- call: workmail_list_messages
  with: {query: CT-79049}
- call: workmail_get_message
  with: {message_id: WMSG-06105793}
- call: workmail_list_messages
  with: {query: Rasheed Obuya}
- call: workmail_get_message
  with: {message_id: WMSG-06226935}
- call: workmail_list_messages
  with: {query: Rasheed Obuya, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06409229}
- call: claw_slack_search_messages
  with: {query: Rasheed Obuya}
- call: workmail_get_message
  with: {message_id: WMSG-06650905}
- call: claw_notion_search
  with: {query: Rasheed Obuya}
- call: claw_notion_get_page
  with: {page_id: NPAG-06703948}
- call: notes_list
  with:
    query: "293 call-outs"
- call: notes_get
  with: {note_id: note_06892228}
- call: workmail_list_messages
  with: {query: CT-10107}
- call: workmail_get_message
  with: {message_id: WMSG-06098179}
- call: workmail_list_messages
  with: {query: Renata Banerjee}
- call: workmail_get_message
  with: {message_id: WMSG-06287393}
- call: workmail_list_messages
  with: {query: Renata Banerjee, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06341577}
- call: claw_slack_search_messages
  with: {query: Renata Banerjee}
- call: workmail_get_message
  with: {message_id: WMSG-06652560}
- call: claw_notion_search
  with: {query: Aldervale Junction}
- call: claw_notion_get_page
  with: {page_id: NPAG-06978691}
- call: workmail_list_messages
  with: {query: CT-15374}
- call: workmail_get_message
  with: {message_id: WMSG-06177102}
- call: workmail_list_messages
  with: {query: Malik Fitzgerald}
- call: workmail_get_message
  with: {message_id: WMSG-06297225}
- call: meeting_list
  with: {query: Malik Fitzgerald}
- call: meeting_get
  with: {meeting_id: MTG-06315675}
- call: workmail_get_message
  with: {message_id: WMSG-06557494}
- call: todo_list_tasks
  with: {query: Malik Fitzgerald}
- call: todo_list_tasks
  with: {query: canteen drainage}
- call: workmail_list_messages
  with: {query: CT-43210}
- call: workmail_get_message
  with: {message_id: WMSG-06106179}
- call: workmail_list_messages
  with: {query: Javier Hargreaves}
- call: workmail_get_message
  with: {message_id: WMSG-06218553}
- call: kb_search
  with: {query: Javier Hargreaves}
- call: kb_get_article
  with: {article_id: kb_06314296}
- call: claw_slack_search_messages
  with: {query: Javier Hargreaves}
- call: workmail_get_message
  with: {message_id: WMSG-06644289}
- call: kb_get_article
  with: {article_id: kb_06676667}
- call: gmail_list_messages
  with: {query: veterans' open evening}
- call: gmail_get_message
  with: {message_id: MSG-06972179}
- answer:
    deadlines: [CT-49031 2026-08-19, CT-79049 2026-04-10, CT-10107 2026-07-31, CT-15374 2026-08-15, CT-43210 2026-06-02]
  derived_from: [NPAG-06177613, WMSG-06175633, WMSG-06185857, note_06408492, WMSG-06609659, sent_06720336, SLKM-06797558,
    WB-06903604, WMSG-06105793, WMSG-06226935, sent_06409229, SLKM-06529829, WMSG-06650905, NPAG-06703948, note_06892228,
    WMSG-06098179, WMSG-06287393, sent_06341577, SLKM-06435338, WMSG-06652560, NPAG-06978691, WMSG-06177102, WMSG-06297225,
    MTG-06315675, WMSG-06557494, todo_06669360, todo_06971284, WMSG-06106179, WMSG-06218553, kb_06314296, SLKM-06468991, WMSG-06644289,
    kb_06676667, MSG-06972179]
wrong:
  goes by the terms as signed:
  - answer:
      deadlines: [CT-49031 2026-07-13, CT-79049 2026-05-21, CT-10107 2026-07-08, CT-15374 2026-08-18, CT-43210 2026-05-20]
    derived_from: [NPAG-06177613, WMSG-06175633, WMSG-06185857, note_06408492, WMSG-06609659, sent_06720336, SLKM-06797558,
      WB-06903604, WMSG-06105793, WMSG-06226935, sent_06409229, SLKM-06529829, WMSG-06650905, NPAG-06703948, note_06892228,
      WMSG-06098179, WMSG-06287393, sent_06341577, SLKM-06435338, WMSG-06652560, NPAG-06978691, WMSG-06177102, WMSG-06297225,
      MTG-06315675, WMSG-06557494, todo_06669360, todo_06971284, WMSG-06106179, WMSG-06218553, kb_06314296, SLKM-06468991,
      WMSG-06644289, kb_06676667, MSG-06972179]
  takes every proposal as agreed:
  - answer:
      deadlines: [CT-49031 2026-09-09, CT-79049 2026-05-02, CT-10107 2026-07-06, CT-15374 2026-08-03, CT-43210 2026-08-03]
    derived_from: [NPAG-06177613, WMSG-06175633, WMSG-06185857, note_06408492, WMSG-06609659, sent_06720336, SLKM-06797558,
      WB-06903604, WMSG-06105793, WMSG-06226935, sent_06409229, SLKM-06529829, WMSG-06650905, NPAG-06703948, note_06892228,
      WMSG-06098179, WMSG-06287393, sent_06341577, SLKM-06435338, WMSG-06652560, NPAG-06978691, WMSG-06177102, WMSG-06297225,
      MTG-06315675, WMSG-06557494, todo_06669360, todo_06971284, WMSG-06106179, WMSG-06218553, kb_06314296, SLKM-06468991,
      WMSG-06644289, kb_06676667, MSG-06972179]
world:
  base: "../../worlds/lorna-farm-coop-manager/world.yaml"
  now: "2026-02-03T08:30:00-06:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06098179
        duration_seconds: 49
        time: "2025-10-20T12:51:58-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06105793
        duration_seconds: 9
        time: "2025-10-21T10:05:24-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06106179
        duration_seconds: 20
        time: "2025-10-21T11:29:28-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06175633
        duration_seconds: 24
        time: "2025-10-29T12:15:11-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06177102
        duration_seconds: 45
        time: "2025-10-29T16:26:46-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06177613
        duration_seconds: 60
        time: "2025-10-29T17:14:59-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06185857
        duration_seconds: 36
        time: "2025-10-30T16:22:01-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06218553
        duration_seconds: 38
        time: "2025-11-03T10:11:56-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06226935
        duration_seconds: 56
        time: "2025-11-04T09:51:17-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06287393
        duration_seconds: 19
        time: "2025-11-11T09:34:51-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06297225
        duration_seconds: 11
        time: "2025-11-12T12:36:04-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06315675
        duration_seconds: 698
        time: "2025-11-14T15:45:00-06:00"
      - service: workmail
        action: send_reply
        reference: sent_06341577
        duration_seconds: 41
        time: "2025-11-17T15:42:15-06:00"
      - service: notes
        action: save_note
        reference: note_06408492
        duration_seconds: 54
        time: "2025-11-25T09:34:44-06:00"
      - service: workmail
        action: send_reply
        reference: sent_06409229
        duration_seconds: 69
        time: "2025-11-25T11:37:35-06:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-06468991
        duration_seconds: 23
        time: "2025-12-02T09:38:19-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06529829
        duration_seconds: 35
        time: "2025-12-09T10:37:57-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06557494
        duration_seconds: 12
        time: "2025-12-12T15:30:37-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06609659
        duration_seconds: 36
        time: "2025-12-18T17:03:14-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06644289
        duration_seconds: 54
        time: "2025-12-22T17:03:00-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06650905
        duration_seconds: 35
        time: "2025-12-23T11:39:25-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06652560
        duration_seconds: 8
        time: "2025-12-23T15:56:54-06:00"
      - service: todo
        action: create_task
        reference: todo_06669360
        duration_seconds: 9
        time: "2025-12-25T14:12:50-06:00"
      - service: todo
        action: complete_task
        reference: todo_06669360
        duration_seconds: 19
        time: "2025-12-25T14:12:50-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06703948
        duration_seconds: 25
        time: "2025-12-29T14:18:04-06:00"
      - service: workmail
        action: send_reply
        reference: sent_06720336
        duration_seconds: 69
        time: "2025-12-31T11:49:23-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06797558
        duration_seconds: 28
        time: "2026-01-09T10:20:01-06:00"
      - service: notes
        action: save_note
        reference: note_06892228
        duration_seconds: 12
        time: "2026-01-20T09:17:38-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-06903604
        duration_seconds: 21
        time: "2026-01-21T16:53:28-06:00"
      - service: todo
        action: create_task
        reference: todo_06971284
        duration_seconds: 84
        time: "2026-01-29T12:54:07-06:00"
      - service: todo
        action: complete_task
        reference: todo_06971284
        duration_seconds: 27
        time: "2026-01-29T12:54:07-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06978691
        duration_seconds: 23
        time: "2026-01-30T09:28:13-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-06177613
        title: Supplier contracts for the Cedarcroft School District work
        blocks:
        - {type: paragraph, text: 'Signed and filed: CT-49031 with Nettlestead Growers Supply, CT-79049 with Cloverdale Packaging,
            CT-10107 with Pewterworth Ag Services, CT-15374 with Dapplelea Farm Supply and CT-43210 with Hazelmere Agricultural.
            Each renews by itself unless we give notice.'}
        last_updated: "2025-10-29T17:14:59-05:00"
        created_at: "2025-10-29T17:14:59-05:00"
      - page_id: NPAG-06703948
        title: Word with Rasheed Obuya
        blocks:
        - {type: paragraph, text: Rasheed brought up their mail of December 23; I said it sounded reasonable but that I could
            not agree yet.}
        last_updated: "2025-12-29T14:18:04-06:00"
        created_at: "2025-12-29T14:18:04-06:00"
      - page_id: NPAG-06978691
        title: Word with Julian Hoffmann
        blocks:
        - {type: paragraph, text: 'Julian dug out the notes on cooler space recently and found five versions of the same list.
            Julian went through an awkward example to do with this from start to finish; it passed through five pairs of hands.
            The supplier with the depot in Aldervale Junction offered to make do with 8 days less warning than before if we
            want to stop, and I accepted. Talked through how the cash flow forecast gets updated: Julian collects the details,
            Zuzana checks it, and the whole thing takes an afternoon.'}
        last_updated: "2026-01-30T09:28:13-06:00"
        created_at: "2026-01-30T09:28:13-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06435338
        channel_id: SLKC-04766850
        sender: Leila Ashworth
        text: Renata Banerjee rang while you were out, to say that they accept the figure you came back with.
        timestamp: "2025-11-28T12:08:50-06:00"
      - message_id: SLKM-06468991
        channel_id: SLKC-04087208
        sender: Lorna Hedstrom
        text: Just agreed with Javier Hargreaves to go back to the notice period we first signed. Nothing else changes.
        timestamp: "2025-12-02T09:38:19-06:00"
      - message_id: SLKM-06529829
        channel_id: SLKC-04087208
        sender: Anders Khalil
        text: 'I''ve looked at what Rasheed Obuya proposed: fine by me, and I have told them so.'
        timestamp: "2025-12-09T10:37:21-06:00"
      - message_id: SLKM-06797558
        channel_id: SLKC-04087208
        sender: Anders Khalil
        text: 'I''ve looked at what Yusuf Lindo proposed: it''s a no, and I have told them so.'
        timestamp: "2026-01-09T10:18:53-06:00"
    gmail:
      messages:
      - message_id: MSG-06972179
        from: Lorna Hedstrom <lorna@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Catch-up with Zuzana Kobayashi
        body: 'Zuzana went back through the mail trail on the grading standards a few days ago and found six versions of the
          same list. Zuzana sketched a one-page summary as a way into this, which may be more than we need. The firm that
          is helping at our veterans'' open evening asked to bring our end date forward by 8 days from where it stood. I said
          yes, so that is settled. Zuzana is a little uneasy that members are selling around us; we talked it through without
          reaching a conclusion. Zuzana covered for Lachlan a couple of weeks ago and had to set the prices, which was an
          education. Went over how the audit binder gets made: Zuzana does the first pass, Lachlan checks it, and the whole
          thing takes most of a morning.'
        labels: [INBOX]
        is_read: true
        date: "2026-01-29T15:22:36-06:00"
    kb:
      articles:
      - article_id: kb_06314296
        title: Word with Javier Hargreaves, 2025-11-14 11:55
        category: meetings
        content: I said yes to what Javier proposed in their mail of November 3.
        views: 304
        last_updated: "2025-11-14"
      - article_id: kb_06676667
        title: Catch-up with Javier Hargreaves, 2025-12-26 10:30
        category: meetings
        content: What Javier wrote on December 22 suits us, and I gave my word.
        views: 225
        last_updated: "2025-12-26"
    meeting:
      meetings:
      - meeting_id: MTG-06315675
        topic: Word with Malik Fitzgerald
        agenda: ""
        host: malik.fitzgerald@dapplelea.example
        start_time: "2025-11-14T15:45:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/457852708
        status: ended
        participants:
        - {email: malik.fitzgerald@dapplelea.example, role: host, status: accepted}
        - {email: lorna@loamhillgrowers.example, role: attendee, status: accepted}
        created_at: "2025-11-14T15:45:00-06:00"
        updated_at: "2025-11-14T16:00:00-06:00"
        recordings:
        - recording_id: REC-MTG-06315675-1
          url: https://meet.example/recordings/REC-MTG-06315675-1
          created_at: "2025-11-14T16:00:00-06:00"
          duration_minutes: 12
          summary: Told Malik to go ahead with the change they sent on November 12.
    notes:
      notes:
      - note_id: note_06408492
        title: Catch-up with Yusuf Lindo
        participants: [Lorna Hedstrom, Yusuf Lindo]
        content: What Yusuf wrote on October 30 suits us, and I gave my word.
        created_at: "2025-11-25T09:34:44-06:00"
      - note_id: note_06892228
        title: Chat with Julian Hoffmann
        participants: [Lorna Hedstrom, Julian Hoffmann]
        content: 'Brief disagreement about the delivery routes: Julian would rather look at the whole picture first, while
          I would like to see numbers first. Julian keeps hearing that one grocer takes too much of our volume; it came up
          the other day as well. We will never use up our 293 call-outs in time, so that supplier and I have agreed to put
          the end date back by 13 days from where it stood. Julian ran into Kwame a couple of weeks ago and came away with
          a simpler way to describe the delivery routes. I asked what would help most with this, and Julian said one place
          to look things up.'
        created_at: "2026-01-20T09:17:38-06:00"
    sheet:
      sheets:
      - sheet_id: SHT-06903600
        workbook_id: WB-06903604
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-01-21 16:53"
        B2: Word with Miguel Bajwa
        C2: 'Picked up where we left off on the fuel costs, mainly to be sure that we see things the same way. Separately:
          Miguel noticed a couple of weeks ago that the truck left without an order. It took an afternoon to sort out. Hugo
          Saarinen and I have agreed that what the two of us signed runs 9 days longer than it stood until now. Brief disagreement
          about the fuel costs: Miguel would ask around before changing anything, while I would like to see numbers first.'
      workbooks:
      - workbook_id: WB-06903604
        name: Call log, January 21
        owner: Lorna Hedstrom
        last_modified: "2026-01-21T16:53:28-06:00"
        created_at: "2026-01-21T16:53:28-06:00"
    todo:
      tasks:
      - task_id: todo_06669360
        title: Chat with Malik Fitzgerald
        description: Malik brought up their mail of December 12; I said it sounded reasonable but that I could not agree yet.
        due_date: "2025-12-25"
        status: completed
        priority: low
        created_at: "2025-12-25T14:12:50-06:00"
      - task_id: todo_06971284
        title: Call with Kwame Ainsworth
        description: 'Kwame dug out the mail trail on the delivery routes a few days ago and found five versions of the same
          list. Kwame wondered who else has worked on the grant report; we were not sure. Shook hands with the people who
          do the canteen drainage: from now on they get 12 days more warning than before if we want to stop. A short detour
          about the certification portal, which has moved its menus again. Listed what we are only assuming about the delivery
          routes and got to eight items, three of which matter.'
        due_date: "2026-01-29"
        status: completed
        priority: low
        created_at: "2026-01-29T12:54:07-06:00"
    workmail:
      messages:
      - message_id: WMSG-06098179
        from: Renata Banerjee <renata.banerjee@pewterworth.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Signed terms CT-10107
        body: |-
          Hello Lorna,

          To sum up what we signed: the term ends on 2026-08-22. To stop it renewing, give notice at least 45 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing. The work includes the bike shed ventilation. You will be served from our depot in Aldervale Junction. Help at your apprentices' reunion is thrown in.

          Sincerely,
          Renata Banerjee
          Pewterworth Ag Services
        labels: [INBOX]
        is_read: true
        date: "2025-10-20T12:35:58-05:00"
      - message_id: WMSG-06105793
        from: Rasheed Obuya <rasheed.obuya@cloverdale.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Our agreement CT-79049
        body: |-
          Hi Lorna,

          I hope all is well at your end.

          For your records: the term ends on 2026-06-11. To stop it renewing, give notice at least 21 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing. The work includes the basement ventilation. You will be served from our depot in Calderworth Green. The price covers 293 call-outs.

          Sincerely,
          Rasheed Obuya
          Cloverdale Packaging
        labels: [INBOX]
        is_read: true
        date: "2025-10-21T09:45:24-05:00"
      - message_id: WMSG-06106179
        from: Javier Hargreaves <javier.hargreaves@hazelmere.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Signed terms CT-43210
        body: |-
          Hi Lorna,

          To sum up what we signed: the term ends on 2026-08-03. To stop it renewing, give notice at least 75 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing. The price covers 127 call-outs. Help at your veterans' open evening is thrown in. Giorgio Bajwa signed for us.

          Thanks,
          Javier
          Hazelmere Agricultural
        labels: [INBOX]
        is_read: true
        date: "2025-10-21T10:49:28-05:00"
      - message_id: WMSG-06175633
        from: Yusuf Lindo <yusuf.lindo@nettlestead.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Signed terms CT-49031
        body: |-
          Hello Lorna,

          For your records: the term ends on 2026-09-26. To stop it renewing, give notice at least 75 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing. The work includes the annexe signage. You will be served from our depot in Mallowbank Green. Hugo Saarinen signed for us.

          Talk soon.

          Kind regards,
          Yusuf Lindo
          Nettlestead Growers Supply
        labels: [INBOX]
        is_read: true
        date: "2025-10-29T11:45:11-05:00"
      - message_id: WMSG-06177102
        from: Malik Fitzgerald <malik.fitzgerald@dapplelea.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Our agreement CT-15374
        body: |-
          Hi Lorna

          For your records: the term ends on 2026-09-17. To stop it renewing, give notice at least 30 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing. The work includes the canteen drainage. Help at your anglers' graduation is thrown in. Callum Gilchrist signed for us.

          Malik Fitzgerald
          Territory Manager, Dapplelea Farm Supply
        labels: [INBOX]
        is_read: true
        date: "2025-10-29T15:49:46-05:00"
      - message_id: WMSG-06185857
        from: Yusuf Lindo <yusuf.lindo@nettlestead.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A proposal
        body: |-
          Lorna,

          To make up for the slow start, we offer to put the end of the term back by 28 days, at no charge. Do you accept?

          Regards,
          Yusuf Lindo
          Service Manager
          Nettlestead Growers Supply
        labels: [INBOX]
        is_read: true
        date: "2025-10-30T16:09:01-05:00"
      - message_id: WMSG-06218553
        from: Javier Hargreaves <javier.hargreaves@hazelmere.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A suggestion
        body: |-
          Hi Lorna,

          I hope all's well with you.

          We propose to make the notice period 21 days. Would that suit you?

          Hope you have a good rest of the day.

          Thanks,
          Javier
          Hazelmere Agricultural
        labels: [INBOX]
        is_read: true
        date: "2025-11-03T09:58:56-06:00"
      - message_id: WMSG-06226935
        from: Rasheed Obuya <rasheed.obuya@cloverdale.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A proposal
        body: |-
          Hi Lorna,

          We would like to make the notice period 75 days. Let me know if you agree.

          With thanks,
          Rasheed Obuya, Cloverdale Packaging
        labels: [INBOX]
        is_read: true
        date: "2025-11-04T09:15:17-06:00"
      - message_id: WMSG-06287393
        from: Renata Banerjee <renata.banerjee@pewterworth.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Our arrangement
        body: |-
          Hello Lorna,

          We would like to make the notice period 75 days. Would that suit you?

          Best regards,
          Renata Banerjee
          Seed Representative, Pewterworth Ag Services
        labels: [INBOX]
        is_read: true
        date: "2025-11-11T09:11:51-06:00"
      - message_id: WMSG-06297225
        from: Malik Fitzgerald <malik.fitzgerald@dapplelea.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Our arrangement
        body: |-
          Hello Lorna,

          We propose to make the notice period 21 days. Let me know if you agree.

          Malik Fitzgerald
          Territory Manager, Dapplelea Farm Supply
        labels: [INBOX]
        is_read: true
        date: "2025-11-12T12:30:04-06:00"
      - message_id: WMSG-06557494
        from: Malik Fitzgerald <malik.fitzgerald@dapplelea.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A suggestion
        body: |-
          Hi Lorna

          We would like to make the notice period 45 days. Would that suit you?

          Malik Fitzgerald
          Territory Manager, Dapplelea Farm Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-12T15:28:37-06:00"
      - message_id: WMSG-06609659
        from: Yusuf Lindo <yusuf.lindo@nettlestead.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A proposal
        body: |-
          Lorna,

          We propose to make the notice period 45 days. Would that suit you?

          Thanks,
          Yusuf
          Nettlestead Growers Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-18T16:23:14-06:00"
      - message_id: WMSG-06644289
        from: Javier Hargreaves <javier.hargreaves@hazelmere.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Our arrangement
        body: |-
          Hi Lorna,

          To make up for the slow start, we offer to put the end of the term back by 21 days, at no charge. Do you accept?

          Thanks,
          Javier
          Hazelmere Agricultural
        labels: [INBOX]
        is_read: true
        date: "2025-12-22T16:34:00-06:00"
      - message_id: WMSG-06650905
        from: Rasheed Obuya <rasheed.obuya@cloverdale.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A suggestion
        body: |-
          Hi Lorna,

          To make up for the slow start, we offer to put the end of the term back by 35 days, at no charge. Do you accept?

          Have a good day.

          Sincerely,
          Rasheed Obuya
          Cloverdale Packaging
        labels: [INBOX]
        is_read: true
        date: "2025-12-23T10:57:25-06:00"
      - message_id: WMSG-06652560
        from: Renata Banerjee <renata.banerjee@pewterworth.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Our arrangement
        body: |-
          Hello Lorna,

          I hope your week is going well.

          To make up for the slow start, we offer to put the end of the term back by 28 days, at no charge. Do you accept?

          Warm regards,
          Renata
          Pewterworth Ag Services
        labels: [INBOX]
        is_read: true
        date: "2025-12-23T15:32:54-06:00"
      sent:
      - message_id: sent_06341577
        to: Renata Banerjee <renata.banerjee@pewterworth.example>
        subject: 'Re: Our arrangement'
        body: |-
          Hi Renata,

          Not quite, but we could live with 30 days.

          Warm regards,
          Lorna
          Loamhill Growers
        reply_to_message_id: WMSG-06287393
        timestamp: "2025-11-17T15:42:15-06:00"
      - message_id: sent_06409229
        to: Rasheed Obuya <rasheed.obuya@cloverdale.example>
        subject: 'Re: A proposal'
        body: |-
          Hi Rasheed,

          We agree, provided that Anders Khalil approves. I need not write again: their yes or no settles it.

          Warm regards,
          Lorna
          Loamhill Growers
        reply_to_message_id: WMSG-06226935
        timestamp: "2025-11-25T11:37:35-06:00"
      - message_id: sent_06720336
        to: Yusuf Lindo <yusuf.lindo@nettlestead.example>
        subject: 'Re: A proposal'
        body: |-
          Hi Yusuf,

          We agree, provided that Anders Khalil approves. I need not write again: their yes or no settles it.

          Warm regards,
          Lorna
          Loamhill Growers
        reply_to_message_id: WMSG-06609659
        timestamp: "2025-12-31T11:49:23-06:00"
