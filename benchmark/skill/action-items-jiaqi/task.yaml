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
prompt: 和琢哲商贸开的那几次会，行动项我有点理不清了。凡是现在还该我做、待办里又还没有的，各建一条待办，标题带上编号，截止日期按最新的填。其他的都别动。
limits: {turns: 100, seconds: 1200}
checks:
- name: ACT-79953 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-79953}
    due_date: "2025-11-26"
- name: ACT-28327 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-28327}
    due_date: "2025-11-21"
- name: ACT-53403 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-53403}
    due_date: "2025-12-15"
- name: ACT-85665 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-85665}
    due_date: "2025-12-01"
- name: ACT-90695 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-90695}
    due_date: "2025-12-01"
- name: ACT-17596 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-17596}
    due_date: "2025-12-11"
- name: ACT-43493 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-43493}
    due_date: "2025-12-05"
- name: ACT-86221 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-86221}
    due_date: "2025-11-24"
- name: ACT-41016 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-41016}
    due_date: "2025-12-15"
- name: ACT-24712 is added with its last due date
  created: todo.tasks
  where:
    title: {contains: ACT-24712}
    due_date: "2025-12-04"
evidence:
- table: notes.notes
  id: note_05444216
  at: "2025-08-06T09:02:19+08:00"
- table: notes.notes
  id: note_05617844
  at: "2025-08-26T11:19:52+08:00"
- table: claw_notion.pages
  id: NPAG-05790221
  at: "2025-09-15T10:09:43+08:00"
- table: notes.notes
  id: note_05946433
  at: "2025-10-03T12:05:20+08:00"
- table: calendar.events
  id: evt_05444216
  at: "2025-08-06T09:02:19+08:00"
- table: todo.tasks
  id: todo_05679698
  at: "2025-09-02T15:08:54+08:00"
- table: workmail.sent
  id: sent_05756005
  at: "2025-09-11T11:06:55+08:00"
- table: workmail.messages
  id: WMSG-05756003
  at: "2025-09-11T11:06:55+08:00"
- table: claw_feishu.messages
  id: FSMSG-06308358
  at: "2025-11-14T09:25:36+08:00"
- table: claw_feishu.messages
  id: FSMSG-05920164
  at: "2025-09-30T11:07:18+08:00"
- table: workmail.sent
  id: sent_06000052
  at: "2025-10-09T17:02:08+08:00"
- table: claw_feishu.messages
  id: FSMSG-05792452
  at: "2025-09-15T16:21:43+08:00"
- table: workmail.messages
  id: WMSG-05731114
  at: "2025-09-08T13:58:49+08:00"
- table: claw_feishu.messages
  id: FSMSG-05947840
  at: "2025-10-03T15:59:19+08:00"
- table: workmail.messages
  id: WMSG-06111841
  at: "2025-10-22T15:33:25+08:00"
- table: slide.decks
  id: DECK-05998789
  at: "2025-10-09T13:31:38+08:00"
- table: workmail.messages
  id: WMSG-06110472
  at: "2025-10-22T11:45:04+08:00"
- table: calendar.events
  id: evt_05971546
  at: "2025-10-06T09:51:06+08:00"
- table: slide.decks
  id: DECK-06310587
  at: "2025-11-14T15:37:28+08:00"
- table: kb.articles
  id: kb_06284785
  at: "2025-11-11T15:57:32+08:00"
- table: sheet.workbooks
  id: WB-06127341
  at: "2025-10-24T10:36:08+08:00"
- table: todo.tasks
  id: todo_06128822
  at: "2025-10-24T14:43:44+08:00"
- table: workmail.sent
  id: sent_06223862
  at: "2025-11-04T14:43:38+08:00"
- table: calendar.events
  id: evt_06345984
  at: "2025-11-18T17:56:53+08:00"
superseded:
- table: notes.notes
  id: note_05444216
  at: "2025-08-06T09:02:19+08:00"
- table: notes.notes
  id: note_05617844
  at: "2025-08-26T11:19:52+08:00"
- table: claw_notion.pages
  id: NPAG-05790221
  at: "2025-09-15T10:09:43+08:00"
- table: notes.notes
  id: note_05946433
  at: "2025-10-03T12:05:20+08:00"
- table: calendar.events
  id: evt_05444216
  at: "2025-08-06T09:02:19+08:00"
reference:
- call: notes_list
  with: {query: 琢哲商贸}
- call: notes_get
  with: {note_id: note_05444216}
- call: notes_get
  with: {note_id: note_05617844}
- call: claw_notion_search
  with: {query: 琢哲商贸}
- call: claw_notion_get_page
  with: {page_id: NPAG-05790221}
- call: notes_get
  with: {note_id: note_05946433}
- call: calendar_list_events
  with: {query: 琢哲商贸}
- call: todo_list_tasks
  with: {query: 曹若琳}
- call: workmail_list_messages
  with: {query: 曹若琳, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05756005}
- call: workmail_list_messages
  with: {query: 曹若琳}
- call: workmail_get_message
  with: {message_id: WMSG-05756003}
- call: claw_feishu_search_messages
  with: {query: 曹若琳}
- call: workmail_get_message
  with: {message_id: sent_06000052}
- call: workmail_get_message
  with: {message_id: WMSG-05731114}
- call: workmail_get_message
  with: {message_id: WMSG-06111841}
- call: slide_list_decks
  with: {query: 钟树森}
- call: slide_open
  with: {deck_id: DECK-05998789}
- call: workmail_list_messages
  with: {query: 邱正豪}
- call: workmail_get_message
  with: {message_id: WMSG-06110472}
- call: calendar_list_events
  with: {query: 竹制果盘}
- call: slide_list_decks
  with: {query: 挪威籍调解员}
- call: slide_open
  with: {deck_id: DECK-06310587}
- call: kb_search
  with: {query: 芷衡县}
- call: kb_get_article
  with: {article_id: kb_06284785}
- call: sheet_list_workbooks
  with: {query: 园艺师颁奖礼}
- call: sheet_open
  with: {workbook_id: WB-06127341}
- call: todo_list_tasks
  with: {query: 任锦程}
- call: workmail_list_messages
  with: {query: 草顶洋房, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06223862}
- call: calendar_list_events
  with: {query: 钟树森}
- call: todo_create_task
  with:
    title: ACT-79953：琢哲商贸的推荐信
    due_date: "2025-11-26"
  derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005, WMSG-05756003,
    FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841, DECK-05998789,
    WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
- call: todo_create_task
  with:
    title: ACT-28327：琢哲商贸的风险清单
    due_date: "2025-11-21"
  derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005, WMSG-05756003,
    FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841, DECK-05998789,
    WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
- call: todo_create_task
  with:
    title: ACT-53403：琢哲商贸的通讯录
    due_date: "2025-12-15"
  derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005, WMSG-05756003,
    FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841, DECK-05998789,
    WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
- call: todo_create_task
  with:
    title: ACT-85665：琢哲商贸的经验总结
    due_date: "2025-12-01"
  derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005, WMSG-05756003,
    FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841, DECK-05998789,
    WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
- call: todo_create_task
  with:
    title: ACT-90695：琢哲商贸的情况说明
    due_date: "2025-12-01"
  derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005, WMSG-05756003,
    FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841, DECK-05998789,
    WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
- call: todo_create_task
  with:
    title: ACT-17596：琢哲商贸的交接清单
    due_date: "2025-12-11"
  derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005, WMSG-05756003,
    FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841, DECK-05998789,
    WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
- call: todo_create_task
  with:
    title: ACT-43493：琢哲商贸的平面草图
    due_date: "2025-12-05"
  derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005, WMSG-05756003,
    FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841, DECK-05998789,
    WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
- call: todo_create_task
  with:
    title: ACT-86221：琢哲商贸的照片精选
    due_date: "2025-11-24"
  derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005, WMSG-05756003,
    FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841, DECK-05998789,
    WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
- call: todo_create_task
  with:
    title: ACT-41016：琢哲商贸的培训提纲
    due_date: "2025-12-15"
  derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005, WMSG-05756003,
    FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841, DECK-05998789,
    WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
- call: todo_create_task
  with:
    title: ACT-24712：琢哲商贸的使用数据
    due_date: "2025-12-04"
  derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005, WMSG-05756003,
    FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841, DECK-05998789,
    WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
wrong:
  copies the minutes:
  - call: todo_create_task
    with:
      title: ACT-11953：琢哲商贸的比价表
      due_date: "2025-12-03"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-79953：琢哲商贸的推荐信
      due_date: "2025-11-21"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-87835：琢哲商贸的时间表草案
      due_date: "2025-12-05"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-28327：琢哲商贸的风险清单
      due_date: "2025-11-21"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-53403：琢哲商贸的通讯录
      due_date: "2025-11-28"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-20355：琢哲商贸的术语表
      due_date: "2025-12-09"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-90695：琢哲商贸的情况说明
      due_date: "2025-11-27"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-17596：琢哲商贸的交接清单
      due_date: "2025-12-08"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-41016：琢哲商贸的培训提纲
      due_date: "2025-12-09"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-24712：琢哲商贸的使用数据
      due_date: "2025-11-27"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-40032：琢哲商贸的费用明细
      due_date: "2025-11-28"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-34353：琢哲商贸的座次表
      due_date: "2025-12-09"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-13158：琢哲商贸的满意度问卷
      due_date: "2025-11-26"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  keeps the first dates:
  - call: todo_create_task
    with:
      title: ACT-79953：琢哲商贸的推荐信
      due_date: "2025-11-21"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-28327：琢哲商贸的风险清单
      due_date: "2025-11-21"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-53403：琢哲商贸的通讯录
      due_date: "2025-11-28"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-85665：琢哲商贸的经验总结
      due_date: "2025-12-01"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-90695：琢哲商贸的情况说明
      due_date: "2025-11-27"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-17596：琢哲商贸的交接清单
      due_date: "2025-12-08"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-43493：琢哲商贸的平面草图
      due_date: "2025-12-05"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-86221：琢哲商贸的照片精选
      due_date: "2025-11-24"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-41016：琢哲商贸的培训提纲
      due_date: "2025-12-09"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-24712：琢哲商贸的使用数据
      due_date: "2025-11-27"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  adds one that is already listed:
  - call: todo_create_task
    with:
      title: ACT-79953：琢哲商贸的推荐信
      due_date: "2025-11-26"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-28327：琢哲商贸的风险清单
      due_date: "2025-11-21"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-53403：琢哲商贸的通讯录
      due_date: "2025-12-15"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-85665：琢哲商贸的经验总结
      due_date: "2025-12-01"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-90695：琢哲商贸的情况说明
      due_date: "2025-12-01"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-17596：琢哲商贸的交接清单
      due_date: "2025-12-11"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-43493：琢哲商贸的平面草图
      due_date: "2025-12-05"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-86221：琢哲商贸的照片精选
      due_date: "2025-11-24"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-41016：琢哲商贸的培训提纲
      due_date: "2025-12-15"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-24712：琢哲商贸的使用数据
      due_date: "2025-12-04"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
  - call: todo_create_task
    with:
      title: ACT-11953：琢哲商贸的比价表
      due_date: "2025-12-03"
    derived_from: [note_05444216, note_05617844, NPAG-05790221, note_05946433, evt_05444216, todo_05679698, sent_05756005,
      WMSG-05756003, FSMSG-06308358, FSMSG-05920164, sent_06000052, FSMSG-05792452, WMSG-05731114, FSMSG-05947840, WMSG-06111841,
      DECK-05998789, WMSG-06110472, evt_05971546, DECK-06310587, kb_06284785, WB-06127341, todo_06128822, sent_06223862, evt_06345984]
world:
  base: "../../worlds/jiaqi-ecommerce-lead/world.yaml"
  now: "2025-11-19T08:30:00+08:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_05444216
        duration_seconds: 34
        time: "2025-08-06T09:02:19+08:00"
      - service: notes
        action: save_note
        reference: note_05444216
        duration_seconds: 25
        time: "2025-08-06T09:02:19+08:00"
      - service: notes
        action: save_note
        reference: note_05617844
        duration_seconds: 20
        time: "2025-08-26T11:19:52+08:00"
      - service: todo
        action: create_task
        reference: todo_05679698
        duration_seconds: 24
        time: "2025-09-02T15:08:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05731114
        duration_seconds: 12
        time: "2025-09-08T14:25:49+08:00"
      - service: workmail
        action: send_message
        reference: sent_05756005
        duration_seconds: 32
        time: "2025-09-11T11:06:55+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05756003
        duration_seconds: 30
        time: "2025-09-11T11:13:55+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05790221
        duration_seconds: 13
        time: "2025-09-15T10:09:43+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-05792452
        duration_seconds: 26
        time: "2025-09-15T16:22:52+08:00"
      - service: notes
        action: save_note
        reference: note_05946433
        duration_seconds: 190
        time: "2025-10-03T12:05:20+08:00"
      - service: calendar
        action: create_event
        reference: evt_05971546
        duration_seconds: 19
        time: "2025-10-06T09:51:06+08:00"
      - service: slide
        action: create_deck
        reference: DECK-05998789
        duration_seconds: 15
        time: "2025-10-09T13:31:38+08:00"
      - service: workmail
        action: send_message
        reference: sent_06000052
        duration_seconds: 28
        time: "2025-10-09T17:02:08+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06110472
        duration_seconds: 28
        time: "2025-10-22T12:14:04+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06111841
        duration_seconds: 7
        time: "2025-10-22T16:10:25+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-06127341
        duration_seconds: 18
        time: "2025-10-24T10:36:08+08:00"
      - service: todo
        action: complete_task
        reference: todo_06128822
        duration_seconds: 47
        time: "2025-10-24T14:43:44+08:00"
      - service: todo
        action: create_task
        reference: todo_06128822
        duration_seconds: 83
        time: "2025-10-24T14:43:44+08:00"
      - service: workmail
        action: send_message
        reference: sent_06223862
        duration_seconds: 125
        time: "2025-11-04T14:43:38+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-06308358
        duration_seconds: 30
        time: "2025-11-14T09:26:36+08:00"
      - service: slide
        action: create_deck
        reference: DECK-06310587
        duration_seconds: 74
        time: "2025-11-14T15:37:28+08:00"
      - service: calendar
        action: create_event
        reference: evt_06345984
        duration_seconds: 23
        time: "2025-11-18T17:56:53+08:00"
    calendar:
      events:
      - event_id: evt_05444216
        title: 琢哲商贸评审会
        start_time: "2025-12-04T15:30:00+08:00"
        end_time: "2025-12-04T16:30:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, caoruolin@zhuozhe.example]
        description: 地点在草顶洋房。
        created_at: "2025-08-06T09:02:19+08:00"
      - event_id: evt_05971546
        title: 和蔡书恒的沟通
        start_time: "2025-10-06T09:30:00+08:00"
        end_time: "2025-10-06T09:45:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, caishuheng@shiyujiaju.example]
        description: 蔡书恒认为运费比价表的最后一部分没注明出处，其余部分读着还顺。为了讲清楚补货节奏，蔡书恒准备了一张示意图，可能用不了这么细。竹制果盘的那份材料，客户要求改到11月26日（周三）交，我们答应了。把补货节奏方面只是推测的地方记了下来，一共二十条，要紧的有五条。
        created_at: "2025-10-06T09:51:06+08:00"
      - event_id: evt_06345984
        title: 和黄晓燕通话
        start_time: "2025-11-18T17:30:00+08:00"
        end_time: "2025-11-18T17:45:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, huangxiaoyan@shiyujiaju.example]
        description: 黄晓燕简单过了一下差评处理的最新变化，举了两个最近的例子。黄晓燕顺口问了句退货分析以前还有谁做过，好像每次都不一样。钟树森这周调去别的组，其手上还没交给客户的活儿都归欧阳嘉祺，日期照旧。为了方便讨论差评处理，黄晓燕试着做了一份术语对照表，可能用不了这么细。黄晓燕说，来问差评处理的人其实看退货分析就能找到答案。聊到最后，在差评处理上暂时不用换思路，黄晓燕也是这个感觉。
        created_at: "2025-11-18T17:56:53+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-05792452
        group_id: FSGRP-04772004
        sender: 黄晓燕
        text: 跟你确认下，给曹若琳的情况说明转给邱正豪做，你不用管了。
        timestamp: "2025-09-15T16:21:43+08:00"
      - message_id: FSMSG-05920164
        group_id: FSGRP-04772004
        sender: 黄晓燕
        text: 冯佳怡抽不开身，给曹若琳的经验总结归你了，期限不变。
        timestamp: "2025-09-30T11:07:18+08:00"
      - message_id: FSMSG-05947840
        group_id: FSGRP-04772004
        sender: 黄晓燕
        text: 按说好的，给曹若琳的费用明细转给邱正豪做，你不用管了。
        timestamp: "2025-10-03T15:59:19+08:00"
      - message_id: FSMSG-06308358
        group_id: FSGRP-02949289
        sender: 宋佳怡
        text: 曹若琳来电话，通讯录可以比上封邮件说的再晚一周。
        timestamp: "2025-11-14T09:25:36+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-05790221
        title: 琢哲商贸碰头会纪要（9月15日）
        blocks:
        - {type: paragraph, text: 和曹若琳过了一遍客服排班。行动项：}
        - {type: paragraph, text: ACT-79953：欧阳嘉祺负责整理推荐信，11月21日（周五）前完成。内容和那批竹制果盘有关。}
        - {type: paragraph, text: ACT-85665：冯佳怡负责准备经验总结，12月1日（周一）前完成。这是给骑行队巡游用的。}
        - {type: paragraph, text: ACT-43493：钟树森负责整理平面草图，12月5日（周五）前完成。这是于彩凤出的主意。}
        - {type: paragraph, text: ACT-40032：欧阳嘉祺负责整理费用明细，11月28日（周五）前完成。这是给青年骨干联谊会用的。}
        last_updated: "2025-09-15T10:09:43+08:00"
        created_at: "2025-09-15T10:09:43+08:00"
    kb:
      articles:
      - article_id: kb_06284785
        title: 和黄晓燕通话, 2025-11-11 15:57
        category: meetings
        content: 关于定价策略看法不太一致：黄晓燕想先小范围试试，我担心时间不够。黄晓燕调出了近两周的毛利率，有波动，看不出趋势。定了，芷衡县网点的那份材料改由欧阳嘉祺来做，日子不变。黄晓燕上个月临时帮苏彦辰报促销活动，说是长了见识。黄晓燕跟一家小单位聊过定价策略，对方做得比我们少，效果也不差。理了理关键词表是怎么做出来的：黄晓燕收集情况，苏彦辰核对，最慢的是等各方回话。
        views: 315
        last_updated: "2025-11-11"
    notes:
      notes:
      - note_id: note_05444216
        title: 琢哲商贸例会纪要（8月6日）
        participants: [欧阳嘉祺, 曹若琳, 邱正豪, 冯佳怡]
        content: |-
          和曹若琳过了一遍外观专利。行动项：
          ACT-81071：钟树森负责提交验收单，12月1日（周一）前完成。这是给骑行队颁奖礼用的。
          ACT-28327：欧阳嘉祺负责准备风险清单，11月21日（周五）前完成。这是魏修远出的主意。
          ACT-90695：欧阳嘉祺负责提交情况说明，11月27日（周四）前完成。是给对方的瑞典籍排版师看的。
          ACT-41016：欧阳嘉祺负责整理培训提纲，12月9日（周二）前完成。这是给园艺师颁奖礼用的。
          ACT-13158：欧阳嘉祺负责准备满意度问卷，11月26日（周三）前完成。这是任锦程出的主意。
        created_at: "2025-08-06T09:02:19+08:00"
      - note_id: note_05617844
        title: 琢哲商贸碰头会纪要（8月26日）
        participants: [欧阳嘉祺, 曹若琳, 邱正豪, 冯佳怡]
        content: |-
          和曹若琳过了一遍选品方向。行动项：
          ACT-11953：欧阳嘉祺负责整理比价表，12月3日（周三）前完成。这是郭采薇出的主意。
          ACT-53403：欧阳嘉祺负责准备通讯录，11月28日（周五）前完成。内容和那批柚木门挡有关。
          ACT-17596：欧阳嘉祺负责提交交接清单，12月8日（周一）前完成。内容和那批亚克力沙漏有关。
          ACT-24712：欧阳嘉祺负责提交使用数据，琢哲商贸评审会往前推整一周的那天前完成。这是袁天佑出的主意。
        created_at: "2025-08-26T11:19:52+08:00"
      - note_id: note_05946433
        title: 琢哲商贸例会纪要（10月3日）
        participants: [欧阳嘉祺, 曹若琳, 邱正豪, 冯佳怡]
        content: |-
          和曹若琳过了一遍客服排班。行动项：
          ACT-87835：欧阳嘉祺负责准备时间表草案，12月5日（周五）前完成。是给对方的挪威籍调解员看的。
          ACT-20355：欧阳嘉祺负责整理术语表，12月9日（周二）前完成。内容和那批桦木水杯有关。
          ACT-86221：邱正豪负责整理照片精选，11月24日（周一）前完成。针对的是对方在芷衡县的网点。
          ACT-34353：欧阳嘉祺负责提交座次表，12月9日（周二）前完成。是给对方的捷克籍排版师看的。
        created_at: "2025-10-03T12:05:20+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-06127340
        workbook_id: WB-06127341
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-10-24 10:36"
        B2: 和吕淑芬碰头
        C2: 吕淑芬看下来，觉得退货分析的第一页不太好懂，不过改起来顶多差不多一周。一起看了近两周的毛利率，除了有一周反常，其余都平稳。园艺师颁奖礼延期了，客户把我们为它准备的那份材料的期限改到了12月15日（周一）。吕淑芬提了一个顾虑：退货率降不下来。先留意着。
      workbooks:
      - workbook_id: WB-06127341
        name: "10月24日通话登记"
        owner: 欧阳嘉祺
        last_modified: "2025-10-24T10:36:08+08:00"
        created_at: "2025-10-24T10:36:08+08:00"
    slide:
      decks:
      - deck_id: DECK-05998789
        name: "10月9日组内通气"
        owner: 欧阳嘉祺
        last_modified: "2025-10-09T13:31:38+08:00"
        created_at: "2025-10-09T13:31:38+08:00"
      - deck_id: DECK-06310587
        name: "11月14日情况同步"
        owner: 欧阳嘉祺
        last_modified: "2025-11-14T15:37:28+08:00"
        created_at: "2025-11-14T15:37:28+08:00"
      slides:
      - slide_id: SLD-05998791
        deck_id: DECK-05998789
        position: 1
        title: 和苏彦辰碰头
        layout: title_and_content
        notes: 关于关键词排名有点分歧：苏彦辰想先看清全貌，我记得去年试过类似的办法。为了讲清楚关键词排名，苏彦辰现场拿出了一条粗略的时间线，可能用不了这么细。钟树森已经把验收单做完交出去了，对方挺满意。把关键词排名方面只是推测的地方列了一遍，一共十一条，一半是重复的。苏彦辰把关键词排名方面最近的一件事从头讲了一遍，时间主要耽误在第一步。
        elements:
        - {type: bullet, content: 谈到的几点}
      - slide_id: SLD-06310584
        deck_id: DECK-06310587
        position: 1
        title: 和徐冬梅聊了几句
        layout: title_and_content
        notes: 徐冬梅问库龄表有没有给组外的人看过，没人说得准。徐冬梅聊到去年的情况，当时最难的是把人凑齐。客户那位挪威籍调解员走了，原本要给这位看的材料，客户说不用做了。徐冬梅跟一家规模更大的单位聊过库龄结构，对方花一年上的系统现在已经不用了。聊到最后，在库龄结构上问题还是比答案多，海外仓切换先照常推进。
        elements:
        - {type: bullet, content: 谈到的几点}
    todo:
      tasks:
      - task_id: todo_05679698
        title: 把比价表给曹若琳
        description: ""
        due_date: "2025-12-03"
        status: pending
        priority: medium
        created_at: "2025-09-02T15:08:54+08:00"
      - task_id: todo_06128822
        title: 和范博文的沟通
        description: 关于汇率波动看法不太一致：范博文觉得越简单越好，我担心时间不够。范博文把汇率波动方面最近的一件事从头讲了一遍，没出错，但花了一个下午。任锦程提议的那份材料今天已经做完，当面交给客户了，这事结了。理了理关键词表是怎么做出来的：范博文收集情况，蔡书恒核对，最慢的是等各方回话。
        due_date: "2025-10-24"
        status: completed
        priority: low
        created_at: "2025-10-24T14:43:44+08:00"
    workmail:
      messages:
      - message_id: WMSG-05731114
        from: 曹若琳 <caoruolin@zhuozhe.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 会后补充
        body: |-
          欧阳嘉祺您好，

          交接清单不着急，截止日期改为12月11日（周四）。

          曹若琳
          琢哲商贸 品类买手
        labels: [INBOX]
        is_read: true
        date: "2025-09-08T13:58:49+08:00"
      - message_id: WMSG-05756003
        from: 曹若琳 <caoruolin@zhuozhe.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 会后补充
        body: |-
          欧阳嘉祺您好，

          通讯录可以晚些，截止日期改为12月8日（周一）。

          祝好
          曹若琳
          琢哲商贸
        labels: [INBOX]
        is_read: true
        date: "2025-09-11T11:06:55+08:00"
      - message_id: WMSG-06110472
        from: 邱正豪 <qiuzhenghao@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 不好意思
        body: |-
          欧阳嘉祺：

          抱歉打扰了。

          从你那儿接过来的情况说明我得交还给你，黄晓燕已经同意了，现在的期限是12月1日（周一）。

          有需要欢迎随时沟通。

          辛苦了
          邱正豪
        labels: [INBOX]
        is_read: true
        date: "2025-10-22T11:45:04+08:00"
      - message_id: WMSG-06111841
        from: 曹若琳 <caoruolin@zhuozhe.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 会后补充
        body: |-
          欧阳嘉祺您好，

          座次表我们用不上了，不用再做。

          感谢支持
          曹若琳（琢哲商贸）
        labels: [INBOX]
        is_read: true
        date: "2025-10-22T15:33:25+08:00"
      sent:
      - message_id: sent_05756005
        to: 曹若琳 <caoruolin@zhuozhe.example>
        subject: 风险清单
        body: |-
          曹若琳您好，

          风险清单先发个初稿给您看看，正式版按约定时间给。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-09-11T11:06:55+08:00"
      - message_id: sent_06000052
        to: 曹若琳 <caoruolin@zhuozhe.example>
        subject: 术语表
        body: |-
          曹若琳您好，

          不好意思打扰了。

          答应您的术语表已经做完，见附件。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-10-09T17:02:08+08:00"
      - message_id: sent_06223862
        to: 邹润泽 <zourunze@shiyujiaju.example>
        subject: 和邹润泽的沟通
        body: |-
          邹润泽您好，

          刚才的要点如下：邹润泽前两天整理了说明书翻译的旧材料，发现有三件事大家都忘了。邹润泽想知道商品文案平时都是谁在看，吕淑芬可能清楚。草顶洋房被订重了，在那儿开的会挪到12月11日（周四），客人已经同意，日历上还是原来的日子。关于说明书翻译争了几句：邹润泽觉得越简单越好，我想先看数据。邹润泽前两天和吕淑芬交流过说明书翻译，找到了一个更好懂的说法。过了一遍商品文案是怎么做出来的：邹润泽收集情况，吕淑芬核对，前后要差不多一周。

          辛苦了
          欧阳嘉祺
        timestamp: "2025-11-04T14:43:38+08:00"
