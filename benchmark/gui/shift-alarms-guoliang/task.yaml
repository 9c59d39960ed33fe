format: claw-task/1
id: shift-alarms-guoliang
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
  persona: guoliang
mode: tool
phone: true
prompt: 墨峰站点下周起按新的每周排班上班，表出来以后我又跟人商量过几处调整。请按我自己定闹钟的规矩，把手机上墨峰站点的闹钟调成和我实际要上的班一致。星期几的闹钟还归星期几：时间不对就改，当天上班就开着，不上班就关掉（不要删除）；哪天没有闹钟，就照其他几个的样子加一个。别的闹钟不要动。
limits: {turns: 300, seconds: 3600}
checks:
- name: The alarm for Saturday is right
  updated: phone_clock.alarms
  id: ALRM-04978453
  to: {enabled: false}
  may_change: [label, time]
- name: The alarm for Tuesday is right
  created: phone_clock.alarms
  where:
    enabled: true
    time: "04:20"
    repeat_days: [tue]
- name: The alarm for Friday is right
  updated: phone_clock.alarms
  id: ALRM-04978449
  to:
    enabled: true
    time: "06:55"
  may_change: [label, time]
- name: The alarm for Sunday is right
  updated: phone_clock.alarms
  id: ALRM-04978454
  to:
    enabled: true
    time: "09:45"
  may_change: [label, time]
- name: The alarm for Thursday is right
  updated: phone_clock.alarms
  id: ALRM-04978452
  to:
    enabled: true
    time: "06:55"
  may_change: [label, time]
- name: The alarm for Wednesday is right
  updated: phone_clock.alarms
  id: ALRM-04978455
  to:
    enabled: true
    time: "04:20"
  may_change: [label, time]
evidence:
- table: sheet.workbooks
  id: WB-05015418
  at: "2025-06-17T17:56:11+08:00"
- table: phone_notes.notes
  id: FNOT-04978450
  text: 闹钟定在上班前75分钟。
  at: "2025-06-13T11:14:58+08:00"
- table: workmail.messages
  id: WMSG-05065474
  at: "2025-06-23T12:58:57+08:00"
- table: claw_feishu.messages
  id: FSMSG-05039596
  at: "2025-06-20T13:05:17+08:00"
- table: phone_messages.messages
  id: SMS-05065475
  text: 新排班里周日咱俩的班对调一下，每周都这样，行吗？
  at: "2025-06-23T12:58:57+08:00"
- table: phone_messages.messages
  id: SMS-05065519
  text: 可以，我同意。
  at: "2025-06-23T13:06:11+08:00"
- table: phone_messages.messages
  id: SMS-05091035
  text: 新排班里你周一的班，我可以长期替你上。
  at: "2025-06-26T11:58:54+08:00"
- table: phone_messages.messages
  id: SMS-05091051
  text: 行，我没问题。
  at: "2025-06-26T12:01:42+08:00"
- table: phone_messages.messages
  id: SMS-05091033
  text: 新排班里我周四的班，你能长期接过去吗？
  at: "2025-06-26T11:58:54+08:00"
- table: phone_messages.messages
  id: SMS-05091084
  text: 行，我没问题。
  at: "2025-06-26T12:06:42+08:00"
- table: phone_messages.messages
  id: SMS-05039591
  text: 新排班里周三咱俩的班对调一下，每周都这样，行吗？
  at: "2025-06-20T13:05:17+08:00"
- table: phone_messages.messages
  id: SMS-05039625
  text: 可以，我同意。
  at: "2025-06-20T13:10:59+08:00"
- table: workmail.messages
  id: WMSG-05133686
  at: "2025-07-01T10:27:21+08:00"
- table: claw_feishu.messages
  id: FSMSG-05160968
  at: "2025-07-04T14:13:56+08:00"
- table: phone_dialer.calls
  id: CALL-05160965
  text: 喂，不好意思，说好的周三对调不换了，咱们还是各按排班表上。
  at: "2025-07-04T14:13:56+08:00"
- table: slide.decks
  id: DECK-05126575
  at: "2025-06-30T14:41:44+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 墨峰站点}
- call: sheet_open
  with: {workbook_id: WB-05015418}
- call: phone_open_app
  with: {app: 便签}
- call: phone_type
  with: {label: 搜索, text: 墨峰站点}
- call: phone_tap
  with: {label: 墨峰站点的闹钟}
- call: workmail_list_messages
  with: {query: 墨峰站点}
- call: workmail_get_message
  with: {message_id: WMSG-05065474}
- call: claw_feishu_search_messages
  with: {query: 墨峰站点}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 彭世昌}
- call: phone_tap
  with: {label: 彭世昌}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 何健雄}
- call: phone_tap
  with: {label: 何健雄}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 萧丽华}
- call: phone_tap
  with: {label: 萧丽华}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 何健雄}
- call: phone_tap
  with: {label: 何健雄}
- call: workmail_list_messages
  with: {query: 孙宏斌}
- call: workmail_get_message
  with: {message_id: WMSG-05133686}
- call: claw_feishu_search_messages
  with: {query: 萧丽华}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_type
  with: {label: 搜索, text: 何健雄}
- call: phone_tap
  with: {label: 何健雄}
- call: slide_list_decks
  with: {query: 墨峰站点}
- call: slide_open
  with: {deck_id: DECK-05126575}
- call: phone_open_app
  with: {app: 时钟}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: '墨峰站点周六 09:45'}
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
    label: "20分"
- call: phone_tap
  with: {label: 确定}
- call: phone_type
  with: {label: 标签, text: 墨峰站点周二}
- call: phone_tap
  with: {label: 周二}
- call: phone_tap
  with: {label: 保存}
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
    label: "04:45"
- call: phone_tap
  with: {label: 时间}
- call: phone_tap
  with:
    label: "9点"
- call: phone_tap
  with:
    label: "45分"
- call: phone_tap
  with: {label: 确定}
- call: phone_tap
  with: {label: 保存}
- call: phone_open_app
  with: {app: 时钟}
- call: phone_tap
  with: {label: '墨峰站点周四 09:45'}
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
  with: {x: 360, y: 910}
- call: phone_tap
  with: {label: 时间}
- call: phone_tap
  with:
    label: "4点"
- call: phone_tap
  with:
    label: "20分"
- call: phone_tap
  with: {label: 确定}
- call: phone_tap
  with: {label: 保存}
wrong:
  goes by the published rota:
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_tap
    with: {x: 360, y: 1122}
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
      label: "04:45"
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "4点"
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
    with: {x: 360, y: 698}
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "4点"
  - call: phone_tap
    with:
      label: "20分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  goes by the sheet's times:
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: '墨峰站点周六 09:45'}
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
      label: "45分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_type
    with: {label: 标签, text: 墨峰站点周二}
  - call: phone_tap
    with: {label: 周二}
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_tap
    with: {x: 360, y: 1334}
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "7点"
  - call: phone_tap
    with:
      label: "15分"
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
      label: "9点"
  - call: phone_tap
    with:
      label: "45分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_tap
    with: {label: '墨峰站点周四 09:45'}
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
      label: "15分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_tap
    with: {x: 360, y: 910}
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "4点"
  - call: phone_tap
    with:
      label: "45分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  drops the shift that could not be given away:
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: '墨峰站点周六 09:45'}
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
      label: "20分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_type
    with: {label: 标签, text: 墨峰站点周二}
  - call: phone_tap
    with: {label: 周二}
  - call: phone_tap
    with: {label: 保存}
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
      label: "04:45"
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "9点"
  - call: phone_tap
    with:
      label: "45分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_tap
    with: {label: '墨峰站点周一 09:45'}
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_tap
    with: {label: '墨峰站点周四 09:45'}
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
    with: {x: 360, y: 910}
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "4点"
  - call: phone_tap
    with:
      label: "20分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
world:
  base: "../../worlds/guoliang-quality-manager/phone.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-05015418
        duration_seconds: 18
        time: "2025-06-17T17:56:11+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-05039640
        duration_seconds: 16
        time: "2025-06-20T13:13:04+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05065474
        duration_seconds: 12
        time: "2025-06-23T13:24:57+08:00"
      - service: slide
        action: create_deck
        reference: DECK-05126575
        duration_seconds: 23
        time: "2025-06-30T14:41:44+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05133686
        duration_seconds: 87
        time: "2025-07-01T11:08:21+08:00"
    claw_feishu:
      groups:
      - group_id: FSGRP-03243268
        name: 孙宏斌
        members: [缪国梁, 孙宏斌]
        created_at: "2024-11-24T15:17:59+08:00"
      - group_id: FSGRP-03727367
        name: 罗正豪
        members: [缪国梁, 罗正豪]
        created_at: "2025-01-19T16:01:17+08:00"
      messages:
      - message_id: FSMSG-05039596
        group_id: FSGRP-03727367
        sender: 罗正豪
        text: 墨峰站点的新排班，咱俩长期对换行吗？你周六的班我来上，我周二的班你来上。
        timestamp: "2025-06-20T13:05:17+08:00"
      - message_id: FSMSG-05039640
        group_id: FSGRP-03727367
        sender: 缪国梁
        text: 可以，我同意。
        timestamp: "2025-06-20T13:13:04+08:00"
      - message_id: FSMSG-05160968
        group_id: FSGRP-03243268
        sender: 孙宏斌
        text: 萧丽华来问我你们商量的周四那个班的事。我同意。
        timestamp: "2025-07-04T14:13:56+08:00"
    phone_clock:
      alarms:
      - alarm_id: ALRM-04978449
        time: "09:45"
        label: 墨峰站点周五
        repeat_days: [fri]
        enabled: true
      - alarm_id: ALRM-04978451
        time: "09:45"
        label: 墨峰站点周一
        repeat_days: [mon]
        enabled: true
      - alarm_id: ALRM-04978452
        time: "09:45"
        label: 墨峰站点周四
        repeat_days: [thu]
        enabled: false
      - alarm_id: ALRM-04978453
        time: "09:45"
        label: 墨峰站点周六
        repeat_days: [sat]
        enabled: true
      - alarm_id: ALRM-04978454
        time: "04:45"
        label: 墨峰站点周日
        repeat_days: [sun]
        enabled: true
      - alarm_id: ALRM-04978455
        time: "07:15"
        label: 墨峰站点周三
        repeat_days: [wed]
        enabled: true
    phone_contacts:
      contacts:
      - contact_id: GCON-01962982
        name: 彭世昌
        phone: "021-0555-1611"
        email: pengshichang@lihengjingmi.example
        company: 砺衡精密
        title: 检验组长
        group: 同事
      - contact_id: GCON-02975273
        name: 萧丽华
        phone: "028-0555-7393"
        email: xiaolihua@lihengjingmi.example
        company: 砺衡精密
        title: 检验组长
        group: 同事
      - contact_id: GCON-03838881
        name: 罗正豪
        phone: "020-0555-9261"
        email: luozhenghao@lihengjingmi.example
        company: 砺衡精密
        title: 体系专员
        group: 同事
      - contact_id: GCON-98947923
        name: 何健雄
        phone: "021-0555-8590"
        email: hejianxiong@lihengjingmi.example
        company: 砺衡精密
        title: 质量工程师
        group: 同事
    phone_dialer:
      calls:
      - call_id: CALL-05160965
        phone_number: "021-0555-8590"
        call_type: missed
        duration_seconds: 0
        voicemail: 喂，不好意思，说好的周三对调不换了，咱们还是各按排班表上。
        is_read: true
        timestamp: "2025-07-04T14:13:56+08:00"
    phone_messages:
      messages:
      - message_id: SMS-05039591
        phone_number: "021-0555-8590"
        text: 新排班里周三咱俩的班对调一下，每周都这样，行吗？
        is_outgoing: false
        is_read: true
        time: "2025-06-20T13:05:17+08:00"
      - message_id: SMS-05039625
        phone_number: "021-0555-8590"
        text: 可以，我同意。
        is_outgoing: true
        is_read: true
        time: "2025-06-20T13:10:59+08:00"
      - message_id: SMS-05065475
        phone_number: "021-0555-1611"
        text: 新排班里周日咱俩的班对调一下，每周都这样，行吗？
        is_outgoing: false
        is_read: true
        time: "2025-06-23T12:58:57+08:00"
      - message_id: SMS-05065519
        phone_number: "021-0555-1611"
        text: 可以，我同意。
        is_outgoing: true
        is_read: true
        time: "2025-06-23T13:06:11+08:00"
      - message_id: SMS-05091033
        phone_number: "028-0555-7393"
        text: 新排班里我周四的班，你能长期接过去吗？
        is_outgoing: false
        is_read: true
        time: "2025-06-26T11:58:54+08:00"
      - message_id: SMS-05091035
        phone_number: "021-0555-8590"
        text: 新排班里你周一的班，我可以长期替你上。
        is_outgoing: false
        is_read: true
        time: "2025-06-26T11:58:54+08:00"
      - message_id: SMS-05091051
        phone_number: "021-0555-8590"
        text: 行，我没问题。
        is_outgoing: true
        is_read: true
        time: "2025-06-26T12:01:42+08:00"
      - message_id: SMS-05091084
        phone_number: "028-0555-7393"
        text: 行，我没问题。
        is_outgoing: true
        is_read: true
        time: "2025-06-26T12:06:42+08:00"
    phone_notes:
      notes:
      - note_id: FNOT-04978450
        title: 墨峰站点的闹钟
        content: 闹钟定在上班前75分钟。
        created_at: "2025-06-13T11:14:58+08:00"
    sheet:
      sheets:
      - {sheet_id: SHT-05015417, workbook_id: WB-05015418, name: 排班, A1: 星期, B1: 开门班, C1: 上午班, D1: 中午班, A2: 周一, B2: 罗正豪, C2: 彭世昌,
        D2: 缪国梁, A3: 周二, B3: 罗正豪, C3: 何健雄, D3: 彭世昌, A4: 周三, B4: 缪国梁, C4: 萧丽华, D4: 何健雄, A5: 周四, B5: 罗正豪, C5: 萧丽华, D5: 彭世昌,
        A6: 周五, B6: 彭世昌, C6: 缪国梁, D6: 罗正豪, A7: 周六, B7: 萧丽华, C7: 彭世昌, D7: 缪国梁, A8: 周日, B8: 缪国梁, C8: 萧丽华, D8: 彭世昌, A10: 自7月14日（周一）起每周如此，由孙宏斌负责。换班不在此表登记。两人一班换一班（可以不在同一天），自己说定即可；把班让出去或多接一个班，须孙宏斌同意。}
      - sheet_id: SHT-05015426
        workbook_id: WB-05015418
        name: 班次时间
        A1: 班次
        B1: 开始时间
        A2: 开门班
        B2: "06:00"
        A3: 上午班
        B3: "08:30"
        A4: 中午班
        B4: "11:00"
      workbooks:
      - workbook_id: WB-05015418
        name: 墨峰站点新排班表
        owner: 缪国梁
        last_modified: "2025-06-17T17:56:11+08:00"
        created_at: "2025-06-17T17:56:11+08:00"
    slide:
      decks:
      - deck_id: DECK-05126575
        name: "6月30日站会"
        owner: 缪国梁
        last_modified: "2025-06-30T14:41:44+08:00"
        created_at: "2025-06-30T14:41:44+08:00"
      slides:
      - slide_id: SLD-05126572
        deck_id: DECK-05126575
        position: 1
        title: 和潘心悦的沟通
        layout: title_and_content
        notes: 潘心悦介绍了一下夜班质量的现状，总体没什么意外。另外，夏德胜最近发现二维码扫不出来，已经处理好了。去墨峰站点的头班公交取消了。以后只有开门班，我要比平时的规矩再早起25分钟。有人顺便吐槽了图纸管理系统，潘心悦一上午被踢下线六次。潘心悦最近替夏德胜整理审核资料，手头本来就够忙的。潘心悦跟同行聊过夜班质量，对方做得比我们少，效果也不差。
        elements:
        - {type: bullet, content: 谈到的几点}
    workmail:
      messages:
      - message_id: WMSG-05065474
        from: 孙宏斌 <sunhongbin@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 墨峰站点排班的事
        body: |-
          缪国梁您好，

          抱歉，打扰一下。

          新排班里，上午班每天都改为8:10开始。表格我没有改。

          谢谢
          孙宏斌
        labels: [INBOX]
        is_read: true
        date: "2025-06-23T12:58:57+08:00"
      - message_id: WMSG-05133686
        from: 孙宏斌 <sunhongbin@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 墨峰站点排班的事
        body: |-
          缪国梁您好，

          愿近来一切都好。

          何健雄来问我你们商量的周一那个班的事。这个不行。

          谢谢
          孙宏斌
        labels: [INBOX]
        is_read: true
        date: "2025-07-01T10:27:21+08:00"
