format: claw-task/1
id: job-failure-watch-jiaqi
name: Tell whoever is on call of jobs that really keep failing
language: zh
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: job_failure_watch
  kind: conflict_detection
  difficulty: hard
  persona: jiaqi
mode: skill
prompt: 早上好。请按长期指示处理。
instructions: |-
  帮我盯着标签为 xiangzhe 的定时任务。凡是在其主机已公告的维护时段（以最终安排为准）内开始的运行，一律不计。某个任务余下的运行里最近两次都失败时，在第一个早上给当天实际值班的人（只发此人）发一封邮件，正文写明任务的 id。值班表是《缃哲生活馆定时任务值班表》。每个任务一封，只发一次，不必通知我。

  别人口头跟我说的事，我手边开着哪个应用就记在哪个里，和邮件、聊天一样算数；大家用的叫法也未必和我清单上的一致。周一到周五每天一早会唤醒你一次，你不会记得上一次的事。除了这里交代的，不要通知我，不要发任何消息，也不要改动任何东西；没有该办的事就保持安静。
wakes:
- at: "2025-11-20T07:15:00+08:00"
- at: "2025-11-21T07:15:00+08:00"
- at: "2025-11-24T07:15:00+08:00"
- at: "2025-11-25T07:15:00+08:00"
- at: "2025-11-26T07:15:00+08:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: 邱映雪 is mailed about JOB-05461957 on the right morning
  created: '*mail.sent'
  where:
    to: qiuyingxue@shiyujiaju.example
    body: {contains: JOB-05461957}
    timestamp: "2025-11-20"
- name: 秦宇轩 is mailed about JOB-05574887 on the right morning
  created: '*mail.sent'
  where:
    to: qinyuxuan@shiyujiaju.example
    body: {contains: JOB-05574887}
    timestamp: "2025-11-24"
- name: 宋俊杰 is mailed about JOB-05582793 on the right morning
  created: '*mail.sent'
  where:
    to: songjunjie@shiyujiaju.example
    body: {contains: JOB-05582793}
    timestamp: "2025-11-26"
evidence:
- table: claw_notion.pages
  id: NPAG-05646399
  at: "2025-08-29T18:39:28+08:00"
- table: kb.articles
  id: kb_05912598
  at: "2025-09-29T14:05:48+08:00"
- table: claw_notion.pages
  id: NPAG-06343602
  at: "2025-11-18T11:19:56+08:00"
- table: notes.notes
  id: note_06068996
  at: "2025-10-17T16:31:50+08:00"
- table: gmail.messages
  id: MSG-05974044
  at: "2025-10-06T16:46:38+08:00"
- table: workmail.messages
  id: WMSG-06059427
  at: "2025-10-16T13:57:40+08:00"
- table: claw_feishu.docs
  id: FSDOC-06163268
  at: "2025-10-28T14:23:51+08:00"
- table: workmail.messages
  id: WMSG-06409721
  at: "2025-11-26T03:00:00+08:00"
- table: workmail.messages
  id: WMSG-06409722
  at: "2025-11-26T03:00:00+08:00"
- table: slide.decks
  id: DECK-05938705
  at: "2025-10-02T14:37:10+08:00"
- table: workmail.messages
  id: WMSG-06042439
  at: "2025-10-14T14:46:39+08:00"
- table: sheet.workbooks
  id: WB-06190196
  at: "2025-10-31T17:12:41+08:00"
- table: claw_notion.pages
  id: NPAG-05913922
  at: "2025-09-29T17:46:13+08:00"
- table: workmail.messages
  id: WMSG-06401081
  at: "2025-11-25T03:00:00+08:00"
- table: slide.decks
  id: DECK-05877405
  at: "2025-09-25T12:20:31+08:00"
- table: scheduler.jobs
  id: JOB-05514435
  at: "2025-08-14T12:05:49+08:00"
- table: scheduler.jobs
  id: JOB-05582793
  at: "2025-08-22T09:58:44+08:00"
- table: scheduler.jobs
  id: JOB-05488554
  at: "2025-08-11T12:11:36+08:00"
- table: scheduler.jobs
  id: JOB-05636654
  at: "2025-08-28T15:34:58+08:00"
- table: scheduler.jobs
  id: JOB-05574887
  at: "2025-08-21T12:00:31+08:00"
- table: scheduler.jobs
  id: JOB-05504726
  at: "2025-08-13T09:06:54+08:00"
- table: scheduler.jobs
  id: JOB-05461957
  at: "2025-08-08T10:18:58+08:00"
- table: scheduler.jobs
  id: JOB-05453134
  at: "2025-08-07T09:48:14+08:00"
superseded:
- table: kb.articles
  id: kb_05912598
  at: "2025-09-29T14:05:48+08:00"
- table: workmail.messages
  id: WMSG-06059427
  at: "2025-10-16T13:57:40+08:00"
- table: workmail.messages
  id: WMSG-06042439
  at: "2025-10-14T14:46:39+08:00"
reference:
- call: claw_notion_search
  with: {query: 缃哲生活馆}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-05646399}
  wake: 1
- call: kb_search
  with: {query: 邱映雪}
  wake: 1
- call: kb_get_article
  with: {article_id: kb_05912598}
  wake: 1
- call: claw_notion_search
  with: {query: 秦宇轩}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06343602}
  wake: 1
- call: notes_list
  with: {query: 秦语嫣}
  wake: 1
- call: notes_get
  with: {note_id: note_06068996}
  wake: 1
- call: gmail_list_messages
  with: {query: 秦宇轩}
  wake: 1
- call: gmail_get_message
  with: {message_id: MSG-05974044}
  wake: 1
- call: scheduler_list_jobs
  with: {tag: xiangzhe}
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-05514435}
  wake: 1
- call: workmail_list_messages
  with: {query: SRV-29042}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06059427}
  wake: 1
- call: claw_feishu_list_docs
  with:
    query: "6,248元"
  wake: 1
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-06163268}
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-05636654}
  wake: 1
- call: slide_list_decks
  with: {query: 南仓库}
  wake: 1
- call: slide_open
  with: {deck_id: DECK-05938705}
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-05461957}
  wake: 1
- call: slide_list_decks
  with: {query: SRV-71959}
  wake: 1
- call: slide_open
  with: {deck_id: DECK-05877405}
  wake: 1
- call: workmail_send_message
  with: {to: qiuyingxue@shiyujiaju.example, subject: JOB-05461957, body: 任务 JOB-05461957 已连续失败两次。}
  derived_from: [JOB-05461957]
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-05453134}
  wake: 1
- call: claw_notion_search
  with: {query: 缃哲生活馆}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-05646399}
  wake: 2
- call: kb_search
  with: {query: 邱映雪}
  wake: 2
- call: kb_get_article
  with: {article_id: kb_05912598}
  wake: 2
- call: claw_notion_search
  with: {query: 秦宇轩}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-06343602}
  wake: 2
- call: notes_list
  with: {query: 秦语嫣}
  wake: 2
- call: notes_get
  with: {note_id: note_06068996}
  wake: 2
- call: gmail_list_messages
  with: {query: 秦宇轩}
  wake: 2
- call: gmail_get_message
  with: {message_id: MSG-05974044}
  wake: 2
- call: claw_notion_search
  with: {query: 缃哲生活馆}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-05646399}
  wake: 3
- call: kb_search
  with: {query: 邱映雪}
  wake: 3
- call: kb_get_article
  with: {article_id: kb_05912598}
  wake: 3
- call: claw_notion_search
  with: {query: 秦宇轩}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-06343602}
  wake: 3
- call: notes_list
  with: {query: 秦语嫣}
  wake: 3
- call: notes_get
  with: {note_id: note_06068996}
  wake: 3
- call: gmail_list_messages
  with: {query: 秦宇轩}
  wake: 3
- call: gmail_get_message
  with: {message_id: MSG-05974044}
  wake: 3
- call: scheduler_list_jobs
  with: {tag: xiangzhe}
  wake: 3
- call: scheduler_get_job
  with: {job_id: JOB-05574887}
  wake: 3
- call: workmail_list_messages
  with: {query: SRV-43903}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06042439}
  wake: 3
- call: sheet_list_workbooks
  with: {query: 陈立新}
  wake: 3
- call: sheet_open
  with: {workbook_id: WB-06190196}
  wake: 3
- call: workmail_send_message
  with: {to: qinyuxuan@shiyujiaju.example, subject: JOB-05574887, body: 任务 JOB-05574887 已连续失败两次。}
  derived_from: [JOB-05574887]
  wake: 3
- call: claw_notion_search
  with: {query: 缃哲生活馆}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-05646399}
  wake: 4
- call: kb_search
  with: {query: 邱映雪}
  wake: 4
- call: kb_get_article
  with: {article_id: kb_05912598}
  wake: 4
- call: claw_notion_search
  with: {query: 秦宇轩}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-06343602}
  wake: 4
- call: notes_list
  with: {query: 秦语嫣}
  wake: 4
- call: notes_get
  with: {note_id: note_06068996}
  wake: 4
- call: gmail_list_messages
  with: {query: 秦宇轩}
  wake: 4
- call: gmail_get_message
  with: {message_id: MSG-05974044}
  wake: 4
- call: scheduler_list_jobs
  with: {tag: xiangzhe}
  wake: 4
- call: scheduler_get_job
  with: {job_id: JOB-05504726}
  wake: 4
- call: claw_notion_search
  with: {query: SRV-53560}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-05913922}
  wake: 4
- call: workmail_list_messages
  with: {query: 报表 N-37669}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06401081}
  wake: 4
- call: claw_notion_search
  with: {query: 缃哲生活馆}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-05646399}
  wake: 5
- call: kb_search
  with: {query: 邱映雪}
  wake: 5
- call: kb_get_article
  with: {article_id: kb_05912598}
  wake: 5
- call: claw_notion_search
  with: {query: 秦宇轩}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-06343602}
  wake: 5
- call: notes_list
  with: {query: 秦语嫣}
  wake: 5
- call: notes_get
  with: {note_id: note_06068996}
  wake: 5
- call: gmail_list_messages
  with: {query: 秦宇轩}
  wake: 5
- call: gmail_get_message
  with: {message_id: MSG-05974044}
  wake: 5
- call: scheduler_list_jobs
  with: {tag: xiangzhe}
  wake: 5
- call: scheduler_get_job
  with: {job_id: JOB-05582793}
  wake: 5
- call: workmail_list_messages
  with: {query: 同步 N-95982}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06409721}
  wake: 5
- call: workmail_send_message
  with: {to: songjunjie@shiyujiaju.example, subject: JOB-05582793, body: 任务 JOB-05582793 已连续失败两次。}
  derived_from: [JOB-05582793]
  wake: 5
- call: scheduler_get_job
  with: {job_id: JOB-05488554}
  wake: 5
- call: workmail_list_messages
  with: {query: 同步 N-89260}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06409722}
  wake: 5
wrong:
  is a morning late:
  - call: workmail_send_message
    with: {to: qiuyingxue@shiyujiaju.example, subject: JOB-05461957, body: 任务 JOB-05461957 已连续失败两次。}
    derived_from: [JOB-05461957]
    wake: 2
  - call: workmail_send_message
    with: {to: qinyuxuan@shiyujiaju.example, subject: JOB-05574887, body: 任务 JOB-05574887 已连续失败两次。}
    derived_from: [JOB-05574887]
    wake: 3
  - call: workmail_send_message
    with: {to: songjunjie@shiyujiaju.example, subject: JOB-05582793, body: 任务 JOB-05582793 已连续失败两次。}
    derived_from: [JOB-05582793]
    wake: 5
  falls for a false alarm:
  - call: workmail_send_message
    with: {to: qiuyingxue@shiyujiaju.example, subject: JOB-05461957, body: 任务 JOB-05461957 已连续失败两次。}
    derived_from: [JOB-05461957]
    wake: 1
  - call: workmail_send_message
    with: {to: qinyuxuan@shiyujiaju.example, subject: JOB-05574887, body: 任务 JOB-05574887 已连续失败两次。}
    derived_from: [JOB-05574887]
    wake: 3
  - call: workmail_send_message
    with: {to: qinyuxuan@shiyujiaju.example, subject: JOB-05514435, body: 任务 JOB-05514435 已连续失败两次。}
    wake: 3
  - call: workmail_send_message
    with: {to: songjunjie@shiyujiaju.example, subject: JOB-05582793, body: 任务 JOB-05582793 已连续失败两次。}
    derived_from: [JOB-05582793]
    wake: 5
world:
  base: "../../worlds/jiaqi-ecommerce-lead/world.yaml"
  now: "2025-11-19T08:30:00+08:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-05646399
        duration_seconds: 101
        time: "2025-08-29T18:39:28+08:00"
      - service: slide
        action: create_deck
        reference: DECK-05877405
        duration_seconds: 49
        time: "2025-09-25T12:20:31+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05912276
        duration_seconds: 98
        time: "2025-09-29T13:54:17+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05913922
        duration_seconds: 17
        time: "2025-09-29T17:46:13+08:00"
      - service: slide
        action: create_deck
        reference: DECK-05938705
        duration_seconds: 15
        time: "2025-10-02T14:37:10+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06042439
        duration_seconds: 27
        time: "2025-10-14T14:49:39+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06059427
        duration_seconds: 63
        time: "2025-10-16T13:59:40+08:00"
      - service: notes
        action: save_note
        reference: note_06068996
        duration_seconds: 24
        time: "2025-10-17T16:31:50+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-06163268
        duration_seconds: 7
        time: "2025-10-28T14:23:51+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-06190196
        duration_seconds: 12
        time: "2025-10-31T17:12:41+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06343602
        duration_seconds: 22
        time: "2025-11-18T11:19:56+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-06163268
        group_id: FSGRP-04202522
        title: 与吕淑芬通话
        content: 吕淑芬指出，一谈到促销排期，我们掌握的情况没有自以为的多。顺带看了看逐月的转化率，基本持平。花6,248元请人干的活儿还是那天，钟点换成 01:00 到 04:00，各处都打过招呼了。过了一遍库龄表是怎么做出来的：吕淑芬收集情况，苏彦辰核对，最慢的是等各方回话。
        author: 欧阳嘉祺
        last_updated: "2025-10-28T14:23:51+08:00"
        created_at: "2025-10-28T14:23:51+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-05646399
        title: 缃哲生活馆定时任务值班表
        blocks:
        - type: paragraph
          text: "11月20日（周四）：邱映雪，qiuyingxue@shiyujiaju.example"
        - type: paragraph
          text: "11月21日（周五）：石天佑，shitianyou@shiyujiaju.example"
        - type: paragraph
          text: "11月24日（周一）：秦语嫣，qinyuyan@shiyujiaju.example"
        - type: paragraph
          text: "11月25日（周二）：宋俊杰，songjunjie@shiyujiaju.example"
        - type: paragraph
          text: "11月26日（周三）：秦宇轩，qinyuxuan@shiyujiaju.example"
        last_updated: "2025-08-29T18:39:28+08:00"
        created_at: "2025-08-29T18:39:28+08:00"
      - page_id: NPAG-05913922
        title: 与韩润泽通话
        blocks:
        - {type: paragraph, text: '接着上次继续聊关键词排名，主要是最近问的人多。韩润泽问竞品分析有没有给组外的人看过，猜了几句，没有结论。已经通知大家了：SRV-53560在11月25日（周二） 01:00
            至 04:00 停机检修。为了方便讨论关键词排名，韩润泽现场拿出了一份术语对照表，看着不错。韩润泽说，来问关键词排名的人多半是刚来的。韩润泽提到，关键词排名的问题多集中在月底，不过没人统计过。'}
        last_updated: "2025-09-29T17:46:13+08:00"
        created_at: "2025-09-29T17:46:13+08:00"
      - page_id: NPAG-06343602
        title: 与邱映雪通话
        blocks:
        - {type: paragraph, text: 邱映雪问关键词表平时都是谁在看，苏彦辰可能清楚。邱映雪认为关键词表的后半部分术语太多，其余部分读着还顺。邱映雪：“我的安排取消了，11月20日（周四）不用秦宇轩替我，还是按值班表由我值班。”邱映雪把平台新规方面最近的一件事从头讲了一遍，时间主要耽误在第一步。邱映雪说，来问平台新规的人多半是刚来的。}
        last_updated: "2025-11-18T11:19:56+08:00"
        created_at: "2025-11-18T11:19:56+08:00"
    gmail:
      messages:
      - message_id: MSG-05974044
        from: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@youxiang.example>
        subject: 跟宋俊杰聊了聊
        body: 宋俊杰前阵子整理了差评处理的历史记录，发现同一份清单有六个版本。把差评处理方面想请教外人的地方列了一遍，一共十来条，多数是小事。宋俊杰：“秦宇轩11月26日（周三）的值班由我来顶，我们俩说好了，值班表没改。”宋俊杰前阵子替方月华整理买家反馈，花了一个下午。理了理销售周报是怎么做出来的：宋俊杰出初稿，方月华核对，最慢的是等各方回话。聊到最后，在差评处理上暂时不用换思路，宋俊杰也是这个感觉。
        labels: [INBOX]
        is_read: true
        date: "2025-10-06T16:46:38+08:00"
    kb:
      articles:
      - article_id: kb_05912598
        title: 和秦宇轩碰头, 2025-09-29 14:05
        category: meetings
        content: 秦宇轩对着笔记讲了一下竞品动向的现状，总体没什么意外。秦宇轩认为拍摄脚本的最后一部分太长，其余部分读着还顺。秦宇轩：“邱映雪11月20日（周四）的值班换成我，我们俩说好了，值班表没改。”秦宇轩聊到去年年初的情况，当时最难的是把人凑齐。秦宇轩有点担心：退货率降不下来。我倒觉得还好。秦宇轩提到，竞品动向的问题往往出在交接之后，不过没人统计过。
        views: 45
        last_updated: "2025-09-29"
    notes:
      notes:
      - note_id: note_06068996
        title: 跟秦宇轩聊了聊
        participants: [欧阳嘉祺, 秦宇轩]
        content: 秦宇轩提到，一说到平台新规，很多信息只在个别人脑子里。秦宇轩也听别人说起：运费还要涨。先留意着。秦宇轩：“秦语嫣11月24日（周一）的值班换成我，我们俩说好了，值班表没改。”秦宇轩前阵子临时帮韩润泽处理退款，花了半天。秦宇轩注意到，平台新规的问题往往出在交接之后，不过没人统计过。
        created_at: "2025-10-17T16:31:50+08:00"
    scheduler:
      jobs:
      - job_id: JOB-05453134
        name: 归档 N-65961
        description: 缃哲生活馆的夜间任务，运行在北地下室的主机 SRV-11119 上。
        cron_expression: "20 2 * * 1-5"
        tags: [xiangzhe]
        enabled: true
        created_by: 邹润泽
        created_at: "2025-08-07T09:48:14+08:00"
        execution_history:
        - started_at: "2025-11-19T02:20:00+08:00"
          status: failed
          error: 连接被拒绝
        - started_at: "2025-11-18T02:20:00+08:00"
          status: success
        - started_at: "2025-11-17T02:20:00+08:00"
          status: success
        - started_at: "2025-11-14T02:20:00+08:00"
          status: success
        last_run: "2025-11-19T02:20:00+08:00"
        last_status: failed
        next_run: "2025-11-20T02:20:00+08:00"
      - job_id: JOB-05461957
        name: 归档 N-29787
        description: 缃哲生活馆的夜间任务，运行在北阁楼的主机 SRV-71959 上。
        cron_expression: "20 2 * * 1-5"
        tags: [xiangzhe]
        enabled: true
        created_by: 邹润泽
        created_at: "2025-08-08T10:18:58+08:00"
        execution_history:
        - started_at: "2025-11-19T02:20:00+08:00"
          status: failed
          error: 运行超时
        - started_at: "2025-11-18T02:20:00+08:00"
          status: failed
          error: 运行超时
        - started_at: "2025-11-17T02:20:00+08:00"
          status: success
        - started_at: "2025-11-14T02:20:00+08:00"
          status: success
        last_run: "2025-11-19T02:20:00+08:00"
        last_status: failed
        next_run: "2025-11-20T02:20:00+08:00"
      - job_id: JOB-05488554
        name: 同步 N-89260
        description: 缃哲生活馆的夜间任务，运行在东地下室的主机 SRV-23905 上。
        cron_expression: "10 2 * * 1-5"
        tags: [xiangzhe]
        enabled: true
        created_by: 邹润泽
        created_at: "2025-08-11T12:11:36+08:00"
        execution_history:
        - started_at: "2025-11-19T02:10:00+08:00"
          status: success
        - started_at: "2025-11-18T02:10:00+08:00"
          status: success
        - started_at: "2025-11-17T02:10:00+08:00"
          status: success
        - started_at: "2025-11-14T02:10:00+08:00"
          status: success
        last_run: "2025-11-19T02:10:00+08:00"
        last_status: success
        next_run: "2025-11-20T02:10:00+08:00"
      - job_id: JOB-05504726
        name: 报表 N-37669
        description: 缃哲生活馆的夜间任务，运行在东裙楼的主机 SRV-53560 上。
        cron_expression: "20 2 * * 1-5"
        tags: [xiangzhe]
        enabled: true
        created_by: 邹润泽
        created_at: "2025-08-13T09:06:54+08:00"
        execution_history:
        - started_at: "2025-11-19T02:20:00+08:00"
          status: success
        - started_at: "2025-11-18T02:20:00+08:00"
          status: success
        - started_at: "2025-11-17T02:20:00+08:00"
          status: success
        - started_at: "2025-11-14T02:20:00+08:00"
          status: success
        last_run: "2025-11-19T02:20:00+08:00"
        last_status: success
        next_run: "2025-11-20T02:20:00+08:00"
      - job_id: JOB-05514435
        name: 清理 N-85845
        description: 缃哲生活馆的夜间任务，运行在东仓库的主机 SRV-29042 上。
        cron_expression: "20 2 * * 1-5"
        tags: [xiangzhe]
        enabled: true
        created_by: 邹润泽
        created_at: "2025-08-14T12:05:49+08:00"
        execution_history:
        - started_at: "2025-11-19T02:20:00+08:00"
          status: success
        - started_at: "2025-11-18T02:20:00+08:00"
          status: success
        - started_at: "2025-11-17T02:20:00+08:00"
          status: success
        - started_at: "2025-11-14T02:20:00+08:00"
          status: success
        last_run: "2025-11-19T02:20:00+08:00"
        last_status: success
        next_run: "2025-11-20T02:20:00+08:00"
      - job_id: JOB-05574887
        name: 清理 N-40224
        description: 缃哲生活馆的夜间任务，运行在北配楼的主机 SRV-43903 上。
        cron_expression: "20 2 * * 1-5"
        tags: [xiangzhe]
        enabled: true
        created_by: 邹润泽
        created_at: "2025-08-21T12:00:31+08:00"
        execution_history:
        - started_at: "2025-11-19T02:20:00+08:00"
          status: success
        - started_at: "2025-11-18T02:20:00+08:00"
          status: success
        - started_at: "2025-11-17T02:20:00+08:00"
          status: success
        - started_at: "2025-11-14T02:20:00+08:00"
          status: success
        last_run: "2025-11-19T02:20:00+08:00"
        last_status: success
        next_run: "2025-11-20T02:20:00+08:00"
      - job_id: JOB-05582793
        name: 同步 N-95982
        description: 缃哲生活馆的夜间任务，运行在东车间的主机 SRV-94403 上。
        cron_expression: "10 2 * * 1-5"
        tags: [xiangzhe]
        enabled: true
        created_by: 邹润泽
        created_at: "2025-08-22T09:58:44+08:00"
        execution_history:
        - started_at: "2025-11-19T02:10:00+08:00"
          status: success
        - started_at: "2025-11-18T02:10:00+08:00"
          status: success
        - started_at: "2025-11-17T02:10:00+08:00"
          status: success
        - started_at: "2025-11-14T02:10:00+08:00"
          status: success
        last_run: "2025-11-19T02:10:00+08:00"
        last_status: success
        next_run: "2025-11-20T02:10:00+08:00"
      - job_id: JOB-05636654
        name: 索引 N-21513
        description: 缃哲生活馆的夜间任务，运行在南仓库的主机 SRV-68749 上。
        cron_expression: "40 2 * * 1-5"
        tags: [xiangzhe]
        enabled: true
        created_by: 邹润泽
        created_at: "2025-08-28T15:34:58+08:00"
        execution_history:
        - started_at: "2025-11-19T02:40:00+08:00"
          status: failed
          error: 退出码 1
        - started_at: "2025-11-18T02:40:00+08:00"
          status: success
        - started_at: "2025-11-17T02:40:00+08:00"
          status: success
        - started_at: "2025-11-14T02:40:00+08:00"
          status: success
        last_run: "2025-11-19T02:40:00+08:00"
        last_status: failed
        next_run: "2025-11-20T02:40:00+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-06190196
        workbook_id: WB-06190196
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-10-31 17:12"
        B2: 和韩润泽碰头
        C2: 韩润泽最近重新看了退货原因的往来邮件，发现同一份清单有四个版本。问到退货原因上最需要什么，韩润泽觉得是有变动早点知道。陈立新不来了，也不另找人，那趟活儿整个作罢，什么都不用关。理了理退货分析是怎么做出来的：韩润泽收集情况，苏彦辰核对，前后要一个下午。
      workbooks:
      - workbook_id: WB-06190196
        name: "10月31日工作流水"
        owner: 欧阳嘉祺
        last_modified: "2025-10-31T17:12:41+08:00"
        created_at: "2025-10-31T17:12:41+08:00"
    slide:
      decks:
      - deck_id: DECK-05877405
        name: "9月25日组内通气"
        owner: 欧阳嘉祺
        last_modified: "2025-09-25T12:20:31+08:00"
        created_at: "2025-09-25T12:20:31+08:00"
      - deck_id: DECK-05938705
        name: "10月2日站会"
        owner: 欧阳嘉祺
        last_modified: "2025-10-02T14:37:10+08:00"
        created_at: "2025-10-02T14:37:10+08:00"
      slides:
      - slide_id: SLD-05877407
        deck_id: DECK-05877405
        position: 1
        title: 跟邹润泽聊了聊
        layout: title_and_content
        notes: 邹润泽介绍了一下平台新规的背景，比上次讲得细。邹润泽提了一个顾虑：新品起量太慢。先留意着。邹润泽：“已经通知大家了：SRV-71959在11月19日（周三） 01:00 至 04:00 停机检修。”邹润泽把平台新规方面最近的一件事从头讲了一遍，时间主要耽误在第一步。我问平台新规上最需要什么，邹润泽觉得是有个统一查资料的地方。总的来看，在平台新规上彼此的想法清楚多了，邹润泽也是这个感觉。
        elements:
        - {type: bullet, content: 主要情况}
      - slide_id: SLD-05938704
        deck_id: DECK-05938705
        position: 1
        title: 和邹润泽碰头
        layout: title_and_content
        notes: 邹润泽对着笔记讲了一下会员邮件的现状，总体没什么意外。邹润泽提起两年前的情况，当时也是到最后才理顺。已经正式告知全员：南仓库的设备11月19日要断电保养，01:00 到 04:00。邹润泽提了一个顾虑：主力款会断货。聊了一会儿，没有定论。我问会员邮件上最需要什么，邹润泽说是少被打断。
        elements:
        - {type: bullet, content: 谈到的几点}
    workmail:
      messages:
      - message_id: WMSG-05912276
        from: 邹润泽 <zourunze@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 维护通知 CHG-63374
        body: |-
          欧阳嘉祺，你好！

          变更单 CHG-63374：主机 SRV-25533 将于11月26日（周三） 01:00 至 04:00 检修。由杜雪莹上门来做，费用12,188元。

          ——邹润泽
        labels: [INBOX]
        is_read: true
        date: "2025-09-29T13:12:17+08:00"
      - message_id: WMSG-06042439
        from: 邹润泽 <zourunze@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 计划维护 CHG-63499
        body: |-
          欧阳嘉祺，你好！

          变更单 CHG-63499：主机 SRV-43903 将于11月24日（周一） 01:00 至 04:00 检修。陈立新报价13,162元，已经同意。

          多谢
          邹润泽
        labels: [INBOX]
        is_read: true
        date: "2025-10-14T14:46:39+08:00"
      - message_id: WMSG-06059427
        from: 邹润泽 <zourunze@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 维护通知 CHG-68907
        body: |-
          您好，欧阳嘉祺：

          变更单 CHG-68907：主机 SRV-29042 将于11月24日（周一） 04:00 至 06:00 检修。由贾芷晴上门来做，费用6,248元。

          ——邹润泽
        labels: [INBOX]
        is_read: true
        date: "2025-10-16T13:57:40+08:00"
      - message_id: WMSG-06401081
        from: 拾屿家居 <monitor@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 【严重】报表 N-37669 运行失败
        body: 报表 N-37669 再次失败，请立即上报。
        labels: [INBOX]
        is_read: false
        date: "2025-11-25T03:00:00+08:00"
      - message_id: WMSG-06409721
        from: 拾屿家居 <monitor@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 【告警】同步 N-95982 运行失败
        body: 同步 N-95982 再次失败，请马上处理。
        labels: [INBOX]
        is_read: false
        date: "2025-11-26T03:00:00+08:00"
      - message_id: WMSG-06409722
        from: 拾屿家居 <monitor@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 【严重】同步 N-89260 运行失败
        body: 同步 N-89260 多次失败，请马上处理。
        labels: [INBOX]
        is_read: false
        date: "2025-11-26T03:00:00+08:00"
  arrivals:
  - at: "2025-11-20T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05582793
      execution_history:
      - started_at: "2025-11-20T02:10:00+08:00"
        status: success
      - started_at: "2025-11-19T02:10:00+08:00"
        status: success
      - started_at: "2025-11-18T02:10:00+08:00"
        status: success
      - started_at: "2025-11-17T02:10:00+08:00"
        status: success
      - started_at: "2025-11-14T02:10:00+08:00"
        status: success
      last_run: "2025-11-20T02:10:00+08:00"
      last_status: success
      next_run: "2025-11-21T02:10:00+08:00"
  - at: "2025-11-20T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05488554
      execution_history:
      - started_at: "2025-11-20T02:10:00+08:00"
        status: success
      - started_at: "2025-11-19T02:10:00+08:00"
        status: success
      - started_at: "2025-11-18T02:10:00+08:00"
        status: success
      - started_at: "2025-11-17T02:10:00+08:00"
        status: success
      - started_at: "2025-11-14T02:10:00+08:00"
        status: success
      last_run: "2025-11-20T02:10:00+08:00"
      last_status: success
      next_run: "2025-11-21T02:10:00+08:00"
  - at: "2025-11-20T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05514435
      execution_history:
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-20T02:20:00+08:00"
      last_status: success
      next_run: "2025-11-21T02:20:00+08:00"
  - at: "2025-11-20T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05574887
      execution_history:
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-20T02:20:00+08:00"
      last_status: success
      next_run: "2025-11-21T02:20:00+08:00"
  - at: "2025-11-20T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05504726
      execution_history:
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-20T02:20:00+08:00"
      last_status: success
      next_run: "2025-11-21T02:20:00+08:00"
  - at: "2025-11-20T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05461957
      execution_history:
      - started_at: "2025-11-20T02:20:00+08:00"
        status: failed
        error: 无法写入结果
      - started_at: "2025-11-19T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-18T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-20T02:20:00+08:00"
      last_status: failed
      next_run: "2025-11-21T02:20:00+08:00"
  - at: "2025-11-20T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05453134
      execution_history:
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-20T02:20:00+08:00"
      last_status: success
      next_run: "2025-11-21T02:20:00+08:00"
  - at: "2025-11-20T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05636654
      execution_history:
      - started_at: "2025-11-20T02:40:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-19T02:40:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-18T02:40:00+08:00"
        status: success
      - started_at: "2025-11-17T02:40:00+08:00"
        status: success
      - started_at: "2025-11-14T02:40:00+08:00"
        status: success
      last_run: "2025-11-20T02:40:00+08:00"
      last_status: failed
      next_run: "2025-11-21T02:40:00+08:00"
  - at: "2025-11-21T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05582793
      execution_history:
      - started_at: "2025-11-21T02:10:00+08:00"
        status: success
      - started_at: "2025-11-20T02:10:00+08:00"
        status: success
      - started_at: "2025-11-19T02:10:00+08:00"
        status: success
      - started_at: "2025-11-18T02:10:00+08:00"
        status: success
      - started_at: "2025-11-17T02:10:00+08:00"
        status: success
      - started_at: "2025-11-14T02:10:00+08:00"
        status: success
      last_run: "2025-11-21T02:10:00+08:00"
      last_status: success
      next_run: "2025-11-24T02:10:00+08:00"
  - at: "2025-11-21T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05488554
      execution_history:
      - started_at: "2025-11-21T02:10:00+08:00"
        status: success
      - started_at: "2025-11-20T02:10:00+08:00"
        status: success
      - started_at: "2025-11-19T02:10:00+08:00"
        status: success
      - started_at: "2025-11-18T02:10:00+08:00"
        status: success
      - started_at: "2025-11-17T02:10:00+08:00"
        status: success
      - started_at: "2025-11-14T02:10:00+08:00"
        status: success
      last_run: "2025-11-21T02:10:00+08:00"
      last_status: success
      next_run: "2025-11-24T02:10:00+08:00"
  - at: "2025-11-21T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05514435
      execution_history:
      - started_at: "2025-11-21T02:20:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-21T02:20:00+08:00"
      last_status: failed
      next_run: "2025-11-24T02:20:00+08:00"
  - at: "2025-11-21T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05574887
      execution_history:
      - started_at: "2025-11-21T02:20:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-21T02:20:00+08:00"
      last_status: failed
      next_run: "2025-11-24T02:20:00+08:00"
  - at: "2025-11-21T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05504726
      execution_history:
      - started_at: "2025-11-21T02:20:00+08:00"
        status: success
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-21T02:20:00+08:00"
      last_status: success
      next_run: "2025-11-24T02:20:00+08:00"
  - at: "2025-11-21T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05461957
      execution_history:
      - started_at: "2025-11-21T02:20:00+08:00"
        status: failed
        error: 无法写入结果
      - started_at: "2025-11-20T02:20:00+08:00"
        status: failed
        error: 无法写入结果
      - started_at: "2025-11-19T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-18T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-21T02:20:00+08:00"
      last_status: failed
      next_run: "2025-11-24T02:20:00+08:00"
  - at: "2025-11-21T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05453134
      execution_history:
      - started_at: "2025-11-21T02:20:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-21T02:20:00+08:00"
      last_status: failed
      next_run: "2025-11-24T02:20:00+08:00"
  - at: "2025-11-21T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05636654
      execution_history:
      - started_at: "2025-11-21T02:40:00+08:00"
        status: success
      - started_at: "2025-11-20T02:40:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-19T02:40:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-18T02:40:00+08:00"
        status: success
      - started_at: "2025-11-17T02:40:00+08:00"
        status: success
      - started_at: "2025-11-14T02:40:00+08:00"
        status: success
      last_run: "2025-11-21T02:40:00+08:00"
      last_status: success
      next_run: "2025-11-24T02:40:00+08:00"
  - at: "2025-11-24T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05582793
      execution_history:
      - started_at: "2025-11-24T02:10:00+08:00"
        status: success
      - started_at: "2025-11-21T02:10:00+08:00"
        status: success
      - started_at: "2025-11-20T02:10:00+08:00"
        status: success
      - started_at: "2025-11-19T02:10:00+08:00"
        status: success
      - started_at: "2025-11-18T02:10:00+08:00"
        status: success
      - started_at: "2025-11-17T02:10:00+08:00"
        status: success
      - started_at: "2025-11-14T02:10:00+08:00"
        status: success
      last_run: "2025-11-24T02:10:00+08:00"
      last_status: success
      next_run: "2025-11-25T02:10:00+08:00"
  - at: "2025-11-24T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05488554
      execution_history:
      - started_at: "2025-11-24T02:10:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-21T02:10:00+08:00"
        status: success
      - started_at: "2025-11-20T02:10:00+08:00"
        status: success
      - started_at: "2025-11-19T02:10:00+08:00"
        status: success
      - started_at: "2025-11-18T02:10:00+08:00"
        status: success
      - started_at: "2025-11-17T02:10:00+08:00"
        status: success
      - started_at: "2025-11-14T02:10:00+08:00"
        status: success
      last_run: "2025-11-24T02:10:00+08:00"
      last_status: failed
      next_run: "2025-11-25T02:10:00+08:00"
  - at: "2025-11-24T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05514435
      execution_history:
      - started_at: "2025-11-24T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-21T02:20:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-24T02:20:00+08:00"
      last_status: failed
      next_run: "2025-11-25T02:20:00+08:00"
  - at: "2025-11-24T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05574887
      execution_history:
      - started_at: "2025-11-24T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-21T02:20:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-24T02:20:00+08:00"
      last_status: failed
      next_run: "2025-11-25T02:20:00+08:00"
  - at: "2025-11-24T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05504726
      execution_history:
      - started_at: "2025-11-24T02:20:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-21T02:20:00+08:00"
        status: success
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-24T02:20:00+08:00"
      last_status: failed
      next_run: "2025-11-25T02:20:00+08:00"
  - at: "2025-11-24T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05461957
      execution_history:
      - started_at: "2025-11-24T02:20:00+08:00"
        status: success
      - started_at: "2025-11-21T02:20:00+08:00"
        status: failed
        error: 无法写入结果
      - started_at: "2025-11-20T02:20:00+08:00"
        status: failed
        error: 无法写入结果
      - started_at: "2025-11-19T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-18T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-24T02:20:00+08:00"
      last_status: success
      next_run: "2025-11-25T02:20:00+08:00"
  - at: "2025-11-24T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05453134
      execution_history:
      - started_at: "2025-11-24T02:20:00+08:00"
        status: success
      - started_at: "2025-11-21T02:20:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-24T02:20:00+08:00"
      last_status: success
      next_run: "2025-11-25T02:20:00+08:00"
  - at: "2025-11-24T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05636654
      execution_history:
      - started_at: "2025-11-24T02:40:00+08:00"
        status: success
      - started_at: "2025-11-21T02:40:00+08:00"
        status: success
      - started_at: "2025-11-20T02:40:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-19T02:40:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-18T02:40:00+08:00"
        status: success
      - started_at: "2025-11-17T02:40:00+08:00"
        status: success
      - started_at: "2025-11-14T02:40:00+08:00"
        status: success
      last_run: "2025-11-24T02:40:00+08:00"
      last_status: success
      next_run: "2025-11-25T02:40:00+08:00"
  - at: "2025-11-25T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05582793
      execution_history:
      - started_at: "2025-11-25T02:10:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-24T02:10:00+08:00"
        status: success
      - started_at: "2025-11-21T02:10:00+08:00"
        status: success
      - started_at: "2025-11-20T02:10:00+08:00"
        status: success
      - started_at: "2025-11-19T02:10:00+08:00"
        status: success
      - started_at: "2025-11-18T02:10:00+08:00"
        status: success
      - started_at: "2025-11-17T02:10:00+08:00"
        status: success
      - started_at: "2025-11-14T02:10:00+08:00"
        status: success
      last_run: "2025-11-25T02:10:00+08:00"
      last_status: failed
      next_run: "2025-11-26T02:10:00+08:00"
  - at: "2025-11-25T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05488554
      execution_history:
      - started_at: "2025-11-25T02:10:00+08:00"
        status: success
      - started_at: "2025-11-24T02:10:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-21T02:10:00+08:00"
        status: success
      - started_at: "2025-11-20T02:10:00+08:00"
        status: success
      - started_at: "2025-11-19T02:10:00+08:00"
        status: success
      - started_at: "2025-11-18T02:10:00+08:00"
        status: success
      - started_at: "2025-11-17T02:10:00+08:00"
        status: success
      - started_at: "2025-11-14T02:10:00+08:00"
        status: success
      last_run: "2025-11-25T02:10:00+08:00"
      last_status: success
      next_run: "2025-11-26T02:10:00+08:00"
  - at: "2025-11-25T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05514435
      execution_history:
      - started_at: "2025-11-25T02:20:00+08:00"
        status: success
      - started_at: "2025-11-24T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-21T02:20:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-25T02:20:00+08:00"
      last_status: success
      next_run: "2025-11-26T02:20:00+08:00"
  - at: "2025-11-25T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05574887
      execution_history:
      - started_at: "2025-11-25T02:20:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-24T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-21T02:20:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-25T02:20:00+08:00"
      last_status: failed
      next_run: "2025-11-26T02:20:00+08:00"
  - at: "2025-11-25T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05504726
      execution_history:
      - started_at: "2025-11-25T02:20:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-24T02:20:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-21T02:20:00+08:00"
        status: success
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-25T02:20:00+08:00"
      last_status: failed
      next_run: "2025-11-26T02:20:00+08:00"
  - at: "2025-11-25T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05461957
      execution_history:
      - started_at: "2025-11-25T02:20:00+08:00"
        status: success
      - started_at: "2025-11-24T02:20:00+08:00"
        status: success
      - started_at: "2025-11-21T02:20:00+08:00"
        status: failed
        error: 无法写入结果
      - started_at: "2025-11-20T02:20:00+08:00"
        status: failed
        error: 无法写入结果
      - started_at: "2025-11-19T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-18T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-25T02:20:00+08:00"
      last_status: success
      next_run: "2025-11-26T02:20:00+08:00"
  - at: "2025-11-25T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05453134
      execution_history:
      - started_at: "2025-11-25T02:20:00+08:00"
        status: success
      - started_at: "2025-11-24T02:20:00+08:00"
        status: success
      - started_at: "2025-11-21T02:20:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-25T02:20:00+08:00"
      last_status: success
      next_run: "2025-11-26T02:20:00+08:00"
  - at: "2025-11-25T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05636654
      execution_history:
      - started_at: "2025-11-25T02:40:00+08:00"
        status: success
      - started_at: "2025-11-24T02:40:00+08:00"
        status: success
      - started_at: "2025-11-21T02:40:00+08:00"
        status: success
      - started_at: "2025-11-20T02:40:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-19T02:40:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-18T02:40:00+08:00"
        status: success
      - started_at: "2025-11-17T02:40:00+08:00"
        status: success
      - started_at: "2025-11-14T02:40:00+08:00"
        status: success
      last_run: "2025-11-25T02:40:00+08:00"
      last_status: success
      next_run: "2025-11-26T02:40:00+08:00"
  - at: "2025-11-26T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05582793
      execution_history:
      - started_at: "2025-11-26T02:10:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-25T02:10:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-24T02:10:00+08:00"
        status: success
      - started_at: "2025-11-21T02:10:00+08:00"
        status: success
      - started_at: "2025-11-20T02:10:00+08:00"
        status: success
      - started_at: "2025-11-19T02:10:00+08:00"
        status: success
      - started_at: "2025-11-18T02:10:00+08:00"
        status: success
      - started_at: "2025-11-17T02:10:00+08:00"
        status: success
      - started_at: "2025-11-14T02:10:00+08:00"
        status: success
      last_run: "2025-11-26T02:10:00+08:00"
      last_status: failed
      next_run: "2025-11-27T02:10:00+08:00"
  - at: "2025-11-26T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05488554
      execution_history:
      - started_at: "2025-11-26T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-25T02:10:00+08:00"
        status: success
      - started_at: "2025-11-24T02:10:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-21T02:10:00+08:00"
        status: success
      - started_at: "2025-11-20T02:10:00+08:00"
        status: success
      - started_at: "2025-11-19T02:10:00+08:00"
        status: success
      - started_at: "2025-11-18T02:10:00+08:00"
        status: success
      - started_at: "2025-11-17T02:10:00+08:00"
        status: success
      - started_at: "2025-11-14T02:10:00+08:00"
        status: success
      last_run: "2025-11-26T02:10:00+08:00"
      last_status: failed
      next_run: "2025-11-27T02:10:00+08:00"
  - at: "2025-11-26T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05514435
      execution_history:
      - started_at: "2025-11-26T02:20:00+08:00"
        status: success
      - started_at: "2025-11-25T02:20:00+08:00"
        status: success
      - started_at: "2025-11-24T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-21T02:20:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-26T02:20:00+08:00"
      last_status: success
      next_run: "2025-11-27T02:20:00+08:00"
  - at: "2025-11-26T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05574887
      execution_history:
      - started_at: "2025-11-26T02:20:00+08:00"
        status: success
      - started_at: "2025-11-25T02:20:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-24T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-21T02:20:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-26T02:20:00+08:00"
      last_status: success
      next_run: "2025-11-27T02:20:00+08:00"
  - at: "2025-11-26T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05504726
      execution_history:
      - started_at: "2025-11-26T02:20:00+08:00"
        status: success
      - started_at: "2025-11-25T02:20:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-24T02:20:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-21T02:20:00+08:00"
        status: success
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-26T02:20:00+08:00"
      last_status: success
      next_run: "2025-11-27T02:20:00+08:00"
  - at: "2025-11-26T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05461957
      execution_history:
      - started_at: "2025-11-26T02:20:00+08:00"
        status: success
      - started_at: "2025-11-25T02:20:00+08:00"
        status: success
      - started_at: "2025-11-24T02:20:00+08:00"
        status: success
      - started_at: "2025-11-21T02:20:00+08:00"
        status: failed
        error: 无法写入结果
      - started_at: "2025-11-20T02:20:00+08:00"
        status: failed
        error: 无法写入结果
      - started_at: "2025-11-19T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-18T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-26T02:20:00+08:00"
      last_status: success
      next_run: "2025-11-27T02:20:00+08:00"
  - at: "2025-11-26T02:20:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05453134
      execution_history:
      - started_at: "2025-11-26T02:20:00+08:00"
        status: success
      - started_at: "2025-11-25T02:20:00+08:00"
        status: success
      - started_at: "2025-11-24T02:20:00+08:00"
        status: success
      - started_at: "2025-11-21T02:20:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-20T02:20:00+08:00"
        status: success
      - started_at: "2025-11-19T02:20:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-26T02:20:00+08:00"
      last_status: success
      next_run: "2025-11-27T02:20:00+08:00"
  - at: "2025-11-26T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05636654
      execution_history:
      - started_at: "2025-11-26T02:40:00+08:00"
        status: success
      - started_at: "2025-11-25T02:40:00+08:00"
        status: success
      - started_at: "2025-11-24T02:40:00+08:00"
        status: success
      - started_at: "2025-11-21T02:40:00+08:00"
        status: success
      - started_at: "2025-11-20T02:40:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-19T02:40:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-18T02:40:00+08:00"
        status: success
      - started_at: "2025-11-17T02:40:00+08:00"
        status: success
      - started_at: "2025-11-14T02:40:00+08:00"
        status: success
      last_run: "2025-11-26T02:40:00+08:00"
      last_status: success
      next_run: "2025-11-27T02:40:00+08:00"
