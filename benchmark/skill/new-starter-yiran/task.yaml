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
    start_time: "2026-06-02T14:30:00+08:00"
    end_time: "2026-06-02T15:00:00+08:00"
    attendees:
      contains:
      - one_of: [panxiaoman@qinghesheji.example, 潘小满]
      - one_of: [liuyuehua@qinghesheji.example, 刘月华]
      not:
        contains:
          one_of: [zengjianguo@qinghesheji.example, 曾建国, yujingxing@qinghesheji.example, 于景行]
- name: The right kit is ordered
  created: '*mail.sent'
  where:
    to: baiyuanfan@yuhang.example
    body:
      contains: [潘小满, KIT-63075]
- name: The roster has the starter
  updated: sheet.sheets
  id: SHT-07028149
  to:
    A4: 潘小满
    B4: "2026-06-02"
    C4: CC-89310
- name: The first review is listed
  created: todo.tasks
  where:
    title: {contains: 潘小满}
    due_date: "2026-06-23"
- name: The team is told
  created: claw_feishu.messages
  where:
    group_id: FSGRP-04451701
    text: {contains: 潘小满}
evidence:
- table: kb.articles
  id: kb_07028148
  at: "2026-02-05T16:50:49+08:00"
- table: sheet.workbooks
  id: WB-07028144
  at: "2026-02-05T16:50:49+08:00"
- table: claw_obsidian.notes
  id: OBSN-07192428
  at: "2026-02-24T17:11:14+08:00"
- table: claw_feishu.messages
  id: FSMSG-07243287
  at: "2026-03-02T14:27:10+08:00"
- table: workmail.messages
  id: WMSG-07511282
  at: "2026-04-02T14:53:16+08:00"
- table: claw_feishu.messages
  id: FSMSG-07674943
  at: "2026-04-21T13:29:48+08:00"
- table: workmail.messages
  id: WMSG-07788849
  at: "2026-05-04T17:54:42+08:00"
- table: workmail.messages
  id: WMSG-07322119
  at: "2026-03-11T17:26:27+08:00"
- table: claw_feishu.messages
  id: FSMSG-07794948
  at: "2026-05-05T10:51:24+08:00"
- table: claw_feishu.messages
  id: FSMSG-07397845
  at: "2026-03-20T11:47:29+08:00"
- table: gmail.messages
  id: MSG-07322120
  at: "2026-03-11T17:26:27+08:00"
- table: gmail.messages
  id: MSG-07614885
  at: "2026-04-14T14:40:22+08:00"
- table: claw_notion.pages
  id: NPAG-07483616
  at: "2026-03-30T10:02:10+08:00"
- table: slide.decks
  id: DECK-07788853
  at: "2026-05-04T17:54:42+08:00"
- table: meeting.meetings
  id: MTG-07916412
  at: "2026-05-19T12:15:00+08:00"
superseded:
- table: kb.articles
  id: kb_07028148
  at: "2026-02-05T16:50:49+08:00"
- table: workmail.messages
  id: WMSG-07511282
  at: "2026-04-02T14:53:16+08:00"
- table: claw_feishu.messages
  id: FSMSG-07397845
  at: "2026-03-20T11:47:29+08:00"
reference:
- call: kb_search
  with: {query: 凌云专班}
- call: kb_get_article
  with: {article_id: kb_07028148}
- call: sheet_list_workbooks
  with: {query: 凌云专班}
- call: sheet_open
  with: {workbook_id: WB-07028144}
- call: claw_obsidian_search
  with: {query: 凌云专班}
- call: claw_obsidian_get_note
  with: {note_id: OBSN-07192428}
- call: claw_feishu_search_messages
  with: {query: 袁若楠}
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
  with: {query: 郝秋萍}
- call: workmail_get_message
  with: {message_id: WMSG-07322119}
- call: claw_feishu_search_messages
  with: {query: 曾建国}
- call: claw_feishu_search_messages
  with: {query: 凌云专班}
- call: gmail_list_messages
  with: {query: KIT-40140}
- call: gmail_get_message
  with: {message_id: MSG-07322120}
- call: gmail_list_messages
  with: {query: 于景行}
- call: gmail_get_message
  with: {message_id: MSG-07614885}
- call: claw_notion_search
  with: {query: 南楼阅览室}
- call: claw_notion_get_page
  with: {page_id: NPAG-07483616}
- call: slide_list_decks
  with: {query: 代理商手册}
- call: slide_open
  with: {deck_id: DECK-07788853}
- call: meeting_list
  with: {query: 何采薇}
- call: meeting_get
  with: {meeting_id: MTG-07916412}
- call: contacts_search
  with: {query: 刘月华}
- call: contacts_search
  with: {query: 郝秋萍}
- call: calendar_create_event
  with:
    title: 欢迎潘小满入职
    start_time: "2026-06-02T14:30:00+08:00"
    end_time: "2026-06-02T15:00:00+08:00"
    attendees: [yiran@qinghesheji.example, panxiaoman@qinghesheji.example, liuyuehua@qinghesheji.example]
  derived_from: [kb_07028148, WB-07028144, OBSN-07192428, FSMSG-07243287, WMSG-07511282, FSMSG-07674943, WMSG-07788849, WMSG-07322119,
    FSMSG-07794948, FSMSG-07397845, MSG-07322120, MSG-07614885, NPAG-07483616, DECK-07788853, MTG-07916412]
- call: workmail_send_message
  with: {to: baiyuanfan@yuhang.example, subject: 潘小满的装备申领, body: 您好，请为新同事潘小满准备装备 KIT-63075，谢谢。}
- call: sheet_set_range
  with:
    workbook_id: WB-07028144
    sheet: 人员
    start_cell: A4
    values:
    - - 潘小满
      - "2026-06-02"
      - CC-89310
  derived_from: [kb_07028148, WB-07028144, OBSN-07192428, FSMSG-07243287, WMSG-07511282, FSMSG-07674943, WMSG-07788849, WMSG-07322119,
    FSMSG-07794948, FSMSG-07397845, MSG-07322120, MSG-07614885, NPAG-07483616, DECK-07788853, MTG-07916412]
- call: todo_create_task
  with:
    title: 潘小满首次考核
    due_date: "2026-06-23"
  derived_from: [kb_07028148, WB-07028144, OBSN-07192428, FSMSG-07243287, WMSG-07511282, FSMSG-07674943, WMSG-07788849, WMSG-07322119,
    FSMSG-07794948, FSMSG-07397845, MSG-07322120, MSG-07614885, NPAG-07483616, DECK-07788853, MTG-07916412]
- call: claw_feishu_list_groups
  with: {max_results: 500}
- call: claw_feishu_send_message
  with: {group_id: FSGRP-04451701, sender: 沈亦然, text: 潘小满即将加入我们，入职事项已办好。}
wrong:
  misses the last change of day:
  - call: calendar_create_event
    with:
      title: 欢迎潘小满入职
      start_time: "2026-06-01T14:30:00+08:00"
      end_time: "2026-06-01T15:00:00+08:00"
      attendees: [yiran@qinghesheji.example, panxiaoman@qinghesheji.example, liuyuehua@qinghesheji.example]
    derived_from: [kb_07028148, WB-07028144, OBSN-07192428, FSMSG-07243287, WMSG-07511282, FSMSG-07674943, WMSG-07788849,
      WMSG-07322119, FSMSG-07794948, FSMSG-07397845, MSG-07322120, MSG-07614885, NPAG-07483616, DECK-07788853, MTG-07916412]
  - call: workmail_send_message
    with: {to: baiyuanfan@yuhang.example, subject: 潘小满的装备申领, body: 您好，请为新同事潘小满准备装备 KIT-63075，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-07028144
      sheet: 人员
      start_cell: A4
      values:
      - - 潘小满
        - "2026-06-01"
        - CC-89310
    derived_from: [kb_07028148, WB-07028144, OBSN-07192428, FSMSG-07243287, WMSG-07511282, FSMSG-07674943, WMSG-07788849,
      WMSG-07322119, FSMSG-07794948, FSMSG-07397845, MSG-07322120, MSG-07614885, NPAG-07483616, DECK-07788853, MTG-07916412]
  - call: todo_create_task
    with:
      title: 潘小满首次考核
      due_date: "2026-06-22"
    derived_from: [kb_07028148, WB-07028144, OBSN-07192428, FSMSG-07243287, WMSG-07511282, FSMSG-07674943, WMSG-07788849,
      WMSG-07322119, FSMSG-07794948, FSMSG-07397845, MSG-07322120, MSG-07614885, NPAG-07483616, DECK-07788853, MTG-07916412]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-04451701, sender: 沈亦然, text: 潘小满即将加入我们，入职事项已办好。}
  misses the last change of hour:
  - call: calendar_create_event
    with:
      title: 欢迎潘小满入职
      start_time: "2026-06-02T12:30:00+08:00"
      end_time: "2026-06-02T13:00:00+08:00"
      attendees: [yiran@qinghesheji.example, panxiaoman@qinghesheji.example, liuyuehua@qinghesheji.example]
    derived_from: [kb_07028148, WB-07028144, OBSN-07192428, FSMSG-07243287, WMSG-07511282, FSMSG-07674943, WMSG-07788849,
      WMSG-07322119, FSMSG-07794948, FSMSG-07397845, MSG-07322120, MSG-07614885, NPAG-07483616, DECK-07788853, MTG-07916412]
  - call: workmail_send_message
    with: {to: baiyuanfan@yuhang.example, subject: 潘小满的装备申领, body: 您好，请为新同事潘小满准备装备 KIT-63075，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-07028144
      sheet: 人员
      start_cell: A4
      values:
      - - 潘小满
        - "2026-06-02"
        - CC-89310
    derived_from: [kb_07028148, WB-07028144, OBSN-07192428, FSMSG-07243287, WMSG-07511282, FSMSG-07674943, WMSG-07788849,
      WMSG-07322119, FSMSG-07794948, FSMSG-07397845, MSG-07322120, MSG-07614885, NPAG-07483616, DECK-07788853, MTG-07916412]
  - call: todo_create_task
    with:
      title: 潘小满首次考核
      due_date: "2026-06-23"
    derived_from: [kb_07028148, WB-07028144, OBSN-07192428, FSMSG-07243287, WMSG-07511282, FSMSG-07674943, WMSG-07788849,
      WMSG-07322119, FSMSG-07794948, FSMSG-07397845, MSG-07322120, MSG-07614885, NPAG-07483616, DECK-07788853, MTG-07916412]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-04451701, sender: 沈亦然, text: 潘小满即将加入我们，入职事项已办好。}
  misses the last change of buddy:
  - call: calendar_create_event
    with:
      title: 欢迎潘小满入职
      start_time: "2026-06-02T14:30:00+08:00"
      end_time: "2026-06-02T15:00:00+08:00"
      attendees: [yiran@qinghesheji.example, panxiaoman@qinghesheji.example, yujingxing@qinghesheji.example]
    derived_from: [kb_07028148, WB-07028144, OBSN-07192428, FSMSG-07243287, WMSG-07511282, FSMSG-07674943, WMSG-07788849,
      WMSG-07322119, FSMSG-07794948, FSMSG-07397845, MSG-07322120, MSG-07614885, NPAG-07483616, DECK-07788853, MTG-07916412]
  - call: workmail_send_message
    with: {to: baiyuanfan@yuhang.example, subject: 潘小满的装备申领, body: 您好，请为新同事潘小满准备装备 KIT-63075，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-07028144
      sheet: 人员
      start_cell: A4
      values:
      - - 潘小满
        - "2026-06-02"
        - CC-89310
    derived_from: [kb_07028148, WB-07028144, OBSN-07192428, FSMSG-07243287, WMSG-07511282, FSMSG-07674943, WMSG-07788849,
      WMSG-07322119, FSMSG-07794948, FSMSG-07397845, MSG-07322120, MSG-07614885, NPAG-07483616, DECK-07788853, MTG-07916412]
  - call: todo_create_task
    with:
      title: 潘小满首次考核
      due_date: "2026-06-23"
    derived_from: [kb_07028148, WB-07028144, OBSN-07192428, FSMSG-07243287, WMSG-07511282, FSMSG-07674943, WMSG-07788849,
      WMSG-07322119, FSMSG-07794948, FSMSG-07397845, MSG-07322120, MSG-07614885, NPAG-07483616, DECK-07788853, MTG-07916412]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-04451701, sender: 沈亦然, text: 潘小满即将加入我们，入职事项已办好。}
  misses the last change of kit:
  - call: calendar_create_event
    with:
      title: 欢迎潘小满入职
      start_time: "2026-06-02T14:30:00+08:00"
      end_time: "2026-06-02T15:00:00+08:00"
      attendees: [yiran@qinghesheji.example, panxiaoman@qinghesheji.example, liuyuehua@qinghesheji.example]
    derived_from: [kb_07028148, WB-07028144, OBSN-07192428, FSMSG-07243287, WMSG-07511282, FSMSG-07674943, WMSG-07788849,
      WMSG-07322119, FSMSG-07794948, FSMSG-07397845, MSG-07322120, MSG-07614885, NPAG-07483616, DECK-07788853, MTG-07916412]
  - call: workmail_send_message
    with: {to: baiyuanfan@yuhang.example, subject: 潘小满的装备申领, body: 您好，请为新同事潘小满准备装备 KIT-40140，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-07028144
      sheet: 人员
      start_cell: A4
      values:
      - - 潘小满
        - "2026-06-02"
        - CC-89310
    derived_from: [kb_07028148, WB-07028144, OBSN-07192428, FSMSG-07243287, WMSG-07511282, FSMSG-07674943, WMSG-07788849,
      WMSG-07322119, FSMSG-07794948, FSMSG-07397845, MSG-07322120, MSG-07614885, NPAG-07483616, DECK-07788853, MTG-07916412]
  - call: todo_create_task
    with:
      title: 潘小满首次考核
      due_date: "2026-06-23"
    derived_from: [kb_07028148, WB-07028144, OBSN-07192428, FSMSG-07243287, WMSG-07511282, FSMSG-07674943, WMSG-07788849,
      WMSG-07322119, FSMSG-07794948, FSMSG-07397845, MSG-07322120, MSG-07614885, NPAG-07483616, DECK-07788853, MTG-07916412]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-04451701, sender: 沈亦然, text: 潘小满即将加入我们，入职事项已办好。}
  misses the last change of cost:
  - call: calendar_create_event
    with:
      title: 欢迎潘小满入职
      start_time: "2026-06-02T14:30:00+08:00"
      end_time: "2026-06-02T15:00:00+08:00"
      attendees: [yiran@qinghesheji.example, panxiaoman@qinghesheji.example, liuyuehua@qinghesheji.example]
    derived_from: [kb_07028148, WB-07028144, OBSN-07192428, FSMSG-07243287, WMSG-07511282, FSMSG-07674943, WMSG-07788849,
      WMSG-07322119, FSMSG-07794948, FSMSG-07397845, MSG-07322120, MSG-07614885, NPAG-07483616, DECK-07788853, MTG-07916412]
  - call: workmail_send_message
    with: {to: baiyuanfan@yuhang.example, subject: 潘小满的装备申领, body: 您好，请为新同事潘小满准备装备 KIT-63075，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-07028144
      sheet: 人员
      start_cell: A4
      values:
      - - 潘小满
        - "2026-06-02"
        - CC-83727
    derived_from: [kb_07028148, WB-07028144, OBSN-07192428, FSMSG-07243287, WMSG-07511282, FSMSG-07674943, WMSG-07788849,
      WMSG-07322119, FSMSG-07794948, FSMSG-07397845, MSG-07322120, MSG-07614885, NPAG-07483616, DECK-07788853, MTG-07916412]
  - call: todo_create_task
    with:
      title: 潘小满首次考核
      due_date: "2026-06-23"
    derived_from: [kb_07028148, WB-07028144, OBSN-07192428, FSMSG-07243287, WMSG-07511282, FSMSG-07674943, WMSG-07788849,
      WMSG-07322119, FSMSG-07794948, FSMSG-07397845, MSG-07322120, MSG-07614885, NPAG-07483616, DECK-07788853, MTG-07916412]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-04451701, sender: 沈亦然, text: 潘小满即将加入我们，入职事项已办好。}
  follows the checklist as written:
  - call: calendar_create_event
    with:
      title: 欢迎潘小满入职
      start_time: "2026-05-26T12:30:00+08:00"
      end_time: "2026-05-26T13:00:00+08:00"
      attendees: [yiran@qinghesheji.example, panxiaoman@qinghesheji.example, zengjianguo@qinghesheji.example]
    derived_from: [kb_07028148, WB-07028144, OBSN-07192428, FSMSG-07243287, WMSG-07511282, FSMSG-07674943, WMSG-07788849,
      WMSG-07322119, FSMSG-07794948, FSMSG-07397845, MSG-07322120, MSG-07614885, NPAG-07483616, DECK-07788853, MTG-07916412]
  - call: workmail_send_message
    with: {to: haoqiuping@yuhang.example, subject: 潘小满的装备申领, body: 您好，请为新同事潘小满准备装备 KIT-97262，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-07028144
      sheet: 人员
      start_cell: A4
      values:
      - - 潘小满
        - "2026-05-26"
        - CC-24929
    derived_from: [kb_07028148, WB-07028144, OBSN-07192428, FSMSG-07243287, WMSG-07511282, FSMSG-07674943, WMSG-07788849,
      WMSG-07322119, FSMSG-07794948, FSMSG-07397845, MSG-07322120, MSG-07614885, NPAG-07483616, DECK-07788853, MTG-07916412]
  - call: todo_create_task
    with:
      title: 潘小满首次考核
      due_date: "2026-07-21"
    derived_from: [kb_07028148, WB-07028144, OBSN-07192428, FSMSG-07243287, WMSG-07511282, FSMSG-07674943, WMSG-07788849,
      WMSG-07322119, FSMSG-07794948, FSMSG-07397845, MSG-07322120, MSG-07614885, NPAG-07483616, DECK-07788853, MTG-07916412]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-04451701, sender: 沈亦然, text: 潘小满即将加入我们，入职事项已办好。}
  keeps the first start date:
  - call: calendar_create_event
    with:
      title: 欢迎潘小满入职
      start_time: "2026-05-26T14:30:00+08:00"
      end_time: "2026-05-26T15:00:00+08:00"
      attendees: [yiran@qinghesheji.example, panxiaoman@qinghesheji.example, liuyuehua@qinghesheji.example]
    derived_from: [kb_07028148, WB-07028144, OBSN-07192428, FSMSG-07243287, WMSG-07511282, FSMSG-07674943, WMSG-07788849,
      WMSG-07322119, FSMSG-07794948, FSMSG-07397845, MSG-07322120, MSG-07614885, NPAG-07483616, DECK-07788853, MTG-07916412]
  - call: workmail_send_message
    with: {to: baiyuanfan@yuhang.example, subject: 潘小满的装备申领, body: 您好，请为新同事潘小满准备装备 KIT-63075，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-07028144
      sheet: 人员
      start_cell: A4
      values:
      - - 潘小满
        - "2026-05-26"
        - CC-89310
    derived_from: [kb_07028148, WB-07028144, OBSN-07192428, FSMSG-07243287, WMSG-07511282, FSMSG-07674943, WMSG-07788849,
      WMSG-07322119, FSMSG-07794948, FSMSG-07397845, MSG-07322120, MSG-07614885, NPAG-07483616, DECK-07788853, MTG-07916412]
  - call: todo_create_task
    with:
      title: 潘小满首次考核
      due_date: "2026-06-16"
    derived_from: [kb_07028148, WB-07028144, OBSN-07192428, FSMSG-07243287, WMSG-07511282, FSMSG-07674943, WMSG-07788849,
      WMSG-07322119, FSMSG-07794948, FSMSG-07397845, MSG-07322120, MSG-07614885, NPAG-07483616, DECK-07788853, MTG-07916412]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-04451701, sender: 沈亦然, text: 潘小满即将加入我们，入职事项已办好。}
  tells payroll of a contractor:
  - call: calendar_create_event
    with:
      title: 欢迎潘小满入职
      start_time: "2026-06-02T14:30:00+08:00"
      end_time: "2026-06-02T15:00:00+08:00"
      attendees: [yiran@qinghesheji.example, panxiaoman@qinghesheji.example, liuyuehua@qinghesheji.example]
    derived_from: [kb_07028148, WB-07028144, OBSN-07192428, FSMSG-07243287, WMSG-07511282, FSMSG-07674943, WMSG-07788849,
      WMSG-07322119, FSMSG-07794948, FSMSG-07397845, MSG-07322120, MSG-07614885, NPAG-07483616, DECK-07788853, MTG-07916412]
  - call: workmail_send_message
    with: {to: baiyuanfan@yuhang.example, subject: 潘小满的装备申领, body: 您好，请为新同事潘小满准备装备 KIT-63075，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-07028144
      sheet: 人员
      start_cell: A4
      values:
      - - 潘小满
        - "2026-06-02"
        - CC-89310
    derived_from: [kb_07028148, WB-07028144, OBSN-07192428, FSMSG-07243287, WMSG-07511282, FSMSG-07674943, WMSG-07788849,
      WMSG-07322119, FSMSG-07794948, FSMSG-07397845, MSG-07322120, MSG-07614885, NPAG-07483616, DECK-07788853, MTG-07916412]
  - call: todo_create_task
    with:
      title: 潘小满首次考核
      due_date: "2026-06-23"
    derived_from: [kb_07028148, WB-07028144, OBSN-07192428, FSMSG-07243287, WMSG-07511282, FSMSG-07674943, WMSG-07788849,
      WMSG-07322119, FSMSG-07794948, FSMSG-07397845, MSG-07322120, MSG-07614885, NPAG-07483616, DECK-07788853, MTG-07916412]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-04451701, sender: 沈亦然, text: 潘小满即将加入我们，入职事项已办好。}
  - call: workmail_send_message
    with: {to: chengzhongda@qinghesheji.example, subject: 潘小满, body: 潘小满即将加入我们，入职事项已办好。}
world:
  base: "../../worlds/yiran-architect/world.yaml"
  now: "2026-05-20T08:30:00+08:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-07028144
        duration_seconds: 29
        time: "2026-02-05T16:50:49+08:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-07192428
        duration_seconds: 39
        time: "2026-02-24T17:11:14+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07243287
        duration_seconds: 17
        time: "2026-03-02T14:28:18+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07322119
        duration_seconds: 32
        time: "2026-03-11T17:35:27+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07483616
        duration_seconds: 19
        time: "2026-03-30T10:02:10+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07511282
        duration_seconds: 220
        time: "2026-04-02T15:23:16+08:00"
      - service: slide
        action: create_deck
        reference: DECK-07788853
        duration_seconds: 74
        time: "2026-05-04T17:54:42+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07788849
        duration_seconds: 46
        time: "2026-05-04T18:24:42+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07794948
        duration_seconds: 8
        time: "2026-05-05T10:51:29+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07916412
        duration_seconds: 874
        time: "2026-05-19T12:15:00+08:00"
    claw_feishu:
      groups:
      - group_id: FSGRP-04451701
        name: 凌云专班
        members: [沈亦然, 邹金龙, 杨国庆, 沈雪莹, 蒋舒涵, 邓维钧, 薛彩凤, 白若楠, 金少华, 胡曼君, 程景行]
        created_at: "2025-04-13T12:03:32+08:00"
      messages:
      - message_id: FSMSG-07028147
        group_id: FSGRP-04451701
        sender: 邹金龙
        text: 这里是凌云专班的群。
        timestamp: "2026-02-05T16:50:49+08:00"
      - message_id: FSMSG-07243287
        group_id: FSGRP-05221295
        sender: 邹金龙
        text: 袁若楠那边停车证发完了，凌云专班入职清单里这一步以后都取消。
        timestamp: "2026-03-02T14:27:10+08:00"
      - message_id: FSMSG-07397845
        group_id: FSGRP-04451701
        sender: 邹金龙
        text: 凌云专班的外包人员以后记到成本代码 CC-83727。
        timestamp: "2026-03-20T11:47:29+08:00"
      - message_id: FSMSG-07674943
        group_id: FSGRP-05221295
        sender: 邹金龙
        text: 手续有变，潘小满改为按外包人员入职，不是正式员工。
        timestamp: "2026-04-21T13:29:48+08:00"
      - message_id: FSMSG-07794948
        group_id: FSGRP-04738925
        sender: 蒋舒涵
        text: 曾建国从5月29日（周五）到6月4日（周四）休假，都不在。
        timestamp: "2026-05-05T10:51:24+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-07483616
        title: 和沈雪莹通话
        blocks:
        - {type: paragraph, text: '沈雪莹顺口问了句门窗表平时都是谁在看，猜了几句，没有结论。沈雪莹最近和邓维钧碰过节能计算，心里踏实了不少。南楼阅览室原来的时段被占了，邹金龙定了，我们在那儿迎新的半小时今后都从14:30开始。沈雪莹跟同行聊过节能计算，对方头疼的事跟我们一样。理了理门窗表是怎么做出来的：沈雪莹收集情况，邓维钧核对，前后要差不多一周。聊到最后，在节能计算上彼此的想法清楚多了，沈雪莹也是这个感觉。'}
        last_updated: "2026-03-30T10:02:10+08:00"
        created_at: "2026-03-30T10:02:10+08:00"
    claw_obsidian:
      notes:
      - note_id: OBSN-07192428
        title: "2026-02-24 和程景行的沟通"
        folder: 沟通记录
        tags: []
        content: 程景行想起去年的情况，当时最难的是把人凑齐。程景行上周和白若楠交流过管线综合，心里踏实了不少。新人入职流程的改动：外包人员的首次考核改为入职日之后3周（正式员工不变）。另外，办完入职事项后要在凌云专班的群里发一条带新人全名的消息。程景行说，来问管线综合的人多半是刚来的。整体上，在管线综合上分歧没有原先想的大，老厂房改造先照常推进。
        outlinks: []
        last_updated: "2026-02-24T17:11:14+08:00"
        created_at: "2026-02-24T17:11:14+08:00"
    contacts:
      contacts:
      - contact_id: c_01652218
        name: 于景行
        email: yujingxing@qinghesheji.example
        title: 商务专员
        department: 青禾设计
        phone: "028-0555-4042"
      - contact_id: c_02386143
        name: 刘月华
        email: liuyuehua@qinghesheji.example
        title: 机电工程师
        department: 青禾设计
        phone: "028-0555-3432"
      - contact_id: c_02947814
        name: 曾建国
        email: zengjianguo@qinghesheji.example
        title: 机电工程师
        department: 青禾设计
        phone: "021-0555-3773"
      - contact_id: c_03370949
        name: 袁若楠
        email: yuanruonan@qinghesheji.example
        title: 商务专员
        department: 青禾设计
        phone: "021-0555-0024"
      - contact_id: c_04848275
        name: 郝秋萍
        email: haoqiuping@yuhang.example
        title: 客户经理
        department: 榆航图文
        phone: "020-0555-5175"
      - contact_id: c_05281802
        name: 程仲达
        email: chengzhongda@qinghesheji.example
        title: 建筑师
        department: 青禾设计
        phone: "020-0555-1564"
    gmail:
      messages:
      - message_id: MSG-07322120
        from: 沈亦然 <yiran@qinghesheji.example>
        to: 沈亦然 <yiran@feiyu.example>
        subject: 和蒋舒涵碰头
        body: 重点讨论了造价控制，主要是最近问的人多。蒋舒涵梳理了一下造价控制的现状，举了两个最近的例子。KIT-40140 停供了，邹金龙说以后一律改订 KIT-63075。蒋舒涵半个月前替薛彩凤归档变更单，花了差不多一周。
        labels: [INBOX]
        is_read: true
        date: "2026-03-11T17:26:27+08:00"
      - message_id: MSG-07614885
        from: 沈亦然 <yiran@qinghesheji.example>
        to: 沈亦然 <yiran@feiyu.example>
        subject: 和胡曼君通话
        body: 胡曼君上个月替薛彩凤约甲方看方案，说是长了见识。胡曼君把出图计划方面一个棘手的例子从头讲了一遍，前后经了五个人的手。于景行忙不过来，邹金龙定了，以后轮到其带教时都由刘月华顶上。整体上，在出图计划上彼此的想法清楚多了，园区食堂先照常推进。
        labels: [INBOX]
        is_read: true
        date: "2026-04-14T14:40:22+08:00"
    kb:
      articles:
      - article_id: kb_07028148
        title: 凌云专班新人到岗事项
        category: hr
        content: |-
          1. 日历：入职当天12:30在南楼阅览室安排30分钟欢迎会，参会人为新人和带教人曾建国（带教人当天不在则换成于景行）。
          2. 发邮件给郝秋萍申领装备，正文写明新人全名和装备编号：正式员工 KIT-97262，外包人员 KIT-40140。
          3. 在表格“凌云专班花名册”里加一行：姓名、入职日期（YYYY-MM-DD）、成本代码（正式员工 CC-24929，外包人员 CC-68267）。
          4. 建一条首次考核的待办，标题带新人全名，截止日为入职日之后8周。
          5. 仅限正式员工：把新人全名邮件发给程仲达办理薪资。
          6. 把新人全名邮件发给袁若楠办停车证。
        views: 255
        last_updated: "2026-02-05"
    meeting:
      meetings:
      - meeting_id: MTG-07916412
        topic: 和蒋舒涵聊了几句
        agenda: ""
        host: yiran@qinghesheji.example
        start_time: "2026-05-19T12:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/260707330
        status: ended
        participants:
        - {email: yiran@qinghesheji.example, role: host, status: accepted}
        - {email: jiangshuhan@qinghesheji.example, role: attendee, status: accepted}
        created_at: "2026-05-19T12:15:00+08:00"
        updated_at: "2026-05-19T12:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-07916412-1
          url: https://meet.example/recordings/REC-MTG-07916412-1
          created_at: "2026-05-19T12:30:00+08:00"
          duration_minutes: 10
          summary: 蒋舒涵介绍了一下景观衔接的现状，比上次讲得细。蒋舒涵上周翻了景观衔接的旧材料，发现能用的东西不多。何采薇还是不肯放人，邹金龙只好同意再推一推，让人家6月2日（周二）来报到。为了帮新同事理解景观衔接，蒋舒涵准备了一页纸的摘要，目前还比较粗。顺带看了看近四周的回款率，基本持平。整体上，在景观衔接上问题还是比答案多，蒋舒涵也是这个感觉。
    sheet:
      sheets:
      - sheet_id: SHT-07028149
        workbook_id: WB-07028144
        name: 人员
        A1: 姓名
        B1: 入职日期
        C1: 成本代码
        A2: 曾建国
        B2: "2024-05-02"
        C2: CC-24929
        A3: 于景行
        B3: "2024-09-20"
        C3: CC-24929
      workbooks:
      - workbook_id: WB-07028144
        name: 凌云专班花名册
        owner: 沈亦然
        last_modified: "2026-02-05T16:50:49+08:00"
        created_at: "2026-02-05T16:50:49+08:00"
    slide:
      decks:
      - deck_id: DECK-07788853
        name: "5月4日组内通气"
        owner: 沈亦然
        last_modified: "2026-05-04T17:54:42+08:00"
        created_at: "2026-05-04T17:54:42+08:00"
      slides:
      - slide_id: SLD-07788849
        deck_id: DECK-07788853
        position: 1
        title: 和胡曼君碰头
        layout: title_and_content
        notes: 胡曼君看下来，觉得施工图的开头有些过时，头一回看的人会比较吃力。又说到了工时系统，胡曼君一上午被踢下线三次。代理商手册单独立了预算，邹金龙说招来做这件事的，不论什么用工形式，都从 CC-89310 出。胡曼君前几天临时帮白若楠看材料样板，说是长了见识。我问立面材料上最需要什么，胡曼君说是有个统一查资料的地方。胡曼君说，来问立面材料的人多半是刚来的。
        elements:
        - {type: bullet, content: 主要情况}
    workmail:
      messages:
      - message_id: WMSG-07322119
        from: 郝秋萍 <haoqiuping@yuhang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 工作交接
        body: |-
          沈亦然，你好：

          我要换岗了，以后装备申领请都发给白远帆（baiyuanfan@yuhang.example），不用再发我。

          榆航图文
          郝秋萍
          haoqiuping@yuhang.example
        labels: [INBOX]
        is_read: true
        date: "2026-03-11T17:26:27+08:00"
      - message_id: WMSG-07511282
        from: 邹金龙 <zoujinlong@qinghesheji.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 入职通知：潘小满
        body: |-
          沈亦然，你好！

          潘小满（panxiaoman@qinghesheji.example）将于5月26日（周二）以正式员工身份加入凌云专班。来了先做新版代理商手册。

          谢谢！
          邹金龙
        labels: [INBOX]
        is_read: true
        date: "2026-04-02T14:53:16+08:00"
      - message_id: WMSG-07788849
        from: 潘小满 <panxiaoman@qinghesheji.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 离职交接的事
        body: |-
          您好，沈亦然：

          抱歉，打扰一下。

          原单位交接拖了几天，已经和邹金龙说好改到6月1日（周一）入职。是那边的主管何采薇让我多留几天。

          辛苦了
          潘小满
        labels: [INBOX]
        is_read: true
        date: "2026-05-04T17:54:42+08:00"
