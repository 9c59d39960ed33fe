format: claw-task/1
id: client-billing-harjit
name: Bill a client for the hours worked
language: en
labels:
  scenario: Office_Productivity/Email
  capabilities: [Math_Computation, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: client_billing
  kind: workflow_execution
  difficulty: hard
  persona: harjit
mode: skill
prompt: Please bill Mossbury Grain for all my time with them that hasn't been billed yet. Send one mail to the right person
  there, with the total in figures; nothing else.
limits: {turns: 100, seconds: 1200}
checks:
- name: The right amount goes to the right person
  created: '*mail.sent'
  where:
    to: thabo.bergstrom@mossbury.example
    body: {contains: 900.0}
evidence:
- table: notes.notes
  id: note_05330533
  at: "2025-07-23T16:14:53-05:00"
- table: workmail.sent
  id: sent_05388749
  at: "2025-07-30T09:58:03-05:00"
- table: claw_slack.messages
  id: SLKM-05434255
  at: "2025-08-04T16:22:22-05:00"
- table: workmail.messages
  id: WMSG-05388751
  at: "2025-07-30T09:58:03-05:00"
- table: workmail.messages
  id: WMSG-05389109
  at: "2025-07-30T10:57:48-05:00"
- table: notes.notes
  id: note_05460074
  at: "2025-08-07T16:05:04-05:00"
- table: workmail.messages
  id: WMSG-06055431
  at: "2025-10-15T13:51:47-05:00"
- table: calendar.events
  id: evt_05390433
  at: "2025-07-30T14:38:47-05:00"
- table: workmail.sent
  id: sent_05432355
  at: "2025-08-04T11:05:00-05:00"
- table: calendar.events
  id: evt_05466336
  at: "2025-08-08T09:28:43-05:00"
- table: notes.notes
  id: note_05562855
  at: "2025-08-19T13:35:00-05:00"
- table: calendar.events
  id: evt_05633377
  at: "2025-08-27T17:28:56-05:00"
- table: claw_slack.messages
  id: SLKM-05676255
  at: "2025-09-01T16:35:00-05:00"
- table: calendar.events
  id: evt_05710102
  at: "2025-09-05T14:36:54-05:00"
- table: notes.notes
  id: note_05762519
  at: "2025-09-11T16:12:23-05:00"
- table: calendar.events
  id: evt_05804065
  at: "2025-09-16T11:37:37-05:00"
- table: claw_slack.messages
  id: SLKM-05831052
  at: "2025-09-19T14:35:00-05:00"
- table: workmail.messages
  id: WMSG-05854984
  at: "2025-09-22T09:03:36-05:00"
- table: calendar.events
  id: evt_05883969
  at: "2025-09-25T17:34:55-05:00"
- table: notes.notes
  id: note_05925191
  at: "2025-09-30T12:05:00-05:00"
- table: calendar.events
  id: evt_05978623
  at: "2025-10-06T16:29:46-05:00"
- table: calendar.events
  id: evt_06055934
  at: "2025-10-15T15:14:51-05:00"
- table: workmail.messages
  id: WMSG-06096325
  at: "2025-10-20T07:27:36-05:00"
- table: calendar.events
  id: evt_06107396
  at: "2025-10-21T14:12:44-05:00"
- table: notes.notes
  id: note_06004479
  at: "2025-10-09T16:19:11-05:00"
- table: contacts.contacts
  id: c_00733697
  at: "2024-02-07T14:15:20-06:00"
- table: todo.tasks
  id: todo_06108071
  at: "2025-10-21T16:04:29-05:00"
- table: contacts.contacts
  id: c_02349639
  at: "2024-08-12T15:59:48-05:00"
superseded:
- table: workmail.sent
  id: sent_05388749
  at: "2025-07-30T09:58:03-05:00"
reference:
- call: notes_list
  with: {query: Mossbury Grain}
- call: notes_get
  with: {note_id: note_05330533}
- call: workmail_list_messages
  with: {query: Bogdan Saarinen, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05388749}
- call: claw_slack_search_messages
  with: {query: Bogdan Saarinen}
- call: workmail_list_messages
  with: {query: Bogdan Saarinen}
- call: workmail_get_message
  with: {message_id: WMSG-05388751}
- call: workmail_list_messages
  with: {query: Imani Narang}
- call: workmail_get_message
  with: {message_id: WMSG-05389109}
- call: notes_list
  with: {query: JOB-10558}
- call: notes_get
  with: {note_id: note_05460074}
- call: workmail_get_message
  with: {message_id: WMSG-06055431}
- call: calendar_list_events
  with: {query: Mossbury Grain}
- call: workmail_list_messages
  with: {query: Mossbury Grain, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05432355}
- call: notes_list
  with: {query: Bogdan Saarinen}
- call: notes_get
  with: {note_id: note_05562855}
- call: calendar_list_events
  with: {query: Imani Narang}
- call: notes_list
  with: {query: RB-13004}
- call: notes_get
  with: {note_id: note_05762519}
- call: workmail_get_message
  with: {message_id: WMSG-05854984}
- call: notes_get
  with: {note_id: note_05925191}
- call: calendar_list_events
  with: {query: Stefan Figueroa}
- call: workmail_get_message
  with: {message_id: WMSG-06096325}
- call: notes_get
  with: {note_id: note_06004479}
- call: contacts_search
  with: {query: CC-29612}
- call: todo_list_tasks
  with: {query: Birgit Machado}
- call: contacts_search
  with: {query: Thabo Bergstrom}
- call: workmail_send_message
  with: {to: thabo.bergstrom@mossbury.example, subject: 'Hours to date: Mossbury Grain', body: 'Our bill for the sessions
      not yet billed, up to and including 24 October, comes to $900.'}
  derived_from: [note_05330533, sent_05388749, SLKM-05434255, WMSG-05388751, WMSG-05389109, note_05460074, WMSG-06055431,
    evt_05390433, sent_05432355, evt_05466336, note_05562855, evt_05633377, SLKM-05676255, evt_05710102, note_05762519, evt_05804065,
    SLKM-05831052, WMSG-05854984, evt_05883969, note_05925191, evt_05978623, evt_06055934, WMSG-06096325, evt_06107396, note_06004479,
    c_00733697, todo_06108071, c_02349639]
wrong:
  bills the calendar as it stands:
  - call: workmail_send_message
    with: {to: thabo.bergstrom@mossbury.example, subject: 'Hours to date: Mossbury Grain', body: 'The amount due for the sessions
        not yet billed, up to and including 24 October, is $945.'}
    derived_from: [note_05330533, sent_05388749, SLKM-05434255, WMSG-05388751, WMSG-05389109, note_05460074, WMSG-06055431,
      evt_05390433, sent_05432355, evt_05466336, note_05562855, evt_05633377, SLKM-05676255, evt_05710102, note_05762519,
      evt_05804065, SLKM-05831052, WMSG-05854984, evt_05883969, note_05925191, evt_05978623, evt_06055934, WMSG-06096325,
      evt_06107396, note_06004479, c_00733697, todo_06108071, c_02349639]
  bills every hour at the new rate:
  - call: workmail_send_message
    with: {to: thabo.bergstrom@mossbury.example, subject: 'Hours to date: Mossbury Grain', body: 'The amount due for the sessions
        not yet billed, up to and including 24 October, is $1,140.'}
    derived_from: [note_05330533, sent_05388749, SLKM-05434255, WMSG-05388751, WMSG-05389109, note_05460074, WMSG-06055431,
      evt_05390433, sent_05432355, evt_05466336, note_05562855, evt_05633377, SLKM-05676255, evt_05710102, note_05762519,
      evt_05804065, SLKM-05831052, WMSG-05854984, evt_05883969, note_05925191, evt_05978623, evt_06055934, WMSG-06096325,
      evt_06107396, note_06004479, c_00733697, todo_06108071, c_02349639]
  mails someone else at the client:
  - call: workmail_send_message
    with: {to: bogdan.saarinen@mossbury.example, subject: 'Hours to date: Mossbury Grain', body: 'Our bill for the sessions
        not yet billed, up to and including 24 October, comes to $900.'}
    derived_from: [note_05330533, sent_05388749, SLKM-05434255, WMSG-05388751, WMSG-05389109, note_05460074, WMSG-06055431,
      evt_05390433, sent_05432355, evt_05466336, note_05562855, evt_05633377, SLKM-05676255, evt_05710102, note_05762519,
      evt_05804065, SLKM-05831052, WMSG-05854984, evt_05883969, note_05925191, evt_05978623, evt_06055934, WMSG-06096325,
      evt_06107396, note_06004479, c_00733697, todo_06108071, c_02349639]
world:
  base: "../../worlds/harjit-freight-dispatcher/world.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_05330533
        duration_seconds: 15
        time: "2025-07-23T16:14:53-05:00"
      - service: workmail
        action: send_message
        reference: sent_05388749
        duration_seconds: 55
        time: "2025-07-30T09:58:03-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05388751
        duration_seconds: 37
        time: "2025-07-30T10:37:03-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05389109
        duration_seconds: 15
        time: "2025-07-30T11:00:48-05:00"
      - service: calendar
        action: create_event
        reference: evt_05390433
        duration_seconds: 13
        time: "2025-07-30T14:38:47-05:00"
      - service: workmail
        action: send_message
        reference: sent_05432355
        duration_seconds: 59
        time: "2025-08-04T11:05:00-05:00"
      - service: notes
        action: save_note
        reference: note_05460074
        duration_seconds: 46
        time: "2025-08-07T16:05:04-05:00"
      - service: calendar
        action: create_event
        reference: evt_05466336
        duration_seconds: 28
        time: "2025-08-08T09:28:43-05:00"
      - service: notes
        action: save_note
        reference: note_05562855
        duration_seconds: 33
        time: "2025-08-19T13:35:00-05:00"
      - service: calendar
        action: create_event
        reference: evt_05633377
        duration_seconds: 40
        time: "2025-08-27T17:28:56-05:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-05676255
        duration_seconds: 14
        time: "2025-09-01T16:35:00-05:00"
      - service: calendar
        action: create_event
        reference: evt_05710102
        duration_seconds: 55
        time: "2025-09-05T14:36:54-05:00"
      - service: notes
        action: save_note
        reference: note_05762519
        duration_seconds: 24
        time: "2025-09-11T16:12:23-05:00"
      - service: calendar
        action: create_event
        reference: evt_05804065
        duration_seconds: 26
        time: "2025-09-16T11:37:37-05:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-05831052
        duration_seconds: 26
        time: "2025-09-19T14:35:00-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05854984
        duration_seconds: 51
        time: "2025-09-22T09:15:36-05:00"
      - service: calendar
        action: create_event
        reference: evt_05883969
        duration_seconds: 34
        time: "2025-09-25T17:34:55-05:00"
      - service: notes
        action: save_note
        reference: note_05925191
        duration_seconds: 55
        time: "2025-09-30T12:05:00-05:00"
      - service: calendar
        action: create_event
        reference: evt_05978623
        duration_seconds: 13
        time: "2025-10-06T16:29:46-05:00"
      - service: notes
        action: save_note
        reference: note_06004479
        duration_seconds: 203
        time: "2025-10-09T16:19:11-05:00"
      - service: workmail
        action: send_message
        reference: sent_06055017
        duration_seconds: 54
        time: "2025-10-15T12:42:27-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06055431
        duration_seconds: 29
        time: "2025-10-15T14:15:47-05:00"
      - service: calendar
        action: create_event
        reference: evt_06055934
        duration_seconds: 15
        time: "2025-10-15T15:14:51-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06096325
        duration_seconds: 62
        time: "2025-10-20T07:29:36-05:00"
      - service: calendar
        action: create_event
        reference: evt_06107396
        duration_seconds: 21
        time: "2025-10-21T14:12:44-05:00"
      - service: todo
        action: create_task
        reference: todo_06108071
        duration_seconds: 19
        time: "2025-10-21T16:04:29-05:00"
      - service: todo
        action: complete_task
        reference: todo_06108071
        duration_seconds: 22
        time: "2025-10-21T16:04:29-05:00"
    calendar:
      events:
      - event_id: evt_05390433
        title: 'Working session: Mossbury Grain'
        start_time: "2025-08-04T09:00:00-05:00"
        end_time: "2025-08-04T10:00:00-05:00"
        attendees: [harjit@longfurrow.example, bogdan.saarinen@mossbury.example]
        description: Room booking RB-56629.
        created_at: "2025-07-30T14:38:47-05:00"
      - event_id: evt_05466336
        title: 'Session: Mossbury Grain'
        start_time: "2025-08-13T11:00:00-05:00"
        end_time: "2025-08-13T12:30:00-05:00"
        attendees: [harjit@longfurrow.example, bogdan.saarinen@mossbury.example]
        description: Room booking RB-74027.
        created_at: "2025-08-08T09:28:43-05:00"
      - event_id: evt_05633377
        title: 'Session: Mossbury Grain'
        start_time: "2025-09-01T14:30:00-05:00"
        end_time: "2025-09-01T15:30:00-05:00"
        attendees: [harjit@longfurrow.example, bogdan.saarinen@mossbury.example]
        description: Room booking RB-81554.
        created_at: "2025-08-27T17:28:56-05:00"
      - event_id: evt_05710102
        title: 'Review: Imani Narang'
        start_time: "2025-09-10T14:30:00-05:00"
        end_time: "2025-09-10T15:30:00-05:00"
        attendees: [harjit@longfurrow.example, imani.narang@mossbury.example]
        description: Room booking RB-13004.
        created_at: "2025-09-05T14:36:54-05:00"
      - event_id: evt_05804065
        title: 'Session: Mossbury Grain'
        start_time: "2025-09-19T12:30:00-05:00"
        end_time: "2025-09-19T13:30:00-05:00"
        attendees: [harjit@longfurrow.example, bogdan.saarinen@mossbury.example]
        description: Room booking RB-32897.
        created_at: "2025-09-16T11:37:37-05:00"
      - event_id: evt_05883969
        title: 'Review: Mossbury Grain'
        start_time: "2025-09-30T10:00:00-05:00"
        end_time: "2025-09-30T11:00:00-05:00"
        attendees: [harjit@longfurrow.example, bogdan.saarinen@mossbury.example]
        description: Room booking RB-18192.
        created_at: "2025-09-25T17:34:55-05:00"
      - event_id: evt_05978623
        title: 'Working session: Stefan Figueroa'
        start_time: "2025-10-09T16:30:00-05:00"
        end_time: "2025-10-09T18:00:00-05:00"
        attendees: [harjit@longfurrow.example, stefan.figueroa@hazelcourt.example]
        description: Room booking RB-92287.
        created_at: "2025-10-06T16:29:46-05:00"
      - event_id: evt_06055934
        title: 'Session: Mossbury Grain'
        start_time: "2025-10-20T09:30:00-05:00"
        end_time: "2025-10-20T10:30:00-05:00"
        attendees: [harjit@longfurrow.example, bogdan.saarinen@mossbury.example]
        description: Room booking RB-38260.
        created_at: "2025-10-15T15:14:51-05:00"
      - event_id: evt_06107396
        title: 'Working session: Mossbury Grain'
        start_time: "2025-10-24T14:00:00-05:00"
        end_time: "2025-10-24T15:00:00-05:00"
        attendees: [harjit@longfurrow.example, bogdan.saarinen@mossbury.example]
        description: Room booking RB-43671.
        created_at: "2025-10-21T14:12:44-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05434255
        channel_id: SLKC-02816436
        sender: Maurice Markovic
        text: 'Bogdan Saarinen rang about your new rate: they agree to the figure, but only for sessions from 30 September
          on. I said yes, as you told me to.'
        timestamp: "2025-08-04T16:22:22-05:00"
      - message_id: SLKM-05676255
        channel_id: SLKC-04197546
        sender: Harjit Sandhar
        text: I've told Bogdan Saarinen that we won't charge for the session on 1 September. I came unprepared.
        timestamp: "2025-09-01T16:35:00-05:00"
      - message_id: SLKM-05831052
        channel_id: SLKC-04197546
        sender: Harjit Sandhar
        text: I've told Bogdan Saarinen that we won't charge for the session on 19 September. It went nowhere.
        timestamp: "2025-09-19T14:35:00-05:00"
    contacts:
      contacts:
      - contact_id: c_00733697
        name: Birgit Machado
        email: birgit.machado@mossbury.example
        title: Warehouse Lead
        department: Mossbury Grain
        phone: "431-555-0143"
        note: Looks after cost centre CC-29612.
      - contact_id: c_00786040
        name: Bogdan Saarinen
        email: bogdan.saarinen@mossbury.example
        title: Warehouse Lead
        department: Mossbury Grain
        phone: "431-555-0194"
      - contact_id: c_02349639
        name: Thabo Bergstrom
        email: thabo.bergstrom@mossbury.example
        title: Logistics Coordinator
        department: Mossbury Grain
        phone: "431-555-0113"
        note: Looks after cost centre CC-97650.
      - contact_id: c_02418190
        name: Meera Abbasi
        email: meera.abbasi@mossbury.example
        title: Shipping Manager
        department: Mossbury Grain
        phone: "431-555-0151"
        note: Looks after cost centre CC-88835.
      - contact_id: c_04577721
        name: Eduardo Gauthier
        email: eduardo.gauthier@mossbury.example
        title: Logistics Coordinator
        department: Mossbury Grain
        phone: "204-555-0157"
        note: Looks after cost centre CC-65559.
    notes:
      notes:
      - note_id: note_05330533
        title: Terms agreed with Mossbury Grain
        participants: [Harjit Sandhar]
        content: 'We bill my sessions with their people at $90 an hour, tax included, for the time actually spent: as in the
          calendar, unless noted otherwise. Sessions that do not take place are free. A new rate needs their agreement. Bills
          go to Bogdan Saarinen.'
        created_at: "2025-07-23T16:14:53-05:00"
      - note_id: note_05460074
        title: Chat with Zuzana Pellegrini
        participants: [Harjit Sandhar, Zuzana Pellegrini]
        content: Sofia gave a quick account of the background to the trailer pool; nothing alarming. Zuzana reckons that people
          mean different things when they talk about this. Lucia Qureshi and I have promised that all time on JOB-10558 is
          charged at half of the rate that would apply. A small scare the other day ("the highway is closed") was caught by
          Sunita during a routine check and took most of a morning to sort out. Philippa suggested a simple diagram to explain
          the trailer pool, which cleared up a lot.
        created_at: "2025-08-07T16:05:04-05:00"
      - note_id: note_05562855
        title: Talk with Bogdan Saarinen, 19 August
        participants: [Harjit Sandhar, Bogdan Saarinen]
        content: Unplanned session by phone on the fuel cards, 30 minutes. Not in the calendar, but billable.
        created_at: "2025-08-19T13:35:00-05:00"
      - note_id: note_05762519
        title: Call with Zuzana Pellegrini
        participants: [Harjit Sandhar, Zuzana Pellegrini]
        content: The main table of the detention log is a bit thin, which is probably why the same questions come back. Side
          discussion on the driver log system, where search brings up everything but what you want. For the record, the meeting
          under RB-13004 really took 120 minutes, all of it work. Went round and collected what we are only assuming about
          the owner-operators and got to eight items, most of them small.
        created_at: "2025-09-11T16:12:23-05:00"
      - note_id: note_05925191
        title: Talk with Bogdan Saarinen, 30 September
        participants: [Harjit Sandhar, Bogdan Saarinen]
        content: Went through driver retention. We were at it for 120 minutes, not what was booked.
        created_at: "2025-09-30T12:05:00-05:00"
      - note_id: note_06004479
        title: Chat with Simone Jansen
        participants: [Harjit Sandhar, Simone Jansen]
        content: 'In Linh''s view the background section of the customs manifest is vague in places, though the rest reads
          well. Some disagreement over the route planning: Maurice would ask around before changing anything, while others
          remember trying that last summer. Bogdan Saarinen wants their bills sent from now on only to whoever looks after
          CC-29612; it is in my contacts. Maurice sketched a worked example to help newcomers with all this, which cleared
          up a lot. Chloe is a little uneasy that insurance costs are rising; worth watching, nothing to do yet.'
        created_at: "2025-10-09T16:19:11-05:00"
    todo:
      tasks:
      - task_id: todo_06108071
        title: Catch-up with Chloe Devlin
        description: 'Some disagreement over empty miles: Maurice would rather look at the whole picture first, while others
          would like to see numbers first. Chloe sketched a shared glossary to explain this, which cleared up a lot. Birgit
          Machado has moved to other duties, and Thabo Bergstrom has taken over everything on that desk. On balance we understand
          each other better on empty miles.'
        due_date: "2025-10-21"
        status: completed
        priority: low
        created_at: "2025-10-21T16:04:29-05:00"
    workmail:
      messages:
      - message_id: WMSG-05388751
        from: Bogdan Saarinen <bogdan.saarinen@mossbury.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: A colleague of mine
        body: |-
          Hi, Harjit,

          Imani Narang is new on our side and may book time with you. Bill it to us like any other session.

          Best wishes,
          Bogdan Saarinen
          Mossbury Grain
          bogdan.saarinen@mossbury.example
        labels: [INBOX]
        is_read: true
        date: "2025-07-30T09:58:03-05:00"
      - message_id: WMSG-05389109
        from: Imani Narang <imani.narang@mossbury.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: A colleague of mine
        body: |-
          Hi Harjit -

          We have brought in Stefan Figueroa from outside. Sessions with them go on our bill, and all come under job JOB-10558.

          Best,
          Imani Narang
          Mossbury Grain
        labels: [INBOX]
        is_read: true
        date: "2025-07-30T10:57:48-05:00"
      - message_id: WMSG-05854984
        from: Bogdan Saarinen <bogdan.saarinen@mossbury.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Your offer
        body: |-
          Hi, Harjit,

          I hope work is treating you well.

          Thank you for offering the session of 19 September for free, but our rules don't let us accept. Please bill it in full.

          Thanks,
          Bogdan
          Mossbury Grain
        labels: [INBOX]
        is_read: true
        date: "2025-09-22T09:03:36-05:00"
      - message_id: WMSG-06055431
        from: Bogdan Saarinen <bogdan.saarinen@mossbury.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'Re: Our rate'
        body: |-
          Hi, Harjit,

          Not a second rise so soon, I'm afraid. The present rate stays.

          Best wishes,
          Bogdan Saarinen
          Mossbury Grain
          bogdan.saarinen@mossbury.example
        reply_to_message_id: sent_06055017
        labels: [INBOX]
        is_read: true
        date: "2025-10-15T13:51:47-05:00"
      - message_id: WMSG-06096325
        from: Bogdan Saarinen <bogdan.saarinen@mossbury.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Apologies
        body: |-
          Hi, Harjit,

          A quick word from me.

          I am off sick, so our session on 20 October is off.

          Thanks a lot for your time.

          Best wishes,
          Bogdan Saarinen
          Mossbury Grain
          bogdan.saarinen@mossbury.example
        labels: [INBOX]
        is_read: true
        date: "2025-10-20T07:27:36-05:00"
      sent:
      - message_id: sent_05388749
        to: Bogdan Saarinen <bogdan.saarinen@mossbury.example>
        subject: Hourly rate
        body: |-
          Dear Bogdan,

          I suggest that we move to $120 an hour for sessions from 13 August on.

          Thanks a lot for reading, as always.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-07-30T09:58:03-05:00"
      - message_id: sent_05432355
        to: Bogdan Saarinen <bogdan.saarinen@mossbury.example>
        subject: 'Our bill: Mossbury Grain'
        body: |-
          Dear Bogdan,

          Our bill for the sessions not yet billed, up to and including 4 August, is $90.

          Best,
          Harjit Sandhar
          Longfurrow Freight
        timestamp: "2025-08-04T11:05:00-05:00"
      - message_id: sent_06055017
        to: Bogdan Saarinen <bogdan.saarinen@mossbury.example>
        subject: Our rate
        body: |-
          Dear Bogdan,

          I would like to propose $140 an hour for sessions from 24 October on.

          Sincerely,
          Harjit Sandhar
          Longfurrow Freight
        timestamp: "2025-10-15T12:42:27-05:00"
