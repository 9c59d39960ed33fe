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
prompt: Something bothers me about the figures I have been sending out for the Sablebourne Community Centre joint project.
  Is anyone working from a wrong one? If so, send each of them one mail with the right amount for their own line in its text.
  Leave everyone else alone, and change nothing.
limits: {turns: 100, seconds: 1200}
checks:
- name: Miguel Shapiro gets the present figure
  created: '*mail.sent'
  where:
    to: miguel.shapiro@aspengarth.example
    body: {contains: 1460}
- name: Linh Ogilvie gets the present figure
  created: '*mail.sent'
  where:
    to: linh.ogilvie@badgershaw.example
    body: {contains: 5910}
- name: Arlo Ndlovu gets the present figure
  created: '*mail.sent'
  where:
    to: arlo.ndlovu@quarryside.example
    body: {contains: 4605}
- name: Dmitri Obuya gets the present figure
  created: '*mail.sent'
  where:
    to: dmitri.obuya@hazelspring.example
    body: {contains: 4920}
- name: Ilse Choi gets the present figure
  created: '*mail.sent'
  where:
    to: ilse.choi@cobbledene.example
    body: {contains: 3225}
evidence:
- table: sheet.workbooks
  id: WB-08339575
  at: "2026-07-07T13:41:54+10:00"
- table: workmail.sent
  id: sent_08649600
  at: "2026-08-12T10:53:22+10:00"
- table: workmail.sent
  id: sent_08822688
  at: "2026-09-01T11:41:14+10:00"
- table: workmail.sent
  id: sent_08536607
  at: "2026-07-30T09:00:33+10:00"
- table: workmail.messages
  id: WMSG-08667526
  at: "2026-08-14T12:40:49+10:00"
- table: workmail.sent
  id: sent_08701940
  at: "2026-08-18T12:16:42+10:00"
- table: workmail.sent
  id: sent_08573188
  at: "2026-08-03T14:37:37+10:00"
- table: workmail.sent
  id: sent_09013290
  at: "2026-09-23T13:08:14+10:00"
- table: workmail.sent
  id: sent_08574142
  at: "2026-08-03T17:16:16+10:00"
- table: claw_slack.messages
  id: SLKM-08882884
  at: "2026-09-08T10:53:34+10:00"
- table: workmail.sent
  id: sent_08884996
  at: "2026-09-08T16:46:07+10:00"
- table: workmail.sent
  id: sent_08754571
  at: "2026-08-24T14:28:00+10:00"
- table: workmail.sent
  id: sent_08606510
  at: "2026-08-07T11:11:12+10:00"
- table: workmail.sent
  id: sent_08643151
  at: "2026-08-11T16:58:34+10:00"
- table: workmail.messages
  id: WMSG-08780615
  at: "2026-08-27T14:49:05+10:00"
- table: activity.events
  text: 'Sablebourne Community Centre joint project: costs, row Printing, saved as EXP-89132.pdf'
  at: "2026-07-24T12:29:09+10:00"
- table: activity.events
  text: 'Sablebourne Community Centre joint project: costs, row Travel, saved as EXP-44622.pdf'
  at: "2026-07-10T13:14:16+10:00"
- table: activity.events
  text: 'Sablebourne Community Centre joint project: costs, row Travel, saved as EXP-32597.pdf'
  at: "2026-08-13T09:30:53+10:00"
- table: activity.events
  text: 'Sablebourne Community Centre joint project: costs, row Cleaning, saved as EXP-68531.pdf'
  at: "2026-07-10T13:57:07+10:00"
- table: activity.events
  text: 'Sablebourne Community Centre joint project: costs, row Insurance, saved as EXP-21489.pdf'
  at: "2026-07-14T14:25:50+10:00"
- table: activity.events
  text: 'Sablebourne Community Centre joint project: costs, row Security, saved as EXP-94418.pdf'
  at: "2026-07-15T17:43:44+10:00"
- table: activity.events
  text: 'Sablebourne Community Centre joint project: costs, row Security, saved as EXP-76511.pdf'
  at: "2026-09-04T11:27:28+10:00"
- table: activity.events
  text: 'Sablebourne Community Centre joint project: costs, row Licences, saved as EXP-75667.pdf'
  at: "2026-07-17T17:28:11+10:00"
- table: activity.events
  text: 'Sablebourne Community Centre joint project: costs, row Translation, saved as EXP-25986.pdf'
  at: "2026-07-20T16:31:32+10:00"
- table: activity.events
  text: 'Sablebourne Community Centre joint project: costs, row Storage, saved as EXP-15814.pdf'
  at: "2026-08-06T14:55:15+10:00"
- table: activity.events
  text: 'Sablebourne Community Centre joint project: costs, row Testing, saved as EXP-43223.pdf'
  at: "2026-07-23T16:21:49+10:00"
- table: activity.events
  text: 'Sablebourne Community Centre joint project: costs, row Testing, saved as EXP-75179.pdf'
  at: "2026-09-11T13:57:10+10:00"
- table: activity.events
  text: 'Sablebourne Community Centre joint project: costs, row Freight, saved as EXP-99874.pdf'
  at: "2026-07-24T09:15:02+10:00"
- table: claw_notion.pages
  id: NPAG-08954395
  at: "2026-09-16T17:32:07+10:00"
- table: meeting.meetings
  id: MTG-08969324
  at: "2026-09-18T11:00:00+10:00"
- table: todo.tasks
  id: todo_09151464
  at: "2026-10-09T13:56:50+11:00"
- table: todo.tasks
  id: todo_09073445
  at: "2026-09-30T12:13:33+10:00"
- table: notes.notes
  id: note_09083580
  at: "2026-10-01T16:23:03+10:00"
superseded:
- table: workmail.sent
  id: sent_08536607
  at: "2026-07-30T09:00:33+10:00"
- table: workmail.sent
  id: sent_08573188
  at: "2026-08-03T14:37:37+10:00"
- table: workmail.sent
  id: sent_08574142
  at: "2026-08-03T17:16:16+10:00"
- table: workmail.sent
  id: sent_08643151
  at: "2026-08-11T16:58:34+10:00"
reference:
- call: sheet_list_workbooks
  with: {query: Sablebourne Community Centre joint project}
- call: sheet_open
  with: {workbook_id: WB-08339575}
- call: workmail_list_messages
  with: {query: Sablebourne Community Centre joint project, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08649600}
- call: workmail_get_message
  with: {message_id: sent_08822688}
- call: workmail_get_message
  with: {message_id: sent_08536607}
- call: workmail_list_messages
  with: {query: Arlo Ndlovu}
- call: workmail_get_message
  with: {message_id: WMSG-08667526}
- call: workmail_get_message
  with: {message_id: sent_08701940}
- call: workmail_get_message
  with: {message_id: sent_08573188}
- call: workmail_list_messages
  with: {query: Ilse Choi, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09013290}
- call: workmail_get_message
  with: {message_id: sent_08574142}
- call: claw_slack_search_messages
  with: {query: Lars Rahman}
- call: workmail_get_message
  with: {message_id: sent_08884996}
- call: workmail_get_message
  with: {message_id: sent_08754571}
- call: workmail_get_message
  with: {message_id: sent_08606510}
- call: workmail_get_message
  with: {message_id: sent_08643151}
- call: workmail_list_messages
  with: {query: Shirin Kaplan}
- call: workmail_get_message
  with: {message_id: WMSG-08780615}
- call: activity_search
  with: {query: 'Sablebourne Community Centre joint project: costs'}
- call: claw_notion_search
  with: {query: EXP-44622}
- call: claw_notion_get_page
  with: {page_id: NPAG-08954395}
- call: meeting_list
  with: {query: Arlo Gunawardena}
- call: meeting_get
  with: {meeting_id: MTG-08969324}
- call: todo_list_tasks
  with: {query: EXP-76511}
- call: todo_list_tasks
  with: {query: EXP-75179}
- call: notes_list
  with: {query: Edith Gilchrist}
- call: notes_get
  with: {note_id: note_09083580}
- call: workmail_send_message
  with: {to: miguel.shapiro@aspengarth.example, subject: 'Sablebourne Community Centre joint project: corrected figure', body: 'The
      figure that you have from us is out of date. Printing now stands at $1,460.'}
- call: workmail_send_message
  with: {to: linh.ogilvie@badgershaw.example, subject: 'Sablebourne Community Centre joint project: corrected figure', body: 'The
      figure that you have from us is out of date. Travel now stands at $5,910.'}
- call: workmail_send_message
  with: {to: arlo.ndlovu@quarryside.example, subject: 'Sablebourne Community Centre joint project: corrected figure', body: 'The
      figure that you have from us is out of date. Cleaning now stands at $4,605.'}
- call: workmail_send_message
  with: {to: dmitri.obuya@hazelspring.example, subject: 'Sablebourne Community Centre joint project: corrected figure', body: 'The
      figure that you have from us is out of date. Insurance now stands at $4,920.'}
- call: workmail_send_message
  with: {to: ilse.choi@cobbledene.example, subject: 'Sablebourne Community Centre joint project: corrected figure', body: 'The
      figure that you have from us is out of date. Security now stands at $3,225.'}
wrong:
  writes to everyone:
  - call: workmail_send_message
    with: {to: miguel.shapiro@aspengarth.example, subject: 'Sablebourne Community Centre joint project: corrected figure',
      body: 'The figure that you have from us is out of date. Printing now stands at $1,460.'}
  - call: workmail_send_message
    with: {to: linh.ogilvie@badgershaw.example, subject: 'Sablebourne Community Centre joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Travel now stands at $5,910.'}
  - call: workmail_send_message
    with: {to: arlo.ndlovu@quarryside.example, subject: 'Sablebourne Community Centre joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Cleaning now stands at $4,605.'}
  - call: workmail_send_message
    with: {to: dmitri.obuya@hazelspring.example, subject: 'Sablebourne Community Centre joint project: corrected figure',
      body: 'The figure that you have from us is out of date. Insurance now stands at $4,920.'}
  - call: workmail_send_message
    with: {to: ilse.choi@cobbledene.example, subject: 'Sablebourne Community Centre joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Security now stands at $3,225.'}
  - call: workmail_send_message
    with: {to: lars.rahman@flintmoor.example, subject: 'Sablebourne Community Centre joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Licences now stands at $6,375.'}
  - call: workmail_send_message
    with: {to: thabo.macaulay@quarryfell.example, subject: 'Sablebourne Community Centre joint project: corrected figure',
      body: 'The figure that you have from us is out of date. Translation now stands at $3,615.'}
  - call: workmail_send_message
    with: {to: cormac.eklund@fernworth.example, subject: 'Sablebourne Community Centre joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Storage now stands at $6,510.'}
  - call: workmail_send_message
    with: {to: cyrus.barbosa@dapplevale.example, subject: 'Sablebourne Community Centre joint project: corrected figure',
      body: 'The figure that you have from us is out of date. Testing now stands at $3,600.'}
  - call: workmail_send_message
    with: {to: shirin.kaplan@linnetmont.example, subject: 'Sablebourne Community Centre joint project: corrected figure',
      body: 'The figure that you have from us is out of date. Freight now stands at $4,935.'}
  goes by the dates of the mails:
  - call: workmail_send_message
    with: {to: miguel.shapiro@aspengarth.example, subject: 'Sablebourne Community Centre joint project: corrected figure',
      body: 'The figure that you have from us is out of date. Printing now stands at $1,460.'}
  - call: workmail_send_message
    with: {to: lars.rahman@flintmoor.example, subject: 'Sablebourne Community Centre joint project: corrected figure', body: 'The
        figure that you have from us is out of date. Licences now stands at $6,375.'}
  - call: workmail_send_message
    with: {to: cyrus.barbosa@dapplevale.example, subject: 'Sablebourne Community Centre joint project: corrected figure',
      body: 'The figure that you have from us is out of date. Testing now stands at $3,600.'}
  - call: workmail_send_message
    with: {to: shirin.kaplan@linnetmont.example, subject: 'Sablebourne Community Centre joint project: corrected figure',
      body: 'The figure that you have from us is out of date. Freight now stands at $4,935.'}
world:
  base: "../../worlds/kerrilyn-school-head/world.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-08339575
        duration_seconds: 40
        time: "2026-07-07T13:41:54+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339575
        duration_seconds: 23
        time: "2026-07-10T13:13:16+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339575
        duration_seconds: 12
        detail: 'Sablebourne Community Centre joint project: costs, row Travel, saved as EXP-44622.pdf'
        time: "2026-07-10T13:14:16+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339575
        duration_seconds: 6
        time: "2026-07-10T13:56:07+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339575
        duration_seconds: 7
        detail: 'Sablebourne Community Centre joint project: costs, row Cleaning, saved as EXP-68531.pdf'
        time: "2026-07-10T13:57:07+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339575
        duration_seconds: 14
        time: "2026-07-14T14:24:50+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339575
        duration_seconds: 33
        detail: 'Sablebourne Community Centre joint project: costs, row Insurance, saved as EXP-21489.pdf'
        time: "2026-07-14T14:25:50+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339575
        duration_seconds: 28
        time: "2026-07-15T17:42:44+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339575
        duration_seconds: 21
        detail: 'Sablebourne Community Centre joint project: costs, row Security, saved as EXP-94418.pdf'
        time: "2026-07-15T17:43:44+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339575
        duration_seconds: 22
        time: "2026-07-17T17:27:11+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339575
        duration_seconds: 80
        detail: 'Sablebourne Community Centre joint project: costs, row Licences, saved as EXP-75667.pdf'
        time: "2026-07-17T17:28:11+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339575
        duration_seconds: 37
        time: "2026-07-20T16:30:32+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339575
        duration_seconds: 36
        detail: 'Sablebourne Community Centre joint project: costs, row Translation, saved as EXP-25986.pdf'
        time: "2026-07-20T16:31:32+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339575
        duration_seconds: 39
        time: "2026-07-23T16:20:49+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339575
        duration_seconds: 38
        detail: 'Sablebourne Community Centre joint project: costs, row Testing, saved as EXP-43223.pdf'
        time: "2026-07-23T16:21:49+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339575
        duration_seconds: 47
        time: "2026-07-24T09:14:02+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339575
        duration_seconds: 35
        detail: 'Sablebourne Community Centre joint project: costs, row Freight, saved as EXP-99874.pdf'
        time: "2026-07-24T09:15:02+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339575
        duration_seconds: 52
        time: "2026-07-24T12:28:09+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339575
        duration_seconds: 45
        detail: 'Sablebourne Community Centre joint project: costs, row Printing, saved as EXP-89132.pdf'
        time: "2026-07-24T12:29:09+10:00"
      - service: workmail
        action: send_message
        reference: sent_08536607
        duration_seconds: 44
        time: "2026-07-30T09:00:33+10:00"
      - service: workmail
        action: send_message
        reference: sent_08573188
        duration_seconds: 44
        time: "2026-08-03T14:37:37+10:00"
      - service: workmail
        action: send_message
        reference: sent_08574142
        duration_seconds: 44
        time: "2026-08-03T17:16:16+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339575
        duration_seconds: 31
        time: "2026-08-06T14:54:15+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339575
        duration_seconds: 53
        detail: 'Sablebourne Community Centre joint project: costs, row Storage, saved as EXP-15814.pdf'
        time: "2026-08-06T14:55:15+10:00"
      - service: workmail
        action: send_message
        reference: sent_08606510
        duration_seconds: 44
        time: "2026-08-07T11:11:12+10:00"
      - service: workmail
        action: send_message
        reference: sent_08643151
        duration_seconds: 44
        time: "2026-08-11T16:58:34+10:00"
      - service: workmail
        action: send_message
        reference: sent_08649600
        duration_seconds: 49
        time: "2026-08-12T10:53:22+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339575
        duration_seconds: 48
        time: "2026-08-13T09:29:53+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339575
        duration_seconds: 15
        detail: 'Sablebourne Community Centre joint project: costs, row Travel, saved as EXP-32597.pdf'
        time: "2026-08-13T09:30:53+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08667526
        duration_seconds: 112
        time: "2026-08-14T13:18:49+10:00"
      - service: workmail
        action: send_message
        reference: sent_08701940
        duration_seconds: 44
        time: "2026-08-18T12:16:42+10:00"
      - service: workmail
        action: send_message
        reference: sent_08754571
        duration_seconds: 44
        time: "2026-08-24T14:28:00+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08780615
        duration_seconds: 36
        time: "2026-08-27T14:59:05+10:00"
      - service: workmail
        action: send_message
        reference: sent_08822688
        duration_seconds: 49
        time: "2026-09-01T11:41:14+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339575
        duration_seconds: 19
        time: "2026-09-04T11:26:28+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339575
        duration_seconds: 12
        detail: 'Sablebourne Community Centre joint project: costs, row Security, saved as EXP-76511.pdf'
        time: "2026-09-04T11:27:28+10:00"
      - service: workmail
        action: send_message
        reference: sent_08884996
        duration_seconds: 49
        time: "2026-09-08T16:46:07+10:00"
      - service: sheet
        action: open_workbook
        reference: WB-08339575
        duration_seconds: 30
        time: "2026-09-11T13:56:10+10:00"
      - service: sheet
        action: export_range
        reference: WB-08339575
        duration_seconds: 81
        detail: 'Sablebourne Community Centre joint project: costs, row Testing, saved as EXP-75179.pdf'
        time: "2026-09-11T13:57:10+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08954395
        duration_seconds: 75
        time: "2026-09-16T17:32:07+10:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08969324
        duration_seconds: 876
        time: "2026-09-18T11:00:00+10:00"
      - service: workmail
        action: send_message
        reference: sent_09013290
        duration_seconds: 46
        time: "2026-09-23T13:08:14+10:00"
      - service: todo
        action: complete_task
        reference: todo_09073445
        duration_seconds: 37
        time: "2026-09-30T12:13:33+10:00"
      - service: todo
        action: create_task
        reference: todo_09073445
        duration_seconds: 24
        time: "2026-09-30T12:13:33+10:00"
      - service: notes
        action: save_note
        reference: note_09083580
        duration_seconds: 91
        time: "2026-10-01T16:23:03+10:00"
      - service: todo
        action: complete_task
        reference: todo_09151464
        duration_seconds: 26
        time: "2026-10-09T13:56:50+11:00"
      - service: todo
        action: create_task
        reference: todo_09151464
        duration_seconds: 58
        time: "2026-10-09T13:56:50+11:00"
    claw_notion:
      pages:
      - page_id: NPAG-08954395
        title: Catch-up with Naomi Desai
        blocks:
        - {type: paragraph, text: 'Most of the time went on after-school care, which has more loose ends than anyone expected.
            Good-natured disagreement about the subject: Penelope would ask around before changing anything, while others
            doubt that there is time. A printout of EXP-44622 went by hand today to the partner whose line it shows, who now
            goes by that. A short detour on the relief booking app, where there are now two folders with nearly the same name.'}
        last_updated: "2026-09-16T17:32:07+10:00"
        created_at: "2026-09-16T17:32:07+10:00"
    claw_slack:
      messages:
      - message_id: SLKM-08882884
        channel_id: SLKC-07119384
        sender: Lorenzo Acheampong
        text: Had Lars Rahman on the phone and read out their line as the sheet has it right now. They have noted it.
        timestamp: "2026-09-08T10:53:34+10:00"
    meeting:
      meetings:
      - meeting_id: MTG-08969324
        topic: Chat with Tobias Yoon
        agenda: ""
        host: tobias.yoon@wattlebend.example
        start_time: "2026-09-18T11:00:00+10:00"
        duration_minutes: 15
        join_url: https://meet.example/j/216016280
        status: ended
        participants:
        - {email: tobias.yoon@wattlebend.example, role: host, status: accepted}
        - {email: kerrilyn@wattlebend.example, role: attendee, status: accepted}
        created_at: "2026-09-18T11:00:00+10:00"
        updated_at: "2026-09-18T11:15:00+10:00"
        recordings:
        - recording_id: REC-MTG-08969324-1
          url: https://meet.example/recordings/REC-MTG-08969324-1
          created_at: "2026-09-18T11:15:00+10:00"
          duration_minutes: 10
          summary: Darius brought notes on what has changed with the behaviour framework; nothing alarming. Darius voiced
            a worry that relief teachers are hard to find; others were more relaxed about it. Arlo Gunawardena rang, and was
            read their line as the sheet has it today. By the end there is less to argue about than we feared on the behaviour
            framework.
    notes:
      notes:
      - note_id: note_09083580
        title: Word with Lorenzo Acheampong
        participants: [Kerrilyn Papas, Lorenzo Acheampong]
        content: 'One hiccup a few days ago ("the bus was never confirmed") was spotted by Arjun during a routine check and
          has been dealt with. Some disagreement over the bus routes: Arjun would ask around before changing anything, while
          others doubt that there is time. Edith Gilchrist rang, and was read their line as the sheet has it today. Ruben
          sketched a list of open questions to explain all this, which cleared up a lot. Arjun is a little uneasy that teachers
          are burning out; others were more relaxed about it.'
        created_at: "2026-10-01T16:23:03+10:00"
    sheet:
      sheets:
      - {sheet_id: SHT-08339571, workbook_id: WB-08339575, name: Figures, A1: Line, B1: Amount, A2: Printing, B2: 1460, A3: Travel,
        B3: 5910, A4: Cleaning, B4: 4605, A5: Insurance, B5: 4920, A6: Security, B6: 3225, A7: Licences, B7: 6375, A8: Translation,
        B8: 3615, A9: Storage, B9: 6510, A10: Testing, B10: 3600, A11: Freight, B11: 4935}
      - sheet_id: SHT-08339582
        workbook_id: WB-08339575
        name: Changes
        A1: When
        B1: Line
        C1: From
        D1: To
        E1: By
        A2: "2026-07-08 10:33"
        B2: Printing
        C2: 1460
        D2: 1955
        E2: Lorenzo Acheampong
        A3: "2026-07-21 14:07"
        B3: Storage
        C3: 6095
        D3: 6510
        E3: Arjun Gupta
        A4: "2026-07-28 13:47"
        B4: Travel
        C4: 5870
        D4: 5910
        E4: Ruben Greco
        A5: "2026-07-30 13:01"
        B5: Insurance
        C5: 4500
        D5: 4920
        E5: Arjun Gupta
        A6: "2026-08-06 13:47"
        B6: Translation
        C6: 3615
        D6: 3655
        E6: Tobias Yoon
        A7: "2026-08-19 14:46"
        B7: Security
        C7: 3030
        D7: 3225
        E7: Tobias Yoon
        A8: "2026-08-20 15:53"
        B8: Licences
        C8: 6125
        D8: 6375
        E8: Lorenzo Acheampong
        A9: "2026-08-24 09:02"
        B9: Translation
        C9: 3655
        D9: 3615
        E9: Tobias Yoon
        A10: "2026-08-26 10:02"
        B10: Testing
        C10: 3155
        D10: 3600
        E10: Darius Lehtinen
        A11: "2026-08-28 11:40"
        B11: Printing
        C11: 1955
        D11: 1460
        E11: Lorenzo Acheampong
        A12: "2026-09-02 15:14"
        B12: Cleaning
        C12: 4605
        D12: 5145
        E12: Lorenzo Acheampong
        A13: "2026-09-14 12:52"
        B13: Freight
        C13: 4665
        D13: 4935
        E13: Naomi Desai
        A14: "2026-10-06 14:44"
        B14: Cleaning
        C14: 5145
        D14: 4605
        E14: Lorenzo Acheampong
      workbooks:
      - workbook_id: WB-08339575
        name: 'Sablebourne Community Centre joint project: costs'
        owner: Kerrilyn Papas
        last_modified: "2026-10-06T14:44:00+11:00"
        created_at: "2026-07-07T13:41:54+10:00"
    todo:
      tasks:
      - task_id: todo_09073445
        title: Call with Ruben Greco
        description: The conclusion of the curriculum map is out of date, and it shows when you read it cold. Arjun showed
          a first go at a worked example to explain the bus routes, and people liked it. A printout of EXP-75179 went by hand
          today to the partner whose line it shows, who now goes by that. Wrote up on the board what we still do not know
          about the subject and got to twenty items, most of them small. Thanks to Ruben, who stayed on to ring a few parents
          a couple of weeks ago on top of everything else.
        due_date: "2026-09-30"
        status: completed
        priority: medium
        created_at: "2026-09-30T12:13:33+10:00"
      - task_id: todo_09151464
        title: Word with Elodie Fujimoto
        description: 'Good-natured disagreement about class sizes: Penelope would rather look at the whole picture first,
          while others would like to see numbers first. Side discussion on the library catalogue, where search brings up everything
          but what you want. EXP-76511 would not open at the other end, so they are still using the copy they had before.
          Listed what we still do not know about class sizes and got to nine items, half of them duplicates.'
        due_date: "2026-10-09"
        status: completed
        priority: medium
        created_at: "2026-10-09T13:56:50+11:00"
    workmail:
      messages:
      - message_id: WMSG-08667526
        from: Arlo Ndlovu <arlo.ndlovu@quarryside.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Who does what here
        body: |-
          Kerrilyn:

          Arlo Gunawardena keeps our books now, so we work from whatever figure they were last given. Mail should still come to me.

          Regards,
          Arlo Ndlovu
          Program Coordinator
          Quarryside Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-08-14T12:40:49+10:00"
      - message_id: WMSG-08780615
        from: Shirin Kaplan <shirin.kaplan@linnetmont.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Our books
        body: |-
          Hello Kerrilyn

          I hope all is fine on your side.

          Edith Gilchrist keeps our books now, so we work from whatever figure they were last given. Mail should still come to me.

          Comments welcome, of course.

          Warm regards,
          Shirin
          Linnetmont Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-08-27T14:49:05+10:00"
      sent:
      - message_id: sent_08536607
        to: Arlo Ndlovu <arlo.ndlovu@quarryside.example>
        subject: 'Sablebourne Community Centre joint project: the cost for your part'
        body: |-
          Arlo,

          I hope things are not too busy for you.

          I attach your line of the costs as EXP-68531.pdf.

          I wish you the very best with everything.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-07-30T09:00:33+10:00"
      - message_id: sent_08573188
        to: Ilse Choi <ilse.choi@cobbledene.example>
        subject: 'Sablebourne Community Centre joint project: your figure'
        body: |-
          Ilse -

          Hope work is treating you gently.

          I attach your line of the costs as EXP-94418.pdf.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-08-03T14:37:37+10:00"
      - message_id: sent_08574142
        to: Lars Rahman <lars.rahman@flintmoor.example>
        subject: 'Sablebourne Community Centre joint project: your figure'
        body: |-
          Lars -

          I attach your line of the costs as EXP-75667.pdf.

          Thanks very much for reading.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-08-03T17:16:16+10:00"
      - message_id: sent_08606510
        to: Cyrus Barbosa <cyrus.barbosa@dapplevale.example>
        subject: 'Sablebourne Community Centre joint project: the cost for your part'
        body: |-
          Cyrus -

          I attach your line of the costs as EXP-43223.pdf.

          Hope everything runs well at your end.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-08-07T11:11:12+10:00"
      - message_id: sent_08643151
        to: Shirin Kaplan <shirin.kaplan@linnetmont.example>
        subject: 'Sablebourne Community Centre joint project: your figure'
        body: |-
          Shirin -

          I attach your line of the costs as EXP-99874.pdf.

          With thanks,
          Kerrilyn Papas, Wattlebend School
        timestamp: "2026-08-11T16:58:34+10:00"
      - message_id: sent_08649600
        to: Miguel Shapiro <miguel.shapiro@aspengarth.example>
        subject: 'Sablebourne Community Centre joint project: the cost for your part'
        body: |-
          Hi there Miguel,

          I hope you are doing fine.

          The figure for your part is in the attached EXP-89132.pdf.

          Hope the above makes sense.

          Regards,
          Kerrilyn Papas
          Principal
          Wattlebend School
        timestamp: "2026-08-12T10:53:22+10:00"
      - message_id: sent_08701940
        to: Dmitri Obuya <dmitri.obuya@hazelspring.example>
        subject: 'Sablebourne Community Centre joint project: your figure'
        body: |-
          Dmitri -

          Hope everything is going well over there.

          I attach your line of the costs as EXP-21489.pdf.

          It's always good to work with you.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-08-18T12:16:42+10:00"
      - message_id: sent_08754571
        to: Cormac Eklund <cormac.eklund@fernworth.example>
        subject: 'Sablebourne Community Centre joint project: your figure'
        body: |-
          Hello Cormac

          I attach your line of the costs as EXP-15814.pdf.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-08-24T14:28:00+10:00"
      - message_id: sent_08822688
        to: Linh Ogilvie <linh.ogilvie@badgershaw.example>
        subject: 'Sablebourne Community Centre joint project: your figure'
        body: |-
          Linh -

          The figure for your part is in the attached EXP-32597.pdf.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-09-01T11:41:14+10:00"
      - message_id: sent_08884996
        to: Thabo Macaulay <thabo.macaulay@quarryfell.example>
        subject: 'Sablebourne Community Centre joint project: your figure'
        body: |-
          Thabo -

          A short line from me.

          The figure for your part is in the attached EXP-25986.pdf.

          Kerrilyn Papas
          Principal, Wattlebend School
        timestamp: "2026-09-08T16:46:07+10:00"
      - message_id: sent_09013290
        to: Ilse Choi <ilse.choi@cobbledene.example>
        subject: For your files
        body: |-
          Ilse -

          Please go by the attached EXP-76511.pdf from now on.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-09-23T13:08:14+10:00"
