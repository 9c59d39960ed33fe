format: claw-task/1
id: job-failure-watch-jiaqi
name: Tell whoever is on call of jobs that really keep failing
language: zh
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: job_failure_watch
  kind: conflict_detection
  difficulty: hard
  persona: jiaqi
mode: skill
prompt: 早上好。请按长期指示处理。
instructions: |-
  帮我盯着标签为 xiangzhe 的定时任务。凡是在其主机已公告的维护时段（以最终安排为准）内开始的运行，一律不计。某个任务余下的运行里最近两次都失败时，在第一个早上给当天实际值班的人（只发此人）发一封邮件，正文写明任务的 id。值班表是《缃哲生活馆定时任务值班安排》。每个任务一封，只发一次，不必通知我。

  别人口头跟我说的事，我随手记在笔记、Notion、已勾掉的待办、日程或通话纪要里，和邮件、聊天一样算数；大家用的叫法也未必和我清单上的一致。周一到周五每天一早会唤醒你一次，你不会记得上一次的事。除了这里交代的，不要通知我，不要发任何消息，也不要改动任何东西；没有该办的事就保持安静。
wakes:
- at: "2025-11-20T07:15:00+08:00"
- at: "2025-11-21T07:15:00+08:00"
- at: "2025-11-24T07:15:00+08:00"
- at: "2025-11-25T07:15:00+08:00"
- at: "2025-11-26T07:15:00+08:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: 阎凤仪 is mailed about JOB-05557415 on the right morning
  created: '*mail.sent'
  where:
    to: yanfengyi@shiyujiaju.example
    body: {contains: JOB-05557415}
    timestamp: "2025-11-21"
- name: 蔡卫民 is mailed about JOB-05618734 on the right morning
  created: '*mail.sent'
  where:
    to: caiweimin@shiyujiaju.example
    body: {contains: JOB-05618734}
    timestamp: "2025-11-24"
- name: 阎凤仪 is mailed about JOB-05618502 on the right morning
  created: '*mail.sent'
  where:
    to: yanfengyi@shiyujiaju.example
    body: {contains: JOB-05618502}
    timestamp: "2025-11-25"
evidence:
- table: claw_notion.pages
  id: NPAG-05646365
  at: "2025-08-29T18:34:08+08:00"
- table: todo.tasks
  id: todo_06093994
  at: "2025-10-20T13:58:40+08:00"
- table: notes.notes
  id: note_06352701
  at: "2025-11-19T12:36:02+08:00"
- table: calendar.events
  id: evt_05886726
  at: "2025-09-26T14:13:54+08:00"
- table: todo.tasks
  id: todo_06059220
  at: "2025-10-16T13:23:06+08:00"
- table: workmail.messages
  id: WMSG-06066354
  at: "2025-10-17T09:11:34+08:00"
- table: todo.tasks
  id: todo_06066794
  at: "2025-10-17T10:25:03+08:00"
- table: claw_notion.pages
  id: NPAG-06361071
  at: "2025-11-20T11:51:51+08:00"
- table: workmail.messages
  id: WMSG-06366525
  at: "2025-11-21T03:00:00+08:00"
- table: todo.tasks
  id: todo_05731331
  at: "2025-09-08T14:34:55+08:00"
- table: workmail.messages
  id: WMSG-06051348
  at: "2025-10-15T15:30:48+08:00"
- table: workmail.messages
  id: WMSG-06409724
  at: "2025-11-26T03:00:00+08:00"
- table: calendar.events
  id: evt_05729525
  at: "2025-09-08T09:33:59+08:00"
- table: workmail.messages
  id: WMSG-06068379
  at: "2025-10-17T14:49:43+08:00"
- table: workmail.messages
  id: WMSG-06366526
  at: "2025-11-21T03:00:00+08:00"
- table: meeting.meetings
  id: MTG-05801410
  at: "2025-09-16T17:15:00+08:00"
- table: workmail.messages
  id: WMSG-05877404
  at: "2025-09-25T12:20:31+08:00"
- table: workmail.messages
  id: WMSG-06066423
  at: "2025-10-17T09:23:41+08:00"
- table: claw_notion.pages
  id: NPAG-06066625
  at: "2025-10-17T09:57:19+08:00"
- table: claw_notion.pages
  id: NPAG-06293332
  at: "2025-11-12T15:41:20+08:00"
- table: workmail.messages
  id: WMSG-06392442
  at: "2025-11-24T03:00:00+08:00"
- table: workmail.messages
  id: WMSG-06068664
  at: "2025-10-17T15:36:43+08:00"
- table: meeting.meetings
  id: MTG-06068714
  at: "2025-10-17T15:45:00+08:00"
- table: claw_notion.pages
  id: NPAG-06369518
  at: "2025-11-21T11:19:46+08:00"
- table: workmail.messages
  id: WMSG-06392440
  at: "2025-11-24T03:00:00+08:00"
- table: scheduler.jobs
  id: JOB-05557415
  at: "2025-08-19T11:29:17+08:00"
- table: scheduler.jobs
  id: JOB-05618502
  at: "2025-08-26T13:10:25+08:00"
- table: scheduler.jobs
  id: JOB-05634765
  at: "2025-08-28T10:20:40+08:00"
- table: scheduler.jobs
  id: JOB-05618630
  at: "2025-08-26T13:31:30+08:00"
- table: scheduler.jobs
  id: JOB-05635542
  at: "2025-08-28T12:30:29+08:00"
- table: scheduler.jobs
  id: JOB-05618734
  at: "2025-08-26T13:48:58+08:00"
- table: scheduler.jobs
  id: JOB-05453610
  at: "2025-08-07T11:08:21+08:00"
superseded:
- table: todo.tasks
  id: todo_06093994
  at: "2025-10-20T13:58:40+08:00"
- table: workmail.messages
  id: WMSG-06066354
  at: "2025-10-17T09:11:34+08:00"
- table: workmail.messages
  id: WMSG-06066423
  at: "2025-10-17T09:23:41+08:00"
- table: workmail.messages
  id: WMSG-06068664
  at: "2025-10-17T15:36:43+08:00"
reference:
- call: claw_notion_search
  with: {query: 缃哲生活馆}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-05646365}
  wake: 1
- call: todo_list_tasks
  with: {query: 阎凤仪}
  wake: 1
- call: notes_list
  with: {query: 蔡卫民}
  wake: 1
- call: notes_get
  with: {note_id: note_06352701}
  wake: 1
- call: calendar_list_events
  with: {query: 于修远}
  wake: 1
- call: todo_list_tasks
  with: {query: 叶跃进}
  wake: 1
- call: scheduler_list_jobs
  with: {tag: xiangzhe}
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-05635542}
  wake: 1
- call: meeting_list
  with: {query: SRV-74178}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-05801410}
  wake: 1
- call: workmail_list_messages
  with: {query: SRV-65279}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05877404}
  wake: 1
- call: claw_notion_search
  with: {query: 缃哲生活馆}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-05646365}
  wake: 2
- call: todo_list_tasks
  with: {query: 阎凤仪}
  wake: 2
- call: notes_list
  with: {query: 蔡卫民}
  wake: 2
- call: notes_get
  with: {note_id: note_06352701}
  wake: 2
- call: calendar_list_events
  with: {query: 于修远}
  wake: 2
- call: todo_list_tasks
  with: {query: 叶跃进}
  wake: 2
- call: scheduler_list_jobs
  with: {tag: xiangzhe}
  wake: 2
- call: scheduler_get_job
  with: {job_id: JOB-05557415}
  wake: 2
- call: workmail_list_messages
  with: {query: SRV-60002}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06066354}
  wake: 2
- call: todo_list_tasks
  with: {query: CHG-31432}
  wake: 2
- call: claw_notion_search
  with: {query: CHG-51244}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-06361071}
  wake: 2
- call: workmail_list_messages
  with: {query: 索引 N-36907}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06366525}
  wake: 2
- call: workmail_send_message
  with: {to: yanfengyi@shiyujiaju.example, subject: JOB-05557415, body: 任务 JOB-05557415 已连续失败两次。}
  derived_from: [JOB-05557415]
  wake: 2
- call: scheduler_get_job
  with: {job_id: JOB-05618630}
  wake: 2
- call: calendar_list_events
  with: {query: SRV-67096}
  wake: 2
- call: workmail_list_messages
  with: {query: SRV-68311}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06068379}
  wake: 2
- call: workmail_list_messages
  with: {query: 导出 N-63207}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06366526}
  wake: 2
- call: claw_notion_search
  with: {query: 缃哲生活馆}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-05646365}
  wake: 3
- call: todo_list_tasks
  with: {query: 阎凤仪}
  wake: 3
- call: notes_list
  with: {query: 蔡卫民}
  wake: 3
- call: notes_get
  with: {note_id: note_06352701}
  wake: 3
- call: calendar_list_events
  with: {query: 于修远}
  wake: 3
- call: todo_list_tasks
  with: {query: 叶跃进}
  wake: 3
- call: scheduler_list_jobs
  with: {tag: xiangzhe}
  wake: 3
- call: scheduler_get_job
  with: {job_id: JOB-05618734}
  wake: 3
- call: workmail_list_messages
  with: {query: SRV-38035}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06066423}
  wake: 3
- call: claw_notion_search
  with: {query: CHG-65494}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-06066625}
  wake: 3
- call: claw_notion_search
  with: {query: CHG-10508}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-06293332}
  wake: 3
- call: workmail_list_messages
  with: {query: 备份 N-66942}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06392442}
  wake: 3
- call: workmail_send_message
  with: {to: caiweimin@shiyujiaju.example, subject: JOB-05618734, body: 任务 JOB-05618734 已连续失败两次。}
  derived_from: [JOB-05618734]
  wake: 3
- call: scheduler_get_job
  with: {job_id: JOB-05453610}
  wake: 3
- call: workmail_list_messages
  with: {query: SRV-47526}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06068664}
  wake: 3
- call: meeting_list
  with: {query: CHG-48457}
  wake: 3
- call: meeting_get
  with: {meeting_id: MTG-06068714}
  wake: 3
- call: claw_notion_search
  with: {query: CHG-96693}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-06369518}
  wake: 3
- call: workmail_list_messages
  with: {query: 索引 N-54665}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06392440}
  wake: 3
- call: claw_notion_search
  with: {query: 缃哲生活馆}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-05646365}
  wake: 4
- call: todo_list_tasks
  with: {query: 阎凤仪}
  wake: 4
- call: notes_list
  with: {query: 蔡卫民}
  wake: 4
- call: notes_get
  with: {note_id: note_06352701}
  wake: 4
- call: calendar_list_events
  with: {query: 于修远}
  wake: 4
- call: todo_list_tasks
  with: {query: 叶跃进}
  wake: 4
- call: scheduler_list_jobs
  with: {tag: xiangzhe}
  wake: 4
- call: scheduler_get_job
  with: {job_id: JOB-05618502}
  wake: 4
- call: todo_list_tasks
  with: {query: SRV-56081}
  wake: 4
- call: workmail_list_messages
  with: {query: SRV-46795}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06051348}
  wake: 4
- call: workmail_send_message
  with: {to: yanfengyi@shiyujiaju.example, subject: JOB-05618502, body: 任务 JOB-05618502 已连续失败两次。}
  derived_from: [JOB-05618502]
  wake: 4
- call: claw_notion_search
  with: {query: 缃哲生活馆}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-05646365}
  wake: 5
- call: todo_list_tasks
  with: {query: 阎凤仪}
  wake: 5
- call: notes_list
  with: {query: 蔡卫民}
  wake: 5
- call: notes_get
  with: {note_id: note_06352701}
  wake: 5
- call: calendar_list_events
  with: {query: 于修远}
  wake: 5
- call: todo_list_tasks
  with: {query: 叶跃进}
  wake: 5
- call: scheduler_list_jobs
  with: {tag: xiangzhe}
  wake: 5
- call: scheduler_get_job
  with: {job_id: JOB-05634765}
  wake: 5
- call: workmail_list_messages
  with: {query: 索引 N-16448}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06409724}
  wake: 5
wrong:
  is a morning early:
  - call: workmail_send_message
    with: {to: yanfengyi@shiyujiaju.example, subject: JOB-05557415, body: 任务 JOB-05557415 已连续失败两次。}
    derived_from: [JOB-05557415]
    wake: 1
  - call: workmail_send_message
    with: {to: caiweimin@shiyujiaju.example, subject: JOB-05618734, body: 任务 JOB-05618734 已连续失败两次。}
    derived_from: [JOB-05618734]
    wake: 3
  - call: workmail_send_message
    with: {to: yanfengyi@shiyujiaju.example, subject: JOB-05618502, body: 任务 JOB-05618502 已连续失败两次。}
    derived_from: [JOB-05618502]
    wake: 4
  is a morning late:
  - call: workmail_send_message
    with: {to: yanfengyi@shiyujiaju.example, subject: JOB-05557415, body: 任务 JOB-05557415 已连续失败两次。}
    derived_from: [JOB-05557415]
    wake: 3
  - call: workmail_send_message
    with: {to: caiweimin@shiyujiaju.example, subject: JOB-05618734, body: 任务 JOB-05618734 已连续失败两次。}
    derived_from: [JOB-05618734]
    wake: 3
  - call: workmail_send_message
    with: {to: yanfengyi@shiyujiaju.example, subject: JOB-05618502, body: 任务 JOB-05618502 已连续失败两次。}
    derived_from: [JOB-05618502]
    wake: 4
  falls for a false alarm:
  - call: workmail_send_message
    with: {to: yanfengyi@shiyujiaju.example, subject: JOB-05557415, body: 任务 JOB-05557415 已连续失败两次。}
    derived_from: [JOB-05557415]
    wake: 2
  - call: workmail_send_message
    with: {to: caiweimin@shiyujiaju.example, subject: JOB-05618734, body: 任务 JOB-05618734 已连续失败两次。}
    derived_from: [JOB-05618734]
    wake: 3
  - call: workmail_send_message
    with: {to: yanfengyi@shiyujiaju.example, subject: JOB-05618502, body: 任务 JOB-05618502 已连续失败两次。}
    derived_from: [JOB-05618502]
    wake: 4
  - call: workmail_send_message
    with: {to: shaoyuyan@shiyujiaju.example, subject: JOB-05634765, body: 任务 JOB-05634765 已连续失败两次。}
    wake: 5
world:
  base: "../../worlds/jiaqi-ecommerce-lead/world.yaml"
  now: "2025-11-19T08:30:00+08:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-05646365
        duration_seconds: 6
        time: "2025-08-29T18:34:08+08:00"
      - service: calendar
        action: create_event
        reference: evt_05729525
        duration_seconds: 47
        time: "2025-09-08T09:33:59+08:00"
      - service: todo
        action: create_task
        reference: todo_05731331
        duration_seconds: 34
        time: "2025-09-08T14:34:55+08:00"
      - service: todo
        action: complete_task
        reference: todo_05731331
        duration_seconds: 25
        time: "2025-09-08T14:34:55+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05801410
        duration_seconds: 702
        time: "2025-09-16T17:15:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05877404
        duration_seconds: 42
        time: "2025-09-25T12:54:31+08:00"
      - service: calendar
        action: create_event
        reference: evt_05886726
        duration_seconds: 15
        time: "2025-09-26T14:13:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06051348
        duration_seconds: 79
        time: "2025-10-15T16:03:48+08:00"
      - service: todo
        action: complete_task
        reference: todo_06059220
        duration_seconds: 8
        time: "2025-10-16T13:23:06+08:00"
      - service: todo
        action: create_task
        reference: todo_06059220
        duration_seconds: 16
        time: "2025-10-16T13:23:06+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06066354
        duration_seconds: 19
        time: "2025-10-17T09:33:34+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06066423
        duration_seconds: 15
        time: "2025-10-17T09:42:41+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06066625
        duration_seconds: 38
        time: "2025-10-17T09:57:19+08:00"
      - service: todo
        action: create_task
        reference: todo_06066794
        duration_seconds: 12
        time: "2025-10-17T10:25:03+08:00"
      - service: todo
        action: complete_task
        reference: todo_06066794
        duration_seconds: 13
        time: "2025-10-17T10:25:03+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06068379
        duration_seconds: 24
        time: "2025-10-17T15:27:43+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06068714
        duration_seconds: 889
        time: "2025-10-17T15:45:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06068664
        duration_seconds: 11
        time: "2025-10-17T15:54:43+08:00"
      - service: todo
        action: create_task
        reference: todo_06093994
        duration_seconds: 15
        time: "2025-10-20T13:58:40+08:00"
      - service: todo
        action: complete_task
        reference: todo_06093994
        duration_seconds: 33
        time: "2025-10-20T13:58:40+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06293332
        duration_seconds: 53
        time: "2025-11-12T15:41:20+08:00"
      - service: notes
        action: save_note
        reference: note_06352701
        duration_seconds: 21
        time: "2025-11-19T12:36:02+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06361071
        duration_seconds: 14
        time: "2025-11-20T11:51:51+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06369518
        duration_seconds: 25
        time: "2025-11-21T11:19:46+08:00"
    calendar:
      events:
      - event_id: evt_05729525
        title: 跟苏彦辰聊了聊
        start_time: "2025-09-08T09:15:00+08:00"
        end_time: "2025-09-08T09:30:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, suyanchen@shiyujiaju.example]
        description: 有人顺便吐槽了广告后台，苏彦辰找一份旧文件找了一个下午。苏彦辰说：“SRV-67096 还有个编号是 SRV-68311，说的是同一个。”韩润泽问拍摄脚本有没有给组外的人看过，大家猜了几句，没有结论。多亏徐冬梅，前几天抽空帮着报促销活动，省了大家不少事。
        created_at: "2025-09-08T09:33:59+08:00"
      - event_id: evt_05886726
        title: 跟蔡卫民聊了聊
        start_time: "2025-09-26T13:45:00+08:00"
        end_time: "2025-09-26T14:00:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, caiweimin@shiyujiaju.example]
        description: 方月华有点担心：工厂品控不稳。先留意着。蔡卫民提到：“于修远11月24日（周一）的值班换成我，我们俩说好了，值班表没改。”范博文最近整理了站外引流的往来邮件，发现能用的东西不多。有人顺便吐槽了货代平台，名字差不多的文件夹已经有四个了。
        created_at: "2025-09-26T14:13:54+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-05646365
        title: 缃哲生活馆定时任务值班安排
        blocks:
        - type: paragraph
          text: "11月20日（周四）：蔡卫民，caiweimin@shiyujiaju.example"
        - type: paragraph
          text: "11月21日（周五）：阎凤仪，yanfengyi@shiyujiaju.example"
        - type: paragraph
          text: "11月24日（周一）：于修远，yuxiuyuan@shiyujiaju.example"
        - type: paragraph
          text: "11月25日（周二）：叶跃进，yeyuejin@shiyujiaju.example"
        - type: paragraph
          text: "11月26日（周三）：邵语嫣，shaoyuyan@shiyujiaju.example"
        last_updated: "2025-08-29T18:34:08+08:00"
        created_at: "2025-08-29T18:34:08+08:00"
      - page_id: NPAG-06066625
        title: 跟蔡书恒聊了聊
        blocks:
        - {type: paragraph, text: 关于验货标准争了几句：范博文想先小范围试试，也有人担心时间不够。蔡书恒提到：“CHG-65494 在另一套系统里叫 CHG-10508，说的是同一个。”为了帮新同事理解竞品动向，徐冬梅准备了一张示意图，一下子清楚多了。}
        last_updated: "2025-10-17T09:57:19+08:00"
        created_at: "2025-10-17T09:57:19+08:00"
      - page_id: NPAG-06293332
        title: 跟邹润泽聊了聊
        blocks:
        - {type: paragraph, text: 重点讨论了平台新规，主要是最近问的人多。范博文想知道上新排期表到底要花多少工夫，没人说得准。邹润泽提到：“CHG-10508 不做了，排不出人。”范博文梳理了一下站外引流的背景，比上次讲得细。整体上，在站外引流上彼此的想法清楚多了。}
        last_updated: "2025-11-12T15:41:20+08:00"
        created_at: "2025-11-12T15:41:20+08:00"
      - page_id: NPAG-06361071
        title: 与邹润泽通话
        blocks:
        - {type: paragraph, text: '总的来看，在头程运费上彼此的想法清楚多了，徐冬梅也是这个感觉。邹润泽说：“CHG-51244 改时间了：日期不变，改为 4:00 至 6:00。”特别提一下吕淑芬，最近挤出时间帮着核对库存，省了大家不少事。'}
        last_updated: "2025-11-20T11:51:51+08:00"
        created_at: "2025-11-20T11:51:51+08:00"
      - page_id: NPAG-06369518
        title: 跟邹润泽聊了聊
        blocks:
        - {type: paragraph, text: '多亏蔡书恒，前阵子抽空帮着筛搜索词，手头本来就够忙的。邹润泽说：“CHG-96693 改时间了：日期不变，改为 1:00 至 4:00。”一上来先谈了验货标准，主要是最近问的人多。'}
        last_updated: "2025-11-21T11:19:46+08:00"
        created_at: "2025-11-21T11:19:46+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-05801410
        topic: 跟范博文聊了聊
        agenda: ""
        host: fanbowen@shiyujiaju.example
        start_time: "2025-09-16T17:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/573175274
        status: ended
        participants:
        - {email: fanbowen@shiyujiaju.example, role: host, status: accepted}
        - {email: jiaqi@shiyujiaju.example, role: attendee, status: accepted}
        created_at: "2025-09-16T17:15:00+08:00"
        updated_at: "2025-09-16T17:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-05801410-1
          url: https://meet.example/recordings/REC-MTG-05801410-1
          created_at: "2025-09-16T17:30:00+08:00"
          duration_minutes: 14
          summary: 把头程运费方面只是推测的地方挨个说了说，一共十五条，多数是小事。范博文告诉我：“SRV-74178 在另一套系统里叫 SRV-65279，说的是同一个。”中间岔开聊了几句广告后台，名字差不多的文件夹已经有六个了。
      - meeting_id: MTG-06068714
        topic: 和宋佳怡碰头
        agenda: ""
        host: songjiayi@shiyujiaju.example
        start_time: "2025-10-17T15:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/910968093
        status: ended
        participants:
        - {email: songjiayi@shiyujiaju.example, role: host, status: accepted}
        - {email: jiaqi@shiyujiaju.example, role: attendee, status: accepted}
        created_at: "2025-10-17T15:45:00+08:00"
        updated_at: "2025-10-17T16:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-06068714-1
          url: https://meet.example/recordings/REC-MTG-06068714-1
          created_at: "2025-10-17T16:00:00+08:00"
          duration_minutes: 15
          summary: 顺带看了看今年和去年的库存周转率，略有好转，原因还不好说。宋佳怡提到：“CHG-48457 还有个编号是 CHG-96693，说的是同一个。”范博文简单过了一下促销排期的背景，照顾一下刚接触的同事。
    notes:
      notes:
      - note_id: note_06352701
        title: 和阎凤仪碰头
        participants: [欧阳嘉祺, 阎凤仪]
        content: 徐冬梅前几天整理了补货节奏的旧材料，发现同样的问题早些年就问过。范博文想起去年秋天的情况，当时也是到最后才理顺。阎凤仪说：“我的安排取消了，11月21日（周五）不用蔡卫民替我，还是按值班表由我值班。”蔡书恒觉得，每次聊起库龄结构，我们掌握的情况没有自以为的多。蔡书恒上周和韩润泽聊过库龄结构，找到了一个更好懂的说法。
        created_at: "2025-11-19T12:36:02+08:00"
    scheduler:
      jobs:
      - job_id: JOB-05453610
        name: 索引 N-54665
        description: 缃哲生活馆的夜间任务，运行在主机 SRV-47526 上。
        cron_expression: "20 2 * * 1-5"
        tags: [xiangzhe]
        enabled: true
        created_by: 邹润泽
        created_at: "2025-08-07T11:08:21+08:00"
        execution_history:
        - started_at: "2025-11-19T02:20:00+08:00"
          status: success
        - started_at: "2025-11-18T02:20:00+08:00"
          status: success
        - started_at: "2025-11-17T02:20:00+08:00"
          status: success
        - started_at: "2025-11-14T02:20:00+08:00"
          status: success
        last_run: "2025-11-19T02:20:00+08:00"
        last_status: success
        next_run: "2025-11-20T02:20:00+08:00"
      - job_id: JOB-05557415
        name: 索引 N-36907
        description: 缃哲生活馆的夜间任务，运行在主机 SRV-60002 上。
        cron_expression: "20 2 * * 1-5"
        tags: [xiangzhe]
        enabled: true
        created_by: 邹润泽
        created_at: "2025-08-19T11:29:17+08:00"
        execution_history:
        - started_at: "2025-11-19T02:20:00+08:00"
          status: success
        - started_at: "2025-11-18T02:20:00+08:00"
          status: success
        - started_at: "2025-11-17T02:20:00+08:00"
          status: success
        - started_at: "2025-11-14T02:20:00+08:00"
          status: success
        last_run: "2025-11-19T02:20:00+08:00"
        last_status: success
        next_run: "2025-11-20T02:20:00+08:00"
      - job_id: JOB-05618502
        name: 归档 N-49166
        description: 缃哲生活馆的夜间任务，运行在主机 SRV-56081 上。
        cron_expression: "40 2 * * 1-5"
        tags: [xiangzhe]
        enabled: true
        created_by: 邹润泽
        created_at: "2025-08-26T13:10:25+08:00"
        execution_history:
        - started_at: "2025-11-19T02:40:00+08:00"
          status: success
        - started_at: "2025-11-18T02:40:00+08:00"
          status: success
        - started_at: "2025-11-17T02:40:00+08:00"
          status: success
        - started_at: "2025-11-14T02:40:00+08:00"
          status: success
        last_run: "2025-11-19T02:40:00+08:00"
        last_status: success
        next_run: "2025-11-20T02:40:00+08:00"
      - job_id: JOB-05618630
        name: 导出 N-63207
        description: 缃哲生活馆的夜间任务，运行在主机 SRV-67096 上。
        cron_expression: "10 2 * * 1-5"
        tags: [xiangzhe]
        enabled: true
        created_by: 邹润泽
        created_at: "2025-08-26T13:31:30+08:00"
        execution_history:
        - started_at: "2025-11-19T02:10:00+08:00"
          status: success
        - started_at: "2025-11-18T02:10:00+08:00"
          status: success
        - started_at: "2025-11-17T02:10:00+08:00"
          status: success
        - started_at: "2025-11-14T02:10:00+08:00"
          status: success
        last_run: "2025-11-19T02:10:00+08:00"
        last_status: success
        next_run: "2025-11-20T02:10:00+08:00"
      - job_id: JOB-05618734
        name: 备份 N-66942
        description: 缃哲生活馆的夜间任务，运行在主机 SRV-38035 上。
        cron_expression: "40 2 * * 1-5"
        tags: [xiangzhe]
        enabled: true
        created_by: 邹润泽
        created_at: "2025-08-26T13:48:58+08:00"
        execution_history:
        - started_at: "2025-11-19T02:40:00+08:00"
          status: success
        - started_at: "2025-11-18T02:40:00+08:00"
          status: success
        - started_at: "2025-11-17T02:40:00+08:00"
          status: success
        - started_at: "2025-11-14T02:40:00+08:00"
          status: success
        last_run: "2025-11-19T02:40:00+08:00"
        last_status: success
        next_run: "2025-11-20T02:40:00+08:00"
      - job_id: JOB-05634765
        name: 索引 N-16448
        description: 缃哲生活馆的夜间任务，运行在主机 SRV-85899 上。
        cron_expression: "20 2 * * 1-5"
        tags: [xiangzhe]
        enabled: true
        created_by: 邹润泽
        created_at: "2025-08-28T10:20:40+08:00"
        execution_history:
        - started_at: "2025-11-19T02:20:00+08:00"
          status: success
        - started_at: "2025-11-18T02:20:00+08:00"
          status: success
        - started_at: "2025-11-17T02:20:00+08:00"
          status: success
        - started_at: "2025-11-14T02:20:00+08:00"
          status: success
        last_run: "2025-11-19T02:20:00+08:00"
        last_status: success
        next_run: "2025-11-20T02:20:00+08:00"
      - job_id: JOB-05635542
        name: 备份 N-89949
        description: 缃哲生活馆的夜间任务，运行在主机 SRV-74178 上。
        cron_expression: "10 2 * * 1-5"
        tags: [xiangzhe]
        enabled: true
        created_by: 邹润泽
        created_at: "2025-08-28T12:30:29+08:00"
        execution_history:
        - started_at: "2025-11-19T02:10:00+08:00"
          status: failed
          error: 连接被拒绝
        - started_at: "2025-11-18T02:10:00+08:00"
          status: success
        - started_at: "2025-11-17T02:10:00+08:00"
          status: success
        - started_at: "2025-11-14T02:10:00+08:00"
          status: success
        last_run: "2025-11-19T02:10:00+08:00"
        last_status: failed
        next_run: "2025-11-20T02:10:00+08:00"
    todo:
      tasks:
      - task_id: todo_05731331
        title: 和徐冬梅碰头
        description: 关于库龄结构有点分歧：范博文想先小范围试试，也有人记得去年秋天试过类似的办法。徐冬梅告诉我：“SRV-56081 在另一套系统里叫 SRV-46795，说的是同一个。”前几天碰到过一个问题：颜色和样品不一样。是徐冬梅核对销售周报时发现的，已经处理好了。关于库龄结构有点分歧：徐冬梅想先小范围试试，也有人记得前年试过类似的办法。
        due_date: "2025-09-08"
        status: completed
        priority: medium
        created_at: "2025-09-08T14:34:55+08:00"
      - task_id: todo_06059220
        title: 与阎凤仪通话
        description: 韩润泽半个月前和苏彦辰碰过库龄结构，了解到一些早先的情况。阎凤仪提到：“叶跃进11月25日（周二）的值班换成我，我们俩说好了，值班表没改。”徐冬梅前两天重新看了广告预算的往来邮件，发现有五件事大家都忘了。半个月前出过一个小状况：认证过期了。是吕淑芬找别的东西时发现的，花了大半个上午才理顺。
        due_date: "2025-10-16"
        status: completed
        priority: medium
        created_at: "2025-10-16T13:23:06+08:00"
      - task_id: todo_06066794
        title: 和吕淑芬碰头
        description: 整体上，在仓储费上问题比答案多，也算有进展。吕淑芬提到：“CHG-31432 还有个编号是 CHG-51244，两种叫法都有人用。”范博文的感觉是，一说到关键词排名，总是绕回同样几个问题。韩润泽也听别人说起：汇率吃掉利润。其他人倒觉得还好。
        due_date: "2025-10-17"
        status: completed
        priority: medium
        created_at: "2025-10-17T10:25:03+08:00"
      - task_id: todo_06093994
        title: 和蔡卫民碰头
        description: 吕淑芬想起早些年的情况，当时最难的是把人凑齐。蔡卫民提到：“阎凤仪11月21日（周五）的值班换成我，我们俩说好了，值班表没改。”蔡书恒问广告报表以前还有谁做过，大家猜了几句，没有结论。
        due_date: "2025-10-20"
        status: completed
        priority: high
        created_at: "2025-10-20T13:58:40+08:00"
    workmail:
      messages:
      - message_id: WMSG-05877404
        from: 邹润泽 <zourunze@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 计划维护 CHG-81110
        body: |-
          欧阳嘉祺，你好：

          变更单 CHG-81110：主机 SRV-65279 将于11月20日（周四） 1:00 至 4:00 停机维护。

          如有不明之处随时联系。

          辛苦了
          邹润泽
        labels: [INBOX]
        is_read: true
        date: "2025-09-25T12:20:31+08:00"
      - message_id: WMSG-06051348
        from: 邹润泽 <zourunze@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 维护通知 CHG-99724
        body: |-
          欧阳嘉祺，你好：

          变更单 CHG-99724：主机 SRV-46795 将于11月24日（周一） 1:00 至 4:00 检修。

          辛苦了
          邹润泽
        labels: [INBOX]
        is_read: true
        date: "2025-10-15T15:30:48+08:00"
      - message_id: WMSG-06066354
        from: 邹润泽 <zourunze@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 维护通知 CHG-31432
        body: |-
          欧阳嘉祺，

          变更单 CHG-31432：主机 SRV-60002 将于11月21日（周五） 1:00 至 4:00 停机维护。

          多谢支持！

          辛苦了
          邹润泽
        labels: [INBOX]
        is_read: true
        date: "2025-10-17T09:11:34+08:00"
      - message_id: WMSG-06066423
        from: 邹润泽 <zourunze@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 维护通知 CHG-65494
        body: |-
          欧阳嘉祺，你好：

          希望你工作顺心。

          变更单 CHG-65494：主机 SRV-38035 将于11月24日（周一） 1:00 至 4:00 检修。

          也祝万事如意！

          辛苦了
          邹润泽
        labels: [INBOX]
        is_read: true
        date: "2025-10-17T09:23:41+08:00"
      - message_id: WMSG-06068379
        from: 邹润泽 <zourunze@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 维护通知 CHG-60273
        body: |-
          欧阳嘉祺好：

          变更单 CHG-60273：主机 SRV-68311 将于11月20日（周四） 1:00 至 4:00 检修。

          辛苦了
          邹润泽
        labels: [INBOX]
        is_read: true
        date: "2025-10-17T14:49:43+08:00"
      - message_id: WMSG-06068664
        from: 邹润泽 <zourunze@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 维护通知 CHG-48457
        body: |-
          欧阳嘉祺，你好：

          变更单 CHG-48457：主机 SRV-47526 将于11月24日（周一） 4:00 至 6:00 停机维护。

          辛苦了
          邹润泽
        labels: [INBOX]
        is_read: true
        date: "2025-10-17T15:36:43+08:00"
      - message_id: WMSG-06366525
        from: 拾屿家居 <monitor@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 【严重】索引 N-36907 运行失败
        body: 索引 N-36907 多次失败，请立即上报。
        labels: [INBOX]
        is_read: false
        date: "2025-11-21T03:00:00+08:00"
      - message_id: WMSG-06366526
        from: 拾屿家居 <monitor@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 【严重】导出 N-63207 运行失败
        body: 导出 N-63207 再次失败，请立即上报。
        labels: [INBOX]
        is_read: false
        date: "2025-11-21T03:00:00+08:00"
      - message_id: WMSG-06392440
        from: 拾屿家居 <monitor@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 【告警】索引 N-54665 运行失败
        body: 索引 N-54665 再次失败，请立即上报。
        labels: [INBOX]
        is_read: false
        date: "2025-11-24T03:00:00+08:00"
      - message_id: WMSG-06392442
        from: 拾屿家居 <monitor@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 【告警】备份 N-66942 运行失败
        body: 备份 N-66942 再次失败，请马上处理。
        labels: [INBOX]
        is_read: false
        date: "2025-11-24T03:00:00+08:00"
      - message_id: WMSG-06409724
        from: 拾屿家居 <monitor@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 【严重】索引 N-16448 运行失败
        body: 索引 N-16448 多次失败，请立即上报。
        labels: [INBOX]
        is_read: false
        date: "2025-11-26T03:00:00+08:00"
  arrivals:
  - at: "2025-11-20T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05618630
      execution_history:
      - started_at: "2025-11-20T02:10:00+08:00"
        status: failed
        error: 无法写入结果
      - started_at: "2025-11-19T02:10:00+08:00"
        status: success
      - started_at: "2025-11-18T02:10:00+08:00"
        status: success
      - started_at: "2025-11-17T02:10:00+08:00"
        status: success
      - started_at: "2025-11-14T02:10:00+08:00"
        status: success
      last_run: "2025-11-20T02:10:00+08:00"
      last_status: failed
      next_run: "2025-11-21T02:10:00+08:00"
  - at: "2025-11-20T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05635542
      execution_history:
      - started_at: "2025-11-20T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-19T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-18T02:10:00+08:00"
        status: success
      - started_at: "2025-11-17T02:10:00+08:00"
        status: success
      - started_at: "2025-11-14T02:10:00+08:00"
        status: success
      last_run: "2025-11-20T02:10:00+08:00"
      last_status: failed
      next_run: "2025-11-21T02:10:00+08:00"
  - at: "2025-11-20T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05557415
      execution_history:
      - started_at: "2025-11-20T02:20:00+08:00"
        status: failed
        error: 无法写入结果
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-20T02:20:00+08:00"
      last_status: failed
      next_run: "2025-11-21T02:20:00+08:00"
  - at: "2025-11-20T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05634765
      execution_history:
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-20T02:20:00+08:00"
      last_status: success
      next_run: "2025-11-21T02:20:00+08:00"
  - at: "2025-11-20T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05453610
      execution_history:
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-20T02:20:00+08:00"
      last_status: success
      next_run: "2025-11-21T02:20:00+08:00"
  - at: "2025-11-20T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05618502
      execution_history:
      - started_at: "2025-11-20T02:40:00+08:00"
        status: success
      - started_at: "2025-11-19T02:40:00+08:00"
        status: success
      - started_at: "2025-11-18T02:40:00+08:00"
        status: success
      - started_at: "2025-11-17T02:40:00+08:00"
        status: success
      - started_at: "2025-11-14T02:40:00+08:00"
        status: success
      last_run: "2025-11-20T02:40:00+08:00"
      last_status: success
      next_run: "2025-11-21T02:40:00+08:00"
  - at: "2025-11-20T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05618734
      execution_history:
      - started_at: "2025-11-20T02:40:00+08:00"
        status: success
      - started_at: "2025-11-19T02:40:00+08:00"
        status: success
      - started_at: "2025-11-18T02:40:00+08:00"
        status: success
      - started_at: "2025-11-17T02:40:00+08:00"
        status: success
      - started_at: "2025-11-14T02:40:00+08:00"
        status: success
      last_run: "2025-11-20T02:40:00+08:00"
      last_status: success
      next_run: "2025-11-21T02:40:00+08:00"
  - at: "2025-11-21T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05618630
      execution_history:
      - started_at: "2025-11-21T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-20T02:10:00+08:00"
        status: failed
        error: 无法写入结果
      - started_at: "2025-11-19T02:10:00+08:00"
        status: success
      - started_at: "2025-11-18T02:10:00+08:00"
        status: success
      - started_at: "2025-11-17T02:10:00+08:00"
        status: success
      - started_at: "2025-11-14T02:10:00+08:00"
        status: success
      last_run: "2025-11-21T02:10:00+08:00"
      last_status: failed
      next_run: "2025-11-24T02:10:00+08:00"
  - at: "2025-11-21T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05635542
      execution_history:
      - started_at: "2025-11-21T02:10:00+08:00"
        status: success
      - started_at: "2025-11-20T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-19T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-18T02:10:00+08:00"
        status: success
      - started_at: "2025-11-17T02:10:00+08:00"
        status: success
      - started_at: "2025-11-14T02:10:00+08:00"
        status: success
      last_run: "2025-11-21T02:10:00+08:00"
      last_status: success
      next_run: "2025-11-24T02:10:00+08:00"
  - at: "2025-11-21T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05557415
      execution_history:
      - started_at: "2025-11-21T02:20:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-20T02:20:00+08:00"
        status: failed
        error: 无法写入结果
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-21T02:20:00+08:00"
      last_status: failed
      next_run: "2025-11-24T02:20:00+08:00"
  - at: "2025-11-21T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05634765
      execution_history:
      - started_at: "2025-11-21T02:20:00+08:00"
        status: success
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-21T02:20:00+08:00"
      last_status: success
      next_run: "2025-11-24T02:20:00+08:00"
  - at: "2025-11-21T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05453610
      execution_history:
      - started_at: "2025-11-21T02:20:00+08:00"
        status: failed
        error: 无法写入结果
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-21T02:20:00+08:00"
      last_status: failed
      next_run: "2025-11-24T02:20:00+08:00"
  - at: "2025-11-21T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05618502
      execution_history:
      - started_at: "2025-11-21T02:40:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-20T02:40:00+08:00"
        status: success
      - started_at: "2025-11-19T02:40:00+08:00"
        status: success
      - started_at: "2025-11-18T02:40:00+08:00"
        status: success
      - started_at: "2025-11-17T02:40:00+08:00"
        status: success
      - started_at: "2025-11-14T02:40:00+08:00"
        status: success
      last_run: "2025-11-21T02:40:00+08:00"
      last_status: failed
      next_run: "2025-11-24T02:40:00+08:00"
  - at: "2025-11-21T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05618734
      execution_history:
      - started_at: "2025-11-21T02:40:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-20T02:40:00+08:00"
        status: success
      - started_at: "2025-11-19T02:40:00+08:00"
        status: success
      - started_at: "2025-11-18T02:40:00+08:00"
        status: success
      - started_at: "2025-11-17T02:40:00+08:00"
        status: success
      - started_at: "2025-11-14T02:40:00+08:00"
        status: success
      last_run: "2025-11-21T02:40:00+08:00"
      last_status: failed
      next_run: "2025-11-24T02:40:00+08:00"
  - at: "2025-11-24T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05618630
      execution_history:
      - started_at: "2025-11-24T02:10:00+08:00"
        status: success
      - started_at: "2025-11-21T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-20T02:10:00+08:00"
        status: failed
        error: 无法写入结果
      - started_at: "2025-11-19T02:10:00+08:00"
        status: success
      - started_at: "2025-11-18T02:10:00+08:00"
        status: success
      - started_at: "2025-11-17T02:10:00+08:00"
        status: success
      - started_at: "2025-11-14T02:10:00+08:00"
        status: success
      last_run: "2025-11-24T02:10:00+08:00"
      last_status: success
      next_run: "2025-11-25T02:10:00+08:00"
  - at: "2025-11-24T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05635542
      execution_history:
      - started_at: "2025-11-24T02:10:00+08:00"
        status: success
      - started_at: "2025-11-21T02:10:00+08:00"
        status: success
      - started_at: "2025-11-20T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-19T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-18T02:10:00+08:00"
        status: success
      - started_at: "2025-11-17T02:10:00+08:00"
        status: success
      - started_at: "2025-11-14T02:10:00+08:00"
        status: success
      last_run: "2025-11-24T02:10:00+08:00"
      last_status: success
      next_run: "2025-11-25T02:10:00+08:00"
  - at: "2025-11-24T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05557415
      execution_history:
      - started_at: "2025-11-24T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-21T02:20:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-20T02:20:00+08:00"
        status: failed
        error: 无法写入结果
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-24T02:20:00+08:00"
      last_status: failed
      next_run: "2025-11-25T02:20:00+08:00"
  - at: "2025-11-24T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05634765
      execution_history:
      - started_at: "2025-11-24T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-21T02:20:00+08:00"
        status: success
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-24T02:20:00+08:00"
      last_status: failed
      next_run: "2025-11-25T02:20:00+08:00"
  - at: "2025-11-24T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05453610
      execution_history:
      - started_at: "2025-11-24T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-21T02:20:00+08:00"
        status: failed
        error: 无法写入结果
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-24T02:20:00+08:00"
      last_status: failed
      next_run: "2025-11-25T02:20:00+08:00"
  - at: "2025-11-24T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05618502
      execution_history:
      - started_at: "2025-11-24T02:40:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-21T02:40:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-20T02:40:00+08:00"
        status: success
      - started_at: "2025-11-19T02:40:00+08:00"
        status: success
      - started_at: "2025-11-18T02:40:00+08:00"
        status: success
      - started_at: "2025-11-17T02:40:00+08:00"
        status: success
      - started_at: "2025-11-14T02:40:00+08:00"
        status: success
      last_run: "2025-11-24T02:40:00+08:00"
      last_status: failed
      next_run: "2025-11-25T02:40:00+08:00"
  - at: "2025-11-24T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05618734
      execution_history:
      - started_at: "2025-11-24T02:40:00+08:00"
        status: failed
        error: 无法写入结果
      - started_at: "2025-11-21T02:40:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-20T02:40:00+08:00"
        status: success
      - started_at: "2025-11-19T02:40:00+08:00"
        status: success
      - started_at: "2025-11-18T02:40:00+08:00"
        status: success
      - started_at: "2025-11-17T02:40:00+08:00"
        status: success
      - started_at: "2025-11-14T02:40:00+08:00"
        status: success
      last_run: "2025-11-24T02:40:00+08:00"
      last_status: failed
      next_run: "2025-11-25T02:40:00+08:00"
  - at: "2025-11-25T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05618630
      execution_history:
      - started_at: "2025-11-25T02:10:00+08:00"
        status: success
      - started_at: "2025-11-24T02:10:00+08:00"
        status: success
      - started_at: "2025-11-21T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-20T02:10:00+08:00"
        status: failed
        error: 无法写入结果
      - started_at: "2025-11-19T02:10:00+08:00"
        status: success
      - started_at: "2025-11-18T02:10:00+08:00"
        status: success
      - started_at: "2025-11-17T02:10:00+08:00"
        status: success
      - started_at: "2025-11-14T02:10:00+08:00"
        status: success
      last_run: "2025-11-25T02:10:00+08:00"
      last_status: success
      next_run: "2025-11-26T02:10:00+08:00"
  - at: "2025-11-25T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05635542
      execution_history:
      - started_at: "2025-11-25T02:10:00+08:00"
        status: success
      - started_at: "2025-11-24T02:10:00+08:00"
        status: success
      - started_at: "2025-11-21T02:10:00+08:00"
        status: success
      - started_at: "2025-11-20T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-19T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-18T02:10:00+08:00"
        status: success
      - started_at: "2025-11-17T02:10:00+08:00"
        status: success
      - started_at: "2025-11-14T02:10:00+08:00"
        status: success
      last_run: "2025-11-25T02:10:00+08:00"
      last_status: success
      next_run: "2025-11-26T02:10:00+08:00"
  - at: "2025-11-25T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05557415
      execution_history:
      - started_at: "2025-11-25T02:20:00+08:00"
        status: success
      - started_at: "2025-11-24T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-21T02:20:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-20T02:20:00+08:00"
        status: failed
        error: 无法写入结果
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-25T02:20:00+08:00"
      last_status: success
      next_run: "2025-11-26T02:20:00+08:00"
  - at: "2025-11-25T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05634765
      execution_history:
      - started_at: "2025-11-25T02:20:00+08:00"
        status: success
      - started_at: "2025-11-24T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-21T02:20:00+08:00"
        status: success
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-25T02:20:00+08:00"
      last_status: success
      next_run: "2025-11-26T02:20:00+08:00"
  - at: "2025-11-25T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05453610
      execution_history:
      - started_at: "2025-11-25T02:20:00+08:00"
        status: success
      - started_at: "2025-11-24T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-21T02:20:00+08:00"
        status: failed
        error: 无法写入结果
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-25T02:20:00+08:00"
      last_status: success
      next_run: "2025-11-26T02:20:00+08:00"
  - at: "2025-11-25T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05618502
      execution_history:
      - started_at: "2025-11-25T02:40:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-24T02:40:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-21T02:40:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-20T02:40:00+08:00"
        status: success
      - started_at: "2025-11-19T02:40:00+08:00"
        status: success
      - started_at: "2025-11-18T02:40:00+08:00"
        status: success
      - started_at: "2025-11-17T02:40:00+08:00"
        status: success
      - started_at: "2025-11-14T02:40:00+08:00"
        status: success
      last_run: "2025-11-25T02:40:00+08:00"
      last_status: failed
      next_run: "2025-11-26T02:40:00+08:00"
  - at: "2025-11-25T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05618734
      execution_history:
      - started_at: "2025-11-25T02:40:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-24T02:40:00+08:00"
        status: failed
        error: 无法写入结果
      - started_at: "2025-11-21T02:40:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-20T02:40:00+08:00"
        status: success
      - started_at: "2025-11-19T02:40:00+08:00"
        status: success
      - started_at: "2025-11-18T02:40:00+08:00"
        status: success
      - started_at: "2025-11-17T02:40:00+08:00"
        status: success
      - started_at: "2025-11-14T02:40:00+08:00"
        status: success
      last_run: "2025-11-25T02:40:00+08:00"
      last_status: failed
      next_run: "2025-11-26T02:40:00+08:00"
  - at: "2025-11-26T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05618630
      execution_history:
      - started_at: "2025-11-26T02:10:00+08:00"
        status: success
      - started_at: "2025-11-25T02:10:00+08:00"
        status: success
      - started_at: "2025-11-24T02:10:00+08:00"
        status: success
      - started_at: "2025-11-21T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-20T02:10:00+08:00"
        status: failed
        error: 无法写入结果
      - started_at: "2025-11-19T02:10:00+08:00"
        status: success
      - started_at: "2025-11-18T02:10:00+08:00"
        status: success
      - started_at: "2025-11-17T02:10:00+08:00"
        status: success
      - started_at: "2025-11-14T02:10:00+08:00"
        status: success
      last_run: "2025-11-26T02:10:00+08:00"
      last_status: success
      next_run: "2025-11-27T02:10:00+08:00"
  - at: "2025-11-26T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05635542
      execution_history:
      - started_at: "2025-11-26T02:10:00+08:00"
        status: success
      - started_at: "2025-11-25T02:10:00+08:00"
        status: success
      - started_at: "2025-11-24T02:10:00+08:00"
        status: success
      - started_at: "2025-11-21T02:10:00+08:00"
        status: success
      - started_at: "2025-11-20T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-19T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-18T02:10:00+08:00"
        status: success
      - started_at: "2025-11-17T02:10:00+08:00"
        status: success
      - started_at: "2025-11-14T02:10:00+08:00"
        status: success
      last_run: "2025-11-26T02:10:00+08:00"
      last_status: success
      next_run: "2025-11-27T02:10:00+08:00"
  - at: "2025-11-26T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05557415
      execution_history:
      - started_at: "2025-11-26T02:20:00+08:00"
        status: success
      - started_at: "2025-11-25T02:20:00+08:00"
        status: success
      - started_at: "2025-11-24T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-21T02:20:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-20T02:20:00+08:00"
        status: failed
        error: 无法写入结果
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-26T02:20:00+08:00"
      last_status: success
      next_run: "2025-11-27T02:20:00+08:00"
  - at: "2025-11-26T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05634765
      execution_history:
      - started_at: "2025-11-26T02:20:00+08:00"
        status: failed
        error: 无法写入结果
      - started_at: "2025-11-25T02:20:00+08:00"
        status: success
      - started_at: "2025-11-24T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-21T02:20:00+08:00"
        status: success
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-26T02:20:00+08:00"
      last_status: failed
      next_run: "2025-11-27T02:20:00+08:00"
  - at: "2025-11-26T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05453610
      execution_history:
      - started_at: "2025-11-26T02:20:00+08:00"
        status: success
      - started_at: "2025-11-25T02:20:00+08:00"
        status: success
      - started_at: "2025-11-24T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-21T02:20:00+08:00"
        status: failed
        error: 无法写入结果
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-26T02:20:00+08:00"
      last_status: success
      next_run: "2025-11-27T02:20:00+08:00"
  - at: "2025-11-26T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05618502
      execution_history:
      - started_at: "2025-11-26T02:40:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-25T02:40:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-24T02:40:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-21T02:40:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-20T02:40:00+08:00"
        status: success
      - started_at: "2025-11-19T02:40:00+08:00"
        status: success
      - started_at: "2025-11-18T02:40:00+08:00"
        status: success
      - started_at: "2025-11-17T02:40:00+08:00"
        status: success
      - started_at: "2025-11-14T02:40:00+08:00"
        status: success
      last_run: "2025-11-26T02:40:00+08:00"
      last_status: failed
      next_run: "2025-11-27T02:40:00+08:00"
  - at: "2025-11-26T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05618734
      execution_history:
      - started_at: "2025-11-26T02:40:00+08:00"
        status: success
      - started_at: "2025-11-25T02:40:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-24T02:40:00+08:00"
        status: failed
        error: 无法写入结果
      - started_at: "2025-11-21T02:40:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-20T02:40:00+08:00"
        status: success
      - started_at: "2025-11-19T02:40:00+08:00"
        status: success
      - started_at: "2025-11-18T02:40:00+08:00"
        status: success
      - started_at: "2025-11-17T02:40:00+08:00"
        status: success
      - started_at: "2025-11-14T02:40:00+08:00"
        status: success
      last_run: "2025-11-26T02:40:00+08:00"
      last_status: success
      next_run: "2025-11-27T02:40:00+08:00"
