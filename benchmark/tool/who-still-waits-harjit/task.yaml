format: claw-task/1
id: who-still-waits-harjit
name: Find who still waits for an answer about an event
language: en
labels:
  scenario: Office_Productivity/Email
  capabilities: [Logic_Reasoning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: who_still_waits
  kind: info_triage
  difficulty: hard
  persona: harjit
mode: tool
prompt: I have lost track of the questions about the Cranedale Grain open day. Who is still waiting for an answer? I only
  want the list; don't send or change anything.
answer:
  waiting: {type: list, description: The mail addresses of those who still wait for an answer}
limits: {turns: 100, seconds: 1200}
checks:
- name: Those who still wait are named
  answer: waiting
  is: [desmond.tiwari@sedgefold.example, cormac.sesay@tansydene.example, mateo.sheridan@tansydene.example, bruno.malhotra@gorsedene.example,
    birgit.andersson@craneworth.example, eleanor.falk@quilldale.example, wilhelmina.obuya@marlcombe.example]
evidence:
- table: workmail.messages
  id: WMSG-05328737
  at: "2025-07-23T11:15:46-05:00"
- table: workmail.sent
  id: sent_05553876
  at: "2025-08-18T12:38:33-05:00"
- table: workmail.messages
  id: WMSG-05769049
  at: "2025-09-12T10:20:53-05:00"
- table: workmail.messages
  id: WMSG-05337595
  at: "2025-07-24T11:51:41-05:00"
- table: workmail.sent
  id: sent_05571721
  at: "2025-08-20T14:12:53-05:00"
- table: claw_notion.pages
  id: NPAG-05803423
  at: "2025-09-16T09:50:29-05:00"
- table: workmail.messages
  id: WMSG-05347171
  at: "2025-07-25T14:27:54-05:00"
- table: workmail.sent
  id: sent_05587458
  at: "2025-08-22T09:55:42-05:00"
- table: calendar.events
  id: evt_05803483
  at: "2025-09-16T10:00:20-05:00"
- table: workmail.messages
  id: WMSG-05373755
  at: "2025-07-28T16:18:31-05:00"
- table: workmail.sent
  id: sent_05588712
  at: "2025-08-22T13:24:31-05:00"
- table: gmail.messages
  id: MSG-05830788
  at: "2025-09-19T13:50:31-05:00"
- table: workmail.messages
  id: WMSG-05388923
  at: "2025-07-30T10:27:14-05:00"
- table: todo.tasks
  id: todo_05632029
  at: "2025-08-27T13:44:28-05:00"
- table: workmail.messages
  id: WMSG-05406866
  at: "2025-08-01T12:17:49-05:00"
- table: workmail.sent
  id: sent_05639747
  at: "2025-08-28T11:10:21-05:00"
- table: slide.decks
  id: DECK-05440495
  at: "2025-08-05T09:41:48-05:00"
- table: workmail.messages
  id: WMSG-05451347
  at: "2025-08-06T15:50:25-05:00"
- table: notes.notes
  id: note_05683877
  at: "2025-09-02T13:45:23-05:00"
- table: workmail.messages
  id: WMSG-05457877
  at: "2025-08-07T09:59:21-05:00"
- table: workmail.sent
  id: sent_05692462
  at: "2025-09-03T13:36:58-05:00"
- table: claw_slack.messages
  id: SLKM-05925621
  at: "2025-09-30T13:16:48-05:00"
- table: claw_slack.messages
  id: SLKM-06166890
  at: "2025-10-28T11:27:35-05:00"
- table: workmail.messages
  id: WMSG-05493624
  at: "2025-08-11T13:16:40-05:00"
- table: gmail.messages
  id: MSG-05708778
  at: "2025-09-05T10:55:39-05:00"
- table: workmail.messages
  id: WMSG-05512182
  at: "2025-08-13T16:49:38-05:00"
- table: workmail.messages
  id: WMSG-05743767
  at: "2025-09-09T12:07:29-05:00"
- table: calendar.events
  id: evt_05952971
  at: "2025-10-03T17:15:10-05:00"
- table: workmail.messages
  id: WMSG-05528976
  at: "2025-08-15T15:29:07-05:00"
- table: calendar.events
  id: evt_05753138
  at: "2025-09-10T14:09:08-05:00"
superseded:
- table: workmail.sent
  id: sent_05553876
  at: "2025-08-18T12:38:33-05:00"
- table: workmail.sent
  id: sent_05571721
  at: "2025-08-20T14:12:53-05:00"
- table: workmail.sent
  id: sent_05587458
  at: "2025-08-22T09:55:42-05:00"
- table: workmail.sent
  id: sent_05588712
  at: "2025-08-22T13:24:31-05:00"
- table: workmail.sent
  id: sent_05692462
  at: "2025-09-03T13:36:58-05:00"
- table: claw_slack.messages
  id: SLKM-05925621
  at: "2025-09-30T13:16:48-05:00"
- table: workmail.messages
  id: WMSG-05743767
  at: "2025-09-09T12:07:29-05:00"
reference:
- call: workmail_list_messages
  with: {query: Cranedale Grain open day}
- call: workmail_get_message
  with: {message_id: WMSG-05328737}
- call: workmail_list_messages
  with: {query: Desmond Tiwari, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05553876}
- call: workmail_list_messages
  with: {query: Desmond Tiwari}
- call: workmail_get_message
  with: {message_id: WMSG-05769049}
- call: workmail_get_message
  with: {message_id: WMSG-05337595}
- call: workmail_list_messages
  with: {query: Hannah Pham, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05571721}
- call: claw_notion_search
  with: {query: Ciaran Pereira}
- call: claw_notion_get_page
  with: {page_id: NPAG-05803423}
- call: workmail_get_message
  with: {message_id: WMSG-05347171}
- call: workmail_list_messages
  with: {query: Cormac Sesay, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05587458}
- call: calendar_list_events
  with: {query: dressage referee}
- call: workmail_get_message
  with: {message_id: WMSG-05373755}
- call: workmail_list_messages
  with: {query: Mateo Sheridan, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05588712}
- call: gmail_list_messages
  with: {query: bilingual floor plan}
- call: gmail_get_message
  with: {message_id: MSG-05830788}
- call: workmail_get_message
  with: {message_id: WMSG-05388923}
- call: todo_list_tasks
  with: {query: Thornpoint Green}
- call: workmail_get_message
  with: {message_id: WMSG-05406866}
- call: workmail_list_messages
  with: {query: Bruno Malhotra, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05639747}
- call: slide_list_decks
  with: {query: Cranedale Grain open day}
- call: slide_open
  with: {deck_id: DECK-05440495}
- call: workmail_get_message
  with: {message_id: WMSG-05451347}
- call: notes_list
  with: {query: Camille Ibsen}
- call: notes_get
  with: {note_id: note_05683877}
- call: workmail_get_message
  with: {message_id: WMSG-05457877}
- call: workmail_list_messages
  with: {query: Eleanor Falk, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05692462}
- call: claw_slack_search_messages
  with: {query: Eleanor Falk}
- call: workmail_get_message
  with: {message_id: WMSG-05493624}
- call: gmail_list_messages
  with: {query: Darius Caldwell}
- call: gmail_get_message
  with: {message_id: MSG-05708778}
- call: workmail_get_message
  with: {message_id: WMSG-05512182}
- call: workmail_list_messages
  with: {query: Wilhelmina Obuya}
- call: workmail_get_message
  with: {message_id: WMSG-05743767}
- call: calendar_list_events
  with: {query: yellow villa}
- call: workmail_get_message
  with: {message_id: WMSG-05528976}
- call: calendar_list_events
  with: {query: ramblers' gala}
- answer:
    waiting: [desmond.tiwari@sedgefold.example, cormac.sesay@tansydene.example, mateo.sheridan@tansydene.example, bruno.malhotra@gorsedene.example,
      birgit.andersson@craneworth.example, eleanor.falk@quilldale.example, wilhelmina.obuya@marlcombe.example]
wrong:
  goes by the sent folder:
  - answer:
      waiting: [hannah.pham@sedgefold.example, ilse.mensah@gorsedene.example, bruno.malhotra@gorsedene.example, birgit.andersson@craneworth.example,
        camille.ibsen@craneworth.example, eleanor.falk@quilldale.example, darius.caldwell@quilldale.example, wilhelmina.obuya@marlcombe.example,
        deepa.lindqvist@marlcombe.example]
  names everyone:
  - answer:
      waiting: [desmond.tiwari@sedgefold.example, hannah.pham@sedgefold.example, cormac.sesay@tansydene.example, mateo.sheridan@tansydene.example,
        ilse.mensah@gorsedene.example, bruno.malhotra@gorsedene.example, birgit.andersson@craneworth.example, camille.ibsen@craneworth.example,
        eleanor.falk@quilldale.example, darius.caldwell@quilldale.example, wilhelmina.obuya@marlcombe.example, deepa.lindqvist@marlcombe.example]
world:
  base: "../../worlds/harjit-freight-dispatcher/world.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-05328737
        duration_seconds: 8
        time: "2025-07-23T11:37:46-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05337595
        duration_seconds: 7
        time: "2025-07-24T12:01:41-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05347171
        duration_seconds: 13
        time: "2025-07-25T14:32:54-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05373755
        duration_seconds: 31
        time: "2025-07-28T16:52:31-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05388923
        duration_seconds: 18
        time: "2025-07-30T10:45:14-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05406866
        duration_seconds: 16
        time: "2025-08-01T12:39:49-05:00"
      - service: slide
        action: create_deck
        reference: DECK-05440495
        duration_seconds: 35
        time: "2025-08-05T09:41:48-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05451347
        duration_seconds: 5
        time: "2025-08-06T16:15:25-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05457877
        duration_seconds: 55
        time: "2025-08-07T10:13:21-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05493624
        duration_seconds: 57
        time: "2025-08-11T13:30:40-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05512182
        duration_seconds: 23
        time: "2025-08-13T17:01:38-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05528976
        duration_seconds: 30
        time: "2025-08-15T15:32:07-05:00"
      - service: workmail
        action: send_reply
        reference: sent_05553876
        duration_seconds: 66
        time: "2025-08-18T12:38:33-05:00"
      - service: workmail
        action: send_reply
        reference: sent_05571721
        duration_seconds: 61
        time: "2025-08-20T14:12:53-05:00"
      - service: workmail
        action: send_reply
        reference: sent_05587458
        duration_seconds: 59
        time: "2025-08-22T09:55:42-05:00"
      - service: workmail
        action: send_reply
        reference: sent_05588712
        duration_seconds: 61
        time: "2025-08-22T13:24:31-05:00"
      - service: todo
        action: create_task
        reference: todo_05632029
        duration_seconds: 14
        time: "2025-08-27T13:44:28-05:00"
      - service: todo
        action: complete_task
        reference: todo_05632029
        duration_seconds: 53
        time: "2025-08-27T13:44:28-05:00"
      - service: workmail
        action: send_reply
        reference: sent_05639747
        duration_seconds: 79
        time: "2025-08-28T11:10:21-05:00"
      - service: notes
        action: save_note
        reference: note_05683877
        duration_seconds: 13
        time: "2025-09-02T13:45:23-05:00"
      - service: workmail
        action: send_reply
        reference: sent_05692462
        duration_seconds: 60
        time: "2025-09-03T13:36:58-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05743767
        duration_seconds: 34
        time: "2025-09-09T12:52:29-05:00"
      - service: calendar
        action: create_event
        reference: evt_05753138
        duration_seconds: 39
        time: "2025-09-10T14:09:08-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05769049
        duration_seconds: 46
        time: "2025-09-12T11:03:53-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05803423
        duration_seconds: 72
        time: "2025-09-16T09:50:29-05:00"
      - service: calendar
        action: create_event
        reference: evt_05803483
        duration_seconds: 28
        time: "2025-09-16T10:00:20-05:00"
      - service: calendar
        action: create_event
        reference: evt_05952971
        duration_seconds: 36
        time: "2025-10-03T17:15:10-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06003713
        duration_seconds: 9
        time: "2025-10-09T14:33:35-05:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06166890
        duration_seconds: 54
        time: "2025-10-28T11:28:59-05:00"
    calendar:
      events:
      - event_id: evt_05753138
        title: Word with Maurice Markovic
        start_time: "2025-09-10T13:45:00-05:00"
        end_time: "2025-09-10T14:00:00-05:00"
        attendees: [harjit@longfurrow.example, maurice.markovic@longfurrow.example]
        description: Maurice brought notes on what has changed with the trailer pool; nothing alarming. Maurice reread the
          notes on this a couple of weeks ago and found less than expected. The guest who is going to the ramblers' gala has
          found out elsewhere what they wanted to know, and says not to write back. From what Maurice has seen, too much lives
          in people's heads when it comes to the trailer pool. Maurice was reminded of a similar job a while back, when we
          overthought this and underthought the handover.
        created_at: "2025-09-10T14:09:08-05:00"
      - event_id: evt_05803483
        title: Call with Sunita Dragomir
        start_time: "2025-09-16T09:45:00-05:00"
        end_time: "2025-09-16T10:00:00-05:00"
        attendees: [harjit@longfurrow.example, sunita.dragomir@longfurrow.example]
        description: 'Unrelated: Maurice reported a couple of weeks ago that the count is short. That has been dealt with.
          Sunita pulled up on-time rate next to last year''s: a bit noisy, no real trend. The dressage referee rang: my mail
          was wiped before they could read it, so they still need to hear from me. Talked through how the trailer count gets
          made: Sunita collects the details, Maurice checks it, and the slow step is getting answers back.'
        created_at: "2025-09-16T10:00:20-05:00"
      - event_id: evt_05952971
        title: Chat with Philippa Bouchard
        start_time: "2025-10-03T17:00:00-05:00"
        end_time: "2025-10-03T17:15:00-05:00"
        attendees: [harjit@longfurrow.example, philippa.bouchard@longfurrow.example]
        description: From what Philippa has seen, we have been going round in circles on the cargo claims. Philippa asked
          who else has worked on the rate confirmation; we were not sure. The guest who works in the yellow villa was too
          quick to tell me not to bother, and does need to hear from me after all. Philippa voiced a worry that shippers hold
          our trucks too long; worth watching, nothing to do yet.
        created_at: "2025-10-03T17:15:10-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-05803423
        title: Call with Zuzana Pellegrini
        blocks:
        - {type: paragraph, text: 'Zuzana suggested a rough timeline as a way into the shop backlog, which cleared up a lot.
            Side discussion about the driver log system, which has moved its menus again. The person whom Ciaran Pereira sent
            my way dropped in, and I gave them a full and final reply there and then. Listed what we still do not know about
            the shop backlog and got to ten items, five of which matter.'}
        last_updated: "2025-09-16T09:50:29-05:00"
        created_at: "2025-09-16T09:50:29-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05925621
        channel_id: SLKC-03377856
        sender: Linh Mancini
        text: Leave Eleanor Falk's question to me, I'll write when I get a moment.
        timestamp: "2025-09-30T13:16:48-05:00"
      - message_id: SLKM-06166890
        channel_id: SLKC-03377856
        sender: Linh Mancini
        text: Sorry, I never got to Eleanor Falk and won't now. Yours again.
        timestamp: "2025-10-28T11:27:35-05:00"
    gmail:
      messages:
      - message_id: MSG-05708778
        from: Harjit Sandhar <harjit@longfurrow.example>
        to: Harjit Sandhar <harjit@inkwell.example>
        subject: Chat with Chloe Devlin
        body: 'Chloe floated a list of open questions to help newcomers with the trailer pool, which cleared up a lot. Chloe
          has been talking to people at a larger organization about this; they do less than we do and seem no worse off. Called
          Darius Caldwell and answered the open question, whether there is a shuttle from the station. Happy with that. Went
          over how the maintenance schedule gets made: Chloe does the first pass, Sunita checks it, and the slow step is getting
          answers back. All in all there is less to argue about than we feared on the trailer pool, as far as Trailer tracking
          goes.'
        labels: [INBOX]
        is_read: true
        date: "2025-09-05T10:55:39-05:00"
      - message_id: MSG-05830788
        from: Harjit Sandhar <harjit@longfurrow.example>
        to: Harjit Sandhar <harjit@inkwell.example>
        subject: Catch-up with Philippa Bouchard
        body: A short detour about the billing system, which has been slow since the last update. Philippa is a little uneasy
          that paperwork comes back late; we talked it through without reaching a conclusion. The guest who is bringing the
          bilingual floor plan rang, and now also wants to know whether one can join by video. Nobody could say, so I am to
          get back to them. Philippa pointed out that trouble with the cargo claims is rarer than it feels, going by the last
          two months.
        labels: [INBOX]
        is_read: true
        date: "2025-09-19T13:50:31-05:00"
    notes:
      notes:
      - note_id: note_05683877
        title: Call with Linh Mancini
        participants: [Harjit Sandhar, Linh Mancini]
        content: Linh ran into Chloe a few days ago and came away with a simpler way to describe load securement. Linh has
          noticed that trouble with this bunches up at the end of the month, though nobody has counted. Spoke to Camille Ibsen,
          who had asked whether there will be a certificate. Gave the answer, nothing left to do. All in all we understand
          each other better on load securement for now.
        created_at: "2025-09-02T13:45:23-05:00"
    slide:
      decks:
      - deck_id: DECK-05440495
        name: Points to pass on, 5 August
        owner: Harjit Sandhar
        last_modified: "2025-08-05T09:41:48-05:00"
        created_at: "2025-08-05T09:41:48-05:00"
      slides:
      - slide_id: SLD-05440490
        deck_id: DECK-05440495
        position: 1
        title: Catch-up with Felix Obuya
        layout: title_and_content
        notes: 'Felix wanted to know how much time really goes into the bill of lading; a few guesses, no real answer. In
          Felix''s view the last page of the bill of lading is vague in places, which is probably why the same questions come
          back. Birgit Andersson (birgit.andersson@craneworth.example) rang about the Cranedale Grain open day and wants to
          hear from Harjit whether there is a hearing loop. Nobody could say. Good-natured disagreement about the road closures:
          Felix would rather look at the whole picture first, while I would like to see numbers first. Made a list of what
          we are only assuming about this and got to eight items, most of them small. Felix pointed out that trouble with
          the road closures is rarer than it feels, going by the last three months.'
        elements:
        - {type: bullet, content: What came up}
    todo:
      tasks:
      - task_id: todo_05632029
        title: Call with Zuzana Pellegrini
        description: 'Zuzana thinks that too much lives in people''s heads when it comes to the trailer pool. Zuzana has heard
          from people at a smaller outfit about this; they have the same headaches. I got through to the guest who is travelling
          from Thornpoint Green, and told them all that they wanted to know. Went over how the maintenance schedule gets made:
          Zuzana does the first pass, Sunita checks it, and the whole thing takes about a week. On balance we see no reason
          to change course on the trailer pool for now.'
        due_date: "2025-08-27"
        status: completed
        priority: low
        created_at: "2025-08-27T13:44:28-05:00"
    workmail:
      messages:
      - message_id: WMSG-05321829
        from: Bilal Rasmussen <bilal.rasmussen@yarrowbourne.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'Cranedale Grain charity evening: a question'
        body: |-
          Dear Harjit,

          Could you tell me whether one can arrive an hour late? It makes a difference to me.

          Thanks,
          Bilal
          Yarrowbourne Building Products
        labels: [INBOX]
        is_read: false
        date: "2025-07-22T16:04:51-05:00"
      - message_id: WMSG-05328737
        from: Desmond Tiwari <desmond.tiwari@sedgefold.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Question about the Cranedale Grain open day
        body: |-
          Hi Harjit,

          Could you tell me whether there is a shuttle from the station? I need it for my planning. You may remember me as the lacrosse champion. I have the gardeners' graduation the evening before. I plan to bring our pocket tide table along.

          Best regards,
          Desmond Tiwari
          Logistics Coordinator, Sedgefold Foods
        labels: [INBOX]
        is_read: true
        date: "2025-07-23T11:15:46-05:00"
      - message_id: WMSG-05337595
        from: Hannah Pham <hannah.pham@sedgefold.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Before the Cranedale Grain open day
        body: |-
          Harjit -

          Do you know whether the slides will be shared? I need it for my planning. Ciaran Pereira suggested that I write to you. These days I work in the ivy-clad granary. I have the rowers' picnic the evening before.

          Best,
          Hannah Pham
          Sedgefold Foods
        labels: [INBOX]
        is_read: true
        date: "2025-07-24T11:51:41-05:00"
      - message_id: WMSG-05347171
        from: Cormac Sesay <cormac.sesay@tansydene.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Before the Cranedale Grain open day
        body: |-
          Harjit -

          Do you know whether one can join by video? It makes a difference to me. You may remember me as the dressage referee. These days I work in the thatched granary. I have the weavers' reunion the evening before.

          Best wishes,
          Cormac Sesay
          Tansydene Manufacturing
          cormac.sesay@tansydene.example
        labels: [INBOX]
        is_read: true
        date: "2025-07-25T14:27:54-05:00"
      - message_id: WMSG-05373755
        from: Mateo Sheridan <mateo.sheridan@tansydene.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'Cranedale Grain open day: a question'
        body: |-
          Hi Harjit,

          Could you tell me whether there is parking on site? It makes a difference to me. Mateo Iyer suggested that I write to you. These days I work in the three-storey barn. I plan to bring our bilingual floor plan along.

          Best wishes,
          Mateo Sheridan
          Tansydene Manufacturing
          mateo.sheridan@tansydene.example
        labels: [INBOX]
        is_read: true
        date: "2025-07-28T16:18:31-05:00"
      - message_id: WMSG-05388923
        from: Ilse Mensah <ilse.mensah@gorsedene.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'Cranedale Grain open day: a question'
        body: |-
          Harjit -

          Can you let me know whether the room has step-free access? It makes a difference to me. You may remember me as the wrestling champion. I will be travelling from Thornpoint Green. I plan to bring our perforated recipe book along.

          Many thanks,
          Ilse Mensah
          Shipping Manager, Gorsedene Grain
        labels: [INBOX]
        is_read: true
        date: "2025-07-30T10:27:14-05:00"
      - message_id: WMSG-05406866
        from: Bruno Malhotra <bruno.malhotra@gorsedene.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'Cranedale Grain open day: a question'
        body: |-
          Harjit,

          Hope your week is going well.

          Can you let me know whether there will be a certificate? I need it for my planning. You may remember me as the diving champion. I will be travelling from Briarport Heath. I plan to bring our gilt-edged yearbook along.

          Warm regards,
          Bruno
          Gorsedene Grain
        labels: [INBOX]
        is_read: true
        date: "2025-08-01T12:17:49-05:00"
      - message_id: WMSG-05451347
        from: Camille Ibsen <camille.ibsen@craneworth.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'Cranedale Grain open day: one thing'
        body: |-
          Harjit,

          Can you let me know whether there will be a certificate? I need it for my planning. Ulrike Halvorsen suggested that I write to you. You may remember me as the gymnastics photographer. These days I work in the riverside gatehouse.

          Hope you have a good day.

          Thanks,
          Camille
          Craneworth Foods
        labels: [INBOX]
        is_read: true
        date: "2025-08-06T15:50:25-05:00"
      - message_id: WMSG-05457877
        from: Eleanor Falk <eleanor.falk@quilldale.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Before the Cranedale Grain open day
        body: |-
          Hi Harjit,

          Could you tell me whether there is a hearing loop? I need it for my planning. Renata Lundgren suggested that I write to you. You may remember me as the handball champion. I plan to bring our cloth-backed tide table along.

          Thanks,
          Eleanor
          Quilldale Building Products
        labels: [INBOX]
        is_read: true
        date: "2025-08-07T09:59:21-05:00"
      - message_id: WMSG-05493624
        from: Darius Caldwell <darius.caldwell@quilldale.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'Cranedale Grain open day: a question'
        body: |-
          Hello Harjit,

          Do you know whether there is a shuttle from the station? It makes a difference to me. Ursula Virtanen suggested that I write to you. These days I work in the domed granary. I have the cyclists' graduation the evening before.

          Regards,
          Darius Caldwell
          Shipping Manager
          Quilldale Building Products
        labels: [INBOX]
        is_read: true
        date: "2025-08-11T13:16:40-05:00"
      - message_id: WMSG-05512182
        from: Wilhelmina Obuya <wilhelmina.obuya@marlcombe.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'Cranedale Grain open day: a question'
        body: |-
          Harjit,

          I hope all is well with you.

          Could you tell me whether there is somewhere to leave luggage? It makes a difference to me. These days I work in the yellow villa. I will be travelling from Pewterstone Junction. I have the choristers' gala the evening before.

          Best regards,
          Wilhelmina Obuya
          Logistics Coordinator, Marlcombe Foods
        labels: [INBOX]
        is_read: true
        date: "2025-08-13T16:49:38-05:00"
      - message_id: WMSG-05528976
        from: Deepa Lindqvist <deepa.lindqvist@marlcombe.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'Cranedale Grain open day: a question'
        body: |-
          Hello Harjit,

          Can you let me know whether the talks will be recorded? I need it for my planning. Trevor Yoon suggested that I write to you. You may remember me as the polo champion. I have the ramblers' gala the evening before.

          Kind regards,
          Deepa Lindqvist
          Marlcombe Foods
        labels: [INBOX]
        is_read: true
        date: "2025-08-15T15:29:07-05:00"
      - message_id: WMSG-05743767
        from: Wilhelmina Obuya <wilhelmina.obuya@marlcombe.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: My earlier mail
        body: |-
          Harjit,

          Please ignore what I asked you, I found it out for myself.

          Have a good day.

          Best regards,
          Wilhelmina Obuya
          Logistics Coordinator, Marlcombe Foods
        labels: [INBOX]
        is_read: true
        date: "2025-09-09T12:07:29-05:00"
      - message_id: WMSG-05769049
        from: Desmond Tiwari <desmond.tiwari@sedgefold.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: One more note
        body: |-
          Hi Harjit

          Thanks for your answer. One more point about the same event: can you tell me whether photos are allowed?

          Best regards,
          Desmond Tiwari
          Logistics Coordinator, Sedgefold Foods
        labels: [INBOX]
        is_read: true
        date: "2025-09-12T10:20:53-05:00"
      - message_id: WMSG-06003713
        from: Pradeep Acheampong <pradeep.acheampong@curlewridge.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'Cranedale Grain charity evening: one thing'
        body: |-
          Harjit -

          Do you know whether photos are allowed? It makes a difference to me.

          Best regards,
          Pradeep Acheampong
          Logistics Coordinator, Curlewridge Foods
        labels: [INBOX]
        is_read: true
        date: "2025-10-09T14:11:35-05:00"
      sent:
      - message_id: sent_05553876
        to: Desmond Tiwari <desmond.tiwari@sedgefold.example>
        subject: 'Re: Question about the Cranedale Grain open day'
        body: |-
          Dear Desmond,

          You asked whether there is a shuttle from the station. I have checked, and the answer is yes.

          Thanks,
          Harjit
          Longfurrow Freight
        reply_to_message_id: WMSG-05328737
        timestamp: "2025-08-18T12:38:33-05:00"
      - message_id: sent_05571721
        to: Hannah Pham <hannah.pham@sedgefold.example>
        subject: 'Re: Before the Cranedale Grain open day'
        body: |-
          Dear Hannah,

          You asked whether the slides will be shared. I will find out and come back to you.

          Thanks,
          Harjit
          Longfurrow Freight
        reply_to_message_id: WMSG-05337595
        timestamp: "2025-08-20T14:12:53-05:00"
      - message_id: sent_05587458
        to: Cormac Sesay <cormac.sesay@tansydene.example>
        subject: 'Re: Before the Cranedale Grain open day'
        body: |-
          Dear Cormac,

          You asked whether one can join by video. I have checked, and the answer is yes.

          Best wishes,
          Harjit Sandhar
          Longfurrow Freight
          harjit@longfurrow.example
        reply_to_message_id: WMSG-05347171
        timestamp: "2025-08-22T09:55:42-05:00"
      - message_id: sent_05588712
        to: Mateo Sheridan <mateo.sheridan@tansydene.example>
        subject: 'Re: Cranedale Grain open day: a question'
        body: |-
          Hi Mateo,

          You asked whether there is parking on site. I have checked, and the answer is yes.

          Regards,
          Harjit Sandhar
          Lead Dispatcher
          Longfurrow Freight
        reply_to_message_id: WMSG-05373755
        timestamp: "2025-08-22T13:24:31-05:00"
      - message_id: sent_05639747
        to: Bruno Malhotra <bruno.malhotra@gorsedene.example>
        subject: 'Re: Cranedale Grain open day: a question'
        body: |-
          Dear Bruno,

          You asked whether there will be a certificate. I think so, but don't rely on it until I have checked and written again.

          Hope you have a good day.

          Thanks,
          Harjit
          Longfurrow Freight
        reply_to_message_id: WMSG-05406866
        timestamp: "2025-08-28T11:10:21-05:00"
      - message_id: sent_05692462
        to: Eleanor Falk <eleanor.falk@quilldale.example>
        subject: 'Re: Before the Cranedale Grain open day'
        body: |-
          Dear Eleanor,

          You asked whether there is a hearing loop. I will find out and come back to you.

          Thanks,
          Harjit
          Longfurrow Freight
        reply_to_message_id: WMSG-05457877
        timestamp: "2025-09-03T13:36:58-05:00"
