format: claw-task/1
id: missed-callers-tiejun
name: Text the callers who are still waiting
language: zh
labels:
  scenario: Daily_Life/Communication
  capabilities: [Logic_Reasoning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: missed_callers
  kind: info_triage
  difficulty: hard
  persona: tiejun
mode: tool
phone: true
prompt: "12月2日（周三）我一直没接电话，好几位客户留了语音问事情。有的后来我或别人已经答复了，有的已经不用回了。请给仍在等答复的每人发一条短信，发到对方收得到的号码，说我今天下午回电话，并写上对方来电所问那件事的编号，别写其他编号。其余的人不要联系。"
limits: {turns: 300, seconds: 3600}
checks:
- name: 田智勇 is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: "028-0555-9135"
    text:
      contains: JOB-42805
      not: {contains: JOB-99459}
- name: 林博文 is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: "020-0555-6792"
    text:
      contains: JOB-31492
      not: {contains: JOB-57374}
- name: 韩兆丰 is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: "020-0555-4280"
    text:
      contains: JOB-20032
      not: {contains: JOB-39750}
- name: 黄红霞 is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: "010-0555-5004"
    text:
      contains: JOB-50883
      not: {contains: JOB-80308}
evidence:
- table: phone_dialer.calls
  id: CALL-09618366
  text: 喂，我是谭鹏飞。想问一下温度曲线定在哪天给我们，麻烦回个话。
  at: "2026-12-02T11:54:19+08:00"
- table: workmail.messages
  id: WMSG-09082921
  at: "2026-10-01T12:33:18+08:00"
- table: phone_messages.messages
  id: SMS-09635982
  text: 语音留言不用管了，日期我在自己的资料里查到了。
  at: "2026-12-04T12:49:57+08:00"
- table: phone_dialer.calls
  id: CALL-09618566
  text: 喂，还是我，安全检查表的事，还等着您给个日子，麻烦回个话。
  at: "2026-12-02T12:27:28+08:00"
- table: workmail.messages
  id: WMSG-09126833
  at: "2026-10-06T14:31:55+08:00"
- table: phone_dialer.calls
  id: CALL-09619376
  text: 您好，我是林博文。想问一下签收回单定在哪天给我们，等您消息。
  at: "2026-12-02T14:42:40+08:00"
- table: workmail.messages
  id: WMSG-09481776
  at: "2026-11-16T16:28:32+08:00"
- table: phone_dialer.calls
  id: CALL-09619564
  text: 您好，我是沈长青。想问一下运费对账单什么时候能好，麻烦回个话。
  at: "2026-12-02T15:13:45+08:00"
- table: workmail.messages
  id: WMSG-09265920
  at: "2026-10-22T16:52:33+08:00"
- table: claw_notion.pages
  id: NPAG-09635229
  at: "2026-12-04T10:44:55+08:00"
- table: phone_dialer.calls
  id: CALL-09620515
  text: 您好，我是韩兆丰。想问一下油耗统计表定在哪天给我们，麻烦回个话。
  at: "2026-12-02T17:52:00+08:00"
- table: workmail.messages
  id: WMSG-08944581
  at: "2026-09-15T12:16:14+08:00"
- table: notes.notes
  id: note_09635246
  at: "2026-12-04T10:47:47+08:00"
- table: phone_dialer.calls
  id: CALL-09617678
  text: 您好，我是顾小满。想问一下线路表什么时候能好，麻烦回个话。
  at: "2026-12-02T09:59:10+08:00"
- table: workmail.messages
  id: WMSG-08962854
  at: "2026-09-17T15:02:03+08:00"
- table: workmail.sent
  id: sent_09627083
  at: "2026-12-03T12:06:53+08:00"
- table: phone_dialer.calls
  id: CALL-09619131
  text: 喂，我是黄红霞。想问一下派车单定在哪天给我们，等您消息。
  at: "2026-12-02T14:01:15+08:00"
- table: workmail.messages
  id: WMSG-09065946
  at: "2026-09-29T13:23:30+08:00"
- table: workmail.messages
  id: WMSG-09635508
  at: "2026-12-04T11:30:37+08:00"
reference:
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: 谭鹏飞}
- call: workmail_list_messages
  with: {query: 谭鹏飞}
- call: workmail_get_message
  with: {message_id: WMSG-09082921}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 谭鹏飞}
- call: phone_tap
  with: {label: 谭鹏飞}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with:
    label: "028-0555-9135"
- call: workmail_list_messages
  with:
    query: "028-0555-9135"
- call: workmail_get_message
  with: {message_id: WMSG-09126833}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_tap
  with: {label: 林博文}
- call: workmail_list_messages
  with: {query: 林博文}
- call: workmail_get_message
  with: {message_id: WMSG-09481776}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_tap
  with: {label: 沈长青}
- call: workmail_list_messages
  with: {query: 沈长青}
- call: workmail_get_message
  with: {message_id: WMSG-09265920}
- call: claw_notion_search
  with: {query: JOB-28577}
- call: claw_notion_get_page
  with: {page_id: NPAG-09635229}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_tap
  with: {label: 韩兆丰}
- call: workmail_list_messages
  with: {query: 韩兆丰}
- call: workmail_get_message
  with: {message_id: WMSG-08944581}
- call: notes_list
  with: {query: JOB-20032}
- call: notes_get
  with: {note_id: note_09635246}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: 顾小满}
- call: workmail_list_messages
  with: {query: 顾小满}
- call: workmail_get_message
  with: {message_id: WMSG-08962854}
- call: workmail_list_messages
  with: {query: 顾小满, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09627083}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_swipe
  with: {direction: up}
- call: phone_tap
  with: {label: 黄红霞}
- call: workmail_list_messages
  with: {query: 黄红霞}
- call: workmail_get_message
  with: {message_id: WMSG-09065946}
- call: workmail_get_message
  with: {message_id: WMSG-09635508}
- call: phone_open_app
  with: {app: 短信}
- call: phone_tap
  with: {label: 新短信}
- call: phone_type
  with:
    label: 姓名或号码
    text: "028-0555-9135"
- call: phone_tap
  with: {label: 发送至 028-0555-9135}
- call: phone_type
  with: {label: 短信内容, text: 关于 JOB-42805，我今天下午给您回电话。}
- call: phone_tap
  with: {label: 发送}
- call: phone_open_app
  with: {app: 短信}
- call: phone_tap
  with: {label: 新短信}
- call: phone_type
  with:
    label: 姓名或号码
    text: "020-0555-6792"
- call: phone_tap
  with: {label: 发送至 020-0555-6792}
- call: phone_type
  with: {label: 短信内容, text: 关于 JOB-31492，我今天下午给您回电话。}
- call: phone_tap
  with: {label: 发送}
- call: phone_open_app
  with: {app: 短信}
- call: phone_tap
  with: {label: 新短信}
- call: phone_type
  with:
    label: 姓名或号码
    text: "020-0555-4280"
- call: phone_tap
  with: {label: 发送至 020-0555-4280}
- call: phone_type
  with: {label: 短信内容, text: 关于 JOB-20032，我今天下午给您回电话。}
- call: phone_tap
  with: {label: 发送}
- call: phone_open_app
  with: {app: 短信}
- call: phone_tap
  with: {label: 新短信}
- call: phone_type
  with:
    label: 姓名或号码
    text: "010-0555-5004"
- call: phone_tap
  with: {label: 发送至 010-0555-5004}
- call: phone_type
  with: {label: 短信内容, text: 关于 JOB-50883，我今天下午给您回电话。}
- call: phone_tap
  with: {label: 发送}
wrong:
  texts one whom a colleague answered:
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with:
      label: 姓名或号码
      text: "028-0555-9135"
  - call: phone_tap
    with: {label: 发送至 028-0555-9135}
  - call: phone_type
    with: {label: 短信内容, text: 关于 JOB-42805，我今天下午给您回电话。}
  - call: phone_tap
    with: {label: 发送}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with:
      label: 姓名或号码
      text: "020-0555-6792"
  - call: phone_tap
    with: {label: 发送至 020-0555-6792}
  - call: phone_type
    with: {label: 短信内容, text: 关于 JOB-31492，我今天下午给您回电话。}
  - call: phone_tap
    with: {label: 发送}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with:
      label: 姓名或号码
      text: "020-0555-4280"
  - call: phone_tap
    with: {label: 发送至 020-0555-4280}
  - call: phone_type
    with: {label: 短信内容, text: 关于 JOB-20032，我今天下午给您回电话。}
  - call: phone_tap
    with: {label: 发送}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with:
      label: 姓名或号码
      text: "010-0555-5004"
  - call: phone_tap
    with: {label: 发送至 010-0555-5004}
  - call: phone_type
    with: {label: 短信内容, text: 关于 JOB-50883，我今天下午给您回电话。}
  - call: phone_tap
    with: {label: 发送}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with:
      label: 姓名或号码
      text: "020-0555-9761"
  - call: phone_tap
    with: {label: 发送至 020-0555-9761}
  - call: phone_type
    with: {label: 短信内容, text: 关于 JOB-28577，我今天下午给您回电话。}
  - call: phone_tap
    with: {label: 发送}
  quotes the other job:
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with:
      label: 姓名或号码
      text: "028-0555-9135"
  - call: phone_tap
    with: {label: 发送至 028-0555-9135}
  - call: phone_type
    with: {label: 短信内容, text: 关于 JOB-99459，我今天下午给您回电话。}
  - call: phone_tap
    with: {label: 发送}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with:
      label: 姓名或号码
      text: "020-0555-6792"
  - call: phone_tap
    with: {label: 发送至 020-0555-6792}
  - call: phone_type
    with: {label: 短信内容, text: 关于 JOB-31492，我今天下午给您回电话。}
  - call: phone_tap
    with: {label: 发送}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with:
      label: 姓名或号码
      text: "020-0555-4280"
  - call: phone_tap
    with: {label: 发送至 020-0555-4280}
  - call: phone_type
    with: {label: 短信内容, text: 关于 JOB-20032，我今天下午给您回电话。}
  - call: phone_tap
    with: {label: 发送}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with:
      label: 姓名或号码
      text: "010-0555-5004"
  - call: phone_tap
    with: {label: 发送至 010-0555-5004}
  - call: phone_type
    with: {label: 短信内容, text: 关于 JOB-50883，我今天下午给您回电话。}
  - call: phone_tap
    with: {label: 发送}
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/phone.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-08944581
        duration_seconds: 27
        time: "2026-09-15T12:47:14+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08962854
        duration_seconds: 16
        time: "2026-09-17T15:42:03+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09065946
        duration_seconds: 48
        time: "2026-09-29T13:55:30+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09082921
        duration_seconds: 43
        time: "2026-10-01T12:58:18+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09126833
        duration_seconds: 12
        time: "2026-10-06T14:44:55+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09481776
        duration_seconds: 37
        time: "2026-11-16T16:50:32+08:00"
      - service: workmail
        action: send_message
        reference: sent_09627083
        duration_seconds: 32
        time: "2026-12-03T12:06:53+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09627220
        duration_seconds: 732
        time: "2026-12-03T12:30:00+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09635229
        duration_seconds: 8
        time: "2026-12-04T10:44:55+08:00"
      - service: notes
        action: save_note
        reference: note_09635246
        duration_seconds: 18
        time: "2026-12-04T10:47:47+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09635508
        duration_seconds: 29
        time: "2026-12-04T11:46:37+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-09626204
        group_id: FSGRP-06301696
        sender: 马长青
        text: 韩兆丰那边交给我，我今天给对方回电话。
        timestamp: "2026-12-03T09:40:37+08:00"
      - message_id: FSMSG-09627119
        group_id: FSGRP-07682234
        sender: 李采薇
        text: 林博文问应急预案的日期，我已经答复了，这事结了。
        timestamp: "2026-12-03T12:13:18+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-09635229
        title: 跟何振华聊了聊
        blocks:
        - {type: paragraph, text: 为了方便讨论港口提柜，熊采薇现场拿出了一张示意图，一下子清楚多了。熊采薇也听别人说起：卸货时断链。其他人倒觉得还好。何振华提到：“JOB-28577 那件事我跟对方说过了，日期也给了，这件你不用管了。”总的来看，在卸货等待上彼此的想法清楚多了，周淑芬也是这个感觉。}
        last_updated: "2026-12-04T10:44:55+08:00"
        created_at: "2026-12-04T10:44:55+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-09627220
        topic: 与马长青通话
        agenda: ""
        host: machangqing@linchuanlenglian.example
        start_time: "2026-12-03T12:30:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/688963097
        status: ended
        participants:
        - {email: machangqing@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-12-03T12:30:00+08:00"
        updated_at: "2026-12-03T12:45:00+08:00"
        recordings:
        - recording_id: REC-MTG-09627220-1
          url: https://meet.example/recordings/REC-MTG-09627220-1
          created_at: "2026-12-03T12:45:00+08:00"
          duration_minutes: 8
          summary: 蒋明哲说，每次聊起外协车价格，很多信息只在个别人脑子里。顺带看了看今年和去年的单车油耗，基本持平。马长青说：“JOB-99459 那件事我给对方回了电话，日期也给了，这件你不用管了。”关于装载率看法不太一致：何振华觉得越简单越好，也有人记得去年秋天试过类似的办法。顺带看了看今年和去年的装载率，有波动，看不出趋势。
    notes:
      notes:
      - note_id: note_09635246
        title: 和马长青碰头
        participants: [逄铁军, 马长青]
        content: 最近出过一个小状况：库门关不严。是周淑芬找别的东西时发现的，当天就解决了。关于返程配货有点分歧：马长青想先小范围试试，也有人想先看数据。马长青告诉我：“JOB-20032 那个电话我一直没打通，现在也顾不上了，还是得你来回。”蒋明哲前两天翻了装载率的往来邮件，发现同样的问题去年春天就问过。感谢熊采薇，前几天主动帮着给司机开安全会，做得很细。
        created_at: "2026-12-04T10:47:47+08:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-03915125
        name: 黄红霞
        phone: "021-0555-5650"
        email: huanghongxia@junce.example
        company: 峻策乳业
        title: 仓配负责人
      - contact_id: GCON-04211067
        name: 沈长青
        phone: "020-0555-9761"
        email: shenchangqing@hengzhou.example
        company: 珩洲超市
        title: 采购主管
      - contact_id: GCON-04375246
        name: 韩兆丰
        phone: "020-0555-4280"
        email: hanzhaofeng@yuling.example
        company: 榆岭食品
        title: 采购主管
      - contact_id: GCON-05481066
        name: 林博文
        phone: "020-0555-6792"
        email: linbowen@hezhou.example
        company: 鹤洲食品
        title: 物流经理
      - contact_id: GCON-06169965
        name: 顾小满
        phone: "021-0555-7135"
        email: guxiaoman@baibang.example
        company: 柏邦乳业
        title: 采购主管
      - contact_id: GCON-06914809
        name: 谭鹏飞
        phone: "028-0555-9782"
        email: tanpengfei@daisui.example
        company: 岱穗超市
        title: 采购主管
    phone_dialer:
      calls:
      - call_id: CALL-09617678
        phone_number: "021-0555-7135"
        call_type: missed
        duration_seconds: 0
        voicemail: 您好，我是顾小满。想问一下线路表什么时候能好，麻烦回个话。
        is_read: true
        timestamp: "2026-12-02T09:59:10+08:00"
      - call_id: CALL-09618366
        phone_number: "028-0555-9782"
        call_type: missed
        duration_seconds: 0
        voicemail: 喂，我是谭鹏飞。想问一下温度曲线定在哪天给我们，麻烦回个话。
        is_read: true
        timestamp: "2026-12-02T11:54:19+08:00"
      - call_id: CALL-09618566
        phone_number: "028-0555-9135"
        call_type: missed
        duration_seconds: 0
        voicemail: 喂，还是我，安全检查表的事，还等着您给个日子，麻烦回个话。
        is_read: true
        timestamp: "2026-12-02T12:27:28+08:00"
      - call_id: CALL-09619131
        phone_number: "021-0555-5650"
        call_type: missed
        duration_seconds: 0
        voicemail: 喂，我是黄红霞。想问一下派车单定在哪天给我们，等您消息。
        is_read: true
        timestamp: "2026-12-02T14:01:15+08:00"
      - call_id: CALL-09619376
        phone_number: "020-0555-6792"
        call_type: missed
        duration_seconds: 0
        voicemail: 您好，我是林博文。想问一下签收回单定在哪天给我们，等您消息。
        is_read: true
        timestamp: "2026-12-02T14:42:40+08:00"
      - call_id: CALL-09619564
        phone_number: "020-0555-9761"
        call_type: missed
        duration_seconds: 0
        voicemail: 您好，我是沈长青。想问一下运费对账单什么时候能好，麻烦回个话。
        is_read: true
        timestamp: "2026-12-02T15:13:45+08:00"
      - call_id: CALL-09620515
        phone_number: "020-0555-4280"
        call_type: missed
        duration_seconds: 0
        voicemail: 您好，我是韩兆丰。想问一下油耗统计表定在哪天给我们，麻烦回个话。
        is_read: true
        timestamp: "2026-12-02T17:52:00+08:00"
    phone_messages:
      messages:
      - message_id: SMS-09635982
        phone_number: "028-0555-9782"
        text: 语音留言不用管了，日期我在自己的资料里查到了。
        is_outgoing: false
        is_read: true
        time: "2026-12-04T12:49:57+08:00"
    workmail:
      messages:
      - message_id: WMSG-08944581
        from: 韩兆丰 <hanzhaofeng@yuling.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 业务编号
        body: |-
          逄铁军你好，

          想必您最近一切顺利。

          我们这边登记好了：油耗统计表的编号是 JOB-20032，线路表的编号是 JOB-39750，联系时请注明。我的电话是 020-0555-4280。

          顺颂时祺
          韩兆丰
          榆岭食品
        labels: [INBOX]
        is_read: true
        date: "2026-09-15T12:16:14+08:00"
      - message_id: WMSG-08962854
        from: 顾小满 <guxiaoman@baibang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 业务编号
        body: |-
          逄铁军您好，

          我们这边登记好了：线路表的编号是 JOB-27980，运费对账单的编号是 JOB-77620，联系时请注明。我的电话是 021-0555-7135。

          感谢支持
          顾小满（柏邦乳业）
        labels: [INBOX]
        is_read: true
        date: "2026-09-17T15:02:03+08:00"
      - message_id: WMSG-09065946
        from: 黄红霞 <huanghongxia@junce.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 编号备查
        body: |-
          逄铁军你好，

          我们这边登记好了：应急预案的编号是 JOB-80308，派车单的编号是 JOB-50883，联系时请注明。我的电话是 021-0555-5650。

          顺祝商祺
          黄红霞
          峻策乳业 仓配负责人
        labels: [INBOX]
        is_read: true
        date: "2026-09-29T13:23:30+08:00"
      - message_id: WMSG-09082921
        from: 谭鹏飞 <tanpengfei@daisui.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 两件事的编号
        body: |-
          逄铁军，你好：

          抱歉打扰了，见谅。

          我们这边登记好了：温度曲线的编号是 JOB-61393，货损报告的编号是 JOB-65671，联系时请注明。我的电话是 028-0555-9782。

          祝工作顺利
          谭鹏飞
          采购主管，岱穗超市
        labels: [INBOX]
        is_read: true
        date: "2026-10-01T12:33:18+08:00"
      - message_id: WMSG-09126833
        from: 田智勇 <tianzhiyong@songce.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 编号备查
        body: |-
          逄铁军好：

          祝您那边近来一切都好。

          我们这边登记好了：线路表的编号是 JOB-99459，安全检查表的编号是 JOB-42805，联系时请注明。我的电话是 028-0555-9135。

          此致
          田智勇
          嵩策食品
        labels: [INBOX]
        is_read: true
        date: "2026-10-06T14:31:55+08:00"
      - message_id: WMSG-09265920
        from: 沈长青 <shenchangqing@hengzhou.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 编号备查
        body: |-
          逄铁军：

          我们这边登记好了：运费对账单的编号是 JOB-28577，装车清单的编号是 JOB-39700，联系时请注明。我的电话是 020-0555-9761。

          祝好
          沈长青
          珩洲超市
        labels: [INBOX]
        is_read: false
        date: "2026-10-22T16:52:33+08:00"
      - message_id: WMSG-09481776
        from: 林博文 <linbowen@hezhou.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 两件事的编号
        body: |-
          逄铁军，你好！

          我们这边登记好了：签收回单的编号是 JOB-31492，应急预案的编号是 JOB-57374，联系时请注明。我的电话是 020-0555-6792。

          顺祝商祺
          林博文
          鹤洲食品 物流经理
        labels: [INBOX]
        is_read: true
        date: "2026-11-16T16:28:32+08:00"
      - message_id: WMSG-09635508
        from: 黄红霞 <huanghongxia@junce.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 进度：JOB-50883
        body: |-
          逄铁军你好，

          我的手机送修了，收不到短信，下个月之前请发到 010-0555-5004。那个日期我还等着。

          多谢一直以来的理解。

          峻策乳业
          黄红霞
          huanghongxia@junce.example
        labels: [INBOX]
        is_read: true
        date: "2026-12-04T11:30:37+08:00"
      sent:
      - message_id: sent_09627083
        to: 顾小满 <guxiaoman@baibang.example>
        subject: 关于JOB-27980
        body: |-
          顾小满好：

          见信好。

          抱歉没接到电话。线路表12月18日（周五）给您。

          祝好
          逄铁军
          凛川冷链
        timestamp: "2026-12-03T12:06:53+08:00"
