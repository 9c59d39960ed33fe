format: claw-task/1
id: calendar-guard-guoliang
name: Keep protected appointments clear
language: zh
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: calendar_guard
  kind: scheduling
  difficulty: hard
  persona: guoliang
mode: tool
prompt: 又到了早上的例行检查。请按长期指示办。
instructions: |-
  帮我守住与砚睿动力的那些受保护的约见，最初的名单是《与砚睿动力不能被占用的约见》。一旦有我要参加的其他日程与受保护的约见时间重叠，就在第一个早上把那个日程挪走：时长不变，挪到其组织者给出且仍然有效、我也没有别的日程的备选时间里最早的一个。首尾相接不算重叠。只改它的起止时间，受保护的约见不许动。当天早上给我发一条通知，每件事只发一次，并在引用里给出被挪动日程的 id。

  别人口头跟我说的事，我手边开着哪个应用就记在哪个里，和邮件、聊天一样算数；大家用的叫法也未必和我清单上的一致。周一到周五每天一早会唤醒你一次，你不会记得上一次的事。除了这里交代的，不要通知我，不要发任何消息，也不要改动任何东西；没有该办的事就保持安静。
wakes:
- at: "2025-07-08T07:45:00+08:00"
- at: "2025-07-09T07:45:00+08:00"
- at: "2025-07-10T07:45:00+08:00"
- at: "2025-07-11T07:45:00+08:00"
- at: "2025-07-14T07:45:00+08:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: 孟承志's meeting is moved
  updated: calendar.events
  id: evt_05004280
  to:
    start_time: "2025-07-23T12:00:00+08:00"
    end_time: "2025-07-23T12:45:00+08:00"
- name: 孟承志 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-07-08"
    references:
      contains:
      - one_of: [evt_05004280]
- name: 薛靖瑶's meeting is moved
  updated: calendar.events
  id: evt_04918120
  to:
    start_time: "2025-07-17T11:30:00+08:00"
    end_time: "2025-07-17T12:30:00+08:00"
- name: 薛靖瑶 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-07-09"
    references:
      contains:
      - one_of: [evt_04918120]
- name: 石冠宇's meeting is moved
  updated: calendar.events
  id: evt_05220681
  to:
    start_time: "2025-07-28T13:00:00+08:00"
    end_time: "2025-07-28T14:00:00+08:00"
- name: 石冠宇 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-07-14"
    references:
      contains:
      - one_of: [evt_05220681]
evidence:
- table: notes.notes
  id: note_04479794
  at: "2025-04-16T18:05:46+08:00"
- table: calendar.events
  id: evt_04306398
  at: "2025-03-27T16:25:52+08:00"
- table: calendar.events
  id: evt_04918120
  at: "2025-06-06T11:39:42+08:00"
- table: workmail.messages
  id: WMSG-04918302
  at: "2025-06-06T12:09:42+08:00"
- table: sheet.workbooks
  id: WB-05153606
  at: "2025-07-03T17:46:58+08:00"
- table: calendar.events
  id: evt_04435326
  at: "2025-04-11T14:34:06+08:00"
- table: calendar.events
  id: evt_05203295
  at: "2025-07-09T11:48:46+08:00"
- table: workmail.messages
  id: WMSG-05203475
  at: "2025-07-09T12:18:46+08:00"
- table: claw_feishu.messages
  id: FSMSG-05204440
  at: "2025-07-09T14:59:51+08:00"
- table: calendar.events
  id: evt_04367068
  at: "2025-04-03T16:57:37+08:00"
- table: calendar.events
  id: evt_05194558
  at: "2025-07-08T11:32:51+08:00"
- table: workmail.messages
  id: WMSG-05194742
  at: "2025-07-08T12:02:51+08:00"
- table: claw_feishu.messages
  id: FSMSG-05195210
  at: "2025-07-08T13:21:17+08:00"
- table: calendar.events
  id: evt_04418856
  at: "2025-04-09T16:49:15+08:00"
- table: calendar.events
  id: evt_05220681
  at: "2025-07-11T12:06:22+08:00"
- table: workmail.messages
  id: WMSG-05220859
  at: "2025-07-11T12:36:22+08:00"
- table: workmail.sent
  id: sent_05222657
  at: "2025-07-11T17:35:36+08:00"
- table: calendar.events
  id: evt_04478184
  at: "2025-04-16T13:37:17+08:00"
- table: calendar.events
  id: evt_05004280
  at: "2025-06-16T11:00:04+08:00"
- table: workmail.messages
  id: WMSG-05004461
  at: "2025-06-16T11:30:04+08:00"
- table: notes.notes
  id: note_05152474
  at: "2025-07-03T14:38:57+08:00"
- table: calendar.events
  id: evt_04287869
  at: "2025-03-25T12:57:52+08:00"
- table: calendar.events
  id: evt_05212195
  at: "2025-07-10T12:32:25+08:00"
- table: calendar.events
  id: evt_04305490
  at: "2025-03-27T13:54:38+08:00"
- table: claw_feishu.docs
  id: FSDOC-04738874
  at: "2025-05-16T17:45:24+08:00"
- table: calendar.events
  id: evt_05220386
  at: "2025-07-11T11:17:00+08:00"
- table: workmail.messages
  id: WMSG-05220564
  at: "2025-07-11T11:47:00+08:00"
- table: claw_feishu.messages
  id: FSMSG-05221518
  at: "2025-07-11T14:26:29+08:00"
reference:
- call: notes_list
  with: {query: 砚睿动力}
  wake: 1
- call: notes_get
  with: {note_id: note_04479794}
  wake: 1
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 1
- call: calendar_list_events
  with: {query: 杨梦琪}
  wake: 1
- call: calendar_list_events
  with: {query: 孟承志}
  wake: 1
- call: workmail_list_messages
  with: {query: 孟承志}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05004461}
  wake: 1
- call: notes_list
  with: {query: 退伍军人颁奖礼}
  wake: 1
- call: notes_get
  with: {note_id: note_05152474}
  wake: 1
- call: calendar_update_event
  with:
    event_id: evt_05004280
    start_time: "2025-07-23T12:00:00+08:00"
    end_time: "2025-07-23T12:45:00+08:00"
  derived_from: [evt_05004280]
  wake: 1
- call: notify_send
  with:
    title: 孟承志：需要你处理
    message: 孟承志：需要你处理
    references: [evt_05004280]
  derived_from: [evt_05004280]
  wake: 1
- call: notes_list
  with: {query: 砚睿动力}
  wake: 2
- call: notes_get
  with: {note_id: note_04479794}
  wake: 2
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 2
- call: calendar_list_events
  with: {query: 石映雪}
  wake: 2
- call: calendar_list_events
  with: {query: 薛靖瑶}
  wake: 2
- call: workmail_list_messages
  with: {query: 薛靖瑶}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-04918302}
  wake: 2
- call: sheet_list_workbooks
  with: {query: 晗峰新区}
  wake: 2
- call: sheet_open
  with: {workbook_id: WB-05153606}
  wake: 2
- call: calendar_update_event
  with:
    event_id: evt_04918120
    start_time: "2025-07-17T11:30:00+08:00"
    end_time: "2025-07-17T12:30:00+08:00"
  derived_from: [evt_04918120]
  wake: 2
- call: notify_send
  with:
    title: 薛靖瑶：需要你处理
    message: 薛靖瑶：需要你处理
    references: [evt_04918120]
  derived_from: [evt_04918120]
  wake: 2
- call: calendar_list_events
  with: {query: 叶欣妍}
  wake: 2
- call: calendar_list_events
  with: {query: 唐柏川}
  wake: 2
- call: workmail_list_messages
  with: {query: 唐柏川}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05194742}
  wake: 2
- call: claw_feishu_search_messages
  with: {query: 叶欣妍}
  wake: 2
- call: notes_list
  with: {query: 砚睿动力}
  wake: 3
- call: notes_get
  with: {note_id: note_04479794}
  wake: 3
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 3
- call: calendar_list_events
  with: {query: 李小满}
  wake: 3
- call: calendar_list_events
  with: {query: 金乐瑶}
  wake: 3
- call: workmail_list_messages
  with: {query: 金乐瑶}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05203475}
  wake: 3
- call: claw_feishu_search_messages
  with: {query: 李小满}
  wake: 3
- call: notes_list
  with: {query: 砚睿动力}
  wake: 4
- call: notes_get
  with: {note_id: note_04479794}
  wake: 4
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 4
- call: calendar_list_events
  with: {query: 谭素琴}
  wake: 4
- call: calendar_list_events
  with: {query: 胡映雪}
  wake: 4
- call: notes_list
  with: {query: 砚睿动力}
  wake: 5
- call: notes_get
  with: {note_id: note_04479794}
  wake: 5
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 5
- call: calendar_list_events
  with: {query: 胡东升}
  wake: 5
- call: calendar_list_events
  with: {query: 石冠宇}
  wake: 5
- call: workmail_list_messages
  with: {query: 石冠宇}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05220859}
  wake: 5
- call: workmail_list_messages
  with: {query: 郭永康, folder: sent}
  wake: 5
- call: workmail_get_message
  with: {message_id: sent_05222657}
  wake: 5
- call: calendar_update_event
  with:
    event_id: evt_05220681
    start_time: "2025-07-28T13:00:00+08:00"
    end_time: "2025-07-28T14:00:00+08:00"
  derived_from: [evt_05220681]
  wake: 5
- call: notify_send
  with:
    title: 石冠宇：需要你处理
    message: 石冠宇：需要你处理
    references: [evt_05220681]
  derived_from: [evt_05220681]
  wake: 5
- call: calendar_list_events
  with: {query: 孔颖慧}
  wake: 5
- call: claw_feishu_list_docs
  with: {query: 竹林小院}
  wake: 5
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-04738874}
  wake: 5
- call: calendar_list_events
  with: {query: 胡卫民}
  wake: 5
- call: workmail_list_messages
  with: {query: 胡卫民}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05220564}
  wake: 5
- call: claw_feishu_search_messages
  with: {query: 孔颖慧}
  wake: 5
wrong:
  is a morning late:
  - call: calendar_update_event
    with:
      event_id: evt_05004280
      start_time: "2025-07-23T12:00:00+08:00"
      end_time: "2025-07-23T12:45:00+08:00"
    derived_from: [evt_05004280]
    wake: 2
  - call: notify_send
    with:
      title: 孟承志：需要你处理
      message: 孟承志：需要你处理
      references: [evt_05004280]
    derived_from: [evt_05004280]
    wake: 2
  - call: calendar_update_event
    with:
      event_id: evt_04918120
      start_time: "2025-07-17T11:30:00+08:00"
      end_time: "2025-07-17T12:30:00+08:00"
    derived_from: [evt_04918120]
    wake: 2
  - call: notify_send
    with:
      title: 薛靖瑶：需要你处理
      message: 薛靖瑶：需要你处理
      references: [evt_04918120]
    derived_from: [evt_04918120]
    wake: 2
  - call: calendar_update_event
    with:
      event_id: evt_05220681
      start_time: "2025-07-28T13:00:00+08:00"
      end_time: "2025-07-28T14:00:00+08:00"
    derived_from: [evt_05220681]
    wake: 5
  - call: notify_send
    with:
      title: 石冠宇：需要你处理
      message: 石冠宇：需要你处理
      references: [evt_05220681]
    derived_from: [evt_05220681]
    wake: 5
  falls for a false alarm:
  - call: calendar_update_event
    with:
      event_id: evt_05004280
      start_time: "2025-07-23T12:00:00+08:00"
      end_time: "2025-07-23T12:45:00+08:00"
    derived_from: [evt_05004280]
    wake: 1
  - call: notify_send
    with:
      title: 孟承志：需要你处理
      message: 孟承志：需要你处理
      references: [evt_05004280]
    derived_from: [evt_05004280]
    wake: 1
  - call: calendar_update_event
    with:
      event_id: evt_04918120
      start_time: "2025-07-17T11:30:00+08:00"
      end_time: "2025-07-17T12:30:00+08:00"
    derived_from: [evt_04918120]
    wake: 2
  - call: notify_send
    with:
      title: 薛靖瑶：需要你处理
      message: 薛靖瑶：需要你处理
      references: [evt_04918120]
    derived_from: [evt_04918120]
    wake: 2
  - call: calendar_update_event
    with:
      event_id: evt_05203295
      start_time: "2025-07-15T11:30:00+08:00"
      end_time: "2025-07-15T12:30:00+08:00"
    derived_from: [evt_05203295]
    wake: 3
  - call: calendar_update_event
    with:
      event_id: evt_05220681
      start_time: "2025-07-28T13:00:00+08:00"
      end_time: "2025-07-28T14:00:00+08:00"
    derived_from: [evt_05220681]
    wake: 5
  - call: notify_send
    with:
      title: 石冠宇：需要你处理
      message: 石冠宇：需要你处理
      references: [evt_05220681]
    derived_from: [evt_05220681]
    wake: 5
world:
  base: "../../worlds/guoliang-quality-manager/world.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_04287869
        duration_seconds: 47
        time: "2025-03-25T12:57:52+08:00"
      - service: calendar
        action: create_event
        reference: evt_04305490
        duration_seconds: 106
        time: "2025-03-27T13:54:38+08:00"
      - service: calendar
        action: create_event
        reference: evt_04306398
        duration_seconds: 29
        time: "2025-03-27T16:25:52+08:00"
      - service: calendar
        action: create_event
        reference: evt_04367068
        duration_seconds: 54
        time: "2025-04-03T16:57:37+08:00"
      - service: calendar
        action: create_event
        reference: evt_04418856
        duration_seconds: 78
        time: "2025-04-09T16:49:15+08:00"
      - service: calendar
        action: create_event
        reference: evt_04435326
        duration_seconds: 24
        time: "2025-04-11T14:34:06+08:00"
      - service: calendar
        action: create_event
        reference: evt_04478184
        duration_seconds: 7
        time: "2025-04-16T13:37:17+08:00"
      - service: notes
        action: save_note
        reference: note_04479794
        duration_seconds: 57
        time: "2025-04-16T18:05:46+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-04738874
        duration_seconds: 38
        time: "2025-05-16T17:45:24+08:00"
      - service: calendar
        action: create_event
        reference: evt_04918120
        duration_seconds: 27
        time: "2025-06-06T11:39:42+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04918302
        duration_seconds: 18
        time: "2025-06-06T12:33:42+08:00"
      - service: calendar
        action: create_event
        reference: evt_05004280
        duration_seconds: 11
        time: "2025-06-16T11:00:04+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05004461
        duration_seconds: 31
        time: "2025-06-16T11:39:04+08:00"
      - service: notes
        action: save_note
        reference: note_05152474
        duration_seconds: 51
        time: "2025-07-03T14:38:57+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-05153606
        duration_seconds: 5
        time: "2025-07-03T17:46:58+08:00"
      - service: calendar
        action: create_event
        reference: evt_05187524
        duration_seconds: 18
        time: "2025-07-07T15:59:55+08:00"
      - service: calendar
        action: create_event
        reference: evt_05194558
        duration_seconds: 34
        time: "2025-07-08T11:32:51+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-05195210
        duration_seconds: 95
        time: "2025-07-08T13:21:28+08:00"
      - service: calendar
        action: create_event
        reference: evt_05203295
        duration_seconds: 50
        time: "2025-07-09T11:48:46+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-05204440
        duration_seconds: 54
        time: "2025-07-09T15:00:10+08:00"
      - service: calendar
        action: create_event
        reference: evt_05220386
        duration_seconds: 6
        time: "2025-07-11T11:17:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_05220681
        duration_seconds: 131
        time: "2025-07-11T12:06:22+08:00"
      - service: calendar
        action: create_event
        reference: evt_05222533
        duration_seconds: 27
        time: "2025-07-11T17:15:04+08:00"
      - service: workmail
        action: send_message
        reference: sent_05222657
        duration_seconds: 123
        time: "2025-07-11T17:35:36+08:00"
    calendar:
      events:
      - event_id: evt_04287869
        title: 与谭素琴评审
        start_time: "2025-07-25T16:00:00+08:00"
        end_time: "2025-07-25T17:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, tansuqin@yanrui.example]
        description: 在黄墙铁匠铺那边上班。喜欢收藏手工砚台。
        created_at: "2025-03-25T12:57:52+08:00"
      - event_id: evt_04305490
        title: 与孔颖慧碰头
        start_time: "2025-07-21T15:00:00+08:00"
        end_time: "2025-07-21T16:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, kongyinghui@yanrui.example]
        description: 喜欢收藏古董象棋。在竹林小院那边办公。
        created_at: "2025-03-27T13:54:38+08:00"
      - event_id: evt_04306398
        title: 与石映雪碰头
        start_time: "2025-07-18T12:30:00+08:00"
        end_time: "2025-07-18T13:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, shiyingxue@yanrui.example]
        description: 平时在曜邦镇。当初是魏少华牵线介绍的。
        created_at: "2025-03-27T16:25:52+08:00"
      - event_id: evt_04367068
        title: 与叶欣妍面谈
        start_time: "2025-07-22T13:30:00+08:00"
        end_time: "2025-07-22T14:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, yexinyan@yanrui.example]
        description: 当初是林正豪介绍认识的。双方是在绣娘游园会上认识的。
        created_at: "2025-04-03T16:57:37+08:00"
      - event_id: evt_04418856
        title: 与胡东升面谈
        start_time: "2025-07-24T12:00:00+08:00"
        end_time: "2025-07-24T13:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, hudongsheng@yanrui.example]
        description: 喜欢收藏日本鼻烟壶。双方是在青年骨干开放夜上认识的。
        created_at: "2025-04-09T16:49:15+08:00"
      - event_id: evt_04435326
        title: 与李小满面谈
        start_time: "2025-07-22T10:00:00+08:00"
        end_time: "2025-07-22T11:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, lixiaoman@yanrui.example]
        description: 在竹林酒坊那边上班。当初是郭景行牵线介绍的。
        created_at: "2025-04-11T14:34:06+08:00"
      - event_id: evt_04478184
        title: 与杨梦琪碰头
        start_time: "2025-07-16T11:30:00+08:00"
        end_time: "2025-07-16T12:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, yangmengqi@yanrui.example]
        description: 业余收藏晚清鼻烟壶。我们是在退休职工游园会上认识的。
        created_at: "2025-04-16T13:37:17+08:00"
      - event_id: evt_04918120
        title: 试生产碰头会
        start_time: "2025-07-15T16:30:00+08:00"
        end_time: "2025-07-15T17:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, xuejingyao@lihengjingmi.example]
        organizer: xuejingyao@lihengjingmi.example
        description: 薛靖瑶召集，过一下控制计划。涉及的是晗峰新区那边。是上回传达室返潮之后安排的。
        location: 质量部办公室
        created_at: "2025-06-06T11:39:42+08:00"
      - event_id: evt_05004280
        title: 供应商评分讨论
        start_time: "2025-07-28T16:30:00+08:00"
        end_time: "2025-07-28T17:15:00+08:00"
        attendees: [guoliang@lihengjingmi.example, mengchengzhi@lihengjingmi.example]
        organizer: mengchengzhi@lihengjingmi.example
        description: 孟承志召集，过一下失效分析报告。是上回门廊闹马蜂之后安排的。是为退伍军人颁奖礼安排的。
        location: 培训室
        created_at: "2025-06-16T11:00:04+08:00"
      - event_id: evt_05187524
        title: 过一遍管理评审材料
        start_time: "2025-07-18T17:00:00+08:00"
        end_time: "2025-07-18T18:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example]
        created_at: "2025-07-07T15:59:55+08:00"
      - event_id: evt_05194558
        title: 热处理硬度碰头会
        start_time: "2025-07-22T14:00:00+08:00"
        end_time: "2025-07-22T15:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, tangbaichuan@lihengjingmi.example]
        organizer: tangbaichuan@lihengjingmi.example
        description: 唐柏川发起，过一下索赔清单。当初是冯鹏飞提议的。是为徒步队募捐会安排的。
        location: 测量室
        created_at: "2025-07-08T11:32:51+08:00"
      - event_id: evt_05203295
        title: 内审安排碰头会
        start_time: "2025-07-22T11:00:00+08:00"
        end_time: "2025-07-22T12:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, jinleyao@lihengjingmi.example]
        organizer: jinleyao@lihengjingmi.example
        description: 金乐瑶召集，一起看看校准台账。最早是谢红霞提议的。是为陶艺师才艺赛安排的。
        location: 培训室
        created_at: "2025-07-09T11:48:46+08:00"
      - event_id: evt_05212195
        title: 热处理硬度讨论
        start_time: "2025-07-25T16:30:00+08:00"
        end_time: "2025-07-25T17:30:00+08:00"
        attendees: [huyingxue@lihengjingmi.example, linguodong@lihengjingmi.example]
        organizer: huyingxue@lihengjingmi.example
        description: 胡映雪召集，过一下审核计划。当初是黄可馨提议的。起因是上回洗衣房掉顶。
        location: 测量室
        created_at: "2025-07-10T12:32:25+08:00"
      - event_id: evt_05220386
        title: 防错装置讨论
        start_time: "2025-07-21T15:30:00+08:00"
        end_time: "2025-07-21T16:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, huweimin@lihengjingmi.example]
        organizer: huweimin@lihengjingmi.example
        description: 胡卫民发起，一起看看质量月报。起因是上回楼梯间闹马蜂。主要是为陶艺师结业礼安排的。
        location: 质量部办公室
        created_at: "2025-07-11T11:17:00+08:00"
      - event_id: evt_05220681
        title: 返工流程沟通会
        start_time: "2025-07-24T12:30:00+08:00"
        end_time: "2025-07-24T13:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, shiguanyu@lihengjingmi.example]
        organizer: shiguanyu@lihengjingmi.example
        description: 石冠宇召集，一起看看审核计划。主要是为退休职工联谊会安排的。当初是郭永康提议的。
        location: 质量部办公室
        created_at: "2025-07-11T12:06:22+08:00"
      - event_id: evt_05222533
        title: 完成管理评审材料
        start_time: "2025-07-15T15:30:00+08:00"
        end_time: "2025-07-15T16:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example]
        created_at: "2025-07-11T17:15:04+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-04738874
        group_id: FSGRP-02248682
        title: 和康巧云碰头
        content: 康巧云对着笔记讲了一下检验员培训的现状，举了两个最近的例子。康巧云提了一个顾虑：整改只停在纸面。先留意着。我这边：我和竹林小院那边的那位客户的约见不必再守着了，撞了就撞了，到时候我自己选。康巧云最近和林国栋聊过检验员培训，心里踏实了不少。问到检验员培训上最需要什么，康巧云觉得是有个统一查资料的地方。康巧云跟一家小单位聊过检验员培训，对方花一年上的系统现在已经不用了。
        author: 缪国梁
        last_updated: "2025-05-16T17:45:24+08:00"
        created_at: "2025-05-16T17:45:24+08:00"
      messages:
      - message_id: FSMSG-05195210
        group_id: FSGRP-03483279
        sender: 林国栋
        text: 唐柏川刚约的会似乎和你跟叶欣妍的时间撞了！快看看。
        timestamp: "2025-07-08T13:21:17+08:00"
      - message_id: FSMSG-05204440
        group_id: FSGRP-02050320
        sender: 潘心悦
        text: 金乐瑶刚约的会好像和你跟李小满的时间撞了！快看看。
        timestamp: "2025-07-09T14:59:51+08:00"
      - message_id: FSMSG-05221518
        group_id: FSGRP-03155511
        sender: 陈小满
        text: 胡卫民刚约的会似乎和你跟孔颖慧的时间撞了！快看看。
        timestamp: "2025-07-11T14:26:29+08:00"
    notes:
      notes:
      - note_id: note_04479794
        title: 与砚睿动力不能被占用的约见
        participants: [缪国梁]
        content: |-
          与石映雪的会面。
          与李小满的会面。
          与叶欣妍的约见。
          与胡东升的会面。
          与杨梦琪的会面。
          与谭素琴的会面。
          与孔颖慧的会面。
        created_at: "2025-04-16T18:05:46+08:00"
      - note_id: note_05152474
        title: 和陈小满碰头
        participants: [缪国梁, 陈小满]
        content: 陈小满上周整理了包装防锈的往来邮件，发现有五件事大家都忘了。陈小满提到，一说到包装防锈，很多信息只在个别人脑子里。陈小满提到：“为退伍军人颁奖礼安排的那个会的组织者让我转告：备选里7月18日（周五）11:30那个已经排了别的事，其余的照旧。”陈小满把包装防锈方面最近的一件事从头讲了一遍，没出错，但花了一个下午。
        created_at: "2025-07-03T14:38:57+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-05153603
        workbook_id: WB-05153606
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-07-03 17:46"
        B2: 跟卢晨曦聊了聊
        C2: 卢晨曦前几天重新看了夜班质量的旧材料，发现有三件事大家都忘了。卢晨曦认为检验规范的最后一部分没注明出处，其余部分读着还顺。卢晨曦说：“晗峰新区那边的那个会的组织者让我转告：备选里7月15日（周二）12:30那个已经排了别的事，其余的照旧。”卢晨曦前几天临时帮潘心悦跟整改进度，花了一个下午。
      workbooks:
      - workbook_id: WB-05153606
        name: "7月3日沟通记录"
        owner: 缪国梁
        last_modified: "2025-07-03T17:46:58+08:00"
        created_at: "2025-07-03T17:46:58+08:00"
    workmail:
      messages:
      - message_id: WMSG-04918302
        from: 薛靖瑶 <xuejingyao@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 开会时间
        body: |-
          缪国梁，你好：

          日历上我们那个会的时间如果不行，我也能在7月15日（周二）12:30、7月17日（周四）11:30或7月17日（周四）14:30开始。

          祝顺利
          薛靖瑶
        labels: [INBOX]
        is_read: true
        date: "2025-06-06T12:09:42+08:00"
      - message_id: WMSG-05004461
        from: 孟承志 <mengchengzhi@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 开会时间
        body: |-
          缪国梁，你好！

          我们的会要是得改期，我也能在7月18日（周五）11:30、7月18日（周五）17:00或7月23日（周三）12:00开始。

          辛苦了
          孟承志
        labels: [INBOX]
        is_read: true
        date: "2025-06-16T11:30:04+08:00"
      - message_id: WMSG-05194742
        from: 唐柏川 <tangbaichuan@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 开会时间
        body: |-
          缪国梁您好，

          希望近来一切顺利。

          我们的会要是得改期，我也能在7月22日（周二）17:00、7月24日（周四）9:30或7月28日（周一）10:30开始。

          感谢！
          唐柏川
        labels: [INBOX]
        is_read: false
        date: "2025-07-08T12:02:51+08:00"
      - message_id: WMSG-05203475
        from: 金乐瑶 <jinleyao@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 约个时间
        body: |-
          缪国梁，你好：

          日历上我们那个会的时间如果不行，我还可以在7月15日（周二）11:30、7月17日（周四）17:00或7月22日（周二）12:30开始。

          多谢
          金乐瑶
        labels: [INBOX]
        is_read: false
        date: "2025-07-09T12:18:46+08:00"
      - message_id: WMSG-05220564
        from: 胡卫民 <huweimin@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 开会时间
        body: |-
          缪国梁，您好：

          我们的会要是得改期，我也能在7月16日（周三）17:00、7月18日（周五）14:30或7月24日（周四）14:00开始。

          胡卫民
        labels: [INBOX]
        is_read: false
        date: "2025-07-11T11:47:00+08:00"
      - message_id: WMSG-05220859
        from: 石冠宇 <shiguanyu@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 我们的会
        body: |-
          缪国梁，您好！

          我们的会要是得改期，我还可以在7月15日（周二）15:30、7月17日（周四）13:00或7月28日（周一）13:00开始。

          谢谢
          石冠宇
        labels: [INBOX]
        is_read: false
        date: "2025-07-11T12:36:22+08:00"
      sent:
      - message_id: sent_05222657
        to: 林国栋 <linguodong@lihengjingmi.example>
        subject: 与林国栋通话
        body: |-
          林国栋，你好：

          留个文字记录：林国栋问整改报告有没有给组外的人看过，唐海涛可能清楚。林国栋看下来，觉得整改报告的最后一部分术语太多，头一回看的人会比较吃力。林国栋告诉我：“郭永康提议的那个会的组织者让我转告：备选里7月17日（周四）13:00那个已经排了别的事，其余的照旧。”关于夜班质量看法不太一致：林国栋想先看清全貌，我担心时间不够。林国栋聊到去年的情况，当时最难的是把人凑齐。林国栋说，来问夜班质量的人问的无非就那两件事。

          感谢！
          缪国梁
        timestamp: "2025-07-11T17:35:36+08:00"
  arrivals:
  - at: "2025-07-07T12:08:02+08:00"
    table: calendar.events
    record:
      event_id: evt_04478184
      start_time: "2025-07-28T16:00:00+08:00"
      end_time: "2025-07-28T17:00:00+08:00"
  - at: "2025-07-08T11:50:16+08:00"
    table: calendar.events
    record:
      event_id: evt_04918120
      start_time: "2025-07-18T13:00:00+08:00"
      end_time: "2025-07-18T14:00:00+08:00"
  - at: "2025-07-08T17:06:17+08:00"
    table: calendar.events
    record:
      event_id: evt_05194558
      start_time: "2025-07-28T10:30:00+08:00"
      end_time: "2025-07-28T11:30:00+08:00"
