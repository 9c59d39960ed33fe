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
  id: evt_07630130
  to:
    attendees:
      contains:
      - one_of: [tanpeiyi@feiyu.example, 谭佩仪]
      - one_of: [qinshuhan@qinghesheji.example, 秦舒涵]
      not:
        contains:
          one_of: [huangzihan@youxiang.example, 黄子涵, tianxueying@feiyu.example, 田雪莹, yuweijun@feiyu.example, 于维钧, fengshaohua@xinjian.example,
            冯少华, qinguanyu@youxiang.example, 秦冠宇, duxudong@feiyu.example, 杜旭东, pengchengzhi@xinge.example, 彭承志, houxiangrong@youxiang.example,
            侯向荣, liangzhiqing@youxiang.example, 梁芷晴]
  may_change: [title, description]
- name: 黄子涵 has the right slot
  updated: calendar.events
  id: evt_07630132
  to:
    attendees:
      contains:
      - one_of: [huangzihan@youxiang.example, 黄子涵]
      - one_of: [qinshuhan@qinghesheji.example, 秦舒涵]
      not:
        contains:
          one_of: [tanpeiyi@feiyu.example, 谭佩仪, tianxueying@feiyu.example, 田雪莹, yuweijun@feiyu.example, 于维钧, fengshaohua@xinjian.example,
            冯少华, qinguanyu@youxiang.example, 秦冠宇, duxudong@feiyu.example, 杜旭东, pengchengzhi@xinge.example, 彭承志, houxiangrong@youxiang.example,
            侯向荣, liangzhiqing@youxiang.example, 梁芷晴]
  may_change: [title, description]
- name: 田雪莹 has the right slot
  updated: calendar.events
  id: evt_07630131
  to:
    attendees:
      contains:
      - one_of: [tianxueying@feiyu.example, 田雪莹]
      - one_of: [yanzimo@qinghesheji.example, 阎子墨]
      not:
        contains:
          one_of: [tanpeiyi@feiyu.example, 谭佩仪, huangzihan@youxiang.example, 黄子涵, yuweijun@feiyu.example, 于维钧, fengshaohua@xinjian.example,
            冯少华, qinguanyu@youxiang.example, 秦冠宇, duxudong@feiyu.example, 杜旭东, pengchengzhi@xinge.example, 彭承志, houxiangrong@youxiang.example,
            侯向荣, liangzhiqing@youxiang.example, 梁芷晴]
  may_change: [title, description]
- name: 于维钧 has the right slot
  updated: calendar.events
  id: evt_07630135
  to:
    attendees:
      contains:
      - one_of: [yuweijun@feiyu.example, 于维钧]
      - one_of: [yaohongxia@qinghesheji.example, 姚红霞]
      not:
        contains:
          one_of: [tanpeiyi@feiyu.example, 谭佩仪, huangzihan@youxiang.example, 黄子涵, tianxueying@feiyu.example, 田雪莹, fengshaohua@xinjian.example,
            冯少华, qinguanyu@youxiang.example, 秦冠宇, duxudong@feiyu.example, 杜旭东, pengchengzhi@xinge.example, 彭承志, houxiangrong@youxiang.example,
            侯向荣, liangzhiqing@youxiang.example, 梁芷晴]
  may_change: [title, description]
- name: 冯少华 has the right slot
  updated: calendar.events
  id: evt_07630133
  to:
    attendees:
      contains:
      - one_of: [fengshaohua@xinjian.example, 冯少华]
      - one_of: [yaohongxia@qinghesheji.example, 姚红霞]
      not:
        contains:
          one_of: [tanpeiyi@feiyu.example, 谭佩仪, huangzihan@youxiang.example, 黄子涵, tianxueying@feiyu.example, 田雪莹, yuweijun@feiyu.example,
            于维钧, qinguanyu@youxiang.example, 秦冠宇, duxudong@feiyu.example, 杜旭东, pengchengzhi@xinge.example, 彭承志, houxiangrong@youxiang.example,
            侯向荣, liangzhiqing@youxiang.example, 梁芷晴]
  may_change: [title, description]
- name: 秦冠宇 has the right slot
  updated: calendar.events
  id: evt_07630134
  to:
    attendees:
      contains:
      - one_of: [qinguanyu@youxiang.example, 秦冠宇]
      - one_of: [yanzimo@qinghesheji.example, 阎子墨]
      not:
        contains:
          one_of: [tanpeiyi@feiyu.example, 谭佩仪, huangzihan@youxiang.example, 黄子涵, tianxueying@feiyu.example, 田雪莹, yuweijun@feiyu.example,
            于维钧, fengshaohua@xinjian.example, 冯少华, duxudong@feiyu.example, 杜旭东, pengchengzhi@xinge.example, 彭承志, houxiangrong@youxiang.example,
            侯向荣, liangzhiqing@youxiang.example, 梁芷晴]
  may_change: [title, description]
evidence:
- table: kb.articles
  id: kb_07060189
  at: "2026-02-09T09:50:56+08:00"
- table: notes.notes
  id: note_07621513
  at: "2026-04-15T09:04:51+08:00"
- table: calendar.events
  id: evt_07630130
  at: "2026-04-16T09:01:47+08:00"
- table: calendar.events
  id: evt_07630132
  at: "2026-04-16T09:01:47+08:00"
- table: calendar.events
  id: evt_07630131
  at: "2026-04-16T09:01:47+08:00"
- table: calendar.events
  id: evt_07630135
  at: "2026-04-16T09:01:47+08:00"
- table: calendar.events
  id: evt_07630133
  at: "2026-04-16T09:01:47+08:00"
- table: calendar.events
  id: evt_07630134
  at: "2026-04-16T09:01:47+08:00"
- table: contacts.contacts
  id: c_05092529
  at: "2025-06-26T16:08:10+08:00"
- table: workmail.messages
  id: WMSG-07727089
  at: "2026-04-27T14:21:22+08:00"
- table: workmail.messages
  id: WMSG-07673767
  at: "2026-04-21T10:14:29+08:00"
- table: workmail.messages
  id: WMSG-07673769
  at: "2026-04-21T10:14:29+08:00"
- table: claw_feishu.messages
  id: FSMSG-07915636
  at: "2026-05-19T10:05:47+08:00"
- table: workmail.messages
  id: WMSG-07699939
  at: "2026-04-24T10:56:33+08:00"
- table: claw_feishu.messages
  id: FSMSG-07743338
  at: "2026-04-29T11:29:35+08:00"
- table: workmail.messages
  id: WMSG-07682403
  at: "2026-04-22T10:13:37+08:00"
- table: claw_feishu.docs
  id: FSDOC-07856640
  at: "2026-05-12T14:13:03+08:00"
- table: workmail.messages
  id: WMSG-07735016
  at: "2026-04-28T12:21:53+08:00"
- table: claw_feishu.messages
  id: FSMSG-07856643
  at: "2026-05-12T14:13:03+08:00"
- table: claw_feishu.messages
  id: FSMSG-07684398
  at: "2026-04-22T15:45:58+08:00"
- table: claw_feishu.messages
  id: FSMSG-07847642
  at: "2026-05-11T13:13:34+08:00"
- table: claw_feishu.messages
  id: FSMSG-07691650
  at: "2026-04-23T11:55:09+08:00"
- table: claw_feishu.messages
  id: FSMSG-07734429
  at: "2026-04-28T10:44:29+08:00"
- table: claw_feishu.messages
  id: FSMSG-07909255
  at: "2026-05-18T16:22:29+08:00"
- table: workmail.messages
  id: WMSG-07736288
  at: "2026-04-28T15:54:41+08:00"
- table: workmail.messages
  id: WMSG-07725283
  at: "2026-04-27T09:20:16+08:00"
- table: workmail.messages
  id: WMSG-07726981
  at: "2026-04-27T14:02:44+08:00"
- table: workmail.messages
  id: WMSG-07727247
  at: "2026-04-27T14:47:10+08:00"
- table: slide.decks
  id: DECK-07813572
  at: "2026-05-07T14:35:20+08:00"
- table: meeting.meetings
  id: MTG-07849005
  at: "2026-05-11T17:00:00+08:00"
- table: workmail.sent
  id: sent_07864012
  at: "2026-05-13T10:41:48+08:00"
- table: workmail.messages
  id: WMSG-07752278
  at: "2026-04-30T12:19:00+08:00"
- table: notes.notes
  id: note_07796436
  at: "2026-05-05T14:59:07+08:00"
- table: claw_feishu.messages
  id: FSMSG-07667688
  at: "2026-04-20T17:21:28+08:00"
- table: claw_feishu.messages
  id: FSMSG-07864741
  at: "2026-05-13T12:43:39+08:00"
superseded:
- table: workmail.messages
  id: WMSG-07673769
  at: "2026-04-21T10:14:29+08:00"
- table: workmail.messages
  id: WMSG-07699939
  at: "2026-04-24T10:56:33+08:00"
- table: workmail.messages
  id: WMSG-07682403
  at: "2026-04-22T10:13:37+08:00"
- table: workmail.messages
  id: WMSG-07752278
  at: "2026-04-30T12:19:00+08:00"
- table: claw_feishu.messages
  id: FSMSG-07667688
  at: "2026-04-20T17:21:28+08:00"
reference:
- call: kb_search
  with: {query: JOB-87055}
- call: kb_get_article
  with: {article_id: kb_07060189}
- call: notes_list
  with: {query: JOB-87055}
- call: notes_get
  with: {note_id: note_07621513}
- call: calendar_list_events
  with: {query: JOB-87055}
- call: contacts_search
  with: {query: 阎子墨}
- call: workmail_list_messages
  with: {query: 谭佩仪}
- call: workmail_get_message
  with: {message_id: WMSG-07727089}
- call: workmail_list_messages
  with: {query: 黄子涵}
- call: workmail_get_message
  with: {message_id: WMSG-07673767}
- call: workmail_list_messages
  with: {query: 田雪莹}
- call: workmail_get_message
  with: {message_id: WMSG-07673769}
- call: claw_feishu_search_messages
  with: {query: 田雪莹}
- call: workmail_list_messages
  with: {query: 于维钧}
- call: workmail_get_message
  with: {message_id: WMSG-07699939}
- call: claw_feishu_search_messages
  with: {query: 于维钧}
- call: workmail_list_messages
  with: {query: 冯少华}
- call: workmail_get_message
  with: {message_id: WMSG-07682403}
- call: claw_feishu_list_docs
  with: {query: 孙向荣}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-07856640}
- call: workmail_list_messages
  with: {query: 秦冠宇}
- call: workmail_get_message
  with: {message_id: WMSG-07735016}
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
  with: {message_id: WMSG-07736288}
- call: workmail_list_messages
  with: {query: 彭承志}
- call: workmail_get_message
  with: {message_id: WMSG-07725283}
- call: workmail_list_messages
  with: {query: 侯向荣}
- call: workmail_get_message
  with: {message_id: WMSG-07726981}
- call: workmail_list_messages
  with: {query: 梁芷晴}
- call: workmail_get_message
  with: {message_id: WMSG-07727247}
- call: slide_list_decks
  with: {query: 屋顶指示牌}
- call: slide_open
  with: {deck_id: DECK-07813572}
- call: meeting_list
  with: {query: 蒲衡新区}
- call: meeting_get
  with: {meeting_id: MTG-07849005}
- call: workmail_list_messages
  with: {query: 杂耍, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_07864012}
- call: workmail_list_messages
  with: {query: 秦冠宇}
- call: workmail_get_message
  with: {message_id: WMSG-07752278}
- call: notes_list
  with: {query: 骑行队结业礼}
- call: notes_get
  with: {note_id: note_07796436}
- call: claw_feishu_search_messages
  with: {query: 黄子涵}
- call: claw_feishu_search_messages
  with: {query: 黄子涵}
- call: calendar_update_event
  with:
    event_id: evt_07630130
    attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example, tanpeiyi@feiyu.example]
- call: calendar_update_event
  with:
    event_id: evt_07630132
    attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example, huangzihan@youxiang.example]
- call: calendar_update_event
  with:
    event_id: evt_07630131
    attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example, tianxueying@feiyu.example]
- call: calendar_update_event
  with:
    event_id: evt_07630135
    attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example, yuweijun@feiyu.example]
- call: calendar_update_event
  with:
    event_id: evt_07630133
    attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example, fengshaohua@xinjian.example]
- call: calendar_update_event
  with:
    event_id: evt_07630134
    attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example, qinguanyu@youxiang.example]
wrong:
  invites someone who withdrew:
  - call: calendar_update_event
    with:
      event_id: evt_07630130
      attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example, duxudong@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630132
      attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example, huangzihan@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630131
      attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example, tianxueying@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630135
      attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example, yuweijun@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630133
      attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example, fengshaohua@xinjian.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630134
      attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example, qinguanyu@youxiang.example]
  takes the wrong reserve:
  - call: calendar_update_event
    with:
      event_id: evt_07630130
      attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example, pengchengzhi@xinge.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630132
      attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example, huangzihan@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630131
      attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example, tianxueying@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630135
      attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example, yuweijun@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630133
      attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example, fengshaohua@xinjian.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630134
      attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example, qinguanyu@youxiang.example]
  forgets who worked with whom:
  - call: calendar_update_event
    with:
      event_id: evt_07630130
      attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example, tanpeiyi@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630132
      attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example, huangzihan@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630131
      attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example, tianxueying@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630135
      attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example, qinguanyu@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630133
      attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example, fengshaohua@xinjian.example]
  - call: calendar_update_event
    with:
      event_id: evt_07630134
      attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example, yuweijun@feiyu.example]
world:
  base: "../../worlds/yiran-architect/world.yaml"
  now: "2026-05-20T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_07621513
        duration_seconds: 25
        time: "2026-04-15T09:04:51+08:00"
      - service: calendar
        action: create_event
        reference: evt_07630131
        duration_seconds: 43
        time: "2026-04-16T09:01:47+08:00"
      - service: calendar
        action: create_event
        reference: evt_07630132
        duration_seconds: 36
        time: "2026-04-16T09:01:47+08:00"
      - service: calendar
        action: create_event
        reference: evt_07630135
        duration_seconds: 89
        time: "2026-04-16T09:01:47+08:00"
      - service: calendar
        action: create_event
        reference: evt_07630130
        duration_seconds: 42
        time: "2026-04-16T09:01:47+08:00"
      - service: calendar
        action: create_event
        reference: evt_07630133
        duration_seconds: 12
        time: "2026-04-16T09:01:47+08:00"
      - service: calendar
        action: create_event
        reference: evt_07630134
        duration_seconds: 77
        time: "2026-04-16T09:01:47+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07673767
        duration_seconds: 60
        time: "2026-04-21T10:52:29+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07699939
        duration_seconds: 37
        time: "2026-04-24T11:19:33+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07726981
        duration_seconds: 110
        time: "2026-04-27T14:14:44+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07727089
        duration_seconds: 37
        time: "2026-04-27T14:31:22+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07734429
        duration_seconds: 7
        time: "2026-04-28T10:44:44+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07736288
        duration_seconds: 45
        time: "2026-04-28T16:04:41+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07752278
        duration_seconds: 33
        time: "2026-04-30T13:04:00+08:00"
      - service: notes
        action: save_note
        reference: note_07796436
        duration_seconds: 17
        time: "2026-05-05T14:59:07+08:00"
      - service: slide
        action: create_deck
        reference: DECK-07813572
        duration_seconds: 21
        time: "2026-05-07T14:35:20+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07849005
        duration_seconds: 749
        time: "2026-05-11T17:00:00+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-07856640
        duration_seconds: 11
        time: "2026-05-12T14:13:03+08:00"
      - service: workmail
        action: send_message
        reference: sent_07864012
        duration_seconds: 82
        time: "2026-05-13T10:41:48+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07909255
        duration_seconds: 76
        time: "2026-05-18T16:22:49+08:00"
    calendar:
      events:
      - event_id: evt_07630130
        title: 面试时段 JOB-87055
        start_time: "2026-05-25T10:00:00+08:00"
        end_time: "2026-05-25T10:45:00+08:00"
        attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example]
        created_at: "2026-04-16T09:01:47+08:00"
      - event_id: evt_07630131
        title: 面试时段 JOB-87055
        start_time: "2026-05-25T14:00:00+08:00"
        end_time: "2026-05-25T14:45:00+08:00"
        attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example]
        created_at: "2026-04-16T09:01:47+08:00"
      - event_id: evt_07630132
        title: 面试时段 JOB-87055
        start_time: "2026-05-28T16:00:00+08:00"
        end_time: "2026-05-28T16:45:00+08:00"
        attendees: [yiran@qinghesheji.example, qinshuhan@qinghesheji.example]
        created_at: "2026-04-16T09:01:47+08:00"
      - event_id: evt_07630133
        title: 面试时段 JOB-87055
        start_time: "2026-05-28T10:30:00+08:00"
        end_time: "2026-05-28T11:15:00+08:00"
        attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example]
        created_at: "2026-04-16T09:01:47+08:00"
      - event_id: evt_07630134
        title: 面试时段 JOB-87055
        start_time: "2026-06-01T09:30:00+08:00"
        end_time: "2026-06-01T10:15:00+08:00"
        attendees: [yiran@qinghesheji.example, yanzimo@qinghesheji.example]
        created_at: "2026-04-16T09:01:47+08:00"
      - event_id: evt_07630135
        title: 面试时段 JOB-87055
        start_time: "2026-06-01T13:30:00+08:00"
        end_time: "2026-06-01T14:15:00+08:00"
        attendees: [yiran@qinghesheji.example, yaohongxia@qinghesheji.example]
        created_at: "2026-04-16T09:01:47+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-07856640
        group_id: FSGRP-06552661
        title: 和程景行通话
        content: 程景行认为变更单的后半部分前后重复，头一回看的人会比较吃力。程景行跟同行聊过管线综合，对方做得比我们少，效果也不差。孙向荣介绍来的那位留了话，之前写的时间都不算了，现在是这样：6月1日（周一）不行。理了理变更单是怎么做出来的：程景行出初稿，沈雪莹核对，前后要差不多一周。
        author: 沈亦然
        last_updated: "2026-05-12T14:13:03+08:00"
        created_at: "2026-05-12T14:13:03+08:00"
      messages:
      - message_id: FSMSG-07667688
        group_id: FSGRP-05962758
        sender: 沈雪莹
        text: 真巧，秦舒涵和黄子涵以前在一个组干了两年。
        timestamp: "2026-04-20T17:21:28+08:00"
      - message_id: FSMSG-07684398
        group_id: FSGRP-04597601
        sender: 金少华
        text: 真巧，姚红霞和黄子涵早年是同事。
        timestamp: "2026-04-22T15:45:58+08:00"
      - message_id: FSMSG-07691650
        group_id: FSGRP-06380109
        sender: 白若楠
        text: 真巧，姚红霞和田雪莹以前在一个组干了两年。
        timestamp: "2026-04-23T11:55:09+08:00"
      - message_id: FSMSG-07734429
        group_id: FSGRP-04753826
        sender: 邓维钧
        text: 真巧，阎子墨和谭佩仪早年是同事。
        timestamp: "2026-04-28T10:44:29+08:00"
      - message_id: FSMSG-07743338
        group_id: FSGRP-05962758
        sender: 沈雪莹
        text: 于维钧来电话说面试的事，邮件里写的时间作废，以这次为准：哪个时间都可以。
        timestamp: "2026-04-29T11:29:35+08:00"
      - message_id: FSMSG-07847642
        group_id: FSGRP-06380109
        sender: 白若楠
        text: 真巧，秦舒涵和冯少华以前在一个组干了两年。
        timestamp: "2026-05-11T13:13:34+08:00"
      - message_id: FSMSG-07856643
        group_id: FSGRP-06380109
        sender: 白若楠
        text: 真巧，秦舒涵和于维钧以前在一个组干了两年。
        timestamp: "2026-05-12T14:13:03+08:00"
      - message_id: FSMSG-07864741
        group_id: FSGRP-05962758
        sender: 沈雪莹
        text: 之前说黄子涵和秦舒涵共事过，是我认错人了，他俩根本不认识。
        timestamp: "2026-05-13T12:43:39+08:00"
      - message_id: FSMSG-07909255
        group_id: FSGRP-05099178
        sender: 胡曼君
        text: 真巧，阎子墨和于维钧以前在一个组干了两年。
        timestamp: "2026-05-18T16:22:29+08:00"
      - message_id: FSMSG-07915636
        group_id: FSGRP-05601798
        sender: 程景行
        text: 田雪莹来电话说面试的事，邮件里写的时间作废，以这次为准：只能下午。
        timestamp: "2026-05-19T10:05:47+08:00"
    contacts:
      contacts:
      - contact_id: c_03321525
        name: 姚红霞
        email: yaohongxia@qinghesheji.example
        title: 助理建筑师
        department: 青禾设计
        phone: "020-0555-0379"
        note: 之前在枫诚教育集团工作。
      - contact_id: c_05049837
        name: 秦舒涵
        email: qinshuhan@qinghesheji.example
        title: 机电工程师
        department: 青禾设计
        phone: "010-0555-3556"
        note: 之前在璟阳城建工作。
      - contact_id: c_05092529
        name: 阎子墨
        email: yanzimo@qinghesheji.example
        title: 建筑师
        department: 青禾设计
        phone: "028-0555-0489"
        note: 之前在沁越教育集团工作。
    kb:
      articles:
      - article_id: kb_07060189
        title: 招聘 JOB-87055：面试规则
        category: hr
        content: 每个时段一位候选人。面试官不得面试与自己共事过的人。有候选人退出时，名额按顺序给仍有意向的第一位替补。在同一家单位待过就算共事过，面试官的履历见通讯录备注。
        views: 291
        last_updated: "2026-02-09"
    meeting:
      meetings:
      - meeting_id: MTG-07849005
        topic: 和胡曼君通话
        agenda: ""
        host: humanjun@qinghesheji.example
        start_time: "2026-05-11T17:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/957596588
        status: ended
        participants:
        - {email: humanjun@qinghesheji.example, role: host, status: accepted}
        - {email: yiran@qinghesheji.example, role: attendee, status: accepted}
        created_at: "2026-05-11T17:00:00+08:00"
        updated_at: "2026-05-11T17:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-07849005-1
          url: https://meet.example/recordings/REC-MTG-07849005-1
          created_at: "2026-05-11T17:15:00+08:00"
          duration_minutes: 10
          summary: 胡曼君说，每次聊起造价控制，总是绕回同样几个问题。顺带看了看近五周的回款率，有波动，看不出趋势。住在蒲衡新区的那位来电话，说通勤实在太远，不考虑来我们这儿了。又说到了报建平台，菜单位置又变了。问到造价控制上最需要什么，胡曼君觉得是有变动早点知道。胡曼君说，来问造价控制的人其实看门窗表就能找到答案。
    notes:
      notes:
      - note_id: note_07621513
        title: JOB-87055 入围名单
        participants: [沈亦然, 秦舒涵, 阎子墨, 姚红霞]
        content: 进入面试：冯少华、黄子涵、杜旭东、田雪莹、于维钧和秦冠宇。替补按顺序为：侯向荣、梁芷晴、谭佩仪和彭承志。
        created_at: "2026-04-15T09:04:51+08:00"
      - note_id: note_07796436
        title: 和蒋舒涵的沟通
        participants: [沈亦然, 蒋舒涵]
        content: 蒋舒涵梳理了一下立面材料的最新变化，举了两个最近的例子。蒋舒涵顺口问了句巡场记录到底要花多少工夫，白若楠可能清楚。在骑行队结业礼上听说我们的那位又想来了。说好了就当没撤回过，名额保留，时间不变。蒋舒涵把立面材料方面最近的一件事从头讲了一遍，没出错，但花了一两个小时。蒋舒涵注意到，立面材料的问题往往出在交接之后，不过没人统计过。
        created_at: "2026-05-05T14:59:07+08:00"
    slide:
      decks:
      - deck_id: DECK-07813572
        name: "5月7日情况同步"
        owner: 沈亦然
        last_modified: "2026-05-07T14:35:20+08:00"
        created_at: "2026-05-07T14:35:20+08:00"
      slides:
      - slide_id: SLD-07813573
        deck_id: DECK-07813572
        position: 1
        title: 和金少华通话
        layout: title_and_content
        notes: 中间岔开聊了几句协同设计平台，上次升级以后一直很慢。金少华说，来问出图计划的人问的无非就那五件事。上一份工作负责屋顶指示牌的那位来了电话，已经签了别家，不来了。总的来看，在出图计划上暂时不用换思路，金少华也是这个感觉。
        elements:
        - {type: bullet, content: 谈到的几点}
    workmail:
      messages:
      - message_id: WMSG-07673767
        from: 黄子涵 <huangzihan@youxiang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 关于面试
        body: |-
          感谢通知。5月25日（周一）不行。简单介绍一下：我上一份工作在沁越教育集团，负责过中庭问询亭。现在住在嵩桥镇，周末教扎风筝。这个岗位是黄承志在陶艺师游园会上告诉我的。

          黄子涵
        labels: [INBOX]
        is_read: true
        date: "2026-04-21T10:14:29+08:00"
      - message_id: WMSG-07673769
        from: 田雪莹 <tianxueying@feiyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 面试时间
        body: |-
          感谢通知。只能上午。简单介绍一下：我上一份工作在楠穗教育集团，负责过屋顶照片墙。现在住在锵拓新区，周末教木雕。这个岗位是蒋桂英在退休职工晚会上告诉我的。

          田雪莹
        labels: [INBOX]
        is_read: false
        date: "2026-04-21T10:14:29+08:00"
      - message_id: WMSG-07682403
        from: 冯少华 <fengshaohua@xinjian.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 面试时间
        body: |-
          感谢通知。13点之前都不行。简单介绍一下：我上一份工作在皓谷文旅，负责过双语街区地图。现在住在芦睿县，周末教皮影。这个岗位是孙向荣在绣娘巡游上告诉我的。

          冯少华
        labels: [INBOX]
        is_read: false
        date: "2026-04-22T10:13:37+08:00"
      - message_id: WMSG-07699939
        from: 于维钧 <yuweijun@feiyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 我可以的时间
        body: |-
          感谢通知。只能上午。简单介绍一下：我上一份工作在缃卓城建，负责过盲文指示牌。现在住在朔涧县，周末教射箭。这个岗位是范佳怡在绣娘募捐会上告诉我的。

          于维钧
        labels: [INBOX]
        is_read: true
        date: "2026-04-24T10:56:33+08:00"
      - message_id: WMSG-07725283
        from: 彭承志 <pengchengzhi@xinge.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 我可以的时间
        body: |-
          谢谢您的来信。只有6月1日（周一）可以。中午12点前必须结束。简单介绍一下：我上一份工作在潼诚教育集团，负责过中庭意见箱。现在住在澈霖新区，周末教古籍装帧。这个岗位是顾德胜在退休职工颁奖礼上告诉我的。

          彭承志
        labels: [INBOX]
        is_read: false
        date: "2026-04-27T09:20:16+08:00"
      - message_id: WMSG-07726981
        from: 侯向荣 <houxiangrong@youxiang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 我可以的时间
        body: |-
          感谢通知。只有5月25日（周一）可以。只能上午。简单介绍一下：我上一份工作在茂竹置业，负责过防水指示牌。现在住在蒲衡新区，周末教踢踏舞。这个岗位是范靖瑶在陶艺师座谈会上告诉我的。

          侯向荣
        labels: [INBOX]
        is_read: true
        date: "2026-04-27T14:02:44+08:00"
      - message_id: WMSG-07727089
        from: 谭佩仪 <tanpeiyi@feiyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 我可以的时间
        body: |-
          谢谢您的来信。时间上没有限制。简单介绍一下：我上一份工作在墨嘉文旅，负责过屋顶意见箱。现在住在朔哲县，周末教观星。这个岗位是何锦程在学徒义卖上告诉我的。

          谭佩仪
        labels: [INBOX]
        is_read: true
        date: "2026-04-27T14:21:22+08:00"
      - message_id: WMSG-07727247
        from: 梁芷晴 <liangzhiqing@youxiang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 关于面试
        body: |-
          谢谢您的来信。只有5月25日（周一）可以。中午12点前必须结束。简单介绍一下：我上一份工作在桂卓城建，负责过发光指示牌。现在住在荻越县，周末教杂耍。这个岗位是黄思彤在退伍军人结业礼上告诉我的。

          梁芷晴
        labels: [INBOX]
        is_read: false
        date: "2026-04-27T14:47:10+08:00"
      - message_id: WMSG-07735016
        from: 秦冠宇 <qinguanyu@youxiang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 关于面试
        body: |-
          感谢通知。时间上没有限制。简单介绍一下：我上一份工作在朔晖教育集团，负责过盲文大事记。现在住在蒲浦新区，周末教竹编。这个岗位是熊雪莹在骑行队结业礼上告诉我的。

          秦冠宇
        labels: [INBOX]
        is_read: false
        date: "2026-04-28T12:21:53+08:00"
      - message_id: WMSG-07736288
        from: 杜旭东 <duxudong@feiyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 面试时间
        body: |-
          谢谢您的来信。只有5月25日（周一）可以。中午12点前必须结束。简单介绍一下：我上一份工作在恪露教育集团，负责过屋顶指示牌。现在住在缃浦镇，周末教击剑。这个岗位是夏建国在骑行队游园会上告诉我的。

          杜旭东
        labels: [INBOX]
        is_read: true
        date: "2026-04-28T15:54:41+08:00"
      - message_id: WMSG-07752278
        from: 秦冠宇 <qinguanyu@youxiang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 情况有变
        body: |-
          我已经接受了别家的录用，申请就撤回了，抱歉。

          秦冠宇
        labels: [INBOX]
        is_read: true
        date: "2026-04-30T12:19:00+08:00"
      sent:
      - message_id: sent_07864012
        to: 沈雪莹 <shenxueying@qinghesheji.example>
        subject: 和沈雪莹通话
        body: |-
          沈雪莹，你好：

          刚才的要点如下：为了帮新同事理解管线综合，沈雪莹现场拿出了一页纸的摘要，目前还比较粗。沈雪莹聊到前几年的情况，当时在管线综合上想得太多，交接反而没顾上。周末教杂耍的那位打算全职去教了，让我们把名字从名单上去掉。总的来看，在管线综合上暂时不用换思路。

          多谢
          沈亦然
        timestamp: "2026-05-13T10:41:48+08:00"
