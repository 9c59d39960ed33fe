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
- name: 黄凯旋 is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: "021-0555-3743"
    text:
      contains: JOB-37745
      not: {contains: JOB-31492}
- name: 丁若琳 is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: "010-0555-2975"
    text:
      contains: JOB-64722
      not: {contains: JOB-41100}
- name: 吴清妍 is texted with the right reference
  created: phone_messages.messages
  where:
    phone_number: "010-0555-8655"
    text:
      contains: JOB-97878
      not: {contains: JOB-97054}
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
  id: CALL-09619343
  text: 您好，我是黄凯旋。想问一下装车清单定在哪天给我们，等您消息。
  at: "2026-12-02T14:36:36+08:00"
- table: workmail.messages
  id: WMSG-09378274
  at: "2026-11-04T16:58:27+08:00"
- table: phone_dialer.calls
  id: CALL-09619810
  text: 喂，我是黄玉珍。想问一下应急预案什么时候能好，等您消息。
  at: "2026-12-02T15:54:45+08:00"
- table: workmail.messages
  id: WMSG-09205196
  at: "2026-10-15T16:12:29+08:00"
- table: notes.notes
  id: note_09636877
  at: "2026-12-04T15:18:57+08:00"
- table: phone_dialer.calls
  id: CALL-09618672
  text: 喂，我是丁若琳。想问一下保养计划什么时候能好，麻烦回个话。
  at: "2026-12-02T12:45:29+08:00"
- table: workmail.messages
  id: WMSG-09576096
  at: "2026-11-27T14:29:04+08:00"
- table: slide.decks
  id: DECK-09635259
  at: "2026-12-04T10:49:40+08:00"
- table: phone_dialer.calls
  id: CALL-09618301
  text: 您好，我是吴远帆。想问一下保养计划定在哪天给我们，麻烦回个话。
  at: "2026-12-02T11:43:12+08:00"
- table: workmail.messages
  id: WMSG-09032709
  at: "2026-09-25T17:04:18+08:00"
- table: workmail.sent
  id: sent_09628500
  at: "2026-12-03T16:03:25+08:00"
- table: phone_dialer.calls
  id: CALL-09619883
  text: 您好，我是吴清妍。想问一下线路表定在哪天给我们，麻烦回个话。
  at: "2026-12-02T16:07:19+08:00"
- table: workmail.messages
  id: WMSG-09394489
  at: "2026-11-06T14:01:15+08:00"
- table: workmail.messages
  id: WMSG-09634726
  at: "2026-12-04T09:20:40+08:00"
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
  with: {label: 黄凯旋}
- call: workmail_list_messages
  with: {query: 黄凯旋}
- call: workmail_get_message
  with: {message_id: WMSG-09378274}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_tap
  with: {label: 黄玉珍}
- call: workmail_list_messages
  with: {query: 黄玉珍}
- call: workmail_get_message
  with: {message_id: WMSG-09205196}
- call: notes_list
  with: {query: JOB-72970}
- call: notes_get
  with: {note_id: note_09636877}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_tap
  with: {label: 丁若琳}
- call: workmail_list_messages
  with: {query: 丁若琳}
- call: workmail_get_message
  with: {message_id: WMSG-09576096}
- call: slide_list_decks
  with: {query: JOB-64722}
- call: slide_open
  with: {deck_id: DECK-09635259}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_tap
  with: {label: 吴远帆}
- call: workmail_list_messages
  with: {query: 吴远帆}
- call: workmail_get_message
  with: {message_id: WMSG-09032709}
- call: workmail_list_messages
  with: {query: 吴远帆, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09628500}
- call: phone_open_app
  with: {app: 电话}
- call: phone_tap
  with: {label: 语音留言}
- call: phone_tap
  with: {label: 吴清妍}
- call: workmail_list_messages
  with: {query: 吴清妍}
- call: workmail_get_message
  with: {message_id: WMSG-09394489}
- call: workmail_get_message
  with: {message_id: WMSG-09634726}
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
    text: "021-0555-3743"
- call: phone_tap
  with: {label: 发送至 021-0555-3743}
- call: phone_type
  with: {label: 短信内容, text: 关于 JOB-37745，我今天下午给您回电话。}
- call: phone_tap
  with: {label: 发送}
- call: phone_open_app
  with: {app: 短信}
- call: phone_tap
  with: {label: 新短信}
- call: phone_type
  with:
    label: 姓名或号码
    text: "010-0555-2975"
- call: phone_tap
  with: {label: 发送至 010-0555-2975}
- call: phone_type
  with: {label: 短信内容, text: 关于 JOB-64722，我今天下午给您回电话。}
- call: phone_tap
  with: {label: 发送}
- call: phone_open_app
  with: {app: 短信}
- call: phone_tap
  with: {label: 新短信}
- call: phone_type
  with:
    label: 姓名或号码
    text: "010-0555-8655"
- call: phone_tap
  with: {label: 发送至 010-0555-8655}
- call: phone_type
  with: {label: 短信内容, text: 关于 JOB-97878，我今天下午给您回电话。}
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
      text: "021-0555-3743"
  - call: phone_tap
    with: {label: 发送至 021-0555-3743}
  - call: phone_type
    with: {label: 短信内容, text: 关于 JOB-37745，我今天下午给您回电话。}
  - call: phone_tap
    with: {label: 发送}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with:
      label: 姓名或号码
      text: "010-0555-2975"
  - call: phone_tap
    with: {label: 发送至 010-0555-2975}
  - call: phone_type
    with: {label: 短信内容, text: 关于 JOB-64722，我今天下午给您回电话。}
  - call: phone_tap
    with: {label: 发送}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with:
      label: 姓名或号码
      text: "010-0555-8655"
  - call: phone_tap
    with: {label: 发送至 010-0555-8655}
  - call: phone_type
    with: {label: 短信内容, text: 关于 JOB-97878，我今天下午给您回电话。}
  - call: phone_tap
    with: {label: 发送}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with:
      label: 姓名或号码
      text: "010-0555-1809"
  - call: phone_tap
    with: {label: 发送至 010-0555-1809}
  - call: phone_type
    with: {label: 短信内容, text: 关于 JOB-72970，我今天下午给您回电话。}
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
      text: "021-0555-3743"
  - call: phone_tap
    with: {label: 发送至 021-0555-3743}
  - call: phone_type
    with: {label: 短信内容, text: 关于 JOB-37745，我今天下午给您回电话。}
  - call: phone_tap
    with: {label: 发送}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with:
      label: 姓名或号码
      text: "010-0555-2975"
  - call: phone_tap
    with: {label: 发送至 010-0555-2975}
  - call: phone_type
    with: {label: 短信内容, text: 关于 JOB-64722，我今天下午给您回电话。}
  - call: phone_tap
    with: {label: 发送}
  - call: phone_open_app
    with: {app: 短信}
  - call: phone_tap
    with: {label: 新短信}
  - call: phone_type
    with:
      label: 姓名或号码
      text: "010-0555-8655"
  - call: phone_tap
    with: {label: 发送至 010-0555-8655}
  - call: phone_type
    with: {label: 短信内容, text: 关于 JOB-97878，我今天下午给您回电话。}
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
        reference: WMSG-08971255
        duration_seconds: 19
        time: "2026-09-18T14:56:18+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09032709
        duration_seconds: 55
        time: "2026-09-25T17:36:18+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09082672
        duration_seconds: 74
        time: "2026-10-01T11:54:50+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09205196
        duration_seconds: 19
        time: "2026-10-15T16:54:29+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09378274
        duration_seconds: 37
        time: "2026-11-04T17:43:27+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09394489
        duration_seconds: 106
        time: "2026-11-06T14:14:15+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09576096
        duration_seconds: 15
        time: "2026-11-27T14:40:04+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-09626248
        duration_seconds: 83
        time: "2026-12-03T09:49:10+08:00"
      - service: todo
        action: create_task
        reference: todo_09627142
        duration_seconds: 54
        time: "2026-12-03T12:16:18+08:00"
      - service: todo
        action: complete_task
        reference: todo_09627142
        duration_seconds: 16
        time: "2026-12-03T12:16:18+08:00"
      - service: workmail
        action: send_message
        reference: sent_09628500
        duration_seconds: 32
        time: "2026-12-03T16:03:25+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09634726
        duration_seconds: 43
        time: "2026-12-04T10:05:40+08:00"
      - service: slide
        action: create_deck
        reference: DECK-09635259
        duration_seconds: 37
        time: "2026-12-04T10:49:40+08:00"
      - service: notes
        action: save_note
        reference: note_09636877
        duration_seconds: 48
        time: "2026-12-04T15:18:57+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-09626248
        group_id: FSGRP-06500777
        sender: 卢兆丰
        text: 丁若琳那边交给我，我今天给对方回电话。
        timestamp: "2026-12-03T09:47:45+08:00"
      - message_id: FSMSG-09627022
        group_id: FSGRP-07198274
        sender: 何振华
        text: 黄凯旋问司机排班表的日期，我已经答复了，这事结了。
        timestamp: "2026-12-03T11:56:54+08:00"
    notes:
      notes:
      - note_id: note_09636877
        title: 跟李采薇聊了聊
        participants: [逄铁军, 李采薇]
        content: 一上来先谈了保险理赔，主要是最近问的人多。关于保险理赔看法不太一致：李采薇觉得越简单越好，我想先看数据。李采薇说：“JOB-72970 那件事我给对方回了电话，日期也给了，这件你不用管了。”问到保险理赔上最需要什么，李采薇觉得是有个统一查资料的地方。
        created_at: "2026-12-04T15:18:57+08:00"
    phone_contacts:
      contacts:
      - contact_id: GCON-03268953
        name: 吴清妍
        phone: "028-0555-8380"
        email: wuqingyan@daibang.example
        company: 岱邦乳业
        title: 采购主管
      - contact_id: GCON-05202805
        name: 黄玉珍
        phone: "010-0555-1809"
        email: huangyuzhen@dizhuo.example
        company: 荻卓水产
        title: 物流经理
      - contact_id: GCON-06914808
        name: 谭鹏飞
        phone: "028-0555-9782"
        email: tanpengfei@daisui.example
        company: 岱穗超市
        title: 采购主管
      - contact_id: GCON-07069342
        name: 黄凯旋
        phone: "021-0555-3743"
        email: huangkaixuan@xiangyang.example
        company: 缃阳乳业
        title: 仓配负责人
      - contact_id: GCON-07744883
        name: 丁若琳
        phone: "010-0555-2975"
        email: dingruolin@maoyuan.example
        company: 茂原水产
        title: 仓配负责人
      - contact_id: GCON-07898909
        name: 吴远帆
        phone: "028-0555-4611"
        email: wuyuanfan@zhangu.example
        company: 湛谷超市
        title: 采购主管
    phone_dialer:
      calls:
      - call_id: CALL-09617505
        phone_number: "028-0555-9782"
        call_type: missed
        duration_seconds: 0
        voicemail: 您好，我是谭鹏飞。想问一下温度曲线定在哪天给我们，麻烦回个话。
        is_read: true
        timestamp: "2026-12-02T09:30:10+08:00"
      - call_id: CALL-09618301
        phone_number: "028-0555-4611"
        call_type: missed
        duration_seconds: 0
        voicemail: 您好，我是吴远帆。想问一下保养计划定在哪天给我们，麻烦回个话。
        is_read: true
        timestamp: "2026-12-02T11:43:12+08:00"
      - call_id: CALL-09618672
        phone_number: "010-0555-2975"
        call_type: missed
        duration_seconds: 0
        voicemail: 喂，我是丁若琳。想问一下保养计划什么时候能好，麻烦回个话。
        is_read: true
        timestamp: "2026-12-02T12:45:29+08:00"
      - call_id: CALL-09619343
        phone_number: "021-0555-3743"
        call_type: missed
        duration_seconds: 0
        voicemail: 您好，我是黄凯旋。想问一下装车清单定在哪天给我们，等您消息。
        is_read: true
        timestamp: "2026-12-02T14:36:36+08:00"
      - call_id: CALL-09619810
        phone_number: "010-0555-1809"
        call_type: missed
        duration_seconds: 0
        voicemail: 喂，我是黄玉珍。想问一下应急预案什么时候能好，等您消息。
        is_read: true
        timestamp: "2026-12-02T15:54:45+08:00"
      - call_id: CALL-09619883
        phone_number: "028-0555-8380"
        call_type: missed
        duration_seconds: 0
        voicemail: 您好，我是吴清妍。想问一下线路表定在哪天给我们，麻烦回个话。
        is_read: true
        timestamp: "2026-12-02T16:07:19+08:00"
      - call_id: CALL-09619998
        phone_number: "010-0555-3546"
        call_type: missed
        duration_seconds: 0
        voicemail: 喂，还是我，司机排班表的事，还等着您给个日子，麻烦回个话。
        is_read: true
        timestamp: "2026-12-02T16:25:44+08:00"
    phone_messages:
      messages:
      - message_id: SMS-09635979
        phone_number: "028-0555-9782"
        text: 语音留言不用管了，日期我在自己的资料里查到了。
        is_outgoing: false
        is_read: true
        time: "2026-12-04T12:49:57+08:00"
    slide:
      decks:
      - deck_id: DECK-09635259
        name: "12月4日组内通气"
        owner: 逄铁军
        last_modified: "2026-12-04T10:49:40+08:00"
        created_at: "2026-12-04T10:49:40+08:00"
      slides:
      - slide_id: SLD-09635262
        deck_id: DECK-09635259
        position: 1
        title: 跟卢兆丰聊了聊
        layout: title_and_content
        notes: 接着上次继续聊化霜周期，卢兆丰补充了不少来龙去脉。关于化霜周期有点分歧：卢兆丰想先看清全貌，我担心时间不够。卢兆丰说：“JOB-64722 那个电话我一直没打通，现在也顾不上了，还是得你来回。”一起看了今年和去年的准点率，有波动，看不出趋势。卢兆丰上个月替王长青办通行证，说是长了见识。
        elements:
        - {type: bullet, content: 谈到的几点}
    todo:
      tasks:
      - task_id: todo_09627142
        title: 与李采薇通话
        description: 重点讨论了车厢消毒，先把大家的理解拉齐。李采薇认为温度曲线的第一页前后重复，不过改起来顶多两三天。李采薇说：“JOB-55909 那件事我给对方回了电话，日期也给了，这件你不用管了。”李采薇聊到前年的情况，当时在车厢消毒上想得太多，交接反而没顾上。李采薇跟一家规模更大的单位聊过车厢消毒，对方花一年上的系统现在已经不用了。
        due_date: "2026-12-03"
        status: completed
        priority: low
        created_at: "2026-12-03T12:16:18+08:00"
    workmail:
      messages:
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
      - message_id: WMSG-09032709
        from: 吴远帆 <wuyuanfan@zhangu.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 两件事的编号
        body: |-
          逄铁军，您好：

          愿近来一切顺利。

          我们这边登记好了：温度曲线的编号是 JOB-47198，保养计划的编号是 JOB-19193，联系时请注明。我的电话是 028-0555-4611。

          祝一切顺利
          湛谷超市 吴远帆
        labels: [INBOX]
        is_read: true
        date: "2026-09-25T17:04:18+08:00"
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
      - message_id: WMSG-09205196
        from: 黄玉珍 <huangyuzhen@dizhuo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 两件事的编号
        body: |-
          您好，逄铁军：

          我们这边登记好了：消毒记录的编号是 JOB-15297，应急预案的编号是 JOB-72970，联系时请注明。我的电话是 010-0555-1809。

          顺祝工作愉快
          黄玉珍
          荻卓水产
        labels: [INBOX]
        is_read: true
        date: "2026-10-15T16:12:29+08:00"
      - message_id: WMSG-09378274
        from: 黄凯旋 <huangkaixuan@xiangyang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 业务编号
        body: |-
          你好，逄铁军：

          希望近来一切顺利。

          我们这边登记好了：司机排班表的编号是 JOB-31492，装车清单的编号是 JOB-37745，联系时请注明。我的电话是 021-0555-3743。

          祝好
          黄凯旋
          缃阳乳业
        labels: [INBOX]
        is_read: true
        date: "2026-11-04T16:58:27+08:00"
      - message_id: WMSG-09394489
        from: 吴清妍 <wuqingyan@daibang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 两件事的编号
        body: |-
          逄铁军，你好：

          我们这边登记好了：线路表的编号是 JOB-97878，报价单的编号是 JOB-97054，联系时请注明。我的电话是 028-0555-8380。

          顺祝工作愉快
          吴清妍
          岱邦乳业
        labels: [INBOX]
        is_read: true
        date: "2026-11-06T14:01:15+08:00"
      - message_id: WMSG-09576096
        from: 丁若琳 <dingruolin@maoyuan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 两件事的编号
        body: |-
          逄铁军，您好！

          我们这边登记好了：保养计划的编号是 JOB-64722，盘点表的编号是 JOB-41100，联系时请注明。我的电话是 010-0555-2975。

          顺颂时祺
          丁若琳
          茂原水产
        labels: [INBOX]
        is_read: true
        date: "2026-11-27T14:29:04+08:00"
      - message_id: WMSG-09634726
        from: 吴清妍 <wuqingyan@daibang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 进度：JOB-97878
        body: |-
          逄铁军，你好：

          我的手机送修了，收不到短信，下个月之前请发到 010-0555-8655。那个日期我还等着。

          顺祝工作愉快
          吴清妍
          岱邦乳业
        labels: [INBOX]
        is_read: true
        date: "2026-12-04T09:20:40+08:00"
      sent:
      - message_id: sent_09628500
        to: 吴远帆 <wuyuanfan@zhangu.example>
        subject: 进度：JOB-19193
        body: |-
          吴远帆，你好！

          抱歉没接到电话。保养计划12月18日（周五）给您。

          祝好
          逄铁军
          凛川冷链
        timestamp: "2026-12-03T16:03:25+08:00"
