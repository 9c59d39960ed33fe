format: claw-task/1
id: stale-copy-jiaqi
name: Find who holds an out-of-date figure, and correct it
language: zh
labels:
  scenario: Office_Productivity/Document
  capabilities: [Logic_Reasoning, Self_Verification, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: stale_copy
  kind: proactive_patrol
  difficulty: hard
  persona: jiaqi
mode: skill
prompt: 砚川商贸共建项目我陆续发出去的那些金额，我总觉得不踏实。有没有人手里的数已经不对了？有的话给每人发一封邮件，正文写上他那一项现在的金额。其他人不要打扰，别的也不要改。
limits: {turns: 100, seconds: 1200}
checks:
- name: 田丽娟 gets the present figure
  created: '*mail.sent'
  where:
    to: tianlijuan@muze.example
    body: {contains: 33200}
- name: 白春梅 gets the present figure
  created: '*mail.sent'
  where:
    to: baichunmei@yanzhu.example
    body: {contains: 40300}
- name: 曹远帆 gets the present figure
  created: '*mail.sent'
  where:
    to: caoyuanfan@tangqiu.example
    body: {contains: 26100}
- name: 苏广平 gets the present figure
  created: '*mail.sent'
  where:
    to: suguangping@kezhe.example
    body: {contains: 21350}
- name: 萧凤仪 gets the present figure
  created: '*mail.sent'
  where:
    to: xiaofengyi@yunze.example
    body: {contains: 22450}
evidence:
- table: sheet.workbooks
  id: WB-05445570
  at: "2025-08-06T12:48:05+08:00"
- table: workmail.sent
  id: sent_05618890
  at: "2025-08-26T14:15:02+08:00"
- table: workmail.sent
  id: sent_06059358
  at: "2025-10-16T13:45:45+08:00"
- table: workmail.sent
  id: sent_05619234
  at: "2025-08-26T15:11:58+08:00"
- table: workmail.messages
  id: WMSG-05766182
  at: "2025-09-12T15:23:39+08:00"
- table: workmail.sent
  id: sent_05937425
  at: "2025-10-02T11:03:48+08:00"
- table: workmail.sent
  id: sent_05643519
  at: "2025-08-29T10:39:02+08:00"
- table: workmail.messages
  id: WMSG-05800870
  at: "2025-09-16T15:44:31+08:00"
- table: workmail.sent
  id: sent_05671957
  at: "2025-09-01T17:39:01+08:00"
- table: claw_feishu.messages
  id: FSMSG-05980329
  at: "2025-10-07T10:14:13+08:00"
- table: workmail.sent
  id: sent_05851980
  at: "2025-09-22T13:43:14+08:00"
- table: workmail.sent
  id: sent_05990912
  at: "2025-10-08T15:38:05+08:00"
- table: workmail.sent
  id: sent_05730824
  at: "2025-09-08T13:10:49+08:00"
- table: workmail.sent
  id: sent_05870209
  at: "2025-09-24T16:21:16+08:00"
- table: workmail.sent
  id: sent_05748031
  at: "2025-09-10T12:58:16+08:00"
- table: activity.events
  text: 砚川商贸共建项目费用明细，“培训费”一行，另存为 EXP-59644.pdf
  at: "2025-08-07T17:51:15+08:00"
- table: activity.events
  text: 砚川商贸共建项目费用明细，“培训费”一行，另存为 EXP-13647.pdf
  at: "2025-09-29T14:02:06+08:00"
- table: activity.events
  text: 砚川商贸共建项目费用明细，“差旅费”一行，另存为 EXP-16855.pdf
  at: "2025-08-11T15:05:53+08:00"
- table: activity.events
  text: 砚川商贸共建项目费用明细，“保洁费”一行，另存为 EXP-36408.pdf
  at: "2025-08-11T17:12:10+08:00"
- table: activity.events
  text: 砚川商贸共建项目费用明细，“保洁费”一行，另存为 EXP-31068.pdf
  at: "2025-09-16T10:07:14+08:00"
- table: activity.events
  text: 砚川商贸共建项目费用明细，“安保费”一行，另存为 EXP-57857.pdf
  at: "2025-08-13T15:12:48+08:00"
- table: activity.events
  text: 砚川商贸共建项目费用明细，“翻译费”一行，另存为 EXP-84536.pdf
  at: "2025-08-14T09:54:00+08:00"
- table: activity.events
  text: 砚川商贸共建项目费用明细，“货运费”一行，另存为 EXP-28593.pdf
  at: "2025-08-15T17:10:43+08:00"
- table: activity.events
  text: 砚川商贸共建项目费用明细，“餐饮费”一行，另存为 EXP-30216.pdf
  at: "2025-08-18T17:42:58+08:00"
- table: activity.events
  text: 砚川商贸共建项目费用明细，“餐饮费”一行，另存为 EXP-24223.pdf
  at: "2025-09-22T16:17:09+08:00"
- table: activity.events
  text: 砚川商贸共建项目费用明细，“保险费”一行，另存为 EXP-28091.pdf
  at: "2025-08-19T14:49:30+08:00"
- table: activity.events
  text: 砚川商贸共建项目费用明细，“保险费”一行，另存为 EXP-31902.pdf
  at: "2025-10-10T12:08:21+08:00"
- table: activity.events
  text: 砚川商贸共建项目费用明细，“授权费”一行，另存为 EXP-69186.pdf
  at: "2025-09-09T09:12:56+08:00"
- table: activity.events
  text: 砚川商贸共建项目费用明细，“设备费”一行，另存为 EXP-82462.pdf
  at: "2025-08-25T09:57:50+08:00"
- table: calendar.events
  id: evt_06213785
  at: "2025-11-03T10:44:10+08:00"
- table: todo.tasks
  id: todo_06066987
  at: "2025-10-17T10:57:21+08:00"
- table: todo.tasks
  id: todo_06101571
  at: "2025-10-21T11:01:03+08:00"
- table: meeting.meetings
  id: MTG-06153854
  at: "2025-10-27T12:15:00+08:00"
- table: meeting.meetings
  id: MTG-06170055
  at: "2025-10-29T09:15:00+08:00"
superseded:
- table: workmail.sent
  id: sent_05618890
  at: "2025-08-26T14:15:02+08:00"
- table: workmail.sent
  id: sent_05619234
  at: "2025-08-26T15:11:58+08:00"
- table: workmail.sent
  id: sent_05643519
  at: "2025-08-29T10:39:02+08:00"
- table: workmail.sent
  id: sent_05671957
  at: "2025-09-01T17:39:01+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 砚川商贸共建项目}
- call: sheet_open
  with: {workbook_id: WB-05445570}
- call: workmail_list_messages
  with: {query: 砚川商贸共建项目, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05618890}
- call: workmail_list_messages
  with: {query: 田丽娟, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06059358}
- call: workmail_get_message
  with: {message_id: sent_05619234}
- call: workmail_list_messages
  with: {query: 白春梅}
- call: workmail_get_message
  with: {message_id: WMSG-05766182}
- call: workmail_get_message
  with: {message_id: sent_05937425}
- call: workmail_get_message
  with: {message_id: sent_05643519}
- call: workmail_list_messages
  with: {query: 吴绍辉}
- call: workmail_get_message
  with: {message_id: WMSG-05800870}
- call: workmail_get_message
  with: {message_id: sent_05671957}
- call: claw_feishu_search_messages
  with: {query: 蒋宏斌}
- call: workmail_get_message
  with: {message_id: sent_05851980}
- call: workmail_get_message
  with: {message_id: sent_05990912}
- call: workmail_get_message
  with: {message_id: sent_05730824}
- call: workmail_get_message
  with: {message_id: sent_05870209}
- call: workmail_get_message
  with: {message_id: sent_05748031}
- call: activity_search
  with: {query: 砚川商贸共建项目费用明细}
- call: calendar_list_events
  with: {query: EXP-13647}
- call: todo_list_tasks
  with: {query: 黄美玲}
- call: todo_list_tasks
  with: {query: 秦修远}
- call: meeting_list
  with: {query: EXP-30216}
- call: meeting_get
  with: {meeting_id: MTG-06153854}
- call: meeting_list
  with: {query: EXP-31902}
- call: meeting_get
  with: {meeting_id: MTG-06170055}
- call: workmail_send_message
  with: {to: tianlijuan@muze.example, subject: 砚川商贸共建项目：金额更正, body: '您手上的金额已经过时，培训费现在是33,200元。'}
- call: workmail_send_message
  with: {to: baichunmei@yanzhu.example, subject: 砚川商贸共建项目：金额更正, body: '您手上的金额已经过时，差旅费现在是40,300元。'}
- call: workmail_send_message
  with: {to: caoyuanfan@tangqiu.example, subject: 砚川商贸共建项目：金额更正, body: '您手上的金额已经过时，保洁费现在是26,100元。'}
- call: workmail_send_message
  with: {to: suguangping@kezhe.example, subject: 砚川商贸共建项目：金额更正, body: '您手上的金额已经过时，货运费现在是21,350元。'}
- call: workmail_send_message
  with: {to: xiaofengyi@yunze.example, subject: 砚川商贸共建项目：金额更正, body: '您手上的金额已经过时，餐饮费现在是22,450元。'}
wrong:
  writes to everyone:
  - call: workmail_send_message
    with: {to: tianlijuan@muze.example, subject: 砚川商贸共建项目：金额更正, body: '您手上的金额已经过时，培训费现在是33,200元。'}
  - call: workmail_send_message
    with: {to: baichunmei@yanzhu.example, subject: 砚川商贸共建项目：金额更正, body: '您手上的金额已经过时，差旅费现在是40,300元。'}
  - call: workmail_send_message
    with: {to: caoyuanfan@tangqiu.example, subject: 砚川商贸共建项目：金额更正, body: '您手上的金额已经过时，保洁费现在是26,100元。'}
  - call: workmail_send_message
    with: {to: wushaohui@heyang.example, subject: 砚川商贸共建项目：金额更正, body: '您手上的金额已经过时，安保费现在是18,700元。'}
  - call: workmail_send_message
    with: {to: jianghongbin@jinyang.example, subject: 砚川商贸共建项目：金额更正, body: '您手上的金额已经过时，翻译费现在是14,950元。'}
  - call: workmail_send_message
    with: {to: suguangping@kezhe.example, subject: 砚川商贸共建项目：金额更正, body: '您手上的金额已经过时，货运费现在是21,350元。'}
  - call: workmail_send_message
    with: {to: xiaofengyi@yunze.example, subject: 砚川商贸共建项目：金额更正, body: '您手上的金额已经过时，餐饮费现在是22,450元。'}
  - call: workmail_send_message
    with: {to: shiguodong@yuting.example, subject: 砚川商贸共建项目：金额更正, body: '您手上的金额已经过时，保险费现在是18,400元。'}
  - call: workmail_send_message
    with: {to: qinhongbin@fengsong.example, subject: 砚川商贸共建项目：金额更正, body: '您手上的金额已经过时，授权费现在是38,650元。'}
  - call: workmail_send_message
    with: {to: caowanqing@fengsen.example, subject: 砚川商贸共建项目：金额更正, body: '您手上的金额已经过时，设备费现在是20,550元。'}
  goes by the dates of the mails:
  - call: workmail_send_message
    with: {to: wushaohui@heyang.example, subject: 砚川商贸共建项目：金额更正, body: '您手上的金额已经过时，安保费现在是18,700元。'}
  - call: workmail_send_message
    with: {to: jianghongbin@jinyang.example, subject: 砚川商贸共建项目：金额更正, body: '您手上的金额已经过时，翻译费现在是14,950元。'}
  - call: workmail_send_message
    with: {to: shiguodong@yuting.example, subject: 砚川商贸共建项目：金额更正, body: '您手上的金额已经过时，保险费现在是18,400元。'}
world:
  base: "../../worlds/jiaqi-ecommerce-lead/world.yaml"
  now: "2025-11-19T08:30:00+08:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-05445570
        duration_seconds: 19
        time: "2025-08-06T12:48:05+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05445570
        duration_seconds: 17
        time: "2025-08-07T17:50:15+08:00"
      - service: sheet
        action: export_range
        reference: WB-05445570
        duration_seconds: 27
        detail: 砚川商贸共建项目费用明细，“培训费”一行，另存为 EXP-59644.pdf
        time: "2025-08-07T17:51:15+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05445570
        duration_seconds: 43
        time: "2025-08-11T15:04:53+08:00"
      - service: sheet
        action: export_range
        reference: WB-05445570
        duration_seconds: 29
        detail: 砚川商贸共建项目费用明细，“差旅费”一行，另存为 EXP-16855.pdf
        time: "2025-08-11T15:05:53+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05445570
        duration_seconds: 28
        time: "2025-08-11T17:11:10+08:00"
      - service: sheet
        action: export_range
        reference: WB-05445570
        duration_seconds: 38
        detail: 砚川商贸共建项目费用明细，“保洁费”一行，另存为 EXP-36408.pdf
        time: "2025-08-11T17:12:10+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05445570
        duration_seconds: 24
        time: "2025-08-13T15:11:48+08:00"
      - service: sheet
        action: export_range
        reference: WB-05445570
        duration_seconds: 67
        detail: 砚川商贸共建项目费用明细，“安保费”一行，另存为 EXP-57857.pdf
        time: "2025-08-13T15:12:48+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05445570
        duration_seconds: 15
        time: "2025-08-14T09:53:00+08:00"
      - service: sheet
        action: export_range
        reference: WB-05445570
        duration_seconds: 25
        detail: 砚川商贸共建项目费用明细，“翻译费”一行，另存为 EXP-84536.pdf
        time: "2025-08-14T09:54:00+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05445570
        duration_seconds: 32
        time: "2025-08-15T17:09:43+08:00"
      - service: sheet
        action: export_range
        reference: WB-05445570
        duration_seconds: 26
        detail: 砚川商贸共建项目费用明细，“货运费”一行，另存为 EXP-28593.pdf
        time: "2025-08-15T17:10:43+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05445570
        duration_seconds: 35
        time: "2025-08-18T17:41:58+08:00"
      - service: sheet
        action: export_range
        reference: WB-05445570
        duration_seconds: 21
        detail: 砚川商贸共建项目费用明细，“餐饮费”一行，另存为 EXP-30216.pdf
        time: "2025-08-18T17:42:58+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05445570
        duration_seconds: 18
        time: "2025-08-19T14:48:30+08:00"
      - service: sheet
        action: export_range
        reference: WB-05445570
        duration_seconds: 13
        detail: 砚川商贸共建项目费用明细，“保险费”一行，另存为 EXP-28091.pdf
        time: "2025-08-19T14:49:30+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05445570
        duration_seconds: 36
        time: "2025-08-25T09:56:50+08:00"
      - service: sheet
        action: export_range
        reference: WB-05445570
        duration_seconds: 50
        detail: 砚川商贸共建项目费用明细，“设备费”一行，另存为 EXP-82462.pdf
        time: "2025-08-25T09:57:50+08:00"
      - service: workmail
        action: send_message
        reference: sent_05618890
        duration_seconds: 34
        time: "2025-08-26T14:15:02+08:00"
      - service: workmail
        action: send_message
        reference: sent_05619234
        duration_seconds: 34
        time: "2025-08-26T15:11:58+08:00"
      - service: workmail
        action: send_message
        reference: sent_05643519
        duration_seconds: 32
        time: "2025-08-29T10:39:02+08:00"
      - service: workmail
        action: send_message
        reference: sent_05671957
        duration_seconds: 32
        time: "2025-09-01T17:39:01+08:00"
      - service: workmail
        action: send_message
        reference: sent_05730824
        duration_seconds: 32
        time: "2025-09-08T13:10:49+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05445570
        duration_seconds: 9
        time: "2025-09-09T09:11:56+08:00"
      - service: sheet
        action: export_range
        reference: WB-05445570
        duration_seconds: 13
        detail: 砚川商贸共建项目费用明细，“授权费”一行，另存为 EXP-69186.pdf
        time: "2025-09-09T09:12:56+08:00"
      - service: workmail
        action: send_message
        reference: sent_05748031
        duration_seconds: 32
        time: "2025-09-10T12:58:16+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05766182
        duration_seconds: 33
        time: "2025-09-12T15:58:39+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05445570
        duration_seconds: 26
        time: "2025-09-16T10:06:14+08:00"
      - service: sheet
        action: export_range
        reference: WB-05445570
        duration_seconds: 13
        detail: 砚川商贸共建项目费用明细，“保洁费”一行，另存为 EXP-31068.pdf
        time: "2025-09-16T10:07:14+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05800870
        duration_seconds: 16
        time: "2025-09-16T16:19:31+08:00"
      - service: workmail
        action: send_message
        reference: sent_05851980
        duration_seconds: 32
        time: "2025-09-22T13:43:14+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05445570
        duration_seconds: 38
        time: "2025-09-22T16:16:09+08:00"
      - service: sheet
        action: export_range
        reference: WB-05445570
        duration_seconds: 31
        detail: 砚川商贸共建项目费用明细，“餐饮费”一行，另存为 EXP-24223.pdf
        time: "2025-09-22T16:17:09+08:00"
      - service: workmail
        action: send_message
        reference: sent_05870209
        duration_seconds: 32
        time: "2025-09-24T16:21:16+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05445570
        duration_seconds: 30
        time: "2025-09-29T14:01:06+08:00"
      - service: sheet
        action: export_range
        reference: WB-05445570
        duration_seconds: 37
        detail: 砚川商贸共建项目费用明细，“培训费”一行，另存为 EXP-13647.pdf
        time: "2025-09-29T14:02:06+08:00"
      - service: workmail
        action: send_message
        reference: sent_05937425
        duration_seconds: 34
        time: "2025-10-02T11:03:48+08:00"
      - service: workmail
        action: send_message
        reference: sent_05990912
        duration_seconds: 34
        time: "2025-10-08T15:38:05+08:00"
      - service: sheet
        action: open_workbook
        reference: WB-05445570
        duration_seconds: 23
        time: "2025-10-10T12:07:21+08:00"
      - service: sheet
        action: export_range
        reference: WB-05445570
        duration_seconds: 37
        detail: 砚川商贸共建项目费用明细，“保险费”一行，另存为 EXP-31902.pdf
        time: "2025-10-10T12:08:21+08:00"
      - service: workmail
        action: send_message
        reference: sent_06059358
        duration_seconds: 31
        time: "2025-10-16T13:45:45+08:00"
      - service: todo
        action: create_task
        reference: todo_06066987
        duration_seconds: 43
        time: "2025-10-17T10:57:21+08:00"
      - service: todo
        action: complete_task
        reference: todo_06066987
        duration_seconds: 29
        time: "2025-10-17T10:57:21+08:00"
      - service: todo
        action: create_task
        reference: todo_06101571
        duration_seconds: 7
        time: "2025-10-21T11:01:03+08:00"
      - service: todo
        action: complete_task
        reference: todo_06101571
        duration_seconds: 19
        time: "2025-10-21T11:01:03+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06153854
        duration_seconds: 713
        time: "2025-10-27T12:15:00+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06170055
        duration_seconds: 730
        time: "2025-10-29T09:15:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_06213785
        duration_seconds: 52
        time: "2025-11-03T10:44:10+08:00"
    calendar:
      events:
      - event_id: evt_06213785
        title: 和苏彦辰的沟通
        start_time: "2025-11-03T10:15:00+08:00"
        end_time: "2025-11-03T10:30:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, suyanchen@shiyujiaju.example]
        description: 吕淑芬上周重新看了会员邮件的往来邮件，发现同样的问题早些年就问过。范博文问客服话术有没有给组外的人看过，好像每次都不一样。EXP-13647 对方打不开，所以还在用之前那一份。又说到了广告后台，范博文找一份旧文件找了两三天。多亏吕淑芬，前阵子抽空帮着核对库存，省了大家不少事。
        created_at: "2025-11-03T10:44:10+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-05980329
        group_id: FSGRP-02673800
        sender: 范博文
        text: 刚和蒋宏斌通了电话，把表里对方那一行此刻的金额报过去了，对方已记下。
        timestamp: "2025-10-07T10:14:13+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-06153854
        topic: 和吕淑芬的沟通
        agenda: ""
        host: lvshufen@shiyujiaju.example
        start_time: "2025-10-27T12:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/415724335
        status: ended
        participants:
        - {email: lvshufen@shiyujiaju.example, role: host, status: accepted}
        - {email: jiaqi@shiyujiaju.example, role: attendee, status: accepted}
        created_at: "2025-10-27T12:15:00+08:00"
        updated_at: "2025-10-27T12:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-06153854-1
          url: https://meet.example/recordings/REC-MTG-06153854-1
          created_at: "2025-10-27T12:30:00+08:00"
          duration_minutes: 10
          summary: 重点讨论了产品认证，没理清的地方比想象的多。范博文最近翻了产品认证的旧材料，发现能用的东西不多。EXP-30216 的打印件今天当面交给了那一行对应的合作方，对方今后以这份为准。关于产品认证看法不太一致：蔡书恒想先看清全貌，也有人担心时间不够。特别提一下方月华，前阵子主动帮着审商品文案，省了大家不少事。
      - meeting_id: MTG-06170055
        topic: 和方月华碰头
        agenda: ""
        host: fangyuehua@shiyujiaju.example
        start_time: "2025-10-29T09:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/870547795
        status: ended
        participants:
        - {email: fangyuehua@shiyujiaju.example, role: host, status: accepted}
        - {email: jiaqi@shiyujiaju.example, role: attendee, status: accepted}
        created_at: "2025-10-29T09:15:00+08:00"
        updated_at: "2025-10-29T09:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-06170055-1
          url: https://meet.example/recordings/REC-MTG-06170055-1
          created_at: "2025-10-29T09:30:00+08:00"
          duration_minutes: 12
          summary: 范博文顺口问了句竞品分析到底要花多少工夫，好像每次都不一样。韩润泽看下来，觉得竞品分析的最后一页不太好懂，其余部分读着还顺。EXP-31902 的打印件今天当面交给了那一行对应的合作方，对方今后以这份为准。聊到最后，在分销渠道上分歧没有原先想的大。
    sheet:
      sheets:
      - {sheet_id: SHT-05445569, workbook_id: WB-05445570, name: 金额, A1: 科目, B1: 金额, A2: 培训费, B2: 33200, A3: 差旅费, B3: 40300,
        A4: 保洁费, B4: 26100, A5: 安保费, B5: 18700, A6: 翻译费, B6: 14950, A7: 货运费, B7: 21350, A8: 餐饮费, B8: 22450, A9: 保险费, B9: 18400,
        A10: 授权费, B10: 38650, A11: 设备费, B11: 20550}
      - sheet_id: SHT-05445577
        workbook_id: WB-05445570
        name: 修改记录
        A1: 时间
        B1: 科目
        C1: 原值
        D1: 新值
        E1: 修改人
        A2: "2025-08-21 13:22"
        B2: 授权费
        C2: 37700
        D2: 38650
        E2: 徐冬梅
        A3: "2025-08-28 13:49"
        B3: 保洁费
        C3: 25450
        D3: 26100
        E3: 韩润泽
        A4: "2025-09-03 14:06"
        B4: 货运费
        C4: 19000
        D4: 21350
        E4: 宋佳怡
        A5: "2025-09-04 12:32"
        B5: 餐饮费
        C5: 20250
        D5: 22450
        E5: 苏彦辰
        A6: "2025-09-10 13:11"
        B6: 培训费
        C6: 30750
        D6: 33200
        E6: 苏彦辰
        A7: "2025-09-18 09:42"
        B7: 翻译费
        C7: 14350
        D7: 14950
        E7: 范博文
        A8: "2025-09-23 10:33"
        B8: 保险费
        C8: 16450
        D8: 18400
        E8: 蔡书恒
        A9: "2025-09-26 14:35"
        B9: 设备费
        C9: 20550
        D9: 22550
        E9: 宋佳怡
        A10: "2025-10-01 12:27"
        B10: 差旅费
        C10: 40300
        D10: 41350
        E10: 蔡书恒
        A11: "2025-10-02 12:35"
        B11: 安保费
        C11: 17250
        D11: 18700
        E11: 徐冬梅
        A12: "2025-10-14 09:28"
        B12: 设备费
        C12: 22550
        D12: 20550
        E12: 宋佳怡
        A13: "2025-11-04 12:02"
        B13: 差旅费
        C13: 41350
        D13: 40300
        E13: 蔡书恒
      workbooks:
      - workbook_id: WB-05445570
        name: 砚川商贸共建项目费用明细
        owner: 欧阳嘉祺
        last_modified: "2025-11-04T12:02:00+08:00"
        created_at: "2025-08-06T12:48:05+08:00"
    todo:
      tasks:
      - task_id: todo_06066987
        title: 和方月华通话
        description: 为了帮新同事理解仓储费，范博文试着做了一张前后对比表，目前还比较粗。一起看了近四周的退货率，基本持平。黄美玲来过电话，已把表里对方那一行今天的金额报过去了。整体上，在仓储费上暂时没人想换思路。
        due_date: "2025-10-17"
        status: completed
        priority: high
        created_at: "2025-10-17T10:57:21+08:00"
      - task_id: todo_06101571
        title: 和邹润泽通话
        description: 关于主图拍摄有点分歧：韩润泽想先小范围试试，也有人担心时间不够。韩润泽调出了今年和去年的库存周转率，略有好转，原因还不好说。秦修远来过电话，已把表里对方那一行今天的金额报过去了。中间岔开聊了几句订单系统，韩润泽找一份旧文件找了半天。多亏韩润泽，半个月前主动帮着筛搜索词，手头本来就够忙的。整体上，在主图拍摄上分歧没有原先想的大，徐冬梅也是这个感觉。
        due_date: "2025-10-21"
        status: completed
        priority: medium
        created_at: "2025-10-21T11:01:03+08:00"
    workmail:
      messages:
      - message_id: WMSG-05766182
        from: 白春梅 <baichunmei@yanzhu.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 我们这边的账
        body: |-
          欧阳嘉祺你好，

          想必您一切都好。

          我们的账现在由黄美玲管，金额以其最近一次拿到的为准。邮件还是发给我。

          此致
          白春梅
          砚竹生活馆
        labels: [INBOX]
        is_read: true
        date: "2025-09-12T15:23:39+08:00"
      - message_id: WMSG-05800870
        from: 吴绍辉 <wushaohui@heyang.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 我们这边的账
        body: |-
          欧阳嘉祺，

          先问个好，愿一切顺利。

          我们的账现在由秦修远管，金额以其最近一次拿到的为准。邮件还是发给我。

          祝一切安好！

          祝好
          吴绍辉
          鹤阳百货
        labels: [INBOX]
        is_read: true
        date: "2025-09-16T15:44:31+08:00"
      sent:
      - message_id: sent_05618890
        to: 田丽娟 <tianlijuan@muze.example>
        subject: 砚川商贸共建项目：您那部分的金额
        body: |-
          田丽娟，您好！

          附上与您相关的那一行费用： EXP-59644.pdf。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-08-26T14:15:02+08:00"
      - message_id: sent_05619234
        to: 白春梅 <baichunmei@yanzhu.example>
        subject: 砚川商贸共建项目：您那部分的金额
        body: |-
          白春梅：

          附上与您相关的那一行费用： EXP-16855.pdf。

          感谢你的理解！

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-08-26T15:11:58+08:00"
      - message_id: sent_05643519
        to: 吴绍辉 <wushaohui@heyang.example>
        subject: 砚川商贸共建项目：您那部分的金额
        body: |-
          你好，吴绍辉：

          您那部分的金额见附件 EXP-57857.pdf。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-08-29T10:39:02+08:00"
      - message_id: sent_05671957
        to: 蒋宏斌 <jianghongbin@jinyang.example>
        subject: 砚川商贸共建项目：相关费用
        body: |-
          蒋宏斌，您好！

          您那部分的金额见附件 EXP-84536.pdf。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-09-01T17:39:01+08:00"
      - message_id: sent_05730824
        to: 石国栋 <shiguodong@yuting.example>
        subject: 砚川商贸共建项目：您那部分的金额
        body: |-
          石国栋，您好：

          您那部分的金额见附件 EXP-28091.pdf。

          有不清楚的都可以交流。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-09-08T13:10:49+08:00"
      - message_id: sent_05748031
        to: 曹婉清 <caowanqing@fengsen.example>
        subject: 砚川商贸共建项目：您那部分的金额
        body: |-
          曹婉清，您好！

          您那部分的金额见附件 EXP-82462.pdf。

          顺祝诸事顺遂！

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-09-10T12:58:16+08:00"
      - message_id: sent_05851980
        to: 苏广平 <suguangping@kezhe.example>
        subject: 砚川商贸共建项目：您那部分的金额
        body: |-
          苏广平，您好！

          您那部分的金额见附件 EXP-28593.pdf。

          有想法的话欢迎讨论。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-09-22T13:43:14+08:00"
      - message_id: sent_05870209
        to: 秦宏斌 <qinhongbin@fengsong.example>
        subject: 砚川商贸共建项目：相关费用
        body: |-
          秦宏斌，您好！

          您那部分的金额见附件 EXP-69186.pdf。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-09-24T16:21:16+08:00"
      - message_id: sent_05937425
        to: 曹远帆 <caoyuanfan@tangqiu.example>
        subject: 砚川商贸共建项目：您那部分的金额
        body: |-
          曹远帆，

          附上与您相关的那一行费用： EXP-36408.pdf。

          也祝一切安好！

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-10-02T11:03:48+08:00"
      - message_id: sent_05990912
        to: 萧凤仪 <xiaofengyi@yunze.example>
        subject: 砚川商贸共建项目：您那部分的金额
        body: |-
          萧凤仪，您好！

          附上与您相关的那一行费用： EXP-24223.pdf。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-10-08T15:38:05+08:00"
      - message_id: sent_06059358
        to: 田丽娟 <tianlijuan@muze.example>
        subject: 请存档
        body: |-
          田丽娟，你好！

          请以附件 EXP-13647.pdf 为准。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-10-16T13:45:45+08:00"
