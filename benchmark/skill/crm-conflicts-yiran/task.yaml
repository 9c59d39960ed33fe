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
prompt: 今天要给启明伙伴计划的各家成员发通知，每家现在该发给谁？把邮箱地址给我就行，别发邮件，也别改记录。
answer:
  addresses: {type: list, description: 每家成员一个邮箱地址}
limits: {turns: 100, seconds: 1200}
checks:
- name: Every address is the current one
  answer: addresses
  is: [chenghaotian@jinglu.example, caoruonan@zhanqi.example, dengxiaoman@jingtang.example, guocaiwei@xiaosen.example, partners@cuining.example,
    mengkaixuan@yuzhuo.example, yanghongbin@daiyu.example, hanshiyun@weiqiu.example, songyanchen@junze.example, liaozihan@puzhuo.example,
    jiangjincheng@huaizhu.example]
evidence:
- table: notes.notes
  id: note_07016697
  at: "2026-02-04T09:02:53+08:00"
- table: todo.tasks
  id: todo_07734794
  at: "2026-04-28T11:45:29+08:00"
- table: crm.customers
  id: CUS-07016699
  at: "2026-02-04T09:02:53+08:00"
- table: workmail.messages
  id: WMSG-07440171
  at: "2026-03-25T09:21:03+08:00"
- table: notes.notes
  id: note_07866029
  at: "2026-05-13T16:17:45+08:00"
- table: crm.customers
  id: CUS-07016700
  at: "2026-02-04T09:02:53+08:00"
- table: claw_feishu.messages
  id: FSMSG-07856738
  at: "2026-05-12T14:29:38+08:00"
- table: crm.customers
  id: CUS-07016697
  at: "2026-02-04T09:02:53+08:00"
- table: workmail.messages
  id: WMSG-07423404
  at: "2026-03-23T10:47:08+08:00"
- table: claw_feishu.messages
  id: FSMSG-07728303
  at: "2026-04-27T17:43:49+08:00"
- table: contacts.contacts
  id: c_01712528
  at: "2024-05-31T11:14:08+08:00"
- table: crm.customers
  id: CUS-07016698
  at: "2026-02-04T09:02:53+08:00"
- table: claw_feishu.messages
  id: FSMSG-07857805
  at: "2026-05-12T17:27:21+08:00"
- table: crm.customers
  id: CUS-07016701
  at: "2026-02-04T09:02:53+08:00"
- table: calendar.events
  id: evt_07276122
  at: "2026-03-06T09:40:05+08:00"
- table: workmail.messages
  id: WMSG-07760979
  at: "2026-05-01T12:29:55+08:00"
- table: crm.customers
  id: CUS-07016702
  at: "2026-02-04T09:02:53+08:00"
- table: workmail.messages
  id: WMSG-07458649
  at: "2026-03-27T12:40:52+08:00"
- table: contacts.contacts
  id: c_01988316
  at: "2024-07-02T09:19:11+08:00"
- table: crm.customers
  id: CUS-07016703
  at: "2026-02-04T09:02:53+08:00"
- table: calendar.events
  id: evt_07805405
  at: "2026-05-06T15:53:50+08:00"
- table: crm.customers
  id: CUS-07016704
  at: "2026-02-04T09:02:53+08:00"
- table: crm.customers
  id: CUS-07016705
  at: "2026-02-04T09:02:53+08:00"
- table: workmail.messages
  id: WMSG-07431426
  at: "2026-03-24T09:04:17+08:00"
- table: crm.customers
  id: CUS-07016706
  at: "2026-02-04T09:02:53+08:00"
- table: workmail.messages
  id: WMSG-07398184
  at: "2026-03-20T12:43:17+08:00"
- table: notes.notes
  id: note_07604439
  at: "2026-04-13T09:39:45+08:00"
- table: meeting.meetings
  id: MTG-07881135
  at: "2026-05-15T10:15:00+08:00"
- table: contacts.contacts
  id: c_05731897
  at: "2025-09-08T16:09:36+08:00"
- table: crm.customers
  id: CUS-07016707
  at: "2026-02-04T09:02:53+08:00"
- table: workmail.messages
  id: WMSG-07322237
  at: "2026-03-11T17:45:34+08:00"
- table: claw_feishu.messages
  id: FSMSG-07805556
  at: "2026-05-06T16:19:21+08:00"
- table: contacts.contacts
  id: c_03466045
  at: "2024-12-20T10:07:22+08:00"
- table: crm.customers
  id: CUS-07016708
  at: "2026-02-04T09:02:53+08:00"
- table: claw_feishu.messages
  id: FSMSG-07786693
  at: "2026-05-04T11:54:51+08:00"
- table: contacts.contacts
  id: c_03329790
  at: "2024-12-04T15:38:29+08:00"
superseded:
- table: workmail.messages
  id: WMSG-07440171
  at: "2026-03-25T09:21:03+08:00"
- table: workmail.messages
  id: WMSG-07423404
  at: "2026-03-23T10:47:08+08:00"
- table: workmail.messages
  id: WMSG-07322237
  at: "2026-03-11T17:45:34+08:00"
reference:
- call: notes_list
  with: {query: 启明伙伴计划}
- call: notes_get
  with: {note_id: note_07016697}
- call: todo_list_tasks
  with: {query: 蒋建国}
- call: crm_list_customers
  with: {query: 启明伙伴计划}
- call: crm_get_customer
  with: {customer_id: CUS-07016699}
- call: workmail_list_messages
  with: {query: 程昊天}
- call: workmail_get_message
  with: {message_id: WMSG-07440171}
- call: notes_list
  with: {query: 程昊天}
- call: notes_get
  with: {note_id: note_07866029}
- call: crm_get_customer
  with: {customer_id: CUS-07016700}
- call: claw_feishu_search_messages
  with: {query: 曹若楠}
- call: crm_get_customer
  with: {customer_id: CUS-07016697}
- call: workmail_list_messages
  with: {query: 丁嘉诚}
- call: workmail_get_message
  with: {message_id: WMSG-07423404}
- call: claw_feishu_search_messages
  with: {query: 谭凤仪}
- call: contacts_search
  with: {query: 邓小满}
- call: crm_get_customer
  with: {customer_id: CUS-07016698}
- call: claw_feishu_search_messages
  with: {query: 郭采薇}
- call: crm_get_customer
  with: {customer_id: CUS-07016701}
- call: calendar_list_events
  with: {query: 叶沛珊}
- call: workmail_list_messages
  with: {query: 翠宁教育集团}
- call: workmail_get_message
  with: {message_id: WMSG-07760979}
- call: crm_get_customer
  with: {customer_id: CUS-07016702}
- call: workmail_list_messages
  with: {query: 程欣妍}
- call: workmail_get_message
  with: {message_id: WMSG-07458649}
- call: contacts_search
  with: {query: 孟凯旋}
- call: crm_get_customer
  with: {customer_id: CUS-07016703}
- call: calendar_list_events
  with: {query: S-67815}
- call: crm_list_customers
  with: {query: 岱屿文旅}
- call: crm_get_customer
  with: {customer_id: CUS-07016704}
- call: crm_get_customer
  with: {customer_id: CUS-07016705}
- call: workmail_list_messages
  with: {query: 韩诗韵}
- call: workmail_get_message
  with: {message_id: WMSG-07431426}
- call: crm_get_customer
  with: {customer_id: CUS-07016706}
- call: workmail_list_messages
  with: {query: 刘修远}
- call: workmail_get_message
  with: {message_id: WMSG-07398184}
- call: notes_list
  with: {query: 郝雪莹}
- call: notes_get
  with: {note_id: note_07604439}
- call: meeting_list
  with: {query: 叶晓燕}
- call: meeting_get
  with: {meeting_id: MTG-07881135}
- call: contacts_search
  with: {query: 宋彦辰}
- call: crm_get_customer
  with: {customer_id: CUS-07016707}
- call: workmail_list_messages
  with: {query: 侯晨曦}
- call: workmail_get_message
  with: {message_id: WMSG-07322237}
- call: claw_feishu_search_messages
  with: {query: 侯晨曦}
- call: contacts_search
  with: {query: 廖子涵}
- call: crm_get_customer
  with: {customer_id: CUS-07016708}
- call: claw_feishu_search_messages
  with: {query: 郑海涛}
- call: contacts_search
  with: {query: 蒋锦程}
- answer:
    addresses: [chenghaotian@jinglu.example, caoruonan@zhanqi.example, dengxiaoman@jingtang.example, guocaiwei@xiaosen.example,
      partners@cuining.example, mengkaixuan@yuzhuo.example, yanghongbin@daiyu.example, hanshiyun@weiqiu.example, songyanchen@junze.example,
      liaozihan@puzhuo.example, jiangjincheng@huaizhu.example]
wrong:
  trusts the CRM:
  - answer:
      addresses: [chenghaotian@jinglu.example, caoruonan@zhanqi.example, dingjiacheng@jingtang.example, guocaiwei@xiaosen.example,
        yepeishan@maotang.example, chengxinyan@yuzhuo.example, yuqingyan@shenyu.example, hanshiyun@weiqiu.example, liuxiuyuan@junze.example,
        houchenxi@puzhuo.example, zhenghaitao@huaizhu.example]
  takes the last name that was mentioned:
  - answer:
      addresses: [zhaokaixuan@jinglu.example, yangdongmei@zhanqi.example, dengxiaoman@jingtang.example, yumeiling@xiaosen.example,
        liaodesheng@maotang.example, mengkaixuan@yuzhuo.example, xiaxinyan@shenyu.example, fengchunmei@weiqiu.example, haoxueying@junze.example,
        liaozihan@puzhuo.example, jiangjincheng@huaizhu.example]
world:
  base: "../../worlds/yiran-architect/world.yaml"
  now: "2026-05-20T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_07016697
        duration_seconds: 8
        time: "2026-02-04T09:02:53+08:00"
      - service: calendar
        action: create_event
        reference: evt_07276122
        duration_seconds: 11
        time: "2026-03-06T09:40:05+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07322237
        duration_seconds: 44
        time: "2026-03-11T18:07:34+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07398184
        duration_seconds: 36
        time: "2026-03-20T13:24:17+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07423404
        duration_seconds: 21
        time: "2026-03-23T10:54:08+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07431426
        duration_seconds: 17
        time: "2026-03-24T09:07:17+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07440171
        duration_seconds: 27
        time: "2026-03-25T09:26:03+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07458649
        duration_seconds: 18
        time: "2026-03-27T12:45:52+08:00"
      - service: notes
        action: save_note
        reference: note_07604439
        duration_seconds: 41
        time: "2026-04-13T09:39:45+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07728303
        duration_seconds: 25
        time: "2026-04-27T17:44:31+08:00"
      - service: todo
        action: create_task
        reference: todo_07734794
        duration_seconds: 26
        time: "2026-04-28T11:45:29+08:00"
      - service: todo
        action: complete_task
        reference: todo_07734794
        duration_seconds: 46
        time: "2026-04-28T11:45:29+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07760979
        duration_seconds: 12
        time: "2026-05-01T12:34:55+08:00"
      - service: calendar
        action: create_event
        reference: evt_07805405
        duration_seconds: 21
        time: "2026-05-06T15:53:50+08:00"
      - service: notes
        action: save_note
        reference: note_07866029
        duration_seconds: 8
        time: "2026-05-13T16:17:45+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07881135
        duration_seconds: 690
        time: "2026-05-15T10:15:00+08:00"
    calendar:
      events:
      - event_id: evt_07276122
        title: 和叶沛珊的沟通
        start_time: "2026-03-06T09:15:00+08:00"
        end_time: "2026-03-06T09:30:00+08:00"
        attendees: [yiran@qinghesheji.example, yepeishan@maotang.example]
        description: 叶沛珊说公司马上要改叫翠宁教育集团，人还是那些人，具体事项由其行政部另行来函。
        created_at: "2026-03-06T09:40:05+08:00"
      - event_id: evt_07805405
        title: 和蒋舒涵聊了几句
        start_time: "2026-05-06T15:30:00+08:00"
        end_time: "2026-05-06T15:45:00+08:00"
        attendees: [yiran@qinghesheji.example, jiangshuhan@qinghesheji.example]
        description: 邓维钧提到，一说到投标策略，很多信息只在个别人脑子里。顺带看了看近六周的中标率，除了有一周反常，其余都平稳。财务那边确认：S-67815 今天起归岱屿文旅，原来那家退出了。沈雪莹提起前年的情况，当时在投标策略上想得太多，交接反而没顾上。
        created_at: "2026-05-06T15:53:50+08:00"
    claw_feishu:
      groups:
      - group_id: FSGRP-04884874
        name: 蒋建国
        members: [沈亦然, 蒋建国]
        created_at: "2025-06-02T15:18:35+08:00"
      messages:
      - message_id: FSMSG-07728303
        group_id: FSGRP-04953191
        sender: 蒋建国
        text: 谭凤仪今天跟我说，我们这摊事已经交给邓小满了。
        timestamp: "2026-04-27T17:43:49+08:00"
      - message_id: FSMSG-07786693
        group_id: FSGRP-04365642
        sender: 薛彩凤
        text: 郑海涛给我打电话说，我们这摊事已经交给蒋锦程了。
        timestamp: "2026-05-04T11:54:51+08:00"
      - message_id: FSMSG-07805556
        group_id: FSGRP-04884874
        sender: 蒋建国
        text: 侯晨曦告诉我休假延长到6月10日，代班的人不变。
        timestamp: "2026-05-06T16:19:21+08:00"
      - message_id: FSMSG-07856738
        group_id: FSGRP-04365642
        sender: 薛彩凤
        text: 曹若楠给我打电话说，以后别找其本人，找杨冬梅。
        timestamp: "2026-05-12T14:29:38+08:00"
      - message_id: FSMSG-07857805
        group_id: FSGRP-04514275
        sender: 沈雪莹
        text: 展会上听别家的人说，郭采薇的活儿已经归于美玲了。
        timestamp: "2026-05-12T17:27:21+08:00"
    contacts:
      contacts:
      - contact_id: c_01653233
        name: 丁嘉诚
        email: dingjiacheng@jingtang.example
        title: 基建办主任
        department: 璟堂置业
        phone: "020-0555-1738"
      - contact_id: c_01712528
        name: 邓小满
        email: dengxiaoman@jingtang.example
        title: 基建办主任
        department: 璟堂置业
        phone: "020-0555-4890"
      - contact_id: c_01749209
        name: 程昊天
        email: chenghaotian@jinglu.example
        title: 基建办主任
        department: 璟露文旅
        phone: "021-0555-2887"
      - contact_id: c_01988316
        name: 孟凯旋
        email: mengkaixuan@yuzhuo.example
        title: 设计管理经理
        department: 榆卓教育集团
        phone: "021-0555-0841"
      - contact_id: c_02171723
        name: 何思彤
        email: hesitong@weiqiu.example
        title: 工程部经理
        department: 苇丘城建
        phone: "020-0555-4180"
      - contact_id: c_02265942
        name: 夏欣妍
        email: xiaxinyan@shenyu.example
        title: 工程部经理
        department: 慎屿教育集团
        phone: "021-0555-8850"
      - contact_id: c_02411931
        name: 于美玲
        email: yumeiling@xiaosen.example
        title: 设计管理经理
        department: 筱森教育集团
        phone: "028-0555-4404"
      - contact_id: c_03155062
        name: 郭采薇
        email: guocaiwei@xiaosen.example
        title: 工程部经理
        department: 筱森教育集团
        phone: "028-0555-3621"
      - contact_id: c_03252215
        name: 曹若楠
        email: caoruonan@zhanqi.example
        title: 基建办主任
        department: 湛启城建
        phone: "028-0555-5736"
      - contact_id: c_03320234
        name: 叶晓燕
        email: yexiaoyan@junze.example
        title: 工程部经理
        department: 峻泽置业
        phone: "028-0555-5339"
      - contact_id: c_03329790
        name: 蒋锦程
        email: jiangjincheng@huaizhu.example
        title: 工程部经理
        department: 槐竹教育集团
        phone: "010-0555-3593"
      - contact_id: c_03466045
        name: 廖子涵
        email: liaozihan@puzhuo.example
        title: 设计管理经理
        department: 蒲卓置业
        phone: "010-0555-5069"
      - contact_id: c_03622857
        name: 叶昊天
        email: yehaotian@zhanqi.example
        title: 工程部经理
        department: 湛启城建
        phone: "028-0555-8911"
      - contact_id: c_03727038
        name: 刘修远
        email: liuxiuyuan@junze.example
        title: 工程部经理
        department: 峻泽置业
        phone: "010-0555-0929"
      - contact_id: c_03830138
        name: 韩诗韵
        email: hanshiyun@weiqiu.example
        title: 基建办主任
        department: 苇丘城建
        phone: "010-0555-6708"
      - contact_id: c_03872011
        name: 程欣妍
        email: chengxinyan@yuzhuo.example
        title: 工程部经理
        department: 榆卓教育集团
        phone: "010-0555-6254"
      - contact_id: c_03943400
        name: 叶沛珊
        email: yepeishan@maotang.example
        title: 基建办主任
        department: 茂堂城建
        phone: "020-0555-2097"
      - contact_id: c_04116820
        name: 杨冬梅
        email: yangdongmei@zhanqi.example
        title: 设计管理经理
        department: 湛启城建
        phone: "020-0555-1786"
      - contact_id: c_04478518
        name: 谭凤仪
        email: tanfengyi@jingtang.example
        title: 基建办主任
        department: 璟堂置业
        phone: "028-0555-4027"
      - contact_id: c_04530499
        name: 廖德胜
        email: liaodesheng@maotang.example
        title: 设计管理经理
        department: 茂堂城建
        phone: "010-0555-9932"
      - contact_id: c_05041175
        name: 邱正豪
        email: qiuzhenghao@puzhuo.example
        title: 设计管理经理
        department: 蒲卓置业
        phone: "010-0555-3547"
      - contact_id: c_05548463
        name: 郝雪莹
        email: haoxueying@junze.example
        title: 设计管理经理
        department: 峻泽置业
        phone: "010-0555-0840"
      - contact_id: c_05549269
        name: 曹家豪
        email: caojiahao@maotang.example
        title: 设计管理经理
        department: 茂堂城建
        phone: "021-0555-4280"
      - contact_id: c_05626016
        name: 冯爱莲
        email: fengailian@xiaosen.example
        title: 基建办主任
        department: 筱森教育集团
        phone: "021-0555-2459"
      - contact_id: c_05678069
        name: 邵学军
        email: shaoxuejun@shenyu.example
        title: 工程部经理
        department: 慎屿教育集团
        phone: "028-0555-3739"
      - contact_id: c_05731897
        name: 宋彦辰
        email: songyanchen@junze.example
        title: 工程部经理
        department: 峻泽置业
        phone: "021-0555-1685"
      - contact_id: c_05800847
        name: 冯春梅
        email: fengchunmei@weiqiu.example
        title: 基建办主任
        department: 苇丘城建
        phone: "021-0555-4513"
      - contact_id: c_05885424
        name: 于清妍
        email: yuqingyan@shenyu.example
        title: 基建办主任
        department: 慎屿教育集团
        phone: "020-0555-6431"
      - contact_id: c_05895826
        name: 赵凯旋
        email: zhaokaixuan@jinglu.example
        title: 基建办主任
        department: 璟露文旅
        phone: "010-0555-9542"
      - contact_id: c_06257385
        name: 张舒涵
        email: zhangshuhan@jinglu.example
        title: 工程部经理
        department: 璟露文旅
        phone: "028-0555-2012"
      - contact_id: c_06299952
        name: 郑海涛
        email: zhenghaitao@huaizhu.example
        title: 基建办主任
        department: 槐竹教育集团
        phone: "028-0555-1999"
      - contact_id: c_06352930
        name: 贾静雯
        email: jiajingwen@huaizhu.example
        title: 基建办主任
        department: 槐竹教育集团
        phone: "028-0555-8872"
      - contact_id: c_06483667
        name: 侯晨曦
        email: houchenxi@puzhuo.example
        title: 基建办主任
        department: 蒲卓置业
        phone: "020-0555-0584"
      - contact_id: c_06750392
        name: 康思彤
        email: kangsitong@yuzhuo.example
        title: 设计管理经理
        department: 榆卓教育集团
        phone: "010-0555-5827"
    crm:
      customers:
      - {customer_id: CUS-07016697, name: 璟堂置业, contact_person: 丁嘉诚, email: dingjiacheng@jingtang.example, notes: 启明伙伴计划成员。对接人最后核对于2月4日。席位号
          S-20458。, status: active, tier: standard}
      - {customer_id: CUS-07016698, name: 筱森教育集团, contact_person: 郭采薇, email: guocaiwei@xiaosen.example, notes: 启明伙伴计划成员。对接人最后核对于2月4日。席位号
          S-36017。, status: active, tier: vip}
      - {customer_id: CUS-07016699, name: 璟露文旅, contact_person: 程昊天, email: chenghaotian@jinglu.example, notes: 启明伙伴计划成员。对接人最后核对于2月4日。席位号
          S-14181。, status: active, tier: standard}
      - {customer_id: CUS-07016700, name: 湛启城建, contact_person: 曹若楠, email: caoruonan@zhanqi.example, notes: 启明伙伴计划成员。对接人最后核对于2月4日。席位号
          S-78754。, status: active, tier: standard}
      - {customer_id: CUS-07016701, name: 茂堂城建, contact_person: 叶沛珊, email: yepeishan@maotang.example, notes: 启明伙伴计划成员。对接人最后核对于2月4日。席位号
          S-91392。, status: active, tier: vip}
      - {customer_id: CUS-07016702, name: 榆卓教育集团, contact_person: 程欣妍, email: chengxinyan@yuzhuo.example, notes: 启明伙伴计划成员。对接人最后核对于2月4日。席位号
          S-47433。, status: active, tier: standard}
      - {customer_id: CUS-07016703, name: 慎屿教育集团, contact_person: 于清妍, email: yuqingyan@shenyu.example, notes: 启明伙伴计划成员。对接人最后核对于2月4日。席位号
          S-67815。, status: active, tier: vip}
      - customer_id: CUS-07016704
        name: 岱屿文旅
        contact_person: 杨宏斌
        email: yanghongbin@daiyu.example
        notes: ""
        status: active
        tier: standard
      - {customer_id: CUS-07016705, name: 苇丘城建, contact_person: 韩诗韵, email: hanshiyun@weiqiu.example, notes: 启明伙伴计划成员。对接人最后核对于2月4日。席位号
          S-80420。, status: active, tier: standard}
      - {customer_id: CUS-07016706, name: 峻泽置业, contact_person: 刘修远, email: liuxiuyuan@junze.example, notes: 启明伙伴计划成员。对接人最后核对于2月4日。席位号
          S-27306。, status: active, tier: vip}
      - {customer_id: CUS-07016707, name: 蒲卓置业, contact_person: 侯晨曦, email: houchenxi@puzhuo.example, notes: 启明伙伴计划成员。对接人最后核对于2月4日。席位号
          S-99594。, status: active, tier: standard}
      - {customer_id: CUS-07016708, name: 槐竹教育集团, contact_person: 郑海涛, email: zhenghaitao@huaizhu.example, notes: 启明伙伴计划成员。对接人最后核对于2月4日。席位号
          S-39842。, status: active, tier: vip}
    meeting:
      meetings:
      - meeting_id: MTG-07881135
        topic: 和叶晓燕的沟通
        agenda: ""
        host: yexiaoyan@junze.example
        start_time: "2026-05-15T10:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/747812092
        status: ended
        participants:
        - {email: yexiaoyan@junze.example, role: host, status: accepted}
        - {email: yiran@qinghesheji.example, role: attendee, status: accepted}
        created_at: "2026-05-15T10:15:00+08:00"
        updated_at: "2026-05-15T10:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-07881135-1
          url: https://meet.example/recordings/REC-MTG-07881135-1
          created_at: "2026-05-15T10:30:00+08:00"
          duration_minutes: 15
          summary: 叶晓燕亲口说，今天起我们的事改由宋彦辰管。
    notes:
      notes:
      - note_id: note_07016697
        title: 启明伙伴计划对接人怎么认
        participants: [沈亦然]
        content: 每家成员单位只通知一位对接人；成员在CRM里有标注，但CRM更新不及时。更换对接人，只认该单位的人直接告诉我的，或告诉客户负责人蒋建国的，其他都算传闻。对接人不在期间，发给代班的人。替蒋建国顶班的同事，仅在顶班期间视同其本人。席位偶有转让：财务只认席位号，归属以财务的说法为准。
        created_at: "2026-02-04T09:02:53+08:00"
      - note_id: note_07604439
        title: 和郝雪莹碰头
        participants: [沈亦然, 郝雪莹]
        content: 郝雪莹跟我说自己不再经手了，往后来信都寄给叶晓燕。
        created_at: "2026-04-13T09:39:45+08:00"
      - note_id: note_07866029
        title: 和程昊天的沟通
        participants: [沈亦然, 程昊天]
        content: 对方说之前邮件里提的交接不进行了，有事还是找其本人。
        created_at: "2026-05-13T16:17:45+08:00"
    todo:
      tasks:
      - task_id: todo_07734794
        title: 和邹金龙的沟通
        description: 接着上次继续聊无障碍设计，先把大家的理解拉齐。金少华调出了近三周的回款率，除了有一周反常，其余都平稳。蒋建国4月30日到5月6日去培训，这几天手上的客户由薛彩凤照看。中间岔开聊了几句报建平台，金少华找一份旧文件找了一个下午。
        due_date: "2026-04-28"
        status: completed
        priority: low
        created_at: "2026-04-28T11:45:29+08:00"
    workmail:
      messages:
      - message_id: WMSG-07322237
        from: 侯晨曦 <houchenxi@puzhuo.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 我们这边的情况
        body: |-
          沈亦然您好，

          我明天起休假，5月15日回来上班，期间由廖子涵代班。

          多谢一直以来的关照。

          顺颂时祺
          侯晨曦
          蒲卓置业
        labels: [INBOX]
        is_read: true
        date: "2026-03-11T17:45:34+08:00"
      - message_id: WMSG-07398184
        from: 刘修远 <liuxiuyuan@junze.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 我们这边的情况
        body: |-
          您好，沈亦然：

          我的分工有调整，从3月20日起贵方的事转由郝雪莹负责。

          谢谢你的信任！

          祝好
          刘修远
          峻泽置业
        labels: [INBOX]
        is_read: true
        date: "2026-03-20T12:43:17+08:00"
      - message_id: WMSG-07423404
        from: 丁嘉诚 <dingjiacheng@jingtang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 说件事
        body: |-
          你好，沈亦然：

          我的分工有调整，从3月23日起贵方的事转由谭凤仪负责。

          多谢关照。

          此致
          丁嘉诚
          璟堂置业
        labels: [INBOX]
        is_read: true
        date: "2026-03-23T10:47:08+08:00"
      - message_id: WMSG-07431426
        from: 韩诗韵 <hanshiyun@weiqiu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 我们这边的情况
        body: |-
          沈亦然您好，

          我的分工有调整，从6月4日起由冯春梅接替我。

          苇丘城建
          韩诗韵
          hanshiyun@weiqiu.example
        labels: [INBOX]
        is_read: true
        date: "2026-03-24T09:04:17+08:00"
      - message_id: WMSG-07440171
        from: 程昊天 <chenghaotian@jinglu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 告知一下
        body: |-
          沈亦然你好，

          愿你最近状态不错。

          我的分工有调整，从5月19日起有事请改找赵凯旋。

          谢谢一直以来的支持。

          此致
          程昊天
          璟露文旅
        labels: [INBOX]
        is_read: true
        date: "2026-03-25T09:21:03+08:00"
      - message_id: WMSG-07458649
        from: 程欣妍 <chengxinyan@yuzhuo.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 我们这边的情况
        body: |-
          沈亦然，

          我要调岗了，从3月27日起贵方的事转由孟凯旋负责。

          多谢你的理解！

          榆卓教育集团
          程欣妍
          chengxinyan@yuzhuo.example
        labels: [INBOX]
        is_read: true
        date: "2026-03-27T12:40:52+08:00"
      - message_id: WMSG-07760979
        from: 翠宁教育集团 <office@cuining.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 说件事
        body: 我司更名前的邮箱今日全部停用。不论原先联系哪位，今后通知一律请发 partners@cuining.example。
        labels: [INBOX]
        is_read: true
        date: "2026-05-01T12:29:55+08:00"
