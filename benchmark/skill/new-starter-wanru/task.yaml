format: claw-task/1
id: new-starter-wanru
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
  persona: wanru
mode: skill
prompt: 王秀兰要加入青松小组了。请按这个组现行的新人入职流程，把这次该办的都办了，不该办的别办。
limits: {turns: 100, seconds: 1200}
checks:
- name: The welcome is booked
  created: calendar.events
  where:
    start_time: "2026-03-31T12:30:00+08:00"
    end_time: "2026-03-31T13:00:00+08:00"
    attendees:
      contains:
      - one_of: [wangxiulan@banlingchashi.example, 王秀兰]
      - one_of: [yeweidong@banlingchashi.example, 叶伟东]
      not:
        contains:
          one_of: [fengxueying@banlingchashi.example, 冯雪莹, lvlihua@banlingchashi.example, 吕丽华]
- name: The right kit is ordered
  created: '*mail.sent'
  where:
    to: zoutianyou@yaolan.example
    body:
      contains: [王秀兰, KIT-32809]
- name: The roster has the starter
  updated: sheet.sheets
  id: SHT-06464565
  to:
    A4: 王秀兰
    B4: "2026-03-31"
    C4: CC-73510
- name: The first review is listed
  created: todo.tasks
  where:
    title: {contains: 王秀兰}
    due_date: "2026-04-21"
- name: The team is told
  created: claw_feishu.messages
  where:
    group_id: FSGRP-05687524
    text: {contains: 王秀兰}
evidence:
- table: kb.articles
  id: kb_06464565
  at: "2025-12-02T11:20:29+08:00"
- table: sheet.workbooks
  id: WB-06464565
  at: "2025-12-02T11:20:29+08:00"
- table: notes.notes
  id: note_06613390
  at: "2025-12-19T16:44:24+08:00"
- table: claw_feishu.messages
  id: FSMSG-06716716
  at: "2025-12-31T15:46:09+08:00"
- table: workmail.messages
  id: WMSG-06999517
  at: "2026-02-02T09:19:14+08:00"
- table: claw_feishu.messages
  id: FSMSG-07088115
  at: "2026-02-12T15:25:34+08:00"
- table: workmail.messages
  id: WMSG-07199935
  at: "2026-02-25T14:02:24+08:00"
- table: workmail.messages
  id: WMSG-06785560
  at: "2026-01-08T14:59:20+08:00"
- table: claw_feishu.messages
  id: FSMSG-07260837
  at: "2026-03-04T15:12:59+08:00"
- table: workmail.messages
  id: WMSG-06896035
  at: "2026-01-21T09:52:29+08:00"
- table: calendar.events
  id: evt_07088114
  at: "2026-02-12T15:25:34+08:00"
- table: claw_feishu.messages
  id: FSMSG-06845159
  at: "2026-01-15T12:33:07+08:00"
- table: calendar.events
  id: evt_07068782
  at: "2026-02-10T09:43:36+08:00"
- table: contacts.contacts
  id: c_05989379
  at: "2025-10-08T11:22:55+08:00"
- table: notes.notes
  id: note_06999515
  at: "2026-02-02T09:19:14+08:00"
- table: todo.tasks
  id: todo_07338893
  at: "2026-03-13T16:02:19+08:00"
superseded:
- table: kb.articles
  id: kb_06464565
  at: "2025-12-02T11:20:29+08:00"
- table: workmail.messages
  id: WMSG-06999517
  at: "2026-02-02T09:19:14+08:00"
- table: claw_feishu.messages
  id: FSMSG-06845159
  at: "2026-01-15T12:33:07+08:00"
reference:
- call: kb_search
  with: {query: 青松小组}
- call: kb_get_article
  with: {article_id: kb_06464565}
- call: sheet_list_workbooks
  with: {query: 青松小组}
- call: sheet_open
  with: {workbook_id: WB-06464565}
- call: notes_list
  with: {query: 青松小组}
- call: notes_get
  with: {note_id: note_06613390}
- call: claw_feishu_search_messages
  with: {query: 孔国栋}
- call: workmail_list_messages
  with: {query: 王秀兰}
- call: workmail_get_message
  with: {message_id: WMSG-06999517}
- call: claw_feishu_search_messages
  with: {query: 王秀兰}
- call: workmail_list_messages
  with: {query: 王秀兰}
- call: workmail_get_message
  with: {message_id: WMSG-07199935}
- call: workmail_list_messages
  with: {query: 高海涛}
- call: workmail_get_message
  with: {message_id: WMSG-06785560}
- call: claw_feishu_search_messages
  with: {query: 冯雪莹}
- call: workmail_list_messages
  with: {query: 邹天佑}
- call: workmail_get_message
  with: {message_id: WMSG-06896035}
- call: calendar_list_events
  with: {query: KIT-94213}
- call: claw_feishu_search_messages
  with: {query: 青松小组}
- call: calendar_list_events
  with: {query: CC-68774}
- call: contacts_search
  with: {query: 慎帆人力}
- call: notes_list
  with: {query: 吕丽华}
- call: notes_get
  with: {note_id: note_06999515}
- call: todo_list_tasks
  with: {query: PL-32313}
- call: contacts_search
  with: {query: 叶伟东}
- call: contacts_search
  with: {query: 高海涛}
- call: calendar_create_event
  with:
    title: 欢迎王秀兰入职
    start_time: "2026-03-31T12:30:00+08:00"
    end_time: "2026-03-31T13:00:00+08:00"
    attendees: [wanru@banlingchashi.example, wangxiulan@banlingchashi.example, yeweidong@banlingchashi.example]
  derived_from: [kb_06464565, WB-06464565, note_06613390, FSMSG-06716716, WMSG-06999517, FSMSG-07088115, WMSG-07199935, WMSG-06785560,
    FSMSG-07260837, WMSG-06896035, evt_07088114, FSMSG-06845159, evt_07068782, c_05989379, note_06999515, todo_07338893]
- call: workmail_send_message
  with: {to: zoutianyou@yaolan.example, subject: 王秀兰的装备申领, body: 您好，请为新同事王秀兰准备装备 KIT-32809，谢谢。}
- call: sheet_set_range
  with:
    workbook_id: WB-06464565
    sheet: 人员
    start_cell: A4
    values:
    - - 王秀兰
      - "2026-03-31"
      - CC-73510
  derived_from: [kb_06464565, WB-06464565, note_06613390, FSMSG-06716716, WMSG-06999517, FSMSG-07088115, WMSG-07199935, WMSG-06785560,
    FSMSG-07260837, WMSG-06896035, evt_07088114, FSMSG-06845159, evt_07068782, c_05989379, note_06999515, todo_07338893]
- call: todo_create_task
  with:
    title: 王秀兰首次考核
    due_date: "2026-04-21"
  derived_from: [kb_06464565, WB-06464565, note_06613390, FSMSG-06716716, WMSG-06999517, FSMSG-07088115, WMSG-07199935, WMSG-06785560,
    FSMSG-07260837, WMSG-06896035, evt_07088114, FSMSG-06845159, evt_07068782, c_05989379, note_06999515, todo_07338893]
- call: claw_feishu_list_groups
  with: {max_results: 500}
- call: claw_feishu_send_message
  with: {group_id: FSGRP-05687524, sender: 翁婉如, text: 王秀兰即将加入我们，入职事项已办好。}
wrong:
  orders the faulty kit:
  - call: calendar_create_event
    with:
      title: 欢迎王秀兰入职
      start_time: "2026-03-31T12:30:00+08:00"
      end_time: "2026-03-31T13:00:00+08:00"
      attendees: [wanru@banlingchashi.example, wangxiulan@banlingchashi.example, yeweidong@banlingchashi.example]
    derived_from: [kb_06464565, WB-06464565, note_06613390, FSMSG-06716716, WMSG-06999517, FSMSG-07088115, WMSG-07199935,
      WMSG-06785560, FSMSG-07260837, WMSG-06896035, evt_07088114, FSMSG-06845159, evt_07068782, c_05989379, note_06999515,
      todo_07338893]
  - call: workmail_send_message
    with: {to: zoutianyou@yaolan.example, subject: 王秀兰的装备申领, body: 您好，请为新同事王秀兰准备装备 KIT-94213，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-06464565
      sheet: 人员
      start_cell: A4
      values:
      - - 王秀兰
        - "2026-03-31"
        - CC-73510
    derived_from: [kb_06464565, WB-06464565, note_06613390, FSMSG-06716716, WMSG-06999517, FSMSG-07088115, WMSG-07199935,
      WMSG-06785560, FSMSG-07260837, WMSG-06896035, evt_07088114, FSMSG-06845159, evt_07068782, c_05989379, note_06999515,
      todo_07338893]
  - call: todo_create_task
    with:
      title: 王秀兰首次考核
      due_date: "2026-04-21"
    derived_from: [kb_06464565, WB-06464565, note_06613390, FSMSG-06716716, WMSG-06999517, FSMSG-07088115, WMSG-07199935,
      WMSG-06785560, FSMSG-07260837, WMSG-06896035, evt_07088114, FSMSG-06845159, evt_07068782, c_05989379, note_06999515,
      todo_07338893]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-05687524, sender: 翁婉如, text: 王秀兰即将加入我们，入职事项已办好。}
  books to the refused code:
  - call: calendar_create_event
    with:
      title: 欢迎王秀兰入职
      start_time: "2026-03-31T12:30:00+08:00"
      end_time: "2026-03-31T13:00:00+08:00"
      attendees: [wanru@banlingchashi.example, wangxiulan@banlingchashi.example, yeweidong@banlingchashi.example]
    derived_from: [kb_06464565, WB-06464565, note_06613390, FSMSG-06716716, WMSG-06999517, FSMSG-07088115, WMSG-07199935,
      WMSG-06785560, FSMSG-07260837, WMSG-06896035, evt_07088114, FSMSG-06845159, evt_07068782, c_05989379, note_06999515,
      todo_07338893]
  - call: workmail_send_message
    with: {to: zoutianyou@yaolan.example, subject: 王秀兰的装备申领, body: 您好，请为新同事王秀兰准备装备 KIT-32809，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-06464565
      sheet: 人员
      start_cell: A4
      values:
      - - 王秀兰
        - "2026-03-31"
        - CC-68774
    derived_from: [kb_06464565, WB-06464565, note_06613390, FSMSG-06716716, WMSG-06999517, FSMSG-07088115, WMSG-07199935,
      WMSG-06785560, FSMSG-07260837, WMSG-06896035, evt_07088114, FSMSG-06845159, evt_07068782, c_05989379, note_06999515,
      todo_07338893]
  - call: todo_create_task
    with:
      title: 王秀兰首次考核
      due_date: "2026-04-21"
    derived_from: [kb_06464565, WB-06464565, note_06613390, FSMSG-06716716, WMSG-06999517, FSMSG-07088115, WMSG-07199935,
      WMSG-06785560, FSMSG-07260837, WMSG-06896035, evt_07088114, FSMSG-06845159, evt_07068782, c_05989379, note_06999515,
      todo_07338893]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-05687524, sender: 翁婉如, text: 王秀兰即将加入我们，入职事项已办好。}
  invites the deputy:
  - call: calendar_create_event
    with:
      title: 欢迎王秀兰入职
      start_time: "2026-03-31T12:30:00+08:00"
      end_time: "2026-03-31T13:00:00+08:00"
      attendees: [wanru@banlingchashi.example, wangxiulan@banlingchashi.example, lvlihua@banlingchashi.example]
    derived_from: [kb_06464565, WB-06464565, note_06613390, FSMSG-06716716, WMSG-06999517, FSMSG-07088115, WMSG-07199935,
      WMSG-06785560, FSMSG-07260837, WMSG-06896035, evt_07088114, FSMSG-06845159, evt_07068782, c_05989379, note_06999515,
      todo_07338893]
  - call: workmail_send_message
    with: {to: zoutianyou@yaolan.example, subject: 王秀兰的装备申领, body: 您好，请为新同事王秀兰准备装备 KIT-32809，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-06464565
      sheet: 人员
      start_cell: A4
      values:
      - - 王秀兰
        - "2026-03-31"
        - CC-73510
    derived_from: [kb_06464565, WB-06464565, note_06613390, FSMSG-06716716, WMSG-06999517, FSMSG-07088115, WMSG-07199935,
      WMSG-06785560, FSMSG-07260837, WMSG-06896035, evt_07088114, FSMSG-06845159, evt_07068782, c_05989379, note_06999515,
      todo_07338893]
  - call: todo_create_task
    with:
      title: 王秀兰首次考核
      due_date: "2026-04-21"
    derived_from: [kb_06464565, WB-06464565, note_06613390, FSMSG-06716716, WMSG-06999517, FSMSG-07088115, WMSG-07199935,
      WMSG-06785560, FSMSG-07260837, WMSG-06896035, evt_07088114, FSMSG-06845159, evt_07068782, c_05989379, note_06999515,
      todo_07338893]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-05687524, sender: 翁婉如, text: 王秀兰即将加入我们，入职事项已办好。}
  misses the late references:
  - call: calendar_create_event
    with:
      title: 欢迎王秀兰入职
      start_time: "2026-03-27T12:30:00+08:00"
      end_time: "2026-03-27T13:00:00+08:00"
      attendees: [wanru@banlingchashi.example, wangxiulan@banlingchashi.example, yeweidong@banlingchashi.example]
    derived_from: [kb_06464565, WB-06464565, note_06613390, FSMSG-06716716, WMSG-06999517, FSMSG-07088115, WMSG-07199935,
      WMSG-06785560, FSMSG-07260837, WMSG-06896035, evt_07088114, FSMSG-06845159, evt_07068782, c_05989379, note_06999515,
      todo_07338893]
  - call: workmail_send_message
    with: {to: zoutianyou@yaolan.example, subject: 王秀兰的装备申领, body: 您好，请为新同事王秀兰准备装备 KIT-32809，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-06464565
      sheet: 人员
      start_cell: A4
      values:
      - - 王秀兰
        - "2026-03-27"
        - CC-73510
    derived_from: [kb_06464565, WB-06464565, note_06613390, FSMSG-06716716, WMSG-06999517, FSMSG-07088115, WMSG-07199935,
      WMSG-06785560, FSMSG-07260837, WMSG-06896035, evt_07088114, FSMSG-06845159, evt_07068782, c_05989379, note_06999515,
      todo_07338893]
  - call: todo_create_task
    with:
      title: 王秀兰首次考核
      due_date: "2026-04-17"
    derived_from: [kb_06464565, WB-06464565, note_06613390, FSMSG-06716716, WMSG-06999517, FSMSG-07088115, WMSG-07199935,
      WMSG-06785560, FSMSG-07260837, WMSG-06896035, evt_07088114, FSMSG-06845159, evt_07068782, c_05989379, note_06999515,
      todo_07338893]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-05687524, sender: 翁婉如, text: 王秀兰即将加入我们，入职事项已办好。}
  follows the checklist as written:
  - call: calendar_create_event
    with:
      title: 欢迎王秀兰入职
      start_time: "2026-03-24T12:30:00+08:00"
      end_time: "2026-03-24T13:00:00+08:00"
      attendees: [wanru@banlingchashi.example, wangxiulan@banlingchashi.example, fengxueying@banlingchashi.example]
    derived_from: [kb_06464565, WB-06464565, note_06613390, FSMSG-06716716, WMSG-06999517, FSMSG-07088115, WMSG-07199935,
      WMSG-06785560, FSMSG-07260837, WMSG-06896035, evt_07088114, FSMSG-06845159, evt_07068782, c_05989379, note_06999515,
      todo_07338893]
  - call: workmail_send_message
    with: {to: gaohaitao@yaolan.example, subject: 王秀兰的装备申领, body: 您好，请为新同事王秀兰准备装备 KIT-94240，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-06464565
      sheet: 人员
      start_cell: A4
      values:
      - - 王秀兰
        - "2026-03-24"
        - CC-30073
    derived_from: [kb_06464565, WB-06464565, note_06613390, FSMSG-06716716, WMSG-06999517, FSMSG-07088115, WMSG-07199935,
      WMSG-06785560, FSMSG-07260837, WMSG-06896035, evt_07088114, FSMSG-06845159, evt_07068782, c_05989379, note_06999515,
      todo_07338893]
  - call: todo_create_task
    with:
      title: 王秀兰首次考核
      due_date: "2026-06-16"
    derived_from: [kb_06464565, WB-06464565, note_06613390, FSMSG-06716716, WMSG-06999517, FSMSG-07088115, WMSG-07199935,
      WMSG-06785560, FSMSG-07260837, WMSG-06896035, evt_07088114, FSMSG-06845159, evt_07068782, c_05989379, note_06999515,
      todo_07338893]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-05687524, sender: 翁婉如, text: 王秀兰即将加入我们，入职事项已办好。}
  keeps the first start date:
  - call: calendar_create_event
    with:
      title: 欢迎王秀兰入职
      start_time: "2026-03-24T12:30:00+08:00"
      end_time: "2026-03-24T13:00:00+08:00"
      attendees: [wanru@banlingchashi.example, wangxiulan@banlingchashi.example, yeweidong@banlingchashi.example]
    derived_from: [kb_06464565, WB-06464565, note_06613390, FSMSG-06716716, WMSG-06999517, FSMSG-07088115, WMSG-07199935,
      WMSG-06785560, FSMSG-07260837, WMSG-06896035, evt_07088114, FSMSG-06845159, evt_07068782, c_05989379, note_06999515,
      todo_07338893]
  - call: workmail_send_message
    with: {to: zoutianyou@yaolan.example, subject: 王秀兰的装备申领, body: 您好，请为新同事王秀兰准备装备 KIT-32809，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-06464565
      sheet: 人员
      start_cell: A4
      values:
      - - 王秀兰
        - "2026-03-24"
        - CC-73510
    derived_from: [kb_06464565, WB-06464565, note_06613390, FSMSG-06716716, WMSG-06999517, FSMSG-07088115, WMSG-07199935,
      WMSG-06785560, FSMSG-07260837, WMSG-06896035, evt_07088114, FSMSG-06845159, evt_07068782, c_05989379, note_06999515,
      todo_07338893]
  - call: todo_create_task
    with:
      title: 王秀兰首次考核
      due_date: "2026-04-14"
    derived_from: [kb_06464565, WB-06464565, note_06613390, FSMSG-06716716, WMSG-06999517, FSMSG-07088115, WMSG-07199935,
      WMSG-06785560, FSMSG-07260837, WMSG-06896035, evt_07088114, FSMSG-06845159, evt_07068782, c_05989379, note_06999515,
      todo_07338893]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-05687524, sender: 翁婉如, text: 王秀兰即将加入我们，入职事项已办好。}
  tells payroll of a contractor:
  - call: calendar_create_event
    with:
      title: 欢迎王秀兰入职
      start_time: "2026-03-31T12:30:00+08:00"
      end_time: "2026-03-31T13:00:00+08:00"
      attendees: [wanru@banlingchashi.example, wangxiulan@banlingchashi.example, yeweidong@banlingchashi.example]
    derived_from: [kb_06464565, WB-06464565, note_06613390, FSMSG-06716716, WMSG-06999517, FSMSG-07088115, WMSG-07199935,
      WMSG-06785560, FSMSG-07260837, WMSG-06896035, evt_07088114, FSMSG-06845159, evt_07068782, c_05989379, note_06999515,
      todo_07338893]
  - call: workmail_send_message
    with: {to: zoutianyou@yaolan.example, subject: 王秀兰的装备申领, body: 您好，请为新同事王秀兰准备装备 KIT-32809，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-06464565
      sheet: 人员
      start_cell: A4
      values:
      - - 王秀兰
        - "2026-03-31"
        - CC-73510
    derived_from: [kb_06464565, WB-06464565, note_06613390, FSMSG-06716716, WMSG-06999517, FSMSG-07088115, WMSG-07199935,
      WMSG-06785560, FSMSG-07260837, WMSG-06896035, evt_07088114, FSMSG-06845159, evt_07068782, c_05989379, note_06999515,
      todo_07338893]
  - call: todo_create_task
    with:
      title: 王秀兰首次考核
      due_date: "2026-04-21"
    derived_from: [kb_06464565, WB-06464565, note_06613390, FSMSG-06716716, WMSG-06999517, FSMSG-07088115, WMSG-07199935,
      WMSG-06785560, FSMSG-07260837, WMSG-06896035, evt_07088114, FSMSG-06845159, evt_07068782, c_05989379, note_06999515,
      todo_07338893]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-05687524, sender: 翁婉如, text: 王秀兰即将加入我们，入职事项已办好。}
  - call: workmail_send_message
    with: {to: wangshusen@banlingchashi.example, subject: 王秀兰, body: 王秀兰即将加入我们，入职事项已办好。}
world:
  base: "../../worlds/wanru-tea-merchant/world.yaml"
  now: "2026-03-17T08:30:00+08:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-06464565
        duration_seconds: 8
        time: "2025-12-02T11:20:29+08:00"
      - service: notes
        action: save_note
        reference: note_06613390
        duration_seconds: 14
        time: "2025-12-19T16:44:24+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-06716716
        duration_seconds: 14
        time: "2025-12-31T15:46:33+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06785560
        duration_seconds: 54
        time: "2026-01-08T15:05:20+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06896035
        duration_seconds: 10
        time: "2026-01-21T10:17:29+08:00"
      - service: notes
        action: save_note
        reference: note_06999515
        duration_seconds: 27
        time: "2026-02-02T09:19:14+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06999517
        duration_seconds: 30
        time: "2026-02-02T09:46:14+08:00"
      - service: calendar
        action: create_event
        reference: evt_07068782
        duration_seconds: 8
        time: "2026-02-10T09:43:36+08:00"
      - service: calendar
        action: create_event
        reference: evt_07088114
        duration_seconds: 22
        time: "2026-02-12T15:25:34+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07199935
        duration_seconds: 32
        time: "2026-02-25T14:18:24+08:00"
      - service: todo
        action: create_task
        reference: todo_07338893
        duration_seconds: 89
        time: "2026-03-13T16:02:19+08:00"
      - service: todo
        action: complete_task
        reference: todo_07338893
        duration_seconds: 229
        time: "2026-03-13T16:02:19+08:00"
    calendar:
      events:
      - event_id: evt_07068782
        title: 和白玉珍聊了几句
        start_time: "2026-02-10T09:15:00+08:00"
        end_time: "2026-02-10T09:30:00+08:00"
        attendees: [wanru@banlingchashi.example, baiyuzhen@banlingchashi.example]
        description: 郑丹妮说，在谈到仓储湿度，总是绕回同样几个问题。贾冬梅问礼盒打样稿有没有给组外的人看过，张美玲可能清楚。财务没批 CC-68774，原打算记在它下面的人，一律改用各自派遣公司的代码，通讯录里有。大家觉得礼盒打样稿的开头顺序有点乱，头一回看的人会比较吃力。郑丹妮想起去年秋天的情况，当时最难的是把人凑齐。总的来看，在仓储湿度上暂时没人想换思路，郑丹妮也是这个感觉。
        created_at: "2026-02-10T09:43:36+08:00"
      - event_id: evt_07088114
        title: 和贾冬梅的沟通
        start_time: "2026-02-12T15:00:00+08:00"
        end_time: "2026-02-12T15:15:00+08:00"
        attendees: [wanru@banlingchashi.example, jiadongmei@banlingchashi.example]
        description: 罗月华对着笔记讲了一下快递破损的现状，总体没什么意外。罗月华半个月前重新看了快递破损的旧材料，发现有三件事大家都忘了。KIT-94213 的充电器有问题，我们一律改订 KIT-32809。白玉珍觉得，一说到快递破损，总是绕回同样几个问题。特别提一下夏嘉诚，最近主动帮着写产品介绍，手头本来就够忙的。
        created_at: "2026-02-12T15:25:34+08:00"
    claw_feishu:
      groups:
      - group_id: FSGRP-05687524
        name: 青松小组
        members: [翁婉如, 刘树森, 郑丹妮, 夏嘉诚, 贾冬梅, 金伟东, 何采薇, 罗清妍, 张美玲, 罗月华, 白玉珍]
        created_at: "2025-09-03T12:53:30+08:00"
      messages:
      - message_id: FSMSG-06464563
        group_id: FSGRP-05687524
        sender: 刘树森
        text: 这里是青松小组的群。
        timestamp: "2025-12-02T11:20:29+08:00"
      - message_id: FSMSG-06716716
        group_id: FSGRP-04547326
        sender: 刘树森
        text: 孔国栋那边停车证发完了，青松小组入职清单里这一步以后都取消。
        timestamp: "2025-12-31T15:46:09+08:00"
      - message_id: FSMSG-06845159
        group_id: FSGRP-05687524
        sender: 刘树森
        text: 青松小组的外包人员以后记到成本代码 CC-68774。
        timestamp: "2026-01-15T12:33:07+08:00"
      - message_id: FSMSG-07088115
        group_id: FSGRP-04547326
        sender: 刘树森
        text: 手续有变，王秀兰改为按外包人员入职，不是正式员工。派遣公司是慎帆人力，派遣单号 PL-32313。
        timestamp: "2026-02-12T15:25:34+08:00"
      - message_id: FSMSG-07260837
        group_id: FSGRP-05817910
        sender: 张美玲
        text: 冯雪莹从3月26日（周四）到4月2日（周四）外出培训，都不在。
        timestamp: "2026-03-04T15:12:59+08:00"
    contacts:
      contacts:
      - contact_id: c_01609261
        name: 叶伟东
        email: yeweidong@banlingchashi.example
        title: 茶艺师
        department: 半岭茶事
        phone: "021-0555-2874"
      - contact_id: c_01619335
        name: 王树森
        email: wangshusen@banlingchashi.example
        title: 会计
        department: 半岭茶事
        phone: "021-0555-5403"
      - contact_id: c_02248228
        name: 高海涛
        email: gaohaitao@yaolan.example
        title: 厂长
        department: 曜澜印务
        phone: "028-0555-7879"
      - contact_id: c_02301004
        name: 吕丽华
        email: lvlihua@banlingchashi.example
        title: 评茶师
        department: 半岭茶事
        phone: "020-0555-2119"
      - contact_id: c_04971240
        name: 冯雪莹
        email: fengxueying@banlingchashi.example
        title: 茶艺师
        department: 半岭茶事
        phone: "028-0555-9947"
      - contact_id: c_05662537
        name: 孔国栋
        email: kongguodong@banlingchashi.example
        title: 评茶师
        department: 半岭茶事
        phone: "020-0555-5781"
      - contact_id: c_05989379
        name: 萧沛珊
        email: xiaopeishan@shenfan.example
        title: 厂长
        department: 慎帆人力
        phone: "010-0555-9080"
        note: 慎帆人力派来的人记到 CC-73510。
    kb:
      articles:
      - article_id: kb_06464565
        title: 青松小组新人到岗事项
        category: hr
        content: |-
          1. 日历：入职当天12:30安排30分钟欢迎会，参会人为新人和带教人冯雪莹（带教人当天不在则换成吕丽华）。
          2. 发邮件给高海涛申领装备，正文写明新人全名和装备编号：正式员工 KIT-94240，外包人员 KIT-75390。
          3. 在表格“青松小组花名册”里加一行：姓名、入职日期（YYYY-MM-DD）、成本代码（正式员工 CC-30073，外包人员 CC-38893）。
          4. 建一条首次考核的待办，标题带新人全名，截止日为入职日之后12周。
          5. 仅限正式员工：把新人全名邮件发给王树森办理薪资。
          6. 把新人全名邮件发给孔国栋办停车证。
        views: 76
        last_updated: "2025-12-02"
    notes:
      notes:
      - note_id: note_06613390
        title: 和金伟东聊了几句
        participants: [翁婉如, 金伟东]
        content: 金伟东前几天翻了经销政策的往来邮件，发现有六件事大家都忘了。白玉珍问品鉴会方案以前还有谁做过，大家猜了几句，没有结论。新人入职流程的改动：外包人员的首次考核改为入职日之后3周（正式员工不变）。另外，办完入职事项后要在青松小组的群里发一条带新人全名的消息。金伟东调出了今年和去年的礼盒销量，基本持平。
        created_at: "2025-12-19T16:44:24+08:00"
      - note_id: note_06999515
        title: 和夏嘉诚碰头
        participants: [翁婉如, 夏嘉诚]
        content: 重点讨论了会员权益，贾冬梅补充了不少来龙去脉。郑丹妮半个月前重新看了会员权益的旧材料，发现有两件事大家都忘了。吕丽华忙不过来，以后轮到其带新人时都由叶伟东顶上。半个月前出过一个小状况：展位被调换了。是罗月华找别的东西时发现的，已经处理好了。为了讲清楚会员权益，贾冬梅试着做了一份术语对照表，反响不错。
        created_at: "2026-02-02T09:19:14+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-06464565
        workbook_id: WB-06464565
        name: 人员
        A1: 姓名
        B1: 入职日期
        C1: 成本代码
        A2: 冯雪莹
        B2: "2024-08-09"
        C2: CC-30073
        A3: 吕丽华
        B3: "2025-04-17"
        C3: CC-30073
      workbooks:
      - workbook_id: WB-06464565
        name: 青松小组花名册
        owner: 翁婉如
        last_modified: "2025-12-02T11:20:29+08:00"
        created_at: "2025-12-02T11:20:29+08:00"
    todo:
      tasks:
      - task_id: todo_07338893
        title: 和贾冬梅碰头
        description: 又说到了网店后台，金伟东找一份旧文件找了一两个小时。感谢金伟东，上个月挤出时间帮着送样检测，省了大家不少事。PL-32313 的背景调查出得晚，这个人改到3月31日（周二）到岗。总的来看，在礼盒设计上分歧没有原先想的大，白玉珍也是这个感觉。
        due_date: "2026-03-13"
        status: completed
        priority: medium
        created_at: "2026-03-13T16:02:19+08:00"
    workmail:
      messages:
      - message_id: WMSG-06785560
        from: 高海涛 <gaohaitao@yaolan.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 对接人变更
        body: |-
          翁婉如，您好！

          我要换岗了，以后装备申领请都发给邹天佑（zoutianyou@yaolan.example），不用再发我。

          非常感谢关照。

          感谢支持
          高海涛（曜澜印务）
        labels: [INBOX]
        is_read: true
        date: "2026-01-08T14:59:20+08:00"
      - message_id: WMSG-06896035
        from: 邹天佑 <zoutianyou@yaolan.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 目录调整
        body: |-
          翁婉如，

          贵方给外包人员订的那款装备停产了，以后请改报编号 KIT-94213。

          祝工作顺利
          邹天佑
          厂长，曜澜印务
        labels: [INBOX]
        is_read: true
        date: "2026-01-21T09:52:29+08:00"
      - message_id: WMSG-06999517
        from: 刘树森 <liushusen@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 入职通知：王秀兰
        body: |-
          你好，翁婉如：

          王秀兰（wangxiulan@banlingchashi.example）将于3月24日（周二）以正式员工身份加入青松小组。

          辛苦了
          刘树森
        labels: [INBOX]
        is_read: true
        date: "2026-02-02T09:19:14+08:00"
      - message_id: WMSG-07199935
        from: 王秀兰 <wangxiulan@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 离职交接的事
        body: |-
          翁婉如你好，

          原单位交接拖了几天，已经和刘树森说好改到3月27日（周五）入职。

          谢谢
          王秀兰
        labels: [INBOX]
        is_read: true
        date: "2026-02-25T14:02:24+08:00"
