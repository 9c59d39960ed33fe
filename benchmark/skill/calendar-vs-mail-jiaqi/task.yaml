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
  id: evt_05464406
  to:
    start_time: "2025-11-24T12:00:00+08:00"
    end_time: "2025-11-24T13:30:00+08:00"
  may_change: [description]
- name: The session on 对外沟通 is moved
  updated: calendar.events
  id: evt_05464407
  to:
    start_time: "2025-11-26T16:30:00+08:00"
    end_time: "2025-11-26T18:00:00+08:00"
  may_change: [description]
- name: The session on 质量 is moved
  updated: calendar.events
  id: evt_05464408
  to:
    start_time: "2026-01-05T09:00:00+08:00"
    end_time: "2026-01-05T10:30:00+08:00"
  may_change: [description]
- name: The session on 风险 is moved
  updated: calendar.events
  id: evt_05464409
  to:
    start_time: "2025-12-05T09:30:00+08:00"
    end_time: "2025-12-05T11:00:00+08:00"
  may_change: [description]
- name: The session on 培训 is moved
  updated: calendar.events
  id: evt_05464410
  to:
    start_time: "2025-12-23T12:00:00+08:00"
    end_time: "2025-12-23T13:30:00+08:00"
  may_change: [description]
- {name: The session on 成本 is gone, deleted: calendar.events, id: evt_05464405}
- name: The session on 数据 is moved
  updated: calendar.events
  id: evt_05464411
  to:
    start_time: "2025-11-21T09:00:00+08:00"
    end_time: "2025-11-21T10:30:00+08:00"
  may_change: [description]
- {name: The session on 范围 is gone, deleted: calendar.events, id: evt_05464413}
evidence:
- table: workmail.messages
  id: WMSG-05444604
  at: "2025-08-06T10:06:38+08:00"
- table: calendar.events
  id: evt_05464406
  at: "2025-08-08T17:07:33+08:00"
- table: calendar.events
  id: evt_05464407
  at: "2025-08-08T17:07:33+08:00"
- table: calendar.events
  id: evt_05464408
  at: "2025-08-08T17:07:33+08:00"
- table: calendar.events
  id: evt_05464409
  at: "2025-08-08T17:07:33+08:00"
- table: calendar.events
  id: evt_05464410
  at: "2025-08-08T17:07:33+08:00"
- table: calendar.events
  id: evt_05464405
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
  id: WMSG-05514515
  at: "2025-08-14T12:19:12+08:00"
- table: workmail.sent
  id: sent_05859845
  at: "2025-09-23T11:33:27+08:00"
- table: workmail.messages
  id: WMSG-05799804
  at: "2025-09-16T12:46:44+08:00"
- table: workmail.sent
  id: sent_06049951
  at: "2025-10-15T11:38:30+08:00"
- table: workmail.sent
  id: sent_05817532
  at: "2025-09-18T14:01:20+08:00"
- table: workmail.messages
  id: WMSG-06119342
  at: "2025-10-23T12:23:03+08:00"
- table: workmail.sent
  id: sent_06250485
  at: "2025-11-07T16:40:03+08:00"
- table: workmail.messages
  id: WMSG-05800878
  at: "2025-09-16T15:46:07+08:00"
- table: workmail.sent
  id: sent_05808700
  at: "2025-09-17T13:29:51+08:00"
- table: workmail.messages
  id: WMSG-05504988
  at: "2025-08-13T09:50:36+08:00"
- table: workmail.messages
  id: WMSG-05810056
  at: "2025-09-17T17:15:47+08:00"
- table: workmail.messages
  id: WMSG-05739268
  at: "2025-09-09T12:37:37+08:00"
- table: workmail.sent
  id: sent_05767015
  at: "2025-09-12T17:42:21+08:00"
- table: workmail.sent
  id: sent_06190156
  at: "2025-10-31T17:05:20+08:00"
- table: meeting.meetings
  id: MTG-05948205
  at: "2025-10-03T17:00:00+08:00"
- table: calendar.events
  id: evt_05997241
  at: "2025-10-09T09:12:49+08:00"
- table: gmail.messages
  id: MSG-05810056
  at: "2025-09-17T17:15:47+08:00"
- table: claw_feishu.docs
  id: FSDOC-06250508
  at: "2025-11-07T16:44:04+08:00"
- table: todo.tasks
  id: todo_06112646
  at: "2025-10-22T17:47:47+08:00"
superseded:
- table: workmail.messages
  id: WMSG-05514515
  at: "2025-08-14T12:19:12+08:00"
- table: workmail.messages
  id: WMSG-05799804
  at: "2025-09-16T12:46:44+08:00"
- table: workmail.sent
  id: sent_05817532
  at: "2025-09-18T14:01:20+08:00"
- table: workmail.messages
  id: WMSG-05504988
  at: "2025-08-13T09:50:36+08:00"
- table: workmail.messages
  id: WMSG-05810056
  at: "2025-09-17T17:15:47+08:00"
- table: workmail.messages
  id: WMSG-05739268
  at: "2025-09-09T12:37:37+08:00"
reference:
- call: calendar_list_events
  with: {query: 漱卓百货}
- call: workmail_list_messages
  with: {query: luyiming@shuzhuo.example}
- call: workmail_get_message
  with: {message_id: WMSG-05444604}
- call: workmail_list_messages
  with: {query: 卢一鸣}
- call: workmail_get_message
  with: {message_id: WMSG-05514515}
- call: workmail_list_messages
  with: {query: 卢一鸣, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05859845}
- call: workmail_get_message
  with: {message_id: sent_05817532}
- call: workmail_get_message
  with: {message_id: WMSG-06119342}
- call: workmail_get_message
  with: {message_id: sent_06250485}
- call: workmail_get_message
  with: {message_id: WMSG-05800878}
- call: workmail_get_message
  with: {message_id: sent_05808700}
- call: workmail_get_message
  with: {message_id: WMSG-05504988}
- call: workmail_get_message
  with: {message_id: WMSG-05739268}
- call: workmail_get_message
  with: {message_id: sent_05767015}
- call: workmail_list_messages
  with: {query: 赵海涛}
- call: workmail_get_message
  with: {message_id: WMSG-05799804}
- call: workmail_list_messages
  with: {query: 赵海涛, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06049951}
- call: workmail_get_message
  with: {message_id: WMSG-05810056}
- call: workmail_list_messages
  with: {query: 桂川县, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06190156}
- call: meeting_list
  with: {query: 天台粉刷}
- call: meeting_get
  with: {meeting_id: MTG-05948205}
- call: calendar_list_events
  with: {query: 石板模型}
- call: gmail_list_messages
  with: {query: 张润泽}
- call: gmail_get_message
  with: {message_id: MSG-05810056}
- call: claw_feishu_list_docs
  with: {query: 常驻经济师}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-06250508}
- call: todo_list_tasks
  with: {query: 徒步队开放夜}
- call: calendar_update_event
  with:
    event_id: evt_05464406
    start_time: "2025-11-24T12:00:00+08:00"
    end_time: "2025-11-24T13:30:00+08:00"
  derived_from: [WMSG-05444604, WMSG-05514515, sent_05859845, MTG-05948205]
- call: calendar_update_event
  with:
    event_id: evt_05464407
    start_time: "2025-11-26T16:30:00+08:00"
    end_time: "2025-11-26T18:00:00+08:00"
  derived_from: [WMSG-05444604, WMSG-05799804, sent_06049951, sent_06190156]
- call: calendar_update_event
  with:
    event_id: evt_05464408
    start_time: "2026-01-05T09:00:00+08:00"
    end_time: "2026-01-05T10:30:00+08:00"
  derived_from: [WMSG-05444604, sent_05817532, WMSG-06119342, sent_06250485]
- call: calendar_update_event
  with:
    event_id: evt_05464409
    start_time: "2025-12-05T09:30:00+08:00"
    end_time: "2025-12-05T11:00:00+08:00"
  derived_from: [WMSG-05444604, FSDOC-06250508]
- call: calendar_update_event
  with:
    event_id: evt_05464410
    start_time: "2025-12-23T12:00:00+08:00"
    end_time: "2025-12-23T13:30:00+08:00"
  derived_from: [WMSG-05444604, WMSG-05800878, sent_05808700]
- call: calendar_delete_event
  with: {event_id: evt_05464405}
- call: calendar_update_event
  with:
    event_id: evt_05464411
    start_time: "2025-11-21T09:00:00+08:00"
    end_time: "2025-11-21T10:30:00+08:00"
  derived_from: [WMSG-05444604, WMSG-05504988, evt_05997241]
- call: calendar_delete_event
  with: {event_id: evt_05464413}
wrong:
  follows the first word on each session:
  - call: calendar_update_event
    with:
      event_id: evt_05464407
      start_time: "2025-12-22T10:00:00+08:00"
      end_time: "2025-12-22T11:30:00+08:00"
    derived_from: [WMSG-05444604, WMSG-05799804, sent_06049951, sent_06190156]
  - call: calendar_update_event
    with:
      event_id: evt_05464408
      start_time: "2025-12-29T09:00:00+08:00"
      end_time: "2025-12-29T10:30:00+08:00"
    derived_from: [WMSG-05444604, sent_05817532, WMSG-06119342, sent_06250485]
  - call: calendar_update_event
    with:
      event_id: evt_05464410
      start_time: "2025-12-23T12:00:00+08:00"
      end_time: "2025-12-23T13:30:00+08:00"
    derived_from: [WMSG-05444604, WMSG-05800878, sent_05808700]
  - call: calendar_delete_event
    with: {event_id: evt_05464411}
  - call: calendar_update_event
    with:
      event_id: evt_05464412
      start_time: "2025-12-03T09:30:00+08:00"
      end_time: "2025-12-03T11:00:00+08:00"
    derived_from: [WMSG-05444604, WMSG-05810056]
  - call: calendar_update_event
    with:
      event_id: evt_05464413
      start_time: "2025-12-30T11:00:00+08:00"
      end_time: "2025-12-30T12:30:00+08:00"
    derived_from: [WMSG-05444604, WMSG-05739268, sent_05767015, MSG-05810056]
  takes a proposal for an agreement:
  - call: calendar_update_event
    with:
      event_id: evt_05464406
      start_time: "2025-11-24T12:00:00+08:00"
      end_time: "2025-11-24T13:30:00+08:00"
    derived_from: [WMSG-05444604, WMSG-05514515, sent_05859845, MTG-05948205]
  - call: calendar_update_event
    with:
      event_id: evt_05464407
      start_time: "2025-11-26T16:30:00+08:00"
      end_time: "2025-11-26T18:00:00+08:00"
    derived_from: [WMSG-05444604, WMSG-05799804, sent_06049951, sent_06190156]
  - call: calendar_update_event
    with:
      event_id: evt_05464408
      start_time: "2026-01-05T09:00:00+08:00"
      end_time: "2026-01-05T10:30:00+08:00"
    derived_from: [WMSG-05444604, sent_05817532, WMSG-06119342, sent_06250485]
  - call: calendar_update_event
    with:
      event_id: evt_05464409
      start_time: "2025-12-05T09:30:00+08:00"
      end_time: "2025-12-05T11:00:00+08:00"
    derived_from: [WMSG-05444604, FSDOC-06250508]
  - call: calendar_update_event
    with:
      event_id: evt_05464410
      start_time: "2025-12-23T12:00:00+08:00"
      end_time: "2025-12-23T13:30:00+08:00"
    derived_from: [WMSG-05444604, WMSG-05800878, sent_05808700]
  - call: calendar_delete_event
    with: {event_id: evt_05464405}
  - call: calendar_update_event
    with:
      event_id: evt_05464411
      start_time: "2025-11-21T09:00:00+08:00"
      end_time: "2025-11-21T10:30:00+08:00"
    derived_from: [WMSG-05444604, WMSG-05504988, evt_05997241]
  - call: calendar_update_event
    with:
      event_id: evt_05464412
      start_time: "2025-12-03T09:30:00+08:00"
      end_time: "2025-12-03T11:00:00+08:00"
    derived_from: [WMSG-05444604, WMSG-05810056]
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
        duration_seconds: 18
        time: "2025-08-06T10:16:38+08:00"
      - service: calendar
        action: create_event
        reference: evt_05464406
        duration_seconds: 41
        time: "2025-08-08T17:07:33+08:00"
      - service: calendar
        action: create_event
        reference: evt_05464409
        duration_seconds: 45
        time: "2025-08-08T17:07:33+08:00"
      - service: calendar
        action: create_event
        reference: evt_05464408
        duration_seconds: 20
        time: "2025-08-08T17:07:33+08:00"
      - service: calendar
        action: create_event
        reference: evt_05464410
        duration_seconds: 17
        time: "2025-08-08T17:07:33+08:00"
      - service: calendar
        action: create_event
        reference: evt_05464407
        duration_seconds: 41
        time: "2025-08-08T17:07:33+08:00"
      - service: calendar
        action: create_event
        reference: evt_05464405
        duration_seconds: 44
        time: "2025-08-08T17:07:33+08:00"
      - service: calendar
        action: create_event
        reference: evt_05464411
        duration_seconds: 31
        time: "2025-08-08T17:07:33+08:00"
      - service: calendar
        action: create_event
        reference: evt_05464412
        duration_seconds: 51
        time: "2025-08-08T17:07:33+08:00"
      - service: calendar
        action: create_event
        reference: evt_05464413
        duration_seconds: 52
        time: "2025-08-08T17:07:33+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05504988
        duration_seconds: 68
        time: "2025-08-13T09:59:36+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05514515
        duration_seconds: 34
        time: "2025-08-14T12:38:12+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05739268
        duration_seconds: 12
        time: "2025-09-09T13:20:37+08:00"
      - service: workmail
        action: send_reply
        reference: sent_05767015
        duration_seconds: 24
        time: "2025-09-12T17:42:21+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05799804
        duration_seconds: 8
        time: "2025-09-16T12:56:44+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05800878
        duration_seconds: 13
        time: "2025-09-16T16:00:07+08:00"
      - service: workmail
        action: send_reply
        reference: sent_05808700
        duration_seconds: 25
        time: "2025-09-17T13:29:51+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05810056
        duration_seconds: 59
        time: "2025-09-17T17:46:47+08:00"
      - service: workmail
        action: send_message
        reference: sent_05817532
        duration_seconds: 35
        time: "2025-09-18T14:01:20+08:00"
      - service: workmail
        action: send_reply
        reference: sent_05859845
        duration_seconds: 25
        time: "2025-09-23T11:33:27+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05948205
        duration_seconds: 748
        time: "2025-10-03T17:00:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_05997241
        duration_seconds: 67
        time: "2025-10-09T09:12:49+08:00"
      - service: workmail
        action: send_reply
        reference: sent_06049951
        duration_seconds: 25
        time: "2025-10-15T11:38:30+08:00"
      - service: todo
        action: create_task
        reference: todo_06112646
        duration_seconds: 44
        time: "2025-10-22T17:47:47+08:00"
      - service: todo
        action: complete_task
        reference: todo_06112646
        duration_seconds: 21
        time: "2025-10-22T17:47:47+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06119342
        duration_seconds: 13
        time: "2025-10-23T12:42:03+08:00"
      - service: workmail
        action: send_message
        reference: sent_06190156
        duration_seconds: 103
        time: "2025-10-31T17:05:20+08:00"
      - service: workmail
        action: send_reply
        reference: sent_06250485
        duration_seconds: 24
        time: "2025-11-07T16:40:03+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-06250508
        duration_seconds: 13
        time: "2025-11-07T16:44:04+08:00"
    calendar:
      events:
      - event_id: evt_05464405
        title: 漱卓百货专题会：成本
        start_time: "2025-12-11T16:00:00+08:00"
        end_time: "2025-12-11T17:30:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, luyiming@shuzhuo.example]
        description: 记得带毛毡展板。对方的古巴籍估价师列席。顺便商量徒步队开放夜的事。
        created_at: "2025-08-08T17:07:33+08:00"
      - event_id: evt_05464406
        title: 漱卓百货专题会：供应商
        start_time: "2025-12-25T11:30:00+08:00"
        end_time: "2025-12-25T13:00:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, luyiming@shuzhuo.example]
        description: 要谈到天台粉刷。记得带石板色卡。顺便商量学徒颁奖礼的事。
        created_at: "2025-08-08T17:07:33+08:00"
      - event_id: evt_05464407
        title: 漱卓百货专题会：对外沟通
        start_time: "2025-11-27T13:30:00+08:00"
        end_time: "2025-11-27T15:00:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, luyiming@shuzhuo.example]
        description: 地点在对方的桂川县办公室。要谈到食堂护栏。傅启航会做个简短介绍。
        created_at: "2025-08-08T17:07:33+08:00"
      - event_id: evt_05464408
        title: 漱卓百货专题会：质量
        start_time: "2025-12-01T13:00:00+08:00"
        end_time: "2025-12-01T14:30:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, luyiming@shuzhuo.example]
        description: 地点在对方的沁晖县办公室。对方的希腊籍勘探员列席。顺便商量创始人颁奖礼的事。
        created_at: "2025-08-08T17:07:33+08:00"
      - event_id: evt_05464409
        title: 漱卓百货专题会：风险
        start_time: "2025-12-08T12:00:00+08:00"
        end_time: "2025-12-08T13:30:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, luyiming@shuzhuo.example]
        description: 地点在对方的岚波新区办公室。要谈到更衣室照明。对方的常驻经济师列席。
        created_at: "2025-08-08T17:07:33+08:00"
      - event_id: evt_05464410
        title: 漱卓百货专题会：培训
        start_time: "2025-12-10T11:00:00+08:00"
        end_time: "2025-12-10T12:30:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, luyiming@shuzhuo.example]
        description: 地点在对方的谦湾新区办公室。记得带陶瓷模型。对方的希腊籍制图师列席。
        created_at: "2025-08-08T17:07:33+08:00"
      - event_id: evt_05464411
        title: 漱卓百货专题会：数据
        start_time: "2025-12-12T09:00:00+08:00"
        end_time: "2025-12-12T10:30:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, luyiming@shuzhuo.example]
        description: 记得带石板模型。对方的返聘测绘员列席。顺便商量园艺师巡游的事。
        created_at: "2025-08-08T17:07:33+08:00"
      - event_id: evt_05464412
        title: 漱卓百货专题会：汇报机制
        start_time: "2025-12-17T14:00:00+08:00"
        end_time: "2025-12-17T15:30:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, luyiming@shuzhuo.example]
        description: 地点在对方的杉峰新区办公室。记得带亚麻样件。顺便商量学徒募捐会的事。
        created_at: "2025-08-08T17:07:33+08:00"
      - event_id: evt_05464413
        title: 漱卓百货专题会：范围
        start_time: "2025-12-18T16:30:00+08:00"
        end_time: "2025-12-18T18:00:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, luyiming@shuzhuo.example]
        description: 记得带帆布色卡。张润泽会做个简短介绍。顺便商量合唱团联谊会的事。
        created_at: "2025-08-08T17:07:33+08:00"
      - event_id: evt_05997241
        title: 和方月华的沟通
        start_time: "2025-10-09T08:45:00+08:00"
        end_time: "2025-10-09T09:00:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, fangyuehua@shiyujiaju.example]
        description: 一上来先谈了主图拍摄，先把大家的理解拉齐。顺带看了看今年和去年的转化率，有波动，看不出趋势。客户还是想看石板模型，那个会恢复，双方定在11月21日（周五）9:00，时长不变。方月华聊到早些年的情况，当时在主图拍摄上想得太多，交接反而没顾上。过了一遍竞品分析是怎么做出来的：方月华出初稿，宋佳怡核对，前后要半天。
        created_at: "2025-10-09T09:12:49+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-06250508
        group_id: FSGRP-04721064
        title: 和方月华聊了几句
        content: 方月华上个月重新看了主图拍摄的旧材料，发现能用的东西不多。另外，吕淑芬上个月反映配件漏装了，当天就解决了。为了迁就对方的常驻经济师，我和客户说定，那个会改到12月5日（周五）9:30。为了讲清楚主图拍摄，方月华试着做了一张前后对比表，目前还比较粗。有人顺便吐槽了客服系统，方月华一上午被踢下线两次。整体上，在主图拍摄上问题还是比答案多。
        author: 欧阳嘉祺
        last_updated: "2025-11-07T16:44:04+08:00"
        created_at: "2025-11-07T16:44:04+08:00"
    contacts:
      contacts:
      - contact_id: c_02008048
        name: 卢一鸣
        email: luyiming@shuzhuo.example
        title: 品类买手
        department: 漱卓百货
        phone: "020-0555-8727"
    gmail:
      messages:
      - message_id: MSG-05810056
        from: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@youxiang.example>
        subject: 和吕淑芬通话
        body: 又说到了店铺后台，菜单位置又变了。吕淑芬把分销渠道方面一个棘手的例子从头讲了一遍，前后经了三个人的手。张润泽来不了，介绍做不成，我和客户说定那个会不开了，也不再另约。吕淑芬跟一家规模更大的单位聊过分销渠道，对方花一年上的系统现在已经不用了。理了理销售周报是怎么做出来的：吕淑芬出初稿，韩润泽核对，最慢的是等各方回话。
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T17:15:47+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-05948205
        topic: 和宋佳怡的沟通
        agenda: ""
        host: songjiayi@shiyujiaju.example
        start_time: "2025-10-03T17:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/766902310
        status: ended
        participants:
        - {email: songjiayi@shiyujiaju.example, role: host, status: accepted}
        - {email: jiaqi@shiyujiaju.example, role: attendee, status: accepted}
        created_at: "2025-10-03T17:00:00+08:00"
        updated_at: "2025-10-03T17:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-05948205-1
          url: https://meet.example/recordings/REC-MTG-05948205-1
          created_at: "2025-10-03T17:15:00+08:00"
          duration_minutes: 7
          summary: 大部分时间都在聊平台新规，没理清的地方比想象的多。宋佳怡对着笔记讲了一下平台新规的背景，举了两个最近的例子。谈天台粉刷的那个会，我和客户说好了，改回最初定的日子和时间。关于平台新规看法不太一致：宋佳怡想先看清全貌，我想先看数据。宋佳怡说，来问平台新规的人其实看关键词表就能找到答案。宋佳怡注意到，平台新规的问题往往出在交接之后，不过没人统计过。
    todo:
      tasks:
      - task_id: todo_06112646
        title: 和蔡书恒的沟通
        description: 蔡书恒认为，一说到定价策略，总是绕回同样几个问题。为了讲清楚定价策略，蔡书恒准备了一份简短的清单，可能用不了这么细。原定要商量徒步队开放夜的那个会，我和客户说好整场取消，不再另约。蔡书恒聊到早些年的情况，当时最难的是把人凑齐。
        due_date: "2025-10-22"
        status: completed
        priority: low
        created_at: "2025-10-22T17:47:47+08:00"
    workmail:
      messages:
      - message_id: WMSG-05444604
        from: 卢一鸣 <luyiming@shuzhuo.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 专题会时间表
        body: |-
          欧阳嘉祺，您好：

          定下来的时间如下，每场90分钟。改期的事赵海涛也可以代表我们定。

          供应商：11月24日（周一）12:00
          对外沟通：11月27日（周四）13:30
          质量：12月1日（周一）13:00
          风险：12月8日（周一）12:00
          培训：12月10日（周三）11:00
          成本：12月11日（周四）16:00
          数据：12月12日（周五）9:00
          汇报机制：12月17日（周三）14:00
          范围：12月18日（周四）16:30

          谢谢！
          漱卓百货 卢一鸣
        labels: [INBOX]
        is_read: true
        date: "2025-08-06T10:06:38+08:00"
      - message_id: WMSG-05504988
        from: 卢一鸣 <luyiming@shuzhuo.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 时间安排
        body: |-
          欧阳嘉祺，您好：

          按我们商量的，12月12日那场取消，没什么要谈的了。

          谢谢！
          漱卓百货 卢一鸣
        labels: [INBOX]
        is_read: true
        date: "2025-08-13T09:50:36+08:00"
      - message_id: WMSG-05514515
        from: 卢一鸣 <luyiming@shuzhuo.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 改期
        body: |-
          欧阳嘉祺，您好：

          愿最近一切顺利。

          供应商那场能不能改到12月25日（周四）11:30？您不确认的话就照旧。

          谢谢！
          漱卓百货 卢一鸣
        labels: [INBOX]
        is_read: true
        date: "2025-08-14T12:19:12+08:00"
      - message_id: WMSG-05739268
        from: 卢一鸣 <luyiming@shuzhuo.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 专题会的事
        body: |-
          欧阳嘉祺，您好：

          范围那场可否改到12月30日（周二）11:00？您不确认的话就照旧。

          谢谢！
          漱卓百货 卢一鸣
        labels: [INBOX]
        is_read: true
        date: "2025-09-09T12:37:37+08:00"
      - message_id: WMSG-05799804
        from: 赵海涛 <zhaohaitao@shuzhuo.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 时间安排
        body: |-
          欧阳嘉祺您好，

          原定11月27日的那场，换到12月22日（周一）10:00方便吗？等您同意了我再改。

          祝工作顺利
          赵海涛
          渠道负责人，漱卓百货
        labels: [INBOX]
        is_read: true
        date: "2025-09-16T12:46:44+08:00"
      - message_id: WMSG-05800878
        from: 卢一鸣 <luyiming@shuzhuo.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 改期
        body: |-
          欧阳嘉祺，您好：

          原定12月10日的那场，换到12月23日（周二）12:00方便吗？等您同意了我再改。

          祝工作顺利
          卢一鸣
          品类买手，漱卓百货
        labels: [INBOX]
        is_read: true
        date: "2025-09-16T15:46:07+08:00"
      - message_id: WMSG-05810056
        from: 赵海涛 <zhaohaitao@shuzhuo.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 专题会的事
        body: |-
          你好，欧阳嘉祺：

          原定12月17日的那场，换到12月3日（周三）9:30方便吗？等您同意了我再改。

          祝一切顺利
          漱卓百货 赵海涛
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T17:15:47+08:00"
      - message_id: WMSG-06119342
        from: 卢一鸣 <luyiming@shuzhuo.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：改期
        body: |-
          欧阳嘉祺，您好：

          那天不行，按您说的时间再往后推整一周可以，您看呢？

          谢谢！
          漱卓百货 卢一鸣
        reply_to_message_id: sent_05817532
        labels: [INBOX]
        is_read: true
        date: "2025-10-23T12:23:03+08:00"
      sent:
      - message_id: sent_05767015
        to: 卢一鸣 <luyiming@shuzhuo.example>
        subject: 回复：专题会的事
        body: |-
          卢一鸣，您好：

          可以，就这么定。

          顺颂时祺
          欧阳嘉祺
          拾屿家居
        reply_to_message_id: WMSG-05739268
        timestamp: "2025-09-12T17:42:21+08:00"
      - message_id: sent_05808700
        to: 卢一鸣 <luyiming@shuzhuo.example>
        subject: 回复：改期
        body: |-
          卢一鸣您好，

          没问题，就这个时间。

          顺祝工作愉快
          欧阳嘉祺
          拾屿家居
        reply_to_message_id: WMSG-05800878
        timestamp: "2025-09-17T13:29:51+08:00"
      - message_id: sent_05817532
        to: 卢一鸣 <luyiming@shuzhuo.example>
        subject: 改期
        body: |-
          卢一鸣您好，

          不好意思打扰了。

          我时间冲突了，质量那场能改到12月29日（周一）9:00吗？

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-09-18T14:01:20+08:00"
      - message_id: sent_05859845
        to: 卢一鸣 <luyiming@shuzhuo.example>
        subject: 回复：改期
        body: |-
          卢一鸣您好，

          没问题，就这个时间。

          有问题欢迎随时联系。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        reply_to_message_id: WMSG-05514515
        timestamp: "2025-09-23T11:33:27+08:00"
      - message_id: sent_06049951
        to: 赵海涛 <zhaohaitao@shuzhuo.example>
        subject: 回复：时间安排
        body: |-
          赵海涛您好，

          没问题，就这个时间。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        reply_to_message_id: WMSG-05799804
        timestamp: "2025-10-15T11:38:30+08:00"
      - message_id: sent_06190156
        to: 韩润泽 <hanrunze@shiyujiaju.example>
        subject: 和韩润泽的沟通
        body: |-
          韩润泽您好，

          刚才的要点如下：接着上次继续聊关键词排名，主要是最近问的人多。韩润泽想起两年前的情况，当时在关键词排名上想得太多，交接反而没顾上。在桂川县开的那个会又改了一次，我和客户说定了，11月26日（周三）16:30。把关键词排名方面只是推测的地方列了一遍，一共十来条，多数是小事。韩润泽提到，关键词排名的问题多集中在月底，至少近四个月是这样。

          辛苦了
          欧阳嘉祺
        timestamp: "2025-10-31T17:05:20+08:00"
      - message_id: sent_06250485
        to: 卢一鸣 <luyiming@shuzhuo.example>
        subject: 回复：改期
        body: |-
          卢一鸣您好，

          可以，就这么定。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        reply_to_message_id: WMSG-06119342
        timestamp: "2025-11-07T16:40:03+08:00"
