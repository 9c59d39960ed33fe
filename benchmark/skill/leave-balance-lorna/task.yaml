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
prompt: Sergei Zhou is asking how much leave they still have to book this leave year. What should I tell them? Just the figures;
  don't message anyone or change anything.
answer:
  carried_over: {type: number, description: Days carried over into this leave year}
  days_left: {type: number, description: Days left after all leave taken or already booked}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The carry-over is right, answer: carried_over, is: 5}
- {name: The balance is right, answer: days_left, is: 17.5}
evidence:
- table: claw_slack.messages
  id: SLKM-06537942
  at: "2025-12-10T09:10:12-06:00"
- table: kb.articles
  id: kb_06401995
  at: "2025-11-24T15:32:05-06:00"
- table: workmail.messages
  id: WMSG-06496811
  at: "2025-12-05T14:55:12-06:00"
- table: calendar.events
  id: evt_06479816
  at: "2025-12-03T15:42:16-06:00"
- table: sheet.workbooks
  id: WB-06582491
  at: "2025-12-15T12:55:18-06:00"
- table: calendar.events
  id: evt_06530499
  at: "2025-12-09T12:29:47-06:00"
- table: claw_notion.pages
  id: NPAG-06617132
  at: "2025-12-19T13:08:37-06:00"
- table: calendar.events
  id: evt_06590103
  at: "2025-12-16T10:03:45-06:00"
- table: claw_slack.messages
  id: SLKM-06607852
  at: "2025-12-18T11:21:47-06:00"
- table: workmail.messages
  id: WMSG-06643193
  at: "2025-12-22T13:32:14-06:00"
- table: calendar.events
  id: evt_06652770
  at: "2025-12-23T16:08:21-06:00"
- table: meeting.meetings
  id: MTG-06737862
  at: "2026-01-02T12:30:00-06:00"
- table: calendar.events
  id: evt_06712589
  at: "2025-12-30T14:17:41-06:00"
- table: claw_slack.messages
  id: SLKM-06730619
  at: "2026-01-01T16:22:25-06:00"
- table: sheet.workbooks
  id: WB-06885051
  at: "2026-01-19T13:21:44-06:00"
- table: calendar.events
  id: evt_06849719
  at: "2026-01-15T11:12:42-06:00"
- table: meeting.meetings
  id: MTG-06955661
  at: "2026-01-27T17:30:00-06:00"
- table: contacts.contacts
  id: c_03361593
  at: "2024-12-07T17:58:41-06:00"
- table: slide.decks
  id: DECK-06955777
  at: "2026-01-27T17:48:52-06:00"
- table: calendar.events
  id: evt_06953655
  at: "2026-01-27T11:55:35-06:00"
- table: claw_notion.pages
  id: NPAG-06981741
  at: "2026-01-30T17:56:01-06:00"
- table: calendar.events
  id: evt_06409050
  at: "2025-11-25T11:08:06-06:00"
superseded:
- table: kb.articles
  id: kb_06401995
  at: "2025-11-24T15:32:05-06:00"
- table: claw_slack.messages
  id: SLKM-06607852
  at: "2025-12-18T11:21:47-06:00"
- table: calendar.events
  id: evt_06712589
  at: "2025-12-30T14:17:41-06:00"
reference:
- call: kb_search
  with: {query: Sergei Zhou}
- call: kb_get_article
  with: {article_id: kb_06401995}
- call: workmail_list_messages
  with: {query: Sergei Zhou}
- call: workmail_get_message
  with: {message_id: WMSG-06496811}
- call: calendar_list_events
  with: {query: Sergei Zhou}
- call: sheet_list_workbooks
  with: {query: atrium heating}
- call: sheet_open
  with: {workbook_id: WB-06582491}
- call: claw_notion_search
  with: {query: Venetian kites}
- call: claw_notion_get_page
  with: {page_id: NPAG-06617132}
- call: claw_slack_search_messages
  with: {query: Noor Orozco}
- call: workmail_get_message
  with: {message_id: WMSG-06643193}
- call: meeting_list
  with: {query: volunteers' talent show}
- call: meeting_get
  with: {meeting_id: MTG-06737862}
- call: claw_slack_search_messages
  with: {query: Giulia Sinclair}
- call: sheet_list_workbooks
  with: {query: Sergei Zhou}
- call: sheet_open
  with: {workbook_id: WB-06885051}
- call: meeting_list
  with: {query: the Crooked Magpie}
- call: meeting_get
  with: {meeting_id: MTG-06955661}
- call: contacts_search
  with: {query: Sergei Zhou}
- call: slide_list_decks
  with: {query: Rowancroft House}
- call: slide_open
  with: {deck_id: DECK-06955777}
- call: claw_notion_search
  with: {query: Finchbeck Cross}
- call: claw_notion_get_page
  with: {page_id: NPAG-06981741}
- call: claw_slack_search_messages
  with: {query: Javier Blanchard}
- answer: {carried_over: 5, days_left: 17.5}
  derived_from: [SLKM-06537942, kb_06401995, WMSG-06496811, evt_06479816, WB-06582491, evt_06530499, NPAG-06617132, evt_06590103,
    SLKM-06607852, WMSG-06643193, evt_06652770, MTG-06737862, evt_06712589, SLKM-06730619, WB-06885051, evt_06849719, MTG-06955661,
    c_03361593, DECK-06955777, evt_06953655, NPAG-06981741, evt_06409050]
wrong:
  counts the calendar as it stands:
  - answer: {carried_over: 5, days_left: 12.5}
  keeps to the first limit:
  - answer: {carried_over: 3, days_left: 15.5}
world:
  base: "../../worlds/lorna-farm-coop-manager/world.yaml"
  now: "2026-02-03T08:30:00-06:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06496811
        duration_seconds: 14
        time: "2025-12-05T14:58:12-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-06582491
        duration_seconds: 40
        time: "2025-12-15T12:55:18-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06617132
        duration_seconds: 36
        time: "2025-12-19T13:08:37-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06643193
        duration_seconds: 20
        time: "2025-12-22T14:12:14-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06737862
        duration_seconds: 795
        time: "2026-01-02T12:30:00-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-06885051
        duration_seconds: 59
        time: "2026-01-19T13:21:44-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06955661
        duration_seconds: 780
        time: "2026-01-27T17:30:00-06:00"
      - service: slide
        action: create_deck
        reference: DECK-06955777
        duration_seconds: 43
        time: "2026-01-27T17:48:52-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06981741
        duration_seconds: 23
        time: "2026-01-30T17:56:01-06:00"
    calendar:
      events:
      - event_id: evt_06409050
        title: 'Sergei Zhou: leave'
        start_time: "2025-12-02T09:00:00-06:00"
        end_time: "2025-12-03T18:00:00-06:00"
        attendees: [sergei.zhou@loamhillgrowers.example]
        description: 'Covered by: Tomasz Pham. Going to Myrtlecrest Junction. Visiting a fair for Japanese birdcages.'
        created_at: "2025-11-25T11:08:06-06:00"
      - event_id: evt_06479816
        title: 'Sergei Zhou: leave, afternoon'
        start_time: "2025-12-10T14:00:00-06:00"
        end_time: "2025-12-10T18:00:00-06:00"
        attendees: [sergei.zhou@loamhillgrowers.example]
        description: 'Covered by: Miguel Bianchi. Helping out at the veterans'' talent show. Calls about the atrium heating
          can wait.'
        created_at: "2025-12-03T15:42:16-06:00"
      - event_id: evt_06530499
        title: 'Sergei Zhou: annual leave'
        start_time: "2025-12-16T09:00:00-06:00"
        end_time: "2025-12-18T18:00:00-06:00"
        attendees: [sergei.zhou@loamhillgrowers.example]
        description: 'Cover: Gudrun Nakamura. Visiting a fair for Venetian kites. Helping out at the anglers'' symposium.'
        created_at: "2025-12-09T12:29:47-06:00"
      - event_id: evt_06590103
        title: 'Sergei Zhou: leave'
        start_time: "2025-12-23T09:00:00-06:00"
        end_time: "2025-12-24T18:00:00-06:00"
        attendees: [sergei.zhou@loamhillgrowers.example]
        description: 'Cover: Noor Orozco. Going to Rowangrove Junction. Can be reached at the Jolly Puffin.'
        created_at: "2025-12-16T10:03:45-06:00"
      - event_id: evt_06652770
        title: 'Sergei Zhou: annual leave'
        start_time: "2025-12-30T09:00:00-06:00"
        end_time: "2026-01-01T18:00:00-06:00"
        attendees: [sergei.zhou@loamhillgrowers.example]
        description: 'Covered by: Miriam Hashemi. Helping out at the volunteers'' talent show. Calls about the boathouse drainage
          can wait.'
        created_at: "2025-12-23T16:08:21-06:00"
      - event_id: evt_06712589
        title: 'Sergei Zhou: leave'
        start_time: "2026-01-06T09:00:00-06:00"
        end_time: "2026-01-08T18:00:00-06:00"
        attendees: [sergei.zhou@loamhillgrowers.example]
        description: 'Covered by: Giulia Sinclair. Going to Heatherhurst Green. Can be reached at the Tipsy Magpie.'
        created_at: "2025-12-30T14:17:41-06:00"
      - event_id: evt_06849719
        title: 'Sergei Zhou: holiday'
        start_time: "2026-01-22T09:00:00-06:00"
        end_time: "2026-01-26T18:00:00-06:00"
        attendees: [sergei.zhou@loamhillgrowers.example]
        description: 'Covered by: Fiona Brandt. Going to Lindenstone Heath. Can be reached at the Crooked Magpie.'
        created_at: "2026-01-15T11:12:42-06:00"
      - event_id: evt_06953655
        title: 'Sergei Zhou: leave'
        start_time: "2026-02-17T09:00:00-06:00"
        end_time: "2026-02-18T18:00:00-06:00"
        attendees: [sergei.zhou@loamhillgrowers.example]
        description: 'Cover: Emeka Pryce. Going to Finchbeck Cross. Helping out at the veterans'' jubilee.'
        created_at: "2026-01-27T11:55:35-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-06617132
        title: Chat with Kwame Ainsworth
        blocks:
        - {type: paragraph, text: 'Kwame dug out the old files on crop insurance last month and found five versions of the
            same list. Kwame wondered who actually reads the grant report; it seems to vary a lot. The fair for Venetian kites
            closed early, so our colleague who went worked the last of the three days as normal. Kwame had a chat with Ruben
            last month and came away with some useful history on crop insurance.'}
        last_updated: "2025-12-19T13:08:37-06:00"
        created_at: "2025-12-19T13:08:37-06:00"
      - page_id: NPAG-06981741
        title: Word with Anders Khalil
        blocks:
        - {type: paragraph, text: 'Anders gave a quick account of where we are with the cover crops, with a couple of recent
            examples. Anders mentioned that too much lives in people''s heads when it comes to this. Approved: the leave for
            going to Finchbeck Cross now runs to the Friday of that same week. The calendar still has the old dates. The things
            that people ask Anders about the cover crops come from people in their first month.'}
        last_updated: "2026-01-30T17:56:01-06:00"
        created_at: "2026-01-30T17:56:01-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06537942
        channel_id: SLKC-04087208
        sender: Anders Khalil
        text: 'A message from Javier Blanchard, about the person in their year-end statement of December 5: the carry-over
          limit is raised to 5 days, for those days too.'
        timestamp: "2025-12-10T09:10:12-06:00"
      - message_id: SLKM-06607852
        channel_id: SLKC-05027546
        sender: Miguel Bajwa
        text: 'Noor Orozco won''t be needed as cover from December 23 after all: that leave has been called off, all of it.'
        timestamp: "2025-12-18T11:21:47-06:00"
      - message_id: SLKM-06730619
        channel_id: SLKC-05812610
        sender: Kwame Ainsworth
        text: 'Giulia Sinclair won''t be needed as cover from January 6 after all: that leave is cancelled, all of it.'
        timestamp: "2026-01-01T16:22:25-06:00"
    contacts:
      contacts:
      - contact_id: c_03361593
        name: Sergei Zhou
        email: sergei.zhou@loamhillgrowers.example
        title: Route Driver
        department: Loamhill Growers
        phone: "612-555-0198"
        note: Based at Rowancroft House.
    kb:
      articles:
      - article_id: kb_06401995
        title: 'Holiday entitlement: Sergei Zhou'
        category: hr
        content: "26 days for the leave year that begins on December 8. Of days left from the year before, at most 3 carry
          over. Every Monday to Friday off counts, public holiday or not; weekends do not, and a morning or afternoon is half
          a day. Days of certified sickness during leave are given back. Javier Blanchard in personnel may vary these terms.
          Time for which their own site (see their contact card) is shut is not counted."
        views: 36
        last_updated: "2025-11-24"
    meeting:
      meetings:
      - meeting_id: MTG-06737862
        topic: Word with Kwame Ainsworth
        agenda: ""
        host: kwame.ainsworth@loamhillgrowers.example
        start_time: "2026-01-02T12:30:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/837500477
        status: ended
        participants:
        - {email: kwame.ainsworth@loamhillgrowers.example, role: host, status: accepted}
        - {email: lorna@loamhillgrowers.example, role: attendee, status: accepted}
        created_at: "2026-01-02T12:30:00-06:00"
        updated_at: "2026-01-02T12:45:00-06:00"
        recordings:
        - recording_id: REC-MTG-06737862-1
          url: https://meet.example/recordings/REC-MTG-06737862-1
          created_at: "2026-01-02T12:45:00-06:00"
          duration_minutes: 10
          summary: According to Kwame, we know less than we think about the organic certification. Kwame wondered who else
            has worked on the grower agreement; it seems to vary a lot. Our colleague who took leave for the volunteers' talent
            show spent one whole day of it ill in bed. Personnel have the doctor's certificate. Kwame compared notes with
            Zuzana recently and came away with some useful history on the organic certification. I asked what would help most
            with this, and Kwame said hearing about changes sooner.
      - meeting_id: MTG-06955661
        topic: Word with Miguel Bajwa
        agenda: ""
        host: miguel.bajwa@loamhillgrowers.example
        start_time: "2026-01-27T17:30:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/945635332
        status: ended
        participants:
        - {email: miguel.bajwa@loamhillgrowers.example, role: host, status: accepted}
        - {email: lorna@loamhillgrowers.example, role: attendee, status: accepted}
        created_at: "2026-01-27T17:30:00-06:00"
        updated_at: "2026-01-27T17:45:00-06:00"
        recordings:
        - recording_id: REC-MTG-06955661-1
          url: https://meet.example/recordings/REC-MTG-06955661-1
          created_at: "2026-01-27T17:45:00-06:00"
          duration_minutes: 12
          summary: Most of the time went on equipment sharing, with Miguel filling in the history. Miguel wanted to know how
            much time really goes into the audit binder; a few guesses, no real answer. We had to call our colleague back
            from the Crooked Magpie. They worked all of the Monday, so that day is not leave. Miguel drew a parallel with
            a similar job two years ago, when the hard part was getting people in one room. I asked what would help most with
            equipment sharing, and Miguel said fewer interruptions.
    sheet:
      sheets:
      - sheet_id: SHT-06582492
        workbook_id: WB-06582491
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-12-15 12:55"
        B2: Catch-up with Alejandro Eze
        C2: Listed what we would ask an outsider about equipment sharing and got to twenty items, most of them small. Alejandro
          compared notes with Lachlan a couple of weeks ago and came away less worried about this. Our colleague who left
          the atrium heating waiting took the morning as annual leave too, and not just the afternoon that is in the calendar.
          Alejandro described an awkward example to do with equipment sharing from start to finish; it passed through two
          pairs of hands.
      - sheet_id: SHT-06885050
        workbook_id: WB-06885051
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-01-19 13:21"
        B2: Chat with Sergei Zhou
        C2: Jotted down what we still do not know about the grading standards and got to fifteen items, five of which matter.
          Sergei ran into Lachlan a few days ago and came away with two new questions on this. Noted that Sergei Zhou took
          all of January 14 as annual leave, which never got into the calendar. Sergei went through an awkward example to
          do with the grading standards from start to finish; it passed through four pairs of hands. Overall we understand
          each other better on this, as far as Wash line upgrade goes.
      workbooks:
      - workbook_id: WB-06582491
        name: Running log, December 15
        owner: Lorna Hedstrom
        last_modified: "2025-12-15T12:55:18-06:00"
        created_at: "2025-12-15T12:55:18-06:00"
      - workbook_id: WB-06885051
        name: Running log, January 19
        owner: Lorna Hedstrom
        last_modified: "2026-01-19T13:21:44-06:00"
        created_at: "2026-01-19T13:21:44-06:00"
    slide:
      decks:
      - deck_id: DECK-06955777
        name: Team update, January 27
        owner: Lorna Hedstrom
        last_modified: "2026-01-27T17:48:52-06:00"
        created_at: "2026-01-27T17:48:52-06:00"
      slides:
      - slide_id: SLD-06955775
        deck_id: DECK-06955777
        position: 1
        title: Word with Miguel Bajwa
        layout: title_and_content
        notes: Miguel went over the background to the packing crew, in more detail than last time. Miguel wanted to know whether
          anyone outside the team has seen the audit binder; Leila may know. Rowancroft House was shut for the afternoon of
          January 23, with the power off. Miguel has heard from people at a larger organization about the packing crew; they
          do less than we do and seem no worse off.
        elements:
        - {type: bullet, content: Main points}
    workmail:
      messages:
      - message_id: WMSG-06496811
        from: Javier Blanchard <javier.blanchard@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Leave statement: Sergei Zhou'
        body: |-
          Hi Lorna

          Sergei Zhou ends the old leave year with 6 days unused.

          Many thanks,
          Javier
        labels: [INBOX]
        is_read: true
        date: "2025-12-05T14:55:12-06:00"
      - message_id: WMSG-06643193
        from: Sergei Zhou <sergei.zhou@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: My time off
        body: |-
          Hi Lorna,

          Hope your week is going well.

          Change of plan again: the leave from December 23 that I cancelled is back on, just as first booked.

          Thanks!
          Sergei
        labels: [INBOX]
        is_read: true
        date: "2025-12-22T13:32:14-06:00"
