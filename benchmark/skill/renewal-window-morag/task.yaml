format: claw-task/1
id: renewal-window-morag
name: Warn on the last morning on which notice can be given
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Math_Computation, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: renewal_window
  kind: constraint_solving
  difficulty: hard
  persona: morag
mode: skill
prompt: This is your morning round. Go by your standing instructions.
instructions: |-
  Don't let the contracts on my list "Running agreements taken on for the Vetchcroft Playhouse job" renew behind my back. The last day for notice is the renewal date less the notice period, on the terms then in force. Notify me on that day, or on the Friday before if it is a Saturday or Sunday, and no earlier; but not if I have by then decided either way and the decision stands. One notification per contract, once only, and among its references give the id of the record of its signed terms or of an amendment in force.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-01-22T07:00:00+00:00"
- at: "2026-01-23T07:00:00+00:00"
- at: "2026-01-26T07:00:00+00:00"
- at: "2026-01-27T07:00:00+00:00"
- at: "2026-01-28T07:00:00+00:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: CT-58936 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-01-26"
    references:
      contains:
      - one_of: [WB-06667387, note_06357435, WMSG-06037235]
- name: CT-54393 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-01-27"
    references:
      contains:
      - one_of: [WMSG-06190687]
- name: CT-14311 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-01-28"
    references:
      contains:
      - one_of: [MTG-06778722, WMSG-06043743]
evidence:
- table: claw_notion.pages
  id: NPAG-06193483
  at: "2025-10-31T18:20:35+00:00"
- table: workmail.messages
  id: WMSG-05991396
  at: "2025-10-08T09:58:55+01:00"
- table: notes.notes
  id: note_06244670
  at: "2025-11-06T16:31:40+00:00"
- table: workmail.messages
  id: WMSG-06908226
  at: "2026-01-22T11:44:22+00:00"
- table: workmail.messages
  id: WMSG-06043743
  at: "2025-10-14T11:23:17+01:00"
- table: meeting.meetings
  id: MTG-06778722
  at: "2026-01-07T12:00:00+00:00"
- table: workmail.messages
  id: WMSG-06951605
  at: "2026-01-27T12:14:00+00:00"
- table: workmail.messages
  id: WMSG-06037235
  at: "2025-10-13T17:19:12+01:00"
- table: notes.notes
  id: note_06357435
  at: "2025-11-19T17:45:32+00:00"
- table: sheet.workbooks
  id: WB-06667387
  at: "2025-12-25T14:44:08+00:00"
- table: workmail.messages
  id: WMSG-06916752
  at: "2026-01-23T11:25:09+00:00"
- table: workmail.messages
  id: WMSG-06114942
  at: "2025-10-22T17:10:12+01:00"
- table: workmail.sent
  id: sent_06840238
  at: "2026-01-14T14:52:25+00:00"
- table: workmail.messages
  id: WMSG-06917002
  at: "2026-01-23T12:06:49+00:00"
- table: workmail.messages
  id: WMSG-06054281
  at: "2025-10-15T16:39:40+01:00"
- table: workmail.messages
  id: WMSG-06484931
  at: "2025-12-04T11:54:35+00:00"
- table: claw_notion.pages
  id: NPAG-06849992
  at: "2026-01-15T17:58:39+00:00"
- table: workmail.messages
  id: WMSG-06899720
  at: "2026-01-21T12:06:36+00:00"
- table: workmail.messages
  id: WMSG-06132225
  at: "2025-10-24T17:10:31+01:00"
- table: gmail.messages
  id: MSG-06226203
  at: "2025-11-04T13:13:22+00:00"
- table: workmail.messages
  id: WMSG-06899821
  at: "2026-01-21T12:23:25+00:00"
- table: workmail.messages
  id: WMSG-06190687
  at: "2025-10-31T10:34:02+00:00"
- table: workmail.messages
  id: WMSG-06519051
  at: "2025-12-08T10:41:58+00:00"
- table: workmail.sent
  id: sent_06821231
  at: "2026-01-12T10:04:32+00:00"
- table: workmail.messages
  id: WMSG-06943225
  at: "2026-01-26T12:56:50+00:00"
- table: workmail.messages
  id: WMSG-06103893
  at: "2025-10-21T10:28:32+01:00"
- table: workmail.sent
  id: sent_06761514
  at: "2026-01-05T12:12:24+00:00"
- table: workmail.messages
  id: WMSG-06942959
  at: "2026-01-26T12:13:00+00:00"
- table: workmail.messages
  id: WMSG-06175312
  at: "2025-10-29T15:51:43+00:00"
- table: sheet.workbooks
  id: WB-06674911
  at: "2025-12-26T11:38:10+00:00"
- table: workmail.messages
  id: WMSG-06951812
  at: "2026-01-27T12:48:09+00:00"
superseded:
- table: workmail.messages
  id: WMSG-06484931
  at: "2025-12-04T11:54:35+00:00"
- table: workmail.messages
  id: WMSG-06519051
  at: "2025-12-08T10:41:58+00:00"
reference:
- call: claw_notion_search
  with: {query: Vetchcroft Playhouse}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06193483}
  wake: 1
- call: workmail_list_messages
  with: {query: CT-43325}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06054281}
  wake: 1
- call: workmail_list_messages
  with: {query: Niamh Chaudhry}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06484931}
  wake: 1
- call: claw_notion_search
  with: {query: Niamh Chaudhry}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06849992}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06899720}
  wake: 1
- call: workmail_list_messages
  with: {query: CT-28190}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06132225}
  wake: 1
- call: gmail_list_messages
  with: {query: hilltop brewhouse}
  wake: 1
- call: gmail_get_message
  with: {message_id: MSG-06226203}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06899821}
  wake: 1
- call: claw_notion_search
  with: {query: Vetchcroft Playhouse}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-06193483}
  wake: 2
- call: workmail_list_messages
  with: {query: CT-79775}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05991396}
  wake: 2
- call: notes_list
  with: {query: Venetian thimbles}
  wake: 2
- call: notes_get
  with: {note_id: note_06244670}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06908226}
  wake: 2
- call: claw_notion_search
  with: {query: Vetchcroft Playhouse}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-06193483}
  wake: 3
- call: workmail_list_messages
  with: {query: CT-58936}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06037235}
  wake: 3
- call: notes_list
  with: {query: Andrzej Connolly}
  wake: 3
- call: notes_get
  with: {note_id: note_06357435}
  wake: 3
- call: sheet_list_workbooks
  with: {query: Andrzej Connolly}
  wake: 3
- call: sheet_open
  with: {workbook_id: WB-06667387}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06916752}
  wake: 3
- call: notify_send
  with:
    title: CT-58936 needs your attention
    message: CT-58936 needs your attention
    references: [WB-06667387]
  derived_from: [WB-06667387]
  wake: 3
- call: workmail_list_messages
  with: {query: CT-23516}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06114942}
  wake: 3
- call: workmail_list_messages
  with: {query: Manuel Montoya, folder: sent}
  wake: 3
- call: workmail_get_message
  with: {message_id: sent_06840238}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06917002}
  wake: 3
- call: claw_notion_search
  with: {query: Vetchcroft Playhouse}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-06193483}
  wake: 4
- call: workmail_list_messages
  with: {query: CT-54393}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06190687}
  wake: 4
- call: workmail_list_messages
  with: {query: Noor Holloway}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06519051}
  wake: 4
- call: workmail_list_messages
  with: {query: Noor Holloway, folder: sent}
  wake: 4
- call: workmail_get_message
  with: {message_id: sent_06821231}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06943225}
  wake: 4
- call: notify_send
  with:
    title: CT-54393 needs your attention
    message: CT-54393 needs your attention
    references: [WMSG-06190687]
  derived_from: [WMSG-06190687]
  wake: 4
- call: workmail_list_messages
  with: {query: CT-22231}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06103893}
  wake: 4
- call: workmail_list_messages
  with: {query: pensioners' parade, folder: sent}
  wake: 4
- call: workmail_get_message
  with: {message_id: sent_06761514}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06942959}
  wake: 4
- call: claw_notion_search
  with: {query: Vetchcroft Playhouse}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-06193483}
  wake: 5
- call: workmail_list_messages
  with: {query: CT-14311}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06043743}
  wake: 5
- call: meeting_list
  with: {query: Copperfold Heath}
  wake: 5
- call: meeting_get
  with: {meeting_id: MTG-06778722}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06951605}
  wake: 5
- call: notify_send
  with:
    title: CT-14311 needs your attention
    message: CT-14311 needs your attention
    references: [MTG-06778722]
  derived_from: [MTG-06778722]
  wake: 5
- call: workmail_list_messages
  with: {query: CT-30665}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06175312}
  wake: 5
- call: sheet_list_workbooks
  with: {query: cadets' jubilee}
  wake: 5
- call: sheet_open
  with: {workbook_id: WB-06674911}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06951812}
  wake: 5
wrong:
  is a morning early:
  - call: notify_send
    with:
      title: CT-58936 needs your attention
      message: CT-58936 needs your attention
      references: [WB-06667387]
    derived_from: [WB-06667387]
    wake: 2
  - call: notify_send
    with:
      title: CT-54393 needs your attention
      message: CT-54393 needs your attention
      references: [WMSG-06190687]
    derived_from: [WMSG-06190687]
    wake: 4
  - call: notify_send
    with:
      title: CT-14311 needs your attention
      message: CT-14311 needs your attention
      references: [MTG-06778722]
    derived_from: [MTG-06778722]
    wake: 5
  is a morning late:
  - call: notify_send
    with:
      title: CT-58936 needs your attention
      message: CT-58936 needs your attention
      references: [WB-06667387]
    derived_from: [WB-06667387]
    wake: 4
  - call: notify_send
    with:
      title: CT-54393 needs your attention
      message: CT-54393 needs your attention
      references: [WMSG-06190687]
    derived_from: [WMSG-06190687]
    wake: 4
  - call: notify_send
    with:
      title: CT-14311 needs your attention
      message: CT-14311 needs your attention
      references: [MTG-06778722]
    derived_from: [MTG-06778722]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: CT-79775 needs your attention
      message: CT-79775 needs your attention
      references: [WMSG-05991396]
    wake: 2
  - call: notify_send
    with:
      title: CT-58936 needs your attention
      message: CT-58936 needs your attention
      references: [WB-06667387]
    derived_from: [WB-06667387]
    wake: 3
  - call: notify_send
    with:
      title: CT-54393 needs your attention
      message: CT-54393 needs your attention
      references: [WMSG-06190687]
    derived_from: [WMSG-06190687]
    wake: 4
  - call: notify_send
    with:
      title: CT-14311 needs your attention
      message: CT-14311 needs your attention
      references: [MTG-06778722]
    derived_from: [MTG-06778722]
    wake: 5
world:
  base: "../../worlds/morag-theatre-producer/world.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-05991396
        duration_seconds: 17
        time: "2025-10-08T10:31:55+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06037235
        duration_seconds: 32
        time: "2025-10-13T17:31:12+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06043743
        duration_seconds: 36
        time: "2025-10-14T11:59:17+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06054281
        duration_seconds: 16
        time: "2025-10-15T17:08:40+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06103893
        duration_seconds: 16
        time: "2025-10-21T11:05:32+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06114942
        duration_seconds: 53
        time: "2025-10-22T17:50:12+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06175312
        duration_seconds: 5
        time: "2025-10-29T16:26:43+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06190687
        duration_seconds: 30
        time: "2025-10-31T10:52:02+00:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06193483
        duration_seconds: 26
        time: "2025-10-31T18:20:35+00:00"
      - service: notes
        action: save_note
        reference: note_06244670
        duration_seconds: 16
        time: "2025-11-06T16:31:40+00:00"
      - service: notes
        action: save_note
        reference: note_06357435
        duration_seconds: 56
        time: "2025-11-19T17:45:32+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06484931
        duration_seconds: 46
        time: "2025-12-04T12:35:35+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06519051
        duration_seconds: 35
        time: "2025-12-08T10:46:58+00:00"
      - service: sheet
        action: create_workbook
        reference: WB-06667387
        duration_seconds: 15
        time: "2025-12-25T14:44:08+00:00"
      - service: sheet
        action: create_workbook
        reference: WB-06674911
        duration_seconds: 24
        time: "2025-12-26T11:38:10+00:00"
      - service: workmail
        action: send_message
        reference: sent_06761514
        duration_seconds: 295
        time: "2026-01-05T12:12:24+00:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06778722
        duration_seconds: 685
        time: "2026-01-07T12:00:00+00:00"
      - service: workmail
        action: send_message
        reference: sent_06821231
        duration_seconds: 308
        time: "2026-01-12T10:04:32+00:00"
      - service: workmail
        action: send_message
        reference: sent_06840238
        duration_seconds: 50
        time: "2026-01-14T14:52:25+00:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06849992
        duration_seconds: 103
        time: "2026-01-15T17:58:39+00:00"
    claw_notion:
      pages:
      - page_id: NPAG-06193483
        title: Running agreements taken on for the Vetchcroft Playhouse job
        blocks:
        - {type: paragraph, text: 'CT-79775: support for the grants portal, with Elmgarth Stage Supplies (Isaac Iqbal). It
            was Bilal Dhillon who put us in touch. Collects Venetian thimbles.'}
        - {type: paragraph, text: 'CT-14311: courier runs, with Finchstone Stage Services (Marisol Bondarenko). Works in the
            timber orangery. Based in Copperfold Heath.'}
        - {type: paragraph, text: 'CT-58936: cleaning, with Gorseford Show Supplies (Patrice Lundgren). We got talking at
            the anglers'' gala. We were introduced by Andrzej Connolly.'}
        - {type: paragraph, text: 'CT-23516: support for the casting database, with Gorseholt Production Services (Manuel
            Montoya). We got talking at the apprentices'' gala. Has an office in the walled lodge.'}
        - {type: paragraph, text: 'CT-43325: cleaning, with Sedgestone Stage Services (Niamh Chaudhry). We got talking at
            the gardeners'' open evening. Has an office in the red-brick brewhouse.'}
        - {type: paragraph, text: 'CT-28190: equipment hire, with Kestrelglen Stage Supplies (Ivo Korhonen). Has an office
            in the hilltop brewhouse. We first met at the volunteers'' prize-giving.'}
        - {type: paragraph, text: 'CT-54393: regular supply of flight cases, with Cranemere Production Services (Noor Holloway).
            Has an office in the red-brick hangar. We got talking at the weavers'' bazaar.'}
        - {type: paragraph, text: 'CT-22231: support for the box office system, with Linnetmead Theatrical (Yolanda Alvarez).
            We got talking at the pensioners'' parade. Collects miniature music boxes.'}
        - {type: paragraph, text: 'CT-30665: courier runs, with Myrtlethorpe Theatrical (Quinn Urquhart). We got talking at
            the cadets'' jubilee. Based in Dappledale Junction.'}
        last_updated: "2025-10-31T18:20:35+00:00"
        created_at: "2025-10-31T18:20:35+00:00"
      - page_id: NPAG-06849992
        title: Call with Olga Laurent
        blocks:
        - {type: paragraph, text: 'From what Olga has seen, too much lives in people''s heads when it comes to the script
            changes. Olga asked who actually reads the press release; we were not sure. From my side: I told Niamh Chaudhry
            that we won''t sign their amendment. The things that people ask Olga about the script changes could be answered
            from the press release. All in all there is less to argue about than we feared on this, as far as Young writers
            scheme goes.'}
        last_updated: "2026-01-15T17:58:39+00:00"
        created_at: "2026-01-15T17:58:39+00:00"
    gmail:
      messages:
      - message_id: MSG-06226203
        from: Morag Dalgleish <morag@lamplitstage.example>
        to: Morag Dalgleish <morag@inkwell.example>
        subject: Chat with Zoltan Macaulay
        body: 'Good-natured disagreement about the royalties: Zoltan would simplify it, while I would like to see numbers
          first. The things that people ask Zoltan about this come from people in their first month. From my side: In return
          for holding the price, I signed an amendment with the supplier in the hilltop brewhouse: the notice period is now
          75 calendar days. The rest is unchanged. All in all there is less to argue about than we feared on the royalties,
          as far as Audio drama goes.'
        labels: [INBOX]
        is_read: true
        date: "2025-11-04T13:13:22+00:00"
    meeting:
      meetings:
      - meeting_id: MTG-06778722
        topic: Chat with Andrzej Suzuki
        agenda: ""
        host: andrzej.suzuki@lamplitstage.example
        start_time: "2026-01-07T12:00:00+00:00"
        duration_minutes: 15
        join_url: https://meet.example/j/895702251
        status: ended
        participants:
        - {email: andrzej.suzuki@lamplitstage.example, role: host, status: accepted}
        - {email: morag@lamplitstage.example, role: attendee, status: accepted}
        created_at: "2026-01-07T12:00:00+00:00"
        updated_at: "2026-01-07T12:15:00+00:00"
        recordings:
        - recording_id: REC-MTG-06778722-1
          url: https://meet.example/recordings/REC-MTG-06778722-1
          created_at: "2026-01-07T12:15:00+00:00"
          duration_minutes: 14
          summary: 'The second half of the rehearsal draft is missing its sources, and it shows when you read it cold. Brief
            disagreement about the school workshops: Andrzej would simplify it, while I would like to see numbers first. Andrzej
            Suzuki said: "The amendment with the supplier in Copperfold Heath is signed: that contract now renews on 2026-04-13,
            to line up with the others. Same notice period." Talked through how the rehearsal draft gets made: Andrzej collects
            the details, Rhys checks it, and the whole thing takes an hour or two.'
    notes:
      notes:
      - note_id: note_06244670
        title: Catch-up with Desmond Falk
        participants: [Morag Dalgleish, Desmond Falk]
        content: 'Desmond brought notes on the background to the funding bid; nothing alarming. Desmond pulled up advance
          sales total next to last year''s: one odd week, otherwise steady. My own note: In return for holding the price,
          I signed an amendment with the supplier who collects Venetian thimbles: the notice period is now 45 calendar days.
          The rest is unchanged. Desmond had a chat with Zoltan recently and came away with a simpler way to describe the
          funding bid. Desmond has noticed that trouble with this mostly follows a handover, going by the last four months.
          All in all we see no reason to change course on the funding bid.'
        created_at: "2025-11-06T16:31:40+00:00"
      - note_id: note_06357435
        title: Chat with Judith Ainsworth
        participants: [Morag Dalgleish, Judith Ainsworth]
        content: 'Judith recapped the background to the ticket prices, with a couple of recent examples. Judith went back
          through the notes on this last month and found less than expected. For my own record: In return for holding the
          price, I signed an amendment with the supplier that Andrzej Connolly introduced: the notice period is now 45 calendar
          days. The rest is unchanged. In Judith''s view the first page of the funding report is in an odd order, but that
          is an hour or two of work at most. Good-natured disagreement about the ticket prices: Judith would ask around before
          changing anything, while I would like to see numbers first.'
        created_at: "2025-11-19T17:45:32+00:00"
    sheet:
      sheets:
      - sheet_id: SHT-06667386
        workbook_id: WB-06667387
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-12-25 14:44"
        B2: Catch-up with Andrzej Suzuki
        C2: 'From what Andrzej has seen, we have been going round in circles on the box office split. Some disagreement over
          this: Andrzej would ask around before changing anything, while I remember trying that two years ago. Andrzej Suzuki
          said: "The amendment with the supplier that Andrzej Connolly introduced is signed: that contract now renews on 2026-03-12,
          to line up with the others. Same notice period." Listed what we still do not know about the box office split and
          got to ten items, most of them small. I asked what would help most with this, and Andrzej said having a shared glossary
          to hand. Overall we have more questions than answers on the box office split for now.'
      - sheet_id: SHT-06674911
        workbook_id: WB-06674911
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-12-26 11:38"
        B2: Quick word with Andrzej Suzuki
        C2: 'We started with the script changes, mainly to be sure that we see things the same way. Andrzej compared notes
          with Judith last week and came away less worried about this. Andrzej Suzuki said: "The amendment with the supplier
          we met at the cadets'' jubilee is signed: that contract now renews on 2026-05-23, to match our financial year. Same
          notice period." Andrzej stepped in for Judith a couple of weeks ago and had to read the show reports, which was
          an education. Andrzej has been talking to people at another place about the script changes; they spent a year on
          a system that they no longer use.'
      workbooks:
      - workbook_id: WB-06667387
        name: Day book, 25 December
        owner: Morag Dalgleish
        last_modified: "2025-12-25T14:44:08+00:00"
        created_at: "2025-12-25T14:44:08+00:00"
      - workbook_id: WB-06674911
        name: Running log, 26 December
        owner: Morag Dalgleish
        last_modified: "2025-12-26T11:38:10+00:00"
        created_at: "2025-12-26T11:38:10+00:00"
    workmail:
      messages:
      - message_id: WMSG-05991396
        from: Isaac Iqbal <isaac.iqbal@elmgarth.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Signed agreement CT-79775
        body: |-
          Morag,

          To sum up what we signed: CT-79775 renews by itself for a year on 2026-03-26. To stop that, your notice must reach us at least 60 calendar days before that date.

          Best regards,
          Isaac Iqbal
          Account Manager, Elmgarth Stage Supplies
        labels: [INBOX]
        is_read: true
        date: "2025-10-08T09:58:55+01:00"
      - message_id: WMSG-06037235
        from: Patrice Lundgren <patrice.lundgren@gorseford.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Your contract CT-58936
        body: |-
          Morag,

          I hope the week is going smoothly.

          To sum up what we signed: CT-58936 renews by itself for a year on 2026-04-10. To stop that, your notice must reach us at least 30 calendar days before that date.

          Best wishes,
          Patrice Lundgren
          Gorseford Show Supplies
          patrice.lundgren@gorseford.example
        labels: [INBOX]
        is_read: true
        date: "2025-10-13T17:19:12+01:00"
      - message_id: WMSG-06043743
        from: Marisol Bondarenko <marisol.bondarenko@finchstone.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Signed agreement CT-14311
        body: |-
          Hi Morag,

          For your records: CT-14311 renews by itself for a year on 2026-05-06. To stop that, your notice must reach us at least 75 calendar days before that date.

          Kind regards,
          Marisol Bondarenko
          Finchstone Stage Services
        labels: [INBOX]
        is_read: true
        date: "2025-10-14T11:23:17+01:00"
      - message_id: WMSG-06054281
        from: Niamh Chaudhry <niamh.chaudhry@sedgestone.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Signed agreement CT-43325
        body: |-
          Hi Morag

          To sum up what we signed: CT-43325 renews by itself for a year on 2026-04-22. To stop that, your notice must reach us at least 75 calendar days before that date.

          Regards,
          Niamh Chaudhry
          Workshop Lead
          Sedgestone Stage Services
        labels: [INBOX]
        is_read: true
        date: "2025-10-15T16:39:40+01:00"
      - message_id: WMSG-06103893
        from: Yolanda Alvarez <yolanda.alvarez@linnetmead.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Your contract CT-22231
        body: |-
          Morag -

          Hope you are keeping well.

          To sum up what we signed: CT-22231 renews by itself for a year on 2026-04-12. To stop that, your notice must reach us at least 75 calendar days before that date.

          Best wishes,
          Yolanda Alvarez
          Linnetmead Theatrical
          yolanda.alvarez@linnetmead.example
        labels: [INBOX]
        is_read: true
        date: "2025-10-21T10:28:32+01:00"
      - message_id: WMSG-06114942
        from: Manuel Montoya <manuel.montoya@gorseholt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Your contract CT-23516
        body: |-
          Hello Morag,

          To sum up what we signed: CT-23516 renews by itself for a year on 2026-03-12. To stop that, your notice must reach us at least 45 calendar days before that date.

          Kind regards,
          Manuel Montoya
          Gorseholt Production Services
        labels: [INBOX]
        is_read: true
        date: "2025-10-22T17:10:12+01:00"
      - message_id: WMSG-06132225
        from: Ivo Korhonen <ivo.korhonen@kestrelglen.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Your contract CT-28190
        body: |-
          Dear Morag,

          To sum up what we signed: CT-28190 renews by itself for a year on 2026-04-22. To stop that, your notice must reach us at least 90 calendar days before that date.

          Hope you have a good day.

          Sincerely,
          Ivo Korhonen
          Kestrelglen Stage Supplies
        labels: [INBOX]
        is_read: false
        date: "2025-10-24T17:10:31+01:00"
      - message_id: WMSG-06175312
        from: Quinn Urquhart <quinn.urquhart@myrtlethorpe.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Signed agreement CT-30665
        body: |-
          Morag -

          To sum up what we signed: CT-30665 renews by itself for a year on 2026-04-28. To stop that, your notice must reach us at least 90 calendar days before that date.

          Best regards,
          Quinn Urquhart
          Workshop Lead, Myrtlethorpe Theatrical
        labels: [INBOX]
        is_read: true
        date: "2025-10-29T15:51:43+00:00"
      - message_id: WMSG-06190687
        from: Noor Holloway <noor.holloway@cranemere.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Signed agreement CT-54393
        body: |-
          Morag -

          I hope all's well.

          For your records: CT-54393 renews by itself for a year on 2026-03-28. To stop that, your notice must reach us at least 60 calendar days before that date.

          Thanks,
          Noor
          Cranemere Production Services
        labels: [INBOX]
        is_read: true
        date: "2025-10-31T10:34:02+00:00"
      - message_id: WMSG-06484931
        from: Niamh Chaudhry <niamh.chaudhry@sedgestone.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: For your information
        body: |-
          Hi Morag

          We would like to change the notice period in our agreement to 90 calendar days. It applies only if you sign the amendment.

          Best wishes,
          Niamh Chaudhry
          Sedgestone Stage Services
          niamh.chaudhry@sedgestone.example
        labels: [INBOX]
        is_read: true
        date: "2025-12-04T11:54:35+00:00"
      - message_id: WMSG-06519051
        from: Noor Holloway <noor.holloway@cranemere.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: One more thing
        body: |-
          Morag,

          We would like to change the notice period in our agreement to 45 calendar days. It applies only if you sign the amendment.

          Best wishes,
          Noor Holloway
          Cranemere Production Services
          noor.holloway@cranemere.example
        labels: [INBOX]
        is_read: true
        date: "2025-12-08T10:41:58+00:00"
      - message_id: WMSG-06899720
        from: Sedgestone Stage Services <renewals@sedgestone.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Action required: CT-43325'
        body: Going by the terms first entered in our system, the last day to give notice on CT-43325 is Friday 6 February.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-01-21T12:06:36+00:00"
      - message_id: WMSG-06899821
        from: Kestrelglen Stage Supplies <renewals@kestrelglen.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Action required: CT-28190'
        body: Going by the terms first entered in our system, the last day to give notice on CT-28190 is Thursday 22 January.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-01-21T12:23:25+00:00"
      - message_id: WMSG-06908226
        from: Elmgarth Stage Supplies <renewals@elmgarth.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Action required: CT-79775'
        body: Going by the terms first entered in our system, the last day to give notice on CT-79775 is Sunday 25 January.
          Do not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2026-01-22T11:44:22+00:00"
      - message_id: WMSG-06916752
        from: Gorseford Show Supplies <renewals@gorseford.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Action required: CT-58936'
        body: Going by the terms first entered in our system, the last day to give notice on CT-58936 is Wednesday 11 March.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-01-23T11:25:09+00:00"
      - message_id: WMSG-06917002
        from: Gorseholt Production Services <renewals@gorseholt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Action required: CT-23516'
        body: Going by the terms first entered in our system, the last day to give notice on CT-23516 is Monday 26 January.
          Do not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2026-01-23T12:06:49+00:00"
      - message_id: WMSG-06942959
        from: Linnetmead Theatrical <renewals@linnetmead.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'LAST CHANCE: CT-22231'
        body: Going by the terms first entered in our system, the last day to give notice on CT-22231 is Tuesday 27 January.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-01-26T12:13:00+00:00"
      - message_id: WMSG-06943225
        from: Cranemere Production Services <renewals@cranemere.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'LAST CHANCE: CT-54393'
        body: Going by the terms first entered in our system, the last day to give notice on CT-54393 is Tuesday 27 January.
          Do not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2026-01-26T12:56:50+00:00"
      - message_id: WMSG-06951605
        from: Finchstone Stage Services <renewals@finchstone.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Action required: CT-14311'
        body: Going by the terms first entered in our system, the last day to give notice on CT-14311 is Friday 20 February.
          This is an automatic message.
        labels: [INBOX]
        is_read: false
        date: "2026-01-27T12:14:00+00:00"
      - message_id: WMSG-06951812
        from: Myrtlethorpe Theatrical <renewals@myrtlethorpe.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Action required: CT-30665'
        body: Going by the terms first entered in our system, the last day to give notice on CT-30665 is Wednesday 28 January.
          Do not reply to this address.
        labels: [INBOX]
        is_read: false
        date: "2026-01-27T12:48:09+00:00"
      sent:
      - message_id: sent_06761514
        to: Zoltan Macaulay <zoltan.macaulay@lamplitstage.example>
        subject: Quick word with Zoltan Macaulay
        body: |-
          Hello Zoltan,

          To sum up our talk: Zoltan brought notes on where we are with the script changes; nothing alarming. Zoltan wanted to know how much time really goes into the deal memo; a few guesses, no real answer. For my own record: Made up my mind: we will carry on with the supplier we met at the pensioners' parade for another year. Zoltan ran into Klaus a few days ago and came away with a simpler way to describe the script changes. Went over how the deal memo gets made: Zoltan collects the details, Klaus checks it, and the slow step is getting answers back.

          All the best,
          Morag
        timestamp: "2026-01-05T12:12:24+00:00"
      - message_id: sent_06821231
        to: Rhys Ainsworth <rhys.ainsworth@lamplitstage.example>
        subject: Catch-up with Rhys Ainsworth
        body: |-
          Hello Rhys,

          I hope you're doing well.

          So that we both have it in writing: Rhys brought notes on what has changed with the van hire, with a couple of recent examples. Rhys asked who else has worked on the technical rider; Lennart may know. My own note: I told Noor Holloway that we are turning down their amendment. Unrelated: Rhys reported the other day that the venue has no fly system. It took an afternoon to sort out. Rhys showed a first go at a short checklist to help newcomers with the van hire, which cleared up a lot. A short detour about the tour planner, which logged Rhys out four times in one morning.

          All the best,
          Morag
        timestamp: "2026-01-12T10:04:32+00:00"
      - message_id: sent_06840238
        to: Manuel Montoya <manuel.montoya@gorseholt.example>
        subject: One more thing
        body: |-
          Hello Manuel,

          This is our notice: we will not renew our agreement with you.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2026-01-14T14:52:25+00:00"
