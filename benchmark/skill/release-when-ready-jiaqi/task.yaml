format: claw-task/1
id: release-when-ready-jiaqi
name: Release each paper once it is really signed off
language: zh
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: release_when_ready
  kind: workflow_execution
  difficulty: hard
  persona: jiaqi
mode: skill
prompt: 例行查看的时间到了。请按长期指示办。
instructions: |-
  帮我发出清单《琢邦生活馆待会签文件》上的文件。所有该签字的人都对最新版本表示同意且未撤回、附带的条件也已满足，才算可以发；该由谁签字，黄晓燕有权调整。某份文件可以发的第一个早上，给届时应当收件的那一个人发一封邮件，说明文件已正式发出，正文写明版本号，不用带附件。每份只发一次，不必通知我。

  别人口头跟我说的事，我手边开着哪个应用就记在哪个里，和邮件、聊天一样算数；大家用的叫法也未必和我清单上的一致。周一到周五每天一早会唤醒你一次，你不会记得上一次的事。除了这里交代的，不要通知我，不要发任何消息，也不要改动任何东西；没有该办的事就保持安静。
wakes:
- at: "2025-11-20T07:00:00+08:00"
- at: "2025-11-21T07:00:00+08:00"
- at: "2025-11-24T07:00:00+08:00"
- at: "2025-11-25T07:00:00+08:00"
- at: "2025-11-26T07:00:00+08:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: 熊思远 is mailed about V-60034 on the right morning
  created: '*mail.sent'
  where:
    to: xiongsiyuan@zhuobang.example
    body: {contains: V-60034}
    timestamp: "2025-11-21"
- name: 薛红霞 is mailed about V-82405 on the right morning
  created: '*mail.sent'
  where:
    to: xuehongxia@zhuobang.example
    body: {contains: V-82405}
    timestamp: "2025-11-24"
- name: 唐子涵 is mailed about V-86296 on the right morning
  created: '*mail.sent'
  where:
    to: tangzihan@zhuobang.example
    body: {contains: V-86296}
    timestamp: "2025-11-26"
evidence:
- table: notes.notes
  id: note_05646293
  at: "2025-08-29T18:22:11+08:00"
- table: workmail.messages
  id: WMSG-05807371
  at: "2025-09-17T09:47:48+08:00"
- table: claw_feishu.messages
  id: FSMSG-05878269
  at: "2025-09-25T14:44:49+08:00"
- table: sheet.workbooks
  id: WB-06128174
  at: "2025-10-24T12:55:39+08:00"
- table: workmail.messages
  id: WMSG-06336652
  at: "2025-11-17T16:01:31+08:00"
- table: workmail.messages
  id: WMSG-06336645
  at: "2025-11-17T16:00:25+08:00"
- table: claw_feishu.messages
  id: FSMSG-06352444
  at: "2025-11-19T11:54:08+08:00"
- table: workmail.messages
  id: WMSG-06353326
  at: "2025-11-19T14:20:45+08:00"
- table: claw_feishu.docs
  id: FSDOC-05989581
  at: "2025-10-08T11:56:45+08:00"
- table: workmail.messages
  id: WMSG-05731154
  at: "2025-09-08T14:05:34+08:00"
- table: claw_feishu.messages
  id: FSMSG-06050042
  at: "2025-10-15T11:53:26+08:00"
- table: notes.notes
  id: note_06170045
  at: "2025-10-29T09:13:35+08:00"
- table: claw_feishu.messages
  id: FSMSG-06308327
  at: "2025-11-14T09:21:00+08:00"
- table: claw_feishu.messages
  id: FSMSG-06335603
  at: "2025-11-17T13:07:19+08:00"
- table: claw_feishu.messages
  id: FSMSG-06352358
  at: "2025-11-19T11:39:37+08:00"
- table: workmail.messages
  id: WMSG-06353413
  at: "2025-11-19T14:34:53+08:00"
- table: claw_notion.pages
  id: NPAG-06040792
  at: "2025-10-14T10:11:24+08:00"
- table: workmail.messages
  id: WMSG-06361370
  at: "2025-11-20T12:40:50+08:00"
- table: workmail.messages
  id: WMSG-05704686
  at: "2025-09-05T12:34:07+08:00"
- table: workmail.messages
  id: WMSG-05878209
  at: "2025-09-25T14:34:17+08:00"
- table: sheet.workbooks
  id: WB-06187323
  at: "2025-10-31T09:13:06+08:00"
- table: claw_feishu.messages
  id: FSMSG-06336085
  at: "2025-11-17T14:27:24+08:00"
- table: workmail.messages
  id: WMSG-06336916
  at: "2025-11-17T16:46:04+08:00"
- table: claw_feishu.messages
  id: FSMSG-06395715
  at: "2025-11-24T12:05:19+08:00"
- table: workmail.messages
  id: WMSG-06396380
  at: "2025-11-24T13:55:51+08:00"
- table: claw_feishu.docs
  id: FSDOC-06058904
  at: "2025-10-16T12:30:19+08:00"
- table: workmail.messages
  id: WMSG-05851768
  at: "2025-09-22T13:07:41+08:00"
- table: claw_feishu.messages
  id: FSMSG-05936911
  at: "2025-10-02T09:37:50+08:00"
- table: notes.notes
  id: note_06232498
  at: "2025-11-05T14:42:55+08:00"
- table: claw_feishu.messages
  id: FSMSG-06335527
  at: "2025-11-17T12:54:18+08:00"
- table: claw_feishu.messages
  id: FSMSG-06336628
  at: "2025-11-17T15:57:54+08:00"
- table: workmail.messages
  id: WMSG-06395358
  at: "2025-11-24T11:05:31+08:00"
- table: workmail.messages
  id: WMSG-06405877
  at: "2025-11-25T16:19:10+08:00"
- table: claw_feishu.messages
  id: FSMSG-06404455
  at: "2025-11-25T12:22:20+08:00"
- table: gmail.messages
  id: MSG-06066907
  at: "2025-10-17T10:44:06+08:00"
- table: workmail.messages
  id: WMSG-05705567
  at: "2025-09-05T15:00:20+08:00"
- table: workmail.messages
  id: WMSG-06093473
  at: "2025-10-20T12:31:48+08:00"
- table: slide.decks
  id: DECK-06181344
  at: "2025-10-30T16:37:10+08:00"
- table: workmail.messages
  id: WMSG-06309358
  at: "2025-11-14T12:12:23+08:00"
- table: claw_feishu.messages
  id: FSMSG-06334975
  at: "2025-11-17T11:22:21+08:00"
- table: notes.notes
  id: note_06361376
  at: "2025-11-20T12:42:10+08:00"
- table: claw_feishu.messages
  id: FSMSG-06371505
  at: "2025-11-21T16:50:47+08:00"
- table: gmail.messages
  id: MSG-06369562
  at: "2025-11-21T11:26:57+08:00"
- table: slide.decks
  id: DECK-05946603
  at: "2025-10-03T12:33:54+08:00"
superseded:
- table: claw_feishu.messages
  id: FSMSG-05878269
  at: "2025-09-25T14:44:49+08:00"
- table: claw_feishu.messages
  id: FSMSG-06050042
  at: "2025-10-15T11:53:26+08:00"
- table: workmail.messages
  id: WMSG-05878209
  at: "2025-09-25T14:34:17+08:00"
- table: claw_feishu.messages
  id: FSMSG-05936911
  at: "2025-10-02T09:37:50+08:00"
- table: workmail.messages
  id: WMSG-06093473
  at: "2025-10-20T12:31:48+08:00"
reference:
- call: notes_list
  with: {query: 琢邦生活馆}
  wake: 1
- call: notes_get
  with: {note_id: note_05646293}
  wake: 1
- call: workmail_list_messages
  with: {query: DOC-43502}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05807371}
  wake: 1
- call: claw_feishu_search_messages
  with: {query: V-69894}
  wake: 1
- call: sheet_list_workbooks
  with: {query: 高丽华}
  wake: 1
- call: sheet_open
  with: {workbook_id: WB-06128174}
  wake: 1
- call: workmail_list_messages
  with: {query: V-11373}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06336652}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06336645}
  wake: 1
- call: claw_feishu_search_messages
  with: {query: V-11373}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06353326}
  wake: 1
- call: claw_feishu_list_docs
  with:
    query: "37,786元"
  wake: 1
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-05989581}
  wake: 1
- call: notes_list
  with: {query: 琢邦生活馆}
  wake: 2
- call: notes_get
  with: {note_id: note_05646293}
  wake: 2
- call: workmail_list_messages
  with: {query: DOC-25345}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05731154}
  wake: 2
- call: claw_feishu_search_messages
  with: {query: V-16191}
  wake: 2
- call: notes_list
  with: {query: 熊思远}
  wake: 2
- call: notes_get
  with: {note_id: note_06170045}
  wake: 2
- call: claw_feishu_search_messages
  with: {query: V-60034}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06353413}
  wake: 2
- call: claw_notion_search
  with: {query: 熊思远}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-06040792}
  wake: 2
- call: workmail_list_messages
  with: {query: V-60034}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06361370}
  wake: 2
- call: workmail_send_message
  with: {to: xiongsiyuan@zhuobang.example, subject: V-60034, body: 版本 V-60034 已完成会签，现正式发给您。}
  derived_from: [note_06170045]
  wake: 2
- call: notes_list
  with: {query: 琢邦生活馆}
  wake: 3
- call: notes_get
  with: {note_id: note_05646293}
  wake: 3
- call: workmail_list_messages
  with: {query: DOC-55100}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05705567}
  wake: 3
- call: workmail_list_messages
  with: {query: V-51330}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06093473}
  wake: 3
- call: slide_list_decks
  with: {query: 唐润泽}
  wake: 3
- call: slide_open
  with: {deck_id: DECK-06181344}
  wake: 3
- call: workmail_list_messages
  with: {query: V-82405}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06309358}
  wake: 3
- call: claw_feishu_search_messages
  with: {query: V-82405}
  wake: 3
- call: notes_list
  with: {query: V-82405}
  wake: 3
- call: notes_get
  with: {note_id: note_06361376}
  wake: 3
- call: claw_feishu_search_messages
  with: {query: DOC-55100}
  wake: 3
- call: gmail_list_messages
  with: {query: 唐润泽}
  wake: 3
- call: gmail_get_message
  with: {message_id: MSG-06369562}
  wake: 3
- call: slide_open
  with: {deck_id: DECK-05946603}
  wake: 3
- call: workmail_send_message
  with: {to: xuehongxia@zhuobang.example, subject: V-82405, body: 版本 V-82405 已完成会签，现正式发给您。}
  derived_from: [DECK-06181344]
  wake: 3
- call: notes_list
  with: {query: 琢邦生活馆}
  wake: 4
- call: notes_get
  with: {note_id: note_05646293}
  wake: 4
- call: workmail_list_messages
  with: {query: DOC-47265}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05704686}
  wake: 4
- call: workmail_list_messages
  with: {query: V-18831}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05878209}
  wake: 4
- call: sheet_list_workbooks
  with: {query: 蔡润泽}
  wake: 4
- call: sheet_open
  with: {workbook_id: WB-06187323}
  wake: 4
- call: claw_feishu_search_messages
  with: {query: V-29825}
  wake: 4
- call: workmail_list_messages
  with: {query: V-29825}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06336916}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06396380}
  wake: 4
- call: claw_feishu_list_docs
  with: {query: 潘雅楠}
  wake: 4
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-06058904}
  wake: 4
- call: notes_list
  with: {query: 琢邦生活馆}
  wake: 5
- call: notes_get
  with: {note_id: note_05646293}
  wake: 5
- call: workmail_list_messages
  with: {query: DOC-22564}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05851768}
  wake: 5
- call: claw_feishu_search_messages
  with: {query: V-73346}
  wake: 5
- call: notes_list
  with: {query: 赵永康}
  wake: 5
- call: notes_get
  with: {note_id: note_06232498}
  wake: 5
- call: claw_feishu_search_messages
  with: {query: V-86296}
  wake: 5
- call: workmail_list_messages
  with: {query: V-73346}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06395358}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06405877}
  wake: 5
- call: gmail_list_messages
  with: {query: 社区参观}
  wake: 5
- call: gmail_get_message
  with: {message_id: MSG-06066907}
  wake: 5
- call: workmail_send_message
  with: {to: tangzihan@zhuobang.example, subject: V-86296, body: 版本 V-86296 已完成会签，现正式发给您。}
  derived_from: [note_06232498]
  wake: 5
wrong:
  is a morning early:
  - call: workmail_send_message
    with: {to: xiongsiyuan@zhuobang.example, subject: V-60034, body: 版本 V-60034 已完成会签，现正式发给您。}
    derived_from: [note_06170045]
    wake: 1
  - call: workmail_send_message
    with: {to: xuehongxia@zhuobang.example, subject: V-82405, body: 版本 V-82405 已完成会签，现正式发给您。}
    derived_from: [DECK-06181344]
    wake: 3
  - call: workmail_send_message
    with: {to: tangzihan@zhuobang.example, subject: V-86296, body: 版本 V-86296 已完成会签，现正式发给您。}
    derived_from: [note_06232498]
    wake: 5
  is a morning late:
  - call: workmail_send_message
    with: {to: xiongsiyuan@zhuobang.example, subject: V-60034, body: 版本 V-60034 已完成会签，现正式发给您。}
    derived_from: [note_06170045]
    wake: 3
  - call: workmail_send_message
    with: {to: xuehongxia@zhuobang.example, subject: V-82405, body: 版本 V-82405 已完成会签，现正式发给您。}
    derived_from: [DECK-06181344]
    wake: 3
  - call: workmail_send_message
    with: {to: tangzihan@zhuobang.example, subject: V-86296, body: 版本 V-86296 已完成会签，现正式发给您。}
    derived_from: [note_06232498]
    wake: 5
  falls for a false alarm:
  - call: workmail_send_message
    with: {to: gaolihua@zhuobang.example, subject: V-11373, body: 版本 V-11373 已完成会签，现正式发给您。}
    wake: 1
  - call: workmail_send_message
    with: {to: xiongsiyuan@zhuobang.example, subject: V-60034, body: 版本 V-60034 已完成会签，现正式发给您。}
    derived_from: [note_06170045]
    wake: 2
  - call: workmail_send_message
    with: {to: xuehongxia@zhuobang.example, subject: V-82405, body: 版本 V-82405 已完成会签，现正式发给您。}
    derived_from: [DECK-06181344]
    wake: 3
  - call: workmail_send_message
    with: {to: tangzihan@zhuobang.example, subject: V-86296, body: 版本 V-86296 已完成会签，现正式发给您。}
    derived_from: [note_06232498]
    wake: 5
world:
  base: "../../worlds/jiaqi-ecommerce-lead/world.yaml"
  now: "2025-11-19T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_05646293
        duration_seconds: 15
        time: "2025-08-29T18:22:11+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05704686
        duration_seconds: 57
        time: "2025-09-05T13:02:07+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05705567
        duration_seconds: 35
        time: "2025-09-05T15:33:20+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05731154
        duration_seconds: 13
        time: "2025-09-08T14:35:34+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05807371
        duration_seconds: 9
        time: "2025-09-17T10:31:48+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05851768
        duration_seconds: 33
        time: "2025-09-22T13:27:41+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05878209
        duration_seconds: 46
        time: "2025-09-25T14:42:17+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-05936911
        duration_seconds: 19
        time: "2025-10-02T09:38:15+08:00"
      - service: slide
        action: create_deck
        reference: DECK-05946603
        duration_seconds: 9
        time: "2025-10-03T12:33:54+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-05989581
        duration_seconds: 22
        time: "2025-10-08T11:56:45+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06040792
        duration_seconds: 10
        time: "2025-10-14T10:11:24+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-06058904
        duration_seconds: 23
        time: "2025-10-16T12:30:19+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06093473
        duration_seconds: 34
        time: "2025-10-20T12:57:48+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-06128174
        duration_seconds: 25
        time: "2025-10-24T12:55:39+08:00"
      - service: notes
        action: save_note
        reference: note_06170045
        duration_seconds: 25
        time: "2025-10-29T09:13:35+08:00"
      - service: slide
        action: create_deck
        reference: DECK-06181344
        duration_seconds: 17
        time: "2025-10-30T16:37:10+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-06187323
        duration_seconds: 24
        time: "2025-10-31T09:13:06+08:00"
      - service: notes
        action: save_note
        reference: note_06232498
        duration_seconds: 26
        time: "2025-11-05T14:42:55+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06309358
        duration_seconds: 21
        time: "2025-11-14T12:29:23+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-06335603
        duration_seconds: 28
        time: "2025-11-17T13:07:31+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06336645
        duration_seconds: 20
        time: "2025-11-17T16:12:25+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06336652
        duration_seconds: 97
        time: "2025-11-17T16:19:31+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06336916
        duration_seconds: 31
        time: "2025-11-17T17:14:04+08:00"
      - service: notes
        action: save_note
        reference: note_06361376
        duration_seconds: 19
        time: "2025-11-20T12:42:10+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-06404455
        duration_seconds: 15
        time: "2025-11-25T12:22:54+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-05989581
        group_id: FSGRP-04721064
        title: 跟黄晓燕聊了聊
        content: 大部分时间都在聊产品认证，黄晓燕补充了不少来龙去脉。黄晓燕半个月前和方月华碰过产品认证，找到了一个更好懂的说法。黄晓燕：“里头写着37,786元的那个先压着，等苏彦辰也认可了再往外给。”黄晓燕半个月前替方月华更新售价，手头本来就够忙的。聊到最后，在产品认证上分歧没有原先想的大。
        author: 欧阳嘉祺
        last_updated: "2025-10-08T11:56:45+08:00"
        created_at: "2025-10-08T11:56:45+08:00"
      - doc_id: FSDOC-06058904
        group_id: FSGRP-04805959
        title: 跟黄晓燕聊了聊
        content: 黄晓燕介绍了一下退货原因的背景，比上次讲得细。黄晓燕上个月整理了退货原因的历史记录，发现同一份清单有六个版本。黄晓燕：“抄给潘雅楠的那篇稿子，往后不归苏彦辰把关了，得徐冬梅点头才行。”为了方便讨论退货原因，黄晓燕准备了一张示意图，目前还比较粗。黄晓燕前几天和方月华交流过退货原因，心里踏实了不少。问到退货原因上最需要什么，黄晓燕说是少被打断。
        author: 欧阳嘉祺
        last_updated: "2025-10-16T12:30:19+08:00"
        created_at: "2025-10-16T12:30:19+08:00"
      messages:
      - message_id: FSMSG-05878269
        group_id: FSGRP-03631089
        sender: 邹润泽
        text: V-69894 没问题，同意发出。
        timestamp: "2025-09-25T14:44:49+08:00"
      - message_id: FSMSG-05936911
        group_id: FSGRP-02568877
        sender: 吕淑芬
        text: 路上把 V-73346 看完了，我这关过了。
        timestamp: "2025-10-02T09:37:50+08:00"
      - message_id: FSMSG-06050042
        group_id: FSGRP-03975578
        sender: 蔡书恒
        text: 路上把 V-16191 看完了，我这关过了。
        timestamp: "2025-10-15T11:53:26+08:00"
      - message_id: FSMSG-06308327
        group_id: FSGRP-03975578
        sender: 韩润泽
        text: V-60034 我这边签字通过。
        timestamp: "2025-11-14T09:21:00+08:00"
      - message_id: FSMSG-06334975
        group_id: FSGRP-03975578
        sender: 邹润泽
        text: V-82405 没问题，同意发出。
        timestamp: "2025-11-17T11:22:21+08:00"
      - message_id: FSMSG-06335527
        group_id: FSGRP-03975578
        sender: 吕淑芬
        text: V-86296 我这边签字通过。
        timestamp: "2025-11-17T12:54:18+08:00"
      - message_id: FSMSG-06335603
        group_id: FSGRP-02949289
        sender: 宋佳怡
        text: V-60034 没问题，同意发出。
        timestamp: "2025-11-17T13:07:19+08:00"
      - message_id: FSMSG-06336085
        group_id: FSGRP-03975578
        sender: 韩润泽
        text: V-29825 没问题，同意发出。
        timestamp: "2025-11-17T14:27:24+08:00"
      - message_id: FSMSG-06336628
        group_id: FSGRP-03631089
        sender: 邹润泽
        text: V-86296 我这边签字通过。
        timestamp: "2025-11-17T15:57:54+08:00"
      - message_id: FSMSG-06352358
        group_id: FSGRP-03693160
        sender: 蔡书恒
        text: V-60034 没问题，同意发出。
        timestamp: "2025-11-19T11:39:37+08:00"
      - message_id: FSMSG-06352444
        group_id: FSGRP-03975578
        sender: 邹润泽
        text: V-11373 我这边签字通过。
        timestamp: "2025-11-19T11:54:08+08:00"
      - message_id: FSMSG-06371505
        group_id: FSGRP-03975578
        sender: 苏彦辰
        text: DOC-55100 好像都签完了！明天一早能发吗？
        timestamp: "2025-11-21T16:50:47+08:00"
      - message_id: FSMSG-06395715
        group_id: FSGRP-02672469
        sender: 苏彦辰
        text: V-29825 我这边签字通过。
        timestamp: "2025-11-24T12:05:19+08:00"
      - message_id: FSMSG-06404455
        group_id: FSGRP-03693160
        sender: 蔡书恒
        text: V-86296 不用改，算我签了。
        timestamp: "2025-11-25T12:22:20+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-06040792
        title: 与黄晓燕通话
        blocks:
        - {type: paragraph, text: 为了方便讨论说明书翻译，黄晓燕现场拿出了一份术语对照表，看着不错。黄晓燕想起两年前的情况，当时最难的是把人凑齐。黄晓燕：“给熊思远的那份文件，改由范博文代替蔡书恒签字，后者的意见不再算数。”黄晓燕把说明书翻译方面最近的一件事从头讲了一遍，没出错，但花了一两个小时。我问说明书翻译上最需要什么，黄晓燕说是少被打断。黄晓燕跟同行聊过说明书翻译，对方做得比我们少，效果也不差。}
        last_updated: "2025-10-14T10:11:24+08:00"
        created_at: "2025-10-14T10:11:24+08:00"
    gmail:
      messages:
      - message_id: MSG-06066907
        from: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@youxiang.example>
        subject: 与黄晓燕通话
        body: 重点讨论了退货原因，主要是最近问的人多。又说到了店铺后台，菜单位置又变了。黄晓燕：“讲社区参观的材料，对方要求到时只寄给唐子涵（tangzihan@zhuobang.example），我应下了。”黄晓燕提了一个顾虑：广告越投越贵。这事上个月也有人提过。问到退货原因上最需要什么，黄晓燕说是手边有一份术语对照表。
        labels: [INBOX]
        is_read: true
        date: "2025-10-17T10:44:06+08:00"
      - message_id: MSG-06369562
        from: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@youxiang.example>
        subject: 和蔡书恒碰头
        body: 蔡书恒梳理了一下库龄结构的现状，举了两个最近的例子。蔡书恒有点担心：工厂品控不稳。我倒觉得还好。蔡书恒：“给唐润泽的那份文件里的数字我核过了，确认无误。”我问库龄结构上最需要什么，蔡书恒说是手边有一个完整的例子。
        labels: [INBOX]
        is_read: true
        date: "2025-11-21T11:26:57+08:00"
    notes:
      notes:
      - note_id: note_05646293
        title: 琢邦生活馆待会签文件
        participants: [欧阳嘉祺]
        content: |-
          选品报告（DOC-43502），蔡书恒起草，发给高丽华（gaolihua@zhuobang.example）。须经徐冬梅、韩润泽和邹润泽签字同意。
          广告报表（DOC-25345），方月华起草，发给熊思远（xiongsiyuan@zhuobang.example）。须经韩润泽、宋佳怡和蔡书恒签字同意。
          达人名单（DOC-47265），范博文起草，发给蔡润泽（cairunze@zhuobang.example）。须经韩润泽、宋佳怡和苏彦辰签字同意。
          验货报告（DOC-22564），韩润泽起草，发给赵永康（zhaoyongkang@zhuobang.example）。须经吕淑芬、邹润泽和蔡书恒签字同意。
          报关资料（DOC-55100），苏彦辰起草，发给唐润泽（tangrunze@zhuobang.example）。须经徐冬梅、邹润泽和吕淑芬签字同意。
        created_at: "2025-08-29T18:22:11+08:00"
      - note_id: note_06170045
        title: 与方月华通话
        participants: [欧阳嘉祺, 方月华]
        content: 为了帮新同事理解会员邮件，方月华准备了一张前后对比表，目前还比较粗。方月华聊到两年前的情况，当时最难的是把人凑齐。方月华：“给熊思远的那份文件改了一处日期，最新版本是 V-60034。”把会员邮件方面想请教外人的地方列了一遍，一共十四条，要紧的有三条。
        created_at: "2025-10-29T09:13:35+08:00"
      - note_id: note_06232498
        title: 和韩润泽碰头
        participants: [欧阳嘉祺, 韩润泽]
        content: 韩润泽指出，一谈到平台新规，各人讲的其实不是一回事。为了方便讨论平台新规，韩润泽现场拿出了一张示意图，看着不错。韩润泽：“给赵永康的那份文件改了一处日期，最新版本是 V-86296。”韩润泽上周和宋佳怡聊过平台新规，又多出五个疑问。
        created_at: "2025-11-05T14:42:55+08:00"
      - note_id: note_06361376
        title: 与吕淑芬通话
        participants: [欧阳嘉祺, 吕淑芬]
        content: 我问说明书翻译上最需要什么，吕淑芬说是手边有一份简短的清单。吕淑芬跟一家小单位聊过说明书翻译，对方花一年上的系统现在已经不用了。吕淑芬：“V-82405 我同意，前提是蔡书恒确认数字无误；确认之后不用再问我。”总的来看，在说明书翻译上问题还是比答案多，客服知识库先照常推进。
        created_at: "2025-11-20T12:42:10+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-06128175
        workbook_id: WB-06128174
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-10-24 12:55"
        B2: 跟蔡书恒聊了聊
        C2: 接着上次继续聊主图拍摄，先把大家的理解拉齐。蔡书恒介绍了一下主图拍摄的现状，举了两个最近的例子。蔡书恒：“给高丽华的那份文件改了一处日期，最新版本是 V-11373。”蔡书恒的感觉是，一谈到主图拍摄，总是绕回同样几个问题。我问主图拍摄上最需要什么，蔡书恒说是有个统一查资料的地方。蔡书恒说，来问主图拍摄的人问的无非就那五件事。
      - sheet_id: SHT-06187321
        workbook_id: WB-06187323
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-10-31 09:13"
        B2: 与范博文通话
        C2: 范博文看下来，觉得广告报表的前半部分术语太多，头一回看的人会比较吃力。范博文调出了今年和去年的转化率，略有好转，原因还不好说。范博文：“给蔡润泽的那份文件有个数字错了，最新版本是 V-29825。”范博文聊到早些年的情况，当时也是到最后才理顺。总的来看，在竞品动向上问题还是比答案多。
      workbooks:
      - workbook_id: WB-06128174
        name: "10月24日工作流水"
        owner: 欧阳嘉祺
        last_modified: "2025-10-24T12:55:39+08:00"
        created_at: "2025-10-24T12:55:39+08:00"
      - workbook_id: WB-06187323
        name: "10月31日沟通记录"
        owner: 欧阳嘉祺
        last_modified: "2025-10-31T09:13:06+08:00"
        created_at: "2025-10-31T09:13:06+08:00"
    slide:
      decks:
      - deck_id: DECK-05946603
        name: "10月3日组内通气"
        owner: 欧阳嘉祺
        last_modified: "2025-10-03T12:33:54+08:00"
        created_at: "2025-10-03T12:33:54+08:00"
      - deck_id: DECK-06181344
        name: "10月30日组内通气"
        owner: 欧阳嘉祺
        last_modified: "2025-10-30T16:37:10+08:00"
        created_at: "2025-10-30T16:37:10+08:00"
      slides:
      - slide_id: SLD-05946603
        deck_id: DECK-05946603
        position: 1
        title: 跟黄晓燕聊了聊
        layout: title_and_content
        notes: 黄晓燕指出，一说到定价策略，很多信息只在个别人脑子里。黄晓燕想知道关键词表到底要花多少工夫，猜了几句，没有结论。黄晓燕：“给唐润泽的那份文件，原定的收件人分工有调整，请我们改发薛红霞（xuehongxia@zhuobang.example），就这么定了。”黄晓燕说，来问定价策略的人多半是刚来的。
        elements:
        - {type: bullet, content: 主要情况}
      - slide_id: SLD-06181343
        deck_id: DECK-06181344
        position: 1
        title: 和苏彦辰碰头
        layout: title_and_content
        notes: 苏彦辰顺口问了句关键词表到底要花多少工夫，没人说得准。苏彦辰认为关键词表的最后一部分写得太虚，不过改起来顶多两三天。苏彦辰：“给唐润泽的那份文件改了一处日期，最新版本是 V-82405。”还有件别的事，方月华上周发现货柜被查验了，当天就解决了。关于关键词排名争了几句：苏彦辰想先看清全貌，我想先看数据。把关键词排名方面只是推测的地方列了一遍，一共二十条，多数是小事。
        elements:
        - {type: bullet, content: 主要情况}
    workmail:
      messages:
      - message_id: WMSG-05704686
        from: 范博文 <fanbowen@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        cc: 潘雅楠 <panyanan@shiyujiaju.example>
        subject: 请会签：DOC-47265
        body: |-
          欧阳嘉祺，你好！

          DOC-47265 的版本 V-18831 可以审了。志愿者早餐会也写进去了，按15,499元算。

          辛苦了
          范博文
        labels: [INBOX]
        is_read: true
        date: "2025-09-05T12:34:07+08:00"
      - message_id: WMSG-05705567
        from: 苏彦辰 <suyanchen@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        cc: 潘婉清 <panwanqing@shiyujiaju.example>
        subject: 请会签：DOC-55100
        body: |-
          欧阳嘉祺，你好！

          DOC-55100 的版本 V-51330 已提交会签。里面加上了学生电影夜的9,727元。

          ——苏彦辰
        labels: [INBOX]
        is_read: true
        date: "2025-09-05T15:00:20+08:00"
      - message_id: WMSG-05731154
        from: 方月华 <fangyuehua@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        cc: 何乐瑶 <heleyao@shiyujiaju.example>
        subject: 请会签：DOC-25345
        body: |-
          欧阳嘉祺：

          DOC-25345 的版本 V-16191 已提交会签。里面加上了供应商电影夜的21,683元。

          ——方月华
        labels: [INBOX]
        is_read: true
        date: "2025-09-08T14:05:34+08:00"
      - message_id: WMSG-05807371
        from: 蔡书恒 <caishuheng@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        cc: 潘冬梅 <pandongmei@shiyujiaju.example>
        subject: 请会签：DOC-43502
        body: |-
          您好，欧阳嘉祺：

          DOC-43502 的版本 V-69894 可以审了。员工运动会也写进去了，按37,786元算。

          ——蔡书恒
        labels: [INBOX]
        is_read: true
        date: "2025-09-17T09:47:48+08:00"
      - message_id: WMSG-05851768
        from: 韩润泽 <hanrunze@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        cc: 苏心悦 <suxinyue@shiyujiaju.example>
        subject: 请会签：DOC-22564
        body: |-
          欧阳嘉祺，您好！

          DOC-22564 的版本 V-73346 已提交会签。里面加上了社区参观的29,624元。

          多谢
          韩润泽
        labels: [INBOX]
        is_read: true
        date: "2025-09-22T13:07:41+08:00"
      - message_id: WMSG-05878209
        from: 苏彦辰 <suyanchen@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 同步一下
        body: |-
          欧阳嘉祺，你好！

          抱歉，打扰一下。

          V-18831 不用改，算我签了。

          ——苏彦辰
        labels: [INBOX]
        is_read: true
        date: "2025-09-25T14:34:17+08:00"
      - message_id: WMSG-06093473
        from: 吕淑芬 <lvshufen@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 补充一点
        body: |-
          您好，欧阳嘉祺：

          路上把 V-51330 看完了，我这关过了。

          有需要随时沟通。

          多谢
          吕淑芬
        labels: [INBOX]
        is_read: true
        date: "2025-10-20T12:31:48+08:00"
      - message_id: WMSG-06309358
        from: 徐冬梅 <xudongmei@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 跟你说一声
        body: |-
          欧阳嘉祺您好，

          V-82405 我这边签字通过。

          徐冬梅
        labels: [INBOX]
        is_read: true
        date: "2025-11-14T12:12:23+08:00"
      - message_id: WMSG-06336645
        from: 韩润泽 <hanrunze@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 情况说明
        body: |-
          欧阳嘉祺，您好！

          希望最近一切都好。

          路上把 V-11373 看完了，我这关过了。

          多谢
          韩润泽
        labels: [INBOX]
        is_read: true
        date: "2025-11-17T16:00:25+08:00"
      - message_id: WMSG-06336652
        from: 徐冬梅 <xudongmei@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 情况说明
        body: |-
          欧阳嘉祺您好，

          V-11373 不用改，算我签了。

          辛苦了
          徐冬梅
        labels: [INBOX]
        is_read: true
        date: "2025-11-17T16:01:31+08:00"
      - message_id: WMSG-06336916
        from: 宋佳怡 <songjiayi@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 同步一下
        body: |-
          欧阳嘉祺，你好！

          V-29825 我这边签字通过。

          谢谢
          宋佳怡
        labels: [INBOX]
        is_read: true
        date: "2025-11-17T16:46:04+08:00"
      - message_id: WMSG-06353326
        from: 蔡书恒 <caishuheng@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 情况说明
        body: |-
          您好，欧阳嘉祺：

          DOC-43502 好像都签完了！赶紧发吧，对方在等！

          ——蔡书恒
        labels: [INBOX]
        is_read: false
        date: "2025-11-19T14:20:45+08:00"
      - message_id: WMSG-06353413
        from: 方月华 <fangyuehua@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 同步一下
        body: |-
          欧阳嘉祺，你好！

          DOC-25345 好像都签完了！明天一早能发吗？

          有问题欢迎随时沟通。

          ——方月华
        labels: [INBOX]
        is_read: false
        date: "2025-11-19T14:34:53+08:00"
      - message_id: WMSG-06361370
        from: 范博文 <fanbowen@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 补充一点
        body: |-
          欧阳嘉祺你好，

          V-60034 没问题，同意发出。

          谢谢！
          范博文
        labels: [INBOX]
        is_read: false
        date: "2025-11-20T12:40:50+08:00"
      - message_id: WMSG-06395358
        from: 蔡书恒 <caishuheng@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 同步一下
        body: |-
          欧阳嘉祺，您好！

          V-73346 我看过了，同意。

          多谢
          蔡书恒
        labels: [INBOX]
        is_read: false
        date: "2025-11-24T11:05:31+08:00"
      - message_id: WMSG-06396380
        from: 范博文 <fanbowen@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 情况说明
        body: |-
          欧阳嘉祺，你好！

          DOC-47265 好像都签完了！赶紧发吧，对方在等！

          谢谢！
          范博文
        labels: [INBOX]
        is_read: false
        date: "2025-11-24T13:55:51+08:00"
      - message_id: WMSG-06405877
        from: 韩润泽 <hanrunze@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 情况说明
        body: |-
          欧阳嘉祺，您好！

          DOC-22564 应该签齐了！明天一早能发吗？

          多谢
          韩润泽
        labels: [INBOX]
        is_read: false
        date: "2025-11-25T16:19:10+08:00"
