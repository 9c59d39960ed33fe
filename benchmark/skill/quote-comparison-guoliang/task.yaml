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
prompt: 给筱湾汽车买黄色胸牌的事今天得定了。几家报价现在实际各要花多少？按我给他们采购的规矩该选哪家？先别下单，也别发消息。
answer:
  best: {type: text, description: 应选的报价单编号（见邮件主题）}
  cost_1: {type: number, description: 向素松机电下单的全部花费}
  cost_2: {type: number, description: 向栖竹工业品下单的全部花费}
  cost_3: {type: number, description: 向筠启机电下单的全部花费}
  cost_4: {type: number, description: 向湛霖检测器材下单的全部花费}
  cost_5: {type: number, description: 向槐越工业品下单的全部花费}
  cost_6: {type: number, description: 向皓晖工业品下单的全部花费}
  cost_7: {type: number, description: 向棠汀量具下单的全部花费}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The answer best is right, answer: best, is: Q-57973}
- {name: The answer cost_1 is right, answer: cost_1, is: 11279.2}
- {name: The answer cost_2 is right, answer: cost_2, is: 12429.6}
- {name: The answer cost_3 is right, answer: cost_3, is: 13359.8}
- {name: The answer cost_4 is right, answer: cost_4, is: 13261.3}
- {name: The answer cost_5 is right, answer: cost_5, is: 13673.9}
- {name: The answer cost_6 is right, answer: cost_6, is: 13745.2}
- {name: The answer cost_7 is right, answer: cost_7, is: 11491.8}
evidence:
- table: todo.tasks
  id: todo_04557360
  at: "2025-04-25T17:33:20+08:00"
- table: notes.notes
  id: note_04340581
  at: "2025-03-31T15:23:29+08:00"
- table: workmail.messages
  id: WMSG-04954571
  at: "2025-06-10T16:54:20+08:00"
- table: claw_feishu.messages
  id: FSMSG-04495873
  at: "2025-04-18T14:45:37+08:00"
- table: workmail.messages
  id: WMSG-04676238
  at: "2025-05-09T11:45:35+08:00"
- table: workmail.messages
  id: WMSG-04676090
  at: "2025-05-09T11:21:06+08:00"
- table: workmail.messages
  id: WMSG-04893261
  at: "2025-06-03T14:36:20+08:00"
- table: workmail.messages
  id: WMSG-04676008
  at: "2025-05-09T11:07:51+08:00"
- table: kb.articles
  id: kb_04893085
  at: "2025-06-03T14:06:53+08:00"
- table: workmail.messages
  id: WMSG-04675912
  at: "2025-05-09T10:51:56+08:00"
- table: workmail.messages
  id: WMSG-04676120
  at: "2025-05-09T11:26:40+08:00"
- table: gmail.messages
  id: MSG-04892932
  at: "2025-06-03T13:41:22+08:00"
- table: todo.tasks
  id: todo_05135930
  at: "2025-07-01T16:41:14+08:00"
- table: workmail.messages
  id: WMSG-04675792
  at: "2025-05-09T10:31:21+08:00"
- table: claw_notion.pages
  id: NPAG-05136250
  at: "2025-07-01T17:34:53+08:00"
- table: workmail.messages
  id: WMSG-04676009
  at: "2025-05-09T11:08:03+08:00"
- table: kb.articles
  id: kb_05136154
  at: "2025-07-01T17:18:33+08:00"
- table: claw_feishu.docs
  id: FSDOC-05136008
  at: "2025-07-01T16:54:14+08:00"
superseded:
- table: workmail.messages
  id: WMSG-04676090
  at: "2025-05-09T11:21:06+08:00"
- table: gmail.messages
  id: MSG-04892932
  at: "2025-06-03T13:41:22+08:00"
reference:
- call: todo_list_tasks
  with: {query: 筱湾汽车}
- call: notes_list
  with: {query: 筱湾汽车}
- call: notes_get
  with: {note_id: note_04340581}
- call: workmail_list_messages
  with: {query: 田金龙}
- call: workmail_get_message
  with: {message_id: WMSG-04954571}
- call: claw_feishu_search_messages
  with: {query: 田金龙}
- call: workmail_list_messages
  with: {query: 素松机电}
- call: workmail_get_message
  with: {message_id: WMSG-04676238}
- call: workmail_list_messages
  with: {query: 栖竹工业品}
- call: workmail_get_message
  with: {message_id: WMSG-04676090}
- call: workmail_list_messages
  with: {query: Q-57973}
- call: workmail_get_message
  with: {message_id: WMSG-04893261}
- call: workmail_list_messages
  with: {query: 筠启机电}
- call: workmail_get_message
  with: {message_id: WMSG-04676008}
- call: kb_search
  with: {query: 宋欣妍}
- call: kb_get_article
  with: {article_id: kb_04893085}
- call: workmail_list_messages
  with: {query: 湛霖检测器材}
- call: workmail_get_message
  with: {message_id: WMSG-04675912}
- call: workmail_list_messages
  with: {query: 槐越工业品}
- call: workmail_get_message
  with: {message_id: WMSG-04676120}
- call: gmail_list_messages
  with: {query: 孙沛珊}
- call: gmail_get_message
  with: {message_id: MSG-04892932}
- call: todo_list_tasks
  with:
    query: "564.60元"
- call: workmail_list_messages
  with: {query: 皓晖工业品}
- call: workmail_get_message
  with: {message_id: WMSG-04675792}
- call: claw_notion_search
  with: {query: 邱卫民}
- call: claw_notion_get_page
  with: {page_id: NPAG-05136250}
- call: workmail_list_messages
  with: {query: 棠汀量具}
- call: workmail_get_message
  with: {message_id: WMSG-04676009}
- call: kb_search
  with: {query: 健康路}
- call: kb_get_article
  with: {article_id: kb_05136154}
- call: claw_feishu_list_docs
  with: {query: 田金龙}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-05136008}
- answer: {best: Q-57973, cost_1: 11279.2, cost_2: 12429.6, cost_3: 13359.8, cost_4: 13261.3, cost_5: 13673.9, cost_6: 13745.2,
    cost_7: 11491.8}
  derived_from: [todo_04557360, note_04340581, WMSG-04954571, FSMSG-04495873, WMSG-04676238, WMSG-04676090, WMSG-04893261,
    WMSG-04676008, kb_04893085, WMSG-04675912, WMSG-04676120, MSG-04892932, todo_05135930, WMSG-04675792, NPAG-05136250, WMSG-04676009,
    kb_05136154, FSDOC-05136008]
wrong:
  overlooks what rules quotes out:
  - answer: {best: Q-11523, cost_1: 11279.2, cost_2: 12429.6, cost_3: 13359.8, cost_4: 13261.3, cost_5: 13673.9, cost_6: 13745.2,
      cost_7: 11491.8}
    derived_from: [todo_04557360, note_04340581, WMSG-04954571, FSMSG-04495873, WMSG-04676238, WMSG-04676090, WMSG-04893261,
      WMSG-04676008, kb_04893085, WMSG-04675912, WMSG-04676120, MSG-04892932, todo_05135930, WMSG-04675792, NPAG-05136250,
      WMSG-04676009, kb_05136154, FSDOC-05136008]
  prices the quotes as first made:
  - answer: {best: Q-57973, cost_1: 6802.0, cost_2: 7916.0, cost_3: 7738.0, cost_4: 8228.0, cost_5: 8184.0, cost_6: 8312.0,
      cost_7: 6908.0}
    derived_from: [todo_04557360, note_04340581, WMSG-04954571, FSMSG-04495873, WMSG-04676238, WMSG-04676090, WMSG-04893261,
      WMSG-04676008, kb_04893085, WMSG-04675912, WMSG-04676120, MSG-04892932, todo_05135930, WMSG-04675792, NPAG-05136250,
      WMSG-04676009, kb_05136154, FSDOC-05136008]
world:
  base: "../../worlds/guoliang-quality-manager/world.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04340581
        duration_seconds: 35
        time: "2025-03-31T15:23:29+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-04495873
        duration_seconds: 18
        time: "2025-04-18T14:45:37+08:00"
      - service: todo
        action: create_task
        reference: todo_04557360
        duration_seconds: 17
        time: "2025-04-25T17:33:20+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04675912
        duration_seconds: 24
        time: "2025-05-09T11:05:56+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04675792
        duration_seconds: 20
        time: "2025-05-09T11:09:21+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04676009
        duration_seconds: 18
        time: "2025-05-09T11:22:03+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04676008
        duration_seconds: 59
        time: "2025-05-09T11:43:51+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04676120
        duration_seconds: 14
        time: "2025-05-09T11:50:40+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04676238
        duration_seconds: 33
        time: "2025-05-09T12:11:35+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04893261
        duration_seconds: 73
        time: "2025-06-03T14:55:20+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04954571
        duration_seconds: 17
        time: "2025-06-10T16:58:20+08:00"
      - service: todo
        action: create_task
        reference: todo_05135930
        duration_seconds: 79
        time: "2025-07-01T16:41:14+08:00"
      - service: todo
        action: complete_task
        reference: todo_05135930
        duration_seconds: 26
        time: "2025-07-01T16:41:14+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-05136008
        duration_seconds: 163
        time: "2025-07-01T16:54:14+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05136250
        duration_seconds: 46
        time: "2025-07-01T17:34:53+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-05136008
        group_id: FSGRP-01522600
        title: 和卢晨曦碰头
        content: 卢晨曦问过程流程图平时都是谁在看，没人说得准。另外，卢晨曦前两天发现材质证明缺页，当天就解决了。田金龙说黄色胸牌在上次加过的基础上再加11件。为了讲清楚来料检验，卢晨曦试着做了一份术语对照表，可能用不了这么细。又说到了量具台账系统，上次升级以后一直很慢。卢晨曦把来料检验方面最近的一件事从头讲了一遍，时间主要耽误在第一步。
        author: 缪国梁
        last_updated: "2025-07-01T16:54:14+08:00"
        created_at: "2025-07-01T16:54:14+08:00"
      messages:
      - message_id: FSMSG-04495873
        group_id: FSGRP-03044697
        sender: 缪国梁
        text: 有了上次的教训，以后凡是田金龙要我们买的东西，质保至少12个月，短了不要。
        timestamp: "2025-04-18T14:45:37+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-05136250
        title: 和陈小满通话
        blocks:
        - {type: paragraph, text: 陈小满半个月前翻了包装防锈的历史记录，发现有三件事大家都忘了。陈小满认为，每次聊起包装防锈，我们掌握的情况没有自以为的多。邱卫民松口了，在书面数目上总共给我们少算110元，已经说死了。另外，夏德胜上个月反映切削液浓度不对，已经处理好了。总的来看，在包装防锈上问题还是比答案多，追溯码改造先照常推进。}
        last_updated: "2025-07-01T17:34:53+08:00"
        created_at: "2025-07-01T17:34:53+08:00"
    gmail:
      messages:
      - message_id: MSG-04892932
        from: 缪国梁 <guoliang@lihengjingmi.example>
        to: 缪国梁 <guoliang@xinge.example>
        subject: 和唐海涛碰头
        body: 唐海涛问检验报告以前还有谁做过，好像每次都不一样。把量具校准方面只是推测的地方记了下来，一共七条，一半是重复的。和孙沛珊谈了价格，对方同意整单给个折扣，算下来减564.60元。唐海涛提到，量具校准的问题往往出在交接之后，至少近三个月是这样。
        labels: [INBOX]
        is_read: true
        date: "2025-06-03T13:41:22+08:00"
    kb:
      articles:
      - article_id: kb_04893085
        title: 和卢晨曦聊了几句, 2025-06-03 14:06
        category: meetings
        content: 卢晨曦上个月重新看了检验员培训的历史记录，发现同一份清单有三个版本。卢晨曦顺口问了句检验规范有没有给组外的人看过，没人说得准。和宋欣妍说定了：他们的报价改为质保24个月，每件加5元。一起看了逐月的来料合格率，有波动，看不出趋势。
        views: 79
        last_updated: "2025-06-03"
      - article_id: kb_05136154
        title: 和林国栋的沟通, 2025-07-01 17:18
        category: meetings
        content: 接着上次继续聊量具校准，主要是最近问的人多。有人顺便吐槽了图纸管理系统，上次升级以后一直很慢。健康路那边长期忙不过来，从那儿出的东西现在要33天才送得到。林国栋也听别人说起：夜班漏检。我倒觉得还好。过了一遍控制计划是怎么做出来的：林国栋出初稿，陈小满核对，前后要大半个上午。
        views: 60
        last_updated: "2025-07-01"
    notes:
      notes:
      - note_id: note_04340581
        title: 给筱湾汽车采购的原则
        participants: [缪国梁]
        content: 以后照此办理：运费和各项费用都算上，选总价最低的；但质保不足6个月或交期超过22天的一律不要。数量由田金龙定。
        created_at: "2025-03-31T15:23:29+08:00"
    todo:
      tasks:
      - task_id: todo_04557360
        title: 给筱湾汽车买黄色胸牌：选供应商
        description: 需要60件。已向素松机电、栖竹工业品、筠启机电、湛霖检测器材、槐越工业品、皓晖工业品和棠汀量具询价。
        due_date: "2025-07-07"
        status: pending
        priority: low
        created_at: "2025-04-25T17:33:20+08:00"
      - task_id: todo_05135930
        title: 和孔若楠碰头
        description: 一上来先谈了检验员培训，孔若楠补充了不少来龙去脉。孔若楠对着笔记讲了一下检验员培训的最新变化，比上次讲得细。好不容易磨下来的564.60元泡汤了，他们老板不认，还得照原数付。为了方便讨论检验员培训，孔若楠试着做了一份问题清单，看着不错。顺带看了看逐月的废品率，有波动，看不出趋势。孔若楠说，来问检验员培训的人问的无非就那四件事。
        due_date: "2025-07-01"
        status: completed
        priority: low
        created_at: "2025-07-01T16:41:14+08:00"
    workmail:
      messages:
      - message_id: WMSG-04675792
        from: 罗诗韵 <luoshiyun@haohui.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 邱卫民 <qiuweimin@haohui.example>
        subject: 报价单 Q-76182
        body: |-
          缪国梁，您好！

          黄色胸牌含税单价135.20元，运费每单200元。质保24个月，下单后14天到货。报价长期有效，如有变动另行通知。

          皓晖工业品
          罗诗韵
          luoshiyun@haohui.example
        labels: [INBOX]
        is_read: true
        date: "2025-05-09T10:31:21+08:00"
      - message_id: WMSG-04675912
        from: 吕少华 <lvshaohua@zhanlin.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 康丽娟 <kanglijuan@zhanlin.example>
        subject: 报价单 Q-73251
        body: |-
          缪国梁你好，

          黄色胸牌含税单价131.30元，运费每单350元，满70件免运费。质保18个月，下单后17天到货。报价长期有效，如有变动另行通知。

          祝好
          吕少华
          湛霖检测器材
        labels: [INBOX]
        is_read: true
        date: "2025-05-09T10:51:56+08:00"
      - message_id: WMSG-04676008
        from: 宋欣妍 <songxinyan@yunqi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 石婉清 <shiwanqing@yunqi.example>
        subject: 报价单 Q-44034
        body: |-
          缪国梁您好，

          希望最近一切顺利。

          黄色胸牌每件含税124.80元，运费每单250元。质保9个月，下单后16天到货。报价长期有效，如有变动另行通知。

          顺颂时祺
          宋欣妍
          筠启机电
        labels: [INBOX]
        is_read: true
        date: "2025-05-09T11:07:51+08:00"
      - message_id: WMSG-04676009
        from: 吕小满 <lvxiaoman@tangting.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 姚彦辰 <yaoyanchen@tangting.example>
        subject: 报价单 Q-51469
        body: |-
          缪国梁，你好：

          黄色胸牌含税单价111.80元，运费每单200元。质保18个月，下单后20天到货。报价长期有效，如有变动另行通知。我们健康路的门店有现货，从那里发。

          顺祝商祺
          吕小满
          棠汀量具 销售工程师
        labels: [INBOX]
        is_read: true
        date: "2025-05-09T11:08:03+08:00"
      - message_id: WMSG-04676090
        from: 郭曼君 <guomanjun@qizhu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 戴慕晴 <daimuqing@qizhu.example>
        subject: 报价单 Q-57973
        body: |-
          缪国梁，您好：

          黄色胸牌每件含税126.10元，运费每单350元，满121件免运费。质保24个月，下单后14天到货。报价长期有效，如有变动另行通知。货从我们友谊路的仓库发出。

          祝好
          郭曼君
          栖竹工业品
        labels: [INBOX]
        is_read: false
        date: "2025-05-09T11:21:06+08:00"
      - message_id: WMSG-04676120
        from: 孙沛珊 <sunpeishan@huaiyue.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 朱秀兰 <zhuxiulan@huaiyue.example>
        subject: 报价 Q-48976
        body: |-
          缪国梁，你好：

          黄色胸牌每件含税133.90元，运费每单150元。质保24个月，下单后17天到货。报价长期有效，如有变动另行通知。

          有需要随时联系。

          感谢支持
          孙沛珊（槐越工业品）
        labels: [INBOX]
        is_read: true
        date: "2025-05-09T11:26:40+08:00"
      - message_id: WMSG-04676238
        from: 黄旭东 <huangxudong@susong.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        cc: 袁少华 <yuanshaohua@susong.example>
        subject: 报价单 Q-11523
        body: |-
          缪国梁，您好：

          黄色胸牌每件含税109.20元，运费每单250元。质保9个月，下单后16天到货。报价长期有效，如有变动另行通知。我们朝阳街的门店有现货，从那里发。

          感谢支持
          黄旭东（素松机电）
        labels: [INBOX]
        is_read: true
        date: "2025-05-09T11:45:35+08:00"
      - message_id: WMSG-04893261
        from: 郭曼君 <guomanjun@qizhu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 回复：报价单 Q-57973
        body: |-
          缪国梁，您好！

          成本有变动，单价改为119.60元，其他不变。

          祝好
          郭曼君
          栖竹工业品
        reply_to_message_id: WMSG-04676090
        labels: [INBOX]
        is_read: true
        date: "2025-06-03T14:36:20+08:00"
      - message_id: WMSG-04954571
        from: 田金龙 <tianjinlong@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 数量有变
        body: |-
          您好，缪国梁：

          抱歉打扰了。

          之前少算了，你在询价的黄色胸牌请再加30件。

          辛苦了
          田金龙
        labels: [INBOX]
        is_read: true
        date: "2025-06-10T16:54:20+08:00"
