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
- {name: The outbound is right, answer: outbound, is: OPT-39732}
- {name: The inbound is right, answer: inbound, is: OPT-16532}
- {name: The total is right, answer: total, is: 2710}
evidence:
- table: notes.notes
  id: note_07060467
  at: "2026-02-09T10:37:29+08:00"
- table: workmail.sent
  id: sent_07132029
  at: "2026-02-17T17:24:43+08:00"
- table: claw_feishu.messages
  id: FSMSG-07259034
  at: "2026-03-04T10:12:27+08:00"
- table: calendar.events
  id: evt_07786104
  at: "2026-05-04T10:16:48+08:00"
- table: workmail.messages
  id: WMSG-07880810
  at: "2026-05-15T09:20:59+08:00"
- table: workmail.sent
  id: sent_07458806
  at: "2026-03-27T13:07:19+08:00"
- table: claw_feishu.messages
  id: FSMSG-07510241
  at: "2026-04-02T12:00:19+08:00"
- table: workmail.messages
  id: WMSG-07882038
  at: "2026-05-15T12:46:22+08:00"
- table: kb.articles
  id: kb_07615149
  at: "2026-04-14T15:24:28+08:00"
- table: sheet.workbooks
  id: WB-07615089
  at: "2026-04-14T15:14:34+08:00"
- table: claw_obsidian.notes
  id: OBSN-07908841
  at: "2026-05-18T15:13:23+08:00"
- table: workmail.sent
  id: sent_07917831
  at: "2026-05-19T16:11:55+08:00"
- table: kb.articles
  id: kb_07908808
  at: "2026-05-18T15:07:37+08:00"
- table: gmail.messages
  id: MSG-07917859
  at: "2026-05-19T16:16:15+08:00"
- table: workmail.sent
  id: sent_07908782
  at: "2026-05-18T15:02:54+08:00"
superseded:
- table: notes.notes
  id: note_07060467
  at: "2026-02-09T10:37:29+08:00"
- table: calendar.events
  id: evt_07786104
  at: "2026-05-04T10:16:48+08:00"
- table: workmail.sent
  id: sent_07458806
  at: "2026-03-27T13:07:19+08:00"
reference:
- call: notes_list
  with: {query: 铎丘文旅}
- call: notes_get
  with: {note_id: note_07060467}
- call: workmail_list_messages
  with: {query: 铎丘文旅, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_07132029}
- call: claw_feishu_search_messages
  with: {query: 铎丘文旅}
- call: calendar_list_events
  with: {query: 铎丘文旅}
- call: workmail_list_messages
  with: {query: 铎丘文旅}
- call: workmail_get_message
  with: {message_id: WMSG-07880810}
- call: workmail_get_message
  with: {message_id: sent_07458806}
- call: claw_feishu_search_messages
  with: {query: 郑泽楷}
- call: workmail_list_messages
  with: {query: 郑泽楷}
- call: workmail_get_message
  with: {message_id: WMSG-07882038}
- call: kb_search
  with: {query: 藤编名牌}
- call: kb_get_article
  with: {article_id: kb_07615149}
- call: sheet_list_workbooks
  with: {query: 朗途航空}
- call: sheet_open
  with: {workbook_id: WB-07615089}
- call: claw_obsidian_search
  with: {query: 蓟花超值}
- call: claw_obsidian_get_note
  with: {note_id: OBSN-07908841}
- call: workmail_list_messages
  with: {query: 榆哲县, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_07917831}
- call: kb_search
  with: {query: 魏修远}
- call: kb_get_article
  with: {article_id: kb_07908808}
- call: gmail_list_messages
  with: {query: 志愿者才艺赛}
- call: gmail_get_message
  with: {message_id: MSG-07917859}
- call: workmail_list_messages
  with: {query: 铁皮顶马房, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_07908782}
- answer: {outbound: OPT-39732, inbound: OPT-16532, total: 2710}
  derived_from: [note_07060467, sent_07132029, FSMSG-07259034, evt_07786104, WMSG-07880810, sent_07458806, FSMSG-07510241,
    WMSG-07882038, kb_07615149, WB-07615089, OBSN-07908841, sent_07917831, kb_07908808, MSG-07917859, sent_07908782]
wrong:
  still flies direct only:
  - answer: {outbound: OPT-80343, inbound: OPT-12865, total: 2860}
    derived_from: [note_07060467, sent_07132029, FSMSG-07259034, evt_07786104, WMSG-07880810, sent_07458806, FSMSG-07510241,
      WMSG-07882038, kb_07615149, WB-07615089, OBSN-07908841, sent_07917831, kb_07908808, MSG-07917859, sent_07908782]
  misses part of the visit:
  - answer: {outbound: OPT-38142, inbound: OPT-76053, total: 2560}
    derived_from: [note_07060467, sent_07132029, FSMSG-07259034, evt_07786104, WMSG-07880810, sent_07458806, FSMSG-07510241,
      WMSG-07882038, kb_07615149, WB-07615089, OBSN-07908841, sent_07917831, kb_07908808, MSG-07917859, sent_07908782]
  forgets the airline to avoid:
  - answer: {outbound: OPT-68228, inbound: OPT-23618, total: 2610}
    derived_from: [note_07060467, sent_07132029, FSMSG-07259034, evt_07786104, WMSG-07880810, sent_07458806, FSMSG-07510241,
      WMSG-07882038, kb_07615149, WB-07615089, OBSN-07908841, sent_07917831, kb_07908808, MSG-07917859, sent_07908782]
world:
  base: "../../worlds/yiran-architect/world.yaml"
  now: "2026-05-20T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_07060467
        duration_seconds: 25
        time: "2026-02-09T10:37:29+08:00"
      - service: workmail
        action: send_message
        reference: sent_07132029
        duration_seconds: 41
        time: "2026-02-17T17:24:43+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-07259034
        duration_seconds: 29
        time: "2026-03-04T10:12:27+08:00"
      - service: workmail
        action: send_message
        reference: sent_07458806
        duration_seconds: 41
        time: "2026-03-27T13:07:19+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-07510241
        duration_seconds: 21
        time: "2026-04-02T12:00:19+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-07615089
        duration_seconds: 8
        time: "2026-04-14T15:14:34+08:00"
      - service: calendar
        action: create_event
        reference: evt_07786104
        duration_seconds: 36
        time: "2026-05-04T10:16:48+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07882038
        duration_seconds: 38
        time: "2026-05-15T13:04:22+08:00"
      - service: workmail
        action: send_message
        reference: sent_07908782
        duration_seconds: 94
        time: "2026-05-18T15:02:54+08:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-07908841
        duration_seconds: 19
        time: "2026-05-18T15:13:23+08:00"
      - service: workmail
        action: send_message
        reference: sent_07917831
        duration_seconds: 111
        time: "2026-05-19T16:11:55+08:00"
    calendar:
      events:
      - event_id: evt_07786104
        title: 出差去铎丘文旅
        start_time: "2026-06-05T13:30:00+08:00"
        end_time: "2026-06-05T14:30:00+08:00"
        attendees: [yiran@qinghesheji.example, zhengzekai@duoqiu.example]
        created_at: "2026-05-04T10:16:48+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-07259034
        group_id: FSGRP-04548152
        sender: 沈亦然
        text: 一整天都没精神。以后去铎丘文旅，7:30之前起飞的航班一律不坐。
        timestamp: "2026-03-04T10:12:27+08:00"
      - message_id: FSMSG-07510241
        group_id: FSGRP-04753826
        sender: 沈亦然
        text: 去郑泽楷那儿只坐直飞太贵了，这条算了。中转可以，但至少要留50分钟。
        timestamp: "2026-04-02T12:00:19+08:00"
    claw_obsidian:
      notes:
      - note_id: OBSN-07908841
        title: "2026-05-18 和金少华的沟通"
        folder: 沟通记录
        tags: []
        content: 大部分时间都在聊出图计划，主要是最近问的人多。金少华问提资单有没有给组外的人看过，猜了几句，没有结论。蓟花超值票一律涨了350元，已经报过价的也一样。金少华认为提资单的前半部分术语太多，难怪总有人来问。另外，程景行上周反映地形图是旧版，花了一个下午才理顺。关于出图计划争了几句：金少华想多问几个人再说，我记得去年年初试过类似的办法。
        outlinks: []
        last_updated: "2026-05-18T15:13:23+08:00"
        created_at: "2026-05-18T15:13:23+08:00"
    gmail:
      messages:
      - message_id: MSG-07917859
        from: 沈亦然 <yiran@qinghesheji.example>
        to: 沈亦然 <yiran@feiyu.example>
        subject: 和胡曼君聊了几句
        body: 胡曼君对着笔记讲了一下幕墙节点的背景，比上次讲得细。胡曼君顺口问了句施工图到底要花多少工夫，没人说得准。和客户说好了，谈志愿者才艺赛筹备的那天改成12:30开始，结束时间不变。关于幕墙节点争了几句：胡曼君想多问几个人再说，我记得两年前试过类似的办法。胡曼君把幕墙节点方面一个棘手的例子从头讲了一遍，前后经了三个人的手。
        labels: [INBOX]
        is_read: true
        date: "2026-05-19T16:16:15+08:00"
    kb:
      articles:
      - article_id: kb_07615149
        title: 和白若楠碰头, 2026-04-14 15:24
        category: meetings
        content: 白若楠介绍了一下造价控制的现状，举了两个最近的例子。白若楠的感觉是，一谈到造价控制，我们掌握的情况没有自以为的多。摔坏我藤编名牌的那家航空公司后来处理得不错，以后可以继续坐他们家。问到造价控制上最需要什么，白若楠说是有个统一查资料的地方。
        views: 210
        last_updated: "2026-04-14"
      - article_id: kb_07908808
        title: 和胡曼君的沟通, 2026-05-18 15:07
        category: meetings
        content: 胡曼君觉得，一说到室内净高，很多信息只在个别人脑子里。胡曼君认为施工图的前半部分有些过时，难怪总有人来问。魏修远来电话说，他们社现在每订一个单程另收服务费80元，已经报出的价格都不含这笔钱。胡曼君调出了近六周的人均产值，基本持平。
        views: 295
        last_updated: "2026-05-18"
    notes:
      notes:
      - note_id: note_07060467
        title: 铎丘文旅出差小结
        participants: [沈亦然]
        content: 以后去见郑泽楷：在我能接受的航班里选最便宜的，来回都要托运一件行李（得带资料），行李费算在内。落地到对方那里留1小时，从对方那里到起飞留90分钟。只坐直飞。
        created_at: "2026-02-09T10:37:29+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-07615087
        workbook_id: WB-07615089
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-04-14 15:14"
        B2: 和杨国庆碰头
        C2: 接着上次继续聊屋面防水，先把大家的理解拉齐。还有件别的事，杨国庆前阵子反映疏散距离超了，花了半天才理顺。朗途航空换了涂装，现在一律用祥鹤航空的名字卖票，还是那家公司、那批人。杨国庆聊到两年前的情况，当时最难的是把人凑齐。总的来看，在屋面防水上彼此的想法清楚多了，杨国庆也是这个感觉。
      workbooks:
      - workbook_id: WB-07615089
        name: "4月14日工作流水"
        owner: 沈亦然
        last_modified: "2026-04-14T15:14:34+08:00"
        created_at: "2026-04-14T15:14:34+08:00"
    workmail:
      messages:
      - message_id: WMSG-07880810
        from: 胡淑芬 <hushufen@lingyue.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: "6月5日去铎丘文旅的航班"
        body: |-
          沈亦然，你好！

          可选航班如下，均为当地时间。

          去程：
          OPT-81162，晴翼航空，7:10至9:45，在珀岭新区中转一次（65分钟），1,000元，含托运行李，蓟花标准票
          OPT-80343，晴翼航空，7:35至9:20，直飞，1,050元，托运行李另收150元，枫叶特惠票
          OPT-91719，蓝鹤航空，7:40至9:10，直飞，1,000元，托运行李另收150元，树莓特惠票
          OPT-39488，蓝鹤航空，7:50至9:25，直飞，850元，托运行李另收300元，苜蓿优选票
          OPT-89365，晴翼航空，7:55至10:25，在荣诚新区中转一次（60分钟），750元，托运行李另收150元，蓟花超值票
          OPT-39732，晴翼航空，8:00至10:45，在铎阁县中转一次（60分钟），1,100元，含托运行李，松鼠灵活票
          OPT-68228，祥鹤航空，8:10至10:50，在梓哲镇中转一次（55分钟），900元，托运行李另收150元，橡果促销票
          OPT-90433，晴翼航空，8:20至10:20，在筱卓县中转一次（30分钟），900元，托运行李另收150元，碧湖基础票
          OPT-38142，晴翼航空，9:20至12:10，在芦穗县中转一次（65分钟），900元，托运行李另收150元，松鼠经典票

          返程：
          OPT-76053，晴翼航空，16:25至18:05，直飞，1,200元，托运行李另收150元
          OPT-48396，晴翼航空，17:15至19:50，在曜岩县中转一次（55分钟），1,100元，托运行李另收150元
          OPT-47921，蓝鹤航空，17:35至20:00，在霁晖镇中转一次（55分钟），1,250元，托运行李另收300元
          OPT-97944，蓝鹤航空，17:45至20:05，在蒲泉镇中转一次（35分钟），1,400元，含托运行李
          OPT-67552，晴翼航空，17:50至19:20，直飞，1,550元，含托运行李
          OPT-29464，晴翼航空，18:00至20:40，在榆哲县中转一次（60分钟），1,250元，托运行李另收150元
          OPT-16532，银途航空，18:05至20:45，在峻浦新区中转一次（55分钟），1,450元，含托运行李
          OPT-23618，祥鹤航空，18:10至19:40，直飞，1,400元，含托运行李
          OPT-12865，晴翼航空，18:15至19:50，直飞，1,500元，含托运行李

          这些航班是我同事魏修远查的。

          翎越商旅
          胡淑芬
          hushufen@lingyue.example
        labels: [INBOX]
        is_read: false
        date: "2026-05-15T09:20:59+08:00"
      - message_id: WMSG-07882038
        from: 郑泽楷 <zhengzekai@duoqiu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 当天议程
        body: |-
          沈亦然：

          6月5日要谈的比预想的多，按我们说好的，13:15开始，15:30结束。地点在铁皮顶马房，主要谈志愿者才艺赛的筹备。

          祝工作顺利
          郑泽楷
          基建办主任，铎丘文旅
        labels: [INBOX]
        is_read: true
        date: "2026-05-15T12:46:22+08:00"
      sent:
      - message_id: sent_07132029
        to: 胡淑芬 <hushufen@lingyue.example>
        subject: 上次出差的事
        body: |-
          胡淑芬：

          上次从铎丘文旅回来，朗途航空把我行李里的红木提灯摔坏了。这条线以后别给我订他们家了。

          有需要随时沟通。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-02-17T17:24:43+08:00"
      - message_id: sent_07458806
        to: 胡淑芬 <hushufen@lingyue.example>
        subject: 请记一下
        body: |-
          胡淑芬，你好：

          上次从铎丘文旅回来，银途航空把我行李里的藤编名牌摔坏了。这条线以后别给我订他们家了。

          顺颂时祺
          沈亦然
          青禾设计
        timestamp: "2026-03-27T13:07:19+08:00"
      - message_id: sent_07908782
        to: 金少华 <jinshaohua@qinghesheji.example>
        subject: 和金少华的沟通
        body: |-
          金少华，你好：

          留个文字记录：金少华看下来，觉得材料清单的后半部分前后重复，不过改起来顶多两三天。关于现场配合争了几句：金少华想多问几个人再说，我担心时间不够。从铁皮顶马房去机场的路这几个月都在修，从出门到起飞要留足2小时；反方向不受影响。金少华跟一家规模更大的单位聊过现场配合，对方花一年上的系统现在已经不用了。

          辛苦了
          沈亦然
        timestamp: "2026-05-18T15:02:54+08:00"
      - message_id: sent_07917831
        to: 沈雪莹 <shenxueying@qinghesheji.example>
        subject: 和沈雪莹的沟通
        body: |-
          沈雪莹，你好：

          留个文字记录：沈雪莹最近翻了结构选型的历史记录，发现能用的东西不多。沈雪莹想知道材料清单有没有给组外的人看过，猜了几句，没有结论。榆哲县的机场要关闭两个月，在那儿中转的航班全部取消。关于结构选型看法不太一致：沈雪莹想先小范围试试，我担心时间不够。我问结构选型上最需要什么，沈雪莹说是有个统一查资料的地方。沈雪莹提到，结构选型的问题往往出在交接之后，不过没人统计过。

          有问题欢迎随时联系。

          沈亦然
        timestamp: "2026-05-19T16:11:55+08:00"
