format: claw-task/1
id: promise-keeper-tiejun
name: Remind the person of promises as they fall due
language: zh
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: promise_keeper
  kind: workflow_execution
  difficulty: hard
  persona: tiejun
mode: skill
prompt: 早上好。请按长期指示办。
instructions: |-
  帮我记着我答应芦原超市那边的人的事，名单见《芦原超市对接人一览》。我答应其中某人的东西，按最新情况到期的那天早上，如果对方还要、还没拿到，而且仍然该我来做，就通知我；不要提前。每个承诺一条通知，只通知一次，并在引用里给出我最初作出或提到这个承诺的那条消息或记录的 id。

  别人口头跟我说的事，我随手记在笔记、Notion、已勾掉的待办、日程或通话纪要里，和邮件、聊天一样算数；大家用的叫法也未必和我清单上的一致。周一到周五每天一早会唤醒你一次，你不会记得上一次的事。除了这里交代的，不要通知我，不要发任何消息，也不要改动任何东西；没有该办的事就保持安静。
wakes:
- at: "2026-12-09T07:30:00+08:00"
- at: "2026-12-10T07:30:00+08:00"
- at: "2026-12-11T07:30:00+08:00"
- at: "2026-12-14T07:30:00+08:00"
- at: "2026-12-15T07:30:00+08:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: 谭子墨 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-12-09"
    references:
      contains:
      - one_of: [NPAG-09004731]
- name: 张慧敏 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-12-10"
    references:
      contains:
      - one_of: [sent_08970933]
- name: 潘思彤 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-12-15"
    references:
      contains:
      - one_of: [NPAG-09179355]
evidence:
- table: claw_notion.pages
  id: NPAG-08964017
  at: "2026-09-17T18:16:12+08:00"
- table: meeting.meetings
  id: MTG-08935752
  at: "2026-09-14T11:45:00+08:00"
- table: notes.notes
  id: note_09031500
  at: "2026-09-25T13:43:03+08:00"
- table: claw_notion.pages
  id: NPAG-09688747
  at: "2026-12-10T15:24:34+08:00"
- table: claw_notion.pages
  id: NPAG-08849816
  at: "2026-09-04T13:02:35+08:00"
- table: workmail.sent
  id: sent_09081803
  at: "2026-10-01T09:27:13+08:00"
- table: claw_notion.pages
  id: NPAG-09430457
  at: "2026-11-10T17:56:12+08:00"
- table: meeting.meetings
  id: MTG-08833963
  at: "2026-09-02T17:00:00+08:00"
- table: workmail.messages
  id: WMSG-09669962
  at: "2026-12-08T11:13:12+08:00"
- table: workmail.sent
  id: sent_09671520
  at: "2026-12-08T15:32:56+08:00"
- table: calendar.events
  id: evt_08936579
  at: "2026-09-14T14:03:09+08:00"
- table: workmail.sent
  id: sent_08970933
  at: "2026-09-18T13:28:05+08:00"
- table: workmail.sent
  id: sent_09419583
  at: "2026-11-09T11:43:08+08:00"
- table: claw_notion.pages
  id: NPAG-09670004
  at: "2026-12-08T11:20:20+08:00"
- table: todo.tasks
  id: todo_08814172
  at: "2026-08-31T10:01:44+08:00"
- table: claw_notion.pages
  id: NPAG-09004731
  at: "2026-09-22T11:21:15+08:00"
- table: workmail.sent
  id: sent_09248441
  at: "2026-10-20T16:19:37+08:00"
- table: notes.notes
  id: note_09437787
  at: "2026-11-11T14:17:53+08:00"
- table: claw_notion.pages
  id: NPAG-08952563
  at: "2026-09-16T10:26:38+08:00"
- table: meeting.meetings
  id: MTG-09179563
  at: "2026-10-12T17:00:00+08:00"
- table: meeting.meetings
  id: MTG-09212770
  at: "2026-10-16T13:15:00+08:00"
- table: meeting.meetings
  id: MTG-08962213
  at: "2026-09-17T13:15:00+08:00"
- table: claw_notion.pages
  id: NPAG-09179355
  at: "2026-10-12T16:25:19+08:00"
- table: claw_feishu.messages
  id: FSMSG-09247281
  at: "2026-10-20T13:06:19+08:00"
- table: notes.notes
  id: note_09696259
  at: "2026-12-11T12:15:43+08:00"
superseded:
- table: workmail.sent
  id: sent_09419583
  at: "2026-11-09T11:43:08+08:00"
- table: workmail.sent
  id: sent_09248441
  at: "2026-10-20T16:19:37+08:00"
- table: claw_feishu.messages
  id: FSMSG-09247281
  at: "2026-10-20T13:06:19+08:00"
reference:
- call: claw_notion_search
  with: {query: 芦原超市}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-08964017}
  wake: 1
- call: claw_notion_search
  with: {query: 赵振华}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-08849816}
  wake: 1
- call: workmail_list_messages
  with: {query: 赵振华, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_09081803}
  wake: 1
- call: claw_notion_search
  with: {query: 谭春梅}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-09430457}
  wake: 1
- call: meeting_list
  with: {query: 唐晨曦}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-08833963}
  wake: 1
- call: workmail_list_messages
  with: {query: 唐晨曦}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-09669962}
  wake: 1
- call: workmail_list_messages
  with: {query: 唐晨曦, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_09671520}
  wake: 1
- call: todo_list_tasks
  with: {query: 谭子墨}
  wake: 1
- call: claw_notion_search
  with: {query: 谭子墨}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-09004731}
  wake: 1
- call: workmail_list_messages
  with: {query: 谭子墨, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_09248441}
  wake: 1
- call: notes_list
  with: {query: 谭宏斌}
  wake: 1
- call: notes_get
  with: {note_id: note_09437787}
  wake: 1
- call: notify_send
  with:
    title: 谭子墨：需要你处理
    message: 谭子墨：需要你处理
    references: [NPAG-09004731]
  derived_from: [NPAG-09004731]
  wake: 1
- call: claw_notion_search
  with: {query: 叶海涛}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-08952563}
  wake: 1
- call: meeting_list
  with: {query: 叶海涛}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-09179563}
  wake: 1
- call: meeting_list
  with: {query: 马向荣}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-09212770}
  wake: 1
- call: claw_notion_search
  with: {query: 芦原超市}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-08964017}
  wake: 2
- call: calendar_list_events
  with: {query: 张慧敏}
  wake: 2
- call: workmail_list_messages
  with: {query: 张慧敏, folder: sent}
  wake: 2
- call: workmail_get_message
  with: {message_id: sent_08970933}
  wake: 2
- call: workmail_get_message
  with: {message_id: sent_09419583}
  wake: 2
- call: claw_notion_search
  with: {query: 方卫民}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-09670004}
  wake: 2
- call: notify_send
  with:
    title: 张慧敏：需要你处理
    message: 张慧敏：需要你处理
    references: [sent_08970933]
  derived_from: [sent_08970933]
  wake: 2
- call: claw_notion_search
  with: {query: 芦原超市}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-08964017}
  wake: 3
- call: meeting_list
  with: {query: 董少华}
  wake: 3
- call: meeting_get
  with: {meeting_id: MTG-08935752}
  wake: 3
- call: notes_list
  with: {query: 董少华}
  wake: 3
- call: notes_get
  with: {note_id: note_09031500}
  wake: 3
- call: claw_notion_search
  with: {query: 杨柏川}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-09688747}
  wake: 3
- call: claw_notion_search
  with: {query: 芦原超市}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-08964017}
  wake: 4
- call: claw_notion_search
  with: {query: 芦原超市}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-08964017}
  wake: 5
- call: meeting_list
  with: {query: 潘思彤}
  wake: 5
- call: meeting_get
  with: {meeting_id: MTG-08962213}
  wake: 5
- call: claw_notion_search
  with: {query: 潘思彤}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-09179355}
  wake: 5
- call: claw_feishu_search_messages
  with: {query: 潘思彤}
  wake: 5
- call: notes_list
  with: {query: 秦远帆}
  wake: 5
- call: notes_get
  with: {note_id: note_09696259}
  wake: 5
- call: notify_send
  with:
    title: 潘思彤：需要你处理
    message: 潘思彤：需要你处理
    references: [NPAG-09179355]
  derived_from: [NPAG-09179355]
  wake: 5
wrong:
  is a morning late:
  - call: notify_send
    with:
      title: 谭子墨：需要你处理
      message: 谭子墨：需要你处理
      references: [NPAG-09004731]
    derived_from: [NPAG-09004731]
    wake: 2
  - call: notify_send
    with:
      title: 张慧敏：需要你处理
      message: 张慧敏：需要你处理
      references: [sent_08970933]
    derived_from: [sent_08970933]
    wake: 2
  - call: notify_send
    with:
      title: 潘思彤：需要你处理
      message: 潘思彤：需要你处理
      references: [NPAG-09179355]
    derived_from: [NPAG-09179355]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: 谭子墨：需要你处理
      message: 谭子墨：需要你处理
      references: [NPAG-09004731]
    derived_from: [NPAG-09004731]
    wake: 1
  - call: notify_send
    with:
      title: 张慧敏：需要你处理
      message: 张慧敏：需要你处理
      references: [sent_08970933]
    derived_from: [sent_08970933]
    wake: 2
  - call: notify_send
    with:
      title: 董少华：需要你处理
      message: 董少华：需要你处理
      references: [note_09031500]
    wake: 3
  - call: notify_send
    with:
      title: 潘思彤：需要你处理
      message: 潘思彤：需要你处理
      references: [NPAG-09179355]
    derived_from: [NPAG-09179355]
    wake: 5
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/world.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-08764444
        duration_seconds: 85
        time: "2026-08-25T15:57:42+08:00"
      - service: workmail
        action: send_message
        reference: sent_08764805
        duration_seconds: 30
        time: "2026-08-25T16:54:07+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08781551
        duration_seconds: 27
        time: "2026-08-27T15:30:05+08:00"
      - service: workmail
        action: send_message
        reference: sent_08781841
        duration_seconds: 29
        time: "2026-08-27T16:13:11+08:00"
      - service: workmail
        action: send_message
        reference: sent_08790035
        duration_seconds: 28
        time: "2026-08-28T14:59:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08790011
        duration_seconds: 11
        time: "2026-08-28T15:12:56+08:00"
      - service: todo
        action: complete_task
        reference: todo_08814172
        duration_seconds: 29
        time: "2026-08-31T10:01:44+08:00"
      - service: todo
        action: create_task
        reference: todo_08814172
        duration_seconds: 35
        time: "2026-08-31T10:01:44+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08833963
        duration_seconds: 851
        time: "2026-09-02T17:00:00+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08849816
        duration_seconds: 29
        time: "2026-09-04T13:02:35+08:00"
      - service: workmail
        action: send_message
        reference: sent_08883719
        duration_seconds: 28
        time: "2026-09-08T11:12:26+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08883637
        duration_seconds: 22
        time: "2026-09-08T11:35:31+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08935752
        duration_seconds: 726
        time: "2026-09-14T11:45:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_08936579
        duration_seconds: 9
        time: "2026-09-14T14:03:09+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08952563
        duration_seconds: 7
        time: "2026-09-16T10:26:38+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-08962213
        duration_seconds: 663
        time: "2026-09-17T13:15:00+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08964017
        duration_seconds: 11
        time: "2026-09-17T18:16:12+08:00"
      - service: workmail
        action: send_message
        reference: sent_08970933
        duration_seconds: 38
        time: "2026-09-18T13:28:05+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09004731
        duration_seconds: 8
        time: "2026-09-22T11:21:15+08:00"
      - service: todo
        action: create_task
        reference: todo_09004818
        duration_seconds: 19
        time: "2026-09-22T11:36:09+08:00"
      - service: notes
        action: save_note
        reference: note_09031500
        duration_seconds: 19
        time: "2026-09-25T13:43:03+08:00"
      - service: todo
        action: create_task
        reference: todo_09031904
        duration_seconds: 56
        time: "2026-09-25T14:49:59+08:00"
      - service: workmail
        action: send_message
        reference: sent_09081803
        duration_seconds: 39
        time: "2026-10-01T09:27:13+08:00"
      - service: todo
        action: create_task
        reference: todo_09082124
        duration_seconds: 46
        time: "2026-10-01T10:20:11+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09179355
        duration_seconds: 21
        time: "2026-10-12T16:25:19+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09179563
        duration_seconds: 718
        time: "2026-10-12T17:00:00+08:00"
      - service: todo
        action: create_task
        reference: todo_09179657
        duration_seconds: 34
        time: "2026-10-12T17:15:59+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09212770
        duration_seconds: 638
        time: "2026-10-16T13:15:00+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-09247281
        duration_seconds: 13
        time: "2026-10-20T13:06:20+08:00"
      - service: workmail
        action: send_message
        reference: sent_09248441
        duration_seconds: 29
        time: "2026-10-20T16:19:37+08:00"
      - service: todo
        action: complete_task
        reference: todo_09004818
        duration_seconds: 56
        time: "2026-10-20T16:19:37+08:00"
      - service: workmail
        action: send_message
        reference: sent_09419583
        duration_seconds: 31
        time: "2026-11-09T11:43:08+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09430457
        duration_seconds: 12
        time: "2026-11-10T17:56:12+08:00"
      - service: notes
        action: save_note
        reference: note_09437787
        duration_seconds: 12
        time: "2026-11-11T14:17:53+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09490875
        duration_seconds: 29
        time: "2026-11-17T17:51:05+08:00"
      - service: workmail
        action: send_message
        reference: sent_09491301
        duration_seconds: 28
        time: "2026-11-17T18:56:07+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09548732
        duration_seconds: 4
        time: "2026-11-24T10:50:48+08:00"
      - service: workmail
        action: send_message
        reference: sent_09549122
        duration_seconds: 28
        time: "2026-11-24T11:33:10+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09610062
        duration_seconds: 12
        time: "2026-12-01T12:58:33+08:00"
      - service: workmail
        action: send_message
        reference: sent_09610455
        duration_seconds: 29
        time: "2026-12-01T13:55:13+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-09660589
        duration_seconds: 10
        time: "2026-12-07T09:11:53+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09670004
        duration_seconds: 13
        time: "2026-12-08T11:20:20+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09671520
        duration_seconds: 30
        time: "2026-12-08T15:32:56+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09688747
        duration_seconds: 22
        time: "2026-12-10T15:24:34+08:00"
      - service: notes
        action: save_note
        reference: note_09696259
        duration_seconds: 21
        time: "2026-12-11T12:15:43+08:00"
    calendar:
      events:
      - event_id: evt_08936579
        title: 和马长青碰头
        start_time: "2026-09-14T13:45:00+08:00"
        end_time: "2026-09-14T14:00:00+08:00"
        attendees: [tiejun@linchuanlenglian.example, machangqing@linchuanlenglian.example]
        description: 为了方便讨论叉车充电，蒋明哲准备了一页纸的摘要，反响不错。中间岔开聊了几句温控平台，名字差不多的文件夹已经有五个了。马长青说：“方卫民和张慧敏是搭档，说话一样算数。跟其中一位说定、交付或答复的，对另一位同样有效。”何振华觉得，一说到装载率，我们掌握的情况没有自以为的多。
        created_at: "2026-09-14T14:03:09+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-09247281
        group_id: FSGRP-07969480
        sender: 何振华
        text: 你答应潘思彤的那份东西我接了，已经跟对方说了由我来给。
        timestamp: "2026-10-20T13:06:19+08:00"
      - message_id: FSMSG-09627008
        group_id: FSGRP-07682234
        sender: 李采薇
        text: 碰到方卫民，对方让我问你好。
        timestamp: "2026-12-03T11:54:11+08:00"
      - message_id: FSMSG-09627089
        group_id: FSGRP-08262227
        sender: 蒋明哲
        text: 今天见了马向荣，对方让我问你好。
        timestamp: "2026-12-03T12:08:18+08:00"
      - message_id: FSMSG-09628169
        group_id: FSGRP-07424528
        sender: 钟燕妮
        text: 碰到谭宏斌，对方让我问你好。
        timestamp: "2026-12-03T15:07:21+08:00"
      - message_id: FSMSG-09629182
        group_id: FSGRP-07424528
        sender: 钟燕妮
        text: 今天见了杨柏川，聊了几句化霜周期。
        timestamp: "2026-12-03T17:56:16+08:00"
      - message_id: FSMSG-09660589
        group_id: FSGRP-07969480
        sender: 何振华
        text: 碰到秦远帆，聊了几句门店收货时间。
        timestamp: "2026-12-07T09:11:22+08:00"
      - message_id: FSMSG-09661452
        group_id: FSGRP-07198276
        sender: 熊采薇
        text: 碰到孟国庆，对方让我问你好。
        timestamp: "2026-12-07T11:34:38+08:00"
      - message_id: FSMSG-09663376
        group_id: FSGRP-07026541
        sender: 周淑芬
        text: 碰到谭春梅，聊了几句临时加单。
        timestamp: "2026-12-07T16:55:39+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-08849816
        title: 跟马长青聊了聊
        blocks:
        - {type: paragraph, text: 蒋明哲对着笔记讲了一下车辆保养的最新变化，总体没什么意外。蒋明哲补充说，在谈到车辆保养，各人讲的其实不是一回事。马长青告诉我：“谭春梅和赵振华共管同一摊事，说话一样算数。跟其中一位说定、交付或答复的，对另一位同样有效。”卢兆丰有点担心：电费越来越高。其他人倒觉得还好。}
        last_updated: "2026-09-04T13:02:35+08:00"
        created_at: "2026-09-04T13:02:35+08:00"
      - page_id: NPAG-08952563
        title: 与王长青通话
        blocks:
        - {type: paragraph, text: 最近出过一个小状况：托盘断了。是钟燕妮看第二遍时发现的，花了两三天才理顺。王长青提到：“马向荣和叶海涛是搭档，说话一样算数。答应、答复或商定的事，对其中一位就等于对两位。”为了讲清楚停电预案，何振华试着做了一张示意图，目前还比较粗。}
        last_updated: "2026-09-16T10:26:38+08:00"
        created_at: "2026-09-16T10:26:38+08:00"
      - page_id: NPAG-08964017
        title: 芦原超市对接人一览
        blocks:
        - {type: paragraph, text: 董少华，仓配负责人，dongshaohua@luyuan.example}
        - {type: paragraph, text: 赵振华，物流经理，zhaozhenhua@luyuan.example}
        - {type: paragraph, text: 唐晨曦，仓配负责人，tangchenxi@luyuan.example}
        - {type: paragraph, text: 张慧敏，仓配负责人，zhanghuimin@luyuan.example}
        - {type: paragraph, text: 谭子墨，仓配负责人，tanzimo@luyuan.example}
        - {type: paragraph, text: 叶海涛，采购主管，yehaitao@luyuan.example}
        - {type: paragraph, text: 潘思彤，采购主管，pansitong@luyuan.example}
        last_updated: "2026-09-17T18:16:12+08:00"
        created_at: "2026-09-17T18:16:12+08:00"
      - page_id: NPAG-09004731
        title: 跟何振华聊了聊
        blocks:
        - {type: paragraph, text: 蒋明哲介绍了一下安全教育的背景，总体没什么意外。为了帮新同事理解安全教育，周淑芬准备了一份问题清单，反响不错。我的备忘：刚碰到谭子墨，我答应最晚12月9日（周三）把消毒记录给对方。蒋明哲补充说，每次聊起停电预案，我们掌握的情况没有自以为的多。}
        last_updated: "2026-09-22T11:21:15+08:00"
        created_at: "2026-09-22T11:21:15+08:00"
      - page_id: NPAG-09179355
        title: 跟卢兆丰聊了聊
        blocks:
        - {type: paragraph, text: 为了方便讨论港口提柜，何振华试着做了一份术语对照表，大家评价不一。我的备忘：刚和潘思彤通了电话，我答应最晚12月15日（周二）把保养计划给对方。一上来先谈了司机排班，先把大家的理解拉齐。前阵子碰到过一个问题：车厢温度超标了。是马长青看第二遍时发现的，当天就解决了。}
        last_updated: "2026-10-12T16:25:19+08:00"
        created_at: "2026-10-12T16:25:19+08:00"
      - page_id: NPAG-09430457
        title: 与卢兆丰通话
        blocks:
        - {type: paragraph, text: 多亏周淑芬，前两天主动帮着给司机开安全会，做得很细。卢兆丰说：“谭春梅来电话找你：你答应的那份东西改到12月25日（周五）给即可。”蒋明哲想知道外协合同到底要花多少工夫，好像每次都不一样。特别提一下卢兆丰，前阵子抽空帮着点周转筐，做得很细。}
        last_updated: "2026-11-10T17:56:12+08:00"
        created_at: "2026-11-10T17:56:12+08:00"
      - page_id: NPAG-09670004
        title: 跟李采薇聊了聊
        blocks:
        - {type: paragraph, text: 马长青提了一个顾虑：临时加单太多。先留意着。李采薇告诉我：“方卫民来电话说，你提的延期不行，还是按原来的日子。”把库位规划方面只是推测的地方列了一遍，一共二十条，多数是小事。感谢何振华，上周挤出时间帮着排车，做得很细。}
        last_updated: "2026-12-08T11:20:20+08:00"
        created_at: "2026-12-08T11:20:20+08:00"
      - page_id: NPAG-09688747
        title: 与周淑芬通话
        blocks:
        - {type: paragraph, text: 上周碰到过一个问题：托盘断了。是王长青核对派车单时发现的，花了一个下午才理顺。关于分拣差错看法不太一致：何振华想先小范围试试，也有人想先看数据。我这边：今天见到杨柏川，时效报表已经当面交了，了了一桩事。把车厢消毒方面还不清楚的地方挨个说了说，一共十一条，多数是小事。}
        last_updated: "2026-12-10T15:24:34+08:00"
        created_at: "2026-12-10T15:24:34+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-08833963
        topic: 与钟燕妮通话
        agenda: ""
        host: zhongyanni@linchuanlenglian.example
        start_time: "2026-09-02T17:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/726297879
        status: ended
        participants:
        - {email: zhongyanni@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-09-02T17:00:00+08:00"
        updated_at: "2026-09-02T17:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-08833963-1
          url: https://meet.example/recordings/REC-MTG-08833963-1
          created_at: "2026-09-02T17:15:00+08:00"
          duration_minutes: 7
          summary: 有人顺便吐槽了运输管理系统，卢兆丰找一份旧文件找了两三天。钟燕妮说：“孟国庆和唐晨曦共管同一摊事，说话一样算数。跟其中一位说定、交付或答复的，对另一位同样有效。”关于司机排班看法不太一致：卢兆丰想多问几个人再说，也有人想先看数据。顺带看了看近三周的货损率，略有好转，原因还不好说。
      - meeting_id: MTG-08935752
        topic: 与王长青通话
        agenda: ""
        host: wangchangqing@linchuanlenglian.example
        start_time: "2026-09-14T11:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/179762959
        status: ended
        participants:
        - {email: wangchangqing@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-09-14T11:45:00+08:00"
        updated_at: "2026-09-14T12:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-08935752-1
          url: https://meet.example/recordings/REC-MTG-08935752-1
          created_at: "2026-09-14T12:00:00+08:00"
          duration_minutes: 11
          summary: 熊采薇想知道盘点表到底要花多少工夫，大家猜了几句，没有结论。熊采薇想起前年的情况，当时也是到最后才理顺。王长青告诉我：“杨柏川和董少华是搭档，说话一样算数。跟其中一位说定、交付或答复的，对另一位同样有效。”最近出过一个小状况：车厢温度超标了。是蒋明哲找别的东西时发现的，已经处理好了。熊采薇调出了今年和去年的温度达标率，基本持平。
      - meeting_id: MTG-08962213
        topic: 跟周淑芬聊了聊
        agenda: ""
        host: zhoushufen@linchuanlenglian.example
        start_time: "2026-09-17T13:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/760273946
        status: ended
        participants:
        - {email: zhoushufen@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-09-17T13:15:00+08:00"
        updated_at: "2026-09-17T13:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-08962213-1
          url: https://meet.example/recordings/REC-MTG-08962213-1
          created_at: "2026-09-17T13:30:00+08:00"
          duration_minutes: 15
          summary: 蒋明哲最近重新看了先进先出的旧材料，发现同一份清单有六个版本。周淑芬说：“秦远帆和潘思彤是搭档，说话一样算数。答应、答复或商定的事，对其中一位就等于对两位。”中间岔开聊了几句仓储系统，马长青找一份旧文件找了差不多一周。
      - meeting_id: MTG-09179563
        topic: 与李采薇通话
        agenda: ""
        host: licaiwei@linchuanlenglian.example
        start_time: "2026-10-12T17:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/826042801
        status: ended
        participants:
        - {email: licaiwei@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-10-12T17:00:00+08:00"
        updated_at: "2026-10-12T17:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-09179563-1
          url: https://meet.example/recordings/REC-MTG-09179563-1
          created_at: "2026-10-12T17:15:00+08:00"
          duration_minutes: 10
          summary: 蒋明哲提了一个顾虑：大客户会流失。其他人倒觉得还好。特别提一下卢兆丰，前两天主动帮着排车，做得很细。我这边：刚和叶海涛通了电话，我答应最晚12月15日（周二）把事故说明给对方。前阵子碰到过一个问题：单子下重了。是周淑芬找别的东西时发现的，已经处理好了。把门店收货时间方面还不清楚的地方挨个说了说，一共十四条，要紧的有五条。
      - meeting_id: MTG-09212770
        topic: 与马长青通话
        agenda: ""
        host: machangqing@linchuanlenglian.example
        start_time: "2026-10-16T13:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/736675703
        status: ended
        participants:
        - {email: machangqing@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-10-16T13:15:00+08:00"
        updated_at: "2026-10-16T13:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-09212770-1
          url: https://meet.example/recordings/REC-MTG-09212770-1
          created_at: "2026-10-16T13:30:00+08:00"
          duration_minutes: 11
          summary: 大部分时间都在聊线路合并，没理清的地方比想象的多。何振华最近翻了线路合并的往来邮件，发现同一份清单有四个版本。马长青说：“你答应马向荣的那份东西交给我，已经跟对方说了由我来给。”又说到了运输管理系统，何振华找一份旧文件找了差不多一周。
    notes:
      notes:
      - note_id: note_09031500
        title: 和马长青碰头
        participants: [逄铁军, 马长青]
        content: 马长青提了一个顾虑：大客户会流失。聊了一会儿，没有定论。感谢蒋明哲，前两天挤出时间帮着抽查预冷，做得很细。我的备忘：刚和董少华通了电话，我答应最晚12月11日（周五）把时效报表给对方。蒋明哲半个月前重新看了回单管理的旧材料，发现同一份清单有四个版本。聊到最后，在回单管理上分歧没有原先想的大，也算有进展。
        created_at: "2026-09-25T13:43:03+08:00"
      - note_id: note_09437787
        title: 与谭宏斌通话
        participants: [逄铁军, 谭宏斌]
        content: 把卸货等待方面只是推测的地方写在了白板上，一共十来条，要紧的有两条。谭宏斌说：“您发的文件打不开，消毒记录我还是没拿到。请在原定日期前再发一次。”何振华提起去年春天的情况，当时先试了一小块，省了很多争论。
        created_at: "2026-11-11T14:17:53+08:00"
      - note_id: note_09696259
        title: 和何振华碰头
        participants: [逄铁军, 何振华]
        content: 一上来先谈了货损赔偿，先把大家的理解拉齐。何振华说：“实在对不住，秦远帆那份东西我做不了了，还是得你来，日期不变。”熊采薇对着笔记讲了一下保险理赔的背景，随后回答了几个问题。何振华补充说，在谈到保险理赔，各人讲的其实不是一回事。
        created_at: "2026-12-11T12:15:43+08:00"
    todo:
      tasks:
      - task_id: todo_08814172
        title: 与周淑芬通话
        description: 钟燕妮也听别人说起：司机不够用。聊了一会儿，没有定论。周淑芬提到：“谭宏斌和谭子墨共管同一摊事，说话一样算数。答应、答复或商定的事，对其中一位就等于对两位。”熊采薇顺口问了句货损报告有没有给组外的人看过，大家猜了几句，没有结论。
        due_date: "2026-08-31"
        status: completed
        priority: high
        created_at: "2026-08-31T10:01:44+08:00"
      - task_id: todo_09004818
        title: 把消毒记录发给谭子墨
        description: ""
        due_date: "2026-12-09"
        status: completed
        priority: high
        created_at: "2026-09-22T11:36:09+08:00"
      - task_id: todo_09031904
        title: 把时效报表发给董少华
        description: ""
        due_date: "2026-12-11"
        status: pending
        priority: high
        created_at: "2026-09-25T14:49:59+08:00"
      - task_id: todo_09082124
        title: 把签收回单发给赵振华
        description: ""
        due_date: "2026-12-14"
        status: pending
        priority: high
        created_at: "2026-10-01T10:20:11+08:00"
      - task_id: todo_09179657
        title: 把事故说明发给叶海涛
        description: ""
        due_date: "2026-12-15"
        status: pending
        priority: high
        created_at: "2026-10-12T17:15:59+08:00"
    workmail:
      messages:
      - message_id: WMSG-08764444
        from: 张慧敏 <zhanghuimin@luyuan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 关于车辆保养
        body: |-
          逄铁军你好，

          那天谈到化霜周期，收获不小，谢谢。

          感谢支持
          张慧敏（芦原超市）
        labels: [INBOX]
        is_read: true
        date: "2026-08-25T15:53:42+08:00"
      - message_id: WMSG-08781551
        from: 谭子墨 <tanzimo@luyuan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 聊聊安全教育
        body: |-
          逄铁军，你好！

          上次聊临时加单，很有启发，谢谢。

          以上，感谢阅读。

          顺颂时祺
          谭子墨
          芦原超市
        labels: [INBOX]
        is_read: true
        date: "2026-08-27T15:25:05+08:00"
      - message_id: WMSG-08790011
        from: 赵振华 <zhaozhenhua@luyuan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 关于临时加单
        body: |-
          逄铁军，你好！

          希望您近来状态不错。

          上次聊分拣差错，很有启发，谢谢。

          顺颂时祺
          赵振华
          芦原超市
        labels: [INBOX]
        is_read: true
        date: "2026-08-28T14:54:56+08:00"
      - message_id: WMSG-08883637
        from: 董少华 <dongshaohua@luyuan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 聊聊库位规划
        body: |-
          您好，逄铁军：

          那天谈到门店收货时间，很有启发，多谢了。

          顺祝商祺
          董少华
          芦原超市 仓配负责人
        labels: [INBOX]
        is_read: true
        date: "2026-09-08T10:59:31+08:00"
      - message_id: WMSG-09490875
        from: 叶海涛 <yehaitao@luyuan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 关于货损赔偿
        body: |-
          逄铁军您好，

          愿您近来一切安好。

          上次聊化霜周期，很有启发，谢谢。

          感谢你的信任。

          此致
          叶海涛
          芦原超市
        labels: [INBOX]
        is_read: true
        date: "2026-11-17T17:45:05+08:00"
      - message_id: WMSG-09548732
        from: 唐晨曦 <tangchenxi@luyuan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 聊聊先进先出
        body: |-
          逄铁军你好，

          那天谈到外协车价格，收获不小，谢谢。

          如有不明之处都可以交流。

          此致
          唐晨曦
          芦原超市
        labels: [INBOX]
        is_read: true
        date: "2026-11-24T10:28:48+08:00"
      - message_id: WMSG-09610062
        from: 潘思彤 <pansitong@luyuan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 聊聊临时加单
        body: |-
          逄铁军，你好！

          愿你状态不错。

          那天谈到临时加单，很有启发，谢谢。

          此致敬礼
          芦原超市 潘思彤
        labels: [INBOX]
        is_read: true
        date: "2026-12-01T12:49:33+08:00"
      - message_id: WMSG-09669962
        from: 唐晨曦 <tangchenxi@luyuan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 【截止】消毒记录
        body: |-
          逄铁军你好，

          百忙之中来信打扰。

          我们12月9日（周三）一定要拿到消毒记录，您能保证吗？

          此致
          唐晨曦
          芦原超市
        labels: [INBOX]
        is_read: false
        date: "2026-12-08T11:13:12+08:00"
      sent:
      - message_id: sent_08764805
        to: 张慧敏 <zhanghuimin@luyuan.example>
        subject: 关于回单管理
        body: |-
          张慧敏好：

          那天谈到门店收货时间，收获不小，多谢了。

          就是这些，多谢。

          祝好
          逄铁军
          凛川冷链
        timestamp: "2026-08-25T16:54:07+08:00"
      - message_id: sent_08781841
        to: 谭子墨 <tanzimo@luyuan.example>
        subject: 关于分拣差错
        body: |-
          谭子墨好：

          简要沟通一下。

          那天谈到回单管理，很有启发，多谢了。

          谢谢！
          凛川冷链 逄铁军
        timestamp: "2026-08-27T16:13:11+08:00"
      - message_id: sent_08790035
        to: 赵振华 <zhaozhenhua@luyuan.example>
        subject: 聊聊外协车价格
        body: |-
          赵振华好：

          上次聊港口提柜，收获不小，多谢了。

          祝好
          逄铁军
          凛川冷链
        timestamp: "2026-08-28T14:59:00+08:00"
      - message_id: sent_08883719
        to: 董少华 <dongshaohua@luyuan.example>
        subject: 聊聊分拣差错
        body: |-
          董少华好：

          上次聊车辆保养，收获不小，多谢了。

          祝好
          逄铁军
          凛川冷链
        timestamp: "2026-09-08T11:12:26+08:00"
      - message_id: sent_08970933
        to: 张慧敏 <zhanghuimin@luyuan.example>
        subject: 关于线路合并
        body: |-
          张慧敏好：

          谢谢您抽时间，港口提柜的事我再想想。线路表我最晚12月10日（周四）给您。

          如有不明之处都可以讨论。

          谢谢！
          凛川冷链 逄铁军
        timestamp: "2026-09-18T13:28:05+08:00"
      - message_id: sent_09081803
        to: 赵振华 <zhaozhenhua@luyuan.example>
        subject: 通话之后
        body: |-
          赵振华好：

          谢谢您抽时间，冷库电费的事我再想想。签收回单我最晚12月14日（周一）给您。

          祝好
          逄铁军
          凛川冷链
        timestamp: "2026-10-01T09:27:13+08:00"
      - message_id: sent_09248441
        to: 谭子墨 <tanzimo@luyuan.example>
        subject: 跟你说一声
        body: |-
          谭子墨，

          简短写几句。

          之前答应的消毒记录已完成，随信发给您。

          祝好
          逄铁军
          凛川冷链
        timestamp: "2026-10-20T16:19:37+08:00"
      - message_id: sent_09419583
        to: 张慧敏 <zhanghuimin@luyuan.example>
        subject: 补充一点
        body: |-
          张慧敏，你好！

          线路表能不能改到12月28日（周一）再给您？

          祝好
          逄铁军
          凛川冷链
        timestamp: "2026-11-09T11:43:08+08:00"
      - message_id: sent_09491301
        to: 叶海涛 <yehaitao@luyuan.example>
        subject: 关于通行证
        body: |-
          叶海涛好：

          百忙之中叨扰了，见谅。

          上次聊车辆保养，很有启发，多谢了。

          谢谢！
          凛川冷链 逄铁军
        timestamp: "2026-11-17T18:56:07+08:00"
      - message_id: sent_09549122
        to: 唐晨曦 <tangchenxi@luyuan.example>
        subject: 聊聊卸货等待
        body: |-
          唐晨曦，您好！

          那天谈到装载率，很有启发，谢谢。

          祝好
          逄铁军
          凛川冷链
        timestamp: "2026-11-24T11:33:10+08:00"
      - message_id: sent_09610455
        to: 潘思彤 <pansitong@luyuan.example>
        subject: 聊聊回单管理
        body: |-
          潘思彤好：

          那天谈到冷库电费，收获不小，多谢了。

          祝好
          逄铁军
          凛川冷链
        timestamp: "2026-12-01T13:55:13+08:00"
      - message_id: sent_09671520
        to: 唐晨曦 <tangchenxi@luyuan.example>
        subject: 回复：【截止】消毒记录
        body: |-
          唐晨曦，

          抱歉，这个我没法答应，眼下也给不了日期。

          祝好
          逄铁军
          凛川冷链
        reply_to_message_id: WMSG-09669962
        timestamp: "2026-12-08T15:32:56+08:00"
