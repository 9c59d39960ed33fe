format: claw-task/1
id: action-items-guoliang
name: Gather the actions that are still the person's own
language: zh
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Logic_Reasoning, Self_Verification, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: action_items
  kind: info_aggregation
  difficulty: hard
  persona: guoliang
mode: skill
prompt: 和铎晖底盘系统开的那几次会，行动项我记乱了。凡是现在还该我做、待办里又还没有的，各建一条待办，标题带上编号，截止日期按最新的填。其他的都别动。
limits: {turns: 100, seconds: 1200}
checks:
- name: ACT-10720 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-10720}
    due_date: "2025-07-21"
- name: ACT-46750 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-46750}
    due_date: "2025-07-09"
- name: ACT-15266 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-15266}
    due_date: "2025-07-21"
- name: ACT-16710 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-16710}
    due_date: "2025-07-17"
- name: ACT-11170 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-11170}
    due_date: "2025-07-25"
- name: ACT-39790 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-39790}
    due_date: "2025-07-25"
- name: ACT-71782 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-71782}
    due_date: "2025-08-08"
- name: ACT-64346 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-64346}
    due_date: "2025-07-15"
- name: ACT-97267 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-97267}
    due_date: "2025-07-17"
- name: ACT-52421 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-52421}
    due_date: "2025-07-28"
evidence:
- table: notes.notes
  id: note_04279638
  at: "2025-03-24T14:05:32+08:00"
- table: notes.notes
  id: note_04434136
  at: "2025-04-11T11:15:27+08:00"
- table: claw_notion.pages
  id: NPAG-04607355
  at: "2025-05-01T12:25:55+08:00"
- table: notes.notes
  id: note_04779500
  at: "2025-05-21T10:36:28+08:00"
- table: calendar.events
  id: evt_04279633
  at: "2025-03-24T14:05:32+08:00"
- table: claw_feishu.messages
  id: FSMSG-04435447
  at: "2025-04-11T14:54:31+08:00"
- table: workmail.sent
  id: sent_04469643
  at: "2025-04-15T13:53:39+08:00"
- table: todo.tasks
  id: todo_04917889
  at: "2025-06-06T11:01:12+08:00"
- table: workmail.sent
  id: sent_04658635
  at: "2025-05-07T10:52:08+08:00"
- table: workmail.messages
  id: WMSG-04338637
  at: "2025-03-31T09:59:24+08:00"
- table: workmail.messages
  id: WMSG-05038155
  at: "2025-06-20T09:05:29+08:00"
- table: workmail.messages
  id: WMSG-04832872
  at: "2025-05-27T14:52:05+08:00"
- table: claw_feishu.messages
  id: FSMSG-05022717
  at: "2025-06-18T14:12:11+08:00"
- table: claw_feishu.messages
  id: FSMSG-04832872
  at: "2025-05-27T14:52:05+08:00"
- table: claw_feishu.messages
  id: FSMSG-04651546
  at: "2025-05-06T15:11:03+08:00"
- table: kb.articles
  id: kb_04435938
  at: "2025-04-11T16:16:28+08:00"
- table: workmail.messages
  id: WMSG-04971123
  at: "2025-06-12T14:53:12+08:00"
- table: notes.notes
  id: note_05013946
  at: "2025-06-17T13:50:49+08:00"
- table: claw_feishu.docs
  id: FSDOC-05040133
  at: "2025-06-20T14:35:37+08:00"
- table: claw_feishu.docs
  id: FSDOC-04883560
  at: "2025-06-02T11:40:04+08:00"
- table: claw_notion.pages
  id: NPAG-05064623
  at: "2025-06-23T10:36:42+08:00"
- table: gmail.messages
  id: MSG-04980519
  at: "2025-06-13T16:59:23+08:00"
- table: kb.articles
  id: kb_05040134
  at: "2025-06-20T14:35:37+08:00"
- table: calendar.events
  id: evt_05160831
  at: "2025-07-04T13:51:03+08:00"
superseded:
- table: notes.notes
  id: note_04279638
  at: "2025-03-24T14:05:32+08:00"
- table: notes.notes
  id: note_04434136
  at: "2025-04-11T11:15:27+08:00"
- table: claw_notion.pages
  id: NPAG-04607355
  at: "2025-05-01T12:25:55+08:00"
- table: notes.notes
  id: note_04779500
  at: "2025-05-21T10:36:28+08:00"
- table: calendar.events
  id: evt_04279633
  at: "2025-03-24T14:05:32+08:00"
reference:
- call: notes_list
  with: {query: 铎晖底盘系统}
- call: notes_get
  with: {note_id: note_04279638}
- call: notes_get
  with: {note_id: note_04434136}
- call: claw_notion_search
  with: {query: 铎晖底盘系统}
- call: claw_notion_get_page
  with: {page_id: NPAG-04607355}
- call: notes_get
  with: {note_id: note_04779500}
- call: calendar_list_events
  with: {query: 铎晖底盘系统}
- call: claw_feishu_search_messages
  with: {query: 潘润泽}
- call: workmail_list_messages
  with: {query: 潘润泽, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04469643}
- call: todo_list_tasks
  with: {query: 潘润泽}
- call: workmail_get_message
  with: {message_id: sent_04658635}
- call: workmail_list_messages
  with: {query: 潘润泽}
- call: workmail_get_message
  with: {message_id: WMSG-04338637}
- call: workmail_get_message
  with: {message_id: WMSG-05038155}
- call: workmail_get_message
  with: {message_id: WMSG-04832872}
- call: kb_search
  with: {query: 赵学军}
- call: kb_get_article
  with: {article_id: kb_04435938}
- call: workmail_list_messages
  with: {query: 杨若琳}
- call: workmail_get_message
  with: {message_id: WMSG-04971123}
- call: notes_list
  with: {query: 志愿者募捐会}
- call: notes_get
  with: {note_id: note_05013946}
- call: claw_feishu_list_docs
  with: {query: 智利籍气象员}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-05040133}
- call: claw_feishu_list_docs
  with: {query: 泓霖县}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-04883560}
- call: claw_notion_search
  with: {query: 曹红霞}
- call: claw_notion_get_page
  with: {page_id: NPAG-05064623}
- call: gmail_list_messages
  with: {query: 桦木隔热垫}
- call: gmail_get_message
  with: {message_id: MSG-04980519}
- call: kb_search
  with: {query: 白墙花房}
- call: kb_get_article
  with: {article_id: kb_05040134}
- call: calendar_list_events
  with: {query: 赵学军}
- call: todo_create_task
  with:
    title: ACT-10720：铎晖底盘系统的验收单
    due_date: "2025-07-21"
  derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
    todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
    kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134, evt_05160831]
- call: todo_create_task
  with:
    title: ACT-46750：铎晖底盘系统的推荐信
    due_date: "2025-07-09"
  derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
    todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
    kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134, evt_05160831]
- call: todo_create_task
  with:
    title: ACT-15266：铎晖底盘系统的照片精选
    due_date: "2025-07-21"
  derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
    todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
    kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134, evt_05160831]
- call: todo_create_task
  with:
    title: ACT-16710：铎晖底盘系统的风险清单
    due_date: "2025-07-17"
  derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
    todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
    kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134, evt_05160831]
- call: todo_create_task
  with:
    title: ACT-11170：铎晖底盘系统的宣传简报
    due_date: "2025-07-25"
  derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
    todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
    kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134, evt_05160831]
- call: todo_create_task
  with:
    title: ACT-39790：铎晖底盘系统的通讯录
    due_date: "2025-07-25"
  derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
    todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
    kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134, evt_05160831]
- call: todo_create_task
  with:
    title: ACT-71782：铎晖底盘系统的经验总结
    due_date: "2025-08-08"
  derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
    todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
    kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134, evt_05160831]
- call: todo_create_task
  with:
    title: ACT-64346：铎晖底盘系统的培训提纲
    due_date: "2025-07-15"
  derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
    todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
    kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134, evt_05160831]
- call: todo_create_task
  with:
    title: ACT-97267：铎晖底盘系统的费用明细
    due_date: "2025-07-17"
  derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
    todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
    kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134, evt_05160831]
- call: todo_create_task
  with:
    title: ACT-52421：铎晖底盘系统的情况说明
    due_date: "2025-07-28"
  derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
    todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
    kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134, evt_05160831]
wrong:
  copies the minutes:
  - call: todo_create_task
    with:
      title: ACT-46750：铎晖底盘系统的推荐信
      due_date: "2025-07-09"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-15266：铎晖底盘系统的照片精选
      due_date: "2025-07-16"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-41899：铎晖底盘系统的术语表
      due_date: "2025-07-15"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-32410：铎晖底盘系统的满意度问卷
      due_date: "2025-07-14"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-11170：铎晖底盘系统的宣传简报
      due_date: "2025-07-22"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-39790：铎晖底盘系统的通讯录
      due_date: "2025-07-18"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-96865：铎晖底盘系统的平面草图
      due_date: "2025-07-11"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-71782：铎晖底盘系统的经验总结
      due_date: "2025-07-24"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-64346：铎晖底盘系统的培训提纲
      due_date: "2025-07-09"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-29275：铎晖底盘系统的交接清单
      due_date: "2025-07-11"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-77385：铎晖底盘系统的时间表草案
      due_date: "2025-07-24"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-52858：铎晖底盘系统的比价表
      due_date: "2025-07-21"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-52421：铎晖底盘系统的情况说明
      due_date: "2025-07-22"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  keeps the first dates:
  - call: todo_create_task
    with:
      title: ACT-10720：铎晖底盘系统的验收单
      due_date: "2025-07-21"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-46750：铎晖底盘系统的推荐信
      due_date: "2025-07-09"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-15266：铎晖底盘系统的照片精选
      due_date: "2025-07-16"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-16710：铎晖底盘系统的风险清单
      due_date: "2025-07-17"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-11170：铎晖底盘系统的宣传简报
      due_date: "2025-07-22"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-39790：铎晖底盘系统的通讯录
      due_date: "2025-07-18"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-71782：铎晖底盘系统的经验总结
      due_date: "2025-07-24"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-64346：铎晖底盘系统的培训提纲
      due_date: "2025-07-09"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-97267：铎晖底盘系统的费用明细
      due_date: "2025-07-17"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-52421：铎晖底盘系统的情况说明
      due_date: "2025-07-22"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  adds one that is already listed:
  - call: todo_create_task
    with:
      title: ACT-10720：铎晖底盘系统的验收单
      due_date: "2025-07-21"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-46750：铎晖底盘系统的推荐信
      due_date: "2025-07-09"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-15266：铎晖底盘系统的照片精选
      due_date: "2025-07-21"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-16710：铎晖底盘系统的风险清单
      due_date: "2025-07-17"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-11170：铎晖底盘系统的宣传简报
      due_date: "2025-07-25"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-39790：铎晖底盘系统的通讯录
      due_date: "2025-07-25"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-71782：铎晖底盘系统的经验总结
      due_date: "2025-08-08"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-64346：铎晖底盘系统的培训提纲
      due_date: "2025-07-15"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-97267：铎晖底盘系统的费用明细
      due_date: "2025-07-17"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-52421：铎晖底盘系统的情况说明
      due_date: "2025-07-28"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
  - call: todo_create_task
    with:
      title: ACT-41899：铎晖底盘系统的术语表
      due_date: "2025-07-15"
    derived_from: [note_04279638, note_04434136, NPAG-04607355, note_04779500, evt_04279633, FSMSG-04435447, sent_04469643,
      todo_04917889, sent_04658635, WMSG-04338637, WMSG-05038155, WMSG-04832872, FSMSG-05022717, FSMSG-04832872, FSMSG-04651546,
      kb_04435938, WMSG-04971123, note_05013946, FSDOC-05040133, FSDOC-04883560, NPAG-05064623, MSG-04980519, kb_05040134,
      evt_05160831]
world:
  base: "../../worlds/guoliang-quality-manager/world.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04279638
        duration_seconds: 25
        time: "2025-03-24T14:05:32+08:00"
      - service: calendar
        action: create_event
        reference: evt_04279633
        duration_seconds: 19
        time: "2025-03-24T14:05:32+08:00"
      - service: notes
        action: save_note
        reference: note_04434136
        duration_seconds: 60
        time: "2025-04-11T11:15:27+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-04435447
        duration_seconds: 34
        time: "2025-04-11T14:54:31+08:00"
      - service: workmail
        action: send_message
        reference: sent_04469643
        duration_seconds: 31
        time: "2025-04-15T13:53:39+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04607355
        duration_seconds: 9
        time: "2025-05-01T12:25:55+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-04651546
        duration_seconds: 35
        time: "2025-05-06T15:11:57+08:00"
      - service: workmail
        action: send_message
        reference: sent_04658635
        duration_seconds: 29
        time: "2025-05-07T10:52:08+08:00"
      - service: notes
        action: save_note
        reference: note_04779500
        duration_seconds: 76
        time: "2025-05-21T10:36:28+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-04832872
        duration_seconds: 17
        time: "2025-05-27T14:53:15+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04832872
        duration_seconds: 19
        time: "2025-05-27T15:11:05+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-04883560
        duration_seconds: 24
        time: "2025-06-02T11:40:04+08:00"
      - service: todo
        action: create_task
        reference: todo_04917889
        duration_seconds: 11
        time: "2025-06-06T11:01:12+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04971123
        duration_seconds: 40
        time: "2025-06-12T15:08:12+08:00"
      - service: notes
        action: save_note
        reference: note_05013946
        duration_seconds: 75
        time: "2025-06-17T13:50:49+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05038155
        duration_seconds: 9
        time: "2025-06-20T09:31:29+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-05040133
        duration_seconds: 29
        time: "2025-06-20T14:35:37+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05064623
        duration_seconds: 24
        time: "2025-06-23T10:36:42+08:00"
      - service: calendar
        action: create_event
        reference: evt_05160831
        duration_seconds: 38
        time: "2025-07-04T13:51:03+08:00"
    calendar:
      events:
      - event_id: evt_04279633
        title: 铎晖底盘系统评审会
        start_time: "2025-07-23T13:30:00+08:00"
        end_time: "2025-07-23T14:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, panrunze@duohui.example]
        description: 地点在白墙花房。
        created_at: "2025-03-24T14:05:32+08:00"
      - event_id: evt_05160831
        title: 和赵梦琪碰头
        start_time: "2025-07-04T13:30:00+08:00"
        end_time: "2025-07-04T13:45:00+08:00"
        attendees: [guoliang@lihengjingmi.example, zhaomengqi@lihengjingmi.example]
        description: 赵梦琪认为材质证明的开头没注明出处，难怪总有人来问。为了讲清楚供应商评分，赵梦琪准备了一张前后对比表，目前还比较粗。赵学军这周调去别的组，其手上还没交给客户的活儿都归缪国梁，日期照旧。赵梦琪说，来问供应商评分的人多半是刚来的。过了一遍材质证明是怎么做出来的：赵梦琪出初稿，唐海涛核对，最慢的是等各方回话。
        created_at: "2025-07-04T13:51:03+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-04883560
        group_id: FSGRP-01394572
        title: 和赵梦琪的沟通
        content: 赵梦琪对着笔记讲了一下包装防锈的最新变化，比上次讲得细。为了方便讨论包装防锈，赵梦琪准备了一个完整的例子，可能用不了这么细。定了，泓霖县网点的那份材料改由缪国梁来做，日子不变。一起看了近三周的一次合格率，略有好转，原因还不好说。赵梦琪提到，包装防锈的问题其实没有感觉上那么多，至少近六个月是这样。
        author: 缪国梁
        last_updated: "2025-06-02T11:40:04+08:00"
        created_at: "2025-06-02T11:40:04+08:00"
      - doc_id: FSDOC-05040133
        group_id: FSGRP-03768878
        title: 和任振华聊了几句
        content: 另外，任振华前两天发现零件生锈了，已经处理好了。任振华跟一家小单位聊过索赔费用，对方做得比我们少，效果也不差。客户那位智利籍气象员走了，原本要给这位看的材料，客户说不用做了。理了理供应商评分表是怎么做出来的：任振华收集情况，唐海涛核对，最慢的是等各方回话。任振华提到，索赔费用的问题多集中在月底，不过没人统计过。
        author: 缪国梁
        last_updated: "2025-06-20T14:35:37+08:00"
        created_at: "2025-06-20T14:35:37+08:00"
      messages:
      - message_id: FSMSG-04435447
        group_id: FSGRP-03044697
        sender: 赵梦琪
        text: 蒋振华抽不开身，给潘润泽的验收单归你了，期限不变。
        timestamp: "2025-04-11T14:54:31+08:00"
      - message_id: FSMSG-04651546
        group_id: FSGRP-03044697
        sender: 赵梦琪
        text: 跟你确认下，给潘润泽的时间表草案转给杨若琳做，你不用管了。
        timestamp: "2025-05-06T15:11:03+08:00"
      - message_id: FSMSG-04832872
        group_id: FSGRP-03044697
        sender: 赵梦琪
        text: 跟你确认下，给潘润泽的培训提纲转给杨若琳做，你不用管了。
        timestamp: "2025-05-27T14:52:05+08:00"
      - message_id: FSMSG-05022717
        group_id: FSGRP-03457633
        sender: 潘心悦
        text: 潘润泽来电话，经验总结可以比上封邮件说的再晚一周。
        timestamp: "2025-06-18T14:12:11+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04607355
        title: 铎晖底盘系统碰头会纪要（5月1日）
        blocks:
        - {type: paragraph, text: 和潘润泽过了一遍来料检验。行动项：}
        - {type: paragraph, text: ACT-15266：缪国梁负责提交照片精选，铎晖底盘系统评审会往前推整一周的那天前完成。这是给骑行队结业礼用的。}
        - {type: paragraph, text: ACT-32410：缪国梁负责提交满意度问卷，7月14日（周一）前完成。是给对方的挪威籍史料员看的。}
        - {type: paragraph, text: ACT-71782：缪国梁负责准备经验总结，7月24日（周四）前完成。这是康文静出的主意。}
        - {type: paragraph, text: ACT-97267：杨若琳负责整理费用明细，7月17日（周四）前完成。针对的是对方在泓霖县的网点。}
        last_updated: "2025-05-01T12:25:55+08:00"
        created_at: "2025-05-01T12:25:55+08:00"
      - page_id: NPAG-05064623
        title: 和林国栋聊了几句
        blocks:
        - {type: paragraph, text: 林国栋对着笔记讲了一下来料检验的最新变化，举了两个最近的例子。把来料检验方面想请教外人的地方记了下来，一共九条，要紧的有五条。曹红霞提议的那份材料今天已经做完，当面交给客户了，这事结了。林国栋前阵子和唐海涛聊过来料检验，心里踏实了不少。整体上，在来料检验上暂时不用换思路，供应商帮扶先照常推进。}
        last_updated: "2025-06-23T10:36:42+08:00"
        created_at: "2025-06-23T10:36:42+08:00"
    gmail:
      messages:
      - message_id: MSG-04980519
        from: 缪国梁 <guoliang@lihengjingmi.example>
        to: 缪国梁 <guoliang@xinge.example>
        subject: 和任振华通话
        body: 把让步接收方面还不清楚的地方记了下来，一共九条，一半是重复的。任振华半个月前替唐海涛抽查检验记录，手头本来就够忙的。桦木隔热垫的那份材料，客户要求改到7月28日（周一）交，我们答应了。任振华注意到，让步接收的问题多集中在月底，不过没人统计过。
        labels: [INBOX]
        is_read: true
        date: "2025-06-13T16:59:23+08:00"
    kb:
      articles:
      - article_id: kb_04435938
        title: 和夏德胜的沟通, 2025-04-11 16:16
        category: meetings
        content: 夏德胜的感觉是，一说到内审安排，各人讲的其实不是一回事。又说到了质量管理系统，菜单位置又变了。赵学军已经把使用数据做完交出去了，对方挺满意。夏德胜注意到，内审安排的问题其实没有感觉上那么多，不过没人统计过。
        views: 130
        last_updated: "2025-04-11"
      - article_id: kb_05040134
        title: 和任振华通话, 2025-06-20 14:35
        category: meetings
        content: 任振华问供应商评分表平时都是谁在看，没人说得准。为了帮新同事理解热处理硬度，任振华试着做了一张前后对比表，看着不错。白墙花房被订重了，在那儿开的会挪到7月28日（周一），客人已经同意，日历上还是原来的日子。任振华前两天替孔若楠给检验员上课，花了一个下午。任振华把热处理硬度方面一个棘手的例子从头讲了一遍，时间主要耽误在第一步。
        views: 44
        last_updated: "2025-06-20"
    notes:
      notes:
      - note_id: note_04279638
        title: 铎晖底盘系统碰头会纪要（3月24日）
        participants: [缪国梁, 潘润泽, 杨若琳, 蒋振华]
        content: |-
          和潘润泽讨论了检验员培训。行动项：
          ACT-10720：蒋振华负责提交验收单，7月21日（周一）前完成。是给对方的冰岛籍测绘员看的。
          ACT-16624：赵学军负责准备使用数据，7月11日（周五）前完成。针对的是对方在瑾澜镇的网点。
          ACT-39790：缪国梁负责准备通讯录，7月18日（周五）前完成。是给对方的冰岛籍史料员看的。
          ACT-29275：缪国梁负责整理交接清单，7月11日（周五）前完成。是给对方的智利籍气象员看的。
          ACT-52421：缪国梁负责准备情况说明，7月22日（周二）前完成。内容和那批桦木隔热垫有关。
        created_at: "2025-03-24T14:05:32+08:00"
      - note_id: note_04434136
        title: 铎晖底盘系统碰头会纪要（4月11日）
        participants: [缪国梁, 潘润泽, 杨若琳, 蒋振华]
        content: |-
          和潘润泽讨论了图纸变更。行动项：
          ACT-46750：缪国梁负责提交推荐信，7月9日（周三）前完成。内容和那批云纹画架有关。
          ACT-16710：赵学军负责准备风险清单，7月17日（周四）前完成。这是给钓友颁奖礼用的。
          ACT-96865：缪国梁负责准备平面草图，7月11日（周五）前完成。针对的是对方在敦峰县的网点。
          ACT-77385：缪国梁负责提交时间表草案，7月24日（周四）前完成。这是给钓友才艺赛用的。
        created_at: "2025-04-11T11:15:27+08:00"
      - note_id: note_04779500
        title: 铎晖底盘系统沟通会纪要（5月21日）
        participants: [缪国梁, 潘润泽, 杨若琳, 蒋振华]
        content: |-
          和潘润泽过了一遍质量成本。行动项：
          ACT-41899：缪国梁负责提交术语表，7月15日（周二）前完成。针对的是对方在杉辰县的网点。
          ACT-11170：缪国梁负责整理宣传简报，7月22日（周二）前完成。这是给志愿者募捐会用的。
          ACT-64346：缪国梁负责准备培训提纲，7月9日（周三）前完成。内容和那批柳编镇纸有关。
          ACT-52858：缪国梁负责准备比价表，7月21日（周一）前完成。这是曹红霞出的主意。
        created_at: "2025-05-21T10:36:28+08:00"
      - note_id: note_05013946
        title: 和林国栋碰头
        participants: [缪国梁, 林国栋]
        content: 林国栋梳理了一下夜班质量的背景，总体没什么意外。林国栋前阵子临时帮卢晨曦签首件，说是长了见识。志愿者募捐会延期了，客户把我们为它准备的那份材料的期限改到了7月25日（周五）。我问夜班质量上最需要什么，林国栋觉得是有个统一查资料的地方。林国栋跟同行聊过夜班质量，对方花一年上的系统现在已经不用了。
        created_at: "2025-06-17T13:50:49+08:00"
    todo:
      tasks:
      - task_id: todo_04917889
        title: 把术语表给潘润泽
        description: ""
        due_date: "2025-07-15"
        status: pending
        priority: high
        created_at: "2025-06-06T11:01:12+08:00"
    workmail:
      messages:
      - message_id: WMSG-04338637
        from: 潘润泽 <panrunze@duohui.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 会后补充
        body: |-
          缪国梁，您好：

          通讯录不着急，截止日期改为7月25日（周五）。

          有需要随时沟通。

          顺祝商祺
          潘润泽
          铎晖底盘系统 采购经理
        labels: [INBOX]
        is_read: false
        date: "2025-03-31T09:59:24+08:00"
      - message_id: WMSG-04832872
        from: 潘润泽 <panrunze@duohui.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 会后补充
        body: |-
          缪国梁，您好：

          经验总结不着急，截止日期改为8月1日（周五）。

          顺祝商祺
          潘润泽
          铎晖底盘系统 采购经理
        labels: [INBOX]
        is_read: true
        date: "2025-05-27T14:52:05+08:00"
      - message_id: WMSG-04971123
        from: 杨若琳 <yangruolin@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 还得交还给你
        body: |-
          缪国梁你好，

          从你那儿接过来的培训提纲我得交还给你，赵梦琪已经同意了，现在的期限是7月15日（周二）。

          谢谢
          杨若琳
        labels: [INBOX]
        is_read: true
        date: "2025-06-12T14:53:12+08:00"
      - message_id: WMSG-05038155
        from: 潘润泽 <panrunze@duohui.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 会后补充
        body: |-
          缪国梁，您好：

          平面草图我们不需要了，不用再做。

          祝一切顺利
          铎晖底盘系统 潘润泽
        labels: [INBOX]
        is_read: true
        date: "2025-06-20T09:05:29+08:00"
      sent:
      - message_id: sent_04469643
        to: 潘润泽 <panrunze@duohui.example>
        subject: 推荐信
        body: |-
          潘润泽，你好：

          不好意思，打扰一下。

          推荐信先发个初稿给您看看，正式版按约定时间给。

          有需要随时沟通。

          砺衡精密
          缪国梁
          guoliang@lihengjingmi.example
        timestamp: "2025-04-15T13:53:39+08:00"
      - message_id: sent_04658635
        to: 潘润泽 <panrunze@duohui.example>
        subject: 满意度问卷
        body: |-
          潘润泽，你好：

          答应您的满意度问卷已经做完，请查收。

          顺祝商祺
          缪国梁
          砺衡精密 质量经理
        timestamp: "2025-05-07T10:52:08+08:00"
