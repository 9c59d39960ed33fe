format: claw-task/1
id: calendar-vs-mail-lorna
name: Bring a series of meetings in line with what was last agreed
language: en
labels:
  scenario: Office_Productivity/Calendar
  capabilities: [Logic_Reasoning, Self_Verification, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: calendar_vs_mail
  kind: conflict_detection
  difficulty: hard
  persona: lorna
mode: skill
prompt: 'My calendar has fallen behind on the sessions with Juniperside Kitchens. Bring it in line with what has actually
  been agreed: move the existing entries, and delete any that are off. Don''t contact anyone.'
limits: {turns: 100, seconds: 1200}
checks:
- {name: The session on training is gone, deleted: calendar.events, id: evt_06125090}
- name: The session on quality is moved
  updated: calendar.events
  id: evt_06125092
  to:
    start_time: "2026-02-16T09:30:00-06:00"
    end_time: "2026-02-16T10:30:00-06:00"
  may_change: [description]
- name: The session on next year is moved
  updated: calendar.events
  id: evt_06125089
  to:
    start_time: "2026-03-06T12:30:00-06:00"
    end_time: "2026-03-06T13:30:00-06:00"
  may_change: [description]
- name: The session on scope is moved
  updated: calendar.events
  id: evt_06125093
  to:
    start_time: "2026-02-26T16:30:00-06:00"
    end_time: "2026-02-26T17:30:00-06:00"
  may_change: [description]
- {name: The session on staffing is gone, deleted: calendar.events, id: evt_06125091}
- name: The session on reporting is moved
  updated: calendar.events
  id: evt_06125095
  to:
    start_time: "2026-02-11T12:30:00-06:00"
    end_time: "2026-02-11T13:30:00-06:00"
  may_change: [description]
- name: The session on data is moved
  updated: calendar.events
  id: evt_06125096
  to:
    start_time: "2026-03-09T12:30:00-05:00"
    end_time: "2026-03-09T13:30:00-05:00"
  may_change: [description]
- {name: The session on risks is gone, deleted: calendar.events, id: evt_06125097}
evidence:
- table: workmail.messages
  id: WMSG-06105735
  at: "2025-10-21T09:35:20-05:00"
- table: calendar.events
  id: evt_06125090
  at: "2025-10-23T15:21:35-05:00"
- table: calendar.events
  id: evt_06125092
  at: "2025-10-23T15:21:35-05:00"
- table: calendar.events
  id: evt_06125089
  at: "2025-10-23T15:21:35-05:00"
- table: calendar.events
  id: evt_06125093
  at: "2025-10-23T15:21:35-05:00"
- table: calendar.events
  id: evt_06125091
  at: "2025-10-23T15:21:35-05:00"
- table: calendar.events
  id: evt_06125094
  at: "2025-10-23T15:21:35-05:00"
- table: calendar.events
  id: evt_06125095
  at: "2025-10-23T15:21:35-05:00"
- table: calendar.events
  id: evt_06125096
  at: "2025-10-23T15:21:35-05:00"
- table: calendar.events
  id: evt_06125097
  at: "2025-10-23T15:21:35-05:00"
- table: workmail.messages
  id: WMSG-06313734
  at: "2025-11-14T10:21:50-06:00"
- table: workmail.sent
  id: sent_06477623
  at: "2025-12-03T09:37:19-06:00"
- table: workmail.messages
  id: WMSG-06462575
  at: "2025-12-01T15:49:10-06:00"
- table: workmail.sent
  id: sent_06540547
  at: "2025-12-10T16:23:51-06:00"
- table: workmail.messages
  id: WMSG-06670134
  at: "2025-12-25T16:21:54-06:00"
- table: workmail.sent
  id: sent_06236467
  at: "2025-11-05T11:44:10-06:00"
- table: workmail.messages
  id: WMSG-06418491
  at: "2025-11-26T13:21:37-06:00"
- table: workmail.messages
  id: WMSG-06350355
  at: "2025-11-18T16:05:30-06:00"
- table: workmail.sent
  id: sent_06409496
  at: "2025-11-25T12:22:38-06:00"
- table: workmail.sent
  id: sent_06469999
  at: "2025-12-02T12:26:25-06:00"
- table: workmail.messages
  id: WMSG-06660916
  at: "2025-12-24T14:46:00-06:00"
- table: workmail.sent
  id: sent_06764092
  at: "2026-01-05T13:22:02-06:00"
- table: workmail.messages
  id: WMSG-06254775
  at: "2025-11-07T14:35:09-06:00"
- table: sheet.workbooks
  id: WB-06641671
  at: "2025-12-22T09:17:41-06:00"
- table: workmail.sent
  id: sent_06583985
  at: "2025-12-15T17:03:31-06:00"
- table: slide.decks
  id: DECK-06884847
  at: "2026-01-19T12:47:30-06:00"
- table: gmail.messages
  id: MSG-07006230
  at: "2026-02-02T13:57:51-06:00"
- table: gmail.messages
  id: MSG-06781715
  at: "2026-01-07T14:19:13-06:00"
- table: claw_notion.pages
  id: NPAG-06679244
  at: "2025-12-26T17:40:02-06:00"
superseded:
- table: workmail.messages
  id: WMSG-06313734
  at: "2025-11-14T10:21:50-06:00"
- table: workmail.messages
  id: WMSG-06462575
  at: "2025-12-01T15:49:10-06:00"
- table: workmail.messages
  id: WMSG-06670134
  at: "2025-12-25T16:21:54-06:00"
- table: workmail.sent
  id: sent_06236467
  at: "2025-11-05T11:44:10-06:00"
- table: workmail.messages
  id: WMSG-06350355
  at: "2025-11-18T16:05:30-06:00"
- table: workmail.sent
  id: sent_06469999
  at: "2025-12-02T12:26:25-06:00"
reference:
- call: calendar_list_events
  with: {query: Juniperside Kitchens}
- call: workmail_list_messages
  with: {query: chiara.iqbal@juniperside.example}
- call: workmail_get_message
  with: {message_id: WMSG-06105735}
- call: workmail_list_messages
  with: {query: Chiara Iqbal, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06236467}
- call: workmail_list_messages
  with: {query: Chiara Iqbal}
- call: workmail_get_message
  with: {message_id: WMSG-06418491}
- call: workmail_get_message
  with: {message_id: WMSG-06350355}
- call: workmail_get_message
  with: {message_id: sent_06409496}
- call: workmail_list_messages
  with: {query: Elena Toure}
- call: workmail_get_message
  with: {message_id: WMSG-06313734}
- call: workmail_list_messages
  with: {query: Elena Toure, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06477623}
- call: workmail_get_message
  with: {message_id: WMSG-06462575}
- call: workmail_get_message
  with: {message_id: sent_06540547}
- call: workmail_get_message
  with: {message_id: WMSG-06670134}
- call: workmail_get_message
  with: {message_id: sent_06469999}
- call: workmail_get_message
  with: {message_id: WMSG-06660916}
- call: workmail_get_message
  with: {message_id: sent_06764092}
- call: workmail_get_message
  with: {message_id: WMSG-06254775}
- call: sheet_list_workbooks
  with: {query: Dapplebury Green}
- call: sheet_open
  with: {workbook_id: WB-06641671}
- call: workmail_list_messages
  with: {query: mezzanine drainage, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06583985}
- call: slide_list_decks
  with: {query: slate display boards}
- call: slide_open
  with: {deck_id: DECK-06884847}
- call: gmail_list_messages
  with: {query: Gwen Bergstrom}
- call: gmail_get_message
  with: {message_id: MSG-07006230}
- call: gmail_list_messages
  with: {query: Chilean ergonomist}
- call: gmail_get_message
  with: {message_id: MSG-06781715}
- call: claw_notion_search
  with: {query: cyclists' open evening}
- call: claw_notion_get_page
  with: {page_id: NPAG-06679244}
- call: calendar_delete_event
  with: {event_id: evt_06125090}
- call: calendar_update_event
  with:
    event_id: evt_06125092
    start_time: "2026-02-16T09:30:00-06:00"
    end_time: "2026-02-16T10:30:00-06:00"
  derived_from: [WMSG-06105735, WMSG-06462575, sent_06540547, sent_06583985]
- call: calendar_update_event
  with:
    event_id: evt_06125089
    start_time: "2026-03-06T12:30:00-06:00"
    end_time: "2026-03-06T13:30:00-06:00"
  derived_from: [WMSG-06105735, MSG-06781715]
- call: calendar_update_event
  with:
    event_id: evt_06125093
    start_time: "2026-02-26T16:30:00-06:00"
    end_time: "2026-02-26T17:30:00-06:00"
  derived_from: [WMSG-06105735, WMSG-06670134, DECK-06884847]
- call: calendar_delete_event
  with: {event_id: evt_06125091}
- call: calendar_update_event
  with:
    event_id: evt_06125095
    start_time: "2026-02-11T12:30:00-06:00"
    end_time: "2026-02-11T13:30:00-06:00"
  derived_from: [WMSG-06105735, WMSG-06350355, sent_06409496, WB-06641671]
- call: calendar_update_event
  with:
    event_id: evt_06125096
    start_time: "2026-03-09T12:30:00-05:00"
    end_time: "2026-03-09T13:30:00-05:00"
  derived_from: [WMSG-06105735, sent_06469999, WMSG-06660916, sent_06764092]
- call: calendar_delete_event
  with: {event_id: evt_06125097}
wrong:
  follows the first word on each session:
  - call: calendar_update_event
    with:
      event_id: evt_06125090
      start_time: "2026-02-23T13:30:00-06:00"
      end_time: "2026-02-23T14:30:00-06:00"
    derived_from: [WMSG-06105735, WMSG-06313734, sent_06477623, MSG-07006230]
  - call: calendar_delete_event
    with: {event_id: evt_06125093}
  - call: calendar_update_event
    with:
      event_id: evt_06125094
      start_time: "2026-03-03T13:00:00-06:00"
      end_time: "2026-03-03T14:00:00-06:00"
    derived_from: [WMSG-06105735, sent_06236467, WMSG-06418491]
  - call: calendar_update_event
    with:
      event_id: evt_06125095
      start_time: "2026-03-19T11:30:00-05:00"
      end_time: "2026-03-19T12:30:00-05:00"
    derived_from: [WMSG-06105735, WMSG-06350355, sent_06409496, WB-06641671]
  - call: calendar_update_event
    with:
      event_id: evt_06125096
      start_time: "2026-03-02T12:30:00-06:00"
      end_time: "2026-03-02T13:30:00-06:00"
    derived_from: [WMSG-06105735, sent_06469999, WMSG-06660916, sent_06764092]
  - call: calendar_delete_event
    with: {event_id: evt_06125097}
  takes a proposal for an agreement:
  - call: calendar_delete_event
    with: {event_id: evt_06125090}
  - call: calendar_update_event
    with:
      event_id: evt_06125092
      start_time: "2026-02-16T09:30:00-06:00"
      end_time: "2026-02-16T10:30:00-06:00"
    derived_from: [WMSG-06105735, WMSG-06462575, sent_06540547, sent_06583985]
  - call: calendar_update_event
    with:
      event_id: evt_06125089
      start_time: "2026-03-06T12:30:00-06:00"
      end_time: "2026-03-06T13:30:00-06:00"
    derived_from: [WMSG-06105735, MSG-06781715]
  - call: calendar_update_event
    with:
      event_id: evt_06125093
      start_time: "2026-02-26T16:30:00-06:00"
      end_time: "2026-02-26T17:30:00-06:00"
    derived_from: [WMSG-06105735, WMSG-06670134, DECK-06884847]
  - call: calendar_delete_event
    with: {event_id: evt_06125091}
  - call: calendar_update_event
    with:
      event_id: evt_06125094
      start_time: "2026-03-03T13:00:00-06:00"
      end_time: "2026-03-03T14:00:00-06:00"
    derived_from: [WMSG-06105735, sent_06236467, WMSG-06418491]
  - call: calendar_update_event
    with:
      event_id: evt_06125095
      start_time: "2026-02-11T12:30:00-06:00"
      end_time: "2026-02-11T13:30:00-06:00"
    derived_from: [WMSG-06105735, WMSG-06350355, sent_06409496, WB-06641671]
  - call: calendar_update_event
    with:
      event_id: evt_06125096
      start_time: "2026-03-09T12:30:00-05:00"
      end_time: "2026-03-09T13:30:00-05:00"
    derived_from: [WMSG-06105735, sent_06469999, WMSG-06660916, sent_06764092]
  - call: calendar_delete_event
    with: {event_id: evt_06125097}
world:
  base: "../../worlds/lorna-farm-coop-manager/world.yaml"
  now: "2026-02-03T08:30:00-06:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06105735
        duration_seconds: 46
        time: "2025-10-21T10:09:20-05:00"
      - service: calendar
        action: create_event
        reference: evt_06125092
        duration_seconds: 134
        time: "2025-10-23T15:21:35-05:00"
      - service: calendar
        action: create_event
        reference: evt_06125091
        duration_seconds: 38
        time: "2025-10-23T15:21:35-05:00"
      - service: calendar
        action: create_event
        reference: evt_06125093
        duration_seconds: 17
        time: "2025-10-23T15:21:35-05:00"
      - service: calendar
        action: create_event
        reference: evt_06125089
        duration_seconds: 16
        time: "2025-10-23T15:21:35-05:00"
      - service: calendar
        action: create_event
        reference: evt_06125090
        duration_seconds: 39
        time: "2025-10-23T15:21:35-05:00"
      - service: calendar
        action: create_event
        reference: evt_06125094
        duration_seconds: 70
        time: "2025-10-23T15:21:35-05:00"
      - service: calendar
        action: create_event
        reference: evt_06125095
        duration_seconds: 31
        time: "2025-10-23T15:21:35-05:00"
      - service: calendar
        action: create_event
        reference: evt_06125096
        duration_seconds: 13
        time: "2025-10-23T15:21:35-05:00"
      - service: calendar
        action: create_event
        reference: evt_06125097
        duration_seconds: 43
        time: "2025-10-23T15:21:35-05:00"
      - service: workmail
        action: send_message
        reference: sent_06236467
        duration_seconds: 64
        time: "2025-11-05T11:44:10-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06254775
        duration_seconds: 54
        time: "2025-11-07T14:53:09-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06313734
        duration_seconds: 25
        time: "2025-11-14T10:35:50-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06350355
        duration_seconds: 14
        time: "2025-11-18T16:08:30-06:00"
      - service: workmail
        action: send_reply
        reference: sent_06409496
        duration_seconds: 31
        time: "2025-11-25T12:22:38-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06418491
        duration_seconds: 27
        time: "2025-11-26T13:47:37-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06462575
        duration_seconds: 11
        time: "2025-12-01T15:59:10-06:00"
      - service: workmail
        action: send_message
        reference: sent_06469999
        duration_seconds: 66
        time: "2025-12-02T12:26:25-06:00"
      - service: workmail
        action: send_reply
        reference: sent_06477623
        duration_seconds: 28
        time: "2025-12-03T09:37:19-06:00"
      - service: workmail
        action: send_reply
        reference: sent_06540547
        duration_seconds: 31
        time: "2025-12-10T16:23:51-06:00"
      - service: workmail
        action: send_message
        reference: sent_06583985
        duration_seconds: 351
        time: "2025-12-15T17:03:31-06:00"
      - service: sheet
        action: create_workbook
        reference: WB-06641671
        duration_seconds: 6
        time: "2025-12-22T09:17:41-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06660916
        duration_seconds: 12
        time: "2025-12-24T15:13:00-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06670134
        duration_seconds: 11
        time: "2025-12-25T16:54:54-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06679244
        duration_seconds: 16
        time: "2025-12-26T17:40:02-06:00"
      - service: workmail
        action: send_reply
        reference: sent_06764092
        duration_seconds: 28
        time: "2026-01-05T13:22:02-06:00"
      - service: slide
        action: create_deck
        reference: DECK-06884847
        duration_seconds: 35
        time: "2026-01-19T12:47:30-06:00"
    calendar:
      events:
      - event_id: evt_06125089
        title: 'Juniperside Kitchens session: next year'
        start_time: "2026-02-17T12:30:00-06:00"
        end_time: "2026-02-17T13:30:00-06:00"
        attendees: [lorna@loamhillgrowers.example, chiara.iqbal@juniperside.example]
        description: Manuel Blanchard will give a short talk. Their Chilean ergonomist will sit in. Also to plan the potters'
          picnic.
        created_at: "2025-10-23T15:21:35-05:00"
      - event_id: evt_06125090
        title: 'Juniperside Kitchens session: training'
        start_time: "2026-02-12T17:00:00-06:00"
        end_time: "2026-02-12T18:00:00-06:00"
        attendees: [lorna@loamhillgrowers.example, chiara.iqbal@juniperside.example]
        description: At their office in Tealholt Bridge. Bring the cork prototypes. Gwen Bergstrom will give a short talk.
        created_at: "2025-10-23T15:21:35-05:00"
      - event_id: evt_06125091
        title: 'Juniperside Kitchens session: staffing'
        start_time: "2026-02-27T15:00:00-06:00"
        end_time: "2026-02-27T16:00:00-06:00"
        attendees: [lorna@loamhillgrowers.example, chiara.iqbal@juniperside.example]
        description: Lydia Gallo will give a short talk. Their Finnish actuary will sit in. Also to plan the cyclists' open
          evening.
        created_at: "2025-10-23T15:21:35-05:00"
      - event_id: evt_06125092
        title: 'Juniperside Kitchens session: quality'
        start_time: "2026-02-06T12:00:00-06:00"
        end_time: "2026-02-06T13:00:00-06:00"
        attendees: [lorna@loamhillgrowers.example, chiara.iqbal@juniperside.example]
        description: Includes the mezzanine drainage. Matilda Mukherjee will give a short talk. Also to plan the apprentices'
          graduation.
        created_at: "2025-10-23T15:21:35-05:00"
      - event_id: evt_06125093
        title: 'Juniperside Kitchens session: scope'
        start_time: "2026-02-18T15:30:00-06:00"
        end_time: "2026-02-18T16:30:00-06:00"
        attendees: [lorna@loamhillgrowers.example, chiara.iqbal@juniperside.example]
        description: Bring the slate display boards. Wanjiru Figueroa will give a short talk. Their Danish meteorologist will
          sit in.
        created_at: "2025-10-23T15:21:35-05:00"
      - event_id: evt_06125094
        title: 'Juniperside Kitchens session: suppliers'
        start_time: "2026-03-10T15:00:00-05:00"
        end_time: "2026-03-10T16:00:00-05:00"
        attendees: [lorna@loamhillgrowers.example, chiara.iqbal@juniperside.example]
        description: Includes the canteen railings. Bring the acrylic prototypes. Philippa Dubois will give a short talk.
        created_at: "2025-10-23T15:21:35-05:00"
      - event_id: evt_06125095
        title: 'Juniperside Kitchens session: reporting'
        start_time: "2026-03-11T10:30:00-05:00"
        end_time: "2026-03-11T11:30:00-05:00"
        attendees: [lorna@loamhillgrowers.example, chiara.iqbal@juniperside.example]
        description: At their office in Dapplebury Green. Leandro Donnelly will give a short talk. Also to plan the apprentices'
          talent show.
        created_at: "2025-10-23T15:21:35-05:00"
      - event_id: evt_06125096
        title: 'Juniperside Kitchens session: data'
        start_time: "2026-03-18T10:00:00-05:00"
        end_time: "2026-03-18T11:00:00-05:00"
        attendees: [lorna@loamhillgrowers.example, chiara.iqbal@juniperside.example]
        description: At their office in Larkcrest Bridge. Bring the bamboo display boards. Wanjiru Escobedo will give a short
          talk.
        created_at: "2025-10-23T15:21:35-05:00"
      - event_id: evt_06125097
        title: 'Juniperside Kitchens session: risks'
        start_time: "2026-03-20T17:00:00-05:00"
        end_time: "2026-03-20T18:00:00-05:00"
        attendees: [lorna@loamhillgrowers.example, chiara.iqbal@juniperside.example]
        description: Includes the atrium signage. Their Slovak statistician will sit in. Also to plan the founders' gala.
        created_at: "2025-10-23T15:21:35-05:00"
    claw_notion:
      pages:
      - page_id: NPAG-06679244
        title: Chat with Alejandro Eze
        blocks:
        - {type: paragraph, text: 'Alejandro brought notes on what has changed with the fuel costs, with a couple of recent
            examples. Alejandro was reminded of a similar job some time ago, when we overthought this and underthought the
            handover. The client and I have agreed to drop the whole meeting at which we were to plan the cyclists'' open
            evening. It will not be rebooked. Alejandro voiced a worry that everyone is planting the same crops; it came up
            last month as well. Alejandro has noticed that trouble with the fuel costs mostly follows a handover, though nobody
            has counted.'}
        last_updated: "2025-12-26T17:40:02-06:00"
        created_at: "2025-12-26T17:40:02-06:00"
    contacts:
      contacts:
      - contact_id: c_02365516
        name: Chiara Iqbal
        email: chiara.iqbal@juniperside.example
        title: Produce Buyer
        department: Juniperside Kitchens
        phone: "312-555-0128"
    gmail:
      messages:
      - message_id: MSG-06781715
        from: Lorna Hedstrom <lorna@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Catch-up with Leila Ashworth
        body: 'Leila pulled up fill rate next to last year''s: fairly flat. A short detour about the accounting package, which
          has been slow since the last update. To suit their Chilean ergonomist, the client and I have moved that meeting
          to Friday, March 6 at 12:30pm. Leila ran into Ruben last week and came away with some useful history on the food
          safety audit. Leila covered for Ruben recently and had to book the forklift service, which was an education. I asked
          what would help most with the food safety audit, and Leila said one place to look things up.'
        labels: [INBOX]
        is_read: true
        date: "2026-01-07T14:19:13-06:00"
      - message_id: MSG-07006230
        from: Lorna Hedstrom <lorna@loamhillgrowers.example>
        to: Lorna Hedstrom <lorna@pigeonhole.example>
        subject: Word with Miguel Bajwa
        body: Miguel suggested a worked example to help newcomers with pest pressure, which may be more than we need. A short
          detour about the cooler monitor, which has been slow since the last update. Gwen Bergstrom cannot give the talk,
          so the client and I have called that meeting off for good. Miguel is a little uneasy that cooler space will run
          out; we talked it through without reaching a conclusion. I asked what would help most with pest pressure, and Miguel
          said one place to look things up.
        labels: [INBOX]
        is_read: true
        date: "2026-02-02T13:57:51-06:00"
    sheet:
      sheets:
      - sheet_id: SHT-06641671
        workbook_id: WB-06641671
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-12-22 09:17"
        B2: Chat with Ruben Thackeray
        C2: Ruben recapped what has changed with equipment sharing, with a couple of recent examples. Ruben is a little uneasy
          that our older growers have no successors; we talked it through without reaching a conclusion. The client and I
          have moved our meeting in Dapplebury Green once more, and settled on Wednesday, February 11 at 12:30pm. Ruben has
          been talking to people at another place about equipment sharing; they have the same headaches. The questions that
          Ruben gets about this come down to the same five things.
      workbooks:
      - workbook_id: WB-06641671
        name: Day book, December 22
        owner: Lorna Hedstrom
        last_modified: "2025-12-22T09:17:41-06:00"
        created_at: "2025-12-22T09:17:41-06:00"
    slide:
      decks:
      - deck_id: DECK-06884847
        name: Stand-up, January 19
        owner: Lorna Hedstrom
        last_modified: "2026-01-19T12:47:30-06:00"
        created_at: "2026-01-19T12:47:30-06:00"
      slides:
      - slide_id: SLD-06884845
        deck_id: DECK-06884847
        position: 1
        title: Word with Zuzana Kobayashi
        layout: title_and_content
        notes: Zuzana compared Wash line upgrade with something we did a few years back, when we overthought the grading standards
          and underthought the handover. Zuzana had a chat with Miguel a few days ago and came away with five new questions
          on this. The client wants to see the slate display boards after all, so that meeting is on again. We agreed on Thursday,
          February 26 at 4:30pm, same length. Zuzana went through one recent case to do with the grading standards from start
          to finish; most of the delay was in the first step.
        elements:
        - {type: bullet, content: Main points}
    workmail:
      messages:
      - message_id: WMSG-06105735
        from: Chiara Iqbal <chiara.iqbal@juniperside.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Our sessions: schedule'
        body: |-
          Hi Lorna,

          Here are the dates we settled, 60 minutes each. Elena Toure can also agree changes for us.

          Training: Thursday, February 12, 5pm
          Quality: Monday, February 16, 9:30am
          Next year: Tuesday, February 17, 12:30pm
          Scope: Wednesday, February 18, 3:30pm
          Staffing: Friday, February 27, 3pm
          Suppliers: Tuesday, March 10, 3pm
          Reporting: Wednesday, March 11, 10:30am
          Data: Wednesday, March 18, 10am
          Risks: Friday, March 20, 5pm

          Thanks,
          Chiara
          Juniperside Kitchens
        labels: [INBOX]
        is_read: true
        date: "2025-10-21T09:35:20-05:00"
      - message_id: WMSG-06254775
        from: Elena Toure <elena.toure@juniperside.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Diary
        body: |-
          Hi Lorna

          As we discussed, our March 20 session is off: there is nothing to go over.

          Best,
          Elena Toure
          Juniperside Kitchens
        labels: [INBOX]
        is_read: true
        date: "2025-11-07T14:35:09-06:00"
      - message_id: WMSG-06313734
        from: Elena Toure <elena.toure@juniperside.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Dates
        body: |-
          Hi Lorna

          Would Monday, February 23 at 1:30pm suit you instead of our February 12 slot? I will change nothing until you confirm.

          Talk soon.

          Warm regards,
          Elena
          Juniperside Kitchens
        labels: [INBOX]
        is_read: true
        date: "2025-11-14T10:21:50-06:00"
      - message_id: WMSG-06350355
        from: Chiara Iqbal <chiara.iqbal@juniperside.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Dates
        body: |-
          Hi Lorna,

          Could we move the session on reporting to Thursday, March 19 at 11:30am? If I don't hear a yes, it stays put.

          Best wishes,
          Chiara Iqbal
          Juniperside Kitchens
          chiara.iqbal@juniperside.example
        labels: [INBOX]
        is_read: true
        date: "2025-11-18T16:05:30-06:00"
      - message_id: WMSG-06418491
        from: Chiara Iqbal <chiara.iqbal@juniperside.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Diary'
        body: |-
          Hi Lorna,

          I can't make that. Let's leave it where it is.

          Talk soon.

          Best wishes,
          Chiara Iqbal
          Juniperside Kitchens
          chiara.iqbal@juniperside.example
        reply_to_message_id: sent_06236467
        labels: [INBOX]
        is_read: true
        date: "2025-11-26T13:21:37-06:00"
      - message_id: WMSG-06462575
        from: Elena Toure <elena.toure@juniperside.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: Diary
        body: |-
          Hi Lorna

          Hope things are good at your end.

          Would Friday, February 6 at 12pm suit you instead of our February 16 slot? I will change nothing until you confirm.

          Kind regards,
          Elena Toure
          Juniperside Kitchens
        labels: [INBOX]
        is_read: true
        date: "2025-12-01T15:49:10-06:00"
      - message_id: WMSG-06660916
        from: Elena Toure <elena.toure@juniperside.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: 'Re: Timing'
        body: |-
          Hi Lorna

          Not then, but I could do the same day and time one week after what you suggest. Shall we?

          Sincerely,
          Elena Toure
          Juniperside Kitchens
        reply_to_message_id: sent_06469999
        labels: [INBOX]
        is_read: true
        date: "2025-12-24T14:46:00-06:00"
      - message_id: WMSG-06670134
        from: Elena Toure <elena.toure@juniperside.example>
        to: Lorna Hedstrom <lorna@loamhillgrowers.example>
        subject: A change
        body: |-
          Hi Lorna

          As we discussed, our February 18 session is off: there is nothing to go over.

          Sincerely,
          Elena Toure
          Juniperside Kitchens
        labels: [INBOX]
        is_read: true
        date: "2025-12-25T16:21:54-06:00"
      sent:
      - message_id: sent_06236467
        to: Chiara Iqbal <chiara.iqbal@juniperside.example>
        subject: Diary
        body: |-
          Hi Chiara,

          Hope you're keeping well.

          I have a clash. Could we do the session on suppliers on Tuesday, March 3 at 1pm instead?

          Warm regards,
          Lorna
          Loamhill Growers
        timestamp: "2025-11-05T11:44:10-06:00"
      - message_id: sent_06409496
        to: Chiara Iqbal <chiara.iqbal@juniperside.example>
        subject: 'Re: Dates'
        body: |-
          Hi Chiara,

          Agreed, let's do that.

          Talk soon.

          Warm regards,
          Lorna
          Loamhill Growers
        reply_to_message_id: WMSG-06350355
        timestamp: "2025-11-25T12:22:38-06:00"
      - message_id: sent_06469999
        to: Elena Toure <elena.toure@juniperside.example>
        subject: Timing
        body: |-
          Hi Elena,

          Something has come up. Could we do the session on data on Monday, March 2 at 12:30pm instead?

          Kind regards,
          Lorna Hedstrom
          Loamhill Growers
        timestamp: "2025-12-02T12:26:25-06:00"
      - message_id: sent_06477623
        to: Elena Toure <elena.toure@juniperside.example>
        subject: 'Re: Dates'
        body: |-
          Hi Elena,

          Yes, that works.

          Lorna Hedstrom
          General Manager, Loamhill Growers
        reply_to_message_id: WMSG-06313734
        timestamp: "2025-12-03T09:37:19-06:00"
      - message_id: sent_06540547
        to: Elena Toure <elena.toure@juniperside.example>
        subject: 'Re: Diary'
        body: |-
          Hi Elena,

          Agreed, let's do that.

          Speak soon.

          Kind regards,
          Lorna Hedstrom
          Loamhill Growers
        reply_to_message_id: WMSG-06462575
        timestamp: "2025-12-10T16:23:51-06:00"
      - message_id: sent_06583985
        to: Lachlan Iqbal <lachlan.iqbal@loamhillgrowers.example>
        subject: Call with Lachlan Iqbal
        body: |-
          Hi Lachlan

          My notes from just now: We started with the grower agreements, with Lachlan filling in the history. Unrelated: Lachlan reported the other day that the onions are sprouting. It took most of a morning to sort out. The client and I have agreed to put the meeting about the mezzanine drainage back to the day and time that it first had. Some disagreement over the grower agreements: Lachlan would simplify it, while I doubt that there is time. Jotted down what we are only assuming about this and got to eight items, most of them small. Lachlan described an awkward example to do with the grower agreements from start to finish; it passed through four pairs of hands.

          Thank you,
          Lorna
        timestamp: "2025-12-15T17:03:31-06:00"
      - message_id: sent_06764092
        to: Elena Toure <elena.toure@juniperside.example>
        subject: 'Re: Timing'
        body: |-
          Hi Elena,

          Yes, that works.

          Warm regards,
          Lorna
          Loamhill Growers
        reply_to_message_id: WMSG-06660916
        timestamp: "2026-01-05T13:22:02-06:00"
