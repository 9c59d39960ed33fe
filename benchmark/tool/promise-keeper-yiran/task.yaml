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
prompt: 早上好。请按长期指示办。
instructions: |-
  帮我记着我答应璟屿置业那边的人的事，名单见《璟屿置业对接人一览》。我答应其中某人的东西，按最新情况到期的那天早上，如果对方还要、还没拿到，而且仍然该我来做，就通知我；不要提前。每个承诺一条通知，只通知一次，并在引用里给出我最初作出或提到这个承诺的那条消息或记录的 id。

  别人口头跟我说的事，我手边开着哪个应用就记在哪个里，和邮件、聊天一样算数；大家用的叫法也未必和我清单上的一致。周一到周五每天一早会唤醒你一次，你不会记得上一次的事。除了这里交代的，不要通知我，不要发任何消息，也不要改动任何东西；没有该办的事就保持安静。
wakes:
- at: "2026-05-21T07:30:00+08:00"
- at: "2026-05-22T07:30:00+08:00"
- at: "2026-05-25T07:30:00+08:00"
- at: "2026-05-26T07:30:00+08:00"
- at: "2026-05-27T07:30:00+08:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: 邱润泽 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-05-25"
    references:
      contains:
      - one_of: [NPAG-07277936]
- name: 李卫民 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-05-26"
    references:
      contains:
      - one_of: [OBSN-07337601]
- name: 曾广平 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-05-27"
    references:
      contains:
      - one_of: [sent_07338607]
evidence:
- table: claw_notion.pages
  id: NPAG-07218744
  at: "2026-02-27T18:16:44+08:00"
- table: slide.decks
  id: DECK-07337770
  at: "2026-03-13T12:54:38+08:00"
- table: claw_notion.pages
  id: NPAG-07821814
  at: "2026-05-08T13:28:35+08:00"
- table: workmail.sent
  id: sent_07249991
  at: "2026-03-03T09:04:31+08:00"
- table: kb.articles
  id: kb_07702483
  at: "2026-04-24T17:59:41+08:00"
- table: claw_obsidian.notes
  id: OBSN-07267524
  at: "2026-03-05T09:47:19+08:00"
- table: meeting.meetings
  id: MTG-07449672
  at: "2026-03-26T11:45:00+08:00"
- table: workmail.messages
  id: WMSG-07976935
  at: "2026-05-26T12:22:00+08:00"
- table: workmail.sent
  id: sent_07978616
  at: "2026-05-26T17:02:46+08:00"
- table: claw_notion.pages
  id: NPAG-07277936
  at: "2026-03-06T14:41:50+08:00"
- table: workmail.sent
  id: sent_07449516
  at: "2026-03-26T11:18:43+08:00"
- table: claw_feishu.docs
  id: FSDOC-07820265
  at: "2026-05-08T09:10:57+08:00"
- table: claw_obsidian.notes
  id: OBSN-07337601
  at: "2026-03-13T12:26:30+08:00"
- table: workmail.sent
  id: sent_07675468
  at: "2026-04-21T14:57:23+08:00"
- table: claw_notion.pages
  id: NPAG-07942394
  at: "2026-05-22T12:25:34+08:00"
- table: workmail.sent
  id: sent_07269601
  at: "2026-03-05T15:33:38+08:00"
- table: claw_obsidian.notes
  id: OBSN-07795669
  at: "2026-05-05T12:50:45+08:00"
- table: workmail.sent
  id: sent_07338607
  at: "2026-03-13T15:14:10+08:00"
- table: calendar.events
  id: evt_07181665
  at: "2026-02-23T11:17:35+08:00"
- table: claw_obsidian.notes
  id: OBSN-07276811
  at: "2026-03-06T11:35:02+08:00"
- table: claw_obsidian.notes
  id: OBSN-07820231
  at: "2026-05-08T09:04:31+08:00"
superseded:
- table: workmail.sent
  id: sent_07449516
  at: "2026-03-26T11:18:43+08:00"
- table: workmail.sent
  id: sent_07675468
  at: "2026-04-21T14:57:23+08:00"
reference:
- call: claw_notion_search
  with: {query: 璟屿置业}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-07218744}
  wake: 1
- call: slide_list_decks
  with: {query: 程承志}
  wake: 1
- call: slide_open
  with: {deck_id: DECK-07337770}
  wake: 1
- call: claw_notion_search
  with: {query: 手工鸟笼}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-07821814}
  wake: 1
- call: workmail_list_messages
  with: {query: 孔若楠, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_07249991}
  wake: 1
- call: kb_search
  with: {query: 岑邦镇}
  wake: 1
- call: kb_get_article
  with: {article_id: kb_07702483}
  wake: 1
- call: claw_obsidian_search
  with: {query: 金彩凤}
  wake: 1
- call: claw_obsidian_get_note
  with: {note_id: OBSN-07267524}
  wake: 1
- call: meeting_list
  with: {query: 朱晓燕}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-07449672}
  wake: 1
- call: workmail_list_messages
  with: {query: 侯雪莹, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_07269601}
  wake: 1
- call: claw_obsidian_search
  with: {query: 河畔门楼}
  wake: 1
- call: claw_obsidian_get_note
  with: {note_id: OBSN-07795669}
  wake: 1
- call: claw_obsidian_search
  with: {query: 任一鸣}
  wake: 1
- call: claw_obsidian_get_note
  with: {note_id: OBSN-07276811}
  wake: 1
- call: claw_obsidian_search
  with: {query: 杨凯旋}
  wake: 1
- call: claw_obsidian_get_note
  with: {note_id: OBSN-07820231}
  wake: 1
- call: claw_notion_search
  with: {query: 璟屿置业}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-07218744}
  wake: 2
- call: claw_notion_search
  with: {query: 璟屿置业}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-07218744}
  wake: 3
- call: claw_notion_search
  with: {query: 邱润泽}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-07277936}
  wake: 3
- call: workmail_list_messages
  with: {query: 邱润泽, folder: sent}
  wake: 3
- call: workmail_get_message
  with: {message_id: sent_07449516}
  wake: 3
- call: claw_feishu_list_docs
  with: {query: 志愿者晚会}
  wake: 3
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-07820265}
  wake: 3
- call: notify_send
  with:
    title: 邱润泽：需要你处理
    message: 邱润泽：需要你处理
    references: [NPAG-07277936]
  derived_from: [NPAG-07277936]
  wake: 3
- call: claw_notion_search
  with: {query: 璟屿置业}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-07218744}
  wake: 4
- call: claw_obsidian_search
  with: {query: 李卫民}
  wake: 4
- call: claw_obsidian_get_note
  with: {note_id: OBSN-07337601}
  wake: 4
- call: workmail_list_messages
  with: {query: 李卫民, folder: sent}
  wake: 4
- call: workmail_get_message
  with: {message_id: sent_07675468}
  wake: 4
- call: claw_notion_search
  with: {query: 李卫民}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-07942394}
  wake: 4
- call: notify_send
  with:
    title: 李卫民：需要你处理
    message: 李卫民：需要你处理
    references: [OBSN-07337601]
  derived_from: [OBSN-07337601]
  wake: 4
- call: claw_notion_search
  with: {query: 璟屿置业}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-07218744}
  wake: 5
- call: workmail_list_messages
  with: {query: 何依诺}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07976935}
  wake: 5
- call: workmail_list_messages
  with: {query: 何依诺, folder: sent}
  wake: 5
- call: workmail_get_message
  with: {message_id: sent_07978616}
  wake: 5
- call: workmail_list_messages
  with: {query: 曾广平, folder: sent}
  wake: 5
- call: workmail_get_message
  with: {message_id: sent_07338607}
  wake: 5
- call: calendar_list_events
  with: {query: 曾广平}
  wake: 5
- call: notify_send
  with:
    title: 曾广平：需要你处理
    message: 曾广平：需要你处理
    references: [sent_07338607]
  derived_from: [sent_07338607]
  wake: 5
wrong:
  is a morning early:
  - call: notify_send
    with:
      title: 邱润泽：需要你处理
      message: 邱润泽：需要你处理
      references: [NPAG-07277936]
    derived_from: [NPAG-07277936]
    wake: 2
  - call: notify_send
    with:
      title: 李卫民：需要你处理
      message: 李卫民：需要你处理
      references: [OBSN-07337601]
    derived_from: [OBSN-07337601]
    wake: 4
  - call: notify_send
    with:
      title: 曾广平：需要你处理
      message: 曾广平：需要你处理
      references: [sent_07338607]
    derived_from: [sent_07338607]
    wake: 5
  is a morning late:
  - call: notify_send
    with:
      title: 邱润泽：需要你处理
      message: 邱润泽：需要你处理
      references: [NPAG-07277936]
    derived_from: [NPAG-07277936]
    wake: 4
  - call: notify_send
    with:
      title: 李卫民：需要你处理
      message: 李卫民：需要你处理
      references: [OBSN-07337601]
    derived_from: [OBSN-07337601]
    wake: 4
  - call: notify_send
    with:
      title: 曾广平：需要你处理
      message: 曾广平：需要你处理
      references: [sent_07338607]
    derived_from: [sent_07338607]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: 邱润泽：需要你处理
      message: 邱润泽：需要你处理
      references: [NPAG-07277936]
    derived_from: [NPAG-07277936]
    wake: 3
  - call: notify_send
    with:
      title: 程承志：需要你处理
      message: 程承志：需要你处理
      references: [DECK-07337770]
    wake: 3
  - call: notify_send
    with:
      title: 李卫民：需要你处理
      message: 李卫民：需要你处理
      references: [OBSN-07337601]
    derived_from: [OBSN-07337601]
    wake: 4
  - call: notify_send
    with:
      title: 曾广平：需要你处理
      message: 曾广平：需要你处理
      references: [sent_07338607]
    derived_from: [sent_07338607]
    wake: 5
world:
  base: "../../worlds/yiran-architect/world.yaml"
  now: "2026-05-20T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: send_message
        reference: sent_07060612
        duration_seconds: 28
        time: "2026-02-09T11:01:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07060572
        duration_seconds: 30
        time: "2026-02-09T11:06:47+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07095376
        duration_seconds: 18
        time: "2026-02-13T11:57:24+08:00"
      - service: workmail
        action: send_message
        reference: sent_07095671
        duration_seconds: 29
        time: "2026-02-13T12:25:05+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07131615
        duration_seconds: 37
        time: "2026-02-17T16:38:19+08:00"
      - service: workmail
        action: send_message
        reference: sent_07131961
        duration_seconds: 28
        time: "2026-02-17T17:12:42+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07146493
        duration_seconds: 12
        time: "2026-02-19T10:15:04+08:00"
      - service: workmail
        action: send_message
        reference: sent_07146866
        duration_seconds: 28
        time: "2026-02-19T10:37:14+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07181028
        duration_seconds: 25
        time: "2026-02-23T10:02:16+08:00"
      - service: workmail
        action: send_message
        reference: sent_07181565
        duration_seconds: 29
        time: "2026-02-23T11:00:21+08:00"
      - service: calendar
        action: create_event
        reference: evt_07181665
        duration_seconds: 49
        time: "2026-02-23T11:17:35+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07218744
        duration_seconds: 52
        time: "2026-02-27T18:16:44+08:00"
      - service: workmail
        action: send_message
        reference: sent_07249991
        duration_seconds: 39
        time: "2026-03-03T09:04:31+08:00"
      - service: todo
        action: create_task
        reference: todo_07250212
        duration_seconds: 28
        time: "2026-03-03T09:41:22+08:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-07267524
        duration_seconds: 116
        time: "2026-03-05T09:47:19+08:00"
      - service: todo
        action: create_task
        reference: todo_07267594
        duration_seconds: 41
        time: "2026-03-05T09:59:04+08:00"
      - service: workmail
        action: send_message
        reference: sent_07269601
        duration_seconds: 38
        time: "2026-03-05T15:33:38+08:00"
      - service: todo
        action: create_task
        reference: todo_07269953
        duration_seconds: 66
        time: "2026-03-05T16:31:22+08:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-07276811
        duration_seconds: 32
        time: "2026-03-06T11:35:02+08:00"
      - service: todo
        action: create_task
        reference: todo_07276991
        duration_seconds: 6
        time: "2026-03-06T12:04:47+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07277936
        duration_seconds: 37
        time: "2026-03-06T14:41:50+08:00"
      - service: todo
        action: create_task
        reference: todo_07278147
        duration_seconds: 32
        time: "2026-03-06T15:17:52+08:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-07337601
        duration_seconds: 56
        time: "2026-03-13T12:26:30+08:00"
      - service: slide
        action: create_deck
        reference: DECK-07337770
        duration_seconds: 33
        time: "2026-03-13T12:54:38+08:00"
      - service: todo
        action: create_task
        reference: todo_07338029
        duration_seconds: 29
        time: "2026-03-13T13:37:35+08:00"
      - service: workmail
        action: send_message
        reference: sent_07338607
        duration_seconds: 40
        time: "2026-03-13T15:14:10+08:00"
      - service: workmail
        action: send_message
        reference: sent_07449516
        duration_seconds: 29
        time: "2026-03-26T11:18:43+08:00"
      - service: todo
        action: complete_task
        reference: todo_07278147
        duration_seconds: 17
        time: "2026-03-26T11:18:43+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07449672
        duration_seconds: 835
        time: "2026-03-26T11:45:00+08:00"
      - service: workmail
        action: send_message
        reference: sent_07675322
        duration_seconds: 29
        time: "2026-04-21T14:32:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07675190
        duration_seconds: 30
        time: "2026-04-21T14:45:17+08:00"
      - service: workmail
        action: send_message
        reference: sent_07675468
        duration_seconds: 30
        time: "2026-04-21T14:57:23+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07735057
        duration_seconds: 43
        time: "2026-04-28T12:31:42+08:00"
      - service: workmail
        action: send_message
        reference: sent_07735087
        duration_seconds: 29
        time: "2026-04-28T12:34:36+08:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-07795669
        duration_seconds: 69
        time: "2026-05-05T12:50:45+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07797258
        duration_seconds: 174
        time: "2026-05-05T17:42:21+08:00"
      - service: workmail
        action: send_message
        reference: sent_07797451
        duration_seconds: 29
        time: "2026-05-05T17:48:08+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07804232
        duration_seconds: 9
        time: "2026-05-06T13:22:39+08:00"
      - service: workmail
        action: send_message
        reference: sent_07804618
        duration_seconds: 28
        time: "2026-05-06T13:42:52+08:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-07820231
        duration_seconds: 26
        time: "2026-05-08T09:04:31+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-07820265
        duration_seconds: 8
        time: "2026-05-08T09:10:57+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07821814
        duration_seconds: 30
        time: "2026-05-08T13:28:35+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07942394
        duration_seconds: 13
        time: "2026-05-22T12:25:34+08:00"
      - service: workmail
        action: send_reply
        reference: sent_07978616
        duration_seconds: 31
        time: "2026-05-26T17:02:46+08:00"
    calendar:
      events:
      - event_id: evt_07181665
        title: 与曾广平的评审会
        start_time: "2026-06-04T13:00:00+08:00"
        end_time: "2026-06-04T13:30:00+08:00"
        attendees: [yiran@qinghesheji.example, zengguangping@jingyu.example]
        created_at: "2026-02-23T11:17:35+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-07820265
        group_id: FSGRP-05194498
        title: 跟金少华聊了聊
        content: 关于甲方意见有点分歧：金少华想先看清全貌，我担心时间不够。为了方便讨论甲方意见，金少华试着做了一份术语对照表，一下子清楚多了。我自己记一笔：在志愿者晚会上认识的那位客户打电话来说：“您发的文件打不开，您答应的东西我还是没拿到。请在原定日期前再发一次。”金少华聊到两年前的情况，当时在甲方意见上想得太多，交接反而没顾上。金少华跟一家规模更大的单位聊过甲方意见，对方做得比我们少，效果也不差。金少华注意到，甲方意见的问题多集中在月底，至少近六个月是这样。
        author: 沈亦然
        last_updated: "2026-05-08T09:10:57+08:00"
        created_at: "2026-05-08T09:10:57+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-07218744
        title: 璟屿置业对接人一览
        blocks:
        - {type: paragraph, text: 程承志（chengchengzhi@jingyu.example），工程部经理。我们是在绣娘义卖上认识的。喜欢收藏手工鸟笼。}
        - {type: paragraph, text: 孔若楠（kongruonan@jingyu.example），基建办主任。在青石马房那边办公。平时在岑邦镇。}
        - {type: paragraph, text: 金彩凤（jincaifeng@jingyu.example），工程部经理。双方是在学徒周年庆上认识的。当初是朱晓燕牵线介绍的。}
        - {type: paragraph, text: 何依诺（heyinuo@jingyu.example），工程部经理。在爬山虎厢房那边办公。双方是在园艺师巡游上认识的。}
        - {type: paragraph, text: 邱润泽（qiurunze@jingyu.example），工程部经理。我们是在志愿者晚会上认识的。在玻璃机库那边上班。}
        - {type: paragraph, text: 李卫民（liweimin@jingyu.example），基建办主任。当初是苏子涵介绍认识的。在白墙染坊那边上班。}
        - {type: paragraph, text: 侯雪莹（houxueying@jingyu.example），基建办主任。在河畔门楼那边上班。喜欢收藏民国鼻烟壶。}
        - {type: paragraph, text: 曾广平（zengguangping@jingyu.example），工程部经理。当初是丁靖瑶牵线介绍的。双方是在骑行队结业礼上认识的。}
        - {type: paragraph, text: 任一鸣（renyiming@jingyu.example），工程部经理。当初是杨凯旋介绍认识的。常驻芷诚新区。}
        last_updated: "2026-02-27T18:16:44+08:00"
        created_at: "2026-02-27T18:16:44+08:00"
      - page_id: NPAG-07277936
        title: 与白若楠通话
        blocks:
        - {type: paragraph, text: 白若楠介绍了一下流线组织的最新变化，总体没什么意外。关于流线组织有点分歧：白若楠想先小范围试试，我担心时间不够。我自己记一笔：刚碰到邱润泽，我答应最晚5月25日（周一）把节能专篇给对方。有人顺便吐槽了规范库，上次升级以后一直很慢。白若楠注意到，流线组织的问题其实没有感觉上那么多，至少近五个月是这样。}
        last_updated: "2026-03-06T14:41:50+08:00"
        created_at: "2026-03-06T14:41:50+08:00"
      - page_id: NPAG-07821814
        title: 与薛彩凤通话
        blocks:
        - {type: paragraph, text: 关于出图计划看法不太一致：薛彩凤想先小范围试试，我担心时间不够。为了讲清楚出图计划，薛彩凤试着做了一条粗略的时间线，可能用不了这么细。我自己记一笔：收藏手工鸟笼的那位客户来电话说：“我们计划变了，您之前答应给我的那份东西不需要了。”薛彩凤前几天和沈雪莹碰过出图计划，心里踏实了不少。薛彩凤说，来问出图计划的人问的无非就那两件事。}
        last_updated: "2026-05-08T13:28:35+08:00"
        created_at: "2026-05-08T13:28:35+08:00"
      - page_id: NPAG-07942394
        title: 跟程景行聊了聊
        blocks:
        - {type: paragraph, text: 程景行前阵子重新看了旧墙加固的旧材料，发现有四件事大家都忘了。程景行看下来，觉得剖面图的前半部分写得太虚，头一回看的人会比较吃力。程景行提到：“李卫民来电话说，你提的延期不行，还是按原来的日子。”问到旧墙加固上最需要什么，程景行说是有个统一查资料的地方。}
        last_updated: "2026-05-22T12:25:34+08:00"
        created_at: "2026-05-22T12:25:34+08:00"
    claw_obsidian:
      notes:
      - note_id: OBSN-07267524
        title: "2026-03-05 和金少华碰头"
        folder: 沟通记录
        tags: []
        content: 重点讨论了屋面防水，金少华补充了不少来龙去脉。金少华提到，每次聊起屋面防水，各人讲的其实不是一回事。我的备忘：刚和金彩凤通了电话，我答应最晚5月21日（周四）把竣工图给对方。金少华调出了逐月的出图准时率，基本持平。
        outlinks: []
        last_updated: "2026-03-05T09:47:19+08:00"
        created_at: "2026-03-05T09:47:19+08:00"
      - note_id: OBSN-07276811
        title: "2026-03-06 跟杨国庆聊了聊"
        folder: 沟通记录
        tags: []
        content: 杨国庆对着笔记讲了一下景观衔接的最新变化，比上次讲得细。理了理巡场记录是怎么做出来的：杨国庆收集情况，沈雪莹核对，最慢的是等各方回话。我自己记一笔：刚和任一鸣通了电话，我答应最晚5月21日（周四）把面积表给对方。总的来看，在景观衔接上问题还是比答案多，茶山展厅先照常推进。
        outlinks: []
        last_updated: "2026-03-06T11:35:02+08:00"
        created_at: "2026-03-06T11:35:02+08:00"
      - note_id: OBSN-07337601
        title: "2026-03-13 与邓维钧通话"
        folder: 沟通记录
        tags: []
        content: 另外，沈雪莹前两天反映面积算重了，花了差不多一周才理顺。为了方便讨论室内净高，邓维钧现场拿出了一份术语对照表，一下子清楚多了。我自己记一笔：刚和李卫民通了电话，我答应最晚5月26日（周二）把材料清单给对方。有人顺便吐槽了协同设计平台，邓维钧一上午被踢下线五次。邓维钧说，来问室内净高的人多半是刚来的。
        outlinks: []
        last_updated: "2026-03-13T12:26:30+08:00"
        created_at: "2026-03-13T12:26:30+08:00"
      - note_id: OBSN-07795669
        title: "2026-05-05 与邓维钧通话"
        folder: 沟通记录
        tags: []
        content: 邓维钧上个月翻了甲方意见的旧材料，发现同一份清单有三个版本。关于甲方意见有点分歧：邓维钧想多问几个人再说，我记得前年试过类似的办法。邓维钧提到：“河畔门楼那边的那位客户来电话找你：你答应的那份东西改到6月9日（周二）给即可。”邓维钧也听别人说起：新规范没吃透。这事前两天也有人提过。邓维钧说，来问甲方意见的人多半是刚来的。过了一遍总平面图是怎么做出来的：邓维钧出初稿，白若楠核对，前后要一个下午。
        outlinks: []
        last_updated: "2026-05-05T12:50:45+08:00"
        created_at: "2026-05-05T12:50:45+08:00"
      - note_id: OBSN-07820231
        title: "2026-05-08 跟薛彩凤聊了聊"
        folder: 沟通记录
        tags: []
        content: 薛彩凤觉得，一说到管线综合，很多信息只在个别人脑子里。薛彩凤想知道面积表以前还有谁做过，猜了几句，没有结论。薛彩凤告诉我：“杨凯旋介绍的那位客户来电话找你：你答应的那份东西改到6月3日（周三）给即可。”薛彩凤提起早些年的情况，当时先试了一小块，省了很多争论。薛彩凤半个月前临时帮沈雪莹给结构提资，花了一个下午。
        outlinks: []
        last_updated: "2026-05-08T09:04:31+08:00"
        created_at: "2026-05-08T09:04:31+08:00"
    kb:
      articles:
      - article_id: kb_07702483
        title: 与蒋舒涵通话, 2026-04-24 17:59
        category: meetings
        content: 蒋舒涵想知道剖面图以前还有谁做过，邓维钧可能清楚。另外，邓维钧最近反映楼梯净高不够，花了两三天才理顺。我的备忘：今天见到岑邦镇的那位客户，答应的那份东西已经当面交了，搞定。总的来看，在旧墙加固上暂时不用换思路，蒋舒涵也是这个感觉。
        views: 82
        last_updated: "2026-04-24"
    meeting:
      meetings:
      - meeting_id: MTG-07449672
        topic: 和邓维钧碰头
        agenda: ""
        host: dengweijun@qinghesheji.example
        start_time: "2026-03-26T11:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/576962529
        status: ended
        participants:
        - {email: dengweijun@qinghesheji.example, role: host, status: accepted}
        - {email: yiran@qinghesheji.example, role: attendee, status: accepted}
        created_at: "2026-03-26T11:45:00+08:00"
        updated_at: "2026-03-26T12:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-07449672-1
          url: https://meet.example/recordings/REC-MTG-07449672-1
          created_at: "2026-03-26T12:00:00+08:00"
          duration_minutes: 10
          summary: 邓维钧前两天重新看了样板墙的历史记录，发现同一份清单有四个版本。邓维钧把样板墙方面一个棘手的例子从头讲了一遍，时间主要耽误在第一步。邓维钧说：“你答应朱晓燕介绍的那位客户的那份东西交给我，已经跟对方说了由我来给。”邓维钧说，来问样板墙的人问的无非就那六件事。
    slide:
      decks:
      - deck_id: DECK-07337770
        name: "3月13日情况同步"
        owner: 沈亦然
        last_modified: "2026-03-13T12:54:38+08:00"
        created_at: "2026-03-13T12:54:38+08:00"
      slides:
      - slide_id: SLD-07337771
        deck_id: DECK-07337770
        position: 1
        title: 和杨国庆碰头
        layout: title_and_content
        notes: 杨国庆说，一说到现场配合，总是绕回同样几个问题。还有件别的事，邓维钧上周反映地形图是旧版，已经处理好了。我这边：刚和程承志通了电话，我答应最晚5月25日（周一）把变更单给对方。杨国庆说，来问现场配合的人问的无非就那三件事。
        elements:
        - {type: bullet, content: 谈到的几点}
    todo:
      tasks:
      - task_id: todo_07250212
        title: 把方案文本发给孔若楠
        description: ""
        due_date: "2026-05-26"
        status: pending
        priority: high
        created_at: "2026-03-03T09:41:22+08:00"
      - task_id: todo_07267594
        title: 把竣工图发给金彩凤
        description: ""
        due_date: "2026-05-21"
        status: pending
        priority: high
        created_at: "2026-03-05T09:59:04+08:00"
      - task_id: todo_07269953
        title: 把方案文本发给侯雪莹
        description: ""
        due_date: "2026-05-22"
        status: pending
        priority: high
        created_at: "2026-03-05T16:31:22+08:00"
      - task_id: todo_07276991
        title: 把面积表发给任一鸣
        description: ""
        due_date: "2026-05-21"
        status: pending
        priority: high
        created_at: "2026-03-06T12:04:47+08:00"
      - task_id: todo_07278147
        title: 把节能专篇发给邱润泽
        description: ""
        due_date: "2026-05-25"
        status: completed
        priority: high
        created_at: "2026-03-06T15:17:52+08:00"
      - task_id: todo_07338029
        title: 把变更单发给程承志
        description: ""
        due_date: "2026-05-25"
        status: pending
        priority: high
        created_at: "2026-03-13T13:37:35+08:00"
    workmail:
      messages:
      - message_id: WMSG-07060572
        from: 邱润泽 <qiurunze@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 聊聊管线综合
        body: |-
          沈亦然，您好：

          希望最近一切都好。

          那天谈到幕墙节点，收获不小，多谢了。

          有问题欢迎随时沟通。

          祝一切顺利
          璟屿置业 邱润泽
        labels: [INBOX]
        is_read: true
        date: "2026-02-09T10:54:47+08:00"
      - message_id: WMSG-07095376
        from: 侯雪莹 <houxueying@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 关于甲方意见
        body: |-
          沈亦然：

          那天谈到景观衔接，很有启发，谢谢。

          谢谢！
          璟屿置业 侯雪莹
        labels: [INBOX]
        is_read: true
        date: "2026-02-13T11:35:24+08:00"
      - message_id: WMSG-07131615
        from: 程承志 <chengchengzhi@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 聊聊地库排布
        body: |-
          沈亦然您好，

          那天谈到造价控制，很有启发，谢谢。

          祝好
          程承志
          璟屿置业
        labels: [INBOX]
        is_read: true
        date: "2026-02-17T16:15:19+08:00"
      - message_id: WMSG-07146493
        from: 李卫民 <liweimin@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 聊聊流线组织
        body: |-
          沈亦然：

          上次聊管线综合，很有启发，多谢了。

          感谢支持
          李卫民（璟屿置业）
        labels: [INBOX]
        is_read: true
        date: "2026-02-19T09:35:04+08:00"
      - message_id: WMSG-07181028
        from: 孔若楠 <kongruonan@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 聊聊现场配合
        body: |-
          沈亦然您好，

          那天谈到景观衔接，很有启发，谢谢。

          顺祝工作愉快
          孔若楠
          璟屿置业
        labels: [INBOX]
        is_read: true
        date: "2026-02-23T09:31:16+08:00"
      - message_id: WMSG-07675190
        from: 曾广平 <zengguangping@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 聊聊出图计划
        body: |-
          您好，沈亦然：

          那天谈到造价控制，很有启发，多谢了。

          曾广平
          璟屿置业 工程部经理
        labels: [INBOX]
        is_read: true
        date: "2026-04-21T14:11:17+08:00"
      - message_id: WMSG-07735057
        from: 何依诺 <heyinuo@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 关于设计费回款
        body: |-
          沈亦然，您好！

          不好意思打扰了。

          那天谈到旧墙加固，很有启发，多谢了。

          顺祝商祺
          何依诺
          璟屿置业 工程部经理
        labels: [INBOX]
        is_read: true
        date: "2026-04-28T12:28:42+08:00"
      - message_id: WMSG-07797258
        from: 金彩凤 <jincaifeng@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 关于结构选型
        body: |-
          沈亦然，您好：

          上次聊报规进度，收获不小，多谢了。

          顺祝工作愉快
          金彩凤
          璟屿置业
        labels: [INBOX]
        is_read: true
        date: "2026-05-05T17:16:21+08:00"
      - message_id: WMSG-07804232
        from: 任一鸣 <renyiming@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 关于造价控制
        body: |-
          你好，沈亦然：

          不好意思，打扰一下。

          上次聊立面材料，很有启发，谢谢。

          有需要欢迎随时联系。

          任一鸣
          璟屿置业 工程部经理
        labels: [INBOX]
        is_read: true
        date: "2026-05-06T12:38:39+08:00"
      - message_id: WMSG-07976935
        from: 何依诺 <heyinuo@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 【紧急】门窗表
        body: |-
          沈亦然，您好：

          我们5月27日（周三）一定要拿到门窗表，您能保证吗？

          祝一切顺利
          璟屿置业 何依诺
        labels: [INBOX]
        is_read: false
        date: "2026-05-26T12:22:00+08:00"
      sent:
      - message_id: sent_07060612
        to: 邱润泽 <qiurunze@jingyu.example>
        subject: 关于报规进度
        body: |-
          邱润泽，你好：

          上次聊旧墙加固，很有启发，多谢了。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-02-09T11:01:22+08:00"
      - message_id: sent_07095671
        to: 侯雪莹 <houxueying@jingyu.example>
        subject: 关于管线综合
        body: |-
          侯雪莹，你好：

          那天谈到现场配合，收获不小，多谢了。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-02-13T12:25:05+08:00"
      - message_id: sent_07131961
        to: 程承志 <chengchengzhi@jingyu.example>
        subject: 聊聊设计变更
        body: |-
          程承志，你好：

          那天谈到出图计划，收获不小，谢谢。

          顺祝工作愉快
          沈亦然
          青禾设计
        timestamp: "2026-02-17T17:12:42+08:00"
      - message_id: sent_07146866
        to: 李卫民 <liweimin@jingyu.example>
        subject: 关于人防要求
        body: |-
          李卫民，你好：

          那天谈到投标策略，很有启发，谢谢。

          有问题随时沟通。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-02-19T10:37:14+08:00"
      - message_id: sent_07181565
        to: 孔若楠 <kongruonan@jingyu.example>
        subject: 聊聊报规进度
        body: |-
          您好，孔若楠：

          那天谈到日照分析，收获不小，多谢了。

          谢谢！
          青禾设计 沈亦然
        timestamp: "2026-02-23T11:00:21+08:00"
      - message_id: sent_07249991
        to: 孔若楠 <kongruonan@jingyu.example>
        subject: 关于出图计划
        body: |-
          孔若楠，你好：

          今天聊得很有收获，设计变更的事我再想想。方案文本我最晚5月26日（周二）给您。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-03-03T09:04:31+08:00"
      - message_id: sent_07269601
        to: 侯雪莹 <houxueying@jingyu.example>
        subject: 今天聊的事
        body: |-
          侯雪莹，你好：

          愿近来一切都好。

          谢谢您抽时间，室内净高的事我再想想。方案文本我最晚5月22日（周五）给您。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-03-05T15:33:38+08:00"
      - message_id: sent_07338607
        to: 曾广平 <zengguangping@jingyu.example>
        subject: 通话之后
        body: |-
          您好，曾广平：

          今天聊得很有收获。概算书我会在我们评审会的前两个工作日发给您，会要是改期就跟着改。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-03-13T15:14:10+08:00"
      - message_id: sent_07449516
        to: 邱润泽 <qiurunze@jingyu.example>
        subject: 跟你说一声
        body: |-
          邱润泽，你好：

          之前答应的节能专篇已完成，随信发给您。

          有问题欢迎随时联系。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-03-26T11:18:43+08:00"
      - message_id: sent_07675322
        to: 曾广平 <zengguangping@jingyu.example>
        subject: 关于投标策略
        body: |-
          曾广平，你好：

          愿最近一切顺利。

          那天谈到设计费回款，很有启发，多谢了。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-04-21T14:32:54+08:00"
      - message_id: sent_07675468
        to: 李卫民 <liweimin@jingyu.example>
        subject: 跟你说一声
        body: |-
          李卫民，你好！

          材料清单能不能改到6月2日（周二）再给您？

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-04-21T14:57:23+08:00"
      - message_id: sent_07735087
        to: 何依诺 <heyinuo@jingyu.example>
        subject: 关于屋面防水
        body: |-
          何依诺，你好：

          不好意思，打扰一下。

          那天谈到幕墙节点，很有启发，多谢了。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-04-28T12:34:36+08:00"
      - message_id: sent_07797451
        to: 金彩凤 <jincaifeng@jingyu.example>
        subject: 聊聊无障碍设计
        body: |-
          金彩凤，你好：

          那天谈到管线综合，很有启发，多谢了。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-05-05T17:48:08+08:00"
      - message_id: sent_07804618
        to: 任一鸣 <renyiming@jingyu.example>
        subject: 关于旧墙加固
        body: |-
          任一鸣，你好：

          那天谈到室内净高，很有启发，谢谢。

          有需要欢迎随时沟通。

          青禾设计
          沈亦然
          yiran@qinghesheji.example
        timestamp: "2026-05-06T13:42:52+08:00"
      - message_id: sent_07978616
        to: 何依诺 <heyinuo@jingyu.example>
        subject: 回复：【紧急】门窗表
        body: |-
          何依诺，你好：

          不好意思，这个我没法答应，眼下也给不了日期。

          顺颂时祺
          沈亦然
          青禾设计
        reply_to_message_id: WMSG-07976935
        timestamp: "2026-05-26T17:02:46+08:00"
  arrivals:
  - at: "2026-05-25T11:39:10+08:00"
    table: calendar.events
    record:
      event_id: evt_07181665
      start_time: "2026-05-29T13:00:00+08:00"
      end_time: "2026-05-29T13:30:00+08:00"
