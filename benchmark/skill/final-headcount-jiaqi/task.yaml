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
- {name: The number of seats is right, answer: seats, is: 13}
- name: Those who come in person are named
  answer: coming
  is: [xiongwenbo@xiaofang.example, liuzhenhua@qiye.example, yuanshusen@duojian.example, qiunianci@fengyan.example, qinmuqing@nance.example,
    cuiyongkang@tongchi.example, yujunjie@yangu.example]
evidence:
- table: sheet.workbooks
  id: WB-05454128
  at: "2025-08-07T12:33:55+08:00"
- table: workmail.sent
  id: sent_05454128
  at: "2025-08-07T12:33:55+08:00"
- table: claw_feishu.messages
  id: FSMSG-05764078
  at: "2025-09-12T09:32:35+08:00"
- table: calendar.events
  id: evt_06069152
  at: "2025-10-17T16:58:08+08:00"
- table: contacts.contacts
  id: c_01886029
  at: "2024-06-20T13:11:10+08:00"
- table: contacts.contacts
  id: c_03406679
  at: "2024-12-13T13:12:46+08:00"
- table: workmail.messages
  id: WMSG-05463407
  at: "2025-08-08T14:20:24+08:00"
- table: gmail.messages
  id: MSG-05793004
  at: "2025-09-15T17:53:18+08:00"
- table: workmail.messages
  id: WMSG-05516006
  at: "2025-08-14T16:27:10+08:00"
- table: workmail.messages
  id: WMSG-05548616
  at: "2025-08-18T11:02:49+08:00"
- table: workmail.messages
  id: WMSG-05558154
  at: "2025-08-19T13:31:35+08:00"
- table: workmail.messages
  id: WMSG-05574313
  at: "2025-08-21T10:25:36+08:00"
- table: notes.notes
  id: note_05887113
  at: "2025-09-26T15:18:15+08:00"
- table: workmail.messages
  id: WMSG-05583346
  at: "2025-08-22T11:30:57+08:00"
- table: kb.articles
  id: kb_05920243
  at: "2025-09-30T11:20:02+08:00"
- table: workmail.messages
  id: WMSG-05627741
  at: "2025-08-27T14:50:01+08:00"
- table: claw_notion.pages
  id: NPAG-05929662
  at: "2025-10-01T13:30:22+08:00"
- table: workmail.messages
  id: WMSG-06241136
  at: "2025-11-06T14:42:47+08:00"
- table: workmail.messages
  id: WMSG-05679756
  at: "2025-09-02T15:18:51+08:00"
- table: workmail.messages
  id: WMSG-05981117
  at: "2025-10-07T12:25:29+08:00"
- table: workmail.messages
  id: WMSG-05696376
  at: "2025-09-04T13:28:51+08:00"
- table: claw_notion.pages
  id: NPAG-06007143
  at: "2025-10-10T12:43:20+08:00"
- table: slide.decks
  id: DECK-06285517
  at: "2025-11-11T17:59:06+08:00"
- table: claw_feishu.messages
  id: FSMSG-05730457
  at: "2025-09-08T12:09:11+08:00"
- table: workmail.messages
  id: WMSG-05739869
  at: "2025-09-09T14:17:45+08:00"
- table: calendar.events
  id: evt_06051042
  at: "2025-10-15T14:39:58+08:00"
superseded:
- table: workmail.sent
  id: sent_05454128
  at: "2025-08-07T12:33:55+08:00"
- table: workmail.messages
  id: WMSG-05463407
  at: "2025-08-08T14:20:24+08:00"
- table: workmail.messages
  id: WMSG-05574313
  at: "2025-08-21T10:25:36+08:00"
- table: workmail.messages
  id: WMSG-05583346
  at: "2025-08-22T11:30:57+08:00"
- table: workmail.messages
  id: WMSG-05627741
  at: "2025-08-27T14:50:01+08:00"
- table: workmail.messages
  id: WMSG-05679756
  at: "2025-09-02T15:18:51+08:00"
- table: workmail.messages
  id: WMSG-05696376
  at: "2025-09-04T13:28:51+08:00"
- table: claw_notion.pages
  id: NPAG-06007143
  at: "2025-10-10T12:43:20+08:00"
- table: workmail.messages
  id: WMSG-05739869
  at: "2025-09-09T14:17:45+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 沐阳百货答谢晚宴}
- call: sheet_open
  with: {workbook_id: WB-05454128}
- call: workmail_list_messages
  with: {query: 沐阳百货答谢晚宴, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05454128}
- call: claw_feishu_search_messages
  with: {query: 沐阳百货答谢晚宴}
- call: calendar_list_events
  with: {query: 沐阳百货答谢晚宴}
- call: contacts_search
  with: {query: 刘振华}
- call: contacts_search
  with: {query: 袁树森}
- call: workmail_list_messages
  with: {query: 熊文博}
- call: workmail_get_message
  with: {message_id: WMSG-05463407}
- call: gmail_list_messages
  with: {query: 熊文博}
- call: gmail_get_message
  with: {message_id: MSG-05793004}
- call: workmail_list_messages
  with: {query: 刘振华}
- call: workmail_get_message
  with: {message_id: WMSG-05516006}
- call: workmail_list_messages
  with: {query: 周晓燕}
- call: workmail_get_message
  with: {message_id: WMSG-05548616}
- call: workmail_list_messages
  with: {query: 袁树森}
- call: workmail_get_message
  with: {message_id: WMSG-05558154}
- call: workmail_list_messages
  with: {query: 贾文博}
- call: workmail_get_message
  with: {message_id: WMSG-05574313}
- call: notes_list
  with: {query: 胜利街}
- call: notes_get
  with: {note_id: note_05887113}
- call: workmail_list_messages
  with: {query: 邱念慈}
- call: workmail_get_message
  with: {message_id: WMSG-05583346}
- call: kb_search
  with: {query: 彭亚萍}
- call: kb_get_article
  with: {article_id: kb_05920243}
- call: workmail_list_messages
  with: {query: 秦慕晴}
- call: workmail_get_message
  with: {message_id: WMSG-05627741}
- call: claw_notion_search
  with: {query: 投资人座谈会}
- call: claw_notion_get_page
  with: {page_id: NPAG-05929662}
- call: workmail_list_messages
  with: {query: 崔永康}
- call: workmail_get_message
  with: {message_id: WMSG-06241136}
- call: workmail_list_messages
  with: {query: 邓睿阳}
- call: workmail_get_message
  with: {message_id: WMSG-05679756}
- call: workmail_get_message
  with: {message_id: WMSG-05981117}
- call: workmail_list_messages
  with: {query: 张慧敏}
- call: workmail_get_message
  with: {message_id: WMSG-05696376}
- call: claw_notion_search
  with: {query: 张慧敏}
- call: claw_notion_get_page
  with: {page_id: NPAG-06007143}
- call: slide_list_decks
  with: {query: 张慧敏}
- call: slide_open
  with: {deck_id: DECK-06285517}
- call: workmail_list_messages
  with: {query: 姚健雄}
- call: workmail_get_message
  with: {message_id: WMSG-05739869}
- call: calendar_list_events
  with: {query: 姚健雄}
- answer:
    seats: 13
    coming: [xiongwenbo@xiaofang.example, liuzhenhua@qiye.example, yuanshusen@duojian.example, qiunianci@fengyan.example,
      qinmuqing@nance.example, cuiyongkang@tongchi.example, yujunjie@yangu.example]
  derived_from: [WB-05454128, sent_05454128, FSMSG-05764078, evt_06069152, c_01886029, c_03406679, WMSG-05463407, MSG-05793004,
    WMSG-05516006, WMSG-05548616, WMSG-05558154, WMSG-05574313, note_05887113, WMSG-05583346, kb_05920243, WMSG-05627741,
    NPAG-05929662, WMSG-06241136, WMSG-05679756, WMSG-05981117, WMSG-05696376, NPAG-06007143, DECK-06285517, FSMSG-05730457,
    WMSG-05739869, evt_06051042]
wrong:
  counts the first replies:
  - answer:
      seats: 16
      coming: [liuzhenhua@qiye.example, zhouxiaoyan@zhangze.example, yuanshusen@duojian.example, jiawenbo@mozhe.example, qiunianci@fengyan.example,
        cuiyongkang@tongchi.example, dengruiyang@chebang.example, yaojianxiong@qifang.example]
  misses the lower guest limit:
  - answer:
      seats: 14
      coming: [xiongwenbo@xiaofang.example, liuzhenhua@qiye.example, yuanshusen@duojian.example, qiunianci@fengyan.example,
        qinmuqing@nance.example, cuiyongkang@tongchi.example, yujunjie@yangu.example]
world:
  base: "../../worlds/jiaqi-ecommerce-lead/world.yaml"
  now: "2025-11-19T08:30:00+08:00"
  services:
    activity:
      events:
      - service: sheet
        action: create_workbook
        reference: WB-05454128
        duration_seconds: 55
        time: "2025-08-07T12:33:55+08:00"
      - service: workmail
        action: send_message
        reference: sent_05454128
        duration_seconds: 53
        time: "2025-08-07T12:33:55+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05463407
        duration_seconds: 31
        time: "2025-08-08T15:04:24+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05516006
        duration_seconds: 79
        time: "2025-08-14T16:53:10+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05548616
        duration_seconds: 54
        time: "2025-08-18T11:47:49+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05558154
        duration_seconds: 30
        time: "2025-08-19T14:08:35+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05574313
        duration_seconds: 115
        time: "2025-08-21T10:29:36+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05583346
        duration_seconds: 39
        time: "2025-08-22T12:07:57+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05627741
        duration_seconds: 28
        time: "2025-08-27T15:03:01+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05679756
        duration_seconds: 59
        time: "2025-09-02T15:36:51+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05696376
        duration_seconds: 39
        time: "2025-09-04T13:32:51+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-05730457
        duration_seconds: 26
        time: "2025-09-08T12:09:19+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05739869
        duration_seconds: 53
        time: "2025-09-09T14:34:45+08:00"
      - service: notes
        action: save_note
        reference: note_05887113
        duration_seconds: 84
        time: "2025-09-26T15:18:15+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05929662
        duration_seconds: 58
        time: "2025-10-01T13:30:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05981117
        duration_seconds: 98
        time: "2025-10-07T13:05:29+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06007143
        duration_seconds: 22
        time: "2025-10-10T12:43:20+08:00"
      - service: calendar
        action: create_event
        reference: evt_06051042
        duration_seconds: 12
        time: "2025-10-15T14:39:58+08:00"
      - service: calendar
        action: create_event
        reference: evt_06069152
        duration_seconds: 15
        time: "2025-10-17T16:58:08+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06241136
        duration_seconds: 23
        time: "2025-11-06T15:15:47+08:00"
      - service: slide
        action: create_deck
        reference: DECK-06285517
        duration_seconds: 25
        time: "2025-11-11T17:59:06+08:00"
    calendar:
      events:
      - event_id: evt_06051042
        title: 和吕淑芬碰头
        start_time: "2025-10-15T14:15:00+08:00"
        end_time: "2025-10-15T14:30:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, lvshufen@shiyujiaju.example]
        description: 吕淑芬问促销方案有没有给组外的人看过，没人说得准。关于分销渠道看法不太一致：吕淑芬觉得越简单越好，我想先看数据。姚健雄11月28日来不了了，同行的人也都不来，没有人代替。顺带看了看近四周的退货率，基本持平。吕淑芬有点担心：滞销库存压资金。先留意着。吕淑芬跟一家小单位聊过分销渠道，对方做得比我们少，效果也不差。
        created_at: "2025-10-15T14:39:58+08:00"
      - event_id: evt_06069152
        title: 和黄晓燕通话
        start_time: "2025-10-17T16:30:00+08:00"
        end_time: "2025-10-17T16:45:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, huangxiaoyan@shiyujiaju.example]
        description: 黄晓燕认为销售周报的前半部分写得太虚，难怪总有人来问。为了帮新同事理解分销渠道，黄晓燕试着做了一条粗略的时间线，一下子清楚多了。沐阳百货答谢晚宴，黄晓燕对同伴人数破个例：现任顾问委员可以照带两位同伴。谁是委员，以通讯录为准。黄晓燕注意到，分销渠道的问题多集中在月底，不过没人统计过。
        created_at: "2025-10-17T16:58:08+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-05730457
        group_id: FSGRP-04772004
        sender: 黄晓燕
        text: 我另外请了于俊杰（yujunjie@yangu.example）参加沐阳百货答谢晚宴，不在你的名单上。对方答应了，还带一位同伴。
        timestamp: "2025-09-08T12:09:11+08:00"
      - message_id: FSMSG-05764078
        group_id: FSGRP-04772004
        sender: 黄晓燕
        text: 沐阳百货答谢晚宴的场地比预想的小，改成每位受邀人最多带一位同伴，已经回复的也照此办，我破例的除外。由宋佳怡去通知。
        timestamp: "2025-09-12T09:32:35+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-05929662
        title: 和方月华碰头
        blocks:
        - {type: paragraph, text: 方月华看下来，觉得商品文案的最后一部分写得太虚，头一回看的人会比较吃力。还有件别的事，韩润泽半个月前发现链接被下架了，当天就解决了。投资人座谈会延期了，当初为这事推掉我们的，现在亲口说能来，就自己一个。又说到了广告后台，上次升级以后一直很慢。方月华前两天替韩润泽查物流轨迹，手头本来就够忙的。我问会员邮件上最需要什么，方月华说是有个统一查资料的地方。}
        last_updated: "2025-10-01T13:30:22+08:00"
        created_at: "2025-10-01T13:30:22+08:00"
      - page_id: NPAG-06007143
        title: 和邹润泽通话
        blocks:
        - {type: paragraph, text: 邹润泽最近重新看了站外引流的旧材料，发现同样的问题前年就问过。一起看了今年和去年的转化率，有波动，看不出趋势。张慧敏来电话，还是本人来，自己不另带同伴，也不找人代。把站外引流方面想请教外人的地方记了下来，一共十来条，要紧的有六条。}
        last_updated: "2025-10-10T12:43:20+08:00"
        created_at: "2025-10-10T12:43:20+08:00"
    contacts:
      contacts:
      - contact_id: c_01886029
        name: 刘振华
        email: liuzhenhua@qiye.example
        title: 品类买手
        department: 栖野百货
        phone: "028-0555-9509"
        note: 去年起担任我们的顾问委员。
      - contact_id: c_03406679
        name: 袁树森
        email: yuanshusen@duojian.example
        title: 分销经理
        department: 铎涧百货
        phone: "010-0555-4047"
        note: 去年已卸任我们的顾问委员。
    gmail:
      messages:
      - message_id: MSG-05793004
        from: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@youxiang.example>
        subject: 和蔡书恒碰头
        body: 蔡书恒介绍了一下站外引流的最新变化，比上次讲得细。蔡书恒觉得，一说到站外引流，很多信息只在个别人脑子里。熊文博来电话，还是本人来，自己不另带同伴，也不找人代。把站外引流方面还不清楚的地方记了下来，一共十五条，多数是小事。蔡书恒把站外引流方面一个棘手的例子从头讲了一遍，前后经了四个人的手。
        labels: [INBOX]
        is_read: true
        date: "2025-09-15T17:53:18+08:00"
    kb:
      articles:
      - article_id: kb_05920243
        title: 和蔡书恒聊了几句, 2025-09-30 11:20
        category: meetings
        content: 蔡书恒简单过了一下定价策略的最新变化，举了两个最近的例子。蔡书恒上个月重新看了定价策略的旧材料，发现能用的东西不多。彭亚萍不跟着来了，空出的位子不再补。是原本要带人的那位告诉我的，本人照来。把定价策略方面还不清楚的地方列了一遍，一共十一条，要紧的有四条。我问定价策略上最需要什么，蔡书恒觉得是手边有一个完整的例子。
        views: 71
        last_updated: "2025-09-30"
    notes:
      notes:
      - note_id: note_05887113
        title: 和宋佳怡通话
        participants: [欧阳嘉祺, 宋佳怡]
        content: 宋佳怡介绍了一下平台新规的现状，比上次讲得细。宋佳怡看下来，觉得关键词表的开头不太好懂，不过改起来顶多两三天。胜利街不用去接了，要接的人给我捎了话，不过来了，也没人顶替。关于平台新规有点分歧：宋佳怡想先看清全貌，我想先看数据。顺带看了看逐月的库存周转率，除了有一周反常，其余都平稳。
        created_at: "2025-09-26T15:18:15+08:00"
    sheet:
      sheets:
      - {sheet_id: SHT-05454127, workbook_id: WB-05454128, name: Sheet1, A1: 姓名, B1: 单位, C1: 邮箱, A2: 熊文博, B2: 筱坊商贸, C2: xiongwenbo@xiaofang.example,
        A3: 任依诺, B3: 暄波商贸, C3: renyinuo@xuanbo.example, A4: 刘振华, B4: 栖野百货, C4: liuzhenhua@qiye.example, A5: 周晓燕, B5: 樟泽进出口,
        C5: zhouxiaoyan@zhangze.example, A6: 袁树森, B6: 铎涧百货, C6: yuanshusen@duojian.example, A7: 贾文博, B7: 墨哲进出口, C7: jiawenbo@mozhe.example,
        A8: 邱念慈, B8: 枫岩百货, C8: qiunianci@fengyan.example, A9: 秦慕晴, B9: 楠策进出口, C9: qinmuqing@nance.example, A10: 崔永康, B10: 潼驰商贸,
        C10: cuiyongkang@tongchi.example, A11: 邓睿阳, B11: 澈邦商贸, C11: dengruiyang@chebang.example, A12: 张慧敏, B12: 漱露百货, C12: zhanghuimin@shulu.example,
        A13: 姚健雄, B13: 栖坊商贸, C13: yaojianxiong@qifang.example}
      workbooks:
      - workbook_id: WB-05454128
        name: 沐阳百货答谢晚宴邀请名单
        owner: 欧阳嘉祺
        last_modified: "2025-08-07T12:33:55+08:00"
        created_at: "2025-08-07T12:33:55+08:00"
    slide:
      decks:
      - deck_id: DECK-06285517
        name: "11月11日组内通气"
        owner: 欧阳嘉祺
        last_modified: "2025-11-11T17:59:06+08:00"
        created_at: "2025-11-11T17:59:06+08:00"
      slides:
      - slide_id: SLD-06285519
        deck_id: DECK-06285517
        position: 1
        title: 和范博文通话
        layout: title_and_content
        notes: 范博文简单过了一下客服排班的现状，比上次讲得细。范博文把客服排班方面最近的一件事从头讲了一遍，没出错，但花了一个下午。张慧敏11月28日来不了了，同行的人也都不来，没有人代替。范博文跟一家小单位聊过客服排班，对方头疼的事跟我们一样。
        elements:
        - {type: bullet, content: 主要情况}
    workmail:
      messages:
      - message_id: WMSG-05463407
        from: 熊文博 <xiongwenbo@xiaofang.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          欧阳嘉祺你好，

          很遗憾去不了。

          顺颂时祺
          熊文博
          筱坊商贸
        reply_to_message_id: sent_05454128
        labels: [INBOX]
        is_read: true
        date: "2025-08-08T14:20:24+08:00"
      - message_id: WMSG-05516006
        from: 刘振华 <liuzhenhua@qiye.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          欧阳嘉祺，您好：

          我参加，连我一共三个人。

          刘振华
          栖野百货 品类买手
        reply_to_message_id: sent_05454128
        labels: [INBOX]
        is_read: true
        date: "2025-08-14T16:27:10+08:00"
      - message_id: WMSG-05548616
        from: 周晓燕 <zhouxiaoyan@zhangze.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          欧阳嘉祺你好，

          邓睿阳本人去的话我就去，就我一个；否则我就不去了，不用再问我。

          顺祝商祺
          周晓燕
          樟泽进出口 渠道负责人
        reply_to_message_id: sent_05454128
        labels: [INBOX]
        is_read: true
        date: "2025-08-18T11:02:49+08:00"
      - message_id: WMSG-05558154
        from: 袁树森 <yuanshusen@duojian.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          欧阳嘉祺，您好：

          我参加，另带两位同事。

          祝工作顺利
          袁树森
          分销经理，铎涧百货
        reply_to_message_id: sent_05454128
        labels: [INBOX]
        is_read: true
        date: "2025-08-19T13:31:35+08:00"
      - message_id: WMSG-05574313
        from: 贾文博 <jiawenbo@mozhe.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          您好，欧阳嘉祺：

          我会到，就我一个人。方便的话，麻烦叫辆车到胜利街接我一下。

          感谢支持
          贾文博（墨哲进出口）
        reply_to_message_id: sent_05454128
        labels: [INBOX]
        is_read: true
        date: "2025-08-21T10:25:36+08:00"
      - message_id: WMSG-05583346
        from: 邱念慈 <qiunianci@fengyan.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          您好，欧阳嘉祺：

          我会到，再带上我爱人。同行这位叫彭亚萍。

          顺祝商祺
          邱念慈
          枫岩百货 渠道负责人
        reply_to_message_id: sent_05454128
        labels: [INBOX]
        is_read: true
        date: "2025-08-22T11:30:57+08:00"
      - message_id: WMSG-05627741
        from: 秦慕晴 <qinmuqing@nance.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          欧阳嘉祺您好，

          那天不在，参加不了。和我们的投资人座谈会撞了。

          顺颂时祺
          秦慕晴
          楠策进出口
        reply_to_message_id: sent_05454128
        labels: [INBOX]
        is_read: true
        date: "2025-08-27T14:50:01+08:00"
      - message_id: WMSG-05679756
        from: 邓睿阳 <dengruiyang@chebang.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          您好，欧阳嘉祺：

          我参加，再带上我爱人。

          祝工作顺利
          邓睿阳
          品类买手，澈邦商贸
        reply_to_message_id: sent_05454128
        labels: [INBOX]
        is_read: true
        date: "2025-09-02T15:18:51+08:00"
      - message_id: WMSG-05696376
        from: 张慧敏 <zhanghuimin@shulu.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          欧阳嘉祺：

          那天不在，参加不了。

          有需要欢迎随时联系。

          祝一切顺利
          漱露百货 张慧敏
        reply_to_message_id: sent_05454128
        labels: [INBOX]
        is_read: true
        date: "2025-09-04T13:28:51+08:00"
      - message_id: WMSG-05739869
        from: 姚健雄 <yaojianxiong@qifang.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          您好，欧阳嘉祺：

          我会到，再带上一位新同事。

          姚健雄
          栖坊商贸 分销经理
        reply_to_message_id: sent_05454128
        labels: [INBOX]
        is_read: true
        date: "2025-09-09T14:17:45+08:00"
      - message_id: WMSG-05981117
        from: 邓睿阳 <dengruiyang@chebang.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 更新一下
        body: |-
          您好，欧阳嘉祺：

          我本人去不了了，由吕昊天代我出席，原先若说了带人，同伴照常去。

          祝工作顺利
          邓睿阳
          品类买手，澈邦商贸
        labels: [INBOX]
        is_read: true
        date: "2025-10-07T12:25:29+08:00"
      - message_id: WMSG-06241136
        from: 崔永康 <cuiyongkang@tongchi.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          欧阳嘉祺你好，

          我会到。同行的只有熊文博，对方也收到了邀请，我们一起过去。

          顺颂时祺
          崔永康
          潼驰商贸
        reply_to_message_id: sent_05454128
        labels: [INBOX]
        is_read: true
        date: "2025-11-06T14:42:47+08:00"
      sent:
      - message_id: sent_05454128
        to: 熊文博 <xiongwenbo@xiaofang.example>, 任依诺 <renyinuo@xuanbo.example>, 刘振华 <liuzhenhua@qiye.example>, 周晓燕 <zhouxiaoyan@zhangze.example>,
          袁树森 <yuanshusen@duojian.example>, 贾文博 <jiawenbo@mozhe.example>, 邱念慈 <qiunianci@fengyan.example>, 秦慕晴 <qinmuqing@nance.example>,
          崔永康 <cuiyongkang@tongchi.example>, 邓睿阳 <dengruiyang@chebang.example>, 张慧敏 <zhanghuimin@shulu.example>, 姚健雄 <yaojianxiong@qifang.example>
        subject: 沐阳百货答谢晚宴
        body: |-
          大家好！

          欢迎各位参加11月28日（周五）的沐阳百货答谢晚宴。每人最多可带两位同伴，也可以请人代为出席。请回复我或宋佳怡，没有回复的不留座位。

          祝工作顺利
          欧阳嘉祺
          运营主管，拾屿家居
        timestamp: "2025-08-07T12:33:55+08:00"
