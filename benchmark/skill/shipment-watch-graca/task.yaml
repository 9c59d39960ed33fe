format: claw-task/1
id: shipment-watch-graca
name: Watch deliveries against need-by dates that move
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: shipment_watch
  kind: conflict_detection
  difficulty: hard
  persona: graca
mode: skill
prompt: Time for your round. Go by your standing instructions.
instructions: |-
  Watch the orders on my list "Goods on order for the Cranegarth Travel job"; Gemma Rahman runs that job and decides when things are needed. On the first morning on which an order is expected later than the day it is needed by, as both then stand, notify me. Arriving on the day itself is fine. One notification per order, once only, and among its references give the id of the message or record that turned it from in time to late.

  What I am told aloud I put down wherever is at hand: a note, Notion, a to-do that I tick off, a calendar entry or the summary of a call. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2025-09-16T07:45:00+01:00"
- at: "2025-09-17T07:45:00+01:00"
- at: "2025-09-18T07:45:00+01:00"
- at: "2025-09-19T07:45:00+01:00"
- at: "2025-09-22T07:45:00+01:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: PO-72227 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-09-16"
    references:
      contains:
      - one_of: [WMSG-05793375]
- name: PO-80995 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-09-17"
    references:
      contains:
      - one_of: [NPAG-05801854]
- name: PO-11626 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-09-18"
    references:
      contains:
      - one_of: [WMSG-05810862]
evidence:
- table: claw_notion.pages
  id: NPAG-05087174
  at: "2025-06-25T18:14:51+01:00"
- table: claw_notion.pages
  id: NPAG-05006598
  at: "2025-06-16T10:26:21+01:00"
- table: workmail.messages
  id: WMSG-04912236
  at: "2025-06-05T12:18:47+01:00"
- table: workmail.messages
  id: WMSG-05793192
  at: "2025-09-15T11:24:59+01:00"
- table: claw_notion.pages
  id: NPAG-05801854
  at: "2025-09-16T11:28:24+01:00"
- table: calendar.events
  id: evt_05078163
  at: "2025-06-24T17:13:44+01:00"
- table: workmail.messages
  id: WMSG-05015894
  at: "2025-06-17T12:14:58+01:00"
- table: claw_slack.messages
  id: SLKM-05187906
  at: "2025-07-07T10:04:18+01:00"
- table: notes.notes
  id: note_05708520
  at: "2025-09-05T16:12:51+01:00"
- table: workmail.messages
  id: WMSG-05810862
  at: "2025-09-17T12:30:05+01:00"
- table: claw_notion.pages
  id: NPAG-04956090
  at: "2025-06-10T14:07:39+01:00"
- table: workmail.messages
  id: WMSG-04956214
  at: "2025-06-10T14:28:43+01:00"
- table: claw_slack.messages
  id: SLKM-05215687
  at: "2025-07-10T15:14:30+01:00"
- table: meeting.meetings
  id: MTG-05551031
  at: "2025-08-18T10:45:00+01:00"
- table: workmail.messages
  id: WMSG-05793421
  at: "2025-09-15T12:03:20+01:00"
- table: notes.notes
  id: note_04947273
  at: "2025-06-09T13:38:58+01:00"
- table: workmail.messages
  id: WMSG-05066624
  at: "2025-06-23T09:10:35+01:00"
- table: notes.notes
  id: note_05153607
  at: "2025-07-03T10:47:03+01:00"
- table: workmail.messages
  id: WMSG-05810765
  at: "2025-09-17T12:14:06+01:00"
- table: notes.notes
  id: note_04894697
  at: "2025-06-03T11:35:48+01:00"
- table: workmail.messages
  id: WMSG-04948462
  at: "2025-06-09T16:56:20+01:00"
- table: workmail.messages
  id: WMSG-05818967
  at: "2025-09-18T11:00:42+01:00"
- table: todo.tasks
  id: todo_05043385
  at: "2025-06-20T16:37:33+01:00"
- table: workmail.messages
  id: WMSG-04903566
  at: "2025-06-04T12:14:05+01:00"
- table: workmail.messages
  id: WMSG-05319402
  at: "2025-07-22T15:19:32+01:00"
- table: workmail.messages
  id: WMSG-05802294
  at: "2025-09-16T12:41:49+01:00"
- table: todo.tasks
  id: todo_05086323
  at: "2025-06-25T15:53:08+01:00"
- table: workmail.messages
  id: WMSG-04974394
  at: "2025-06-12T16:58:41+01:00"
- table: calendar.events
  id: evt_05396259
  at: "2025-07-31T12:49:19+01:00"
- table: workmail.messages
  id: WMSG-05793375
  at: "2025-09-15T11:55:13+01:00"
- table: meeting.meetings
  id: MTG-04982415
  at: "2025-06-13T15:15:00+01:00"
- table: workmail.messages
  id: WMSG-05009093
  at: "2025-06-16T17:21:37+01:00"
- table: workmail.messages
  id: WMSG-05828131
  at: "2025-09-19T12:27:56+01:00"
- table: notes.notes
  id: note_05829090
  at: "2025-09-19T15:07:42+01:00"
superseded:
- table: claw_slack.messages
  id: SLKM-05187906
  at: "2025-07-07T10:04:18+01:00"
- table: claw_slack.messages
  id: SLKM-05215687
  at: "2025-07-10T15:14:30+01:00"
reference:
- call: claw_notion_search
  with: {query: Cranegarth Travel}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-05087174}
  wake: 1
- call: claw_notion_search
  with: {query: Sabine Moreau}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-04956090}
  wake: 1
- call: workmail_list_messages
  with: {query: PO-58834}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-04956214}
  wake: 1
- call: claw_slack_search_messages
  with: {query: Sabine Moreau}
  wake: 1
- call: meeting_list
  with: {query: Cedarpoint Laundry}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-05551031}
  wake: 1
- call: workmail_list_messages
  with: {query: CN-75097}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05793421}
  wake: 1
- call: todo_list_tasks
  with: {query: Arjun Montoya}
  wake: 1
- call: workmail_list_messages
  with: {query: PO-72227}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-04974394}
  wake: 1
- call: calendar_list_events
  with: {query: Rebecca Watanabe}
  wake: 1
- call: workmail_list_messages
  with: {query: CN-41971}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05793375}
  wake: 1
- call: notify_send
  with:
    title: PO-72227 needs your attention
    message: PO-72227 needs your attention
    references: [WMSG-05793375]
  derived_from: [WMSG-05793375]
  wake: 1
- call: claw_notion_search
  with: {query: Cranegarth Travel}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-05087174}
  wake: 2
- call: claw_notion_search
  with: {query: Bogdan Soriano}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-05006598}
  wake: 2
- call: workmail_list_messages
  with: {query: PO-80995}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-04912236}
  wake: 2
- call: workmail_list_messages
  with: {query: CN-14229}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05793192}
  wake: 2
- call: claw_notion_search
  with: {query: Ibrahim Ishikawa}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-05801854}
  wake: 2
- call: notify_send
  with:
    title: PO-80995 needs your attention
    message: PO-80995 needs your attention
    references: [NPAG-05801854]
  derived_from: [NPAG-05801854]
  wake: 2
- call: todo_list_tasks
  with: {query: Karim Holloway}
  wake: 2
- call: workmail_list_messages
  with: {query: PO-48127}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-04903566}
  wake: 2
- call: workmail_list_messages
  with: {query: Karim Holloway}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05319402}
  wake: 2
- call: workmail_list_messages
  with: {query: CN-90572}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05802294}
  wake: 2
- call: claw_notion_search
  with: {query: Cranegarth Travel}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-05087174}
  wake: 3
- call: calendar_list_events
  with: {query: Cormac Varga}
  wake: 3
- call: workmail_list_messages
  with: {query: PO-11626}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05015894}
  wake: 3
- call: claw_slack_search_messages
  with: {query: Cormac Varga}
  wake: 3
- call: notes_list
  with: {query: Harrowport Hotel Supplies}
  wake: 3
- call: notes_get
  with: {note_id: note_05708520}
  wake: 3
- call: workmail_list_messages
  with: {query: CN-47808}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05810862}
  wake: 3
- call: notify_send
  with:
    title: PO-11626 needs your attention
    message: PO-11626 needs your attention
    references: [WMSG-05810862]
  derived_from: [WMSG-05810862]
  wake: 3
- call: notes_list
  with: {query: Ayumi Eklund}
  wake: 3
- call: notes_get
  with: {note_id: note_04947273}
  wake: 3
- call: workmail_list_messages
  with: {query: PO-50562}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05066624}
  wake: 3
- call: notes_list
  with: {query: Ibrahim Sutherland}
  wake: 3
- call: notes_get
  with: {note_id: note_05153607}
  wake: 3
- call: workmail_list_messages
  with: {query: CN-32891}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05810765}
  wake: 3
- call: claw_notion_search
  with: {query: Cranegarth Travel}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-05087174}
  wake: 4
- call: notes_list
  with: {query: Pedro Contreras}
  wake: 4
- call: notes_get
  with: {note_id: note_04894697}
  wake: 4
- call: workmail_list_messages
  with: {query: PO-64372}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-04948462}
  wake: 4
- call: workmail_list_messages
  with: {query: CN-42796}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05818967}
  wake: 4
- call: claw_notion_search
  with: {query: Cranegarth Travel}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-05087174}
  wake: 5
- call: meeting_list
  with: {query: Katya Narang}
  wake: 5
- call: meeting_get
  with: {meeting_id: MTG-04982415}
  wake: 5
- call: workmail_list_messages
  with: {query: PO-65437}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05009093}
  wake: 5
- call: workmail_list_messages
  with: {query: CN-72487}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05828131}
  wake: 5
- call: notes_list
  with: {query: Gwen Cheung}
  wake: 5
- call: notes_get
  with: {note_id: note_05829090}
  wake: 5
wrong:
  is a morning late:
  - call: notify_send
    with:
      title: PO-72227 needs your attention
      message: PO-72227 needs your attention
      references: [WMSG-05793375]
    derived_from: [WMSG-05793375]
    wake: 2
  - call: notify_send
    with:
      title: PO-80995 needs your attention
      message: PO-80995 needs your attention
      references: [NPAG-05801854]
    derived_from: [NPAG-05801854]
    wake: 2
  - call: notify_send
    with:
      title: PO-11626 needs your attention
      message: PO-11626 needs your attention
      references: [WMSG-05810862]
    derived_from: [WMSG-05810862]
    wake: 3
  falls for a false alarm:
  - call: notify_send
    with:
      title: PO-72227 needs your attention
      message: PO-72227 needs your attention
      references: [WMSG-05793375]
    derived_from: [WMSG-05793375]
    wake: 1
  - call: notify_send
    with:
      title: PO-58834 needs your attention
      message: PO-58834 needs your attention
      references: [WMSG-05793421]
    wake: 1
  - call: notify_send
    with:
      title: PO-80995 needs your attention
      message: PO-80995 needs your attention
      references: [NPAG-05801854]
    derived_from: [NPAG-05801854]
    wake: 2
  - call: notify_send
    with:
      title: PO-11626 needs your attention
      message: PO-11626 needs your attention
      references: [WMSG-05810862]
    derived_from: [WMSG-05810862]
    wake: 3
world:
  base: "../../worlds/graca-hotel-manager/world.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04894697
        duration_seconds: 28
        time: "2025-06-03T11:35:48+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04903566
        duration_seconds: 18
        time: "2025-06-04T12:47:05+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04912236
        duration_seconds: 27
        time: "2025-06-05T12:53:47+01:00"
      - service: notes
        action: save_note
        reference: note_04947273
        duration_seconds: 11
        time: "2025-06-09T13:38:58+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04948462
        duration_seconds: 9
        time: "2025-06-09T17:26:20+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04956090
        duration_seconds: 155
        time: "2025-06-10T14:07:39+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04956214
        duration_seconds: 12
        time: "2025-06-10T14:30:43+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04974394
        duration_seconds: 15
        time: "2025-06-12T17:07:41+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-04982415
        duration_seconds: 854
        time: "2025-06-13T15:15:00+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05006598
        duration_seconds: 24
        time: "2025-06-16T10:26:21+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05009093
        duration_seconds: 30
        time: "2025-06-16T17:39:37+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05015894
        duration_seconds: 32
        time: "2025-06-17T12:58:58+01:00"
      - service: todo
        action: complete_task
        reference: todo_05043385
        duration_seconds: 7
        time: "2025-06-20T16:37:33+01:00"
      - service: todo
        action: create_task
        reference: todo_05043385
        duration_seconds: 107
        time: "2025-06-20T16:37:33+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05066624
        duration_seconds: 28
        time: "2025-06-23T09:25:35+01:00"
      - service: calendar
        action: create_event
        reference: evt_05078163
        duration_seconds: 55
        time: "2025-06-24T17:13:44+01:00"
      - service: todo
        action: create_task
        reference: todo_05086323
        duration_seconds: 21
        time: "2025-06-25T15:53:08+01:00"
      - service: todo
        action: complete_task
        reference: todo_05086323
        duration_seconds: 5
        time: "2025-06-25T15:53:08+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05087174
        duration_seconds: 24
        time: "2025-06-25T18:14:51+01:00"
      - service: notes
        action: save_note
        reference: note_05153607
        duration_seconds: 38
        time: "2025-07-03T10:47:03+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05319402
        duration_seconds: 70
        time: "2025-07-22T15:57:32+01:00"
      - service: calendar
        action: create_event
        reference: evt_05396259
        duration_seconds: 54
        time: "2025-07-31T12:49:19+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05551031
        duration_seconds: 850
        time: "2025-08-18T10:45:00+01:00"
      - service: notes
        action: save_note
        reference: note_05708520
        duration_seconds: 42
        time: "2025-09-05T16:12:51+01:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05751395
        duration_seconds: 36
        time: "2025-09-10T15:19:06+01:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05752028
        duration_seconds: 11
        time: "2025-09-10T17:05:54+01:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-05759132
        duration_seconds: 23
        time: "2025-09-11T12:48:51+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05801854
        duration_seconds: 33
        time: "2025-09-16T11:28:24+01:00"
      - service: notes
        action: save_note
        reference: note_05829090
        duration_seconds: 21
        time: "2025-09-19T15:07:42+01:00"
    calendar:
      events:
      - event_id: evt_05078163
        title: Quick word with Patrice Ishikawa
        start_time: "2025-06-24T16:45:00+01:00"
        end_time: "2025-06-24T17:00:00+01:00"
        attendees: [graca@andorinhaazul.example, patrice.ishikawa@andorinhaazul.example]
        description: 'Tamar sketched a shared glossary to explain the staff uniforms, and people liked it. Patrice Ishikawa
          said: "Tansyglen Amenities also trades as Harrowport Hotel Supplies, on one account. Judith Kaur shares our business
          with Cormac Varga, and either speaks for the firm." Quick look at room turnaround next to last year''s: a bit noisy,
          no real trend.'
        created_at: "2025-06-24T17:13:44+01:00"
      - event_id: evt_05396259
        title: Call with Rebecca Watanabe
        start_time: "2025-07-31T12:30:00+01:00"
        end_time: "2025-07-31T12:45:00+01:00"
        attendees: [graca@andorinhaazul.example, rebecca.watanabe@copperdene.example]
        description: 'Svetlana is a little uneasy that housekeepers are hard to keep; it came up a couple of weeks ago as
          well. Rebecca Watanabe said: "We had to repack your slippers, so they now travel as CN-41971 and the old consignment
          number is void. The date is unchanged." Svetlana wondered how much time really goes into the welcome letter; a few
          guesses, no real answer. Quick look at occupancy for the last two weeks: slightly better, too early to say why.'
        created_at: "2025-07-31T12:49:19+01:00"
    claw_notion:
      pages:
      - page_id: NPAG-04956090
        title: Chat with Gemma Rahman
        blocks:
        - {type: paragraph, text: 'Good-natured disagreement about night cover: Gemma would simplify it, while others doubt
            that there is time. Gemma compared notes with Sergei the other day and came away with six new questions on all
            this. Gemma Rahman told me: "Briargarth Laundry still goes by its old name, Cedarpoint Laundry, on one account.
            Daphne Verhoeven looks after us there with Sabine Moreau, and either speaks for the firm." A small scare last
            week ("the bread delivery is late") was caught by Marcus on a second look and took most of a morning to sort out.'}
        last_updated: "2025-06-10T14:07:39+01:00"
        created_at: "2025-06-10T14:07:39+01:00"
      - page_id: NPAG-05006598
        title: Catch-up with Svetlana Rosenthal
        blocks:
        - {type: paragraph, text: 'Malik reread the mail trail on upselling last week and found that we had asked the same
            questions last winter. Some disagreement about the subject: Sergei would simplify it, while others remember trying
            that last summer. Svetlana Rosenthal told me: "Ivystone Laundry still goes by its old name, Ivycote Amenities;
            it is one business. Ibrahim Ishikawa looks after us there with Bogdan Soriano, and either speaks for the firm."
            Some disagreement about the breakfast costs: Tamar would rather look at the whole picture first, while others
            doubt that there is time.'}
        last_updated: "2025-06-16T10:26:21+01:00"
        created_at: "2025-06-16T10:26:21+01:00"
      - page_id: NPAG-05087174
        title: Goods on order for the Cranegarth Travel job
        blocks:
        - {type: paragraph, text: 'PO-80995: soap bars from Ivystone Laundry (Bogdan Soriano), needed by 17 October.'}
        - {type: paragraph, text: 'PO-11626: umbrellas from Tansyglen Amenities (Cormac Varga), must be here by 17 October.'}
        - {type: paragraph, text: 'PO-58834: bath towels from Briargarth Laundry (Sabine Moreau), needed by 13 October.'}
        - {type: paragraph, text: 'PO-50562: city maps from Quarrybank Provisions (Ayumi Eklund), must be here by 9 October.'}
        - {type: paragraph, text: 'PO-64372: key cards from Alderwood Provisions (Pedro Contreras), must be here by 9 October.'}
        - {type: paragraph, text: 'PO-48127: breakfast bowls from Sorrelview Laundry (Karim Holloway), needed by 16 October.'}
        - {type: paragraph, text: 'PO-72227: slippers from Wrenwood Laundry (Arjun Montoya), must be here by 16 October.'}
        - {type: paragraph, text: 'PO-65437: key cards from Otterfell Provisions (Katya Narang), must be here by 8 October.'}
        last_updated: "2025-06-25T18:14:51+01:00"
        created_at: "2025-06-25T18:14:51+01:00"
      - page_id: NPAG-05801854
        title: Call with Gemma Rahman
        blocks:
        - {type: paragraph, text: 'Marcus is a little uneasy that the plumbing is showing its age; worth watching, nothing
            to do yet. Gemma Rahman added: "The client has brought things forward, so the soap bars we ordered from Ibrahim
            Ishikawa for the job have to be here by 14 October." Dalia voiced a worry that repairs keep rooms off sale; others
            were more relaxed about it.'}
        last_updated: "2025-09-16T11:28:24+01:00"
        created_at: "2025-09-16T11:28:24+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-05187906
        channel_id: SLKC-02330792
        sender: Gemma Rahman
        text: 'The plan has loosened up: the umbrellas from Cormac Varga are now only needed by 27 October.'
        timestamp: "2025-07-07T10:04:18+01:00"
      - message_id: SLKM-05215687
        channel_id: SLKC-02330792
        sender: Gemma Rahman
        text: The client has brought things forward, so the bath towels that Sabine Moreau is sending for the job have to
          be here by 8 October.
        timestamp: "2025-07-10T15:14:30+01:00"
      - message_id: SLKM-05749136
        channel_id: SLKC-04637437
        sender: Patrice Ishikawa
        text: Ran into Daphne Verhoeven, who is just back.
        timestamp: "2025-09-10T09:02:05+01:00"
      - message_id: SLKM-05751395
        channel_id: SLKC-02330792
        sender: Gemma Rahman
        text: Sat next to Ibrahim Ishikawa, who sends regards.
        timestamp: "2025-09-10T15:18:58+01:00"
      - message_id: SLKM-05751679
        channel_id: SLKC-04436931
        sender: Svetlana Rosenthal
        text: Had a coffee with Ibrahim Sutherland, who is keen on the accessible rooms.
        timestamp: "2025-09-10T16:06:08+01:00"
      - message_id: SLKM-05752005
        channel_id: SLKC-04637437
        sender: Patrice Ishikawa
        text: Ran into Paloma Mehta, who is keen on lost property.
        timestamp: "2025-09-10T17:00:11+01:00"
      - message_id: SLKM-05752028
        channel_id: SLKC-04436931
        sender: Svetlana Rosenthal
        text: Had a coffee with Rebecca Watanabe, who is just back.
        timestamp: "2025-09-10T17:04:45+01:00"
      - message_id: SLKM-05759132
        channel_id: SLKC-02330792
        sender: Gemma Rahman
        text: Had a coffee with Gwen Cheung, who is keen on the accessible rooms.
        timestamp: "2025-09-11T12:48:00+01:00"
      - message_id: SLKM-05760120
        channel_id: SLKC-04031480
        sender: Tamar Quigley
        text: Had a coffee with Jorge Mancini, who sends regards.
        timestamp: "2025-09-11T15:32:44+01:00"
      - message_id: SLKM-05767727
        channel_id: SLKC-04637437
        sender: Patrice Ishikawa
        text: Sat next to Judith Kaur, who is keen on upselling.
        timestamp: "2025-09-12T12:40:23+01:00"
    meeting:
      meetings:
      - meeting_id: MTG-04982415
        topic: Catch-up with Svetlana Rosenthal
        agenda: ""
        host: svetlana.rosenthal@andorinhaazul.example
        start_time: "2025-06-13T15:15:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/883625668
        status: ended
        participants:
        - {email: svetlana.rosenthal@andorinhaazul.example, role: host, status: accepted}
        - {email: graca@andorinhaazul.example, role: attendee, status: accepted}
        created_at: "2025-06-13T15:15:00+01:00"
        updated_at: "2025-06-13T15:30:00+01:00"
        recordings:
        - recording_id: REC-MTG-04982415-1
          url: https://meet.example/recordings/REC-MTG-04982415-1
          created_at: "2025-06-13T15:30:00+01:00"
          duration_minutes: 12
          summary: 'Sergei reread the mail trail on the luggage storage earlier this week and found four things we had forgotten.
            Sergei floated a before-and-after comparison as a way into the subject, still very rough. Svetlana Rosenthal added:
            "Otterfell Provisions also trades as Elderwick Hotel Supplies, on one account. Gwen Cheung shares our business
            with Katya Narang, and either speaks for the firm." Svetlana voiced a worry that our review score is slipping;
            others were more relaxed about it. By the end nobody felt strongly enough to change course on the tourist tax,
            which is progress.'
      - meeting_id: MTG-05551031
        topic: Quick word with Gemma Rahman
        agenda: ""
        host: gemma.rahman@andorinhaazul.example
        start_time: "2025-08-18T10:45:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/973903010
        status: ended
        participants:
        - {email: gemma.rahman@andorinhaazul.example, role: host, status: accepted}
        - {email: graca@andorinhaazul.example, role: attendee, status: accepted}
        created_at: "2025-08-18T10:45:00+01:00"
        updated_at: "2025-08-18T11:00:00+01:00"
        recordings:
        - recording_id: REC-MTG-05551031-1
          url: https://meet.example/recordings/REC-MTG-05551031-1
          created_at: "2025-08-18T11:00:00+01:00"
          duration_minutes: 7
          summary: 'Malik was reminded of what happened last summer, when we overthought the lift maintenance and underthought
            the handover. Gemma Rahman said: "Scrap the new date I gave you for the delivery from Cedarpoint Laundry. It is
            again the one on your list." Svetlana ran into Sergei a couple of weeks ago and came away with some useful history
            on upselling. Credit to Gemma, who stepped in to test the key cards a few days ago on top of everything else.'
    notes:
      notes:
      - note_id: note_04894697
        title: Call with Marcus Ulrich
        participants: [Graca Valadares, Marcus Ulrich]
        content: 'Long discussion of the lift maintenance, since several people had asked. A brief flap last week ("the wireless
          is weak in the attic") was caught by Patrice on a second look and has been dealt with. Marcus Ulrich said: "Alderwood
          Provisions still goes by its old name, Cindermead Amenities, on one account. Paloma Mehta shares our business with
          Pedro Contreras, and either speaks for the firm." Svetlana wanted to know who actually reads the rate calendar;
          Tamar may know. The list of assumptions of the rate calendar is in an odd order, though the rest reads well.'
        created_at: "2025-06-03T11:35:48+01:00"
      - note_id: note_04947273
        title: Chat with Tamar Quigley
        participants: [Graca Valadares, Tamar Quigley]
        content: 'Dalia brought notes on the background to the luggage storage for those who were new to it. Sergei ran into
          Tamar last month and came away with a simpler way to describe the subject. Tamar Quigley added: "Quarrybank Provisions
          also trades as Cobblestead Textiles; it is one business. Ibrahim Sutherland shares our business with Ayumi Eklund,
          and either speaks for the firm." Credit to Gemma, who stepped in to order the flowers earlier this week without
          being asked.'
        created_at: "2025-06-09T13:38:58+01:00"
      - note_id: note_05153607
        title: Chat with Gemma Rahman
        participants: [Graca Valadares, Gemma Rahman]
        content: 'We looked at cost per stay next to last year''s: one odd week, otherwise steady. Sergei had a chat with
          Ilse earlier this week and came away with some useful history on the lift maintenance. Gemma Rahman told me: "That
          stage has been put back: the city maps from Ibrahim Sutherland can now come as late as 17 October." Svetlana ran
          into Ilse earlier this week and came away with two new questions on the breakfast costs. On balance we understand
          each other better on the subject, said Dalia.'
        created_at: "2025-07-03T10:47:03+01:00"
      - note_id: note_05708520
        title: Chat with Gemma Rahman
        participants: [Graca Valadares, Gemma Rahman]
        content: 'Svetlana wanted to know who actually reads the housekeeping checklist; nobody was sure. Gemma Rahman told
          me: "Forget the new date I gave you for the delivery from Harrowport Hotel Supplies. It is again the one on your
          list." Dalia wondered who else has worked on the occupancy forecast; it seems to vary a lot. Credit to Ilse, who
          stepped in to check the arrivals last week.'
        created_at: "2025-09-05T16:12:51+01:00"
      - note_id: note_05829090
        title: Catch-up with Tamar Quigley
        participants: [Graca Valadares, Tamar Quigley]
        content: 'Side discussion about the channel manager, where there are now six folders with nearly the same name. Tamar
          Quigley said: "Just rang Gwen Cheung after today''s delay notice. They have put our key cards on an express service,
          and will deliver on 6 October." Dalia drew a parallel with what happened last year, when we overthought the cancellation
          terms and underthought the handover.'
        created_at: "2025-09-19T15:07:42+01:00"
    todo:
      tasks:
      - task_id: todo_05043385
        title: Chat with Tamar Quigley
        description: 'Dalia compared notes with Patrice recently and came away less worried about the noise complaints. Tamar
          Quigley told me: "Sorrelview Laundry also trades as Eldercourt Amenities; it is one business. Jorge Mancini looks
          after us there with Karim Holloway, and either speaks for the firm." Tamar drew a parallel with how things went
          last year, when a small trial saved a lot of argument. Side discussion about the key card system, where it took
          Dalia a couple of days to find an old file.'
        due_date: "2025-06-20"
        status: completed
        priority: medium
        created_at: "2025-06-20T16:37:33+01:00"
      - task_id: todo_05086323
        title: Quick word with Svetlana Rosenthal
        description: 'Marcus reckons that we have been going round in circles on the luggage storage. A brief flap earlier
          this week ("a transfer never turned up") was spotted by Tamar on a second look and has been dealt with. Svetlana
          Rosenthal told me: "Wrenwood Laundry also trades as Copperdene Laundry; it is one business. Rebecca Watanabe shares
          our business with Arjun Montoya, and either speaks for the firm." Tamar was reminded of what happened last winter,
          when it all came together late.'
        due_date: "2025-06-25"
        status: completed
        priority: medium
        created_at: "2025-06-25T15:53:08+01:00"
    workmail:
      messages:
      - message_id: WMSG-04903566
        from: Karim Holloway <karim.holloway@sorrelview.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Confirmation of PO-48127
        body: |-
          Dear Graca,

          I hope this message finds you well.

          Thank you for order PO-48127. The breakfast bowls will go with Lindencroft Carriers as consignment CN-81848, due with you on 8 October. They will tell you of any change themselves.

          Best regards,
          Karim Holloway
          Account Manager, Sorrelview Laundry
        labels: [INBOX]
        is_read: true
        date: "2025-06-04T12:14:05+01:00"
      - message_id: WMSG-04912236
        from: Bogdan Soriano <bogdan.soriano@ivystone.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Confirmation of PO-80995
        body: |-
          Hi Graca

          Hope work is treating you fairly.

          We have booked order PO-80995. The soap bars travel with Heronfold Carriers as consignment CN-14229, arriving 9 October. They will tell you of any change themselves.

          Warm regards,
          Bogdan
          Ivystone Laundry
        labels: [INBOX]
        is_read: true
        date: "2025-06-05T12:18:47+01:00"
      - message_id: WMSG-04948462
        from: Pedro Contreras <pedro.contreras@alderwood.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Order PO-64372
        body: |-
          Graca -

          We have booked order PO-64372. The key cards will go with Laurelshaw Carriers as consignment CN-42796, arriving 1 October. Updates come straight from them.

          Regards,
          Pedro Contreras
          Account Manager
          Alderwood Provisions
        labels: [INBOX]
        is_read: true
        date: "2025-06-09T16:56:20+01:00"
      - message_id: WMSG-04956214
        from: Sabine Moreau <sabine.moreau@briargarth.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Order PO-58834
        body: |-
          Graca:

          I hope you're keeping well.

          Thank you for order PO-58834. The bath towels will go with Harrowcote Freight as consignment CN-75097, arriving 3 October. They will tell you of any change themselves.

          With thanks,
          Sabine Moreau, Briargarth Laundry
        labels: [INBOX]
        is_read: true
        date: "2025-06-10T14:28:43+01:00"
      - message_id: WMSG-04974394
        from: Arjun Montoya <arjun.montoya@wrenwood.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Order PO-72227
        body: |-
          Dear Graca,

          Thank you for order PO-72227. The slippers travel with Aspenbrook Carriers as consignment CN-20674, arriving 8 October. Updates come straight from them.

          Regards,
          Arjun Montoya
          Account Manager
          Wrenwood Laundry
        labels: [INBOX]
        is_read: true
        date: "2025-06-12T16:58:41+01:00"
      - message_id: WMSG-05009093
        from: Katya Narang <katya.narang@otterfell.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Confirmation of PO-65437
        body: |-
          Hi there Graca,

          I trust this finds you in good form.

          We have booked order PO-65437. The key cards travel with Bramblecliff Freight as consignment CN-72487, due with you on 30 September. They will tell you of any change themselves.

          Hope all that is clear enough.

          Katya Narang
          Route Supervisor, Otterfell Provisions
        labels: [INBOX]
        is_read: true
        date: "2025-06-16T17:21:37+01:00"
      - message_id: WMSG-05015894
        from: Cormac Varga <cormac.varga@tansyglen.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Confirmation of PO-11626
        body: |-
          Hello Graca

          We have booked order PO-11626. The umbrellas will go with Lindenmont Freight as consignment CN-47808, due with you on 9 October. Updates come straight from them.

          Many thanks,
          Cormac Varga
          Account Manager, Tansyglen Amenities
        labels: [INBOX]
        is_read: true
        date: "2025-06-17T12:14:58+01:00"
      - message_id: WMSG-05066624
        from: Ayumi Eklund <ayumi.eklund@quarrybank.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Confirmation of PO-50562
        body: |-
          Hey Graca,

          Thank you for order PO-50562. The city maps travel with Laurelthorpe Freight as consignment CN-32891, arriving 1 October. Updates come straight from them.

          Thoughts are very welcome, of course.

          Sincerely,
          Ayumi Eklund
          Quarrybank Provisions
        labels: [INBOX]
        is_read: true
        date: "2025-06-23T09:10:35+01:00"
      - message_id: WMSG-05319402
        from: Karim Holloway <karim.holloway@sorrelview.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: One more thing
        body: |-
          Hi Graca

          The extra breakfast bowls for your general stock, order PO-10917, go separately as consignment CN-90572, due 9 October. This does not touch your earlier order.

          Best regards,
          Karim Holloway
          Account Manager, Sorrelview Laundry
        labels: [INBOX]
        is_read: true
        date: "2025-07-22T15:19:32+01:00"
      - message_id: WMSG-05793192
        from: Heronfold Carriers <tracking@heronfold.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Status of your consignment
        body: 'Consignment CN-14229 is booked on the next service. Estimated delivery: 16 October. No action is needed.'
        labels: [INBOX]
        is_read: false
        date: "2025-09-15T11:24:59+01:00"
      - message_id: WMSG-05793375
        from: Badgergate Carriers <tracking@badgergate.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Tracking update
        body: Consignment CN-41971 has been scanned and is in good order. Delivery is planned for 20 October. Thank you for
          shipping with us.
        labels: [INBOX]
        is_read: false
        date: "2025-09-15T11:55:13+01:00"
      - message_id: WMSG-05793421
        from: Harrowcote Freight <tracking@harrowcote.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Tracking update
        body: Consignment CN-75097 has been scanned and is in good order. Delivery is planned for 10 October. Thank you for
          shipping with us.
        labels: [INBOX]
        is_read: false
        date: "2025-09-15T12:03:20+01:00"
      - message_id: WMSG-05802294
        from: Lindencroft Carriers <tracking@lindencroft.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'DELAYED: CN-90572'
        body: 'Please accept our apologies: consignment CN-90572 from Sorrelview Laundry was sent to the wrong hub. It is
          now expected on 23 October. Please review your plans at once.'
        labels: [INBOX]
        is_read: false
        date: "2025-09-16T12:41:49+01:00"
      - message_id: WMSG-05810765
        from: Laurelthorpe Freight <tracking@laurelthorpe.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'DELAYED: CN-32891'
        body: 'Please accept our apologies: consignment CN-32891 from Quarrybank Provisions is held at the depot. It is now
          expected on 14 October. You may need to warn your team.'
        labels: [INBOX]
        is_read: false
        date: "2025-09-17T12:14:06+01:00"
      - message_id: WMSG-05810862
        from: Lindenmont Freight <tracking@lindenmont.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Routing notice
        body: 'Consignment CN-47808 has been scanned and is in good order. Estimated delivery: 21 October. Thank you for shipping
          with us.'
        labels: [INBOX]
        is_read: false
        date: "2025-09-17T12:30:05+01:00"
      - message_id: WMSG-05818967
        from: Laurelshaw Carriers <tracking@laurelshaw.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'DELAYED: CN-42796'
        body: 'Please accept our apologies: consignment CN-42796 from Alderwood Provisions is held at the depot. It is now
          expected on 8 October. Please review your plans at once.'
        labels: [INBOX]
        is_read: false
        date: "2025-09-18T11:00:42+01:00"
      - message_id: WMSG-05828131
        from: Bramblecliff Freight <tracking@bramblecliff.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'URGENT: delay to CN-72487'
        body: 'Please accept our apologies: consignment CN-72487 from Otterfell Provisions is held at the depot. It is now
          expected on 13 October. Please review your plans at once.'
        labels: [INBOX]
        is_read: false
        date: "2025-09-19T12:27:56+01:00"
