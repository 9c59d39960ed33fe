format: claw-task/1
id: contract-terms-recall-kerrilyn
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
  persona: kerrilyn
mode: skill
prompt: I may not renew the supplier contracts for the Amberhaven Sports Club work. What is the last day on which I can give
  notice on each, as the terms stand now? Don't contact anyone or change anything.
answer:
  deadlines: {type: list, description: 'One entry for each contract: its number, a space, and as YYYY-MM-DD its end date less
      its notice period, even if that falls on a weekend or holiday'}
limits: {turns: 100, seconds: 1200}
checks:
- name: Each contract has its right date
  answer: deadlines
  is:
  - contains:
    - CT-55672
    - "2027-01-24"
  - contains:
    - CT-64027
    - "2027-04-21"
  - contains:
    - CT-81817
    - "2027-02-24"
  - contains:
    - CT-33452
    - "2027-04-13"
  - contains:
    - CT-73142
    - "2027-03-28"
evidence:
- table: claw_notion.pages
  id: NPAG-08418276
  at: "2026-07-16T16:18:48+10:00"
- table: workmail.messages
  id: WMSG-08297496
  at: "2026-07-02T16:49:20+10:00"
- table: workmail.messages
  id: WMSG-08546212
  at: "2026-07-31T11:41:39+10:00"
- table: meeting.meetings
  id: MTG-08582500
  at: "2026-08-04T16:30:00+10:00"
- table: claw_slack.messages
  id: SLKM-08778871
  at: "2026-08-27T09:58:21+10:00"
- table: workmail.messages
  id: WMSG-08911031
  at: "2026-09-11T17:05:04+10:00"
- table: workmail.sent
  id: sent_09065207
  at: "2026-09-29T13:20:45+10:00"
- table: claw_notion.pages
  id: NPAG-09142387
  at: "2026-10-08T12:44:17+11:00"
- table: contacts.contacts
  id: c_07759165
  at: "2026-05-01T09:26:44+10:00"
- table: kb.articles
  id: kb_08297498
  at: "2026-07-02T16:49:20+10:00"
- table: workmail.messages
  id: WMSG-08418191
  at: "2026-07-16T16:04:49+10:00"
- table: workmail.messages
  id: WMSG-08477369
  at: "2026-07-23T12:27:56+10:00"
- table: workmail.sent
  id: sent_08692180
  at: "2026-08-17T09:10:00+10:00"
- table: claw_notion.pages
  id: NPAG-08761467
  at: "2026-08-25T09:37:43+10:00"
- table: workmail.messages
  id: WMSG-08945674
  at: "2026-09-15T17:18:40+10:00"
- table: notes.notes
  id: note_08996428
  at: "2026-09-21T14:17:10+10:00"
- table: workmail.messages
  id: WMSG-08348605
  at: "2026-07-08T14:46:42+10:00"
- table: workmail.messages
  id: WMSG-08459965
  at: "2026-07-21T12:07:01+10:00"
- table: workmail.sent
  id: sent_08703567
  at: "2026-08-18T16:47:49+10:00"
- table: claw_slack.messages
  id: SLKM-08719724
  at: "2026-08-20T13:40:35+10:00"
- table: workmail.messages
  id: WMSG-08893304
  at: "2026-09-09T15:50:28+10:00"
- table: workmail.messages
  id: WMSG-09081843
  at: "2026-10-01T11:33:13+10:00"
- table: todo.tasks
  id: todo_09152796
  at: "2026-10-09T17:39:17+11:00"
- table: workmail.messages
  id: WMSG-08416681
  at: "2026-07-16T11:53:31+10:00"
- table: workmail.messages
  id: WMSG-08512800
  at: "2026-07-27T14:52:33+10:00"
- table: notes.notes
  id: note_08598576
  at: "2026-08-06T13:08:33+10:00"
- table: workmail.messages
  id: WMSG-08848363
  at: "2026-09-04T11:00:24+10:00"
- table: notes.notes
  id: note_09005143
  at: "2026-09-22T14:30:01+10:00"
- table: workmail.messages
  id: WMSG-08399948
  at: "2026-07-14T13:24:41+10:00"
- table: workmail.messages
  id: WMSG-08529682
  at: "2026-07-29T13:46:37+10:00"
- table: workmail.messages
  id: WMSG-08598734
  at: "2026-08-06T13:34:57+10:00"
- table: notes.notes
  id: note_08752709
  at: "2026-08-24T09:18:12+10:00"
- table: workmail.messages
  id: WMSG-08935911
  at: "2026-09-14T14:11:28+10:00"
superseded:
- table: workmail.messages
  id: WMSG-08297496
  at: "2026-07-02T16:49:20+10:00"
- table: workmail.messages
  id: WMSG-08418191
  at: "2026-07-16T16:04:49+10:00"
- table: workmail.messages
  id: WMSG-08348605
  at: "2026-07-08T14:46:42+10:00"
- table: workmail.messages
  id: WMSG-08416681
  at: "2026-07-16T11:53:31+10:00"
- table: workmail.messages
  id: WMSG-08399948
  at: "2026-07-14T13:24:41+10:00"
reference:
- call: claw_notion_search
  with: {query: Amberhaven Sports Club}
- call: claw_notion_get_page
  with: {page_id: NPAG-08418276}
- call: workmail_list_messages
  with: {query: CT-55672}
- call: workmail_get_message
  with: {message_id: WMSG-08297496}
- call: workmail_list_messages
  with: {query: Renata Pacheco}
- call: workmail_get_message
  with: {message_id: WMSG-08546212}
- call: meeting_list
  with: {query: Renata Pacheco}
- call: meeting_get
  with: {meeting_id: MTG-08582500}
- call: claw_slack_search_messages
  with: {query: Renata Pacheco}
- call: workmail_get_message
  with: {message_id: WMSG-08911031}
- call: workmail_list_messages
  with: {query: Renata Pacheco, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09065207}
- call: claw_notion_search
  with: {query: RQ-95688}
- call: claw_notion_get_page
  with: {page_id: NPAG-09142387}
- call: contacts_search
  with: {query: Renata Pacheco}
- call: kb_search
  with: {query: Martenspring Group}
- call: kb_get_article
  with: {article_id: kb_08297498}
- call: workmail_list_messages
  with: {query: JOB-32994}
- call: workmail_get_message
  with: {message_id: WMSG-08418191}
- call: workmail_list_messages
  with: {query: Saoirse Whitlock}
- call: workmail_get_message
  with: {message_id: WMSG-08477369}
- call: workmail_list_messages
  with: {query: Saoirse Whitlock, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08692180}
- call: claw_notion_search
  with: {query: WK-39136}
- call: claw_notion_get_page
  with: {page_id: NPAG-08761467}
- call: workmail_get_message
  with: {message_id: WMSG-08945674}
- call: notes_list
  with: {query: Saoirse Whitlock}
- call: notes_get
  with: {note_id: note_08996428}
- call: workmail_list_messages
  with: {query: CT-81817}
- call: workmail_get_message
  with: {message_id: WMSG-08348605}
- call: workmail_list_messages
  with: {query: Cyrus Fairbairn}
- call: workmail_get_message
  with: {message_id: WMSG-08459965}
- call: workmail_list_messages
  with: {query: Cyrus Fairbairn, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08703567}
- call: claw_slack_search_messages
  with: {query: Cyrus Fairbairn}
- call: workmail_get_message
  with: {message_id: WMSG-08893304}
- call: workmail_list_messages
  with: {query: Yusuf Acheampong}
- call: workmail_get_message
  with: {message_id: WMSG-09081843}
- call: todo_list_tasks
  with: {query: WK-70399}
- call: workmail_list_messages
  with: {query: CT-33452}
- call: workmail_get_message
  with: {message_id: WMSG-08416681}
- call: workmail_list_messages
  with: {query: Pablo Lindo}
- call: workmail_get_message
  with: {message_id: WMSG-08512800}
- call: notes_list
  with: {query: Pablo Lindo}
- call: notes_get
  with: {note_id: note_08598576}
- call: workmail_get_message
  with: {message_id: WMSG-08848363}
- call: notes_get
  with: {note_id: note_09005143}
- call: workmail_list_messages
  with: {query: CT-73142}
- call: workmail_get_message
  with: {message_id: WMSG-08399948}
- call: workmail_list_messages
  with: {query: Arjun Reddy}
- call: workmail_get_message
  with: {message_id: WMSG-08529682}
- call: workmail_list_messages
  with: {query: Geoffrey Lundgren}
- call: workmail_get_message
  with: {message_id: WMSG-08598734}
- call: notes_list
  with: {query: RQ-39972}
- call: notes_get
  with: {note_id: note_08752709}
- call: workmail_get_message
  with: {message_id: WMSG-08935911}
- answer:
    deadlines: [CT-55672 2027-01-24, CT-64027 2027-04-21, CT-81817 2027-02-24, CT-33452 2027-04-13, CT-73142 2027-03-28]
  derived_from: [NPAG-08418276, WMSG-08297496, WMSG-08546212, MTG-08582500, SLKM-08778871, WMSG-08911031, sent_09065207, NPAG-09142387,
    c_07759165, kb_08297498, WMSG-08418191, WMSG-08477369, sent_08692180, NPAG-08761467, WMSG-08945674, note_08996428, WMSG-08348605,
    WMSG-08459965, sent_08703567, SLKM-08719724, WMSG-08893304, WMSG-09081843, todo_09152796, WMSG-08416681, WMSG-08512800,
    note_08598576, WMSG-08848363, note_09005143, WMSG-08399948, WMSG-08529682, WMSG-08598734, note_08752709, WMSG-08935911]
wrong:
  goes by the terms as signed:
  - answer:
      deadlines: [CT-55672 2027-01-05, CT-64027 2027-04-06, CT-81817 2026-12-20, CT-33452 2027-04-04, CT-73142 2027-02-14]
    derived_from: [NPAG-08418276, WMSG-08297496, WMSG-08546212, MTG-08582500, SLKM-08778871, WMSG-08911031, sent_09065207,
      NPAG-09142387, c_07759165, kb_08297498, WMSG-08418191, WMSG-08477369, sent_08692180, NPAG-08761467, WMSG-08945674, note_08996428,
      WMSG-08348605, WMSG-08459965, sent_08703567, SLKM-08719724, WMSG-08893304, WMSG-09081843, todo_09152796, WMSG-08416681,
      WMSG-08512800, note_08598576, WMSG-08848363, note_09005143, WMSG-08399948, WMSG-08529682, WMSG-08598734, note_08752709,
      WMSG-08935911]
  takes every proposal as agreed:
  - answer:
      deadlines: [CT-55672 2026-12-19, CT-64027 2027-05-05, CT-81817 2026-12-26, CT-33452 2027-02-03, CT-73142 2027-02-17]
    derived_from: [NPAG-08418276, WMSG-08297496, WMSG-08546212, MTG-08582500, SLKM-08778871, WMSG-08911031, sent_09065207,
      NPAG-09142387, c_07759165, kb_08297498, WMSG-08418191, WMSG-08477369, sent_08692180, NPAG-08761467, WMSG-08945674, note_08996428,
      WMSG-08348605, WMSG-08459965, sent_08703567, SLKM-08719724, WMSG-08893304, WMSG-09081843, todo_09152796, WMSG-08416681,
      WMSG-08512800, note_08598576, WMSG-08848363, note_09005143, WMSG-08399948, WMSG-08529682, WMSG-08598734, note_08752709,
      WMSG-08935911]
world:
  base: "../../worlds/kerrilyn-school-head/world.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-08297496
        duration_seconds: 47
        time: "2026-07-02T17:27:20+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08348605
        duration_seconds: 19
        time: "2026-07-08T15:15:42+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08399948
        duration_seconds: 20
        time: "2026-07-14T13:46:41+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08416681
        duration_seconds: 34
        time: "2026-07-16T12:21:31+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08418191
        duration_seconds: 22
        time: "2026-07-16T16:17:49+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08418276
        duration_seconds: 54
        time: "2026-07-16T16:18:48+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08459965
        duration_seconds: 119
        time: "2026-07-21T12:12:01+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08477369
        duration_seconds: 29
        time: "2026-07-23T12:29:56+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08512800
        duration_seconds: 10
        time: "2026-07-27T15:01:33+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08529682
        duration_seconds: 45
        time: "2026-07-29T14:07:37+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08546212
        duration_seconds: 94
        time: "2026-07-31T12:14:39+10:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08582500
        duration_seconds: 748
        time: "2026-08-04T16:30:00+10:00"
      - service: notes
        action: save_note
        reference: note_08598576
        duration_seconds: 21
        time: "2026-08-06T13:08:33+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08598734
        duration_seconds: 27
        time: "2026-08-06T13:38:57+10:00"
      - service: workmail
        action: send_reply
        reference: sent_08692180
        duration_seconds: 88
        time: "2026-08-17T09:10:00+10:00"
      - service: workmail
        action: send_reply
        reference: sent_08703567
        duration_seconds: 41
        time: "2026-08-18T16:47:49+10:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-08719724
        duration_seconds: 43
        time: "2026-08-20T13:41:14+10:00"
      - service: notes
        action: save_note
        reference: note_08752709
        duration_seconds: 21
        time: "2026-08-24T09:18:12+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08761467
        duration_seconds: 91
        time: "2026-08-25T09:37:43+10:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-08778871
        duration_seconds: 10
        time: "2026-08-27T09:58:21+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08848363
        duration_seconds: 10
        time: "2026-09-04T11:09:24+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08893304
        duration_seconds: 6
        time: "2026-09-09T15:55:28+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08911031
        duration_seconds: 7
        time: "2026-09-11T17:09:04+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08935911
        duration_seconds: 15
        time: "2026-09-14T14:55:28+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08945674
        duration_seconds: 53
        time: "2026-09-15T17:56:40+10:00"
      - service: notes
        action: save_note
        reference: note_08996428
        duration_seconds: 27
        time: "2026-09-21T14:17:10+10:00"
      - service: notes
        action: save_note
        reference: note_09005143
        duration_seconds: 18
        time: "2026-09-22T14:30:01+10:00"
      - service: workmail
        action: send_reply
        reference: sent_09065207
        duration_seconds: 88
        time: "2026-09-29T13:20:45+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-09081843
        duration_seconds: 22
        time: "2026-10-01T12:10:13+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09142387
        duration_seconds: 20
        time: "2026-10-08T12:44:17+11:00"
      - service: todo
        action: complete_task
        reference: todo_09152796
        duration_seconds: 54
        time: "2026-10-09T17:39:17+11:00"
      - service: todo
        action: create_task
        reference: todo_09152796
        duration_seconds: 158
        time: "2026-10-09T17:39:17+11:00"
    claw_notion:
      pages:
      - page_id: NPAG-08418276
        title: Supplier contracts for the Amberhaven Sports Club work
        blocks:
        - {type: paragraph, text: 'Signed and filed: CT-55672 with Pewterdene School Supplies, CT-81817 with Sedgeholm Coaches,
            CT-33452 with Beaconbury Books and CT-73142 with Calderstone Uniforms. Each renews by itself unless we give notice.'}
        - {type: paragraph, text: 'Any that we sign later will quote our job number, JOB-32994. If a supplier belongs to a
            group (I keep that on their contact card), our framework with the group applies on top.'}
        last_updated: "2026-07-16T16:18:48+10:00"
        created_at: "2026-07-16T16:18:48+10:00"
      - page_id: NPAG-08761467
        title: Chat with Pradeep Pereira
        blocks:
        - {type: paragraph, text: 'We started with after-school care, which has more loose ends than anyone expected. Darius
            wanted to know who actually reads the improvement plan; nobody was sure. WK-39136 got the nod from Pradeep Pereira,
            who has rung them about it. The list of assumptions of the improvement plan is heavy on jargon, which is probably
            why the same questions come back. Side discussion on the parent portal, where there are now three folders with
            nearly the same name.'}
        last_updated: "2026-08-25T09:37:43+10:00"
        created_at: "2026-08-25T09:37:43+10:00"
      - page_id: NPAG-09142387
        title: Word with Pradeep Pereira
        blocks:
        - {type: paragraph, text: 'Brief disagreement over learning support: Ruben would ask around before changing anything,
            while others would like to see numbers first. Went round and collected what we still do not know about the subject
            and got to twelve items, half of them duplicates. RQ-95688 got the nod from Pradeep Pereira, who has rung them
            about it. On balance we have better questions than answers on learning support.'}
        last_updated: "2026-10-08T12:44:17+11:00"
        created_at: "2026-10-08T12:44:17+11:00"
    claw_slack:
      messages:
      - message_id: SLKM-08719724
        channel_id: SLKC-07456400
        sender: Penelope Karlsen
        text: Cyrus Fairbairn rang while you were out, to say that they accept the figure you came back with.
        timestamp: "2026-08-20T13:40:35+10:00"
      - message_id: SLKM-08778871
        channel_id: SLKC-06877657
        sender: Kerrilyn Papas
        text: Just agreed with Renata Pacheco to go back to the notice period we first signed. Nothing else changes.
        timestamp: "2026-08-27T09:58:21+10:00"
    contacts:
      contacts:
      - {contact_id: c_03491161, name: Cyrus Fairbairn, email: cyrus.fairbairn@sedgeholm.example, title: Bookings Officer,
        department: Sedgeholm Coaches, phone: (03) 5550 4978}
      - {contact_id: c_03517640, name: Saoirse Whitlock, email: saoirse.whitlock@coppermead.example, title: Account Manager,
        department: Coppermead Coaches, phone: (03) 5550 4997}
      - {contact_id: c_05635011, name: Arjun Reddy, email: arjun.reddy@calderstone.example, title: Bookings Officer, department: Calderstone
          Uniforms, phone: (03) 5550 3403}
      - {contact_id: c_07666661, name: Pablo Lindo, email: pablo.lindo@beaconbury.example, title: Account Manager, department: Beaconbury
          Books, phone: (03) 5550 1464}
      - {contact_id: c_07759165, name: Renata Pacheco, email: renata.pacheco@pewterdene.example, title: Schools Consultant,
        department: Pewterdene School Supplies, phone: (03) 5550 1803, note: Part of Martenspring Group.}
    kb:
      articles:
      - article_id: kb_08297498
        title: Buying from Martenspring Group
        category: finance
        content: Under the framework that both sides signed, each of their firms gets 9 calendar days more warning of non-renewal
          than its own contract asks for, however that is amended.
        views: 372
        last_updated: "2026-07-02"
    meeting:
      meetings:
      - meeting_id: MTG-08582500
        topic: Chat with Renata Pacheco
        agenda: ""
        host: renata.pacheco@pewterdene.example
        start_time: "2026-08-04T16:30:00+10:00"
        duration_minutes: 15
        join_url: https://meet.example/j/605134786
        status: ended
        participants:
        - {email: renata.pacheco@pewterdene.example, role: host, status: accepted}
        - {email: kerrilyn@wattlebend.example, role: attendee, status: accepted}
        created_at: "2026-08-04T16:30:00+10:00"
        updated_at: "2026-08-04T16:45:00+10:00"
        recordings:
        - recording_id: REC-MTG-08582500-1
          url: https://meet.example/recordings/REC-MTG-08582500-1
          created_at: "2026-08-04T16:45:00+10:00"
          duration_minutes: 13
          summary: Shook hands with Renata on their 31 July mail, just as written.
    notes:
      notes:
      - note_id: note_08598576
        title: Chat with Pablo Lindo
        participants: [Kerrilyn Papas, Pablo Lindo]
        content: Shook hands with Pablo on their 27 July mail, just as written.
        created_at: "2026-08-06T13:08:33+10:00"
      - note_id: note_08752709
        title: Word with Lorenzo Acheampong
        participants: [Kerrilyn Papas, Lorenzo Acheampong]
        content: 'Ruben reread the notes on hall hire last month and found less than expected. From what Penelope has seen,
          too much lives in people''s heads when it comes to this. RQ-39972 is closed: I took the offer as it stood, and have
          told them. The timeline of the class list is hard to follow, though the rest reads well. Darius showed a first go
          at a one-page summary to explain hall hire, which got a mixed reception. Quick look at enrolment for the last four
          weeks: one odd week, otherwise steady.'
        created_at: "2026-08-24T09:18:12+10:00"
      - note_id: note_08996428
        title: Word with Saoirse Whitlock
        participants: [Kerrilyn Papas, Saoirse Whitlock]
        content: Saoirse brought up their mail of 15 September; I said it sounded reasonable but that I could not agree yet.
        created_at: "2026-09-21T14:17:10+10:00"
      - note_id: note_09005143
        title: Word with Pablo Lindo
        participants: [Kerrilyn Papas, Pablo Lindo]
        content: Pablo pressed me on what they sent on 4 September. Friendly enough, but I promised nothing.
        created_at: "2026-09-22T14:30:01+10:00"
    todo:
      tasks:
      - task_id: todo_09152796
        title: Word with Elodie Fujimoto
        description: 'We started with after-school care, which has more loose ends than anyone expected. In Darius''s view
          the appendix of the assembly running sheet is in an odd order, though the rest reads well. WK-70399 is closed: I
          took the offer as it stood, and have told them. Darius was reminded of how things went two years ago, when it all
          came together late. Side discussion about the relief booking app, where it took Darius an hour or two to find an
          old file.'
        due_date: "2026-10-09"
        status: completed
        priority: low
        created_at: "2026-10-09T17:39:17+11:00"
    workmail:
      messages:
      - message_id: WMSG-08297496
        from: Renata Pacheco <renata.pacheco@pewterdene.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Our agreement CT-55672
        body: |-
          Hey Kerrilyn,

          To sum up what we signed: the term ends on 2027-02-19. To stop it renewing, give notice at least 45 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing.

          I hope the above is easy to follow.

          Regards,
          Renata Pacheco
          Schools Consultant
          Pewterdene School Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-07-02T16:49:20+10:00"
      - message_id: WMSG-08348605
        from: Cyrus Fairbairn <cyrus.fairbairn@sedgeholm.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Signed terms CT-81817
        body: |-
          Hi, Kerrilyn,

          To sum up what we signed: the term ends on 2027-03-05. To stop it renewing, give notice at least 75 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing.

          I wish you smooth going.

          Best regards,
          Cyrus Fairbairn
          Bookings Officer, Sedgeholm Coaches
        labels: [INBOX]
        is_read: true
        date: "2026-07-08T14:46:42+10:00"
      - message_id: WMSG-08399948
        from: Arjun Reddy <arjun.reddy@calderstone.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Our agreement CT-73142
        body: |-
          Kerrilyn:

          For your records: the term ends on 2027-03-07. To stop it renewing, give notice at least 21 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing.

          With thanks,
          Arjun Reddy, Calderstone Uniforms
        labels: [INBOX]
        is_read: true
        date: "2026-07-14T13:24:41+10:00"
      - message_id: WMSG-08416681
        from: Pablo Lindo <pablo.lindo@beaconbury.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Signed terms CT-33452
        body: |-
          Kerrilyn -

          For your records: the term ends on 2027-05-04. To stop it renewing, give notice at least 30 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing.

          Best regards,
          Pablo Lindo
          Account Manager, Beaconbury Books
        labels: [INBOX]
        is_read: true
        date: "2026-07-16T11:53:31+10:00"
      - message_id: WMSG-08418191
        from: Saoirse Whitlock <saoirse.whitlock@coppermead.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Our agreement CT-64027
        body: |-
          Kerrilyn:

          To sum up what we signed: the term ends on 2027-06-05. To stop it renewing, give notice at least 60 calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing. Your job number is JOB-32994.

          Sincerely,
          Saoirse Whitlock
          Coppermead Coaches
        labels: [INBOX]
        is_read: true
        date: "2026-07-16T16:04:49+10:00"
      - message_id: WMSG-08459965
        from: Cyrus Fairbairn <cyrus.fairbairn@sedgeholm.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A suggestion
        body: |-
          Hi Kerrilyn,

          We propose to make the notice period 90 days. Would that suit you?

          I hope the rest of it goes nicely over there.

          Best regards,
          Cyrus Fairbairn
          Bookings Officer, Sedgeholm Coaches
        labels: [INBOX]
        is_read: true
        date: "2026-07-21T12:07:01+10:00"
      - message_id: WMSG-08477369
        from: Saoirse Whitlock <saoirse.whitlock@coppermead.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Our arrangement
        body: |-
          Kerrilyn,

          We would like to make the notice period 45 days. Would that suit you?

          Wishing you well.

          Thanks,
          Saoirse
          Coppermead Coaches
        labels: [INBOX]
        is_read: true
        date: "2026-07-23T12:27:56+10:00"
      - message_id: WMSG-08512800
        from: Pablo Lindo <pablo.lindo@beaconbury.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A suggestion
        body: |-
          Kerrilyn -

          Sorry for adding to your inbox.

          We propose to make the notice period 21 days. Let me know if you agree.

          Best regards,
          Pablo Lindo
          Account Manager, Beaconbury Books
        labels: [INBOX]
        is_read: true
        date: "2026-07-27T14:52:33+10:00"
      - message_id: WMSG-08529682
        from: Arjun Reddy <arjun.reddy@calderstone.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: An introduction
        body: |-
          Hi there Kerrilyn,

          We have asked Geoffrey Lundgren of Fennelhaven Advisers to look after some of our paperwork. Whatever you settle with them binds us.

          With thanks,
          Arjun Reddy, Calderstone Uniforms
        labels: [INBOX]
        is_read: true
        date: "2026-07-29T13:46:37+10:00"
      - message_id: WMSG-08546212
        from: Renata Pacheco <renata.pacheco@pewterdene.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Our arrangement
        body: |-
          Kerrilyn,

          We propose to make the notice period 90 days. Would that suit you?

          Regards,
          Renata Pacheco
          Schools Consultant
          Pewterdene School Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-07-31T11:41:39+10:00"
      - message_id: WMSG-08598734
        from: Geoffrey Lundgren <geoffrey.lundgren@fennelhaven.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A suggestion
        body: |-
          Kerrilyn -

          I write for the client who introduced us. My file for this is RQ-39972. As a gesture, we offer to put the end of the term back by 42 days, at no charge. Do you accept?

          Sincerely,
          Geoffrey Lundgren
          Fennelhaven Advisers
        labels: [INBOX]
        is_read: true
        date: "2026-08-06T13:34:57+10:00"
      - message_id: WMSG-08848363
        from: Pablo Lindo <pablo.lindo@beaconbury.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A suggestion
        body: |-
          Kerrilyn:

          We would like to make the notice period 90 days. Let me know if you agree.

          I wish you well.

          Best regards,
          Pablo Lindo
          Account Manager, Beaconbury Books
        labels: [INBOX]
        is_read: true
        date: "2026-09-04T11:00:24+10:00"
      - message_id: WMSG-08893304
        from: Cyrus Fairbairn <cyrus.fairbairn@sedgeholm.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: An introduction
        body: |-
          Hi, Kerrilyn,

          Hope life is not too hectic at your end.

          We have asked Yusuf Acheampong of Willowhaven Associates to look after some of our paperwork. Whatever you settle with them binds us.

          Comments are welcome, as ever.

          Best regards,
          Cyrus Fairbairn
          Bookings Officer, Sedgeholm Coaches
        labels: [INBOX]
        is_read: true
        date: "2026-09-09T15:50:28+10:00"
      - message_id: WMSG-08911031
        from: Renata Pacheco <renata.pacheco@pewterdene.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A suggestion
        body: |-
          Hey Kerrilyn,

          To make up for the slow start, we offer to put the end of the term back by 28 days, at no charge. Do you accept?

          Hope all that makes sense.

          Regards,
          Renata Pacheco
          Schools Consultant
          Pewterdene School Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-09-11T17:05:04+10:00"
      - message_id: WMSG-08935911
        from: Arjun Reddy <arjun.reddy@calderstone.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Our arrangement
        body: |-
          Hi there Kerrilyn,

          We would like to make the notice period 60 days. Let me know if you agree.

          Questions are very welcome, as always.

          With thanks,
          Arjun Reddy, Calderstone Uniforms
        labels: [INBOX]
        is_read: true
        date: "2026-09-14T14:11:28+10:00"
      - message_id: WMSG-08945674
        from: Saoirse Whitlock <saoirse.whitlock@coppermead.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Our arrangement
        body: |-
          Kerrilyn,

          To make up for the slow start, we offer to put the end of the term back by 14 days, at no charge. Do you accept?

          Best regards,
          Saoirse Whitlock
          Account Manager, Coppermead Coaches
        labels: [INBOX]
        is_read: true
        date: "2026-09-15T17:18:40+10:00"
      - message_id: WMSG-09081843
        from: Yusuf Acheampong <yusuf.acheampong@willowhaven.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A proposal
        body: |-
          Hi, Kerrilyn,

          I hope work is not too full-on.

          I write for the client who introduced us. My file for this is WK-70399. As a gesture, we offer to put the end of the term back by 21 days, at no charge. Do you accept?

          Thanks a lot for taking the time, as ever.

          Best,
          Yusuf Acheampong
          Willowhaven Associates
        labels: [INBOX]
        is_read: true
        date: "2026-10-01T11:33:13+10:00"
      sent:
      - message_id: sent_08692180
        to: Saoirse Whitlock <saoirse.whitlock@coppermead.example>
        subject: 'Re: Our arrangement'
        body: |-
          Saoirse -

          We agree, provided that Pradeep Pereira approves. I need not write again: their yes or no settles it. It has gone in as request WK-39136.

          Wishing you smooth going with everything.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        reply_to_message_id: WMSG-08477369
        timestamp: "2026-08-17T09:10:00+10:00"
      - message_id: sent_08703567
        to: Cyrus Fairbairn <cyrus.fairbairn@sedgeholm.example>
        subject: 'Re: A suggestion'
        body: |-
          Cyrus -

          Not quite, but we could live with 30 days.

          Hope the above is easy to follow.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        reply_to_message_id: WMSG-08459965
        timestamp: "2026-08-18T16:47:49+10:00"
      - message_id: sent_09065207
        to: Renata Pacheco <renata.pacheco@pewterdene.example>
        subject: 'Re: A suggestion'
        body: |-
          Renata -

          We agree, provided that Pradeep Pereira approves. I need not write again: their yes or no settles it. It has gone in as request RQ-95688.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        reply_to_message_id: WMSG-08911031
        timestamp: "2026-09-29T13:20:45+10:00"
