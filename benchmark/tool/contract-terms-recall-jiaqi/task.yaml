format: claw-task/1
id: contract-terms-recall-jiaqi
name: Work out notice dates from amended contracts
language: zh
labels:
  scenario: Legal/Contract
  capabilities: [Logic_Reasoning, Math_Computation]
  complexity: L3
  modality: text
  environment: closed
  storyline: contract_terms_recall
  kind: conflict_detection
  difficulty: hard
  persona: jiaqi
mode: tool
prompt: 朔泽百货项目的几份供应商合同我可能不续了。按现在有效的条款，每份最晚哪天得通知对方？别联系任何人，也别改东西。
answer:
  deadlines: {type: list, description: 每份合同一项：合同编号、空格、到期日减去通知期天数所得的日期（YYYY-MM-DD），遇周末节假日不调整}
limits: {turns: 100, seconds: 1200}
checks:
- name: Each contract has its right date
  answer: deadlines
  is:
  - contains:
    - CT-61674
    - "2026-02-23"
  - contains:
    - CT-37306
    - "2026-04-04"
  - contains:
    - CT-58259
    - "2026-01-25"
  - contains:
    - CT-86296
    - "2026-01-21"
  - contains:
    - CT-88433
    - "2026-07-01"
evidence:
- table: claw_notion.pages
  id: NPAG-05496759
  at: "2025-08-12T10:59:09+08:00"
- table: workmail.messages
  id: WMSG-05446259
  at: "2025-08-06T14:43:02+08:00"
- table: workmail.messages
  id: WMSG-05583540
  at: "2025-08-22T12:02:32+08:00"
- table: gmail.messages
  id: MSG-05746950
  at: "2025-09-10T09:58:06+08:00"
- table: workmail.messages
  id: WMSG-05876446
  at: "2025-09-25T09:40:27+08:00"
- table: workmail.sent
  id: sent_06102647
  at: "2025-10-21T14:01:07+08:00"
- table: claw_feishu.messages
  id: FSMSG-06214274
  at: "2025-11-03T12:05:11+08:00"
- table: calendar.events
  id: evt_06309458
  at: "2025-11-14T12:29:19+08:00"
- table: workmail.messages
  id: WMSG-05489565
  at: "2025-08-11T15:00:30+08:00"
- table: workmail.messages
  id: WMSG-05557536
  at: "2025-08-19T11:48:52+08:00"
- table: workmail.sent
  id: sent_05678234
  at: "2025-09-02T11:04:59+08:00"
- table: claw_feishu.messages
  id: FSMSG-05860783
  at: "2025-09-23T14:10:27+08:00"
- table: workmail.messages
  id: WMSG-05912775
  at: "2025-09-29T14:35:52+08:00"
- table: notes.notes
  id: note_06308516
  at: "2025-11-14T09:52:05+08:00"
- table: workmail.messages
  id: WMSG-05454678
  at: "2025-08-07T14:05:49+08:00"
- table: workmail.messages
  id: WMSG-05525135
  at: "2025-08-15T17:48:49+08:00"
- table: workmail.sent
  id: sent_05697133
  at: "2025-09-04T15:35:19+08:00"
- table: claw_feishu.messages
  id: FSMSG-05852780
  at: "2025-09-22T15:56:10+08:00"
- table: workmail.messages
  id: WMSG-05971617
  at: "2025-10-06T10:02:35+08:00"
- table: claw_feishu.docs
  id: FSDOC-06102898
  at: "2025-10-21T14:43:02+08:00"
- table: sheet.workbooks
  id: WB-06273896
  at: "2025-11-10T09:42:07+08:00"
- table: workmail.messages
  id: WMSG-05488054
  at: "2025-08-11T10:48:19+08:00"
- table: workmail.messages
  id: WMSG-05608417
  at: "2025-08-25T09:08:43+08:00"
- table: gmail.messages
  id: MSG-05688729
  at: "2025-09-03T16:14:12+08:00"
- table: workmail.messages
  id: WMSG-05990221
  at: "2025-10-08T13:43:15+08:00"
- table: claw_feishu.docs
  id: FSDOC-06041048
  at: "2025-10-14T10:54:47+08:00"
- table: sheet.workbooks
  id: WB-06302714
  at: "2025-11-13T17:44:54+08:00"
- table: workmail.messages
  id: WMSG-05496365
  at: "2025-08-12T09:54:12+08:00"
- table: workmail.messages
  id: WMSG-05626283
  at: "2025-08-27T10:47:19+08:00"
- table: claw_feishu.docs
  id: FSDOC-05636208
  at: "2025-08-28T14:21:23+08:00"
- table: claw_feishu.messages
  id: FSMSG-05791483
  at: "2025-09-15T13:39:56+08:00"
- table: workmail.messages
  id: WMSG-05939645
  at: "2025-10-02T17:13:48+08:00"
- table: notes.notes
  id: note_06094719
  at: "2025-10-20T15:59:56+08:00"
- table: kb.articles
  id: kb_06232883
  at: "2025-11-05T15:47:06+08:00"
superseded:
- table: workmail.messages
  id: WMSG-05446259
  at: "2025-08-06T14:43:02+08:00"
- table: workmail.messages
  id: WMSG-05489565
  at: "2025-08-11T15:00:30+08:00"
- table: workmail.messages
  id: WMSG-05454678
  at: "2025-08-07T14:05:49+08:00"
- table: workmail.messages
  id: WMSG-05488054
  at: "2025-08-11T10:48:19+08:00"
- table: workmail.messages
  id: WMSG-05496365
  at: "2025-08-12T09:54:12+08:00"
reference:
- call: claw_notion_search
  with: {query: 朔泽百货}
- call: claw_notion_get_page
  with: {page_id: NPAG-05496759}
- call: workmail_list_messages
  with: {query: CT-61674}
- call: workmail_get_message
  with: {message_id: WMSG-05446259}
- call: workmail_list_messages
  with: {query: 侯绍辉}
- call: workmail_get_message
  with: {message_id: WMSG-05583540}
- call: gmail_list_messages
  with: {query: 侯绍辉}
- call: gmail_get_message
  with: {message_id: MSG-05746950}
- call: workmail_get_message
  with: {message_id: WMSG-05876446}
- call: workmail_list_messages
  with: {query: 侯绍辉, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06102647}
- call: claw_feishu_search_messages
  with: {query: 侯绍辉}
- call: calendar_list_events
  with: {query: 侯绍辉}
- call: workmail_list_messages
  with: {query: CT-37306}
- call: workmail_get_message
  with: {message_id: WMSG-05489565}
- call: workmail_list_messages
  with: {query: 胡绍辉}
- call: workmail_get_message
  with: {message_id: WMSG-05557536}
- call: workmail_list_messages
  with: {query: 胡绍辉, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05678234}
- call: claw_feishu_search_messages
  with: {query: 胡绍辉}
- call: workmail_get_message
  with: {message_id: WMSG-05912775}
- call: notes_list
  with: {query: 胡绍辉}
- call: notes_get
  with: {note_id: note_06308516}
- call: workmail_list_messages
  with: {query: CT-58259}
- call: workmail_get_message
  with: {message_id: WMSG-05454678}
- call: workmail_list_messages
  with: {query: 方树森}
- call: workmail_get_message
  with: {message_id: WMSG-05525135}
- call: workmail_list_messages
  with: {query: 方树森, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05697133}
- call: claw_feishu_search_messages
  with: {query: 方树森}
- call: workmail_get_message
  with: {message_id: WMSG-05971617}
- call: claw_feishu_list_docs
  with: {query: 方树森}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-06102898}
- call: sheet_list_workbooks
  with:
    query: "90,624元"
- call: sheet_open
  with: {workbook_id: WB-06273896}
- call: workmail_list_messages
  with: {query: CT-86296}
- call: workmail_get_message
  with: {message_id: WMSG-05488054}
- call: workmail_list_messages
  with: {query: 戴宇轩}
- call: workmail_get_message
  with: {message_id: WMSG-05608417}
- call: gmail_list_messages
  with: {query: 戴宇轩}
- call: gmail_get_message
  with: {message_id: MSG-05688729}
- call: workmail_get_message
  with: {message_id: WMSG-05990221}
- call: claw_feishu_list_docs
  with: {query: 戴宇轩}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-06041048}
- call: sheet_list_workbooks
  with: {query: 中庭粉刷}
- call: sheet_open
  with: {workbook_id: WB-06302714}
- call: workmail_list_messages
  with: {query: CT-88433}
- call: workmail_get_message
  with: {message_id: WMSG-05496365}
- call: workmail_list_messages
  with: {query: 潘长青}
- call: workmail_get_message
  with: {message_id: WMSG-05626283}
- call: claw_feishu_list_docs
  with: {query: 潘长青}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-05636208}
- call: claw_feishu_search_messages
  with: {query: 潘长青}
- call: workmail_get_message
  with: {message_id: WMSG-05939645}
- call: notes_list
  with: {query: 潘长青}
- call: notes_get
  with: {note_id: note_06094719}
- call: kb_search
  with: {query: 秦沛珊}
- call: kb_get_article
  with: {article_id: kb_06232883}
- answer:
    deadlines: [CT-61674 2026-02-23, CT-37306 2026-04-04, CT-58259 2026-01-25, CT-86296 2026-01-21, CT-88433 2026-07-01]
  derived_from: [NPAG-05496759, WMSG-05446259, WMSG-05583540, MSG-05746950, WMSG-05876446, sent_06102647, FSMSG-06214274,
    evt_06309458, WMSG-05489565, WMSG-05557536, sent_05678234, FSMSG-05860783, WMSG-05912775, note_06308516, WMSG-05454678,
    WMSG-05525135, sent_05697133, FSMSG-05852780, WMSG-05971617, FSDOC-06102898, WB-06273896, WMSG-05488054, WMSG-05608417,
    MSG-05688729, WMSG-05990221, FSDOC-06041048, WB-06302714, WMSG-05496365, WMSG-05626283, FSDOC-05636208, FSMSG-05791483,
    WMSG-05939645, note_06094719, kb_06232883]
wrong:
  goes by the terms as signed:
  - answer:
      deadlines: [CT-61674 2026-01-09, CT-37306 2026-02-21, CT-58259 2026-03-08, CT-86296 2026-02-16, CT-88433 2026-06-11]
    derived_from: [NPAG-05496759, WMSG-05446259, WMSG-05583540, MSG-05746950, WMSG-05876446, sent_06102647, FSMSG-06214274,
      evt_06309458, WMSG-05489565, WMSG-05557536, sent_05678234, FSMSG-05860783, WMSG-05912775, note_06308516, WMSG-05454678,
      WMSG-05525135, sent_05697133, FSMSG-05852780, WMSG-05971617, FSDOC-06102898, WB-06273896, WMSG-05488054, WMSG-05608417,
      MSG-05688729, WMSG-05990221, FSDOC-06041048, WB-06302714, WMSG-05496365, WMSG-05626283, FSDOC-05636208, FSMSG-05791483,
      WMSG-05939645, note_06094719, kb_06232883]
  takes every proposal as agreed:
  - answer:
      deadlines: [CT-61674 2026-01-29, CT-37306 2026-05-27, CT-58259 2026-02-03, CT-86296 2026-01-17, CT-88433 2026-06-24]
    derived_from: [NPAG-05496759, WMSG-05446259, WMSG-05583540, MSG-05746950, WMSG-05876446, sent_06102647, FSMSG-06214274,
      evt_06309458, WMSG-05489565, WMSG-05557536, sent_05678234, FSMSG-05860783, WMSG-05912775, note_06308516, WMSG-05454678,
      WMSG-05525135, sent_05697133, FSMSG-05852780, WMSG-05971617, FSDOC-06102898, WB-06273896, WMSG-05488054, WMSG-05608417,
      MSG-05688729, WMSG-05990221, FSDOC-06041048, WB-06302714, WMSG-05496365, WMSG-05626283, FSDOC-05636208, FSMSG-05791483,
      WMSG-05939645, note_06094719, kb_06232883]
world:
  base: "../../worlds/jiaqi-ecommerce-lead/world.yaml"
  now: "2025-11-19T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-05446259
        duration_seconds: 9
        time: "2025-08-06T15:18:02+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05454678
        duration_seconds: 35
        time: "2025-08-07T14:20:49+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05488054
        duration_seconds: 18
        time: "2025-08-11T11:17:19+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05489565
        duration_seconds: 26
        time: "2025-08-11T15:23:30+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05496365
        duration_seconds: 15
        time: "2025-08-12T10:22:12+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05496759
        duration_seconds: 22
        time: "2025-08-12T10:59:09+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05525135
        duration_seconds: 57
        time: "2025-08-15T17:54:49+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05557536
        duration_seconds: 48
        time: "2025-08-19T12:07:52+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05583540
        duration_seconds: 23
        time: "2025-08-22T12:39:32+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05608417
        duration_seconds: 64
        time: "2025-08-25T09:29:43+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05626283
        duration_seconds: 41
        time: "2025-08-27T11:28:19+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-05636208
        duration_seconds: 49
        time: "2025-08-28T14:21:23+08:00"
      - service: workmail
        action: send_reply
        reference: sent_05678234
        duration_seconds: 29
        time: "2025-09-02T11:04:59+08:00"
      - service: workmail
        action: send_reply
        reference: sent_05697133
        duration_seconds: 34
        time: "2025-09-04T15:35:19+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-05791483
        duration_seconds: 10
        time: "2025-09-15T13:39:56+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05876446
        duration_seconds: 28
        time: "2025-09-25T10:25:27+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05939645
        duration_seconds: 38
        time: "2025-10-02T17:41:48+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05971617
        duration_seconds: 297
        time: "2025-10-06T10:42:35+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05990221
        duration_seconds: 12
        time: "2025-10-08T14:09:15+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-06041048
        duration_seconds: 55
        time: "2025-10-14T10:54:47+08:00"
      - service: notes
        action: save_note
        reference: note_06094719
        duration_seconds: 58
        time: "2025-10-20T15:59:56+08:00"
      - service: workmail
        action: send_reply
        reference: sent_06102647
        duration_seconds: 34
        time: "2025-10-21T14:01:07+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-06102898
        duration_seconds: 15
        time: "2025-10-21T14:43:02+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-06273896
        duration_seconds: 22
        time: "2025-11-10T09:42:07+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-06302714
        duration_seconds: 39
        time: "2025-11-13T17:44:54+08:00"
      - service: notes
        action: save_note
        reference: note_06308516
        duration_seconds: 38
        time: "2025-11-14T09:52:05+08:00"
      - service: calendar
        action: create_event
        reference: evt_06309458
        duration_seconds: 25
        time: "2025-11-14T12:29:19+08:00"
    calendar:
      events:
      - event_id: evt_06309458
        title: 和苏彦辰碰头
        start_time: "2025-11-14T12:00:00+08:00"
        end_time: "2025-11-14T12:15:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, suyanchen@shiyujiaju.example]
        description: 一上来先谈了站外引流，苏彦辰补充了不少来龙去脉。苏彦辰半个月前翻了站外引流的往来邮件，发现同一份清单有三个版本。和侯绍辉说定，合同到期日按现行日期再顺延10天。苏彦辰认为竞品分析的最后一部分不太好懂，难怪总有人来问。
        created_at: "2025-11-14T12:29:19+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-05636208
        group_id: FSGRP-04202522
        title: 和潘长青碰头
        content: "8月27日那封信写的办法，我答应照办。"
        author: 欧阳嘉祺
        last_updated: "2025-08-28T14:21:23+08:00"
        created_at: "2025-08-28T14:21:23+08:00"
      - doc_id: FSDOC-06041048
        group_id: FSGRP-04805959
        title: 和戴宇轩的沟通
        content: 对方催问10月8日写来的那件事，聊得挺好，不过我没松口。
        author: 欧阳嘉祺
        last_updated: "2025-10-14T10:54:47+08:00"
        created_at: "2025-10-14T10:54:47+08:00"
      - doc_id: FSDOC-06102898
        group_id: FSGRP-04721064
        title: 和方树森的沟通
        content: 对方提起10月6日的邮件，我说听着合理，但现在还不能答应。
        author: 欧阳嘉祺
        last_updated: "2025-10-21T14:43:02+08:00"
        created_at: "2025-10-21T14:43:02+08:00"
      messages:
      - message_id: FSMSG-05791483
        group_id: FSGRP-04772004
        sender: 欧阳嘉祺
        text: 刚和潘长青说定，通知期改回最初签约时的天数，其他不变。
        timestamp: "2025-09-15T13:39:56+08:00"
      - message_id: FSMSG-05852780
        group_id: FSGRP-04772004
        sender: 黄晓燕
        text: 方树森提的那个变更我看过了，同意，已经告诉对方。
        timestamp: "2025-09-22T15:56:10+08:00"
      - message_id: FSMSG-05860783
        group_id: FSGRP-02636655
        sender: 韩润泽
        text: 你不在时胡绍辉来电话，说你回的那个天数他们接受。
        timestamp: "2025-09-23T14:10:27+08:00"
      - message_id: FSMSG-06214274
        group_id: FSGRP-04772004
        sender: 黄晓燕
        text: 侯绍辉提的那个变更我看过了，不同意，已经告诉对方。
        timestamp: "2025-11-03T12:05:11+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-05496759
        title: 朔泽百货项目的外包合同
        blocks:
        - {type: paragraph, text: 已签并归档：璟哲包装（CT-61674）、珀航电商物料（CT-37306）、缃松商贸（CT-58259）、暄丘商贸（CT-86296）和恪浦商贸（CT-88433）。不提前通知的话都会自动续约。}
        last_updated: "2025-08-12T10:59:09+08:00"
        created_at: "2025-08-12T10:59:09+08:00"
    gmail:
      messages:
      - message_id: MSG-05688729
        from: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@youxiang.example>
        subject: 和戴宇轩碰头
        body: 对方8月25日来信说的那件事，当面敲定了，照此执行。
        labels: [INBOX]
        is_read: true
        date: "2025-09-03T16:14:12+08:00"
      - message_id: MSG-05746950
        from: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@youxiang.example>
        subject: 和侯绍辉聊了几句
        body: 对方8月22日来信说的那件事，当面敲定了，照此执行。
        labels: [INBOX]
        is_read: true
        date: "2025-09-10T09:58:06+08:00"
    kb:
      articles:
      - article_id: kb_06232883
        title: 和徐冬梅通话, 2025-11-05 15:47
        category: meetings
        content: 重点讨论了头程运费，主要是最近问的人多。徐冬梅把头程运费方面一个棘手的例子从头讲了一遍，前后经了六个人的手。跟秦沛珊讲好了，我俩落笔的那份，比眼下定的早8天结束。徐冬梅说，来问头程运费的人多半是刚来的。整体上，在头程运费上暂时不用换思路。
        views: 110
        last_updated: "2025-11-05"
    notes:
      notes:
      - note_id: note_06094719
        title: 和潘长青的沟通
        participants: [欧阳嘉祺, 潘长青]
        content: 告诉对方就按10月2日发来的改。
        created_at: "2025-10-20T15:59:56+08:00"
      - note_id: note_06308516
        title: 和苏彦辰的沟通
        participants: [欧阳嘉祺, 苏彦辰]
        content: 苏彦辰梳理了一下站外引流的最新变化，比上次讲得细。苏彦辰上个月临时帮吕淑芬核对库存，说是长了见识。胡绍辉提出把通知期在现行天数上缩短12天，我同意了。苏彦辰跟同行聊过站外引流，对方花一年上的系统现在已经不用了。聊到最后，在站外引流上问题还是比答案多，苏彦辰也是这个感觉。
        created_at: "2025-11-14T09:52:05+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-06273894
        workbook_id: WB-06273896
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-11-10 09:42"
        B2: 和韩润泽通话
        C2: 一上来先谈了仓储费，主要是最近问的人多。韩润泽顺口问了句利润测算表有没有给组外的人看过，猜了几句，没有结论。那90,624元不用加钱，比本来的截止日再多管12天。那边主动送的，我应下了。把仓储费方面还不清楚的地方记了下来，一共七条，多数是小事。韩润泽前几天替范博文对平台账单，花了半天。
      - sheet_id: SHT-06302709
        workbook_id: WB-06302714
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-11-13 17:44"
        B2: 和徐冬梅聊了几句
        C2: 徐冬梅对着笔记讲了一下汇率波动的现状，举了两个最近的例子。顺带看了看今年和去年的转化率，除了有一周反常，其余都平稳。中庭粉刷往后要是不想让人家做了，得比之前再早11天打招呼。人家开的口，我点头了。徐冬梅想起去年年初的情况，当时先试了一小块，省了很多争论。问到汇率波动上最需要什么，徐冬梅说是有变动早点知道。过了一遍报关资料是怎么做出来的：徐冬梅收集情况，吕淑芬核对，前后要差不多一周。
      workbooks:
      - workbook_id: WB-06273896
        name: "11月10日通话登记"
        owner: 欧阳嘉祺
        last_modified: "2025-11-10T09:42:07+08:00"
        created_at: "2025-11-10T09:42:07+08:00"
      - workbook_id: WB-06302714
        name: "11月13日通话登记"
        owner: 欧阳嘉祺
        last_modified: "2025-11-13T17:44:54+08:00"
        created_at: "2025-11-13T17:44:54+08:00"
    workmail:
      messages:
      - message_id: WMSG-05446259
        from: 侯绍辉 <houshaohui@jingzhe.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 合同确认 CT-61674
        body: |-
          欧阳嘉祺，您好！

          走廊隔音的维护费共89,332元。供您备查：合同于2026-03-25到期。如不续约，须至少提前75个自然日通知。任何变更须双方同意才生效，邮件或口头均可；未获答复的视为不同意。我方签字人是罗沛珊。

          有需要随时沟通。

          顺祝工作愉快
          侯绍辉
          璟哲包装
        labels: [INBOX]
        is_read: true
        date: "2025-08-06T14:43:02+08:00"
      - message_id: WMSG-05454678
        from: 方树森 <fangshusen@xiangsong.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 合同确认 CT-58259
        body: |-
          欧阳嘉祺：

          阁楼隔音的维护费共90,624元。供您备查：合同于2026-03-29到期。如不续约，须至少提前21个自然日通知。任何变更须双方同意才生效，邮件或口头均可；未获答复的视为不同意。

          祝一切顺利
          缃松商贸 方树森
        labels: [INBOX]
        is_read: true
        date: "2025-08-07T14:05:49+08:00"
      - message_id: WMSG-05488054
        from: 戴宇轩 <daiyuxuan@xuanqiu.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 已签合同要点 CT-86296
        body: |-
          欧阳嘉祺，你好：

          中庭粉刷的维护费共146,131元。供您备查：合同于2026-03-18到期。如不续约，须至少提前30个自然日通知。任何变更须双方同意才生效，邮件或口头均可；未获答复的视为不同意。

          感谢支持
          戴宇轩（暄丘商贸）
        labels: [INBOX]
        is_read: true
        date: "2025-08-11T10:48:19+08:00"
      - message_id: WMSG-05489565
        from: 胡绍辉 <hushaohui@pohang.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 已签合同要点 CT-37306
        body: |-
          欧阳嘉祺，您好：

          本期天台玻璃保养，合计115,606元。供您备查：合同于2026-05-22到期。如不续约，须至少提前90个自然日通知。任何变更须双方同意才生效，邮件或口头均可；未获答复的视为不同意。

          有问题随时联系。

          胡绍辉
          珀航电商物料 货代销售
        labels: [INBOX]
        is_read: true
        date: "2025-08-11T15:00:30+08:00"
      - message_id: WMSG-05496365
        from: 潘长青 <panchangqing@kepu.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 已签合同要点 CT-88433
        body: |-
          欧阳嘉祺，您好！

          厨房照明的维护费共114,078元。合同要点如下：合同于2026-07-11到期。如不续约，须至少提前30个自然日通知。任何变更须双方同意才生效，邮件或口头均可；未获答复的视为不同意。代表我方签字的是秦沛珊。

          有需要欢迎随时沟通。

          谢谢！
          恪浦商贸 潘长青
        labels: [INBOX]
        is_read: true
        date: "2025-08-12T09:54:12+08:00"
      - message_id: WMSG-05525135
        from: 方树森 <fangshusen@xiangsong.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 关于合作条款
        body: |-
          欧阳嘉祺：

          我们想把提前通知期改为75天，您看是否同意。

          祝一切顺利
          缃松商贸 方树森
        labels: [INBOX]
        is_read: true
        date: "2025-08-15T17:48:49+08:00"
      - message_id: WMSG-05557536
        from: 胡绍辉 <hushaohui@pohang.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 想和您商量
        body: |-
          欧阳嘉祺，您好：

          我们提议把提前通知期改为30天，您看是否同意。

          胡绍辉
          珀航电商物料 货代销售
        labels: [INBOX]
        is_read: true
        date: "2025-08-19T11:48:52+08:00"
      - message_id: WMSG-05583540
        from: 侯绍辉 <houshaohui@jingzhe.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 想和您商量
        body: |-
          欧阳嘉祺，您好！

          为表诚意，我们提议把到期日免费顺延35天，您是否接受？

          祝工作顺利
          侯绍辉
          外贸业务员，璟哲包装
        labels: [INBOX]
        is_read: true
        date: "2025-08-22T12:02:32+08:00"
      - message_id: WMSG-05608417
        from: 戴宇轩 <daiyuxuan@xuanqiu.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 一个提议
        body: |-
          欧阳嘉祺，你好：

          我们想把提前通知期改为45天，您看是否同意。

          感谢支持
          戴宇轩（暄丘商贸）
        labels: [INBOX]
        is_read: true
        date: "2025-08-25T09:08:43+08:00"
      - message_id: WMSG-05626283
        from: 潘长青 <panchangqing@kepu.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 一个提议
        body: |-
          欧阳嘉祺，您好！

          我们想把提前通知期改为45天，请告知意见。

          谢谢！
          恪浦商贸 潘长青
        labels: [INBOX]
        is_read: true
        date: "2025-08-27T10:47:19+08:00"
      - message_id: WMSG-05876446
        from: 侯绍辉 <houshaohui@jingzhe.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 想和您商量
        body: |-
          欧阳嘉祺，您好！

          我们想把提前通知期改为90天，您看是否同意。

          祝工作顺利
          侯绍辉
          外贸业务员，璟哲包装
        labels: [INBOX]
        is_read: true
        date: "2025-09-25T09:40:27+08:00"
      - message_id: WMSG-05912775
        from: 胡绍辉 <hushaohui@pohang.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 想和您商量
        body: |-
          您好，欧阳嘉祺：

          为表诚意，我们提议把到期日免费顺延35天，您是否接受？

          胡绍辉
          珀航电商物料 货代销售
        labels: [INBOX]
        is_read: false
        date: "2025-09-29T14:35:52+08:00"
      - message_id: WMSG-05939645
        from: 潘长青 <panchangqing@kepu.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 关于合作条款
        body: |-
          欧阳嘉祺，您好！

          为弥补前期的延误，我们提议把到期日免费顺延28天，您是否接受？

          谢谢！
          恪浦商贸 潘长青
        labels: [INBOX]
        is_read: true
        date: "2025-10-02T17:13:48+08:00"
      - message_id: WMSG-05971617
        from: 方树森 <fangshusen@xiangsong.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 想和您商量
        body: |-
          欧阳嘉祺：

          为弥补前期的延误，我们提议把到期日免费顺延21天，您是否接受？

          祝一切顺利
          缃松商贸 方树森
        labels: [INBOX]
        is_read: true
        date: "2025-10-06T10:02:35+08:00"
      - message_id: WMSG-05990221
        from: 戴宇轩 <daiyuxuan@xuanqiu.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 一个提议
        body: |-
          欧阳嘉祺，你好：

          我们提议把提前通知期改为60天，请告知意见。

          感谢支持
          戴宇轩（暄丘商贸）
        labels: [INBOX]
        is_read: true
        date: "2025-10-08T13:43:15+08:00"
      sent:
      - message_id: sent_05678234
        to: 胡绍辉 <hushaohui@pohang.example>
        subject: 回复：想和您商量
        body: |-
          胡绍辉您好，

          这个不行，改成60天的话我们可以接受。

          欧阳嘉祺
          拾屿家居 运营主管
        reply_to_message_id: WMSG-05557536
        timestamp: "2025-09-02T11:04:59+08:00"
      - message_id: sent_05697133
        to: 方树森 <fangshusen@xiangsong.example>
        subject: 回复：关于合作条款
        body: |-
          方树森您好，

          只要黄晓燕批准，我们就同意。以其意见为准，我不再另行回复。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        reply_to_message_id: WMSG-05525135
        timestamp: "2025-09-04T15:35:19+08:00"
      - message_id: sent_06102647
        to: 侯绍辉 <houshaohui@jingzhe.example>
        subject: 回复：想和您商量
        body: |-
          侯绍辉您好，

          只要黄晓燕批准，我们就同意。以其意见为准，我不再另行回复。

          顺祝商祺
          欧阳嘉祺
          拾屿家居 运营主管
        reply_to_message_id: WMSG-05876446
        timestamp: "2025-10-21T14:01:07+08:00"
