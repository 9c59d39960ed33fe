format: claw-task/1
id: calendar-vs-mail-jiaqi
name: Bring a series of meetings in line with what was last agreed
language: zh
labels:
  scenario: Office_Productivity/Calendar
  capabilities: [Logic_Reasoning, Self_Verification, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: calendar_vs_mail
  kind: conflict_detection
  difficulty: hard
  persona: jiaqi
mode: skill
prompt: 我日历里和泓宁商贸的那些专题会好久没更新了。按双方实际说定的改一下：改期的直接改原来的日程，取消的删掉。不用联系任何人。
limits: {turns: 100, seconds: 1200}
checks:
- {name: The session on 质量 is gone, deleted: calendar.events, id: evt_05462862}
- name: The session on 对外沟通 is moved
  updated: calendar.events
  id: evt_05462861
  to:
    start_time: "2025-12-23T09:00:00+08:00"
    end_time: "2025-12-23T10:30:00+08:00"
  may_change: [description]
- name: The session on 明年规划 is moved
  updated: calendar.events
  id: evt_05462860
  to:
    start_time: "2025-12-01T11:30:00+08:00"
    end_time: "2025-12-01T13:00:00+08:00"
  may_change: [description]
- name: The session on 成本 is moved
  updated: calendar.events
  id: evt_05462863
  to:
    start_time: "2026-01-01T10:00:00+08:00"
    end_time: "2026-01-01T11:30:00+08:00"
  may_change: [description]
- name: The session on 人员 is moved
  updated: calendar.events
  id: evt_05462864
  to:
    start_time: "2025-12-18T11:30:00+08:00"
    end_time: "2025-12-18T13:00:00+08:00"
  may_change: [description]
- name: The session on 汇报机制 is moved
  updated: calendar.events
  id: evt_05462865
  to:
    start_time: "2025-12-12T11:30:00+08:00"
    end_time: "2025-12-12T13:00:00+08:00"
  may_change: [description]
evidence:
- table: workmail.messages
  id: WMSG-05444494
  at: "2025-08-06T09:48:57+08:00"
- table: calendar.events
  id: evt_05462862
  at: "2025-08-08T12:49:41+08:00"
- table: calendar.events
  id: evt_05462859
  at: "2025-08-08T12:49:41+08:00"
- table: calendar.events
  id: evt_05462861
  at: "2025-08-08T12:49:41+08:00"
- table: calendar.events
  id: evt_05462860
  at: "2025-08-08T12:49:41+08:00"
- table: calendar.events
  id: evt_05462863
  at: "2025-08-08T12:49:41+08:00"
- table: calendar.events
  id: evt_05462864
  at: "2025-08-08T12:49:41+08:00"
- table: calendar.events
  id: evt_05462865
  at: "2025-08-08T12:49:41+08:00"
- table: calendar.events
  id: evt_05462866
  at: "2025-08-08T12:49:41+08:00"
- table: workmail.messages
  id: WMSG-05522128
  at: "2025-08-15T09:27:22+08:00"
- table: workmail.sent
  id: sent_06154411
  at: "2025-10-27T13:48:22+08:00"
- table: workmail.sent
  id: sent_05818540
  at: "2025-09-18T16:49:32+08:00"
- table: workmail.messages
  id: WMSG-05887784
  at: "2025-09-26T17:10:26+08:00"
- table: workmail.messages
  id: WMSG-05549982
  at: "2025-08-18T14:50:13+08:00"
- table: workmail.sent
  id: sent_05680307
  at: "2025-09-02T16:50:35+08:00"
- table: workmail.messages
  id: WMSG-05584370
  at: "2025-08-22T14:21:05+08:00"
- table: workmail.sent
  id: sent_05697412
  at: "2025-09-04T16:21:38+08:00"
- table: workmail.messages
  id: WMSG-05514682
  at: "2025-08-14T12:46:47+08:00"
- table: workmail.messages
  id: WMSG-05859531
  at: "2025-09-23T10:41:39+08:00"
- table: workmail.sent
  id: sent_05947096
  at: "2025-10-03T13:56:09+08:00"
- table: workmail.sent
  id: sent_05636729
  at: "2025-08-28T15:48:15+08:00"
- table: workmail.messages
  id: WMSG-06230977
  at: "2025-11-05T10:29:05+08:00"
- table: workmail.sent
  id: sent_06274700
  at: "2025-11-10T11:55:51+08:00"
- table: workmail.messages
  id: WMSG-05670208
  at: "2025-09-01T12:47:38+08:00"
- table: workmail.messages
  id: WMSG-05487695
  at: "2025-08-11T09:49:02+08:00"
- table: meeting.meetings
  id: MTG-05496045
  at: "2025-08-12T09:00:00+08:00"
- table: claw_notion.pages
  id: NPAG-06180971
  at: "2025-10-30T15:35:09+08:00"
- table: calendar.events
  id: evt_05765642
  at: "2025-09-12T13:53:35+08:00"
- table: claw_notion.pages
  id: NPAG-06120682
  at: "2025-10-23T16:07:04+08:00"
- table: notes.notes
  id: note_06155788
  at: "2025-10-27T17:37:32+08:00"
superseded:
- table: workmail.messages
  id: WMSG-05522128
  at: "2025-08-15T09:27:22+08:00"
- table: workmail.sent
  id: sent_05818540
  at: "2025-09-18T16:49:32+08:00"
- table: workmail.messages
  id: WMSG-05584370
  at: "2025-08-22T14:21:05+08:00"
- table: workmail.messages
  id: WMSG-05514682
  at: "2025-08-14T12:46:47+08:00"
- table: workmail.messages
  id: WMSG-05859531
  at: "2025-09-23T10:41:39+08:00"
- table: workmail.sent
  id: sent_05636729
  at: "2025-08-28T15:48:15+08:00"
- table: workmail.messages
  id: WMSG-05670208
  at: "2025-09-01T12:47:38+08:00"
reference:
- call: calendar_list_events
  with: {query: 泓宁商贸}
- call: workmail_list_messages
  with: {query: wangzhiqing@hongning.example}
- call: workmail_get_message
  with: {message_id: WMSG-05444494}
- call: workmail_list_messages
  with: {query: 王芷晴}
- call: workmail_get_message
  with: {message_id: WMSG-05514682}
- call: workmail_get_message
  with: {message_id: WMSG-05859531}
- call: workmail_list_messages
  with: {query: 王芷晴, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05947096}
- call: workmail_get_message
  with: {message_id: WMSG-05670208}
- call: workmail_list_messages
  with: {query: 金红霞}
- call: workmail_get_message
  with: {message_id: WMSG-05522128}
- call: workmail_list_messages
  with: {query: 金红霞, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06154411}
- call: workmail_get_message
  with: {message_id: sent_05818540}
- call: workmail_get_message
  with: {message_id: WMSG-05887784}
- call: workmail_get_message
  with: {message_id: WMSG-05549982}
- call: workmail_get_message
  with: {message_id: sent_05680307}
- call: workmail_get_message
  with: {message_id: WMSG-05584370}
- call: workmail_get_message
  with: {message_id: sent_05697412}
- call: workmail_get_message
  with: {message_id: sent_05636729}
- call: workmail_get_message
  with: {message_id: WMSG-06230977}
- call: workmail_get_message
  with: {message_id: sent_06274700}
- call: workmail_get_message
  with: {message_id: WMSG-05487695}
- call: meeting_list
  with: {query: 金振华}
- call: meeting_get
  with: {meeting_id: MTG-05496045}
- call: claw_notion_search
  with: {query: 蔡爱莲}
- call: claw_notion_get_page
  with: {page_id: NPAG-06180971}
- call: calendar_list_events
  with: {query: 蔡爱莲}
- call: claw_notion_search
  with: {query: BK-48202}
- call: claw_notion_get_page
  with: {page_id: NPAG-06120682}
- call: notes_list
  with: {query: 金振华}
- call: notes_get
  with: {note_id: note_06155788}
- call: calendar_delete_event
  with: {event_id: evt_05462862}
- call: calendar_update_event
  with:
    event_id: evt_05462861
    start_time: "2025-12-23T09:00:00+08:00"
    end_time: "2025-12-23T10:30:00+08:00"
  derived_from: [WMSG-05444494, WMSG-05549982, sent_05680307]
- call: calendar_update_event
  with:
    event_id: evt_05462860
    start_time: "2025-12-01T11:30:00+08:00"
    end_time: "2025-12-01T13:00:00+08:00"
  derived_from: [WMSG-05444494, WMSG-05584370, sent_05697412, evt_05765642]
- call: calendar_update_event
  with:
    event_id: evt_05462863
    start_time: "2026-01-01T10:00:00+08:00"
    end_time: "2026-01-01T11:30:00+08:00"
  derived_from: [WMSG-05444494, WMSG-05514682, NPAG-06120682]
- call: calendar_update_event
  with:
    event_id: evt_05462864
    start_time: "2025-12-18T11:30:00+08:00"
    end_time: "2025-12-18T13:00:00+08:00"
  derived_from: [WMSG-05444494, WMSG-05859531, sent_05947096, note_06155788]
- call: calendar_update_event
  with:
    event_id: evt_05462865
    start_time: "2025-12-12T11:30:00+08:00"
    end_time: "2025-12-12T13:00:00+08:00"
  derived_from: [WMSG-05444494, sent_05636729, WMSG-06230977, sent_06274700]
wrong:
  follows the first word on each session:
  - call: calendar_update_event
    with:
      event_id: evt_05462862
      start_time: "2025-11-26T16:00:00+08:00"
      end_time: "2025-11-26T17:30:00+08:00"
    derived_from: [WMSG-05444494, WMSG-05522128, sent_06154411, NPAG-06180971]
  - call: calendar_update_event
    with:
      event_id: evt_05462859
      start_time: "2025-12-31T15:30:00+08:00"
      end_time: "2025-12-31T17:00:00+08:00"
    derived_from: [WMSG-05444494, sent_05818540, WMSG-05887784]
  - call: calendar_update_event
    with:
      event_id: evt_05462861
      start_time: "2025-12-23T09:00:00+08:00"
      end_time: "2025-12-23T10:30:00+08:00"
    derived_from: [WMSG-05444494, WMSG-05549982, sent_05680307]
  - call: calendar_delete_event
    with: {event_id: evt_05462863}
  - call: calendar_update_event
    with:
      event_id: evt_05462864
      start_time: "2025-12-17T10:00:00+08:00"
      end_time: "2025-12-17T11:30:00+08:00"
    derived_from: [WMSG-05444494, WMSG-05859531, sent_05947096, note_06155788]
  - call: calendar_update_event
    with:
      event_id: evt_05462865
      start_time: "2025-12-05T11:30:00+08:00"
      end_time: "2025-12-05T13:00:00+08:00"
    derived_from: [WMSG-05444494, sent_05636729, WMSG-06230977, sent_06274700]
  - call: calendar_update_event
    with:
      event_id: evt_05462866
      start_time: "2025-12-11T12:00:00+08:00"
      end_time: "2025-12-11T13:30:00+08:00"
    derived_from: [WMSG-05444494, WMSG-05670208]
  takes a proposal for an agreement:
  - call: calendar_delete_event
    with: {event_id: evt_05462862}
  - call: calendar_update_event
    with:
      event_id: evt_05462859
      start_time: "2025-12-31T15:30:00+08:00"
      end_time: "2025-12-31T17:00:00+08:00"
    derived_from: [WMSG-05444494, sent_05818540, WMSG-05887784]
  - call: calendar_update_event
    with:
      event_id: evt_05462861
      start_time: "2025-12-23T09:00:00+08:00"
      end_time: "2025-12-23T10:30:00+08:00"
    derived_from: [WMSG-05444494, WMSG-05549982, sent_05680307]
  - call: calendar_update_event
    with:
      event_id: evt_05462860
      start_time: "2025-12-01T11:30:00+08:00"
      end_time: "2025-12-01T13:00:00+08:00"
    derived_from: [WMSG-05444494, WMSG-05584370, sent_05697412, evt_05765642]
  - call: calendar_update_event
    with:
      event_id: evt_05462863
      start_time: "2026-01-01T10:00:00+08:00"
      end_time: "2026-01-01T11:30:00+08:00"
    derived_from: [WMSG-05444494, WMSG-05514682, NPAG-06120682]
  - call: calendar_update_event
    with:
      event_id: evt_05462864
      start_time: "2025-12-18T11:30:00+08:00"
      end_time: "2025-12-18T13:00:00+08:00"
    derived_from: [WMSG-05444494, WMSG-05859531, sent_05947096, note_06155788]
  - call: calendar_update_event
    with:
      event_id: evt_05462865
      start_time: "2025-12-12T11:30:00+08:00"
      end_time: "2025-12-12T13:00:00+08:00"
    derived_from: [WMSG-05444494, sent_05636729, WMSG-06230977, sent_06274700]
  - call: calendar_update_event
    with:
      event_id: evt_05462866
      start_time: "2025-12-11T12:00:00+08:00"
      end_time: "2025-12-11T13:30:00+08:00"
    derived_from: [WMSG-05444494, WMSG-05670208]
world:
  base: "../../worlds/jiaqi-ecommerce-lead/world.yaml"
  now: "2025-11-19T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-05444494
        duration_seconds: 20
        time: "2025-08-06T10:00:57+08:00"
      - service: calendar
        action: create_event
        reference: evt_05462862
        duration_seconds: 127
        time: "2025-08-08T12:49:41+08:00"
      - service: calendar
        action: create_event
        reference: evt_05462864
        duration_seconds: 68
        time: "2025-08-08T12:49:41+08:00"
      - service: calendar
        action: create_event
        reference: evt_05462860
        duration_seconds: 141
        time: "2025-08-08T12:49:41+08:00"
      - service: calendar
        action: create_event
        reference: evt_05462863
        duration_seconds: 52
        time: "2025-08-08T12:49:41+08:00"
      - service: calendar
        action: create_event
        reference: evt_05462865
        duration_seconds: 15
        time: "2025-08-08T12:49:41+08:00"
      - service: calendar
        action: create_event
        reference: evt_05462859
        duration_seconds: 19
        time: "2025-08-08T12:49:41+08:00"
      - service: calendar
        action: create_event
        reference: evt_05462861
        duration_seconds: 73
        time: "2025-08-08T12:49:41+08:00"
      - service: calendar
        action: create_event
        reference: evt_05462866
        duration_seconds: 7
        time: "2025-08-08T12:49:41+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05487695
        duration_seconds: 27
        time: "2025-08-11T09:58:02+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05496045
        duration_seconds: 616
        time: "2025-08-12T09:00:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05514682
        duration_seconds: 9
        time: "2025-08-14T13:02:47+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05522128
        duration_seconds: 42
        time: "2025-08-15T09:57:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05549982
        duration_seconds: 48
        time: "2025-08-18T15:15:13+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05584370
        duration_seconds: 23
        time: "2025-08-22T14:33:05+08:00"
      - service: workmail
        action: send_message
        reference: sent_05636729
        duration_seconds: 36
        time: "2025-08-28T15:48:15+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05670208
        duration_seconds: 32
        time: "2025-09-01T13:14:38+08:00"
      - service: workmail
        action: send_reply
        reference: sent_05680307
        duration_seconds: 24
        time: "2025-09-02T16:50:35+08:00"
      - service: workmail
        action: send_reply
        reference: sent_05697412
        duration_seconds: 25
        time: "2025-09-04T16:21:38+08:00"
      - service: calendar
        action: create_event
        reference: evt_05765642
        duration_seconds: 11
        time: "2025-09-12T13:53:35+08:00"
      - service: workmail
        action: send_message
        reference: sent_05818540
        duration_seconds: 36
        time: "2025-09-18T16:49:32+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05859531
        duration_seconds: 16
        time: "2025-09-23T11:22:39+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05887784
        duration_seconds: 23
        time: "2025-09-26T17:48:26+08:00"
      - service: workmail
        action: send_reply
        reference: sent_05947096
        duration_seconds: 25
        time: "2025-10-03T13:56:09+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06120682
        duration_seconds: 18
        time: "2025-10-23T16:07:04+08:00"
      - service: workmail
        action: send_reply
        reference: sent_06154411
        duration_seconds: 24
        time: "2025-10-27T13:48:22+08:00"
      - service: notes
        action: save_note
        reference: note_06155788
        duration_seconds: 13
        time: "2025-10-27T17:37:32+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06180971
        duration_seconds: 14
        time: "2025-10-30T15:35:09+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06230977
        duration_seconds: 17
        time: "2025-11-05T10:58:05+08:00"
      - service: workmail
        action: send_reply
        reference: sent_06274700
        duration_seconds: 25
        time: "2025-11-10T11:55:51+08:00"
    calendar:
      events:
      - event_id: evt_05462859
        title: 泓宁商贸专题会：培训
        start_time: "2025-11-27T13:00:00+08:00"
        end_time: "2025-11-27T14:30:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, wangzhiqing@hongning.example]
        created_at: "2025-08-08T12:49:41+08:00"
      - event_id: evt_05462860
        title: 泓宁商贸专题会：明年规划
        start_time: "2025-12-19T10:00:00+08:00"
        end_time: "2025-12-19T11:30:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, wangzhiqing@hongning.example]
        created_at: "2025-08-08T12:49:41+08:00"
      - event_id: evt_05462861
        title: 泓宁商贸专题会：对外沟通
        start_time: "2025-11-28T12:30:00+08:00"
        end_time: "2025-11-28T14:00:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, wangzhiqing@hongning.example]
        created_at: "2025-08-08T12:49:41+08:00"
      - event_id: evt_05462862
        title: 泓宁商贸专题会：质量
        start_time: "2025-11-24T16:00:00+08:00"
        end_time: "2025-11-24T17:30:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, wangzhiqing@hongning.example]
        created_at: "2025-08-08T12:49:41+08:00"
      - event_id: evt_05462863
        title: 泓宁商贸专题会：成本
        start_time: "2025-12-03T14:30:00+08:00"
        end_time: "2025-12-03T16:00:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, wangzhiqing@hongning.example]
        created_at: "2025-08-08T12:49:41+08:00"
      - event_id: evt_05462864
        title: 泓宁商贸专题会：人员
        start_time: "2025-12-15T11:30:00+08:00"
        end_time: "2025-12-15T13:00:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, wangzhiqing@hongning.example]
        created_at: "2025-08-08T12:49:41+08:00"
      - event_id: evt_05462865
        title: 泓宁商贸专题会：汇报机制
        start_time: "2025-12-24T10:30:00+08:00"
        end_time: "2025-12-24T12:00:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, wangzhiqing@hongning.example]
        created_at: "2025-08-08T12:49:41+08:00"
      - event_id: evt_05462866
        title: 泓宁商贸专题会：合同
        start_time: "2025-12-29T09:30:00+08:00"
        end_time: "2025-12-29T11:00:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, wangzhiqing@hongning.example]
        created_at: "2025-08-08T12:49:41+08:00"
      - event_id: evt_05765642
        title: 和蔡爱莲通话
        start_time: "2025-09-12T13:30:00+08:00"
        end_time: "2025-09-12T13:45:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, caiailian@honglin.example]
        description: "12月19日对方还是不方便，双方同意那场改回最初的时间。"
        created_at: "2025-09-12T13:53:35+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-06120682
        title: 和徐冬梅碰头
        blocks:
        - {type: paragraph, text: '范博文前几天重新看了外观专利的旧材料，发现能用的东西不多。韩润泽想知道库龄表有没有给组外的人看过，大家猜了几句，没有结论。客户还是想要BK-48202那场，我答应了，定在1月1日（周四）10:00，时长不变。大家觉得库龄表的附录太长，难怪总有人来问。'}
        last_updated: "2025-10-23T16:07:04+08:00"
        created_at: "2025-10-23T16:07:04+08:00"
      - page_id: NPAG-06180971
        title: 和蔡爱莲碰头
        blocks:
        - {type: paragraph, text: 改到11月26日的那场两边都觉得没必要，不开了，也不再另约。}
        last_updated: "2025-10-30T15:35:09+08:00"
        created_at: "2025-10-30T15:35:09+08:00"
    contacts:
      contacts:
      - contact_id: c_04124188
        name: 王芷晴
        email: wangzhiqing@hongning.example
        title: 渠道负责人
        department: 泓宁商贸
        phone: "021-0555-1825"
    meeting:
      meetings:
      - meeting_id: MTG-05496045
        topic: 和金振华碰头
        agenda: ""
        host: jinzhenhua@chengzhou.example
        start_time: "2025-08-12T09:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/976353311
        status: ended
        participants:
        - {email: jinzhenhua@chengzhou.example, role: host, status: accepted}
        - {email: jiaqi@shiyujiaju.example, role: attendee, status: accepted}
        created_at: "2025-08-12T09:00:00+08:00"
        updated_at: "2025-08-12T09:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-05496045-1
          url: https://meet.example/recordings/REC-MTG-05496045-1
          created_at: "2025-08-12T09:15:00+08:00"
          duration_minutes: 13
          summary: 对方忙不过来，找了泓霖五金的蔡爱莲搭把手，这位同样可以替那家客户定时间。
    notes:
      notes:
      - note_id: note_06155788
        title: 和金振华的沟通
        participants: [欧阳嘉祺, 金振华]
        content: 说定了，之前改到12月17日的那场，现在定在12月18日（周四）11:30。
        created_at: "2025-10-27T17:37:32+08:00"
    workmail:
      messages:
      - message_id: WMSG-05444494
        from: 王芷晴 <wangzhiqing@hongning.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 专题会日程
        body: |-
          欧阳嘉祺：

          定下来的时间如下，每场90分钟。改期的事金红霞也可以代表我们定。

          质量：11月24日（周一）16:00（预订号BK-22474）
          培训：11月27日（周四）13:00（预订号BK-30801）
          对外沟通：11月28日（周五）12:30（预订号BK-45723）
          明年规划：12月1日（周一）11:30（预订号BK-16943）
          成本：12月3日（周三）14:30（预订号BK-48202）
          人员：12月15日（周一）11:30（预订号BK-62660）
          汇报机制：12月24日（周三）10:30（预订号BK-30072）
          合同：12月29日（周一）9:30（预订号BK-19428）

          有问题的话随时联系。

          王芷晴
          泓宁商贸 渠道负责人
        labels: [INBOX]
        is_read: true
        date: "2025-08-06T09:48:57+08:00"
      - message_id: WMSG-05487695
        from: 金红霞 <jinhongxia@hongning.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 专题会的事
        body: |-
          欧阳嘉祺，你好：

          我们请了澄洲家居用品的金振华来帮忙张罗，时间上您和对方说定的，就等于和我们说定了。

          感谢您的理解。

          金红霞
          泓宁商贸 渠道负责人
        labels: [INBOX]
        is_read: true
        date: "2025-08-11T09:49:02+08:00"
      - message_id: WMSG-05514682
        from: 王芷晴 <wangzhiqing@hongning.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 时间安排
        body: |-
          欧阳嘉祺：

          抱歉打扰了，还望海涵。

          按我们商量的，12月3日那场取消，没什么要谈的了。

          多谢您的信任！

          王芷晴
          泓宁商贸 渠道负责人
        labels: [INBOX]
        is_read: true
        date: "2025-08-14T12:46:47+08:00"
      - message_id: WMSG-05522128
        from: 金红霞 <jinhongxia@hongning.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 改期
        body: |-
          欧阳嘉祺，您好：

          质量那场可否改到11月26日（周三）16:00？您不确认的话就照旧。

          祝好
          金红霞
          泓宁商贸
        labels: [INBOX]
        is_read: true
        date: "2025-08-15T09:27:22+08:00"
      - message_id: WMSG-05549982
        from: 金红霞 <jinhongxia@hongning.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 商量个事
        body: |-
          欧阳嘉祺，

          原定11月28日的那场，换到12月23日（周二）9:00方便吗？等您同意了我再改。

          祝好
          金红霞
          泓宁商贸
        labels: [INBOX]
        is_read: true
        date: "2025-08-18T14:50:13+08:00"
      - message_id: WMSG-05584370
        from: 金红霞 <jinhongxia@hongning.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 商量个事
        body: |-
          欧阳嘉祺，您好：

          原定12月1日的那场，换到12月19日（周五）10:00方便吗？等您同意了我再改。

          祝好
          金红霞
          泓宁商贸
        labels: [INBOX]
        is_read: true
        date: "2025-08-22T14:21:05+08:00"
      - message_id: WMSG-05670208
        from: 王芷晴 <wangzhiqing@hongning.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 专题会的事
        body: |-
          欧阳嘉祺您好，

          合同那场可否改到12月11日（周四）12:00？您不确认的话就照旧。

          感谢支持！

          王芷晴
          泓宁商贸 渠道负责人
        labels: [INBOX]
        is_read: true
        date: "2025-09-01T12:47:38+08:00"
      - message_id: WMSG-05859531
        from: 王芷晴 <wangzhiqing@hongning.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 时间安排
        body: |-
          欧阳嘉祺：

          原定12月15日的那场，换到12月17日（周三）10:00方便吗？等您同意了我再改。

          王芷晴
          泓宁商贸 渠道负责人
        labels: [INBOX]
        is_read: true
        date: "2025-09-23T10:41:39+08:00"
      - message_id: WMSG-05887784
        from: 金红霞 <jinhongxia@hongning.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：改期
        body: |-
          欧阳嘉祺，您好：

          抱歉，那个时间不行，还是不改了。

          谢谢一直以来的关照。

          祝好
          金红霞
          泓宁商贸
        reply_to_message_id: sent_05818540
        labels: [INBOX]
        is_read: true
        date: "2025-09-26T17:10:26+08:00"
      - message_id: WMSG-06230977
        from: 金红霞 <jinhongxia@hongning.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：专题会的事
        body: |-
          欧阳嘉祺，您好：

          那天不行，按您说的时间再往后推整一周可以，您看呢？

          祝好
          金红霞
          泓宁商贸
        reply_to_message_id: sent_05636729
        labels: [INBOX]
        is_read: true
        date: "2025-11-05T10:29:05+08:00"
      sent:
      - message_id: sent_05636729
        to: 金红霞 <jinhongxia@hongning.example>
        subject: 专题会的事
        body: |-
          金红霞，您好！

          我这边临时有事，汇报机制那场能改到12月5日（周五）11:30吗？

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-08-28T15:48:15+08:00"
      - message_id: sent_05680307
        to: 金红霞 <jinhongxia@hongning.example>
        subject: 回复：商量个事
        body: |-
          金红霞，您好！

          可以，就这么定。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        reply_to_message_id: WMSG-05549982
        timestamp: "2025-09-02T16:50:35+08:00"
      - message_id: sent_05697412
        to: 金红霞 <jinhongxia@hongning.example>
        subject: 回复：商量个事
        body: |-
          金红霞，

          没问题，就这个时间。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        reply_to_message_id: WMSG-05584370
        timestamp: "2025-09-04T16:21:38+08:00"
      - message_id: sent_05818540
        to: 金红霞 <jinhongxia@hongning.example>
        subject: 改期
        body: |-
          金红霞您好，

          我这边临时有事，培训那场能改到12月31日（周三）15:30吗？

          拾屿家居
          欧阳嘉祺
          jiaqi@shiyujiaju.example
        timestamp: "2025-09-18T16:49:32+08:00"
      - message_id: sent_05947096
        to: 王芷晴 <wangzhiqing@hongning.example>
        subject: 回复：时间安排
        body: |-
          王芷晴，您好！

          没问题，就这个时间。

          以上，感谢阅读。

          感谢支持
          欧阳嘉祺（拾屿家居）
        reply_to_message_id: WMSG-05859531
        timestamp: "2025-10-03T13:56:09+08:00"
      - message_id: sent_06154411
        to: 金红霞 <jinhongxia@hongning.example>
        subject: 回复：改期
        body: |-
          金红霞，您好！

          可以，就这么定。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        reply_to_message_id: WMSG-05522128
        timestamp: "2025-10-27T13:48:22+08:00"
      - message_id: sent_06274700
        to: 金红霞 <jinhongxia@hongning.example>
        subject: 回复：专题会的事
        body: |-
          金红霞，您好！

          没问题，就这个时间。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        reply_to_message_id: WMSG-06230977
        timestamp: "2025-11-10T11:55:51+08:00"
