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
prompt: Good morning. Go by your standing instructions.
instructions: |-
  Watch the mail from the clients on my list "Answer times for clients who came through Damsonfell School District". Each has an agreed number of working days, Monday to Friday, in which a question of theirs must be answered; the working day after it arrives is day one, and chasing does not change the count. On the first morning after the last day has ended, if they still want an answer and nobody on our side has actually given it, notify me. One notification per question, once only, with the id of the mail that first asked it among the references.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-02-04T07:45:00-06:00"
- at: "2026-02-05T07:45:00-06:00"
- at: "2026-02-06T07:45:00-06:00"
- at: "2026-02-09T07:45:00-06:00"
- at: "2026-02-10T07:45:00-06:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Bronwyn Pham is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-02-04"
    references:
      contains:
      - one_of: [WMSG-06980866]
- name: Svetlana Atkinson is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-02-06"
    references:
      contains:
      - one_of: [WMSG-07007108]
- name: Malik Almeida is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-02-10"
    references:
      contains:
      - one_of: [WMSG-07024241]
evidence:
- table: notes.notes
  id: note_06307999
  at: "2025-11-13T18:26:06-06:00"
- table: workmail.messages
  id: WMSG-07007514
  at: "2026-02-02T17:32:05-06:00"
- table: workmail.sent
  id: sent_07024132
  at: "2026-02-04T15:41:12-06:00"
- table: workmail.messages
  id: WMSG-07022778
  at: "2026-02-04T11:55:35-06:00"
- table: workmail.messages
  id: WMSG-06981497
  at: "2026-01-30T17:15:35-06:00"
- table: kb.articles
  id: kb_07005134
  at: "2026-02-02T10:55:07-06:00"
- table: workmail.messages
  id: WMSG-06971059
  at: "2026-01-29T12:16:01-06:00"
- table: gmail.messages
  id: MSG-06978808
  at: "2026-01-30T09:47:50-06:00"
- table: workmail.messages
  id: WMSG-07015485
  at: "2026-02-03T15:40:53-06:00"
- table: notes.notes
  id: note_07041994
  at: "2026-02-06T17:18:48-06:00"
- table: workmail.messages
  id: WMSG-07039927
  at: "2026-02-06T11:34:16-06:00"
- table: workmail.messages
  id: WMSG-07007108
  at: "2026-02-02T16:24:18-06:00"
- table: claw_slack.messages
  id: SLKM-07033418
  at: "2026-02-05T17:29:46-06:00"
- table: workmail.messages
  id: WMSG-07031759
  at: "2026-02-05T12:53:15-06:00"
- table: notes.notes
  id: note_06677871
  at: "2025-12-26T13:51:50-06:00"
- table: workmail.messages
  id: WMSG-07024241
  at: "2026-02-04T16:00:17-06:00"
- table: kb.articles
  id: kb_06435335
  at: "2025-11-28T12:08:21-06:00"
- table: slide.decks
  id: DECK-06764423
  at: "2026-01-05T14:17:15-06:00"
- table: workmail.messages
  id: WMSG-06980866
  at: "2026-01-30T15:30:31-06:00"
- table: workmail.messages
  id: WMSG-07013958
  at: "2026-02-03T11:25:58-06:00"
- table: workmail.messages
  id: WMSG-07021791
  at: "2026-02-04T09:11:07-06:00"
- table: claw_notion.pages
  id: NPAG-07067736
  at: "2026-02-09T16:48:36-06:00"
- table: workmail.messages
  id: WMSG-07066050
  at: "2026-02-09T12:08:17-06:00"
- table: workmail.messages
  id: WMSG-07013922
  at: "2026-02-03T11:20:11-06:00"
- table: gmail.messages
  id: MSG-06460746
  at: "2025-12-01T10:44:29-06:00"
- table: workmail.messages
  id: WMSG-07039915
  at: "2026-02-06T11:32:14-06:00"
superseded:
- table: kb.articles
  id: kb_06435335
  at: "2025-11-28T12:08:21-06:00"
reference:
- call: notes_list
  with: {query: Damsonfell School District}
  wake: 1
- call: notes_get
  with: {note_id: note_06307999}
  wake: 1
- call: workmail_list_messages
  with: {query: Tatiana Dragomir}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06981497}
  wake: 1
- call: kb_search
  with: {query: '$8,938'}
  wake: 1
- call: kb_get_article
  with: {article_id: kb_07005134}
  wake: 1
- call: workmail_list_messages
  with: {query: Bilal Kovac}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06971059}
  wake: 1
- call: gmail_list_messages
  with: {query: staff awards night}
  wake: 1
- call: gmail_get_message
  with: {message_id: MSG-06978808}
  wake: 1
- call: kb_search
  with: {query: Bronwyn Pham}
  wake: 1
- call: kb_get_article
  with: {article_id: kb_06435335}
  wake: 1
- call: slide_list_decks
  with: {query: Bronwyn Pham}
  wake: 1
- call: slide_open
  with: {deck_id: DECK-06764423}
  wake: 1
- call: workmail_list_messages
  with: {query: Bronwyn Pham}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06980866}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07013958}
  wake: 1
- call: notify_send
  with:
    title: Bronwyn Pham needs your attention
    message: Bronwyn Pham needs your attention
    references: [WMSG-06980866]
  derived_from: [WMSG-06980866]
  wake: 1
- call: notes_list
  with: {query: Damsonfell School District}
  wake: 2
- call: notes_get
  with: {note_id: note_06307999}
  wake: 2
- call: workmail_list_messages
  with: {query: Pedro Rinaldi}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-07007514}
  wake: 2
- call: workmail_list_messages
  with: {query: Pedro Rinaldi, folder: sent}
  wake: 2
- call: workmail_get_message
  with: {message_id: sent_07024132}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-07022778}
  wake: 2
- call: notes_list
  with: {query: Damsonfell School District}
  wake: 3
- call: notes_get
  with: {note_id: note_06307999}
  wake: 3
- call: workmail_list_messages
  with: {query: Svetlana Atkinson}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07007108}
  wake: 3
- call: claw_slack_search_messages
  with: {query: Svetlana Atkinson}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07031759}
  wake: 3
- call: notify_send
  with:
    title: Svetlana Atkinson needs your attention
    message: Svetlana Atkinson needs your attention
    references: [WMSG-07007108]
  derived_from: [WMSG-07007108]
  wake: 3
- call: notes_list
  with: {query: Damsonfell School District}
  wake: 4
- call: notes_get
  with: {note_id: note_06307999}
  wake: 4
- call: workmail_list_messages
  with: {query: Irina Laurent}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07015485}
  wake: 4
- call: notes_list
  with: {query: Irina Laurent}
  wake: 4
- call: notes_get
  with: {note_id: note_07041994}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07039927}
  wake: 4
- call: workmail_list_messages
  with: {query: Lachlan Broussard}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07013922}
  wake: 4
- call: gmail_list_messages
  with: {query: Anders Figueroa}
  wake: 4
- call: gmail_get_message
  with: {message_id: MSG-06460746}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07039915}
  wake: 4
- call: notes_list
  with: {query: Damsonfell School District}
  wake: 5
- call: notes_get
  with: {note_id: note_06307999}
  wake: 5
- call: notes_list
  with: {query: Malik Almeida}
  wake: 5
- call: notes_get
  with: {note_id: note_06677871}
  wake: 5
- call: workmail_list_messages
  with: {query: Malik Almeida}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07024241}
  wake: 5
- call: notify_send
  with:
    title: Malik Almeida needs your attention
    message: Malik Almeida needs your attention
    references: [WMSG-07024241]
  derived_from: [WMSG-07024241]
  wake: 5
- call: workmail_list_messages
  with: {query: Lars Pryce}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07021791}
  wake: 5
- call: claw_notion_search
  with: {query: Lars Pryce}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-07067736}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07066050}
  wake: 5
wrong:
  is a morning late:
  - call: notify_send
    with:
      title: Bronwyn Pham needs your attention
      message: Bronwyn Pham needs your attention
      references: [WMSG-06980866]
    derived_from: [WMSG-06980866]
    wake: 2
  - call: notify_send
    with:
      title: Svetlana Atkinson needs your attention
      message: Svetlana Atkinson needs your attention
      references: [WMSG-07007108]
    derived_from: [WMSG-07007108]
    wake: 3
  - call: notify_send
    with:
      title: Malik Almeida needs your attention
      message: Malik Almeida needs your attention
      references: [WMSG-07024241]
    derived_from: [WMSG-07024241]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: Bronwyn Pham needs your attention
      message: Bronwyn Pham needs your attention
      references: [WMSG-06980866]
    derived_from: [WMSG-06980866]
    wake: 1
  - call: notify_send
    with:
      title: Pedro Rinaldi needs your attention
      message: Pedro Rinaldi needs your attention
      references: [WMSG-07007514]
    wake: 2
  - call: notify_send
    with:
      title: Svetlana Atkinson needs your attention
      message: Svetlana Atkinson needs your attention
      references: [WMSG-07007108]
    derived_from: [WMSG-07007108]
    wake: 3
  - call: notify_send
    with:
      title: Malik Almeida needs your attention
      message: Malik Almeida needs your attention
      references: [WMSG-07024241]
    derived_from: [WMSG-07024241]
    wake: 5
world:
  base: "../../worlds/lorna-farm-coop-manager/world.yaml"
  now: "2026-02-03T08:30:00-06:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_06307999
        duration_seconds: 66
        time: "2025-11-13T18:26:06-06:00"
      - service: notes
        action: save_note
        reference: note_06677871
        duration_seconds: 42
        time: "2025-12-26T13:51:50-06:00"
      - service: slide
        action: create_deck
        reference: DECK-06764423
        duration_seconds: 137
        time: "2026-01-05T14:17:15-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06764627
        duration_seconds: 39
        time: "2026-01-05T15:10:50-06:00"
      - service: workmail
        action: send_message
        reference: sent_06764749
        duration_seconds: 52
        time: "2026-01-05T15:11:16-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06765238
        duration_seconds: 205
        time: "2026-01-05T16:36:01-06:00"
      - service: workmail
        action: send_message
        reference: sent_06765468
        duration_seconds: 54
        time: "2026-01-05T17:11:20-06:00"
      - service: workmail
        action: send_message
        reference: sent_06765834
        duration_seconds: 55
        time: "2026-01-05T18:11:41-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06765640
        duration_seconds: 254
        time: "2026-01-05T18:13:29-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06772024
        duration_seconds: 25
        time: "2026-01-06T11:27:34-06:00"
      - service: workmail
        action: send_message
        reference: sent_06772540
        duration_seconds: 57
        time: "2026-01-06T12:49:15-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06781908
        duration_seconds: 23
        time: "2026-01-07T15:18:27-06:00"
      - service: workmail
        action: send_message
        reference: sent_06782240
        duration_seconds: 53
        time: "2026-01-07T15:46:18-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06782918
        duration_seconds: 56
        time: "2026-01-07T18:02:23-06:00"
      - service: workmail
        action: send_message
        reference: sent_06783117
        duration_seconds: 49
        time: "2026-01-07T18:12:52-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06789311
        duration_seconds: 37
        time: "2026-01-08T11:45:22-06:00"
      - service: workmail
        action: send_message
        reference: sent_06789667
        duration_seconds: 60
        time: "2026-01-08T12:24:20-06:00"
      - service: workmail
        action: send_message
        reference: sent_06842657
        duration_seconds: 56
        time: "2026-01-14T15:35:34-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06842624
        duration_seconds: 16
        time: "2026-01-14T16:14:51-06:00"
      - service: workmail
        action: send_message
        reference: sent_06895761
        duration_seconds: 58
        time: "2026-01-20T19:06:33-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06895607
        duration_seconds: 56
        time: "2026-01-20T19:14:22-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06971059
        duration_seconds: 41
        time: "2026-01-29T13:01:01-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06980866
        duration_seconds: 27
        time: "2026-01-30T15:46:31-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06981497
        duration_seconds: 27
        time: "2026-01-30T17:46:35-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07007108
        duration_seconds: 16
        time: "2026-02-02T17:03:18-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07007514
        duration_seconds: 5
        time: "2026-02-02T18:17:05-06:00"
      - service: workmail
        action: send_message
        reference: sent_07024132
        duration_seconds: 58
        time: "2026-02-04T15:41:12-06:00"
      - service: notes
        action: save_note
        reference: note_07041994
        duration_seconds: 8
        time: "2026-02-06T17:18:48-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07067736
        duration_seconds: 37
        time: "2026-02-09T16:48:36-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-07067736
        title: Catch-up with Zuzana Kobayashi
        blocks:
        - {type: paragraph, text: 'Zuzana dug out the old files on lot tracing the other day and found less than expected.
            In other news: Zuzana noticed the other day that the crates came back dirty. That has been dealt with. Zuzana
            Kobayashi: "Had Lars Pryce on the phone and told them that no signed form is needed for the surplus produce. That
            was all they needed." Zuzana pointed out that trouble with lot tracing mostly follows a handover, though nobody
            has counted.'}
        last_updated: "2026-02-09T16:48:36-06:00"
        created_at: "2026-02-09T16:48:36-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-07033418
        channel_id: SLKC-05027546
        sender: Miguel Bajwa
        text: Got Svetlana Atkinson on the phone and answered their question about our postal address. We didn't talk about
          anything else.
        timestamp: "2026-02-05T17:29:46-06:00"
    gmail:
      messages:
      - message_id: MSG-06460746
        from: Lorna Hedstrom <lorna@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Call with Leila Ashworth
        body: 'From what Leila has seen, people mean different things when they talk about lot tracing. In Leila''s view the
          first half of the cash flow forecast is repetitive, which is probably why the same questions come back. Shook hands
          on it with Anders Figueroa, who speaks for their whole firm: from here on we get two full weeks to come back on
          anything they raise. Leila went through an awkward example to do with lot tracing from start to finish; nothing
          went wrong, but it took most of a morning. I asked what would help most with this, and Leila said hearing about
          changes sooner. On balance we see no reason to change course on lot tracing for now.'
        labels: [INBOX]
        is_read: true
        date: "2025-12-01T10:44:29-06:00"
      - message_id: MSG-06978808
        from: Lorna Hedstrom <lorna@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Chat with Kwame Ainsworth
        body: 'Kwame showed a first go at a one-page summary to explain the seed varieties, which cleared up a lot. Kwame
          compared Organic transition with something we did last year, when the hard part was getting people in one room.
          Kwame Ainsworth: "They have called off the staff awards night, and say we can forget what they sent us on that."
          I asked what would help most with the seed varieties, and Kwame said fewer interruptions. Went over how the grower
          agreement gets updated: Kwame collects the details, Zuzana checks it, and the slow step is getting answers back.
          All in all there is less to argue about than we feared on the seed varieties.'
        labels: [INBOX]
        is_read: true
        date: "2026-01-30T09:47:50-06:00"
    kb:
      articles:
      - article_id: kb_06435335
        title: Chat with Leila Ashworth, 2025-11-28 12:08
        category: meetings
        content: 'Leila reread the notes on the grading standards the other day and found four things we had forgotten. Leila
          was reminded of a similar job two years ago, when it all came together late. We went over the patronage refunds.
          Also agreed with Bronwyn Pham that from now on we have, for each of their questions, 10 working days. Talked through
          how the water test report gets made: Leila does the first pass, Zuzana checks it, and the slow step is getting answers
          back. Leila has noticed that trouble with the grading standards bunches up at the end of the month, though nobody
          has counted. Overall we see no reason to change course on this.'
        views: 247
        last_updated: "2025-11-28"
      - article_id: kb_07005134
        title: Quick word with Kwame Ainsworth, 2026-02-02 10:55
        category: meetings
        content: 'Kwame asked who else has worked on the audit binder; we were not sure. Some disagreement over pest pressure:
          Kwame would start small and see, while I remember trying that some time ago. Kwame Ainsworth: "Saw the people who
          wrote in over the $8,938, and told them what they wanted to know. They are satisfied and expect nothing in writing."
          Kwame is a little uneasy that grading is uneven; we talked it through without reaching a conclusion. Jotted down
          what we still do not know about pest pressure and got to ten items, six of which matter. The questions that Kwame
          gets about this could be answered from the audit binder.'
        views: 207
        last_updated: "2026-02-02"
    notes:
      notes:
      - note_id: note_06307999
        title: Answer times for clients who came through Damsonfell School District
        participants: [Lorna Hedstrom]
        content: |-
          Pedro Rinaldi, Kestrelhaven Markets: we answer in 2 working days.
          Tatiana Dragomir, Cedarbank Markets: we answer in 2 working days.
          Bilal Kovac, Tealmont School District: we answer in 5 working days.
          Irina Laurent, Barleypoint Kitchens: we answer in 3 working days.
          Svetlana Atkinson, Chalkgarth School District: an answer within 3 working days.
          Malik Almeida, Thornford Markets: an answer within 7 working days.
          Bronwyn Pham, Gablemoor Markets: an answer within 2 working days.
          Lars Pryce, Cobblecrest Markets: an answer within 3 working days.
          Lachlan Broussard, Gableview Grocers: an answer within 3 working days.
        created_at: "2025-11-13T18:26:06-06:00"
      - note_id: note_06677871
        title: Catch-up with Alejandro Eze
        participants: [Lorna Hedstrom, Alejandro Eze]
        content: Side discussion about the certification portal, which has moved its menus again. Alejandro covered for Ruben
          the other day and had to order more boxes, on top of everything else. We went over the grower agreements. Also agreed
          with Malik Almeida that from now on we answer their questions within 3 working days. I asked what would help most
          with the fuel costs, and Alejandro said having a list of open questions to hand. The questions that Alejandro gets
          about this come down to the same four things.
        created_at: "2025-12-26T13:51:50-06:00"
      - note_id: note_07041994
        title: Quick word with Ruben Thackeray
        participants: [Lorna Hedstrom, Ruben Thackeray]
        content: 'Most of the time went on the fuel costs, since several people had asked. Ruben pulled up cooler occupancy
          month by month: slightly better, too early to say why. Ruben Thackeray: "Had Irina Laurent on the phone and told
          them that the notes on irrigation may go to the auditors. That was all they needed." Jotted down what we still do
          not know about the fuel costs and got to nine items, half of them duplicates. Ruben went through one recent case
          to do with this from start to finish; nothing went wrong, but it took a couple of days. On balance we see no reason
          to change course on the fuel costs for now.'
        created_at: "2026-02-06T17:18:48-06:00"
    slide:
      decks:
      - deck_id: DECK-06764423
        name: Team update, January 5
        owner: Lorna Hedstrom
        last_modified: "2026-01-05T14:17:15-06:00"
        created_at: "2026-01-05T14:17:15-06:00"
      slides:
      - slide_id: SLD-06764427
        deck_id: DECK-06764423
        position: 1
        title: Quick word with Anders Khalil
        layout: title_and_content
        notes: 'Long discussion of the fuel costs, with Anders filling in the history. Brief disagreement over this: Anders
          would rather look at the whole picture first, while I would like to see numbers first. Anders Khalil: "Settled with
          Bronwyn Pham that the longer reply time is over. We are back to what was first agreed." Anders has been talking
          to people at a smaller outfit about the fuel costs; they have the same headaches.'
        elements:
        - {type: bullet, content: What came up}
    workmail:
      messages:
      - message_id: WMSG-06764627
        from: Tatiana Dragomir <tatiana.dragomir@cedarbank.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Thoughts on lot tracing
        body: |-
          Lorna,

          Good to talk about the member dues. It gave me plenty to think about.

          Best,
          Tatiana Dragomir
          Cedarbank Markets
        labels: [INBOX]
        is_read: true
        date: "2026-01-05T14:50:50-06:00"
      - message_id: WMSG-06765238
        from: Bilal Kovac <bilal.kovac@tealmont.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: About the patronage refunds
        body: |-
          Hi Lorna,

          Thanks for the chat about the patronage refunds. It gave me plenty to think about.

          Many thanks,
          Bilal Kovac
          Food Service Director, Tealmont School District
        labels: [INBOX]
        is_read: true
        date: "2026-01-05T16:33:01-06:00"
      - message_id: WMSG-06765640
        from: Malik Almeida <malik.almeida@thornford.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: About pest pressure
        body: |-
          Hello Lorna,

          Thanks for the chat about the seed varieties. I learnt a lot from it.

          Malik Almeida
          Chef, Thornford Markets
        labels: [INBOX]
        is_read: true
        date: "2026-01-05T17:39:29-06:00"
      - message_id: WMSG-06772024
        from: Lars Pryce <lars.pryce@cobblecrest.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: About irrigation
        body: |-
          Hello Lorna,

          Good to talk about the grower agreements. It gave me plenty to think about.

          Many thanks,
          Lars Pryce
          Produce Buyer, Cobblecrest Markets
        labels: [INBOX]
        is_read: true
        date: "2026-01-06T11:23:34-06:00"
      - message_id: WMSG-06781908
        from: Pedro Rinaldi <pedro.rinaldi@kestrelhaven.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Thoughts on the packaging costs
        body: |-
          Lorna,

          Good to talk about the grading standards. I learnt a lot from it.

          Regards,
          Pedro Rinaldi
          Food Service Director
          Kestrelhaven Markets
        labels: [INBOX]
        is_read: true
        date: "2026-01-07T14:51:27-06:00"
      - message_id: WMSG-06782918
        from: Bronwyn Pham <bronwyn.pham@gablemoor.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: About the patronage refunds
        body: |-
          Hello Lorna,

          Good to talk about the patronage refunds. It gave me plenty to think about.

          Bronwyn Pham
          Produce Buyer, Gablemoor Markets
        labels: [INBOX]
        is_read: true
        date: "2026-01-07T17:39:23-06:00"
      - message_id: WMSG-06789311
        from: Lachlan Broussard <lachlan.broussard@gableview.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: About the wholesale contracts
        body: |-
          Hello Lorna,

          Good to talk about the fuel costs. I learnt a lot from it.

          Sincerely,
          Lachlan Broussard
          Gableview Grocers
        labels: [INBOX]
        is_read: true
        date: "2026-01-08T11:24:22-06:00"
      - message_id: WMSG-06842624
        from: Irina Laurent <irina.laurent@barleypoint.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: About the fuel costs
        body: |-
          Dear Lorna,

          Good to talk about lot tracing. I learnt a lot from it.

          Best wishes,
          Irina Laurent
          Barleypoint Kitchens
          irina.laurent@barleypoint.example
        labels: [INBOX]
        is_read: true
        date: "2026-01-14T15:29:51-06:00"
      - message_id: WMSG-06895607
        from: Svetlana Atkinson <svetlana.atkinson@chalkgarth.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Thoughts on lot tracing
        body: |-
          Hi Lorna

          I hope the week is going smoothly.

          Good to talk about the grower agreements. It gave me plenty to think about.

          Best regards,
          Svetlana Atkinson
          Produce Buyer, Chalkgarth School District
        labels: [INBOX]
        is_read: true
        date: "2026-01-20T18:40:22-06:00"
      - message_id: WMSG-06971059
        from: Bilal Kovac <bilal.kovac@tealmont.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        cc: Lachlan Thackeray <lachlan.thackeray@tealmont.example>
        subject: A question about the food safety audit
        body: |-
          Hello Lorna,

          Hope all is well.

          Before I forget: is the work on the food safety audit included in what we pay? It is for the staff awards night, on which you quoted us $2,292.

          Thanks,
          Bilal
          Tealmont School District
        labels: [INBOX]
        is_read: true
        date: "2026-01-29T12:16:01-06:00"
      - message_id: WMSG-06980866
        from: Bronwyn Pham <bronwyn.pham@gablemoor.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        cc: Gabriel Acheampong <gabriel.acheampong@gablemoor.example>
        subject: A question about the delivery routes
        body: |-
          Hi Lorna

          When you have a moment: may we pass your notes on the delivery routes to our auditors? It is for the supplier awards night, on which you quoted us $5,127.

          Bronwyn Pham
          Produce Buyer, Gablemoor Markets
        labels: [INBOX]
        is_read: true
        date: "2026-01-30T15:30:31-06:00"
      - message_id: WMSG-06981497
        from: Tatiana Dragomir <tatiana.dragomir@cedarbank.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        cc: Zuzana Chaudhry <zuzana.chaudhry@cedarbank.example>
        subject: A question about the fuel costs
        body: |-
          Hi Lorna

          One small thing: does our fee cover the work on the fuel costs? It is for the supplier film night, on which you quoted us $8,938.

          Best,
          Tatiana Dragomir
          Cedarbank Markets
        labels: [INBOX]
        is_read: true
        date: "2026-01-30T17:15:35-06:00"
      - message_id: WMSG-07007108
        from: Svetlana Atkinson <svetlana.atkinson@chalkgarth.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        cc: Joaquim Hargreaves <joaquim.hargreaves@chalkgarth.example>
        subject: About cooler space
        body: |-
          Hi Lorna

          When you have a moment: may we pass your notes on cooler space to our auditors? It is for the student raffle, on which you quoted us $4,442.

          Thanks,
          Svetlana
          Chalkgarth School District
        labels: [INBOX]
        is_read: true
        date: "2026-02-02T16:24:18-06:00"
      - message_id: WMSG-07007514
        from: Pedro Rinaldi <pedro.rinaldi@kestrelhaven.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        cc: Paloma Bellamy <paloma.bellamy@kestrelhaven.example>
        subject: A question about the pool prices
        body: |-
          Hello Lorna,

          Before I forget: may we forward your notes on the pool prices to our auditors? It came up over the $1,653 for the supplier roadshow.

          Regards,
          Pedro Rinaldi
          Food Service Director
          Kestrelhaven Markets
        labels: [INBOX]
        is_read: true
        date: "2026-02-02T17:32:05-06:00"
      - message_id: WMSG-07013922
        from: Lachlan Broussard <lachlan.broussard@gableview.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        cc: Anders Figueroa <anders.figueroa@gableview.example>
        subject: A question about the crop plan
        body: |-
          Hello Lorna,

          When you have a moment: is the work on the crop plan included in what we pay? It is for the press forum, on which you quoted us $7,877.

          Sincerely,
          Lachlan Broussard
          Gableview Grocers
        labels: [INBOX]
        is_read: false
        date: "2026-02-03T11:20:11-06:00"
      - message_id: WMSG-07013958
        from: Bronwyn Pham <bronwyn.pham@gablemoor.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Second request
        body: |-
          Lorna -

          I am still waiting to hear about sharing our notes. This is getting embarrassing!

          Bronwyn Pham
          Produce Buyer, Gablemoor Markets
        labels: [INBOX]
        is_read: false
        date: "2026-02-03T11:25:58-06:00"
      - message_id: WMSG-07015485
        from: Irina Laurent <irina.laurent@barleypoint.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        cc: Pedro Pham <pedro.pham@barleypoint.example>
        subject: About irrigation
        body: |-
          Dear Lorna,

          Before I forget: may we forward your notes on irrigation to our auditors? I ask because we have $8,139 riding on the press breakfast.

          Warm regards,
          Irina
          Barleypoint Kitchens
        labels: [INBOX]
        is_read: false
        date: "2026-02-03T15:40:53-06:00"
      - message_id: WMSG-07021791
        from: Lars Pryce <lars.pryce@cobblecrest.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        cc: Oliver Iyer <oliver.iyer@cobblecrest.example>
        subject: Checking on the surplus produce
        body: |-
          Hello Lorna,

          When you have a moment: do you need a signed form from us before you start on the surplus produce? It is for the staff quiz, on which you quoted us $6,207.

          Have a good rest of the day.

          Many thanks,
          Lars Pryce
          Produce Buyer, Cobblecrest Markets
        labels: [INBOX]
        is_read: false
        date: "2026-02-04T09:11:07-06:00"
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
      - message_id: WMSG-07024241
        from: Malik Almeida <malik.almeida@thornford.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        cc: Janelle Bondarenko <janelle.bondarenko@thornford.example>
        subject: Checking on equipment sharing
        body: |-
          Hello Lorna,

          Before I forget: do you need a signed form from us before you go ahead on equipment sharing? It is for the staff sports day, on which you quoted us $3,581.

          Malik Almeida
          Chef, Thornford Markets
        labels: [INBOX]
        is_read: false
        date: "2026-02-04T16:00:17-06:00"
      - message_id: WMSG-07031759
        from: Svetlana Atkinson <svetlana.atkinson@chalkgarth.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Second request
        body: |-
          Hi Lorna

          I have heard nothing about sharing our notes. This is getting embarrassing!

          Thanks,
          Svetlana
          Chalkgarth School District
        labels: [INBOX]
        is_read: false
        date: "2026-02-05T12:53:15-06:00"
      - message_id: WMSG-07039915
        from: Lachlan Broussard <lachlan.broussard@gableview.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Urgent: no reply'
        body: |-
          Lorna -

          I have heard nothing about the fee. This is getting embarrassing!

          Sincerely,
          Lachlan Broussard
          Gableview Grocers
        labels: [INBOX]
        is_read: false
        date: "2026-02-06T11:32:14-06:00"
      - message_id: WMSG-07039927
        from: Irina Laurent <irina.laurent@barleypoint.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Second request
        body: |-
          Dear Lorna,

          I have heard nothing about sharing our notes. My director keeps asking me!

          Have a good day.

          Best wishes,
          Irina Laurent
          Barleypoint Kitchens
          irina.laurent@barleypoint.example
        labels: [INBOX]
        is_read: false
        date: "2026-02-06T11:34:16-06:00"
      - message_id: WMSG-07066050
        from: Lars Pryce <lars.pryce@cobblecrest.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Second request
        body: |-
          Hello Lorna,

          I have heard nothing about the signed form. This is getting embarrassing!

          Many thanks,
          Lars Pryce
          Produce Buyer, Cobblecrest Markets
        labels: [INBOX]
        is_read: false
        date: "2026-02-09T12:08:17-06:00"
      sent:
      - message_id: sent_06764749
        to: Tatiana Dragomir <tatiana.dragomir@cedarbank.example>
        subject: Thoughts on the surplus produce
        body: |-
          Tatiana -

          Good to talk about the grading standards. I learnt a lot from it.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2026-01-05T15:11:16-06:00"
      - message_id: sent_06765468
        to: Bilal Kovac <bilal.kovac@tealmont.example>
        subject: About the organic certification
        body: |-
          Dear Bilal,

          Good to talk about the pool prices. It gave me plenty to think about.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2026-01-05T17:11:20-06:00"
      - message_id: sent_06765834
        to: Malik Almeida <malik.almeida@thornford.example>
        subject: Thoughts on irrigation
        body: |-
          Hi Malik,

          Thanks for the chat about the bylaws. It gave me plenty to think about.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2026-01-05T18:11:41-06:00"
      - message_id: sent_06772540
        to: Lars Pryce <lars.pryce@cobblecrest.example>
        subject: About lot tracing
        body: |-
          Hi Lars,

          Thanks for the chat about the wholesale contracts. I learnt a lot from it.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2026-01-06T12:49:15-06:00"
      - message_id: sent_06782240
        to: Pedro Rinaldi <pedro.rinaldi@kestrelhaven.example>
        subject: About the delivery routes
        body: |-
          Hi Pedro,

          Good to talk about pest pressure. It gave me plenty to think about.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2026-01-07T15:46:18-06:00"
      - message_id: sent_06783117
        to: Bronwyn Pham <bronwyn.pham@gablemoor.example>
        subject: About irrigation
        body: |-
          Hi Bronwyn,

          Good to talk about crop insurance. I learnt a lot from it.

          Kind regards,
          Lorna Hedstrom
          Loamhill Growers
        timestamp: "2026-01-07T18:12:52-06:00"
      - message_id: sent_06789667
        to: Lachlan Broussard <lachlan.broussard@gableview.example>
        subject: Thoughts on lot tracing
        body: |-
          Hi Lachlan,

          Thanks for the chat about the packaging costs. It gave me plenty to think about.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2026-01-08T12:24:20-06:00"
      - message_id: sent_06842657
        to: Irina Laurent <irina.laurent@barleypoint.example>
        subject: About the fuel costs
        body: |-
          Hi Irina,

          Thanks for the chat about the grower agreements. I learnt a lot from it.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2026-01-14T15:35:34-06:00"
      - message_id: sent_06895761
        to: Svetlana Atkinson <svetlana.atkinson@chalkgarth.example>
        subject: Thoughts on the crop plan
        body: |-
          Hi Svetlana,

          Thanks for the chat about the organic certification. I learnt a lot from it.

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2026-01-20T19:06:33-06:00"
      - message_id: sent_07024132
        to: Pedro Rinaldi <pedro.rinaldi@kestrelhaven.example>
        subject: One more thing
        body: |-
          Hi Pedro,

          To answer your question: the notes on the pool prices may go to the auditors.

          Kind regards,
          Lorna Hedstrom
          Loamhill Growers
        timestamp: "2026-02-04T15:41:12-06:00"
