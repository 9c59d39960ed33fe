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
    start_time: "2026-03-23T11:30:00+08:00"
    end_time: "2026-03-23T13:00:00+08:00"
    attendees:
      contains: [xubowen@songquan.example, fangshichang@banlingchashi.example]
- name: It is in the phone's calendar too
  created: phone_calendar.events
  where:
    start_time: "2026-03-23T11:30:00+08:00"
    end_time: "2026-03-23T13:00:00+08:00"
    title: {contains: 徐博文}
evidence:
- table: workmail.messages
  id: WMSG-07277670
  at: "2026-03-06T13:57:45+08:00"
- table: calendar.events
  id: evt_07304542
  at: "2026-03-09T16:36:16+08:00"
- table: phone_calendar.events
  id: FCAL-07267943
  text: 淳屿理疗预约
  at: "2026-03-05T10:56:59+08:00"
- table: phone_messages.messages
  id: SMS-07313556
  text: 已按您的要求，将3月23日（周一）的预约改到3月27日（周五） 14:00，时长一小时。
  at: "2026-03-10T17:38:35+08:00"
- table: phone_messages.messages
  id: SMS-07364078
  text: "3月26日（周四）能陪我去趟医院吗？12:00到13:30。"
  at: "2026-03-16T13:59:24+08:00"
- table: phone_dialer.calls
  id: CALL-07330885
  text: "3月30日（周一）我不行了，其他时间不变。"
  at: "2026-03-12T17:47:36+08:00"
- table: phone_calendar.events
  id: FCAL-07267946
  text: 陪梁智勇挑家具
  at: "2026-03-05T10:56:59+08:00"
- table: phone_dialer.calls
  id: CALL-07336907
  text: 喂，那条短信不算了，3月20日（周五）的事照旧，时间不变，谢谢你还给我留着。
  at: "2026-03-13T10:30:20+08:00"
- table: phone_calendar.events
  id: FCAL-07267945
  text: 燃气上门检修
  at: "2026-03-05T10:56:59+08:00"
- table: notes.notes
  id: note_07330887
  at: "2026-03-12T17:47:36+08:00"
reference:
- call: workmail_list_messages
  with: {query: 徐博文}
- call: workmail_get_message
  with: {message_id: WMSG-07277670}
- call: calendar_list_events
  with:
    date: "2026-03-23"
- call: calendar_list_events
  with:
    date: "2026-04-06"
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with:
    label: "3月23日, 2项日程"
- call: phone_tap
  with: {label: 淳屿理疗预约}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 淳屿理疗}
- call: phone_tap
  with: {label: 淳屿理疗}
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
    label: "3月20日, 2项日程"
- call: phone_tap
  with: {label: 陪梁智勇挑家具}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_type
  with: {label: 搜索, text: 梁智勇}
- call: phone_tap
  with: {label: 梁智勇}
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with:
    label: "3月24日, 1项日程"
- call: phone_tap
  with: {label: 燃气上门检修}
- call: notes_list
  with: {query: 徐博文}
- call: notes_get
  with: {note_id: note_07330887}
- call: calendar_create_event
  with:
    title: 徐博文
    start_time: "2026-03-23T11:30:00+08:00"
    end_time: "2026-03-23T13:00:00+08:00"
    attendees: [xubowen@songquan.example, fangshichang@banlingchashi.example]
  derived_from: [WMSG-07277670]
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with: {label: 新建日程}
- call: phone_type
  with: {label: 标题, text: 徐博文}
  derived_from: [WMSG-07277670]
- call: phone_tap
  with: {label: 日期}
- call: phone_tap
  with:
    label: "3月23日"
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
wrong:
  goes by the calendars alone:
  - call: calendar_create_event
    with:
      title: 徐博文
      start_time: "2026-03-27T14:30:00+08:00"
      end_time: "2026-03-27T16:00:00+08:00"
      attendees: [xubowen@songquan.example, fangshichang@banlingchashi.example]
    derived_from: [WMSG-07277670]
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 新建日程}
  - call: phone_type
    with: {label: 标题, text: 徐博文}
    derived_from: [WMSG-07277670]
  - call: phone_tap
    with: {label: 日期}
  - call: phone_tap
    with:
      label: "3月27日"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 开始}
  - call: phone_tap
    with:
      label: "14点"
  - call: phone_tap
    with:
      label: "30分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 结束}
  - call: phone_tap
    with:
      label: "16点"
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
      start_time: "2026-03-26T13:00:00+08:00"
      end_time: "2026-03-26T14:30:00+08:00"
      attendees: [xubowen@songquan.example, fangshichang@banlingchashi.example]
    derived_from: [WMSG-07277670]
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 新建日程}
  - call: phone_type
    with: {label: 标题, text: 徐博文}
    derived_from: [WMSG-07277670]
  - call: phone_tap
    with: {label: 日期}
  - call: phone_tap
    with:
      label: "3月26日"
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
  books only an hour:
  - call: calendar_create_event
    with:
      title: 徐博文
      start_time: "2026-03-23T11:30:00+08:00"
      end_time: "2026-03-23T12:30:00+08:00"
      attendees: [xubowen@songquan.example, fangshichang@banlingchashi.example]
    derived_from: [WMSG-07277670]
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 新建日程}
  - call: phone_type
    with: {label: 标题, text: 徐博文}
    derived_from: [WMSG-07277670]
  - call: phone_tap
    with: {label: 日期}
  - call: phone_tap
    with:
      label: "3月23日"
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
      label: "12点"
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
        reference: WMSG-07277670
        duration_seconds: 56
        time: "2026-03-06T14:41:45+08:00"
      - service: notes
        action: save_note
        reference: note_07330887
        duration_seconds: 71
        time: "2026-03-12T17:47:36+08:00"
    calendar:
      events:
      - event_id: evt_07304542
        title: 出口询盘研讨
        start_time: "2026-04-06T13:30:00+08:00"
        end_time: "2026-04-06T14:30:00+08:00"
        attendees: [fangshichang@banlingchashi.example]
        created_at: "2026-03-09T16:36:16+08:00"
    notes:
      notes:
      - note_id: note_07330887
        title: 和方世昌碰头
        participants: [翁婉如, 方世昌]
        content: 关于焙火程度有点分歧：夏嘉诚想多问几个人再说，也有人想先看数据。为了讲清楚焙火程度，夏嘉诚试着做了一份简短的清单，反响不错。徐博文加了议题，那个会要开90分钟，可选的开始时间不变。把焙火程度方面想请教外人的地方挨个说了说，一共七条，要紧的有六条。夏嘉诚前两天和金伟东聊过焙火程度，又多出五个疑问。
        created_at: "2026-03-12T17:47:36+08:00"
    phone_calendar:
      events:
      - event_id: FCAL-07267943
        title: 淳屿理疗预约
        start_time: "2026-03-23T11:30:00+08:00"
        end_time: "2026-03-23T12:30:00+08:00"
        location: 淳屿理疗
      - event_id: FCAL-07267945
        title: 燃气上门检修
        start_time: "2026-03-24T14:00:00+08:00"
        end_time: "2026-03-24T14:45:00+08:00"
      - event_id: FCAL-07267946
        title: 陪梁智勇挑家具
        start_time: "2026-03-20T13:30:00+08:00"
        end_time: "2026-03-20T15:30:00+08:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-03796257
        name: 徐博文
        phone: "021-0555-6424"
        email: xubowen@songquan.example
        company: 嵩泉茶楼
        title: 采购经理
    phone_dialer:
      calls:
      - call_id: CALL-07330885
        phone_number: "021-0555-6424"
        call_type: missed
        duration_seconds: 0
        voicemail: "3月30日（周一）我不行了，其他时间不变。"
        is_read: true
        timestamp: "2026-03-12T17:47:36+08:00"
      - call_id: CALL-07336907
        phone_number: "021-0555-5599"
        call_type: missed
        duration_seconds: 0
        voicemail: 喂，那条短信不算了，3月20日（周五）的事照旧，时间不变，谢谢你还给我留着。
        is_read: true
        timestamp: "2026-03-13T10:30:20+08:00"
    phone_messages:
      messages:
      - message_id: SMS-07304539
        phone_number: "021-0555-5599"
        text: 抱歉，3月20日（周五）约的事我去不了了，取消吧。
        is_outgoing: false
        is_read: true
        time: "2026-03-09T16:36:16+08:00"
      - message_id: SMS-07313556
        phone_number: 淳屿理疗
        text: 已按您的要求，将3月23日（周一）的预约改到3月27日（周五） 14:00，时长一小时。
        is_outgoing: false
        is_read: true
        time: "2026-03-10T17:38:35+08:00"
      - message_id: SMS-07364078
        phone_number: "010-0555-7080"
        text: "3月26日（周四）能陪我去趟医院吗？12:00到13:30。"
        is_outgoing: false
        is_read: true
        time: "2026-03-16T13:59:24+08:00"
      - message_id: SMS-07364105
        phone_number: "010-0555-7080"
        text: 没问题，我陪你去。
        is_outgoing: true
        is_read: true
        time: "2026-03-16T14:04:19+08:00"
    workmail:
      messages:
      - message_id: WMSG-07277670
        from: 徐博文 <xubowen@songquan.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        cc: 方世昌 <fangshichang@banlingchashi.example>
        subject: 见面时间
        body: |-
          翁婉如：

          视频聊一个小时应该够了，方世昌也得参加。下面这些开始时间我都可以：

          - 3月20日（周五） 13:30
          - 3月23日（周一） 11:30
          - 3月24日（周二） 13:00
          - 3月26日（周四） 13:00
          - 3月27日（周五） 14:30
          - 3月30日（周一） 13:30
          - 4月6日（周一） 13:00

          此致敬礼
          嵩泉茶楼 徐博文
        labels: [INBOX]
        is_read: true
        date: "2026-03-06T13:57:45+08:00"
