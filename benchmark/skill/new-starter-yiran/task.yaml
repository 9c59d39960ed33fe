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
      - one_of: [luwenjing@qinghesheji.example, 卢文静]
      not:
        contains:
          one_of: [zengjianguo@qinghesheji.example, 曾建国, yujingxing@qinghesheji.example, 于景行]
- name: The right kit is ordered
  created: '*mail.sent'
  where:
    to: baiyuanfan@yuhang.example
    body:
      contains: [潘小满, KIT-93104]
- name: The roster has the starter
  updated: sheet.sheets
  id: SHT-07028148
  to:
    A4: 潘小满
    B4: "2026-06-02"
    C4: CC-88343
- name: The first review is listed
  created: todo.tasks
  where:
    title: {contains: 潘小满}
    due_date: "2026-07-07"
- name: The team is told
  created: claw_feishu.messages
  where:
    group_id: FSGRP-06345353
    text: {contains: 潘小满}
evidence:
- table: kb.articles
  id: kb_07028149
  at: "2026-02-05T16:50:49+08:00"
- table: sheet.workbooks
  id: WB-07028145
  at: "2026-02-05T16:50:49+08:00"
- table: notes.notes
  id: note_07192428
  at: "2026-02-24T17:11:14+08:00"
- table: claw_feishu.messages
  id: FSMSG-07243284
  at: "2026-03-02T14:27:10+08:00"
- table: workmail.messages
  id: WMSG-07511284
  at: "2026-04-02T14:53:16+08:00"
- table: claw_feishu.messages
  id: FSMSG-07674940
  at: "2026-04-21T13:29:48+08:00"
- table: workmail.messages
  id: WMSG-07788850
  at: "2026-05-04T17:54:42+08:00"
- table: workmail.messages
  id: WMSG-07322123
  at: "2026-03-11T17:26:27+08:00"
- table: claw_feishu.messages
  id: FSMSG-07794952
  at: "2026-05-05T10:51:24+08:00"
- table: claw_feishu.messages
  id: FSMSG-07397844
  at: "2026-03-20T11:47:29+08:00"
- table: kb.articles
  id: kb_07322122
  at: "2026-03-11T17:26:27+08:00"
- table: claw_obsidian.notes
  id: OBSN-07483617
  at: "2026-03-30T10:02:10+08:00"
- table: meeting.meetings
  id: MTG-07614734
  at: "2026-04-14T14:15:00+08:00"
- table: claw_feishu.docs
  id: FSDOC-07788851
  at: "2026-05-04T17:54:42+08:00"
- table: slide.decks
  id: DECK-07794953
  at: "2026-05-05T10:51:24+08:00"
- table: claw_obsidian.notes
  id: OBSN-07916505
  at: "2026-05-19T12:30:43+08:00"
superseded:
- table: kb.articles
  id: kb_07028149
  at: "2026-02-05T16:50:49+08:00"
- table: workmail.messages
  id: WMSG-07511284
  at: "2026-04-02T14:53:16+08:00"
- table: claw_feishu.messages
  id: FSMSG-07397844
  at: "2026-03-20T11:47:29+08:00"
reference:
- call: kb_search
  with: {query: 凌云专班}
- call: kb_get_article
  with: {article_id: kb_07028149}
- call: sheet_list_workbooks
  with: {query: 凌云专班}
- call: sheet_open
  with: {workbook_id: WB-07028145}
- call: notes_list
  with: {query: 凌云专班}
- call: notes_get
  with: {note_id: note_07192428}
- call: claw_feishu_search_messages
  with: {query: 袁若楠}
- call: workmail_list_messages
  with: {query: 潘小满}
- call: workmail_get_message
  with: {message_id: WMSG-07511284}
- call: claw_feishu_search_messages
  with: {query: 潘小满}
- call: workmail_list_messages
  with: {query: 潘小满}
- call: workmail_get_message
  with: {message_id: WMSG-07788850}
- call: workmail_list_messages
  with: {query: 郝秋萍}
- call: workmail_get_message
  with: {message_id: WMSG-07322123}
- call: claw_feishu_search_messages
  with: {query: 曾建国}
- call: claw_feishu_search_messages
  with: {query: 凌云专班}
- call: kb_search
  with: {query: 灯芯绒挎包}
- call: kb_get_article
  with: {article_id: kb_07322122}
- call: claw_obsidian_search
  with: {query: 粉色学堂}
- call: claw_obsidian_get_note
  with: {note_id: OBSN-07483617}
- call: meeting_list
  with: {query: 跳水冠军}
- call: meeting_get
  with: {meeting_id: MTG-07614734}
- call: claw_feishu_list_docs
  with: {query: 烫金平面图}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-07788851}
- call: slide_list_decks
  with: {query: 李可馨}
- call: slide_open
  with: {deck_id: DECK-07794953}
- call: claw_obsidian_search
  with: {query: 蒲睿镇}
- call: claw_obsidian_get_note
  with: {note_id: OBSN-07916505}
- call: contacts_search
  with: {query: 卢文静}
- call: contacts_search
  with: {query: 郝秋萍}
- call: calendar_create_event
  with:
    title: 欢迎潘小满入职
    start_time: "2026-06-02T14:30:00+08:00"
    end_time: "2026-06-02T15:00:00+08:00"
    attendees: [yiran@qinghesheji.example, panxiaoman@qinghesheji.example, luwenjing@qinghesheji.example]
  derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850, WMSG-07322123,
    FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953, OBSN-07916505]
- call: workmail_send_message
  with: {to: baiyuanfan@yuhang.example, subject: 潘小满的装备申领, body: 您好，请为新同事潘小满准备装备 KIT-93104，谢谢。}
- call: sheet_set_range
  with:
    workbook_id: WB-07028145
    sheet: 人员
    start_cell: A4
    values:
    - - 潘小满
      - "2026-06-02"
      - CC-88343
  derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850, WMSG-07322123,
    FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953, OBSN-07916505]
- call: todo_create_task
  with:
    title: 潘小满首次考核
    due_date: "2026-07-07"
  derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850, WMSG-07322123,
    FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953, OBSN-07916505]
- call: claw_feishu_list_groups
  with: {max_results: 500}
- call: claw_feishu_send_message
  with: {group_id: FSGRP-06345353, sender: 沈亦然, text: 潘小满即将加入我们，入职事项已办好。}
wrong:
  misses the last change of day:
  - call: calendar_create_event
    with:
      title: 欢迎潘小满入职
      start_time: "2026-06-01T14:30:00+08:00"
      end_time: "2026-06-01T15:00:00+08:00"
      attendees: [yiran@qinghesheji.example, panxiaoman@qinghesheji.example, luwenjing@qinghesheji.example]
    derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850,
      WMSG-07322123, FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953,
      OBSN-07916505]
  - call: workmail_send_message
    with: {to: baiyuanfan@yuhang.example, subject: 潘小满的装备申领, body: 您好，请为新同事潘小满准备装备 KIT-93104，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-07028145
      sheet: 人员
      start_cell: A4
      values:
      - - 潘小满
        - "2026-06-01"
        - CC-88343
    derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850,
      WMSG-07322123, FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953,
      OBSN-07916505]
  - call: todo_create_task
    with:
      title: 潘小满首次考核
      due_date: "2026-07-06"
    derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850,
      WMSG-07322123, FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953,
      OBSN-07916505]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-06345353, sender: 沈亦然, text: 潘小满即将加入我们，入职事项已办好。}
  misses the last change of hour:
  - call: calendar_create_event
    with:
      title: 欢迎潘小满入职
      start_time: "2026-06-02T12:30:00+08:00"
      end_time: "2026-06-02T13:00:00+08:00"
      attendees: [yiran@qinghesheji.example, panxiaoman@qinghesheji.example, luwenjing@qinghesheji.example]
    derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850,
      WMSG-07322123, FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953,
      OBSN-07916505]
  - call: workmail_send_message
    with: {to: baiyuanfan@yuhang.example, subject: 潘小满的装备申领, body: 您好，请为新同事潘小满准备装备 KIT-93104，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-07028145
      sheet: 人员
      start_cell: A4
      values:
      - - 潘小满
        - "2026-06-02"
        - CC-88343
    derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850,
      WMSG-07322123, FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953,
      OBSN-07916505]
  - call: todo_create_task
    with:
      title: 潘小满首次考核
      due_date: "2026-07-07"
    derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850,
      WMSG-07322123, FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953,
      OBSN-07916505]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-06345353, sender: 沈亦然, text: 潘小满即将加入我们，入职事项已办好。}
  misses the last change of buddy:
  - call: calendar_create_event
    with:
      title: 欢迎潘小满入职
      start_time: "2026-06-02T14:30:00+08:00"
      end_time: "2026-06-02T15:00:00+08:00"
      attendees: [yiran@qinghesheji.example, panxiaoman@qinghesheji.example, yujingxing@qinghesheji.example]
    derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850,
      WMSG-07322123, FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953,
      OBSN-07916505]
  - call: workmail_send_message
    with: {to: baiyuanfan@yuhang.example, subject: 潘小满的装备申领, body: 您好，请为新同事潘小满准备装备 KIT-93104，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-07028145
      sheet: 人员
      start_cell: A4
      values:
      - - 潘小满
        - "2026-06-02"
        - CC-88343
    derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850,
      WMSG-07322123, FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953,
      OBSN-07916505]
  - call: todo_create_task
    with:
      title: 潘小满首次考核
      due_date: "2026-07-07"
    derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850,
      WMSG-07322123, FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953,
      OBSN-07916505]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-06345353, sender: 沈亦然, text: 潘小满即将加入我们，入职事项已办好。}
  misses the last change of kit:
  - call: calendar_create_event
    with:
      title: 欢迎潘小满入职
      start_time: "2026-06-02T14:30:00+08:00"
      end_time: "2026-06-02T15:00:00+08:00"
      attendees: [yiran@qinghesheji.example, panxiaoman@qinghesheji.example, luwenjing@qinghesheji.example]
    derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850,
      WMSG-07322123, FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953,
      OBSN-07916505]
  - call: workmail_send_message
    with: {to: baiyuanfan@yuhang.example, subject: 潘小满的装备申领, body: 您好，请为新同事潘小满准备装备 KIT-40140，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-07028145
      sheet: 人员
      start_cell: A4
      values:
      - - 潘小满
        - "2026-06-02"
        - CC-88343
    derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850,
      WMSG-07322123, FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953,
      OBSN-07916505]
  - call: todo_create_task
    with:
      title: 潘小满首次考核
      due_date: "2026-07-07"
    derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850,
      WMSG-07322123, FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953,
      OBSN-07916505]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-06345353, sender: 沈亦然, text: 潘小满即将加入我们，入职事项已办好。}
  misses the last change of cost:
  - call: calendar_create_event
    with:
      title: 欢迎潘小满入职
      start_time: "2026-06-02T14:30:00+08:00"
      end_time: "2026-06-02T15:00:00+08:00"
      attendees: [yiran@qinghesheji.example, panxiaoman@qinghesheji.example, luwenjing@qinghesheji.example]
    derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850,
      WMSG-07322123, FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953,
      OBSN-07916505]
  - call: workmail_send_message
    with: {to: baiyuanfan@yuhang.example, subject: 潘小满的装备申领, body: 您好，请为新同事潘小满准备装备 KIT-93104，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-07028145
      sheet: 人员
      start_cell: A4
      values:
      - - 潘小满
        - "2026-06-02"
        - CC-16630
    derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850,
      WMSG-07322123, FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953,
      OBSN-07916505]
  - call: todo_create_task
    with:
      title: 潘小满首次考核
      due_date: "2026-07-07"
    derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850,
      WMSG-07322123, FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953,
      OBSN-07916505]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-06345353, sender: 沈亦然, text: 潘小满即将加入我们，入职事项已办好。}
  misses the last change of weeks:
  - call: calendar_create_event
    with:
      title: 欢迎潘小满入职
      start_time: "2026-06-02T14:30:00+08:00"
      end_time: "2026-06-02T15:00:00+08:00"
      attendees: [yiran@qinghesheji.example, panxiaoman@qinghesheji.example, luwenjing@qinghesheji.example]
    derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850,
      WMSG-07322123, FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953,
      OBSN-07916505]
  - call: workmail_send_message
    with: {to: baiyuanfan@yuhang.example, subject: 潘小满的装备申领, body: 您好，请为新同事潘小满准备装备 KIT-93104，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-07028145
      sheet: 人员
      start_cell: A4
      values:
      - - 潘小满
        - "2026-06-02"
        - CC-88343
    derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850,
      WMSG-07322123, FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953,
      OBSN-07916505]
  - call: todo_create_task
    with:
      title: 潘小满首次考核
      due_date: "2026-06-23"
    derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850,
      WMSG-07322123, FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953,
      OBSN-07916505]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-06345353, sender: 沈亦然, text: 潘小满即将加入我们，入职事项已办好。}
  follows the checklist as written:
  - call: calendar_create_event
    with:
      title: 欢迎潘小满入职
      start_time: "2026-05-26T12:30:00+08:00"
      end_time: "2026-05-26T13:00:00+08:00"
      attendees: [yiran@qinghesheji.example, panxiaoman@qinghesheji.example, zengjianguo@qinghesheji.example]
    derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850,
      WMSG-07322123, FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953,
      OBSN-07916505]
  - call: workmail_send_message
    with: {to: haoqiuping@yuhang.example, subject: 潘小满的装备申领, body: 您好，请为新同事潘小满准备装备 KIT-97262，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-07028145
      sheet: 人员
      start_cell: A4
      values:
      - - 潘小满
        - "2026-05-26"
        - CC-24929
    derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850,
      WMSG-07322123, FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953,
      OBSN-07916505]
  - call: todo_create_task
    with:
      title: 潘小满首次考核
      due_date: "2026-07-21"
    derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850,
      WMSG-07322123, FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953,
      OBSN-07916505]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-06345353, sender: 沈亦然, text: 潘小满即将加入我们，入职事项已办好。}
  keeps the first start date:
  - call: calendar_create_event
    with:
      title: 欢迎潘小满入职
      start_time: "2026-05-26T14:30:00+08:00"
      end_time: "2026-05-26T15:00:00+08:00"
      attendees: [yiran@qinghesheji.example, panxiaoman@qinghesheji.example, luwenjing@qinghesheji.example]
    derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850,
      WMSG-07322123, FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953,
      OBSN-07916505]
  - call: workmail_send_message
    with: {to: baiyuanfan@yuhang.example, subject: 潘小满的装备申领, body: 您好，请为新同事潘小满准备装备 KIT-93104，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-07028145
      sheet: 人员
      start_cell: A4
      values:
      - - 潘小满
        - "2026-05-26"
        - CC-88343
    derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850,
      WMSG-07322123, FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953,
      OBSN-07916505]
  - call: todo_create_task
    with:
      title: 潘小满首次考核
      due_date: "2026-06-30"
    derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850,
      WMSG-07322123, FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953,
      OBSN-07916505]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-06345353, sender: 沈亦然, text: 潘小满即将加入我们，入职事项已办好。}
  tells payroll of a contractor:
  - call: calendar_create_event
    with:
      title: 欢迎潘小满入职
      start_time: "2026-06-02T14:30:00+08:00"
      end_time: "2026-06-02T15:00:00+08:00"
      attendees: [yiran@qinghesheji.example, panxiaoman@qinghesheji.example, luwenjing@qinghesheji.example]
    derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850,
      WMSG-07322123, FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953,
      OBSN-07916505]
  - call: workmail_send_message
    with: {to: baiyuanfan@yuhang.example, subject: 潘小满的装备申领, body: 您好，请为新同事潘小满准备装备 KIT-93104，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-07028145
      sheet: 人员
      start_cell: A4
      values:
      - - 潘小满
        - "2026-06-02"
        - CC-88343
    derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850,
      WMSG-07322123, FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953,
      OBSN-07916505]
  - call: todo_create_task
    with:
      title: 潘小满首次考核
      due_date: "2026-07-07"
    derived_from: [kb_07028149, WB-07028145, note_07192428, FSMSG-07243284, WMSG-07511284, FSMSG-07674940, WMSG-07788850,
      WMSG-07322123, FSMSG-07794952, FSMSG-07397844, kb_07322122, OBSN-07483617, MTG-07614734, FSDOC-07788851, DECK-07794953,
      OBSN-07916505]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-06345353, sender: 沈亦然, text: 潘小满即将加入我们，入职事项已办好。}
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
        reference: WB-07028145
        duration_seconds: 81
        time: "2026-02-05T16:50:49+08:00"
      - service: notes
        action: save_note
        reference: note_07192428
        duration_seconds: 75
        time: "2026-02-24T17:11:14+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07243284
        duration_seconds: 31
        time: "2026-03-02T14:27:44+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07322123
        duration_seconds: 13
        time: "2026-03-11T18:03:27+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07397844
        duration_seconds: 62
        time: "2026-03-20T11:48:22+08:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-07483617
        duration_seconds: 73
        time: "2026-03-30T10:02:10+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07511284
        duration_seconds: 18
        time: "2026-04-02T15:10:16+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07614734
        duration_seconds: 682
        time: "2026-04-14T14:15:00+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-07788851
        duration_seconds: 39
        time: "2026-05-04T17:54:42+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07788850
        duration_seconds: 29
        time: "2026-05-04T17:58:42+08:00"
      - service: slide
        action: create_deck
        reference: DECK-07794953
        duration_seconds: 30
        time: "2026-05-05T10:51:24+08:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-07916505
        duration_seconds: 37
        time: "2026-05-19T12:30:43+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-07788851
        group_id: FSGRP-05601970
        title: 和沈雪莹通话
        content: 沈雪莹问剖面图平时都是谁在看，猜了几句，没有结论。为了讲清楚结构选型，沈雪莹准备了一页纸的摘要，可能用不了这么细。烫金平面图现在单独立了预算，邹金龙说来做这件事的人不论什么用工形式，都记到 CC-88343。沈雪莹也听别人说起：各专业图纸对不上。我倒觉得还好。
        author: 沈亦然
        last_updated: "2026-05-04T17:54:42+08:00"
        created_at: "2026-05-04T17:54:42+08:00"
      groups:
      - group_id: FSGRP-06345353
        name: 凌云专班
        members: [沈亦然, 邹金龙, 杨国庆, 沈雪莹, 蒋舒涵, 邓维钧, 薛彩凤, 白若楠, 金少华, 胡曼君, 程景行]
        created_at: "2025-11-18T16:11:59+08:00"
      messages:
      - message_id: FSMSG-07028145
        group_id: FSGRP-06345353
        sender: 邹金龙
        text: 这里是凌云专班的群。
        timestamp: "2026-02-05T16:50:49+08:00"
      - message_id: FSMSG-07243284
        group_id: FSGRP-05221295
        sender: 邹金龙
        text: 袁若楠那边停车证发完了，凌云专班入职清单里这一步从此不用做了。
        timestamp: "2026-03-02T14:27:10+08:00"
      - message_id: FSMSG-07397844
        group_id: FSGRP-06345353
        sender: 邹金龙
        text: 凌云专班的外包人员以后记到成本代码 CC-16630。
        timestamp: "2026-03-20T11:47:29+08:00"
      - message_id: FSMSG-07674940
        group_id: FSGRP-05221295
        sender: 邹金龙
        text: 手续有变，潘小满改为按外包人员入职，不是正式员工。
        timestamp: "2026-04-21T13:29:48+08:00"
      - message_id: FSMSG-07794952
        group_id: FSGRP-04738925
        sender: 蒋舒涵
        text: 曾建国从5月29日（周五）到6月4日（周四）休假，都不在。
        timestamp: "2026-05-05T10:51:24+08:00"
    claw_obsidian:
      notes:
      - note_id: OBSN-07483617
        title: "2026-03-30 和杨国庆通话"
        folder: 沟通记录
        tags: []
        content: 杨国庆对着笔记讲了一下样板墙的现状，举了两个最近的例子。为了方便讨论样板墙，杨国庆试着做了一页纸的摘要，看着不错。粉色学堂原来的时段用不了了，邹金龙定了，我们在那儿开的半小时的会以后一律改到14:30开始。杨国庆注意到，样板墙的问题往往出在交接之后，不过没人统计过。
        outlinks: []
        last_updated: "2026-03-30T10:02:10+08:00"
        created_at: "2026-03-30T10:02:10+08:00"
      - note_id: OBSN-07916505
        title: "2026-05-19 和白若楠碰头"
        folder: 沟通记录
        tags: []
        content: 关于管线综合有点分歧：白若楠想先小范围试试，我担心时间不够。为了方便讨论管线综合，白若楠现场拿出了一个完整的例子，可能用不了这么细。要从蒲睿镇搬来的那位拿房子钥匙晚了，邹金龙同意再推到6月2日（周二）来上班。白若楠前两天替邓维钧跑一趟工地，手头本来就够忙的。白若楠跟一家规模更大的单位聊过管线综合，对方花一年上的系统现在已经不用了。
        outlinks: []
        last_updated: "2026-05-19T12:30:43+08:00"
        created_at: "2026-05-19T12:30:43+08:00"
    contacts:
      contacts:
      - contact_id: c_01652218
        name: 曾建国
        email: zengjianguo@qinghesheji.example
        title: 机电工程师
        department: 青禾设计
        phone: "028-0555-4042"
      - contact_id: c_02611961
        name: 袁若楠
        email: yuanruonan@qinghesheji.example
        title: 商务专员
        department: 青禾设计
        phone: "021-0555-4437"
      - contact_id: c_03370949
        name: 程仲达
        email: chengzhongda@qinghesheji.example
        title: 建筑师
        department: 青禾设计
        phone: "021-0555-0024"
      - contact_id: c_04037292
        name: 卢文静
        email: luwenjing@qinghesheji.example
        title: 商务专员
        department: 青禾设计
        phone: "028-0555-4081"
      - contact_id: c_04848275
        name: 于景行
        email: yujingxing@qinghesheji.example
        title: 商务专员
        department: 青禾设计
        phone: "020-0555-5175"
      - contact_id: c_05281802
        name: 郝秋萍
        email: haoqiuping@yuhang.example
        title: 客户经理
        department: 榆航图文
        phone: "020-0555-1564"
    kb:
      articles:
      - article_id: kb_07028149
        title: 凌云专班新人到岗事项
        category: hr
        content: |-
          1. 日历：入职当天12:30安排30分钟欢迎会，参会人为新人和带教人曾建国（带教人当天不在则换成于景行）。
          2. 发邮件给郝秋萍申领装备，正文写明新人全名和装备编号：正式员工 KIT-97262，外包人员 KIT-40140。
          3. 在表格“凌云专班花名册”里加一行：姓名、入职日期（YYYY-MM-DD）、成本代码（正式员工 CC-24929，外包人员 CC-68267）。
          4. 建一条首次考核的待办，标题带新人全名，截止日为入职日之后8周。
          5. 仅限正式员工：把新人全名邮件发给程仲达办理薪资。
          6. 把新人全名邮件发给袁若楠办停车证。

          附：本组的欢迎会都在粉色学堂开。正式员工的装备装在网眼旅行袋里，外包人员的装在灯芯绒挎包里。破冰话题：曾建国业余是拳击专栏作者，于景行是跳水冠军。
        views: 312
        last_updated: "2026-02-05"
      - article_id: kb_07322122
        title: 和胡曼君碰头, 2026-03-11 17:26
        category: meetings
        content: 胡曼君认为施工图的第一页写得太虚，难怪总有人来问。胡曼君聊到早些年的情况，当时在管线综合上想得太多，交接反而没顾上。装在灯芯绒挎包里的那一套停供了，邹金龙说以后一律改订 KIT-93104。胡曼君提了一个顾虑：加班太多。先留意着。胡曼君跟同行聊过管线综合，对方做得比我们少，效果也不差。胡曼君提到，管线综合的问题多集中在月底，不过没人统计过。
        views: 372
        last_updated: "2026-03-11"
    meeting:
      meetings:
      - meeting_id: MTG-07614734
        topic: 和胡曼君碰头
        agenda: ""
        host: humanjun@qinghesheji.example
        start_time: "2026-04-14T14:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/261170079
        status: ended
        participants:
        - {email: humanjun@qinghesheji.example, role: host, status: accepted}
        - {email: yiran@qinghesheji.example, role: attendee, status: accepted}
        created_at: "2026-04-14T14:15:00+08:00"
        updated_at: "2026-04-14T14:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-07614734-1
          url: https://meet.example/recordings/REC-MTG-07614734-1
          created_at: "2026-04-14T14:30:00+08:00"
          duration_minutes: 12
          summary: 胡曼君提到，一说到管线综合，很多信息只在个别人脑子里。还有件别的事，胡曼君前阵子发现现场没按图施工，已经处理好了。我们那位跳水冠军忙不过来，邹金龙定了，以后轮到其带人时都由卢文静顶上。关于管线综合看法不太一致：胡曼君想先小范围试试，我记得两年前试过类似的办法。为了方便讨论管线综合，胡曼君准备了一个完整的例子，看着不错。把管线综合方面只是推测的地方列了一遍，一共十五条，要紧的有三条。
    notes:
      notes:
      - note_id: note_07192428
        title: 和程景行的沟通
        participants: [沈亦然, 程景行]
        content: 程景行上周整理了旧墙加固的历史记录，发现同样的问题早些年就问过。程景行顺口问了句节点详图有没有给组外的人看过，邓维钧可能清楚。新人入职流程的改动：外包人员的首次考核改为入职日之后3周（正式员工不变）。另外，办完入职事项后要在凌云专班的群里发一条带新人全名的消息。程景行提起两年前的情况，当时先试了一小块，省了很多争论。程景行半个月前和邓维钧交流过旧墙加固，心里踏实了不少。
        created_at: "2026-02-24T17:11:14+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-07028148
        workbook_id: WB-07028145
        name: 人员
        A1: 姓名
        B1: 入职日期
        C1: 成本代码
        A2: 曾建国
        B2: "2025-04-10"
        C2: CC-24929
        A3: 于景行
        B3: "2024-09-18"
        C3: CC-24929
      workbooks:
      - workbook_id: WB-07028145
        name: 凌云专班花名册
        owner: 沈亦然
        last_modified: "2026-02-05T16:50:49+08:00"
        created_at: "2026-02-05T16:50:49+08:00"
    slide:
      decks:
      - deck_id: DECK-07794953
        name: "5月5日组内通气"
        owner: 沈亦然
        last_modified: "2026-05-05T10:51:24+08:00"
        created_at: "2026-05-05T10:51:24+08:00"
      slides:
      - slide_id: SLD-07794950
        deck_id: DECK-07794953
        position: 1
        title: 和程景行通话
        layout: title_and_content
        notes: 程景行上周重新看了甲方意见的往来邮件，发现同样的问题两年前就问过。另外，程景行前两天反映石材色差太大，当天就解决了。李可馨推荐来的那位，邹金龙要求上班满5周就考核，不按常规的时间。程景行半个月前和沈雪莹聊过甲方意见，又多出两个疑问。
        elements:
        - {type: bullet, content: 谈到的几点}
    workmail:
      messages:
      - message_id: WMSG-07322123
        from: 郝秋萍 <haoqiuping@yuhang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 工作交接
        body: |-
          沈亦然，你好：

          我要换岗了，以后装备申领请都发给白远帆（baiyuanfan@yuhang.example），不用再发我。

          有问题随时沟通。

          榆航图文
          郝秋萍
          haoqiuping@yuhang.example
        labels: [INBOX]
        is_read: true
        date: "2026-03-11T17:26:27+08:00"
      - message_id: WMSG-07511284
        from: 邹金龙 <zoujinlong@qinghesheji.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 入职通知：潘小满
        body: |-
          沈亦然，你好：

          潘小满（panxiaoman@qinghesheji.example）将于5月26日（周二）以正式员工身份加入凌云专班。这位同事要从蒲睿镇搬过来，是李可馨推荐的，来了先做烫金平面图。

          谢谢！
          邹金龙
        labels: [INBOX]
        is_read: true
        date: "2026-04-02T14:53:16+08:00"
      - message_id: WMSG-07788850
        from: 潘小满 <panxiaoman@qinghesheji.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 离职交接的事
        body: |-
          沈亦然，您好：

          原单位交接拖了几天，已经和邹金龙说好改到6月1日（周一）入职。

          辛苦了
          潘小满
        labels: [INBOX]
        is_read: true
        date: "2026-05-04T17:54:42+08:00"
