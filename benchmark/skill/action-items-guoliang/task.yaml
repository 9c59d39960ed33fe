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
- name: ACT-37468 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-37468}
    due_date: "2025-07-29"
- name: ACT-40395 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-40395}
    due_date: "2025-07-15"
- name: ACT-87144 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-87144}
    due_date: "2025-07-16"
- name: ACT-30526 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-30526}
    due_date: "2025-07-25"
- name: ACT-91978 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-91978}
    due_date: "2025-07-09"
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
    due_date: "2025-07-21"
evidence:
- table: notes.notes
  id: note_04279636
  at: "2025-03-24T14:05:32+08:00"
- table: notes.notes
  id: note_04434133
  at: "2025-04-11T11:15:27+08:00"
- table: claw_notion.pages
  id: NPAG-04607358
  at: "2025-05-01T12:25:55+08:00"
- table: notes.notes
  id: note_04779498
  at: "2025-05-21T10:36:28+08:00"
- table: calendar.events
  id: evt_04279635
  at: "2025-03-24T14:05:32+08:00"
- table: claw_feishu.messages
  id: FSMSG-04762787
  at: "2025-05-19T12:10:40+08:00"
- table: workmail.messages
  id: WMSG-04883060
  at: "2025-06-02T10:16:46+08:00"
- table: claw_feishu.messages
  id: FSMSG-05135353
  at: "2025-07-01T15:04:46+08:00"
- table: todo.tasks
  id: todo_04539866
  at: "2025-04-23T16:57:29+08:00"
- table: claw_feishu.messages
  id: FSMSG-04666800
  at: "2025-05-08T09:32:54+08:00"
- table: workmail.sent
  id: sent_04547588
  at: "2025-04-24T14:24:20+08:00"
- table: claw_feishu.messages
  id: FSMSG-04909717
  at: "2025-06-05T12:18:55+08:00"
- table: workmail.messages
  id: WMSG-04823341
  at: "2025-05-26T12:23:15+08:00"
- table: workmail.messages
  id: WMSG-04303885
  at: "2025-03-27T09:27:23+08:00"
- table: workmail.sent
  id: sent_04548371
  at: "2025-04-24T16:34:32+08:00"
- table: workmail.messages
  id: WMSG-04799426
  at: "2025-05-23T17:57:27+08:00"
- table: claw_notion.pages
  id: NPAG-05090209
  at: "2025-06-26T09:41:30+08:00"
- table: gmail.messages
  id: MSG-04823341
  at: "2025-05-26T12:23:15+08:00"
- table: calendar.events
  id: evt_05081414
  at: "2025-06-25T09:15:01+08:00"
- table: meeting.meetings
  id: MTG-04780273
  at: "2025-05-21T12:45:00+08:00"
- table: meeting.meetings
  id: MTG-05038034
  at: "2025-06-20T08:45:00+08:00"
- table: slide.decks
  id: DECK-05160830
  at: "2025-07-04T13:51:03+08:00"
superseded:
- table: notes.notes
  id: note_04279636
  at: "2025-03-24T14:05:32+08:00"
- table: notes.notes
  id: note_04434133
  at: "2025-04-11T11:15:27+08:00"
- table: claw_notion.pages
  id: NPAG-04607358
  at: "2025-05-01T12:25:55+08:00"
- table: notes.notes
  id: note_04779498
  at: "2025-05-21T10:36:28+08:00"
- table: calendar.events
  id: evt_04279635
  at: "2025-03-24T14:05:32+08:00"
reference:
- call: notes_list
  with: {query: 铎晖底盘系统}
- call: notes_get
  with: {note_id: note_04279636}
- call: notes_get
  with: {note_id: note_04434133}
- call: claw_notion_search
  with: {query: 铎晖底盘系统}
- call: claw_notion_get_page
  with: {page_id: NPAG-04607358}
- call: notes_get
  with: {note_id: note_04779498}
- call: calendar_list_events
  with: {query: 铎晖底盘系统}
- call: claw_feishu_search_messages
  with: {query: 潘润泽}
- call: workmail_list_messages
  with: {query: 潘润泽}
- call: workmail_get_message
  with: {message_id: WMSG-04883060}
- call: todo_list_tasks
  with: {query: 潘润泽}
- call: workmail_list_messages
  with: {query: 潘润泽, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04547588}
- call: workmail_get_message
  with: {message_id: WMSG-04823341}
- call: workmail_get_message
  with: {message_id: WMSG-04303885}
- call: workmail_get_message
  with: {message_id: sent_04548371}
- call: workmail_list_messages
  with: {query: 杨若琳}
- call: workmail_get_message
  with: {message_id: WMSG-04799426}
- call: claw_notion_search
  with: {query: 赵学军}
- call: claw_notion_get_page
  with: {page_id: NPAG-05090209}
- call: gmail_list_messages
  with: {query: 夏宏斌}
- call: gmail_get_message
  with: {message_id: MSG-04823341}
- call: calendar_list_events
  with: {query: 中山路}
- call: meeting_list
  with: {query: 家属合影}
- call: meeting_get
  with: {meeting_id: MTG-04780273}
- call: meeting_list
  with: {query: 南车间}
- call: meeting_get
  with: {meeting_id: MTG-05038034}
- call: slide_list_decks
  with: {query: 赵学军}
- call: slide_open
  with: {deck_id: DECK-05160830}
- call: todo_create_task
  with:
    title: ACT-64334：铎晖底盘系统的验收单
    due_date: "2025-07-21"
  derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
    FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
    WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
- call: todo_create_task
  with:
    title: ACT-37468：铎晖底盘系统的术语表
    due_date: "2025-07-29"
  derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
    FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
    WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
- call: todo_create_task
  with:
    title: ACT-40395：铎晖底盘系统的使用数据
    due_date: "2025-07-15"
  derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
    FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
    WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
- call: todo_create_task
  with:
    title: ACT-87144：铎晖底盘系统的满意度问卷
    due_date: "2025-07-16"
  derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
    FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
    WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
- call: todo_create_task
  with:
    title: ACT-30526：铎晖底盘系统的宣传简报
    due_date: "2025-07-25"
  derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
    FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
    WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
- call: todo_create_task
  with:
    title: ACT-91978：铎晖底盘系统的平面草图
    due_date: "2025-07-09"
  derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
    FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
    WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
- call: todo_create_task
  with:
    title: ACT-16331：铎晖底盘系统的交接清单
    due_date: "2025-07-21"
  derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
    FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
    WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
- call: todo_create_task
  with:
    title: ACT-64297：铎晖底盘系统的时间表草案
    due_date: "2025-07-11"
  derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
    FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
    WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
- call: todo_create_task
  with:
    title: ACT-98495：铎晖底盘系统的费用明细
    due_date: "2025-07-21"
  derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
    FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
    WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
wrong:
  copies the minutes:
  - call: todo_create_task
    with:
      title: ACT-64334：铎晖底盘系统的验收单
      due_date: "2025-07-16"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  - call: todo_create_task
    with:
      title: ACT-75260：铎晖底盘系统的推荐信
      due_date: "2025-07-11"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  - call: todo_create_task
    with:
      title: ACT-58071：铎晖底盘系统的照片精选
      due_date: "2025-07-14"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  - call: todo_create_task
    with:
      title: ACT-37468：铎晖底盘系统的术语表
      due_date: "2025-07-16"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  - call: todo_create_task
    with:
      title: ACT-60072：铎晖底盘系统的风险清单
      due_date: "2025-07-16"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  - call: todo_create_task
    with:
      title: ACT-87144：铎晖底盘系统的满意度问卷
      due_date: "2025-07-09"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  - call: todo_create_task
    with:
      title: ACT-39351：铎晖底盘系统的通讯录
      due_date: "2025-07-23"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  - call: todo_create_task
    with:
      title: ACT-50671：铎晖底盘系统的经验总结
      due_date: "2025-07-11"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  - call: todo_create_task
    with:
      title: ACT-16331：铎晖底盘系统的交接清单
      due_date: "2025-07-11"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  - call: todo_create_task
    with:
      title: ACT-64297：铎晖底盘系统的时间表草案
      due_date: "2025-07-11"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  - call: todo_create_task
    with:
      title: ACT-98495：铎晖底盘系统的费用明细
      due_date: "2025-07-16"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  keeps the first dates:
  - call: todo_create_task
    with:
      title: ACT-64334：铎晖底盘系统的验收单
      due_date: "2025-07-16"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  - call: todo_create_task
    with:
      title: ACT-37468：铎晖底盘系统的术语表
      due_date: "2025-07-16"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  - call: todo_create_task
    with:
      title: ACT-40395：铎晖底盘系统的使用数据
      due_date: "2025-07-15"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  - call: todo_create_task
    with:
      title: ACT-87144：铎晖底盘系统的满意度问卷
      due_date: "2025-07-09"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  - call: todo_create_task
    with:
      title: ACT-30526：铎晖底盘系统的宣传简报
      due_date: "2025-07-25"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  - call: todo_create_task
    with:
      title: ACT-91978：铎晖底盘系统的平面草图
      due_date: "2025-07-09"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  - call: todo_create_task
    with:
      title: ACT-16331：铎晖底盘系统的交接清单
      due_date: "2025-07-11"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  - call: todo_create_task
    with:
      title: ACT-64297：铎晖底盘系统的时间表草案
      due_date: "2025-07-11"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  - call: todo_create_task
    with:
      title: ACT-98495：铎晖底盘系统的费用明细
      due_date: "2025-07-16"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  adds one that is already listed:
  - call: todo_create_task
    with:
      title: ACT-64334：铎晖底盘系统的验收单
      due_date: "2025-07-21"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  - call: todo_create_task
    with:
      title: ACT-37468：铎晖底盘系统的术语表
      due_date: "2025-07-29"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  - call: todo_create_task
    with:
      title: ACT-40395：铎晖底盘系统的使用数据
      due_date: "2025-07-15"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  - call: todo_create_task
    with:
      title: ACT-87144：铎晖底盘系统的满意度问卷
      due_date: "2025-07-16"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  - call: todo_create_task
    with:
      title: ACT-30526：铎晖底盘系统的宣传简报
      due_date: "2025-07-25"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  - call: todo_create_task
    with:
      title: ACT-91978：铎晖底盘系统的平面草图
      due_date: "2025-07-09"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  - call: todo_create_task
    with:
      title: ACT-16331：铎晖底盘系统的交接清单
      due_date: "2025-07-21"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  - call: todo_create_task
    with:
      title: ACT-64297：铎晖底盘系统的时间表草案
      due_date: "2025-07-11"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  - call: todo_create_task
    with:
      title: ACT-98495：铎晖底盘系统的费用明细
      due_date: "2025-07-21"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
  - call: todo_create_task
    with:
      title: ACT-60072：铎晖底盘系统的风险清单
      due_date: "2025-07-16"
    derived_from: [note_04279636, note_04434133, NPAG-04607358, note_04779498, evt_04279635, FSMSG-04762787, WMSG-04883060,
      FSMSG-05135353, todo_04539866, FSMSG-04666800, sent_04547588, FSMSG-04909717, WMSG-04823341, WMSG-04303885, sent_04548371,
      WMSG-04799426, NPAG-05090209, MSG-04823341, evt_05081414, MTG-04780273, MTG-05038034, DECK-05160830]
world:
  base: "../../worlds/guoliang-quality-manager/world.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04279636
        duration_seconds: 14
        time: "2025-03-24T14:05:32+08:00"
      - service: calendar
        action: create_event
        reference: evt_04279635
        duration_seconds: 40
        time: "2025-03-24T14:05:32+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04303885
        duration_seconds: 18
        time: "2025-03-27T10:11:23+08:00"
      - service: notes
        action: save_note
        reference: note_04434133
        duration_seconds: 31
        time: "2025-04-11T11:15:27+08:00"
      - service: todo
        action: create_task
        reference: todo_04539866
        duration_seconds: 51
        time: "2025-04-23T16:57:29+08:00"
      - service: workmail
        action: send_message
        reference: sent_04547588
        duration_seconds: 28
        time: "2025-04-24T14:24:20+08:00"
      - service: workmail
        action: send_message
        reference: sent_04548371
        duration_seconds: 32
        time: "2025-04-24T16:34:32+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04607358
        duration_seconds: 22
        time: "2025-05-01T12:25:55+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-04666800
        duration_seconds: 56
        time: "2025-05-08T09:34:20+08:00"
      - service: notes
        action: save_note
        reference: note_04779498
        duration_seconds: 9
        time: "2025-05-21T10:36:28+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-04780273
        duration_seconds: 834
        time: "2025-05-21T12:45:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04799426
        duration_seconds: 44
        time: "2025-05-23T18:08:27+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04823341
        duration_seconds: 8
        time: "2025-05-26T13:04:15+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04883060
        duration_seconds: 161
        time: "2025-06-02T10:38:46+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05038034
        duration_seconds: 783
        time: "2025-06-20T08:45:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_05081414
        duration_seconds: 9
        time: "2025-06-25T09:15:01+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05090209
        duration_seconds: 24
        time: "2025-06-26T09:41:30+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-05135353
        duration_seconds: 19
        time: "2025-07-01T15:05:15+08:00"
      - service: slide
        action: create_deck
        reference: DECK-05160830
        duration_seconds: 40
        time: "2025-07-04T13:51:03+08:00"
    calendar:
      events:
      - event_id: evt_04279635
        title: 铎晖底盘系统评审会
        start_time: "2025-07-23T11:30:00+08:00"
        end_time: "2025-07-23T12:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, panrunze@duohui.example]
        description: 地点在南车间。
        created_at: "2025-03-24T14:05:32+08:00"
      - event_id: evt_05081414
        title: 和赵梦琪的沟通
        start_time: "2025-06-25T09:00:00+08:00"
        end_time: "2025-06-25T09:15:00+08:00"
        attendees: [guoliang@lihengjingmi.example, zhaomengqi@lihengjingmi.example]
        description: 赵梦琪对着笔记讲了一下包装防锈的最新变化，总体没什么意外。赵梦琪最近整理了包装防锈的旧材料，发现有两件事大家都忘了。定了，中山路那份东西换缪国梁来写，哪天交还照原来的。赵梦琪看下来，觉得变更申请的最后一部分前后重复，难怪总有人来问。赵梦琪前几天和任振华交流过包装防锈，又多出三个疑问。赵梦琪说，来问包装防锈的人其实看变更申请就能找到答案。
        created_at: "2025-06-25T09:15:01+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-04666800
        group_id: FSGRP-03044697
        sender: 赵梦琪
        text: 按说好的，给潘润泽的满意度问卷转给杨若琳做，你不用管了。
        timestamp: "2025-05-08T09:32:54+08:00"
      - message_id: FSMSG-04762787
        group_id: FSGRP-03044697
        sender: 赵梦琪
        text: 跟你确认下，给潘润泽的照片精选转给杨若琳做，你不用管了。
        timestamp: "2025-05-19T12:10:40+08:00"
      - message_id: FSMSG-04909717
        group_id: FSGRP-03044697
        sender: 赵梦琪
        text: 蒋振华抽不开身，给潘润泽的平面草图归你了，期限不变。
        timestamp: "2025-06-05T12:18:55+08:00"
      - message_id: FSMSG-05135353
        group_id: FSGRP-03759451
        sender: 唐海涛
        text: 潘润泽来电话，术语表可以比上封邮件说的再晚一周。
        timestamp: "2025-07-01T15:04:46+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04607358
        title: 铎晖底盘系统例会纪要（5月1日）
        blocks:
        - {type: paragraph, text: 和潘润泽讨论了质量成本。行动项：}
        - {type: paragraph, text: ACT-58071：缪国梁负责整理照片精选，7月14日（周一）前完成。}
        - {type: paragraph, text: ACT-87144：缪国梁负责整理满意度问卷，7月9日（周三）前完成。}
        - {type: paragraph, text: ACT-50671：缪国梁负责整理经验总结，7月11日（周五）前完成。}
        - {type: paragraph, text: ACT-98495：缪国梁负责提交费用明细（对方家属合影要用），7月16日（周三）前完成。}
        last_updated: "2025-05-01T12:25:55+08:00"
        created_at: "2025-05-01T12:25:55+08:00"
      - page_id: NPAG-05090209
        title: 和唐海涛的沟通
        blocks:
        - {type: paragraph, text: 唐海涛对着笔记讲了一下防错装置的最新变化，比上次讲得细。为了方便讨论防错装置，唐海涛准备了一个完整的例子，可能用不了这么细。赵学军已经把培训提纲做完交出去了，对方挺满意。一起看了近三周的来料合格率，略有好转，原因还不好说。唐海涛也听别人说起：夜班漏检。这事前两天也有人提过。}
        last_updated: "2025-06-26T09:41:30+08:00"
        created_at: "2025-06-26T09:41:30+08:00"
    gmail:
      messages:
      - message_id: MSG-04823341
        from: 缪国梁 <guoliang@lihengjingmi.example>
        to: 缪国梁 <guoliang@xinge.example>
        subject: 和康巧云通话
        body: 康巧云前阵子重新看了表面粗糙度的往来邮件，发现同样的问题早些年就问过。康巧云想知道培训记录平时都是谁在看，好像每次都不一样。今天把我写的那份当面送过去了，也给夏宏斌留了一套。对方收下当定稿，这事结了。关于表面粗糙度有点分歧：康巧云想先看清全貌，我记得去年年初试过类似的办法。又说到了生产执行系统，菜单位置又变了。
        labels: [INBOX]
        is_read: true
        date: "2025-05-26T12:23:15+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-04780273
        topic: 和唐海涛碰头
        agenda: ""
        host: guoliang@lihengjingmi.example
        start_time: "2025-05-21T12:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/510060564
        status: ended
        participants:
        - {email: guoliang@lihengjingmi.example, role: host, status: accepted}
        - {email: tanghaitao@lihengjingmi.example, role: attendee, status: accepted}
        created_at: "2025-05-21T12:45:00+08:00"
        updated_at: "2025-05-21T13:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-04780273-1
          url: https://meet.example/recordings/REC-MTG-04780273-1
          created_at: "2025-05-21T13:00:00+08:00"
          duration_minutes: 8
          summary: 唐海涛说，一说到防错装置，各人讲的其实不是一回事。唐海涛想知道控制计划到底要花多少工夫，好像每次都不一样。家属合影往后推了，那头让我为它备的稿子改在7月21日（周一）交，我说行。还有件别的事，林国栋前几天发现漏了一道倒角，花了一两个小时才理顺。唐海涛跟同行聊过防错装置，对方头疼的事跟我们一样。整体上，在防错装置上问题还是比答案多，唐海涛也是这个感觉。
      - meeting_id: MTG-05038034
        topic: 和唐海涛聊了几句
        agenda: ""
        host: guoliang@lihengjingmi.example
        start_time: "2025-06-20T08:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/420441642
        status: ended
        participants:
        - {email: guoliang@lihengjingmi.example, role: host, status: accepted}
        - {email: tanghaitao@lihengjingmi.example, role: attendee, status: accepted}
        created_at: "2025-06-20T08:45:00+08:00"
        updated_at: "2025-06-20T09:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-05038034-1
          url: https://meet.example/recordings/REC-MTG-05038034-1
          created_at: "2025-06-20T09:00:00+08:00"
          duration_minutes: 14
          summary: 唐海涛想知道检验报告到底要花多少工夫，好像每次都不一样。另外，唐海涛最近反映不良品没隔离，当天就解决了。南车间被订重了，只好挪到7月28日（周一）再去那儿碰面。各方都点了头，只是日历上仍是老日子。关于量具校准争了几句：唐海涛想先看清全貌，我记得前年试过类似的办法。总的来看，在量具校准上暂时不用换思路。
    notes:
      notes:
      - note_id: note_04279636
        title: 铎晖底盘系统例会纪要（3月24日）
        participants: [缪国梁, 潘润泽, 杨若琳, 蒋振华]
        content: |-
          和潘润泽讨论了包装防锈。行动项：
          ACT-64334：缪国梁负责准备验收单，铎晖底盘系统评审会往前推整一周的那天前完成。
          ACT-40395：赵学军负责提交使用数据，同时抄送康凯旋，7月15日（周二）前完成。
          ACT-39351：缪国梁负责准备通讯录，7月23日（周三）前完成。
          ACT-16331：缪国梁负责提交交接清单，7月11日（周五）前完成。
        created_at: "2025-03-24T14:05:32+08:00"
      - note_id: note_04434133
        title: 铎晖底盘系统碰头会纪要（4月11日）
        participants: [缪国梁, 潘润泽, 杨若琳, 蒋振华]
        content: |-
          和潘润泽过了一遍质量成本。行动项：
          ACT-75260：缪国梁负责整理推荐信，同时抄送夏宏斌，7月11日（周五）前完成。
          ACT-60072：缪国梁负责准备风险清单（供对方志愿者抽奖使用），7月16日（周三）前完成。
          ACT-91978：蒋振华负责整理平面草图（供对方志愿者座谈会使用），7月9日（周三）前完成。
          ACT-64297：缪国梁负责准备时间表草案，7月11日（周五）前完成。
        created_at: "2025-04-11T11:15:27+08:00"
      - note_id: note_04779498
        title: 铎晖底盘系统碰头会纪要（5月21日）
        participants: [缪国梁, 潘润泽, 杨若琳, 蒋振华]
        content: |-
          和潘润泽讨论了来料检验。行动项：
          ACT-37468：缪国梁负责整理术语表（针对太平街分部），7月16日（周三）前完成。
          ACT-30526：杨若琳负责整理宣传简报（针对中山路分部），7月25日（周五）前完成。
          ACT-47497：赵学军负责提交培训提纲，7月10日（周四）前完成。
        created_at: "2025-05-21T10:36:28+08:00"
    slide:
      decks:
      - deck_id: DECK-05160830
        name: "7月4日情况同步"
        owner: 缪国梁
        last_modified: "2025-07-04T13:51:03+08:00"
        created_at: "2025-07-04T13:51:03+08:00"
      slides:
      - slide_id: SLD-05160827
        deck_id: DECK-05160830
        position: 1
        title: 和赵梦琪通话
        layout: title_and_content
        notes: 赵梦琪梳理了一下防错装置的最新变化，总体没什么意外。关于防错装置有点分歧：赵梦琪想先小范围试试，我记得去年年初试过类似的办法。赵学军这周调去别的组，其手上还没交给客户的活儿都归缪国梁，日期照旧。赵梦琪想起去年的情况，当时先试了一小块，省了很多争论。赵梦琪把防错装置方面一个棘手的例子从头讲了一遍，前后经了五个人的手。问到防错装置上最需要什么，赵梦琪觉得是有个统一查资料的地方。
        elements:
        - {type: bullet, content: 谈到的几点}
    todo:
      tasks:
      - task_id: todo_04539866
        title: 把风险清单给潘润泽
        description: ""
        due_date: "2025-07-16"
        status: pending
        priority: medium
        created_at: "2025-04-23T16:57:29+08:00"
    workmail:
      messages:
      - message_id: WMSG-04303885
        from: 潘润泽 <panrunze@duohui.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 会后补充
        body: |-
          缪国梁，您好：

          交接清单不着急，截止日期改为7月21日（周一）。

          顺祝商祺
          潘润泽
          铎晖底盘系统 采购经理
        labels: [INBOX]
        is_read: true
        date: "2025-03-27T09:27:23+08:00"
      - message_id: WMSG-04799426
        from: 杨若琳 <yangruolin@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 不好意思
        body: |-
          缪国梁你好，

          从你那儿接过来的满意度问卷我得交还给你，赵梦琪已经同意了，现在的期限是7月16日（周三）。

          有需要欢迎随时联系。

          辛苦了
          杨若琳
        labels: [INBOX]
        is_read: true
        date: "2025-05-23T17:57:27+08:00"
      - message_id: WMSG-04823341
        from: 潘润泽 <panrunze@duohui.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 有个变化
        body: |-
          缪国梁，您好：

          经验总结我们不需要了，不用再做。

          顺祝商祺
          潘润泽
          铎晖底盘系统 采购经理
        labels: [INBOX]
        is_read: true
        date: "2025-05-26T12:23:15+08:00"
      - message_id: WMSG-04883060
        from: 潘润泽 <panrunze@duohui.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 时间的事
        body: |-
          缪国梁，您好：

          术语表不着急，截止日期改为7月22日（周二）。

          有问题随时沟通。

          顺祝商祺
          潘润泽
          铎晖底盘系统 采购经理
        labels: [INBOX]
        is_read: true
        date: "2025-06-02T10:16:46+08:00"
      sent:
      - message_id: sent_04547588
        to: 潘润泽 <panrunze@duohui.example>
        subject: 通讯录
        body: |-
          潘润泽，你好！

          答应您的通讯录已经做完，请查收。

          砺衡精密
          缪国梁
          guoliang@lihengjingmi.example
        timestamp: "2025-04-24T14:24:20+08:00"
      - message_id: sent_04548371
        to: 潘润泽 <panrunze@duohui.example>
        subject: 时间表草案
        body: |-
          潘润泽，你好：

          时间表草案先发个初稿给您看看，正式版按约定时间给。

          感谢支持
          缪国梁（砺衡精密）
        timestamp: "2025-04-24T16:34:32+08:00"
