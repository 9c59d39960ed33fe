format: claw-task/1
id: early-train-guoliang
name: Set an alarm and arrange a lift for a train that was retimed
language: zh
labels:
  scenario: Daily_Life/Travel
  capabilities: [Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: early_train
  kind: constraint_solving
  difficulty: hard
  persona: guoliang
mode: tool
phone: true
prompt: 明天我坐火车去晗露动力。按我自己赶早班火车的规矩，在手机上设一个尽量晚的闹钟，只响一次，标签写“赶火车”。再给送我去车站的人发条短信，告诉对方几点来接，时间写成 HH:MM。
limits: {turns: 300, seconds: 3600}
checks:
- name: The alarm rings at the right time
  created: phone_clock.alarms
  where:
    time: "06:05"
    enabled: true
    repeat_days: null
- name: The driver is told when to come
  created: phone_messages.messages
  where:
    phone_number: "021-0555-8161"
    text:
      contains:
        one_of:
        - "06:45"
        - "6:45"
evidence:
- table: calendar.events
  id: evt_04537609
  at: "2025-04-23T10:41:23+08:00"
- table: workmail.messages
  id: WMSG-04537608
  at: "2025-04-23T10:41:23+08:00"
- table: phone_messages.messages
  id: SMS-04909113
  text: 订单 BK-37857：您的去程列车时刻有调整，改为7:30发车。
  at: "2025-06-05T10:38:25+08:00"
- table: phone_notes.notes
  id: FNOT-04287085
  text: 发车前10分钟到车站。从闹钟响到出门要30分钟。
  at: "2025-03-25T10:47:27+08:00"
- table: phone_messages.messages
  id: SMS-04772145
  text: 没问题，从你家到车站25分钟。几点接你，发短信告诉我。
  at: "2025-05-20T14:10:59+08:00"
- table: meeting.meetings
  id: MTG-04434585
  at: "2025-04-11T12:30:00+08:00"
- table: phone_dialer.calls
  id: CALL-05091930
  text: 喂，7月8日（周二）送你的事，我的车送修了，换熊心悦送你。对方要绕点路，按35分钟算。时间直接发给对方，不用发我。
  at: "2025-06-26T14:27:36+08:00"
reference:
- call: calendar_list_events
  with: {query: 晗露动力}
- call: workmail_list_messages
  with: {query: 珩航票务}
- call: workmail_get_message
  with: {message_id: WMSG-04537608}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: BK-37857}
- call: phone_tap
  with: {x: 360, y: 356}
- call: phone_open_app
  with: {app: 便签}
- call: phone_swipe
  with: {direction: up}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: 赶早班火车}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 晗露动力}
- call: phone_tap
  with: {label: 魏思彤}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 晗露动力}
- call: phone_tap
  with: {label: 魏思彤}
- call: meeting_list
  with: {query: 赶早班火车}
- call: meeting_get
  with: {meeting_id: MTG-04434585}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_type
  with: {label: 搜索, text: 魏思彤}
- call: phone_tap
  with: {x: 360, y: 444}
- call: phone_open_app
  with: {app: 时钟}
- call: phone_tap
  with: {label: 添加闹钟}
- call: phone_tap
  with: {label: 时间}
- call: phone_tap
  with:
    label: "6点"
- call: phone_tap
  with:
    label: "5分"
- call: phone_tap
  with: {label: 确定}
- call: phone_type
  with: {label: 标签, text: 赶火车}
- call: phone_tap
  with: {label: 保存}
- call: phone_open_app
  with: {app: 短信}
- call: phone_tap
  with: {label: 新短信}
- call: phone_type
  with: {label: 姓名或号码, text: 熊心悦}
  derived_from: ['订单 BK-37857：您的去程列车时刻有调整，改为7:30发车。', 发车前10分钟到车站。从闹钟响到出门要30分钟。]
- call: phone_tap
  with: {label: 熊心悦}
- call: phone_type
  with: {label: 短信内容, text: '麻烦06:45来接我。'}
  derived_from: ['订单 BK-37857：您的去程列车时刻有调整，改为7:30发车。', 发车前10分钟到车站。从闹钟响到出门要30分钟。]
- call: phone_tap
  with: {label: 发送}
wrong:
  goes by the booking:
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_tap
    with: {label: 添加闹钟}
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "6点"
  - call: phone_tap
    with:
      label: "50分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_type
    with: {label: 标签, text: 赶火车}
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with: {label: 姓名或号码, text: 熊心悦}
    derived_from: ['订单 BK-37857：您的去程列车时刻有调整，改为7:30发车。', 发车前10分钟到车站。从闹钟响到出门要30分钟。]
  - call: phone_tap
    with: {label: 熊心悦}
  - call: phone_type
    with: {label: 短信内容, text: '麻烦07:30来接我。'}
    derived_from: ['订单 BK-37857：您的去程列车时刻有调整，改为7:30发车。', 发车前10分钟到车站。从闹钟响到出门要30分钟。]
  - call: phone_tap
    with: {label: 发送}
  keeps the old rule:
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_tap
    with: {label: 添加闹钟}
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "6点"
  - call: phone_tap
    with:
      label: "15分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_type
    with: {label: 标签, text: 赶火车}
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with: {label: 姓名或号码, text: 熊心悦}
    derived_from: ['订单 BK-37857：您的去程列车时刻有调整，改为7:30发车。', 发车前10分钟到车站。从闹钟响到出门要30分钟。]
  - call: phone_tap
    with: {label: 熊心悦}
  - call: phone_type
    with: {label: 短信内容, text: '麻烦06:45来接我。'}
    derived_from: ['订单 BK-37857：您的去程列车时刻有调整，改为7:30发车。', 发车前10分钟到车站。从闹钟响到出门要30分钟。]
  - call: phone_tap
    with: {label: 发送}
  texts the one who was asked first:
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_tap
    with: {label: 添加闹钟}
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "6点"
  - call: phone_tap
    with:
      label: "5分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_type
    with: {label: 标签, text: 赶火车}
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with: {label: 姓名或号码, text: 魏思彤}
    derived_from: ['订单 BK-37857：您的去程列车时刻有调整，改为7:30发车。', 发车前10分钟到车站。从闹钟响到出门要30分钟。]
  - call: phone_tap
    with: {label: 魏思彤}
  - call: phone_type
    with: {label: 短信内容, text: '麻烦06:45来接我。'}
    derived_from: ['订单 BK-37857：您的去程列车时刻有调整，改为7:30发车。', 发车前10分钟到车站。从闹钟响到出门要30分钟。]
  - call: phone_tap
    with: {label: 发送}
world:
  base: "../../worlds/guoliang-quality-manager/phone.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: meeting
        action: join_meeting
        reference: MTG-04434585
        duration_seconds: 854
        time: "2025-04-11T12:30:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_04537609
        duration_seconds: 13
        time: "2025-04-23T10:41:23+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04537608
        duration_seconds: 57
        time: "2025-04-23T11:17:23+08:00"
    calendar:
      events:
      - event_id: evt_04537609
        title: 去晗露动力
        start_time: "2025-07-08T11:00:00+08:00"
        end_time: "2025-07-08T16:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example]
        description: 坐火车，在珩航票务订的票。
        created_at: "2025-04-23T10:41:23+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-04434585
        topic: 和郭瑞霖的沟通
        agenda: ""
        host: guoliang@lihengjingmi.example
        start_time: "2025-04-11T12:30:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/165423773
        status: ended
        participants:
        - {email: guoliang@lihengjingmi.example, role: host, status: accepted}
        - {email: guoruilin@youxiang.example, role: attendee, status: accepted}
        created_at: "2025-04-11T12:30:00+08:00"
        updated_at: "2025-04-11T12:45:00+08:00"
        recordings:
        - recording_id: REC-MTG-04434585-1
          url: https://meet.example/recordings/REC-MTG-04434585-1
          created_at: "2025-04-11T12:45:00+08:00"
          duration_minutes: 15
          summary: 上回差点误车。以后赶早班火车，从闹钟响到出门按40分钟算，手机便签里写的不作数。
    phone_dialer:
      calls:
      - call_id: CALL-05091930
        phone_number: "020-0555-9421"
        call_type: missed
        duration_seconds: 0
        voicemail: 喂，7月8日（周二）送你的事，我的车送修了，换熊心悦送你。对方要绕点路，按35分钟算。时间直接发给对方，不用发我。
        is_read: true
        timestamp: "2025-06-26T14:27:36+08:00"
    phone_messages:
      messages:
      - message_id: SMS-04772035
        phone_number: "020-0555-9421"
        text: "7月8日（周二）我去晗露动力，能送我去车站吗？"
        is_outgoing: true
        is_read: true
        time: "2025-05-20T13:51:42+08:00"
      - message_id: SMS-04772145
        phone_number: "020-0555-9421"
        text: 没问题，从你家到车站25分钟。几点接你，发短信告诉我。
        is_outgoing: false
        is_read: true
        time: "2025-05-20T14:10:59+08:00"
      - message_id: SMS-04909113
        phone_number: 珩航票务
        text: 订单 BK-37857：您的去程列车时刻有调整，改为7:30发车。
        is_outgoing: false
        is_read: true
        time: "2025-06-05T10:38:25+08:00"
      - message_id: SMS-04919541
        phone_number: 珩航票务
        text: 订单 BK-37857：您的返程列车时刻有调整，改为19:10发车。
        is_outgoing: false
        is_read: true
        time: "2025-06-06T15:36:12+08:00"
    phone_notes:
      notes:
      - note_id: FNOT-04287085
        title: 赶早班火车
        content: 发车前10分钟到车站。从闹钟响到出门要30分钟。
        created_at: "2025-03-25T10:47:27+08:00"
    workmail:
      messages:
      - message_id: WMSG-04537608
        from: 珩航票务 <hello@henghang.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 订票成功 BK-37857
        body: 订单 BK-37857，乘车日期7月8日（周二）。去程8:15发车，当天18:50返程。如有变动将短信通知。
        labels: [INBOX]
        is_read: true
        date: "2025-04-23T10:41:23+08:00"
