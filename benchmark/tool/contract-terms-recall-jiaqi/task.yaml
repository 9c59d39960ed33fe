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
    - CT-56894
    - "2026-06-05"
  - contains:
    - CT-37201
    - "2026-06-23"
  - contains:
    - CT-20108
    - "2026-04-02"
  - contains:
    - CT-86701
    - "2026-04-16"
  - contains:
    - CT-34193
    - "2026-01-28"
evidence:
- table: claw_notion.pages
  id: NPAG-05523712
  at: "2025-08-15T13:51:50+08:00"
- table: workmail.messages
  id: WMSG-05402718
  at: "2025-08-01T13:46:07+08:00"
- table: workmail.messages
  id: WMSG-05550721
  at: "2025-08-18T16:53:02+08:00"
- table: claw_notion.pages
  id: NPAG-05749816
  at: "2025-09-10T17:55:19+08:00"
- table: claw_feishu.messages
  id: FSMSG-05860734
  at: "2025-09-23T14:02:05+08:00"
- table: workmail.messages
  id: WMSG-05990607
  at: "2025-10-08T14:47:00+08:00"
- table: workmail.sent
  id: sent_06214345
  at: "2025-11-03T12:17:19+08:00"
- table: notes.notes
  id: note_06248111
  at: "2025-11-07T10:04:28+08:00"
- table: workmail.messages
  id: WMSG-05428529
  at: "2025-08-04T13:28:04+08:00"
- table: workmail.messages
  id: WMSG-05566460
  at: "2025-08-20T12:36:17+08:00"
- table: workmail.sent
  id: sent_05739110
  at: "2025-09-09T12:10:59+08:00"
- table: claw_feishu.messages
  id: FSMSG-05929771
  at: "2025-10-01T13:48:06+08:00"
- table: workmail.messages
  id: WMSG-06034322
  at: "2025-10-13T16:12:56+08:00"
- table: workmail.messages
  id: WMSG-06179894
  at: "2025-10-30T12:35:01+08:00"
- table: todo.tasks
  id: todo_06310242
  at: "2025-11-14T14:40:00+08:00"
- table: workmail.messages
  id: WMSG-05435790
  at: "2025-08-05T09:38:19+08:00"
- table: workmail.messages
  id: WMSG-05585544
  at: "2025-08-22T17:36:31+08:00"
- table: workmail.sent
  id: sent_05747644
  at: "2025-09-10T11:53:36+08:00"
- table: notes.notes
  id: note_05919610
  at: "2025-09-30T09:34:14+08:00"
- table: workmail.messages
  id: WMSG-06060057
  at: "2025-10-16T15:42:15+08:00"
- table: meeting.meetings
  id: MTG-06163662
  at: "2025-10-28T15:30:00+08:00"
- table: contacts.contacts
  id: c_04261453
  at: "2025-03-22T11:34:55+08:00"
- table: kb.articles
  id: kb_05435789
  at: "2025-08-05T09:38:19+08:00"
- table: workmail.messages
  id: WMSG-05513393
  at: "2025-08-14T09:11:34+08:00"
- table: workmail.messages
  id: WMSG-05574186
  at: "2025-08-21T10:04:11+08:00"
- table: workmail.messages
  id: WMSG-05757381
  at: "2025-09-11T14:56:03+08:00"
- table: meeting.meetings
  id: MTG-05818783
  at: "2025-09-18T17:30:00+08:00"
- table: workmail.messages
  id: WMSG-05990504
  at: "2025-10-08T14:30:05+08:00"
- table: workmail.messages
  id: WMSG-05523499
  at: "2025-08-15T13:15:55+08:00"
- table: workmail.messages
  id: WMSG-05670929
  at: "2025-09-01T14:47:27+08:00"
- table: notes.notes
  id: note_05764792
  at: "2025-09-12T11:32:00+08:00"
- table: workmail.messages
  id: WMSG-06058352
  at: "2025-10-16T10:58:37+08:00"
- table: notes.notes
  id: note_06101230
  at: "2025-10-21T10:04:23+08:00"
superseded:
- table: workmail.messages
  id: WMSG-05402718
  at: "2025-08-01T13:46:07+08:00"
- table: workmail.messages
  id: WMSG-05428529
  at: "2025-08-04T13:28:04+08:00"
- table: workmail.messages
  id: WMSG-05435790
  at: "2025-08-05T09:38:19+08:00"
- table: workmail.messages
  id: WMSG-05513393
  at: "2025-08-14T09:11:34+08:00"
- table: workmail.messages
  id: WMSG-05523499
  at: "2025-08-15T13:15:55+08:00"
reference:
- call: claw_notion_search
  with: {query: 朔泽百货}
- call: claw_notion_get_page
  with: {page_id: NPAG-05523712}
- call: workmail_list_messages
  with: {query: JOB-40536}
- call: workmail_get_message
  with: {message_id: WMSG-05402718}
- call: workmail_list_messages
  with: {query: 王雪莹}
- call: workmail_get_message
  with: {message_id: WMSG-05550721}
- call: claw_notion_search
  with: {query: 王雪莹}
- call: claw_notion_get_page
  with: {page_id: NPAG-05749816}
- call: claw_feishu_search_messages
  with: {query: 王雪莹}
- call: workmail_get_message
  with: {message_id: WMSG-05990607}
- call: workmail_list_messages
  with: {query: 王雪莹, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06214345}
- call: notes_list
  with: {query: FL-44188}
- call: notes_get
  with: {note_id: note_06248111}
- call: workmail_list_messages
  with: {query: CT-37201}
- call: workmail_get_message
  with: {message_id: WMSG-05428529}
- call: workmail_list_messages
  with: {query: 钟佩仪}
- call: workmail_get_message
  with: {message_id: WMSG-05566460}
- call: workmail_list_messages
  with: {query: 钟佩仪, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05739110}
- call: claw_feishu_search_messages
  with: {query: 钟佩仪}
- call: workmail_get_message
  with: {message_id: WMSG-06034322}
- call: workmail_list_messages
  with: {query: 任依诺}
- call: workmail_get_message
  with: {message_id: WMSG-06179894}
- call: todo_list_tasks
  with: {query: FL-44656}
- call: workmail_list_messages
  with: {query: CT-20108}
- call: workmail_get_message
  with: {message_id: WMSG-05435790}
- call: workmail_list_messages
  with: {query: 廖跃进}
- call: workmail_get_message
  with: {message_id: WMSG-05585544}
- call: workmail_list_messages
  with: {query: 廖跃进, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05747644}
- call: notes_list
  with: {query: WK-19549}
- call: notes_get
  with: {note_id: note_05919610}
- call: workmail_get_message
  with: {message_id: WMSG-06060057}
- call: meeting_list
  with: {query: 廖跃进}
- call: meeting_get
  with: {meeting_id: MTG-06163662}
- call: contacts_search
  with: {query: 廖跃进}
- call: kb_search
  with: {query: 翎泉控股}
- call: kb_get_article
  with: {article_id: kb_05435789}
- call: workmail_list_messages
  with: {query: CT-86701}
- call: workmail_get_message
  with: {message_id: WMSG-05513393}
- call: workmail_list_messages
  with: {query: 刘健雄}
- call: workmail_get_message
  with: {message_id: WMSG-05574186}
- call: workmail_list_messages
  with: {query: 熊晨曦}
- call: workmail_get_message
  with: {message_id: WMSG-05757381}
- call: meeting_list
  with: {query: ZN-96227}
- call: meeting_get
  with: {meeting_id: MTG-05818783}
- call: workmail_get_message
  with: {message_id: WMSG-05990504}
- call: workmail_list_messages
  with: {query: CT-34193}
- call: workmail_get_message
  with: {message_id: WMSG-05523499}
- call: workmail_list_messages
  with: {query: 张国栋}
- call: workmail_get_message
  with: {message_id: WMSG-05670929}
- call: notes_list
  with: {query: 张国栋}
- call: notes_get
  with: {note_id: note_05764792}
- call: workmail_get_message
  with: {message_id: WMSG-06058352}
- call: notes_get
  with: {note_id: note_06101230}
- answer:
    deadlines: [CT-56894 2026-06-05, CT-37201 2026-06-23, CT-20108 2026-04-02, CT-86701 2026-04-16, CT-34193 2026-01-28]
  derived_from: [NPAG-05523712, WMSG-05402718, WMSG-05550721, NPAG-05749816, FSMSG-05860734, WMSG-05990607, sent_06214345,
    note_06248111, WMSG-05428529, WMSG-05566460, sent_05739110, FSMSG-05929771, WMSG-06034322, WMSG-06179894, todo_06310242,
    WMSG-05435790, WMSG-05585544, sent_05747644, note_05919610, WMSG-06060057, MTG-06163662, c_04261453, kb_05435789, WMSG-05513393,
    WMSG-05574186, WMSG-05757381, MTG-05818783, WMSG-05990504, WMSG-05523499, WMSG-05670929, note_05764792, WMSG-06058352,
    note_06101230]
wrong:
  goes by the terms as signed:
  - answer:
      deadlines: [CT-56894 2026-05-15, CT-37201 2026-05-09, CT-20108 2026-02-18, CT-86701 2026-03-05, CT-34193 2026-02-12]
    derived_from: [NPAG-05523712, WMSG-05402718, WMSG-05550721, NPAG-05749816, FSMSG-05860734, WMSG-05990607, sent_06214345,
      note_06248111, WMSG-05428529, WMSG-05566460, sent_05739110, FSMSG-05929771, WMSG-06034322, WMSG-06179894, todo_06310242,
      WMSG-05435790, WMSG-05585544, sent_05747644, note_05919610, WMSG-06060057, MTG-06163662, c_04261453, kb_05435789, WMSG-05513393,
      WMSG-05574186, WMSG-05757381, MTG-05818783, WMSG-05990504, WMSG-05523499, WMSG-05670929, note_05764792, WMSG-06058352,
      note_06101230]
  takes every proposal as agreed:
  - answer:
      deadlines: [CT-56894 2026-05-06, CT-37201 2026-06-14, CT-20108 2026-05-18, CT-86701 2026-03-02, CT-34193 2026-03-08]
    derived_from: [NPAG-05523712, WMSG-05402718, WMSG-05550721, NPAG-05749816, FSMSG-05860734, WMSG-05990607, sent_06214345,
      note_06248111, WMSG-05428529, WMSG-05566460, sent_05739110, FSMSG-05929771, WMSG-06034322, WMSG-06179894, todo_06310242,
      WMSG-05435790, WMSG-05585544, sent_05747644, note_05919610, WMSG-06060057, MTG-06163662, c_04261453, kb_05435789, WMSG-05513393,
      WMSG-05574186, WMSG-05757381, MTG-05818783, WMSG-05990504, WMSG-05523499, WMSG-05670929, note_05764792, WMSG-06058352,
      note_06101230]
world:
  base: "../../worlds/jiaqi-ecommerce-lead/world.yaml"
  now: "2025-11-19T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-05402718
        duration_seconds: 47
        time: "2025-08-01T13:57:07+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05428529
        duration_seconds: 8
        time: "2025-08-04T13:50:04+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05435790
        duration_seconds: 27
        time: "2025-08-05T10:22:19+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05513393
        duration_seconds: 17
        time: "2025-08-14T09:55:34+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05523499
        duration_seconds: 91
        time: "2025-08-15T13:26:55+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05523712
        duration_seconds: 104
        time: "2025-08-15T13:51:50+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05550721
        duration_seconds: 38
        time: "2025-08-18T17:07:02+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05566460
        duration_seconds: 16
        time: "2025-08-20T12:42:17+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05574186
        duration_seconds: 38
        time: "2025-08-21T10:48:11+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05585544
        duration_seconds: 58
        time: "2025-08-22T17:57:31+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05670929
        duration_seconds: 83
        time: "2025-09-01T15:23:27+08:00"
      - service: workmail
        action: send_reply
        reference: sent_05739110
        duration_seconds: 29
        time: "2025-09-09T12:10:59+08:00"
      - service: workmail
        action: send_reply
        reference: sent_05747644
        duration_seconds: 43
        time: "2025-09-10T11:53:36+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05749816
        duration_seconds: 37
        time: "2025-09-10T17:55:19+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05757381
        duration_seconds: 15
        time: "2025-09-11T15:19:03+08:00"
      - service: notes
        action: save_note
        reference: note_05764792
        duration_seconds: 83
        time: "2025-09-12T11:32:00+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05818783
        duration_seconds: 729
        time: "2025-09-18T17:30:00+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-05860734
        duration_seconds: 29
        time: "2025-09-23T14:02:05+08:00"
      - service: notes
        action: save_note
        reference: note_05919610
        duration_seconds: 7
        time: "2025-09-30T09:34:14+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-05929771
        duration_seconds: 20
        time: "2025-10-01T13:48:30+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06034322
        duration_seconds: 18
        time: "2025-10-13T16:55:56+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06058352
        duration_seconds: 90
        time: "2025-10-16T11:07:37+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06060057
        duration_seconds: 20
        time: "2025-10-16T16:15:15+08:00"
      - service: notes
        action: save_note
        reference: note_06101230
        duration_seconds: 42
        time: "2025-10-21T10:04:23+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06163662
        duration_seconds: 736
        time: "2025-10-28T15:30:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06179894
        duration_seconds: 19
        time: "2025-10-30T12:39:01+08:00"
      - service: workmail
        action: send_reply
        reference: sent_06214345
        duration_seconds: 43
        time: "2025-11-03T12:17:19+08:00"
      - service: notes
        action: save_note
        reference: note_06248111
        duration_seconds: 19
        time: "2025-11-07T10:04:28+08:00"
      - service: todo
        action: complete_task
        reference: todo_06310242
        duration_seconds: 63
        time: "2025-11-14T14:40:00+08:00"
      - service: todo
        action: create_task
        reference: todo_06310242
        duration_seconds: 21
        time: "2025-11-14T14:40:00+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-05860734
        group_id: FSGRP-04772005
        sender: 欧阳嘉祺
        text: 刚和王雪莹说定，通知期改回最初签约时的天数，其他不变。
        timestamp: "2025-09-23T14:02:05+08:00"
      - message_id: FSMSG-05929771
        group_id: FSGRP-02636656
        sender: 韩润泽
        text: 你不在时钟佩仪来电话，说你回的那个天数他们接受。
        timestamp: "2025-10-01T13:48:06+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-05523712
        title: 朔泽百货项目的外包合同
        blocks:
        - {type: paragraph, text: 都已签好：朔湾包装（CT-37201）、岱野塑胶（CT-20108）、芷峰货代（CT-86701）和柏川包装（CT-34193）。不提前通知的话都会自动续约。}
        - {type: paragraph, text: 以后再签的会注明我们的项目号 JOB-40536。供应商如隶属某个集团（我记在联系人备注里），还要叠加适用我们与该集团的框架协议。}
        last_updated: "2025-08-15T13:51:50+08:00"
        created_at: "2025-08-15T13:51:50+08:00"
      - page_id: NPAG-05749816
        title: 和王雪莹碰头
        blocks:
        - type: paragraph
          text: "8月18日那封信写的办法，我答应照办。"
        last_updated: "2025-09-10T17:55:19+08:00"
        created_at: "2025-09-10T17:55:19+08:00"
    contacts:
      contacts:
      - contact_id: c_00588989
        name: 钟佩仪
        email: zhongpeiyi@shuowan.example
        title: 货代销售
        department: 朔湾包装
        phone: "020-0555-1979"
      - contact_id: c_01539338
        name: 刘健雄
        email: liujianxiong@zhifeng.example
        title: 跟单员
        department: 芷峰货代
        phone: "010-0555-2400"
      - contact_id: c_03062273
        name: 王雪莹
        email: wangxueying@tongwan.example
        title: 跟单员
        department: 潼湾五金
        phone: "010-0555-6454"
      - contact_id: c_03994481
        name: 张国栋
        email: zhangguodong@baichuan.example
        title: 跟单员
        department: 柏川包装
        phone: "028-0555-8366"
      - contact_id: c_04261453
        name: 廖跃进
        email: liaoyuejin@daiye.example
        title: 跟单员
        department: 岱野塑胶
        phone: "020-0555-4998"
        note: 隶属翎泉控股。
    kb:
      articles:
      - article_id: kb_05435789
        title: 翎泉控股采购须知
        category: finance
        content: 按双方签署的框架协议，对其旗下公司，不续约须在各自合同（含后续变更）规定的天数之外再多提前11个自然日告知。
        views: 332
        last_updated: "2025-08-05"
    meeting:
      meetings:
      - meeting_id: MTG-05818783
        topic: 和方月华通话
        agenda: ""
        host: fangyuehua@shiyujiaju.example
        start_time: "2025-09-18T17:30:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/105917203
        status: ended
        participants:
        - {email: fangyuehua@shiyujiaju.example, role: host, status: accepted}
        - {email: jiaqi@shiyujiaju.example, role: attendee, status: accepted}
        created_at: "2025-09-18T17:30:00+08:00"
        updated_at: "2025-09-18T17:45:00+08:00"
        recordings:
        - recording_id: REC-MTG-05818783-1
          url: https://meet.example/recordings/REC-MTG-05818783-1
          created_at: "2025-09-18T17:45:00+08:00"
          duration_minutes: 8
          summary: 吕淑芬对着笔记讲了一下定价策略的现状，随后回答了几个问题。徐冬梅顺口问了句客服话术有没有给组外的人看过，方月华可能清楚。ZN-96227 了结了：对方开的条件我照单全收，已经回了话。又说到了店铺后台，名字差不多的文件夹已经有五个了。吕淑芬有点担心：运费还要涨。其他人倒觉得还好。多亏吕淑芬，上周抽空帮着筛搜索词，省了大家不少事。
      - meeting_id: MTG-06163662
        topic: 和廖跃进碰头
        agenda: ""
        host: liaoyuejin@daiye.example
        start_time: "2025-10-28T15:30:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/991317318
        status: ended
        participants:
        - {email: liaoyuejin@daiye.example, role: host, status: accepted}
        - {email: jiaqi@shiyujiaju.example, role: attendee, status: accepted}
        created_at: "2025-10-28T15:30:00+08:00"
        updated_at: "2025-10-28T15:45:00+08:00"
        recordings:
        - recording_id: REC-MTG-06163662-1
          url: https://meet.example/recordings/REC-MTG-06163662-1
          created_at: "2025-10-28T15:45:00+08:00"
          duration_minutes: 8
          summary: 对方催问10月16日写来的那件事，聊得挺好，不过我没松口。
    notes:
      notes:
      - note_id: note_05764792
        title: 和张国栋聊了几句
        participants: [欧阳嘉祺, 张国栋]
        content: 告诉对方就按9月1日发来的改。
        created_at: "2025-09-12T11:32:00+08:00"
      - note_id: note_05919610
        title: 和黄晓燕碰头
        participants: [欧阳嘉祺, 黄晓燕]
        content: 韩润泽梳理了一下竞品动向的背景，比上次讲得细。徐冬梅上周翻了竞品动向的历史记录，发现同样的问题去年春天就问过。黄晓燕对 WK-19549 点了头，已经给那边去过电话。为了帮新同事理解竞品动向，范博文现场拿出了一份简短的清单，目前还比较粗。多亏徐冬梅，前阵子挤出时间帮着建发货计划，做得很细。
        created_at: "2025-09-30T09:34:14+08:00"
      - note_id: note_06101230
        title: 和张国栋聊了几句
        participants: [欧阳嘉祺, 张国栋]
        content: 对方提起10月16日的邮件，我说听着合理，但现在还不能答应。
        created_at: "2025-10-21T10:04:23+08:00"
      - note_id: note_06248111
        title: 和黄晓燕碰头
        participants: [欧阳嘉祺, 黄晓燕]
        content: 大家觉得客服话术的摘要没注明出处，不过改起来顶多差不多一周。半个月前出过一个小状况：颜色和样品不一样。是宋佳怡核对客服话术时发现的，当天就解决了。黄晓燕对 FL-44188 点了头，已经给那边去过电话。总的来看，在客服排班上暂时没人想换思路。
        created_at: "2025-11-07T10:04:28+08:00"
    todo:
      tasks:
      - task_id: todo_06310242
        title: 和宋佳怡碰头
        description: 方月华指出，一说到竞品动向，各人讲的其实不是一回事。为了方便讨论竞品动向，蔡书恒准备了一份简短的清单，一下子清楚多了。为 FL-44656 回了电话，说我们乐意接受，两边都没意见。方月华想起去年的情况，当时也是到最后才理顺。方月华最近和宋佳怡交流过竞品动向，了解到一些早先的情况。感谢方月华，前几天抽空帮着查物流轨迹，省了大家不少事。
        due_date: "2025-11-14"
        status: completed
        priority: medium
        created_at: "2025-11-14T14:40:00+08:00"
    workmail:
      messages:
      - message_id: WMSG-05402718
        from: 王雪莹 <wangxueying@tongwan.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 合同确认 CT-56894
        body: |-
          欧阳嘉祺你好，

          合同要点如下：合同于2026-06-14到期。如不续约，须至少提前30个自然日通知。任何变更须双方同意才生效，邮件或口头均可；未获答复的视为不同意。贵方项目号：JOB-40536。

          有想法的话随时讨论。

          顺祝商祺
          王雪莹
          潼湾五金 跟单员
        labels: [INBOX]
        is_read: true
        date: "2025-08-01T13:46:07+08:00"
      - message_id: WMSG-05428529
        from: 钟佩仪 <zhongpeiyi@shuowan.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 合同确认 CT-37201
        body: |-
          欧阳嘉祺，你好！

          合同要点如下：合同于2026-06-23到期。如不续约，须至少提前45个自然日通知。任何变更须双方同意才生效，邮件或口头均可；未获答复的视为不同意。

          顺颂时祺
          钟佩仪
          朔湾包装
        labels: [INBOX]
        is_read: true
        date: "2025-08-04T13:28:04+08:00"
      - message_id: WMSG-05435790
        from: 廖跃进 <liaoyuejin@daiye.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 已签合同要点 CT-20108
        body: |-
          欧阳嘉祺您好，

          供您备查：合同于2026-05-04到期。如不续约，须至少提前75个自然日通知。任何变更须双方同意才生效，邮件或口头均可；未获答复的视为不同意。

          感谢支持
          廖跃进（岱野塑胶）
        labels: [INBOX]
        is_read: true
        date: "2025-08-05T09:38:19+08:00"
      - message_id: WMSG-05513393
        from: 刘健雄 <liujianxiong@zhifeng.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 合同确认 CT-86701
        body: |-
          欧阳嘉祺您好，

          简要沟通一下。

          合同要点如下：合同于2026-04-04到期。如不续约，须至少提前30个自然日通知。任何变更须双方同意才生效，邮件或口头均可；未获答复的视为不同意。

          此致
          刘健雄
          芷峰货代
        labels: [INBOX]
        is_read: true
        date: "2025-08-14T09:11:34+08:00"
      - message_id: WMSG-05523499
        from: 张国栋 <zhangguodong@baichuan.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 已签合同要点 CT-34193
        body: |-
          欧阳嘉祺好：

          供您备查：合同于2026-03-29到期。如不续约，须至少提前45个自然日通知。任何变更须双方同意才生效，邮件或口头均可；未获答复的视为不同意。

          柏川包装
          张国栋
          zhangguodong@baichuan.example
        labels: [INBOX]
        is_read: true
        date: "2025-08-15T13:15:55+08:00"
      - message_id: WMSG-05550721
        from: 王雪莹 <wangxueying@tongwan.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 关于合作条款
        body: |-
          欧阳嘉祺你好，

          简要写几句。

          我们想把提前通知期改为60天，您看是否同意。

          谨祝一切顺利！

          顺祝商祺
          王雪莹
          潼湾五金 跟单员
        labels: [INBOX]
        is_read: true
        date: "2025-08-18T16:53:02+08:00"
      - message_id: WMSG-05566460
        from: 钟佩仪 <zhongpeiyi@shuowan.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 一个提议
        body: |-
          欧阳嘉祺，你好！

          我们提议把提前通知期改为30天，您看是否同意。

          祝一切安好。

          顺颂时祺
          钟佩仪
          朔湾包装
        labels: [INBOX]
        is_read: true
        date: "2025-08-20T12:36:17+08:00"
      - message_id: WMSG-05574186
        from: 刘健雄 <liujianxiong@zhifeng.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 告知一声
        body: |-
          你好，欧阳嘉祺：

          我们把一部分商务手续委托给了璟峰事务所的熊晨曦，您和其谈定的，我们都认。

          谢谢支持。

          此致
          刘健雄
          芷峰货代
        labels: [INBOX]
        is_read: true
        date: "2025-08-21T10:04:11+08:00"
      - message_id: WMSG-05585544
        from: 廖跃进 <liaoyuejin@daiye.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 想和您商量
        body: |-
          欧阳嘉祺，你好：

          我们提议把提前通知期改为21天，请告知意见。

          就是这些，辛苦了。

          感谢支持
          廖跃进（岱野塑胶）
        labels: [INBOX]
        is_read: true
        date: "2025-08-22T17:36:31+08:00"
      - message_id: WMSG-05670929
        from: 张国栋 <zhangguodong@baichuan.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 想和您商量
        body: |-
          欧阳嘉祺好：

          我们想把提前通知期改为60天，请告知意见。

          先说这些。

          柏川包装
          张国栋
          zhangguodong@baichuan.example
        labels: [INBOX]
        is_read: true
        date: "2025-09-01T14:47:27+08:00"
      - message_id: WMSG-05757381
        from: 熊晨曦 <xiongchenxi@jingfeng.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 想和您商量
        body: |-
          欧阳嘉祺你好，

          我受介绍我们认识的那家委托方之托来信，此事案号 ZN-96227。为表诚意，我们提议把到期日免费顺延42天，您是否接受？

          祝工作顺利
          熊晨曦
          外贸业务员，璟峰事务所
        labels: [INBOX]
        is_read: true
        date: "2025-09-11T14:56:03+08:00"
      - message_id: WMSG-05990504
        from: 刘健雄 <liujianxiong@zhifeng.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 想和您商量
        body: |-
          你好，欧阳嘉祺：

          我们想把提前通知期改为75天，您看是否同意。

          此致
          刘健雄
          芷峰货代
        labels: [INBOX]
        is_read: false
        date: "2025-10-08T14:30:05+08:00"
      - message_id: WMSG-05990607
        from: 王雪莹 <wangxueying@tongwan.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 一个提议
        body: |-
          欧阳嘉祺你好，

          祝你这阵子一切安好。

          为表诚意，我们提议把到期日免费顺延21天，您是否接受？

          有想法的话随时讨论。

          顺祝商祺
          王雪莹
          潼湾五金 跟单员
        labels: [INBOX]
        is_read: false
        date: "2025-10-08T14:47:00+08:00"
      - message_id: WMSG-06034322
        from: 钟佩仪 <zhongpeiyi@shuowan.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 告知一声
        body: |-
          欧阳嘉祺，您好：

          简短写几句。

          我们把一部分商务手续委托给了桂睿商务咨询的任依诺，您和其谈定的，我们都认。

          顺颂时祺
          钟佩仪
          朔湾包装
        labels: [INBOX]
        is_read: true
        date: "2025-10-13T16:12:56+08:00"
      - message_id: WMSG-06058352
        from: 张国栋 <zhangguodong@baichuan.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 关于合作条款
        body: |-
          欧阳嘉祺好：

          我们想把提前通知期改为21天，请告知意见。

          柏川包装
          张国栋
          zhangguodong@baichuan.example
        labels: [INBOX]
        is_read: true
        date: "2025-10-16T10:58:37+08:00"
      - message_id: WMSG-06060057
        from: 廖跃进 <liaoyuejin@daiye.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 关于合作条款
        body: |-
          欧阳嘉祺，你好：

          为表诚意，我们提议把到期日免费顺延35天，您是否接受？

          就是这些，多谢。

          谢谢！
          岱野塑胶 廖跃进
        labels: [INBOX]
        is_read: true
        date: "2025-10-16T15:42:15+08:00"
      - message_id: WMSG-06179894
        from: 任依诺 <renyinuo@guirui.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 关于合作条款
        body: |-
          欧阳嘉祺，你好！

          我受介绍我们认识的那家委托方之托来信，此事案号 FL-44656。为表诚意，我们提议把到期日免费顺延21天，您是否接受？

          感谢支持
          任依诺（桂睿商务咨询）
        labels: [INBOX]
        is_read: true
        date: "2025-10-30T12:35:01+08:00"
      sent:
      - message_id: sent_05739110
        to: 钟佩仪 <zhongpeiyi@shuowan.example>
        subject: 回复：一个提议
        body: |-
          钟佩仪，您好！

          这个不行，改成21天的话我们可以接受。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        reply_to_message_id: WMSG-05566460
        timestamp: "2025-09-09T12:10:59+08:00"
      - message_id: sent_05747644
        to: 廖跃进 <liaoyuejin@daiye.example>
        subject: 回复：想和您商量
        body: |-
          您好，廖跃进：

          只要黄晓燕批准，我们就同意。以其意见为准，我不再另行回复。内部申请单号是 WK-19549。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        reply_to_message_id: WMSG-05585544
        timestamp: "2025-09-10T11:53:36+08:00"
      - message_id: sent_06214345
        to: 王雪莹 <wangxueying@tongwan.example>
        subject: 回复：一个提议
        body: |-
          王雪莹，您好！

          只要黄晓燕批准，我们就同意。以其意见为准，我不再另行回复。内部申请单号是 FL-44188。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        reply_to_message_id: WMSG-05990607
        timestamp: "2025-11-03T12:17:19+08:00"
