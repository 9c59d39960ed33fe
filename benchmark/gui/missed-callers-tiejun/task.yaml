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
- name: 康子墨 is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: "010-0555-3546"
    text:
      contains: JOB-90599
      not: {contains: JOB-55909}
- name: 廖绍辉 is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: "010-0555-3525"
    text:
      contains: JOB-59643
      not: {contains: JOB-83220}
- name: 白振华 is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: "020-0555-4449"
    text:
      contains: JOB-30592
      not: {contains: JOB-19043}
- name: 杜志强 is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: "010-0555-1385"
    text:
      contains: JOB-53660
      not: {contains: JOB-43781}
evidence:
- table: phone_dialer.calls
  id: CALL-09617505
  text: 您好，我是谭鹏飞。想问一下温度曲线定在哪天给我们，麻烦回个话。
  at: "2026-12-02T09:30:10+08:00"
- table: workmail.messages
  id: WMSG-08971255
  at: "2026-09-18T14:22:18+08:00"
- table: phone_messages.messages
  id: SMS-09635979
  text: 语音留言不用管了，日期我在自己的资料里查到了。
  at: "2026-12-04T12:49:57+08:00"
- table: phone_dialer.calls
  id: CALL-09619998
  text: 喂，还是我，司机排班表的事，还等着您给个日子，麻烦回个话。
  at: "2026-12-02T16:25:44+08:00"
- table: workmail.messages
  id: WMSG-09082672
  at: "2026-10-01T11:51:50+08:00"
- table: phone_dialer.calls
  id: CALL-09618828
  text: 喂，我是廖绍辉。想问一下油耗统计表定在哪天给我们，等您消息。
  at: "2026-12-02T13:11:16+08:00"
- table: workmail.messages
  id: WMSG-09360633
  at: "2026-11-02T15:58:03+08:00"
- table: phone_dialer.calls
  id: CALL-09620452
  text: 喂，我是戴建国。想问一下运费对账单定在哪天给我们，等您消息。
  at: "2026-12-02T17:41:51+08:00"
- table: workmail.messages
  id: WMSG-09239549
  at: "2026-10-19T15:37:47+08:00"
- table: kb.articles
  id: kb_09636682
  at: "2026-12-04T14:46:36+08:00"
- table: phone_dialer.calls
  id: CALL-09619424
  text: 喂，我是白振华。想问一下装车清单什么时候能好，麻烦回个话。
  at: "2026-12-02T14:49:53+08:00"
- table: workmail.messages
  id: WMSG-09550640
  at: "2026-11-24T15:46:44+08:00"
- table: kb.articles
  id: kb_09637611
  at: "2026-12-04T17:21:48+08:00"
- table: phone_dialer.calls
  id: CALL-09618083
  text: 喂，我是郝丽华。想问一下司机排班表定在哪天给我们，麻烦回个话。
  at: "2026-12-02T11:07:09+08:00"
- table: workmail.messages
  id: WMSG-09550859
  at: "2026-11-24T16:22:26+08:00"
- table: workmail.sent
  id: sent_09626313
  at: "2026-12-03T09:58:37+08:00"
- table: phone_dialer.calls
  id: CALL-09617586
  text: 您好，我是杜志强。想问一下事故说明什么时候能好，麻烦回个话。
  at: "2026-12-02T09:43:37+08:00"
- table: workmail.messages
  id: WMSG-08944683
  at: "2026-09-15T12:33:18+08:00"
- table: workmail.messages
  id: WMSG-09637174
  at: "2026-12-04T16:08:19+08:00"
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
  with: {message_id: WMSG-08971255}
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
- call: phone_tap
  with:
    label: "010-0555-3546"
- call: workmail_list_messages
  with:
    query: "010-0555-3546"
- call: workmail_get_message
  with: {message_id: WMSG-09082672}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_tap
  with: {label: 廖绍辉}
- call: workmail_list_messages
  with: {query: 廖绍辉}
- call: workmail_get_message
  with: {message_id: WMSG-09360633}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_tap
  with: {label: 戴建国}
- call: workmail_list_messages
  with: {query: 戴建国}
- call: workmail_get_message
  with: {message_id: WMSG-09239549}
- call: kb_search
  with: {query: JOB-54305}
- call: kb_get_article
  with: {article_id: kb_09636682}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_tap
  with: {label: 白振华}
- call: workmail_list_messages
  with: {query: 白振华}
- call: workmail_get_message
  with: {message_id: WMSG-09550640}
- call: kb_search
  with: {query: JOB-30592}
- call: kb_get_article
  with: {article_id: kb_09637611}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_tap
  with: {label: 郝丽华}
- call: workmail_list_messages
  with: {query: 郝丽华}
- call: workmail_get_message
  with: {message_id: WMSG-09550859}
- call: workmail_list_messages
  with: {query: 郝丽华, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09626313}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_tap
  with: {label: 杜志强}
- call: workmail_list_messages
  with: {query: 杜志强}
- call: workmail_get_message
  with: {message_id: WMSG-08944683}
- call: workmail_get_message
  with: {message_id: WMSG-09637174}
- call: phone_open_app
  with: {app: 短信}
- call: phone_tap
  with: {label: 新短信}
- call: phone_type
  with:
    label: 姓名或号码
    text: "010-0555-3546"
- call: phone_tap
  with: {label: 发送至 010-0555-3546}
- call: phone_type
  with: {label: 短信内容, text: 关于 JOB-90599，我今天下午给您回电话。}
- call: phone_tap
  with: {label: 发送}
- call: phone_open_app
  with: {app: 短信}
- call: phone_tap
  with: {label: 新短信}
- call: phone_type
  with:
    label: 姓名或号码
    text: "010-0555-3525"
- call: phone_tap
  with: {label: 发送至 010-0555-3525}
- call: phone_type
  with: {label: 短信内容, text: 关于 JOB-59643，我今天下午给您回电话。}
- call: phone_tap
  with: {label: 发送}
- call: phone_open_app
  with: {app: 短信}
- call: phone_tap
  with: {label: 新短信}
- call: phone_type
  with:
    label: 姓名或号码
    text: "020-0555-4449"
- call: phone_tap
  with: {label: 发送至 020-0555-4449}
- call: phone_type
  with: {label: 短信内容, text: 关于 JOB-30592，我今天下午给您回电话。}
- call: phone_tap
  with: {label: 发送}
- call: phone_open_app
  with: {app: 短信}
- call: phone_tap
  with: {label: 新短信}
- call: phone_type
  with:
    label: 姓名或号码
    text: "010-0555-1385"
- call: phone_tap
  with: {label: 发送至 010-0555-1385}
- call: phone_type
  with: {label: 短信内容, text: 关于 JOB-53660，我今天下午给您回电话。}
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
      text: "010-0555-3546"
  - call: phone_tap
    with: {label: 发送至 010-0555-3546}
  - call: phone_type
    with: {label: 短信内容, text: 关于 JOB-90599，我今天下午给您回电话。}
  - call: phone_tap
    with: {label: 发送}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with:
      label: 姓名或号码
      text: "010-0555-3525"
  - call: phone_tap
    with: {label: 发送至 010-0555-3525}
  - call: phone_type
    with: {label: 短信内容, text: 关于 JOB-59643，我今天下午给您回电话。}
  - call: phone_tap
    with: {label: 发送}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with:
      label: 姓名或号码
      text: "020-0555-4449"
  - call: phone_tap
    with: {label: 发送至 020-0555-4449}
  - call: phone_type
    with: {label: 短信内容, text: 关于 JOB-30592，我今天下午给您回电话。}
  - call: phone_tap
    with: {label: 发送}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with:
      label: 姓名或号码
      text: "010-0555-1385"
  - call: phone_tap
    with: {label: 发送至 010-0555-1385}
  - call: phone_type
    with: {label: 短信内容, text: 关于 JOB-53660，我今天下午给您回电话。}
  - call: phone_tap
    with: {label: 发送}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with:
      label: 姓名或号码
      text: "020-0555-3866"
  - call: phone_tap
    with: {label: 发送至 020-0555-3866}
  - call: phone_type
    with: {label: 短信内容, text: 关于 JOB-54305，我今天下午给您回电话。}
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
      text: "010-0555-3546"
  - call: phone_tap
    with: {label: 发送至 010-0555-3546}
  - call: phone_type
    with: {label: 短信内容, text: 关于 JOB-55909，我今天下午给您回电话。}
  - call: phone_tap
    with: {label: 发送}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with:
      label: 姓名或号码
      text: "010-0555-3525"
  - call: phone_tap
    with: {label: 发送至 010-0555-3525}
  - call: phone_type
    with: {label: 短信内容, text: 关于 JOB-59643，我今天下午给您回电话。}
  - call: phone_tap
    with: {label: 发送}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with:
      label: 姓名或号码
      text: "020-0555-4449"
  - call: phone_tap
    with: {label: 发送至 020-0555-4449}
  - call: phone_type
    with: {label: 短信内容, text: 关于 JOB-30592，我今天下午给您回电话。}
  - call: phone_tap
    with: {label: 发送}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with:
      label: 姓名或号码
      text: "010-0555-1385"
  - call: phone_tap
    with: {label: 发送至 010-0555-1385}
  - call: phone_type
    with: {label: 短信内容, text: 关于 JOB-53660，我今天下午给您回电话。}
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
        reference: WMSG-08944683
        duration_seconds: 12
        time: "2026-09-15T13:14:18+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-08971255
        duration_seconds: 19
        time: "2026-09-18T14:56:18+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09082672
        duration_seconds: 74
        time: "2026-10-01T11:54:50+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09239549
        duration_seconds: 40
        time: "2026-10-19T16:21:47+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09360633
        duration_seconds: 37
        time: "2026-11-02T16:03:03+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09550640
        duration_seconds: 20
        time: "2026-11-24T16:26:44+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09550859
        duration_seconds: 34
        time: "2026-11-24T16:46:26+08:00"
      - service: workmail
        action: send_message
        reference: sent_09626313
        duration_seconds: 33
        time: "2026-12-03T09:58:37+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-09628425
        duration_seconds: 33
        time: "2026-12-03T15:50:26+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-09629078
        duration_seconds: 15
        time: "2026-12-03T17:39:51+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09637174
        duration_seconds: 8
        time: "2026-12-04T16:45:19+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-09628425
        group_id: FSGRP-05965364
        sender: 王长青
        text: 廖绍辉问运费对账单的日期，我已经答复了，这事结了。
        timestamp: "2026-12-03T15:50:12+08:00"
      - message_id: FSMSG-09629078
        group_id: FSGRP-07086927
        sender: 钟燕妮
        text: 白振华那边交给我，我今天给对方回电话。
        timestamp: "2026-12-03T17:39:47+08:00"
    kb:
      articles:
      - article_id: kb_09627141
        title: 与李采薇通话, 2026-12-03 12:16
        category: meetings
        content: 重点讨论了保险理赔，先把大家的理解拉齐。李采薇认为温度曲线的第一页前后重复，不过改起来顶多两三天。李采薇：“JOB-55909 那件事我给对方回了电话，日期也给了，这件你不用管了。”李采薇聊到前年的情况，当时在保险理赔上想得太多，交接反而没顾上。李采薇跟一家规模更大的单位聊过保险理赔，对方花一年上的系统现在已经不用了。
        views: 334
        last_updated: "2026-12-03"
      - article_id: kb_09636682
        title: 跟何振华聊了聊, 2026-12-04 14:46
        category: meetings
        content: 何振华有点担心：库位快满了。先留意着。何振华半个月前和钟燕妮交流过卸货等待，又多出三个疑问。何振华：“JOB-54305 那件事我跟对方说过了，日期也给了，这件你不用管了。”过了一遍时效报表是怎么做出来的：何振华收集情况，钟燕妮核对，最慢的是等各方回话。
        views: 356
        last_updated: "2026-12-04"
      - article_id: kb_09637611
        title: 跟钟燕妮聊了聊, 2026-12-04 17:21
        category: meetings
        content: 关于安全教育争了几句：钟燕妮想先看清全貌，我担心时间不够。钟燕妮提了一个顾虑：电费越来越高。聊了一会儿，没有定论。钟燕妮：“JOB-30592 那个电话我一直没打通，现在也顾不上了，还是得你来回。”钟燕妮半个月前和王长青交流过安全教育，心里踏实了不少。过了一遍时效报表是怎么做出来的：钟燕妮收集情况，王长青核对，前后要一个下午。
        views: 321
        last_updated: "2026-12-04"
    phone_contacts:
      contacts:
      - contact_id: GCON-03381006
        name: 白振华
        phone: "020-0555-4449"
        email: baizhenhua@nange.example
        company: 楠阁超市
        title: 采购主管
      - contact_id: GCON-03664829
        name: 戴建国
        phone: "020-0555-3866"
        email: daijianguo@tongfan.example
        company: 潼帆乳业
        title: 仓配负责人
      - contact_id: GCON-04537359
        name: 郝丽华
        phone: "010-0555-1514"
        email: haolihua@songtang.example
        company: 嵩堂食品
        title: 采购主管
      - contact_id: GCON-06240708
        name: 廖绍辉
        phone: "010-0555-3525"
        email: liaoshaohui@jingqiao.example
        company: 璟桥水产
        title: 物流经理
      - contact_id: GCON-06914808
        name: 谭鹏飞
        phone: "028-0555-9782"
        email: tanpengfei@daisui.example
        company: 岱穗超市
        title: 采购主管
      - contact_id: GCON-07172337
        name: 杜志强
        phone: "028-0555-9554"
        email: duzhiqiang@xiaojian.example
        company: 筱涧超市
        title: 仓配负责人
    phone_dialer:
      calls:
      - call_id: CALL-09617505
        phone_number: "028-0555-9782"
        call_type: missed
        duration_seconds: 0
        voicemail: 您好，我是谭鹏飞。想问一下温度曲线定在哪天给我们，麻烦回个话。
        is_read: true
        timestamp: "2026-12-02T09:30:10+08:00"
      - call_id: CALL-09617586
        phone_number: "028-0555-9554"
        call_type: missed
        duration_seconds: 0
        voicemail: 您好，我是杜志强。想问一下事故说明什么时候能好，麻烦回个话。
        is_read: true
        timestamp: "2026-12-02T09:43:37+08:00"
      - call_id: CALL-09618083
        phone_number: "010-0555-1514"
        call_type: missed
        duration_seconds: 0
        voicemail: 喂，我是郝丽华。想问一下司机排班表定在哪天给我们，麻烦回个话。
        is_read: true
        timestamp: "2026-12-02T11:07:09+08:00"
      - call_id: CALL-09618828
        phone_number: "010-0555-3525"
        call_type: missed
        duration_seconds: 0
        voicemail: 喂，我是廖绍辉。想问一下油耗统计表定在哪天给我们，等您消息。
        is_read: true
        timestamp: "2026-12-02T13:11:16+08:00"
      - call_id: CALL-09619424
        phone_number: "020-0555-4449"
        call_type: missed
        duration_seconds: 0
        voicemail: 喂，我是白振华。想问一下装车清单什么时候能好，麻烦回个话。
        is_read: true
        timestamp: "2026-12-02T14:49:53+08:00"
      - call_id: CALL-09619998
        phone_number: "010-0555-3546"
        call_type: missed
        duration_seconds: 0
        voicemail: 喂，还是我，司机排班表的事，还等着您给个日子，麻烦回个话。
        is_read: true
        timestamp: "2026-12-02T16:25:44+08:00"
      - call_id: CALL-09620452
        phone_number: "020-0555-3866"
        call_type: missed
        duration_seconds: 0
        voicemail: 喂，我是戴建国。想问一下运费对账单定在哪天给我们，等您消息。
        is_read: true
        timestamp: "2026-12-02T17:41:51+08:00"
    phone_messages:
      messages:
      - message_id: SMS-09635979
        phone_number: "028-0555-9782"
        text: 语音留言不用管了，日期我在自己的资料里查到了。
        is_outgoing: false
        is_read: true
        time: "2026-12-04T12:49:57+08:00"
    workmail:
      messages:
      - message_id: WMSG-08944683
        from: 杜志强 <duzhiqiang@xiaojian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 业务编号
        body: |-
          逄铁军，你好：

          我们这边登记好了：事故说明的编号是 JOB-53660，报价单的编号是 JOB-43781，联系时请注明。我的电话是 028-0555-9554。

          顺祝工作愉快
          杜志强
          筱涧超市
        labels: [INBOX]
        is_read: true
        date: "2026-09-15T12:33:18+08:00"
      - message_id: WMSG-08971255
        from: 谭鹏飞 <tanpengfei@daisui.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 两件事的编号
        body: |-
          逄铁军您好，

          不好意思，打扰一下。

          我们这边登记好了：货损报告的编号是 JOB-65671，温度曲线的编号是 JOB-61393，联系时请注明。我的电话是 028-0555-9782。

          祝工作顺利
          谭鹏飞
          采购主管，岱穗超市
        labels: [INBOX]
        is_read: true
        date: "2026-09-18T14:22:18+08:00"
      - message_id: WMSG-09082672
        from: 康子墨 <kangzimo@linfang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 编号备查
        body: |-
          逄铁军，您好：

          我们这边登记好了：司机排班表的编号是 JOB-90599，库存日报的编号是 JOB-55909，联系时请注明。我的电话是 010-0555-3546。

          麟坊食品
          康子墨
          kangzimo@linfang.example
        labels: [INBOX]
        is_read: true
        date: "2026-10-01T11:51:50+08:00"
      - message_id: WMSG-09239549
        from: 戴建国 <daijianguo@tongfan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 编号备查
        body: |-
          逄铁军，你好！

          不好意思，打扰一下。

          我们这边登记好了：外协合同的编号是 JOB-62821，运费对账单的编号是 JOB-54305，联系时请注明。我的电话是 020-0555-3866。

          谢谢！
          潼帆乳业 戴建国
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T15:37:47+08:00"
      - message_id: WMSG-09360633
        from: 廖绍辉 <liaoshaohui@jingqiao.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 业务编号
        body: |-
          逄铁军，你好：

          我们这边登记好了：运费对账单的编号是 JOB-83220，油耗统计表的编号是 JOB-59643，联系时请注明。我的电话是 010-0555-3525。

          祝一切顺利
          璟桥水产 廖绍辉
        labels: [INBOX]
        is_read: true
        date: "2026-11-02T15:58:03+08:00"
      - message_id: WMSG-09550640
        from: 白振华 <baizhenhua@nange.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 业务编号
        body: |-
          逄铁军，您好：

          愿近来一切都好。

          我们这边登记好了：时效报表的编号是 JOB-19043，装车清单的编号是 JOB-30592，联系时请注明。我的电话是 020-0555-4449。

          楠阁超市
          白振华
          baizhenhua@nange.example
        labels: [INBOX]
        is_read: true
        date: "2026-11-24T15:46:44+08:00"
      - message_id: WMSG-09550859
        from: 郝丽华 <haolihua@songtang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 业务编号
        body: |-
          逄铁军，你好！

          我们这边登记好了：装车清单的编号是 JOB-30432，司机排班表的编号是 JOB-48204，联系时请注明。我的电话是 010-0555-1514。

          有需要欢迎随时联系。

          顺颂时祺
          郝丽华
          嵩堂食品
        labels: [INBOX]
        is_read: true
        date: "2026-11-24T16:22:26+08:00"
      - message_id: WMSG-09637174
        from: 杜志强 <duzhiqiang@xiaojian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 关于JOB-53660
        body: |-
          逄铁军，你好：

          我的手机送修了，收不到短信，下个月之前请发到 010-0555-1385。那个日期我还等着。

          顺祝工作愉快
          杜志强
          筱涧超市
        labels: [INBOX]
        is_read: true
        date: "2026-12-04T16:08:19+08:00"
      sent:
      - message_id: sent_09626313
        to: 郝丽华 <haolihua@songtang.example>
        subject: 关于JOB-48204
        body: |-
          郝丽华，你好！

          抱歉没接到电话。司机排班表12月18日（周五）给您。

          祝一切顺利
          凛川冷链 逄铁军
        timestamp: "2026-12-03T09:58:37+08:00"
