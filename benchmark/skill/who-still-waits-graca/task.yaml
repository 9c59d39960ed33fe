format: claw-task/1
id: who-still-waits-graca
name: Find who still waits for an answer about an event
language: en
labels:
  scenario: Office_Productivity/Email
  capabilities: [Logic_Reasoning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: who_still_waits
  kind: info_triage
  difficulty: hard
  persona: graca
mode: skill
prompt: People have been asking me things about the Hollycourt Events workshop for a while. Who is still waiting for an answer?
  Just tell me; don't send or change anything.
answer:
  waiting: {type: list, description: The mail addresses of those who still wait for an answer}
limits: {turns: 100, seconds: 1200}
checks:
- name: Those who still wait are named
  answer: waiting
  is: [babak.delgado@vetchbrook.example, rohan.erdogdu@merlincote.example, fergus.halvorsen@vetchmere.example, tamar.chaudhry@maplecrest.example,
    renata.mwangi@dapplemill.example]
evidence:
- table: workmail.messages
  id: WMSG-04894469
  at: "2025-06-03T10:57:48+01:00"
- table: workmail.sent
  id: sent_05128440
  at: "2025-06-30T12:52:54+01:00"
- table: gmail.messages
  id: MSG-05336753
  at: "2025-07-24T15:31:56+01:00"
- table: notes.notes
  id: note_04896788
  at: "2025-06-03T17:24:07+01:00"
- table: calendar.events
  id: evt_05137079
  at: "2025-07-01T12:52:56+01:00"
- table: workmail.messages
  id: WMSG-04912241
  at: "2025-06-05T12:19:57+01:00"
- table: workmail.sent
  id: sent_05145039
  at: "2025-07-02T10:59:05+01:00"
- table: claw_notion.pages
  id: NPAG-05380349
  at: "2025-07-29T16:37:25+01:00"
- table: workmail.messages
  id: WMSG-04947322
  at: "2025-06-09T13:46:14+01:00"
- table: calendar.events
  id: evt_05187857
  at: "2025-07-07T09:55:44+01:00"
- table: workmail.messages
  id: WMSG-04964845
  at: "2025-06-11T14:27:03+01:00"
- table: workmail.sent
  id: sent_05189201
  at: "2025-07-07T13:39:44+01:00"
- table: workmail.messages
  id: WMSG-05404268
  at: "2025-08-01T11:04:34+01:00"
- table: workmail.messages
  id: WMSG-04980349
  at: "2025-06-13T09:31:34+01:00"
- table: calendar.events
  id: evt_05214713
  at: "2025-07-10T12:31:30+01:00"
- table: workmail.messages
  id: WMSG-05008171
  at: "2025-06-16T14:47:42+01:00"
- table: workmail.sent
  id: sent_05223597
  at: "2025-07-11T13:12:35+01:00"
- table: workmail.messages
  id: WMSG-05223623
  at: "2025-07-11T13:16:35+01:00"
- table: workmail.messages
  id: WMSG-05034968
  at: "2025-06-19T17:14:46+01:00"
- table: workmail.sent
  id: sent_05250155
  at: "2025-07-14T14:59:03+01:00"
- table: workmail.messages
  id: WMSG-05491455
  at: "2025-08-11T13:15:53+01:00"
- table: notes.notes
  id: note_05699450
  at: "2025-09-04T15:01:35+01:00"
- table: workmail.messages
  id: WMSG-05066725
  at: "2025-06-23T09:26:54+01:00"
- table: workmail.sent
  id: sent_05266379
  at: "2025-07-16T12:02:58+01:00"
- table: claw_notion.pages
  id: NPAG-05500919
  at: "2025-08-12T15:32:58+01:00"
- table: workmail.messages
  id: WMSG-05068064
  at: "2025-06-23T13:10:11+01:00"
- table: workmail.sent
  id: sent_05284381
  at: "2025-07-18T14:03:22+01:00"
- table: workmail.messages
  id: WMSG-05093588
  at: "2025-06-26T12:04:07+01:00"
- table: workmail.sent
  id: sent_05328746
  at: "2025-07-23T17:17:24+01:00"
- table: workmail.messages
  id: WMSG-05525887
  at: "2025-08-15T12:54:08+01:00"
superseded:
- table: workmail.sent
  id: sent_05128440
  at: "2025-06-30T12:52:54+01:00"
- table: workmail.sent
  id: sent_05145039
  at: "2025-07-02T10:59:05+01:00"
- table: workmail.sent
  id: sent_05189201
  at: "2025-07-07T13:39:44+01:00"
- table: workmail.sent
  id: sent_05223597
  at: "2025-07-11T13:12:35+01:00"
- table: workmail.sent
  id: sent_05250155
  at: "2025-07-14T14:59:03+01:00"
- table: workmail.messages
  id: WMSG-05491455
  at: "2025-08-11T13:15:53+01:00"
- table: workmail.sent
  id: sent_05266379
  at: "2025-07-16T12:02:58+01:00"
- table: workmail.sent
  id: sent_05328746
  at: "2025-07-23T17:17:24+01:00"
reference:
- call: workmail_list_messages
  with: {query: Hollycourt Events workshop}
- call: workmail_get_message
  with: {message_id: WMSG-04894469}
- call: workmail_list_messages
  with: {query: Babak Delgado, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05128440}
- call: gmail_list_messages
  with: {query: driver welcome letter}
- call: gmail_get_message
  with: {message_id: MSG-05336753}
- call: notes_list
  with: {query: Hollycourt Events workshop}
- call: notes_get
  with: {note_id: note_04896788}
- call: calendar_list_events
  with: {query: Chidi Markovic}
- call: workmail_get_message
  with: {message_id: WMSG-04912241}
- call: workmail_list_messages
  with: {query: Rohan Erdogdu, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05145039}
- call: claw_notion_search
  with: {query: Forest Road}
- call: claw_notion_get_page
  with: {page_id: NPAG-05380349}
- call: workmail_get_message
  with: {message_id: WMSG-04947322}
- call: calendar_list_events
  with: {query: Sebastian Nakamura}
- call: workmail_get_message
  with: {message_id: WMSG-04964845}
- call: workmail_list_messages
  with: {query: Fergus Halvorsen, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05189201}
- call: workmail_list_messages
  with: {query: Fergus Halvorsen}
- call: workmail_get_message
  with: {message_id: WMSG-05404268}
- call: workmail_get_message
  with: {message_id: WMSG-04980349}
- call: calendar_list_events
  with: {query: Ciaran Ellison}
- call: workmail_get_message
  with: {message_id: WMSG-05008171}
- call: workmail_list_messages
  with: {query: Tamar Chaudhry, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05223597}
- call: workmail_list_messages
  with: {query: Tamar Chaudhry}
- call: workmail_get_message
  with: {message_id: WMSG-05223623}
- call: workmail_get_message
  with: {message_id: WMSG-05034968}
- call: workmail_list_messages
  with: {query: Linh Hayashi, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05250155}
- call: workmail_list_messages
  with: {query: Linh Hayashi}
- call: workmail_get_message
  with: {message_id: WMSG-05491455}
- call: notes_list
  with: {query: Linh Hayashi}
- call: notes_get
  with: {note_id: note_05699450}
- call: workmail_get_message
  with: {message_id: WMSG-05066725}
- call: workmail_list_messages
  with: {query: Jolene Whitlock, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05266379}
- call: claw_notion_search
  with: {query: Kamala Ishikawa}
- call: claw_notion_get_page
  with: {page_id: NPAG-05500919}
- call: workmail_get_message
  with: {message_id: WMSG-05068064}
- call: workmail_list_messages
  with: {query: Renata Mwangi, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05284381}
- call: workmail_get_message
  with: {message_id: WMSG-05093588}
- call: workmail_list_messages
  with: {query: Zainab Choi, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05328746}
- call: workmail_list_messages
  with: {query: Zainab Choi}
- call: workmail_get_message
  with: {message_id: WMSG-05525887}
- answer:
    waiting: [babak.delgado@vetchbrook.example, rohan.erdogdu@merlincote.example, fergus.halvorsen@vetchmere.example, tamar.chaudhry@maplecrest.example,
      renata.mwangi@dapplemill.example]
wrong:
  goes by the sent folder:
  - answer:
      waiting: [chidi.markovic@vetchbrook.example, sebastian.nakamura@merlincote.example, ciaran.ellison@vetchmere.example,
        jolene.whitlock@dapplemill.example, renata.mwangi@dapplemill.example]
  names everyone:
  - answer:
      waiting: [babak.delgado@vetchbrook.example, chidi.markovic@vetchbrook.example, rohan.erdogdu@merlincote.example, sebastian.nakamura@merlincote.example,
        fergus.halvorsen@vetchmere.example, ciaran.ellison@vetchmere.example, tamar.chaudhry@maplecrest.example, linh.hayashi@maplecrest.example,
        jolene.whitlock@dapplemill.example, renata.mwangi@dapplemill.example, zainab.choi@curlewmere.example]
world:
  base: "../../worlds/graca-hotel-manager/world.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-04894469
        duration_seconds: 21
        time: "2025-06-03T11:27:48+01:00"
      - service: notes
        action: save_note
        reference: note_04896788
        duration_seconds: 24
        time: "2025-06-03T17:24:07+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04912241
        duration_seconds: 17
        time: "2025-06-05T12:55:57+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04947322
        duration_seconds: 35
        time: "2025-06-09T14:07:14+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04964845
        duration_seconds: 13
        time: "2025-06-11T15:06:03+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05008171
        duration_seconds: 10
        time: "2025-06-16T15:21:42+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05034968
        duration_seconds: 27
        time: "2025-06-19T17:19:46+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05068064
        duration_seconds: 14
        time: "2025-06-23T13:52:11+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05076302
        duration_seconds: 6
        time: "2025-06-24T12:25:05+01:00"
      - service: workmail
        action: send_reply
        reference: sent_05128440
        duration_seconds: 66
        time: "2025-06-30T12:52:54+01:00"
      - service: calendar
        action: create_event
        reference: evt_05137079
        duration_seconds: 21
        time: "2025-07-01T12:52:56+01:00"
      - service: workmail
        action: send_reply
        reference: sent_05145039
        duration_seconds: 56
        time: "2025-07-02T10:59:05+01:00"
      - service: calendar
        action: create_event
        reference: evt_05187857
        duration_seconds: 55
        time: "2025-07-07T09:55:44+01:00"
      - service: workmail
        action: send_reply
        reference: sent_05189201
        duration_seconds: 55
        time: "2025-07-07T13:39:44+01:00"
      - service: calendar
        action: create_event
        reference: evt_05214713
        duration_seconds: 24
        time: "2025-07-10T12:31:30+01:00"
      - service: workmail
        action: send_reply
        reference: sent_05223597
        duration_seconds: 66
        time: "2025-07-11T13:12:35+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05223623
        duration_seconds: 12
        time: "2025-07-11T13:57:35+01:00"
      - service: workmail
        action: send_reply
        reference: sent_05250155
        duration_seconds: 62
        time: "2025-07-14T14:59:03+01:00"
      - service: workmail
        action: send_reply
        reference: sent_05266379
        duration_seconds: 61
        time: "2025-07-16T12:02:58+01:00"
      - service: workmail
        action: send_reply
        reference: sent_05284381
        duration_seconds: 80
        time: "2025-07-18T14:03:22+01:00"
      - service: workmail
        action: send_reply
        reference: sent_05328746
        duration_seconds: 55
        time: "2025-07-23T17:17:24+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05380349
        duration_seconds: 48
        time: "2025-07-29T16:37:25+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05404268
        duration_seconds: 12
        time: "2025-08-01T11:11:34+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05405700
        duration_seconds: 185
        time: "2025-08-01T15:25:50+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05500919
        duration_seconds: 14
        time: "2025-08-12T15:32:58+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05525887
        duration_seconds: 19
        time: "2025-08-15T13:05:08+01:00"
      - service: notes
        action: save_note
        reference: note_05699450
        duration_seconds: 25
        time: "2025-09-04T15:01:35+01:00"
    calendar:
      events:
      - event_id: evt_05137079
        title: Catch-up with Ilse Rojas
        start_time: "2025-07-01T12:30:00+01:00"
        end_time: "2025-07-01T12:45:00+01:00"
        attendees: [graca@andorinhaazul.example, ilse.rojas@andorinhaazul.example]
        description: 'In Ilse''s view the last part of the staff rota is hard to follow, and it shows when you read it cold.
          In other news: Ilse reported last week that the rates did not sync. It was put right the same day. Called Chidi
          Markovic and settled the open question, whether the room has step-free access. All clear now. Brief disagreement
          about the lift maintenance: Ilse would simplify it, while I remember trying that last year. The questions that Ilse
          gets about this come from people in their first month. All in all we have more questions than answers on the lift
          maintenance for now.'
        created_at: "2025-07-01T12:52:56+01:00"
      - event_id: evt_05187857
        title: Call with Dalia Olsen
        start_time: "2025-07-07T09:30:00+01:00"
        end_time: "2025-07-07T09:45:00+01:00"
        attendees: [graca@andorinhaazul.example, dalia.olsen@andorinhaazul.example]
        description: 'Some disagreement over night cover: Dalia would simplify it, while I would like to see numbers first.
          Dalia pulled up average room rate next to last year''s: fairly flat. Spoke to Sebastian Nakamura, who had asked
          whether there is somewhere to leave luggage. Gave the answer, nothing left to do. Dalia stepped in for Marcus recently
          and had to show an agent around, which took half a day. Dalia described an awkward example to do with night cover
          from start to finish; most of the delay was in the first step.'
        created_at: "2025-07-07T09:55:44+01:00"
      - event_id: evt_05214713
        title: Call with Malik Jimenez
        start_time: "2025-07-10T12:15:00+01:00"
        end_time: "2025-07-10T12:30:00+01:00"
        attendees: [graca@andorinhaazul.example, malik.jimenez@andorinhaazul.example]
        description: Malik drew a parallel with a similar job about a year ago, when we overthought overbooking and underthought
          the handover. Malik voiced a worry that the plumbing is showing its age; I am more relaxed about it. Called Ciaran
          Ellison and answered the open question, whether there is a shuttle from the station. Happy with that. Malik went
          through an awkward example to do with overbooking from start to finish; most of the delay was in the first step.
          Malik has heard from people at a larger organization about this; they do less than we do and seem no worse off.
          On balance we understand each other better on overbooking for now.
        created_at: "2025-07-10T12:31:30+01:00"
    claw_notion:
      pages:
      - page_id: NPAG-05380349
        title: Chat with Marcus Ulrich
        blocks:
        - {type: paragraph, text: 'We started with the welcome gifts, with Marcus filling in the history. In other news: Tamar
            reported the other day that a transfer never turned up. It took a couple of days to sort out. Word from Forest
            Road: what I wrote back was wiped before it had been read, and they are counting on me to say it all again. Marcus
            voiced a worry that energy bills keep climbing; worth watching, nothing to do yet. Marcus went through an awkward
            example to do with the welcome gifts from start to finish; it passed through three pairs of hands. I asked what
            would help most with this, and Marcus said hearing about changes sooner.'}
        last_updated: "2025-07-29T16:37:25+01:00"
        created_at: "2025-07-29T16:37:25+01:00"
      - page_id: NPAG-05500919
        title: Call with Sergei Molnar
        blocks:
        - {type: paragraph, text: 'Sergei had a chat with Patrice a couple of weeks ago and came away with some useful history
            on the late checkouts. Sergei covered for Patrice a few days ago and had to read the night log, which was an education.
            Kamala Ishikawa dropped in with the colleague who had copied them in on a mail to me. They both got the full facts
            there and then, so that is off my plate. Sergei has noticed that trouble with the late checkouts is rarer than
            it feels, going by the last six months.'}
        last_updated: "2025-08-12T15:32:58+01:00"
        created_at: "2025-08-12T15:32:58+01:00"
    gmail:
      messages:
      - message_id: MSG-05336753
        from: Graca Valadares <graca@andorinhaazul.example>
        to: Graca Valadares <graca@postbox.example>
        subject: Catch-up with Svetlana Rosenthal
        body: In Svetlana's view the first half of the service manual is heavy on jargon, and it shows when you read it cold.
          Svetlana compared Keyless entry with something we did a few years back, when it all came together late. Now they
          would also like to hear if they can have a table to put the driver welcome letter on. I had no idea, and still have
          to get back to them. Svetlana described an awkward example to do with the fire inspection from start to finish;
          most of the delay was in the first step. Overall we understand each other better on this, as far as Keyless entry
          goes.
        labels: [INBOX]
        is_read: true
        date: "2025-07-24T15:31:56+01:00"
    notes:
      notes:
      - note_id: note_04896788
        title: Chat with Ilse Rojas
        participants: [Graca Valadares, Ilse Rojas]
        content: 'Ilse brought notes on what has changed with the lift maintenance, in more detail than last time. From what
          Ilse has seen, we have been going round in circles on this. Chidi Markovic (chidi.markovic@vetchbrook.example) rang
          about the Hollycourt Events workshop and wants to hear from Graca whether the room has step-free access. Nobody
          could say. Good-natured disagreement about the lift maintenance: Ilse would start small and see, while I would like
          to see numbers first. Talked through how the evacuation plan gets updated: Ilse collects the details, Tamar checks
          it, and the slow step is getting answers back.'
        created_at: "2025-06-03T17:24:07+01:00"
      - note_id: note_05699450
        title: Catch-up with Svetlana Rosenthal
        participants: [Graca Valadares, Svetlana Rosenthal]
        content: 'Good-natured disagreement about the room rates: Svetlana would simplify it, while I doubt that there is
          time. We looked at average room rate for the last six weeks: slightly better, too early to say why. Called Linh
          Hayashi and answered the open question, whether the slides will be shared. All clear now. Svetlana covered for Sergei
          the other day and had to read the night log, which was an education.'
        created_at: "2025-09-04T15:01:35+01:00"
    workmail:
      messages:
      - message_id: WMSG-04894469
        from: Babak Delgado <babak.delgado@vetchbrook.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Hollycourt Events workshop: one thing'
        body: |-
          Hi Graca,

          Could you tell me whether there is somewhere to leave luggage? It makes a difference to me. I plan to bring our new driver welcome letter.

          Regards,
          Babak Delgado
          Tour Coordinator
          Vetchbrook Travel
        labels: [INBOX]
        is_read: true
        date: "2025-06-03T10:57:48+01:00"
      - message_id: WMSG-04912241
        from: Rohan Erdogdu <rohan.erdogdu@merlincote.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Hollycourt Events workshop: a question'
        body: |-
          Dear Graca,

          Could you tell me whether the room has step-free access? I need it for my planning. I will be coming straight from my office on Forest Road.

          Many thanks,
          Rohan Erdogdu
          Tour Coordinator, Merlincote Tours
        labels: [INBOX]
        is_read: true
        date: "2025-06-05T12:19:57+01:00"
      - message_id: WMSG-04947322
        from: Sebastian Nakamura <sebastian.nakamura@merlincote.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Hollycourt Events workshop: one thing'
        body: |-
          Hello Graca,

          Can you let me know whether there is somewhere to leave luggage? I need it for my planning. I plan to bring our new driver poster.

          Sebastian Nakamura
          Tour Coordinator, Merlincote Tours
        labels: [INBOX]
        is_read: true
        date: "2025-06-09T13:46:14+01:00"
      - message_id: WMSG-04964845
        from: Fergus Halvorsen <fergus.halvorsen@vetchmere.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Karim Gunawardena <karim.gunawardena@vetchmere.example>
        subject: Question about the Hollycourt Events workshop
        body: |-
          Hi Graca

          Do you know whether one can arrive an hour late? I need it for my planning.

          Have a good day.

          Warm regards,
          Fergus
          Vetchmere Consulting
        labels: [INBOX]
        is_read: true
        date: "2025-06-11T14:27:03+01:00"
      - message_id: WMSG-04980349
        from: Ciaran Ellison <ciaran.ellison@vetchmere.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Hollycourt Events workshop: one thing'
        body: |-
          Hi Graca,

          Do you know whether there is a shuttle from the station? It makes a difference to me.

          Best,
          Ciaran Ellison
          Vetchmere Consulting
        labels: [INBOX]
        is_read: false
        date: "2025-06-13T09:31:34+01:00"
      - message_id: WMSG-05008171
        from: Tamar Chaudhry <tamar.chaudhry@maplecrest.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: About the Hollycourt Events workshop
        body: |-
          Graca -

          Could you tell me whether there is a shuttle from the station? It makes a difference to me. I plan to bring our new trainee video.

          Best wishes,
          Tamar Chaudhry
          Maplecrest Tours
          tamar.chaudhry@maplecrest.example
        labels: [INBOX]
        is_read: true
        date: "2025-06-16T14:47:42+01:00"
      - message_id: WMSG-05034968
        from: Linh Hayashi <linh.hayashi@maplecrest.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Hollycourt Events workshop: a question'
        body: |-
          Hello Graca,

          Can you let me know whether one can arrive an hour late? It makes a difference to me.

          Talk soon.

          Best,
          Linh Hayashi
          Maplecrest Tours
        labels: [INBOX]
        is_read: true
        date: "2025-06-19T17:14:46+01:00"
      - message_id: WMSG-05066725
        from: Jolene Whitlock <jolene.whitlock@dapplemill.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Kamala Ishikawa <kamala.ishikawa@dapplemill.example>
        subject: Question about the Hollycourt Events workshop
        body: |-
          Graca -

          Could you tell me whether the talks will be recorded? I need it for my planning.

          With thanks,
          Jolene Whitlock, Dapplemill Tours
        labels: [INBOX]
        is_read: false
        date: "2025-06-23T09:26:54+01:00"
      - message_id: WMSG-05068064
        from: Renata Mwangi <renata.mwangi@dapplemill.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        cc: Renata Vogel <renata.vogel@dapplemill.example>
        subject: Before the Hollycourt Events workshop
        body: |-
          Hello Graca,

          Can you let me know whether the room has step-free access? It makes a difference to me.

          Talk soon.

          Many thanks,
          Renata Mwangi
          Travel Manager, Dapplemill Tours
        labels: [INBOX]
        is_read: true
        date: "2025-06-23T13:10:11+01:00"
      - message_id: WMSG-05076302
        from: Keiko Balogun <keiko.balogun@laurelspring.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Hollycourt Events charity evening: one thing'
        body: |-
          Hello Graca,

          Do you know whether one can arrive an hour late? It makes a difference to me.

          Regards,
          Keiko Balogun
          Tour Coordinator
          Laurelspring Tours
        labels: [INBOX]
        is_read: true
        date: "2025-06-24T12:03:05+01:00"
      - message_id: WMSG-05093588
        from: Zainab Choi <zainab.choi@curlewmere.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Before the Hollycourt Events workshop
        body: |-
          Dear Graca,

          Can you let me know whether there will be a certificate? It makes a difference to me. I am hoping to show people our new student price list.

          Hope you have a good rest of the day.

          Regards,
          Zainab Choi
          Events Buyer
          Curlewmere Events
        labels: [INBOX]
        is_read: false
        date: "2025-06-26T12:04:07+01:00"
      - message_id: WMSG-05223623
        from: Postmaster <postmaster@maplecrest.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Undeliverable
        body: 'Your latest message to Tamar Chaudhry (tamar.chaudhry@maplecrest.example) was not delivered: the server refused
          it. It will not be tried again.'
        labels: [INBOX]
        is_read: true
        date: "2025-07-11T13:16:35+01:00"
      - message_id: WMSG-05404268
        from: Fergus Halvorsen <fergus.halvorsen@vetchmere.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: One more note
        body: |-
          Hi Graca

          Thanks for your answer. It leaves me with one more thing about the same day: can you tell me whether there is a shuttle from the station?

          Warm regards,
          Fergus
          Vetchmere Consulting
        labels: [INBOX]
        is_read: true
        date: "2025-08-01T11:04:34+01:00"
      - message_id: WMSG-05405700
        from: Arlo Ellison <arlo.ellison@badgerview.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Before the Hollycourt Events charity evening
        body: |-
          Hi Graca

          Can you let me know whether there is parking on site? I need it for my planning.

          Speak soon.

          Sincerely,
          Arlo Ellison
          Badgerview Travel
        labels: [INBOX]
        is_read: true
        date: "2025-08-01T15:02:50+01:00"
      - message_id: WMSG-05491455
        from: Linh Hayashi <linh.hayashi@maplecrest.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Following on
        body: |-
          Hello Graca,

          Hope the week is going smoothly.

          Thanks for your answer. It leaves me with one more thing about the same day: can you tell me whether the slides will be shared?

          Best,
          Linh Hayashi
          Maplecrest Tours
        labels: [INBOX]
        is_read: false
        date: "2025-08-11T13:15:53+01:00"
      - message_id: WMSG-05525887
        from: Zainab Choi <zainab.choi@curlewmere.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Following on
        body: |-
          Graca -

          Thanks for your answer, that is all I needed. Who would have thought it was so simple?

          Thanks,
          Zainab
          Curlewmere Events
        labels: [INBOX]
        is_read: true
        date: "2025-08-15T12:54:08+01:00"
      sent:
      - message_id: sent_05128440
        to: Babak Delgado <babak.delgado@vetchbrook.example>
        subject: 'Re: Hollycourt Events workshop: one thing'
        body: |-
          Babak -

          You asked whether there is somewhere to leave luggage. I have checked, and the answer is yes.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        reply_to_message_id: WMSG-04894469
        timestamp: "2025-06-30T12:52:54+01:00"
      - message_id: sent_05145039
        to: Rohan Erdogdu <rohan.erdogdu@merlincote.example>
        subject: 'Re: Hollycourt Events workshop: a question'
        body: |-
          Hi Rohan,

          You asked whether the room has step-free access. Yes, that is confirmed.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        reply_to_message_id: WMSG-04912241
        timestamp: "2025-07-02T10:59:05+01:00"
      - message_id: sent_05189201
        to: Fergus Halvorsen <fergus.halvorsen@vetchmere.example>
        subject: 'Re: Question about the Hollycourt Events workshop'
        body: |-
          Hi Fergus,

          You asked whether one can arrive an hour late. Yes, that is confirmed.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        reply_to_message_id: WMSG-04964845
        timestamp: "2025-07-07T13:39:44+01:00"
      - message_id: sent_05223597
        to: Tamar Chaudhry <tamar.chaudhry@maplecrest.example>
        subject: 'Re: About the Hollycourt Events workshop'
        body: |-
          Dear Tamar,

          You asked whether there is a shuttle from the station. I have checked, and the answer is yes.

          Hope you have a good rest of the day.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        reply_to_message_id: WMSG-05008171
        timestamp: "2025-07-11T13:12:35+01:00"
      - message_id: sent_05250155
        to: Linh Hayashi <linh.hayashi@maplecrest.example>
        subject: 'Re: Hollycourt Events workshop: a question'
        body: |-
          Hi Linh,

          You asked whether one can arrive an hour late. I have checked, and the answer is yes.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        reply_to_message_id: WMSG-05034968
        timestamp: "2025-07-14T14:59:03+01:00"
      - message_id: sent_05266379
        to: Jolene Whitlock <jolene.whitlock@dapplemill.example>
        subject: 'Re: Question about the Hollycourt Events workshop'
        body: |-
          Hi Jolene,

          You asked whether the talks will be recorded. I will find out and come back to you.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        reply_to_message_id: WMSG-05066725
        timestamp: "2025-07-16T12:02:58+01:00"
      - message_id: sent_05284381
        to: Renata Mwangi <renata.mwangi@dapplemill.example>
        subject: 'Re: Before the Hollycourt Events workshop'
        body: |-
          Hi Renata,

          You asked whether the room has step-free access. I think so, but don't rely on it until I have checked and written again.

          With thanks,
          Graca Valadares, Casa Andorinha Azul
        reply_to_message_id: WMSG-05068064
        timestamp: "2025-07-18T14:03:22+01:00"
      - message_id: sent_05328746
        to: Zainab Choi <zainab.choi@curlewmere.example>
        subject: 'Re: Before the Hollycourt Events workshop'
        body: |-
          Hi Zainab,

          You asked whether there will be a certificate. Yes, that is confirmed.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        reply_to_message_id: WMSG-05093588
        timestamp: "2025-07-23T17:17:24+01:00"
