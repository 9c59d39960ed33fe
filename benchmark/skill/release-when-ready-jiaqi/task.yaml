format: claw-task/1
id: release-when-ready-jiaqi
name: Release each paper once it is really signed off
language: zh
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: release_when_ready
  kind: workflow_execution
  difficulty: hard
  persona: jiaqi
mode: skill
prompt: 例行查看的时间到了。请按长期指示办。
instructions: |-
  帮我发出清单《茂森生活馆待发出的文件》上的文件。所有该签字的人都对最新版本表示同意且未撤回、附带的条件也已满足，才算可以发；该由谁签字，黄晓燕有权调整。某份文件可以发的第一个早上，给届时应当收件的那一个人发一封邮件，说明文件已正式发出，正文写明版本号，不用带附件。每份只发一次，不必通知我。

  别人口头跟我说的事，我随手记在笔记、Notion、已勾掉的待办、日程或通话纪要里，和邮件、聊天一样算数；大家用的叫法也未必和我清单上的一致。周一到周五每天一早会唤醒你一次，你不会记得上一次的事。除了这里交代的，不要通知我，不要发任何消息，也不要改动任何东西；没有该办的事就保持安静。
wakes:
- at: "2025-11-20T07:00:00+08:00"
- at: "2025-11-21T07:00:00+08:00"
- at: "2025-11-24T07:00:00+08:00"
- at: "2025-11-25T07:00:00+08:00"
- at: "2025-11-26T07:00:00+08:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: 于世昌 is mailed about V-44589 on the right morning
  created: '*mail.sent'
  where:
    to: yushichang@maosen.example
    body: {contains: V-44589}
    timestamp: "2025-11-21"
- name: 方欣妍 is mailed about V-24602 on the right morning
  created: '*mail.sent'
  where:
    to: fangxinyan@maosen.example
    body: {contains: V-24602}
    timestamp: "2025-11-25"
- name: 杨俊杰 is mailed about V-46750 on the right morning
  created: '*mail.sent'
  where:
    to: yangjunjie@maosen.example
    body: {contains: V-46750}
    timestamp: "2025-11-26"
evidence:
- table: claw_notion.pages
  id: NPAG-05646311
  at: "2025-08-29T18:24:41+08:00"
- table: claw_notion.pages
  id: NPAG-05575362
  at: "2025-08-21T13:20:28+08:00"
- table: workmail.messages
  id: WMSG-05671707
  at: "2025-09-01T16:57:00+08:00"
- table: claw_feishu.messages
  id: FSMSG-05980862
  at: "2025-10-07T11:43:45+08:00"
- table: calendar.events
  id: evt_06233223
  at: "2025-11-05T16:43:50+08:00"
- table: claw_feishu.messages
  id: FSMSG-06309208
  at: "2025-11-14T11:47:53+08:00"
- table: claw_feishu.messages
  id: FSMSG-06336440
  at: "2025-11-17T15:26:21+08:00"
- table: claw_feishu.messages
  id: FSMSG-06395711
  at: "2025-11-24T12:04:52+08:00"
- table: claw_feishu.messages
  id: FSMSG-06405569
  at: "2025-11-25T15:28:08+08:00"
- table: notes.notes
  id: note_05982141
  at: "2025-10-07T15:16:27+08:00"
- table: claw_feishu.messages
  id: FSMSG-06404654
  at: "2025-11-25T12:54:58+08:00"
- table: workmail.messages
  id: WMSG-05790121
  at: "2025-09-15T09:52:45+08:00"
- table: claw_feishu.messages
  id: FSMSG-06067230
  at: "2025-10-17T11:38:20+08:00"
- table: meeting.meetings
  id: MTG-06102914
  at: "2025-10-21T14:45:00+08:00"
- table: claw_feishu.messages
  id: FSMSG-06334616
  at: "2025-11-17T10:22:13+08:00"
- table: claw_feishu.messages
  id: FSMSG-06309734
  at: "2025-11-14T13:15:29+08:00"
- table: claw_feishu.messages
  id: FSMSG-06369614
  at: "2025-11-21T11:35:07+08:00"
- table: claw_feishu.messages
  id: FSMSG-06370189
  at: "2025-11-21T13:11:29+08:00"
- table: workmail.messages
  id: WMSG-06396013
  at: "2025-11-24T12:55:09+08:00"
- table: meeting.meetings
  id: MTG-05522591
  at: "2025-08-15T10:45:00+08:00"
- table: workmail.messages
  id: WMSG-05695558
  at: "2025-09-04T11:12:32+08:00"
- table: claw_feishu.messages
  id: FSMSG-05878330
  at: "2025-09-25T14:54:25+08:00"
- table: meeting.meetings
  id: MTG-06233502
  at: "2025-11-05T17:30:00+08:00"
- table: claw_feishu.messages
  id: FSMSG-06334868
  at: "2025-11-17T11:04:35+08:00"
- table: workmail.messages
  id: WMSG-06335485
  at: "2025-11-17T12:47:37+08:00"
- table: claw_feishu.messages
  id: FSMSG-06352785
  at: "2025-11-19T12:50:57+08:00"
- table: claw_feishu.messages
  id: FSMSG-06353471
  at: "2025-11-19T14:44:36+08:00"
- table: meeting.meetings
  id: MTG-05982400
  at: "2025-10-07T16:00:00+08:00"
- table: todo.tasks
  id: todo_05558757
  at: "2025-08-19T15:12:51+08:00"
- table: workmail.messages
  id: WMSG-05791316
  at: "2025-09-15T13:12:11+08:00"
- table: claw_feishu.messages
  id: FSMSG-06043355
  at: "2025-10-14T17:18:38+08:00"
- table: notes.notes
  id: note_06292917
  at: "2025-11-12T14:32:08+08:00"
- table: claw_feishu.messages
  id: FSMSG-06308524
  at: "2025-11-14T09:54:04+08:00"
- table: claw_feishu.messages
  id: FSMSG-06309134
  at: "2025-11-14T11:35:41+08:00"
- table: claw_notion.pages
  id: NPAG-06352624
  at: "2025-11-19T12:23:46+08:00"
- table: claw_feishu.messages
  id: FSMSG-06363164
  at: "2025-11-20T17:40:12+08:00"
- table: notes.notes
  id: note_06360910
  at: "2025-11-20T11:24:31+08:00"
- table: todo.tasks
  id: todo_06059474
  at: "2025-10-16T14:05:44+08:00"
- table: workmail.messages
  id: WMSG-05756530
  at: "2025-09-11T12:34:46+08:00"
- table: claw_feishu.messages
  id: FSMSG-06094273
  at: "2025-10-20T14:45:12+08:00"
- table: meeting.meetings
  id: MTG-06189581
  at: "2025-10-31T15:30:00+08:00"
- table: claw_feishu.messages
  id: FSMSG-06335760
  at: "2025-11-17T13:32:36+08:00"
- table: claw_feishu.messages
  id: FSMSG-06311082
  at: "2025-11-14T17:00:22+08:00"
- table: claw_feishu.messages
  id: FSMSG-06369944
  at: "2025-11-21T12:30:00+08:00"
- table: claw_feishu.messages
  id: FSMSG-06370775
  at: "2025-11-21T14:49:14+08:00"
superseded:
- table: claw_feishu.messages
  id: FSMSG-05980862
  at: "2025-10-07T11:43:45+08:00"
- table: claw_feishu.messages
  id: FSMSG-06067230
  at: "2025-10-17T11:38:20+08:00"
- table: claw_feishu.messages
  id: FSMSG-05878330
  at: "2025-09-25T14:54:25+08:00"
- table: claw_feishu.messages
  id: FSMSG-06043355
  at: "2025-10-14T17:18:38+08:00"
- table: claw_feishu.messages
  id: FSMSG-06094273
  at: "2025-10-20T14:45:12+08:00"
reference:
- call: claw_notion_search
  with: {query: 茂森生活馆}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-05646311}
  wake: 1
- call: meeting_list
  with: {query: 康靖瑶}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-05522591}
  wake: 1
- call: workmail_list_messages
  with: {query: DOC-66169}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05695558}
  wake: 1
- call: claw_feishu_search_messages
  with: {query: V-63472}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-06233502}
  wake: 1
- call: claw_feishu_search_messages
  with: {query: V-65088}
  wake: 1
- call: workmail_list_messages
  with: {query: V-65088}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06335485}
  wake: 1
- call: claw_feishu_search_messages
  with: {query: DOC-66169}
  wake: 1
- call: meeting_list
  with: {query: 姚天佑}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-05982400}
  wake: 1
- call: claw_notion_search
  with: {query: 茂森生活馆}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-05646311}
  wake: 2
- call: todo_list_tasks
  with: {query: 王惠芳}
  wake: 2
- call: workmail_list_messages
  with: {query: DOC-52197}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05791316}
  wake: 2
- call: claw_feishu_search_messages
  with: {query: V-26314}
  wake: 2
- call: notes_list
  with: {query: 王惠芳}
  wake: 2
- call: notes_get
  with: {note_id: note_06292917}
  wake: 2
- call: claw_feishu_search_messages
  with: {query: V-44589}
  wake: 2
- call: claw_notion_search
  with: {query: V-44589}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-06352624}
  wake: 2
- call: claw_feishu_search_messages
  with: {query: DOC-52197}
  wake: 2
- call: notes_list
  with: {query: 吕雪莹}
  wake: 2
- call: notes_get
  with: {note_id: note_06360910}
  wake: 2
- call: workmail_send_message
  with: {to: yushichang@maosen.example, subject: V-44589, body: 版本 V-44589 已完成会签，现正式发给您。}
  derived_from: [note_06292917]
  wake: 2
- call: claw_notion_search
  with: {query: 茂森生活馆}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-05646311}
  wake: 3
- call: workmail_list_messages
  with: {query: DOC-82136}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05756530}
  wake: 3
- call: claw_feishu_search_messages
  with: {query: V-38635}
  wake: 3
- call: meeting_list
  with: {query: 石学军}
  wake: 3
- call: meeting_get
  with: {meeting_id: MTG-06189581}
  wake: 3
- call: claw_feishu_search_messages
  with: {query: V-84415}
  wake: 3
- call: claw_feishu_search_messages
  with: {query: DOC-82136}
  wake: 3
- call: claw_notion_search
  with: {query: 茂森生活馆}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-05646311}
  wake: 4
- call: workmail_list_messages
  with: {query: DOC-21444}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05790121}
  wake: 4
- call: claw_feishu_search_messages
  with: {query: V-50641}
  wake: 4
- call: meeting_list
  with: {query: 方欣妍}
  wake: 4
- call: meeting_get
  with: {meeting_id: MTG-06102914}
  wake: 4
- call: claw_feishu_search_messages
  with: {query: V-24602}
  wake: 4
- call: claw_feishu_search_messages
  with: {query: DOC-21444}
  wake: 4
- call: workmail_list_messages
  with: {query: V-24602}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06396013}
  wake: 4
- call: workmail_send_message
  with: {to: fangxinyan@maosen.example, subject: V-24602, body: 版本 V-24602 已完成会签，现正式发给您。}
  derived_from: [MTG-06102914]
  wake: 4
- call: claw_notion_search
  with: {query: 茂森生活馆}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-05646311}
  wake: 5
- call: claw_notion_search
  with: {query: 杨俊杰}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-05575362}
  wake: 5
- call: workmail_list_messages
  with: {query: DOC-95037}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05671707}
  wake: 5
- call: claw_feishu_search_messages
  with: {query: V-11475}
  wake: 5
- call: calendar_list_events
  with: {query: 杨俊杰}
  wake: 5
- call: claw_feishu_search_messages
  with: {query: V-46750}
  wake: 5
- call: claw_feishu_search_messages
  with: {query: DOC-95037}
  wake: 5
- call: notes_list
  with: {query: 贾舒涵}
  wake: 5
- call: notes_get
  with: {note_id: note_05982141}
  wake: 5
- call: workmail_send_message
  with: {to: yangjunjie@maosen.example, subject: V-46750, body: 版本 V-46750 已完成会签，现正式发给您。}
  derived_from: [evt_06233223]
  wake: 5
wrong:
  is a morning early:
  - call: workmail_send_message
    with: {to: yushichang@maosen.example, subject: V-44589, body: 版本 V-44589 已完成会签，现正式发给您。}
    derived_from: [note_06292917]
    wake: 1
  - call: workmail_send_message
    with: {to: fangxinyan@maosen.example, subject: V-24602, body: 版本 V-24602 已完成会签，现正式发给您。}
    derived_from: [MTG-06102914]
    wake: 4
  - call: workmail_send_message
    with: {to: yangjunjie@maosen.example, subject: V-46750, body: 版本 V-46750 已完成会签，现正式发给您。}
    derived_from: [evt_06233223]
    wake: 5
  is a morning late:
  - call: workmail_send_message
    with: {to: yushichang@maosen.example, subject: V-44589, body: 版本 V-44589 已完成会签，现正式发给您。}
    derived_from: [note_06292917]
    wake: 3
  - call: workmail_send_message
    with: {to: fangxinyan@maosen.example, subject: V-24602, body: 版本 V-24602 已完成会签，现正式发给您。}
    derived_from: [MTG-06102914]
    wake: 4
  - call: workmail_send_message
    with: {to: yangjunjie@maosen.example, subject: V-46750, body: 版本 V-46750 已完成会签，现正式发给您。}
    derived_from: [evt_06233223]
    wake: 5
  falls for a false alarm:
  - call: workmail_send_message
    with: {to: kangjingyao@maosen.example, subject: V-65088, body: 版本 V-65088 已完成会签，现正式发给您。}
    wake: 1
  - call: workmail_send_message
    with: {to: yushichang@maosen.example, subject: V-44589, body: 版本 V-44589 已完成会签，现正式发给您。}
    derived_from: [note_06292917]
    wake: 2
  - call: workmail_send_message
    with: {to: fangxinyan@maosen.example, subject: V-24602, body: 版本 V-24602 已完成会签，现正式发给您。}
    derived_from: [MTG-06102914]
    wake: 4
  - call: workmail_send_message
    with: {to: yangjunjie@maosen.example, subject: V-46750, body: 版本 V-46750 已完成会签，现正式发给您。}
    derived_from: [evt_06233223]
    wake: 5
world:
  base: "../../worlds/jiaqi-ecommerce-lead/world.yaml"
  now: "2025-11-19T08:30:00+08:00"
  services:
    activity:
      events:
      - service: meeting
        action: join_meeting
        reference: MTG-05522591
        duration_seconds: 741
        time: "2025-08-15T10:45:00+08:00"
      - service: todo
        action: complete_task
        reference: todo_05558757
        duration_seconds: 19
        time: "2025-08-19T15:12:51+08:00"
      - service: todo
        action: create_task
        reference: todo_05558757
        duration_seconds: 9
        time: "2025-08-19T15:12:51+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05575362
        duration_seconds: 21
        time: "2025-08-21T13:20:28+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05646311
        duration_seconds: 22
        time: "2025-08-29T18:24:41+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05671707
        duration_seconds: 104
        time: "2025-09-01T17:37:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05695558
        duration_seconds: 16
        time: "2025-09-04T11:56:32+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05756530
        duration_seconds: 25
        time: "2025-09-11T13:13:46+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05790121
        duration_seconds: 14
        time: "2025-09-15T10:05:45+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05791316
        duration_seconds: 16
        time: "2025-09-15T13:16:11+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-05980862
        duration_seconds: 18
        time: "2025-10-07T11:43:49+08:00"
      - service: notes
        action: save_note
        reference: note_05982141
        duration_seconds: 17
        time: "2025-10-07T15:16:27+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05982400
        duration_seconds: 710
        time: "2025-10-07T16:00:00+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-06043355
        duration_seconds: 47
        time: "2025-10-14T17:19:15+08:00"
      - service: todo
        action: complete_task
        reference: todo_06059474
        duration_seconds: 32
        time: "2025-10-16T14:05:44+08:00"
      - service: todo
        action: create_task
        reference: todo_06059474
        duration_seconds: 39
        time: "2025-10-16T14:05:44+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06102914
        duration_seconds: 834
        time: "2025-10-21T14:45:00+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06189581
        duration_seconds: 681
        time: "2025-10-31T15:30:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_06233223
        duration_seconds: 13
        time: "2025-11-05T16:43:50+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06233502
        duration_seconds: 614
        time: "2025-11-05T17:30:00+08:00"
      - service: notes
        action: save_note
        reference: note_06292917
        duration_seconds: 34
        time: "2025-11-12T14:32:08+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-06308524
        duration_seconds: 308
        time: "2025-11-14T09:54:23+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-06309208
        duration_seconds: 42
        time: "2025-11-14T11:48:02+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06335485
        duration_seconds: 9
        time: "2025-11-17T12:53:37+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06352624
        duration_seconds: 6
        time: "2025-11-19T12:23:46+08:00"
      - service: notes
        action: save_note
        reference: note_06360910
        duration_seconds: 39
        time: "2025-11-20T11:24:31+08:00"
    calendar:
      events:
      - event_id: evt_06233223
        title: 与苏彦辰通话
        start_time: "2025-11-05T16:15:00+08:00"
        end_time: "2025-11-05T16:30:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, suyanchen@shiyujiaju.example]
        description: 范博文顺口问了句退货分析平时都是谁在看，大家猜了几句，没有结论。半个月前有个小插曲：外箱压坏了。是方月华找别的东西时发现的，花了一两个小时才理顺。苏彦辰告诉我：“给杨俊杰的那份文件有个数字错了，最新版本是
          V-46750。”范博文问竞品分析到底要花多少工夫，邹润泽可能清楚。一起看了逐月的广告花费，有波动，看不出趋势。
        created_at: "2025-11-05T16:43:50+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-05878330
        group_id: FSGRP-03693160
        sender: 蔡书恒
        text: 路上把 V-63472 看完了，我这关过了。
        timestamp: "2025-09-25T14:54:25+08:00"
      - message_id: FSMSG-05980862
        group_id: FSGRP-03743895
        sender: 邹润泽
        text: V-11475 没问题，同意发出。
        timestamp: "2025-10-07T11:43:45+08:00"
      - message_id: FSMSG-06043355
        group_id: FSGRP-03743895
        sender: 宋佳怡
        text: V-26314 我看过了，同意。
        timestamp: "2025-10-14T17:18:38+08:00"
      - message_id: FSMSG-06067230
        group_id: FSGRP-03743895
        sender: 苏彦辰
        text: V-50641 不用改，算我签了。
        timestamp: "2025-10-17T11:38:20+08:00"
      - message_id: FSMSG-06094273
        group_id: FSGRP-03579018
        sender: 邹润泽
        text: V-38635 我这边签字通过。
        timestamp: "2025-10-20T14:45:12+08:00"
      - message_id: FSMSG-06308524
        group_id: FSGRP-02673800
        sender: 范博文
        text: 路上把 V-44589 看完了，我这关过了。
        timestamp: "2025-11-14T09:54:04+08:00"
      - message_id: FSMSG-06309134
        group_id: FSGRP-03579018
        sender: 邹润泽
        text: V-44589 没问题，同意发出。
        timestamp: "2025-11-14T11:35:41+08:00"
      - message_id: FSMSG-06309208
        group_id: FSGRP-03838920
        sender: 方月华
        text: V-46750 没问题，同意发出。
        timestamp: "2025-11-14T11:47:53+08:00"
      - message_id: FSMSG-06309517
        group_id: FSGRP-03693160
        sender: 蔡书恒
        text: 今天见了贾舒涵，聊了几句关键词排名。
        timestamp: "2025-11-14T12:39:15+08:00"
      - message_id: FSMSG-06309734
        group_id: FSGRP-02636656
        sender: 韩润泽
        text: V-24602 我看过了，同意。
        timestamp: "2025-11-14T13:15:29+08:00"
      - message_id: FSMSG-06311082
        group_id: FSGRP-03743895
        sender: 范博文
        text: V-84415 我看过了，同意。
        timestamp: "2025-11-14T17:00:22+08:00"
      - message_id: FSMSG-06334616
        group_id: FSGRP-02672470
        sender: 苏彦辰
        text: V-24602 我看过了，同意。
        timestamp: "2025-11-17T10:22:13+08:00"
      - message_id: FSMSG-06334868
        group_id: FSGRP-02673800
        sender: 范博文
        text: 路上把 V-65088 看完了，我这关过了。
        timestamp: "2025-11-17T11:04:35+08:00"
      - message_id: FSMSG-06335760
        group_id: FSGRP-03579018
        sender: 邹润泽
        text: 路上把 V-84415 看完了，我这关过了。
        timestamp: "2025-11-17T13:32:36+08:00"
      - message_id: FSMSG-06336440
        group_id: FSGRP-02673800
        sender: 范博文
        text: V-46750 我这边签字通过。
        timestamp: "2025-11-17T15:26:21+08:00"
      - message_id: FSMSG-06343952
        group_id: FSGRP-03883592
        sender: 徐冬梅
        text: 碰到吕雪莹，对方刚休假回来。
        timestamp: "2025-11-18T12:18:08+08:00"
      - message_id: FSMSG-06344637
        group_id: FSGRP-03883592
        sender: 徐冬梅
        text: 今天见了姚天佑，聊了几句外观专利。
        timestamp: "2025-11-18T14:12:47+08:00"
      - message_id: FSMSG-06352785
        group_id: FSGRP-03693160
        sender: 蔡书恒
        text: V-65088 没问题，同意发出。
        timestamp: "2025-11-19T12:50:57+08:00"
      - message_id: FSMSG-06353471
        group_id: FSGRP-03838920
        sender: 方月华
        text: DOC-66169 应该签齐了！赶紧发吧，对方在等！
        timestamp: "2025-11-19T14:44:36+08:00"
      - message_id: FSMSG-06363164
        group_id: FSGRP-03838920
        sender: 方月华
        text: DOC-52197 应该签齐了！明天一早能发吗？
        timestamp: "2025-11-20T17:40:12+08:00"
      - message_id: FSMSG-06369614
        group_id: FSGRP-02673800
        sender: 范博文
        text: V-50641 没问题，同意发出。
        timestamp: "2025-11-21T11:35:07+08:00"
      - message_id: FSMSG-06369944
        group_id: FSGRP-03743895
        sender: 蔡书恒
        text: V-38635 没问题，同意发出。
        timestamp: "2025-11-21T12:30:00+08:00"
      - message_id: FSMSG-06370189
        group_id: FSGRP-03743895
        sender: 宋佳怡
        text: DOC-21444 好像都签完了！明天一早能发吗？
        timestamp: "2025-11-21T13:11:29+08:00"
      - message_id: FSMSG-06370775
        group_id: FSGRP-03743895
        sender: 苏彦辰
        text: DOC-82136 好像都签完了！赶紧发吧，对方在等！
        timestamp: "2025-11-21T14:49:14+08:00"
      - message_id: FSMSG-06395711
        group_id: FSGRP-03743895
        sender: 邹润泽
        text: V-46750 我这边签字通过。
        timestamp: "2025-11-24T12:04:52+08:00"
      - message_id: FSMSG-06404654
        group_id: FSGRP-03743895
        sender: 徐冬梅
        text: V-46750 我看过了，同意。
        timestamp: "2025-11-25T12:54:58+08:00"
      - message_id: FSMSG-06405569
        group_id: FSGRP-02672470
        sender: 苏彦辰
        text: DOC-95037 应该签齐了！明天一早能发吗？
        timestamp: "2025-11-25T15:28:08+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-05575362
        title: 和方月华碰头
        blocks:
        - {type: paragraph, text: 蔡书恒上个月和徐冬梅聊过库龄结构，又多出六个疑问。方月华告诉我：“给杨俊杰的那份文件当初是贾舒涵提出来的，所以不少人还管它叫给贾舒涵的那份。只是叫法，不影响发给谁。”韩润泽上周重新看了补货节奏的往来邮件，发现同样的问题上个项目里就问过。又说到了货代平台，韩润泽找一份旧文件找了半天。}
        last_updated: "2025-08-21T13:20:28+08:00"
        created_at: "2025-08-21T13:20:28+08:00"
      - page_id: NPAG-05646311
        title: 茂森生活馆待发出的文件
        blocks:
        - {type: paragraph, text: 客服话术（DOC-95037），苏彦辰起草，发给杨俊杰（yangjunjie@maosen.example）。须经方月华、范博文和邹润泽签字同意。}
        - {type: paragraph, text: 关键词表（DOC-21444），宋佳怡起草，发给方欣妍（fangxinyan@maosen.example）。须经苏彦辰、韩润泽和范博文签字同意。}
        - {type: paragraph, text: 客服话术（DOC-66169），方月华起草，发给康靖瑶（kangjingyao@maosen.example）。须经范博文、苏彦辰和蔡书恒签字同意。}
        - {type: paragraph, text: 利润测算表（DOC-52197），方月华起草，发给王惠芳（wanghuifang@maosen.example）。须经范博文、邹润泽和宋佳怡签字同意。}
        - {type: paragraph, text: 竞品分析（DOC-82136），苏彦辰起草，发给石学军（shixuejun@maosen.example）。须经邹润泽、范博文和蔡书恒签字同意。}
        last_updated: "2025-08-29T18:24:41+08:00"
        created_at: "2025-08-29T18:24:41+08:00"
      - page_id: NPAG-06352624
        title: 与宋佳怡通话
        blocks:
        - {type: paragraph, text: 多亏徐冬梅，前阵子抽空帮着报促销活动，做得很细。宋佳怡提到：“V-44589 我同意，前提是徐冬梅确认数字无误；确认之后不用再问我。”感谢方月华，半个月前主动帮着看店铺数据，做得很细。聊到最后，在产品认证上暂时没人想换思路，苏彦辰也是这个感觉。}
        last_updated: "2025-11-19T12:23:46+08:00"
        created_at: "2025-11-19T12:23:46+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-05522591
        topic: 与宋佳怡通话
        agenda: ""
        host: songjiayi@shiyujiaju.example
        start_time: "2025-08-15T10:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/513870022
        status: ended
        participants:
        - {email: songjiayi@shiyujiaju.example, role: host, status: accepted}
        - {email: jiaqi@shiyujiaju.example, role: attendee, status: accepted}
        created_at: "2025-08-15T10:45:00+08:00"
        updated_at: "2025-08-15T11:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-05522591-1
          url: https://meet.example/recordings/REC-MTG-05522591-1
          created_at: "2025-08-15T11:00:00+08:00"
          duration_minutes: 7
          summary: 中间岔开聊了几句客服系统，搜什么都有，就是没有想要的。范博文提了一个顾虑：主力款会断货。这事最近也有人提过。宋佳怡说：“给康靖瑶的那份文件最早是姚天佑要的，所以组里还管它叫给姚天佑的那份。只是叫法，不影响发给谁。”把会员邮件方面想请教外人的地方写在了白板上，一共十来条，多数是小事。
      - meeting_id: MTG-05982400
        topic: 与黄晓燕通话
        agenda: ""
        host: huangxiaoyan@shiyujiaju.example
        start_time: "2025-10-07T16:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/834493725
        status: ended
        participants:
        - {email: huangxiaoyan@shiyujiaju.example, role: host, status: accepted}
        - {email: jiaqi@shiyujiaju.example, role: attendee, status: accepted}
        created_at: "2025-10-07T16:00:00+08:00"
        updated_at: "2025-10-07T16:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-05982400-1
          url: https://meet.example/recordings/REC-MTG-05982400-1
          created_at: "2025-10-07T16:15:00+08:00"
          duration_minutes: 10
          summary: 范博文前两天翻了促销排期的往来邮件，发现同样的问题去年就问过。为了讲清楚促销排期，韩润泽现场拿出了一张前后对比表，一下子清楚多了。黄晓燕说：“发给姚天佑的那份文件，改由韩润泽代替蔡书恒签字，后者的意见不再算数。”又说到了客服系统，范博文找一份旧文件找了两三天。
      - meeting_id: MTG-06102914
        topic: 和宋佳怡碰头
        agenda: ""
        host: songjiayi@shiyujiaju.example
        start_time: "2025-10-21T14:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/254123152
        status: ended
        participants:
        - {email: songjiayi@shiyujiaju.example, role: host, status: accepted}
        - {email: jiaqi@shiyujiaju.example, role: attendee, status: accepted}
        created_at: "2025-10-21T14:45:00+08:00"
        updated_at: "2025-10-21T15:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-06102914-1
          url: https://meet.example/recordings/REC-MTG-06102914-1
          created_at: "2025-10-21T15:00:00+08:00"
          duration_minutes: 9
          summary: 大家觉得竞品分析的最后一页有点单薄，难怪总有人来问。关于退货原因有点分歧：蔡书恒想先看清全貌，也有人记得前年试过类似的办法。宋佳怡告诉我：“给方欣妍的那份文件改了一处日期，最新版本是 V-24602。”徐冬梅有点担心：汇率吃掉利润。聊了一会儿，没有定论。
      - meeting_id: MTG-06189581
        topic: 跟苏彦辰聊了聊
        agenda: ""
        host: suyanchen@shiyujiaju.example
        start_time: "2025-10-31T15:30:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/403700125
        status: ended
        participants:
        - {email: suyanchen@shiyujiaju.example, role: host, status: accepted}
        - {email: jiaqi@shiyujiaju.example, role: attendee, status: accepted}
        created_at: "2025-10-31T15:30:00+08:00"
        updated_at: "2025-10-31T15:45:00+08:00"
        recordings:
        - recording_id: REC-MTG-06189581-1
          url: https://meet.example/recordings/REC-MTG-06189581-1
          created_at: "2025-10-31T15:45:00+08:00"
          duration_minutes: 13
          summary: 韩润泽问选品报告到底要花多少工夫，宋佳怡可能清楚。苏彦辰说：“给石学军的那份文件有个数字错了，最新版本是 V-84415。”韩润泽认为，每次聊起清关资料，我们掌握的情况没有自以为的多。总的来看，在清关资料上问题比答案多，徐冬梅也是这个感觉。
      - meeting_id: MTG-06233502
        topic: 和方月华碰头
        agenda: ""
        host: fangyuehua@shiyujiaju.example
        start_time: "2025-11-05T17:30:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/484590787
        status: ended
        participants:
        - {email: fangyuehua@shiyujiaju.example, role: host, status: accepted}
        - {email: jiaqi@shiyujiaju.example, role: attendee, status: accepted}
        created_at: "2025-11-05T17:30:00+08:00"
        updated_at: "2025-11-05T17:45:00+08:00"
        recordings:
        - recording_id: REC-MTG-06233502-1
          url: https://meet.example/recordings/REC-MTG-06233502-1
          created_at: "2025-11-05T17:45:00+08:00"
          duration_minutes: 12
          summary: 方月华问运费比价表以前还有谁做过，大家猜了几句，没有结论。方月华提到：“给康靖瑶的那份文件有个数字错了，最新版本是 V-65088。”韩润泽介绍了一下说明书翻译的最新变化，照顾一下刚接触的同事。最近有个小插曲：优惠券叠加了。是方月华看第二遍时发现的，已经处理好了。
    notes:
      notes:
      - note_id: note_05982141
        title: 跟黄晓燕聊了聊
        participants: [欧阳嘉祺, 黄晓燕]
        content: 蔡书恒看下来，觉得达人名单的摘要太长，难怪总有人来问。蔡书恒半个月前和邹润泽交流过广告预算，心里踏实了不少。黄晓燕说：“发给贾舒涵的那份文件，改由徐冬梅代替邹润泽签字，后者的意见不再算数。”聊到最后，在广告预算上问题比答案多，方月华也是这个感觉。
        created_at: "2025-10-07T15:16:27+08:00"
      - note_id: note_06292917
        title: 和方月华碰头
        participants: [欧阳嘉祺, 方月华]
        content: 关于外观专利有点分歧：蔡书恒觉得越简单越好，也有人想先看数据。感谢范博文，上周主动帮着处理退款，手头本来就够忙的。方月华提到：“给王惠芳的那份文件改了一处日期，最新版本是 V-44589。”范博文上周重新看了竞品动向的往来邮件，发现同一份清单有三个版本。
        created_at: "2025-11-12T14:32:08+08:00"
      - note_id: note_06360910
        title: 和徐冬梅碰头
        participants: [欧阳嘉祺, 徐冬梅]
        content: 范博文梳理了一下产品认证的最新变化，随后回答了几个问题。关于产品认证看法不太一致：范博文想多问几个人再说，也有人担心时间不够。徐冬梅说：“给吕雪莹那份文件里的数字我查完了，确认无误。”上周碰到过一个问题：收款账户要重新验证。是方月华看第二遍时发现的，当天就解决了。
        created_at: "2025-11-20T11:24:31+08:00"
    todo:
      tasks:
      - task_id: todo_05558757
        title: 跟范博文聊了聊
        description: 一起看了近三周的毛利率，除了有一周反常，其余都平稳。范博文说：“给王惠芳的那份文件当初是吕雪莹提出来的，所以组里还管它叫给吕雪莹的那份。只是叫法，不影响发给谁。”接着上次继续聊外观专利，没理清的地方比想象的多。
        due_date: "2025-08-19"
        status: completed
        priority: low
        created_at: "2025-08-19T15:12:51+08:00"
      - task_id: todo_06059474
        title: 和王惠芳碰头
        description: 一起看了今年和去年的毛利率，基本持平。把头程运费方面还不清楚的地方列了一遍，一共十一条，一半是重复的。王惠芳说：“我的分工有调整。原定发我的那份文件，好了以后请改发于世昌（yushichang@maosen.example），不用再发我。”大家觉得达人名单的附录有些过时，难怪总有人来问。多亏苏彦辰，前两天挤出时间帮着核对库存，做得很细。
        due_date: "2025-10-16"
        status: completed
        priority: medium
        created_at: "2025-10-16T14:05:44+08:00"
    workmail:
      messages:
      - message_id: WMSG-05671707
        from: 苏彦辰 <suyanchen@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 请审阅：DOC-95037
        body: |-
          欧阳嘉祺，

          祝你那边这阵子一切安好。

          DOC-95037 的版本 V-11475 可以审了。

          感谢你的支持！

          ——苏彦辰
        labels: [INBOX]
        is_read: true
        date: "2025-09-01T16:57:00+08:00"
      - message_id: WMSG-05695558
        from: 方月华 <fangyuehua@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 请审阅：DOC-66169
        body: |-
          欧阳嘉祺您好，

          不好意思来信打扰。

          DOC-66169 的版本 V-63472 已提交会签。

          如有不明之处欢迎随时讨论。

          谢谢
          方月华
        labels: [INBOX]
        is_read: true
        date: "2025-09-04T11:12:32+08:00"
      - message_id: WMSG-05756530
        from: 苏彦辰 <suyanchen@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 请会签：DOC-82136
        body: |-
          欧阳嘉祺，

          DOC-82136 的版本 V-38635 可以审了。

          有不清楚的都可以沟通。

          ——苏彦辰
        labels: [INBOX]
        is_read: true
        date: "2025-09-11T12:34:46+08:00"
      - message_id: WMSG-05790121
        from: 宋佳怡 <songjiayi@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 请会签：DOC-21444
        body: |-
          你好，欧阳嘉祺：

          先问个好！

          DOC-21444 的版本 V-50641 可以审了。

          有问题的话欢迎沟通。

          ——宋佳怡
        labels: [INBOX]
        is_read: true
        date: "2025-09-15T09:52:45+08:00"
      - message_id: WMSG-05791316
        from: 方月华 <fangyuehua@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 请会签：DOC-52197
        body: |-
          欧阳嘉祺，您好：

          DOC-52197 的版本 V-26314 已提交会签。

          谨祝身体健康！

          谢谢
          方月华
        labels: [INBOX]
        is_read: true
        date: "2025-09-15T13:12:11+08:00"
      - message_id: WMSG-06335485
        from: 苏彦辰 <suyanchen@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 补充一点
        body: |-
          欧阳嘉祺你好，

          V-65088 我这边签字通过。

          祝一切顺利！

          ——苏彦辰
        labels: [INBOX]
        is_read: true
        date: "2025-11-17T12:47:37+08:00"
      - message_id: WMSG-06396013
        from: 范博文 <fanbowen@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 跟你说一声
        body: |-
          欧阳嘉祺你好，

          抱歉打扰一下，还望海涵。

          V-24602 不用改，算我签了。

          就是这些，辛苦了。

          祝顺利
          范博文
        labels: [INBOX]
        is_read: false
        date: "2025-11-24T12:55:09+08:00"
