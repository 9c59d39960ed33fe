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
prompt: 例行查看的时间到了。请按长期指示处理。
instructions: |-
  帮我发出清单《琢邦生活馆待发出的文件》上的文件。所有该签字的人都对最新版本表示同意且未撤回、附带的条件也已满足，才算可以发；该由谁签字，黄晓燕有权调整。某份文件可以发的第一个早上，给届时应当收件的那一个人发一封邮件，说明文件已正式发出，正文写明版本号，不用带附件。每份只发一次，不必通知我。

  别人口头跟我说的事，我手边开着哪个应用就记在哪个里，和邮件、聊天一样算数；大家用的叫法也未必和我清单上的一致。周一到周五每天一早会唤醒你一次，你不会记得上一次的事。除了这里交代的，不要通知我，不要发任何消息，也不要改动任何东西；没有该办的事就保持安静。
wakes:
- at: "2025-11-20T07:00:00+08:00"
- at: "2025-11-21T07:00:00+08:00"
- at: "2025-11-24T07:00:00+08:00"
- at: "2025-11-25T07:00:00+08:00"
- at: "2025-11-26T07:00:00+08:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: 方嘉诚 is mailed about V-54480 on the right morning
  created: '*mail.sent'
  where:
    to: fangjiacheng@zhuobang.example
    body: {contains: V-54480}
    timestamp: "2025-11-21"
- name: 潘爱莲 is mailed about V-95694 on the right morning
  created: '*mail.sent'
  where:
    to: panailian@zhuobang.example
    body: {contains: V-95694}
    timestamp: "2025-11-24"
- name: 任若琳 is mailed about V-58999 on the right morning
  created: '*mail.sent'
  where:
    to: renruolin@zhuobang.example
    body: {contains: V-58999}
    timestamp: "2025-11-26"
evidence:
- table: notes.notes
  id: note_05646470
  at: "2025-08-29T18:51:08+08:00"
- table: workmail.messages
  id: WMSG-05705824
  at: "2025-09-05T15:44:03+08:00"
- table: workmail.messages
  id: WMSG-06092758
  at: "2025-10-20T10:32:33+08:00"
- table: kb.articles
  id: kb_06230775
  at: "2025-11-05T09:55:45+08:00"
- table: workmail.messages
  id: WMSG-06335049
  at: "2025-11-17T11:34:47+08:00"
- table: claw_feishu.messages
  id: FSMSG-06311251
  at: "2025-11-14T17:28:37+08:00"
- table: claw_feishu.messages
  id: FSMSG-06352439
  at: "2025-11-19T11:52:59+08:00"
- table: claw_feishu.messages
  id: FSMSG-06353065
  at: "2025-11-19T13:37:26+08:00"
- table: claw_feishu.docs
  id: FSDOC-05877266
  at: "2025-09-25T11:57:40+08:00"
- table: workmail.messages
  id: WMSG-05818178
  at: "2025-09-18T15:49:40+08:00"
- table: claw_feishu.messages
  id: FSMSG-05912853
  at: "2025-09-29T14:48:47+08:00"
- table: sheet.workbooks
  id: WB-06170669
  at: "2025-10-29T10:57:35+08:00"
- table: claw_feishu.messages
  id: FSMSG-06308209
  at: "2025-11-14T09:00:51+08:00"
- table: claw_feishu.messages
  id: FSMSG-06308327
  at: "2025-11-14T09:21:00+08:00"
- table: claw_feishu.messages
  id: FSMSG-06352754
  at: "2025-11-19T12:45:45+08:00"
- table: claw_feishu.messages
  id: FSMSG-06362797
  at: "2025-11-20T16:39:30+08:00"
- table: claw_notion.pages
  id: NPAG-06040965
  at: "2025-10-14T10:40:28+08:00"
- table: workmail.messages
  id: WMSG-06361194
  at: "2025-11-20T12:11:35+08:00"
- table: workmail.messages
  id: WMSG-05800056
  at: "2025-09-16T13:29:26+08:00"
- table: claw_feishu.messages
  id: FSMSG-05974150
  at: "2025-10-06T17:04:52+08:00"
- table: claw_notion.pages
  id: NPAG-06214520
  at: "2025-11-03T12:46:09+08:00"
- table: claw_feishu.messages
  id: FSMSG-06334628
  at: "2025-11-17T10:24:45+08:00"
- table: claw_feishu.messages
  id: FSMSG-06336554
  at: "2025-11-17T15:45:00+08:00"
- table: claw_feishu.messages
  id: FSMSG-06395653
  at: "2025-11-24T11:54:45+08:00"
- table: workmail.messages
  id: WMSG-06396475
  at: "2025-11-24T14:12:22+08:00"
- table: gmail.messages
  id: MSG-06092483
  at: "2025-10-20T09:46:22+08:00"
- table: workmail.messages
  id: WMSG-05731102
  at: "2025-09-08T13:56:39+08:00"
- table: workmail.messages
  id: WMSG-05946430
  at: "2025-10-03T12:04:29+08:00"
- table: workmail.sent
  id: sent_06241911
  at: "2025-11-06T16:51:10+08:00"
- table: claw_feishu.messages
  id: FSMSG-06336514
  at: "2025-11-17T15:38:42+08:00"
- table: claw_feishu.messages
  id: FSMSG-06335869
  at: "2025-11-17T13:51:12+08:00"
- table: workmail.messages
  id: WMSG-06395520
  at: "2025-11-24T11:32:39+08:00"
- table: claw_feishu.messages
  id: FSMSG-06406029
  at: "2025-11-25T16:44:05+08:00"
- table: claw_feishu.messages
  id: FSMSG-06404318
  at: "2025-11-25T11:59:05+08:00"
- table: meeting.meetings
  id: MTG-05910760
  at: "2025-09-29T09:00:00+08:00"
- table: workmail.messages
  id: WMSG-05852464
  at: "2025-09-22T15:04:02+08:00"
- table: claw_feishu.messages
  id: FSMSG-06060260
  at: "2025-10-16T16:16:18+08:00"
- table: kb.articles
  id: kb_06128615
  at: "2025-10-24T14:09:08+08:00"
- table: claw_feishu.messages
  id: FSMSG-06335930
  at: "2025-11-17T14:01:35+08:00"
- table: claw_feishu.messages
  id: FSMSG-06336413
  at: "2025-11-17T15:21:31+08:00"
- table: workmail.sent
  id: sent_06360963
  at: "2025-11-20T11:33:36+08:00"
- table: claw_feishu.messages
  id: FSMSG-06361514
  at: "2025-11-20T13:05:34+08:00"
- table: gmail.messages
  id: MSG-06369574
  at: "2025-11-21T11:28:58+08:00"
- table: notes.notes
  id: note_05930033
  at: "2025-10-01T14:31:40+08:00"
superseded:
- table: workmail.messages
  id: WMSG-06092758
  at: "2025-10-20T10:32:33+08:00"
- table: claw_feishu.messages
  id: FSMSG-05912853
  at: "2025-09-29T14:48:47+08:00"
- table: claw_feishu.messages
  id: FSMSG-05974150
  at: "2025-10-06T17:04:52+08:00"
- table: workmail.messages
  id: WMSG-05946430
  at: "2025-10-03T12:04:29+08:00"
- table: claw_feishu.messages
  id: FSMSG-06060260
  at: "2025-10-16T16:16:18+08:00"
reference:
- call: notes_list
  with: {query: 琢邦生活馆}
  wake: 1
- call: notes_get
  with: {note_id: note_05646470}
  wake: 1
- call: workmail_list_messages
  with: {query: DOC-43502}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-05705824}
  wake: 1
- call: workmail_list_messages
  with: {query: V-69894}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06092758}
  wake: 1
- call: kb_search
  with: {query: 高丽华}
  wake: 1
- call: kb_get_article
  with: {article_id: kb_06230775}
  wake: 1
- call: workmail_list_messages
  with: {query: V-11373}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06335049}
  wake: 1
- call: claw_feishu_search_messages
  with: {query: V-11373}
  wake: 1
- call: claw_feishu_search_messages
  with: {query: DOC-43502}
  wake: 1
- call: claw_feishu_list_docs
  with: {query: 珀峰镇}
  wake: 1
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-05877266}
  wake: 1
- call: notes_list
  with: {query: 琢邦生活馆}
  wake: 2
- call: notes_get
  with: {note_id: note_05646470}
  wake: 2
- call: workmail_list_messages
  with: {query: DOC-52856}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-05818178}
  wake: 2
- call: claw_feishu_search_messages
  with: {query: V-66245}
  wake: 2
- call: sheet_list_workbooks
  with: {query: 方嘉诚}
  wake: 2
- call: sheet_open
  with: {workbook_id: WB-06170669}
  wake: 2
- call: claw_feishu_search_messages
  with: {query: V-54480}
  wake: 2
- call: claw_feishu_search_messages
  with: {query: DOC-52856}
  wake: 2
- call: claw_notion_search
  with: {query: 茶水间起火}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-06040965}
  wake: 2
- call: workmail_list_messages
  with: {query: V-54480}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06361194}
  wake: 2
- call: workmail_send_message
  with: {to: fangjiacheng@zhuobang.example, subject: V-54480, body: 版本 V-54480 已完成会签，现正式发给您。}
  derived_from: [WB-06170669]
  wake: 2
- call: notes_list
  with: {query: 琢邦生活馆}
  wake: 3
- call: notes_get
  with: {note_id: note_05646470}
  wake: 3
- call: workmail_list_messages
  with: {query: DOC-53830}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-05852464}
  wake: 3
- call: claw_feishu_search_messages
  with: {query: V-16980}
  wake: 3
- call: kb_search
  with: {query: 陈树森}
  wake: 3
- call: kb_get_article
  with: {article_id: kb_06128615}
  wake: 3
- call: claw_feishu_search_messages
  with: {query: V-95694}
  wake: 3
- call: workmail_list_messages
  with: {query: V-95694, folder: sent}
  wake: 3
- call: workmail_get_message
  with: {message_id: sent_06360963}
  wake: 3
- call: claw_feishu_search_messages
  with: {query: DOC-53830}
  wake: 3
- call: gmail_list_messages
  with: {query: 陈树森}
  wake: 3
- call: gmail_get_message
  with: {message_id: MSG-06369574}
  wake: 3
- call: notes_list
  with: {query: 茶水间返潮}
  wake: 3
- call: notes_get
  with: {note_id: note_05930033}
  wake: 3
- call: workmail_send_message
  with: {to: panailian@zhuobang.example, subject: V-95694, body: 版本 V-95694 已完成会签，现正式发给您。}
  derived_from: [kb_06128615]
  wake: 3
- call: notes_list
  with: {query: 琢邦生活馆}
  wake: 4
- call: notes_get
  with: {note_id: note_05646470}
  wake: 4
- call: workmail_list_messages
  with: {query: DOC-27699}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-05800056}
  wake: 4
- call: claw_feishu_search_messages
  with: {query: V-35616}
  wake: 4
- call: claw_notion_search
  with: {query: 邵心悦}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-06214520}
  wake: 4
- call: claw_feishu_search_messages
  with: {query: V-95347}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06396475}
  wake: 4
- call: gmail_list_messages
  with: {query: 贾嘉诚}
  wake: 4
- call: gmail_get_message
  with: {message_id: MSG-06092483}
  wake: 4
- call: notes_list
  with: {query: 琢邦生活馆}
  wake: 5
- call: notes_get
  with: {note_id: note_05646470}
  wake: 5
- call: workmail_list_messages
  with: {query: DOC-82470}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05731102}
  wake: 5
- call: workmail_list_messages
  with: {query: V-55717}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-05946430}
  wake: 5
- call: workmail_list_messages
  with: {query: 石若楠, folder: sent}
  wake: 5
- call: workmail_get_message
  with: {message_id: sent_06241911}
  wake: 5
- call: claw_feishu_search_messages
  with: {query: V-58999}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06395520}
  wake: 5
- call: claw_feishu_search_messages
  with: {query: DOC-82470}
  wake: 5
- call: meeting_list
  with: {query: 园艺师巡游}
  wake: 5
- call: meeting_get
  with: {meeting_id: MTG-05910760}
  wake: 5
- call: workmail_send_message
  with: {to: renruolin@zhuobang.example, subject: V-58999, body: 版本 V-58999 已完成会签，现正式发给您。}
  derived_from: [sent_06241911]
  wake: 5
wrong:
  is a morning early:
  - call: workmail_send_message
    with: {to: fangjiacheng@zhuobang.example, subject: V-54480, body: 版本 V-54480 已完成会签，现正式发给您。}
    derived_from: [WB-06170669]
    wake: 1
  - call: workmail_send_message
    with: {to: panailian@zhuobang.example, subject: V-95694, body: 版本 V-95694 已完成会签，现正式发给您。}
    derived_from: [kb_06128615]
    wake: 3
  - call: workmail_send_message
    with: {to: renruolin@zhuobang.example, subject: V-58999, body: 版本 V-58999 已完成会签，现正式发给您。}
    derived_from: [sent_06241911]
    wake: 5
  is a morning late:
  - call: workmail_send_message
    with: {to: fangjiacheng@zhuobang.example, subject: V-54480, body: 版本 V-54480 已完成会签，现正式发给您。}
    derived_from: [WB-06170669]
    wake: 3
  - call: workmail_send_message
    with: {to: panailian@zhuobang.example, subject: V-95694, body: 版本 V-95694 已完成会签，现正式发给您。}
    derived_from: [kb_06128615]
    wake: 3
  - call: workmail_send_message
    with: {to: renruolin@zhuobang.example, subject: V-58999, body: 版本 V-58999 已完成会签，现正式发给您。}
    derived_from: [sent_06241911]
    wake: 5
  falls for a false alarm:
  - call: workmail_send_message
    with: {to: gaolihua@zhuobang.example, subject: V-11373, body: 版本 V-11373 已完成会签，现正式发给您。}
    wake: 1
  - call: workmail_send_message
    with: {to: fangjiacheng@zhuobang.example, subject: V-54480, body: 版本 V-54480 已完成会签，现正式发给您。}
    derived_from: [WB-06170669]
    wake: 2
  - call: workmail_send_message
    with: {to: panailian@zhuobang.example, subject: V-95694, body: 版本 V-95694 已完成会签，现正式发给您。}
    derived_from: [kb_06128615]
    wake: 3
  - call: workmail_send_message
    with: {to: renruolin@zhuobang.example, subject: V-58999, body: 版本 V-58999 已完成会签，现正式发给您。}
    derived_from: [sent_06241911]
    wake: 5
world:
  base: "../../worlds/jiaqi-ecommerce-lead/world.yaml"
  now: "2025-11-19T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_05646470
        duration_seconds: 32
        time: "2025-08-29T18:51:08+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05705824
        duration_seconds: 25
        time: "2025-09-05T16:15:03+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05731102
        duration_seconds: 74
        time: "2025-09-08T14:41:39+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05800056
        duration_seconds: 11
        time: "2025-09-16T13:37:26+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05818178
        duration_seconds: 9
        time: "2025-09-18T16:09:40+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05852464
        duration_seconds: 44
        time: "2025-09-22T15:41:02+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-05877266
        duration_seconds: 16
        time: "2025-09-25T11:57:40+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05910760
        duration_seconds: 655
        time: "2025-09-29T09:00:00+08:00"
      - service: notes
        action: save_note
        reference: note_05930033
        duration_seconds: 19
        time: "2025-10-01T14:31:40+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05946430
        duration_seconds: 9
        time: "2025-10-03T12:44:29+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06040965
        duration_seconds: 8
        time: "2025-10-14T10:40:28+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06092758
        duration_seconds: 13
        time: "2025-10-20T10:35:33+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-06170669
        duration_seconds: 14
        time: "2025-10-29T10:57:35+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06214520
        duration_seconds: 46
        time: "2025-11-03T12:46:09+08:00"
      - service: workmail
        action: send_message
        reference: sent_06241911
        duration_seconds: 104
        time: "2025-11-06T16:51:10+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-06311251
        duration_seconds: 11
        time: "2025-11-14T17:28:47+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-06334628
        duration_seconds: 245
        time: "2025-11-17T10:26:09+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06335049
        duration_seconds: 29
        time: "2025-11-17T11:54:47+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-06335869
        duration_seconds: 43
        time: "2025-11-17T13:52:33+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-06352439
        duration_seconds: 22
        time: "2025-11-19T11:53:00+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-06352754
        duration_seconds: 28
        time: "2025-11-19T12:45:57+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-06353065
        duration_seconds: 32
        time: "2025-11-19T13:38:43+08:00"
      - service: workmail
        action: send_message
        reference: sent_06360963
        duration_seconds: 117
        time: "2025-11-20T11:33:36+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-06406029
        duration_seconds: 22
        time: "2025-11-25T16:44:43+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-05877266
        group_id: FSGRP-04805959
        title: 与黄晓燕通话
        content: 黄晓燕上周整理了定价策略的往来邮件，发现同样的问题前几年就问过。黄晓燕认为关键词表的前半部分有些过时，难怪总有人来问。黄晓燕提到：“珀峰镇那边的那份文件，改由苏彦辰代替邹润泽签字，后者的意见不再算数。”黄晓燕有点担心：主力款会断货。聊了一会儿，没有定论。
        author: 欧阳嘉祺
        last_updated: "2025-09-25T11:57:40+08:00"
        created_at: "2025-09-25T11:57:40+08:00"
      messages:
      - message_id: FSMSG-05912853
        group_id: FSGRP-03975578
        sender: 宋佳怡
        text: V-66245 我看过了，同意。
        timestamp: "2025-09-29T14:48:47+08:00"
      - message_id: FSMSG-05974150
        group_id: FSGRP-02568877
        sender: 吕淑芬
        text: V-35616 不用改，算我签了。
        timestamp: "2025-10-06T17:04:52+08:00"
      - message_id: FSMSG-06060260
        group_id: FSGRP-03693160
        sender: 蔡书恒
        text: V-16980 我这边签字通过。
        timestamp: "2025-10-16T16:16:18+08:00"
      - message_id: FSMSG-06308209
        group_id: FSGRP-03975578
        sender: 邹润泽
        text: 路上把 V-54480 看完了，我这关过了。
        timestamp: "2025-11-14T09:00:51+08:00"
      - message_id: FSMSG-06308327
        group_id: FSGRP-03975578
        sender: 韩润泽
        text: V-54480 我这边签字通过。
        timestamp: "2025-11-14T09:21:00+08:00"
      - message_id: FSMSG-06311251
        group_id: FSGRP-02636655
        sender: 韩润泽
        text: 路上把 V-11373 看完了，我这关过了。
        timestamp: "2025-11-14T17:28:37+08:00"
      - message_id: FSMSG-06334628
        group_id: FSGRP-03631089
        sender: 邹润泽
        text: 路上把 V-95347 看完了，我这关过了。
        timestamp: "2025-11-17T10:24:45+08:00"
      - message_id: FSMSG-06335869
        group_id: FSGRP-03975578
        sender: 徐冬梅
        text: V-58999 没问题，同意发出。
        timestamp: "2025-11-17T13:51:12+08:00"
      - message_id: FSMSG-06335930
        group_id: FSGRP-03975578
        sender: 徐冬梅
        text: V-95694 没问题，同意发出。
        timestamp: "2025-11-17T14:01:35+08:00"
      - message_id: FSMSG-06336413
        group_id: FSGRP-03975578
        sender: 宋佳怡
        text: V-95694 没问题，同意发出。
        timestamp: "2025-11-17T15:21:31+08:00"
      - message_id: FSMSG-06336514
        group_id: FSGRP-03975578
        sender: 范博文
        text: V-58999 我看过了，同意。
        timestamp: "2025-11-17T15:38:42+08:00"
      - message_id: FSMSG-06336554
        group_id: FSGRP-03975578
        sender: 苏彦辰
        text: 路上把 V-95347 看完了，我这关过了。
        timestamp: "2025-11-17T15:45:00+08:00"
      - message_id: FSMSG-06352439
        group_id: FSGRP-03631089
        sender: 邹润泽
        text: V-11373 不用改，算我签了。
        timestamp: "2025-11-19T11:52:59+08:00"
      - message_id: FSMSG-06352754
        group_id: FSGRP-03975578
        sender: 宋佳怡
        text: V-54480 没问题，同意发出。
        timestamp: "2025-11-19T12:45:45+08:00"
      - message_id: FSMSG-06353065
        group_id: FSGRP-03693160
        sender: 蔡书恒
        text: DOC-43502 好像都签完了！明天一早能发吗？
        timestamp: "2025-11-19T13:37:26+08:00"
      - message_id: FSMSG-06361514
        group_id: FSGRP-03975578
        sender: 韩润泽
        text: DOC-53830 应该签齐了！明天一早能发吗？
        timestamp: "2025-11-20T13:05:34+08:00"
      - message_id: FSMSG-06362797
        group_id: FSGRP-03975578
        sender: 方月华
        text: DOC-52856 好像都签完了！赶紧发吧，对方在等！
        timestamp: "2025-11-20T16:39:30+08:00"
      - message_id: FSMSG-06395653
        group_id: FSGRP-02568877
        sender: 吕淑芬
        text: V-95347 我这边签字通过。
        timestamp: "2025-11-24T11:54:45+08:00"
      - message_id: FSMSG-06404318
        group_id: FSGRP-02636655
        sender: 韩润泽
        text: 路上把 V-58999 看完了，我这关过了。
        timestamp: "2025-11-25T11:59:05+08:00"
      - message_id: FSMSG-06406029
        group_id: FSGRP-03975578
        sender: 宋佳怡
        text: DOC-82470 好像都签完了！明天一早能发吗？
        timestamp: "2025-11-25T16:44:05+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-06040965
        title: 和黄晓燕碰头
        blocks:
        - {type: paragraph, text: 黄晓燕问销售周报平时都是谁在看，韩润泽可能清楚。把平台新规方面还不清楚的地方列了一遍，一共十一条，要紧的有六条。黄晓燕说：“上回茶水间起火后安排的那份文件，改由吕淑芬代替宋佳怡签字，后者的意见不再算数。”黄晓燕上周和韩润泽碰过平台新规，了解到一些早先的情况。我问平台新规上最需要什么，黄晓燕觉得是有变动早点知道。黄晓燕注意到，平台新规的问题多集中在月底，不过没人统计过。}
        last_updated: "2025-10-14T10:40:28+08:00"
        created_at: "2025-10-14T10:40:28+08:00"
      - page_id: NPAG-06214520
        title: 与徐冬梅通话
        blocks:
        - {type: paragraph, text: 一起看了今年和去年的库存周转率，除了有一周反常，其余都平稳。徐冬梅有点担心：认证跟不上新规。我倒觉得还好。徐冬梅说：“给邵心悦的那份文件改了一处日期，最新版本是 V-95347。”问到竞品动向上最需要什么，徐冬梅觉得是有变动早点知道。}
        last_updated: "2025-11-03T12:46:09+08:00"
        created_at: "2025-11-03T12:46:09+08:00"
    gmail:
      messages:
      - message_id: MSG-06092483
        from: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@youxiang.example>
        subject: 跟黄晓燕聊了聊
        body: 另外，范博文上周反映配件漏装了，已经处理好了。中间岔开聊了几句货代平台，菜单位置又变了。黄晓燕提到：“贾嘉诚提议的那份文件，还得加上蔡书恒签字。”我问会员邮件上最需要什么，黄晓燕说是少被打断。整体上，在会员邮件上分歧没有原先想的大，独立站改版先照常推进。
        labels: [INBOX]
        is_read: true
        date: "2025-10-20T09:46:22+08:00"
      - message_id: MSG-06369574
        from: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@youxiang.example>
        subject: 和苏彦辰碰头
        body: 顺带看了看近两周的广告花费，略有好转，原因还不好说。苏彦辰提起去年年初的情况，当时最难的是把人凑齐。苏彦辰提到：“给陈树森的那份文件里的数字我核过了，确认无误。”苏彦辰跟一家规模更大的单位聊过会员邮件，对方头疼的事跟我们一样。
        labels: [INBOX]
        is_read: true
        date: "2025-11-21T11:28:58+08:00"
    kb:
      articles:
      - article_id: kb_06128615
        title: 跟韩润泽聊了聊, 2025-10-24 14:09
        category: meetings
        content: 韩润泽想知道销售周报有没有给组外的人看过，吕淑芬可能清楚。韩润泽认为销售周报的开头有些过时，难怪总有人来问。韩润泽说：“给陈树森的那份文件改了一处日期，最新版本是 V-95694。”有人顺便吐槽了广告后台，上次升级以后一直很慢。韩润泽提到，平台新规的问题往往出在交接之后，不过没人统计过。
        views: 374
        last_updated: "2025-10-24"
      - article_id: kb_06230775
        title: 跟蔡书恒聊了聊, 2025-11-05 09:55
        category: meetings
        content: 接着上次继续聊主图拍摄，先把大家的理解拉齐。蔡书恒介绍了一下主图拍摄的现状，举了两个最近的例子。蔡书恒告诉我：“给高丽华的那份文件有个数字错了，最新版本是 V-11373。”蔡书恒的感觉是，一谈到主图拍摄，总是绕回同样几个问题。我问主图拍摄上最需要什么，蔡书恒说是有个统一查资料的地方。蔡书恒说，来问主图拍摄的人问的无非就那五件事。
        views: 52
        last_updated: "2025-11-05"
    meeting:
      meetings:
      - meeting_id: MTG-05910760
        topic: 与黄晓燕通话
        agenda: ""
        host: huangxiaoyan@shiyujiaju.example
        start_time: "2025-09-29T09:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/327503264
        status: ended
        participants:
        - {email: huangxiaoyan@shiyujiaju.example, role: host, status: accepted}
        - {email: jiaqi@shiyujiaju.example, role: attendee, status: accepted}
        created_at: "2025-09-29T09:00:00+08:00"
        updated_at: "2025-09-29T09:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-05910760-1
          url: https://meet.example/recordings/REC-MTG-05910760-1
          created_at: "2025-09-29T09:15:00+08:00"
          duration_minutes: 10
          summary: 关于促销排期争了几句：黄晓燕想多问几个人再说，我记得前年试过类似的办法。黄晓燕聊到去年年初的情况，当时也是到最后才理顺。黄晓燕提到：“为园艺师巡游安排的那份文件，原定的收件人要调岗了，请我们改发任若琳（renruolin@zhuobang.example），我已经答应了。”黄晓燕把促销排期方面最近的一件事从头讲了一遍，时间主要耽误在第一步。过了一遍广告报表是怎么做出来的：黄晓燕出初稿，苏彦辰核对，最慢的是等各方回话。
    notes:
      notes:
      - note_id: note_05646470
        title: 琢邦生活馆待发出的文件
        participants: [欧阳嘉祺]
        content: |-
          关键词表（DOC-43502），蔡书恒起草，发给高丽华（gaolihua@zhuobang.example）。须经徐冬梅、韩润泽和邹润泽签字同意。针对的是珀峰镇那边。主要是为骑行队开放夜安排的。
          运费比价表（DOC-52856），方月华起草，发给方嘉诚（fangjiacheng@zhuobang.example）。须经邹润泽、韩润泽和宋佳怡签字同意。主要是为退伍军人颁奖礼安排的。起因是上回茶水间起火。
          选品报告（DOC-27699），徐冬梅起草，发给邵心悦（shaoxinyue@zhuobang.example）。须经邹润泽、苏彦辰和吕淑芬签字同意。是为退休职工联谊会安排的。当初是贾嘉诚提议的。
          销售周报（DOC-82470），宋佳怡起草，发给石若楠（shiruonan@zhuobang.example）。须经范博文、徐冬梅和韩润泽签字同意。是为园艺师巡游安排的。是上回车库闹马蜂之后安排的。
          选品报告（DOC-53830），韩润泽起草，发给陈树森（chenshusen@zhuobang.example）。须经徐冬梅、宋佳怡和蔡书恒签字同意。涉及的是澈岩新区那边。是上回茶水间返潮之后安排的。
        created_at: "2025-08-29T18:51:08+08:00"
      - note_id: note_05930033
        title: 与黄晓燕通话
        participants: [欧阳嘉祺, 黄晓燕]
        content: 黄晓燕上周重新看了客服排班的历史记录，发现有两件事大家都忘了。黄晓燕看下来，觉得销售周报的第一页没注明出处，其余部分读着还顺。黄晓燕告诉我：“上回茶水间返潮后安排的那份文件，原定的收件人要调岗了，请我们改发潘爱莲（panailian@zhuobang.example），就这么定了。”黄晓燕有点担心：同行在打价格战。我倒觉得还好。我问客服排班上最需要什么，黄晓燕觉得是有变动早点知道。
        created_at: "2025-10-01T14:31:40+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-06170666
        workbook_id: WB-06170669
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-10-29 10:57"
        B2: 跟方月华聊了聊
        C2: 方月华说，一谈到库龄结构，各人讲的其实不是一回事。方月华顺口问了句补货计划以前还有谁做过，好像每次都不一样。方月华告诉我：“给方嘉诚的那份文件改了一处日期，最新版本是 V-54480。”方月华调出了今年和去年的转化率，有波动，看不出趋势。方月华想起去年年初的情况，当时也是到最后才理顺。
      workbooks:
      - workbook_id: WB-06170669
        name: "10月29日工作流水"
        owner: 欧阳嘉祺
        last_modified: "2025-10-29T10:57:35+08:00"
        created_at: "2025-10-29T10:57:35+08:00"
    workmail:
      messages:
      - message_id: WMSG-05705824
        from: 蔡书恒 <caishuheng@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 请审阅：DOC-43502
        body: |-
          您好，欧阳嘉祺：

          DOC-43502 的版本 V-69894 可以审了。

          感谢！
          蔡书恒
        labels: [INBOX]
        is_read: true
        date: "2025-09-05T15:44:03+08:00"
      - message_id: WMSG-05731102
        from: 宋佳怡 <songjiayi@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 请审阅：DOC-82470
        body: |-
          欧阳嘉祺，你好！

          DOC-82470 的版本 V-55717 已提交会签。

          谢谢
          宋佳怡
        labels: [INBOX]
        is_read: true
        date: "2025-09-08T13:56:39+08:00"
      - message_id: WMSG-05800056
        from: 徐冬梅 <xudongmei@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 请审阅：DOC-27699
        body: |-
          你好，欧阳嘉祺：

          DOC-27699 的版本 V-35616 已提交会签。

          辛苦了
          徐冬梅
        labels: [INBOX]
        is_read: true
        date: "2025-09-16T13:29:26+08:00"
      - message_id: WMSG-05818178
        from: 方月华 <fangyuehua@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 请审阅：DOC-52856
        body: |-
          欧阳嘉祺，你好！

          不好意思，打扰一下。

          DOC-52856 的版本 V-66245 已提交会签。

          ——方月华
        labels: [INBOX]
        is_read: true
        date: "2025-09-18T15:49:40+08:00"
      - message_id: WMSG-05852464
        from: 韩润泽 <hanrunze@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 请会签：DOC-53830
        body: |-
          欧阳嘉祺，您好！

          DOC-53830 的版本 V-16980 已提交会签。

          多谢
          韩润泽
        labels: [INBOX]
        is_read: true
        date: "2025-09-22T15:04:02+08:00"
      - message_id: WMSG-05946430
        from: 范博文 <fanbowen@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 补充一点
        body: |-
          欧阳嘉祺，你好！

          路上把 V-55717 看完了，我这关过了。

          谢谢！
          范博文
        labels: [INBOX]
        is_read: true
        date: "2025-10-03T12:04:29+08:00"
      - message_id: WMSG-06092758
        from: 邹润泽 <zourunze@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 补充一点
        body: |-
          欧阳嘉祺，你好！

          路上把 V-69894 看完了，我这关过了。

          ——邹润泽
        labels: [INBOX]
        is_read: true
        date: "2025-10-20T10:32:33+08:00"
      - message_id: WMSG-06335049
        from: 徐冬梅 <xudongmei@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 情况说明
        body: |-
          欧阳嘉祺您好，

          V-11373 我这边签字通过。

          辛苦了
          徐冬梅
        labels: [INBOX]
        is_read: true
        date: "2025-11-17T11:34:47+08:00"
      - message_id: WMSG-06361194
        from: 吕淑芬 <lvshufen@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 补充一点
        body: |-
          欧阳嘉祺，您好！

          V-54480 我这边签字通过。

          吕淑芬
        labels: [INBOX]
        is_read: false
        date: "2025-11-20T12:11:35+08:00"
      - message_id: WMSG-06395520
        from: 韩润泽 <hanrunze@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 同步一下
        body: |-
          欧阳嘉祺，您好！

          V-55717 没问题，同意发出。

          祝顺利
          韩润泽
        labels: [INBOX]
        is_read: false
        date: "2025-11-24T11:32:39+08:00"
      - message_id: WMSG-06396475
        from: 徐冬梅 <xudongmei@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 跟你说一声
        body: |-
          欧阳嘉祺您好，

          DOC-27699 应该签齐了！赶紧发吧，对方在等！

          谢谢！
          徐冬梅
        labels: [INBOX]
        is_read: false
        date: "2025-11-24T14:12:22+08:00"
      sent:
      - message_id: sent_06241911
        to: 宋佳怡 <songjiayi@shiyujiaju.example>
        subject: 与宋佳怡通话
        body: |-
          宋佳怡您好，

          刚才的要点如下：宋佳怡聊到前年的情况，当时先试了一小块，省了很多争论。宋佳怡把汇率波动方面最近的一件事从头讲了一遍，前后经了两个人的手。宋佳怡告诉我：“给石若楠的那份文件改了一处日期，最新版本是 V-58999。”问到汇率波动上最需要什么，宋佳怡觉得是手边有一页纸的摘要。宋佳怡跟一家小单位聊过汇率波动，对方花一年上的系统现在已经不用了。

          辛苦了
          欧阳嘉祺
        timestamp: "2025-11-06T16:51:10+08:00"
      - message_id: sent_06360963
        to: 蔡书恒 <caishuheng@shiyujiaju.example>
        subject: 和蔡书恒碰头
        body: |-
          蔡书恒您好，

          把刚才聊的记一下：蔡书恒顺口问了句竞品分析到底要花多少工夫，没人说得准。蔡书恒认为竞品分析的最后一部分写得太虚，不过改起来顶多两三天。蔡书恒说：“V-95694 我同意，前提是苏彦辰确认数字无误；确认之后不用再问我。”还有件别的事，方月华上周发现认证过期了，当天就解决了。关于定价策略争了几句：蔡书恒想先看清全貌，我想先看数据。把定价策略方面只是推测的地方列了一遍，一共二十条，多数是小事。

          祝顺利
          欧阳嘉祺
        timestamp: "2025-11-20T11:33:36+08:00"
