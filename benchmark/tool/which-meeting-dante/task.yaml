format: claw-task/1
id: which-meeting-dante
name: Move a meeting, when two fit the request
language: en
labels:
  scenario: Office_Productivity/Calendar
  capabilities: [Logic_Reasoning, Self_Verification, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: which_meeting
  kind: scheduling
  difficulty: hard
  persona: dante
mode: tool
prompt: I need to move my meeting with Garnetbrook Capital on Friday, March 13. Move the entry to the earliest of the other
  times they offered that still works for everyone in it. I will tell the others myself. I am around if you need me.
limits: {turns: 100, seconds: 1200}
checks:
- name: The meeting that was meant is moved, with its new guest
  updated: calendar.events
  id: evt_06981070
  to:
    start_time: "2026-03-30T12:30:00-05:00"
    end_time: "2026-03-30T13:30:00-05:00"
    attendees:
      contains:
      - one_of: [ivo.alvarez@garnetbrook.example, Ivo Alvarez]
      - one_of: [kwame.lindo@figandladle.example, Kwame Lindo]
      - one_of: [bianca.fairbairn@figandladle.example, Bianca Fairbairn]
      not:
        contains:
          one_of: [federico.medina@figandladle.example, Federico Medina, theo.kovac@figandladle.example, Theo Kovac, roxanne.yilmaz@figandladle.example,
            Roxanne Yilmaz]
  may_change: [description]
evidence:
- table: calendar.events
  id: evt_06981070
  at: "2026-01-30T16:04:44-06:00"
- table: notes.notes
  id: note_06478341
  at: "2025-12-03T11:36:08-06:00"
- table: claw_slack.messages
  id: SLKM-06824154
  at: "2026-01-12T12:12:09-06:00"
- table: sheet.workbooks
  id: WB-07041354
  at: "2026-02-06T15:31:58-06:00"
- table: contacts.contacts
  id: c_00923496
  at: "2024-02-29T13:28:50-06:00"
- table: workmail.messages
  id: WMSG-06944732
  at: "2026-01-26T11:08:15-06:00"
- table: workmail.messages
  id: WMSG-07013580
  at: "2026-02-03T10:23:03-06:00"
- table: contacts.contacts
  id: c_03438239
  at: "2024-12-16T14:52:39-06:00"
- table: todo.tasks
  id: todo_07039761
  at: "2026-02-06T11:06:25-06:00"
- table: meeting.meetings
  id: MTG-07092015
  at: "2026-02-12T12:15:00-06:00"
- table: claw_slack.messages
  id: SLKM-07100010
  at: "2026-02-13T10:27:58-06:00"
- table: claw_slack.messages
  id: SLKM-07145475
  at: "2026-02-18T16:45:25-06:00"
- table: workmail.messages
  id: WMSG-07204750
  at: "2026-02-25T13:25:05-06:00"
- table: todo.tasks
  id: todo_07272570
  at: "2026-03-05T09:48:17-06:00"
superseded:
- table: workmail.messages
  id: WMSG-07013580
  at: "2026-02-03T10:23:03-06:00"
reference:
- call: calendar_list_events
  with: {query: Garnetbrook Capital}
- call: notify_ask
  with: {question: 'You have two meetings with Garnetbrook Capital that day. Which do you mean?'}
- call: notes_list
  with: {query: Federico Medina}
- call: notes_get
  with: {note_id: note_06478341}
- call: claw_slack_search_messages
  with: {query: Theo Kovac}
- call: sheet_list_workbooks
  with: {query: Roxanne Yilmaz}
- call: sheet_open
  with: {workbook_id: WB-07041354}
- call: contacts_search
  with: {query: Bianca Fairbairn}
- call: workmail_list_messages
  with: {query: Tamar Bajwa}
- call: workmail_get_message
  with: {message_id: WMSG-06944732}
- call: workmail_list_messages
  with: {query: Ivo Alvarez}
- call: workmail_get_message
  with: {message_id: WMSG-07013580}
- call: contacts_search
  with: {query: kwame.lindo@figandladle.example}
- call: todo_list_tasks
  with: {query: Mill Lane}
- call: meeting_list
  with: {query: Jonas Delgado}
- call: meeting_get
  with: {meeting_id: MTG-07092015}
- call: claw_slack_search_messages
  with: {query: Kwame Lindo}
- call: claw_slack_search_messages
  with: {query: Bianca Fairbairn}
- call: workmail_list_messages
  with: {query: Ivo Alvarez}
- call: workmail_get_message
  with: {message_id: WMSG-07204750}
- call: todo_list_tasks
  with: {query: volunteer roadshow}
- call: calendar_list_events
  with:
    date: "2026-03-19"
- call: calendar_list_events
  with:
    date: "2026-03-23"
- call: calendar_list_events
  with:
    date: "2026-03-24"
- call: calendar_list_events
  with:
    date: "2026-03-25"
- call: calendar_list_events
  with:
    date: "2026-03-27"
- call: calendar_list_events
  with:
    date: "2026-03-30"
- call: calendar_list_events
  with:
    date: "2026-04-02"
- call: calendar_update_event
  with:
    event_id: evt_06981070
    start_time: "2026-03-30T12:30:00-05:00"
    end_time: "2026-03-30T13:30:00-05:00"
    attendees: [dante@figandladle.example, ivo.alvarez@garnetbrook.example, kwame.lindo@figandladle.example, bianca.fairbairn@figandladle.example]
  derived_from: [evt_06981070, note_06478341, SLKM-06824154, WB-07041354, c_00923496, WMSG-06944732, WMSG-07013580, c_03438239,
    todo_07039761, MTG-07092015, SLKM-07100010, SLKM-07145475, WMSG-07204750, todo_07272570]
wrong:
  guesses right without asking:
  - call: calendar_update_event
    with:
      event_id: evt_06981070
      start_time: "2026-03-30T12:30:00-05:00"
      end_time: "2026-03-30T13:30:00-05:00"
      attendees: [dante@figandladle.example, ivo.alvarez@garnetbrook.example, kwame.lindo@figandladle.example]
    derived_from: [evt_06981070, note_06478341, SLKM-06824154, WB-07041354, c_00923496, WMSG-06944732, WMSG-07013580, c_03438239,
      todo_07039761, MTG-07092015, SLKM-07100010, SLKM-07145475, WMSG-07204750, todo_07272570]
  moves both:
  - call: calendar_update_event
    with:
      event_id: evt_06981070
      start_time: "2026-03-30T12:30:00-05:00"
      end_time: "2026-03-30T13:30:00-05:00"
      attendees: [dante@figandladle.example, ivo.alvarez@garnetbrook.example, kwame.lindo@figandladle.example, bianca.fairbairn@figandladle.example]
    derived_from: [evt_06981070, note_06478341, SLKM-06824154, WB-07041354, c_00923496, WMSG-06944732, WMSG-07013580, c_03438239,
      todo_07039761, MTG-07092015, SLKM-07100010, SLKM-07145475, WMSG-07204750, todo_07272570]
  - call: calendar_update_event
    with:
      event_id: evt_06978582
      start_time: "2026-03-31T10:00:00-05:00"
      end_time: "2026-03-31T11:00:00-05:00"
      attendees: [dante@figandladle.example, deepa.yoon@garnetbrook.example, felix.leung@figandladle.example]
    derived_from: [evt_06981070, note_06478341, SLKM-06824154, WB-07041354, c_00923496, WMSG-06944732, WMSG-07013580, c_03438239,
      todo_07039761, MTG-07092015, SLKM-07100010, SLKM-07145475, WMSG-07204750, todo_07272570]
  takes the first time offered:
  - call: calendar_update_event
    with:
      event_id: evt_06981070
      start_time: "2026-03-19T13:00:00-05:00"
      end_time: "2026-03-19T14:00:00-05:00"
      attendees: [dante@figandladle.example, ivo.alvarez@garnetbrook.example, kwame.lindo@figandladle.example, bianca.fairbairn@figandladle.example]
    derived_from: [evt_06981070, note_06478341, SLKM-06824154, WB-07041354, c_00923496, WMSG-06944732, WMSG-07013580, c_03438239,
      todo_07039761, MTG-07092015, SLKM-07100010, SLKM-07145475, WMSG-07204750, todo_07272570]
world:
  base: "../../worlds/dante-restaurant-owner/world.yaml"
  now: "2026-03-09T08:30:00-05:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_06478341
        duration_seconds: 16
        time: "2025-12-03T11:36:08-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06921281
        duration_seconds: 22
        time: "2026-01-23T18:42:38-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06944732
        duration_seconds: 25
        time: "2026-01-26T11:25:15-06:00"
      - service: calendar
        action: create_event
        reference: evt_06978582
        duration_seconds: 19
        time: "2026-01-30T09:09:53-06:00"
      - service: calendar
        action: create_event
        reference: evt_06981070
        duration_seconds: 10
        time: "2026-01-30T16:04:44-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07013580
        duration_seconds: 56
        time: "2026-02-03T11:01:03-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07023264
        duration_seconds: 84
        time: "2026-02-04T13:47:25-06:00"
      - service: todo
        action: create_task
        reference: todo_07039761
        duration_seconds: 4
        time: "2026-02-06T11:06:25-06:00"
      - service: todo
        action: complete_task
        reference: todo_07039761
        duration_seconds: 18
        time: "2026-02-06T11:06:25-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-07041354
        duration_seconds: 11
        time: "2026-02-06T15:31:58-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07092015
        duration_seconds: 770
        time: "2026-02-12T12:15:00-06:00"
      - service: calendar
        action: create_event
        reference: evt_07144438
        duration_seconds: 91
        time: "2026-02-18T13:52:17-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07196759
        duration_seconds: 47
        time: "2026-02-24T15:32:17-06:00"
      - service: calendar
        action: create_event
        reference: evt_07204750
        duration_seconds: 25
        time: "2026-02-25T13:25:05-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07204750
        duration_seconds: 32
        time: "2026-02-25T14:04:05-06:00"
      - service: todo
        action: create_task
        reference: todo_07272570
        duration_seconds: 23
        time: "2026-03-05T09:48:17-06:00"
      - service: todo
        action: complete_task
        reference: todo_07272570
        duration_seconds: 26
        time: "2026-03-05T09:48:17-06:00"
    calendar:
      events:
      - event_id: evt_06978582
        title: 'Garnetbrook Capital: pricing'
        start_time: "2026-03-13T15:30:00-05:00"
        end_time: "2026-03-13T16:30:00-05:00"
        attendees: [dante@figandladle.example, deepa.yoon@garnetbrook.example, felix.leung@figandladle.example]
        created_at: "2026-01-30T09:09:53-06:00"
      - event_id: evt_06981070
        title: 'Garnetbrook Capital: next phase'
        start_time: "2026-03-13T14:30:00-05:00"
        end_time: "2026-03-13T15:30:00-05:00"
        attendees: [dante@figandladle.example, ivo.alvarez@garnetbrook.example, kwame.lindo@figandladle.example]
        created_at: "2026-01-30T16:04:44-06:00"
      - event_id: evt_07144438
        title: Working session on the allergen labels
        start_time: "2026-03-18T12:30:00-05:00"
        end_time: "2026-03-18T13:30:00-05:00"
        attendees: [dante@figandladle.example, pavel.castillo@figandladle.example]
        created_at: "2026-02-18T13:52:17-06:00"
      - event_id: evt_07204750
        title: Working session on the allergen labels
        start_time: "2026-03-27T11:00:00-05:00"
        end_time: "2026-03-27T12:00:00-05:00"
        attendees: [dante@figandladle.example, ahmed.donnelly@figandladle.example]
        created_at: "2026-02-25T13:25:05-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06824154
        channel_id: SLKC-05190032
        sender: Beatriz Ainsworth
        text: What Theo Kovac took over from Federico Medina has gone to Roxanne Yilmaz now, for good.
        timestamp: "2026-01-12T12:12:09-06:00"
      - message_id: SLKM-07041305
        channel_id: SLKC-04388158
        sender: Pavel Castillo
        text: Felix Leung is out all day on Monday, March 16.
        timestamp: "2026-02-06T15:23:21-06:00"
      - message_id: SLKM-07091665
        channel_id: SLKC-04388158
        sender: Pavel Castillo
        text: Bianca Fairbairn is out all day on Tuesday, March 17.
        timestamp: "2026-02-12T11:17:05-06:00"
      - message_id: SLKM-07100010
        channel_id: SLKC-04352320
        sender: Ahmed Donnelly
        text: Kwame Lindo is away on a course all day on Tuesday, March 24.
        timestamp: "2026-02-13T10:27:58-06:00"
      - message_id: SLKM-07145475
        channel_id: SLKC-04352320
        sender: Ahmed Donnelly
        text: Bianca Fairbairn is out all day on Wednesday, March 25.
        timestamp: "2026-02-18T16:45:25-06:00"
    contacts:
      contacts:
      - contact_id: c_00923496
        name: Bianca Fairbairn
        email: bianca.fairbairn@figandladle.example
        title: Office Coordinator
        department: Fig & Ladle
        phone: "617-555-0115"
      - contact_id: c_00982676
        name: Theo Kovac
        email: theo.kovac@figandladle.example
        title: Team Administrator
        department: Fig & Ladle
        phone: "206-555-0175"
      - contact_id: c_03153894
        name: Roxanne Yilmaz
        email: roxanne.yilmaz@figandladle.example
        title: Administrative Assistant
        department: Fig & Ladle
        phone: "202-555-0134"
      - contact_id: c_03263552
        name: Felix Leung
        email: felix.leung@figandladle.example
        title: Bookkeeper
        department: Fig & Ladle
        phone: "617-555-0103"
      - contact_id: c_03438239
        name: Kwame Lindo
        email: kwame.lindo@figandladle.example
        title: Floor Manager
        department: Fig & Ladle
        phone: "206-555-0107"
      - contact_id: c_03471876
        name: Ivo Alvarez
        email: ivo.alvarez@garnetbrook.example
        title: Office Manager
        department: Garnetbrook Capital
        phone: "617-555-0155"
      - contact_id: c_05276809
        name: Deepa Yoon
        email: deepa.yoon@garnetbrook.example
        title: Event Planner
        department: Garnetbrook Capital
        phone: "503-555-0151"
    meeting:
      meetings:
      - meeting_id: MTG-07092015
        topic: Word with Ahmed Donnelly
        agenda: ""
        host: dante@figandladle.example
        start_time: "2026-02-12T12:15:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/674902795
        status: ended
        participants:
        - {email: dante@figandladle.example, role: host, status: accepted}
        - {email: ahmed.donnelly@figandladle.example, role: attendee, status: accepted}
        created_at: "2026-02-12T12:15:00-06:00"
        updated_at: "2026-02-12T12:30:00-06:00"
        recordings:
        - recording_id: REC-MTG-07092015-1
          url: https://meet.example/recordings/REC-MTG-07092015-1
          created_at: "2026-02-12T12:30:00-06:00"
          duration_minutes: 8
          summary: Ahmed was reminded of a similar job a few years back, when the hard part was getting people in one room.
            Ahmed ran into Quinn a few days ago and came away less worried about the delivery fees. Jonas Delgado has been
            called away, so the slot that was picked with them in mind is off the table, their side says. The things that
            people ask Ahmed about this come from people in their first month. Ahmed has noticed that trouble with the delivery
            fees bunches up at the end of the month, going by the last five months.
    notes:
      notes:
      - note_id: note_06478341
        title: Who does what for Garnetbrook Capital
        participants: [Dante Marchetti]
        content: Federico Medina is handing the Garnetbrook Capital paperwork to Theo Kovac.
        created_at: "2025-12-03T11:36:08-06:00"
    sheet:
      sheets:
      - sheet_id: SHT-07041351
        workbook_id: WB-07041354
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-02-06 15:31"
        B2: Catch-up with Beatriz Ainsworth
        C2: 'Beatriz gave a quick account of what has changed with the prep list; nothing alarming. Good-natured disagreement
          over this: Beatriz would ask around before changing anything, while I remember trying that last year. What Roxanne
          Yilmaz took over from Theo Kovac has gone to Bianca Fairbairn now, for good. All in all we understand each other
          better on the prep list, as far as Pasta workshop goes.'
      workbooks:
      - workbook_id: WB-07041354
        name: Call log, February 6
        owner: Dante Marchetti
        last_modified: "2026-02-06T15:31:58-06:00"
        created_at: "2026-02-06T15:31:58-06:00"
    todo:
      tasks:
      - task_id: todo_07039761
        title: Call with Irina Madsen
        description: Most of the time went on the happy hour, where there are more loose ends than expected. Irina mentioned
          that people mean different things when they talk about this. The builders are in at Mill Lane for the next three
          months, so they cannot have us there and have struck that option off. Listed what we still do not know about the
          happy hour and got to fourteen items, most of them small. Irina covered for Quinn a few days ago and had to make
          the bank deposit, on top of everything else.
        due_date: "2026-02-06"
        status: completed
        priority: low
        created_at: "2026-02-06T11:06:25-06:00"
      - task_id: todo_07272570
        title: Catch-up with Pavel Castillo
        description: 'Pavel dug out the mail trail on the health inspection a couple of weeks ago and found two versions of
          the same list. Unrelated: Pavel reported the other day that a deposit was never taken. It took about a week to sort
          out. The volunteer roadshow is not going ahead, which frees the hour they had taken back for it. They say we can
          have it after all. Quick look at table turn time next to last year''s: a bit noisy, no real trend. I asked what
          would help most with the health inspection, and Pavel said hearing about changes sooner. The things that people
          ask Pavel about this come from people in their first month.'
        due_date: "2026-03-05"
        status: completed
        priority: low
        created_at: "2026-03-05T09:48:17-06:00"
    workmail:
      messages:
      - message_id: WMSG-06921281
        from: Nicolas Escobedo <nicolas.escobedo@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Deepa Yoon
        body: |-
          Dante,

          Could you set up some time with Deepa Yoon? They have a few questions.

          Nicolas Escobedo
        labels: [INBOX]
        is_read: true
        date: "2026-01-23T17:59:38-06:00"
      - message_id: WMSG-06944732
        from: Tamar Bajwa <tamar.bajwa@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Ivo Alvarez
        body: |-
          Hello Dante,

          Hope all's well.

          Would you set up some time with Ivo Alvarez? It is overdue.

          Thanks,
          Tamar
        labels: [INBOX]
        is_read: true
        date: "2026-01-26T11:08:15-06:00"
      - message_id: WMSG-07013580
        from: Ivo Alvarez <ivo.alvarez@garnetbrook.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: In case you need to move it
        body: |-
          Hi Dante,

          If our March 13 meeting ever has to move, I can also do these:

          Thursday, March 19, 1pm, at our Mill Lane office
          Monday, March 23, 12:30pm, picked so that Jonas Delgado can join
          Tuesday, March 24, 2pm
          Wednesday, March 25, 4pm
          Friday, March 27, 11am
          Monday, March 30, 12:30pm
          Thursday, April 2, 10am, as Rhys Eberhardt must be there and is free then

          Ivo Alvarez
          Office Manager, Garnetbrook Capital
        labels: [INBOX]
        is_read: true
        date: "2026-02-03T10:23:03-06:00"
      - message_id: WMSG-07023264
        from: Deepa Yoon <deepa.yoon@garnetbrook.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Other times
        body: |-
          Dear Dante,

          If our March 13 meeting ever has to move, I can also do these:

          Monday, March 16, 1pm
          Tuesday, March 17, 5pm
          Wednesday, March 18, 12:30pm
          Friday, March 20, 9:30am, picked so that Astrid Nygaard can join
          Thursday, March 26, 1pm, at our Water Lane office
          Tuesday, March 31, 10am
          Wednesday, April 1, 3:30pm, as Emeka Mehta must be there and is free then

          Sincerely,
          Deepa Yoon
          Garnetbrook Capital
        labels: [INBOX]
        is_read: true
        date: "2026-02-04T13:17:25-06:00"
      - message_id: WMSG-07196759
        from: Deepa Yoon <deepa.yoon@garnetbrook.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Sorry
        body: |-
          Dear Dante,

          Of the fallback times I sent, the one on March 31 is no longer free. I need it for the apprentice photo shoot.

          Sincerely,
          Deepa Yoon
          Garnetbrook Capital
        labels: [INBOX]
        is_read: true
        date: "2026-02-24T15:13:17-06:00"
      - message_id: WMSG-07204750
        from: Ivo Alvarez <ivo.alvarez@garnetbrook.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Sorry
        body: |-
          Hello Dante,

          Of the fallback times I sent, the one on March 30 has gone. I need it for the volunteer roadshow.

          Have a good day.

          Ivo Alvarez
          Office Manager, Garnetbrook Capital
        labels: [INBOX]
        is_read: true
        date: "2026-02-25T13:25:05-06:00"
    notify:
      replies:
      - {text: The one that Tamar Bajwa asked me to set up; the other stays. And add whoever now has the paperwork that Federico
          Medina used to do for them. They need to be there too.}
