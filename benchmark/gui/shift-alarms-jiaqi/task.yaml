format: claw-task/1
id: shift-alarms-jiaqi
name: Set the alarms for a rota with swaps
language: zh
labels:
  scenario: Daily_Life/Time_Management
  capabilities: [Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: shift_alarms
  kind: scheduling
  difficulty: hard
  persona: jiaqi
mode: tool
phone: true
prompt: 筱廊站点下周起按新的每周排班上班，表出来以后我又跟人商量过几处调整。请按我自己定闹钟的规矩，把手机上筱廊站点的闹钟调成和我实际要上的班一致。星期几的闹钟还归星期几：时间不对就改，当天上班就开着，不上班就关掉（不要删除）；哪天没有闹钟，就照其他几个的样子加一个。别的闹钟不要动。
limits: {turns: 300, seconds: 3600}
checks:
- name: The alarm for Monday is right
  updated: phone_clock.alarms
  id: ALRM-06172710
  to: {enabled: false}
  may_change: [label, time]
- name: The alarm for Wednesday is right
  created: phone_clock.alarms
  where:
    enabled: true
    time: "04:40"
    repeat_days: [wed]
- name: The alarm for Sunday is right
  updated: phone_clock.alarms
  id: ALRM-06172709
  to:
    enabled: true
    time: "06:55"
  may_change: [label, time]
- name: The alarm for Thursday is right
  updated: phone_clock.alarms
  id: ALRM-06172708
  to:
    enabled: true
    time: "10:20"
  may_change: [label, time]
- name: The alarm for Saturday is right
  updated: phone_clock.alarms
  id: ALRM-06172711
  to:
    enabled: true
    time: "06:55"
  may_change: [label, time]
- name: The alarm for Tuesday is right
  updated: phone_clock.alarms
  id: ALRM-06172712
  to:
    enabled: true
    time: "04:40"
  may_change: [label, time]
evidence:
- table: sheet.workbooks
  id: WB-06179158
  at: "2025-10-30T10:32:57+08:00"
- table: phone_notes.notes
  id: FNOT-06172710
  text: 闹钟定在上班前55分钟。
  at: "2025-10-29T16:37:35+08:00"
- table: workmail.messages
  id: WMSG-06223882
  at: "2025-11-04T14:46:43+08:00"
- table: claw_feishu.messages
  id: FSMSG-06189540
  at: "2025-10-31T15:22:57+08:00"
- table: phone_messages.messages
  id: SMS-06223884
  text: 新排班里周四咱俩的班对调一下，每周都这样，行吗？
  at: "2025-11-04T14:46:43+08:00"
- table: phone_messages.messages
  id: SMS-06223930
  text: 行，我没问题。
  at: "2025-11-04T14:55:09+08:00"
- table: phone_messages.messages
  id: SMS-06250360
  text: 新排班里你周五的班，我可以长期替你上。
  at: "2025-11-07T16:19:59+08:00"
- table: phone_messages.messages
  id: SMS-06250391
  text: 行，我没问题。
  at: "2025-11-07T16:25:00+08:00"
- table: phone_messages.messages
  id: SMS-06250364
  text: 新排班里我周六的班，你能长期接过去吗？
  at: "2025-11-07T16:19:59+08:00"
- table: phone_messages.messages
  id: SMS-06250418
  text: 可以，我同意。
  at: "2025-11-07T16:28:54+08:00"
- table: phone_messages.messages
  id: SMS-06189541
  text: 新排班里周二咱俩的班对调一下，每周都这样，行吗？
  at: "2025-10-31T15:22:57+08:00"
- table: phone_messages.messages
  id: SMS-06189559
  text: 行，我没问题。
  at: "2025-10-31T15:26:24+08:00"
- table: workmail.messages
  id: WMSG-06302726
  at: "2025-11-13T17:47:18+08:00"
- table: claw_feishu.messages
  id: FSMSG-06335019
  at: "2025-11-17T11:29:48+08:00"
- table: phone_dialer.calls
  id: CALL-06335019
  text: 喂，不好意思，说好的周二对调不换了，咱们还是各按排班表上。
  at: "2025-11-17T11:29:48+08:00"
- table: meeting.meetings
  id: MTG-06292904
  at: "2025-11-12T14:30:00+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 筱廊站点}
- call: sheet_open
  with: {workbook_id: WB-06179158}
- call: phone_open_app
  with: {app: 便签}
- call: phone_type
  with: {label: 搜索, text: 筱廊站点}
- call: phone_tap
  with: {label: 筱廊站点的闹钟}
- call: workmail_list_messages
  with: {query: 筱廊站点}
- call: workmail_get_message
  with: {message_id: WMSG-06223882}
- call: claw_feishu_search_messages
  with: {query: 筱廊站点}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 宋兆丰}
- call: phone_tap
  with: {label: 宋兆丰}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 何正豪}
- call: phone_tap
  with: {label: 何正豪}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 萧彩凤}
- call: phone_tap
  with: {label: 萧彩凤}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 何正豪}
- call: phone_tap
  with: {label: 何正豪}
- call: workmail_list_messages
  with: {query: 戴舒涵}
- call: workmail_get_message
  with: {message_id: WMSG-06302726}
- call: claw_feishu_search_messages
  with: {query: 萧彩凤}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_type
  with: {label: 搜索, text: 何正豪}
- call: phone_tap
  with: {label: 何正豪}
- call: meeting_list
  with: {query: 筱廊站点}
- call: meeting_get
  with: {meeting_id: MTG-06292904}
- call: phone_open_app
  with: {app: 时钟}
- call: phone_tap
  with: {label: '筱廊站点周一 10:20'}
- call: phone_open_app
  with: {app: 时钟}
- call: phone_tap
  with: {label: 添加闹钟}
- call: phone_tap
  with: {label: 时间}
- call: phone_tap
  with:
    label: "4点"
- call: phone_tap
  with:
    label: "40分"
- call: phone_tap
  with: {label: 确定}
- call: phone_type
  with: {label: 标签, text: 筱廊站点周三}
- call: phone_tap
  with: {label: 周三}
- call: phone_tap
  with: {label: 保存}
- call: phone_open_app
  with: {app: 时钟}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {x: 360, y: 470}
- call: phone_tap
  with: {label: 时间}
- call: phone_tap
  with:
    label: "6点"
- call: phone_tap
  with:
    label: "55分"
- call: phone_tap
  with: {label: 确定}
- call: phone_tap
  with: {label: 保存}
- call: phone_open_app
  with: {app: 时钟}
- call: phone_tap
  with:
    label: "05:05"
- call: phone_tap
  with: {label: 时间}
- call: phone_tap
  with:
    label: "10点"
- call: phone_tap
  with:
    label: "20分"
- call: phone_tap
  with: {label: 确定}
- call: phone_tap
  with: {label: 保存}
- call: phone_open_app
  with: {app: 时钟}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: '筱廊站点周六 10:20'}
- call: phone_open_app
  with: {app: 时钟}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {x: 360, y: 894}
- call: phone_tap
  with: {label: 时间}
- call: phone_tap
  with:
    label: "6点"
- call: phone_tap
  with:
    label: "55分"
- call: phone_tap
  with: {label: 确定}
- call: phone_tap
  with: {label: 保存}
- call: phone_open_app
  with: {app: 时钟}
- call: phone_tap
  with:
    label: "07:20"
- call: phone_tap
  with: {label: 时间}
- call: phone_tap
  with:
    label: "4点"
- call: phone_tap
  with:
    label: "40分"
- call: phone_tap
  with: {label: 确定}
- call: phone_tap
  with: {label: 保存}
wrong:
  goes by the published rota:
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_tap
    with: {x: 360, y: 1334}
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "6点"
  - call: phone_tap
    with:
      label: "55分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_tap
    with:
      label: "05:05"
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "4点"
  - call: phone_tap
    with:
      label: "40分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_tap
    with:
      label: "07:20"
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "4点"
  - call: phone_tap
    with:
      label: "40分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  goes by the sheet's times:
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_tap
    with: {label: '筱廊站点周一 10:20'}
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_tap
    with: {label: 添加闹钟}
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "5点"
  - call: phone_tap
    with:
      label: "5分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_type
    with: {label: 标签, text: 筱廊站点周三}
  - call: phone_tap
    with: {label: 周三}
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {x: 360, y: 470}
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "7点"
  - call: phone_tap
    with:
      label: "20分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_tap
    with: {x: 360, y: 274}
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "10点"
  - call: phone_tap
    with:
      label: "20分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: '筱廊站点周六 10:20'}
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {x: 360, y: 894}
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "7点"
  - call: phone_tap
    with:
      label: "20分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_tap
    with: {x: 360, y: 1122}
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "5点"
  - call: phone_tap
    with:
      label: "5分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  drops the shift that could not be given away:
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_tap
    with: {label: '筱廊站点周一 10:20'}
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_tap
    with: {label: 添加闹钟}
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "4点"
  - call: phone_tap
    with:
      label: "40分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_type
    with: {label: 标签, text: 筱廊站点周三}
  - call: phone_tap
    with: {label: 周三}
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {x: 360, y: 470}
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "6点"
  - call: phone_tap
    with:
      label: "55分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_tap
    with:
      label: "05:05"
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "10点"
  - call: phone_tap
    with:
      label: "20分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_tap
    with: {label: '筱廊站点周五 10:20'}
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: '筱廊站点周六 10:20'}
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {x: 360, y: 894}
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "6点"
  - call: phone_tap
    with:
      label: "55分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_tap
    with:
      label: "07:20"
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "4点"
  - call: phone_tap
    with:
      label: "40分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
world:
  base: "../../worlds/jiaqi-ecommerce-lead/phone.yaml"
  now: "2025-11-19T08:30:00+08:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-06179158
        duration_seconds: 44
        time: "2025-10-30T10:32:57+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-06189580
        duration_seconds: 25
        time: "2025-10-31T15:30:04+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06223882
        duration_seconds: 36
        time: "2025-11-04T14:58:43+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06292904
        duration_seconds: 629
        time: "2025-11-12T14:30:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06302726
        duration_seconds: 99
        time: "2025-11-13T18:21:18+08:00"
    claw_feishu:
      groups:
      - group_id: FSGRP-02698191
        name: 蔡志强
        members: [欧阳嘉祺, 蔡志强]
        created_at: "2024-09-22T13:11:05+08:00"
      - group_id: FSGRP-04072491
        name: 戴舒涵
        members: [欧阳嘉祺, 戴舒涵]
        created_at: "2025-02-28T14:41:28+08:00"
      messages:
      - message_id: FSMSG-06189540
        group_id: FSGRP-02698191
        sender: 蔡志强
        text: 筱廊站点的新排班，咱俩长期对换行吗？你周一的班我来上，我周三的班你来上。
        timestamp: "2025-10-31T15:22:57+08:00"
      - message_id: FSMSG-06189580
        group_id: FSGRP-02698191
        sender: 欧阳嘉祺
        text: 可以，我同意。
        timestamp: "2025-10-31T15:30:04+08:00"
      - message_id: FSMSG-06335019
        group_id: FSGRP-04072491
        sender: 戴舒涵
        text: 萧彩凤来问我你们商量的周六那个班的事。我同意。
        timestamp: "2025-11-17T11:29:48+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-06292904
        topic: 和邹润泽聊了几句
        agenda: ""
        host: jiaqi@shiyujiaju.example
        start_time: "2025-11-12T14:30:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/619966009
        status: ended
        participants:
        - {email: jiaqi@shiyujiaju.example, role: host, status: accepted}
        - {email: zourunze@shiyujiaju.example, role: attendee, status: accepted}
        created_at: "2025-11-12T14:30:00+08:00"
        updated_at: "2025-11-12T14:45:00+08:00"
        recordings:
        - recording_id: REC-MTG-06292904-1
          url: https://meet.example/recordings/REC-MTG-06292904-1
          created_at: "2025-11-12T14:45:00+08:00"
          duration_minutes: 12
          summary: 邹润泽前两天重新看了关键词排名的旧材料，发现同样的问题去年就问过。中间岔开聊了几句海外仓系统，菜单位置又变了。去筱廊站点的头班公交取消了。以后只有开门班，我要比平时的规矩再早起25分钟。邹润泽提了一个顾虑：退货率降不下来。这事前阵子也有人提过。邹润泽说，来问关键词排名的人其实看商品文案就能找到答案。聊到最后，在关键词排名上彼此的想法清楚多了，邹润泽也是这个感觉。
    phone_clock:
      alarms:
      - alarm_id: ALRM-06172705
        time: "10:20"
        label: 筱廊站点周五
        repeat_days: [fri]
        enabled: true
      - alarm_id: ALRM-06172708
        time: "05:05"
        label: 筱廊站点周四
        repeat_days: [thu]
        enabled: true
      - alarm_id: ALRM-06172709
        time: "10:20"
        label: 筱廊站点周日
        repeat_days: [sun]
        enabled: true
      - alarm_id: ALRM-06172710
        time: "10:20"
        label: 筱廊站点周一
        repeat_days: [mon]
        enabled: true
      - alarm_id: ALRM-06172711
        time: "10:20"
        label: 筱廊站点周六
        repeat_days: [sat]
        enabled: false
      - alarm_id: ALRM-06172712
        time: "07:20"
        label: 筱廊站点周二
        repeat_days: [tue]
        enabled: true
    phone_contacts:
      contacts:
      - contact_id: GCON-02715422
        name: 萧彩凤
        phone: "010-0555-8538"
        email: xiaocaifeng@shiyujiaju.example
        company: 拾屿家居
        title: 物流专员
        group: 同事
      - contact_id: GCON-02786146
        name: 何正豪
        phone: "028-0555-7794"
        email: hezhenghao@shiyujiaju.example
        company: 拾屿家居
        title: 客服组长
        group: 同事
      - contact_id: GCON-04512479
        name: 蔡志强
        phone: "020-0555-8403"
        email: caizhiqiang@shiyujiaju.example
        company: 拾屿家居
        title: 广告投手
        group: 同事
      - contact_id: GCON-04815027
        name: 宋兆丰
        phone: "021-0555-3154"
        email: songzhaofeng@shiyujiaju.example
        company: 拾屿家居
        title: 采购专员
        group: 同事
    phone_dialer:
      calls:
      - call_id: CALL-06335019
        phone_number: "028-0555-7794"
        call_type: missed
        duration_seconds: 0
        voicemail: 喂，不好意思，说好的周二对调不换了，咱们还是各按排班表上。
        is_read: true
        timestamp: "2025-11-17T11:29:48+08:00"
    phone_messages:
      messages:
      - message_id: SMS-06189541
        phone_number: "028-0555-7794"
        text: 新排班里周二咱俩的班对调一下，每周都这样，行吗？
        is_outgoing: false
        is_read: true
        time: "2025-10-31T15:22:57+08:00"
      - message_id: SMS-06189559
        phone_number: "028-0555-7794"
        text: 行，我没问题。
        is_outgoing: true
        is_read: true
        time: "2025-10-31T15:26:24+08:00"
      - message_id: SMS-06223884
        phone_number: "021-0555-3154"
        text: 新排班里周四咱俩的班对调一下，每周都这样，行吗？
        is_outgoing: false
        is_read: true
        time: "2025-11-04T14:46:43+08:00"
      - message_id: SMS-06223930
        phone_number: "021-0555-3154"
        text: 行，我没问题。
        is_outgoing: true
        is_read: true
        time: "2025-11-04T14:55:09+08:00"
      - message_id: SMS-06250360
        phone_number: "028-0555-7794"
        text: 新排班里你周五的班，我可以长期替你上。
        is_outgoing: false
        is_read: true
        time: "2025-11-07T16:19:59+08:00"
      - message_id: SMS-06250364
        phone_number: "010-0555-8538"
        text: 新排班里我周六的班，你能长期接过去吗？
        is_outgoing: false
        is_read: true
        time: "2025-11-07T16:19:59+08:00"
      - message_id: SMS-06250391
        phone_number: "028-0555-7794"
        text: 行，我没问题。
        is_outgoing: true
        is_read: true
        time: "2025-11-07T16:25:00+08:00"
      - message_id: SMS-06250418
        phone_number: "010-0555-8538"
        text: 可以，我同意。
        is_outgoing: true
        is_read: true
        time: "2025-11-07T16:28:54+08:00"
    phone_notes:
      notes:
      - note_id: FNOT-06172710
        title: 筱廊站点的闹钟
        content: 闹钟定在上班前55分钟。
        created_at: "2025-10-29T16:37:35+08:00"
    sheet:
      sheets:
      - {sheet_id: SHT-06179162, workbook_id: WB-06179158, name: 排班, A1: 星期, B1: 开门班, C1: 上午班, D1: 中午班, A2: 周一, B2: 宋兆丰, C2: 何正豪,
        D2: 欧阳嘉祺, A3: 周二, B3: 欧阳嘉祺, C3: 蔡志强, D3: 何正豪, A4: 周三, B4: 蔡志强, C4: 萧彩凤, D4: 何正豪, A5: 周四, B5: 欧阳嘉祺, C5: 蔡志强, D5: 宋兆丰,
        A6: 周五, B6: 宋兆丰, C6: 蔡志强, D6: 欧阳嘉祺, A7: 周六, B7: 何正豪, C7: 萧彩凤, D7: 宋兆丰, A8: 周日, B8: 何正豪, C8: 欧阳嘉祺, D8: 蔡志强, A10: 自11月24日（周一）起每周如此，由戴舒涵负责。换班不在此表登记。两人一班换一班（可以不在同一天），自己说定即可；把班让出去或多接一个班，须戴舒涵同意。}
      - sheet_id: SHT-06179164
        workbook_id: WB-06179158
        name: 班次时间
        A1: 班次
        B1: 开始时间
        A2: 开门班
        B2: "06:00"
        A3: 上午班
        B3: "08:15"
        A4: 中午班
        B4: "11:15"
      workbooks:
      - workbook_id: WB-06179158
        name: 筱廊站点新排班表
        owner: 欧阳嘉祺
        last_modified: "2025-10-30T10:32:57+08:00"
        created_at: "2025-10-30T10:32:57+08:00"
    workmail:
      messages:
      - message_id: WMSG-06223882
        from: 戴舒涵 <daishuhan@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 筱廊站点排班的事
        body: |-
          欧阳嘉祺，您好：

          新排班里，上午班每天都改为7:50开始。表格我没有改。

          谢谢
          戴舒涵
        labels: [INBOX]
        is_read: true
        date: "2025-11-04T14:46:43+08:00"
      - message_id: WMSG-06302726
        from: 戴舒涵 <daishuhan@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 筱廊站点排班的事
        body: |-
          欧阳嘉祺，您好：

          何正豪来问我你们商量的周五那个班的事。这个不行。

          谢谢！
          戴舒涵
        labels: [INBOX]
        is_read: true
        date: "2025-11-13T17:47:18+08:00"
