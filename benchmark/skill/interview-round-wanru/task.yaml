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
prompt: JOB-22005 的面试时段已经在我日历里占好了，还没排候选人。按这轮招聘的规则排一下，把每位候选人加到对应时段的参会人里。时间和面试官不动，也不用发邮件。
limits: {turns: 100, seconds: 1200}
checks:
- name: 范文博 has the right slot
  updated: calendar.events
  id: evt_07077250
  to:
    attendees:
      contains:
      - one_of: [fanwenbo@youxiang.example, 范文博]
      - one_of: [jiangweijun@banlingchashi.example, 蒋维钧]
      - one_of: [wanru@banlingchashi.example, 翁婉如]
      not:
        contains:
          one_of: [zhaohongxia@youxiang.example, 赵红霞, wangchengzhi@hongyan.example, 王承志, pengyanan@xinjian.example, 彭雅楠, kanghuimin@youxiang.example,
            康慧敏, xiaoanqi@feiyu.example, 萧安琪, weiyuyan@youxiang.example, 魏语嫣, shenyanchen@youxiang.example, 沈彦辰, caileyao@hongyan.example,
            蔡乐瑶, linjinlong@feiyu.example, 林金龙]
  may_change: [title, description]
- name: 赵红霞 has the right slot
  updated: calendar.events
  id: evt_07077247
  to:
    attendees:
      contains:
      - one_of: [zhaohongxia@youxiang.example, 赵红霞]
      - one_of: [jiangweijun@banlingchashi.example, 蒋维钧]
      - one_of: [wanru@banlingchashi.example, 翁婉如]
      not:
        contains:
          one_of: [fanwenbo@youxiang.example, 范文博, wangchengzhi@hongyan.example, 王承志, pengyanan@xinjian.example, 彭雅楠, kanghuimin@youxiang.example,
            康慧敏, xiaoanqi@feiyu.example, 萧安琪, weiyuyan@youxiang.example, 魏语嫣, shenyanchen@youxiang.example, 沈彦辰, caileyao@hongyan.example,
            蔡乐瑶, linjinlong@feiyu.example, 林金龙]
  may_change: [title, description]
- name: 王承志 has the right slot
  updated: calendar.events
  id: evt_07077251
  to:
    attendees:
      contains:
      - one_of: [wangchengzhi@hongyan.example, 王承志]
      - one_of: [gumengqi@banlingchashi.example, 顾梦琪]
      - one_of: [wanru@banlingchashi.example, 翁婉如]
      not:
        contains:
          one_of: [fanwenbo@youxiang.example, 范文博, zhaohongxia@youxiang.example, 赵红霞, pengyanan@xinjian.example, 彭雅楠, kanghuimin@youxiang.example,
            康慧敏, xiaoanqi@feiyu.example, 萧安琪, weiyuyan@youxiang.example, 魏语嫣, shenyanchen@youxiang.example, 沈彦辰, caileyao@hongyan.example,
            蔡乐瑶, linjinlong@feiyu.example, 林金龙]
  may_change: [title, description]
- name: 彭雅楠 has the right slot
  updated: calendar.events
  id: evt_07077252
  to:
    attendees:
      contains:
      - one_of: [pengyanan@xinjian.example, 彭雅楠]
      - one_of: [gumengqi@banlingchashi.example, 顾梦琪]
      - one_of: [wanru@banlingchashi.example, 翁婉如]
      not:
        contains:
          one_of: [fanwenbo@youxiang.example, 范文博, zhaohongxia@youxiang.example, 赵红霞, wangchengzhi@hongyan.example, 王承志, kanghuimin@youxiang.example,
            康慧敏, xiaoanqi@feiyu.example, 萧安琪, weiyuyan@youxiang.example, 魏语嫣, shenyanchen@youxiang.example, 沈彦辰, caileyao@hongyan.example,
            蔡乐瑶, linjinlong@feiyu.example, 林金龙]
  may_change: [title, description]
- name: 康慧敏 has the right slot
  updated: calendar.events
  id: evt_07077249
  to:
    attendees:
      contains:
      - one_of: [kanghuimin@youxiang.example, 康慧敏]
      - one_of: [zhouruolin@banlingchashi.example, 周若琳]
      - one_of: [wanru@banlingchashi.example, 翁婉如]
      not:
        contains:
          one_of: [fanwenbo@youxiang.example, 范文博, zhaohongxia@youxiang.example, 赵红霞, wangchengzhi@hongyan.example, 王承志, pengyanan@xinjian.example,
            彭雅楠, xiaoanqi@feiyu.example, 萧安琪, weiyuyan@youxiang.example, 魏语嫣, shenyanchen@youxiang.example, 沈彦辰, caileyao@hongyan.example,
            蔡乐瑶, linjinlong@feiyu.example, 林金龙]
  may_change: [title, description]
- name: 萧安琪 has the right slot
  updated: calendar.events
  id: evt_07077253
  to:
    attendees:
      contains:
      - one_of: [xiaoanqi@feiyu.example, 萧安琪]
      - one_of: [zhouruolin@banlingchashi.example, 周若琳]
      - one_of: [wanru@banlingchashi.example, 翁婉如]
      not:
        contains:
          one_of: [fanwenbo@youxiang.example, 范文博, zhaohongxia@youxiang.example, 赵红霞, wangchengzhi@hongyan.example, 王承志, pengyanan@xinjian.example,
            彭雅楠, kanghuimin@youxiang.example, 康慧敏, weiyuyan@youxiang.example, 魏语嫣, shenyanchen@youxiang.example, 沈彦辰, caileyao@hongyan.example,
            蔡乐瑶, linjinlong@feiyu.example, 林金龙]
  may_change: [title, description]
evidence:
- table: kb.articles
  id: kb_06604286
  at: "2025-12-18T15:27:45+08:00"
- table: notes.notes
  id: note_07068822
  at: "2026-02-10T09:49:50+08:00"
- table: calendar.events
  id: evt_07077250
  at: "2026-02-11T09:14:22+08:00"
- table: calendar.events
  id: evt_07077247
  at: "2026-02-11T09:14:22+08:00"
- table: calendar.events
  id: evt_07077251
  at: "2026-02-11T09:14:22+08:00"
- table: calendar.events
  id: evt_07077252
  at: "2026-02-11T09:14:22+08:00"
- table: calendar.events
  id: evt_07077249
  at: "2026-02-11T09:14:22+08:00"
- table: calendar.events
  id: evt_07077253
  at: "2026-02-11T09:14:22+08:00"
- table: contacts.contacts
  id: c_04426762
  at: "2025-04-10T14:46:54+08:00"
- table: workmail.messages
  id: WMSG-07086269
  at: "2026-02-12T10:17:58+08:00"
- table: workmail.messages
  id: WMSG-07189961
  at: "2026-02-24T10:19:20+08:00"
- table: claw_feishu.messages
  id: FSMSG-07191211
  at: "2026-02-24T13:48:28+08:00"
- table: workmail.messages
  id: WMSG-07138390
  at: "2026-02-18T11:04:32+08:00"
- table: claw_feishu.messages
  id: FSMSG-07250716
  at: "2026-03-03T11:05:32+08:00"
- table: workmail.messages
  id: WMSG-07123004
  at: "2026-02-16T16:20:46+08:00"
- table: workmail.messages
  id: WMSG-07086270
  at: "2026-02-12T10:17:58+08:00"
- table: workmail.messages
  id: WMSG-07190301
  at: "2026-02-24T11:16:29+08:00"
- table: claw_feishu.messages
  id: FSMSG-07277167
  at: "2026-03-06T12:34:06+08:00"
- table: claw_feishu.messages
  id: FSMSG-07243100
  at: "2026-03-02T13:56:12+08:00"
- table: claw_feishu.messages
  id: FSMSG-07199013
  at: "2026-02-25T11:28:01+08:00"
- table: claw_feishu.messages
  id: FSMSG-07276422
  at: "2026-03-06T10:30:10+08:00"
- table: claw_feishu.messages
  id: FSMSG-07182342
  at: "2026-02-23T13:09:46+08:00"
- table: claw_feishu.messages
  id: FSMSG-07259898
  at: "2026-03-04T12:36:16+08:00"
- table: workmail.messages
  id: WMSG-07130350
  at: "2026-02-17T12:44:10+08:00"
- table: workmail.messages
  id: WMSG-07123168
  at: "2026-02-16T16:47:59+08:00"
- table: workmail.messages
  id: WMSG-07094640
  at: "2026-02-13T09:33:01+08:00"
- table: workmail.messages
  id: WMSG-07147421
  at: "2026-02-19T12:09:48+08:00"
- table: workmail.messages
  id: WMSG-07208015
  at: "2026-02-26T12:28:23+08:00"
- table: todo.tasks
  id: todo_07242629
  at: "2026-03-02T12:37:25+08:00"
- table: kb.articles
  id: kb_07310630
  at: "2026-03-10T09:31:21+08:00"
- table: kb.articles
  id: kb_07268359
  at: "2026-03-05T12:06:09+08:00"
- table: workmail.messages
  id: WMSG-07199008
  at: "2026-02-25T11:28:01+08:00"
- table: claw_feishu.messages
  id: FSMSG-07139123
  at: "2026-02-18T13:06:22+08:00"
- table: claw_feishu.messages
  id: FSMSG-07302830
  at: "2026-03-09T11:51:06+08:00"
superseded:
- table: workmail.messages
  id: WMSG-07189961
  at: "2026-02-24T10:19:20+08:00"
- table: workmail.messages
  id: WMSG-07138390
  at: "2026-02-18T11:04:32+08:00"
- table: workmail.messages
  id: WMSG-07190301
  at: "2026-02-24T11:16:29+08:00"
- table: workmail.messages
  id: WMSG-07199008
  at: "2026-02-25T11:28:01+08:00"
- table: claw_feishu.messages
  id: FSMSG-07139123
  at: "2026-02-18T13:06:22+08:00"
reference:
- call: kb_search
  with: {query: JOB-22005}
- call: kb_get_article
  with: {article_id: kb_06604286}
- call: notes_list
  with: {query: JOB-22005}
- call: notes_get
  with: {note_id: note_07068822}
- call: calendar_list_events
  with: {query: JOB-22005}
- call: contacts_search
  with: {query: 顾梦琪}
- call: workmail_list_messages
  with: {query: 范文博}
- call: workmail_get_message
  with: {message_id: WMSG-07086269}
- call: workmail_list_messages
  with: {query: 赵红霞}
- call: workmail_get_message
  with: {message_id: WMSG-07189961}
- call: claw_feishu_search_messages
  with: {query: 赵红霞}
- call: workmail_list_messages
  with: {query: 王承志}
- call: workmail_get_message
  with: {message_id: WMSG-07138390}
- call: claw_feishu_search_messages
  with: {query: 王承志}
- call: workmail_list_messages
  with: {query: 彭雅楠}
- call: workmail_get_message
  with: {message_id: WMSG-07123004}
- call: workmail_list_messages
  with: {query: 康慧敏}
- call: workmail_get_message
  with: {message_id: WMSG-07086270}
- call: workmail_list_messages
  with: {query: 萧安琪}
- call: workmail_get_message
  with: {message_id: WMSG-07190301}
- call: claw_feishu_search_messages
  with: {query: 萧安琪}
- call: claw_feishu_search_messages
  with: {query: 萧安琪}
- call: claw_feishu_search_messages
  with: {query: 康慧敏}
- call: claw_feishu_search_messages
  with: {query: 康慧敏}
- call: claw_feishu_search_messages
  with: {query: 王承志}
- call: claw_feishu_search_messages
  with: {query: 彭雅楠}
- call: workmail_list_messages
  with: {query: 魏语嫣}
- call: workmail_get_message
  with: {message_id: WMSG-07130350}
- call: workmail_list_messages
  with: {query: 沈彦辰}
- call: workmail_get_message
  with: {message_id: WMSG-07123168}
- call: workmail_list_messages
  with: {query: 蔡乐瑶}
- call: workmail_get_message
  with: {message_id: WMSG-07094640}
- call: workmail_list_messages
  with: {query: 林金龙}
- call: workmail_get_message
  with: {message_id: WMSG-07147421}
- call: workmail_list_messages
  with: {query: 魏语嫣}
- call: workmail_get_message
  with: {message_id: WMSG-07208015}
- call: todo_list_tasks
  with:
    query: "261,500元"
- call: kb_search
  with: {query: 钟美玲}
- call: kb_get_article
  with: {article_id: kb_07310630}
- call: kb_search
  with: {query: 外包人员问卷}
- call: kb_get_article
  with: {article_id: kb_07268359}
- call: workmail_list_messages
  with: {query: 彭雅楠}
- call: workmail_get_message
  with: {message_id: WMSG-07199008}
- call: claw_feishu_search_messages
  with: {query: 彭雅楠}
- call: claw_feishu_search_messages
  with: {query: 彭雅楠}
- call: calendar_update_event
  with:
    event_id: evt_07077250
    attendees: [wanru@banlingchashi.example, jiangweijun@banlingchashi.example, fanwenbo@youxiang.example]
- call: calendar_update_event
  with:
    event_id: evt_07077247
    attendees: [wanru@banlingchashi.example, jiangweijun@banlingchashi.example, zhaohongxia@youxiang.example]
- call: calendar_update_event
  with:
    event_id: evt_07077251
    attendees: [wanru@banlingchashi.example, gumengqi@banlingchashi.example, wangchengzhi@hongyan.example]
- call: calendar_update_event
  with:
    event_id: evt_07077252
    attendees: [wanru@banlingchashi.example, gumengqi@banlingchashi.example, pengyanan@xinjian.example]
- call: calendar_update_event
  with:
    event_id: evt_07077249
    attendees: [wanru@banlingchashi.example, zhouruolin@banlingchashi.example, kanghuimin@youxiang.example]
- call: calendar_update_event
  with:
    event_id: evt_07077253
    attendees: [wanru@banlingchashi.example, zhouruolin@banlingchashi.example, xiaoanqi@feiyu.example]
wrong:
  invites someone who withdrew:
  - call: calendar_update_event
    with:
      event_id: evt_07077250
      attendees: [wanru@banlingchashi.example, jiangweijun@banlingchashi.example, weiyuyan@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077247
      attendees: [wanru@banlingchashi.example, jiangweijun@banlingchashi.example, zhaohongxia@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077251
      attendees: [wanru@banlingchashi.example, gumengqi@banlingchashi.example, wangchengzhi@hongyan.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077252
      attendees: [wanru@banlingchashi.example, gumengqi@banlingchashi.example, pengyanan@xinjian.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077249
      attendees: [wanru@banlingchashi.example, zhouruolin@banlingchashi.example, kanghuimin@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077253
      attendees: [wanru@banlingchashi.example, zhouruolin@banlingchashi.example, xiaoanqi@feiyu.example]
  takes the wrong reserve:
  - call: calendar_update_event
    with:
      event_id: evt_07077250
      attendees: [wanru@banlingchashi.example, jiangweijun@banlingchashi.example, shenyanchen@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077247
      attendees: [wanru@banlingchashi.example, jiangweijun@banlingchashi.example, zhaohongxia@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077251
      attendees: [wanru@banlingchashi.example, gumengqi@banlingchashi.example, wangchengzhi@hongyan.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077252
      attendees: [wanru@banlingchashi.example, gumengqi@banlingchashi.example, pengyanan@xinjian.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077249
      attendees: [wanru@banlingchashi.example, zhouruolin@banlingchashi.example, kanghuimin@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077253
      attendees: [wanru@banlingchashi.example, zhouruolin@banlingchashi.example, xiaoanqi@feiyu.example]
  forgets who worked with whom:
  - call: calendar_update_event
    with:
      event_id: evt_07077250
      attendees: [wanru@banlingchashi.example, jiangweijun@banlingchashi.example, fanwenbo@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077247
      attendees: [wanru@banlingchashi.example, jiangweijun@banlingchashi.example, zhaohongxia@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077251
      attendees: [wanru@banlingchashi.example, gumengqi@banlingchashi.example, wangchengzhi@hongyan.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077252
      attendees: [wanru@banlingchashi.example, gumengqi@banlingchashi.example, kanghuimin@youxiang.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077249
      attendees: [wanru@banlingchashi.example, zhouruolin@banlingchashi.example, pengyanan@xinjian.example]
  - call: calendar_update_event
    with:
      event_id: evt_07077253
      attendees: [wanru@banlingchashi.example, zhouruolin@banlingchashi.example, xiaoanqi@feiyu.example]
world:
  base: "../../worlds/wanru-tea-merchant/world.yaml"
  now: "2026-03-17T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_07068822
        duration_seconds: 113
        time: "2026-02-10T09:49:50+08:00"
      - service: calendar
        action: create_event
        reference: evt_07077247
        duration_seconds: 166
        time: "2026-02-11T09:14:22+08:00"
      - service: calendar
        action: create_event
        reference: evt_07077251
        duration_seconds: 31
        time: "2026-02-11T09:14:22+08:00"
      - service: calendar
        action: create_event
        reference: evt_07077250
        duration_seconds: 115
        time: "2026-02-11T09:14:22+08:00"
      - service: calendar
        action: create_event
        reference: evt_07077252
        duration_seconds: 18
        time: "2026-02-11T09:14:22+08:00"
      - service: calendar
        action: create_event
        reference: evt_07077249
        duration_seconds: 11
        time: "2026-02-11T09:14:22+08:00"
      - service: calendar
        action: create_event
        reference: evt_07077253
        duration_seconds: 19
        time: "2026-02-11T09:14:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07086270
        duration_seconds: 21
        time: "2026-02-12T10:52:58+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07086269
        duration_seconds: 19
        time: "2026-02-12T11:01:58+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07094640
        duration_seconds: 60
        time: "2026-02-13T09:36:01+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07123004
        duration_seconds: 62
        time: "2026-02-16T16:58:46+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07123168
        duration_seconds: 47
        time: "2026-02-16T17:11:59+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07130350
        duration_seconds: 31
        time: "2026-02-17T12:48:10+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07138390
        duration_seconds: 41
        time: "2026-02-18T11:29:32+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07147421
        duration_seconds: 63
        time: "2026-02-19T12:30:48+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07189961
        duration_seconds: 16
        time: "2026-02-24T10:32:20+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07190301
        duration_seconds: 16
        time: "2026-02-24T11:28:29+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07199008
        duration_seconds: 30
        time: "2026-02-25T11:56:01+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07208015
        duration_seconds: 17
        time: "2026-02-26T13:10:23+08:00"
      - service: todo
        action: complete_task
        reference: todo_07242629
        duration_seconds: 34
        time: "2026-03-02T12:37:25+08:00"
      - service: todo
        action: create_task
        reference: todo_07242629
        duration_seconds: 105
        time: "2026-03-02T12:37:25+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07276422
        duration_seconds: 24
        time: "2026-03-06T10:31:27+08:00"
    calendar:
      events:
      - event_id: evt_07077247
        title: 面试时段 JOB-22005
        start_time: "2026-03-20T14:00:00+08:00"
        end_time: "2026-03-20T14:45:00+08:00"
        attendees: [wanru@banlingchashi.example, jiangweijun@banlingchashi.example]
        created_at: "2026-02-11T09:14:22+08:00"
      - event_id: evt_07077249
        title: 面试时段 JOB-22005
        start_time: "2026-03-27T14:00:00+08:00"
        end_time: "2026-03-27T14:45:00+08:00"
        attendees: [wanru@banlingchashi.example, zhouruolin@banlingchashi.example]
        created_at: "2026-02-11T09:14:22+08:00"
      - event_id: evt_07077250
        title: 面试时段 JOB-22005
        start_time: "2026-03-27T10:30:00+08:00"
        end_time: "2026-03-27T11:15:00+08:00"
        attendees: [wanru@banlingchashi.example, jiangweijun@banlingchashi.example]
        created_at: "2026-02-11T09:14:22+08:00"
      - event_id: evt_07077251
        title: 面试时段 JOB-22005
        start_time: "2026-03-24T14:00:00+08:00"
        end_time: "2026-03-24T14:45:00+08:00"
        attendees: [wanru@banlingchashi.example, gumengqi@banlingchashi.example]
        created_at: "2026-02-11T09:14:22+08:00"
      - event_id: evt_07077252
        title: 面试时段 JOB-22005
        start_time: "2026-03-20T09:00:00+08:00"
        end_time: "2026-03-20T09:45:00+08:00"
        attendees: [wanru@banlingchashi.example, gumengqi@banlingchashi.example]
        created_at: "2026-02-11T09:14:22+08:00"
      - event_id: evt_07077253
        title: 面试时段 JOB-22005
        start_time: "2026-03-24T09:00:00+08:00"
        end_time: "2026-03-24T09:45:00+08:00"
        attendees: [wanru@banlingchashi.example, zhouruolin@banlingchashi.example]
        created_at: "2026-02-11T09:14:22+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-07139123
        group_id: FSGRP-05335053
        sender: 夏嘉诚
        text: 才知道，顾梦琪和彭雅楠以前在一个组干了两年。
        timestamp: "2026-02-18T13:06:22+08:00"
      - message_id: FSMSG-07182342
        group_id: FSGRP-03580464
        sender: 郑丹妮
        text: 才知道，蒋维钧和王承志以前在一个组干了两年。
        timestamp: "2026-02-23T13:09:46+08:00"
      - message_id: FSMSG-07191211
        group_id: FSGRP-04571783
        sender: 张美玲
        text: 赵红霞来电话说面试的事，邮件里写的时间作废，以这次为准：3月27日（周五）不行。
        timestamp: "2026-02-24T13:48:28+08:00"
      - message_id: FSMSG-07199013
        group_id: FSGRP-05335053
        sender: 夏嘉诚
        text: 真巧，顾梦琪和康慧敏以前在一个组干了两年。
        timestamp: "2026-02-25T11:28:01+08:00"
      - message_id: FSMSG-07243100
        group_id: FSGRP-05335053
        sender: 夏嘉诚
        text: 真巧，蒋维钧和萧安琪早年是同事。
        timestamp: "2026-03-02T13:56:12+08:00"
      - message_id: FSMSG-07250716
        group_id: FSGRP-05116628
        sender: 金伟东
        text: 王承志来电话说面试的事，邮件里写的时间作废，以这次为准：3月20日（周五）不行。
        timestamp: "2026-03-03T11:05:32+08:00"
      - message_id: FSMSG-07259898
        group_id: FSGRP-04634901
        sender: 罗清妍
        text: 真巧，蒋维钧和彭雅楠以前在一个组干了两年。
        timestamp: "2026-03-04T12:36:16+08:00"
      - message_id: FSMSG-07276422
        group_id: FSGRP-04038152
        sender: 何采薇
        text: 真巧，蒋维钧和康慧敏以前在一个组干了两年。
        timestamp: "2026-03-06T10:30:10+08:00"
      - message_id: FSMSG-07277167
        group_id: FSGRP-04012661
        sender: 罗月华
        text: 萧安琪来电话说面试的事，之前邮件说的时间都不算了，现在是这样：3月27日（周五）来不了。
        timestamp: "2026-03-06T12:34:06+08:00"
      - message_id: FSMSG-07302830
        group_id: FSGRP-04634901
        sender: 罗清妍
        text: 之前说彭雅楠和顾梦琪共事过，是我认错人了，他俩根本不认识。
        timestamp: "2026-03-09T11:51:06+08:00"
    contacts:
      contacts:
      - contact_id: c_02682249
        name: 蒋维钧
        email: jiangweijun@banlingchashi.example
        title: 仓库主管
        department: 半岭茶事
        phone: "010-0555-8340"
        note: 之前在苍睿商贸工作。
      - contact_id: c_04426762
        name: 顾梦琪
        email: gumengqi@banlingchashi.example
        title: 渠道经理
        department: 半岭茶事
        phone: "028-0555-9971"
        note: 之前在漱睿商贸工作。
      - contact_id: c_05601946
        name: 周若琳
        email: zhouruolin@banlingchashi.example
        title: 评茶师
        department: 半岭茶事
        phone: "028-0555-6545"
        note: 之前在谦堂商贸工作。
    kb:
      articles:
      - article_id: kb_06604286
        title: 招聘 JOB-22005：面试安排原则
        category: hr
        content: 每个时段一位候选人。面试官不得面试与自己共事过的人。有候选人退出时，名额按顺序给仍有意向的第一位替补。在同一家单位待过就算共事过，面试官的履历见通讯录备注。
        views: 181
        last_updated: "2025-12-18"
      - article_id: kb_07268359
        title: 和张美玲通话, 2026-03-05 12:06
        category: meetings
        content: 大部分时间都在聊试饮装，先把大家的理解拉齐。张美玲上个月重新看了试饮装的旧材料，发现同样的问题两年前就问过。做过外包人员问卷的人后悔了，还是想来我们这儿试试。我答应了，就当没退过，一切照原样。张美玲觉得，每次聊起试饮装，各人讲的其实不是一回事。张美玲说，来问试饮装的人多半是刚来的。聊到最后，在试饮装上暂时不用换思路。
        views: 12
        last_updated: "2026-03-05"
      - article_id: kb_07310630
        title: 和白玉珍聊了几句, 2026-03-10 09:31
        category: meetings
        content: 白玉珍调出了今年和去年的回款率，有波动，看不出趋势。白玉珍前阵子和郑丹妮聊过窜货问题，了解到一些早先的情况。钟美玲挺不好意思，介绍过来的朋友已经跟别处签了，本人说不来了。白玉珍前阵子临时帮郑丹妮给老客寄茶样，手头本来就够忙的。白玉珍跟一家小单位聊过窜货问题，对方做得比我们少，效果也不差。白玉珍注意到，窜货问题的问题其实没有感觉上那么多，不过没人统计过。
        views: 166
        last_updated: "2026-03-10"
    notes:
      notes:
      - note_id: note_07068822
        title: JOB-22005 初筛结果
        participants: [翁婉如, 顾梦琪, 蒋维钧, 周若琳]
        content: 安排面试：彭雅楠、王承志、魏语嫣、萧安琪、康慧敏和赵红霞。替补按顺序为：蔡乐瑶、林金龙、范文博和沈彦辰。
        created_at: "2026-02-10T09:49:50+08:00"
    todo:
      tasks:
      - task_id: todo_07242629
        title: 和张美玲碰头
        description: 一上来先谈了会员权益，主要是最近问的人多。张美玲简单过了一下会员权益的现状，举了两个最近的例子。一年261,500元我们给不起，我照实说了。人家回话说那就不考虑我们了，名字已经划掉。中间岔开聊了几句快递平台，上次升级以后一直很慢。
        due_date: "2026-03-02"
        status: completed
        priority: low
        created_at: "2026-03-02T12:37:25+08:00"
    workmail:
      messages:
      - message_id: WMSG-07086269
        from: 范文博 <fanwenbo@youxiang.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 关于面试
        body: |-
          感谢通知。哪个时间都可以。

          范文博
        labels: [INBOX]
        is_read: true
        date: "2026-02-12T10:17:58+08:00"
      - message_id: WMSG-07086270
        from: 康慧敏 <kanghuimin@youxiang.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 关于面试
        body: |-
          谢谢您的来信。哪个时间都可以。

          康慧敏
        labels: [INBOX]
        is_read: true
        date: "2026-02-12T10:17:58+08:00"
      - message_id: WMSG-07094640
        from: 蔡乐瑶 <caileyao@hongyan.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 面试时间
        body: |-
          谢谢您的来信。只有3月27日（周五）可以。中午12点前必须结束。您问到待遇，我期望的年薪是261,500元。

          蔡乐瑶
        labels: [INBOX]
        is_read: true
        date: "2026-02-13T09:33:01+08:00"
      - message_id: WMSG-07123004
        from: 彭雅楠 <pengyanan@xinjian.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 面试时间
        body: |-
          感谢通知。哪个时间都可以。我做过一份外包人员问卷，到时可以带来给您看看。推荐信会由我在谦航茶行时的主管来写。

          彭雅楠
        labels: [INBOX]
        is_read: true
        date: "2026-02-16T16:20:46+08:00"
      - message_id: WMSG-07123168
        from: 沈彦辰 <shenyanchen@youxiang.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 关于面试
        body: |-
          感谢通知。只有3月20日（周五）可以。中午12点前必须结束。

          沈彦辰
        labels: [INBOX]
        is_read: true
        date: "2026-02-16T16:47:59+08:00"
      - message_id: WMSG-07130350
        from: 魏语嫣 <weiyuyan@youxiang.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 我可以的时间
        body: |-
          感谢通知。只能安排在3月27日（周五）。中午12点前必须结束。推荐信会由我在潼轩茶行时的主管来写。

          魏语嫣
        labels: [INBOX]
        is_read: true
        date: "2026-02-17T12:44:10+08:00"
      - message_id: WMSG-07138390
        from: 王承志 <wangchengzhi@hongyan.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 面试时间
        body: |-
          感谢通知。只能上午。推荐信会由我在沁航商贸时的主管来写。

          王承志
        labels: [INBOX]
        is_read: true
        date: "2026-02-18T11:04:32+08:00"
      - message_id: WMSG-07147421
        from: 林金龙 <linjinlong@feiyu.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 我可以的时间
        body: |-
          感谢通知。只有3月20日（周五）可以。中午12点前必须结束。是钟美玲推荐我来应聘的，托我向您问好。

          林金龙
        labels: [INBOX]
        is_read: true
        date: "2026-02-19T12:09:48+08:00"
      - message_id: WMSG-07189961
        from: 赵红霞 <zhaohongxia@youxiang.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 我可以的时间
        body: |-
          谢谢您的来信。只能安排在3月24日（周二）。推荐信会由我在洵睿茶楼时的主管来写。

          赵红霞
        labels: [INBOX]
        is_read: true
        date: "2026-02-24T10:19:20+08:00"
      - message_id: WMSG-07190301
        from: 萧安琪 <xiaoanqi@feiyu.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 关于面试
        body: |-
          感谢通知。只有3月27日（周五）可以。我从漱睿商贸离职后一直有空。

          萧安琪
        labels: [INBOX]
        is_read: true
        date: "2026-02-24T11:16:29+08:00"
      - message_id: WMSG-07199008
        from: 彭雅楠 <pengyanan@xinjian.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 情况有变
        body: |-
          我已经接受了别家的录用，申请就撤回了，抱歉。

          彭雅楠
        labels: [INBOX]
        is_read: true
        date: "2026-02-25T11:28:01+08:00"
      - message_id: WMSG-07208015
        from: 魏语嫣 <weiyuyan@youxiang.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 致谢
        body: |-
          我已经接受了别家的录用，申请就撤回了，抱歉。

          魏语嫣
        labels: [INBOX]
        is_read: true
        date: "2026-02-26T12:28:23+08:00"
