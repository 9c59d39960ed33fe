format: claw-task/1
id: shipment-watch-dante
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
  persona: dante
mode: skill
prompt: This is your morning round. Follow your standing instructions.
instructions: |-
  Keep an eye on the orders on my list "Deliveries for the Amberworth Events job"; Chloe Desai runs that job and decides when things are needed. On the first morning on which an order is expected later than the day it is needed by, as both then stand, notify me. Arriving on the day itself is fine. One notification per order, once only, and among its references give the id of the message or record that turned it from in time to late.

  What I am told aloud I put down wherever is at hand: a note, Notion, a to-do that I tick off, a calendar entry or the summary of a call. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-03-10T07:00:00-05:00"
- at: "2026-03-11T07:00:00-05:00"
- at: "2026-03-12T07:00:00-05:00"
- at: "2026-03-13T07:00:00-05:00"
- at: "2026-03-16T07:00:00-05:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: PO-73745 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-12"
    references:
      contains:
      - one_of: [WMSG-07324705]
- name: PO-56175 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-13"
    references:
      contains:
      - one_of: [WMSG-07333786]
- name: PO-22316 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-16"
    references:
      contains:
      - one_of: [note_07342194]
evidence:
- table: notes.notes
  id: note_06601672
  at: "2025-12-17T18:11:36-06:00"
- table: calendar.events
  id: evt_06436579
  at: "2025-11-28T15:36:01-06:00"
- table: workmail.messages
  id: WMSG-06584318
  at: "2025-12-15T17:58:53-06:00"
- table: workmail.messages
  id: WMSG-07333690
  at: "2026-03-12T12:34:55-05:00"
- table: notes.notes
  id: note_07342194
  at: "2026-03-13T12:12:11-05:00"
- table: notes.notes
  id: note_06487853
  at: "2025-12-04T14:01:49-06:00"
- table: workmail.messages
  id: WMSG-06402842
  at: "2025-11-24T17:53:20-06:00"
- table: workmail.messages
  id: WMSG-07324793
  at: "2026-03-11T11:51:41-05:00"
- table: notes.notes
  id: note_07326642
  at: "2026-03-11T16:59:49-05:00"
- table: meeting.meetings
  id: MTG-06530141
  at: "2025-12-09T11:30:00-06:00"
- table: workmail.messages
  id: WMSG-06496746
  at: "2025-12-05T14:43:38-06:00"
- table: claw_slack.messages
  id: SLKM-06728645
  at: "2026-01-01T10:54:09-06:00"
- table: meeting.meetings
  id: MTG-07212704
  at: "2026-02-26T11:30:00-06:00"
- table: workmail.messages
  id: WMSG-07342151
  at: "2026-03-13T12:05:14-05:00"
- table: todo.tasks
  id: todo_06419598
  at: "2025-11-26T16:26:26-06:00"
- table: workmail.messages
  id: WMSG-06461474
  at: "2025-12-01T12:44:54-06:00"
- table: workmail.messages
  id: WMSG-06912317
  at: "2026-01-22T17:05:33-06:00"
- table: workmail.messages
  id: WMSG-07307382
  at: "2026-03-09T11:30:03-05:00"
- table: claw_notion.pages
  id: NPAG-06418549
  at: "2025-11-26T13:31:37-06:00"
- table: workmail.messages
  id: WMSG-06461678
  at: "2025-12-01T13:19:12-06:00"
- table: claw_notion.pages
  id: NPAG-06677813
  at: "2025-12-26T13:41:44-06:00"
- table: workmail.messages
  id: WMSG-07325032
  at: "2026-03-11T12:32:04-05:00"
- table: workmail.messages
  id: WMSG-07333786
  at: "2026-03-12T12:50:48-05:00"
- table: notes.notes
  id: note_06460305
  at: "2025-12-01T09:30:59-06:00"
- table: workmail.messages
  id: WMSG-06428540
  at: "2025-11-27T17:15:59-06:00"
- table: workmail.messages
  id: WMSG-07333767
  at: "2026-03-12T12:47:07-05:00"
- table: todo.tasks
  id: todo_06531482
  at: "2025-12-09T15:13:39-06:00"
- table: workmail.messages
  id: WMSG-06410922
  at: "2025-11-25T16:19:35-06:00"
- table: claw_slack.messages
  id: SLKM-06737578
  at: "2026-01-02T11:42:47-06:00"
- table: notes.notes
  id: note_07039338
  at: "2026-02-06T09:55:30-06:00"
- table: workmail.messages
  id: WMSG-07324705
  at: "2026-03-11T11:37:09-05:00"
- table: calendar.events
  id: evt_06584271
  at: "2025-12-15T17:51:18-06:00"
- table: workmail.messages
  id: WMSG-06418692
  at: "2025-11-26T13:55:17-06:00"
- table: notes.notes
  id: note_06763700
  at: "2026-01-05T12:15:53-06:00"
- table: workmail.messages
  id: WMSG-07316155
  at: "2026-03-10T11:52:30-05:00"
superseded:
- table: claw_slack.messages
  id: SLKM-06728645
  at: "2026-01-01T10:54:09-06:00"
- table: workmail.messages
  id: WMSG-07325032
  at: "2026-03-11T12:32:04-05:00"
- table: claw_slack.messages
  id: SLKM-06737578
  at: "2026-01-02T11:42:47-06:00"
reference:
- call: notes_list
  with: {query: Amberworth Events}
  wake: 1
- call: notes_get
  with: {note_id: note_06601672}
  wake: 1
- call: todo_list_tasks
  with: {query: Desmond Costello}
  wake: 1
- call: workmail_list_messages
  with: {query: PO-19607}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06461474}
  wake: 1
- call: workmail_list_messages
  with: {query: Desmond Costello}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06912317}
  wake: 1
- call: workmail_list_messages
  with: {query: CN-86444}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07307382}
  wake: 1
- call: notes_list
  with: {query: Amberworth Events}
  wake: 2
- call: notes_get
  with: {note_id: note_06601672}
  wake: 2
- call: calendar_list_events
  with: {query: Imani Ortega}
  wake: 2
- call: workmail_list_messages
  with: {query: PO-52215}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06418692}
  wake: 2
- call: notes_list
  with: {query: Philippa Suzuki}
  wake: 2
- call: notes_get
  with: {note_id: note_06763700}
  wake: 2
- call: workmail_list_messages
  with: {query: CN-18263}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-07316155}
  wake: 2
- call: notes_list
  with: {query: Amberworth Events}
  wake: 3
- call: notes_get
  with: {note_id: note_06601672}
  wake: 3
- call: notes_list
  with: {query: Laszlo Krishnan}
  wake: 3
- call: notes_get
  with: {note_id: note_06487853}
  wake: 3
- call: workmail_list_messages
  with: {query: PO-69233}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06402842}
  wake: 3
- call: workmail_list_messages
  with: {query: CN-85721}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07324793}
  wake: 3
- call: notes_list
  with: {query: Dominic Bellamy}
  wake: 3
- call: notes_get
  with: {note_id: note_07326642}
  wake: 3
- call: todo_list_tasks
  with: {query: Rahul Ogilvie}
  wake: 3
- call: workmail_list_messages
  with: {query: PO-73745}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06410922}
  wake: 3
- call: claw_slack_search_messages
  with: {query: Rahul Ogilvie}
  wake: 3
- call: notes_list
  with: {query: Lindenbank Wines}
  wake: 3
- call: notes_get
  with: {note_id: note_07039338}
  wake: 3
- call: workmail_list_messages
  with: {query: CN-91929}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07324705}
  wake: 3
- call: notify_send
  with:
    title: PO-73745 needs your attention
    message: PO-73745 needs your attention
    references: [WMSG-07324705]
  derived_from: [WMSG-07324705]
  wake: 3
- call: notes_list
  with: {query: Amberworth Events}
  wake: 4
- call: notes_get
  with: {note_id: note_06601672}
  wake: 4
- call: claw_notion_search
  with: {query: Theo Molnar}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-06418549}
  wake: 4
- call: workmail_list_messages
  with: {query: PO-56175}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06461678}
  wake: 4
- call: claw_notion_search
  with: {query: Sanjay Gallo}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-06677813}
  wake: 4
- call: workmail_list_messages
  with: {query: CN-92615}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07325032}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07333786}
  wake: 4
- call: notify_send
  with:
    title: PO-56175 needs your attention
    message: PO-56175 needs your attention
    references: [WMSG-07333786]
  derived_from: [WMSG-07333786]
  wake: 4
- call: notes_list
  with: {query: Lorenzo Maguire}
  wake: 4
- call: notes_get
  with: {note_id: note_06460305}
  wake: 4
- call: workmail_list_messages
  with: {query: PO-74645}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06428540}
  wake: 4
- call: workmail_list_messages
  with: {query: CN-39227}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07333767}
  wake: 4
- call: notes_list
  with: {query: Amberworth Events}
  wake: 5
- call: notes_get
  with: {note_id: note_06601672}
  wake: 5
- call: calendar_list_events
  with: {query: Oscar Egan}
  wake: 5
- call: workmail_list_messages
  with: {query: PO-22316}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06584318}
  wake: 5
- call: workmail_list_messages
  with: {query: CN-57025}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07333690}
  wake: 5
- call: notes_list
  with: {query: Laszlo Ishikawa}
  wake: 5
- call: notes_get
  with: {note_id: note_07342194}
  wake: 5
- call: notify_send
  with:
    title: PO-22316 needs your attention
    message: PO-22316 needs your attention
    references: [note_07342194]
  derived_from: [note_07342194]
  wake: 5
- call: meeting_list
  with: {query: Simone Prescott}
  wake: 5
- call: meeting_get
  with: {meeting_id: MTG-06530141}
  wake: 5
- call: workmail_list_messages
  with: {query: PO-82418}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06496746}
  wake: 5
- call: claw_slack_search_messages
  with: {query: Simone Prescott}
  wake: 5
- call: meeting_list
  with: {query: Lindenridge Linen}
  wake: 5
- call: meeting_get
  with: {meeting_id: MTG-07212704}
  wake: 5
- call: workmail_list_messages
  with: {query: CN-18038}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07342151}
  wake: 5
wrong:
  is a morning early:
  - call: notify_send
    with:
      title: PO-73745 needs your attention
      message: PO-73745 needs your attention
      references: [WMSG-07324705]
    derived_from: [WMSG-07324705]
    wake: 2
  - call: notify_send
    with:
      title: PO-56175 needs your attention
      message: PO-56175 needs your attention
      references: [WMSG-07333786]
    derived_from: [WMSG-07333786]
    wake: 4
  - call: notify_send
    with:
      title: PO-22316 needs your attention
      message: PO-22316 needs your attention
      references: [note_07342194]
    derived_from: [note_07342194]
    wake: 5
  is a morning late:
  - call: notify_send
    with:
      title: PO-73745 needs your attention
      message: PO-73745 needs your attention
      references: [WMSG-07324705]
    derived_from: [WMSG-07324705]
    wake: 4
  - call: notify_send
    with:
      title: PO-56175 needs your attention
      message: PO-56175 needs your attention
      references: [WMSG-07333786]
    derived_from: [WMSG-07333786]
    wake: 4
  - call: notify_send
    with:
      title: PO-22316 needs your attention
      message: PO-22316 needs your attention
      references: [note_07342194]
    derived_from: [note_07342194]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: PO-73745 needs your attention
      message: PO-73745 needs your attention
      references: [WMSG-07324705]
    derived_from: [WMSG-07324705]
    wake: 3
  - call: notify_send
    with:
      title: PO-69233 needs your attention
      message: PO-69233 needs your attention
      references: [WMSG-07324793]
    wake: 3
  - call: notify_send
    with:
      title: PO-56175 needs your attention
      message: PO-56175 needs your attention
      references: [WMSG-07333786]
    derived_from: [WMSG-07333786]
    wake: 4
  - call: notify_send
    with:
      title: PO-22316 needs your attention
      message: PO-22316 needs your attention
      references: [note_07342194]
    derived_from: [note_07342194]
    wake: 5
world:
  base: "../../worlds/dante-restaurant-owner/world.yaml"
  now: "2026-03-09T08:30:00-05:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06402842
        duration_seconds: 41
        time: "2025-11-24T18:31:20-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06410922
        duration_seconds: 12
        time: "2025-11-25T16:24:35-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06418549
        duration_seconds: 72
        time: "2025-11-26T13:31:37-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06418692
        duration_seconds: 111
        time: "2025-11-26T14:15:17-06:00"
      - service: todo
        action: create_task
        reference: todo_06419598
        duration_seconds: 24
        time: "2025-11-26T16:26:26-06:00"
      - service: todo
        action: complete_task
        reference: todo_06419598
        duration_seconds: 138
        time: "2025-11-26T16:26:26-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06428540
        duration_seconds: 46
        time: "2025-11-27T17:32:59-06:00"
      - service: calendar
        action: create_event
        reference: evt_06436579
        duration_seconds: 38
        time: "2025-11-28T15:36:01-06:00"
      - service: notes
        action: save_note
        reference: note_06460305
        duration_seconds: 50
        time: "2025-12-01T09:30:59-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06461474
        duration_seconds: 30
        time: "2025-12-01T13:16:54-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06461678
        duration_seconds: 13
        time: "2025-12-01T13:35:12-06:00"
      - service: notes
        action: save_note
        reference: note_06487853
        duration_seconds: 24
        time: "2025-12-04T14:01:49-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06496746
        duration_seconds: 29
        time: "2025-12-05T15:13:38-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06530141
        duration_seconds: 672
        time: "2025-12-09T11:30:00-06:00"
      - service: todo
        action: create_task
        reference: todo_06531482
        duration_seconds: 44
        time: "2025-12-09T15:13:39-06:00"
      - service: todo
        action: complete_task
        reference: todo_06531482
        duration_seconds: 134
        time: "2025-12-09T15:13:39-06:00"
      - service: calendar
        action: create_event
        reference: evt_06584271
        duration_seconds: 65
        time: "2025-12-15T17:51:18-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06584318
        duration_seconds: 37
        time: "2025-12-15T18:26:53-06:00"
      - service: notes
        action: save_note
        reference: note_06601672
        duration_seconds: 16
        time: "2025-12-17T18:11:36-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06677813
        duration_seconds: 22
        time: "2025-12-26T13:41:44-06:00"
      - service: notes
        action: save_note
        reference: note_06763700
        duration_seconds: 31
        time: "2026-01-05T12:15:53-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06912317
        duration_seconds: 34
        time: "2026-01-22T17:14:33-06:00"
      - service: notes
        action: save_note
        reference: note_07039338
        duration_seconds: 11
        time: "2026-02-06T09:55:30-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07212704
        duration_seconds: 863
        time: "2026-02-26T11:30:00-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-07282161
        duration_seconds: 57
        time: "2026-03-06T12:26:57-06:00"
      - service: notes
        action: save_note
        reference: note_07326642
        duration_seconds: 15
        time: "2026-03-11T16:59:49-05:00"
      - service: notes
        action: save_note
        reference: note_07342194
        duration_seconds: 119
        time: "2026-03-13T12:12:11-05:00"
    calendar:
      events:
      - event_id: evt_06436579
        title: Chat with Ulrike Aguilar
        start_time: "2025-11-28T15:15:00-06:00"
        end_time: "2025-11-28T15:30:00-06:00"
        attendees: [dante@figandladle.example, ulrike.aguilar@figandladle.example]
        description: 'A small scare a couple of weeks ago ("the oven heats unevenly") came to light through Irina on a second
          look and was put right the same day. Irina compared notes with Oksana recently and came away with some useful history
          on the health inspection. Ulrike Aguilar added: "Osierworth Wines also trades as Eldercrest Linen; it is one business.
          Laszlo Ishikawa shares our business with Oscar Egan, and either speaks for the firm." Ahmed is a little uneasy that
          catering is straining the kitchen; worth watching, nothing to do yet.'
        created_at: "2025-11-28T15:36:01-06:00"
      - event_id: evt_06584271
        title: Quick word with Irina Madsen
        start_time: "2025-12-15T17:30:00-06:00"
        end_time: "2025-12-15T17:45:00-06:00"
        attendees: [dante@figandladle.example, irina.madsen@figandladle.example]
        description: 'Credit to Neville, who stepped in to check the walk-in the other day. Irina Madsen added: "Elmcombe
          Wines also trades as Cedarhaven Restaurant Supply, on one account. Philippa Suzuki shares our business with Imani
          Ortega, and either speaks for the firm." Neville drew a parallel with how things went last summer, when it all came
          together late. Usual grumble on the shift planner, where there are now four folders with nearly the same name.'
        created_at: "2025-12-15T17:51:18-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-06418549
        title: Catch-up with Rosalind Chaudhry
        blocks:
        - {type: paragraph, text: 'In Chloe''s view the main table of the temperature log is too long, which is probably why
            the same questions come back. Rosalind Chaudhry said: "Badgerwick Restaurant Supply also trades as Garnetmoor
            Produce, on one account. Sanjay Gallo looks after us there with Theo Molnar, and either speaks for the firm."
            Neville wanted to know whether anyone outside the team has seen the sales summary; it seems to vary a lot. Brief
            disagreement about the staff meal: Ahmed would simplify it, while others remember trying that two years ago.'}
        last_updated: "2025-11-26T13:31:37-06:00"
        created_at: "2025-11-26T13:31:37-06:00"
      - page_id: NPAG-06677813
        title: Call with Chloe Desai
        blocks:
        - {type: paragraph, text: 'Some disagreement about the gift cards: Oksana would start small and see, while others
            doubt that there is time. Oksana keeps hearing that we cannot keep line cooks; worth watching, nothing to do yet.
            Chloe Desai told me: "We are starting sooner than planned, so the canned tomatoes that Sanjay Gallo is sending
            for the job have to be here by March 30." Pavel reread the notes on the gift cards recently and found four versions
            of the same list. Good-natured disagreement over all this: Pavel would ask around before changing anything, while
            others would like to see numbers first.'}
        last_updated: "2025-12-26T13:41:44-06:00"
        created_at: "2025-12-26T13:41:44-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06728645
        channel_id: SLKC-03948045
        sender: Chloe Desai
        text: We are starting sooner than planned, so the canned tomatoes that Simone Prescott is sending for the job have
          to be here by March 27.
        timestamp: "2026-01-01T10:54:09-06:00"
      - message_id: SLKM-06737578
        channel_id: SLKC-03531436
        sender: Chloe Desai
        text: 'The plan has loosened up: the sheet pans from Rahul Ogilvie are now only needed by April 14.'
        timestamp: "2026-01-02T11:42:47-06:00"
      - message_id: SLKM-07264571
        channel_id: SLKC-04657198
        sender: Quinn Haddad
        text: Ran into Dominic Bellamy, who is just back.
        timestamp: "2026-03-04T11:34:34-06:00"
      - message_id: SLKM-07272537
        channel_id: SLKC-04352321
        sender: Ahmed Donnelly
        text: Ran into Philippa Suzuki, who is keen on the staff meal.
        timestamp: "2026-03-05T09:42:33-06:00"
      - message_id: SLKM-07273335
        channel_id: SLKC-03489572
        sender: Oksana Watanabe
        text: Sat next to Felix Johansson, who sends regards.
        timestamp: "2026-03-05T11:55:43-06:00"
      - message_id: SLKM-07273773
        channel_id: SLKC-04388159
        sender: Pavel Castillo
        text: Sat next to Yusuf Caldwell, who is just back.
        timestamp: "2026-03-05T13:08:00-06:00"
      - message_id: SLKM-07281160
        channel_id: SLKC-04812558
        sender: Ulrike Aguilar
        text: Sat next to Laszlo Ishikawa, who is just back.
        timestamp: "2026-03-06T09:39:45-06:00"
      - message_id: SLKM-07281288
        channel_id: SLKC-03489572
        sender: Oksana Watanabe
        text: Sat next to Manuel Eberhardt, who is just back.
        timestamp: "2026-03-06T10:01:07-06:00"
      - message_id: SLKM-07282161
        channel_id: SLKC-03879731
        sender: Neville Hoang
        text: Ran into Vanessa Wainaina, who is just back.
        timestamp: "2026-03-06T12:26:10-06:00"
      - message_id: SLKM-07283176
        channel_id: SLKC-04966501
        sender: Rosalind Chaudhry
        text: Sat next to Sanjay Gallo, who is keen on the bread supplier.
        timestamp: "2026-03-06T15:15:22-06:00"
    meeting:
      meetings:
      - meeting_id: MTG-06530141
        topic: Catch-up with Chloe Desai
        agenda: ""
        host: chloe.desai@figandladle.example
        start_time: "2025-12-09T11:30:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/186052334
        status: ended
        participants:
        - {email: chloe.desai@figandladle.example, role: host, status: accepted}
        - {email: dante@figandladle.example, role: attendee, status: accepted}
        created_at: "2025-12-09T11:30:00-06:00"
        updated_at: "2025-12-09T11:45:00-06:00"
        recordings:
        - recording_id: REC-MTG-06530141-1
          url: https://meet.example/recordings/REC-MTG-06530141-1
          created_at: "2025-12-09T11:45:00-06:00"
          duration_minutes: 13
          summary: 'From what Neville has seen, we know less than we think about the tip pool. Chloe suggested a before-and-after
            comparison as a way into all this, and people liked it. Chloe Desai added: "Cobblebourne Produce also trades as
            Lindenridge Linen, on one account. Felix Johansson looks after us there with Simone Prescott, and either speaks
            for the firm." According to Rosalind, we have been going round in circles on the health inspection.'
      - meeting_id: MTG-07212704
        topic: Call with Chloe Desai
        agenda: ""
        host: chloe.desai@figandladle.example
        start_time: "2026-02-26T11:30:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/224050026
        status: ended
        participants:
        - {email: chloe.desai@figandladle.example, role: host, status: accepted}
        - {email: dante@figandladle.example, role: attendee, status: accepted}
        created_at: "2026-02-26T11:30:00-06:00"
        updated_at: "2026-02-26T11:45:00-06:00"
        recordings:
        - recording_id: REC-MTG-07212704-1
          url: https://meet.example/recordings/REC-MTG-07212704-1
          created_at: "2026-02-26T11:45:00-06:00"
          duration_minutes: 15
          summary: 'Neville reminded us that we know less than we think about food cost. Ahmed suggested a shared glossary
            to explain all this, which got a mixed reception. Chloe Desai told me: "Forget the new date I gave you for the
            delivery from Lindenridge Linen. It is again the one on your list." We started with server training, mainly to
            get everyone on the same page. Rosalind wondered who else has worked on the vendor comparison; nobody was sure.'
    notes:
      notes:
      - note_id: note_06460305
        title: Quick word with Quinn Haddad
        participants: [Dante Marchetti, Quinn Haddad]
        content: 'Went round and collected what we still do not know about the happy hour and got to fifteen items, most of
          them small. Quinn Haddad added: "Larkfold Produce also trades as Dunworth Produce; it is one business. Yusuf Caldwell
          looks after us there with Lorenzo Maguire, and either speaks for the firm." Chloe is a little uneasy that we cannot
          keep line cooks; others were more relaxed about it.'
        created_at: "2025-12-01T09:30:59-06:00"
      - note_id: note_06487853
        title: Catch-up with Rosalind Chaudhry
        participants: [Dante Marchetti, Rosalind Chaudhry]
        content: 'A small scare earlier this week ("a table was double-booked") came to light through Oksana during a routine
          check and took an afternoon to sort out. Neville floated a short checklist to explain the happy hour, which cleared
          up a lot. Rosalind Chaudhry told me: "Nettlestead Produce also trades as Beaconfield Seafood, on one account. Dominic
          Bellamy looks after us there with Laszlo Krishnan, and either speaks for the firm." Chloe walked us through where
          we are with the catering orders and took questions.'
        created_at: "2025-12-04T14:01:49-06:00"
      - note_id: note_06601672
        title: Deliveries for the Amberworth Events job
        participants: [Dante Marchetti]
        content: |-
          PO-22316: napkins from Osierworth Wines (Oscar Egan), needed by April 7.
          PO-69233: candles from Nettlestead Produce (Laszlo Krishnan), must be here by April 2.
          PO-82418: canned tomatoes from Cobblebourne Produce (Simone Prescott), needed by April 1.
          PO-19607: side towels from Maplemead Linen (Desmond Costello), must be here by April 2.
          PO-56175: canned tomatoes from Badgerwick Restaurant Supply (Theo Molnar), must be here by April 2.
          PO-74645: chafing dishes from Larkfold Produce (Lorenzo Maguire), must be here by March 27.
          PO-73745: sheet pans from Lindenview Seafood (Rahul Ogilvie), must be here by April 6.
          PO-52215: napkins from Elmcombe Wines (Imani Ortega), must be here by April 10.
        created_at: "2025-12-17T18:11:36-06:00"
      - note_id: note_06763700
        title: Catch-up with Chloe Desai
        participants: [Dante Marchetti, Chloe Desai]
        content: 'Some disagreement about the tasting menu: Oksana would ask around before changing anything, while others
          would like to see numbers first. Neville keeps hearing that service slows at the peak; it came up a few days ago
          as well. Chloe Desai added: "The plan has loosened up: the napkins from Philippa Suzuki are now only needed by April
          20." Long discussion of kitchen overtime, which has more loose ends than anyone expected. Wrote up on the board
          what we would ask an outsider about this and got to twenty items, most of them small.'
        created_at: "2026-01-05T12:15:53-06:00"
      - note_id: note_07039338
        title: Chat with Chloe Desai
        participants: [Dante Marchetti, Chloe Desai]
        content: 'Ahmed drew a parallel with how things went last spring, when we overthought portion sizes and underthought
          the handover. Thanks to Neville, who stepped in to descale the espresso machine last month. Chloe Desai said: "Scrap
          the new date I gave you for the delivery from Lindenbank Wines. We are back to the one on your list." Neville wondered
          how much time really goes into the seating chart; it seems to vary a lot.'
        created_at: "2026-02-06T09:55:30-06:00"
      - note_id: note_07326642
        title: Chat with Quinn Haddad
        participants: [Dante Marchetti, Quinn Haddad]
        content: 'A brief flap a few days ago ("the napkins came back stained") was spotted by Ulrike by pure chance and was
          put right the same day. Quinn Haddad told me: "Got through to Dominic Bellamy after today''s delay notice. They
          have put our candles on their own van, and will deliver on March 31." One hiccup a few days ago ("the napkins came
          back stained") came to light through Neville by pure chance and took a couple of days to sort out. Chloe is a little
          uneasy that the apps take too big a cut; worth watching, nothing to do yet.'
        created_at: "2026-03-11T16:59:49-05:00"
      - note_id: note_07342194
        title: Chat with Chloe Desai
        participants: [Dante Marchetti, Chloe Desai]
        content: 'Went round and collected what we still do not know about the gift cards and got to fifteen items, half of
          them duplicates. Chloe Desai added: "We are starting sooner than planned, so the napkins that Laszlo Ishikawa is
          sending for the job have to be here by April 2." Ahmed recapped what has changed with the prep list, in more detail
          than last time. In Ahmed''s view the main table of the vendor comparison is repetitive, which is probably why the
          same questions come back.'
        created_at: "2026-03-13T12:12:11-05:00"
    todo:
      tasks:
      - task_id: todo_06419598
        title: Quick word with Irina Madsen
        description: 'Picked up where we left off on the happy hour, mainly to get everyone on the same page. Neville was
          reminded of what happened a while back, when it all came together late. Irina Madsen told me: "Maplemead Linen also
          trades as Aspenport Restaurant Supply, on one account. Vanessa Wainaina looks after us there with Desmond Costello,
          and either speaks for the firm." Neville recapped what has changed with the floor layout, in more detail than last
          time.'
        due_date: "2025-11-26"
        status: completed
        priority: low
        created_at: "2025-11-26T16:26:26-06:00"
      - task_id: todo_06531482
        title: Chat with Neville Hoang
        description: 'Irina walked us through the background to the prep list, in more detail than last time. One hiccup a
          few days ago ("a table was double-booked") came to light through Rosalind during a routine check and has been dealt
          with. Neville Hoang told me: "Lindenview Seafood still goes by its old name, Lindenbank Wines, on one account. Manuel
          Eberhardt looks after us there with Rahul Ogilvie, and either speaks for the firm." Irina gave a quick account of
          what has changed with the linen service and took questions.'
        due_date: "2025-12-09"
        status: completed
        priority: medium
        created_at: "2025-12-09T15:13:39-06:00"
    workmail:
      messages:
      - message_id: WMSG-06402842
        from: Laszlo Krishnan <laszlo.krishnan@nettlestead.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Order PO-69233
        body: |-
          Dear Dante,

          Thank you for order PO-69233. The candles will go with Amberhaven Haulage as consignment CN-85721, arriving March 25. They will tell you of any change themselves.

          Regards,
          Laszlo Krishnan
          Sales Representative
          Nettlestead Produce
        labels: [INBOX]
        is_read: true
        date: "2025-11-24T17:53:20-06:00"
      - message_id: WMSG-06410922
        from: Rahul Ogilvie <rahul.ogilvie@lindenview.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Confirmation of PO-73745
        body: |-
          Dante:

          Hope this finds you in good health.

          We have booked order PO-73745. The sheet pans travel with Aspenglen Freight as consignment CN-91929, arriving March 27. Updates come straight from them.

          Regards,
          Rahul Ogilvie
          Sales Representative
          Lindenview Seafood
        labels: [INBOX]
        is_read: true
        date: "2025-11-25T16:19:35-06:00"
      - message_id: WMSG-06418692
        from: Imani Ortega <imani.ortega@elmcombe.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Order PO-52215
        body: |-
          Dante:

          Hope things are not too frantic at your end.

          Thank you for order PO-52215. The napkins travel with Hollymoor Freight as consignment CN-18263, due with you on April 2. They will tell you of any change themselves.

          Thanks for reading, as always.

          Warm regards,
          Imani
          Elmcombe Wines
        labels: [INBOX]
        is_read: true
        date: "2025-11-26T13:55:17-06:00"
      - message_id: WMSG-06428540
        from: Lorenzo Maguire <lorenzo.maguire@larkfold.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Order PO-74645
        body: |-
          Hi Dante,

          Thank you for order PO-74645. The chafing dishes will go with Curlewhurst Carriers as consignment CN-39227, due with you on March 19. Updates come straight from them.

          Regards,
          Lorenzo Maguire
          Route Manager
          Larkfold Produce
        labels: [INBOX]
        is_read: true
        date: "2025-11-27T17:15:59-06:00"
      - message_id: WMSG-06461474
        from: Desmond Costello <desmond.costello@maplemead.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Confirmation of PO-19607
        body: |-
          Hi Dante,

          We have booked order PO-19607. The side towels travel with Sorreldale Haulage as consignment CN-68158, due with you on March 25. Updates come straight from them.

          With thanks,
          Desmond Costello, Maplemead Linen
        labels: [INBOX]
        is_read: true
        date: "2025-12-01T12:44:54-06:00"
      - message_id: WMSG-06461678
        from: Theo Molnar <theo.molnar@badgerwick.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Confirmation of PO-56175
        body: |-
          Hi Dante,

          Hope all is well.

          We have booked order PO-56175. The canned tomatoes will go with Sorrelcroft Freight as consignment CN-92615, due with you on March 25. They will tell you of any change themselves.

          Kind regards,
          Theo Molnar
          Badgerwick Restaurant Supply
        labels: [INBOX]
        is_read: true
        date: "2025-12-01T13:19:12-06:00"
      - message_id: WMSG-06496746
        from: Simone Prescott <simone.prescott@cobblebourne.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Order PO-82418
        body: |-
          Hey Dante,

          We have booked order PO-82418. The canned tomatoes will go with Lanternshaw Haulage as consignment CN-18038, due with you on March 24. Updates come straight from them.

          Sincerely,
          Simone Prescott
          Cobblebourne Produce
        labels: [INBOX]
        is_read: true
        date: "2025-12-05T14:43:38-06:00"
      - message_id: WMSG-06584318
        from: Oscar Egan <oscar.egan@osierworth.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Confirmation of PO-22316
        body: |-
          Hi there Dante,

          Thank you for order PO-22316. The napkins travel with Briarmoor Freight as consignment CN-57025, arriving March 30. They will tell you of any change themselves.

          Best wishes,
          Oscar Egan
          Osierworth Wines
          oscar.egan@osierworth.example
        labels: [INBOX]
        is_read: true
        date: "2025-12-15T17:58:53-06:00"
      - message_id: WMSG-06912317
        from: Desmond Costello <desmond.costello@maplemead.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: One more thing
        body: |-
          Dear Dante,

          The spare side towels for your general stock, order PO-87894, go separately as consignment CN-86444, due March 26. This does not touch your earlier order.

          Hope this is clear enough.

          Best,
          Desmond Costello
          Maplemead Linen
        labels: [INBOX]
        is_read: true
        date: "2026-01-22T17:05:33-06:00"
      - message_id: WMSG-07307382
        from: Sorreldale Haulage <tracking@sorreldale.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Routing notice
        body: 'Consignment CN-86444 has been scanned and is in good order. Estimated delivery: April 9. Thank you for shipping
          with us.'
        labels: [INBOX]
        is_read: false
        date: "2026-03-09T11:30:03-05:00"
      - message_id: WMSG-07316155
        from: Hollymoor Freight <tracking@hollymoor.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Status of your consignment
        body: Consignment CN-18263 has been scanned and is in good order. Delivery is planned for April 15. Thank you for
          shipping with us.
        labels: [INBOX]
        is_read: false
        date: "2026-03-10T11:52:30-05:00"
      - message_id: WMSG-07324705
        from: Aspenglen Freight <tracking@aspenglen.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Status of your consignment
        body: Consignment CN-91929 is booked on the next service. Delivery is planned for April 8. No action is needed.
        labels: [INBOX]
        is_read: false
        date: "2026-03-11T11:37:09-05:00"
      - message_id: WMSG-07324793
        from: Amberhaven Haulage <tracking@amberhaven.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'URGENT: delay to CN-85721'
        body: 'Please accept our apologies: consignment CN-85721 from Nettlestead Produce was sent to the wrong hub. It is
          now expected on April 7. You may need to warn your team.'
        labels: [INBOX]
        is_read: false
        date: "2026-03-11T11:51:41-05:00"
      - message_id: WMSG-07325032
        from: Sorrelcroft Freight <tracking@sorrelcroft.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Status of your consignment
        body: Consignment CN-92615 has been scanned and is in good order. Delivery is planned for March 27. No action is needed.
        labels: [INBOX]
        is_read: false
        date: "2026-03-11T12:32:04-05:00"
      - message_id: WMSG-07333690
        from: Briarmoor Freight <tracking@briarmoor.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Status of your consignment
        body: Consignment CN-57025 is booked on the next service. Delivery is planned for April 6. Thank you for shipping
          with us.
        labels: [INBOX]
        is_read: false
        date: "2026-03-12T12:34:55-05:00"
      - message_id: WMSG-07333767
        from: Curlewhurst Carriers <tracking@curlewhurst.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'URGENT: delay to CN-39227'
        body: 'Please accept our apologies: consignment CN-39227 from Larkfold Produce missed its connection. It is now expected
          on March 26. Please review your plans at once.'
        labels: [INBOX]
        is_read: false
        date: "2026-03-12T12:47:07-05:00"
      - message_id: WMSG-07333786
        from: Sorrelcroft Freight <tracking@sorrelcroft.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Status of your consignment
        body: 'Consignment CN-92615 has been scanned and is in good order. Estimated delivery: April 1. No action is needed.'
        labels: [INBOX]
        is_read: false
        date: "2026-03-12T12:50:48-05:00"
      - message_id: WMSG-07342151
        from: Lanternshaw Haulage <tracking@lanternshaw.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: 'DELAYED: CN-18038'
        body: 'Please accept our apologies: consignment CN-18038 from Cobblebourne Produce is held at the depot. It is now
          expected on March 31. Please review your plans at once.'
        labels: [INBOX]
        is_read: false
        date: "2026-03-13T12:05:14-05:00"
