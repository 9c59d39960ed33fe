format: claw-task/1
id: action-items-jiaqi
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
  persona: jiaqi
mode: skill
prompt: 和琢哲商贸开的那几次会，行动项我记乱了。凡是现在还该我做、待办里又还没有的，各建一条待办，标题带上编号，截止日期按最新的填。其他的都别动。
limits: {turns: 100, seconds: 1200}
checks:
- name: ACT-46586 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-46586}
    due_date: "2025-12-01"
- name: ACT-47142 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-47142}
    due_date: "2025-12-10"
- name: ACT-27854 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-27854}
    due_date: "2025-12-04"
- name: ACT-37039 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-37039}
    due_date: "2025-12-01"
- name: ACT-96288 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-96288}
    due_date: "2025-12-15"
- name: ACT-94315 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-94315}
    due_date: "2025-12-02"
- name: ACT-18019 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-18019}
    due_date: "2025-12-09"
- name: ACT-38632 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-38632}
    due_date: "2025-11-26"
- name: ACT-58033 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-58033}
    due_date: "2025-12-11"
evidence:
- table: notes.notes
  id: note_05444213
  at: "2025-08-06T09:02:19+08:00"
- table: notes.notes
  id: note_05617843
  at: "2025-08-26T11:19:52+08:00"
- table: claw_notion.pages
  id: NPAG-05790218
  at: "2025-09-15T10:09:43+08:00"
- table: notes.notes
  id: note_05946432
  at: "2025-10-03T12:05:20+08:00"
- table: calendar.events
  id: evt_05444215
  at: "2025-08-06T09:02:19+08:00"
- table: workmail.sent
  id: sent_06163934
  at: "2025-10-28T16:14:57+08:00"
- table: claw_feishu.messages
  id: FSMSG-05688696
  at: "2025-09-03T16:08:58+08:00"
- table: todo.tasks
  id: todo_06058329
  at: "2025-10-16T10:54:12+08:00"
- table: workmail.messages
  id: WMSG-05643157
  at: "2025-08-29T09:39:14+08:00"
- table: claw_feishu.messages
  id: FSMSG-06040527
  at: "2025-10-14T09:27:25+08:00"
- table: claw_feishu.messages
  id: FSMSG-06067703
  at: "2025-10-17T12:57:15+08:00"
- table: claw_feishu.messages
  id: FSMSG-05548627
  at: "2025-08-18T11:04:35+08:00"
- table: workmail.messages
  id: WMSG-05825206
  at: "2025-09-19T11:20:56+08:00"
- table: workmail.sent
  id: sent_06302531
  at: "2025-11-13T17:14:26+08:00"
- table: workmail.messages
  id: WMSG-05671744
  at: "2025-09-01T17:04:00+08:00"
- table: workmail.messages
  id: WMSG-05860110
  at: "2025-09-23T12:17:31+08:00"
- table: slide.decks
  id: DECK-06092836
  at: "2025-10-20T10:45:13+08:00"
- table: todo.tasks
  id: todo_06274475
  at: "2025-11-10T11:18:44+08:00"
- table: calendar.events
  id: evt_06153223
  at: "2025-10-27T10:29:58+08:00"
- table: notes.notes
  id: note_06093659
  at: "2025-10-20T13:03:12+08:00"
- table: meeting.meetings
  id: MTG-06118754
  at: "2025-10-23T10:45:00+08:00"
- table: gmail.messages
  id: MSG-06345983
  at: "2025-11-18T17:56:53+08:00"
superseded:
- table: notes.notes
  id: note_05444213
  at: "2025-08-06T09:02:19+08:00"
- table: notes.notes
  id: note_05617843
  at: "2025-08-26T11:19:52+08:00"
- table: claw_notion.pages
  id: NPAG-05790218
  at: "2025-09-15T10:09:43+08:00"
- table: notes.notes
  id: note_05946432
  at: "2025-10-03T12:05:20+08:00"
- table: calendar.events
  id: evt_05444215
  at: "2025-08-06T09:02:19+08:00"
reference:
- call: notes_list
  with: {query: 琢哲商贸}
- call: notes_get
  with: {note_id: note_05444213}
- call: notes_get
  with: {note_id: note_05617843}
- call: claw_notion_search
  with: {query: 琢哲商贸}
- call: claw_notion_get_page
  with: {page_id: NPAG-05790218}
- call: notes_get
  with: {note_id: note_05946432}
- call: calendar_list_events
  with: {query: 琢哲商贸}
- call: workmail_list_messages
  with: {query: 曹若琳, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06163934}
- call: claw_feishu_search_messages
  with: {query: 曹若琳}
- call: todo_list_tasks
  with: {query: 曹若琳}
- call: workmail_list_messages
  with: {query: 曹若琳}
- call: workmail_get_message
  with: {message_id: WMSG-05643157}
- call: workmail_get_message
  with: {message_id: WMSG-05825206}
- call: workmail_get_message
  with: {message_id: sent_06302531}
- call: workmail_get_message
  with: {message_id: WMSG-05671744}
- call: workmail_list_messages
  with: {query: 邱正豪}
- call: workmail_get_message
  with: {message_id: WMSG-05860110}
- call: slide_list_decks
  with: {query: 钟树森}
- call: slide_open
  with: {deck_id: DECK-06092836}
- call: todo_list_tasks
  with: {query: 志愿者合影}
- call: calendar_list_events
  with: {query: 太平街}
- call: notes_list
  with: {query: 顾瑞霖}
- call: notes_get
  with: {note_id: note_06093659}
- call: meeting_list
  with: {query: 西车库}
- call: meeting_get
  with: {meeting_id: MTG-06118754}
- call: gmail_list_messages
  with: {query: 钟树森}
- call: gmail_get_message
  with: {message_id: MSG-06345983}
- call: todo_create_task
  with:
    title: ACT-46586：琢哲商贸的验收单
    due_date: "2025-12-01"
  derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
    todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
    WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
- call: todo_create_task
  with:
    title: ACT-47142：琢哲商贸的比价表
    due_date: "2025-12-10"
  derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
    todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
    WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
- call: todo_create_task
  with:
    title: ACT-27854：琢哲商贸的推荐信
    due_date: "2025-12-04"
  derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
    todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
    WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
- call: todo_create_task
  with:
    title: ACT-37039：琢哲商贸的时间表草案
    due_date: "2025-12-01"
  derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
    todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
    WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
- call: todo_create_task
  with:
    title: ACT-96288：琢哲商贸的通讯录
    due_date: "2025-12-15"
  derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
    todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
    WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
- call: todo_create_task
  with:
    title: ACT-94315：琢哲商贸的经验总结
    due_date: "2025-12-02"
  derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
    todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
    WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
- call: todo_create_task
  with:
    title: ACT-18019：琢哲商贸的术语表
    due_date: "2025-12-09"
  derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
    todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
    WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
- call: todo_create_task
  with:
    title: ACT-38632：琢哲商贸的交接清单
    due_date: "2025-11-26"
  derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
    todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
    WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
- call: todo_create_task
  with:
    title: ACT-58033：琢哲商贸的平面草图
    due_date: "2025-12-11"
  derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
    todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
    WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
wrong:
  copies the minutes:
  - call: todo_create_task
    with:
      title: ACT-46586：琢哲商贸的验收单
      due_date: "2025-12-01"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  - call: todo_create_task
    with:
      title: ACT-47142：琢哲商贸的比价表
      due_date: "2025-12-05"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  - call: todo_create_task
    with:
      title: ACT-27854：琢哲商贸的推荐信
      due_date: "2025-11-27"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  - call: todo_create_task
    with:
      title: ACT-37039：琢哲商贸的时间表草案
      due_date: "2025-11-24"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  - call: todo_create_task
    with:
      title: ACT-83771：琢哲商贸的风险清单
      due_date: "2025-11-27"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  - call: todo_create_task
    with:
      title: ACT-96288：琢哲商贸的通讯录
      due_date: "2025-12-01"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  - call: todo_create_task
    with:
      title: ACT-62241：琢哲商贸的情况说明
      due_date: "2025-12-03"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  - call: todo_create_task
    with:
      title: ACT-58033：琢哲商贸的平面草图
      due_date: "2025-12-09"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  - call: todo_create_task
    with:
      title: ACT-63955：琢哲商贸的照片精选
      due_date: "2025-11-24"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  - call: todo_create_task
    with:
      title: ACT-85002：琢哲商贸的培训提纲
      due_date: "2025-12-02"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  - call: todo_create_task
    with:
      title: ACT-66588：琢哲商贸的使用数据
      due_date: "2025-12-04"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  keeps the first dates:
  - call: todo_create_task
    with:
      title: ACT-46586：琢哲商贸的验收单
      due_date: "2025-12-01"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  - call: todo_create_task
    with:
      title: ACT-47142：琢哲商贸的比价表
      due_date: "2025-12-05"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  - call: todo_create_task
    with:
      title: ACT-27854：琢哲商贸的推荐信
      due_date: "2025-11-27"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  - call: todo_create_task
    with:
      title: ACT-37039：琢哲商贸的时间表草案
      due_date: "2025-11-24"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  - call: todo_create_task
    with:
      title: ACT-96288：琢哲商贸的通讯录
      due_date: "2025-12-01"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  - call: todo_create_task
    with:
      title: ACT-94315：琢哲商贸的经验总结
      due_date: "2025-12-02"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  - call: todo_create_task
    with:
      title: ACT-18019：琢哲商贸的术语表
      due_date: "2025-12-09"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  - call: todo_create_task
    with:
      title: ACT-38632：琢哲商贸的交接清单
      due_date: "2025-11-26"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  - call: todo_create_task
    with:
      title: ACT-58033：琢哲商贸的平面草图
      due_date: "2025-12-09"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  adds one that is already listed:
  - call: todo_create_task
    with:
      title: ACT-46586：琢哲商贸的验收单
      due_date: "2025-12-01"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  - call: todo_create_task
    with:
      title: ACT-47142：琢哲商贸的比价表
      due_date: "2025-12-10"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  - call: todo_create_task
    with:
      title: ACT-27854：琢哲商贸的推荐信
      due_date: "2025-12-04"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  - call: todo_create_task
    with:
      title: ACT-37039：琢哲商贸的时间表草案
      due_date: "2025-12-01"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  - call: todo_create_task
    with:
      title: ACT-96288：琢哲商贸的通讯录
      due_date: "2025-12-15"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  - call: todo_create_task
    with:
      title: ACT-94315：琢哲商贸的经验总结
      due_date: "2025-12-02"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  - call: todo_create_task
    with:
      title: ACT-18019：琢哲商贸的术语表
      due_date: "2025-12-09"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  - call: todo_create_task
    with:
      title: ACT-38632：琢哲商贸的交接清单
      due_date: "2025-11-26"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  - call: todo_create_task
    with:
      title: ACT-58033：琢哲商贸的平面草图
      due_date: "2025-12-11"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
  - call: todo_create_task
    with:
      title: ACT-83771：琢哲商贸的风险清单
      due_date: "2025-11-27"
    derived_from: [note_05444213, note_05617843, NPAG-05790218, note_05946432, evt_05444215, sent_06163934, FSMSG-05688696,
      todo_06058329, WMSG-05643157, FSMSG-06040527, FSMSG-06067703, FSMSG-05548627, WMSG-05825206, sent_06302531, WMSG-05671744,
      WMSG-05860110, DECK-06092836, todo_06274475, evt_06153223, note_06093659, MTG-06118754, MSG-06345983]
world:
  base: "../../worlds/jiaqi-ecommerce-lead/world.yaml"
  now: "2025-11-19T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_05444213
        duration_seconds: 52
        time: "2025-08-06T09:02:19+08:00"
      - service: calendar
        action: create_event
        reference: evt_05444215
        duration_seconds: 29
        time: "2025-08-06T09:02:19+08:00"
      - service: notes
        action: save_note
        reference: note_05617843
        duration_seconds: 21
        time: "2025-08-26T11:19:52+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05643157
        duration_seconds: 24
        time: "2025-08-29T09:42:14+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05671744
        duration_seconds: 38
        time: "2025-09-01T17:23:00+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05790218
        duration_seconds: 15
        time: "2025-09-15T10:09:43+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05825206
        duration_seconds: 67
        time: "2025-09-19T11:49:56+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05860110
        duration_seconds: 9
        time: "2025-09-23T12:23:31+08:00"
      - service: notes
        action: save_note
        reference: note_05946432
        duration_seconds: 44
        time: "2025-10-03T12:05:20+08:00"
      - service: todo
        action: create_task
        reference: todo_06058329
        duration_seconds: 108
        time: "2025-10-16T10:54:12+08:00"
      - service: slide
        action: create_deck
        reference: DECK-06092836
        duration_seconds: 14
        time: "2025-10-20T10:45:13+08:00"
      - service: notes
        action: save_note
        reference: note_06093659
        duration_seconds: 14
        time: "2025-10-20T13:03:12+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06118754
        duration_seconds: 608
        time: "2025-10-23T10:45:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_06153223
        duration_seconds: 40
        time: "2025-10-27T10:29:58+08:00"
      - service: workmail
        action: send_message
        reference: sent_06163934
        duration_seconds: 31
        time: "2025-10-28T16:14:57+08:00"
      - service: todo
        action: complete_task
        reference: todo_06274475
        duration_seconds: 28
        time: "2025-11-10T11:18:44+08:00"
      - service: todo
        action: create_task
        reference: todo_06274475
        duration_seconds: 59
        time: "2025-11-10T11:18:44+08:00"
      - service: workmail
        action: send_message
        reference: sent_06302531
        duration_seconds: 28
        time: "2025-11-13T17:14:26+08:00"
    calendar:
      events:
      - event_id: evt_05444215
        title: 琢哲商贸评审会
        start_time: "2025-12-04T16:00:00+08:00"
        end_time: "2025-12-04T17:00:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, caoruolin@zhuozhe.example]
        description: 地点在西车库。
        created_at: "2025-08-06T09:02:19+08:00"
      - event_id: evt_06153223
        title: 和黄晓燕的沟通
        start_time: "2025-10-27T10:00:00+08:00"
        end_time: "2025-10-27T10:15:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, huangxiaoyan@shiyujiaju.example]
        description: 关于库龄结构有点分歧：黄晓燕想先看清全貌，我想先看数据。我问库龄结构上最需要什么，黄晓燕说是少被打断。定了，太平街那份东西换欧阳嘉祺来写，哪天交还照原来的。黄晓燕跟一家规模更大的单位聊过库龄结构，对方头疼的事跟我们一样。
        created_at: "2025-10-27T10:29:58+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-05548627
        group_id: FSGRP-04772004
        sender: 黄晓燕
        text: 跟你确认下，给曹若琳的情况说明转给冯佳怡做，你不用管了。
        timestamp: "2025-08-18T11:04:35+08:00"
      - message_id: FSMSG-05688696
        group_id: FSGRP-04772004
        sender: 黄晓燕
        text: 按说好的，给曹若琳的比价表转给邱正豪做，你不用管了。
        timestamp: "2025-09-03T16:08:58+08:00"
      - message_id: FSMSG-06040527
        group_id: FSGRP-03494734
        sender: 徐冬梅
        text: 曹若琳来电话，通讯录可以比上封邮件说的再晚一周。
        timestamp: "2025-10-14T09:27:25+08:00"
      - message_id: FSMSG-06067703
        group_id: FSGRP-04772004
        sender: 黄晓燕
        text: 冯佳怡抽不开身，给曹若琳的经验总结归你了，期限不变。
        timestamp: "2025-10-17T12:57:15+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-05790218
        title: 琢哲商贸例会纪要（9月15日）
        blocks:
        - {type: paragraph, text: 和曹若琳讨论了工厂交期。行动项：}
        - {type: paragraph, text: ACT-27854：欧阳嘉祺负责准备推荐信，琢哲商贸评审会往前推整一周的那天前完成。}
        - {type: paragraph, text: ACT-94315：冯佳怡负责提交经验总结，12月2日（周二）前完成。}
        - {type: paragraph, text: ACT-58033：欧阳嘉祺负责整理平面草图（供对方供应商电影夜使用），12月9日（周二）前完成。}
        - {type: paragraph, text: ACT-45925：钟树森负责整理费用明细并抄送沈晓璐，11月25日（周二）前完成。}
        last_updated: "2025-09-15T10:09:43+08:00"
        created_at: "2025-09-15T10:09:43+08:00"
    gmail:
      messages:
      - message_id: MSG-06345983
        from: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@youxiang.example>
        subject: 和黄晓燕的沟通
        body: 黄晓燕想知道销售周报有没有给组外的人看过，没人说得准。黄晓燕聊到前几年的情况，当时也是到最后才理顺。钟树森这周调去别的组，其手上还没交给客户的活儿都归欧阳嘉祺，日期照旧。黄晓燕也听别人说起：广告越投越贵。我倒觉得还好。黄晓燕跟同行聊过差评处理，对方花一年上的系统现在已经不用了。聊到最后，在差评处理上分歧没有原先想的大。
        labels: [INBOX]
        is_read: true
        date: "2025-11-18T17:56:53+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-06118754
        topic: 和徐冬梅的沟通
        agenda: ""
        host: jiaqi@shiyujiaju.example
        start_time: "2025-10-23T10:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/638356402
        status: ended
        participants:
        - {email: jiaqi@shiyujiaju.example, role: host, status: accepted}
        - {email: xudongmei@shiyujiaju.example, role: attendee, status: accepted}
        created_at: "2025-10-23T10:45:00+08:00"
        updated_at: "2025-10-23T11:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-06118754-1
          url: https://meet.example/recordings/REC-MTG-06118754-1
          created_at: "2025-10-23T11:00:00+08:00"
          duration_minutes: 9
          summary: 徐冬梅觉得，一谈到说明书翻译，总是绕回同样几个问题。关于说明书翻译争了几句：徐冬梅觉得越简单越好，我想先看数据。西车库被订重了，只好挪到12月11日（周四）再去那儿碰面。各方都点了头，只是日历上仍是老日子。理了理关键词表是怎么做出来的：徐冬梅出初稿，蔡书恒核对，前后要两三天。聊到最后，在说明书翻译上问题还是比答案多，徐冬梅也是这个感觉。
    notes:
      notes:
      - note_id: note_05444213
        title: 琢哲商贸例会纪要（8月6日）
        participants: [欧阳嘉祺, 曹若琳, 邱正豪, 冯佳怡]
        content: |-
          和曹若琳讨论了库龄结构。行动项：
          ACT-46586：欧阳嘉祺负责整理验收单，12月1日（周一）前完成。
          ACT-83771：欧阳嘉祺负责提交风险清单，11月27日（周四）前完成。
          ACT-62241：欧阳嘉祺负责提交情况说明（对方员工颁奖礼要用），12月3日（周三）前完成。
          ACT-85002：欧阳嘉祺负责整理培训提纲，同时抄送顾瑞霖，12月2日（周二）前完成。
        created_at: "2025-08-06T09:02:19+08:00"
      - note_id: note_05617843
        title: 琢哲商贸沟通会纪要（8月26日）
        participants: [欧阳嘉祺, 曹若琳, 邱正豪, 冯佳怡]
        content: |-
          和曹若琳过了一遍汇率波动。行动项：
          ACT-47142：欧阳嘉祺负责提交比价表（对方光明路网点的），12月5日（周五）前完成。
          ACT-96288：欧阳嘉祺负责整理通讯录，12月1日（周一）前完成。
          ACT-38632：钟树森负责准备交接清单，11月26日（周三）前完成。
          ACT-66588：欧阳嘉祺负责准备使用数据，12月4日（周四）前完成。
        created_at: "2025-08-26T11:19:52+08:00"
      - note_id: note_05946432
        title: 琢哲商贸例会纪要（10月3日）
        participants: [欧阳嘉祺, 曹若琳, 邱正豪, 冯佳怡]
        content: |-
          和曹若琳讨论了产品认证。行动项：
          ACT-37039：欧阳嘉祺负责提交时间表草案（供对方志愿者合影使用），11月24日（周一）前完成。
          ACT-18019：邱正豪负责准备术语表（针对太平街分部），12月9日（周二）前完成。
          ACT-63955：欧阳嘉祺负责准备照片精选并抄送顾锦程，11月24日（周一）前完成。
        created_at: "2025-10-03T12:05:20+08:00"
      - note_id: note_06093659
        title: 和韩润泽通话
        participants: [欧阳嘉祺, 韩润泽]
        content: 韩润泽提起两年前的情况，当时先试了一小块，省了很多争论。把说明书翻译方面想请教外人的地方列了一遍，一共十一条，一半是重复的。今天把我写的那份当面送过去了，也给顾瑞霖留了一套。对方收下当定稿，这事结了。韩润泽前几天和蔡书恒交流过说明书翻译，又多出两个疑问。韩润泽提到，说明书翻译的问题其实没有感觉上那么多，不过没人统计过。总的来看，在说明书翻译上问题还是比答案多，客服知识库先照常推进。
        created_at: "2025-10-20T13:03:12+08:00"
    slide:
      decks:
      - deck_id: DECK-06092836
        name: "10月20日站会"
        owner: 欧阳嘉祺
        last_modified: "2025-10-20T10:45:13+08:00"
        created_at: "2025-10-20T10:45:13+08:00"
      slides:
      - slide_id: SLD-06092832
        deck_id: DECK-06092836
        position: 1
        title: 和苏彦辰的沟通
        layout: title_and_content
        notes: 苏彦辰对着笔记讲了一下主图拍摄的最新变化，总体没什么意外。苏彦辰聊到去年的情况，当时在主图拍摄上想得太多，交接反而没顾上。钟树森已经把费用明细做完交出去了，对方挺满意。苏彦辰上周临时帮方月华对平台账单，说是长了见识。理了理拍摄脚本是怎么做出来的：苏彦辰出初稿，方月华核对，最慢的是等各方回话。
        elements:
        - {type: bullet, content: 主要情况}
    todo:
      tasks:
      - task_id: todo_06058329
        title: 把风险清单给曹若琳
        description: ""
        due_date: "2025-11-27"
        status: pending
        priority: low
        created_at: "2025-10-16T10:54:12+08:00"
      - task_id: todo_06274475
        title: 和徐冬梅聊了几句
        description: 徐冬梅前阵子重新看了头程运费的历史记录，发现同一份清单有三个版本。徐冬梅认为运费比价表的前半部分不太好懂，其余部分读着还顺。志愿者合影往后推了，那头让我为它备的稿子改在12月1日（周一）交，我说行。徐冬梅提起前年的情况，当时也是到最后才理顺。把头程运费方面只是推测的地方列了一遍，一共十一条，一半是重复的。理了理运费比价表是怎么做出来的：徐冬梅收集情况，邹润泽核对，前后要差不多一周。
        due_date: "2025-11-10"
        status: completed
        priority: low
        created_at: "2025-11-10T11:18:44+08:00"
    workmail:
      messages:
      - message_id: WMSG-05643157
        from: 曹若琳 <caoruolin@zhuozhe.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 会后补充
        body: |-
          欧阳嘉祺您好，

          通讯录可以晚些，截止日期改为12月8日（周一）。

          感谢支持
          曹若琳（琢哲商贸）
        labels: [INBOX]
        is_read: true
        date: "2025-08-29T09:39:14+08:00"
      - message_id: WMSG-05671744
        from: 曹若琳 <caoruolin@zhuozhe.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 有个变化
        body: |-
          欧阳嘉祺您好，

          使用数据我们不需要了，不用再做。

          感谢支持
          曹若琳（琢哲商贸）
        labels: [INBOX]
        is_read: true
        date: "2025-09-01T17:04:00+08:00"
      - message_id: WMSG-05825206
        from: 曹若琳 <caoruolin@zhuozhe.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 会后补充
        body: |-
          欧阳嘉祺您好，

          平面草图不着急，截止日期改为12月11日（周四）。

          感谢支持
          曹若琳（琢哲商贸）
        labels: [INBOX]
        is_read: true
        date: "2025-09-19T11:20:56+08:00"
      - message_id: WMSG-05860110
        from: 邱正豪 <qiuzhenghao@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 不好意思
        body: |-
          欧阳嘉祺：

          从你那儿接过来的比价表我得交还给你，黄晓燕已经同意了，现在的期限是12月10日（周三）。

          有问题随时联系。

          辛苦了
          邱正豪
        labels: [INBOX]
        is_read: true
        date: "2025-09-23T12:17:31+08:00"
      sent:
      - message_id: sent_06163934
        to: 曹若琳 <caoruolin@zhuozhe.example>
        subject: 验收单
        body: |-
          曹若琳您好，

          验收单先发个初稿给您看看，正式版按约定时间给。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-10-28T16:14:57+08:00"
      - message_id: sent_06302531
        to: 曹若琳 <caoruolin@zhuozhe.example>
        subject: 照片精选
        body: |-
          曹若琳您好，

          愿近来一切都好。

          答应您的照片精选已经做完，见附件。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-11-13T17:14:26+08:00"
