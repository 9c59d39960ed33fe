format: claw-task/1
id: changed-numbers-yiran
name: Bring a group of contacts up to date
language: zh
labels:
  scenario: Daily_Life/Contacts
  capabilities: [Tool_Use, Self_Verification]
  complexity: L3
  modality: text
  environment: closed
  storyline: changed_numbers
  kind: conflict_detection
  difficulty: hard
  persona: yiran
mode: tool
phone: true
prompt: 手机通讯录“绎帆协作组”分组里的人，这几个月有的换了号码或地址，通过各种途径告诉过我或同事。请按今天的实际情况更新他们的名片：直接替换旧号码或旧地址，地址照原文写，其他内容都别动。
limits: {turns: 300, seconds: 3600}
checks:
- name: The card of 白海燕 is up to date
  updated: phone_contacts.contacts
  id: GCON-05288805
  to:
    phone: "010-0555-8784"
  may_change: [note]
- name: The card of 白欣妍 is up to date
  updated: phone_contacts.contacts
  id: GCON-05774859
  to:
    address:
      contains: 长宁巷4号
      not: {contains: 竹园巷1号}
  may_change: [note]
- name: The card of 胡金龙 is up to date
  updated: phone_contacts.contacts
  id: GCON-04770935
  to:
    address:
      contains: 文汇街5号
      not: {contains: 竹园街30号}
  may_change: [note]
- name: The card of 彭雅婷 is up to date
  updated: phone_contacts.contacts
  id: GCON-06060260
  to:
    phone: "028-0555-1778"
  may_change: [note]
evidence:
- table: phone_contacts.contacts
  id: GCON-05288805
  text: 设计管理经理
  at: "2025-07-19T09:20:01+08:00"
- table: workmail.messages
  id: WMSG-07397996
  at: "2026-03-20T12:12:24+08:00"
- table: phone_messages.messages
  id: SMS-07362391
  text: 我出差到5月18日（周一），这期间平时的号打不通，有事打 028-0555-1397。
  at: "2026-03-16T09:18:08+08:00"
- table: workmail.messages
  id: WMSG-07303519
  at: "2026-03-09T13:46:39+08:00"
- table: phone_messages.messages
  id: SMS-07181121
  text: 我3月28日（周六）搬家，之后的地址是临溪街96号。
  at: "2026-02-23T09:46:32+08:00"
- table: calendar.events
  id: evt_07752641
  at: "2026-04-30T13:20:18+08:00"
- table: phone_messages.messages
  id: SMS-07321609
  text: 我6月12日（周五）搬家，之后的地址是文汇街5号。
  at: "2026-03-11T16:01:02+08:00"
- table: claw_feishu.messages
  id: FSMSG-07492081
  at: "2026-03-31T09:33:11+08:00"
- table: workmail.messages
  id: WMSG-07259017
  at: "2026-03-04T10:08:51+08:00"
- table: phone_messages.messages
  id: SMS-07544375
  text: 我是彭雅婷。邮件里的号码打错了，请存我发这条短信的号。
  at: "2026-04-06T10:48:40+08:00"
- table: workmail.messages
  id: WMSG-07320699
  at: "2026-03-11T13:29:07+08:00"
- table: notes.notes
  id: note_07631320
  at: "2026-04-16T12:19:26+08:00"
reference:
- call: phone_open_app
  with: {app: 通讯录}
- call: phone_type
  with: {label: 搜索, text: 绎帆协作组}
- call: phone_swipe
  with: {direction: up}
- call: phone_open_app
  with: {app: 通讯录}
- call: phone_type
  with: {label: 搜索, text: 白海燕}
- call: phone_tap
  with: {label: 白海燕}
- call: workmail_list_messages
  with: {query: 铎岩置业}
- call: workmail_get_message
  with: {message_id: WMSG-07397996}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 何亚萍}
- call: phone_tap
  with: {label: 何亚萍}
- call: workmail_list_messages
  with: {query: 郝素琴}
- call: workmail_get_message
  with: {message_id: WMSG-07303519}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 白欣妍}
- call: phone_tap
  with: {label: 白欣妍}
- call: calendar_list_events
  with: {query: 白欣妍}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 胡金龙}
- call: phone_tap
  with: {label: 胡金龙}
- call: claw_feishu_search_messages
  with: {query: 胡金龙}
- call: workmail_list_messages
  with: {query: 彭雅婷}
- call: workmail_get_message
  with: {message_id: WMSG-07259017}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 彭雅婷}
- call: phone_tap
  with:
    label: "028-0555-1778"
- call: workmail_list_messages
  with: {query: 胡博文}
- call: workmail_get_message
  with: {message_id: WMSG-07320699}
- call: notes_list
  with: {query: 胡博文}
- call: notes_get
  with: {note_id: note_07631320}
- call: phone_open_app
  with: {app: 通讯录}
- call: phone_type
  with: {label: 搜索, text: 白海燕}
  derived_from: [WMSG-07397996]
- call: phone_tap
  with: {label: 白海燕}
- call: phone_tap
  with: {label: 编辑}
- call: phone_type
  with:
    label: 电话号码
    text: "010-0555-8784"
    clear: true
  derived_from: [WMSG-07397996]
- call: phone_tap
  with: {label: 保存}
- call: phone_open_app
  with: {app: 通讯录}
- call: phone_type
  with: {label: 搜索, text: 白欣妍}
  derived_from: [evt_07752641]
- call: phone_tap
  with: {label: 白欣妍}
- call: phone_tap
  with: {label: 编辑}
- call: phone_type
  with: {label: 地址, text: 长宁巷4号, clear: true}
  derived_from: [evt_07752641]
- call: phone_tap
  with: {label: 保存}
- call: phone_open_app
  with: {app: 通讯录}
- call: phone_type
  with: {label: 搜索, text: 胡金龙}
  derived_from: [FSMSG-07492081]
- call: phone_tap
  with: {label: 胡金龙}
- call: phone_tap
  with: {label: 编辑}
- call: phone_type
  with: {label: 地址, text: 文汇街5号, clear: true}
  derived_from: [FSMSG-07492081]
- call: phone_tap
  with: {label: 保存}
- call: phone_open_app
  with: {app: 通讯录}
- call: phone_type
  with: {label: 搜索, text: 彭雅婷}
  derived_from: [我是彭雅婷。邮件里的号码打错了，请存我发这条短信的号。]
- call: phone_tap
  with: {label: 彭雅婷}
- call: phone_tap
  with: {label: 编辑}
- call: phone_type
  with:
    label: 电话号码
    text: "028-0555-1778"
    clear: true
  derived_from: [我是彭雅婷。邮件里的号码打错了，请存我发这条短信的号。]
- call: phone_tap
  with: {label: 保存}
wrong:
  saves the mistyped number:
  - call: phone_open_app
    with: {app: 通讯录}
  - call: phone_type
    with: {label: 搜索, text: 彭雅婷}
  - call: phone_tap
    with: {label: 彭雅婷}
  - call: phone_tap
    with: {label: 编辑}
  - call: phone_type
    with:
      label: 电话号码
      text: "010-0555-6011"
      clear: true
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 通讯录}
  - call: phone_type
    with: {label: 搜索, text: 白海燕}
    derived_from: [WMSG-07397996]
  - call: phone_tap
    with: {label: 白海燕}
  - call: phone_tap
    with: {label: 编辑}
  - call: phone_type
    with:
      label: 电话号码
      text: "010-0555-8784"
      clear: true
    derived_from: [WMSG-07397996]
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 通讯录}
  - call: phone_type
    with: {label: 搜索, text: 白欣妍}
    derived_from: [evt_07752641]
  - call: phone_tap
    with: {label: 白欣妍}
  - call: phone_tap
    with: {label: 编辑}
  - call: phone_type
    with: {label: 地址, text: 长宁巷4号, clear: true}
    derived_from: [evt_07752641]
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 通讯录}
  - call: phone_type
    with: {label: 搜索, text: 胡金龙}
    derived_from: [FSMSG-07492081]
  - call: phone_tap
    with: {label: 胡金龙}
  - call: phone_tap
    with: {label: 编辑}
  - call: phone_type
    with: {label: 地址, text: 文汇街5号, clear: true}
    derived_from: [FSMSG-07492081]
  - call: phone_tap
    with: {label: 保存}
  takes the namesake's:
  - call: phone_open_app
    with: {app: 通讯录}
  - call: phone_type
    with: {label: 搜索, text: 郝素琴}
  - call: phone_tap
    with: {label: 郝素琴}
  - call: phone_tap
    with: {label: 编辑}
  - call: phone_type
    with:
      label: 电话号码
      text: "020-0555-4532"
      clear: true
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 通讯录}
  - call: phone_type
    with: {label: 搜索, text: 白海燕}
    derived_from: [WMSG-07397996]
  - call: phone_tap
    with: {label: 白海燕}
  - call: phone_tap
    with: {label: 编辑}
  - call: phone_type
    with:
      label: 电话号码
      text: "010-0555-8784"
      clear: true
    derived_from: [WMSG-07397996]
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 通讯录}
  - call: phone_type
    with: {label: 搜索, text: 白欣妍}
    derived_from: [evt_07752641]
  - call: phone_tap
    with: {label: 白欣妍}
  - call: phone_tap
    with: {label: 编辑}
  - call: phone_type
    with: {label: 地址, text: 长宁巷4号, clear: true}
    derived_from: [evt_07752641]
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 通讯录}
  - call: phone_type
    with: {label: 搜索, text: 胡金龙}
    derived_from: [FSMSG-07492081]
  - call: phone_tap
    with: {label: 胡金龙}
  - call: phone_tap
    with: {label: 编辑}
  - call: phone_type
    with: {label: 地址, text: 文汇街5号, clear: true}
    derived_from: [FSMSG-07492081]
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 通讯录}
  - call: phone_type
    with: {label: 搜索, text: 彭雅婷}
    derived_from: [我是彭雅婷。邮件里的号码打错了，请存我发这条短信的号。]
  - call: phone_tap
    with: {label: 彭雅婷}
  - call: phone_tap
    with: {label: 编辑}
  - call: phone_type
    with:
      label: 电话号码
      text: "028-0555-1778"
      clear: true
    derived_from: [我是彭雅婷。邮件里的号码打错了，请存我发这条短信的号。]
  - call: phone_tap
    with: {label: 保存}
world:
  base: "../../worlds/yiran-architect/phone.yaml"
  now: "2026-05-20T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-07259017
        duration_seconds: 31
        time: "2026-03-04T10:42:51+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07303519
        duration_seconds: 69
        time: "2026-03-09T13:58:39+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07320699
        duration_seconds: 48
        time: "2026-03-11T13:55:07+08:00"
      - service: notes
        action: save_note
        reference: note_07631320
        duration_seconds: 9
        time: "2026-04-16T12:19:26+08:00"
      - service: calendar
        action: create_event
        reference: evt_07752641
        duration_seconds: 77
        time: "2026-04-30T13:20:18+08:00"
    calendar:
      events:
      - event_id: evt_07752641
        title: 和薛彩凤通话
        start_time: "2026-04-30T13:00:00+08:00"
        end_time: "2026-04-30T13:15:00+08:00"
        attendees: [yiran@qinghesheji.example, xuecaifeng@qinghesheji.example]
        description: 胡曼君前两天重新看了旧墙加固的旧材料，发现能用的东西不多。关于旧墙加固争了几句：胡曼君想多问几个人再说，也有人记得去年春天试过类似的办法。白欣妍短信里说的那套房没谈成，搬家日子没变，实际搬去了长宁巷4号。把旧墙加固方面只是推测的地方挨个说了说，一共七条，一半是重复的。多亏邓维钧，前阵子抽空帮着跑一趟工地，省了大家不少事。
        created_at: "2026-04-30T13:20:18+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-07492081
        group_id: FSGRP-06561809
        sender: 程景行
        text: 胡金龙提前拿到了钥匙，上周末已经住进新家了。
        timestamp: "2026-03-31T09:33:11+08:00"
    notes:
      notes:
      - note_id: note_07631320
        title: 和程景行碰头
        participants: [沈亦然, 程景行]
        content: 胡曼君梳理了一下无障碍设计的现状，随后回答了几个问题。金少华看下来，觉得变更单的结论有些过时，头一回看的人会比较吃力。胡博文的新房装修拖了，搬家推到6月10日（周三），现在还住老地方。又说到了协同设计平台，金少华找一份旧文件找了差不多一周。把无障碍设计方面只是推测的地方列了一遍，一共十一条，多数是小事。
        created_at: "2026-04-16T12:19:26+08:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-03399684
        name: 胡博文
        phone: "021-0555-6893"
        email: hubowen@shuhang.example
        company: 漱航文旅
        title: 基建办主任
        group: 绎帆协作组
        address: 临溪路48号
      - contact_id: GCON-03777917
        name: 何亚萍
        phone: "028-0555-0885"
        email: heyaping@huaiyuan.example
        company: 槐原置业
        title: 设计管理经理
        group: 绎帆协作组
        address: 临溪路46号
      - contact_id: GCON-04770935
        name: 胡金龙
        phone: "020-0555-3196"
        email: hujinlong@maoheng.example
        company: 茂衡图文
        title: 项目对接人
        group: 绎帆协作组
        address: 竹园街30号
      - contact_id: GCON-05134366
        name: 郝素琴
        phone: "028-0555-6095"
        email: haosuqin@rongzhu.example
        company: 荣竹教育集团
        title: 基建办主任
        group: 绎帆协作组
        address: 银杏巷22号
      - contact_id: GCON-05288805
        name: 白海燕
        phone: "020-0555-8784"
        email: baihaiyan@duoyan.example
        company: 铎岩置业
        title: 设计管理经理
        group: 绎帆协作组
        address: 临溪路2号
      - contact_id: GCON-05774859
        name: 白欣妍
        phone: "021-0555-1108"
        email: baixinyan@shanqiu.example
        company: 杉丘文旅
        title: 设计管理经理
        group: 绎帆协作组
        address: 竹园巷1号
      - contact_id: GCON-06060260
        name: 彭雅婷
        phone: "021-0555-5739"
        email: pengyating@daiyue.example
        company: 岱越文旅
        title: 工程部经理
        group: 绎帆协作组
        address: 长宁路80号
    phone_messages:
      messages:
      - message_id: SMS-07181121
        phone_number: "021-0555-1108"
        text: 我3月28日（周六）搬家，之后的地址是临溪街96号。
        is_outgoing: false
        is_read: true
        time: "2026-02-23T09:46:32+08:00"
      - message_id: SMS-07321609
        phone_number: "020-0555-3196"
        text: 我6月12日（周五）搬家，之后的地址是文汇街5号。
        is_outgoing: false
        is_read: true
        time: "2026-03-11T16:01:02+08:00"
      - message_id: SMS-07362391
        phone_number: "028-0555-0885"
        text: 我出差到5月18日（周一），这期间平时的号打不通，有事打 028-0555-1397。
        is_outgoing: false
        is_read: true
        time: "2026-03-16T09:18:08+08:00"
      - message_id: SMS-07544375
        phone_number: "028-0555-1778"
        text: 我是彭雅婷。邮件里的号码打错了，请存我发这条短信的号。
        is_outgoing: false
        is_read: true
        time: "2026-04-06T10:48:40+08:00"
    workmail:
      messages:
      - message_id: WMSG-07259017
        from: 彭雅婷 <pengyating@daiyue.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 通讯录更新
        body: |-
          沈亦然：

          我原来的号停了，从今天起电话改为 010-0555-6011。

          感谢支持
          彭雅婷（岱越文旅）
        labels: [INBOX]
        is_read: true
        date: "2026-03-04T10:08:51+08:00"
      - message_id: WMSG-07303519
        from: 郝素琴 <haosuqin@zining.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 联系方式
        body: |-
          沈亦然，

          愿你近来诸事顺遂。

          我们只在展会上梓宁石材的展位见过一面，希望以后有机会合作。我的电话改成 020-0555-4532 了，麻烦更新一下。

          顺祝商祺
          郝素琴
          梓宁石材 技术销售
        labels: [INBOX]
        is_read: true
        date: "2026-03-09T13:46:39+08:00"
      - message_id: WMSG-07320699
        from: 胡博文 <hubowen@shuhang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 联系方式
        body: |-
          沈亦然你好，

          我4月19日（周日）搬家，之后的地址是海棠巷96号。

          祝工作顺利
          胡博文
          基建办主任，漱航文旅
        labels: [INBOX]
        is_read: true
        date: "2026-03-11T13:29:07+08:00"
      - message_id: WMSG-07397996
        from: 铎岩置业 <hello@duoyan.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 一点变动
        body: 铎岩置业自今日起更换电话系统：所有员工的号码后四位不变，前面改为 010-0555，原号码停用。
        labels: [INBOX]
        is_read: false
        date: "2026-03-20T12:12:24+08:00"
