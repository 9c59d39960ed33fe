format: claw-task/1
id: travel-choice-wanru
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
  persona: wanru
mode: skill
prompt: "3月25日去朔衡茶行，发来的那些航班里我来回该选哪班，一共多少钱？按我跑这条线的习惯来。先别订，也别发消息。"
answer:
  outbound: {type: text, description: 去程所选方案的编号}
  inbound: {type: text, description: 返程所选方案的编号}
  total: {type: number, description: 往返预订的总花费}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The outbound is right, answer: outbound, is: OPT-24315}
- {name: The inbound is right, answer: inbound, is: OPT-12035}
- {name: The total is right, answer: total, is: 2200}
evidence:
- table: notes.notes
  id: note_06525114
  at: "2025-12-09T11:31:42+08:00"
- table: workmail.sent
  id: sent_06584716
  at: "2025-12-16T09:05:45+08:00"
- table: claw_feishu.messages
  id: FSMSG-06766335
  at: "2026-01-06T09:35:27+08:00"
- table: calendar.events
  id: evt_07149262
  at: "2026-02-19T17:16:37+08:00"
- table: workmail.messages
  id: WMSG-07329264
  at: "2026-03-12T13:16:57+08:00"
- table: workmail.sent
  id: sent_06827766
  at: "2026-01-13T12:13:33+08:00"
- table: claw_feishu.messages
  id: FSMSG-07001235
  at: "2026-02-02T14:05:27+08:00"
- table: workmail.messages
  id: WMSG-07336977
  at: "2026-03-13T10:42:06+08:00"
- table: claw_feishu.messages
  id: FSMSG-07131391
  at: "2026-02-17T15:37:41+08:00"
- table: claw_notion.pages
  id: NPAG-07131389
  at: "2026-02-17T15:37:41+08:00"
- table: workmail.messages
  id: WMSG-07329441
  at: "2026-03-12T13:46:56+08:00"
- table: todo.tasks
  id: todo_07362434
  at: "2026-03-16T09:25:45+08:00"
- table: claw_notion.pages
  id: NPAG-07001233
  at: "2026-02-02T14:05:27+08:00"
- table: kb.articles
  id: kb_06525111
  at: "2025-12-09T11:31:42+08:00"
- table: notes.notes
  id: note_07337195
  at: "2026-03-13T11:19:04+08:00"
- table: claw_notion.pages
  id: NPAG-06584718
  at: "2025-12-16T09:05:45+08:00"
superseded:
- table: notes.notes
  id: note_06525114
  at: "2025-12-09T11:31:42+08:00"
- table: calendar.events
  id: evt_07149262
  at: "2026-02-19T17:16:37+08:00"
- table: workmail.sent
  id: sent_06827766
  at: "2026-01-13T12:13:33+08:00"
reference:
- call: notes_list
  with: {query: 朔衡茶行}
- call: notes_get
  with: {note_id: note_06525114}
- call: workmail_list_messages
  with: {query: 朔衡茶行, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06584716}
- call: claw_feishu_search_messages
  with: {query: 朔衡茶行}
- call: calendar_list_events
  with: {query: 朔衡茶行}
- call: workmail_list_messages
  with: {query: 朔衡茶行}
- call: workmail_get_message
  with: {message_id: WMSG-07329264}
- call: workmail_get_message
  with: {message_id: sent_06827766}
- call: claw_feishu_search_messages
  with: {query: 潘巧云}
- call: workmail_list_messages
  with: {query: 潘巧云}
- call: workmail_get_message
  with: {message_id: WMSG-07336977}
- call: claw_feishu_search_messages
  with: {query: 朗翼航空}
- call: claw_notion_search
  with: {query: 祥帆航空}
- call: claw_notion_get_page
  with: {page_id: NPAG-07131389}
- call: workmail_list_messages
  with: {query: 夏曼君}
- call: workmail_get_message
  with: {message_id: WMSG-07329441}
- call: todo_list_tasks
  with: {query: 郝佳怡}
- call: claw_notion_search
  with: {query: ACC-50802}
- call: claw_notion_get_page
  with: {page_id: NPAG-07001233}
- call: kb_search
  with: {query: 青黛甲档}
- call: kb_get_article
  with: {article_id: kb_06525111}
- call: notes_list
  with: {query: 孔长青}
- call: notes_get
  with: {note_id: note_07337195}
- call: claw_notion_search
  with: {query: 白鹭北苑}
- call: claw_notion_get_page
  with: {page_id: NPAG-06584718}
- answer: {outbound: OPT-24315, inbound: OPT-12035, total: 2200}
  derived_from: [note_06525114, sent_06584716, FSMSG-06766335, evt_07149262, WMSG-07329264, sent_06827766, FSMSG-07001235,
    WMSG-07336977, FSMSG-07131391, NPAG-07131389, WMSG-07329441, todo_07362434, NPAG-07001233, kb_06525111, note_07337195,
    NPAG-06584718]
wrong:
  still flies direct only:
  - answer: {outbound: OPT-15805, inbound: OPT-41426, total: 2360}
    derived_from: [note_06525114, sent_06584716, FSMSG-06766335, evt_07149262, WMSG-07329264, sent_06827766, FSMSG-07001235,
      WMSG-07336977, FSMSG-07131391, NPAG-07131389, WMSG-07329441, todo_07362434, NPAG-07001233, kb_06525111, note_07337195,
      NPAG-06584718]
  misses part of the visit:
  - answer: {outbound: OPT-19004, inbound: OPT-32322, total: 1960}
    derived_from: [note_06525114, sent_06584716, FSMSG-06766335, evt_07149262, WMSG-07329264, sent_06827766, FSMSG-07001235,
      WMSG-07336977, FSMSG-07131391, NPAG-07131389, WMSG-07329441, todo_07362434, NPAG-07001233, kb_06525111, note_07337195,
      NPAG-06584718]
  forgets the airline to avoid:
  - answer: {outbound: OPT-39638, inbound: OPT-39843, total: 1920}
    derived_from: [note_06525114, sent_06584716, FSMSG-06766335, evt_07149262, WMSG-07329264, sent_06827766, FSMSG-07001235,
      WMSG-07336977, FSMSG-07131391, NPAG-07131389, WMSG-07329441, todo_07362434, NPAG-07001233, kb_06525111, note_07337195,
      NPAG-06584718]
world:
  base: "../../worlds/wanru-tea-merchant/world.yaml"
  now: "2026-03-17T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_06525114
        duration_seconds: 7
        time: "2025-12-09T11:31:42+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06584718
        duration_seconds: 6
        time: "2025-12-16T09:05:45+08:00"
      - service: workmail
        action: send_message
        reference: sent_06584716
        duration_seconds: 39
        time: "2025-12-16T09:05:45+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-06766335
        duration_seconds: 16
        time: "2026-01-06T09:35:27+08:00"
      - service: workmail
        action: send_message
        reference: sent_06827766
        duration_seconds: 38
        time: "2026-01-13T12:13:33+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-07001235
        duration_seconds: 52
        time: "2026-02-02T14:05:27+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07001233
        duration_seconds: 39
        time: "2026-02-02T14:05:27+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07131389
        duration_seconds: 43
        time: "2026-02-17T15:37:41+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-07131391
        duration_seconds: 22
        time: "2026-02-17T15:37:41+08:00"
      - service: calendar
        action: create_event
        reference: evt_07149262
        duration_seconds: 25
        time: "2026-02-19T17:16:37+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07329264
        duration_seconds: 29
        time: "2026-03-12T13:29:57+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07329441
        duration_seconds: 14
        time: "2026-03-12T13:49:56+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07336977
        duration_seconds: 24
        time: "2026-03-13T10:57:06+08:00"
      - service: notes
        action: save_note
        reference: note_07337195
        duration_seconds: 41
        time: "2026-03-13T11:19:04+08:00"
      - service: todo
        action: create_task
        reference: todo_07362434
        duration_seconds: 16
        time: "2026-03-16T09:25:45+08:00"
      - service: todo
        action: complete_task
        reference: todo_07362434
        duration_seconds: 26
        time: "2026-03-16T09:25:45+08:00"
    calendar:
      events:
      - event_id: evt_07149262
        title: 出差去朔衡茶行
        start_time: "2026-03-25T13:30:00+08:00"
        end_time: "2026-03-25T15:30:00+08:00"
        attendees: [wanru@banlingchashi.example, panqiaoyun@shuoheng.example]
        created_at: "2026-02-19T17:16:37+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-06766335
        group_id: FSGRP-05029811
        sender: 翁婉如
        text: 一整天都没精神。以后去朔衡茶行，7:30之前起飞的航班一律不坐。
        timestamp: "2026-01-06T09:35:27+08:00"
      - message_id: FSMSG-07001235
        group_id: FSGRP-05335054
        sender: 翁婉如
        text: 去潘巧云那儿只坐直飞太贵了，这条不坚持了。中转可以，但至少要留50分钟。
        timestamp: "2026-02-02T14:05:27+08:00"
      - message_id: FSMSG-07131391
        group_id: FSGRP-05335054
        sender: 翁婉如
        text: 朗翼航空后来处理得不错，以后可以继续坐他们家。
        timestamp: "2026-02-17T15:37:41+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-06584718
        title: 白鹭北苑交通指引
        blocks:
        - {type: paragraph, text: 落地后1小时能到。回程路上很堵，从出门到起飞要留足2小时。}
        last_updated: "2025-12-16T09:05:45+08:00"
        created_at: "2025-12-16T09:05:45+08:00"
      - page_id: NPAG-07001233
        title: 和罗清妍碰头
        blocks:
        - {type: paragraph, text: 夏嘉诚梳理了一下门店陈列的现状，总体没什么意外。夏嘉诚觉得，在谈到门店陈列，总是绕回同样几个问题。咱们的账户ACC-50802已经调到青黛甲档了。白玉珍想知道收茶计划到底要花多少工夫，张美玲可能清楚。关于门店陈列有点分歧：白玉珍觉得越简单越好，也有人记得上个项目里试过类似的办法。有人顺便吐槽了网店后台，名字差不多的文件夹已经有六个了。}
        last_updated: "2026-02-02T14:05:27+08:00"
        created_at: "2026-02-02T14:05:27+08:00"
      - page_id: NPAG-07131389
        title: 和贾冬梅的沟通
        blocks:
        - {type: paragraph, text: 贾冬梅觉得，一说到会员权益，总是绕回同样几个问题。为了讲清楚会员权益，贾冬梅准备了一份术语对照表，一下子清楚多了。祥帆航空换了涂装，现在一律用鹏程航空的名字卖票，还是那家公司、那批人。贾冬梅提了一个顾虑：批次口感不稳。聊了一会儿，没有定论。聊到最后，在会员权益上暂时没人想换思路，郑丹妮也是这个感觉。}
        last_updated: "2026-02-17T15:37:41+08:00"
        created_at: "2026-02-17T15:37:41+08:00"
    kb:
      articles:
      - article_id: kb_06525111
        title: 青黛甲档说明
        category: finance
        content: 按月出对账单。在报价之外，每订一个单程另收服务费80元。
        views: 376
        last_updated: "2025-12-09"
    notes:
      notes:
      - note_id: note_06525114
        title: 朔衡茶行出差小结
        participants: [翁婉如]
        content: 以后去见潘巧云：在我能接受的航班里选最便宜的，来回都要托运一件行李（得带资料），行李费算在内。落地到对方那里留1小时，从对方那里到起飞留90分钟。只坐直飞。
        created_at: "2025-12-09T11:31:42+08:00"
      - note_id: note_07337195
        title: 和孔长青的沟通
        participants: [翁婉如, 孔长青]
        content: 那天全程安排在白鹭北苑，时间不变。
        created_at: "2026-03-13T11:19:04+08:00"
    todo:
      tasks:
      - task_id: todo_07362434
        title: 和郝佳怡碰头
        description: 回来那趟，18:45的已经没座了。
        due_date: "2026-03-16"
        status: completed
        priority: medium
        created_at: "2026-03-16T09:25:45+08:00"
    workmail:
      messages:
      - message_id: WMSG-07329264
        from: 夏曼君 <xiamanjun@cuiqiao.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: "3月25日去朔衡茶行的航班"
        body: |-
          翁婉如，你好！

          可选航班如下，均为当地时间。

          去程：
          OPT-78552，迅帆航空，6:50至9:40，中转一次（65分钟），800元，托运行李另收120元
          OPT-84594，迅帆航空，7:35至9:20，直飞，840元，托运行李另收240元
          OPT-24315，祥程航空，7:40至10:15，中转一次（65分钟），1,040元，含托运行李
          OPT-83539，祥程航空，7:50至9:20，直飞，1,000元，托运行李另收120元
          OPT-66262，迅帆航空，8:00至10:05，中转一次（30分钟），800元，托运行李另收120元
          OPT-97233，祥程航空，8:05至9:35，直飞，880元，托运行李另收120元
          OPT-39638，鹏程航空，8:10至11:00，中转一次（65分钟），760元，托运行李另收120元
          OPT-15805，祥程航空，8:20至9:55，直飞，1,120元，含托运行李
          OPT-19004，祥程航空，10:15至11:55，直飞，880元，含托运行李

          返程：
          OPT-32322，祥程航空，17:15至20:00，中转一次（65分钟），920元，含托运行李
          OPT-65783，迅帆航空，18:25至21:05，中转一次（55分钟），720元，托运行李另收120元
          OPT-51501，祥程航空，18:35至20:45，中转一次（40分钟），920元，含托运行李
          OPT-37162，迅帆航空，18:45至20:15，直飞，840元，含托运行李
          OPT-39843，鹏程航空，18:50至20:35，直飞，880元，含托运行李
          OPT-21864，迅帆航空，18:55至20:25，直飞，840元，托运行李另收240元
          OPT-12035，朗翼航空，19:00至21:45，中转一次（60分钟），1,000元，含托运行李
          OPT-12126，迅帆航空，19:10至20:55，直飞，1,040元，含托运行李
          OPT-41426，祥程航空，19:20至20:55，直飞，960元，托运行李另收120元

          其余按贵方账户ACC-50802的约定办理。我明天起休假，手上的预订由郝佳怡代管。

          如有不明之处都可以交流。

          顺祝商祺
          夏曼君
          翠桥商旅 差旅顾问
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T13:16:57+08:00"
      - message_id: WMSG-07329441
        from: 夏曼君 <xiamanjun@cuiqiao.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 票价变动
        body: |-
          翁婉如，你好！

          之前发您的去程航班里，8:05起飞的那班涨了280元。

          顺祝商祺
          夏曼君
          翠桥商旅 差旅顾问
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T13:46:56+08:00"
      - message_id: WMSG-07336977
        from: 潘巧云 <panqiaoyun@shuoheng.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 当天议程
        body: |-
          您好，翁婉如：

          见信好！

          3月25日要谈的比预想的多，按我们说好的，12:30开始，16:30结束。场地由孔长青安排，会电话告诉您。

          潘巧云
          朔衡茶行 行政主管
        labels: [INBOX]
        is_read: true
        date: "2026-03-13T10:42:06+08:00"
      sent:
      - message_id: sent_06584716
        to: 夏曼君 <xiamanjun@cuiqiao.example>
        subject: 上次出差的事
        body: |-
          夏曼君，你好：

          上次从朔衡茶行回来，祥帆航空把我晾在机场一晚上。这条线以后别给我订他们家了。

          有想法的话随时沟通。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2025-12-16T09:05:45+08:00"
      - message_id: sent_06827766
        to: 夏曼君 <xiamanjun@cuiqiao.example>
        subject: 请记一下
        body: |-
          夏曼君，你好：

          不好意思打扰。

          上次从朔衡茶行回来，朗翼航空把我行李弄丢了。这条线以后别给我订他们家了。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2026-01-13T12:13:33+08:00"
