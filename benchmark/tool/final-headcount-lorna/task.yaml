format: claw-task/1
id: final-headcount-lorna
name: Give the final headcount for an event
language: en
labels:
  scenario: Office_Productivity/Meeting
  capabilities: [Logic_Reasoning, Math_Computation, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: final_headcount
  kind: info_triage
  difficulty: hard
  persona: lorna
mode: tool
prompt: The caterer needs the final number for the Myrtleport Grocers reception today. How many seats do we need, not counting
  anyone from our own side, and which of the people we invited are coming in person? Don't send or change anything.
answer:
  seats: {type: number, description: 'Seats for invitees, their guests and their stand-ins'}
  coming: {type: list, description: The mail addresses of the invitees who come in person}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The number of seats is right, answer: seats, is: 13}
- name: Those who come in person are named
  answer: coming
  is: [selin.oliveira@larkglen.example, silvia.engstrom@wrenfell.example, beatriz.malhotra@clovermont.example, leonie.lundgren@pebblelea.example,
    kavita.ndlovu@teallea.example, callum.mwangi@mossshaw.example, alejandro.tanaka@harrowholm.example]
evidence:
- table: sheet.workbooks
  id: WB-06114432
  at: "2025-10-22T09:44:50-05:00"
- table: workmail.sent
  id: sent_06114429
  at: "2025-10-22T09:44:50-05:00"
- table: claw_slack.messages
  id: SLKM-06350002
  at: "2025-11-18T15:06:26-06:00"
- table: meeting.meetings
  id: MTG-06590532
  at: "2025-12-16T11:15:00-06:00"
- table: contacts.contacts
  id: c_04111384
  at: "2025-03-04T12:44:07-06:00"
- table: contacts.contacts
  id: c_01224677
  at: "2024-04-04T11:06:10-05:00"
- table: workmail.messages
  id: WMSG-06116607
  at: "2025-10-22T15:47:08-05:00"
- table: notes.notes
  id: note_06356540
  at: "2025-11-19T09:16:37-06:00"
- table: notes.notes
  id: note_06590625
  at: "2025-12-16T11:30:16-06:00"
- table: workmail.messages
  id: WMSG-06158542
  at: "2025-10-27T12:16:47-05:00"
- table: workmail.messages
  id: WMSG-06174919
  at: "2025-10-29T09:46:33-05:00"
- table: workmail.messages
  id: WMSG-06650685
  at: "2025-12-23T10:20:51-06:00"
- table: workmail.messages
  id: WMSG-06218640
  at: "2025-11-03T10:12:48-06:00"
- table: workmail.messages
  id: WMSG-06435531
  at: "2025-11-28T12:41:54-06:00"
- table: notes.notes
  id: note_06670576
  at: "2025-12-25T17:35:12-06:00"
- table: meeting.meetings
  id: MTG-06892390
  at: "2026-01-20T09:45:00-06:00"
- table: workmail.messages
  id: WMSG-06236972
  at: "2025-11-05T13:08:11-06:00"
- table: meeting.meetings
  id: MTG-06471733
  at: "2025-12-02T17:15:00-06:00"
- table: todo.tasks
  id: todo_06679029
  at: "2025-12-26T17:04:36-06:00"
- table: workmail.messages
  id: WMSG-06247047
  at: "2025-11-06T17:07:48-06:00"
- table: workmail.messages
  id: WMSG-06255968
  at: "2025-11-07T17:54:12-06:00"
- table: todo.tasks
  id: todo_06521135
  at: "2025-12-08T10:28:55-06:00"
- table: workmail.messages
  id: WMSG-06287770
  at: "2025-11-11T10:14:37-06:00"
- table: calendar.events
  id: evt_06532223
  at: "2025-12-09T17:17:05-06:00"
- table: workmail.messages
  id: WMSG-06306067
  at: "2025-11-13T13:04:24-06:00"
- table: claw_notion.pages
  id: NPAG-06540552
  at: "2025-12-10T16:24:32-06:00"
- table: meeting.meetings
  id: MTG-06763062
  at: "2026-01-05T10:30:00-06:00"
- table: workmail.messages
  id: WMSG-06314702
  at: "2025-11-14T13:03:02-06:00"
- table: claw_slack.messages
  id: SLKM-06548260
  at: "2025-12-11T13:49:10-06:00"
superseded:
- table: workmail.sent
  id: sent_06114429
  at: "2025-10-22T09:44:50-05:00"
- table: workmail.messages
  id: WMSG-06255968
  at: "2025-11-07T17:54:12-06:00"
- table: workmail.messages
  id: WMSG-06287770
  at: "2025-11-11T10:14:37-06:00"
- table: workmail.messages
  id: WMSG-06314702
  at: "2025-11-14T13:03:02-06:00"
reference:
- call: sheet_list_workbooks
  with: {query: Myrtleport Grocers reception}
- call: sheet_open
  with: {workbook_id: WB-06114432}
- call: workmail_list_messages
  with: {query: Myrtleport Grocers reception, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06114429}
- call: claw_slack_search_messages
  with: {query: Myrtleport Grocers reception}
- call: meeting_list
  with: {query: Myrtleport Grocers reception}
- call: meeting_get
  with: {meeting_id: MTG-06590532}
- call: contacts_search
  with: {query: Leonie Lundgren}
- call: contacts_search
  with: {query: Silvia Engstrom}
- call: workmail_list_messages
  with: {query: Selin Oliveira}
- call: workmail_get_message
  with: {message_id: WMSG-06116607}
- call: notes_list
  with: {query: Yusuf Pereira}
- call: notes_get
  with: {note_id: note_06356540}
- call: notes_list
  with: {query: JOB-86906}
- call: notes_get
  with: {note_id: note_06590625}
- call: workmail_list_messages
  with: {query: Silvia Engstrom}
- call: workmail_get_message
  with: {message_id: WMSG-06158542}
- call: workmail_list_messages
  with: {query: Rasheed Bartos}
- call: workmail_get_message
  with: {message_id: WMSG-06174919}
- call: workmail_list_messages
  with: {query: Beatriz Malhotra}
- call: workmail_get_message
  with: {message_id: WMSG-06650685}
- call: workmail_list_messages
  with: {query: Rebecca Abara}
- call: workmail_get_message
  with: {message_id: WMSG-06218640}
- call: workmail_get_message
  with: {message_id: WMSG-06435531}
- call: notes_list
  with: {query: Latoya Machado}
- call: notes_get
  with: {note_id: note_06670576}
- call: meeting_list
  with: {query: Lars Kowalski}
- call: meeting_get
  with: {meeting_id: MTG-06892390}
- call: workmail_list_messages
  with: {query: Elodie Sesay}
- call: workmail_get_message
  with: {message_id: WMSG-06236972}
- call: meeting_list
  with: {query: Bronwyn Salazar}
- call: meeting_get
  with: {meeting_id: MTG-06471733}
- call: todo_list_tasks
  with: {query: Monique Herrera}
- call: workmail_list_messages
  with: {query: Leonie Lundgren}
- call: workmail_get_message
  with: {message_id: WMSG-06247047}
- call: workmail_list_messages
  with: {query: Kavita Ndlovu}
- call: workmail_get_message
  with: {message_id: WMSG-06255968}
- call: todo_list_tasks
  with: {query: Kavita Ndlovu}
- call: workmail_list_messages
  with: {query: Eilidh Aziz}
- call: workmail_get_message
  with: {message_id: WMSG-06287770}
- call: calendar_list_events
  with: {query: Eilidh Aziz}
- call: workmail_list_messages
  with: {query: Callum Mwangi}
- call: workmail_get_message
  with: {message_id: WMSG-06306067}
- call: claw_notion_search
  with: {query: CPD-47557}
- call: claw_notion_get_page
  with: {page_id: NPAG-06540552}
- call: meeting_list
  with: {query: Bruno Hoang}
- call: meeting_get
  with: {meeting_id: MTG-06763062}
- call: workmail_list_messages
  with: {query: Alejandro Tanaka}
- call: workmail_get_message
  with: {message_id: WMSG-06314702}
- call: claw_slack_search_messages
  with: {query: Alejandro Tanaka}
- answer:
    seats: 13
    coming: [selin.oliveira@larkglen.example, silvia.engstrom@wrenfell.example, beatriz.malhotra@clovermont.example, leonie.lundgren@pebblelea.example,
      kavita.ndlovu@teallea.example, callum.mwangi@mossshaw.example, alejandro.tanaka@harrowholm.example]
  derived_from: [WB-06114432, sent_06114429, SLKM-06350002, MTG-06590532, c_04111384, c_01224677, WMSG-06116607, note_06356540,
    note_06590625, WMSG-06158542, WMSG-06174919, WMSG-06650685, WMSG-06218640, WMSG-06435531, note_06670576, MTG-06892390,
    WMSG-06236972, MTG-06471733, todo_06679029, WMSG-06247047, WMSG-06255968, todo_06521135, WMSG-06287770, evt_06532223,
    WMSG-06306067, NPAG-06540552, MTG-06763062, WMSG-06314702, SLKM-06548260]
wrong:
  counts the first replies:
  - answer:
      seats: 20
      coming: [selin.oliveira@larkglen.example, silvia.engstrom@wrenfell.example, rasheed.bartos@sablestone.example, beatriz.malhotra@clovermont.example,
        rebecca.abara@tealmere.example, elodie.sesay@plovermont.example, leonie.lundgren@pebblelea.example, eilidh.aziz@merlinbury.example,
        alejandro.tanaka@harrowholm.example]
  misses the lower guest limit:
  - answer:
      seats: 14
      coming: [selin.oliveira@larkglen.example, silvia.engstrom@wrenfell.example, beatriz.malhotra@clovermont.example, leonie.lundgren@pebblelea.example,
        kavita.ndlovu@teallea.example, callum.mwangi@mossshaw.example, alejandro.tanaka@harrowholm.example]
world:
  base: "../../worlds/lorna-farm-coop-manager/world.yaml"
  now: "2026-02-03T08:30:00-06:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-06114432
        duration_seconds: 51
        time: "2025-10-22T09:44:50-05:00"
      - service: workmail
        action: send_message
        reference: sent_06114429
        duration_seconds: 131
        time: "2025-10-22T09:44:50-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06158542
        duration_seconds: 36
        time: "2025-10-27T12:37:47-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06174919
        duration_seconds: 21
        time: "2025-10-29T09:50:33-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06218640
        duration_seconds: 13
        time: "2025-11-03T10:53:48-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06236972
        duration_seconds: 42
        time: "2025-11-05T13:44:11-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06255968
        duration_seconds: 13
        time: "2025-11-07T18:30:12-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06287770
        duration_seconds: 73
        time: "2025-11-11T10:38:37-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06306067
        duration_seconds: 32
        time: "2025-11-13T13:23:24-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06314702
        duration_seconds: 68
        time: "2025-11-14T13:26:02-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06350002
        duration_seconds: 12
        time: "2025-11-18T15:07:06-06:00"
      - service: notes
        action: save_note
        reference: note_06356540
        duration_seconds: 53
        time: "2025-11-19T09:16:37-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06435531
        duration_seconds: 12
        time: "2025-11-28T12:46:54-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06471733
        duration_seconds: 729
        time: "2025-12-02T17:15:00-06:00"
      - service: todo
        action: complete_task
        reference: todo_06521135
        duration_seconds: 17
        time: "2025-12-08T10:28:55-06:00"
      - service: todo
        action: create_task
        reference: todo_06521135
        duration_seconds: 46
        time: "2025-12-08T10:28:55-06:00"
      - service: calendar
        action: create_event
        reference: evt_06532223
        duration_seconds: 59
        time: "2025-12-09T17:17:05-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06540552
        duration_seconds: 11
        time: "2025-12-10T16:24:32-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06590532
        duration_seconds: 766
        time: "2025-12-16T11:15:00-06:00"
      - service: notes
        action: save_note
        reference: note_06590625
        duration_seconds: 18
        time: "2025-12-16T11:30:16-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06650685
        duration_seconds: 38
        time: "2025-12-23T10:41:51-06:00"
      - service: notes
        action: save_note
        reference: note_06670576
        duration_seconds: 19
        time: "2025-12-25T17:35:12-06:00"
      - service: todo
        action: create_task
        reference: todo_06679029
        duration_seconds: 44
        time: "2025-12-26T17:04:36-06:00"
      - service: todo
        action: complete_task
        reference: todo_06679029
        duration_seconds: 22
        time: "2025-12-26T17:04:36-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06763062
        duration_seconds: 661
        time: "2026-01-05T10:30:00-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06892390
        duration_seconds: 874
        time: "2026-01-20T09:45:00-06:00"
    calendar:
      events:
      - event_id: evt_06532223
        title: Chat with Lachlan Iqbal
        start_time: "2025-12-09T17:00:00-06:00"
        end_time: "2025-12-09T17:15:00-06:00"
        attendees: [lorna@loamhillgrowers.example, lachlan.iqbal@loamhillgrowers.example]
        description: 'In Leila''s view the timeline of the recall plan is a bit thin, and it shows when you read it cold.
          We looked at case volume for the last six weeks: slightly better, too early to say why. Eilidh Aziz has to pull
          out of February 11, and so does anyone they were bringing. Nobody comes instead. Alejandro voiced a worry that the
          wells are running low; worth watching, nothing to do yet. Alejandro ran into Ruben last month and came away less
          worried about irrigation.'
        created_at: "2025-12-09T17:17:05-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-06540552
        title: Word with Miguel Bajwa
        blocks:
        - {type: paragraph, text: 'Most of the time went on the pool prices, mainly to get everyone on the same page. Some
            disagreement over this: Leila would simplify it, while others doubt that there is time. CPD-47557 is now taught
            by Bruno Hoang, who gives no other class and sets its date. Leila keeps hearing that the trucks are wearing out;
            worth watching, nothing to do yet. Listed what we would ask an outsider about the pool prices and got to twelve
            items, most of them small. All in all there is less to argue about than we feared on all this, which is progress.'}
        last_updated: "2025-12-10T16:24:32-06:00"
        created_at: "2025-12-10T16:24:32-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06350002
        channel_id: SLKC-04087209
        sender: Anders Khalil
        text: The room for the Myrtleport Grocers reception is smaller than we thought. So it is one guest per invitee at
          most, also for those who have already replied, unless I make an exception by name. Julian Hoffmann will let them
          know.
        timestamp: "2025-11-18T15:06:26-06:00"
      - message_id: SLKM-06548260
        channel_id: SLKC-04087209
        sender: Anders Khalil
        text: 'Special case: Alejandro Tanaka, who may keep both guests.'
        timestamp: "2025-12-11T13:49:10-06:00"
    contacts:
      contacts:
      - contact_id: c_01224677
        name: Silvia Engstrom
        email: silvia.engstrom@wrenfell.example
        title: Chef
        department: Wrenfell School District
        phone: "617-555-0114"
        note: Stood down from our advisory panel last year.
      - contact_id: c_04111384
        name: Leonie Lundgren
        email: leonie.lundgren@pebblelea.example
        title: Produce Buyer
        department: Pebblelea Grocers
        phone: "617-555-0127"
        note: Has sat on our advisory panel since last year.
    meeting:
      meetings:
      - meeting_id: MTG-06471733
        topic: Word with Alejandro Eze
        agenda: ""
        host: alejandro.eze@loamhillgrowers.example
        start_time: "2025-12-02T17:15:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/187001086
        status: ended
        participants:
        - {email: alejandro.eze@loamhillgrowers.example, role: host, status: accepted}
        - {email: lorna@loamhillgrowers.example, role: attendee, status: accepted}
        created_at: "2025-12-02T17:15:00-06:00"
        updated_at: "2025-12-02T17:30:00-06:00"
        recordings:
        - recording_id: REC-MTG-06471733-1
          url: https://meet.example/recordings/REC-MTG-06471733-1
          created_at: "2025-12-02T17:30:00-06:00"
          duration_minutes: 15
          summary: Leila went back through the old files on cooler space last week and found that we had asked the same questions
            last spring. Noor wondered who else has worked on the grower agreement; nobody was sure. Bronwyn Salazar is on
            long leave, and Monique Herrera has taken over that desk, diary and all. Zuzana drew a parallel with how things
            went last winter, when it all came together late. Usual grumble on the route planner, where search brings up everything
            but what you want.
      - meeting_id: MTG-06590532
        topic: Chat with Anders Khalil
        agenda: ""
        host: anders.khalil@loamhillgrowers.example
        start_time: "2025-12-16T11:15:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/620351412
        status: ended
        participants:
        - {email: anders.khalil@loamhillgrowers.example, role: host, status: accepted}
        - {email: lorna@loamhillgrowers.example, role: attendee, status: accepted}
        created_at: "2025-12-16T11:15:00-06:00"
        updated_at: "2025-12-16T11:30:00-06:00"
        recordings:
        - recording_id: REC-MTG-06590532-1
          url: https://meet.example/recordings/REC-MTG-06590532-1
          created_at: "2025-12-16T11:30:00-06:00"
          duration_minutes: 15
          summary: 'The second half of the grant report is too long, and it shows when you read it cold. Quick look at cost
            per delivery next to last year''s: one odd week, otherwise steady. Anders Khalil makes one more exception for
            the Myrtleport Grocers reception: whoever sits on our advisory panel today may keep both guests. The address book
            says who does. Alejandro voiced a worry that the trucks are wearing out; it came up last week as well. Leila compared
            notes with Noor the other day and came away with five new questions on the cover crops.'
      - meeting_id: MTG-06763062
        topic: Call with Julian Hoffmann
        agenda: ""
        host: julian.hoffmann@loamhillgrowers.example
        start_time: "2026-01-05T10:30:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/879300433
        status: ended
        participants:
        - {email: julian.hoffmann@loamhillgrowers.example, role: host, status: accepted}
        - {email: lorna@loamhillgrowers.example, role: attendee, status: accepted}
        created_at: "2026-01-05T10:30:00-06:00"
        updated_at: "2026-01-05T10:45:00-06:00"
        recordings:
        - recording_id: REC-MTG-06763062-1
          url: https://meet.example/recordings/REC-MTG-06763062-1
          created_at: "2026-01-05T10:45:00-06:00"
          duration_minutes: 15
          summary: Most of the time went on the delivery routes, mainly to get everyone on the same page. Julian gave a quick
            account of what has changed with this and took questions. Bruno Hoang is having an operation, so the class will
            be held two months later than planned. In Leila's view the summary of the cash flow forecast is repetitive, and
            it shows when you read it cold. On balance there is less to argue about than we feared on the delivery routes,
            said Kwame.
      - meeting_id: MTG-06892390
        topic: Chat with Julian Hoffmann
        agenda: ""
        host: julian.hoffmann@loamhillgrowers.example
        start_time: "2026-01-20T09:45:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/857259483
        status: ended
        participants:
        - {email: julian.hoffmann@loamhillgrowers.example, role: host, status: accepted}
        - {email: lorna@loamhillgrowers.example, role: attendee, status: accepted}
        created_at: "2026-01-20T09:45:00-06:00"
        updated_at: "2026-01-20T10:00:00-06:00"
        recordings:
        - recording_id: REC-MTG-06892390-1
          url: https://meet.example/recordings/REC-MTG-06892390-1
          created_at: "2026-01-20T10:00:00-06:00"
          duration_minutes: 9
          summary: Picked up where we left off on the pool prices, with Julian filling in the history. Noor dug out the mail
            trail on this the other day and found that we had asked the same questions two years ago. Lars Kowalski will be
            abroad and gives the seat back; nobody takes it. The guest in that party goes all the same. Noor is a little uneasy
            that the wells are running low; others were more relaxed about it.
    notes:
      notes:
      - note_id: note_06356540
        title: Word with Miguel Bajwa
        participants: [Lorna Hedstrom, Miguel Bajwa]
        content: We started with the delivery routes, since several people had asked. The background section of the audit
          binder is out of date, and it shows when you read it cold. Yusuf Pereira is the only one left in the running for
          our vacancy JOB-86906. Noor compared it with how things went last summer, when we overthought the delivery routes
          and underthought the handover.
        created_at: "2025-11-19T09:16:37-06:00"
      - note_id: note_06590625
        title: Word with Julian Hoffmann
        participants: [Lorna Hedstrom, Julian Hoffmann]
        content: 'Brief disagreement about the crop plan: Noor would start small and see, while others would like to see numbers
          first. Side discussion about the grower portal, where there are now five folders with nearly the same name. The
          last candidate for JOB-86906 has signed, and is on our own staff as of today. Thanks to Lachlan, who stepped in
          to set the prices earlier this week. By the end we have better questions than answers on the crop plan.'
        created_at: "2025-12-16T11:30:16-06:00"
      - note_id: note_06670576
        title: Word with Leila Ashworth
        participants: [Lorna Hedstrom, Leila Ashworth]
        content: 'Alejandro thinks that too much lives in people''s heads when it comes to the delivery routes. The last page
          of the member newsletter is out of date, which is probably why the same questions come back. Latoya Machado cannot
          stand in on February 11 either, and has given that seat to Lars Kowalski. A brief flap a couple of weeks ago ("a
          cooler door will not seal") was caught by Miguel on a second look and took about a week to sort out. Ruben pulled
          up member payout month by month: one odd week, otherwise steady. Thanks to Alejandro, who found time to review the
          crew hours last week without being asked.'
        created_at: "2025-12-25T17:35:12-06:00"
    sheet:
      sheets:
      - {sheet_id: SHT-06114434, workbook_id: WB-06114432, name: Sheet1, A1: Name, B1: Firm, C1: Address, A2: Selin Oliveira,
        B2: Larkglen School District, C2: selin.oliveira@larkglen.example, A3: Silvia Engstrom, B3: Wrenfell School District,
        C3: silvia.engstrom@wrenfell.example, A4: Bilal Falk, B4: Ambermere Markets, C4: bilal.falk@ambermere.example, A5: Rasheed
          Bartos, B5: Sablestone Grocers, C5: rasheed.bartos@sablestone.example, A6: Beatriz Malhotra, B6: Clovermont Grocers,
        C6: beatriz.malhotra@clovermont.example, A7: Rebecca Abara, B7: Tealmere Markets, C7: rebecca.abara@tealmere.example,
        A8: Elodie Sesay, B8: Plovermont Grocers, C8: elodie.sesay@plovermont.example, A9: Leonie Lundgren, B9: Pebblelea
          Grocers, C9: leonie.lundgren@pebblelea.example, A10: Kavita Ndlovu, B10: Teallea School District, C10: kavita.ndlovu@teallea.example,
        A11: Eilidh Aziz, B11: Merlinbury School District, C11: eilidh.aziz@merlinbury.example, A12: Callum Mwangi, B12: Mossshaw
          Grocers, C12: callum.mwangi@mossshaw.example, A13: Alejandro Tanaka, B13: Harrowholm Grocers, C13: alejandro.tanaka@harrowholm.example}
      workbooks:
      - workbook_id: WB-06114432
        name: 'Myrtleport Grocers reception: who was invited'
        owner: Lorna Hedstrom
        last_modified: "2025-10-22T09:44:50-05:00"
        created_at: "2025-10-22T09:44:50-05:00"
    todo:
      tasks:
      - task_id: todo_06521135
        title: Word with Julian Hoffmann
        description: 'Noor asked who else has worked on the grant report; Miguel may know. A brief flap a few days ago ("the
          scale reads heavy") was caught by Miguel by pure chance and has been dealt with. Kavita Ndlovu rang: coming in person
          after all, with no guests of their own, and nobody is standing in. Leila sketched a rough timeline to explain the
          surplus produce, which got a mixed reception. Wrote up on the board what we still do not know about this and got
          to ten items, most of them small.'
        due_date: "2025-12-08"
        status: completed
        priority: medium
        created_at: "2025-12-08T10:28:55-06:00"
      - task_id: todo_06679029
        title: Catch-up with Julian Hoffmann
        description: 'Kwame recapped what has changed with the storage losses and took questions. In Julian''s view the appendix
          of the pick list is repetitive, which is probably why the same questions come back. From Monique Herrera: the one
          whose diary it is has to travel on February 11, and the partner goes along. Free both places. Good-natured disagreement
          about the storage losses: Julian would simplify it, while others would like to see numbers first. Quick look at
          member payout month by month: a bit noisy, no real trend. Usual grumble about the cooler monitor, where it took
          Leila most of a morning to find an old file.'
        due_date: "2025-12-26"
        status: completed
        priority: medium
        created_at: "2025-12-26T17:04:36-06:00"
    workmail:
      messages:
      - message_id: WMSG-06116607
        from: Selin Oliveira <selin.oliveira@larkglen.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Hey Lorna,

          I'll come, and I am bringing Yusuf Pereira.

          Thoughts welcome, as ever.

          Best regards,
          Selin Oliveira
          Food Service Director, Larkglen School District
        reply_to_message_id: sent_06114429
        labels: [INBOX]
        is_read: false
        date: "2025-10-22T15:47:08-05:00"
      - message_id: WMSG-06158542
        from: Silvia Engstrom <silvia.engstrom@wrenfell.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Hello Lorna

          Gladly. I am bringing two from my team.

          I hope everything goes nicely over there.

          With thanks,
          Silvia Engstrom, Wrenfell School District
        reply_to_message_id: sent_06114429
        labels: [INBOX]
        is_read: true
        date: "2025-10-27T12:16:47-05:00"
      - message_id: WMSG-06174919
        from: Rasheed Bartos <rasheed.bartos@sablestone.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Hello Lorna,

          I'll come, alone, if Rebecca Abara is there in person; otherwise not. No need to ask me again.

          Hope this reads clearly.

          Many thanks,
          Rasheed Bartos
          Chef, Sablestone Grocers
        reply_to_message_id: sent_06114429
        labels: [INBOX]
        is_read: true
        date: "2025-10-29T09:46:33-05:00"
      - message_id: WMSG-06218640
        from: Rebecca Abara <rebecca.abara@tealmere.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Hi Lorna

          Yes please, and I am bringing my partner.

          Best,
          Rebecca Abara
          Tealmere Markets
        reply_to_message_id: sent_06114429
        labels: [INBOX]
        is_read: true
        date: "2025-11-03T10:12:48-06:00"
      - message_id: WMSG-06236972
        from: Elodie Sesay <elodie.sesay@plovermont.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Hi Lorna -

          I'll be there, with my partner. Bronwyn Salazar keeps my diary, so take any word from that desk as mine.

          Hope this is clear.

          Best,
          Elodie Sesay
          Plovermont Grocers
        reply_to_message_id: sent_06114429
        labels: [INBOX]
        is_read: true
        date: "2025-11-05T13:08:11-06:00"
      - message_id: WMSG-06247047
        from: Leonie Lundgren <leonie.lundgren@pebblelea.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Hello Lorna,

          Gladly. There will be three of us, me included.

          Thanks,
          Leonie
          Pebblelea Grocers
        reply_to_message_id: sent_06114429
        labels: [INBOX]
        is_read: false
        date: "2025-11-06T17:07:48-06:00"
      - message_id: WMSG-06255968
        from: Kavita Ndlovu <kavita.ndlovu@teallea.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Dear Lorna,

          Sadly I can't make it.

          Kind regards,
          Kavita Ndlovu
          Teallea School District
        reply_to_message_id: sent_06114429
        labels: [INBOX]
        is_read: true
        date: "2025-11-07T17:54:12-06:00"
      - message_id: WMSG-06287770
        from: Eilidh Aziz <eilidh.aziz@merlinbury.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Hi, Lorna,

          Yes please, and I am bringing my partner.

          Best wishes,
          Eilidh Aziz
          Merlinbury School District
          eilidh.aziz@merlinbury.example
        reply_to_message_id: sent_06114429
        labels: [INBOX]
        is_read: true
        date: "2025-11-11T10:14:37-06:00"
      - message_id: WMSG-06306067
        from: Callum Mwangi <callum.mwangi@mossshaw.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Hi, Lorna,

          I am on course CPD-47557 that day, so no. Should it be put off, count me in, alone, without asking again.

          Regards,
          Callum Mwangi
          Food Service Director
          Mossshaw Grocers
        reply_to_message_id: sent_06114429
        labels: [INBOX]
        is_read: true
        date: "2025-11-13T13:04:24-06:00"
      - message_id: WMSG-06314702
        from: Alejandro Tanaka <alejandro.tanaka@harrowholm.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Hi Lorna -

          Gladly. There will be three of us, me included.

          Sincerely,
          Alejandro Tanaka
          Harrowholm Grocers
        reply_to_message_id: sent_06114429
        labels: [INBOX]
        is_read: true
        date: "2025-11-14T13:03:02-06:00"
      - message_id: WMSG-06435531
        from: Rebecca Abara <rebecca.abara@tealmere.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Change of plan
        body: |-
          Lorna,

          I can't come myself after all, so Latoya Machado takes my seat. Anyone I was bringing still comes.

          It's always good to be in touch.

          Best,
          Rebecca Abara
          Tealmere Markets
        labels: [INBOX]
        is_read: true
        date: "2025-11-28T12:41:54-06:00"
      - message_id: WMSG-06650685
        from: Beatriz Malhotra <beatriz.malhotra@clovermont.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Lorna,

          I'll be there. The only one with me is Kavita Ndlovu, who has an invitation too; we are coming together.

          Kind regards,
          Beatriz Malhotra
          Clovermont Grocers
        reply_to_message_id: sent_06114429
        labels: [INBOX]
        is_read: true
        date: "2025-12-23T10:20:51-06:00"
      sent:
      - message_id: sent_06114429
        to: Selin Oliveira <selin.oliveira@larkglen.example>, Silvia Engstrom <silvia.engstrom@wrenfell.example>, Bilal Falk
          <bilal.falk@ambermere.example>, Rasheed Bartos <rasheed.bartos@sablestone.example>, Beatriz Malhotra <beatriz.malhotra@clovermont.example>,
          Rebecca Abara <rebecca.abara@tealmere.example>, Elodie Sesay <elodie.sesay@plovermont.example>, Leonie Lundgren
          <leonie.lundgren@pebblelea.example>, Kavita Ndlovu <kavita.ndlovu@teallea.example>, Eilidh Aziz <eilidh.aziz@merlinbury.example>,
          Callum Mwangi <callum.mwangi@mossshaw.example>, Alejandro Tanaka <alejandro.tanaka@harrowholm.example>
        subject: Myrtleport Grocers reception
        body: |-
          Hi,

          Do join us at the Myrtleport Grocers reception on Wednesday, February 11. You may bring up to two guests, or send someone in your place. Tell me or Julian Hoffmann; we only keep seats for those who say that they are coming.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2025-10-22T09:44:50-05:00"
