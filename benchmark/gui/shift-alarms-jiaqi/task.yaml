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
  id: ALRM-06172707
  to: {enabled: false}
  may_change: [label, time]
- name: The alarm for Saturday is right
  created: phone_clock.alarms
  where:
    enabled: true
    time: "04:50"
    repeat_days: [sat]
- name: The alarm for Tuesday is right
  updated: phone_clock.alarms
  id: ALRM-06172705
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
- name: The alarm for Sunday is right
  updated: phone_clock.alarms
  id: ALRM-06172706
  to:
    enabled: true
    time: "06:55"
  may_change: [label, time]
- name: The alarm for Friday is right
  updated: phone_clock.alarms
  id: ALRM-06172709
  to:
    enabled: true
    time: "04:50"
  may_change: [label, time]
evidence:
- table: sheet.workbooks
  id: WB-06179159
  at: "2025-10-30T10:32:57+08:00"
- table: phone_notes.notes
  id: FNOT-06172710
  text: 闹钟定在上班前70分钟。
  at: "2025-10-29T16:37:35+08:00"
- table: workmail.messages
  id: WMSG-06223884
  at: "2025-11-04T14:46:43+08:00"
- table: claw_feishu.messages
  id: FSMSG-06189541
  at: "2025-10-31T15:22:57+08:00"
- table: phone_messages.messages
  id: SMS-06223884
  text: 新排班里周四咱俩的班对调一下，每周都这样，行吗？
  at: "2025-11-04T14:46:43+08:00"
- table: phone_messages.messages
  id: SMS-06223920
  text: 可以，我同意。
  at: "2025-11-04T14:52:38+08:00"
- table: phone_messages.messages
  id: SMS-06250359
  text: 新排班里你周三的班，我可以长期替你上。
  at: "2025-11-07T16:19:59+08:00"
- table: phone_messages.messages
  id: SMS-06250382
  text: 行，我没问题。
  at: "2025-11-07T16:23:35+08:00"
- table: phone_messages.messages
  id: SMS-06250360
  text: 新排班里我周日的班，你能长期接过去吗？
  at: "2025-11-07T16:19:59+08:00"
- table: phone_messages.messages
  id: SMS-06250406
  text: 可以，我同意。
  at: "2025-11-07T16:27:26+08:00"
- table: phone_messages.messages
  id: SMS-06189542
  text: 新排班里周五咱俩的班对调一下，每周都这样，行吗？
  at: "2025-10-31T15:22:57+08:00"
- table: phone_messages.messages
  id: SMS-06189556
  text: 行，我没问题。
  at: "2025-10-31T15:25:46+08:00"
- table: workmail.messages
  id: WMSG-06302726
  at: "2025-11-13T17:47:18+08:00"
- table: claw_feishu.messages
  id: FSMSG-06335022
  at: "2025-11-17T11:29:48+08:00"
- table: phone_dialer.calls
  id: CALL-06335023
  text: 喂，不好意思，说好的周五对调不换了，咱们还是各按排班表上。
  at: "2025-11-17T11:29:48+08:00"
- table: claw_notion.pages
  id: NPAG-06293020
  at: "2025-11-12T14:49:57+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 筱廊站点}
- call: sheet_open
  with: {workbook_id: WB-06179159}
- call: phone_open_app
  with: {app: 便签}
- call: phone_type
  with: {label: 搜索, text: 筱廊站点}
- call: phone_tap
  with: {label: 筱廊站点的闹钟}
- call: workmail_list_messages
  with: {query: 筱廊站点}
- call: workmail_get_message
  with: {message_id: WMSG-06223884}
- call: claw_feishu_search_messages
  with: {query: 筱廊站点}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 黄广平}
- call: phone_tap
  with: {label: 黄广平}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 叶语嫣}
- call: phone_tap
  with: {label: 叶语嫣}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 邱振华}
- call: phone_tap
  with: {label: 邱振华}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 叶语嫣}
- call: phone_tap
  with: {label: 叶语嫣}
- call: workmail_list_messages
  with: {query: 戴舒涵}
- call: workmail_get_message
  with: {message_id: WMSG-06302726}
- call: claw_feishu_search_messages
  with: {query: 邱振华}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_type
  with: {label: 搜索, text: 叶语嫣}
- call: phone_tap
  with: {label: 叶语嫣}
- call: claw_notion_search
  with: {query: 筱廊站点}
- call: claw_notion_get_page
  with: {page_id: NPAG-06293020}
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
    label: "50分"
- call: phone_tap
  with: {label: 确定}
- call: phone_type
  with: {label: 标签, text: 筱廊站点周六}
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
  with: {label: '筱廊站点周日 10:20'}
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
  with: {x: 360, y: 910}
- call: phone_tap
  with: {label: 时间}
- call: phone_tap
  with:
    label: "4点"
- call: phone_tap
  with:
    label: "50分"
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
      label: "05:05"
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "4点"
  - call: phone_tap
    with:
      label: "50分"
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
      label: "50分"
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
    with: {label: 标签, text: 筱廊站点周六}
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
  - call: phone_tap
    with: {label: '筱廊站点周日 10:20'}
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
      label: "20分"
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
      label: "50分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_type
    with: {label: 标签, text: 筱廊站点周六}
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
    with: {label: '筱廊站点周三 10:20'}
  - call: phone_open_app
    with: {app: 时钟}
  - call: phone_tap
    with: {label: '筱廊站点周日 10:20'}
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
    with: {x: 360, y: 910}
  - call: phone_tap
    with: {label: 时间}
  - call: phone_tap
    with:
      label: "4点"
  - call: phone_tap
    with:
      label: "50分"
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
        reference: WB-06179159
        duration_seconds: 27
        time: "2025-10-30T10:32:57+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-06189565
        duration_seconds: 42
        time: "2025-10-31T15:26:58+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06223884
        duration_seconds: 12
        time: "2025-11-04T15:24:43+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06293020
        duration_seconds: 15
        time: "2025-11-12T14:49:57+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06302726
        duration_seconds: 34
        time: "2025-11-13T17:59:18+08:00"
    claw_feishu:
      groups:
      - group_id: FSGRP-02829028
        name: 蔡志强
        members: [欧阳嘉祺, 蔡志强]
        created_at: "2024-10-07T16:37:59+08:00"
      - group_id: FSGRP-04892883
        name: 戴舒涵
        members: [欧阳嘉祺, 戴舒涵]
        created_at: "2025-06-03T13:33:16+08:00"
      messages:
      - message_id: FSMSG-06189541
        group_id: FSGRP-02829028
        sender: 蔡志强
        text: 筱廊站点的新排班，咱俩长期对换行吗？你周一的班我来上，我周六的班你来上。
        timestamp: "2025-10-31T15:22:57+08:00"
      - message_id: FSMSG-06189565
        group_id: FSGRP-02829028
        sender: 欧阳嘉祺
        text: 行，我没问题。
        timestamp: "2025-10-31T15:26:58+08:00"
      - message_id: FSMSG-06335022
        group_id: FSGRP-04892883
        sender: 戴舒涵
        text: 邱振华来问我你们商量的周日那个班的事。我同意。
        timestamp: "2025-11-17T11:29:48+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-06293020
        title: 和邹润泽碰头
        blocks:
        - {type: paragraph, text: 徐冬梅梳理了一下库龄结构的背景，总体没什么意外。徐冬梅补充说，一说到库龄结构，很多信息只在个别人脑子里。去筱廊站点的头班公交取消了。以后只有开门班，我要比平时的规矩再早起15分钟。吕淑芬问拍摄脚本以前还有谁做过，没人说得准。一起看了今年和去年的广告花费，基本持平。特别提一下范博文，半个月前挤出时间帮着调广告出价，做得很细。}
        last_updated: "2025-11-12T14:49:57+08:00"
        created_at: "2025-11-12T14:49:57+08:00"
    phone_clock:
      alarms:
      - alarm_id: ALRM-06172705
        time: "10:20"
        label: 筱廊站点周二
        repeat_days: [tue]
        enabled: true
      - alarm_id: ALRM-06172706
        time: "10:20"
        label: 筱廊站点周日
        repeat_days: [sun]
        enabled: false
      - alarm_id: ALRM-06172707
        time: "10:20"
        label: 筱廊站点周一
        repeat_days: [mon]
        enabled: true
      - alarm_id: ALRM-06172708
        time: "05:05"
        label: 筱廊站点周四
        repeat_days: [thu]
        enabled: true
      - alarm_id: ALRM-06172709
        time: "07:20"
        label: 筱廊站点周五
        repeat_days: [fri]
        enabled: true
      - alarm_id: ALRM-06172710
        time: "10:20"
        label: 筱廊站点周三
        repeat_days: [wed]
        enabled: true
    phone_contacts:
      contacts:
      - contact_id: GCON-00234608
        name: 叶语嫣
        phone: "021-0555-3690"
        email: yeyuyan@shiyujiaju.example
        company: 拾屿家居
        title: 物流专员
        group: 同事
      - contact_id: GCON-01653328
        name: 蔡志强
        phone: "010-0555-3284"
        email: caizhiqiang@shiyujiaju.example
        company: 拾屿家居
        title: 广告投手
        group: 同事
      - contact_id: GCON-01988858
        name: 黄广平
        phone: "010-0555-5446"
        email: huangguangping@shiyujiaju.example
        company: 拾屿家居
        title: 美工
        group: 同事
      - contact_id: GCON-02932335
        name: 邱振华
        phone: "010-0555-7620"
        email: qiuzhenhua@shiyujiaju.example
        company: 拾屿家居
        title: 采购专员
        group: 同事
    phone_dialer:
      calls:
      - call_id: CALL-06335023
        phone_number: "021-0555-3690"
        call_type: missed
        duration_seconds: 0
        voicemail: 喂，不好意思，说好的周五对调不换了，咱们还是各按排班表上。
        is_read: true
        timestamp: "2025-11-17T11:29:48+08:00"
    phone_messages:
      messages:
      - message_id: SMS-06189542
        phone_number: "021-0555-3690"
        text: 新排班里周五咱俩的班对调一下，每周都这样，行吗？
        is_outgoing: false
        is_read: true
        time: "2025-10-31T15:22:57+08:00"
      - message_id: SMS-06189556
        phone_number: "021-0555-3690"
        text: 行，我没问题。
        is_outgoing: true
        is_read: true
        time: "2025-10-31T15:25:46+08:00"
      - message_id: SMS-06223884
        phone_number: "010-0555-5446"
        text: 新排班里周四咱俩的班对调一下，每周都这样，行吗？
        is_outgoing: false
        is_read: true
        time: "2025-11-04T14:46:43+08:00"
      - message_id: SMS-06223920
        phone_number: "010-0555-5446"
        text: 可以，我同意。
        is_outgoing: true
        is_read: true
        time: "2025-11-04T14:52:38+08:00"
      - message_id: SMS-06250359
        phone_number: "021-0555-3690"
        text: 新排班里你周三的班，我可以长期替你上。
        is_outgoing: false
        is_read: true
        time: "2025-11-07T16:19:59+08:00"
      - message_id: SMS-06250360
        phone_number: "010-0555-7620"
        text: 新排班里我周日的班，你能长期接过去吗？
        is_outgoing: false
        is_read: true
        time: "2025-11-07T16:19:59+08:00"
      - message_id: SMS-06250382
        phone_number: "021-0555-3690"
        text: 行，我没问题。
        is_outgoing: true
        is_read: true
        time: "2025-11-07T16:23:35+08:00"
      - message_id: SMS-06250406
        phone_number: "010-0555-7620"
        text: 可以，我同意。
        is_outgoing: true
        is_read: true
        time: "2025-11-07T16:27:26+08:00"
    phone_notes:
      notes:
      - note_id: FNOT-06172710
        title: 筱廊站点的闹钟
        content: 闹钟定在上班前70分钟。
        created_at: "2025-10-29T16:37:35+08:00"
    sheet:
      sheets:
      - {sheet_id: SHT-06179161, workbook_id: WB-06179159, name: 排班, A1: 星期, B1: 开门班, C1: 上午班, D1: 中午班, A2: 周一, B2: 邱振华, C2: 叶语嫣,
        D2: 欧阳嘉祺, A3: 周二, B3: 邱振华, C3: 欧阳嘉祺, D3: 黄广平, A4: 周三, B4: 黄广平, C4: 蔡志强, D4: 欧阳嘉祺, A5: 周四, B5: 欧阳嘉祺, C5: 蔡志强, D5: 黄广平,
        A6: 周五, B6: 欧阳嘉祺, C6: 蔡志强, D6: 叶语嫣, A7: 周六, B7: 蔡志强, C7: 邱振华, D7: 叶语嫣, A8: 周日, B8: 蔡志强, C8: 邱振华, D8: 叶语嫣, A10: 自11月24日（周一）起每周如此，由戴舒涵负责。换班不在此表登记。两人一班换一班（可以不在同一天），自己说定即可；把班让出去或多接一个班，须戴舒涵同意。}
      - sheet_id: SHT-06179166
        workbook_id: WB-06179159
        name: 班次时间
        A1: 班次
        B1: 开始时间
        A2: 开门班
        B2: "06:15"
        A3: 上午班
        B3: "08:30"
        A4: 中午班
        B4: "11:30"
      workbooks:
      - workbook_id: WB-06179159
        name: 筱廊站点新排班表
        owner: 欧阳嘉祺
        last_modified: "2025-10-30T10:32:57+08:00"
        created_at: "2025-10-30T10:32:57+08:00"
    workmail:
      messages:
      - message_id: WMSG-06223884
        from: 戴舒涵 <daishuhan@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 筱廊站点的班次
        body: |-
          欧阳嘉祺，

          新排班里，上午班每天都改为8:05开始。表格我没有改。

          有想法的话都可以讨论。

          以上
          戴舒涵
        labels: [INBOX]
        is_read: true
        date: "2025-11-04T14:46:43+08:00"
      - message_id: WMSG-06302726
        from: 戴舒涵 <daishuhan@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 筱廊站点的班次
        body: |-
          欧阳嘉祺，

          先问个好，希望一切都好。

          叶语嫣来问我你们商量的周三那个班的事。这个不行。

          以上
          戴舒涵
        labels: [INBOX]
        is_read: true
        date: "2025-11-13T17:47:18+08:00"
