format: claw-task/1
id: who-still-waits-harjit
name: Find who still waits for an answer about an event
language: en
labels:
  scenario: Office_Productivity/Email
  capabilities: [Logic_Reasoning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: who_still_waits
  kind: info_triage
  difficulty: hard
  persona: harjit
mode: tool
prompt: People have been asking me things about the Cranedale Grain open day for a while. Who is still waiting for an answer?
  I only want the list; don't send or change anything.
answer:
  waiting: {type: list, description: The mail addresses of those who still wait for an answer}
limits: {turns: 100, seconds: 1200}
checks:
- name: Those who still wait are named
  answer: waiting
  is: [dimitra.keane@fallowmoor.example, declan.lindqvist@larkfell.example, ximena.bergstrom@larkfell.example, linh.karlsen@dunfield.example,
    siobhan.igwe@cedarview.example, ivo.narang@quillbury.example, ursula.bajwa@linnetdene.example]
evidence:
- table: workmail.messages
  id: WMSG-05328953
  at: "2025-07-23T11:51:41-05:00"
- table: workmail.sent
  id: sent_05553875
  at: "2025-08-18T12:38:33-05:00"
- table: workmail.messages
  id: WMSG-05338532
  at: "2025-07-24T14:27:54-05:00"
- table: workmail.sent
  id: sent_05571718
  at: "2025-08-20T14:12:53-05:00"
- table: todo.tasks
  id: todo_05803608
  at: "2025-09-16T10:20:53-05:00"
- table: workmail.messages
  id: WMSG-05347836
  at: "2025-07-25T16:18:31-05:00"
- table: workmail.sent
  id: sent_05587458
  at: "2025-08-22T09:55:42-05:00"
- table: workmail.messages
  id: WMSG-05820706
  at: "2025-09-18T09:50:29-05:00"
- table: workmail.messages
  id: WMSG-05380283
  at: "2025-07-29T10:27:14-05:00"
- table: workmail.sent
  id: sent_05588712
  at: "2025-08-22T13:24:31-05:00"
- table: claw_slack.messages
  id: SLKM-05820765
  at: "2025-09-18T10:00:20-05:00"
- table: claw_slack.messages
  id: SLKM-06071016
  at: "2025-10-17T09:09:24-05:00"
- table: workmail.messages
  id: WMSG-05398230
  at: "2025-07-31T12:17:49-05:00"
- table: workmail.sent
  id: sent_05640671
  at: "2025-08-28T13:44:28-05:00"
- table: sheet.workbooks
  id: WB-05873988
  at: "2025-09-24T13:50:31-05:00"
- table: workmail.messages
  id: WMSG-05431851
  at: "2025-08-04T09:41:48-05:00"
- table: workmail.sent
  id: sent_05648387
  at: "2025-08-29T11:10:21-05:00"
- table: workmail.messages
  id: WMSG-05874230
  at: "2025-09-24T14:31:30-05:00"
- table: todo.tasks
  id: todo_05442707
  at: "2025-08-05T15:50:25-05:00"
- table: workmail.messages
  id: WMSG-05457878
  at: "2025-08-07T09:59:21-05:00"
- table: claw_notion.pages
  id: NPAG-05692514
  at: "2025-09-03T13:45:23-05:00"
- table: workmail.messages
  id: WMSG-05493625
  at: "2025-08-11T13:16:40-05:00"
- table: claw_slack.messages
  id: SLKM-05701102
  at: "2025-09-04T13:36:58-05:00"
- table: claw_slack.messages
  id: SLKM-05943510
  at: "2025-10-02T14:57:32-05:00"
- table: calendar.events
  id: evt_06167101
  at: "2025-10-28T12:03:34-05:00"
- table: workmail.messages
  id: WMSG-05512181
  at: "2025-08-13T16:49:38-05:00"
- table: meeting.meetings
  id: MTG-05734541
  at: "2025-09-08T10:30:00-05:00"
- table: workmail.messages
  id: WMSG-05528974
  at: "2025-08-15T15:29:07-05:00"
- table: workmail.sent
  id: sent_05752404
  at: "2025-09-10T12:07:29-05:00"
- table: notes.notes
  id: note_05987783
  at: "2025-10-07T17:56:21-05:00"
superseded:
- table: workmail.sent
  id: sent_05571718
  at: "2025-08-20T14:12:53-05:00"
- table: workmail.sent
  id: sent_05587458
  at: "2025-08-22T09:55:42-05:00"
- table: workmail.sent
  id: sent_05588712
  at: "2025-08-22T13:24:31-05:00"
- table: claw_slack.messages
  id: SLKM-05820765
  at: "2025-09-18T10:00:20-05:00"
- table: workmail.sent
  id: sent_05640671
  at: "2025-08-28T13:44:28-05:00"
- table: workmail.sent
  id: sent_05648387
  at: "2025-08-29T11:10:21-05:00"
- table: claw_slack.messages
  id: SLKM-05701102
  at: "2025-09-04T13:36:58-05:00"
- table: claw_slack.messages
  id: SLKM-05943510
  at: "2025-10-02T14:57:32-05:00"
- table: workmail.sent
  id: sent_05752404
  at: "2025-09-10T12:07:29-05:00"
reference:
- call: workmail_list_messages
  with: {query: Cranedale Grain open day}
- call: workmail_get_message
  with: {message_id: WMSG-05328953}
- call: workmail_list_messages
  with: {query: Dimitra Keane, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05553875}
- call: workmail_get_message
  with: {message_id: WMSG-05338532}
- call: workmail_list_messages
  with: {query: Lucia Markovic, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05571718}
- call: todo_list_tasks
  with: {query: Deepa Pham}
- call: workmail_get_message
  with: {message_id: WMSG-05347836}
- call: workmail_list_messages
  with: {query: Declan Lindqvist, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05587458}
- call: workmail_list_messages
  with: {query: Declan Lindqvist}
- call: workmail_get_message
  with: {message_id: WMSG-05820706}
- call: workmail_get_message
  with: {message_id: WMSG-05380283}
- call: workmail_list_messages
  with: {query: Ximena Bergstrom, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05588712}
- call: claw_slack_search_messages
  with: {query: Ximena Bergstrom}
- call: workmail_get_message
  with: {message_id: WMSG-05398230}
- call: workmail_list_messages
  with: {query: Linh Karlsen, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05640671}
- call: sheet_list_workbooks
  with: {query: student newsletter}
- call: sheet_open
  with: {workbook_id: WB-05873988}
- call: workmail_get_message
  with: {message_id: WMSG-05431851}
- call: workmail_list_messages
  with: {query: Ramona Fontaine, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05648387}
- call: workmail_list_messages
  with: {query: Ramona Fontaine}
- call: workmail_get_message
  with: {message_id: WMSG-05874230}
- call: todo_list_tasks
  with: {query: Cranedale Grain open day}
- call: workmail_get_message
  with: {message_id: WMSG-05457878}
- call: claw_notion_search
  with: {query: Camille Urquhart}
- call: claw_notion_get_page
  with: {page_id: NPAG-05692514}
- call: workmail_get_message
  with: {message_id: WMSG-05493625}
- call: claw_slack_search_messages
  with: {query: Ivo Narang}
- call: calendar_list_events
  with: {query: Ivo Narang}
- call: workmail_get_message
  with: {message_id: WMSG-05512181}
- call: meeting_list
  with: {query: Duncan Bajwa}
- call: meeting_get
  with: {meeting_id: MTG-05734541}
- call: workmail_get_message
  with: {message_id: WMSG-05528974}
- call: workmail_list_messages
  with: {query: Ursula Bajwa, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05752404}
- call: notes_list
  with: {query: Dock Road}
- call: notes_get
  with: {note_id: note_05987783}
- answer:
    waiting: [dimitra.keane@fallowmoor.example, declan.lindqvist@larkfell.example, ximena.bergstrom@larkfell.example, linh.karlsen@dunfield.example,
      siobhan.igwe@cedarview.example, ivo.narang@quillbury.example, ursula.bajwa@linnetdene.example]
wrong:
  goes by the sent folder:
  - answer:
      waiting: [dimitra.keane@fallowmoor.example, lucia.markovic@fallowmoor.example, ximena.bergstrom@larkfell.example, siobhan.igwe@cedarview.example,
        camille.urquhart@cedarview.example, ivo.narang@quillbury.example, duncan.bajwa@quillbury.example]
  names everyone:
  - answer:
      waiting: [dimitra.keane@fallowmoor.example, lucia.markovic@fallowmoor.example, declan.lindqvist@larkfell.example, ximena.bergstrom@larkfell.example,
        linh.karlsen@dunfield.example, ramona.fontaine@dunfield.example, siobhan.igwe@cedarview.example, camille.urquhart@cedarview.example,
        ivo.narang@quillbury.example, duncan.bajwa@quillbury.example, ursula.bajwa@linnetdene.example]
world:
  base: "../../worlds/harjit-freight-dispatcher/world.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-05338532
        duration_seconds: 23
        time: "2025-07-24T14:29:54-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05380283
        duration_seconds: 20
        time: "2025-07-29T10:56:14-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05398230
        duration_seconds: 7
        time: "2025-07-31T12:29:49-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05431851
        duration_seconds: 17
        time: "2025-08-04T09:53:48-05:00"
      - service: todo
        action: create_task
        reference: todo_05442707
        duration_seconds: 18
        time: "2025-08-05T15:50:25-05:00"
      - service: todo
        action: complete_task
        reference: todo_05442707
        duration_seconds: 31
        time: "2025-08-05T15:50:25-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05457878
        duration_seconds: 12
        time: "2025-08-07T10:33:21-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05493625
        duration_seconds: 30
        time: "2025-08-11T13:43:40-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05512181
        duration_seconds: 29
        time: "2025-08-13T17:33:38-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05528974
        duration_seconds: 44
        time: "2025-08-15T15:50:07-05:00"
      - service: workmail
        action: send_reply
        reference: sent_05553875
        duration_seconds: 83
        time: "2025-08-18T12:38:33-05:00"
      - service: workmail
        action: send_reply
        reference: sent_05571718
        duration_seconds: 79
        time: "2025-08-20T14:12:53-05:00"
      - service: workmail
        action: send_reply
        reference: sent_05587458
        duration_seconds: 50
        time: "2025-08-22T09:55:42-05:00"
      - service: workmail
        action: send_reply
        reference: sent_05588712
        duration_seconds: 83
        time: "2025-08-22T13:24:31-05:00"
      - service: workmail
        action: send_reply
        reference: sent_05640671
        duration_seconds: 60
        time: "2025-08-28T13:44:28-05:00"
      - service: workmail
        action: send_reply
        reference: sent_05648387
        duration_seconds: 66
        time: "2025-08-29T11:10:21-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05684400
        duration_seconds: 6
        time: "2025-09-02T15:52:23-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05692514
        duration_seconds: 18
        time: "2025-09-03T13:45:23-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05734541
        duration_seconds: 829
        time: "2025-09-08T10:30:00-05:00"
      - service: workmail
        action: send_reply
        reference: sent_05752404
        duration_seconds: 66
        time: "2025-09-10T12:07:29-05:00"
      - service: todo
        action: create_task
        reference: todo_05803608
        duration_seconds: 96
        time: "2025-09-16T10:20:53-05:00"
      - service: todo
        action: complete_task
        reference: todo_05803608
        duration_seconds: 33
        time: "2025-09-16T10:20:53-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05820706
        duration_seconds: 67
        time: "2025-09-18T10:10:29-05:00"
      - service: sheet
        action: create_workbook
        reference: WB-05873988
        duration_seconds: 12
        time: "2025-09-24T13:50:31-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05874230
        duration_seconds: 26
        time: "2025-09-24T15:11:30-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05926711
        duration_seconds: 16
        time: "2025-09-30T16:59:23-05:00"
      - service: notes
        action: save_note
        reference: note_05987783
        duration_seconds: 32
        time: "2025-10-07T17:56:21-05:00"
      - service: calendar
        action: create_event
        reference: evt_06167101
        duration_seconds: 35
        time: "2025-10-28T12:03:34-05:00"
    calendar:
      events:
      - event_id: evt_06167101
        title: Word with Zuzana Pellegrini
        start_time: "2025-10-28T11:45:00-05:00"
        end_time: "2025-10-28T12:00:00-05:00"
        attendees: [harjit@longfurrow.example, zuzana.pellegrini@longfurrow.example]
        description: 'Quick look at on-time rate month by month: slightly better, too early to say why. A short detour about
          the fuel card portal, which has moved its menus again. Tried Ivo Narang about the open question. Line busy, did
          not get through. Zuzana ran into Philippa last week and came away with six new questions on the spot rates. Zuzana
          went through an awkward example to do with this from start to finish; it passed through five pairs of hands.'
        created_at: "2025-10-28T12:03:34-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-05692514
        title: Catch-up with Felix Obuya
        blocks:
        - {type: paragraph, text: 'Felix dug out the old files on the road closures recently and found four versions of the
            same list. Felix wondered whether anyone outside the team has seen the rate confirmation; Sofia may know. Called
            Camille Urquhart and settled the open question, whether there is a shuttle from the station. Happy with that.
            The things that people ask Felix about the road closures could be answered from the rate confirmation. Felix has
            noticed that trouble with this is rarer than it feels, going by the last six months.'}
        last_updated: "2025-09-03T13:45:23-05:00"
        created_at: "2025-09-03T13:45:23-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05701102
        channel_id: SLKC-04499388
        sender: Zuzana Pellegrini
        text: Leave Ivo Narang's question to me, I'll write when I get a moment.
        timestamp: "2025-09-04T13:36:58-05:00"
      - message_id: SLKM-05820765
        channel_id: SLKC-03377856
        sender: Linh Mancini
        text: I can take the question from Ximena Bergstrom, I'll ring when I get a moment.
        timestamp: "2025-09-18T10:00:20-05:00"
      - message_id: SLKM-05943510
        channel_id: SLKC-04499388
        sender: Zuzana Pellegrini
        text: Sorry, I never got to Ivo Narang and won't now. Back to you.
        timestamp: "2025-10-02T14:57:32-05:00"
      - message_id: SLKM-06071016
        channel_id: SLKC-03377856
        sender: Linh Mancini
        text: Apologies, I never got to Ximena Bergstrom and am swamped. Back to you.
        timestamp: "2025-10-17T09:09:24-05:00"
    meeting:
      meetings:
      - meeting_id: MTG-05734541
        topic: Chat with Felix Obuya
        agenda: ""
        host: harjit@longfurrow.example
        start_time: "2025-09-08T10:30:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/515363839
        status: ended
        participants:
        - {email: harjit@longfurrow.example, role: host, status: accepted}
        - {email: felix.obuya@longfurrow.example, role: attendee, status: accepted}
        created_at: "2025-09-08T10:30:00-05:00"
        updated_at: "2025-09-08T10:45:00-05:00"
        recordings:
        - recording_id: REC-MTG-05734541-1
          url: https://meet.example/recordings/REC-MTG-05734541-1
          created_at: "2025-09-08T10:45:00-05:00"
          duration_minutes: 13
          summary: 'Some disagreement about the road closures: Felix would start small and see, while I remember trying that
            some time ago. Felix described one recent case to do with this from start to finish; it passed through five pairs
            of hands. Got hold of Duncan Bajwa, who had asked whether there will be a certificate. Gave the answer, nothing
            left to do. The things that people ask Felix about the road closures come from people in their first month.'
    notes:
      notes:
      - note_id: note_05987783
        title: Chat with Sunita Dragomir
        participants: [Harjit Sandhar, Sunita Dragomir]
        content: 'Good-natured disagreement over driver retention: Sunita would rather look at the whole picture first, while
          I remember trying that a while back. We looked at on-time rate month by month: a bit noisy, no real trend. Word
          from Dock Road: what I wrote back was wiped before it had been read, and they are counting on me to say it all again.
          Listed what we would ask an outsider about driver retention and got to ten items, half of them duplicates. I asked
          what would help most with this, and Sunita said having a one-page summary to hand. The questions that Sunita gets
          about driver retention come from people in their first month.'
        created_at: "2025-10-07T17:56:21-05:00"
    sheet:
      sheets:
      - sheet_id: SHT-05873987
        workbook_id: WB-05873988
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-09-24 13:50"
        B2: Call with Chloe Devlin
        C2: Chloe went over the background to driver retention; nothing alarming. According to Chloe, too much lives in people's
          heads when it comes to this. Now they would also like to hear if they can have a table to put the student newsletter
          on. I had no idea, and still have to get back to them. Side discussion about the billing system, which logged Chloe
          out two times in one morning. Chloe described an awkward example to do with driver retention from start to finish;
          nothing went wrong, but it took an hour or two. Chloe has been talking to people at a larger organization about
          this; they spent a year on a system that they no longer use.
      workbooks:
      - workbook_id: WB-05873988
        name: Running log, 24 September
        owner: Harjit Sandhar
        last_modified: "2025-09-24T13:50:31-05:00"
        created_at: "2025-09-24T13:50:31-05:00"
    todo:
      tasks:
      - task_id: todo_05442707
        title: Word with Chloe Devlin
        description: 'According to Chloe, we know less than we think about empty miles. Brief disagreement over this: Chloe
          would rather look at the whole picture first, while I doubt that there is time. Siobhan Igwe (siobhan.igwe@cedarview.example)
          called the office about the Cranedale Grain open day and wants to hear from Harjit whether photos are allowed. Nobody
          could say. We looked at fuel economy next to last year''s: slightly better, too early to say why. Chloe stepped
          in for Zuzana a few days ago and had to book a truck into the shop, which was an education. Chloe has heard from
          people at another place about empty miles; they have the same headaches.'
        due_date: "2025-08-05"
        status: completed
        priority: low
        created_at: "2025-08-05T15:50:25-05:00"
      - task_id: todo_05803608
        title: Word with Felix Obuya
        description: 'Felix thinks that we know less than we think about the pallet returns. In other news: Felix reported
          last week that the load was tendered twice. That has been dealt with. Deepa Pham dropped in with the colleague who
          had copied them in on a mail to me. They both got the full facts there and then, so that is off my plate. Listed
          what we would ask an outsider about the pallet returns and got to twenty items, half of them duplicates. Felix covered
          for Maurice recently and had to find a backhaul, which was an education. Felix has heard from people at a larger
          organization about the pallet returns; they spent a year on a system that they no longer use.'
        due_date: "2025-09-16"
        status: completed
        priority: low
        created_at: "2025-09-16T10:20:53-05:00"
    workmail:
      messages:
      - message_id: WMSG-05328953
        from: Dimitra Keane <dimitra.keane@fallowmoor.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'Cranedale Grain open day: one thing'
        body: |-
          Hello Harjit,

          Could you tell me whether there is somewhere to leave luggage? I need it for my planning.

          Talk soon.

          Regards,
          Dimitra Keane
          Warehouse Lead
          Fallowmoor Grain
        labels: [INBOX]
        is_read: false
        date: "2025-07-23T11:51:41-05:00"
      - message_id: WMSG-05338532
        from: Lucia Markovic <lucia.markovic@fallowmoor.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        cc: Deepa Pham <deepa.pham@fallowmoor.example>
        subject: 'Cranedale Grain open day: a question'
        body: |-
          Hi Harjit

          Could you tell me whether the talks will be recorded? I need it for my planning.

          Many thanks,
          Lucia Markovic
          Shipping Manager, Fallowmoor Grain
        labels: [INBOX]
        is_read: true
        date: "2025-07-24T14:27:54-05:00"
      - message_id: WMSG-05347836
        from: Declan Lindqvist <declan.lindqvist@larkfell.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'Cranedale Grain open day: a question'
        body: |-
          Hi Harjit

          Do you know whether lunch is provided? It makes a difference to me.

          Hope you have a good day.

          Regards,
          Declan Lindqvist
          Warehouse Lead
          Larkfell Foods
        labels: [INBOX]
        is_read: false
        date: "2025-07-25T16:18:31-05:00"
      - message_id: WMSG-05380283
        from: Ximena Bergstrom <ximena.bergstrom@larkfell.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'Cranedale Grain open day: a question'
        body: |-
          Dear Harjit,

          Can you let me know whether there is somewhere to leave luggage? I need it for my planning.

          Sincerely,
          Ximena Bergstrom
          Larkfell Foods
        labels: [INBOX]
        is_read: true
        date: "2025-07-29T10:27:14-05:00"
      - message_id: WMSG-05398230
        from: Linh Karlsen <linh.karlsen@dunfield.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Before the Cranedale Grain open day
        body: |-
          Hello Harjit,

          Can you let me know whether there is a hearing loop? I need it for my planning. I am hoping to show people our new student newsletter.

          Kind regards,
          Linh Karlsen
          Dunfield Foods
        labels: [INBOX]
        is_read: true
        date: "2025-07-31T12:17:49-05:00"
      - message_id: WMSG-05431851
        from: Ramona Fontaine <ramona.fontaine@dunfield.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Before the Cranedale Grain open day
        body: |-
          Hi Harjit,

          Could you tell me whether there is somewhere to leave luggage? It makes a difference to me. I plan to bring our new tenant poster.

          Best regards,
          Ramona Fontaine
          Logistics Coordinator, Dunfield Foods
        labels: [INBOX]
        is_read: true
        date: "2025-08-04T09:41:48-05:00"
      - message_id: WMSG-05457878
        from: Camille Urquhart <camille.urquhart@cedarview.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Question about the Cranedale Grain open day
        body: |-
          Hello Harjit,

          Could you tell me whether there is a shuttle from the station? It makes a difference to me.

          Have a good rest of the day.

          Kind regards,
          Camille Urquhart
          Cedarview Manufacturing
        labels: [INBOX]
        is_read: true
        date: "2025-08-07T09:59:21-05:00"
      - message_id: WMSG-05493625
        from: Ivo Narang <ivo.narang@quillbury.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'Cranedale Grain open day: a question'
        body: |-
          Dear Harjit,

          Can you let me know whether the slides will be shared? I need it for my planning.

          Hope you have a good day.

          With thanks,
          Ivo Narang, Quillbury Manufacturing
        labels: [INBOX]
        is_read: true
        date: "2025-08-11T13:16:40-05:00"
      - message_id: WMSG-05512181
        from: Duncan Bajwa <duncan.bajwa@quillbury.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        cc: Cormac Abbasi <cormac.abbasi@quillbury.example>
        subject: 'Cranedale Grain open day: a question'
        body: |-
          Hello Harjit,

          Can you let me know whether there will be a certificate? It makes a difference to me.

          Warm regards,
          Duncan
          Quillbury Manufacturing
        labels: [INBOX]
        is_read: true
        date: "2025-08-13T16:49:38-05:00"
      - message_id: WMSG-05528974
        from: Ursula Bajwa <ursula.bajwa@linnetdene.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'Cranedale Grain open day: one thing'
        body: |-
          Harjit -

          Can you let me know whether there is somewhere to leave luggage? I need it for my planning. That day I set off from my office on Dock Road.

          Many thanks,
          Ursula Bajwa
          Shipping Manager, Linnetdene Foods
        labels: [INBOX]
        is_read: true
        date: "2025-08-15T15:29:07-05:00"
      - message_id: WMSG-05684400
        from: Ananya Cabrera <ananya.cabrera@aspenbrook.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: About the Cranedale Grain charity evening
        body: |-
          Hello Harjit,

          Can you let me know whether there will be a certificate? I need it for my planning.

          With thanks,
          Ananya Cabrera, Aspenbrook Foods
        labels: [INBOX]
        is_read: true
        date: "2025-09-02T15:13:23-05:00"
      - message_id: WMSG-05820706
        from: Declan Lindqvist <declan.lindqvist@larkfell.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Me again
        body: |-
          Hi Harjit

          Thanks for your answer. It leaves me with one more thing about the same day: can you tell me whether the talks will be recorded?

          Regards,
          Declan Lindqvist
          Warehouse Lead
          Larkfell Foods
        labels: [INBOX]
        is_read: true
        date: "2025-09-18T09:50:29-05:00"
      - message_id: WMSG-05874230
        from: Ramona Fontaine <ramona.fontaine@dunfield.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Me again
        body: |-
          Hi Harjit,

          Thanks for your answer, that is all I needed. Who would have thought it was so simple?

          Speak soon.

          Best regards,
          Ramona Fontaine
          Logistics Coordinator, Dunfield Foods
        labels: [INBOX]
        is_read: true
        date: "2025-09-24T14:31:30-05:00"
      - message_id: WMSG-05926711
        from: Mateo Dubois <mateo.dubois@emberwick.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Before the Cranedale Grain charity evening
        body: |-
          Hello Harjit,

          Can you let me know whether there is somewhere to leave luggage? I need it for my planning.

          Regards,
          Mateo Dubois
          Logistics Coordinator
          Emberwick Manufacturing
        labels: [INBOX]
        is_read: true
        date: "2025-09-30T16:18:23-05:00"
      sent:
      - message_id: sent_05553875
        to: Dimitra Keane <dimitra.keane@fallowmoor.example>
        subject: 'Re: Cranedale Grain open day: one thing'
        body: |-
          Dimitra -

          You asked whether there is somewhere to leave luggage. I think so, but don't rely on it until I have checked and written again.

          Thanks,
          Harjit
          Longfurrow Freight
        reply_to_message_id: WMSG-05328953
        timestamp: "2025-08-18T12:38:33-05:00"
      - message_id: sent_05571718
        to: Lucia Markovic <lucia.markovic@fallowmoor.example>
        subject: 'Re: Cranedale Grain open day: a question'
        body: |-
          Dear Lucia,

          You asked whether the talks will be recorded. I think so, but don't rely on it until I have checked and written again.

          Thanks,
          Harjit
          Longfurrow Freight
        reply_to_message_id: WMSG-05338532
        timestamp: "2025-08-20T14:12:53-05:00"
      - message_id: sent_05587458
        to: Declan Lindqvist <declan.lindqvist@larkfell.example>
        subject: 'Re: Cranedale Grain open day: a question'
        body: |-
          Dear Declan,

          You asked whether lunch is provided. Yes, that is confirmed.

          Thanks,
          Harjit
          Longfurrow Freight
        reply_to_message_id: WMSG-05347836
        timestamp: "2025-08-22T09:55:42-05:00"
      - message_id: sent_05588712
        to: Ximena Bergstrom <ximena.bergstrom@larkfell.example>
        subject: 'Re: Cranedale Grain open day: a question'
        body: |-
          Dear Ximena,

          You asked whether there is somewhere to leave luggage. I think so, but don't rely on it until I have checked and written again.

          Thanks,
          Harjit
          Longfurrow Freight
        reply_to_message_id: WMSG-05380283
        timestamp: "2025-08-22T13:24:31-05:00"
      - message_id: sent_05640671
        to: Linh Karlsen <linh.karlsen@dunfield.example>
        subject: 'Re: Before the Cranedale Grain open day'
        body: |-
          Dear Linh,

          You asked whether there is a hearing loop. I have checked, and the answer is yes.

          Sincerely,
          Harjit Sandhar
          Longfurrow Freight
        reply_to_message_id: WMSG-05398230
        timestamp: "2025-08-28T13:44:28-05:00"
      - message_id: sent_05648387
        to: Ramona Fontaine <ramona.fontaine@dunfield.example>
        subject: 'Re: Before the Cranedale Grain open day'
        body: |-
          Dear Ramona,

          You asked whether there is somewhere to leave luggage. I have checked, and the answer is yes.

          Speak soon.

          Warm regards,
          Harjit
          Longfurrow Freight
        reply_to_message_id: WMSG-05431851
        timestamp: "2025-08-29T11:10:21-05:00"
      - message_id: sent_05752404
        to: Ursula Bajwa <ursula.bajwa@linnetdene.example>
        subject: 'Re: Cranedale Grain open day: one thing'
        body: |-
          Dear Ursula,

          You asked whether there is somewhere to leave luggage. I have checked, and the answer is yes.

          Thanks,
          Harjit
          Longfurrow Freight
        reply_to_message_id: WMSG-05528974
        timestamp: "2025-09-10T12:07:29-05:00"
