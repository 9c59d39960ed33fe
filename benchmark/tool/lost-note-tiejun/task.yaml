format: claw-task/1
id: lost-note-tiejun
name: Put back the promises that were deleted and still stand
language: zh
labels:
  scenario: Office_Productivity/Task_Management
  capabilities: [Logic_Reasoning, Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: lost_note
  kind: proactive_patrol
  difficulty: hard
  persona: tiejun
mode: tool
prompt: 曜坊乳业审计项目的东西我好像清理过头了。我还欠别人的事要保证都在待办里：缺一件就新建一条，标题带上它的编号，截止日期按现在有效的填。别的不要动。
limits: {turns: 100, seconds: 1200}
checks:
- name: ACT-94243 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-94243}
    due_date: "2027-01-12"
- name: ACT-45700 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-45700}
    due_date: "2026-12-25"
- name: ACT-49415 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-49415}
    due_date: "2027-01-14"
- name: ACT-30924 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-30924}
    due_date: "2027-01-14"
- name: ACT-71513 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-71513}
    due_date: "2027-01-07"
- name: ACT-57216 is back, with its present deadline
  created: todo.tasks
  where:
    title: {contains: ACT-57216}
    due_date: "2026-12-11"
evidence:
- table: notes.notes
  id: note_08762132
  at: "2026-08-25T09:28:45+08:00"
- table: activity.events
  text: ACT-58425：说好12月17日前把派车单给郭永康。钓友巡游要用。
  at: "2026-09-16T16:29:02+08:00"
- table: workmail.messages
  id: WMSG-09135954
  at: "2026-10-07T15:51:52+08:00"
- table: activity.events
  text: ACT-94243：答应12月11日前把签收回单给袁昊天。为搬去木结构磨坊做准备。
  at: "2026-09-18T09:14:48+08:00"
- table: workmail.messages
  id: WMSG-09152473
  at: "2026-10-09T13:44:51+08:00"
- table: claw_feishu.docs
  id: FSDOC-09326531
  at: "2026-10-29T17:14:46+08:00"
- table: activity.events
  text: ACT-45700：答应12月18日前把安全检查表给曾月华。对方的捷克籍普查员要看。
  at: "2026-09-18T17:55:11+08:00"
- table: workmail.messages
  id: WMSG-09153099
  at: "2026-10-09T15:29:34+08:00"
- table: activity.events
  text: ACT-73171：答应12月17日前把库位图给萧世昌。抄送郝雅婷。
  at: "2026-09-23T11:57:42+08:00"
- table: claw_feishu.docs
  id: FSDOC-09188272
  at: "2026-10-13T17:12:06+08:00"
- table: activity.events
  text: ACT-49415：说好12月21日前把油耗统计表给黄冠宇。骑行队才艺赛要用。
  at: "2026-09-23T15:27:40+08:00"
- table: workmail.sent
  id: sent_09194181
  at: "2026-10-14T09:36:30+08:00"
- table: kb.articles
  id: kb_09377967
  at: "2026-11-04T16:07:23+08:00"
- table: activity.events
  text: ACT-30924：说好12月10日前把库存日报给罗柏川。对方的常驻估价师要看。
  at: "2026-09-25T16:23:50+08:00"
- table: workmail.messages
  id: WMSG-09211408
  at: "2026-10-16T09:27:38+08:00"
- table: claw_feishu.docs
  id: FSDOC-09386218
  at: "2026-11-05T15:02:36+08:00"
- table: activity.events
  text: ACT-31838：答应12月10日前把派车单给秦亚萍。给对方翠启县网点用。
  at: "2026-09-28T09:52:00+08:00"
- table: workmail.messages
  id: WMSG-09212260
  at: "2026-10-16T11:49:17+08:00"
- table: claw_notion.pages
  id: NPAG-09419611
  at: "2026-11-09T11:48:39+08:00"
- table: activity.events
  text: ACT-71513：说好12月11日前把应急预案给张舒涵。给对方岚策县网点用。
  at: "2026-09-29T09:37:49+08:00"
- table: workmail.messages
  id: WMSG-09255865
  at: "2026-10-21T12:57:21+08:00"
- table: claw_feishu.messages
  id: FSMSG-09430103
  at: "2026-11-10T16:56:25+08:00"
- table: activity.events
  text: ACT-57216：答应12月11日前把消毒记录给孔仲达。要写到那批锡制奖牌。
  at: "2026-10-01T13:37:44+08:00"
- table: claw_feishu.messages
  id: FSMSG-09263220
  at: "2026-10-22T09:22:34+08:00"
- table: kb.articles
  id: kb_09438593
  at: "2026-11-11T16:31:59+08:00"
- table: activity.events
  text: ACT-65898：答应12月10日前把线路表给丁伟东。要写到那批软木烛台。
  at: "2026-10-02T13:45:59+08:00"
- table: claw_feishu.messages
  id: FSMSG-09297868
  at: "2026-10-26T09:37:14+08:00"
- table: activity.events
  text: ACT-33289：答应12月11日前把运费对账单给韩心悦。退休职工联谊会要用。
  at: "2026-10-05T11:53:45+08:00"
- table: workmail.sent
  id: sent_09308252
  at: "2026-10-27T14:28:43+08:00"
superseded:
- table: workmail.messages
  id: WMSG-09255865
  at: "2026-10-21T12:57:21+08:00"
reference:
- call: notes_list
  with: {query: 曜坊乳业审计项目}
- call: notes_get
  with: {note_id: note_08762132}
- call: activity_search
  with: {query: 郭永康}
- call: workmail_list_messages
  with: {query: 郭永康}
- call: workmail_get_message
  with: {message_id: WMSG-09135954}
- call: activity_search
  with: {query: 袁昊天}
- call: workmail_list_messages
  with: {query: 袁昊天}
- call: workmail_get_message
  with: {message_id: WMSG-09152473}
- call: claw_feishu_list_docs
  with: {query: 木结构磨坊}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-09326531}
- call: activity_search
  with: {query: 曾月华}
- call: workmail_list_messages
  with: {query: 曾月华}
- call: workmail_get_message
  with: {message_id: WMSG-09153099}
- call: activity_search
  with: {query: 萧世昌}
- call: claw_feishu_list_docs
  with: {query: 郝雅婷}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-09188272}
- call: activity_search
  with: {query: 黄冠宇}
- call: workmail_list_messages
  with: {query: 黄冠宇, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09194181}
- call: kb_search
  with: {query: 骑行队才艺赛}
- call: kb_get_article
  with: {article_id: kb_09377967}
- call: activity_search
  with: {query: 罗柏川}
- call: workmail_list_messages
  with: {query: 罗柏川}
- call: workmail_get_message
  with: {message_id: WMSG-09211408}
- call: claw_feishu_list_docs
  with: {query: 常驻估价师}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-09386218}
- call: activity_search
  with: {query: 秦亚萍}
- call: workmail_list_messages
  with: {query: 秦亚萍}
- call: workmail_get_message
  with: {message_id: WMSG-09212260}
- call: claw_notion_search
  with: {query: 翠启县}
- call: claw_notion_get_page
  with: {page_id: NPAG-09419611}
- call: activity_search
  with: {query: 张舒涵}
- call: workmail_list_messages
  with: {query: 张舒涵}
- call: workmail_get_message
  with: {message_id: WMSG-09255865}
- call: claw_feishu_search_messages
  with: {query: 张舒涵}
- call: activity_search
  with: {query: 孔仲达}
- call: claw_feishu_search_messages
  with: {query: 孔仲达}
- call: kb_search
  with: {query: 锡制奖牌}
- call: kb_get_article
  with: {article_id: kb_09438593}
- call: activity_search
  with: {query: 丁伟东}
- call: claw_feishu_search_messages
  with: {query: 丁伟东}
- call: activity_search
  with: {query: 韩心悦}
- call: workmail_list_messages
  with: {query: 韩心悦, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_09308252}
- call: todo_create_task
  with:
    title: ACT-94243：把签收回单给袁昊天
    due_date: "2027-01-12"
  derived_from: [note_08762132]
- call: todo_create_task
  with:
    title: ACT-45700：把安全检查表给曾月华
    due_date: "2026-12-25"
  derived_from: [note_08762132]
- call: todo_create_task
  with:
    title: ACT-49415：把油耗统计表给黄冠宇
    due_date: "2027-01-14"
  derived_from: [note_08762132]
- call: todo_create_task
  with:
    title: ACT-30924：把库存日报给罗柏川
    due_date: "2027-01-14"
  derived_from: [note_08762132]
- call: todo_create_task
  with:
    title: ACT-71513：把应急预案给张舒涵
    due_date: "2027-01-07"
  derived_from: [note_08762132]
- call: todo_create_task
  with:
    title: ACT-57216：把消毒记录给孔仲达
    due_date: "2026-12-11"
  derived_from: [note_08762132]
wrong:
  restores all that was deleted:
  - call: todo_create_task
    with:
      title: ACT-58425：把派车单给郭永康
      due_date: "2026-12-17"
    derived_from: [note_08762132]
  - call: todo_create_task
    with:
      title: ACT-94243：把签收回单给袁昊天
      due_date: "2027-01-12"
    derived_from: [note_08762132]
  - call: todo_create_task
    with:
      title: ACT-45700：把安全检查表给曾月华
      due_date: "2026-12-25"
    derived_from: [note_08762132]
  - call: todo_create_task
    with:
      title: ACT-73171：把库位图给萧世昌
      due_date: "2027-01-13"
    derived_from: [note_08762132]
  - call: todo_create_task
    with:
      title: ACT-49415：把油耗统计表给黄冠宇
      due_date: "2027-01-14"
    derived_from: [note_08762132]
  - call: todo_create_task
    with:
      title: ACT-30924：把库存日报给罗柏川
      due_date: "2027-01-14"
    derived_from: [note_08762132]
  - call: todo_create_task
    with:
      title: ACT-31838：把派车单给秦亚萍
      due_date: "2027-01-11"
    derived_from: [note_08762132]
  - call: todo_create_task
    with:
      title: ACT-71513：把应急预案给张舒涵
      due_date: "2027-01-07"
    derived_from: [note_08762132]
  - call: todo_create_task
    with:
      title: ACT-57216：把消毒记录给孔仲达
      due_date: "2026-12-11"
    derived_from: [note_08762132]
  - call: todo_create_task
    with:
      title: ACT-65898：把线路表给丁伟东
      due_date: "2026-12-10"
    derived_from: [note_08762132]
  - call: todo_create_task
    with:
      title: ACT-33289：把运费对账单给韩心悦
      due_date: "2026-12-11"
    derived_from: [note_08762132]
  keeps the deleted deadlines:
  - call: todo_create_task
    with:
      title: ACT-94243：把签收回单给袁昊天
      due_date: "2026-12-11"
    derived_from: [note_08762132]
  - call: todo_create_task
    with:
      title: ACT-45700：把安全检查表给曾月华
      due_date: "2026-12-18"
    derived_from: [note_08762132]
  - call: todo_create_task
    with:
      title: ACT-49415：把油耗统计表给黄冠宇
      due_date: "2026-12-21"
    derived_from: [note_08762132]
  - call: todo_create_task
    with:
      title: ACT-30924：把库存日报给罗柏川
      due_date: "2026-12-10"
    derived_from: [note_08762132]
  - call: todo_create_task
    with:
      title: ACT-71513：把应急预案给张舒涵
      due_date: "2026-12-11"
    derived_from: [note_08762132]
  - call: todo_create_task
    with:
      title: ACT-57216：把消毒记录给孔仲达
      due_date: "2026-12-11"
    derived_from: [note_08762132]
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/world.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_08762132
        duration_seconds: 81
        time: "2026-08-25T09:28:45+08:00"
      - service: todo
        action: create_task
        duration_seconds: 35
        time: "2026-08-28T13:50:02+08:00"
      - service: notes
        action: save_note
        duration_seconds: 48
        time: "2026-08-28T16:19:54+08:00"
      - service: notes
        action: save_note
        duration_seconds: 23
        time: "2026-09-01T12:09:14+08:00"
      - service: notes
        action: save_note
        duration_seconds: 28
        time: "2026-09-02T14:48:31+08:00"
      - service: todo
        action: create_task
        duration_seconds: 38
        time: "2026-09-04T13:43:56+08:00"
      - service: todo
        action: create_task
        duration_seconds: 12
        time: "2026-09-05T11:25:01+08:00"
      - service: todo
        action: create_task
        duration_seconds: 11
        time: "2026-09-09T11:50:29+08:00"
      - service: notes
        action: save_note
        duration_seconds: 19
        time: "2026-09-10T12:29:18+08:00"
      - service: notes
        action: save_note
        duration_seconds: 11
        time: "2026-09-12T14:16:21+08:00"
      - service: notes
        action: save_note
        duration_seconds: 21
        time: "2026-09-15T14:35:09+08:00"
      - service: todo
        action: create_task
        duration_seconds: 18
        time: "2026-09-15T18:39:59+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 17
        detail: ACT-58425：说好12月17日前把派车单给郭永康。钓友巡游要用。
        time: "2026-09-16T16:29:02+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 54
        detail: ACT-94243：答应12月11日前把签收回单给袁昊天。为搬去木结构磨坊做准备。
        time: "2026-09-18T09:14:48+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 19
        detail: ACT-45700：答应12月18日前把安全检查表给曾月华。对方的捷克籍普查员要看。
        time: "2026-09-18T17:55:11+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 62
        detail: ACT-73171：答应12月17日前把库位图给萧世昌。抄送郝雅婷。
        time: "2026-09-23T11:57:42+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 69
        detail: ACT-49415：说好12月21日前把油耗统计表给黄冠宇。骑行队才艺赛要用。
        time: "2026-09-23T15:27:40+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 69
        detail: ACT-30924：说好12月10日前把库存日报给罗柏川。对方的常驻估价师要看。
        time: "2026-09-25T16:23:50+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 14
        detail: ACT-31838：答应12月10日前把派车单给秦亚萍。给对方翠启县网点用。
        time: "2026-09-28T09:52:00+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 110
        detail: ACT-71513：说好12月11日前把应急预案给张舒涵。给对方岚策县网点用。
        time: "2026-09-29T09:37:49+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 14
        detail: ACT-57216：答应12月11日前把消毒记录给孔仲达。要写到那批锡制奖牌。
        time: "2026-10-01T13:37:44+08:00"
      - service: notes
        action: delete_note
        duration_seconds: 11
        detail: ACT-65898：答应12月10日前把线路表给丁伟东。要写到那批软木烛台。
        time: "2026-10-02T13:45:59+08:00"
      - service: todo
        action: delete_task
        duration_seconds: 24
        detail: ACT-33289：答应12月11日前把运费对账单给韩心悦。退休职工联谊会要用。
        time: "2026-10-05T11:53:45+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09135954
        duration_seconds: 32
        time: "2026-10-07T16:32:52+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09152473
        duration_seconds: 56
        time: "2026-10-09T14:10:51+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09153099
        duration_seconds: 24
        time: "2026-10-09T15:39:34+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-09188272
        duration_seconds: 24
        time: "2026-10-13T17:12:06+08:00"
      - service: workmail
        action: send_message
        reference: sent_09194181
        duration_seconds: 32
        time: "2026-10-14T09:36:30+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09211408
        duration_seconds: 63
        time: "2026-10-16T09:43:38+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09212260
        duration_seconds: 12
        time: "2026-10-16T11:57:17+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09255865
        duration_seconds: 27
        time: "2026-10-21T13:30:21+08:00"
      - service: workmail
        action: send_message
        reference: sent_09308252
        duration_seconds: 28
        time: "2026-10-27T14:28:43+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-09326531
        duration_seconds: 105
        time: "2026-10-29T17:14:46+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-09386218
        duration_seconds: 26
        time: "2026-11-05T15:02:36+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09419611
        duration_seconds: 8
        time: "2026-11-09T11:48:39+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-09188272
        group_id: FSGRP-05842445
        title: 和卢兆丰碰头
        content: 卢兆丰想知道货损报告有没有给组外的人看过，没人说得准。关于停电预案争了几句：卢兆丰觉得越简单越好，我担心时间不够。要抄送郝雅婷的那份东西，我把纸质终稿当面交给他们两位了，这事结了。卢兆丰有点担心：电费越来越高。我倒觉得还好。问到停电预案上最需要什么，卢兆丰说是少被打断。
        author: 逄铁军
        last_updated: "2026-10-13T17:12:06+08:00"
        created_at: "2026-10-13T17:12:06+08:00"
      - doc_id: FSDOC-09326531
        group_id: FSGRP-06282818
        title: 和王长青的沟通
        content: 接着上次继续聊港口提柜，没理清的地方比想象的多。关于港口提柜看法不太一致：王长青想先看清全貌，我担心时间不够。搬去木结构磨坊的事又推迟了，和客户说好，我为此准备的那份东西1月12日交。王长青前阵子和熊采薇交流过港口提柜，了解到一些早先的情况。王长青前阵子临时帮熊采薇办通行证，手头本来就够忙的。
        author: 逄铁军
        last_updated: "2026-10-29T17:14:46+08:00"
        created_at: "2026-10-29T17:14:46+08:00"
      - doc_id: FSDOC-09386218
        group_id: FSGRP-05842445
        title: 和卢兆丰的沟通
        content: 卢兆丰上个月重新看了车厢消毒的往来邮件，发现同样的问题去年就问过。为了方便讨论车厢消毒，卢兆丰准备了一页纸的摘要，一下子清楚多了。客户的常驻估价师还是想看之前免掉的那份东西，我重新答应了，1月14日给。卢兆丰聊到前几年的情况，当时最难的是把人凑齐。卢兆丰提了一个顾虑：外协车管不住。聊了一会儿，没有定论。
        author: 逄铁军
        last_updated: "2026-11-05T15:02:36+08:00"
        created_at: "2026-11-05T15:02:36+08:00"
      messages:
      - message_id: FSMSG-09263220
        group_id: FSGRP-07682233
        sender: 熊采薇
        text: 你答应孔仲达的那件事我接了，以后归我。
        timestamp: "2026-10-22T09:22:34+08:00"
      - message_id: FSMSG-09297868
        group_id: FSGRP-07086927
        sender: 钟燕妮
        text: 你答应丁伟东的那件事我接了，以后归我。
        timestamp: "2026-10-26T09:37:14+08:00"
      - message_id: FSMSG-09430103
        group_id: FSGRP-07086927
        sender: 钟燕妮
        text: 和张舒涵聊过了：不管之前定的哪天，你那份东西的期限现在是1月7日。
        timestamp: "2026-11-10T16:56:25+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-09419611
        title: 和周淑芬通话
        blocks:
        - {type: paragraph, text: 周淑芬最近整理了库位规划的往来邮件，发现能用的东西不多。把库位规划方面还不清楚的地方记了下来，一共十八条，一半是重复的。翠启县网点要关了，客户说我答应给那边的东西不必给了。周淑芬把库位规划方面最近的一件事从头讲了一遍，时间主要耽误在第一步。}
        last_updated: "2026-11-09T11:48:39+08:00"
        created_at: "2026-11-09T11:48:39+08:00"
    kb:
      articles:
      - article_id: kb_09377967
        title: 和何振华的沟通, 2026-11-04 16:07
        category: meetings
        content: 何振华问库位图平时都是谁在看，猜了几句，没有结论。何振华前阵子替钟燕妮抽查预冷，说是长了见识。骑行队才艺赛延期了，已和客户说好，我答应为它准备的那份东西改到1月14日交。何振华注意到，冷库电费的问题往往出在交接之后，不过没人统计过。
        views: 42
        last_updated: "2026-11-04"
      - article_id: kb_09438593
        title: 和熊采薇碰头, 2026-11-11 16:31
        category: meetings
        content: 熊采薇认为货损报告的后半部分有点单薄，难怪总有人来问。理了理货损报告是怎么做出来的：熊采薇出初稿，卢兆丰核对，前后要差不多一周。写锡制奖牌的那份东西又交回我手上了，期限还是最初答应的那天。聊到最后，在化霜周期上问题还是比答案多，温控探头换新先照常推进。
        views: 320
        last_updated: "2026-11-11"
    notes:
      notes:
      - note_id: note_08762132
        title: 曜坊乳业审计项目启动会
        participants: [逄铁军]
        content: 本项目的外部对接人（和我们没有别的往来）：郭永康、袁昊天、曾月华、萧世昌、黄冠宇、罗柏川、秦亚萍、张舒涵、孔仲达、丁伟东和韩心悦。答应各人的事我随时另记。
        created_at: "2026-08-25T09:28:45+08:00"
    workmail:
      messages:
      - message_id: WMSG-09135954
        from: 郭永康 <guoyongkang@fenglin.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 之前说好的事
        body: |-
          逄铁军，你好：

          派车单不用给了，已经另外解决。

          枫霖超市
          郭永康
          guoyongkang@fenglin.example
        labels: [INBOX]
        is_read: true
        date: "2026-10-07T15:51:52+08:00"
      - message_id: WMSG-09152473
        from: 袁昊天 <yuanhaotian@jingbo.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 说一件事
        body: |-
          逄铁军，你好：

          我们这边进度慢了，签收回单的期限请比原定的顺延整一周。

          璟波乳业
          袁昊天
          yuanhaotian@jingbo.example
        labels: [INBOX]
        is_read: true
        date: "2026-10-09T13:44:51+08:00"
      - message_id: WMSG-09153099
        from: 曾月华 <zengyuehua@sujia.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 之前说好的事
        body: |-
          您好，逄铁军：

          愿近来一切顺利。

          我方有延误，安全检查表的期限请比原定的顺延整一周。

          谢谢！
          素嘉乳业 曾月华
        labels: [INBOX]
        is_read: true
        date: "2026-10-09T15:29:34+08:00"
      - message_id: WMSG-09211408
        from: 罗柏川 <luobaichuan@lingchuan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 时间安排
        body: |-
          逄铁军：

          库存日报我们不需要了，多谢。

          罗柏川
          翎川超市 采购主管
        labels: [INBOX]
        is_read: true
        date: "2026-10-16T09:27:38+08:00"
      - message_id: WMSG-09212260
        from: 秦亚萍 <qinyaping@haoyan.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 之前说好的事
        body: |-
          您好，逄铁军：

          我们这边进度慢了，派车单的期限请比原定的顺延整一周。

          顺颂时祺
          秦亚萍
          皓岩水产
        labels: [INBOX]
        is_read: true
        date: "2026-10-16T11:49:17+08:00"
      - message_id: WMSG-09255865
        from: 张舒涵 <zhangshuhan@hefang.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 说一件事
        body: |-
          逄铁军你好，

          我们这边进度慢了，应急预案的期限请比原定的顺延整一周。

          有问题欢迎随时联系。

          祝好
          张舒涵
          鹤坊超市
        labels: [INBOX]
        is_read: true
        date: "2026-10-21T12:57:21+08:00"
      sent:
      - message_id: sent_09194181
        to: 黄冠宇 <huangguanyu@qinsong.example>
        subject: 之前说好的事
        body: |-
          黄冠宇，你好！

          先发您油耗统计表的粗略提纲，正式的按约定时间给。

          谢谢！
          凛川冷链 逄铁军
        timestamp: "2026-10-14T09:36:30+08:00"
      - message_id: sent_09308252
        to: 韩心悦 <hanxinyue@shanling.example>
        subject: 时间安排
        body: |-
          韩心悦您好，

          按约定把运费对账单的最终版发给您。

          祝好
          逄铁军
          凛川冷链
        timestamp: "2026-10-27T14:28:43+08:00"
