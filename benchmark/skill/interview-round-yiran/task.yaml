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
prompt: JOB-87055 的面试时段已经在我日历里占好了，还没排候选人。按这轮招聘的规则排一下，把每位候选人加到对应时段的参会人里。时间和面试官不动，也不用发邮件。
limits: {turns: 100, seconds: 1200}
checks:
- name: 谭佩仪 has the right slot
  updated: calendar.events
  id: evt_07630404
  to:
    attendees:
      contains:
      - one_of: [tanpeiyi@feiyu.example, 谭佩仪]
      - one_of: [qinshuhan@qinghesheji.example, 秦舒涵]
      not:
        contains:
          one_of: [huangzihan@youxiang.example, 黄子涵, tianxueying@feiyu.example, 田雪莹, yuweijun@feiyu.example, 于维钧, fengshaohua@xinjian.example,
            冯少华, qinguanyu@youxiang.example, 秦冠宇, duxudong@feiyu.example, 杜旭东, pengchengzhi@xinge.example, 彭承志, houxiangrong@youxiang.example,
            侯向荣]
  may_change: [title, description]
- name: 黄子涵 has the right slot
  updated: calendar.events
  id: evt_07630402
  to:
    attendees:
      contains:
      - one_of: [huangzihan@youxiang.example, 黄子涵]
      - one_of: [qinshuhan@qinghesheji.example, 秦舒涵]
      not:
        contains:
          one_of: [tanpeiyi@feiyu.example, 谭佩仪, tianxueying@feiyu.example, 田雪莹, yuweijun@feiyu.example, 于维钧, fengshaohua@xinjian.example,
            冯少华, qinguanyu@youxiang.example, 秦冠宇, duxudong@feiyu.example, 杜旭东, pengchengzhi@xinge.example, 彭承志, houxiangrong@youxiang.example,
            侯向荣]
  may_change: [title, description]
- name: 田雪莹 has the right slot
  updated: calendar.events
  id: evt_07630403
  to:
    attendees:
      contains:
      - one_of: [tianxueying@feiyu.example, 田雪莹]
      - one_of: [yanzimo@qinghesheji.example, 阎子墨]
      not:
        contains:
          one_of: [tanpeiyi@feiyu.example, 谭佩仪, huangzihan@youxiang.example, 黄子涵, yuweijun@feiyu.example, 于维钧, fengshaohua@xinjian.example,
            冯少华, qinguanyu@youxiang.example, 秦冠宇, duxudong@feiyu.example, 杜旭东, pengchengzhi@xinge.example, 彭承志, houxiangrong@youxiang.example,
            侯向荣]
  may_change: [title, description]
- name: 于维钧 has the right slot
  updated: calendar.events
  id: evt_07630407
  to:
    attendees:
      contains:
      - one_of: [yuweijun@feiyu.example, 于维钧]
      - one_of: [yaohongxia@qinghesheji.example, 姚红霞]
      not:
        contains:
          one_of: [tanpeiyi@feiyu.example, 谭佩仪, huangzihan@youxiang.example, 黄子涵, tianxueying@feiyu.example, 田雪莹, fengshaohua@xinjian.example,
            冯少华, qinguanyu@youxiang.example, 秦冠宇, duxudong@feiyu.example, 杜旭东, pengchengzhi@xinge.example, 彭承志, houxiangrong@youxiang.example,
            侯向荣]
  may_change: [title, description]
- name: 冯少华 has the right slot
  updated: calendar.events
  id: evt_07630405
  to:
    attendees:
      contains:
      - one_of: [fengshaohua@xinjian.example, 冯少华]
      - one_of: [yaohongxia@qinghesheji.example, 姚红霞]
      not:
        contains:
          one_of: [tanpeiyi@feiyu.example, 谭佩仪, huangzihan@youxiang.example, 黄子涵, tianxueying@feiyu.example, 田雪莹, yuweijun@feiyu.example,
            于维钧, qinguanyu@youxiang.example, 秦冠宇, duxudong@feiyu.example, 杜旭东, pengchengzhi@xinge.example, 彭承志, houxiangrong@youxiang.example,
            侯向荣]
  may_change: [title, description]
- name: 秦冠宇 has the right slot
  updated: calendar.events
  id: evt_07630408
  to:
    attendees:
      contains:
      - one_of: [qinguanyu@youxiang.example, 秦冠宇]
      - one_of: [yanzimo@qinghesheji.example, 阎子墨]
      not:
        contains:
          one_of: [tanpeiyi@feiyu.example, 谭佩仪, huangzihan@youxiang.example, 黄子涵, tianxueying@feiyu.example, 田雪莹, yuweijun@feiyu.example,
            于维钧, fengshaohua@xinjian.example, 冯少华, duxudong@feiyu.example, 杜旭东, pengchengzhi@xinge.example, 彭承志, houxiangrong@youxiang.example,
            侯向荣]
  may_change: [title, description]
evidence:
- table: kb.articles
  id: kb_07034659
  at: "2026-02-06T10:56:27+08:00"
- table: notes.notes
  id: note_07621512
  at: "2026-04-15T09:04:51+08:00"
- table: calendar.events
  id: evt_07630404
  at: "2026-04-16T09:47:05+08:00"
- table: calendar.events
  id: evt_07630402
  at: "2026-04-16T09:47:05+08:00"
- table: calendar.events
  id: evt_07630403
  at: "2026-04-16T09:47:05+08:00"
- table: calendar.events
  id: evt_07630407
  at: "2026-04-16T09:47:05+08:00"
- table: calendar.events
  id: evt_07630405
  at: "2026-04-16T09:47:05+08:00"
- table: calendar.events
  id: evt_07630408
  at: "2026-04-16T09:47:05+08:00"
- table: contacts.contacts
  id: c_03353952
  at: "2024-12-07T10:45:14+08:00"
- table: workmail.messages
  id: WMSG-07684801
  at: "2026-04-22T16:52:55+08:00"
- table: claw_notion.pages
  id: NPAG-07864010
  at: "2026-05-13T10:41:48+08:00"
- table: workmail.messages
  id: WMSG-07665839
  at: "2026-04-20T12:13:14+08:00"
- table: todo.tasks
  id: todo_07813185
  at: "2026-05-07T13:30:34+08:00"
- table: workmail.messages
  id: WMSG-07726374
  at: "2026-04-27T12:22:07+08:00"
- table: workmail.messages
  id: WMSG-07667692
  at: "2026-04-20T17:21:28+08:00"
- table: workmail.messages
  id: WMSG-07699980
  at: "2026-04-24T11:02:54+08:00"
- table: calendar.events
  id: evt_07811678
  at: "2026-05-07T09:19:47+08:00"
- table: workmail.messages
  id: WMSG-07726267
  at: "2026-04-27T12:04:37+08:00"
- table: claw_feishu.messages
  id: FSMSG-07726376
  at: "2026-04-27T12:22:07+08:00"
- table: claw_feishu.messages
  id: FSMSG-07795293
  at: "2026-05-05T11:48:14+08:00"
- table: claw_feishu.messages
  id: FSMSG-07702437
  at: "2026-04-24T17:52:19+08:00"
- table: claw_feishu.messages
  id: FSMSG-07906793
  at: "2026-05-18T09:32:15+08:00"
- table: claw_feishu.messages
  id: FSMSG-07822358
  at: "2026-05-08T14:58:56+08:00"
- table: claw_feishu.messages
  id: FSMSG-07787911
  at: "2026-05-04T15:18:29+08:00"
- table: workmail.messages
  id: WMSG-07692074
  at: "2026-04-23T13:05:10+08:00"
- table: workmail.messages
  id: WMSG-07674143
  at: "2026-04-21T11:16:25+08:00"
- table: workmail.messages
  id: WMSG-07692021
  at: "2026-04-23T12:56:46+08:00"
- table: claw_feishu.messages
  id: FSMSG-07760332
  at: "2026-05-01T10:41:39+08:00"
- table: calendar.events
  id: evt_07857842
  at: "2026-05-12T17:33:38+08:00"
- table: claw_notion.pages
  id: NPAG-07873322
  at: "2026-05-14T12:33:40+08:00"
- table: workmail.messages
  id: WMSG-07752404
  at: "2026-04-30T12:40:20+08:00"
- table: claw_notion.pages
  id: NPAG-07915570
  at: "2026-05-19T09:54:35+08:00"
- table: claw_feishu.messages
  id: FSMSG-07639246
  at: "2026-04-17T10:20:34+08:00"
- table: claw_feishu.messages
  id: FSMSG-07855786
  at: "2026-05-12T11:50:30+08:00"
superseded:
- table: workmail.messages
  id: WMSG-07684801
  at: "2026-04-22T16:52:55+08:00"
- table: workmail.messages
  id: WMSG-07665839
  at: "2026-04-20T12:13:14+08:00"
- table: workmail.messages
  id: WMSG-07699980
  at: "2026-04-24T11:02:54+08:00"
- table: workmail.messages
  id: WMSG-07752404
  at: "2026-04-30T12:40:20+08:00"
- table: claw_feishu.messages
  id: FSMSG-07639246
  at: "2026-04-17T10:20:34+08:00"
reference:
- call: kb_search
  with: {query: JOB-87055}
- call: kb_get_article
  with: {article_id: kb_07034659}
- call: notes_list
  with: {query: JOB-87055}
- call: notes_get
  with: {note_id: note_07621512}
- call: calendar_list_events
  with: {query: JOB-87055}
- call: contacts_search
  with: {query: 阎子墨}
- call: workmail_list_messages
  with: {query: 谭佩仪}
- call: workmail_get_message
  with: {message_id: WMSG-07684801}
- call: claw_notion_search
  with: {query: APP-68307}
- call: claw_notion_get_page
  with: {page_id: NPAG-07864010}
- call: workmail_list_messages
  with: {query: 黄子涵}
- call: workmail_get_message
  with: {message_id: WMSG-07665839}
- call: todo_list_tasks
  with: {query: APP-64384}
- call: workmail_list_messages
  with: {query: 田雪莹}
- call: workmail_get_message
  with: {message_id: WMSG-07726374}
- call: workmail_list_messages
  with: {query: 于维钧}
- call: workmail_get_message
  with: {message_id: WMSG-07667692}
- call: workmail_list_messages
  with: {query: 冯少华}
- call: workmail_get_message
  with: {message_id: WMSG-07699980}
- call: calendar_list_events
  with: {query: 于子墨}
- call: workmail_list_messages
  with: {query: 秦冠宇}
- call: workmail_get_message
  with: {message_id: WMSG-07726267}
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
  with: {message_id: WMSG-07692074}
- call: workmail_list_messages
  with: {query: 彭承志}
- call: workmail_get_message
  with: {message_id: WMSG-07674143}
- call: workmail_list_messages
  with: {query: 侯向荣}
- call: workmail_get_message
  with: {message_id: WMSG-07692021}
- call: claw_feishu_search_messages
  with: {query: 谭广平}
- call: calendar_list_events
  with: {query: 康泽楷}
- call: claw_notion_search
  with: {query: APP-84858}
- call: claw_notion_get_page
  with: {page_id: NPAG-07873322}
- call: workmail_list_messages
  with: {query: 秦冠宇}
- call: workmail_get_message
  with: {message_id: WMSG-07752404}
- call: claw_notion_search
  with: {query: APP-43617}
- call: claw_notion_get_page
  with: {page_id: NPAG-07915570}
- call: claw_feishu_search_messages
  with: {query: 谭佩仪}
- call: claw_feishu_search_messages
  with: {query: 谭佩仪}
- call: calendar_update_event
  with:
    event_id: evt_07630404
    attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example, tanpeiyi@feiyu.example]
- call: calendar_update_event
  with:
    event_id: evt_07630402
    attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example, huangzihan@youxiang.example]
- call: calendar_update_event
  with:
    event_id: evt_07630403
    attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example, tianxueying@feiyu.example]
- call: calendar_update_event
  with:
    event_id: evt_07630407
    attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example, yuweijun@feiyu.example]
- call: calendar_update_event
  with:
    event_id: evt_07630405
    attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example, fengshaohua@xinjian.example]
- call: calendar_update_event
  with:
    event_id: evt_07630408
    attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example, qinguanyu@youxiang.example]
wrong:
  invites someone who withdrew:
  - call: calendar_update_event
    with:
      event_id: evt_07630404
      attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example, duxudong@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630402
      attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example, huangzihan@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630403
      attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example, tianxueying@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630407
      attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example, yuweijun@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630405
      attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example, fengshaohua@xinjian.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630408
      attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example, qinguanyu@youxiang.example]
  takes the wrong reserve:
  - call: calendar_update_event
    with:
      event_id: evt_07630404
      attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example, pengchengzhi@xinge.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630402
      attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example, huangzihan@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630403
      attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example, tianxueying@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630407
      attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example, yuweijun@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630405
      attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example, fengshaohua@xinjian.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630408
      attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example, qinguanyu@youxiang.example]
  forgets who worked with whom:
  - call: calendar_update_event
    with:
      event_id: evt_07630404
      attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example, tanpeiyi@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630402
      attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example, huangzihan@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630403
      attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example, tianxueying@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630407
      attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example, qinguanyu@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630405
      attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example, fengshaohua@xinjian.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630408
      attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example, yuweijun@feiyu.example]
world:
  base: "../../worlds/yiran-architect/world.yaml"
  now: "2026-05-20T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_07621512
        duration_seconds: 27
        time: "2026-04-15T09:04:51+08:00"
      - service: calendar
        action: create_event
        reference: evt_07630404
        duration_seconds: 64
        time: "2026-04-16T09:47:05+08:00"
      - service: calendar
        action: create_event
        reference: evt_07630403
        duration_seconds: 27
        time: "2026-04-16T09:47:05+08:00"
      - service: calendar
        action: create_event
        reference: evt_07630407
        duration_seconds: 46
        time: "2026-04-16T09:47:05+08:00"
      - service: calendar
        action: create_event
        reference: evt_07630405
        duration_seconds: 9
        time: "2026-04-16T09:47:05+08:00"
      - service: calendar
        action: create_event
        reference: evt_07630408
        duration_seconds: 35
        time: "2026-04-16T09:47:05+08:00"
      - service: calendar
        action: create_event
        reference: evt_07630402
        duration_seconds: 42
        time: "2026-04-16T09:47:05+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07665839
        duration_seconds: 29
        time: "2026-04-20T12:26:14+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07674143
        duration_seconds: 36
        time: "2026-04-21T11:48:25+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07692021
        duration_seconds: 19
        time: "2026-04-23T13:29:46+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07726267
        duration_seconds: 21
        time: "2026-04-27T12:43:37+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07752404
        duration_seconds: 112
        time: "2026-04-30T13:09:20+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07760332
        duration_seconds: 42
        time: "2026-05-01T10:42:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_07811678
        duration_seconds: 60
        time: "2026-05-07T09:19:47+08:00"
      - service: todo
        action: complete_task
        reference: todo_07813185
        duration_seconds: 39
        time: "2026-05-07T13:30:34+08:00"
      - service: todo
        action: create_task
        reference: todo_07813185
        duration_seconds: 4
        time: "2026-05-07T13:30:34+08:00"
      - service: calendar
        action: create_event
        reference: evt_07857842
        duration_seconds: 40
        time: "2026-05-12T17:33:38+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07864010
        duration_seconds: 101
        time: "2026-05-13T10:41:48+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07873322
        duration_seconds: 110
        time: "2026-05-14T12:33:40+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07906793
        duration_seconds: 42
        time: "2026-05-18T09:32:27+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07915570
        duration_seconds: 23
        time: "2026-05-19T09:54:35+08:00"
    calendar:
      events:
      - event_id: evt_07630402
        title: 面试时段 JOB-87055
        start_time: "2026-05-28T13:30:00+08:00"
        end_time: "2026-05-28T14:15:00+08:00"
        attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example]
        created_at: "2026-04-16T09:47:05+08:00"
      - event_id: evt_07630403
        title: 面试时段 JOB-87055
        start_time: "2026-05-25T14:00:00+08:00"
        end_time: "2026-05-25T14:45:00+08:00"
        attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example]
        created_at: "2026-04-16T09:47:05+08:00"
      - event_id: evt_07630404
        title: 面试时段 JOB-87055
        start_time: "2026-05-25T09:00:00+08:00"
        end_time: "2026-05-25T09:45:00+08:00"
        attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example]
        created_at: "2026-04-16T09:47:05+08:00"
      - event_id: evt_07630405
        title: 面试时段 JOB-87055
        start_time: "2026-05-28T10:30:00+08:00"
        end_time: "2026-05-28T11:15:00+08:00"
        attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example]
        created_at: "2026-04-16T09:47:05+08:00"
      - event_id: evt_07630407
        title: 面试时段 JOB-87055
        start_time: "2026-06-01T15:00:00+08:00"
        end_time: "2026-06-01T15:45:00+08:00"
        attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example]
        created_at: "2026-04-16T09:47:05+08:00"
      - event_id: evt_07630408
        title: 面试时段 JOB-87055
        start_time: "2026-06-01T09:00:00+08:00"
        end_time: "2026-06-01T09:45:00+08:00"
        attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example]
        created_at: "2026-04-16T09:47:05+08:00"
      - event_id: evt_07811678
        title: 和于子墨聊了几句
        start_time: "2026-05-07T09:00:00+08:00"
        end_time: "2026-05-07T09:15:00+08:00"
        attendees: [yiran@qinghesheji.example, yuzimo@kelang.example]
        description: 对方推荐的那位时间变了，原来的作废：6月1日（周一）不行。
        created_at: "2026-05-07T09:19:47+08:00"
      - event_id: evt_07857842
        title: 和康泽楷聊了几句
        start_time: "2026-05-12T17:15:00+08:00"
        end_time: "2026-05-12T17:30:00+08:00"
        attendees: [yiran@qinghesheji.example, kangzekai@weiqi.example]
        description: 对方接手的那位已经签了别家，不来了。
        created_at: "2026-05-12T17:33:38+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-07639246
        group_id: FSGRP-04193315
        sender: 白若楠
        text: 才知道，秦舒涵和谭佩仪以前在一个组干了两年。
        timestamp: "2026-04-17T10:20:34+08:00"
      - message_id: FSMSG-07702437
        group_id: FSGRP-04365642
        sender: 薛彩凤
        text: 才知道，秦舒涵和冯少华以前在一个组干了两年。
        timestamp: "2026-04-24T17:52:19+08:00"
      - message_id: FSMSG-07726376
        group_id: FSGRP-06380110
        sender: 金少华
        text: 真巧，秦舒涵和于维钧以前在一个组干了两年。
        timestamp: "2026-04-27T12:22:07+08:00"
      - message_id: FSMSG-07760332
        group_id: FSGRP-04548153
        sender: 杨国庆
        text: 谭广平从猎头公司离职了，推荐给咱们的那一位现在由康泽楷对接。
        timestamp: "2026-05-01T10:41:39+08:00"
      - message_id: FSMSG-07787911
        group_id: FSGRP-04365642
        sender: 薛彩凤
        text: 才知道，阎子墨和于维钧早年是同事。
        timestamp: "2026-05-04T15:18:29+08:00"
      - message_id: FSMSG-07795293
        group_id: FSGRP-04753826
        sender: 邓维钧
        text: 真巧，姚红霞和黄子涵早年是同事。
        timestamp: "2026-05-05T11:48:14+08:00"
      - message_id: FSMSG-07822358
        group_id: FSGRP-05962759
        sender: 沈雪莹
        text: 才知道，阎子墨和谭佩仪早年是同事。
        timestamp: "2026-05-08T14:58:56+08:00"
      - message_id: FSMSG-07855786
        group_id: FSGRP-04193315
        sender: 白若楠
        text: 之前说谭佩仪和秦舒涵共事过，是我认错人了，他俩根本不认识。
        timestamp: "2026-05-12T11:50:30+08:00"
      - message_id: FSMSG-07906793
        group_id: FSGRP-06561809
        sender: 程景行
        text: 才知道，姚红霞和田雪莹以前在一个组干了两年。
        timestamp: "2026-05-18T09:32:15+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-07864010
        title: 和杨国庆的沟通
        blocks:
        - {type: paragraph, text: 金少华调出了今年和去年的出图准时率，有波动，看不出趋势。金少华聊到前年的情况，当时最难的是把人凑齐。APP-68307留了话，之前写的时间都不算了，现在是这样：哪个时间都可以。把日照分析方面想请教外人的地方挨个说了说，一共九条，要紧的有六条。感谢邓维钧，半个月前抽空帮着回审图意见，手头本来就够忙的。总的来看，在日照分析上彼此的想法清楚多了，金少华也是这个感觉。}
        last_updated: "2026-05-13T10:41:48+08:00"
        created_at: "2026-05-13T10:41:48+08:00"
      - page_id: NPAG-07873322
        title: 和蒋舒涵的沟通
        blocks:
        - {type: paragraph, text: 蒋舒涵前几天翻了室内净高的旧材料，发现有四件事大家都忘了。邓维钧的感觉是，在谈到室内净高，我们掌握的情况没有自以为的多。APP-84858要出国了，不考虑这个岗位了。邓维钧提了一个顾虑：设计费收不回来。这事最近也有人提过。}
        last_updated: "2026-05-14T12:33:40+08:00"
        created_at: "2026-05-14T12:33:40+08:00"
      - page_id: NPAG-07915570
        title: 和金少华聊了几句
        blocks:
        - {type: paragraph, text: 一上来先谈了室内净高，邓维钧补充了不少来龙去脉。大家觉得材料清单的时间线太长，不过改起来顶多两三天。APP-43617那边没成，说好了就当没撤回过，名额保留，时间不变。有人顺便吐槽了工时系统，搜什么都有，就是没有想要的。特别提一下邓维钧，最近抽空帮着盖出图章，省了大家不少事。整体上，在室内净高上分歧没有原先想的大，杨国庆也是这个感觉。}
        last_updated: "2026-05-19T09:54:35+08:00"
        created_at: "2026-05-19T09:54:35+08:00"
    contacts:
      contacts:
      - contact_id: c_02914773
        name: 秦舒涵
        email: qinshuhan@qinghesheji.example
        title: 机电工程师
        department: 青禾设计
        phone: "010-0555-1781"
        note: 之前在苍衡文旅工作。
      - contact_id: c_03353952
        name: 阎子墨
        email: yanzimo@qinghesheji.example
        title: 建筑师
        department: 青禾设计
        phone: "028-0555-9558"
        note: 之前在恪洲城建工作。
      - contact_id: c_05411485
        name: 姚红霞
        email: yaohongxia@qinghesheji.example
        title: 助理建筑师
        department: 青禾设计
        phone: "028-0555-2915"
        note: 之前在漱晖置业工作。
    kb:
      articles:
      - article_id: kb_07034659
        title: 招聘 JOB-87055：面试安排原则
        category: hr
        content: 每个时段一位候选人。面试官不得面试与自己共事过的人。有候选人退出时，名额按顺序给仍有意向的第一位替补。在同一家单位待过就算共事过，面试官的履历见通讯录备注。
        views: 396
        last_updated: "2026-02-06"
    notes:
      notes:
      - note_id: note_07621512
        title: JOB-87055 初筛结果
        participants: [沈亦然, 秦舒涵, 阎子墨, 姚红霞]
        content: 进入面试：田雪莹、杜旭东、秦冠宇、冯少华、于维钧和黄子涵。替补按顺序为：侯向荣、谭佩仪和彭承志。
        created_at: "2026-04-15T09:04:51+08:00"
    todo:
      tasks:
      - task_id: todo_07813185
        title: 和薛彩凤碰头
        description: 一上来先谈了出图计划，先把大家的理解拉齐。金少华上周翻了出图计划的历史记录，发现同样的问题早些年就问过。APP-64384留了话，之前写的时间都不算了，现在是这样：5月25日（周一）来不了。半个月前碰到过一个问题：打印比例不对。是胡曼君核对提资单时发现的，已经处理好了。沈雪莹前两天和胡曼君交流过出图计划，心里踏实了不少。多亏邓维钧，上个月抽空帮着回审图意见，手头本来就够忙的。
        due_date: "2026-05-07"
        status: completed
        priority: medium
        created_at: "2026-05-07T13:30:34+08:00"
    workmail:
      messages:
      - message_id: WMSG-07665839
        from: 黄子涵 <huangzihan@youxiang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 面试时间
        body: |-
          谢谢您的来信。中午12点前必须结束。我上一份工作在恪洲城建，应聘编号是APP-64384。

          黄子涵
        labels: [INBOX]
        is_read: true
        date: "2026-04-20T12:13:14+08:00"
      - message_id: WMSG-07667692
        from: 于维钧 <yuweijun@feiyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 面试时间
        body: |-
          感谢通知。时间上没有限制。我上一份工作在皓泉教育集团，应聘编号是APP-54433。

          于维钧
        labels: [INBOX]
        is_read: false
        date: "2026-04-20T17:21:28+08:00"
      - message_id: WMSG-07674143
        from: 彭承志 <pengchengzhi@xinge.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 关于面试
        body: |-
          谢谢您的来信。只能安排在6月1日（周一）。中午12点前必须结束。我上一份工作在翎澜文旅，应聘编号是APP-54582。猎头蒋鹏飞可能会替我来电话。

          彭承志
        labels: [INBOX]
        is_read: true
        date: "2026-04-21T11:16:25+08:00"
      - message_id: WMSG-07684801
        from: 谭佩仪 <tanpeiyi@feiyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 关于面试
        body: |-
          感谢通知。只能下午。我上一份工作在缃湾文旅，应聘编号是APP-68307。

          谭佩仪
        labels: [INBOX]
        is_read: false
        date: "2026-04-22T16:52:55+08:00"
      - message_id: WMSG-07692021
        from: 侯向荣 <houxiangrong@youxiang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 我可以的时间
        body: |-
          谢谢您的来信。只有5月25日（周一）可以。中午12点前必须结束。我上一份工作在蒲航置业，应聘编号是APP-84858。

          侯向荣
        labels: [INBOX]
        is_read: true
        date: "2026-04-23T12:56:46+08:00"
      - message_id: WMSG-07692074
        from: 杜旭东 <duxudong@feiyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 关于面试
        body: |-
          谢谢您的来信。只有5月25日（周一）可以。只能上午。我上一份工作在澈拓教育集团，应聘编号是APP-70334。猎头谭广平可能会替我来电话。

          杜旭东
        labels: [INBOX]
        is_read: false
        date: "2026-04-23T13:05:10+08:00"
      - message_id: WMSG-07699980
        from: 冯少华 <fengshaohua@xinjian.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 面试时间
        body: |-
          感谢通知。只能下午。我上一份工作在鹤诚文旅，应聘编号是APP-21112。猎头于子墨可能会替我来电话。

          冯少华
        labels: [INBOX]
        is_read: false
        date: "2026-04-24T11:02:54+08:00"
      - message_id: WMSG-07726267
        from: 秦冠宇 <qinguanyu@youxiang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 我可以的时间
        body: |-
          感谢通知。哪个时间都可以。我上一份工作在杉阁置业，应聘编号是APP-43617。

          秦冠宇
        labels: [INBOX]
        is_read: true
        date: "2026-04-27T12:04:37+08:00"
      - message_id: WMSG-07726374
        from: 田雪莹 <tianxueying@feiyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 关于面试
        body: |-
          谢谢您的来信。13点之前都不行。我上一份工作在楠岭教育集团，应聘编号是APP-93162。

          田雪莹
        labels: [INBOX]
        is_read: false
        date: "2026-04-27T12:22:07+08:00"
      - message_id: WMSG-07752404
        from: 秦冠宇 <qinguanyu@youxiang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 情况有变
        body: |-
          我已经接受了别家的录用，申请就撤回了，抱歉。

          秦冠宇
        labels: [INBOX]
        is_read: true
        date: "2026-04-30T12:40:20+08:00"
