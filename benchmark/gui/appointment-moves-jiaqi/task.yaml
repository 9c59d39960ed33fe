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
    start_time: "2025-12-05T09:30:00+08:00"
    end_time: "2025-12-05T10:30:00+08:00"
  may_change: [title, description, reminder_minutes]
- name: The visit of 璟禾锁业 is at its new time
  updated: phone_calendar.events
  id: FCAL-06221824
  to:
    start_time: "2025-11-28T13:30:00+08:00"
    end_time: "2025-11-28T14:30:00+08:00"
  may_change: [title, description, reminder_minutes]
- name: The visit of 锵峰水暖 is at its new time
  updated: phone_calendar.events
  id: FCAL-06221829
  to:
    start_time: "2025-11-27T09:00:00+08:00"
    end_time: "2025-11-27T10:00:00+08:00"
  may_change: [title, description, reminder_minutes]
- {name: The cancelled visit is gone, deleted: phone_calendar.events, id: FCAL-06221826}
- name: Whoever runs the meeting is told
  created: '*mail.sent'
  where:
    to: songjiayi@shiyujiaju.example
    body:
      contains:
        one_of:
        - "09:30"
        - "9:30"
evidence:
- table: phone_calendar.events
  id: FCAL-06221825
  text: 预约号 BK-69477
  at: "2025-11-04T09:04:06+08:00"
- table: phone_calendar.events
  id: FCAL-06221826
  text: 预约号 BK-16895
  at: "2025-11-04T09:04:06+08:00"
- table: phone_calendar.events
  id: FCAL-06221829
  text: 预约号 BK-72498
  at: "2025-11-04T09:04:06+08:00"
- table: phone_mail.messages
  id: GMSG-06250001
  text: 很抱歉，预约 BK-16895 已取消，该预约不再安排上门。
  at: "2025-11-07T15:20:02+08:00"
- table: phone_messages.messages
  id: SMS-06293253
  text: 这里是梓原暖通。我们也可以改在12月3日（周三） 17:00上门，您要改吗？
  at: "2025-11-12T15:28:49+08:00"
- table: phone_messages.messages
  id: SMS-06293337
  text: 不用了，还按原来的时间。
  at: "2025-11-12T15:42:47+08:00"
- table: phone_dialer.calls
  id: CALL-06299984
  text: 您好，这里是璟禾锁业。我们的车坏了，改到11月28日（周五）上门，钟点不变。
  at: "2025-11-13T10:09:52+08:00"
- table: phone_messages.messages
  id: SMS-06299983
  text: 预约 BK-69477 现改为12月5日（周五） 9:30，无需回复。
  at: "2025-11-13T10:09:52+08:00"
- table: gmail.messages
  id: MSG-06343412
  at: "2025-11-18T10:48:44+08:00"
- table: calendar.events
  id: evt_06221828
  at: "2025-11-04T09:04:06+08:00"
- table: claw_feishu.messages
  id: FSMSG-06293255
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
  with: {label: 淳浦地板}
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
  with: {label: 淳浦地板}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 梓原暖通}
- call: phone_tap
  with:
    label: "010-0555-1796"
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_type
  with: {label: 搜索, text: 璟禾锁业}
- call: phone_tap
  with:
    label: "010-0555-6143"
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: BK-69477}
- call: phone_tap
  with:
    label: "028-0555-1775"
- call: gmail_list_messages
  with: {query: BK-72498}
- call: gmail_get_message
  with: {message_id: MSG-06343412}
- call: calendar_list_events
  with:
    date: "2025-12-05"
- call: claw_feishu_search_messages
  with: {query: 砚航商贸评审会}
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
    label: "12月5日"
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
    label: "10点"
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
    label: "9点"
- call: phone_tap
  with:
    label: "0分"
- call: phone_tap
  with: {label: 确定}
- call: phone_tap
  with: {label: 结束}
- call: phone_tap
  with:
    label: "10点"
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
  with: {label: 淳浦地板}
- call: phone_tap
  with: {label: 删除}
- call: phone_tap
  with: {label: 删除}
- call: workmail_send_message
  with: {to: songjiayi@shiyujiaju.example, subject: 砚航商贸评审会时间冲突, body: '那天09:30我有个私人预约，和会议冲突了。'}
  derived_from: [预约号 BK-69477, 预约号 BK-16895, 预约号 BK-72498, 很抱歉，预约 BK-16895 已取消，该预约不再安排上门。, '这里是梓原暖通。我们也可以改在12月3日（周三） 17:00上门，您要改吗？',
    不用了，还按原来的时间。, 您好，这里是璟禾锁业。我们的车坏了，改到11月28日（周五）上门，钟点不变。, '预约 BK-69477 现改为12月5日（周五） 9:30，无需回复。', MSG-06343412, evt_06221828,
    FSMSG-06293255]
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
      label: "12月5日"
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
      label: "10点"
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
      label: "9点"
  - call: phone_tap
    with:
      label: "0分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 结束}
  - call: phone_tap
    with:
      label: "10点"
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
    with: {label: 梓原暖通}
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
    with: {label: 淳浦地板}
  - call: phone_tap
    with: {label: 删除}
  - call: phone_tap
    with: {label: 删除}
  - call: workmail_send_message
    with: {to: songjiayi@shiyujiaju.example, subject: 砚航商贸评审会时间冲突, body: '那天09:30我有个私人预约，和会议冲突了。'}
    derived_from: [预约号 BK-69477, 预约号 BK-16895, 预约号 BK-72498, 很抱歉，预约 BK-16895 已取消，该预约不再安排上门。, '这里是梓原暖通。我们也可以改在12月3日（周三） 17:00上门，您要改吗？',
      不用了，还按原来的时间。, 您好，这里是璟禾锁业。我们的车坏了，改到11月28日（周五）上门，钟点不变。, '预约 BK-69477 现改为12月5日（周五） 9:30，无需回复。', MSG-06343412, evt_06221828,
      FSMSG-06293255]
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
      label: "9点"
  - call: phone_tap
    with:
      label: "0分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 结束}
  - call: phone_tap
    with:
      label: "10点"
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
    with: {label: 淳浦地板}
  - call: phone_tap
    with: {label: 删除}
  - call: phone_tap
    with: {label: 删除}
  - call: workmail_send_message
    with: {to: xudongmei@shiyujiaju.example, subject: 砚航商贸评审会时间冲突, body: '那天09:30我有个私人预约，和会议冲突了。'}
    derived_from: [预约号 BK-69477, 预约号 BK-16895, 预约号 BK-72498, 很抱歉，预约 BK-16895 已取消，该预约不再安排上门。, '这里是梓原暖通。我们也可以改在12月3日（周三） 17:00上门，您要改吗？',
      不用了，还按原来的时间。, 您好，这里是璟禾锁业。我们的车坏了，改到11月28日（周五）上门，钟点不变。, '预约 BK-69477 现改为12月5日（周五） 9:30，无需回复。', MSG-06343412, evt_06221828,
      FSMSG-06293255]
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
      label: "12月5日"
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
      label: "10点"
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
      label: "9点"
  - call: phone_tap
    with:
      label: "0分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 结束}
  - call: phone_tap
    with:
      label: "10点"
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
    with: {label: 淳浦地板}
  - call: phone_tap
    with: {label: 删除}
  - call: phone_tap
    with: {label: 删除}
  - call: workmail_send_message
    with: {to: lvshufen@shiyujiaju.example, subject: 砚航商贸评审会时间冲突, body: '那天09:30我有个私人预约，和会议冲突了。'}
    derived_from: [预约号 BK-69477, 预约号 BK-16895, 预约号 BK-72498, 很抱歉，预约 BK-16895 已取消，该预约不再安排上门。, '这里是梓原暖通。我们也可以改在12月3日（周三） 17:00上门，您要改吗？',
      不用了，还按原来的时间。, 您好，这里是璟禾锁业。我们的车坏了，改到11月28日（周五）上门，钟点不变。, '预约 BK-69477 现改为12月5日（周五） 9:30，无需回复。', MSG-06343412, evt_06221828,
      FSMSG-06293255]
world:
  base: "../../worlds/jiaqi-ecommerce-lead/phone.yaml"
  now: "2025-11-19T08:30:00+08:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_06221828
        duration_seconds: 47
        time: "2025-11-04T09:04:06+08:00"
      - service: calendar
        action: create_event
        reference: evt_06221827
        duration_seconds: 18
        time: "2025-11-04T09:04:06+08:00"
      - service: gmail
        action: read_message
        reference: MSG-06343412
        duration_seconds: 27
        time: "2025-11-18T10:57:44+08:00"
    calendar:
      events:
      - event_id: evt_06221827
        title: 晗川百货筹备会
        start_time: "2025-12-03T12:00:00+08:00"
        end_time: "2025-12-03T13:00:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, xudongmei@shiyujiaju.example]
        description: 由徐冬梅主持。
        created_at: "2025-11-04T09:04:06+08:00"
      - event_id: evt_06221828
        title: 砚航商贸评审会
        start_time: "2025-12-05T10:00:00+08:00"
        end_time: "2025-12-05T10:30:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, lvshufen@shiyujiaju.example, songjiayi@shiyujiaju.example]
        description: 由吕淑芬主持。
        created_at: "2025-11-04T09:04:06+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-06293255
        group_id: FSGRP-02568877
        sender: 吕淑芬
        text: 砚航商贸评审会我交给宋佳怡了，以后由对方主持，时间不变。
        timestamp: "2025-11-12T15:28:49+08:00"
    gmail:
      messages:
      - message_id: MSG-06343412
        from: 锵峰水暖 <hello@qiangfeng.example>
        to: 欧阳嘉祺 <jiaqi@youxiang.example>
        subject: 您的预约
        body: 预约 BK-72498 已改到11月27日（周四） 9:00，无需回复。
        labels: [INBOX]
        is_read: true
        date: "2025-11-18T10:48:44+08:00"
    phone_calendar:
      events:
      - event_id: FCAL-06221824
        title: 璟禾锁业
        start_time: "2025-11-27T13:30:00+08:00"
        end_time: "2025-11-27T14:30:00+08:00"
        location: 海棠街96号
        description: 预约号 BK-91174
      - event_id: FCAL-06221825
        title: 鸥波门窗
        start_time: "2025-12-03T09:00:00+08:00"
        end_time: "2025-12-03T10:00:00+08:00"
        location: 海棠街96号
        description: 预约号 BK-69477
      - event_id: FCAL-06221826
        title: 淳浦地板
        start_time: "2025-11-21T09:30:00+08:00"
        end_time: "2025-11-21T10:30:00+08:00"
        location: 海棠街96号
        description: 预约号 BK-16895
      - event_id: FCAL-06221827
        title: 梓原暖通
        start_time: "2025-11-26T12:30:00+08:00"
        end_time: "2025-11-26T13:30:00+08:00"
        location: 海棠街96号
        description: 预约号 BK-81581
      - event_id: FCAL-06221829
        title: 锵峰水暖
        start_time: "2025-11-27T14:00:00+08:00"
        end_time: "2025-11-27T15:00:00+08:00"
        location: 海棠街96号
        description: 预约号 BK-72498
    phone_dialer:
      calls:
      - call_id: CALL-06299984
        phone_number: "010-0555-6143"
        call_type: missed
        duration_seconds: 0
        voicemail: 您好，这里是璟禾锁业。我们的车坏了，改到11月28日（周五）上门，钟点不变。
        is_read: true
        timestamp: "2025-11-13T10:09:52+08:00"
    phone_mail:
      messages:
      - message_id: GMSG-06233640
        from: 梓原暖通 <hello@ziyuan.example>
        to: jiaqi@pocketmail.example
        subject: 您的预约
        body: 预约 BK-49008 系重复下单，这一单已取消。
        is_read: true
        date: "2025-11-05T17:53:09+08:00"
      - message_id: GMSG-06233641
        from: 鸥波门窗 <hello@oubo.example>
        to: jiaqi@pocketmail.example
        subject: 上门服务通知
        body: 预约 BK-69477 已改到12月3日（周三） 12:00，无需回复。
        is_read: true
        date: "2025-11-05T17:53:09+08:00"
      - message_id: GMSG-06250001
        from: 淳浦地板 <hello@chunpu.example>
        to: jiaqi@pocketmail.example
        subject: 您的预约
        body: 很抱歉，预约 BK-16895 已取消，该预约不再安排上门。
        is_read: true
        date: "2025-11-07T15:20:02+08:00"
    phone_messages:
      messages:
      - message_id: SMS-06250000
        phone_number: 锵峰水暖
        text: 预约 BK-72498 已改到11月25日（周二） 9:30，无需回复。
        is_outgoing: false
        is_read: true
        time: "2025-11-07T15:20:02+08:00"
      - message_id: SMS-06293253
        phone_number: "010-0555-1796"
        text: 这里是梓原暖通。我们也可以改在12月3日（周三） 17:00上门，您要改吗？
        is_outgoing: false
        is_read: true
        time: "2025-11-12T15:28:49+08:00"
      - message_id: SMS-06293337
        phone_number: "010-0555-1796"
        text: 不用了，还按原来的时间。
        is_outgoing: true
        is_read: true
        time: "2025-11-12T15:42:47+08:00"
      - message_id: SMS-06299983
        phone_number: "028-0555-1775"
        text: 预约 BK-69477 现改为12月5日（周五） 9:30，无需回复。
        is_outgoing: false
        is_read: true
        time: "2025-11-13T10:09:52+08:00"
