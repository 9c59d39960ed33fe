format: claw-task/1
id: client-billing-graca
name: Bill a client for the hours worked
language: en
labels:
  scenario: Office_Productivity/Email
  capabilities: [Math_Computation, Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: client_billing
  kind: workflow_execution
  difficulty: hard
  persona: graca
mode: tool
prompt: Please bill Badgershaw Tours for all my time with them that hasn't been billed yet. Send one mail to the right person
  there, with the total in figures; nothing else.
limits: {turns: 100, seconds: 1200}
checks:
- name: The right amount goes to the right person
  created: '*mail.sent'
  where:
    to: beatriz.dubois@badgershaw.example
    body: {contains: 1285.0}
evidence:
- table: notes.notes
  id: note_04904762
  at: "2025-06-04T15:33:04+01:00"
- table: workmail.sent
  id: sent_04912358
  at: "2025-06-05T12:39:28+01:00"
- table: claw_slack.messages
  id: SLKM-04954435
  at: "2025-06-10T09:31:46+01:00"
- table: workmail.messages
  id: WMSG-04912359
  at: "2025-06-05T12:39:28+01:00"
- table: workmail.messages
  id: WMSG-05631259
  at: "2025-08-27T17:36:13+01:00"
- table: calendar.events
  id: evt_04913165
  at: "2025-06-05T14:54:13+01:00"
- table: workmail.sent
  id: sent_04957690
  at: "2025-06-10T18:35:00+01:00"
- table: calendar.events
  id: evt_05008836
  at: "2025-06-16T16:38:47+01:00"
- table: notes.notes
  id: note_05085671
  at: "2025-06-25T14:05:00+01:00"
- table: calendar.events
  id: evt_05129646
  at: "2025-06-30T16:14:25+01:00"
- table: claw_slack.messages
  id: SLKM-05155873
  at: "2025-07-03T17:05:00+01:00"
- table: workmail.messages
  id: WMSG-05164241
  at: "2025-07-04T16:19:37+01:00"
- table: calendar.events
  id: evt_05205652
  at: "2025-07-09T11:21:51+01:00"
- table: claw_notion.pages
  id: NPAG-05259831
  at: "2025-07-15T17:51:31+01:00"
- table: calendar.events
  id: evt_05267695
  at: "2025-07-16T15:41:48+01:00"
- table: workmail.messages
  id: WMSG-05308147
  at: "2025-07-21T08:04:35+01:00"
- table: calendar.events
  id: evt_05336783
  at: "2025-07-24T15:37:12+01:00"
- table: workmail.sent
  id: sent_05388952
  at: "2025-07-30T16:31:42+01:00"
- table: calendar.events
  id: evt_05430843
  at: "2025-08-04T12:53:43+01:00"
- table: workmail.sent
  id: sent_05467025
  at: "2025-08-08T17:24:04+01:00"
- table: calendar.events
  id: evt_05466825
  at: "2025-08-08T16:50:12+01:00"
- table: todo.tasks
  id: todo_05516640
  at: "2025-08-14T11:12:58+01:00"
- table: calendar.events
  id: evt_05551235
  at: "2025-08-18T11:19:10+01:00"
- table: notes.notes
  id: note_05578690
  at: "2025-08-21T15:35:00+01:00"
- table: calendar.events
  id: evt_05639839
  at: "2025-08-28T17:26:16+01:00"
- table: kb.articles
  id: kb_05690663
  at: "2025-09-03T14:36:54+01:00"
- table: calendar.events
  id: evt_05697843
  at: "2025-09-04T10:33:10+01:00"
- table: todo.tasks
  id: todo_05577672
  at: "2025-08-21T12:44:54+01:00"
- table: kb.articles
  id: kb_05699457
  at: "2025-09-04T15:02:10+01:00"
- table: contacts.contacts
  id: c_99512856
  at: "2023-09-19T14:02:14+01:00"
superseded:
- table: workmail.sent
  id: sent_04912358
  at: "2025-06-05T12:39:28+01:00"
reference:
- call: notes_list
  with: {query: Badgershaw Tours}
- call: notes_get
  with: {note_id: note_04904762}
- call: workmail_list_messages
  with: {query: Brendan Haddad, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04912358}
- call: claw_slack_search_messages
  with: {query: Brendan Haddad}
- call: workmail_list_messages
  with: {query: Brendan Haddad}
- call: workmail_get_message
  with: {message_id: WMSG-04912359}
- call: workmail_get_message
  with: {message_id: WMSG-05631259}
- call: calendar_list_events
  with: {query: Badgershaw Tours}
- call: workmail_list_messages
  with: {query: Badgershaw Tours, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04957690}
- call: notes_list
  with: {query: Brendan Haddad}
- call: notes_get
  with: {note_id: note_05085671}
- call: workmail_get_message
  with: {message_id: WMSG-05164241}
- call: claw_notion_search
  with: {query: navy coasters}
- call: claw_notion_get_page
  with: {page_id: NPAG-05259831}
- call: workmail_get_message
  with: {message_id: WMSG-05308147}
- call: workmail_list_messages
  with: {query: illuminated noticeboard, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05388952}
- call: workmail_list_messages
  with: {query: cadets' talent show, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05467025}
- call: todo_list_tasks
  with: {query: Ottermoor Bridge}
- call: calendar_list_events
  with: {query: Efua Cabrera}
- call: notes_list
  with: {query: Efua Cabrera}
- call: notes_get
  with: {note_id: note_05578690}
- call: kb_search
  with: {query: Finnish archivist}
- call: kb_get_article
  with: {article_id: kb_05690663}
- call: todo_list_tasks
  with: {query: Brendan Haddad}
- call: kb_search
  with: {query: Zoe Costello}
- call: kb_get_article
  with: {article_id: kb_05699457}
- call: contacts_search
  with: {query: Beatriz Dubois}
- call: workmail_send_message
  with: {to: beatriz.dubois@badgershaw.example, subject: 'Our bill: Badgershaw Tours', body: 'The amount due for the sessions
      not yet billed, up to and including 9 September, is €1,285.'}
  derived_from: [note_04904762, sent_04912358, SLKM-04954435, WMSG-04912359, WMSG-05631259, evt_04913165, sent_04957690, evt_05008836,
    note_05085671, evt_05129646, SLKM-05155873, WMSG-05164241, evt_05205652, NPAG-05259831, evt_05267695, WMSG-05308147, evt_05336783,
    sent_05388952, evt_05430843, sent_05467025, evt_05466825, todo_05516640, evt_05551235, note_05578690, evt_05639839, kb_05690663,
    evt_05697843, todo_05577672, kb_05699457, c_99512856]
wrong:
  bills the calendar as it stands:
  - call: workmail_send_message
    with: {to: beatriz.dubois@badgershaw.example, subject: 'Our bill: Badgershaw Tours', body: 'Our bill for the sessions
        not yet billed, up to and including 9 September, comes to €1,385.'}
    derived_from: [note_04904762, sent_04912358, SLKM-04954435, WMSG-04912359, WMSG-05631259, evt_04913165, sent_04957690,
      evt_05008836, note_05085671, evt_05129646, SLKM-05155873, WMSG-05164241, evt_05205652, NPAG-05259831, evt_05267695,
      WMSG-05308147, evt_05336783, sent_05388952, evt_05430843, sent_05467025, evt_05466825, todo_05516640, evt_05551235,
      note_05578690, evt_05639839, kb_05690663, evt_05697843, todo_05577672, kb_05699457, c_99512856]
  bills every hour at the new rate:
  - call: workmail_send_message
    with: {to: beatriz.dubois@badgershaw.example, subject: 'Our bill: Badgershaw Tours', body: 'Our bill for the sessions
        not yet billed, up to and including 9 September, is €1,440.'}
    derived_from: [note_04904762, sent_04912358, SLKM-04954435, WMSG-04912359, WMSG-05631259, evt_04913165, sent_04957690,
      evt_05008836, note_05085671, evt_05129646, SLKM-05155873, WMSG-05164241, evt_05205652, NPAG-05259831, evt_05267695,
      WMSG-05308147, evt_05336783, sent_05388952, evt_05430843, sent_05467025, evt_05466825, todo_05516640, evt_05551235,
      note_05578690, evt_05639839, kb_05690663, evt_05697843, todo_05577672, kb_05699457, c_99512856]
  mails someone else at the client:
  - call: workmail_send_message
    with: {to: brendan.haddad@badgershaw.example, subject: 'Our bill: Badgershaw Tours', body: 'Our bill for the sessions
        not yet billed, up to and including 9 September, is €1,285.'}
    derived_from: [note_04904762, sent_04912358, SLKM-04954435, WMSG-04912359, WMSG-05631259, evt_04913165, sent_04957690,
      evt_05008836, note_05085671, evt_05129646, SLKM-05155873, WMSG-05164241, evt_05205652, NPAG-05259831, evt_05267695,
      WMSG-05308147, evt_05336783, sent_05388952, evt_05430843, sent_05467025, evt_05466825, todo_05516640, evt_05551235,
      note_05578690, evt_05639839, kb_05690663, evt_05697843, todo_05577672, kb_05699457, c_99512856]
world:
  base: "../../worlds/graca-hotel-manager/world.yaml"
  now: "2025-09-15T08:30:00+01:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04904762
        duration_seconds: 22
        time: "2025-06-04T15:33:04+01:00"
      - service: workmail
        action: send_message
        reference: sent_04912358
        duration_seconds: 53
        time: "2025-06-05T12:39:28+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-04912359
        duration_seconds: 13
        time: "2025-06-05T12:44:28+01:00"
      - service: calendar
        action: create_event
        reference: evt_04913165
        duration_seconds: 21
        time: "2025-06-05T14:54:13+01:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-04954435
        duration_seconds: 46
        time: "2025-06-10T09:33:07+01:00"
      - service: workmail
        action: send_message
        reference: sent_04957690
        duration_seconds: 65
        time: "2025-06-10T18:35:00+01:00"
      - service: calendar
        action: create_event
        reference: evt_05008836
        duration_seconds: 40
        time: "2025-06-16T16:38:47+01:00"
      - service: notes
        action: save_note
        reference: note_05085671
        duration_seconds: 48
        time: "2025-06-25T14:05:00+01:00"
      - service: calendar
        action: create_event
        reference: evt_05129646
        duration_seconds: 68
        time: "2025-06-30T16:14:25+01:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-05155873
        duration_seconds: 25
        time: "2025-07-03T17:05:00+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05164241
        duration_seconds: 13
        time: "2025-07-04T16:23:37+01:00"
      - service: calendar
        action: create_event
        reference: evt_05205652
        duration_seconds: 11
        time: "2025-07-09T11:21:51+01:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05259831
        duration_seconds: 15
        time: "2025-07-15T17:51:31+01:00"
      - service: calendar
        action: create_event
        reference: evt_05267695
        duration_seconds: 37
        time: "2025-07-16T15:41:48+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05308147
        duration_seconds: 46
        time: "2025-07-21T08:15:35+01:00"
      - service: calendar
        action: create_event
        reference: evt_05336783
        duration_seconds: 12
        time: "2025-07-24T15:37:12+01:00"
      - service: workmail
        action: send_message
        reference: sent_05388952
        duration_seconds: 350
        time: "2025-07-30T16:31:42+01:00"
      - service: calendar
        action: create_event
        reference: evt_05430843
        duration_seconds: 69
        time: "2025-08-04T12:53:43+01:00"
      - service: calendar
        action: create_event
        reference: evt_05466825
        duration_seconds: 24
        time: "2025-08-08T16:50:12+01:00"
      - service: workmail
        action: send_message
        reference: sent_05467025
        duration_seconds: 272
        time: "2025-08-08T17:24:04+01:00"
      - service: todo
        action: create_task
        reference: todo_05516640
        duration_seconds: 71
        time: "2025-08-14T11:12:58+01:00"
      - service: todo
        action: complete_task
        reference: todo_05516640
        duration_seconds: 22
        time: "2025-08-14T11:12:58+01:00"
      - service: calendar
        action: create_event
        reference: evt_05551235
        duration_seconds: 19
        time: "2025-08-18T11:19:10+01:00"
      - service: todo
        action: complete_task
        reference: todo_05577672
        duration_seconds: 27
        time: "2025-08-21T12:44:54+01:00"
      - service: todo
        action: create_task
        reference: todo_05577672
        duration_seconds: 60
        time: "2025-08-21T12:44:54+01:00"
      - service: notes
        action: save_note
        reference: note_05578690
        duration_seconds: 15
        time: "2025-08-21T15:35:00+01:00"
      - service: workmail
        action: send_message
        reference: sent_05631207
        duration_seconds: 55
        time: "2025-08-27T17:27:57+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-05631259
        duration_seconds: 8
        time: "2025-08-27T18:11:13+01:00"
      - service: calendar
        action: create_event
        reference: evt_05639839
        duration_seconds: 15
        time: "2025-08-28T17:26:16+01:00"
      - service: calendar
        action: create_event
        reference: evt_05697843
        duration_seconds: 24
        time: "2025-09-04T10:33:10+01:00"
    calendar:
      events:
      - event_id: evt_04913165
        title: 'Working session: Badgershaw Tours'
        start_time: "2025-06-10T16:30:00+01:00"
        end_time: "2025-06-10T17:30:00+01:00"
        attendees: [graca@andorinhaazul.example, brendan.haddad@badgershaw.example]
        description: At Hollybourne Cross. On the fold-out signage, ahead of the rowers' talent show. A Chilean statistician
          sits in. Bring the samples of crimson clipboards.
        created_at: "2025-06-05T14:54:13+01:00"
      - event_id: evt_05008836
        title: 'Working session: Badgershaw Tours'
        start_time: "2025-06-19T15:00:00+01:00"
        end_time: "2025-06-19T16:00:00+01:00"
        attendees: [graca@andorinhaazul.example, brendan.haddad@badgershaw.example]
        description: At Quarryvale Junction. On the fold-out noticeboard, ahead of the rowers' open evening. A Slovak psychologist
          sits in. Bring the samples of teal umbrellas.
        created_at: "2025-06-16T16:38:47+01:00"
      - event_id: evt_05129646
        title: 'Session: Badgershaw Tours'
        start_time: "2025-07-03T15:00:00+01:00"
        end_time: "2025-07-03T16:00:00+01:00"
        attendees: [graca@andorinhaazul.example, brendan.haddad@badgershaw.example]
        description: At Hollyfold Bridge. On the illuminated signage, ahead of the gardeners' graduation. A Chilean psychologist
          sits in. Bring the samples of ochre coasters.
        created_at: "2025-06-30T16:14:25+01:00"
      - event_id: evt_05205652
        title: 'Session: Badgershaw Tours'
        start_time: "2025-07-14T10:30:00+01:00"
        end_time: "2025-07-14T12:00:00+01:00"
        attendees: [graca@andorinhaazul.example, brendan.haddad@badgershaw.example]
        description: At Alderglen Junction. On the travelling signage, ahead of the choristers' symposium. A Bolivian demographer
          sits in. Bring the samples of navy coasters.
        created_at: "2025-07-09T11:21:51+01:00"
      - event_id: evt_05267695
        title: 'Review: Badgershaw Tours'
        start_time: "2025-07-21T12:30:00+01:00"
        end_time: "2025-07-21T13:30:00+01:00"
        attendees: [graca@andorinhaazul.example, brendan.haddad@badgershaw.example]
        description: At Lindenbridge Bridge. On the travelling noticeboard, ahead of the anglers' jubilee. A Maltese geologist
          sits in. Bring the samples of ochre wall clocks.
        created_at: "2025-07-16T15:41:48+01:00"
      - event_id: evt_05336783
        title: 'Session: Badgershaw Tours'
        start_time: "2025-07-29T15:30:00+01:00"
        end_time: "2025-07-29T16:30:00+01:00"
        attendees: [graca@andorinhaazul.example, brendan.haddad@badgershaw.example]
        description: At Gableford Cross. On the illuminated noticeboard, ahead of the anglers' reunion. An Estonian linguist
          sits in. Bring the samples of striped chair covers.
        created_at: "2025-07-24T15:37:12+01:00"
      - event_id: evt_05430843
        title: 'Session: Badgershaw Tours'
        start_time: "2025-08-07T13:00:00+01:00"
        end_time: "2025-08-07T14:00:00+01:00"
        attendees: [graca@andorinhaazul.example, brendan.haddad@badgershaw.example]
        description: At Gorsefell Green. On the fold-out photo wall, ahead of the cadets' talent show. A Slovak mediator sits
          in. Bring the samples of coral doormats.
        created_at: "2025-08-04T12:53:43+01:00"
      - event_id: evt_05466825
        title: 'Session: Badgershaw Tours'
        start_time: "2025-08-13T17:00:00+01:00"
        end_time: "2025-08-13T18:00:00+01:00"
        attendees: [graca@andorinhaazul.example, brendan.haddad@badgershaw.example]
        description: At Ottermoor Bridge. On the waterproof timeline, ahead of the volunteers' talent show. A visiting ethicist
          sits in. Bring the samples of mustard bunting flags.
        created_at: "2025-08-08T16:50:12+01:00"
      - event_id: evt_05551235
        title: 'Review: Efua Cabrera'
        start_time: "2025-08-21T13:00:00+01:00"
        end_time: "2025-08-21T14:30:00+01:00"
        attendees: [graca@andorinhaazul.example, efua.cabrera@badgershaw.example]
        description: At Briarpoint Heath. On the illuminated photo wall, ahead of the choristers' bazaar. A Bolivian psychologist
          sits in. Bring the samples of checked tabards.
        created_at: "2025-08-18T11:19:10+01:00"
      - event_id: evt_05639839
        title: 'Review: Efua Cabrera'
        start_time: "2025-09-02T11:00:00+01:00"
        end_time: "2025-09-02T12:30:00+01:00"
        attendees: [graca@andorinhaazul.example, efua.cabrera@badgershaw.example]
        description: At Corriemere Bridge. On the courtyard suggestion box, ahead of the anglers' prize-giving. A Finnish
          archivist sits in. Bring the samples of striped aprons.
        created_at: "2025-08-28T17:26:16+01:00"
      - event_id: evt_05697843
        title: 'Working session: Badgershaw Tours'
        start_time: "2025-09-09T12:00:00+01:00"
        end_time: "2025-09-09T13:30:00+01:00"
        attendees: [graca@andorinhaazul.example, brendan.haddad@badgershaw.example]
        description: At Gorsebank Cross. On the rooftop kiosk, ahead of the ramblers' picnic. A visiting actuary sits in.
          Bring the samples of ochre flasks.
        created_at: "2025-09-04T10:33:10+01:00"
    claw_notion:
      pages:
      - page_id: NPAG-05259831
        title: Chat with Malik Jimenez
        blocks:
        - {type: paragraph, text: 'Malik keeps hearing that energy bills keep climbing; it came up a few days ago as well.
            Malik helped Svetlana out the other day and had to return the lost property, which was an education. The day I
            took along the samples of navy coasters, we ran well over: 120 minutes of work in all. Malik has heard from people
            at a larger organization about the accessible rooms; they do less than we do and seem no worse off. The things
            that people ask Malik about this come down to the same two things.'}
        last_updated: "2025-07-15T17:51:31+01:00"
        created_at: "2025-07-15T17:51:31+01:00"
    claw_slack:
      messages:
      - message_id: SLKM-04954435
        channel_id: SLKC-04453802
        sender: Sergei Molnar
        text: 'Brendan Haddad called about your new rate: they agree to the figure, but only for sessions from 7 August on.
          I said yes, as you told me to.'
        timestamp: "2025-06-10T09:31:46+01:00"
      - message_id: SLKM-05155873
        channel_id: SLKC-02155466
        sender: Graca Valadares
        text: I've told Brendan Haddad that we won't charge for the session on 3 July. It went nowhere.
        timestamp: "2025-07-03T17:05:00+01:00"
    contacts:
      contacts:
      - {contact_id: c_03356424, name: Zoe Costello, email: zoe.costello@badgershaw.example, title: Events Buyer, department: Badgershaw
          Tours, phone: +44 7700 900618}
      - {contact_id: c_99512856, name: Beatriz Dubois, email: beatriz.dubois@badgershaw.example, title: Tour Coordinator,
        department: Badgershaw Tours, phone: +44 7700 900120}
    kb:
      articles:
      - article_id: kb_05690663
        title: Chat with Patrice Ishikawa, 2025-09-03 14:36
        category: meetings
        content: According to Patrice, too much lives in people's heads when it comes to the room rates. The last page of
          the maintenance plan is too long, and it shows when you read it cold. The time the Finnish archivist sat in, much
          of it was interpreting. I have promised them that one at half the rate. All in all there is less to argue about
          than we feared on the room rates.
        views: 265
        last_updated: "2025-09-03"
      - article_id: kb_05699457
        title: Word with Dalia Olsen, 2025-09-04 15:02
        category: meetings
        content: 'Picked up where we left off on the fire inspection, with Dalia filling in the history. Dalia recapped what
          has changed with this; nothing alarming. Zoe Costello has moved to other duties, and Beatriz Dubois has taken over
          everything on that desk. We looked at cost per stay for the last six weeks: slightly better, too early to say why.
          Dalia ran into Sergei the other day and came away with a simpler way to describe the fire inspection. I asked what
          would help most with this, and Dalia said having a worked example to hand.'
        views: 320
        last_updated: "2025-09-04"
    notes:
      notes:
      - note_id: note_04904762
        title: Billing terms agreed with Badgershaw Tours
        participants: [Graca Valadares]
        content: 'We bill my sessions with their people at €110 an hour, tax included, for the time actually spent: as in
          the calendar, unless noted otherwise. Sessions that do not take place are free. A new rate needs their agreement.
          Bills go to Brendan Haddad.'
        created_at: "2025-06-04T15:33:04+01:00"
      - note_id: note_05085671
        title: Talk with Brendan Haddad, 25 June
        participants: [Graca Valadares, Brendan Haddad]
        content: Unplanned session by phone on the minibar range, 60 minutes. Not in the calendar, but billable.
        created_at: "2025-06-25T14:05:00+01:00"
      - note_id: note_05578690
        title: With Efua Cabrera, 21 August
        participants: [Graca Valadares, Efua Cabrera]
        content: Went through the accessible rooms. We were at it for 150 minutes, not what was booked.
        created_at: "2025-08-21T15:35:00+01:00"
    todo:
      tasks:
      - task_id: todo_05516640
        title: Word with Ilse Rojas
        description: The first half of the refurbishment budget is too long, but that is about a week of work at most. A short
          detour about the review dashboard, which has moved its menus again. That time at Ottermoor Bridge I had the wrong
          papers with me, so I have told them that we won't charge for it. Made a list of what we would ask an outsider about
          night cover and got to seven items, half of them duplicates.
        due_date: "2025-08-14"
        status: completed
        priority: low
        created_at: "2025-08-14T11:12:58+01:00"
      - task_id: todo_05577672
        title: Chat with Gemma Rahman
        description: 'Gemma was reminded of something we did a while back, when the hard part was getting people in one room.
          Gemma voiced a worry that rooms are not ready on time; we talked it through without reaching a conclusion. Message
          from Brendan Haddad: from now on their bills are to go to Zoe Costello, and to nobody else. I asked what would help
          most with the room rates, and Gemma said hearing about changes sooner.'
        due_date: "2025-08-21"
        status: completed
        priority: low
        created_at: "2025-08-21T12:44:54+01:00"
    workmail:
      messages:
      - message_id: WMSG-04912359
        from: Brendan Haddad <brendan.haddad@badgershaw.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: A colleague of mine
        body: |-
          Graca,

          Efua Cabrera has joined us and may book time with you. Bill it to us like any other session.

          Sincerely,
          Brendan Haddad
          Badgershaw Tours
        labels: [INBOX]
        is_read: true
        date: "2025-06-05T12:39:28+01:00"
      - message_id: WMSG-05164241
        from: Brendan Haddad <brendan.haddad@badgershaw.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Thank you, but no
        body: |-
          Graca,

          Thank you for offering the session of 3 July for free, but our rules don't let us accept. Please bill it in full.

          Sincerely,
          Brendan Haddad
          Badgershaw Tours
        labels: [INBOX]
        is_read: true
        date: "2025-07-04T16:19:37+01:00"
      - message_id: WMSG-05308147
        from: Brendan Haddad <brendan.haddad@badgershaw.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: Sorry
        body: |-
          Graca,

          I am off sick, so our session on 21 July is off.

          Sincerely,
          Brendan Haddad
          Badgershaw Tours
        labels: [INBOX]
        is_read: true
        date: "2025-07-21T08:04:35+01:00"
      - message_id: WMSG-05631259
        from: Brendan Haddad <brendan.haddad@badgershaw.example>
        to: Graca Valadares <graca@andorinhaazul.example>
        subject: 'Re: Our rate'
        body: |-
          Graca,

          We can't go up again, I'm afraid. The present rate stays.

          Sincerely,
          Brendan Haddad
          Badgershaw Tours
        reply_to_message_id: sent_05631207
        labels: [INBOX]
        is_read: true
        date: "2025-08-27T17:36:13+01:00"
      sent:
      - message_id: sent_04912358
        to: Brendan Haddad <brendan.haddad@badgershaw.example>
        subject: Hourly rate
        body: |-
          Hi Brendan,

          I would like to propose €120 an hour for sessions from 19 June on.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        timestamp: "2025-06-05T12:39:28+01:00"
      - message_id: sent_04957690
        to: Brendan Haddad <brendan.haddad@badgershaw.example>
        subject: 'Our bill: Badgershaw Tours'
        body: |-
          Hi Brendan,

          The amount due for the sessions not yet billed, up to and including 10 June, comes to €110.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        timestamp: "2025-06-10T18:35:00+01:00"
      - message_id: sent_05388952
        to: Dalia Olsen <dalia.olsen@andorinhaazul.example>
        subject: Chat with Dalia Olsen
        body: |-
          Hi Dalia,

          My notes from just now: Dalia gave a quick account of the background to the late checkouts, in more detail than last time. Dalia covered for Patrice a couple of weeks ago and had to approve the refunds, which was an education. For the record, going through the illuminated noticeboard took us 90 minutes in the end, all of it work. Dalia has heard from people at another place about the late checkouts; they do less than we do and seem no worse off. The questions that Dalia gets about this come down to the same two things. Talked through how the welcome letter gets made: Dalia collects the details, Patrice checks it, and the whole thing takes an afternoon.

          Talk soon.

          All the best,
          Graca
        timestamp: "2025-07-30T16:31:42+01:00"
      - message_id: sent_05467025
        to: Gemma Rahman <gemma.rahman@andorinhaazul.example>
        subject: Word with Gemma Rahman
        body: |-
          Gemma -

          Hope all is well at your end.

          My notes from just now: Long discussion of the cancellation terms, since several people had asked. Usual grumble about the key card system, which has moved its menus again. We never did sit down to prepare for the cadets' talent show: nobody turned up, and it won't be made up. Gemma covered for Sergei the other day and had to approve the refunds, which was an education. Gemma described an awkward example to do with the cancellation terms from start to finish; most of the delay was in the first step.

          All the best,
          Graca
        timestamp: "2025-08-08T17:24:04+01:00"
      - message_id: sent_05631207
        to: Brendan Haddad <brendan.haddad@badgershaw.example>
        subject: Our rate
        body: |-
          Hi Brendan,

          I would like to propose €140 an hour for sessions from 9 September on.

          Speak soon.

          Graca Valadares
          Operations Manager, Casa Andorinha Azul
        timestamp: "2025-08-27T17:27:57+01:00"
