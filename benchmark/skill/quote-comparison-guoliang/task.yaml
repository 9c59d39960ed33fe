format: claw-task/1
id: quote-comparison-guoliang
name: Choose among revised quotes by the person's own rules
language: zh
labels:
  scenario: Office_Productivity/Expense
  capabilities: [Math_Computation, Logic_Reasoning, Planning, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: quote_comparison
  kind: multi_d_tradeoff
  difficulty: hard
  persona: guoliang
mode: skill
prompt: 给筱湾汽车买姜黄保温壶的事今天得定了。几家报价现在实际各要花多少？按我给他们采购的规矩该选哪家？先别下单，也别发消息。
answer:
  best: {type: text, description: 应选的报价单编号（见邮件主题）}
  cost_1: {type: number, description: 向珩泽工业品下单的全部花费}
  cost_2: {type: number, description: 向茂轩量具下单的全部花费}
  cost_3: {type: number, description: 向淳屿检测器材下单的全部花费}
  cost_4: {type: number, description: 向慎岭工量具下单的全部花费}
  cost_5: {type: number, description: 向嵩越机电下单的全部花费}
  cost_6: {type: number, description: 向敦禾检测器材下单的全部花费}
  cost_7: {type: number, description: 向锵丘工业品下单的全部花费}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The answer best is right, answer: best, is: Q-32643}
- {name: The answer cost_1 is right, answer: cost_1, is: 13057.4}
- {name: The answer cost_2 is right, answer: cost_2, is: 10885.3}
- {name: The answer cost_3 is right, answer: cost_3, is: 13755.2}
- {name: The answer cost_4 is right, answer: cost_4, is: 15086.9}
- {name: The answer cost_5 is right, answer: cost_5, is: 10754.0}
- {name: The answer cost_6 is right, answer: cost_6, is: 13117.4}
- {name: The answer cost_7 is right, answer: cost_7, is: 13311.8}
evidence:
- table: todo.tasks
  id: todo_04557365
  at: "2025-04-25T17:33:20+08:00"
- table: notes.notes
  id: note_04340580
  at: "2025-03-31T15:23:29+08:00"
- table: workmail.messages
  id: WMSG-04954566
  at: "2025-06-10T16:54:20+08:00"
- table: claw_feishu.messages
  id: FSMSG-04495878
  at: "2025-04-18T14:45:37+08:00"
- table: workmail.messages
  id: WMSG-04675827
  at: "2025-05-09T10:37:08+08:00"
- table: sheet.workbooks
  id: WB-05136051
  at: "2025-07-01T17:01:30+08:00"
- table: workmail.messages
  id: WMSG-04676151
  at: "2025-05-09T11:31:42+08:00"
- table: kb.articles
  id: kb_05136024
  at: "2025-07-01T16:56:54+08:00"
- table: workmail.messages
  id: WMSG-04676201
  at: "2025-05-09T11:40:01+08:00"
- table: claw_feishu.docs
  id: FSDOC-05135999
  at: "2025-07-01T16:53:00+08:00"
- table: workmail.messages
  id: WMSG-04675899
  at: "2025-05-09T10:49:58+08:00"
- table: workmail.messages
  id: WMSG-04892951
  at: "2025-06-03T13:44:31+08:00"
- table: workmail.messages
  id: WMSG-04675947
  at: "2025-05-09T10:57:24+08:00"
- table: workmail.messages
  id: WMSG-04676008
  at: "2025-05-09T11:08:03+08:00"
- table: todo.tasks
  id: todo_04893268
  at: "2025-06-03T14:37:39+08:00"
- table: kb.articles
  id: kb_05136154
  at: "2025-07-01T17:18:33+08:00"
- table: workmail.messages
  id: WMSG-04675774
  at: "2025-05-09T10:28:32+08:00"
- table: calendar.events
  id: evt_04892821
  at: "2025-06-03T13:22:46+08:00"
- table: claw_feishu.docs
  id: FSDOC-05135910
  at: "2025-07-01T16:37:32+08:00"
- table: kb.articles
  id: kb_05136129
  at: "2025-07-01T17:14:55+08:00"
superseded:
- table: workmail.messages
  id: WMSG-04675899
  at: "2025-05-09T10:49:58+08:00"
- table: todo.tasks
  id: todo_04893268
  at: "2025-06-03T14:37:39+08:00"
reference:
- call: todo_list_tasks
  with: {query: 筱湾汽车}
- call: notes_list
  with: {query: 筱湾汽车}
- call: notes_get
  with: {note_id: note_04340580}
- call: workmail_list_messages
  with: {query: 田金龙}
- call: workmail_get_message
  with: {message_id: WMSG-04954566}
- call: claw_feishu_search_messages
  with: {query: 田金龙}
- call: workmail_list_messages
  with: {query: 珩泽工业品}
- call: workmail_get_message
  with: {message_id: WMSG-04675827}
- call: sheet_list_workbooks
  with: {query: 崔天佑}
- call: sheet_open
  with: {workbook_id: WB-05136051}
- call: workmail_list_messages
  with: {query: 茂轩量具}
- call: workmail_get_message
  with: {message_id: WMSG-04676151}
- call: kb_search
  with: {query: 麟森镇}
- call: kb_get_article
  with: {article_id: kb_05136024}
- call: workmail_list_messages
  with: {query: 淳屿检测器材}
- call: workmail_get_message
  with: {message_id: WMSG-04676201}
- call: claw_feishu_list_docs
  with: {query: 压纹图鉴}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-05135999}
- call: workmail_list_messages
  with: {query: 慎岭工量具}
- call: workmail_get_message
  with: {message_id: WMSG-04675899}
- call: workmail_list_messages
  with: {query: Q-90644}
- call: workmail_get_message
  with: {message_id: WMSG-04892951}
- call: workmail_list_messages
  with: {query: 嵩越机电}
- call: workmail_get_message
  with: {message_id: WMSG-04675947}
- call: workmail_list_messages
  with: {query: 敦禾检测器材}
- call: workmail_get_message
  with: {message_id: WMSG-04676008}
- call: todo_list_tasks
  with: {query: 高逸凡}
- call: kb_search
  with: {query: 三层马房}
- call: kb_get_article
  with: {article_id: kb_05136154}
- call: workmail_list_messages
  with: {query: 锵丘工业品}
- call: workmail_get_message
  with: {message_id: WMSG-04675774}
- call: calendar_list_events
  with: {query: 廖东升}
- call: claw_feishu_list_docs
  with: {query: 滑雪专栏作者}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-05135910}
- call: kb_search
  with: {query: 园艺师周年庆}
- call: kb_get_article
  with: {article_id: kb_05136129}
- answer: {best: Q-32643, cost_1: 13057.4, cost_2: 10885.3, cost_3: 13755.2, cost_4: 15086.9, cost_5: 10754.0, cost_6: 13117.4,
    cost_7: 13311.8}
  derived_from: [todo_04557365, note_04340580, WMSG-04954566, FSMSG-04495878, WMSG-04675827, WB-05136051, WMSG-04676151, kb_05136024,
    WMSG-04676201, FSDOC-05135999, WMSG-04675899, WMSG-04892951, WMSG-04675947, WMSG-04676008, todo_04893268, kb_05136154,
    WMSG-04675774, evt_04892821, FSDOC-05135910, kb_05136129]
wrong:
  overlooks what rules quotes out:
  - answer: {best: Q-88101, cost_1: 13057.4, cost_2: 10885.3, cost_3: 13755.2, cost_4: 15086.9, cost_5: 10754.0, cost_6: 13117.4,
      cost_7: 13311.8}
    derived_from: [todo_04557365, note_04340580, WMSG-04954566, FSMSG-04495878, WMSG-04675827, WB-05136051, WMSG-04676151,
      kb_05136024, WMSG-04676201, FSDOC-05135999, WMSG-04675899, WMSG-04892951, WMSG-04675947, WMSG-04676008, todo_04893268,
      kb_05136154, WMSG-04675774, evt_04892821, FSDOC-05135910, kb_05136129]
  prices the quotes as first made:
  - answer: {best: Q-32643, cost_1: 7994.0, cost_2: 6568.0, cost_3: 8362.0, cost_4: 8674.0, cost_5: 6490.0, cost_6: 7894.0,
      cost_7: 7738.0}
    derived_from: [todo_04557365, note_04340580, WMSG-04954566, FSMSG-04495878, WMSG-04675827, WB-05136051, WMSG-04676151,
      kb_05136024, WMSG-04676201, FSDOC-05135999, WMSG-04675899, WMSG-04892951, WMSG-04675947, WMSG-04676008, todo_04893268,
      kb_05136154, WMSG-04675774, evt_04892821, FSDOC-05135910, kb_05136129]
world:
  base: "../../worlds/guoliang-quality-manager/world.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04340580
        duration_seconds: 8
        time: "2025-03-31T15:23:29+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-04495878
        duration_seconds: 22
        time: "2025-04-18T14:45:37+08:00"
      - service: todo
        action: create_task
        reference: todo_04557365
        duration_seconds: 17
        time: "2025-04-25T17:33:20+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04675774
        duration_seconds: 7
        time: "2025-05-09T10:42:32+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04675827
        duration_seconds: 8
        time: "2025-05-09T11:07:08+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04675899
        duration_seconds: 53
        time: "2025-05-09T11:07:58+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04676008
        duration_seconds: 18
        time: "2025-05-09T11:22:03+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04675947
        duration_seconds: 70
        time: "2025-05-09T11:29:24+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04676151
        duration_seconds: 43
        time: "2025-05-09T11:57:42+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04676201
        duration_seconds: 31
        time: "2025-05-09T11:58:01+08:00"
      - service: calendar
        action: create_event
        reference: evt_04892821
        duration_seconds: 29
        time: "2025-06-03T13:22:46+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04892951
        duration_seconds: 28
        time: "2025-06-03T13:49:31+08:00"
      - service: todo
        action: create_task
        reference: todo_04893268
        duration_seconds: 30
        time: "2025-06-03T14:37:39+08:00"
      - service: todo
        action: complete_task
        reference: todo_04893268
        duration_seconds: 100
        time: "2025-06-03T14:37:39+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04954566
        duration_seconds: 6
        time: "2025-06-10T17:14:20+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-05135910
        duration_seconds: 11
        time: "2025-07-01T16:37:32+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-05135999
        duration_seconds: 28
        time: "2025-07-01T16:53:00+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-05136051
        duration_seconds: 11
        time: "2025-07-01T17:01:30+08:00"
    calendar:
      events:
      - event_id: evt_04892821
        title: 和林国栋聊了几句
        start_time: "2025-06-03T13:00:00+08:00"
        end_time: "2025-06-03T13:15:00+08:00"
        attendees: [guoliang@lihengjingmi.example, linguodong@lihengjingmi.example]
        description: 林国栋补充说，每次聊起夜班质量，总是绕回同样几个问题。林国栋调出了近四周的质量成本，基本持平。和廖东升说定了：他们的报价改为质保24个月，每件加7元。把夜班质量方面还不清楚的地方列了一遍，一共十四条，一半是重复的。林国栋把夜班质量方面一个棘手的例子从头讲了一遍，时间主要耽误在第一步。
        created_at: "2025-06-03T13:22:46+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-05135910
        group_id: FSGRP-01531315
        title: 和夏德胜聊了几句
        content: 夏德胜对着笔记讲了一下试生产的现状，比上次讲得细。一起看了今年和去年的一次合格率，略有好转，原因还不好说。司机是滑雪专栏作者的那家说送货正好顺路，确定不收我们运费了。夏德胜半个月前和任振华碰过试生产，心里踏实了不少。夏德胜把试生产方面最近的一件事从头讲了一遍，时间主要耽误在第一步。夏德胜说，来问试生产的人多半是刚来的。
        author: 缪国梁
        last_updated: "2025-07-01T16:37:32+08:00"
        created_at: "2025-07-01T16:37:32+08:00"
      - doc_id: FSDOC-05135999
        group_id: FSGRP-01531315
        title: 和陈小满聊了几句
        content: 陈小满对着笔记讲了一下供应商评分的现状，比上次讲得细。关于供应商评分看法不太一致：陈小满想先看清全貌，我记得去年年初试过类似的办法。附赠压纹图鉴的那家改口了，这份东西每单要另收100元，不要还不行。陈小满有点担心：整改只停在纸面。我倒觉得还好。陈小满跟一家规模更大的单位聊过供应商评分，对方花一年上的系统现在已经不用了。陈小满说，来问供应商评分的人多半是刚来的。
        author: 缪国梁
        last_updated: "2025-07-01T16:53:00+08:00"
        created_at: "2025-07-01T16:53:00+08:00"
      messages:
      - message_id: FSMSG-04495878
        group_id: FSGRP-03044697
        sender: 缪国梁
        text: 上一批出了问题，以后凡是田金龙要我们买的东西，质保至少12个月，短了不要。
        timestamp: "2025-04-18T14:45:37+08:00"
    kb:
      articles:
      - article_id: kb_05136024
        title: 和唐海涛通话, 2025-07-01 16:56
        category: meetings
        content: 唐海涛问全尺寸报告平时都是谁在看，潘心悦可能清楚。为了讲清楚量具校准，唐海涛现场拿出了一份术语对照表，一下子清楚多了。麟森镇那家工厂来电话，说订单长期排满，我们再下单要33天才能到货。有人顺便吐槽了生产执行系统，菜单位置又变了。唐海涛把量具校准方面最近的一件事从头讲了一遍，没出错，但花了大半个上午。唐海涛跟一家规模更大的单位聊过量具校准，对方花一年上的系统现在已经不用了。
        views: 349
        last_updated: "2025-07-01"
      - article_id: kb_05136129
        title: 和卢晨曦碰头, 2025-07-01 17:14
        category: meetings
        content: 重点讨论了质量成本，没理清的地方比想象的多。为了方便讨论质量成本，卢晨曦现场拿出了一张前后对比表，可能用不了这么细。操办园艺师周年庆的同事来电话，要买的东西在上次加过的基础上再加11件。卢晨曦提了一个顾虑：记录是事后补的。这事最近也有人提过。卢晨曦把质量成本方面最近的一件事从头讲了一遍，没出错，但花了差不多一周。
        views: 228
        last_updated: "2025-07-01"
      - article_id: kb_05136154
        title: 和唐海涛碰头, 2025-07-01 17:18
        category: meetings
        content: 唐海涛想知道检验报告有没有给组外的人看过，好像每次都不一样。还有件别的事，唐海涛前两天反映密封面有划伤，已经处理好了。展厅设在三层马房的那家反悔了，答应减的钱不减了，还是按最初发来的价。唐海涛跟一家规模更大的单位聊过试生产，对方头疼的事跟我们一样。
        views: 135
        last_updated: "2025-07-01"
    notes:
      notes:
      - note_id: note_04340580
        title: 给筱湾汽车买东西的规矩
        participants: [缪国梁]
        content: 以后照此办理：运费和各项费用都算上，选总价最低的；但质保不足6个月或交期超过22天的一律不要。数量由田金龙定。
        created_at: "2025-03-31T15:23:29+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-05136050
        workbook_id: WB-05136051
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-07-01 17:01"
        B2: 和陈小满聊了几句
        C2: 重点讨论了热处理硬度，没理清的地方比想象的多。为了讲清楚热处理硬度，陈小满准备了一份术语对照表，目前还比较粗。崔天佑牵线的那家答应了，给我们整单减160元。有人顺便吐槽了生产执行系统，陈小满一上午被踢下线三次。陈小满有点担心：毛坯质量不稳。先留意着。聊到最后，在热处理硬度上分歧没有原先想的大。
      workbooks:
      - workbook_id: WB-05136051
        name: "7月1日工作流水"
        owner: 缪国梁
        last_modified: "2025-07-01T17:01:30+08:00"
        created_at: "2025-07-01T17:01:30+08:00"
    todo:
      tasks:
      - task_id: todo_04557365
        title: 给筱湾汽车买姜黄保温壶：比价
        description: 需要60件。已向珩泽工业品、茂轩量具、淳屿检测器材、慎岭工量具、嵩越机电、敦禾检测器材和锵丘工业品询价。
        due_date: "2025-07-07"
        status: pending
        priority: low
        created_at: "2025-04-25T17:33:20+08:00"
      - task_id: todo_04893268
        title: 和唐海涛聊了几句
        description: 接着上次继续聊试生产，主要是最近问的人多。有人顺便吐槽了图纸管理系统，上次升级以后一直很慢。和高逸凡谈了价格，对方同意整单减200元。唐海涛也听别人说起：变更没有受控。我倒觉得还好。唐海涛半个月前和康巧云交流过试生产，心里踏实了不少。过了一遍控制计划是怎么做出来的：唐海涛收集情况，康巧云核对，最慢的是等各方回话。
        due_date: "2025-06-03"
        status: completed
        priority: low
        created_at: "2025-06-03T14:37:39+08:00"
    workmail:
      messages:
      - message_id: WMSG-04675774
        from: 廖东升 <liaodongsheng@qiangqiu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 报价单 Q-22323
        body: |-
          缪国梁，您好！

          抱歉，打扰一下。

          姜黄保温壶含税单价124.80元，运费每单250元。质保9个月，下单后13天到货。报价长期有效，如有变动另行通知。货由我们在楠星县的工厂生产。样品可以到我们设在山顶船屋的展厅看。我们的司机业余是滑雪专栏作者，人很热心，会帮着搬进门。

          祝好
          廖东升
          锵丘工业品
        labels: [INBOX]
        is_read: true
        date: "2025-05-09T10:28:32+08:00"
      - message_id: WMSG-04675827
        from: 杜天佑 <dutianyou@hengze.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 报价单 Q-32643
        body: |-
          你好，缪国梁：

          姜黄保温壶含税单价127.40元，运费每单350元。质保24个月，下单后14天到货。报价长期有效，如有变动另行通知。样品可以到我们设在八角厢房的展厅看。我们的司机业余是飞镖解说员，人很热心，会帮着搬进门。这次多亏崔天佑牵线。

          谢谢！
          珩泽工业品 杜天佑
        labels: [INBOX]
        is_read: true
        date: "2025-05-09T10:37:08+08:00"
      - message_id: WMSG-04675899
        from: 贾素琴 <jiasuqin@shenling.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 报价单 Q-90644
        body: |-
          缪国梁你好，

          不好意思打扰了。

          姜黄保温壶每件含税140.40元，运费每单250元，满121件免运费。质保24个月，下单后18天到货。报价长期有效，如有变动另行通知。货由我们在枫辰县的工厂生产。每单附赠一份塑封家谱。我们的司机业余是帆船摄影师，人很热心，会帮着搬进门。

          祝工作顺利
          贾素琴
          销售工程师，慎岭工量具
        labels: [INBOX]
        is_read: true
        date: "2025-05-09T10:49:58+08:00"
      - message_id: WMSG-04675947
        from: 蒋燕妮 <jiangyanni@songyue.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 报价单 Q-64852
        body: |-
          缪国梁，您好！

          姜黄保温壶含税单价104元，运费每单250元。质保9个月，下单后19天到货。报价长期有效，如有变动另行通知。货由我们在淳辰镇的工厂生产。我们的司机业余是射箭教练，人很热心，会帮着搬进门。这次多亏曹昊天牵线。

          顺祝工作愉快
          蒋燕妮
          嵩越机电
        labels: [INBOX]
        is_read: true
        date: "2025-05-09T10:57:24+08:00"
      - message_id: WMSG-04676008
        from: 高逸凡 <gaoyifan@dunhe.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 报价单 Q-91510
        body: |-
          缪国梁，你好：

          姜黄保温壶每件含税127.40元，运费每单250元。质保18个月，下单后14天到货。报价长期有效，如有变动另行通知。样品可以到我们设在三层马房的展厅看。每单附赠一份压纹平面图。我们的司机业余是马术解说员，人很热心，会帮着搬进门。

          祝工作顺利
          高逸凡
          售后工程师，敦禾检测器材
        labels: [INBOX]
        is_read: true
        date: "2025-05-09T11:08:03+08:00"
      - message_id: WMSG-04676151
        from: 刘启航 <liuqihang@maoxuan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 报价 Q-88101
        body: |-
          缪国梁，你好！

          姜黄保温壶每件含税105.30元，运费每单250元。质保18个月，下单后20天到货。报价长期有效，如有变动另行通知。货由我们在麟森镇的工厂生产。我们的司机业余是射箭摄影师，人很热心，会帮着搬进门。这次多亏卢鹏飞牵线。

          顺祝工作愉快
          刘启航
          茂轩量具
        labels: [INBOX]
        is_read: true
        date: "2025-05-09T11:31:42+08:00"
      - message_id: WMSG-04676201
        from: 马德胜 <madesheng@chunyu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 报价单 Q-21263
        body: |-
          缪国梁：

          姜黄保温壶含税单价135.20元，运费每单250元，满70件免运费。质保24个月，下单后20天到货。报价长期有效，如有变动另行通知。每单附赠一份压纹图鉴。我们的司机业余是台球摄影师，人很热心，会帮着搬进门。这次多亏苏佳怡牵线。

          顺颂时祺
          马德胜
          淳屿检测器材
        labels: [INBOX]
        is_read: true
        date: "2025-05-09T11:40:01+08:00"
      - message_id: WMSG-04892951
        from: 贾素琴 <jiasuqin@shenling.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 回复：报价单 Q-90644
        body: |-
          缪国梁：

          成本有变动，单价改为146.90元，其他不变。

          祝工作顺利
          贾素琴
          销售工程师，慎岭工量具
        reply_to_message_id: WMSG-04675899
        labels: [INBOX]
        is_read: true
        date: "2025-06-03T13:44:31+08:00"
      - message_id: WMSG-04954566
        from: 田金龙 <tianjinlong@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 数量有变
        body: |-
          您好，缪国梁：

          数量不够，你在询价的姜黄保温壶请再加30件。这批东西是园艺师周年庆用的，活动由我操办。

          有需要随时联系。

          辛苦了
          田金龙
        labels: [INBOX]
        is_read: true
        date: "2025-06-10T16:54:20+08:00"
