format: claw-task/1
id: leave-balance-sanne
name: Work out how much leave someone has left
language: en
labels:
  scenario: Office_Productivity/Calendar
  capabilities: [Math_Computation, Logic_Reasoning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: leave_balance
  kind: info_aggregation
  difficulty: hard
  persona: sanne
mode: tool
prompt: Magnus Nikolaidis wants to know how much leave they still have to book this leave year. What should I tell them? Just
  the figures; don't message anyone or change anything.
answer:
  carried_over: {type: number, description: Days carried over into this leave year}
  days_left: {type: number, description: Days left after all leave taken or already booked}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The carry-over is right, answer: carried_over, is: 7}
- {name: The balance is right, answer: days_left, is: 23.0}
evidence:
- table: claw_slack.messages
  id: SLKM-07686052
  at: "2026-04-22T14:21:34+02:00"
- table: kb.articles
  id: kb_07547589
  at: "2026-04-06T13:44:09+02:00"
- table: stumail.messages
  id: STUM-07641346
  at: "2026-04-17T10:11:00+02:00"
- table: calendar.events
  id: evt_07623924
  at: "2026-04-15T09:46:34+02:00"
- table: calendar.events
  id: evt_07675740
  at: "2026-04-21T09:43:14+02:00"
- table: claw_slack.messages
  id: SLKM-07692789
  at: "2026-04-23T09:04:07+02:00"
- table: stumail.messages
  id: STUM-07729242
  at: "2026-04-27T14:19:57+02:00"
- table: calendar.events
  id: evt_07738808
  at: "2026-04-28T16:54:05+02:00"
- table: claw_slack.messages
  id: SLKM-07765023
  at: "2026-05-01T17:43:54+02:00"
- table: notes.notes
  id: note_07825224
  at: "2026-05-08T16:56:39+02:00"
- table: calendar.events
  id: evt_07799377
  at: "2026-05-05T17:09:22+02:00"
- table: stumail.messages
  id: STUM-07884508
  at: "2026-05-15T13:37:26+02:00"
- table: calendar.events
  id: evt_07857674
  at: "2026-05-12T11:05:27+02:00"
- table: claw_slack.messages
  id: SLKM-07876665
  at: "2026-05-14T15:50:24+02:00"
- table: claw_notion.pages
  id: NPAG-08031738
  at: "2026-06-01T14:35:50+02:00"
- table: calendar.events
  id: evt_07997064
  at: "2026-05-28T14:17:03+02:00"
- table: contacts.contacts
  id: c_03408705
  at: "2024-12-13T11:50:54+01:00"
- table: calendar.events
  id: evt_08100569
  at: "2026-06-09T13:48:09+02:00"
- table: calendar.events
  id: evt_08099311
  at: "2026-06-09T10:18:08+02:00"
- table: meeting.meetings
  id: MTG-08126111
  at: "2026-06-12T12:45:00+02:00"
- table: calendar.events
  id: evt_07555537
  at: "2026-04-07T11:49:25+02:00"
- table: meeting.meetings
  id: MTG-07805354
  at: "2026-05-06T09:45:00+02:00"
superseded:
- table: kb.articles
  id: kb_07547589
  at: "2026-04-06T13:44:09+02:00"
- table: claw_slack.messages
  id: SLKM-07692789
  at: "2026-04-23T09:04:07+02:00"
- table: calendar.events
  id: evt_07857674
  at: "2026-05-12T11:05:27+02:00"
reference:
- call: kb_search
  with: {query: Magnus Nikolaidis}
- call: kb_get_article
  with: {article_id: kb_07547589}
- call: stumail_list_messages
  with: {query: Magnus Nikolaidis}
- call: stumail_get_message
  with: {message_id: STUM-07641346}
- call: calendar_list_events
  with: {query: Magnus Nikolaidis}
- call: claw_slack_search_messages
  with: {query: Wilhelmina Castillo}
- call: stumail_get_message
  with: {message_id: STUM-07729242}
- call: claw_slack_search_messages
  with: {query: Valentina Korhonen}
- call: notes_list
  with: {query: Matilda Ramirez}
- call: notes_get
  with: {note_id: note_07825224}
- call: stumail_get_message
  with: {message_id: STUM-07884508}
- call: claw_slack_search_messages
  with: {query: Nuno Joshi}
- call: claw_notion_search
  with: {query: Magnus Nikolaidis}
- call: claw_notion_get_page
  with: {page_id: NPAG-08031738}
- call: contacts_search
  with: {query: Magnus Nikolaidis}
- call: calendar_list_events
  with: {query: Rowancroft House}
- call: meeting_list
  with: {query: LV-84264}
- call: meeting_get
  with: {meeting_id: MTG-08126111}
- call: meeting_list
  with: {query: E-29912}
- call: meeting_get
  with: {meeting_id: MTG-07805354}
- call: claw_slack_search_messages
  with: {query: Ludovic Jimenez}
- answer: {carried_over: 7, days_left: 23.0}
  derived_from: [SLKM-07686052, kb_07547589, STUM-07641346, evt_07623924, evt_07675740, SLKM-07692789, STUM-07729242, evt_07738808,
    SLKM-07765023, note_07825224, evt_07799377, STUM-07884508, evt_07857674, SLKM-07876665, NPAG-08031738, evt_07997064, c_03408705,
    evt_08100569, evt_08099311, MTG-08126111, evt_07555537, MTG-07805354]
wrong:
  counts the calendar as it stands:
  - answer: {carried_over: 7, days_left: 14.5}
  keeps to the first limit:
  - answer: {carried_over: 4, days_left: 20.0}
world:
  base: "../../worlds/sanne-doctoral-student/world.yaml"
  now: "2026-06-16T08:30:00+02:00"
  services:
    activity:
      events:
      - service: stumail
        action: read_message
        reference: STUM-07641346
        duration_seconds: 31
        time: "2026-04-17T10:29:00+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07729242
        duration_seconds: 12
        time: "2026-04-27T14:21:57+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07805354
        duration_seconds: 657
        time: "2026-05-06T09:45:00+02:00"
      - service: notes
        action: save_note
        reference: note_07825224
        duration_seconds: 24
        time: "2026-05-08T16:56:39+02:00"
      - service: stumail
        action: read_message
        reference: STUM-07884508
        duration_seconds: 53
        time: "2026-05-15T14:02:26+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08031738
        duration_seconds: 39
        time: "2026-06-01T14:35:50+02:00"
      - service: calendar
        action: create_event
        reference: evt_08100569
        duration_seconds: 20
        time: "2026-06-09T13:48:09+02:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08126111
        duration_seconds: 738
        time: "2026-06-12T12:45:00+02:00"
    calendar:
      events:
      - event_id: evt_07555537
        title: 'Magnus Nikolaidis: annual leave'
        start_time: "2026-04-14T09:00:00+02:00"
        end_time: "2026-04-15T18:00:00+02:00"
        attendees: [magnus.nikolaidis@waddenrand.example]
        description: 'Cover: Neville Bellamy. Request LV-94266.'
        created_at: "2026-04-07T11:49:25+02:00"
      - event_id: evt_07623924
        title: 'Magnus Nikolaidis: leave, afternoon'
        start_time: "2026-04-22T14:00:00+02:00"
        end_time: "2026-04-22T18:00:00+02:00"
        attendees: [magnus.nikolaidis@waddenrand.example]
        description: 'Cover: Bruno Grimaldi. Request LV-52953.'
        created_at: "2026-04-15T09:46:34+02:00"
      - event_id: evt_07675740
        title: 'Magnus Nikolaidis: annual leave'
        start_time: "2026-04-28T09:00:00+02:00"
        end_time: "2026-04-29T18:00:00+02:00"
        attendees: [magnus.nikolaidis@waddenrand.example]
        description: 'Covered by: Wilhelmina Castillo. Request LV-92942.'
        created_at: "2026-04-21T09:43:14+02:00"
      - event_id: evt_07738808
        title: 'Magnus Nikolaidis: holiday'
        start_time: "2026-05-05T09:00:00+02:00"
        end_time: "2026-05-07T18:00:00+02:00"
        attendees: [magnus.nikolaidis@waddenrand.example]
        description: 'Covered by: Valentina Korhonen. Request LV-88095.'
        created_at: "2026-04-28T16:54:05+02:00"
      - event_id: evt_07799377
        title: 'Magnus Nikolaidis: holiday'
        start_time: "2026-05-12T09:00:00+02:00"
        end_time: "2026-05-14T18:00:00+02:00"
        attendees: [magnus.nikolaidis@waddenrand.example]
        description: 'Covered by: Caleb Wojcik. Request LV-94544.'
        created_at: "2026-05-05T17:09:22+02:00"
      - event_id: evt_07857674
        title: 'Magnus Nikolaidis: annual leave'
        start_time: "2026-05-19T09:00:00+02:00"
        end_time: "2026-05-21T18:00:00+02:00"
        attendees: [magnus.nikolaidis@waddenrand.example]
        description: 'Cover: Nuno Joshi. Request LV-72501.'
        created_at: "2026-05-12T11:05:27+02:00"
      - event_id: evt_07997064
        title: 'Magnus Nikolaidis: holiday'
        start_time: "2026-06-04T09:00:00+02:00"
        end_time: "2026-06-08T18:00:00+02:00"
        attendees: [magnus.nikolaidis@waddenrand.example]
        description: 'Cover: Zoltan Lombardi. Request LV-87637.'
        created_at: "2026-05-28T14:17:03+02:00"
      - event_id: evt_08099311
        title: 'Magnus Nikolaidis: leave'
        start_time: "2026-07-07T09:00:00+02:00"
        end_time: "2026-07-08T18:00:00+02:00"
        attendees: [magnus.nikolaidis@waddenrand.example]
        description: 'Cover: Rohan Mensah. Request LV-84264.'
        created_at: "2026-06-09T10:18:08+02:00"
      - event_id: evt_08100569
        title: Word with Takumi Korhonen
        start_time: "2026-06-09T13:30:00+02:00"
        end_time: "2026-06-09T13:45:00+02:00"
        attendees: [sanne@waddenrand.example, takumi.korhonen@waddenrand.example]
        description: 'According to Keiko, we have been going round in circles on the isotope results. Wanjiru pulled up model
          accuracy for the last four weeks: fairly flat. Rowancroft House was shut for the afternoon of 5 June, with the power
          off. Yolanda compared it with what happened last spring, when we overthought the isotope results and underthought
          the handover.'
        created_at: "2026-06-09T13:48:09+02:00"
    claw_notion:
      pages:
      - page_id: NPAG-08031738
        title: Call with Magnus Nikolaidis
        blocks:
        - {type: paragraph, text: 'Roxanne wanted to know how much time really goes into the grant summary; a few guesses,
            no real answer. Josephine floated a worked example to help newcomers with species identification, and people liked
            it. Noted that Magnus Nikolaidis took all of 27 May as annual leave, which never got into the calendar. On balance
            we understand each other better on this, said Roxanne.'}
        last_updated: "2026-06-01T14:35:50+02:00"
        created_at: "2026-06-01T14:35:50+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-07686052
        channel_id: SLKC-06001693
        sender: Oksana Esposito
        text: 'A message from Ludovic Jimenez, about the person in their year-end statement of 17 April: the carry-over limit
          is raised to 7 days, for those days too.'
        timestamp: "2026-04-22T14:21:34+02:00"
      - message_id: SLKM-07692789
        channel_id: SLKC-06111692
        sender: Takumi Korhonen
        text: 'Wilhelmina Castillo won''t be needed as cover from 28 April after all: that leave is cancelled, all of it.'
        timestamp: "2026-04-23T09:04:07+02:00"
      - message_id: SLKM-07765023
        channel_id: SLKC-05682055
        sender: Roxanne Machado
        text: Valentina Korhonen can't step in from 5 May, so Matilda Ramirez will do it instead.
        timestamp: "2026-05-01T17:43:54+02:00"
      - message_id: SLKM-07876665
        channel_id: SLKC-04824825
        sender: Roxanne Machado
        text: 'Nuno Joshi won''t be needed as cover from 19 May after all: that leave has been called off, all of it.'
        timestamp: "2026-05-14T15:50:24+02:00"
    contacts:
      contacts:
      - {contact_id: c_03408705, name: Magnus Nikolaidis, email: magnus.nikolaidis@waddenrand.example, title: Doctoral Candidate,
        department: Waddenrand Institute, phone: +44 7700 900799, note: Based at Rowancroft House.}
    kb:
      articles:
      - article_id: kb_07547589
        title: 'Leave terms: Magnus Nikolaidis'
        category: hr
        content: "26 days for the leave year that begins on 20 April. Of days left from the year before, at most 4 carry over.
          Every Monday to Friday off counts, public holiday or not; weekends do not, and a morning or afternoon is half a
          day. Days of certified sickness during leave are given back. Ludovic Jimenez in personnel may vary these terms.
          Time for which their own site (see their contact card) is shut is not counted. Payroll, who may add days, know them
          only as E-29912."
        views: 352
        last_updated: "2026-04-06"
    meeting:
      meetings:
      - meeting_id: MTG-07805354
        topic: Chat with Oksana Esposito
        agenda: ""
        host: oksana.esposito@waddenrand.example
        start_time: "2026-05-06T09:45:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/761845003
        status: ended
        participants:
        - {email: oksana.esposito@waddenrand.example, role: host, status: accepted}
        - {email: sanne@waddenrand.example, role: attendee, status: accepted}
        created_at: "2026-05-06T09:45:00+02:00"
        updated_at: "2026-05-06T10:00:00+02:00"
        recordings:
        - recording_id: REC-MTG-07805354-1
          url: https://meet.example/recordings/REC-MTG-07805354-1
          created_at: "2026-05-06T10:00:00+02:00"
          duration_minutes: 10
          summary: 'Keiko reread the notes on the journal choice last week and found that we had asked the same questions
            last year. Keiko is a little uneasy that my funding will run out first; it came up last week as well. Payroll
            have put it through: E-29912 gets 4 more days in the current year, in exchange for overtime. Wrote up on the board
            what we are only assuming about the journal choice and got to eleven items, half of them duplicates. By the end
            we understand each other better on the subject.'
      - meeting_id: MTG-08126111
        topic: Call with Oksana Esposito
        agenda: ""
        host: oksana.esposito@waddenrand.example
        start_time: "2026-06-12T12:45:00+02:00"
        duration_minutes: 15
        join_url: https://meet.example/j/202354732
        status: ended
        participants:
        - {email: oksana.esposito@waddenrand.example, role: host, status: accepted}
        - {email: sanne@waddenrand.example, role: attendee, status: accepted}
        created_at: "2026-06-12T12:45:00+02:00"
        updated_at: "2026-06-12T13:00:00+02:00"
        recordings:
        - recording_id: REC-MTG-08126111-1
          url: https://meet.example/recordings/REC-MTG-08126111-1
          created_at: "2026-06-12T13:00:00+02:00"
          duration_minutes: 10
          summary: 'Keiko dug out the old files on the grant budget recently and found that we had asked the same questions
            two years ago. One hiccup a few days ago ("the units are mixed") was caught by Josephine on a second look and
            took a couple of days to sort out. Approved stretching LV-84264 to the Friday of that same week. The calendar
            still has the old dates. Quick look at seedling survival for the last six weeks: a bit noisy, no real trend. Listed
            what we still do not know about the grant budget and got to seven items, four of which matter. All in all there
            is less to argue about than we feared on the subject.'
    notes:
      notes:
      - note_id: note_07825224
        title: Word with Roxanne Machado
        participants: [Sanne Veldkamp, Roxanne Machado]
        content: 'Good-natured disagreement about the literature review: Roxanne would simplify it, while others doubt that
          there is time. Keiko showed a first go at a before-and-after comparison to explain all this, still very rough. Matilda
          Ramirez was only needed for two of the three days: the person they were filling in for worked the last one as normal.
          Keiko ran into Selin recently and came away with a simpler way to describe the literature review.'
        created_at: "2026-05-08T16:56:39+02:00"
    stumail:
      messages:
      - message_id: STUM-07641346
        from: Ludovic Jimenez <ludovic.jimenez@waddenrand.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: 'Year-end leave: Magnus Nikolaidis'
        body: |-
          Sanne -

          Magnus Nikolaidis ends the old leave year with 8 days unused.

          Ludovic Jimenez
        labels: [INBOX]
        is_read: true
        date: "2026-04-17T10:11:00+02:00"
      - message_id: STUM-07729242
        from: Magnus Nikolaidis <magnus.nikolaidis@waddenrand.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Leave
        body: |-
          Sanne:

          Just a brief word from my side.

          Sorry to mess you about: the leave from 28 April that I cancelled is back on, just as first booked.

          Questions are welcome, of course.

          Thanks,
          Magnus
        labels: [INBOX]
        is_read: true
        date: "2026-04-27T14:19:57+02:00"
      - message_id: STUM-07884508
        from: Magnus Nikolaidis <magnus.nikolaidis@waddenrand.example>
        to: Sanne Veldkamp <sanne@waddenrand.example>
        subject: Leave
        body: |-
          Sanne,

          I was ill in bed on 13 May, in the middle of my leave. The doctor's certificate is with personnel.

          Thanks,
          Magnus
        labels: [INBOX]
        is_read: true
        date: "2026-05-15T13:37:26+02:00"
