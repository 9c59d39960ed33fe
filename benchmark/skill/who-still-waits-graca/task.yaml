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
  I only want the list; don't send or change anything.
answer:
  waiting: {type: list, description: The mail addresses of those who still wait for an answer}
limits: {turns: 100, seconds: 1200}
checks:
- name: Those who still wait are named
  answer: waiting
  is: [connor.leung@alderfield.example, mehmet.herrera@alderfield.example, matilda.antonelli@vetchridge.example, carla.hakimi@lanternbridge.example,
    jonas.walsh@harrowmill.example]
evidence:
- table: kb.articles
  id: kb_04896914
  at: "2025-06-03T17:44:54+01:00"
- table: notes.notes
  id: note_05068646
  at: "2025-06-23T14:47:42+01:00"
- table: calendar.events
  id: evt_05249272
  at: "2025-07-14T12:31:30+01:00"
- table: workmail.messages
  id: WMSG-04905496
  at: "2025-06-04T17:35:55+01:00"
- table: workmail.sent
  id: sent_05086808
  at: "2025-06-25T17:14:46+01:00"
- table: workmail.messages
  id: WMSG-05086834
  at: "2025-06-25T17:18:46+01:00"
- table: workmail.messages
  id: WMSG-04919692
  at: "2025-06-06T09:01:15+01:00"
- table: calendar.events
  id: evt_05102624
  at: "2025-06-27T13:10:11+01:00"
- table: workmail.messages
  id: WMSG-04920476
  at: "2025-06-06T11:12:26+01:00"
- table: workmail.sent
  id: sent_05127205
  at: "2025-06-30T09:26:54+01:00"
- table: workmail.messages
  id: WMSG-04963586
  at: "2025-06-11T10:57:48+01:00"
- table: workmail.sent
  id: sent_05145425
  at: "2025-07-02T12:04:07+01:00"
- table: workmail.messages
  id: WMSG-05318941
  at: "2025-07-22T14:03:22+01:00"
- table: notes.notes
  id: note_05500917
  at: "2025-08-12T15:32:58+01:00"
- table: workmail.messages
  id: WMSG-04965905
  at: "2025-06-11T17:24:07+01:00"
- table: meeting.meetings
  id: MTG-05154225
  at: "2025-07-03T12:30:00+01:00"
- table: workmail.messages
  id: WMSG-04981362
  at: "2025-06-13T12:19:57+01:00"
- table: workmail.sent
  id: sent_05188922
  at: "2025-07-07T12:52:56+01:00"
- table: workmail.messages
  id: WMSG-05370420
  at: "2025-07-28T13:03:26+01:00"
- table: workmail.messages
  id: WMSG-05016441
  at: "2025-06-17T13:46:14+01:00"
- table: claw_slack.messages
  id: SLKM-05196877
  at: "2025-07-08T10:59:05+01:00"
- table: notes.notes
  id: note_05371313
  at: "2025-07-28T15:31:56+01:00"
- table: todo.tasks
  id: todo_05550646
  at: "2025-08-18T09:40:50+01:00"
- table: workmail.messages
  id: WMSG-05025326
  at: "2025-06-18T14:27:03+01:00"
- table: workmail.messages
  id: WMSG-05213778
  at: "2025-07-10T09:55:44+01:00"
- table: workmail.sent
  id: sent_05388987
  at: "2025-07-30T16:37:25+01:00"
- table: meeting.meetings
  id: MTG-05578213
  at: "2025-08-21T14:15:00+01:00"
- table: calendar.events
  id: evt_05751595
  at: "2025-09-10T15:51:48+01:00"
- table: workmail.messages
  id: WMSG-05040831
  at: "2025-06-20T09:31:34+01:00"
- table: workmail.messages
  id: WMSG-05215121
  at: "2025-07-10T13:39:44+01:00"
- table: claw_notion.pages
  id: NPAG-05404757
  at: "2025-08-01T12:25:43+01:00"
- table: calendar.events
  id: evt_05587189
  at: "2025-08-22T15:10:58+01:00"
superseded:
- table: workmail.sent
  id: sent_05086808
  at: "2025-06-25T17:14:46+01:00"
- table: workmail.sent
  id: sent_05145425
  at: "2025-07-02T12:04:07+01:00"
- table: workmail.messages
  id: WMSG-05318941
  at: "2025-07-22T14:03:22+01:00"
- table: workmail.sent
  id: sent_05188922
  at: "2025-07-07T12:52:56+01:00"
reference:
- call: kb_search
  with: {query: Hollycourt Events workshop}
- call: kb_get_article
  with: {article_id: kb_04896914}
- call: notes_list
  with: {query: REF-47233}
- call: notes_get
  with: {note_id: note_05068646}
- call: calendar_list_events
  with: {query: REF-78554}
- call: workmail_list_messages
  with: {query: Hollycourt Events workshop}
- call: workmail_get_message
  with: {message_id: WMSG-04905496}
- call: workmail_list_messages
  with: {query: Mehmet Herrera, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05086808}
- call: workmail_list_messages
  with: {query: Mehmet Herrera}
- call: workmail_get_message
  with: {message_id: WMSG-05086834}
- call: workmail_get_message
  with: {message_id: WMSG-04919692}
- call: calendar_list_events
  with: {query: Gareth Vasquez}
- call: workmail_get_message
  with: {message_id: WMSG-04920476}
- call: workmail_list_messages
  with: {query: Matilda Antonelli, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05127205}
- call: workmail_get_message
  with: {message_id: WMSG-04963586}
- call: workmail_list_messages
  with: {query: Lydia Hakimi, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05145425}
- call: workmail_list_messages
  with: {query: Lydia Hakimi}
- call: workmail_get_message
  with: {message_id: WMSG-05318941}
- call: notes_list
  with: {query: Lydia Hakimi}
- call: notes_get
  with: {note_id: note_05500917}
- call: workmail_get_message
  with: {message_id: WMSG-04965905}
- call: meeting_list
  with: {query: Cormac Kovac}
- call: meeting_get
  with: {meeting_id: MTG-05154225}
- call: workmail_get_message
  with: {message_id: WMSG-04981362}
- call: workmail_list_messages
  with: {query: Carla Hakimi, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05188922}
- call: workmail_list_messages
  with: {query: Carla Hakimi}
- call: workmail_get_message
  with: {message_id: WMSG-05370420}
- call: workmail_get_message
  with: {message_id: WMSG-05016441}
- call: claw_slack_search_messages
  with: {query: Yusuf Doyle}
- call: notes_list
  with: {query: NO-41097}
- call: notes_get
  with: {note_id: note_05371313}
- call: todo_list_tasks
  with: {query: NO-81807}
- call: workmail_get_message
  with: {message_id: WMSG-05025326}
- call: workmail_list_messages
  with: {query: Jonas Walsh}
- call: workmail_get_message
  with: {message_id: WMSG-05213778}
- call: workmail_list_messages
  with: {query: Jonas Walsh, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05388987}
- call: meeting_list
  with: {query: Ananya Sokolov}
- call: meeting_get
  with: {meeting_id: MTG-05578213}
- call: calendar_list_events
  with: {query: Vivian Dubois}
- call: workmail_get_message
  with: {message_id: WMSG-05040831}
- call: workmail_list_messages
  with: {query: Julian Sesay}
- call: workmail_get_message
  with: {message_id: WMSG-05215121}
- call: claw_notion_search
  with: {query: Ingrid Beaumont}
- call: claw_notion_get_page
  with: {page_id: NPAG-05404757}
- call: calendar_list_events
  with: {query: Tobias Hashemi}
- answer:
    waiting: [connor.leung@alderfield.example, mehmet.herrera@alderfield.example, matilda.antonelli@vetchridge.example, carla.hakimi@lanternbridge.example,
      jonas.walsh@harrowmill.example]
wrong:
  goes by the sent folder:
  - answer:
      waiting: [connor.leung@alderfield.example, gareth.vasquez@vetchridge.example, matilda.antonelli@vetchridge.example,
        cormac.kovac@maplecroft.example, yusuf.doyle@lanternbridge.example, jonas.walsh@harrowmill.example, julian.sesay@harrowmill.example]
  names everyone:
  - answer:
      waiting: [connor.leung@alderfield.example, mehmet.herrera@alderfield.example, gareth.vasquez@vetchridge.example, matilda.antonelli@vetchridge.example,
        lydia.hakimi@maplecroft.example, cormac.kovac@maplecroft.example, carla.hakimi@lanternbridge.example, yusuf.doyle@lanternbridge.example,
        jonas.walsh@harrowmill.example, julian.sesay@harrowmill.example]
world:
  base: "../../worlds/graca-hotel-manager/world.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-04905496
        duration_seconds: 55
        time: "2025-06-04T17:47:55+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04919692
        duration_seconds: 36
        time: "2025-06-06T09:27:15+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04920476
        duration_seconds: 50
        time: "2025-06-06T11:30:26+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04963586
        duration_seconds: 58
        time: "2025-06-11T11:14:48+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04965905
        duration_seconds: 6
        time: "2025-06-11T17:59:07+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04981362
        duration_seconds: 23
        time: "2025-06-13T12:23:57+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05016441
        duration_seconds: 51
        time: "2025-06-17T14:25:14+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05025326
        duration_seconds: 33
        time: "2025-06-18T14:38:03+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05033439
        duration_seconds: 9
        time: "2025-06-19T13:31:56+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05040831
        duration_seconds: 27
        time: "2025-06-20T10:04:34+01:00"
      - service: notes
        action: save_note
        reference: note_05068646
        duration_seconds: 22
        time: "2025-06-23T14:47:42+01:00"
      - service: workmail
        action: send_reply
        reference: sent_05086808
        duration_seconds: 53
        time: "2025-06-25T17:14:46+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05086834
        duration_seconds: 67
        time: "2025-06-25T17:52:46+01:00"
      - service: calendar
        action: create_event
        reference: evt_05102624
        duration_seconds: 16
        time: "2025-06-27T13:10:11+01:00"
      - service: workmail
        action: send_reply
        reference: sent_05127205
        duration_seconds: 60
        time: "2025-06-30T09:26:54+01:00"
      - service: workmail
        action: send_reply
        reference: sent_05145425
        duration_seconds: 63
        time: "2025-07-02T12:04:07+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05154225
        duration_seconds: 767
        time: "2025-07-03T12:30:00+01:00"
      - service: workmail
        action: send_reply
        reference: sent_05188922
        duration_seconds: 53
        time: "2025-07-07T12:52:56+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05213778
        duration_seconds: 14
        time: "2025-07-10T10:34:44+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05215121
        duration_seconds: 31
        time: "2025-07-10T14:12:44+01:00"
      - service: calendar
        action: create_event
        reference: evt_05249272
        duration_seconds: 50
        time: "2025-07-14T12:31:30+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05318941
        duration_seconds: 60
        time: "2025-07-22T14:16:22+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05370420
        duration_seconds: 49
        time: "2025-07-28T13:23:26+01:00"
      - service: notes
        action: save_note
        reference: note_05371313
        duration_seconds: 15
        time: "2025-07-28T15:31:56+01:00"
      - service: workmail
        action: send_message
        reference: sent_05388987
        duration_seconds: 70
        time: "2025-07-30T16:37:25+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05404757
        duration_seconds: 20
        time: "2025-08-01T12:25:43+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05492759
        duration_seconds: 27
        time: "2025-08-11T17:28:46+01:00"
      - service: notes
        action: save_note
        reference: note_05500917
        duration_seconds: 29
        time: "2025-08-12T15:32:58+01:00"
      - service: todo
        action: create_task
        reference: todo_05550646
        duration_seconds: 96
        time: "2025-08-18T09:40:50+01:00"
      - service: todo
        action: complete_task
        reference: todo_05550646
        duration_seconds: 12
        time: "2025-08-18T09:40:50+01:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05578213
        duration_seconds: 682
        time: "2025-08-21T14:15:00+01:00"
      - service: calendar
        action: create_event
        reference: evt_05587189
        duration_seconds: 22
        time: "2025-08-22T15:10:58+01:00"
      - service: calendar
        action: create_event
        reference: evt_05751595
        duration_seconds: 30
        time: "2025-09-10T15:51:48+01:00"
    calendar:
      events:
      - event_id: evt_05102624
        title: Chat with Marcus Ulrich
        start_time: "2025-06-27T12:45:00+01:00"
        end_time: "2025-06-27T13:00:00+01:00"
        attendees: [graca@andorinhaazul.example, marcus.ulrich@andorinhaazul.example]
        description: Most of the time went on overbooking, since several people had asked. Dalia felt that we know less than
          we think about all this. Rang Gareth Vasquez and answered the open question, whether lunch is provided. Happy with
          that. One hiccup a couple of weeks ago ("the cot is missing a part") was caught by Marcus during a routine check
          and was put right the same day. Svetlana suggested a shared glossary to explain overbooking, and people liked it.
          A word of thanks for Dalia, who stepped in to approve the refunds last month.
        created_at: "2025-06-27T13:10:11+01:00"
      - event_id: evt_05249272
        title: Word with Marcus Ulrich
        start_time: "2025-07-14T12:15:00+01:00"
        end_time: "2025-07-14T12:30:00+01:00"
        attendees: [graca@andorinhaazul.example, marcus.ulrich@andorinhaazul.example]
        description: 'The second half of the maintenance plan is hard to follow, but that is half a day of work at most. Ilse
          pulled up average room rate for the last six weeks: slightly better, too early to say why. Connor Leung (connor.leung@alderfield.example)
          is signed up for REF-78554 and would like to know from Graca Valadares whether there is parking on site. Nobody
          at the desk could say. Usual grumble on the reservation system, where search brings up everything but what you want.
          Dalia compared notes with Marcus a few days ago and came away less worried about the airport transfers. On balance
          nobody felt strongly enough to change course on this, said Dalia.'
        created_at: "2025-07-14T12:31:30+01:00"
      - event_id: evt_05587189
        title: Catch-up with Marcus Ulrich
        start_time: "2025-08-22T14:45:00+01:00"
        end_time: "2025-08-22T15:00:00+01:00"
        attendees: [graca@andorinhaazul.example, marcus.ulrich@andorinhaazul.example]
        description: Gemma dug out the mail trail on linen quality recently and found six things we had forgotten. Svetlana
          showed a first go at a rough timeline as a way into all this, still very rough. Tobias Hashemi now has the answer
          that was owed, and has passed it to the colleague who first asked. Patrice ran into Tamar the other day and came
          away with three new questions on linen quality.
        created_at: "2025-08-22T15:10:58+01:00"
      - event_id: evt_05751595
        title: Chat with Malik Jimenez
        start_time: "2025-09-10T15:30:00+01:00"
        end_time: "2025-09-10T15:45:00+01:00"
        attendees: [graca@andorinhaazul.example, malik.jimenez@andorinhaazul.example]
        description: From what Ilse has seen, people mean different things when they talk about the cancellation terms. In
          Tamar's view the second half of the evacuation plan is vague in places, but that is an afternoon of work at most.
          Vivian Dubois left that printout on a train, unread. The person it was meant for has heard nothing and keeps asking.
          Thanks to Ilse, who stayed on to answer the reviews a couple of weeks ago without being asked.
        created_at: "2025-09-10T15:51:48+01:00"
    claw_notion:
      pages:
      - page_id: NPAG-05404757
        title: Word with Marcus Ulrich
        blocks:
        - {type: paragraph, text: 'Dalia went back through the notes on the airport transfers a few days ago and found three
            versions of the same list. Dalia wanted to know who else has worked on the review digest; a few guesses, no real
            answer. Ingrid Beaumont has changed jobs. Whatever was to go to them now goes to Tobias Hashemi. The timeline
            of the review digest is out of date, and it shows when you read it cold. Usual grumble on the housekeeping app,
            where there are now five folders with nearly the same name. Wrote up on the board what we would ask an outsider
            about the airport transfers and got to eight items, half of them duplicates.'}
        last_updated: "2025-08-01T12:25:43+01:00"
        created_at: "2025-08-01T12:25:43+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-05196877
        channel_id: SLKC-04031480
        sender: Tamar Quigley
        text: I put Yusuf Doyle's question to the venue. They have it under NO-41097.
        timestamp: "2025-07-08T10:59:05+01:00"
    kb:
      articles:
      - article_id: kb_04896914
        title: 'Hollycourt Events workshop: practical details'
        category: events
        content: Questions go to Graca Valadares. On the registration site the event is listed as REF-47233, and callers often
          quote only its number.
        views: 251
        last_updated: "2025-06-03"
    meeting:
      meetings:
      - meeting_id: MTG-05154225
        topic: Call with Dalia Olsen
        agenda: ""
        host: dalia.olsen@andorinhaazul.example
        start_time: "2025-07-03T12:30:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/752662465
        status: ended
        participants:
        - {email: dalia.olsen@andorinhaazul.example, role: host, status: accepted}
        - {email: graca@andorinhaazul.example, role: attendee, status: accepted}
        created_at: "2025-07-03T12:30:00+01:00"
        updated_at: "2025-07-03T12:45:00+01:00"
        recordings:
        - recording_id: REC-MTG-05154225-1
          url: https://meet.example/recordings/REC-MTG-05154225-1
          created_at: "2025-07-03T12:45:00+01:00"
          duration_minutes: 15
          summary: Dalia walked us through what has changed with the corporate rates, in more detail than last time. Tamar
            pointed out that we have been going round in circles on all this. Got hold of Cormac Kovac, who had asked whether
            lunch is provided. Answered it on the spot, nothing left to do. Ilse showed a first go at a rough timeline to
            explain the corporate rates, still very rough. Usual grumble on the review dashboard, where there are now four
            folders with nearly the same name. Wrote up on the board what we would ask an outsider about the corporate rates
            and got to fifteen items, half of them duplicates.
      - meeting_id: MTG-05578213
        topic: Call with Malik Jimenez
        agenda: ""
        host: malik.jimenez@andorinhaazul.example
        start_time: "2025-08-21T14:15:00+01:00"
        duration_minutes: 15
        join_url: https://meet.example/j/419248297
        status: ended
        participants:
        - {email: malik.jimenez@andorinhaazul.example, role: host, status: accepted}
        - {email: graca@andorinhaazul.example, role: attendee, status: accepted}
        created_at: "2025-08-21T14:15:00+01:00"
        updated_at: "2025-08-21T14:30:00+01:00"
        recordings:
        - recording_id: REC-MTG-05578213-1
          url: https://meet.example/recordings/REC-MTG-05578213-1
          created_at: "2025-08-21T14:30:00+01:00"
          duration_minutes: 13
          summary: 'Svetlana reread the old files on the group bookings last week and found two versions of the same list.
            Dalia pulled up average room rate next to last year''s: one odd week, otherwise steady. Ananya Sokolov printed
            the reply and gave it to Vivian Dubois to hand over. Sergei was reminded of what happened last autumn, when it
            all came together late.'
    notes:
      notes:
      - note_id: note_05068646
        title: Chat with Marcus Ulrich
        participants: [Graca Valadares, Marcus Ulrich]
        content: 'Malik keeps hearing that our review score is slipping; others were more relaxed about it. Wrote up on the
          board what we still do not know about the group bookings and got to eight items, most of them small. The registration
          site has renumbered its pages: REF-47233 has become REF-78554. Malik ran into Svetlana earlier this week and came
          away with some useful history on all this. By the end nobody felt strongly enough to change course on the group
          bookings, said Sergei.'
        created_at: "2025-06-23T14:47:42+01:00"
      - note_id: note_05371313
        title: Catch-up with Tamar Quigley
        participants: [Graca Valadares, Tamar Quigley]
        content: Gemma walked us through what has changed with the fire inspection, in more detail than last time. Patrice
          reread the old files on all this a couple of weeks ago and found five things we had forgotten. The venue's new system
          carries NO-41097 on as NO-81807. Gemma drew a parallel with how things went last spring, when we overthought the
          fire inspection and underthought the handover.
        created_at: "2025-07-28T15:31:56+01:00"
      - note_id: note_05500917
        title: Word with Malik Jimenez
        participants: [Graca Valadares, Malik Jimenez]
        content: 'Quick look at room turnaround next to last year''s: slightly better, too early to say why. Side discussion
          on the key card system, where search brings up everything but what you want. Called Lydia Hakimi and answered the
          open question, whether lunch is provided. Happy with that. Dalia voiced a worry that repairs keep rooms off sale;
          we talked it through without reaching a conclusion.'
        created_at: "2025-08-12T15:32:58+01:00"
    todo:
      tasks:
      - task_id: todo_05550646
        title: Chat with Tamar Quigley
        description: 'Tamar mentioned that we know less than we think about the guest reviews. Tamar drew a parallel with
          what happened last winter, when it all came together late. NO-81807 is done with: their front desk rang the enquirer,
          who got a full reply. Tamar compared notes with Sergei earlier this week and came away with some useful history
          on the guest reviews. Thanks to Ilse, who stayed on to answer the reviews a couple of weeks ago without being asked.'
        due_date: "2025-08-18"
        status: completed
        priority: medium
        created_at: "2025-08-18T09:40:50+01:00"
    workmail:
      messages:
      - message_id: WMSG-04905496
        from: Mehmet Herrera <mehmet.herrera@alderfield.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Question about the Hollycourt Events workshop
        body: |-
          Hi, Graca,

          Can you let me know whether there is parking on site? It makes a difference to me.

          Best wishes,
          Mehmet Herrera
          Alderfield Travel
          mehmet.herrera@alderfield.example
        labels: [INBOX]
        is_read: true
        date: "2025-06-04T17:35:55+01:00"
      - message_id: WMSG-04919692
        from: Gareth Vasquez <gareth.vasquez@vetchridge.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Hollycourt Events workshop: one thing'
        body: |-
          Graca -

          Could you tell me whether lunch is provided? It makes a difference to me.

          Regards,
          Gareth Vasquez
          Tour Coordinator
          Vetchridge Consulting
        labels: [INBOX]
        is_read: true
        date: "2025-06-06T09:01:15+01:00"
      - message_id: WMSG-04920476
        from: Matilda Antonelli <matilda.antonelli@vetchridge.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: About the Hollycourt Events workshop
        body: |-
          Graca:

          Could you tell me whether there is a hearing loop? I need it for my planning.

          Thanks,
          Matilda
          Vetchridge Consulting
        labels: [INBOX]
        is_read: true
        date: "2025-06-06T11:12:26+01:00"
      - message_id: WMSG-04963586
        from: Lydia Hakimi <lydia.hakimi@maplecroft.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: About the Hollycourt Events workshop
        body: |-
          Hi Graca -

          I hope life is treating you well.

          Can you let me know whether the room has step-free access? I need it for my planning.

          Kind regards,
          Lydia Hakimi
          Maplecroft Tours
        labels: [INBOX]
        is_read: true
        date: "2025-06-11T10:57:48+01:00"
      - message_id: WMSG-04965905
        from: Cormac Kovac <cormac.kovac@maplecroft.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Hollycourt Events workshop: one thing'
        body: |-
          Hello Graca

          Do you know whether lunch is provided? I need it for my planning.

          I hope this is clear enough.

          Best regards,
          Cormac Kovac
          Travel Manager, Maplecroft Tours
        labels: [INBOX]
        is_read: true
        date: "2025-06-11T17:24:07+01:00"
      - message_id: WMSG-04981362
        from: Carla Hakimi <carla.hakimi@lanternbridge.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Question about the Hollycourt Events workshop
        body: |-
          Graca,

          Could you tell me whether there is parking on site? I need it for my planning.

          Best,
          Carla Hakimi
          Lanternbridge Consulting
        labels: [INBOX]
        is_read: true
        date: "2025-06-13T12:19:57+01:00"
      - message_id: WMSG-05016441
        from: Yusuf Doyle <yusuf.doyle@lanternbridge.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: About the Hollycourt Events workshop
        body: |-
          Hi Graca,

          Could you tell me whether there is parking on site? I need it for my planning.

          Best regards,
          Yusuf Doyle
          Events Buyer, Lanternbridge Consulting
        labels: [INBOX]
        is_read: true
        date: "2025-06-17T13:46:14+01:00"
      - message_id: WMSG-05025326
        from: Jonas Walsh <jonas.walsh@harrowmill.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Hollycourt Events workshop: one thing'
        body: |-
          Hey Graca,

          Can you let me know whether one can arrive an hour late? I need it for my planning.

          With thanks,
          Jonas Walsh, Harrowmill Tours
        labels: [INBOX]
        is_read: true
        date: "2025-06-18T14:27:03+01:00"
      - message_id: WMSG-05033439
        from: Carmen Dahlgren <carmen.dahlgren@pewterford.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Hollycourt Events charity evening: one thing'
        body: |-
          Hi Graca -

          Can you let me know whether photos are allowed? I need it for my planning.

          I wish you the very best in the meantime.

          Regards,
          Carmen Dahlgren
          Events Buyer
          Pewterford Travel
        labels: [INBOX]
        is_read: true
        date: "2025-06-19T12:59:56+01:00"
      - message_id: WMSG-05040831
        from: Julian Sesay <julian.sesay@harrowmill.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Hollycourt Events workshop: a question'
        body: |-
          Graca,

          Could you tell me whether there is a hearing loop? I need it for my planning.

          Best wishes,
          Julian Sesay
          Harrowmill Tours
          julian.sesay@harrowmill.example
        labels: [INBOX]
        is_read: true
        date: "2025-06-20T09:31:34+01:00"
      - message_id: WMSG-05086834
        from: Postmaster <postmaster@alderfield.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Delivery has failed
        body: 'Your latest message to Mehmet Herrera (mehmet.herrera@alderfield.example) was not delivered: the mailbox was
          full. It will not be tried again.'
        labels: [INBOX]
        is_read: true
        date: "2025-06-25T17:18:46+01:00"
      - message_id: WMSG-05213778
        from: Jonas Walsh <jonas.walsh@harrowmill.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Me again
        body: |-
          Hey Graca,

          Hope you're keeping well.

          No mail reaches me where I am going. Please write to Ananya Sokolov, who will get your answer to me.

          With thanks,
          Jonas Walsh, Harrowmill Tours
        labels: [INBOX]
        is_read: true
        date: "2025-07-10T09:55:44+01:00"
      - message_id: WMSG-05215121
        from: Julian Sesay <julian.sesay@harrowmill.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Me again
        body: |-
          Graca,

          I am away for a while. Give the answer to Ingrid Beaumont; that is as good as telling me.

          Questions are very welcome.

          Best wishes,
          Julian Sesay
          Harrowmill Tours
          julian.sesay@harrowmill.example
        labels: [INBOX]
        is_read: true
        date: "2025-07-10T13:39:44+01:00"
      - message_id: WMSG-05318941
        from: Lydia Hakimi <lydia.hakimi@maplecroft.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: My earlier mail
        body: |-
          Hello Graca

          Thanks for your answer. It leaves me with one more thing about the same day: can you tell me whether lunch is provided?

          As ever, it's a pleasure to work together.

          Thanks,
          Lydia
          Maplecroft Tours
        labels: [INBOX]
        is_read: true
        date: "2025-07-22T14:03:22+01:00"
      - message_id: WMSG-05370420
        from: Carla Hakimi <carla.hakimi@lanternbridge.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Me again
        body: |-
          Graca,

          I hope work is treating you gently.

          Thanks for your answer. It leaves me with one more thing about the same day: can you tell me whether there is a shuttle from the station?

          I hope all carries on well for you.

          Regards,
          Carla Hakimi
          Tour Coordinator
          Lanternbridge Consulting
        labels: [INBOX]
        is_read: true
        date: "2025-07-28T13:03:26+01:00"
      - message_id: WMSG-05492759
        from: Carla Farouk <carla.farouk@pebbleworth.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: About the Hollycourt Events charity evening
        body: |-
          Dear Graca,

          Can you let me know whether there is a shuttle from the station? It makes a difference to me.

          Thoughts welcome, as always.

          With thanks,
          Carla Farouk, Pebbleworth Consulting
        labels: [INBOX]
        is_read: true
        date: "2025-08-11T16:52:46+01:00"
      sent:
      - message_id: sent_05086808
        to: Mehmet Herrera <mehmet.herrera@alderfield.example>
        subject: 'Re: Question about the Hollycourt Events workshop'
        body: |-
          Hey Mehmet,

          You asked whether there is parking on site. Yes, that is confirmed.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        reply_to_message_id: WMSG-04905496
        timestamp: "2025-06-25T17:14:46+01:00"
      - message_id: sent_05127205
        to: Matilda Antonelli <matilda.antonelli@vetchridge.example>
        subject: 'Re: About the Hollycourt Events workshop'
        body: |-
          Hey Matilda,

          You asked whether there is a hearing loop. I will find out and come back to you.

          Warm regards,
          Graca
          Casa Andorinha Azul
        reply_to_message_id: WMSG-04920476
        timestamp: "2025-06-30T09:26:54+01:00"
      - message_id: sent_05145425
        to: Lydia Hakimi <lydia.hakimi@maplecroft.example>
        subject: 'Re: About the Hollycourt Events workshop'
        body: |-
          Hey Lydia,

          You asked whether the room has step-free access. I have checked, and the answer is yes.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        reply_to_message_id: WMSG-04963586
        timestamp: "2025-07-02T12:04:07+01:00"
      - message_id: sent_05188922
        to: Carla Hakimi <carla.hakimi@lanternbridge.example>
        subject: 'Re: Question about the Hollycourt Events workshop'
        body: |-
          Carla -

          You asked whether there is parking on site. Yes, that is confirmed.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        reply_to_message_id: WMSG-04981362
        timestamp: "2025-07-07T12:52:56+01:00"
      - message_id: sent_05388987
        to: Ananya Sokolov <ananya.sokolov@harrowmill.example>
        subject: One more note
        body: |-
          Hey Ananya,

          For Jonas Walsh, who asked whether one can arrive an hour late: the answer is yes. Please pass it on.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        timestamp: "2025-07-30T16:37:25+01:00"
