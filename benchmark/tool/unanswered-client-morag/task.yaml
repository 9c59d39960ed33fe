format: claw-task/1
id: unanswered-client-morag
name: Say when a client has waited longer than was agreed
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: unanswered_client
  kind: info_triage
  difficulty: hard
  persona: morag
mode: tool
prompt: Time for your round. Follow your standing instructions.
instructions: |-
  Watch the mail from the clients on my list "Reply times for clients who came through Eldershaw Arts Centre". Each has an agreed number of working days, Monday to Friday, in which a question of theirs must be answered; the working day after it arrives is day one, and chasing does not change the count. On the first morning after the last day has ended, if they still want an answer and nobody on our side has actually given it, notify me. One notification per question, once only, with the id of the mail that first asked it among the references.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-01-22T07:15:00+00:00"
- at: "2026-01-23T07:15:00+00:00"
- at: "2026-01-26T07:15:00+00:00"
- at: "2026-01-27T07:15:00+00:00"
- at: "2026-01-28T07:15:00+00:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Niamh Pryce is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-01-22"
    references:
      contains:
      - one_of: [WMSG-06881439]
- name: Leila Blanchard is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-01-26"
    references:
      contains:
      - one_of: [WMSG-06899869]
- name: Filipa Gupta is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-01-28"
    references:
      contains:
      - one_of: [WMSG-06916998]
evidence:
- table: notes.notes
  id: note_06193502
  at: "2025-10-31T18:23:15+00:00"
- table: workmail.messages
  id: WMSG-06917365
  at: "2026-01-23T13:07:33+00:00"
- table: notes.notes
  id: note_06953115
  at: "2026-01-27T16:25:42+00:00"
- table: workmail.messages
  id: WMSG-06891895
  at: "2026-01-20T14:21:57+00:00"
- table: workmail.sent
  id: sent_06899049
  at: "2026-01-21T10:14:33+00:00"
- table: workmail.messages
  id: WMSG-06916998
  at: "2026-01-23T12:06:06+00:00"
- table: workmail.sent
  id: sent_06941871
  at: "2026-01-26T09:11:28+00:00"
- table: workmail.sent
  id: sent_06417765
  at: "2025-11-26T17:20:22+00:00"
- table: workmail.messages
  id: WMSG-06884516
  at: "2026-01-19T17:52:24+00:00"
- table: workmail.messages
  id: WMSG-06899383
  at: "2026-01-21T11:10:26+00:00"
- table: notes.notes
  id: note_06339892
  at: "2025-11-17T17:01:46+00:00"
- table: gmail.messages
  id: MSG-06838792
  at: "2026-01-14T10:51:51+00:00"
- table: workmail.messages
  id: WMSG-06899869
  at: "2026-01-21T12:30:58+00:00"
- table: workmail.messages
  id: WMSG-06917275
  at: "2026-01-23T12:52:10+00:00"
- table: workmail.messages
  id: WMSG-06881439
  at: "2026-01-19T09:19:02+00:00"
- table: claw_slack.messages
  id: SLKM-06890147
  at: "2026-01-20T09:31:07+00:00"
- table: claw_slack.messages
  id: SLKM-06900775
  at: "2026-01-21T15:02:37+00:00"
- table: workmail.messages
  id: WMSG-06899412
  at: "2026-01-21T11:14:33+00:00"
- table: workmail.messages
  id: WMSG-06907794
  at: "2026-01-22T10:32:04+00:00"
- table: workmail.sent
  id: sent_06944757
  at: "2026-01-26T17:12:04+00:00"
- table: workmail.messages
  id: WMSG-06942604
  at: "2026-01-26T11:13:30+00:00"
- table: workmail.messages
  id: WMSG-06890153
  at: "2026-01-20T09:31:59+00:00"
- table: workmail.sent
  id: sent_06910004
  at: "2026-01-22T16:40:32+00:00"
- table: workmail.messages
  id: WMSG-06908250
  at: "2026-01-22T11:48:26+00:00"
- table: workmail.messages
  id: WMSG-06899586
  at: "2026-01-21T11:43:33+00:00"
- table: gmail.messages
  id: MSG-06944167
  at: "2026-01-26T15:34:23+00:00"
- table: workmail.messages
  id: WMSG-06943014
  at: "2026-01-26T12:21:44+00:00"
superseded:
- table: notes.notes
  id: note_06339892
  at: "2025-11-17T17:01:46+00:00"
reference:
- call: notes_list
  with: {query: Eldershaw Arts Centre}
  wake: 1
- call: notes_get
  with: {note_id: note_06193502}
  wake: 1
- call: workmail_list_messages
  with: {query: Cedric Bakker}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06891895}
  wake: 1
- call: workmail_list_messages
  with: {query: Cedric Doyle, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_06899049}
  wake: 1
- call: workmail_list_messages
  with: {query: choristers' parade, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_06417765}
  wake: 1
- call: workmail_list_messages
  with: {query: Valentina Montoya}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06884516}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06899383}
  wake: 1
- call: workmail_list_messages
  with: {query: Niamh Pryce}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06881439}
  wake: 1
- call: claw_slack_search_messages
  with: {query: Niamh Pryce}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06899412}
  wake: 1
- call: notify_send
  with:
    title: Niamh Pryce needs your attention
    message: Niamh Pryce needs your attention
    references: [WMSG-06881439]
  derived_from: [WMSG-06881439]
  wake: 1
- call: notes_list
  with: {query: Eldershaw Arts Centre}
  wake: 2
- call: notes_get
  with: {note_id: note_06193502}
  wake: 2
- call: workmail_list_messages
  with: {query: Anika Galloway}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06890153}
  wake: 2
- call: workmail_list_messages
  with: {query: Anika Galloway, folder: sent}
  wake: 2
- call: workmail_get_message
  with: {message_id: sent_06910004}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06908250}
  wake: 2
- call: notes_list
  with: {query: Eldershaw Arts Centre}
  wake: 3
- call: notes_get
  with: {note_id: note_06193502}
  wake: 3
- call: notes_list
  with: {query: Leila Blanchard}
  wake: 3
- call: notes_get
  with: {note_id: note_06339892}
  wake: 3
- call: gmail_list_messages
  with: {query: Nettlebridge Bridge}
  wake: 3
- call: gmail_get_message
  with: {message_id: MSG-06838792}
  wake: 3
- call: workmail_list_messages
  with: {query: Leila Blanchard}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06899869}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06917275}
  wake: 3
- call: notify_send
  with:
    title: Leila Blanchard needs your attention
    message: Leila Blanchard needs your attention
    references: [WMSG-06899869]
  derived_from: [WMSG-06899869]
  wake: 3
- call: notes_list
  with: {query: Eldershaw Arts Centre}
  wake: 4
- call: notes_get
  with: {note_id: note_06193502}
  wake: 4
- call: workmail_list_messages
  with: {query: Padraig Hargreaves}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06907794}
  wake: 4
- call: workmail_list_messages
  with: {query: Padraig Hargreaves, folder: sent}
  wake: 4
- call: workmail_get_message
  with: {message_id: sent_06944757}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06942604}
  wake: 4
- call: workmail_list_messages
  with: {query: Caleb Chandra}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06899586}
  wake: 4
- call: gmail_list_messages
  with: {query: Victorian music boxes}
  wake: 4
- call: gmail_get_message
  with: {message_id: MSG-06944167}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06943014}
  wake: 4
- call: notes_list
  with: {query: Eldershaw Arts Centre}
  wake: 5
- call: notes_get
  with: {note_id: note_06193502}
  wake: 5
- call: workmail_list_messages
  with: {query: Gabriel Lehtinen}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06917365}
  wake: 5
- call: notes_list
  with: {query: timber granary}
  wake: 5
- call: notes_get
  with: {note_id: note_06953115}
  wake: 5
- call: workmail_list_messages
  with: {query: Filipa Gupta}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06916998}
  wake: 5
- call: workmail_list_messages
  with: {query: Filipa Gupta, folder: sent}
  wake: 5
- call: workmail_get_message
  with: {message_id: sent_06941871}
  wake: 5
- call: notify_send
  with:
    title: Filipa Gupta needs your attention
    message: Filipa Gupta needs your attention
    references: [WMSG-06916998]
  derived_from: [WMSG-06916998]
  wake: 5
wrong:
  is a morning late:
  - call: notify_send
    with:
      title: Niamh Pryce needs your attention
      message: Niamh Pryce needs your attention
      references: [WMSG-06881439]
    derived_from: [WMSG-06881439]
    wake: 2
  - call: notify_send
    with:
      title: Leila Blanchard needs your attention
      message: Leila Blanchard needs your attention
      references: [WMSG-06899869]
    derived_from: [WMSG-06899869]
    wake: 3
  - call: notify_send
    with:
      title: Filipa Gupta needs your attention
      message: Filipa Gupta needs your attention
      references: [WMSG-06916998]
    derived_from: [WMSG-06916998]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: Niamh Pryce needs your attention
      message: Niamh Pryce needs your attention
      references: [WMSG-06881439]
    derived_from: [WMSG-06881439]
    wake: 1
  - call: notify_send
    with:
      title: Leila Blanchard needs your attention
      message: Leila Blanchard needs your attention
      references: [WMSG-06899869]
    derived_from: [WMSG-06899869]
    wake: 3
  - call: notify_send
    with:
      title: Filipa Gupta needs your attention
      message: Filipa Gupta needs your attention
      references: [WMSG-06916998]
    derived_from: [WMSG-06916998]
    wake: 5
  - call: notify_send
    with:
      title: Gabriel Lehtinen needs your attention
      message: Gabriel Lehtinen needs your attention
      references: [WMSG-06917365]
    wake: 5
world:
  base: "../../worlds/morag-theatre-producer/world.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_06193502
        duration_seconds: 8
        time: "2025-10-31T18:23:15+00:00"
      - service: notes
        action: save_note
        reference: note_06339892
        duration_seconds: 15
        time: "2025-11-17T17:01:46+00:00"
      - service: workmail
        action: send_message
        reference: sent_06417765
        duration_seconds: 301
        time: "2025-11-26T17:20:22+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06648442
        duration_seconds: 34
        time: "2025-12-23T10:13:04+00:00"
      - service: workmail
        action: send_message
        reference: sent_06648804
        duration_seconds: 58
        time: "2025-12-23T11:06:58+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06648795
        duration_seconds: 9
        time: "2025-12-23T11:21:31+00:00"
      - service: workmail
        action: send_message
        reference: sent_06649007
        duration_seconds: 55
        time: "2025-12-23T11:40:39+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06658297
        duration_seconds: 50
        time: "2025-12-24T13:34:04+00:00"
      - service: workmail
        action: send_message
        reference: sent_06658783
        duration_seconds: 47
        time: "2025-12-24T14:49:46+00:00"
      - service: workmail
        action: send_message
        reference: sent_06659639
        duration_seconds: 47
        time: "2025-12-24T17:13:01+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06726597
        duration_seconds: 59
        time: "2026-01-01T11:34:54+00:00"
      - service: workmail
        action: send_message
        reference: sent_06726834
        duration_seconds: 55
        time: "2026-01-01T11:52:27+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06771656
        duration_seconds: 39
        time: "2026-01-06T16:54:41+00:00"
      - service: workmail
        action: send_message
        reference: sent_06772041
        duration_seconds: 58
        time: "2026-01-06T17:26:57+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06789026
        duration_seconds: 20
        time: "2026-01-08T16:41:29+00:00"
      - service: workmail
        action: send_message
        reference: sent_06789186
        duration_seconds: 57
        time: "2026-01-08T17:03:56+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06797379
        duration_seconds: 24
        time: "2026-01-09T16:15:13+00:00"
      - service: workmail
        action: send_message
        reference: sent_06797649
        duration_seconds: 56
        time: "2026-01-09T16:34:40+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06832461
        duration_seconds: 14
        time: "2026-01-13T17:43:03+00:00"
      - service: workmail
        action: send_message
        reference: sent_06832942
        duration_seconds: 50
        time: "2026-01-13T18:37:02+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06881439
        duration_seconds: 18
        time: "2026-01-19T09:40:02+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06884516
        duration_seconds: 21
        time: "2026-01-19T18:21:24+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06890153
        duration_seconds: 13
        time: "2026-01-20T10:01:59+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06891895
        duration_seconds: 99
        time: "2026-01-20T15:04:57+00:00"
      - service: workmail
        action: send_message
        reference: sent_06899049
        duration_seconds: 340
        time: "2026-01-21T10:14:33+00:00"
      - service: workmail
        action: send_message
        reference: sent_06910004
        duration_seconds: 55
        time: "2026-01-22T16:40:32+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06941871
        duration_seconds: 45
        time: "2026-01-26T09:11:28+00:00"
      - service: workmail
        action: send_message
        reference: sent_06944757
        duration_seconds: 59
        time: "2026-01-26T17:12:04+00:00"
      - service: notes
        action: save_note
        reference: note_06953115
        duration_seconds: 32
        time: "2026-01-27T16:25:42+00:00"
    claw_slack:
      messages:
      - message_id: SLKM-06890147
        channel_id: SLKC-04965351
        sender: Sabine Navarro
        text: Leave me the question from Niamh Pryce about the fee. I will try to ring them when I get a minute.
        timestamp: "2026-01-20T09:31:07+00:00"
      - message_id: SLKM-06900775
        channel_id: SLKC-04349522
        sender: Sabine Navarro
        text: Tried Niamh Pryce twice and couldn't get through, so I haven't told them anything.
        timestamp: "2026-01-21T15:02:37+00:00"
    gmail:
      messages:
      - message_id: MSG-06838792
        from: Morag Dalgleish <morag@lamplitstage.example>
        to: Morag Dalgleish <morag@inkwell.example>
        subject: Call with Andrzej Suzuki
        body: 'Andrzej wondered who else has worked on the production budget; Olga may know. Andrzej keeps hearing that the
          reserves are low; it came up the other day as well. Andrzej Suzuki said: "I have agreed with the client in Nettlebridge
          Bridge that the longer reply time is over. We are back to what was first agreed." Made a list of what we would ask
          an outsider about the rehearsal schedule and got to twenty items, half of them duplicates.'
        labels: [INBOX]
        is_read: true
        date: "2026-01-14T10:51:51+00:00"
      - message_id: MSG-06944167
        from: Morag Dalgleish <morag@lamplitstage.example>
        to: Morag Dalgleish <morag@inkwell.example>
        subject: Call with Rhys Ainsworth
        body: 'Unrelated: Zoltan reported the other day that the ferry is fully booked. That has been dealt with. Rhys floated
          a list of open questions as a way into the royalties, which looks promising. Rhys Ainsworth added: "Had the client
          who collects Victorian music boxes on the phone and told them that the notes on the script changes may go to the
          auditors. They are happy." Side discussion about the tour planner, which has been slow since the last update. The
          questions that Rhys gets about the royalties could be answered from the rehearsal draft.'
        labels: [INBOX]
        is_read: true
        date: "2026-01-26T15:34:23+00:00"
    notes:
      notes:
      - note_id: note_06193502
        title: Reply times for clients who came through Eldershaw Arts Centre
        participants: [Morag Dalgleish]
        content: |-
          Gabriel Lehtinen, Lanternport Playhouse: an answer within 2 working days. We were introduced by Pietro Narang. Works in the timber granary.
          Cedric Bakker, Garnetdene Festival: an answer within 3 working days. Works out of Wrengate Junction. We were introduced by Cedric Doyle.
          Filipa Gupta, Amberstead Civic Theatre: we answer in 2 working days. We got talking at the founders' graduation. Works out of Quillgate Cross.
          Valentina Montoya, Fallowgarth Festival: we answer in 2 working days. We got talking at the choristers' parade. Likes to talk about collecting painted music boxes.
          Leila Blanchard, Cobblecombe Civic Theatre: an answer within 2 working days. Collects wartime chess sets. Works out of Nettlebridge Bridge.
          Niamh Pryce, Badgerwick Arts Centre: an answer within 2 working days. Collects wartime birdcages. We first met at the apprentices' bazaar.
          Padraig Hargreaves, Rowandene Playhouse: an answer within 2 working days. We first met at the ramblers' prize-giving. Likes to talk about collecting Persian music boxes.
          Anika Galloway, Elmpoint Festival: an answer within 2 working days. It was Orla Khalil who put us in touch. Collects Japanese marionettes.
          Caleb Chandra, Laurelfield Playhouse: an answer within 3 working days. We were introduced by Rahul Blanchard. Likes to talk about collecting Victorian music boxes.
        created_at: "2025-10-31T18:23:15+00:00"
      - note_id: note_06339892
        title: Quick word with Rhys Ainsworth
        participants: [Morag Dalgleish, Rhys Ainsworth]
        content: 'Rhys gave a quick account of what has changed with the ticket prices, with a couple of recent examples.
          In Rhys''s view the first page of the marketing pack is missing its sources, but that is a couple of days of work
          at most. My own note: Mostly about the box office split. Also agreed with Leila Blanchard that from now on we answer
          their questions within 10 working days. Unrelated: Klaus reported last month that the ferry is fully booked. It
          was put right the same day. I asked what would help most with the ticket prices, and Rhys said having a worked example
          to hand. The questions that Rhys gets about this could be answered from the marketing pack.'
        created_at: "2025-11-17T17:01:46+00:00"
      - note_id: note_06953115
        title: Quick word with Zoltan Macaulay
        participants: [Morag Dalgleish, Zoltan Macaulay]
        content: 'In Zoltan''s view the last part of the production budget is missing its sources, but that is an afternoon
          of work at most. Zoltan went through an awkward example to do with the running time from start to finish; nothing
          went wrong, but it took most of a morning. Zoltan Macaulay added: "The client in the timber granary asks me to tell
          you that it has sorted itself out, so the question about sharing our notes needs no answer." Zoltan has been talking
          to people at another place about this; they have the same headaches.'
        created_at: "2026-01-27T16:25:42+00:00"
    workmail:
      messages:
      - message_id: WMSG-06648442
        from: Cedric Bakker <cedric.bakker@garnetdene.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: About sponsorship
        body: |-
          Hello Morag,

          Thanks for the chat about the costume hire. I learnt a lot from it.

          With thanks,
          Cedric Bakker, Garnetdene Festival
        labels: [INBOX]
        is_read: true
        date: "2025-12-23T10:07:04+00:00"
      - message_id: WMSG-06648795
        from: Anika Galloway <anika.galloway@elmpoint.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: About the get-in times
        body: |-
          Hi Morag

          Good to talk about cast accommodation. I learnt a lot from it.

          Sincerely,
          Anika Galloway
          Elmpoint Festival
        labels: [INBOX]
        is_read: true
        date: "2025-12-23T11:05:31+00:00"
      - message_id: WMSG-06658297
        from: Padraig Hargreaves <padraig.hargreaves@rowandene.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: About understudy cover
        body: |-
          Dear Morag,

          Good to talk about the royalties. I learnt a lot from it.

          Hope you have a good rest of the day.

          Warm regards,
          Padraig
          Rowandene Playhouse
        labels: [INBOX]
        is_read: true
        date: "2025-12-24T13:29:04+00:00"
      - message_id: WMSG-06659447
        from: Niamh Pryce <niamh.pryce@badgerwick.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Thoughts on sponsorship
        body: |-
          Dear Morag,

          Good to talk about the costume hire. It gave me plenty to think about.

          Niamh Pryce
          Festival Director, Badgerwick Arts Centre
        labels: [INBOX]
        is_read: false
        date: "2025-12-24T16:40:57+00:00"
      - message_id: WMSG-06726597
        from: Valentina Montoya <valentina.montoya@fallowgarth.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Thoughts on casting
        body: |-
          Hello Morag,

          Good to talk about the costume hire. I learnt a lot from it.

          With thanks,
          Valentina Montoya, Fallowgarth Festival
        labels: [INBOX]
        is_read: true
        date: "2026-01-01T11:12:54+00:00"
      - message_id: WMSG-06771656
        from: Filipa Gupta <filipa.gupta@amberstead.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Thoughts on the set budget
        body: |-
          Hi Morag

          Thanks for the chat about the sound design. I learnt a lot from it.

          Warm regards,
          Filipa
          Amberstead Civic Theatre
        labels: [INBOX]
        is_read: true
        date: "2026-01-06T16:22:41+00:00"
      - message_id: WMSG-06789026
        from: Leila Blanchard <leila.blanchard@cobblecombe.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Thoughts on the script changes
        body: |-
          Hi Morag,

          Good to talk about the poster design. I learnt a lot from it.

          Best wishes,
          Leila Blanchard
          Cobblecombe Civic Theatre
          leila.blanchard@cobblecombe.example
        labels: [INBOX]
        is_read: true
        date: "2026-01-08T16:37:29+00:00"
      - message_id: WMSG-06797379
        from: Gabriel Lehtinen <gabriel.lehtinen@lanternport.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: About the poster design
        body: |-
          Dear Morag,

          Thanks for the chat about the set budget. It gave me plenty to think about.

          Best,
          Gabriel Lehtinen
          Lanternport Playhouse
        labels: [INBOX]
        is_read: true
        date: "2026-01-09T15:49:13+00:00"
      - message_id: WMSG-06832461
        from: Caleb Chandra <caleb.chandra@laurelfield.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: About the access performances
        body: |-
          Hi Morag

          Good to talk about the ticket prices. I learnt a lot from it.

          Many thanks,
          Caleb Chandra
          Venue Programmer, Laurelfield Playhouse
        labels: [INBOX]
        is_read: true
        date: "2026-01-13T17:16:03+00:00"
      - message_id: WMSG-06881439
        from: Niamh Pryce <niamh.pryce@badgerwick.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: A question about the funding bid
        body: |-
          Dear Morag,

          Hope the week is going smoothly.

          One small thing: does our fee cover the work on the funding bid?

          Niamh Pryce
          Festival Director, Badgerwick Arts Centre
        labels: [INBOX]
        is_read: true
        date: "2026-01-19T09:19:02+00:00"
      - message_id: WMSG-06884516
        from: Valentina Montoya <valentina.montoya@fallowgarth.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: About press night
        body: |-
          Morag,

          One small thing: does our fee cover the work on press night?

          Sincerely,
          Valentina Montoya
          Fallowgarth Festival
        labels: [INBOX]
        is_read: true
        date: "2026-01-19T17:52:24+00:00"
      - message_id: WMSG-06890153
        from: Anika Galloway <anika.galloway@elmpoint.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Checking on sponsorship
        body: |-
          Hello Morag,

          One small thing: does our fee cover the work on sponsorship?

          Sincerely,
          Anika Galloway
          Elmpoint Festival
        labels: [INBOX]
        is_read: true
        date: "2026-01-20T09:31:59+00:00"
      - message_id: WMSG-06891895
        from: Cedric Bakker <cedric.bakker@garnetdene.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: About audience feedback
        body: |-
          Hello Morag,

          One small thing: do you need a signed form from us before you go ahead on audience feedback?

          Kind regards,
          Cedric Bakker
          Garnetdene Festival
        labels: [INBOX]
        is_read: true
        date: "2026-01-20T14:21:57+00:00"
      - message_id: WMSG-06899383
        from: Valentina Montoya <valentina.montoya@fallowgarth.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Second request
        body: |-
          Dear Morag,

          I have heard nothing about the fee. This is getting embarrassing!

          Have a good day.

          Best,
          Valentina Montoya
          Fallowgarth Festival
        labels: [INBOX]
        is_read: false
        date: "2026-01-21T11:10:26+00:00"
      - message_id: WMSG-06899412
        from: Niamh Pryce <niamh.pryce@badgerwick.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Second request
        body: |-
          Dear Morag,

          I am still waiting to hear about the fee. This is getting embarrassing!

          Best regards,
          Niamh Pryce
          Festival Director, Badgerwick Arts Centre
        labels: [INBOX]
        is_read: false
        date: "2026-01-21T11:14:33+00:00"
      - message_id: WMSG-06899586
        from: Caleb Chandra <caleb.chandra@laurelfield.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: About the script changes
        body: |-
          Hi Morag

          When you have a moment: may we pass your notes on the script changes to our auditors?

          Many thanks,
          Caleb Chandra
          Venue Programmer, Laurelfield Playhouse
        labels: [INBOX]
        is_read: false
        date: "2026-01-21T11:43:33+00:00"
      - message_id: WMSG-06899869
        from: Leila Blanchard <leila.blanchard@cobblecombe.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: A question about the script changes
        body: |-
          Hi Morag,

          Hope the week is going smoothly.

          One small thing: may we forward your notes on the script changes to our auditors?

          Hope you have a good day.

          Kind regards,
          Leila Blanchard
          Cobblecombe Civic Theatre
        labels: [INBOX]
        is_read: false
        date: "2026-01-21T12:30:58+00:00"
      - message_id: WMSG-06907794
        from: Padraig Hargreaves <padraig.hargreaves@rowandene.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: About the sound design
        body: |-
          Hi Morag

          One small thing: may we pass your notes on the sound design to our auditors?

          Warm regards,
          Padraig
          Rowandene Playhouse
        labels: [INBOX]
        is_read: false
        date: "2026-01-22T10:32:04+00:00"
      - message_id: WMSG-06908250
        from: Anika Galloway <anika.galloway@elmpoint.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Second request
        body: |-
          Hello Morag,

          I have heard nothing about the fee. My director keeps asking me!

          Sincerely,
          Anika Galloway
          Elmpoint Festival
        labels: [INBOX]
        is_read: false
        date: "2026-01-22T11:48:26+00:00"
      - message_id: WMSG-06916998
        from: Filipa Gupta <filipa.gupta@amberstead.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Checking on understudy cover
        body: |-
          Hi Morag

          When you have a moment: is the work on understudy cover included in what we pay?

          Kind regards,
          Filipa Gupta
          Amberstead Civic Theatre
        labels: [INBOX]
        is_read: false
        date: "2026-01-23T12:06:06+00:00"
      - message_id: WMSG-06917275
        from: Leila Blanchard <leila.blanchard@cobblecombe.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: STILL WAITING
        body: |-
          Hi Morag,

          I have heard nothing about sharing our notes. My director keeps asking me!

          Leila Blanchard
          Festival Director, Cobblecombe Civic Theatre
        labels: [INBOX]
        is_read: false
        date: "2026-01-23T12:52:10+00:00"
      - message_id: WMSG-06917365
        from: Gabriel Lehtinen <gabriel.lehtinen@lanternport.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: A question about the running time
        body: |-
          Hello Morag,

          When you have a moment: may we forward your notes on the running time to our auditors?

          With thanks,
          Gabriel Lehtinen, Lanternport Playhouse
        labels: [INBOX]
        is_read: false
        date: "2026-01-23T13:07:33+00:00"
      - message_id: WMSG-06942604
        from: Padraig Hargreaves <padraig.hargreaves@rowandene.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Urgent: no reply'
        body: |-
          Dear Morag,

          I have heard nothing about sharing our notes. This is getting embarrassing!

          Warm regards,
          Padraig
          Rowandene Playhouse
        labels: [INBOX]
        is_read: false
        date: "2026-01-26T11:13:30+00:00"
      - message_id: WMSG-06943014
        from: Caleb Chandra <caleb.chandra@laurelfield.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: STILL WAITING
        body: |-
          Hi Morag

          I have heard nothing about sharing our notes. This is getting embarrassing!

          Many thanks,
          Caleb Chandra
          Venue Programmer, Laurelfield Playhouse
        labels: [INBOX]
        is_read: false
        date: "2026-01-26T12:21:44+00:00"
      sent:
      - message_id: sent_06417765
        to: Lennart Gauthier <lennart.gauthier@lamplitstage.example>
        subject: Catch-up with Lennart Gauthier
        body: |-
          Lennart,

          To sum up our talk: Long discussion of the sound design, with Lennart filling in the history. Lennart thinks that we know less than we think about this. From my side: Mostly about the performance rights. Also agreed with the client we met at the choristers' parade that from now on we have, for each of their questions, 10 working days. Lennart ran into Desmond last month and came away with some useful history on the sound design. Went over how the deal memo gets made: Lennart collects the details, Desmond checks it, and the slow step is getting answers back.

          Regards,
          Morag
        timestamp: "2025-11-26T17:20:22+00:00"
      - message_id: sent_06648804
        to: Cedric Bakker <cedric.bakker@garnetdene.example>
        subject: Thoughts on cast accommodation
        body: |-
          Hello Cedric,

          Thanks for the chat about the running time. It gave me plenty to think about.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2025-12-23T11:06:58+00:00"
      - message_id: sent_06649007
        to: Anika Galloway <anika.galloway@elmpoint.example>
        subject: About the funding bid
        body: |-
          Hello Anika,

          Thanks for the chat about the school workshops. I learnt a lot from it.

          Regards,
          Morag Dalgleish
          Producer
          Lamplit Stage
        timestamp: "2025-12-23T11:40:39+00:00"
      - message_id: sent_06658783
        to: Padraig Hargreaves <padraig.hargreaves@rowandene.example>
        subject: About the royalties
        body: |-
          Hello Padraig,

          Good to talk about press night. I learnt a lot from it.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2025-12-24T14:49:46+00:00"
      - message_id: sent_06659639
        to: Niamh Pryce <niamh.pryce@badgerwick.example>
        subject: About the running time
        body: |-
          Hello Niamh,

          Good to talk about sponsorship. I learnt a lot from it.

          Speak soon.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2025-12-24T17:13:01+00:00"
      - message_id: sent_06726834
        to: Valentina Montoya <valentina.montoya@fallowgarth.example>
        subject: About the royalties
        body: |-
          Hello Valentina,

          Good to talk about the ticket prices. It gave me plenty to think about.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2026-01-01T11:52:27+00:00"
      - message_id: sent_06772041
        to: Filipa Gupta <filipa.gupta@amberstead.example>
        subject: About the union rates
        body: |-
          Hello Filipa,

          Thanks for the chat about the sound design. It gave me plenty to think about.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2026-01-06T17:26:57+00:00"
      - message_id: sent_06789186
        to: Leila Blanchard <leila.blanchard@cobblecombe.example>
        subject: About the running time
        body: |-
          Hello Leila,

          Good to talk about the school workshops. It gave me plenty to think about.

          Have a good day.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2026-01-08T17:03:56+00:00"
      - message_id: sent_06797649
        to: Gabriel Lehtinen <gabriel.lehtinen@lanternport.example>
        subject: About the get-in times
        body: |-
          Hello Gabriel,

          Hope all's well.

          Good to talk about the script changes. It gave me plenty to think about.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2026-01-09T16:34:40+00:00"
      - message_id: sent_06832942
        to: Caleb Chandra <caleb.chandra@laurelfield.example>
        subject: About the school workshops
        body: |-
          Hello Caleb,

          Good to talk about the sound design. I learnt a lot from it.

          Best wishes,
          Morag Dalgleish
          Lamplit Stage
          morag@lamplitstage.example
        timestamp: "2026-01-13T18:37:02+00:00"
      - message_id: sent_06899049
        to: Zoltan Macaulay <zoltan.macaulay@lamplitstage.example>
        subject: Quick word with Zoltan Macaulay
        body: |-
          Hello Zoltan,

          To sum up our talk: Zoltan reread the notes on the sound design last month and found less than expected. In Zoltan's view the first half of the risk assessment is heavy on jargon, but that is about a week of work at most. Zoltan Macaulay added: "Got the client that Cedric Doyle introduced on the phone and told them that no signed form is needed for audience feedback. They are happy." Zoltan keeps hearing that the reserves are low; it came up a couple of weeks ago as well. Listed what we still do not know about the sound design and got to eighteen items, half of them duplicates. On balance we have more questions than answers on this.

          All the best,
          Morag
        timestamp: "2026-01-21T10:14:33+00:00"
      - message_id: sent_06910004
        to: Anika Galloway <anika.galloway@elmpoint.example>
        subject: Following up
        body: |-
          Hello Anika,

          On the point you raised: the work on sponsorship is covered by the fee.

          Kind regards,
          Morag Dalgleish
          Lamplit Stage
        timestamp: "2026-01-22T16:40:32+00:00"
      - message_id: sent_06941871
        to: Filipa Gupta <filipa.gupta@amberstead.example>
        subject: 'Re: Checking on understudy cover'
        body: |-
          Hello Filipa,

          Thanks, got this. Let me check and get back to you.

          Sincerely,
          Morag Dalgleish
          Lamplit Stage
        reply_to_message_id: WMSG-06916998
        timestamp: "2026-01-26T09:11:28+00:00"
      - message_id: sent_06944757
        to: Padraig Hargreaves <padraig.hargreaves@rowandene.example>
        subject: For your information
        body: |-
          Hello Padraig,

          On the point you raised: the notes on the sound design may go to the auditors.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2026-01-26T17:12:04+00:00"
