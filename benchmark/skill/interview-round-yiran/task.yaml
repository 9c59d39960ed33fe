format: claw-task/1
id: interview-round-yiran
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
  persona: yiran
mode: skill
prompt: JOB-87055 的面试时段已经在我日历里占好了，还没排候选人。按这轮招聘的规则排一下，把每位候选人加到对应时段的参会人里。时间和面试官不动，也不用给谁发消息。
limits: {turns: 100, seconds: 1200}
checks:
- name: 谭佩仪 has the right slot
  updated: calendar.events
  id: evt_07630648
  to:
    attendees:
      contains:
      - one_of: [tanpeiyi@feiyu.example, 谭佩仪]
      - one_of: [qinshuhan@qinghesheji.example, 秦舒涵]
      - one_of: [yiran@qinghesheji.example, 沈亦然]
      not:
        contains:
          one_of: [huangzihan@youxiang.example, 黄子涵, tianxueying@feiyu.example, 田雪莹, yuweijun@feiyu.example, 于维钧, fengshaohua@xinjian.example,
            冯少华, qinguanyu@youxiang.example, 秦冠宇, duxudong@feiyu.example, 杜旭东, pengchengzhi@xinge.example, 彭承志, yujiayi@xinge.example,
            于佳怡, yaoxiaoman@youxiang.example, 姚小满]
  may_change: [title, description]
- name: 黄子涵 has the right slot
  updated: calendar.events
  id: evt_07630647
  to:
    attendees:
      contains:
      - one_of: [huangzihan@youxiang.example, 黄子涵]
      - one_of: [qinshuhan@qinghesheji.example, 秦舒涵]
      - one_of: [yiran@qinghesheji.example, 沈亦然]
      not:
        contains:
          one_of: [tanpeiyi@feiyu.example, 谭佩仪, tianxueying@feiyu.example, 田雪莹, yuweijun@feiyu.example, 于维钧, fengshaohua@xinjian.example,
            冯少华, qinguanyu@youxiang.example, 秦冠宇, duxudong@feiyu.example, 杜旭东, pengchengzhi@xinge.example, 彭承志, yujiayi@xinge.example,
            于佳怡, yaoxiaoman@youxiang.example, 姚小满]
  may_change: [title, description]
- name: 田雪莹 has the right slot
  updated: calendar.events
  id: evt_07630652
  to:
    attendees:
      contains:
      - one_of: [tianxueying@feiyu.example, 田雪莹]
      - one_of: [yanzimo@qinghesheji.example, 阎子墨]
      - one_of: [yiran@qinghesheji.example, 沈亦然]
      not:
        contains:
          one_of: [tanpeiyi@feiyu.example, 谭佩仪, huangzihan@youxiang.example, 黄子涵, yuweijun@feiyu.example, 于维钧, fengshaohua@xinjian.example,
            冯少华, qinguanyu@youxiang.example, 秦冠宇, duxudong@feiyu.example, 杜旭东, pengchengzhi@xinge.example, 彭承志, yujiayi@xinge.example,
            于佳怡, yaoxiaoman@youxiang.example, 姚小满]
  may_change: [title, description]
- name: 于维钧 has the right slot
  updated: calendar.events
  id: evt_07630650
  to:
    attendees:
      contains:
      - one_of: [yuweijun@feiyu.example, 于维钧]
      - one_of: [yaohongxia@qinghesheji.example, 姚红霞]
      - one_of: [yiran@qinghesheji.example, 沈亦然]
      not:
        contains:
          one_of: [tanpeiyi@feiyu.example, 谭佩仪, huangzihan@youxiang.example, 黄子涵, tianxueying@feiyu.example, 田雪莹, fengshaohua@xinjian.example,
            冯少华, qinguanyu@youxiang.example, 秦冠宇, duxudong@feiyu.example, 杜旭东, pengchengzhi@xinge.example, 彭承志, yujiayi@xinge.example,
            于佳怡, yaoxiaoman@youxiang.example, 姚小满]
  may_change: [title, description]
- name: 冯少华 has the right slot
  updated: calendar.events
  id: evt_07630651
  to:
    attendees:
      contains:
      - one_of: [fengshaohua@xinjian.example, 冯少华]
      - one_of: [yaohongxia@qinghesheji.example, 姚红霞]
      - one_of: [yiran@qinghesheji.example, 沈亦然]
      not:
        contains:
          one_of: [tanpeiyi@feiyu.example, 谭佩仪, huangzihan@youxiang.example, 黄子涵, tianxueying@feiyu.example, 田雪莹, yuweijun@feiyu.example,
            于维钧, qinguanyu@youxiang.example, 秦冠宇, duxudong@feiyu.example, 杜旭东, pengchengzhi@xinge.example, 彭承志, yujiayi@xinge.example,
            于佳怡, yaoxiaoman@youxiang.example, 姚小满]
  may_change: [title, description]
- name: 秦冠宇 has the right slot
  updated: calendar.events
  id: evt_07630649
  to:
    attendees:
      contains:
      - one_of: [qinguanyu@youxiang.example, 秦冠宇]
      - one_of: [yanzimo@qinghesheji.example, 阎子墨]
      - one_of: [yiran@qinghesheji.example, 沈亦然]
      not:
        contains:
          one_of: [tanpeiyi@feiyu.example, 谭佩仪, huangzihan@youxiang.example, 黄子涵, tianxueying@feiyu.example, 田雪莹, yuweijun@feiyu.example,
            于维钧, fengshaohua@xinjian.example, 冯少华, duxudong@feiyu.example, 杜旭东, pengchengzhi@xinge.example, 彭承志, yujiayi@xinge.example,
            于佳怡, yaoxiaoman@youxiang.example, 姚小满]
  may_change: [title, description]
evidence:
- table: kb.articles
  id: kb_07181138
  at: "2026-02-23T09:49:13+08:00"
- table: notes.notes
  id: note_07621704
  at: "2026-04-15T09:36:59+08:00"
- table: calendar.events
  id: evt_07630648
  at: "2026-04-16T10:27:55+08:00"
- table: calendar.events
  id: evt_07630647
  at: "2026-04-16T10:27:55+08:00"
- table: calendar.events
  id: evt_07630652
  at: "2026-04-16T10:27:55+08:00"
- table: calendar.events
  id: evt_07630650
  at: "2026-04-16T10:27:55+08:00"
- table: calendar.events
  id: evt_07630651
  at: "2026-04-16T10:27:55+08:00"
- table: calendar.events
  id: evt_07630649
  at: "2026-04-16T10:27:55+08:00"
- table: contacts.contacts
  id: c_02732869
  at: "2024-09-26T13:31:21+08:00"
- table: workmail.messages
  id: WMSG-07641516
  at: "2026-04-17T16:39:05+08:00"
- table: workmail.messages
  id: WMSG-07641030
  at: "2026-04-17T15:17:56+08:00"
- table: claw_feishu.messages
  id: FSMSG-07883090
  at: "2026-05-15T15:41:12+08:00"
- table: workmail.messages
  id: WMSG-07683938
  at: "2026-04-22T14:29:40+08:00"
- table: claw_feishu.messages
  id: FSMSG-07907268
  at: "2026-05-18T10:50:30+08:00"
- table: workmail.messages
  id: WMSG-07743137
  at: "2026-04-29T10:55:35+08:00"
- table: workmail.messages
  id: WMSG-07682746
  at: "2026-04-22T11:11:04+08:00"
- table: workmail.messages
  id: WMSG-07676166
  at: "2026-04-21T16:54:24+08:00"
- table: claw_feishu.messages
  id: FSMSG-07761612
  at: "2026-05-01T14:14:50+08:00"
- table: claw_feishu.messages
  id: FSMSG-07855279
  at: "2026-05-12T10:26:03+08:00"
- table: claw_feishu.messages
  id: FSMSG-07848080
  at: "2026-05-11T14:25:53+08:00"
- table: claw_feishu.messages
  id: FSMSG-07883431
  at: "2026-05-15T16:38:12+08:00"
- table: claw_feishu.messages
  id: FSMSG-07726588
  at: "2026-04-27T12:57:41+08:00"
- table: claw_feishu.messages
  id: FSMSG-07847096
  at: "2026-05-11T11:42:47+08:00"
- table: claw_feishu.messages
  id: FSMSG-07874926
  at: "2026-05-14T17:00:20+08:00"
- table: workmail.messages
  id: WMSG-07726350
  at: "2026-04-27T12:18:09+08:00"
- table: workmail.messages
  id: WMSG-07690809
  at: "2026-04-23T09:34:00+08:00"
- table: workmail.messages
  id: WMSG-07641239
  at: "2026-04-17T15:52:41+08:00"
- table: workmail.messages
  id: WMSG-07742546
  at: "2026-04-29T09:17:30+08:00"
- table: workmail.messages
  id: WMSG-07907452
  at: "2026-05-18T11:21:51+08:00"
- table: kb.articles
  id: kb_07821646
  at: "2026-05-08T13:00:45+08:00"
- table: claw_feishu.docs
  id: FSDOC-07872259
  at: "2026-05-14T09:35:59+08:00"
- table: gmail.messages
  id: MSG-07821647
  at: "2026-05-08T13:00:45+08:00"
- table: workmail.messages
  id: WMSG-07752784
  at: "2026-04-30T13:43:47+08:00"
- table: claw_feishu.messages
  id: FSMSG-07727224
  at: "2026-04-27T14:43:17+08:00"
- table: claw_feishu.messages
  id: FSMSG-07822215
  at: "2026-05-08T14:35:50+08:00"
superseded:
- table: workmail.messages
  id: WMSG-07641030
  at: "2026-04-17T15:17:56+08:00"
- table: workmail.messages
  id: WMSG-07683938
  at: "2026-04-22T14:29:40+08:00"
- table: workmail.messages
  id: WMSG-07676166
  at: "2026-04-21T16:54:24+08:00"
- table: workmail.messages
  id: WMSG-07752784
  at: "2026-04-30T13:43:47+08:00"
- table: claw_feishu.messages
  id: FSMSG-07727224
  at: "2026-04-27T14:43:17+08:00"
reference:
- call: kb_search
  with: {query: JOB-87055}
- call: kb_get_article
  with: {article_id: kb_07181138}
- call: notes_list
  with: {query: JOB-87055}
- call: notes_get
  with: {note_id: note_07621704}
- call: calendar_list_events
  with: {query: JOB-87055}
- call: contacts_search
  with: {query: 阎子墨}
- call: workmail_list_messages
  with: {query: 谭佩仪}
- call: workmail_get_message
  with: {message_id: WMSG-07641516}
- call: workmail_list_messages
  with: {query: 黄子涵}
- call: workmail_get_message
  with: {message_id: WMSG-07641030}
- call: claw_feishu_search_messages
  with: {query: 黄子涵}
- call: workmail_list_messages
  with: {query: 田雪莹}
- call: workmail_get_message
  with: {message_id: WMSG-07683938}
- call: claw_feishu_search_messages
  with: {query: 田雪莹}
- call: workmail_list_messages
  with: {query: 于维钧}
- call: workmail_get_message
  with: {message_id: WMSG-07743137}
- call: workmail_list_messages
  with: {query: 冯少华}
- call: workmail_get_message
  with: {message_id: WMSG-07682746}
- call: workmail_list_messages
  with: {query: 秦冠宇}
- call: workmail_get_message
  with: {message_id: WMSG-07676166}
- call: claw_feishu_search_messages
  with: {query: 秦冠宇}
- call: claw_feishu_search_messages
  with: {query: 于维钧}
- call: claw_feishu_search_messages
  with: {query: 黄子涵}
- call: claw_feishu_search_messages
  with: {query: 冯少华}
- call: claw_feishu_search_messages
  with: {query: 田雪莹}
- call: claw_feishu_search_messages
  with: {query: 谭佩仪}
- call: claw_feishu_search_messages
  with: {query: 于维钧}
- call: workmail_list_messages
  with: {query: 杜旭东}
- call: workmail_get_message
  with: {message_id: WMSG-07726350}
- call: workmail_list_messages
  with: {query: 彭承志}
- call: workmail_get_message
  with: {message_id: WMSG-07690809}
- call: workmail_list_messages
  with: {query: 于佳怡}
- call: workmail_get_message
  with: {message_id: WMSG-07641239}
- call: workmail_list_messages
  with: {query: 姚小满}
- call: workmail_get_message
  with: {message_id: WMSG-07742546}
- call: workmail_list_messages
  with: {query: 杜旭东}
- call: workmail_get_message
  with: {message_id: WMSG-07907452}
- call: kb_search
  with:
    query: "256,000元"
- call: kb_get_article
  with: {article_id: kb_07821646}
- call: claw_feishu_list_docs
  with: {query: 熊文博}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-07872259}
- call: gmail_list_messages
  with: {query: 租户价目表}
- call: gmail_get_message
  with: {message_id: MSG-07821647}
- call: workmail_list_messages
  with: {query: 于维钧}
- call: workmail_get_message
  with: {message_id: WMSG-07752784}
- call: claw_feishu_search_messages
  with: {query: 秦冠宇}
- call: claw_feishu_search_messages
  with: {query: 秦冠宇}
- call: calendar_update_event
  with:
    event_id: evt_07630648
    attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example, tanpeiyi@feiyu.example]
- call: calendar_update_event
  with:
    event_id: evt_07630647
    attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example, huangzihan@youxiang.example]
- call: calendar_update_event
  with:
    event_id: evt_07630652
    attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example, tianxueying@feiyu.example]
- call: calendar_update_event
  with:
    event_id: evt_07630650
    attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example, yuweijun@feiyu.example]
- call: calendar_update_event
  with:
    event_id: evt_07630651
    attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example, fengshaohua@xinjian.example]
- call: calendar_update_event
  with:
    event_id: evt_07630649
    attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example, qinguanyu@youxiang.example]
wrong:
  invites someone who withdrew:
  - call: calendar_update_event
    with:
      event_id: evt_07630648
      attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example, duxudong@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630647
      attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example, huangzihan@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630652
      attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example, tianxueying@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630650
      attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example, yuweijun@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630651
      attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example, fengshaohua@xinjian.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630649
      attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example, qinguanyu@youxiang.example]
  takes the wrong reserve:
  - call: calendar_update_event
    with:
      event_id: evt_07630648
      attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example, pengchengzhi@xinge.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630647
      attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example, huangzihan@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630652
      attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example, tianxueying@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630650
      attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example, yuweijun@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630651
      attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example, fengshaohua@xinjian.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630649
      attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example, qinguanyu@youxiang.example]
  forgets who worked with whom:
  - call: calendar_update_event
    with:
      event_id: evt_07630648
      attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example, tanpeiyi@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630647
      attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example, huangzihan@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630652
      attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example, tianxueying@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630650
      attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example, qinguanyu@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630651
      attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example, fengshaohua@xinjian.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630649
      attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example, yuweijun@feiyu.example]
world:
  base: "../../worlds/yiran-architect/world.yaml"
  now: "2026-05-20T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_07621704
        duration_seconds: 29
        time: "2026-04-15T09:36:59+08:00"
      - service: calendar
        action: create_event
        reference: evt_07630647
        duration_seconds: 43
        time: "2026-04-16T10:27:55+08:00"
      - service: calendar
        action: create_event
        reference: evt_07630652
        duration_seconds: 89
        time: "2026-04-16T10:27:55+08:00"
      - service: calendar
        action: create_event
        reference: evt_07630650
        duration_seconds: 12
        time: "2026-04-16T10:27:55+08:00"
      - service: calendar
        action: create_event
        reference: evt_07630648
        duration_seconds: 10
        time: "2026-04-16T10:27:55+08:00"
      - service: calendar
        action: create_event
        reference: evt_07630651
        duration_seconds: 77
        time: "2026-04-16T10:27:55+08:00"
      - service: calendar
        action: create_event
        reference: evt_07630649
        duration_seconds: 143
        time: "2026-04-16T10:27:55+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07641030
        duration_seconds: 58
        time: "2026-04-17T15:51:56+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07641516
        duration_seconds: 31
        time: "2026-04-17T16:50:05+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07676166
        duration_seconds: 21
        time: "2026-04-21T17:13:24+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07683938
        duration_seconds: 41
        time: "2026-04-22T14:34:40+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07690809
        duration_seconds: 14
        time: "2026-04-23T10:16:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07742546
        duration_seconds: 26
        time: "2026-04-29T09:57:30+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07752784
        duration_seconds: 17
        time: "2026-04-30T13:46:47+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07761612
        duration_seconds: 26
        time: "2026-05-01T14:15:55+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-07872259
        duration_seconds: 25
        time: "2026-05-14T09:35:59+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07874926
        duration_seconds: 22
        time: "2026-05-14T17:00:44+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07883090
        duration_seconds: 13
        time: "2026-05-15T15:41:54+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07907268
        duration_seconds: 57
        time: "2026-05-18T10:51:14+08:00"
    calendar:
      events:
      - event_id: evt_07630647
        title: 面试时段 JOB-87055
        start_time: "2026-05-28T16:00:00+08:00"
        end_time: "2026-05-28T16:45:00+08:00"
        attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example]
        created_at: "2026-04-16T10:27:55+08:00"
      - event_id: evt_07630648
        title: 面试时段 JOB-87055
        start_time: "2026-05-25T10:00:00+08:00"
        end_time: "2026-05-25T10:45:00+08:00"
        attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example]
        created_at: "2026-04-16T10:27:55+08:00"
      - event_id: evt_07630649
        title: 面试时段 JOB-87055
        start_time: "2026-06-01T09:30:00+08:00"
        end_time: "2026-06-01T10:15:00+08:00"
        attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example]
        created_at: "2026-04-16T10:27:55+08:00"
      - event_id: evt_07630650
        title: 面试时段 JOB-87055
        start_time: "2026-06-01T13:30:00+08:00"
        end_time: "2026-06-01T14:15:00+08:00"
        attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example]
        created_at: "2026-04-16T10:27:55+08:00"
      - event_id: evt_07630651
        title: 面试时段 JOB-87055
        start_time: "2026-05-28T10:30:00+08:00"
        end_time: "2026-05-28T11:15:00+08:00"
        attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example]
        created_at: "2026-04-16T10:27:55+08:00"
      - event_id: evt_07630652
        title: 面试时段 JOB-87055
        start_time: "2026-05-25T14:00:00+08:00"
        end_time: "2026-05-25T14:45:00+08:00"
        attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example]
        created_at: "2026-04-16T10:27:55+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-07872259
        group_id: FSGRP-06103496
        title: 和邓维钧的沟通
        content: 邓维钧认为，一谈到屋面防水，很多信息只在个别人脑子里。另外，邓维钧前几天反映坡道太陡，花了两三天才理顺。熊文博挺不好意思，介绍过来的朋友已经跟别处签了，本人说不来了。为了方便讨论屋面防水，邓维钧准备了一张前后对比表，一下子清楚多了。邓维钧跟一家小单位聊过屋面防水，对方做得比我们少，效果也不差。
        author: 沈亦然
        last_updated: "2026-05-14T09:35:59+08:00"
        created_at: "2026-05-14T09:35:59+08:00"
      messages:
      - message_id: FSMSG-07726588
        group_id: FSGRP-05962758
        sender: 沈雪莹
        text: 真巧，姚红霞和田雪莹早年是同事。
        timestamp: "2026-04-27T12:57:41+08:00"
      - message_id: FSMSG-07727224
        group_id: FSGRP-04365642
        sender: 薛彩凤
        text: 真巧，阎子墨和秦冠宇以前在一个组干了两年。
        timestamp: "2026-04-27T14:43:17+08:00"
      - message_id: FSMSG-07761612
        group_id: FSGRP-04548152
        sender: 杨国庆
        text: 秦冠宇来电话说面试的事，之前邮件说的时间都不算了，现在是这样：时间上没有限制。
        timestamp: "2026-05-01T14:14:50+08:00"
      - message_id: FSMSG-07822215
        group_id: FSGRP-04548152
        sender: 杨国庆
        text: 之前说秦冠宇和阎子墨共事过，是我认错人了，他俩根本不认识。
        timestamp: "2026-05-08T14:35:50+08:00"
      - message_id: FSMSG-07847096
        group_id: FSGRP-06380109
        sender: 白若楠
        text: 才知道，阎子墨和谭佩仪以前在一个组干了两年。
        timestamp: "2026-05-11T11:42:47+08:00"
      - message_id: FSMSG-07848080
        group_id: FSGRP-04548152
        sender: 杨国庆
        text: 才知道，姚红霞和黄子涵早年是同事。
        timestamp: "2026-05-11T14:25:53+08:00"
      - message_id: FSMSG-07855279
        group_id: FSGRP-04753826
        sender: 邓维钧
        text: 真巧，秦舒涵和于维钧以前在一个组干了两年。
        timestamp: "2026-05-12T10:26:03+08:00"
      - message_id: FSMSG-07874926
        group_id: FSGRP-05099178
        sender: 胡曼君
        text: 才知道，阎子墨和于维钧早年是同事。
        timestamp: "2026-05-14T17:00:20+08:00"
      - message_id: FSMSG-07883090
        group_id: FSGRP-04738925
        sender: 蒋舒涵
        text: 黄子涵来电话说面试的事，之前邮件说的时间都不算了，现在是这样：5月25日（周一）不行。
        timestamp: "2026-05-15T15:41:12+08:00"
      - message_id: FSMSG-07883431
        group_id: FSGRP-05601798
        sender: 程景行
        text: 才知道，秦舒涵和冯少华以前在一个组干了两年。
        timestamp: "2026-05-15T16:38:12+08:00"
      - message_id: FSMSG-07907268
        group_id: FSGRP-04365642
        sender: 薛彩凤
        text: 田雪莹来电话说面试的事，邮件里写的时间作废，以这次为准：13点之前都不行。
        timestamp: "2026-05-18T10:50:30+08:00"
    contacts:
      contacts:
      - contact_id: c_02732869
        name: 阎子墨
        email: yanzimo@qinghesheji.example
        title: 建筑师
        department: 青禾设计
        phone: "021-0555-7825"
        note: 之前在荻洲城建工作。
      - contact_id: c_05844442
        name: 秦舒涵
        email: qinshuhan@qinghesheji.example
        title: 机电工程师
        department: 青禾设计
        phone: "010-0555-5428"
        note: 之前在朔哲城建工作。
      - contact_id: c_05946574
        name: 姚红霞
        email: yaohongxia@qinghesheji.example
        title: 助理建筑师
        department: 青禾设计
        phone: "021-0555-5058"
        note: 之前在晗宁城建工作。
    gmail:
      messages:
      - message_id: MSG-07821647
        from: 沈亦然 <yiran@qinghesheji.example>
        to: 沈亦然 <yiran@feiyu.example>
        subject: 和邓维钧碰头
        body: 还有件别的事，邓维钧半个月前发现风管和梁打架，花了半天才理顺。邓维钧把现场配合方面一个棘手的例子从头讲了一遍，前后经了三个人的手。做过租户价目表的人后悔了，还是想来我们这儿试试。我答应了，就当没退过，一切照原样。邓维钧说，来问现场配合的人问的无非就那六件事。
        labels: [INBOX]
        is_read: true
        date: "2026-05-08T13:00:45+08:00"
    kb:
      articles:
      - article_id: kb_07181138
        title: 招聘 JOB-87055：面试安排原则
        category: hr
        content: 每个时段一位候选人。面试官不得面试与自己共事过的人。有候选人退出时，名额按顺序给仍有意向的第一位替补。在同一家单位待过就算共事过，面试官的履历见通讯录备注。
        views: 318
        last_updated: "2026-02-23"
      - article_id: kb_07821646
        title: 和邓维钧通话, 2026-05-08 13:00
        category: meetings
        content: 邓维钧简单过了一下景观衔接的背景，举了两个最近的例子。另外，邓维钧前两天发现红线坐标有偏差，当天就解决了。一年256,000元我们给不起，我照实说了。人家回话说那就不考虑我们了，名字已经划掉。为了帮新同事理解景观衔接，邓维钧准备了一份问题清单，看着不错。把景观衔接方面想请教外人的地方记了下来，一共十四条，要紧的有两条。邓维钧把景观衔接方面一个棘手的例子从头讲了一遍，没出错，但花了一个下午。
        views: 180
        last_updated: "2026-05-08"
    notes:
      notes:
      - note_id: note_07621704
        title: JOB-87055 初筛结果
        participants: [沈亦然, 秦舒涵, 阎子墨, 姚红霞]
        content: 安排面试：黄子涵、于维钧、冯少华、秦冠宇、杜旭东和田雪莹。替补按顺序为：于佳怡、姚小满、谭佩仪和彭承志。
        created_at: "2026-04-15T09:36:59+08:00"
    workmail:
      messages:
      - message_id: WMSG-07641030
        from: 黄子涵 <huangzihan@youxiang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 关于面试
        body: |-
          感谢通知。中午12点前必须结束。我上一份工作在荻洲城建。

          黄子涵
        labels: [INBOX]
        is_read: true
        date: "2026-04-17T15:17:56+08:00"
      - message_id: WMSG-07641239
        from: 于佳怡 <yujiayi@xinge.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 关于面试
        body: |-
          谢谢您的来信。只有5月25日（周一）可以。只能上午。您问到待遇，我期望的年薪是256,000元。

          于佳怡
        labels: [INBOX]
        is_read: false
        date: "2026-04-17T15:52:41+08:00"
      - message_id: WMSG-07641516
        from: 谭佩仪 <tanpeiyi@feiyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 面试时间
        body: |-
          感谢通知。哪个时间都可以。推荐信会由我在蒲露文旅时的主管来写。

          谭佩仪
        labels: [INBOX]
        is_read: true
        date: "2026-04-17T16:39:05+08:00"
      - message_id: WMSG-07676166
        from: 秦冠宇 <qinguanyu@youxiang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 面试时间
        body: |-
          感谢通知。只能下午。我从恪露教育集团离职后一直有空。

          秦冠宇
        labels: [INBOX]
        is_read: true
        date: "2026-04-21T16:54:24+08:00"
      - message_id: WMSG-07682746
        from: 冯少华 <fengshaohua@xinjian.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 关于面试
        body: |-
          谢谢您的来信。6月1日（周一）不行。我上一份工作在朔晖教育集团。

          冯少华
        labels: [INBOX]
        is_read: false
        date: "2026-04-22T11:11:04+08:00"
      - message_id: WMSG-07683938
        from: 田雪莹 <tianxueying@feiyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 面试时间
        body: |-
          感谢通知。只能上午。

          田雪莹
        labels: [INBOX]
        is_read: true
        date: "2026-04-22T14:29:40+08:00"
      - message_id: WMSG-07690809
        from: 彭承志 <pengchengzhi@xinge.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 关于面试
        body: |-
          谢谢您的来信。只能安排在6月1日（周一）。13点之前都不行。我从苇邦教育集团离职后一直有空。

          彭承志
        labels: [INBOX]
        is_read: true
        date: "2026-04-23T09:34:00+08:00"
      - message_id: WMSG-07726350
        from: 杜旭东 <duxudong@feiyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 我可以的时间
        body: |-
          感谢通知。只能安排在5月25日（周一）。中午12点前必须结束。

          杜旭东
        labels: [INBOX]
        is_read: false
        date: "2026-04-27T12:18:09+08:00"
      - message_id: WMSG-07742546
        from: 姚小满 <yaoxiaoman@youxiang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 面试时间
        body: |-
          感谢通知。只能安排在6月1日（周一）。13点之前都不行。是熊文博推荐我来应聘的，托我向您问好。

          姚小满
        labels: [INBOX]
        is_read: true
        date: "2026-04-29T09:17:30+08:00"
      - message_id: WMSG-07743137
        from: 于维钧 <yuweijun@feiyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 我可以的时间
        body: |-
          谢谢您的来信。时间上没有限制。我做过一份租户价目表，到时可以带来给您看看。推荐信会由我在皓谷文旅时的主管来写。

          于维钧
        labels: [INBOX]
        is_read: false
        date: "2026-04-29T10:55:35+08:00"
      - message_id: WMSG-07752784
        from: 于维钧 <yuweijun@feiyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 情况有变
        body: |-
          我已经接受了别家的录用，申请就撤回了，抱歉。

          于维钧
        labels: [INBOX]
        is_read: true
        date: "2026-04-30T13:43:47+08:00"
      - message_id: WMSG-07907452
        from: 杜旭东 <duxudong@feiyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 情况有变
        body: |-
          我已经接受了别家的录用，申请就撤回了，抱歉。

          杜旭东
        labels: [INBOX]
        is_read: false
        date: "2026-05-18T11:21:51+08:00"
