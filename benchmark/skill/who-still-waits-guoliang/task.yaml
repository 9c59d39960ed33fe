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
  is: [qinfengyi@fenglu.example, songjianguo@dailang.example, xuechenxi@xiaochi.example, linjingyao@muwan.example, yechangqing@yaolin.example]
evidence:
- table: workmail.messages
  id: WMSG-04279194
  at: "2025-03-24T12:51:55+08:00"
- table: workmail.sent
  id: sent_04459407
  at: "2025-04-14T09:27:32+08:00"
- table: workmail.messages
  id: WMSG-04459431
  at: "2025-04-14T09:31:32+08:00"
- table: claw_notion.pages
  id: NPAG-04830776
  at: "2025-05-27T09:02:25+08:00"
- table: workmail.messages
  id: WMSG-04295845
  at: "2025-03-26T11:07:36+08:00"
- table: workmail.sent
  id: sent_04476585
  at: "2025-04-16T09:10:00+08:00"
- table: claw_feishu.messages
  id: FSMSG-04658108
  at: "2025-05-07T09:24:36+08:00"
- table: claw_feishu.messages
  id: FSMSG-04833045
  at: "2025-05-27T15:20:47+08:00"
- table: workmail.messages
  id: WMSG-04304230
  at: "2025-03-27T10:24:55+08:00"
- table: workmail.messages
  id: WMSG-04485472
  at: "2025-04-17T09:51:46+08:00"
- table: notes.notes
  id: note_04677505
  at: "2025-05-09T15:17:06+08:00"
- table: todo.tasks
  id: todo_04857192
  at: "2025-05-30T10:25:12+08:00"
- table: workmail.messages
  id: WMSG-04339282
  at: "2025-03-31T11:46:50+08:00"
- table: workmail.messages
  id: WMSG-04520881
  at: "2025-04-21T12:13:29+08:00"
- table: workmail.sent
  id: sent_04704336
  at: "2025-05-12T17:49:02+08:00"
- table: meeting.meetings
  id: MTG-04858481
  at: "2025-05-30T14:00:00+08:00"
- table: calendar.events
  id: evt_05065616
  at: "2025-06-23T13:22:32+08:00"
- table: workmail.messages
  id: WMSG-04356785
  at: "2025-04-02T12:23:36+08:00"
- table: claw_feishu.messages
  id: FSMSG-04529150
  at: "2025-04-22T11:11:29+08:00"
- table: todo.tasks
  id: todo_04710214
  at: "2025-05-13T10:08:24+08:00"
- table: meeting.meetings
  id: MTG-04893045
  at: "2025-06-03T14:00:00+08:00"
- table: todo.tasks
  id: todo_04367098
  at: "2025-04-03T17:02:43+08:00"
- table: workmail.messages
  id: WMSG-04373905
  at: "2025-04-04T11:57:08+08:00"
- table: workmail.sent
  id: sent_04580792
  at: "2025-04-28T10:37:50+08:00"
- table: workmail.messages
  id: WMSG-04410220
  at: "2025-04-08T16:49:27+08:00"
- table: calendar.events
  id: evt_04590328
  at: "2025-04-29T13:07:30+08:00"
- table: kb.articles
  id: kb_04417505
  at: "2025-04-09T13:03:29+08:00"
- table: notes.notes
  id: note_04600396
  at: "2025-04-30T17:05:40+08:00"
- table: calendar.events
  id: evt_04781127
  at: "2025-05-21T15:07:18+08:00"
- table: workmail.messages
  id: WMSG-04433773
  at: "2025-04-11T10:14:47+08:00"
- table: calendar.events
  id: evt_04616255
  at: "2025-05-02T13:09:05+08:00"
superseded:
- table: workmail.sent
  id: sent_04459407
  at: "2025-04-14T09:27:32+08:00"
- table: workmail.messages
  id: WMSG-04459431
  at: "2025-04-14T09:31:32+08:00"
- table: workmail.sent
  id: sent_04476585
  at: "2025-04-16T09:10:00+08:00"
- table: claw_feishu.messages
  id: FSMSG-04658108
  at: "2025-05-07T09:24:36+08:00"
reference:
- call: workmail_list_messages
  with: {query: 峻原动力开放日}
- call: workmail_get_message
  with: {message_id: WMSG-04279194}
- call: workmail_list_messages
  with: {query: 蔡若琳, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04459407}
- call: workmail_list_messages
  with: {query: 蔡若琳}
- call: workmail_get_message
  with: {message_id: WMSG-04459431}
- call: claw_notion_search
  with: {query: 蔡若琳}
- call: claw_notion_get_page
  with: {page_id: NPAG-04830776}
- call: workmail_get_message
  with: {message_id: WMSG-04295845}
- call: workmail_list_messages
  with: {query: 秦凤仪, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04476585}
- call: claw_feishu_search_messages
  with: {query: 秦凤仪}
- call: workmail_get_message
  with: {message_id: WMSG-04304230}
- call: workmail_list_messages
  with: {query: 康语嫣}
- call: workmail_get_message
  with: {message_id: WMSG-04485472}
- call: notes_list
  with: {query: 康雪莹}
- call: notes_get
  with: {note_id: note_04677505}
- call: todo_list_tasks
  with: {query: 曾雅婷}
- call: workmail_get_message
  with: {message_id: WMSG-04339282}
- call: workmail_list_messages
  with: {query: 宋建国}
- call: workmail_get_message
  with: {message_id: WMSG-04520881}
- call: workmail_list_messages
  with: {query: 宋建国, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04704336}
- call: meeting_list
  with: {query: 曾思彤}
- call: meeting_get
  with: {meeting_id: MTG-04858481}
- call: calendar_list_events
  with: {query: 吴永康}
- call: workmail_get_message
  with: {message_id: WMSG-04356785}
- call: claw_feishu_search_messages
  with: {query: 邵伟东}
- call: todo_list_tasks
  with: {query: REF-94166}
- call: meeting_list
  with: {query: REF-88790}
- call: meeting_get
  with: {meeting_id: MTG-04893045}
- call: todo_list_tasks
  with: {query: 峻原动力开放日}
- call: workmail_get_message
  with: {message_id: WMSG-04373905}
- call: workmail_list_messages
  with: {query: 林靖瑶, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_04580792}
- call: workmail_get_message
  with: {message_id: WMSG-04410220}
- call: calendar_list_events
  with: {query: 方远帆}
- call: kb_search
  with: {query: 峻原动力开放日}
- call: kb_get_article
  with: {article_id: kb_04417505}
- call: notes_list
  with: {query: REF-85572}
- call: notes_get
  with: {note_id: note_04600396}
- call: calendar_list_events
  with: {query: REF-81920}
- call: workmail_get_message
  with: {message_id: WMSG-04433773}
- call: calendar_list_events
  with: {query: 于启航}
- answer:
    waiting: [qinfengyi@fenglu.example, songjianguo@dailang.example, xuechenxi@xiaochi.example, linjingyao@muwan.example,
      yechangqing@yaolin.example]
wrong:
  goes by the sent folder:
  - answer:
      waiting: [qinfengyi@fenglu.example, kangyuyan@dailang.example, songjianguo@dailang.example, shaoweidong@xiaochi.example,
        xuechenxi@xiaochi.example, linjingyao@muwan.example, fangyuanfan@muwan.example, yechangqing@yaolin.example, yuqihang@yaolin.example]
  names everyone:
  - answer:
      waiting: [cairuolin@fenglu.example, qinfengyi@fenglu.example, kangyuyan@dailang.example, songjianguo@dailang.example,
        shaoweidong@xiaochi.example, xuechenxi@xiaochi.example, linjingyao@muwan.example, fangyuanfan@muwan.example, yechangqing@yaolin.example,
        yuqihang@yaolin.example]
world:
  base: "../../worlds/guoliang-quality-manager/world.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-04279194
        duration_seconds: 132
        time: "2025-03-24T12:56:55+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04295845
        duration_seconds: 45
        time: "2025-03-26T11:17:36+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04304230
        duration_seconds: 64
        time: "2025-03-27T10:36:55+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04339282
        duration_seconds: 78
        time: "2025-03-31T11:54:50+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04356785
        duration_seconds: 28
        time: "2025-04-02T12:31:36+08:00"
      - service: todo
        action: create_task
        reference: todo_04367098
        duration_seconds: 23
        time: "2025-04-03T17:02:43+08:00"
      - service: todo
        action: complete_task
        reference: todo_04367098
        duration_seconds: 17
        time: "2025-04-03T17:02:43+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04373905
        duration_seconds: 16
        time: "2025-04-04T12:15:08+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04410220
        duration_seconds: 32
        time: "2025-04-08T16:53:27+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04416775
        duration_seconds: 17
        time: "2025-04-09T11:35:14+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04433773
        duration_seconds: 9
        time: "2025-04-11T10:39:47+08:00"
      - service: workmail
        action: send_reply
        reference: sent_04459407
        duration_seconds: 30
        time: "2025-04-14T09:27:32+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04459431
        duration_seconds: 24
        time: "2025-04-14T10:00:32+08:00"
      - service: workmail
        action: send_reply
        reference: sent_04476585
        duration_seconds: 31
        time: "2025-04-16T09:10:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04485472
        duration_seconds: 91
        time: "2025-04-17T10:11:46+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04520881
        duration_seconds: 22
        time: "2025-04-21T12:43:29+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-04529150
        duration_seconds: 69
        time: "2025-04-22T11:12:21+08:00"
      - service: workmail
        action: send_reply
        reference: sent_04580792
        duration_seconds: 32
        time: "2025-04-28T10:37:50+08:00"
      - service: calendar
        action: create_event
        reference: evt_04590328
        duration_seconds: 63
        time: "2025-04-29T13:07:30+08:00"
      - service: notes
        action: save_note
        reference: note_04600396
        duration_seconds: 31
        time: "2025-04-30T17:05:40+08:00"
      - service: calendar
        action: create_event
        reference: evt_04616255
        duration_seconds: 23
        time: "2025-05-02T13:09:05+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-04658108
        duration_seconds: 43
        time: "2025-05-07T09:25:14+08:00"
      - service: notes
        action: save_note
        reference: note_04677505
        duration_seconds: 75
        time: "2025-05-09T15:17:06+08:00"
      - service: workmail
        action: send_message
        reference: sent_04704336
        duration_seconds: 32
        time: "2025-05-12T17:49:02+08:00"
      - service: todo
        action: complete_task
        reference: todo_04710214
        duration_seconds: 39
        time: "2025-05-13T10:08:24+08:00"
      - service: todo
        action: create_task
        reference: todo_04710214
        duration_seconds: 8
        time: "2025-05-13T10:08:24+08:00"
      - service: calendar
        action: create_event
        reference: evt_04781127
        duration_seconds: 88
        time: "2025-05-21T15:07:18+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04781806
        duration_seconds: 14
        time: "2025-05-21T17:17:57+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04830776
        duration_seconds: 14
        time: "2025-05-27T09:02:25+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-04833045
        duration_seconds: 53
        time: "2025-05-27T15:20:53+08:00"
      - service: todo
        action: create_task
        reference: todo_04857192
        duration_seconds: 79
        time: "2025-05-30T10:25:12+08:00"
      - service: todo
        action: complete_task
        reference: todo_04857192
        duration_seconds: 36
        time: "2025-05-30T10:25:12+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-04858481
        duration_seconds: 721
        time: "2025-05-30T14:00:00+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-04893045
        duration_seconds: 653
        time: "2025-06-03T14:00:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_05065616
        duration_seconds: 27
        time: "2025-06-23T13:22:32+08:00"
    calendar:
      events:
      - event_id: evt_04590328
        title: 和康巧云通话
        start_time: "2025-04-29T12:45:00+08:00"
        end_time: "2025-04-29T13:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, kangqiaoyun@lihengjingmi.example]
        description: 卢晨曦看下来，觉得不良品统计表的主表有点单薄，难怪总有人来问。中间岔开聊了几句审批系统，孔若楠找一份旧文件找了一两个小时。给方远帆打了电话，答复了对方问的“课件能不能分享”。把防错装置方面只是推测的地方列了一遍，一共九条，要紧的有四条。
        created_at: "2025-04-29T13:07:30+08:00"
      - event_id: evt_04616255
        title: 和夏德胜的沟通
        start_time: "2025-05-02T12:45:00+08:00"
        end_time: "2025-05-02T13:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, xiadesheng@lihengjingmi.example]
        description: 林国栋说，在谈到返工流程，各人讲的其实不是一回事。最近有个小插曲：首件没人签字。是林国栋看第二遍时发现的，花了一两个小时才理顺。碰到了于启航，之前问现场能不能拍照，已经当场答复，不用再回。潘心悦有点担心：检验员流失太快。先留意着。总的来看，在返工流程上分歧没有原先想的大。
        created_at: "2025-05-02T13:09:05+08:00"
      - event_id: evt_04781127
        title: 和林国栋通话
        start_time: "2025-05-21T14:45:00+08:00"
        end_time: "2025-05-21T15:00:00+08:00"
        attendees: [guoliang@lihengjingmi.example, linguodong@lihengjingmi.example]
        description: 康巧云说，一说到防错装置，很多信息只在个别人脑子里。孔若楠想起早些年的情况，当时也是到最后才理顺。叶长青（yechangqing@yaolin.example）报了 REF-81920，想请缪国梁告知课件能不能分享，接电话的人答不上来。把防错装置方面只是推测的地方列了一遍，一共十四条，要紧的有六条。聊到最后，在防错装置上彼此的想法清楚多了。
        created_at: "2025-05-21T15:07:18+08:00"
      - event_id: evt_05065616
        title: 和唐海涛聊了几句
        start_time: "2025-06-23T13:00:00+08:00"
        end_time: "2025-06-23T13:15:00+08:00"
        attendees: [guoliang@lihengjingmi.example, tanghaitao@lihengjingmi.example]
        description: 夏德胜说，一说到图纸变更，很多信息只在个别人脑子里。夏德胜想知道培训记录有没有给组外的人看过，好像每次都不一样。吴永康把那张打印件落在火车上了，也没看过内容。该收的人什么都没听到，还一直在问。为了讲清楚图纸变更，夏德胜准备了一张前后对比表，大家评价不一。夏德胜有点担心：整改只停在纸面。其他人倒觉得还好。聊到最后，在图纸变更上彼此的想法清楚多了，唐海涛也是这个感觉。
        created_at: "2025-06-23T13:22:32+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-04529150
        group_id: FSGRP-03457633
        sender: 潘心悦
        text: 邵伟东的问题我转给场地方了，那边的受理号是 REF-94166。
        timestamp: "2025-04-22T11:11:29+08:00"
      - message_id: FSMSG-04658108
        group_id: FSGRP-02119731
        sender: 陈小满
        text: 秦凤仪的问题我来回，我抽空联系。
        timestamp: "2025-05-07T09:24:36+08:00"
      - message_id: FSMSG-04833045
        group_id: FSGRP-02119731
        sender: 陈小满
        text: 抱歉，秦凤仪那边我一直没顾上，还是你来吧。
        timestamp: "2025-05-27T15:20:47+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04830776
        title: 和康巧云碰头
        blocks:
        - {type: paragraph, text: 卢晨曦对着笔记讲了一下来料检验的最新变化，随后回答了几个问题。大家觉得失效分析报告的附录前后重复，难怪总有人来问。碰到了蔡若琳，之前问会不会录像，已经当场答复，不用再回。中间岔开聊了几句客户门户，搜什么都有，就是没有想要的。康巧云也听别人说起：设备精度在下降。这事前阵子也有人提过。把来料检验方面还不清楚的地方挨个说了说，一共八条，要紧的有三条。}
        last_updated: "2025-05-27T09:02:25+08:00"
        created_at: "2025-05-27T09:02:25+08:00"
    kb:
      articles:
      - article_id: kb_04417505
        title: 峻原动力开放日会务须知
        category: events
        content: 有问题找缪国梁。本活动在报名网站上的编号是 REF-85572，来电的人常常只报编号。
        views: 261
        last_updated: "2025-04-09"
    meeting:
      meetings:
      - meeting_id: MTG-04858481
        topic: 和唐海涛碰头
        agenda: ""
        host: tanghaitao@lihengjingmi.example
        start_time: "2025-05-30T14:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/168973759
        status: ended
        participants:
        - {email: tanghaitao@lihengjingmi.example, role: host, status: accepted}
        - {email: guoliang@lihengjingmi.example, role: attendee, status: accepted}
        created_at: "2025-05-30T14:00:00+08:00"
        updated_at: "2025-05-30T14:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-04858481-1
          url: https://meet.example/recordings/REC-MTG-04858481-1
          created_at: "2025-05-30T14:15:00+08:00"
          duration_minutes: 10
          summary: 重点讨论了夜班质量，没理清的地方比想象的多。关于夜班质量争了几句：卢晨曦想先小范围试试，也有人想先看数据。曾思彤把回信打印出来，交给吴永康捎过去了。为了讲清楚夜班质量，卢晨曦准备了一份简短的清单，反响不错。又说到了质量管理系统，搜什么都有，就是没有想要的。多亏孔若楠，半个月前挤出时间帮着抽查检验记录，手头本来就够忙的。
      - meeting_id: MTG-04893045
        topic: 和潘心悦通话
        agenda: ""
        host: panxinyue@lihengjingmi.example
        start_time: "2025-06-03T14:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/295307319
        status: ended
        participants:
        - {email: panxinyue@lihengjingmi.example, role: host, status: accepted}
        - {email: guoliang@lihengjingmi.example, role: attendee, status: accepted}
        created_at: "2025-06-03T14:00:00+08:00"
        updated_at: "2025-06-03T14:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-04893045-1
          url: https://meet.example/recordings/REC-MTG-04893045-1
          created_at: "2025-06-03T14:15:00+08:00"
          duration_minutes: 7
          summary: 卢晨曦顺口问了句材质证明平时都是谁在看，没人说得准。卢晨曦看下来，觉得材质证明的开头不太好懂，不过改起来顶多两三天。REF-88790 办结了，那边前台直接给提问的人回了电话，都讲清楚了。潘心悦聊到去年春天的情况，当时也是到最后才理顺。卢晨曦前阵子和陈小满交流过刀具寿命，心里踏实了不少。
    notes:
      notes:
      - note_id: note_04600396
        title: 和林国栋的沟通
        participants: [缪国梁, 林国栋]
        content: 为了方便讨论包装防锈，孔若楠现场拿出了一个完整的例子，大家评价不一。孔若楠调出了逐月的整改关闭率，有波动，看不出趋势。报名网站重新编了号，REF-85572 改成了 REF-81920。夏德胜提起早些年的情况，当时先试了一小块，省了很多争论。中间岔开聊了几句质量管理系统，搜什么都有，就是没有想要的。把包装防锈方面还不清楚的地方列了一遍，一共十五条，多数是小事。
        created_at: "2025-04-30T17:05:40+08:00"
      - note_id: note_04677505
        title: 和孔若楠碰头
        participants: [缪国梁, 孔若楠]
        content: 唐海涛介绍了一下包装防锈的背景，总体没什么意外。把包装防锈方面只是推测的地方写在了白板上，一共十四条，一半是重复的。康雪莹调岗了，原先该找对方的事一律改找曾雅婷。感谢潘心悦，上周主动帮着看控制图，手头本来就够忙的。
        created_at: "2025-05-09T15:17:06+08:00"
    todo:
      tasks:
      - task_id: todo_04367098
        title: 和康巧云通话
        description: 中间岔开聊了几句客户门户，潘心悦找一份旧文件找了大半个上午。任振华有点担心：客户审核过不了。先留意着。薛晨曦（xuechenxi@xiaochi.example）来电话问峻原动力开放日现场能不能拍照，当时没人答得上来，对方等缪国梁回复。潘心悦上个月和孔若楠交流过夜班质量，了解到一些早先的情况。
        due_date: "2025-04-03"
        status: completed
        priority: medium
        created_at: "2025-04-03T17:02:43+08:00"
      - task_id: todo_04710214
        title: 和潘心悦的沟通
        description: 一上来先谈了毛刺问题，没理清的地方比想象的多。孔若楠最近翻了毛刺问题的往来邮件，发现有六件事大家都忘了。场地方换了系统，REF-94166 现在的编号是 REF-88790。林国栋看下来，觉得培训记录的前提假设太长，头一回看的人会比较吃力。关于毛刺问题争了几句：孔若楠想先看清全貌，也有人记得去年春天试过类似的办法。
        due_date: "2025-05-13"
        status: completed
        priority: medium
        created_at: "2025-05-13T10:08:24+08:00"
      - task_id: todo_04857192
        title: 和孔若楠的沟通
        description: 潘心悦前几天翻了内审安排的往来邮件，发现能用的东西不多。上个月出过一个小状况：现场用的是旧图纸。是任振华看第二遍时发现的，当天就解决了。欠曾雅婷的那个答复已经给了，对方也转告了最初提问的同事。任振华提起前年的情况，当时也是到最后才理顺。潘心悦最近和康巧云聊过内审安排，找到了一个更好懂的说法。特别提一下任振华，前两天主动帮着抽查检验记录，做得很细。
        due_date: "2025-05-30"
        status: completed
        priority: medium
        created_at: "2025-05-30T10:25:12+08:00"
    workmail:
      messages:
      - message_id: WMSG-04279194
        from: 蔡若琳 <cairuolin@fenglu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 请教一下峻原动力开放日
        body: |-
          缪国梁你好，

          想问一下会不会录像？我好提前安排。

          多谢您的信任！

          谢谢！
          枫露底盘系统 蔡若琳
        labels: [INBOX]
        is_read: true
        date: "2025-03-24T12:51:55+08:00"
      - message_id: WMSG-04295845
        from: 秦凤仪 <qinfengyi@fenglu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 请教一下峻原动力开放日
        body: |-
          您好，缪国梁：

          想问一下会不会录像？等您回复。

          先说这些，谢谢。

          顺祝商祺
          秦凤仪
          枫露底盘系统 供应商质量工程师
        labels: [INBOX]
        is_read: true
        date: "2025-03-26T11:07:36+08:00"
      - message_id: WMSG-04304230
        from: 康语嫣 <kangyuyan@dailang.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 关于峻原动力开放日
        body: |-
          缪国梁：

          想问一下能不能线上参加？等您回复。

          先说这些，感谢阅读。

          祝工作顺利
          康语嫣
          采购经理，岱廊动力
        labels: [INBOX]
        is_read: true
        date: "2025-03-27T10:24:55+08:00"
      - message_id: WMSG-04339282
        from: 宋建国 <songjianguo@dailang.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 关于峻原动力开放日
        body: |-
          缪国梁，

          见字如面！

          想问一下现场能不能拍照？我好提前安排。

          顺祝一切顺利！

          谢谢！
          岱廊动力 宋建国
        labels: [INBOX]
        is_read: true
        date: "2025-03-31T11:46:50+08:00"
      - message_id: WMSG-04356785
        from: 邵伟东 <shaoweidong@xiaochi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 咨询峻原动力开放日
        body: |-
          您好，缪国梁：

          麻烦告知车站有没有接驳车？等您回复。

          谢谢！
          筱驰汽车 邵伟东
        labels: [INBOX]
        is_read: true
        date: "2025-04-02T12:23:36+08:00"
      - message_id: WMSG-04373905
        from: 林靖瑶 <linjingyao@muwan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 咨询峻原动力开放日
        body: |-
          缪国梁，你好：

          想问一下现场能不能停车？我好提前安排。

          沐湾汽车
          林靖瑶
          linjingyao@muwan.example
        labels: [INBOX]
        is_read: true
        date: "2025-04-04T11:57:08+08:00"
      - message_id: WMSG-04410220
        from: 方远帆 <fangyuanfan@muwan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 咨询峻原动力开放日
        body: |-
          缪国梁，您好！

          麻烦告知课件能不能分享？等您回复。

          沐湾汽车
          方远帆
          fangyuanfan@muwan.example
        labels: [INBOX]
        is_read: true
        date: "2025-04-08T16:49:27+08:00"
      - message_id: WMSG-04416775
        from: 魏碧莹 <weibiying@kece.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 关于峻原动力周年晚宴
        body: |-
          您好，缪国梁：

          想问一下会不会录像？等您回复。

          魏碧莹
          恪策动力 采购经理
        labels: [INBOX]
        is_read: true
        date: "2025-04-09T11:02:14+08:00"
      - message_id: WMSG-04433773
        from: 于启航 <yuqihang@yaolin.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 请教一下峻原动力开放日
        body: |-
          缪国梁，你好！

          想问一下现场能不能拍照？我好提前安排。

          曜霖传动
          于启航
          yuqihang@yaolin.example
        labels: [INBOX]
        is_read: true
        date: "2025-04-11T10:14:47+08:00"
      - message_id: WMSG-04459431
        from: Postmaster <postmaster@fenglu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 邮件投递失败
        body: 您最近发给蔡若琳（cairuolin@fenglu.example）的邮件未能送达：对方邮箱已满。系统不会重试。
        labels: [INBOX]
        is_read: true
        date: "2025-04-14T09:31:32+08:00"
      - message_id: WMSG-04485472
        from: 康语嫣 <kangyuyan@dailang.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 接上一封
        body: |-
          缪国梁：

          简单写几句。

          我要外出一阵，答复告诉康雪莹就行，等于告诉我了。

          祝工作顺利
          康语嫣
          采购经理，岱廊动力
        labels: [INBOX]
        is_read: true
        date: "2025-04-17T09:51:46+08:00"
      - message_id: WMSG-04520881
        from: 宋建国 <songjianguo@dailang.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 再打扰一下
        body: |-
          缪国梁您好，

          我要去的地方收不到邮件，答复请发给曾思彤，会转到我手上的。

          顺祝一切安好。

          感谢支持
          宋建国（岱廊动力）
        labels: [INBOX]
        is_read: true
        date: "2025-04-21T12:13:29+08:00"
      - message_id: WMSG-04781806
        from: 于宇轩 <yuyuxuan@jiqiu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 关于峻原动力周年晚宴
        body: |-
          缪国梁你好，

          希望你近来诸事顺遂。

          想问一下车站有没有接驳车？我好提前安排。

          多谢你的理解！

          感谢支持
          于宇轩（霁丘底盘系统）
        labels: [INBOX]
        is_read: true
        date: "2025-05-21T17:00:57+08:00"
      sent:
      - message_id: sent_04459407
        to: 蔡若琳 <cairuolin@fenglu.example>
        subject: 回复：请教一下峻原动力开放日
        body: |-
          蔡若琳，

          您问会不会录像，我确认过了，答案是肯定的。

          砺衡精密
          缪国梁
          guoliang@lihengjingmi.example
        reply_to_message_id: WMSG-04279194
        timestamp: "2025-04-14T09:27:32+08:00"
      - message_id: sent_04476585
        to: 秦凤仪 <qinfengyi@fenglu.example>
        subject: 回复：请教一下峻原动力开放日
        body: |-
          秦凤仪，

          您问会不会录像，我还拿不准，核实后再答复您。

          有问题欢迎讨论。

          砺衡精密
          缪国梁
          guoliang@lihengjingmi.example
        reply_to_message_id: WMSG-04295845
        timestamp: "2025-04-16T09:10:00+08:00"
      - message_id: sent_04580792
        to: 林靖瑶 <linjingyao@muwan.example>
        subject: 回复：咨询峻原动力开放日
        body: |-
          林靖瑶，

          您问现场能不能停车，我还拿不准，核实后再答复您。

          顺颂时祺
          缪国梁
          砺衡精密
        reply_to_message_id: WMSG-04373905
        timestamp: "2025-04-28T10:37:50+08:00"
      - message_id: sent_04704336
        to: 曾思彤 <zengsitong@dailang.example>
        subject: 再打扰一下
        body: |-
          曾思彤，

          宋建国问现场能不能拍照，答案是肯定的，麻烦转告。

          砺衡精密
          缪国梁
          guoliang@lihengjingmi.example
        timestamp: "2025-05-12T17:49:02+08:00"
