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
prompt: 手机通讯录“珩松联盟”分组里的人，这几个月有的换了号码或地址，通过各种途径告诉过我或同事。请按今天的实际情况更新他们的名片：直接替换旧号码或旧地址，地址照原文写，其他内容都别动。
limits: {turns: 300, seconds: 3600}
checks:
- name: The card of 廖景行 is up to date
  updated: phone_contacts.contacts
  id: GCON-05288804
  to:
    address:
      contains: 海棠路52号
      not: {contains: 临溪路2号}
  may_change: [note]
- name: The card of 范智勇 is up to date
  updated: phone_contacts.contacts
  id: GCON-05073981
  to:
    phone: "028-0555-9496"
  may_change: [note]
- name: The card of 傅世昌 is up to date
  updated: phone_contacts.contacts
  id: GCON-02206953
  to:
    phone: "028-0555-5665"
  may_change: [note]
- name: The card of 宋建平 is up to date
  updated: phone_contacts.contacts
  id: GCON-05714930
  to:
    address:
      contains: 北辰巷46号
      not: {contains: 竹园街30号}
  may_change: [note]
evidence:
- table: phone_messages.messages
  id: SMS-07312151
  text: 我3月28日（周六）搬家，之后的地址是临溪巷92号。
  at: "2026-03-10T13:44:25+08:00"
- table: meeting.meetings
  id: MTG-07623554
  at: "2026-04-15T14:45:00+08:00"
- table: workmail.messages
  id: WMSG-07183342
  at: "2026-02-23T15:57:03+08:00"
- table: workmail.messages
  id: WMSG-07432662
  at: "2026-03-24T12:29:47+08:00"
- table: phone_dialer.calls
  id: CALL-07509836
  text: 喂，我是吕明哲。原来的号又办回来了，邮件里那个新号不用存了。
  at: "2026-04-02T10:52:12+08:00"
- table: workmail.messages
  id: WMSG-07077228
  at: "2026-02-11T09:11:22+08:00"
- table: phone_messages.messages
  id: SMS-07604582
  text: 我是范智勇。邮件里的号码打错了，请存我发这条短信的号。
  at: "2026-04-13T10:03:12+08:00"
- table: phone_contacts.contacts
  id: GCON-02206953
  text: 设计管理经理
  at: "2024-07-27T16:38:54+08:00"
- table: workmail.messages
  id: WMSG-07459940
  at: "2026-03-27T16:16:40+08:00"
- table: phone_messages.messages
  id: SMS-07399163
  text: 我6月12日（周五）搬家，之后的地址是北辰巷46号。
  at: "2026-03-20T15:26:26+08:00"
- table: claw_feishu.messages
  id: FSMSG-07578937
  at: "2026-04-10T10:49:09+08:00"
- table: workmail.messages
  id: WMSG-07017779
  at: "2026-02-04T12:02:57+08:00"
- table: claw_notion.pages
  id: NPAG-07613210
  at: "2026-04-14T10:01:41+08:00"
reference:
- call: phone_open_app
  with: {app: 通讯录}
- call: phone_type
  with: {label: 搜索, text: 珩松联盟}
- call: phone_swipe
  with: {direction: up}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 廖景行}
- call: phone_tap
  with: {label: 廖景行}
- call: meeting_list
  with: {query: 廖景行}
- call: meeting_get
  with: {meeting_id: MTG-07623554}
- call: workmail_list_messages
  with: {query: 郝素琴}
- call: workmail_get_message
  with: {message_id: WMSG-07183342}
- call: workmail_list_messages
  with: {query: 吕明哲}
- call: workmail_get_message
  with: {message_id: WMSG-07432662}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_type
  with: {label: 搜索, text: 吕明哲}
- call: phone_tap
  with: {label: 吕明哲}
- call: workmail_list_messages
  with: {query: 范智勇}
- call: workmail_get_message
  with: {message_id: WMSG-07077228}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 范智勇}
- call: phone_tap
  with:
    label: "028-0555-9496"
- call: phone_open_app
  with: {app: 通讯录}
- call: phone_type
  with: {label: 搜索, text: 傅世昌}
- call: phone_tap
  with: {label: 傅世昌}
- call: workmail_list_messages
  with: {query: 茂邦教育集团}
- call: workmail_get_message
  with: {message_id: WMSG-07459940}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 宋建平}
- call: phone_tap
  with: {label: 宋建平}
- call: claw_feishu_search_messages
  with: {query: 宋建平}
- call: workmail_list_messages
  with: {query: 曾慕晴}
- call: workmail_get_message
  with: {message_id: WMSG-07017779}
- call: claw_notion_search
  with: {query: 曾慕晴}
- call: claw_notion_get_page
  with: {page_id: NPAG-07613210}
- call: phone_open_app
  with: {app: 通讯录}
- call: phone_type
  with: {label: 搜索, text: 廖景行}
  derived_from: [MTG-07623554]
- call: phone_tap
  with: {label: 廖景行}
- call: phone_tap
  with: {label: 编辑}
- call: phone_type
  with: {label: 地址, text: 海棠路52号, clear: true}
  derived_from: [MTG-07623554]
- call: phone_tap
  with: {label: 保存}
- call: phone_open_app
  with: {app: 通讯录}
- call: phone_type
  with: {label: 搜索, text: 范智勇}
  derived_from: [我是范智勇。邮件里的号码打错了，请存我发这条短信的号。]
- call: phone_tap
  with: {label: 范智勇}
- call: phone_tap
  with: {label: 编辑}
- call: phone_type
  with:
    label: 电话号码
    text: "028-0555-9496"
    clear: true
  derived_from: [我是范智勇。邮件里的号码打错了，请存我发这条短信的号。]
- call: phone_tap
  with: {label: 保存}
- call: phone_open_app
  with: {app: 通讯录}
- call: phone_type
  with: {label: 搜索, text: 傅世昌}
  derived_from: [WMSG-07459940]
- call: phone_tap
  with: {label: 傅世昌}
- call: phone_tap
  with: {label: 编辑}
- call: phone_type
  with:
    label: 电话号码
    text: "028-0555-5665"
    clear: true
  derived_from: [WMSG-07459940]
- call: phone_tap
  with: {label: 保存}
- call: phone_open_app
  with: {app: 通讯录}
- call: phone_type
  with: {label: 搜索, text: 宋建平}
  derived_from: [FSMSG-07578937]
- call: phone_tap
  with: {label: 宋建平}
- call: phone_tap
  with: {label: 编辑}
- call: phone_type
  with: {label: 地址, text: 北辰巷46号, clear: true}
  derived_from: [FSMSG-07578937]
- call: phone_tap
  with: {label: 保存}
wrong:
  saves the mistyped number:
  - call: phone_open_app
    with: {app: 通讯录}
  - call: phone_type
    with: {label: 搜索, text: 范智勇}
  - call: phone_tap
    with: {label: 范智勇}
  - call: phone_tap
    with: {label: 编辑}
  - call: phone_type
    with:
      label: 电话号码
      text: "010-0555-9420"
      clear: true
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 通讯录}
  - call: phone_type
    with: {label: 搜索, text: 廖景行}
    derived_from: [MTG-07623554]
  - call: phone_tap
    with: {label: 廖景行}
  - call: phone_tap
    with: {label: 编辑}
  - call: phone_type
    with: {label: 地址, text: 海棠路52号, clear: true}
    derived_from: [MTG-07623554]
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 通讯录}
  - call: phone_type
    with: {label: 搜索, text: 傅世昌}
    derived_from: [WMSG-07459940]
  - call: phone_tap
    with: {label: 傅世昌}
  - call: phone_tap
    with: {label: 编辑}
  - call: phone_type
    with:
      label: 电话号码
      text: "028-0555-5665"
      clear: true
    derived_from: [WMSG-07459940]
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 通讯录}
  - call: phone_type
    with: {label: 搜索, text: 宋建平}
    derived_from: [FSMSG-07578937]
  - call: phone_tap
    with: {label: 宋建平}
  - call: phone_tap
    with: {label: 编辑}
  - call: phone_type
    with: {label: 地址, text: 北辰巷46号, clear: true}
    derived_from: [FSMSG-07578937]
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
      text: "020-0555-6612"
      clear: true
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 通讯录}
  - call: phone_type
    with: {label: 搜索, text: 廖景行}
    derived_from: [MTG-07623554]
  - call: phone_tap
    with: {label: 廖景行}
  - call: phone_tap
    with: {label: 编辑}
  - call: phone_type
    with: {label: 地址, text: 海棠路52号, clear: true}
    derived_from: [MTG-07623554]
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 通讯录}
  - call: phone_type
    with: {label: 搜索, text: 范智勇}
    derived_from: [我是范智勇。邮件里的号码打错了，请存我发这条短信的号。]
  - call: phone_tap
    with: {label: 范智勇}
  - call: phone_tap
    with: {label: 编辑}
  - call: phone_type
    with:
      label: 电话号码
      text: "028-0555-9496"
      clear: true
    derived_from: [我是范智勇。邮件里的号码打错了，请存我发这条短信的号。]
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 通讯录}
  - call: phone_type
    with: {label: 搜索, text: 傅世昌}
    derived_from: [WMSG-07459940]
  - call: phone_tap
    with: {label: 傅世昌}
  - call: phone_tap
    with: {label: 编辑}
  - call: phone_type
    with:
      label: 电话号码
      text: "028-0555-5665"
      clear: true
    derived_from: [WMSG-07459940]
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 通讯录}
  - call: phone_type
    with: {label: 搜索, text: 宋建平}
    derived_from: [FSMSG-07578937]
  - call: phone_tap
    with: {label: 宋建平}
  - call: phone_tap
    with: {label: 编辑}
  - call: phone_type
    with: {label: 地址, text: 北辰巷46号, clear: true}
    derived_from: [FSMSG-07578937]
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
        reference: WMSG-07017779
        duration_seconds: 16
        time: "2026-02-04T12:42:57+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07077228
        duration_seconds: 65
        time: "2026-02-11T09:34:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07183342
        duration_seconds: 82
        time: "2026-02-23T16:09:03+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07432662
        duration_seconds: 69
        time: "2026-03-24T12:49:47+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07459940
        duration_seconds: 14
        time: "2026-03-27T16:57:40+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07613210
        duration_seconds: 38
        time: "2026-04-14T10:01:41+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07623554
        duration_seconds: 809
        time: "2026-04-15T14:45:00+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-07578937
        group_id: FSGRP-04597601
        sender: 金少华
        text: 宋建平提前拿到了钥匙，上周末已经住进新家了。
        timestamp: "2026-04-10T10:49:09+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-07613210
        title: 和程景行聊了几句
        blocks:
        - {type: paragraph, text: 接着上次继续聊流线组织，主要是最近问的人多。关于流线组织争了几句：程景行想多问几个人再说，我记得两年前试过类似的办法。曾慕晴的新房装修拖了，搬家推到6月15日（周一），现在还住老地方。程景行提起前几年的情况，当时在流线组织上想得太多，交接反而没顾上。又说到了工时系统，菜单位置又变了。程景行注意到，流线组织的问题往往出在交接之后，不过没人统计过。}
        last_updated: "2026-04-14T10:01:41+08:00"
        created_at: "2026-04-14T10:01:41+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-07623554
        topic: 和邓维钧通话
        agenda: ""
        host: yiran@qinghesheji.example
        start_time: "2026-04-15T14:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/299322049
        status: ended
        participants:
        - {email: yiran@qinghesheji.example, role: host, status: accepted}
        - {email: dengweijun@qinghesheji.example, role: attendee, status: accepted}
        created_at: "2026-04-15T14:45:00+08:00"
        updated_at: "2026-04-15T15:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-07623554-1
          url: https://meet.example/recordings/REC-MTG-07623554-1
          created_at: "2026-04-15T15:00:00+08:00"
          duration_minutes: 9
          summary: 邓维钧对着笔记讲了一下景观衔接的背景，总体没什么意外。邓维钧认为，一说到景观衔接，各人讲的其实不是一回事。廖景行短信里说的那套房没谈成，搬家日子没变，实际搬去了海棠路52号。关于景观衔接争了几句：邓维钧觉得越简单越好，我记得前年试过类似的办法。
    phone_contacts:
      contacts:
      - contact_id: GCON-02206953
        name: 傅世昌
        phone: "028-0555-0438"
        email: fushichang@maobang.example
        company: 茂邦教育集团
        title: 设计管理经理
        group: 珩松联盟
        address: 桂花街26号
      - contact_id: GCON-05021166
        name: 曾慕晴
        phone: "021-0555-5854"
        email: zengmuqing@tangfang.example
        company: 棠坊模型材料
        title: 项目对接人
        group: 珩松联盟
        address: 文汇巷6号
      - contact_id: GCON-05073981
        name: 范智勇
        phone: "021-0555-8586"
        email: fanzhiyong@zhangu.example
        company: 湛谷设计器材
        title: 项目对接人
        group: 珩松联盟
        address: 桂花路76号
      - contact_id: GCON-05134365
        name: 郝素琴
        phone: "028-0555-6095"
        email: haosuqin@rongzhu.example
        company: 荣竹教育集团
        title: 基建办主任
        group: 珩松联盟
        address: 银杏巷22号
      - contact_id: GCON-05288804
        name: 廖景行
        phone: "020-0555-8784"
        email: liaojingxing@duoyan.example
        company: 铎岩图文
        title: 技术销售
        group: 珩松联盟
        address: 临溪路2号
      - contact_id: GCON-05714930
        name: 宋建平
        phone: "020-0555-1544"
        email: songjianping@hengxing.example
        company: 珩星文旅
        title: 工程部经理
        group: 珩松联盟
        address: 竹园街30号
      - contact_id: GCON-06619595
        name: 吕明哲
        phone: "010-0555-7910"
        email: lvmingzhe@jingye.example
        company: 璟野文旅
        title: 工程部经理
        group: 珩松联盟
        address: 竹园巷9号
    phone_dialer:
      calls:
      - call_id: CALL-07509836
        phone_number: "010-0555-7910"
        call_type: missed
        duration_seconds: 0
        voicemail: 喂，我是吕明哲。原来的号又办回来了，邮件里那个新号不用存了。
        is_read: true
        timestamp: "2026-04-02T10:52:12+08:00"
    phone_messages:
      messages:
      - message_id: SMS-07312151
        phone_number: "020-0555-8784"
        text: 我3月28日（周六）搬家，之后的地址是临溪巷92号。
        is_outgoing: false
        is_read: true
        time: "2026-03-10T13:44:25+08:00"
      - message_id: SMS-07399163
        phone_number: "020-0555-1544"
        text: 我6月12日（周五）搬家，之后的地址是北辰巷46号。
        is_outgoing: false
        is_read: true
        time: "2026-03-20T15:26:26+08:00"
      - message_id: SMS-07604582
        phone_number: "028-0555-9496"
        text: 我是范智勇。邮件里的号码打错了，请存我发这条短信的号。
        is_outgoing: false
        is_read: true
        time: "2026-04-13T10:03:12+08:00"
    workmail:
      messages:
      - message_id: WMSG-07017779
        from: 曾慕晴 <zengmuqing@tangfang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 联系方式
        body: |-
          沈亦然您好，

          抱歉，打扰一下。

          我4月17日（周五）搬家，之后的地址是桂花巷90号。

          曾慕晴
          棠坊模型材料 项目对接人
        labels: [INBOX]
        is_read: true
        date: "2026-02-04T12:02:57+08:00"
      - message_id: WMSG-07077228
        from: 范智勇 <fanzhiyong@zhangu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 联系方式
        body: |-
          沈亦然，您好！

          我换了运营商，从今天起电话改为 010-0555-9420。

          祝一切顺利
          湛谷设计器材 范智勇
        labels: [INBOX]
        is_read: true
        date: "2026-02-11T09:11:22+08:00"
      - message_id: WMSG-07183342
        from: 郝素琴 <haosuqin@zining.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 联系方式
        body: |-
          沈亦然，您好！

          希望最近一切顺利。

          我们只在展会上梓宁工程物资的展位见过一面，希望以后有机会合作。我的电话改成 020-0555-6612 了，麻烦更新一下。

          顺祝商祺
          郝素琴
          梓宁工程物资 技术销售
        labels: [INBOX]
        is_read: true
        date: "2026-02-23T15:57:03+08:00"
      - message_id: WMSG-07432662
        from: 吕明哲 <lvmingzhe@jingye.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 通讯录更新
        body: |-
          沈亦然，你好：

          我换了运营商，从今天起电话改为 010-0555-1022。

          谢谢！
          璟野文旅 吕明哲
        labels: [INBOX]
        is_read: true
        date: "2026-03-24T12:29:47+08:00"
      - message_id: WMSG-07459940
        from: 傅世昌 <fushichang@maobang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 联系方式
        body: |-
          沈亦然你好，

          我原来的号停了，从今天起电话改为 028-0555-5665。

          顺颂时祺
          傅世昌
          茂邦教育集团
        labels: [INBOX]
        is_read: true
        date: "2026-03-27T16:16:40+08:00"
