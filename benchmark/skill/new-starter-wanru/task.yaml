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
      - one_of: [liaojiacheng@banlingchashi.example, 廖嘉诚]
      not:
        contains:
          one_of: [fengxueying@banlingchashi.example, 冯雪莹, lvlihua@banlingchashi.example, 吕丽华]
- name: The right kit is ordered
  created: '*mail.sent'
  where:
    to: zoutianyou@yaolan.example
    body:
      contains: [王秀兰, KIT-46987]
- name: The roster has the starter
  updated: sheet.sheets
  id: SHT-06464567
  to:
    A4: 王秀兰
    B4: "2026-03-31"
    C4: CC-90248
- name: The first review is listed
  created: todo.tasks
  where:
    title: {contains: 王秀兰}
    due_date: "2026-04-14"
- name: The team is told
  created: claw_feishu.messages
  where:
    group_id: FSGRP-04737784
    text: {contains: 王秀兰}
evidence:
- table: kb.articles
  id: kb_06464562
  at: "2025-12-02T11:20:29+08:00"
- table: sheet.workbooks
  id: WB-06464566
  at: "2025-12-02T11:20:29+08:00"
- table: todo.tasks
  id: todo_06613389
  at: "2025-12-19T16:44:24+08:00"
- table: claw_feishu.messages
  id: FSMSG-06716716
  at: "2025-12-31T15:46:09+08:00"
- table: workmail.messages
  id: WMSG-06999517
  at: "2026-02-02T09:19:14+08:00"
- table: claw_feishu.messages
  id: FSMSG-07088116
  at: "2026-02-12T15:25:34+08:00"
- table: workmail.messages
  id: WMSG-07199934
  at: "2026-02-25T14:02:24+08:00"
- table: workmail.messages
  id: WMSG-06785559
  at: "2026-01-08T14:59:20+08:00"
- table: claw_feishu.messages
  id: FSMSG-07260841
  at: "2026-03-04T15:12:59+08:00"
- table: claw_feishu.messages
  id: FSMSG-06845158
  at: "2026-01-15T12:33:07+08:00"
- table: sheet.workbooks
  id: WB-06785557
  at: "2026-01-08T14:59:20+08:00"
- table: todo.tasks
  id: todo_06896037
  at: "2026-01-21T09:52:29+08:00"
- table: slide.decks
  id: DECK-07068786
  at: "2026-02-10T09:43:36+08:00"
- table: gmail.messages
  id: MSG-07199939
  at: "2026-02-25T14:02:24+08:00"
- table: workmail.sent
  id: sent_07260842
  at: "2026-03-04T15:12:59+08:00"
- table: sheet.workbooks
  id: WB-07338896
  at: "2026-03-13T16:02:19+08:00"
superseded:
- table: kb.articles
  id: kb_06464562
  at: "2025-12-02T11:20:29+08:00"
- table: workmail.messages
  id: WMSG-06999517
  at: "2026-02-02T09:19:14+08:00"
- table: claw_feishu.messages
  id: FSMSG-06845158
  at: "2026-01-15T12:33:07+08:00"
reference:
- call: kb_search
  with: {query: 青松小组}
- call: kb_get_article
  with: {article_id: kb_06464562}
- call: sheet_list_workbooks
  with: {query: 青松小组}
- call: sheet_open
  with: {workbook_id: WB-06464566}
- call: todo_list_tasks
  with: {query: 青松小组}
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
  with: {message_id: WMSG-07199934}
- call: workmail_list_messages
  with: {query: 高海涛}
- call: workmail_get_message
  with: {message_id: WMSG-06785559}
- call: claw_feishu_search_messages
  with: {query: 冯雪莹}
- call: claw_feishu_search_messages
  with: {query: 青松小组}
- call: sheet_list_workbooks
  with: {query: 油布双肩包}
- call: sheet_open
  with: {workbook_id: WB-06785557}
- call: todo_list_tasks
  with: {query: 八角学堂}
- call: slide_list_decks
  with: {query: 摔跤博主}
- call: slide_open
  with: {deck_id: DECK-07068786}
- call: gmail_list_messages
  with: {query: 磁贴式歌本}
- call: gmail_get_message
  with: {message_id: MSG-07199939}
- call: workmail_list_messages
  with: {query: 冯舒涵, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_07260842}
- call: sheet_list_workbooks
  with: {query: 芷汀县}
- call: sheet_open
  with: {workbook_id: WB-07338896}
- call: contacts_search
  with: {query: 廖嘉诚}
- call: contacts_search
  with: {query: 高海涛}
- call: calendar_create_event
  with:
    title: 欢迎王秀兰入职
    start_time: "2026-03-31T14:30:00+08:00"
    end_time: "2026-03-31T15:00:00+08:00"
    attendees: [wanru@banlingchashi.example, wangxiulan@banlingchashi.example, liaojiacheng@banlingchashi.example]
  derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934, WMSG-06785559,
    FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842, WB-07338896]
- call: workmail_send_message
  with: {to: zoutianyou@yaolan.example, subject: 王秀兰的装备申领, body: 您好，请为新同事王秀兰准备装备 KIT-46987，谢谢。}
- call: sheet_set_range
  with:
    workbook_id: WB-06464566
    sheet: 人员
    start_cell: A4
    values:
    - - 王秀兰
      - "2026-03-31"
      - CC-90248
  derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934, WMSG-06785559,
    FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842, WB-07338896]
- call: todo_create_task
  with:
    title: 王秀兰首次考核
    due_date: "2026-04-14"
  derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934, WMSG-06785559,
    FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842, WB-07338896]
- call: claw_feishu_list_groups
  with: {max_results: 500}
- call: claw_feishu_send_message
  with: {group_id: FSGRP-04737784, sender: 翁婉如, text: 王秀兰即将加入我们，入职事项已办好。}
wrong:
  misses the last change of day:
  - call: calendar_create_event
    with:
      title: 欢迎王秀兰入职
      start_time: "2026-03-27T14:30:00+08:00"
      end_time: "2026-03-27T15:00:00+08:00"
      attendees: [wanru@banlingchashi.example, wangxiulan@banlingchashi.example, liaojiacheng@banlingchashi.example]
    derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934,
      WMSG-06785559, FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842,
      WB-07338896]
  - call: workmail_send_message
    with: {to: zoutianyou@yaolan.example, subject: 王秀兰的装备申领, body: 您好，请为新同事王秀兰准备装备 KIT-46987，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-06464566
      sheet: 人员
      start_cell: A4
      values:
      - - 王秀兰
        - "2026-03-27"
        - CC-90248
    derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934,
      WMSG-06785559, FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842,
      WB-07338896]
  - call: todo_create_task
    with:
      title: 王秀兰首次考核
      due_date: "2026-04-10"
    derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934,
      WMSG-06785559, FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842,
      WB-07338896]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-04737784, sender: 翁婉如, text: 王秀兰即将加入我们，入职事项已办好。}
  misses the last change of hour:
  - call: calendar_create_event
    with:
      title: 欢迎王秀兰入职
      start_time: "2026-03-31T12:30:00+08:00"
      end_time: "2026-03-31T13:00:00+08:00"
      attendees: [wanru@banlingchashi.example, wangxiulan@banlingchashi.example, liaojiacheng@banlingchashi.example]
    derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934,
      WMSG-06785559, FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842,
      WB-07338896]
  - call: workmail_send_message
    with: {to: zoutianyou@yaolan.example, subject: 王秀兰的装备申领, body: 您好，请为新同事王秀兰准备装备 KIT-46987，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-06464566
      sheet: 人员
      start_cell: A4
      values:
      - - 王秀兰
        - "2026-03-31"
        - CC-90248
    derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934,
      WMSG-06785559, FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842,
      WB-07338896]
  - call: todo_create_task
    with:
      title: 王秀兰首次考核
      due_date: "2026-04-14"
    derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934,
      WMSG-06785559, FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842,
      WB-07338896]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-04737784, sender: 翁婉如, text: 王秀兰即将加入我们，入职事项已办好。}
  misses the last change of buddy:
  - call: calendar_create_event
    with:
      title: 欢迎王秀兰入职
      start_time: "2026-03-31T14:30:00+08:00"
      end_time: "2026-03-31T15:00:00+08:00"
      attendees: [wanru@banlingchashi.example, wangxiulan@banlingchashi.example, lvlihua@banlingchashi.example]
    derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934,
      WMSG-06785559, FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842,
      WB-07338896]
  - call: workmail_send_message
    with: {to: zoutianyou@yaolan.example, subject: 王秀兰的装备申领, body: 您好，请为新同事王秀兰准备装备 KIT-46987，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-06464566
      sheet: 人员
      start_cell: A4
      values:
      - - 王秀兰
        - "2026-03-31"
        - CC-90248
    derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934,
      WMSG-06785559, FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842,
      WB-07338896]
  - call: todo_create_task
    with:
      title: 王秀兰首次考核
      due_date: "2026-04-14"
    derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934,
      WMSG-06785559, FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842,
      WB-07338896]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-04737784, sender: 翁婉如, text: 王秀兰即将加入我们，入职事项已办好。}
  misses the last change of kit:
  - call: calendar_create_event
    with:
      title: 欢迎王秀兰入职
      start_time: "2026-03-31T14:30:00+08:00"
      end_time: "2026-03-31T15:00:00+08:00"
      attendees: [wanru@banlingchashi.example, wangxiulan@banlingchashi.example, liaojiacheng@banlingchashi.example]
    derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934,
      WMSG-06785559, FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842,
      WB-07338896]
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
        - CC-90248
    derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934,
      WMSG-06785559, FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842,
      WB-07338896]
  - call: todo_create_task
    with:
      title: 王秀兰首次考核
      due_date: "2026-04-14"
    derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934,
      WMSG-06785559, FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842,
      WB-07338896]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-04737784, sender: 翁婉如, text: 王秀兰即将加入我们，入职事项已办好。}
  misses the last change of cost:
  - call: calendar_create_event
    with:
      title: 欢迎王秀兰入职
      start_time: "2026-03-31T14:30:00+08:00"
      end_time: "2026-03-31T15:00:00+08:00"
      attendees: [wanru@banlingchashi.example, wangxiulan@banlingchashi.example, liaojiacheng@banlingchashi.example]
    derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934,
      WMSG-06785559, FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842,
      WB-07338896]
  - call: workmail_send_message
    with: {to: zoutianyou@yaolan.example, subject: 王秀兰的装备申领, body: 您好，请为新同事王秀兰准备装备 KIT-46987，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-06464566
      sheet: 人员
      start_cell: A4
      values:
      - - 王秀兰
        - "2026-03-31"
        - CC-20576
    derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934,
      WMSG-06785559, FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842,
      WB-07338896]
  - call: todo_create_task
    with:
      title: 王秀兰首次考核
      due_date: "2026-04-14"
    derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934,
      WMSG-06785559, FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842,
      WB-07338896]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-04737784, sender: 翁婉如, text: 王秀兰即将加入我们，入职事项已办好。}
  misses the last change of weeks:
  - call: calendar_create_event
    with:
      title: 欢迎王秀兰入职
      start_time: "2026-03-31T14:30:00+08:00"
      end_time: "2026-03-31T15:00:00+08:00"
      attendees: [wanru@banlingchashi.example, wangxiulan@banlingchashi.example, liaojiacheng@banlingchashi.example]
    derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934,
      WMSG-06785559, FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842,
      WB-07338896]
  - call: workmail_send_message
    with: {to: zoutianyou@yaolan.example, subject: 王秀兰的装备申领, body: 您好，请为新同事王秀兰准备装备 KIT-46987，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-06464566
      sheet: 人员
      start_cell: A4
      values:
      - - 王秀兰
        - "2026-03-31"
        - CC-90248
    derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934,
      WMSG-06785559, FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842,
      WB-07338896]
  - call: todo_create_task
    with:
      title: 王秀兰首次考核
      due_date: "2026-05-12"
    derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934,
      WMSG-06785559, FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842,
      WB-07338896]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-04737784, sender: 翁婉如, text: 王秀兰即将加入我们，入职事项已办好。}
  follows the checklist as written:
  - call: calendar_create_event
    with:
      title: 欢迎王秀兰入职
      start_time: "2026-03-24T12:30:00+08:00"
      end_time: "2026-03-24T13:00:00+08:00"
      attendees: [wanru@banlingchashi.example, wangxiulan@banlingchashi.example, fengxueying@banlingchashi.example]
    derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934,
      WMSG-06785559, FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842,
      WB-07338896]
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
    derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934,
      WMSG-06785559, FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842,
      WB-07338896]
  - call: todo_create_task
    with:
      title: 王秀兰首次考核
      due_date: "2026-06-02"
    derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934,
      WMSG-06785559, FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842,
      WB-07338896]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-04737784, sender: 翁婉如, text: 王秀兰即将加入我们，入职事项已办好。}
  keeps the first start date:
  - call: calendar_create_event
    with:
      title: 欢迎王秀兰入职
      start_time: "2026-03-24T14:30:00+08:00"
      end_time: "2026-03-24T15:00:00+08:00"
      attendees: [wanru@banlingchashi.example, wangxiulan@banlingchashi.example, liaojiacheng@banlingchashi.example]
    derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934,
      WMSG-06785559, FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842,
      WB-07338896]
  - call: workmail_send_message
    with: {to: zoutianyou@yaolan.example, subject: 王秀兰的装备申领, body: 您好，请为新同事王秀兰准备装备 KIT-46987，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-06464566
      sheet: 人员
      start_cell: A4
      values:
      - - 王秀兰
        - "2026-03-24"
        - CC-90248
    derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934,
      WMSG-06785559, FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842,
      WB-07338896]
  - call: todo_create_task
    with:
      title: 王秀兰首次考核
      due_date: "2026-04-07"
    derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934,
      WMSG-06785559, FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842,
      WB-07338896]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-04737784, sender: 翁婉如, text: 王秀兰即将加入我们，入职事项已办好。}
  tells payroll of a contractor:
  - call: calendar_create_event
    with:
      title: 欢迎王秀兰入职
      start_time: "2026-03-31T14:30:00+08:00"
      end_time: "2026-03-31T15:00:00+08:00"
      attendees: [wanru@banlingchashi.example, wangxiulan@banlingchashi.example, liaojiacheng@banlingchashi.example]
    derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934,
      WMSG-06785559, FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842,
      WB-07338896]
  - call: workmail_send_message
    with: {to: zoutianyou@yaolan.example, subject: 王秀兰的装备申领, body: 您好，请为新同事王秀兰准备装备 KIT-46987，谢谢。}
  - call: sheet_set_range
    with:
      workbook_id: WB-06464566
      sheet: 人员
      start_cell: A4
      values:
      - - 王秀兰
        - "2026-03-31"
        - CC-90248
    derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934,
      WMSG-06785559, FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842,
      WB-07338896]
  - call: todo_create_task
    with:
      title: 王秀兰首次考核
      due_date: "2026-04-14"
    derived_from: [kb_06464562, WB-06464566, todo_06613389, FSMSG-06716716, WMSG-06999517, FSMSG-07088116, WMSG-07199934,
      WMSG-06785559, FSMSG-07260841, FSMSG-06845158, WB-06785557, todo_06896037, DECK-07068786, MSG-07199939, sent_07260842,
      WB-07338896]
  - call: claw_feishu_list_groups
    with: {max_results: 500}
  - call: claw_feishu_send_message
    with: {group_id: FSGRP-04737784, sender: 翁婉如, text: 王秀兰即将加入我们，入职事项已办好。}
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
        duration_seconds: 91
        time: "2025-12-02T11:20:29+08:00"
      - service: todo
        action: create_task
        reference: todo_06613389
        duration_seconds: 31
        time: "2025-12-19T16:44:24+08:00"
      - service: todo
        action: complete_task
        reference: todo_06613389
        duration_seconds: 64
        time: "2025-12-19T16:44:24+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-06716716
        duration_seconds: 32
        time: "2025-12-31T15:47:14+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-06785557
        duration_seconds: 35
        time: "2026-01-08T14:59:20+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06785559
        duration_seconds: 21
        time: "2026-01-08T15:34:20+08:00"
      - service: todo
        action: create_task
        reference: todo_06896037
        duration_seconds: 13
        time: "2026-01-21T09:52:29+08:00"
      - service: todo
        action: complete_task
        reference: todo_06896037
        duration_seconds: 30
        time: "2026-01-21T09:52:29+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06999517
        duration_seconds: 55
        time: "2026-02-02T09:22:14+08:00"
      - service: slide
        action: create_deck
        reference: DECK-07068786
        duration_seconds: 12
        time: "2026-02-10T09:43:36+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07199934
        duration_seconds: 32
        time: "2026-02-25T14:29:24+08:00"
      - service: workmail
        action: send_message
        reference: sent_07260842
        duration_seconds: 114
        time: "2026-03-04T15:12:59+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07260841
        duration_seconds: 50
        time: "2026-03-04T15:14:29+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-07338896
        duration_seconds: 27
        time: "2026-03-13T16:02:19+08:00"
    claw_feishu:
      groups:
      - group_id: FSGRP-04737784
        name: 青松小组
        members: [翁婉如, 刘树森, 郑丹妮, 夏嘉诚, 贾冬梅, 金伟东, 何采薇, 罗清妍, 张美玲, 罗月华, 白玉珍]
        created_at: "2025-05-16T14:43:46+08:00"
      messages:
      - message_id: FSMSG-06464563
        group_id: FSGRP-04737784
        sender: 刘树森
        text: 这里是青松小组的群。
        timestamp: "2025-12-02T11:20:29+08:00"
      - message_id: FSMSG-06716716
        group_id: FSGRP-04547326
        sender: 刘树森
        text: 孔国栋那边停车证发完了，青松小组入职清单里这一步从此不用做了。
        timestamp: "2025-12-31T15:46:09+08:00"
      - message_id: FSMSG-06845158
        group_id: FSGRP-04737784
        sender: 刘树森
        text: 青松小组的外包人员以后记到成本代码 CC-20576。
        timestamp: "2026-01-15T12:33:07+08:00"
      - message_id: FSMSG-07088116
        group_id: FSGRP-04547326
        sender: 刘树森
        text: 编制没批下来，王秀兰改为按外包人员入职，不是正式员工。
        timestamp: "2026-02-12T15:25:34+08:00"
      - message_id: FSMSG-07260841
        group_id: FSGRP-05335053
        sender: 夏嘉诚
        text: 冯雪莹从3月26日（周四）到4月2日（周四）外出培训，都不在。
        timestamp: "2026-03-04T15:12:59+08:00"
    contacts:
      contacts:
      - contact_id: c_01731130
        name: 王树森
        email: wangshusen@banlingchashi.example
        title: 会计
        department: 半岭茶事
        phone: "020-0555-7263"
      - contact_id: c_02248227
        name: 冯雪莹
        email: fengxueying@banlingchashi.example
        title: 茶艺师
        department: 半岭茶事
        phone: "028-0555-7879"
      - contact_id: c_03198198
        name: 孔国栋
        email: kongguodong@banlingchashi.example
        title: 评茶师
        department: 半岭茶事
        phone: "021-0555-3327"
      - contact_id: c_04617149
        name: 廖嘉诚
        email: liaojiacheng@banlingchashi.example
        title: 电商运营
        department: 半岭茶事
        phone: "020-0555-8045"
      - contact_id: c_04936307
        name: 吕丽华
        email: lvlihua@banlingchashi.example
        title: 评茶师
        department: 半岭茶事
        phone: "020-0555-4673"
      - contact_id: c_05662536
        name: 高海涛
        email: gaohaitao@yaolan.example
        title: 厂长
        department: 曜澜商贸
        phone: "020-0555-5781"
    gmail:
      messages:
      - message_id: MSG-07199939
        from: 翁婉如 <wanru@banlingchashi.example>
        to: 翁婉如 <wanru@hongyan.example>
        subject: 和贾冬梅碰头
        body: 贾冬梅认为包装文案的后半部分有些过时，其余部分读着还顺。贾冬梅也听别人说起：批次口感不稳。聊了一会儿，没有定论。磁贴式歌本现在单独立了预算，刘树森说来做这件事的人不论什么用工形式，都记到 CC-90248。贾冬梅前几天替白玉珍整理留样，花了半天。贾冬梅把包装合规方面一个棘手的例子从头讲了一遍，前后经了六个人的手。贾冬梅注意到，包装合规的问题往往出在交接之后，不过没人统计过。
        labels: [INBOX]
        is_read: true
        date: "2026-02-25T14:02:24+08:00"
    kb:
      articles:
      - article_id: kb_06464562
        title: 青松小组新人到岗事项
        category: hr
        content: |-
          1. 日历：入职当天12:30安排30分钟欢迎会，参会人为新人和带教人冯雪莹（带教人当天不在则换成吕丽华）。
          2. 发邮件给高海涛申领装备，正文写明新人全名和装备编号：正式员工 KIT-74734，外包人员 KIT-17710。
          3. 在表格“青松小组花名册”里加一行：姓名、入职日期（YYYY-MM-DD）、成本代码（正式员工 CC-32313，外包人员 CC-71199）。
          4. 建一条首次考核的待办，标题带新人全名，截止日为入职日之后10周。
          5. 仅限正式员工：把新人全名邮件发给王树森办理薪资。
          6. 把新人全名邮件发给孔国栋办停车证。

          附：本组的欢迎会都在八角学堂开。正式员工的装备装在藤编公文包里，外包人员的装在油布双肩包里。破冰话题：冯雪莹业余是柔道裁判，吕丽华是摔跤博主。
        views: 295
        last_updated: "2025-12-02"
    sheet:
      sheets:
      - sheet_id: SHT-06464567
        workbook_id: WB-06464566
        name: 人员
        A1: 姓名
        B1: 入职日期
        C1: 成本代码
        A2: 冯雪莹
        B2: "2023-08-21"
        C2: CC-32313
        A3: 吕丽华
        B3: "2024-08-08"
        C3: CC-32313
      - sheet_id: SHT-06785559
        workbook_id: WB-06785557
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-01-08 14:59"
        B2: 和白玉珍的沟通
        C2: 白玉珍想知道发货清单以前还有谁做过，贾冬梅可能清楚。白玉珍也听别人说起：收购价涨得太快。聊了一会儿，没有定论。装在油布双肩包里的那一套停供了，刘树森说以后一律改订 KIT-46987。聊到最后，在农残检测上彼此的想法清楚多了，白玉珍也是这个感觉。
      - sheet_id: SHT-07338897
        workbook_id: WB-07338896
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-03-13 16:02"
        B2: 和何采薇碰头
        C2: 重点讨论了等级划分，何采薇补充了不少来龙去脉。何采薇顺口问了句包装文案有没有给组外的人看过，好像每次都不一样。要从芷汀县搬来的那位拿房子钥匙晚了，刘树森同意再推到3月31日（周二）来上班。关于等级划分争了几句：何采薇觉得越简单越好，我想先看数据。过了一遍包装文案是怎么做出来的：何采薇收集情况，郑丹妮核对，最慢的是等各方回话。
      workbooks:
      - workbook_id: WB-06464566
        name: 青松小组花名册
        owner: 翁婉如
        last_modified: "2025-12-02T11:20:29+08:00"
        created_at: "2025-12-02T11:20:29+08:00"
      - workbook_id: WB-06785557
        name: "1月8日通话登记"
        owner: 翁婉如
        last_modified: "2026-01-08T14:59:20+08:00"
        created_at: "2026-01-08T14:59:20+08:00"
      - workbook_id: WB-07338896
        name: "3月13日沟通记录"
        owner: 翁婉如
        last_modified: "2026-03-13T16:02:19+08:00"
        created_at: "2026-03-13T16:02:19+08:00"
    slide:
      decks:
      - deck_id: DECK-07068786
        name: "2月10日组内通气"
        owner: 翁婉如
        last_modified: "2026-02-10T09:43:36+08:00"
        created_at: "2026-02-10T09:43:36+08:00"
      slides:
      - slide_id: SLD-07068784
        deck_id: DECK-07068786
        position: 1
        title: 和白玉珍碰头
        layout: title_and_content
        notes: 白玉珍顺口问了句品鉴会方案以前还有谁做过，猜了几句，没有结论。有人顺便吐槽了开票系统，上次升级以后一直很慢。我们那位摔跤博主忙不过来，刘树森定了，以后轮到其带人时都由廖嘉诚顶上。问到经销政策上最需要什么，白玉珍觉得是手边有一个完整的例子。
        elements:
        - {type: bullet, content: 谈到的几点}
    todo:
      tasks:
      - task_id: todo_06613389
        title: 和何采薇碰头
        description: 大部分时间都在聊窜货问题，主要是最近问的人多。何采薇前两天和贾冬梅聊过窜货问题，了解到一些早先的情况。新人入职流程的改动：外包人员的首次考核改为入职日之后6周（正式员工不变）。另外，办完入职事项后要在青松小组的群里发一条带新人全名的消息。我问窜货问题上最需要什么，何采薇说是少被打断。
        due_date: "2025-12-19"
        status: completed
        priority: low
        created_at: "2025-12-19T16:44:24+08:00"
      - task_id: todo_06896037
        title: 和何采薇通话
        description: 何采薇简单过了一下农残检测的背景，总体没什么意外。何采薇问成本核算表有没有给组外的人看过，罗清妍可能清楚。八角学堂原来的时段用不了了，刘树森定了，我们在那儿开的半小时的会以后一律改到14:30开始。何采薇看下来，觉得成本核算表的最后一部分有点单薄，难怪总有人来问。还有件别的事，何采薇前几天反映茶饼受潮了，花了差不多一周才理顺。何采薇把农残检测方面一个棘手的例子从头讲了一遍，前后经了两个人的手。
        due_date: "2026-01-21"
        status: completed
        priority: low
        created_at: "2026-01-21T09:52:29+08:00"
    workmail:
      messages:
      - message_id: WMSG-06785559
        from: 高海涛 <gaohaitao@yaolan.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 对接人变更
        body: |-
          翁婉如，您好：

          我要换岗了，以后装备申领请都发给邹天佑（zoutianyou@yaolan.example），不用再发我。

          祝一切顺利
          曜澜商贸 高海涛
        labels: [INBOX]
        is_read: true
        date: "2026-01-08T14:59:20+08:00"
      - message_id: WMSG-06999517
        from: 刘树森 <liushusen@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 新同事：王秀兰
        body: |-
          翁婉如，你好：

          王秀兰（wangxiulan@banlingchashi.example）将于3月24日（周二）以正式员工身份加入青松小组。这位同事要从芷汀县搬过来，是冯舒涵推荐的，来了先做磁贴式歌本。

          刘树森
        labels: [INBOX]
        is_read: true
        date: "2026-02-02T09:19:14+08:00"
      - message_id: WMSG-07199934
        from: 王秀兰 <wangxiulan@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 离职交接的事
        body: |-
          翁婉如，您好：

          原单位交接拖了几天，已经和刘树森说好改到3月27日（周五）入职。

          祝好
          王秀兰
        labels: [INBOX]
        is_read: true
        date: "2026-02-25T14:02:24+08:00"
      sent:
      - message_id: sent_07260842
        to: 罗月华 <luoyuehua@banlingchashi.example>
        subject: 和罗月华通话
        body: |-
          罗月华你好，

          留个文字记录：罗月华对着笔记讲了一下商标注册的背景，举了两个最近的例子。关于商标注册看法不太一致：罗月华想先小范围试试，我记得两年前试过类似的办法。冯舒涵推荐来的那位，刘树森要求上班满2周就考核，不按常规的时间。罗月华想起去年的情况，当时先试了一小块，省了很多争论。罗月华上个月临时帮郑丹妮写产品介绍，花了半天。罗月华跟一家小单位聊过商标注册，对方花一年上的系统现在已经不用了。

          有问题欢迎随时沟通。

          感谢！
          翁婉如
        timestamp: "2026-03-04T15:12:59+08:00"
