format: claw-task/1
id: interview-round-wanru
name: Fit candidates into interview slots
language: zh
labels:
  scenario: Office_Productivity/Calendar
  capabilities: [Logic_Reasoning, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: interview_round
  kind: constraint_solving
  difficulty: hard
  persona: wanru
mode: skill
prompt: JOB-13117 的面试时段已经在我日历里占好了，还没排候选人。按这轮招聘的规则排一下，把每位候选人加到对应时段的参会人里。时间和面试官不动，也不用给谁发消息。
limits: {turns: 100, seconds: 1200}
checks:
- name: 赵诗韵 has the right slot
  updated: calendar.events
  id: evt_07077526
  to:
    attendees:
      contains:
      - one_of: [zhaoshiyun@feiyu.example, 赵诗韵]
      - one_of: [yanweimin@banlingchashi.example, 阎卫民]
      not:
        contains:
          one_of: [fanyuyan@xinjian.example, 范语嫣, songyanni@youxiang.example, 宋燕妮, houmuqing@youxiang.example, 侯慕晴, linjiayi@hongyan.example,
            林佳怡, baixiaofeng@xinge.example, 白晓峰, tanganqi@youxiang.example, 唐安琪, yuyingxue@hongyan.example, 于映雪, weiguodong@xinjian.example,
            魏国栋, chengguodong@youxiang.example, 程国栋]
  may_change: [title, description]
- name: 范语嫣 has the right slot
  updated: calendar.events
  id: evt_07077524
  to:
    attendees:
      contains:
      - one_of: [fanyuyan@xinjian.example, 范语嫣]
      - one_of: [yaoqiuping@banlingchashi.example, 姚秋萍]
      not:
        contains:
          one_of: [zhaoshiyun@feiyu.example, 赵诗韵, songyanni@youxiang.example, 宋燕妮, houmuqing@youxiang.example, 侯慕晴, linjiayi@hongyan.example,
            林佳怡, baixiaofeng@xinge.example, 白晓峰, tanganqi@youxiang.example, 唐安琪, yuyingxue@hongyan.example, 于映雪, weiguodong@xinjian.example,
            魏国栋, chengguodong@youxiang.example, 程国栋]
  may_change: [title, description]
- name: 宋燕妮 has the right slot
  updated: calendar.events
  id: evt_07077525
  to:
    attendees:
      contains:
      - one_of: [songyanni@youxiang.example, 宋燕妮]
      - one_of: [zoudanni@banlingchashi.example, 邹丹妮]
      not:
        contains:
          one_of: [zhaoshiyun@feiyu.example, 赵诗韵, fanyuyan@xinjian.example, 范语嫣, houmuqing@youxiang.example, 侯慕晴, linjiayi@hongyan.example,
            林佳怡, baixiaofeng@xinge.example, 白晓峰, tanganqi@youxiang.example, 唐安琪, yuyingxue@hongyan.example, 于映雪, weiguodong@xinjian.example,
            魏国栋, chengguodong@youxiang.example, 程国栋]
  may_change: [title, description]
- name: 侯慕晴 has the right slot
  updated: calendar.events
  id: evt_07077527
  to:
    attendees:
      contains:
      - one_of: [houmuqing@youxiang.example, 侯慕晴]
      - one_of: [yanweimin@banlingchashi.example, 阎卫民]
      not:
        contains:
          one_of: [zhaoshiyun@feiyu.example, 赵诗韵, fanyuyan@xinjian.example, 范语嫣, songyanni@youxiang.example, 宋燕妮, linjiayi@hongyan.example,
            林佳怡, baixiaofeng@xinge.example, 白晓峰, tanganqi@youxiang.example, 唐安琪, yuyingxue@hongyan.example, 于映雪, weiguodong@xinjian.example,
            魏国栋, chengguodong@youxiang.example, 程国栋]
  may_change: [title, description]
- name: 林佳怡 has the right slot
  updated: calendar.events
  id: evt_07077528
  to:
    attendees:
      contains:
      - one_of: [linjiayi@hongyan.example, 林佳怡]
      - one_of: [yaoqiuping@banlingchashi.example, 姚秋萍]
      not:
        contains:
          one_of: [zhaoshiyun@feiyu.example, 赵诗韵, fanyuyan@xinjian.example, 范语嫣, songyanni@youxiang.example, 宋燕妮, houmuqing@youxiang.example,
            侯慕晴, baixiaofeng@xinge.example, 白晓峰, tanganqi@youxiang.example, 唐安琪, yuyingxue@hongyan.example, 于映雪, weiguodong@xinjian.example,
            魏国栋, chengguodong@youxiang.example, 程国栋]
  may_change: [title, description]
- name: 白晓峰 has the right slot
  updated: calendar.events
  id: evt_07077529
  to:
    attendees:
      contains:
      - one_of: [baixiaofeng@xinge.example, 白晓峰]
      - one_of: [zoudanni@banlingchashi.example, 邹丹妮]
      not:
        contains:
          one_of: [zhaoshiyun@feiyu.example, 赵诗韵, fanyuyan@xinjian.example, 范语嫣, songyanni@youxiang.example, 宋燕妮, houmuqing@youxiang.example,
            侯慕晴, linjiayi@hongyan.example, 林佳怡, tanganqi@youxiang.example, 唐安琪, yuyingxue@hongyan.example, 于映雪, weiguodong@xinjian.example,
            魏国栋, chengguodong@youxiang.example, 程国栋]
  may_change: [title, description]
evidence:
- table: kb.articles
  id: kb_06646351
  at: "2025-12-23T12:17:41+08:00"
- table: notes.notes
  id: note_07068556
  at: "2026-02-10T09:05:18+08:00"
- table: calendar.events
  id: evt_07077526
  at: "2026-02-11T10:00:17+08:00"
- table: calendar.events
  id: evt_07077524
  at: "2026-02-11T10:00:17+08:00"
- table: calendar.events
  id: evt_07077525
  at: "2026-02-11T10:00:17+08:00"
- table: calendar.events
  id: evt_07077527
  at: "2026-02-11T10:00:17+08:00"
- table: calendar.events
  id: evt_07077528
  at: "2026-02-11T10:00:17+08:00"
- table: calendar.events
  id: evt_07077529
  at: "2026-02-11T10:00:17+08:00"
- table: contacts.contacts
  id: c_01712710
  at: "2024-05-31T11:44:46+08:00"
- table: workmail.messages
  id: WMSG-07181386
  at: "2026-02-23T10:30:13+08:00"
- table: workmail.messages
  id: WMSG-07088632
  at: "2026-02-12T16:51:27+08:00"
- table: workmail.messages
  id: WMSG-07149005
  at: "2026-02-19T16:33:48+08:00"
- table: claw_notion.pages
  id: NPAG-07330622
  at: "2026-03-12T17:03:41+08:00"
- table: workmail.messages
  id: WMSG-07095666
  at: "2026-02-13T12:24:07+08:00"
- table: workmail.messages
  id: WMSG-07096254
  at: "2026-02-13T14:02:17+08:00"
- table: claw_feishu.messages
  id: FSMSG-07270350
  at: "2026-03-05T17:38:13+08:00"
- table: workmail.messages
  id: WMSG-07140519
  at: "2026-02-18T16:59:53+08:00"
- table: claw_feishu.messages
  id: FSMSG-07329703
  at: "2026-03-12T14:30:30+08:00"
- table: claw_feishu.messages
  id: FSMSG-07217415
  at: "2026-02-27T14:35:35+08:00"
- table: claw_feishu.messages
  id: FSMSG-07258771
  at: "2026-03-04T09:28:08+08:00"
- table: claw_feishu.messages
  id: FSMSG-07302129
  at: "2026-03-09T09:54:11+08:00"
- table: claw_feishu.messages
  id: FSMSG-07157540
  at: "2026-02-20T16:16:05+08:00"
- table: claw_feishu.messages
  id: FSMSG-07192250
  at: "2026-02-24T16:41:38+08:00"
- table: workmail.messages
  id: WMSG-07088100
  at: "2026-02-12T15:22:59+08:00"
- table: workmail.messages
  id: WMSG-07131978
  at: "2026-02-17T17:16:20+08:00"
- table: workmail.messages
  id: WMSG-07094483
  at: "2026-02-13T09:06:45+08:00"
- table: workmail.messages
  id: WMSG-07122389
  at: "2026-02-16T14:38:07+08:00"
- table: todo.tasks
  id: todo_07270423
  at: "2026-03-05T17:50:34+08:00"
- table: slide.decks
  id: DECK-07319202
  at: "2026-03-11T09:19:55+08:00"
- table: claw_feishu.docs
  id: FSDOC-07319199
  at: "2026-03-11T09:19:55+08:00"
- table: workmail.messages
  id: WMSG-07199436
  at: "2026-02-25T12:38:37+08:00"
- table: todo.tasks
  id: todo_07218455
  at: "2026-02-27T17:28:37+08:00"
- table: claw_feishu.messages
  id: FSMSG-07190064
  at: "2026-02-24T10:37:27+08:00"
- table: claw_feishu.messages
  id: FSMSG-07244316
  at: "2026-03-02T17:19:26+08:00"
superseded:
- table: workmail.messages
  id: WMSG-07149005
  at: "2026-02-19T16:33:48+08:00"
- table: workmail.messages
  id: WMSG-07096254
  at: "2026-02-13T14:02:17+08:00"
- table: workmail.messages
  id: WMSG-07140519
  at: "2026-02-18T16:59:53+08:00"
- table: workmail.messages
  id: WMSG-07199436
  at: "2026-02-25T12:38:37+08:00"
- table: claw_feishu.messages
  id: FSMSG-07190064
  at: "2026-02-24T10:37:27+08:00"
reference:
- call: kb_search
  with: {query: JOB-13117}
- call: kb_get_article
  with: {article_id: kb_06646351}
- call: notes_list
  with: {query: JOB-13117}
- call: notes_get
  with: {note_id: note_07068556}
- call: calendar_list_events
  with: {query: JOB-13117}
- call: contacts_search
  with: {query: 姚秋萍}
- call: workmail_list_messages
  with: {query: 赵诗韵}
- call: workmail_get_message
  with: {message_id: WMSG-07181386}
- call: workmail_list_messages
  with: {query: 范语嫣}
- call: workmail_get_message
  with: {message_id: WMSG-07088632}
- call: workmail_list_messages
  with: {query: 宋燕妮}
- call: workmail_get_message
  with: {message_id: WMSG-07149005}
- call: claw_notion_search
  with: {query: 冯立新}
- call: claw_notion_get_page
  with: {page_id: NPAG-07330622}
- call: workmail_list_messages
  with: {query: 侯慕晴}
- call: workmail_get_message
  with: {message_id: WMSG-07095666}
- call: workmail_list_messages
  with: {query: 林佳怡}
- call: workmail_get_message
  with: {message_id: WMSG-07096254}
- call: claw_feishu_search_messages
  with: {query: 林佳怡}
- call: workmail_list_messages
  with: {query: 白晓峰}
- call: workmail_get_message
  with: {message_id: WMSG-07140519}
- call: claw_feishu_search_messages
  with: {query: 白晓峰}
- call: claw_feishu_search_messages
  with: {query: 范语嫣}
- call: claw_feishu_search_messages
  with: {query: 林佳怡}
- call: claw_feishu_search_messages
  with: {query: 侯慕晴}
- call: claw_feishu_search_messages
  with: {query: 侯慕晴}
- call: claw_feishu_search_messages
  with: {query: 赵诗韵}
- call: workmail_list_messages
  with: {query: 唐安琪}
- call: workmail_get_message
  with: {message_id: WMSG-07088100}
- call: workmail_list_messages
  with: {query: 于映雪}
- call: workmail_get_message
  with: {message_id: WMSG-07131978}
- call: workmail_list_messages
  with: {query: 魏国栋}
- call: workmail_get_message
  with: {message_id: WMSG-07094483}
- call: workmail_list_messages
  with: {query: 程国栋}
- call: workmail_get_message
  with: {message_id: WMSG-07122389}
- call: todo_list_tasks
  with: {query: 中庭大事记}
- call: slide_list_decks
  with: {query: 淳帆县}
- call: slide_open
  with: {deck_id: DECK-07319202}
- call: claw_feishu_list_docs
  with: {query: 皮影}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-07319199}
- call: workmail_list_messages
  with: {query: 侯慕晴}
- call: workmail_get_message
  with: {message_id: WMSG-07199436}
- call: todo_list_tasks
  with: {query: 龙舟队募捐会}
- call: claw_feishu_search_messages
  with: {query: 赵诗韵}
- call: claw_feishu_search_messages
  with: {query: 赵诗韵}
- call: calendar_update_event
  with:
    event_id: evt_07077526
    attendees: [wanru@banlingchashi.example, yanweimin@banlingchashi.example, zhaoshiyun@feiyu.example]
- call: calendar_update_event
  with:
    event_id: evt_07077524
    attendees: [wanru@banlingchashi.example, yaoqiuping@banlingchashi.example, fanyuyan@xinjian.example]
- call: calendar_update_event
  with:
    event_id: evt_07077525
    attendees: [wanru@banlingchashi.example, zoudanni@banlingchashi.example, songyanni@youxiang.example]
- call: calendar_update_event
  with:
    event_id: evt_07077527
    attendees: [wanru@banlingchashi.example, yanweimin@banlingchashi.example, houmuqing@youxiang.example]
- call: calendar_update_event
  with:
    event_id: evt_07077528
    attendees: [wanru@banlingchashi.example, yaoqiuping@banlingchashi.example, linjiayi@hongyan.example]
- call: calendar_update_event
  with:
    event_id: evt_07077529
    attendees: [wanru@banlingchashi.example, zoudanni@banlingchashi.example, baixiaofeng@xinge.example]
wrong:
  invites someone who withdrew:
  - call: calendar_update_event
    with:
      event_id: evt_07077526
      attendees: [wanru@banlingchashi.example, yanweimin@banlingchashi.example, tanganqi@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077524
      attendees: [wanru@banlingchashi.example, yaoqiuping@banlingchashi.example, fanyuyan@xinjian.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077525
      attendees: [wanru@banlingchashi.example, zoudanni@banlingchashi.example, songyanni@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077527
      attendees: [wanru@banlingchashi.example, yanweimin@banlingchashi.example, houmuqing@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077528
      attendees: [wanru@banlingchashi.example, yaoqiuping@banlingchashi.example, linjiayi@hongyan.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077529
      attendees: [wanru@banlingchashi.example, zoudanni@banlingchashi.example, baixiaofeng@xinge.example]
  takes the wrong reserve:
  - call: calendar_update_event
    with:
      event_id: evt_07077526
      attendees: [wanru@banlingchashi.example, yanweimin@banlingchashi.example, yuyingxue@hongyan.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077524
      attendees: [wanru@banlingchashi.example, yaoqiuping@banlingchashi.example, fanyuyan@xinjian.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077525
      attendees: [wanru@banlingchashi.example, zoudanni@banlingchashi.example, songyanni@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077527
      attendees: [wanru@banlingchashi.example, yanweimin@banlingchashi.example, houmuqing@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077528
      attendees: [wanru@banlingchashi.example, yaoqiuping@banlingchashi.example, linjiayi@hongyan.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077529
      attendees: [wanru@banlingchashi.example, zoudanni@banlingchashi.example, baixiaofeng@xinge.example]
  forgets who worked with whom:
  - call: calendar_update_event
    with:
      event_id: evt_07077526
      attendees: [wanru@banlingchashi.example, yanweimin@banlingchashi.example, zhaoshiyun@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077524
      attendees: [wanru@banlingchashi.example, yaoqiuping@banlingchashi.example, fanyuyan@xinjian.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077525
      attendees: [wanru@banlingchashi.example, zoudanni@banlingchashi.example, songyanni@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077527
      attendees: [wanru@banlingchashi.example, yanweimin@banlingchashi.example, houmuqing@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077528
      attendees: [wanru@banlingchashi.example, yaoqiuping@banlingchashi.example, baixiaofeng@xinge.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077529
      attendees: [wanru@banlingchashi.example, zoudanni@banlingchashi.example, linjiayi@hongyan.example]
world:
  base: "../../worlds/wanru-tea-merchant/world.yaml"
  now: "2026-03-17T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_07068556
        duration_seconds: 12
        time: "2026-02-10T09:05:18+08:00"
      - service: calendar
        action: create_event
        reference: evt_07077526
        duration_seconds: 72
        time: "2026-02-11T10:00:17+08:00"
      - service: calendar
        action: create_event
        reference: evt_07077524
        duration_seconds: 18
        time: "2026-02-11T10:00:17+08:00"
      - service: calendar
        action: create_event
        reference: evt_07077527
        duration_seconds: 29
        time: "2026-02-11T10:00:17+08:00"
      - service: calendar
        action: create_event
        reference: evt_07077525
        duration_seconds: 17
        time: "2026-02-11T10:00:17+08:00"
      - service: calendar
        action: create_event
        reference: evt_07077528
        duration_seconds: 8
        time: "2026-02-11T10:00:17+08:00"
      - service: calendar
        action: create_event
        reference: evt_07077529
        duration_seconds: 17
        time: "2026-02-11T10:00:17+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07088632
        duration_seconds: 26
        time: "2026-02-12T17:02:27+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07094483
        duration_seconds: 51
        time: "2026-02-13T09:13:45+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07095666
        duration_seconds: 16
        time: "2026-02-13T12:34:07+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07122389
        duration_seconds: 36
        time: "2026-02-16T15:14:07+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07131978
        duration_seconds: 32
        time: "2026-02-17T17:48:20+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07140519
        duration_seconds: 78
        time: "2026-02-18T17:33:53+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07149005
        duration_seconds: 19
        time: "2026-02-19T16:40:48+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07181386
        duration_seconds: 11
        time: "2026-02-23T10:57:13+08:00"
      - service: todo
        action: create_task
        reference: todo_07218455
        duration_seconds: 21
        time: "2026-02-27T17:28:37+08:00"
      - service: todo
        action: complete_task
        reference: todo_07218455
        duration_seconds: 27
        time: "2026-02-27T17:28:37+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07270350
        duration_seconds: 22
        time: "2026-03-05T17:39:07+08:00"
      - service: todo
        action: create_task
        reference: todo_07270423
        duration_seconds: 44
        time: "2026-03-05T17:50:34+08:00"
      - service: todo
        action: complete_task
        reference: todo_07270423
        duration_seconds: 27
        time: "2026-03-05T17:50:34+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07302129
        duration_seconds: 43
        time: "2026-03-09T09:55:30+08:00"
      - service: slide
        action: create_deck
        reference: DECK-07319202
        duration_seconds: 25
        time: "2026-03-11T09:19:55+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-07319199
        duration_seconds: 61
        time: "2026-03-11T09:19:55+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07330622
        duration_seconds: 21
        time: "2026-03-12T17:03:41+08:00"
    calendar:
      events:
      - event_id: evt_07077524
        title: 面试时段 JOB-13117
        start_time: "2026-03-24T09:30:00+08:00"
        end_time: "2026-03-24T10:15:00+08:00"
        attendees: [wanru@banlingchashi.example, yaoqiuping@banlingchashi.example]
        created_at: "2026-02-11T10:00:17+08:00"
      - event_id: evt_07077525
        title: 面试时段 JOB-13117
        start_time: "2026-03-24T13:30:00+08:00"
        end_time: "2026-03-24T14:15:00+08:00"
        attendees: [wanru@banlingchashi.example, zoudanni@banlingchashi.example]
        created_at: "2026-02-11T10:00:17+08:00"
      - event_id: evt_07077526
        title: 面试时段 JOB-13117
        start_time: "2026-03-27T17:00:00+08:00"
        end_time: "2026-03-27T17:45:00+08:00"
        attendees: [wanru@banlingchashi.example, yanweimin@banlingchashi.example]
        created_at: "2026-02-11T10:00:17+08:00"
      - event_id: evt_07077527
        title: 面试时段 JOB-13117
        start_time: "2026-03-25T09:00:00+08:00"
        end_time: "2026-03-25T09:45:00+08:00"
        attendees: [wanru@banlingchashi.example, yanweimin@banlingchashi.example]
        created_at: "2026-02-11T10:00:17+08:00"
      - event_id: evt_07077528
        title: 面试时段 JOB-13117
        start_time: "2026-03-25T13:30:00+08:00"
        end_time: "2026-03-25T14:15:00+08:00"
        attendees: [wanru@banlingchashi.example, yaoqiuping@banlingchashi.example]
        created_at: "2026-02-11T10:00:17+08:00"
      - event_id: evt_07077529
        title: 面试时段 JOB-13117
        start_time: "2026-03-27T10:30:00+08:00"
        end_time: "2026-03-27T11:15:00+08:00"
        attendees: [wanru@banlingchashi.example, zoudanni@banlingchashi.example]
        created_at: "2026-02-11T10:00:17+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-07319199
        group_id: FSGRP-05150665
        title: 和白玉珍聊了几句
        content: 白玉珍简单过了一下有机认证的背景，总体没什么意外。白玉珍提到，每次聊起有机认证，总是绕回同样几个问题。周末教皮影的那位打算全职去教了，让我们把名字从名单上去掉。白玉珍认为库存盘点表的前半部分太长，难怪总有人来问。一起看了逐月的回款率，有波动，看不出趋势。
        author: 翁婉如
        last_updated: "2026-03-11T09:19:55+08:00"
        created_at: "2026-03-11T09:19:55+08:00"
      messages:
      - message_id: FSMSG-07157540
        group_id: FSGRP-05116628
        sender: 金伟东
        text: 真巧，邹丹妮和侯慕晴早年是同事。
        timestamp: "2026-02-20T16:16:05+08:00"
      - message_id: FSMSG-07190064
        group_id: FSGRP-04012661
        sender: 罗月华
        text: 才知道，阎卫民和赵诗韵以前在一个组干了两年。
        timestamp: "2026-02-24T10:37:27+08:00"
      - message_id: FSMSG-07192250
        group_id: FSGRP-05335053
        sender: 夏嘉诚
        text: 才知道，邹丹妮和赵诗韵早年是同事。
        timestamp: "2026-02-24T16:41:38+08:00"
      - message_id: FSMSG-07217415
        group_id: FSGRP-04012661
        sender: 罗月华
        text: 才知道，邹丹妮和范语嫣以前在一个组干了两年。
        timestamp: "2026-02-27T14:35:35+08:00"
      - message_id: FSMSG-07244316
        group_id: FSGRP-04571783
        sender: 张美玲
        text: 之前说赵诗韵和阎卫民共事过，是我认错人了，他俩根本不认识。
        timestamp: "2026-03-02T17:19:26+08:00"
      - message_id: FSMSG-07258771
        group_id: FSGRP-03580464
        sender: 郑丹妮
        text: 才知道，邹丹妮和林佳怡以前在一个组干了两年。
        timestamp: "2026-03-04T09:28:08+08:00"
      - message_id: FSMSG-07270350
        group_id: FSGRP-04634901
        sender: 罗清妍
        text: 林佳怡来电话说面试的事，邮件里写的时间作废，以这次为准：哪个时间都可以。
        timestamp: "2026-03-05T17:38:13+08:00"
      - message_id: FSMSG-07302129
        group_id: FSGRP-04995804
        sender: 白玉珍
        text: 真巧，姚秋萍和侯慕晴早年是同事。
        timestamp: "2026-03-09T09:54:11+08:00"
      - message_id: FSMSG-07329703
        group_id: FSGRP-04634901
        sender: 罗清妍
        text: 白晓峰来电话说面试的事，邮件里写的时间作废，以这次为准：3月24日（周二）来不了。
        timestamp: "2026-03-12T14:30:30+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-07330622
        title: 和罗清妍的沟通
        blocks:
        - {type: paragraph, text: 罗清妍半个月前翻了农残检测的旧材料，发现能用的东西不多。罗清妍提起前年的情况，当时先试了一小块，省了很多争论。冯立新介绍来的那位留了话，之前写的时间都不算了，现在是这样：时间上没有限制。罗清妍上个月替何采薇审评新茶样，花了差不多一周。罗清妍说，来问农残检测的人多半是刚来的。过了一遍产品手册是怎么做出来的：罗清妍出初稿，何采薇核对，最慢的是等各方回话。}
        last_updated: "2026-03-12T17:03:41+08:00"
        created_at: "2026-03-12T17:03:41+08:00"
    contacts:
      contacts:
      - contact_id: c_01712710
        name: 姚秋萍
        email: yaoqiuping@banlingchashi.example
        title: 评茶师
        department: 半岭茶事
        phone: "021-0555-1640"
        note: 之前在朔启商贸工作。
      - contact_id: c_03113187
        name: 阎卫民
        email: yanweimin@banlingchashi.example
        title: 会计
        department: 半岭茶事
        phone: "028-0555-9035"
        note: 之前在洵越茶楼工作。
      - contact_id: c_04617972
        name: 邹丹妮
        email: zoudanni@banlingchashi.example
        title: 仓库主管
        department: 半岭茶事
        phone: "010-0555-5987"
        note: 之前在槐谷商贸工作。
    kb:
      articles:
      - article_id: kb_06646351
        title: 招聘 JOB-13117：面试规则
        category: hr
        content: 每个时段一位候选人。面试官不得面试与自己共事过的人。有候选人退出时，名额按顺序给仍有意向的第一位替补。在同一家单位待过就算共事过，面试官的履历见通讯录备注。
        views: 341
        last_updated: "2025-12-23"
    notes:
      notes:
      - note_id: note_07068556
        title: JOB-13117 初筛结果
        participants: [翁婉如, 姚秋萍, 邹丹妮, 阎卫民]
        content: 安排面试：白晓峰、林佳怡、宋燕妮、唐安琪、侯慕晴和范语嫣。替补按顺序为：魏国栋、程国栋、赵诗韵和于映雪。
        created_at: "2026-02-10T09:05:18+08:00"
    slide:
      decks:
      - deck_id: DECK-07319202
        name: "3月11日情况同步"
        owner: 翁婉如
        last_modified: "2026-03-11T09:19:55+08:00"
        created_at: "2026-03-11T09:19:55+08:00"
      slides:
      - slide_id: SLD-07319201
        deck_id: DECK-07319202
        position: 1
        title: 和夏嘉诚碰头
        layout: title_and_content
        notes: 夏嘉诚有点担心：经销商回款慢。我倒觉得还好。把农残检测方面想请教外人的地方列了一遍，一共十八条，要紧的有三条。住在淳帆县的那位来电话，说通勤实在太远，不考虑来我们这儿了。夏嘉诚跟一家小单位聊过农残检测，对方花一年上的系统现在已经不用了。
        elements:
        - {type: bullet, content: 主要情况}
    todo:
      tasks:
      - task_id: todo_07218455
        title: 和张美玲通话
        description: 关于茶艺师培训争了几句：张美玲想多问几个人再说，我想先看数据。张美玲提起前几年的情况，当时先试了一小块，省了很多争论。在龙舟队募捐会上听说我们的那位又想来了。说好了就当没撤回过，名额保留，时间不变。张美玲说，来问茶艺师培训的人多半是刚来的。过了一遍成本核算表是怎么做出来的：张美玲收集情况，郑丹妮核对，前后要差不多一周。聊到最后，在茶艺师培训上暂时不用换思路。
        due_date: "2026-02-27"
        status: completed
        priority: low
        created_at: "2026-02-27T17:28:37+08:00"
      - task_id: todo_07270423
        title: 和何采薇聊了几句
        description: 何采薇看下来，觉得审评记录的最后一部分太长，其余部分读着还顺。一起看了近两周的礼盒销量，有波动，看不出趋势。上一份工作负责中庭大事记的那位来了电话，已经签了别家，不来了。何采薇注意到，农残检测的问题其实没有感觉上那么多，不过没人统计过。
        due_date: "2026-03-05"
        status: completed
        priority: low
        created_at: "2026-03-05T17:50:34+08:00"
    workmail:
      messages:
      - message_id: WMSG-07088100
        from: 唐安琪 <tanganqi@youxiang.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 我可以的时间
        body: |-
          感谢通知。只能安排在3月27日（周五）。只能下午。简单介绍一下：我上一份工作在洵哲茶楼，负责过中庭大事记。现在住在缃诚县，周末教手风琴。这个岗位是任晨曦在骑行队巡游上告诉我的。

          唐安琪
        labels: [INBOX]
        is_read: false
        date: "2026-02-12T15:22:59+08:00"
      - message_id: WMSG-07088632
        from: 范语嫣 <fanyuyan@xinjian.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 关于面试
        body: |-
          感谢通知。3月25日（周三）来不了。简单介绍一下：我上一份工作在翎航商贸，负责过巡回大事记。现在住在暄竹新区，周末教击剑。这个岗位是程秋萍在退伍军人联谊会上告诉我的。

          范语嫣
        labels: [INBOX]
        is_read: true
        date: "2026-02-12T16:51:27+08:00"
      - message_id: WMSG-07094483
        from: 魏国栋 <weiguodong@xinjian.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 关于面试
        body: |-
          谢谢您的来信。只能安排在3月27日（周五）。13点之前都不行。简单介绍一下：我上一份工作在霁竹茶行，负责过发光街区地图。现在住在淳帆县，周末教折纸。这个岗位是吴家豪在退休职工募捐会上告诉我的。

          魏国栋
        labels: [INBOX]
        is_read: true
        date: "2026-02-13T09:06:45+08:00"
      - message_id: WMSG-07095666
        from: 侯慕晴 <houmuqing@youxiang.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 我可以的时间
        body: |-
          感谢通知。3月27日（周五）不行。简单介绍一下：我上一份工作在砚翔酒店，负责过防水问询亭。现在住在笃星新区，周末教古籍装帧。这个岗位是石兆丰在龙舟队募捐会上告诉我的。

          侯慕晴
        labels: [INBOX]
        is_read: true
        date: "2026-02-13T12:24:07+08:00"
      - message_id: WMSG-07096254
        from: 林佳怡 <linjiayi@hongyan.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 我可以的时间
        body: |-
          谢谢您的来信。只能上午。简单介绍一下：我上一份工作在梓波商贸，负责过巡回照片墙。现在住在槐宁镇，周末教篆刻。这个岗位是朱启航在陶艺师颁奖礼上告诉我的。

          林佳怡
        labels: [INBOX]
        is_read: false
        date: "2026-02-13T14:02:17+08:00"
      - message_id: WMSG-07122389
        from: 程国栋 <chengguodong@youxiang.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 面试时间
        body: |-
          谢谢您的来信。只能安排在3月27日（周五）。只能下午。简单介绍一下：我上一份工作在杉堂茶行，负责过防水意见箱。现在住在沁睿县，周末教皮影。这个岗位是廖宇轩在学徒开放夜上告诉我的。

          程国栋
        labels: [INBOX]
        is_read: true
        date: "2026-02-16T14:38:07+08:00"
      - message_id: WMSG-07131978
        from: 于映雪 <yuyingxue@hongyan.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 面试时间
        body: |-
          谢谢您的来信。只能安排在3月25日（周三）。只能上午。简单介绍一下：我上一份工作在荻卓茶楼，负责过双语问询亭。现在住在苇桥县，周末教养蜂。这个岗位是李浩然在绣娘开放夜上告诉我的。

          于映雪
        labels: [INBOX]
        is_read: true
        date: "2026-02-17T17:16:20+08:00"
      - message_id: WMSG-07140519
        from: 白晓峰 <baixiaofeng@xinge.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 我可以的时间
        body: |-
          谢谢您的来信。13点之前都不行。简单介绍一下：我上一份工作在潼翔商贸，负责过折叠公告栏。现在住在荣澜新区，周末教驯鹰。这个岗位是白树森在龙舟队周年庆上告诉我的。

          白晓峰
        labels: [INBOX]
        is_read: true
        date: "2026-02-18T16:59:53+08:00"
      - message_id: WMSG-07149005
        from: 宋燕妮 <songyanni@youxiang.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 关于面试
        body: |-
          谢谢您的来信。3月24日（周二）来不了。简单介绍一下：我上一份工作在栖竹茶楼，负责过双语意见箱。现在住在枫衡镇，周末教探戈。这个岗位是冯立新在志愿者周年庆上告诉我的。

          宋燕妮
        labels: [INBOX]
        is_read: true
        date: "2026-02-19T16:33:48+08:00"
      - message_id: WMSG-07181386
        from: 赵诗韵 <zhaoshiyun@feiyu.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 我可以的时间
        body: |-
          感谢通知。哪个时间都可以。简单介绍一下：我上一份工作在朔启商贸，负责过巡回问询亭。现在住在岱川镇，周末教射箭。这个岗位是邹月华在学徒巡游上告诉我的。

          赵诗韵
        labels: [INBOX]
        is_read: true
        date: "2026-02-23T10:30:13+08:00"
      - message_id: WMSG-07199436
        from: 侯慕晴 <houmuqing@youxiang.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 情况有变
        body: |-
          我已经接受了别家的录用，申请就撤回了，抱歉。

          侯慕晴
        labels: [INBOX]
        is_read: false
        date: "2026-02-25T12:38:37+08:00"
