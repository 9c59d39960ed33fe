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
- name: ACT-64334 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-64334}
    due_date: "2025-07-21"
- name: ACT-78032 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-78032}
    due_date: "2025-07-24"
- name: ACT-87144 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-87144}
    due_date: "2025-07-14"
- name: ACT-60183 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-60183}
    due_date: "2025-07-25"
- name: ACT-99197 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-99197}
    due_date: "2025-07-11"
- name: ACT-47497 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-47497}
    due_date: "2025-07-16"
- name: ACT-16331 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-16331}
    due_date: "2025-07-21"
- name: ACT-64297 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-64297}
    due_date: "2025-07-11"
- name: ACT-98495 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-98495}
    due_date: "2025-07-16"
evidence:
- table: notes.notes
  id: note_04279638
  at: "2025-03-24T14:05:32+08:00"
- table: notes.notes
  id: note_04434134
  at: "2025-04-11T11:15:27+08:00"
- table: claw_notion.pages
  id: NPAG-04607360
  at: "2025-05-01T12:25:55+08:00"
- table: notes.notes
  id: note_04779503
  at: "2025-05-21T10:36:28+08:00"
- table: calendar.events
  id: evt_04279638
  at: "2025-03-24T14:05:32+08:00"
- table: claw_feishu.messages
  id: FSMSG-04832893
  at: "2025-05-27T14:55:06+08:00"
- table: workmail.messages
  id: WMSG-04945456
  at: "2025-06-09T15:36:04+08:00"
- table: claw_feishu.messages
  id: FSMSG-05074442
  at: "2025-06-24T13:53:32+08:00"
- table: claw_feishu.messages
  id: FSMSG-04951772
  at: "2025-06-10T09:08:26+08:00"
- table: todo.tasks
  id: todo_04607814
  at: "2025-05-01T13:41:51+08:00"
- table: claw_feishu.messages
  id: FSMSG-05040517
  at: "2025-06-20T15:38:47+08:00"
- table: workmail.sent
  id: sent_04459799
  at: "2025-04-14T10:32:39+08:00"
- table: claw_feishu.messages
  id: FSMSG-04581607
  at: "2025-04-28T12:54:27+08:00"
- table: workmail.messages
  id: WMSG-04762788
  at: "2025-05-19T12:10:40+08:00"
- table: workmail.messages
  id: WMSG-04883065
  at: "2025-06-02T10:16:46+08:00"
- table: workmail.messages
  id: WMSG-04658635
  at: "2025-05-07T10:52:08+08:00"
- table: workmail.sent
  id: sent_04607358
  at: "2025-05-01T12:25:55+08:00"
- table: workmail.messages
  id: WMSG-04799426
  at: "2025-05-23T17:57:27+08:00"
- table: claw_notion.pages
  id: NPAG-04469642
  at: "2025-04-15T13:53:39+08:00"
- table: workmail.messages
  id: WMSG-05090213
  at: "2025-06-26T09:41:30+08:00"
- table: notes.notes
  id: note_05135349
  at: "2025-07-01T15:04:46+08:00"
- table: claw_notion.pages
  id: NPAG-04831854
  at: "2025-05-27T12:02:02+08:00"
- table: meeting.meetings
  id: MTG-05040015
  at: "2025-06-20T14:15:00+08:00"
- table: todo.tasks
  id: todo_05160828
  at: "2025-07-04T13:51:03+08:00"
superseded:
- table: notes.notes
  id: note_04279638
  at: "2025-03-24T14:05:32+08:00"
- table: notes.notes
  id: note_04434134
  at: "2025-04-11T11:15:27+08:00"
- table: claw_notion.pages
  id: NPAG-04607360
  at: "2025-05-01T12:25:55+08:00"
- table: notes.notes
  id: note_04779503
  at: "2025-05-21T10:36:28+08:00"
- table: calendar.events
  id: evt_04279638
  at: "2025-03-24T14:05:32+08:00"
reference:
- call: notes_list
  with: {query: 铎晖底盘系统}
- call: notes_get
  with: {note_id: note_04279638}
- call: notes_get
  with: {note_id: note_04434134}
- call: claw_notion_search
  with: {query: 铎晖底盘系统}
- call: claw_notion_get_page
  with: {page_id: NPAG-04607360}
- call: notes_get
  with: {note_id: note_04779503}
- call: calendar_list_events
  with: {query: 铎晖底盘系统}
- call: claw_feishu_search_messages
  with: {query: 潘润泽}
- call: workmail_list_messages
  with: {query: 潘润泽}
- call: workmail_get_message
  with: {message_id: WMSG-04945456}
- call: todo_list_tasks
  with: {query: 潘润泽}
- call: workmail_list_messages
  with: {query: 潘润泽, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04459799}
- call: workmail_get_message
  with: {message_id: WMSG-04762788}
- call: workmail_get_message
  with: {message_id: WMSG-04883065}
- call: workmail_get_message
  with: {message_id: WMSG-04658635}
- call: workmail_get_message
  with: {message_id: sent_04607358}
- call: workmail_get_message
  with: {message_id: WMSG-04799426}
- call: claw_notion_search
  with: {query: 赵学军}
- call: claw_notion_get_page
  with: {page_id: NPAG-04469642}
- call: workmail_list_messages
  with: {query: 杨若琳}
- call: workmail_get_message
  with: {message_id: WMSG-05090213}
- call: notes_list
  with: {query: 沈冬梅}
- call: notes_get
  with: {note_id: note_05135349}
- call: claw_notion_search
  with: {query: REQ-92889}
- call: claw_notion_get_page
  with: {page_id: NPAG-04831854}
- call: meeting_list
  with: {query: RB-36487}
- call: meeting_get
  with: {meeting_id: MTG-05040015}
- call: todo_list_tasks
  with: {query: 赵学军}
- call: todo_create_task
  with:
    title: ACT-64334：铎晖底盘系统的验收单
    due_date: "2025-07-21"
  derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
    FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
    WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
    todo_05160828]
- call: todo_create_task
  with:
    title: ACT-78032：铎晖底盘系统的术语表
    due_date: "2025-07-24"
  derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
    FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
    WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
    todo_05160828]
- call: todo_create_task
  with:
    title: ACT-87144：铎晖底盘系统的满意度问卷
    due_date: "2025-07-14"
  derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
    FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
    WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
    todo_05160828]
- call: todo_create_task
  with:
    title: ACT-60183：铎晖底盘系统的宣传简报
    due_date: "2025-07-25"
  derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
    FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
    WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
    todo_05160828]
- call: todo_create_task
  with:
    title: ACT-99197：铎晖底盘系统的平面草图
    due_date: "2025-07-11"
  derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
    FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
    WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
    todo_05160828]
- call: todo_create_task
  with:
    title: ACT-47497：铎晖底盘系统的培训提纲
    due_date: "2025-07-16"
  derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
    FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
    WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
    todo_05160828]
- call: todo_create_task
  with:
    title: ACT-16331：铎晖底盘系统的交接清单
    due_date: "2025-07-21"
  derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
    FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
    WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
    todo_05160828]
- call: todo_create_task
  with:
    title: ACT-64297：铎晖底盘系统的时间表草案
    due_date: "2025-07-11"
  derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
    FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
    WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
    todo_05160828]
- call: todo_create_task
  with:
    title: ACT-98495：铎晖底盘系统的费用明细
    due_date: "2025-07-16"
  derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
    FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
    WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
    todo_05160828]
wrong:
  copies the minutes:
  - call: todo_create_task
    with:
      title: ACT-64334：铎晖底盘系统的验收单
      due_date: "2025-07-16"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
  - call: todo_create_task
    with:
      title: ACT-50476：铎晖底盘系统的照片精选
      due_date: "2025-07-22"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
  - call: todo_create_task
    with:
      title: ACT-78032：铎晖底盘系统的术语表
      due_date: "2025-07-14"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
  - call: todo_create_task
    with:
      title: ACT-60072：铎晖底盘系统的风险清单
      due_date: "2025-07-16"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
  - call: todo_create_task
    with:
      title: ACT-87144：铎晖底盘系统的满意度问卷
      due_date: "2025-07-09"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
  - call: todo_create_task
    with:
      title: ACT-63935：铎晖底盘系统的通讯录
      due_date: "2025-07-23"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
  - call: todo_create_task
    with:
      title: ACT-24067：铎晖底盘系统的经验总结
      due_date: "2025-07-25"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
  - call: todo_create_task
    with:
      title: ACT-47497：铎晖底盘系统的培训提纲
      due_date: "2025-07-10"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
  - call: todo_create_task
    with:
      title: ACT-16331：铎晖底盘系统的交接清单
      due_date: "2025-07-11"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
  - call: todo_create_task
    with:
      title: ACT-64297：铎晖底盘系统的时间表草案
      due_date: "2025-07-11"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
  keeps the first dates:
  - call: todo_create_task
    with:
      title: ACT-64334：铎晖底盘系统的验收单
      due_date: "2025-07-16"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
  - call: todo_create_task
    with:
      title: ACT-78032：铎晖底盘系统的术语表
      due_date: "2025-07-14"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
  - call: todo_create_task
    with:
      title: ACT-87144：铎晖底盘系统的满意度问卷
      due_date: "2025-07-09"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
  - call: todo_create_task
    with:
      title: ACT-60183：铎晖底盘系统的宣传简报
      due_date: "2025-07-25"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
  - call: todo_create_task
    with:
      title: ACT-99197：铎晖底盘系统的平面草图
      due_date: "2025-07-11"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
  - call: todo_create_task
    with:
      title: ACT-47497：铎晖底盘系统的培训提纲
      due_date: "2025-07-10"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
  - call: todo_create_task
    with:
      title: ACT-16331：铎晖底盘系统的交接清单
      due_date: "2025-07-11"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
  - call: todo_create_task
    with:
      title: ACT-64297：铎晖底盘系统的时间表草案
      due_date: "2025-07-11"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
  - call: todo_create_task
    with:
      title: ACT-98495：铎晖底盘系统的费用明细
      due_date: "2025-07-16"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
  adds one that is already listed:
  - call: todo_create_task
    with:
      title: ACT-64334：铎晖底盘系统的验收单
      due_date: "2025-07-21"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
  - call: todo_create_task
    with:
      title: ACT-78032：铎晖底盘系统的术语表
      due_date: "2025-07-24"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
  - call: todo_create_task
    with:
      title: ACT-87144：铎晖底盘系统的满意度问卷
      due_date: "2025-07-14"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
  - call: todo_create_task
    with:
      title: ACT-60183：铎晖底盘系统的宣传简报
      due_date: "2025-07-25"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
  - call: todo_create_task
    with:
      title: ACT-99197：铎晖底盘系统的平面草图
      due_date: "2025-07-11"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
  - call: todo_create_task
    with:
      title: ACT-47497：铎晖底盘系统的培训提纲
      due_date: "2025-07-16"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
  - call: todo_create_task
    with:
      title: ACT-16331：铎晖底盘系统的交接清单
      due_date: "2025-07-21"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
  - call: todo_create_task
    with:
      title: ACT-64297：铎晖底盘系统的时间表草案
      due_date: "2025-07-11"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
  - call: todo_create_task
    with:
      title: ACT-98495：铎晖底盘系统的费用明细
      due_date: "2025-07-16"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
  - call: todo_create_task
    with:
      title: ACT-60072：铎晖底盘系统的风险清单
      due_date: "2025-07-16"
    derived_from: [note_04279638, note_04434134, NPAG-04607360, note_04779503, evt_04279638, FSMSG-04832893, WMSG-04945456,
      FSMSG-05074442, FSMSG-04951772, todo_04607814, FSMSG-05040517, sent_04459799, FSMSG-04581607, WMSG-04762788, WMSG-04883065,
      WMSG-04658635, sent_04607358, WMSG-04799426, NPAG-04469642, WMSG-05090213, note_05135349, NPAG-04831854, MTG-05040015,
      todo_05160828]
world:
  base: "../../worlds/guoliang-quality-manager/world.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04279638
        duration_seconds: 15
        time: "2025-03-24T14:05:32+08:00"
      - service: calendar
        action: create_event
        reference: evt_04279638
        duration_seconds: 58
        time: "2025-03-24T14:05:32+08:00"
      - service: notes
        action: save_note
        reference: note_04434134
        duration_seconds: 29
        time: "2025-04-11T11:15:27+08:00"
      - service: workmail
        action: send_message
        reference: sent_04459799
        duration_seconds: 28
        time: "2025-04-14T10:32:39+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04469642
        duration_seconds: 12
        time: "2025-04-15T13:53:39+08:00"
      - service: workmail
        action: send_message
        reference: sent_04607358
        duration_seconds: 32
        time: "2025-05-01T12:25:55+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04607360
        duration_seconds: 16
        time: "2025-05-01T12:25:55+08:00"
      - service: todo
        action: create_task
        reference: todo_04607814
        duration_seconds: 4
        time: "2025-05-01T13:41:51+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04658635
        duration_seconds: 11
        time: "2025-05-07T11:24:08+08:00"
      - service: notes
        action: save_note
        reference: note_04779503
        duration_seconds: 23
        time: "2025-05-21T10:36:28+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04799426
        duration_seconds: 21
        time: "2025-05-23T18:36:27+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04831854
        duration_seconds: 13
        time: "2025-05-27T12:02:02+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04883065
        duration_seconds: 26
        time: "2025-06-02T10:35:46+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04945456
        duration_seconds: 9
        time: "2025-06-09T16:20:04+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05040015
        duration_seconds: 658
        time: "2025-06-20T14:15:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05090213
        duration_seconds: 11
        time: "2025-06-26T10:24:30+08:00"
      - service: notes
        action: save_note
        reference: note_05135349
        duration_seconds: 19
        time: "2025-07-01T15:04:46+08:00"
      - service: todo
        action: complete_task
        reference: todo_05160828
        duration_seconds: 15
        time: "2025-07-04T13:51:03+08:00"
      - service: todo
        action: create_task
        reference: todo_05160828
        duration_seconds: 13
        time: "2025-07-04T13:51:03+08:00"
    calendar:
      events:
      - event_id: evt_04279638
        title: 铎晖底盘系统评审会
        start_time: "2025-07-23T12:00:00+08:00"
        end_time: "2025-07-23T13:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, panrunze@duohui.example]
        description: 会议室预订号 RB-36487。
        created_at: "2025-03-24T14:05:32+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-04581607
        group_id: FSGRP-03044693
        sender: 赵梦琪
        text: 杨若琳忙不过来，给潘润泽的平面草图归你了，期限不变。
        timestamp: "2025-04-28T12:54:27+08:00"
      - message_id: FSMSG-04832893
        group_id: FSGRP-03044693
        sender: 赵梦琪
        text: 跟你确认下，给潘润泽的照片精选转给杨若琳做，你不用管了。
        timestamp: "2025-05-27T14:55:06+08:00"
      - message_id: FSMSG-04951772
        group_id: FSGRP-03044693
        sender: 赵梦琪
        text: 蒋振华问给潘润泽的使用数据能不能让你做，我没同意，还是由其本人负责。
        timestamp: "2025-06-10T09:08:26+08:00"
      - message_id: FSMSG-05040517
        group_id: FSGRP-03044693
        sender: 赵梦琪
        text: 跟你确认下，给潘润泽的满意度问卷转给杨若琳做，你不用管了。
        timestamp: "2025-06-20T15:38:47+08:00"
      - message_id: FSMSG-05074442
        group_id: FSGRP-03795503
        sender: 任振华
        text: 潘润泽来电话，术语表可以比上封邮件说的再晚一周。
        timestamp: "2025-06-24T13:53:32+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04469642
        title: 和康巧云碰头
        blocks:
        - {type: paragraph, text: 夏德胜前阵子重新看了分层审核的往来邮件，发现同一份清单有四个版本。潘心悦看下来，觉得质量月报的后半部分写得太虚，其余部分读着还顺。赵学军已经把推荐信做完交出去了，对方挺满意。唐海涛有点担心：索赔越来越多。这事前阵子也有人提过。把分层审核方面想请教外人的地方列了一遍，一共二十条，多数是小事。唐海涛半个月前和林国栋交流过分层审核，又多出四个疑问。}
        last_updated: "2025-04-15T13:53:39+08:00"
        created_at: "2025-04-15T13:53:39+08:00"
      - page_id: NPAG-04607360
        title: 铎晖底盘系统沟通会纪要（5月1日）
        blocks:
        - {type: paragraph, text: 和潘润泽过了一遍表面粗糙度。行动项：}
        - {type: paragraph, text: ACT-50476：缪国梁负责整理照片精选，7月22日（周二）前完成。}
        - {type: paragraph, text: ACT-87144：缪国梁负责整理满意度问卷，7月9日（周三）前完成。}
        - {type: paragraph, text: ACT-24067：缪国梁负责整理经验总结，7月25日（周五）前完成。}
        - {type: paragraph, text: ACT-98495：杨若琳负责提交费用明细，7月16日（周三）前完成。}
        last_updated: "2025-05-01T12:25:55+08:00"
        created_at: "2025-05-01T12:25:55+08:00"
      - page_id: NPAG-04831854
        title: 和赵梦琪聊了几句
        blocks:
        - {type: paragraph, text: 一上来先谈了毛刺问题，没理清的地方比想象的多。前几天碰到过一个问题：二维码扫不出来。是康巧云找别的东西时发现的，已经处理好了。说定了，REQ-92889 还是改由缪国梁来做，日子不变。中间岔开聊了几句图纸管理系统，夏德胜找一份旧文件找了大半个上午。孔若楠半个月前和康巧云交流过毛刺问题，又多出四个疑问。}
        last_updated: "2025-05-27T12:02:02+08:00"
        created_at: "2025-05-27T12:02:02+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-05040015
        topic: 和任振华通话
        agenda: ""
        host: renzhenhua@lihengjingmi.example
        start_time: "2025-06-20T14:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/691945536
        status: ended
        participants:
        - {email: renzhenhua@lihengjingmi.example, role: host, status: accepted}
        - {email: guoliang@lihengjingmi.example, role: attendee, status: accepted}
        created_at: "2025-06-20T14:15:00+08:00"
        updated_at: "2025-06-20T14:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-05040015-1
          url: https://meet.example/recordings/REC-MTG-05040015-1
          created_at: "2025-06-20T14:30:00+08:00"
          duration_minutes: 15
          summary: 潘心悦对着笔记讲了一下现场整顿的最新变化，总体没什么意外。陈小满想知道控制计划平时都是谁在看，夏德胜可能清楚。RB-36487 订的房间被占了，那场会挪到7月28日（周一），客人已经同意，日历我还没改。任振华想起前年的情况，当时最难的是把人凑齐。中间岔开聊了几句生产执行系统，名字差不多的文件夹已经有三个了。
    notes:
      notes:
      - note_id: note_04279638
        title: 铎晖底盘系统例会纪要（3月24日）
        participants: [缪国梁, 潘润泽, 杨若琳, 蒋振华]
        content: |-
          和潘润泽讨论了包装防锈。行动项：
          ACT-64334：缪国梁负责整理验收单，铎晖底盘系统评审会往前推整一周的那天前完成。
          ACT-40395：蒋振华负责整理使用数据，7月18日（周五）前完成。
          ACT-63935：缪国梁负责准备通讯录，7月23日（周三）前完成。
          ACT-16331：缪国梁负责提交交接清单，7月11日（周五）前完成。
        created_at: "2025-03-24T14:05:32+08:00"
      - note_id: note_04434134
        title: 铎晖底盘系统碰头会纪要（4月11日）
        participants: [缪国梁, 潘润泽, 杨若琳, 蒋振华]
        content: |-
          和潘润泽过了一遍分层审核。行动项：
          ACT-63970：赵学军负责提交推荐信，7月11日（周五）前完成。
          ACT-60072：缪国梁负责准备风险清单，7月16日（周三）前完成。
          ACT-99197：杨若琳负责整理平面草图，7月11日（周五）前完成。
          ACT-64297：缪国梁负责整理时间表草案，7月11日（周五）前完成。
        created_at: "2025-04-11T11:15:27+08:00"
      - note_id: note_04779503
        title: 铎晖底盘系统例会纪要（5月21日）
        participants: [缪国梁, 潘润泽, 杨若琳, 蒋振华]
        content: |-
          和潘润泽讨论了检验员培训。行动项：
          ACT-78032：缪国梁负责提交术语表，7月14日（周一）前完成。
          ACT-60183：赵学军负责准备宣传简报，7月25日（周五）前完成。
          ACT-47497：缪国梁负责准备培训提纲，7月10日（周四）前完成。
        created_at: "2025-05-21T10:36:28+08:00"
      - note_id: note_05135349
        title: 和沈冬梅聊了几句
        participants: [缪国梁, 沈冬梅]
        content: 沈冬梅要到7月16日（周三）才顾得上看培训提纲，那天交就行。
        created_at: "2025-07-01T15:04:46+08:00"
    todo:
      tasks:
      - task_id: todo_04607814
        title: 把风险清单给潘润泽
        description: ""
        due_date: "2025-07-16"
        status: pending
        priority: low
        created_at: "2025-05-01T13:41:51+08:00"
      - task_id: todo_05160828
        title: 和赵梦琪聊了几句
        description: 潘心悦顺口问了句质量月报平时都是谁在看，大家猜了几句，没有结论。大家觉得质量月报的附录术语太多，其余部分读着还顺。赵学军这周调去别的组，其手上还没交给客户的活儿都归缪国梁，日期照旧。卢晨曦前两天和陈小满聊过批次追溯，了解到一些早先的情况。
        due_date: "2025-07-04"
        status: completed
        priority: high
        created_at: "2025-07-04T13:51:03+08:00"
    workmail:
      messages:
      - message_id: WMSG-04658635
        from: 潘润泽 <panrunze@duohui.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 时间的事
        body: |-
          缪国梁：

          简短说一下。

          交接清单不着急，截止日期改为7月21日（周一）。

          顺祝商祺
          潘润泽
          铎晖底盘系统 采购经理
        labels: [INBOX]
        is_read: true
        date: "2025-05-07T10:52:08+08:00"
      - message_id: WMSG-04762788
        from: 潘润泽 <panrunze@duohui.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 有个变化
        body: |-
          缪国梁，你好：

          希望您近来诸事顺遂。

          经验总结我们不需要了，不用再做。

          多谢您的支持！

          顺祝商祺
          潘润泽
          铎晖底盘系统 采购经理
        labels: [INBOX]
        is_read: false
        date: "2025-05-19T12:10:40+08:00"
      - message_id: WMSG-04799426
        from: 潘润泽 <panrunze@duohui.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 时间的事
        body: |-
          缪国梁：

          费用明细在我们内部系统里的单号是 REQ-92889，我们的人可能只报这个号。

          非常感谢您的耐心！

          顺祝商祺
          潘润泽
          铎晖底盘系统 采购经理
        labels: [INBOX]
        is_read: true
        date: "2025-05-23T17:57:27+08:00"
      - message_id: WMSG-04883065
        from: 潘润泽 <panrunze@duohui.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 会后补充
        body: |-
          缪国梁：

          我们请了峻野顾问公司的沈冬梅做顾问，时间上的事以其说法为准。

          此致敬礼
          铎晖底盘系统 潘润泽
        labels: [INBOX]
        is_read: true
        date: "2025-06-02T10:16:46+08:00"
      - message_id: WMSG-04945456
        from: 潘润泽 <panrunze@duohui.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 有个变化
        body: |-
          你好，缪国梁：

          术语表可以晚些，截止日期改为7月17日（周四）。

          谢谢你的关照！

          顺祝商祺
          潘润泽
          铎晖底盘系统 采购经理
        labels: [INBOX]
        is_read: true
        date: "2025-06-09T15:36:04+08:00"
      - message_id: WMSG-05090213
        from: 杨若琳 <yangruolin@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 不好意思
        body: |-
          缪国梁，你好：

          从你那儿接过来的满意度问卷我得交还给你，赵梦琪已经同意了，现在的期限是7月14日（周一）。

          以上
          杨若琳
        labels: [INBOX]
        is_read: true
        date: "2025-06-26T09:41:30+08:00"
      sent:
      - message_id: sent_04459799
        to: 潘润泽 <panrunze@duohui.example>
        subject: 通讯录
        body: |-
          潘润泽，你好！

          答应您的通讯录已经做完，请查收。

          砺衡精密
          缪国梁
          guoliang@lihengjingmi.example
        timestamp: "2025-04-14T10:32:39+08:00"
      - message_id: sent_04607358
        to: 潘润泽 <panrunze@duohui.example>
        subject: 时间表草案
        body: |-
          潘润泽，

          时间表草案先发个初稿给您看看，正式版按约定时间给。

          就先写到这里，感谢阅读。

          砺衡精密
          缪国梁
          guoliang@lihengjingmi.example
        timestamp: "2025-05-01T12:25:55+08:00"
