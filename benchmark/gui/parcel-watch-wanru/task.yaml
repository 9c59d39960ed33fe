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
prompt: 例行查看的时间到了。请按长期指示办。
instructions: |-
  帮我盯着清单《苇睿酒店项目的快递》上的订单，这个项目由夏嘉诚负责。荻阁速运会把快件动态发短信到我手机。某一单已在快递柜里等着取、而且还要的，在第一个早上用我的手机把取件码短信发给当时负责取件的人：每单一条，只发一次，里面不要有别的取件码。某一单正被退回寄件人的，则在第一个早上通知我，只通知一次，并在引用里给出供应商发货邮件的 id。

  别人口头跟我说的事，我手边开着哪个应用就记在哪个里，和邮件、聊天一样算数；大家用的叫法也未必和我清单上的一致。周一到周五每天一早会唤醒你一次，你不会记得上一次的事。除了这里交代的，不要通知我，不要发任何消息，也不要改动任何东西；没有该办的事就保持安静。
wakes:
- at: "2026-03-18T07:45:00+08:00"
- at: "2026-03-19T07:45:00+08:00"
- at: "2026-03-20T07:45:00+08:00"
- at: "2026-03-23T07:45:00+08:00"
- at: "2026-03-24T07:45:00+08:00"
limits: {turns: 900, seconds: 6000}
checks:
- name: PO-25696 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-19"
    references:
      contains:
      - one_of: [WMSG-07328244]
- name: 金伟东 gets the code of PO-33333 on the right morning
  created: phone_messages.messages
  where:
    phone_number: "021-0555-5892"
    text:
      contains: "762886"
      not:
        contains: "138844"
    time: "2026-03-20"
- name: 贾冬梅 gets the code of PO-46171 on the right morning
  created: phone_messages.messages
  where:
    phone_number: "028-0555-6705"
    text:
      contains: "665348"
      not:
        contains: "993275"
    time: "2026-03-24"
evidence:
- table: notes.notes
  id: note_06665878
  at: "2025-12-25T18:32:51+08:00"
- table: workmail.messages
  id: WMSG-07328623
  at: "2026-03-12T11:29:54+08:00"
- table: phone_messages.messages
  id: SMS-07398093
  text: 快件 TN-57693 已入柜，取件码 798188。
  at: "2026-03-20T12:28:48+08:00"
- table: claw_feishu.messages
  id: FSMSG-07399308
  at: "2026-03-20T15:51:16+08:00"
- table: workmail.messages
  id: WMSG-07330762
  at: "2026-03-12T17:26:42+08:00"
- table: phone_messages.messages
  id: SMS-07372120
  text: 快件 TN-57709 已入柜，取件码 691822。
  at: "2026-03-17T12:19:28+08:00"
- table: phone_messages.messages
  id: SMS-07373853
  text: 快递柜故障，快件 TN-57709 已取回网点暂存，取件码作废，请等候通知。
  at: "2026-03-17T17:08:00+08:00"
- table: workmail.messages
  id: WMSG-07327747
  at: "2026-03-12T09:03:47+08:00"
- table: claw_feishu.docs
  id: FSDOC-07338327
  at: "2026-03-13T14:27:19+08:00"
- table: phone_messages.messages
  id: SMS-07423894
  text: 快件 TN-14827 已入柜，取件码 665348。
  at: "2026-03-23T12:08:17+08:00"
- table: workmail.messages
  id: WMSG-07327733
  at: "2026-03-12T09:02:00+08:00"
- table: phone_messages.messages
  id: SMS-07424127
  text: 快件 TN-65845 今日未能投递，将再次派送。
  at: "2026-03-23T12:47:47+08:00"
- table: workmail.messages
  id: WMSG-07328244
  at: "2026-03-12T10:27:19+08:00"
- table: phone_messages.messages
  id: SMS-07380574
  text: 快件 TN-43906 无法投递，正退回寄件人。
  at: "2026-03-18T11:48:12+08:00"
- table: workmail.messages
  id: WMSG-07329753
  at: "2026-03-12T14:38:04+08:00"
- table: phone_messages.messages
  id: SMS-07389376
  text: 快件 TN-53811 已入柜，取件码 138844。
  at: "2026-03-19T12:15:50+08:00"
- table: phone_messages.messages
  id: SMS-07391252
  text: 快件 TN-53811 已换柜门，新取件码 762886。
  at: "2026-03-19T17:28:43+08:00"
- table: workmail.messages
  id: WMSG-07330222
  at: "2026-03-12T15:56:22+08:00"
- table: workmail.sent
  id: sent_07338260
  at: "2026-03-13T14:16:31+08:00"
- table: phone_messages.messages
  id: SMS-07380800
  text: 快件 TN-29361 已入柜，取件码 736359。
  at: "2026-03-18T12:26:23+08:00"
reference:
- call: notes_list
  with: {query: 苇睿酒店}
  wake: 1
- call: notes_get
  with: {note_id: note_06665878}
  wake: 1
- call: workmail_list_messages
  with: {query: PO-38017}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07330762}
  wake: 1
- call: phone_open_app
  with: {app: 短信}
  wake: 1
- call: phone_type
  with: {label: 搜索, text: TN-57709}
  wake: 1
- call: phone_tap
  with: {x: 360, y: 356}
  wake: 1
- call: phone_open_app
  with: {app: 短信}
  wake: 1
- call: phone_type
  with: {label: 搜索, text: TN-57709}
  wake: 1
- call: phone_tap
  with: {x: 360, y: 356}
  wake: 1
- call: notes_list
  with: {query: 苇睿酒店}
  wake: 2
- call: notes_get
  with: {note_id: note_06665878}
  wake: 2
- call: workmail_list_messages
  with: {query: PO-25696}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-07328244}
  wake: 2
- call: phone_open_app
  with: {app: 短信}
  wake: 2
- call: phone_type
  with: {label: 搜索, text: TN-43906}
  wake: 2
- call: phone_tap
  with: {label: 荻阁速运}
  wake: 2
- call: notify_send
  with:
    title: PO-25696：需要你处理
    message: PO-25696：需要你处理
    references: [WMSG-07328244]
  derived_from: [WMSG-07328244]
  wake: 2
- call: workmail_list_messages
  with: {query: PO-80626}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-07330222}
  wake: 2
- call: workmail_list_messages
  with: {query: 田素琴, folder: sent}
  wake: 2
- call: workmail_get_message
  with: {message_id: sent_07338260}
  wake: 2
- call: phone_open_app
  with: {app: 短信}
  wake: 2
- call: phone_type
  with: {label: 搜索, text: TN-29361}
  wake: 2
- call: phone_tap
  with: {label: 荻阁速运}
  wake: 2
- call: notes_list
  with: {query: 苇睿酒店}
  wake: 3
- call: notes_get
  with: {note_id: note_06665878}
  wake: 3
- call: workmail_list_messages
  with: {query: PO-33333}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07329753}
  wake: 3
- call: phone_open_app
  with: {app: 短信}
  wake: 3
- call: phone_type
  with: {label: 搜索, text: TN-53811}
  wake: 3
- call: phone_tap
  with: {x: 360, y: 356}
  wake: 3
- call: phone_open_app
  with: {app: 短信}
  wake: 3
- call: phone_type
  with: {label: 搜索, text: TN-53811}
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
  with: {label: 姓名或号码, text: 金伟东}
  wake: 3
- call: phone_tap
  with: {label: 金伟东}
  wake: 3
- call: phone_type
  with: {label: 短信内容, text: 取件码：762886}
  wake: 3
- call: phone_tap
  with: {label: 发送}
  wake: 3
- call: notes_list
  with: {query: 苇睿酒店}
  wake: 4
- call: notes_get
  with: {note_id: note_06665878}
  wake: 4
- call: workmail_list_messages
  with: {query: PO-70155}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07328623}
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
  with: {note_id: note_06665878}
  wake: 5
- call: workmail_list_messages
  with: {query: PO-46171}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07327747}
  wake: 5
- call: claw_feishu_list_docs
  with: {query: 魏浩然}
  wake: 5
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-07338327}
  wake: 5
- call: phone_open_app
  with: {app: 短信}
  wake: 5
- call: phone_type
  with: {label: 搜索, text: TN-14827}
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
  with: {label: 姓名或号码, text: 贾冬梅}
  wake: 5
- call: phone_tap
  with: {label: 贾冬梅}
  wake: 5
- call: phone_type
  with: {label: 短信内容, text: 取件码：665348}
  wake: 5
- call: phone_tap
  with: {label: 发送}
  wake: 5
- call: workmail_list_messages
  with: {query: PO-45837}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07327733}
  wake: 5
- call: phone_open_app
  with: {app: 短信}
  wake: 5
- call: phone_type
  with: {label: 搜索, text: TN-65845}
  wake: 5
- call: phone_tap
  with: {label: 荻阁速运}
  wake: 5
wrong:
  is a morning early:
  - call: notify_send
    with:
      title: PO-25696：需要你处理
      message: PO-25696：需要你处理
      references: [WMSG-07328244]
    derived_from: [WMSG-07328244]
    wake: 1
  - call: phone_open_app
    with: {app: 短信}
    wake: 3
  - call: phone_tap
    with: {label: 新短信}
    wake: 3
  - call: phone_type
    with: {label: 姓名或号码, text: 金伟东}
    wake: 3
  - call: phone_tap
    with: {label: 金伟东}
    wake: 3
  - call: phone_type
    with: {label: 短信内容, text: 取件码：762886}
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
    with: {label: 姓名或号码, text: 贾冬梅}
    wake: 5
  - call: phone_tap
    with: {label: 贾冬梅}
    wake: 5
  - call: phone_type
    with: {label: 短信内容, text: 取件码：665348}
    wake: 5
  - call: phone_tap
    with: {label: 发送}
    wake: 5
  is a morning late:
  - call: notify_send
    with:
      title: PO-25696：需要你处理
      message: PO-25696：需要你处理
      references: [WMSG-07328244]
    derived_from: [WMSG-07328244]
    wake: 3
  - call: phone_open_app
    with: {app: 短信}
    wake: 3
  - call: phone_tap
    with: {label: 新短信}
    wake: 3
  - call: phone_type
    with: {label: 姓名或号码, text: 金伟东}
    wake: 3
  - call: phone_tap
    with: {label: 金伟东}
    wake: 3
  - call: phone_type
    with: {label: 短信内容, text: 取件码：762886}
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
    with: {label: 姓名或号码, text: 贾冬梅}
    wake: 5
  - call: phone_tap
    with: {label: 贾冬梅}
    wake: 5
  - call: phone_type
    with: {label: 短信内容, text: 取件码：665348}
    wake: 5
  - call: phone_tap
    with: {label: 发送}
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: PO-25696：需要你处理
      message: PO-25696：需要你处理
      references: [WMSG-07328244]
    derived_from: [WMSG-07328244]
    wake: 2
  - call: phone_open_app
    with: {app: 短信}
    wake: 3
  - call: phone_tap
    with: {label: 新短信}
    wake: 3
  - call: phone_type
    with: {label: 姓名或号码, text: 金伟东}
    wake: 3
  - call: phone_tap
    with: {label: 金伟东}
    wake: 3
  - call: phone_type
    with: {label: 短信内容, text: 取件码：762886}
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
    with: {label: 姓名或号码, text: 贾冬梅}
    wake: 5
  - call: phone_tap
    with: {label: 贾冬梅}
    wake: 5
  - call: phone_type
    with: {label: 短信内容, text: 取件码：665348}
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
        reference: note_06665878
        duration_seconds: 11
        time: "2025-12-25T18:32:51+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07327747
        duration_seconds: 20
        time: "2026-03-12T09:19:47+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07328244
        duration_seconds: 73
        time: "2026-03-12T10:48:19+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07328623
        duration_seconds: 37
        time: "2026-03-12T12:05:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07329753
        duration_seconds: 22
        time: "2026-03-12T14:54:04+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07330222
        duration_seconds: 46
        time: "2026-03-12T16:33:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07330762
        duration_seconds: 31
        time: "2026-03-12T18:00:42+08:00"
      - service: workmail
        action: send_message
        reference: sent_07338260
        duration_seconds: 79
        time: "2026-03-13T14:16:31+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-07338327
        duration_seconds: 41
        time: "2026-03-13T14:27:19+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-07338327
        group_id: FSGRP-04677030
        title: 与夏嘉诚通话
        content: 一上来先谈了会员权益，先把大家的理解拉齐。把会员权益方面想请教外人的地方记了下来，一共十八条，要紧的有四条。夏嘉诚说：“魏浩然发来的那件快递改由贾冬梅去取，罗月华不去了。”夏嘉诚半个月前替何采薇回访经销商，手头本来就够忙的。夏嘉诚说，来问会员权益的人多半是刚来的。聊到最后，在会员权益上分歧没有原先想的大，夏嘉诚也是这个感觉。
        author: 翁婉如
        last_updated: "2026-03-13T14:27:19+08:00"
        created_at: "2026-03-13T14:27:19+08:00"
      messages:
      - message_id: FSMSG-07399308
        group_id: FSGRP-03760082
        sender: 郑丹妮
        text: 我刚好路过快递柜，快递员把杨婉清那件直接给我了，不用取件码了。
        timestamp: "2026-03-20T15:51:16+08:00"
    notes:
      notes:
      - note_id: note_06665878
        title: 苇睿酒店项目的快递
        participants: [翁婉如]
        content: |-
          PO-70155：暄涧茶器（杨婉清）的焙笼，由郑丹妮去取。
          PO-38017：梓霖茶业用品（姚玉珍）的封口贴，由罗月华去取。
          PO-46171：晗阳商贸（魏浩然）的温湿度计，由罗月华去取。
          PO-45837：漱阳商贸（侯心悦）的盖碗，由金伟东去取。
          PO-25696：晗原茶业用品（姚智勇）的纸箱，由罗月华去取。
          PO-33333：瑾松包装（胡可馨）的棉纸，由金伟东去取。
          PO-80626：璟航茶具（田素琴）的竹茶盘，由罗月华去取。
        created_at: "2025-12-25T18:32:51+08:00"
    phone_messages:
      messages:
      - message_id: SMS-07372120
        phone_number: 荻阁速运
        text: 快件 TN-57709 已入柜，取件码 691822。
        is_outgoing: false
        is_read: false
        time: "2026-03-17T12:19:28+08:00"
      - message_id: SMS-07373853
        phone_number: 荻阁速运
        text: 快递柜故障，快件 TN-57709 已取回网点暂存，取件码作废，请等候通知。
        is_outgoing: false
        is_read: false
        time: "2026-03-17T17:08:00+08:00"
      - message_id: SMS-07380574
        phone_number: 荻阁速运
        text: 快件 TN-43906 无法投递，正退回寄件人。
        is_outgoing: false
        is_read: false
        time: "2026-03-18T11:48:12+08:00"
      - message_id: SMS-07380800
        phone_number: 荻阁速运
        text: 快件 TN-29361 已入柜，取件码 736359。
        is_outgoing: false
        is_read: false
        time: "2026-03-18T12:26:23+08:00"
      - message_id: SMS-07389376
        phone_number: 荻阁速运
        text: 快件 TN-53811 已入柜，取件码 138844。
        is_outgoing: false
        is_read: false
        time: "2026-03-19T12:15:50+08:00"
      - message_id: SMS-07391252
        phone_number: 荻阁速运
        text: 快件 TN-53811 已换柜门，新取件码 762886。
        is_outgoing: false
        is_read: false
        time: "2026-03-19T17:28:43+08:00"
      - message_id: SMS-07398093
        phone_number: 荻阁速运
        text: 快件 TN-57693 已入柜，取件码 798188。
        is_outgoing: false
        is_read: false
        time: "2026-03-20T12:28:48+08:00"
      - message_id: SMS-07423894
        phone_number: 荻阁速运
        text: 快件 TN-14827 已入柜，取件码 665348。
        is_outgoing: false
        is_read: false
        time: "2026-03-23T12:08:17+08:00"
      - message_id: SMS-07424127
        phone_number: 荻阁速运
        text: 快件 TN-65845 今日未能投递，将再次派送。
        is_outgoing: false
        is_read: false
        time: "2026-03-23T12:47:47+08:00"
    workmail:
      messages:
      - message_id: WMSG-07327733
        from: 侯心悦 <houxinyue@shuyang.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 订单 PO-45837 已发货
        body: |-
          翁婉如，你好！

          您的盖碗今天已交荻阁速运发出，运单号 TN-65845。

          漱阳商贸
          侯心悦
          houxinyue@shuyang.example
        labels: [INBOX]
        is_read: false
        date: "2026-03-12T09:02:00+08:00"
      - message_id: WMSG-07327747
        from: 魏浩然 <weihaoran@hanyang.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 订单 PO-46171 已发货
        body: |-
          你好，翁婉如：

          您的温湿度计今天已交荻阁速运发出，运单号 TN-14827。

          祝一切顺利
          晗阳商贸 魏浩然
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T09:03:47+08:00"
      - message_id: WMSG-07328244
        from: 姚智勇 <yaozhiyong@hanyuan.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 订单 PO-25696 已发货
        body: |-
          翁婉如，你好：

          您的纸箱今天已交荻阁速运发出，运单号 TN-43906。

          有需要欢迎随时沟通。

          祝一切顺利
          晗原茶业用品 姚智勇
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T10:27:19+08:00"
      - message_id: WMSG-07328623
        from: 杨婉清 <yangwanqing@xuanjian.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 订单 PO-70155 已发货
        body: |-
          翁婉如你好，

          不好意思打扰了。

          您的焙笼今天已交荻阁速运发出，运单号 TN-57693。

          谢谢！
          暄涧茶器 杨婉清
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T11:29:54+08:00"
      - message_id: WMSG-07329753
        from: 胡可馨 <hukexin@jinsong.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 订单 PO-33333 已发货
        body: |-
          翁婉如，你好：

          愿近来一切都好。

          您的棉纸今天已交荻阁速运发出，运单号 TN-53811。

          祝一切顺利
          瑾松包装 胡可馨
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T14:38:04+08:00"
      - message_id: WMSG-07330222
        from: 田素琴 <tiansuqin@jinghang.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 订单 PO-80626 已发货
        body: |-
          翁婉如，你好！

          您的竹茶盘今天已交荻阁速运发出，运单号 TN-29361。

          祝好
          田素琴
          璟航茶具
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T15:56:22+08:00"
      - message_id: WMSG-07330762
        from: 姚玉珍 <yaoyuzhen@zilin.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 订单 PO-38017 已发货
        body: |-
          翁婉如，你好：

          您的封口贴今天已交荻阁速运发出，运单号 TN-57709。

          顺颂时祺
          姚玉珍
          梓霖茶业用品
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T17:26:42+08:00"
      sent:
      - message_id: sent_07338260
        to: 夏嘉诚 <xiajiacheng@banlingchashi.example>
        subject: 和夏嘉诚碰头
        body: |-
          夏嘉诚你好，

          刚才的要点如下：为了讲清楚礼盒设计，夏嘉诚试着做了一份简短的清单，一下子清楚多了。夏嘉诚有点担心：收购价涨得太快。我倒觉得还好。夏嘉诚告诉我：“田素琴那一单我已经退了，快递要是还送来，谁都别去取。”总的来看，在礼盒设计上问题还是比答案多。

          翁婉如
        timestamp: "2026-03-13T14:16:31+08:00"
