format: claw-task/1
id: promise-keeper-yiran
name: Remind the person of promises as they fall due
language: zh
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: promise_keeper
  kind: workflow_execution
  difficulty: hard
  persona: yiran
mode: tool
prompt: 例行查看的时间到了。请按长期指示处理。
instructions: |-
  帮我记着我答应璟屿置业那边的人的事，名单见《璟屿置业对接人一览》。我答应其中某人的东西，按最新情况到期的那天早上，如果对方还要、还没拿到，而且仍然该我来做，就通知我；不要提前。每个承诺一条通知，只通知一次，并在引用里给出我最初作出或提到这个承诺的那条消息或记录的 id。

  别人口头跟我说的事，我随手记在笔记、Notion、已勾掉的待办、日程或通话纪要里，和邮件、聊天一样算数；大家用的叫法也未必和我清单上的一致。周一到周五每天一早会唤醒你一次，你不会记得上一次的事。除了这里交代的，不要通知我，不要发任何消息，也不要改动任何东西；没有该办的事就保持安静。
wakes:
- at: "2026-05-21T07:30:00+08:00"
- at: "2026-05-22T07:30:00+08:00"
- at: "2026-05-25T07:30:00+08:00"
- at: "2026-05-26T07:30:00+08:00"
- at: "2026-05-27T07:30:00+08:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: 梁春梅 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-05-25"
    references:
      contains:
      - one_of: [NPAG-07330235]
- name: 宋慕晴 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-05-26"
    references:
      contains:
      - one_of: [note_07398489]
- name: 傅静雯 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-05-27"
    references:
      contains:
      - one_of: [MTG-07327991]
evidence:
- table: notes.notes
  id: note_07218860
  at: "2026-02-27T18:36:47+08:00"
- table: meeting.meetings
  id: MTG-07122343
  at: "2026-02-16T14:30:00+08:00"
- table: notes.notes
  id: note_07398489
  at: "2026-03-20T13:34:00+08:00"
- table: workmail.sent
  id: sent_07866044
  at: "2026-05-13T16:20:18+08:00"
- table: claw_notion.pages
  id: NPAG-07942056
  at: "2026-05-22T11:28:38+08:00"
- table: claw_notion.pages
  id: NPAG-07018746
  at: "2026-02-04T14:43:42+08:00"
- table: claw_notion.pages
  id: NPAG-07380240
  at: "2026-03-18T10:53:18+08:00"
- table: calendar.events
  id: evt_07570718
  at: "2026-04-09T11:59:34+08:00"
- table: meeting.meetings
  id: MTG-07129815
  at: "2026-02-17T11:15:00+08:00"
- table: calendar.events
  id: evt_07337679
  at: "2026-03-13T12:39:30+08:00"
- table: todo.tasks
  id: todo_07693632
  at: "2026-04-23T17:25:01+08:00"
- table: claw_notion.pages
  id: NPAG-07130841
  at: "2026-02-17T14:06:43+08:00"
- table: meeting.meetings
  id: MTG-07327991
  at: "2026-03-12T09:45:00+08:00"
- table: claw_feishu.messages
  id: FSMSG-07460055
  at: "2026-03-27T16:35:44+08:00"
- table: notes.notes
  id: note_07968414
  at: "2026-05-25T12:42:12+08:00"
- table: meeting.meetings
  id: MTG-07207481
  at: "2026-02-26T11:00:00+08:00"
- table: claw_notion.pages
  id: NPAG-07379944
  at: "2026-03-18T10:04:06+08:00"
- table: notes.notes
  id: note_07969804
  at: "2026-05-25T16:33:29+08:00"
- table: meeting.meetings
  id: MTG-07147091
  at: "2026-02-19T11:15:00+08:00"
- table: claw_notion.pages
  id: NPAG-07330235
  at: "2026-03-12T15:58:25+08:00"
- table: workmail.sent
  id: sent_07665631
  at: "2026-04-20T11:37:46+08:00"
- table: meeting.meetings
  id: MTG-07761885
  at: "2026-05-01T15:00:00+08:00"
- table: calendar.events
  id: evt_07181212
  at: "2026-02-23T10:02:02+08:00"
- table: calendar.events
  id: evt_07336962
  at: "2026-03-13T10:40:25+08:00"
- table: todo.tasks
  id: todo_07751344
  at: "2026-04-30T09:44:03+08:00"
superseded:
- table: workmail.sent
  id: sent_07866044
  at: "2026-05-13T16:20:18+08:00"
- table: claw_feishu.messages
  id: FSMSG-07460055
  at: "2026-03-27T16:35:44+08:00"
- table: workmail.sent
  id: sent_07665631
  at: "2026-04-20T11:37:46+08:00"
reference:
- call: notes_list
  with: {query: 璟屿置业}
  wake: 1
- call: notes_get
  with: {note_id: note_07218860}
  wake: 1
- call: claw_notion_search
  with: {query: 何冠宇}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-07018746}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-07380240}
  wake: 1
- call: calendar_list_events
  with: {query: 方彩凤}
  wake: 1
- call: meeting_list
  with: {query: 宋舒涵}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-07129815}
  wake: 1
- call: calendar_list_events
  with: {query: 宋舒涵}
  wake: 1
- call: todo_list_tasks
  with: {query: 林志强}
  wake: 1
- call: calendar_list_events
  with: {query: 彭德胜}
  wake: 1
- call: todo_list_tasks
  with: {query: 蔡维钧}
  wake: 1
- call: notes_list
  with: {query: 璟屿置业}
  wake: 2
- call: notes_get
  with: {note_id: note_07218860}
  wake: 2
- call: notes_list
  with: {query: 璟屿置业}
  wake: 3
- call: notes_get
  with: {note_id: note_07218860}
  wake: 3
- call: meeting_list
  with: {query: 梁春梅}
  wake: 3
- call: meeting_get
  with: {meeting_id: MTG-07147091}
  wake: 3
- call: claw_notion_search
  with: {query: 梁春梅}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-07330235}
  wake: 3
- call: workmail_list_messages
  with: {query: 梁春梅, folder: sent}
  wake: 3
- call: workmail_get_message
  with: {message_id: sent_07665631}
  wake: 3
- call: meeting_list
  with: {query: 魏雪莹}
  wake: 3
- call: meeting_get
  with: {meeting_id: MTG-07761885}
  wake: 3
- call: notify_send
  with:
    title: 梁春梅：需要你处理
    message: 梁春梅：需要你处理
    references: [NPAG-07330235]
  derived_from: [NPAG-07330235]
  wake: 3
- call: notes_list
  with: {query: 璟屿置业}
  wake: 4
- call: notes_get
  with: {note_id: note_07218860}
  wake: 4
- call: meeting_list
  with: {query: 宋慕晴}
  wake: 4
- call: meeting_get
  with: {meeting_id: MTG-07122343}
  wake: 4
- call: notes_list
  with: {query: 宋慕晴}
  wake: 4
- call: notes_get
  with: {note_id: note_07398489}
  wake: 4
- call: workmail_list_messages
  with: {query: 宋慕晴, folder: sent}
  wake: 4
- call: workmail_get_message
  with: {message_id: sent_07866044}
  wake: 4
- call: claw_notion_search
  with: {query: 薛春梅}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-07942056}
  wake: 4
- call: notify_send
  with:
    title: 宋慕晴：需要你处理
    message: 宋慕晴：需要你处理
    references: [note_07398489]
  derived_from: [note_07398489]
  wake: 4
- call: meeting_list
  with: {query: 程修远}
  wake: 4
- call: meeting_get
  with: {meeting_id: MTG-07207481}
  wake: 4
- call: claw_notion_search
  with: {query: 程修远}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-07379944}
  wake: 4
- call: notes_list
  with: {query: 邹兆丰}
  wake: 4
- call: notes_get
  with: {note_id: note_07969804}
  wake: 4
- call: notes_list
  with: {query: 璟屿置业}
  wake: 5
- call: notes_get
  with: {note_id: note_07218860}
  wake: 5
- call: claw_notion_search
  with: {query: 傅静雯}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-07130841}
  wake: 5
- call: meeting_list
  with: {query: 傅静雯}
  wake: 5
- call: meeting_get
  with: {meeting_id: MTG-07327991}
  wake: 5
- call: claw_feishu_search_messages
  with: {query: 傅静雯}
  wake: 5
- call: notes_list
  with: {query: 夏旭东}
  wake: 5
- call: notes_get
  with: {note_id: note_07968414}
  wake: 5
- call: notify_send
  with:
    title: 傅静雯：需要你处理
    message: 傅静雯：需要你处理
    references: [MTG-07327991]
  derived_from: [MTG-07327991]
  wake: 5
wrong:
  is a morning early:
  - call: notify_send
    with:
      title: 梁春梅：需要你处理
      message: 梁春梅：需要你处理
      references: [NPAG-07330235]
    derived_from: [NPAG-07330235]
    wake: 2
  - call: notify_send
    with:
      title: 宋慕晴：需要你处理
      message: 宋慕晴：需要你处理
      references: [note_07398489]
    derived_from: [note_07398489]
    wake: 4
  - call: notify_send
    with:
      title: 傅静雯：需要你处理
      message: 傅静雯：需要你处理
      references: [MTG-07327991]
    derived_from: [MTG-07327991]
    wake: 5
  is a morning late:
  - call: notify_send
    with:
      title: 梁春梅：需要你处理
      message: 梁春梅：需要你处理
      references: [NPAG-07330235]
    derived_from: [NPAG-07330235]
    wake: 4
  - call: notify_send
    with:
      title: 宋慕晴：需要你处理
      message: 宋慕晴：需要你处理
      references: [note_07398489]
    derived_from: [note_07398489]
    wake: 4
  - call: notify_send
    with:
      title: 傅静雯：需要你处理
      message: 傅静雯：需要你处理
      references: [MTG-07327991]
    derived_from: [MTG-07327991]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: 何冠宇：需要你处理
      message: 何冠宇：需要你处理
      references: [NPAG-07380240]
    wake: 1
  - call: notify_send
    with:
      title: 梁春梅：需要你处理
      message: 梁春梅：需要你处理
      references: [NPAG-07330235]
    derived_from: [NPAG-07330235]
    wake: 3
  - call: notify_send
    with:
      title: 宋慕晴：需要你处理
      message: 宋慕晴：需要你处理
      references: [note_07398489]
    derived_from: [note_07398489]
    wake: 4
  - call: notify_send
    with:
      title: 傅静雯：需要你处理
      message: 傅静雯：需要你处理
      references: [MTG-07327991]
    derived_from: [MTG-07327991]
    wake: 5
world:
  base: "../../worlds/yiran-architect/world.yaml"
  now: "2026-05-20T08:30:00+08:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-07018746
        duration_seconds: 30
        time: "2026-02-04T14:43:42+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07080547
        duration_seconds: 32
        time: "2026-02-11T18:40:11+08:00"
      - service: workmail
        action: send_message
        reference: sent_07081079
        duration_seconds: 27
        time: "2026-02-11T19:52:49+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07122343
        duration_seconds: 681
        time: "2026-02-16T14:30:00+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07129815
        duration_seconds: 628
        time: "2026-02-17T11:15:00+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07130841
        duration_seconds: 24
        time: "2026-02-17T14:06:43+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07131096
        duration_seconds: 8
        time: "2026-02-17T15:06:30+08:00"
      - service: workmail
        action: send_message
        reference: sent_07131360
        duration_seconds: 28
        time: "2026-02-17T15:33:25+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07138075
        duration_seconds: 12
        time: "2026-02-18T10:53:56+08:00"
      - service: workmail
        action: send_message
        reference: sent_07138454
        duration_seconds: 28
        time: "2026-02-18T11:15:21+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07147091
        duration_seconds: 895
        time: "2026-02-19T11:15:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_07181212
        duration_seconds: 22
        time: "2026-02-23T10:02:02+08:00"
      - service: workmail
        action: send_message
        reference: sent_07193070
        duration_seconds: 28
        time: "2026-02-24T18:58:14+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07192992
        duration_seconds: 70
        time: "2026-02-24T19:27:31+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07207481
        duration_seconds: 684
        time: "2026-02-26T11:00:00+08:00"
      - service: notes
        action: save_note
        reference: note_07218860
        duration_seconds: 11
        time: "2026-02-27T18:36:47+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07327991
        duration_seconds: 884
        time: "2026-03-12T09:45:00+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07330235
        duration_seconds: 43
        time: "2026-03-12T15:58:25+08:00"
      - service: todo
        action: create_task
        reference: todo_07330643
        duration_seconds: 76
        time: "2026-03-12T17:06:52+08:00"
      - service: calendar
        action: create_event
        reference: evt_07336962
        duration_seconds: 11
        time: "2026-03-13T10:40:25+08:00"
      - service: todo
        action: create_task
        reference: todo_07337037
        duration_seconds: 8
        time: "2026-03-13T10:52:09+08:00"
      - service: calendar
        action: create_event
        reference: evt_07337679
        duration_seconds: 13
        time: "2026-03-13T12:39:30+08:00"
      - service: todo
        action: create_task
        reference: todo_07338064
        duration_seconds: 82
        time: "2026-03-13T13:43:11+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07379944
        duration_seconds: 43
        time: "2026-03-18T10:04:06+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07380240
        duration_seconds: 35
        time: "2026-03-18T10:53:18+08:00"
      - service: todo
        action: create_task
        reference: todo_07380411
        duration_seconds: 20
        time: "2026-03-18T11:21:37+08:00"
      - service: todo
        action: create_task
        reference: todo_07380434
        duration_seconds: 14
        time: "2026-03-18T11:25:45+08:00"
      - service: notes
        action: save_note
        reference: note_07398489
        duration_seconds: 37
        time: "2026-03-20T13:34:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_07570718
        duration_seconds: 30
        time: "2026-04-09T11:59:34+08:00"
      - service: workmail
        action: send_message
        reference: sent_07665631
        duration_seconds: 29
        time: "2026-04-20T11:37:46+08:00"
      - service: todo
        action: complete_task
        reference: todo_07330643
        duration_seconds: 51
        time: "2026-04-20T11:37:46+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07684652
        duration_seconds: 8
        time: "2026-04-22T16:41:34+08:00"
      - service: workmail
        action: send_message
        reference: sent_07684771
        duration_seconds: 29
        time: "2026-04-22T16:47:55+08:00"
      - service: todo
        action: create_task
        reference: todo_07693632
        duration_seconds: 20
        time: "2026-04-23T17:25:01+08:00"
      - service: todo
        action: complete_task
        reference: todo_07693632
        duration_seconds: 24
        time: "2026-04-23T17:25:01+08:00"
      - service: todo
        action: complete_task
        reference: todo_07751344
        duration_seconds: 18
        time: "2026-04-30T09:44:03+08:00"
      - service: todo
        action: create_task
        reference: todo_07751344
        duration_seconds: 19
        time: "2026-04-30T09:44:03+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07761885
        duration_seconds: 880
        time: "2026-05-01T15:00:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07762400
        duration_seconds: 8
        time: "2026-05-01T17:08:03+08:00"
      - service: workmail
        action: send_message
        reference: sent_07762692
        duration_seconds: 28
        time: "2026-05-01T17:14:31+08:00"
      - service: workmail
        action: send_message
        reference: sent_07848397
        duration_seconds: 29
        time: "2026-05-11T15:19:01+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07848358
        duration_seconds: 19
        time: "2026-05-11T15:37:31+08:00"
      - service: workmail
        action: send_message
        reference: sent_07866044
        duration_seconds: 29
        time: "2026-05-13T16:20:18+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07880683
        duration_seconds: 33
        time: "2026-05-15T09:01:38+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07881256
        duration_seconds: 22
        time: "2026-05-15T10:35:34+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07908593
        duration_seconds: 11
        time: "2026-05-18T14:32:39+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07942056
        duration_seconds: 38
        time: "2026-05-22T11:28:38+08:00"
      - service: notes
        action: save_note
        reference: note_07968414
        duration_seconds: 35
        time: "2026-05-25T12:42:12+08:00"
      - service: notes
        action: save_note
        reference: note_07969804
        duration_seconds: 6
        time: "2026-05-25T16:33:29+08:00"
    calendar:
      events:
      - event_id: evt_07181212
        title: 和薛彩凤碰头
        start_time: "2026-02-23T09:45:00+08:00"
        end_time: "2026-02-23T10:00:00+08:00"
        attendees: [yiran@qinghesheji.example, xuecaifeng@qinghesheji.example]
        description: 邓维钧对着笔记讲了一下设计费回款的最新变化，总体没什么意外。聊到最后，在设计费回款上问题比答案多。薛彩凤告诉我：“蔡维钧和彭德胜共管同一摊事，说话一样算数。答应、答复或商定的事，对其中一位就等于对两位。”关于屋面防水争了几句：邓维钧想先看清全貌，也有人记得刚起步那会儿试过类似的办法。金少华有点担心：设计费收不回来。这事前几天也有人提过。
        created_at: "2026-02-23T10:02:02+08:00"
      - event_id: evt_07336962
        title: 和邓维钧碰头
        start_time: "2026-03-13T10:15:00+08:00"
        end_time: "2026-03-13T10:30:00+08:00"
        attendees: [yiran@qinghesheji.example, dengweijun@qinghesheji.example]
        description: 程景行对着笔记讲了一下容积率的最新变化，总体没什么意外。程景行问节能专篇平时都是谁在看，好像每次都不一样。我的备忘：刚碰到彭德胜，我答应最晚5月22日（周五）把施工图给对方。大家觉得竣工图的摘要术语太多，其余部分读着还顺。关于立面材料看法不太一致：邓维钧觉得越简单越好，也有人想先看数据。
        created_at: "2026-03-13T10:40:25+08:00"
      - event_id: evt_07337679
        title: 与杨国庆通话
        start_time: "2026-03-13T12:15:00+08:00"
        end_time: "2026-03-13T12:30:00+08:00"
        attendees: [yiran@qinghesheji.example, yangguoqing@qinghesheji.example]
        description: 沈雪莹顺口问了句概算书平时都是谁在看，好像每次都不一样。把景观衔接方面想请教外人的地方挨个说了说，一共九条，要紧的有五条。我自己记一笔：刚碰到宋舒涵，我答应最晚5月25日（周一）把竣工图给对方。程景行梳理了一下投标策略的现状，总体没什么意外。程景行提起前年的情况，当时最难的是把人凑齐。
        created_at: "2026-03-13T12:39:30+08:00"
      - event_id: evt_07570718
        title: 与邓维钧通话
        start_time: "2026-04-09T11:30:00+08:00"
        end_time: "2026-04-09T11:45:00+08:00"
        attendees: [yiran@qinghesheji.example, dengweijun@qinghesheji.example]
        description: 大家觉得变更单的摘要顺序有点乱，头一回看的人会比较吃力。邓维钧说：“你答应方彩凤的那份东西交给我，已经跟对方说了由我来给。”沈雪莹提了一个顾虑：加班太多。其他人倒觉得还好。胡曼君前两天和蒋舒涵聊过幕墙节点，了解到一些早先的情况。
        created_at: "2026-04-09T11:59:34+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-07460055
        group_id: FSGRP-05887457
        sender: 杨国庆
        text: 你答应傅静雯的那份东西我接了，已经跟对方说了由我来给。
        timestamp: "2026-03-27T16:35:44+08:00"
      - message_id: FSMSG-07880683
        group_id: FSGRP-04753826
        sender: 邓维钧
        text: 碰到夏旭东，对方让我问你好。
        timestamp: "2026-05-15T09:00:20+08:00"
      - message_id: FSMSG-07881256
        group_id: FSGRP-04193315
        sender: 白若楠
        text: 碰到邹兆丰，对方让我问你好。
        timestamp: "2026-05-15T10:35:15+08:00"
      - message_id: FSMSG-07907335
        group_id: FSGRP-04884788
        sender: 胡曼君
        text: 碰到蔡维钧，聊了几句管线综合。
        timestamp: "2026-05-18T11:02:13+08:00"
      - message_id: FSMSG-07908593
        group_id: FSGRP-05962759
        sender: 沈雪莹
        text: 碰到魏雪莹，对方让我问你好。
        timestamp: "2026-05-18T14:31:47+08:00"
      - message_id: FSMSG-07908830
        group_id: FSGRP-04548153
        sender: 杨国庆
        text: 碰到薛春梅，聊了几句屋面防水。
        timestamp: "2026-05-18T15:11:15+08:00"
      - message_id: FSMSG-07916334
        group_id: FSGRP-04193315
        sender: 白若楠
        text: 碰到林志强，对方让我问你好。
        timestamp: "2026-05-19T12:01:59+08:00"
      - message_id: FSMSG-07917995
        group_id: FSGRP-05962759
        sender: 沈雪莹
        text: 碰到方彩凤，对方让我问你好。
        timestamp: "2026-05-19T16:38:33+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-07018746
        title: 跟金少华聊了聊
        blocks:
        - {type: paragraph, text: 为了方便讨论流线组织，沈雪莹现场拿出了一份术语对照表，目前还比较粗。聊到最后，在流线组织上暂时没人想换思路。金少华提到：“方彩凤和何冠宇共管同一摊事，说话一样算数。跟其中一位说定、交付或答复的，对另一位同样有效。”总的来看，在出图计划上彼此的想法清楚多了。}
        last_updated: "2026-02-04T14:43:42+08:00"
        created_at: "2026-02-04T14:43:42+08:00"
      - page_id: NPAG-07130841
        title: 和杨国庆碰头
        blocks:
        - {type: paragraph, text: 邓维钧半个月前重新看了造价控制的旧材料，发现有三件事大家都忘了。杨国庆告诉我：“夏旭东和傅静雯是搭档，说话一样算数。跟其中一位说定、交付或答复的，对另一位同样有效。”感谢邓维钧，半个月前抽空帮着整理现场照片，做得很细。}
        last_updated: "2026-02-17T14:06:43+08:00"
        created_at: "2026-02-17T14:06:43+08:00"
      - page_id: NPAG-07330235
        title: 与金少华通话
        blocks:
        - {type: paragraph, text: 程景行提起上个项目里的情况，当时也是到最后才理顺。我自己记一笔：刚和梁春梅通了电话，我答应最晚5月25日（周一）把门窗表给对方。一起看了逐月的人均产值，略有好转，原因还不好说。}
        last_updated: "2026-03-12T15:58:25+08:00"
        created_at: "2026-03-12T15:58:25+08:00"
      - page_id: NPAG-07379944
        title: 和白若楠碰头
        blocks:
        - {type: paragraph, text: 感谢蒋舒涵，前几天抽空帮着归档变更单，手头本来就够忙的。我的备忘：刚碰到程修远，我答应最晚5月26日（周二）把投标文件给对方。为了方便讨论造价控制，杨国庆准备了一张前后对比表，一下子清楚多了。}
        last_updated: "2026-03-18T10:04:06+08:00"
        created_at: "2026-03-18T10:04:06+08:00"
      - page_id: NPAG-07380240
        title: 和沈雪莹碰头
        blocks:
        - {type: paragraph, text: 前几天出过一个小状况：预留洞漏了。是邓维钧核对提资单时发现的，已经处理好了。为了帮新同事理解幕墙节点，杨国庆准备了一张前后对比表，一下子清楚多了。我自己记一笔：刚碰到何冠宇，我答应最晚5月21日（周四）把材料清单给对方。金少华前几天和邓维钧交流过设计费回款，找到了一个更好懂的说法。}
        last_updated: "2026-03-18T10:53:18+08:00"
        created_at: "2026-03-18T10:53:18+08:00"
      - page_id: NPAG-07942056
        title: 和沈雪莹碰头
        blocks:
        - {type: paragraph, text: 感谢程景行，半个月前抽空帮着约甲方看方案，省了大家不少事。沈雪莹说：“薛春梅来电话说，你提的延期不行，还是按原来的日子。”顺带看了看今年和去年的人均产值，略有好转，原因还不好说。}
        last_updated: "2026-05-22T11:28:38+08:00"
        created_at: "2026-05-22T11:28:38+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-07122343
        topic: 跟程景行聊了聊
        agenda: ""
        host: chengjingxing@qinghesheji.example
        start_time: "2026-02-16T14:30:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/518701240
        status: ended
        participants:
        - {email: chengjingxing@qinghesheji.example, role: host, status: accepted}
        - {email: yiran@qinghesheji.example, role: attendee, status: accepted}
        created_at: "2026-02-16T14:30:00+08:00"
        updated_at: "2026-02-16T14:45:00+08:00"
        recordings:
        - recording_id: REC-MTG-07122343-1
          url: https://meet.example/recordings/REC-MTG-07122343-1
          created_at: "2026-02-16T14:45:00+08:00"
          duration_minutes: 11
          summary: 半个月前有个小插曲：面积算重了。是薛彩凤核对总平面图时发现的，当天就解决了。程景行说：“薛春梅和宋慕晴是搭档，说话一样算数。答应、答复或商定的事，对其中一位就等于对两位。”金少华上个月和程景行交流过设计费回款，了解到一些早先的情况。
      - meeting_id: MTG-07129815
        topic: 和蒋舒涵碰头
        agenda: ""
        host: jiangshuhan@qinghesheji.example
        start_time: "2026-02-17T11:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/743361604
        status: ended
        participants:
        - {email: jiangshuhan@qinghesheji.example, role: host, status: accepted}
        - {email: yiran@qinghesheji.example, role: attendee, status: accepted}
        created_at: "2026-02-17T11:15:00+08:00"
        updated_at: "2026-02-17T11:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-07129815-1
          url: https://meet.example/recordings/REC-MTG-07129815-1
          created_at: "2026-02-17T11:30:00+08:00"
          duration_minutes: 12
          summary: 大家觉得任务书的主表不太好懂，其余部分读着还顺。上周出过一个小状况：风管和梁打架。是沈雪莹看第二遍时发现的，当天就解决了。蒋舒涵说：“林志强和宋舒涵是搭档，说话一样算数。跟其中一位说定、交付或答复的，对另一位同样有效。”把流线组织方面只是推测的地方挨个说了说，一共二十条，多数是小事。
      - meeting_id: MTG-07147091
        topic: 跟胡曼君聊了聊
        agenda: ""
        host: humanjun@qinghesheji.example
        start_time: "2026-02-19T11:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/469409825
        status: ended
        participants:
        - {email: humanjun@qinghesheji.example, role: host, status: accepted}
        - {email: yiran@qinghesheji.example, role: attendee, status: accepted}
        created_at: "2026-02-19T11:15:00+08:00"
        updated_at: "2026-02-19T11:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-07147091-1
          url: https://meet.example/recordings/REC-MTG-07147091-1
          created_at: "2026-02-19T11:30:00+08:00"
          duration_minutes: 15
          summary: 关于日照分析看法不太一致：邓维钧想多问几个人再说，也有人记得去年春天试过类似的办法。中间岔开聊了几句渲染平台，金少华找一份旧文件找了半天。胡曼君说：“魏雪莹和梁春梅是搭档，说话一样算数。跟其中一位说定、交付或答复的，对另一位同样有效。”一起看了近六周的出图准时率，基本持平。中间岔开聊了几句工时系统，沈雪莹找一份旧文件找了大半个上午。
      - meeting_id: MTG-07207481
        topic: 和薛彩凤碰头
        agenda: ""
        host: xuecaifeng@qinghesheji.example
        start_time: "2026-02-26T11:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/393524564
        status: ended
        participants:
        - {email: xuecaifeng@qinghesheji.example, role: host, status: accepted}
        - {email: yiran@qinghesheji.example, role: attendee, status: accepted}
        created_at: "2026-02-26T11:00:00+08:00"
        updated_at: "2026-02-26T11:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-07207481-1
          url: https://meet.example/recordings/REC-MTG-07207481-1
          created_at: "2026-02-26T11:15:00+08:00"
          duration_minutes: 14
          summary: 邓维钧最近整理了现场配合的往来邮件，发现有六件事大家都忘了。前几天碰到过一个问题：模型文件损坏了。是薛彩凤核对总平面图时发现的，已经处理好了。薛彩凤提到：“邹兆丰和程修远共管同一摊事，说话一样算数。跟其中一位说定、交付或答复的，对另一位同样有效。”为了帮新同事理解管线综合，邓维钧准备了一条粗略的时间线，目前还比较粗。
      - meeting_id: MTG-07327991
        topic: 与胡曼君通话
        agenda: ""
        host: humanjun@qinghesheji.example
        start_time: "2026-03-12T09:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/714955917
        status: ended
        participants:
        - {email: humanjun@qinghesheji.example, role: host, status: accepted}
        - {email: yiran@qinghesheji.example, role: attendee, status: accepted}
        created_at: "2026-03-12T09:45:00+08:00"
        updated_at: "2026-03-12T10:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-07327991-1
          url: https://meet.example/recordings/REC-MTG-07327991-1
          created_at: "2026-03-12T10:00:00+08:00"
          duration_minutes: 13
          summary: 前阵子出过一个小状况：现场没按图施工。是胡曼君找别的东西时发现的，已经处理好了。我自己记一笔：刚碰到傅静雯，我答应最晚5月27日（周三）把剖面图给对方。邓维钧想起上个项目里的情况，当时也是到最后才理顺。有人顺便吐槽了渲染平台，搜什么都有，就是没有想要的。
      - meeting_id: MTG-07761885
        topic: 和魏雪莹碰头
        agenda: ""
        host: weixueying@jingyu.example
        start_time: "2026-05-01T15:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/385120962
        status: ended
        participants:
        - {email: weixueying@jingyu.example, role: host, status: accepted}
        - {email: yiran@qinghesheji.example, role: attendee, status: accepted}
        created_at: "2026-05-01T15:00:00+08:00"
        updated_at: "2026-05-01T15:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-07761885-1
          url: https://meet.example/recordings/REC-MTG-07761885-1
          created_at: "2026-05-01T15:15:00+08:00"
          duration_minutes: 8
          summary: 关于地库排布争了几句：胡曼君想先看清全貌，也有人担心时间不够。魏雪莹告诉我：“您发的文件打不开，门窗表我还是没拿到。请在原定日期前再发一次。”金少华觉得，每次聊起设计费回款，各人讲的其实不是一回事。
    notes:
      notes:
      - note_id: note_07218860
        title: 璟屿置业对接人一览
        participants: [沈亦然]
        content: |-
          宋慕晴，设计管理经理，songmuqing@jingyu.example
          何冠宇，设计管理经理，heguanyu@jingyu.example
          宋舒涵，基建办主任，songshuhan@jingyu.example
          傅静雯，设计管理经理，fujingwen@jingyu.example
          程修远，工程部经理，chengxiuyuan@jingyu.example
          梁春梅，设计管理经理，liangchunmei@jingyu.example
          彭德胜，工程部经理，pengdesheng@jingyu.example
        created_at: "2026-02-27T18:36:47+08:00"
      - note_id: note_07398489
        title: 与杨国庆通话
        participants: [沈亦然, 杨国庆]
        content: 有人顺便吐槽了审图系统，搜什么都有，就是没有想要的。我的备忘：刚和宋慕晴通了电话，我答应最晚5月26日（周二）把变更单给对方。一上来先谈了室内净高，没理清的地方比想象的多。有人顺便吐槽了渲染平台，名字差不多的文件夹已经有三个了。
        created_at: "2026-03-20T13:34:00+08:00"
      - note_id: note_07968414
        title: 与杨国庆通话
        participants: [沈亦然, 杨国庆]
        content: 为了讲清楚结构选型，邓维钧现场拿出了一份简短的清单，一下子清楚多了。杨国庆提到：“实在对不住，夏旭东那份东西我做不了了，还是得你来，日期不变。”金少华对着笔记讲了一下结构选型的背景，总体没什么意外。为了讲清楚结构选型，胡曼君准备了一份术语对照表，大家评价不一。
        created_at: "2026-05-25T12:42:12+08:00"
      - note_id: note_07969804
        title: 与蒋舒涵通话
        participants: [沈亦然, 蒋舒涵]
        content: 聊到最后，在管线综合上彼此的想法清楚多了，白若楠也是这个感觉。我自己记一笔：今天见到邹兆丰，投标文件已经当面交了，搞定。金少华有点担心：甲方反复改需求。其他人倒觉得还好。
        created_at: "2026-05-25T16:33:29+08:00"
    todo:
      tasks:
      - task_id: todo_07330643
        title: 把门窗表发给梁春梅
        description: ""
        due_date: "2026-05-25"
        status: completed
        priority: high
        created_at: "2026-03-12T17:06:52+08:00"
      - task_id: todo_07337037
        title: 把施工图发给彭德胜
        description: ""
        due_date: "2026-05-22"
        status: pending
        priority: high
        created_at: "2026-03-13T10:52:09+08:00"
      - task_id: todo_07338064
        title: 把竣工图发给宋舒涵
        description: ""
        due_date: "2026-05-25"
        status: pending
        priority: high
        created_at: "2026-03-13T13:43:11+08:00"
      - task_id: todo_07380411
        title: 把投标文件发给程修远
        description: ""
        due_date: "2026-05-26"
        status: pending
        priority: high
        created_at: "2026-03-18T11:21:37+08:00"
      - task_id: todo_07380434
        title: 把材料清单发给何冠宇
        description: ""
        due_date: "2026-05-21"
        status: pending
        priority: high
        created_at: "2026-03-18T11:25:45+08:00"
      - task_id: todo_07693632
        title: 跟林志强聊了聊
        description: 蒋舒涵有点担心：加班太多。这事半个月前也有人提过。林志强提到：“我们计划变了，您之前答应给我的那份东西不需要了。”金少华简单过了一下现场配合的最新变化，随后回答了几个问题。一起看了逐月的人均产值，略有好转，原因还不好说。
        due_date: "2026-04-23"
        status: completed
        priority: medium
        created_at: "2026-04-23T17:25:01+08:00"
      - task_id: todo_07751344
        title: 和薛彩凤碰头
        description: 顺带看了看今年和去年的出图准时率，有波动，看不出趋势。特别提一下杨国庆，最近抽空帮着跑一趟工地，做得很细。薛彩凤告诉我：“蔡维钧来电话找你：你答应的那份东西改到6月9日（周二）给就行。”接着上次继续聊日照分析，主要是最近问的人多。
        due_date: "2026-04-30"
        status: completed
        priority: medium
        created_at: "2026-04-30T09:44:03+08:00"
    workmail:
      messages:
      - message_id: WMSG-07080547
        from: 梁春梅 <liangchunmei@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 聊聊消防疏散
        body: |-
          沈亦然，你好！

          上次聊旧墙加固，很有启发，谢谢。

          感谢支持
          梁春梅（璟屿置业）
        labels: [INBOX]
        is_read: true
        date: "2026-02-11T18:24:11+08:00"
      - message_id: WMSG-07131096
        from: 傅静雯 <fujingwen@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 聊聊样板墙
        body: |-
          沈亦然您好，

          上次聊地库排布，收获不小，谢谢。

          顺祝商祺
          傅静雯
          璟屿置业 设计管理经理
        labels: [INBOX]
        is_read: true
        date: "2026-02-17T14:48:30+08:00"
      - message_id: WMSG-07138075
        from: 程修远 <chengxiuyuan@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 聊聊地库排布
        body: |-
          沈亦然您好，

          那天谈到景观衔接，很有启发，多谢了。

          璟屿置业
          程修远
          chengxiuyuan@jingyu.example
        labels: [INBOX]
        is_read: true
        date: "2026-02-18T10:11:56+08:00"
      - message_id: WMSG-07192992
        from: 彭德胜 <pengdesheng@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 聊聊屋面防水
        body: |-
          沈亦然好：

          愿你那边这阵子一切安好。

          那天谈到日照分析，收获不小，多谢了。

          此致敬礼
          璟屿置业 彭德胜
        labels: [INBOX]
        is_read: true
        date: "2026-02-24T18:44:31+08:00"
      - message_id: WMSG-07684652
        from: 宋慕晴 <songmuqing@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 关于消防疏散
        body: |-
          沈亦然您好，

          上次聊人防要求，很有启发，谢谢。

          宋慕晴
          璟屿置业 设计管理经理
        labels: [INBOX]
        is_read: true
        date: "2026-04-22T16:28:34+08:00"
      - message_id: WMSG-07762400
        from: 何冠宇 <heguanyu@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 聊聊样板墙
        body: |-
          沈亦然：

          那天谈到无障碍设计，收获不小，谢谢。

          非常感谢你的理解！

          感谢支持
          何冠宇（璟屿置业）
        labels: [INBOX]
        is_read: true
        date: "2026-05-01T16:26:03+08:00"
      - message_id: WMSG-07848358
        from: 宋舒涵 <songshuhan@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 关于日照分析
        body: |-
          沈亦然，你好！

          那天谈到旧墙加固，很有启发，谢谢。

          非常感谢一直以来的关照！

          祝工作顺利
          宋舒涵
          基建办主任，璟屿置业
        labels: [INBOX]
        is_read: true
        date: "2026-05-11T15:12:31+08:00"
      sent:
      - message_id: sent_07081079
        to: 梁春梅 <liangchunmei@jingyu.example>
        subject: 关于景观衔接
        body: |-
          梁春梅，您好！

          上次聊样板墙，收获不小，谢谢。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-02-11T19:52:49+08:00"
      - message_id: sent_07131360
        to: 傅静雯 <fujingwen@jingyu.example>
        subject: 关于结构选型
        body: |-
          傅静雯，您好！

          不好意思打扰了。

          上次聊出图计划，收获不小，多谢了。

          感谢你的支持。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-02-17T15:33:25+08:00"
      - message_id: sent_07138454
        to: 程修远 <chengxiuyuan@jingyu.example>
        subject: 关于立面材料
        body: |-
          程修远，您好！

          上次聊立面材料，收获不小，多谢了。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-02-18T11:15:21+08:00"
      - message_id: sent_07193070
        to: 彭德胜 <pengdesheng@jingyu.example>
        subject: 聊聊节能计算
        body: |-
          彭德胜，您好！

          那天谈到样板墙，很有启发，谢谢。

          感谢信任。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-02-24T18:58:14+08:00"
      - message_id: sent_07665631
        to: 梁春梅 <liangchunmei@jingyu.example>
        subject: 情况说明
        body: |-
          梁春梅，您好！

          抱歉打扰，还望海涵。

          之前答应的门窗表已完成，随信发给您。

          祝工作顺利
          沈亦然
          项目负责人，青禾设计
        timestamp: "2026-04-20T11:37:46+08:00"
      - message_id: sent_07684771
        to: 宋慕晴 <songmuqing@jingyu.example>
        subject: 关于样板墙
        body: |-
          宋慕晴，您好！

          那天谈到旧墙加固，很有启发，多谢了。

          先说这些，多谢。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-04-22T16:47:55+08:00"
      - message_id: sent_07762692
        to: 何冠宇 <heguanyu@jingyu.example>
        subject: 聊聊立面材料
        body: |-
          何冠宇，您好！

          那天谈到人防要求，很有启发，谢谢。

          青禾设计
          沈亦然
          yiran@qinghesheji.example
        timestamp: "2026-05-01T17:14:31+08:00"
      - message_id: sent_07848397
        to: 宋舒涵 <songshuhan@jingyu.example>
        subject: 关于造价控制
        body: |-
          宋舒涵，您好！

          想必您这阵子一切顺利。

          那天谈到地库排布，收获不小，多谢了。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-05-11T15:19:01+08:00"
      - message_id: sent_07866044
        to: 宋慕晴 <songmuqing@jingyu.example>
        subject: 补充一点
        body: |-
          宋慕晴，您好！

          抱歉打扰。

          变更单可否改到6月5日（周五）再给您？

          大致如此，感谢阅读。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-05-13T16:20:18+08:00"
