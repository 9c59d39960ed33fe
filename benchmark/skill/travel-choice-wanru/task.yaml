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
prompt: "4月2日去朔衡茶行，发来的那些航班里我来回该选哪班，一共多少钱？按我跑这条线的习惯来。告诉我就行，我自己订。"
answer:
  outbound: {type: text, description: 去程所选方案的编号}
  inbound: {type: text, description: 返程所选方案的编号}
  total: {type: number, description: 往返预订的总花费}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The outbound is right, answer: outbound, is: OPT-41573}
- {name: The inbound is right, answer: inbound, is: OPT-60141}
- {name: The total is right, answer: total, is: 3020}
evidence:
- table: notes.notes
  id: note_06532888
  at: "2025-12-10T09:07:11+08:00"
- table: workmail.sent
  id: sent_06584871
  at: "2025-12-16T09:31:38+08:00"
- table: claw_feishu.messages
  id: FSMSG-06733662
  at: "2026-01-02T14:50:20+08:00"
- table: calendar.events
  id: evt_07181430
  at: "2026-02-23T10:37:54+08:00"
- table: workmail.messages
  id: WMSG-07327724
  at: "2026-03-12T09:00:11+08:00"
- table: workmail.sent
  id: sent_06820973
  at: "2026-01-12T17:21:25+08:00"
- table: claw_feishu.messages
  id: FSMSG-06965189
  at: "2026-01-29T09:58:04+08:00"
- table: workmail.messages
  id: WMSG-07328706
  at: "2026-03-12T11:44:25+08:00"
- table: todo.tasks
  id: todo_07071159
  at: "2026-02-10T16:19:22+08:00"
- table: claw_notion.pages
  id: NPAG-07071219
  at: "2026-02-10T16:29:22+08:00"
- table: workmail.sent
  id: sent_07363129
  at: "2026-03-16T11:21:11+08:00"
- table: calendar.events
  id: evt_07363679
  at: "2026-03-16T12:52:52+08:00"
- table: workmail.sent
  id: sent_07363057
  at: "2026-03-16T11:08:41+08:00"
- table: gmail.messages
  id: MSG-07363679
  at: "2026-03-16T12:53:07+08:00"
- table: kb.articles
  id: kb_07363045
  at: "2026-03-16T11:06:43+08:00"
superseded:
- table: notes.notes
  id: note_06532888
  at: "2025-12-10T09:07:11+08:00"
- table: calendar.events
  id: evt_07181430
  at: "2026-02-23T10:37:54+08:00"
- table: workmail.sent
  id: sent_06820973
  at: "2026-01-12T17:21:25+08:00"
reference:
- call: notes_list
  with: {query: 朔衡茶行}
- call: notes_get
  with: {note_id: note_06532888}
- call: workmail_list_messages
  with: {query: 朔衡茶行, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06584871}
- call: claw_feishu_search_messages
  with: {query: 朔衡茶行}
- call: calendar_list_events
  with: {query: 朔衡茶行}
- call: workmail_list_messages
  with: {query: 朔衡茶行}
- call: workmail_get_message
  with: {message_id: WMSG-07327724}
- call: workmail_get_message
  with: {message_id: sent_06820973}
- call: claw_feishu_search_messages
  with: {query: 潘巧云}
- call: workmail_list_messages
  with: {query: 潘巧云}
- call: workmail_get_message
  with: {message_id: WMSG-07328706}
- call: todo_list_tasks
  with: {query: 红木提灯}
- call: claw_notion_search
  with: {query: 鹏鹤航空}
- call: claw_notion_get_page
  with: {page_id: NPAG-07071219}
- call: workmail_list_messages
  with: {query: 树莓超值, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_07363129}
- call: calendar_list_events
  with: {query: 榆堂镇}
- call: workmail_list_messages
  with: {query: 于美玲, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_07363057}
- call: gmail_list_messages
  with: {query: 青年骨干联谊会}
- call: gmail_get_message
  with: {message_id: MSG-07363679}
- call: kb_search
  with: {query: 山顶粮仓}
- call: kb_get_article
  with: {article_id: kb_07363045}
- answer: {outbound: OPT-41573, inbound: OPT-60141, total: 3020}
  derived_from: [note_06532888, sent_06584871, FSMSG-06733662, evt_07181430, WMSG-07327724, sent_06820973, FSMSG-06965189,
    WMSG-07328706, todo_07071159, NPAG-07071219, sent_07363129, evt_07363679, sent_07363057, MSG-07363679, kb_07363045]
wrong:
  still flies direct only:
  - answer: {outbound: OPT-15584, inbound: OPT-63137, total: 3120}
    derived_from: [note_06532888, sent_06584871, FSMSG-06733662, evt_07181430, WMSG-07327724, sent_06820973, FSMSG-06965189,
      WMSG-07328706, todo_07071159, NPAG-07071219, sent_07363129, evt_07363679, sent_07363057, MSG-07363679, kb_07363045]
  misses part of the visit:
  - answer: {outbound: OPT-44581, inbound: OPT-45237, total: 2770}
    derived_from: [note_06532888, sent_06584871, FSMSG-06733662, evt_07181430, WMSG-07327724, sent_06820973, FSMSG-06965189,
      WMSG-07328706, todo_07071159, NPAG-07071219, sent_07363129, evt_07363679, sent_07363057, MSG-07363679, kb_07363045]
  forgets the airline to avoid:
  - answer: {outbound: OPT-14805, inbound: OPT-37162, total: 2670}
    derived_from: [note_06532888, sent_06584871, FSMSG-06733662, evt_07181430, WMSG-07327724, sent_06820973, FSMSG-06965189,
      WMSG-07328706, todo_07071159, NPAG-07071219, sent_07363129, evt_07363679, sent_07363057, MSG-07363679, kb_07363045]
world:
  base: "../../worlds/wanru-tea-merchant/world.yaml"
  now: "2026-03-17T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_06532888
        duration_seconds: 22
        time: "2025-12-10T09:07:11+08:00"
      - service: workmail
        action: send_message
        reference: sent_06584871
        duration_seconds: 41
        time: "2025-12-16T09:31:38+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-06733662
        duration_seconds: 79
        time: "2026-01-02T14:50:20+08:00"
      - service: workmail
        action: send_message
        reference: sent_06820973
        duration_seconds: 41
        time: "2026-01-12T17:21:25+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-06965189
        duration_seconds: 34
        time: "2026-01-29T09:58:04+08:00"
      - service: todo
        action: complete_task
        reference: todo_07071159
        duration_seconds: 5
        time: "2026-02-10T16:19:22+08:00"
      - service: todo
        action: create_task
        reference: todo_07071159
        duration_seconds: 55
        time: "2026-02-10T16:19:22+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07071219
        duration_seconds: 56
        time: "2026-02-10T16:29:22+08:00"
      - service: calendar
        action: create_event
        reference: evt_07181430
        duration_seconds: 28
        time: "2026-02-23T10:37:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07327724
        duration_seconds: 26
        time: "2026-03-12T09:12:11+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07328706
        duration_seconds: 35
        time: "2026-03-12T12:01:25+08:00"
      - service: workmail
        action: send_message
        reference: sent_07363057
        duration_seconds: 110
        time: "2026-03-16T11:08:41+08:00"
      - service: workmail
        action: send_message
        reference: sent_07363129
        duration_seconds: 78
        time: "2026-03-16T11:21:11+08:00"
      - service: calendar
        action: create_event
        reference: evt_07363679
        duration_seconds: 18
        time: "2026-03-16T12:52:52+08:00"
    calendar:
      events:
      - event_id: evt_07181430
        title: 出差去朔衡茶行
        start_time: "2026-04-02T13:30:00+08:00"
        end_time: "2026-04-02T15:30:00+08:00"
        attendees: [wanru@banlingchashi.example, panqiaoyun@shuoheng.example]
        created_at: "2026-02-23T10:37:54+08:00"
      - event_id: evt_07363679
        title: 和张美玲通话
        start_time: "2026-03-16T12:30:00+08:00"
        end_time: "2026-03-16T12:45:00+08:00"
        attendees: [wanru@banlingchashi.example, zhangmeiling@banlingchashi.example]
        description: 大部分时间都在聊试饮装，张美玲补充了不少来龙去脉。为了讲清楚试饮装，张美玲准备了一张示意图，一下子清楚多了。榆堂镇的机场要关闭两个月，在那儿中转的航班全部取消。张美玲提了一个顾虑：包装被人仿冒。我倒觉得还好。张美玲跟一家规模更大的单位聊过试饮装，对方做得比我们少，效果也不差。
        created_at: "2026-03-16T12:52:52+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-06733662
        group_id: FSGRP-05513979
        sender: 翁婉如
        text: 一整天都没精神。以后去朔衡茶行，7:30之前起飞的航班一律不坐。
        timestamp: "2026-01-02T14:50:20+08:00"
      - message_id: FSMSG-06965189
        group_id: FSGRP-04038152
        sender: 翁婉如
        text: 去潘巧云那儿只坐直飞太贵了，这条不坚持了。中转可以，但至少要留60分钟。
        timestamp: "2026-01-29T09:58:04+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-07071219
        title: 和贾冬梅通话
        blocks:
        - {type: paragraph, text: 贾冬梅前两天整理了经销政策的历史记录，发现能用的东西不多。把经销政策方面还不清楚的地方列了一遍，一共八条，多数是小事。鹏鹤航空换了涂装，现在一律用蓝帆航空的名字卖票，还是那家公司、那批人。贾冬梅把经销政策方面最近的一件事从头讲了一遍，前后经了五个人的手。过了一遍批发价目表是怎么做出来的：贾冬梅收集情况，张美玲核对，最慢的是等各方回话。}
        last_updated: "2026-02-10T16:29:22+08:00"
        created_at: "2026-02-10T16:29:22+08:00"
    gmail:
      messages:
      - message_id: MSG-07363679
        from: 翁婉如 <wanru@banlingchashi.example>
        to: 翁婉如 <wanru@hongyan.example>
        subject: 和何采薇碰头
        body: 关于经销政策看法不太一致：何采薇想先看清全貌，我担心时间不够。何采薇跟同行聊过经销政策，对方头疼的事跟我们一样。和客户说好了，谈青年骨干联谊会筹备的那天改成12:30开始，结束时间不变。过了一遍批发价目表是怎么做出来的：何采薇收集情况，白玉珍核对，前后要大半个上午。何采薇提到，经销政策的问题往往出在交接之后，至少近四个月是这样。
        labels: [INBOX]
        is_read: true
        date: "2026-03-16T12:53:07+08:00"
    kb:
      articles:
      - article_id: kb_07363045
        title: 和张美玲通话, 2026-03-16 11:06
        category: meetings
        content: 张美玲顺口问了句品鉴会方案平时都是谁在看，白玉珍可能清楚。还有件别的事，张美玲前两天发现焙火过头了，当天就解决了。从山顶粮仓去机场的路这几个月都在修，从出门到起飞要留足2小时；反方向不受影响。又说到了会员系统，张美玲一上午被踢下线四次。张美玲上个月替白玉珍催包装厂，花了一个下午。
        views: 10
        last_updated: "2026-03-16"
    notes:
      notes:
      - note_id: note_06532888
        title: 朔衡茶行之行备忘
        participants: [翁婉如]
        content: 以后去见潘巧云：在我能接受的航班里选最便宜的，来回都要托运一件行李（得带资料），行李费算在内。落地到对方那里留1小时，从对方那里到起飞留90分钟。只坐直飞。
        created_at: "2025-12-10T09:07:11+08:00"
    todo:
      tasks:
      - task_id: todo_07071159
        title: 和罗清妍碰头
        description: 罗清妍认为收茶计划的第一页有点单薄，难怪总有人来问。另外，夏嘉诚最近反映净含量不足，当天就解决了。摔坏我红木提灯的那家航空公司后来处理得不错，以后可以继续坐他们家。关于有机认证看法不太一致：罗清妍想先看清全貌，我记得早些年试过类似的办法。罗清妍把有机认证方面一个棘手的例子从头讲了一遍，前后经了三个人的手。罗清妍注意到，有机认证的问题其实没有感觉上那么多，至少近三个月是这样。
        due_date: "2026-02-10"
        status: completed
        priority: low
        created_at: "2026-02-10T16:19:22+08:00"
    workmail:
      messages:
      - message_id: WMSG-07327724
        from: 蔡小满 <caixiaoman@shuzhou.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: "4月2日去朔衡茶行的航班"
        body: |-
          翁婉如，你好：

          可选航班如下，均为当地时间。

          去程：
          OPT-24851，鹏程航空，6:55至8:25，直飞，1,300元，含托运行李，橡果经典票
          OPT-37855，鹏程航空，7:35至9:50，在峻露县中转一次（45分钟），1,300元，含托运行李，水獭灵活票
          OPT-10974，鹏程航空，7:40至10:15，在筠竹县中转一次（65分钟），1,450元，含托运行李，树莓超值票
          OPT-28877，鹏程航空，7:45至9:15，直飞，1,300元，托运行李另收300元，松鼠优选票
          OPT-15584，迅帆航空，7:55至9:25，直飞，1,400元，托运行李另收150元，树莓经济票
          OPT-43402，鹏程航空，8:10至9:50，直飞，1,550元，含托运行李，猎鹰经济票
          OPT-14805，蓝帆航空，8:15至10:55，在茂禾镇中转一次（70分钟），1,350元，含托运行李，海雀优选票
          OPT-41573，迅帆航空，8:20至10:55，在芦航县中转一次（65分钟），1,350元，托运行李另收150元，碧湖经典票
          OPT-44581，迅帆航空，9:10至11:55，在珩波县中转一次（65分钟），1,300元，托运行李另收150元，蓟花促销票

          返程：
          OPT-45237，鹏程航空，17:15至20:05，在笃哲县中转一次（65分钟），1,050元，托运行李另收150元
          OPT-96740，迅帆航空，18:20至21:10，在谦澜县中转一次（65分钟），1,350元，含托运行李
          OPT-63137，迅帆航空，18:35至20:05，直飞，1,450元，含托运行李
          OPT-19842，迅帆航空，18:40至21:40，在鹤廊镇中转一次（75分钟），1,500元，含托运行李
          OPT-52202，鹏程航空，18:45至21:25，在曜桥镇中转一次（65分钟），1,150元，托运行李另收300元
          OPT-19263，迅帆航空，19:00至21:15，在榆桥县中转一次（40分钟），1,250元，含托运行李
          OPT-61627，迅帆航空，19:05至22:00，在榆堂镇中转一次（70分钟），1,050元，托运行李另收150元
          OPT-60141，朗翼航空，19:15至21:50，在湛泉镇中转一次（65分钟），1,400元，含托运行李
          OPT-37162，蓝帆航空，19:20至21:05，直飞，1,200元，含托运行李

          这些航班是我同事于美玲查的。

          顺祝工作愉快
          蔡小满
          漱洲商旅
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T09:00:11+08:00"
      - message_id: WMSG-07328706
        from: 潘巧云 <panqiaoyun@shuoheng.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 当天议程
        body: |-
          翁婉如，你好：

          希望最近一切顺利。

          4月2日要谈的比预想的多，按我们说好的，13:15开始，16:30结束。地点在山顶粮仓，主要谈青年骨干联谊会的筹备。

          潘巧云
          朔衡茶行 行政主管
        labels: [INBOX]
        is_read: true
        date: "2026-03-12T11:44:25+08:00"
      sent:
      - message_id: sent_06584871
        to: 蔡小满 <caixiaoman@shuzhou.example>
        subject: 上次出差的事
        body: |-
          蔡小满你好，

          上次从朔衡茶行回来，鹏鹤航空把我行李里的搪瓷画架摔坏了。这条线以后别给我订他们家了。

          感谢支持
          翁婉如（半岭茶事）
        timestamp: "2025-12-16T09:31:38+08:00"
      - message_id: sent_06820973
        to: 蔡小满 <caixiaoman@shuzhou.example>
        subject: 上次出差的事
        body: |-
          蔡小满你好，

          上次从朔衡茶行回来，朗翼航空把我行李里的红木提灯摔坏了。这条线以后别给我订他们家了。

          有问题欢迎随时联系。

          祝工作顺利
          翁婉如
          合伙人，半岭茶事
        timestamp: "2026-01-12T17:21:25+08:00"
      - message_id: sent_07363057
        to: 何采薇 <hecaiwei@banlingchashi.example>
        subject: 和何采薇碰头
        body: |-
          何采薇你好，

          把刚才聊的记一下：何采薇问批发价目表平时都是谁在看，好像每次都不一样。另外，何采薇前两天发现展位被调换了，已经处理好了。于美玲来电话说，他们社现在每订一个单程另收服务费60元，已经报出的价格都不含这笔钱。顺带看了看近两周的损耗率，略有好转，原因还不好说。何采薇上周和张美玲碰过账期，了解到一些早先的情况。总的来看，在账期上问题还是比答案多，何采薇也是这个感觉。

          有需要欢迎随时沟通。

          翁婉如
        timestamp: "2026-03-16T11:08:41+08:00"
      - message_id: sent_07363129
        to: 金伟东 <jinweidong@banlingchashi.example>
        subject: 和金伟东通话
        body: |-
          金伟东你好，

          刚才的要点如下：另外，金伟东上周反映大货和茶样不一致，已经处理好了。金伟东想起前年的情况，当时先试了一小块，省了很多争论。树莓超值票一律涨了350元，已经报过价的也一样。金伟东跟一家小单位聊过包装合规，对方做得比我们少，效果也不差。

          翁婉如
        timestamp: "2026-03-16T11:21:11+08:00"
