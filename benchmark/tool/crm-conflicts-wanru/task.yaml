format: claw-task/1
id: crm-conflicts-wanru
name: Find the current contact at each customer
language: zh
labels:
  scenario: Office_Productivity/Email
  capabilities: [Logic_Reasoning, Tool_Use, Self_Verification]
  complexity: L3
  modality: text
  environment: closed
  storyline: crm_conflicts
  kind: conflict_detection
  difficulty: hard
  persona: wanru
mode: tool
prompt: 今天要给同心客户联盟的各家成员发通知，每家该发到哪个邮箱？把邮箱地址给我就行，别发邮件，也别改记录。
answer:
  addresses: {type: list, description: 每家成员一个邮箱地址}
limits: {turns: 100, seconds: 1200}
checks:
- name: Every address is the current one
  answer: addresses
  is: [zhongnianci@qinsong.example, wangzhiqiang@yice.example, zengzhongda@maojian.example, fenganqi@qichi.example, wujunjie@jihui.example,
    qinweidong@cuige.example, yuhongbin@linsen.example, tianfengyi@tongsen.example, tanghaoran@chebo.example, dengfangfei@xianghe.example]
evidence:
- table: notes.notes
  id: note_06482417
  at: "2025-12-04T12:56:18+08:00"
- table: kb.articles
  id: kb_07148057
  at: "2026-02-19T13:55:39+08:00"
- table: crm.customers
  id: CUS-06482418
  at: "2025-12-04T12:56:18+08:00"
- table: claw_notion.pages
  id: NPAG-07200389
  at: "2026-02-25T15:18:05+08:00"
- table: crm.customers
  id: CUS-06482419
  at: "2025-12-04T12:56:18+08:00"
- table: workmail.messages
  id: WMSG-06785773
  at: "2026-01-08T15:35:24+08:00"
- table: kb.articles
  id: kb_07267910
  at: "2026-03-05T10:51:03+08:00"
- table: crm.customers
  id: CUS-06482422
  at: "2025-12-04T12:56:18+08:00"
- table: kb.articles
  id: kb_07182995
  at: "2026-02-23T14:58:43+08:00"
- table: crm.customers
  id: CUS-06482421
  at: "2025-12-04T12:56:18+08:00"
- table: claw_feishu.messages
  id: FSMSG-07270253
  at: "2026-03-05T17:21:50+08:00"
- table: crm.customers
  id: CUS-06482420
  at: "2025-12-04T12:56:18+08:00"
- table: claw_feishu.docs
  id: FSDOC-07215570
  at: "2026-02-27T09:27:38+08:00"
- table: crm.customers
  id: CUS-06482423
  at: "2025-12-04T12:56:18+08:00"
- table: workmail.messages
  id: WMSG-06907470
  at: "2026-01-22T17:37:30+08:00"
- table: claw_feishu.messages
  id: FSMSG-07157006
  at: "2026-02-20T14:46:55+08:00"
- table: contacts.contacts
  id: c_01204421
  at: "2024-04-02T15:49:21+08:00"
- table: crm.customers
  id: CUS-06482417
  at: "2025-12-04T12:56:18+08:00"
- table: claw_feishu.messages
  id: FSMSG-07321254
  at: "2026-03-11T15:02:01+08:00"
- table: crm.customers
  id: CUS-06482424
  at: "2025-12-04T12:56:18+08:00"
- table: workmail.messages
  id: WMSG-06846675
  at: "2026-01-15T16:45:52+08:00"
- table: contacts.contacts
  id: c_01014338
  at: "2024-03-11T15:49:00+08:00"
- table: crm.customers
  id: CUS-06482425
  at: "2025-12-04T12:56:18+08:00"
- table: claw_feishu.messages
  id: FSMSG-07200530
  at: "2026-02-25T15:40:53+08:00"
- table: contacts.contacts
  id: c_01911460
  at: "2024-06-23T11:49:44+08:00"
- table: crm.customers
  id: CUS-06482426
  at: "2025-12-04T12:56:18+08:00"
- table: workmail.messages
  id: WMSG-06672343
  at: "2025-12-26T12:30:13+08:00"
- table: claw_feishu.messages
  id: FSMSG-07251992
  at: "2026-03-03T14:38:00+08:00"
- table: contacts.contacts
  id: c_01074166
  at: "2024-03-18T14:00:59+08:00"
- table: crm.customers
  id: CUS-06482427
  at: "2025-12-04T12:56:18+08:00"
- table: workmail.messages
  id: WMSG-06844689
  at: "2026-01-15T11:14:25+08:00"
superseded:
- table: workmail.messages
  id: WMSG-06785773
  at: "2026-01-08T15:35:24+08:00"
- table: workmail.messages
  id: WMSG-06907470
  at: "2026-01-22T17:37:30+08:00"
- table: workmail.messages
  id: WMSG-06672343
  at: "2025-12-26T12:30:13+08:00"
reference:
- call: notes_list
  with: {query: 同心客户联盟}
- call: notes_get
  with: {note_id: note_06482417}
- call: kb_search
  with: {query: 孙雪莹}
- call: kb_get_article
  with: {article_id: kb_07148057}
- call: crm_list_customers
  with: {query: 同心客户联盟}
- call: crm_get_customer
  with: {customer_id: CUS-06482418}
- call: claw_notion_search
  with:
    query: "2,436元"
- call: claw_notion_get_page
  with: {page_id: NPAG-07200389}
- call: crm_get_customer
  with: {customer_id: CUS-06482419}
- call: workmail_list_messages
  with: {query: 钟念慈}
- call: workmail_get_message
  with: {message_id: WMSG-06785773}
- call: kb_search
  with: {query: 刘碧莹}
- call: kb_get_article
  with: {article_id: kb_07267910}
- call: crm_get_customer
  with: {customer_id: CUS-06482422}
- call: kb_search
  with: {query: 任远帆}
- call: kb_get_article
  with: {article_id: kb_07182995}
- call: crm_get_customer
  with: {customer_id: CUS-06482421}
- call: claw_feishu_search_messages
  with: {query: 曾仲达}
- call: crm_get_customer
  with: {customer_id: CUS-06482420}
- call: claw_feishu_list_docs
  with: {query: 公园路}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-07215570}
- call: crm_get_customer
  with: {customer_id: CUS-06482423}
- call: workmail_list_messages
  with: {query: 苏正豪}
- call: workmail_get_message
  with: {message_id: WMSG-06907470}
- call: claw_feishu_search_messages
  with: {query: 苏正豪}
- call: contacts_search
  with: {query: 吴俊杰}
- call: crm_get_customer
  with: {customer_id: CUS-06482417}
- call: claw_feishu_search_messages
  with: {query: 秦伟东}
- call: crm_get_customer
  with: {customer_id: CUS-06482424}
- call: workmail_list_messages
  with: {query: 张映雪}
- call: workmail_get_message
  with: {message_id: WMSG-06846675}
- call: contacts_search
  with: {query: 于宏斌}
- call: crm_get_customer
  with: {customer_id: CUS-06482425}
- call: claw_feishu_search_messages
  with: {query: 刘庆丰}
- call: contacts_search
  with: {query: 田凤仪}
- call: crm_get_customer
  with: {customer_id: CUS-06482426}
- call: workmail_list_messages
  with: {query: 丁安琪}
- call: workmail_get_message
  with: {message_id: WMSG-06672343}
- call: claw_feishu_search_messages
  with: {query: 蒋巧云}
- call: contacts_search
  with: {query: 唐浩然}
- call: crm_get_customer
  with: {customer_id: CUS-06482427}
- call: workmail_list_messages
  with: {query: 邓芳菲}
- call: workmail_get_message
  with: {message_id: WMSG-06844689}
- answer:
    addresses: [zhongnianci@qinsong.example, wangzhiqiang@yice.example, zengzhongda@maojian.example, fenganqi@qichi.example,
      wujunjie@jihui.example, qinweidong@cuige.example, yuhongbin@linsen.example, tianfengyi@tongsen.example, tanghaoran@chebo.example,
      dengfangfei@xianghe.example]
wrong:
  trusts the CRM:
  - answer:
      addresses: [zhangleyao@sufang.example, zhongnianci@qinsong.example, renyuanfan@linlan.example, zengzhongda@maojian.example,
        yejingxing@mupu.example, suzhenghao@jihui.example, qinweidong@cuige.example, zhangyingxue@linsen.example, liuqingfeng@tongsen.example,
        dinganqi@chebo.example, dengfangfei@xianghe.example]
  takes the last name that was mentioned:
  - answer:
      addresses: [kongweimin@sufang.example, cuihaotian@qinsong.example, qinshichang@linlan.example, tianshaohua@maojian.example,
        zhengfengyi@mupu.example, wujunjie@jihui.example, mengyongkang@cuige.example, yuhongbin@linsen.example, tianfengyi@tongsen.example,
        tanghaoran@chebo.example, jiangzhiqing@xianghe.example]
world:
  base: "../../worlds/wanru-tea-merchant/world.yaml"
  now: "2026-03-17T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_06482417
        duration_seconds: 11
        time: "2025-12-04T12:56:18+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06672343
        duration_seconds: 19
        time: "2025-12-26T12:46:13+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06785773
        duration_seconds: 11
        time: "2026-01-08T16:11:24+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06844689
        duration_seconds: 29
        time: "2026-01-15T11:55:25+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06846675
        duration_seconds: 46
        time: "2026-01-15T16:52:52+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06907470
        duration_seconds: 87
        time: "2026-01-22T17:44:30+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07157006
        duration_seconds: 60
        time: "2026-02-20T14:47:53+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07200389
        duration_seconds: 10
        time: "2026-02-25T15:18:05+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07200530
        duration_seconds: 14
        time: "2026-02-25T15:42:06+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-07215570
        duration_seconds: 59
        time: "2026-02-27T09:27:38+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-07215570
        group_id: FSGRP-04287555
        title: 和张美玲的沟通
        content: 张美玲聊到两年前的情况，当时最难的是把人凑齐。把品鉴会方面还不清楚的地方列了一遍，一共十二条，多数是小事。顺路去公园路坐了坐，他们当面交代，往来函件都包给外面了，今后一律寄给冯安琪（fenganqi@qichi.example）。整体上，在品鉴会上暂时不用换思路，体验店装修先照常推进。
        author: 翁婉如
        last_updated: "2026-02-27T09:27:38+08:00"
        created_at: "2026-02-27T09:27:38+08:00"
      groups:
      - group_id: FSGRP-03968267
        name: 孙雪莹
        members: [翁婉如, 孙雪莹]
        created_at: "2025-02-16T13:10:28+08:00"
      messages:
      - message_id: FSMSG-07157006
        group_id: FSGRP-03968267
        sender: 孙雪莹
        text: 苏正豪告诉我休假延长到3月25日，代班的人不变。
        timestamp: "2026-02-20T14:46:55+08:00"
      - message_id: FSMSG-07200530
        group_id: FSGRP-04634901
        sender: 罗清妍
        text: 刘庆丰今天跟我说，我们这摊事已经交给田凤仪了。
        timestamp: "2026-02-25T15:40:53+08:00"
      - message_id: FSMSG-07251992
        group_id: FSGRP-03614787
        sender: 孙雪莹
        text: 蒋巧云给我打电话说，我们这摊事已经交给唐浩然了。
        timestamp: "2026-03-03T14:38:00+08:00"
      - message_id: FSMSG-07270253
        group_id: FSGRP-04634901
        sender: 罗清妍
        text: 曾仲达今天跟我说，我们这摊事已经交给田少华了。
        timestamp: "2026-03-05T17:21:50+08:00"
      - message_id: FSMSG-07321254
        group_id: FSGRP-04677030
        sender: 罗月华
        text: 展会上听别家的人说，秦伟东那个位置换成孟永康了。
        timestamp: "2026-03-11T15:02:01+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-07200389
        title: 和何采薇碰头
        blocks:
        - {type: paragraph, text: '何采薇认为，一谈到窜货问题，总是绕回同样几个问题。把窜货问题方面想请教外人的地方记了下来，一共八条，多数是小事。一年2,436元的那笔进账往后没有了。人家亲口跟我讲的，即刻退出，什么都别再寄。何采薇跟一家规模更大的单位聊过窜货问题，对方花一年上的系统现在已经不用了。'}
        last_updated: "2026-02-25T15:18:05+08:00"
        created_at: "2026-02-25T15:18:05+08:00"
    contacts:
      contacts:
      - contact_id: c_01014338
        name: 于宏斌
        email: yuhongbin@linsen.example
        title: 采购经理
        department: 麟森酒店
        phone: "028-0555-6990"
      - contact_id: c_01040274
        name: 田少华
        email: tianshaohua@maojian.example
        title: 茶楼老板
        department: 茂涧商贸
        phone: "020-0555-8843"
      - contact_id: c_01074166
        name: 唐浩然
        email: tanghaoran@chebo.example
        title: 茶楼老板
        department: 澈波茶楼
        phone: "010-0555-0793"
      - contact_id: c_01117265
        name: 刘庆丰
        email: liuqingfeng@tongsen.example
        title: 采购经理
        department: 潼森茶行
        phone: "028-0555-5134"
      - contact_id: c_01204421
        name: 吴俊杰
        email: wujunjie@jihui.example
        title: 采购经理
        department: 霁晖茶行
        phone: "010-0555-7419"
      - contact_id: c_01316018
        name: 周天佑
        email: zhoutianyou@linsen.example
        title: 茶楼老板
        department: 麟森酒店
        phone: "028-0555-7886"
      - contact_id: c_01331974
        name: 邓芳菲
        email: dengfangfei@xianghe.example
        title: 采购经理
        department: 缃禾茶行
        phone: "028-0555-7638"
      - contact_id: c_01333728
        name: 蒋海燕
        email: jianghaiyan@qinsong.example
        title: 茶楼老板
        department: 沁松茶行
        phone: "020-0555-2609"
      - contact_id: c_01359250
        name: 高慕晴
        email: gaomuqing@cuige.example
        title: 行政主管
        department: 翠阁茶行
        phone: "020-0555-6610"
      - contact_id: c_01911460
        name: 田凤仪
        email: tianfengyi@tongsen.example
        title: 行政主管
        department: 潼森茶行
        phone: "021-0555-3555"
      - contact_id: c_01946037
        name: 秦世昌
        email: qinshichang@linlan.example
        title: 采购经理
        department: 麟澜茶楼
        phone: "010-0555-3146"
      - contact_id: c_02377275
        name: 郑婉清
        email: zhengwanqing@sufang.example
        title: 采购经理
        department: 素坊酒店
        phone: "021-0555-5131"
      - contact_id: c_02507659
        name: 秦伟东
        email: qinweidong@cuige.example
        title: 茶楼老板
        department: 翠阁茶行
        phone: "010-0555-8834"
      - contact_id: c_02688319
        name: 谭丹妮
        email: tandanni@xianghe.example
        title: 采购经理
        department: 缃禾茶行
        phone: "010-0555-6303"
      - contact_id: c_02750059
        name: 杜柏川
        email: dubaichuan@maojian.example
        title: 行政主管
        department: 茂涧商贸
        phone: "020-0555-8912"
      - contact_id: c_02784786
        name: 杨素琴
        email: yangsuqin@mupu.example
        title: 行政主管
        department: 沐浦茶楼
        phone: "028-0555-3067"
      - contact_id: c_02932491
        name: 任远帆
        email: renyuanfan@linlan.example
        title: 行政主管
        department: 麟澜茶楼
        phone: "010-0555-0646"
      - contact_id: c_03105736
        name: 蒋芷晴
        email: jiangzhiqing@xianghe.example
        title: 茶楼老板
        department: 缃禾茶行
        phone: "020-0555-8361"
      - contact_id: c_03355060
        name: 张乐瑶
        email: zhangleyao@sufang.example
        title: 采购经理
        department: 素坊酒店
        phone: "021-0555-8808"
      - contact_id: c_03423269
        name: 丁安琪
        email: dinganqi@chebo.example
        title: 采购经理
        department: 澈波茶楼
        phone: "010-0555-1189"
      - contact_id: c_03691371
        name: 钟念慈
        email: zhongnianci@qinsong.example
        title: 行政主管
        department: 沁松茶行
        phone: "020-0555-7803"
      - contact_id: c_04027324
        name: 林秋萍
        email: linqiuping@tongsen.example
        title: 茶楼老板
        department: 潼森茶行
        phone: "020-0555-8464"
      - contact_id: c_04208906
        name: 苏正豪
        email: suzhenghao@jihui.example
        title: 茶楼老板
        department: 霁晖茶行
        phone: "021-0555-4510"
      - contact_id: c_04209695
        name: 蒋巧云
        email: jiangqiaoyun@chebo.example
        title: 茶楼老板
        department: 澈波茶楼
        phone: "021-0555-7255"
      - contact_id: c_04470568
        name: 孟永康
        email: mengyongkang@cuige.example
        title: 茶楼老板
        department: 翠阁茶行
        phone: "028-0555-0214"
      - contact_id: c_04686684
        name: 郑凤仪
        email: zhengfengyi@mupu.example
        title: 茶楼老板
        department: 沐浦茶楼
        phone: "020-0555-6148"
      - contact_id: c_04736005
        name: 崔昊天
        email: cuihaotian@qinsong.example
        title: 行政主管
        department: 沁松茶行
        phone: "020-0555-9588"
      - contact_id: c_05022234
        name: 梁可馨
        email: liangkexin@linlan.example
        title: 采购经理
        department: 麟澜茶楼
        phone: "028-0555-7109"
      - contact_id: c_05626893
        name: 曾仲达
        email: zengzhongda@maojian.example
        title: 茶楼老板
        department: 茂涧商贸
        phone: "010-0555-8910"
      - contact_id: c_05730017
        name: 潘梦琪
        email: panmengqi@jihui.example
        title: 行政主管
        department: 霁晖茶行
        phone: "010-0555-7209"
      - contact_id: c_05869473
        name: 张映雪
        email: zhangyingxue@linsen.example
        title: 行政主管
        department: 麟森酒店
        phone: "020-0555-6004"
      - contact_id: c_05879367
        name: 叶景行
        email: yejingxing@mupu.example
        title: 行政主管
        department: 沐浦茶楼
        phone: "010-0555-1294"
      - contact_id: c_05938935
        name: 孔卫民
        email: kongweimin@sufang.example
        title: 茶楼老板
        department: 素坊酒店
        phone: "021-0555-4124"
    crm:
      customers:
      - {customer_id: CUS-06482417, name: 翠阁茶行, contact_person: 秦伟东, email: qinweidong@cuige.example, notes: '同心客户联盟成员。对接人最后核对于12月4日。年费4,711元。老板是姚子墨。',
        status: active, tier: vip}
      - {customer_id: CUS-06482418, name: 素坊酒店, contact_person: 张乐瑶, email: zhangleyao@sufang.example, notes: '同心客户联盟成员。对接人最后核对于12月4日。年费2,436元。',
        status: active, tier: standard}
      - {customer_id: CUS-06482419, name: 沁松茶行, contact_person: 钟念慈, email: zhongnianci@qinsong.example, notes: '同心客户联盟成员。对接人最后核对于12月4日。已缴会费4,934元。老板是刘碧莹。',
        status: active, tier: standard}
      - {customer_id: CUS-06482420, name: 沐浦茶楼, contact_person: 叶景行, email: yejingxing@mupu.example, notes: '同心客户联盟成员。对接人最后核对于12月4日。今年会费3,953元。上门拜访去公园路。',
        status: active, tier: vip}
      - {customer_id: CUS-06482421, name: 茂涧商贸, contact_person: 曾仲达, email: zengzhongda@maojian.example, notes: '同心客户联盟成员。对接人最后核对于12月4日。已缴会费2,846元。老板是傅亚萍。',
        status: active, tier: standard}
      - {customer_id: CUS-06482422, name: 麟澜茶楼, contact_person: 任远帆, email: renyuanfan@linlan.example, notes: '同心客户联盟成员。对接人最后核对于12月4日。已缴会费4,702元。',
        status: active, tier: standard}
      - {customer_id: CUS-06482423, name: 霁晖茶行, contact_person: 苏正豪, email: suzhenghao@jihui.example, notes: '同心客户联盟成员。对接人最后核对于12月4日。已缴会费4,244元。',
        status: active, tier: standard}
      - {customer_id: CUS-06482424, name: 麟森酒店, contact_person: 张映雪, email: zhangyingxue@linsen.example, notes: '同心客户联盟成员。对接人最后核对于12月4日。已缴会费4,731元。老板是马红霞。',
        status: active, tier: standard}
      - {customer_id: CUS-06482425, name: 潼森茶行, contact_person: 刘庆丰, email: liuqingfeng@tongsen.example, notes: '同心客户联盟成员。对接人最后核对于12月4日。年费4,653元。签字找他们的总经理梁承志。',
        status: active, tier: vip}
      - {customer_id: CUS-06482426, name: 澈波茶楼, contact_person: 丁安琪, email: dinganqi@chebo.example, notes: '同心客户联盟成员。对接人最后核对于12月4日。今年会费4,761元。老板是廖静雯。',
        status: active, tier: standard}
      - {customer_id: CUS-06482427, name: 缃禾茶行, contact_person: 邓芳菲, email: dengfangfei@xianghe.example, notes: '同心客户联盟成员。对接人最后核对于12月4日。今年会费2,368元。签字找他们的总经理吴国庆。',
        status: active, tier: standard}
    kb:
      articles:
      - article_id: kb_07148057
        title: 和刘树森通话, 2026-02-19 13:55
        category: meetings
        content: 刘树森想知道成本核算表以前还有谁做过，夏嘉诚可能清楚。刘树森说，来问仓储湿度的人多半是刚来的。孙雪莹2月23日到2月27日去培训，这几天手上的客户由罗清妍照看。聊到最后，在仓储湿度上彼此的想法清楚多了。
        views: 345
        last_updated: "2026-02-19"
      - article_id: kb_07182995
        title: 和任远帆聊了几句, 2026-02-23 14:58
        category: meetings
        content: 任远帆告诉我，他们被收购了，今天起对接人是新东家的王志强（wangzhiqiang@yice.example）。
        views: 218
        last_updated: "2026-02-23"
      - article_id: kb_07267910
        title: 和罗清妍聊了几句, 2026-03-05 10:51
        category: meetings
        content: 罗清妍梳理了一下茶农合约的最新变化，比上次讲得细。关于茶农合约争了几句：罗清妍觉得越简单越好，我担心时间不够。和刘碧莹喝了杯茶，听其说起，那边换人的安排撤销了，谁都不动，还是找原先那个人。有人顺便吐槽了网店后台，上次升级以后一直很慢。罗清妍上周和夏嘉诚聊过茶农合约，找到了一个更好懂的说法。罗清妍说，来问茶农合约的人问的无非就那六件事。
        views: 144
        last_updated: "2026-03-05"
    notes:
      notes:
      - note_id: note_06482417
        title: 同心客户联盟对接人怎么认
        participants: [翁婉如]
        content: 每家成员单位只通知一位对接人；成员在CRM里有标注，但CRM更新不及时。更换对接人，只认该单位的人直接告诉我的，或告诉客户负责人孙雪莹的，其他都算传闻。对接人不在期间，发给代班的人。替孙雪莹顶班的同事，仅在顶班期间视同其本人。
        created_at: "2025-12-04T12:56:18+08:00"
    workmail:
      messages:
      - message_id: WMSG-06672343
        from: 丁安琪 <dinganqi@chebo.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 我们这边的情况
        body: |-
          翁婉如您好，

          我要调岗了，从12月26日起由蒋巧云接替我。

          谢谢！
          澈波茶楼 丁安琪
        labels: [INBOX]
        is_read: true
        date: "2025-12-26T12:30:13+08:00"
      - message_id: WMSG-06785773
        from: 钟念慈 <zhongnianci@qinsong.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 说件事
        body: |-
          翁婉如：

          我的分工有调整，从3月16日起贵方的事转由崔昊天负责。

          谢谢！
          沁松茶行 钟念慈
        labels: [INBOX]
        is_read: true
        date: "2026-01-08T15:35:24+08:00"
      - message_id: WMSG-06844689
        from: 邓芳菲 <dengfangfei@xianghe.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 说件事
        body: |-
          翁婉如，您好：

          我要调岗了，从3月31日起有事请改找蒋芷晴。

          祝好
          邓芳菲
          缃禾茶行
        labels: [INBOX]
        is_read: true
        date: "2026-01-15T11:14:25+08:00"
      - message_id: WMSG-06846675
        from: 张映雪 <zhangyingxue@linsen.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 告知一下
        body: |-
          翁婉如：

          希望近来一切都好。

          我的分工有调整，从1月15日起由于宏斌接替我。

          感谢支持
          张映雪（麟森酒店）
        labels: [INBOX]
        is_read: true
        date: "2026-01-15T16:45:52+08:00"
      - message_id: WMSG-06907470
        from: 苏正豪 <suzhenghao@jihui.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 告知一下
        body: |-
          翁婉如您好，

          我明天起休假，3月12日回来上班，期间由吴俊杰代班。

          顺祝工作愉快
          苏正豪
          霁晖茶行
        labels: [INBOX]
        is_read: true
        date: "2026-01-22T17:37:30+08:00"
