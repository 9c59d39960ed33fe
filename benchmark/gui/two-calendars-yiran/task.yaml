format: claw-task/1
id: two-calendars-yiran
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
  persona: yiran
mode: tool
phone: true
prompt: 陈素琴发邮件给了几个开会时间，请订下所有要参加的人都行的那一个。要看我的工作日历、手机上的私人日历，还有最近短信和语音留言里新约的或改动的事，手机日历我不常更新。把会议加进工作日历，用邮箱地址邀请其他人；手机日历里也加一条，标题里写上陈素琴。其他日程别动，也不用发消息。
limits: {turns: 300, seconds: 3600}
checks:
- name: The meeting is booked at the one free time
  created: calendar.events
  where:
    start_time: "2026-06-01T13:00:00+08:00"
    end_time: "2026-06-01T14:30:00+08:00"
    attendees:
      contains: [chensuqin@qiangxing.example, hanbowen@qinghesheji.example]
- name: It is in the phone's calendar too
  created: phone_calendar.events
  where:
    start_time: "2026-06-01T13:00:00+08:00"
    end_time: "2026-06-01T14:30:00+08:00"
    title: {contains: 陈素琴}
evidence:
- table: workmail.messages
  id: WMSG-07848285
  at: "2026-05-11T15:00:06+08:00"
- table: calendar.events
  id: evt_07863483
  at: "2026-05-13T09:13:32+08:00"
- table: phone_calendar.events
  id: FCAL-07822111
  text: 沐越门诊预约
  at: "2026-05-08T14:18:36+08:00"
- table: phone_messages.messages
  id: SMS-07863727
  text: 已按您的要求，将6月1日（周一）的预约改到6月4日（周四） 12:30，时长一小时。
  at: "2026-05-13T09:54:35+08:00"
- table: phone_messages.messages
  id: SMS-07917084
  text: "5月29日（周五）能陪我去趟医院吗？10:30到12:00。"
  at: "2026-05-19T14:06:46+08:00"
- table: phone_dialer.calls
  id: CALL-07881623
  text: "5月26日（周二）我不行了，其他时间不变。"
  at: "2026-05-15T11:37:09+08:00"
- table: phone_calendar.events
  id: FCAL-07822112
  text: 陪罗家豪看展
  at: "2026-05-08T14:18:36+08:00"
- table: phone_dialer.calls
  id: CALL-07883075
  text: 喂，那条短信不算了，6月5日（周五）的事照旧，时间不变，谢谢你还给我留着。
  at: "2026-05-15T15:38:36+08:00"
- table: phone_calendar.events
  id: FCAL-07822114
  text: 办护照
  at: "2026-05-08T14:18:36+08:00"
- table: calendar.events
  id: evt_07881625
  at: "2026-05-15T11:37:09+08:00"
reference:
- call: workmail_list_messages
  with: {query: 陈素琴}
- call: workmail_get_message
  with: {message_id: WMSG-07848285}
- call: calendar_list_events
  with:
    date: "2026-06-01"
- call: calendar_list_events
  with:
    date: "2026-05-22"
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with: {label: 下个月}
- call: phone_tap
  with:
    label: "6月1日, 1项日程"
- call: phone_tap
  with: {label: 沐越门诊预约}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 沐越门诊}
- call: phone_tap
  with: {label: 沐越门诊}
- call: phone_open_app
  with: {app: 短信}
- call: phone_tap
  with: {label: 赵俊杰}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_type
  with: {label: 搜索, text: 陈素琴}
- call: phone_tap
  with: {label: 陈素琴}
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with: {label: 下个月}
- call: phone_tap
  with:
    label: "6月5日, 1项日程"
- call: phone_tap
  with: {label: 陪罗家豪看展}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_type
  with: {label: 搜索, text: 罗家豪}
- call: phone_tap
  with: {label: 罗家豪}
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with:
    label: "5月25日, 2项日程"
- call: phone_tap
  with: {label: 办护照}
- call: calendar_list_events
  with: {query: 陈素琴}
- call: calendar_create_event
  with:
    title: 陈素琴
    start_time: "2026-06-01T13:00:00+08:00"
    end_time: "2026-06-01T14:30:00+08:00"
    attendees: [chensuqin@qiangxing.example, hanbowen@qinghesheji.example]
  derived_from: [WMSG-07848285]
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with: {label: 新建日程}
- call: phone_type
  with: {label: 标题, text: 陈素琴}
  derived_from: [WMSG-07848285]
- call: phone_tap
  with: {label: 日期}
- call: phone_tap
  with: {label: 下个月}
- call: phone_tap
  with:
    label: "6月1日"
- call: phone_tap
  with: {label: 确定}
- call: phone_tap
  with: {label: 开始}
- call: phone_tap
  with:
    label: "13点"
- call: phone_tap
  with:
    label: "0分"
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
wrong:
  goes by the calendars alone:
  - call: calendar_create_event
    with:
      title: 陈素琴
      start_time: "2026-06-04T12:00:00+08:00"
      end_time: "2026-06-04T13:30:00+08:00"
      attendees: [chensuqin@qiangxing.example, hanbowen@qinghesheji.example]
    derived_from: [WMSG-07848285]
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 新建日程}
  - call: phone_type
    with: {label: 标题, text: 陈素琴}
    derived_from: [WMSG-07848285]
  - call: phone_tap
    with: {label: 日期}
  - call: phone_tap
    with: {label: 下个月}
  - call: phone_tap
    with:
      label: "6月4日"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 开始}
  - call: phone_tap
    with:
      label: "12点"
  - call: phone_tap
    with:
      label: "0分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 结束}
  - call: phone_tap
    with:
      label: "13点"
  - call: phone_tap
    with:
      label: "30分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  forgets a promise:
  - call: calendar_create_event
    with:
      title: 陈素琴
      start_time: "2026-05-29T11:30:00+08:00"
      end_time: "2026-05-29T13:00:00+08:00"
      attendees: [chensuqin@qiangxing.example, hanbowen@qinghesheji.example]
    derived_from: [WMSG-07848285]
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 新建日程}
  - call: phone_type
    with: {label: 标题, text: 陈素琴}
    derived_from: [WMSG-07848285]
  - call: phone_tap
    with: {label: 日期}
  - call: phone_tap
    with:
      label: "5月29日"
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
  books only an hour:
  - call: calendar_create_event
    with:
      title: 陈素琴
      start_time: "2026-06-01T13:00:00+08:00"
      end_time: "2026-06-01T14:00:00+08:00"
      attendees: [chensuqin@qiangxing.example, hanbowen@qinghesheji.example]
    derived_from: [WMSG-07848285]
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 新建日程}
  - call: phone_type
    with: {label: 标题, text: 陈素琴}
    derived_from: [WMSG-07848285]
  - call: phone_tap
    with: {label: 日期}
  - call: phone_tap
    with: {label: 下个月}
  - call: phone_tap
    with:
      label: "6月1日"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 开始}
  - call: phone_tap
    with:
      label: "13点"
  - call: phone_tap
    with:
      label: "0分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 结束}
  - call: phone_tap
    with:
      label: "14点"
  - call: phone_tap
    with:
      label: "0分"
  - call: phone_tap
    with: {label: 确定}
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
        reference: WMSG-07848285
        duration_seconds: 42
        time: "2026-05-11T15:25:06+08:00"
      - service: calendar
        action: create_event
        reference: evt_07881625
        duration_seconds: 36
        time: "2026-05-15T11:37:09+08:00"
    calendar:
      events:
      - event_id: evt_07863483
        title: 设计变更研讨
        start_time: "2026-05-22T10:00:00+08:00"
        end_time: "2026-05-22T11:00:00+08:00"
        attendees: [hanbowen@qinghesheji.example]
        created_at: "2026-05-13T09:13:32+08:00"
      - event_id: evt_07881625
        title: 和韩博文通话
        start_time: "2026-05-15T11:15:00+08:00"
        end_time: "2026-05-15T11:30:00+08:00"
        attendees: [yiran@qinghesheji.example, hanbowen@qinghesheji.example]
        description: 韩博文问变更单平时都是谁在看，好像每次都不一样。韩博文看下来，觉得变更单的后半部分太长，难怪总有人来问。陈素琴加了议题，那个会要开90分钟，可选的开始时间不变。韩博文说，来问旧墙加固的人多半是刚来的。
        created_at: "2026-05-15T11:37:09+08:00"
    phone_calendar:
      events:
      - event_id: FCAL-07822111
        title: 沐越门诊预约
        start_time: "2026-06-01T13:00:00+08:00"
        end_time: "2026-06-01T14:00:00+08:00"
        location: 沐越门诊
      - event_id: FCAL-07822112
        title: 陪罗家豪看展
        start_time: "2026-06-05T12:00:00+08:00"
        end_time: "2026-06-05T14:00:00+08:00"
      - event_id: FCAL-07822114
        title: 办护照
        start_time: "2026-05-25T14:00:00+08:00"
        end_time: "2026-05-25T14:45:00+08:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-02836422
        name: 陈素琴
        phone: "020-0555-4282"
        email: chensuqin@qiangxing.example
        company: 锵星教育集团
        title: 基建办主任
    phone_dialer:
      calls:
      - call_id: CALL-07881623
        phone_number: "020-0555-4282"
        call_type: missed
        duration_seconds: 0
        voicemail: "5月26日（周二）我不行了，其他时间不变。"
        is_read: true
        timestamp: "2026-05-15T11:37:09+08:00"
      - call_id: CALL-07883075
        phone_number: "021-0555-4741"
        call_type: missed
        duration_seconds: 0
        voicemail: 喂，那条短信不算了，6月5日（周五）的事照旧，时间不变，谢谢你还给我留着。
        is_read: true
        timestamp: "2026-05-15T15:38:36+08:00"
    phone_messages:
      messages:
      - message_id: SMS-07863486
        phone_number: "021-0555-4741"
        text: 抱歉，6月5日（周五）约的事我去不了了，取消吧。
        is_outgoing: false
        is_read: true
        time: "2026-05-13T09:13:32+08:00"
      - message_id: SMS-07863727
        phone_number: 沐越门诊
        text: 已按您的要求，将6月1日（周一）的预约改到6月4日（周四） 12:30，时长一小时。
        is_outgoing: false
        is_read: true
        time: "2026-05-13T09:54:35+08:00"
      - message_id: SMS-07917084
        phone_number: "010-0555-7166"
        text: "5月29日（周五）能陪我去趟医院吗？10:30到12:00。"
        is_outgoing: false
        is_read: true
        time: "2026-05-19T14:06:46+08:00"
      - message_id: SMS-07917108
        phone_number: "010-0555-7166"
        text: 没问题，我陪你去。
        is_outgoing: true
        is_read: true
        time: "2026-05-19T14:11:19+08:00"
    workmail:
      messages:
      - message_id: WMSG-07848285
        from: 陈素琴 <chensuqin@qiangxing.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        cc: 韩博文 <hanbowen@qinghesheji.example>
        subject: 约个时间
        body: |-
          沈亦然您好，

          视频聊一个小时应该够了，韩博文也得参加。下面这些开始时间我都可以：

          - 5月22日（周五） 9:30
          - 5月25日（周一） 13:00
          - 5月26日（周二） 15:00
          - 5月29日（周五） 11:30
          - 6月1日（周一） 13:00
          - 6月4日（周四） 12:00
          - 6月5日（周五） 12:00

          顺祝工作愉快
          陈素琴
          锵星教育集团
        labels: [INBOX]
        is_read: true
        date: "2026-05-11T15:00:06+08:00"
