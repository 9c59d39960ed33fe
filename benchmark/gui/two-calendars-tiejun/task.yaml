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
    start_time: "2026-12-11T16:30:00+08:00"
    end_time: "2026-12-11T18:00:00+08:00"
    attendees:
      contains: [dairuolin@ourui.example, xuhaitao@linchuanlenglian.example]
- name: It is in the phone's calendar too
  created: phone_calendar.events
  where:
    start_time: "2026-12-11T16:30:00+08:00"
    end_time: "2026-12-11T18:00:00+08:00"
    title: {contains: 戴若琳}
evidence:
- table: workmail.messages
  id: WMSG-09576446
  at: "2026-11-27T15:27:16+08:00"
- table: calendar.events
  id: evt_09601135
  at: "2026-11-30T12:01:49+08:00"
- table: phone_calendar.events
  id: FCAL-09566799
  text: 麟原门诊预约
  at: "2026-11-26T12:39:06+08:00"
- table: phone_messages.messages
  id: SMS-09620416
  text: 已按您的要求，将12月11日（周五）的预约改到12月16日（周三） 13:00，时长一小时。
  at: "2026-12-02T17:35:18+08:00"
- table: phone_messages.messages
  id: SMS-09663710
  text: "12月22日（周二）能陪我去趟医院吗？11:00到12:30。"
  at: "2026-12-07T17:51:21+08:00"
- table: phone_dialer.calls
  id: CALL-09628579
  text: "12月14日（周一）我不行了，其他时间不变。"
  at: "2026-12-03T16:15:43+08:00"
- table: phone_calendar.events
  id: FCAL-09566798
  text: 陪谭诗韵看展
  at: "2026-11-26T12:39:06+08:00"
- table: phone_dialer.calls
  id: CALL-09637318
  text: 喂，那条短信不算了，12月10日（周四）的事照旧，时间不变，谢谢你还给我留着。
  at: "2026-12-04T16:32:42+08:00"
- table: phone_calendar.events
  id: FCAL-09566796
  text: 去银行面签
  at: "2026-11-26T12:39:06+08:00"
- table: notes.notes
  id: note_09628577
  at: "2026-12-03T16:15:43+08:00"
reference:
- call: workmail_list_messages
  with: {query: 戴若琳}
- call: workmail_get_message
  with: {message_id: WMSG-09576446}
- call: calendar_list_events
  with:
    date: "2026-12-11"
- call: calendar_list_events
  with:
    date: "2026-12-17"
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with:
    label: "12月11日, 1项日程"
- call: phone_tap
  with: {label: 麟原门诊预约}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 麟原门诊}
- call: phone_tap
  with: {label: 麟原门诊}
- call: phone_open_app
  with: {app: 短信}
- call: phone_tap
  with: {label: 孔天佑}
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
    label: "12月10日, 1项日程"
- call: phone_tap
  with: {label: 陪谭诗韵看展}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_type
  with: {label: 搜索, text: 谭诗韵}
- call: phone_tap
  with: {label: 谭诗韵}
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with:
    label: "12月25日, 2项日程"
- call: phone_tap
  with: {label: 去银行面签}
- call: notes_list
  with: {query: 戴若琳}
- call: notes_get
  with: {note_id: note_09628577}
- call: calendar_create_event
  with:
    title: 戴若琳
    start_time: "2026-12-11T16:30:00+08:00"
    end_time: "2026-12-11T18:00:00+08:00"
    attendees: [dairuolin@ourui.example, xuhaitao@linchuanlenglian.example]
  derived_from: [WMSG-09576446]
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with: {label: 新建日程}
- call: phone_type
  with: {label: 标题, text: 戴若琳}
  derived_from: [WMSG-09576446]
- call: phone_tap
  with: {label: 日期}
- call: phone_tap
  with:
    label: "12月11日"
- call: phone_tap
  with: {label: 确定}
- call: phone_tap
  with: {label: 开始}
- call: phone_tap
  with:
    label: "16点"
- call: phone_tap
  with:
    label: "30分"
- call: phone_tap
  with: {label: 确定}
- call: phone_tap
  with: {label: 结束}
- call: phone_tap
  with:
    label: "18点"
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
      start_time: "2026-12-16T12:30:00+08:00"
      end_time: "2026-12-16T14:00:00+08:00"
      attendees: [dairuolin@ourui.example, xuhaitao@linchuanlenglian.example]
    derived_from: [WMSG-09576446]
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 新建日程}
  - call: phone_type
    with: {label: 标题, text: 戴若琳}
    derived_from: [WMSG-09576446]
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
  forgets a promise:
  - call: calendar_create_event
    with:
      title: 戴若琳
      start_time: "2026-12-22T12:00:00+08:00"
      end_time: "2026-12-22T13:30:00+08:00"
      attendees: [dairuolin@ourui.example, xuhaitao@linchuanlenglian.example]
    derived_from: [WMSG-09576446]
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 新建日程}
  - call: phone_type
    with: {label: 标题, text: 戴若琳}
    derived_from: [WMSG-09576446]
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
  books only an hour:
  - call: calendar_create_event
    with:
      title: 戴若琳
      start_time: "2026-12-11T16:30:00+08:00"
      end_time: "2026-12-11T17:30:00+08:00"
      attendees: [dairuolin@ourui.example, xuhaitao@linchuanlenglian.example]
    derived_from: [WMSG-09576446]
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 新建日程}
  - call: phone_type
    with: {label: 标题, text: 戴若琳}
    derived_from: [WMSG-09576446]
  - call: phone_tap
    with: {label: 日期}
  - call: phone_tap
    with:
      label: "12月11日"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 开始}
  - call: phone_tap
    with:
      label: "16点"
  - call: phone_tap
    with:
      label: "30分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 结束}
  - call: phone_tap
    with:
      label: "17点"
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
        reference: WMSG-09576446
        duration_seconds: 27
        time: "2026-11-27T15:31:16+08:00"
      - service: notes
        action: save_note
        reference: note_09628577
        duration_seconds: 81
        time: "2026-12-03T16:15:43+08:00"
    calendar:
      events:
      - event_id: evt_09601135
        title: 安全教育评审
        start_time: "2026-12-17T12:30:00+08:00"
        end_time: "2026-12-17T13:30:00+08:00"
        attendees: [xuhaitao@linchuanlenglian.example]
        created_at: "2026-11-30T12:01:49+08:00"
    notes:
      notes:
      - note_id: note_09628577
        title: 和徐海涛聊了几句
        participants: [逄铁军, 徐海涛]
        content: 熊采薇梳理了一下返程配货的现状，比上次讲得细。为了方便讨论返程配货，何振华准备了一页纸的摘要，大家评价不一。戴若琳加了议题，那个会要开90分钟，可选的开始时间不变。顺带看了看近三周的装载率，除了有一周反常，其余都平稳。何振华聊到去年秋天的情况，当时最难的是把人凑齐。又说到了车辆定位平台，蒋明哲找一份旧文件找了差不多一周。
        created_at: "2026-12-03T16:15:43+08:00"
    phone_calendar:
      events:
      - event_id: FCAL-09566796
        title: 去银行面签
        start_time: "2026-12-25T14:00:00+08:00"
        end_time: "2026-12-25T14:45:00+08:00"
      - event_id: FCAL-09566798
        title: 陪谭诗韵看展
        start_time: "2026-12-10T09:00:00+08:00"
        end_time: "2026-12-10T11:00:00+08:00"
      - event_id: FCAL-09566799
        title: 麟原门诊预约
        start_time: "2026-12-11T16:30:00+08:00"
        end_time: "2026-12-11T17:30:00+08:00"
        location: 麟原门诊
    phone_contacts:
      contacts:
      - contact_id: GCON-06734353
        name: 戴若琳
        phone: "020-0555-2106"
        email: dairuolin@ourui.example
        company: 鸥睿水产
        title: 采购主管
    phone_dialer:
      calls:
      - call_id: CALL-09628579
        phone_number: "020-0555-2106"
        call_type: missed
        duration_seconds: 0
        voicemail: "12月14日（周一）我不行了，其他时间不变。"
        is_read: true
        timestamp: "2026-12-03T16:15:43+08:00"
      - call_id: CALL-09637318
        phone_number: "010-0555-3689"
        call_type: missed
        duration_seconds: 0
        voicemail: 喂，那条短信不算了，12月10日（周四）的事照旧，时间不变，谢谢你还给我留着。
        is_read: true
        timestamp: "2026-12-04T16:32:42+08:00"
    phone_messages:
      messages:
      - message_id: SMS-09601132
        phone_number: "010-0555-3689"
        text: 抱歉，12月10日（周四）约的事我去不了了，取消吧。
        is_outgoing: false
        is_read: true
        time: "2026-11-30T12:01:49+08:00"
      - message_id: SMS-09620416
        phone_number: 麟原门诊
        text: 已按您的要求，将12月11日（周五）的预约改到12月16日（周三） 13:00，时长一小时。
        is_outgoing: false
        is_read: true
        time: "2026-12-02T17:35:18+08:00"
      - message_id: SMS-09663710
        phone_number: "028-0555-9354"
        text: "12月22日（周二）能陪我去趟医院吗？11:00到12:30。"
        is_outgoing: false
        is_read: true
        time: "2026-12-07T17:51:21+08:00"
      - message_id: SMS-09663758
        phone_number: "028-0555-9354"
        text: 没问题，我陪你去。
        is_outgoing: true
        is_read: true
        time: "2026-12-07T17:58:53+08:00"
    workmail:
      messages:
      - message_id: WMSG-09576446
        from: 戴若琳 <dairuolin@ourui.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        cc: 徐海涛 <xuhaitao@linchuanlenglian.example>
        subject: 约个时间
        body: |-
          逄铁军，您好：

          视频聊一个小时应该够了，徐海涛也得参加。下面这些开始时间我都可以：

          - 12月10日（周四） 9:00
          - 12月11日（周五） 16:30
          - 12月14日（周一） 11:00
          - 12月16日（周三） 12:30
          - 12月17日（周四） 12:00
          - 12月22日（周二） 12:00
          - 12月25日（周五） 13:00

          感谢支持
          戴若琳（鸥睿水产）
        labels: [INBOX]
        is_read: true
        date: "2026-11-27T15:27:16+08:00"
