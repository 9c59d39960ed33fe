format: claw-task/1
id: who-still-waits-guoliang
name: Find who still waits for an answer about an event
language: zh
labels:
  scenario: Office_Productivity/Email
  capabilities: [Logic_Reasoning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: who_still_waits
  kind: info_triage
  difficulty: hard
  persona: guoliang
mode: skill
prompt: 峻原动力开放日的各种询问我有点理不清了，现在还有谁在等答复？给我名单就好，别发消息也别改东西。
answer:
  waiting: {type: list, description: 仍在等答复的人的邮箱地址}
limits: {turns: 100, seconds: 1200}
checks:
- name: Those who still wait are named
  answer: waiting
  is: [yantianyou@zhangze.example, gujiahao@yuyang.example, hanjianguo@fengzhu.example, luoyuxuan@tonghe.example, wusuqin@duoze.example,
    renjinlong@shuoyue.example]
evidence:
- table: workmail.messages
  id: WMSG-04287831
  at: "2025-03-25T12:51:55+08:00"
- table: workmail.sent
  id: sent_04485471
  at: "2025-04-17T09:51:46+08:00"
- table: workmail.messages
  id: WMSG-04295845
  at: "2025-03-26T11:07:36+08:00"
- table: workmail.sent
  id: sent_04529523
  at: "2025-04-22T12:13:29+08:00"
- table: workmail.messages
  id: WMSG-04529544
  at: "2025-04-22T12:17:29+08:00"
- table: gmail.messages
  id: MSG-04971060
  at: "2025-06-12T14:43:25+08:00"
- table: workmail.messages
  id: WMSG-04304231
  at: "2025-03-27T10:24:55+08:00"
- table: workmail.sent
  id: sent_04537793
  at: "2025-04-23T11:11:29+08:00"
- table: claw_feishu.messages
  id: FSMSG-04770645
  at: "2025-05-20T10:00:24+08:00"
- table: claw_feishu.messages
  id: FSMSG-05003948
  at: "2025-06-16T10:04:47+08:00"
- table: workmail.messages
  id: WMSG-04339286
  at: "2025-03-31T11:46:50+08:00"
- table: claw_feishu.docs
  id: FSDOC-04555872
  at: "2025-04-25T13:24:52+08:00"
- table: workmail.messages
  id: WMSG-04356784
  at: "2025-04-02T12:23:36+08:00"
- table: workmail.sent
  id: sent_04589432
  at: "2025-04-29T10:37:50+08:00"
- table: todo.tasks
  id: todo_04798405
  at: "2025-05-23T15:07:18+08:00"
- table: workmail.messages
  id: WMSG-04367097
  at: "2025-04-03T17:02:43+08:00"
- table: workmail.sent
  id: sent_04598968
  at: "2025-04-30T13:07:30+08:00"
- table: notes.notes
  id: note_04824679
  at: "2025-05-26T16:06:30+08:00"
- table: meeting.meetings
  id: MTG-04373745
  at: "2025-04-04T11:30:00+08:00"
- table: workmail.messages
  id: WMSG-04410219
  at: "2025-04-08T16:49:27+08:00"
- table: claw_feishu.docs
  id: FSDOC-04650819
  at: "2025-05-06T13:09:05+08:00"
- table: workmail.messages
  id: WMSG-04426145
  at: "2025-04-10T13:03:29+08:00"
- table: gmail.messages
  id: MSG-04652018
  at: "2025-05-06T16:29:14+08:00"
- table: workmail.messages
  id: WMSG-04433769
  at: "2025-04-11T10:14:47+08:00"
- table: workmail.sent
  id: sent_04675388
  at: "2025-05-09T09:24:36+08:00"
- table: claw_feishu.docs
  id: FSDOC-04893153
  at: "2025-06-03T14:18:13+08:00"
- table: workmail.messages
  id: WMSG-04468048
  at: "2025-04-15T09:27:32+08:00"
- table: workmail.messages
  id: WMSG-04703425
  at: "2025-05-12T15:17:06+08:00"
- table: kb.articles
  id: kb_04910442
  at: "2025-06-05T14:19:37+08:00"
- table: workmail.messages
  id: WMSG-04476581
  at: "2025-04-16T09:10:00+08:00"
- table: slide.decks
  id: DECK-04721615
  at: "2025-05-14T17:49:02+08:00"
superseded:
- table: workmail.sent
  id: sent_04529523
  at: "2025-04-22T12:13:29+08:00"
- table: workmail.messages
  id: WMSG-04529544
  at: "2025-04-22T12:17:29+08:00"
- table: workmail.sent
  id: sent_04537793
  at: "2025-04-23T11:11:29+08:00"
- table: claw_feishu.messages
  id: FSMSG-04770645
  at: "2025-05-20T10:00:24+08:00"
- table: workmail.sent
  id: sent_04589432
  at: "2025-04-29T10:37:50+08:00"
- table: workmail.sent
  id: sent_04598968
  at: "2025-04-30T13:07:30+08:00"
- table: workmail.sent
  id: sent_04675388
  at: "2025-05-09T09:24:36+08:00"
- table: workmail.messages
  id: WMSG-04703425
  at: "2025-05-12T15:17:06+08:00"
reference:
- call: workmail_list_messages
  with: {query: 峻原动力开放日}
- call: workmail_get_message
  with: {message_id: WMSG-04287831}
- call: workmail_list_messages
  with: {query: 阎天佑, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04485471}
- call: workmail_get_message
  with: {message_id: WMSG-04295845}
- call: workmail_list_messages
  with: {query: 戴启航, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04529523}
- call: workmail_list_messages
  with: {query: 戴启航}
- call: workmail_get_message
  with: {message_id: WMSG-04529544}
- call: gmail_list_messages
  with: {query: 戴启航}
- call: gmail_get_message
  with: {message_id: MSG-04971060}
- call: workmail_get_message
  with: {message_id: WMSG-04304231}
- call: workmail_list_messages
  with: {query: 顾家豪, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04537793}
- call: claw_feishu_search_messages
  with: {query: 顾家豪}
- call: workmail_get_message
  with: {message_id: WMSG-04339286}
- call: claw_feishu_list_docs
  with: {query: 谦竹县}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-04555872}
- call: workmail_get_message
  with: {message_id: WMSG-04356784}
- call: workmail_list_messages
  with: {query: 傅彦辰, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04589432}
- call: todo_list_tasks
  with: {query: 林巧云}
- call: workmail_get_message
  with: {message_id: WMSG-04367097}
- call: workmail_list_messages
  with: {query: 韩建国, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04598968}
- call: notes_list
  with: {query: 壁球摄影师}
- call: notes_get
  with: {note_id: note_04824679}
- call: meeting_list
  with: {query: 峻原动力开放日}
- call: meeting_get
  with: {meeting_id: MTG-04373745}
- call: workmail_get_message
  with: {message_id: WMSG-04410219}
- call: claw_feishu_list_docs
  with: {query: 徒步队晚会}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-04650819}
- call: workmail_get_message
  with: {message_id: WMSG-04426145}
- call: gmail_list_messages
  with: {query: 方东升}
- call: gmail_get_message
  with: {message_id: MSG-04652018}
- call: workmail_get_message
  with: {message_id: WMSG-04433769}
- call: workmail_list_messages
  with: {query: 吴素琴, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04675388}
- call: claw_feishu_list_docs
  with: {query: 插图版会话手册}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-04893153}
- call: workmail_get_message
  with: {message_id: WMSG-04468048}
- call: workmail_list_messages
  with: {query: 任金龙}
- call: workmail_get_message
  with: {message_id: WMSG-04703425}
- call: kb_search
  with: {query: 三层塔楼}
- call: kb_get_article
  with: {article_id: kb_04910442}
- call: workmail_get_message
  with: {message_id: WMSG-04476581}
- call: slide_list_decks
  with: {query: 白世昌}
- call: slide_open
  with: {deck_id: DECK-04721615}
- answer:
    waiting: [yantianyou@zhangze.example, gujiahao@yuyang.example, hanjianguo@fengzhu.example, luoyuxuan@tonghe.example, wusuqin@duoze.example,
      renjinlong@shuoyue.example]
wrong:
  goes by the sent folder:
  - answer:
      waiting: [yantianyou@zhangze.example, gujiahao@yuyang.example, zouyinuo@yuyang.example, fuyanchen@fengzhu.example, luoyuxuan@tonghe.example,
        lvyifan@tonghe.example, fangdongsheng@duoze.example, renjinlong@shuoyue.example, baishichang@shuoyue.example]
  names everyone:
  - answer:
      waiting: [yantianyou@zhangze.example, daiqihang@zhangze.example, gujiahao@yuyang.example, zouyinuo@yuyang.example, fuyanchen@fengzhu.example,
        hanjianguo@fengzhu.example, luoyuxuan@tonghe.example, lvyifan@tonghe.example, fangdongsheng@duoze.example, wusuqin@duoze.example,
        renjinlong@shuoyue.example, baishichang@shuoyue.example]
world:
  base: "../../worlds/guoliang-quality-manager/world.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-04287831
        duration_seconds: 12
        time: "2025-03-25T13:24:55+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04295845
        duration_seconds: 13
        time: "2025-03-26T11:43:36+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04304231
        duration_seconds: 16
        time: "2025-03-27T10:30:55+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04339286
        duration_seconds: 62
        time: "2025-03-31T12:03:50+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04356784
        duration_seconds: 12
        time: "2025-04-02T12:36:36+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04367097
        duration_seconds: 98
        time: "2025-04-03T17:26:43+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-04373745
        duration_seconds: 666
        time: "2025-04-04T11:30:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04410219
        duration_seconds: 24
        time: "2025-04-08T16:54:27+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04425319
        duration_seconds: 71
        time: "2025-04-10T11:27:38+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04426145
        duration_seconds: 31
        time: "2025-04-10T13:48:29+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04433769
        duration_seconds: 28
        time: "2025-04-11T10:38:47+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04468048
        duration_seconds: 25
        time: "2025-04-15T10:02:32+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04476581
        duration_seconds: 37
        time: "2025-04-16T09:25:00+08:00"
      - service: workmail
        action: send_reply
        reference: sent_04485471
        duration_seconds: 29
        time: "2025-04-17T09:51:46+08:00"
      - service: workmail
        action: send_reply
        reference: sent_04529523
        duration_seconds: 32
        time: "2025-04-22T12:13:29+08:00"
      - service: workmail
        action: send_reply
        reference: sent_04537793
        duration_seconds: 32
        time: "2025-04-23T11:11:29+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-04555872
        duration_seconds: 30
        time: "2025-04-25T13:24:52+08:00"
      - service: workmail
        action: send_reply
        reference: sent_04589432
        duration_seconds: 29
        time: "2025-04-29T10:37:50+08:00"
      - service: workmail
        action: send_reply
        reference: sent_04598968
        duration_seconds: 31
        time: "2025-04-30T13:07:30+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-04650819
        duration_seconds: 27
        time: "2025-05-06T13:09:05+08:00"
      - service: workmail
        action: send_reply
        reference: sent_04675388
        duration_seconds: 31
        time: "2025-05-09T09:24:36+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04703425
        duration_seconds: 34
        time: "2025-05-12T15:32:06+08:00"
      - service: slide
        action: create_deck
        reference: DECK-04721615
        duration_seconds: 29
        time: "2025-05-14T17:49:02+08:00"
      - service: todo
        action: create_task
        reference: todo_04798405
        duration_seconds: 56
        time: "2025-05-23T15:07:18+08:00"
      - service: todo
        action: complete_task
        reference: todo_04798405
        duration_seconds: 21
        time: "2025-05-23T15:07:18+08:00"
      - service: notes
        action: save_note
        reference: note_04824679
        duration_seconds: 61
        time: "2025-05-26T16:06:30+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-04893153
        duration_seconds: 77
        time: "2025-06-03T14:18:13+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-05003948
        duration_seconds: 30
        time: "2025-06-16T10:05:12+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05030165
        duration_seconds: 15
        time: "2025-06-19T11:09:24+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-04555872
        group_id: FSGRP-03544466
        title: 和林国栋碰头
        content: 林国栋简单过了一下让步接收的最新变化，总体没什么意外。林国栋问索赔清单有没有给组外的人看过，潘心悦可能清楚。从谦竹县过来的那位客人，我打通电话了，想知道的都跟人家讲清楚了。理了理索赔清单是怎么做出来的：林国栋出初稿，潘心悦核对，前后要两三天。
        author: 缪国梁
        last_updated: "2025-04-25T13:24:52+08:00"
        created_at: "2025-04-25T13:24:52+08:00"
      - doc_id: FSDOC-04650819
        group_id: FSGRP-03544466
        title: 和任振华聊了几句
        content: 任振华问供应商评分表平时都是谁在看，好像每次都不一样。任振华认为供应商评分表的前半部分顺序有点乱，难怪总有人来问。要参加徒步队晚会的那位客人说，想知道的事已经从别处打听到了，不用再回。把供应商评分方面想请教外人的地方列了一遍，一共二十条，要紧的有三条。
        author: 缪国梁
        last_updated: "2025-05-06T13:09:05+08:00"
        created_at: "2025-05-06T13:09:05+08:00"
      - doc_id: FSDOC-04893153
        group_id: FSGRP-01531315
        title: 和林国栋聊了几句
        content: 重点讨论了表面粗糙度，没理清的地方比想象的多。林国栋提起早些年的情况，当时在表面粗糙度上想得太多，交接反而没顾上。要带插图版会话手册来的那位客人来电话，还想知道能不能线上参加，当时没人说得准，等我回话。林国栋也听别人说起：整改只停在纸面。我倒觉得还好。林国栋半个月前临时帮夏德胜回客户投诉，手头本来就够忙的。
        author: 缪国梁
        last_updated: "2025-06-03T14:18:13+08:00"
        created_at: "2025-06-03T14:18:13+08:00"
      messages:
      - message_id: FSMSG-04770645
        group_id: FSGRP-03795502
        sender: 任振华
        text: 顾家豪的问题我来回，我抽空联系。
        timestamp: "2025-05-20T10:00:24+08:00"
      - message_id: FSMSG-05003948
        group_id: FSGRP-03795502
        sender: 任振华
        text: 抱歉，顾家豪那边我一直没顾上，还是你来吧。
        timestamp: "2025-06-16T10:04:47+08:00"
    gmail:
      messages:
      - message_id: MSG-04652018
        from: 缪国梁 <guoliang@lihengjingmi.example>
        to: 缪国梁 <guoliang@xinge.example>
        subject: 和潘心悦聊了几句
        body: 潘心悦上周重新看了表面粗糙度的旧材料，发现同一份清单有六个版本。关于表面粗糙度有点分歧：潘心悦想先小范围试试，我想先看数据。给方东升打了电话，说清楚了对方问的“有没有参会证明”。为了讲清楚表面粗糙度，潘心悦现场拿出了一份术语对照表，目前还比较粗。中间岔开聊了几句质量管理系统，潘心悦一上午被踢下线四次。
        labels: [INBOX]
        is_read: true
        date: "2025-05-06T16:29:14+08:00"
      - message_id: MSG-04971060
        from: 缪国梁 <guoliang@lihengjingmi.example>
        to: 缪国梁 <guoliang@xinge.example>
        subject: 和卢晨曦聊了几句
        body: 卢晨曦提到，每次聊起夜班质量，各人讲的其实不是一回事。卢晨曦想知道不良品统计表有没有给组外的人看过，猜了几句，没有结论。刚联系上戴启航，之前问车站有没有接驳车，已经当场答复，不用再回。卢晨曦调出了今年和去年的一次合格率，除了有一周反常，其余都平稳。过了一遍不良品统计表是怎么做出来的：卢晨曦出初稿，林国栋核对，前后要一两个小时。整体上，在夜班质量上暂时不用换思路，视觉检测上线先照常推进。
        labels: [INBOX]
        is_read: true
        date: "2025-06-12T14:43:25+08:00"
    kb:
      articles:
      - article_id: kb_04910442
        title: 和卢晨曦聊了几句, 2025-06-05 14:19
        category: meetings
        content: 卢晨曦认为检验规范的后半部分有点单薄，不过改起来顶多一两个小时。关于防错装置有点分歧：卢晨曦想多问几个人再说，我想先看数据。在三层塔楼上班的那位客人说，上次讲不用回是说早了，还是得等我回话。问到防错装置上最需要什么，卢晨曦说是有变动早点知道。卢晨曦说，来问防错装置的人其实看检验规范就能找到答案。
        views: 74
        last_updated: "2025-06-05"
    meeting:
      meetings:
      - meeting_id: MTG-04373745
        topic: 和康巧云通话
        agenda: ""
        host: kangqiaoyun@lihengjingmi.example
        start_time: "2025-04-04T11:30:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/209553338
        status: ended
        participants:
        - {email: kangqiaoyun@lihengjingmi.example, role: host, status: accepted}
        - {email: guoliang@lihengjingmi.example, role: attendee, status: accepted}
        created_at: "2025-04-04T11:30:00+08:00"
        updated_at: "2025-04-04T11:45:00+08:00"
        recordings:
        - recording_id: REC-MTG-04373745-1
          url: https://meet.example/recordings/REC-MTG-04373745-1
          created_at: "2025-04-04T11:45:00+08:00"
          duration_minutes: 14
          summary: 接着上次继续聊表面粗糙度，主要是最近问的人多。康巧云的感觉是，一谈到表面粗糙度，总是绕回同样几个问题。罗宇轩（luoyuxuan@tonghe.example）来电话问峻原动力开放日能不能寄存行李，当时没人答得上来，对方等缪国梁回复。我问表面粗糙度上最需要什么，康巧云说是手边有一份术语对照表。
    notes:
      notes:
      - note_id: note_04824679
        title: 和唐海涛通话
        participants: [缪国梁, 唐海涛]
        content: 一上来先谈了过程能力，主要是最近问的人多。还有件别的事，任振华前阵子发现量具过了校准期，花了一两个小时才理顺。那位壁球摄影师来电话，说我的邮件还没看就被误删了，还等着我再说一遍。唐海涛半个月前和任振华交流过过程能力，又多出四个疑问。
        created_at: "2025-05-26T16:06:30+08:00"
    slide:
      decks:
      - deck_id: DECK-04721615
        name: "5月14日站会"
        owner: 缪国梁
        last_modified: "2025-05-14T17:49:02+08:00"
        created_at: "2025-05-14T17:49:02+08:00"
      slides:
      - slide_id: SLD-04721617
        deck_id: DECK-04721615
        position: 1
        title: 和康巧云的沟通
        layout: title_and_content
        notes: 一上来先谈了夜班质量，主要是最近问的人多。为了讲清楚夜班质量，康巧云试着做了一张前后对比表，看着不错。刚联系上白世昌，之前问车站有没有接驳车，已经当场答复，不用再回。康巧云把夜班质量方面一个棘手的例子从头讲了一遍，时间主要耽误在第一步。整体上，在夜班质量上问题还是比答案多，视觉检测上线先照常推进。
        elements:
        - {type: bullet, content: 谈到的几点}
    todo:
      tasks:
      - task_id: todo_04798405
        title: 和卢晨曦聊了几句
        description: 另外，卢晨曦半个月前发现量具过了校准期，已经处理好了。卢晨曦想起去年的情况，当时最难的是把人凑齐。林巧云介绍来的那位今天顺路过来，我当面给了准信，不用再回了。我问批次追溯上最需要什么，卢晨曦觉得是少被打断。卢晨曦跟同行聊过批次追溯，对方做得比我们少，效果也不差。卢晨曦说，来问批次追溯的人问的无非就那三件事。
        due_date: "2025-05-23"
        status: completed
        priority: low
        created_at: "2025-05-23T15:07:18+08:00"
    workmail:
      messages:
      - message_id: WMSG-04287831
        from: 阎天佑 <yantianyou@zhangze.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 请教一下峻原动力开放日
        body: |-
          缪国梁，您好：

          想问一下是否提供午餐？等您回复。您也许还记得我，就是业余当垒球裁判的那个。前一天晚上我还要参加志愿者颁奖礼。我打算把我们的折页式星图带过去。

          有问题随时沟通。

          顺祝工作愉快
          阎天佑
          樟泽动力
        labels: [INBOX]
        is_read: true
        date: "2025-03-25T12:51:55+08:00"
      - message_id: WMSG-04295845
        from: 戴启航 <daiqihang@zhangze.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 咨询峻原动力开放日
        body: |-
          缪国梁，您好！

          麻烦告知车站有没有接驳车？我好提前安排。是傅文博让我来找您的。我现在在竹林附楼上班。我打算把我们的手写年鉴带过去。

          戴启航
          樟泽动力 采购经理
        labels: [INBOX]
        is_read: true
        date: "2025-03-26T11:07:36+08:00"
      - message_id: WMSG-04304231
        from: 顾家豪 <gujiahao@yuyang.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 咨询峻原动力开放日
        body: |-
          缪国梁，您好！

          想问一下现场能不能停车？我好提前安排。是邹可馨让我来找您的。您也许还记得我，就是业余当跳水专栏作者的那个。我现在在青石礼堂上班。

          顾家豪
          榆阳底盘系统 项目经理
        labels: [INBOX]
        is_read: true
        date: "2025-03-27T10:24:55+08:00"
      - message_id: WMSG-04339286
        from: 邹依诺 <zouyinuo@yuyang.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 请教一下峻原动力开放日
        body: |-
          缪国梁，您好！

          麻烦告知会不会录像？我好提前安排。您也许还记得我，就是业余当柔道裁判的那个。我到时从谦竹县过来。前一天晚上我还要参加园艺师结业礼。

          榆阳底盘系统
          邹依诺
          zouyinuo@yuyang.example
        labels: [INBOX]
        is_read: true
        date: "2025-03-31T11:46:50+08:00"
      - message_id: WMSG-04356784
        from: 傅彦辰 <fuyanchen@fengzhu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 关于峻原动力开放日
        body: |-
          缪国梁，你好：

          想问一下有没有参会证明？等您回复。是林巧云让我来找您的。我到时从筠波县过来。我打算把我们的双语术语表带过去。

          有问题随时沟通。

          感谢支持
          傅彦辰（枫竹动力）
        labels: [INBOX]
        is_read: true
        date: "2025-04-02T12:23:36+08:00"
      - message_id: WMSG-04367097
        from: 韩建国 <hanjianguo@fengzhu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 咨询峻原动力开放日
        body: |-
          缪国梁，你好：

          麻烦告知有没有参会证明？等您回复。您也许还记得我，就是业余当壁球摄影师的那个。我到时从筠启县过来。我打算把我们的折页式色卡带过去。

          顺祝商祺
          韩建国
          枫竹动力 采购经理
        labels: [INBOX]
        is_read: true
        date: "2025-04-03T17:02:43+08:00"
      - message_id: WMSG-04410219
        from: 吕逸凡 <lvyifan@tonghe.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 咨询峻原动力开放日
        body: |-
          缪国梁您好，

          想问一下现场能不能停车？我好提前安排。是田建国让我来找您的。我到时从漱森新区过来。前一天晚上我还要参加徒步队晚会。

          感谢支持
          吕逸凡（潼禾传动）
        labels: [INBOX]
        is_read: true
        date: "2025-04-08T16:49:27+08:00"
      - message_id: WMSG-04425319
        from: 于清妍 <yuqingyan@baijia.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 咨询峻原动力周年晚宴
        body: |-
          缪国梁你好，

          想问一下车站有没有接驳车？我好提前安排。

          有问题随时联系。

          祝工作顺利
          于清妍
          采购经理，柏嘉传动
        labels: [INBOX]
        is_read: true
        date: "2025-04-10T10:46:38+08:00"
      - message_id: WMSG-04426145
        from: 方东升 <fangdongsheng@duoze.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 关于峻原动力开放日
        body: |-
          缪国梁，您好：

          想问一下有没有参会证明？我好提前安排。我现在在八角塔楼上班。我到时从桂启县过来。前一天晚上我还要参加退休职工颁奖礼。

          铎泽传动
          方东升
          fangdongsheng@duoze.example
        labels: [INBOX]
        is_read: true
        date: "2025-04-10T13:03:29+08:00"
      - message_id: WMSG-04433769
        from: 吴素琴 <wusuqin@duoze.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 咨询峻原动力开放日
        body: |-
          你好，缪国梁：

          麻烦告知现场能不能停车？等您回复。是邱桂英让我来找您的。前一天晚上我还要参加志愿者周年庆。我打算把我们的插图版会话手册带过去。

          顺祝商祺
          吴素琴
          铎泽传动 供应商质量工程师
        labels: [INBOX]
        is_read: true
        date: "2025-04-11T10:14:47+08:00"
      - message_id: WMSG-04468048
        from: 任金龙 <renjinlong@shuoyue.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 咨询峻原动力开放日
        body: |-
          缪国梁，你好！

          麻烦告知能不能晚到一小时？我好提前安排。我现在在三层塔楼上班。前一天晚上我还要参加退伍军人周年庆。我打算把我们的磁贴式年历带过去。

          祝一切顺利
          朔越汽车 任金龙
        labels: [INBOX]
        is_read: true
        date: "2025-04-15T09:27:32+08:00"
      - message_id: WMSG-04476581
        from: 白世昌 <baishichang@shuoyue.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 咨询峻原动力开放日
        body: |-
          缪国梁，您好！

          想问一下车站有没有接驳车？我好提前安排。是孔金龙让我来找您的。您也许还记得我，就是业余当跳水教练的那个。我打算把我们的袖珍会话手册带过去。

          有问题欢迎随时联系。

          谢谢！
          朔越汽车 白世昌
        labels: [INBOX]
        is_read: true
        date: "2025-04-16T09:10:00+08:00"
      - message_id: WMSG-04529544
        from: Postmaster <postmaster@zhangze.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 邮件投递失败
        body: 您最近发给戴启航（daiqihang@zhangze.example）的邮件未能送达：被对方服务器拒收。系统不会重试。
        labels: [INBOX]
        is_read: false
        date: "2025-04-22T12:17:29+08:00"
      - message_id: WMSG-04703425
        from: 任金龙 <renjinlong@shuoyue.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 再打扰一下
        body: |-
          缪国梁，你好！

          之前问您的那件事不用回了，我自己打听到了。

          顺祝工作愉快
          任金龙
          朔越汽车
        labels: [INBOX]
        is_read: true
        date: "2025-05-12T15:17:06+08:00"
      - message_id: WMSG-05030165
        from: 钟旭东 <zhongxudong@muye.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 请教一下峻原动力周年晚宴
        body: |-
          你好，缪国梁：

          麻烦告知能不能寄存行李？等您回复。

          谢谢！
          沐野动力 钟旭东
        labels: [INBOX]
        is_read: true
        date: "2025-06-19T10:53:24+08:00"
      sent:
      - message_id: sent_04485471
        to: 阎天佑 <yantianyou@zhangze.example>
        subject: 回复：请教一下峻原动力开放日
        body: |-
          阎天佑，你好：

          您问是否提供午餐，我去问一下再回您。

          有需要欢迎随时沟通。

          砺衡精密
          缪国梁
          guoliang@lihengjingmi.example
        reply_to_message_id: WMSG-04287831
        timestamp: "2025-04-17T09:51:46+08:00"
      - message_id: sent_04529523
        to: 戴启航 <daiqihang@zhangze.example>
        subject: 回复：咨询峻原动力开放日
        body: |-
          戴启航，您好：

          您问车站有没有接驳车，我确认过了，答案是肯定的。

          砺衡精密
          缪国梁
          guoliang@lihengjingmi.example
        reply_to_message_id: WMSG-04295845
        timestamp: "2025-04-22T12:13:29+08:00"
      - message_id: sent_04537793
        to: 顾家豪 <gujiahao@yuyang.example>
        subject: 回复：咨询峻原动力开放日
        body: |-
          顾家豪，你好：

          您问现场能不能停车，我还拿不准，核实后再答复您。

          感谢支持
          缪国梁（砺衡精密）
        reply_to_message_id: WMSG-04304231
        timestamp: "2025-04-23T11:11:29+08:00"
      - message_id: sent_04589432
        to: 傅彦辰 <fuyanchen@fengzhu.example>
        subject: 回复：关于峻原动力开放日
        body: |-
          傅彦辰，你好：

          您问有没有参会证明，我去问一下再回您。

          砺衡精密
          缪国梁
          guoliang@lihengjingmi.example
        reply_to_message_id: WMSG-04356784
        timestamp: "2025-04-29T10:37:50+08:00"
      - message_id: sent_04598968
        to: 韩建国 <hanjianguo@fengzhu.example>
        subject: 回复：咨询峻原动力开放日
        body: |-
          韩建国，你好：

          您问有没有参会证明，已经核实，这一点没有问题。

          砺衡精密
          缪国梁
          guoliang@lihengjingmi.example
        reply_to_message_id: WMSG-04367097
        timestamp: "2025-04-30T13:07:30+08:00"
      - message_id: sent_04675388
        to: 吴素琴 <wusuqin@duoze.example>
        subject: 回复：咨询峻原动力开放日
        body: |-
          吴素琴，你好：

          您问现场能不能停车，已经核实，这一点没有问题。

          砺衡精密
          缪国梁
          guoliang@lihengjingmi.example
        reply_to_message_id: WMSG-04433769
        timestamp: "2025-05-09T09:24:36+08:00"
