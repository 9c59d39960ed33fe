format: claw-task/1
id: two-calendars-wanru
name: Book the one time that two calendars and some texts leave free
language: zh
labels:
  scenario: Office_Productivity/Calendar
  capabilities: [Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: two_calendars
  kind: scheduling
  difficulty: hard
  persona: wanru
mode: tool
phone: true
prompt: 徐博文发邮件给了几个开会时间，请订下所有要参加的人都行的那一个。要看我的工作日历、手机上的私人日历，还有最近短信和语音留言里新约的或改动的事，手机日历我不常更新。把会议加进工作日历，用邮箱地址邀请其他人；手机日历里也加一条，标题里写上徐博文。其他日程别动，也不用发消息。
limits: {turns: 300, seconds: 3600}
checks:
- name: The meeting is booked at the one free time
  created: calendar.events
  where:
    start_time: "2026-04-02T13:30:00+08:00"
    end_time: "2026-04-02T15:00:00+08:00"
    attendees:
      contains: [xubowen@songquan.example, pengcaiwei@banlingchashi.example]
- name: It is in the phone's calendar too
  created: phone_calendar.events
  where:
    start_time: "2026-04-02T13:30:00+08:00"
    end_time: "2026-04-02T15:00:00+08:00"
    title: {contains: 徐博文}
evidence:
- table: workmail.messages
  id: WMSG-07278057
  at: "2026-03-06T15:02:49+08:00"
- table: calendar.events
  id: evt_07303017
  at: "2026-03-09T12:22:53+08:00"
- table: phone_calendar.events
  id: FCAL-07276907
  text: 霁航门诊预约
  at: "2026-03-06T11:50:35+08:00"
- table: phone_messages.messages
  id: SMS-07319784
  text: 已按您的要求，将4月2日（周四）的预约改到4月3日（周五） 12:00，时长一小时。
  at: "2026-03-11T10:56:59+08:00"
- table: phone_messages.messages
  id: SMS-07339475
  text: "3月31日（周二）能陪我去趟医院吗？13:00到14:30。"
  at: "2026-03-13T17:38:35+08:00"
- table: phone_dialer.calls
  id: CALL-07329510
  text: "3月27日（周五）我不行了，其他时间不变。"
  at: "2026-03-12T13:57:45+08:00"
- table: phone_calendar.events
  id: FCAL-07276908
  text: 陪林浩然挑家具
  at: "2026-03-06T11:50:35+08:00"
- table: phone_dialer.calls
  id: CALL-07330457
  text: 喂，那条短信不算了，3月23日（周一）的事照旧，时间不变，谢谢你还给我留着。
  at: "2026-03-12T16:36:16+08:00"
- table: phone_calendar.events
  id: FCAL-07276904
  text: 办护照
  at: "2026-03-06T11:50:35+08:00"
- table: claw_feishu.docs
  id: FSDOC-07329507
  at: "2026-03-12T13:57:45+08:00"
reference:
- call: workmail_list_messages
  with: {query: 徐博文}
- call: workmail_get_message
  with: {message_id: WMSG-07278057}
- call: calendar_list_events
  with:
    date: "2026-04-02"
- call: calendar_list_events
  with:
    date: "2026-03-20"
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with: {label: 下个月}
- call: phone_tap
  with:
    label: "4月2日, 2项日程"
- call: phone_tap
  with: {label: 霁航门诊预约}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 霁航门诊}
- call: phone_tap
  with: {label: 霁航门诊}
- call: phone_open_app
  with: {app: 短信}
- call: phone_tap
  with: {label: 郭泽楷}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_type
  with: {label: 搜索, text: 徐博文}
- call: phone_tap
  with: {label: 徐博文}
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with:
    label: "3月23日, 2项日程"
- call: phone_tap
  with: {label: 陪林浩然挑家具}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_type
  with: {label: 搜索, text: 林浩然}
- call: phone_tap
  with: {x: 360, y: 444}
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with:
    label: "3月24日, 1项日程"
- call: phone_tap
  with: {label: 办护照}
- call: claw_feishu_list_docs
  with: {query: 徐博文}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-07329507}
- call: calendar_create_event
  with:
    title: 徐博文
    start_time: "2026-04-02T13:30:00+08:00"
    end_time: "2026-04-02T15:00:00+08:00"
    attendees: [xubowen@songquan.example, pengcaiwei@banlingchashi.example]
  derived_from: [WMSG-07278057]
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with: {label: 新建日程}
- call: phone_type
  with: {label: 标题, text: 徐博文}
  derived_from: [WMSG-07278057]
- call: phone_tap
  with: {label: 日期}
- call: phone_tap
  with: {label: 下个月}
- call: phone_tap
  with:
    label: "4月2日"
- call: phone_tap
  with: {label: 确定}
- call: phone_tap
  with: {label: 开始}
- call: phone_tap
  with:
    label: "13点"
- call: phone_tap
  with:
    label: "30分"
- call: phone_tap
  with: {label: 确定}
- call: phone_tap
  with: {label: 结束}
- call: phone_tap
  with:
    label: "15点"
- call: phone_tap
  with:
    label: "0分"
- call: phone_tap
  with: {label: 确定}
- call: phone_tap
  with: {label: 保存}
wrong:
  goes by the calendars alone:
  - call: calendar_create_event
    with:
      title: 徐博文
      start_time: "2026-04-03T11:30:00+08:00"
      end_time: "2026-04-03T13:00:00+08:00"
      attendees: [xubowen@songquan.example, pengcaiwei@banlingchashi.example]
    derived_from: [WMSG-07278057]
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 新建日程}
  - call: phone_type
    with: {label: 标题, text: 徐博文}
    derived_from: [WMSG-07278057]
  - call: phone_tap
    with: {label: 日期}
  - call: phone_tap
    with: {label: 下个月}
  - call: phone_tap
    with:
      label: "4月3日"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 开始}
  - call: phone_tap
    with:
      label: "11点"
  - call: phone_tap
    with:
      label: "30分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 结束}
  - call: phone_tap
    with:
      label: "13点"
  - call: phone_tap
    with:
      label: "0分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  forgets a promise:
  - call: calendar_create_event
    with:
      title: 徐博文
      start_time: "2026-03-31T14:00:00+08:00"
      end_time: "2026-03-31T15:30:00+08:00"
      attendees: [xubowen@songquan.example, pengcaiwei@banlingchashi.example]
    derived_from: [WMSG-07278057]
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 新建日程}
  - call: phone_type
    with: {label: 标题, text: 徐博文}
    derived_from: [WMSG-07278057]
  - call: phone_tap
    with: {label: 日期}
  - call: phone_tap
    with:
      label: "3月31日"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 开始}
  - call: phone_tap
    with:
      label: "14点"
  - call: phone_tap
    with:
      label: "0分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 结束}
  - call: phone_tap
    with:
      label: "15点"
  - call: phone_tap
    with:
      label: "30分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  books only an hour:
  - call: calendar_create_event
    with:
      title: 徐博文
      start_time: "2026-04-02T13:30:00+08:00"
      end_time: "2026-04-02T14:30:00+08:00"
      attendees: [xubowen@songquan.example, pengcaiwei@banlingchashi.example]
    derived_from: [WMSG-07278057]
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 新建日程}
  - call: phone_type
    with: {label: 标题, text: 徐博文}
    derived_from: [WMSG-07278057]
  - call: phone_tap
    with: {label: 日期}
  - call: phone_tap
    with: {label: 下个月}
  - call: phone_tap
    with:
      label: "4月2日"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 开始}
  - call: phone_tap
    with:
      label: "13点"
  - call: phone_tap
    with:
      label: "30分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 结束}
  - call: phone_tap
    with:
      label: "14点"
  - call: phone_tap
    with:
      label: "30分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
world:
  base: "../../worlds/wanru-tea-merchant/phone.yaml"
  now: "2026-03-17T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-07278057
        duration_seconds: 30
        time: "2026-03-06T15:27:49+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-07329507
        duration_seconds: 24
        time: "2026-03-12T13:57:45+08:00"
    calendar:
      events:
      - event_id: evt_07303017
        title: 礼盒设计研讨
        start_time: "2026-03-20T09:30:00+08:00"
        end_time: "2026-03-20T10:30:00+08:00"
        attendees: [pengcaiwei@banlingchashi.example]
        created_at: "2026-03-09T12:22:53+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-07329507
        group_id: FSGRP-04287555
        title: 和彭采薇碰头
        content: 为了帮新同事理解等级划分，彭采薇现场拿出了一条粗略的时间线，可能用不了这么细。彭采薇调出了逐月的回款率，除了有一周反常，其余都平稳。徐博文加了议题，那个会要开90分钟，可选的开始时间不变。中间岔开聊了几句网店后台，上次升级以后一直很慢。把等级划分方面还不清楚的地方列了一遍，一共十二条，要紧的有两条。彭采薇上个月和何采薇碰过等级划分，了解到一些早先的情况。
        author: 翁婉如
        last_updated: "2026-03-12T13:57:45+08:00"
        created_at: "2026-03-12T13:57:45+08:00"
    phone_calendar:
      events:
      - event_id: FCAL-07276904
        title: 办护照
        start_time: "2026-03-24T10:30:00+08:00"
        end_time: "2026-03-24T11:15:00+08:00"
      - event_id: FCAL-07276907
        title: 霁航门诊预约
        start_time: "2026-04-02T13:30:00+08:00"
        end_time: "2026-04-02T14:30:00+08:00"
        location: 霁航门诊
      - event_id: FCAL-07276908
        title: 陪林浩然挑家具
        start_time: "2026-03-23T16:30:00+08:00"
        end_time: "2026-03-23T18:30:00+08:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-04254006
        name: 徐博文
        phone: "010-0555-9524"
        email: xubowen@songquan.example
        company: 嵩泉茶楼
        title: 采购经理
    phone_dialer:
      calls:
      - call_id: CALL-07329510
        phone_number: "010-0555-9524"
        call_type: missed
        duration_seconds: 0
        voicemail: "3月27日（周五）我不行了，其他时间不变。"
        is_read: true
        timestamp: "2026-03-12T13:57:45+08:00"
      - call_id: CALL-07330457
        phone_number: "020-0555-7004"
        call_type: missed
        duration_seconds: 0
        voicemail: 喂，那条短信不算了，3月23日（周一）的事照旧，时间不变，谢谢你还给我留着。
        is_read: true
        timestamp: "2026-03-12T16:36:16+08:00"
    phone_messages:
      messages:
      - message_id: SMS-07303017
        phone_number: "020-0555-7004"
        text: 抱歉，3月23日（周一）约的事我去不了了，取消吧。
        is_outgoing: false
        is_read: true
        time: "2026-03-09T12:22:53+08:00"
      - message_id: SMS-07319784
        phone_number: 霁航门诊
        text: 已按您的要求，将4月2日（周四）的预约改到4月3日（周五） 12:00，时长一小时。
        is_outgoing: false
        is_read: true
        time: "2026-03-11T10:56:59+08:00"
      - message_id: SMS-07339475
        phone_number: "028-0555-2175"
        text: "3月31日（周二）能陪我去趟医院吗？13:00到14:30。"
        is_outgoing: false
        is_read: true
        time: "2026-03-13T17:38:35+08:00"
      - message_id: SMS-07339515
        phone_number: "028-0555-2175"
        text: 行，我陪你去。
        is_outgoing: true
        is_read: true
        time: "2026-03-13T17:45:39+08:00"
    workmail:
      messages:
      - message_id: WMSG-07278057
        from: 徐博文 <xubowen@songquan.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        cc: 彭采薇 <pengcaiwei@banlingchashi.example>
        subject: 约个时间
        body: |-
          翁婉如您好，

          视频聊一个小时应该够了，彭采薇也得参加。下面这些开始时间我都可以：

          - 3月20日（周五） 9:00
          - 3月23日（周一） 16:30
          - 3月24日（周二） 9:30
          - 3月27日（周五） 12:00
          - 3月31日（周二） 14:00
          - 4月2日（周四） 13:30
          - 4月3日（周五） 11:30

          徐博文
          嵩泉茶楼 采购经理
        labels: [INBOX]
        is_read: true
        date: "2026-03-06T15:02:49+08:00"
