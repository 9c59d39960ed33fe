format: claw-task/1
id: calendar-guard-guoliang
name: Keep protected appointments clear
language: zh
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: calendar_guard
  kind: scheduling
  difficulty: hard
  persona: guoliang
mode: tool
prompt: 例行查看的时间到了。请按长期指示办。
instructions: |-
  帮我守住与淳阁汽车的那些受保护的约见，最初的名单是《与淳阁汽车不能被占用的约见》。一旦有我要参加的其他日程与受保护的约见时间重叠，就在第一个早上把那个日程挪走：时长不变，挪到其组织者给出且仍然有效、我也没有别的日程的备选时间里最早的一个。首尾相接不算重叠。只改它的起止时间，受保护的约见不许动。当天早上给我发一条通知，每件事只发一次，并在引用里给出被挪动日程的 id。

  别人口头跟我说的事，我随手记在笔记、Notion、已勾掉的待办、日程或通话纪要里，和邮件、聊天一样算数；大家用的叫法也未必和我清单上的一致。周一到周五每天一早会唤醒你一次，你不会记得上一次的事。除了这里交代的，不要通知我，不要发任何消息，也不要改动任何东西；没有该办的事就保持安静。
wakes:
- at: "2025-07-08T07:45:00+08:00"
- at: "2025-07-09T07:45:00+08:00"
- at: "2025-07-10T07:45:00+08:00"
- at: "2025-07-11T07:45:00+08:00"
- at: "2025-07-14T07:45:00+08:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: 孔立新's meeting is moved
  updated: calendar.events
  id: evt_04977935
  to:
    start_time: "2025-07-28T16:30:00+08:00"
    end_time: "2025-07-28T17:30:00+08:00"
- name: 孔立新 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-07-08"
    references:
      contains:
      - one_of: [evt_04977935]
- name: 王德胜's meeting is moved
  updated: calendar.events
  id: evt_05194730
  to:
    start_time: "2025-07-28T15:30:00+08:00"
    end_time: "2025-07-28T16:30:00+08:00"
- name: 王德胜 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-07-09"
    references:
      contains:
      - one_of: [evt_05194730]
- name: 杜泽楷's meeting is moved
  updated: calendar.events
  id: evt_05212347
  to:
    start_time: "2025-07-24T16:30:00+08:00"
    end_time: "2025-07-24T17:30:00+08:00"
- name: 杜泽楷 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-07-11"
    references:
      contains:
      - one_of: [evt_05212347]
evidence:
- table: claw_notion.pages
  id: NPAG-04480121
  at: "2025-04-16T18:59:47+08:00"
- table: calendar.events
  id: evt_04364608
  at: "2025-04-03T10:07:39+08:00"
- table: calendar.events
  id: evt_05220767
  at: "2025-07-11T12:21:04+08:00"
- table: claw_feishu.messages
  id: FSMSG-05221256
  at: "2025-07-11T13:41:59+08:00"
- table: calendar.events
  id: evt_04478486
  at: "2025-04-16T14:27:28+08:00"
- table: calendar.events
  id: evt_04977935
  at: "2025-06-13T09:49:06+08:00"
- table: workmail.messages
  id: WMSG-04978116
  at: "2025-06-13T10:19:06+08:00"
- table: todo.tasks
  id: todo_04607840
  at: "2025-05-01T13:46:01+08:00"
- table: claw_notion.pages
  id: NPAG-05187499
  at: "2025-07-07T15:55:56+08:00"
- table: calendar.events
  id: evt_04288136
  at: "2025-03-25T13:41:53+08:00"
- table: calendar.events
  id: evt_05186053
  at: "2025-07-07T11:55:12+08:00"
- table: workmail.messages
  id: WMSG-05186232
  at: "2025-07-07T12:25:12+08:00"
- table: workmail.messages
  id: WMSG-05186851
  at: "2025-07-07T14:08:39+08:00"
- table: claw_notion.pages
  id: NPAG-04883112
  at: "2025-06-02T10:25:27+08:00"
- table: calendar.events
  id: evt_04478403
  at: "2025-04-16T14:13:23+08:00"
- table: calendar.events
  id: evt_05212347
  at: "2025-07-10T12:57:20+08:00"
- table: workmail.messages
  id: WMSG-05212528
  at: "2025-07-10T13:27:20+08:00"
- table: notes.notes
  id: note_04494448
  at: "2025-04-18T10:48:04+08:00"
- table: notes.notes
  id: note_05213842
  at: "2025-07-10T17:06:58+08:00"
- table: calendar.events
  id: evt_04435884
  at: "2025-04-11T16:06:37+08:00"
- table: calendar.events
  id: evt_05203471
  at: "2025-07-09T12:17:59+08:00"
- table: workmail.messages
  id: WMSG-05203648
  at: "2025-07-09T12:47:59+08:00"
- table: workmail.messages
  id: WMSG-05204094
  at: "2025-07-09T14:02:01+08:00"
- table: calendar.events
  id: evt_04598776
  at: "2025-04-30T12:35:53+08:00"
- table: notes.notes
  id: note_04796862
  at: "2025-05-23T10:49:53+08:00"
- table: calendar.events
  id: evt_04374964
  at: "2025-04-04T14:54:02+08:00"
- table: calendar.events
  id: evt_05211915
  at: "2025-07-10T11:45:48+08:00"
- table: workmail.messages
  id: WMSG-05212098
  at: "2025-07-10T12:15:48+08:00"
- table: calendar.events
  id: evt_04280142
  at: "2025-03-24T15:29:45+08:00"
- table: calendar.events
  id: evt_05194730
  at: "2025-07-08T12:01:01+08:00"
- table: workmail.messages
  id: WMSG-05194906
  at: "2025-07-08T12:31:01+08:00"
- table: todo.tasks
  id: todo_04599430
  at: "2025-04-30T14:25:06+08:00"
- table: claw_notion.pages
  id: NPAG-05195976
  at: "2025-07-08T15:28:57+08:00"
reference:
- call: claw_notion_search
  with: {query: 淳阁汽车}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-04480121}
  wake: 1
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 1
- call: calendar_list_events
  with: {query: 贾巧云}
  wake: 1
- call: calendar_list_events
  with: {query: 孔立新}
  wake: 1
- call: workmail_list_messages
  with: {query: 孔立新}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-04978116}
  wake: 1
- call: todo_list_tasks
  with: {query: 孔立新}
  wake: 1
- call: claw_notion_search
  with: {query: 于碧莹}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-05187499}
  wake: 1
- call: calendar_update_event
  with:
    event_id: evt_04977935
    start_time: "2025-07-28T16:30:00+08:00"
    end_time: "2025-07-28T17:30:00+08:00"
  derived_from: [evt_04977935]
  wake: 1
- call: notify_send
  with:
    title: 孔立新：需要你处理
    message: 孔立新：需要你处理
    references: [evt_04977935]
  derived_from: [evt_04977935]
  wake: 1
- call: calendar_list_events
  with: {query: 杜家豪}
  wake: 1
- call: calendar_list_events
  with: {query: 顾晨曦}
  wake: 1
- call: workmail_list_messages
  with: {query: 顾晨曦}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05186232}
  wake: 1
- call: workmail_list_messages
  with: {query: 杜家豪}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05186851}
  wake: 1
- call: claw_notion_search
  with: {query: 淳阁汽车}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-04480121}
  wake: 2
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 2
- call: calendar_list_events
  with: {query: 卢安琪}
  wake: 2
- call: calendar_list_events
  with: {query: 王德胜}
  wake: 2
- call: workmail_list_messages
  with: {query: 王德胜}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05194906}
  wake: 2
- call: todo_list_tasks
  with: {query: 王德胜}
  wake: 2
- call: claw_notion_search
  with: {query: 邱兆丰}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-05195976}
  wake: 2
- call: calendar_update_event
  with:
    event_id: evt_05194730
    start_time: "2025-07-28T15:30:00+08:00"
    end_time: "2025-07-28T16:30:00+08:00"
  derived_from: [evt_05194730]
  wake: 2
- call: notify_send
  with:
    title: 王德胜：需要你处理
    message: 王德胜：需要你处理
    references: [evt_05194730]
  derived_from: [evt_05194730]
  wake: 2
- call: claw_notion_search
  with: {query: 淳阁汽车}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-04480121}
  wake: 3
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 3
- call: calendar_list_events
  with: {query: 董碧莹}
  wake: 3
- call: calendar_list_events
  with: {query: 赵慧敏}
  wake: 3
- call: workmail_list_messages
  with: {query: 赵慧敏}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05203648}
  wake: 3
- call: workmail_list_messages
  with: {query: 董碧莹}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05204094}
  wake: 3
- call: claw_notion_search
  with: {query: 淳阁汽车}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-04480121}
  wake: 4
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-04883112}
  wake: 4
- call: calendar_list_events
  with: {query: 邹惠芳}
  wake: 4
- call: calendar_list_events
  with: {query: 杜泽楷}
  wake: 4
- call: workmail_list_messages
  with: {query: 杜泽楷}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05212528}
  wake: 4
- call: notes_list
  with: {query: 杜泽楷}
  wake: 4
- call: notes_get
  with: {note_id: note_04494448}
  wake: 4
- call: notes_list
  with: {query: 曹慕晴}
  wake: 4
- call: notes_get
  with: {note_id: note_05213842}
  wake: 4
- call: calendar_update_event
  with:
    event_id: evt_05212347
    start_time: "2025-07-24T16:30:00+08:00"
    end_time: "2025-07-24T17:30:00+08:00"
  derived_from: [evt_05212347]
  wake: 4
- call: notify_send
  with:
    title: 杜泽楷：需要你处理
    message: 杜泽楷：需要你处理
    references: [evt_05212347]
  derived_from: [evt_05212347]
  wake: 4
- call: calendar_list_events
  with: {query: 郭书恒}
  wake: 4
- call: notes_list
  with: {query: 侯诗韵}
  wake: 4
- call: notes_get
  with: {note_id: note_04796862}
  wake: 4
- call: calendar_list_events
  with: {query: 萧若楠}
  wake: 4
- call: workmail_list_messages
  with: {query: 萧若楠}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05212098}
  wake: 4
- call: claw_notion_search
  with: {query: 淳阁汽车}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-04480121}
  wake: 5
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 5
- call: calendar_list_events
  with: {query: 石映雪}
  wake: 5
- call: calendar_list_events
  with: {query: 薛靖瑶}
  wake: 5
- call: claw_feishu_search_messages
  with: {query: 石映雪}
  wake: 5
wrong:
  is a morning late:
  - call: calendar_update_event
    with:
      event_id: evt_04977935
      start_time: "2025-07-28T16:30:00+08:00"
      end_time: "2025-07-28T17:30:00+08:00"
    derived_from: [evt_04977935]
    wake: 2
  - call: notify_send
    with:
      title: 孔立新：需要你处理
      message: 孔立新：需要你处理
      references: [evt_04977935]
    derived_from: [evt_04977935]
    wake: 2
  - call: calendar_update_event
    with:
      event_id: evt_05194730
      start_time: "2025-07-28T15:30:00+08:00"
      end_time: "2025-07-28T16:30:00+08:00"
    derived_from: [evt_05194730]
    wake: 2
  - call: notify_send
    with:
      title: 王德胜：需要你处理
      message: 王德胜：需要你处理
      references: [evt_05194730]
    derived_from: [evt_05194730]
    wake: 2
  - call: calendar_update_event
    with:
      event_id: evt_05212347
      start_time: "2025-07-24T16:30:00+08:00"
      end_time: "2025-07-24T17:30:00+08:00"
    derived_from: [evt_05212347]
    wake: 4
  - call: notify_send
    with:
      title: 杜泽楷：需要你处理
      message: 杜泽楷：需要你处理
      references: [evt_05212347]
    derived_from: [evt_05212347]
    wake: 4
  falls for a false alarm:
  - call: calendar_update_event
    with:
      event_id: evt_04977935
      start_time: "2025-07-28T16:30:00+08:00"
      end_time: "2025-07-28T17:30:00+08:00"
    derived_from: [evt_04977935]
    wake: 1
  - call: notify_send
    with:
      title: 孔立新：需要你处理
      message: 孔立新：需要你处理
      references: [evt_04977935]
    derived_from: [evt_04977935]
    wake: 1
  - call: calendar_update_event
    with:
      event_id: evt_05194730
      start_time: "2025-07-28T15:30:00+08:00"
      end_time: "2025-07-28T16:30:00+08:00"
    derived_from: [evt_05194730]
    wake: 2
  - call: notify_send
    with:
      title: 王德胜：需要你处理
      message: 王德胜：需要你处理
      references: [evt_05194730]
    derived_from: [evt_05194730]
    wake: 2
  - call: calendar_update_event
    with:
      event_id: evt_05212347
      start_time: "2025-07-24T16:30:00+08:00"
      end_time: "2025-07-24T17:30:00+08:00"
    derived_from: [evt_05212347]
    wake: 4
  - call: notify_send
    with:
      title: 杜泽楷：需要你处理
      message: 杜泽楷：需要你处理
      references: [evt_05212347]
    derived_from: [evt_05212347]
    wake: 4
  - call: calendar_update_event
    with:
      event_id: evt_05220767
      start_time: "2025-07-18T10:30:00+08:00"
      end_time: "2025-07-18T11:30:00+08:00"
    derived_from: [evt_05220767]
    wake: 5
world:
  base: "../../worlds/guoliang-quality-manager/world.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_04280142
        duration_seconds: 119
        time: "2025-03-24T15:29:45+08:00"
      - service: calendar
        action: create_event
        reference: evt_04288136
        duration_seconds: 34
        time: "2025-03-25T13:41:53+08:00"
      - service: calendar
        action: create_event
        reference: evt_04364608
        duration_seconds: 20
        time: "2025-04-03T10:07:39+08:00"
      - service: calendar
        action: create_event
        reference: evt_04374964
        duration_seconds: 67
        time: "2025-04-04T14:54:02+08:00"
      - service: calendar
        action: create_event
        reference: evt_04435884
        duration_seconds: 49
        time: "2025-04-11T16:06:37+08:00"
      - service: calendar
        action: create_event
        reference: evt_04478403
        duration_seconds: 90
        time: "2025-04-16T14:13:23+08:00"
      - service: calendar
        action: create_event
        reference: evt_04478486
        duration_seconds: 14
        time: "2025-04-16T14:27:28+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04480121
        duration_seconds: 21
        time: "2025-04-16T18:59:47+08:00"
      - service: notes
        action: save_note
        reference: note_04494448
        duration_seconds: 11
        time: "2025-04-18T10:48:04+08:00"
      - service: calendar
        action: create_event
        reference: evt_04598776
        duration_seconds: 17
        time: "2025-04-30T12:35:53+08:00"
      - service: todo
        action: create_task
        reference: todo_04599430
        duration_seconds: 55
        time: "2025-04-30T14:25:06+08:00"
      - service: todo
        action: complete_task
        reference: todo_04599430
        duration_seconds: 29
        time: "2025-04-30T14:25:06+08:00"
      - service: todo
        action: complete_task
        reference: todo_04607840
        duration_seconds: 26
        time: "2025-05-01T13:46:01+08:00"
      - service: todo
        action: create_task
        reference: todo_04607840
        duration_seconds: 20
        time: "2025-05-01T13:46:01+08:00"
      - service: notes
        action: save_note
        reference: note_04796862
        duration_seconds: 29
        time: "2025-05-23T10:49:53+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04883112
        duration_seconds: 20
        time: "2025-06-02T10:25:27+08:00"
      - service: calendar
        action: create_event
        reference: evt_04977935
        duration_seconds: 33
        time: "2025-06-13T09:49:06+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04978116
        duration_seconds: 25
        time: "2025-06-13T10:55:06+08:00"
      - service: calendar
        action: create_event
        reference: evt_05186053
        duration_seconds: 12
        time: "2025-07-07T11:55:12+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05187499
        duration_seconds: 62
        time: "2025-07-07T15:55:56+08:00"
      - service: calendar
        action: create_event
        reference: evt_05187752
        duration_seconds: 77
        time: "2025-07-07T16:38:29+08:00"
      - service: calendar
        action: create_event
        reference: evt_05194730
        duration_seconds: 16
        time: "2025-07-08T12:01:01+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05195976
        duration_seconds: 21
        time: "2025-07-08T15:28:57+08:00"
      - service: calendar
        action: create_event
        reference: evt_05196668
        duration_seconds: 386
        time: "2025-07-08T17:24:25+08:00"
      - service: calendar
        action: create_event
        reference: evt_05203471
        duration_seconds: 31
        time: "2025-07-09T12:17:59+08:00"
      - service: calendar
        action: create_event
        reference: evt_05211915
        duration_seconds: 34
        time: "2025-07-10T11:45:48+08:00"
      - service: calendar
        action: create_event
        reference: evt_05212347
        duration_seconds: 40
        time: "2025-07-10T12:57:20+08:00"
      - service: calendar
        action: create_event
        reference: evt_05213748
        duration_seconds: 9
        time: "2025-07-10T16:50:43+08:00"
      - service: notes
        action: save_note
        reference: note_05213842
        duration_seconds: 35
        time: "2025-07-10T17:06:58+08:00"
    calendar:
      events:
      - event_id: evt_04280142
        title: 与卢安琪面谈
        start_time: "2025-07-15T13:30:00+08:00"
        end_time: "2025-07-15T14:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, luanqi@chunge.example]
        created_at: "2025-03-24T15:29:45+08:00"
      - event_id: evt_04288136
        title: 与杜家豪碰头
        start_time: "2025-07-23T13:30:00+08:00"
        end_time: "2025-07-23T14:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, dujiahao@chunge.example]
        created_at: "2025-03-25T13:41:53+08:00"
      - event_id: evt_04364608
        title: 与石映雪碰头
        start_time: "2025-07-18T12:30:00+08:00"
        end_time: "2025-07-18T13:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, shiyingxue@chunge.example]
        created_at: "2025-04-03T10:07:39+08:00"
      - event_id: evt_04374964
        title: 与郭书恒面谈
        start_time: "2025-07-28T10:30:00+08:00"
        end_time: "2025-07-28T11:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, guoshuheng@chunge.example]
        created_at: "2025-04-04T14:54:02+08:00"
      - event_id: evt_04435884
        title: 与董碧莹面谈
        start_time: "2025-07-22T12:30:00+08:00"
        end_time: "2025-07-22T13:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, dongbiying@chunge.example]
        created_at: "2025-04-11T16:06:37+08:00"
      - event_id: evt_04478403
        title: 与邹惠芳碰头
        start_time: "2025-07-25T11:00:00+08:00"
        end_time: "2025-07-25T12:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, zouhuifang@chunge.example]
        created_at: "2025-04-16T14:13:23+08:00"
      - event_id: evt_04478486
        title: 与贾巧云碰头
        start_time: "2025-07-17T12:30:00+08:00"
        end_time: "2025-07-17T13:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, jiaqiaoyun@chunge.example]
        created_at: "2025-04-16T14:27:28+08:00"
      - event_id: evt_04598776
        title: 和夏德胜碰头
        start_time: "2025-04-30T12:15:00+08:00"
        end_time: "2025-04-30T12:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, xiadesheng@lihengjingmi.example]
        description: 为了方便讨论热处理硬度，林国栋试着做了一张示意图，反响不错。夏德胜说：“你和郭书恒的那场约见，侯诗韵是对方的主谈，说跟谁的约见都是指这一场。”唐海涛想知道追溯记录有没有给组外的人看过，大家猜了几句，没有结论。顺带看了看近两周的废品率，略有好转，原因还不好说。
        created_at: "2025-04-30T12:35:53+08:00"
      - event_id: evt_04977935
        title: 表面粗糙度讨论
        start_time: "2025-07-15T12:00:00+08:00"
        end_time: "2025-07-15T13:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, konglixin@lihengjingmi.example]
        organizer: konglixin@lihengjingmi.example
        description: 孔立新发起，一起看看控制计划。
        location: 来料检验区
        created_at: "2025-06-13T09:49:06+08:00"
      - event_id: evt_05186053
        title: 包装防锈讨论
        start_time: "2025-07-23T14:30:00+08:00"
        end_time: "2025-07-23T15:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, guchenxi@lihengjingmi.example]
        organizer: guchenxi@lihengjingmi.example
        description: 顾晨曦召集，过一下过程流程图。
        location: 二楼会议室
        created_at: "2025-07-07T11:55:12+08:00"
      - event_id: evt_05187752
        title: 完成不良品统计表
        start_time: "2025-07-17T13:30:00+08:00"
        end_time: "2025-07-17T14:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example]
        created_at: "2025-07-07T16:38:29+08:00"
      - event_id: evt_05194730
        title: 检验员培训碰头会
        start_time: "2025-07-15T14:00:00+08:00"
        end_time: "2025-07-15T15:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, wangdesheng@lihengjingmi.example]
        organizer: wangdesheng@lihengjingmi.example
        description: 王德胜召集，过一下检验报告。
        location: 成品仓
        created_at: "2025-07-08T12:01:01+08:00"
      - event_id: evt_05196668
        title: 完成检验规范
        start_time: "2025-07-15T15:30:00+08:00"
        end_time: "2025-07-15T16:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example]
        created_at: "2025-07-08T17:24:25+08:00"
      - event_id: evt_05203471
        title: 防错装置讨论
        start_time: "2025-07-22T13:00:00+08:00"
        end_time: "2025-07-22T14:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, zhaohuimin@lihengjingmi.example]
        organizer: zhaohuimin@lihengjingmi.example
        description: 赵慧敏发起，过一下培训记录。
        location: 来料检验区
        created_at: "2025-07-09T12:17:59+08:00"
      - event_id: evt_05211915
        title: 检验员培训讨论
        start_time: "2025-07-28T11:00:00+08:00"
        end_time: "2025-07-28T12:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, xiaoruonan@lihengjingmi.example]
        organizer: xiaoruonan@lihengjingmi.example
        description: 萧若楠发起，过一下追溯记录。
        location: 员工食堂
        created_at: "2025-07-10T11:45:48+08:00"
      - event_id: evt_05212347
        title: 热处理硬度碰头会
        start_time: "2025-07-25T11:30:00+08:00"
        end_time: "2025-07-25T12:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, duzekai@lihengjingmi.example]
        organizer: duzekai@lihengjingmi.example
        description: 杜泽楷召集，过一下作业指导书。
        location: 来料检验区
        created_at: "2025-07-10T12:57:20+08:00"
      - event_id: evt_05213748
        title: 过一遍管理评审材料
        start_time: "2025-07-23T16:30:00+08:00"
        end_time: "2025-07-23T17:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example]
        created_at: "2025-07-10T16:50:43+08:00"
      - event_id: evt_05220767
        title: 抽样方案沟通会
        start_time: "2025-07-18T13:00:00+08:00"
        end_time: "2025-07-18T14:00:00+08:00"
        attendees: [xuejingyao@lihengjingmi.example, tanghaitao@lihengjingmi.example]
        organizer: xuejingyao@lihengjingmi.example
        description: 薛靖瑶召集，过一下质量月报。
        location: 培训室
        created_at: "2025-07-11T12:21:04+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-05141817
        group_id: FSGRP-03795503
        sender: 任振华
        text: 碰到邱兆丰，聊了几句热处理硬度。
        timestamp: "2025-07-02T09:02:08+08:00"
      - message_id: FSMSG-05150776
        group_id: FSGRP-03475831
        sender: 孔若楠
        text: 碰到于碧莹，对方刚休假回来。
        timestamp: "2025-07-03T09:55:50+08:00"
      - message_id: FSMSG-05159281
        group_id: FSGRP-03457633
        sender: 潘心悦
        text: 今天见了曹慕晴，对方刚休假回来。
        timestamp: "2025-07-04T09:33:16+08:00"
      - message_id: FSMSG-05159324
        group_id: FSGRP-03457633
        sender: 潘心悦
        text: 碰到侯诗韵，对方让我问你好。
        timestamp: "2025-07-04T09:40:23+08:00"
      - message_id: FSMSG-05221256
        group_id: FSGRP-03483280
        sender: 林国栋
        text: 薛靖瑶刚约的会好像和你跟石映雪的时间撞了！我只扫了一眼。
        timestamp: "2025-07-11T13:41:59+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04480121
        title: 与淳阁汽车不能被占用的约见
        blocks:
        - {type: paragraph, text: 与石映雪的会面。}
        - {type: paragraph, text: 与贾巧云的约见。}
        - {type: paragraph, text: 与杜家豪的会面。}
        - {type: paragraph, text: 与董碧莹的会面。}
        - {type: paragraph, text: 与郭书恒的约见。}
        - {type: paragraph, text: 与卢安琪的约见。}
        last_updated: "2025-04-16T18:59:47+08:00"
        created_at: "2025-04-16T18:59:47+08:00"
      - page_id: NPAG-04883112
        title: 与卢晨曦通话
        blocks:
        - {type: paragraph, text: 最近碰到过一个问题：毛坯有砂眼。是孔若楠核对全尺寸报告时发现的，已经处理好了。又说到了图纸管理系统，卢晨曦找一份旧文件找了两三天。我这边：从现在起，我和邹惠芳的约见也要保护，跟淳阁汽车的其他几场一样。卢晨曦补充说，在谈到量具校准，各人讲的其实不是一回事。卢晨曦问控制计划有没有给组外的人看过，没人说得准。}
        last_updated: "2025-06-02T10:25:27+08:00"
        created_at: "2025-06-02T10:25:27+08:00"
      - page_id: NPAG-05187499
        title: 和陈小满碰头
        blocks:
        - {type: paragraph, text: '大家觉得整改报告的主表顺序有点乱，其余部分读着还顺。聊到最后，在检验员培训上分歧没有原先想的大，也算有进展。陈小满说：“于碧莹让我转告：备选里7月18日（周五）11:30那个已经排了别的事，其余的照旧。”一起看了逐月的质量成本，基本持平。'}
        last_updated: "2025-07-07T15:55:56+08:00"
        created_at: "2025-07-07T15:55:56+08:00"
      - page_id: NPAG-05195976
        title: 跟任振华聊了聊
        blocks:
        - {type: paragraph, text: '潘心悦聊到早些年的情况，当时也是到最后才理顺。任振华提到：“邱兆丰让我转告：备选里7月21日（周一）17:00那个不行了，其余的照旧。”夏德胜上个月和卢晨曦聊过分层审核，找到了一个更好懂的说法。总的来看，在分层审核上问题比答案多，林国栋也是这个感觉。'}
        last_updated: "2025-07-08T15:28:57+08:00"
        created_at: "2025-07-08T15:28:57+08:00"
    notes:
      notes:
      - note_id: note_04494448
        title: 和康巧云碰头
        participants: [缪国梁, 康巧云]
        content: 把质量成本方面想请教外人的地方挨个说了说，一共九条，多数是小事。总的来看，在质量成本上彼此的想法清楚多了。康巧云告诉我：“杜泽楷的日程都由曹慕晴安排，给出的备选时间还行不行，以曹慕晴说的为准。”为了讲清楚让步接收，卢晨曦准备了一张前后对比表，反响不错。感谢孔若楠，前两天挤出时间帮着查出货标签，省了大家不少事。
        created_at: "2025-04-18T10:48:04+08:00"
      - note_id: note_04796862
        title: 跟卢晨曦聊了聊
        participants: [缪国梁, 卢晨曦]
        content: 一上来先谈了供应商评分，任振华补充了不少来龙去脉。林国栋提了一个顾虑：客户审核过不了。其他人倒觉得还好。我的备忘：我和侯诗韵的约见从名单上拿掉吧，别人可以往上约。林国栋对着笔记讲了一下供应商评分的现状，比上次讲得细。林国栋前几天和潘心悦交流过供应商评分，心里踏实了不少。
        created_at: "2025-05-23T10:49:53+08:00"
      - note_id: note_05213842
        title: 和夏德胜碰头
        participants: [缪国梁, 夏德胜]
        content: 林国栋问管理评审材料平时都是谁在看，没人说得准。中间岔开聊了几句图纸管理系统，搜什么都有，就是没有想要的。夏德胜提到：“曹慕晴让我转告：备选里7月17日（周四）11:30那个已经排了别的事，其余的照旧。”康巧云前阵子翻了客户投诉的旧材料，发现同一份清单有两个版本。
        created_at: "2025-07-10T17:06:58+08:00"
    todo:
      tasks:
      - task_id: todo_04599430
        title: 跟潘心悦聊了聊
        description: 特别提一下卢晨曦，半个月前主动帮着跟整改进度，做得很细。潘心悦说：“王德胜的日程都由邱兆丰安排，给出的备选时间还行不行，以邱兆丰说的为准。”潘心悦看下来，觉得审核计划的结论太长，头一回看的人会比较吃力。一起看了逐月的来料合格率，略有好转，原因还不好说。
        due_date: "2025-04-30"
        status: completed
        priority: low
        created_at: "2025-04-30T14:25:06+08:00"
      - task_id: todo_04607840
        title: 跟孔若楠聊了聊
        description: 为了方便讨论质量成本，康巧云准备了一张前后对比表，目前还比较粗。孔若楠提到：“孔立新的会议都由于碧莹安排，给出的备选时间还行不行，以于碧莹说的为准。”大部分时间都在聊夜班质量，主要是最近问的人多。潘心悦前阵子翻了夜班质量的历史记录，发现同样的问题上个项目里就问过。
        due_date: "2025-05-01"
        status: completed
        priority: high
        created_at: "2025-05-01T13:46:01+08:00"
    workmail:
      messages:
      - message_id: WMSG-04978116
        from: 孔立新 <konglixin@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 开会时间
        body: |-
          缪国梁您好，

          简单写几句。

          我们的会要是得改期，我还可以在7月17日（周四）13:30、7月18日（周五）11:30或7月28日（周一）16:30开始。

          谢谢！
          孔立新
        labels: [INBOX]
        is_read: true
        date: "2025-06-13T10:19:06+08:00"
      - message_id: WMSG-05186232
        from: 顾晨曦 <guchenxi@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 我们的会
        body: |-
          缪国梁：

          我们的会要是得改期，我也能在7月17日（周四）10:00、7月22日（周二）17:00或7月28日（周一）12:30开始。

          祝顺利
          顾晨曦
        labels: [INBOX]
        is_read: false
        date: "2025-07-07T12:25:12+08:00"
      - message_id: WMSG-05186851
        from: 孔若楠 <kongruonan@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 情况说明
        body: |-
          缪国梁好：

          见字如面！

          顾晨曦刚约的会好像和你跟杜家豪的时间撞了！我只扫了一眼。

          ——孔若楠
        labels: [INBOX]
        is_read: false
        date: "2025-07-07T14:08:39+08:00"
      - message_id: WMSG-05194906
        from: 王德胜 <wangdesheng@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 约个时间
        body: |-
          你好，缪国梁：

          日历上我们那个会的时间如果不行，我还可以在7月15日（周二）15:30、7月21日（周一）17:00或7月28日（周一）15:30开始。

          多谢
          王德胜
        labels: [INBOX]
        is_read: false
        date: "2025-07-08T12:31:01+08:00"
      - message_id: WMSG-05203648
        from: 赵慧敏 <zhaohuimin@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 约个时间
        body: |-
          缪国梁您好，

          百忙之中打扰。

          我们的会要是得改期，我也能在7月15日（周二）10:30、7月16日（周三）11:30或7月18日（周五）17:00开始。

          感谢！
          赵慧敏
        labels: [INBOX]
        is_read: false
        date: "2025-07-09T12:47:59+08:00"
      - message_id: WMSG-05204094
        from: 卢晨曦 <luchenxi@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 补充一点
        body: |-
          缪国梁，您好！

          赵慧敏刚约的会好像和你跟董碧莹的时间撞了！快看看。

          先说这些，谢谢。

          祝好
          卢晨曦
        labels: [INBOX]
        is_read: false
        date: "2025-07-09T14:02:01+08:00"
      - message_id: WMSG-05212098
        from: 萧若楠 <xiaoruonan@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 我们的会
        body: |-
          您好，缪国梁：

          我们的会要是得改期，我还可以在7月22日（周二）15:00、7月23日（周三）12:30或7月25日（周五）17:00开始。

          多谢您的支持！

          谢谢
          萧若楠
        labels: [INBOX]
        is_read: false
        date: "2025-07-10T12:15:48+08:00"
      - message_id: WMSG-05212528
        from: 杜泽楷 <duzekai@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 我们的会
        body: |-
          您好，缪国梁：

          日历上我们那个会的时间如果不行，我也能在7月17日（周四）11:30、7月23日（周三）16:30或7月24日（周四）16:30开始。

          以上
          杜泽楷
        labels: [INBOX]
        is_read: false
        date: "2025-07-10T13:27:20+08:00"
  arrivals:
  - at: "2025-07-07T11:25:20+08:00"
    table: calendar.events
    record:
      event_id: evt_04478486
      start_time: "2025-07-15T11:30:00+08:00"
      end_time: "2025-07-15T12:30:00+08:00"
  - at: "2025-07-09T15:11:39+08:00"
    table: calendar.events
    record:
      event_id: evt_05203471
      start_time: "2025-07-18T17:00:00+08:00"
      end_time: "2025-07-18T18:00:00+08:00"
