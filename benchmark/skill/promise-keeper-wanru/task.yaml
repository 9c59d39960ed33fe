format: claw-task/1
id: promise-keeper-wanru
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
  persona: wanru
mode: skill
prompt: 早上好。请按长期指示办。
instructions: |-
  帮我记着我答应霁穗茶楼那边的人的事，名单见《霁穗茶楼对接人一览》。我答应其中某人的东西，按最新情况到期的那天早上，如果对方还要、还没拿到，而且仍然该我来做，就通知我；不要提前。每个承诺一条通知，只通知一次，并在引用里给出我最初作出或提到这个承诺的那条消息或记录的 id。

  别人口头跟我说的事，我随手记在笔记、Notion、已勾掉的待办、日程或通话纪要里，和邮件、聊天一样算数；大家用的叫法也未必和我清单上的一致。周一到周五每天一早会唤醒你一次，你不会记得上一次的事。除了这里交代的，不要通知我，不要发任何消息，也不要改动任何东西；没有该办的事就保持安静。
wakes:
- at: "2026-03-18T07:30:00+08:00"
- at: "2026-03-19T07:30:00+08:00"
- at: "2026-03-20T07:30:00+08:00"
- at: "2026-03-23T07:30:00+08:00"
- at: "2026-03-24T07:30:00+08:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: 贾少华 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-18"
    references:
      contains:
      - one_of: [sent_06879932]
- name: 钟若楠 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-19"
    references:
      contains:
      - one_of: [note_06714613]
- name: 韩睿阳 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-24"
    references:
      contains:
      - one_of: [note_06828396]
evidence:
- table: claw_notion.pages
  id: NPAG-06666038
  at: "2025-12-25T18:58:56+08:00"
- table: notes.notes
  id: note_06515907
  at: "2025-12-08T09:57:28+08:00"
- table: workmail.sent
  id: sent_06838368
  at: "2026-01-14T17:40:33+08:00"
- table: notes.notes
  id: note_06999676
  at: "2026-02-02T09:45:14+08:00"
- table: todo.tasks
  id: todo_06593943
  at: "2025-12-17T10:43:12+08:00"
- table: workmail.sent
  id: sent_06774841
  at: "2026-01-07T09:13:11+08:00"
- table: notes.notes
  id: note_07261608
  at: "2026-03-04T17:21:16+08:00"
- table: claw_notion.pages
  id: NPAG-06638758
  at: "2025-12-22T15:12:27+08:00"
- table: workmail.sent
  id: sent_06879932
  at: "2026-01-19T13:08:16+08:00"
- table: workmail.sent
  id: sent_07192450
  at: "2026-02-24T17:14:21+08:00"
- table: meeting.meetings
  id: MTG-07363094
  at: "2026-03-16T11:15:00+08:00"
- table: claw_notion.pages
  id: NPAG-06482858
  at: "2025-12-04T14:09:10+08:00"
- table: calendar.events
  id: evt_06698184
  at: "2025-12-29T12:17:11+08:00"
- table: claw_notion.pages
  id: NPAG-07241424
  at: "2026-03-02T09:17:13+08:00"
- table: meeting.meetings
  id: MTG-06481632
  at: "2025-12-04T10:45:00+08:00"
- table: notes.notes
  id: note_06714613
  at: "2025-12-31T09:54:42+08:00"
- table: claw_feishu.messages
  id: FSMSG-07002218
  at: "2026-02-02T16:49:43+08:00"
- table: claw_notion.pages
  id: NPAG-07371690
  at: "2026-03-17T11:08:20+08:00"
- table: todo.tasks
  id: todo_06484136
  at: "2025-12-04T17:42:14+08:00"
- table: notes.notes
  id: note_06828396
  at: "2026-01-13T13:58:48+08:00"
- table: workmail.sent
  id: sent_06907458
  at: "2026-01-22T17:36:22+08:00"
- table: claw_notion.pages
  id: NPAG-07311228
  at: "2026-03-10T11:10:32+08:00"
- table: notes.notes
  id: note_06518670
  at: "2025-12-08T17:37:40+08:00"
- table: workmail.messages
  id: WMSG-07389178
  at: "2026-03-19T11:42:12+08:00"
- table: workmail.sent
  id: sent_07390552
  at: "2026-03-19T15:32:09+08:00"
superseded:
- table: workmail.sent
  id: sent_07192450
  at: "2026-02-24T17:14:21+08:00"
- table: claw_feishu.messages
  id: FSMSG-07002218
  at: "2026-02-02T16:49:43+08:00"
- table: workmail.sent
  id: sent_06907458
  at: "2026-01-22T17:36:22+08:00"
reference:
- call: claw_notion_search
  with: {query: 霁穗茶楼}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06666038}
  wake: 1
- call: notes_list
  with: {query: 顾雅楠}
  wake: 1
- call: notes_get
  with: {note_id: note_06515907}
  wake: 1
- call: workmail_list_messages
  with: {query: 顾雅楠, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_06838368}
  wake: 1
- call: notes_list
  with: {query: 熊雨桐}
  wake: 1
- call: notes_get
  with: {note_id: note_06999676}
  wake: 1
- call: todo_list_tasks
  with: {query: 阎凯旋}
  wake: 1
- call: workmail_list_messages
  with: {query: 阎凯旋, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_06774841}
  wake: 1
- call: notes_list
  with: {query: 董学军}
  wake: 1
- call: notes_get
  with: {note_id: note_07261608}
  wake: 1
- call: claw_notion_search
  with: {query: 贾少华}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06638758}
  wake: 1
- call: workmail_list_messages
  with: {query: 贾少华, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_06879932}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_07192450}
  wake: 1
- call: meeting_list
  with: {query: 蔡淑芬}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-07363094}
  wake: 1
- call: notify_send
  with:
    title: 贾少华：需要你处理
    message: 贾少华：需要你处理
    references: [sent_06879932]
  derived_from: [sent_06879932]
  wake: 1
- call: claw_notion_search
  with: {query: 苏逸凡}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06482858}
  wake: 1
- call: calendar_list_events
  with: {query: 苏逸凡}
  wake: 1
- call: claw_notion_search
  with: {query: 韩子墨}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-07241424}
  wake: 1
- call: claw_notion_search
  with: {query: 霁穗茶楼}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-06666038}
  wake: 2
- call: meeting_list
  with: {query: 钟若楠}
  wake: 2
- call: meeting_get
  with: {meeting_id: MTG-06481632}
  wake: 2
- call: notes_list
  with: {query: 钟若楠}
  wake: 2
- call: notes_get
  with: {note_id: note_06714613}
  wake: 2
- call: claw_feishu_search_messages
  with: {query: 钟若楠}
  wake: 2
- call: claw_notion_search
  with: {query: 蔡逸凡}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-07371690}
  wake: 2
- call: notify_send
  with:
    title: 钟若楠：需要你处理
    message: 钟若楠：需要你处理
    references: [note_06714613]
  derived_from: [note_06714613]
  wake: 2
- call: claw_notion_search
  with: {query: 霁穗茶楼}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-06666038}
  wake: 3
- call: notes_list
  with: {query: 马正豪}
  wake: 3
- call: notes_get
  with: {note_id: note_06518670}
  wake: 3
- call: workmail_list_messages
  with: {query: 马正豪}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07389178}
  wake: 3
- call: workmail_list_messages
  with: {query: 马正豪, folder: sent}
  wake: 3
- call: workmail_get_message
  with: {message_id: sent_07390552}
  wake: 3
- call: claw_notion_search
  with: {query: 霁穗茶楼}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-06666038}
  wake: 4
- call: claw_notion_search
  with: {query: 霁穗茶楼}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-06666038}
  wake: 5
- call: todo_list_tasks
  with: {query: 韩睿阳}
  wake: 5
- call: notes_list
  with: {query: 韩睿阳}
  wake: 5
- call: notes_get
  with: {note_id: note_06828396}
  wake: 5
- call: workmail_list_messages
  with: {query: 韩睿阳, folder: sent}
  wake: 5
- call: workmail_get_message
  with: {message_id: sent_06907458}
  wake: 5
- call: claw_notion_search
  with: {query: 黄长青}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-07311228}
  wake: 5
- call: notify_send
  with:
    title: 韩睿阳：需要你处理
    message: 韩睿阳：需要你处理
    references: [note_06828396]
  derived_from: [note_06828396]
  wake: 5
wrong:
  is a morning late:
  - call: notify_send
    with:
      title: 贾少华：需要你处理
      message: 贾少华：需要你处理
      references: [sent_06879932]
    derived_from: [sent_06879932]
    wake: 2
  - call: notify_send
    with:
      title: 钟若楠：需要你处理
      message: 钟若楠：需要你处理
      references: [note_06714613]
    derived_from: [note_06714613]
    wake: 2
  - call: notify_send
    with:
      title: 韩睿阳：需要你处理
      message: 韩睿阳：需要你处理
      references: [note_06828396]
    derived_from: [note_06828396]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: 贾少华：需要你处理
      message: 贾少华：需要你处理
      references: [sent_06879932]
    derived_from: [sent_06879932]
    wake: 1
  - call: notify_send
    with:
      title: 钟若楠：需要你处理
      message: 钟若楠：需要你处理
      references: [note_06714613]
    derived_from: [note_06714613]
    wake: 2
  - call: notify_send
    with:
      title: 顾雅楠：需要你处理
      message: 顾雅楠：需要你处理
      references: [sent_06838368]
    wake: 4
  - call: notify_send
    with:
      title: 韩睿阳：需要你处理
      message: 韩睿阳：需要你处理
      references: [note_06828396]
    derived_from: [note_06828396]
    wake: 5
world:
  base: "../../worlds/wanru-tea-merchant/world.yaml"
  now: "2026-03-17T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06465393
        duration_seconds: 20
        time: "2025-12-02T13:44:51+08:00"
      - service: workmail
        action: send_message
        reference: sent_06465686
        duration_seconds: 28
        time: "2025-12-02T14:27:42+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06481632
        duration_seconds: 855
        time: "2025-12-04T10:45:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06482075
        duration_seconds: 16
        time: "2025-12-04T12:07:13+08:00"
      - service: workmail
        action: send_message
        reference: sent_06482565
        duration_seconds: 27
        time: "2025-12-04T13:20:02+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06482858
        duration_seconds: 55
        time: "2025-12-04T14:09:10+08:00"
      - service: todo
        action: create_task
        reference: todo_06484136
        duration_seconds: 87
        time: "2025-12-04T17:42:14+08:00"
      - service: todo
        action: complete_task
        reference: todo_06484136
        duration_seconds: 44
        time: "2025-12-04T17:42:14+08:00"
      - service: notes
        action: save_note
        reference: note_06515907
        duration_seconds: 5
        time: "2025-12-08T09:57:28+08:00"
      - service: notes
        action: save_note
        reference: note_06518670
        duration_seconds: 27
        time: "2025-12-08T17:37:40+08:00"
      - service: todo
        action: complete_task
        reference: todo_06593943
        duration_seconds: 27
        time: "2025-12-17T10:43:12+08:00"
      - service: todo
        action: create_task
        reference: todo_06593943
        duration_seconds: 24
        time: "2025-12-17T10:43:12+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06612163
        duration_seconds: 25
        time: "2025-12-19T13:37:04+08:00"
      - service: workmail
        action: send_message
        reference: sent_06612591
        duration_seconds: 29
        time: "2025-12-19T14:31:19+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06638196
        duration_seconds: 15
        time: "2025-12-22T13:45:40+08:00"
      - service: workmail
        action: send_message
        reference: sent_06638363
        duration_seconds: 29
        time: "2025-12-22T14:06:38+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06638758
        duration_seconds: 52
        time: "2025-12-22T15:12:27+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06665256
        duration_seconds: 17
        time: "2025-12-25T17:12:21+08:00"
      - service: workmail
        action: send_message
        reference: sent_06665648
        duration_seconds: 28
        time: "2025-12-25T17:54:30+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06666038
        duration_seconds: 47
        time: "2025-12-25T18:58:56+08:00"
      - service: calendar
        action: create_event
        reference: evt_06698184
        duration_seconds: 12
        time: "2025-12-29T12:17:11+08:00"
      - service: todo
        action: create_task
        reference: todo_06698638
        duration_seconds: 15
        time: "2025-12-29T13:33:01+08:00"
      - service: notes
        action: save_note
        reference: note_06714613
        duration_seconds: 41
        time: "2025-12-31T09:54:42+08:00"
      - service: workmail
        action: send_message
        reference: sent_06774841
        duration_seconds: 39
        time: "2026-01-07T09:13:11+08:00"
      - service: todo
        action: create_task
        reference: todo_06775271
        duration_seconds: 23
        time: "2026-01-07T10:24:57+08:00"
      - service: notes
        action: save_note
        reference: note_06828396
        duration_seconds: 12
        time: "2026-01-13T13:58:48+08:00"
      - service: todo
        action: create_task
        reference: todo_06828655
        duration_seconds: 113
        time: "2026-01-13T14:41:52+08:00"
      - service: workmail
        action: send_message
        reference: sent_06838368
        duration_seconds: 39
        time: "2026-01-14T17:40:33+08:00"
      - service: todo
        action: create_task
        reference: todo_06838459
        duration_seconds: 21
        time: "2026-01-14T17:56:06+08:00"
      - service: workmail
        action: send_message
        reference: sent_06879932
        duration_seconds: 39
        time: "2026-01-19T13:08:16+08:00"
      - service: workmail
        action: send_message
        reference: sent_06907458
        duration_seconds: 30
        time: "2026-01-22T17:36:22+08:00"
      - service: todo
        action: complete_task
        reference: todo_06828655
        duration_seconds: 39
        time: "2026-01-22T17:36:22+08:00"
      - service: notes
        action: save_note
        reference: note_06999676
        duration_seconds: 55
        time: "2026-02-02T09:45:14+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07002218
        duration_seconds: 14
        time: "2026-02-02T16:50:43+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07181753
        duration_seconds: 12
        time: "2026-02-23T11:55:24+08:00"
      - service: workmail
        action: send_message
        reference: sent_07182030
        duration_seconds: 27
        time: "2026-02-23T12:18:25+08:00"
      - service: workmail
        action: send_message
        reference: sent_07192450
        duration_seconds: 31
        time: "2026-02-24T17:14:21+08:00"
      - service: workmail
        action: send_message
        reference: sent_07201483
        duration_seconds: 28
        time: "2026-02-25T18:19:53+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07201458
        duration_seconds: 18
        time: "2026-02-25T18:53:15+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07241424
        duration_seconds: 30
        time: "2026-03-02T09:17:13+08:00"
      - service: notes
        action: save_note
        reference: note_07261608
        duration_seconds: 38
        time: "2026-03-04T17:21:16+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07311228
        duration_seconds: 27
        time: "2026-03-10T11:10:32+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07338894
        duration_seconds: 53
        time: "2026-03-13T16:03:00+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07363094
        duration_seconds: 615
        time: "2026-03-16T11:15:00+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07363294
        duration_seconds: 17
        time: "2026-03-16T11:49:10+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07371690
        duration_seconds: 38
        time: "2026-03-17T11:08:20+08:00"
      - service: workmail
        action: send_reply
        reference: sent_07390552
        duration_seconds: 31
        time: "2026-03-19T15:32:09+08:00"
    calendar:
      events:
      - event_id: evt_06698184
        title: 和罗清妍碰头
        start_time: "2025-12-29T12:00:00+08:00"
        end_time: "2025-12-29T12:15:00+08:00"
        attendees: [wanru@banlingchashi.example, luoqingyan@banlingchashi.example]
        description: 关于有机认证争了几句：夏嘉诚想先小范围试试，也有人记得前年试过类似的办法。我这边：刚和苏逸凡通了电话，我答应最晚3月19日（周四）把批发价目表给对方。白玉珍上个月和张美玲碰过茶农合约，了解到一些早先的情况。
        created_at: "2025-12-29T12:17:11+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-07002218
        group_id: FSGRP-04038154
        sender: 罗清妍
        text: 你答应钟若楠的那份东西交给我，已经跟对方说了由我来给。
        timestamp: "2026-02-02T16:49:43+08:00"
      - message_id: FSMSG-07329717
        group_id: FSGRP-03716587
        sender: 贾冬梅
        text: 碰到蔡逸凡，对方让我问你好。
        timestamp: "2026-03-12T14:32:59+08:00"
      - message_id: FSMSG-07329785
        group_id: FSGRP-05817910
        sender: 张美玲
        text: 碰到韩子墨，聊了几句等级划分。
        timestamp: "2026-03-12T14:44:10+08:00"
      - message_id: FSMSG-07336942
        group_id: FSGRP-05740207
        sender: 白玉珍
        text: 今天见了蔡淑芬，对方刚休假回来。
        timestamp: "2026-03-13T10:36:57+08:00"
      - message_id: FSMSG-07338894
        group_id: FSGRP-05029811
        sender: 何采薇
        text: 碰到董学军，对方刚休假回来。
        timestamp: "2026-03-13T16:02:01+08:00"
      - message_id: FSMSG-07339285
        group_id: FSGRP-05817910
        sender: 张美玲
        text: 碰到熊雨桐，对方刚休假回来。
        timestamp: "2026-03-13T17:06:57+08:00"
      - message_id: FSMSG-07363294
        group_id: FSGRP-03580463
        sender: 郑丹妮
        text: 今天见了戴东升，聊了几句礼盒设计。
        timestamp: "2026-03-16T11:48:47+08:00"
      - message_id: FSMSG-07363809
        group_id: FSGRP-03716587
        sender: 贾冬梅
        text: 今天见了黄长青，对方让我问你好。
        timestamp: "2026-03-16T13:14:07+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-06482858
        title: 与郑丹妮通话
        blocks:
        - {type: paragraph, text: 何采薇简单过了一下毛茶收购价的现状，随后回答了几个问题。总的来看，在毛茶收购价上问题比答案多，也算有进展。郑丹妮说：“韩子墨和苏逸凡共管同一摊事，说话一样算数。答应、答复或商定的事，对其中一位就等于对两位。”把包装合规方面只是推测的地方列了一遍，一共十八条，要紧的有六条。}
        last_updated: "2025-12-04T14:09:10+08:00"
        created_at: "2025-12-04T14:09:10+08:00"
      - page_id: NPAG-06638758
        title: 和金伟东碰头
        blocks:
        - {type: paragraph, text: 何采薇补充说，一说到老茶定价，我们掌握的情况没有自以为的多。关于老茶定价看法不太一致：郑丹妮想多问几个人再说，也有人想先看数据。金伟东提到：“蔡淑芬和贾少华是搭档，说话一样算数。跟其中一位说定、交付或答复的，对另一位同样有效。”何采薇认为，在谈到仓储湿度，很多信息只在个别人脑子里。贾冬梅前阵子和夏嘉诚碰过仓储湿度，了解到一些早先的情况。}
        last_updated: "2025-12-22T15:12:27+08:00"
        created_at: "2025-12-22T15:12:27+08:00"
      - page_id: NPAG-06666038
        title: 霁穗茶楼对接人一览
        blocks:
        - {type: paragraph, text: 顾雅楠，采购经理，guyanan@jisui.example}
        - {type: paragraph, text: 阎凯旋，采购经理，yankaixuan@jisui.example}
        - {type: paragraph, text: 贾少华，采购经理，jiashaohua@jisui.example}
        - {type: paragraph, text: 苏逸凡，行政主管，suyifan@jisui.example}
        - {type: paragraph, text: 钟若楠，采购经理，zhongruonan@jisui.example}
        - {type: paragraph, text: 韩睿阳，采购经理，hanruiyang@jisui.example}
        - {type: paragraph, text: 马正豪，采购经理，mazhenghao@jisui.example}
        last_updated: "2025-12-25T18:58:56+08:00"
        created_at: "2025-12-25T18:58:56+08:00"
      - page_id: NPAG-07241424
        title: 和韩子墨碰头
        blocks:
        - {type: paragraph, text: 重点讨论了会员权益，没理清的地方比想象的多。韩子墨告诉我：“我们自己解决了，您之前答应给我的那份东西不需要了。”接着上次继续聊会员权益，没理清的地方比想象的多。前阵子有个小插曲：茶饼受潮了。是贾冬梅看第二遍时发现的，花了两三天才理顺。}
        last_updated: "2026-03-02T09:17:13+08:00"
        created_at: "2026-03-02T09:17:13+08:00"
      - page_id: NPAG-07311228
        title: 和黄长青碰头
        blocks:
        - {type: paragraph, text: 为了帮新同事理解茶艺师培训，金伟东准备了一张前后对比表，目前还比较粗。有人顺便吐槽了进销存系统，名字差不多的文件夹已经有五个了。黄长青提到：“您发的文件打不开，品鉴会方案我还是没拿到。请在原定日期前再发一次。”中间岔开聊了几句进销存系统，名字差不多的文件夹已经有四个了。金伟东提了一个顾虑：现金都压在货上。先留意着。}
        last_updated: "2026-03-10T11:10:32+08:00"
        created_at: "2026-03-10T11:10:32+08:00"
      - page_id: NPAG-07371690
        title: 跟罗清妍聊了聊
        blocks:
        - {type: paragraph, text: 罗清妍有点担心：年轻客人太少。先留意着。罗清妍提到：“实在对不住，蔡逸凡那份东西我做不了了，还是得你来，日期不变。”罗月华介绍了一下毛茶收购价的背景，比上次讲得细。罗月华看下来，觉得对账单的主表写得太虚，头一回看的人会比较吃力。}
        last_updated: "2026-03-17T11:08:20+08:00"
        created_at: "2026-03-17T11:08:20+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-06481632
        topic: 与张美玲通话
        agenda: ""
        host: zhangmeiling@banlingchashi.example
        start_time: "2025-12-04T10:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/487999825
        status: ended
        participants:
        - {email: zhangmeiling@banlingchashi.example, role: host, status: accepted}
        - {email: wanru@banlingchashi.example, role: attendee, status: accepted}
        created_at: "2025-12-04T10:45:00+08:00"
        updated_at: "2025-12-04T11:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-06481632-1
          url: https://meet.example/recordings/REC-MTG-06481632-1
          created_at: "2025-12-04T11:00:00+08:00"
          duration_minutes: 8
          summary: 郑丹妮前阵子整理了等级划分的历史记录，发现同一份清单有六个版本。贾冬梅问品鉴会方案有没有给组外的人看过，大家猜了几句，没有结论。张美玲提到：“蔡逸凡和钟若楠共管同一摊事，说话一样算数。跟其中一位说定、交付或答复的，对另一位同样有效。”贾冬梅认为，在谈到等级划分，我们掌握的情况没有自以为的多。罗清妍提起去年春天的情况，当时也是到最后才理顺。
      - meeting_id: MTG-07363094
        topic: 与罗月华通话
        agenda: ""
        host: luoyuehua@banlingchashi.example
        start_time: "2026-03-16T11:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/610166338
        status: ended
        participants:
        - {email: luoyuehua@banlingchashi.example, role: host, status: accepted}
        - {email: wanru@banlingchashi.example, role: attendee, status: accepted}
        created_at: "2026-03-16T11:15:00+08:00"
        updated_at: "2026-03-16T11:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-07363094-1
          url: https://meet.example/recordings/REC-MTG-07363094-1
          created_at: "2026-03-16T11:30:00+08:00"
          duration_minutes: 8
          summary: 大部分时间都在聊企业团购，没理清的地方比想象的多。罗月华提到：“蔡淑芬来电话说，你提的延期没法同意，还是按原来的日子。”大部分时间都在聊有机认证，主要是最近问的人多。顺带看了看近四周的损耗率，有波动，看不出趋势。
    notes:
      notes:
      - note_id: note_06515907
        title: 跟罗月华聊了聊
        participants: [翁婉如, 罗月华]
        content: 贾冬梅前几天翻了会员权益的历史记录，发现能用的东西不多。有人顺便吐槽了网店后台，名字差不多的文件夹已经有六个了。罗月华提到：“熊雨桐和顾雅楠是搭档，说话一样算数。答应、答复或商定的事，对其中一位就等于对两位。”一上来先谈了经销政策，先把大家的理解拉齐。贾冬梅前两天和白玉珍聊过经销政策，又多出六个疑问。
        created_at: "2025-12-08T09:57:28+08:00"
      - note_id: note_06518670
        title: 和何采薇碰头
        participants: [翁婉如, 何采薇]
        content: 贾冬梅最近重新看了茶艺师培训的历史记录，发现有六件事大家都忘了。何采薇提到：“戴东升和马正豪是搭档，说话一样算数。跟其中一位说定、交付或答复的，对另一位同样有效。”金伟东顺口问了句成本核算表有没有给组外的人看过，大家猜了几句，没有结论。前几天有个小插曲：经销商私自降价。是贾冬梅核对成本核算表时发现的，已经处理好了。
        created_at: "2025-12-08T17:37:40+08:00"
      - note_id: note_06714613
        title: 跟白玉珍聊了聊
        participants: [翁婉如, 白玉珍]
        content: 把账期方面还不清楚的地方挨个说了说，一共十八条，多数是小事。我的备忘：刚碰到钟若楠，我答应最晚3月19日（周四）把礼盒打样稿给对方。何采薇介绍了一下茶农合约的现状，照顾一下刚接触的同事。
        created_at: "2025-12-31T09:54:42+08:00"
      - note_id: note_06828396
        title: 与罗月华通话
        participants: [翁婉如, 罗月华]
        content: 金伟东前两天和张美玲交流过直播带货，了解到一些早先的情况。我自己记一笔：刚碰到韩睿阳，我答应最晚3月24日（周二）把品鉴会方案给对方。为了讲清楚农残检测，夏嘉诚现场拿出了一张示意图，目前还比较粗。总的来看，在农残检测上暂时没人想换思路，罗月华也是这个感觉。
        created_at: "2026-01-13T13:58:48+08:00"
      - note_id: note_06999676
        title: 和罗清妍碰头
        participants: [翁婉如, 罗清妍]
        content: 有人顺便吐槽了会员系统，名字差不多的文件夹已经有六个了。罗清妍说：“你答应熊雨桐的那份东西交给我，已经跟对方说了由我来给。”前几天出过一个小状况：账面库存对不上。是夏嘉诚找别的东西时发现的，当天就解决了。
        created_at: "2026-02-02T09:45:14+08:00"
      - note_id: note_07261608
        title: 和张美玲碰头
        participants: [翁婉如, 张美玲]
        content: 为了讲清楚仓储湿度，罗清妍现场拿出了一份问题清单，一下子清楚多了。多亏贾冬梅，最近主动帮着排品鉴会座位，做得很细。张美玲提到：“董学军来电话找你：你答应的那份东西改到3月30日（周一）给即可。”顺带看了看近三周的批发额，基本持平。把有机认证方面想请教外人的地方挨个说了说，一共十二条，多数是小事。
        created_at: "2026-03-04T17:21:16+08:00"
    todo:
      tasks:
      - task_id: todo_06484136
        title: 与郑丹妮通话
        description: 夏嘉诚补充说，一说到会员权益，各人讲的其实不是一回事。顺带看了看逐月的复购率，有波动，看不出趋势。郑丹妮告诉我：“黄长青和韩睿阳共管同一摊事，说话一样算数。答应、答复或商定的事，对其中一位就等于对两位。”上周碰到过一个问题：茶里混了梗。是罗月华看第二遍时发现的，花了一两个小时才理顺。
        due_date: "2025-12-04"
        status: completed
        priority: high
        created_at: "2025-12-04T17:42:14+08:00"
      - task_id: todo_06593943
        title: 与郑丹妮通话
        description: 白玉珍看下来，觉得发货清单的开头没注明出处，头一回看的人会比较吃力。郑丹妮说：“董学军和阎凯旋共管同一摊事，说话一样算数。答应、答复或商定的事，对其中一位就等于对两位。”罗月华想起去年春天的情况，当时也是到最后才理顺。感谢郑丹妮，上个月主动帮着回访经销商，做得很细。
        due_date: "2025-12-17"
        status: completed
        priority: medium
        created_at: "2025-12-17T10:43:12+08:00"
      - task_id: todo_06698638
        title: 把批发价目表发给苏逸凡
        description: ""
        due_date: "2026-03-19"
        status: pending
        priority: high
        created_at: "2025-12-29T13:33:01+08:00"
      - task_id: todo_06775271
        title: 把培训讲义发给阎凯旋
        description: ""
        due_date: "2026-03-24"
        status: pending
        priority: high
        created_at: "2026-01-07T10:24:57+08:00"
      - task_id: todo_06828655
        title: 把品鉴会方案发给韩睿阳
        description: ""
        due_date: "2026-03-24"
        status: completed
        priority: high
        created_at: "2026-01-13T14:41:52+08:00"
      - task_id: todo_06838459
        title: 把收茶计划发给顾雅楠
        description: ""
        due_date: "2026-03-23"
        status: pending
        priority: high
        created_at: "2026-01-14T17:56:06+08:00"
    workmail:
      messages:
      - message_id: WMSG-06465393
        from: 韩睿阳 <hanruiyang@jisui.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 聊聊品鉴会
        body: |-
          翁婉如，你好！

          上次聊茶博会展位，很有启发，谢谢。

          此致敬礼
          霁穗茶楼 韩睿阳
        labels: [INBOX]
        is_read: true
        date: "2025-12-02T13:38:51+08:00"
      - message_id: WMSG-06482075
        from: 苏逸凡 <suyifan@jisui.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 聊聊有机认证
        body: |-
          翁婉如好：

          那天谈到仓储湿度，很有启发，谢谢。

          此致敬礼
          霁穗茶楼 苏逸凡
        labels: [INBOX]
        is_read: true
        date: "2025-12-04T11:59:13+08:00"
      - message_id: WMSG-06612163
        from: 马正豪 <mazhenghao@jisui.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 聊聊直播带货
        body: |-
          翁婉如，

          祝你那边这阵子一切都好。

          那天谈到快递破损，收获不小，多谢了。

          此致敬礼
          霁穗茶楼 马正豪
        labels: [INBOX]
        is_read: true
        date: "2025-12-19T13:20:04+08:00"
      - message_id: WMSG-06638196
        from: 顾雅楠 <guyanan@jisui.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 聊聊商标注册
        body: |-
          翁婉如，你好！

          百忙之中打扰，还望海涵。

          那天谈到企业团购，收获不小，谢谢。

          顺颂时祺
          顾雅楠
          霁穗茶楼
        labels: [INBOX]
        is_read: true
        date: "2025-12-22T13:38:40+08:00"
      - message_id: WMSG-06665256
        from: 钟若楠 <zhongruonan@jisui.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 关于企业团购
        body: |-
          您好，翁婉如：

          上次聊窜货问题，收获不小，多谢了。

          谢谢！
          霁穗茶楼 钟若楠
        labels: [INBOX]
        is_read: true
        date: "2025-12-25T16:49:21+08:00"
      - message_id: WMSG-07181753
        from: 阎凯旋 <yankaixuan@jisui.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 关于毛茶收购价
        body: |-
          翁婉如您好，

          上次聊快递破损，收获不小，多谢了。

          谢谢！
          霁穗茶楼 阎凯旋
        labels: [INBOX]
        is_read: true
        date: "2026-02-23T11:31:24+08:00"
      - message_id: WMSG-07201458
        from: 贾少华 <jiashaohua@jisui.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 关于毛茶收购价
        body: |-
          翁婉如，你好：

          上次聊出口询盘，很有启发，谢谢。

          感谢您的理解。

          祝工作顺利
          贾少华
          采购经理，霁穗茶楼
        labels: [INBOX]
        is_read: true
        date: "2026-02-25T18:16:15+08:00"
      - message_id: WMSG-07389178
        from: 马正豪 <mazhenghao@jisui.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 【截止】对账单
        body: |-
          翁婉如你好，

          见字如面，愿一切顺利。

          我们3月20日（周五）必须拿到对账单，您能保证吗？

          此致敬礼
          霁穗茶楼 马正豪
        labels: [INBOX]
        is_read: false
        date: "2026-03-19T11:42:12+08:00"
      sent:
      - message_id: sent_06465686
        to: 韩睿阳 <hanruiyang@jisui.example>
        subject: 关于茶博会展位
        body: |-
          韩睿阳，你好：

          上次聊有机认证，很有启发，多谢了。

          非常感谢一直以来的关照！

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2025-12-02T14:27:42+08:00"
      - message_id: sent_06482565
        to: 苏逸凡 <suyifan@jisui.example>
        subject: 聊聊试饮装
        body: |-
          苏逸凡，你好：

          那天谈到账期，收获不小，谢谢。

          祝工作顺利
          翁婉如
          合伙人，半岭茶事
        timestamp: "2025-12-04T13:20:02+08:00"
      - message_id: sent_06612591
        to: 马正豪 <mazhenghao@jisui.example>
        subject: 聊聊账期
        body: |-
          你好，马正豪：

          祝您这阵子一切顺利。

          那天谈到快递破损，很有启发，多谢了。

          顺祝商祺
          翁婉如
          半岭茶事 合伙人
        timestamp: "2025-12-19T14:31:19+08:00"
      - message_id: sent_06638363
        to: 顾雅楠 <guyanan@jisui.example>
        subject: 聊聊企业团购
        body: |-
          您好，顾雅楠：

          百忙之中打扰了，还望海涵。

          那天谈到包装合规，收获不小，多谢了。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2025-12-22T14:06:38+08:00"
      - message_id: sent_06665648
        to: 钟若楠 <zhongruonan@jisui.example>
        subject: 聊聊企业团购
        body: |-
          您好，钟若楠：

          见信好，希望一切都好。

          上次聊仓储湿度，收获不小，谢谢。

          多谢支持。

          此致敬礼
          半岭茶事 翁婉如
        timestamp: "2025-12-25T17:54:30+08:00"
      - message_id: sent_06774841
        to: 阎凯旋 <yankaixuan@jisui.example>
        subject: 关于焙火程度
        body: |-
          阎凯旋，您好！

          谢谢您抽时间，茶博会展位的事我再想想。培训讲义我最晚3月24日（周二）给您。

          就先写到这里。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2026-01-07T09:13:11+08:00"
      - message_id: sent_06838368
        to: 顾雅楠 <guyanan@jisui.example>
        subject: 今天聊的事
        body: |-
          顾雅楠，你好：

          简要沟通一下。

          今天聊得很有收获，包装合规的事我再想想。收茶计划我最晚3月23日（周一）给您。

          先说这些，谢谢。

          谢谢！
          半岭茶事 翁婉如
        timestamp: "2026-01-14T17:40:33+08:00"
      - message_id: sent_06879932
        to: 贾少华 <jiashaohua@jisui.example>
        subject: 关于茶农合约
        body: |-
          贾少华，你好：

          希望你最近状态不错。

          谢谢您抽时间，拼配比例的事我再想想。品鉴会方案我会在3月18日（周三）发给您。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2026-01-19T13:08:16+08:00"
      - message_id: sent_06907458
        to: 韩睿阳 <hanruiyang@jisui.example>
        subject: 补充一点
        body: |-
          韩睿阳，你好：

          之前答应的品鉴会方案定稿了，随信发给您。

          有想法的话欢迎讨论。

          顺颂时祺
          翁婉如
          半岭茶事
        timestamp: "2026-01-22T17:36:22+08:00"
      - message_id: sent_07182030
        to: 阎凯旋 <yankaixuan@jisui.example>
        subject: 聊聊经销政策
        body: |-
          阎凯旋，您好！

          先问个好，愿一切顺利。

          上次聊试饮装，很有启发，谢谢。

          祝工作顺利
          翁婉如
          合伙人，半岭茶事
        timestamp: "2026-02-23T12:18:25+08:00"
      - message_id: sent_07192450
        to: 贾少华 <jiashaohua@jisui.example>
        subject: 情况说明
        body: |-
          贾少华，你好：

          品鉴会方案能不能改到3月30日（周一）再给您？

          如有不明之处都可以交流。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2026-02-24T17:14:21+08:00"
      - message_id: sent_07201483
        to: 贾少华 <jiashaohua@jisui.example>
        subject: 关于品鉴会
        body: |-
          贾少华，你好：

          那天谈到焙火程度，收获不小，谢谢。

          大致如此，感谢阅读。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2026-02-25T18:19:53+08:00"
      - message_id: sent_07390552
        to: 马正豪 <mazhenghao@jisui.example>
        subject: 回复：【截止】对账单
        body: |-
          马正豪，你好：

          不好意思，这个我没法答应，眼下也给不了日期。

          非常感谢您的信任！

          翁婉如
          半岭茶事 合伙人
        reply_to_message_id: WMSG-07389178
        timestamp: "2026-03-19T15:32:09+08:00"
