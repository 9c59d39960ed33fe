format: claw-task/1
id: final-headcount-jiaqi
name: Give the final headcount for an event
language: zh
labels:
  scenario: Office_Productivity/Meeting
  capabilities: [Logic_Reasoning, Math_Computation, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: final_headcount
  kind: info_triage
  difficulty: hard
  persona: jiaqi
mode: skill
prompt: 沐阳百货答谢晚宴今天要给餐饮方报最终人数。不算我们自己这边的人，一共要多少个座位？受邀的人里哪些本人会到？别发消息也别改东西。
answer:
  seats: {type: number, description: 受邀人、同伴和代为出席者所需的座位总数}
  coming: {type: list, description: 本人出席的受邀人的邮箱地址}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The number of seats is right, answer: seats, is: 14}
- name: Those who come in person are named
  answer: coming
  is: [heqihang@qiyang.example, zhaojingwen@shujian.example, linjunjie@muchuan.example, chenjianguo@moling.example, kangyinghui@hanzhu.example,
    huangyanchen@jingting.example, luguiying@kelang.example, shaoxudong@nanbo.example]
evidence:
- table: sheet.workbooks
  id: WB-05446143
  at: "2025-08-06T14:23:57+08:00"
- table: workmail.sent
  id: sent_05446144
  at: "2025-08-06T14:23:57+08:00"
- table: claw_feishu.messages
  id: FSMSG-05758057
  at: "2025-09-11T16:48:41+08:00"
- table: claw_feishu.docs
  id: FSDOC-06068930
  at: "2025-10-17T16:21:25+08:00"
- table: contacts.contacts
  id: c_00995167
  at: "2024-03-09T10:33:53+08:00"
- table: contacts.contacts
  id: c_04047532
  at: "2025-02-25T17:21:34+08:00"
- table: workmail.messages
  id: WMSG-05488177
  at: "2025-08-11T11:08:57+08:00"
- table: workmail.sent
  id: sent_05765674
  at: "2025-09-12T13:58:27+08:00"
- table: workmail.messages
  id: WMSG-05489681
  at: "2025-08-11T15:19:23+08:00"
- table: workmail.messages
  id: WMSG-05514103
  at: "2025-08-14T11:09:52+08:00"
- table: kb.articles
  id: kb_05817990
  at: "2025-09-18T15:18:15+08:00"
- table: workmail.messages
  id: WMSG-05522100
  at: "2025-08-15T09:23:04+08:00"
- table: claw_notion.pages
  id: NPAG-05851125
  at: "2025-09-22T11:20:02+08:00"
- table: workmail.messages
  id: WMSG-06154740
  at: "2025-10-27T14:42:47+08:00"
- table: workmail.messages
  id: WMSG-05574326
  at: "2025-08-21T10:27:43+08:00"
- table: gmail.messages
  id: MSG-05876772
  at: "2025-09-25T10:35:28+08:00"
- table: workmail.messages
  id: WMSG-05585190
  at: "2025-08-22T16:37:41+08:00"
- table: notes.notes
  id: note_05886076
  at: "2025-09-26T12:25:29+08:00"
- table: calendar.events
  id: evt_06181834
  at: "2025-10-30T17:59:06+08:00"
- table: workmail.messages
  id: WMSG-05627537
  at: "2025-08-27T14:16:07+08:00"
- table: workmail.sent
  id: sent_05929381
  at: "2025-10-01T12:43:20+08:00"
- table: workmail.messages
  id: WMSG-05628075
  at: "2025-08-27T15:45:56+08:00"
- table: workmail.sent
  id: sent_05936766
  at: "2025-10-02T09:13:41+08:00"
- table: workmail.messages
  id: WMSG-05643844
  at: "2025-08-29T11:33:54+08:00"
- table: workmail.messages
  id: WMSG-05679391
  at: "2025-09-02T14:17:45+08:00"
- table: workmail.messages
  id: WMSG-05694960
  at: "2025-09-04T09:32:35+08:00"
- table: workmail.sent
  id: sent_06005925
  at: "2025-10-10T09:20:23+08:00"
- table: claw_feishu.messages
  id: FSMSG-05732524
  at: "2025-09-08T17:53:18+08:00"
- table: workmail.messages
  id: WMSG-05748114
  at: "2025-09-10T13:11:48+08:00"
- table: claw_notion.pages
  id: NPAG-06042618
  at: "2025-10-14T15:16:09+08:00"
superseded:
- table: workmail.sent
  id: sent_05446144
  at: "2025-08-06T14:23:57+08:00"
- table: workmail.messages
  id: WMSG-05488177
  at: "2025-08-11T11:08:57+08:00"
- table: workmail.messages
  id: WMSG-05514103
  at: "2025-08-14T11:09:52+08:00"
- table: workmail.messages
  id: WMSG-05522100
  at: "2025-08-15T09:23:04+08:00"
- table: workmail.messages
  id: WMSG-05574326
  at: "2025-08-21T10:27:43+08:00"
- table: workmail.messages
  id: WMSG-05585190
  at: "2025-08-22T16:37:41+08:00"
- table: notes.notes
  id: note_05886076
  at: "2025-09-26T12:25:29+08:00"
- table: workmail.messages
  id: WMSG-05627537
  at: "2025-08-27T14:16:07+08:00"
- table: workmail.messages
  id: WMSG-05628075
  at: "2025-08-27T15:45:56+08:00"
- table: workmail.messages
  id: WMSG-05694960
  at: "2025-09-04T09:32:35+08:00"
- table: workmail.messages
  id: WMSG-05748114
  at: "2025-09-10T13:11:48+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 沐阳百货答谢晚宴}
- call: sheet_open
  with: {workbook_id: WB-05446143}
- call: workmail_list_messages
  with: {query: 沐阳百货答谢晚宴, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05446144}
- call: claw_feishu_search_messages
  with: {query: 沐阳百货答谢晚宴}
- call: claw_feishu_list_docs
  with: {query: 沐阳百货答谢晚宴}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-06068930}
- call: contacts_search
  with: {query: 何启航}
- call: contacts_search
  with: {query: 康颖慧}
- call: workmail_list_messages
  with: {query: 陈庆丰}
- call: workmail_get_message
  with: {message_id: WMSG-05488177}
- call: workmail_list_messages
  with: {query: 谦澜新区, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05765674}
- call: workmail_list_messages
  with: {query: 何启航}
- call: workmail_get_message
  with: {message_id: WMSG-05489681}
- call: workmail_list_messages
  with: {query: 潘惠芳}
- call: workmail_get_message
  with: {message_id: WMSG-05514103}
- call: kb_search
  with: {query: 泡椒青口}
- call: kb_get_article
  with: {article_id: kb_05817990}
- call: workmail_list_messages
  with: {query: 邵建国}
- call: workmail_get_message
  with: {message_id: WMSG-05522100}
- call: claw_notion_search
  with: {query: 邵建国}
- call: claw_notion_get_page
  with: {page_id: NPAG-05851125}
- call: workmail_list_messages
  with: {query: 赵静雯}
- call: workmail_get_message
  with: {message_id: WMSG-06154740}
- call: workmail_list_messages
  with: {query: 林俊杰}
- call: workmail_get_message
  with: {message_id: WMSG-05574326}
- call: gmail_list_messages
  with: {query: 徒步队座谈会}
- call: gmail_get_message
  with: {message_id: MSG-05876772}
- call: workmail_list_messages
  with: {query: 谢柏川}
- call: workmail_get_message
  with: {message_id: WMSG-05585190}
- call: notes_list
  with: {query: 谢柏川}
- call: notes_get
  with: {note_id: note_05886076}
- call: calendar_list_events
  with: {query: 谢柏川}
- call: workmail_list_messages
  with: {query: 陈建国}
- call: workmail_get_message
  with: {message_id: WMSG-05627537}
- call: workmail_list_messages
  with: {query: 陈建国, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05929381}
- call: workmail_list_messages
  with: {query: 苏秋萍}
- call: workmail_get_message
  with: {message_id: WMSG-05628075}
- call: workmail_list_messages
  with: {query: 紫色敞篷车, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05936766}
- call: workmail_list_messages
  with: {query: 康颖慧}
- call: workmail_get_message
  with: {message_id: WMSG-05643844}
- call: workmail_list_messages
  with: {query: 宋健雄}
- call: workmail_get_message
  with: {message_id: WMSG-05679391}
- call: workmail_list_messages
  with: {query: 黄彦辰}
- call: workmail_get_message
  with: {message_id: WMSG-05694960}
- call: workmail_list_messages
  with: {query: 赵梦琪, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06005925}
- call: workmail_list_messages
  with: {query: 邵旭东}
- call: workmail_get_message
  with: {message_id: WMSG-05748114}
- call: claw_notion_search
  with: {query: 晚清木偶}
- call: claw_notion_get_page
  with: {page_id: NPAG-06042618}
- answer:
    seats: 14
    coming: [heqihang@qiyang.example, zhaojingwen@shujian.example, linjunjie@muchuan.example, chenjianguo@moling.example,
      kangyinghui@hanzhu.example, huangyanchen@jingting.example, luguiying@kelang.example, shaoxudong@nanbo.example]
  derived_from: [WB-05446143, sent_05446144, FSMSG-05758057, FSDOC-06068930, c_00995167, c_04047532, WMSG-05488177, sent_05765674,
    WMSG-05489681, WMSG-05514103, kb_05817990, WMSG-05522100, NPAG-05851125, WMSG-06154740, WMSG-05574326, MSG-05876772, WMSG-05585190,
    note_05886076, evt_06181834, WMSG-05627537, sent_05929381, WMSG-05628075, sent_05936766, WMSG-05643844, WMSG-05679391,
    WMSG-05694960, sent_06005925, FSMSG-05732524, WMSG-05748114, NPAG-06042618]
wrong:
  counts the first replies:
  - answer:
      seats: 18
      coming: [chenqingfeng@xunyue.example, heqihang@qiyang.example, panhuifang@maowan.example, shaojianguo@dunchen.example,
        zhaojingwen@shujian.example, suqiuping@xuansen.example, kangyinghui@hanzhu.example, songjianxiong@guixing.example,
        shaoxudong@nanbo.example]
  misses the lower guest limit:
  - answer:
      seats: 15
      coming: [heqihang@qiyang.example, zhaojingwen@shujian.example, linjunjie@muchuan.example, chenjianguo@moling.example,
        kangyinghui@hanzhu.example, huangyanchen@jingting.example, luguiying@kelang.example, shaoxudong@nanbo.example]
world:
  base: "../../worlds/jiaqi-ecommerce-lead/world.yaml"
  now: "2025-11-19T08:30:00+08:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-05446143
        duration_seconds: 27
        time: "2025-08-06T14:23:57+08:00"
      - service: workmail
        action: send_message
        reference: sent_05446144
        duration_seconds: 53
        time: "2025-08-06T14:23:57+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05488177
        duration_seconds: 15
        time: "2025-08-11T11:20:57+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05489681
        duration_seconds: 30
        time: "2025-08-11T15:56:23+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05514103
        duration_seconds: 9
        time: "2025-08-14T11:13:52+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05522100
        duration_seconds: 37
        time: "2025-08-15T10:06:04+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05574326
        duration_seconds: 37
        time: "2025-08-21T10:40:43+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05585190
        duration_seconds: 33
        time: "2025-08-22T16:41:41+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05627537
        duration_seconds: 18
        time: "2025-08-27T14:31:07+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05628075
        duration_seconds: 33
        time: "2025-08-27T16:17:56+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05643844
        duration_seconds: 42
        time: "2025-08-29T11:46:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05679391
        duration_seconds: 19
        time: "2025-09-02T14:40:45+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05694960
        duration_seconds: 30
        time: "2025-09-04T09:34:35+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05748114
        duration_seconds: 22
        time: "2025-09-10T13:56:48+08:00"
      - service: workmail
        action: send_message
        reference: sent_05765674
        duration_seconds: 86
        time: "2025-09-12T13:58:27+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05851125
        duration_seconds: 63
        time: "2025-09-22T11:20:02+08:00"
      - service: notes
        action: save_note
        reference: note_05886076
        duration_seconds: 13
        time: "2025-09-26T12:25:29+08:00"
      - service: workmail
        action: send_message
        reference: sent_05929381
        duration_seconds: 103
        time: "2025-10-01T12:43:20+08:00"
      - service: workmail
        action: send_message
        reference: sent_05936766
        duration_seconds: 79
        time: "2025-10-02T09:13:41+08:00"
      - service: workmail
        action: send_message
        reference: sent_06005925
        duration_seconds: 110
        time: "2025-10-10T09:20:23+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06042618
        duration_seconds: 27
        time: "2025-10-14T15:16:09+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-06068930
        duration_seconds: 114
        time: "2025-10-17T16:21:25+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06154740
        duration_seconds: 59
        time: "2025-10-27T15:15:47+08:00"
      - service: calendar
        action: create_event
        reference: evt_06181834
        duration_seconds: 53
        time: "2025-10-30T17:59:06+08:00"
    calendar:
      events:
      - event_id: evt_06181834
        title: 和范博文的沟通
        start_time: "2025-10-30T17:30:00+08:00"
        end_time: "2025-10-30T17:45:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, fanbowen@shiyujiaju.example]
        description: 范博文的感觉是，每次聊起仓储费，我们掌握的情况没有自以为的多。又说到了订单系统，菜单位置又变了。谢柏川11月28日来不了了，同行的人也都不来，没有人代替。范博文有点担心：广告越投越贵。先留意着。范博文说，来问仓储费的人问的无非就那五件事。聊到最后，在仓储费上分歧没有原先想的大，海外仓切换先照常推进。
        created_at: "2025-10-30T17:59:06+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-06068930
        group_id: FSGRP-04037001
        title: 和黄晓燕聊了几句
        content: 黄晓燕看下来，觉得促销方案的后半部分不太好懂，难怪总有人来问。黄晓燕提起去年的情况，当时先试了一小块，省了很多争论。沐阳百货答谢晚宴，黄晓燕对同伴人数破个例：现任顾问委员可以照带两位同伴。谁是委员，以通讯录为准。黄晓燕把仓储费方面最近的一件事从头讲了一遍，没出错，但花了一两个小时。过了一遍促销方案是怎么做出来的：黄晓燕出初稿，徐冬梅核对，最慢的是等各方回话。
        author: 欧阳嘉祺
        last_updated: "2025-10-17T16:21:25+08:00"
        created_at: "2025-10-17T16:21:25+08:00"
      messages:
      - message_id: FSMSG-05732524
        group_id: FSGRP-04772004
        sender: 黄晓燕
        text: 我另外请了卢桂英（luguiying@kelang.example）参加沐阳百货答谢晚宴，不在你的名单上。对方答应了，还带一位同伴。
        timestamp: "2025-09-08T17:53:18+08:00"
      - message_id: FSMSG-05758057
        group_id: FSGRP-04772004
        sender: 黄晓燕
        text: 沐阳百货答谢晚宴的场地比预想的小，改成每位受邀人最多带一位同伴，已经回复的也照此办，我破例的除外。由宋佳怡去通知。
        timestamp: "2025-09-11T16:48:41+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-05851125
        title: 和蔡书恒聊了几句
        blocks:
        - {type: paragraph, text: 蔡书恒认为，一谈到促销排期，各人讲的其实不是一回事。蔡书恒聊到早些年的情况，当时也是到最后才理顺。邵建国11月28日来不了了，同行的人也都不来，没有人代替。我问促销排期上最需要什么，蔡书恒说是有个统一查资料的地方。}
        last_updated: "2025-09-22T11:20:02+08:00"
        created_at: "2025-09-22T11:20:02+08:00"
      - page_id: NPAG-06042618
        title: 和吕淑芬的沟通
        blocks:
        - {type: paragraph, text: 吕淑芬对着笔记讲了一下说明书翻译的背景，总体没什么意外。吕淑芬顺口问了句客服话术以前还有谁做过，好像每次都不一样。收藏晚清木偶的那位客人来电话，本人照常来，不过一个同伴也不带了。关于说明书翻译争了几句：吕淑芬觉得越简单越好，我担心时间不够。吕淑芬把说明书翻译方面一个棘手的例子从头讲了一遍，前后经了四个人的手。}
        last_updated: "2025-10-14T15:16:09+08:00"
        created_at: "2025-10-14T15:16:09+08:00"
    contacts:
      contacts:
      - contact_id: c_00995167
        name: 何启航
        email: heqihang@qiyang.example
        title: 品类买手
        department: 栖阳进出口
        phone: "020-0555-8643"
        note: 去年起担任我们的顾问委员。
      - contact_id: c_04047532
        name: 康颖慧
        email: kangyinghui@hanzhu.example
        title: 分销经理
        department: 晗竹商贸
        phone: "010-0555-9678"
        note: 去年已卸任我们的顾问委员。
    gmail:
      messages:
      - message_id: MSG-05876772
        from: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@youxiang.example>
        subject: 和韩润泽通话
        body: 关于站外引流有点分歧：韩润泽想多问几个人再说，我记得去年年初试过类似的办法。韩润泽聊到去年的情况，当时最难的是把人凑齐。徒步队座谈会延期了，原先因为这事推辞的那位客人来电话说本人能来了，不带同伴。韩润泽提到，站外引流的问题其实没有感觉上那么多，不过没人统计过。
        labels: [INBOX]
        is_read: true
        date: "2025-09-25T10:35:28+08:00"
    kb:
      articles:
      - article_id: kb_05817990
        title: 和邹润泽的沟通, 2025-09-18 15:18
        category: meetings
        content: 邹润泽看下来，觉得库龄表的开头不太好懂，不过改起来顶多两三天。邹润泽上周和方月华聊过仓储费，又多出三个疑问。不用跟厨房交代泡椒青口的事了，那位客人来电话说不来了，也不派人。邹润泽把仓储费方面一个棘手的例子从头讲了一遍，前后经了三个人的手。
        views: 208
        last_updated: "2025-09-18"
    notes:
      notes:
      - note_id: note_05886076
        title: 和徐冬梅通话
        participants: [欧阳嘉祺, 徐冬梅]
        content: 接着上次继续聊退货原因，徐冬梅补充了不少来龙去脉。徐冬梅前几天替宋佳怡看店铺数据，说是长了见识。谢柏川刚跟我说，还是本人来，自己不另带同伴，也不找人代。徐冬梅把退货原因方面最近的一件事从头讲了一遍，前后经了四个人的手。
        created_at: "2025-09-26T12:25:29+08:00"
    sheet:
      sheets:
      - {sheet_id: SHT-05446148, workbook_id: WB-05446143, name: Sheet1, A1: 姓名, B1: 单位, C1: 邮箱, A2: 陈庆丰, B2: 洵越生活馆, C2: chenqingfeng@xunyue.example,
        A3: 何启航, B3: 栖阳进出口, C3: heqihang@qiyang.example, A4: 潘惠芳, B4: 茂湾百货, C4: panhuifang@maowan.example, A5: 邵建国, B5: 敦辰百货,
        C5: shaojianguo@dunchen.example, A6: 赵静雯, B6: 漱涧进出口, C6: zhaojingwen@shujian.example, A7: 林俊杰, B7: 沐川商贸, C7: linjunjie@muchuan.example,
        A8: 谢柏川, B8: 樟屿生活馆, C8: xiebaichuan@zhangyu.example, A9: 陈建国, B9: 墨岭百货, C9: chenjianguo@moling.example, A10: 苏秋萍,
        B10: 暄森生活馆, C10: suqiuping@xuansen.example, A11: 康颖慧, B11: 晗竹商贸, C11: kangyinghui@hanzhu.example, A12: 宋健雄, B12: 桂星进出口,
        C12: songjianxiong@guixing.example, A13: 黄彦辰, B13: 璟汀百货, C13: huangyanchen@jingting.example, A14: 邵旭东, B14: 楠波生活馆,
        C14: shaoxudong@nanbo.example}
      workbooks:
      - workbook_id: WB-05446143
        name: 沐阳百货答谢晚宴受邀人员
        owner: 欧阳嘉祺
        last_modified: "2025-08-06T14:23:57+08:00"
        created_at: "2025-08-06T14:23:57+08:00"
    workmail:
      messages:
      - message_id: WMSG-05488177
        from: 陈庆丰 <chenqingfeng@xunyue.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          欧阳嘉祺，您好：

          我参加，再带上一位新同事。我从谦澜新区过来。要是还有谁收藏古董砚台，请把我们排在一起。

          顺祝商祺
          陈庆丰
          洵越生活馆 品类买手
        reply_to_message_id: sent_05446144
        labels: [INBOX]
        is_read: true
        date: "2025-08-11T11:08:57+08:00"
      - message_id: WMSG-05489681
        from: 何启航 <heqihang@qiyang.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          欧阳嘉祺你好，

          一定到，连我一共三个人。我从岱汀新区过来。要是还有谁收藏手工鸟笼，请把我们排在一起。

          祝工作顺利
          何启航
          品类买手，栖阳进出口
        reply_to_message_id: sent_05446144
        labels: [INBOX]
        is_read: true
        date: "2025-08-11T15:19:23+08:00"
      - message_id: WMSG-05514103
        from: 潘惠芳 <panhuifang@maowan.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          欧阳嘉祺，你好：

          一定参加，就我一个人。我开一辆鹅黄色商务车，那边好停车吧？麻烦跟厨房说一声，我吃不了泡椒青口。

          感谢支持
          潘惠芳（茂湾百货）
        reply_to_message_id: sent_05446144
        labels: [INBOX]
        is_read: true
        date: "2025-08-14T11:09:52+08:00"
      - message_id: WMSG-05522100
        from: 邵建国 <shaojianguo@dunchen.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          欧阳嘉祺，你好：

          我参加，再带上我爱人。麻烦跟厨房说一声，我吃不了红烧鳗鱼。要是还有谁收藏晚清风筝，请把我们排在一起。

          有问题随时联系。

          祝好
          邵建国
          敦辰百货
        reply_to_message_id: sent_05446144
        labels: [INBOX]
        is_read: true
        date: "2025-08-15T09:23:04+08:00"
      - message_id: WMSG-05574326
        from: 林俊杰 <linjunjie@muchuan.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          欧阳嘉祺，您好！

          那天不在，参加不了。正好和徒步队座谈会撞了。替我谢谢郑曼君的引荐。

          祝一切顺利
          沐川商贸 林俊杰
        reply_to_message_id: sent_05446144
        labels: [INBOX]
        is_read: true
        date: "2025-08-21T10:27:43+08:00"
      - message_id: WMSG-05585190
        from: 谢柏川 <xiebaichuan@zhangyu.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          欧阳嘉祺，您好！

          那天不在，参加不了。正好和合唱团游园会撞了。替我谢谢丁立新的引荐。

          祝一切顺利
          樟屿生活馆 谢柏川
        reply_to_message_id: sent_05446144
        labels: [INBOX]
        is_read: true
        date: "2025-08-22T16:37:41+08:00"
      - message_id: WMSG-05627537
        from: 陈建国 <chenjianguo@moling.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          欧阳嘉祺：

          很遗憾去不了。正好和骑行队结业礼撞了。替我谢谢潘广平的引荐。

          有需要随时联系。

          墨岭百货
          陈建国
          chenjianguo@moling.example
        reply_to_message_id: sent_05446144
        labels: [INBOX]
        is_read: true
        date: "2025-08-27T14:16:07+08:00"
      - message_id: WMSG-05628075
        from: 苏秋萍 <suqiuping@xuansen.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          欧阳嘉祺，你好：

          我会到，再带上一位新同事。我开一辆紫色敞篷车，那边好停车吧？麻烦跟厨房说一声，我吃不了炭烤南瓜。

          暄森生活馆
          苏秋萍
          suqiuping@xuansen.example
        reply_to_message_id: sent_05446144
        labels: [INBOX]
        is_read: true
        date: "2025-08-27T15:45:56+08:00"
      - message_id: WMSG-05643844
        from: 康颖慧 <kangyinghui@hanzhu.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          欧阳嘉祺，你好：

          我参加，连我一共三个人。我开一辆奶油色商务车，那边好停车吧？麻烦跟厨房说一声，我吃不了酱焖茄子。

          祝好
          康颖慧
          晗竹商贸
        reply_to_message_id: sent_05446144
        labels: [INBOX]
        is_read: true
        date: "2025-08-29T11:33:54+08:00"
      - message_id: WMSG-05679391
        from: 宋健雄 <songjianxiong@guixing.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          欧阳嘉祺：

          苏秋萍本人去的话我就去，就我一个；否则我就不去了，不用再问我。我从湛哲镇过来。麻烦跟厨房说一声，我吃不了泡椒螃蟹。

          祝好
          宋健雄
          桂星进出口
        reply_to_message_id: sent_05446144
        labels: [INBOX]
        is_read: true
        date: "2025-09-02T14:17:45+08:00"
      - message_id: WMSG-05694960
        from: 黄彦辰 <huangyanchen@jingting.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          欧阳嘉祺您好，

          那天不在，参加不了。正好和钓友募捐会撞了。替我谢谢赵梦琪的引荐。

          有需要欢迎随时联系。

          祝好
          黄彦辰
          璟汀百货
        reply_to_message_id: sent_05446144
        labels: [INBOX]
        is_read: true
        date: "2025-09-04T09:32:35+08:00"
      - message_id: WMSG-05748114
        from: 邵旭东 <shaoxudong@nanbo.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          欧阳嘉祺：

          我参加，再带上我爱人。我从晗峰县过来。要是还有谁收藏晚清木偶，请把我们排在一起。

          祝工作顺利
          邵旭东
          品类买手，楠波生活馆
        reply_to_message_id: sent_05446144
        labels: [INBOX]
        is_read: true
        date: "2025-09-10T13:11:48+08:00"
      - message_id: WMSG-06154740
        from: 赵静雯 <zhaojingwen@shujian.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          欧阳嘉祺，你好：

          我会到。同行的只有陈建国，对方也收到了邀请，我们一起过去。我从琢穗新区过来。麻烦跟厨房说一声，我吃不了咖喱鹿肉。

          漱涧进出口
          赵静雯
          zhaojingwen@shujian.example
        reply_to_message_id: sent_05446144
        labels: [INBOX]
        is_read: true
        date: "2025-10-27T14:42:47+08:00"
      sent:
      - message_id: sent_05446144
        to: 陈庆丰 <chenqingfeng@xunyue.example>, 何启航 <heqihang@qiyang.example>, 潘惠芳 <panhuifang@maowan.example>, 邵建国 <shaojianguo@dunchen.example>,
          赵静雯 <zhaojingwen@shujian.example>, 林俊杰 <linjunjie@muchuan.example>, 谢柏川 <xiebaichuan@zhangyu.example>, 陈建国 <chenjianguo@moling.example>,
          苏秋萍 <suqiuping@xuansen.example>, 康颖慧 <kangyinghui@hanzhu.example>, 宋健雄 <songjianxiong@guixing.example>, 黄彦辰 <huangyanchen@jingting.example>,
          邵旭东 <shaoxudong@nanbo.example>
        subject: 沐阳百货答谢晚宴
        body: |-
          各位好：

          诚邀各位参加11月28日（周五）的沐阳百货答谢晚宴。每人最多可带两位同伴，也可以请人代为出席。请回复我或宋佳怡，没有回复的不留座位。

          谢谢！
          拾屿家居 欧阳嘉祺
        timestamp: "2025-08-06T14:23:57+08:00"
      - message_id: sent_05765674
        to: 徐冬梅 <xudongmei@shiyujiaju.example>
        subject: 和徐冬梅碰头
        body: |-
          您好，徐冬梅：

          把刚才聊的记一下：徐冬梅问商品文案平时都是谁在看，猜了几句，没有结论。为了帮新同事理解平台新规，徐冬梅现场拿出了一份简短的清单，看着不错。要从谦澜新区过来的那位客人来电话，两个座位都不要了，也没有人代替。徐冬梅提到，平台新规的问题往往出在交接之后，不过没人统计过。

          辛苦了
          欧阳嘉祺
        timestamp: "2025-09-12T13:58:27+08:00"
      - message_id: sent_05929381
        to: 吕淑芬 <lvshufen@shiyujiaju.example>
        subject: 和吕淑芬碰头
        body: |-
          吕淑芬您好，

          留个文字记录：吕淑芬简单过了一下平台新规的最新变化，举了两个最近的例子。为了讲清楚平台新规，吕淑芬准备了一份问题清单，一下子清楚多了。陈建国刚跟我说，还是本人来，自己不另带同伴，也不找人代。一起看了逐月的毛利率，略有好转，原因还不好说。吕淑芬注意到，平台新规的问题多集中在月底，不过没人统计过。总的来看，在平台新规上暂时不用换思路。

          辛苦了
          欧阳嘉祺
        timestamp: "2025-10-01T12:43:20+08:00"
      - message_id: sent_05936766
        to: 徐冬梅 <xudongmei@shiyujiaju.example>
        subject: 和徐冬梅通话
        body: |-
          徐冬梅您好，

          刚才的要点如下：接着上次继续聊汇率波动，徐冬梅补充了不少来龙去脉。中间岔开聊了几句广告后台，上次升级以后一直很慢。开紫色敞篷车的那位客人来电话，本人不来了，座位由副手顶上，同伴照常来。徐冬梅说，来问汇率波动的人其实看关键词表就能找到答案。

          辛苦了
          欧阳嘉祺
        timestamp: "2025-10-02T09:13:41+08:00"
      - message_id: sent_06005925
        to: 方月华 <fangyuehua@shiyujiaju.example>
        subject: 和方月华通话
        body: |-
          方月华您好，

          刚才的要点如下：方月华顺口问了句关键词表以前还有谁做过，好像每次都不一样。方月华看下来，觉得关键词表的最后一部分前后重复，不过改起来顶多两三天。赵梦琪引荐的那位客人来电话改了主意，本人会来，不带同伴。关于站外引流争了几句：方月华想多问几个人再说，我担心时间不够。方月华提了一个顾虑：太依赖单一平台。我倒觉得还好。方月华前阵子和韩润泽碰过站外引流，心里踏实了不少。

          辛苦了
          欧阳嘉祺
        timestamp: "2025-10-10T09:20:23+08:00"
