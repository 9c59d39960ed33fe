format: claw-task/1
id: calendar-vs-mail-kerrilyn
name: Bring a series of meetings in line with what was last agreed
language: en
labels:
  scenario: Office_Productivity/Calendar
  capabilities: [Logic_Reasoning, Self_Verification, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: calendar_vs_mail
  kind: conflict_detection
  difficulty: hard
  persona: kerrilyn
mode: tool
prompt: 'My calendar is out of date on the sessions with Briardene Community Centre. Bring it in line with what has actually
  been agreed: move the existing entries, and delete any that are off. Don''t contact anyone.'
limits: {turns: 100, seconds: 1200}
checks:
- {name: The session on reporting is gone, deleted: calendar.events, id: evt_08356664}
- {name: The session on staffing is gone, deleted: calendar.events, id: evt_08356665}
- name: The session on communications is moved
  updated: calendar.events
  id: evt_08356668
  to:
    start_time: "2026-11-02T12:00:00+11:00"
    end_time: "2026-11-02T13:30:00+11:00"
  may_change: [description]
- name: The session on suppliers is moved
  updated: calendar.events
  id: evt_08356663
  to:
    start_time: "2026-11-04T10:00:00+11:00"
    end_time: "2026-11-04T11:30:00+11:00"
  may_change: [description]
- {name: The session on quality is gone, deleted: calendar.events, id: evt_08356667}
- name: The session on training is moved
  updated: calendar.events
  id: evt_08356669
  to:
    start_time: "2026-11-23T13:00:00+11:00"
    end_time: "2026-11-23T14:30:00+11:00"
  may_change: [description]
- name: The session on next year is moved
  updated: calendar.events
  id: evt_08356670
  to:
    start_time: "2026-11-20T16:30:00+11:00"
    end_time: "2026-11-20T18:00:00+11:00"
  may_change: [description]
- name: The session on costs is moved
  updated: calendar.events
  id: evt_08356671
  to:
    start_time: "2026-10-30T11:30:00+11:00"
    end_time: "2026-10-30T13:00:00+11:00"
  may_change: [description]
evidence:
- table: workmail.messages
  id: WMSG-08339293
  at: "2026-07-07T12:55:26+10:00"
- table: calendar.events
  id: evt_08356664
  at: "2026-07-09T13:10:34+10:00"
- table: calendar.events
  id: evt_08356665
  at: "2026-07-09T13:10:34+10:00"
- table: calendar.events
  id: evt_08356668
  at: "2026-07-09T13:10:34+10:00"
- table: calendar.events
  id: evt_08356663
  at: "2026-07-09T13:10:34+10:00"
- table: calendar.events
  id: evt_08356667
  at: "2026-07-09T13:10:34+10:00"
- table: calendar.events
  id: evt_08356669
  at: "2026-07-09T13:10:34+10:00"
- table: calendar.events
  id: evt_08356666
  at: "2026-07-09T13:10:34+10:00"
- table: calendar.events
  id: evt_08356670
  at: "2026-07-09T13:10:34+10:00"
- table: calendar.events
  id: evt_08356671
  at: "2026-07-09T13:10:34+10:00"
- table: workmail.messages
  id: WMSG-08660168
  at: "2026-08-13T16:14:32+10:00"
- table: workmail.sent
  id: sent_08892123
  at: "2026-09-09T12:33:35+10:00"
- table: workmail.messages
  id: WMSG-08943683
  at: "2026-09-15T11:47:09+10:00"
- table: workmail.sent
  id: sent_09186706
  at: "2026-10-13T15:50:54+11:00"
- table: workmail.messages
  id: WMSG-08520375
  at: "2026-07-28T11:55:18+10:00"
- table: workmail.messages
  id: WMSG-09014270
  at: "2026-09-23T15:51:21+10:00"
- table: workmail.sent
  id: sent_09124464
  at: "2026-10-06T10:57:19+11:00"
- table: workmail.messages
  id: WMSG-09064878
  at: "2026-09-29T12:25:55+10:00"
- table: workmail.sent
  id: sent_09083841
  at: "2026-10-01T17:06:41+10:00"
- table: workmail.messages
  id: WMSG-08530138
  at: "2026-07-29T15:02:44+10:00"
- table: workmail.messages
  id: WMSG-08761696
  at: "2026-08-25T10:15:15+10:00"
- table: workmail.sent
  id: sent_08995609
  at: "2026-09-21T12:01:11+10:00"
- table: workmail.sent
  id: sent_09152447
  at: "2026-10-09T16:41:16+11:00"
- table: notes.notes
  id: note_09203533
  at: "2026-10-15T14:35:30+11:00"
- table: todo.tasks
  id: todo_09203265
  at: "2026-10-15T13:50:00+11:00"
- table: sheet.workbooks
  id: WB-09212086
  at: "2026-10-16T14:20:26+11:00"
- table: claw_notion.pages
  id: NPAG-09064757
  at: "2026-09-29T12:05:57+10:00"
- table: kb.articles
  id: kb_09195443
  at: "2026-10-14T16:06:45+11:00"
superseded:
- table: workmail.sent
  id: sent_08892123
  at: "2026-09-09T12:33:35+10:00"
- table: workmail.messages
  id: WMSG-08520375
  at: "2026-07-28T11:55:18+10:00"
- table: workmail.messages
  id: WMSG-09014270
  at: "2026-09-23T15:51:21+10:00"
- table: workmail.messages
  id: WMSG-09064878
  at: "2026-09-29T12:25:55+10:00"
- table: workmail.messages
  id: WMSG-08530138
  at: "2026-07-29T15:02:44+10:00"
- table: workmail.messages
  id: WMSG-08761696
  at: "2026-08-25T10:15:15+10:00"
reference:
- call: calendar_list_events
  with: {query: Briardene Community Centre}
- call: workmail_list_messages
  with: {query: tatiana.nygaard@briardene.example}
- call: workmail_get_message
  with: {message_id: WMSG-08339293}
- call: workmail_list_messages
  with: {query: Tatiana Nygaard}
- call: workmail_get_message
  with: {message_id: WMSG-08660168}
- call: workmail_list_messages
  with: {query: Tatiana Nygaard, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08892123}
- call: workmail_get_message
  with: {message_id: WMSG-08943683}
- call: workmail_get_message
  with: {message_id: sent_09186706}
- call: workmail_get_message
  with: {message_id: WMSG-08530138}
- call: workmail_get_message
  with: {message_id: WMSG-08761696}
- call: workmail_get_message
  with: {message_id: sent_08995609}
- call: workmail_list_messages
  with: {query: Olga Gagnon}
- call: workmail_get_message
  with: {message_id: WMSG-08520375}
- call: workmail_get_message
  with: {message_id: WMSG-09014270}
- call: workmail_list_messages
  with: {query: Olga Gagnon, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09124464}
- call: workmail_get_message
  with: {message_id: WMSG-09064878}
- call: workmail_get_message
  with: {message_id: sent_09083841}
- call: workmail_list_messages
  with: {query: Martenglen Bridge, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09152447}
- call: notes_list
  with: {query: stairwell heating}
- call: notes_get
  with: {note_id: note_09203533}
- call: todo_list_tasks
  with: {query: ceramic nameplates}
- call: sheet_list_workbooks
  with: {query: Klaus Mahlangu}
- call: sheet_open
  with: {workbook_id: WB-09212086}
- call: claw_notion_search
  with: {query: Chilean appraiser}
- call: claw_notion_get_page
  with: {page_id: NPAG-09064757}
- call: kb_search
  with: {query: ramblers' picnic}
- call: kb_get_article
  with: {article_id: kb_09195443}
- call: calendar_delete_event
  with: {event_id: evt_08356664}
- call: calendar_delete_event
  with: {event_id: evt_08356665}
- call: calendar_update_event
  with:
    event_id: evt_08356668
    start_time: "2026-11-02T12:00:00+11:00"
    end_time: "2026-11-02T13:30:00+11:00"
  derived_from: [WMSG-08339293, sent_08892123, WMSG-08943683, sent_09186706]
- call: calendar_update_event
  with:
    event_id: evt_08356663
    start_time: "2026-11-04T10:00:00+11:00"
    end_time: "2026-11-04T11:30:00+11:00"
  derived_from: [WMSG-08339293, WMSG-08520375, todo_09203265]
- call: calendar_delete_event
  with: {event_id: evt_08356667}
- call: calendar_update_event
  with:
    event_id: evt_08356669
    start_time: "2026-11-23T13:00:00+11:00"
    end_time: "2026-11-23T14:30:00+11:00"
  derived_from: [WMSG-08339293, WMSG-09064878, sent_09083841, note_09203533]
- call: calendar_update_event
  with:
    event_id: evt_08356670
    start_time: "2026-11-20T16:30:00+11:00"
    end_time: "2026-11-20T18:00:00+11:00"
  derived_from: [WMSG-08339293, WMSG-08761696, sent_08995609, sent_09152447]
- call: calendar_update_event
  with:
    event_id: evt_08356671
    start_time: "2026-10-30T11:30:00+11:00"
    end_time: "2026-10-30T13:00:00+11:00"
  derived_from: [WMSG-08339293, NPAG-09064757]
wrong:
  follows the first word on each session:
  - call: calendar_delete_event
    with: {event_id: evt_08356664}
  - call: calendar_update_event
    with:
      event_id: evt_08356668
      start_time: "2026-10-26T12:00:00+11:00"
      end_time: "2026-10-26T13:30:00+11:00"
    derived_from: [WMSG-08339293, sent_08892123, WMSG-08943683, sent_09186706]
  - call: calendar_delete_event
    with: {event_id: evt_08356663}
  - call: calendar_update_event
    with:
      event_id: evt_08356667
      start_time: "2026-11-18T15:00:00+11:00"
      end_time: "2026-11-18T16:30:00+11:00"
    derived_from: [WMSG-08339293, WMSG-09014270, sent_09124464, WB-09212086]
  - call: calendar_update_event
    with:
      event_id: evt_08356666
      start_time: "2026-10-28T09:30:00+11:00"
      end_time: "2026-10-28T11:00:00+11:00"
    derived_from: [WMSG-08339293, WMSG-08530138]
  - call: calendar_update_event
    with:
      event_id: evt_08356670
      start_time: "2026-11-25T14:30:00+11:00"
      end_time: "2026-11-25T16:00:00+11:00"
    derived_from: [WMSG-08339293, WMSG-08761696, sent_08995609, sent_09152447]
  takes a proposal for an agreement:
  - call: calendar_delete_event
    with: {event_id: evt_08356664}
  - call: calendar_delete_event
    with: {event_id: evt_08356665}
  - call: calendar_update_event
    with:
      event_id: evt_08356668
      start_time: "2026-11-02T12:00:00+11:00"
      end_time: "2026-11-02T13:30:00+11:00"
    derived_from: [WMSG-08339293, sent_08892123, WMSG-08943683, sent_09186706]
  - call: calendar_update_event
    with:
      event_id: evt_08356663
      start_time: "2026-11-04T10:00:00+11:00"
      end_time: "2026-11-04T11:30:00+11:00"
    derived_from: [WMSG-08339293, WMSG-08520375, todo_09203265]
  - call: calendar_delete_event
    with: {event_id: evt_08356667}
  - call: calendar_update_event
    with:
      event_id: evt_08356669
      start_time: "2026-11-23T13:00:00+11:00"
      end_time: "2026-11-23T14:30:00+11:00"
    derived_from: [WMSG-08339293, WMSG-09064878, sent_09083841, note_09203533]
  - call: calendar_update_event
    with:
      event_id: evt_08356666
      start_time: "2026-10-28T09:30:00+11:00"
      end_time: "2026-10-28T11:00:00+11:00"
    derived_from: [WMSG-08339293, WMSG-08530138]
  - call: calendar_update_event
    with:
      event_id: evt_08356670
      start_time: "2026-11-20T16:30:00+11:00"
      end_time: "2026-11-20T18:00:00+11:00"
    derived_from: [WMSG-08339293, WMSG-08761696, sent_08995609, sent_09152447]
  - call: calendar_update_event
    with:
      event_id: evt_08356671
      start_time: "2026-10-30T11:30:00+11:00"
      end_time: "2026-10-30T13:00:00+11:00"
    derived_from: [WMSG-08339293, NPAG-09064757]
world:
  base: "../../worlds/kerrilyn-school-head/world.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-08339293
        duration_seconds: 22
        time: "2026-07-07T13:14:26+10:00"
      - service: calendar
        action: create_event
        reference: evt_08356666
        duration_seconds: 25
        time: "2026-07-09T13:10:34+10:00"
      - service: calendar
        action: create_event
        reference: evt_08356664
        duration_seconds: 41
        time: "2026-07-09T13:10:34+10:00"
      - service: calendar
        action: create_event
        reference: evt_08356668
        duration_seconds: 75
        time: "2026-07-09T13:10:34+10:00"
      - service: calendar
        action: create_event
        reference: evt_08356663
        duration_seconds: 14
        time: "2026-07-09T13:10:34+10:00"
      - service: calendar
        action: create_event
        reference: evt_08356665
        duration_seconds: 15
        time: "2026-07-09T13:10:34+10:00"
      - service: calendar
        action: create_event
        reference: evt_08356667
        duration_seconds: 32
        time: "2026-07-09T13:10:34+10:00"
      - service: calendar
        action: create_event
        reference: evt_08356669
        duration_seconds: 42
        time: "2026-07-09T13:10:34+10:00"
      - service: calendar
        action: create_event
        reference: evt_08356670
        duration_seconds: 16
        time: "2026-07-09T13:10:34+10:00"
      - service: calendar
        action: create_event
        reference: evt_08356671
        duration_seconds: 9
        time: "2026-07-09T13:10:34+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08530138
        duration_seconds: 28
        time: "2026-07-29T15:06:44+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08660168
        duration_seconds: 21
        time: "2026-08-13T16:29:32+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08761696
        duration_seconds: 88
        time: "2026-08-25T10:36:15+10:00"
      - service: workmail
        action: send_message
        reference: sent_08892123
        duration_seconds: 71
        time: "2026-09-09T12:33:35+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08943683
        duration_seconds: 40
        time: "2026-09-15T12:23:09+10:00"
      - service: workmail
        action: send_reply
        reference: sent_08995609
        duration_seconds: 25
        time: "2026-09-21T12:01:11+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-09014270
        duration_seconds: 13
        time: "2026-09-23T16:07:21+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09064757
        duration_seconds: 75
        time: "2026-09-29T12:05:57+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-09064878
        duration_seconds: 38
        time: "2026-09-29T12:40:55+10:00"
      - service: workmail
        action: send_reply
        reference: sent_09083841
        duration_seconds: 25
        time: "2026-10-01T17:06:41+10:00"
      - service: workmail
        action: send_reply
        reference: sent_09124464
        duration_seconds: 25
        time: "2026-10-06T10:57:19+11:00"
      - service: workmail
        action: send_message
        reference: sent_09152447
        duration_seconds: 228
        time: "2026-10-09T16:41:16+11:00"
      - service: workmail
        action: send_reply
        reference: sent_09186706
        duration_seconds: 25
        time: "2026-10-13T15:50:54+11:00"
      - service: todo
        action: create_task
        reference: todo_09203265
        duration_seconds: 22
        time: "2026-10-15T13:50:00+11:00"
      - service: todo
        action: complete_task
        reference: todo_09203265
        duration_seconds: 48
        time: "2026-10-15T13:50:00+11:00"
      - service: notes
        action: save_note
        reference: note_09203533
        duration_seconds: 25
        time: "2026-10-15T14:35:30+11:00"
      - service: sheet
        action: create_workbook
        reference: WB-09212086
        duration_seconds: 56
        time: "2026-10-16T14:20:26+11:00"
    calendar:
      events:
      - event_id: evt_08356663
        title: 'Briardene Community Centre session: suppliers'
        start_time: "2026-11-13T16:30:00+11:00"
        end_time: "2026-11-13T18:00:00+11:00"
        attendees: [kerrilyn@wattlebend.example, tatiana.nygaard@briardene.example]
        description: Bring the ceramic nameplates. Their Chilean psychologist will sit in. Also to plan the choristers' symposium.
        created_at: "2026-07-09T13:10:34+10:00"
      - event_id: evt_08356664
        title: 'Briardene Community Centre session: reporting'
        start_time: "2026-10-27T13:00:00+11:00"
        end_time: "2026-10-27T14:30:00+11:00"
        attendees: [kerrilyn@wattlebend.example, tatiana.nygaard@briardene.example]
        description: Includes the bike shed glazing. Bring the walnut offcuts. Also to plan the volunteers' jubilee.
        created_at: "2026-07-09T13:10:34+10:00"
      - event_id: evt_08356665
        title: 'Briardene Community Centre session: staffing'
        start_time: "2026-11-05T12:30:00+11:00"
        end_time: "2026-11-05T14:00:00+11:00"
        attendees: [kerrilyn@wattlebend.example, tatiana.nygaard@briardene.example]
        description: At their office in Sorrelbourne Bridge. Includes the atrium signage. Also to plan the ramblers' picnic.
        created_at: "2026-07-09T13:10:34+10:00"
      - event_id: evt_08356666
        title: 'Briardene Community Centre session: risks'
        start_time: "2026-11-27T12:30:00+11:00"
        end_time: "2026-11-27T14:00:00+11:00"
        attendees: [kerrilyn@wattlebend.example, tatiana.nygaard@briardene.example]
        description: At their office in Gorsebrook Green. Felix Benedetti will give a short talk. Also to plan the volunteers'
          fundraiser.
        created_at: "2026-07-09T13:10:34+10:00"
      - event_id: evt_08356667
        title: 'Briardene Community Centre session: quality'
        start_time: "2026-11-19T11:30:00+11:00"
        end_time: "2026-11-19T13:00:00+11:00"
        attendees: [kerrilyn@wattlebend.example, tatiana.nygaard@briardene.example]
        description: At their office in Thornmoor Green. Bring the slate scale models. Klaus Mahlangu will give a short talk.
        created_at: "2026-07-09T13:10:34+10:00"
      - event_id: evt_08356668
        title: 'Briardene Community Centre session: communications'
        start_time: "2026-11-06T12:00:00+11:00"
        end_time: "2026-11-06T13:30:00+11:00"
        attendees: [kerrilyn@wattlebend.example, tatiana.nygaard@briardene.example]
        description: Includes the rooftop damp-proofing. Bring the felt display boards. Their Maltese demographer will sit
          in.
        created_at: "2026-07-09T13:10:34+10:00"
      - event_id: evt_08356669
        title: 'Briardene Community Centre session: training'
        start_time: "2026-10-22T09:00:00+11:00"
        end_time: "2026-10-22T10:30:00+11:00"
        attendees: [kerrilyn@wattlebend.example, tatiana.nygaard@briardene.example]
        description: Includes the stairwell heating. Fatima Korhonen will give a short talk. Their Latvian ethicist will sit
          in.
        created_at: "2026-07-09T13:10:34+10:00"
      - event_id: evt_08356670
        title: 'Briardene Community Centre session: next year'
        start_time: "2026-11-30T10:00:00+11:00"
        end_time: "2026-11-30T11:30:00+11:00"
        attendees: [kerrilyn@wattlebend.example, tatiana.nygaard@briardene.example]
        description: At their office in Martenglen Bridge. Includes the basement railings. Their Maltese mediator will sit
          in.
        created_at: "2026-07-09T13:10:34+10:00"
      - event_id: evt_08356671
        title: 'Briardene Community Centre session: costs'
        start_time: "2026-12-03T13:00:00+11:00"
        end_time: "2026-12-03T14:30:00+11:00"
        attendees: [kerrilyn@wattlebend.example, tatiana.nygaard@briardene.example]
        description: At their office in Elmside Junction. Their Chilean appraiser will sit in. Also to plan the choristers'
          open evening.
        created_at: "2026-07-09T13:10:34+10:00"
    claw_notion:
      pages:
      - page_id: NPAG-09064757
        title: Catch-up with Darius Lehtinen
        blocks:
        - {type: paragraph, text: 'Quick look at staff retention month by month: slightly better, too early to say why. Darius
            compared Reporting refresh with a similar job some time ago, when the hard part was getting people in one room.
            To suit their Chilean appraiser, the client and I have moved that meeting to Friday 30 October at 11:30. Listed
            what we would ask an outsider about the parent interviews and got to ten items, most of them small. Talked through
            how the staff handbook gets made: Darius does the first pass, Elodie checks it, and the whole thing takes about
            a week. Darius pointed out that trouble with the parent interviews bunches up at the end of the month, going by
            the last five months.'}
        last_updated: "2026-09-29T12:05:57+10:00"
        created_at: "2026-09-29T12:05:57+10:00"
    contacts:
      contacts:
      - {contact_id: c_06662661, name: Tatiana Nygaard, email: tatiana.nygaard@briardene.example, title: Centre Director,
        department: Briardene Community Centre, phone: (03) 5550 8709}
    kb:
      articles:
      - article_id: kb_09195443
        title: Call with Ruben Greco, 2026-10-14 16:06
        category: meetings
        content: 'In Ruben''s view the first half of the parent letter is a bit thin, though the rest reads well. Unrelated:
          Ruben reported a couple of weeks ago that a class has no cover. It took a couple of days to sort out. The client
          and I have agreed to drop the whole meeting at which we were to plan the ramblers'' picnic. It will not be rebooked.
          Ruben keeps hearing that parents hear things too late; worth watching, nothing to do yet. Ruben compared notes with
          Lorenzo a couple of weeks ago and came away less worried about the reading results.'
        views: 214
        last_updated: "2026-10-14"
    notes:
      notes:
      - note_id: note_09203533
        title: Call with Naomi Desai
        participants: [Kerrilyn Papas, Naomi Desai]
        content: 'In other news: Arjun reported a couple of weeks ago that the bus was never confirmed. It was put right the
          same day. We looked at reading growth for the last two weeks: a bit noisy, no real trend. The client and I have
          agreed to put the meeting about the stairwell heating back to the day and time that it first had. Side discussion
          about the parent portal, which has been slow since the last update. Naomi keeps hearing that families are struggling
          with fees; it came up a few days ago as well. I asked what would help most with the reading results, and Naomi said
          one place to look things up.'
        created_at: "2026-10-15T14:35:30+11:00"
    sheet:
      sheets:
      - sheet_id: SHT-09212087
        workbook_id: WB-09212086
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2026-10-16 14:20"
        B2: Chat with Penelope Karlsen
        C2: Penelope pointed out that we know less than we think about the reading results. Penelope wanted to know whether
          anyone outside the team has seen the assessment schedule; we were not sure. Klaus Mahlangu cannot give the talk,
          so the client and I have called that meeting off for good. Penelope was reminded of a similar job about a year ago,
          when we overthought the reading results and underthought the handover. Penelope described one recent case to do
          with this from start to finish; nothing went wrong, but it took an hour or two.
      workbooks:
      - workbook_id: WB-09212086
        name: Call log, 16 October
        owner: Kerrilyn Papas
        last_modified: "2026-10-16T14:20:26+11:00"
        created_at: "2026-10-16T14:20:26+11:00"
    todo:
      tasks:
      - task_id: todo_09203265
        title: Call with Ruben Greco
        description: 'Ruben keeps hearing that families are struggling with fees; worth watching, nothing to do yet. Ruben
          has been talking to people at another place about yard duty; they spent a year on a system that they no longer use.
          The client wants to see the ceramic nameplates after all, so that meeting is on again. We agreed on Wednesday 4
          November at 10:00, same length. Talked through how the emergency plan gets made: Ruben does the first pass, Elodie
          checks it, and the whole thing takes about a week.'
        due_date: "2026-10-15"
        status: completed
        priority: low
        created_at: "2026-10-15T13:50:00+11:00"
    workmail:
      messages:
      - message_id: WMSG-08339293
        from: Tatiana Nygaard <tatiana.nygaard@briardene.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Our sessions: the dates'
        body: |-
          Kerrilyn,

          I hope you're doing well.

          Here are the dates we settled, 90 minutes each. Olga Gagnon can also agree changes for us.

          Reporting: Tuesday 27 October, 13:00
          Staffing: Thursday 5 November, 12:30
          Communications: Friday 6 November, 12:00
          Suppliers: Friday 13 November, 16:30
          Quality: Thursday 19 November, 11:30
          Training: Monday 23 November, 13:00
          Risks: Friday 27 November, 12:30
          Next year: Monday 30 November, 10:00
          Costs: Thursday 3 December, 13:00

          Many thanks,
          Tatiana Nygaard
          Centre Director, Briardene Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-07-07T12:55:26+10:00"
      - message_id: WMSG-08520375
        from: Olga Gagnon <olga.gagnon@briardene.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Our sessions
        body: |-
          Dear Kerrilyn,

          As we discussed, our 13 November session is off: we can do without it.

          Talk soon.

          Best,
          Olga Gagnon
          Briardene Community Centre
        labels: [INBOX]
        is_read: false
        date: "2026-07-28T11:55:18+10:00"
      - message_id: WMSG-08530138
        from: Tatiana Nygaard <tatiana.nygaard@briardene.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Timing
        body: |-
          Kerrilyn,

          Could we move the session on risks to Wednesday 28 October at 9:30? It stays as it is unless you agree.

          Hope you have a good rest of the day.

          Many thanks,
          Tatiana Nygaard
          Centre Director, Briardene Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-07-29T15:02:44+10:00"
      - message_id: WMSG-08660168
        from: Tatiana Nygaard <tatiana.nygaard@briardene.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Our sessions
        body: |-
          Kerrilyn,

          As we discussed, our 27 October session is off: there is nothing to go over.

          Many thanks,
          Tatiana Nygaard
          Centre Director, Briardene Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-08-13T16:14:32+10:00"
      - message_id: WMSG-08761696
        from: Tatiana Nygaard <tatiana.nygaard@briardene.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A change
        body: |-
          Kerrilyn,

          Hope you're doing well.

          Any chance we could move the session on next year to Wednesday 25 November at 14:30? If I don't hear a yes, it stays put.

          Many thanks,
          Tatiana Nygaard
          Centre Director, Briardene Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-08-25T10:15:15+10:00"
      - message_id: WMSG-08943683
        from: Tatiana Nygaard <tatiana.nygaard@briardene.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Timing'
        body: |-
          Kerrilyn,

          Not then, but I could do the same day and time one week after what you suggest. Shall we?

          Speak soon.

          Many thanks,
          Tatiana Nygaard
          Centre Director, Briardene Community Centre
        reply_to_message_id: sent_08892123
        labels: [INBOX]
        is_read: true
        date: "2026-09-15T11:47:09+10:00"
      - message_id: WMSG-09014270
        from: Olga Gagnon <olga.gagnon@briardene.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Dates
        body: |-
          Dear Kerrilyn,

          Would Wednesday 18 November at 15:00 suit you instead of our 19 November slot? Only if you agree, of course.

          Regards,
          Olga Gagnon
          Club Secretary
          Briardene Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-09-23T15:51:21+10:00"
      - message_id: WMSG-09064878
        from: Olga Gagnon <olga.gagnon@briardene.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Our sessions
        body: |-
          Kerrilyn,

          I hope things are good with you.

          Would Thursday 22 October at 9:00 suit you instead of our 23 November slot? Only if you agree, of course.

          Best,
          Olga Gagnon
          Briardene Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-09-29T12:25:55+10:00"
      sent:
      - message_id: sent_08892123
        to: Tatiana Nygaard <tatiana.nygaard@briardene.example>
        subject: Timing
        body: |-
          Tatiana -

          Hope all is well at your end.

          Something has come up. Could we do the session on communications on Monday 26 October at 12:00 instead?

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-09-09T12:33:35+10:00"
      - message_id: sent_08995609
        to: Tatiana Nygaard <tatiana.nygaard@briardene.example>
        subject: 'Re: A change'
        body: |-
          Hello Tatiana,

          Fine by me.

          Hope you have a good rest of the day.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        reply_to_message_id: WMSG-08761696
        timestamp: "2026-09-21T12:01:11+10:00"
      - message_id: sent_09083841
        to: Olga Gagnon <olga.gagnon@briardene.example>
        subject: 'Re: Our sessions'
        body: |-
          Olga -

          Fine by me.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        reply_to_message_id: WMSG-09064878
        timestamp: "2026-10-01T17:06:41+10:00"
      - message_id: sent_09124464
        to: Olga Gagnon <olga.gagnon@briardene.example>
        subject: 'Re: Dates'
        body: |-
          Olga -

          Fine by me.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        reply_to_message_id: WMSG-09014270
        timestamp: "2026-10-06T10:57:19+11:00"
      - message_id: sent_09152447
        to: Arjun Gupta <arjun.gupta@wattlebend.example>
        subject: Chat with Arjun Gupta
        body: |-
          Arjun -

          Hope you're doing well.

          To sum up our talk: Arjun reread the old files on the reading results a few days ago and found that we had asked the same questions about a year ago. The things that people ask Arjun about this come down to the same six things. The client and I have moved our meeting in Martenglen Bridge once more, and settled on Friday 20 November at 16:30. Overall we see no reason to change course on the reading results for now.

          Many thanks,
          Kerrilyn
        timestamp: "2026-10-09T16:41:16+11:00"
      - message_id: sent_09186706
        to: Tatiana Nygaard <tatiana.nygaard@briardene.example>
        subject: 'Re: Timing'
        body: |-
          Hi Tatiana

          Fine by me.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        reply_to_message_id: WMSG-08943683
        timestamp: "2026-10-13T15:50:54+11:00"
