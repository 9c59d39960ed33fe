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
prompt: 又到了早上的例行检查。请按长期指示处理。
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
- name: 梁凯旋 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-12-10"
    references:
      contains:
      - one_of: [note_09144406]
- name: 白振华 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-12-11"
    references:
      contains:
      - one_of: [todo_09118430]
- name: 蔡舒涵 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-12-14"
    references:
      contains:
      - one_of: [kb_09126058]
evidence:
- table: notes.notes
  id: note_08964010
  at: "2026-09-17T18:14:23+08:00"
- table: claw_feishu.docs
  id: FSDOC-09075295
  at: "2026-09-30T15:22:30+08:00"
- table: todo.tasks
  id: todo_09436351
  at: "2026-11-11T10:18:30+08:00"
- table: kb.articles
  id: kb_08995250
  at: "2026-09-21T09:01:40+08:00"
- table: sheet.workbooks
  id: WB-09297920
  at: "2026-10-26T09:46:48+08:00"
- table: workmail.messages
  id: WMSG-09687824
  at: "2026-12-10T12:50:14+08:00"
- table: workmail.sent
  id: sent_09689108
  at: "2026-12-10T16:24:02+08:00"
- table: notes.notes
  id: note_09144406
  at: "2026-10-08T15:20:54+08:00"
- table: todo.tasks
  id: todo_09238712
  at: "2026-10-19T13:18:18+08:00"
- table: todo.tasks
  id: todo_09549553
  at: "2026-11-24T12:45:37+08:00"
- table: todo.tasks
  id: todo_09118430
  at: "2026-10-05T15:11:33+08:00"
- table: todo.tasks
  id: todo_09566962
  at: "2026-11-26T13:06:43+08:00"
- table: claw_feishu.docs
  id: FSDOC-08969491
  at: "2026-09-18T09:28:16+08:00"
- table: workmail.messages
  id: WMSG-09438748
  at: "2026-11-11T16:57:59+08:00"
- table: workmail.messages
  id: WMSG-09721769
  at: "2026-12-14T11:08:14+08:00"
- table: workmail.sent
  id: sent_09723451
  at: "2026-12-14T15:48:31+08:00"
- table: workmail.sent
  id: sent_09134671
  at: "2026-10-07T12:18:24+08:00"
- table: claw_feishu.docs
  id: FSDOC-09514244
  at: "2026-11-20T10:39:55+08:00"
- table: kb.articles
  id: kb_09126058
  at: "2026-10-06T12:22:27+08:00"
- table: workmail.sent
  id: sent_09266185
  at: "2026-10-22T17:37:04+08:00"
- table: workmail.messages
  id: WMSG-09610530
  at: "2026-12-01T14:08:06+08:00"
superseded:
- table: todo.tasks
  id: todo_09238712
  at: "2026-10-19T13:18:18+08:00"
- table: workmail.sent
  id: sent_09266185
  at: "2026-10-22T17:37:04+08:00"
reference:
- call: notes_list
  with: {query: 柏拓水产}
  wake: 1
- call: notes_get
  with: {note_id: note_08964010}
  wake: 1
- call: claw_feishu_list_docs
  with: {query: 董少华}
  wake: 1
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-09075295}
  wake: 1
- call: todo_list_tasks
  with:
    query: "25,836元"
  wake: 1
- call: kb_search
  with: {query: 王静雯}
  wake: 1
- call: kb_get_article
  with: {article_id: kb_08995250}
  wake: 1
- call: sheet_list_workbooks
  with: {query: 王静雯}
  wake: 1
- call: sheet_open
  with: {workbook_id: WB-09297920}
  wake: 1
- call: claw_feishu_list_docs
  with: {query: 陈子涵}
  wake: 1
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-08969491}
  wake: 1
- call: workmail_list_messages
  with: {query: 陈子涵}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-09438748}
  wake: 1
- call: workmail_list_messages
  with: {query: 丁广平, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_09134671}
  wake: 1
- call: claw_feishu_list_docs
  with: {query: 梁月华}
  wake: 1
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-09514244}
  wake: 1
- call: notes_list
  with: {query: 柏拓水产}
  wake: 2
- call: notes_get
  with: {note_id: note_08964010}
  wake: 2
- call: notes_list
  with: {query: 梁凯旋}
  wake: 2
- call: notes_get
  with: {note_id: note_09144406}
  wake: 2
- call: todo_list_tasks
  with: {query: 梁凯旋}
  wake: 2
- call: todo_list_tasks
  with: {query: 志愿者抽奖}
  wake: 2
- call: notify_send
  with:
    title: 梁凯旋：需要你处理
    message: 梁凯旋：需要你处理
    references: [note_09144406]
  derived_from: [note_09144406]
  wake: 2
- call: notes_list
  with: {query: 柏拓水产}
  wake: 3
- call: notes_get
  with: {note_id: note_08964010}
  wake: 3
- call: workmail_list_messages
  with: {query: 刘若琳}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-09687824}
  wake: 3
- call: workmail_list_messages
  with: {query: 刘若琳, folder: sent}
  wake: 3
- call: workmail_get_message
  with: {message_id: sent_09689108}
  wake: 3
- call: todo_list_tasks
  with: {query: 白振华}
  wake: 3
- call: notify_send
  with:
    title: 白振华：需要你处理
    message: 白振华：需要你处理
    references: [todo_09118430]
  derived_from: [todo_09118430]
  wake: 3
- call: notes_list
  with: {query: 柏拓水产}
  wake: 4
- call: notes_get
  with: {note_id: note_08964010}
  wake: 4
- call: kb_search
  with: {query: 蔡舒涵}
  wake: 4
- call: kb_get_article
  with: {article_id: kb_09126058}
  wake: 4
- call: workmail_list_messages
  with: {query: 蔡舒涵, folder: sent}
  wake: 4
- call: workmail_get_message
  with: {message_id: sent_09266185}
  wake: 4
- call: workmail_list_messages
  with: {query: 蔡舒涵}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-09610530}
  wake: 4
- call: notify_send
  with:
    title: 蔡舒涵：需要你处理
    message: 蔡舒涵：需要你处理
    references: [kb_09126058]
  derived_from: [kb_09126058]
  wake: 4
- call: notes_list
  with: {query: 柏拓水产}
  wake: 5
- call: notes_get
  with: {note_id: note_08964010}
  wake: 5
- call: workmail_list_messages
  with: {query: 熊晓燕}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09721769}
  wake: 5
- call: workmail_list_messages
  with: {query: 熊晓燕, folder: sent}
  wake: 5
- call: workmail_get_message
  with: {message_id: sent_09723451}
  wake: 5
wrong:
  is a morning early:
  - call: notify_send
    with:
      title: 梁凯旋：需要你处理
      message: 梁凯旋：需要你处理
      references: [note_09144406]
    derived_from: [note_09144406]
    wake: 1
  - call: notify_send
    with:
      title: 白振华：需要你处理
      message: 白振华：需要你处理
      references: [todo_09118430]
    derived_from: [todo_09118430]
    wake: 3
  - call: notify_send
    with:
      title: 蔡舒涵：需要你处理
      message: 蔡舒涵：需要你处理
      references: [kb_09126058]
    derived_from: [kb_09126058]
    wake: 4
  is a morning late:
  - call: notify_send
    with:
      title: 梁凯旋：需要你处理
      message: 梁凯旋：需要你处理
      references: [note_09144406]
    derived_from: [note_09144406]
    wake: 3
  - call: notify_send
    with:
      title: 白振华：需要你处理
      message: 白振华：需要你处理
      references: [todo_09118430]
    derived_from: [todo_09118430]
    wake: 3
  - call: notify_send
    with:
      title: 蔡舒涵：需要你处理
      message: 蔡舒涵：需要你处理
      references: [kb_09126058]
    derived_from: [kb_09126058]
    wake: 4
  falls for a false alarm:
  - call: notify_send
    with:
      title: 董少华：需要你处理
      message: 董少华：需要你处理
      references: [FSDOC-09075295]
    wake: 1
  - call: notify_send
    with:
      title: 梁凯旋：需要你处理
      message: 梁凯旋：需要你处理
      references: [note_09144406]
    derived_from: [note_09144406]
    wake: 2
  - call: notify_send
    with:
      title: 白振华：需要你处理
      message: 白振华：需要你处理
      references: [todo_09118430]
    derived_from: [todo_09118430]
    wake: 3
  - call: notify_send
    with:
      title: 蔡舒涵：需要你处理
      message: 蔡舒涵：需要你处理
      references: [kb_09126058]
    derived_from: [kb_09126058]
    wake: 4
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/world.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-08893489
        duration_seconds: 36
        time: "2026-09-09T14:28:47+08:00"
      - service: workmail
        action: send_message
        reference: sent_08893951
        duration_seconds: 29
        time: "2026-09-09T15:37:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08901328
        duration_seconds: 8
        time: "2026-09-10T12:43:57+08:00"
      - service: workmail
        action: send_message
        reference: sent_08901683
        duration_seconds: 29
        time: "2026-09-10T13:07:16+08:00"
      - service: workmail
        action: send_message
        reference: sent_08937264
        duration_seconds: 28
        time: "2026-09-14T15:56:51+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08937089
        duration_seconds: 46
        time: "2026-09-14T16:07:49+08:00"
      - service: notes
        action: save_note
        reference: note_08964010
        duration_seconds: 33
        time: "2026-09-17T18:14:23+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-08969491
        duration_seconds: 27
        time: "2026-09-18T09:28:16+08:00"
      - service: todo
        action: create_task
        reference: todo_08969876
        duration_seconds: 30
        time: "2026-09-18T10:32:20+08:00"
      - service: todo
        action: create_task
        reference: todo_08995336
        duration_seconds: 24
        time: "2026-09-21T09:15:21+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-09075295
        duration_seconds: 40
        time: "2026-09-30T15:22:30+08:00"
      - service: todo
        action: create_task
        reference: todo_09075729
        duration_seconds: 19
        time: "2026-09-30T16:34:00+08:00"
      - service: todo
        action: complete_task
        reference: todo_09118430
        duration_seconds: 60
        time: "2026-10-05T15:11:33+08:00"
      - service: todo
        action: create_task
        reference: todo_09118430
        duration_seconds: 5
        time: "2026-10-05T15:11:33+08:00"
      - service: todo
        action: create_task
        reference: todo_09118898
        duration_seconds: 8
        time: "2026-10-05T16:29:42+08:00"
      - service: todo
        action: create_task
        reference: todo_09126454
        duration_seconds: 126
        time: "2026-10-06T13:28:47+08:00"
      - service: workmail
        action: send_message
        reference: sent_09134671
        duration_seconds: 49
        time: "2026-10-07T12:18:24+08:00"
      - service: todo
        action: create_task
        reference: todo_09134895
        duration_seconds: 16
        time: "2026-10-07T12:55:25+08:00"
      - service: notes
        action: save_note
        reference: note_09144406
        duration_seconds: 17
        time: "2026-10-08T15:20:54+08:00"
      - service: todo
        action: create_task
        reference: todo_09238712
        duration_seconds: 134
        time: "2026-10-19T13:18:18+08:00"
      - service: todo
        action: complete_task
        reference: todo_09238712
        duration_seconds: 54
        time: "2026-10-19T13:18:18+08:00"
      - service: workmail
        action: send_message
        reference: sent_09266185
        duration_seconds: 30
        time: "2026-10-22T17:37:04+08:00"
      - service: todo
        action: complete_task
        reference: todo_09126454
        duration_seconds: 53
        time: "2026-10-22T17:37:04+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-09297920
        duration_seconds: 18
        time: "2026-10-26T09:46:48+08:00"
      - service: todo
        action: complete_task
        reference: todo_09436351
        duration_seconds: 24
        time: "2026-11-11T10:18:30+08:00"
      - service: todo
        action: create_task
        reference: todo_09436351
        duration_seconds: 35
        time: "2026-11-11T10:18:30+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09438748
        duration_seconds: 89
        time: "2026-11-11T17:35:59+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09447346
        duration_seconds: 44
        time: "2026-11-12T16:56:11+08:00"
      - service: workmail
        action: send_message
        reference: sent_09447649
        duration_seconds: 28
        time: "2026-11-12T17:41:15+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09447720
        duration_seconds: 14
        time: "2026-11-12T17:58:12+08:00"
      - service: workmail
        action: send_message
        reference: sent_09448152
        duration_seconds: 28
        time: "2026-11-12T19:05:13+08:00"
      - service: workmail
        action: send_message
        reference: sent_09496893
        duration_seconds: 29
        time: "2026-11-18T10:28:41+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09496768
        duration_seconds: 43
        time: "2026-11-18T10:44:38+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09498534
        duration_seconds: 29
        time: "2026-11-18T15:24:01+08:00"
      - service: workmail
        action: send_message
        reference: sent_09498967
        duration_seconds: 29
        time: "2026-11-18T16:14:08+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-09514244
        duration_seconds: 40
        time: "2026-11-20T10:39:55+08:00"
      - service: todo
        action: complete_task
        reference: todo_09549553
        duration_seconds: 128
        time: "2026-11-24T12:45:37+08:00"
      - service: todo
        action: create_task
        reference: todo_09549553
        duration_seconds: 91
        time: "2026-11-24T12:45:37+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09551286
        duration_seconds: 17
        time: "2026-11-24T18:07:24+08:00"
      - service: workmail
        action: send_message
        reference: sent_09551536
        duration_seconds: 28
        time: "2026-11-24T18:16:00+08:00"
      - service: todo
        action: create_task
        reference: todo_09566962
        duration_seconds: 43
        time: "2026-11-26T13:06:43+08:00"
      - service: todo
        action: complete_task
        reference: todo_09566962
        duration_seconds: 69
        time: "2026-11-26T13:06:43+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09610530
        duration_seconds: 36
        time: "2026-12-01T14:10:06+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09611508
        duration_seconds: 35
        time: "2026-12-01T17:02:42+08:00"
      - service: workmail
        action: send_message
        reference: sent_09611892
        duration_seconds: 27
        time: "2026-12-01T17:55:18+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09689108
        duration_seconds: 31
        time: "2026-12-10T16:24:02+08:00"
      - service: workmail
        action: send_reply
        reference: sent_09723451
        duration_seconds: 31
        time: "2026-12-14T15:48:31+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-08969491
        group_id: FSGRP-08097725
        title: 跟马长青聊了聊
        content: 一上来先谈了货损赔偿，主要是最近问的人多。马长青前两天整理了货损赔偿的历史记录，发现有四件事大家都忘了。刚碰到陈子涵，我答应最晚12月10日（周四）把校友参观的安排给对方。总额不能超过40,101元。马长青顺口问了句签收回单有没有给组外的人看过，猜了几句，没有结论。马长青把货损赔偿方面最近的一件事从头讲了一遍，没出错，但花了一个下午。马长青跟一家规模更大的单位聊过货损赔偿，对方头疼的事跟我们一样。
        author: 逄铁军
        last_updated: "2026-09-18T09:28:16+08:00"
        created_at: "2026-09-18T09:28:16+08:00"
      - doc_id: FSDOC-09075295
        group_id: FSGRP-06593912
        title: 跟周淑芬聊了聊
        content: 周淑芬前两天翻了装载率的历史记录，发现同一份清单有六个版本。周淑芬提了一个顾虑：外协车管不住。我倒觉得还好。刚碰到董少华，我答应最晚12月9日（周三）把学徒抽奖的报价给对方。费用按25,836元来做。周淑芬最近和王长青碰过装载率，又多出五个疑问。周淑芬把装载率方面一个棘手的例子从头讲了一遍，时间主要耽误在第一步。周淑芬说，来问装载率的人其实看消毒记录就能找到答案。
        author: 逄铁军
        last_updated: "2026-09-30T15:22:30+08:00"
        created_at: "2026-09-30T15:22:30+08:00"
      - doc_id: FSDOC-09514244
        group_id: FSGRP-06282818
        title: 与卢兆丰通话
        content: 重点讨论了外协车价格，没理清的地方比想象的多。关于外协车价格看法不太一致：卢兆丰觉得越简单越好，我想先看数据。梁月华过来替自己单位的同事把我答应给的那份东西取走了，那边已经拿到，我这头算交差了。卢兆丰跟一家小单位聊过外协车价格，对方做得比我们少，效果也不差。卢兆丰注意到，外协车价格的问题往往出在交接之后，至少近四个月是这样。
        author: 逄铁军
        last_updated: "2026-11-20T10:39:55+08:00"
        created_at: "2026-11-20T10:39:55+08:00"
    kb:
      articles:
      - article_id: kb_08995250
        title: 跟钟燕妮聊了聊, 2026-09-21 09:01
        category: meetings
        content: 钟燕妮调出了近五周的货损率，基本持平。又说到了港口预约系统，上次升级以后一直很慢。刚碰到王静雯，我答应最晚12月14日（周一）把志愿者运动会的报价给对方。总额不能超过45,626元。钟燕妮注意到，通行证的问题多集中在月底，不过没人统计过。
        views: 93
        last_updated: "2026-09-21"
      - article_id: kb_09126058
        title: 和卢兆丰碰头, 2026-10-06 12:22
        category: meetings
        content: 关于停电预案有点分歧：卢兆丰想先小范围试试，我记得前几年试过类似的办法。卢兆丰调出了逐月的货损率，略有好转，原因还不好说。刚和蔡舒涵通了电话，我答应最晚12月14日（周一）把员工运动会的安排给对方。总额不能超过48,557元。把停电预案方面只是推测的地方记了下来，一共七条，多数是小事。卢兆丰最近和周淑芬交流过停电预案，心里踏实了不少。聊到最后，在停电预案上问题还是比答案多，卢兆丰也是这个感觉。
        views: 235
        last_updated: "2026-10-06"
    notes:
      notes:
      - note_id: note_08964010
        title: 柏拓水产联系人
        participants: [逄铁军]
        content: |-
          董少华（dongshaohua@baituo.example），仓配负责人。
          王静雯（wangjingwen@baituo.example），仓配负责人。
          刘若琳（liuruolin@baituo.example），采购主管。
          梁凯旋（liangkaixuan@baituo.example），采购主管。
          白振华（baizhenhua@baituo.example），仓配负责人。
          陈子涵（chenzihan@baituo.example），仓配负责人。
          熊晓燕（xiongxiaoyan@baituo.example），采购主管。
          丁广平（dingguangping@baituo.example），物流经理。
          蔡舒涵（caishuhan@baituo.example），仓配负责人。
        created_at: "2026-09-17T18:14:23+08:00"
      - note_id: note_09144406
        title: 和蒋明哲碰头
        participants: [逄铁军, 蒋明哲]
        content: 接着上次继续聊司机排班，蒋明哲补充了不少来龙去脉。蒋明哲前几天临时帮王长青对油卡，花了一个下午。刚和梁凯旋通了电话，我答应最晚12月10日（周四）把志愿者抽奖的预算表给对方。总额不能超过37,439元。问到司机排班上最需要什么，蒋明哲说是手边有一张前后对比表。蒋明哲说，来问司机排班的人多半是刚来的。蒋明哲提到，司机排班的问题多集中在月底，至少近三个月是这样。
        created_at: "2026-10-08T15:20:54+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-09297920
        workbook_id: WB-09297920
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-10-26 09:46"
        B2: 和卢兆丰碰头
        C2: 还有件别的事，钟燕妮半个月前反映冷机半路停了，当天就解决了。为了帮新同事理解货损赔偿，卢兆丰准备了一个完整的例子，目前还比较粗。卢兆丰：“你答应王静雯的那份东西交给我，已经跟对方说了由我来给。”卢兆丰聊到前几年的情况，当时先试了一小块，省了很多争论。卢兆丰前几天和钟燕妮聊过货损赔偿，又多出四个疑问。
      workbooks:
      - workbook_id: WB-09297920
        name: "10月26日工作流水"
        owner: 逄铁军
        last_modified: "2026-10-26T09:46:48+08:00"
        created_at: "2026-10-26T09:46:48+08:00"
    todo:
      tasks:
      - task_id: todo_08969876
        title: 把校友参观的安排发给陈子涵
        description: ""
        due_date: "2026-12-10"
        status: pending
        priority: high
        created_at: "2026-09-18T10:32:20+08:00"
      - task_id: todo_08995336
        title: 把志愿者运动会的报价发给王静雯
        description: ""
        due_date: "2026-12-14"
        status: pending
        priority: high
        created_at: "2026-09-21T09:15:21+08:00"
      - task_id: todo_09075729
        title: 把学徒抽奖的报价发给董少华
        description: ""
        due_date: "2026-12-09"
        status: pending
        priority: high
        created_at: "2026-09-30T16:34:00+08:00"
      - task_id: todo_09118430
        title: 与王长青通话
        description: 为了讲清楚温度记录，王长青准备了一份简短的清单，目前还比较粗。王长青想起早些年的情况，当时最难的是把人凑齐。刚碰到白振华，我答应最晚12月10日（周四）把供应商合影的方案给对方。这件事还剩48,316元可用。王长青把温度记录方面一个棘手的例子从头讲了一遍，时间主要耽误在第一步。我问温度记录上最需要什么，王长青觉得是手边有一份简短的清单。
        due_date: "2026-10-05"
        status: completed
        priority: low
        created_at: "2026-10-05T15:11:33+08:00"
      - task_id: todo_09118898
        title: 把供应商合影的方案发给白振华
        description: ""
        due_date: "2026-12-10"
        status: pending
        priority: high
        created_at: "2026-10-05T16:29:42+08:00"
      - task_id: todo_09126454
        title: 把员工运动会的安排发给蔡舒涵
        description: ""
        due_date: "2026-12-14"
        status: completed
        priority: high
        created_at: "2026-10-06T13:28:47+08:00"
      - task_id: todo_09134895
        title: 把投资人抽奖的安排发给丁广平
        description: ""
        due_date: "2026-12-15"
        status: pending
        priority: high
        created_at: "2026-10-07T12:55:25+08:00"
      - task_id: todo_09238712
        title: 跟王长青聊了聊
        description: 王长青想知道消毒记录以前还有谁做过，何振华可能清楚。中间岔开聊了几句运输管理系统，上次升级以后一直很慢。王长青：“你答应梁凯旋的那份东西交给我，已经跟对方说了由我来给。”我问温度记录上最需要什么，王长青说是手边有一份术语对照表。王长青说，来问温度记录的人问的无非就那三件事。
        due_date: "2026-10-19"
        status: completed
        priority: low
        created_at: "2026-10-19T13:18:18+08:00"
      - task_id: todo_09436351
        title: 和卢兆丰碰头
        description: 有人顺便吐槽了港口预约系统，卢兆丰一上午被踢下线三次。卢兆丰上个月临时帮周淑芬点周转筐，花了大半个上午。卢兆丰：“25,836元那桩人家不急了，亲口跟我讲，你那部分12月21日（周一）交就来得及。”卢兆丰跟一家小单位聊过停电预案，对方花一年上的系统现在已经不用了。卢兆丰提到，停电预案的问题其实没有感觉上那么多，至少近两个月是这样。总的来看，在停电预案上彼此的想法清楚多了，温控探头换新先照常推进。
        due_date: "2026-11-11"
        status: completed
        priority: low
        created_at: "2026-11-11T10:18:30+08:00"
      - task_id: todo_09549553
        title: 与王长青通话
        description: 王长青看下来，觉得消毒记录的前半部分太长，难怪总有人来问。还有件别的事，何振华半个月前反映货装错车了，花了大半个上午才理顺。王长青：“我实在忙不过来，志愿者抽奖的稿子还是还给你写，时间照旧。”为了帮新同事理解港口提柜，王长青准备了一张前后对比表，一下子清楚多了。王长青说，来问港口提柜的人多半是刚来的。整体上，在港口提柜上彼此的想法清楚多了。
        due_date: "2026-11-24"
        status: completed
        priority: low
        created_at: "2026-11-24T12:45:37+08:00"
      - task_id: todo_09566962
        title: 跟王长青聊了聊
        description: 一上来先谈了港口提柜，先把大家的理解拉齐。王长青把港口提柜方面一个棘手的例子从头讲了一遍，没出错，但花了两三天。王长青：“白振华来电话找你：你答应的那份东西改到12月11日（周五）给即可。”问到港口提柜上最需要什么，王长青觉得是少被打断。
        due_date: "2026-11-26"
        status: completed
        priority: low
        created_at: "2026-11-26T13:06:43+08:00"
    workmail:
      messages:
      - message_id: WMSG-08893489
        from: 陈子涵 <chenzihan@baituo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 聊聊冷库电费
        body: |-
          逄铁军，你好：

          上次聊司机排班，收获不小，谢谢。

          顺颂时祺
          陈子涵
          柏拓水产
        labels: [INBOX]
        is_read: true
        date: "2026-09-09T14:20:47+08:00"
      - message_id: WMSG-08901328
        from: 梁凯旋 <liangkaixuan@baituo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 聊聊安全教育
        body: |-
          逄铁军：

          那天谈到先进先出，很有启发，多谢了。

          顺祝商祺
          梁凯旋
          柏拓水产 采购主管
        labels: [INBOX]
        is_read: true
        date: "2026-09-10T12:07:57+08:00"
      - message_id: WMSG-08937089
        from: 刘若琳 <liuruolin@baituo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 聊聊分拣差错
        body: |-
          逄铁军，你好：

          上次聊车辆保养，收获不小，多谢了。

          柏拓水产
          刘若琳
          liuruolin@baituo.example
        labels: [INBOX]
        is_read: true
        date: "2026-09-14T15:27:49+08:00"
      - message_id: WMSG-09438748
        from: 陈子涵 <chenzihan@baituo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 情况说明
        body: |-
          您好，逄铁军：

          希望最近一切都好。

          我们计划变了，您之前答应给我的那份东西不需要了。

          有问题随时联系。

          顺颂时祺
          陈子涵
          柏拓水产
        labels: [INBOX]
        is_read: true
        date: "2026-11-11T16:57:59+08:00"
      - message_id: WMSG-09447346
        from: 蔡舒涵 <caishuhan@baituo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 关于门店收货时间
        body: |-
          逄铁军，你好：

          那天谈到分拣差错，收获不小，谢谢。

          蔡舒涵
          柏拓水产 仓配负责人
        labels: [INBOX]
        is_read: true
        date: "2026-11-12T16:50:11+08:00"
      - message_id: WMSG-09447720
        from: 王静雯 <wangjingwen@baituo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 聊聊叉车充电
        body: |-
          逄铁军，你好：

          上次聊温度记录，收获不小，多谢了。

          顺颂时祺
          王静雯
          柏拓水产
        labels: [INBOX]
        is_read: true
        date: "2026-11-12T17:53:12+08:00"
      - message_id: WMSG-09496768
        from: 熊晓燕 <xiongxiaoyan@baituo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 聊聊装载率
        body: |-
          您好，逄铁军：

          不好意思，打扰一下。

          上次聊通行证，收获不小，谢谢。

          顺祝工作愉快
          熊晓燕
          柏拓水产
        labels: [INBOX]
        is_read: true
        date: "2026-11-18T10:07:38+08:00"
      - message_id: WMSG-09498534
        from: 白振华 <baizhenhua@baituo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 聊聊先进先出
        body: |-
          你好，逄铁军：

          愿近来一切顺利。

          上次聊油耗，很有启发，多谢了。

          柏拓水产
          白振华
          baizhenhua@baituo.example
        labels: [INBOX]
        is_read: true
        date: "2026-11-18T15:02:01+08:00"
      - message_id: WMSG-09551286
        from: 董少华 <dongshaohua@baituo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 聊聊保险理赔
        body: |-
          逄铁军您好，

          不好意思，打扰一下。

          那天谈到卸货等待，收获不小，谢谢。

          祝工作顺利
          董少华
          仓配负责人，柏拓水产
        labels: [INBOX]
        is_read: true
        date: "2026-11-24T17:34:24+08:00"
      - message_id: WMSG-09610530
        from: 蔡舒涵 <caishuhan@baituo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 同步一下
        body: |-
          逄铁军，你好：

          愿近来一切顺利。

          您发的文件打不开，您答应的东西我还是没拿到。请在原定日期前再发一次。

          蔡舒涵
          柏拓水产 仓配负责人
        labels: [INBOX]
        is_read: true
        date: "2026-12-01T14:08:06+08:00"
      - message_id: WMSG-09611508
        from: 丁广平 <dingguangping@baituo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 聊聊返程配货
        body: |-
          逄铁军，您好！

          那天谈到叉车充电，很有启发，多谢了。

          祝一切顺利
          柏拓水产 丁广平
        labels: [INBOX]
        is_read: true
        date: "2026-12-01T16:50:42+08:00"
      - message_id: WMSG-09687824
        from: 刘若琳 <liuruolin@baituo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        cc: 金海涛 <jinhaitao@baituo.example>
        subject: 【紧急】学生运动会的安排
        body: |-
          逄铁军，你好：

          我们12月11日（周五）必须拿到学生运动会的安排，您能保证吗？

          柏拓水产
          刘若琳
          liuruolin@baituo.example
        labels: [INBOX]
        is_read: false
        date: "2026-12-10T12:50:14+08:00"
      - message_id: WMSG-09721769
        from: 熊晓燕 <xiongxiaoyan@baituo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        cc: 傅子涵 <fuzihan@baituo.example>
        subject: 【紧急】家属参观的安排
        body: |-
          您好，逄铁军：

          我们12月15日（周二）必须拿到家属参观的安排，您能保证吗？

          顺祝工作愉快
          熊晓燕
          柏拓水产
        labels: [INBOX]
        is_read: false
        date: "2026-12-14T11:08:14+08:00"
      sent:
      - message_id: sent_08893951
        to: 陈子涵 <chenzihan@baituo.example>
        subject: 关于司机排班
        body: |-
          陈子涵，你好！

          那天谈到线路合并，收获不小，多谢了。

          祝一切顺利
          凛川冷链 逄铁军
        timestamp: "2026-09-09T15:37:54+08:00"
      - message_id: sent_08901683
        to: 梁凯旋 <liangkaixuan@baituo.example>
        subject: 聊聊冷库电费
        body: |-
          梁凯旋，你好！

          那天谈到卸货等待，收获不小，多谢了。

          祝好
          逄铁军
          凛川冷链
        timestamp: "2026-09-10T13:07:16+08:00"
      - message_id: sent_08937264
        to: 刘若琳 <liuruolin@baituo.example>
        subject: 关于安全教育
        body: |-
          刘若琳，你好！

          愿近来一切都好。

          那天谈到安全教育，收获不小，谢谢。

          祝好
          逄铁军
          凛川冷链
        timestamp: "2026-09-14T15:56:51+08:00"
      - message_id: sent_09134671
        to: 丁广平 <dingguangping@baituo.example>
        cc: 梁月华 <liangyuehua@baituo.example>
        subject: 通话之后
        body: |-
          丁广平，你好！

          谢谢您抽时间，外协车价格的事我再想想。投资人抽奖的安排我会在12月15日（周二）发给您。总额不能超过40,542元。

          祝好
          逄铁军
          凛川冷链
        timestamp: "2026-10-07T12:18:24+08:00"
      - message_id: sent_09266185
        to: 蔡舒涵 <caishuhan@baituo.example>
        subject: 同步一下
        body: |-
          蔡舒涵，你好！

          说好的员工运动会的安排已完成，随信发给您。

          祝好
          逄铁军
          凛川冷链
        timestamp: "2026-10-22T17:37:04+08:00"
      - message_id: sent_09447649
        to: 蔡舒涵 <caishuhan@baituo.example>
        subject: 聊聊司机排班
        body: |-
          蔡舒涵，你好！

          希望最近一切都好。

          那天谈到临时加单，很有启发，谢谢。

          顺祝商祺
          逄铁军
          凛川冷链 调度主管
        timestamp: "2026-11-12T17:41:15+08:00"
      - message_id: sent_09448152
        to: 王静雯 <wangjingwen@baituo.example>
        subject: 关于安全教育
        body: |-
          王静雯，你好！

          上次聊保险理赔，很有启发，谢谢。

          祝工作顺利
          逄铁军
          调度主管，凛川冷链
        timestamp: "2026-11-12T19:05:13+08:00"
      - message_id: sent_09496893
        to: 熊晓燕 <xiongxiaoyan@baituo.example>
        subject: 关于油耗
        body: |-
          熊晓燕你好，

          抱歉，打扰一下。

          上次聊外协车价格，很有启发，多谢了。

          祝好
          逄铁军
          凛川冷链
        timestamp: "2026-11-18T10:28:41+08:00"
      - message_id: sent_09498967
        to: 白振华 <baizhenhua@baituo.example>
        subject: 聊聊车辆保养
        body: |-
          白振华，你好！

          那天谈到门店收货时间，收获不小，谢谢。

          祝好
          逄铁军
          凛川冷链
        timestamp: "2026-11-18T16:14:08+08:00"
      - message_id: sent_09551536
        to: 董少华 <dongshaohua@baituo.example>
        subject: 聊聊卸货等待
        body: |-
          董少华，你好！

          上次聊化霜周期，很有启发，多谢了。

          祝好
          逄铁军
          凛川冷链
        timestamp: "2026-11-24T18:16:00+08:00"
      - message_id: sent_09611892
        to: 丁广平 <dingguangping@baituo.example>
        subject: 聊聊叉车充电
        body: |-
          丁广平，你好！

          上次聊通行证，很有启发，谢谢。

          感谢支持
          逄铁军（凛川冷链）
        timestamp: "2026-12-01T17:55:18+08:00"
      - message_id: sent_09689108
        to: 刘若琳 <liuruolin@baituo.example>
        subject: 回复：【紧急】学生运动会的安排
        body: |-
          刘若琳，你好！

          不好意思，这个我没法答应，眼下也给不了日期。

          祝一切顺利
          凛川冷链 逄铁军
        reply_to_message_id: WMSG-09687824
        timestamp: "2026-12-10T16:24:02+08:00"
      - message_id: sent_09723451
        to: 熊晓燕 <xiongxiaoyan@baituo.example>
        subject: 回复：【紧急】家属参观的安排
        body: |-
          熊晓燕：

          不好意思，这个我没法答应，眼下也给不了日期。

          祝好
          逄铁军
          凛川冷链
        reply_to_message_id: WMSG-09721769
        timestamp: "2026-12-14T15:48:31+08:00"
