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
prompt: "4月2日去朔衡茶行，发来的那些航班里我来回该选哪班，一共多少钱？按我跑这条线的习惯来。先别订，也别发消息。"
answer:
  outbound: {type: text, description: 去程所选方案的编号}
  inbound: {type: text, description: 返程所选方案的编号}
  total: {type: number, description: 往返预订的总花费}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The outbound is right, answer: outbound, is: OPT-43740}
- {name: The inbound is right, answer: inbound, is: OPT-89022}
- {name: The total is right, answer: total, is: 2886}
evidence:
- table: notes.notes
  id: note_06516453
  at: "2025-12-08T11:28:48+08:00"
- table: workmail.sent
  id: sent_06645457
  at: "2025-12-23T09:49:21+08:00"
- table: claw_feishu.messages
  id: FSMSG-06775413
  at: "2026-01-07T10:48:29+08:00"
- table: calendar.events
  id: evt_07147091
  at: "2026-02-19T11:14:35+08:00"
- table: workmail.messages
  id: WMSG-07328118
  at: "2026-03-12T10:05:42+08:00"
- table: workmail.sent
  id: sent_06828979
  at: "2026-01-13T15:35:56+08:00"
- table: claw_feishu.messages
  id: FSMSG-06939679
  at: "2026-01-26T11:06:35+08:00"
- table: workmail.messages
  id: WMSG-07337410
  at: "2026-03-13T11:54:55+08:00"
- table: todo.tasks
  id: todo_07120940
  at: "2026-02-16T10:36:02+08:00"
- table: kb.articles
  id: kb_07120839
  at: "2026-02-16T10:19:46+08:00"
- table: notes.notes
  id: note_07364827
  at: "2026-03-16T16:03:54+08:00"
- table: todo.tasks
  id: todo_07364886
  at: "2026-03-16T16:13:39+08:00"
- table: todo.tasks
  id: todo_07338805
  at: "2026-03-13T15:47:34+08:00"
- table: slide.decks
  id: DECK-07338906
  at: "2026-03-13T16:03:33+08:00"
- table: kb.articles
  id: kb_07338793
  at: "2026-03-13T15:44:42+08:00"
superseded:
- table: notes.notes
  id: note_06516453
  at: "2025-12-08T11:28:48+08:00"
- table: calendar.events
  id: evt_07147091
  at: "2026-02-19T11:14:35+08:00"
- table: workmail.sent
  id: sent_06828979
  at: "2026-01-13T15:35:56+08:00"
reference:
- call: notes_list
  with: {query: 朔衡茶行}
- call: notes_get
  with: {note_id: note_06516453}
- call: workmail_list_messages
  with: {query: 朔衡茶行, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06645457}
- call: claw_feishu_search_messages
  with: {query: 朔衡茶行}
- call: calendar_list_events
  with: {query: 朔衡茶行}
- call: workmail_list_messages
  with: {query: 朔衡茶行}
- call: workmail_get_message
  with: {message_id: WMSG-07328118}
- call: workmail_get_message
  with: {message_id: sent_06828979}
- call: claw_feishu_search_messages
  with: {query: 潘巧云}
- call: workmail_list_messages
  with: {query: 潘巧云}
- call: workmail_get_message
  with: {message_id: WMSG-07337410}
- call: todo_list_tasks
  with: {query: 朗翼航空}
- call: kb_search
  with: {query: 鹏鹤航空}
- call: kb_get_article
  with: {article_id: kb_07120839}
- call: notes_list
  with: {query: OPT-20051}
- call: notes_get
  with: {note_id: note_07364827}
- call: todo_list_tasks
  with: {query: 潘巧云}
- call: todo_list_tasks
  with:
    query: "1,157元"
- call: slide_list_decks
  with: {query: 杜逸凡}
- call: slide_open
  with: {deck_id: DECK-07338906}
- call: kb_search
  with: {query: 站前街}
- call: kb_get_article
  with: {article_id: kb_07338793}
- answer: {outbound: OPT-43740, inbound: OPT-89022, total: 2886}
  derived_from: [note_06516453, sent_06645457, FSMSG-06775413, evt_07147091, WMSG-07328118, sent_06828979, FSMSG-06939679,
    WMSG-07337410, todo_07120940, kb_07120839, note_07364827, todo_07364886, todo_07338805, DECK-07338906, kb_07338793]
wrong:
  still flies direct only:
  - answer: {outbound: OPT-10480, inbound: OPT-74824, total: 3045}
    derived_from: [note_06516453, sent_06645457, FSMSG-06775413, evt_07147091, WMSG-07328118, sent_06828979, FSMSG-06939679,
      WMSG-07337410, todo_07120940, kb_07120839, note_07364827, todo_07364886, todo_07338805, DECK-07338906, kb_07338793]
  misses part of the visit:
  - answer: {outbound: OPT-33846, inbound: OPT-37649, total: 2683}
    derived_from: [note_06516453, sent_06645457, FSMSG-06775413, evt_07147091, WMSG-07328118, sent_06828979, FSMSG-06939679,
      WMSG-07337410, todo_07120940, kb_07120839, note_07364827, todo_07364886, todo_07338805, DECK-07338906, kb_07338793]
  forgets the airline to avoid:
  - answer: {outbound: OPT-81655, inbound: OPT-99674, total: 2733}
    derived_from: [note_06516453, sent_06645457, FSMSG-06775413, evt_07147091, WMSG-07328118, sent_06828979, FSMSG-06939679,
      WMSG-07337410, todo_07120940, kb_07120839, note_07364827, todo_07364886, todo_07338805, DECK-07338906, kb_07338793]
world:
  base: "../../worlds/wanru-tea-merchant/world.yaml"
  now: "2026-03-17T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_06516453
        duration_seconds: 169
        time: "2025-12-08T11:28:48+08:00"
      - service: workmail
        action: send_message
        reference: sent_06645457
        duration_seconds: 39
        time: "2025-12-23T09:49:21+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-06775413
        duration_seconds: 24
        time: "2026-01-07T10:48:29+08:00"
      - service: workmail
        action: send_message
        reference: sent_06828979
        duration_seconds: 39
        time: "2026-01-13T15:35:56+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-06939679
        duration_seconds: 41
        time: "2026-01-26T11:06:35+08:00"
      - service: todo
        action: create_task
        reference: todo_07120940
        duration_seconds: 109
        time: "2026-02-16T10:36:02+08:00"
      - service: todo
        action: complete_task
        reference: todo_07120940
        duration_seconds: 45
        time: "2026-02-16T10:36:02+08:00"
      - service: calendar
        action: create_event
        reference: evt_07147091
        duration_seconds: 17
        time: "2026-02-19T11:14:35+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07328118
        duration_seconds: 17
        time: "2026-03-12T10:25:42+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07337410
        duration_seconds: 60
        time: "2026-03-13T12:27:55+08:00"
      - service: todo
        action: create_task
        reference: todo_07338805
        duration_seconds: 24
        time: "2026-03-13T15:47:34+08:00"
      - service: todo
        action: complete_task
        reference: todo_07338805
        duration_seconds: 27
        time: "2026-03-13T15:47:34+08:00"
      - service: slide
        action: create_deck
        reference: DECK-07338906
        duration_seconds: 51
        time: "2026-03-13T16:03:33+08:00"
      - service: notes
        action: save_note
        reference: note_07364827
        duration_seconds: 14
        time: "2026-03-16T16:03:54+08:00"
      - service: todo
        action: complete_task
        reference: todo_07364886
        duration_seconds: 12
        time: "2026-03-16T16:13:39+08:00"
      - service: todo
        action: create_task
        reference: todo_07364886
        duration_seconds: 27
        time: "2026-03-16T16:13:39+08:00"
    calendar:
      events:
      - event_id: evt_07147091
        title: 出差去朔衡茶行
        start_time: "2026-04-02T13:30:00+08:00"
        end_time: "2026-04-02T15:30:00+08:00"
        attendees: [wanru@banlingchashi.example, panqiaoyun@shuoheng.example]
        created_at: "2026-02-19T11:14:35+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-06775413
        group_id: FSGRP-05116628
        sender: 翁婉如
        text: 再也不想这样了。以后去朔衡茶行，7:30之前起飞的航班一律不坐。
        timestamp: "2026-01-07T10:48:29+08:00"
      - message_id: FSMSG-06939679
        group_id: FSGRP-04634901
        sender: 翁婉如
        text: 去潘巧云那儿只坐直飞太贵了，这条算了。中转可以，但至少要留60分钟。
        timestamp: "2026-01-26T11:06:35+08:00"
    kb:
      articles:
      - article_id: kb_07120839
        title: 和何采薇聊了几句, 2026-02-16 10:19
        category: meetings
        content: 接着上次继续聊品鉴会，没理清的地方比想象的多。何采薇顺口问了句经销合同到底要花多少工夫，没人说得准。鹏鹤航空换了涂装，现在一律用蓝帆航空的名字卖票，还是那家公司、那批人。另外，张美玲半个月前发现净含量不足，已经处理好了。理了理经销合同是怎么做出来的：何采薇收集情况，张美玲核对，最慢的是等各方回话。
        views: 387
        last_updated: "2026-02-16"
      - article_id: kb_07338793
        title: 和罗清妍聊了几句, 2026-03-13 15:44
        category: meetings
        content: 罗清妍认为收茶计划的开头没注明出处，难怪总有人来问。另外，罗清妍上个月发现展位被调换了，当天就解决了。站前街要开挖三个月，从那儿开车出来得比平时多花半个钟头，进去不受影响。罗清妍半个月前和贾冬梅交流过有机认证，又多出五个疑问。罗清妍最近临时帮贾冬梅催包装厂，手头本来就够忙的。聊到最后，在有机认证上暂时不用换思路。
        views: 367
        last_updated: "2026-03-13"
    notes:
      notes:
      - note_id: note_06516453
        title: 朔衡茶行出差小结
        participants: [翁婉如]
        content: 以后去见潘巧云：在我能接受的航班里选最便宜的，来回都要托运一件行李（得带资料），行李费算在内。落地到对方那里留1小时，从对方那里到起飞留90分钟。只坐直飞。
        created_at: "2025-12-08T11:28:48+08:00"
      - note_id: note_07364827
        title: 和何采薇通话
        participants: [翁婉如, 何采薇]
        content: 何采薇指出，一谈到有机认证，我们掌握的情况没有自以为的多。何采薇看下来，觉得检测报告的前半部分前后重复，其余部分读着还顺。OPT-20051 已经满员，也不能候补。何采薇聊到去年的情况，当时也是到最后才理顺。何采薇说，来问有机认证的人问的无非就那两件事。
        created_at: "2026-03-16T16:03:54+08:00"
    slide:
      decks:
      - deck_id: DECK-07338906
        name: "3月13日组内通气"
        owner: 翁婉如
        last_modified: "2026-03-13T16:03:33+08:00"
        created_at: "2026-03-13T16:03:33+08:00"
      slides:
      - slide_id: SLD-07338904
        deck_id: DECK-07338906
        position: 1
        title: 和罗月华的沟通
        layout: title_and_content
        notes: 罗月华简单过了一下商标注册的背景，总体没什么意外。罗月华顺口问了句团购报价单以前还有谁做过，猜了几句，没有结论。杜逸凡打了招呼：他们现在每个单程加收60元，之前给我的价里都没算。关于商标注册看法不太一致：罗月华想多问几个人再说，我担心时间不够。罗月华跟同行聊过商标注册，对方头疼的事跟我们一样。
        elements:
        - {type: bullet, content: 谈到的几点}
    todo:
      tasks:
      - task_id: todo_07120940
        title: 和白玉珍通话
        description: 白玉珍觉得，每次聊起品鉴会，我们掌握的情况没有自以为的多。关于品鉴会有点分歧：白玉珍想先看清全貌，我想先看数据。朗翼航空后来处理得不错，以后可以继续坐他们家。白玉珍提了一个顾虑：线上低价冲击渠道。聊了一会儿，没有定论。白玉珍前两天和郑丹妮碰过品鉴会，又多出三个疑问。总的来看，在品鉴会上分歧没有原先想的大，经销商大会先照常推进。
        due_date: "2026-02-16"
        status: completed
        priority: low
        created_at: "2026-02-16T10:36:02+08:00"
      - task_id: todo_07338805
        title: 和贾冬梅通话
        description: 贾冬梅的感觉是，每次聊起礼盒设计，各人讲的其实不是一回事。为了帮新同事理解礼盒设计，贾冬梅准备了一张前后对比表，可能用不了这么细。犹豫了一下，1,157元的那档票就卖完了，同一个位子现在要1,507元。贾冬梅把礼盒设计方面一个棘手的例子从头讲了一遍，没出错，但花了大半个上午。我问礼盒设计上最需要什么，贾冬梅说是手边有一页纸的摘要。
        due_date: "2026-03-13"
        status: completed
        priority: low
        created_at: "2026-03-13T15:47:34+08:00"
      - task_id: todo_07364886
        title: 和罗月华通话
        description: 罗月华上个月整理了茶艺师培训的历史记录，发现同一份清单有两个版本。还有件别的事，罗月华半个月前反映两款茶装反了，当天就解决了。和潘巧云说好了，4月2日改成12:30开始，结束时间不变。过了一遍培训讲义是怎么做出来的：罗月华出初稿，张美玲核对，前后要两三天。
        due_date: "2026-03-16"
        status: completed
        priority: low
        created_at: "2026-03-16T16:13:39+08:00"
    workmail:
      messages:
      - message_id: WMSG-07328118
        from: 蔡小满 <caixiaoman@shuzhou.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        cc: 杜逸凡 <duyifan@shuzhou.example>
        subject: "4月2日去朔衡茶行的航班"
        body: |-
          翁婉如，你好：

          希望近来一切都好。

          可选航班如下，均为当地时间。

          去程：
          OPT-87571，迅帆航空，7:10至8:40，直飞，1,158元，托运行李另收150元
          OPT-15680，鹏程航空，7:35至9:50，中转一次（45分钟），1,154元，托运行李另收150元
          OPT-98982，迅帆航空，7:40至10:40，中转一次（75分钟），1,157元，托运行李另收150元
          OPT-37306，迅帆航空，7:45至10:40，中转一次（75分钟），1,302元，托运行李另收300元
          OPT-10480，鹏程航空，7:55至9:35，直飞，1,457元，托运行李另收150元
          OPT-18251，迅帆航空，8:10至11:00，中转一次（65分钟），1,453元，托运行李另收150元
          OPT-81655，蓝帆航空，8:15至10:00，直飞，1,301元，托运行李另收150元
          OPT-43740，迅帆航空，8:20至10:55，中转一次（65分钟），1,363元，托运行李另收150元
          OPT-33846，鹏程航空，10:10至11:55，直飞，1,204元，托运行李另收150元

          返程：
          OPT-37649，迅帆航空，17:20至18:50，直飞，1,209元，含托运行李
          OPT-77908，鹏程航空，18:05至19:35，直飞，1,064元，含托运行李
          OPT-99674，蓝帆航空，18:35至21:20，中转一次（65分钟），1,162元，含托运行李
          OPT-74824，鹏程航空，18:40至20:20，直飞，1,318元，含托运行李
          OPT-82697，鹏程航空，18:50至20:20，直飞，1,008元，托运行李另收300元
          OPT-36542，鹏程航空，18:55至20:25，直飞，1,369元，含托运行李
          OPT-89022，朗翼航空，19:00至21:35，中转一次（65分钟），1,103元，托运行李另收150元
          OPT-20051，鹏程航空，19:10至22:00，中转一次（70分钟），1,101元，含托运行李
          OPT-85112，迅帆航空，19:20至21:45，中转一次（50分钟），1,117元，含托运行李

          顺祝工作愉快
          蔡小满
          漱洲商旅
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T10:05:42+08:00"
      - message_id: WMSG-07337410
        from: 潘巧云 <panqiaoyun@shuoheng.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 来访安排
        body: |-
          翁婉如，你好：

          4月2日要谈的比预想的多，按我们说好的，13:15开始，16:30结束。请到我们站前街的办公楼。

          潘巧云
          朔衡茶行 行政主管
        labels: [INBOX]
        is_read: true
        date: "2026-03-13T11:54:55+08:00"
      sent:
      - message_id: sent_06645457
        to: 蔡小满 <caixiaoman@shuzhou.example>
        subject: 请记一下
        body: |-
          蔡小满你好，

          上次从朔衡茶行回来，鹏鹤航空把我晾在机场一晚上。这条线以后别给我订他们家了。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2025-12-23T09:49:21+08:00"
      - message_id: sent_06828979
        to: 蔡小满 <caixiaoman@shuzhou.example>
        subject: 上次出差的事
        body: |-
          蔡小满你好，

          上次从朔衡茶行回来，朗翼航空把我晾在机场一晚上。这条线以后别给我订他们家了。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2026-01-13T15:35:56+08:00"
