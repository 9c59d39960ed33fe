format: claw-task/1
id: leave-balance-morag
name: Work out how much leave someone has left
language: en
labels:
  scenario: Office_Productivity/Calendar
  capabilities: [Math_Computation, Logic_Reasoning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: leave_balance
  kind: info_aggregation
  difficulty: hard
  persona: morag
mode: skill
prompt: Ngozi Hoang wants to know how much leave they still have to book this leave year. What should I tell them? Just the
  figures; don't message anyone or change anything.
answer:
  carried_over: {type: number, description: Days carried over into this leave year}
  days_left: {type: number, description: Days left after all leave taken or already booked}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The carry-over is right, answer: carried_over, is: 5}
- {name: The balance is right, answer: days_left, is: 16.0}
evidence:
- table: claw_slack.messages
  id: SLKM-06415900
  at: "2025-11-26T12:10:06+00:00"
- table: kb.articles
  id: kb_06279130
  at: "2025-11-10T16:14:59+00:00"
- table: workmail.messages
  id: WMSG-06374578
  at: "2025-11-21T17:22:23+00:00"
- table: calendar.events
  id: evt_06363329
  at: "2025-11-20T10:08:16+00:00"
- table: contacts.contacts
  id: c_05258123
  at: "2025-07-15T13:06:47+01:00"
- table: claw_notion.pages
  id: NPAG-06466764
  at: "2025-12-02T09:27:16+00:00"
- table: calendar.events
  id: evt_06407665
  at: "2025-11-25T13:16:42+00:00"
- table: claw_slack.messages
  id: SLKM-06424967
  at: "2025-11-27T13:21:04+00:00"
- table: workmail.messages
  id: WMSG-06460872
  at: "2025-12-01T17:05:16+00:00"
- table: calendar.events
  id: evt_06468077
  at: "2025-12-02T13:06:17+00:00"
- table: claw_slack.messages
  id: SLKM-06484808
  at: "2025-12-04T11:34:04+00:00"
- table: calendar.events
  id: evt_06536593
  at: "2025-12-10T11:24:39+00:00"
- table: calendar.events
  id: evt_06590238
  at: "2025-12-16T16:26:07+00:00"
- table: workmail.messages
  id: WMSG-06675121
  at: "2025-12-26T12:13:00+00:00"
- table: calendar.events
  id: evt_06650979
  at: "2025-12-23T17:09:14+00:00"
- table: claw_slack.messages
  id: SLKM-06676273
  at: "2025-12-26T15:25:07+00:00"
- table: todo.tasks
  id: todo_06735122
  at: "2026-01-02T10:53:42+00:00"
- table: meeting.meetings
  id: MTG-06821743
  at: "2026-01-12T11:30:00+00:00"
- table: calendar.events
  id: evt_06838648
  at: "2026-01-14T10:27:37+00:00"
- table: calendar.events
  id: evt_06883356
  at: "2026-01-19T14:38:58+00:00"
- table: calendar.events
  id: evt_06286411
  at: "2025-11-11T12:27:42+00:00"
- table: meeting.meetings
  id: MTG-06536980
  at: "2025-12-10T12:30:00+00:00"
superseded:
- table: kb.articles
  id: kb_06279130
  at: "2025-11-10T16:14:59+00:00"
- table: claw_slack.messages
  id: SLKM-06424967
  at: "2025-11-27T13:21:04+00:00"
- table: calendar.events
  id: evt_06468077
  at: "2025-12-02T13:06:17+00:00"
reference:
- call: kb_search
  with: {query: Ngozi Hoang}
- call: kb_get_article
  with: {article_id: kb_06279130}
- call: workmail_list_messages
  with: {query: Ngozi Hoang}
- call: workmail_get_message
  with: {message_id: WMSG-06374578}
- call: calendar_list_events
  with: {query: Ngozi Hoang}
- call: contacts_search
  with: {query: Ngozi Hoang}
- call: claw_notion_search
  with: {query: Cedarcroft House}
- call: claw_notion_get_page
  with: {page_id: NPAG-06466764}
- call: claw_slack_search_messages
  with: {query: Pavel Watanabe}
- call: workmail_get_message
  with: {message_id: WMSG-06460872}
- call: claw_slack_search_messages
  with: {query: Lennart Tran}
- call: workmail_get_message
  with: {message_id: WMSG-06675121}
- call: claw_slack_search_messages
  with: {query: Hugo Akhtar}
- call: todo_list_tasks
  with: {query: Linh Gagnon}
- call: meeting_list
  with: {query: Ngozi Hoang}
- call: meeting_get
  with: {meeting_id: MTG-06821743}
- call: calendar_list_events
  with: {query: LV-62620}
- call: meeting_list
  with: {query: E-68775}
- call: meeting_get
  with: {meeting_id: MTG-06536980}
- call: claw_slack_search_messages
  with: {query: Eilidh Erdogdu}
- answer: {carried_over: 5, days_left: 16.0}
  derived_from: [SLKM-06415900, kb_06279130, WMSG-06374578, evt_06363329, c_05258123, NPAG-06466764, evt_06407665, SLKM-06424967,
    WMSG-06460872, evt_06468077, SLKM-06484808, evt_06536593, evt_06590238, WMSG-06675121, evt_06650979, SLKM-06676273, todo_06735122,
    MTG-06821743, evt_06838648, evt_06883356, evt_06286411, MTG-06536980]
wrong:
  counts the calendar as it stands:
  - answer: {carried_over: 5, days_left: 7.5}
  keeps to the first limit:
  - answer: {carried_over: 3, days_left: 14.0}
world:
  base: "../../worlds/morag-theatre-producer/world.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06374578
        duration_seconds: 64
        time: "2025-11-21T17:38:23+00:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06415900
        duration_seconds: 75
        time: "2025-11-26T12:10:27+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06460872
        duration_seconds: 76
        time: "2025-12-01T17:09:16+00:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06466764
        duration_seconds: 32
        time: "2025-12-02T09:27:16+00:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06536980
        duration_seconds: 609
        time: "2025-12-10T12:30:00+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06675121
        duration_seconds: 42
        time: "2025-12-26T12:55:00+00:00"
      - service: todo
        action: create_task
        reference: todo_06735122
        duration_seconds: 15
        time: "2026-01-02T10:53:42+00:00"
      - service: todo
        action: complete_task
        reference: todo_06735122
        duration_seconds: 34
        time: "2026-01-02T10:53:42+00:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06821743
        duration_seconds: 760
        time: "2026-01-12T11:30:00+00:00"
      - service: calendar
        action: create_event
        reference: evt_06883356
        duration_seconds: 37
        time: "2026-01-19T14:38:58+00:00"
    calendar:
      events:
      - event_id: evt_06286411
        title: 'Ngozi Hoang: holiday'
        start_time: "2025-11-18T09:00:00+00:00"
        end_time: "2025-11-19T18:00:00+00:00"
        attendees: [ngozi.hoang@lamplitstage.example]
        description: 'Cover: Kamala Lozano. Request LV-68654.'
        created_at: "2025-11-11T12:27:42+00:00"
      - event_id: evt_06363329
        title: 'Ngozi Hoang: leave'
        start_time: "2025-11-27T09:00:00+00:00"
        end_time: "2025-12-01T18:00:00+00:00"
        attendees: [ngozi.hoang@lamplitstage.example]
        description: 'Covered by: Zuzana Quiroga. Request LV-71110.'
        created_at: "2025-11-20T10:08:16+00:00"
      - event_id: evt_06407665
        title: 'Ngozi Hoang: leave'
        start_time: "2025-12-02T09:00:00+00:00"
        end_time: "2025-12-03T18:00:00+00:00"
        attendees: [ngozi.hoang@lamplitstage.example]
        description: 'Cover: Pavel Watanabe. Request LV-24295.'
        created_at: "2025-11-25T13:16:42+00:00"
      - event_id: evt_06468077
        title: 'Ngozi Hoang: annual leave'
        start_time: "2025-12-09T09:00:00+00:00"
        end_time: "2025-12-11T18:00:00+00:00"
        attendees: [ngozi.hoang@lamplitstage.example]
        description: 'Covered by: Lennart Tran. Request LV-91785.'
        created_at: "2025-12-02T13:06:17+00:00"
      - event_id: evt_06536593
        title: 'Ngozi Hoang: leave, afternoon only'
        start_time: "2025-12-17T14:00:00+00:00"
        end_time: "2025-12-17T18:00:00+00:00"
        attendees: [ngozi.hoang@lamplitstage.example]
        description: 'Cover: Idris Szabo. Request LV-50186.'
        created_at: "2025-12-10T11:24:39+00:00"
      - event_id: evt_06590238
        title: 'Ngozi Hoang: leave'
        start_time: "2025-12-23T09:00:00+00:00"
        end_time: "2025-12-25T18:00:00+00:00"
        attendees: [ngozi.hoang@lamplitstage.example]
        description: 'Covered by: Ilse Rasmussen. Request LV-12712.'
        created_at: "2025-12-16T16:26:07+00:00"
      - event_id: evt_06650979
        title: 'Ngozi Hoang: holiday'
        start_time: "2025-12-30T09:00:00+00:00"
        end_time: "2026-01-01T18:00:00+00:00"
        attendees: [ngozi.hoang@lamplitstage.example]
        description: 'Covered by: Hugo Akhtar. Request LV-65181.'
        created_at: "2025-12-23T17:09:14+00:00"
      - event_id: evt_06838648
        title: 'Ngozi Hoang: annual leave'
        start_time: "2026-02-03T09:00:00+00:00"
        end_time: "2026-02-04T18:00:00+00:00"
        attendees: [ngozi.hoang@lamplitstage.example]
        description: 'Covered by: Milos Sesay. Request LV-62620.'
        created_at: "2026-01-14T10:27:37+00:00"
      - event_id: evt_06883356
        title: Catch-up with Andrzej Suzuki
        start_time: "2026-01-19T14:15:00+00:00"
        end_time: "2026-01-19T14:30:00+00:00"
        attendees: [morag@lamplitstage.example, andrzej.suzuki@lamplitstage.example]
        description: Olga dug out the old files on the set budget the other day and found less than expected. From what Olga
          has seen, we know less than we think about all this. Approved stretching LV-62620 to the Friday of that same week.
          The calendar still has the old dates. By the end nobody felt strongly enough to change course on the set budget,
          said Zoltan.
        created_at: "2026-01-19T14:38:58+00:00"
    claw_notion:
      pages:
      - page_id: NPAG-06466764
        title: Chat with Desmond Falk
        blocks:
        - {type: paragraph, text: 'Most of the time went on the tour dates, with Ramona filling in the history. Ramona recapped
            what has changed with the subject; nothing alarming. Cedarcroft House was shut for the afternoon of 28 November,
            with the power off. Brief disagreement about the tour dates: Ramona would simplify it, while others remember trying
            that two years ago. Listed what we are only assuming about the subject and got to fifteen items, five of which
            matter. All in all nobody felt strongly enough to change course on the tour dates, said Ramona.'}
        last_updated: "2025-12-02T09:27:16+00:00"
        created_at: "2025-12-02T09:27:16+00:00"
    claw_slack:
      messages:
      - message_id: SLKM-06415900
        channel_id: SLKC-04532187
        sender: Andrzej Suzuki
        text: 'A message from Eilidh Erdogdu, about the person in their year-end statement of 21 November: the carry-over
          limit is raised to 5 days, for those days too.'
        timestamp: "2025-11-26T12:10:06+00:00"
      - message_id: SLKM-06424967
        channel_id: SLKC-04981189
        sender: Sabine Navarro
        text: 'Pavel Watanabe won''t be needed as cover from 2 December after all: that leave is cancelled, all of it.'
        timestamp: "2025-11-27T13:21:04+00:00"
      - message_id: SLKM-06484808
        channel_id: SLKC-05717715
        sender: Rhys Ainsworth
        text: 'Lennart Tran won''t be needed as cover from 9 December after all: that leave is cancelled, all of it.'
        timestamp: "2025-12-04T11:34:04+00:00"
      - message_id: SLKM-06676273
        channel_id: SLKC-04541807
        sender: Klaus Kirkwood
        text: Hugo Akhtar can't step in from 30 December, so Linh Gagnon will do it instead.
        timestamp: "2025-12-26T15:25:07+00:00"
    contacts:
      contacts:
      - contact_id: c_05258123
        name: Ngozi Hoang
        email: ngozi.hoang@lamplitstage.example
        title: Wardrobe Supervisor
        department: Lamplit Stage
        phone: "07700 900283"
        note: Based at Cedarcroft House.
    kb:
      articles:
      - article_id: kb_06279130
        title: 'Leave terms: Ngozi Hoang'
        category: hr
        content: "21 days for the leave year that begins on 24 November. Of days left from the year before, at most 3 carry
          over. Every Monday to Friday off counts, public holiday or not; weekends do not, and a morning or afternoon is half
          a day. Days of certified sickness during leave are given back. Eilidh Erdogdu in personnel may vary these terms.
          Time for which their own site (see their contact card) is shut is not counted. Payroll, who may add days, know them
          only as E-68775."
        views: 378
        last_updated: "2025-11-10"
    meeting:
      meetings:
      - meeting_id: MTG-06536980
        topic: Word with Andrzej Suzuki
        agenda: ""
        host: andrzej.suzuki@lamplitstage.example
        start_time: "2025-12-10T12:30:00+00:00"
        duration_minutes: 15
        join_url: https://meet.example/j/991468031
        status: ended
        participants:
        - {email: andrzej.suzuki@lamplitstage.example, role: host, status: accepted}
        - {email: morag@lamplitstage.example, role: attendee, status: accepted}
        created_at: "2025-12-10T12:30:00+00:00"
        updated_at: "2025-12-10T12:45:00+00:00"
        recordings:
        - recording_id: REC-MTG-06536980-1
          url: https://meet.example/recordings/REC-MTG-06536980-1
          created_at: "2025-12-10T12:45:00+00:00"
          duration_minutes: 7
          summary: 'Lennart asked who actually reads the education pack; a few guesses, no real answer. The second half of
            the education pack is repetitive, though the rest reads well. Payroll have put it through: E-68775 gets 4 more
            days in the current year, in exchange for overtime. Brief disagreement over the get-in times: Lennart would ask
            around before changing anything, while others remember trying that last autumn. Judith sketched a before-and-after
            comparison to explain all this, still very rough. Went round and collected what we are only assuming about the
            get-in times and got to eight items, half of them duplicates.'
      - meeting_id: MTG-06821743
        topic: Word with Ngozi Hoang
        agenda: ""
        host: ngozi.hoang@lamplitstage.example
        start_time: "2026-01-12T11:30:00+00:00"
        duration_minutes: 15
        join_url: https://meet.example/j/450541113
        status: ended
        participants:
        - {email: ngozi.hoang@lamplitstage.example, role: host, status: accepted}
        - {email: morag@lamplitstage.example, role: attendee, status: accepted}
        created_at: "2026-01-12T11:30:00+00:00"
        updated_at: "2026-01-12T11:45:00+00:00"
        recordings:
        - recording_id: REC-MTG-06821743-1
          url: https://meet.example/recordings/REC-MTG-06821743-1
          created_at: "2026-01-12T11:45:00+00:00"
          duration_minutes: 15
          summary: Long discussion of the school workshops, since several people had asked. A brief flap a couple of weeks
            ago ("a costume has torn") came to light through Rhys on a second look and took most of a morning to sort out.
            Noted that Ngozi Hoang took all of 7 January as annual leave, which never got into the calendar. Sabine suggested
            a simple diagram to explain the school workshops, and people liked it.
    todo:
      tasks:
      - task_id: todo_06735122
        title: Word with Klaus Kirkwood
        description: 'Picked up where we left off on sponsorship, mainly to get everyone on the same page. Klaus dug out the
          mail trail on all this a couple of weeks ago and found less than expected. Linh Gagnon was only needed for two of
          the three days: the person they were filling in for worked the last one as normal. Lennart had a chat with Rhys
          earlier this week and came away with four new questions on sponsorship. Credit to Lennart, who stepped in to book
          the ferry last month.'
        due_date: "2026-01-02"
        status: completed
        priority: medium
        created_at: "2026-01-02T10:53:42+00:00"
    workmail:
      messages:
      - message_id: WMSG-06374578
        from: Eilidh Erdogdu <eilidh.erdogdu@lamplitstage.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Year-end leave: Ngozi Hoang'
        body: |-
          Hi, Morag,

          Ngozi Hoang ends the old leave year with 6 days unused.

          All the best,
          Eilidh
        labels: [INBOX]
        is_read: true
        date: "2025-11-21T17:22:23+00:00"
      - message_id: WMSG-06460872
        from: Ngozi Hoang <ngozi.hoang@lamplitstage.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: My time off
        body: |-
          Hey Morag,

          Hope things are not too hectic for you.

          Change of plan again: the leave from 2 December that I cancelled is back on, just as first booked.

          Hope the above is clear.

          Thanks,
          Ngozi
        labels: [INBOX]
        is_read: true
        date: "2025-12-01T17:05:16+00:00"
      - message_id: WMSG-06675121
        from: Ngozi Hoang <ngozi.hoang@lamplitstage.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: About my days off
        body: |-
          Hey Morag,

          I was ill in bed on 24 December, in the middle of my leave. The doctor's certificate is with personnel.

          Hope that is easy to follow.

          Best wishes,
          Ngozi
        labels: [INBOX]
        is_read: true
        date: "2025-12-26T12:13:00+00:00"
