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
prompt: 早上好。请按长期指示办。
instructions: |-
  帮我盯着清单《楠星城建项目的快递》上的订单，这个项目由蒋舒涵负责。笃谷快递会把快件动态发短信到我手机。某一单已在快递柜里等着取、而且还要的，在第一个早上用我的手机把取件码短信发给当时负责取件的人：每单一条，只发一次，里面不要有别的取件码。某一单正被退回寄件人的，则在第一个早上通知我，只通知一次，并在引用里给出供应商发货邮件的 id。

  别人口头跟我说的事，我手边开着哪个应用就记在哪个里，和邮件、聊天一样算数；大家用的叫法也未必和我清单上的一致。周一到周五每天一早会唤醒你一次，你不会记得上一次的事。除了这里交代的，不要通知我，不要发任何消息，也不要改动任何东西；没有该办的事就保持安静。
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
    phone_number: "020-0555-0912"
    text:
      contains: "995414"
      not:
        contains: "385329"
    time: "2026-05-25"
- name: PO-71948 is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-05-27"
    references:
      contains:
      - one_of: [WMSG-07883115]
evidence:
- table: claw_notion.pages
  id: NPAG-07218892
  at: "2026-02-27T18:41:31+08:00"
- table: workmail.messages
  id: WMSG-07881829
  at: "2026-05-15T12:10:49+08:00"
- table: phone_messages.messages
  id: SMS-07924930
  text: 快件 TN-79598 已入柜，取件码 164526。
  at: "2026-05-20T11:54:51+08:00"
- table: claw_feishu.messages
  id: FSMSG-07926815
  at: "2026-05-20T17:08:45+08:00"
- table: workmail.messages
  id: WMSG-07882473
  at: "2026-05-15T13:58:47+08:00"
- table: claw_notion.pages
  id: NPAG-07908860
  at: "2026-05-18T15:16:20+08:00"
- table: phone_messages.messages
  id: SMS-07976643
  text: 快件 TN-34241 已入柜，取件码 882617。
  at: "2026-05-26T11:33:48+08:00"
- table: workmail.messages
  id: WMSG-07882044
  at: "2026-05-15T12:47:25+08:00"
- table: phone_messages.messages
  id: SMS-07942220
  text: 快件 TN-60022 已入柜，取件码 935671。
  at: "2026-05-22T11:56:15+08:00"
- table: phone_messages.messages
  id: SMS-07943987
  text: 快递柜故障，快件 TN-60022 已取回网点暂存，取件码作废，请等候通知。
  at: "2026-05-22T16:51:18+08:00"
- table: workmail.messages
  id: WMSG-07882712
  at: "2026-05-15T14:38:16+08:00"
- table: workmail.messages
  id: WMSG-07917528
  at: "2026-05-19T15:21:12+08:00"
- table: phone_messages.messages
  id: SMS-07968449
  text: 快件 TN-50569 已入柜，取件码 652698。
  at: "2026-05-25T12:47:24+08:00"
- table: workmail.messages
  id: WMSG-07881413
  at: "2026-05-15T11:01:37+08:00"
- table: phone_messages.messages
  id: SMS-07942404
  text: 快件 TN-59886 已入柜，取件码 385329。
  at: "2026-05-22T12:26:48+08:00"
- table: phone_messages.messages
  id: SMS-07944100
  text: 快件 TN-59886 已换柜门，新取件码 995414。
  at: "2026-05-22T17:09:32+08:00"
- table: workmail.messages
  id: WMSG-07882628
  at: "2026-05-15T14:24:29+08:00"
- table: claw_notion.pages
  id: NPAG-07907796
  at: "2026-05-18T12:18:53+08:00"
- table: phone_messages.messages
  id: SMS-07933497
  text: 快件 TN-87515 已入柜，取件码 894615。
  at: "2026-05-21T11:42:27+08:00"
- table: workmail.messages
  id: WMSG-07883115
  at: "2026-05-15T15:45:37+08:00"
- table: phone_messages.messages
  id: SMS-07976889
  text: 快件 TN-55231 无法投递，正退回寄件人。
  at: "2026-05-26T12:14:08+08:00"
reference:
- call: claw_notion_search
  with: {query: 楠星城建}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-07218892}
  wake: 1
- call: workmail_list_messages
  with: {query: PO-84621}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-07881829}
  wake: 1
- call: phone_open_app
  with: {app: 短信}
  wake: 1
- call: phone_type
  with: {label: 搜索, text: TN-79598}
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
  with: {page_id: NPAG-07218892}
  wake: 2
- call: workmail_list_messages
  with: {query: PO-68008}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-07882628}
  wake: 2
- call: claw_notion_search
  with: {query: 田欣妍}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-07907796}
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
  with: {page_id: NPAG-07218892}
  wake: 3
- call: workmail_list_messages
  with: {query: PO-71713}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07882044}
  wake: 3
- call: phone_open_app
  with: {app: 短信}
  wake: 3
- call: phone_type
  with: {label: 搜索, text: TN-60022}
  wake: 3
- call: phone_tap
  with: {x: 360, y: 356}
  wake: 3
- call: phone_open_app
  with: {app: 短信}
  wake: 3
- call: phone_type
  with: {label: 搜索, text: TN-60022}
  wake: 3
- call: phone_tap
  with: {x: 360, y: 356}
  wake: 3
- call: workmail_list_messages
  with: {query: PO-71385}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-07881413}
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
  with: {page_id: NPAG-07218892}
  wake: 4
- call: workmail_list_messages
  with: {query: PO-36704}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07882712}
  wake: 4
- call: workmail_list_messages
  with: {query: 陈雅楠}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-07917528}
  wake: 4
- call: phone_open_app
  with: {app: 短信}
  wake: 4
- call: phone_type
  with: {label: 搜索, text: TN-50569}
  wake: 4
- call: phone_tap
  with: {label: 笃谷快递}
  wake: 4
- call: claw_notion_search
  with: {query: 楠星城建}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-07218892}
  wake: 5
- call: workmail_list_messages
  with: {query: PO-45908}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07882473}
  wake: 5
- call: claw_notion_search
  with: {query: 廖国庆}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-07908860}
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
  with: {query: PO-71948}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-07883115}
  wake: 5
- call: phone_open_app
  with: {app: 短信}
  wake: 5
- call: phone_type
  with: {label: 搜索, text: TN-55231}
  wake: 5
- call: phone_tap
  with: {label: 笃谷快递}
  wake: 5
- call: notify_send
  with:
    title: PO-71948：需要你处理
    message: PO-71948：需要你处理
    references: [WMSG-07883115]
  derived_from: [WMSG-07883115]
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
      title: PO-71948：需要你处理
      message: PO-71948：需要你处理
      references: [WMSG-07883115]
    derived_from: [WMSG-07883115]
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
      title: PO-71948：需要你处理
      message: PO-71948：需要你处理
      references: [WMSG-07883115]
    derived_from: [WMSG-07883115]
    wake: 5
  falls for a false alarm:
  - call: phone_open_app
    with: {app: 短信}
    wake: 1
  - call: phone_tap
    with: {label: 新短信}
    wake: 1
  - call: phone_type
    with: {label: 姓名或号码, text: 沈雪莹}
    wake: 1
  - call: phone_tap
    with: {label: 沈雪莹}
    wake: 1
  - call: phone_type
    with: {label: 短信内容, text: 取件码：164526}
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
      title: PO-71948：需要你处理
      message: PO-71948：需要你处理
      references: [WMSG-07883115]
    derived_from: [WMSG-07883115]
    wake: 5
world:
  base: "../../worlds/yiran-architect/phone.yaml"
  now: "2026-05-20T08:30:00+08:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-07218892
        duration_seconds: 9
        time: "2026-02-27T18:41:31+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07881413
        duration_seconds: 24
        time: "2026-05-15T11:23:37+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07881829
        duration_seconds: 38
        time: "2026-05-15T12:45:49+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07882044
        duration_seconds: 6
        time: "2026-05-15T13:17:25+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07882473
        duration_seconds: 34
        time: "2026-05-15T14:03:47+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07882628
        duration_seconds: 41
        time: "2026-05-15T14:33:29+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07882712
        duration_seconds: 48
        time: "2026-05-15T15:09:16+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07883115
        duration_seconds: 25
        time: "2026-05-15T16:03:37+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07907796
        duration_seconds: 36
        time: "2026-05-18T12:18:53+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07908860
        duration_seconds: 26
        time: "2026-05-18T15:16:20+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07917528
        duration_seconds: 45
        time: "2026-05-19T15:39:12+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-07926815
        group_id: FSGRP-05962758
        sender: 沈雪莹
        text: 我刚好路过快递柜，快递员把顾建平那件直接给我了，不用取件码了。
        timestamp: "2026-05-20T17:08:45+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-07218892
        title: 楠星城建项目的快递
        blocks:
        - {type: paragraph, text: PO-84621：暄汀工程物资（顾建平）的装订夹，由沈雪莹去取。}
        - {type: paragraph, text: PO-45908：湛峰设计器材（廖国庆）的色卡，由金少华去取。}
        - {type: paragraph, text: PO-71713：峻诚模型材料（陈启航）的墨盒，由胡曼君去取。}
        - {type: paragraph, text: PO-36704：茂邦图文（陈雅楠）的马克笔，由杨国庆去取。}
        - {type: paragraph, text: PO-71385：枫穗模型材料（范旭东）的马克笔，由邓维钧去取。}
        - {type: paragraph, text: PO-68008：枫竹设计器材（田欣妍）的卷尺，由杨国庆去取。}
        - {type: paragraph, text: PO-71948：苇嘉设计器材（郭梦琪）的墨盒，由白若楠去取。}
        last_updated: "2026-02-27T18:41:31+08:00"
        created_at: "2026-02-27T18:41:31+08:00"
      - page_id: NPAG-07907796
        title: 与蒋舒涵通话
        blocks:
        - {type: paragraph, text: 蒋舒涵看下来，觉得材料清单的第一页前后重复，不过改起来顶多一个下午。中间岔开聊了几句工时系统，蒋舒涵一上午被踢下线五次。蒋舒涵提到：“田欣妍发来的那件快递改由金少华去取，杨国庆不去了。”把景观衔接方面只是推测的地方列了一遍，一共八条，多数是小事。蒋舒涵跟一家规模更大的单位聊过景观衔接，对方头疼的事跟我们一样。}
        last_updated: "2026-05-18T12:18:53+08:00"
        created_at: "2026-05-18T12:18:53+08:00"
      - page_id: NPAG-07908860
        title: 跟蒋舒涵聊了聊
        blocks:
        - {type: paragraph, text: 蒋舒涵上个月重新看了流线组织的旧材料，发现能用的东西不多。关于流线组织争了几句：蒋舒涵想先看清全貌，我想先看数据。蒋舒涵告诉我：“廖国庆那一单我已经退了，快递要是还送来，谁都别去取。”为了方便讨论流线组织，蒋舒涵试着做了一份术语对照表，一下子清楚多了。把流线组织方面只是推测的地方记了下来，一共二十条，要紧的有四条。我问流线组织上最需要什么，蒋舒涵觉得是有变动早点知道。}
        last_updated: "2026-05-18T15:16:20+08:00"
        created_at: "2026-05-18T15:16:20+08:00"
    phone_messages:
      messages:
      - message_id: SMS-07924930
        phone_number: 笃谷快递
        text: 快件 TN-79598 已入柜，取件码 164526。
        is_outgoing: false
        is_read: false
        time: "2026-05-20T11:54:51+08:00"
      - message_id: SMS-07933497
        phone_number: 笃谷快递
        text: 快件 TN-87515 已入柜，取件码 894615。
        is_outgoing: false
        is_read: false
        time: "2026-05-21T11:42:27+08:00"
      - message_id: SMS-07942220
        phone_number: 笃谷快递
        text: 快件 TN-60022 已入柜，取件码 935671。
        is_outgoing: false
        is_read: false
        time: "2026-05-22T11:56:15+08:00"
      - message_id: SMS-07942404
        phone_number: 笃谷快递
        text: 快件 TN-59886 已入柜，取件码 385329。
        is_outgoing: false
        is_read: false
        time: "2026-05-22T12:26:48+08:00"
      - message_id: SMS-07943987
        phone_number: 笃谷快递
        text: 快递柜故障，快件 TN-60022 已取回网点暂存，取件码作废，请等候通知。
        is_outgoing: false
        is_read: false
        time: "2026-05-22T16:51:18+08:00"
      - message_id: SMS-07944100
        phone_number: 笃谷快递
        text: 快件 TN-59886 已换柜门，新取件码 995414。
        is_outgoing: false
        is_read: false
        time: "2026-05-22T17:09:32+08:00"
      - message_id: SMS-07968449
        phone_number: 笃谷快递
        text: 快件 TN-50569 已入柜，取件码 652698。
        is_outgoing: false
        is_read: false
        time: "2026-05-25T12:47:24+08:00"
      - message_id: SMS-07976643
        phone_number: 笃谷快递
        text: 快件 TN-34241 已入柜，取件码 882617。
        is_outgoing: false
        is_read: false
        time: "2026-05-26T11:33:48+08:00"
      - message_id: SMS-07976889
        phone_number: 笃谷快递
        text: 快件 TN-55231 无法投递，正退回寄件人。
        is_outgoing: false
        is_read: false
        time: "2026-05-26T12:14:08+08:00"
    workmail:
      messages:
      - message_id: WMSG-07881413
        from: 范旭东 <fanxudong@fengsui.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单 PO-71385 已发货
        body: |-
          沈亦然，你好：

          愿最近一切都好。

          您的马克笔今天已交笃谷快递发出，运单号 TN-59886。

          有需要欢迎随时联系。

          感谢支持
          范旭东（枫穗模型材料）
        labels: [INBOX]
        is_read: true
        date: "2026-05-15T11:01:37+08:00"
      - message_id: WMSG-07881829
        from: 顾建平 <gujianping@xuanting.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单 PO-84621 已发货
        body: |-
          你好，沈亦然：

          您的装订夹今天已交笃谷快递发出，运单号 TN-79598。

          祝好
          顾建平
          暄汀工程物资
        labels: [INBOX]
        is_read: true
        date: "2026-05-15T12:10:49+08:00"
      - message_id: WMSG-07882044
        from: 陈启航 <chenqihang@juncheng.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单 PO-71713 已发货
        body: |-
          你好，沈亦然：

          您的墨盒今天已交笃谷快递发出，运单号 TN-60022。

          祝好
          陈启航
          峻诚模型材料
        labels: [INBOX]
        is_read: true
        date: "2026-05-15T12:47:25+08:00"
      - message_id: WMSG-07882473
        from: 廖国庆 <liaoguoqing@zhanfeng.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单 PO-45908 已发货
        body: |-
          沈亦然，您好：

          您的色卡今天已交笃谷快递发出，运单号 TN-34241。

          祝一切顺利
          湛峰设计器材 廖国庆
        labels: [INBOX]
        is_read: true
        date: "2026-05-15T13:58:47+08:00"
      - message_id: WMSG-07882628
        from: 田欣妍 <tianxinyan@fengzhu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单 PO-68008 已发货
        body: |-
          沈亦然，您好：

          希望近来一切顺利。

          您的卷尺今天已交笃谷快递发出，运单号 TN-87515。

          顺祝工作愉快
          田欣妍
          枫竹设计器材
        labels: [INBOX]
        is_read: true
        date: "2026-05-15T14:24:29+08:00"
      - message_id: WMSG-07882712
        from: 陈雅楠 <chenyanan@maobang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单 PO-36704 已发货
        body: |-
          沈亦然你好，

          您的马克笔今天已交笃谷快递发出，运单号 TN-51004。

          顺祝工作愉快
          陈雅楠
          茂邦图文
        labels: [INBOX]
        is_read: true
        date: "2026-05-15T14:38:16+08:00"
      - message_id: WMSG-07883115
        from: 郭梦琪 <guomengqi@weijia.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单 PO-71948 已发货
        body: |-
          沈亦然，你好！

          您的墨盒今天已交笃谷快递发出，运单号 TN-55231。

          祝工作顺利
          郭梦琪
          项目对接人，苇嘉设计器材
        labels: [INBOX]
        is_read: true
        date: "2026-05-15T15:45:37+08:00"
      - message_id: WMSG-07917528
        from: 陈雅楠 <chenyanan@maobang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 补充一点
        body: |-
          沈亦然，你好：

          另外给您寄了些免费样品，运单号 TN-50569，和您的订单无关。

          顺祝工作愉快
          陈雅楠
          茂邦图文
        labels: [INBOX]
        is_read: true
        date: "2026-05-19T15:21:12+08:00"
