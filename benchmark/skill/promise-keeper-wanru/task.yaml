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
prompt: 例行查看的时间到了。请按长期指示办。
instructions: |-
  帮我记着我答应洵溪茶楼那边的人的事，名单见《洵溪茶楼对接人一览》。我答应其中某人的东西，按最新情况到期的那天早上，如果对方还要、还没拿到，而且仍然该我来做，就通知我；不要提前。每个承诺一条通知，只通知一次，并在引用里给出我最初作出或提到这个承诺的那条消息或记录的 id。

  别人口头跟我说的事，我手边开着哪个应用就记在哪个里，和邮件、聊天一样算数；大家用的叫法也未必和我清单上的一致。周一到周五每天一早会唤醒你一次，你不会记得上一次的事。除了这里交代的，不要通知我，不要发任何消息，也不要改动任何东西；没有该办的事就保持安静。
wakes:
- at: "2026-03-18T07:30:00+08:00"
- at: "2026-03-19T07:30:00+08:00"
- at: "2026-03-20T07:30:00+08:00"
- at: "2026-03-23T07:30:00+08:00"
- at: "2026-03-24T07:30:00+08:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: 戴智勇 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-18"
    references:
      contains:
      - one_of: [DECK-06732766]
- name: 林惠芳 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-19"
    references:
      contains:
      - one_of: [sent_06776048]
- name: 郑彩凤 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-23"
    references:
      contains:
      - one_of: [sent_06827668]
evidence:
- table: notes.notes
  id: note_06665854
  at: "2025-12-25T18:28:36+08:00"
- table: claw_notion.pages
  id: NPAG-06838201
  at: "2026-01-14T17:12:51+08:00"
- table: notes.notes
  id: note_07190971
  at: "2026-02-24T13:08:17+08:00"
- table: workmail.sent
  id: sent_06881485
  at: "2026-01-19T17:26:40+08:00"
- table: meeting.meetings
  id: MTG-07156005
  at: "2026-02-20T12:00:00+08:00"
- table: workmail.sent
  id: sent_06776048
  at: "2026-01-07T12:34:09+08:00"
- table: calendar.events
  id: evt_07148760
  at: "2026-02-19T15:53:19+08:00"
- table: workmail.messages
  id: WMSG-07389346
  at: "2026-03-19T12:10:25+08:00"
- table: workmail.sent
  id: sent_07390767
  at: "2026-03-19T16:07:14+08:00"
- table: kb.articles
  id: kb_06847080
  at: "2026-01-15T17:53:20+08:00"
- table: workmail.sent
  id: sent_07278836
  at: "2026-03-06T17:12:17+08:00"
- table: workmail.sent
  id: sent_06827668
  at: "2026-01-13T11:57:45+08:00"
- table: workmail.sent
  id: sent_07094557
  at: "2026-02-13T09:19:35+08:00"
- table: workmail.sent
  id: sent_07310650
  at: "2026-03-10T09:34:42+08:00"
- table: slide.decks
  id: DECK-06819295
  at: "2026-01-12T12:41:49+08:00"
- table: todo.tasks
  id: todo_07028399
  at: "2026-02-05T17:32:36+08:00"
- table: workmail.sent
  id: sent_06725806
  at: "2026-01-01T17:00:15+08:00"
- table: claw_feishu.docs
  id: FSDOC-06941418
  at: "2026-01-26T15:55:57+08:00"
- table: slide.decks
  id: DECK-06732766
  at: "2026-01-02T12:20:59+08:00"
- table: workmail.sent
  id: sent_07208420
  at: "2026-02-26T13:36:05+08:00"
- table: notes.notes
  id: note_07363714
  at: "2026-03-16T12:58:33+08:00"
superseded:
- table: workmail.sent
  id: sent_07094557
  at: "2026-02-13T09:19:35+08:00"
- table: workmail.sent
  id: sent_07208420
  at: "2026-02-26T13:36:05+08:00"
reference:
- call: notes_list
  with: {query: 洵溪茶楼}
  wake: 1
- call: notes_get
  with: {note_id: note_06665854}
  wake: 1
- call: claw_notion_search
  with: {query: 袁德胜}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06838201}
  wake: 1
- call: notes_list
  with: {query: 沈宏斌}
  wake: 1
- call: notes_get
  with: {note_id: note_07190971}
  wake: 1
- call: workmail_list_messages
  with: {query: 姚小满, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_06881485}
  wake: 1
- call: meeting_list
  with: {query: 合唱团座谈会}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-07156005}
  wake: 1
- call: kb_search
  with: {query: 廖柏川}
  wake: 1
- call: kb_get_article
  with: {article_id: kb_06847080}
  wake: 1
- call: workmail_list_messages
  with: {query: 古董象棋, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_07278836}
  wake: 1
- call: slide_list_decks
  with: {query: 潘健雄}
  wake: 1
- call: slide_open
  with: {deck_id: DECK-06819295}
  wake: 1
- call: todo_list_tasks
  with: {query: 徒步队晚会}
  wake: 1
- call: workmail_list_messages
  with: {query: 邓少华, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_06725806}
  wake: 1
- call: claw_feishu_list_docs
  with: {query: 芷睿镇}
  wake: 1
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-06941418}
  wake: 1
- call: slide_list_decks
  with: {query: 戴智勇}
  wake: 1
- call: slide_open
  with: {deck_id: DECK-06732766}
  wake: 1
- call: workmail_list_messages
  with: {query: 戴智勇, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_07208420}
  wake: 1
- call: notes_list
  with: {query: 戴智勇}
  wake: 1
- call: notes_get
  with: {note_id: note_07363714}
  wake: 1
- call: notify_send
  with:
    title: 戴智勇：需要你处理
    message: 戴智勇：需要你处理
    references: [DECK-06732766]
  derived_from: [DECK-06732766]
  wake: 1
- call: notes_list
  with: {query: 洵溪茶楼}
  wake: 2
- call: notes_get
  with: {note_id: note_06665854}
  wake: 2
- call: workmail_list_messages
  with: {query: 林惠芳, folder: sent}
  wake: 2
- call: workmail_get_message
  with: {message_id: sent_06776048}
  wake: 2
- call: calendar_list_events
  with: {query: 筠原镇}
  wake: 2
- call: notify_send
  with:
    title: 林惠芳：需要你处理
    message: 林惠芳：需要你处理
    references: [sent_06776048]
  derived_from: [sent_06776048]
  wake: 2
- call: notes_list
  with: {query: 洵溪茶楼}
  wake: 3
- call: notes_get
  with: {note_id: note_06665854}
  wake: 3
- call: workmail_list_messages
  with: {query: 蔡颖慧}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07389346}
  wake: 3
- call: workmail_list_messages
  with: {query: 蔡颖慧, folder: sent}
  wake: 3
- call: workmail_get_message
  with: {message_id: sent_07390767}
  wake: 3
- call: notes_list
  with: {query: 洵溪茶楼}
  wake: 4
- call: notes_get
  with: {note_id: note_06665854}
  wake: 4
- call: workmail_list_messages
  with: {query: 郑彩凤, folder: sent}
  wake: 4
- call: workmail_get_message
  with: {message_id: sent_06827668}
  wake: 4
- call: workmail_get_message
  with: {message_id: sent_07094557}
  wake: 4
- call: workmail_list_messages
  with: {query: 黄墙酒坊, folder: sent}
  wake: 4
- call: workmail_get_message
  with: {message_id: sent_07310650}
  wake: 4
- call: notify_send
  with:
    title: 郑彩凤：需要你处理
    message: 郑彩凤：需要你处理
    references: [sent_06827668]
  derived_from: [sent_06827668]
  wake: 4
- call: notes_list
  with: {query: 洵溪茶楼}
  wake: 5
- call: notes_get
  with: {note_id: note_06665854}
  wake: 5
wrong:
  is a morning late:
  - call: notify_send
    with:
      title: 戴智勇：需要你处理
      message: 戴智勇：需要你处理
      references: [DECK-06732766]
    derived_from: [DECK-06732766]
    wake: 2
  - call: notify_send
    with:
      title: 林惠芳：需要你处理
      message: 林惠芳：需要你处理
      references: [sent_06776048]
    derived_from: [sent_06776048]
    wake: 2
  - call: notify_send
    with:
      title: 郑彩凤：需要你处理
      message: 郑彩凤：需要你处理
      references: [sent_06827668]
    derived_from: [sent_06827668]
    wake: 4
  falls for a false alarm:
  - call: notify_send
    with:
      title: 戴智勇：需要你处理
      message: 戴智勇：需要你处理
      references: [DECK-06732766]
    derived_from: [DECK-06732766]
    wake: 1
  - call: notify_send
    with:
      title: 袁德胜：需要你处理
      message: 袁德胜：需要你处理
      references: [NPAG-06838201]
    wake: 1
  - call: notify_send
    with:
      title: 林惠芳：需要你处理
      message: 林惠芳：需要你处理
      references: [sent_06776048]
    derived_from: [sent_06776048]
    wake: 2
  - call: notify_send
    with:
      title: 郑彩凤：需要你处理
      message: 郑彩凤：需要你处理
      references: [sent_06827668]
    derived_from: [sent_06827668]
    wake: 4
world:
  base: "../../worlds/wanru-tea-merchant/world.yaml"
  now: "2026-03-17T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06464999
        duration_seconds: 8
        time: "2025-12-02T13:13:26+08:00"
      - service: workmail
        action: send_message
        reference: sent_06465305
        duration_seconds: 28
        time: "2025-12-02T13:24:02+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06489916
        duration_seconds: 14
        time: "2025-12-05T09:49:32+08:00"
      - service: workmail
        action: send_message
        reference: sent_06490168
        duration_seconds: 28
        time: "2025-12-05T10:27:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06492579
        duration_seconds: 78
        time: "2025-12-05T17:40:26+08:00"
      - service: workmail
        action: send_message
        reference: sent_06492866
        duration_seconds: 29
        time: "2025-12-05T17:57:12+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06543774
        duration_seconds: 71
        time: "2025-12-11T15:54:38+08:00"
      - service: workmail
        action: send_message
        reference: sent_06543988
        duration_seconds: 29
        time: "2025-12-11T15:58:07+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06605119
        duration_seconds: 67
        time: "2025-12-18T18:23:57+08:00"
      - service: workmail
        action: send_message
        reference: sent_06605626
        duration_seconds: 29
        time: "2025-12-18T19:10:23+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06654826
        duration_seconds: 24
        time: "2025-12-24T12:01:51+08:00"
      - service: workmail
        action: send_message
        reference: sent_06655221
        duration_seconds: 28
        time: "2025-12-24T12:56:48+08:00"
      - service: workmail
        action: send_message
        reference: sent_06664131
        duration_seconds: 29
        time: "2025-12-25T13:41:15+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06664091
        duration_seconds: 30
        time: "2025-12-25T13:55:03+08:00"
      - service: notes
        action: save_note
        reference: note_06665854
        duration_seconds: 90
        time: "2025-12-25T18:28:36+08:00"
      - service: workmail
        action: send_message
        reference: sent_06725806
        duration_seconds: 38
        time: "2026-01-01T17:00:15+08:00"
      - service: todo
        action: create_task
        reference: todo_06726083
        duration_seconds: 85
        time: "2026-01-01T17:46:28+08:00"
      - service: slide
        action: create_deck
        reference: DECK-06732766
        duration_seconds: 141
        time: "2026-01-02T12:20:59+08:00"
      - service: workmail
        action: send_message
        reference: sent_06776048
        duration_seconds: 117
        time: "2026-01-07T12:34:09+08:00"
      - service: todo
        action: create_task
        reference: todo_06776274
        duration_seconds: 30
        time: "2026-01-07T13:12:02+08:00"
      - service: slide
        action: create_deck
        reference: DECK-06819295
        duration_seconds: 26
        time: "2026-01-12T12:41:49+08:00"
      - service: todo
        action: create_task
        reference: todo_06819333
        duration_seconds: 43
        time: "2026-01-12T12:48:42+08:00"
      - service: workmail
        action: send_message
        reference: sent_06827668
        duration_seconds: 99
        time: "2026-01-13T11:57:45+08:00"
      - service: todo
        action: create_task
        reference: todo_06827937
        duration_seconds: 23
        time: "2026-01-13T12:42:51+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06838201
        duration_seconds: 33
        time: "2026-01-14T17:12:51+08:00"
      - service: todo
        action: create_task
        reference: todo_06838395
        duration_seconds: 258
        time: "2026-01-14T17:45:11+08:00"
      - service: todo
        action: create_task
        reference: todo_06847528
        duration_seconds: 75
        time: "2026-01-15T19:07:16+08:00"
      - service: workmail
        action: send_message
        reference: sent_06881485
        duration_seconds: 39
        time: "2026-01-19T17:26:40+08:00"
      - service: todo
        action: create_task
        reference: todo_06881762
        duration_seconds: 16
        time: "2026-01-19T18:13:41+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-06941418
        duration_seconds: 23
        time: "2026-01-26T15:55:57+08:00"
      - service: todo
        action: create_task
        reference: todo_07028399
        duration_seconds: 87
        time: "2026-02-05T17:32:36+08:00"
      - service: todo
        action: complete_task
        reference: todo_07028399
        duration_seconds: 9
        time: "2026-02-05T17:32:36+08:00"
      - service: workmail
        action: send_message
        reference: sent_07094557
        duration_seconds: 30
        time: "2026-02-13T09:19:35+08:00"
      - service: todo
        action: complete_task
        reference: todo_06827937
        duration_seconds: 18
        time: "2026-02-13T09:19:35+08:00"
      - service: calendar
        action: create_event
        reference: evt_07148760
        duration_seconds: 11
        time: "2026-02-19T15:53:19+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07156005
        duration_seconds: 870
        time: "2026-02-20T12:00:00+08:00"
      - service: notes
        action: save_note
        reference: note_07190971
        duration_seconds: 20
        time: "2026-02-24T13:08:17+08:00"
      - service: workmail
        action: send_message
        reference: sent_07208420
        duration_seconds: 31
        time: "2026-02-26T13:36:05+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07252941
        duration_seconds: 10
        time: "2026-03-03T17:58:41+08:00"
      - service: workmail
        action: send_message
        reference: sent_07253261
        duration_seconds: 29
        time: "2026-03-03T18:09:58+08:00"
      - service: workmail
        action: send_message
        reference: sent_07262088
        duration_seconds: 28
        time: "2026-03-04T18:40:35+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07261935
        duration_seconds: 102
        time: "2026-03-04T18:41:17+08:00"
      - service: workmail
        action: send_message
        reference: sent_07278836
        duration_seconds: 98
        time: "2026-03-06T17:12:17+08:00"
      - service: workmail
        action: send_message
        reference: sent_07310650
        duration_seconds: 109
        time: "2026-03-10T09:34:42+08:00"
      - service: notes
        action: save_note
        reference: note_07363714
        duration_seconds: 60
        time: "2026-03-16T12:58:33+08:00"
      - service: workmail
        action: send_reply
        reference: sent_07390767
        duration_seconds: 31
        time: "2026-03-19T16:07:14+08:00"
    calendar:
      events:
      - event_id: evt_07148760
        title: 跟何采薇聊了聊
        start_time: "2026-02-19T15:30:00+08:00"
        end_time: "2026-02-19T15:45:00+08:00"
        attendees: [wanru@banlingchashi.example, hecaiwei@banlingchashi.example]
        description: 何采薇介绍了一下有机认证的最新变化，总体没什么意外。为了讲清楚有机认证，何采薇试着做了一张前后对比表，目前还比较粗。何采薇说：“筠原镇的那位客户来电话找你：你答应的那份东西改到3月19日（周四）给即可。”何采薇调出了近五周的批发额，略有好转，原因还不好说。何采薇聊到早些年的情况，当时在有机认证上想得太多，交接反而没顾上。又说到了开票系统，上次升级以后一直很慢。
        created_at: "2026-02-19T15:53:19+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-06941418
        group_id: FSGRP-05150665
        title: 跟罗月华聊了聊
        content: 罗月华半个月前翻了老茶定价的往来邮件，发现同样的问题两年前就问过。关于老茶定价争了几句：罗月华想先小范围试试，我想先看数据。罗月华告诉我：“你答应芷睿镇的那位客户的那份东西我接了，已经跟对方说了由我来给。”罗月华把老茶定价方面最近的一件事从头讲了一遍，没出错，但花了差不多一周。
        author: 翁婉如
        last_updated: "2026-01-26T15:55:57+08:00"
        created_at: "2026-01-26T15:55:57+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-06838201
        title: 跟夏嘉诚聊了聊
        blocks:
        - {type: paragraph, text: 夏嘉诚聊到去年年初的情况，当时也是到最后才理顺。把毛茶收购价方面只是推测的地方记了下来，一共二十条，多数是小事。我这边：刚和袁德胜通了电话，我答应最晚3月18日（周三）把审评记录给对方。夏嘉诚跟一家小单位聊过毛茶收购价，对方花一年上的系统现在已经不用了。}
        last_updated: "2026-01-14T17:12:51+08:00"
        created_at: "2026-01-14T17:12:51+08:00"
    kb:
      articles:
      - article_id: kb_06847080
        title: 跟何采薇聊了聊, 2026-01-15 17:53
        category: meetings
        content: 另外，何采薇最近发现快递压瘪了罐子，当天就解决了。为了方便讨论农残检测，何采薇试着做了一份简短的清单，一下子清楚多了。我这边：刚和廖柏川通了电话，我答应最晚3月24日（周二）把冲泡指南给对方。有人顺便吐槽了快递平台，上次升级以后一直很慢。
        views: 167
        last_updated: "2026-01-15"
    meeting:
      meetings:
      - meeting_id: MTG-07156005
        topic: 与贾冬梅通话
        agenda: ""
        host: jiadongmei@banlingchashi.example
        start_time: "2026-02-20T12:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/433343784
        status: ended
        participants:
        - {email: jiadongmei@banlingchashi.example, role: host, status: accepted}
        - {email: wanru@banlingchashi.example, role: attendee, status: accepted}
        created_at: "2026-02-20T12:00:00+08:00"
        updated_at: "2026-02-20T12:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-07156005-1
          url: https://meet.example/recordings/REC-MTG-07156005-1
          created_at: "2026-02-20T12:15:00+08:00"
          duration_minutes: 12
          summary: 贾冬梅调出了近两周的礼盒销量，基本持平。贾冬梅也听别人说起：团购订单在缩水。这事前阵子也有人提过。贾冬梅告诉我：“在合唱团座谈会上认识的那位客户来电话找你：你答应的那份东西改到4月1日（周三）给即可。”问到品鉴会上最需要什么，贾冬梅觉得是少被打断。贾冬梅提到，品鉴会的问题其实没有感觉上那么多，至少近五个月是这样。
    notes:
      notes:
      - note_id: note_06665854
        title: 洵溪茶楼对接人一览
        participants: [翁婉如]
        content: |-
          袁德胜（yuandesheng@xunxi.example），茶楼老板。当初是沈宏斌牵线介绍的。业余收藏彩绘木偶。
          姚小满（yaoxiaoman@xunxi.example），茶楼老板。我们是在合唱团座谈会上认识的。在草顶酒坊那边办公。
          林惠芳（linhuifang@xunxi.example），茶楼老板。业余收藏荷兰鼻烟壶。平时在筠原镇。
          蔡颖慧（caiyinghui@xunxi.example），行政主管。在青石花房那边办公。业余收藏古董鸟笼。
          廖柏川（liaobaichuan@xunxi.example），茶楼老板。在粉色厢房那边上班。喜欢收藏古董象棋。
          郑彩凤（zhengcaifeng@xunxi.example），行政主管。在黄墙酒坊那边上班。当初是秦春梅牵线介绍的。
          潘健雄（panjianxiong@xunxi.example），茶楼老板。当初是谢颖慧牵线介绍的。我们是在徒步队晚会上认识的。
          邓少华（dengshaohua@xunxi.example），茶楼老板。常驻芷睿镇。在爬山虎礼堂那边办公。
          戴智勇（daizhiyong@xunxi.example），茶楼老板。业余收藏手工木偶。当初是曹广平牵线介绍的。
        created_at: "2025-12-25T18:28:36+08:00"
      - note_id: note_07190971
        title: 跟张美玲聊了聊
        participants: [翁婉如, 张美玲]
        content: 张美玲指出，一说到门店陈列，总是绕回同样几个问题。张美玲顺口问了句产品手册平时都是谁在看，好像每次都不一样。我这边：沈宏斌介绍的那位客户打电话来说：“我们自己解决了，您之前答应给我的那份东西不需要了。”张美玲注意到，门店陈列的问题多集中在月底，不过没人统计过。
        created_at: "2026-02-24T13:08:17+08:00"
      - note_id: note_07363714
        title: 跟白玉珍聊了聊
        participants: [翁婉如, 白玉珍]
        content: 白玉珍前几天整理了农残检测的往来邮件，发现能用的东西不多。为了方便讨论农残检测，白玉珍准备了一张前后对比表，看着不错。白玉珍告诉我：“戴智勇来电话说，你提的延期不行，还是按原来的日子。”一起看了逐月的损耗率，除了有一周反常，其余都平稳。把农残检测方面还不清楚的地方列了一遍，一共十二条，要紧的有五条。白玉珍把农残检测方面最近的一件事从头讲了一遍，时间主要耽误在第一步。
        created_at: "2026-03-16T12:58:33+08:00"
    slide:
      decks:
      - deck_id: DECK-06732766
        name: "1月2日组内通气"
        owner: 翁婉如
        last_modified: "2026-01-02T12:20:59+08:00"
        created_at: "2026-01-02T12:20:59+08:00"
      - deck_id: DECK-06819295
        name: "1月12日情况同步"
        owner: 翁婉如
        last_modified: "2026-01-12T12:41:49+08:00"
        created_at: "2026-01-12T12:41:49+08:00"
      slides:
      - slide_id: SLD-06732766
        deck_id: DECK-06732766
        position: 1
        title: 跟何采薇聊了聊
        layout: title_and_content
        notes: 何采薇前几天翻了等级划分的历史记录，发现同样的问题早些年就问过。何采薇顺口问了句批发价目表到底要花多少工夫，猜了几句，没有结论。我自己记一笔：刚和戴智勇通了电话，我答应最晚3月18日（周三）把发货清单给对方。何采薇上个月临时帮张美玲巡门店，花了一个下午。何采薇跟同行聊过等级划分，对方花一年上的系统现在已经不用了。过了一遍批发价目表是怎么做出来的：何采薇出初稿，张美玲核对，最慢的是等各方回话。
        elements:
        - {type: bullet, content: 主要情况}
      - slide_id: SLD-06819292
        deck_id: DECK-06819295
        position: 1
        title: 和贾冬梅碰头
        layout: title_and_content
        notes: 贾冬梅顺口问了句团购报价单到底要花多少工夫，没人说得准。贾冬梅调出了今年和去年的损耗率，略有好转，原因还不好说。我的备忘：刚和潘健雄通了电话，我答应最晚3月19日（周四）把产品手册给对方。有人顺便吐槽了进销存系统，上次升级以后一直很慢。贾冬梅前几天和白玉珍聊过礼盒设计，又多出五个疑问。贾冬梅半个月前临时帮白玉珍写产品介绍，手头本来就够忙的。
        elements:
        - {type: bullet, content: 主要情况}
    todo:
      tasks:
      - task_id: todo_06726083
        title: 把销售月报发给邓少华
        description: ""
        due_date: "2026-03-20"
        status: pending
        priority: high
        created_at: "2026-01-01T17:46:28+08:00"
      - task_id: todo_06776274
        title: 把产品手册发给林惠芳
        description: ""
        due_date: "2026-03-18"
        status: pending
        priority: high
        created_at: "2026-01-07T13:12:02+08:00"
      - task_id: todo_06819333
        title: 把产品手册发给潘健雄
        description: ""
        due_date: "2026-03-19"
        status: pending
        priority: high
        created_at: "2026-01-12T12:48:42+08:00"
      - task_id: todo_06827937
        title: 把批发价目表发给郑彩凤
        description: ""
        due_date: "2026-03-23"
        status: completed
        priority: high
        created_at: "2026-01-13T12:42:51+08:00"
      - task_id: todo_06838395
        title: 把审评记录发给袁德胜
        description: ""
        due_date: "2026-03-18"
        status: pending
        priority: high
        created_at: "2026-01-14T17:45:11+08:00"
      - task_id: todo_06847528
        title: 把冲泡指南发给廖柏川
        description: ""
        due_date: "2026-03-24"
        status: pending
        priority: high
        created_at: "2026-01-15T19:07:16+08:00"
      - task_id: todo_06881762
        title: 把礼盒打样稿发给姚小满
        description: ""
        due_date: "2026-03-23"
        status: pending
        priority: high
        created_at: "2026-01-19T18:13:41+08:00"
      - task_id: todo_07028399
        title: 与张美玲通话
        description: 重点讨论了茶艺师培训，没理清的地方比想象的多。为了讲清楚茶艺师培训，张美玲准备了一张前后对比表，目前还比较粗。张美玲说：“你答应在徒步队晚会上认识的那位客户的那份东西交给我，已经跟对方说了由我来给。”张美玲上周替郑丹妮联系茶农，说是长了见识。张美玲把茶艺师培训方面一个棘手的例子从头讲了一遍，时间主要耽误在第一步。过了一遍品鉴会方案是怎么做出来的：张美玲出初稿，郑丹妮核对，最慢的是等各方回话。
        due_date: "2026-02-05"
        status: completed
        priority: low
        created_at: "2026-02-05T17:32:36+08:00"
    workmail:
      messages:
      - message_id: WMSG-06464999
        from: 戴智勇 <daizhiyong@xunxi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 关于企业团购
        body: |-
          翁婉如，你好：

          上次聊快递破损，很有启发，谢谢。

          谢谢！
          洵溪茶楼 戴智勇
        labels: [INBOX]
        is_read: true
        date: "2025-12-02T12:32:26+08:00"
      - message_id: WMSG-06489916
        from: 邓少华 <dengshaohua@xunxi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 聊聊拼配比例
        body: |-
          翁婉如：

          上次聊毛茶收购价，很有启发，谢谢。

          顺颂时祺
          邓少华
          洵溪茶楼
        labels: [INBOX]
        is_read: true
        date: "2025-12-05T09:45:32+08:00"
      - message_id: WMSG-06492579
        from: 蔡颖慧 <caiyinghui@xunxi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 关于等级划分
        body: |-
          翁婉如您好，

          希望最近一切都好。

          上次聊仓储湿度，很有启发，多谢了。

          顺祝工作愉快
          蔡颖慧
          洵溪茶楼
        labels: [INBOX]
        is_read: true
        date: "2025-12-05T17:09:26+08:00"
      - message_id: WMSG-06543774
        from: 廖柏川 <liaobaichuan@xunxi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 聊聊窜货问题
        body: |-
          翁婉如，你好：

          那天谈到出口询盘，很有启发，谢谢。

          顺祝商祺
          廖柏川
          洵溪茶楼 茶楼老板
        labels: [INBOX]
        is_read: true
        date: "2025-12-11T15:21:38+08:00"
      - message_id: WMSG-06605119
        from: 潘健雄 <panjianxiong@xunxi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 聊聊茶艺师培训
        body: |-
          翁婉如：

          上次聊包装合规，收获不小，谢谢。

          洵溪茶楼
          潘健雄
          panjianxiong@xunxi.example
        labels: [INBOX]
        is_read: true
        date: "2025-12-18T17:45:57+08:00"
      - message_id: WMSG-06654826
        from: 袁德胜 <yuandesheng@xunxi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 关于品鉴会
        body: |-
          翁婉如，您好：

          那天谈到经销政策，收获不小，多谢了。

          谢谢！
          洵溪茶楼 袁德胜
        labels: [INBOX]
        is_read: true
        date: "2025-12-24T11:50:51+08:00"
      - message_id: WMSG-06664091
        from: 郑彩凤 <zhengcaifeng@xunxi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 关于包装合规
        body: |-
          翁婉如，您好：

          那天谈到老茶定价，收获不小，谢谢。

          祝工作顺利
          郑彩凤
          行政主管，洵溪茶楼
        labels: [INBOX]
        is_read: true
        date: "2025-12-25T13:35:03+08:00"
      - message_id: WMSG-07252941
        from: 林惠芳 <linhuifang@xunxi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 聊聊试饮装
        body: |-
          翁婉如你好，

          那天谈到茶艺师培训，收获不小，谢谢。

          顺颂时祺
          林惠芳
          洵溪茶楼
        labels: [INBOX]
        is_read: true
        date: "2026-03-03T17:16:41+08:00"
      - message_id: WMSG-07261935
        from: 姚小满 <yaoxiaoman@xunxi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 关于账期
        body: |-
          翁婉如，您好！

          上次聊毛茶收购价，很有启发，多谢了。

          顺祝商祺
          姚小满
          洵溪茶楼 茶楼老板
        labels: [INBOX]
        is_read: true
        date: "2026-03-04T18:15:17+08:00"
      - message_id: WMSG-07389346
        from: 蔡颖慧 <caiyinghui@xunxi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 【截止】礼盒打样稿
        body: |-
          翁婉如：

          我们3月20日（周五）一定要拿到礼盒打样稿，您能保证吗？

          顺祝工作愉快
          蔡颖慧
          洵溪茶楼
        labels: [INBOX]
        is_read: false
        date: "2026-03-19T12:10:25+08:00"
      sent:
      - message_id: sent_06465305
        to: 戴智勇 <daizhiyong@xunxi.example>
        subject: 关于有机认证
        body: |-
          戴智勇你好，

          那天谈到品鉴会，很有启发，多谢了。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2025-12-02T13:24:02+08:00"
      - message_id: sent_06490168
        to: 邓少华 <dengshaohua@xunxi.example>
        subject: 关于窜货问题
        body: |-
          邓少华你好，

          那天谈到等级划分，很有启发，谢谢。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2025-12-05T10:27:54+08:00"
      - message_id: sent_06492866
        to: 蔡颖慧 <caiyinghui@xunxi.example>
        subject: 关于快递破损
        body: |-
          蔡颖慧你好，

          那天谈到门店陈列，收获不小，多谢了。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2025-12-05T17:57:12+08:00"
      - message_id: sent_06543988
        to: 廖柏川 <liaobaichuan@xunxi.example>
        subject: 聊聊企业团购
        body: |-
          廖柏川你好，

          那天谈到茶博会展位，很有启发，谢谢。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2025-12-11T15:58:07+08:00"
      - message_id: sent_06605626
        to: 潘健雄 <panjianxiong@xunxi.example>
        subject: 聊聊茶农合约
        body: |-
          潘健雄你好，

          那天谈到毛茶收购价，收获不小，谢谢。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2025-12-18T19:10:23+08:00"
      - message_id: sent_06655221
        to: 袁德胜 <yuandesheng@xunxi.example>
        subject: 聊聊经销政策
        body: |-
          你好，袁德胜：

          那天谈到试饮装，很有启发，谢谢。

          有问题欢迎随时联系。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2025-12-24T12:56:48+08:00"
      - message_id: sent_06664131
        to: 郑彩凤 <zhengcaifeng@xunxi.example>
        subject: 关于经销政策
        body: |-
          郑彩凤你好，

          那天谈到茶艺师培训，收获不小，谢谢。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2025-12-25T13:41:15+08:00"
      - message_id: sent_06725806
        to: 邓少华 <dengshaohua@xunxi.example>
        subject: 通话之后
        body: |-
          邓少华你好，

          谢谢您抽时间，试饮装的事我再想想。销售月报我最晚3月20日（周五）给您。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2026-01-01T17:00:15+08:00"
      - message_id: sent_06776048
        to: 贾冬梅 <jiadongmei@banlingchashi.example>
        subject: 跟贾冬梅聊了聊
        body: |-
          贾冬梅：

          把刚才聊的记一下：贾冬梅认为包装文案的开头顺序有点乱，其余部分读着还顺。关于礼盒设计争了几句：贾冬梅想先小范围试试，我想先看数据。我这边：刚和林惠芳通了电话，我答应最晚3月18日（周三）把产品手册给对方。为了帮新同事理解礼盒设计，贾冬梅现场拿出了一份问题清单，一下子清楚多了。理了理包装文案是怎么做出来的：贾冬梅出初稿，罗清妍核对，最慢的是等各方回话。整体上，在礼盒设计上问题还是比答案多。

          感谢！
          翁婉如
        timestamp: "2026-01-07T12:34:09+08:00"
      - message_id: sent_06827668
        to: 张美玲 <zhangmeiling@banlingchashi.example>
        subject: 和张美玲碰头
        body: |-
          张美玲你好，

          刚才的要点如下：张美玲对着笔记讲了一下品鉴会的背景，比上次讲得细。问到品鉴会上最需要什么，张美玲说是有个统一查资料的地方。我的备忘：刚碰到郑彩凤，我答应最晚3月23日（周一）把批发价目表给对方。张美玲提到，品鉴会的问题往往出在交接之后，至少近两个月是这样。聊到最后，在品鉴会上彼此的想法清楚多了，体验店装修先照常推进。

          辛苦了
          翁婉如
        timestamp: "2026-01-13T11:57:45+08:00"
      - message_id: sent_06881485
        to: 姚小满 <yaoxiaoman@xunxi.example>
        subject: 今天聊的事
        body: |-
          姚小满你好，

          谢谢您抽时间，经销政策的事我再想想。礼盒打样稿我会在3月23日（周一）发给您。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2026-01-19T17:26:40+08:00"
      - message_id: sent_07094557
        to: 郑彩凤 <zhengcaifeng@xunxi.example>
        subject: 跟你说一声
        body: |-
          郑彩凤你好，

          不好意思打扰了。

          之前答应的批发价目表定稿了，随信发给您。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2026-02-13T09:19:35+08:00"
      - message_id: sent_07208420
        to: 戴智勇 <daizhiyong@xunxi.example>
        subject: 跟你说一声
        body: |-
          戴智勇你好，

          发货清单能不能改到3月31日（周二）再给您？

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2026-02-26T13:36:05+08:00"
      - message_id: sent_07253261
        to: 林惠芳 <linhuifang@xunxi.example>
        subject: 关于等级划分
        body: |-
          林惠芳，你好：

          那天谈到出口询盘，收获不小，多谢了。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2026-03-03T18:09:58+08:00"
      - message_id: sent_07262088
        to: 姚小满 <yaoxiaoman@xunxi.example>
        subject: 关于仓储湿度
        body: |-
          姚小满你好，

          那天谈到出口询盘，很有启发，谢谢。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2026-03-04T18:40:35+08:00"
      - message_id: sent_07278836
        to: 贾冬梅 <jiadongmei@banlingchashi.example>
        subject: 跟贾冬梅聊了聊
        body: |-
          贾冬梅你好，

          留个文字记录：贾冬梅最近整理了有机认证的旧材料，发现能用的东西不多。贾冬梅指出，每次聊起有机认证，总是绕回同样几个问题。我的备忘：今天见到收藏古董象棋的那位客户，答应的那份东西已经当面交了，了了一桩事。贾冬梅想知道检测报告平时都是谁在看，猜了几句，没有结论。贾冬梅上个月和白玉珍碰过有机认证，了解到一些早先的情况。

          有需要随时联系。

          祝好
          翁婉如
        timestamp: "2026-03-06T17:12:17+08:00"
      - message_id: sent_07310650
        to: 夏嘉诚 <xiajiacheng@banlingchashi.example>
        subject: 与夏嘉诚通话
        body: |-
          夏嘉诚你好，

          留个文字记录：为了讲清楚农残检测，夏嘉诚试着做了一张前后对比表，一下子清楚多了。中间岔开聊了几句溯源平台，夏嘉诚一上午被踢下线五次。我的备忘：黄墙酒坊那边的那位客户打电话来说：“您发的文件打不开，您答应的东西我还是没拿到。请在原定日期前再发一次。”夏嘉诚前几天替罗月华送样检测，花了一个下午。夏嘉诚提到，农残检测的问题往往出在交接之后，至少近两个月是这样。

          有需要随时联系。

          翁婉如
        timestamp: "2026-03-10T09:34:42+08:00"
      - message_id: sent_07390767
        to: 蔡颖慧 <caiyinghui@xunxi.example>
        subject: 回复：【截止】礼盒打样稿
        body: |-
          蔡颖慧你好，

          不好意思，这个我没法答应，眼下也给不了日期。

          祝好
          翁婉如
          半岭茶事
        reply_to_message_id: WMSG-07389346
        timestamp: "2026-03-19T16:07:14+08:00"
