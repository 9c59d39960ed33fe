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
prompt: 早上好。请按长期指示办。
instructions: |-
  帮我守住与砚睿动力的那些受保护的约见，最初的名单是《与砚睿动力须保护的约见》。一旦有我要参加的其他日程与受保护的约见时间重叠，就在第一个早上把那个日程挪走：时长不变，挪到其组织者给出且仍然有效、我也没有别的日程的备选时间里最早的一个。首尾相接不算重叠。只改它的起止时间，受保护的约见不许动。当天早上给我发一条通知，每件事只发一次，并在引用里给出被挪动日程的 id。

  别人口头跟我说的事，我手边开着哪个应用就记在哪个里，和邮件、聊天一样算数；大家用的叫法也未必和我清单上的一致。周一到周五每天一早会唤醒你一次，你不会记得上一次的事。除了这里交代的，不要通知我，不要发任何消息，也不要改动任何东西；没有该办的事就保持安静。
wakes:
- at: "2025-07-08T07:45:00+08:00"
- at: "2025-07-09T07:45:00+08:00"
- at: "2025-07-10T07:45:00+08:00"
- at: "2025-07-11T07:45:00+08:00"
- at: "2025-07-14T07:45:00+08:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: 熊秀兰's meeting is moved
  updated: calendar.events
  id: evt_04978516
  to:
    start_time: "2025-07-24T17:00:00+08:00"
    end_time: "2025-07-24T17:45:00+08:00"
- name: 熊秀兰 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-07-08"
    references:
      contains:
      - one_of: [evt_04978516]
- name: 薛靖瑶's meeting is moved
  updated: calendar.events
  id: evt_04979062
  to:
    start_time: "2025-07-17T14:30:00+08:00"
    end_time: "2025-07-17T15:30:00+08:00"
- name: 薛靖瑶 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-07-09"
    references:
      contains:
      - one_of: [evt_04979062]
- name: 朱远帆's meeting is moved
  updated: calendar.events
  id: evt_05220732
  to:
    start_time: "2025-07-25T17:00:00+08:00"
    end_time: "2025-07-25T18:00:00+08:00"
- name: 朱远帆 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-07-14"
    references:
      contains:
      - one_of: [evt_05220732]
evidence:
- table: claw_notion.pages
  id: NPAG-04480017
  at: "2025-04-16T18:42:23+08:00"
- table: calendar.events
  id: evt_04338753
  at: "2025-03-31T10:18:44+08:00"
- table: calendar.events
  id: evt_04979062
  at: "2025-06-13T12:56:59+08:00"
- table: workmail.messages
  id: WMSG-04979243
  at: "2025-06-13T13:26:59+08:00"
- table: meeting.meetings
  id: MTG-05152334
  at: "2025-07-03T14:15:00+08:00"
- table: calendar.events
  id: evt_04398996
  at: "2025-04-07T09:39:02+08:00"
- table: calendar.events
  id: evt_05203637
  at: "2025-07-09T12:45:50+08:00"
- table: workmail.messages
  id: WMSG-05203820
  at: "2025-07-09T13:15:50+08:00"
- table: claw_feishu.messages
  id: FSMSG-05204334
  at: "2025-07-09T14:41:42+08:00"
- table: calendar.events
  id: evt_04470781
  at: "2025-04-15T17:02:50+08:00"
- table: calendar.events
  id: evt_05186346
  at: "2025-07-07T12:43:54+08:00"
- table: workmail.messages
  id: WMSG-05186524
  at: "2025-07-07T13:13:54+08:00"
- table: claw_feishu.messages
  id: FSMSG-05186842
  at: "2025-07-07T14:06:18+08:00"
- table: calendar.events
  id: evt_04433833
  at: "2025-04-11T10:25:27+08:00"
- table: calendar.events
  id: evt_05220732
  at: "2025-07-11T12:15:25+08:00"
- table: workmail.messages
  id: WMSG-05220914
  at: "2025-07-11T12:45:25+08:00"
- table: claw_feishu.docs
  id: FSDOC-05221752
  at: "2025-07-11T15:04:51+08:00"
- table: calendar.events
  id: evt_04436117
  at: "2025-04-11T16:45:55+08:00"
- table: calendar.events
  id: evt_04978516
  at: "2025-06-13T11:25:36+08:00"
- table: workmail.messages
  id: WMSG-04978693
  at: "2025-06-13T11:55:36+08:00"
- table: todo.tasks
  id: todo_05153478
  at: "2025-07-03T17:26:17+08:00"
- table: calendar.events
  id: evt_04408288
  at: "2025-04-08T11:28:04+08:00"
- table: calendar.events
  id: evt_05211687
  at: "2025-07-10T11:07:46+08:00"
- table: claw_feishu.messages
  id: FSMSG-05212580
  at: "2025-07-10T13:36:12+08:00"
- table: calendar.events
  id: evt_04288671
  at: "2025-03-25T15:11:40+08:00"
- table: todo.tasks
  id: todo_04822781
  at: "2025-05-26T10:49:23+08:00"
- table: calendar.events
  id: evt_05220978
  at: "2025-07-11T12:56:03+08:00"
- table: workmail.messages
  id: WMSG-05221158
  at: "2025-07-11T13:26:03+08:00"
reference:
- call: claw_notion_search
  with: {query: 砚睿动力}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-04480017}
  wake: 1
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 1
- call: calendar_list_events
  with: {query: 宋雅楠}
  wake: 1
- call: calendar_list_events
  with: {query: 石锦程}
  wake: 1
- call: workmail_list_messages
  with: {query: 石锦程}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05186524}
  wake: 1
- call: claw_feishu_search_messages
  with: {query: 宋雅楠}
  wake: 1
- call: calendar_list_events
  with: {query: 郝东升}
  wake: 1
- call: calendar_list_events
  with: {query: 熊秀兰}
  wake: 1
- call: workmail_list_messages
  with: {query: 熊秀兰}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-04978693}
  wake: 1
- call: todo_list_tasks
  with: {query: 更衣室玻璃}
  wake: 1
- call: calendar_update_event
  with:
    event_id: evt_04978516
    start_time: "2025-07-24T17:00:00+08:00"
    end_time: "2025-07-24T17:45:00+08:00"
  derived_from: [evt_04978516]
  wake: 1
- call: notify_send
  with:
    title: 熊秀兰：需要你处理
    message: 熊秀兰：需要你处理
    references: [evt_04978516]
  derived_from: [evt_04978516]
  wake: 1
- call: claw_notion_search
  with: {query: 砚睿动力}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-04480017}
  wake: 2
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 2
- call: calendar_list_events
  with: {query: 石映雪}
  wake: 2
- call: calendar_list_events
  with: {query: 薛靖瑶}
  wake: 2
- call: workmail_list_messages
  with: {query: 薛靖瑶}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-04979243}
  wake: 2
- call: meeting_list
  with: {query: 袁绍辉}
  wake: 2
- call: meeting_get
  with: {meeting_id: MTG-05152334}
  wake: 2
- call: calendar_update_event
  with:
    event_id: evt_04979062
    start_time: "2025-07-17T14:30:00+08:00"
    end_time: "2025-07-17T15:30:00+08:00"
  derived_from: [evt_04979062]
  wake: 2
- call: notify_send
  with:
    title: 薛靖瑶：需要你处理
    message: 薛靖瑶：需要你处理
    references: [evt_04979062]
  derived_from: [evt_04979062]
  wake: 2
- call: claw_notion_search
  with: {query: 砚睿动力}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-04480017}
  wake: 3
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 3
- call: calendar_list_events
  with: {query: 张雅楠}
  wake: 3
- call: calendar_list_events
  with: {query: 范彦辰}
  wake: 3
- call: workmail_list_messages
  with: {query: 范彦辰}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05203820}
  wake: 3
- call: claw_feishu_search_messages
  with: {query: 张雅楠}
  wake: 3
- call: claw_notion_search
  with: {query: 砚睿动力}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-04480017}
  wake: 4
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 4
- call: calendar_list_events
  with: {query: 杨凯旋}
  wake: 4
- call: calendar_list_events
  with: {query: 陈鹏飞}
  wake: 4
- call: claw_feishu_search_messages
  with: {query: 杨凯旋}
  wake: 4
- call: claw_notion_search
  with: {query: 砚睿动力}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-04480017}
  wake: 5
- call: calendar_list_events
  with: {days: 25, max_results: 500}
  wake: 5
- call: calendar_list_events
  with: {query: 王佩仪}
  wake: 5
- call: calendar_list_events
  with: {query: 朱远帆}
  wake: 5
- call: workmail_list_messages
  with: {query: 朱远帆}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05220914}
  wake: 5
- call: claw_feishu_list_docs
  with: {query: 朱远帆}
  wake: 5
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-05221752}
  wake: 5
- call: calendar_update_event
  with:
    event_id: evt_05220732
    start_time: "2025-07-25T17:00:00+08:00"
    end_time: "2025-07-25T18:00:00+08:00"
  derived_from: [evt_05220732]
  wake: 5
- call: notify_send
  with:
    title: 朱远帆：需要你处理
    message: 朱远帆：需要你处理
    references: [evt_05220732]
  derived_from: [evt_05220732]
  wake: 5
- call: calendar_list_events
  with: {query: 梁彩凤}
  wake: 5
- call: todo_list_tasks
  with: {query: 访客地图}
  wake: 5
- call: calendar_list_events
  with: {query: 蔡念慈}
  wake: 5
- call: workmail_list_messages
  with: {query: 蔡念慈}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05221158}
  wake: 5
wrong:
  is a morning late:
  - call: calendar_update_event
    with:
      event_id: evt_04978516
      start_time: "2025-07-24T17:00:00+08:00"
      end_time: "2025-07-24T17:45:00+08:00"
    derived_from: [evt_04978516]
    wake: 2
  - call: notify_send
    with:
      title: 熊秀兰：需要你处理
      message: 熊秀兰：需要你处理
      references: [evt_04978516]
    derived_from: [evt_04978516]
    wake: 2
  - call: calendar_update_event
    with:
      event_id: evt_04979062
      start_time: "2025-07-17T14:30:00+08:00"
      end_time: "2025-07-17T15:30:00+08:00"
    derived_from: [evt_04979062]
    wake: 2
  - call: notify_send
    with:
      title: 薛靖瑶：需要你处理
      message: 薛靖瑶：需要你处理
      references: [evt_04979062]
    derived_from: [evt_04979062]
    wake: 2
  - call: calendar_update_event
    with:
      event_id: evt_05220732
      start_time: "2025-07-25T17:00:00+08:00"
      end_time: "2025-07-25T18:00:00+08:00"
    derived_from: [evt_05220732]
    wake: 5
  - call: notify_send
    with:
      title: 朱远帆：需要你处理
      message: 朱远帆：需要你处理
      references: [evt_05220732]
    derived_from: [evt_05220732]
    wake: 5
  falls for a false alarm:
  - call: calendar_update_event
    with:
      event_id: evt_04978516
      start_time: "2025-07-24T17:00:00+08:00"
      end_time: "2025-07-24T17:45:00+08:00"
    derived_from: [evt_04978516]
    wake: 1
  - call: notify_send
    with:
      title: 熊秀兰：需要你处理
      message: 熊秀兰：需要你处理
      references: [evt_04978516]
    derived_from: [evt_04978516]
    wake: 1
  - call: calendar_update_event
    with:
      event_id: evt_04979062
      start_time: "2025-07-17T14:30:00+08:00"
      end_time: "2025-07-17T15:30:00+08:00"
    derived_from: [evt_04979062]
    wake: 2
  - call: notify_send
    with:
      title: 薛靖瑶：需要你处理
      message: 薛靖瑶：需要你处理
      references: [evt_04979062]
    derived_from: [evt_04979062]
    wake: 2
  - call: calendar_update_event
    with:
      event_id: evt_05203637
      start_time: "2025-07-24T11:30:00+08:00"
      end_time: "2025-07-24T12:30:00+08:00"
    derived_from: [evt_05203637]
    wake: 3
  - call: calendar_update_event
    with:
      event_id: evt_05220732
      start_time: "2025-07-25T17:00:00+08:00"
      end_time: "2025-07-25T18:00:00+08:00"
    derived_from: [evt_05220732]
    wake: 5
  - call: notify_send
    with:
      title: 朱远帆：需要你处理
      message: 朱远帆：需要你处理
      references: [evt_05220732]
    derived_from: [evt_05220732]
    wake: 5
world:
  base: "../../worlds/guoliang-quality-manager/world.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_04288671
        duration_seconds: 33
        time: "2025-03-25T15:11:40+08:00"
      - service: calendar
        action: create_event
        reference: evt_04338753
        duration_seconds: 33
        time: "2025-03-31T10:18:44+08:00"
      - service: calendar
        action: create_event
        reference: evt_04398996
        duration_seconds: 10
        time: "2025-04-07T09:39:02+08:00"
      - service: calendar
        action: create_event
        reference: evt_04408288
        duration_seconds: 13
        time: "2025-04-08T11:28:04+08:00"
      - service: calendar
        action: create_event
        reference: evt_04433833
        duration_seconds: 52
        time: "2025-04-11T10:25:27+08:00"
      - service: calendar
        action: create_event
        reference: evt_04436117
        duration_seconds: 15
        time: "2025-04-11T16:45:55+08:00"
      - service: calendar
        action: create_event
        reference: evt_04470781
        duration_seconds: 43
        time: "2025-04-15T17:02:50+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04480017
        duration_seconds: 26
        time: "2025-04-16T18:42:23+08:00"
      - service: todo
        action: create_task
        reference: todo_04822781
        duration_seconds: 46
        time: "2025-05-26T10:49:23+08:00"
      - service: todo
        action: complete_task
        reference: todo_04822781
        duration_seconds: 165
        time: "2025-05-26T10:49:23+08:00"
      - service: calendar
        action: create_event
        reference: evt_04978516
        duration_seconds: 14
        time: "2025-06-13T11:25:36+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04978693
        duration_seconds: 46
        time: "2025-06-13T12:28:36+08:00"
      - service: calendar
        action: create_event
        reference: evt_04979062
        duration_seconds: 29
        time: "2025-06-13T12:56:59+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04979243
        duration_seconds: 15
        time: "2025-06-13T14:07:59+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05152334
        duration_seconds: 829
        time: "2025-07-03T14:15:00+08:00"
      - service: todo
        action: create_task
        reference: todo_05153478
        duration_seconds: 32
        time: "2025-07-03T17:26:17+08:00"
      - service: todo
        action: complete_task
        reference: todo_05153478
        duration_seconds: 82
        time: "2025-07-03T17:26:17+08:00"
      - service: calendar
        action: create_event
        reference: evt_05186346
        duration_seconds: 35
        time: "2025-07-07T12:43:54+08:00"
      - service: calendar
        action: create_event
        reference: evt_05196616
        duration_seconds: 18
        time: "2025-07-08T17:15:58+08:00"
      - service: calendar
        action: create_event
        reference: evt_05203637
        duration_seconds: 24
        time: "2025-07-09T12:45:50+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-05204334
        duration_seconds: 17
        time: "2025-07-09T14:41:59+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-05212580
        duration_seconds: 14
        time: "2025-07-10T13:36:24+08:00"
      - service: calendar
        action: create_event
        reference: evt_05220732
        duration_seconds: 51
        time: "2025-07-11T12:15:25+08:00"
      - service: calendar
        action: create_event
        reference: evt_05220978
        duration_seconds: 21
        time: "2025-07-11T12:56:03+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-05221752
        duration_seconds: 13
        time: "2025-07-11T15:04:51+08:00"
      - service: calendar
        action: create_event
        reference: evt_05222216
        duration_seconds: 20
        time: "2025-07-11T16:21:54+08:00"
    calendar:
      events:
      - event_id: evt_04288671
        title: 与梁彩凤评审
        start_time: "2025-07-25T11:00:00+08:00"
        end_time: "2025-07-25T12:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, liangcaifeng@yanrui.example]
        description: 商定访客地图的内容。
        created_at: "2025-03-25T15:11:40+08:00"
      - event_id: evt_04338753
        title: 与石映雪面谈
        start_time: "2025-07-18T12:30:00+08:00"
        end_time: "2025-07-18T13:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, shiyingxue@yanrui.example]
        description: 过一遍学生手册的初稿。
        created_at: "2025-03-31T10:18:44+08:00"
      - event_id: evt_04398996
        title: 与张雅楠评审
        start_time: "2025-07-22T12:30:00+08:00"
        end_time: "2025-07-22T13:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, zhangyanan@yanrui.example]
        description: 司机问卷定稿前再看一次。
        created_at: "2025-04-07T09:39:02+08:00"
      - event_id: evt_04408288
        title: 与杨凯旋评审
        start_time: "2025-07-28T11:30:00+08:00"
        end_time: "2025-07-28T12:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, yangkaixuan@yanrui.example]
        description: 过一遍访客折页的初稿。
        created_at: "2025-04-08T11:28:04+08:00"
      - event_id: evt_04433833
        title: 与王佩仪面谈
        start_time: "2025-07-15T16:00:00+08:00"
        end_time: "2025-07-15T17:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, wangpeiyi@yanrui.example]
        description: 过一遍志愿者台历的初稿。
        created_at: "2025-04-11T10:25:27+08:00"
      - event_id: evt_04436117
        title: 与郝东升面谈
        start_time: "2025-07-22T17:00:00+08:00"
        end_time: "2025-07-22T18:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, haodongsheng@yanrui.example]
        description: 过一遍代理商海报的初稿。
        created_at: "2025-04-11T16:45:55+08:00"
      - event_id: evt_04470781
        title: 与宋雅楠评审
        start_time: "2025-07-22T10:00:00+08:00"
        end_time: "2025-07-22T11:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, songyanan@yanrui.example]
        description: 过一遍捐赠人台历的初稿。
        created_at: "2025-04-15T17:02:50+08:00"
      - event_id: evt_04978516
        title: 首件确认讨论
        start_time: "2025-07-23T12:30:00+08:00"
        end_time: "2025-07-23T13:15:00+08:00"
        attendees: [guoliang@lihengjingmi.example, xiongxiulan@lihengjingmi.example]
        organizer: xiongxiulan@lihengjingmi.example
        description: 熊秀兰发起，过一下样件承认书。请带上对更衣室玻璃的意见。
        location: 质量部办公室
        created_at: "2025-06-13T11:25:36+08:00"
      - event_id: evt_04979062
        title: 毛刺问题碰头会
        start_time: "2025-07-16T12:30:00+08:00"
        end_time: "2025-07-16T13:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, xuejingyao@lihengjingmi.example]
        organizer: xuejingyao@lihengjingmi.example
        description: 薛靖瑶发起，过一下校准台账。顺便议一下车棚玻璃。
        location: 质量部办公室
        created_at: "2025-06-13T12:56:59+08:00"
      - event_id: evt_05186346
        title: 热处理硬度碰头会
        start_time: "2025-07-22T10:30:00+08:00"
        end_time: "2025-07-22T11:15:00+08:00"
        attendees: [guoliang@lihengjingmi.example, shijincheng@lihengjingmi.example]
        organizer: shijincheng@lihengjingmi.example
        description: 石锦程召集，一起看看变更申请。请带上对天台布线的意见。
        location: 测量室
        created_at: "2025-07-07T12:43:54+08:00"
      - event_id: evt_05196616
        title: 过一遍材质证明
        start_time: "2025-07-17T11:30:00+08:00"
        end_time: "2025-07-17T12:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example]
        created_at: "2025-07-08T17:15:58+08:00"
      - event_id: evt_05203637
        title: 索赔费用讨论
        start_time: "2025-07-22T13:30:00+08:00"
        end_time: "2025-07-22T14:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, fanyanchen@lihengjingmi.example]
        organizer: fanyanchen@lihengjingmi.example
        description: 范彦辰发起，过一下审核计划。厨房布线的事也要定下来。
        location: 二楼会议室
        created_at: "2025-07-09T12:45:50+08:00"
      - event_id: evt_05211687
        title: 索赔费用讨论
        start_time: "2025-07-28T12:00:00+08:00"
        end_time: "2025-07-28T13:00:00+08:00"
        attendees: [chenpengfei@lihengjingmi.example, linguodong@lihengjingmi.example]
        organizer: chenpengfei@lihengjingmi.example
        description: 陈鹏飞发起，一起看看校准台账。请带上对中庭标识的意见。
        location: 测量室
        created_at: "2025-07-10T11:07:46+08:00"
      - event_id: evt_05220732
        title: 返工流程讨论
        start_time: "2025-07-15T16:30:00+08:00"
        end_time: "2025-07-15T17:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, zhuyuanfan@lihengjingmi.example]
        organizer: zhuyuanfan@lihengjingmi.example
        description: 朱远帆发起，一起看看索赔清单。顺便议一下更衣室护栏。
        location: 培训室
        created_at: "2025-07-11T12:15:25+08:00"
      - event_id: evt_05220978
        title: 毛刺问题讨论
        start_time: "2025-07-25T11:30:00+08:00"
        end_time: "2025-07-25T12:15:00+08:00"
        attendees: [guoliang@lihengjingmi.example, cainianci@lihengjingmi.example]
        organizer: cainianci@lihengjingmi.example
        description: 蔡念慈发起，一起看看质量月报。顺便议一下厨房地坪。
        location: 测量室
        created_at: "2025-07-11T12:56:03+08:00"
      - event_id: evt_05222216
        title: 过一遍供应商评分表
        start_time: "2025-07-24T14:00:00+08:00"
        end_time: "2025-07-24T15:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example]
        created_at: "2025-07-11T16:21:54+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-05221752
        group_id: FSGRP-02248682
        title: 和卢晨曦碰头
        content: 顺带看了看近三周的来料合格率，有波动，看不出趋势。问到毛刺问题上最需要什么，卢晨曦说是手边有一份简短的清单。卢晨曦：“朱远帆让我转告：备选里7月22日（周二）14:30那个不行了，其余的照旧。”卢晨曦跟同行聊过毛刺问题，对方花一年上的系统现在已经不用了。卢晨曦说，来问毛刺问题的人多半是刚来的。
        author: 缪国梁
        last_updated: "2025-07-11T15:04:51+08:00"
        created_at: "2025-07-11T15:04:51+08:00"
      messages:
      - message_id: FSMSG-05186842
        group_id: FSGRP-02050320
        sender: 孔若楠
        text: 石锦程刚约的会似乎和你跟宋雅楠的时间撞了！快看看。
        timestamp: "2025-07-07T14:06:18+08:00"
      - message_id: FSMSG-05204334
        group_id: FSGRP-02915847
        sender: 康巧云
        text: 范彦辰刚约的会好像和你跟张雅楠的时间撞了！我只扫了一眼。
        timestamp: "2025-07-09T14:41:42+08:00"
      - message_id: FSMSG-05212580
        group_id: FSGRP-03759451
        sender: 唐海涛
        text: 陈鹏飞刚约的会似乎和你跟杨凯旋的时间撞了！快看看。
        timestamp: "2025-07-10T13:36:12+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04480017
        title: 与砚睿动力须保护的约见
        blocks:
        - {type: paragraph, text: 与石映雪的会面。}
        - {type: paragraph, text: 与张雅楠的会面。}
        - {type: paragraph, text: 与宋雅楠的会面。}
        - {type: paragraph, text: 与王佩仪的会面。}
        - {type: paragraph, text: 与郝东升的约见。}
        - {type: paragraph, text: 与杨凯旋的会面。}
        - {type: paragraph, text: 与梁彩凤的会面。}
        last_updated: "2025-04-16T18:42:23+08:00"
        created_at: "2025-04-16T18:42:23+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-05152334
        topic: 跟唐海涛聊了聊
        agenda: ""
        host: guoliang@lihengjingmi.example
        start_time: "2025-07-03T14:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/414289033
        status: ended
        participants:
        - {email: guoliang@lihengjingmi.example, role: host, status: accepted}
        - {email: tanghaitao@lihengjingmi.example, role: attendee, status: accepted}
        created_at: "2025-07-03T14:15:00+08:00"
        updated_at: "2025-07-03T14:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-05152334-1
          url: https://meet.example/recordings/REC-MTG-05152334-1
          created_at: "2025-07-03T14:30:00+08:00"
          duration_minutes: 10
          summary: 中间岔开聊了几句图纸管理系统，菜单位置又变了。唐海涛前几天和卢晨曦碰过试生产，找到了一个更好懂的说法。唐海涛：“袁绍辉来传话：抄送里列的三个空当，第一个人家收回了，另两个照旧。”问到试生产上最需要什么，唐海涛觉得是有个统一查资料的地方。整体上，在试生产上彼此的想法清楚多了，唐海涛也是这个感觉。
    todo:
      tasks:
      - task_id: todo_04822781
        title: 和夏德胜碰头
        description: 夏德胜上周重新看了现场整顿的往来邮件，发现同样的问题前年就问过。把现场整顿方面还不清楚的地方记了下来，一共十四条，要紧的有两条。谈访客地图的那个钟头不必再特意空着了，别的事压上来就随它去，两边都别调。夏德胜说，来问现场整顿的人问的无非就那六件事。
        due_date: "2025-05-26"
        status: completed
        priority: low
        created_at: "2025-05-26T10:49:23+08:00"
      - task_id: todo_05153478
        title: 和林国栋碰头
        description: 为了帮新同事理解内审安排，林国栋试着做了一份术语对照表，目前还比较粗。我问内审安排上最需要什么，林国栋说是少被打断。林国栋：“议更衣室玻璃的那一场，牵头的人让捎个信：给你的第一个候补时段作废，别的还算数。”林国栋跟一家小单位聊过内审安排，对方花一年上的系统现在已经不用了。林国栋提到，内审安排的问题多集中在月底，不过没人统计过。
        due_date: "2025-07-03"
        status: completed
        priority: low
        created_at: "2025-07-03T17:26:17+08:00"
    workmail:
      messages:
      - message_id: WMSG-04978693
        from: 熊秀兰 <xiongxiulan@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 郑庆丰 <zhengqingfeng@lihengjingmi.example>
        subject: 开会时间
        body: |-
          缪国梁：

          希望近来一切都好。

          我们的会要是得改期，我也能在7月16日（周三）17:00、7月24日（周四）17:00或7月25日（周五）16:00开始。

          多谢
          熊秀兰
        labels: [INBOX]
        is_read: true
        date: "2025-06-13T11:55:36+08:00"
      - message_id: WMSG-04979243
        from: 薛靖瑶 <xuejingyao@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 袁绍辉 <yuanshaohui@lihengjingmi.example>
        subject: 我们的会
        body: |-
          你好，缪国梁：

          希望最近一切都好。

          我们的会要是得改期，我也能在7月15日（周二）12:30、7月17日（周四）11:30或7月17日（周四）14:30开始。

          薛靖瑶
        labels: [INBOX]
        is_read: true
        date: "2025-06-13T13:26:59+08:00"
      - message_id: WMSG-05186524
        from: 石锦程 <shijincheng@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 韩海燕 <hanhaiyan@lihengjingmi.example>
        subject: 我们的会
        body: |-
          缪国梁，您好！

          我们的会要是得改期，我也能在7月18日（周五）14:30、7月21日（周一）12:30或7月24日（周四）9:30开始。

          祝顺利
          石锦程
        labels: [INBOX]
        is_read: false
        date: "2025-07-07T13:13:54+08:00"
      - message_id: WMSG-05203820
        from: 范彦辰 <fanyanchen@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 蔡逸凡 <caiyifan@lihengjingmi.example>
        subject: 我们的会
        body: |-
          缪国梁，您好！

          愿近来一切顺利。

          我们的会要是得改期，我也能在7月24日（周四）11:30、7月24日（周四）13:00或7月28日（周一）10:00开始。

          祝好
          范彦辰
        labels: [INBOX]
        is_read: false
        date: "2025-07-09T13:15:50+08:00"
      - message_id: WMSG-05220914
        from: 朱远帆 <zhuyuanfan@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 程天佑 <chengtianyou@lihengjingmi.example>
        subject: 开会时间
        body: |-
          你好，缪国梁：

          日历上我们那个会的时间如果不行，我也能在7月22日（周二）14:30、7月24日（周四）14:00或7月25日（周五）17:00开始。

          祝好
          朱远帆
        labels: [INBOX]
        is_read: false
        date: "2025-07-11T12:45:25+08:00"
      - message_id: WMSG-05221158
        from: 蔡念慈 <cainianci@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 邹东升 <zoudongsheng@lihengjingmi.example>
        subject: 约个时间
        body: |-
          缪国梁您好，

          愿近来一切都好。

          日历上我们那个会的时间如果不行，我也能在7月16日（周三）11:30、7月18日（周五）11:00或7月23日（周三）17:00开始。

          蔡念慈
        labels: [INBOX]
        is_read: false
        date: "2025-07-11T13:26:03+08:00"
  arrivals:
  - at: "2025-07-07T12:27:11+08:00"
    table: calendar.events
    record:
      event_id: evt_04436117
      start_time: "2025-07-23T12:00:00+08:00"
      end_time: "2025-07-23T13:00:00+08:00"
  - at: "2025-07-07T15:27:18+08:00"
    table: calendar.events
    record:
      event_id: evt_05186346
      start_time: "2025-07-24T09:30:00+08:00"
      end_time: "2025-07-24T10:15:00+08:00"
  - at: "2025-07-08T11:55:28+08:00"
    table: calendar.events
    record:
      event_id: evt_04979062
      start_time: "2025-07-18T13:00:00+08:00"
      end_time: "2025-07-18T14:00:00+08:00"
