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
prompt: The caterer needs the final number for the Myrtleport Grocers reception this morning. How many seats do we need, not
  counting anyone from our own side, and which of the people we invited are coming in person? Don't send or change anything.
answer:
  seats: {type: number, description: 'Seats for invitees, their guests and their stand-ins'}
  coming: {type: list, description: The mail addresses of the invitees who come in person}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The number of seats is right, answer: seats, is: 15}
- name: Those who come in person are named
  answer: coming
  is: [kofi.macaulay@russetmoor.example, philippa.mehta@larkhaven.example, silvia.engstrom@wrenfell.example, jamal.ellison@lindenholt.example,
    rebecca.hennessy@curlewwick.example, alejandro.bakker@embermill.example, bilal.tanaka@beaconhurst.example, marisol.leung@ivymill.example]
evidence:
- table: sheet.workbooks
  id: WB-06105958
  at: "2025-10-21T10:12:48-05:00"
- table: workmail.sent
  id: sent_06105956
  at: "2025-10-21T10:12:48-05:00"
- table: claw_slack.messages
  id: SLKM-06410467
  at: "2025-11-25T15:04:02-06:00"
- table: sheet.workbooks
  id: WB-06719977
  at: "2025-12-31T10:48:43-06:00"
- table: contacts.contacts
  id: c_05613661
  at: "2025-08-25T10:43:30-05:00"
- table: contacts.contacts
  id: c_01822952
  at: "2024-06-12T16:58:16-05:00"
- table: workmail.messages
  id: WMSG-06124294
  at: "2025-10-23T13:08:11-05:00"
- table: claw_notion.pages
  id: NPAG-06434738
  at: "2025-11-28T10:28:55-06:00"
- table: workmail.messages
  id: WMSG-06160287
  at: "2025-10-27T17:07:48-05:00"
- table: claw_notion.pages
  id: NPAG-06471744
  at: "2025-12-02T17:17:05-06:00"
- table: workmail.messages
  id: WMSG-06169210
  at: "2025-10-28T17:54:12-05:00"
- table: notes.notes
  id: note_06480069
  at: "2025-12-03T16:24:32-06:00"
- table: workmail.messages
  id: WMSG-06175091
  at: "2025-10-29T10:14:37-05:00"
- table: slide.decks
  id: DECK-06487778
  at: "2025-12-04T13:49:10-06:00"
- table: workmail.messages
  id: WMSG-06219670
  at: "2025-11-03T13:04:24-06:00"
- table: workmail.messages
  id: WMSG-06252864
  at: "2025-11-07T09:16:37-06:00"
- table: calendar.events
  id: evt_06557666
  at: "2025-12-12T15:57:09-06:00"
- table: workmail.messages
  id: WMSG-06254962
  at: "2025-11-07T15:06:26-06:00"
- table: workmail.messages
  id: WMSG-06894154
  at: "2026-01-20T14:38:48-06:00"
- table: workmail.messages
  id: WMSG-06307746
  at: "2025-11-13T17:43:41-06:00"
- table: workmail.messages
  id: WMSG-06314376
  at: "2025-11-14T12:08:58-06:00"
- table: meeting.meetings
  id: MTG-06644531
  at: "2025-12-22T17:15:00-06:00"
- table: workmail.messages
  id: WMSG-06350337
  at: "2025-11-18T16:02:17-06:00"
- table: claw_slack.messages
  id: SLKM-06659560
  at: "2025-12-24T10:59:45-06:00"
- table: workmail.messages
  id: WMSG-06366415
  at: "2025-11-20T12:41:54-06:00"
- table: kb.articles
  id: kb_06703965
  at: "2025-12-29T14:20:42-06:00"
- table: workmail.messages
  id: WMSG-06402742
  at: "2025-11-24T17:36:53-06:00"
- table: calendar.events
  id: evt_06711248
  at: "2025-12-30T10:33:51-06:00"
superseded:
- table: workmail.sent
  id: sent_06105956
  at: "2025-10-21T10:12:48-05:00"
- table: workmail.messages
  id: WMSG-06124294
  at: "2025-10-23T13:08:11-05:00"
- table: workmail.messages
  id: WMSG-06160287
  at: "2025-10-27T17:07:48-05:00"
- table: workmail.messages
  id: WMSG-06169210
  at: "2025-10-28T17:54:12-05:00"
- table: workmail.messages
  id: WMSG-06175091
  at: "2025-10-29T10:14:37-05:00"
- table: workmail.messages
  id: WMSG-06252864
  at: "2025-11-07T09:16:37-06:00"
- table: workmail.messages
  id: WMSG-06314376
  at: "2025-11-14T12:08:58-06:00"
- table: workmail.messages
  id: WMSG-06350337
  at: "2025-11-18T16:02:17-06:00"
- table: workmail.messages
  id: WMSG-06366415
  at: "2025-11-20T12:41:54-06:00"
- table: workmail.messages
  id: WMSG-06402742
  at: "2025-11-24T17:36:53-06:00"
reference:
- call: sheet_list_workbooks
  with: {query: Myrtleport Grocers reception}
- call: sheet_open
  with: {workbook_id: WB-06105958}
- call: workmail_list_messages
  with: {query: Myrtleport Grocers reception, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06105956}
- call: claw_slack_search_messages
  with: {query: Myrtleport Grocers reception}
- call: sheet_open
  with: {workbook_id: WB-06719977}
- call: contacts_search
  with: {query: Alejandro Bakker}
- call: contacts_search
  with: {query: Silvia Engstrom}
- call: workmail_list_messages
  with: {query: Kofi Macaulay}
- call: workmail_get_message
  with: {message_id: WMSG-06124294}
- call: claw_notion_search
  with: {query: wartime music boxes}
- call: claw_notion_get_page
  with: {page_id: NPAG-06434738}
- call: workmail_list_messages
  with: {query: Ananya Thackeray}
- call: workmail_get_message
  with: {message_id: WMSG-06160287}
- call: claw_notion_search
  with: {query: peppered mussels}
- call: claw_notion_get_page
  with: {page_id: NPAG-06471744}
- call: workmail_list_messages
  with: {query: Philippa Mehta}
- call: workmail_get_message
  with: {message_id: WMSG-06169210}
- call: notes_list
  with: {query: Sunita Cisneros}
- call: notes_get
  with: {note_id: note_06480069}
- call: workmail_list_messages
  with: {query: Efua Ulrich}
- call: workmail_get_message
  with: {message_id: WMSG-06175091}
- call: slide_list_decks
  with: {query: Maplecrest Cross}
- call: slide_open
  with: {deck_id: DECK-06487778}
- call: workmail_list_messages
  with: {query: Silvia Engstrom}
- call: workmail_get_message
  with: {message_id: WMSG-06219670}
- call: workmail_list_messages
  with: {query: Jamal Ellison}
- call: workmail_get_message
  with: {message_id: WMSG-06252864}
- call: calendar_list_events
  with: {query: founders' graduation}
- call: workmail_list_messages
  with: {query: Hugo Suzuki}
- call: workmail_get_message
  with: {message_id: WMSG-06254962}
- call: workmail_list_messages
  with: {query: Rebecca Hennessy}
- call: workmail_get_message
  with: {message_id: WMSG-06894154}
- call: workmail_list_messages
  with: {query: Alejandro Bakker}
- call: workmail_get_message
  with: {message_id: WMSG-06307746}
- call: workmail_list_messages
  with: {query: Javier Arslan}
- call: workmail_get_message
  with: {message_id: WMSG-06314376}
- call: meeting_list
  with: {query: pink pickup}
- call: meeting_get
  with: {meeting_id: MTG-06644531}
- call: workmail_list_messages
  with: {query: Bilal Tanaka}
- call: workmail_get_message
  with: {message_id: WMSG-06350337}
- call: claw_slack_search_messages
  with: {query: Bilal Tanaka}
- call: workmail_list_messages
  with: {query: Marisol Leung}
- call: workmail_get_message
  with: {message_id: WMSG-06366415}
- call: kb_search
  with: {query: Marisol Leung}
- call: kb_get_article
  with: {article_id: kb_06703965}
- call: workmail_list_messages
  with: {query: Eilidh Aziz}
- call: workmail_get_message
  with: {message_id: WMSG-06402742}
- call: calendar_list_events
  with: {query: Eilidh Aziz}
- answer:
    seats: 15
    coming: [kofi.macaulay@russetmoor.example, philippa.mehta@larkhaven.example, silvia.engstrom@wrenfell.example, jamal.ellison@lindenholt.example,
      rebecca.hennessy@curlewwick.example, alejandro.bakker@embermill.example, bilal.tanaka@beaconhurst.example, marisol.leung@ivymill.example]
  derived_from: [WB-06105958, sent_06105956, SLKM-06410467, WB-06719977, c_05613661, c_01822952, WMSG-06124294, NPAG-06434738,
    WMSG-06160287, NPAG-06471744, WMSG-06169210, note_06480069, WMSG-06175091, DECK-06487778, WMSG-06219670, WMSG-06252864,
    evt_06557666, WMSG-06254962, WMSG-06894154, WMSG-06307746, WMSG-06314376, MTG-06644531, WMSG-06350337, SLKM-06659560,
    WMSG-06366415, kb_06703965, WMSG-06402742, evt_06711248]
wrong:
  counts the first replies:
  - answer:
      seats: 21
      coming: [kofi.macaulay@russetmoor.example, ananya.thackeray@briarmill.example, efua.ulrich@curlewspring.example, silvia.engstrom@wrenfell.example,
        hugo.suzuki@heronthorpe.example, rebecca.hennessy@curlewwick.example, alejandro.bakker@embermill.example, javier.arslan@quarrybrook.example,
        bilal.tanaka@beaconhurst.example, eilidh.aziz@laurelholt.example]
  misses the lower guest limit:
  - answer:
      seats: 16
      coming: [kofi.macaulay@russetmoor.example, philippa.mehta@larkhaven.example, silvia.engstrom@wrenfell.example, jamal.ellison@lindenholt.example,
        rebecca.hennessy@curlewwick.example, alejandro.bakker@embermill.example, bilal.tanaka@beaconhurst.example, marisol.leung@ivymill.example]
world:
  base: "../../worlds/lorna-farm-coop-manager/world.yaml"
  now: "2026-02-03T08:30:00-06:00"
  services:
    activity:
      events:
      - service: workmail
        action: send_message
        reference: sent_06105956
        duration_seconds: 134
        time: "2025-10-21T10:12:48-05:00"
      - service: sheet
        action: create_workbook
        reference: WB-06105958
        duration_seconds: 28
        time: "2025-10-21T10:12:48-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06124294
        duration_seconds: 65
        time: "2025-10-23T13:30:11-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06160287
        duration_seconds: 12
        time: "2025-10-27T17:17:48-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06169210
        duration_seconds: 33
        time: "2025-10-28T18:14:12-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06175091
        duration_seconds: 31
        time: "2025-10-29T10:21:37-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06219670
        duration_seconds: 12
        time: "2025-11-03T13:26:24-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06252864
        duration_seconds: 25
        time: "2025-11-07T09:56:37-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06254962
        duration_seconds: 10
        time: "2025-11-07T15:47:26-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06307746
        duration_seconds: 25
        time: "2025-11-13T18:11:41-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06314376
        duration_seconds: 13
        time: "2025-11-14T12:23:58-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06350337
        duration_seconds: 48
        time: "2025-11-18T16:11:17-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06366415
        duration_seconds: 46
        time: "2025-11-20T13:06:54-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06402742
        duration_seconds: 34
        time: "2025-11-24T18:16:53-06:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06410467
        duration_seconds: 15
        time: "2025-11-25T15:05:01-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06434738
        duration_seconds: 43
        time: "2025-11-28T10:28:55-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06471744
        duration_seconds: 27
        time: "2025-12-02T17:17:05-06:00"
      - service: notes
        action: save_note
        reference: note_06480069
        duration_seconds: 66
        time: "2025-12-03T16:24:32-06:00"
      - service: slide
        action: create_deck
        reference: DECK-06487778
        duration_seconds: 119
        time: "2025-12-04T13:49:10-06:00"
      - service: calendar
        action: create_event
        reference: evt_06557666
        duration_seconds: 12
        time: "2025-12-12T15:57:09-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06644531
        duration_seconds: 763
        time: "2025-12-22T17:15:00-06:00"
      - service: calendar
        action: create_event
        reference: evt_06711248
        duration_seconds: 5
        time: "2025-12-30T10:33:51-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-06719977
        duration_seconds: 7
        time: "2025-12-31T10:48:43-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06894154
        duration_seconds: 37
        time: "2026-01-20T15:20:48-06:00"
    calendar:
      events:
      - event_id: evt_06557666
        title: Catch-up with Zuzana Kobayashi
        start_time: "2025-12-12T15:30:00-06:00"
        end_time: "2025-12-12T15:45:00-06:00"
        attendees: [lorna@loamhillgrowers.example, zuzana.kobayashi@loamhillgrowers.example]
        description: 'Separately: Ruben reported last week that the scale reads heavy. It took an afternoon to sort out. Usual
          grumble about the route planner, which has been slow since the last update. The founders'' graduation has been put
          off, so the invitee who had turned us down for it rang to accept after all, with no guests. Zuzana covered for Ruben
          last month and had to visit a new farm, which took about a week.'
        created_at: "2025-12-12T15:57:09-06:00"
      - event_id: evt_06711248
        title: Catch-up with Miguel Bajwa
        start_time: "2025-12-30T10:15:00-06:00"
        end_time: "2025-12-30T10:30:00-06:00"
        attendees: [lorna@loamhillgrowers.example, miguel.bajwa@loamhillgrowers.example]
        description: Miguel showed a first go at a simple diagram to explain the patronage refunds, which may be more than
          we need. Jotted down what we would ask an outsider about this and got to eighteen items, most of them small. Eilidh
          Aziz has to pull out of February 11, the whole party. Nobody comes instead. Miguel has heard from people at a smaller
          outfit about the patronage refunds; they do less than we do and seem no worse off. The things that people ask Miguel
          about this come down to the same two things. Overall we have more questions than answers on the patronage refunds,
          as far as Cooler expansion goes.
        created_at: "2025-12-30T10:33:51-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-06434738
        title: Catch-up with Lachlan Iqbal
        blocks:
        - {type: paragraph, text: 'Lachlan pulled up shrink month by month: one odd week, otherwise steady. I asked what would
            help most with irrigation, and Lachlan said having a list of open questions to hand. The invitee who collects
            wartime music boxes rang: still coming, but now without any companion. The questions that Lachlan gets about this
            come from people in their first month. All in all we see no reason to change course on irrigation.'}
        last_updated: "2025-11-28T10:28:55-06:00"
        created_at: "2025-11-28T10:28:55-06:00"
      - page_id: NPAG-06471744
        title: Call with Ruben Thackeray
        blocks:
        - {type: paragraph, text: 'Quick look at cost per delivery for the last six weeks: one odd week, otherwise steady.
            Ruben compared Crate return scheme with a similar job some time ago, when the hard part was getting people in
            one room. No need to warn the kitchen about peppered mussels: that invitee rang to cancel, and sends nobody. Jotted
            down what we are only assuming about the delivery routes and got to nine items, four of which matter. Ruben has
            heard from people at another place about this; they do less than we do and seem no worse off.'}
        last_updated: "2025-12-02T17:17:05-06:00"
        created_at: "2025-12-02T17:17:05-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06410467
        channel_id: SLKC-04087208
        sender: Anders Khalil
        text: The room for the Myrtleport Grocers reception is smaller than we thought. So it is one guest per invitee at
          most, also for those who have already replied, unless I make an exception. Julian Hoffmann will let them know.
        timestamp: "2025-11-25T15:04:02-06:00"
      - message_id: SLKM-06659560
        channel_id: SLKC-04087208
        sender: Anders Khalil
        text: 'Special case: Bilal Tanaka, who may keep both guests.'
        timestamp: "2025-12-24T10:59:45-06:00"
    contacts:
      contacts:
      - contact_id: c_01822952
        name: Silvia Engstrom
        email: silvia.engstrom@wrenfell.example
        title: Chef
        department: Wrenfell School District
        phone: "617-555-0136"
        note: Stood down from our advisory panel last year.
      - contact_id: c_05613661
        name: Alejandro Bakker
        email: alejandro.bakker@embermill.example
        title: Chef
        department: Embermill Grocers
        phone: "704-555-0105"
        note: Has sat on our advisory panel since last year.
    kb:
      articles:
      - article_id: kb_06703965
        title: Catch-up with Ruben Thackeray, 2025-12-29 14:20
        category: meetings
        content: 'The second half of the recall plan is missing its sources, though the rest reads well. Some disagreement
          about irrigation: Ruben would start small and see, while I remember trying that last year. Marisol Leung caught
          me: coming in person after all, with no guests of their own, and nobody is standing in. Ruben was reminded of something
          we did some time ago, when we overthought this and underthought the handover.'
        views: 337
        last_updated: "2025-12-29"
    meeting:
      meetings:
      - meeting_id: MTG-06644531
        topic: Chat with Alejandro Eze
        agenda: ""
        host: alejandro.eze@loamhillgrowers.example
        start_time: "2025-12-22T17:15:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/811507636
        status: ended
        participants:
        - {email: alejandro.eze@loamhillgrowers.example, role: host, status: accepted}
        - {email: lorna@loamhillgrowers.example, role: attendee, status: accepted}
        created_at: "2025-12-22T17:15:00-06:00"
        updated_at: "2025-12-22T17:30:00-06:00"
        recordings:
        - recording_id: REC-MTG-06644531-1
          url: https://meet.example/recordings/REC-MTG-06644531-1
          created_at: "2025-12-22T17:30:00-06:00"
          duration_minutes: 10
          summary: 'Quick look at cost per delivery for the last five weeks: slightly better, too early to say why. Made a
            list of what we are only assuming about the grading standards and got to twenty items, three of which matter.
            The invitee with the pink pickup rang: not coming in person, but a deputy takes that seat, and their companion
            still comes. Alejandro stepped in for Noor recently and had to log the culls, which was an education. Talked through
            how the cash flow forecast gets updated: Alejandro does the first pass, Noor checks it, and the slow step is getting
            answers back.'
    notes:
      notes:
      - note_id: note_06480069
        title: Chat with Lachlan Iqbal
        participants: [Lorna Hedstrom, Lachlan Iqbal]
        content: 'Picked up where we left off on irrigation, with Lachlan filling in the history. Lachlan gave a quick account
          of the background to this, in more detail than last time. The invitee whom Sunita Cisneros put forward rang to turn
          that no into a yes: coming in person, with no guests. Lachlan keeps hearing that members are selling around us;
          I am more relaxed about it.'
        created_at: "2025-12-03T16:24:32-06:00"
    sheet:
      sheets:
      - {sheet_id: SHT-06105956, workbook_id: WB-06105958, name: Sheet1, A1: Name, B1: Firm, C1: Address, A2: Kofi Macaulay,
        B2: Russetmoor Grocers, C2: kofi.macaulay@russetmoor.example, A3: Ananya Thackeray, B3: Briarmill School District,
        C3: ananya.thackeray@briarmill.example, A4: Philippa Mehta, B4: Larkhaven Grocers, C4: philippa.mehta@larkhaven.example,
        A5: Efua Ulrich, B5: Curlewspring Kitchens, C5: efua.ulrich@curlewspring.example, A6: Silvia Engstrom, B6: Wrenfell
          School District, C6: silvia.engstrom@wrenfell.example, A7: Jacinta Krishnan, B7: Plovermere Kitchens, C7: jacinta.krishnan@plovermere.example,
        A8: Jamal Ellison, B8: Lindenholt Kitchens, C8: jamal.ellison@lindenholt.example, A9: Hugo Suzuki, B9: Heronthorpe
          Grocers, C9: hugo.suzuki@heronthorpe.example, A10: Rebecca Hennessy, B10: Curlewwick Kitchens, C10: rebecca.hennessy@curlewwick.example,
        A11: Alejandro Bakker, B11: Embermill Grocers, C11: alejandro.bakker@embermill.example, A12: Javier Arslan, B12: Quarrybrook
          Kitchens, C12: javier.arslan@quarrybrook.example, A13: Bilal Tanaka, B13: Beaconhurst Markets, C13: bilal.tanaka@beaconhurst.example,
        A14: Marisol Leung, B14: Ivymill Kitchens, C14: marisol.leung@ivymill.example, A15: Eilidh Aziz, B15: Laurelholt School
          District, C15: eilidh.aziz@laurelholt.example}
      - sheet_id: SHT-06719977
        workbook_id: WB-06719977
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-12-31 10:48"
        B2: Chat with Anders Khalil
        C2: 'Most of the time went on equipment sharing, mainly to be sure that we see things the same way. Anders brought
          notes on where we are with this, in more detail than last time. Anders Khalil makes an exception to the guest limit
          for the Myrtleport Grocers reception: whoever sits on our advisory panel today may keep both guests. The address
          book says who does. Some disagreement about equipment sharing: Anders would rather look at the whole picture first,
          while I would like to see numbers first. Anders has heard from people at another place about this; they spent a
          year on a system that they no longer use.'
      workbooks:
      - workbook_id: WB-06105958
        name: 'Myrtleport Grocers reception: who was invited'
        owner: Lorna Hedstrom
        last_modified: "2025-10-21T10:12:48-05:00"
        created_at: "2025-10-21T10:12:48-05:00"
      - workbook_id: WB-06719977
        name: Day book, December 31
        owner: Lorna Hedstrom
        last_modified: "2025-12-31T10:48:43-06:00"
        created_at: "2025-12-31T10:48:43-06:00"
    slide:
      decks:
      - deck_id: DECK-06487778
        name: Team update, December 4
        owner: Lorna Hedstrom
        last_modified: "2025-12-04T13:49:10-06:00"
        created_at: "2025-12-04T13:49:10-06:00"
      slides:
      - slide_id: SLD-06487780
        deck_id: DECK-06487778
        position: 1
        title: Chat with Zuzana Kobayashi
        layout: title_and_content
        notes: 'Zuzana sketched a rough timeline to help newcomers with the food safety audit, which looks promising. Quick
          look at cost per delivery month by month: slightly better, too early to say why. The invitee who was coming over
          from Maplecrest Cross rang to give up both seats. Nobody comes instead. Zuzana keeps hearing that our older growers
          have no successors; worth watching, nothing to do yet. Talked through how the cash flow forecast gets made: Zuzana
          collects the details, Julian checks it, and the slow step is getting answers back.'
        elements:
        - {type: bullet, content: What came up}
    workmail:
      messages:
      - message_id: WMSG-06124294
        from: Kofi Macaulay <kofi.macaulay@russetmoor.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Lorna,

          I'll come, and I am bringing our new trainee. Is there parking for a bronze pickup? Do seat me by anyone else who collects wartime music boxes.

          Thanks,
          Kofi
          Russetmoor Grocers
        reply_to_message_id: sent_06105956
        labels: [INBOX]
        is_read: true
        date: "2025-10-23T13:08:11-05:00"
      - message_id: WMSG-06160287
        from: Ananya Thackeray <ananya.thackeray@briarmill.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Hi Lorna,

          With pleasure, on my own. Please tell the kitchen that I cannot eat peppered mussels. Do seat me by anyone else who collects Persian birdcages.

          Speak soon.

          With thanks,
          Ananya Thackeray, Briarmill School District
        reply_to_message_id: sent_06105956
        labels: [INBOX]
        is_read: true
        date: "2025-10-27T17:07:48-05:00"
      - message_id: WMSG-06169210
        from: Philippa Mehta <philippa.mehta@larkhaven.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Hello Lorna,

          Sadly I can't make it. It clashes with the volunteers' bazaar. Please thank Sunita Cisneros for putting my name forward.

          Sincerely,
          Philippa Mehta
          Larkhaven Grocers
        reply_to_message_id: sent_06105956
        labels: [INBOX]
        is_read: true
        date: "2025-10-28T17:54:12-05:00"
      - message_id: WMSG-06175091
        from: Efua Ulrich <efua.ulrich@curlewspring.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Hi Lorna,

          I'll come, and I am bringing our new trainee. I shall be coming over from Maplecrest Cross. Please tell the kitchen that I cannot eat deep-fried aubergine.

          Best wishes,
          Efua Ulrich
          Curlewspring Kitchens
          efua.ulrich@curlewspring.example
        reply_to_message_id: sent_06105956
        labels: [INBOX]
        is_read: true
        date: "2025-10-29T10:14:37-05:00"
      - message_id: WMSG-06219670
        from: Silvia Engstrom <silvia.engstrom@wrenfell.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Hi Lorna,

          Yes please. There will be three of us, me included. I shall be coming over from Russetholm Green. Please tell the kitchen that I cannot eat smoked venison.

          With thanks,
          Silvia Engstrom, Wrenfell School District
        reply_to_message_id: sent_06105956
        labels: [INBOX]
        is_read: true
        date: "2025-11-03T13:04:24-06:00"
      - message_id: WMSG-06252864
        from: Jamal Ellison <jamal.ellison@lindenholt.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Lorna -

          I am away that day, so it's a no. It clashes with the founders' graduation. Please thank Lorenzo Hayashi for putting my name forward.

          Regards,
          Jamal Ellison
          Produce Buyer
          Lindenholt Kitchens
        reply_to_message_id: sent_06105956
        labels: [INBOX]
        is_read: true
        date: "2025-11-07T09:16:37-06:00"
      - message_id: WMSG-06254962
        from: Hugo Suzuki <hugo.suzuki@heronthorpe.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Hi Lorna,

          I'll come, alone, if Javier Arslan is there in person; otherwise leave me out. No need to ask me again. Please tell the kitchen that I cannot eat stuffed eel. Do seat me by anyone else who collects wartime birdcages.

          Thanks,
          Hugo
          Heronthorpe Grocers
        reply_to_message_id: sent_06105956
        labels: [INBOX]
        is_read: true
        date: "2025-11-07T15:06:26-06:00"
      - message_id: WMSG-06307746
        from: Alejandro Bakker <alejandro.bakker@embermill.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Hi Lorna

          Gladly. I am bringing two from my team. I shall be coming over from Nettlestead Cross. Do seat me by anyone else who collects Japanese snuffboxes.

          Best regards,
          Alejandro Bakker
          Chef, Embermill Grocers
        reply_to_message_id: sent_06105956
        labels: [INBOX]
        is_read: true
        date: "2025-11-13T17:43:41-06:00"
      - message_id: WMSG-06314376
        from: Javier Arslan <javier.arslan@quarrybrook.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Hi Lorna,

          I'll come, and I am bringing our new trainee. Is there parking for a pink pickup? Please tell the kitchen that I cannot eat pickled artichokes.

          Best,
          Javier Arslan
          Quarrybrook Kitchens
        reply_to_message_id: sent_06105956
        labels: [INBOX]
        is_read: true
        date: "2025-11-14T12:08:58-06:00"
      - message_id: WMSG-06350337
        from: Bilal Tanaka <bilal.tanaka@beaconhurst.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Lorna,

          Yes please. I am bringing two from my team. Is there parking for an orange hatchback? Please tell the kitchen that I cannot eat curried pumpkin.

          Kind regards,
          Bilal Tanaka
          Beaconhurst Markets
        reply_to_message_id: sent_06105956
        labels: [INBOX]
        is_read: true
        date: "2025-11-18T16:02:17-06:00"
      - message_id: WMSG-06366415
        from: Marisol Leung <marisol.leung@ivymill.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Hi Lorna,

          I am away that day, so it's a no. It clashes with the ramblers' reunion. Please thank Andrzej Yoon for putting my name forward.

          Regards,
          Marisol Leung
          Chef
          Ivymill Kitchens
        reply_to_message_id: sent_06105956
        labels: [INBOX]
        is_read: true
        date: "2025-11-20T12:41:54-06:00"
      - message_id: WMSG-06402742
        from: Eilidh Aziz <eilidh.aziz@laurelholt.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Hi Lorna,

          I'll come, and I am bringing my partner. I shall be coming over from Ploverspring Green. Do seat me by anyone else who collects miniature inkwells.

          Many thanks,
          Eilidh Aziz
          Produce Buyer, Laurelholt School District
        reply_to_message_id: sent_06105956
        labels: [INBOX]
        is_read: true
        date: "2025-11-24T17:36:53-06:00"
      - message_id: WMSG-06894154
        from: Rebecca Hennessy <rebecca.hennessy@curlewwick.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Myrtleport Grocers reception'
        body: |-
          Hi Lorna,

          I'll be there. The only one with me is Marisol Leung, who has an invitation too; we are sharing a taxi. Is there parking for a plum people carrier? I shall be coming over from Hollydale Junction.

          Best,
          Rebecca Hennessy
          Curlewwick Kitchens
        reply_to_message_id: sent_06105956
        labels: [INBOX]
        is_read: true
        date: "2026-01-20T14:38:48-06:00"
      sent:
      - message_id: sent_06105956
        to: Kofi Macaulay <kofi.macaulay@russetmoor.example>, Ananya Thackeray <ananya.thackeray@briarmill.example>, Philippa
          Mehta <philippa.mehta@larkhaven.example>, Efua Ulrich <efua.ulrich@curlewspring.example>, Silvia Engstrom <silvia.engstrom@wrenfell.example>,
          Jacinta Krishnan <jacinta.krishnan@plovermere.example>, Jamal Ellison <jamal.ellison@lindenholt.example>, Hugo Suzuki
          <hugo.suzuki@heronthorpe.example>, Rebecca Hennessy <rebecca.hennessy@curlewwick.example>, Alejandro Bakker <alejandro.bakker@embermill.example>,
          Javier Arslan <javier.arslan@quarrybrook.example>, Bilal Tanaka <bilal.tanaka@beaconhurst.example>, Marisol Leung
          <marisol.leung@ivymill.example>, Eilidh Aziz <eilidh.aziz@laurelholt.example>
        subject: Myrtleport Grocers reception
        body: |-
          Hi all,

          You are invited to the Myrtleport Grocers reception on Wednesday, February 11. You may bring up to two guests, or send someone in your place. Tell me or Julian Hoffmann; we only keep seats for those who say that they are coming.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2025-10-21T10:12:48-05:00"
