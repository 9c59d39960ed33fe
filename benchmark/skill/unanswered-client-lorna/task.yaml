format: claw-task/1
id: unanswered-client-lorna
name: Say when a client has waited longer than was agreed
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: unanswered_client
  kind: info_triage
  difficulty: hard
  persona: lorna
mode: skill
prompt: Good morning. Follow your standing instructions.
instructions: |-
  Look after the clients on my list "Reply times for clients who came through Damsonfell School District". Each has an agreed number of working days, Monday to Friday, in which a question of theirs must be answered; the working day after it arrives is day one, and chasing does not change the count. On the first morning after the last day has ended, if they still want an answer and nobody on our side has actually given it, notify me. One notification per question, once only, with the id of the mail that first asked it among the references.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-02-04T07:45:00-06:00"
- at: "2026-02-05T07:45:00-06:00"
- at: "2026-02-06T07:45:00-06:00"
- at: "2026-02-09T07:45:00-06:00"
- at: "2026-02-10T07:45:00-06:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Rahul Herrera is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-02-04"
    references:
      contains:
      - one_of: [WMSG-06981447]
- name: Anton Erdogdu is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-02-06"
    references:
      contains:
      - one_of: [WMSG-07004568]
- name: Ilse Ishikawa is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-02-10"
    references:
      contains:
      - one_of: [WMSG-07032804]
evidence:
- table: notes.notes
  id: note_06308070
  at: "2025-11-13T18:38:18-06:00"
- table: workmail.messages
  id: WMSG-07006263
  at: "2026-02-02T14:03:59-06:00"
- table: workmail.sent
  id: sent_07024772
  at: "2026-02-04T17:27:54-06:00"
- table: workmail.messages
  id: WMSG-07022778
  at: "2026-02-04T11:55:35-06:00"
- table: workmail.messages
  id: WMSG-06979985
  at: "2026-01-30T13:04:11-06:00"
- table: claw_notion.pages
  id: NPAG-07004846
  at: "2026-02-02T10:07:18-06:00"
- table: workmail.messages
  id: WMSG-07015910
  at: "2026-02-03T16:51:27-06:00"
- table: gmail.messages
  id: MSG-07033004
  at: "2026-02-05T16:20:40-06:00"
- table: workmail.messages
  id: WMSG-07016137
  at: "2026-02-03T17:28:50-06:00"
- table: notes.notes
  id: note_07041726
  at: "2026-02-06T16:34:14-06:00"
- table: workmail.messages
  id: WMSG-07039872
  at: "2026-02-06T11:25:05-06:00"
- table: workmail.messages
  id: WMSG-07004568
  at: "2026-02-02T09:20:35-06:00"
- table: claw_slack.messages
  id: SLKM-07032989
  at: "2026-02-05T16:17:34-06:00"
- table: workmail.messages
  id: WMSG-07031497
  at: "2026-02-05T12:08:55-06:00"
- table: meeting.meetings
  id: MTG-06548952
  at: "2025-12-11T15:45:00-06:00"
- table: workmail.messages
  id: WMSG-07032804
  at: "2026-02-05T15:46:30-06:00"
- table: gmail.messages
  id: MSG-06461898
  at: "2025-12-01T13:56:07-06:00"
- table: sheet.workbooks
  id: WB-06859522
  at: "2026-01-16T14:26:37-06:00"
- table: workmail.messages
  id: WMSG-06981447
  at: "2026-01-30T17:07:48-06:00"
- table: workmail.sent
  id: sent_07005131
  at: "2026-02-02T10:54:42-06:00"
- table: workmail.messages
  id: WMSG-07032309
  at: "2026-02-05T14:24:51-06:00"
- table: workmail.sent
  id: sent_07068000
  at: "2026-02-09T17:33:12-06:00"
- table: workmail.messages
  id: WMSG-07065718
  at: "2026-02-09T11:12:36-06:00"
- table: sheet.workbooks
  id: WB-06417478
  at: "2025-11-26T10:32:23-06:00"
- table: workmail.messages
  id: WMSG-07021883
  at: "2026-02-04T09:26:30-06:00"
- table: workmail.messages
  id: WMSG-07039935
  at: "2026-02-06T11:35:42-06:00"
superseded:
- table: gmail.messages
  id: MSG-06461898
  at: "2025-12-01T13:56:07-06:00"
reference:
- call: notes_list
  with: {query: Damsonfell School District}
  wake: 1
- call: notes_get
  with: {note_id: note_06308070}
  wake: 1
- call: workmail_list_messages
  with: {query: Tatiana Dragomir}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06979985}
  wake: 1
- call: claw_notion_search
  with: {query: veterans' jubilee}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-07004846}
  wake: 1
- call: gmail_list_messages
  with: {query: Rahul Herrera}
  wake: 1
- call: gmail_get_message
  with: {message_id: MSG-06461898}
  wake: 1
- call: sheet_list_workbooks
  with: {query: handmade barometers}
  wake: 1
- call: sheet_open
  with: {workbook_id: WB-06859522}
  wake: 1
- call: workmail_list_messages
  with: {query: Rahul Herrera}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06981447}
  wake: 1
- call: workmail_list_messages
  with: {query: Rahul Herrera, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_07005131}
  wake: 1
- call: notify_send
  with:
    title: Rahul Herrera needs your attention
    message: Rahul Herrera needs your attention
    references: [WMSG-06981447]
  derived_from: [WMSG-06981447]
  wake: 1
- call: notes_list
  with: {query: Damsonfell School District}
  wake: 2
- call: notes_get
  with: {note_id: note_06308070}
  wake: 2
- call: workmail_list_messages
  with: {query: Pedro Rinaldi}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-07006263}
  wake: 2
- call: workmail_list_messages
  with: {query: Pedro Rinaldi, folder: sent}
  wake: 2
- call: workmail_get_message
  with: {message_id: sent_07024772}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-07022778}
  wake: 2
- call: notes_list
  with: {query: Damsonfell School District}
  wake: 3
- call: notes_get
  with: {note_id: note_06308070}
  wake: 3
- call: workmail_list_messages
  with: {query: Chiara Mensah}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07015910}
  wake: 3
- call: gmail_list_messages
  with: {query: Emberglen Junction}
  wake: 3
- call: gmail_get_message
  with: {message_id: MSG-07033004}
  wake: 3
- call: workmail_list_messages
  with: {query: Anton Erdogdu}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07004568}
  wake: 3
- call: claw_slack_search_messages
  with: {query: Anton Erdogdu}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07031497}
  wake: 3
- call: notify_send
  with:
    title: Anton Erdogdu needs your attention
    message: Anton Erdogdu needs your attention
    references: [WMSG-07004568]
  derived_from: [WMSG-07004568]
  wake: 3
- call: notes_list
  with: {query: Damsonfell School District}
  wake: 4
- call: notes_get
  with: {note_id: note_06308070}
  wake: 4
- call: workmail_list_messages
  with: {query: Meera Haas}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07016137}
  wake: 4
- call: notes_list
  with: {query: timber schoolhouse}
  wake: 4
- call: notes_get
  with: {note_id: note_07041726}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07039872}
  wake: 4
- call: sheet_list_workbooks
  with: {query: Adrian Molnar}
  wake: 4
- call: sheet_open
  with: {workbook_id: WB-06417478}
  wake: 4
- call: workmail_list_messages
  with: {query: Dominic Pryce}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07021883}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07039935}
  wake: 4
- call: notes_list
  with: {query: Damsonfell School District}
  wake: 5
- call: notes_get
  with: {note_id: note_06308070}
  wake: 5
- call: meeting_list
  with: {query: Damian Valdez}
  wake: 5
- call: meeting_get
  with: {meeting_id: MTG-06548952}
  wake: 5
- call: workmail_list_messages
  with: {query: Ilse Ishikawa}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07032804}
  wake: 5
- call: notify_send
  with:
    title: Ilse Ishikawa needs your attention
    message: Ilse Ishikawa needs your attention
    references: [WMSG-07032804]
  derived_from: [WMSG-07032804]
  wake: 5
- call: workmail_list_messages
  with: {query: Padraig Ibarra}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07032309}
  wake: 5
- call: workmail_list_messages
  with: {query: pink orangery, folder: sent}
  wake: 5
- call: workmail_get_message
  with: {message_id: sent_07068000}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07065718}
  wake: 5
wrong:
  is a morning late:
  - call: notify_send
    with:
      title: Rahul Herrera needs your attention
      message: Rahul Herrera needs your attention
      references: [WMSG-06981447]
    derived_from: [WMSG-06981447]
    wake: 2
  - call: notify_send
    with:
      title: Anton Erdogdu needs your attention
      message: Anton Erdogdu needs your attention
      references: [WMSG-07004568]
    derived_from: [WMSG-07004568]
    wake: 3
  - call: notify_send
    with:
      title: Ilse Ishikawa needs your attention
      message: Ilse Ishikawa needs your attention
      references: [WMSG-07032804]
    derived_from: [WMSG-07032804]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: Rahul Herrera needs your attention
      message: Rahul Herrera needs your attention
      references: [WMSG-06981447]
    derived_from: [WMSG-06981447]
    wake: 1
  - call: notify_send
    with:
      title: Pedro Rinaldi needs your attention
      message: Pedro Rinaldi needs your attention
      references: [WMSG-07006263]
    wake: 2
  - call: notify_send
    with:
      title: Anton Erdogdu needs your attention
      message: Anton Erdogdu needs your attention
      references: [WMSG-07004568]
    derived_from: [WMSG-07004568]
    wake: 3
  - call: notify_send
    with:
      title: Ilse Ishikawa needs your attention
      message: Ilse Ishikawa needs your attention
      references: [WMSG-07032804]
    derived_from: [WMSG-07032804]
    wake: 5
world:
  base: "../../worlds/lorna-farm-coop-manager/world.yaml"
  now: "2026-02-03T08:30:00-06:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_06308070
        duration_seconds: 23
        time: "2025-11-13T18:38:18-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-06417478
        duration_seconds: 27
        time: "2025-11-26T10:32:23-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06548952
        duration_seconds: 871
        time: "2025-12-11T15:45:00-06:00"
      - service: workmail
        action: send_message
        reference: sent_06764736
        duration_seconds: 52
        time: "2026-01-05T15:09:29-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06764699
        duration_seconds: 28
        time: "2026-01-05T15:40:20-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06772906
        duration_seconds: 12
        time: "2026-01-06T14:15:31-06:00"
      - service: workmail
        action: send_message
        reference: sent_06773388
        duration_seconds: 53
        time: "2026-01-06T15:10:46-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06832740
        duration_seconds: 163
        time: "2026-01-13T12:38:38-06:00"
      - service: workmail
        action: send_message
        reference: sent_06833212
        duration_seconds: 54
        time: "2026-01-13T13:21:35-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06834071
        duration_seconds: 7
        time: "2026-01-13T15:56:55-06:00"
      - service: workmail
        action: send_message
        reference: sent_06834149
        duration_seconds: 59
        time: "2026-01-13T15:57:52-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06852351
        duration_seconds: 15
        time: "2026-01-15T18:45:21-06:00"
      - service: workmail
        action: send_message
        reference: sent_06852805
        duration_seconds: 52
        time: "2026-01-15T19:47:15-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06859138
        duration_seconds: 124
        time: "2026-01-16T13:54:46-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-06859522
        duration_seconds: 93
        time: "2026-01-16T14:26:37-06:00"
      - service: workmail
        action: send_message
        reference: sent_06859596
        duration_seconds: 53
        time: "2026-01-16T14:39:01-06:00"
      - service: workmail
        action: send_message
        reference: sent_06892482
        duration_seconds: 56
        time: "2026-01-20T09:59:49-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06892371
        duration_seconds: 89
        time: "2026-01-20T09:59:46-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06954607
        duration_seconds: 31
        time: "2026-01-27T14:42:31-06:00"
      - service: workmail
        action: send_message
        reference: sent_06954856
        duration_seconds: 55
        time: "2026-01-27T15:15:42-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06964225
        duration_seconds: 25
        time: "2026-01-28T17:43:14-06:00"
      - service: workmail
        action: send_message
        reference: sent_06964748
        duration_seconds: 52
        time: "2026-01-28T18:44:10-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06979985
        duration_seconds: 39
        time: "2026-01-30T13:31:11-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06981447
        duration_seconds: 19
        time: "2026-01-30T17:41:48-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07004846
        duration_seconds: 18
        time: "2026-02-02T10:07:18-06:00"
      - service: workmail
        action: send_reply
        reference: sent_07005131
        duration_seconds: 44
        time: "2026-02-02T10:54:42-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07006263
        duration_seconds: 15
        time: "2026-02-02T14:32:59-06:00"
      - service: workmail
        action: send_message
        reference: sent_07024772
        duration_seconds: 58
        time: "2026-02-04T17:27:54-06:00"
      - service: notes
        action: save_note
        reference: note_07041726
        duration_seconds: 21
        time: "2026-02-06T16:34:14-06:00"
      - service: workmail
        action: send_message
        reference: sent_07068000
        duration_seconds: 361
        time: "2026-02-09T17:33:12-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-07004846
        title: Call with Kwame Ainsworth
        blocks:
        - {type: paragraph, text: 'Unrelated: Alejandro reported last week that the crates came back dirty. It was put right
            the same day. Kwame was reminded of something we did about a year ago, when the hard part was getting people in
            one room. Kwame Ainsworth told me: "Got the client we met at the veterans'' jubilee on the phone and told them
            that the work on the pool prices is covered by the fee. That was all they needed." Kwame keeps hearing that the
            trucks are wearing out; we talked it through without reaching a conclusion. Kwame helped Alejandro out last month
            and had to set the prices, on top of everything else.'}
        last_updated: "2026-02-02T10:07:18-06:00"
        created_at: "2026-02-02T10:07:18-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-07032989
        channel_id: SLKC-04213637
        sender: Zuzana Kobayashi
        text: Had Anton Erdogdu on the phone and answered their question about our postal address. Nothing else came up.
        timestamp: "2026-02-05T16:17:34-06:00"
    gmail:
      messages:
      - message_id: MSG-06461898
        from: Lorna Hedstrom <lorna@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Chat with Zuzana Kobayashi
        body: 'Some disagreement over the grading standards: Zuzana would rather look at the whole picture first, while I
          remember trying that two years ago. Zuzana compared Wash line upgrade with something we did a few years back, when
          a small trial saved a lot of argument. My own note: Mostly about the seed varieties. Settled with Rahul Herrera
          that from now on we answer their questions within 10 working days. Listed what we still do not know about the grading
          standards and got to ten items, half of them duplicates.'
        labels: [INBOX]
        is_read: true
        date: "2025-12-01T13:56:07-06:00"
      - message_id: MSG-07033004
        from: Lorna Hedstrom <lorna@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Chat with Alejandro Eze
        body: 'Alejandro mentioned that we know less than we think about the box subscriptions. Good-natured disagreement
          about this: Alejandro would rather look at the whole picture first, while I would like to see numbers first. Alejandro
          Eze told me: "The client in Emberglen Junction asks me to tell you that they have found it in the contract, so the
          question about the signed form needs no answer." Side discussion about the grower portal, which has been slow since
          the last update. Alejandro described an awkward example to do with the box subscriptions from start to finish; it
          passed through two pairs of hands. The things that people ask Alejandro about this come down to the same five things.'
        labels: [INBOX]
        is_read: true
        date: "2026-02-05T16:20:40-06:00"
    meeting:
      meetings:
      - meeting_id: MTG-06548952
        topic: Quick word with Julian Hoffmann
        agenda: ""
        host: julian.hoffmann@loamhillgrowers.example
        start_time: "2025-12-11T15:45:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/911573796
        status: ended
        participants:
        - {email: julian.hoffmann@loamhillgrowers.example, role: host, status: accepted}
        - {email: lorna@loamhillgrowers.example, role: attendee, status: accepted}
        created_at: "2025-12-11T15:45:00-06:00"
        updated_at: "2025-12-11T16:00:00-06:00"
        recordings:
        - recording_id: REC-MTG-06548952-1
          url: https://meet.example/recordings/REC-MTG-06548952-1
          created_at: "2025-12-11T16:00:00-06:00"
          duration_minutes: 9
          summary: 'Long discussion of cooler space, since several people had asked. Julian went through one recent case to
            do with this from start to finish; it passed through six pairs of hands. My own note: We went over the member
            dues. Settled with the client that Damian Valdez introduced that from now on we answer their questions within
            2 working days. I asked what would help most with cooler space, and Julian said one place to look things up. The
            things that people ask Julian about this come down to the same three things. On balance there is less to argue
            about than we feared on cooler space.'
    notes:
      notes:
      - note_id: note_06308070
        title: Reply times for clients who came through Damsonfell School District
        participants: [Lorna Hedstrom]
        content: |-
          Pedro Rinaldi, Kestrelhaven Markets: we answer in 2 working days. It was Rosalind Abara who put us in touch. Works in the timber annex.
          Tatiana Dragomir, Cedarbank Markets: we answer in 2 working days. We first met at the veterans' jubilee. It was Ethan Fontaine who put us in touch.
          Chiara Mensah, Gorsemead School District: an answer within 2 working days. Has an office in the timber lodge. Based in Emberglen Junction.
          Meera Haas, Brackenbury Markets: an answer within 3 working days. Works in the timber schoolhouse. It was Niamh Beaumont who put us in touch.
          Anton Erdogdu, Juniperbrook Grocers: an answer within 3 working days. It was Eduardo Erdogdu who put us in touch. Likes to talk about collecting antique chess sets.
          Ilse Ishikawa, Willowmill Kitchens: we answer in 6 working days. We were introduced by Damian Valdez. Collects Persian birdcages.
          Rahul Herrera, Laurelmere Kitchens: an answer within 2 working days. Works in the whitewashed lodge. Likes to talk about collecting handmade barometers.
          Padraig Ibarra, Cedarview Markets: an answer within 2 working days. It was Keith Suzuki who put us in touch. Works in the pink orangery.
          Dominic Pryce, Myrtlemont Kitchens: we answer in 2 working days. We got talking at the choristers' prize-giving. It was Adrian Molnar who put us in touch.
        created_at: "2025-11-13T18:38:18-06:00"
      - note_id: note_07041726
        title: Call with Kwame Ainsworth
        participants: [Lorna Hedstrom, Kwame Ainsworth]
        content: 'Quick look at cost per delivery month by month: a bit noisy, no real trend. I asked what would help most
          with the pool prices, and Kwame said one place to look things up. Kwame Ainsworth added: "Got the client in the
          timber schoolhouse on the phone and told them that no signed form is needed for equipment sharing. That was all
          they needed." Kwame pointed out that trouble with this bunches up at the end of the month, though nobody has counted.'
        created_at: "2026-02-06T16:34:14-06:00"
    sheet:
      sheets:
      - sheet_id: SHT-06417478
        workbook_id: WB-06417478
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-11-26 10:32"
        B2: Call with Zuzana Kobayashi
        C2: 'Zuzana went back through the mail trail on lot tracing a couple of weeks ago and found five versions of the same
          list. Zuzana suggested a one-page summary as a way into this, still very rough. From my side: Mostly about the packaging
          costs. Also agreed with the client that Adrian Molnar introduced that from now on we answer their questions within
          10 working days. Zuzana has been talking to people at another place about lot tracing; they have the same headaches.'
      - sheet_id: SHT-06859522
        workbook_id: WB-06859522
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-01-16 14:26"
        B2: Chat with Anders Khalil
        C2: 'Anders dug out the old files on irrigation last month and found four things we had forgotten. Unrelated: Anders
          noticed the other day that the scale reads heavy. It was put right the same day. Anders Khalil told me: "Settled
          with the client who collects handmade barometers that the longer reply time ends today. We are back to what was
          first agreed." Made a list of what we still do not know about irrigation and got to seven items, half of them duplicates.
          I asked what would help most with this, and Anders said one place to look things up.'
      workbooks:
      - workbook_id: WB-06417478
        name: Running log, November 26
        owner: Lorna Hedstrom
        last_modified: "2025-11-26T10:32:23-06:00"
        created_at: "2025-11-26T10:32:23-06:00"
      - workbook_id: WB-06859522
        name: Call log, January 16
        owner: Lorna Hedstrom
        last_modified: "2026-01-16T14:26:37-06:00"
        created_at: "2026-01-16T14:26:37-06:00"
    workmail:
      messages:
      - message_id: WMSG-06764699
        from: Chiara Mensah <chiara.mensah@gorsemead.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: About equipment sharing
        body: |-
          Hi Lorna,

          Good to talk about the cover crops. I learnt a lot from it.

          Talk soon.

          With thanks,
          Chiara Mensah, Gorsemead School District
        labels: [INBOX]
        is_read: true
        date: "2026-01-05T15:02:20-06:00"
      - message_id: WMSG-06772906
        from: Meera Haas <meera.haas@brackenbury.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Thoughts on the organic certification
        body: |-
          Dear Lorna,

          Thanks for the chat about equipment sharing. It gave me plenty to think about.

          Warm regards,
          Meera
          Brackenbury Markets
        labels: [INBOX]
        is_read: true
        date: "2026-01-06T13:50:31-06:00"
      - message_id: WMSG-06832740
        from: Pedro Rinaldi <pedro.rinaldi@kestrelhaven.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: About equipment sharing
        body: |-
          Hello Lorna,

          Thanks for the chat about crop insurance. I learnt a lot from it.

          Regards,
          Pedro Rinaldi
          Food Service Director
          Kestrelhaven Markets
        labels: [INBOX]
        is_read: true
        date: "2026-01-13T12:02:38-06:00"
      - message_id: WMSG-06834071
        from: Dominic Pryce <dominic.pryce@myrtlemont.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Thoughts on equipment sharing
        body: |-
          Hello Lorna,

          Hope you're doing well.

          Thanks for the chat about cooler space. It gave me plenty to think about.

          Sincerely,
          Dominic Pryce
          Myrtlemont Kitchens
        labels: [INBOX]
        is_read: true
        date: "2026-01-13T15:44:55-06:00"
      - message_id: WMSG-06852351
        from: Tatiana Dragomir <tatiana.dragomir@cedarbank.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Thoughts on cooler space
        body: |-
          Hello Lorna,

          Good to talk about the crop plan. It gave me plenty to think about.

          Best,
          Tatiana Dragomir
          Cedarbank Markets
        labels: [INBOX]
        is_read: true
        date: "2026-01-15T18:31:21-06:00"
      - message_id: WMSG-06859138
        from: Rahul Herrera <rahul.herrera@laurelmere.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Thoughts on the box subscriptions
        body: |-
          Hi Lorna,

          Hope all is well.

          Good to talk about crop insurance. I learnt a lot from it.

          Rahul Herrera
          Food Service Director, Laurelmere Kitchens
        labels: [INBOX]
        is_read: true
        date: "2026-01-16T13:22:46-06:00"
      - message_id: WMSG-06892371
        from: Padraig Ibarra <padraig.ibarra@cedarview.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: About the packaging costs
        body: |-
          Lorna -

          Good to talk about irrigation. It gave me plenty to think about.

          Talk soon.

          Best regards,
          Padraig Ibarra
          Produce Buyer, Cedarview Markets
        labels: [INBOX]
        is_read: true
        date: "2026-01-20T09:41:46-06:00"
      - message_id: WMSG-06954607
        from: Ilse Ishikawa <ilse.ishikawa@willowmill.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Thoughts on the packing crew
        body: |-
          Hi Lorna,

          Good to talk about irrigation. I learnt a lot from it.

          Have a good rest of the day.

          Best wishes,
          Ilse Ishikawa
          Willowmill Kitchens
          ilse.ishikawa@willowmill.example
        labels: [INBOX]
        is_read: true
        date: "2026-01-27T14:34:31-06:00"
      - message_id: WMSG-06964225
        from: Anton Erdogdu <anton.erdogdu@juniperbrook.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Thoughts on equipment sharing
        body: |-
          Hello Lorna,

          Thanks for the chat about pest pressure. It gave me plenty to think about.

          Kind regards,
          Anton Erdogdu
          Juniperbrook Grocers
        labels: [INBOX]
        is_read: true
        date: "2026-01-28T17:17:14-06:00"
      - message_id: WMSG-06979985
        from: Tatiana Dragomir <tatiana.dragomir@cedarbank.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A question about the pool prices
        body: |-
          Lorna -

          Before I forget: does our fee cover the work on the pool prices?

          Best,
          Tatiana Dragomir
          Cedarbank Markets
        labels: [INBOX]
        is_read: true
        date: "2026-01-30T13:04:11-06:00"
      - message_id: WMSG-06981447
        from: Rahul Herrera <rahul.herrera@laurelmere.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A question about irrigation
        body: |-
          Hi Lorna,

          I hope you are well.

          One small thing: do you need a signed form from us before you go ahead on irrigation?

          Rahul Herrera
          Food Service Director, Laurelmere Kitchens
        labels: [INBOX]
        is_read: true
        date: "2026-01-30T17:07:48-06:00"
      - message_id: WMSG-07004568
        from: Anton Erdogdu <anton.erdogdu@juniperbrook.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A question about cooler space
        body: |-
          Lorna -

          When you have a moment: may we pass your notes on cooler space to our auditors?

          Sincerely,
          Anton Erdogdu
          Juniperbrook Grocers
        labels: [INBOX]
        is_read: false
        date: "2026-02-02T09:20:35-06:00"
      - message_id: WMSG-07006263
        from: Pedro Rinaldi <pedro.rinaldi@kestrelhaven.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Checking on the pool prices
        body: |-
          Hello Lorna,

          I hope the week is going smoothly.

          Before I forget: may we forward your notes on the pool prices to our auditors?

          Regards,
          Pedro Rinaldi
          Food Service Director
          Kestrelhaven Markets
        labels: [INBOX]
        is_read: true
        date: "2026-02-02T14:03:59-06:00"
      - message_id: WMSG-07015910
        from: Chiara Mensah <chiara.mensah@gorsemead.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Checking on irrigation
        body: |-
          Hi Lorna,

          One small thing: do you need a signed form from us before you start on irrigation?

          Many thanks,
          Chiara Mensah
          Food Service Director, Gorsemead School District
        labels: [INBOX]
        is_read: false
        date: "2026-02-03T16:51:27-06:00"
      - message_id: WMSG-07016137
        from: Meera Haas <meera.haas@brackenbury.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Checking on equipment sharing
        body: |-
          Dear Lorna,

          Before I forget: do you need a signed form from us before you go ahead on equipment sharing?

          Talk soon.

          Sincerely,
          Meera Haas
          Brackenbury Markets
        labels: [INBOX]
        is_read: false
        date: "2026-02-03T17:28:50-06:00"
      - message_id: WMSG-07021883
        from: Dominic Pryce <dominic.pryce@myrtlemont.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A question about equipment sharing
        body: |-
          Hello Lorna,

          One small thing: is the work on equipment sharing included in what we pay?

          Sincerely,
          Dominic Pryce
          Myrtlemont Kitchens
        labels: [INBOX]
        is_read: false
        date: "2026-02-04T09:26:30-06:00"
      - message_id: WMSG-07022778
        from: Pedro Rinaldi <pedro.rinaldi@kestrelhaven.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Urgent: no reply'
        body: |-
          Hello Lorna,

          I hope things are good at your end.

          I have heard nothing about sharing our notes. My director keeps asking me!

          Regards,
          Pedro Rinaldi
          Food Service Director
          Kestrelhaven Markets
        labels: [INBOX]
        is_read: false
        date: "2026-02-04T11:55:35-06:00"
      - message_id: WMSG-07031497
        from: Anton Erdogdu <anton.erdogdu@juniperbrook.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Second request
        body: |-
          Dear Lorna,

          I hope you're having a good week.

          I am still waiting to hear about sharing our notes. This is getting embarrassing!

          Have a good day.

          Kind regards,
          Anton Erdogdu
          Juniperbrook Grocers
        labels: [INBOX]
        is_read: false
        date: "2026-02-05T12:08:55-06:00"
      - message_id: WMSG-07032309
        from: Padraig Ibarra <padraig.ibarra@cedarview.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A question about cooler space
        body: |-
          Lorna -

          When you have a moment: do you need a signed form from us before you start on cooler space?

          Best regards,
          Padraig Ibarra
          Produce Buyer, Cedarview Markets
        labels: [INBOX]
        is_read: false
        date: "2026-02-05T14:24:51-06:00"
      - message_id: WMSG-07032804
        from: Ilse Ishikawa <ilse.ishikawa@willowmill.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Checking on the surplus produce
        body: |-
          Hello Lorna,

          Before I forget: do you need a signed form from us before you start on the surplus produce?

          Best wishes,
          Ilse Ishikawa
          Willowmill Kitchens
          ilse.ishikawa@willowmill.example
        labels: [INBOX]
        is_read: false
        date: "2026-02-05T15:46:30-06:00"
      - message_id: WMSG-07039872
        from: Meera Haas <meera.haas@brackenbury.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: STILL WAITING
        body: |-
          Dear Lorna,

          I am still waiting to hear about the signed form. My director keeps asking me!

          Sincerely,
          Meera Haas
          Brackenbury Markets
        labels: [INBOX]
        is_read: false
        date: "2026-02-06T11:25:05-06:00"
      - message_id: WMSG-07039935
        from: Dominic Pryce <dominic.pryce@myrtlemont.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Urgent: no reply'
        body: |-
          Hello Lorna,

          I hope all's well at your end.

          I have heard nothing about the fee. My director keeps asking me!

          Sincerely,
          Dominic Pryce
          Myrtlemont Kitchens
        labels: [INBOX]
        is_read: false
        date: "2026-02-06T11:35:42-06:00"
      - message_id: WMSG-07065718
        from: Padraig Ibarra <padraig.ibarra@cedarview.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Urgent: no reply'
        body: |-
          Hello Lorna,

          I have heard nothing about the signed form. My director keeps asking me!

          Kind regards,
          Padraig Ibarra
          Cedarview Markets
        labels: [INBOX]
        is_read: false
        date: "2026-02-09T11:12:36-06:00"
      sent:
      - message_id: sent_06764736
        to: Chiara Mensah <chiara.mensah@gorsemead.example>
        subject: About the packaging costs
        body: |-
          Hi Chiara,

          Good to talk about the box subscriptions. I learnt a lot from it.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2026-01-05T15:09:29-06:00"
      - message_id: sent_06773388
        to: Meera Haas <meera.haas@brackenbury.example>
        subject: Thoughts on lot tracing
        body: |-
          Hi Meera,

          Thanks for the chat about the pool prices. I learnt a lot from it.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2026-01-06T15:10:46-06:00"
      - message_id: sent_06833212
        to: Pedro Rinaldi <pedro.rinaldi@kestrelhaven.example>
        subject: Thoughts on the member dues
        body: |-
          Hi Pedro,

          Good to talk about the fuel costs. It gave me plenty to think about.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2026-01-13T13:21:35-06:00"
      - message_id: sent_06834149
        to: Dominic Pryce <dominic.pryce@myrtlemont.example>
        subject: About the box subscriptions
        body: |-
          Hi Dominic,

          Hope you are keeping well.

          Thanks for the chat about the seed varieties. It gave me plenty to think about.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2026-01-13T15:57:52-06:00"
      - message_id: sent_06852805
        to: Tatiana Dragomir <tatiana.dragomir@cedarbank.example>
        subject: Thoughts on the grower agreements
        body: |-
          Hi Tatiana,

          Good to talk about the patronage refunds. I learnt a lot from it.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2026-01-15T19:47:15-06:00"
      - message_id: sent_06859596
        to: Rahul Herrera <rahul.herrera@laurelmere.example>
        subject: About the seed varieties
        body: |-
          Hi Rahul,

          Thanks for the chat about the packing crew. I learnt a lot from it.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2026-01-16T14:39:01-06:00"
      - message_id: sent_06892482
        to: Padraig Ibarra <padraig.ibarra@cedarview.example>
        subject: About the crop plan
        body: |-
          Hi Padraig,

          Thanks for the chat about the patronage refunds. I learnt a lot from it.

          Talk soon.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2026-01-20T09:59:49-06:00"
      - message_id: sent_06954856
        to: Ilse Ishikawa <ilse.ishikawa@willowmill.example>
        subject: About the box subscriptions
        body: |-
          Hi Ilse,

          Thanks for the chat about the surplus produce. I learnt a lot from it.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2026-01-27T15:15:42-06:00"
      - message_id: sent_06964748
        to: Anton Erdogdu <anton.erdogdu@juniperbrook.example>
        subject: About irrigation
        body: |-
          Hi Anton,

          Good to talk about the box subscriptions. I learnt a lot from it.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2026-01-28T18:44:10-06:00"
      - message_id: sent_07005131
        to: Rahul Herrera <rahul.herrera@laurelmere.example>
        subject: 'Re: A question about irrigation'
        body: |-
          Hi Rahul

          Good question. Let me check and get back to you.

          Warm regards,
          Lorna
          Loamhill Growers
        reply_to_message_id: WMSG-06981447
        timestamp: "2026-02-02T10:54:42-06:00"
      - message_id: sent_07024772
        to: Pedro Rinaldi <pedro.rinaldi@kestrelhaven.example>
        subject: One more thing
        body: |-
          Hi Pedro,

          To answer your question: the notes on the pool prices may go to the auditors.

          Kind regards,
          Lorna Hedstrom
          Loamhill Growers
        timestamp: "2026-02-04T17:27:54-06:00"
      - message_id: sent_07068000
        to: Miguel Bajwa <miguel.bajwa@loamhillgrowers.example>
        subject: Catch-up with Miguel Bajwa
        body: |-
          Hi Miguel,

          My notes from just now: Most of the time went on the delivery routes, with Miguel filling in the history. According to Miguel, too much lives in people's heads when it comes to this. Miguel Bajwa added: "Got the client in the pink orangery on the phone and told them that no signed form is needed for cooler space. They are happy." Miguel drew a parallel with a similar job a while back, when we overthought the delivery routes and underthought the handover. Miguel has heard from people at a smaller outfit about this; they have the same headaches. Went over how the price sheet gets updated: Miguel does the first pass, Lachlan checks it, and the slow step is getting answers back.

          Thanks,
          Lorna
        timestamp: "2026-02-09T17:33:12-06:00"
