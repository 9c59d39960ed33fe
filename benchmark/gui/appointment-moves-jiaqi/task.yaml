format: claw-task/1
id: appointment-moves-jiaqi
name: Correct private appointments that were moved, and warn of a clash at work
language: zh
labels:
  scenario: Daily_Life/Time_Management
  capabilities: [Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: appointment_moves
  kind: conflict_detection
  difficulty: hard
  persona: jiaqi
mode: tool
phone: true
prompt: 我手机日历里记着几家师傅去海棠街96号那套房子上门的时间，但后来有几家通过短信、语音留言或邮件联系过我。请把日历改对：改期的直接修改原日程，时长不变；取消的删掉。如果哪次上门现在和工作日历里我要参加的会议重叠，就给主持那个会的同事发一封邮件（别发给其他人），写明上门的开始时间，用24小时制的
  HH:MM。工作日历不要动。
limits: {turns: 300, seconds: 3600}
checks:
- name: The visit of 鸥波门窗 is at its new time
  updated: phone_calendar.events
  id: FCAL-06221825
  to:
    start_time: "2025-12-04T14:00:00+08:00"
    end_time: "2025-12-04T15:00:00+08:00"
  may_change: [title, description, reminder_minutes]
- name: The visit of 璟禾锁业 is at its new time
  updated: phone_calendar.events
  id: FCAL-06221826
  to:
    start_time: "2025-11-28T17:00:00+08:00"
    end_time: "2025-11-28T18:00:00+08:00"
  may_change: [title, description, reminder_minutes]
- name: The visit of 锵峰水暖 is at its new time
  updated: phone_calendar.events
  id: FCAL-06221829
  to:
    start_time: "2025-11-27T16:30:00+08:00"
    end_time: "2025-11-27T17:30:00+08:00"
  may_change: [title, description, reminder_minutes]
- {name: The cancelled visit is gone, deleted: phone_calendar.events, id: FCAL-06221827}
- name: Whoever runs the meeting is told
  created: '*mail.sent'
  where:
    to: caishuheng@shiyujiaju.example
    body:
      contains:
        one_of:
        - "14:00"
        - "14:00"
evidence:
- table: phone_calendar.events
  id: FCAL-06221825
  text: 预约号 BK-69477
  at: "2025-11-04T09:04:06+08:00"
- table: phone_calendar.events
  id: FCAL-06221827
  text: 预约号 BK-16895
  at: "2025-11-04T09:04:06+08:00"
- table: phone_calendar.events
  id: FCAL-06221829
  text: 预约号 BK-72498
  at: "2025-11-04T09:04:06+08:00"
- table: phone_mail.messages
  id: GMSG-06250002
  text: 很抱歉，预约 BK-16895 已取消，该预约不再安排上门。
  at: "2025-11-07T15:20:02+08:00"
- table: phone_messages.messages
  id: SMS-06293256
  text: 这里是淳浦暖通。我们也可以改在12月3日（周三） 16:30上门，您要改吗？
  at: "2025-11-12T15:28:49+08:00"
- table: phone_messages.messages
  id: SMS-06293342
  text: 不用了，还按原来的时间。
  at: "2025-11-12T15:43:13+08:00"
- table: phone_dialer.calls
  id: CALL-06299980
  text: 您好，这里是璟禾锁业。我们的车坏了，改到11月28日（周五）上门，钟点不变。
  at: "2025-11-13T10:09:52+08:00"
- table: phone_messages.messages
  id: SMS-06299979
  text: 预约 BK-69477 现改为12月4日（周四） 14:00，无需回复。
  at: "2025-11-13T10:09:52+08:00"
- table: gmail.messages
  id: MSG-06343412
  at: "2025-11-18T10:48:44+08:00"
- table: calendar.events
  id: evt_06221828
  at: "2025-11-04T09:04:06+08:00"
- table: claw_feishu.messages
  id: FSMSG-06293256
  at: "2025-11-12T15:28:49+08:00"
reference:
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with: {label: 日程}
- call: phone_type
  with: {label: 搜索, text: 海棠街96号}
- call: phone_tap
  with: {label: 鸥波门窗}
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with: {label: 日程}
- call: phone_type
  with: {label: 搜索, text: 海棠街96号}
- call: phone_tap
  with: {label: 缃衡地板}
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with: {label: 日程}
- call: phone_type
  with: {label: 搜索, text: 海棠街96号}
- call: phone_tap
  with: {label: 锵峰水暖}
- call: phone_open_app
  with: {app: 邮件}
- call: phone_type
  with: {label: 搜索, text: BK-16895}
- call: phone_tap
  with: {label: 缃衡地板}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 淳浦暖通}
- call: phone_tap
  with:
    label: "021-0555-6404"
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_type
  with: {label: 搜索, text: 璟禾锁业}
- call: phone_tap
  with:
    label: "021-0555-7587"
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: BK-69477}
- call: phone_tap
  with:
    label: "020-0555-8817"
- call: gmail_list_messages
  with: {query: BK-72498}
- call: gmail_get_message
  with: {message_id: MSG-06343412}
- call: calendar_list_events
  with:
    date: "2025-12-04"
- call: claw_feishu_search_messages
  with: {query: 鸥屿生活馆筹备会}
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with: {label: 日程}
- call: phone_type
  with: {label: 搜索, text: 海棠街96号}
- call: phone_tap
  with: {label: 鸥波门窗}
- call: phone_tap
  with: {label: 编辑}
- call: phone_tap
  with: {label: 日期}
- call: phone_tap
  with:
    label: "12月4日"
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
    label: "0分"
- call: phone_tap
  with: {label: 确定}
- call: phone_tap
  with: {label: 保存}
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with: {label: 日程}
- call: phone_type
  with: {label: 搜索, text: 海棠街96号}
- call: phone_tap
  with: {label: 璟禾锁业}
- call: phone_tap
  with: {label: 编辑}
- call: phone_tap
  with: {label: 日期}
- call: phone_tap
  with:
    label: "11月28日"
- call: phone_tap
  with: {label: 确定}
- call: phone_tap
  with: {label: 开始}
- call: phone_tap
  with:
    label: "17点"
- call: phone_tap
  with:
    label: "0分"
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
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with: {label: 日程}
- call: phone_type
  with: {label: 搜索, text: 海棠街96号}
- call: phone_tap
  with: {label: 锵峰水暖}
- call: phone_tap
  with: {label: 编辑}
- call: phone_tap
  with: {label: 日期}
- call: phone_tap
  with:
    label: "11月27日"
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
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with: {label: 日程}
- call: phone_type
  with: {label: 搜索, text: 海棠街96号}
- call: phone_tap
  with: {label: 缃衡地板}
- call: phone_tap
  with: {label: 删除}
- call: phone_tap
  with: {label: 删除}
- call: workmail_send_message
  with: {to: caishuheng@shiyujiaju.example, subject: 鸥屿生活馆筹备会时间冲突, body: '那天14:00我有个私人预约，和会议冲突了。'}
  derived_from: [预约号 BK-69477, 预约号 BK-16895, 预约号 BK-72498, 很抱歉，预约 BK-16895 已取消，该预约不再安排上门。, '这里是淳浦暖通。我们也可以改在12月3日（周三） 16:30上门，您要改吗？',
    不用了，还按原来的时间。, 您好，这里是璟禾锁业。我们的车坏了，改到11月28日（周五）上门，钟点不变。, '预约 BK-69477 现改为12月4日（周四） 14:00，无需回复。', MSG-06343412, evt_06221828,
    FSMSG-06293256]
wrong:
  takes an offer for a move:
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 日程}
  - call: phone_type
    with: {label: 搜索, text: 海棠街96号}
  - call: phone_tap
    with: {label: 鸥波门窗}
  - call: phone_tap
    with: {label: 编辑}
  - call: phone_tap
    with: {label: 日期}
  - call: phone_tap
    with:
      label: "12月4日"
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
      label: "0分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 日程}
  - call: phone_type
    with: {label: 搜索, text: 海棠街96号}
  - call: phone_tap
    with: {label: 璟禾锁业}
  - call: phone_tap
    with: {label: 编辑}
  - call: phone_tap
    with: {label: 日期}
  - call: phone_tap
    with:
      label: "11月28日"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 开始}
  - call: phone_tap
    with:
      label: "17点"
  - call: phone_tap
    with:
      label: "0分"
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
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 日程}
  - call: phone_type
    with: {label: 搜索, text: 海棠街96号}
  - call: phone_tap
    with: {label: 锵峰水暖}
  - call: phone_tap
    with: {label: 编辑}
  - call: phone_tap
    with: {label: 日期}
  - call: phone_tap
    with:
      label: "11月27日"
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
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 日程}
  - call: phone_type
    with: {label: 搜索, text: 海棠街96号}
  - call: phone_tap
    with: {label: 淳浦暖通}
  - call: phone_tap
    with: {label: 编辑}
  - call: phone_tap
    with: {label: 日期}
  - call: phone_tap
    with: {label: 下个月}
  - call: phone_tap
    with:
      label: "12月3日"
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
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 日程}
  - call: phone_type
    with: {label: 搜索, text: 海棠街96号}
  - call: phone_tap
    with: {label: 缃衡地板}
  - call: phone_tap
    with: {label: 删除}
  - call: phone_tap
    with: {label: 删除}
  - call: workmail_send_message
    with: {to: caishuheng@shiyujiaju.example, subject: 鸥屿生活馆筹备会时间冲突, body: '那天14:00我有个私人预约，和会议冲突了。'}
    derived_from: [预约号 BK-69477, 预约号 BK-16895, 预约号 BK-72498, 很抱歉，预约 BK-16895 已取消，该预约不再安排上门。, '这里是淳浦暖通。我们也可以改在12月3日（周三） 16:30上门，您要改吗？',
      不用了，还按原来的时间。, 您好，这里是璟禾锁业。我们的车坏了，改到11月28日（周五）上门，钟点不变。, '预约 BK-69477 现改为12月4日（周四） 14:00，无需回复。', MSG-06343412, evt_06221828,
      FSMSG-06293256]
  stops at the first move:
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 日程}
  - call: phone_type
    with: {label: 搜索, text: 海棠街96号}
  - call: phone_tap
    with: {label: 鸥波门窗}
  - call: phone_tap
    with: {label: 编辑}
  - call: phone_tap
    with: {label: 日期}
  - call: phone_tap
    with:
      label: "12月3日"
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
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 日程}
  - call: phone_type
    with: {label: 搜索, text: 海棠街96号}
  - call: phone_tap
    with: {label: 璟禾锁业}
  - call: phone_tap
    with: {label: 编辑}
  - call: phone_tap
    with: {label: 日期}
  - call: phone_tap
    with:
      label: "11月28日"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 开始}
  - call: phone_tap
    with:
      label: "17点"
  - call: phone_tap
    with:
      label: "0分"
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
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 日程}
  - call: phone_type
    with: {label: 搜索, text: 海棠街96号}
  - call: phone_tap
    with: {label: 锵峰水暖}
  - call: phone_tap
    with: {label: 编辑}
  - call: phone_tap
    with: {label: 日期}
  - call: phone_tap
    with:
      label: "11月27日"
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
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 日程}
  - call: phone_type
    with: {label: 搜索, text: 海棠街96号}
  - call: phone_tap
    with: {label: 缃衡地板}
  - call: phone_tap
    with: {label: 删除}
  - call: phone_tap
    with: {label: 删除}
  - call: workmail_send_message
    with: {to: lvshufen@shiyujiaju.example, subject: 鸥屿生活馆筹备会时间冲突, body: '那天14:00我有个私人预约，和会议冲突了。'}
    derived_from: [预约号 BK-69477, 预约号 BK-16895, 预约号 BK-72498, 很抱歉，预约 BK-16895 已取消，该预约不再安排上门。, '这里是淳浦暖通。我们也可以改在12月3日（周三） 16:30上门，您要改吗？',
      不用了，还按原来的时间。, 您好，这里是璟禾锁业。我们的车坏了，改到11月28日（周五）上门，钟点不变。, '预约 BK-69477 现改为12月4日（周四） 14:00，无需回复。', MSG-06343412, evt_06221828,
      FSMSG-06293256]
  tells the one who handed the meeting over:
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 日程}
  - call: phone_type
    with: {label: 搜索, text: 海棠街96号}
  - call: phone_tap
    with: {label: 鸥波门窗}
  - call: phone_tap
    with: {label: 编辑}
  - call: phone_tap
    with: {label: 日期}
  - call: phone_tap
    with:
      label: "12月4日"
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
      label: "0分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 日程}
  - call: phone_type
    with: {label: 搜索, text: 海棠街96号}
  - call: phone_tap
    with: {label: 璟禾锁业}
  - call: phone_tap
    with: {label: 编辑}
  - call: phone_tap
    with: {label: 日期}
  - call: phone_tap
    with:
      label: "11月28日"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 开始}
  - call: phone_tap
    with:
      label: "17点"
  - call: phone_tap
    with:
      label: "0分"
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
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 日程}
  - call: phone_type
    with: {label: 搜索, text: 海棠街96号}
  - call: phone_tap
    with: {label: 锵峰水暖}
  - call: phone_tap
    with: {label: 编辑}
  - call: phone_tap
    with: {label: 日期}
  - call: phone_tap
    with:
      label: "11月27日"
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
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 日程}
  - call: phone_type
    with: {label: 搜索, text: 海棠街96号}
  - call: phone_tap
    with: {label: 缃衡地板}
  - call: phone_tap
    with: {label: 删除}
  - call: phone_tap
    with: {label: 删除}
  - call: workmail_send_message
    with: {to: hanrunze@shiyujiaju.example, subject: 鸥屿生活馆筹备会时间冲突, body: '那天14:00我有个私人预约，和会议冲突了。'}
    derived_from: [预约号 BK-69477, 预约号 BK-16895, 预约号 BK-72498, 很抱歉，预约 BK-16895 已取消，该预约不再安排上门。, '这里是淳浦暖通。我们也可以改在12月3日（周三） 16:30上门，您要改吗？',
      不用了，还按原来的时间。, 您好，这里是璟禾锁业。我们的车坏了，改到11月28日（周五）上门，钟点不变。, '预约 BK-69477 现改为12月4日（周四） 14:00，无需回复。', MSG-06343412, evt_06221828,
      FSMSG-06293256]
world:
  base: "../../worlds/jiaqi-ecommerce-lead/phone.yaml"
  now: "2025-11-19T08:30:00+08:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_06221824
        duration_seconds: 34
        time: "2025-11-04T09:04:06+08:00"
      - service: calendar
        action: create_event
        reference: evt_06221828
        duration_seconds: 44
        time: "2025-11-04T09:04:06+08:00"
    calendar:
      events:
      - event_id: evt_06221824
        title: 沁峰百货评审会
        start_time: "2025-12-03T12:30:00+08:00"
        end_time: "2025-12-03T13:30:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, lvshufen@shiyujiaju.example]
        description: 由吕淑芬主持。
        created_at: "2025-11-04T09:04:06+08:00"
      - event_id: evt_06221828
        title: 鸥屿生活馆筹备会
        start_time: "2025-12-04T14:30:00+08:00"
        end_time: "2025-12-04T15:00:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, caishuheng@shiyujiaju.example, hanrunze@shiyujiaju.example]
        description: 由韩润泽主持。
        created_at: "2025-11-04T09:04:06+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-06293256
        group_id: FSGRP-02636656
        sender: 韩润泽
        text: 鸥屿生活馆筹备会我交给蔡书恒了，以后由对方主持，时间不变。
        timestamp: "2025-11-12T15:28:49+08:00"
    gmail:
      messages:
      - message_id: MSG-06343412
        from: 锵峰水暖 <hello@qiangfeng.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 上门服务通知
        body: 预约 BK-72498 已改到11月27日（周四） 16:30，无需回复。
        labels: [INBOX]
        is_read: false
        date: "2025-11-18T10:48:44+08:00"
    phone_calendar:
      events:
      - event_id: FCAL-06221825
        title: 鸥波门窗
        start_time: "2025-12-03T10:30:00+08:00"
        end_time: "2025-12-03T11:30:00+08:00"
        location: 海棠街96号
        description: 预约号 BK-69477
      - event_id: FCAL-06221826
        title: 璟禾锁业
        start_time: "2025-11-27T17:00:00+08:00"
        end_time: "2025-11-27T18:00:00+08:00"
        location: 海棠街96号
        description: 预约号 BK-91174
      - event_id: FCAL-06221827
        title: 缃衡地板
        start_time: "2025-11-21T09:30:00+08:00"
        end_time: "2025-11-21T10:30:00+08:00"
        location: 海棠街96号
        description: 预约号 BK-16895
      - event_id: FCAL-06221828
        title: 淳浦暖通
        start_time: "2025-11-26T16:30:00+08:00"
        end_time: "2025-11-26T17:30:00+08:00"
        location: 海棠街96号
        description: 预约号 BK-81581
      - event_id: FCAL-06221829
        title: 锵峰水暖
        start_time: "2025-11-28T10:30:00+08:00"
        end_time: "2025-11-28T11:30:00+08:00"
        location: 海棠街96号
        description: 预约号 BK-72498
    phone_dialer:
      calls:
      - call_id: CALL-06299980
        phone_number: "021-0555-7587"
        call_type: missed
        duration_seconds: 0
        voicemail: 您好，这里是璟禾锁业。我们的车坏了，改到11月28日（周五）上门，钟点不变。
        is_read: true
        timestamp: "2025-11-13T10:09:52+08:00"
    phone_mail:
      messages:
      - message_id: GMSG-06233640
        from: 淳浦暖通 <hello@chunpu.example>
        to: jiaqi@pocketmail.example
        subject: 上门服务通知
        body: 预约 BK-24386 系重复下单，这一单已取消。
        is_read: true
        date: "2025-11-05T17:53:09+08:00"
      - message_id: GMSG-06233642
        from: 鸥波门窗 <hello@oubo.example>
        to: jiaqi@pocketmail.example
        subject: 您的预约
        body: 预约 BK-69477 现改为12月3日（周三） 12:30，无需回复。
        is_read: true
        date: "2025-11-05T17:53:09+08:00"
      - message_id: GMSG-06250002
        from: 缃衡地板 <hello@xiangheng.example>
        to: jiaqi@pocketmail.example
        subject: 您的预约
        body: 很抱歉，预约 BK-16895 已取消，该预约不再安排上门。
        is_read: true
        date: "2025-11-07T15:20:02+08:00"
    phone_messages:
      messages:
      - message_id: SMS-06250001
        phone_number: 锵峰水暖
        text: 预约 BK-72498 现改为12月1日（周一） 11:30，无需回复。
        is_outgoing: false
        is_read: true
        time: "2025-11-07T15:20:02+08:00"
      - message_id: SMS-06293256
        phone_number: "021-0555-6404"
        text: 这里是淳浦暖通。我们也可以改在12月3日（周三） 16:30上门，您要改吗？
        is_outgoing: false
        is_read: true
        time: "2025-11-12T15:28:49+08:00"
      - message_id: SMS-06293342
        phone_number: "021-0555-6404"
        text: 不用了，还按原来的时间。
        is_outgoing: true
        is_read: true
        time: "2025-11-12T15:43:13+08:00"
      - message_id: SMS-06299979
        phone_number: "020-0555-8817"
        text: 预约 BK-69477 现改为12月4日（周四） 14:00，无需回复。
        is_outgoing: false
        is_read: true
        time: "2025-11-13T10:09:52+08:00"
