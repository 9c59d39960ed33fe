format: claw-task/1
id: travel-choice-yiran
name: Choose flights by the lessons of earlier trips
language: zh
labels:
  scenario: Office_Productivity/Expense
  capabilities: [Logic_Reasoning, Math_Computation, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: travel_choice
  kind: multi_d_tradeoff
  difficulty: hard
  persona: yiran
mode: skill
prompt: "5月29日去铎丘文旅，发来的那些航班里我来回该选哪班，一共多少钱？按我跑这条线的习惯来。告诉我就行，我自己订。"
answer:
  outbound: {type: text, description: 去程所选方案的编号}
  inbound: {type: text, description: 返程所选方案的编号}
  total: {type: number, description: 往返预订的总花费}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The outbound is right, answer: outbound, is: OPT-43348}
- {name: The inbound is right, answer: inbound, is: OPT-96860}
- {name: The total is right, answer: total, is: 2840}
evidence:
- table: notes.notes
  id: note_07037128
  at: "2026-02-06T17:47:45+08:00"
- table: workmail.sent
  id: sent_07183089
  at: "2026-02-23T15:14:01+08:00"
- table: claw_feishu.messages
  id: FSMSG-07251899
  at: "2026-03-03T14:22:46+08:00"
- table: calendar.events
  id: evt_07742464
  at: "2026-04-29T09:04:08+08:00"
- table: workmail.messages
  id: WMSG-07880978
  at: "2026-05-15T09:49:09+08:00"
- table: workmail.sent
  id: sent_07372866
  at: "2026-03-17T14:23:53+08:00"
- table: claw_feishu.messages
  id: FSMSG-07492569
  at: "2026-03-31T10:54:13+08:00"
- table: workmail.messages
  id: WMSG-07883455
  at: "2026-05-15T16:42:27+08:00"
- table: claw_feishu.messages
  id: FSMSG-07581501
  at: "2026-04-10T17:56:00+08:00"
- table: notes.notes
  id: note_07581497
  at: "2026-04-10T17:56:00+08:00"
- table: workmail.messages
  id: WMSG-07881128
  at: "2026-05-15T10:13:58+08:00"
- table: claw_notion.pages
  id: NPAG-07917765
  at: "2026-05-19T16:00:00+08:00"
- table: notes.notes
  id: note_07492570
  at: "2026-03-31T10:54:13+08:00"
- table: kb.articles
  id: kb_07037129
  at: "2026-02-06T17:47:45+08:00"
- table: meeting.meetings
  id: MTG-07908222
  at: "2026-05-18T13:30:00+08:00"
- table: claw_notion.pages
  id: NPAG-07183087
  at: "2026-02-23T15:14:01+08:00"
superseded:
- table: notes.notes
  id: note_07037128
  at: "2026-02-06T17:47:45+08:00"
- table: calendar.events
  id: evt_07742464
  at: "2026-04-29T09:04:08+08:00"
- table: workmail.sent
  id: sent_07372866
  at: "2026-03-17T14:23:53+08:00"
reference:
- call: notes_list
  with: {query: 铎丘文旅}
- call: notes_get
  with: {note_id: note_07037128}
- call: workmail_list_messages
  with: {query: 铎丘文旅, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_07183089}
- call: claw_feishu_search_messages
  with: {query: 铎丘文旅}
- call: calendar_list_events
  with: {query: 铎丘文旅}
- call: workmail_list_messages
  with: {query: 铎丘文旅}
- call: workmail_get_message
  with: {message_id: WMSG-07880978}
- call: workmail_get_message
  with: {message_id: sent_07372866}
- call: claw_feishu_search_messages
  with: {query: 郑泽楷}
- call: workmail_list_messages
  with: {query: 郑泽楷}
- call: workmail_get_message
  with: {message_id: WMSG-07883455}
- call: claw_feishu_search_messages
  with: {query: 迅翼航空}
- call: notes_list
  with: {query: 鹏鹤航空}
- call: notes_get
  with: {note_id: note_07581497}
- call: workmail_list_messages
  with: {query: 谢采薇}
- call: workmail_get_message
  with: {message_id: WMSG-07881128}
- call: claw_notion_search
  with: {query: 梁桂英}
- call: claw_notion_get_page
  with: {page_id: NPAG-07917765}
- call: notes_list
  with: {query: ACC-36530}
- call: notes_get
  with: {note_id: note_07492570}
- call: kb_search
  with: {query: 翡翠丁档}
- call: kb_get_article
  with: {article_id: kb_07037129}
- call: meeting_list
  with: {query: 蒋依诺}
- call: meeting_get
  with: {meeting_id: MTG-07908222}
- call: claw_notion_search
  with: {query: 松涛北苑}
- call: claw_notion_get_page
  with: {page_id: NPAG-07183087}
- answer: {outbound: OPT-43348, inbound: OPT-96860, total: 2840}
  derived_from: [note_07037128, sent_07183089, FSMSG-07251899, evt_07742464, WMSG-07880978, sent_07372866, FSMSG-07492569,
    WMSG-07883455, FSMSG-07581501, note_07581497, WMSG-07881128, NPAG-07917765, note_07492570, kb_07037129, MTG-07908222,
    NPAG-07183087]
wrong:
  still flies direct only:
  - answer: {outbound: OPT-80582, inbound: OPT-71305, total: 2990}
    derived_from: [note_07037128, sent_07183089, FSMSG-07251899, evt_07742464, WMSG-07880978, sent_07372866, FSMSG-07492569,
      WMSG-07883455, FSMSG-07581501, note_07581497, WMSG-07881128, NPAG-07917765, note_07492570, kb_07037129, MTG-07908222,
      NPAG-07183087]
  misses part of the visit:
  - answer: {outbound: OPT-53224, inbound: OPT-84659, total: 2590}
    derived_from: [note_07037128, sent_07183089, FSMSG-07251899, evt_07742464, WMSG-07880978, sent_07372866, FSMSG-07492569,
      WMSG-07883455, FSMSG-07581501, note_07581497, WMSG-07881128, NPAG-07917765, note_07492570, kb_07037129, MTG-07908222,
      NPAG-07183087]
  forgets the airline to avoid:
  - answer: {outbound: OPT-78750, inbound: OPT-93657, total: 2590}
    derived_from: [note_07037128, sent_07183089, FSMSG-07251899, evt_07742464, WMSG-07880978, sent_07372866, FSMSG-07492569,
      WMSG-07883455, FSMSG-07581501, note_07581497, WMSG-07881128, NPAG-07917765, note_07492570, kb_07037129, MTG-07908222,
      NPAG-07183087]
world:
  base: "../../worlds/yiran-architect/world.yaml"
  now: "2026-05-20T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_07037128
        duration_seconds: 7
        time: "2026-02-06T17:47:45+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07183087
        duration_seconds: 14
        time: "2026-02-23T15:14:01+08:00"
      - service: workmail
        action: send_message
        reference: sent_07183089
        duration_seconds: 39
        time: "2026-02-23T15:14:01+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-07251899
        duration_seconds: 20
        time: "2026-03-03T14:22:46+08:00"
      - service: workmail
        action: send_message
        reference: sent_07372866
        duration_seconds: 38
        time: "2026-03-17T14:23:53+08:00"
      - service: notes
        action: save_note
        reference: note_07492570
        duration_seconds: 10
        time: "2026-03-31T10:54:13+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-07492569
        duration_seconds: 17
        time: "2026-03-31T10:54:13+08:00"
      - service: notes
        action: save_note
        reference: note_07581497
        duration_seconds: 17
        time: "2026-04-10T17:56:00+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-07581501
        duration_seconds: 63
        time: "2026-04-10T17:56:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_07742464
        duration_seconds: 42
        time: "2026-04-29T09:04:08+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07880978
        duration_seconds: 36
        time: "2026-05-15T10:23:09+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07881128
        duration_seconds: 34
        time: "2026-05-15T10:41:58+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07883455
        duration_seconds: 26
        time: "2026-05-15T16:55:27+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07908222
        duration_seconds: 753
        time: "2026-05-18T13:30:00+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07917765
        duration_seconds: 97
        time: "2026-05-19T16:00:00+08:00"
    calendar:
      events:
      - event_id: evt_07742464
        title: 拜访铎丘文旅
        start_time: "2026-05-29T13:00:00+08:00"
        end_time: "2026-05-29T15:00:00+08:00"
        attendees: [yiran@qinghesheji.example, zhengzekai@duoqiu.example]
        created_at: "2026-04-29T09:04:08+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-07251899
        group_id: FSGRP-04884788
        sender: 沈亦然
        text: 一整天都没精神。以后去铎丘文旅，7:00之前起飞的航班一律不坐。
        timestamp: "2026-03-03T14:22:46+08:00"
      - message_id: FSMSG-07492569
        group_id: FSGRP-04738925
        sender: 沈亦然
        text: 去郑泽楷那儿只坐直飞太贵了，这条不坚持了。中转可以，但至少要留60分钟。
        timestamp: "2026-03-31T10:54:13+08:00"
      - message_id: FSMSG-07581501
        group_id: FSGRP-04738925
        sender: 沈亦然
        text: 迅翼航空后来处理得不错，以后可以继续坐他们家。
        timestamp: "2026-04-10T17:56:00+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-07183087
        title: 松涛北苑交通指引
        blocks:
        - {type: paragraph, text: 落地后1小时能到。回程路上很堵，从出门到起飞要留足2小时。}
        last_updated: "2026-02-23T15:14:01+08:00"
        created_at: "2026-02-23T15:14:01+08:00"
      - page_id: NPAG-07917765
        title: 和梁桂英通话
        blocks:
        - {type: paragraph, text: '回来那趟，18:45的已经没座了。'}
        last_updated: "2026-05-19T16:00:00+08:00"
        created_at: "2026-05-19T16:00:00+08:00"
    kb:
      articles:
      - article_id: kb_07037129
        title: 翡翠丁档说明
        category: finance
        content: 按月出对账单。在报价之外，每订一个单程另收服务费70元。
        views: 170
        last_updated: "2026-02-06"
    meeting:
      meetings:
      - meeting_id: MTG-07908222
        topic: 和蒋依诺的沟通
        agenda: ""
        host: jiangyinuo@duoqiu.example
        start_time: "2026-05-18T13:30:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/723855285
        status: ended
        participants:
        - {email: jiangyinuo@duoqiu.example, role: host, status: accepted}
        - {email: yiran@qinghesheji.example, role: attendee, status: accepted}
        created_at: "2026-05-18T13:30:00+08:00"
        updated_at: "2026-05-18T13:45:00+08:00"
        recordings:
        - recording_id: REC-MTG-07908222-1
          url: https://meet.example/recordings/REC-MTG-07908222-1
          created_at: "2026-05-18T13:45:00+08:00"
          duration_minutes: 13
          summary: 那天全程安排在松涛北苑，时间不变。
    notes:
      notes:
      - note_id: note_07037128
        title: 铎丘文旅之行备忘
        participants: [沈亦然]
        content: 以后去见郑泽楷：在我能接受的航班里选最便宜的，来回都要托运一件行李（得带资料），行李费算在内。落地到对方那里留1小时，从对方那里到起飞留90分钟。只坐直飞。
        created_at: "2026-02-06T17:47:45+08:00"
      - note_id: note_07492570
        title: 和邓维钧的沟通
        participants: [沈亦然, 邓维钧]
        content: 沈雪莹看下来，觉得设计说明的后半部分术语太多，其余部分读着还顺。为了方便讨论景观衔接，沈雪莹试着做了一份术语对照表，目前还比较粗。咱们的账户ACC-36530已经调到翡翠丁档了。有人顺便吐槽了协同设计平台，名字差不多的文件夹已经有三个了。
        created_at: "2026-03-31T10:54:13+08:00"
      - note_id: note_07581497
        title: 和杨国庆聊了几句
        participants: [沈亦然, 杨国庆]
        content: 关于甲方意见看法不太一致：沈雪莹想先看清全貌，也有人想先看数据。为了方便讨论甲方意见，金少华现场拿出了一份简短的清单，大家评价不一。鹏鹤航空换了涂装，现在一律用晴翼航空的名字卖票，还是那家公司、那批人。胡曼君调出了今年和去年的人均产值，有波动，看不出趋势。又说到了审图系统，名字差不多的文件夹已经有五个了。胡曼君前几天和薛彩凤交流过甲方意见，了解到一些早先的情况。
        created_at: "2026-04-10T17:56:00+08:00"
    workmail:
      messages:
      - message_id: WMSG-07880978
        from: 谢采薇 <xiecaiwei@xiaozhe.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: "5月29日去铎丘文旅的航班"
        body: |-
          你好，沈亦然：

          可选航班如下，均为当地时间。

          去程：
          OPT-81466，蓝帆航空，6:10至9:00，中转一次（65分钟），1,200元，含托运行李
          OPT-38142，迅程航空，7:05至9:50，中转一次（70分钟），1,450元，含托运行李
          OPT-78750，晴翼航空，7:10至8:55，直飞，1,250元，含托运行李
          OPT-43348，蓝帆航空，7:20至10:15，中转一次（70分钟），1,250元，托运行李另收150元
          OPT-70097，蓝帆航空，7:30至9:10，直飞，1,150元，托运行李另收300元
          OPT-80582，迅程航空，7:35至9:15，直飞，1,350元，托运行李另收150元
          OPT-39294，迅程航空，7:45至9:20，直飞，1,200元，含托运行李
          OPT-39800，蓝帆航空，7:50至10:15，中转一次（45分钟），1,300元，含托运行李
          OPT-53224，蓝帆航空，10:05至11:45，直飞，1,100元，托运行李另收150元

          返程：
          OPT-84659，蓝帆航空，17:15至18:45，直飞，1,200元，含托运行李
          OPT-67892，迅程航空，17:55至19:25，直飞，1,150元，含托运行李
          OPT-71305，迅程航空，18:15至20:00，直飞，1,200元，托运行李另收150元
          OPT-74067，蓝帆航空，18:20至21:05，中转一次（70分钟），1,050元，托运行李另收300元
          OPT-93657，晴翼航空，18:25至21:10，中转一次（65分钟），1,050元，托运行李另收150元
          OPT-50947，迅程航空，18:30至20:40，中转一次（40分钟），1,050元，托运行李另收150元
          OPT-96860，迅翼航空，18:40至21:25，中转一次（75分钟），1,150元，托运行李另收150元
          OPT-35600，蓝帆航空，18:45至20:15，直飞，1,200元，含托运行李
          OPT-97231，蓝帆航空，18:50至20:25，直飞，1,400元，含托运行李

          其余按贵方账户ACC-36530的约定办理。我明天起休假，手上的预订由梁桂英代管。

          有问题的话欢迎交流。

          感谢支持
          谢采薇（筱哲商旅）
        labels: [INBOX]
        is_read: true
        date: "2026-05-15T09:49:09+08:00"
      - message_id: WMSG-07881128
        from: 谢采薇 <xiecaiwei@xiaozhe.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 价格更新
        body: |-
          你好，沈亦然：

          之前发您的去程航班里，7:45起飞的那班涨了350元。

          感谢支持
          谢采薇（筱哲商旅）
        labels: [INBOX]
        is_read: true
        date: "2026-05-15T10:13:58+08:00"
      - message_id: WMSG-07883455
        from: 郑泽楷 <zhengzekai@duoqiu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 来访安排
        body: |-
          沈亦然：

          简短写几句。

          5月29日要谈的比预想的多，按我们说好的，12:00开始，16:00结束。场地由蒋依诺安排，会电话告诉您。

          有问题的话欢迎随时联系。

          祝工作顺利
          郑泽楷
          基建办主任，铎丘文旅
        labels: [INBOX]
        is_read: true
        date: "2026-05-15T16:42:27+08:00"
      sent:
      - message_id: sent_07183089
        to: 谢采薇 <xiecaiwei@xiaozhe.example>
        subject: 上次出差的事
        body: |-
          谢采薇，您好！

          想必您那边工作顺利。

          上次从铎丘文旅回来，鹏鹤航空把我晾在机场一晚上。这条线以后别给我订他们家了。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-02-23T15:14:01+08:00"
      - message_id: sent_07372866
        to: 谢采薇 <xiecaiwei@xiaozhe.example>
        subject: 请记一下
        body: |-
          谢采薇你好，

          上次从铎丘文旅回来，迅翼航空把我行李弄丢了。这条线以后别给我订他们家了。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-03-17T14:23:53+08:00"
