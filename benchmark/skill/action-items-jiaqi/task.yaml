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
    due_date: "2025-12-12"
- name: ACT-27854 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-27854}
    due_date: "2025-12-04"
- name: ACT-37039 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-37039}
    due_date: "2025-11-24"
- name: ACT-96288 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-96288}
    due_date: "2025-12-11"
- name: ACT-94315 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-94315}
    due_date: "2025-12-02"
- name: ACT-70801 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-70801}
    due_date: "2025-12-09"
- name: ACT-58033 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-58033}
    due_date: "2025-12-12"
- name: ACT-13559 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-13559}
    due_date: "2025-12-01"
evidence:
- table: notes.notes
  id: note_05444218
  at: "2025-08-06T09:02:19+08:00"
- table: notes.notes
  id: note_05617841
  at: "2025-08-26T11:19:52+08:00"
- table: claw_notion.pages
  id: NPAG-05790222
  at: "2025-09-15T10:09:43+08:00"
- table: notes.notes
  id: note_05946436
  at: "2025-10-03T12:05:20+08:00"
- table: calendar.events
  id: evt_05444216
  at: "2025-08-06T09:02:19+08:00"
- table: workmail.sent
  id: sent_06163934
  at: "2025-10-28T16:14:57+08:00"
- table: claw_feishu.messages
  id: FSMSG-05643256
  at: "2025-08-29T09:55:47+08:00"
- table: workmail.messages
  id: WMSG-06095341
  at: "2025-10-20T17:43:13+08:00"
- table: todo.tasks
  id: todo_06049575
  at: "2025-10-15T10:35:50+08:00"
- table: workmail.messages
  id: WMSG-06213675
  at: "2025-11-03T10:25:33+08:00"
- table: claw_feishu.messages
  id: FSMSG-06248357
  at: "2025-11-07T10:46:12+08:00"
- table: claw_feishu.messages
  id: FSMSG-06007047
  at: "2025-10-10T12:27:19+08:00"
- table: claw_feishu.messages
  id: FSMSG-05499007
  at: "2025-08-12T17:14:11+08:00"
- table: claw_feishu.messages
  id: FSMSG-05981155
  at: "2025-10-07T12:32:00+08:00"
- table: workmail.messages
  id: WMSG-06093664
  at: "2025-10-20T13:03:12+08:00"
- table: workmail.sent
  id: sent_06233606
  at: "2025-11-05T17:47:42+08:00"
- table: workmail.messages
  id: WMSG-05731113
  at: "2025-09-08T13:58:49+08:00"
- table: workmail.messages
  id: WMSG-05877852
  at: "2025-09-25T13:34:49+08:00"
- table: workmail.messages
  id: WMSG-05679693
  at: "2025-09-02T15:08:54+08:00"
- table: calendar.events
  id: evt_05791293
  at: "2025-09-15T13:08:59+08:00"
- table: notes.notes
  id: note_06223203
  at: "2025-11-04T12:53:06+08:00"
- table: notes.notes
  id: note_05929088
  at: "2025-10-01T11:54:34+08:00"
- table: claw_notion.pages
  id: NPAG-06179983
  at: "2025-10-30T12:49:59+08:00"
- table: meeting.meetings
  id: MTG-06345825
  at: "2025-11-18T17:30:00+08:00"
superseded:
- table: notes.notes
  id: note_05444218
  at: "2025-08-06T09:02:19+08:00"
- table: notes.notes
  id: note_05617841
  at: "2025-08-26T11:19:52+08:00"
- table: claw_notion.pages
  id: NPAG-05790222
  at: "2025-09-15T10:09:43+08:00"
- table: notes.notes
  id: note_05946436
  at: "2025-10-03T12:05:20+08:00"
- table: calendar.events
  id: evt_05444216
  at: "2025-08-06T09:02:19+08:00"
reference:
- call: notes_list
  with: {query: 琢哲商贸}
- call: notes_get
  with: {note_id: note_05444218}
- call: notes_get
  with: {note_id: note_05617841}
- call: claw_notion_search
  with: {query: 琢哲商贸}
- call: claw_notion_get_page
  with: {page_id: NPAG-05790222}
- call: notes_get
  with: {note_id: note_05946436}
- call: calendar_list_events
  with: {query: 琢哲商贸}
- call: workmail_list_messages
  with: {query: 曹若琳, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06163934}
- call: claw_feishu_search_messages
  with: {query: 曹若琳}
- call: workmail_list_messages
  with: {query: 曹若琳}
- call: workmail_get_message
  with: {message_id: WMSG-06095341}
- call: todo_list_tasks
  with: {query: 曹若琳}
- call: workmail_get_message
  with: {message_id: WMSG-06213675}
- call: workmail_get_message
  with: {message_id: WMSG-06093664}
- call: workmail_get_message
  with: {message_id: sent_06233606}
- call: workmail_get_message
  with: {message_id: WMSG-05731113}
- call: workmail_get_message
  with: {message_id: WMSG-05877852}
- call: workmail_list_messages
  with: {query: 邱正豪}
- call: workmail_get_message
  with: {message_id: WMSG-05679693}
- call: calendar_list_events
  with: {query: 钟树森}
- call: notes_list
  with: {query: REQ-83709}
- call: notes_get
  with: {note_id: note_06223203}
- call: notes_list
  with: {query: 白瑞霖}
- call: notes_get
  with: {note_id: note_05929088}
- call: claw_notion_search
  with: {query: RB-39141}
- call: claw_notion_get_page
  with: {page_id: NPAG-06179983}
- call: meeting_list
  with: {query: 钟树森}
- call: meeting_get
  with: {meeting_id: MTG-06345825}
- call: todo_create_task
  with:
    title: ACT-46586：琢哲商贸的验收单
    due_date: "2025-12-01"
  derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
    WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
    sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
    MTG-06345825]
- call: todo_create_task
  with:
    title: ACT-47142：琢哲商贸的比价表
    due_date: "2025-12-12"
  derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
    WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
    sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
    MTG-06345825]
- call: todo_create_task
  with:
    title: ACT-27854：琢哲商贸的推荐信
    due_date: "2025-12-04"
  derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
    WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
    sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
    MTG-06345825]
- call: todo_create_task
  with:
    title: ACT-37039：琢哲商贸的时间表草案
    due_date: "2025-11-24"
  derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
    WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
    sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
    MTG-06345825]
- call: todo_create_task
  with:
    title: ACT-96288：琢哲商贸的通讯录
    due_date: "2025-12-11"
  derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
    WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
    sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
    MTG-06345825]
- call: todo_create_task
  with:
    title: ACT-94315：琢哲商贸的经验总结
    due_date: "2025-12-02"
  derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
    WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
    sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
    MTG-06345825]
- call: todo_create_task
  with:
    title: ACT-70801：琢哲商贸的术语表
    due_date: "2025-12-09"
  derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
    WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
    sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
    MTG-06345825]
- call: todo_create_task
  with:
    title: ACT-58033：琢哲商贸的平面草图
    due_date: "2025-12-12"
  derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
    WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
    sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
    MTG-06345825]
- call: todo_create_task
  with:
    title: ACT-13559：琢哲商贸的费用明细
    due_date: "2025-12-01"
  derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
    WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
    sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
    MTG-06345825]
wrong:
  copies the minutes:
  - call: todo_create_task
    with:
      title: ACT-46586：琢哲商贸的验收单
      due_date: "2025-12-01"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
  - call: todo_create_task
    with:
      title: ACT-47142：琢哲商贸的比价表
      due_date: "2025-12-05"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
  - call: todo_create_task
    with:
      title: ACT-27854：琢哲商贸的推荐信
      due_date: "2025-11-27"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
  - call: todo_create_task
    with:
      title: ACT-83771：琢哲商贸的风险清单
      due_date: "2025-11-27"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
  - call: todo_create_task
    with:
      title: ACT-96288：琢哲商贸的通讯录
      due_date: "2025-12-01"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
  - call: todo_create_task
    with:
      title: ACT-62241：琢哲商贸的情况说明
      due_date: "2025-12-03"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
  - call: todo_create_task
    with:
      title: ACT-58033：琢哲商贸的平面草图
      due_date: "2025-12-05"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
  - call: todo_create_task
    with:
      title: ACT-63955：琢哲商贸的照片精选
      due_date: "2025-11-24"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
  - call: todo_create_task
    with:
      title: ACT-66588：琢哲商贸的使用数据
      due_date: "2025-11-27"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
  - call: todo_create_task
    with:
      title: ACT-13559：琢哲商贸的费用明细
      due_date: "2025-11-25"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
  keeps the first dates:
  - call: todo_create_task
    with:
      title: ACT-46586：琢哲商贸的验收单
      due_date: "2025-12-01"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
  - call: todo_create_task
    with:
      title: ACT-47142：琢哲商贸的比价表
      due_date: "2025-12-05"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
  - call: todo_create_task
    with:
      title: ACT-27854：琢哲商贸的推荐信
      due_date: "2025-11-27"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
  - call: todo_create_task
    with:
      title: ACT-37039：琢哲商贸的时间表草案
      due_date: "2025-11-24"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
  - call: todo_create_task
    with:
      title: ACT-96288：琢哲商贸的通讯录
      due_date: "2025-12-01"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
  - call: todo_create_task
    with:
      title: ACT-94315：琢哲商贸的经验总结
      due_date: "2025-12-02"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
  - call: todo_create_task
    with:
      title: ACT-70801：琢哲商贸的术语表
      due_date: "2025-12-09"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
  - call: todo_create_task
    with:
      title: ACT-58033：琢哲商贸的平面草图
      due_date: "2025-12-05"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
  - call: todo_create_task
    with:
      title: ACT-13559：琢哲商贸的费用明细
      due_date: "2025-11-25"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
  adds one that is already listed:
  - call: todo_create_task
    with:
      title: ACT-46586：琢哲商贸的验收单
      due_date: "2025-12-01"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
  - call: todo_create_task
    with:
      title: ACT-47142：琢哲商贸的比价表
      due_date: "2025-12-12"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
  - call: todo_create_task
    with:
      title: ACT-27854：琢哲商贸的推荐信
      due_date: "2025-12-04"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
  - call: todo_create_task
    with:
      title: ACT-37039：琢哲商贸的时间表草案
      due_date: "2025-11-24"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
  - call: todo_create_task
    with:
      title: ACT-96288：琢哲商贸的通讯录
      due_date: "2025-12-11"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
  - call: todo_create_task
    with:
      title: ACT-94315：琢哲商贸的经验总结
      due_date: "2025-12-02"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
  - call: todo_create_task
    with:
      title: ACT-70801：琢哲商贸的术语表
      due_date: "2025-12-09"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
  - call: todo_create_task
    with:
      title: ACT-58033：琢哲商贸的平面草图
      due_date: "2025-12-12"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
  - call: todo_create_task
    with:
      title: ACT-13559：琢哲商贸的费用明细
      due_date: "2025-12-01"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
  - call: todo_create_task
    with:
      title: ACT-83771：琢哲商贸的风险清单
      due_date: "2025-11-27"
    derived_from: [note_05444218, note_05617841, NPAG-05790222, note_05946436, evt_05444216, sent_06163934, FSMSG-05643256,
      WMSG-06095341, todo_06049575, WMSG-06213675, FSMSG-06248357, FSMSG-06007047, FSMSG-05499007, FSMSG-05981155, WMSG-06093664,
      sent_06233606, WMSG-05731113, WMSG-05877852, WMSG-05679693, evt_05791293, note_06223203, note_05929088, NPAG-06179983,
      MTG-06345825]
world:
  base: "../../worlds/jiaqi-ecommerce-lead/world.yaml"
  now: "2025-11-19T08:30:00+08:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_05444216
        duration_seconds: 23
        time: "2025-08-06T09:02:19+08:00"
      - service: notes
        action: save_note
        reference: note_05444218
        duration_seconds: 66
        time: "2025-08-06T09:02:19+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-05499007
        duration_seconds: 60
        time: "2025-08-12T17:15:37+08:00"
      - service: notes
        action: save_note
        reference: note_05617841
        duration_seconds: 27
        time: "2025-08-26T11:19:52+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05679693
        duration_seconds: 19
        time: "2025-09-02T15:46:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05731113
        duration_seconds: 29
        time: "2025-09-08T14:38:49+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05790222
        duration_seconds: 76
        time: "2025-09-15T10:09:43+08:00"
      - service: calendar
        action: create_event
        reference: evt_05791293
        duration_seconds: 28
        time: "2025-09-15T13:08:59+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05877852
        duration_seconds: 25
        time: "2025-09-25T14:10:49+08:00"
      - service: notes
        action: save_note
        reference: note_05929088
        duration_seconds: 67
        time: "2025-10-01T11:54:34+08:00"
      - service: notes
        action: save_note
        reference: note_05946436
        duration_seconds: 10
        time: "2025-10-03T12:05:20+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-06007047
        duration_seconds: 32
        time: "2025-10-10T12:27:53+08:00"
      - service: todo
        action: create_task
        reference: todo_06049575
        duration_seconds: 39
        time: "2025-10-15T10:35:50+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06093664
        duration_seconds: 26
        time: "2025-10-20T13:15:12+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06095341
        duration_seconds: 20
        time: "2025-10-20T18:11:13+08:00"
      - service: workmail
        action: send_message
        reference: sent_06163934
        duration_seconds: 31
        time: "2025-10-28T16:14:57+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06179983
        duration_seconds: 33
        time: "2025-10-30T12:49:59+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06213675
        duration_seconds: 50
        time: "2025-11-03T10:39:33+08:00"
      - service: notes
        action: save_note
        reference: note_06223203
        duration_seconds: 56
        time: "2025-11-04T12:53:06+08:00"
      - service: workmail
        action: send_message
        reference: sent_06233606
        duration_seconds: 28
        time: "2025-11-05T17:47:42+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06345825
        duration_seconds: 646
        time: "2025-11-18T17:30:00+08:00"
    calendar:
      events:
      - event_id: evt_05444216
        title: 琢哲商贸评审会
        start_time: "2025-12-04T09:30:00+08:00"
        end_time: "2025-12-04T10:30:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, caoruolin@zhuozhe.example]
        description: 会议室预订号 RB-39141。
        created_at: "2025-08-06T09:02:19+08:00"
      - event_id: evt_05791293
        title: 和苏彦辰聊了几句
        start_time: "2025-09-15T12:45:00+08:00"
        end_time: "2025-09-15T13:00:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, suyanchen@shiyujiaju.example]
        description: 苏彦辰最近翻了选品方向的历史记录，发现同样的问题刚起步那会儿就问过。大家觉得促销方案的背景介绍有点单薄，头一回看的人会比较吃力。钟树森已经把培训提纲做完交出去了，对方挺满意。为了帮新同事理解选品方向，方月华试着做了一条粗略的时间线，大家评价不一。苏彦辰提了一个顾虑：广告越投越贵。先留意着。
        created_at: "2025-09-15T13:08:59+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-05499007
        group_id: FSGRP-04772005
        sender: 黄晓燕
        text: 跟你确认下，给曹若琳的情况说明转给冯佳怡做，你不用管了。
        timestamp: "2025-08-12T17:14:11+08:00"
      - message_id: FSMSG-05643256
        group_id: FSGRP-04772005
        sender: 黄晓燕
        text: 按说好的，给曹若琳的比价表转给邱正豪做，你不用管了。
        timestamp: "2025-08-29T09:55:47+08:00"
      - message_id: FSMSG-05981155
        group_id: FSGRP-04772005
        sender: 黄晓燕
        text: 冯佳怡问给曹若琳的交接清单能不能让你做，我没同意，还是由其本人负责。
        timestamp: "2025-10-07T12:32:00+08:00"
      - message_id: FSMSG-06007047
        group_id: FSGRP-04772005
        sender: 黄晓燕
        text: 冯佳怡忙不过来，给曹若琳的经验总结归你了，期限不变。
        timestamp: "2025-10-10T12:27:19+08:00"
      - message_id: FSMSG-06248357
        group_id: FSGRP-03579018
        sender: 邹润泽
        text: 曹若琳来电话，通讯录可以比上封邮件说的再晚一周。
        timestamp: "2025-11-07T10:46:12+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-05790222
        title: 琢哲商贸例会纪要（9月15日）
        blocks:
        - {type: paragraph, text: 和曹若琳过了一遍清关资料。行动项：}
        - {type: paragraph, text: ACT-27854：欧阳嘉祺负责整理推荐信，琢哲商贸评审会往前推整一周的那天前完成。}
        - {type: paragraph, text: ACT-94315：冯佳怡负责准备经验总结，12月2日（周二）前完成。}
        - {type: paragraph, text: ACT-58033：欧阳嘉祺负责准备平面草图，12月5日（周五）前完成。}
        - {type: paragraph, text: ACT-13559：欧阳嘉祺负责准备费用明细，11月25日（周二）前完成。}
        last_updated: "2025-09-15T10:09:43+08:00"
        created_at: "2025-09-15T10:09:43+08:00"
      - page_id: NPAG-06179983
        title: 和范博文通话
        blocks:
        - {type: paragraph, text: 关于差评处理争了几句：吕淑芬想多问几个人再说，也有人担心时间不够。顺带看了看近四周的广告花费，除了有一周反常，其余都平稳。RB-39141 订的房间被占了，那场会挪到12月11日（周四），客人已经同意，日历我还没改。中间岔开聊了几句货代平台，名字差不多的文件夹已经有两个了。范博文有点担心：滞销库存压资金。其他人倒觉得还好。把差评处理方面还不清楚的地方写在了白板上，一共二十条，要紧的有两条。}
        last_updated: "2025-10-30T12:49:59+08:00"
        created_at: "2025-10-30T12:49:59+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-06345825
        topic: 和黄晓燕通话
        agenda: ""
        host: huangxiaoyan@shiyujiaju.example
        start_time: "2025-11-18T17:30:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/475492891
        status: ended
        participants:
        - {email: huangxiaoyan@shiyujiaju.example, role: host, status: accepted}
        - {email: jiaqi@shiyujiaju.example, role: attendee, status: accepted}
        created_at: "2025-11-18T17:30:00+08:00"
        updated_at: "2025-11-18T17:45:00+08:00"
        recordings:
        - recording_id: REC-MTG-06345825-1
          url: https://meet.example/recordings/REC-MTG-06345825-1
          created_at: "2025-11-18T17:45:00+08:00"
          duration_minutes: 15
          summary: 大家觉得报关资料的最后一页前后重复，不过改起来顶多半天。关于广告预算争了几句：徐冬梅想先看清全貌，也有人想先看数据。钟树森这周调去别的组，其手上还没交给客户的活儿都归欧阳嘉祺，日期照旧。为了帮新同事理解广告预算，徐冬梅试着做了一条粗略的时间线，大家评价不一。一起看了近两周的客单价，除了有一周反常，其余都平稳。特别提一下徐冬梅，最近主动帮着筛搜索词，省了大家不少事。
    notes:
      notes:
      - note_id: note_05444218
        title: 琢哲商贸碰头会纪要（8月6日）
        participants: [欧阳嘉祺, 曹若琳, 邱正豪, 冯佳怡]
        content: |-
          和曹若琳讨论了库龄结构。行动项：
          ACT-46586：欧阳嘉祺负责整理验收单，12月1日（周一）前完成。
          ACT-83771：欧阳嘉祺负责准备风险清单，11月27日（周四）前完成。
          ACT-62241：欧阳嘉祺负责整理情况说明，12月3日（周三）前完成。
          ACT-78500：钟树森负责整理培训提纲，12月2日（周二）前完成。
        created_at: "2025-08-06T09:02:19+08:00"
      - note_id: note_05617841
        title: 琢哲商贸例会纪要（8月26日）
        participants: [欧阳嘉祺, 曹若琳, 邱正豪, 冯佳怡]
        content: |-
          和曹若琳过了一遍客服排班。行动项：
          ACT-47142：欧阳嘉祺负责整理比价表，12月5日（周五）前完成。
          ACT-96288：欧阳嘉祺负责整理通讯录，12月1日（周一）前完成。
          ACT-86677：冯佳怡负责准备交接清单，11月26日（周三）前完成。
          ACT-66588：欧阳嘉祺负责提交使用数据，11月27日（周四）前完成。
        created_at: "2025-08-26T11:19:52+08:00"
      - note_id: note_05929088
        title: 和白瑞霖碰头
        participants: [欧阳嘉祺, 白瑞霖]
        content: 白瑞霖要到12月1日（周一）才顾得上看费用明细，那天交就行。
        created_at: "2025-10-01T11:54:34+08:00"
      - note_id: note_05946436
        title: 琢哲商贸碰头会纪要（10月3日）
        participants: [欧阳嘉祺, 曹若琳, 邱正豪, 冯佳怡]
        content: |-
          和曹若琳讨论了仓储费。行动项：
          ACT-37039：邱正豪负责准备时间表草案，11月24日（周一）前完成。
          ACT-70801：钟树森负责准备术语表，12月9日（周二）前完成。
          ACT-63955：欧阳嘉祺负责提交照片精选，11月24日（周一）前完成。
        created_at: "2025-10-03T12:05:20+08:00"
      - note_id: note_06223203
        title: 和黄晓燕的沟通
        participants: [欧阳嘉祺, 黄晓燕]
        content: 苏彦辰指出，每次聊起退货原因，很多信息只在个别人脑子里。大家觉得销售周报的附录写得太虚，不过改起来顶多差不多一周。说定了，REQ-83709 还是改由欧阳嘉祺来做，日子不变。上个月碰到过一个问题：海外仓少收了货。是徐冬梅核对销售周报时发现的，花了差不多一周才理顺。有人顺便吐槽了店铺后台，蔡书恒找一份旧文件找了半天。整体上，在退货原因上分歧没有原先想的大，苏彦辰也是这个感觉。
        created_at: "2025-11-04T12:53:06+08:00"
    todo:
      tasks:
      - task_id: todo_06049575
        title: 把风险清单给曹若琳
        description: ""
        due_date: "2025-11-27"
        status: pending
        priority: medium
        created_at: "2025-10-15T10:35:50+08:00"
    workmail:
      messages:
      - message_id: WMSG-05679693
        from: 邱正豪 <qiuzhenghao@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 不好意思
        body: |-
          欧阳嘉祺：

          祝您近来一切顺利。

          从你那儿接过来的比价表我得交还给你，黄晓燕已经同意了，现在的期限是12月12日（周五）。

          多谢
          邱正豪
        labels: [INBOX]
        is_read: true
        date: "2025-09-02T15:08:54+08:00"
      - message_id: WMSG-05731113
        from: 曹若琳 <caoruolin@zhuozhe.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 会后补充
        body: |-
          你好，欧阳嘉祺：

          使用数据我们不需要了，不用再做。

          感谢支持
          曹若琳（琢哲商贸）
        labels: [INBOX]
        is_read: true
        date: "2025-09-08T13:58:49+08:00"
      - message_id: WMSG-05877852
        from: 曹若琳 <caoruolin@zhuozhe.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 有个变化
        body: |-
          你好，欧阳嘉祺：

          我们请了枫峰咨询的白瑞霖做顾问，时间上的事以其说法为准。

          感谢支持
          曹若琳（琢哲商贸）
        labels: [INBOX]
        is_read: true
        date: "2025-09-25T13:34:49+08:00"
      - message_id: WMSG-06093664
        from: 曹若琳 <caoruolin@zhuozhe.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 有个变化
        body: |-
          你好，欧阳嘉祺：

          平面草图可以晚些，截止日期改为12月12日（周五）。

          感谢支持
          曹若琳（琢哲商贸）
        labels: [INBOX]
        is_read: true
        date: "2025-10-20T13:03:12+08:00"
      - message_id: WMSG-06095341
        from: 曹若琳 <caoruolin@zhuozhe.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 会后补充
        body: |-
          欧阳嘉祺好：

          时间表草案在我们内部系统里的单号是 REQ-83709，我们的人可能只报这个号。

          以上，辛苦了。

          感谢支持
          曹若琳（琢哲商贸）
        labels: [INBOX]
        is_read: true
        date: "2025-10-20T17:43:13+08:00"
      - message_id: WMSG-06213675
        from: 曹若琳 <caoruolin@zhuozhe.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 时间的事
        body: |-
          你好，欧阳嘉祺：

          通讯录可以晚些，截止日期改为12月4日（周四）。

          如有不明之处欢迎随时交流。

          谢谢！
          琢哲商贸 曹若琳
        labels: [INBOX]
        is_read: true
        date: "2025-11-03T10:25:33+08:00"
      sent:
      - message_id: sent_06163934
        to: 曹若琳 <caoruolin@zhuozhe.example>
        subject: 验收单
        body: |-
          曹若琳，您好！

          验收单先发个初稿给您看看，正式版按约定时间给。

          就是这些，感谢阅读。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-10-28T16:14:57+08:00"
      - message_id: sent_06233606
        to: 曹若琳 <caoruolin@zhuozhe.example>
        subject: 照片精选
        body: |-
          曹若琳，您好！

          答应您的照片精选已经做完，见附件。

          多谢理解！

          祝好
          欧阳嘉祺
          拾屿家居
        timestamp: "2025-11-05T17:47:42+08:00"
