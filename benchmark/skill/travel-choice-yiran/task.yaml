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
prompt: "6月5日去铎丘文旅，发来的那些航班里我来回该选哪班，一共多少钱？按我跑这条线的习惯来。告诉我就行，我自己订。"
answer:
  outbound: {type: text, description: 去程所选方案的编号}
  inbound: {type: text, description: 返程所选方案的编号}
  total: {type: number, description: 往返预订的总花费}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The outbound is right, answer: outbound, is: OPT-58966}
- {name: The inbound is right, answer: inbound, is: OPT-59941}
- {name: The total is right, answer: total, is: 2516}
evidence:
- table: notes.notes
  id: note_07129894
  at: "2026-02-17T11:28:55+08:00"
- table: workmail.sent
  id: sent_07244177
  at: "2026-03-02T16:56:13+08:00"
- table: claw_feishu.messages
  id: FSMSG-07311238
  at: "2026-03-10T11:12:58+08:00"
- table: calendar.events
  id: evt_07745659
  at: "2026-04-29T17:56:18+08:00"
- table: workmail.messages
  id: WMSG-07882933
  at: "2026-05-15T15:14:44+08:00"
- table: workmail.sent
  id: sent_07423607
  at: "2026-03-23T11:21:19+08:00"
- table: claw_feishu.messages
  id: FSMSG-07562906
  at: "2026-04-08T14:17:17+08:00"
- table: workmail.messages
  id: WMSG-07906908
  at: "2026-05-18T09:50:55+08:00"
- table: claw_notion.pages
  id: NPAG-07683186
  at: "2026-04-22T12:24:28+08:00"
- table: calendar.events
  id: evt_07683153
  at: "2026-04-22T12:18:04+08:00"
- table: gmail.messages
  id: MSG-07915945
  at: "2026-05-19T10:57:14+08:00"
- table: todo.tasks
  id: todo_07915833
  at: "2026-05-19T10:38:30+08:00"
- table: notes.notes
  id: note_07908184
  at: "2026-05-18T13:23:33+08:00"
- table: calendar.events
  id: evt_07908181
  at: "2026-05-18T13:22:51+08:00"
- table: gmail.messages
  id: MSG-07908139
  at: "2026-05-18T13:16:20+08:00"
superseded:
- table: notes.notes
  id: note_07129894
  at: "2026-02-17T11:28:55+08:00"
- table: calendar.events
  id: evt_07745659
  at: "2026-04-29T17:56:18+08:00"
- table: workmail.sent
  id: sent_07423607
  at: "2026-03-23T11:21:19+08:00"
reference:
- call: notes_list
  with: {query: 铎丘文旅}
- call: notes_get
  with: {note_id: note_07129894}
- call: workmail_list_messages
  with: {query: 铎丘文旅, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_07244177}
- call: claw_feishu_search_messages
  with: {query: 铎丘文旅}
- call: calendar_list_events
  with: {query: 铎丘文旅}
- call: workmail_list_messages
  with: {query: 铎丘文旅}
- call: workmail_get_message
  with: {message_id: WMSG-07882933}
- call: workmail_get_message
  with: {message_id: sent_07423607}
- call: claw_feishu_search_messages
  with: {query: 郑泽楷}
- call: workmail_list_messages
  with: {query: 郑泽楷}
- call: workmail_get_message
  with: {message_id: WMSG-07906908}
- call: claw_notion_search
  with: {query: 银途航空}
- call: claw_notion_get_page
  with: {page_id: NPAG-07683186}
- call: calendar_list_events
  with: {query: 朗途航空}
- call: gmail_list_messages
  with: {query: OPT-12947}
- call: gmail_get_message
  with: {message_id: MSG-07915945}
- call: todo_list_tasks
  with: {query: 郑泽楷}
- call: notes_list
  with:
    query: "1,019元"
- call: notes_get
  with: {note_id: note_07908184}
- call: calendar_list_events
  with: {query: 陈海涛}
- call: gmail_list_messages
  with: {query: 复兴路}
- call: gmail_get_message
  with: {message_id: MSG-07908139}
- answer: {outbound: OPT-58966, inbound: OPT-59941, total: 2516}
  derived_from: [note_07129894, sent_07244177, FSMSG-07311238, evt_07745659, WMSG-07882933, sent_07423607, FSMSG-07562906,
    WMSG-07906908, NPAG-07683186, evt_07683153, MSG-07915945, todo_07915833, note_07908184, evt_07908181, MSG-07908139]
wrong:
  still flies direct only:
  - answer: {outbound: OPT-17009, inbound: OPT-99943, total: 2633}
    derived_from: [note_07129894, sent_07244177, FSMSG-07311238, evt_07745659, WMSG-07882933, sent_07423607, FSMSG-07562906,
      WMSG-07906908, NPAG-07683186, evt_07683153, MSG-07915945, todo_07915833, note_07908184, evt_07908181, MSG-07908139]
  misses part of the visit:
  - answer: {outbound: OPT-90433, inbound: OPT-18007, total: 2322}
    derived_from: [note_07129894, sent_07244177, FSMSG-07311238, evt_07745659, WMSG-07882933, sent_07423607, FSMSG-07562906,
      WMSG-07906908, NPAG-07683186, evt_07683153, MSG-07915945, todo_07915833, note_07908184, evt_07908181, MSG-07908139]
  forgets the airline to avoid:
  - answer: {outbound: OPT-24230, inbound: OPT-51715, total: 2328}
    derived_from: [note_07129894, sent_07244177, FSMSG-07311238, evt_07745659, WMSG-07882933, sent_07423607, FSMSG-07562906,
      WMSG-07906908, NPAG-07683186, evt_07683153, MSG-07915945, todo_07915833, note_07908184, evt_07908181, MSG-07908139]
world:
  base: "../../worlds/yiran-architect/world.yaml"
  now: "2026-05-20T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_07129894
        duration_seconds: 27
        time: "2026-02-17T11:28:55+08:00"
      - service: workmail
        action: send_message
        reference: sent_07244177
        duration_seconds: 38
        time: "2026-03-02T16:56:13+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-07311238
        duration_seconds: 13
        time: "2026-03-10T11:12:58+08:00"
      - service: workmail
        action: send_message
        reference: sent_07423607
        duration_seconds: 39
        time: "2026-03-23T11:21:19+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-07562906
        duration_seconds: 15
        time: "2026-04-08T14:17:17+08:00"
      - service: calendar
        action: create_event
        reference: evt_07683153
        duration_seconds: 92
        time: "2026-04-22T12:18:04+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07683186
        duration_seconds: 27
        time: "2026-04-22T12:24:28+08:00"
      - service: calendar
        action: create_event
        reference: evt_07745659
        duration_seconds: 18
        time: "2026-04-29T17:56:18+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07882933
        duration_seconds: 15
        time: "2026-05-15T15:54:44+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07906908
        duration_seconds: 60
        time: "2026-05-18T10:05:55+08:00"
      - service: calendar
        action: create_event
        reference: evt_07908181
        duration_seconds: 60
        time: "2026-05-18T13:22:51+08:00"
      - service: notes
        action: save_note
        reference: note_07908184
        duration_seconds: 26
        time: "2026-05-18T13:23:33+08:00"
      - service: todo
        action: create_task
        reference: todo_07915833
        duration_seconds: 8
        time: "2026-05-19T10:38:30+08:00"
      - service: todo
        action: complete_task
        reference: todo_07915833
        duration_seconds: 10
        time: "2026-05-19T10:38:30+08:00"
    calendar:
      events:
      - event_id: evt_07683153
        title: 和杨国庆碰头
        start_time: "2026-04-22T12:00:00+08:00"
        end_time: "2026-04-22T12:15:00+08:00"
        attendees: [yiran@qinghesheji.example, yangguoqing@qinghesheji.example]
        description: 杨国庆觉得，一说到样板墙，很多信息只在个别人脑子里。杨国庆认为节点详图的前半部分有些过时，难怪总有人来问。朗途航空换了涂装，现在一律用祥鹤航空的名字卖票，还是那家公司、那批人。杨国庆调出了近六周的出图准时率，基本持平。
        created_at: "2026-04-22T12:18:04+08:00"
      - event_id: evt_07745659
        title: 拜访铎丘文旅
        start_time: "2026-06-05T13:30:00+08:00"
        end_time: "2026-06-05T14:30:00+08:00"
        attendees: [yiran@qinghesheji.example, zhengzekai@duoqiu.example]
        created_at: "2026-04-29T17:56:18+08:00"
      - event_id: evt_07908181
        title: 和杨国庆通话
        start_time: "2026-05-18T13:00:00+08:00"
        end_time: "2026-05-18T13:15:00+08:00"
        attendees: [yiran@qinghesheji.example, yangguoqing@qinghesheji.example]
        description: 杨国庆简单过了一下样板墙的最新变化，举了两个最近的例子。把样板墙方面想请教外人的地方记了下来，一共九条，一半是重复的。陈海涛打了招呼：他们现在每个单程加收80元，之前给我的价里都没算。杨国庆上个月和程景行碰过样板墙，又多出四个疑问。杨国庆把样板墙方面一个棘手的例子从头讲了一遍，前后经了两个人的手。杨国庆说，来问样板墙的人其实看材料清单就能找到答案。
        created_at: "2026-05-18T13:22:51+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-07311238
        group_id: FSGRP-04548152
        sender: 沈亦然
        text: 一整天都没精神。以后去铎丘文旅，7:30之前起飞的航班一律不坐。
        timestamp: "2026-03-10T11:12:58+08:00"
      - message_id: FSMSG-07562906
        group_id: FSGRP-04365642
        sender: 沈亦然
        text: 去郑泽楷那儿只坐直飞太贵了，这条不坚持了。中转可以，但至少要留50分钟。
        timestamp: "2026-04-08T14:17:17+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-07683186
        title: 和邓维钧通话
        blocks:
        - {type: paragraph, text: 邓维钧也听别人说起：甲方反复改需求。先留意着。邓维钧把室内净高方面最近的一件事从头讲了一遍，时间主要耽误在第一步。银途航空赔了钱也道了歉，以后可以继续坐他们家。总的来看，在室内净高上问题还是比答案多，溪畔图书馆先照常推进。}
        last_updated: "2026-04-22T12:24:28+08:00"
        created_at: "2026-04-22T12:24:28+08:00"
    gmail:
      messages:
      - message_id: MSG-07908139
        from: 沈亦然 <yiran@qinghesheji.example>
        to: 沈亦然 <yiran@feiyu.example>
        subject: 和金少华聊了几句
        body: 金少华对着笔记讲了一下管线综合的现状，比上次讲得细。还有件别的事，金少华上周发现模型文件损坏了，已经处理好了。复兴路要开挖三个月，从那儿开车出来得比平时多花半个钟头，进去不受影响。把管线综合方面只是推测的地方列了一遍，一共十四条，一半是重复的。
        labels: [INBOX]
        is_read: true
        date: "2026-05-18T13:16:20+08:00"
      - message_id: MSG-07915945
        from: 沈亦然 <yiran@qinghesheji.example>
        to: 沈亦然 <yiran@feiyu.example>
        subject: 和胡曼君聊了几句
        body: 胡曼君对着笔记讲了一下幕墙节点的背景，比上次讲得细。胡曼君顺口问了句施工图到底要花多少工夫，没人说得准。OPT-12947 已经满员，也不能候补。关于幕墙节点争了几句：胡曼君想多问几个人再说，我记得两年前试过类似的办法。胡曼君把幕墙节点方面一个棘手的例子从头讲了一遍，前后经了三个人的手。
        labels: [INBOX]
        is_read: true
        date: "2026-05-19T10:57:14+08:00"
    notes:
      notes:
      - note_id: note_07129894
        title: 铎丘文旅出差小结
        participants: [沈亦然]
        content: 以后去见郑泽楷：在我能接受的航班里选最便宜的，来回都要托运一件行李（得带资料），行李费算在内。落地到对方那里留1小时，从对方那里到起飞留90分钟。只坐直飞。
        created_at: "2026-02-17T11:28:55+08:00"
      - note_id: note_07908184
        title: 和白若楠的沟通
        participants: [沈亦然, 白若楠]
        content: 白若楠的感觉是，一说到甲方意见，总是绕回同样几个问题。另外，蒋舒涵前两天发现预留洞漏了，当天就解决了。犹豫了一下，1,019元的那档票就卖完了，同一个位子现在要1,369元。顺带看了看逐月的变更数量，有波动，看不出趋势。聊到最后，在甲方意见上分歧没有原先想的大。
        created_at: "2026-05-18T13:23:33+08:00"
    todo:
      tasks:
      - task_id: todo_07915833
        title: 和金少华的沟通
        description: 金少华看下来，觉得材料清单的后半部分前后重复，不过改起来顶多两三天。关于现场配合争了几句：金少华想多问几个人再说，我担心时间不够。和郑泽楷说好了，6月5日改成12:30开始，结束时间不变。金少华跟一家规模更大的单位聊过现场配合，对方花一年上的系统现在已经不用了。
        due_date: "2026-05-19"
        status: completed
        priority: low
        created_at: "2026-05-19T10:38:30+08:00"
    workmail:
      messages:
      - message_id: WMSG-07882933
        from: 胡淑芬 <hushufen@lingyue.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        cc: 陈海涛 <chenhaitao@lingyue.example>
        subject: "6月5日去铎丘文旅的航班"
        body: |-
          沈亦然，您好：

          可选航班如下，均为当地时间。

          去程：
          OPT-39309，晴翼航空，7:05至8:45，直飞，901元，托运行李另收150元
          OPT-17009，蓝鹤航空，7:35至9:05，直飞，1,161元，含托运行李
          OPT-62889，蓝鹤航空，7:40至10:10，中转一次（60分钟），1,008元，托运行李另收150元
          OPT-44299，蓝鹤航空，7:50至9:20，直飞，911元，托运行李另收300元
          OPT-92466，晴翼航空，7:55至10:20，中转一次（55分钟），1,019元，含托运行李
          OPT-58966，晴翼航空，8:00至10:45，中转一次（60分钟），1,104元，含托运行李
          OPT-24230，祥鹤航空，8:10至10:55，中转一次（65分钟），1,006元，含托运行李
          OPT-86406，蓝鹤航空，8:20至10:40，中转一次（40分钟），812元，托运行李另收150元
          OPT-90433，蓝鹤航空，10:25至12:10，直飞，904元，托运行李另收150元

          返程：
          OPT-18007，晴翼航空，16:35至18:20，直飞，1,108元，含托运行李
          OPT-99894，晴翼航空，17:25至19:10，直飞，1,064元，托运行李另收150元
          OPT-59941，银途航空，17:35至20:15，中转一次（65分钟），1,252元，含托运行李
          OPT-51715，祥鹤航空，17:40至19:15，直飞，1,012元，托运行李另收150元
          OPT-99943，蓝鹤航空，17:50至19:35，直飞，1,162元，托运行李另收150元
          OPT-36970，蓝鹤航空，17:55至20:45，中转一次（65分钟），1,216元，托运行李另收150元
          OPT-19756，蓝鹤航空，18:00至19:30，直飞，1,004元，托运行李另收300元
          OPT-12947，晴翼航空，18:05至20:45，中转一次（65分钟），1,053元，含托运行李
          OPT-82029，蓝鹤航空，18:15至20:30，中转一次（30分钟），1,062元，托运行李另收150元

          翎越商旅
          胡淑芬
          hushufen@lingyue.example
        labels: [INBOX]
        is_read: true
        date: "2026-05-15T15:14:44+08:00"
      - message_id: WMSG-07906908
        from: 郑泽楷 <zhengzekai@duoqiu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 当天议程
        body: |-
          你好，沈亦然：

          6月5日要谈的比预想的多，按我们说好的，13:15开始，15:30结束。请到我们复兴路的办公楼。

          祝工作顺利
          郑泽楷
          基建办主任，铎丘文旅
        labels: [INBOX]
        is_read: true
        date: "2026-05-18T09:50:55+08:00"
      sent:
      - message_id: sent_07244177
        to: 胡淑芬 <hushufen@lingyue.example>
        subject: 上次出差的事
        body: |-
          您好，胡淑芬：

          上次从铎丘文旅回来，朗途航空把我行李弄丢了。这条线以后别给我订他们家了。

          祝好
          沈亦然
          青禾设计
        timestamp: "2026-03-02T16:56:13+08:00"
      - message_id: sent_07423607
        to: 胡淑芬 <hushufen@lingyue.example>
        subject: 上次出差的事
        body: |-
          胡淑芬，你好：

          上次从铎丘文旅回来，银途航空把我晾在机场一晚上。这条线以后别给我订他们家了。

          感谢支持
          沈亦然（青禾设计）
        timestamp: "2026-03-23T11:21:19+08:00"
