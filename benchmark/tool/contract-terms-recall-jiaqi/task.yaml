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
prompt: 朔泽百货项目的几份供应商合同我可能不续了。按现在有效的条款，每份通知不续约的最后一天是哪天？别联系任何人，也别改东西。
answer:
  deadlines: {type: list, description: 每份合同一项：合同编号、空格、到期日减去通知期天数所得的日期（YYYY-MM-DD），遇周末节假日不调整}
limits: {turns: 100, seconds: 1200}
checks:
- name: Each contract has its right date
  answer: deadlines
  is:
  - contains:
    - CT-61674
    - "2026-02-10"
  - contains:
    - CT-42626
    - "2026-05-17"
  - contains:
    - CT-32699
    - "2026-03-09"
  - contains:
    - CT-78614
    - "2026-03-25"
  - contains:
    - CT-38990
    - "2026-02-04"
evidence:
- table: claw_notion.pages
  id: NPAG-05507422
  at: "2025-08-13T16:37:03+08:00"
- table: workmail.messages
  id: WMSG-05446258
  at: "2025-08-06T14:43:02+08:00"
- table: workmail.messages
  id: WMSG-05583539
  at: "2025-08-22T12:02:32+08:00"
- table: gmail.messages
  id: MSG-05746950
  at: "2025-09-10T09:58:06+08:00"
- table: workmail.messages
  id: WMSG-05876442
  at: "2025-09-25T09:40:27+08:00"
- table: workmail.sent
  id: sent_06102650
  at: "2025-10-21T14:01:07+08:00"
- table: claw_feishu.messages
  id: FSMSG-06214271
  at: "2025-11-03T12:05:11+08:00"
- table: claw_notion.pages
  id: NPAG-06309456
  at: "2025-11-14T12:29:19+08:00"
- table: workmail.messages
  id: WMSG-05497063
  at: "2025-08-12T11:49:49+08:00"
- table: workmail.messages
  id: WMSG-05524308
  at: "2025-08-15T15:30:38+08:00"
- table: workmail.sent
  id: sent_05670521
  at: "2025-09-01T13:40:13+08:00"
- table: claw_feishu.messages
  id: FSMSG-05826977
  at: "2025-09-19T16:15:48+08:00"
- table: workmail.messages
  id: WMSG-05911266
  at: "2025-09-29T10:24:11+08:00"
- table: notes.notes
  id: note_06276274
  at: "2025-11-10T16:18:21+08:00"
- table: workmail.messages
  id: WMSG-05507171
  at: "2025-08-13T15:54:40+08:00"
- table: workmail.messages
  id: WMSG-05575666
  at: "2025-08-21T14:11:02+08:00"
- table: workmail.sent
  id: sent_05636539
  at: "2025-08-28T15:15:42+08:00"
- table: claw_feishu.messages
  id: FSMSG-05859964
  at: "2025-09-23T11:53:56+08:00"
- table: workmail.messages
  id: WMSG-05946822
  at: "2025-10-03T13:09:34+08:00"
- table: notes.notes
  id: note_06110951
  at: "2025-10-22T13:04:25+08:00"
- table: claw_notion.pages
  id: NPAG-06291545
  at: "2025-11-12T10:43:34+08:00"
- table: workmail.messages
  id: WMSG-05438042
  at: "2025-08-05T15:52:57+08:00"
- table: workmail.messages
  id: WMSG-05565193
  at: "2025-08-20T09:05:22+08:00"
- table: sheet.workbooks
  id: WB-05739372
  at: "2025-09-09T12:55:10+08:00"
- table: workmail.messages
  id: WMSG-05929874
  at: "2025-10-01T14:05:22+08:00"
- table: gmail.messages
  id: MSG-06059427
  at: "2025-10-16T13:57:08+08:00"
- table: workmail.sent
  id: sent_06301814
  at: "2025-11-13T15:14:56+08:00"
- table: workmail.messages
  id: WMSG-05402319
  at: "2025-08-01T12:39:30+08:00"
- table: workmail.messages
  id: WMSG-05557364
  at: "2025-08-19T11:20:34+08:00"
- table: slide.decks
  id: DECK-05669386
  at: "2025-09-01T10:31:05+08:00"
- table: claw_feishu.messages
  id: FSMSG-05790944
  at: "2025-09-15T12:10:21+08:00"
- table: workmail.messages
  id: WMSG-05876425
  at: "2025-09-25T09:36:46+08:00"
- table: kb.articles
  id: kb_06007802
  at: "2025-10-10T14:32:59+08:00"
- table: workmail.sent
  id: sent_06343319
  at: "2025-11-18T10:33:19+08:00"
superseded:
- table: workmail.messages
  id: WMSG-05446258
  at: "2025-08-06T14:43:02+08:00"
- table: workmail.messages
  id: WMSG-05497063
  at: "2025-08-12T11:49:49+08:00"
- table: workmail.messages
  id: WMSG-05507171
  at: "2025-08-13T15:54:40+08:00"
- table: workmail.messages
  id: WMSG-05438042
  at: "2025-08-05T15:52:57+08:00"
- table: workmail.messages
  id: WMSG-05402319
  at: "2025-08-01T12:39:30+08:00"
reference:
- call: claw_notion_search
  with: {query: 朔泽百货}
- call: claw_notion_get_page
  with: {page_id: NPAG-05507422}
- call: workmail_list_messages
  with: {query: CT-61674}
- call: workmail_get_message
  with: {message_id: WMSG-05446258}
- call: workmail_list_messages
  with: {query: 侯绍辉}
- call: workmail_get_message
  with: {message_id: WMSG-05583539}
- call: gmail_list_messages
  with: {query: 侯绍辉}
- call: gmail_get_message
  with: {message_id: MSG-05746950}
- call: workmail_get_message
  with: {message_id: WMSG-05876442}
- call: workmail_list_messages
  with: {query: 侯绍辉, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06102650}
- call: claw_feishu_search_messages
  with: {query: 侯绍辉}
- call: claw_notion_search
  with: {query: 张少华}
- call: claw_notion_get_page
  with: {page_id: NPAG-06309456}
- call: workmail_list_messages
  with: {query: CT-42626}
- call: workmail_get_message
  with: {message_id: WMSG-05497063}
- call: workmail_list_messages
  with: {query: 魏庆丰}
- call: workmail_get_message
  with: {message_id: WMSG-05524308}
- call: workmail_list_messages
  with: {query: 魏庆丰, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05670521}
- call: claw_feishu_search_messages
  with: {query: 魏庆丰}
- call: workmail_get_message
  with: {message_id: WMSG-05911266}
- call: notes_list
  with: {query: 淳岩新区}
- call: notes_get
  with: {note_id: note_06276274}
- call: workmail_list_messages
  with: {query: CT-32699}
- call: workmail_get_message
  with: {message_id: WMSG-05507171}
- call: workmail_list_messages
  with: {query: 邓一鸣}
- call: workmail_get_message
  with: {message_id: WMSG-05575666}
- call: workmail_list_messages
  with: {query: 邓一鸣, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05636539}
- call: claw_feishu_search_messages
  with: {query: 邓一鸣}
- call: workmail_get_message
  with: {message_id: WMSG-05946822}
- call: notes_list
  with: {query: 邓一鸣}
- call: notes_get
  with: {note_id: note_06110951}
- call: claw_notion_search
  with:
    query: "127次上门"
- call: claw_notion_get_page
  with: {page_id: NPAG-06291545}
- call: workmail_list_messages
  with: {query: CT-78614}
- call: workmail_get_message
  with: {message_id: WMSG-05438042}
- call: workmail_list_messages
  with: {query: 孔乐瑶}
- call: workmail_get_message
  with: {message_id: WMSG-05565193}
- call: sheet_list_workbooks
  with: {query: 孔乐瑶}
- call: sheet_open
  with: {workbook_id: WB-05739372}
- call: workmail_get_message
  with: {message_id: WMSG-05929874}
- call: gmail_list_messages
  with: {query: 孔乐瑶}
- call: gmail_get_message
  with: {message_id: MSG-06059427}
- call: workmail_list_messages
  with: {query: 传达室隔音, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06301814}
- call: workmail_list_messages
  with: {query: CT-38990}
- call: workmail_get_message
  with: {message_id: WMSG-05402319}
- call: workmail_list_messages
  with: {query: 谭德胜}
- call: workmail_get_message
  with: {message_id: WMSG-05557364}
- call: slide_list_decks
  with: {query: 谭德胜}
- call: slide_open
  with: {deck_id: DECK-05669386}
- call: claw_feishu_search_messages
  with: {query: 谭德胜}
- call: workmail_get_message
  with: {message_id: WMSG-05876425}
- call: kb_search
  with: {query: 谭德胜}
- call: kb_get_article
  with: {article_id: kb_06007802}
- call: workmail_list_messages
  with: {query: 徒步队结业礼, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06343319}
- answer:
    deadlines: [CT-61674 2026-02-10, CT-42626 2026-05-17, CT-32699 2026-03-09, CT-78614 2026-03-25, CT-38990 2026-02-04]
  derived_from: [NPAG-05507422, WMSG-05446258, WMSG-05583539, MSG-05746950, WMSG-05876442, sent_06102650, FSMSG-06214271,
    NPAG-06309456, WMSG-05497063, WMSG-05524308, sent_05670521, FSMSG-05826977, WMSG-05911266, note_06276274, WMSG-05507171,
    WMSG-05575666, sent_05636539, FSMSG-05859964, WMSG-05946822, note_06110951, NPAG-06291545, WMSG-05438042, WMSG-05565193,
    WB-05739372, WMSG-05929874, MSG-06059427, sent_06301814, WMSG-05402319, WMSG-05557364, DECK-05669386, FSMSG-05790944,
    WMSG-05876425, kb_06007802, sent_06343319]
wrong:
  goes by the terms as signed:
  - answer:
      deadlines: [CT-61674 2026-01-09, CT-42626 2026-03-22, CT-32699 2026-04-14, CT-78614 2026-01-24, CT-38990 2026-01-25]
    derived_from: [NPAG-05507422, WMSG-05446258, WMSG-05583539, MSG-05746950, WMSG-05876442, sent_06102650, FSMSG-06214271,
      NPAG-06309456, WMSG-05497063, WMSG-05524308, sent_05670521, FSMSG-05826977, WMSG-05911266, note_06276274, WMSG-05507171,
      WMSG-05575666, sent_05636539, FSMSG-05859964, WMSG-05946822, note_06110951, NPAG-06291545, WMSG-05438042, WMSG-05565193,
      WB-05739372, WMSG-05929874, MSG-06059427, sent_06301814, WMSG-05402319, WMSG-05557364, DECK-05669386, FSMSG-05790944,
      WMSG-05876425, kb_06007802, sent_06343319]
  takes every proposal as agreed:
  - answer:
      deadlines: [CT-61674 2026-01-15, CT-42626 2026-06-11, CT-32699 2026-03-14, CT-78614 2026-03-10, CT-38990 2026-04-16]
    derived_from: [NPAG-05507422, WMSG-05446258, WMSG-05583539, MSG-05746950, WMSG-05876442, sent_06102650, FSMSG-06214271,
      NPAG-06309456, WMSG-05497063, WMSG-05524308, sent_05670521, FSMSG-05826977, WMSG-05911266, note_06276274, WMSG-05507171,
      WMSG-05575666, sent_05636539, FSMSG-05859964, WMSG-05946822, note_06110951, NPAG-06291545, WMSG-05438042, WMSG-05565193,
      WB-05739372, WMSG-05929874, MSG-06059427, sent_06301814, WMSG-05402319, WMSG-05557364, DECK-05669386, FSMSG-05790944,
      WMSG-05876425, kb_06007802, sent_06343319]
world:
  base: "../../worlds/jiaqi-ecommerce-lead/world.yaml"
  now: "2025-11-19T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-05402319
        duration_seconds: 32
        time: "2025-08-01T13:14:30+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05438042
        duration_seconds: 100
        time: "2025-08-05T16:36:57+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05446258
        duration_seconds: 69
        time: "2025-08-06T14:51:02+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05497063
        duration_seconds: 108
        time: "2025-08-12T11:52:49+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05507171
        duration_seconds: 30
        time: "2025-08-13T16:30:40+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05507422
        duration_seconds: 23
        time: "2025-08-13T16:37:03+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05524308
        duration_seconds: 16
        time: "2025-08-15T16:09:38+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05557364
        duration_seconds: 25
        time: "2025-08-19T12:05:34+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05565193
        duration_seconds: 15
        time: "2025-08-20T09:27:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05575666
        duration_seconds: 45
        time: "2025-08-21T14:41:02+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05583539
        duration_seconds: 27
        time: "2025-08-22T12:16:32+08:00"
      - service: workmail
        action: send_reply
        reference: sent_05636539
        duration_seconds: 34
        time: "2025-08-28T15:15:42+08:00"
      - service: slide
        action: create_deck
        reference: DECK-05669386
        duration_seconds: 24
        time: "2025-09-01T10:31:05+08:00"
      - service: workmail
        action: send_reply
        reference: sent_05670521
        duration_seconds: 29
        time: "2025-09-01T13:40:13+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-05739372
        duration_seconds: 134
        time: "2025-09-09T12:55:10+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-05790944
        duration_seconds: 15
        time: "2025-09-15T12:10:21+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-05826977
        duration_seconds: 23
        time: "2025-09-19T16:16:15+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-05859964
        duration_seconds: 11
        time: "2025-09-23T11:54:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05876425
        duration_seconds: 24
        time: "2025-09-25T09:51:46+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05876442
        duration_seconds: 3
        time: "2025-09-25T10:25:27+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05911266
        duration_seconds: 80
        time: "2025-09-29T10:39:11+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05929874
        duration_seconds: 215
        time: "2025-10-01T14:36:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05946822
        duration_seconds: 13
        time: "2025-10-03T13:46:34+08:00"
      - service: workmail
        action: send_reply
        reference: sent_06102650
        duration_seconds: 34
        time: "2025-10-21T14:01:07+08:00"
      - service: notes
        action: save_note
        reference: note_06110951
        duration_seconds: 32
        time: "2025-10-22T13:04:25+08:00"
      - service: notes
        action: save_note
        reference: note_06276274
        duration_seconds: 20
        time: "2025-11-10T16:18:21+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06291545
        duration_seconds: 28
        time: "2025-11-12T10:43:34+08:00"
      - service: workmail
        action: send_message
        reference: sent_06301814
        duration_seconds: 82
        time: "2025-11-13T15:14:56+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06309456
        duration_seconds: 8
        time: "2025-11-14T12:29:19+08:00"
      - service: workmail
        action: send_message
        reference: sent_06343319
        duration_seconds: 121
        time: "2025-11-18T10:33:19+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-05790944
        group_id: FSGRP-04772004
        sender: 欧阳嘉祺
        text: 刚和谭德胜说定，通知期改回最初签约时的天数，其他不变。
        timestamp: "2025-09-15T12:10:21+08:00"
      - message_id: FSMSG-05826977
        group_id: FSGRP-02949289
        sender: 宋佳怡
        text: 你不在时魏庆丰来电话，说你回的那个天数他们接受。
        timestamp: "2025-09-19T16:15:48+08:00"
      - message_id: FSMSG-05859964
        group_id: FSGRP-04772004
        sender: 黄晓燕
        text: 邓一鸣提的那个变更我看过了，同意，已经告诉对方。
        timestamp: "2025-09-23T11:53:56+08:00"
      - message_id: FSMSG-06214271
        group_id: FSGRP-04772004
        sender: 黄晓燕
        text: 侯绍辉提的那个变更我看过了，不批，已经告诉对方。
        timestamp: "2025-11-03T12:05:11+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-05507422
        title: 朔泽百货项目的供应商合同
        blocks:
        - {type: paragraph, text: 已签并归档：璟哲包装（CT-61674）、铎霖实业（CT-42626）、翠翔包装（CT-32699）、嵩原实业（CT-78614）和晗翔电商物料（CT-38990）。不提前通知的话都会自动续约。}
        last_updated: "2025-08-13T16:37:03+08:00"
        created_at: "2025-08-13T16:37:03+08:00"
      - page_id: NPAG-06291545
        title: 和韩润泽碰头
        blocks:
        - {type: paragraph, text: 中间岔开聊了几句订单系统，上次升级以后一直很慢。韩润泽把竞品动向方面最近的一件事从头讲了一遍，没出错，但花了一个下午。那127次上门到期前肯定用不完，我和那家说定了，到期日在现有基础上再往后推9天。韩润泽注意到，竞品动向的问题其实没有感觉上那么多，至少近四个月是这样。}
        last_updated: "2025-11-12T10:43:34+08:00"
        created_at: "2025-11-12T10:43:34+08:00"
      - page_id: NPAG-06309456
        title: 和蔡书恒的沟通
        blocks:
        - {type: paragraph, text: 蔡书恒提了一个顾虑：认证跟不上新规。先留意着。蔡书恒前几天和韩润泽聊过促销排期，找到了一个更好懂的说法。我和张少华说定了，我俩签的那份，到期日在现有基础上再往后推11天。总的来看，在促销排期上暂时不用换思路。}
        last_updated: "2025-11-14T12:29:19+08:00"
        created_at: "2025-11-14T12:29:19+08:00"
    gmail:
      messages:
      - message_id: MSG-05746950
        from: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@youxiang.example>
        subject: 和侯绍辉碰头
        body: 对方8月22日邮件里的提议，我当场同意了。
        labels: [INBOX]
        is_read: true
        date: "2025-09-10T09:58:06+08:00"
      - message_id: MSG-06059427
        from: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@youxiang.example>
        subject: 和孔乐瑶聊了几句
        body: 对方催问10月1日写来的那件事，聊得挺好，不过我没松口。
        labels: [INBOX]
        is_read: true
        date: "2025-10-16T13:57:08+08:00"
    kb:
      articles:
      - article_id: kb_06007802
        title: 和谭德胜通话, 2025-10-10 14:32
        category: meetings
        content: 对方9月25日邮件里的提议，我当场同意了。
        views: 3
        last_updated: "2025-10-10"
    notes:
      notes:
      - note_id: note_06110951
        title: 和邓一鸣聊了几句
        participants: [欧阳嘉祺, 邓一鸣]
        content: 对方提起10月3日的邮件，我说听着合理，但现在还不能答应。
        created_at: "2025-10-22T13:04:25+08:00"
      - note_id: note_06276274
        title: 和邹润泽通话
        participants: [欧阳嘉祺, 邹润泽]
        content: 邹润泽顺口问了句报关资料到底要花多少工夫，没人说得准。有人顺便吐槽了海外仓系统，菜单位置又变了。网点在淳岩新区的那家主动说，我们不续的话可以比之前少提前11天打招呼，我同意了。邹润泽把汇率波动方面最近的一件事从头讲了一遍，没出错，但花了两三天。整体上，在汇率波动上分歧没有原先想的大，日本站开店先照常推进。
        created_at: "2025-11-10T16:18:21+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-05739371
        workbook_id: WB-05739372
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-09-09 12:55"
        B2: 和孔乐瑶的沟通
        C2: 对方8月20日来信说的那件事，当面敲定了，照此执行。
      workbooks:
      - workbook_id: WB-05739372
        name: "9月9日通话登记"
        owner: 欧阳嘉祺
        last_modified: "2025-09-09T12:55:10+08:00"
        created_at: "2025-09-09T12:55:10+08:00"
    slide:
      decks:
      - deck_id: DECK-05669386
        name: "9月1日组内通气"
        owner: 欧阳嘉祺
        last_modified: "2025-09-01T10:31:05+08:00"
        created_at: "2025-09-01T10:31:05+08:00"
      slides:
      - slide_id: SLD-05669390
        deck_id: DECK-05669386
        position: 1
        title: 和谭德胜聊了几句
        layout: title_and_content
        notes: 告诉对方就按8月19日发来的改。
        elements:
        - {type: bullet, content: 主要情况}
    workmail:
      messages:
      - message_id: WMSG-05402319
        from: 谭德胜 <tandesheng@hanxiang.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 合同确认 CT-38990
        body: |-
          欧阳嘉祺：

          供您备查：合同于2026-04-25到期。如不续约，须至少提前90个自然日通知。任何变更须双方同意才生效，邮件或口头均可；未获答复的视为不同意。由我们的麟野县网点为您服务。另外免费协助贵方的徒步队结业礼。我方签字人是陈鹏飞。

          祝一切顺利
          晗翔电商物料 谭德胜
        labels: [INBOX]
        is_read: true
        date: "2025-08-01T12:39:30+08:00"
      - message_id: WMSG-05438042
        from: 孔乐瑶 <kongleyao@songyuan.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 合同确认 CT-78614
        body: |-
          欧阳嘉祺，您好！

          合同要点如下：合同于2026-04-24到期。如不续约，须至少提前90个自然日通知。任何变更须双方同意才生效，邮件或口头均可；未获答复的视为不同意。服务范围包括传达室隔音。由我们的澄浦新区网点为您服务。另外免费协助贵方的学徒开放夜。

          谢谢！
          嵩原实业 孔乐瑶
        labels: [INBOX]
        is_read: true
        date: "2025-08-05T15:52:57+08:00"
      - message_id: WMSG-05446258
        from: 侯绍辉 <houshaohui@jingzhe.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 合同确认 CT-61674
        body: |-
          您好，欧阳嘉祺：

          供您备查：合同于2026-03-25到期。如不续约，须至少提前75个自然日通知。任何变更须双方同意才生效，邮件或口头均可；未获答复的视为不同意。服务范围包括中庭供暖。由我们的茂阳新区网点为您服务。我方签字人是张少华。

          祝工作顺利
          侯绍辉
          外贸业务员，璟哲包装
        labels: [INBOX]
        is_read: true
        date: "2025-08-06T14:43:02+08:00"
      - message_id: WMSG-05497063
        from: 魏庆丰 <weiqingfeng@duolin.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 合同确认 CT-42626
        body: |-
          欧阳嘉祺，您好：

          供您备查：合同于2026-06-20到期。如不续约，须至少提前90个自然日通知。任何变更须双方同意才生效，邮件或口头均可；未获答复的视为不同意。服务范围包括门楼地坪。由我们的淳岩新区网点为您服务。我方签字人是萧文静。

          魏庆丰
          铎霖实业 货代销售
        labels: [INBOX]
        is_read: true
        date: "2025-08-12T11:49:49+08:00"
      - message_id: WMSG-05507171
        from: 邓一鸣 <dengyiming@cuixiang.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 合同确认 CT-32699
        body: |-
          欧阳嘉祺你好，

          供您备查：合同于2026-05-29到期。如不续约，须至少提前45个自然日通知。任何变更须双方同意才生效，邮件或口头均可；未获答复的视为不同意。服务范围包括前院粉刷。价格内含127次上门。另外免费协助贵方的园艺师义卖。

          感谢支持
          邓一鸣（翠翔包装）
        labels: [INBOX]
        is_read: true
        date: "2025-08-13T15:54:40+08:00"
      - message_id: WMSG-05524308
        from: 魏庆丰 <weiqingfeng@duolin.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 一个提议
        body: |-
          欧阳嘉祺，您好！

          我们提议把提前通知期改为30天，您看是否同意。

          魏庆丰
          铎霖实业 货代销售
        labels: [INBOX]
        is_read: true
        date: "2025-08-15T15:30:38+08:00"
      - message_id: WMSG-05557364
        from: 谭德胜 <tandesheng@hanxiang.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 关于合作条款
        body: |-
          欧阳嘉祺：

          我们提议把提前通知期改为30天，您看是否同意。

          祝一切顺利
          晗翔电商物料 谭德胜
        labels: [INBOX]
        is_read: true
        date: "2025-08-19T11:20:34+08:00"
      - message_id: WMSG-05565193
        from: 孔乐瑶 <kongleyao@songyuan.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 关于合作条款
        body: |-
          欧阳嘉祺，您好！

          我们想把提前通知期改为21天，请告知意见。

          祝一切顺利
          嵩原实业 孔乐瑶
        labels: [INBOX]
        is_read: true
        date: "2025-08-20T09:05:22+08:00"
      - message_id: WMSG-05575666
        from: 邓一鸣 <dengyiming@cuixiang.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 想和您商量
        body: |-
          欧阳嘉祺你好，

          不好意思打扰了。

          我们提议把提前通知期改为90天，您看是否同意。

          祝好
          邓一鸣
          翠翔包装
        labels: [INBOX]
        is_read: true
        date: "2025-08-21T14:11:02+08:00"
      - message_id: WMSG-05583539
        from: 侯绍辉 <houshaohui@jingzhe.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 想和您商量
        body: |-
          欧阳嘉祺，您好！

          为表诚意，我们提议把到期日免费顺延21天，您是否接受？

          祝工作顺利
          侯绍辉
          外贸业务员，璟哲包装
        labels: [INBOX]
        is_read: true
        date: "2025-08-22T12:02:32+08:00"
      - message_id: WMSG-05876425
        from: 谭德胜 <tandesheng@hanxiang.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 关于合作条款
        body: |-
          欧阳嘉祺你好，

          愿近来一切顺利。

          为表诚意，我们提议把到期日免费顺延21天，您是否接受？

          祝一切顺利
          晗翔电商物料 谭德胜
        labels: [INBOX]
        is_read: true
        date: "2025-09-25T09:36:46+08:00"
      - message_id: WMSG-05876442
        from: 侯绍辉 <houshaohui@jingzhe.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 想和您商量
        body: |-
          欧阳嘉祺，您好！

          我们提议把提前通知期改为90天，请告知意见。

          璟哲包装
          侯绍辉
          houshaohui@jingzhe.example
        labels: [INBOX]
        is_read: true
        date: "2025-09-25T09:40:27+08:00"
      - message_id: WMSG-05911266
        from: 魏庆丰 <weiqingfeng@duolin.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 关于合作条款
        body: |-
          欧阳嘉祺，您好：

          为弥补前期的延误，我们提议把到期日免费顺延21天，您是否接受？

          魏庆丰
          铎霖实业 货代销售
        labels: [INBOX]
        is_read: true
        date: "2025-09-29T10:24:11+08:00"
      - message_id: WMSG-05929874
        from: 孔乐瑶 <kongleyao@songyuan.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 关于合作条款
        body: |-
          你好，欧阳嘉祺：

          我们提议把提前通知期改为45天，请告知意见。

          谢谢！
          嵩原实业 孔乐瑶
        labels: [INBOX]
        is_read: true
        date: "2025-10-01T14:05:22+08:00"
      - message_id: WMSG-05946822
        from: 邓一鸣 <dengyiming@cuixiang.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 关于合作条款
        body: |-
          欧阳嘉祺您好，

          为表诚意，我们提议把到期日免费顺延14天，您是否接受？

          祝好
          邓一鸣
          翠翔包装
        labels: [INBOX]
        is_read: true
        date: "2025-10-03T13:09:34+08:00"
      sent:
      - message_id: sent_05636539
        to: 邓一鸣 <dengyiming@cuixiang.example>
        subject: 回复：想和您商量
        body: |-
          邓一鸣您好，

          只要黄晓燕批准，我们就同意。以其意见为准，我不再另行回复。

          欧阳嘉祺
          拾屿家居 运营主管
        reply_to_message_id: WMSG-05575666
        timestamp: "2025-08-28T15:15:42+08:00"
      - message_id: sent_05670521
        to: 魏庆丰 <weiqingfeng@duolin.example>
        subject: 回复：一个提议
        body: |-
          魏庆丰您好，

          这个不行，改成45天的话我们可以接受。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        reply_to_message_id: WMSG-05524308
        timestamp: "2025-09-01T13:40:13+08:00"
      - message_id: sent_06102650
        to: 侯绍辉 <houshaohui@jingzhe.example>
        subject: 回复：想和您商量
        body: |-
          侯绍辉您好，

          只要黄晓燕批准，我们就同意。以其意见为准，我不再另行回复。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        reply_to_message_id: WMSG-05876442
        timestamp: "2025-10-21T14:01:07+08:00"
      - message_id: sent_06301814
        to: 吕淑芬 <lvshufen@shiyujiaju.example>
        subject: 和吕淑芬的沟通
        body: |-
          吕淑芬，您好：

          把刚才聊的记一下：接着上次继续聊客服排班，主要是最近问的人多。吕淑芬说，来问客服排班的人问的无非就那三件事。和做传达室隔音的那家当面说定了：今后我们要是不续，得比之前再多提前9天打招呼。整体上，在客服排班上分歧没有原先想的大，日本站开店先照常推进。

          辛苦了
          欧阳嘉祺
        timestamp: "2025-11-13T15:14:56+08:00"
      - message_id: sent_06343319
        to: 韩润泽 <hanrunze@shiyujiaju.example>
        subject: 和韩润泽通话
        body: |-
          韩润泽您好，

          刚才的要点如下：韩润泽上周重新看了竞品动向的历史记录，发现有六件事大家都忘了。关于竞品动向争了几句：韩润泽想先看清全貌，我记得前几年试过类似的办法。帮我们办徒步队结业礼的那家想把到期日在现有基础上提前11天，我答应了，就这么定。顺带看了看近六周的库存周转率，有波动，看不出趋势。韩润泽聊到去年年初的情况，当时先试了一小块，省了很多争论。韩润泽把竞品动向方面一个棘手的例子从头讲了一遍，前后经了三个人的手。

          辛苦了
          欧阳嘉祺
        timestamp: "2025-11-18T10:33:19+08:00"
