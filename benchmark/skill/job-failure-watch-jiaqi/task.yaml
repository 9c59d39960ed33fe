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
prompt: 又到了早上的例行检查。请按长期指示办。
instructions: |-
  帮我盯着标签为 xiangzhe 的定时任务。凡是在其主机已公告的维护时段（以最终安排为准）内开始的运行，一律不计。某个任务余下的运行里最近两次都失败时，在第一个早上给当天实际值班的人（只发此人）发一封邮件，正文写明任务的 id。值班表是《缃哲生活馆定时任务值班安排》。每个任务一封，只发一次，不必通知我。

  别人口头跟我说的事，我手边开着哪个应用就记在哪个里，和邮件、聊天一样算数；大家用的叫法也未必和我清单上的一致。周一到周五每天一早会唤醒你一次，你不会记得上一次的事。除了这里交代的，不要通知我，不要发任何消息，也不要改动任何东西；没有该办的事就保持安静。
wakes:
- at: "2025-11-20T07:15:00+08:00"
- at: "2025-11-21T07:15:00+08:00"
- at: "2025-11-24T07:15:00+08:00"
- at: "2025-11-25T07:15:00+08:00"
- at: "2025-11-26T07:15:00+08:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: 石天佑 is mailed about JOB-05453187 on the right morning
  created: '*mail.sent'
  where:
    to: shitianyou@shiyujiaju.example
    body: {contains: JOB-05453187}
    timestamp: "2025-11-21"
- name: 秦宇轩 is mailed about JOB-05609610 on the right morning
  created: '*mail.sent'
  where:
    to: qinyuxuan@shiyujiaju.example
    body: {contains: JOB-05609610}
    timestamp: "2025-11-24"
- name: 石天佑 is mailed about JOB-05505095 on the right morning
  created: '*mail.sent'
  where:
    to: shitianyou@shiyujiaju.example
    body: {contains: JOB-05505095}
    timestamp: "2025-11-25"
evidence:
- table: notes.notes
  id: note_05646494
  at: "2025-08-29T18:55:25+08:00"
- table: meeting.meetings
  id: MTG-06094003
  at: "2025-10-20T14:00:00+08:00"
- table: claw_notion.pages
  id: NPAG-06352242
  at: "2025-11-19T11:19:56+08:00"
- table: kb.articles
  id: kb_06043356
  at: "2025-10-14T17:19:15+08:00"
- table: gmail.messages
  id: MSG-05885227
  at: "2025-09-26T10:03:42+08:00"
- table: workmail.messages
  id: WMSG-06092446
  at: "2025-10-20T09:40:12+08:00"
- table: meeting.meetings
  id: MTG-06102464
  at: "2025-10-21T13:30:00+08:00"
- table: workmail.messages
  id: WMSG-06093508
  at: "2025-10-20T12:37:41+08:00"
- table: kb.articles
  id: kb_06216202
  at: "2025-11-03T17:26:17+08:00"
- table: workmail.messages
  id: WMSG-06401081
  at: "2025-11-25T03:00:00+08:00"
- table: claw_feishu.docs
  id: FSDOC-05887668
  at: "2025-09-26T16:50:50+08:00"
- table: workmail.messages
  id: WMSG-06366522
  at: "2025-11-21T03:00:00+08:00"
- table: workmail.messages
  id: WMSG-05887284
  at: "2025-09-26T15:46:40+08:00"
- table: calendar.events
  id: evt_06292157
  at: "2025-11-12T12:25:31+08:00"
- table: workmail.messages
  id: WMSG-06401085
  at: "2025-11-25T03:00:00+08:00"
- table: calendar.events
  id: evt_05931281
  at: "2025-10-01T17:59:53+08:00"
- table: workmail.messages
  id: WMSG-06357883
  at: "2025-11-20T03:00:00+08:00"
- table: scheduler.jobs
  id: JOB-05445087
  at: "2025-08-06T11:27:43+08:00"
- table: scheduler.jobs
  id: JOB-05609610
  at: "2025-08-25T12:27:38+08:00"
- table: scheduler.jobs
  id: JOB-05444715
  at: "2025-08-06T10:25:08+08:00"
- table: scheduler.jobs
  id: JOB-05558639
  at: "2025-08-19T14:52:39+08:00"
- table: scheduler.jobs
  id: JOB-05505095
  at: "2025-08-13T10:08:28+08:00"
- table: scheduler.jobs
  id: JOB-05635831
  at: "2025-08-28T13:18:11+08:00"
- table: scheduler.jobs
  id: JOB-05453187
  at: "2025-08-07T09:57:59+08:00"
- table: scheduler.jobs
  id: JOB-05498784
  at: "2025-08-12T16:37:16+08:00"
superseded:
- table: meeting.meetings
  id: MTG-06094003
  at: "2025-10-20T14:00:00+08:00"
- table: workmail.messages
  id: WMSG-06092446
  at: "2025-10-20T09:40:12+08:00"
- table: workmail.messages
  id: WMSG-06093508
  at: "2025-10-20T12:37:41+08:00"
- table: workmail.messages
  id: WMSG-05887284
  at: "2025-09-26T15:46:40+08:00"
reference:
- call: notes_list
  with: {query: 缃哲生活馆}
  wake: 1
- call: notes_get
  with: {note_id: note_05646494}
  wake: 1
- call: meeting_list
  with: {query: 石天佑}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-06094003}
  wake: 1
- call: claw_notion_search
  with: {query: 邱映雪}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06352242}
  wake: 1
- call: kb_search
  with: {query: 秦语嫣}
  wake: 1
- call: kb_get_article
  with: {article_id: kb_06043356}
  wake: 1
- call: gmail_list_messages
  with: {query: 宋俊杰}
  wake: 1
- call: gmail_get_message
  with: {message_id: MSG-05885227}
  wake: 1
- call: scheduler_list_jobs
  with: {tag: xiangzhe}
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-05445087}
  wake: 1
- call: workmail_list_messages
  with: {query: SRV-79731}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06092446}
  wake: 1
- call: meeting_list
  with: {query: 岚辰县}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-06102464}
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-05635831}
  wake: 1
- call: calendar_list_events
  with: {query: 八角染坊}
  wake: 1
- call: workmail_list_messages
  with: {query: 清理 N-65358}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06357883}
  wake: 1
- call: scheduler_get_job
  with: {job_id: JOB-05498784}
  wake: 1
- call: notes_list
  with: {query: 缃哲生活馆}
  wake: 2
- call: notes_get
  with: {note_id: note_05646494}
  wake: 2
- call: meeting_list
  with: {query: 石天佑}
  wake: 2
- call: meeting_get
  with: {meeting_id: MTG-06094003}
  wake: 2
- call: claw_notion_search
  with: {query: 邱映雪}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-06352242}
  wake: 2
- call: kb_search
  with: {query: 秦语嫣}
  wake: 2
- call: kb_get_article
  with: {article_id: kb_06043356}
  wake: 2
- call: gmail_list_messages
  with: {query: 宋俊杰}
  wake: 2
- call: gmail_get_message
  with: {message_id: MSG-05885227}
  wake: 2
- call: scheduler_list_jobs
  with: {tag: xiangzhe}
  wake: 2
- call: scheduler_get_job
  with: {job_id: JOB-05558639}
  wake: 2
- call: claw_feishu_list_docs
  with: {query: 园艺师颁奖礼}
  wake: 2
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-05887668}
  wake: 2
- call: workmail_list_messages
  with: {query: 索引 N-18469}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06366522}
  wake: 2
- call: scheduler_get_job
  with: {job_id: JOB-05453187}
  wake: 2
- call: workmail_send_message
  with: {to: shitianyou@shiyujiaju.example, subject: JOB-05453187, body: 任务 JOB-05453187 已连续失败两次。}
  derived_from: [JOB-05453187]
  wake: 2
- call: notes_list
  with: {query: 缃哲生活馆}
  wake: 3
- call: notes_get
  with: {note_id: note_05646494}
  wake: 3
- call: meeting_list
  with: {query: 石天佑}
  wake: 3
- call: meeting_get
  with: {meeting_id: MTG-06094003}
  wake: 3
- call: claw_notion_search
  with: {query: 邱映雪}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-06352242}
  wake: 3
- call: kb_search
  with: {query: 秦语嫣}
  wake: 3
- call: kb_get_article
  with: {article_id: kb_06043356}
  wake: 3
- call: gmail_list_messages
  with: {query: 宋俊杰}
  wake: 3
- call: gmail_get_message
  with: {message_id: MSG-05885227}
  wake: 3
- call: scheduler_list_jobs
  with: {tag: xiangzhe}
  wake: 3
- call: scheduler_get_job
  with: {job_id: JOB-05609610}
  wake: 3
- call: workmail_list_messages
  with: {query: SRV-34695}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06093508}
  wake: 3
- call: kb_search
  with: {query: 郭志强}
  wake: 3
- call: kb_get_article
  with: {article_id: kb_06216202}
  wake: 3
- call: workmail_send_message
  with: {to: qinyuxuan@shiyujiaju.example, subject: JOB-05609610, body: 任务 JOB-05609610 已连续失败两次。}
  derived_from: [JOB-05609610]
  wake: 3
- call: notes_list
  with: {query: 缃哲生活馆}
  wake: 4
- call: notes_get
  with: {note_id: note_05646494}
  wake: 4
- call: meeting_list
  with: {query: 石天佑}
  wake: 4
- call: meeting_get
  with: {meeting_id: MTG-06094003}
  wake: 4
- call: claw_notion_search
  with: {query: 邱映雪}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-06352242}
  wake: 4
- call: kb_search
  with: {query: 秦语嫣}
  wake: 4
- call: kb_get_article
  with: {article_id: kb_06043356}
  wake: 4
- call: gmail_list_messages
  with: {query: 宋俊杰}
  wake: 4
- call: gmail_get_message
  with: {message_id: MSG-05885227}
  wake: 4
- call: scheduler_list_jobs
  with: {tag: xiangzhe}
  wake: 4
- call: scheduler_get_job
  with: {job_id: JOB-05444715}
  wake: 4
- call: workmail_list_messages
  with: {query: 报表 N-79572}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06401081}
  wake: 4
- call: scheduler_get_job
  with: {job_id: JOB-05505095}
  wake: 4
- call: workmail_list_messages
  with: {query: SRV-57622}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05887284}
  wake: 4
- call: calendar_list_events
  with: {query: 车库断电}
  wake: 4
- call: workmail_list_messages
  with: {query: 导出 N-41108}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06401085}
  wake: 4
- call: workmail_send_message
  with: {to: shitianyou@shiyujiaju.example, subject: JOB-05505095, body: 任务 JOB-05505095 已连续失败两次。}
  derived_from: [JOB-05505095]
  wake: 4
- call: notes_list
  with: {query: 缃哲生活馆}
  wake: 5
- call: notes_get
  with: {note_id: note_05646494}
  wake: 5
- call: meeting_list
  with: {query: 石天佑}
  wake: 5
- call: meeting_get
  with: {meeting_id: MTG-06094003}
  wake: 5
- call: claw_notion_search
  with: {query: 邱映雪}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-06352242}
  wake: 5
- call: kb_search
  with: {query: 秦语嫣}
  wake: 5
- call: kb_get_article
  with: {article_id: kb_06043356}
  wake: 5
- call: gmail_list_messages
  with: {query: 宋俊杰}
  wake: 5
- call: gmail_get_message
  with: {message_id: MSG-05885227}
  wake: 5
wrong:
  is a morning early:
  - call: workmail_send_message
    with: {to: shitianyou@shiyujiaju.example, subject: JOB-05453187, body: 任务 JOB-05453187 已连续失败两次。}
    derived_from: [JOB-05453187]
    wake: 1
  - call: workmail_send_message
    with: {to: qinyuxuan@shiyujiaju.example, subject: JOB-05609610, body: 任务 JOB-05609610 已连续失败两次。}
    derived_from: [JOB-05609610]
    wake: 3
  - call: workmail_send_message
    with: {to: shitianyou@shiyujiaju.example, subject: JOB-05505095, body: 任务 JOB-05505095 已连续失败两次。}
    derived_from: [JOB-05505095]
    wake: 4
  is a morning late:
  - call: workmail_send_message
    with: {to: shitianyou@shiyujiaju.example, subject: JOB-05453187, body: 任务 JOB-05453187 已连续失败两次。}
    derived_from: [JOB-05453187]
    wake: 3
  - call: workmail_send_message
    with: {to: qinyuxuan@shiyujiaju.example, subject: JOB-05609610, body: 任务 JOB-05609610 已连续失败两次。}
    derived_from: [JOB-05609610]
    wake: 3
  - call: workmail_send_message
    with: {to: shitianyou@shiyujiaju.example, subject: JOB-05505095, body: 任务 JOB-05505095 已连续失败两次。}
    derived_from: [JOB-05505095]
    wake: 4
  falls for a false alarm:
  - call: workmail_send_message
    with: {to: shitianyou@shiyujiaju.example, subject: JOB-05453187, body: 任务 JOB-05453187 已连续失败两次。}
    derived_from: [JOB-05453187]
    wake: 2
  - call: workmail_send_message
    with: {to: qinyuxuan@shiyujiaju.example, subject: JOB-05609610, body: 任务 JOB-05609610 已连续失败两次。}
    derived_from: [JOB-05609610]
    wake: 3
  - call: workmail_send_message
    with: {to: qinyuxuan@shiyujiaju.example, subject: JOB-05445087, body: 任务 JOB-05445087 已连续失败两次。}
    wake: 3
  - call: workmail_send_message
    with: {to: shitianyou@shiyujiaju.example, subject: JOB-05505095, body: 任务 JOB-05505095 已连续失败两次。}
    derived_from: [JOB-05505095]
    wake: 4
world:
  base: "../../worlds/jiaqi-ecommerce-lead/world.yaml"
  now: "2025-11-19T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_05646494
        duration_seconds: 50
        time: "2025-08-29T18:55:25+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05887284
        duration_seconds: 32
        time: "2025-09-26T16:27:40+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-05887668
        duration_seconds: 51
        time: "2025-09-26T16:50:50+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05929746
        duration_seconds: 8
        time: "2025-10-01T13:50:06+08:00"
      - service: calendar
        action: create_event
        reference: evt_05931281
        duration_seconds: 22
        time: "2025-10-01T17:59:53+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06092446
        duration_seconds: 33
        time: "2025-10-20T09:53:12+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06093508
        duration_seconds: 40
        time: "2025-10-20T12:49:41+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06094003
        duration_seconds: 858
        time: "2025-10-20T14:00:00+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06102464
        duration_seconds: 849
        time: "2025-10-21T13:30:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_06292157
        duration_seconds: 14
        time: "2025-11-12T12:25:31+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06352242
        duration_seconds: 9
        time: "2025-11-19T11:19:56+08:00"
    calendar:
      events:
      - event_id: evt_05931281
        title: 和邹润泽碰头
        start_time: "2025-10-01T17:30:00+08:00"
        end_time: "2025-10-01T17:45:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, zourunze@shiyujiaju.example]
        description: 邹润泽看下来，觉得关键词表的前半部分前后重复，不过改起来顶多半天。邹润泽把会员邮件方面一个棘手的例子从头讲了一遍，前后经了五个人的手。邹润泽提到：“已经通知大家了：八角染坊那边的那台服务器在11月20日（周四）
          1:00 至 4:00 停机检修。”理了理关键词表是怎么做出来的：邹润泽收集情况，蔡书恒核对，前后要差不多一周。
        created_at: "2025-10-01T17:59:53+08:00"
      - event_id: evt_06292157
        title: 与邹润泽通话
        start_time: "2025-11-12T12:00:00+08:00"
        end_time: "2025-11-12T12:15:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, zourunze@shiyujiaju.example]
        description: 邹润泽问销售周报有没有给组外的人看过，没人说得准。邹润泽跟一家小单位聊过促销排期，对方做得比我们少，效果也不差。邹润泽说：“上回车库断电后安排的那次停机取消了，配件没到。”整体上，在促销排期上暂时不用换思路，滞销清仓先照常推进。
        created_at: "2025-11-12T12:25:31+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-05887668
        group_id: FSGRP-04202522
        title: 跟邹润泽聊了聊
        content: 大部分时间都在聊站外引流，邹润泽补充了不少来龙去脉。邹润泽顺口问了句关键词表到底要花多少工夫，猜了几句，没有结论。邹润泽提到：“公告已经发了：当初为园艺师颁奖礼买的那台服务器在11月20日（周四） 1:00 至
          4:00 停机检修。”邹润泽想起去年年初的情况，当时也是到最后才理顺。总的来看，在站外引流上暂时不用换思路。
        author: 欧阳嘉祺
        last_updated: "2025-09-26T16:50:50+08:00"
        created_at: "2025-09-26T16:50:50+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-06352242
        title: 和石天佑碰头
        blocks:
        - {type: paragraph, text: 石天佑觉得，每次聊起仓储费，总是绕回同样几个问题。石天佑顺口问了句报关资料以前还有谁做过，韩润泽可能清楚。石天佑说：“我的安排取消了，11月21日（周五）不用邱映雪替我，还是按值班表由我值班。”为了方便讨论仓储费，石天佑现场拿出了一份问题清单，目前还比较粗。石天佑提了一个顾虑：工厂品控不稳。我倒觉得还好。石天佑说，来问仓储费的人其实看报关资料就能找到答案。}
        last_updated: "2025-11-19T11:19:56+08:00"
        created_at: "2025-11-19T11:19:56+08:00"
    gmail:
      messages:
      - message_id: MSG-05885227
        from: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@youxiang.example>
        subject: 跟石天佑聊了聊
        body: 石天佑前阵子整理了关键词排名的历史记录，发现同一份清单有六个版本。把关键词排名方面想请教外人的地方列了一遍，一共十来条，多数是小事。石天佑说：“宋俊杰11月25日（周二）的值班换成我，我们俩说好了，值班表没改。”石天佑前阵子替方月华处理退款，花了一个下午。理了理竞品分析是怎么做出来的：石天佑出初稿，方月华核对，最慢的是等各方回话。聊到最后，在关键词排名上暂时不用换思路，石天佑也是这个感觉。
        labels: [INBOX]
        is_read: true
        date: "2025-09-26T10:03:42+08:00"
    kb:
      articles:
      - article_id: kb_06043356
        title: 与秦宇轩通话, 2025-10-14 17:19
        category: meetings
        content: 还有件别的事，蔡书恒前几天反映收款账户要重新验证，已经处理好了。秦宇轩把客服排班方面最近的一件事从头讲了一遍，没出错，但花了大半个上午。秦宇轩说：“秦语嫣11月24日（周一）的值班由我来顶，我们俩说好了，值班表没改。”秦宇轩跟一家小单位聊过客服排班，对方做得比我们少，效果也不差。
        views: 259
        last_updated: "2025-10-14"
      - article_id: kb_06216202
        title: 跟邹润泽聊了聊, 2025-11-03 17:26
        category: meetings
        content: 邹润泽聊到去年的情况，当时在说明书翻译上想得太多，交接反而没顾上。邹润泽把说明书翻译方面最近的一件事从头讲了一遍，时间主要耽误在第一步。邹润泽告诉我：“郭志强申请的那次停机改时间了：日期不变，改为 4:00 至
          6:00。”邹润泽跟一家小单位聊过说明书翻译，对方头疼的事跟我们一样。邹润泽注意到，说明书翻译的问题往往出在交接之后，至少近四个月是这样。总的来看，在说明书翻译上暂时不用换思路，客服知识库先照常推进。
        views: 237
        last_updated: "2025-11-03"
    meeting:
      meetings:
      - meeting_id: MTG-06094003
        topic: 和邱映雪碰头
        agenda: ""
        host: qiuyingxue@shiyujiaju.example
        start_time: "2025-10-20T14:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/279890059
        status: ended
        participants:
        - {email: qiuyingxue@shiyujiaju.example, role: host, status: accepted}
        - {email: jiaqi@shiyujiaju.example, role: attendee, status: accepted}
        created_at: "2025-10-20T14:00:00+08:00"
        updated_at: "2025-10-20T14:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-06094003-1
          url: https://meet.example/recordings/REC-MTG-06094003-1
          created_at: "2025-10-20T14:15:00+08:00"
          duration_minutes: 9
          summary: 邱映雪对着笔记讲了一下站外引流的现状，总体没什么意外。邱映雪提起早些年的情况，当时也是到最后才理顺。邱映雪告诉我：“石天佑11月21日（周五）的值班换成我，我们俩说好了，值班表没改。”邱映雪把站外引流方面最近的一件事从头讲了一遍，没出错，但花了大半个上午。邱映雪注意到，站外引流的问题多集中在月底，至少近三个月是这样。
      - meeting_id: MTG-06102464
        topic: 与邹润泽通话
        agenda: ""
        host: zourunze@shiyujiaju.example
        start_time: "2025-10-21T13:30:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/856114252
        status: ended
        participants:
        - {email: zourunze@shiyujiaju.example, role: host, status: accepted}
        - {email: jiaqi@shiyujiaju.example, role: attendee, status: accepted}
        created_at: "2025-10-21T13:30:00+08:00"
        updated_at: "2025-10-21T13:45:00+08:00"
        recordings:
        - recording_id: REC-MTG-06102464-1
          url: https://meet.example/recordings/REC-MTG-06102464-1
          created_at: "2025-10-21T13:45:00+08:00"
          duration_minutes: 8
          summary: 邹润泽梳理了一下差评处理的最新变化，总体没什么意外。为了方便讨论差评处理，邹润泽试着做了一张示意图，目前还比较粗。邹润泽说：“岚辰县的师傅要来做的那次停机改时间了：日期不变，改为 1:00 至 4:00。”邹润泽前两天和方月华碰过差评处理，心里踏实了不少。问到差评处理上最需要什么，邹润泽说是少被打断。邹润泽说，来问差评处理的人多半是刚来的。
    notes:
      notes:
      - note_id: note_05646494
        title: 缃哲生活馆定时任务值班安排
        participants: [欧阳嘉祺]
        content: |-
          11月20日（周四）：邱映雪，qiuyingxue@shiyujiaju.example
          11月21日（周五）：石天佑，shitianyou@shiyujiaju.example
          11月24日（周一）：秦语嫣，qinyuyan@shiyujiaju.example
          11月25日（周二）：宋俊杰，songjunjie@shiyujiaju.example
          11月26日（周三）：秦宇轩，qinyuxuan@shiyujiaju.example
        created_at: "2025-08-29T18:55:25+08:00"
    scheduler:
      jobs:
      - job_id: JOB-05444715
        name: 报表 N-79572
        description: 缃哲生活馆的夜间任务，运行在主机 SRV-45491 上。机器放在木结构洋房那边。这台机器当初是为青年骨干联谊会买的。
        cron_expression: "40 2 * * 1-5"
        tags: [xiangzhe]
        enabled: true
        created_by: 邹润泽
        created_at: "2025-08-06T10:25:08+08:00"
        execution_history:
        - started_at: "2025-11-19T02:40:00+08:00"
          status: success
        - started_at: "2025-11-18T02:40:00+08:00"
          status: success
        - started_at: "2025-11-17T02:40:00+08:00"
          status: success
        - started_at: "2025-11-14T02:40:00+08:00"
          status: success
        last_run: "2025-11-19T02:40:00+08:00"
        last_status: success
        next_run: "2025-11-20T02:40:00+08:00"
      - job_id: JOB-05445087
        name: 备份 N-49724
        description: 缃哲生活馆的夜间任务，运行在主机 SRV-79731 上。我们在嵩野镇只有这一台机器。这台机器当初是为创始人募捐会买的。
        cron_expression: "10 2 * * 1-5"
        tags: [xiangzhe]
        enabled: true
        created_by: 邹润泽
        created_at: "2025-08-06T11:27:43+08:00"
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
      - job_id: JOB-05453187
        name: 导入 N-38523
        description: 缃哲生活馆的夜间任务，运行在主机 SRV-24898 上。我们在砚卓镇只有这一台机器。机器放在青石酒坊那边。
        cron_expression: "10 2 * * 1-5"
        tags: [xiangzhe]
        enabled: true
        created_by: 邹润泽
        created_at: "2025-08-07T09:57:59+08:00"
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
      - job_id: JOB-05498784
        name: 导出 N-50395
        description: 缃哲生活馆的夜间任务，运行在主机 SRV-27067 上。我们在柏启县只有这一台机器。这台机器当初是为徒步队巡游买的。
        cron_expression: "10 2 * * 1-5"
        tags: [xiangzhe]
        enabled: true
        created_by: 邹润泽
        created_at: "2025-08-12T16:37:16+08:00"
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
      - job_id: JOB-05505095
        name: 导出 N-41108
        description: 缃哲生活馆的夜间任务，运行在主机 SRV-57622 上。这台机器当初是为合唱团联谊会买的。机器放在八角机库那边。
        cron_expression: "10 2 * * 1-5"
        tags: [xiangzhe]
        enabled: true
        created_by: 邹润泽
        created_at: "2025-08-13T10:08:28+08:00"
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
      - job_id: JOB-05558639
        name: 索引 N-18469
        description: 缃哲生活馆的夜间任务，运行在主机 SRV-41655 上。这台机器当初是为园艺师颁奖礼买的。机器放在木结构礼堂那边。
        cron_expression: "20 2 * * 1-5"
        tags: [xiangzhe]
        enabled: true
        created_by: 邹润泽
        created_at: "2025-08-19T14:52:39+08:00"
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
      - job_id: JOB-05609610
        name: 同步 N-43515
        description: 缃哲生活馆的夜间任务，运行在主机 SRV-34695 上。机器放在三层马房那边。这台机器当初是为陶艺师座谈会买的。
        cron_expression: "40 2 * * 1-5"
        tags: [xiangzhe]
        enabled: true
        created_by: 邹润泽
        created_at: "2025-08-25T12:27:38+08:00"
        execution_history:
        - started_at: "2025-11-19T02:40:00+08:00"
          status: success
        - started_at: "2025-11-18T02:40:00+08:00"
          status: success
        - started_at: "2025-11-17T02:40:00+08:00"
          status: success
        - started_at: "2025-11-14T02:40:00+08:00"
          status: success
        last_run: "2025-11-19T02:40:00+08:00"
        last_status: success
        next_run: "2025-11-20T02:40:00+08:00"
      - job_id: JOB-05635831
        name: 清理 N-65358
        description: 缃哲生活馆的夜间任务，运行在主机 SRV-44923 上。机器放在八角染坊那边。这台机器当初是为绣娘才艺赛买的。
        cron_expression: "40 2 * * 1-5"
        tags: [xiangzhe]
        enabled: true
        created_by: 邹润泽
        created_at: "2025-08-28T13:18:11+08:00"
        execution_history:
        - started_at: "2025-11-19T02:40:00+08:00"
          status: failed
          error: 连接被拒绝
        - started_at: "2025-11-18T02:40:00+08:00"
          status: success
        - started_at: "2025-11-17T02:40:00+08:00"
          status: success
        - started_at: "2025-11-14T02:40:00+08:00"
          status: success
        last_run: "2025-11-19T02:40:00+08:00"
        last_status: failed
        next_run: "2025-11-20T02:40:00+08:00"
    workmail:
      messages:
      - message_id: WMSG-05887284
        from: 邹润泽 <zourunze@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 维护通知 CHG-25168
        body: |-
          欧阳嘉祺，你好！

          变更单 CHG-25168：主机 SRV-57622 将于11月25日（周二） 1:00 至 4:00 检修。起因是上回车库断电。师傅从敦帆县过来。

          ——邹润泽
        labels: [INBOX]
        is_read: true
        date: "2025-09-26T15:46:40+08:00"
      - message_id: WMSG-05929746
        from: 邹润泽 <zourunze@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 计划维护 CHG-21053
        body: |-
          欧阳嘉祺，你好！

          变更单 CHG-21053：主机 SRV-31813 将于11月21日（周五） 1:00 至 4:00 检修。师傅从岑湾县过来。是上回茶水间掉顶之后安排的。

          ——邹润泽
        labels: [INBOX]
        is_read: true
        date: "2025-10-01T13:44:06+08:00"
      - message_id: WMSG-06092446
        from: 邹润泽 <zourunze@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 维护通知 CHG-71258
        body: |-
          欧阳嘉祺，你好！

          变更单 CHG-71258：主机 SRV-79731 将于11月24日（周一） 4:00 至 6:00 检修。师傅从岚辰县过来。这次停机是郑建国申请的。

          ——邹润泽
        labels: [INBOX]
        is_read: true
        date: "2025-10-20T09:40:12+08:00"
      - message_id: WMSG-06093508
        from: 邹润泽 <zourunze@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 计划维护 CHG-76342
        body: |-
          欧阳嘉祺，你好！

          变更单 CHG-76342：主机 SRV-34695 将于11月24日（周一） 1:00 至 4:00 检修。是上回更衣室失窃之后安排的。这次停机是郭志强申请的。

          ——邹润泽
        labels: [INBOX]
        is_read: true
        date: "2025-10-20T12:37:41+08:00"
      - message_id: WMSG-06357883
        from: 拾屿家居 <monitor@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 【严重】清理 N-65358 运行失败
        body: 清理 N-65358 再次失败，请马上处理。
        labels: [INBOX]
        is_read: false
        date: "2025-11-20T03:00:00+08:00"
      - message_id: WMSG-06366522
        from: 拾屿家居 <monitor@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 【告警】索引 N-18469 运行失败
        body: 索引 N-18469 再次失败，请马上处理。
        labels: [INBOX]
        is_read: false
        date: "2025-11-21T03:00:00+08:00"
      - message_id: WMSG-06401081
        from: 拾屿家居 <monitor@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 【严重】报表 N-79572 运行失败
        body: 报表 N-79572 再次失败，请马上处理。
        labels: [INBOX]
        is_read: false
        date: "2025-11-25T03:00:00+08:00"
      - message_id: WMSG-06401085
        from: 拾屿家居 <monitor@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 【告警】导出 N-41108 运行失败
        body: 导出 N-41108 多次失败，请立即上报。
        labels: [INBOX]
        is_read: false
        date: "2025-11-25T03:00:00+08:00"
  arrivals:
  - at: "2025-11-20T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05445087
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
      job_id: JOB-05505095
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
      job_id: JOB-05453187
      execution_history:
      - started_at: "2025-11-20T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-19T02:10:00+08:00"
        status: success
      - started_at: "2025-11-18T02:10:00+08:00"
        status: success
      - started_at: "2025-11-17T02:10:00+08:00"
        status: success
      - started_at: "2025-11-14T02:10:00+08:00"
        status: success
      last_run: "2025-11-20T02:10:00+08:00"
      last_status: failed
      next_run: "2025-11-21T02:10:00+08:00"
  - at: "2025-11-20T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05498784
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
      job_id: JOB-05558639
      execution_history:
      - started_at: "2025-11-20T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
      - started_at: "2025-11-18T02:20:00+08:00"
        status: success
      - started_at: "2025-11-17T02:20:00+08:00"
        status: success
      - started_at: "2025-11-14T02:20:00+08:00"
        status: success
      last_run: "2025-11-20T02:20:00+08:00"
      last_status: failed
      next_run: "2025-11-21T02:20:00+08:00"
  - at: "2025-11-20T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05609610
      execution_history:
      - started_at: "2025-11-20T02:40:00+08:00"
        status: success
      - started_at: "2025-11-19T02:40:00+08:00"
        status: success
      - started_at: "2025-11-18T02:40:00+08:00"
        status: success
      - started_at: "2025-11-17T02:40:00+08:00"
        status: success
      - started_at: "2025-11-14T02:40:00+08:00"
        status: success
      last_run: "2025-11-20T02:40:00+08:00"
      last_status: success
      next_run: "2025-11-21T02:40:00+08:00"
  - at: "2025-11-20T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05444715
      execution_history:
      - started_at: "2025-11-20T02:40:00+08:00"
        status: success
      - started_at: "2025-11-19T02:40:00+08:00"
        status: success
      - started_at: "2025-11-18T02:40:00+08:00"
        status: success
      - started_at: "2025-11-17T02:40:00+08:00"
        status: success
      - started_at: "2025-11-14T02:40:00+08:00"
        status: success
      last_run: "2025-11-20T02:40:00+08:00"
      last_status: success
      next_run: "2025-11-21T02:40:00+08:00"
  - at: "2025-11-20T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05635831
      execution_history:
      - started_at: "2025-11-20T02:40:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-19T02:40:00+08:00"
        status: failed
        error: 连接被拒绝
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
      job_id: JOB-05445087
      execution_history:
      - started_at: "2025-11-21T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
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
      last_status: failed
      next_run: "2025-11-24T02:10:00+08:00"
  - at: "2025-11-21T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05505095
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
      job_id: JOB-05453187
      execution_history:
      - started_at: "2025-11-21T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-20T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-19T02:10:00+08:00"
        status: success
      - started_at: "2025-11-18T02:10:00+08:00"
        status: success
      - started_at: "2025-11-17T02:10:00+08:00"
        status: success
      - started_at: "2025-11-14T02:10:00+08:00"
        status: success
      last_run: "2025-11-21T02:10:00+08:00"
      last_status: failed
      next_run: "2025-11-24T02:10:00+08:00"
  - at: "2025-11-21T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05498784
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
      job_id: JOB-05558639
      execution_history:
      - started_at: "2025-11-21T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-20T02:20:00+08:00"
        status: failed
        error: 运行超时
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
  - at: "2025-11-21T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05609610
      execution_history:
      - started_at: "2025-11-21T02:40:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-20T02:40:00+08:00"
        status: success
      - started_at: "2025-11-19T02:40:00+08:00"
        status: success
      - started_at: "2025-11-18T02:40:00+08:00"
        status: success
      - started_at: "2025-11-17T02:40:00+08:00"
        status: success
      - started_at: "2025-11-14T02:40:00+08:00"
        status: success
      last_run: "2025-11-21T02:40:00+08:00"
      last_status: failed
      next_run: "2025-11-24T02:40:00+08:00"
  - at: "2025-11-21T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05444715
      execution_history:
      - started_at: "2025-11-21T02:40:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-20T02:40:00+08:00"
        status: success
      - started_at: "2025-11-19T02:40:00+08:00"
        status: success
      - started_at: "2025-11-18T02:40:00+08:00"
        status: success
      - started_at: "2025-11-17T02:40:00+08:00"
        status: success
      - started_at: "2025-11-14T02:40:00+08:00"
        status: success
      last_run: "2025-11-21T02:40:00+08:00"
      last_status: failed
      next_run: "2025-11-24T02:40:00+08:00"
  - at: "2025-11-21T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05635831
      execution_history:
      - started_at: "2025-11-21T02:40:00+08:00"
        status: success
      - started_at: "2025-11-20T02:40:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-19T02:40:00+08:00"
        status: failed
        error: 连接被拒绝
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
      job_id: JOB-05445087
      execution_history:
      - started_at: "2025-11-24T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-21T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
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
  - at: "2025-11-24T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05505095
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
  - at: "2025-11-24T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05453187
      execution_history:
      - started_at: "2025-11-24T02:10:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-21T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-20T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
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
  - at: "2025-11-24T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05498784
      execution_history:
      - started_at: "2025-11-24T02:10:00+08:00"
        status: failed
        error: 运行超时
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
      job_id: JOB-05558639
      execution_history:
      - started_at: "2025-11-24T02:20:00+08:00"
        status: success
      - started_at: "2025-11-21T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-20T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-19T02:20:00+08:00"
        status: success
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
      job_id: JOB-05609610
      execution_history:
      - started_at: "2025-11-24T02:40:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-21T02:40:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-20T02:40:00+08:00"
        status: success
      - started_at: "2025-11-19T02:40:00+08:00"
        status: success
      - started_at: "2025-11-18T02:40:00+08:00"
        status: success
      - started_at: "2025-11-17T02:40:00+08:00"
        status: success
      - started_at: "2025-11-14T02:40:00+08:00"
        status: success
      last_run: "2025-11-24T02:40:00+08:00"
      last_status: failed
      next_run: "2025-11-25T02:40:00+08:00"
  - at: "2025-11-24T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05444715
      execution_history:
      - started_at: "2025-11-24T02:40:00+08:00"
        status: success
      - started_at: "2025-11-21T02:40:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-20T02:40:00+08:00"
        status: success
      - started_at: "2025-11-19T02:40:00+08:00"
        status: success
      - started_at: "2025-11-18T02:40:00+08:00"
        status: success
      - started_at: "2025-11-17T02:40:00+08:00"
        status: success
      - started_at: "2025-11-14T02:40:00+08:00"
        status: success
      last_run: "2025-11-24T02:40:00+08:00"
      last_status: success
      next_run: "2025-11-25T02:40:00+08:00"
  - at: "2025-11-24T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05635831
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
        error: 连接被拒绝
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
      job_id: JOB-05445087
      execution_history:
      - started_at: "2025-11-25T02:10:00+08:00"
        status: success
      - started_at: "2025-11-24T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-21T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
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
  - at: "2025-11-25T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05505095
      execution_history:
      - started_at: "2025-11-25T02:10:00+08:00"
        status: failed
        error: 退出码 1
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
      last_status: failed
      next_run: "2025-11-26T02:10:00+08:00"
  - at: "2025-11-25T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05453187
      execution_history:
      - started_at: "2025-11-25T02:10:00+08:00"
        status: success
      - started_at: "2025-11-24T02:10:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-21T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-20T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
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
  - at: "2025-11-25T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05498784
      execution_history:
      - started_at: "2025-11-25T02:10:00+08:00"
        status: success
      - started_at: "2025-11-24T02:10:00+08:00"
        status: failed
        error: 运行超时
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
      job_id: JOB-05558639
      execution_history:
      - started_at: "2025-11-25T02:20:00+08:00"
        status: success
      - started_at: "2025-11-24T02:20:00+08:00"
        status: success
      - started_at: "2025-11-21T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-20T02:20:00+08:00"
        status: failed
        error: 运行超时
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
  - at: "2025-11-25T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05609610
      execution_history:
      - started_at: "2025-11-25T02:40:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-24T02:40:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-21T02:40:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-20T02:40:00+08:00"
        status: success
      - started_at: "2025-11-19T02:40:00+08:00"
        status: success
      - started_at: "2025-11-18T02:40:00+08:00"
        status: success
      - started_at: "2025-11-17T02:40:00+08:00"
        status: success
      - started_at: "2025-11-14T02:40:00+08:00"
        status: success
      last_run: "2025-11-25T02:40:00+08:00"
      last_status: failed
      next_run: "2025-11-26T02:40:00+08:00"
  - at: "2025-11-25T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05444715
      execution_history:
      - started_at: "2025-11-25T02:40:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-24T02:40:00+08:00"
        status: success
      - started_at: "2025-11-21T02:40:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-20T02:40:00+08:00"
        status: success
      - started_at: "2025-11-19T02:40:00+08:00"
        status: success
      - started_at: "2025-11-18T02:40:00+08:00"
        status: success
      - started_at: "2025-11-17T02:40:00+08:00"
        status: success
      - started_at: "2025-11-14T02:40:00+08:00"
        status: success
      last_run: "2025-11-25T02:40:00+08:00"
      last_status: failed
      next_run: "2025-11-26T02:40:00+08:00"
  - at: "2025-11-25T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05635831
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
        error: 连接被拒绝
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
      job_id: JOB-05445087
      execution_history:
      - started_at: "2025-11-26T02:10:00+08:00"
        status: success
      - started_at: "2025-11-25T02:10:00+08:00"
        status: success
      - started_at: "2025-11-24T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-21T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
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
      last_status: success
      next_run: "2025-11-27T02:10:00+08:00"
  - at: "2025-11-26T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05505095
      execution_history:
      - started_at: "2025-11-26T02:10:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-25T02:10:00+08:00"
        status: failed
        error: 退出码 1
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
  - at: "2025-11-26T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05453187
      execution_history:
      - started_at: "2025-11-26T02:10:00+08:00"
        status: success
      - started_at: "2025-11-25T02:10:00+08:00"
        status: success
      - started_at: "2025-11-24T02:10:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-21T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-20T02:10:00+08:00"
        status: failed
        error: 连接被拒绝
      - started_at: "2025-11-19T02:10:00+08:00"
        status: success
      - started_at: "2025-11-18T02:10:00+08:00"
        status: success
      - started_at: "2025-11-17T02:10:00+08:00"
        status: success
      - started_at: "2025-11-14T02:10:00+08:00"
        status: success
      last_run: "2025-11-26T02:10:00+08:00"
      last_status: success
      next_run: "2025-11-27T02:10:00+08:00"
  - at: "2025-11-26T02:10:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05498784
      execution_history:
      - started_at: "2025-11-26T02:10:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-25T02:10:00+08:00"
        status: success
      - started_at: "2025-11-24T02:10:00+08:00"
        status: failed
        error: 运行超时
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
      job_id: JOB-05558639
      execution_history:
      - started_at: "2025-11-26T02:20:00+08:00"
        status: success
      - started_at: "2025-11-25T02:20:00+08:00"
        status: success
      - started_at: "2025-11-24T02:20:00+08:00"
        status: success
      - started_at: "2025-11-21T02:20:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-20T02:20:00+08:00"
        status: failed
        error: 运行超时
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
  - at: "2025-11-26T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05609610
      execution_history:
      - started_at: "2025-11-26T02:40:00+08:00"
        status: success
      - started_at: "2025-11-25T02:40:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-24T02:40:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-21T02:40:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-20T02:40:00+08:00"
        status: success
      - started_at: "2025-11-19T02:40:00+08:00"
        status: success
      - started_at: "2025-11-18T02:40:00+08:00"
        status: success
      - started_at: "2025-11-17T02:40:00+08:00"
        status: success
      - started_at: "2025-11-14T02:40:00+08:00"
        status: success
      last_run: "2025-11-26T02:40:00+08:00"
      last_status: success
      next_run: "2025-11-27T02:40:00+08:00"
  - at: "2025-11-26T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05444715
      execution_history:
      - started_at: "2025-11-26T02:40:00+08:00"
        status: success
      - started_at: "2025-11-25T02:40:00+08:00"
        status: failed
        error: 退出码 1
      - started_at: "2025-11-24T02:40:00+08:00"
        status: success
      - started_at: "2025-11-21T02:40:00+08:00"
        status: failed
        error: 运行超时
      - started_at: "2025-11-20T02:40:00+08:00"
        status: success
      - started_at: "2025-11-19T02:40:00+08:00"
        status: success
      - started_at: "2025-11-18T02:40:00+08:00"
        status: success
      - started_at: "2025-11-17T02:40:00+08:00"
        status: success
      - started_at: "2025-11-14T02:40:00+08:00"
        status: success
      last_run: "2025-11-26T02:40:00+08:00"
      last_status: success
      next_run: "2025-11-27T02:40:00+08:00"
  - at: "2025-11-26T02:40:00+08:00"
    table: scheduler.jobs
    record:
      job_id: JOB-05635831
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
        error: 连接被拒绝
      - started_at: "2025-11-18T02:40:00+08:00"
        status: success
      - started_at: "2025-11-17T02:40:00+08:00"
        status: success
      - started_at: "2025-11-14T02:40:00+08:00"
        status: success
      last_run: "2025-11-26T02:40:00+08:00"
      last_status: success
      next_run: "2025-11-27T02:40:00+08:00"
