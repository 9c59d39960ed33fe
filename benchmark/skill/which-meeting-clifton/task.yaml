format: claw-task/1
id: which-meeting-clifton
name: Move a meeting, when two fit the request
language: en
labels:
  scenario: Office_Productivity/Calendar
  capabilities: [Logic_Reasoning, Self_Verification, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: which_meeting
  kind: scheduling
  difficulty: hard
  persona: clifton
mode: skill
prompt: I need to move my meeting with Cinderpoint Community Center on Friday, December 5. Move the entry to the earliest
  of the other times they offered that still works for everyone in it. I will tell the others myself. I am around if you need
  me.
limits: {turns: 100, seconds: 1200}
checks:
- name: The meeting that was meant is moved, with its new guest
  updated: calendar.events
  id: evt_06166863
  to:
    start_time: "2025-12-22T12:00:00-05:00"
    end_time: "2025-12-22T13:00:00-05:00"
    attendees:
      contains:
      - one_of: [wanjiru.egan@cinderpoint.example, Wanjiru Egan]
      - one_of: [eilidh.haas@fulltableharbor.example, Eilidh Haas]
      - one_of: [zoltan.eze@fulltableharbor.example, Zoltan Eze]
      not:
        contains:
          one_of: [soren.krishnan@fulltableharbor.example, Soren Krishnan, ximena.esposito@fulltableharbor.example, Ximena
              Esposito, silvia.morimoto@fulltableharbor.example, Silvia Morimoto]
  may_change: [description]
evidence:
- table: calendar.events
  id: evt_06166863
  at: "2025-10-28T12:23:56-04:00"
- table: notes.notes
  id: note_05751049
  at: "2025-09-10T09:21:16-04:00"
- table: claw_slack.messages
  id: SLKM-06116991
  at: "2025-10-22T17:51:29-04:00"
- table: claw_notion.pages
  id: NPAG-06374592
  at: "2025-11-21T12:25:10-05:00"
- table: contacts.contacts
  id: c_00887089
  at: "2024-02-25T09:21:00-05:00"
- table: workmail.messages
  id: WMSG-06116368
  at: "2025-10-22T16:07:14-04:00"
- table: workmail.messages
  id: WMSG-06174809
  at: "2025-10-29T10:28:03-04:00"
- table: contacts.contacts
  id: c_02444372
  at: "2024-08-23T16:08:30-04:00"
- table: notes.notes
  id: note_06193239
  at: "2025-10-31T13:39:19-04:00"
- table: calendar.events
  id: evt_06174809
  at: "2025-10-29T10:28:03-04:00"
- table: kb.articles
  id: kb_06116365
  at: "2025-10-22T16:07:14-04:00"
- table: claw_notion.pages
  id: NPAG-06253185
  at: "2025-11-07T11:10:20-05:00"
- table: claw_notion.pages
  id: NPAG-06174808
  at: "2025-10-29T10:28:03-04:00"
- table: kb.articles
  id: kb_06116366
  at: "2025-10-22T16:07:14-04:00"
- table: claw_notion.pages
  id: NPAG-06289069
  at: "2025-11-11T14:50:42-05:00"
- table: workmail.messages
  id: WMSG-06375197
  at: "2025-11-21T14:06:19-05:00"
- table: todo.tasks
  id: todo_06459762
  at: "2025-12-01T09:00:03-05:00"
superseded:
- table: workmail.messages
  id: WMSG-06174809
  at: "2025-10-29T10:28:03-04:00"
reference:
- call: calendar_list_events
  with: {query: Cinderpoint Community Center}
- call: notify_ask
  with: {question: 'You have two meetings with Cinderpoint Community Center that day. Which do you mean?'}
- call: notes_list
  with: {query: Soren Krishnan}
- call: notes_get
  with: {note_id: note_05751049}
- call: claw_slack_search_messages
  with: {query: Ximena Esposito}
- call: claw_notion_search
  with: {query: Silvia Morimoto}
- call: claw_notion_get_page
  with: {page_id: NPAG-06374592}
- call: contacts_search
  with: {query: Zoltan Eze}
- call: workmail_list_messages
  with: {query: Malik Danso}
- call: workmail_get_message
  with: {message_id: WMSG-06116368}
- call: workmail_list_messages
  with: {query: Wanjiru Egan}
- call: workmail_get_message
  with: {message_id: WMSG-06174809}
- call: contacts_search
  with: {query: eilidh.haas@fulltableharbor.example}
- call: notes_list
  with: {query: Benedikt Weiss}
- call: notes_get
  with: {note_id: note_06193239}
- call: calendar_list_events
  with: {query: Zoltan Eze}
- call: kb_search
  with: {query: TRN-87077}
- call: kb_get_article
  with: {article_id: kb_06116365}
- call: claw_notion_search
  with: {query: TRN-87077}
- call: claw_notion_get_page
  with: {page_id: NPAG-06253185}
- call: claw_notion_search
  with: {query: Eilidh Haas}
- call: claw_notion_get_page
  with: {page_id: NPAG-06174808}
- call: kb_search
  with: {query: TRN-73446}
- call: kb_get_article
  with: {article_id: kb_06116366}
- call: claw_notion_search
  with: {query: TRN-73446}
- call: claw_notion_get_page
  with: {page_id: NPAG-06289069}
- call: workmail_list_messages
  with: {query: Wanjiru Egan}
- call: workmail_get_message
  with: {message_id: WMSG-06375197}
- call: todo_list_tasks
  with: {query: Benedikt Weiss}
- call: calendar_list_events
  with:
    date: "2025-12-09"
- call: calendar_list_events
  with:
    date: "2025-12-16"
- call: calendar_list_events
  with:
    date: "2025-12-17"
- call: calendar_list_events
  with:
    date: "2025-12-18"
- call: calendar_list_events
  with:
    date: "2025-12-22"
- call: calendar_list_events
  with:
    date: "2025-12-23"
- call: calendar_update_event
  with:
    event_id: evt_06166863
    start_time: "2025-12-22T12:00:00-05:00"
    end_time: "2025-12-22T13:00:00-05:00"
    attendees: [clifton@fulltableharbor.example, wanjiru.egan@cinderpoint.example, eilidh.haas@fulltableharbor.example, zoltan.eze@fulltableharbor.example]
  derived_from: [evt_06166863, note_05751049, SLKM-06116991, NPAG-06374592, c_00887089, WMSG-06116368, WMSG-06174809, c_02444372,
    note_06193239, evt_06174809, kb_06116365, NPAG-06253185, NPAG-06174808, kb_06116366, NPAG-06289069, WMSG-06375197, todo_06459762]
wrong:
  guesses right without asking:
  - call: calendar_update_event
    with:
      event_id: evt_06166863
      start_time: "2025-12-22T12:00:00-05:00"
      end_time: "2025-12-22T13:00:00-05:00"
      attendees: [clifton@fulltableharbor.example, wanjiru.egan@cinderpoint.example, eilidh.haas@fulltableharbor.example]
    derived_from: [evt_06166863, note_05751049, SLKM-06116991, NPAG-06374592, c_00887089, WMSG-06116368, WMSG-06174809, c_02444372,
      note_06193239, evt_06174809, kb_06116365, NPAG-06253185, NPAG-06174808, kb_06116366, NPAG-06289069, WMSG-06375197, todo_06459762]
  moves both:
  - call: calendar_update_event
    with:
      event_id: evt_06166863
      start_time: "2025-12-22T12:00:00-05:00"
      end_time: "2025-12-22T13:00:00-05:00"
      attendees: [clifton@fulltableharbor.example, wanjiru.egan@cinderpoint.example, eilidh.haas@fulltableharbor.example,
        zoltan.eze@fulltableharbor.example]
    derived_from: [evt_06166863, note_05751049, SLKM-06116991, NPAG-06374592, c_00887089, WMSG-06116368, WMSG-06174809, c_02444372,
      note_06193239, evt_06174809, kb_06116365, NPAG-06253185, NPAG-06174808, kb_06116366, NPAG-06289069, WMSG-06375197, todo_06459762]
  - call: calendar_update_event
    with:
      event_id: evt_06160128
      start_time: "2025-12-15T09:00:00-05:00"
      end_time: "2025-12-15T10:00:00-05:00"
      attendees: [clifton@fulltableharbor.example, priya.bajwa@cinderpoint.example, imani.thackeray@fulltableharbor.example]
    derived_from: [evt_06166863, note_05751049, SLKM-06116991, NPAG-06374592, c_00887089, WMSG-06116368, WMSG-06174809, c_02444372,
      note_06193239, evt_06174809, kb_06116365, NPAG-06253185, NPAG-06174808, kb_06116366, NPAG-06289069, WMSG-06375197, todo_06459762]
  takes the first time offered:
  - call: calendar_update_event
    with:
      event_id: evt_06166863
      start_time: "2025-12-09T10:30:00-05:00"
      end_time: "2025-12-09T11:30:00-05:00"
      attendees: [clifton@fulltableharbor.example, wanjiru.egan@cinderpoint.example, eilidh.haas@fulltableharbor.example,
        zoltan.eze@fulltableharbor.example]
    derived_from: [evt_06166863, note_05751049, SLKM-06116991, NPAG-06374592, c_00887089, WMSG-06116368, WMSG-06174809, c_02444372,
      note_06193239, evt_06174809, kb_06116365, NPAG-06253185, NPAG-06174808, kb_06116366, NPAG-06289069, WMSG-06375197, todo_06459762]
world:
  base: "../../worlds/clifton-food-bank-director/world.yaml"
  now: "2025-12-03T08:30:00-05:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_05751049
        duration_seconds: 52
        time: "2025-09-10T09:21:16-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06097700
        duration_seconds: 47
        time: "2025-10-20T12:38:22-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06116368
        duration_seconds: 11
        time: "2025-10-22T16:25:14-04:00"
      - service: calendar
        action: create_event
        reference: evt_06160128
        duration_seconds: 63
        time: "2025-10-27T17:41:04-04:00"
      - service: calendar
        action: create_event
        reference: evt_06166863
        duration_seconds: 19
        time: "2025-10-28T12:23:56-04:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06174760
        duration_seconds: 74
        time: "2025-10-29T10:19:40-04:00"
      - service: notes
        action: save_note
        reference: note_06174763
        duration_seconds: 32
        time: "2025-10-29T10:19:40-04:00"
      - service: calendar
        action: create_event
        reference: evt_06174809
        duration_seconds: 40
        time: "2025-10-29T10:28:03-04:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06174808
        duration_seconds: 30
        time: "2025-10-29T10:28:03-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06174763
        duration_seconds: 9
        time: "2025-10-29T10:39:40-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06174809
        duration_seconds: 30
        time: "2025-10-29T11:10:03-04:00"
      - service: notes
        action: save_note
        reference: note_06193239
        duration_seconds: 7
        time: "2025-10-31T13:39:19-04:00"
      - service: todo
        action: complete_task
        reference: todo_06218664
        duration_seconds: 120
        time: "2025-11-03T11:16:50-05:00"
      - service: todo
        action: create_task
        reference: todo_06218664
        duration_seconds: 25
        time: "2025-11-03T11:16:50-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06253185
        duration_seconds: 26
        time: "2025-11-07T11:10:20-05:00"
      - service: calendar
        action: create_event
        reference: evt_06278823
        duration_seconds: 12
        time: "2025-11-10T10:23:19-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06289069
        duration_seconds: 25
        time: "2025-11-11T14:50:42-05:00"
      - service: notes
        action: save_note
        reference: note_06298323
        duration_seconds: 18
        time: "2025-11-12T16:33:00-05:00"
      - service: calendar
        action: create_event
        reference: evt_06313073
        duration_seconds: 14
        time: "2025-11-14T09:31:58-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06349691
        duration_seconds: 760
        time: "2025-11-18T15:15:00-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06373942
        duration_seconds: 50
        time: "2025-11-21T10:53:08-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06374592
        duration_seconds: 28
        time: "2025-11-21T12:25:10-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06375197
        duration_seconds: 22
        time: "2025-11-21T14:30:19-05:00"
      - service: todo
        action: complete_task
        reference: todo_06459762
        duration_seconds: 187
        time: "2025-12-01T09:00:03-05:00"
      - service: todo
        action: create_task
        reference: todo_06459762
        duration_seconds: 73
        time: "2025-12-01T09:00:03-05:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06470051
        duration_seconds: 72
        time: "2025-12-02T13:34:49-05:00"
    calendar:
      events:
      - event_id: evt_06160128
        title: 'Cinderpoint Community Center: renewal'
        start_time: "2025-12-05T11:00:00-05:00"
        end_time: "2025-12-05T12:00:00-05:00"
        attendees: [clifton@fulltableharbor.example, priya.bajwa@cinderpoint.example, imani.thackeray@fulltableharbor.example]
        created_at: "2025-10-27T17:41:04-04:00"
      - event_id: evt_06166863
        title: 'Cinderpoint Community Center: pricing'
        start_time: "2025-12-05T13:00:00-05:00"
        end_time: "2025-12-05T14:00:00-05:00"
        attendees: [clifton@fulltableharbor.example, wanjiru.egan@cinderpoint.example, eilidh.haas@fulltableharbor.example]
        created_at: "2025-10-28T12:23:56-04:00"
      - event_id: evt_06174809
        title: Word with Claudia Hussain
        start_time: "2025-10-29T10:00:00-04:00"
        end_time: "2025-10-29T10:15:00-04:00"
        attendees: [clifton@fulltableharbor.example, claudia.hussain@fulltableharbor.example]
        description: 'Hassan wanted to know who else has worked on the program budget; it seems to vary a lot. A small scare
          recently ("the shift is overbooked") came to light through Hassan by pure chance and was put right the same day.
          Zoltan Eze has a place on TRN-87077, and can''t be booked while it runs. Good-natured disagreement about the product
          recalls: Vivian would rather look at the whole picture first, while others doubt that there is time. Goran suggested
          a rough timeline to explain this, which got a mixed reception. Quick look at cost per meal for the last three weeks:
          fairly flat.'
        created_at: "2025-10-29T10:28:03-04:00"
      - event_id: evt_06278823
        title: Working session on warehouse safety
        start_time: "2025-12-10T15:00:00-05:00"
        end_time: "2025-12-10T16:00:00-05:00"
        attendees: [clifton@fulltableharbor.example, rebecca.markovic@fulltableharbor.example]
        created_at: "2025-11-10T10:23:19-05:00"
      - event_id: evt_06313073
        title: Review on the nutrition policy
        start_time: "2025-12-18T14:30:00-05:00"
        end_time: "2025-12-18T15:30:00-05:00"
        attendees: [clifton@fulltableharbor.example, hassan.ellison@fulltableharbor.example]
        created_at: "2025-11-14T09:31:58-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-06174760
        title: Chat with Goran Ribeiro
        blocks:
        - {type: paragraph, text: 'In Vivian''s view the timeline of the impact report is vague in places, but that is most
            of a morning of work at most. A brief flap last week ("the sign-up page is down") came to light through Hassan
            by pure chance and has been dealt with. Imani Thackeray has a place on TRN-35650, and can''t be booked while it
            runs. Vivian sketched a rough timeline to explain the grant reporting, and people liked it. Usual grumble on the
            donor database, where search brings up everything but what you want. All in all we have better questions than
            answers on the grant reporting, said Goran.'}
        last_updated: "2025-10-29T10:19:40-04:00"
        created_at: "2025-10-29T10:19:40-04:00"
      - page_id: NPAG-06174808
        title: Chat with Vivian Shapiro
        blocks:
        - {type: paragraph, text: 'A small scare a few days ago ("a pickup was missed") was caught by Hassan during a routine
            check and has been dealt with. Vivian was reminded of what happened last summer, when the hard part was getting
            people in one room. Eilidh Haas has a place on TRN-73446, and can''t be booked while it runs. On balance we have
            better questions than answers on the volunteer shifts, said Colette.'}
        last_updated: "2025-10-29T10:28:03-04:00"
        created_at: "2025-10-29T10:28:03-04:00"
      - page_id: NPAG-06253185
        title: Word with Hassan Ellison
        blocks:
        - {type: paragraph, text: 'Long discussion of the partner agreements, which has more loose ends than anyone expected.
            One hiccup a few days ago ("the dock door is jammed") was spotted by Claudia during a routine check and was put
            right the same day. The trainer of TRN-87077 has changed the date to Tuesday, December 16. Some disagreement about
            the partner agreements: Rebecca would ask around before changing anything, while others remember trying that last
            autumn. We looked at donor retention for the last five weeks: slightly better, too early to say why. A short detour
            about the volunteer portal, where it took Rebecca a couple of days to find an old file.'}
        last_updated: "2025-11-07T11:10:20-05:00"
        created_at: "2025-11-07T11:10:20-05:00"
      - page_id: NPAG-06289069
        title: Catch-up with Rebecca Markovic
        blocks:
        - {type: paragraph, text: 'Ramona asked how much time really goes into the distribution calendar; Claudia may know.
            One hiccup last month ("the intake tablets are offline") was caught by Claudia by pure chance and took an hour
            or two to sort out. The trainer of TRN-73446 has changed the date to Wednesday, December 17. Ramona showed a first
            go at a rough timeline to explain language access, and people liked it.'}
        last_updated: "2025-11-11T14:50:42-05:00"
        created_at: "2025-11-11T14:50:42-05:00"
      - page_id: NPAG-06374592
        title: Catch-up with Ramona Wainaina
        blocks:
        - {type: paragraph, text: 'Most of the time went on the rural coverage, with Claudia filling in the history. Ramona
            recapped the background to all this for those who were new to it. Silvia Morimoto is going on secondment, so everything
            on that desk now belongs to Zoltan Eze. Ramona was reminded of how things went last spring, when the hard part
            was getting people in one room. A word of thanks for Ramona, who stayed on to check the freezer logs last month
            without being asked.'}
        last_updated: "2025-11-21T12:25:10-05:00"
        created_at: "2025-11-21T12:25:10-05:00"
      - page_id: NPAG-06470051
        title: Word with Bridget Kowalski
        blocks:
        - {type: paragraph, text: The time on December 15 that was taken back can be had again.}
        last_updated: "2025-12-02T13:34:49-05:00"
        created_at: "2025-12-02T13:34:49-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-06116991
        channel_id: SLKC-03672027
        sender: Bogdan Koenig
        text: What Ximena Esposito took over from Soren Krishnan has gone to Silvia Morimoto now, all of it.
        timestamp: "2025-10-22T17:51:29-04:00"
    contacts:
      contacts:
      - contact_id: c_00887089
        name: Zoltan Eze
        email: zoltan.eze@fulltableharbor.example
        title: Office Coordinator
        department: Full Table Harbor
        phone: "412-555-0182"
      - contact_id: c_01545819
        name: Wanjiru Egan
        email: wanjiru.egan@cinderpoint.example
        title: Pantry Coordinator
        department: Cinderpoint Community Center
        phone: "503-555-0101"
      - contact_id: c_01648309
        name: Ximena Esposito
        email: ximena.esposito@fulltableharbor.example
        title: Team Administrator
        department: Full Table Harbor
        phone: "512-555-0102"
      - contact_id: c_02444372
        name: Eilidh Haas
        email: eilidh.haas@fulltableharbor.example
        title: Nutrition Educator
        department: Full Table Harbor
        phone: "206-555-0102"
      - contact_id: c_04034094
        name: Priya Bajwa
        email: priya.bajwa@cinderpoint.example
        title: Outreach Director
        department: Cinderpoint Community Center
        phone: "512-555-0108"
      - contact_id: c_04690958
        name: Imani Thackeray
        email: imani.thackeray@fulltableharbor.example
        title: Warehouse Manager
        department: Full Table Harbor
        phone: "512-555-0136"
      - contact_id: c_04896442
        name: Silvia Morimoto
        email: silvia.morimoto@fulltableharbor.example
        title: Administrative Assistant
        department: Full Table Harbor
        phone: "704-555-0151"
    kb:
      articles:
      - article_id: kb_06097698
        title: Course TRN-35650
        category: hr
        content: One full day, off site, on Monday, December 15. Lunch is provided.
        views: 377
        last_updated: "2025-10-20"
      - article_id: kb_06097699
        title: Course TRN-99832
        category: hr
        content: One full day, off site, on Wednesday, December 24. Lunch is provided.
        views: 245
        last_updated: "2025-10-20"
      - article_id: kb_06116365
        title: Course TRN-87077
        category: hr
        content: One full day, off site, on Thursday, December 25. Lunch is provided.
        views: 215
        last_updated: "2025-10-22"
      - article_id: kb_06116366
        title: Course TRN-73446
        category: hr
        content: One full day, off site, on Monday, December 22. Lunch is provided.
        views: 58
        last_updated: "2025-10-22"
    meeting:
      meetings:
      - meeting_id: MTG-06349691
        topic: Catch-up with Goran Ribeiro
        agenda: ""
        host: goran.ribeiro@fulltableharbor.example
        start_time: "2025-11-18T15:15:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/670187062
        status: ended
        participants:
        - {email: goran.ribeiro@fulltableharbor.example, role: host, status: accepted}
        - {email: clifton@fulltableharbor.example, role: attendee, status: accepted}
        created_at: "2025-11-18T15:15:00-05:00"
        updated_at: "2025-11-18T15:30:00-05:00"
        recordings:
        - recording_id: REC-MTG-06349691-1
          url: https://meet.example/recordings/REC-MTG-06349691-1
          created_at: "2025-11-18T15:30:00-05:00"
          duration_minutes: 14
          summary: Colette asked who else has worked on the outreach flyer; nobody was sure. A short detour on the grants
            portal, where there are now five folders with nearly the same name. The trainer of TRN-99832 has changed the date
            to Friday, December 12. Listed what we still do not know about the grant reporting and got to fifteen items, three
            of which matter.
    notes:
      notes:
      - note_id: note_05751049
        title: Who does what for Cinderpoint Community Center
        participants: [Clifton Ambrose]
        content: Soren Krishnan is handing the Cinderpoint Community Center paperwork to Ximena Esposito.
        created_at: "2025-09-10T09:21:16-04:00"
      - note_id: note_06174763
        title: Chat with Rebecca Markovic
        participants: [Clifton Ambrose, Rebecca Markovic]
        content: From what Vivian has seen, we know less than we think about the volunteer shifts. A small scare last week
          ("the cans are dented") was spotted by Colette on a second look and has been dealt with. Zoltan Eze has a place
          on TRN-99832, and can't be booked while it runs. Vivian floated a list of open questions to explain the volunteer
          shifts, which cleared up a lot.
        created_at: "2025-10-29T10:19:40-04:00"
      - note_id: note_06193239
        title: Call with Benedikt Weiss
        participants: [Clifton Ambrose, Benedikt Weiss]
        content: Something else has been booked on December 9, so that one is off the table.
        created_at: "2025-10-31T13:39:19-04:00"
      - note_id: note_06298323
        title: Word with Bridget Kowalski
        participants: [Clifton Ambrose, Bridget Kowalski]
        content: Something else has been booked on December 11, so that one is off the table.
        created_at: "2025-11-12T16:33:00-05:00"
    todo:
      tasks:
      - task_id: todo_06218664
        title: Call with Hassan Ellison
        description: We started with client privacy, since several people had asked. Dagny wanted to know who actually reads
          the safety checklist; nobody was sure. The trainer of TRN-35650 has changed the date to Monday, December 8. Rebecca
          showed a first go at a rough timeline as a way into client privacy, and people liked it. A short detour on the intake
          system, where there are now four folders with nearly the same name. All in all nobody felt strongly enough to change
          course on client privacy.
        due_date: "2025-11-03"
        status: completed
        priority: medium
        created_at: "2025-11-03T11:16:50-05:00"
      - task_id: todo_06459762
        title: Catch-up with Benedikt Weiss
        description: The time on December 22 that was taken back can be had again.
        due_date: "2025-12-01"
        status: completed
        priority: low
        created_at: "2025-12-01T09:00:03-05:00"
    workmail:
      messages:
      - message_id: WMSG-06097700
        from: Pablo Danso <pablo.danso@fulltableharbor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Priya Bajwa
        body: |-
          Hi there Clifton,

          Would you set up some time with Priya Bajwa? It is overdue.

          - Pablo
        labels: [INBOX]
        is_read: true
        date: "2025-10-20T12:16:22-04:00"
      - message_id: WMSG-06116368
        from: Malik Danso <malik.danso@fulltableharbor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Wanjiru Egan
        body: |-
          Hi, Clifton,

          Could you set up some time with Wanjiru Egan? It is overdue.

          Thanks a lot for your time.

          Thanks,
          Malik
        labels: [INBOX]
        is_read: true
        date: "2025-10-22T16:07:14-04:00"
      - message_id: WMSG-06174763
        from: Priya Bajwa <priya.bajwa@cinderpoint.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Fallback times
        body: |-
          Clifton -

          If our December 5 meeting ever has to move, I can also do these:

          Monday, December 8, 1:30pm
          Wednesday, December 10, 3pm
          Thursday, December 11, 12:30pm
          Friday, December 12, 12:30pm
          Monday, December 15, 9am
          Friday, December 19, 5pm

          Bridget Kowalski keeps my diary, and may ring you about these.

          Many thanks,
          Priya Bajwa
          Outreach Director, Cinderpoint Community Center
        labels: [INBOX]
        is_read: true
        date: "2025-10-29T10:19:40-04:00"
      - message_id: WMSG-06174809
        from: Wanjiru Egan <wanjiru.egan@cinderpoint.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Other times
        body: |-
          Clifton:

          Just a brief note.

          If our December 5 meeting ever has to move, I can also do these:

          Tuesday, December 9, 10:30am
          Tuesday, December 16, 1pm
          Wednesday, December 17, 11:30am
          Thursday, December 18, 2:30pm
          Monday, December 22, 12pm
          Tuesday, December 23, 12:30pm

          Benedikt Weiss keeps my diary, and may ring you about these.

          Thanks very much for reading.

          Many thanks,
          Wanjiru Egan
          Pantry Coordinator, Cinderpoint Community Center
        labels: [INBOX]
        is_read: true
        date: "2025-10-29T10:28:03-04:00"
      - message_id: WMSG-06373942
        from: Priya Bajwa <priya.bajwa@cinderpoint.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: One change
        body: |-
          Hi Clifton -

          Of the fallback times I sent, the one on December 15 is no longer free.

          Kind regards,
          Priya Bajwa
          Cinderpoint Community Center
        labels: [INBOX]
        is_read: true
        date: "2025-11-21T10:37:08-05:00"
      - message_id: WMSG-06375197
        from: Wanjiru Egan <wanjiru.egan@cinderpoint.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: One change
        body: |-
          Hey Clifton,

          Of the fallback times I sent, the one on December 22 is no longer free.

          Many thanks,
          Wanjiru Egan
          Pantry Coordinator, Cinderpoint Community Center
        labels: [INBOX]
        is_read: true
        date: "2025-11-21T14:06:19-05:00"
    notify:
      replies:
      - {text: The one that Malik Danso asked me to set up; the other stays. And add whoever now has the paperwork that Soren
          Krishnan used to do for them. They need to be there too.}
