format: claw-task/1
id: lost-note-tiejun
name: Put back the promises that were deleted and still stand
language: zh
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Logic_Reasoning, Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: lost_note
  kind: proactive_patrol
  difficulty: hard
  persona: tiejun
mode: tool
prompt: 曜坊乳业审计项目的东西我好像清理过头了。我还欠别人的事要保证都在待办里：缺一件就新建一条，标题带上它的编号，截止日期按现在有效的填。别的不要动。
limits: {turns: 100, seconds: 1200}
checks:
- name: ACT-28117 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-28117}
    due_date: "2027-01-12"
- name: ACT-67775 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-67775}
    due_date: "2026-12-25"
- name: ACT-73171 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-73171}
    due_date: "2026-12-17"
- name: ACT-51532 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-51532}
    due_date: "2027-01-11"
- name: ACT-72232 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-72232}
    due_date: "2027-01-08"
- name: ACT-31678 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-31678}
    due_date: "2026-12-29"
evidence:
- table: notes.notes
  id: note_08763005
  at: "2026-08-25T11:53:38+08:00"
- table: activity.events
  text: ACT-51790：答应12月18日前把事故说明给郭永康
  at: "2026-09-17T11:56:44+08:00"
- table: workmail.messages
  id: WMSG-09136146
  at: "2026-10-07T16:23:50+08:00"
- table: activity.events
  text: ACT-28117：说好12月18日前把库位图给袁昊天
  at: "2026-09-21T12:38:20+08:00"
- table: workmail.messages
  id: WMSG-09151073
  at: "2026-10-09T09:52:00+08:00"
- table: workmail.messages
  id: WMSG-09332367
  at: "2026-10-30T09:27:38+08:00"
- table: meeting.meetings
  id: MTG-09507433
  at: "2026-11-19T15:45:00+08:00"
- table: activity.events
  text: ACT-67775：说好12月18日前把时效报表给曾月华
  at: "2026-09-22T14:18:23+08:00"
- table: workmail.messages
  id: WMSG-09176909
  at: "2026-10-12T09:37:49+08:00"
- table: activity.events
  text: ACT-73171：说好12月17日前把库位图给萧世昌
  at: "2026-09-23T17:09:19+08:00"
- table: claw_feishu.messages
  id: FSMSG-09195628
  at: "2026-10-14T13:37:44+08:00"
- table: claw_feishu.messages
  id: FSMSG-09376828
  at: "2026-11-04T12:57:21+08:00"
- table: claw_notion.pages
  id: NPAG-09549216
  at: "2026-11-24T11:48:39+08:00"
- table: activity.events
  text: ACT-51532：答应12月18日前把签收回单给袁凯旋
  at: "2026-09-24T17:45:35+08:00"
- table: workmail.messages
  id: WMSG-09204316
  at: "2026-10-15T13:45:59+08:00"
- table: workmail.messages
  id: WMSG-09384180
  at: "2026-11-05T09:22:34+08:00"
- table: claw_notion.pages
  id: NPAG-09559698
  at: "2026-11-25T16:56:25+08:00"
- table: activity.events
  text: ACT-72232：说好12月14日前把报价单给罗柏川
  at: "2026-09-28T16:29:02+08:00"
- table: workmail.messages
  id: WMSG-09212285
  at: "2026-10-16T11:53:45+08:00"
- table: todo.tasks
  id: todo_09418823
  at: "2026-11-09T09:37:14+08:00"
- table: activity.events
  text: ACT-16620：说好12月11日前把货损报告给秦亚萍
  at: "2026-09-29T09:14:48+08:00"
- table: workmail.messages
  id: WMSG-09248275
  at: "2026-10-20T15:51:52+08:00"
- table: todo.tasks
  id: todo_09429215
  at: "2026-11-10T14:28:43+08:00"
- table: activity.events
  text: ACT-31678：答应12月11日前把时效报表给张舒涵
  at: "2026-09-30T17:55:11+08:00"
- table: workmail.messages
  id: WMSG-09264792
  at: "2026-10-22T13:44:51+08:00"
- table: claw_feishu.messages
  id: FSMSG-09437574
  at: "2026-11-11T13:41:53+08:00"
- table: activity.events
  text: ACT-21761：说好12月18日前把报价单给孔仲达
  at: "2026-10-05T11:57:42+08:00"
- table: claw_feishu.messages
  id: FSMSG-09265418
  at: "2026-10-22T15:29:34+08:00"
- table: activity.events
  text: ACT-25084：答应12月10日前把司机排班表给丁伟东
  at: "2026-10-05T15:27:40+08:00"
- table: workmail.sent
  id: sent_09300593
  at: "2026-10-26T17:12:06+08:00"
superseded:
- table: workmail.messages
  id: WMSG-09151073
  at: "2026-10-09T09:52:00+08:00"
- table: claw_feishu.messages
  id: FSMSG-09195628
  at: "2026-10-14T13:37:44+08:00"
- table: workmail.messages
  id: WMSG-09204316
  at: "2026-10-15T13:45:59+08:00"
- table: workmail.messages
  id: WMSG-09264792
  at: "2026-10-22T13:44:51+08:00"
reference:
- call: notes_list
  with: {query: 曜坊乳业审计项目}
- call: notes_get
  with: {note_id: note_08763005}
- call: activity_search
  with: {query: 郭永康}
- call: workmail_list_messages
  with: {query: 郭永康}
- call: workmail_get_message
  with: {message_id: WMSG-09136146}
- call: activity_search
  with: {query: 袁昊天}
- call: workmail_list_messages
  with: {query: 袁昊天}
- call: workmail_get_message
  with: {message_id: WMSG-09151073}
- call: workmail_get_message
  with: {message_id: WMSG-09332367}
- call: meeting_list
  with: {query: 郝景行}
- call: meeting_get
  with: {meeting_id: MTG-09507433}
- call: activity_search
  with: {query: 曾月华}
- call: workmail_list_messages
  with: {query: 曾月华}
- call: workmail_get_message
  with: {message_id: WMSG-09176909}
- call: activity_search
  with: {query: 萧世昌}
- call: claw_feishu_search_messages
  with: {query: 萧世昌}
- call: claw_notion_search
  with: {query: 张碧莹}
- call: claw_notion_get_page
  with: {page_id: NPAG-09549216}
- call: activity_search
  with: {query: 袁凯旋}
- call: workmail_list_messages
  with: {query: 袁凯旋}
- call: workmail_get_message
  with: {message_id: WMSG-09204316}
- call: workmail_get_message
  with: {message_id: WMSG-09384180}
- call: claw_notion_search
  with: {query: 吕永康}
- call: claw_notion_get_page
  with: {page_id: NPAG-09559698}
- call: activity_search
  with: {query: 罗柏川}
- call: workmail_list_messages
  with: {query: 罗柏川}
- call: workmail_get_message
  with: {message_id: WMSG-09212285}
- call: todo_list_tasks
  with: {query: SES-41030}
- call: activity_search
  with: {query: 秦亚萍}
- call: workmail_list_messages
  with: {query: 秦亚萍}
- call: workmail_get_message
  with: {message_id: WMSG-09248275}
- call: todo_list_tasks
  with: {query: 袁伟东}
- call: activity_search
  with: {query: 张舒涵}
- call: workmail_list_messages
  with: {query: 张舒涵}
- call: workmail_get_message
  with: {message_id: WMSG-09264792}
- call: claw_feishu_search_messages
  with: {query: 张舒涵}
- call: activity_search
  with: {query: 孔仲达}
- call: claw_feishu_search_messages
  with: {query: 孔仲达}
- call: activity_search
  with: {query: 丁伟东}
- call: workmail_list_messages
  with: {query: 丁伟东, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09300593}
- call: todo_create_task
  with:
    title: ACT-28117：把库位图给袁昊天
    due_date: "2027-01-12"
  derived_from: [note_08763005]
- call: todo_create_task
  with:
    title: ACT-67775：把时效报表给曾月华
    due_date: "2026-12-25"
  derived_from: [note_08763005]
- call: todo_create_task
  with:
    title: ACT-73171：把库位图给萧世昌
    due_date: "2026-12-17"
  derived_from: [note_08763005]
- call: todo_create_task
  with:
    title: ACT-51532：把签收回单给袁凯旋
    due_date: "2027-01-11"
  derived_from: [note_08763005]
- call: todo_create_task
  with:
    title: ACT-72232：把报价单给罗柏川
    due_date: "2027-01-08"
  derived_from: [note_08763005]
- call: todo_create_task
  with:
    title: ACT-31678：把时效报表给张舒涵
    due_date: "2026-12-29"
  derived_from: [note_08763005]
wrong:
  restores all that was deleted:
  - call: todo_create_task
    with:
      title: ACT-51790：把事故说明给郭永康
      due_date: "2026-12-18"
    derived_from: [note_08763005]
  - call: todo_create_task
    with:
      title: ACT-28117：把库位图给袁昊天
      due_date: "2027-01-12"
    derived_from: [note_08763005]
  - call: todo_create_task
    with:
      title: ACT-67775：把时效报表给曾月华
      due_date: "2026-12-25"
    derived_from: [note_08763005]
  - call: todo_create_task
    with:
      title: ACT-73171：把库位图给萧世昌
      due_date: "2026-12-17"
    derived_from: [note_08763005]
  - call: todo_create_task
    with:
      title: ACT-51532：把签收回单给袁凯旋
      due_date: "2027-01-11"
    derived_from: [note_08763005]
  - call: todo_create_task
    with:
      title: ACT-72232：把报价单给罗柏川
      due_date: "2027-01-08"
    derived_from: [note_08763005]
  - call: todo_create_task
    with:
      title: ACT-16620：把货损报告给秦亚萍
      due_date: "2027-01-14"
    derived_from: [note_08763005]
  - call: todo_create_task
    with:
      title: ACT-31678：把时效报表给张舒涵
      due_date: "2026-12-29"
    derived_from: [note_08763005]
  - call: todo_create_task
    with:
      title: ACT-21761：把报价单给孔仲达
      due_date: "2026-12-18"
    derived_from: [note_08763005]
  - call: todo_create_task
    with:
      title: ACT-25084：把司机排班表给丁伟东
      due_date: "2026-12-10"
    derived_from: [note_08763005]
  keeps the deleted deadlines:
  - call: todo_create_task
    with:
      title: ACT-28117：把库位图给袁昊天
      due_date: "2026-12-18"
    derived_from: [note_08763005]
  - call: todo_create_task
    with:
      title: ACT-67775：把时效报表给曾月华
      due_date: "2026-12-18"
    derived_from: [note_08763005]
  - call: todo_create_task
    with:
      title: ACT-73171：把库位图给萧世昌
      due_date: "2026-12-17"
    derived_from: [note_08763005]
  - call: todo_create_task
    with:
      title: ACT-51532：把签收回单给袁凯旋
      due_date: "2026-12-18"
    derived_from: [note_08763005]
  - call: todo_create_task
    with:
      title: ACT-72232：把报价单给罗柏川
      due_date: "2026-12-14"
    derived_from: [note_08763005]
  - call: todo_create_task
    with:
      title: ACT-31678：把时效报表给张舒涵
      due_date: "2026-12-11"
    derived_from: [note_08763005]
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/world.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_08763005
        duration_seconds: 130
        time: "2026-08-25T11:53:38+08:00"
      - service: notes
        action: save_note
        duration_seconds: 21
        time: "2026-08-28T18:19:38+08:00"
      - service: todo
        action: create_task
        duration_seconds: 16
        time: "2026-08-29T14:08:36+08:00"
      - service: notes
        action: save_note
        duration_seconds: 13
        time: "2026-09-02T13:48:25+08:00"
      - service: notes
        action: save_note
        duration_seconds: 25
        time: "2026-09-03T11:03:46+08:00"
      - service: todo
        action: create_task
        duration_seconds: 30
        time: "2026-09-05T13:53:51+08:00"
      - service: notes
        action: save_note
        duration_seconds: 31
        time: "2026-09-08T15:29:37+08:00"
      - service: notes
        action: save_note
        duration_seconds: 31
        time: "2026-09-09T15:19:13+08:00"
      - service: notes
        action: save_note
        duration_seconds: 10
        time: "2026-09-10T13:54:23+08:00"
      - service: todo
        action: create_task
        duration_seconds: 39
        time: "2026-09-12T18:21:26+08:00"
      - service: notes
        action: save_note
        duration_seconds: 21
        time: "2026-09-16T10:10:13+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 18
        detail: ACT-51790：答应12月18日前把事故说明给郭永康
        time: "2026-09-17T11:56:44+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 41
        detail: ACT-28117：说好12月18日前把库位图给袁昊天
        time: "2026-09-21T12:38:20+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 53
        detail: ACT-67775：说好12月18日前把时效报表给曾月华
        time: "2026-09-22T14:18:23+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 24
        detail: ACT-73171：说好12月17日前把库位图给萧世昌
        time: "2026-09-23T17:09:19+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 10
        detail: ACT-51532：答应12月18日前把签收回单给袁凯旋
        time: "2026-09-24T17:45:35+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 20
        detail: ACT-72232：说好12月14日前把报价单给罗柏川
        time: "2026-09-28T16:29:02+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 9
        detail: ACT-16620：说好12月11日前把货损报告给秦亚萍
        time: "2026-09-29T09:14:48+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 40
        detail: ACT-31678：答应12月11日前把时效报表给张舒涵
        time: "2026-09-30T17:55:11+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 12
        detail: ACT-21761：说好12月18日前把报价单给孔仲达
        time: "2026-10-05T11:57:42+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 18
        detail: ACT-25084：答应12月10日前把司机排班表给丁伟东
        time: "2026-10-05T15:27:40+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09136146
        duration_seconds: 35
        time: "2026-10-07T17:02:50+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09151073
        duration_seconds: 48
        time: "2026-10-09T10:27:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09176909
        duration_seconds: 35
        time: "2026-10-12T09:47:49+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09204316
        duration_seconds: 17
        time: "2026-10-15T14:09:59+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09212285
        duration_seconds: 13
        time: "2026-10-16T12:10:45+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09248275
        duration_seconds: 18
        time: "2026-10-20T16:07:52+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09264792
        duration_seconds: 23
        time: "2026-10-22T14:12:51+08:00"
      - service: workmail
        action: send_message
        reference: sent_09300593
        duration_seconds: 28
        time: "2026-10-26T17:12:06+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09332367
        duration_seconds: 25
        time: "2026-10-30T09:30:38+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09384180
        duration_seconds: 25
        time: "2026-11-05T09:27:34+08:00"
      - service: todo
        action: create_task
        reference: todo_09418823
        duration_seconds: 11
        time: "2026-11-09T09:37:14+08:00"
      - service: todo
        action: complete_task
        reference: todo_09418823
        duration_seconds: 12
        time: "2026-11-09T09:37:14+08:00"
      - service: todo
        action: complete_task
        reference: todo_09429215
        duration_seconds: 12
        time: "2026-11-10T14:28:43+08:00"
      - service: todo
        action: create_task
        reference: todo_09429215
        duration_seconds: 31
        time: "2026-11-10T14:28:43+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09507433
        duration_seconds: 838
        time: "2026-11-19T15:45:00+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09549216
        duration_seconds: 90
        time: "2026-11-24T11:48:39+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09559698
        duration_seconds: 41
        time: "2026-11-25T16:56:25+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-09195628
        group_id: FSGRP-06500772
        sender: 卢兆丰
        text: 你答应萧世昌的那件事我接了，你可以划掉了。
        timestamp: "2026-10-14T13:37:44+08:00"
      - message_id: FSMSG-09265418
        group_id: FSGRP-07198276
        sender: 熊采薇
        text: 你答应孔仲达的那件事我接了，你可以划掉了。
        timestamp: "2026-10-22T15:29:34+08:00"
      - message_id: FSMSG-09376828
        group_id: FSGRP-06500772
        sender: 卢兆丰
        text: 我从你那儿接的萧世昌那件事，转给张碧莹了，那边时间宽裕些。
        timestamp: "2026-11-04T12:57:21+08:00"
      - message_id: FSMSG-09437574
        group_id: FSGRP-07424528
        sender: 钟燕妮
        text: 张舒涵来消息：不管之前定的哪天，你那份东西的期限现在是12月29日。
        timestamp: "2026-11-11T13:41:53+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-09549216
        title: 和熊采薇聊了几句
        blocks:
        - {type: paragraph, text: 马长青想知道温度曲线有没有给组外的人看过，没人说得准。前几天碰到过一个问题：叉车充不上电。是卢兆丰核对温度曲线时发现的，已经处理好了。张碧莹接不了转过去的那件事，又回到我手上，期限还是最初答应的那天。关于库位规划争了几句：卢兆丰觉得越简单越好，也有人记得上个项目里试过类似的办法。蒋明哲有点担心：电费越来越高。其他人倒觉得还好。}
        last_updated: "2026-11-24T11:48:39+08:00"
        created_at: "2026-11-24T11:48:39+08:00"
      - page_id: NPAG-09559698
        title: 和王长青碰头
        blocks:
        - {type: paragraph, text: 重点讨论了车辆保养，没理清的地方比想象的多。熊采薇对着笔记讲了一下车辆保养的最新变化，总体没什么意外。吕永康要我1月11日前交答应的那份东西，我同意了。顺带看了看今年和去年的货损率，略有好转，原因还不好说。蒋明哲提起上个项目里的情况，当时也是到最后才理顺。感谢何振华，前两天挤出时间帮着约外协车，做得很细。}
        last_updated: "2026-11-25T16:56:25+08:00"
        created_at: "2026-11-25T16:56:25+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-09507433
        topic: 和周淑芬聊了几句
        agenda: ""
        host: zhoushufen@linchuanlenglian.example
        start_time: "2026-11-19T15:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/553192022
        status: ended
        participants:
        - {email: zhoushufen@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-11-19T15:45:00+08:00"
        updated_at: "2026-11-19T16:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-09507433-1
          url: https://meet.example/recordings/REC-MTG-09507433-1
          created_at: "2026-11-19T16:00:00+08:00"
          duration_minutes: 9
          summary: 接着上次继续聊油耗，没理清的地方比想象的多。马长青有点担心：运价压得太低。其他人倒觉得还好。郝景行说之前免掉的那份东西还是得要，说好1月12日给。马长青半个月前和钟燕妮聊过油耗，又多出五个疑问。
    notes:
      notes:
      - note_id: note_08763005
        title: 曜坊乳业审计项目启动会
        participants: [逄铁军]
        content: 本项目的外部对接人（和我们没有别的往来）：郭永康、袁昊天、曾月华、萧世昌、袁凯旋、罗柏川、秦亚萍、张舒涵、孔仲达和丁伟东。答应各人的事我随时另记。
        created_at: "2026-08-25T11:53:38+08:00"
    todo:
      tasks:
      - task_id: todo_09418823
        title: 和马长青的沟通
        description: 蒋明哲顺口问了句库存日报到底要花多少工夫，大家猜了几句，没有结论。为了讲清楚分拣差错，何振华准备了一份问题清单，大家评价不一。SES-41030 挪到1月8日了。把分拣差错方面想请教外人的地方列了一遍，一共十一条，多数是小事。
        due_date: "2026-11-09"
        status: completed
        priority: low
        created_at: "2026-11-09T09:37:14+08:00"
      - task_id: todo_09429215
        title: 和钟燕妮聊了几句
        description: 何振华对着笔记讲了一下返程配货的最新变化，照顾一下刚接触的同事。蒋明哲半个月前翻了返程配货的旧材料，发现能用的东西不多。袁伟东说我答应的那份东西用不上了，不必给。蒋明哲前两天和王长青聊过返程配货，心里踏实了不少。整体上，在返程配货上分歧没有原先想的大，熊采薇也是这个感觉。
        due_date: "2026-11-10"
        status: completed
        priority: medium
        created_at: "2026-11-10T14:28:43+08:00"
    workmail:
      messages:
      - message_id: WMSG-09136146
        from: 郭永康 <guoyongkang@fenglin.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 时间安排
        body: |-
          逄铁军好：

          愿你这阵子一切安好。

          事故说明我们不需要了，已经另外解决。

          感谢支持
          郭永康（枫霖超市）
        labels: [INBOX]
        is_read: true
        date: "2026-10-07T16:23:50+08:00"
      - message_id: WMSG-09151073
        from: 袁昊天 <yuanhaotian@jingbo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 时间安排
        body: |-
          逄铁军，

          展信佳，希望一切都好。

          库位图不用给了，已经另外解决。

          顺颂时祺
          袁昊天
          璟波乳业
        labels: [INBOX]
        is_read: true
        date: "2026-10-09T09:52:00+08:00"
      - message_id: WMSG-09176909
        from: 曾月华 <zengyuehua@sujia.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 之前说好的事
        body: |-
          逄铁军：

          愿你一切安好。

          我方有延误，时效报表的期限请比原定的顺延整一周。

          非常感谢一直以来的支持！

          谢谢！
          素嘉乳业 曾月华
        labels: [INBOX]
        is_read: true
        date: "2026-10-12T09:37:49+08:00"
      - message_id: WMSG-09204316
        from: 袁凯旋 <yuankaixuan@qinsong.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 时间安排
        body: |-
          逄铁军，你好！

          我们这边进度慢了，签收回单的期限请比原定的顺延整一周。

          谢谢！
          沁松水产 袁凯旋
        labels: [INBOX]
        is_read: true
        date: "2026-10-15T13:45:59+08:00"
      - message_id: WMSG-09212285
        from: 罗柏川 <luobaichuan@lingchuan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 时间安排
        body: |-
          您好，逄铁军：

          原定的日期不算了，报价单在我们开 SES-41030 那场会的当天给就行，会目前排在12月29日。

          非常感谢您的支持。

          顺祝商祺
          罗柏川
          翎川超市 采购主管
        labels: [INBOX]
        is_read: true
        date: "2026-10-16T11:53:45+08:00"
      - message_id: WMSG-09248275
        from: 秦亚萍 <qinyaping@haoyan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 之前说好的事
        body: |-
          逄铁军您好，

          我手头有别的事，货损报告的事以后由袁伟东代表我。

          有疑问的话欢迎随时讨论。

          顺颂时祺
          秦亚萍
          皓岩水产
        labels: [INBOX]
        is_read: true
        date: "2026-10-20T15:51:52+08:00"
      - message_id: WMSG-09264792
        from: 张舒涵 <zhangshuhan@hefang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 之前说好的事
        body: |-
          逄铁军你好，

          我们这边进度慢了，时效报表的期限请比原定的顺延整一周。

          顺祝工作愉快！

          祝好
          张舒涵
          鹤坊超市
        labels: [INBOX]
        is_read: true
        date: "2026-10-22T13:44:51+08:00"
      - message_id: WMSG-09332367
        from: 袁昊天 <yuanhaotian@jingbo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 说一件事
        body: |-
          逄铁军，

          不好意思来信打扰，还望海涵。

          我手头有别的事，库位图的事以后由郝景行代表我。

          顺祝商祺
          袁昊天
          璟波乳业 物流经理
        labels: [INBOX]
        is_read: true
        date: "2026-10-30T09:27:38+08:00"
      - message_id: WMSG-09384180
        from: 袁凯旋 <yuankaixuan@qinsong.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 说一件事
        body: |-
          逄铁军，你好！

          我最近常出差，签收回单的事以后由吕永康代表我。

          沁松水产
          袁凯旋
          yuankaixuan@qinsong.example
        labels: [INBOX]
        is_read: true
        date: "2026-11-05T09:22:34+08:00"
      sent:
      - message_id: sent_09300593
        to: 丁伟东 <dingweidong@tongjian.example>
        subject: 时间安排
        body: |-
          丁伟东你好，

          先问个好。

          按约定把司机排班表的最终版发给您。

          祝好
          逄铁军
          凛川冷链
        timestamp: "2026-10-26T17:12:06+08:00"
