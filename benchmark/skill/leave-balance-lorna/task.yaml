format: claw-task/1
id: leave-balance-lorna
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
  persona: lorna
mode: skill
prompt: Sergei Zhou is asking how much leave they still have to book this leave year. Work it out for me. Just the figures;
  don't message anyone or change anything.
answer:
  carried_over: {type: number, description: Days carried over into this leave year}
  days_left: {type: number, description: Days left after all leave taken or already booked}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The carry-over is right, answer: carried_over, is: 5}
- {name: The balance is right, answer: days_left, is: 21.0}
evidence:
- table: claw_slack.messages
  id: SLKM-06540465
  at: "2025-12-10T16:10:50-06:00"
- table: kb.articles
  id: kb_06401776
  at: "2025-11-24T14:55:12-06:00"
- table: workmail.messages
  id: WMSG-06496360
  at: "2025-12-05T13:39:45-06:00"
- table: calendar.events
  id: evt_06486861
  at: "2025-12-04T11:16:14-06:00"
- table: contacts.contacts
  id: c_05495182
  at: "2025-08-11T17:37:01-05:00"
- table: todo.tasks
  id: todo_06592024
  at: "2025-12-16T15:23:37-06:00"
- table: calendar.events
  id: evt_06532135
  at: "2025-12-09T17:02:36-06:00"
- table: workmail.messages
  id: WMSG-06617329
  at: "2025-12-19T13:40:51-06:00"
- table: calendar.events
  id: evt_06592712
  at: "2025-12-16T17:17:50-06:00"
- table: claw_slack.messages
  id: SLKM-06616626
  at: "2025-12-19T11:43:57-06:00"
- table: todo.tasks
  id: todo_06676348
  at: "2025-12-26T09:37:20-06:00"
- table: calendar.events
  id: evt_06652730
  at: "2025-12-23T16:01:16-06:00"
- table: claw_slack.messages
  id: SLKM-06670297
  at: "2025-12-25T16:49:10-06:00"
- table: workmail.messages
  id: WMSG-06702136
  at: "2025-12-29T09:15:37-06:00"
- table: calendar.events
  id: evt_06719599
  at: "2025-12-31T09:45:59-06:00"
- table: meeting.meetings
  id: MTG-06883932
  at: "2026-01-19T10:15:00-06:00"
- table: calendar.events
  id: evt_06832699
  at: "2026-01-13T11:56:16-06:00"
- table: claw_slack.messages
  id: SLKM-06851457
  at: "2026-01-15T16:02:33-06:00"
- table: calendar.events
  id: evt_06952979
  at: "2026-01-27T10:03:19-06:00"
- table: claw_notion.pages
  id: NPAG-06981464
  at: "2026-01-30T17:09:56-06:00"
- table: calendar.events
  id: evt_06409487
  at: "2025-11-25T12:20:35-06:00"
- table: notes.notes
  id: note_06659078
  at: "2025-12-24T09:39:01-06:00"
superseded:
- table: kb.articles
  id: kb_06401776
  at: "2025-11-24T14:55:12-06:00"
- table: claw_slack.messages
  id: SLKM-06670297
  at: "2025-12-25T16:49:10-06:00"
- table: calendar.events
  id: evt_06832699
  at: "2026-01-13T11:56:16-06:00"
reference:
- call: kb_search
  with: {query: Sergei Zhou}
- call: kb_get_article
  with: {article_id: kb_06401776}
- call: workmail_list_messages
  with: {query: Sergei Zhou}
- call: workmail_get_message
  with: {message_id: WMSG-06496360}
- call: calendar_list_events
  with: {query: Sergei Zhou}
- call: contacts_search
  with: {query: Sergei Zhou}
- call: todo_list_tasks
  with: {query: Larchgate House}
- call: workmail_get_message
  with: {message_id: WMSG-06617329}
- call: claw_slack_search_messages
  with: {query: Paloma Figueroa}
- call: todo_list_tasks
  with: {query: Rafael Andersson}
- call: claw_slack_search_messages
  with: {query: Adrian Mensah}
- call: workmail_get_message
  with: {message_id: WMSG-06702136}
- call: meeting_list
  with: {query: Sergei Zhou}
- call: meeting_get
  with: {meeting_id: MTG-06883932}
- call: claw_slack_search_messages
  with: {query: Dorota Gunawardena}
- call: claw_notion_search
  with: {query: LV-68563}
- call: claw_notion_get_page
  with: {page_id: NPAG-06981464}
- call: notes_list
  with: {query: E-67580}
- call: notes_get
  with: {note_id: note_06659078}
- call: claw_slack_search_messages
  with: {query: Javier Blanchard}
- answer: {carried_over: 5, days_left: 21.0}
  derived_from: [SLKM-06540465, kb_06401776, WMSG-06496360, evt_06486861, c_05495182, todo_06592024, evt_06532135, WMSG-06617329,
    evt_06592712, SLKM-06616626, todo_06676348, evt_06652730, SLKM-06670297, WMSG-06702136, evt_06719599, MTG-06883932, evt_06832699,
    SLKM-06851457, evt_06952979, NPAG-06981464, evt_06409487, note_06659078]
wrong:
  counts the calendar as it stands:
  - answer: {carried_over: 5, days_left: 12.5}
  keeps to the first limit:
  - answer: {carried_over: 3, days_left: 19.0}
world:
  base: "../../worlds/lorna-farm-coop-manager/world.yaml"
  now: "2026-02-03T08:30:00-06:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06496360
        duration_seconds: 42
        time: "2025-12-05T14:22:45-06:00"
      - service: todo
        action: create_task
        reference: todo_06592024
        duration_seconds: 22
        time: "2025-12-16T15:23:37-06:00"
      - service: todo
        action: complete_task
        reference: todo_06592024
        duration_seconds: 19
        time: "2025-12-16T15:23:37-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06617329
        duration_seconds: 18
        time: "2025-12-19T14:14:51-06:00"
      - service: notes
        action: save_note
        reference: note_06659078
        duration_seconds: 44
        time: "2025-12-24T09:39:01-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06670297
        duration_seconds: 46
        time: "2025-12-25T16:50:29-06:00"
      - service: todo
        action: complete_task
        reference: todo_06676348
        duration_seconds: 21
        time: "2025-12-26T09:37:20-06:00"
      - service: todo
        action: create_task
        reference: todo_06676348
        duration_seconds: 58
        time: "2025-12-26T09:37:20-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06702136
        duration_seconds: 26
        time: "2025-12-29T09:56:37-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06851457
        duration_seconds: 137
        time: "2026-01-15T16:03:30-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06883932
        duration_seconds: 889
        time: "2026-01-19T10:15:00-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06981464
        duration_seconds: 140
        time: "2026-01-30T17:09:56-06:00"
    calendar:
      events:
      - event_id: evt_06409487
        title: 'Sergei Zhou: holiday'
        start_time: "2025-12-02T09:00:00-06:00"
        end_time: "2025-12-03T18:00:00-06:00"
        attendees: [sergei.zhou@loamhillgrowers.example]
        description: 'Cover: Kamala Morimoto. Request LV-37215.'
        created_at: "2025-11-25T12:20:35-06:00"
      - event_id: evt_06486861
        title: 'Sergei Zhou: holiday'
        start_time: "2025-12-11T09:00:00-06:00"
        end_time: "2025-12-15T18:00:00-06:00"
        attendees: [sergei.zhou@loamhillgrowers.example]
        description: 'Cover: Astrid Ellison. Request LV-49773.'
        created_at: "2025-12-04T11:16:14-06:00"
      - event_id: evt_06532135
        title: 'Sergei Zhou: annual leave'
        start_time: "2025-12-16T09:00:00-06:00"
        end_time: "2025-12-18T18:00:00-06:00"
        attendees: [sergei.zhou@loamhillgrowers.example]
        description: 'Cover: Lakshmi Papadakis. Request LV-68414.'
        created_at: "2025-12-09T17:02:36-06:00"
      - event_id: evt_06592712
        title: 'Sergei Zhou: holiday'
        start_time: "2025-12-23T09:00:00-06:00"
        end_time: "2025-12-25T18:00:00-06:00"
        attendees: [sergei.zhou@loamhillgrowers.example]
        description: 'Cover: Paloma Figueroa. Request LV-53798.'
        created_at: "2025-12-16T17:17:50-06:00"
      - event_id: evt_06652730
        title: 'Sergei Zhou: leave'
        start_time: "2025-12-30T09:00:00-06:00"
        end_time: "2025-12-31T18:00:00-06:00"
        attendees: [sergei.zhou@loamhillgrowers.example]
        description: 'Covered by: Adrian Mensah. Request LV-69356.'
        created_at: "2025-12-23T16:01:16-06:00"
      - event_id: evt_06719599
        title: 'Sergei Zhou: leave, afternoon'
        start_time: "2026-01-07T14:00:00-06:00"
        end_time: "2026-01-07T18:00:00-06:00"
        attendees: [sergei.zhou@loamhillgrowers.example]
        description: 'Cover: Rafael Ueda. Request LV-29130.'
        created_at: "2025-12-31T09:45:59-06:00"
      - event_id: evt_06832699
        title: 'Sergei Zhou: holiday'
        start_time: "2026-01-20T09:00:00-06:00"
        end_time: "2026-01-22T18:00:00-06:00"
        attendees: [sergei.zhou@loamhillgrowers.example]
        description: 'Cover: Dorota Gunawardena. Request LV-89194.'
        created_at: "2026-01-13T11:56:16-06:00"
      - event_id: evt_06952979
        title: 'Sergei Zhou: annual leave'
        start_time: "2026-02-17T09:00:00-06:00"
        end_time: "2026-02-18T18:00:00-06:00"
        attendees: [sergei.zhou@loamhillgrowers.example]
        description: 'Cover: Babak Dubois. Request LV-68563.'
        created_at: "2026-01-27T10:03:19-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-06981464
        title: Catch-up with Anders Khalil
        blocks:
        - {type: paragraph, text: 'Kwame said that we know less than we think about pest pressure. A brief flap earlier this
            week ("the forklift will not charge") was caught by Alejandro during a routine check and has been dealt with.
            Approved stretching LV-68563 to the Friday of that same week. The calendar still has the old dates. We looked
            at shrink for the last five weeks: one odd week, otherwise steady. Julian compared notes with Alejandro last month
            and came away with four new questions on pest pressure.'}
        last_updated: "2026-01-30T17:09:56-06:00"
        created_at: "2026-01-30T17:09:56-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06540465
        channel_id: SLKC-04087209
        sender: Anders Khalil
        text: 'Passing this on from Javier Blanchard, about the person in their year-end statement of December 5: the carry-over
          limit is raised to 5 days, for those days too.'
        timestamp: "2025-12-10T16:10:50-06:00"
      - message_id: SLKM-06616626
        channel_id: SLKC-04663937
        sender: Noor Ramirez
        text: Paloma Figueroa can't step in from December 23, so Rafael Andersson will do it instead.
        timestamp: "2025-12-19T11:43:57-06:00"
      - message_id: SLKM-06670297
        channel_id: SLKC-05267518
        sender: Ruben Thackeray
        text: 'Adrian Mensah won''t be needed as cover from December 30 after all: that leave has been called off, all of
          it.'
        timestamp: "2025-12-25T16:49:10-06:00"
      - message_id: SLKM-06851457
        channel_id: SLKC-05009605
        sender: Miguel Bajwa
        text: 'Dorota Gunawardena won''t be needed as cover from January 20 after all: that leave has been called off, all
          of it.'
        timestamp: "2026-01-15T16:02:33-06:00"
    contacts:
      contacts:
      - contact_id: c_05495182
        name: Sergei Zhou
        email: sergei.zhou@loamhillgrowers.example
        title: Route Driver
        department: Loamhill Growers
        phone: "617-555-0179"
        note: Based at Larchgate House.
    kb:
      articles:
      - article_id: kb_06401776
        title: 'Holiday entitlement: Sergei Zhou'
        category: hr
        content: "26 days for the leave year that begins on December 8. Of days left from the year before, at most 3 carry
          over. Every Monday to Friday off counts, public holiday or not; weekends do not, and a morning or afternoon is half
          a day. Days of certified sickness during leave are given back. Javier Blanchard in personnel may vary these terms.
          Time for which their own site (see their contact card) is shut is not counted. Payroll, who may add days, know them
          only as E-67580."
        views: 245
        last_updated: "2025-11-24"
    meeting:
      meetings:
      - meeting_id: MTG-06883932
        topic: Word with Sergei Zhou
        agenda: ""
        host: sergei.zhou@loamhillgrowers.example
        start_time: "2026-01-19T10:15:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/320133791
        status: ended
        participants:
        - {email: sergei.zhou@loamhillgrowers.example, role: host, status: accepted}
        - {email: lorna@loamhillgrowers.example, role: attendee, status: accepted}
        created_at: "2026-01-19T10:15:00-06:00"
        updated_at: "2026-01-19T10:30:00-06:00"
        recordings:
        - recording_id: REC-MTG-06883932-1
          url: https://meet.example/recordings/REC-MTG-06883932-1
          created_at: "2026-01-19T10:30:00-06:00"
          duration_minutes: 11
          summary: Ruben went back through the old files on the packing crew last month and found that we had asked the same
            questions last autumn. A brief flap recently ("a buyer rejected the load") came to light through Leila by pure
            chance and was put right the same day. Noted that Sergei Zhou took all of January 14 as annual leave, which never
            got into the calendar. Leila compared it with how things went a while back, when a small trial saved a lot of
            argument. Wrote up on the board what we would ask an outsider about the packing crew and got to nine items, half
            of them duplicates.
    notes:
      notes:
      - note_id: note_06659078
        title: Call with Anders Khalil
        participants: [Lorna Hedstrom, Anders Khalil]
        content: 'We started with the pool prices, mainly to get everyone on the same page. Noor said that we know less than
          we think about all this. Payroll have put it through: E-67580 gets 4 more days in the current year, in exchange
          for overtime. A small scare the other day ("the dock plate is bent") was spotted by Lachlan by pure chance and was
          put right the same day. Wrote up on the board what we are only assuming about the pool prices and got to twenty
          items, six of which matter.'
        created_at: "2025-12-24T09:39:01-06:00"
    todo:
      tasks:
      - task_id: todo_06592024
        title: Call with Miguel Bajwa
        description: Leila dug out the old files on the packing crew last week and found four versions of the same list. A
          small scare earlier this week ("the boxes collapse when wet") was caught by Lachlan on a second look and has been
          dealt with. Larchgate House was shut for the afternoon of December 12, with the power off. Julian sketched a worked
          example to explain the packing crew, and people liked it. Usual grumble on the order system, where search brings
          up everything but what you want. Julian voiced a worry that the trucks are wearing out; it came up earlier this
          week as well.
        due_date: "2025-12-16"
        status: completed
        priority: medium
        created_at: "2025-12-16T15:23:37-06:00"
      - task_id: todo_06676348
        title: Call with Noor Ramirez
        description: 'Some disagreement about the member dues: Alejandro would rather look at the whole picture first, while
          others remember trying that last year. We looked at cost per delivery for the last three weeks: slightly better,
          too early to say why. Rafael Andersson was only needed for two of the three days: the person they were filling in
          for worked the last one as normal. Alejandro is a little uneasy that members are selling around us; we talked it
          through without reaching a conclusion.'
        due_date: "2025-12-26"
        status: completed
        priority: high
        created_at: "2025-12-26T09:37:20-06:00"
    workmail:
      messages:
      - message_id: WMSG-06496360
        from: Javier Blanchard <javier.blanchard@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Leave statement: Sergei Zhou'
        body: |-
          Hi, Lorna,

          Sergei Zhou ends the old leave year with 6 days unused.

          Many thanks,
          Javier
        labels: [INBOX]
        is_read: true
        date: "2025-12-05T13:39:45-06:00"
      - message_id: WMSG-06617329
        from: Sergei Zhou <sergei.zhou@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Leave
        body: |-
          Lorna,

          I was ill in bed on December 17, in the middle of my leave. The doctor's certificate is with personnel.

          Thanks,
          Sergei
        labels: [INBOX]
        is_read: true
        date: "2025-12-19T13:40:51-06:00"
      - message_id: WMSG-06702136
        from: Sergei Zhou <sergei.zhou@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: About my days off
        body: |-
          Lorna,

          Hope this note finds you in good spirits.

          Change of plan again: the leave from December 30 that I cancelled is back on, just as first booked.

          Thanks!
          Sergei
        labels: [INBOX]
        is_read: true
        date: "2025-12-29T09:15:37-06:00"
