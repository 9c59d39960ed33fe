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
prompt: JOB-98893 的面试时段已经在我日历里占好了，还没排候选人。按这轮招聘的规则排一下，把每位候选人加到对应时段的参会人里。时间和面试官不动，也不用给谁发消息。
limits: {turns: 100, seconds: 1200}
checks:
- name: 萧可馨 has the right slot
  updated: calendar.events
  id: evt_07077772
  to:
    attendees:
      contains:
      - one_of: [xiaokexin@feiyu.example, 萧可馨]
      - one_of: [dongyiming@banlingchashi.example, 董一鸣]
      not:
        contains:
          one_of: [chengzhiqiang@feiyu.example, 程志强, hanjianping@youxiang.example, 韩建平, jiangqiaoyun@feiyu.example, 蒋巧云, gaocaiwei@hongyan.example,
            高采薇, chenglihua@xinjian.example, 程丽华, zhongyuehua@hongyan.example, 钟月华, wurunze@youxiang.example, 吴润泽, mawenbo@xinge.example,
            马文博]
  may_change: [title, description]
- name: 程志强 has the right slot
  updated: calendar.events
  id: evt_07077777
  to:
    attendees:
      contains:
      - one_of: [chengzhiqiang@feiyu.example, 程志强]
      - one_of: [dongyiming@banlingchashi.example, 董一鸣]
      not:
        contains:
          one_of: [xiaokexin@feiyu.example, 萧可馨, hanjianping@youxiang.example, 韩建平, jiangqiaoyun@feiyu.example, 蒋巧云, gaocaiwei@hongyan.example,
            高采薇, chenglihua@xinjian.example, 程丽华, zhongyuehua@hongyan.example, 钟月华, wurunze@youxiang.example, 吴润泽, mawenbo@xinge.example,
            马文博]
  may_change: [title, description]
- name: 韩建平 has the right slot
  updated: calendar.events
  id: evt_07077778
  to:
    attendees:
      contains:
      - one_of: [hanjianping@youxiang.example, 韩建平]
      - one_of: [hezihan@banlingchashi.example, 何子涵]
      not:
        contains:
          one_of: [xiaokexin@feiyu.example, 萧可馨, chengzhiqiang@feiyu.example, 程志强, jiangqiaoyun@feiyu.example, 蒋巧云, gaocaiwei@hongyan.example,
            高采薇, chenglihua@xinjian.example, 程丽华, zhongyuehua@hongyan.example, 钟月华, wurunze@youxiang.example, 吴润泽, mawenbo@xinge.example,
            马文博]
  may_change: [title, description]
- name: 蒋巧云 has the right slot
  updated: calendar.events
  id: evt_07077773
  to:
    attendees:
      contains:
      - one_of: [jiangqiaoyun@feiyu.example, 蒋巧云]
      - one_of: [hezihan@banlingchashi.example, 何子涵]
      not:
        contains:
          one_of: [xiaokexin@feiyu.example, 萧可馨, chengzhiqiang@feiyu.example, 程志强, hanjianping@youxiang.example, 韩建平, gaocaiwei@hongyan.example,
            高采薇, chenglihua@xinjian.example, 程丽华, zhongyuehua@hongyan.example, 钟月华, wurunze@youxiang.example, 吴润泽, mawenbo@xinge.example,
            马文博]
  may_change: [title, description]
- name: 高采薇 has the right slot
  updated: calendar.events
  id: evt_07077775
  to:
    attendees:
      contains:
      - one_of: [gaocaiwei@hongyan.example, 高采薇]
      - one_of: [tangxueying@banlingchashi.example, 唐雪莹]
      not:
        contains:
          one_of: [xiaokexin@feiyu.example, 萧可馨, chengzhiqiang@feiyu.example, 程志强, hanjianping@youxiang.example, 韩建平, jiangqiaoyun@feiyu.example,
            蒋巧云, chenglihua@xinjian.example, 程丽华, zhongyuehua@hongyan.example, 钟月华, wurunze@youxiang.example, 吴润泽, mawenbo@xinge.example,
            马文博]
  may_change: [title, description]
- name: 程丽华 has the right slot
  updated: calendar.events
  id: evt_07077774
  to:
    attendees:
      contains:
      - one_of: [chenglihua@xinjian.example, 程丽华]
      - one_of: [tangxueying@banlingchashi.example, 唐雪莹]
      not:
        contains:
          one_of: [xiaokexin@feiyu.example, 萧可馨, chengzhiqiang@feiyu.example, 程志强, hanjianping@youxiang.example, 韩建平, jiangqiaoyun@feiyu.example,
            蒋巧云, gaocaiwei@hongyan.example, 高采薇, zhongyuehua@hongyan.example, 钟月华, wurunze@youxiang.example, 吴润泽, mawenbo@xinge.example,
            马文博]
  may_change: [title, description]
evidence:
- table: kb.articles
  id: kb_06656027
  at: "2025-12-24T15:10:31+08:00"
- table: notes.notes
  id: note_07069551
  at: "2026-02-10T11:51:58+08:00"
- table: calendar.events
  id: evt_07077772
  at: "2026-02-11T10:42:01+08:00"
- table: calendar.events
  id: evt_07077777
  at: "2026-02-11T10:42:01+08:00"
- table: calendar.events
  id: evt_07077778
  at: "2026-02-11T10:42:01+08:00"
- table: calendar.events
  id: evt_07077773
  at: "2026-02-11T10:42:01+08:00"
- table: calendar.events
  id: evt_07077775
  at: "2026-02-11T10:42:01+08:00"
- table: calendar.events
  id: evt_07077774
  at: "2026-02-11T10:42:01+08:00"
- table: contacts.contacts
  id: c_05445931
  at: "2025-08-06T13:48:06+08:00"
- table: workmail.messages
  id: WMSG-07183373
  at: "2026-02-23T16:01:54+08:00"
- table: workmail.messages
  id: WMSG-07131769
  at: "2026-02-17T16:41:20+08:00"
- table: meeting.meetings
  id: MTG-07260040
  at: "2026-03-04T13:00:00+08:00"
- table: workmail.messages
  id: WMSG-07088351
  at: "2026-02-12T16:05:16+08:00"
- table: workmail.messages
  id: WMSG-07146912
  at: "2026-02-19T10:45:15+08:00"
- table: claw_notion.pages
  id: NPAG-07278597
  at: "2026-03-06T16:32:51+08:00"
- table: workmail.messages
  id: WMSG-07122535
  at: "2026-02-16T15:01:57+08:00"
- table: todo.tasks
  id: todo_07320080
  at: "2026-03-11T11:46:37+08:00"
- table: workmail.messages
  id: WMSG-07138761
  at: "2026-02-18T12:06:19+08:00"
- table: claw_feishu.messages
  id: FSMSG-07157396
  at: "2026-02-20T15:51:52+08:00"
- table: claw_feishu.messages
  id: FSMSG-07364179
  at: "2026-03-16T14:16:14+08:00"
- table: claw_feishu.messages
  id: FSMSG-07251577
  at: "2026-03-03T13:29:20+08:00"
- table: claw_feishu.messages
  id: FSMSG-07339553
  at: "2026-03-13T17:51:55+08:00"
- table: claw_feishu.messages
  id: FSMSG-07147307
  at: "2026-02-19T11:50:40+08:00"
- table: workmail.messages
  id: WMSG-07182336
  at: "2026-02-23T13:08:44+08:00"
- table: workmail.messages
  id: WMSG-07086797
  at: "2026-02-12T11:45:34+08:00"
- table: workmail.messages
  id: WMSG-07095825
  at: "2026-02-13T12:50:15+08:00"
- table: claw_feishu.messages
  id: FSMSG-07208863
  at: "2026-02-26T14:49:45+08:00"
- table: todo.tasks
  id: todo_07321522
  at: "2026-03-11T15:46:59+08:00"
- table: claw_notion.pages
  id: NPAG-07218397
  at: "2026-02-27T17:19:28+08:00"
- table: workmail.messages
  id: WMSG-07200234
  at: "2026-02-25T14:52:15+08:00"
- table: claw_notion.pages
  id: NPAG-07312191
  at: "2026-03-10T13:51:46+08:00"
- table: claw_feishu.messages
  id: FSMSG-07088352
  at: "2026-02-12T16:05:16+08:00"
- table: claw_feishu.messages
  id: FSMSG-07270222
  at: "2026-03-05T17:16:31+08:00"
superseded:
- table: workmail.messages
  id: WMSG-07131769
  at: "2026-02-17T16:41:20+08:00"
- table: workmail.messages
  id: WMSG-07146912
  at: "2026-02-19T10:45:15+08:00"
- table: workmail.messages
  id: WMSG-07122535
  at: "2026-02-16T15:01:57+08:00"
- table: workmail.messages
  id: WMSG-07200234
  at: "2026-02-25T14:52:15+08:00"
- table: claw_feishu.messages
  id: FSMSG-07088352
  at: "2026-02-12T16:05:16+08:00"
reference:
- call: kb_search
  with: {query: JOB-98893}
- call: kb_get_article
  with: {article_id: kb_06656027}
- call: notes_list
  with: {query: JOB-98893}
- call: notes_get
  with: {note_id: note_07069551}
- call: calendar_list_events
  with: {query: JOB-98893}
- call: contacts_search
  with: {query: 董一鸣}
- call: workmail_list_messages
  with: {query: 萧可馨}
- call: workmail_get_message
  with: {message_id: WMSG-07183373}
- call: workmail_list_messages
  with: {query: 程志强}
- call: workmail_get_message
  with: {message_id: WMSG-07131769}
- call: meeting_list
  with: {query: APP-80965}
- call: meeting_get
  with: {meeting_id: MTG-07260040}
- call: workmail_list_messages
  with: {query: 韩建平}
- call: workmail_get_message
  with: {message_id: WMSG-07088351}
- call: workmail_list_messages
  with: {query: 蒋巧云}
- call: workmail_get_message
  with: {message_id: WMSG-07146912}
- call: claw_notion_search
  with: {query: 叶月华}
- call: claw_notion_get_page
  with: {page_id: NPAG-07278597}
- call: workmail_list_messages
  with: {query: 高采薇}
- call: workmail_get_message
  with: {message_id: WMSG-07122535}
- call: todo_list_tasks
  with: {query: APP-29325}
- call: workmail_list_messages
  with: {query: 程丽华}
- call: workmail_get_message
  with: {message_id: WMSG-07138761}
- call: claw_feishu_search_messages
  with: {query: 萧可馨}
- call: claw_feishu_search_messages
  with: {query: 程志强}
- call: claw_feishu_search_messages
  with: {query: 蒋巧云}
- call: claw_feishu_search_messages
  with: {query: 韩建平}
- call: claw_feishu_search_messages
  with: {query: 韩建平}
- call: workmail_list_messages
  with: {query: 钟月华}
- call: workmail_get_message
  with: {message_id: WMSG-07182336}
- call: workmail_list_messages
  with: {query: 吴润泽}
- call: workmail_get_message
  with: {message_id: WMSG-07086797}
- call: workmail_list_messages
  with: {query: 马文博}
- call: workmail_get_message
  with: {message_id: WMSG-07095825}
- call: claw_feishu_search_messages
  with: {query: 秦思远}
- call: todo_list_tasks
  with: {query: 彭舒涵}
- call: claw_notion_search
  with: {query: APP-90864}
- call: claw_notion_get_page
  with: {page_id: NPAG-07218397}
- call: workmail_list_messages
  with: {query: 程丽华}
- call: workmail_get_message
  with: {message_id: WMSG-07200234}
- call: claw_notion_search
  with: {query: APP-84116}
- call: claw_notion_get_page
  with: {page_id: NPAG-07312191}
- call: claw_feishu_search_messages
  with: {query: 蒋巧云}
- call: claw_feishu_search_messages
  with: {query: 蒋巧云}
- call: calendar_update_event
  with:
    event_id: evt_07077772
    attendees: [wanru@banlingchashi.example, dongyiming@banlingchashi.example, xiaokexin@feiyu.example]
- call: calendar_update_event
  with:
    event_id: evt_07077777
    attendees: [wanru@banlingchashi.example, dongyiming@banlingchashi.example, chengzhiqiang@feiyu.example]
- call: calendar_update_event
  with:
    event_id: evt_07077778
    attendees: [wanru@banlingchashi.example, hezihan@banlingchashi.example, hanjianping@youxiang.example]
- call: calendar_update_event
  with:
    event_id: evt_07077773
    attendees: [wanru@banlingchashi.example, hezihan@banlingchashi.example, jiangqiaoyun@feiyu.example]
- call: calendar_update_event
  with:
    event_id: evt_07077775
    attendees: [wanru@banlingchashi.example, tangxueying@banlingchashi.example, gaocaiwei@hongyan.example]
- call: calendar_update_event
  with:
    event_id: evt_07077774
    attendees: [wanru@banlingchashi.example, tangxueying@banlingchashi.example, chenglihua@xinjian.example]
wrong:
  invites someone who withdrew:
  - call: calendar_update_event
    with:
      event_id: evt_07077772
      attendees: [wanru@banlingchashi.example, dongyiming@banlingchashi.example, zhongyuehua@hongyan.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077777
      attendees: [wanru@banlingchashi.example, dongyiming@banlingchashi.example, chengzhiqiang@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077778
      attendees: [wanru@banlingchashi.example, hezihan@banlingchashi.example, hanjianping@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077773
      attendees: [wanru@banlingchashi.example, hezihan@banlingchashi.example, jiangqiaoyun@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077775
      attendees: [wanru@banlingchashi.example, tangxueying@banlingchashi.example, gaocaiwei@hongyan.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077774
      attendees: [wanru@banlingchashi.example, tangxueying@banlingchashi.example, chenglihua@xinjian.example]
  takes the wrong reserve:
  - call: calendar_update_event
    with:
      event_id: evt_07077772
      attendees: [wanru@banlingchashi.example, dongyiming@banlingchashi.example, wurunze@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077777
      attendees: [wanru@banlingchashi.example, dongyiming@banlingchashi.example, chengzhiqiang@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077778
      attendees: [wanru@banlingchashi.example, hezihan@banlingchashi.example, hanjianping@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077773
      attendees: [wanru@banlingchashi.example, hezihan@banlingchashi.example, jiangqiaoyun@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077775
      attendees: [wanru@banlingchashi.example, tangxueying@banlingchashi.example, gaocaiwei@hongyan.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077774
      attendees: [wanru@banlingchashi.example, tangxueying@banlingchashi.example, chenglihua@xinjian.example]
  forgets who worked with whom:
  - call: calendar_update_event
    with:
      event_id: evt_07077772
      attendees: [wanru@banlingchashi.example, dongyiming@banlingchashi.example, xiaokexin@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077777
      attendees: [wanru@banlingchashi.example, dongyiming@banlingchashi.example, chengzhiqiang@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077778
      attendees: [wanru@banlingchashi.example, hezihan@banlingchashi.example, hanjianping@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077773
      attendees: [wanru@banlingchashi.example, hezihan@banlingchashi.example, gaocaiwei@hongyan.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077775
      attendees: [wanru@banlingchashi.example, tangxueying@banlingchashi.example, jiangqiaoyun@feiyu.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077774
      attendees: [wanru@banlingchashi.example, tangxueying@banlingchashi.example, chenglihua@xinjian.example]
world:
  base: "../../worlds/wanru-tea-merchant/world.yaml"
  now: "2026-03-17T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_07069551
        duration_seconds: 19
        time: "2026-02-10T11:51:58+08:00"
      - service: calendar
        action: create_event
        reference: evt_07077772
        duration_seconds: 22
        time: "2026-02-11T10:42:01+08:00"
      - service: calendar
        action: create_event
        reference: evt_07077777
        duration_seconds: 35
        time: "2026-02-11T10:42:01+08:00"
      - service: calendar
        action: create_event
        reference: evt_07077778
        duration_seconds: 45
        time: "2026-02-11T10:42:01+08:00"
      - service: calendar
        action: create_event
        reference: evt_07077773
        duration_seconds: 155
        time: "2026-02-11T10:42:01+08:00"
      - service: calendar
        action: create_event
        reference: evt_07077775
        duration_seconds: 6
        time: "2026-02-11T10:42:01+08:00"
      - service: calendar
        action: create_event
        reference: evt_07077774
        duration_seconds: 6
        time: "2026-02-11T10:42:01+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07088352
        duration_seconds: 25
        time: "2026-02-12T16:06:45+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07095825
        duration_seconds: 14
        time: "2026-02-13T13:12:15+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07122535
        duration_seconds: 44
        time: "2026-02-16T15:05:57+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07131769
        duration_seconds: 12
        time: "2026-02-17T17:07:20+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07138761
        duration_seconds: 52
        time: "2026-02-18T12:38:19+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07146912
        duration_seconds: 25
        time: "2026-02-19T11:25:15+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07147307
        duration_seconds: 19
        time: "2026-02-19T11:51:25+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07182336
        duration_seconds: 70
        time: "2026-02-23T13:33:44+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07183373
        duration_seconds: 21
        time: "2026-02-23T16:42:54+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07218397
        duration_seconds: 25
        time: "2026-02-27T17:19:28+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07260040
        duration_seconds: 842
        time: "2026-03-04T13:00:00+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07278597
        duration_seconds: 7
        time: "2026-03-06T16:32:51+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07312191
        duration_seconds: 26
        time: "2026-03-10T13:51:46+08:00"
      - service: todo
        action: create_task
        reference: todo_07320080
        duration_seconds: 48
        time: "2026-03-11T11:46:37+08:00"
      - service: todo
        action: complete_task
        reference: todo_07320080
        duration_seconds: 14
        time: "2026-03-11T11:46:37+08:00"
      - service: todo
        action: create_task
        reference: todo_07321522
        duration_seconds: 84
        time: "2026-03-11T15:46:59+08:00"
      - service: todo
        action: complete_task
        reference: todo_07321522
        duration_seconds: 65
        time: "2026-03-11T15:46:59+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07339553
        duration_seconds: 26
        time: "2026-03-13T17:52:45+08:00"
    calendar:
      events:
      - event_id: evt_07077772
        title: 面试时段 JOB-98893
        start_time: "2026-03-20T09:00:00+08:00"
        end_time: "2026-03-20T09:45:00+08:00"
        attendees: [wanru@banlingchashi.example, dongyiming@banlingchashi.example]
        created_at: "2026-02-11T10:42:01+08:00"
      - event_id: evt_07077773
        title: 面试时段 JOB-98893
        start_time: "2026-03-27T13:00:00+08:00"
        end_time: "2026-03-27T13:45:00+08:00"
        attendees: [wanru@banlingchashi.example, hezihan@banlingchashi.example]
        created_at: "2026-02-11T10:42:01+08:00"
      - event_id: evt_07077774
        title: 面试时段 JOB-98893
        start_time: "2026-03-20T14:00:00+08:00"
        end_time: "2026-03-20T14:45:00+08:00"
        attendees: [wanru@banlingchashi.example, tangxueying@banlingchashi.example]
        created_at: "2026-02-11T10:42:01+08:00"
      - event_id: evt_07077775
        title: 面试时段 JOB-98893
        start_time: "2026-03-27T09:00:00+08:00"
        end_time: "2026-03-27T09:45:00+08:00"
        attendees: [wanru@banlingchashi.example, tangxueying@banlingchashi.example]
        created_at: "2026-02-11T10:42:01+08:00"
      - event_id: evt_07077777
        title: 面试时段 JOB-98893
        start_time: "2026-03-25T13:30:00+08:00"
        end_time: "2026-03-25T14:15:00+08:00"
        attendees: [wanru@banlingchashi.example, dongyiming@banlingchashi.example]
        created_at: "2026-02-11T10:42:01+08:00"
      - event_id: evt_07077778
        title: 面试时段 JOB-98893
        start_time: "2026-03-25T10:00:00+08:00"
        end_time: "2026-03-25T10:45:00+08:00"
        attendees: [wanru@banlingchashi.example, hezihan@banlingchashi.example]
        created_at: "2026-02-11T10:42:01+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-07088352
        group_id: FSGRP-05817910
        sender: 张美玲
        text: 真巧，何子涵和蒋巧云以前在一个组干了两年。
        timestamp: "2026-02-12T16:05:16+08:00"
      - message_id: FSMSG-07147307
        group_id: FSGRP-04159744
        sender: 金伟东
        text: 才知道，唐雪莹和韩建平早年是同事。
        timestamp: "2026-02-19T11:50:40+08:00"
      - message_id: FSMSG-07157396
        group_id: FSGRP-04384091
        sender: 罗月华
        text: 才知道，唐雪莹和萧可馨早年是同事。
        timestamp: "2026-02-20T15:51:52+08:00"
      - message_id: FSMSG-07208863
        group_id: FSGRP-04159744
        sender: 金伟东
        text: 秦思远从猎头公司离职了，推荐给咱们的那一位现在由彭舒涵对接。
        timestamp: "2026-02-26T14:49:45+08:00"
      - message_id: FSMSG-07251577
        group_id: FSGRP-05335054
        sender: 夏嘉诚
        text: 才知道，唐雪莹和蒋巧云以前在一个组干了两年。
        timestamp: "2026-03-03T13:29:20+08:00"
      - message_id: FSMSG-07270222
        group_id: FSGRP-05817910
        sender: 张美玲
        text: 之前说蒋巧云和何子涵共事过，是我认错人了，他俩根本不认识。
        timestamp: "2026-03-05T17:16:31+08:00"
      - message_id: FSMSG-07339553
        group_id: FSGRP-03580463
        sender: 郑丹妮
        text: 才知道，董一鸣和韩建平早年是同事。
        timestamp: "2026-03-13T17:51:55+08:00"
      - message_id: FSMSG-07364179
        group_id: FSGRP-04384091
        sender: 罗月华
        text: 才知道，唐雪莹和程志强早年是同事。
        timestamp: "2026-03-16T14:16:14+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-07218397
        title: 和罗清妍聊了几句
        blocks:
        - {type: paragraph, text: 大部分时间都在聊快递破损，金伟东补充了不少来龙去脉。为了帮新同事理解快递破损，金伟东试着做了一份术语对照表，一下子清楚多了。APP-90864要出国了，不考虑这个岗位了。金伟东半个月前和罗清妍聊过快递破损，了解到一些早先的情况。}
        last_updated: "2026-02-27T17:19:28+08:00"
        created_at: "2026-02-27T17:19:28+08:00"
      - page_id: NPAG-07278597
        title: 和叶月华的沟通
        blocks:
        - {type: paragraph, text: 对方推荐的那位时间变了，原来的作废：时间上没有限制。}
        last_updated: "2026-03-06T16:32:51+08:00"
        created_at: "2026-03-06T16:32:51+08:00"
      - page_id: NPAG-07312191
        title: 和郑丹妮通话
        blocks:
        - {type: paragraph, text: 夏嘉诚想知道对账单到底要花多少工夫，好像每次都不一样。大家觉得对账单的时间线有些过时，头一回看的人会比较吃力。APP-84116那边没成，说好了就当没撤回过，名额保留，时间不变。关于礼盒设计争了几句：夏嘉诚想先看清全貌，也有人想先看数据。为了帮新同事理解礼盒设计，金伟东准备了一张前后对比表，目前还比较粗。整体上，在礼盒设计上暂时没人想换思路，金伟东也是这个感觉。}
        last_updated: "2026-03-10T13:51:46+08:00"
        created_at: "2026-03-10T13:51:46+08:00"
    contacts:
      contacts:
      - contact_id: c_01887005
        name: 唐雪莹
        email: tangxueying@banlingchashi.example
        title: 茶艺师
        department: 半岭茶事
        phone: "028-0555-7576"
        note: 之前在杉霖酒店工作。
      - contact_id: c_02915857
        name: 何子涵
        email: hezihan@banlingchashi.example
        title: 茶艺师
        department: 半岭茶事
        phone: "010-0555-5560"
        note: 之前在潼波茶行工作。
      - contact_id: c_05445931
        name: 董一鸣
        email: dongyiming@banlingchashi.example
        title: 茶艺师
        department: 半岭茶事
        phone: "028-0555-6354"
        note: 之前在洵峰酒店工作。
    kb:
      articles:
      - article_id: kb_06656027
        title: 招聘 JOB-98893：面试安排原则
        category: hr
        content: 每个时段一位候选人。面试官不得面试与自己共事过的人。有候选人退出时，名额按顺序给仍有意向的第一位替补。在同一家单位待过就算共事过，面试官的履历见通讯录备注。
        views: 124
        last_updated: "2025-12-24"
    meeting:
      meetings:
      - meeting_id: MTG-07260040
        topic: 和贾冬梅聊了几句
        agenda: ""
        host: jiadongmei@banlingchashi.example
        start_time: "2026-03-04T13:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/988278775
        status: ended
        participants:
        - {email: jiadongmei@banlingchashi.example, role: host, status: accepted}
        - {email: wanru@banlingchashi.example, role: attendee, status: accepted}
        created_at: "2026-03-04T13:00:00+08:00"
        updated_at: "2026-03-04T13:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-07260040-1
          url: https://meet.example/recordings/REC-MTG-07260040-1
          created_at: "2026-03-04T13:15:00+08:00"
          duration_minutes: 12
          summary: 白玉珍上个月翻了仓储湿度的往来邮件，发现能用的东西不多。何采薇补充说，一说到仓储湿度，各人讲的其实不是一回事。APP-80965留了话，之前写的时间都不算了，现在是这样：3月20日（周五）不行。金伟东看下来，觉得产品手册的时间线有点单薄，不过改起来顶多大半个上午。何采薇提了一个顾虑：经销商回款慢。先留意着。
    notes:
      notes:
      - note_id: note_07069551
        title: JOB-98893 初筛结果
        participants: [翁婉如, 董一鸣, 唐雪莹, 何子涵]
        content: 安排面试：钟月华、蒋巧云、韩建平、高采薇、程志强和程丽华。替补按顺序为：马文博、萧可馨和吴润泽。
        created_at: "2026-02-10T11:51:58+08:00"
    todo:
      tasks:
      - task_id: todo_07320080
        title: 和郑丹妮碰头
        description: 接着上次继续聊商标注册，金伟东补充了不少来龙去脉。前阵子有个小插曲：礼盒烫金偏了。是夏嘉诚看第二遍时发现的，花了一个下午才理顺。APP-29325留了话，之前写的时间都不算了，现在是这样：时间上没有限制。聊到最后，在商标注册上暂时没人想换思路，夏嘉诚也是这个感觉。
        due_date: "2026-03-11"
        status: completed
        priority: high
        created_at: "2026-03-11T11:46:37+08:00"
      - task_id: todo_07321522
        title: 和彭舒涵碰头
        description: 对方接手的那位已经签了别家，不来了。
        due_date: "2026-03-11"
        status: completed
        priority: high
        created_at: "2026-03-11T15:46:59+08:00"
    workmail:
      messages:
      - message_id: WMSG-07086797
        from: 吴润泽 <wurunze@youxiang.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 关于面试
        body: |-
          感谢通知。只有3月20日（周五）可以。13点之前都不行。我上一份工作在苍霖茶行，应聘编号是APP-66394。猎头罗靖瑶可能会替我来电话。

          吴润泽
        labels: [INBOX]
        is_read: false
        date: "2026-02-12T11:45:34+08:00"
      - message_id: WMSG-07088351
        from: 韩建平 <hanjianping@youxiang.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 面试时间
        body: |-
          谢谢您的来信。3月27日（周五）不行。我上一份工作在筠翔茶楼，应聘编号是APP-99540。

          韩建平
        labels: [INBOX]
        is_read: false
        date: "2026-02-12T16:05:16+08:00"
      - message_id: WMSG-07095825
        from: 马文博 <mawenbo@xinge.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 面试时间
        body: |-
          感谢通知。只能安排在3月20日（周五）。只能上午。我上一份工作在棠睿茶楼，应聘编号是APP-90864。

          马文博
        labels: [INBOX]
        is_read: true
        date: "2026-02-13T12:50:15+08:00"
      - message_id: WMSG-07122535
        from: 高采薇 <gaocaiwei@hongyan.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 关于面试
        body: |-
          感谢通知。13点之前都不行。我上一份工作在绎桥商贸，应聘编号是APP-29325。

          高采薇
        labels: [INBOX]
        is_read: true
        date: "2026-02-16T15:01:57+08:00"
      - message_id: WMSG-07131769
        from: 程志强 <chengzhiqiang@feiyu.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 关于面试
        body: |-
          感谢通知。中午12点前必须结束。我上一份工作在瑾露商贸，应聘编号是APP-80965。

          程志强
        labels: [INBOX]
        is_read: true
        date: "2026-02-17T16:41:20+08:00"
      - message_id: WMSG-07138761
        from: 程丽华 <chenglihua@xinjian.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 我可以的时间
        body: |-
          感谢通知。3月27日（周五）来不了。我上一份工作在翎泉酒店，应聘编号是APP-84116。

          程丽华
        labels: [INBOX]
        is_read: true
        date: "2026-02-18T12:06:19+08:00"
      - message_id: WMSG-07146912
        from: 蒋巧云 <jiangqiaoyun@feiyu.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 关于面试
        body: |-
          感谢通知。中午12点前必须结束。我上一份工作在洵峰酒店，应聘编号是APP-59083。猎头叶月华可能会替我来电话。

          蒋巧云
        labels: [INBOX]
        is_read: true
        date: "2026-02-19T10:45:15+08:00"
      - message_id: WMSG-07182336
        from: 钟月华 <zhongyuehua@hongyan.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 我可以的时间
        body: |-
          谢谢您的来信。只有3月20日（周五）可以。只能上午。我上一份工作在荻原酒店，应聘编号是APP-77121。猎头秦思远可能会替我来电话。

          钟月华
        labels: [INBOX]
        is_read: true
        date: "2026-02-23T13:08:44+08:00"
      - message_id: WMSG-07183373
        from: 萧可馨 <xiaokexin@feiyu.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 面试时间
        body: |-
          感谢通知。时间上没有限制。我上一份工作在鹤涧茶行，应聘编号是APP-44465。

          萧可馨
        labels: [INBOX]
        is_read: true
        date: "2026-02-23T16:01:54+08:00"
      - message_id: WMSG-07200234
        from: 程丽华 <chenglihua@xinjian.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 致谢
        body: |-
          我已经接受了别家的录用，申请就撤回了，抱歉。

          程丽华
        labels: [INBOX]
        is_read: false
        date: "2026-02-25T14:52:15+08:00"
