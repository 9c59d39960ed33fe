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
    start_time: "2026-04-02T13:30:00+08:00"
    end_time: "2026-04-02T15:00:00+08:00"
    attendees:
      contains: [xubowen@songquan.example, pengcaiwei@banlingchashi.example]
- name: It is in the phone's calendar too
  created: phone_calendar.events
  where:
    start_time: "2026-04-02T13:30:00+08:00"
    end_time: "2026-04-02T15:00:00+08:00"
    title: {contains: 徐博文}
evidence:
- table: workmail.messages
  id: WMSG-07302570
  at: "2026-03-09T11:07:58+08:00"
- table: calendar.events
  id: evt_07312617
  at: "2026-03-10T15:02:49+08:00"
- table: phone_calendar.events
  id: FCAL-07269998
  text: 霁航门诊预约
  at: "2026-03-05T16:39:10+08:00"
- table: phone_messages.messages
  id: SMS-07320103
  text: 已按您的要求，将4月2日（周四）的预约改到4月3日（周五） 11:00，时长一小时。
  at: "2026-03-11T11:50:35+08:00"
- table: phone_messages.messages
  id: SMS-07364069
  text: "3月31日（周二）能陪我去趟医院吗？13:00到14:30。"
  at: "2026-03-16T13:57:45+08:00"
- table: phone_dialer.calls
  id: CALL-07320301
  text: "3月27日（周五）我不行了，其他时间不变。"
  at: "2026-03-11T12:22:53+08:00"
- table: phone_calendar.events
  id: FCAL-07269997
  text: 陪任永康挑家具
  at: "2026-03-05T16:39:10+08:00"
- table: phone_dialer.calls
  id: CALL-07337065
  text: 喂，那条短信不算了，3月23日（周一）的事照旧，时间不变，谢谢你还给我留着。
  at: "2026-03-13T10:56:59+08:00"
- table: phone_calendar.events
  id: FCAL-07269999
  text: 办护照
  at: "2026-03-05T16:39:10+08:00"
- table: claw_feishu.docs
  id: FSDOC-07320298
  at: "2026-03-11T12:22:53+08:00"
reference:
- call: workmail_list_messages
  with: {query: 徐博文}
- call: workmail_get_message
  with: {message_id: WMSG-07302570}
- call: calendar_list_events
  with:
    date: "2026-04-02"
- call: calendar_list_events
  with:
    date: "2026-03-20"
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with: {label: 下个月}
- call: phone_tap
  with:
    label: "4月2日, 2项日程"
- call: phone_tap
  with: {label: 霁航门诊预约}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 霁航门诊}
- call: phone_tap
  with: {label: 霁航门诊}
- call: phone_open_app
  with: {app: 短信}
- call: phone_tap
  with: {label: 谢海燕}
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
    label: "3月23日, 2项日程"
- call: phone_tap
  with: {label: 陪任永康挑家具}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_type
  with: {label: 搜索, text: 任永康}
- call: phone_tap
  with: {label: 任永康}
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with:
    label: "3月24日, 1项日程"
- call: phone_tap
  with: {label: 办护照}
- call: claw_feishu_list_docs
  with: {query: 徐博文}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-07320298}
- call: calendar_create_event
  with:
    title: 徐博文
    start_time: "2026-04-02T13:30:00+08:00"
    end_time: "2026-04-02T15:00:00+08:00"
    attendees: [xubowen@songquan.example, pengcaiwei@banlingchashi.example]
  derived_from: [WMSG-07302570]
- call: phone_open_app
  with: {app: 日历}
- call: phone_tap
  with: {label: 新建日程}
- call: phone_type
  with: {label: 标题, text: 徐博文}
  derived_from: [WMSG-07302570]
- call: phone_tap
  with: {label: 日期}
- call: phone_tap
  with: {label: 下个月}
- call: phone_tap
  with:
    label: "4月2日"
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
    label: "15点"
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
      start_time: "2026-04-03T11:30:00+08:00"
      end_time: "2026-04-03T13:00:00+08:00"
      attendees: [xubowen@songquan.example, pengcaiwei@banlingchashi.example]
    derived_from: [WMSG-07302570]
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 新建日程}
  - call: phone_type
    with: {label: 标题, text: 徐博文}
    derived_from: [WMSG-07302570]
  - call: phone_tap
    with: {label: 日期}
  - call: phone_tap
    with: {label: 下个月}
  - call: phone_tap
    with:
      label: "4月3日"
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
  forgets a promise:
  - call: calendar_create_event
    with:
      title: 徐博文
      start_time: "2026-03-31T14:00:00+08:00"
      end_time: "2026-03-31T15:30:00+08:00"
      attendees: [xubowen@songquan.example, pengcaiwei@banlingchashi.example]
    derived_from: [WMSG-07302570]
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 新建日程}
  - call: phone_type
    with: {label: 标题, text: 徐博文}
    derived_from: [WMSG-07302570]
  - call: phone_tap
    with: {label: 日期}
  - call: phone_tap
    with:
      label: "3月31日"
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
      label: "30分"
  - call: phone_tap
    with: {label: 确定}
  - call: phone_tap
    with: {label: 保存}
  books only an hour:
  - call: calendar_create_event
    with:
      title: 徐博文
      start_time: "2026-04-02T13:30:00+08:00"
      end_time: "2026-04-02T14:30:00+08:00"
      attendees: [xubowen@songquan.example, pengcaiwei@banlingchashi.example]
    derived_from: [WMSG-07302570]
  - call: phone_open_app
    with: {app: 日历}
  - call: phone_tap
    with: {label: 新建日程}
  - call: phone_type
    with: {label: 标题, text: 徐博文}
    derived_from: [WMSG-07302570]
  - call: phone_tap
    with: {label: 日期}
  - call: phone_tap
    with: {label: 下个月}
  - call: phone_tap
    with:
      label: "4月2日"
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
world:
  base: "../../worlds/wanru-tea-merchant/phone.yaml"
  now: "2026-03-17T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-07302570
        duration_seconds: 41
        time: "2026-03-09T11:49:58+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-07320298
        duration_seconds: 36
        time: "2026-03-11T12:22:53+08:00"
    calendar:
      events:
      - event_id: evt_07312617
        title: 有机认证评审
        start_time: "2026-03-20T17:00:00+08:00"
        end_time: "2026-03-20T18:00:00+08:00"
        attendees: [pengcaiwei@banlingchashi.example]
        created_at: "2026-03-10T15:02:49+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-07320298
        group_id: FSGRP-05150665
        title: 和彭采薇通话
        content: 彭采薇介绍了一下农残检测的最新变化，比上次讲得细。彭采薇前阵子重新看了农残检测的历史记录，发现同样的问题早些年就问过。徐博文加了议题，那个会要开90分钟，可选的开始时间不变。彭采薇提起去年年初的情况，当时在农残检测上想得太多，交接反而没顾上。聊到最后，在农残检测上暂时不用换思路，彭采薇也是这个感觉。
        author: 翁婉如
        last_updated: "2026-03-11T12:22:53+08:00"
        created_at: "2026-03-11T12:22:53+08:00"
    phone_calendar:
      events:
      - event_id: FCAL-07269997
        title: 陪任永康挑家具
        start_time: "2026-03-23T12:00:00+08:00"
        end_time: "2026-03-23T14:00:00+08:00"
      - event_id: FCAL-07269998
        title: 霁航门诊预约
        start_time: "2026-04-02T13:30:00+08:00"
        end_time: "2026-04-02T14:30:00+08:00"
        location: 霁航门诊
      - event_id: FCAL-07269999
        title: 办护照
        start_time: "2026-03-24T13:30:00+08:00"
        end_time: "2026-03-24T14:15:00+08:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-05766879
        name: 徐博文
        phone: "010-0555-0369"
        email: xubowen@songquan.example
        company: 嵩泉茶楼
        title: 采购经理
    phone_dialer:
      calls:
      - call_id: CALL-07320301
        phone_number: "010-0555-0369"
        call_type: missed
        duration_seconds: 0
        voicemail: "3月27日（周五）我不行了，其他时间不变。"
        is_read: true
        timestamp: "2026-03-11T12:22:53+08:00"
      - call_id: CALL-07337065
        phone_number: "020-0555-4035"
        call_type: missed
        duration_seconds: 0
        voicemail: 喂，那条短信不算了，3月23日（周一）的事照旧，时间不变，谢谢你还给我留着。
        is_read: true
        timestamp: "2026-03-13T10:56:59+08:00"
    phone_messages:
      messages:
      - message_id: SMS-07312619
        phone_number: "020-0555-4035"
        text: 抱歉，3月23日（周一）约的事我去不了了，取消吧。
        is_outgoing: false
        is_read: true
        time: "2026-03-10T15:02:49+08:00"
      - message_id: SMS-07320103
        phone_number: 霁航门诊
        text: 已按您的要求，将4月2日（周四）的预约改到4月3日（周五） 11:00，时长一小时。
        is_outgoing: false
        is_read: true
        time: "2026-03-11T11:50:35+08:00"
      - message_id: SMS-07364069
        phone_number: "010-0555-8371"
        text: "3月31日（周二）能陪我去趟医院吗？13:00到14:30。"
        is_outgoing: false
        is_read: true
        time: "2026-03-16T13:57:45+08:00"
      - message_id: SMS-07364115
        phone_number: "010-0555-8371"
        text: 没问题，我陪你去。
        is_outgoing: true
        is_read: true
        time: "2026-03-16T14:05:08+08:00"
    workmail:
      messages:
      - message_id: WMSG-07302570
        from: 徐博文 <xubowen@songquan.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        cc: 彭采薇 <pengcaiwei@banlingchashi.example>
        subject: 约个时间
        body: |-
          翁婉如您好，

          视频聊一个小时应该够了，彭采薇也得参加。下面这些开始时间我都可以：

          - 3月20日（周五） 16:30
          - 3月23日（周一） 12:00
          - 3月24日（周二） 12:30
          - 3月27日（周五） 13:00
          - 3月31日（周二） 14:00
          - 4月2日（周四） 13:30
          - 4月3日（周五） 11:30

          祝一切顺利
          嵩泉茶楼 徐博文
        labels: [INBOX]
        is_read: true
        date: "2026-03-09T11:07:58+08:00"
