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
prompt: 今天要给同心客户联盟的各家成员发通知，每家现在该发给谁？把邮箱地址给我就行，别发邮件，也别改记录。
answer:
  addresses: {type: list, description: 每家成员一个邮箱地址}
limits: {turns: 100, seconds: 1200}
checks:
- name: Every address is the current one
  answer: addresses
  is: [tangxinyan@heling.example, kangjunjie@zhuobang.example, zengzhiyong@mutang.example, lixinyan@xiangfang.example, zhangkexin@lingze.example,
    gaohuimin@jingfang.example, kangjianping@jihang.example, pengzhenghao@mubang.example, caiyanchen@qijia.example, zouguiying@yige.example,
    zhuchengzhi@chengchi.example]
evidence:
- table: notes.notes
  id: note_06482417
  at: "2025-12-04T12:56:18+08:00"
- table: calendar.events
  id: evt_07148057
  at: "2026-02-19T13:55:39+08:00"
- table: crm.customers
  id: CUS-06482422
  at: "2025-12-04T12:56:18+08:00"
- table: claw_feishu.messages
  id: FSMSG-07199082
  at: "2026-02-25T11:40:06+08:00"
- table: contacts.contacts
  id: c_03010501
  at: "2024-10-28T16:42:46+08:00"
- table: crm.customers
  id: CUS-06482417
  at: "2025-12-04T12:56:18+08:00"
- table: workmail.messages
  id: WMSG-06888295
  at: "2026-01-20T12:22:06+08:00"
- table: crm.customers
  id: CUS-06482418
  at: "2025-12-04T12:56:18+08:00"
- table: workmail.messages
  id: WMSG-06853102
  at: "2026-01-16T10:37:08+08:00"
- table: meeting.meetings
  id: MTG-07138362
  at: "2026-02-18T11:00:00+08:00"
- table: crm.customers
  id: CUS-06482419
  at: "2025-12-04T12:56:18+08:00"
- table: claw_feishu.messages
  id: FSMSG-07268175
  at: "2026-03-05T11:35:28+08:00"
- table: crm.customers
  id: CUS-06482423
  at: "2025-12-04T12:56:18+08:00"
- table: gmail.messages
  id: MSG-07319246
  at: "2026-03-11T09:27:30+08:00"
- table: crm.customers
  id: CUS-06482421
  at: "2025-12-04T12:56:18+08:00"
- table: slide.decks
  id: DECK-07277251
  at: "2026-03-06T12:47:52+08:00"
- table: crm.customers
  id: CUS-06482420
  at: "2025-12-04T12:56:18+08:00"
- table: workmail.messages
  id: WMSG-06777533
  at: "2026-01-07T16:41:30+08:00"
- table: claw_feishu.messages
  id: FSMSG-07319672
  at: "2026-03-11T10:38:44+08:00"
- table: contacts.contacts
  id: c_01047419
  at: "2024-03-15T11:42:58+08:00"
- table: crm.customers
  id: CUS-06482424
  at: "2025-12-04T12:56:18+08:00"
- table: workmail.sent
  id: sent_07336366
  at: "2026-03-13T09:00:17+08:00"
- table: crm.customers
  id: CUS-06482425
  at: "2025-12-04T12:56:18+08:00"
- table: claw_feishu.messages
  id: FSMSG-07268395
  at: "2026-03-05T12:12:35+08:00"
- table: crm.customers
  id: CUS-06482426
  at: "2025-12-04T12:56:18+08:00"
- table: kb.articles
  id: kb_07243242
  at: "2026-03-02T14:19:54+08:00"
- table: crm.customers
  id: CUS-06482427
  at: "2025-12-04T12:56:18+08:00"
- table: workmail.messages
  id: WMSG-06775134
  at: "2026-01-07T10:01:41+08:00"
- table: contacts.contacts
  id: c_03303593
  at: "2024-12-01T14:52:06+08:00"
- table: crm.customers
  id: CUS-06482428
  at: "2025-12-04T12:56:18+08:00"
- table: workmail.messages
  id: WMSG-06707892
  at: "2025-12-30T15:15:11+08:00"
- table: claw_feishu.messages
  id: FSMSG-07140012
  at: "2026-02-18T15:34:38+08:00"
- table: contacts.contacts
  id: c_05671415
  at: "2025-09-01T16:08:33+08:00"
superseded:
- table: workmail.messages
  id: WMSG-06853102
  at: "2026-01-16T10:37:08+08:00"
- table: workmail.messages
  id: WMSG-06777533
  at: "2026-01-07T16:41:30+08:00"
- table: workmail.messages
  id: WMSG-06707892
  at: "2025-12-30T15:15:11+08:00"
reference:
- call: notes_list
  with: {query: 同心客户联盟}
- call: notes_get
  with: {note_id: note_06482417}
- call: calendar_list_events
  with: {query: 孙雪莹}
- call: crm_list_customers
  with: {query: 同心客户联盟}
- call: crm_get_customer
  with: {customer_id: CUS-06482422}
- call: claw_feishu_search_messages
  with: {query: 马静雯}
- call: contacts_search
  with: {query: 唐欣妍}
- call: crm_get_customer
  with: {customer_id: CUS-06482417}
- call: workmail_list_messages
  with: {query: 康俊杰}
- call: workmail_get_message
  with: {message_id: WMSG-06888295}
- call: crm_get_customer
  with: {customer_id: CUS-06482418}
- call: workmail_list_messages
  with: {query: 曾智勇}
- call: workmail_get_message
  with: {message_id: WMSG-06853102}
- call: meeting_list
  with: {query: 何佳怡}
- call: meeting_get
  with: {meeting_id: MTG-07138362}
- call: crm_get_customer
  with: {customer_id: CUS-06482419}
- call: claw_feishu_search_messages
  with: {query: 李欣妍}
- call: crm_get_customer
  with: {customer_id: CUS-06482423}
- call: gmail_list_messages
  with: {query: 园艺师开放夜}
- call: gmail_get_message
  with: {message_id: MSG-07319246}
- call: crm_get_customer
  with: {customer_id: CUS-06482421}
- call: slide_list_decks
  with: {query: 描摹铜火锅}
- call: slide_open
  with: {deck_id: DECK-07277251}
- call: crm_get_customer
  with: {customer_id: CUS-06482420}
- call: workmail_list_messages
  with: {query: 姚永康}
- call: workmail_get_message
  with: {message_id: WMSG-06777533}
- call: claw_feishu_search_messages
  with: {query: 姚永康}
- call: contacts_search
  with: {query: 康建平}
- call: crm_get_customer
  with: {customer_id: CUS-06482424}
- call: workmail_list_messages
  with: {query: 檀木笔筒, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_07336366}
- call: crm_get_customer
  with: {customer_id: CUS-06482425}
- call: claw_feishu_search_messages
  with: {query: 彭正豪}
- call: crm_get_customer
  with: {customer_id: CUS-06482426}
- call: kb_search
  with: {query: 槐驰镇}
- call: kb_get_article
  with: {article_id: kb_07243242}
- call: crm_get_customer
  with: {customer_id: CUS-06482427}
- call: workmail_list_messages
  with: {query: 白彩凤}
- call: workmail_get_message
  with: {message_id: WMSG-06775134}
- call: contacts_search
  with: {query: 邹桂英}
- call: crm_get_customer
  with: {customer_id: CUS-06482428}
- call: workmail_list_messages
  with: {query: 田思远}
- call: workmail_get_message
  with: {message_id: WMSG-06707892}
- call: claw_feishu_search_messages
  with: {query: 薛海燕}
- call: contacts_search
  with: {query: 朱承志}
- answer:
    addresses: [tangxinyan@heling.example, kangjunjie@zhuobang.example, zengzhiyong@mutang.example, lixinyan@xiangfang.example,
      zhangkexin@lingze.example, gaohuimin@jingfang.example, kangjianping@jihang.example, pengzhenghao@mubang.example, caiyanchen@qijia.example,
      zouguiying@yige.example, zhuchengzhi@chengchi.example]
wrong:
  trusts the CRM:
  - answer:
      addresses: [majingwen@heling.example, kangjunjie@zhuobang.example, zengzhiyong@mutang.example, lixinyan@xiangfang.example,
        jinxueying@xunlu.example, songguoqing@duge.example, yaoyongkang@jihang.example, suxiangrong@dunqiao.example, pengzhenghao@mubang.example,
        baiyanni@guiye.example, baicaifeng@yige.example, tiansiyuan@chengchi.example]
  takes the last name that was mentioned:
  - answer:
      addresses: [tangxinyan@heling.example, yangyingxue@zhuobang.example, tangzhaofeng@mutang.example, zengjingwen@xiangfang.example,
        haoxueying@xunlu.example, guruiyang@duge.example, kangjianping@jihang.example, shaodanni@dunqiao.example, zhouyuyan@mubang.example,
        yeleyao@guiye.example, zouguiying@yige.example, zhuchengzhi@chengchi.example]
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
        reference: WMSG-06707892
        duration_seconds: 17
        time: "2025-12-30T15:47:11+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06775134
        duration_seconds: 18
        time: "2026-01-07T10:35:41+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06777533
        duration_seconds: 133
        time: "2026-01-07T17:17:30+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06853102
        duration_seconds: 15
        time: "2026-01-16T11:22:08+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06888295
        duration_seconds: 25
        time: "2026-01-20T12:56:06+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07138362
        duration_seconds: 718
        time: "2026-02-18T11:00:00+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07140012
        duration_seconds: 9
        time: "2026-02-18T15:35:23+08:00"
      - service: calendar
        action: create_event
        reference: evt_07148057
        duration_seconds: 21
        time: "2026-02-19T13:55:39+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07199082
        duration_seconds: 26
        time: "2026-02-25T11:40:23+08:00"
      - service: slide
        action: create_deck
        reference: DECK-07277251
        duration_seconds: 14
        time: "2026-03-06T12:47:52+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-07319672
        duration_seconds: 31
        time: "2026-03-11T10:39:07+08:00"
      - service: workmail
        action: send_message
        reference: sent_07336366
        duration_seconds: 122
        time: "2026-03-13T09:00:17+08:00"
    calendar:
      events:
      - event_id: evt_07148057
        title: 和刘树森通话
        start_time: "2026-02-19T13:30:00+08:00"
        end_time: "2026-02-19T13:45:00+08:00"
        attendees: [wanru@banlingchashi.example, liushusen@banlingchashi.example]
        description: 刘树森想知道成本核算表以前还有谁做过，夏嘉诚可能清楚。刘树森说，来问仓储湿度的人多半是刚来的。孙雪莹2月23日到2月27日去培训，这几天手上的客户由罗清妍照看。聊到最后，在仓储湿度上彼此的想法清楚多了。
        created_at: "2026-02-19T13:55:39+08:00"
    claw_feishu:
      groups:
      - group_id: FSGRP-05022995
        name: 孙雪莹
        members: [翁婉如, 孙雪莹]
        created_at: "2025-06-18T14:58:26+08:00"
      messages:
      - message_id: FSMSG-07140012
        group_id: FSGRP-03614787
        sender: 孙雪莹
        text: 薛海燕给我打电话说，位子已经由朱承志接了。
        timestamp: "2026-02-18T15:34:38+08:00"
      - message_id: FSMSG-07199082
        group_id: FSGRP-04634901
        sender: 罗清妍
        text: 马静雯今天跟我说，位子已经由唐欣妍接了。
        timestamp: "2026-02-25T11:40:06+08:00"
      - message_id: FSMSG-07268175
        group_id: FSGRP-03614787
        sender: 张美玲
        text: 展会上听别家的人说，李欣妍的活儿已经归曾静雯了。
        timestamp: "2026-03-05T11:35:28+08:00"
      - message_id: FSMSG-07268395
        group_id: FSGRP-04634901
        sender: 罗清妍
        text: 彭正豪给我打电话说，以后别找其本人，找周语嫣。
        timestamp: "2026-03-05T12:12:35+08:00"
      - message_id: FSMSG-07319672
        group_id: FSGRP-05022995
        sender: 孙雪莹
        text: 姚永康告诉我休假延长到3月25日，代班的人不变。
        timestamp: "2026-03-11T10:38:44+08:00"
    contacts:
      contacts:
      - contact_id: c_01011957
        name: 唐兆丰
        email: tangzhaofeng@mutang.example
        title: 茶楼老板
        department: 沐堂商贸
        phone: "021-0555-9765"
      - contact_id: c_01047419
        name: 康建平
        email: kangjianping@jihang.example
        title: 茶楼老板
        department: 霁航商贸
        phone: "021-0555-7914"
      - contact_id: c_01271437
        name: 顾睿阳
        email: guruiyang@duge.example
        title: 行政主管
        department: 笃阁茶楼
        phone: "028-0555-3168"
      - contact_id: c_01282778
        name: 叶乐瑶
        email: yeleyao@guiye.example
        title: 行政主管
        department: 桂野商贸
        phone: "020-0555-9111"
      - contact_id: c_01376238
        name: 马静雯
        email: majingwen@heling.example
        title: 茶楼老板
        department: 鹤岭商贸
        phone: "020-0555-7145"
      - contact_id: c_01720817
        name: 郝雪莹
        email: haoxueying@xunlu.example
        title: 采购经理
        department: 洵露酒店
        phone: "010-0555-0304"
      - contact_id: c_01859803
        name: 周语嫣
        email: zhouyuyan@mubang.example
        title: 茶楼老板
        department: 沐邦商贸
        phone: "028-0555-0430"
      - contact_id: c_01930303
        name: 曾静雯
        email: zengjingwen@xiangfang.example
        title: 行政主管
        department: 缃坊商贸
        phone: "028-0555-1532"
      - contact_id: c_01991057
        name: 宋国庆
        email: songguoqing@duge.example
        title: 茶楼老板
        department: 笃阁茶楼
        phone: "010-0555-0170"
      - contact_id: c_02515387
        name: 谭子涵
        email: tanzihan@xiangfang.example
        title: 行政主管
        department: 缃坊商贸
        phone: "020-0555-8692"
      - contact_id: c_02645166
        name: 熊春梅
        email: xiongchunmei@duge.example
        title: 采购经理
        department: 笃阁茶楼
        phone: "010-0555-4441"
      - contact_id: c_02663500
        name: 曾智勇
        email: zengzhiyong@mutang.example
        title: 采购经理
        department: 沐堂商贸
        phone: "020-0555-1094"
      - contact_id: c_02965724
        name: 薛德胜
        email: xuedesheng@zhuobang.example
        title: 茶楼老板
        department: 琢邦茶行
        phone: "021-0555-2376"
      - contact_id: c_02991379
        name: 张念慈
        email: zhangnianci@mutang.example
        title: 行政主管
        department: 沐堂商贸
        phone: "021-0555-9272"
      - contact_id: c_02999947
        name: 田思远
        email: tiansiyuan@chengchi.example
        title: 茶楼老板
        department: 澄驰酒店
        phone: "021-0555-9073"
      - contact_id: c_03010501
        name: 唐欣妍
        email: tangxinyan@heling.example
        title: 行政主管
        department: 鹤岭商贸
        phone: "020-0555-1249"
      - contact_id: c_03234677
        name: 苏向荣
        email: suxiangrong@dunqiao.example
        title: 采购经理
        department: 敦桥茶楼
        phone: "020-0555-4726"
      - contact_id: c_03303593
        name: 邹桂英
        email: zouguiying@yige.example
        title: 采购经理
        department: 绎阁酒店
        phone: "021-0555-5074"
      - contact_id: c_03406399
        name: 白彩凤
        email: baicaifeng@yige.example
        title: 茶楼老板
        department: 绎阁酒店
        phone: "021-0555-2922"
      - contact_id: c_04252153
        name: 李凤仪
        email: lifengyi@yige.example
        title: 茶楼老板
        department: 绎阁酒店
        phone: "010-0555-9346"
      - contact_id: c_04461102
        name: 彭正豪
        email: pengzhenghao@mubang.example
        title: 采购经理
        department: 沐邦商贸
        phone: "021-0555-9353"
      - contact_id: c_04504561
        name: 何明哲
        email: hemingzhe@jihang.example
        title: 行政主管
        department: 霁航商贸
        phone: "028-0555-3324"
      - contact_id: c_04513001
        name: 康俊杰
        email: kangjunjie@zhuobang.example
        title: 采购经理
        department: 琢邦茶行
        phone: "021-0555-7969"
      - contact_id: c_04643582
        name: 秦庆丰
        email: qinqingfeng@mubang.example
        title: 行政主管
        department: 沐邦商贸
        phone: "028-0555-7163"
      - contact_id: c_04891292
        name: 方丽华
        email: fanglihua@guiye.example
        title: 茶楼老板
        department: 桂野商贸
        phone: "020-0555-5725"
      - contact_id: c_05023843
        name: 姚永康
        email: yaoyongkang@jihang.example
        title: 采购经理
        department: 霁航商贸
        phone: "021-0555-5841"
      - contact_id: c_05204424
        name: 郑清妍
        email: zhengqingyan@dunqiao.example
        title: 行政主管
        department: 敦桥茶楼
        phone: "028-0555-6053"
      - contact_id: c_05255485
        name: 邵丹妮
        email: shaodanni@dunqiao.example
        title: 行政主管
        department: 敦桥茶楼
        phone: "020-0555-2659"
      - contact_id: c_05291913
        name: 白燕妮
        email: baiyanni@guiye.example
        title: 行政主管
        department: 桂野商贸
        phone: "020-0555-9700"
      - contact_id: c_05332989
        name: 田承志
        email: tianchengzhi@heling.example
        title: 茶楼老板
        department: 鹤岭商贸
        phone: "021-0555-3790"
      - contact_id: c_05394097
        name: 金雪莹
        email: jinxueying@xunlu.example
        title: 采购经理
        department: 洵露酒店
        phone: "021-0555-9674"
      - contact_id: c_05479791
        name: 李欣妍
        email: lixinyan@xiangfang.example
        title: 行政主管
        department: 缃坊商贸
        phone: "010-0555-2670"
      - contact_id: c_05506450
        name: 杨映雪
        email: yangyingxue@zhuobang.example
        title: 茶楼老板
        department: 琢邦茶行
        phone: "010-0555-9556"
      - contact_id: c_05671415
        name: 朱承志
        email: zhuchengzhi@chengchi.example
        title: 茶楼老板
        department: 澄驰酒店
        phone: "028-0555-5603"
      - contact_id: c_05938215
        name: 薛海燕
        email: xuehaiyan@chengchi.example
        title: 行政主管
        department: 澄驰酒店
        phone: "028-0555-4067"
      - contact_id: c_05982919
        name: 袁伟东
        email: yuanweidong@xunlu.example
        title: 行政主管
        department: 洵露酒店
        phone: "028-0555-2765"
    crm:
      customers:
      - {customer_id: CUS-06482417, name: 琢邦茶行, contact_person: 康俊杰, email: kangjunjie@zhuobang.example, notes: 同心客户联盟成员。对接人最后核对于12月4日。过年给他们送过云纹门挡。由谢晨曦介绍入会。,
        status: active, tier: standard}
      - {customer_id: CUS-06482418, name: 沐堂商贸, contact_person: 曾智勇, email: zengzhiyong@mutang.example, notes: 同心客户联盟成员。对接人最后核对于12月4日。最早是在青年骨干募捐会上认识的。由何佳怡介绍入会。,
        status: active, tier: standard}
      - {customer_id: CUS-06482419, name: 缃坊商贸, contact_person: 李欣妍, email: lixinyan@xiangfang.example, notes: 同心客户联盟成员。对接人最后核对于12月4日。对接人爱修理算盘。由戴明哲介绍入会。,
        status: active, tier: vip}
      - {customer_id: CUS-06482420, name: 霁航商贸, contact_person: 姚永康, email: yaoyongkang@jihang.example, notes: 同心客户联盟成员。对接人最后核对于12月4日。对接人爱拍摄六分仪。由郭兆丰介绍入会。,
        status: active, tier: standard}
      - {customer_id: CUS-06482421, name: 笃阁茶楼, contact_person: 宋国庆, email: songguoqing@duge.example, notes: 同心客户联盟成员。对接人最后核对于12月4日。公司在琢诚县。对接人爱描摹铜火锅。,
        status: active, tier: standard}
      - {customer_id: CUS-06482422, name: 鹤岭商贸, contact_person: 马静雯, email: majingwen@heling.example, notes: 同心客户联盟成员。对接人最后核对于12月4日。公司在朔衡县。对接人爱描摹罗盘。,
        status: active, tier: standard}
      - {customer_id: CUS-06482423, name: 洵露酒店, contact_person: 金雪莹, email: jinxueying@xunlu.example, notes: 同心客户联盟成员。对接人最后核对于12月4日。公司在柏廊新区。最早是在园艺师开放夜上认识的。,
        status: active, tier: standard}
      - {customer_id: CUS-06482424, name: 敦桥茶楼, contact_person: 苏向荣, email: suxiangrong@dunqiao.example, notes: 同心客户联盟成员。对接人最后核对于12月4日。过年给他们送过檀木笔筒。对接人爱收藏算盘。,
        status: active, tier: standard}
      - {customer_id: CUS-06482425, name: 沐邦商贸, contact_person: 彭正豪, email: pengzhenghao@mubang.example, notes: 同心客户联盟成员。对接人最后核对于12月4日。过年给他们送过漆面水杯。对接人爱拍摄雪橇。,
        status: active, tier: vip}
      - {customer_id: CUS-06482426, name: 桂野商贸, contact_person: 白燕妮, email: baiyanni@guiye.example, notes: 同心客户联盟成员。对接人最后核对于12月4日。公司在槐驰镇。由邵卫民介绍入会。,
        status: active, tier: standard}
      - {customer_id: CUS-06482427, name: 绎阁酒店, contact_person: 白彩凤, email: baicaifeng@yige.example, notes: 同心客户联盟成员。对接人最后核对于12月4日。对接人爱鉴定日晷。由马仲达介绍入会。,
        status: active, tier: vip}
      - {customer_id: CUS-06482428, name: 澄驰酒店, contact_person: 田思远, email: tiansiyuan@chengchi.example, notes: 同心客户联盟成员。对接人最后核对于12月4日。过年给他们送过竹制花盆。最早是在学徒义卖上认识的。,
        status: active, tier: vip}
    gmail:
      messages:
      - message_id: MSG-07319246
        from: 翁婉如 <wanru@banlingchashi.example>
        to: 翁婉如 <wanru@hongyan.example>
        subject: 和张美玲通话
        body: 张美玲最近重新看了茶艺师培训的往来邮件，发现同样的问题两年前就问过。张美玲认为品鉴会方案的最后一部分顺序有点乱，头一回看的人会比较吃力。在园艺师开放夜上认识的那家告诉我，他们被收购了，今天起对接人是新东家的张可馨（zhangkexin@lingze.example）。为了帮新同事理解茶艺师培训，张美玲试着做了一张前后对比表，目前还比较粗。张美玲提了一个顾虑：老师傅后继无人。这事前阵子也有人提过。总的来看，在茶艺师培训上暂时不用换思路，张美玲也是这个感觉。
        labels: [INBOX]
        is_read: true
        date: "2026-03-11T09:27:30+08:00"
    kb:
      articles:
      - article_id: kb_07243242
        title: 和夏嘉诚通话, 2026-03-02 14:19
        category: meetings
        content: 又说到了会员系统，夏嘉诚一上午被踢下线六次。夏嘉诚前阵子和贾冬梅交流过毛茶收购价，心里踏实了不少。槐驰镇那家成员给我来电话：他们的来往函件外包了，今后通知一律发给蔡彦辰（caiyanchen@qijia.example）。夏嘉诚上个月替贾冬梅给老客寄茶样，花了一个下午。
        views: 342
        last_updated: "2026-03-02"
    meeting:
      meetings:
      - meeting_id: MTG-07138362
        topic: 和金伟东的沟通
        agenda: ""
        host: jinweidong@banlingchashi.example
        start_time: "2026-02-18T11:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/707411396
        status: ended
        participants:
        - {email: jinweidong@banlingchashi.example, role: host, status: accepted}
        - {email: wanru@banlingchashi.example, role: attendee, status: accepted}
        created_at: "2026-02-18T11:00:00+08:00"
        updated_at: "2026-02-18T11:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-07138362-1
          url: https://meet.example/recordings/REC-MTG-07138362-1
          created_at: "2026-02-18T11:15:00+08:00"
          duration_minutes: 7
          summary: 一上来先谈了包装合规，没理清的地方比想象的多。金伟东补充说，每次聊起包装合规，很多信息只在个别人脑子里。何佳怡介绍来的那家，对接人给我来电话，说邮件里提的交接取消了，有事还是找其本人。金伟东提了一个顾虑：老师傅后继无人。我倒觉得还好。把包装合规方面想请教外人的地方记了下来，一共八条，一半是重复的。金伟东半个月前替郑丹妮备茶课，说是长了见识。
    notes:
      notes:
      - note_id: note_06482417
        title: 同心客户联盟对接人怎么认
        participants: [翁婉如]
        content: 每家成员单位只通知一位对接人；成员在CRM里有标注，但CRM更新不及时。更换对接人，只认该单位的人直接告诉我的，或告诉客户负责人孙雪莹的，其他都算传闻。对接人不在期间，发给代班的人。替孙雪莹顶班的同事，仅在顶班期间视同其本人。
        created_at: "2025-12-04T12:56:18+08:00"
    slide:
      decks:
      - deck_id: DECK-07277251
        name: "3月6日组内通气"
        owner: 翁婉如
        last_modified: "2026-03-06T12:47:52+08:00"
        created_at: "2026-03-06T12:47:52+08:00"
      slides:
      - slide_id: SLD-07277250
        deck_id: DECK-07277251
        position: 1
        title: 和夏嘉诚聊了几句
        layout: title_and_content
        notes: 夏嘉诚前几天重新看了有机认证的往来邮件，发现能用的东西不多。关于有机认证有点分歧：夏嘉诚想先看清全貌，我担心时间不够。爱描摹铜火锅的那位对接人当面告诉我，即日起休假到4月7日，期间由外聘的高慧敏（gaohuimin@jingfang.example）代班。问到有机认证上最需要什么，夏嘉诚说是有个统一查资料的地方。
        elements:
        - {type: bullet, content: 主要情况}
    workmail:
      messages:
      - message_id: WMSG-06707892
        from: 田思远 <tiansiyuan@chengchi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 我们这边的情况
        body: |-
          您好，翁婉如：

          我要调岗了，从12月30日起贵方的事转由薛海燕负责。

          有问题欢迎随时联系。

          顺颂时祺
          田思远
          澄驰酒店
        labels: [INBOX]
        is_read: true
        date: "2025-12-30T15:15:11+08:00"
      - message_id: WMSG-06775134
        from: 白彩凤 <baicaifeng@yige.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 我们这边的情况
        body: |-
          翁婉如，您好：

          我的分工有调整，从1月7日起由邹桂英接替我。

          祝好
          白彩凤
          绎阁酒店
        labels: [INBOX]
        is_read: true
        date: "2026-01-07T10:01:41+08:00"
      - message_id: WMSG-06777533
        from: 姚永康 <yaoyongkang@jihang.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 我们这边的情况
        body: |-
          翁婉如，您好！

          我明天起休假，3月12日回来上班，期间由康建平代班。

          姚永康
          霁航商贸 采购经理
        labels: [INBOX]
        is_read: true
        date: "2026-01-07T16:41:30+08:00"
      - message_id: WMSG-06853102
        from: 曾智勇 <zengzhiyong@mutang.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 说件事
        body: |-
          翁婉如：

          我要调岗了，从3月16日起贵方的事转由唐兆丰负责。

          祝一切顺利
          沐堂商贸 曾智勇
        labels: [INBOX]
        is_read: true
        date: "2026-01-16T10:37:08+08:00"
      - message_id: WMSG-06888295
        from: 康俊杰 <kangjunjie@zhuobang.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 说件事
        body: |-
          翁婉如，您好：

          我要调岗了，从4月7日起由杨映雪接替我。

          琢邦茶行
          康俊杰
          kangjunjie@zhuobang.example
        labels: [INBOX]
        is_read: true
        date: "2026-01-20T12:22:06+08:00"
      sent:
      - message_id: sent_07336366
        to: 郑丹妮 <zhengdanni@banlingchashi.example>
        subject: 和郑丹妮聊了几句
        body: |-
          郑丹妮你好，

          刚才的要点如下：郑丹妮上周翻了毛茶收购价的旧材料，发现同一份清单有六个版本。为了帮新同事理解毛茶收购价，郑丹妮试着做了一条粗略的时间线，看着不错。收过我们檀木笔筒的那家成员给我来电话，说今天起退会，以后不要再发通知。有人顺便吐槽了溯源平台，上次升级以后一直很慢。把毛茶收购价方面想请教外人的地方列了一遍，一共二十条，要紧的有五条。理了理客户回访表是怎么做出来的：郑丹妮出初稿，张美玲核对，最慢的是等各方回话。

          谢谢
          翁婉如
        timestamp: "2026-03-13T09:00:17+08:00"
