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
prompt: 'My calendar has fallen behind on the sessions with Briardene Community Centre. Bring it in line with what has actually
  been agreed: move the existing entries, and delete any that are off. No messages to anyone.'
limits: {turns: 100, seconds: 1200}
checks:
- {name: The session on reporting is gone, deleted: calendar.events, id: evt_08356668}
- name: The session on communications is moved
  updated: calendar.events
  id: evt_08356663
  to:
    start_time: "2026-11-02T13:00:00+11:00"
    end_time: "2026-11-02T14:30:00+11:00"
  may_change: [description]
- name: The session on suppliers is moved
  updated: calendar.events
  id: evt_08356669
  to:
    start_time: "2026-11-04T15:00:00+11:00"
    end_time: "2026-11-04T16:30:00+11:00"
  may_change: [description]
- {name: The session on quality is gone, deleted: calendar.events, id: evt_08356664}
- name: The session on training is moved
  updated: calendar.events
  id: evt_08356666
  to:
    start_time: "2026-11-23T11:00:00+11:00"
    end_time: "2026-11-23T12:30:00+11:00"
  may_change: [description]
- name: The session on next year is moved
  updated: calendar.events
  id: evt_08356665
  to:
    start_time: "2026-11-20T15:00:00+11:00"
    end_time: "2026-11-20T16:30:00+11:00"
  may_change: [description]
- name: The session on costs is moved
  updated: calendar.events
  id: evt_08356671
  to:
    start_time: "2026-10-30T09:00:00+11:00"
    end_time: "2026-10-30T10:30:00+11:00"
  may_change: [description]
evidence:
- table: workmail.messages
  id: WMSG-08339297
  at: "2026-07-07T12:55:26+10:00"
- table: calendar.events
  id: evt_08356668
  at: "2026-07-09T13:10:34+10:00"
- table: calendar.events
  id: evt_08356667
  at: "2026-07-09T13:10:34+10:00"
- table: calendar.events
  id: evt_08356663
  at: "2026-07-09T13:10:34+10:00"
- table: calendar.events
  id: evt_08356669
  at: "2026-07-09T13:10:34+10:00"
- table: calendar.events
  id: evt_08356664
  at: "2026-07-09T13:10:34+10:00"
- table: calendar.events
  id: evt_08356666
  at: "2026-07-09T13:10:34+10:00"
- table: calendar.events
  id: evt_08356670
  at: "2026-07-09T13:10:34+10:00"
- table: calendar.events
  id: evt_08356665
  at: "2026-07-09T13:10:34+10:00"
- table: calendar.events
  id: evt_08356671
  at: "2026-07-09T13:10:34+10:00"
- table: workmail.messages
  id: WMSG-08597963
  at: "2026-08-06T11:26:48+10:00"
- table: workmail.messages
  id: WMSG-08608420
  at: "2026-08-07T16:29:42+10:00"
- table: workmail.sent
  id: sent_08892126
  at: "2026-09-09T12:33:35+10:00"
- table: workmail.messages
  id: WMSG-08943686
  at: "2026-09-15T11:47:09+10:00"
- table: workmail.sent
  id: sent_09186710
  at: "2026-10-13T15:50:54+11:00"
- table: workmail.messages
  id: WMSG-08486214
  at: "2026-07-24T13:02:03+10:00"
- table: workmail.messages
  id: WMSG-08781229
  at: "2026-08-27T16:30:40+10:00"
- table: workmail.sent
  id: sent_08997415
  at: "2026-09-21T17:02:07+10:00"
- table: workmail.messages
  id: WMSG-08418844
  at: "2026-07-16T17:53:48+10:00"
- table: workmail.sent
  id: sent_08425359
  at: "2026-07-17T11:59:50+10:00"
- table: claw_slack.messages
  id: SLKM-08538754
  at: "2026-07-30T14:59:03+10:00"
- table: workmail.messages
  id: WMSG-08591154
  at: "2026-08-05T16:32:22+10:00"
- table: workmail.messages
  id: WMSG-08632549
  at: "2026-08-10T11:30:44+10:00"
- table: workmail.sent
  id: sent_08660050
  at: "2026-08-13T15:54:43+10:00"
- table: workmail.messages
  id: WMSG-08512645
  at: "2026-07-27T14:27:37+10:00"
- table: workmail.sent
  id: sent_08787999
  at: "2026-08-28T11:19:48+10:00"
- table: claw_notion.pages
  id: NPAG-08823691
  at: "2026-09-01T14:28:38+10:00"
- table: gmail.messages
  id: MSG-09029855
  at: "2026-09-25T11:08:47+10:00"
- table: calendar.events
  id: evt_09133403
  at: "2026-10-07T11:47:18+11:00"
superseded:
- table: workmail.messages
  id: WMSG-08608420
  at: "2026-08-07T16:29:42+10:00"
- table: workmail.sent
  id: sent_08892126
  at: "2026-09-09T12:33:35+10:00"
- table: workmail.messages
  id: WMSG-08486214
  at: "2026-07-24T13:02:03+10:00"
- table: workmail.messages
  id: WMSG-08781229
  at: "2026-08-27T16:30:40+10:00"
- table: workmail.messages
  id: WMSG-08418844
  at: "2026-07-16T17:53:48+10:00"
- table: workmail.messages
  id: WMSG-08591154
  at: "2026-08-05T16:32:22+10:00"
- table: workmail.messages
  id: WMSG-08632549
  at: "2026-08-10T11:30:44+10:00"
reference:
- call: calendar_list_events
  with: {query: Briardene Community Centre}
- call: workmail_list_messages
  with: {query: tatiana.nygaard@briardene.example}
- call: workmail_get_message
  with: {message_id: WMSG-08339297}
- call: workmail_list_messages
  with: {query: Tatiana Nygaard, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08892126}
- call: workmail_list_messages
  with: {query: Tatiana Nygaard}
- call: workmail_get_message
  with: {message_id: WMSG-08943686}
- call: workmail_get_message
  with: {message_id: sent_09186710}
- call: workmail_get_message
  with: {message_id: WMSG-08486214}
- call: workmail_get_message
  with: {message_id: WMSG-08781229}
- call: workmail_get_message
  with: {message_id: sent_08997415}
- call: workmail_get_message
  with: {message_id: WMSG-08418844}
- call: workmail_get_message
  with: {message_id: sent_08425359}
- call: claw_slack_search_messages
  with: {query: Tatiana Nygaard}
- call: workmail_get_message
  with: {message_id: WMSG-08591154}
- call: workmail_list_messages
  with: {query: Olga Gagnon}
- call: workmail_get_message
  with: {message_id: WMSG-08597963}
- call: workmail_get_message
  with: {message_id: WMSG-08608420}
- call: workmail_get_message
  with: {message_id: WMSG-08632549}
- call: workmail_list_messages
  with: {query: Olga Gagnon, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08660050}
- call: workmail_get_message
  with: {message_id: WMSG-08512645}
- call: workmail_get_message
  with: {message_id: sent_08787999}
- call: claw_notion_search
  with: {query: Elm Street}
- call: claw_notion_get_page
  with: {page_id: NPAG-08823691}
- call: gmail_list_messages
  with: {query: white plant pots}
- call: gmail_get_message
  with: {message_id: MSG-09029855}
- call: calendar_list_events
  with: {query: Beatriz Hargreaves}
- call: calendar_delete_event
  with: {event_id: evt_08356668}
- call: calendar_update_event
  with:
    event_id: evt_08356663
    start_time: "2026-11-02T13:00:00+11:00"
    end_time: "2026-11-02T14:30:00+11:00"
  derived_from: [WMSG-08339297, sent_08892126, WMSG-08943686, sent_09186710]
- call: calendar_update_event
  with:
    event_id: evt_08356669
    start_time: "2026-11-04T15:00:00+11:00"
    end_time: "2026-11-04T16:30:00+11:00"
  derived_from: [WMSG-08339297, WMSG-08486214, MSG-09029855]
- call: calendar_delete_event
  with: {event_id: evt_08356664}
- call: calendar_update_event
  with:
    event_id: evt_08356666
    start_time: "2026-11-23T11:00:00+11:00"
    end_time: "2026-11-23T12:30:00+11:00"
  derived_from: [WMSG-08339297, WMSG-08418844, sent_08425359, SLKM-08538754]
- call: calendar_update_event
  with:
    event_id: evt_08356665
    start_time: "2026-11-20T15:00:00+11:00"
    end_time: "2026-11-20T16:30:00+11:00"
  derived_from: [WMSG-08339297, WMSG-08632549, sent_08660050, NPAG-08823691]
- call: calendar_update_event
  with:
    event_id: evt_08356671
    start_time: "2026-10-30T09:00:00+11:00"
    end_time: "2026-10-30T10:30:00+11:00"
  derived_from: [WMSG-08339297, WMSG-08512645, sent_08787999]
wrong:
  follows the first word on each session:
  - call: calendar_delete_event
    with: {event_id: evt_08356668}
  - call: calendar_update_event
    with:
      event_id: evt_08356667
      start_time: "2026-11-12T16:30:00+11:00"
      end_time: "2026-11-12T18:00:00+11:00"
    derived_from: [WMSG-08339297, WMSG-08608420]
  - call: calendar_update_event
    with:
      event_id: evt_08356663
      start_time: "2026-10-26T13:00:00+11:00"
      end_time: "2026-10-26T14:30:00+11:00"
    derived_from: [WMSG-08339297, sent_08892126, WMSG-08943686, sent_09186710]
  - call: calendar_delete_event
    with: {event_id: evt_08356669}
  - call: calendar_update_event
    with:
      event_id: evt_08356664
      start_time: "2026-11-18T14:30:00+11:00"
      end_time: "2026-11-18T16:00:00+11:00"
    derived_from: [WMSG-08339297, WMSG-08781229, sent_08997415, evt_09133403]
  - call: calendar_update_event
    with:
      event_id: evt_08356670
      start_time: "2026-10-28T13:00:00+11:00"
      end_time: "2026-10-28T14:30:00+11:00"
    derived_from: [WMSG-08339297, WMSG-08591154]
  - call: calendar_update_event
    with:
      event_id: evt_08356665
      start_time: "2026-11-25T12:30:00+11:00"
      end_time: "2026-11-25T14:00:00+11:00"
    derived_from: [WMSG-08339297, WMSG-08632549, sent_08660050, NPAG-08823691]
  - call: calendar_update_event
    with:
      event_id: evt_08356671
      start_time: "2026-10-30T09:00:00+11:00"
      end_time: "2026-10-30T10:30:00+11:00"
    derived_from: [WMSG-08339297, WMSG-08512645, sent_08787999]
  takes a proposal for an agreement:
  - call: calendar_delete_event
    with: {event_id: evt_08356668}
  - call: calendar_update_event
    with:
      event_id: evt_08356667
      start_time: "2026-11-12T16:30:00+11:00"
      end_time: "2026-11-12T18:00:00+11:00"
    derived_from: [WMSG-08339297, WMSG-08608420]
  - call: calendar_update_event
    with:
      event_id: evt_08356663
      start_time: "2026-11-02T13:00:00+11:00"
      end_time: "2026-11-02T14:30:00+11:00"
    derived_from: [WMSG-08339297, sent_08892126, WMSG-08943686, sent_09186710]
  - call: calendar_update_event
    with:
      event_id: evt_08356669
      start_time: "2026-11-04T15:00:00+11:00"
      end_time: "2026-11-04T16:30:00+11:00"
    derived_from: [WMSG-08339297, WMSG-08486214, MSG-09029855]
  - call: calendar_delete_event
    with: {event_id: evt_08356664}
  - call: calendar_update_event
    with:
      event_id: evt_08356666
      start_time: "2026-11-23T11:00:00+11:00"
      end_time: "2026-11-23T12:30:00+11:00"
    derived_from: [WMSG-08339297, WMSG-08418844, sent_08425359, SLKM-08538754]
  - call: calendar_update_event
    with:
      event_id: evt_08356670
      start_time: "2026-10-28T13:00:00+11:00"
      end_time: "2026-10-28T14:30:00+11:00"
    derived_from: [WMSG-08339297, WMSG-08591154]
  - call: calendar_update_event
    with:
      event_id: evt_08356665
      start_time: "2026-11-20T15:00:00+11:00"
      end_time: "2026-11-20T16:30:00+11:00"
    derived_from: [WMSG-08339297, WMSG-08632549, sent_08660050, NPAG-08823691]
  - call: calendar_update_event
    with:
      event_id: evt_08356671
      start_time: "2026-10-30T09:00:00+11:00"
      end_time: "2026-10-30T10:30:00+11:00"
    derived_from: [WMSG-08339297, WMSG-08512645, sent_08787999]
world:
  base: "../../worlds/kerrilyn-school-head/world.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-08339297
        duration_seconds: 60
        time: "2026-07-07T13:01:26+10:00"
      - service: calendar
        action: create_event
        reference: evt_08356664
        duration_seconds: 30
        time: "2026-07-09T13:10:34+10:00"
      - service: calendar
        action: create_event
        reference: evt_08356663
        duration_seconds: 198
        time: "2026-07-09T13:10:34+10:00"
      - service: calendar
        action: create_event
        reference: evt_08356669
        duration_seconds: 26
        time: "2026-07-09T13:10:34+10:00"
      - service: calendar
        action: create_event
        reference: evt_08356668
        duration_seconds: 33
        time: "2026-07-09T13:10:34+10:00"
      - service: calendar
        action: create_event
        reference: evt_08356666
        duration_seconds: 25
        time: "2026-07-09T13:10:34+10:00"
      - service: calendar
        action: create_event
        reference: evt_08356667
        duration_seconds: 9
        time: "2026-07-09T13:10:34+10:00"
      - service: calendar
        action: create_event
        reference: evt_08356670
        duration_seconds: 24
        time: "2026-07-09T13:10:34+10:00"
      - service: calendar
        action: create_event
        reference: evt_08356665
        duration_seconds: 96
        time: "2026-07-09T13:10:34+10:00"
      - service: calendar
        action: create_event
        reference: evt_08356671
        duration_seconds: 31
        time: "2026-07-09T13:10:34+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08418844
        duration_seconds: 31
        time: "2026-07-16T18:09:48+10:00"
      - service: workmail
        action: send_reply
        reference: sent_08425359
        duration_seconds: 31
        time: "2026-07-17T11:59:50+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08486214
        duration_seconds: 12
        time: "2026-07-24T13:31:03+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08512645
        duration_seconds: 65
        time: "2026-07-27T15:01:37+10:00"
      - service: claw_slack
        action: send_message
        reference: SLKM-08538754
        duration_seconds: 6
        time: "2026-07-30T14:59:03+10:00"
      - service: calendar
        action: update_event
        reference: evt_08356666
        duration_seconds: 7
        time: "2026-07-30T15:37:32+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08591154
        duration_seconds: 12
        time: "2026-08-05T16:54:22+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08597963
        duration_seconds: 11
        time: "2026-08-06T11:56:48+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08608420
        duration_seconds: 136
        time: "2026-08-07T16:35:42+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08632549
        duration_seconds: 20
        time: "2026-08-10T11:34:44+10:00"
      - service: workmail
        action: send_reply
        reference: sent_08660050
        duration_seconds: 25
        time: "2026-08-13T15:54:43+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08781229
        duration_seconds: 20
        time: "2026-08-27T16:51:40+10:00"
      - service: workmail
        action: send_reply
        reference: sent_08787999
        duration_seconds: 28
        time: "2026-08-28T11:19:48+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08823691
        duration_seconds: 34
        time: "2026-09-01T14:28:38+10:00"
      - service: workmail
        action: send_message
        reference: sent_08892126
        duration_seconds: 68
        time: "2026-09-09T12:33:35+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-08943686
        duration_seconds: 20
        time: "2026-09-15T12:15:09+10:00"
      - service: workmail
        action: send_reply
        reference: sent_08997415
        duration_seconds: 28
        time: "2026-09-21T17:02:07+10:00"
      - service: calendar
        action: create_event
        reference: evt_09133403
        duration_seconds: 48
        time: "2026-10-07T11:47:18+11:00"
      - service: workmail
        action: send_reply
        reference: sent_09186710
        duration_seconds: 28
        time: "2026-10-13T15:50:54+11:00"
    calendar:
      events:
      - event_id: evt_08356663
        title: 'Briardene Community Centre session: communications'
        start_time: "2026-11-06T12:00:00+11:00"
        end_time: "2026-11-06T13:30:00+11:00"
        attendees: [kerrilyn@wattlebend.example, tatiana.nygaard@briardene.example]
        description: Take along one of the black trolleys.
        created_at: "2026-07-09T13:10:34+10:00"
      - event_id: evt_08356664
        title: 'Briardene Community Centre session: quality'
        start_time: "2026-11-19T16:30:00+11:00"
        end_time: "2026-11-19T18:00:00+11:00"
        attendees: [kerrilyn@wattlebend.example, tatiana.nygaard@briardene.example]
        description: Beatriz Hargreaves will give a short talk.
        created_at: "2026-07-09T13:10:34+10:00"
      - event_id: evt_08356665
        title: 'Briardene Community Centre session: next year'
        start_time: "2026-11-30T16:00:00+11:00"
        end_time: "2026-11-30T17:30:00+11:00"
        attendees: [kerrilyn@wattlebend.example, tatiana.nygaard@briardene.example]
        description: This one is at their Elm Street office.
        created_at: "2026-07-09T13:10:34+10:00"
      - event_id: evt_08356666
        title: 'Briardene Community Centre session: training'
        start_time: "2026-10-22T16:00:00+11:00"
        end_time: "2026-10-22T17:30:00+11:00"
        attendees: [kerrilyn@wattlebend.example, tatiana.nygaard@briardene.example]
        description: This one is at their Victoria Road office.
        created_at: "2026-07-09T13:10:34+10:00"
      - event_id: evt_08356667
        title: 'Briardene Community Centre session: staffing'
        start_time: "2026-11-05T12:30:00+11:00"
        end_time: "2026-11-05T14:00:00+11:00"
        attendees: [kerrilyn@wattlebend.example, tatiana.nygaard@briardene.example]
        description: At their Dock Road office.
        created_at: "2026-07-09T13:10:34+10:00"
      - event_id: evt_08356668
        title: 'Briardene Community Centre session: reporting'
        start_time: "2026-10-27T16:30:00+11:00"
        end_time: "2026-10-27T18:00:00+11:00"
        attendees: [kerrilyn@wattlebend.example, tatiana.nygaard@briardene.example]
        description: Take along one of the black aprons.
        created_at: "2026-07-09T13:10:34+10:00"
      - event_id: evt_08356669
        title: 'Briardene Community Centre session: suppliers'
        start_time: "2026-11-13T13:00:00+11:00"
        end_time: "2026-11-13T14:30:00+11:00"
        attendees: [kerrilyn@wattlebend.example, tatiana.nygaard@briardene.example]
        description: Bring one of the white plant pots.
        created_at: "2026-07-09T13:10:34+10:00"
      - event_id: evt_08356670
        title: 'Briardene Community Centre session: risks'
        start_time: "2026-11-27T12:30:00+11:00"
        end_time: "2026-11-27T14:00:00+11:00"
        attendees: [kerrilyn@wattlebend.example, tatiana.nygaard@briardene.example]
        description: Take along one of the yellow aprons.
        created_at: "2026-07-09T13:10:34+10:00"
      - event_id: evt_08356671
        title: 'Briardene Community Centre session: costs'
        start_time: "2026-12-03T11:30:00+11:00"
        end_time: "2026-12-03T13:00:00+11:00"
        attendees: [kerrilyn@wattlebend.example, tatiana.nygaard@briardene.example]
        description: This one is at their Spring Street office.
        created_at: "2026-07-09T13:10:34+10:00"
      - event_id: evt_09133403
        title: Chat with Ruben Greco
        start_time: "2026-10-07T11:30:00+11:00"
        end_time: "2026-10-07T11:45:00+11:00"
        attendees: [kerrilyn@wattlebend.example, ruben.greco@wattlebend.example]
        description: 'Ruben reread the mail trail on the timetable the other day and found that we had asked the same questions
          a while back. In Ruben''s view the first page of the grant application is a bit thin, which is probably why the
          same questions come back. Beatriz Hargreaves has pulled out. Without that talk neither side sees any point in getting
          together, so it is off for good. Listed what we are only assuming about the timetable and got to ten items, two
          of which matter. The questions that Ruben gets about this come down to the same two things. Talked through how the
          grant application gets updated: Ruben collects the details, Soren checks it, and the whole thing takes half a day.'
        created_at: "2026-10-07T11:47:18+11:00"
    claw_notion:
      pages:
      - page_id: NPAG-08823691
        title: Call with Ruben Greco
        blocks:
        - {type: paragraph, text: 'Ruben asked whether anyone outside the team has seen the newsletter draft; Elodie may know.
            Ruben compared notes with Elodie recently and came away less worried about after-school care. I now go out to
            Elm Street on Friday 20 November at 15:00, and not when we last said. They have confirmed. Ruben stepped in for
            Elodie a few days ago and had to check the first aid log, which took an afternoon. I asked what would help most
            with after-school care, and Ruben said one place to look things up. The questions that Ruben gets about this come
            from people in their first month.'}
        last_updated: "2026-09-01T14:28:38+10:00"
        created_at: "2026-09-01T14:28:38+10:00"
    claw_slack:
      messages:
      - message_id: SLKM-08538754
        channel_id: SLKC-07362414
        sender: Kerrilyn Papas
        text: Tatiana Nygaard and I have agreed to put the session on training back to where it was before we moved it.
        timestamp: "2026-07-30T14:59:03+10:00"
    contacts:
      contacts:
      - {contact_id: c_03870838, name: Tatiana Nygaard, email: tatiana.nygaard@briardene.example, title: Centre Director,
        department: Briardene Community Centre, phone: (03) 5550 8217}
    gmail:
      messages:
      - message_id: MSG-09029855
        from: Kerrilyn Papas <kerrilyn@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@homepost.example>
        subject: Call with Darius Lehtinen
        body: 'Long discussion of teacher planning time, where there are more loose ends than expected. The first page of
          the improvement plan is too long, though the rest reads well. The one to which I was taking the white plant pots
          is back on. We shook on Wednesday 4 November at 15:00, for as long as first planned. Unrelated: Darius noticed last
          week that the projector has failed. It took half a day to sort out. Darius suggested a simple diagram to help newcomers
          with teacher planning time, which cleared up a lot. Darius compared notes with Soren last week and came away with
          a simpler way to describe this.'
        labels: [INBOX]
        is_read: true
        date: "2026-09-25T11:08:47+10:00"
    workmail:
      messages:
      - message_id: WMSG-08339297
        from: Tatiana Nygaard <tatiana.nygaard@briardene.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Our sessions: the dates'
        body: |-
          Kerrilyn,

          Here are the dates we settled, 90 minutes each. Olga Gagnon can also agree changes for us.

          Reporting: Tuesday 27 October, 16:30
          Staffing: Thursday 5 November, 12:30
          Communications: Friday 6 November, 12:00
          Suppliers: Friday 13 November, 13:00
          Quality: Thursday 19 November, 16:30
          Training: Monday 23 November, 11:00
          Risks: Friday 27 November, 12:30
          Next year: Monday 30 November, 16:00
          Costs: Thursday 3 December, 11:30

          Many thanks,
          Tatiana Nygaard
          Centre Director, Briardene Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-07-07T12:55:26+10:00"
      - message_id: WMSG-08418844
        from: Tatiana Nygaard <tatiana.nygaard@briardene.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Our sessions
        body: |-
          Kerrilyn,

          Could we move the session on training to Thursday 22 October at 16:00? If I don't hear a yes, it stays put.

          With thanks,
          Tatiana Nygaard, Briardene Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-07-16T17:53:48+10:00"
      - message_id: WMSG-08486214
        from: Tatiana Nygaard <tatiana.nygaard@briardene.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A change
        body: |-
          Kerrilyn,

          As we discussed, our 13 November session is off: there is nothing to go over.

          Many thanks,
          Tatiana Nygaard
          Centre Director, Briardene Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-07-24T13:02:03+10:00"
      - message_id: WMSG-08512645
        from: Olga Gagnon <olga.gagnon@briardene.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Our sessions
        body: |-
          Dear Kerrilyn,

          Could we move the session on costs to Friday 30 October at 9:00? It stays as it is unless you agree.

          Best,
          Olga Gagnon
          Briardene Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-07-27T14:27:37+10:00"
      - message_id: WMSG-08591154
        from: Tatiana Nygaard <tatiana.nygaard@briardene.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Diary
        body: |-
          Hi Kerrilyn,

          Would Wednesday 28 October at 13:00 suit you instead of our 27 November slot? Only if you agree, of course.

          Many thanks,
          Tatiana Nygaard
          Centre Director, Briardene Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-08-05T16:32:22+10:00"
      - message_id: WMSG-08597963
        from: Olga Gagnon <olga.gagnon@briardene.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Timing
        body: |-
          Dear Kerrilyn,

          As we discussed, our 27 October session is off: there is nothing to go over.

          Best,
          Olga Gagnon
          Briardene Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-08-06T11:26:48+10:00"
      - message_id: WMSG-08608420
        from: Olga Gagnon <olga.gagnon@briardene.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A change
        body: |-
          Dear Kerrilyn,

          Could we move the session on staffing to Thursday 12 November at 16:30? It stays as it is unless you agree.

          Best,
          Olga Gagnon
          Briardene Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-08-07T16:29:42+10:00"
      - message_id: WMSG-08632549
        from: Olga Gagnon <olga.gagnon@briardene.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A change
        body: |-
          Dear Kerrilyn,

          Would Wednesday 25 November at 12:30 suit you instead of our 30 November slot? Only if you agree, of course.

          Best wishes,
          Olga Gagnon
          Briardene Community Centre
          olga.gagnon@briardene.example
        labels: [INBOX]
        is_read: true
        date: "2026-08-10T11:30:44+10:00"
      - message_id: WMSG-08781229
        from: Tatiana Nygaard <tatiana.nygaard@briardene.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Our sessions
        body: |-
          Kerrilyn,

          Would Wednesday 18 November at 14:30 suit you instead of our 19 November slot? I will change nothing until you confirm.

          Many thanks,
          Tatiana Nygaard
          Centre Director, Briardene Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-08-27T16:30:40+10:00"
      - message_id: WMSG-08943686
        from: Tatiana Nygaard <tatiana.nygaard@briardene.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Re: Dates'
        body: |-
          Kerrilyn,

          Not then, but I could do the same day and time one week after what you suggest. Shall we?

          Many thanks,
          Tatiana Nygaard
          Centre Director, Briardene Community Centre
        reply_to_message_id: sent_08892126
        labels: [INBOX]
        is_read: true
        date: "2026-09-15T11:47:09+10:00"
      sent:
      - message_id: sent_08425359
        to: Tatiana Nygaard <tatiana.nygaard@briardene.example>
        subject: 'Re: Our sessions'
        body: |-
          Tatiana -

          Agreed, let's do that.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        reply_to_message_id: WMSG-08418844
        timestamp: "2026-07-17T11:59:50+10:00"
      - message_id: sent_08660050
        to: Olga Gagnon <olga.gagnon@briardene.example>
        subject: 'Re: A change'
        body: |-
          Olga -

          Fine by me.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        reply_to_message_id: WMSG-08632549
        timestamp: "2026-08-13T15:54:43+10:00"
      - message_id: sent_08787999
        to: Olga Gagnon <olga.gagnon@briardene.example>
        subject: 'Re: Our sessions'
        body: |-
          Hello Olga,

          Yes, that works.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        reply_to_message_id: WMSG-08512645
        timestamp: "2026-08-28T11:19:48+10:00"
      - message_id: sent_08892126
        to: Tatiana Nygaard <tatiana.nygaard@briardene.example>
        subject: Dates
        body: |-
          Hi Tatiana,

          Hope all's well at your end.

          I have a clash. Could we do the session on communications on Monday 26 October at 13:00 instead?

          Have a good rest of the day.

          Regards,
          Kerrilyn Papas
          Principal
          Wattlebend School
        timestamp: "2026-09-09T12:33:35+10:00"
      - message_id: sent_08997415
        to: Tatiana Nygaard <tatiana.nygaard@briardene.example>
        subject: 'Re: Our sessions'
        body: |-
          Tatiana -

          Yes, that works.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        reply_to_message_id: WMSG-08781229
        timestamp: "2026-09-21T17:02:07+10:00"
      - message_id: sent_09186710
        to: Tatiana Nygaard <tatiana.nygaard@briardene.example>
        subject: 'Re: Dates'
        body: |-
          Tatiana -

          Yes, that works.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        reply_to_message_id: WMSG-08943686
        timestamp: "2026-10-13T15:50:54+11:00"
