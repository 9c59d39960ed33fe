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
prompt: 麟宁站点下周起按新的每周排班上班，表出来以后我又跟人商量过几处调整。请按我自己定闹钟的规矩，把手机上麟宁站点的闹钟调成和我实际要上的班一致。星期几的闹钟还归星期几：时间不对就改，当天上班就开着，不上班就关掉（不要删除）；哪天没有闹钟，就照其他几个的样子加一个。别的闹钟不要动。
limits: {turns: 300, seconds: 3600}
checks:
- name: The alarm for Sunday is right
  updated: phone_clock.alarms
  id: ALRM-04978453
  to: {enabled: false}
  may_change: [label, time]
- name: The alarm for Saturday is right
  created: phone_clock.alarms
  where:
    enabled: true
    time: "04:55"
    repeat_days: [sat]
- name: The alarm for Monday is right
  updated: phone_clock.alarms
  id: ALRM-04978452
  to:
    enabled: true
    time: "07:35"
  may_change: [label, time]
- name: The alarm for Friday is right
  updated: phone_clock.alarms
  id: ALRM-04978451
  to:
    enabled: true
    time: "10:15"
  may_change: [label, time]
- name: The alarm for Wednesday is right
  updated: phone_clock.alarms
  id: ALRM-04978455
  to:
    enabled: true
    time: "07:35"
  may_change: [label, time]
- name: The alarm for Tuesday is right
  updated: phone_clock.alarms
  id: ALRM-04978449
  to:
    enabled: true
    time: "04:55"
  may_change: [label, time]
evidence:
- table: sheet.workbooks
  id: WB-05015422
  at: "2025-06-17T17:56:11+08:00"
- table: phone_notes.notes
  id: FNOT-04978450
  text: 闹钟定在上班前75分钟。
  at: "2025-06-13T11:14:58+08:00"
- table: workmail.messages
  id: WMSG-05065478
  at: "2025-06-23T12:58:57+08:00"
- table: claw_feishu.messages
  id: FSMSG-05039596
  at: "2025-06-20T13:05:17+08:00"
- table: phone_messages.messages
  id: SMS-05065477
  text: 新排班里周五咱俩的班对调一下，每周都这样，行吗？
  at: "2025-06-23T12:58:57+08:00"
- table: phone_messages.messages
  id: SMS-05065505
  text: 行，我没问题。
  at: "2025-06-23T13:03:39+08:00"
- table: phone_messages.messages
  id: SMS-05091036
  text: 新排班里你周四的班，我可以长期替你上。
  at: "2025-06-26T11:58:54+08:00"
- table: phone_messages.messages
  id: SMS-05091083
  text: 行，我没问题。
  at: "2025-06-26T12:06:43+08:00"
- table: phone_messages.messages
  id: SMS-05091035
  text: 新排班里我周三的班，你能长期接过去吗？
  at: "2025-06-26T11:58:54+08:00"
- table: phone_messages.messages
  id: SMS-05091051
  text: 可以，我同意。
  at: "2025-06-26T12:01:51+08:00"
- table: phone_messages.messages
  id: SMS-05039591
  text: 新排班里周二咱俩的班对调一下，每周都这样，行吗？
  at: "2025-06-20T13:05:17+08:00"
- table: phone_messages.messages
  id: SMS-05039636
  text: 可以，我同意。
  at: "2025-06-20T13:12:12+08:00"
- table: workmail.messages
  id: WMSG-05133686
  at: "2025-07-01T10:27:21+08:00"
- table: claw_feishu.messages
  id: FSMSG-05160968
  at: "2025-07-04T14:13:56+08:00"
- table: phone_dialer.calls
  id: CALL-05160968
  text: 喂，不好意思，说好的周二对调不换了，咱们还是各按排班表上。
  at: "2025-07-04T14:13:56+08:00"
- table: meeting.meetings
  id: MTG-05126411
  at: "2025-06-30T14:15:00+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 麟宁站点}
- call: sheet_open
  with: {workbook_id: WB-05015422}
- call: phone_open_app
  with: {app: 便签}
- call: phone_type
  with: {label: 搜索, text: 麟宁站点}
- call: phone_tap
  with: {label: 麟宁站点的闹钟}
- call: workmail_list_messages
  with: {query: 麟宁站点}
- call: workmail_get_message
  with: {message_id: WMSG-05065478}
- call: claw_feishu_search_messages
  with: {query: 麟宁站点}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 陈振华}
- call: phone_tap
  with: {label: 陈振华}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 郭鹏飞}
- call: phone_tap
  with: {label: 郭鹏飞}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 邓若楠}
- call: phone_tap
  with: {label: 邓若楠}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 郭鹏飞}
- call: phone_tap
  with: {label: 郭鹏飞}
- call: workmail_list_messages
  with: {query: 康立新}
- call: workmail_get_message
  with: {message_id: WMSG-05133686}
- call: claw_feishu_search_messages
  with: {query: 邓若楠}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_type
  with: {label: 搜索, text: 郭鹏飞}
- call: phone_tap
  with: {label: 郭鹏飞}
- call: meeting_list
  with: {query: 麟宁站点}
- call: meeting_get
  with: {meeting_id: MTG-05126411}
- call: phone_open_app
  with: {app: 时钟}
- call: phone_tap
  with: {label: '麟宁站点周日 10:15'}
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
    label: "55分"
- call: phone_tap
  with: {label: 确定}
- call: phone_type
  with: {label: 标签, text: 麟宁站点周六}
- call: phone_tap
  with: {label: 周六}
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
    label: "35分"
- call: phone_tap
  with: {label: 确定}
- call: phone_tap
  with: {label: 保存}
- call: phone_open_app
  with: {app: 时钟}
- call: phone_tap
  with:
    label: "05:15"
- call: phone_tap
  with: {label: 时间}
- call: phone_tap
  with:
    label: "10点"
- call: phone_tap
  with:
    label: "15分"
- call: phone_tap
  with: {label: 确定}
- call: phone_tap
  with: {label: 保存}
- call: phone_open_app
  with: {app: 时钟}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: '麟宁站点周三 10:15'}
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
    label: "35分"
- call: phone_tap
  with: {label: 确定}
- call: phone_tap
  with: {label: 保存}
- call: phone_open_app
  with: {app: 时钟}
- call: phone_tap
  with:
    label: "07:00"
- call: phone_tap
  with: {label: 时间}
- call: phone_tap
  with:
    label: "4点"
- call: phone_tap
  with:
    label: "55分"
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
      label: "7点"
  - call: phone_tap
    with:
      label: "35分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_tap
    with:
      label: "05:15"
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "4点"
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
      label: "07:00"
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "4点"
  - call: phone_tap
    with:
      label: "55分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  goes by the sheet's times:
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_tap
    with: {label: '麟宁站点周日 10:15'}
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
      label: "15分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_type
    with: {label: 标签, text: 麟宁站点周六}
  - call: phone_tap
    with: {label: 周六}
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
      label: "0分"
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
      label: "15分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: '麟宁站点周三 10:15'}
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
      label: "0分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_tap
    with: {x: 360, y: 486}
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "5点"
  - call: phone_tap
    with:
      label: "15分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  drops the shift that could not be given away:
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_tap
    with: {label: '麟宁站点周日 10:15'}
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
      label: "55分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_type
    with: {label: 标签, text: 麟宁站点周六}
  - call: phone_tap
    with: {label: 周六}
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
      label: "35分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_tap
    with:
      label: "05:15"
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "10点"
  - call: phone_tap
    with:
      label: "15分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: '麟宁站点周四 10:15'}
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_swipe
    with: {direction: up}
  - call: phone_tap
    with: {label: '麟宁站点周三 10:15'}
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
      label: "35分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_tap
    with:
      label: "07:00"
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "4点"
  - call: phone_tap
    with:
      label: "55分"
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
        reference: WB-05015422
        duration_seconds: 7
        time: "2025-06-17T17:56:11+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-05039596
        duration_seconds: 82
        time: "2025-06-20T13:06:10+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-05039610
        duration_seconds: 23
        time: "2025-06-20T13:07:47+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05065478
        duration_seconds: 23
        time: "2025-06-23T13:25:57+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05126411
        duration_seconds: 751
        time: "2025-06-30T14:15:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05133686
        duration_seconds: 16
        time: "2025-07-01T11:09:21+08:00"
    claw_feishu:
      groups:
      - group_id: FSGRP-02257222
        name: 梁心悦
        members: [缪国梁, 梁心悦]
        created_at: "2024-08-02T12:16:51+08:00"
      - group_id: FSGRP-02446833
        name: 康立新
        members: [缪国梁, 康立新]
        created_at: "2024-08-24T10:58:54+08:00"
      messages:
      - message_id: FSMSG-05039596
        group_id: FSGRP-02257222
        sender: 梁心悦
        text: 麟宁站点的新排班，咱俩长期对换行吗？你周日的班我来上，我周六的班你来上。
        timestamp: "2025-06-20T13:05:17+08:00"
      - message_id: FSMSG-05039610
        group_id: FSGRP-02257222
        sender: 缪国梁
        text: 行，我没问题。
        timestamp: "2025-06-20T13:07:47+08:00"
      - message_id: FSMSG-05160968
        group_id: FSGRP-02446833
        sender: 康立新
        text: 邓若楠来问我你们商量的周三那个班的事。我同意。
        timestamp: "2025-07-04T14:13:56+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-05126411
        topic: 和林国栋聊了几句
        agenda: ""
        host: linguodong@lihengjingmi.example
        start_time: "2025-06-30T14:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/769686238
        status: ended
        participants:
        - {email: linguodong@lihengjingmi.example, role: host, status: accepted}
        - {email: guoliang@lihengjingmi.example, role: attendee, status: accepted}
        created_at: "2025-06-30T14:15:00+08:00"
        updated_at: "2025-06-30T14:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-05126411-1
          url: https://meet.example/recordings/REC-MTG-05126411-1
          created_at: "2025-06-30T14:30:00+08:00"
          duration_minutes: 10
          summary: 一上来先谈了检验员培训，主要是最近问的人多。大家觉得供应商评分表的摘要太长，其余部分读着还顺。去麟宁站点的头班公交取消了。以后只有开门班，我要比平时的规矩再早起20分钟。顺带看了看今年和去年的质量成本，除了有一周反常，其余都平稳。潘心悦提起刚起步那会儿的情况，当时也是到最后才理顺。
    phone_clock:
      alarms:
      - alarm_id: ALRM-04978449
        time: "07:00"
        label: 麟宁站点周二
        repeat_days: [tue]
        enabled: true
      - alarm_id: ALRM-04978451
        time: "05:15"
        label: 麟宁站点周五
        repeat_days: [fri]
        enabled: true
      - alarm_id: ALRM-04978452
        time: "10:15"
        label: 麟宁站点周一
        repeat_days: [mon]
        enabled: true
      - alarm_id: ALRM-04978453
        time: "10:15"
        label: 麟宁站点周日
        repeat_days: [sun]
        enabled: true
      - alarm_id: ALRM-04978454
        time: "10:15"
        label: 麟宁站点周四
        repeat_days: [thu]
        enabled: true
      - alarm_id: ALRM-04978455
        time: "10:15"
        label: 麟宁站点周三
        repeat_days: [wed]
        enabled: false
    phone_contacts:
      contacts:
      - contact_id: GCON-00608665
        name: 郭鹏飞
        phone: "010-0555-7709"
        email: guopengfei@lihengjingmi.example
        company: 砺衡精密
        title: 质量工程师
        group: 同事
      - contact_id: GCON-01627015
        name: 陈振华
        phone: "021-0555-0007"
        email: chenzhenhua@lihengjingmi.example
        company: 砺衡精密
        title: 质量工程师
        group: 同事
      - contact_id: GCON-01636538
        name: 邓若楠
        phone: "021-0555-7913"
        email: dengruonan@lihengjingmi.example
        company: 砺衡精密
        title: 体系专员
        group: 同事
      - contact_id: GCON-02188525
        name: 梁心悦
        phone: "010-0555-9978"
        email: liangxinyue@lihengjingmi.example
        company: 砺衡精密
        title: 体系专员
        group: 同事
    phone_dialer:
      calls:
      - call_id: CALL-05160968
        phone_number: "010-0555-7709"
        call_type: missed
        duration_seconds: 0
        voicemail: 喂，不好意思，说好的周二对调不换了，咱们还是各按排班表上。
        is_read: true
        timestamp: "2025-07-04T14:13:56+08:00"
    phone_messages:
      messages:
      - message_id: SMS-05039591
        phone_number: "010-0555-7709"
        text: 新排班里周二咱俩的班对调一下，每周都这样，行吗？
        is_outgoing: false
        is_read: true
        time: "2025-06-20T13:05:17+08:00"
      - message_id: SMS-05039636
        phone_number: "010-0555-7709"
        text: 可以，我同意。
        is_outgoing: true
        is_read: true
        time: "2025-06-20T13:12:12+08:00"
      - message_id: SMS-05065477
        phone_number: "021-0555-0007"
        text: 新排班里周五咱俩的班对调一下，每周都这样，行吗？
        is_outgoing: false
        is_read: true
        time: "2025-06-23T12:58:57+08:00"
      - message_id: SMS-05065505
        phone_number: "021-0555-0007"
        text: 行，我没问题。
        is_outgoing: true
        is_read: true
        time: "2025-06-23T13:03:39+08:00"
      - message_id: SMS-05091035
        phone_number: "021-0555-7913"
        text: 新排班里我周三的班，你能长期接过去吗？
        is_outgoing: false
        is_read: true
        time: "2025-06-26T11:58:54+08:00"
      - message_id: SMS-05091036
        phone_number: "010-0555-7709"
        text: 新排班里你周四的班，我可以长期替你上。
        is_outgoing: false
        is_read: true
        time: "2025-06-26T11:58:54+08:00"
      - message_id: SMS-05091051
        phone_number: "021-0555-7913"
        text: 可以，我同意。
        is_outgoing: true
        is_read: true
        time: "2025-06-26T12:01:51+08:00"
      - message_id: SMS-05091083
        phone_number: "010-0555-7709"
        text: 行，我没问题。
        is_outgoing: true
        is_read: true
        time: "2025-06-26T12:06:43+08:00"
    phone_notes:
      notes:
      - note_id: FNOT-04978450
        title: 麟宁站点的闹钟
        content: 闹钟定在上班前75分钟。
        created_at: "2025-06-13T11:14:58+08:00"
    sheet:
      sheets:
      - {sheet_id: SHT-05015417, workbook_id: WB-05015422, name: 排班, A1: 星期, B1: 开门班, C1: 上午班, D1: 中午班, A2: 周一, B2: 梁心悦, C2: 缪国梁,
        D2: 邓若楠, A3: 周二, B3: 缪国梁, C3: 邓若楠, D3: 郭鹏飞, A4: 周三, B4: 郭鹏飞, C4: 邓若楠, D4: 梁心悦, A5: 周四, B5: 邓若楠, C5: 梁心悦, D5: 缪国梁,
        A6: 周五, B6: 缪国梁, C6: 郭鹏飞, D6: 陈振华, A7: 周六, B7: 梁心悦, C7: 陈振华, D7: 郭鹏飞, A8: 周日, B8: 陈振华, C8: 郭鹏飞, D8: 缪国梁, A10: 自7月14日（周一）起每周如此，由康立新负责。换班不在此表登记。两人一班换一班（可以不在同一天），自己说定即可；把班让出去或多接一个班，须康立新同意。}
      - sheet_id: SHT-05015425
        workbook_id: WB-05015422
        name: 班次时间
        A1: 班次
        B1: 开始时间
        A2: 开门班
        B2: "06:30"
        A3: 上午班
        B3: "08:15"
        A4: 中午班
        B4: "11:30"
      workbooks:
      - workbook_id: WB-05015422
        name: 麟宁站点每周排班
        owner: 缪国梁
        last_modified: "2025-06-17T17:56:11+08:00"
        created_at: "2025-06-17T17:56:11+08:00"
    workmail:
      messages:
      - message_id: WMSG-05065478
        from: 康立新 <kanglixin@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 麟宁站点排班的事
        body: |-
          缪国梁，

          冒昧打扰。

          新排班里，上午班每天都改为8:50开始。表格我没有改。

          非常感谢信任。

          谢谢
          康立新
        labels: [INBOX]
        is_read: true
        date: "2025-06-23T12:58:57+08:00"
      - message_id: WMSG-05133686
        from: 康立新 <kanglixin@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 麟宁站点排班的事
        body: |-
          缪国梁，

          郭鹏飞来问我你们商量的周四那个班的事。这个不行。

          有疑问的话欢迎随时交流。

          谢谢
          康立新
        labels: [INBOX]
        is_read: true
        date: "2025-07-01T10:27:21+08:00"
