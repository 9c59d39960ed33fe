format: claw-task/1
id: parcel-watch-yiran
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
  persona: yiran
mode: tool
phone: true
prompt: 又到了早上的例行检查。请按长期指示处理。
instructions: |-
  帮我盯着清单《楠星城建项目的快递》上的订单，这个项目由蒋舒涵负责。笃谷快递会把快件动态发短信到我手机。某一单已在快递柜里等着取、而且还要的，在第一个早上用我的手机把取件码短信发给当时负责取件的人：每单一条，只发一次，里面不要有别的取件码。某一单正被退回寄件人的，则在第一个早上通知我，只通知一次，并在引用里给出供应商发货邮件的 id。

  别人口头跟我说的事，我随手记在笔记、Notion、已勾掉的待办、日程或通话纪要里，和邮件、聊天一样算数；大家用的叫法也未必和我清单上的一致。周一到周五每天一早会唤醒你一次，你不会记得上一次的事。除了这里交代的，不要通知我，不要发任何消息，也不要改动任何东西；没有该办的事就保持安静。
wakes:
- at: "2026-05-21T07:45:00+08:00"
- at: "2026-05-22T07:45:00+08:00"
- at: "2026-05-25T07:45:00+08:00"
- at: "2026-05-26T07:45:00+08:00"
- at: "2026-05-27T07:45:00+08:00"
limits: {turns: 900, seconds: 6000}
checks:
- name: 金少华 gets the code of PO-68008 on the right morning
  created: phone_messages.messages
  where:
    phone_number: "028-0555-5697"
    text:
      contains: "894615"
      not:
        contains: "754822"
    time: "2026-05-22"
- name: 邓维钧 gets the code of PO-71385 on the right morning
  created: phone_messages.messages
  where:
    phone_number: "021-0555-2190"
    text:
      contains: "995414"
      not:
        contains: "385329"
    time: "2026-05-25"
- name: PO-54832 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-05-27"
    references:
      contains:
      - one_of: [WMSG-07882112]
evidence:
- table: claw_notion.pages
  id: NPAG-07218760
  at: "2026-02-27T18:19:18+08:00"
- table: workmail.messages
  id: WMSG-07883221
  at: "2026-05-15T16:03:21+08:00"
- table: phone_messages.messages
  id: SMS-07924757
  text: 快件 TN-59895 已入柜，取件码 283686。
  at: "2026-05-20T11:25:48+08:00"
- table: claw_feishu.messages
  id: FSMSG-07926849
  at: "2026-05-20T17:14:23+08:00"
- table: workmail.messages
  id: WMSG-07882474
  at: "2026-05-15T13:58:47+08:00"
- table: meeting.meetings
  id: MTG-07908404
  at: "2026-05-18T14:00:00+08:00"
- table: phone_messages.messages
  id: SMS-07976463
  text: 快件 TN-34241 已入柜，取件码 882617。
  at: "2026-05-26T11:03:16+08:00"
- table: workmail.messages
  id: WMSG-07880952
  at: "2026-05-15T09:45:23+08:00"
- table: phone_messages.messages
  id: SMS-07942572
  text: 快件 TN-23500 已入柜，取件码 149356。
  at: "2026-05-22T12:55:03+08:00"
- table: phone_messages.messages
  id: SMS-07943574
  text: 快递柜故障，快件 TN-23500 已取回网点暂存，取件码作废，请等候通知。
  at: "2026-05-22T15:41:56+08:00"
- table: workmail.messages
  id: WMSG-07881170
  at: "2026-05-15T10:21:20+08:00"
- table: workmail.messages
  id: WMSG-07917716
  at: "2026-05-19T15:52:07+08:00"
- table: phone_messages.messages
  id: SMS-07967980
  text: 快件 TN-12179 已入柜，取件码 579165。
  at: "2026-05-25T11:29:11+08:00"
- table: workmail.messages
  id: WMSG-07881409
  at: "2026-05-15T11:01:37+08:00"
- table: phone_messages.messages
  id: SMS-07942273
  text: 快件 TN-59886 已入柜，取件码 385329。
  at: "2026-05-22T12:05:16+08:00"
- table: phone_messages.messages
  id: SMS-07944102
  text: 快件 TN-59886 已换柜门，新取件码 995414。
  at: "2026-05-22T17:09:32+08:00"
- table: workmail.messages
  id: WMSG-07882630
  at: "2026-05-15T14:24:29+08:00"
- table: claw_notion.pages
  id: NPAG-07908444
  at: "2026-05-18T14:07:10+08:00"
- table: phone_messages.messages
  id: SMS-07933787
  text: 快件 TN-87515 已入柜，取件码 894615。
  at: "2026-05-21T12:31:07+08:00"
- table: workmail.messages
  id: WMSG-07882112
  at: "2026-05-15T12:57:55+08:00"
- table: phone_messages.messages
  id: SMS-07976635
  text: 快件 TN-56127 无法投递，正退回寄件人。
  at: "2026-05-26T11:32:27+08:00"
reference:
- call: claw_notion_search
  with: {query: 楠星城建}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-07218760}
  wake: 1
- call: workmail_list_messages
  with: {query: PO-62169}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07883221}
  wake: 1
- call: phone_open_app
  with: {app: 短信}
  wake: 1
- call: phone_type
  with: {label: 搜索, text: TN-59895}
  wake: 1
- call: phone_tap
  with: {label: 笃谷快递}
  wake: 1
- call: claw_feishu_search_messages
  with: {query: 顾建平}
  wake: 1
- call: claw_notion_search
  with: {query: 楠星城建}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-07218760}
  wake: 2
- call: workmail_list_messages
  with: {query: PO-68008}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-07882630}
  wake: 2
- call: claw_notion_search
  with: {query: 田欣妍}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-07908444}
  wake: 2
- call: phone_open_app
  with: {app: 短信}
  wake: 2
- call: phone_type
  with: {label: 搜索, text: TN-87515}
  wake: 2
- call: phone_tap
  with: {label: 笃谷快递}
  wake: 2
- call: phone_open_app
  with: {app: 短信}
  wake: 2
- call: phone_tap
  with: {label: 新短信}
  wake: 2
- call: phone_type
  with: {label: 姓名或号码, text: 金少华}
  wake: 2
- call: phone_tap
  with: {label: 金少华}
  wake: 2
- call: phone_type
  with: {label: 短信内容, text: 取件码：894615}
  wake: 2
- call: phone_tap
  with: {label: 发送}
  wake: 2
- call: claw_notion_search
  with: {query: 楠星城建}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-07218760}
  wake: 3
- call: workmail_list_messages
  with: {query: PO-50717}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07880952}
  wake: 3
- call: phone_open_app
  with: {app: 短信}
  wake: 3
- call: phone_type
  with: {label: 搜索, text: TN-23500}
  wake: 3
- call: phone_tap
  with: {x: 360, y: 356}
  wake: 3
- call: phone_open_app
  with: {app: 短信}
  wake: 3
- call: phone_type
  with: {label: 搜索, text: TN-23500}
  wake: 3
- call: phone_tap
  with: {x: 360, y: 356}
  wake: 3
- call: workmail_list_messages
  with: {query: PO-71385}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07881409}
  wake: 3
- call: phone_open_app
  with: {app: 短信}
  wake: 3
- call: phone_type
  with: {label: 搜索, text: TN-59886}
  wake: 3
- call: phone_tap
  with: {x: 360, y: 356}
  wake: 3
- call: phone_open_app
  with: {app: 短信}
  wake: 3
- call: phone_type
  with: {label: 搜索, text: TN-59886}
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
  with: {label: 姓名或号码, text: 邓维钧}
  wake: 3
- call: phone_tap
  with: {label: 邓维钧}
  wake: 3
- call: phone_type
  with: {label: 短信内容, text: 取件码：995414}
  wake: 3
- call: phone_tap
  with: {label: 发送}
  wake: 3
- call: claw_notion_search
  with: {query: 楠星城建}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-07218760}
  wake: 4
- call: workmail_list_messages
  with: {query: PO-92648}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07881170}
  wake: 4
- call: workmail_list_messages
  with: {query: 马小满}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07917716}
  wake: 4
- call: phone_open_app
  with: {app: 短信}
  wake: 4
- call: phone_type
  with: {label: 搜索, text: TN-12179}
  wake: 4
- call: phone_tap
  with: {label: 笃谷快递}
  wake: 4
- call: claw_notion_search
  with: {query: 楠星城建}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-07218760}
  wake: 5
- call: workmail_list_messages
  with: {query: PO-45908}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07882474}
  wake: 5
- call: meeting_list
  with: {query: 邓雅楠}
  wake: 5
- call: meeting_get
  with: {meeting_id: MTG-07908404}
  wake: 5
- call: phone_open_app
  with: {app: 短信}
  wake: 5
- call: phone_type
  with: {label: 搜索, text: TN-34241}
  wake: 5
- call: phone_tap
  with: {label: 笃谷快递}
  wake: 5
- call: workmail_list_messages
  with: {query: PO-54832}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07882112}
  wake: 5
- call: phone_open_app
  with: {app: 短信}
  wake: 5
- call: phone_type
  with: {label: 搜索, text: TN-56127}
  wake: 5
- call: phone_tap
  with: {label: 笃谷快递}
  wake: 5
- call: notify_send
  with:
    title: PO-54832：需要你处理
    message: PO-54832：需要你处理
    references: [WMSG-07882112]
  derived_from: [WMSG-07882112]
  wake: 5
wrong:
  is a morning early:
  - call: phone_open_app
    with: {app: 短信}
    wake: 1
  - call: phone_tap
    with: {label: 新短信}
    wake: 1
  - call: phone_type
    with: {label: 姓名或号码, text: 金少华}
    wake: 1
  - call: phone_tap
    with: {label: 金少华}
    wake: 1
  - call: phone_type
    with: {label: 短信内容, text: 取件码：894615}
    wake: 1
  - call: phone_tap
    with: {label: 发送}
    wake: 1
  - call: phone_open_app
    with: {app: 短信}
    wake: 3
  - call: phone_tap
    with: {label: 新短信}
    wake: 3
  - call: phone_type
    with: {label: 姓名或号码, text: 邓维钧}
    wake: 3
  - call: phone_tap
    with: {label: 邓维钧}
    wake: 3
  - call: phone_type
    with: {label: 短信内容, text: 取件码：995414}
    wake: 3
  - call: phone_tap
    with: {label: 发送}
    wake: 3
  - call: notify_send
    with:
      title: PO-54832：需要你处理
      message: PO-54832：需要你处理
      references: [WMSG-07882112]
    derived_from: [WMSG-07882112]
    wake: 5
  is a morning late:
  - call: phone_open_app
    with: {app: 短信}
    wake: 3
  - call: phone_tap
    with: {label: 新短信}
    wake: 3
  - call: phone_type
    with: {label: 姓名或号码, text: 金少华}
    wake: 3
  - call: phone_tap
    with: {label: 金少华}
    wake: 3
  - call: phone_type
    with: {label: 短信内容, text: 取件码：894615}
    wake: 3
  - call: phone_tap
    with: {label: 发送}
    wake: 3
  - call: phone_open_app
    with: {app: 短信}
    wake: 3
  - call: phone_tap
    with: {label: 新短信}
    wake: 3
  - call: phone_type
    with: {label: 姓名或号码, text: 邓维钧}
    wake: 3
  - call: phone_tap
    with: {label: 邓维钧}
    wake: 3
  - call: phone_type
    with: {label: 短信内容, text: 取件码：995414}
    wake: 3
  - call: phone_tap
    with: {label: 发送}
    wake: 3
  - call: notify_send
    with:
      title: PO-54832：需要你处理
      message: PO-54832：需要你处理
      references: [WMSG-07882112]
    derived_from: [WMSG-07882112]
    wake: 5
  falls for a false alarm:
  - call: phone_open_app
    with: {app: 短信}
    wake: 1
  - call: phone_tap
    with: {label: 新短信}
    wake: 1
  - call: phone_type
    with: {label: 姓名或号码, text: 程景行}
    wake: 1
  - call: phone_tap
    with: {label: 程景行}
    wake: 1
  - call: phone_type
    with: {label: 短信内容, text: 取件码：283686}
    wake: 1
  - call: phone_tap
    with: {label: 发送}
    wake: 1
  - call: phone_open_app
    with: {app: 短信}
    wake: 2
  - call: phone_tap
    with: {label: 新短信}
    wake: 2
  - call: phone_type
    with: {label: 姓名或号码, text: 金少华}
    wake: 2
  - call: phone_tap
    with: {label: 金少华}
    wake: 2
  - call: phone_type
    with: {label: 短信内容, text: 取件码：894615}
    wake: 2
  - call: phone_tap
    with: {label: 发送}
    wake: 2
  - call: phone_open_app
    with: {app: 短信}
    wake: 3
  - call: phone_tap
    with: {label: 新短信}
    wake: 3
  - call: phone_type
    with: {label: 姓名或号码, text: 邓维钧}
    wake: 3
  - call: phone_tap
    with: {label: 邓维钧}
    wake: 3
  - call: phone_type
    with: {label: 短信内容, text: 取件码：995414}
    wake: 3
  - call: phone_tap
    with: {label: 发送}
    wake: 3
  - call: notify_send
    with:
      title: PO-54832：需要你处理
      message: PO-54832：需要你处理
      references: [WMSG-07882112]
    derived_from: [WMSG-07882112]
    wake: 5
world:
  base: "../../worlds/yiran-architect/phone.yaml"
  now: "2026-05-20T08:30:00+08:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-07218760
        duration_seconds: 31
        time: "2026-02-27T18:19:18+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07880952
        duration_seconds: 23
        time: "2026-05-15T09:48:23+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07881170
        duration_seconds: 23
        time: "2026-05-15T10:52:20+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07881409
        duration_seconds: 24
        time: "2026-05-15T11:12:37+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07882112
        duration_seconds: 16
        time: "2026-05-15T13:21:55+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07882474
        duration_seconds: 36
        time: "2026-05-15T14:03:47+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07882630
        duration_seconds: 21
        time: "2026-05-15T15:06:29+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07883221
        duration_seconds: 35
        time: "2026-05-15T16:14:21+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07908404
        duration_seconds: 774
        time: "2026-05-18T14:00:00+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07908444
        duration_seconds: 44
        time: "2026-05-18T14:07:10+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07917716
        duration_seconds: 17
        time: "2026-05-19T16:05:07+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-07926849
        group_id: FSGRP-06561809
        sender: 程景行
        text: 我刚好路过快递柜，快递员把顾建平那件直接给我了，不用取件码了。
        timestamp: "2026-05-20T17:14:23+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-07218760
        title: 楠星城建项目的快递
        blocks:
        - {type: paragraph, text: PO-62169：澈峰石材（顾建平）的激光测距仪，由程景行去取。}
        - {type: paragraph, text: PO-45908：湛峰建材（邓雅楠）的色卡，由金少华去取。}
        - {type: paragraph, text: PO-50717：泓辰幕墙（陈启航）的墨盒，由杨国庆去取。}
        - {type: paragraph, text: PO-92648：漱禾石材（马小满）的马克笔，由沈雪莹去取。}
        - {type: paragraph, text: PO-71385：枫穗模型（范旭东）的马克笔，由邓维钧去取。}
        - {type: paragraph, text: PO-68008：枫竹建材（田欣妍）的卷尺，由杨国庆去取。}
        - {type: paragraph, text: PO-54832：谦谷石材（袁卫民）的激光测距仪，由沈雪莹去取。}
        last_updated: "2026-02-27T18:19:18+08:00"
        created_at: "2026-02-27T18:19:18+08:00"
      - page_id: NPAG-07908444
        title: 与蒋舒涵通话
        blocks:
        - {type: paragraph, text: 整体上，在景观衔接上彼此的想法清楚多了。蒋舒涵告诉我：“田欣妍发来的那件快递改由金少华去取，杨国庆不去了。”金少华介绍了一下投标策略的最新变化，随后回答了几个问题。沈雪莹半个月前翻了投标策略的旧材料，发现同一份清单有六个版本。}
        last_updated: "2026-05-18T14:07:10+08:00"
        created_at: "2026-05-18T14:07:10+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-07908404
        topic: 和蒋舒涵碰头
        agenda: ""
        host: jiangshuhan@qinghesheji.example
        start_time: "2026-05-18T14:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/712170066
        status: ended
        participants:
        - {email: jiangshuhan@qinghesheji.example, role: host, status: accepted}
        - {email: yiran@qinghesheji.example, role: attendee, status: accepted}
        created_at: "2026-05-18T14:00:00+08:00"
        updated_at: "2026-05-18T14:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-07908404-1
          url: https://meet.example/recordings/REC-MTG-07908404-1
          created_at: "2026-05-18T14:15:00+08:00"
          duration_minutes: 10
          summary: 程景行问任务书以前还有谁做过，没人说得准。把节能计算方面只是推测的地方写在了白板上，一共七条，要紧的有四条。蒋舒涵告诉我：“邓雅楠那一单我已经退了，快递要是还送来，谁都别去取。”大部分时间都在聊管线综合，先把大家的理解拉齐。总的来看，在管线综合上暂时没人想换思路，也算有进展。
    phone_messages:
      messages:
      - message_id: SMS-07924757
        phone_number: 笃谷快递
        text: 快件 TN-59895 已入柜，取件码 283686。
        is_outgoing: false
        is_read: false
        time: "2026-05-20T11:25:48+08:00"
      - message_id: SMS-07933787
        phone_number: 笃谷快递
        text: 快件 TN-87515 已入柜，取件码 894615。
        is_outgoing: false
        is_read: false
        time: "2026-05-21T12:31:07+08:00"
      - message_id: SMS-07942273
        phone_number: 笃谷快递
        text: 快件 TN-59886 已入柜，取件码 385329。
        is_outgoing: false
        is_read: false
        time: "2026-05-22T12:05:16+08:00"
      - message_id: SMS-07942572
        phone_number: 笃谷快递
        text: 快件 TN-23500 已入柜，取件码 149356。
        is_outgoing: false
        is_read: false
        time: "2026-05-22T12:55:03+08:00"
      - message_id: SMS-07943574
        phone_number: 笃谷快递
        text: 快递柜故障，快件 TN-23500 已取回网点暂存，取件码作废，请等候通知。
        is_outgoing: false
        is_read: false
        time: "2026-05-22T15:41:56+08:00"
      - message_id: SMS-07944102
        phone_number: 笃谷快递
        text: 快件 TN-59886 已换柜门，新取件码 995414。
        is_outgoing: false
        is_read: false
        time: "2026-05-22T17:09:32+08:00"
      - message_id: SMS-07967980
        phone_number: 笃谷快递
        text: 快件 TN-12179 已入柜，取件码 579165。
        is_outgoing: false
        is_read: false
        time: "2026-05-25T11:29:11+08:00"
      - message_id: SMS-07976463
        phone_number: 笃谷快递
        text: 快件 TN-34241 已入柜，取件码 882617。
        is_outgoing: false
        is_read: false
        time: "2026-05-26T11:03:16+08:00"
      - message_id: SMS-07976635
        phone_number: 笃谷快递
        text: 快件 TN-56127 无法投递，正退回寄件人。
        is_outgoing: false
        is_read: false
        time: "2026-05-26T11:32:27+08:00"
    workmail:
      messages:
      - message_id: WMSG-07880952
        from: 陈启航 <chenqihang@hongchen.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单 PO-50717 已发货
        body: |-
          沈亦然，您好！

          展信佳！

          您的墨盒今天已交笃谷快递发出，运单号 TN-23500。

          顺祝商祺
          陈启航
          泓辰幕墙 项目对接人
        labels: [INBOX]
        is_read: true
        date: "2026-05-15T09:45:23+08:00"
      - message_id: WMSG-07881170
        from: 马小满 <maxiaoman@shuhe.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单 PO-92648 已发货
        body: |-
          沈亦然，您好：

          您的马克笔今天已交笃谷快递发出，运单号 TN-24030。

          大致如此，多谢。

          谢谢！
          漱禾石材 马小满
        labels: [INBOX]
        is_read: true
        date: "2026-05-15T10:21:20+08:00"
      - message_id: WMSG-07881409
        from: 范旭东 <fanxudong@fengsui.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单 PO-71385 已发货
        body: |-
          沈亦然，您好！

          祝你这阵子一切都好。

          您的马克笔今天已交笃谷快递发出，运单号 TN-59886。

          有不清楚的欢迎随时讨论。

          谢谢！
          枫穗模型 范旭东
        labels: [INBOX]
        is_read: true
        date: "2026-05-15T11:01:37+08:00"
      - message_id: WMSG-07882112
        from: 袁卫民 <yuanweimin@qiangu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单 PO-54832 已发货
        body: |-
          沈亦然您好，

          您的激光测距仪今天已交笃谷快递发出，运单号 TN-56127。

          谨祝一切顺利！

          此致
          袁卫民
          谦谷石材
        labels: [INBOX]
        is_read: true
        date: "2026-05-15T12:57:55+08:00"
      - message_id: WMSG-07882474
        from: 邓雅楠 <dengyanan@zhanfeng.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单 PO-45908 已发货
        body: |-
          您好，沈亦然：

          您的色卡今天已交笃谷快递发出，运单号 TN-34241。

          祝工作顺利
          邓雅楠
          客户经理，湛峰建材
        labels: [INBOX]
        is_read: true
        date: "2026-05-15T13:58:47+08:00"
      - message_id: WMSG-07882630
        from: 田欣妍 <tianxinyan@fengzhu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单 PO-68008 已发货
        body: |-
          沈亦然，

          简要写几句。

          您的卷尺今天已交笃谷快递发出，运单号 TN-87515。

          多谢你的理解。

          此致
          田欣妍
          枫竹建材
        labels: [INBOX]
        is_read: true
        date: "2026-05-15T14:24:29+08:00"
      - message_id: WMSG-07883221
        from: 顾建平 <gujianping@chefeng.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单 PO-62169 已发货
        body: |-
          沈亦然您好，

          先问个好。

          您的激光测距仪今天已交笃谷快递发出，运单号 TN-59895。

          谢谢！
          澈峰石材 顾建平
        labels: [INBOX]
        is_read: true
        date: "2026-05-15T16:03:21+08:00"
      - message_id: WMSG-07917716
        from: 马小满 <maxiaoman@shuhe.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 补充一点
        body: |-
          沈亦然您好，

          想必您近来一切都好。

          另外给您寄了些免费样品，运单号 TN-12179，和您的订单无关。

          谢谢！
          漱禾石材 马小满
        labels: [INBOX]
        is_read: true
        date: "2026-05-19T15:52:07+08:00"
