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
    start_time: "2026-06-01T12:30:00+08:00"
    end_time: "2026-06-01T14:00:00+08:00"
    attendees:
      contains: [chensuqin@qiangxing.example, hanbowen@qinghesheji.example]
- name: It is in the phone's calendar too
  created: phone_calendar.events
  where:
    start_time: "2026-06-01T12:30:00+08:00"
    end_time: "2026-06-01T14:00:00+08:00"
    title: {contains: 陈素琴}
evidence:
- table: workmail.messages
  id: WMSG-07848282
  at: "2026-05-11T15:00:06+08:00"
- table: calendar.events
  id: evt_07863482
  at: "2026-05-13T09:13:32+08:00"
- table: phone_calendar.events
  id: FCAL-07822114
  text: 沐越门诊预约
  at: "2026-05-08T14:18:36+08:00"
- table: phone_messages.messages
  id: SMS-07863729
  text: 已按您的要求，将6月1日（周一）的预约改到6月4日（周四） 10:30，时长一小时。
  at: "2026-05-13T09:54:35+08:00"
- table: phone_messages.messages
  id: SMS-07917082
  text: "5月29日（周五）能陪我去趟医院吗？13:00到14:30。"
  at: "2026-05-19T14:06:46+08:00"
- table: phone_dialer.calls
  id: CALL-07881625
  text: "5月26日（周二）我不行了，其他时间不变。"
  at: "2026-05-15T11:37:09+08:00"
- table: phone_calendar.events
  id: FCAL-07822113
  text: 陪罗家豪看房
  at: "2026-05-08T14:18:36+08:00"
- table: phone_dialer.calls
  id: CALL-07883072
  text: 喂，那条短信不算了，6月5日（周五）的事照旧，时间不变，谢谢你还给我留着。
  at: "2026-05-15T15:38:36+08:00"
- table: phone_calendar.events
  id: FCAL-07822115
  text: 去银行面签
  at: "2026-05-08T14:18:36+08:00"
- table: todo.tasks
  id: todo_07881623
  at: "2026-05-15T11:37:09+08:00"
reference:
- call: workmail_list_messages
  with: {query: 陈素琴}
- call: workmail_get_message
  with: {message_id: WMSG-07848282}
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
  with: {label: 陪罗家豪看房}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_type
  with: {label: 搜索, text: 罗家豪}
- call: phone_tap
  with: {x: 360, y: 444}
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with:
    label: "5月25日, 2项日程"
- call: phone_tap
  with: {label: 去银行面签}
- call: todo_list_tasks
  with: {query: 陈素琴}
- call: calendar_create_event
  with:
    title: 陈素琴
    start_time: "2026-06-01T12:30:00+08:00"
    end_time: "2026-06-01T14:00:00+08:00"
    attendees: [chensuqin@qiangxing.example, hanbowen@qinghesheji.example]
  derived_from: [WMSG-07848282]
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with: {label: 新建日程}
- call: phone_type
  with: {label: 标题, text: 陈素琴}
  derived_from: [WMSG-07848282]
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
    label: "12点"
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
    label: "0分"
- call: phone_tap
  with: {label: 确定}
- call: phone_tap
  with: {label: 保存}
wrong:
  goes by the calendars alone:
  - call: calendar_create_event
    with:
      title: 陈素琴
      start_time: "2026-06-04T11:00:00+08:00"
      end_time: "2026-06-04T12:30:00+08:00"
      attendees: [chensuqin@qiangxing.example, hanbowen@qinghesheji.example]
    derived_from: [WMSG-07848282]
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 新建日程}
  - call: phone_type
    with: {label: 标题, text: 陈素琴}
    derived_from: [WMSG-07848282]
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
      label: "11点"
  - call: phone_tap
    with:
      label: "0分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 结束}
  - call: phone_tap
    with:
      label: "12点"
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
      start_time: "2026-05-29T14:00:00+08:00"
      end_time: "2026-05-29T15:30:00+08:00"
      attendees: [chensuqin@qiangxing.example, hanbowen@qinghesheji.example]
    derived_from: [WMSG-07848282]
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 新建日程}
  - call: phone_type
    with: {label: 标题, text: 陈素琴}
    derived_from: [WMSG-07848282]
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
      title: 陈素琴
      start_time: "2026-06-01T12:30:00+08:00"
      end_time: "2026-06-01T13:30:00+08:00"
      attendees: [chensuqin@qiangxing.example, hanbowen@qinghesheji.example]
    derived_from: [WMSG-07848282]
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 新建日程}
  - call: phone_type
    with: {label: 标题, text: 陈素琴}
    derived_from: [WMSG-07848282]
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
      label: "12点"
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
      label: "30分"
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
        reference: WMSG-07848282
        duration_seconds: 10
        time: "2026-05-11T15:05:06+08:00"
      - service: todo
        action: complete_task
        reference: todo_07881623
        duration_seconds: 20
        time: "2026-05-15T11:37:09+08:00"
      - service: todo
        action: create_task
        reference: todo_07881623
        duration_seconds: 66
        time: "2026-05-15T11:37:09+08:00"
    calendar:
      events:
      - event_id: evt_07863482
        title: 设计费回款评审
        start_time: "2026-05-22T11:30:00+08:00"
        end_time: "2026-05-22T12:30:00+08:00"
        attendees: [hanbowen@qinghesheji.example]
        created_at: "2026-05-13T09:13:32+08:00"
    phone_calendar:
      events:
      - event_id: FCAL-07822113
        title: 陪罗家豪看房
        start_time: "2026-06-05T11:30:00+08:00"
        end_time: "2026-06-05T13:30:00+08:00"
      - event_id: FCAL-07822114
        title: 沐越门诊预约
        start_time: "2026-06-01T12:30:00+08:00"
        end_time: "2026-06-01T13:30:00+08:00"
        location: 沐越门诊
      - event_id: FCAL-07822115
        title: 去银行面签
        start_time: "2026-05-25T14:30:00+08:00"
        end_time: "2026-05-25T15:15:00+08:00"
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
      - call_id: CALL-07881625
        phone_number: "020-0555-4282"
        call_type: missed
        duration_seconds: 0
        voicemail: "5月26日（周二）我不行了，其他时间不变。"
        is_read: true
        timestamp: "2026-05-15T11:37:09+08:00"
      - call_id: CALL-07883072
        phone_number: "010-0555-8362"
        call_type: missed
        duration_seconds: 0
        voicemail: 喂，那条短信不算了，6月5日（周五）的事照旧，时间不变，谢谢你还给我留着。
        is_read: true
        timestamp: "2026-05-15T15:38:36+08:00"
    phone_messages:
      messages:
      - message_id: SMS-07863483
        phone_number: "010-0555-8362"
        text: 抱歉，6月5日（周五）约的事我去不了了，取消吧。
        is_outgoing: false
        is_read: true
        time: "2026-05-13T09:13:32+08:00"
      - message_id: SMS-07863729
        phone_number: 沐越门诊
        text: 已按您的要求，将6月1日（周一）的预约改到6月4日（周四） 10:30，时长一小时。
        is_outgoing: false
        is_read: true
        time: "2026-05-13T09:54:35+08:00"
      - message_id: SMS-07917082
        phone_number: "021-0555-4748"
        text: "5月29日（周五）能陪我去趟医院吗？13:00到14:30。"
        is_outgoing: false
        is_read: true
        time: "2026-05-19T14:06:46+08:00"
      - message_id: SMS-07917103
        phone_number: "021-0555-4748"
        text: 没问题，我陪你去。
        is_outgoing: true
        is_read: true
        time: "2026-05-19T14:10:25+08:00"
    todo:
      tasks:
      - task_id: todo_07881623
        title: 和韩博文的沟通
        description: 接着上次继续聊日照分析，主要是最近问的人多。杨国庆半个月前重新看了日照分析的旧材料，发现同样的问题前年就问过。陈素琴加了议题，那个会要开90分钟，可选的开始时间不变。感谢金少华，上个月主动帮着审工时，做得很细。
        due_date: "2026-05-15"
        status: completed
        priority: high
        created_at: "2026-05-15T11:37:09+08:00"
    workmail:
      messages:
      - message_id: WMSG-07848282
        from: 陈素琴 <chensuqin@qiangxing.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        cc: 韩博文 <hanbowen@qinghesheji.example>
        subject: 约个时间
        body: |-
          沈亦然，你好：

          视频聊一个小时应该够了，韩博文也得参加。下面这些开始时间我都可以：

          - 5月22日（周五） 11:00
          - 5月25日（周一） 13:30
          - 5月26日（周二） 16:00
          - 5月29日（周五） 14:00
          - 6月1日（周一） 12:30
          - 6月4日（周四） 11:00
          - 6月5日（周五） 11:30

          有问题的话欢迎联系。

          此致
          陈素琴
          锵星教育集团
        labels: [INBOX]
        is_read: true
        date: "2026-05-11T15:00:06+08:00"
