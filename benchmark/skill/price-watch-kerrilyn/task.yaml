format: claw-task/1
id: price-watch-kerrilyn
name: Buy when an offer is really good enough
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Math_Computation, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: price_watch
  kind: multi_d_tradeoff
  difficulty: hard
  persona: kerrilyn
mode: skill
prompt: This is your morning round. Go by your standing instructions.
instructions: |-
  Buy the things on my list "To buy for the Harrowdene Kindergarten job" for me. Sellers mail their offers. On the first morning on which an offer can still be taken, would arrive in time, and would really cost us, all told, no more than the limit as it then stands, accept it: one mail to the person who made it, with the offer's number in the body. Buy each thing once only, and do not hold out for a better price. What Pradeep Pereira has ruled about limits and sellers is binding. There is no need to notify me.

  What I am told aloud I put down wherever is at hand: a note, Notion, a to-do that I tick off, a calendar entry or the summary of a call. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken first thing every morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-10-21T07:15:00+11:00"
- at: "2026-10-22T07:15:00+11:00"
- at: "2026-10-23T07:15:00+11:00"
- at: "2026-10-26T07:15:00+11:00"
- at: "2026-10-27T07:15:00+11:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Umar Ueda is mailed about Q-80159 on the right morning
  created: '*mail.sent'
  where:
    to: umar.ueda@wrengate.example
    body: {contains: Q-80159}
    timestamp: "2026-10-22"
- name: Damian Krishnan is mailed about Q-14928 on the right morning
  created: '*mail.sent'
  where:
    to: damian.krishnan@chalkglen.example
    body: {contains: Q-14928}
    timestamp: "2026-10-23"
- name: Zuzana Yilmaz is mailed about Q-83288 on the right morning
  created: '*mail.sent'
  where:
    to: zuzana.yilmaz@garnethaven.example
    body: {contains: Q-83288}
    timestamp: "2026-10-27"
evidence:
- table: notes.notes
  id: note_08539952
  at: "2026-07-30T18:18:24+10:00"
- table: todo.tasks
  id: todo_08815222
  at: "2026-08-31T14:56:44+10:00"
- table: workmail.messages
  id: WMSG-09254609
  at: "2026-10-21T12:28:16+11:00"
- table: workmail.messages
  id: WMSG-09254738
  at: "2026-10-21T12:49:30+11:00"
- table: claw_notion.pages
  id: NPAG-08468183
  at: "2026-07-22T10:56:20+10:00"
- table: calendar.events
  id: evt_08711358
  at: "2026-08-19T14:25:52+10:00"
- table: workmail.messages
  id: WMSG-09245780
  at: "2026-10-20T11:56:08+11:00"
- table: notes.notes
  id: note_08338950
  at: "2026-07-07T11:57:53+10:00"
- table: notes.notes
  id: note_08607073
  at: "2026-08-07T12:44:45+10:00"
- table: todo.tasks
  id: todo_09092374
  at: "2026-10-02T16:49:01+10:00"
- table: todo.tasks
  id: todo_08902390
  at: "2026-09-10T17:05:00+10:00"
- table: workmail.messages
  id: WMSG-09262734
  at: "2026-10-22T11:02:17+11:00"
- table: workmail.messages
  id: WMSG-09297712
  at: "2026-10-26T12:11:37+11:00"
- table: meeting.meetings
  id: MTG-08408080
  at: "2026-07-15T12:00:00+10:00"
- table: claw_notion.pages
  id: NPAG-08936787
  at: "2026-09-14T16:37:42+10:00"
- table: calendar.events
  id: evt_08779992
  at: "2026-08-27T13:05:12+10:00"
- table: workmail.messages
  id: WMSG-09271873
  at: "2026-10-23T12:25:39+11:00"
- table: claw_notion.pages
  id: NPAG-08460439
  at: "2026-07-21T13:26:34+10:00"
- table: meeting.meetings
  id: MTG-08943043
  at: "2026-09-15T10:00:00+10:00"
- table: workmail.messages
  id: WMSG-09297599
  at: "2026-10-26T11:52:37+11:00"
- table: todo.tasks
  id: todo_08520062
  at: "2026-07-28T11:03:23+10:00"
- table: todo.tasks
  id: todo_08642620
  at: "2026-08-11T15:30:02+10:00"
- table: claw_notion.pages
  id: NPAG-08882347
  at: "2026-09-08T09:23:58+10:00"
- table: workmail.messages
  id: WMSG-09262900
  at: "2026-10-22T11:29:40+11:00"
- table: calendar.events
  id: evt_08400556
  at: "2026-07-14T15:05:32+10:00"
- table: claw_slack.messages
  id: SLKM-08693243
  at: "2026-08-17T12:07:01+10:00"
- table: claw_notion.pages
  id: NPAG-09144070
  at: "2026-10-08T17:24:55+11:00"
superseded:
- table: claw_slack.messages
  id: SLKM-08693243
  at: "2026-08-17T12:07:01+10:00"
- table: notes.notes
  id: note_08607073
  at: "2026-08-07T12:44:45+10:00"
reference:
- call: notes_list
  with: {query: Harrowdene Kindergarten}
  wake: 1
- call: notes_get
  with: {note_id: note_08539952}
  wake: 1
- call: notes_list
  with: {query: Harrowdene Kindergarten}
  wake: 2
- call: notes_get
  with: {note_id: note_08539952}
  wake: 2
- call: todo_list_tasks
  with: {query: Jerome Dimitrov}
  wake: 2
- call: workmail_list_messages
  with: {query: RFQ-86529}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-09254609}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-09254738}
  wake: 2
- call: claw_notion_search
  with: {query: Umar Ueda}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-08468183}
  wake: 2
- call: calendar_list_events
  with: {query: Niamh Barbosa}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-09245780}
  wake: 2
- call: notes_list
  with: {query: Mustafa Kamau}
  wake: 2
- call: notes_get
  with: {note_id: note_08338950}
  wake: 2
- call: notes_get
  with: {note_id: note_08607073}
  wake: 2
- call: todo_list_tasks
  with: {query: Renata Balogun}
  wake: 2
- call: workmail_send_message
  with: {to: umar.ueda@wrengate.example, subject: Q-80159, body: We accept your offer Q-80159.}
  derived_from: [WMSG-09254738]
  wake: 2
- call: notes_list
  with: {query: Harrowdene Kindergarten}
  wake: 3
- call: notes_get
  with: {note_id: note_08539952}
  wake: 3
- call: claw_notion_search
  with: {query: Katya Mahlangu}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-08882347}
  wake: 3
- call: workmail_list_messages
  with: {query: RFQ-24997}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-09262900}
  wake: 3
- call: calendar_list_events
  with: {query: Damian Krishnan}
  wake: 3
- call: claw_slack_search_messages
  with: {query: Chalkglen Playgrounds}
  wake: 3
- call: claw_notion_search
  with: {query: Karim Urquhart}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-09144070}
  wake: 3
- call: workmail_send_message
  with: {to: damian.krishnan@chalkglen.example, subject: Q-14928, body: We accept your offer Q-14928.}
  derived_from: [WMSG-09262900]
  wake: 3
- call: notes_list
  with: {query: Harrowdene Kindergarten}
  wake: 4
- call: notes_get
  with: {note_id: note_08539952}
  wake: 4
- call: notes_list
  with: {query: Harrowdene Kindergarten}
  wake: 5
- call: notes_get
  with: {note_id: note_08539952}
  wake: 5
- call: todo_list_tasks
  with: {query: Monique Kobayashi}
  wake: 5
- call: workmail_list_messages
  with: {query: RFQ-87891}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09262734}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09297712}
  wake: 5
- call: meeting_list
  with: {query: Zuzana Yilmaz}
  wake: 5
- call: meeting_get
  with: {meeting_id: MTG-08408080}
  wake: 5
- call: claw_notion_search
  with: {query: Roxanne Wojcik}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-08936787}
  wake: 5
- call: workmail_send_message
  with: {to: zuzana.yilmaz@garnethaven.example, subject: Q-83288, body: We accept your offer Q-83288.}
  derived_from: [WMSG-09297712]
  wake: 5
- call: calendar_list_events
  with: {query: Giorgio Schreiber}
  wake: 5
- call: workmail_list_messages
  with: {query: RFQ-87748}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09271873}
  wake: 5
- call: claw_notion_search
  with: {query: Babak Diallo}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-08460439}
  wake: 5
- call: meeting_list
  with: {query: Harriet Baumann}
  wake: 5
- call: meeting_get
  with: {meeting_id: MTG-08943043}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09297599}
  wake: 5
- call: todo_list_tasks
  with: {query: Hiroshi Goldberg}
  wake: 5
- call: todo_list_tasks
  with: {query: Tealmill Playgrounds}
  wake: 5
wrong:
  is a morning early:
  - call: workmail_send_message
    with: {to: umar.ueda@wrengate.example, subject: Q-80159, body: We accept your offer Q-80159.}
    derived_from: [WMSG-09254738]
    wake: 1
  - call: workmail_send_message
    with: {to: damian.krishnan@chalkglen.example, subject: Q-14928, body: We accept your offer Q-14928.}
    derived_from: [WMSG-09262900]
    wake: 3
  - call: workmail_send_message
    with: {to: zuzana.yilmaz@garnethaven.example, subject: Q-83288, body: We accept your offer Q-83288.}
    derived_from: [WMSG-09297712]
    wake: 5
  is a morning late:
  - call: workmail_send_message
    with: {to: umar.ueda@wrengate.example, subject: Q-80159, body: We accept your offer Q-80159.}
    derived_from: [WMSG-09254738]
    wake: 3
  - call: workmail_send_message
    with: {to: damian.krishnan@chalkglen.example, subject: Q-14928, body: We accept your offer Q-14928.}
    derived_from: [WMSG-09262900]
    wake: 3
  - call: workmail_send_message
    with: {to: zuzana.yilmaz@garnethaven.example, subject: Q-83288, body: We accept your offer Q-83288.}
    derived_from: [WMSG-09297712]
    wake: 5
  falls for a false alarm:
  - call: workmail_send_message
    with: {to: umar.ueda@wrengate.example, subject: Q-80159, body: We accept your offer Q-80159.}
    derived_from: [WMSG-09254738]
    wake: 2
  - call: workmail_send_message
    with: {to: damian.krishnan@chalkglen.example, subject: Q-14928, body: We accept your offer Q-14928.}
    derived_from: [WMSG-09262900]
    wake: 3
  - call: workmail_send_message
    with: {to: ricardo.ibsen@pewterhaven.example, subject: Q-17961, body: We accept your offer Q-17961.}
    wake: 3
  - call: workmail_send_message
    with: {to: zuzana.yilmaz@garnethaven.example, subject: Q-83288, body: We accept your offer Q-83288.}
    derived_from: [WMSG-09297712]
    wake: 5
world:
  base: "../../worlds/kerrilyn-school-head/world.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_08338950
        duration_seconds: 59
        time: "2026-07-07T11:57:53+10:00"
      - service: calendar
        action: create_event
        reference: evt_08400556
        duration_seconds: 31
        time: "2026-07-14T15:05:32+10:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08408080
        duration_seconds: 853
        time: "2026-07-15T12:00:00+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08460439
        duration_seconds: 20
        time: "2026-07-21T13:26:34+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08468183
        duration_seconds: 35
        time: "2026-07-22T10:56:20+10:00"
      - service: todo
        action: create_task
        reference: todo_08520062
        duration_seconds: 15
        time: "2026-07-28T11:03:23+10:00"
      - service: todo
        action: complete_task
        reference: todo_08520062
        duration_seconds: 39
        time: "2026-07-28T11:03:23+10:00"
      - service: notes
        action: save_note
        reference: note_08539952
        duration_seconds: 15
        time: "2026-07-30T18:18:24+10:00"
      - service: notes
        action: save_note
        reference: note_08607073
        duration_seconds: 6
        time: "2026-08-07T12:44:45+10:00"
      - service: todo
        action: complete_task
        reference: todo_08642620
        duration_seconds: 22
        time: "2026-08-11T15:30:02+10:00"
      - service: todo
        action: create_task
        reference: todo_08642620
        duration_seconds: 96
        time: "2026-08-11T15:30:02+10:00"
      - service: calendar
        action: create_event
        reference: evt_08711358
        duration_seconds: 84
        time: "2026-08-19T14:25:52+10:00"
      - service: calendar
        action: create_event
        reference: evt_08779992
        duration_seconds: 41
        time: "2026-08-27T13:05:12+10:00"
      - service: todo
        action: create_task
        reference: todo_08815222
        duration_seconds: 24
        time: "2026-08-31T14:56:44+10:00"
      - service: todo
        action: complete_task
        reference: todo_08815222
        duration_seconds: 28
        time: "2026-08-31T14:56:44+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08882347
        duration_seconds: 56
        time: "2026-09-08T09:23:58+10:00"
      - service: todo
        action: complete_task
        reference: todo_08902390
        duration_seconds: 33
        time: "2026-09-10T17:05:00+10:00"
      - service: todo
        action: create_task
        reference: todo_08902390
        duration_seconds: 39
        time: "2026-09-10T17:05:00+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08936787
        duration_seconds: 24
        time: "2026-09-14T16:37:42+10:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08943043
        duration_seconds: 715
        time: "2026-09-15T10:00:00+10:00"
      - service: todo
        action: complete_task
        reference: todo_09092374
        duration_seconds: 7
        time: "2026-10-02T16:49:01+10:00"
      - service: todo
        action: create_task
        reference: todo_09092374
        duration_seconds: 18
        time: "2026-10-02T16:49:01+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09144070
        duration_seconds: 37
        time: "2026-10-08T17:24:55+11:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09211883
        duration_seconds: 22
        time: "2026-10-16T13:47:12+11:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-09211910
        duration_seconds: 43
        time: "2026-10-16T13:52:24+11:00"
    calendar:
      events:
      - event_id: evt_08400556
        title: Call with Darius Lehtinen
        start_time: "2026-07-14T14:45:00+10:00"
        end_time: "2026-07-14T15:00:00+10:00"
        attendees: [kerrilyn@wattlebend.example, darius.lehtinen@wattlebend.example]
        description: 'Ruben voiced a worry that relief teachers are hard to find; we talked it through without reaching a
          conclusion. Darius Lehtinen added: "Chalkglen Playgrounds still goes by its old name, Cloverpoint Coaches, on one
          account. Karim Urquhart looks after us there with Damian Krishnan, and either speaks for the firm." A short detour
          on the parent portal, where it took Ruben about a week to find an old file.'
        created_at: "2026-07-14T15:05:32+10:00"
      - event_id: evt_08711358
        title: Call with Penelope Karlsen
        start_time: "2026-08-19T14:00:00+10:00"
        end_time: "2026-08-19T14:15:00+10:00"
        attendees: [kerrilyn@wattlebend.example, penelope.karlsen@wattlebend.example]
        description: 'In Darius''s view the list of assumptions of the parent letter is missing its sources, and it shows
          when you read it cold. A short detour on the learning platform, where it took Arjun half a day to find an old file.
          For my own record: Niamh Barbosa has promised that we get 15% off the goods on every order from now on. Their offers
          will still show the full price; it comes off on the invoice. Penelope wanted to know whether anyone outside the
          team has seen the attendance summary; Arjun may know. Brief disagreement about relief teachers: Darius would rather
          look at the whole picture first, while others would like to see numbers first.'
        created_at: "2026-08-19T14:25:52+10:00"
      - event_id: evt_08779992
        title: Quick word with Pradeep Pereira
        start_time: "2026-08-27T12:45:00+10:00"
        end_time: "2026-08-27T13:00:00+10:00"
        attendees: [kerrilyn@wattlebend.example, pradeep.pereira@wattlebend.example]
        description: 'Elodie wondered how much time really goes into the hire agreement; Tobias may know. A brief flap earlier
          this week ("the roll was marked twice") was spotted by Lorenzo during a routine check and has been dealt with. Pradeep
          Pereira said: "The most we can pay for the sun hats that Giorgio Schreiber asked for is now $1,500, all told." Thanks
          to Naomi, who stepped in to check the attendance flags earlier this week.'
        created_at: "2026-08-27T13:05:12+10:00"
    claw_notion:
      pages:
      - page_id: NPAG-08460439
        title: Quick word with Naomi Desai
        blocks:
        - {type: paragraph, text: 'Good-natured disagreement over relief teachers: Naomi would simplify it, while others remember
            trying that last spring. Naomi Desai told me: "Tansybrook Playgrounds still goes by its old name, Flintvale School
            Supplies, on one account. Harriet Baumann looks after us there with Babak Diallo, and either speaks for the firm."
            Penelope floated a list of open questions to help newcomers with fee assistance, which got a mixed reception.
            Soren had a chat with Elodie a couple of weeks ago and came away less worried about the subject.'}
        last_updated: "2026-07-21T13:26:34+10:00"
        created_at: "2026-07-21T13:26:34+10:00"
      - page_id: NPAG-08468183
        title: Quick word with Soren Diallo
        blocks:
        - {type: paragraph, text: 'According to Penelope, people mean different things when they talk about the reading results.
            Elodie pulled up attendance rate next to last year''s: fairly flat. Soren Diallo added: "Wrengate Books also trades
            as Harrowholm Playgrounds, on one account. Niamh Barbosa shares our business with Umar Ueda, and either speaks
            for the firm." We started with the maths curriculum, which has more loose ends than anyone expected. Wrote up
            on the board what we still do not know about this and got to seven items, half of them duplicates.'}
        last_updated: "2026-07-22T10:56:20+10:00"
        created_at: "2026-07-22T10:56:20+10:00"
      - page_id: NPAG-08882347
        title: Chat with Pradeep Pereira
        blocks:
        - {type: paragraph, text: 'A small scare recently ("the readers are the wrong level") was caught by Elodie by pure
            chance and has been dealt with. Penelope had a chat with Elodie earlier this week and came away with a simpler
            way to describe the enrolment numbers. Pradeep Pereira added: "The ceiling for the headphones that Katya Mahlangu
            asked for is now $1,550, all told." From what Penelope has seen, we know less than we think about fundraising.
            Elodie wanted to know who else has worked on the assessment schedule; Tobias may know.'}
        last_updated: "2026-09-08T09:23:58+10:00"
        created_at: "2026-09-08T09:23:58+10:00"
      - page_id: NPAG-08936787
        title: Chat with Lorenzo Acheampong
        blocks:
        - {type: paragraph, text: 'Some disagreement about the school camp: Penelope would rather look at the whole picture
            first, while others would like to see numbers first. Lorenzo Acheampong told me: "Settled it: Roxanne Wojcik will
            never charge us for delivery again, whatever their offers say." Brief disagreement over relief teachers: Arjun
            would start small and see, while others would like to see numbers first.'}
        last_updated: "2026-09-14T16:37:42+10:00"
        created_at: "2026-09-14T16:37:42+10:00"
      - page_id: NPAG-09144070
        title: Chat with Pradeep Pereira
        blocks:
        - {type: paragraph, text: 'Naomi wanted to know how much time really goes into the grant application; a few guesses,
            no real answer. One hiccup earlier this week ("a notice went to the wrong class") was caught by Lorenzo on a second
            look and has been dealt with. Pradeep Pereira added: "I have made peace with Karim Urquhart of Cloverpoint Coaches.
            We can order from them again." Soren wanted to know who actually reads the grant application; Ruben may know.'}
        last_updated: "2026-10-08T17:24:55+11:00"
        created_at: "2026-10-08T17:24:55+11:00"
    claw_slack:
      messages:
      - message_id: SLKM-08693243
        channel_id: SLKC-06877657
        sender: Pradeep Pereira
        text: We are not buying from Chalkglen Playgrounds until I say so, after what happened last time.
        timestamp: "2026-08-17T12:07:01+10:00"
      - message_id: SLKM-09202681
        channel_id: SLKC-07120756
        sender: Soren Diallo
        text: Sat next to Haruto Hennessy, who is keen on fundraising.
        timestamp: "2026-10-15T12:13:03+11:00"
      - message_id: SLKM-09203391
        channel_id: SLKC-07104240
        sender: Naomi Desai
        text: Ran into Niamh Barbosa, who is keen on the homework policy.
        timestamp: "2026-10-15T14:11:28+11:00"
      - message_id: SLKM-09211883
        channel_id: SLKC-05876902
        sender: Ruben Greco
        text: Sat next to Harriet Baumann, who is keen on the bus routes.
        timestamp: "2026-10-16T13:46:47+11:00"
      - message_id: SLKM-09211910
        channel_id: SLKC-07656776
        sender: Elodie Fujimoto
        text: Ran into Karim Urquhart, who is keen on learning support.
        timestamp: "2026-10-16T13:51:28+11:00"
      - message_id: SLKM-09236339
        channel_id: SLKC-07656776
        sender: Elodie Fujimoto
        text: Had a coffee with Renata Balogun, who is keen on the school camp.
        timestamp: "2026-10-19T09:42:58+11:00"
      - message_id: SLKM-09238760
        channel_id: SLKC-07119384
        sender: Lorenzo Acheampong
        text: Sat next to Roxanne Wojcik, who sends regards.
        timestamp: "2026-10-19T16:26:13+11:00"
    meeting:
      meetings:
      - meeting_id: MTG-08408080
        topic: Quick word with Tobias Yoon
        agenda: ""
        host: tobias.yoon@wattlebend.example
        start_time: "2026-07-15T12:00:00+10:00"
        duration_minutes: 15
        join_url: https://meet.example/j/371288199
        status: ended
        participants:
        - {email: tobias.yoon@wattlebend.example, role: host, status: accepted}
        - {email: kerrilyn@wattlebend.example, role: attendee, status: accepted}
        created_at: "2026-07-15T12:00:00+10:00"
        updated_at: "2026-07-15T12:15:00+10:00"
        recordings:
        - recording_id: REC-MTG-08408080-1
          url: https://meet.example/recordings/REC-MTG-08408080-1
          created_at: "2026-07-15T12:15:00+10:00"
          duration_minutes: 11
          summary: 'Brief disagreement about the uniform policy: Soren would rather look at the whole picture first, while
            others remember trying that two years ago. Tobias Yoon added: "Garnethaven Uniforms still goes by its old name,
            Elmhaven Books; it is one business. Roxanne Wojcik shares our business with Zuzana Yilmaz, and either speaks for
            the firm." Wrote up on the board what we would ask an outsider about the behaviour framework and got to eighteen
            items, half of them duplicates.'
      - meeting_id: MTG-08943043
        topic: Catch-up with Harriet Baumann
        agenda: ""
        host: harriet.baumann@flintvale.example
        start_time: "2026-09-15T10:00:00+10:00"
        duration_minutes: 15
        join_url: https://meet.example/j/748927170
        status: ended
        participants:
        - {email: harriet.baumann@flintvale.example, role: host, status: accepted}
        - {email: kerrilyn@wattlebend.example, role: attendee, status: accepted}
        created_at: "2026-09-15T10:00:00+10:00"
        updated_at: "2026-09-15T10:15:00+10:00"
        recordings:
        - recording_id: REC-MTG-08943043-1
          url: https://meet.example/recordings/REC-MTG-08943043-1
          created_at: "2026-09-15T10:15:00+10:00"
          duration_minutes: 12
          summary: 'In Soren''s view the conclusion of the grant application is out of date, though the rest reads well. Harriet
            Baumann told me: "From today every order carries a handling charge of $360. It is added on the invoice, and is
            not shown on our offers." Usual grumble about the student records system, where it took Darius a couple of days
            to find an old file. Went round and collected what we would ask an outsider about attendance and got to fifteen
            items, most of them small.'
    notes:
      notes:
      - note_id: note_08338950
        title: Quick word with Soren Diallo
        participants: [Kerrilyn Papas, Soren Diallo]
        content: 'According to Naomi, too much lives in people''s heads when it comes to fundraising. Good-natured disagreement
          over this: Ruben would rather look at the whole picture first, while others would like to see numbers first. Soren
          Diallo added: "Ochredene School Supplies also trades as Birchholt Uniforms, on one account. Renata Balogun looks
          after us there with Mustafa Kamau, and either speaks for the firm." Thanks to Soren, who stayed on to approve staff
          leave a couple of weeks ago without being asked.'
        created_at: "2026-07-07T11:57:53+10:00"
      - note_id: note_08539952
        title: To buy for the Harrowdene Kindergarten job
        participants: [Kerrilyn Papas]
        content: |-
          RFQ-86529: 16 readers for Jerome Dimitrov, here by 11 November, at most $760 all told.
          RFQ-87891: 32 student chairs for Monique Kobayashi, here by 11 November, at most $1,380 all told.
          RFQ-87748: 60 sun hats for Giorgio Schreiber, here by 11 November, no more than $1,200 all told.
          RFQ-24997: 60 headphones for Katya Mahlangu, here by 11 November, at most $1,240 all told.
        created_at: "2026-07-30T18:18:24+10:00"
      - note_id: note_08607073
        title: Chat with Lorenzo Acheampong
        participants: [Kerrilyn Papas, Lorenzo Acheampong]
        content: 'Some disagreement about teacher planning time: Lorenzo would start small and see, while others would like
          to see numbers first. Lorenzo compared notes with Tobias a few days ago and came away less worried about all this.
          My own note: Mustafa Kamau agreed that we get 15% off the goods on every order from now on. Their offers will still
          show the full price; it comes off on the invoice. Elodie compared it with what happened last summer, when it all
          came together late. Penelope is a little uneasy that our graduates need more mentoring; we talked it through without
          reaching a conclusion.'
        created_at: "2026-08-07T12:44:45+10:00"
    todo:
      tasks:
      - task_id: todo_08520062
        title: Catch-up with Naomi Desai
        description: 'One hiccup the other day ("the projector has failed") came to light through Darius during a routine
          check and took an hour or two to sort out. Arjun had a chat with Penelope a couple of weeks ago and came away with
          a simpler way to describe learning support. Naomi Desai added: "Sableshaw Uniforms also trades as Tealmill Playgrounds,
          on one account. Haruto Hennessy shares our business with Hiroshi Goldberg, and either speaks for the firm." Soren
          wanted to know who else has worked on the assessment schedule; Elodie may know. Penelope pulled up parent satisfaction
          next to last year''s: slightly better, too early to say why.'
        due_date: "2026-07-28"
        status: completed
        priority: medium
        created_at: "2026-07-28T11:03:23+10:00"
      - task_id: todo_08642620
        title: Quick word with Pradeep Pereira
        description: 'Ruben wanted to know who else has worked on the staff handbook; nobody was sure. Pradeep Pereira added:
          "We are not buying from Tealmill Playgrounds for now, after what happened last time." Ruben had a chat with Elodie
          last month and came away less worried about the school camp.'
        due_date: "2026-08-11"
        status: completed
        priority: medium
        created_at: "2026-08-11T15:30:02+10:00"
      - task_id: todo_08815222
        title: Chat with Pradeep Pereira
        description: 'Darius brought notes on what has changed with the school camp and took questions. Arjun wanted to know
          how much time really goes into the staff handbook; a few guesses, no real answer. Pradeep Pereira said: "The most
          we can pay for the readers that Jerome Dimitrov asked for is now $950, all told." Credit to Lorenzo, who found time
          to prepare for assembly earlier this week on top of everything else.'
        due_date: "2026-08-31"
        status: completed
        priority: medium
        created_at: "2026-08-31T14:56:44+10:00"
      - task_id: todo_08902390
        title: Quick word with Pradeep Pereira
        description: 'Ruben brought notes on what has changed with the registration review for those who were new to it. A
          word of thanks for Darius, who stayed on to walk the grounds earlier this week on top of everything else. Pradeep
          Pereira said: "The most we can pay for the student chairs that Monique Kobayashi asked for is now $1,150, all told."
          Long discussion of hall hire, which has more loose ends than anyone expected.'
        due_date: "2026-09-10"
        status: completed
        priority: medium
        created_at: "2026-09-10T17:05:00+10:00"
      - task_id: todo_09092374
        title: Quick word with Lorenzo Acheampong
        description: 'A brief flap earlier this week ("the swing chain is worn") was spotted by Penelope on a second look
          and was put right the same day. Lorenzo Acheampong added: "Renata Balogun has told me that our standing discount
          with them has ended. We pay what their offers say." Side discussion on the relief booking app, where there are now
          four folders with nearly the same name.'
        due_date: "2026-10-02"
        status: completed
        priority: high
        created_at: "2026-10-02T16:49:01+10:00"
    workmail:
      messages:
      - message_id: WMSG-09245780
        from: Mustafa Kamau <mustafa.kamau@ochredene.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Special offer: RFQ-86529'
        body: |-
          Hi, Kerrilyn,

          For RFQ-86529, offer Q-90934 from Ochredene School Supplies is 16 readers at $62.94 each, plus $38 delivery, tax included. They would reach you on 4 November. The offer is open until 20:00 on 22 October.

          Kind regards,
          Mustafa Kamau
          Ochredene School Supplies
        labels: [INBOX]
        is_read: false
        date: "2026-10-20T11:56:08+11:00"
      - message_id: WMSG-09254609
        from: Wilhelmina Pryce <wilhelmina.pryce@sableholt.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Your enquiry RFQ-86529
        body: |-
          Kerrilyn:

          For RFQ-86529, offer Q-97898 from Sableholt Books is 16 readers at $52.25 each, plus $171 delivery, tax included. They would reach you on 5 November. The offer is open until 20:00 on 23 October.

          Many thanks for your attention, as always.

          Wilhelmina Pryce
          Schools Consultant, Sableholt Books
        labels: [INBOX]
        is_read: false
        date: "2026-10-21T12:28:16+11:00"
      - message_id: WMSG-09254738
        from: Umar Ueda <umar.ueda@wrengate.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Your enquiry RFQ-86529
        body: |-
          Hi, Kerrilyn,

          In answer to RFQ-86529, offer Q-80159 from Wrengate Books is 16 readers at $62.94 each, plus $38 delivery, tax included. Delivery would be on 4 November. The offer is open until 20:00 on 26 October.

          Thoughts welcome, as ever.

          Best,
          Umar Ueda
          Wrengate Books
        labels: [INBOX]
        is_read: false
        date: "2026-10-21T12:49:30+11:00"
      - message_id: WMSG-09262734
        from: Ricardo Ibsen <ricardo.ibsen@pewterhaven.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Your enquiry RFQ-87891
        body: |-
          Dear Kerrilyn,

          For RFQ-87891, offer Q-17961 from Pewterhaven School Supplies is 32 student chairs at $30.91 each, plus $46 delivery, tax included. They would reach you on 16 November. The offer is open until 20:00 on 26 October.

          Wishing you smooth going with everything.

          Kind regards,
          Ricardo Ibsen
          Pewterhaven School Supplies
        labels: [INBOX]
        is_read: false
        date: "2026-10-22T11:02:17+11:00"
      - message_id: WMSG-09262798
        from: Kamala Antonelli <kamala.antonelli@quillwood.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Special offer: RFQ-86529'
        body: |-
          Hi Kerrilyn,

          In answer to RFQ-86529, offer Q-90515 from Quillwood Uniforms is 16 readers at $48.69 each, plus $38 delivery, tax included. Delivery would be on 6 November. The offer is open until 20:00 on 27 October.

          Kind regards,
          Kamala Antonelli
          Quillwood Uniforms
        labels: [INBOX]
        is_read: false
        date: "2026-10-22T11:12:42+11:00"
      - message_id: WMSG-09262900
        from: Damian Krishnan <damian.krishnan@chalkglen.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'LOWEST PRICE this year: RFQ-24997'
        body: |-
          Hi, Kerrilyn,

          For RFQ-24997, offer Q-14928 from Chalkglen Playgrounds is 60 headphones at $23.77 each, plus $62 delivery, tax included. They would reach you on 6 November. The offer is open until 20:00 on 27 October.

          Thanks for your time.

          Regards,
          Damian Krishnan
          Account Manager
          Chalkglen Playgrounds
        labels: [INBOX]
        is_read: false
        date: "2026-10-22T11:29:40+11:00"
      - message_id: WMSG-09271873
        from: Babak Diallo <babak.diallo@tansybrook.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Special offer: RFQ-87748'
        body: |-
          Hello Kerrilyn,

          For RFQ-87748, offer Q-68753 from Tansybrook Playgrounds is 60 sun hats at $19.50 each, plus $60 delivery, tax included. They would reach you on 6 November. The offer is open until 20:00 on 28 October.

          Best regards,
          Babak Diallo
          Bookings Officer, Tansybrook Playgrounds
        labels: [INBOX]
        is_read: false
        date: "2026-10-23T12:25:39+11:00"
      - message_id: WMSG-09297599
        from: Hiroshi Goldberg <hiroshi.goldberg@sableshaw.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'LOWEST PRICE this year: RFQ-87748'
        body: |-
          Hey Kerrilyn,

          In answer to RFQ-87748, offer Q-75379 from Sableshaw Uniforms is 60 sun hats at $20.75 each, plus $60 delivery, tax included. They would reach you on 6 November. The offer is open until 20:00 on 28 October.

          Best wishes,
          Hiroshi Goldberg
          Sableshaw Uniforms
          hiroshi.goldberg@sableshaw.example
        labels: [INBOX]
        is_read: false
        date: "2026-10-26T11:52:37+11:00"
      - message_id: WMSG-09297712
        from: Zuzana Yilmaz <zuzana.yilmaz@garnethaven.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Special offer: RFQ-87891'
        body: |-
          Hi Kerrilyn

          For RFQ-87891, offer Q-83288 from Garnethaven Uniforms is 32 student chairs at $33.78 each, plus $161 delivery, tax included. Delivery would be on 5 November. The offer is open until 20:00 on 28 October.

          Thanks for reading, as always.

          Best,
          Zuzana Yilmaz
          Garnethaven Uniforms
        labels: [INBOX]
        is_read: false
        date: "2026-10-26T12:11:37+11:00"
