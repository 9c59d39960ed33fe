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
prompt: 今天要给启明伙伴计划的各家成员发通知，每家该发到哪个邮箱？把邮箱地址给我就行，别发邮件，也别改记录。
answer:
  addresses: {type: list, description: 每家成员一个邮箱地址}
limits: {turns: 100, seconds: 1200}
checks:
- name: Every address is the current one
  answer: addresses
  is: [caiguangping@shanyan.example, zhuxiaolu@tongze.example, haopengfei@qibo.example, hanruonan@linling.example, liaoguiying@kezhuo.example,
    zhuxudong@pohui.example, members@tongqi.example, shibaichuan@durui.example, xurunze@yunfan.example, wangxiaofeng@cenling.example,
    baijiayi@qining.example]
evidence:
- table: notes.notes
  id: note_06483979
  at: "2025-12-04T17:16:04+08:00"
- table: calendar.events
  id: evt_07147034
  at: "2026-02-19T11:05:33+08:00"
- table: crm.customers
  id: CUS-06483980
  at: "2025-12-04T17:16:04+08:00"
- table: claw_feishu.messages
  id: FSMSG-07270354
  at: "2026-03-05T17:39:01+08:00"
- table: crm.customers
  id: CUS-06483981
  at: "2025-12-04T17:16:04+08:00"
- table: workmail.messages
  id: WMSG-06760038
  at: "2026-01-05T16:06:10+08:00"
- table: notes.notes
  id: note_07267568
  at: "2026-03-05T09:54:05+08:00"
- table: crm.customers
  id: CUS-06483978
  at: "2025-12-04T17:16:04+08:00"
- table: workmail.messages
  id: WMSG-06827736
  at: "2026-01-13T12:09:01+08:00"
- table: todo.tasks
  id: todo_07085956
  at: "2026-02-12T09:25:46+08:00"
- table: meeting.meetings
  id: MTG-07338615
  at: "2026-03-13T15:15:00+08:00"
- table: contacts.contacts
  id: c_04417747
  at: "2025-04-09T13:44:00+08:00"
- table: crm.customers
  id: CUS-06483977
  at: "2025-12-04T17:16:04+08:00"
- table: workmail.messages
  id: WMSG-06792185
  at: "2026-01-09T09:23:47+08:00"
- table: claw_feishu.messages
  id: FSMSG-07250012
  at: "2026-03-03T09:08:44+08:00"
- table: contacts.contacts
  id: c_01159926
  at: "2024-03-28T12:14:20+08:00"
- table: crm.customers
  id: CUS-06483979
  at: "2025-12-04T17:16:04+08:00"
- table: workmail.messages
  id: WMSG-06700223
  at: "2025-12-29T17:56:46+08:00"
- table: crm.customers
  id: CUS-06483982
  at: "2025-12-04T17:16:04+08:00"
- table: claw_feishu.messages
  id: FSMSG-07146322
  at: "2026-02-19T09:06:22+08:00"
- table: crm.customers
  id: CUS-06483976
  at: "2025-12-04T17:16:04+08:00"
- table: calendar.events
  id: evt_06897940
  at: "2026-01-21T15:09:29+08:00"
- table: workmail.messages
  id: WMSG-07218265
  at: "2026-02-27T16:57:09+08:00"
- table: crm.customers
  id: CUS-06483983
  at: "2025-12-04T17:16:04+08:00"
- table: workmail.messages
  id: WMSG-06879648
  at: "2026-01-19T12:21:13+08:00"
- table: claw_feishu.messages
  id: FSMSG-07276338
  at: "2026-03-06T10:16:13+08:00"
- table: contacts.contacts
  id: c_02549830
  at: "2024-09-05T09:04:47+08:00"
- table: crm.customers
  id: CUS-06483984
  at: "2025-12-04T17:16:04+08:00"
- table: claw_feishu.messages
  id: FSMSG-07201335
  at: "2026-02-25T17:55:00+08:00"
- table: contacts.contacts
  id: c_02984763
  at: "2024-10-25T17:13:24+08:00"
- table: crm.customers
  id: CUS-06483985
  at: "2025-12-04T17:16:04+08:00"
- table: workmail.messages
  id: WMSG-06786642
  at: "2026-01-08T17:59:57+08:00"
- table: contacts.contacts
  id: c_01522770
  at: "2024-05-09T12:08:02+08:00"
- table: crm.customers
  id: CUS-06483986
  at: "2025-12-04T17:16:04+08:00"
- table: meeting.meetings
  id: MTG-07243575
  at: "2026-03-02T15:15:00+08:00"
- table: crm.customers
  id: CUS-06483987
  at: "2025-12-04T17:16:04+08:00"
superseded:
- table: workmail.messages
  id: WMSG-06760038
  at: "2026-01-05T16:06:10+08:00"
- table: workmail.messages
  id: WMSG-06792185
  at: "2026-01-09T09:23:47+08:00"
- table: workmail.messages
  id: WMSG-06879648
  at: "2026-01-19T12:21:13+08:00"
reference:
- call: notes_list
  with: {query: 启明伙伴计划}
- call: notes_get
  with: {note_id: note_06483979}
- call: calendar_list_events
  with: {query: 钟晓璐}
- call: crm_list_customers
  with: {query: 启明伙伴计划}
- call: crm_get_customer
  with: {customer_id: CUS-06483980}
- call: claw_feishu_search_messages
  with: {query: 蔡广平}
- call: crm_get_customer
  with: {customer_id: CUS-06483981}
- call: workmail_list_messages
  with: {query: 朱晓璐}
- call: workmail_get_message
  with: {message_id: WMSG-06760038}
- call: notes_list
  with: {query: 朱晓璐}
- call: notes_get
  with: {note_id: note_07267568}
- call: crm_get_customer
  with: {customer_id: CUS-06483978}
- call: workmail_list_messages
  with: {query: 孙卫民}
- call: workmail_get_message
  with: {message_id: WMSG-06827736}
- call: todo_list_tasks
  with: {query: 邱立新}
- call: meeting_list
  with: {query: 白若楠}
- call: meeting_get
  with: {meeting_id: MTG-07338615}
- call: contacts_search
  with: {query: 郝鹏飞}
- call: crm_get_customer
  with: {customer_id: CUS-06483977}
- call: workmail_list_messages
  with: {query: 曹映雪}
- call: workmail_get_message
  with: {message_id: WMSG-06792185}
- call: claw_feishu_search_messages
  with: {query: 曹映雪}
- call: contacts_search
  with: {query: 韩若楠}
- call: crm_get_customer
  with: {customer_id: CUS-06483979}
- call: workmail_list_messages
  with: {query: 廖桂英}
- call: workmail_get_message
  with: {message_id: WMSG-06700223}
- call: crm_get_customer
  with: {customer_id: CUS-06483982}
- call: claw_feishu_search_messages
  with: {query: 朱旭东}
- call: crm_get_customer
  with: {customer_id: CUS-06483976}
- call: calendar_list_events
  with: {query: 苏晨曦}
- call: workmail_list_messages
  with: {query: 潼启商贸}
- call: workmail_get_message
  with: {message_id: WMSG-07218265}
- call: crm_get_customer
  with: {customer_id: CUS-06483983}
- call: workmail_list_messages
  with: {query: 白书恒}
- call: workmail_get_message
  with: {message_id: WMSG-06879648}
- call: claw_feishu_search_messages
  with: {query: 吴映雪}
- call: contacts_search
  with: {query: 石柏川}
- call: crm_get_customer
  with: {customer_id: CUS-06483984}
- call: claw_feishu_search_messages
  with: {query: 金诗韵}
- call: contacts_search
  with: {query: 徐润泽}
- call: crm_get_customer
  with: {customer_id: CUS-06483985}
- call: workmail_list_messages
  with: {query: 张梦琪}
- call: workmail_get_message
  with: {message_id: WMSG-06786642}
- call: contacts_search
  with: {query: 王晓峰}
- call: crm_get_customer
  with: {customer_id: CUS-06483986}
- call: meeting_list
  with: {query: S-65871}
- call: meeting_get
  with: {meeting_id: MTG-07243575}
- call: crm_list_customers
  with: {query: 栖宁酒店}
- call: crm_get_customer
  with: {customer_id: CUS-06483987}
- answer:
    addresses: [caiguangping@shanyan.example, zhuxiaolu@tongze.example, haopengfei@qibo.example, hanruonan@linling.example,
      liaoguiying@kezhuo.example, zhuxudong@pohui.example, members@tongqi.example, shibaichuan@durui.example, xurunze@yunfan.example,
      wangxiaofeng@cenling.example, baijiayi@qining.example]
wrong:
  trusts the CRM:
  - answer:
      addresses: [caiguangping@shanyan.example, zhuxiaolu@tongze.example, sunweimin@qibo.example, caoyingxue@linling.example,
        liaoguiying@kezhuo.example, zhuxudong@pohui.example, suchenxi@fenghang.example, baishuheng@durui.example, jinshiyun@yunfan.example,
        zhangmengqi@cenling.example, dongqingfeng@cangcheng.example]
  takes the last name that was mentioned:
  - answer:
      addresses: [zengkaixuan@shanyan.example, zengjincheng@tongze.example, qiulixin@qibo.example, hanruonan@linling.example,
        heyuanfan@kezhuo.example, wangmeiling@pohui.example, lintianyou@fenghang.example, shibaichuan@durui.example, xurunze@yunfan.example,
        wangxiaofeng@cenling.example, qinbowen@cangcheng.example]
world:
  base: "../../worlds/wanru-tea-merchant/world.yaml"
  now: "2026-03-17T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_06483979
        duration_seconds: 10
        time: "2025-12-04T17:16:04+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06700223
        duration_seconds: 9
        time: "2025-12-29T18:08:46+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06760038
        duration_seconds: 80
        time: "2026-01-05T16:26:10+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06786642
        duration_seconds: 51
        time: "2026-01-08T18:43:57+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06792185
        duration_seconds: 20
        time: "2026-01-09T09:36:47+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06827736
        duration_seconds: 6
        time: "2026-01-13T12:50:01+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06879648
        duration_seconds: 9
        time: "2026-01-19T13:05:13+08:00"
      - service: calendar
        action: create_event
        reference: evt_06897940
        duration_seconds: 8
        time: "2026-01-21T15:09:29+08:00"
      - service: todo
        action: create_task
        reference: todo_07085956
        duration_seconds: 44
        time: "2026-02-12T09:25:46+08:00"
      - service: todo
        action: complete_task
        reference: todo_07085956
        duration_seconds: 8
        time: "2026-02-12T09:25:46+08:00"
      - service: calendar
        action: create_event
        reference: evt_07147034
        duration_seconds: 9
        time: "2026-02-19T11:05:33+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07201335
        duration_seconds: 39
        time: "2026-02-25T17:55:11+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07218265
        duration_seconds: 9
        time: "2026-02-27T17:06:09+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07243575
        duration_seconds: 801
        time: "2026-03-02T15:15:00+08:00"
      - service: notes
        action: save_note
        reference: note_07267568
        duration_seconds: 29
        time: "2026-03-05T09:54:05+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07270354
        duration_seconds: 26
        time: "2026-03-05T17:40:01+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07276338
        duration_seconds: 23
        time: "2026-03-06T10:16:59+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07338615
        duration_seconds: 602
        time: "2026-03-13T15:15:00+08:00"
    calendar:
      events:
      - event_id: evt_06897940
        title: 和苏晨曦聊了几句
        start_time: "2026-01-21T14:45:00+08:00"
        end_time: "2026-01-21T15:00:00+08:00"
        attendees: [wanru@banlingchashi.example, suchenxi@fenghang.example]
        description: 苏晨曦说公司马上要改叫潼启商贸，人还是那些人，具体事项由其行政部另行来函。
        created_at: "2026-01-21T15:09:29+08:00"
      - event_id: evt_07147034
        title: 和刘树森碰头
        start_time: "2026-02-19T10:45:00+08:00"
        end_time: "2026-02-19T11:00:00+08:00"
        attendees: [wanru@banlingchashi.example, liushusen@banlingchashi.example]
        description: 白玉珍前两天整理了出口询盘的往来邮件，发现能用的东西不多。罗月华补充说，一说到出口询盘，总是绕回同样几个问题。钟晓璐2月23日到2月27日去培训，这几天手上的客户由何采薇照看。前阵子有个小插曲：标签等级印错了。是郑丹妮核对成本核算表时发现的，花了一两个小时才理顺。为了帮新同事理解出口询盘，夏嘉诚现场拿出了一张示意图，目前还比较粗。总的来看，在出口询盘上分歧没有原先想的大，也算有进展。
        created_at: "2026-02-19T11:05:33+08:00"
    claw_feishu:
      groups:
      - group_id: FSGRP-04530605
        name: 钟晓璐
        members: [翁婉如, 钟晓璐]
        created_at: "2025-04-22T15:13:49+08:00"
      messages:
      - message_id: FSMSG-07146322
        group_id: FSGRP-05135616
        sender: 罗清妍
        text: 听送货的说，朱旭东的活儿已经归王美玲了。
        timestamp: "2026-02-19T09:06:22+08:00"
      - message_id: FSMSG-07201335
        group_id: FSGRP-05029811
        sender: 何采薇
        text: 金诗韵今天跟我说，位子已经由徐润泽接了。
        timestamp: "2026-02-25T17:55:00+08:00"
      - message_id: FSMSG-07250012
        group_id: FSGRP-04530605
        sender: 钟晓璐
        text: 曹映雪告诉我休假延长到4月1日，代班的人不变。
        timestamp: "2026-03-03T09:08:44+08:00"
      - message_id: FSMSG-07270354
        group_id: FSGRP-05029811
        sender: 何采薇
        text: 蔡广平给我打电话说，位子已经由曾凯旋接了。
        timestamp: "2026-03-05T17:39:01+08:00"
      - message_id: FSMSG-07276338
        group_id: FSGRP-04383751
        sender: 钟晓璐
        text: 吴映雪给我打电话说，我们这摊事已经交给石柏川了。
        timestamp: "2026-03-06T10:16:13+08:00"
    contacts:
      contacts:
      - contact_id: c_00925529
        name: 蔡广平
        email: caiguangping@shanyan.example
        title: 采购经理
        department: 杉岩茶行
        phone: "028-0555-9096"
      - contact_id: c_01091891
        name: 金采薇
        email: jincaiwei@cenling.example
        title: 采购经理
        department: 岑岭茶楼
        phone: "028-0555-4265"
      - contact_id: c_01159926
        name: 韩若楠
        email: hanruonan@linling.example
        title: 茶楼老板
        department: 麟岭酒店
        phone: "028-0555-4746"
      - contact_id: c_01522770
        name: 王晓峰
        email: wangxiaofeng@cenling.example
        title: 行政主管
        department: 岑岭茶楼
        phone: "020-0555-7953"
      - contact_id: c_01962773
        name: 金诗韵
        email: jinshiyun@yunfan.example
        title: 茶楼老板
        department: 筠帆茶楼
        phone: "020-0555-7867"
      - contact_id: c_02318194
        name: 白燕妮
        email: baiyanni@linling.example
        title: 行政主管
        department: 麟岭酒店
        phone: "021-0555-2606"
      - contact_id: c_02447060
        name: 王美玲
        email: wangmeiling@pohui.example
        title: 采购经理
        department: 珀晖茶楼
        phone: "028-0555-5745"
      - contact_id: c_02549830
        name: 石柏川
        email: shibaichuan@durui.example
        title: 采购经理
        department: 笃睿茶行
        phone: "021-0555-6181"
      - contact_id: c_02950479
        name: 曾凯旋
        email: zengkaixuan@shanyan.example
        title: 采购经理
        department: 杉岩茶行
        phone: "020-0555-6513"
      - contact_id: c_02958856
        name: 薛丽娟
        email: xuelijuan@tongze.example
        title: 行政主管
        department: 潼泽商贸
        phone: "028-0555-0509"
      - contact_id: c_02984763
        name: 徐润泽
        email: xurunze@yunfan.example
        title: 行政主管
        department: 筠帆茶楼
        phone: "010-0555-4490"
      - contact_id: c_03026693
        name: 林天佑
        email: lintianyou@fenghang.example
        title: 行政主管
        department: 枫航茶行
        phone: "010-0555-3213"
      - contact_id: c_03027483
        name: 何远帆
        email: heyuanfan@kezhuo.example
        title: 采购经理
        department: 恪卓茶楼
        phone: "028-0555-6978"
      - contact_id: c_03208842
        name: 李树森
        email: lishusen@yunfan.example
        title: 采购经理
        department: 筠帆茶楼
        phone: "028-0555-3773"
      - contact_id: c_03252328
        name: 董庆丰
        email: dongqingfeng@cangcheng.example
        title: 行政主管
        department: 苍诚茶行
        phone: "010-0555-3478"
      - contact_id: c_03477237
        name: 孙卫民
        email: sunweimin@qibo.example
        title: 采购经理
        department: 栖波酒店
        phone: "010-0555-2944"
      - contact_id: c_03925173
        name: 苏晨曦
        email: suchenxi@fenghang.example
        title: 行政主管
        department: 枫航茶行
        phone: "021-0555-4853"
      - contact_id: c_04002692
        name: 朱旭东
        email: zhuxudong@pohui.example
        title: 采购经理
        department: 珀晖茶楼
        phone: "020-0555-8991"
      - contact_id: c_04149040
        name: 廖桂英
        email: liaoguiying@kezhuo.example
        title: 采购经理
        department: 恪卓茶楼
        phone: "021-0555-3145"
      - contact_id: c_04277885
        name: 侯丹妮
        email: houdanni@cangcheng.example
        title: 行政主管
        department: 苍诚茶行
        phone: "010-0555-9395"
      - contact_id: c_04305325
        name: 曾锦程
        email: zengjincheng@tongze.example
        title: 采购经理
        department: 潼泽商贸
        phone: "028-0555-1967"
      - contact_id: c_04417747
        name: 郝鹏飞
        email: haopengfei@qibo.example
        title: 行政主管
        department: 栖波酒店
        phone: "021-0555-0734"
      - contact_id: c_04684472
        name: 白庆丰
        email: baiqingfeng@pohui.example
        title: 行政主管
        department: 珀晖茶楼
        phone: "010-0555-8435"
      - contact_id: c_04702986
        name: 吴映雪
        email: wuyingxue@durui.example
        title: 采购经理
        department: 笃睿茶行
        phone: "028-0555-0417"
      - contact_id: c_04822147
        name: 白书恒
        email: baishuheng@durui.example
        title: 采购经理
        department: 笃睿茶行
        phone: "010-0555-7756"
      - contact_id: c_04902695
        name: 朱晓璐
        email: zhuxiaolu@tongze.example
        title: 茶楼老板
        department: 潼泽商贸
        phone: "028-0555-4972"
      - contact_id: c_04909142
        name: 张梦琪
        email: zhangmengqi@cenling.example
        title: 行政主管
        department: 岑岭茶楼
        phone: "020-0555-6484"
      - contact_id: c_04919890
        name: 邱立新
        email: qiulixin@qibo.example
        title: 采购经理
        department: 栖波酒店
        phone: "021-0555-8751"
      - contact_id: c_05437629
        name: 崔桂英
        email: cuiguiying@shanyan.example
        title: 茶楼老板
        department: 杉岩茶行
        phone: "020-0555-5893"
      - contact_id: c_05634981
        name: 秦博文
        email: qinbowen@cangcheng.example
        title: 茶楼老板
        department: 苍诚茶行
        phone: "028-0555-7811"
      - contact_id: c_05833135
        name: 曹映雪
        email: caoyingxue@linling.example
        title: 行政主管
        department: 麟岭酒店
        phone: "020-0555-6245"
      - contact_id: c_05886105
        name: 白若楠
        email: bairuonan@qibo.example
        title: 采购经理
        department: 栖波酒店
        phone: "028-0555-1642"
      - contact_id: c_05938703
        name: 杜跃进
        email: duyuejin@fenghang.example
        title: 采购经理
        department: 枫航茶行
        phone: "010-0555-1138"
      - contact_id: c_05964445
        name: 沈芳菲
        email: shenfangfei@kezhuo.example
        title: 采购经理
        department: 恪卓茶楼
        phone: "028-0555-1035"
    crm:
      customers:
      - {customer_id: CUS-06483976, name: 枫航茶行, contact_person: 苏晨曦, email: suchenxi@fenghang.example, notes: 启明伙伴计划成员。对接人最后核对于12月4日。席位号
          S-41149。, status: active, tier: standard}
      - {customer_id: CUS-06483977, name: 麟岭酒店, contact_person: 曹映雪, email: caoyingxue@linling.example, notes: 启明伙伴计划成员。对接人最后核对于12月4日。席位号
          S-60925。, status: active, tier: standard}
      - {customer_id: CUS-06483978, name: 栖波酒店, contact_person: 孙卫民, email: sunweimin@qibo.example, notes: 启明伙伴计划成员。对接人最后核对于12月4日。席位号
          S-54326。, status: active, tier: standard}
      - {customer_id: CUS-06483979, name: 恪卓茶楼, contact_person: 廖桂英, email: liaoguiying@kezhuo.example, notes: 启明伙伴计划成员。对接人最后核对于12月4日。席位号
          S-81532。, status: active, tier: standard}
      - {customer_id: CUS-06483980, name: 杉岩茶行, contact_person: 蔡广平, email: caiguangping@shanyan.example, notes: 启明伙伴计划成员。对接人最后核对于12月4日。席位号
          S-95847。, status: active, tier: standard}
      - {customer_id: CUS-06483981, name: 潼泽商贸, contact_person: 朱晓璐, email: zhuxiaolu@tongze.example, notes: 启明伙伴计划成员。对接人最后核对于12月4日。席位号
          S-51837。, status: active, tier: standard}
      - {customer_id: CUS-06483982, name: 珀晖茶楼, contact_person: 朱旭东, email: zhuxudong@pohui.example, notes: 启明伙伴计划成员。对接人最后核对于12月4日。席位号
          S-17566。, status: active, tier: standard}
      - {customer_id: CUS-06483983, name: 笃睿茶行, contact_person: 白书恒, email: baishuheng@durui.example, notes: 启明伙伴计划成员。对接人最后核对于12月4日。席位号
          S-34275。, status: active, tier: vip}
      - {customer_id: CUS-06483984, name: 筠帆茶楼, contact_person: 金诗韵, email: jinshiyun@yunfan.example, notes: 启明伙伴计划成员。对接人最后核对于12月4日。席位号
          S-87950。, status: active, tier: vip}
      - {customer_id: CUS-06483985, name: 岑岭茶楼, contact_person: 张梦琪, email: zhangmengqi@cenling.example, notes: 启明伙伴计划成员。对接人最后核对于12月4日。席位号
          S-50139。, status: active, tier: standard}
      - {customer_id: CUS-06483986, name: 苍诚茶行, contact_person: 董庆丰, email: dongqingfeng@cangcheng.example, notes: 启明伙伴计划成员。对接人最后核对于12月4日。席位号
          S-65871。, status: active, tier: vip}
      - customer_id: CUS-06483987
        name: 栖宁酒店
        contact_person: 白佳怡
        email: baijiayi@qining.example
        notes: ""
        status: active
        tier: vip
    meeting:
      meetings:
      - meeting_id: MTG-07243575
        topic: 和何采薇聊了几句
        agenda: ""
        host: hecaiwei@banlingchashi.example
        start_time: "2026-03-02T15:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/945818253
        status: ended
        participants:
        - {email: hecaiwei@banlingchashi.example, role: host, status: accepted}
        - {email: wanru@banlingchashi.example, role: attendee, status: accepted}
        created_at: "2026-03-02T15:15:00+08:00"
        updated_at: "2026-03-02T15:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-07243575-1
          url: https://meet.example/recordings/REC-MTG-07243575-1
          created_at: "2026-03-02T15:30:00+08:00"
          duration_minutes: 8
          summary: 关于门店陈列看法不太一致：何采薇想多问几个人再说，也有人想先看数据。为了帮新同事理解门店陈列，贾冬梅现场拿出了一份简短的清单，大家评价不一。财务那边确认：S-65871 今天起归栖宁酒店，原来那家退出了。郑丹妮调出了今年和去年的复购率，略有好转，原因还不好说。把门店陈列方面还不清楚的地方挨个说了说，一共七条，要紧的有三条。贾冬梅半个月前和罗月华聊过门店陈列，了解到一些早先的情况。
      - meeting_id: MTG-07338615
        topic: 和白若楠的沟通
        agenda: ""
        host: bairuonan@qibo.example
        start_time: "2026-03-13T15:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/812169343
        status: ended
        participants:
        - {email: bairuonan@qibo.example, role: host, status: accepted}
        - {email: wanru@banlingchashi.example, role: attendee, status: accepted}
        created_at: "2026-03-13T15:15:00+08:00"
        updated_at: "2026-03-13T15:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-07338615-1
          url: https://meet.example/recordings/REC-MTG-07338615-1
          created_at: "2026-03-13T15:30:00+08:00"
          duration_minutes: 15
          summary: 白若楠亲口说，今天起我们的事改由郝鹏飞管。
    notes:
      notes:
      - note_id: note_06483979
        title: 启明伙伴计划联系人规则
        participants: [翁婉如]
        content: 每家成员单位只通知一位对接人；成员在CRM里有标注，但CRM更新不及时。更换对接人，只认该单位的人直接告诉我的，或告诉客户负责人钟晓璐的，其他都算传闻。对接人不在期间，发给代班的人。替钟晓璐顶班的同事，仅在顶班期间视同其本人。席位偶有转让：财务只认席位号，归属以财务的说法为准。
        created_at: "2025-12-04T17:16:04+08:00"
      - note_id: note_07267568
        title: 和朱晓璐的沟通
        participants: [翁婉如, 朱晓璐]
        content: 对方说之前邮件里提的交接不进行了，有事还是找其本人。
        created_at: "2026-03-05T09:54:05+08:00"
    todo:
      tasks:
      - task_id: todo_07085956
        title: 和邱立新通话
        description: 邱立新亲口说，今天起我们的事改由白若楠管。
        due_date: "2026-02-12"
        status: completed
        priority: medium
        created_at: "2026-02-12T09:25:46+08:00"
    workmail:
      messages:
      - message_id: WMSG-06700223
        from: 廖桂英 <liaoguiying@kezhuo.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 我们这边的情况
        body: |-
          翁婉如，您好！

          我要调岗了，从3月24日起由何远帆接替我。

          恪卓茶楼
          廖桂英
          liaoguiying@kezhuo.example
        labels: [INBOX]
        is_read: true
        date: "2025-12-29T17:56:46+08:00"
      - message_id: WMSG-06760038
        from: 朱晓璐 <zhuxiaolu@tongze.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 告知一下
        body: |-
          你好，翁婉如：

          我的分工有调整，从3月16日起有事请改找曾锦程。

          感谢支持
          朱晓璐（潼泽商贸）
        labels: [INBOX]
        is_read: true
        date: "2026-01-05T16:06:10+08:00"
      - message_id: WMSG-06786642
        from: 张梦琪 <zhangmengqi@cenling.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 说件事
        body: |-
          翁婉如好：

          展信佳！

          我要调岗了，从1月8日起有事请改找王晓峰。

          祝工作顺利
          张梦琪
          行政主管，岑岭茶楼
        labels: [INBOX]
        is_read: true
        date: "2026-01-08T17:59:57+08:00"
      - message_id: WMSG-06792185
        from: 曹映雪 <caoyingxue@linling.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 我们这边的情况
        body: |-
          翁婉如你好，

          百忙之中叨扰了。

          我明天起休假，3月12日回来上班，期间由韩若楠代班。

          顺祝商祺
          曹映雪
          麟岭酒店 行政主管
        labels: [INBOX]
        is_read: true
        date: "2026-01-09T09:23:47+08:00"
      - message_id: WMSG-06827736
        from: 孙卫民 <sunweimin@qibo.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 说件事
        body: |-
          翁婉如好：

          简单写几句。

          我的分工有调整，从1月13日起有事请改找邱立新。

          谢谢！
          栖波酒店 孙卫民
        labels: [INBOX]
        is_read: true
        date: "2026-01-13T12:09:01+08:00"
      - message_id: WMSG-06879648
        from: 白书恒 <baishuheng@durui.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 我们这边的情况
        body: |-
          翁婉如：

          冒昧打扰了，见谅。

          我的分工有调整，从1月19日起贵方的事转由吴映雪负责。

          谢谢！
          笃睿茶行 白书恒
        labels: [INBOX]
        is_read: true
        date: "2026-01-19T12:21:13+08:00"
      - message_id: WMSG-07218265
        from: 潼启商贸 <office@tongqi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 说件事
        body: 我司更名前的邮箱今日全部停用。不论原先联系哪位，今后通知一律请发 members@tongqi.example。
        labels: [INBOX]
        is_read: true
        date: "2026-02-27T16:57:09+08:00"
