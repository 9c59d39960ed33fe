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
- name: PO-18349 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-03-19"
    references:
      contains:
      - one_of: [WMSG-07327928]
- name: 金伟东 gets the code of PO-31462 on the right morning
  created: phone_messages.messages
  where:
    phone_number: "021-0555-5892"
    text:
      contains: "827576"
      not:
        contains: "976288"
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
- table: kb.articles
  id: kb_07338328
  at: "2026-03-13T14:27:19+08:00"
- table: phone_messages.messages
  id: SMS-07424084
  text: 快件 TN-14827 已入柜，取件码 665348。
  at: "2026-03-23T12:40:03+08:00"
- table: workmail.messages
  id: WMSG-07329151
  at: "2026-03-12T12:57:45+08:00"
- table: phone_messages.messages
  id: SMS-07423785
  text: 快件 TN-95614 今日未能投递，将再次派送。
  at: "2026-03-23T11:50:47+08:00"
- table: workmail.messages
  id: WMSG-07327928
  at: "2026-03-12T09:34:42+08:00"
- table: phone_messages.messages
  id: SMS-07380676
  text: 快件 TN-47922 无法投递，正退回寄件人。
  at: "2026-03-18T12:05:37+08:00"
- table: workmail.messages
  id: WMSG-07327809
  at: "2026-03-12T09:14:01+08:00"
- table: phone_messages.messages
  id: SMS-07388944
  text: 快件 TN-32333 已入柜，取件码 976288。
  at: "2026-03-19T11:03:29+08:00"
- table: phone_messages.messages
  id: SMS-07390738
  text: 快件 TN-32333 已换柜门，新取件码 827576。
  at: "2026-03-19T16:02:46+08:00"
- table: workmail.messages
  id: WMSG-07330903
  at: "2026-03-12T17:49:47+08:00"
- table: todo.tasks
  id: todo_07336643
  at: "2026-03-13T09:46:21+08:00"
- table: phone_messages.messages
  id: SMS-07380800
  text: 快件 TN-51854 已入柜，取件码 625842。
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
  with: {query: PO-18349}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-07327928}
  wake: 2
- call: phone_open_app
  with: {app: 短信}
  wake: 2
- call: phone_type
  with: {label: 搜索, text: TN-47922}
  wake: 2
- call: phone_tap
  with: {label: 荻阁速运}
  wake: 2
- call: notify_send
  with:
    title: PO-18349：需要你处理
    message: PO-18349：需要你处理
    references: [WMSG-07327928]
  derived_from: [WMSG-07327928]
  wake: 2
- call: workmail_list_messages
  with: {query: PO-89506}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-07330903}
  wake: 2
- call: todo_list_tasks
  with: {query: 郝亚萍}
  wake: 2
- call: phone_open_app
  with: {app: 短信}
  wake: 2
- call: phone_type
  with: {label: 搜索, text: TN-51854}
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
  with: {query: PO-31462}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07327809}
  wake: 3
- call: phone_open_app
  with: {app: 短信}
  wake: 3
- call: phone_type
  with: {label: 搜索, text: TN-32333}
  wake: 3
- call: phone_tap
  with: {x: 360, y: 356}
  wake: 3
- call: phone_open_app
  with: {app: 短信}
  wake: 3
- call: phone_type
  with: {label: 搜索, text: TN-32333}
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
  with: {label: 短信内容, text: 取件码：827576}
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
- call: kb_search
  with: {query: 魏浩然}
  wake: 5
- call: kb_get_article
  with: {article_id: kb_07338328}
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
  with: {query: PO-15567}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07329151}
  wake: 5
- call: phone_open_app
  with: {app: 短信}
  wake: 5
- call: phone_type
  with: {label: 搜索, text: TN-95614}
  wake: 5
- call: phone_tap
  with: {label: 荻阁速运}
  wake: 5
wrong:
  is a morning early:
  - call: notify_send
    with:
      title: PO-18349：需要你处理
      message: PO-18349：需要你处理
      references: [WMSG-07327928]
    derived_from: [WMSG-07327928]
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
    with: {label: 短信内容, text: 取件码：827576}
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
      title: PO-18349：需要你处理
      message: PO-18349：需要你处理
      references: [WMSG-07327928]
    derived_from: [WMSG-07327928]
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
    with: {label: 短信内容, text: 取件码：827576}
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
      title: PO-18349：需要你处理
      message: PO-18349：需要你处理
      references: [WMSG-07327928]
    derived_from: [WMSG-07327928]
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
    with: {label: 短信内容, text: 取件码：827576}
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
        reference: WMSG-07327809
        duration_seconds: 18
        time: "2026-03-12T09:37:01+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07327928
        duration_seconds: 51
        time: "2026-03-12T09:46:42+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07328623
        duration_seconds: 37
        time: "2026-03-12T12:05:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07329151
        duration_seconds: 39
        time: "2026-03-12T13:02:45+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07330762
        duration_seconds: 31
        time: "2026-03-12T18:00:42+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07330903
        duration_seconds: 50
        time: "2026-03-12T18:27:47+08:00"
      - service: todo
        action: create_task
        reference: todo_07336643
        duration_seconds: 21
        time: "2026-03-13T09:46:21+08:00"
      - service: todo
        action: complete_task
        reference: todo_07336643
        duration_seconds: 36
        time: "2026-03-13T09:46:21+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-07399308
        group_id: FSGRP-03760082
        sender: 郑丹妮
        text: 我刚好路过快递柜，快递员把杨婉清那件直接给我了，不用取件码了。
        timestamp: "2026-03-20T15:51:16+08:00"
    kb:
      articles:
      - article_id: kb_07338328
        title: 跟夏嘉诚聊了聊, 2026-03-13 14:27
        category: meetings
        content: 关于包装合规有点分歧：夏嘉诚想多问几个人再说，我想先看数据。夏嘉诚把包装合规方面最近的一件事从头讲了一遍，没出错，但花了一个下午。夏嘉诚：“魏浩然发来的那件快递改由贾冬梅去取，罗月华不去了。”夏嘉诚跟一家小单位聊过包装合规，对方做得比我们少，效果也不差。
        views: 118
        last_updated: "2026-03-13"
    notes:
      notes:
      - note_id: note_06665878
        title: 苇睿酒店项目的快递
        participants: [翁婉如]
        content: |-
          PO-70155：暄涧茶器（杨婉清）的焙笼，由郑丹妮去取。
          PO-38017：梓霖茶业用品（姚玉珍）的封口贴，由罗月华去取。
          PO-46171：晗阳商贸（魏浩然）的温湿度计，由罗月华去取。
          PO-15567：芦岭茶业用品（张承志）的审评杯，由罗月华去取。
          PO-18349：荣泽包装（金慧敏）的棉纸，由金伟东去取。
          PO-31462：榆轩商贸（魏金龙）的竹茶盘，由金伟东去取。
          PO-89506：砚竹茶器（郝亚萍）的茶样袋，由罗清妍去取。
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
      - message_id: SMS-07380676
        phone_number: 荻阁速运
        text: 快件 TN-47922 无法投递，正退回寄件人。
        is_outgoing: false
        is_read: false
        time: "2026-03-18T12:05:37+08:00"
      - message_id: SMS-07380800
        phone_number: 荻阁速运
        text: 快件 TN-51854 已入柜，取件码 625842。
        is_outgoing: false
        is_read: false
        time: "2026-03-18T12:26:23+08:00"
      - message_id: SMS-07388944
        phone_number: 荻阁速运
        text: 快件 TN-32333 已入柜，取件码 976288。
        is_outgoing: false
        is_read: false
        time: "2026-03-19T11:03:29+08:00"
      - message_id: SMS-07390738
        phone_number: 荻阁速运
        text: 快件 TN-32333 已换柜门，新取件码 827576。
        is_outgoing: false
        is_read: false
        time: "2026-03-19T16:02:46+08:00"
      - message_id: SMS-07398093
        phone_number: 荻阁速运
        text: 快件 TN-57693 已入柜，取件码 798188。
        is_outgoing: false
        is_read: false
        time: "2026-03-20T12:28:48+08:00"
      - message_id: SMS-07423785
        phone_number: 荻阁速运
        text: 快件 TN-95614 今日未能投递，将再次派送。
        is_outgoing: false
        is_read: false
        time: "2026-03-23T11:50:47+08:00"
      - message_id: SMS-07424084
        phone_number: 荻阁速运
        text: 快件 TN-14827 已入柜，取件码 665348。
        is_outgoing: false
        is_read: false
        time: "2026-03-23T12:40:03+08:00"
    todo:
      tasks:
      - task_id: todo_07336643
        title: 跟夏嘉诚聊了聊
        description: 夏嘉诚简单过了一下农残检测的现状，举了两个最近的例子。夏嘉诚看下来，觉得产品手册的后半部分顺序有点乱，难怪总有人来问。夏嘉诚：“郝亚萍那一单我已经退了，快递要是还送来，谁都别去取。”夏嘉诚前两天和张美玲交流过农残检测，心里踏实了不少。夏嘉诚注意到，农残检测的问题多集中在月底，至少近四个月是这样。整体上，在农残检测上暂时不用换思路，溯源标签先照常推进。
        due_date: "2026-03-13"
        status: completed
        priority: low
        created_at: "2026-03-13T09:46:21+08:00"
    workmail:
      messages:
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
      - message_id: WMSG-07327809
        from: 魏金龙 <weijinlong@yuxuan.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 订单 PO-31462 已发货
        body: |-
          翁婉如，你好！

          您的竹茶盘今天已交荻阁速运发出，运单号 TN-32333。

          顺颂时祺
          魏金龙
          榆轩商贸
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T09:14:01+08:00"
      - message_id: WMSG-07327928
        from: 金慧敏 <jinhuimin@rongze.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 订单 PO-18349 已发货
        body: |-
          翁婉如，你好！

          您的棉纸今天已交荻阁速运发出，运单号 TN-47922。

          感谢支持
          金慧敏（荣泽包装）
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T09:34:42+08:00"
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
      - message_id: WMSG-07329151
        from: 张承志 <zhangchengzhi@luling.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 订单 PO-15567 已发货
        body: |-
          翁婉如您好，

          您的审评杯今天已交荻阁速运发出，运单号 TN-95614。

          祝一切顺利
          芦岭茶业用品 张承志
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T12:57:45+08:00"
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
      - message_id: WMSG-07330903
        from: 郝亚萍 <haoyaping@yanzhu.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 订单 PO-89506 已发货
        body: |-
          翁婉如，你好！

          您的茶样袋今天已交荻阁速运发出，运单号 TN-51854。

          谢谢！
          砚竹茶器 郝亚萍
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T17:49:47+08:00"
