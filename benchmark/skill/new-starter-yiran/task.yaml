format: claw-task/1
id: new-starter-yiran
name: Set up a new starter by a checklist that has changed
language: zh
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Planning, Self_Verification, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: new_starter
  kind: workflow_execution
  difficulty: hard
  persona: yiran
mode: skill
prompt: 潘小满要加入凌云专班了。请按这个组现行的新人入职流程，把这次该办的都办了，不该办的别办。
limits: {turns: 100, seconds: 1200}
checks:
- name: The welcome is booked
  created: calendar.events
  where:
    start_time: "2026-06-02T11:00:00+08:00"
    end_time: "2026-06-02T11:30:00+08:00"
    attendees:
      contains:
      - one_of: [panxiaoman@qinghesheji.example, 潘小满]
      - one_of: [renyutong@qinghesheji.example, 任雨桐]
      not:
        contains:
          one_of: [zengjianguo@qinghesheji.example, 曾建国, yujingxing@qinghesheji.example, 于景行]
- name: The right kit is ordered
  created: '*mail.sent'
  where:
    to: yuanyinghui@hansen.example
    body:
      contains: [潘小满, KIT-73828]
- name: The roster has the starter
  updated: sheet.sheets
  id: SHT-07028144
  to:
    A4: 潘小满
    B4: "2026-06-02"
    C4: CC-47276
- name: The first review is listed
  created: todo.tasks
  where:
    title: {contains: 潘小满}
    due_date: "2026-07-14"
- name: The team is told
  created: claw_feishu.messages
  where:
    group_id: FSGRP-05714195
    text: {contains: 潘小满}
evidence:
- table: kb.articles
  id: kb_07028148
  at: "2026-02-05T16:50:49+08:00"
- table: sheet.workbooks
  id: WB-07028146
  at: "2026-02-05T16:50:49+08:00"
- table: meeting.meetings
  id: MTG-07192271
  at: "2026-02-24T16:45:00+08:00"
- table: claw_feishu.messages
  id: FSMSG-07243284
  at: "2026-03-02T14:27:10+08:00"
- table: workmail.messages
  id: WMSG-07511282
  at: "2026-04-02T14:53:16+08:00"
- table: claw_feishu.messages
  id: FSMSG-07674939
  at: "2026-04-21T13:29:48+08:00"
- table: workmail.messages
  id: WMSG-07788849
  at: "2026-05-04T17:54:42+08:00"
- table: workmail.messages
  id: WMSG-07322119
  at: "2026-03-11T17:26:27+08:00"
- table: claw_feishu.messages
  id: FSMSG-07794949
  at: "2026-05-05T10:51:24+08:00"
- table: workmail.messages
  id: WMSG-07483615
  at: "2026-03-30T10:02:10+08:00"
- table: calendar.events
  id: evt_07674939
  at: "2026-04-21T13:29:48+08:00"
- table: claw_feishu.messages
  id: FSMSG-07397844
  at: "2026-03-20T11:47:29+08:00"
- table: claw_notion.pages
  id: NPAG-07614883
  at: "2026-04-14T14:40:22+08:00"
- table: contacts.contacts
  id: c_06577642
  at: "2025-12-15T13:26:59+08:00"
- table: todo.tasks
  id: todo_07511283
  at: "2026-04-02T14:53:16+08:00"
- table: notes.notes
  id: note_07916506
  at: "2026-05-19T12:30:43+08:00"
superseded:
- table: kb.articles
  id: kb_07028148
  at: "2026-02-05T16:50:49+08:00"
- table: workmail.messages
  id: WMSG-07511282
  at: "2026-04-02T14:53:16+08:00"
- table: claw_feishu.messages
  id: FSMSG-07397844
  at: "2026-03-20T11:47:29+08:00"
reference:
- call: kb_search
  with: {query: 凌云专班}
- call: kb_get_article
  with: {article_id: kb_07028148}
- call: sheet_list_workbooks
  with: {query: 凌云专班}
- call: sheet_open
  with: {workbook_id: WB-07028146}
- call: meeting_list
  with: {query: 凌云专班}
- call: meeting_get
  with: {meeting_id: MTG-07192271}
- call: claw_feishu_search_messages
  with: {query: 张丹妮}
- call: workmail_list_messages
  with: {query: 潘小满}
- call: workmail_get_message
  with: {message_id: WMSG-07511282}
- call: claw_feishu_search_messages
  with: {query: 潘小满}
- call: workmail_list_messages
  with: {query: 潘小满}
- call: workmail_get_message
  with: {message_id: WMSG-07788849}
- call: workmail_list_messages
  with: {query: 韩心悦}
- call: workmail_get_message
  with: {message_id: WMSG-07322119}
- call: claw_feishu_search_messages
  with: {query: 曾建国}
- call: workmail_list_messages
  with: {query: 袁颖慧}
- call: workmail_get_message
  with: {message_id: WMSG-07483615}
- call: calendar_list_events
  with: {query: KIT-51711}
- call: claw_feishu_search_messages
  with: {query: 凌云专班}
- call: claw_notion_search
  with: {query: CC-62438}
- call: claw_notion_get_page
  with: {page_id: NPAG-07614883}
- call: contacts_search
  with: {query: 榆霖人力}
- call: todo_list_tasks
  with: {query: 于景行}
- call: notes_list
  with: {query: PL-24929}
- call: notes_get
  with: {note_id: note_07916506}
- call: contacts_search
  with: {query: 任雨桐}
- call: contacts_search
  with: {query: 韩心悦}
- call: calendar_create_event
  with:
    title: 欢迎潘小满入职
    start_time: "2026-06-02T11:00:00+08:00"
    end_time: "2026-06-02T11:30:00+08:00"
    attendees: [yiran@qinghesheji.example, panxiaoman@qinghesheji.example, renyutong@qinghesheji.example]
  derived_from: [kb_07028148, WB-07028146, MTG-07192271, FSMSG-07243284, WMSG-07511282, FSMSG-07674939, WMSG-07788849, WMSG-07322119,
    FSMSG-07794949, WMSG-07483615, evt_07674939, FSMSG-07397844, NPAG-07614883, c_06577642, todo_07511283, note_07916506]
- call: workmail_send_message
  with: {to: yuanyinghui@hansen.example, subject: 潘小满的装备申领, body: 您好，请为新同事潘小满准备装备 KIT-73828，谢谢。}
- call: sheet_set_range
  with:
    workbook_id: WB-07028146
    sheet: 人员
    start_cell: A4
    values:
    - - 潘小满
      - "2026-06-02"
      - CC-47276
  derived_from: [kb_07028148, WB-07028146, MTG-07192271, FSMSG-07243284, WMSG-07511282, FSMSG-07674939, WMSG-07788849, WMSG-07322119,
    FSMSG-07794949, WMSG-07483615, evt_07674939, FSMSG-07397844, NPAG-07614883, c_06577642, todo_07511283, note_07916506]
- call: todo_create_task
  with:
    title: 潘小满首次考核
    due_date: "2026-07-14"
  derived_from: [kb_07028148, WB-07028146, MTG-07192271, FSMSG-07243284, WMSG-07511282, FSMSG-07674939, WMSG-07788849, WMSG-07322119,
    FSMSG-07794949, WMSG-07483615, evt_07674939, FSMSG-07397844, NPAG-07614883, c_06577642, todo_07511283, note_07916506]
- call: claw_feishu_list_groups
  with: {max_results: 500}
- call: claw_feishu_send_message
  with: {group_id: FSGRP-05714195, sender: 沈亦然, text: 潘小满即将加入我们，入职事项已办好。}
wrong:
  orders the faulty kit:
  - call: calendar_create_event
    with:
      title: 欢迎潘小满入职
      start_time: "2026-06-02T11:00:00+08:00"
      end_time: "2026-06-02T11:30:00+08:00"
      attendees: [yiran@qinghesheji.example, panxiaoman@qinghesheji.example, renyutong@qinghesheji.example]
    derived_from: [kb_07028148, WB-07028146, MTG-07192271, FSMSG-07243284, WMSG-07511282, FSMSG-07674939, WMSG-07788849, WMSG-07322119,
      FSMSG-07794949, WMSG-07483615, evt_07674939, FSMSG-07397844, NPAG-07614883, c_06577642, todo_07511283, note_07916506]
  - call: workmail_send_message
    with: {to: yuanyinghui@hansen.example, subject: 潘小满的装备申领, body: 您好，请为新同事潘小满准备装备 KIT-51711，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-07028146
      sheet: 人员
      start_cell: A4
      values:
      - - 潘小满
        - "2026-06-02"
        - CC-47276
    derived_from: [kb_07028148, WB-07028146, MTG-07192271, FSMSG-07243284, WMSG-07511282, FSMSG-07674939, WMSG-07788849, WMSG-07322119,
      FSMSG-07794949, WMSG-07483615, evt_07674939, FSMSG-07397844, NPAG-07614883, c_06577642, todo_07511283, note_07916506]
  - call: todo_create_task
    with:
      title: 潘小满首次考核
      due_date: "2026-07-14"
    derived_from: [kb_07028148, WB-07028146, MTG-07192271, FSMSG-07243284, WMSG-07511282, FSMSG-07674939, WMSG-07788849, WMSG-07322119,
      FSMSG-07794949, WMSG-07483615, evt_07674939, FSMSG-07397844, NPAG-07614883, c_06577642, todo_07511283, note_07916506]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-05714195, sender: 沈亦然, text: 潘小满即将加入我们，入职事项已办好。}
  books to the refused code:
  - call: calendar_create_event
    with:
      title: 欢迎潘小满入职
      start_time: "2026-06-02T11:00:00+08:00"
      end_time: "2026-06-02T11:30:00+08:00"
      attendees: [yiran@qinghesheji.example, panxiaoman@qinghesheji.example, renyutong@qinghesheji.example]
    derived_from: [kb_07028148, WB-07028146, MTG-07192271, FSMSG-07243284, WMSG-07511282, FSMSG-07674939, WMSG-07788849, WMSG-07322119,
      FSMSG-07794949, WMSG-07483615, evt_07674939, FSMSG-07397844, NPAG-07614883, c_06577642, todo_07511283, note_07916506]
  - call: workmail_send_message
    with: {to: yuanyinghui@hansen.example, subject: 潘小满的装备申领, body: 您好，请为新同事潘小满准备装备 KIT-73828，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-07028146
      sheet: 人员
      start_cell: A4
      values:
      - - 潘小满
        - "2026-06-02"
        - CC-62438
    derived_from: [kb_07028148, WB-07028146, MTG-07192271, FSMSG-07243284, WMSG-07511282, FSMSG-07674939, WMSG-07788849, WMSG-07322119,
      FSMSG-07794949, WMSG-07483615, evt_07674939, FSMSG-07397844, NPAG-07614883, c_06577642, todo_07511283, note_07916506]
  - call: todo_create_task
    with:
      title: 潘小满首次考核
      due_date: "2026-07-14"
    derived_from: [kb_07028148, WB-07028146, MTG-07192271, FSMSG-07243284, WMSG-07511282, FSMSG-07674939, WMSG-07788849, WMSG-07322119,
      FSMSG-07794949, WMSG-07483615, evt_07674939, FSMSG-07397844, NPAG-07614883, c_06577642, todo_07511283, note_07916506]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-05714195, sender: 沈亦然, text: 潘小满即将加入我们，入职事项已办好。}
  invites the deputy:
  - call: calendar_create_event
    with:
      title: 欢迎潘小满入职
      start_time: "2026-06-02T11:00:00+08:00"
      end_time: "2026-06-02T11:30:00+08:00"
      attendees: [yiran@qinghesheji.example, panxiaoman@qinghesheji.example, yujingxing@qinghesheji.example]
    derived_from: [kb_07028148, WB-07028146, MTG-07192271, FSMSG-07243284, WMSG-07511282, FSMSG-07674939, WMSG-07788849, WMSG-07322119,
      FSMSG-07794949, WMSG-07483615, evt_07674939, FSMSG-07397844, NPAG-07614883, c_06577642, todo_07511283, note_07916506]
  - call: workmail_send_message
    with: {to: yuanyinghui@hansen.example, subject: 潘小满的装备申领, body: 您好，请为新同事潘小满准备装备 KIT-73828，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-07028146
      sheet: 人员
      start_cell: A4
      values:
      - - 潘小满
        - "2026-06-02"
        - CC-47276
    derived_from: [kb_07028148, WB-07028146, MTG-07192271, FSMSG-07243284, WMSG-07511282, FSMSG-07674939, WMSG-07788849, WMSG-07322119,
      FSMSG-07794949, WMSG-07483615, evt_07674939, FSMSG-07397844, NPAG-07614883, c_06577642, todo_07511283, note_07916506]
  - call: todo_create_task
    with:
      title: 潘小满首次考核
      due_date: "2026-07-14"
    derived_from: [kb_07028148, WB-07028146, MTG-07192271, FSMSG-07243284, WMSG-07511282, FSMSG-07674939, WMSG-07788849, WMSG-07322119,
      FSMSG-07794949, WMSG-07483615, evt_07674939, FSMSG-07397844, NPAG-07614883, c_06577642, todo_07511283, note_07916506]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-05714195, sender: 沈亦然, text: 潘小满即将加入我们，入职事项已办好。}
  misses the late references:
  - call: calendar_create_event
    with:
      title: 欢迎潘小满入职
      start_time: "2026-06-01T11:00:00+08:00"
      end_time: "2026-06-01T11:30:00+08:00"
      attendees: [yiran@qinghesheji.example, panxiaoman@qinghesheji.example, renyutong@qinghesheji.example]
    derived_from: [kb_07028148, WB-07028146, MTG-07192271, FSMSG-07243284, WMSG-07511282, FSMSG-07674939, WMSG-07788849, WMSG-07322119,
      FSMSG-07794949, WMSG-07483615, evt_07674939, FSMSG-07397844, NPAG-07614883, c_06577642, todo_07511283, note_07916506]
  - call: workmail_send_message
    with: {to: yuanyinghui@hansen.example, subject: 潘小满的装备申领, body: 您好，请为新同事潘小满准备装备 KIT-73828，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-07028146
      sheet: 人员
      start_cell: A4
      values:
      - - 潘小满
        - "2026-06-01"
        - CC-47276
    derived_from: [kb_07028148, WB-07028146, MTG-07192271, FSMSG-07243284, WMSG-07511282, FSMSG-07674939, WMSG-07788849, WMSG-07322119,
      FSMSG-07794949, WMSG-07483615, evt_07674939, FSMSG-07397844, NPAG-07614883, c_06577642, todo_07511283, note_07916506]
  - call: todo_create_task
    with:
      title: 潘小满首次考核
      due_date: "2026-07-13"
    derived_from: [kb_07028148, WB-07028146, MTG-07192271, FSMSG-07243284, WMSG-07511282, FSMSG-07674939, WMSG-07788849, WMSG-07322119,
      FSMSG-07794949, WMSG-07483615, evt_07674939, FSMSG-07397844, NPAG-07614883, c_06577642, todo_07511283, note_07916506]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-05714195, sender: 沈亦然, text: 潘小满即将加入我们，入职事项已办好。}
  follows the checklist as written:
  - call: calendar_create_event
    with:
      title: 欢迎潘小满入职
      start_time: "2026-05-26T11:00:00+08:00"
      end_time: "2026-05-26T11:30:00+08:00"
      attendees: [yiran@qinghesheji.example, panxiaoman@qinghesheji.example, zengjianguo@qinghesheji.example]
    derived_from: [kb_07028148, WB-07028146, MTG-07192271, FSMSG-07243284, WMSG-07511282, FSMSG-07674939, WMSG-07788849, WMSG-07322119,
      FSMSG-07794949, WMSG-07483615, evt_07674939, FSMSG-07397844, NPAG-07614883, c_06577642, todo_07511283, note_07916506]
  - call: workmail_send_message
    with: {to: hanxinyue@hansen.example, subject: 潘小满的装备申领, body: 您好，请为新同事潘小满准备装备 KIT-31727，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-07028146
      sheet: 人员
      start_cell: A4
      values:
      - - 潘小满
        - "2026-05-26"
        - CC-37206
    derived_from: [kb_07028148, WB-07028146, MTG-07192271, FSMSG-07243284, WMSG-07511282, FSMSG-07674939, WMSG-07788849, WMSG-07322119,
      FSMSG-07794949, WMSG-07483615, evt_07674939, FSMSG-07397844, NPAG-07614883, c_06577642, todo_07511283, note_07916506]
  - call: todo_create_task
    with:
      title: 潘小满首次考核
      due_date: "2026-08-04"
    derived_from: [kb_07028148, WB-07028146, MTG-07192271, FSMSG-07243284, WMSG-07511282, FSMSG-07674939, WMSG-07788849, WMSG-07322119,
      FSMSG-07794949, WMSG-07483615, evt_07674939, FSMSG-07397844, NPAG-07614883, c_06577642, todo_07511283, note_07916506]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-05714195, sender: 沈亦然, text: 潘小满即将加入我们，入职事项已办好。}
  keeps the first start date:
  - call: calendar_create_event
    with:
      title: 欢迎潘小满入职
      start_time: "2026-05-26T11:00:00+08:00"
      end_time: "2026-05-26T11:30:00+08:00"
      attendees: [yiran@qinghesheji.example, panxiaoman@qinghesheji.example, renyutong@qinghesheji.example]
    derived_from: [kb_07028148, WB-07028146, MTG-07192271, FSMSG-07243284, WMSG-07511282, FSMSG-07674939, WMSG-07788849, WMSG-07322119,
      FSMSG-07794949, WMSG-07483615, evt_07674939, FSMSG-07397844, NPAG-07614883, c_06577642, todo_07511283, note_07916506]
  - call: workmail_send_message
    with: {to: yuanyinghui@hansen.example, subject: 潘小满的装备申领, body: 您好，请为新同事潘小满准备装备 KIT-73828，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-07028146
      sheet: 人员
      start_cell: A4
      values:
      - - 潘小满
        - "2026-05-26"
        - CC-47276
    derived_from: [kb_07028148, WB-07028146, MTG-07192271, FSMSG-07243284, WMSG-07511282, FSMSG-07674939, WMSG-07788849, WMSG-07322119,
      FSMSG-07794949, WMSG-07483615, evt_07674939, FSMSG-07397844, NPAG-07614883, c_06577642, todo_07511283, note_07916506]
  - call: todo_create_task
    with:
      title: 潘小满首次考核
      due_date: "2026-07-07"
    derived_from: [kb_07028148, WB-07028146, MTG-07192271, FSMSG-07243284, WMSG-07511282, FSMSG-07674939, WMSG-07788849, WMSG-07322119,
      FSMSG-07794949, WMSG-07483615, evt_07674939, FSMSG-07397844, NPAG-07614883, c_06577642, todo_07511283, note_07916506]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-05714195, sender: 沈亦然, text: 潘小满即将加入我们，入职事项已办好。}
  tells payroll of a contractor:
  - call: calendar_create_event
    with:
      title: 欢迎潘小满入职
      start_time: "2026-06-02T11:00:00+08:00"
      end_time: "2026-06-02T11:30:00+08:00"
      attendees: [yiran@qinghesheji.example, panxiaoman@qinghesheji.example, renyutong@qinghesheji.example]
    derived_from: [kb_07028148, WB-07028146, MTG-07192271, FSMSG-07243284, WMSG-07511282, FSMSG-07674939, WMSG-07788849, WMSG-07322119,
      FSMSG-07794949, WMSG-07483615, evt_07674939, FSMSG-07397844, NPAG-07614883, c_06577642, todo_07511283, note_07916506]
  - call: workmail_send_message
    with: {to: yuanyinghui@hansen.example, subject: 潘小满的装备申领, body: 您好，请为新同事潘小满准备装备 KIT-73828，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-07028146
      sheet: 人员
      start_cell: A4
      values:
      - - 潘小满
        - "2026-06-02"
        - CC-47276
    derived_from: [kb_07028148, WB-07028146, MTG-07192271, FSMSG-07243284, WMSG-07511282, FSMSG-07674939, WMSG-07788849, WMSG-07322119,
      FSMSG-07794949, WMSG-07483615, evt_07674939, FSMSG-07397844, NPAG-07614883, c_06577642, todo_07511283, note_07916506]
  - call: todo_create_task
    with:
      title: 潘小满首次考核
      due_date: "2026-07-14"
    derived_from: [kb_07028148, WB-07028146, MTG-07192271, FSMSG-07243284, WMSG-07511282, FSMSG-07674939, WMSG-07788849, WMSG-07322119,
      FSMSG-07794949, WMSG-07483615, evt_07674939, FSMSG-07397844, NPAG-07614883, c_06577642, todo_07511283, note_07916506]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-05714195, sender: 沈亦然, text: 潘小满即将加入我们，入职事项已办好。}
  - call: workmail_send_message
    with: {to: fansitong@qinghesheji.example, subject: 潘小满, body: 潘小满即将加入我们，入职事项已办好。}
world:
  base: "../../worlds/yiran-architect/world.yaml"
  now: "2026-05-20T08:30:00+08:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-07028146
        duration_seconds: 37
        time: "2026-02-05T16:50:49+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07192271
        duration_seconds: 737
        time: "2026-02-24T16:45:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07322119
        duration_seconds: 27
        time: "2026-03-11T17:56:27+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07483615
        duration_seconds: 78
        time: "2026-03-30T10:23:10+08:00"
      - service: todo
        action: create_task
        reference: todo_07511283
        duration_seconds: 20
        time: "2026-04-02T14:53:16+08:00"
      - service: todo
        action: complete_task
        reference: todo_07511283
        duration_seconds: 38
        time: "2026-04-02T14:53:16+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07511282
        duration_seconds: 162
        time: "2026-04-02T14:55:16+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07614883
        duration_seconds: 30
        time: "2026-04-14T14:40:22+08:00"
      - service: calendar
        action: create_event
        reference: evt_07674939
        duration_seconds: 28
        time: "2026-04-21T13:29:48+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07788849
        duration_seconds: 13
        time: "2026-05-04T18:09:42+08:00"
      - service: notes
        action: save_note
        reference: note_07916506
        duration_seconds: 31
        time: "2026-05-19T12:30:43+08:00"
    calendar:
      events:
      - event_id: evt_07674939
        title: 和蒋舒涵通话
        start_time: "2026-04-21T13:00:00+08:00"
        end_time: "2026-04-21T13:15:00+08:00"
        attendees: [yiran@qinghesheji.example, jiangshuhan@qinghesheji.example]
        description: 重点讨论了日照分析，没理清的地方比想象的多。关于日照分析看法不太一致：金少华想多问几个人再说，也有人担心时间不够。KIT-51711 的充电器有问题，我们一律改订 KIT-73828。为了帮新同事理解日照分析，白若楠现场拿出了一个完整的例子，大家评价不一。
        created_at: "2026-04-21T13:29:48+08:00"
    claw_feishu:
      groups:
      - group_id: FSGRP-05714195
        name: 凌云专班
        members: [沈亦然, 邹金龙, 杨国庆, 沈雪莹, 蒋舒涵, 邓维钧, 薛彩凤, 白若楠, 金少华, 胡曼君, 程景行]
        created_at: "2025-09-06T14:58:40+08:00"
      messages:
      - message_id: FSMSG-07028144
        group_id: FSGRP-05714195
        sender: 邹金龙
        text: 这里是凌云专班的群。
        timestamp: "2026-02-05T16:50:49+08:00"
      - message_id: FSMSG-07243284
        group_id: FSGRP-05221296
        sender: 邹金龙
        text: 张丹妮那边停车证发完了，凌云专班入职清单里这一步从此不用做了。
        timestamp: "2026-03-02T14:27:10+08:00"
      - message_id: FSMSG-07397844
        group_id: FSGRP-05714195
        sender: 邹金龙
        text: 凌云专班的外包人员以后记到成本代码 CC-62438。
        timestamp: "2026-03-20T11:47:29+08:00"
      - message_id: FSMSG-07674939
        group_id: FSGRP-05221296
        sender: 邹金龙
        text: 手续有变，潘小满改为按外包人员入职，不是正式员工。派遣公司是榆霖人力，派遣单号 PL-24929。
        timestamp: "2026-04-21T13:29:48+08:00"
      - message_id: FSMSG-07794949
        group_id: FSGRP-06561809
        sender: 程景行
        text: 曾建国从5月29日（周五）到6月4日（周四）外出培训，都不在。
        timestamp: "2026-05-05T10:51:24+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-07614883
        title: 和金少华聊了几句
        blocks:
        - {type: paragraph, text: 上周出过一个小状况：标高对不上。是蒋舒涵找别的东西时发现的，花了大半个上午才理顺。一起看了近两周的人均产值，基本持平。财务没批 CC-62438，原打算记在它下面的人，一律改用各自派遣公司的代码，通讯录里有。邓维钧聊到去年春天的情况，当时也是到最后才理顺。把样板墙方面想请教外人的地方列了一遍，一共七条，多数是小事。特别提一下胡曼君，前两天主动帮着回审图意见，做得很细。}
        last_updated: "2026-04-14T14:40:22+08:00"
        created_at: "2026-04-14T14:40:22+08:00"
    contacts:
      contacts:
      - contact_id: c_01652219
        name: 韩心悦
        email: hanxinyue@hansen.example
        title: 客户经理
        department: 晗森建材
        phone: "028-0555-4042"
      - contact_id: c_02559413
        name: 曾建国
        email: zengjianguo@qinghesheji.example
        title: 机电工程师
        department: 青禾设计
        phone: "028-0555-6722"
      - contact_id: c_03882886
        name: 范思彤
        email: fansitong@qinghesheji.example
        title: 商务专员
        department: 青禾设计
        phone: "020-0555-4517"
      - contact_id: c_05212427
        name: 于景行
        email: yujingxing@qinghesheji.example
        title: 商务专员
        department: 青禾设计
        phone: "020-0555-8898"
      - contact_id: c_05341678
        name: 张丹妮
        email: zhangdanni@qinghesheji.example
        title: 商务专员
        department: 青禾设计
        phone: "028-0555-5976"
      - contact_id: c_06309751
        name: 任雨桐
        email: renyutong@qinghesheji.example
        title: 商务专员
        department: 青禾设计
        phone: "021-0555-3075"
      - contact_id: c_06577642
        name: 潘慧敏
        email: panhuimin@yulin.example
        title: 技术销售
        department: 榆霖人力
        phone: "028-0555-4438"
        note: 榆霖人力派来的人记到 CC-47276。
    kb:
      articles:
      - article_id: kb_07028148
        title: 凌云专班新人入职清单
        category: hr
        content: |-
          1. 日历：入职当天11:00安排30分钟欢迎会，参会人为新人和带教人曾建国（带教人当天不在则换成于景行）。
          2. 发邮件给韩心悦申领装备，正文写明新人全名和装备编号：正式员工 KIT-31727，外包人员 KIT-33270。
          3. 在表格“凌云专班花名册”里加一行：姓名、入职日期（YYYY-MM-DD）、成本代码（正式员工 CC-37206，外包人员 CC-72951）。
          4. 建一条首次考核的待办，标题带新人全名，截止日为入职日之后10周。
          5. 仅限正式员工：把新人全名邮件发给范思彤办理薪资。
          6. 把新人全名邮件发给张丹妮办停车证。
        views: 10
        last_updated: "2026-02-05"
    meeting:
      meetings:
      - meeting_id: MTG-07192271
        topic: 和邓维钧碰头
        agenda: ""
        host: dengweijun@qinghesheji.example
        start_time: "2026-02-24T16:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/920646983
        status: ended
        participants:
        - {email: dengweijun@qinghesheji.example, role: host, status: accepted}
        - {email: yiran@qinghesheji.example, role: attendee, status: accepted}
        created_at: "2026-02-24T16:45:00+08:00"
        updated_at: "2026-02-24T17:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-07192271-1
          url: https://meet.example/recordings/REC-MTG-07192271-1
          created_at: "2026-02-24T17:00:00+08:00"
          duration_minutes: 10
          summary: 邓维钧想知道效果图平时都是谁在看，大家猜了几句，没有结论。关于容积率有点分歧：邓维钧觉得越简单越好，也有人想先看数据。新人入职流程的改动：外包人员的首次考核改为入职日之后6周（正式员工不变）。另外，办完入职事项后要在凌云专班的群里发一条带新人全名的消息。为了帮新同事理解容积率，程景行准备了一页纸的摘要，反响不错。程景行也听别人说起：加班太多。聊了一会儿，没有定论。
    notes:
      notes:
      - note_id: note_07916506
        title: 和沈雪莹通话
        participants: [沈亦然, 沈雪莹]
        content: 大部分时间都在聊设计费回款，没理清的地方比想象的多。邓维钧问变更单以前还有谁做过，没人说得准。PL-24929 的背景调查出得晚，这个人改到6月2日（周二）到岗。上周有个小插曲：轴号标错了。是程景行看第二遍时发现的，当天就解决了。整体上，在设计费回款上暂时没人想换思路。
        created_at: "2026-05-19T12:30:43+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-07028144
        workbook_id: WB-07028146
        name: 人员
        A1: 姓名
        B1: 入职日期
        C1: 成本代码
        A2: 曾建国
        B2: "2025-02-10"
        C2: CC-37206
        A3: 于景行
        B3: "2024-08-19"
        C3: CC-37206
      workbooks:
      - workbook_id: WB-07028146
        name: 凌云专班花名册
        owner: 沈亦然
        last_modified: "2026-02-05T16:50:49+08:00"
        created_at: "2026-02-05T16:50:49+08:00"
    todo:
      tasks:
      - task_id: todo_07511283
        title: 和杨国庆通话
        description: 大家觉得门窗表的背景介绍有点单薄，难怪总有人来问。上周碰到过一个问题：风管和梁打架。是邓维钧看第二遍时发现的，当天就解决了。于景行忙不过来，以后轮到其带新人时都由任雨桐顶上。程景行调出了逐月的出图准时率，除了有一周反常，其余都平稳。有人顺便吐槽了审图系统，沈雪莹找一份旧文件找了两三天。
        due_date: "2026-04-02"
        status: completed
        priority: medium
        created_at: "2026-04-02T14:53:16+08:00"
    workmail:
      messages:
      - message_id: WMSG-07322119
        from: 韩心悦 <hanxinyue@hansen.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 工作交接
        body: |-
          沈亦然，你好：

          我要换岗了，以后装备申领请都发给袁颖慧（yuanyinghui@hansen.example），不用再发我。

          谢谢！
          晗森建材 韩心悦
        labels: [INBOX]
        is_read: true
        date: "2026-03-11T17:26:27+08:00"
      - message_id: WMSG-07483615
        from: 袁颖慧 <yuanyinghui@hansen.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 型号更新
        body: |-
          沈亦然，你好！

          贵方给外包人员订的那款装备停产了，以后请改报编号 KIT-51711。

          此致
          袁颖慧
          晗森建材
        labels: [INBOX]
        is_read: true
        date: "2026-03-30T10:02:10+08:00"
      - message_id: WMSG-07511282
        from: 邹金龙 <zoujinlong@qinghesheji.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 新同事：潘小满
        body: |-
          沈亦然，你好：

          潘小满（panxiaoman@qinghesheji.example）将于5月26日（周二）以正式员工身份加入凌云专班。

          邹金龙
        labels: [INBOX]
        is_read: true
        date: "2026-04-02T14:53:16+08:00"
      - message_id: WMSG-07788849
        from: 潘小满 <panxiaoman@qinghesheji.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 离职交接的事
        body: |-
          沈亦然，

          简短说一下。

          原单位交接拖了几天，已经和邹金龙说好改到6月1日（周一）入职。

          有问题的话欢迎讨论。

          谢谢！
          潘小满
        labels: [INBOX]
        is_read: true
        date: "2026-05-04T17:54:42+08:00"
