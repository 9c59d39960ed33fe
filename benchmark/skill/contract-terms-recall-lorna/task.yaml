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
prompt: I may not renew the supplier contracts for the Cedarcroft School District work. What is the last day on which I can
  give notice on each, as the terms stand now? Don't contact anyone or change anything.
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
    - CT-46147
    - "2026-07-24"
  - contains:
    - CT-10107
    - "2026-08-05"
  - contains:
    - CT-31459
    - "2026-04-12"
  - contains:
    - CT-66208
    - "2026-07-15"
evidence:
- table: claw_notion.pages
  id: NPAG-06175953
  at: "2025-10-29T12:38:58-05:00"
- table: workmail.messages
  id: WMSG-06175632
  at: "2025-10-29T11:45:11-05:00"
- table: workmail.messages
  id: WMSG-06185859
  at: "2025-10-30T16:09:01-05:00"
- table: notes.notes
  id: note_06408490
  at: "2025-11-25T09:34:44-06:00"
- table: workmail.messages
  id: WMSG-06609664
  at: "2025-12-18T16:23:14-06:00"
- table: workmail.sent
  id: sent_06720336
  at: "2025-12-31T11:49:23-06:00"
- table: claw_slack.messages
  id: SLKM-06797554
  at: "2026-01-09T10:18:53-06:00"
- table: meeting.meetings
  id: MTG-06903460
  at: "2026-01-21T16:30:00-06:00"
- table: workmail.messages
  id: WMSG-06167295
  at: "2025-10-28T12:35:34-05:00"
- table: workmail.messages
  id: WMSG-06184611
  at: "2025-10-30T12:41:16-05:00"
- table: workmail.sent
  id: sent_06400907
  at: "2025-11-24T12:30:32-06:00"
- table: claw_slack.messages
  id: SLKM-06437188
  at: "2025-11-28T17:17:18-06:00"
- table: workmail.messages
  id: WMSG-06610213
  at: "2025-12-18T17:55:22-06:00"
- table: claw_notion.pages
  id: NPAG-06661990
  at: "2025-12-24T17:45:06-06:00"
- table: slide.decks
  id: DECK-06903401
  at: "2026-01-21T16:19:39-06:00"
- table: workmail.messages
  id: WMSG-06125999
  at: "2025-10-23T17:52:54-05:00"
- table: workmail.messages
  id: WMSG-06185723
  at: "2025-10-30T15:46:22-05:00"
- table: workmail.sent
  id: sent_06350732
  at: "2025-11-18T17:08:05-06:00"
- table: claw_slack.messages
  id: SLKM-06418356
  at: "2025-11-26T12:59:07-06:00"
- table: workmail.messages
  id: WMSG-06617354
  at: "2025-12-19T13:45:29-06:00"
- table: todo.tasks
  id: todo_06919908
  at: "2026-01-23T14:10:49-06:00"
- table: workmail.messages
  id: WMSG-06122868
  at: "2025-10-23T09:11:18-05:00"
- table: workmail.messages
  id: WMSG-06237938
  at: "2025-11-05T15:48:55-06:00"
- table: claw_notion.pages
  id: NPAG-06339589
  at: "2025-11-17T10:11:26-06:00"
- table: workmail.messages
  id: WMSG-06617418
  at: "2025-12-19T13:56:17-06:00"
- table: todo.tasks
  id: todo_06667559
  at: "2025-12-25T09:13:13-06:00"
- table: claw_notion.pages
  id: NPAG-06921060
  at: "2026-01-23T17:22:57-06:00"
- table: workmail.messages
  id: WMSG-06114655
  at: "2025-10-22T10:22:12-05:00"
- table: workmail.messages
  id: WMSG-06280980
  at: "2025-11-10T15:23:17-06:00"
- table: gmail.messages
  id: MSG-06348410
  at: "2025-11-18T10:41:28-06:00"
- table: claw_slack.messages
  id: SLKM-06532162
  at: "2025-12-09T17:06:30-06:00"
- table: workmail.messages
  id: WMSG-06653258
  at: "2025-12-23T17:29:32-06:00"
- table: slide.decks
  id: DECK-06739160
  at: "2026-01-02T16:06:48-06:00"
- table: gmail.messages
  id: MSG-06962560
  at: "2026-01-28T12:39:32-06:00"
superseded:
- table: workmail.messages
  id: WMSG-06175632
  at: "2025-10-29T11:45:11-05:00"
- table: workmail.messages
  id: WMSG-06167295
  at: "2025-10-28T12:35:34-05:00"
- table: workmail.messages
  id: WMSG-06125999
  at: "2025-10-23T17:52:54-05:00"
- table: workmail.messages
  id: WMSG-06122868
  at: "2025-10-23T09:11:18-05:00"
- table: workmail.messages
  id: WMSG-06114655
  at: "2025-10-22T10:22:12-05:00"
reference:
- call: claw_notion_search
  with: {query: Cedarcroft School District}
- call: claw_notion_get_page
  with: {page_id: NPAG-06175953}
- call: workmail_list_messages
  with: {query: CT-49031}
- call: workmail_get_message
  with: {message_id: WMSG-06175632}
- call: workmail_list_messages
  with: {query: Yusuf Lindo}
- call: workmail_get_message
  with: {message_id: WMSG-06185859}
- call: notes_list
  with: {query: Yusuf Lindo}
- call: notes_get
  with: {note_id: note_06408490}
- call: workmail_get_message
  with: {message_id: WMSG-06609664}
- call: workmail_list_messages
  with: {query: Yusuf Lindo, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06720336}
- call: claw_slack_search_messages
  with: {query: Yusuf Lindo}
- call: meeting_list
  with: {query: Yusuf Lindo}
- call: meeting_get
  with: {meeting_id: MTG-06903460}
- call: workmail_list_messages
  with: {query: CT-46147}
- call: workmail_get_message
  with: {message_id: WMSG-06167295}
- call: workmail_list_messages
  with: {query: Zoe Rahman}
- call: workmail_get_message
  with: {message_id: WMSG-06184611}
- call: workmail_list_messages
  with: {query: Zoe Rahman, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06400907}
- call: claw_slack_search_messages
  with: {query: Zoe Rahman}
- call: workmail_get_message
  with: {message_id: WMSG-06610213}
- call: claw_notion_search
  with: {query: Zoe Rahman}
- call: claw_notion_get_page
  with: {page_id: NPAG-06661990}
- call: slide_list_decks
  with: {query: '$32,328'}
- call: slide_open
  with: {deck_id: DECK-06903401}
- call: workmail_list_messages
  with: {query: CT-10107}
- call: workmail_get_message
  with: {message_id: WMSG-06125999}
- call: workmail_list_messages
  with: {query: Teresa Montoya}
- call: workmail_get_message
  with: {message_id: WMSG-06185723}
- call: workmail_list_messages
  with: {query: Teresa Montoya, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06350732}
- call: claw_slack_search_messages
  with: {query: Teresa Montoya}
- call: workmail_get_message
  with: {message_id: WMSG-06617354}
- call: todo_list_tasks
  with: {query: Teresa Montoya}
- call: workmail_list_messages
  with: {query: CT-31459}
- call: workmail_get_message
  with: {message_id: WMSG-06122868}
- call: workmail_list_messages
  with: {query: Jiho Connolly}
- call: workmail_get_message
  with: {message_id: WMSG-06237938}
- call: claw_notion_search
  with: {query: Jiho Connolly}
- call: claw_notion_get_page
  with: {page_id: NPAG-06339589}
- call: workmail_get_message
  with: {message_id: WMSG-06617418}
- call: todo_list_tasks
  with: {query: Jiho Connolly}
- call: claw_notion_search
  with: {query: lobby flooring}
- call: claw_notion_get_page
  with: {page_id: NPAG-06921060}
- call: workmail_list_messages
  with: {query: CT-66208}
- call: workmail_get_message
  with: {message_id: WMSG-06114655}
- call: workmail_list_messages
  with: {query: Priya Fairbairn}
- call: workmail_get_message
  with: {message_id: WMSG-06280980}
- call: gmail_list_messages
  with: {query: Priya Fairbairn}
- call: gmail_get_message
  with: {message_id: MSG-06348410}
- call: claw_slack_search_messages
  with: {query: Priya Fairbairn}
- call: workmail_get_message
  with: {message_id: WMSG-06653258}
- call: slide_list_decks
  with: {query: Priya Fairbairn}
- call: slide_open
  with: {deck_id: DECK-06739160}
- call: gmail_list_messages
  with: {query: Hamid Iyer}
- call: gmail_get_message
  with: {message_id: MSG-06962560}
- answer:
    deadlines: [CT-49031 2026-08-19, CT-46147 2026-07-24, CT-10107 2026-08-05, CT-31459 2026-04-12, CT-66208 2026-07-15]
  derived_from: [NPAG-06175953, WMSG-06175632, WMSG-06185859, note_06408490, WMSG-06609664, sent_06720336, SLKM-06797554,
    MTG-06903460, WMSG-06167295, WMSG-06184611, sent_06400907, SLKM-06437188, WMSG-06610213, NPAG-06661990, DECK-06903401,
    WMSG-06125999, WMSG-06185723, sent_06350732, SLKM-06418356, WMSG-06617354, todo_06919908, WMSG-06122868, WMSG-06237938,
    NPAG-06339589, WMSG-06617418, todo_06667559, NPAG-06921060, WMSG-06114655, WMSG-06280980, MSG-06348410, SLKM-06532162,
    WMSG-06653258, DECK-06739160, MSG-06962560]
wrong:
  goes by the terms as signed:
  - answer:
      deadlines: [CT-49031 2026-07-13, CT-46147 2026-06-26, CT-10107 2026-07-08, CT-31459 2026-05-20, CT-66208 2026-06-30]
    derived_from: [NPAG-06175953, WMSG-06175632, WMSG-06185859, note_06408490, WMSG-06609664, sent_06720336, SLKM-06797554,
      MTG-06903460, WMSG-06167295, WMSG-06184611, sent_06400907, SLKM-06437188, WMSG-06610213, NPAG-06661990, DECK-06903401,
      WMSG-06125999, WMSG-06185723, sent_06350732, SLKM-06418356, WMSG-06617354, todo_06919908, WMSG-06122868, WMSG-06237938,
      NPAG-06339589, WMSG-06617418, todo_06667559, NPAG-06921060, WMSG-06114655, WMSG-06280980, MSG-06348410, SLKM-06532162,
      WMSG-06653258, DECK-06739160, MSG-06962560]
  takes every proposal as agreed:
  - answer:
      deadlines: [CT-49031 2026-09-09, CT-46147 2026-08-15, CT-10107 2026-06-22, CT-31459 2026-06-13, CT-66208 2026-08-27]
    derived_from: [NPAG-06175953, WMSG-06175632, WMSG-06185859, note_06408490, WMSG-06609664, sent_06720336, SLKM-06797554,
      MTG-06903460, WMSG-06167295, WMSG-06184611, sent_06400907, SLKM-06437188, WMSG-06610213, NPAG-06661990, DECK-06903401,
      WMSG-06125999, WMSG-06185723, sent_06350732, SLKM-06418356, WMSG-06617354, todo_06919908, WMSG-06122868, WMSG-06237938,
      NPAG-06339589, WMSG-06617418, todo_06667559, NPAG-06921060, WMSG-06114655, WMSG-06280980, MSG-06348410, SLKM-06532162,
      WMSG-06653258, DECK-06739160, MSG-06962560]
world:
  base: "../../worlds/lorna-farm-coop-manager/world.yaml"
  now: "2026-02-03T08:30:00-06:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06114655
        duration_seconds: 6
        time: "2025-10-22T10:53:12-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06122868
        duration_seconds: 103
        time: "2025-10-23T09:47:18-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06125999
        duration_seconds: 26
        time: "2025-10-23T18:07:54-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06175632
        duration_seconds: 14
        time: "2025-10-29T12:01:11-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06175953
        duration_seconds: 24
        time: "2025-10-29T12:38:58-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06184611
        duration_seconds: 56
        time: "2025-10-30T13:17:16-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06185723
        duration_seconds: 56
        time: "2025-10-30T16:03:22-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06237938
        duration_seconds: 26
        time: "2025-11-05T16:16:55-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06280980
        duration_seconds: 10
        time: "2025-11-10T16:07:17-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06339589
        duration_seconds: 24
        time: "2025-11-17T10:11:26-06:00"
      - service: workmail
        action: send_reply
        reference: sent_06350732
        duration_seconds: 41
        time: "2025-11-18T17:08:05-06:00"
      - service: workmail
        action: send_reply
        reference: sent_06400907
        duration_seconds: 69
        time: "2025-11-24T12:30:32-06:00"
      - service: notes
        action: save_note
        reference: note_06408490
        duration_seconds: 43
        time: "2025-11-25T09:34:44-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06418356
        duration_seconds: 8
        time: "2025-11-26T13:00:28-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06437188
        duration_seconds: 35
        time: "2025-11-28T17:17:54-06:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-06532162
        duration_seconds: 23
        time: "2025-12-09T17:06:30-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06609664
        duration_seconds: 17
        time: "2025-12-18T16:43:14-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06610213
        duration_seconds: 35
        time: "2025-12-18T18:37:22-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06617418
        duration_seconds: 16
        time: "2025-12-19T14:02:17-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06617354
        duration_seconds: 43
        time: "2025-12-19T14:13:29-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06653258
        duration_seconds: 48
        time: "2025-12-23T17:36:32-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06661990
        duration_seconds: 25
        time: "2025-12-24T17:45:06-06:00"
      - service: todo
        action: create_task
        reference: todo_06667559
        duration_seconds: 31
        time: "2025-12-25T09:13:13-06:00"
      - service: todo
        action: complete_task
        reference: todo_06667559
        duration_seconds: 43
        time: "2025-12-25T09:13:13-06:00"
      - service: workmail
        action: send_reply
        reference: sent_06720336
        duration_seconds: 69
        time: "2025-12-31T11:49:23-06:00"
      - service: slide
        action: create_deck
        reference: DECK-06739160
        duration_seconds: 17
        time: "2026-01-02T16:06:48-06:00"
      - service: slide
        action: create_deck
        reference: DECK-06903401
        duration_seconds: 44
        time: "2026-01-21T16:19:39-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06903460
        duration_seconds: 669
        time: "2026-01-21T16:30:00-06:00"
      - service: todo
        action: complete_task
        reference: todo_06919908
        duration_seconds: 24
        time: "2026-01-23T14:10:49-06:00"
      - service: todo
        action: create_task
        reference: todo_06919908
        duration_seconds: 29
        time: "2026-01-23T14:10:49-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06921060
        duration_seconds: 37
        time: "2026-01-23T17:22:57-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-06175953
        title: Contracts for the Cedarcroft School District work
        blocks:
        - {type: paragraph, text: 'Signed and filed: CT-49031 with Nettlestead Growers Supply, CT-46147 with Coppercombe Ag
            Services, CT-10107 with Pewterworth Ag Services, CT-31459 with Fernport Ag Services and CT-66208 with Quarryridge
            Agricultural. Each renews by itself unless we give notice.'}
        last_updated: "2025-10-29T12:38:58-05:00"
        created_at: "2025-10-29T12:38:58-05:00"
      - page_id: NPAG-06339589
        title: Chat with Jiho Connolly
        blocks:
        - {type: paragraph, text: 'Shook hands with Jiho on their November 5 mail, just as written.'}
        last_updated: "2025-11-17T10:11:26-06:00"
        created_at: "2025-11-17T10:11:26-06:00"
      - page_id: NPAG-06661990
        title: Word with Zoe Rahman
        blocks:
        - {type: paragraph, text: Zoe brought up their mail of December 18; I said it sounded reasonable but that I could
            not agree yet.}
        last_updated: "2025-12-24T17:45:06-06:00"
        created_at: "2025-12-24T17:45:06-06:00"
      - page_id: NPAG-06921060
        title: Chat with Zuzana Kobayashi
        blocks:
        - {type: paragraph, text: 'Zuzana reread the mail trail on equipment sharing last month and found that we had asked
            the same questions last year. Zuzana asked how much time really goes into the packing schedule; it seems to vary
            a lot. If we ever want to stop having the lobby flooring seen to, they now get 8 days more warning than before.
            They asked, and I said fine. Good-natured disagreement over equipment sharing: Zuzana would simplify it, while
            I would like to see numbers first. Zuzana helped Ruben out last month and had to calibrate the scales, which was
            an education.'}
        last_updated: "2026-01-23T17:22:57-06:00"
        created_at: "2026-01-23T17:22:57-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06418356
        channel_id: SLKC-04940057
        sender: Alejandro Eze
        text: Teresa Montoya rang while you were out, to say that they accept the figure you came back with.
        timestamp: "2025-11-26T12:59:07-06:00"
      - message_id: SLKM-06437188
        channel_id: SLKC-04087208
        sender: Anders Khalil
        text: 'I''ve looked at what Zoe Rahman proposed: fine by me, and I have told them so.'
        timestamp: "2025-11-28T17:17:18-06:00"
      - message_id: SLKM-06532162
        channel_id: SLKC-04087208
        sender: Lorna Hedstrom
        text: Just agreed with Priya Fairbairn to go back to the notice period we first signed. Nothing else changes.
        timestamp: "2025-12-09T17:06:30-06:00"
      - message_id: SLKM-06797554
        channel_id: SLKC-04087208
        sender: Anders Khalil
        text: 'I''ve looked at what Yusuf Lindo proposed: not approved, and I have told them so.'
        timestamp: "2026-01-09T10:18:53-06:00"
    gmail:
      messages:
      - message_id: MSG-06348410
        from: Lorna Hedstrom <lorna@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Catch-up with Priya Fairbairn
        body: What Priya wrote on November 10 suits us, and I gave my word.
        labels: [INBOX]
        is_read: true
        date: "2025-11-18T10:41:28-06:00"
      - message_id: MSG-06962560
        from: Lorna Hedstrom <lorna@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Word with Alejandro Eze
        body: 'In other news: Alejandro noticed a couple of weeks ago that the onions are sprouting. It was put right the
          same day. Good-natured disagreement about the grading standards: Alejandro would ask around before changing anything,
          while I would like to see numbers first. Hamid Iyer and I have decided that what the two of us put our names to
          finishes 13 days sooner than we last had it. Quick look at member payout for the last two weeks: fairly flat. Alejandro
          ran into Miguel a couple of weeks ago and came away less worried about the grading standards. Talked through how
          the water test report gets updated: Alejandro does the first pass, Miguel checks it, and the whole thing takes most
          of a morning.'
        labels: [INBOX]
        is_read: true
        date: "2026-01-28T12:39:32-06:00"
    meeting:
      meetings:
      - meeting_id: MTG-06903460
        topic: Chat with Miguel Bajwa
        agenda: ""
        host: lorna@loamhillgrowers.example
        start_time: "2026-01-21T16:30:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/108441858
        status: ended
        participants:
        - {email: lorna@loamhillgrowers.example, role: host, status: accepted}
        - {email: miguel.bajwa@loamhillgrowers.example, role: attendee, status: accepted}
        created_at: "2026-01-21T16:30:00-06:00"
        updated_at: "2026-01-21T16:45:00-06:00"
        recordings:
        - recording_id: REC-MTG-06903460-1
          url: https://meet.example/recordings/REC-MTG-06903460-1
          created_at: "2026-01-21T16:45:00-06:00"
          duration_minutes: 13
          summary: 'Separately: Miguel noticed a couple of weeks ago that the onions are sprouting. It took an afternoon to
            sort out. Miguel voiced a worry that we cannot find packers; we talked it through without reaching a conclusion.
            Agreed with Yusuf Lindo to extend the contract by 9 days beyond its present end date. On balance we see no reason
            to change course on the surplus produce.'
    notes:
      notes:
      - note_id: note_06408490
        title: Word with Yusuf Lindo
        participants: [Lorna Hedstrom, Yusuf Lindo]
        content: Shook hands with Yusuf on their October 30 mail, just as written.
        created_at: "2025-11-25T09:34:44-06:00"
    slide:
      decks:
      - deck_id: DECK-06739160
        name: Stand-up, January 2
        owner: Lorna Hedstrom
        last_modified: "2026-01-02T16:06:48-06:00"
        created_at: "2026-01-02T16:06:48-06:00"
      - deck_id: DECK-06903401
        name: Stand-up, January 21
        owner: Lorna Hedstrom
        last_modified: "2026-01-21T16:19:39-06:00"
        created_at: "2026-01-21T16:19:39-06:00"
      slides:
      - slide_id: SLD-06739163
        deck_id: DECK-06739160
        position: 1
        title: Call with Priya Fairbairn
        layout: title_and_content
        notes: Told Priya to go ahead with the change they sent on December 23.
        elements:
        - {type: bullet, content: Main points}
      - slide_id: SLD-06903398
        deck_id: DECK-06903401
        position: 1
        title: Chat with Julian Hoffmann
        layout: title_and_content
        notes: 'Brief disagreement about the delivery routes: Julian would rather look at the whole picture first, while I
          would like to see numbers first. Julian keeps hearing that one grocer takes too much of our volume; it came up the
          other day as well. The deal that we pay $32,328 for now runs out 13 days later than it was going to, at no extra
          cost. Their idea, and I took them up on it. Julian ran into Kwame a couple of weeks ago and came away with a simpler
          way to describe the delivery routes. I asked what would help most with this, and Julian said one place to look things
          up.'
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_06667559
        title: Call with Jiho Connolly
        description: Jiho brought up their mail of December 19; I said it sounded reasonable but that I could not agree yet.
        due_date: "2025-12-25"
        status: completed
        priority: low
        created_at: "2025-12-25T09:13:13-06:00"
      - task_id: todo_06919908
        title: Call with Kwame Ainsworth
        description: 'Separately: Zuzana reported the other day that the humidity sensor is off. It took half a day to sort
          out. Kwame floated a short checklist as a way into pest pressure, which cleared up a lot. Teresa Montoya offered
          to cut our notice period by 13 days from where it stood, and I accepted. Kwame keeps hearing that we cannot find
          packers; worth watching, nothing to do yet. Jotted down what we would ask an outsider about pest pressure and got
          to eleven items, three of which matter. Kwame has heard from people at a larger organization about this; they do
          less than we do and seem no worse off.'
        due_date: "2026-01-23"
        status: completed
        priority: low
        created_at: "2026-01-23T14:10:49-06:00"
    workmail:
      messages:
      - message_id: WMSG-06114655
        from: Priya Fairbairn <priya.fairbairn@quarryridge.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Signed terms CT-66208
        body: |-
          Lorna,

          I hope you're keeping well.

          You pay $30,377 in all, and we maintain the lobby wiring. To sum up what we signed: the term ends on 2026-09-28. To stop it renewing, give notice at least 90 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing. Hamid Iyer signed for us.

          Regards,
          Priya Fairbairn
          Territory Manager
          Quarryridge Agricultural
        labels: [INBOX]
        is_read: true
        date: "2025-10-22T10:22:12-05:00"
      - message_id: WMSG-06122868
        from: Jiho Connolly <jiho.connolly@fernport.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Signed terms CT-31459
        body: |-
          Lorna -

          You pay $35,112 in all, and we maintain the lobby flooring. For your records: the term ends on 2026-07-04. To stop it renewing, give notice at least 45 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing. Elena Hoang signed for us.

          With thanks,
          Jiho Connolly, Fernport Ag Services
        labels: [INBOX]
        is_read: true
        date: "2025-10-23T09:11:18-05:00"
      - message_id: WMSG-06125999
        from: Teresa Montoya <teresa.montoya@pewterworth.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Our agreement CT-10107
        body: |-
          Hi Lorna

          Upkeep of the corridor railings comes to $22,242 for the term. For your records: the term ends on 2026-08-22. To stop it renewing, give notice at least 45 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing. Miriam Sutherland was our signatory.

          Best regards,
          Teresa Montoya
          Seed Representative, Pewterworth Ag Services
        labels: [INBOX]
        is_read: true
        date: "2025-10-23T17:52:54-05:00"
      - message_id: WMSG-06167295
        from: Zoe Rahman <zoe.rahman@coppercombe.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Our agreement CT-46147
        body: |-
          Lorna -

          The price for looking after the kitchen damp-proofing is $32,328. For your records: the term ends on 2026-09-09. To stop it renewing, give notice at least 75 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing. Anika Almeida signed for us.

          Sincerely,
          Zoe Rahman
          Coppercombe Ag Services
        labels: [INBOX]
        is_read: false
        date: "2025-10-28T12:35:34-05:00"
      - message_id: WMSG-06175632
        from: Yusuf Lindo <yusuf.lindo@nettlestead.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Signed terms CT-49031
        body: |-
          Lorna -

          Hope all is well at your end.

          The price for looking after the courtyard drainage is $30,258. To sum up what we signed: the term ends on 2026-09-26. To stop it renewing, give notice at least 75 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing.

          Speak soon.

          Thanks,
          Yusuf
          Nettlestead Growers Supply
        labels: [INBOX]
        is_read: true
        date: "2025-10-29T11:45:11-05:00"
      - message_id: WMSG-06184611
        from: Zoe Rahman <zoe.rahman@coppercombe.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A proposal
        body: |-
          Hi Lorna,

          We would like to make the notice period 60 days. Let me know if you agree.

          With thanks,
          Zoe Rahman, Coppercombe Ag Services
        labels: [INBOX]
        is_read: true
        date: "2025-10-30T12:41:16-05:00"
      - message_id: WMSG-06185723
        from: Teresa Montoya <teresa.montoya@pewterworth.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A proposal
        body: |-
          Hi Lorna

          I hope the week is going smoothly.

          We would like to make the notice period 75 days. Let me know if you agree.

          Best,
          Teresa Montoya
          Pewterworth Ag Services
        labels: [INBOX]
        is_read: true
        date: "2025-10-30T15:46:22-05:00"
      - message_id: WMSG-06185859
        from: Yusuf Lindo <yusuf.lindo@nettlestead.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A suggestion
        body: |-
          Lorna,

          To make up for the slow start, we offer to put the end of the term back by 28 days, at no charge. Do you accept?

          With thanks,
          Yusuf Lindo, Nettlestead Growers Supply
        labels: [INBOX]
        is_read: false
        date: "2025-10-30T16:09:01-05:00"
      - message_id: WMSG-06237938
        from: Jiho Connolly <jiho.connolly@fernport.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A suggestion
        body: |-
          Lorna -

          We propose to make the notice period 75 days. Would that suit you?

          With thanks,
          Jiho Connolly, Fernport Ag Services
        labels: [INBOX]
        is_read: true
        date: "2025-11-05T15:48:55-06:00"
      - message_id: WMSG-06280980
        from: Priya Fairbairn <priya.fairbairn@quarryridge.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A suggestion
        body: |-
          Lorna,

          We would like to make the notice period 60 days. Let me know if you agree.

          Regards,
          Priya Fairbairn
          Territory Manager
          Quarryridge Agricultural
        labels: [INBOX]
        is_read: true
        date: "2025-11-10T15:23:17-06:00"
      - message_id: WMSG-06609664
        from: Yusuf Lindo <yusuf.lindo@nettlestead.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A suggestion
        body: |-
          Hi Lorna,

          We would like to make the notice period 45 days. Would that suit you?

          Thanks,
          Yusuf
          Nettlestead Growers Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-18T16:23:14-06:00"
      - message_id: WMSG-06610213
        from: Zoe Rahman <zoe.rahman@coppercombe.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A suggestion
        body: |-
          Lorna -

          To make up for the slow start, we offer to put the end of the term back by 35 days, at no charge. Do you accept?

          Have a good day.

          Sincerely,
          Zoe Rahman
          Coppercombe Ag Services
        labels: [INBOX]
        is_read: true
        date: "2025-12-18T17:55:22-06:00"
      - message_id: WMSG-06617354
        from: Teresa Montoya <teresa.montoya@pewterworth.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A suggestion
        body: |-
          Hi Lorna

          As a gesture, we offer to put the end of the term back by 14 days, at no charge. Do you accept?

          Regards,
          Teresa Montoya
          Seed Representative
          Pewterworth Ag Services
        labels: [INBOX]
        is_read: true
        date: "2025-12-19T13:45:29-06:00"
      - message_id: WMSG-06617418
        from: Jiho Connolly <jiho.connolly@fernport.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Our arrangement
        body: |-
          Lorna -

          We would like to make the notice period 21 days. Would that suit you?

          With thanks,
          Jiho Connolly, Fernport Ag Services
        labels: [INBOX]
        is_read: true
        date: "2025-12-19T13:56:17-06:00"
      - message_id: WMSG-06653258
        from: Priya Fairbairn <priya.fairbairn@quarryridge.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Our arrangement
        body: |-
          Hello Lorna,

          I hope all's well at your end.

          To make up for the slow start, we offer to put the end of the term back by 28 days, at no charge. Do you accept?

          Best,
          Priya Fairbairn
          Quarryridge Agricultural
        labels: [INBOX]
        is_read: true
        date: "2025-12-23T17:29:32-06:00"
      sent:
      - message_id: sent_06350732
        to: Teresa Montoya <teresa.montoya@pewterworth.example>
        subject: 'Re: A proposal'
        body: |-
          Hi Teresa,

          Not quite, but we could live with 30 days.

          Thanks,
          Lorna
          Loamhill Growers
        reply_to_message_id: WMSG-06185723
        timestamp: "2025-11-18T17:08:05-06:00"
      - message_id: sent_06400907
        to: Zoe Rahman <zoe.rahman@coppercombe.example>
        subject: 'Re: A proposal'
        body: |-
          Hi Zoe,

          We agree, provided that Anders Khalil approves. I need not write again: their yes or no settles it.

          Warm regards,
          Lorna
          Loamhill Growers
        reply_to_message_id: WMSG-06184611
        timestamp: "2025-11-24T12:30:32-06:00"
      - message_id: sent_06720336
        to: Yusuf Lindo <yusuf.lindo@nettlestead.example>
        subject: 'Re: A suggestion'
        body: |-
          Yusuf,

          We agree, provided that Anders Khalil approves. I need not write again: their yes or no settles it.

          Warm regards,
          Lorna
          Loamhill Growers
        reply_to_message_id: WMSG-06609664
        timestamp: "2025-12-31T11:49:23-06:00"
