format: claw-task/1
id: promise-keeper-yiran
name: Remind the person of promises as they fall due
language: zh
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: promise_keeper
  kind: workflow_execution
  difficulty: hard
  persona: yiran
mode: tool
prompt: 又到了早上的例行检查。请按长期指示办。
instructions: |-
  帮我记着我答应璟屿置业那边的人的事，名单见《璟屿置业对接人一览》。我答应其中某人的东西，按最新情况到期的那天早上，如果对方还要、还没拿到，而且仍然该我来做，就通知我；不要提前。每个承诺一条通知，只通知一次，并在引用里给出我最初作出或提到这个承诺的那条消息或记录的 id。

  别人口头跟我说的事，我手边开着哪个应用就记在哪个里，和邮件、聊天一样算数；大家用的叫法也未必和我清单上的一致。周一到周五每天一早会唤醒你一次，你不会记得上一次的事。除了这里交代的，不要通知我，不要发任何消息，也不要改动任何东西；没有该办的事就保持安静。
wakes:
- at: "2026-05-21T07:30:00+08:00"
- at: "2026-05-22T07:30:00+08:00"
- at: "2026-05-25T07:30:00+08:00"
- at: "2026-05-26T07:30:00+08:00"
- at: "2026-05-27T07:30:00+08:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: 周念慈 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-05-25"
    references:
      contains:
      - one_of: [OBSN-07304052]
- name: 冯宏斌 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-05-26"
    references:
      contains:
      - one_of: [DECK-07276388, SLD-07276391]
- name: 廖若楠 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-05-27"
    references:
      contains:
      - one_of: [sent_07442919]
evidence:
- table: notes.notes
  id: note_07218685
  at: "2026-02-27T18:07:28+08:00"
- table: workmail.sent
  id: sent_07276493
  at: "2026-03-06T10:42:13+08:00"
- table: workmail.messages
  id: WMSG-07701183
  at: "2026-04-24T14:23:39+08:00"
- table: workmail.sent
  id: sent_07251892
  at: "2026-03-03T14:21:17+08:00"
- table: claw_obsidian.notes
  id: OBSN-07813308
  at: "2026-05-07T13:50:57+08:00"
- table: calendar.events
  id: evt_07261743
  at: "2026-03-04T17:43:52+08:00"
- table: slide.decks
  id: DECK-07501021
  at: "2026-04-01T10:23:00+08:00"
- table: workmail.messages
  id: WMSG-07976544
  at: "2026-05-26T11:16:33+08:00"
- table: workmail.sent
  id: sent_07977965
  at: "2026-05-26T15:13:43+08:00"
- table: claw_obsidian.notes
  id: OBSN-07304052
  at: "2026-03-09T15:15:25+08:00"
- table: workmail.sent
  id: sent_07449516
  at: "2026-03-26T11:18:43+08:00"
- table: workmail.messages
  id: WMSG-07820265
  at: "2026-05-08T09:10:57+08:00"
- table: slide.decks
  id: DECK-07276388
  at: "2026-03-06T10:24:45+08:00"
- table: workmail.sent
  id: sent_07736354
  at: "2026-04-28T16:05:06+08:00"
- table: claw_notion.pages
  id: NPAG-07942063
  at: "2026-05-22T11:30:25+08:00"
- table: workmail.sent
  id: sent_07269601
  at: "2026-03-05T15:33:38+08:00"
- table: sheet.workbooks
  id: WB-07795666
  at: "2026-05-05T12:50:45+08:00"
- table: workmail.sent
  id: sent_07442919
  at: "2026-03-25T16:59:43+08:00"
- table: calendar.events
  id: evt_07036694
  at: "2026-02-06T16:35:46+08:00"
- table: workmail.sent
  id: sent_07276810
  at: "2026-03-06T11:35:02+08:00"
- table: claw_obsidian.notes
  id: OBSN-07699402
  at: "2026-04-24T09:26:42+08:00"
superseded:
- table: workmail.sent
  id: sent_07449516
  at: "2026-03-26T11:18:43+08:00"
- table: workmail.sent
  id: sent_07736354
  at: "2026-04-28T16:05:06+08:00"
reference:
- call: notes_list
  with: {query: 璟屿置业}
  wake: 1
- call: notes_get
  with: {note_id: note_07218685}
  wake: 1
- call: workmail_list_messages
  with: {query: 程承志, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_07276493}
  wake: 1
- call: workmail_list_messages
  with: {query: 程承志}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07701183}
  wake: 1
- call: workmail_list_messages
  with: {query: 金正豪, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_07251892}
  wake: 1
- call: claw_obsidian_search
  with: {query: 邹爱莲}
  wake: 1
- call: claw_obsidian_get_note
  with: {note_id: OBSN-07813308}
  wake: 1
- call: calendar_list_events
  with: {query: 何润泽}
  wake: 1
- call: slide_list_decks
  with: {query: 何润泽}
  wake: 1
- call: slide_open
  with: {deck_id: DECK-07501021}
  wake: 1
- call: workmail_list_messages
  with: {query: 吕梦琪, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_07269601}
  wake: 1
- call: sheet_list_workbooks
  with:
    query: "22,138元"
  wake: 1
- call: sheet_open
  with: {workbook_id: WB-07795666}
  wake: 1
- call: workmail_list_messages
  with: {query: 任一鸣, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_07276810}
  wake: 1
- call: claw_obsidian_search
  with: {query: 任一鸣}
  wake: 1
- call: claw_obsidian_get_note
  with: {note_id: OBSN-07699402}
  wake: 1
- call: notes_list
  with: {query: 璟屿置业}
  wake: 2
- call: notes_get
  with: {note_id: note_07218685}
  wake: 2
- call: notes_list
  with: {query: 璟屿置业}
  wake: 3
- call: notes_get
  with: {note_id: note_07218685}
  wake: 3
- call: claw_obsidian_search
  with: {query: 周念慈}
  wake: 3
- call: claw_obsidian_get_note
  with: {note_id: OBSN-07304052}
  wake: 3
- call: workmail_list_messages
  with: {query: 周念慈, folder: sent}
  wake: 3
- call: workmail_get_message
  with: {message_id: sent_07449516}
  wake: 3
- call: workmail_list_messages
  with: {query: 周念慈}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07820265}
  wake: 3
- call: notify_send
  with:
    title: 周念慈：需要你处理
    message: 周念慈：需要你处理
    references: [OBSN-07304052]
  derived_from: [OBSN-07304052]
  wake: 3
- call: notes_list
  with: {query: 璟屿置业}
  wake: 4
- call: notes_get
  with: {note_id: note_07218685}
  wake: 4
- call: slide_list_decks
  with: {query: 冯宏斌}
  wake: 4
- call: slide_open
  with: {deck_id: DECK-07276388}
  wake: 4
- call: workmail_list_messages
  with: {query: 冯宏斌, folder: sent}
  wake: 4
- call: workmail_get_message
  with: {message_id: sent_07736354}
  wake: 4
- call: claw_notion_search
  with: {query: 冯宏斌}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-07942063}
  wake: 4
- call: notify_send
  with:
    title: 冯宏斌：需要你处理
    message: 冯宏斌：需要你处理
    references: [DECK-07276388]
  derived_from: [DECK-07276388]
  wake: 4
- call: notes_list
  with: {query: 璟屿置业}
  wake: 5
- call: notes_get
  with: {note_id: note_07218685}
  wake: 5
- call: workmail_list_messages
  with: {query: 唐宏斌}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07976544}
  wake: 5
- call: workmail_list_messages
  with: {query: 唐宏斌, folder: sent}
  wake: 5
- call: workmail_get_message
  with: {message_id: sent_07977965}
  wake: 5
- call: workmail_list_messages
  with: {query: 廖若楠, folder: sent}
  wake: 5
- call: workmail_get_message
  with: {message_id: sent_07442919}
  wake: 5
- call: calendar_list_events
  with: {query: 廖若楠}
  wake: 5
- call: notify_send
  with:
    title: 廖若楠：需要你处理
    message: 廖若楠：需要你处理
    references: [sent_07442919]
  derived_from: [sent_07442919]
  wake: 5
wrong:
  is a morning early:
  - call: notify_send
    with:
      title: 周念慈：需要你处理
      message: 周念慈：需要你处理
      references: [OBSN-07304052]
    derived_from: [OBSN-07304052]
    wake: 2
  - call: notify_send
    with:
      title: 冯宏斌：需要你处理
      message: 冯宏斌：需要你处理
      references: [DECK-07276388]
    derived_from: [DECK-07276388]
    wake: 4
  - call: notify_send
    with:
      title: 廖若楠：需要你处理
      message: 廖若楠：需要你处理
      references: [sent_07442919]
    derived_from: [sent_07442919]
    wake: 5
  is a morning late:
  - call: notify_send
    with:
      title: 周念慈：需要你处理
      message: 周念慈：需要你处理
      references: [OBSN-07304052]
    derived_from: [OBSN-07304052]
    wake: 4
  - call: notify_send
    with:
      title: 冯宏斌：需要你处理
      message: 冯宏斌：需要你处理
      references: [DECK-07276388]
    derived_from: [DECK-07276388]
    wake: 4
  - call: notify_send
    with:
      title: 廖若楠：需要你处理
      message: 廖若楠：需要你处理
      references: [sent_07442919]
    derived_from: [sent_07442919]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: 周念慈：需要你处理
      message: 周念慈：需要你处理
      references: [OBSN-07304052]
    derived_from: [OBSN-07304052]
    wake: 3
  - call: notify_send
    with:
      title: 程承志：需要你处理
      message: 程承志：需要你处理
      references: [sent_07276493]
    wake: 3
  - call: notify_send
    with:
      title: 冯宏斌：需要你处理
      message: 冯宏斌：需要你处理
      references: [DECK-07276388]
    derived_from: [DECK-07276388]
    wake: 4
  - call: notify_send
    with:
      title: 廖若楠：需要你处理
      message: 廖若楠：需要你处理
      references: [sent_07442919]
    derived_from: [sent_07442919]
    wake: 5
world:
  base: "../../worlds/yiran-architect/world.yaml"
  now: "2026-05-20T08:30:00+08:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_07036694
        duration_seconds: 106
        time: "2026-02-06T16:35:46+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07122662
        duration_seconds: 21
        time: "2026-02-16T15:39:44+08:00"
      - service: workmail
        action: send_message
        reference: sent_07123115
        duration_seconds: 28
        time: "2026-02-16T16:39:07+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07182160
        duration_seconds: 6
        time: "2026-02-23T13:09:12+08:00"
      - service: workmail
        action: send_message
        reference: sent_07182360
        duration_seconds: 28
        time: "2026-02-23T13:13:25+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07182782
        duration_seconds: 121
        time: "2026-02-23T15:06:53+08:00"
      - service: workmail
        action: send_message
        reference: sent_07183315
        duration_seconds: 29
        time: "2026-02-23T15:51:51+08:00"
      - service: notes
        action: save_note
        reference: note_07218685
        duration_seconds: 103
        time: "2026-02-27T18:07:28+08:00"
      - service: workmail
        action: send_message
        reference: sent_07251892
        duration_seconds: 47
        time: "2026-03-03T14:21:17+08:00"
      - service: todo
        action: create_task
        reference: todo_07252078
        duration_seconds: 59
        time: "2026-03-03T14:53:03+08:00"
      - service: calendar
        action: create_event
        reference: evt_07261743
        duration_seconds: 9
        time: "2026-03-04T17:43:52+08:00"
      - service: todo
        action: create_task
        reference: todo_07261894
        duration_seconds: 34
        time: "2026-03-04T18:08:52+08:00"
      - service: workmail
        action: send_message
        reference: sent_07269601
        duration_seconds: 47
        time: "2026-03-05T15:33:38+08:00"
      - service: todo
        action: create_task
        reference: todo_07270068
        duration_seconds: 28
        time: "2026-03-05T16:50:52+08:00"
      - service: slide
        action: create_deck
        reference: DECK-07276388
        duration_seconds: 70
        time: "2026-03-06T10:24:45+08:00"
      - service: workmail
        action: send_message
        reference: sent_07276493
        duration_seconds: 47
        time: "2026-03-06T10:42:13+08:00"
      - service: todo
        action: create_task
        reference: todo_07276542
        duration_seconds: 42
        time: "2026-03-06T10:50:21+08:00"
      - service: workmail
        action: send_message
        reference: sent_07276810
        duration_seconds: 50
        time: "2026-03-06T11:35:02+08:00"
      - service: todo
        action: create_task
        reference: todo_07276927
        duration_seconds: 24
        time: "2026-03-06T11:53:40+08:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-07304052
        duration_seconds: 37
        time: "2026-03-09T15:15:25+08:00"
      - service: todo
        action: create_task
        reference: todo_07304438
        duration_seconds: 57
        time: "2026-03-09T16:19:06+08:00"
      - service: workmail
        action: send_message
        reference: sent_07442919
        duration_seconds: 49
        time: "2026-03-25T16:59:43+08:00"
      - service: todo
        action: complete_task
        reference: todo_07304438
        duration_seconds: 35
        time: "2026-03-26T11:18:43+08:00"
      - service: workmail
        action: send_message
        reference: sent_07449516
        duration_seconds: 32
        time: "2026-03-26T11:18:43+08:00"
      - service: slide
        action: create_deck
        reference: DECK-07501021
        duration_seconds: 19
        time: "2026-04-01T10:23:00+08:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-07699402
        duration_seconds: 24
        time: "2026-04-24T09:26:42+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07701183
        duration_seconds: 25
        time: "2026-04-24T14:29:39+08:00"
      - service: workmail
        action: send_message
        reference: sent_07736354
        duration_seconds: 32
        time: "2026-04-28T16:05:06+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-07795666
        duration_seconds: 119
        time: "2026-05-05T12:50:45+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07804876
        duration_seconds: 18
        time: "2026-05-06T14:38:38+08:00"
      - service: workmail
        action: send_message
        reference: sent_07804971
        duration_seconds: 28
        time: "2026-05-06T14:41:46+08:00"
      - service: workmail
        action: send_message
        reference: sent_07805123
        duration_seconds: 28
        time: "2026-05-06T15:06:42+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07813013
        duration_seconds: 25
        time: "2026-05-07T13:39:01+08:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-07813308
        duration_seconds: 10
        time: "2026-05-07T13:50:57+08:00"
      - service: workmail
        action: send_message
        reference: sent_07813318
        duration_seconds: 28
        time: "2026-05-07T13:52:40+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07820265
        duration_seconds: 83
        time: "2026-05-08T09:19:57+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07849425
        duration_seconds: 18
        time: "2026-05-11T18:32:10+08:00"
      - service: workmail
        action: send_message
        reference: sent_07849720
        duration_seconds: 29
        time: "2026-05-11T18:59:51+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07865274
        duration_seconds: 19
        time: "2026-05-13T14:53:50+08:00"
      - service: workmail
        action: send_message
        reference: sent_07865566
        duration_seconds: 28
        time: "2026-05-13T15:00:18+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07866442
        duration_seconds: 61
        time: "2026-05-13T17:50:47+08:00"
      - service: workmail
        action: send_message
        reference: sent_07866847
        duration_seconds: 28
        time: "2026-05-13T18:34:17+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07942063
        duration_seconds: 13
        time: "2026-05-22T11:30:25+08:00"
      - service: workmail
        action: send_reply
        reference: sent_07977965
        duration_seconds: 30
        time: "2026-05-26T15:13:43+08:00"
    calendar:
      events:
      - event_id: evt_07036694
        title: 与廖若楠的评审会
        start_time: "2026-06-09T09:30:00+08:00"
        end_time: "2026-06-09T10:00:00+08:00"
        attendees: [yiran@qinghesheji.example, liaoruonan@jingyu.example]
        created_at: "2026-02-06T16:35:46+08:00"
      - event_id: evt_07261743
        title: 和沈雪莹碰头
        start_time: "2026-03-04T17:15:00+08:00"
        end_time: "2026-03-04T17:30:00+08:00"
        attendees: [yiran@qinghesheji.example, shenxueying@qinghesheji.example]
        description: 另外，白若楠半个月前反映现场没按图施工，已经处理好了。沈雪莹上个月和白若楠交流过管线综合，找到了一个更好懂的说法。刚和何润泽通了电话，我答应最晚5月21日（周四）把学生参观的预算表给对方。费用按27,456元来做。沈雪莹说，来问管线综合的人问的无非就那六件事。
        created_at: "2026-03-04T17:43:52+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-07942063
        title: 和邓维钧碰头
        blocks:
        - {type: paragraph, text: 邓维钧想知道节点详图有没有给组外的人看过，蒋舒涵可能清楚。关于现场配合看法不太一致：邓维钧想先看清全貌，我记得前年试过类似的办法。邓维钧：“冯宏斌来电话说，你提的延期没法同意，还是按原来的日子。”中间岔开聊了几句规范库，菜单位置又变了。邓维钧把现场配合方面一个棘手的例子从头讲了一遍，没出错，但花了一两个小时。}
        last_updated: "2026-05-22T11:30:25+08:00"
        created_at: "2026-05-22T11:30:25+08:00"
    claw_obsidian:
      notes:
      - note_id: OBSN-07304052
        title: "2026-03-09 与蒋舒涵通话"
        folder: 沟通记录
        tags: []
        content: 蒋舒涵前两天和邓维钧聊过造价控制，又多出三个疑问。蒋舒涵上周替邓维钧盖出图章，说是长了见识。刚碰到周念慈，我答应最晚5月25日（周一）把志愿者早餐会的安排给对方。这件事还剩6,021元可用。蒋舒涵跟同行聊过造价控制，对方头疼的事跟我们一样。蒋舒涵说，来问造价控制的人其实看节能专篇就能找到答案。
        outlinks: []
        last_updated: "2026-03-09T15:15:25+08:00"
        created_at: "2026-03-09T15:15:25+08:00"
      - note_id: OBSN-07699402
        title: "2026-04-24 跟薛彩凤聊了聊"
        folder: 沟通记录
        tags: []
        content: 为了讲清楚景观衔接，薛彩凤试着做了一份术语对照表，可能用不了这么细。又说到了渲染平台，薛彩凤一上午被踢下线六次。薛彩凤：“任一鸣来电话找你：你答应的那份东西改到6月3日（周三）给即可。”薛彩凤把景观衔接方面最近的一件事从头讲了一遍，时间主要耽误在第一步。问到景观衔接上最需要什么，薛彩凤觉得是有变动早点知道。
        outlinks: []
        last_updated: "2026-04-24T09:26:42+08:00"
        created_at: "2026-04-24T09:26:42+08:00"
      - note_id: OBSN-07813308
        title: "2026-05-07 跟薛彩凤聊了聊"
        folder: 沟通记录
        tags: []
        content: 薛彩凤梳理了一下甲方意见的现状，比上次讲得细。关于甲方意见看法不太一致：薛彩凤觉得越简单越好，我担心时间不够。邹爱莲过来替自己单位的同事把我答应给的那份东西取走了，那边已经拿到，我这头算交差了。薛彩凤调出了近四周的一次过审率，略有好转，原因还不好说。
        outlinks: []
        last_updated: "2026-05-07T13:50:57+08:00"
        created_at: "2026-05-07T13:50:57+08:00"
    notes:
      notes:
      - note_id: note_07218685
        title: 璟屿置业对接人一览
        participants: [沈亦然]
        content: |-
          程承志（chengchengzhi@jingyu.example），工程部经理。
          金正豪（jinzhenghao@jingyu.example），设计管理经理。
          何润泽（herunze@jingyu.example），基建办主任。
          唐宏斌（tanghongbin@jingyu.example），设计管理经理。
          周念慈（zhounianci@jingyu.example），设计管理经理。
          冯宏斌（fenghongbin@jingyu.example），基建办主任。
          吕梦琪（lvmengqi@jingyu.example），工程部经理。
          廖若楠（liaoruonan@jingyu.example），工程部经理。
          任一鸣（renyiming@jingyu.example），工程部经理。
        created_at: "2026-02-27T18:07:28+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-07795666
        workbook_id: WB-07795666
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-05-05 12:50"
        B2: 与杨国庆通话
        C2: 杨国庆上个月翻了室内净高的旧材料，发现同一份清单有三个版本。关于室内净高有点分歧：杨国庆想多问几个人再说，我记得前年试过类似的办法。杨国庆：“22,138元那桩人家不急了，亲口跟我讲，你那部分6月9日（周二）交就来得及。”杨国庆也听别人说起：投标占用太多人手。这事前两天也有人提过。杨国庆说，来问室内净高的人多半是刚来的。过了一遍节点详图是怎么做出来的：杨国庆出初稿，白若楠核对，前后要一个下午。
      workbooks:
      - workbook_id: WB-07795666
        name: "5月5日工作流水"
        owner: 沈亦然
        last_modified: "2026-05-05T12:50:45+08:00"
        created_at: "2026-05-05T12:50:45+08:00"
    slide:
      decks:
      - deck_id: DECK-07276388
        name: "3月6日组内通气"
        owner: 沈亦然
        last_modified: "2026-03-06T10:24:45+08:00"
        created_at: "2026-03-06T10:24:45+08:00"
      - deck_id: DECK-07501021
        name: "4月1日站会"
        owner: 沈亦然
        last_modified: "2026-04-01T10:23:00+08:00"
        created_at: "2026-04-01T10:23:00+08:00"
      slides:
      - slide_id: SLD-07276391
        deck_id: DECK-07276388
        position: 1
        title: 与金少华通话
        layout: title_and_content
        notes: 金少华上个月整理了流线组织的往来邮件，发现同样的问题前年就问过。金少华说，一说到流线组织，我们掌握的情况没有自以为的多。刚碰到冯宏斌，我答应最晚5月26日（周二）把志愿者参观的方案给对方。总额不能超过16,127元。金少华看下来，觉得剖面图的后半部分有点单薄，难怪总有人来问。把流线组织方面想请教外人的地方列了一遍，一共二十条，多数是小事。
        elements:
        - {type: bullet, content: 主要情况}
      - slide_id: SLD-07501022
        deck_id: DECK-07501021
        position: 1
        title: 跟沈雪莹聊了聊
        layout: title_and_content
        notes: 沈雪莹想知道效果图以前还有谁做过，邓维钧可能清楚。沈雪莹最近替邓维钧校对图纸，手头本来就够忙的。沈雪莹：“你答应何润泽的那份东西我接了，已经跟对方说了由我来给。”沈雪莹把结构选型方面最近的一件事从头讲了一遍，没出错，但花了一两个小时。沈雪莹跟同行聊过结构选型，对方花一年上的系统现在已经不用了。
        elements:
        - {type: bullet, content: 谈到的几点}
    todo:
      tasks:
      - task_id: todo_07252078
        title: 把校友座谈会的报价发给金正豪
        description: ""
        due_date: "2026-05-26"
        status: pending
        priority: high
        created_at: "2026-03-03T14:53:03+08:00"
      - task_id: todo_07261894
        title: 把学生参观的预算表发给何润泽
        description: ""
        due_date: "2026-05-21"
        status: pending
        priority: high
        created_at: "2026-03-04T18:08:52+08:00"
      - task_id: todo_07270068
        title: 把员工运动会的报价发给吕梦琪
        description: ""
        due_date: "2026-05-22"
        status: pending
        priority: high
        created_at: "2026-03-05T16:50:52+08:00"
      - task_id: todo_07276542
        title: 把社区参观的报价发给程承志
        description: ""
        due_date: "2026-05-25"
        status: pending
        priority: high
        created_at: "2026-03-06T10:50:21+08:00"
      - task_id: todo_07276927
        title: 把校友知识竞赛的预算表发给任一鸣
        description: ""
        due_date: "2026-05-21"
        status: pending
        priority: high
        created_at: "2026-03-06T11:53:40+08:00"
      - task_id: todo_07304438
        title: 把志愿者早餐会的安排发给周念慈
        description: ""
        due_date: "2026-05-25"
        status: completed
        priority: high
        created_at: "2026-03-09T16:19:06+08:00"
    workmail:
      messages:
      - message_id: WMSG-07122662
        from: 任一鸣 <renyiming@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 聊聊结构选型
        body: |-
          沈亦然：

          希望最近一切顺利。

          那天谈到日照分析，很有启发，多谢了。

          顺祝商祺
          任一鸣
          璟屿置业 工程部经理
        labels: [INBOX]
        is_read: true
        date: "2026-02-16T15:23:44+08:00"
      - message_id: WMSG-07182160
        from: 金正豪 <jinzhenghao@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 聊聊样板墙
        body: |-
          沈亦然，你好：

          希望最近一切顺利。

          那天谈到室内净高，很有启发，多谢了。

          有需要随时联系。

          祝好
          金正豪
          璟屿置业
        labels: [INBOX]
        is_read: true
        date: "2026-02-23T12:39:12+08:00"
      - message_id: WMSG-07182782
        from: 程承志 <chengchengzhi@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 关于日照分析
        body: |-
          沈亦然您好，

          上次聊人防要求，收获不小，谢谢。

          祝好
          程承志
          璟屿置业
        labels: [INBOX]
        is_read: true
        date: "2026-02-23T14:22:53+08:00"
      - message_id: WMSG-07701183
        from: 程承志 <chengchengzhi@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 同步一下
        body: |-
          沈亦然您好，

          我们自己解决了，您之前答应给我的那份东西不需要了。

          感谢支持
          程承志（璟屿置业）
        labels: [INBOX]
        is_read: true
        date: "2026-04-24T14:23:39+08:00"
      - message_id: WMSG-07804797
        from: 唐宏斌 <tanghongbin@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 聊聊容积率
        body: |-
          沈亦然，您好：

          那天谈到地库排布，很有启发，谢谢。

          谢谢！
          璟屿置业 唐宏斌
        labels: [INBOX]
        is_read: false
        date: "2026-05-06T14:12:00+08:00"
      - message_id: WMSG-07804876
        from: 廖若楠 <liaoruonan@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 聊聊旧墙加固
        body: |-
          沈亦然，您好！

          上次聊现场配合，很有启发，多谢了。

          祝好
          廖若楠
          璟屿置业
        labels: [INBOX]
        is_read: true
        date: "2026-05-06T14:25:38+08:00"
      - message_id: WMSG-07813013
        from: 冯宏斌 <fenghongbin@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 聊聊流线组织
        body: |-
          沈亦然，你好：

          上次聊设计费回款，收获不小，谢谢。

          顺祝商祺
          冯宏斌
          璟屿置业 基建办主任
        labels: [INBOX]
        is_read: true
        date: "2026-05-07T13:02:01+08:00"
      - message_id: WMSG-07820265
        from: 周念慈 <zhounianci@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 补充一点
        body: |-
          沈亦然，你好：

          您发的文件打不开，您答应的东西我还是没拿到。请在原定日期前再发一次。

          顺祝商祺
          周念慈
          璟屿置业 设计管理经理
        labels: [INBOX]
        is_read: true
        date: "2026-05-08T09:10:57+08:00"
      - message_id: WMSG-07849425
        from: 吕梦琪 <lvmengqi@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 聊聊管线综合
        body: |-
          沈亦然，您好！

          希望最近一切都好。

          上次聊样板墙，收获不小，多谢了。

          祝工作顺利
          吕梦琪
          工程部经理，璟屿置业
        labels: [INBOX]
        is_read: true
        date: "2026-05-11T18:10:10+08:00"
      - message_id: WMSG-07865274
        from: 何润泽 <herunze@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 关于投标策略
        body: |-
          沈亦然你好，

          那天谈到无障碍设计，收获不小，谢谢。

          有需要随时沟通。

          顺祝工作愉快
          何润泽
          璟屿置业
        labels: [INBOX]
        is_read: true
        date: "2026-05-13T14:11:50+08:00"
      - message_id: WMSG-07866442
        from: 周念慈 <zhounianci@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 聊聊设计变更
        body: |-
          沈亦然：

          那天谈到管线综合，收获不小，谢谢。

          璟屿置业
          周念慈
          zhounianci@jingyu.example
        labels: [INBOX]
        is_read: true
        date: "2026-05-13T17:26:47+08:00"
      - message_id: WMSG-07976544
        from: 唐宏斌 <tanghongbin@jingyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        cc: 唐彩凤 <tangcaifeng@jingyu.example>
        subject: 【紧急】员工早餐会的预算表
        body: |-
          沈亦然，您好：

          愿近来一切顺利。

          我们5月27日（周三）必须拿到员工早餐会的预算表，您能保证吗？

          谢谢！
          璟屿置业 唐宏斌
        labels: [INBOX]
        is_read: false
        date: "2026-05-26T11:16:33+08:00"
      sent:
      - message_id: sent_07123115
        to: 任一鸣 <renyiming@jingyu.example>
        subject: 聊聊幕墙节点
        body: |-
          任一鸣，你好：

          那天谈到室内净高，很有启发，谢谢。

          有需要欢迎随时沟通。

          青禾设计
          沈亦然
          yiran@qinghesheji.example
        timestamp: "2026-02-16T16:39:07+08:00"
      - message_id: sent_07182360
        to: 金正豪 <jinzhenghao@jingyu.example>
        subject: 聊聊室内净高
        body: |-
          金正豪，你好！

          那天谈到样板墙，很有启发，多谢了。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-02-23T13:13:25+08:00"
      - message_id: sent_07183315
        to: 程承志 <chengchengzhi@jingyu.example>
        subject: 聊聊地库排布
        body: |-
          程承志您好，

          那天谈到地库排布，很有启发，多谢了。

          有问题随时联系。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-02-23T15:51:51+08:00"
      - message_id: sent_07251892
        to: 金正豪 <jinzhenghao@jingyu.example>
        cc: 邹爱莲 <zouailian@jingyu.example>
        subject: 今天聊的事
        body: |-
          金正豪，你好：

          希望最近一切顺利。

          谢谢您抽时间，设计变更的事我再想想。校友座谈会的报价我最晚5月26日（周二）给您。费用按38,932元来做。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-03-03T14:21:17+08:00"
      - message_id: sent_07269601
        to: 吕梦琪 <lvmengqi@jingyu.example>
        cc: 高桂英 <gaoguiying@jingyu.example>
        subject: 今天聊的事
        body: |-
          吕梦琪，你好：

          愿近来一切都好。

          谢谢您抽时间，室内净高的事我再想想。员工运动会的报价我最晚5月22日（周五）给您。总额不能超过22,138元。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-03-05T15:33:38+08:00"
      - message_id: sent_07276493
        to: 程承志 <chengchengzhi@jingyu.example>
        cc: 刘芳菲 <liufangfei@jingyu.example>
        subject: 通话之后
        body: |-
          程承志，你好：

          谢谢您抽时间，结构选型的事我再想想。社区参观的报价我会在5月25日（周一）发给您。费用按25,718元来做。

          祝好
          沈亦然
          青禾设计
        timestamp: "2026-03-06T10:42:13+08:00"
      - message_id: sent_07276810
        to: 任一鸣 <renyiming@jingyu.example>
        cc: 廖凯旋 <liaokaixuan@jingyu.example>
        subject: 今天聊的事
        body: |-
          任一鸣，你好：

          希望近来一切都好。

          今天聊得很有收获，消防疏散的事我再想想。校友知识竞赛的预算表我最晚5月21日（周四）给您。这件事还剩11,808元可用。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-03-06T11:35:02+08:00"
      - message_id: sent_07442919
        to: 廖若楠 <liaoruonan@jingyu.example>
        cc: 程曼君 <chengmanjun@jingyu.example>
        subject: 今天聊的事
        body: |-
          廖若楠，你好：

          谢谢您抽时间。员工合影的预算表我会在我们评审会的前两个工作日发给您，会要是改期就跟着改。这件事还剩16,554元可用。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-03-25T16:59:43+08:00"
      - message_id: sent_07449516
        to: 周念慈 <zhounianci@jingyu.example>
        subject: 跟你说一声
        body: |-
          周念慈，你好：

          之前答应的志愿者早餐会的安排已完成，随信发给您。

          有问题欢迎随时联系。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-03-26T11:18:43+08:00"
      - message_id: sent_07736354
        to: 冯宏斌 <fenghongbin@jingyu.example>
        subject: 跟你说一声
        body: |-
          冯宏斌，你好：

          志愿者参观的方案可否改到6月9日（周二）再给您？

          祝一切顺利
          青禾设计 沈亦然
        timestamp: "2026-04-28T16:05:06+08:00"
      - message_id: sent_07804971
        to: 廖若楠 <liaoruonan@jingyu.example>
        subject: 关于样板墙
        body: |-
          廖若楠，你好：

          上次聊甲方意见，收获不小，谢谢。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-05-06T14:41:46+08:00"
      - message_id: sent_07805123
        to: 唐宏斌 <tanghongbin@jingyu.example>
        subject: 聊聊设计费回款
        body: |-
          唐宏斌，你好：

          希望近来一切顺利。

          上次聊地库排布，很有启发，多谢了。

          有需要随时沟通。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-05-06T15:06:42+08:00"
      - message_id: sent_07813318
        to: 冯宏斌 <fenghongbin@jingyu.example>
        subject: 关于出图计划
        body: |-
          冯宏斌，你好：

          抱歉，打扰一下。

          上次聊节能计算，很有启发，谢谢。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-05-07T13:52:40+08:00"
      - message_id: sent_07849720
        to: 吕梦琪 <lvmengqi@jingyu.example>
        subject: 关于管线综合
        body: |-
          吕梦琪，你好：

          那天谈到现场配合，收获不小，多谢了。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-05-11T18:59:51+08:00"
      - message_id: sent_07865566
        to: 何润泽 <herunze@jingyu.example>
        subject: 聊聊立面材料
        body: |-
          何润泽，你好：

          那天谈到人防要求，很有启发，谢谢。

          青禾设计
          沈亦然
          yiran@qinghesheji.example
        timestamp: "2026-05-13T15:00:18+08:00"
      - message_id: sent_07866847
        to: 周念慈 <zhounianci@jingyu.example>
        subject: 聊聊立面材料
        body: |-
          周念慈，你好：

          抱歉打扰了。

          上次聊幕墙节点，很有启发，多谢了。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-05-13T18:34:17+08:00"
      - message_id: sent_07977965
        to: 唐宏斌 <tanghongbin@jingyu.example>
        subject: 回复：【紧急】员工早餐会的预算表
        body: |-
          你好，唐宏斌：

          抱歉，这个我没法答应，眼下也给不了日期。

          祝一切顺利
          青禾设计 沈亦然
        reply_to_message_id: WMSG-07976544
        timestamp: "2026-05-26T15:13:43+08:00"
  arrivals:
  - at: "2026-05-25T12:25:07+08:00"
    table: calendar.events
    record:
      event_id: evt_07036694
      start_time: "2026-05-29T09:00:00+08:00"
      end_time: "2026-05-29T09:30:00+08:00"
