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
  is: [hannah.iqbal@sedgefold.example, oona.verhoeven@mallowmont.example, emeka.osei@mallowmont.example, gudrun.narang@willowdene.example,
    lachlan.saarinen@bramblepoint.example, ursula.contreras@bramblepoint.example]
evidence:
- table: workmail.messages
  id: WMSG-05321620
  at: "2025-07-22T15:29:40-05:00"
- table: workmail.messages
  id: WMSG-05511011
  at: "2025-08-13T13:34:41-05:00"
- table: notes.notes
  id: note_05683424
  at: "2025-09-02T12:29:53-05:00"
- table: calendar.events
  id: evt_05863613
  at: "2025-09-23T09:02:00-05:00"
- table: workmail.messages
  id: WMSG-05338306
  at: "2025-07-24T13:50:24-05:00"
- table: workmail.sent
  id: sent_05511358
  at: "2025-08-13T14:32:19-05:00"
- table: workmail.messages
  id: WMSG-05346934
  at: "2025-07-25T13:49:09-05:00"
- table: workmail.sent
  id: sent_05527656
  at: "2025-08-15T11:49:18-05:00"
- table: workmail.messages
  id: WMSG-05710382
  at: "2025-09-05T15:23:48-05:00"
- table: notes.notes
  id: note_05373910
  at: "2025-07-28T16:44:22-05:00"
- table: workmail.messages
  id: WMSG-05390997
  at: "2025-07-30T16:12:00-05:00"
- table: meeting.meetings
  id: MTG-05581363
  at: "2025-08-21T17:00:00-05:00"
- table: workmail.messages
  id: WMSG-05407827
  at: "2025-08-01T14:57:59-05:00"
- table: workmail.sent
  id: sent_05587250
  at: "2025-08-22T09:21:24-05:00"
- table: claw_slack.messages
  id: SLKM-05770232
  at: "2025-09-12T13:38:34-05:00"
- table: claw_slack.messages
  id: SLKM-05950986
  at: "2025-10-03T11:43:32-05:00"
- table: workmail.messages
  id: WMSG-05442198
  at: "2025-08-05T14:25:51-05:00"
- table: claw_slack.messages
  id: SLKM-05615396
  at: "2025-08-25T15:32:38-05:00"
- table: claw_notion.pages
  id: NPAG-05797514
  at: "2025-09-15T17:25:37-05:00"
- table: calendar.events
  id: evt_05984759
  at: "2025-10-07T09:32:21-05:00"
- table: workmail.messages
  id: WMSG-05442269
  at: "2025-08-05T14:37:28-05:00"
- table: notes.notes
  id: note_05633378
  at: "2025-08-27T17:29:47-05:00"
- table: kb.articles
  id: kb_05458359
  at: "2025-08-07T11:19:42-05:00"
- table: calendar.events
  id: evt_05641315
  at: "2025-08-28T15:31:50-05:00"
- table: notes.notes
  id: note_05820837
  at: "2025-09-18T10:12:03-05:00"
- table: workmail.messages
  id: WMSG-05468550
  at: "2025-08-08T15:37:45-05:00"
- table: workmail.messages
  id: WMSG-05674220
  at: "2025-09-01T10:56:37-05:00"
- table: workmail.sent
  id: sent_05832095
  at: "2025-09-19T17:28:21-05:00"
- table: meeting.meetings
  id: MTG-06038651
  at: "2025-10-13T15:15:00-05:00"
- table: notes.notes
  id: note_06193756
  at: "2025-10-31T14:05:48-05:00"
superseded:
- table: workmail.sent
  id: sent_05527656
  at: "2025-08-15T11:49:18-05:00"
- table: workmail.sent
  id: sent_05587250
  at: "2025-08-22T09:21:24-05:00"
- table: claw_slack.messages
  id: SLKM-05770232
  at: "2025-09-12T13:38:34-05:00"
reference:
- call: workmail_list_messages
  with: {query: Cranedale Grain open day}
- call: workmail_get_message
  with: {message_id: WMSG-05321620}
- call: workmail_list_messages
  with: {query: Desmond Tiwari}
- call: workmail_get_message
  with: {message_id: WMSG-05511011}
- call: notes_list
  with: {query: Joaquim Pillai}
- call: notes_get
  with: {note_id: note_05683424}
- call: calendar_list_events
  with: {query: Arjun Jansen}
- call: workmail_get_message
  with: {message_id: WMSG-05338306}
- call: workmail_list_messages
  with: {query: Hannah Iqbal, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05511358}
- call: workmail_get_message
  with: {message_id: WMSG-05346934}
- call: workmail_list_messages
  with: {query: Oona Verhoeven, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05527656}
- call: workmail_list_messages
  with: {query: Oona Verhoeven}
- call: workmail_get_message
  with: {message_id: WMSG-05710382}
- call: notes_list
  with: {query: Cranedale Grain open day}
- call: notes_get
  with: {note_id: note_05373910}
- call: workmail_get_message
  with: {message_id: WMSG-05390997}
- call: meeting_list
  with: {query: Luis Pellegrini}
- call: meeting_get
  with: {meeting_id: MTG-05581363}
- call: workmail_get_message
  with: {message_id: WMSG-05407827}
- call: workmail_list_messages
  with: {query: Gudrun Narang, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05587250}
- call: claw_slack_search_messages
  with: {query: Gudrun Narang}
- call: workmail_get_message
  with: {message_id: WMSG-05442198}
- call: claw_slack_search_messages
  with: {query: Desmond Goldberg}
- call: claw_notion_search
  with: {query: REF-10067}
- call: claw_notion_get_page
  with: {page_id: NPAG-05797514}
- call: calendar_list_events
  with: {query: REF-43872}
- call: workmail_get_message
  with: {message_id: WMSG-05442269}
- call: notes_list
  with: {query: Thabo Broussard}
- call: notes_get
  with: {note_id: note_05633378}
- call: kb_search
  with: {query: Cranedale Grain open day}
- call: kb_get_article
  with: {article_id: kb_05458359}
- call: calendar_list_events
  with: {query: NO-24570}
- call: notes_list
  with: {query: NO-98088}
- call: notes_get
  with: {note_id: note_05820837}
- call: workmail_get_message
  with: {message_id: WMSG-05468550}
- call: workmail_list_messages
  with: {query: Ursula Contreras}
- call: workmail_get_message
  with: {message_id: WMSG-05674220}
- call: workmail_list_messages
  with: {query: Ursula Contreras, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05832095}
- call: meeting_list
  with: {query: Hassan Laurent}
- call: meeting_get
  with: {meeting_id: MTG-06038651}
- call: notes_list
  with: {query: Francesca Appiah}
- call: notes_get
  with: {note_id: note_06193756}
- answer:
    waiting: [hannah.iqbal@sedgefold.example, oona.verhoeven@mallowmont.example, emeka.osei@mallowmont.example, gudrun.narang@willowdene.example,
      lachlan.saarinen@bramblepoint.example, ursula.contreras@bramblepoint.example]
wrong:
  goes by the sent folder:
  - answer:
      waiting: [desmond.tiwari@sedgefold.example, hannah.iqbal@sedgefold.example, emeka.osei@mallowmont.example, luis.pellegrini@willowdene.example,
        gudrun.narang@willowdene.example, desmond.goldberg@pebblecroft.example, thabo.broussard@pebblecroft.example, lachlan.saarinen@bramblepoint.example,
        ursula.contreras@bramblepoint.example]
  names everyone:
  - answer:
      waiting: [desmond.tiwari@sedgefold.example, hannah.iqbal@sedgefold.example, oona.verhoeven@mallowmont.example, emeka.osei@mallowmont.example,
        luis.pellegrini@willowdene.example, gudrun.narang@willowdene.example, desmond.goldberg@pebblecroft.example, thabo.broussard@pebblecroft.example,
        lachlan.saarinen@bramblepoint.example, ursula.contreras@bramblepoint.example]
world:
  base: "../../worlds/harjit-freight-dispatcher/world.yaml"
  now: "2025-11-04T08:30:00-06:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-05321620
        duration_seconds: 10
        time: "2025-07-22T15:46:40-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05338306
        duration_seconds: 39
        time: "2025-07-24T14:17:24-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05346934
        duration_seconds: 7
        time: "2025-07-25T13:54:09-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05373399
        duration_seconds: 27
        time: "2025-07-28T15:45:25-05:00"
      - service: notes
        action: save_note
        reference: note_05373910
        duration_seconds: 44
        time: "2025-07-28T16:44:22-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05390997
        duration_seconds: 25
        time: "2025-07-30T16:50:00-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05407827
        duration_seconds: 32
        time: "2025-08-01T15:07:59-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05442269
        duration_seconds: 41
        time: "2025-08-05T14:51:28-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05442198
        duration_seconds: 30
        time: "2025-08-05T15:05:51-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05468550
        duration_seconds: 51
        time: "2025-08-08T16:02:45-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05511011
        duration_seconds: 23
        time: "2025-08-13T13:36:41-05:00"
      - service: workmail
        action: send_reply
        reference: sent_05511358
        duration_seconds: 75
        time: "2025-08-13T14:32:19-05:00"
      - service: workmail
        action: send_reply
        reference: sent_05527656
        duration_seconds: 60
        time: "2025-08-15T11:49:18-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05581363
        duration_seconds: 775
        time: "2025-08-21T17:00:00-05:00"
      - service: workmail
        action: send_reply
        reference: sent_05587250
        duration_seconds: 62
        time: "2025-08-22T09:21:24-05:00"
      - service: notes
        action: save_note
        reference: note_05633378
        duration_seconds: 7
        time: "2025-08-27T17:29:47-05:00"
      - service: calendar
        action: create_event
        reference: evt_05641315
        duration_seconds: 34
        time: "2025-08-28T15:31:50-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05674220
        duration_seconds: 10
        time: "2025-09-01T11:39:37-05:00"
      - service: notes
        action: save_note
        reference: note_05683424
        duration_seconds: 14
        time: "2025-09-02T12:29:53-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-05710382
        duration_seconds: 31
        time: "2025-09-05T15:57:48-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05797514
        duration_seconds: 23
        time: "2025-09-15T17:25:37-05:00"
      - service: notes
        action: save_note
        reference: note_05820837
        duration_seconds: 12
        time: "2025-09-18T10:12:03-05:00"
      - service: workmail
        action: send_message
        reference: sent_05832095
        duration_seconds: 71
        time: "2025-09-19T17:28:21-05:00"
      - service: calendar
        action: create_event
        reference: evt_05863613
        duration_seconds: 107
        time: "2025-09-23T09:02:00-05:00"
      - service: calendar
        action: create_event
        reference: evt_05984759
        duration_seconds: 35
        time: "2025-10-07T09:32:21-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06038274
        duration_seconds: 33
        time: "2025-10-13T14:15:47-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06038651
        duration_seconds: 647
        time: "2025-10-13T15:15:00-05:00"
      - service: notes
        action: save_note
        reference: note_06193756
        duration_seconds: 24
        time: "2025-10-31T14:05:48-05:00"
    calendar:
      events:
      - event_id: evt_05641315
        title: Call with Chloe Devlin
        start_time: "2025-08-28T15:15:00-05:00"
        end_time: "2025-08-28T15:30:00-05:00"
        attendees: [harjit@longfurrow.example, chloe.devlin@longfurrow.example]
        description: 'From what Zuzana has seen, we have been going round in circles on the safety scores. Linh suggested
          a short checklist to explain this, and people liked it. The registration site has renumbered its pages: NO-24570
          has become NO-98088. Zuzana compared notes with Simone a few days ago and came away less worried about the safety
          scores. A word of thanks for Chloe, who stayed on to send the arrival times a few days ago without being asked.
          All in all nobody felt strongly enough to change course on the safety scores.'
        created_at: "2025-08-28T15:31:50-05:00"
      - event_id: evt_05863613
        title: Chat with Chloe Devlin
        start_time: "2025-09-23T08:45:00-05:00"
        end_time: "2025-09-23T09:00:00-05:00"
        attendees: [harjit@longfurrow.example, chloe.devlin@longfurrow.example]
        description: Picked up where we left off on the detention charges, mainly to get everyone on the same page. One hiccup
          earlier this week ("the brake lights are out") was spotted by Zuzana on a second look and took most of a morning
          to sort out. Arjun Jansen now has the answer that was owed, and has passed it to the colleague who first asked.
          Listed what we are only assuming about the detention charges and got to seven items, half of them duplicates.
        created_at: "2025-09-23T09:02:00-05:00"
      - event_id: evt_05984759
        title: Chat with Sunita Dragomir
        start_time: "2025-10-07T09:15:00-05:00"
        end_time: "2025-10-07T09:30:00-05:00"
        attendees: [harjit@longfurrow.example, sunita.dragomir@longfurrow.example]
        description: 'Simone dug out the notes on the axle weights last week and found that we had asked the same questions
          two years ago. Simone thinks that too much lives in people''s heads when it comes to this. REF-43872 is done with:
          their front desk rang the enquirer, who got a full reply. Usual grumble about the fleet tracker, where search brings
          up everything but what you want.'
        created_at: "2025-10-07T09:32:21-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-05797514
        title: Chat with Sunita Dragomir
        blocks:
        - {type: paragraph, text: 'Sofia walked us through the background to the cargo claims and took questions. Sunita reread
            the mail trail on the subject recently and found that we had asked the same questions two years ago. The venue''s
            new system carries REF-10067 on as REF-43872. Sunita wanted to know who else has worked on the fuel report; a
            few guesses, no real answer. Sofia pulled up driver turnover next to last year''s: slightly better, too early
            to say why. Thanks to Sofia, who stayed on to book a truck into the shop recently.'}
        last_updated: "2025-09-15T17:25:37-05:00"
        created_at: "2025-09-15T17:25:37-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-05615396
        channel_id: SLKC-04965665
        sender: Sunita Dragomir
        text: I put Desmond Goldberg's question to the venue. They have it under REF-10067.
        timestamp: "2025-08-25T15:32:38-05:00"
      - message_id: SLKM-05770232
        channel_id: SLKC-04449695
        sender: Felix Obuya
        text: I can take the question from Gudrun Narang, I'll write when I get a moment.
        timestamp: "2025-09-12T13:38:34-05:00"
      - message_id: SLKM-05950986
        channel_id: SLKC-04449695
        sender: Felix Obuya
        text: Apologies, I never got to Gudrun Narang and won't now. Back to you.
        timestamp: "2025-10-03T11:43:32-05:00"
    kb:
      articles:
      - article_id: kb_05458359
        title: 'Cranedale Grain open day: practical details'
        category: events
        content: Questions go to Harjit Sandhar. On the registration site the event is listed as NO-24570, and callers often
          quote only its number.
        views: 256
        last_updated: "2025-08-07"
    meeting:
      meetings:
      - meeting_id: MTG-05581363
        topic: Chat with Felix Obuya
        agenda: ""
        host: felix.obuya@longfurrow.example
        start_time: "2025-08-21T17:00:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/282949137
        status: ended
        participants:
        - {email: felix.obuya@longfurrow.example, role: host, status: accepted}
        - {email: harjit@longfurrow.example, role: attendee, status: accepted}
        created_at: "2025-08-21T17:00:00-05:00"
        updated_at: "2025-08-21T17:15:00-05:00"
        recordings:
        - recording_id: REC-MTG-05581363-1
          url: https://meet.example/recordings/REC-MTG-05581363-1
          created_at: "2025-08-21T17:15:00-05:00"
          duration_minutes: 15
          summary: 'Chloe gave a quick account of where we are with driver hours for those who were new to it. We looked at
            revenue per truck next to last year''s: a bit noisy, no real trend. Spoke to Luis Pellegrini, who had asked whether
            the room has step-free access. Answered it on the spot, nothing left to do. All in all there is less to argue
            about than we feared on driver hours, said Chloe.'
      - meeting_id: MTG-06038651
        topic: Call with Maurice Markovic
        agenda: ""
        host: maurice.markovic@longfurrow.example
        start_time: "2025-10-13T15:15:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/641700868
        status: ended
        participants:
        - {email: maurice.markovic@longfurrow.example, role: host, status: accepted}
        - {email: harjit@longfurrow.example, role: attendee, status: accepted}
        created_at: "2025-10-13T15:15:00-05:00"
        updated_at: "2025-10-13T15:30:00-05:00"
        recordings:
        - recording_id: REC-MTG-06038651-1
          url: https://meet.example/recordings/REC-MTG-06038651-1
          created_at: "2025-10-13T15:30:00-05:00"
          duration_minutes: 15
          summary: 'Picked up where we left off on the fuel surcharge, mainly to get everyone on the same page. Simone asked
            whether anyone outside the team has seen the customs manifest; Zuzana may know. Hassan Laurent printed the reply
            and gave it to Francesca Appiah to hand over. We looked at on-time rate for the last five weeks: a bit noisy,
            no real trend.'
    notes:
      notes:
      - note_id: note_05373910
        title: Word with Sofia Urquhart
        participants: [Harjit Sandhar, Sofia Urquhart]
        content: Chloe pointed out that too much lives in people's heads when it comes to the cargo claims. Chloe asked whether
          anyone outside the team has seen the inspection report; nobody was sure. Emeka Osei (emeka.osei@mallowmont.example)
          called the office about the Cranedale Grain open day and wants to hear from Harjit whether the slides will be shared.
          Nobody could say. By the end there is less to argue about than we feared on the cargo claims, said Chloe.
        created_at: "2025-07-28T16:44:22-05:00"
      - note_id: note_05633378
        title: Catch-up with Maurice Markovic
        participants: [Harjit Sandhar, Maurice Markovic]
        content: According to Zuzana, we know less than we think about the tire program. A brief flap recently ("a pallet
          has shifted") was caught by Felix by pure chance and was put right the same day. Called Thabo Broussard and answered
          the open question, whether there will be a certificate. All clear now. Sofia suggested a simple diagram to explain
          the tire program, which cleared up a lot. Credit to Sofia, who found time to audit the toll charges a couple of
          weeks ago without being asked. By the end nobody felt strongly enough to change course on the tire program, which
          is progress.
        created_at: "2025-08-27T17:29:47-05:00"
      - note_id: note_05683424
        title: Word with Chloe Devlin
        participants: [Harjit Sandhar, Chloe Devlin]
        content: 'Zuzana dug out the mail trail on the road closures the other day and found that we had asked the same questions
          last year. Good-natured disagreement over the subject: Zuzana would rather look at the whole picture first, while
          others doubt that there is time. Joaquim Pillai has changed jobs. Whatever was to go to them now goes to Arjun Jansen.
          Linh drew a parallel with how things went last autumn, when we overthought the road closures and underthought the
          handover. Listed what we are only assuming about all this and got to fourteen items, half of them duplicates.'
        created_at: "2025-09-02T12:29:53-05:00"
      - note_id: note_05820837
        title: Word with Chloe Devlin
        participants: [Harjit Sandhar, Chloe Devlin]
        content: 'Maurice noted that we know less than we think about the after-hours cover. A brief flap last month ("the
          count is short") came to light through Linh by pure chance and took an hour or two to sort out. Lachlan Saarinen
          (lachlan.saarinen@bramblepoint.example) is signed up for NO-98088 and would like to know from Harjit Sandhar whether
          photos are allowed. Nobody at the desk could say. Good-natured disagreement about the after-hours cover: Maurice
          would simplify it, while others doubt that there is time.'
        created_at: "2025-09-18T10:12:03-05:00"
      - note_id: note_06193756
        title: Call with Maurice Markovic
        participants: [Harjit Sandhar, Maurice Markovic]
        content: 'A small scare recently ("the load is not ready") was caught by Chloe on a second look and was put right
          the same day. Brief disagreement about the safety scores: Sofia would simplify it, while others remember trying
          that last summer. Francesca Appiah left that printout on a train, unread. The person it was meant for has heard
          nothing and keeps asking. Listed what we are only assuming about the subject and got to seven items, most of them
          small.'
        created_at: "2025-10-31T14:05:48-05:00"
    workmail:
      messages:
      - message_id: WMSG-05321620
        from: Desmond Tiwari <desmond.tiwari@sedgefold.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'Cranedale Grain open day: a question'
        body: |-
          Hey Harjit,

          Do you know whether there is a shuttle from the station? I need it for my planning.

          Best regards,
          Desmond Tiwari
          Logistics Coordinator, Sedgefold Foods
        labels: [INBOX]
        is_read: true
        date: "2025-07-22T15:29:40-05:00"
      - message_id: WMSG-05338306
        from: Hannah Iqbal <hannah.iqbal@sedgefold.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'Cranedale Grain open day: a question'
        body: |-
          Hello Harjit

          Can you let me know whether photos are allowed? It makes a difference to me.

          Regards,
          Hannah Iqbal
          Shipping Manager
          Sedgefold Foods
        labels: [INBOX]
        is_read: true
        date: "2025-07-24T13:50:24-05:00"
      - message_id: WMSG-05346934
        from: Oona Verhoeven <oona.verhoeven@mallowmont.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'Cranedale Grain open day: one thing'
        body: |-
          Hi there Harjit,

          Can you let me know whether there is a hearing loop? It makes a difference to me.

          I hope work runs nicely at your end.

          Many thanks,
          Oona Verhoeven
          Logistics Coordinator, Mallowmont Foods
        labels: [INBOX]
        is_read: true
        date: "2025-07-25T13:49:09-05:00"
      - message_id: WMSG-05373399
        from: Ciaran Choi <ciaran.choi@brackenford.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Question about the Cranedale Grain charity evening
        body: |-
          Hi Harjit -

          Could you tell me whether one can arrive an hour late? I need it for my planning.

          Sincerely,
          Ciaran Choi
          Brackenford Building Products
        labels: [INBOX]
        is_read: true
        date: "2025-07-28T15:19:25-05:00"
      - message_id: WMSG-05390997
        from: Luis Pellegrini <luis.pellegrini@willowdene.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'Cranedale Grain open day: one thing'
        body: |-
          Hey Harjit,

          Do you know whether the room has step-free access? I need it for my planning.

          Best,
          Luis Pellegrini
          Willowdene Building Products
        labels: [INBOX]
        is_read: true
        date: "2025-07-30T16:12:00-05:00"
      - message_id: WMSG-05407827
        from: Gudrun Narang <gudrun.narang@willowdene.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: About the Cranedale Grain open day
        body: |-
          Hi Harjit,

          I hope everything is treating you fairly.

          Could you tell me whether one can arrive an hour late? It makes a difference to me.

          Kind regards,
          Gudrun Narang
          Willowdene Building Products
        labels: [INBOX]
        is_read: true
        date: "2025-08-01T14:57:59-05:00"
      - message_id: WMSG-05442198
        from: Desmond Goldberg <desmond.goldberg@pebblecroft.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Before the Cranedale Grain open day
        body: |-
          Harjit -

          Could you tell me whether there is a hearing loop? I need it for my planning.

          Thoughts are very welcome, as ever.

          Many thanks,
          Desmond Goldberg
          Shipping Manager, Pebblecroft Building Products
        labels: [INBOX]
        is_read: true
        date: "2025-08-05T14:25:51-05:00"
      - message_id: WMSG-05442269
        from: Thabo Broussard <thabo.broussard@pebblecroft.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: About the Cranedale Grain open day
        body: |-
          Hi there Harjit,

          Do you know whether there will be a certificate? It makes a difference to me.

          Thanks,
          Thabo
          Pebblecroft Building Products
        labels: [INBOX]
        is_read: true
        date: "2025-08-05T14:37:28-05:00"
      - message_id: WMSG-05468550
        from: Ursula Contreras <ursula.contreras@bramblepoint.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: Question about the Cranedale Grain open day
        body: |-
          Hi Harjit -

          I hope life is good with you.

          Do you know whether there is parking on site? I need it for my planning.

          Thanks,
          Ursula
          Bramblepoint Foods
        labels: [INBOX]
        is_read: true
        date: "2025-08-08T15:37:45-05:00"
      - message_id: WMSG-05511011
        from: Desmond Tiwari <desmond.tiwari@sedgefold.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: One more note
        body: |-
          Hey Harjit,

          I hope the world is treating you well.

          I am away for a while. Give the answer to Joaquim Pillai; that is as good as telling me.

          Best regards,
          Desmond Tiwari
          Logistics Coordinator, Sedgefold Foods
        labels: [INBOX]
        is_read: true
        date: "2025-08-13T13:34:41-05:00"
      - message_id: WMSG-05674220
        from: Ursula Contreras <ursula.contreras@bramblepoint.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: One more note
        body: |-
          Hi Harjit -

          No mail reaches me where I am going. Please write to Hassan Laurent, who will get your answer to me.

          I hope all keeps going nicely over there.

          Thanks,
          Ursula
          Bramblepoint Foods
        labels: [INBOX]
        is_read: true
        date: "2025-09-01T10:56:37-05:00"
      - message_id: WMSG-05710382
        from: Oona Verhoeven <oona.verhoeven@mallowmont.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: One more note
        body: |-
          Hi there Harjit,

          Thanks for your answer. It leaves me with one more thing about the same day: can you tell me whether one can join by video?

          Hope all keeps going smoothly on your side.

          Many thanks,
          Oona Verhoeven
          Logistics Coordinator, Mallowmont Foods
        labels: [INBOX]
        is_read: true
        date: "2025-09-05T15:23:48-05:00"
      - message_id: WMSG-06038274
        from: Amelie Hakimi <amelie.hakimi@beaconcroft.example>
        to: Harjit Sandhar <harjit@longfurrow.example>
        subject: 'Cranedale Grain charity evening: one thing'
        body: |-
          Hi Harjit,

          Could you tell me whether lunch is provided? It makes a difference to me.

          It's always good to be in touch.

          Sincerely,
          Amelie Hakimi
          Beaconcroft Grain
        labels: [INBOX]
        is_read: true
        date: "2025-10-13T14:11:47-05:00"
      sent:
      - message_id: sent_05511358
        to: Hannah Iqbal <hannah.iqbal@sedgefold.example>
        subject: 'Re: Cranedale Grain open day: a question'
        body: |-
          Dear Hannah,

          You asked whether photos are allowed. I think so, but don't rely on it until I have checked and written again.

          Thanks,
          Harjit
          Longfurrow Freight
        reply_to_message_id: WMSG-05338306
        timestamp: "2025-08-13T14:32:19-05:00"
      - message_id: sent_05527656
        to: Oona Verhoeven <oona.verhoeven@mallowmont.example>
        subject: 'Re: Cranedale Grain open day: one thing'
        body: |-
          Dear Oona,

          You asked whether there is a hearing loop. I have checked, and the answer is yes.

          Sincerely,
          Harjit Sandhar
          Longfurrow Freight
        reply_to_message_id: WMSG-05346934
        timestamp: "2025-08-15T11:49:18-05:00"
      - message_id: sent_05587250
        to: Gudrun Narang <gudrun.narang@willowdene.example>
        subject: 'Re: About the Cranedale Grain open day'
        body: |-
          Dear Gudrun,

          You asked whether one can arrive an hour late. I will find out and come back to you.

          Sincerely,
          Harjit Sandhar
          Longfurrow Freight
        reply_to_message_id: WMSG-05407827
        timestamp: "2025-08-22T09:21:24-05:00"
      - message_id: sent_05832095
        to: Hassan Laurent <hassan.laurent@bramblepoint.example>
        subject: Me again
        body: |-
          Dear Hassan,

          For Ursula Contreras, who asked whether there is parking on site: the answer is yes. Please pass it on.

          Thanks,
          Harjit
          Longfurrow Freight
        timestamp: "2025-09-19T17:28:21-05:00"
