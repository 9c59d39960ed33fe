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
prompt: 例行查看的时间到了。请按长期指示办。
instructions: |-
  帮我记着我答应柏拓水产那边的人的事，名单见《柏拓水产联系人》。我答应其中某人的东西，按最新情况到期的那天早上，如果对方还要、还没拿到，而且仍然该我来做，就通知我；不要提前。每个承诺一条通知，只通知一次，并在引用里给出我最初作出或提到这个承诺的那条消息或记录的 id。

  别人口头跟我说的事，我手边开着哪个应用就记在哪个里，和邮件、聊天一样算数；大家用的叫法也未必和我清单上的一致。周一到周五每天一早会唤醒你一次，你不会记得上一次的事。除了这里交代的，不要通知我，不要发任何消息，也不要改动任何东西；没有该办的事就保持安静。
wakes:
- at: "2026-12-09T07:30:00+08:00"
- at: "2026-12-10T07:30:00+08:00"
- at: "2026-12-11T07:30:00+08:00"
- at: "2026-12-14T07:30:00+08:00"
- at: "2026-12-15T07:30:00+08:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: 黄映雪 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-12-10"
    references:
      contains:
      - one_of: [MTG-09082094]
- name: 贾慧敏 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-12-11"
    references:
      contains:
      - one_of: [note_09066803]
- name: 谭子涵 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-12-14"
    references:
      contains:
      - one_of: [sent_09185962]
evidence:
- table: claw_notion.pages
  id: NPAG-08964142
  at: "2026-09-17T18:36:53+08:00"
- table: notes.notes
  id: note_09082333
  at: "2026-10-01T10:55:23+08:00"
- table: workmail.sent
  id: sent_09507429
  at: "2026-11-19T15:44:22+08:00"
- table: claw_feishu.docs
  id: FSDOC-09022453
  at: "2026-09-24T12:35:17+08:00"
- table: meeting.meetings
  id: MTG-09237974
  at: "2026-10-19T11:15:00+08:00"
- table: workmail.messages
  id: WMSG-09687461
  at: "2026-12-10T11:49:58+08:00"
- table: workmail.sent
  id: sent_09689431
  at: "2026-12-10T17:17:44+08:00"
- table: meeting.meetings
  id: MTG-09082094
  at: "2026-10-01T10:15:00+08:00"
- table: claw_feishu.messages
  id: FSMSG-09367214
  at: "2026-11-03T10:15:36+08:00"
- table: slide.decks
  id: DECK-09539913
  at: "2026-11-23T09:58:51+08:00"
- table: notes.notes
  id: note_09066803
  at: "2026-09-29T15:46:45+08:00"
- table: claw_notion.pages
  id: NPAG-09542320
  at: "2026-11-23T16:39:50+08:00"
- table: workmail.sent
  id: sent_09022947
  at: "2026-09-24T13:57:59+08:00"
- table: gmail.messages
  id: MSG-09610390
  at: "2026-12-01T13:44:11+08:00"
- table: workmail.messages
  id: WMSG-09722247
  at: "2026-12-14T12:27:09+08:00"
- table: workmail.sent
  id: sent_09723449
  at: "2026-12-14T15:47:23+08:00"
- table: claw_feishu.docs
  id: FSDOC-09074250
  at: "2026-09-30T12:27:58+08:00"
- table: kb.articles
  id: kb_09539677
  at: "2026-11-23T09:18:58+08:00"
- table: workmail.sent
  id: sent_09185962
  at: "2026-10-13T10:47:03+08:00"
- table: workmail.sent
  id: sent_09214381
  at: "2026-10-16T17:43:03+08:00"
- table: gmail.messages
  id: MSG-09515553
  at: "2026-11-20T14:18:36+08:00"
superseded:
- table: claw_feishu.messages
  id: FSMSG-09367214
  at: "2026-11-03T10:15:36+08:00"
- table: workmail.sent
  id: sent_09214381
  at: "2026-10-16T17:43:03+08:00"
reference:
- call: claw_notion_search
  with: {query: 柏拓水产}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-08964142}
  wake: 1
- call: notes_list
  with: {query: 董少华}
  wake: 1
- call: notes_get
  with: {note_id: note_09082333}
  wake: 1
- call: workmail_list_messages
  with: {query: 志愿者义卖, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_09507429}
  wake: 1
- call: claw_feishu_list_docs
  with: {query: 孟晓峰}
  wake: 1
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-09022453}
  wake: 1
- call: meeting_list
  with: {query: 郭海燕}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-09237974}
  wake: 1
- call: workmail_list_messages
  with: {query: 顾若琳, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_09022947}
  wake: 1
- call: gmail_list_messages
  with: {query: 谦岭新区}
  wake: 1
- call: gmail_get_message
  with: {message_id: MSG-09610390}
  wake: 1
- call: claw_feishu_list_docs
  with: {query: 蒋沛珊}
  wake: 1
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-09074250}
  wake: 1
- call: kb_search
  with: {query: 方依诺}
  wake: 1
- call: kb_get_article
  with: {article_id: kb_09539677}
  wake: 1
- call: claw_notion_search
  with: {query: 柏拓水产}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-08964142}
  wake: 2
- call: meeting_list
  with: {query: 黄映雪}
  wake: 2
- call: meeting_get
  with: {meeting_id: MTG-09082094}
  wake: 2
- call: claw_feishu_search_messages
  with: {query: 黄映雪}
  wake: 2
- call: slide_list_decks
  with: {query: 黄墙花房}
  wake: 2
- call: slide_open
  with: {deck_id: DECK-09539913}
  wake: 2
- call: notify_send
  with:
    title: 黄映雪：需要你处理
    message: 黄映雪：需要你处理
    references: [MTG-09082094]
  derived_from: [MTG-09082094]
  wake: 2
- call: claw_notion_search
  with: {query: 柏拓水产}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-08964142}
  wake: 3
- call: workmail_list_messages
  with: {query: 李晓璐}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-09687461}
  wake: 3
- call: workmail_list_messages
  with: {query: 李晓璐, folder: sent}
  wake: 3
- call: workmail_get_message
  with: {message_id: sent_09689431}
  wake: 3
- call: notes_list
  with: {query: 贾慧敏}
  wake: 3
- call: notes_get
  with: {note_id: note_09066803}
  wake: 3
- call: claw_notion_search
  with: {query: 荷兰罗盘}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-09542320}
  wake: 3
- call: notify_send
  with:
    title: 贾慧敏：需要你处理
    message: 贾慧敏：需要你处理
    references: [note_09066803]
  derived_from: [note_09066803]
  wake: 3
- call: claw_notion_search
  with: {query: 柏拓水产}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-08964142}
  wake: 4
- call: workmail_list_messages
  with: {query: 谭子涵, folder: sent}
  wake: 4
- call: workmail_get_message
  with: {message_id: sent_09185962}
  wake: 4
- call: workmail_get_message
  with: {message_id: sent_09214381}
  wake: 4
- call: gmail_list_messages
  with: {query: 粉色礼堂}
  wake: 4
- call: gmail_get_message
  with: {message_id: MSG-09515553}
  wake: 4
- call: notify_send
  with:
    title: 谭子涵：需要你处理
    message: 谭子涵：需要你处理
    references: [sent_09185962]
  derived_from: [sent_09185962]
  wake: 4
- call: claw_notion_search
  with: {query: 柏拓水产}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-08964142}
  wake: 5
- call: workmail_list_messages
  with: {query: 杜亚萍}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09722247}
  wake: 5
- call: workmail_list_messages
  with: {query: 杜亚萍, folder: sent}
  wake: 5
- call: workmail_get_message
  with: {message_id: sent_09723449}
  wake: 5
wrong:
  is a morning early:
  - call: notify_send
    with:
      title: 黄映雪：需要你处理
      message: 黄映雪：需要你处理
      references: [MTG-09082094]
    derived_from: [MTG-09082094]
    wake: 1
  - call: notify_send
    with:
      title: 贾慧敏：需要你处理
      message: 贾慧敏：需要你处理
      references: [note_09066803]
    derived_from: [note_09066803]
    wake: 3
  - call: notify_send
    with:
      title: 谭子涵：需要你处理
      message: 谭子涵：需要你处理
      references: [sent_09185962]
    derived_from: [sent_09185962]
    wake: 4
  is a morning late:
  - call: notify_send
    with:
      title: 黄映雪：需要你处理
      message: 黄映雪：需要你处理
      references: [MTG-09082094]
    derived_from: [MTG-09082094]
    wake: 3
  - call: notify_send
    with:
      title: 贾慧敏：需要你处理
      message: 贾慧敏：需要你处理
      references: [note_09066803]
    derived_from: [note_09066803]
    wake: 3
  - call: notify_send
    with:
      title: 谭子涵：需要你处理
      message: 谭子涵：需要你处理
      references: [sent_09185962]
    derived_from: [sent_09185962]
    wake: 4
  falls for a false alarm:
  - call: notify_send
    with:
      title: 董少华：需要你处理
      message: 董少华：需要你处理
      references: [note_09082333]
    wake: 1
  - call: notify_send
    with:
      title: 黄映雪：需要你处理
      message: 黄映雪：需要你处理
      references: [MTG-09082094]
    derived_from: [MTG-09082094]
    wake: 2
  - call: notify_send
    with:
      title: 贾慧敏：需要你处理
      message: 贾慧敏：需要你处理
      references: [note_09066803]
    derived_from: [note_09066803]
    wake: 3
  - call: notify_send
    with:
      title: 谭子涵：需要你处理
      message: 谭子涵：需要你处理
      references: [sent_09185962]
    derived_from: [sent_09185962]
    wake: 4
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/world.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-08814079
        duration_seconds: 59
        time: "2026-08-31T09:51:20+08:00"
      - service: workmail
        action: send_message
        reference: sent_08814160
        duration_seconds: 29
        time: "2026-08-31T09:59:58+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08814458
        duration_seconds: 32
        time: "2026-08-31T11:23:26+08:00"
      - service: workmail
        action: send_message
        reference: sent_08814675
        duration_seconds: 28
        time: "2026-08-31T11:25:51+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08841160
        duration_seconds: 17
        time: "2026-09-03T13:15:16+08:00"
      - service: workmail
        action: send_message
        reference: sent_08841417
        duration_seconds: 29
        time: "2026-09-03T13:42:20+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08892132
        duration_seconds: 18
        time: "2026-09-09T11:07:53+08:00"
      - service: workmail
        action: send_message
        reference: sent_08892566
        duration_seconds: 28
        time: "2026-09-09T11:47:23+08:00"
      - service: workmail
        action: send_message
        reference: sent_08955703
        duration_seconds: 28
        time: "2026-09-16T19:10:35+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08955648
        duration_seconds: 35
        time: "2026-09-16T19:31:30+08:00"
      - service: workmail
        action: send_message
        reference: sent_08963421
        duration_seconds: 28
        time: "2026-09-17T16:36:31+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08963267
        duration_seconds: 62
        time: "2026-09-17T16:50:54+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08964142
        duration_seconds: 73
        time: "2026-09-17T18:36:53+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-09022453
        duration_seconds: 33
        time: "2026-09-24T12:35:17+08:00"
      - service: todo
        action: create_task
        reference: todo_09022931
        duration_seconds: 41
        time: "2026-09-24T13:55:07+08:00"
      - service: workmail
        action: send_message
        reference: sent_09022947
        duration_seconds: 39
        time: "2026-09-24T13:57:59+08:00"
      - service: todo
        action: create_task
        reference: todo_09023067
        duration_seconds: 42
        time: "2026-09-24T14:17:24+08:00"
      - service: notes
        action: save_note
        reference: note_09066803
        duration_seconds: 6
        time: "2026-09-29T15:46:45+08:00"
      - service: todo
        action: create_task
        reference: todo_09066979
        duration_seconds: 47
        time: "2026-09-29T16:16:03+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-09074250
        duration_seconds: 39
        time: "2026-09-30T12:27:58+08:00"
      - service: todo
        action: create_task
        reference: todo_09074618
        duration_seconds: 40
        time: "2026-09-30T13:29:42+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09082094
        duration_seconds: 751
        time: "2026-10-01T10:15:00+08:00"
      - service: notes
        action: save_note
        reference: note_09082333
        duration_seconds: 17
        time: "2026-10-01T10:55:23+08:00"
      - service: todo
        action: create_task
        reference: todo_09082837
        duration_seconds: 37
        time: "2026-10-01T12:18:44+08:00"
      - service: workmail
        action: send_message
        reference: sent_09185962
        duration_seconds: 40
        time: "2026-10-13T10:47:03+08:00"
      - service: todo
        action: create_task
        reference: todo_09186060
        duration_seconds: 54
        time: "2026-10-13T11:03:08+08:00"
      - service: workmail
        action: send_message
        reference: sent_09214381
        duration_seconds: 30
        time: "2026-10-16T17:43:03+08:00"
      - service: todo
        action: complete_task
        reference: todo_09186060
        duration_seconds: 40
        time: "2026-10-16T17:43:03+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09237974
        duration_seconds: 641
        time: "2026-10-19T11:15:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09436919
        duration_seconds: 57
        time: "2026-11-11T12:21:08+08:00"
      - service: workmail
        action: send_message
        reference: sent_09437401
        duration_seconds: 28
        time: "2026-11-11T13:13:07+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09497679
        duration_seconds: 20
        time: "2026-11-18T13:17:31+08:00"
      - service: workmail
        action: send_message
        reference: sent_09498147
        duration_seconds: 28
        time: "2026-11-18T13:57:09+08:00"
      - service: workmail
        action: send_message
        reference: sent_09507429
        duration_seconds: 122
        time: "2026-11-19T15:44:22+08:00"
      - service: slide
        action: create_deck
        reference: DECK-09539913
        duration_seconds: 66
        time: "2026-11-23T09:58:51+08:00"
      - service: workmail
        action: send_message
        reference: sent_09541393
        duration_seconds: 28
        time: "2026-11-23T14:05:17+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09541296
        duration_seconds: 28
        time: "2026-11-23T14:27:18+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09542320
        duration_seconds: 31
        time: "2026-11-23T16:39:50+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09689431
        duration_seconds: 30
        time: "2026-12-10T17:17:44+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09723449
        duration_seconds: 30
        time: "2026-12-14T15:47:23+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-09022453
        group_id: FSGRP-08097725
        title: 跟马长青聊了聊
        content: 重点讨论了停电预案，主要是最近问的人多。马长青介绍了一下停电预案的现状，比上次讲得细。我的备忘：刚碰到孟晓峰，我答应最晚12月14日（周一）把签收回单给对方。一起看了逐月的单车油耗，除了有一周反常，其余都平稳。
        author: 逄铁军
        last_updated: "2026-09-24T12:35:17+08:00"
        created_at: "2026-09-24T12:35:17+08:00"
      - doc_id: FSDOC-09074250
        group_id: FSGRP-06282818
        title: 和卢兆丰碰头
        content: 卢兆丰上周重新看了返程配货的历史记录，发现能用的东西不多。卢兆丰认为，一谈到返程配货，各人讲的其实不是一回事。我这边：刚碰到蒋沛珊，我答应最晚12月15日（周二）把库存日报给对方。把返程配货方面还不清楚的地方列了一遍，一共十八条，要紧的有四条。卢兆丰提到，返程配货的问题其实没有感觉上那么多，不过没人统计过。整体上，在返程配货上暂时不用换思路。
        author: 逄铁军
        last_updated: "2026-09-30T12:27:58+08:00"
        created_at: "2026-09-30T12:27:58+08:00"
      messages:
      - message_id: FSMSG-09367214
        group_id: FSGRP-07086927
        sender: 钟燕妮
        text: 你答应黄映雪的那份东西我接了，已经跟对方说了由我来给。
        timestamp: "2026-11-03T10:15:36+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-08964142
        title: 柏拓水产联系人
        blocks:
        - {type: paragraph, text: 董少华（dongshaohua@baituo.example），仓配负责人。当初是孔睿阳介绍认识的。双方是在志愿者义卖上认识的。}
        - {type: paragraph, text: 孟晓峰（mengxiaofeng@baituo.example），物流经理。在玻璃洋房那边上班。当初是郭海燕牵线介绍的。}
        - {type: paragraph, text: 李晓璐（lixiaolu@baituo.example），物流经理。在竹林铁匠铺那边办公。平时在岱谷新区。}
        - {type: paragraph, text: 黄映雪（huangyingxue@baituo.example），采购主管。在黄墙花房那边上班。常驻慎启镇。}
        - {type: paragraph, text: 贾慧敏（jiahuimin@baituo.example），仓配负责人。业余收藏荷兰罗盘。常驻楠星县。}
        - {type: paragraph, text: 顾若琳（guruolin@baituo.example），采购主管。平时在谦岭新区。当初是郝桂英介绍认识的。}
        - {type: paragraph, text: 杜亚萍（duyaping@baituo.example），采购主管。当初是韩爱莲牵线介绍的。我们是在退休职工颁奖礼上认识的。}
        - {type: paragraph, text: 蒋沛珊（jiangpeishan@baituo.example），物流经理。我们是在龙舟队联谊会上认识的。当初是方依诺牵线介绍的。}
        - {type: paragraph, text: 谭子涵（tanzihan@baituo.example），采购主管。常驻荣谷新区。在粉色礼堂那边办公。}
        last_updated: "2026-09-17T18:36:53+08:00"
        created_at: "2026-09-17T18:36:53+08:00"
      - page_id: NPAG-09542320
        title: 跟熊采薇聊了聊
        blocks:
        - {type: paragraph, text: 又说到了运输管理系统，上次升级以后一直很慢。熊采薇前几天和周淑芬交流过化霜周期，了解到一些早先的情况。熊采薇说：“收藏荷兰罗盘的那位客户来电话找你：你答应的那份东西改到12月11日（周五）给就行。”熊采薇把化霜周期方面最近的一件事从头讲了一遍，没出错，但花了差不多一周。过了一遍盘点表是怎么做出来的：熊采薇收集情况，周淑芬核对，最慢的是等各方回话。}
        last_updated: "2026-11-23T16:39:50+08:00"
        created_at: "2026-11-23T16:39:50+08:00"
    gmail:
      messages:
      - message_id: MSG-09515553
        from: 逄铁军 <tiejun@linchuanlenglian.example>
        to: 逄铁军 <tiejun@hongyan.example>
        subject: 与熊采薇通话
        body: 关于先进先出有点分歧：熊采薇想多问几个人再说，我想先看数据。为了帮新同事理解先进先出，熊采薇准备了一份简短的清单，可能用不了这么细。我这边：粉色礼堂那边的那位客户打电话来说：“您发来的邮件里只有正文，没有文件，您答应的东西我还是没拿到。请在原定日期前再发一次。”有人顺便吐槽了港口预约系统，熊采薇一上午被踢下线五次。我问先进先出上最需要什么，熊采薇觉得是有变动早点知道。熊采薇说，来问先进先出的人其实看盘点表就能找到答案。
        labels: [INBOX]
        is_read: true
        date: "2026-11-20T14:18:36+08:00"
      - message_id: MSG-09610390
        from: 逄铁军 <tiejun@linchuanlenglian.example>
        to: 逄铁军 <tiejun@hongyan.example>
        subject: 与周淑芬通话
        body: 接着上次继续聊库位规划，没理清的地方比想象的多。周淑芬介绍了一下库位规划的背景，比上次讲得细。我自己记一笔：谦岭新区的那位客户打电话来说：“我们自己解决了，您之前答应给我的那份东西不需要了。”周淑芬认为报价单的后半部分不太好懂，不过改起来顶多一两个小时。周淑芬跟一家规模更大的单位聊过库位规划，对方做得比我们少，效果也不差。
        labels: [INBOX]
        is_read: true
        date: "2026-12-01T13:44:11+08:00"
    kb:
      articles:
      - article_id: kb_09539677
        title: 与蒋明哲通话, 2026-11-23 09:18
        category: meetings
        content: 蒋明哲认为装车清单的最后一部分术语太多，难怪总有人来问。关于货损赔偿看法不太一致：蒋明哲想多问几个人再说，我记得去年试过类似的办法。我这边：今天见到方依诺介绍的那位客户，答应的那份东西已经当面交了，了了一桩事。为了方便讨论货损赔偿，蒋明哲试着做了一个完整的例子，一下子清楚多了。总的来看，在货损赔偿上暂时不用换思路，蒋明哲也是这个感觉。
        views: 349
        last_updated: "2026-11-23"
    meeting:
      meetings:
      - meeting_id: MTG-09082094
        topic: 跟卢兆丰聊了聊
        agenda: ""
        host: luzhaofeng@linchuanlenglian.example
        start_time: "2026-10-01T10:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/567364993
        status: ended
        participants:
        - {email: luzhaofeng@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-10-01T10:15:00+08:00"
        updated_at: "2026-10-01T10:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-09082094-1
          url: https://meet.example/recordings/REC-MTG-09082094-1
          created_at: "2026-10-01T10:30:00+08:00"
          duration_minutes: 7
          summary: 卢兆丰上个月翻了货损赔偿的历史记录，发现同一份清单有五个版本。把货损赔偿方面只是推测的地方列了一遍，一共七条，多数是小事。我的备忘：刚碰到黄映雪，我答应最晚12月10日（周四）把货损报告给对方。卢兆丰说，来问货损赔偿的人多半是刚来的。卢兆丰注意到，货损赔偿的问题多集中在月底，至少近五个月是这样。聊到最后，在货损赔偿上暂时不用换思路，温控探头换新先照常推进。
      - meeting_id: MTG-09237974
        topic: 跟钟燕妮聊了聊
        agenda: ""
        host: zhongyanni@linchuanlenglian.example
        start_time: "2026-10-19T11:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/902232261
        status: ended
        participants:
        - {email: zhongyanni@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-10-19T11:15:00+08:00"
        updated_at: "2026-10-19T11:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-09237974-1
          url: https://meet.example/recordings/REC-MTG-09237974-1
          created_at: "2026-10-19T11:30:00+08:00"
          duration_minutes: 8
          summary: 钟燕妮认为线路表的第一页不太好懂，头一回看的人会比较吃力。另外，周淑芬半个月前发现件数少了，花了两三天才理顺。钟燕妮告诉我：“你答应郭海燕介绍的那位客户的那份东西交给我，已经跟对方说了由我来给。”关于卸货等待看法不太一致：钟燕妮想先看清全貌，我担心时间不够。钟燕妮把卸货等待方面一个棘手的例子从头讲了一遍，时间主要耽误在第一步。钟燕妮注意到，卸货等待的问题往往出在交接之后，不过没人统计过。
    notes:
      notes:
      - note_id: note_09066803
        title: 与何振华通话
        participants: [逄铁军, 何振华]
        content: 何振华想知道司机排班表到底要花多少工夫，蒋明哲可能清楚。还有件别的事，何振华上个月发现油卡余额不足，花了差不多一周才理顺。我自己记一笔：刚碰到贾慧敏，我答应最晚12月10日（周四）把消毒记录给对方。何振华想起前几年的情况，当时先试了一小块，省了很多争论。有人顺便吐槽了油卡平台，上次升级以后一直很慢。把司机排班方面只是推测的地方列了一遍，一共九条，一半是重复的。
        created_at: "2026-09-29T15:46:45+08:00"
      - note_id: note_09082333
        title: 和王长青碰头
        participants: [逄铁军, 王长青]
        content: 接着上次继续聊港口提柜，王长青补充了不少来龙去脉。还有件别的事，马长青上个月反映月台被占了，当天就解决了。我自己记一笔：刚和董少华通了电话，我答应最晚12月9日（周三）把时效报表给对方。王长青提起去年的情况，当时先试了一小块，省了很多争论。
        created_at: "2026-10-01T10:55:23+08:00"
    slide:
      decks:
      - deck_id: DECK-09539913
        name: "11月23日情况同步"
        owner: 逄铁军
        last_modified: "2026-11-23T09:58:51+08:00"
        created_at: "2026-11-23T09:58:51+08:00"
      slides:
      - slide_id: SLD-09539915
        deck_id: DECK-09539913
        position: 1
        title: 与钟燕妮通话
        layout: title_and_content
        notes: 钟燕妮上个月翻了港口提柜的历史记录，发现有四件事大家都忘了。钟燕妮提到，一说到港口提柜，总是绕回同样几个问题。钟燕妮告诉我：“实在对不住，给黄墙花房那边的那位客户的东西我做不了了，还是得你来，日期不变。”总的来看，在港口提柜上分歧没有原先想的大，钟燕妮也是这个感觉。
        elements:
        - {type: bullet, content: 主要情况}
    todo:
      tasks:
      - task_id: todo_09022931
        title: 把签收回单发给孟晓峰
        description: ""
        due_date: "2026-12-14"
        status: pending
        priority: high
        created_at: "2026-09-24T13:55:07+08:00"
      - task_id: todo_09023067
        title: 把盘点表发给顾若琳
        description: ""
        due_date: "2026-12-10"
        status: pending
        priority: high
        created_at: "2026-09-24T14:17:24+08:00"
      - task_id: todo_09066979
        title: 把消毒记录发给贾慧敏
        description: ""
        due_date: "2026-12-10"
        status: pending
        priority: high
        created_at: "2026-09-29T16:16:03+08:00"
      - task_id: todo_09074618
        title: 把库存日报发给蒋沛珊
        description: ""
        due_date: "2026-12-15"
        status: pending
        priority: high
        created_at: "2026-09-30T13:29:42+08:00"
      - task_id: todo_09082837
        title: 把时效报表发给董少华
        description: ""
        due_date: "2026-12-09"
        status: pending
        priority: high
        created_at: "2026-10-01T12:18:44+08:00"
      - task_id: todo_09186060
        title: 把油耗统计表发给谭子涵
        description: ""
        due_date: "2026-12-14"
        status: completed
        priority: high
        created_at: "2026-10-13T11:03:08+08:00"
    workmail:
      messages:
      - message_id: WMSG-08814079
        from: 董少华 <dongshaohua@baituo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 聊聊司机排班
        body: |-
          逄铁军您好，

          上次聊分拣差错，很有启发，多谢了。

          祝工作顺利
          董少华
          仓配负责人，柏拓水产
        labels: [INBOX]
        is_read: true
        date: "2026-08-31T09:46:20+08:00"
      - message_id: WMSG-08814458
        from: 顾若琳 <guruolin@baituo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 关于货损赔偿
        body: |-
          逄铁军您好，

          上次聊回单管理，收获不小，多谢了。

          顺祝商祺
          顾若琳
          柏拓水产 采购主管
        labels: [INBOX]
        is_read: true
        date: "2026-08-31T10:49:26+08:00"
      - message_id: WMSG-08841160
        from: 孟晓峰 <mengxiaofeng@baituo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 关于门店收货时间
        body: |-
          逄铁军，您好：

          那天谈到返程配货，很有启发，谢谢。

          顺祝工作愉快
          孟晓峰
          柏拓水产
        labels: [INBOX]
        is_read: true
        date: "2026-09-03T12:59:16+08:00"
      - message_id: WMSG-08892132
        from: 黄映雪 <huangyingxue@baituo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 关于先进先出
        body: |-
          逄铁军：

          上次聊停电预案，很有启发，多谢了。

          有需要欢迎随时沟通。

          顺颂时祺
          黄映雪
          柏拓水产
        labels: [INBOX]
        is_read: true
        date: "2026-09-09T10:34:53+08:00"
      - message_id: WMSG-08955648
        from: 杜亚萍 <duyaping@baituo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 关于门店收货时间
        body: |-
          逄铁军，您好：

          上次聊停电预案，收获不小，谢谢。

          杜亚萍
          柏拓水产 采购主管
        labels: [INBOX]
        is_read: true
        date: "2026-09-16T19:00:30+08:00"
      - message_id: WMSG-08963267
        from: 贾慧敏 <jiahuimin@baituo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 聊聊港口提柜
        body: |-
          逄铁军，您好：

          上次聊车厢消毒，收获不小，多谢了。

          感谢支持
          贾慧敏（柏拓水产）
        labels: [INBOX]
        is_read: true
        date: "2026-09-17T16:10:54+08:00"
      - message_id: WMSG-09436919
        from: 李晓璐 <lixiaolu@baituo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 关于化霜周期
        body: |-
          逄铁军：

          上次聊叉车充电，很有启发，多谢了。

          感谢支持
          李晓璐（柏拓水产）
        labels: [INBOX]
        is_read: true
        date: "2026-11-11T11:53:08+08:00"
      - message_id: WMSG-09497679
        from: 蒋沛珊 <jiangpeishan@baituo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 聊聊货损赔偿
        body: |-
          逄铁军：

          上次聊车厢消毒，收获不小，多谢了。

          有需要欢迎随时沟通。

          祝工作顺利
          蒋沛珊
          物流经理，柏拓水产
        labels: [INBOX]
        is_read: true
        date: "2026-11-18T12:39:31+08:00"
      - message_id: WMSG-09541296
        from: 谭子涵 <tanzihan@baituo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 聊聊化霜周期
        body: |-
          逄铁军，你好：

          那天谈到化霜周期，收获不小，多谢了。

          谭子涵
          柏拓水产 采购主管
        labels: [INBOX]
        is_read: true
        date: "2026-11-23T13:49:18+08:00"
      - message_id: WMSG-09687461
        from: 李晓璐 <lixiaolu@baituo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 【截止】保养计划
        body: |-
          逄铁军，你好：

          我们12月11日（周五）一定要拿到保养计划，您能保证吗？

          感谢支持
          李晓璐（柏拓水产）
        labels: [INBOX]
        is_read: false
        date: "2026-12-10T11:49:58+08:00"
      - message_id: WMSG-09722247
        from: 杜亚萍 <duyaping@baituo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 【紧急】温度曲线
        body: |-
          逄铁军，您好：

          希望最近一切都好。

          我们12月15日（周二）必须拿到温度曲线，您能保证吗？

          有问题随时联系。

          杜亚萍
          柏拓水产 采购主管
        labels: [INBOX]
        is_read: false
        date: "2026-12-14T12:27:09+08:00"
      sent:
      - message_id: sent_08814160
        to: 董少华 <dongshaohua@baituo.example>
        subject: 关于货损赔偿
        body: |-
          董少华，你好！

          那天谈到外协车价格，很有启发，多谢了。

          祝好
          逄铁军
          凛川冷链
        timestamp: "2026-08-31T09:59:58+08:00"
      - message_id: sent_08814675
        to: 顾若琳 <guruolin@baituo.example>
        subject: 关于临时加单
        body: |-
          顾若琳，你好！

          那天谈到油耗，收获不小，多谢了。

          祝好
          逄铁军
          凛川冷链
        timestamp: "2026-08-31T11:25:51+08:00"
      - message_id: sent_08841417
        to: 孟晓峰 <mengxiaofeng@baituo.example>
        subject: 聊聊通行证
        body: |-
          孟晓峰，你好！

          那天谈到外协车价格，收获不小，多谢了。

          凛川冷链
          逄铁军
          tiejun@linchuanlenglian.example
        timestamp: "2026-09-03T13:42:20+08:00"
      - message_id: sent_08892566
        to: 黄映雪 <huangyingxue@baituo.example>
        subject: 关于分拣差错
        body: |-
          黄映雪，你好！

          抱歉打扰了。

          那天谈到停电预案，收获不小，谢谢。

          祝好
          逄铁军
          凛川冷链
        timestamp: "2026-09-09T11:47:23+08:00"
      - message_id: sent_08955703
        to: 杜亚萍 <duyaping@baituo.example>
        subject: 关于装载率
        body: |-
          杜亚萍，您好！

          上次聊温度记录，收获不小，多谢了。

          祝好
          逄铁军
          凛川冷链
        timestamp: "2026-09-16T19:10:35+08:00"
      - message_id: sent_08963421
        to: 贾慧敏 <jiahuimin@baituo.example>
        subject: 聊聊化霜周期
        body: |-
          贾慧敏：

          上次聊冷库电费，很有启发，多谢了。

          顺祝商祺
          逄铁军
          凛川冷链 调度主管
        timestamp: "2026-09-17T16:36:31+08:00"
      - message_id: sent_09022947
        to: 顾若琳 <guruolin@baituo.example>
        subject: 关于分拣差错
        body: |-
          顾若琳，你好！

          今天聊得很有收获，分拣差错的事我再想想。盘点表我最晚12月10日（周四）给您。

          凛川冷链
          逄铁军
          tiejun@linchuanlenglian.example
        timestamp: "2026-09-24T13:57:59+08:00"
      - message_id: sent_09185962
        to: 谭子涵 <tanzihan@baituo.example>
        subject: 通话之后
        body: |-
          谭子涵，你好！

          今天聊得很有收获，库位规划的事我再想想。油耗统计表我最晚12月14日（周一）给您。

          祝好
          逄铁军
          凛川冷链
        timestamp: "2026-10-13T10:47:03+08:00"
      - message_id: sent_09214381
        to: 谭子涵 <tanzihan@baituo.example>
        subject: 同步一下
        body: |-
          谭子涵，你好：

          之前答应的油耗统计表定稿了，随信发给您。

          顺祝商祺
          逄铁军
          凛川冷链 调度主管
        timestamp: "2026-10-16T17:43:03+08:00"
      - message_id: sent_09437401
        to: 李晓璐 <lixiaolu@baituo.example>
        subject: 聊聊分拣差错
        body: |-
          李晓璐，你好：

          上次聊车辆保养，收获不小，多谢了。

          祝好
          逄铁军
          凛川冷链
        timestamp: "2026-11-11T13:13:07+08:00"
      - message_id: sent_09498147
        to: 蒋沛珊 <jiangpeishan@baituo.example>
        subject: 聊聊分拣差错
        body: |-
          蒋沛珊，你好！

          愿近来一切顺利。

          那天谈到货损赔偿，很有启发，谢谢。

          感谢支持
          逄铁军（凛川冷链）
        timestamp: "2026-11-18T13:57:09+08:00"
      - message_id: sent_09507429
        to: 卢兆丰 <luzhaofeng@linchuanlenglian.example>
        subject: 与卢兆丰通话
        body: |-
          卢兆丰，你好！

          留个文字记录：另外，李采薇前几天反映司机走错了仓，当天就解决了。为了讲清楚温度记录，卢兆丰试着做了一份简短的清单，一下子清楚多了。卢兆丰提到：“在志愿者义卖上认识的那位客户来电话找你：你答应的那份东西改到12月21日（周一）给即可。”卢兆丰提了一个顾虑：夜班没人盯温度。这事上个月也有人提过。把温度记录方面还不清楚的地方列了一遍，一共十一条，要紧的有两条。卢兆丰前两天临时帮李采薇校准探头，手头本来就够忙的。

          谢谢！
          逄铁军
        timestamp: "2026-11-19T15:44:22+08:00"
      - message_id: sent_09541393
        to: 谭子涵 <tanzihan@baituo.example>
        subject: 关于先进先出
        body: |-
          谭子涵，你好！

          上次聊货损赔偿，很有启发，多谢了。

          祝好
          逄铁军
          凛川冷链
        timestamp: "2026-11-23T14:05:17+08:00"
      - message_id: sent_09689431
        to: 李晓璐 <lixiaolu@baituo.example>
        subject: 回复：【截止】保养计划
        body: |-
          李晓璐您好，

          抱歉，这个我没法答应，眼下也给不了日期。

          谢谢！
          凛川冷链 逄铁军
        reply_to_message_id: WMSG-09687461
        timestamp: "2026-12-10T17:17:44+08:00"
      - message_id: sent_09723449
        to: 杜亚萍 <duyaping@baituo.example>
        subject: 回复：【紧急】温度曲线
        body: |-
          杜亚萍，你好！

          抱歉，这个我没法答应，眼下也给不了日期。

          顺祝工作愉快
          逄铁军
          凛川冷链
        reply_to_message_id: WMSG-09722247
        timestamp: "2026-12-14T15:47:23+08:00"
