format: claw-task/1
id: crm-conflicts-yiran
name: Find the current contact at each customer
language: zh
labels:
  scenario: Office_Productivity/Email
  capabilities: [Logic_Reasoning, Tool_Use, Self_Verification, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: crm_conflicts
  kind: conflict_detection
  difficulty: hard
  persona: yiran
mode: skill
prompt: 今天要给启明伙伴计划的各家成员发通知，每家该发到哪个邮箱？把邮箱地址给我就行，别发邮件，也别改记录。
answer:
  addresses: {type: list, description: 每家成员一个邮箱地址}
limits: {turns: 100, seconds: 1200}
checks:
- name: Every address is the current one
  answer: addresses
  is: [maguanyu@xiaopu.example, lisuqin@haoyuan.example, houqiuping@chunyang.example, guleyao@yuxiang.example, tangqiuping@zhuoling.example,
    zhongxiaolu@guixiang.example, liguodong@cangyue.example, zhonghaitao@jinting.example, zhaopengfei@poxing.example, sucaiwei@guining.example,
    liaojingxing@lujia.example]
evidence:
- table: notes.notes
  id: note_07016702
  at: "2026-02-04T09:02:53+08:00"
- table: slide.decks
  id: DECK-07736531
  at: "2026-04-28T16:34:40+08:00"
- table: crm.customers
  id: CUS-07016702
  at: "2026-02-04T09:02:53+08:00"
- table: claw_feishu.messages
  id: FSMSG-07726895
  at: "2026-04-27T13:49:13+08:00"
- table: crm.customers
  id: CUS-07016698
  at: "2026-02-04T09:02:53+08:00"
- table: gmail.messages
  id: MSG-07814349
  at: "2026-05-07T16:44:23+08:00"
- table: crm.customers
  id: CUS-07016701
  at: "2026-02-04T09:02:53+08:00"
- table: workmail.messages
  id: WMSG-07365342
  at: "2026-03-16T17:30:24+08:00"
- table: claw_feishu.messages
  id: FSMSG-07805172
  at: "2026-05-06T15:15:26+08:00"
- table: contacts.contacts
  id: c_03935418
  at: "2025-02-12T17:55:49+08:00"
- table: crm.customers
  id: CUS-07016703
  at: "2026-02-04T09:02:53+08:00"
- table: kb.articles
  id: kb_07865460
  at: "2026-05-13T14:43:09+08:00"
- table: crm.customers
  id: CUS-07016699
  at: "2026-02-04T09:02:53+08:00"
- table: workmail.messages
  id: WMSG-07259108
  at: "2026-03-04T10:24:01+08:00"
- table: claw_feishu.messages
  id: FSMSG-07873099
  at: "2026-05-14T11:56:21+08:00"
- table: contacts.contacts
  id: c_05013088
  at: "2025-06-17T11:27:16+08:00"
- table: crm.customers
  id: CUS-07016700
  at: "2026-02-04T09:02:53+08:00"
- table: claw_obsidian.notes
  id: OBSN-07849030
  at: "2026-05-11T17:04:50+08:00"
- table: crm.customers
  id: CUS-07016704
  at: "2026-02-04T09:02:53+08:00"
- table: claw_feishu.messages
  id: FSMSG-07787312
  at: "2026-05-04T13:38:15+08:00"
- table: contacts.contacts
  id: c_05092482
  at: "2025-06-26T16:00:28+08:00"
- table: crm.customers
  id: CUS-07016705
  at: "2026-02-04T09:02:53+08:00"
- table: claw_feishu.messages
  id: FSMSG-07855318
  at: "2026-05-12T10:32:24+08:00"
- table: crm.customers
  id: CUS-07016706
  at: "2026-02-04T09:02:53+08:00"
- table: workmail.messages
  id: WMSG-07424097
  at: "2026-03-23T12:42:52+08:00"
- table: claw_notion.pages
  id: NPAG-07847377
  at: "2026-05-11T12:29:36+08:00"
- table: crm.customers
  id: CUS-07016707
  at: "2026-02-04T09:02:53+08:00"
- table: workmail.messages
  id: WMSG-07458814
  at: "2026-03-27T13:08:20+08:00"
- table: crm.customers
  id: CUS-07016697
  at: "2026-02-04T09:02:53+08:00"
- table: workmail.messages
  id: WMSG-07258728
  at: "2026-03-04T09:20:31+08:00"
- table: contacts.contacts
  id: c_04219628
  at: "2025-03-17T15:24:49+08:00"
- table: crm.customers
  id: CUS-07016708
  at: "2026-02-04T09:02:53+08:00"
- table: claw_feishu.docs
  id: FSDOC-07795954
  at: "2026-05-05T13:38:12+08:00"
superseded:
- table: workmail.messages
  id: WMSG-07365342
  at: "2026-03-16T17:30:24+08:00"
- table: workmail.messages
  id: WMSG-07259108
  at: "2026-03-04T10:24:01+08:00"
- table: workmail.messages
  id: WMSG-07424097
  at: "2026-03-23T12:42:52+08:00"
reference:
- call: notes_list
  with: {query: 启明伙伴计划}
- call: notes_get
  with: {note_id: note_07016702}
- call: slide_list_decks
  with: {query: 蒋建国}
- call: slide_open
  with: {deck_id: DECK-07736531}
- call: crm_list_customers
  with: {query: 启明伙伴计划}
- call: crm_get_customer
  with: {customer_id: CUS-07016702}
- call: claw_feishu_search_messages
  with: {query: 马冠宇}
- call: crm_get_customer
  with: {customer_id: CUS-07016698}
- call: gmail_list_messages
  with: {query: 修复砚台}
- call: gmail_get_message
  with: {message_id: MSG-07814349}
- call: crm_get_customer
  with: {customer_id: CUS-07016701}
- call: workmail_list_messages
  with: {query: 赵志强}
- call: workmail_get_message
  with: {message_id: WMSG-07365342}
- call: claw_feishu_search_messages
  with: {query: 姚巧云}
- call: contacts_search
  with: {query: 侯秋萍}
- call: crm_get_customer
  with: {customer_id: CUS-07016703}
- call: kb_search
  with: {query: 锵森新区}
- call: kb_get_article
  with: {article_id: kb_07865460}
- call: crm_get_customer
  with: {customer_id: CUS-07016699}
- call: workmail_list_messages
  with: {query: 袁广平}
- call: workmail_get_message
  with: {message_id: WMSG-07259108}
- call: claw_feishu_search_messages
  with: {query: 袁广平}
- call: contacts_search
  with: {query: 唐秋萍}
- call: crm_get_customer
  with: {customer_id: CUS-07016700}
- call: claw_obsidian_search
  with: {query: 学徒颁奖礼}
- call: claw_obsidian_get_note
  with: {note_id: OBSN-07849030}
- call: crm_get_customer
  with: {customer_id: CUS-07016704}
- call: claw_feishu_search_messages
  with: {query: 阎浩然}
- call: contacts_search
  with: {query: 李国栋}
- call: crm_get_customer
  with: {customer_id: CUS-07016705}
- call: claw_feishu_search_messages
  with: {query: 钟海涛}
- call: crm_get_customer
  with: {customer_id: CUS-07016706}
- call: workmail_list_messages
  with: {query: 赵鹏飞}
- call: workmail_get_message
  with: {message_id: WMSG-07424097}
- call: claw_notion_search
  with: {query: 吕梦琪}
- call: claw_notion_get_page
  with: {page_id: NPAG-07847377}
- call: crm_get_customer
  with: {customer_id: CUS-07016707}
- call: workmail_list_messages
  with: {query: 苏采薇}
- call: workmail_get_message
  with: {message_id: WMSG-07458814}
- call: crm_get_customer
  with: {customer_id: CUS-07016697}
- call: workmail_list_messages
  with: {query: 曾建平}
- call: workmail_get_message
  with: {message_id: WMSG-07258728}
- call: contacts_search
  with: {query: 廖景行}
- call: crm_get_customer
  with: {customer_id: CUS-07016708}
- call: claw_feishu_list_docs
  with: {query: 柚木烛台}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-07795954}
- answer:
    addresses: [maguanyu@xiaopu.example, lisuqin@haoyuan.example, houqiuping@chunyang.example, guleyao@yuxiang.example, tangqiuping@zhuoling.example,
      zhongxiaolu@guixiang.example, liguodong@cangyue.example, zhonghaitao@jinting.example, zhaopengfei@poxing.example, sucaiwei@guining.example,
      liaojingxing@lujia.example]
wrong:
  trusts the CRM:
  - answer:
      addresses: [maguanyu@xiaopu.example, luhuimin@yupu.example, zhaozhiqiang@chunyang.example, suzhenhua@dunhui.example,
        yuanguangping@zhuoling.example, houshaohua@haozhe.example, yanhaoran@cangyue.example, zhonghaitao@jinting.example,
        zhaopengfei@poxing.example, sucaiwei@guining.example, zengjianping@lujia.example, mapeishan@yuze.example]
  takes the last name that was mentioned:
  - answer:
      addresses: [weijunjie@xiaopu.example, qiuhaitao@yupu.example, houqiuping@chunyang.example, shenyanni@dunhui.example,
        tangqiuping@zhuoling.example, shenxiaoman@haozhe.example, liguodong@cangyue.example, guojingxing@jinting.example,
        tianhaotian@poxing.example, wangsiyuan@guining.example, liaojingxing@lujia.example, caishaohua@yuze.example]
world:
  base: "../../worlds/yiran-architect/world.yaml"
  now: "2026-05-20T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_07016702
        duration_seconds: 73
        time: "2026-02-04T09:02:53+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07258728
        duration_seconds: 34
        time: "2026-03-04T09:28:31+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07259108
        duration_seconds: 53
        time: "2026-03-04T10:53:01+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07365342
        duration_seconds: 30
        time: "2026-03-16T17:34:24+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07424097
        duration_seconds: 67
        time: "2026-03-23T13:20:52+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07458814
        duration_seconds: 25
        time: "2026-03-27T13:51:20+08:00"
      - service: slide
        action: create_deck
        reference: DECK-07736531
        duration_seconds: 44
        time: "2026-04-28T16:34:40+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-07795954
        duration_seconds: 154
        time: "2026-05-05T13:38:12+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07805172
        duration_seconds: 8
        time: "2026-05-06T15:15:34+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07847377
        duration_seconds: 103
        time: "2026-05-11T12:29:36+08:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-07849030
        duration_seconds: 59
        time: "2026-05-11T17:04:50+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-07795954
        group_id: FSGRP-05825991
        title: 和蒋舒涵碰头
        content: 一上来先谈了管线综合，蒋舒涵补充了不少来龙去脉。关于管线综合看法不太一致：蒋舒涵想先小范围试试，我记得两年前试过类似的办法。收过我们柚木烛台的那家成员给我来电话，说今天起退会，以后不要再发通知。整体上，在管线综合上彼此的想法清楚多了，蒋舒涵也是这个感觉。
        author: 沈亦然
        last_updated: "2026-05-05T13:38:12+08:00"
        created_at: "2026-05-05T13:38:12+08:00"
      groups:
      - group_id: FSGRP-06284666
        name: 蒋建国
        members: [沈亦然, 蒋建国]
        created_at: "2025-11-11T15:36:56+08:00"
      messages:
      - message_id: FSMSG-07726895
        group_id: FSGRP-06060003
        sender: 白若楠
        text: 听送货的说，马冠宇那个位置换成魏俊杰了。
        timestamp: "2026-04-27T13:49:13+08:00"
      - message_id: FSMSG-07787312
        group_id: FSGRP-04365642
        sender: 薛彩凤
        text: 阎浩然今天跟我说，位子已经由李国栋接了。
        timestamp: "2026-05-04T13:38:15+08:00"
      - message_id: FSMSG-07805172
        group_id: FSGRP-05194498
        sender: 蒋建国
        text: 姚巧云给我打电话说，以后别找其本人，找侯秋萍。
        timestamp: "2026-05-06T15:15:26+08:00"
      - message_id: FSMSG-07855318
        group_id: FSGRP-04365642
        sender: 薛彩凤
        text: 钟海涛今天跟我说，我们这摊事已经交给郭景行了。
        timestamp: "2026-05-12T10:32:24+08:00"
      - message_id: FSMSG-07873099
        group_id: FSGRP-06284666
        sender: 蒋建国
        text: 袁广平告诉我休假延长到6月9日，代班的人不变。
        timestamp: "2026-05-14T11:56:21+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-07847377
        title: 和沈雪莹通话
        blocks:
        - {type: paragraph, text: 沈雪莹上个月翻了管线综合的历史记录，发现有三件事大家都忘了。沈雪莹提到，每次聊起管线综合，很多信息只在个别人脑子里。吕梦琪介绍来的那家，对接人给我来电话，说邮件里提的交接取消了，有事还是找其本人。一起看了今年和去年的出图准时率，基本持平。问到管线综合上最需要什么，沈雪莹说是有变动早点知道。理了理剖面图是怎么做出来的：沈雪莹收集情况，金少华核对，前后要一两个小时。}
        last_updated: "2026-05-11T12:29:36+08:00"
        created_at: "2026-05-11T12:29:36+08:00"
    claw_obsidian:
      notes:
      - note_id: OBSN-07849030
        title: "2026-05-11 和程景行碰头"
        folder: 沟通记录
        tags: []
        content: 程景行补充说，一谈到屋面防水，各人讲的其实不是一回事。程景行聊到去年的情况，当时最难的是把人凑齐。在学徒颁奖礼上认识的那家告诉我，他们被收购了，今天起对接人是新东家的钟晓璐（zhongxiaolu@guixiang.example）。程景行提到，屋面防水的问题其实没有感觉上那么多，不过没人统计过。整体上，在屋面防水上分歧没有原先想的大，山麓民宿先照常推进。
        outlinks: []
        last_updated: "2026-05-11T17:04:50+08:00"
        created_at: "2026-05-11T17:04:50+08:00"
    contacts:
      contacts:
      - contact_id: c_02085021
        name: 卢红霞
        email: luhongxia@jinting.example
        title: 基建办主任
        department: 瑾汀教育集团
        phone: "028-0555-1231"
      - contact_id: c_02233088
        name: 谢瑞霖
        email: xieruilin@yuze.example
        title: 设计管理经理
        department: 榆泽教育集团
        phone: "020-0555-9576"
      - contact_id: c_02689655
        name: 曾建平
        email: zengjianping@lujia.example
        title: 工程部经理
        department: 芦嘉教育集团
        phone: "021-0555-9304"
      - contact_id: c_02889599
        name: 马沛珊
        email: mapeishan@yuze.example
        title: 工程部经理
        department: 榆泽教育集团
        phone: "028-0555-7985"
      - contact_id: c_03434276
        name: 阎浩然
        email: yanhaoran@cangyue.example
        title: 工程部经理
        department: 苍越文旅
        phone: "021-0555-3744"
      - contact_id: c_03466045
        name: 田昊天
        email: tianhaotian@poxing.example
        title: 基建办主任
        department: 珀星置业
        phone: "010-0555-5069"
      - contact_id: c_03527805
        name: 魏俊杰
        email: weijunjie@xiaopu.example
        title: 设计管理经理
        department: 筱浦城建
        phone: "021-0555-8704"
      - contact_id: c_03544697
        name: 卢慧敏
        email: luhuimin@yupu.example
        title: 设计管理经理
        department: 榆浦置业
        phone: "010-0555-3007"
      - contact_id: c_03563672
        name: 苏采薇
        email: sucaiwei@guining.example
        title: 基建办主任
        department: 桂宁文旅
        phone: "021-0555-3551"
      - contact_id: c_03622861
        name: 白启航
        email: baiqihang@yupu.example
        title: 工程部经理
        department: 榆浦置业
        phone: "028-0555-8911"
      - contact_id: c_03700165
        name: 沈健雄
        email: shenjianxiong@cangyue.example
        title: 工程部经理
        department: 苍越文旅
        phone: "028-0555-3068"
      - contact_id: c_03935418
        name: 侯秋萍
        email: houqiuping@chunyang.example
        title: 设计管理经理
        department: 淳阳教育集团
        phone: "021-0555-3869"
      - contact_id: c_04019349
        name: 赵志强
        email: zhaozhiqiang@chunyang.example
        title: 设计管理经理
        department: 淳阳教育集团
        phone: "021-0555-3480"
      - contact_id: c_04116820
        name: 邱海涛
        email: qiuhaitao@yupu.example
        title: 基建办主任
        department: 榆浦置业
        phone: "020-0555-1786"
      - contact_id: c_04219628
        name: 廖景行
        email: liaojingxing@lujia.example
        title: 设计管理经理
        department: 芦嘉教育集团
        phone: "021-0555-0933"
      - contact_id: c_04253628
        name: 郭景行
        email: guojingxing@jinting.example
        title: 工程部经理
        department: 瑾汀教育集团
        phone: "010-0555-3616"
      - contact_id: c_04727465
        name: 康嘉诚
        email: kangjiacheng@haozhe.example
        title: 基建办主任
        department: 皓哲城建
        phone: "021-0555-2173"
      - contact_id: c_04995654
        name: 苏振华
        email: suzhenhua@dunhui.example
        title: 工程部经理
        department: 敦晖文旅
        phone: "028-0555-3258"
      - contact_id: c_05013088
        name: 唐秋萍
        email: tangqiuping@zhuoling.example
        title: 工程部经理
        department: 琢岭文旅
        phone: "020-0555-9110"
      - contact_id: c_05092482
        name: 李国栋
        email: liguodong@cangyue.example
        title: 设计管理经理
        department: 苍越文旅
        phone: "010-0555-7879"
      - contact_id: c_05205128
        name: 卢巧云
        email: luqiaoyun@dunhui.example
        title: 设计管理经理
        department: 敦晖文旅
        phone: "020-0555-9560"
      - contact_id: c_05316033
        name: 马冠宇
        email: maguanyu@xiaopu.example
        title: 基建办主任
        department: 筱浦城建
        phone: "021-0555-0397"
      - contact_id: c_05392780
        name: 侯少华
        email: houshaohua@haozhe.example
        title: 工程部经理
        department: 皓哲城建
        phone: "028-0555-5116"
      - contact_id: c_05514500
        name: 姚巧云
        email: yaoqiaoyun@chunyang.example
        title: 基建办主任
        department: 淳阳教育集团
        phone: "021-0555-4376"
      - contact_id: c_05749613
        name: 钟海涛
        email: zhonghaitao@jinting.example
        title: 基建办主任
        department: 瑾汀教育集团
        phone: "028-0555-9654"
      - contact_id: c_05929505
        name: 沈燕妮
        email: shenyanni@dunhui.example
        title: 基建办主任
        department: 敦晖文旅
        phone: "028-0555-6987"
      - contact_id: c_06147225
        name: 金静雯
        email: jinjingwen@zhuoling.example
        title: 工程部经理
        department: 琢岭文旅
        phone: "021-0555-3695"
      - contact_id: c_06389116
        name: 沈小满
        email: shenxiaoman@haozhe.example
        title: 设计管理经理
        department: 皓哲城建
        phone: "010-0555-8819"
      - contact_id: c_06439545
        name: 钟燕妮
        email: zhongyanni@guining.example
        title: 设计管理经理
        department: 桂宁文旅
        phone: "010-0555-7388"
      - contact_id: c_06463818
        name: 王维钧
        email: wangweijun@poxing.example
        title: 基建办主任
        department: 珀星置业
        phone: "021-0555-4759"
      - contact_id: c_06483670
        name: 赵鹏飞
        email: zhaopengfei@poxing.example
        title: 基建办主任
        department: 珀星置业
        phone: "020-0555-0584"
      - contact_id: c_06585156
        name: 程东升
        email: chengdongsheng@xiaopu.example
        title: 工程部经理
        department: 筱浦城建
        phone: "010-0555-5805"
      - contact_id: c_06611171
        name: 袁广平
        email: yuanguangping@zhuoling.example
        title: 基建办主任
        department: 琢岭文旅
        phone: "020-0555-0502"
      - contact_id: c_06655022
        name: 秦丽娟
        email: qinlijuan@lujia.example
        title: 基建办主任
        department: 芦嘉教育集团
        phone: "010-0555-8000"
      - contact_id: c_06655072
        name: 王思远
        email: wangsiyuan@guining.example
        title: 工程部经理
        department: 桂宁文旅
        phone: "020-0555-9262"
      - contact_id: c_06681196
        name: 蔡少华
        email: caishaohua@yuze.example
        title: 设计管理经理
        department: 榆泽教育集团
        phone: "021-0555-2808"
    crm:
      customers:
      - {customer_id: CUS-07016697, name: 芦嘉教育集团, contact_person: 曾建平, email: zengjianping@lujia.example, notes: 启明伙伴计划成员。对接人最后核对于2月4日。过年给他们送过亚克力钥匙扣。最早是在钓友结业礼上认识的。,
        status: active, tier: standard}
      - {customer_id: CUS-07016698, name: 榆浦置业, contact_person: 卢慧敏, email: luhuimin@yupu.example, notes: 启明伙伴计划成员。对接人最后核对于2月4日。公司在槐阳新区。对接人爱修复砚台。,
        status: active, tier: vip}
      - {customer_id: CUS-07016699, name: 琢岭文旅, contact_person: 袁广平, email: yuanguangping@zhuoling.example, notes: 启明伙伴计划成员。对接人最后核对于2月4日。过年给他们送过黄铜沙漏。由谢启航介绍入会。,
        status: active, tier: standard}
      - {customer_id: CUS-07016700, name: 皓哲城建, contact_person: 侯少华, email: houshaohua@haozhe.example, notes: 启明伙伴计划成员。对接人最后核对于2月4日。公司在慎峰新区。最早是在学徒颁奖礼上认识的。,
        status: active, tier: standard}
      - {customer_id: CUS-07016701, name: 淳阳教育集团, contact_person: 赵志强, email: zhaozhiqiang@chunyang.example, notes: 启明伙伴计划成员。对接人最后核对于2月4日。公司在瑾禾县。过年给他们送过柳编镇纸。,
        status: active, tier: standard}
      - {customer_id: CUS-07016702, name: 筱浦城建, contact_person: 马冠宇, email: maguanyu@xiaopu.example, notes: 启明伙伴计划成员。对接人最后核对于2月4日。过年给他们送过锡制花盆。最早是在徒步队颁奖礼上认识的。,
        status: active, tier: standard}
      - {customer_id: CUS-07016703, name: 敦晖文旅, contact_person: 苏振华, email: suzhenhua@dunhui.example, notes: 启明伙伴计划成员。对接人最后核对于2月4日。公司在锵森新区。由蒋冬梅介绍入会。,
        status: active, tier: vip}
      - {customer_id: CUS-07016704, name: 苍越文旅, contact_person: 阎浩然, email: yanhaoran@cangyue.example, notes: 启明伙伴计划成员。对接人最后核对于2月4日。公司在岱坊镇。过年给他们送过青铜镇纸。,
        status: active, tier: standard}
      - {customer_id: CUS-07016705, name: 瑾汀教育集团, contact_person: 钟海涛, email: zhonghaitao@jinting.example, notes: 启明伙伴计划成员。对接人最后核对于2月4日。公司在嵩涧镇。对接人爱考证节拍器。,
        status: active, tier: standard}
      - {customer_id: CUS-07016706, name: 珀星置业, contact_person: 赵鹏飞, email: zhaopengfei@poxing.example, notes: 启明伙伴计划成员。对接人最后核对于2月4日。过年给他们送过漆面烛台。由吕梦琪介绍入会。,
        status: active, tier: standard}
      - {customer_id: CUS-07016707, name: 桂宁文旅, contact_person: 苏采薇, email: sucaiwei@guining.example, notes: 启明伙伴计划成员。对接人最后核对于2月4日。公司在鸥屿镇。最早是在合唱团颁奖礼上认识的。,
        status: active, tier: vip}
      - {customer_id: CUS-07016708, name: 榆泽教育集团, contact_person: 马沛珊, email: mapeishan@yuze.example, notes: 启明伙伴计划成员。对接人最后核对于2月4日。过年给他们送过柚木烛台。对接人爱描摹手风琴。,
        status: active, tier: standard}
    gmail:
      messages:
      - message_id: MSG-07814349
        from: 沈亦然 <yiran@qinghesheji.example>
        to: 沈亦然 <yiran@feiyu.example>
        subject: 和白若楠的沟通
        body: 大部分时间都在聊甲方意见，白若楠补充了不少来龙去脉。白若楠半个月前整理了甲方意见的旧材料，发现能用的东西不多。爱修复砚台的那位对接人当面告诉我，即日起休假到5月28日，期间由外聘的李素琴（lisuqin@haoyuan.example）代班。还有件别的事，白若楠上周发现轴号标错了，花了大半个上午才理顺。关于甲方意见有点分歧：白若楠想先看清全貌，我想先看数据。为了方便讨论甲方意见，白若楠现场拿出了一条粗略的时间线，可能用不了这么细。
        labels: [INBOX]
        is_read: true
        date: "2026-05-07T16:44:23+08:00"
    kb:
      articles:
      - article_id: kb_07865460
        title: 和杨国庆通话, 2026-05-13 14:43
        category: meetings
        content: 杨国庆顺口问了句巡场记录到底要花多少工夫，好像每次都不一样。杨国庆说，来问立面材料的人问的无非就那四件事。锵森新区那家成员给我来电话：他们的来往函件外包了，今后通知一律发给顾乐瑶（guleyao@yuxiang.example）。聊到最后，在立面材料上分歧没有原先想的大。
        views: 276
        last_updated: "2026-05-13"
    notes:
      notes:
      - note_id: note_07016702
        title: 启明伙伴计划对接人怎么认
        participants: [沈亦然]
        content: 每家成员单位只通知一位对接人；成员在CRM里有标注，但CRM更新不及时。更换对接人，只认该单位的人直接告诉我的，或告诉客户负责人蒋建国的，其他都算传闻。对接人不在期间，发给代班的人。替蒋建国顶班的同事，仅在顶班期间视同其本人。
        created_at: "2026-02-04T09:02:53+08:00"
    slide:
      decks:
      - deck_id: DECK-07736531
        name: "4月28日站会"
        owner: 沈亦然
        last_modified: "2026-04-28T16:34:40+08:00"
        created_at: "2026-04-28T16:34:40+08:00"
      slides:
      - slide_id: SLD-07736533
        deck_id: DECK-07736531
        position: 1
        title: 和邹金龙的沟通
        layout: title_and_content
        notes: 邹金龙简单过了一下样板墙的背景，总体没什么意外。另外，邹金龙上个月反映预留洞漏了，已经处理好了。蒋建国4月30日到5月6日去培训，这几天手上的客户由薛彩凤照看。中间岔开聊了几句报建平台，上次升级以后一直很慢。邹金龙半个月前和薛彩凤碰过样板墙，又多出五个疑问。邹金龙把样板墙方面最近的一件事从头讲了一遍，没出错，但花了两三天。
        elements:
        - {type: bullet, content: 主要情况}
    workmail:
      messages:
      - message_id: WMSG-07258728
        from: 曾建平 <zengjianping@lujia.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 我们这边的情况
        body: |-
          沈亦然你好，

          我的分工有调整，从3月4日起由廖景行接替我。

          顺祝商祺
          曾建平
          芦嘉教育集团 工程部经理
        labels: [INBOX]
        is_read: true
        date: "2026-03-04T09:20:31+08:00"
      - message_id: WMSG-07259108
        from: 袁广平 <yuanguangping@zhuoling.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 我们这边的情况
        body: |-
          沈亦然您好，

          我明天起休假，5月15日回来上班，期间由唐秋萍代班。

          琢岭文旅
          袁广平
          yuanguangping@zhuoling.example
        labels: [INBOX]
        is_read: true
        date: "2026-03-04T10:24:01+08:00"
      - message_id: WMSG-07365342
        from: 赵志强 <zhaozhiqiang@chunyang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 说件事
        body: |-
          沈亦然：

          希望最近一切都好。

          我的分工有调整，从3月16日起有事请改找姚巧云。

          顺颂时祺
          赵志强
          淳阳教育集团
        labels: [INBOX]
        is_read: true
        date: "2026-03-16T17:30:24+08:00"
      - message_id: WMSG-07424097
        from: 赵鹏飞 <zhaopengfei@poxing.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 说件事
        body: |-
          沈亦然你好，

          我要调岗了，从5月19日起由田昊天接替我。

          祝好
          赵鹏飞
          珀星置业
        labels: [INBOX]
        is_read: true
        date: "2026-03-23T12:42:52+08:00"
      - message_id: WMSG-07458814
        from: 苏采薇 <sucaiwei@guining.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 我们这边的情况
        body: |-
          沈亦然，你好：

          我的分工有调整，从6月2日起由王思远接替我。

          苏采薇
          桂宁文旅 基建办主任
        labels: [INBOX]
        is_read: true
        date: "2026-03-27T13:08:20+08:00"
