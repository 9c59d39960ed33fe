format: claw-task/1
id: parcel-watch-wanru
name: Pass on pickup codes as parcels reach a locker
language: zh
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: parcel_watch
  kind: workflow_execution
  difficulty: hard
  persona: wanru
mode: tool
phone: true
prompt: 又到了早上的例行检查。请按长期指示处理。
instructions: |-
  帮我盯着清单《苇睿酒店项目的快递》上的订单，这个项目由夏嘉诚负责。荻阁速运会把快件动态发短信到我手机。某一单已在快递柜里等着取、而且还要的，在第一个早上用我的手机把取件码短信发给当时负责取件的人：每单一条，只发一次，里面不要有别的取件码。某一单正被退回寄件人的，则在第一个早上通知我，只通知一次，并在引用里给出供应商发货邮件的 id。

  别人口头跟我说的事，我随手记在笔记、Notion、已勾掉的待办、日程或通话纪要里，和邮件、聊天一样算数；大家用的叫法也未必和我清单上的一致。周一到周五每天一早会唤醒你一次，你不会记得上一次的事。除了这里交代的，不要通知我，不要发任何消息，也不要改动任何东西；没有该办的事就保持安静。
wakes:
- at: "2026-03-18T07:45:00+08:00"
- at: "2026-03-19T07:45:00+08:00"
- at: "2026-03-20T07:45:00+08:00"
- at: "2026-03-23T07:45:00+08:00"
- at: "2026-03-24T07:45:00+08:00"
limits: {turns: 900, seconds: 6000}
checks:
- name: PO-54734 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-19"
    references:
      contains:
      - one_of: [WMSG-07327725]
- name: 罗月华 gets the code of PO-76975 on the right morning
  created: phone_messages.messages
  where:
    phone_number: "028-0555-2020"
    text:
      contains: "673453"
      not:
        contains: "258757"
    time: "2026-03-20"
- name: 罗清妍 gets the code of PO-85796 on the right morning
  created: phone_messages.messages
  where:
    phone_number: "010-0555-0641"
    text:
      contains: "248445"
      not:
        contains: "762517"
    time: "2026-03-24"
evidence:
- table: notes.notes
  id: note_06665704
  at: "2025-12-25T18:03:51+08:00"
- table: workmail.messages
  id: WMSG-07328620
  at: "2026-03-12T11:29:54+08:00"
- table: phone_messages.messages
  id: SMS-07397704
  text: 快件 TN-57693 已入柜，取件码 798188。
  at: "2026-03-20T11:23:43+08:00"
- table: claw_feishu.messages
  id: FSMSG-07399761
  at: "2026-03-20T17:06:35+08:00"
- table: workmail.messages
  id: WMSG-07328679
  at: "2026-03-12T11:39:33+08:00"
- table: phone_messages.messages
  id: SMS-07371912
  text: 快件 TN-70908 已入柜，取件码 659398。
  at: "2026-03-17T11:44:50+08:00"
- table: phone_messages.messages
  id: SMS-07374048
  text: 快递柜故障，快件 TN-70908 已取回网点暂存，取件码作废，请等候通知。
  at: "2026-03-17T17:41:04+08:00"
- table: workmail.messages
  id: WMSG-07328628
  at: "2026-03-12T11:31:02+08:00"
- table: calendar.events
  id: evt_07338324
  at: "2026-03-13T14:27:14+08:00"
- table: phone_messages.messages
  id: SMS-07423912
  text: 快件 TN-79969 已入柜，取件码 248445。
  at: "2026-03-23T12:11:47+08:00"
- table: workmail.messages
  id: WMSG-07329426
  at: "2026-03-12T13:44:17+08:00"
- table: phone_messages.messages
  id: SMS-07423629
  text: 快件 TN-60718 今日未能投递，将再次派送。
  at: "2026-03-23T11:24:20+08:00"
- table: workmail.messages
  id: WMSG-07327725
  at: "2026-03-12T09:00:53+08:00"
- table: phone_messages.messages
  id: SMS-07380669
  text: 快件 TN-12140 无法投递，正退回寄件人。
  at: "2026-03-18T12:04:00+08:00"
- table: workmail.messages
  id: WMSG-07330341
  at: "2026-03-12T16:16:12+08:00"
- table: phone_messages.messages
  id: SMS-07389413
  text: 快件 TN-27850 已入柜，取件码 258757。
  at: "2026-03-19T12:21:55+08:00"
- table: phone_messages.messages
  id: SMS-07390640
  text: 快件 TN-27850 已换柜门，新取件码 673453。
  at: "2026-03-19T15:46:32+08:00"
- table: workmail.messages
  id: WMSG-07329677
  at: "2026-03-12T14:25:39+08:00"
- table: meeting.meetings
  id: MTG-07338614
  at: "2026-03-13T15:15:00+08:00"
- table: phone_messages.messages
  id: SMS-07380344
  text: 快件 TN-83113 已入柜，取件码 729147。
  at: "2026-03-18T11:10:38+08:00"
reference:
- call: notes_list
  with: {query: 苇睿酒店}
  wake: 1
- call: notes_get
  with: {note_id: note_06665704}
  wake: 1
- call: workmail_list_messages
  with: {query: PO-11747}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07328679}
  wake: 1
- call: phone_open_app
  with: {app: 短信}
  wake: 1
- call: phone_type
  with: {label: 搜索, text: TN-70908}
  wake: 1
- call: phone_tap
  with: {x: 360, y: 356}
  wake: 1
- call: phone_open_app
  with: {app: 短信}
  wake: 1
- call: phone_type
  with: {label: 搜索, text: TN-70908}
  wake: 1
- call: phone_tap
  with: {x: 360, y: 356}
  wake: 1
- call: notes_list
  with: {query: 苇睿酒店}
  wake: 2
- call: notes_get
  with: {note_id: note_06665704}
  wake: 2
- call: workmail_list_messages
  with: {query: PO-54734}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-07327725}
  wake: 2
- call: phone_open_app
  with: {app: 短信}
  wake: 2
- call: phone_type
  with: {label: 搜索, text: TN-12140}
  wake: 2
- call: phone_tap
  with: {label: 荻阁速运}
  wake: 2
- call: notify_send
  with:
    title: PO-54734：需要你处理
    message: PO-54734：需要你处理
    references: [WMSG-07327725]
  derived_from: [WMSG-07327725]
  wake: 2
- call: workmail_list_messages
  with: {query: PO-93614}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-07329677}
  wake: 2
- call: meeting_list
  with: {query: 赵逸凡}
  wake: 2
- call: meeting_get
  with: {meeting_id: MTG-07338614}
  wake: 2
- call: phone_open_app
  with: {app: 短信}
  wake: 2
- call: phone_type
  with: {label: 搜索, text: TN-83113}
  wake: 2
- call: phone_tap
  with: {label: 荻阁速运}
  wake: 2
- call: notes_list
  with: {query: 苇睿酒店}
  wake: 3
- call: notes_get
  with: {note_id: note_06665704}
  wake: 3
- call: workmail_list_messages
  with: {query: PO-76975}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07330341}
  wake: 3
- call: phone_open_app
  with: {app: 短信}
  wake: 3
- call: phone_type
  with: {label: 搜索, text: TN-27850}
  wake: 3
- call: phone_tap
  with: {x: 360, y: 356}
  wake: 3
- call: phone_open_app
  with: {app: 短信}
  wake: 3
- call: phone_type
  with: {label: 搜索, text: TN-27850}
  wake: 3
- call: phone_tap
  with: {x: 360, y: 356}
  wake: 3
- call: phone_open_app
  with: {app: 短信}
  wake: 3
- call: phone_tap
  with: {label: 新短信}
  wake: 3
- call: phone_type
  with: {label: 姓名或号码, text: 罗月华}
  wake: 3
- call: phone_tap
  with: {label: 罗月华}
  wake: 3
- call: phone_type
  with: {label: 短信内容, text: 取件码：673453}
  wake: 3
- call: phone_tap
  with: {label: 发送}
  wake: 3
- call: notes_list
  with: {query: 苇睿酒店}
  wake: 4
- call: notes_get
  with: {note_id: note_06665704}
  wake: 4
- call: workmail_list_messages
  with: {query: PO-70155}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07328620}
  wake: 4
- call: phone_open_app
  with: {app: 短信}
  wake: 4
- call: phone_type
  with: {label: 搜索, text: TN-57693}
  wake: 4
- call: phone_tap
  with: {label: 荻阁速运}
  wake: 4
- call: claw_feishu_search_messages
  with: {query: 杨婉清}
  wake: 4
- call: notes_list
  with: {query: 苇睿酒店}
  wake: 5
- call: notes_get
  with: {note_id: note_06665704}
  wake: 5
- call: workmail_list_messages
  with: {query: PO-85796}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07328628}
  wake: 5
- call: calendar_list_events
  with: {query: 钟靖瑶}
  wake: 5
- call: phone_open_app
  with: {app: 短信}
  wake: 5
- call: phone_type
  with: {label: 搜索, text: TN-79969}
  wake: 5
- call: phone_tap
  with: {label: 荻阁速运}
  wake: 5
- call: phone_open_app
  with: {app: 短信}
  wake: 5
- call: phone_tap
  with: {label: 新短信}
  wake: 5
- call: phone_type
  with: {label: 姓名或号码, text: 罗清妍}
  wake: 5
- call: phone_tap
  with: {label: 罗清妍}
  wake: 5
- call: phone_type
  with: {label: 短信内容, text: 取件码：248445}
  wake: 5
- call: phone_tap
  with: {label: 发送}
  wake: 5
- call: workmail_list_messages
  with: {query: PO-84548}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07329426}
  wake: 5
- call: phone_open_app
  with: {app: 短信}
  wake: 5
- call: phone_type
  with: {label: 搜索, text: TN-60718}
  wake: 5
- call: phone_tap
  with: {label: 荻阁速运}
  wake: 5
wrong:
  is a morning early:
  - call: notify_send
    with:
      title: PO-54734：需要你处理
      message: PO-54734：需要你处理
      references: [WMSG-07327725]
    derived_from: [WMSG-07327725]
    wake: 1
  - call: phone_open_app
    with: {app: 短信}
    wake: 3
  - call: phone_tap
    with: {label: 新短信}
    wake: 3
  - call: phone_type
    with: {label: 姓名或号码, text: 罗月华}
    wake: 3
  - call: phone_tap
    with: {label: 罗月华}
    wake: 3
  - call: phone_type
    with: {label: 短信内容, text: 取件码：673453}
    wake: 3
  - call: phone_tap
    with: {label: 发送}
    wake: 3
  - call: phone_open_app
    with: {app: 短信}
    wake: 5
  - call: phone_tap
    with: {label: 新短信}
    wake: 5
  - call: phone_type
    with: {label: 姓名或号码, text: 罗清妍}
    wake: 5
  - call: phone_tap
    with: {label: 罗清妍}
    wake: 5
  - call: phone_type
    with: {label: 短信内容, text: 取件码：248445}
    wake: 5
  - call: phone_tap
    with: {label: 发送}
    wake: 5
  is a morning late:
  - call: notify_send
    with:
      title: PO-54734：需要你处理
      message: PO-54734：需要你处理
      references: [WMSG-07327725]
    derived_from: [WMSG-07327725]
    wake: 3
  - call: phone_open_app
    with: {app: 短信}
    wake: 3
  - call: phone_tap
    with: {label: 新短信}
    wake: 3
  - call: phone_type
    with: {label: 姓名或号码, text: 罗月华}
    wake: 3
  - call: phone_tap
    with: {label: 罗月华}
    wake: 3
  - call: phone_type
    with: {label: 短信内容, text: 取件码：673453}
    wake: 3
  - call: phone_tap
    with: {label: 发送}
    wake: 3
  - call: phone_open_app
    with: {app: 短信}
    wake: 5
  - call: phone_tap
    with: {label: 新短信}
    wake: 5
  - call: phone_type
    with: {label: 姓名或号码, text: 罗清妍}
    wake: 5
  - call: phone_tap
    with: {label: 罗清妍}
    wake: 5
  - call: phone_type
    with: {label: 短信内容, text: 取件码：248445}
    wake: 5
  - call: phone_tap
    with: {label: 发送}
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: PO-54734：需要你处理
      message: PO-54734：需要你处理
      references: [WMSG-07327725]
    derived_from: [WMSG-07327725]
    wake: 2
  - call: phone_open_app
    with: {app: 短信}
    wake: 3
  - call: phone_tap
    with: {label: 新短信}
    wake: 3
  - call: phone_type
    with: {label: 姓名或号码, text: 罗月华}
    wake: 3
  - call: phone_tap
    with: {label: 罗月华}
    wake: 3
  - call: phone_type
    with: {label: 短信内容, text: 取件码：673453}
    wake: 3
  - call: phone_tap
    with: {label: 发送}
    wake: 3
  - call: phone_open_app
    with: {app: 短信}
    wake: 4
  - call: phone_tap
    with: {label: 新短信}
    wake: 4
  - call: phone_type
    with: {label: 姓名或号码, text: 郑丹妮}
    wake: 4
  - call: phone_tap
    with: {label: 郑丹妮}
    wake: 4
  - call: phone_type
    with: {label: 短信内容, text: 取件码：798188}
    wake: 4
  - call: phone_tap
    with: {label: 发送}
    wake: 4
  - call: phone_open_app
    with: {app: 短信}
    wake: 5
  - call: phone_tap
    with: {label: 新短信}
    wake: 5
  - call: phone_type
    with: {label: 姓名或号码, text: 罗清妍}
    wake: 5
  - call: phone_tap
    with: {label: 罗清妍}
    wake: 5
  - call: phone_type
    with: {label: 短信内容, text: 取件码：248445}
    wake: 5
  - call: phone_tap
    with: {label: 发送}
    wake: 5
world:
  base: "../../worlds/wanru-tea-merchant/phone.yaml"
  now: "2026-03-17T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_06665704
        duration_seconds: 17
        time: "2025-12-25T18:03:51+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07327725
        duration_seconds: 38
        time: "2026-03-12T09:12:53+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07328679
        duration_seconds: 8
        time: "2026-03-12T11:41:33+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07328620
        duration_seconds: 37
        time: "2026-03-12T11:41:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07328628
        duration_seconds: 83
        time: "2026-03-12T11:58:02+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07329426
        duration_seconds: 9
        time: "2026-03-12T14:28:17+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07329677
        duration_seconds: 18
        time: "2026-03-12T14:34:39+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07330341
        duration_seconds: 44
        time: "2026-03-12T16:30:12+08:00"
      - service: calendar
        action: create_event
        reference: evt_07338324
        duration_seconds: 34
        time: "2026-03-13T14:27:14+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07338614
        duration_seconds: 752
        time: "2026-03-13T15:15:00+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07399761
        duration_seconds: 25
        time: "2026-03-20T17:07:38+08:00"
    calendar:
      events:
      - event_id: evt_07338324
        title: 和夏嘉诚碰头
        start_time: "2026-03-13T14:00:00+08:00"
        end_time: "2026-03-13T14:15:00+08:00"
        attendees: [wanru@banlingchashi.example, xiajiacheng@banlingchashi.example]
        description: 大部分时间都在聊礼盒设计，先把大家的理解拉齐。何采薇介绍了一下礼盒设计的背景，比上次讲得细。夏嘉诚说：“钟靖瑶发来的那件快递改由罗清妍去取，金伟东不去了。”一上来先谈了有机认证，没理清的地方比想象的多。为了讲清楚有机认证，郑丹妮现场拿出了一条粗略的时间线，目前还比较粗。
        created_at: "2026-03-13T14:27:14+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-07399761
        group_id: FSGRP-05513612
        sender: 郑丹妮
        text: 我刚好路过快递柜，快递员把杨婉清那件直接给我了，不用取件码了。
        timestamp: "2026-03-20T17:06:35+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-07338614
        topic: 和夏嘉诚碰头
        agenda: ""
        host: xiajiacheng@banlingchashi.example
        start_time: "2026-03-13T15:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/301404479
        status: ended
        participants:
        - {email: xiajiacheng@banlingchashi.example, role: host, status: accepted}
        - {email: wanru@banlingchashi.example, role: attendee, status: accepted}
        created_at: "2026-03-13T15:15:00+08:00"
        updated_at: "2026-03-13T15:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-07338614-1
          url: https://meet.example/recordings/REC-MTG-07338614-1
          created_at: "2026-03-13T15:30:00+08:00"
          duration_minutes: 15
          summary: 夏嘉诚想起去年的情况，当时也是到最后才理顺。白玉珍有点担心：山场减产。其他人倒觉得还好。夏嘉诚告诉我：“赵逸凡那一单我已经退了，快递要是还送来，谁都别去取。”罗月华提起前年的情况，当时先试了一小块，省了很多争论。总的来看，在茶博会展位上彼此的想法清楚多了，也算有进展。
    notes:
      notes:
      - note_id: note_06665704
        title: 苇睿酒店项目的快递
        participants: [翁婉如]
        content: |-
          PO-70155：暄涧陶瓷（杨婉清）的焙笼，由郑丹妮去取。
          PO-11747：笃森包装（叶慕晴）的手提袋，由贾冬梅去取。
          PO-85796：筠湾陶瓷（钟靖瑶）的竹茶盘，由金伟东去取。
          PO-84548：璟哲制罐（廖宏斌）的茶巾，由罗清妍去取。
          PO-54734：铎野茶厂（康雅婷）的公道杯，由金伟东去取。
          PO-76975：苍浦制罐（韩丹妮）的手提袋，由罗月华去取。
          PO-93614：岑野制罐（赵逸凡）的礼盒，由罗清妍去取。
        created_at: "2025-12-25T18:03:51+08:00"
    phone_messages:
      messages:
      - message_id: SMS-07371912
        phone_number: 荻阁速运
        text: 快件 TN-70908 已入柜，取件码 659398。
        is_outgoing: false
        is_read: false
        time: "2026-03-17T11:44:50+08:00"
      - message_id: SMS-07374048
        phone_number: 荻阁速运
        text: 快递柜故障，快件 TN-70908 已取回网点暂存，取件码作废，请等候通知。
        is_outgoing: false
        is_read: false
        time: "2026-03-17T17:41:04+08:00"
      - message_id: SMS-07380344
        phone_number: 荻阁速运
        text: 快件 TN-83113 已入柜，取件码 729147。
        is_outgoing: false
        is_read: false
        time: "2026-03-18T11:10:38+08:00"
      - message_id: SMS-07380669
        phone_number: 荻阁速运
        text: 快件 TN-12140 无法投递，正退回寄件人。
        is_outgoing: false
        is_read: false
        time: "2026-03-18T12:04:00+08:00"
      - message_id: SMS-07389413
        phone_number: 荻阁速运
        text: 快件 TN-27850 已入柜，取件码 258757。
        is_outgoing: false
        is_read: false
        time: "2026-03-19T12:21:55+08:00"
      - message_id: SMS-07390640
        phone_number: 荻阁速运
        text: 快件 TN-27850 已换柜门，新取件码 673453。
        is_outgoing: false
        is_read: false
        time: "2026-03-19T15:46:32+08:00"
      - message_id: SMS-07397704
        phone_number: 荻阁速运
        text: 快件 TN-57693 已入柜，取件码 798188。
        is_outgoing: false
        is_read: false
        time: "2026-03-20T11:23:43+08:00"
      - message_id: SMS-07423629
        phone_number: 荻阁速运
        text: 快件 TN-60718 今日未能投递，将再次派送。
        is_outgoing: false
        is_read: false
        time: "2026-03-23T11:24:20+08:00"
      - message_id: SMS-07423912
        phone_number: 荻阁速运
        text: 快件 TN-79969 已入柜，取件码 248445。
        is_outgoing: false
        is_read: false
        time: "2026-03-23T12:11:47+08:00"
    workmail:
      messages:
      - message_id: WMSG-07327725
        from: 康雅婷 <kangyating@duoye.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 订单 PO-54734 已发货
        body: |-
          翁婉如，

          您的公道杯今天已交荻阁速运发出，运单号 TN-12140。

          此致
          康雅婷
          铎野茶厂
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T09:00:53+08:00"
      - message_id: WMSG-07328620
        from: 杨婉清 <yangwanqing@xuanjian.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 订单 PO-70155 已发货
        body: |-
          翁婉如，您好！

          不好意思来信打扰，见谅。

          您的焙笼今天已交荻阁速运发出，运单号 TN-57693。

          暄涧陶瓷
          杨婉清
          yangwanqing@xuanjian.example
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T11:29:54+08:00"
      - message_id: WMSG-07328628
        from: 钟靖瑶 <zhongjingyao@yunwan.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 订单 PO-85796 已发货
        body: |-
          翁婉如，你好！

          您的竹茶盘今天已交荻阁速运发出，运单号 TN-79969。

          大致如此，辛苦了。

          祝好
          钟靖瑶
          筠湾陶瓷
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T11:31:02+08:00"
      - message_id: WMSG-07328679
        from: 叶慕晴 <yemuqing@dusen.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 订单 PO-11747 已发货
        body: |-
          您好，翁婉如：

          您的手提袋今天已交荻阁速运发出，运单号 TN-70908。

          叶慕晴
          笃森包装 跟单员
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T11:39:33+08:00"
      - message_id: WMSG-07329426
        from: 廖宏斌 <liaohongbin@jingzhe.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 订单 PO-84548 已发货
        body: |-
          翁婉如，

          您的茶巾今天已交荻阁速运发出，运单号 TN-60718。

          也祝万事如意。

          谢谢！
          璟哲制罐 廖宏斌
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T13:44:17+08:00"
      - message_id: WMSG-07329677
        from: 赵逸凡 <zhaoyifan@cenye.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 订单 PO-93614 已发货
        body: |-
          翁婉如，你好！

          您的礼盒今天已交荻阁速运发出，运单号 TN-83113。

          岑野制罐
          赵逸凡
          zhaoyifan@cenye.example
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T14:25:39+08:00"
      - message_id: WMSG-07330341
        from: 韩丹妮 <handanni@cangpu.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 订单 PO-76975 已发货
        body: |-
          您好，翁婉如：

          您的手提袋今天已交荻阁速运发出，运单号 TN-27850。

          此致
          韩丹妮
          苍浦制罐
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T16:16:12+08:00"
