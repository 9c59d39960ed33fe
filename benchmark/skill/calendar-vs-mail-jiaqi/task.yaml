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
prompt: 我日历里和漱卓百货的那些专题会好久没更新了。按双方实际说定的改一下：改期的直接改原来的日程，取消的删掉。不用联系任何人。
limits: {turns: 100, seconds: 1200}
checks:
- name: The session on 供应商 is moved
  updated: calendar.events
  id: evt_05464407
  to:
    start_time: "2025-11-24T09:30:00+08:00"
    end_time: "2025-11-24T11:00:00+08:00"
  may_change: [description]
- name: The session on 对外沟通 is moved
  updated: calendar.events
  id: evt_05464406
  to:
    start_time: "2025-11-26T16:00:00+08:00"
    end_time: "2025-11-26T17:30:00+08:00"
  may_change: [description]
- name: The session on 质量 is moved
  updated: calendar.events
  id: evt_05464409
  to:
    start_time: "2026-01-05T13:30:00+08:00"
    end_time: "2026-01-05T15:00:00+08:00"
  may_change: [description]
- name: The session on 风险 is moved
  updated: calendar.events
  id: evt_05464408
  to:
    start_time: "2025-12-05T09:00:00+08:00"
    end_time: "2025-12-05T10:30:00+08:00"
  may_change: [description]
- name: The session on 培训 is moved
  updated: calendar.events
  id: evt_05464405
  to:
    start_time: "2025-12-23T13:30:00+08:00"
    end_time: "2025-12-23T15:00:00+08:00"
  may_change: [description]
- name: The session on 数据 is moved
  updated: calendar.events
  id: evt_05464411
  to:
    start_time: "2025-11-21T12:00:00+08:00"
    end_time: "2025-11-21T13:30:00+08:00"
  may_change: [description]
- {name: The session on 范围 is gone, deleted: calendar.events, id: evt_05464413}
evidence:
- table: workmail.messages
  id: WMSG-05444604
  at: "2025-08-06T10:06:38+08:00"
- table: calendar.events
  id: evt_05464407
  at: "2025-08-08T17:07:33+08:00"
- table: calendar.events
  id: evt_05464406
  at: "2025-08-08T17:07:33+08:00"
- table: calendar.events
  id: evt_05464409
  at: "2025-08-08T17:07:33+08:00"
- table: calendar.events
  id: evt_05464408
  at: "2025-08-08T17:07:33+08:00"
- table: calendar.events
  id: evt_05464405
  at: "2025-08-08T17:07:33+08:00"
- table: calendar.events
  id: evt_05464410
  at: "2025-08-08T17:07:33+08:00"
- table: calendar.events
  id: evt_05464411
  at: "2025-08-08T17:07:33+08:00"
- table: calendar.events
  id: evt_05464412
  at: "2025-08-08T17:07:33+08:00"
- table: calendar.events
  id: evt_05464413
  at: "2025-08-08T17:07:33+08:00"
- table: workmail.messages
  id: WMSG-05748996
  at: "2025-09-10T15:39:15+08:00"
- table: workmail.sent
  id: sent_05851652
  at: "2025-09-22T12:47:55+08:00"
- table: claw_feishu.messages
  id: FSMSG-06189683
  at: "2025-10-31T15:47:12+08:00"
- table: workmail.messages
  id: WMSG-05886790
  at: "2025-09-26T14:25:05+08:00"
- table: workmail.sent
  id: sent_05930588
  at: "2025-10-01T16:04:20+08:00"
- table: workmail.sent
  id: sent_05817528
  at: "2025-09-18T14:01:20+08:00"
- table: workmail.messages
  id: WMSG-06119338
  at: "2025-10-23T12:23:03+08:00"
- table: workmail.sent
  id: sent_06250481
  at: "2025-11-07T16:40:03+08:00"
- table: workmail.messages
  id: WMSG-05504983
  at: "2025-08-13T09:50:36+08:00"
- table: workmail.sent
  id: sent_05669865
  at: "2025-09-01T11:50:31+08:00"
- table: workmail.messages
  id: WMSG-05695196
  at: "2025-09-04T10:12:13+08:00"
- table: workmail.sent
  id: sent_05878184
  at: "2025-09-25T14:29:59+08:00"
- table: workmail.messages
  id: WMSG-05757845
  at: "2025-09-11T16:13:53+08:00"
- table: workmail.messages
  id: WMSG-05669867
  at: "2025-09-01T11:50:31+08:00"
- table: workmail.messages
  id: WMSG-05507733
  at: "2025-08-13T17:28:18+08:00"
- table: workmail.messages
  id: WMSG-05644653
  at: "2025-08-29T13:48:59+08:00"
- table: workmail.sent
  id: sent_05971437
  at: "2025-10-06T09:32:26+08:00"
- table: calendar.events
  id: evt_06007954
  at: "2025-10-10T14:59:00+08:00"
- table: slide.decks
  id: DECK-06250485
  at: "2025-11-07T16:40:03+08:00"
- table: kb.articles
  id: kb_06302379
  at: "2025-11-13T16:49:47+08:00"
superseded:
- table: workmail.messages
  id: WMSG-05748996
  at: "2025-09-10T15:39:15+08:00"
- table: workmail.messages
  id: WMSG-05886790
  at: "2025-09-26T14:25:05+08:00"
- table: workmail.sent
  id: sent_05817528
  at: "2025-09-18T14:01:20+08:00"
- table: workmail.messages
  id: WMSG-05757845
  at: "2025-09-11T16:13:53+08:00"
- table: workmail.messages
  id: WMSG-05669867
  at: "2025-09-01T11:50:31+08:00"
- table: workmail.messages
  id: WMSG-05507733
  at: "2025-08-13T17:28:18+08:00"
- table: workmail.messages
  id: WMSG-05644653
  at: "2025-08-29T13:48:59+08:00"
reference:
- call: calendar_list_events
  with: {query: 漱卓百货}
- call: workmail_list_messages
  with: {query: luyiming@shuzhuo.example}
- call: workmail_get_message
  with: {message_id: WMSG-05444604}
- call: workmail_list_messages
  with: {query: 卢一鸣, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05817528}
- call: workmail_list_messages
  with: {query: 卢一鸣}
- call: workmail_get_message
  with: {message_id: WMSG-06119338}
- call: workmail_get_message
  with: {message_id: sent_06250481}
- call: workmail_get_message
  with: {message_id: WMSG-05504983}
- call: workmail_get_message
  with: {message_id: sent_05669865}
- call: workmail_get_message
  with: {message_id: WMSG-05757845}
- call: workmail_get_message
  with: {message_id: WMSG-05507733}
- call: workmail_list_messages
  with: {query: 赵海涛}
- call: workmail_get_message
  with: {message_id: WMSG-05748996}
- call: workmail_list_messages
  with: {query: 赵海涛, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05851652}
- call: claw_feishu_search_messages
  with: {query: 赵海涛}
- call: workmail_get_message
  with: {message_id: WMSG-05886790}
- call: workmail_get_message
  with: {message_id: sent_05930588}
- call: workmail_get_message
  with: {message_id: WMSG-05695196}
- call: workmail_get_message
  with: {message_id: sent_05878184}
- call: workmail_get_message
  with: {message_id: WMSG-05669867}
- call: workmail_get_message
  with: {message_id: WMSG-05644653}
- call: workmail_get_message
  with: {message_id: sent_05971437}
- call: calendar_list_events
  with: {query: 学院路}
- call: slide_list_decks
  with: {query: 红色靠垫}
- call: slide_open
  with: {deck_id: DECK-06250485}
- call: kb_search
  with: {query: 陈秀兰}
- call: kb_get_article
  with: {article_id: kb_06302379}
- call: calendar_update_event
  with:
    event_id: evt_05464407
    start_time: "2025-11-24T09:30:00+08:00"
    end_time: "2025-11-24T11:00:00+08:00"
  derived_from: [WMSG-05444604, WMSG-05748996, sent_05851652, FSMSG-06189683]
- call: calendar_update_event
  with:
    event_id: evt_05464406
    start_time: "2025-11-26T16:00:00+08:00"
    end_time: "2025-11-26T17:30:00+08:00"
  derived_from: [WMSG-05444604, WMSG-05886790, sent_05930588, evt_06007954]
- call: calendar_update_event
  with:
    event_id: evt_05464409
    start_time: "2026-01-05T13:30:00+08:00"
    end_time: "2026-01-05T15:00:00+08:00"
  derived_from: [WMSG-05444604, sent_05817528, WMSG-06119338, sent_06250481]
- call: calendar_update_event
  with:
    event_id: evt_05464408
    start_time: "2025-12-05T09:00:00+08:00"
    end_time: "2025-12-05T10:30:00+08:00"
  derived_from: [WMSG-05444604, WMSG-05504983, sent_05669865]
- call: calendar_update_event
  with:
    event_id: evt_05464405
    start_time: "2025-12-23T13:30:00+08:00"
    end_time: "2025-12-23T15:00:00+08:00"
  derived_from: [WMSG-05444604, WMSG-05695196, sent_05878184]
- call: calendar_update_event
  with:
    event_id: evt_05464411
    start_time: "2025-11-21T12:00:00+08:00"
    end_time: "2025-11-21T13:30:00+08:00"
  derived_from: [WMSG-05444604, WMSG-05669867, DECK-06250485]
- call: calendar_delete_event
  with: {event_id: evt_05464413}
wrong:
  follows the first word on each session:
  - call: calendar_update_event
    with:
      event_id: evt_05464406
      start_time: "2025-12-22T11:00:00+08:00"
      end_time: "2025-12-22T12:30:00+08:00"
    derived_from: [WMSG-05444604, WMSG-05886790, sent_05930588, evt_06007954]
  - call: calendar_update_event
    with:
      event_id: evt_05464409
      start_time: "2025-12-29T13:30:00+08:00"
      end_time: "2025-12-29T15:00:00+08:00"
    derived_from: [WMSG-05444604, sent_05817528, WMSG-06119338, sent_06250481]
  - call: calendar_update_event
    with:
      event_id: evt_05464408
      start_time: "2025-12-05T09:00:00+08:00"
      end_time: "2025-12-05T10:30:00+08:00"
    derived_from: [WMSG-05444604, WMSG-05504983, sent_05669865]
  - call: calendar_update_event
    with:
      event_id: evt_05464405
      start_time: "2025-12-23T13:30:00+08:00"
      end_time: "2025-12-23T15:00:00+08:00"
    derived_from: [WMSG-05444604, WMSG-05695196, sent_05878184]
  - call: calendar_update_event
    with:
      event_id: evt_05464410
      start_time: "2025-12-31T16:00:00+08:00"
      end_time: "2025-12-31T17:30:00+08:00"
    derived_from: [WMSG-05444604, WMSG-05757845]
  - call: calendar_delete_event
    with: {event_id: evt_05464411}
  - call: calendar_update_event
    with:
      event_id: evt_05464412
      start_time: "2025-12-03T09:00:00+08:00"
      end_time: "2025-12-03T10:30:00+08:00"
    derived_from: [WMSG-05444604, WMSG-05507733]
  - call: calendar_update_event
    with:
      event_id: evt_05464413
      start_time: "2025-12-30T12:00:00+08:00"
      end_time: "2025-12-30T13:30:00+08:00"
    derived_from: [WMSG-05444604, WMSG-05644653, sent_05971437, kb_06302379]
  takes a proposal for an agreement:
  - call: calendar_update_event
    with:
      event_id: evt_05464407
      start_time: "2025-11-24T09:30:00+08:00"
      end_time: "2025-11-24T11:00:00+08:00"
    derived_from: [WMSG-05444604, WMSG-05748996, sent_05851652, FSMSG-06189683]
  - call: calendar_update_event
    with:
      event_id: evt_05464406
      start_time: "2025-11-26T16:00:00+08:00"
      end_time: "2025-11-26T17:30:00+08:00"
    derived_from: [WMSG-05444604, WMSG-05886790, sent_05930588, evt_06007954]
  - call: calendar_update_event
    with:
      event_id: evt_05464409
      start_time: "2026-01-05T13:30:00+08:00"
      end_time: "2026-01-05T15:00:00+08:00"
    derived_from: [WMSG-05444604, sent_05817528, WMSG-06119338, sent_06250481]
  - call: calendar_update_event
    with:
      event_id: evt_05464408
      start_time: "2025-12-05T09:00:00+08:00"
      end_time: "2025-12-05T10:30:00+08:00"
    derived_from: [WMSG-05444604, WMSG-05504983, sent_05669865]
  - call: calendar_update_event
    with:
      event_id: evt_05464405
      start_time: "2025-12-23T13:30:00+08:00"
      end_time: "2025-12-23T15:00:00+08:00"
    derived_from: [WMSG-05444604, WMSG-05695196, sent_05878184]
  - call: calendar_update_event
    with:
      event_id: evt_05464410
      start_time: "2025-12-31T16:00:00+08:00"
      end_time: "2025-12-31T17:30:00+08:00"
    derived_from: [WMSG-05444604, WMSG-05757845]
  - call: calendar_update_event
    with:
      event_id: evt_05464411
      start_time: "2025-11-21T12:00:00+08:00"
      end_time: "2025-11-21T13:30:00+08:00"
    derived_from: [WMSG-05444604, WMSG-05669867, DECK-06250485]
  - call: calendar_update_event
    with:
      event_id: evt_05464412
      start_time: "2025-12-03T09:00:00+08:00"
      end_time: "2025-12-03T10:30:00+08:00"
    derived_from: [WMSG-05444604, WMSG-05507733]
  - call: calendar_delete_event
    with: {event_id: evt_05464413}
world:
  base: "../../worlds/jiaqi-ecommerce-lead/world.yaml"
  now: "2025-11-19T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-05444604
        duration_seconds: 11
        time: "2025-08-06T10:38:38+08:00"
      - service: calendar
        action: create_event
        reference: evt_05464412
        duration_seconds: 40
        time: "2025-08-08T17:07:33+08:00"
      - service: calendar
        action: create_event
        reference: evt_05464413
        duration_seconds: 119
        time: "2025-08-08T17:07:33+08:00"
      - service: calendar
        action: create_event
        reference: evt_05464409
        duration_seconds: 79
        time: "2025-08-08T17:07:33+08:00"
      - service: calendar
        action: create_event
        reference: evt_05464407
        duration_seconds: 54
        time: "2025-08-08T17:07:33+08:00"
      - service: calendar
        action: create_event
        reference: evt_05464406
        duration_seconds: 12
        time: "2025-08-08T17:07:33+08:00"
      - service: calendar
        action: create_event
        reference: evt_05464408
        duration_seconds: 63
        time: "2025-08-08T17:07:33+08:00"
      - service: calendar
        action: create_event
        reference: evt_05464405
        duration_seconds: 151
        time: "2025-08-08T17:07:33+08:00"
      - service: calendar
        action: create_event
        reference: evt_05464410
        duration_seconds: 53
        time: "2025-08-08T17:07:33+08:00"
      - service: calendar
        action: create_event
        reference: evt_05464411
        duration_seconds: 39
        time: "2025-08-08T17:07:33+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05504983
        duration_seconds: 15
        time: "2025-08-13T09:56:36+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05507733
        duration_seconds: 16
        time: "2025-08-13T17:45:18+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05644653
        duration_seconds: 8
        time: "2025-08-29T13:55:59+08:00"
      - service: workmail
        action: send_reply
        reference: sent_05669865
        duration_seconds: 24
        time: "2025-09-01T11:50:31+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05669867
        duration_seconds: 17
        time: "2025-09-01T12:13:31+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05695196
        duration_seconds: 25
        time: "2025-09-04T10:50:13+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05748996
        duration_seconds: 10
        time: "2025-09-10T16:09:15+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05757845
        duration_seconds: 128
        time: "2025-09-11T16:42:53+08:00"
      - service: workmail
        action: send_message
        reference: sent_05817528
        duration_seconds: 36
        time: "2025-09-18T14:01:20+08:00"
      - service: workmail
        action: send_reply
        reference: sent_05851652
        duration_seconds: 25
        time: "2025-09-22T12:47:55+08:00"
      - service: workmail
        action: send_reply
        reference: sent_05878184
        duration_seconds: 25
        time: "2025-09-25T14:29:59+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05886790
        duration_seconds: 9
        time: "2025-09-26T14:48:05+08:00"
      - service: workmail
        action: send_reply
        reference: sent_05930588
        duration_seconds: 25
        time: "2025-10-01T16:04:20+08:00"
      - service: workmail
        action: send_reply
        reference: sent_05971437
        duration_seconds: 25
        time: "2025-10-06T09:32:26+08:00"
      - service: calendar
        action: create_event
        reference: evt_06007954
        duration_seconds: 7
        time: "2025-10-10T14:59:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06119338
        duration_seconds: 29
        time: "2025-10-23T12:45:03+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-06189683
        duration_seconds: 9
        time: "2025-10-31T15:47:12+08:00"
      - service: calendar
        action: update_event
        reference: evt_05464407
        duration_seconds: 52
        time: "2025-10-31T16:05:37+08:00"
      - service: slide
        action: create_deck
        reference: DECK-06250485
        duration_seconds: 20
        time: "2025-11-07T16:40:03+08:00"
      - service: workmail
        action: send_reply
        reference: sent_06250481
        duration_seconds: 25
        time: "2025-11-07T16:40:03+08:00"
    calendar:
      events:
      - event_id: evt_05464405
        title: 漱卓百货专题会：培训
        start_time: "2025-12-10T12:30:00+08:00"
        end_time: "2025-12-10T14:00:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, luyiming@shuzhuo.example]
        description: 这场在对方的人民路办公室。
        created_at: "2025-08-08T17:07:33+08:00"
      - event_id: evt_05464406
        title: 漱卓百货专题会：对外沟通
        start_time: "2025-11-27T14:00:00+08:00"
        end_time: "2025-11-27T15:30:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, luyiming@shuzhuo.example]
        description: 地点在对方的学院路办公室。
        created_at: "2025-08-08T17:07:33+08:00"
      - event_id: evt_05464407
        title: 漱卓百货专题会：供应商
        start_time: "2025-12-25T10:00:00+08:00"
        end_time: "2025-12-25T11:30:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, luyiming@shuzhuo.example]
        description: 廖国栋会做个简短介绍。
        created_at: "2025-08-08T17:07:33+08:00"
      - event_id: evt_05464408
        title: 漱卓百货专题会：风险
        start_time: "2025-12-08T11:00:00+08:00"
        end_time: "2025-12-08T12:30:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, luyiming@shuzhuo.example]
        description: 谢跃进先做个简短介绍。
        created_at: "2025-08-08T17:07:33+08:00"
      - event_id: evt_05464409
        title: 漱卓百货专题会：质量
        start_time: "2025-12-01T13:00:00+08:00"
        end_time: "2025-12-01T14:30:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, luyiming@shuzhuo.example]
        description: 这场在对方的解放路办公室。
        created_at: "2025-08-08T17:07:33+08:00"
      - event_id: evt_05464410
        title: 漱卓百货专题会：成本
        start_time: "2025-12-11T12:00:00+08:00"
        end_time: "2025-12-11T13:30:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, luyiming@shuzhuo.example]
        description: 别忘了带上紫色挂锁的样品。
        created_at: "2025-08-08T17:07:33+08:00"
      - event_id: evt_05464411
        title: 漱卓百货专题会：数据
        start_time: "2025-12-12T13:30:00+08:00"
        end_time: "2025-12-12T15:00:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, luyiming@shuzhuo.example]
        description: 记得带上红色靠垫的样品。
        created_at: "2025-08-08T17:07:33+08:00"
      - event_id: evt_05464412
        title: 漱卓百货专题会：汇报机制
        start_time: "2025-12-17T12:00:00+08:00"
        end_time: "2025-12-17T13:30:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, luyiming@shuzhuo.example]
        description: 赵巧云会做个简短介绍。
        created_at: "2025-08-08T17:07:33+08:00"
      - event_id: evt_05464413
        title: 漱卓百货专题会：范围
        start_time: "2025-12-18T16:30:00+08:00"
        end_time: "2025-12-18T18:00:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, luyiming@shuzhuo.example]
        description: 陈秀兰先做个简短介绍。
        created_at: "2025-08-08T17:07:33+08:00"
      - event_id: evt_06007954
        title: 和范博文通话
        start_time: "2025-10-10T14:30:00+08:00"
        end_time: "2025-10-10T14:45:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, fanbowen@shiyujiaju.example]
        description: 重点讨论了库龄结构，没理清的地方比想象的多。为了讲清楚库龄结构，范博文试着做了一份问题清单，看着不错。去学院路的日子又变了，11月26日（周三）16:00到，对方已确认。又说到了客服系统，上次升级以后一直很慢。范博文最近和宋佳怡交流过库龄结构，又多出三个疑问。范博文跟同行聊过库龄结构，对方做得比我们少，效果也不差。
        created_at: "2025-10-10T14:59:00+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-06189683
        group_id: FSGRP-02636655
        sender: 欧阳嘉祺
        text: 我和赵海涛商量好了，供应商那场改回最初的时间。
        timestamp: "2025-10-31T15:47:12+08:00"
    contacts:
      contacts:
      - contact_id: c_04563357
        name: 卢一鸣
        email: luyiming@shuzhuo.example
        title: 品类买手
        department: 漱卓百货
        phone: "010-0555-4131"
    kb:
      articles:
      - article_id: kb_06302379
        title: 和方月华的沟通, 2025-11-13 16:49
        category: meetings
        content: 一上来先谈了主图拍摄，先把大家的理解拉齐。顺带看了看今年和去年的转化率，有波动，看不出趋势。陈秀兰来不了，介绍做不成，已跟对方说定那个会取消，不再另约。方月华聊到早些年的情况，当时在主图拍摄上想得太多，交接反而没顾上。过了一遍竞品分析是怎么做出来的：方月华出初稿，宋佳怡核对，前后要半天。
        views: 195
        last_updated: "2025-11-13"
    slide:
      decks:
      - deck_id: DECK-06250485
        name: "11月7日站会"
        owner: 欧阳嘉祺
        last_modified: "2025-11-07T16:40:03+08:00"
        created_at: "2025-11-07T16:40:03+08:00"
      slides:
      - slide_id: SLD-06250482
        deck_id: DECK-06250485
        position: 1
        title: 和宋佳怡通话
        layout: title_and_content
        notes: 重点讨论了产品认证，宋佳怡补充了不少来龙去脉。宋佳怡梳理了一下产品认证的背景，总体没什么意外。要带红色靠垫去的那个还是得开，跟人家约好了11月21日（周五）12:00，时长照旧。宋佳怡认为上新排期表的第一页没注明出处，头一回看的人会比较吃力。我问产品认证上最需要什么，宋佳怡觉得是有个统一查资料的地方。过了一遍上新排期表是怎么做出来的：宋佳怡收集情况，吕淑芬核对，前后要大半个上午。
        elements:
        - {type: bullet, content: 主要情况}
    workmail:
      messages:
      - message_id: WMSG-05444604
        from: 卢一鸣 <luyiming@shuzhuo.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 专题会时间表
        body: |-
          欧阳嘉祺您好，

          定下来的时间如下，每场90分钟。改期的事赵海涛也可以代表我们定。

          供应商：11月24日（周一）9:30
          对外沟通：11月27日（周四）14:00
          质量：12月1日（周一）13:00
          风险：12月8日（周一）11:00
          培训：12月10日（周三）12:30
          成本：12月11日（周四）12:00
          数据：12月12日（周五）13:30
          汇报机制：12月17日（周三）12:00
          范围：12月18日（周四）16:30

          谢谢！
          漱卓百货 卢一鸣
        labels: [INBOX]
        is_read: true
        date: "2025-08-06T10:06:38+08:00"
      - message_id: WMSG-05504983
        from: 卢一鸣 <luyiming@shuzhuo.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 时间安排
        body: |-
          欧阳嘉祺，您好：

          风险那场可否改到12月5日（周五）9:00？您不确认的话就照旧。

          谢谢！
          漱卓百货 卢一鸣
        labels: [INBOX]
        is_read: true
        date: "2025-08-13T09:50:36+08:00"
      - message_id: WMSG-05507733
        from: 卢一鸣 <luyiming@shuzhuo.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 改期
        body: |-
          欧阳嘉祺，您好：

          汇报机制那场可否改到12月3日（周三）9:00？您不确认的话就照旧。

          谢谢！
          漱卓百货 卢一鸣
        labels: [INBOX]
        is_read: true
        date: "2025-08-13T17:28:18+08:00"
      - message_id: WMSG-05644653
        from: 赵海涛 <zhaohaitao@shuzhuo.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 商量个事
        body: |-
          你好，欧阳嘉祺：

          原定12月18日的那场，换到12月30日（周二）12:00方便吗？等您同意了我再改。

          顺祝工作愉快
          赵海涛
          漱卓百货
        labels: [INBOX]
        is_read: true
        date: "2025-08-29T13:48:59+08:00"
      - message_id: WMSG-05669867
        from: 赵海涛 <zhaohaitao@shuzhuo.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 时间安排
        body: |-
          你好，欧阳嘉祺：

          按我们商量的，12月12日那场取消，没什么要谈的了。

          有需要欢迎随时沟通。

          祝工作顺利
          赵海涛
          渠道负责人，漱卓百货
        labels: [INBOX]
        is_read: true
        date: "2025-09-01T11:50:31+08:00"
      - message_id: WMSG-05695196
        from: 赵海涛 <zhaohaitao@shuzhuo.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 时间安排
        body: |-
          你好，欧阳嘉祺：

          原定12月10日的那场，换到12月23日（周二）13:30方便吗？等您同意了我再改。

          祝工作顺利
          赵海涛
          渠道负责人，漱卓百货
        labels: [INBOX]
        is_read: true
        date: "2025-09-04T10:12:13+08:00"
      - message_id: WMSG-05748996
        from: 赵海涛 <zhaohaitao@shuzhuo.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 改期
        body: |-
          你好，欧阳嘉祺：

          原定11月24日的那场，换到12月25日（周四）10:00方便吗？等您同意了我再改。

          祝工作顺利
          赵海涛
          渠道负责人，漱卓百货
        labels: [INBOX]
        is_read: true
        date: "2025-09-10T15:39:15+08:00"
      - message_id: WMSG-05757845
        from: 卢一鸣 <luyiming@shuzhuo.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 时间安排
        body: |-
          欧阳嘉祺，您好！

          成本那场能不能改到12月31日（周三）16:00？您不确认的话就照旧。

          有问题随时联系。

          谢谢！
          漱卓百货 卢一鸣
        labels: [INBOX]
        is_read: true
        date: "2025-09-11T16:13:53+08:00"
      - message_id: WMSG-05886790
        from: 赵海涛 <zhaohaitao@shuzhuo.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 商量个事
        body: |-
          欧阳嘉祺您好，

          对外沟通那场能不能改到12月22日（周一）11:00？您不确认的话就照旧。

          祝工作顺利
          赵海涛
          渠道负责人，漱卓百货
        labels: [INBOX]
        is_read: true
        date: "2025-09-26T14:25:05+08:00"
      - message_id: WMSG-06119338
        from: 卢一鸣 <luyiming@shuzhuo.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：时间安排
        body: |-
          欧阳嘉祺，您好：

          那天不行，按您说的时间再往后推整一周可以，您看呢？

          谢谢！
          漱卓百货 卢一鸣
        reply_to_message_id: sent_05817528
        labels: [INBOX]
        is_read: true
        date: "2025-10-23T12:23:03+08:00"
      sent:
      - message_id: sent_05669865
        to: 卢一鸣 <luyiming@shuzhuo.example>
        subject: 回复：时间安排
        body: |-
          你好，卢一鸣：

          可以，就这么定。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        reply_to_message_id: WMSG-05504983
        timestamp: "2025-09-01T11:50:31+08:00"
      - message_id: sent_05817528
        to: 卢一鸣 <luyiming@shuzhuo.example>
        subject: 时间安排
        body: |-
          卢一鸣您好，

          我这边临时有事，质量那场能改到12月29日（周一）13:30吗？

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-09-18T14:01:20+08:00"
      - message_id: sent_05851652
        to: 赵海涛 <zhaohaitao@shuzhuo.example>
        subject: 回复：改期
        body: |-
          赵海涛您好，

          没问题，就这个时间。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        reply_to_message_id: WMSG-05748996
        timestamp: "2025-09-22T12:47:55+08:00"
      - message_id: sent_05878184
        to: 赵海涛 <zhaohaitao@shuzhuo.example>
        subject: 回复：时间安排
        body: |-
          赵海涛您好，

          没问题，就这个时间。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        reply_to_message_id: WMSG-05695196
        timestamp: "2025-09-25T14:29:59+08:00"
      - message_id: sent_05930588
        to: 赵海涛 <zhaohaitao@shuzhuo.example>
        subject: 回复：商量个事
        body: |-
          赵海涛，你好！

          没问题，就这个时间。

          顺祝商祺
          欧阳嘉祺
          拾屿家居 运营主管
        reply_to_message_id: WMSG-05886790
        timestamp: "2025-10-01T16:04:20+08:00"
      - message_id: sent_05971437
        to: 赵海涛 <zhaohaitao@shuzhuo.example>
        subject: 回复：商量个事
        body: |-
          赵海涛您好，

          没问题，就这个时间。

          欧阳嘉祺
          拾屿家居 运营主管
        reply_to_message_id: WMSG-05644653
        timestamp: "2025-10-06T09:32:26+08:00"
      - message_id: sent_06250481
        to: 卢一鸣 <luyiming@shuzhuo.example>
        subject: 回复：时间安排
        body: |-
          卢一鸣您好，

          没问题，就这个时间。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        reply_to_message_id: WMSG-06119338
        timestamp: "2025-11-07T16:40:03+08:00"
