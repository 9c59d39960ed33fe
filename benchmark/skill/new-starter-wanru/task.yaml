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
prompt: 王秀兰要加入青松小组了。帮我按这个组现行的新人入职流程，把这次该办的都办了，不该办的别办。
limits: {turns: 100, seconds: 1200}
checks:
- name: The welcome is booked
  created: calendar.events
  where:
    start_time: "2026-03-31T14:30:00+08:00"
    end_time: "2026-03-31T15:00:00+08:00"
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
  id: SHT-06464564
  to:
    A4: 王秀兰
    B4: "2026-03-31"
    C4: CC-73510
- name: The first review is listed
  created: todo.tasks
  where:
    title: {contains: 王秀兰}
    due_date: "2026-05-12"
- name: The team is told
  created: claw_feishu.messages
  where:
    group_id: FSGRP-05687523
    text: {contains: 王秀兰}
evidence:
- table: kb.articles
  id: kb_06464564
  at: "2025-12-02T11:20:29+08:00"
- table: sheet.workbooks
  id: WB-06464566
  at: "2025-12-02T11:20:29+08:00"
- table: claw_notion.pages
  id: NPAG-06613390
  at: "2025-12-19T16:44:24+08:00"
- table: claw_feishu.messages
  id: FSMSG-06716719
  at: "2025-12-31T15:46:09+08:00"
- table: workmail.messages
  id: WMSG-06999516
  at: "2026-02-02T09:19:14+08:00"
- table: claw_feishu.messages
  id: FSMSG-07088116
  at: "2026-02-12T15:25:34+08:00"
- table: workmail.messages
  id: WMSG-07199935
  at: "2026-02-25T14:02:24+08:00"
- table: workmail.messages
  id: WMSG-06785560
  at: "2026-01-08T14:59:20+08:00"
- table: claw_feishu.messages
  id: FSMSG-07260838
  at: "2026-03-04T15:12:59+08:00"
- table: claw_feishu.messages
  id: FSMSG-06845163
  at: "2026-01-15T12:33:07+08:00"
- table: todo.tasks
  id: todo_06785561
  at: "2026-01-08T14:59:20+08:00"
- table: slide.decks
  id: DECK-07068784
  at: "2026-02-10T09:43:36+08:00"
- table: sheet.workbooks
  id: WB-06896034
  at: "2026-01-21T09:52:29+08:00"
- table: slide.decks
  id: DECK-07199939
  at: "2026-02-25T14:02:24+08:00"
- table: gmail.messages
  id: MSG-07338897
  at: "2026-03-13T16:02:19+08:00"
superseded:
- table: kb.articles
  id: kb_06464564
  at: "2025-12-02T11:20:29+08:00"
- table: workmail.messages
  id: WMSG-06999516
  at: "2026-02-02T09:19:14+08:00"
- table: claw_feishu.messages
  id: FSMSG-06845163
  at: "2026-01-15T12:33:07+08:00"
reference:
- call: kb_search
  with: {query: 青松小组}
- call: kb_get_article
  with: {article_id: kb_06464564}
- call: sheet_list_workbooks
  with: {query: 青松小组}
- call: sheet_open
  with: {workbook_id: WB-06464566}
- call: claw_notion_search
  with: {query: 青松小组}
- call: claw_notion_get_page
  with: {page_id: NPAG-06613390}
- call: claw_feishu_search_messages
  with: {query: 孔国栋}
- call: workmail_list_messages
  with: {query: 王秀兰}
- call: workmail_get_message
  with: {message_id: WMSG-06999516}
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
- call: claw_feishu_search_messages
  with: {query: 青松小组}
- call: todo_list_tasks
  with: {query: KIT-17710}
- call: slide_list_decks
  with: {query: 吕丽华}
- call: slide_open
  with: {deck_id: DECK-07068784}
- call: sheet_list_workbooks
  with: {query: 东楼阅览室}
- call: sheet_open
  with: {workbook_id: WB-06896034}
- call: slide_list_decks
  with: {query: 访客简报}
- call: slide_open
  with: {deck_id: DECK-07199939}
- call: gmail_list_messages
  with: {query: 白向荣}
- call: gmail_get_message
  with: {message_id: MSG-07338897}
- call: contacts_search
  with: {query: 叶伟东}
- call: contacts_search
  with: {query: 高海涛}
- call: calendar_create_event
  with:
    title: 欢迎王秀兰入职
    start_time: "2026-03-31T14:30:00+08:00"
    end_time: "2026-03-31T15:00:00+08:00"
    attendees: [wanru@banlingchashi.example, wangxiulan@banlingchashi.example, yeweidong@banlingchashi.example]
  derived_from: [kb_06464564, WB-06464566, NPAG-06613390, FSMSG-06716719, WMSG-06999516, FSMSG-07088116, WMSG-07199935, WMSG-06785560,
    FSMSG-07260838, FSMSG-06845163, todo_06785561, DECK-07068784, WB-06896034, DECK-07199939, MSG-07338897]
- call: workmail_send_message
  with: {to: zoutianyou@yaolan.example, subject: 王秀兰的装备申领, body: 您好，请为新同事王秀兰准备装备 KIT-32809，谢谢。}
- call: sheet_set_range
  with:
    workbook_id: WB-06464566
    sheet: 人员
    start_cell: A4
    values:
    - - 王秀兰
      - "2026-03-31"
      - CC-73510
  derived_from: [kb_06464564, WB-06464566, NPAG-06613390, FSMSG-06716719, WMSG-06999516, FSMSG-07088116, WMSG-07199935, WMSG-06785560,
    FSMSG-07260838, FSMSG-06845163, todo_06785561, DECK-07068784, WB-06896034, DECK-07199939, MSG-07338897]
- call: todo_create_task
  with:
    title: 王秀兰首次考核
    due_date: "2026-05-12"
  derived_from: [kb_06464564, WB-06464566, NPAG-06613390, FSMSG-06716719, WMSG-06999516, FSMSG-07088116, WMSG-07199935, WMSG-06785560,
    FSMSG-07260838, FSMSG-06845163, todo_06785561, DECK-07068784, WB-06896034, DECK-07199939, MSG-07338897]
- call: claw_feishu_list_groups
  with: {max_results: 500}
- call: claw_feishu_send_message
  with: {group_id: FSGRP-05687523, sender: 翁婉如, text: 王秀兰即将加入我们，入职事项已办好。}
wrong:
  misses the last change of day:
  - call: calendar_create_event
    with:
      title: 欢迎王秀兰入职
      start_time: "2026-03-27T14:30:00+08:00"
      end_time: "2026-03-27T15:00:00+08:00"
      attendees: [wanru@banlingchashi.example, wangxiulan@banlingchashi.example, yeweidong@banlingchashi.example]
    derived_from: [kb_06464564, WB-06464566, NPAG-06613390, FSMSG-06716719, WMSG-06999516, FSMSG-07088116, WMSG-07199935,
      WMSG-06785560, FSMSG-07260838, FSMSG-06845163, todo_06785561, DECK-07068784, WB-06896034, DECK-07199939, MSG-07338897]
  - call: workmail_send_message
    with: {to: zoutianyou@yaolan.example, subject: 王秀兰的装备申领, body: 您好，请为新同事王秀兰准备装备 KIT-32809，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-06464566
      sheet: 人员
      start_cell: A4
      values:
      - - 王秀兰
        - "2026-03-27"
        - CC-73510
    derived_from: [kb_06464564, WB-06464566, NPAG-06613390, FSMSG-06716719, WMSG-06999516, FSMSG-07088116, WMSG-07199935,
      WMSG-06785560, FSMSG-07260838, FSMSG-06845163, todo_06785561, DECK-07068784, WB-06896034, DECK-07199939, MSG-07338897]
  - call: todo_create_task
    with:
      title: 王秀兰首次考核
      due_date: "2026-05-08"
    derived_from: [kb_06464564, WB-06464566, NPAG-06613390, FSMSG-06716719, WMSG-06999516, FSMSG-07088116, WMSG-07199935,
      WMSG-06785560, FSMSG-07260838, FSMSG-06845163, todo_06785561, DECK-07068784, WB-06896034, DECK-07199939, MSG-07338897]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-05687523, sender: 翁婉如, text: 王秀兰即将加入我们，入职事项已办好。}
  misses the last change of hour:
  - call: calendar_create_event
    with:
      title: 欢迎王秀兰入职
      start_time: "2026-03-31T12:30:00+08:00"
      end_time: "2026-03-31T13:00:00+08:00"
      attendees: [wanru@banlingchashi.example, wangxiulan@banlingchashi.example, yeweidong@banlingchashi.example]
    derived_from: [kb_06464564, WB-06464566, NPAG-06613390, FSMSG-06716719, WMSG-06999516, FSMSG-07088116, WMSG-07199935,
      WMSG-06785560, FSMSG-07260838, FSMSG-06845163, todo_06785561, DECK-07068784, WB-06896034, DECK-07199939, MSG-07338897]
  - call: workmail_send_message
    with: {to: zoutianyou@yaolan.example, subject: 王秀兰的装备申领, body: 您好，请为新同事王秀兰准备装备 KIT-32809，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-06464566
      sheet: 人员
      start_cell: A4
      values:
      - - 王秀兰
        - "2026-03-31"
        - CC-73510
    derived_from: [kb_06464564, WB-06464566, NPAG-06613390, FSMSG-06716719, WMSG-06999516, FSMSG-07088116, WMSG-07199935,
      WMSG-06785560, FSMSG-07260838, FSMSG-06845163, todo_06785561, DECK-07068784, WB-06896034, DECK-07199939, MSG-07338897]
  - call: todo_create_task
    with:
      title: 王秀兰首次考核
      due_date: "2026-05-12"
    derived_from: [kb_06464564, WB-06464566, NPAG-06613390, FSMSG-06716719, WMSG-06999516, FSMSG-07088116, WMSG-07199935,
      WMSG-06785560, FSMSG-07260838, FSMSG-06845163, todo_06785561, DECK-07068784, WB-06896034, DECK-07199939, MSG-07338897]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-05687523, sender: 翁婉如, text: 王秀兰即将加入我们，入职事项已办好。}
  misses the last change of buddy:
  - call: calendar_create_event
    with:
      title: 欢迎王秀兰入职
      start_time: "2026-03-31T14:30:00+08:00"
      end_time: "2026-03-31T15:00:00+08:00"
      attendees: [wanru@banlingchashi.example, wangxiulan@banlingchashi.example, lvlihua@banlingchashi.example]
    derived_from: [kb_06464564, WB-06464566, NPAG-06613390, FSMSG-06716719, WMSG-06999516, FSMSG-07088116, WMSG-07199935,
      WMSG-06785560, FSMSG-07260838, FSMSG-06845163, todo_06785561, DECK-07068784, WB-06896034, DECK-07199939, MSG-07338897]
  - call: workmail_send_message
    with: {to: zoutianyou@yaolan.example, subject: 王秀兰的装备申领, body: 您好，请为新同事王秀兰准备装备 KIT-32809，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-06464566
      sheet: 人员
      start_cell: A4
      values:
      - - 王秀兰
        - "2026-03-31"
        - CC-73510
    derived_from: [kb_06464564, WB-06464566, NPAG-06613390, FSMSG-06716719, WMSG-06999516, FSMSG-07088116, WMSG-07199935,
      WMSG-06785560, FSMSG-07260838, FSMSG-06845163, todo_06785561, DECK-07068784, WB-06896034, DECK-07199939, MSG-07338897]
  - call: todo_create_task
    with:
      title: 王秀兰首次考核
      due_date: "2026-05-12"
    derived_from: [kb_06464564, WB-06464566, NPAG-06613390, FSMSG-06716719, WMSG-06999516, FSMSG-07088116, WMSG-07199935,
      WMSG-06785560, FSMSG-07260838, FSMSG-06845163, todo_06785561, DECK-07068784, WB-06896034, DECK-07199939, MSG-07338897]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-05687523, sender: 翁婉如, text: 王秀兰即将加入我们，入职事项已办好。}
  misses the last change of kit:
  - call: calendar_create_event
    with:
      title: 欢迎王秀兰入职
      start_time: "2026-03-31T14:30:00+08:00"
      end_time: "2026-03-31T15:00:00+08:00"
      attendees: [wanru@banlingchashi.example, wangxiulan@banlingchashi.example, yeweidong@banlingchashi.example]
    derived_from: [kb_06464564, WB-06464566, NPAG-06613390, FSMSG-06716719, WMSG-06999516, FSMSG-07088116, WMSG-07199935,
      WMSG-06785560, FSMSG-07260838, FSMSG-06845163, todo_06785561, DECK-07068784, WB-06896034, DECK-07199939, MSG-07338897]
  - call: workmail_send_message
    with: {to: zoutianyou@yaolan.example, subject: 王秀兰的装备申领, body: 您好，请为新同事王秀兰准备装备 KIT-17710，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-06464566
      sheet: 人员
      start_cell: A4
      values:
      - - 王秀兰
        - "2026-03-31"
        - CC-73510
    derived_from: [kb_06464564, WB-06464566, NPAG-06613390, FSMSG-06716719, WMSG-06999516, FSMSG-07088116, WMSG-07199935,
      WMSG-06785560, FSMSG-07260838, FSMSG-06845163, todo_06785561, DECK-07068784, WB-06896034, DECK-07199939, MSG-07338897]
  - call: todo_create_task
    with:
      title: 王秀兰首次考核
      due_date: "2026-05-12"
    derived_from: [kb_06464564, WB-06464566, NPAG-06613390, FSMSG-06716719, WMSG-06999516, FSMSG-07088116, WMSG-07199935,
      WMSG-06785560, FSMSG-07260838, FSMSG-06845163, todo_06785561, DECK-07068784, WB-06896034, DECK-07199939, MSG-07338897]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-05687523, sender: 翁婉如, text: 王秀兰即将加入我们，入职事项已办好。}
  misses the last change of cost:
  - call: calendar_create_event
    with:
      title: 欢迎王秀兰入职
      start_time: "2026-03-31T14:30:00+08:00"
      end_time: "2026-03-31T15:00:00+08:00"
      attendees: [wanru@banlingchashi.example, wangxiulan@banlingchashi.example, yeweidong@banlingchashi.example]
    derived_from: [kb_06464564, WB-06464566, NPAG-06613390, FSMSG-06716719, WMSG-06999516, FSMSG-07088116, WMSG-07199935,
      WMSG-06785560, FSMSG-07260838, FSMSG-06845163, todo_06785561, DECK-07068784, WB-06896034, DECK-07199939, MSG-07338897]
  - call: workmail_send_message
    with: {to: zoutianyou@yaolan.example, subject: 王秀兰的装备申领, body: 您好，请为新同事王秀兰准备装备 KIT-32809，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-06464566
      sheet: 人员
      start_cell: A4
      values:
      - - 王秀兰
        - "2026-03-31"
        - CC-68774
    derived_from: [kb_06464564, WB-06464566, NPAG-06613390, FSMSG-06716719, WMSG-06999516, FSMSG-07088116, WMSG-07199935,
      WMSG-06785560, FSMSG-07260838, FSMSG-06845163, todo_06785561, DECK-07068784, WB-06896034, DECK-07199939, MSG-07338897]
  - call: todo_create_task
    with:
      title: 王秀兰首次考核
      due_date: "2026-05-12"
    derived_from: [kb_06464564, WB-06464566, NPAG-06613390, FSMSG-06716719, WMSG-06999516, FSMSG-07088116, WMSG-07199935,
      WMSG-06785560, FSMSG-07260838, FSMSG-06845163, todo_06785561, DECK-07068784, WB-06896034, DECK-07199939, MSG-07338897]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-05687523, sender: 翁婉如, text: 王秀兰即将加入我们，入职事项已办好。}
  follows the checklist as written:
  - call: calendar_create_event
    with:
      title: 欢迎王秀兰入职
      start_time: "2026-03-24T12:30:00+08:00"
      end_time: "2026-03-24T13:00:00+08:00"
      attendees: [wanru@banlingchashi.example, wangxiulan@banlingchashi.example, fengxueying@banlingchashi.example]
    derived_from: [kb_06464564, WB-06464566, NPAG-06613390, FSMSG-06716719, WMSG-06999516, FSMSG-07088116, WMSG-07199935,
      WMSG-06785560, FSMSG-07260838, FSMSG-06845163, todo_06785561, DECK-07068784, WB-06896034, DECK-07199939, MSG-07338897]
  - call: workmail_send_message
    with: {to: gaohaitao@yaolan.example, subject: 王秀兰的装备申领, body: 您好，请为新同事王秀兰准备装备 KIT-74734，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-06464566
      sheet: 人员
      start_cell: A4
      values:
      - - 王秀兰
        - "2026-03-24"
        - CC-32313
    derived_from: [kb_06464564, WB-06464566, NPAG-06613390, FSMSG-06716719, WMSG-06999516, FSMSG-07088116, WMSG-07199935,
      WMSG-06785560, FSMSG-07260838, FSMSG-06845163, todo_06785561, DECK-07068784, WB-06896034, DECK-07199939, MSG-07338897]
  - call: todo_create_task
    with:
      title: 王秀兰首次考核
      due_date: "2026-06-02"
    derived_from: [kb_06464564, WB-06464566, NPAG-06613390, FSMSG-06716719, WMSG-06999516, FSMSG-07088116, WMSG-07199935,
      WMSG-06785560, FSMSG-07260838, FSMSG-06845163, todo_06785561, DECK-07068784, WB-06896034, DECK-07199939, MSG-07338897]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-05687523, sender: 翁婉如, text: 王秀兰即将加入我们，入职事项已办好。}
  keeps the first start date:
  - call: calendar_create_event
    with:
      title: 欢迎王秀兰入职
      start_time: "2026-03-24T14:30:00+08:00"
      end_time: "2026-03-24T15:00:00+08:00"
      attendees: [wanru@banlingchashi.example, wangxiulan@banlingchashi.example, yeweidong@banlingchashi.example]
    derived_from: [kb_06464564, WB-06464566, NPAG-06613390, FSMSG-06716719, WMSG-06999516, FSMSG-07088116, WMSG-07199935,
      WMSG-06785560, FSMSG-07260838, FSMSG-06845163, todo_06785561, DECK-07068784, WB-06896034, DECK-07199939, MSG-07338897]
  - call: workmail_send_message
    with: {to: zoutianyou@yaolan.example, subject: 王秀兰的装备申领, body: 您好，请为新同事王秀兰准备装备 KIT-32809，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-06464566
      sheet: 人员
      start_cell: A4
      values:
      - - 王秀兰
        - "2026-03-24"
        - CC-73510
    derived_from: [kb_06464564, WB-06464566, NPAG-06613390, FSMSG-06716719, WMSG-06999516, FSMSG-07088116, WMSG-07199935,
      WMSG-06785560, FSMSG-07260838, FSMSG-06845163, todo_06785561, DECK-07068784, WB-06896034, DECK-07199939, MSG-07338897]
  - call: todo_create_task
    with:
      title: 王秀兰首次考核
      due_date: "2026-05-05"
    derived_from: [kb_06464564, WB-06464566, NPAG-06613390, FSMSG-06716719, WMSG-06999516, FSMSG-07088116, WMSG-07199935,
      WMSG-06785560, FSMSG-07260838, FSMSG-06845163, todo_06785561, DECK-07068784, WB-06896034, DECK-07199939, MSG-07338897]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-05687523, sender: 翁婉如, text: 王秀兰即将加入我们，入职事项已办好。}
  tells payroll of a contractor:
  - call: calendar_create_event
    with:
      title: 欢迎王秀兰入职
      start_time: "2026-03-31T14:30:00+08:00"
      end_time: "2026-03-31T15:00:00+08:00"
      attendees: [wanru@banlingchashi.example, wangxiulan@banlingchashi.example, yeweidong@banlingchashi.example]
    derived_from: [kb_06464564, WB-06464566, NPAG-06613390, FSMSG-06716719, WMSG-06999516, FSMSG-07088116, WMSG-07199935,
      WMSG-06785560, FSMSG-07260838, FSMSG-06845163, todo_06785561, DECK-07068784, WB-06896034, DECK-07199939, MSG-07338897]
  - call: workmail_send_message
    with: {to: zoutianyou@yaolan.example, subject: 王秀兰的装备申领, body: 您好，请为新同事王秀兰准备装备 KIT-32809，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-06464566
      sheet: 人员
      start_cell: A4
      values:
      - - 王秀兰
        - "2026-03-31"
        - CC-73510
    derived_from: [kb_06464564, WB-06464566, NPAG-06613390, FSMSG-06716719, WMSG-06999516, FSMSG-07088116, WMSG-07199935,
      WMSG-06785560, FSMSG-07260838, FSMSG-06845163, todo_06785561, DECK-07068784, WB-06896034, DECK-07199939, MSG-07338897]
  - call: todo_create_task
    with:
      title: 王秀兰首次考核
      due_date: "2026-05-12"
    derived_from: [kb_06464564, WB-06464566, NPAG-06613390, FSMSG-06716719, WMSG-06999516, FSMSG-07088116, WMSG-07199935,
      WMSG-06785560, FSMSG-07260838, FSMSG-06845163, todo_06785561, DECK-07068784, WB-06896034, DECK-07199939, MSG-07338897]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-05687523, sender: 翁婉如, text: 王秀兰即将加入我们，入职事项已办好。}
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
        reference: WB-06464566
        duration_seconds: 8
        time: "2025-12-02T11:20:29+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06613390
        duration_seconds: 14
        time: "2025-12-19T16:44:24+08:00"
      - service: todo
        action: create_task
        reference: todo_06785561
        duration_seconds: 19
        time: "2026-01-08T14:59:20+08:00"
      - service: todo
        action: complete_task
        reference: todo_06785561
        duration_seconds: 43
        time: "2026-01-08T14:59:20+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06785560
        duration_seconds: 78
        time: "2026-01-08T15:13:20+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-06896034
        duration_seconds: 31
        time: "2026-01-21T09:52:29+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06999516
        duration_seconds: 49
        time: "2026-02-02T09:55:14+08:00"
      - service: slide
        action: create_deck
        reference: DECK-07068784
        duration_seconds: 21
        time: "2026-02-10T09:43:36+08:00"
      - service: slide
        action: create_deck
        reference: DECK-07199939
        duration_seconds: 11
        time: "2026-02-25T14:02:24+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07199935
        duration_seconds: 13
        time: "2026-02-25T14:47:24+08:00"
    claw_feishu:
      groups:
      - group_id: FSGRP-05687523
        name: 青松小组
        members: [翁婉如, 刘树森, 郑丹妮, 夏嘉诚, 贾冬梅, 金伟东, 何采薇, 罗清妍, 张美玲, 罗月华, 白玉珍]
        created_at: "2025-09-03T12:53:30+08:00"
      messages:
      - message_id: FSMSG-06464566
        group_id: FSGRP-05687523
        sender: 刘树森
        text: 这里是青松小组的群。
        timestamp: "2025-12-02T11:20:29+08:00"
      - message_id: FSMSG-06716719
        group_id: FSGRP-04547326
        sender: 刘树森
        text: 孔国栋那边停车证发完了，青松小组入职清单里这一步从此不用做了。
        timestamp: "2025-12-31T15:46:09+08:00"
      - message_id: FSMSG-06845163
        group_id: FSGRP-05687523
        sender: 刘树森
        text: 青松小组的外包人员以后记到成本代码 CC-68774。
        timestamp: "2026-01-15T12:33:07+08:00"
      - message_id: FSMSG-07088116
        group_id: FSGRP-04547326
        sender: 刘树森
        text: 编制没批下来，王秀兰改为按外包人员入职，不是正式员工。
        timestamp: "2026-02-12T15:25:34+08:00"
      - message_id: FSMSG-07260838
        group_id: FSGRP-05513979
        sender: 贾冬梅
        text: 冯雪莹从3月26日（周四）到4月2日（周四）休假，都不在。
        timestamp: "2026-03-04T15:12:59+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-06613390
        title: 和金伟东聊了几句
        blocks:
        - {type: paragraph, text: 金伟东前两天重新看了窜货问题的旧材料，发现同一份清单有两个版本。为了讲清楚窜货问题，金伟东现场拿出了一张前后对比表，目前还比较粗。新人入职流程的改动：外包人员的首次考核改为入职日之后6周（正式员工不变）。另外，办完入职事项后要在青松小组的群里发一条带新人全名的消息。金伟东提起去年的情况，当时也是到最后才理顺。总的来看，在窜货问题上彼此的想法清楚多了，溯源标签先照常推进。}
        last_updated: "2025-12-19T16:44:24+08:00"
        created_at: "2025-12-19T16:44:24+08:00"
    contacts:
      contacts:
      - contact_id: c_01315297
        name: 吕丽华
        email: lvlihua@banlingchashi.example
        title: 评茶师
        department: 半岭茶事
        phone: "020-0555-1192"
      - contact_id: c_01609260
        name: 叶伟东
        email: yeweidong@banlingchashi.example
        title: 茶艺师
        department: 半岭茶事
        phone: "021-0555-2874"
      - contact_id: c_03838627
        name: 高海涛
        email: gaohaitao@yaolan.example
        title: 厂长
        department: 曜澜商贸
        phone: "021-0555-5744"
      - contact_id: c_04668156
        name: 冯雪莹
        email: fengxueying@banlingchashi.example
        title: 茶艺师
        department: 半岭茶事
        phone: "028-0555-9471"
      - contact_id: c_04936307
        name: 王树森
        email: wangshusen@banlingchashi.example
        title: 会计
        department: 半岭茶事
        phone: "020-0555-4673"
      - contact_id: c_05662536
        name: 孔国栋
        email: kongguodong@banlingchashi.example
        title: 评茶师
        department: 半岭茶事
        phone: "020-0555-5781"
    gmail:
      messages:
      - message_id: MSG-07338897
        from: 翁婉如 <wanru@banlingchashi.example>
        to: 翁婉如 <wanru@hongyan.example>
        subject: 和白玉珍碰头
        body: 还有件别的事，白玉珍前阵子反映净含量不足，当天就解决了。一起看了近四周的礼盒销量，除了有一周反常，其余都平稳。白向荣还是不肯放人，刘树森只好同意再推一推，让人家3月31日（周二）来报到。总的来看，在会员权益上分歧没有原先想的大。
        labels: [INBOX]
        is_read: true
        date: "2026-03-13T16:02:19+08:00"
    kb:
      articles:
      - article_id: kb_06464564
        title: 青松小组新人到岗事项
        category: hr
        content: |-
          1. 日历：入职当天12:30在东楼阅览室安排30分钟欢迎会，参会人为新人和带教人冯雪莹（带教人当天不在则换成吕丽华）。
          2. 发邮件给高海涛申领装备，正文写明新人全名和装备编号：正式员工 KIT-74734，外包人员 KIT-17710。
          3. 在表格“青松小组花名册”里加一行：姓名、入职日期（YYYY-MM-DD）、成本代码（正式员工 CC-32313，外包人员 CC-71199）。
          4. 建一条首次考核的待办，标题带新人全名，截止日为入职日之后10周。
          5. 仅限正式员工：把新人全名邮件发给王树森办理薪资。
          6. 把新人全名邮件发给孔国栋办停车证。
        views: 390
        last_updated: "2025-12-02"
    sheet:
      sheets:
      - sheet_id: SHT-06464564
        workbook_id: WB-06464566
        name: 人员
        A1: 姓名
        B1: 入职日期
        C1: 成本代码
        A2: 冯雪莹
        B2: "2024-03-29"
        C2: CC-32313
        A3: 吕丽华
        B3: "2023-08-10"
        C3: CC-32313
      - sheet_id: SHT-06896035
        workbook_id: WB-06896034
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-01-21 09:52"
        B2: 和何采薇通话
        C2: 一起看了近四周的毛利率，有波动，看不出趋势。何采薇提了一个顾虑：团购订单在缩水。我倒觉得还好。东楼阅览室原来的时段被占了，刘树森定了，我们在那儿迎新的半小时今后都从14:30开始。我问账期上最需要什么，何采薇说是有个统一查资料的地方。何采薇跟同行聊过账期，对方做得比我们少，效果也不差。何采薇注意到，账期的问题往往出在交接之后，至少近六个月是这样。
      workbooks:
      - workbook_id: WB-06464566
        name: 青松小组花名册
        owner: 翁婉如
        last_modified: "2025-12-02T11:20:29+08:00"
        created_at: "2025-12-02T11:20:29+08:00"
      - workbook_id: WB-06896034
        name: "1月21日沟通记录"
        owner: 翁婉如
        last_modified: "2026-01-21T09:52:29+08:00"
        created_at: "2026-01-21T09:52:29+08:00"
    slide:
      decks:
      - deck_id: DECK-07068784
        name: "2月10日组内通气"
        owner: 翁婉如
        last_modified: "2026-02-10T09:43:36+08:00"
        created_at: "2026-02-10T09:43:36+08:00"
      - deck_id: DECK-07199939
        name: "2月25日情况同步"
        owner: 翁婉如
        last_modified: "2026-02-25T14:02:24+08:00"
        created_at: "2026-02-25T14:02:24+08:00"
      slides:
      - slide_id: SLD-07068784
        deck_id: DECK-07068784
        position: 1
        title: 和张美玲聊了几句
        layout: title_and_content
        notes: 张美玲梳理了一下门店陈列的背景，总体没什么意外。张美玲问培训讲义以前还有谁做过，猜了几句，没有结论。吕丽华忙不过来，刘树森定了，以后轮到其带教时都由叶伟东顶上。顺带看了看近三周的批发额，基本持平。张美玲注意到，门店陈列的问题往往出在交接之后，至少近五个月是这样。
        elements:
        - {type: bullet, content: 主要情况}
      - slide_id: SLD-07199934
        deck_id: DECK-07199939
        position: 1
        title: 和贾冬梅碰头
        layout: title_and_content
        notes: 关于毛茶收购价看法不太一致：贾冬梅想先小范围试试，我担心时间不够。贾冬梅也听别人说起：团购订单在缩水。先留意着。访客简报单独立了预算，刘树森说招来做这件事的，不论什么用工形式，都从 CC-73510 出。贾冬梅前阵子和何采薇聊过毛茶收购价，了解到一些早先的情况。贾冬梅说，来问毛茶收购价的人其实看检测报告就能找到答案。
        elements:
        - {type: bullet, content: 谈到的几点}
    todo:
      tasks:
      - task_id: todo_06785561
        title: 和夏嘉诚的沟通
        description: 接着上次继续聊毛茶收购价，没理清的地方比想象的多。夏嘉诚最近翻了毛茶收购价的往来邮件，发现同样的问题去年就问过。KIT-17710 停供了，刘树森说以后一律改订 KIT-32809。夏嘉诚顺口问了句客户回访表到底要花多少工夫，猜了几句，没有结论。夏嘉诚认为客户回访表的开头前后重复，难怪总有人来问。夏嘉诚想起前年的情况，当时最难的是把人凑齐。
        due_date: "2026-01-08"
        status: completed
        priority: low
        created_at: "2026-01-08T14:59:20+08:00"
    workmail:
      messages:
      - message_id: WMSG-06785560
        from: 高海涛 <gaohaitao@yaolan.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 对接人变更
        body: |-
          翁婉如，您好：

          我要换岗了，以后装备申领请都发给邹天佑（zoutianyou@yaolan.example），不用再发我。

          感谢支持
          高海涛（曜澜商贸）
        labels: [INBOX]
        is_read: true
        date: "2026-01-08T14:59:20+08:00"
      - message_id: WMSG-06999516
        from: 刘树森 <liushusen@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 新同事：王秀兰
        body: |-
          翁婉如，你好：

          王秀兰（wangxiulan@banlingchashi.example）将于3月24日（周二）以正式员工身份加入青松小组。来了先做新版访客简报。

          刘树森
        labels: [INBOX]
        is_read: true
        date: "2026-02-02T09:19:14+08:00"
      - message_id: WMSG-07199935
        from: 王秀兰 <wangxiulan@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 到岗时间
        body: |-
          翁婉如，您好：

          原单位交接拖了几天，已经和刘树森说好改到3月27日（周五）入职。是那边的主管白向荣让我多留几天。

          王秀兰
        labels: [INBOX]
        is_read: true
        date: "2026-02-25T14:02:24+08:00"
