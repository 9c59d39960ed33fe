format: claw-task/1
id: promise-keeper-wanru
name: Remind the person of promises as they fall due
language: zh
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: promise_keeper
  kind: workflow_execution
  difficulty: hard
  persona: wanru
mode: skill
prompt: 例行查看的时间到了。请按长期指示办。
instructions: |-
  帮我记着我答应洵溪茶楼那边的人的事，名单见《洵溪茶楼联系人》。我答应其中某人的东西，按最新情况到期的那天早上，如果对方还要、还没拿到，而且仍然该我来做，就通知我；不要提前。每个承诺一条通知，只通知一次，并在引用里给出我最初作出或提到这个承诺的那条消息或记录的 id。

  别人口头跟我说的事，我手边开着哪个应用就记在哪个里，和邮件、聊天一样算数；大家用的叫法也未必和我清单上的一致。周一到周五每天一早会唤醒你一次，你不会记得上一次的事。除了这里交代的，不要通知我，不要发任何消息，也不要改动任何东西；没有该办的事就保持安静。
wakes:
- at: "2026-03-18T07:30:00+08:00"
- at: "2026-03-19T07:30:00+08:00"
- at: "2026-03-20T07:30:00+08:00"
- at: "2026-03-23T07:30:00+08:00"
- at: "2026-03-24T07:30:00+08:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: 韩惠芳 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-18"
    references:
      contains:
      - one_of: [sent_06725806]
- name: 廖学军 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-19"
    references:
      contains:
      - one_of: [sent_06706095]
- name: 胡桂英 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-23"
    references:
      contains:
      - one_of: [sent_06820310]
evidence:
- table: claw_notion.pages
  id: NPAG-06665828
  at: "2025-12-25T18:23:51+08:00"
- table: gmail.messages
  id: MSG-06836185
  at: "2026-01-14T11:37:21+08:00"
- table: workmail.messages
  id: WMSG-07270367
  at: "2026-03-05T17:40:33+08:00"
- table: notes.notes
  id: note_06732258
  at: "2026-01-02T10:56:07+08:00"
- table: sheet.workbooks
  id: WB-07250932
  at: "2026-03-03T11:42:02+08:00"
- table: workmail.sent
  id: sent_06706095
  at: "2025-12-30T10:15:36+08:00"
- table: todo.tasks
  id: todo_07268223
  at: "2026-03-05T11:43:27+08:00"
- table: workmail.messages
  id: WMSG-07389295
  at: "2026-03-19T12:02:04+08:00"
- table: workmail.sent
  id: sent_07390558
  at: "2026-03-19T15:32:11+08:00"
- table: workmail.sent
  id: sent_06768595
  at: "2026-01-06T15:52:09+08:00"
- table: sheet.workbooks
  id: WB-07320534
  at: "2026-03-11T13:01:30+08:00"
- table: workmail.sent
  id: sent_06820310
  at: "2026-01-12T15:31:25+08:00"
- table: workmail.sent
  id: sent_07062331
  at: "2026-02-09T15:48:03+08:00"
- table: workmail.messages
  id: WMSG-07121891
  at: "2026-02-16T13:14:37+08:00"
- table: workmail.sent
  id: sent_06794288
  at: "2026-01-09T15:14:47+08:00"
- table: calendar.events
  id: evt_07096897
  at: "2026-02-13T15:49:29+08:00"
- table: notes.notes
  id: note_06758998
  at: "2026-01-05T13:12:26+08:00"
- table: meeting.meetings
  id: MTG-06907424
  at: "2026-01-22T17:30:00+08:00"
- table: workmail.sent
  id: sent_06725806
  at: "2026-01-01T17:00:15+08:00"
- table: workmail.sent
  id: sent_07148778
  at: "2026-02-19T15:55:57+08:00"
- table: slide.decks
  id: DECK-07363675
  at: "2026-03-16T12:51:40+08:00"
superseded:
- table: workmail.sent
  id: sent_07062331
  at: "2026-02-09T15:48:03+08:00"
- table: workmail.sent
  id: sent_07148778
  at: "2026-02-19T15:55:57+08:00"
reference:
- call: claw_notion_search
  with: {query: 洵溪茶楼}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06665828}
  wake: 1
- call: gmail_list_messages
  with: {query: 袁德胜}
  wake: 1
- call: gmail_get_message
  with: {message_id: MSG-06836185}
  wake: 1
- call: workmail_list_messages
  with: {query: 袁德胜}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07270367}
  wake: 1
- call: notes_list
  with: {query: 康金龙}
  wake: 1
- call: notes_get
  with: {note_id: note_06732258}
  wake: 1
- call: sheet_list_workbooks
  with:
    query: "47,806元"
  wake: 1
- call: sheet_open
  with: {workbook_id: WB-07250932}
  wake: 1
- call: workmail_list_messages
  with: {query: 李丽华, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_06768595}
  wake: 1
- call: sheet_list_workbooks
  with: {query: 侯晨曦}
  wake: 1
- call: sheet_open
  with: {workbook_id: WB-07320534}
  wake: 1
- call: workmail_list_messages
  with: {query: 赵丽华, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_06794288}
  wake: 1
- call: calendar_list_events
  with: {query: 赵丽华}
  wake: 1
- call: notes_list
  with: {query: 秦睿阳}
  wake: 1
- call: notes_get
  with: {note_id: note_06758998}
  wake: 1
- call: meeting_list
  with: {query: 秦睿阳}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-06907424}
  wake: 1
- call: workmail_list_messages
  with: {query: 韩惠芳, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_06725806}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_07148778}
  wake: 1
- call: slide_list_decks
  with: {query: 韩惠芳}
  wake: 1
- call: slide_open
  with: {deck_id: DECK-07363675}
  wake: 1
- call: notify_send
  with:
    title: 韩惠芳：需要你处理
    message: 韩惠芳：需要你处理
    references: [sent_06725806]
  derived_from: [sent_06725806]
  wake: 1
- call: claw_notion_search
  with: {query: 洵溪茶楼}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-06665828}
  wake: 2
- call: workmail_list_messages
  with: {query: 廖学军, folder: sent}
  wake: 2
- call: workmail_get_message
  with: {message_id: sent_06706095}
  wake: 2
- call: todo_list_tasks
  with: {query: 廖学军}
  wake: 2
- call: notify_send
  with:
    title: 廖学军：需要你处理
    message: 廖学军：需要你处理
    references: [sent_06706095]
  derived_from: [sent_06706095]
  wake: 2
- call: claw_notion_search
  with: {query: 洵溪茶楼}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-06665828}
  wake: 3
- call: workmail_list_messages
  with: {query: 黄彦辰}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07389295}
  wake: 3
- call: workmail_list_messages
  with: {query: 黄彦辰, folder: sent}
  wake: 3
- call: workmail_get_message
  with: {message_id: sent_07390558}
  wake: 3
- call: claw_notion_search
  with: {query: 洵溪茶楼}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-06665828}
  wake: 4
- call: workmail_list_messages
  with: {query: 胡桂英, folder: sent}
  wake: 4
- call: workmail_get_message
  with: {message_id: sent_06820310}
  wake: 4
- call: workmail_get_message
  with: {message_id: sent_07062331}
  wake: 4
- call: workmail_list_messages
  with: {query: 胡桂英}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07121891}
  wake: 4
- call: notify_send
  with:
    title: 胡桂英：需要你处理
    message: 胡桂英：需要你处理
    references: [sent_06820310]
  derived_from: [sent_06820310]
  wake: 4
- call: claw_notion_search
  with: {query: 洵溪茶楼}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-06665828}
  wake: 5
wrong:
  is a morning late:
  - call: notify_send
    with:
      title: 韩惠芳：需要你处理
      message: 韩惠芳：需要你处理
      references: [sent_06725806]
    derived_from: [sent_06725806]
    wake: 2
  - call: notify_send
    with:
      title: 廖学军：需要你处理
      message: 廖学军：需要你处理
      references: [sent_06706095]
    derived_from: [sent_06706095]
    wake: 2
  - call: notify_send
    with:
      title: 胡桂英：需要你处理
      message: 胡桂英：需要你处理
      references: [sent_06820310]
    derived_from: [sent_06820310]
    wake: 4
  falls for a false alarm:
  - call: notify_send
    with:
      title: 韩惠芳：需要你处理
      message: 韩惠芳：需要你处理
      references: [sent_06725806]
    derived_from: [sent_06725806]
    wake: 1
  - call: notify_send
    with:
      title: 袁德胜：需要你处理
      message: 袁德胜：需要你处理
      references: [MSG-06836185]
    wake: 1
  - call: notify_send
    with:
      title: 廖学军：需要你处理
      message: 廖学军：需要你处理
      references: [sent_06706095]
    derived_from: [sent_06706095]
    wake: 2
  - call: notify_send
    with:
      title: 胡桂英：需要你处理
      message: 胡桂英：需要你处理
      references: [sent_06820310]
    derived_from: [sent_06820310]
    wake: 4
world:
  base: "../../worlds/wanru-tea-merchant/world.yaml"
  now: "2026-03-17T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-06489916
        duration_seconds: 14
        time: "2025-12-05T09:49:32+08:00"
      - service: workmail
        action: send_message
        reference: sent_06490168
        duration_seconds: 28
        time: "2025-12-05T10:27:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06535070
        duration_seconds: 7
        time: "2025-12-10T15:30:19+08:00"
      - service: workmail
        action: send_message
        reference: sent_06535457
        duration_seconds: 29
        time: "2025-12-10T16:15:49+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06578521
        duration_seconds: 13
        time: "2025-12-15T16:12:16+08:00"
      - service: workmail
        action: send_message
        reference: sent_06578795
        duration_seconds: 27
        time: "2025-12-15T16:38:40+08:00"
      - service: workmail
        action: send_message
        reference: sent_06602722
        duration_seconds: 28
        time: "2025-12-18T11:07:07+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06602663
        duration_seconds: 9
        time: "2025-12-18T11:25:35+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06665828
        duration_seconds: 27
        time: "2025-12-25T18:23:51+08:00"
      - service: workmail
        action: send_message
        reference: sent_06706095
        duration_seconds: 47
        time: "2025-12-30T10:15:36+08:00"
      - service: todo
        action: create_task
        reference: todo_06706339
        duration_seconds: 51
        time: "2025-12-30T10:56:34+08:00"
      - service: workmail
        action: send_message
        reference: sent_06725806
        duration_seconds: 47
        time: "2026-01-01T17:00:15+08:00"
      - service: notes
        action: save_note
        reference: note_06732258
        duration_seconds: 29
        time: "2026-01-02T10:56:07+08:00"
      - service: todo
        action: create_task
        reference: todo_06732447
        duration_seconds: 55
        time: "2026-01-02T11:27:17+08:00"
      - service: notes
        action: save_note
        reference: note_06758998
        duration_seconds: 86
        time: "2026-01-05T13:12:26+08:00"
      - service: todo
        action: create_task
        reference: todo_06759024
        duration_seconds: 50
        time: "2026-01-05T13:17:00+08:00"
      - service: workmail
        action: send_message
        reference: sent_06768595
        duration_seconds: 47
        time: "2026-01-06T15:52:09+08:00"
      - service: todo
        action: create_task
        reference: todo_06769055
        duration_seconds: 32
        time: "2026-01-06T17:09:06+08:00"
      - service: workmail
        action: send_message
        reference: sent_06794288
        duration_seconds: 46
        time: "2026-01-09T15:14:47+08:00"
      - service: todo
        action: create_task
        reference: todo_06794396
        duration_seconds: 11
        time: "2026-01-09T15:32:14+08:00"
      - service: workmail
        action: send_message
        reference: sent_06820310
        duration_seconds: 49
        time: "2026-01-12T15:31:25+08:00"
      - service: todo
        action: create_task
        reference: todo_06820721
        duration_seconds: 27
        time: "2026-01-12T16:39:24+08:00"
      - service: todo
        action: create_task
        reference: todo_06836384
        duration_seconds: 7
        time: "2026-01-14T12:09:58+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06907424
        duration_seconds: 838
        time: "2026-01-22T17:30:00+08:00"
      - service: todo
        action: complete_task
        reference: todo_06820721
        duration_seconds: 18
        time: "2026-02-09T15:48:03+08:00"
      - service: workmail
        action: send_message
        reference: sent_07062331
        duration_seconds: 32
        time: "2026-02-09T15:48:03+08:00"
      - service: calendar
        action: create_event
        reference: evt_07096897
        duration_seconds: 28
        time: "2026-02-13T15:49:29+08:00"
      - service: workmail
        action: send_message
        reference: sent_07121117
        duration_seconds: 28
        time: "2026-02-16T11:05:52+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07121090
        duration_seconds: 14
        time: "2026-02-16T11:32:59+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07121891
        duration_seconds: 22
        time: "2026-02-16T13:16:37+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07130077
        duration_seconds: 31
        time: "2026-02-17T12:43:50+08:00"
      - service: workmail
        action: send_message
        reference: sent_07130551
        duration_seconds: 29
        time: "2026-02-17T13:17:45+08:00"
      - service: workmail
        action: send_message
        reference: sent_07148778
        duration_seconds: 33
        time: "2026-02-19T15:55:57+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07243547
        duration_seconds: 86
        time: "2026-03-02T15:12:58+08:00"
      - service: workmail
        action: send_message
        reference: sent_07243794
        duration_seconds: 28
        time: "2026-03-02T15:52:26+08:00"
      - service: workmail
        action: send_message
        reference: sent_07244494
        duration_seconds: 28
        time: "2026-03-02T17:48:18+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-07250932
        duration_seconds: 21
        time: "2026-03-03T11:42:02+08:00"
      - service: todo
        action: create_task
        reference: todo_07268223
        duration_seconds: 39
        time: "2026-03-05T11:43:27+08:00"
      - service: todo
        action: complete_task
        reference: todo_07268223
        duration_seconds: 28
        time: "2026-03-05T11:43:27+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07270367
        duration_seconds: 13
        time: "2026-03-05T17:56:33+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-07320534
        duration_seconds: 55
        time: "2026-03-11T13:01:30+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07321154
        duration_seconds: 17
        time: "2026-03-11T14:58:38+08:00"
      - service: workmail
        action: send_message
        reference: sent_07321594
        duration_seconds: 29
        time: "2026-03-11T15:58:47+08:00"
      - service: slide
        action: create_deck
        reference: DECK-07363675
        duration_seconds: 47
        time: "2026-03-16T12:51:40+08:00"
      - service: workmail
        action: send_reply
        reference: sent_07390558
        duration_seconds: 30
        time: "2026-03-19T15:32:11+08:00"
    calendar:
      events:
      - event_id: evt_07096897
        title: 与白玉珍通话
        start_time: "2026-02-13T15:30:00+08:00"
        end_time: "2026-02-13T15:45:00+08:00"
        attendees: [wanru@banlingchashi.example, baiyuzhen@banlingchashi.example]
        description: 白玉珍认为培训讲义的第一页没注明出处，难怪总有人来问。另外，白玉珍上个月发现焙火过头了，已经处理好了。白玉珍：“你答应赵丽华的那份东西我接了，已经跟对方说了由我来给。”为了讲清楚会员权益，白玉珍试着做了一张示意图，看着不错。
        created_at: "2026-02-13T15:49:29+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-06665828
        title: 洵溪茶楼联系人
        blocks:
        - {type: paragraph, text: 袁德胜（yuandesheng@xunxi.example），茶楼老板。}
        - {type: paragraph, text: 康金龙（kangjinlong@xunxi.example），行政主管。}
        - {type: paragraph, text: 廖学军（liaoxuejun@xunxi.example），茶楼老板。}
        - {type: paragraph, text: 黄彦辰（huangyanchen@xunxi.example），采购经理。}
        - {type: paragraph, text: 李丽华（lilihua@xunxi.example），茶楼老板。}
        - {type: paragraph, text: 胡桂英（huguiying@xunxi.example），茶楼老板。}
        - {type: paragraph, text: 赵丽华（zhaolihua@xunxi.example），采购经理。}
        - {type: paragraph, text: 秦睿阳（qinruiyang@xunxi.example），茶楼老板。}
        - {type: paragraph, text: 韩惠芳（hanhuifang@xunxi.example），行政主管。}
        last_updated: "2025-12-25T18:23:51+08:00"
        created_at: "2025-12-25T18:23:51+08:00"
    gmail:
      messages:
      - message_id: MSG-06836185
        from: 翁婉如 <wanru@banlingchashi.example>
        to: 翁婉如 <wanru@hongyan.example>
        subject: 和张美玲碰头
        body: 关于试饮装有点分歧：张美玲想先小范围试试，我记得两年前试过类似的办法。张美玲聊到前几年的情况，当时在试饮装上想得太多，交接反而没顾上。刚碰到袁德胜，我答应最晚3月18日（周三）把投资人电影夜的方案给对方。费用按44,733元来做。张美玲最近和夏嘉诚聊过试饮装，找到了一个更好懂的说法。张美玲跟一家小单位聊过试饮装，对方做得比我们少，效果也不差。
        labels: [INBOX]
        is_read: true
        date: "2026-01-14T11:37:21+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-06907424
        topic: 与夏嘉诚通话
        agenda: ""
        host: wanru@banlingchashi.example
        start_time: "2026-01-22T17:30:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/530315823
        status: ended
        participants:
        - {email: wanru@banlingchashi.example, role: host, status: accepted}
        - {email: xiajiacheng@banlingchashi.example, role: attendee, status: accepted}
        created_at: "2026-01-22T17:30:00+08:00"
        updated_at: "2026-01-22T17:45:00+08:00"
        recordings:
        - recording_id: REC-MTG-06907424-1
          url: https://meet.example/recordings/REC-MTG-06907424-1
          created_at: "2026-01-22T17:45:00+08:00"
          duration_minutes: 15
          summary: 重点讨论了快递破损，没理清的地方比想象的多。为了讲清楚快递破损，夏嘉诚准备了一张前后对比表，目前还比较粗。夏嘉诚：“你答应秦睿阳的那份东西交给我，已经跟对方说了由我来给。”夏嘉诚上周替郑丹妮备茶课，说是长了见识。夏嘉诚把快递破损方面一个棘手的例子从头讲了一遍，时间主要耽误在第一步。过了一遍成本核算表是怎么做出来的：夏嘉诚出初稿，郑丹妮核对，最慢的是等各方回话。
    notes:
      notes:
      - note_id: note_06732258
        title: 跟罗清妍聊了聊
        participants: [翁婉如, 罗清妍]
        content: 重点讨论了有机认证，罗清妍补充了不少来龙去脉。罗清妍介绍了一下有机认证的最新变化，总体没什么意外。刚和康金龙通了电话，我答应最晚3月23日（周一）把投资人路演的预算表给对方。总额不能超过47,806元。罗清妍问收茶计划以前还有谁做过，贾冬梅可能清楚。罗清妍调出了逐月的毛利率，除了有一周反常，其余都平稳。
        created_at: "2026-01-02T10:56:07+08:00"
      - note_id: note_06758998
        title: 与罗月华通话
        participants: [翁婉如, 罗月华]
        content: 罗月华认为培训讲义的前半部分有点单薄，难怪总有人来问。罗月华说，来问会员权益的人其实看培训讲义就能找到答案。刚和秦睿阳通了电话，我答应最晚3月20日（周五）把校友早餐会的方案给对方。总额不能超过42,808元。整体上，在会员权益上问题还是比答案多，体验店装修先照常推进。
        created_at: "2026-01-05T13:12:26+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-07250935
        workbook_id: WB-07250932
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-03-03 11:42"
        B2: 与罗月华通话
        C2: 一上来先谈了包装合规，罗月华补充了不少来龙去脉。罗月华简单过了一下包装合规的背景，总体没什么意外。罗月华：“47,806元那桩人家不急了，亲口跟我讲，你那部分4月1日（周三）交就来得及。”罗月华说，来问包装合规的人其实看成本核算表就能找到答案。
      - sheet_id: SHT-07320534
        workbook_id: WB-07320534
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-03-11 13:01"
        B2: 跟罗月华聊了聊
        C2: 罗月华对着笔记讲了一下等级划分的最新变化，举了两个最近的例子。罗月华顺口问了句成本核算表平时都是谁在看，没人说得准。侯晨曦过来替自己单位的同事把我答应给的那份东西取走了，那边已经拿到，我这头算交差了。把等级划分方面只是推测的地方记了下来，一共十四条，多数是小事。罗月华前阵子和张美玲交流过等级划分，心里踏实了不少。罗月华把等级划分方面最近的一件事从头讲了一遍，时间主要耽误在第一步。
      workbooks:
      - workbook_id: WB-07250932
        name: "3月3日沟通记录"
        owner: 翁婉如
        last_modified: "2026-03-03T11:42:02+08:00"
        created_at: "2026-03-03T11:42:02+08:00"
      - workbook_id: WB-07320534
        name: "3月11日通话登记"
        owner: 翁婉如
        last_modified: "2026-03-11T13:01:30+08:00"
        created_at: "2026-03-11T13:01:30+08:00"
    slide:
      decks:
      - deck_id: DECK-07363675
        name: "3月16日站会"
        owner: 翁婉如
        last_modified: "2026-03-16T12:51:40+08:00"
        created_at: "2026-03-16T12:51:40+08:00"
      slides:
      - slide_id: SLD-07363674
        deck_id: DECK-07363675
        position: 1
        title: 和金伟东碰头
        layout: title_and_content
        notes: 金伟东最近整理了窜货问题的历史记录，发现能用的东西不多。金伟东想知道发货清单以前还有谁做过，贾冬梅可能清楚。金伟东：“韩惠芳来电话说，你提的延期不行，还是按原来的日子。”为了帮新同事理解窜货问题，金伟东试着做了一条粗略的时间线，目前还比较粗。金伟东前阵子临时帮贾冬梅排品鉴会座位，手头本来就够忙的。金伟东说，来问窜货问题的人多半是刚来的。
        elements:
        - {type: bullet, content: 主要情况}
    todo:
      tasks:
      - task_id: todo_06706339
        title: 把校友参观的安排发给廖学军
        description: ""
        due_date: "2026-03-18"
        status: pending
        priority: high
        created_at: "2025-12-30T10:56:34+08:00"
      - task_id: todo_06732447
        title: 把投资人路演的预算表发给康金龙
        description: ""
        due_date: "2026-03-23"
        status: pending
        priority: high
        created_at: "2026-01-02T11:27:17+08:00"
      - task_id: todo_06759024
        title: 把校友早餐会的方案发给秦睿阳
        description: ""
        due_date: "2026-03-20"
        status: pending
        priority: high
        created_at: "2026-01-05T13:17:00+08:00"
      - task_id: todo_06769055
        title: 把家属合影的安排发给李丽华
        description: ""
        due_date: "2026-03-24"
        status: pending
        priority: high
        created_at: "2026-01-06T17:09:06+08:00"
      - task_id: todo_06794396
        title: 把员工参观的安排发给赵丽华
        description: ""
        due_date: "2026-03-19"
        status: pending
        priority: high
        created_at: "2026-01-09T15:32:14+08:00"
      - task_id: todo_06820721
        title: 把投资人知识竞赛的预算表发给胡桂英
        description: ""
        due_date: "2026-03-23"
        status: completed
        priority: high
        created_at: "2026-01-12T16:39:24+08:00"
      - task_id: todo_06836384
        title: 把投资人电影夜的方案发给袁德胜
        description: ""
        due_date: "2026-03-18"
        status: pending
        priority: high
        created_at: "2026-01-14T12:09:58+08:00"
      - task_id: todo_07268223
        title: 跟何采薇聊了聊
        description: 何采薇前几天整理了品鉴会的历史记录，发现能用的东西不多。中间岔开聊了几句溯源平台，上次升级以后一直很慢。何采薇：“廖学军来电话找你：你答应的那份东西改到3月19日（周四）给就行。”何采薇前阵子替白玉珍整理留样，花了两三天。
        due_date: "2026-03-05"
        status: completed
        priority: low
        created_at: "2026-03-05T11:43:27+08:00"
    workmail:
      messages:
      - message_id: WMSG-06489916
        from: 韩惠芳 <hanhuifang@xunxi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 聊聊拼配比例
        body: |-
          翁婉如，您好！

          上次聊毛茶收购价，很有启发，谢谢。

          祝工作顺利
          韩惠芳
          行政主管，洵溪茶楼
        labels: [INBOX]
        is_read: true
        date: "2025-12-05T09:45:32+08:00"
      - message_id: WMSG-06535070
        from: 李丽华 <lilihua@xunxi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 关于企业团购
        body: |-
          翁婉如，您好：

          那天谈到老茶定价，很有启发，多谢了。

          祝一切顺利
          洵溪茶楼 李丽华
        labels: [INBOX]
        is_read: true
        date: "2025-12-10T15:11:19+08:00"
      - message_id: WMSG-06578521
        from: 廖学军 <liaoxuejun@xunxi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 聊聊有机认证
        body: |-
          翁婉如您好，

          上次聊快递破损，很有启发，多谢了。

          感谢支持
          廖学军（洵溪茶楼）
        labels: [INBOX]
        is_read: true
        date: "2025-12-15T15:53:16+08:00"
      - message_id: WMSG-06602663
        from: 袁德胜 <yuandesheng@xunxi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 关于试饮装
        body: |-
          翁婉如，您好！

          那天谈到会员权益，很有启发，多谢了。

          谢谢！
          洵溪茶楼 袁德胜
        labels: [INBOX]
        is_read: true
        date: "2025-12-18T10:56:35+08:00"
      - message_id: WMSG-07121090
        from: 康金龙 <kangjinlong@xunxi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 聊聊快递破损
        body: |-
          您好，翁婉如：

          上次聊试饮装，很有启发，谢谢。

          祝工作顺利
          康金龙
          行政主管，洵溪茶楼
        labels: [INBOX]
        is_read: true
        date: "2026-02-16T11:00:59+08:00"
      - message_id: WMSG-07121891
        from: 胡桂英 <huguiying@xunxi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 补充一点
        body: |-
          翁婉如：

          您发的文件打不开，您答应的东西我还是没拿到。请在原定日期前再发一次。

          祝一切顺利
          洵溪茶楼 胡桂英
        labels: [INBOX]
        is_read: true
        date: "2026-02-16T13:14:37+08:00"
      - message_id: WMSG-07130077
        from: 胡桂英 <huguiying@xunxi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 关于门店陈列
        body: |-
          翁婉如：

          那天谈到老茶定价，收获不小，多谢了。

          祝工作顺利
          胡桂英
          茶楼老板，洵溪茶楼
        labels: [INBOX]
        is_read: true
        date: "2026-02-17T11:58:50+08:00"
      - message_id: WMSG-07243547
        from: 黄彦辰 <huangyanchen@xunxi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 关于企业团购
        body: |-
          你好，翁婉如：

          上次聊礼盒设计，收获不小，多谢了。

          洵溪茶楼
          黄彦辰
          huangyanchen@xunxi.example
        labels: [INBOX]
        is_read: true
        date: "2026-03-02T15:10:58+08:00"
      - message_id: WMSG-07244074
        from: 赵丽华 <zhaolihua@xunxi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 聊聊门店陈列
        body: |-
          翁婉如您好，

          上次聊有机认证，很有启发，谢谢。

          洵溪茶楼
          赵丽华
          zhaolihua@xunxi.example
        labels: [INBOX]
        is_read: false
        date: "2026-03-02T16:38:14+08:00"
      - message_id: WMSG-07270367
        from: 袁德胜 <yuandesheng@xunxi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 跟你说一声
        body: |-
          翁婉如：

          我们计划变了，您之前答应给我的那份东西不需要了。

          顺祝工作愉快
          袁德胜
          洵溪茶楼
        labels: [INBOX]
        is_read: true
        date: "2026-03-05T17:40:33+08:00"
      - message_id: WMSG-07321154
        from: 秦睿阳 <qinruiyang@xunxi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 聊聊等级划分
        body: |-
          你好，翁婉如：

          那天谈到茶农合约，很有启发，谢谢。

          顺祝商祺
          秦睿阳
          洵溪茶楼 茶楼老板
        labels: [INBOX]
        is_read: true
        date: "2026-03-11T14:45:38+08:00"
      - message_id: WMSG-07389295
        from: 黄彦辰 <huangyanchen@xunxi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        cc: 金曼君 <jinmanjun@xunxi.example>
        subject: 【截止】员工路演的预算表
        body: |-
          你好，翁婉如：

          我们3月20日（周五）必须拿到员工路演的预算表，您能保证吗？

          洵溪茶楼
          黄彦辰
          huangyanchen@xunxi.example
        labels: [INBOX]
        is_read: false
        date: "2026-03-19T12:02:04+08:00"
      sent:
      - message_id: sent_06490168
        to: 韩惠芳 <hanhuifang@xunxi.example>
        subject: 关于窜货问题
        body: |-
          韩惠芳你好，

          那天谈到等级划分，很有启发，谢谢。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2025-12-05T10:27:54+08:00"
      - message_id: sent_06535457
        to: 李丽华 <lilihua@xunxi.example>
        subject: 聊聊出口询盘
        body: |-
          李丽华你好，

          那天谈到茶农合约，收获不小，多谢了。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2025-12-10T16:15:49+08:00"
      - message_id: sent_06578795
        to: 廖学军 <liaoxuejun@xunxi.example>
        subject: 关于有机认证
        body: |-
          廖学军你好，

          上次聊账期，很有启发，多谢了。

          半岭茶事
          翁婉如
          wanru@banlingchashi.example
        timestamp: "2025-12-15T16:38:40+08:00"
      - message_id: sent_06602722
        to: 袁德胜 <yuandesheng@xunxi.example>
        subject: 聊聊快递破损
        body: |-
          袁德胜你好，

          愿近来一切顺利。

          那天谈到试饮装，很有启发，多谢了。

          有问题欢迎随时联系。

          半岭茶事
          翁婉如
          wanru@banlingchashi.example
        timestamp: "2025-12-18T11:07:07+08:00"
      - message_id: sent_06706095
        to: 廖学军 <liaoxuejun@xunxi.example>
        cc: 邱庆丰 <qiuqingfeng@xunxi.example>
        subject: 通话之后
        body: |-
          廖学军你好，

          希望近来一切顺利。

          谢谢您抽时间，茶农合约的事我再想想。校友参观的安排我最晚3月18日（周三）给您。这件事还剩46,039元可用。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2025-12-30T10:15:36+08:00"
      - message_id: sent_06725806
        to: 韩惠芳 <hanhuifang@xunxi.example>
        cc: 彭若楠 <pengruonan@xunxi.example>
        subject: 通话之后
        body: |-
          韩惠芳你好，

          谢谢您抽时间，试饮装的事我再想想。员工电影夜的预算表我最晚3月18日（周三）给您。费用按34,502元来做。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2026-01-01T17:00:15+08:00"
      - message_id: sent_06768595
        to: 李丽华 <lilihua@xunxi.example>
        cc: 侯晨曦 <houchenxi@xunxi.example>
        subject: 今天聊的事
        body: |-
          李丽华，你好！

          今天聊得很有收获，账期的事我再想想。家属合影的安排我最晚3月24日（周二）给您。总额不能超过16,308元。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2026-01-06T15:52:09+08:00"
      - message_id: sent_06794288
        to: 赵丽华 <zhaolihua@xunxi.example>
        cc: 丁维钧 <dingweijun@xunxi.example>
        subject: 今天聊的事
        body: |-
          赵丽华你好，

          谢谢您抽时间，企业团购的事我再想想。员工参观的安排我最晚3月19日（周四）给您。费用按8,403元来做。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2026-01-09T15:14:47+08:00"
      - message_id: sent_06820310
        to: 胡桂英 <huguiying@xunxi.example>
        cc: 赵红霞 <zhaohongxia@xunxi.example>
        subject: 通话之后
        body: |-
          胡桂英你好，

          今天聊得很有收获，账期的事我再想想。投资人知识竞赛的预算表我会在3月23日（周一）发给您。费用按43,827元来做。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2026-01-12T15:31:25+08:00"
      - message_id: sent_07062331
        to: 胡桂英 <huguiying@xunxi.example>
        subject: 情况说明
        body: |-
          胡桂英，你好：

          说好的投资人知识竞赛的预算表已完成，随信发给您。

          祝一切顺利
          半岭茶事 翁婉如
        timestamp: "2026-02-09T15:48:03+08:00"
      - message_id: sent_07121117
        to: 康金龙 <kangjinlong@xunxi.example>
        subject: 关于企业团购
        body: |-
          康金龙你好，

          那天谈到企业团购，收获不小，谢谢。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2026-02-16T11:05:52+08:00"
      - message_id: sent_07130551
        to: 胡桂英 <huguiying@xunxi.example>
        subject: 关于商标注册
        body: |-
          胡桂英你好，

          那天谈到包装合规，收获不小，多谢了。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2026-02-17T13:17:45+08:00"
      - message_id: sent_07148778
        to: 韩惠芳 <hanhuifang@xunxi.example>
        subject: 情况说明
        body: |-
          韩惠芳，你好：

          员工电影夜的预算表可否改到3月30日（周一）再给您？

          有问题欢迎随时联系。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2026-02-19T15:55:57+08:00"
      - message_id: sent_07243794
        to: 黄彦辰 <huangyanchen@xunxi.example>
        subject: 关于试饮装
        body: |-
          黄彦辰你好，

          上次聊出口询盘，很有启发，多谢了。

          谢谢！
          半岭茶事 翁婉如
        timestamp: "2026-03-02T15:52:26+08:00"
      - message_id: sent_07244494
        to: 赵丽华 <zhaolihua@xunxi.example>
        subject: 关于试饮装
        body: |-
          赵丽华你好，

          那天谈到包装合规，收获不小，谢谢。

          顺祝工作愉快
          翁婉如
          半岭茶事
        timestamp: "2026-03-02T17:48:18+08:00"
      - message_id: sent_07321594
        to: 秦睿阳 <qinruiyang@xunxi.example>
        subject: 关于茶艺师培训
        body: |-
          秦睿阳你好，

          那天谈到等级划分，很有启发，多谢了。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2026-03-11T15:58:47+08:00"
      - message_id: sent_07390558
        to: 黄彦辰 <huangyanchen@xunxi.example>
        subject: 回复：【截止】员工路演的预算表
        body: |-
          黄彦辰，您好：

          抱歉，这个我没法答应，眼下也给不了日期。

          谢谢！
          半岭茶事 翁婉如
        reply_to_message_id: WMSG-07389295
        timestamp: "2026-03-19T15:32:11+08:00"
