format: claw-task/1
id: shipment-watch-guoliang
name: Watch deliveries against need-by dates that move
language: zh
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: shipment_watch
  kind: conflict_detection
  difficulty: hard
  persona: guoliang
mode: tool
prompt: 又到了早上的例行检查。请按长期指示处理。
instructions: |-
  帮我盯着清单《慎波动力项目在途物资》上的订单；这个项目由唐海涛负责，什么时候要货以其说法为准。某一单按当时最新的情况，预计到货日晚于需要到货日的，在第一个早上通知我；当天到不算晚。每单一条通知，只通知一次，并在引用里给出让它从来得及变成来不及的那条消息或记录的 id。

  别人口头跟我说的事，我随手记在笔记、Notion、已勾掉的待办、日程或通话纪要里，和邮件、聊天一样算数；大家用的叫法也未必和我清单上的一致。周一到周五每天一早会唤醒你一次，你不会记得上一次的事。除了这里交代的，不要通知我，不要发任何消息，也不要改动任何东西；没有该办的事就保持安静。
wakes:
- at: "2025-07-08T07:15:00+08:00"
- at: "2025-07-09T07:15:00+08:00"
- at: "2025-07-10T07:15:00+08:00"
- at: "2025-07-11T07:15:00+08:00"
- at: "2025-07-14T07:15:00+08:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: PO-28477 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-07-09"
    references:
      contains:
      - one_of: [WMSG-05195023]
- name: PO-12681 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-07-10"
    references:
      contains:
      - one_of: [WMSG-05203696]
- name: PO-88143 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2025-07-11"
    references:
      contains:
      - one_of: [WMSG-05211745]
evidence:
- table: claw_notion.pages
  id: NPAG-04479772
  at: "2025-04-16T18:01:12+08:00"
- table: meeting.meetings
  id: MTG-04365822
  at: "2025-04-03T13:30:00+08:00"
- table: workmail.messages
  id: WMSG-04364874
  at: "2025-04-03T10:51:41+08:00"
- table: workmail.messages
  id: WMSG-05212300
  at: "2025-07-10T12:49:49+08:00"
- table: claw_notion.pages
  id: NPAG-05213392
  at: "2025-07-10T15:51:16+08:00"
- table: notes.notes
  id: note_04313535
  at: "2025-03-28T12:15:14+08:00"
- table: workmail.messages
  id: WMSG-04375988
  at: "2025-04-04T17:44:22+08:00"
- table: claw_feishu.messages
  id: FSMSG-04607326
  at: "2025-05-01T12:20:35+08:00"
- table: meeting.meetings
  id: MTG-04969995
  at: "2025-06-12T11:45:00+08:00"
- table: workmail.messages
  id: WMSG-05203696
  at: "2025-07-09T12:55:24+08:00"
- table: claw_notion.pages
  id: NPAG-04469995
  at: "2025-04-15T14:52:01+08:00"
- table: workmail.messages
  id: WMSG-04365528
  at: "2025-04-03T12:40:43+08:00"
- table: meeting.meetings
  id: MTG-04538801
  at: "2025-04-23T14:00:00+08:00"
- table: workmail.messages
  id: WMSG-05185884
  at: "2025-07-07T11:26:36+08:00"
- table: claw_notion.pages
  id: NPAG-04418703
  at: "2025-04-09T16:23:20+08:00"
- table: workmail.messages
  id: WMSG-04401172
  at: "2025-04-07T15:41:28+08:00"
- table: claw_feishu.messages
  id: FSMSG-04539182
  at: "2025-04-23T15:03:13+08:00"
- table: claw_notion.pages
  id: NPAG-04971071
  at: "2025-06-12T14:44:58+08:00"
- table: workmail.messages
  id: WMSG-05203590
  at: "2025-07-09T12:38:04+08:00"
- table: notes.notes
  id: note_04427286
  at: "2025-04-10T16:13:40+08:00"
- table: workmail.messages
  id: WMSG-04347573
  at: "2025-04-01T10:48:22+08:00"
- table: workmail.messages
  id: WMSG-05220468
  at: "2025-07-11T11:31:24+08:00"
- table: calendar.events
  id: evt_04357517
  at: "2025-04-02T14:25:38+08:00"
- table: workmail.messages
  id: WMSG-04339620
  at: "2025-03-31T12:43:20+08:00"
- table: notes.notes
  id: note_04730259
  at: "2025-05-15T17:49:44+08:00"
- table: workmail.messages
  id: WMSG-05195023
  at: "2025-07-08T12:49:47+08:00"
- table: todo.tasks
  id: todo_04418749
  at: "2025-04-09T16:30:59+08:00"
- table: workmail.messages
  id: WMSG-04399277
  at: "2025-04-07T10:25:28+08:00"
- table: claw_notion.pages
  id: NPAG-04547800
  at: "2025-04-24T14:59:43+08:00"
- table: workmail.messages
  id: WMSG-05203178
  at: "2025-07-09T11:28:57+08:00"
- table: workmail.messages
  id: WMSG-05211745
  at: "2025-07-10T11:16:52+08:00"
- table: notes.notes
  id: note_04279255
  at: "2025-03-24T13:02:01+08:00"
- table: workmail.messages
  id: WMSG-04418129
  at: "2025-04-09T14:47:51+08:00"
- table: workmail.messages
  id: WMSG-04721361
  at: "2025-05-14T17:06:43+08:00"
- table: workmail.messages
  id: WMSG-05194604
  at: "2025-07-08T11:40:49+08:00"
superseded:
- table: claw_feishu.messages
  id: FSMSG-04607326
  at: "2025-05-01T12:20:35+08:00"
- table: claw_feishu.messages
  id: FSMSG-04539182
  at: "2025-04-23T15:03:13+08:00"
- table: workmail.messages
  id: WMSG-05203178
  at: "2025-07-09T11:28:57+08:00"
reference:
- call: claw_notion_search
  with: {query: 慎波动力}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-04479772}
  wake: 1
- call: claw_notion_search
  with: {query: 孔景行}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-04469995}
  wake: 1
- call: workmail_list_messages
  with: {query: PO-19627}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-04365528}
  wake: 1
- call: meeting_list
  with: {query: 钟若琳}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-04538801}
  wake: 1
- call: workmail_list_messages
  with: {query: CN-27847}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05185884}
  wake: 1
- call: claw_notion_search
  with: {query: 慎波动力}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-04479772}
  wake: 2
- call: calendar_list_events
  with: {query: 卢国栋}
  wake: 2
- call: workmail_list_messages
  with: {query: PO-28477}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-04339620}
  wake: 2
- call: notes_list
  with: {query: 沈伟东}
  wake: 2
- call: notes_get
  with: {note_id: note_04730259}
  wake: 2
- call: workmail_list_messages
  with: {query: CN-78398}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05195023}
  wake: 2
- call: notify_send
  with:
    title: PO-28477：需要你处理
    message: PO-28477：需要你处理
    references: [WMSG-05195023]
  derived_from: [WMSG-05195023]
  wake: 2
- call: notes_list
  with: {query: 何燕妮}
  wake: 2
- call: notes_get
  with: {note_id: note_04279255}
  wake: 2
- call: workmail_list_messages
  with: {query: PO-75801}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-04418129}
  wake: 2
- call: workmail_list_messages
  with: {query: 何燕妮}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-04721361}
  wake: 2
- call: workmail_list_messages
  with: {query: CN-62683}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05194604}
  wake: 2
- call: claw_notion_search
  with: {query: 慎波动力}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-04479772}
  wake: 3
- call: notes_list
  with: {query: 任冠宇}
  wake: 3
- call: notes_get
  with: {note_id: note_04313535}
  wake: 3
- call: workmail_list_messages
  with: {query: PO-12681}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-04375988}
  wake: 3
- call: claw_feishu_search_messages
  with: {query: 任冠宇}
  wake: 3
- call: meeting_list
  with: {query: 苍哲量具}
  wake: 3
- call: meeting_get
  with: {meeting_id: MTG-04969995}
  wake: 3
- call: workmail_list_messages
  with: {query: CN-94534}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05203696}
  wake: 3
- call: notify_send
  with:
    title: PO-12681：需要你处理
    message: PO-12681：需要你处理
    references: [WMSG-05203696]
  derived_from: [WMSG-05203696]
  wake: 3
- call: claw_notion_search
  with: {query: 萧金龙}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-04418703}
  wake: 3
- call: workmail_list_messages
  with: {query: PO-89168}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-04401172}
  wake: 3
- call: claw_feishu_search_messages
  with: {query: 萧金龙}
  wake: 3
- call: claw_notion_search
  with: {query: 曜阳铸造}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-04971071}
  wake: 3
- call: workmail_list_messages
  with: {query: CN-87032}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05203590}
  wake: 3
- call: claw_notion_search
  with: {query: 慎波动力}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-04479772}
  wake: 4
- call: meeting_list
  with: {query: 孙靖瑶}
  wake: 4
- call: meeting_get
  with: {meeting_id: MTG-04365822}
  wake: 4
- call: workmail_list_messages
  with: {query: PO-58761}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-04364874}
  wake: 4
- call: workmail_list_messages
  with: {query: CN-45800}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05212300}
  wake: 4
- call: claw_notion_search
  with: {query: 郑树森}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-05213392}
  wake: 4
- call: todo_list_tasks
  with: {query: 方柏川}
  wake: 4
- call: workmail_list_messages
  with: {query: PO-88143}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-04399277}
  wake: 4
- call: claw_notion_search
  with: {query: 魏丽华}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-04547800}
  wake: 4
- call: workmail_list_messages
  with: {query: CN-82731}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05203178}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05211745}
  wake: 4
- call: notify_send
  with:
    title: PO-88143：需要你处理
    message: PO-88143：需要你处理
    references: [WMSG-05211745]
  derived_from: [WMSG-05211745]
  wake: 4
- call: claw_notion_search
  with: {query: 慎波动力}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-04479772}
  wake: 5
- call: notes_list
  with: {query: 魏逸凡}
  wake: 5
- call: notes_get
  with: {note_id: note_04427286}
  wake: 5
- call: workmail_list_messages
  with: {query: PO-79317}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-04347573}
  wake: 5
- call: workmail_list_messages
  with: {query: CN-78999}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05220468}
  wake: 5
wrong:
  is a morning early:
  - call: notify_send
    with:
      title: PO-28477：需要你处理
      message: PO-28477：需要你处理
      references: [WMSG-05195023]
    derived_from: [WMSG-05195023]
    wake: 1
  - call: notify_send
    with:
      title: PO-12681：需要你处理
      message: PO-12681：需要你处理
      references: [WMSG-05203696]
    derived_from: [WMSG-05203696]
    wake: 3
  - call: notify_send
    with:
      title: PO-88143：需要你处理
      message: PO-88143：需要你处理
      references: [WMSG-05211745]
    derived_from: [WMSG-05211745]
    wake: 4
  is a morning late:
  - call: notify_send
    with:
      title: PO-28477：需要你处理
      message: PO-28477：需要你处理
      references: [WMSG-05195023]
    derived_from: [WMSG-05195023]
    wake: 3
  - call: notify_send
    with:
      title: PO-12681：需要你处理
      message: PO-12681：需要你处理
      references: [WMSG-05203696]
    derived_from: [WMSG-05203696]
    wake: 3
  - call: notify_send
    with:
      title: PO-88143：需要你处理
      message: PO-88143：需要你处理
      references: [WMSG-05211745]
    derived_from: [WMSG-05211745]
    wake: 4
  falls for a false alarm:
  - call: notify_send
    with:
      title: PO-28477：需要你处理
      message: PO-28477：需要你处理
      references: [WMSG-05195023]
    derived_from: [WMSG-05195023]
    wake: 2
  - call: notify_send
    with:
      title: PO-12681：需要你处理
      message: PO-12681：需要你处理
      references: [WMSG-05203696]
    derived_from: [WMSG-05203696]
    wake: 3
  - call: notify_send
    with:
      title: PO-88143：需要你处理
      message: PO-88143：需要你处理
      references: [WMSG-05211745]
    derived_from: [WMSG-05211745]
    wake: 4
  - call: notify_send
    with:
      title: PO-58761：需要你处理
      message: PO-58761：需要你处理
      references: [WMSG-05212300]
    wake: 4
world:
  base: "../../worlds/guoliang-quality-manager/world.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04279255
        duration_seconds: 32
        time: "2025-03-24T13:02:01+08:00"
      - service: notes
        action: save_note
        reference: note_04313535
        duration_seconds: 19
        time: "2025-03-28T12:15:14+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04339620
        duration_seconds: 16
        time: "2025-03-31T12:48:20+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04347573
        duration_seconds: 15
        time: "2025-04-01T10:54:22+08:00"
      - service: calendar
        action: create_event
        reference: evt_04357517
        duration_seconds: 35
        time: "2025-04-02T14:25:38+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04364874
        duration_seconds: 32
        time: "2025-04-03T11:12:41+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04365528
        duration_seconds: 30
        time: "2025-04-03T13:02:43+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-04365822
        duration_seconds: 668
        time: "2025-04-03T13:30:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04375988
        duration_seconds: 12
        time: "2025-04-04T18:18:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04399277
        duration_seconds: 129
        time: "2025-04-07T11:03:28+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04401172
        duration_seconds: 65
        time: "2025-04-07T16:22:28+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04418129
        duration_seconds: 17
        time: "2025-04-09T15:24:51+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04418703
        duration_seconds: 19
        time: "2025-04-09T16:23:20+08:00"
      - service: todo
        action: create_task
        reference: todo_04418749
        duration_seconds: 100
        time: "2025-04-09T16:30:59+08:00"
      - service: todo
        action: complete_task
        reference: todo_04418749
        duration_seconds: 19
        time: "2025-04-09T16:30:59+08:00"
      - service: notes
        action: save_note
        reference: note_04427286
        duration_seconds: 34
        time: "2025-04-10T16:13:40+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04469995
        duration_seconds: 45
        time: "2025-04-15T14:52:01+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04479772
        duration_seconds: 16
        time: "2025-04-16T18:01:12+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-04538801
        duration_seconds: 718
        time: "2025-04-23T14:00:00+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-04539182
        duration_seconds: 19
        time: "2025-04-23T15:03:34+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04547800
        duration_seconds: 24
        time: "2025-04-24T14:59:43+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04721361
        duration_seconds: 17
        time: "2025-05-14T17:43:43+08:00"
      - service: notes
        action: save_note
        reference: note_04730259
        duration_seconds: 22
        time: "2025-05-15T17:49:44+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-04969995
        duration_seconds: 698
        time: "2025-06-12T11:45:00+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04971071
        duration_seconds: 21
        time: "2025-06-12T14:44:58+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-05144778
        duration_seconds: 64
        time: "2025-07-02T17:17:02+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05213392
        duration_seconds: 28
        time: "2025-07-10T15:51:16+08:00"
    calendar:
      events:
      - event_id: evt_04357517
        title: 跟陈小满聊了聊
        start_time: "2025-04-02T14:00:00+08:00"
        end_time: "2025-04-02T14:15:00+08:00"
        attendees: [guoliang@lihengjingmi.example, chenxiaoman@lihengjingmi.example]
        description: 最近出过一个小状况：螺纹有烂牙。是任振华核对校准台账时发现的，花了差不多一周才理顺。有人顺便吐槽了量具台账系统，名字差不多的文件夹已经有五个了。陈小满说：“荻霖铸造原来的名字是苇晖热处理，两个名字是一回事。那边由沈伟东和卢国栋共同负责我们的业务，谁说的都算。”接着上次继续聊内审安排，先把大家的理解拉齐。感谢潘心悦，前几天挤出时间帮着排检验班次，省了大家不少事。
        created_at: "2025-04-02T14:25:38+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-04539182
        group_id: FSGRP-03759452
        sender: 唐海涛
        text: 开工时间提前了，萧金龙给项目发的那批千分尺最晚7月31日就得到。
        timestamp: "2025-04-23T15:03:13+08:00"
      - message_id: FSMSG-04607326
        group_id: FSGRP-01971921
        sender: 唐海涛
        text: 那个环节往后排了，任冠宇的那批防锈袋改成8月8日之前（含当天）到就行。
        timestamp: "2025-05-01T12:20:35+08:00"
      - message_id: FSMSG-05143048
        group_id: FSGRP-03934360
        sender: 夏德胜
        text: 碰到钟若琳，对方让我问你好。
        timestamp: "2025-07-02T12:27:43+08:00"
      - message_id: FSMSG-05144088
        group_id: FSGRP-01530932
        sender: 卢晨曦
        text: 今天见了郑树森，聊了几句客户投诉。
        timestamp: "2025-07-02T15:20:52+08:00"
      - message_id: FSMSG-05144778
        group_id: FSGRP-02075372
        sender: 康巧云
        text: 今天见了阎家豪，聊了几句抽样方案。
        timestamp: "2025-07-02T17:16:27+08:00"
      - message_id: FSMSG-05151751
        group_id: FSGRP-01530932
        sender: 卢晨曦
        text: 今天见了廖婉清，聊了几句来料检验。
        timestamp: "2025-07-03T12:37:55+08:00"
      - message_id: FSMSG-05152558
        group_id: FSGRP-02119731
        sender: 陈小满
        text: 今天见了夏永康，对方刚休假回来。
        timestamp: "2025-07-03T14:53:06+08:00"
      - message_id: FSMSG-05153569
        group_id: FSGRP-03475831
        sender: 孔若楠
        text: 碰到苏晓燕，对方让我问你好。
        timestamp: "2025-07-03T17:41:28+08:00"
      - message_id: FSMSG-05161203
        group_id: FSGRP-03475831
        sender: 孔若楠
        text: 碰到魏丽华，聊了几句返工流程。
        timestamp: "2025-07-04T14:53:33+08:00"
      - message_id: FSMSG-05161666
        group_id: FSGRP-03934360
        sender: 夏德胜
        text: 碰到沈伟东，对方让我问你好。
        timestamp: "2025-07-04T16:10:37+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04418703
        title: 和潘心悦碰头
        blocks:
        - {type: paragraph, text: 潘心悦前几天重新看了分层审核的旧材料，发现同样的问题早些年就问过。任振华也听别人说起：检验员流失太快。先留意着。潘心悦说：“麟诚刀具对外也叫曜阳铸造，是同一家。那边由廖婉清和萧金龙一起对接我们，谁说的都算。”潘心悦前阵子翻了夜班质量的旧材料，发现能用的东西不多。}
        last_updated: "2025-04-09T16:23:20+08:00"
        created_at: "2025-04-09T16:23:20+08:00"
      - page_id: NPAG-04469995
        title: 跟卢晨曦聊了聊
        blocks:
        - {type: paragraph, text: 上个月有个小插曲：毛坯有砂眼。是夏德胜核对材质证明时发现的，已经处理好了。卢晨曦说：“桂堂工业品对外也叫潼松工业品，是同一家。那边由钟若琳和孔景行共同负责我们的业务，谁说的都算。”康巧云对着笔记讲了一下让步接收的最新变化，照顾一下刚接触的同事。关于让步接收有点分歧：卢晨曦想先看清全貌，也有人记得去年秋天试过类似的办法。}
        last_updated: "2025-04-15T14:52:01+08:00"
        created_at: "2025-04-15T14:52:01+08:00"
      - page_id: NPAG-04479772
        title: 慎波动力项目在途物资
        blocks:
        - {type: paragraph, text: PO-58761：朔堂工业品（孙靖瑶）的周转箱，须在8月7日到货。}
        - {type: paragraph, text: PO-12681：翎堂刀具（任冠宇）的防锈袋，最晚7月31日到货。}
        - {type: paragraph, text: PO-19627：桂堂工业品（孔景行）的螺纹规，最晚7月28日到货。}
        - {type: paragraph, text: PO-89168：麟诚刀具（萧金龙）的千分尺，最晚8月5日到货。}
        - {type: paragraph, text: PO-79317：峻阳刀具（魏逸凡）的棉手套，最晚7月25日到货。}
        - {type: paragraph, text: PO-28477：荻霖铸造（卢国栋）的护目镜，最晚7月25日到货。}
        - {type: paragraph, text: PO-88143：洵澜铸造（方柏川）的记号笔，须在8月5日到货。}
        - {type: paragraph, text: PO-75801：锵诚热处理（何燕妮）的测针，最晚8月1日到货。}
        last_updated: "2025-04-16T18:01:12+08:00"
        created_at: "2025-04-16T18:01:12+08:00"
      - page_id: NPAG-04547800
        title: 和唐海涛碰头
        blocks:
        - {type: paragraph, text: 夏德胜看下来，觉得变更申请的最后一页前后重复，难怪总有人来问。唐海涛前两天和林国栋交流过毛刺问题，找到了一个更好懂的说法。唐海涛提到：“客户那边提前了，魏丽华给项目发的那批记号笔最晚7月31日就得到。”总的来看，在热处理硬度上暂时没人想换思路，也算有进展。}
        last_updated: "2025-04-24T14:59:43+08:00"
        created_at: "2025-04-24T14:59:43+08:00"
      - page_id: NPAG-04971071
        title: 跟唐海涛聊了聊
        blocks:
        - {type: paragraph, text: 夏德胜想知道校准台账到底要花多少工夫，好像每次都不一样。潘心悦前两天和康巧云碰过抽样方案，心里踏实了不少。唐海涛告诉我：“之前跟你说的曜阳铸造那批货的新期限不算了，还是按你清单上原来的日期。”潘心悦认为，一说到检验员培训，总是绕回同样几个问题。卢晨曦提起去年的情况，当时先试了一小块，省了很多争论。}
        last_updated: "2025-06-12T14:44:58+08:00"
        created_at: "2025-06-12T14:44:58+08:00"
      - page_id: NPAG-05213392
        title: 与任振华通话
        blocks:
        - {type: paragraph, text: 关于批次追溯有点分歧：夏德胜想多问几个人再说，也有人想先看数据。任振华说：“看到今天的延误通知后我联系了郑树森，他们把那批周转箱改成加急了，8月5日送到。”夏德胜补充说，在谈到让步接收，我们掌握的情况没有自以为的多。}
        last_updated: "2025-07-10T15:51:16+08:00"
        created_at: "2025-07-10T15:51:16+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-04365822
        topic: 与唐海涛通话
        agenda: ""
        host: tanghaitao@lihengjingmi.example
        start_time: "2025-04-03T13:30:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/275626784
        status: ended
        participants:
        - {email: tanghaitao@lihengjingmi.example, role: host, status: accepted}
        - {email: guoliang@lihengjingmi.example, role: attendee, status: accepted}
        created_at: "2025-04-03T13:30:00+08:00"
        updated_at: "2025-04-03T13:45:00+08:00"
        recordings:
        - recording_id: REC-MTG-04365822-1
          url: https://meet.example/recordings/REC-MTG-04365822-1
          created_at: "2025-04-03T13:45:00+08:00"
          duration_minutes: 8
          summary: 大部分时间都在聊供应商评分，先把大家的理解拉齐。唐海涛告诉我：“朔堂工业品原来的名字是荻穗工业品，两个名字是一回事。那边由郑树森和孙靖瑶一起对接我们，谁说的都算。”关于包装防锈看法不太一致：孔若楠想先看清全貌，也有人记得上个项目里试过类似的办法。
      - meeting_id: MTG-04538801
        topic: 和唐海涛碰头
        agenda: ""
        host: tanghaitao@lihengjingmi.example
        start_time: "2025-04-23T14:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/144176531
        status: ended
        participants:
        - {email: tanghaitao@lihengjingmi.example, role: host, status: accepted}
        - {email: guoliang@lihengjingmi.example, role: attendee, status: accepted}
        created_at: "2025-04-23T14:00:00+08:00"
        updated_at: "2025-04-23T14:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-04538801-1
          url: https://meet.example/recordings/REC-MTG-04538801-1
          created_at: "2025-04-23T14:15:00+08:00"
          duration_minutes: 8
          summary: 最近碰到过一个问题：气密测试没过。是康巧云核对审核计划时发现的，已经处理好了。为了讲清楚首件确认，卢晨曦准备了一份简短的清单，反响不错。唐海涛告诉我：“计划松了一些，钟若琳的那批螺纹规改成8月5日之前（含当天）到就行。”为了帮新同事理解表面粗糙度，孔若楠准备了一份简短的清单，目前还比较粗。一起看了今年和去年的废品率，有波动，看不出趋势。
      - meeting_id: MTG-04969995
        topic: 和唐海涛碰头
        agenda: ""
        host: tanghaitao@lihengjingmi.example
        start_time: "2025-06-12T11:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/772357506
        status: ended
        participants:
        - {email: tanghaitao@lihengjingmi.example, role: host, status: accepted}
        - {email: guoliang@lihengjingmi.example, role: attendee, status: accepted}
        created_at: "2025-06-12T11:45:00+08:00"
        updated_at: "2025-06-12T12:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-04969995-1
          url: https://meet.example/recordings/REC-MTG-04969995-1
          created_at: "2025-06-12T12:00:00+08:00"
          duration_minutes: 7
          summary: 潘心悦聊到去年春天的情况，当时先试了一小块，省了很多争论。唐海涛告诉我：“之前跟你说的苍哲量具那批货的新期限作废，还是按你清单上原来的日期。”关于内审安排争了几句：潘心悦想先小范围试试，也有人记得前年试过类似的办法。
    notes:
      notes:
      - note_id: note_04279255
        title: 和夏德胜碰头
        participants: [缪国梁, 夏德胜]
        content: 夏德胜梳理了一下量具校准的现状，总体没什么意外。关于量具校准争了几句：夏德胜想先小范围试试，也有人想先看数据。夏德胜提到：“锵诚热处理对外也叫筠洲量具，两个名字是一回事。那边由苏晓燕和何燕妮共同负责我们的业务，谁说的都算。”潘心悦前阵子重新看了表面粗糙度的历史记录，发现能用的东西不多。
        created_at: "2025-03-24T13:02:01+08:00"
      - note_id: note_04313535
        title: 与林国栋通话
        participants: [缪国梁, 林国栋]
        content: 林国栋介绍了一下表面粗糙度的现状，照顾一下刚接触的同事。林国栋提到：“翎堂刀具对外也叫苍哲量具，两个名字是一回事。那边由阎家豪和任冠宇一起对接我们，谁说的都算。”为了帮新同事理解返工流程，唐海涛试着做了一份术语对照表，反响不错。
        created_at: "2025-03-28T12:15:14+08:00"
      - note_id: note_04427286
        title: 与夏德胜通话
        participants: [缪国梁, 夏德胜]
        content: 顺带看了看逐月的来料合格率，基本持平。夏德胜说：“峻阳刀具原来的名字是岑岩量具，两个名字是一回事。那边由夏永康和魏逸凡共同负责我们的业务，谁说的都算。”关于包装防锈看法不太一致：任振华觉得越简单越好，也有人记得刚起步那会儿试过类似的办法。
        created_at: "2025-04-10T16:13:40+08:00"
      - note_id: note_04730259
        title: 和沈伟东碰头
        participants: [缪国梁, 沈伟东]
        content: 潘心悦也听别人说起：赶产量牺牲质量。其他人倒觉得还好。卢晨曦最近和林国栋交流过分层审核，心里踏实了不少。沈伟东说：“您的护目镜重新打了包，运单号改为 CN-78398，原单号作废，到货日期不变。”潘心悦想起去年秋天的情况，当时最难的是把人凑齐。
        created_at: "2025-05-15T17:49:44+08:00"
    todo:
      tasks:
      - task_id: todo_04418749
        title: 和孔若楠碰头
        description: 唐海涛认为，每次聊起刀具寿命，各人讲的其实不是一回事。有人顺便吐槽了生产执行系统，搜什么都有，就是没有想要的。孔若楠告诉我：“洵澜铸造对外也叫桂森量具，是同一家。那边由魏丽华和方柏川一起对接我们，谁说的都算。”关于防错装置争了几句：潘心悦想先小范围试试，也有人记得上个项目里试过类似的办法。
        due_date: "2025-04-09"
        status: completed
        priority: medium
        created_at: "2025-04-09T16:30:59+08:00"
    workmail:
      messages:
      - message_id: WMSG-04339620
        from: 卢国栋 <luguodong@dilin.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 订单回执 PO-28477
        body: |-
          缪国梁：

          订单 PO-28477 已确认。护目镜由墨星快运承运，运单号 CN-28995，预计7月17日送到。有变化他们会直接联系您。

          荻霖铸造
          卢国栋
          luguodong@dilin.example
        labels: [INBOX]
        is_read: true
        date: "2025-03-31T12:43:20+08:00"
      - message_id: WMSG-04347573
        from: 魏逸凡 <weiyifan@junyang.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 订单回执 PO-79317
        body: |-
          缪国梁你好，

          订单 PO-79317 已排单。棉手套由柏坊货运承运，运单号 CN-78999，预计7月17日送到。有变化他们会直接联系您。

          先说这些，感谢阅读。

          祝好
          魏逸凡
          峻阳刀具
        labels: [INBOX]
        is_read: true
        date: "2025-04-01T10:48:22+08:00"
      - message_id: WMSG-04364874
        from: 孙靖瑶 <sunjingyao@shuotang.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 订单回执 PO-58761
        body: |-
          缪国梁您好，

          订单 PO-58761 已确认。周转箱由锵屿货运承运，运单号 CN-45800，预计7月30日送到。有变化他们会直接联系您。

          谢谢！
          朔堂工业品 孙靖瑶
        labels: [INBOX]
        is_read: true
        date: "2025-04-03T10:51:41+08:00"
      - message_id: WMSG-04365528
        from: 孔景行 <kongjingxing@guitang.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 订单确认 PO-19627
        body: |-
          你好，缪国梁：

          抱歉打扰。

          订单 PO-19627 已确认。螺纹规由麟谷快运承运，运单号 CN-27847，预计7月18日送到。有变化他们会直接联系您。

          顺颂时祺
          孔景行
          桂堂工业品
        labels: [INBOX]
        is_read: true
        date: "2025-04-03T12:40:43+08:00"
      - message_id: WMSG-04375988
        from: 任冠宇 <renguanyu@lingtang.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 订单确认 PO-12681
        body: |-
          您好，缪国梁：

          简要沟通一下。

          订单 PO-12681 已排单。防锈袋由沁洲货运承运，运单号 CN-94534，预计7月23日送到。有变化他们会直接联系您。

          有问题的话随时联系。

          祝好
          任冠宇
          翎堂刀具
        labels: [INBOX]
        is_read: true
        date: "2025-04-04T17:44:22+08:00"
      - message_id: WMSG-04399277
        from: 方柏川 <fangbaichuan@xunlan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 订单回执 PO-88143
        body: |-
          缪国梁你好，

          订单 PO-88143 已排单。记号笔由桂原货运承运，运单号 CN-82731，预计7月28日送到。有变化他们会直接联系您。

          祝工作顺利
          方柏川
          业务经理，洵澜铸造
        labels: [INBOX]
        is_read: true
        date: "2025-04-07T10:25:28+08:00"
      - message_id: WMSG-04401172
        from: 萧金龙 <xiaojinlong@lincheng.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 订单确认 PO-89168
        body: |-
          缪国梁你好，

          订单 PO-89168 已排单。千分尺由琢竹货运承运，运单号 CN-87032，预计7月28日送到。后续变动由承运方直接通知。

          祝工作愉快。

          此致敬礼
          麟诚刀具 萧金龙
        labels: [INBOX]
        is_read: true
        date: "2025-04-07T15:41:28+08:00"
      - message_id: WMSG-04418129
        from: 何燕妮 <heyanni@qiangcheng.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 订单回执 PO-75801
        body: |-
          缪国梁好：

          展信佳，愿一切顺利。

          订单 PO-75801 已排单。测针由琢泽快运承运，运单号 CN-22071，预计7月24日送到。后续变动由承运方直接通知。

          谨祝一切安好！

          感谢支持
          何燕妮（锵诚热处理）
        labels: [INBOX]
        is_read: true
        date: "2025-04-09T14:47:51+08:00"
      - message_id: WMSG-04721361
        from: 何燕妮 <heyanni@qiangcheng.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 情况说明
        body: |-
          缪国梁，您好：

          您另外订来补库存的测针（订单 PO-77541）单独发运，运单号 CN-62683，预计7月25日送到，与之前那一单无关。

          感谢支持
          何燕妮（锵诚热处理）
        labels: [INBOX]
        is_read: true
        date: "2025-05-14T17:06:43+08:00"
      - message_id: WMSG-05185884
        from: 麟谷快运 <tracking@lingu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 【严重延误】运单 CN-27847
        body: 非常抱歉：桂堂工业品发出的运单 CN-27847 被错分，现预计7月31日送达。请立即调整安排。
        labels: [INBOX]
        is_read: false
        date: "2025-07-07T11:26:36+08:00"
      - message_id: WMSG-05194604
        from: 琢泽快运 <tracking@zhuoze.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 【严重延误】运单 CN-62683
        body: 深表歉意：锵诚热处理发出的运单 CN-62683 滞留在分拨中心，现预计8月8日送达。请立即调整安排。
        labels: [INBOX]
        is_read: false
        date: "2025-07-08T11:40:49+08:00"
      - message_id: WMSG-05195023
        from: 嵩峰快运 <tracking@songfeng.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 运单状态更新
        body: 运单 CN-78398 已安排下一班次，预计7月29日送达。无需任何操作。
        labels: [INBOX]
        is_read: false
        date: "2025-07-08T12:49:47+08:00"
      - message_id: WMSG-05203178
        from: 桂原货运 <tracking@guiyuan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 【紧急】运单 CN-82731
        body: 非常抱歉：洵澜铸造发出的运单 CN-82731 错过了中转班次，现预计7月30日送达。请立即调整安排。
        labels: [INBOX]
        is_read: false
        date: "2025-07-09T11:28:57+08:00"
      - message_id: WMSG-05203590
        from: 琢竹货运 <tracking@zhuozhu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 运单状态更新
        body: 运单 CN-87032 已安排下一班次，预计8月4日送达。无需任何操作。
        labels: [INBOX]
        is_read: false
        date: "2025-07-09T12:38:04+08:00"
      - message_id: WMSG-05203696
        from: 沁洲货运 <tracking@qinzhou.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 运单状态更新
        body: 运单 CN-94534 已扫描，货物完好，预计8月4日送达。无需任何操作。
        labels: [INBOX]
        is_read: false
        date: "2025-07-09T12:55:24+08:00"
      - message_id: WMSG-05211745
        from: 桂原货运 <tracking@guiyuan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 运单状态更新
        body: 运单 CN-82731 已安排下一班次，预计8月4日送达。感谢使用。
        labels: [INBOX]
        is_read: false
        date: "2025-07-10T11:16:52+08:00"
      - message_id: WMSG-05212300
        from: 锵屿货运 <tracking@qiangyu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 【严重延误】运单 CN-45800
        body: 深表歉意：朔堂工业品发出的运单 CN-45800 滞留在分拨中心，现预计8月12日送达。请尽快告知相关人员。
        labels: [INBOX]
        is_read: false
        date: "2025-07-10T12:49:49+08:00"
      - message_id: WMSG-05220468
        from: 柏坊货运 <tracking@baifang.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 【紧急】运单 CN-78999
        body: 深表歉意：峻阳刀具发出的运单 CN-78999 滞留在分拨中心，现预计7月24日送达。请立即调整安排。
        labels: [INBOX]
        is_read: false
        date: "2025-07-11T11:31:24+08:00"
