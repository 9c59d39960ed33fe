format: claw-task/1
id: two-calendars-tiejun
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
  persona: tiejun
mode: tool
phone: true
prompt: 戴若琳发邮件给了几个开会时间，请订下所有要参加的人都行的那一个。要看我的工作日历、手机上的私人日历，还有最近短信和语音留言里新约的或改动的事，手机日历我不常更新。把会议加进工作日历，用邮箱地址邀请其他人；手机日历里也加一条，标题里写上戴若琳。其他日程别动，也不用发消息。
limits: {turns: 300, seconds: 3600}
checks:
- name: The meeting is booked at the one free time
  created: calendar.events
  where:
    start_time: "2026-12-16T12:30:00+08:00"
    end_time: "2026-12-16T14:00:00+08:00"
    attendees:
      contains: [dairuolin@qitang.example, zouyanchen@linchuanlenglian.example]
- name: It is in the phone's calendar too
  created: phone_calendar.events
  where:
    start_time: "2026-12-16T12:30:00+08:00"
    end_time: "2026-12-16T14:00:00+08:00"
    title: {contains: 戴若琳}
evidence:
- table: workmail.messages
  id: WMSG-09576031
  at: "2026-11-27T14:18:16+08:00"
- table: calendar.events
  id: evt_09611224
  at: "2026-12-01T16:03:35+08:00"
- table: phone_calendar.events
  id: FCAL-09565972
  text: 蒲丘理疗预约
  at: "2026-11-26T10:21:41+08:00"
- table: phone_messages.messages
  id: SMS-09611252
  text: 已按您的要求，将12月16日（周三）的预约改到12月22日（周二） 10:30，时长一小时。
  at: "2026-12-01T16:08:36+08:00"
- table: phone_messages.messages
  id: SMS-09663655
  text: "12月17日（周四）能陪我去趟医院吗？8:30到10:00。"
  at: "2026-12-07T17:42:37+08:00"
- table: phone_dialer.calls
  id: CALL-09617932
  text: "12月10日（周四）我不行了，其他时间不变。"
  at: "2026-12-02T10:41:33+08:00"
- table: phone_calendar.events
  id: FCAL-09565970
  text: 陪唐思远看展
  at: "2026-11-26T10:21:41+08:00"
- table: phone_dialer.calls
  id: CALL-09629090
  text: 喂，那条短信不算了，12月28日（周一）的事照旧，时间不变，谢谢你还给我留着。
  at: "2026-12-03T17:41:02+08:00"
- table: phone_calendar.events
  id: FCAL-09565973
  text: 办护照
  at: "2026-11-26T10:21:41+08:00"
- table: meeting.meetings
  id: MTG-09617771
  at: "2026-12-02T10:15:00+08:00"
reference:
- call: workmail_list_messages
  with: {query: 戴若琳}
- call: workmail_get_message
  with: {message_id: WMSG-09576031}
- call: calendar_list_events
  with:
    date: "2026-12-16"
- call: calendar_list_events
  with:
    date: "2026-12-14"
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with:
    label: "12月16日, 1项日程"
- call: phone_tap
  with: {label: 蒲丘理疗预约}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 蒲丘理疗}
- call: phone_tap
  with: {label: 蒲丘理疗}
- call: phone_open_app
  with: {app: 短信}
- call: phone_tap
  with: {label: 薛嘉诚}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_type
  with: {label: 搜索, text: 戴若琳}
- call: phone_tap
  with: {label: 戴若琳}
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with:
    label: "12月28日, 2项日程"
- call: phone_tap
  with: {label: 陪唐思远看展}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_type
  with: {label: 搜索, text: 唐思远}
- call: phone_tap
  with: {label: 唐思远}
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with:
    label: "12月18日, 2项日程"
- call: phone_tap
  with: {label: 办护照}
- call: meeting_list
  with: {query: 戴若琳}
- call: meeting_get
  with: {meeting_id: MTG-09617771}
- call: calendar_create_event
  with:
    title: 戴若琳
    start_time: "2026-12-16T12:30:00+08:00"
    end_time: "2026-12-16T14:00:00+08:00"
    attendees: [dairuolin@qitang.example, zouyanchen@linchuanlenglian.example]
  derived_from: [WMSG-09576031]
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with: {label: 新建日程}
- call: phone_type
  with: {label: 标题, text: 戴若琳}
  derived_from: [WMSG-09576031]
- call: phone_tap
  with: {label: 日期}
- call: phone_tap
  with:
    label: "12月16日"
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
      title: 戴若琳
      start_time: "2026-12-22T11:00:00+08:00"
      end_time: "2026-12-22T12:30:00+08:00"
      attendees: [dairuolin@qitang.example, zouyanchen@linchuanlenglian.example]
    derived_from: [WMSG-09576031]
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 新建日程}
  - call: phone_type
    with: {label: 标题, text: 戴若琳}
    derived_from: [WMSG-09576031]
  - call: phone_tap
    with: {label: 日期}
  - call: phone_tap
    with:
      label: "12月22日"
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
      title: 戴若琳
      start_time: "2026-12-17T09:30:00+08:00"
      end_time: "2026-12-17T11:00:00+08:00"
      attendees: [dairuolin@qitang.example, zouyanchen@linchuanlenglian.example]
    derived_from: [WMSG-09576031]
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 新建日程}
  - call: phone_type
    with: {label: 标题, text: 戴若琳}
    derived_from: [WMSG-09576031]
  - call: phone_tap
    with: {label: 日期}
  - call: phone_tap
    with:
      label: "12月17日"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 开始}
  - call: phone_tap
    with:
      label: "9点"
  - call: phone_tap
    with:
      label: "30分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 结束}
  - call: phone_tap
    with:
      label: "11点"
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
      title: 戴若琳
      start_time: "2026-12-16T12:30:00+08:00"
      end_time: "2026-12-16T13:30:00+08:00"
      attendees: [dairuolin@qitang.example, zouyanchen@linchuanlenglian.example]
    derived_from: [WMSG-09576031]
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 新建日程}
  - call: phone_type
    with: {label: 标题, text: 戴若琳}
    derived_from: [WMSG-09576031]
  - call: phone_tap
    with: {label: 日期}
  - call: phone_tap
    with:
      label: "12月16日"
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
  base: "../../worlds/tiejun-cold-chain-supervisor/phone.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-09576031
        duration_seconds: 30
        time: "2026-11-27T14:22:16+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09617771
        duration_seconds: 869
        time: "2026-12-02T10:15:00+08:00"
    calendar:
      events:
      - event_id: evt_09611224
        title: 安全教育评审
        start_time: "2026-12-14T17:00:00+08:00"
        end_time: "2026-12-14T18:00:00+08:00"
        attendees: [zouyanchen@linchuanlenglian.example]
        created_at: "2026-12-01T16:03:35+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-09617771
        topic: 和邹彦辰通话
        agenda: ""
        host: tiejun@linchuanlenglian.example
        start_time: "2026-12-02T10:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/965674396
        status: ended
        participants:
        - {email: tiejun@linchuanlenglian.example, role: host, status: accepted}
        - {email: zouyanchen@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-12-02T10:15:00+08:00"
        updated_at: "2026-12-02T10:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-09617771-1
          url: https://meet.example/recordings/REC-MTG-09617771-1
          created_at: "2026-12-02T10:30:00+08:00"
          duration_minutes: 7
          summary: 邹彦辰想知道司机排班表有没有给组外的人看过，猜了几句，没有结论。中间岔开聊了几句港口预约系统，邹彦辰一上午被踢下线六次。戴若琳加了议题，那个会要开90分钟，可选的开始时间不变。邹彦辰跟同行聊过通行证，对方做得比我们少，效果也不差。
    phone_calendar:
      events:
      - event_id: FCAL-09565970
        title: 陪唐思远看展
        start_time: "2026-12-28T12:00:00+08:00"
        end_time: "2026-12-28T14:00:00+08:00"
      - event_id: FCAL-09565972
        title: 蒲丘理疗预约
        start_time: "2026-12-16T12:30:00+08:00"
        end_time: "2026-12-16T13:30:00+08:00"
        location: 蒲丘理疗
      - event_id: FCAL-09565973
        title: 办护照
        start_time: "2026-12-18T14:00:00+08:00"
        end_time: "2026-12-18T14:45:00+08:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-07328683
        name: 戴若琳
        phone: "028-0555-5977"
        email: dairuolin@qitang.example
        company: 栖堂水产
        title: 物流经理
    phone_dialer:
      calls:
      - call_id: CALL-09617932
        phone_number: "028-0555-5977"
        call_type: missed
        duration_seconds: 0
        voicemail: "12月10日（周四）我不行了，其他时间不变。"
        is_read: true
        timestamp: "2026-12-02T10:41:33+08:00"
      - call_id: CALL-09629090
        phone_number: "021-0555-6002"
        call_type: missed
        duration_seconds: 0
        voicemail: 喂，那条短信不算了，12月28日（周一）的事照旧，时间不变，谢谢你还给我留着。
        is_read: true
        timestamp: "2026-12-03T17:41:02+08:00"
    phone_messages:
      messages:
      - message_id: SMS-09611223
        phone_number: "021-0555-6002"
        text: 抱歉，12月28日（周一）约的事我去不了了，取消吧。
        is_outgoing: false
        is_read: true
        time: "2026-12-01T16:03:35+08:00"
      - message_id: SMS-09611252
        phone_number: 蒲丘理疗
        text: 已按您的要求，将12月16日（周三）的预约改到12月22日（周二） 10:30，时长一小时。
        is_outgoing: false
        is_read: true
        time: "2026-12-01T16:08:36+08:00"
      - message_id: SMS-09663655
        phone_number: "021-0555-8203"
        text: "12月17日（周四）能陪我去趟医院吗？8:30到10:00。"
        is_outgoing: false
        is_read: true
        time: "2026-12-07T17:42:37+08:00"
      - message_id: SMS-09663705
        phone_number: "021-0555-8203"
        text: 行，我陪你去。
        is_outgoing: true
        is_read: true
        time: "2026-12-07T17:50:37+08:00"
    workmail:
      messages:
      - message_id: WMSG-09576031
        from: 戴若琳 <dairuolin@qitang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        cc: 邹彦辰 <zouyanchen@linchuanlenglian.example>
        subject: 约个时间
        body: |-
          逄铁军，您好：

          视频聊一个小时应该够了，邹彦辰也得参加。下面这些开始时间我都可以：

          - 12月10日（周四） 11:30
          - 12月14日（周一） 16:30
          - 12月16日（周三） 12:30
          - 12月17日（周四） 9:30
          - 12月18日（周五） 13:00
          - 12月22日（周二） 11:00
          - 12月28日（周一） 12:00

          感谢支持
          戴若琳（栖堂水产）
        labels: [INBOX]
        is_read: true
        date: "2026-11-27T14:18:16+08:00"
