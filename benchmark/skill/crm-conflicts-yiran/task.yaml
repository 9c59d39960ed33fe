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
  is: [baiyaping@jining.example, housitong@yaoxi.example, suhaoran@xunchen.example, baiweidong@yanjian.example, xujinlong@yuxiang.example,
    yanyaping@qiqiu.example, renxinyue@hewan.example, zhuyuanfan@xiaoyuan.example, renshichang@chefan.example, zhuxinyue@lincheng.example]
evidence:
- table: notes.notes
  id: note_07027773
  at: "2026-02-05T15:48:25+08:00"
- table: claw_feishu.docs
  id: FSDOC-07736530
  at: "2026-04-28T16:34:40+08:00"
- table: crm.customers
  id: CUS-07027770
  at: "2026-02-05T15:48:25+08:00"
- table: workmail.messages
  id: WMSG-07252392
  at: "2026-03-03T15:45:25+08:00"
- table: claw_feishu.messages
  id: FSMSG-07735683
  at: "2026-04-28T14:13:16+08:00"
- table: contacts.contacts
  id: c_03727306
  at: "2025-01-19T15:51:09+08:00"
- table: crm.customers
  id: CUS-07027772
  at: "2026-02-05T15:48:25+08:00"
- table: claw_feishu.messages
  id: FSMSG-07855266
  at: "2026-05-12T10:24:15+08:00"
- table: crm.customers
  id: CUS-07027771
  at: "2026-02-05T15:48:25+08:00"
- table: workmail.messages
  id: WMSG-07269262
  at: "2026-03-05T14:36:15+08:00"
- table: crm.customers
  id: CUS-07027775
  at: "2026-02-05T15:48:25+08:00"
- table: claw_feishu.docs
  id: FSDOC-07691965
  at: "2026-04-23T12:47:38+08:00"
- table: crm.customers
  id: CUS-07027773
  at: "2026-02-05T15:48:25+08:00"
- table: claw_feishu.messages
  id: FSMSG-07699813
  at: "2026-04-24T10:35:35+08:00"
- table: crm.customers
  id: CUS-07027774
  at: "2026-02-05T15:48:25+08:00"
- table: claw_feishu.messages
  id: FSMSG-07787540
  at: "2026-05-04T14:15:53+08:00"
- table: contacts.contacts
  id: c_01782574
  at: "2024-06-08T13:48:25+08:00"
- table: crm.customers
  id: CUS-07027776
  at: "2026-02-05T15:48:25+08:00"
- table: calendar.events
  id: evt_07864641
  at: "2026-05-13T12:26:03+08:00"
- table: crm.customers
  id: CUS-07027777
  at: "2026-02-05T15:48:25+08:00"
- table: workmail.messages
  id: WMSG-07365147
  at: "2026-03-16T16:57:17+08:00"
- table: claw_feishu.messages
  id: FSMSG-07821380
  at: "2026-05-08T12:15:59+08:00"
- table: contacts.contacts
  id: c_01954034
  at: "2024-06-28T10:05:30+08:00"
- table: crm.customers
  id: CUS-07027778
  at: "2026-02-05T15:48:25+08:00"
- table: workmail.messages
  id: WMSG-07390318
  at: "2026-03-19T14:52:16+08:00"
- table: contacts.contacts
  id: c_03580017
  at: "2025-01-02T14:42:31+08:00"
- table: crm.customers
  id: CUS-07027779
  at: "2026-02-05T15:48:25+08:00"
- table: sheet.workbooks
  id: WB-07736899
  at: "2026-04-28T17:35:51+08:00"
- table: crm.customers
  id: CUS-07027780
  at: "2026-02-05T15:48:25+08:00"
- table: workmail.messages
  id: WMSG-07321078
  at: "2026-03-11T14:32:30+08:00"
- table: claw_feishu.docs
  id: FSDOC-07692105
  at: "2026-04-23T13:10:48+08:00"
superseded:
- table: workmail.messages
  id: WMSG-07252392
  at: "2026-03-03T15:45:25+08:00"
- table: workmail.messages
  id: WMSG-07365147
  at: "2026-03-16T16:57:17+08:00"
- table: workmail.messages
  id: WMSG-07321078
  at: "2026-03-11T14:32:30+08:00"
reference:
- call: notes_list
  with: {query: 启明伙伴计划}
- call: notes_get
  with: {note_id: note_07027773}
- call: claw_feishu_list_docs
  with: {query: 孙碧莹}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-07736530}
- call: crm_list_customers
  with: {query: 启明伙伴计划}
- call: crm_get_customer
  with: {customer_id: CUS-07027770}
- call: workmail_list_messages
  with: {query: 田梦琪}
- call: workmail_get_message
  with: {message_id: WMSG-07252392}
- call: claw_feishu_search_messages
  with: {query: 卢欣妍}
- call: contacts_search
  with: {query: 白亚萍}
- call: crm_get_customer
  with: {customer_id: CUS-07027772}
- call: claw_feishu_search_messages
  with: {query: 侯思彤}
- call: crm_get_customer
  with: {customer_id: CUS-07027771}
- call: workmail_list_messages
  with: {query: 苏浩然}
- call: workmail_get_message
  with: {message_id: WMSG-07269262}
- call: crm_get_customer
  with: {customer_id: CUS-07027775}
- call: claw_feishu_list_docs
  with: {query: 郑天佑}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-07691965}
- call: crm_get_customer
  with: {customer_id: CUS-07027773}
- call: claw_feishu_search_messages
  with: {query: 徐金龙}
- call: crm_get_customer
  with: {customer_id: CUS-07027774}
- call: claw_feishu_search_messages
  with: {query: 顾丽华}
- call: contacts_search
  with: {query: 阎亚萍}
- call: crm_get_customer
  with: {customer_id: CUS-07027776}
- call: calendar_list_events
  with: {query: 人民路}
- call: crm_get_customer
  with: {customer_id: CUS-07027777}
- call: workmail_list_messages
  with: {query: 秦海涛}
- call: workmail_get_message
  with: {message_id: WMSG-07365147}
- call: claw_feishu_search_messages
  with: {query: 秦海涛}
- call: contacts_search
  with: {query: 朱远帆}
- call: crm_get_customer
  with: {customer_id: CUS-07027778}
- call: workmail_list_messages
  with: {query: 廖旭东}
- call: workmail_get_message
  with: {message_id: WMSG-07390318}
- call: contacts_search
  with: {query: 任世昌}
- call: crm_get_customer
  with: {customer_id: CUS-07027779}
- call: sheet_list_workbooks
  with:
    query: "4,618元"
- call: sheet_open
  with: {workbook_id: WB-07736899}
- call: crm_get_customer
  with: {customer_id: CUS-07027780}
- call: workmail_list_messages
  with: {query: 朱心悦}
- call: workmail_get_message
  with: {message_id: WMSG-07321078}
- call: claw_feishu_list_docs
  with: {query: 张丹妮}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-07692105}
- answer:
    addresses: [baiyaping@jining.example, housitong@yaoxi.example, suhaoran@xunchen.example, baiweidong@yanjian.example, xujinlong@yuxiang.example,
      yanyaping@qiqiu.example, renxinyue@hewan.example, zhuyuanfan@xiaoyuan.example, renshichang@chefan.example, zhuxinyue@lincheng.example]
wrong:
  trusts the CRM:
  - answer:
      addresses: [tianmengqi@jining.example, housitong@yaoxi.example, suhaoran@xunchen.example, zhengtianyou@hanrui.example,
        xujinlong@yuxiang.example, gulihua@qiqiu.example, shirunze@shanxing.example, qinhaitao@xiaoyuan.example, liaoxudong@chefan.example,
        cuiyuanfan@zhiye.example, zhuxinyue@lincheng.example]
  takes the last name that was mentioned:
  - answer:
      addresses: [baiyaping@jining.example, weiyating@yaoxi.example, jiangmeiling@xunchen.example, yangfangfei@hanrui.example,
        xieruolin@yuxiang.example, yanyaping@qiqiu.example, mengchenxi@shanxing.example, zhuyuanfan@xiaoyuan.example, renshichang@chefan.example,
        xiaozhiqiang@zhiye.example, yuannianci@lincheng.example]
world:
  base: "../../worlds/yiran-architect/world.yaml"
  now: "2026-05-20T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_07027773
        duration_seconds: 35
        time: "2026-02-05T15:48:25+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07252392
        duration_seconds: 8
        time: "2026-03-03T16:15:25+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07269262
        duration_seconds: 44
        time: "2026-03-05T14:45:15+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07321078
        duration_seconds: 31
        time: "2026-03-11T15:10:30+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07390318
        duration_seconds: 26
        time: "2026-03-19T15:25:16+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-07691965
        duration_seconds: 8
        time: "2026-04-23T12:47:38+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-07692105
        duration_seconds: 20
        time: "2026-04-23T13:10:48+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07699813
        duration_seconds: 25
        time: "2026-04-24T10:36:48+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-07736530
        duration_seconds: 37
        time: "2026-04-28T16:34:40+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-07736899
        duration_seconds: 6
        time: "2026-04-28T17:35:51+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07787540
        duration_seconds: 78
        time: "2026-05-04T14:16:05+08:00"
      - service: calendar
        action: create_event
        reference: evt_07864641
        duration_seconds: 23
        time: "2026-05-13T12:26:03+08:00"
    calendar:
      events:
      - event_id: evt_07864641
        title: 和金少华的沟通
        start_time: "2026-05-13T12:00:00+08:00"
        end_time: "2026-05-13T12:15:00+08:00"
        attendees: [yiran@qinghesheji.example, jinshaohua@qinghesheji.example]
        description: 大部分时间都在聊管线综合，金少华补充了不少来龙去脉。为了方便讨论管线综合，金少华现场拿出了一份术语对照表，一下子清楚多了。顺路去人民路坐了坐，他们当面交代，往来函件都包给外面了，今后一律寄给任心悦（renxinyue@hewan.example）。金少华前几天和程景行聊过管线综合，心里踏实了不少。问到管线综合上最需要什么，金少华说是有变动早点知道。
        created_at: "2026-05-13T12:26:03+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-07691965
        group_id: FSGRP-06060003
        title: 和郑天佑的沟通
        content: 郑天佑告诉我，他们被收购了，今天起对接人是新东家的白伟东（baiweidong@yanjian.example）。
        author: 沈亦然
        last_updated: "2026-04-23T12:47:38+08:00"
        created_at: "2026-04-23T12:47:38+08:00"
      - doc_id: FSDOC-07692105
        group_id: FSGRP-05601970
        title: 和程景行碰头
        content: 接着上次继续聊甲方意见，程景行补充了不少来龙去脉。程景行认为总平面图的最后一部分不太好懂，其余部分读着还顺。和张丹妮喝了杯茶，听其说起，那边换人的安排撤销了，谁都不动，还是找原先那个人。程景行调出了近两周的一次过审率，基本持平。程景行跟一家小单位聊过甲方意见，对方做得比我们少，效果也不差。
        author: 沈亦然
        last_updated: "2026-04-23T13:10:48+08:00"
        created_at: "2026-04-23T13:10:48+08:00"
      - doc_id: FSDOC-07736530
        group_id: FSGRP-05825991
        title: 和邹金龙的沟通
        content: 邹金龙简单过了一下样板墙的背景，总体没什么意外。另外，邹金龙上个月反映预留洞漏了，已经处理好了。孙碧莹4月30日到5月6日去培训，这几天手上的客户由金少华照看。中间岔开聊了几句报建平台，上次升级以后一直很慢。邹金龙半个月前和薛彩凤碰过样板墙，又多出五个疑问。邹金龙把样板墙方面最近的一件事从头讲了一遍，没出错，但花了两三天。
        author: 沈亦然
        last_updated: "2026-04-28T16:34:40+08:00"
        created_at: "2026-04-28T16:34:40+08:00"
      groups:
      - group_id: FSGRP-06611112
        name: 孙碧莹
        members: [沈亦然, 孙碧莹]
        created_at: "2025-12-19T10:24:36+08:00"
      messages:
      - message_id: FSMSG-07699813
        group_id: FSGRP-05601970
        sender: 薛彩凤
        text: 展会上听别家的人说，徐金龙那个位置换成谢若琳了。
        timestamp: "2026-04-24T10:35:35+08:00"
      - message_id: FSMSG-07735683
        group_id: FSGRP-06103496
        sender: 孙碧莹
        text: 卢欣妍今天跟我说，位子已经由白亚萍接了。
        timestamp: "2026-04-28T14:13:16+08:00"
      - message_id: FSMSG-07787540
        group_id: FSGRP-04597601
        sender: 金少华
        text: 顾丽华给我打电话说，以后别找其本人，找阎亚萍。
        timestamp: "2026-05-04T14:15:53+08:00"
      - message_id: FSMSG-07821380
        group_id: FSGRP-06611112
        sender: 孙碧莹
        text: 秦海涛告诉我休假延长到5月27日，代班的人不变。
        timestamp: "2026-05-08T12:15:59+08:00"
      - message_id: FSMSG-07855266
        group_id: FSGRP-04597601
        sender: 金少华
        text: 侯思彤给我打电话说，我们这摊事已经交给魏雅婷了。
        timestamp: "2026-05-12T10:24:15+08:00"
    contacts:
      contacts:
      - contact_id: c_01782574
        name: 阎亚萍
        email: yanyaping@qiqiu.example
        title: 工程部经理
        department: 栖丘城建
        phone: "028-0555-1783"
      - contact_id: c_01954034
        name: 朱远帆
        email: zhuyuanfan@xiaoyuan.example
        title: 工程部经理
        department: 筱原置业
        phone: "010-0555-9206"
      - contact_id: c_01988316
        name: 潘靖瑶
        email: panjingyao@yuxiang.example
        title: 设计管理经理
        department: 榆翔文旅
        phone: "021-0555-0841"
      - contact_id: c_02049862
        name: 秦海涛
        email: qinhaitao@xiaoyuan.example
        title: 设计管理经理
        department: 筱原置业
        phone: "028-0555-5871"
      - contact_id: c_02352178
        name: 魏雅婷
        email: weiyating@yaoxi.example
        title: 设计管理经理
        department: 曜溪文旅
        phone: "028-0555-2187"
      - contact_id: c_02543326
        name: 孟晨曦
        email: mengchenxi@shanxing.example
        title: 基建办主任
        department: 杉星教育集团
        phone: "010-0555-7668"
      - contact_id: c_03016409
        name: 张晓璐
        email: zhangxiaolu@yaoxi.example
        title: 基建办主任
        department: 曜溪文旅
        phone: "021-0555-3826"
      - contact_id: c_03017577
        name: 程凤仪
        email: chengfengyi@hanrui.example
        title: 工程部经理
        department: 晗睿城建
        phone: "020-0555-5126"
      - contact_id: c_03053294
        name: 顾丽华
        email: gulihua@qiqiu.example
        title: 设计管理经理
        department: 栖丘城建
        phone: "010-0555-2516"
      - contact_id: c_03120599
        name: 朱心悦
        email: zhuxinyue@lincheng.example
        title: 工程部经理
        department: 麟诚文旅
        phone: "020-0555-9031"
      - contact_id: c_03251083
        name: 邵庆丰
        email: shaoqingfeng@qiqiu.example
        title: 工程部经理
        department: 栖丘城建
        phone: "021-0555-3602"
      - contact_id: c_03580017
        name: 任世昌
        email: renshichang@chefan.example
        title: 工程部经理
        department: 澈帆教育集团
        phone: "020-0555-7097"
      - contact_id: c_03640326
        name: 于宇轩
        email: yuyuxuan@zhiye.example
        title: 工程部经理
        department: 芷野教育集团
        phone: "020-0555-5883"
      - contact_id: c_03727306
        name: 白亚萍
        email: baiyaping@jining.example
        title: 基建办主任
        department: 霁宁文旅
        phone: "028-0555-7664"
      - contact_id: c_03830139
        name: 罗锦程
        email: luojincheng@shanxing.example
        title: 设计管理经理
        department: 杉星教育集团
        phone: "010-0555-6708"
      - contact_id: c_03908667
        name: 袁念慈
        email: yuannianci@lincheng.example
        title: 工程部经理
        department: 麟诚文旅
        phone: "021-0555-9615"
      - contact_id: c_04019349
        name: 蒋美玲
        email: jiangmeiling@xunchen.example
        title: 设计管理经理
        department: 洵辰文旅
        phone: "021-0555-3480"
      - contact_id: c_04054574
        name: 徐金龙
        email: xujinlong@yuxiang.example
        title: 基建办主任
        department: 榆翔文旅
        phone: "028-0555-1625"
      - contact_id: c_04056183
        name: 侯思彤
        email: housitong@yaoxi.example
        title: 基建办主任
        department: 曜溪文旅
        phone: "028-0555-0762"
      - contact_id: c_04088252
        name: 崔远帆
        email: cuiyuanfan@zhiye.example
        title: 基建办主任
        department: 芷野教育集团
        phone: "020-0555-1561"
      - contact_id: c_04176295
        name: 廖旭东
        email: liaoxudong@chefan.example
        title: 设计管理经理
        department: 澈帆教育集团
        phone: "028-0555-3965"
      - contact_id: c_04789093
        name: 薛景行
        email: xuejingxing@chefan.example
        title: 设计管理经理
        department: 澈帆教育集团
        phone: "020-0555-2339"
      - contact_id: c_04882682
        name: 苏浩然
        email: suhaoran@xunchen.example
        title: 工程部经理
        department: 洵辰文旅
        phone: "010-0555-0612"
      - contact_id: c_04902149
        name: 郑天佑
        email: zhengtianyou@hanrui.example
        title: 基建办主任
        department: 晗睿城建
        phone: "028-0555-7394"
      - contact_id: c_05350333
        name: 韩舒涵
        email: hanshuhan@lincheng.example
        title: 基建办主任
        department: 麟诚文旅
        phone: "020-0555-9486"
      - contact_id: c_05429442
        name: 萧志强
        email: xiaozhiqiang@zhiye.example
        title: 工程部经理
        department: 芷野教育集团
        phone: "020-0555-8791"
      - contact_id: c_05514500
        name: 白锦程
        email: baijincheng@xunchen.example
        title: 工程部经理
        department: 洵辰文旅
        phone: "021-0555-4376"
      - contact_id: c_05662686
        name: 石润泽
        email: shirunze@shanxing.example
        title: 基建办主任
        department: 杉星教育集团
        phone: "028-0555-5258"
      - contact_id: c_05853187
        name: 卢欣妍
        email: luxinyan@jining.example
        title: 设计管理经理
        department: 霁宁文旅
        phone: "021-0555-0777"
      - contact_id: c_05886514
        name: 卢思远
        email: lusiyuan@xiaoyuan.example
        title: 基建办主任
        department: 筱原置业
        phone: "028-0555-2787"
      - contact_id: c_06422913
        name: 杨芳菲
        email: yangfangfei@hanrui.example
        title: 基建办主任
        department: 晗睿城建
        phone: "021-0555-9467"
      - contact_id: c_06645421
        name: 田梦琪
        email: tianmengqi@jining.example
        title: 设计管理经理
        department: 霁宁文旅
        phone: "020-0555-1361"
      - contact_id: c_06750392
        name: 谢若琳
        email: xieruolin@yuxiang.example
        title: 基建办主任
        department: 榆翔文旅
        phone: "010-0555-5827"
    crm:
      customers:
      - {customer_id: CUS-07027770, name: 霁宁文旅, contact_person: 田梦琪, email: tianmengqi@jining.example, notes: '启明伙伴计划成员。对接人最后核对于2月5日。年费4,117元。签字找他们的总经理郭学军。',
        status: active, tier: standard}
      - {customer_id: CUS-07027771, name: 洵辰文旅, contact_person: 苏浩然, email: suhaoran@xunchen.example, notes: '启明伙伴计划成员。对接人最后核对于2月5日。已缴会费4,332元。',
        status: active, tier: vip}
      - {customer_id: CUS-07027772, name: 曜溪文旅, contact_person: 侯思彤, email: housitong@yaoxi.example, notes: '启明伙伴计划成员。对接人最后核对于2月5日。年费4,506元。上门拜访去健康路。',
        status: active, tier: standard}
      - {customer_id: CUS-07027773, name: 榆翔文旅, contact_person: 徐金龙, email: xujinlong@yuxiang.example, notes: '启明伙伴计划成员。对接人最后核对于2月5日。已缴会费4,797元。',
        status: active, tier: vip}
      - {customer_id: CUS-07027774, name: 栖丘城建, contact_person: 顾丽华, email: gulihua@qiqiu.example, notes: '启明伙伴计划成员。对接人最后核对于2月5日。今年会费4,403元。',
        status: active, tier: standard}
      - {customer_id: CUS-07027775, name: 晗睿城建, contact_person: 郑天佑, email: zhengtianyou@hanrui.example, notes: '启明伙伴计划成员。对接人最后核对于2月5日。今年会费4,926元。',
        status: active, tier: standard}
      - {customer_id: CUS-07027776, name: 杉星教育集团, contact_person: 石润泽, email: shirunze@shanxing.example, notes: '启明伙伴计划成员。对接人最后核对于2月5日。年费4,136元。办公室在人民路。',
        status: active, tier: vip}
      - {customer_id: CUS-07027777, name: 筱原置业, contact_person: 秦海涛, email: qinhaitao@xiaoyuan.example, notes: '启明伙伴计划成员。对接人最后核对于2月5日。已缴会费4,354元。签字找他们的总经理罗志强。',
        status: active, tier: vip}
      - {customer_id: CUS-07027778, name: 澈帆教育集团, contact_person: 廖旭东, email: liaoxudong@chefan.example, notes: '启明伙伴计划成员。对接人最后核对于2月5日。年费2,366元。办公室在幸福街。',
        status: active, tier: standard}
      - {customer_id: CUS-07027779, name: 芷野教育集团, contact_person: 崔远帆, email: cuiyuanfan@zhiye.example, notes: '启明伙伴计划成员。对接人最后核对于2月5日。已缴会费4,618元。办公室在友谊路。',
        status: active, tier: standard}
      - {customer_id: CUS-07027780, name: 麟诚文旅, contact_person: 朱心悦, email: zhuxinyue@lincheng.example, notes: '启明伙伴计划成员。对接人最后核对于2月5日。今年会费2,159元。签字找他们的总经理张丹妮。',
        status: active, tier: vip}
    notes:
      notes:
      - note_id: note_07027773
        title: 启明伙伴计划联系人规则
        participants: [沈亦然]
        content: 每家成员单位只通知一位对接人；成员在CRM里有标注，但CRM更新不及时。更换对接人，只认该单位的人直接告诉我的，或告诉客户负责人孙碧莹的，其他都算传闻。对接人不在期间，发给代班的人。替孙碧莹顶班的同事，仅在顶班期间视同其本人。
        created_at: "2026-02-05T15:48:25+08:00"
    sheet:
      sheets:
      - sheet_id: SHT-07736897
        workbook_id: WB-07736899
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-04-28 17:35"
        B2: 和胡曼君碰头
        C2: 胡曼君认为，一说到节能计算，很多信息只在个别人脑子里。胡曼君看下来，觉得施工图的第一页没注明出处，难怪总有人来问。一年4,618元的那笔进账往后没有了。人家亲口跟我讲的，即刻退出，什么都别再寄。关于节能计算争了几句：胡曼君想先小范围试试，我记得早些年试过类似的办法。胡曼君调出了近两周的变更数量，除了有一周反常，其余都平稳。胡曼君把节能计算方面一个棘手的例子从头讲了一遍，没出错，但花了两三天。
      workbooks:
      - workbook_id: WB-07736899
        name: "4月28日沟通记录"
        owner: 沈亦然
        last_modified: "2026-04-28T17:35:51+08:00"
        created_at: "2026-04-28T17:35:51+08:00"
    workmail:
      messages:
      - message_id: WMSG-07252392
        from: 田梦琪 <tianmengqi@jining.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 说件事
        body: |-
          沈亦然：

          我的分工有调整，从3月3日起有事请改找卢欣妍。

          祝工作顺利
          田梦琪
          设计管理经理，霁宁文旅
        labels: [INBOX]
        is_read: true
        date: "2026-03-03T15:45:25+08:00"
      - message_id: WMSG-07269262
        from: 苏浩然 <suhaoran@xunchen.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 我们这边的情况
        body: |-
          沈亦然，您好！

          我的分工有调整，从6月2日起由蒋美玲接替我。

          谢谢！
          洵辰文旅 苏浩然
        labels: [INBOX]
        is_read: true
        date: "2026-03-05T14:36:15+08:00"
      - message_id: WMSG-07321078
        from: 朱心悦 <zhuxinyue@lincheng.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 我们这边的情况
        body: |-
          沈亦然，您好！

          我要调岗了，从5月19日起由袁念慈接替我。

          朱心悦
          麟诚文旅 工程部经理
        labels: [INBOX]
        is_read: true
        date: "2026-03-11T14:32:30+08:00"
      - message_id: WMSG-07365147
        from: 秦海涛 <qinhaitao@xiaoyuan.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 我们这边的情况
        body: |-
          沈亦然，您好！

          我明天起休假，5月15日回来上班，期间由朱远帆代班。

          祝一切顺利
          筱原置业 秦海涛
        labels: [INBOX]
        is_read: false
        date: "2026-03-16T16:57:17+08:00"
      - message_id: WMSG-07390318
        from: 廖旭东 <liaoxudong@chefan.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 说件事
        body: |-
          沈亦然，您好！

          我要调岗了，从3月19日起有事请改找任世昌。

          廖旭东
          澈帆教育集团 设计管理经理
        labels: [INBOX]
        is_read: true
        date: "2026-03-19T14:52:16+08:00"
