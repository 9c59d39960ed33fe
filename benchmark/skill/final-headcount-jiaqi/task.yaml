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
- {name: The number of seats is right, answer: seats, is: 12}
- name: Those who come in person are named
  answer: coming
  is: [zhaoqihang@qinchi.example, dingxiaofeng@xianggu.example, linjunjie@muchuan.example, huangyanchen@lingsong.example,
    maqingfeng@poqiu.example, tangkexin@keze.example, kangyinghui@lugu.example]
evidence:
- table: sheet.workbooks
  id: WB-05446618
  at: "2025-08-06T15:42:15+08:00"
- table: workmail.sent
  id: sent_05446614
  at: "2025-08-06T15:42:15+08:00"
- table: claw_feishu.messages
  id: FSMSG-05688390
  at: "2025-09-03T15:18:15+08:00"
- table: claw_notion.pages
  id: NPAG-05928115
  at: "2025-10-01T09:12:03+08:00"
- table: contacts.contacts
  id: c_01567134
  at: "2024-05-14T15:22:25+08:00"
- table: contacts.contacts
  id: c_01755963
  at: "2024-06-05T11:53:42+08:00"
- table: workmail.messages
  id: WMSG-05462010
  at: "2025-08-08T10:27:43+08:00"
- table: meeting.meetings
  id: MTG-05695484
  at: "2025-09-04T11:00:00+08:00"
- table: claw_notion.pages
  id: NPAG-05928117
  at: "2025-10-01T09:12:03+08:00"
- table: workmail.messages
  id: WMSG-05490151
  at: "2025-08-11T16:37:41+08:00"
- table: todo.tasks
  id: todo_05730947
  at: "2025-09-08T13:30:22+08:00"
- table: claw_feishu.messages
  id: FSMSG-05507120
  at: "2025-08-13T15:45:56+08:00"
- table: workmail.messages
  id: WMSG-05515220
  at: "2025-08-14T14:16:07+08:00"
- table: workmail.messages
  id: WMSG-05548806
  at: "2025-08-18T11:33:54+08:00"
- table: calendar.events
  id: evt_05791141
  at: "2025-09-15T12:43:20+08:00"
- table: notes.notes
  id: note_05997462
  at: "2025-10-09T09:49:54+08:00"
- table: workmail.messages
  id: WMSG-05558429
  at: "2025-08-19T14:17:45+08:00"
- table: workmail.messages
  id: WMSG-05574000
  at: "2025-08-21T09:32:35+08:00"
- table: meeting.meetings
  id: MTG-05817611
  at: "2025-09-18T14:15:00+08:00"
- table: workmail.messages
  id: WMSG-05585641
  at: "2025-08-22T17:53:18+08:00"
- table: workmail.messages
  id: WMSG-05827230
  at: "2025-09-19T16:58:08+08:00"
- table: claw_notion.pages
  id: NPAG-06050681
  at: "2025-10-15T13:39:56+08:00"
- table: meeting.meetings
  id: MTG-06249523
  at: "2025-11-07T14:00:00+08:00"
- table: workmail.messages
  id: WMSG-06058903
  at: "2025-10-16T12:30:26+08:00"
- table: workmail.messages
  id: WMSG-05628457
  at: "2025-08-27T16:48:41+08:00"
- table: notes.notes
  id: note_05869876
  at: "2025-09-24T15:26:06+08:00"
- table: claw_notion.pages
  id: NPAG-06095440
  at: "2025-10-20T17:59:55+08:00"
- table: workmail.messages
  id: WMSG-05644711
  at: "2025-08-29T13:58:27+08:00"
- table: todo.tasks
  id: todo_05878457
  at: "2025-09-25T15:16:09+08:00"
- table: meeting.meetings
  id: MTG-06110022
  at: "2025-10-22T10:30:00+08:00"
- table: workmail.messages
  id: WMSG-05669534
  at: "2025-09-01T10:55:32+08:00"
superseded:
- table: workmail.sent
  id: sent_05446614
  at: "2025-08-06T15:42:15+08:00"
- table: workmail.messages
  id: WMSG-05490151
  at: "2025-08-11T16:37:41+08:00"
- table: workmail.messages
  id: WMSG-05574000
  at: "2025-08-21T09:32:35+08:00"
- table: workmail.messages
  id: WMSG-05628457
  at: "2025-08-27T16:48:41+08:00"
- table: notes.notes
  id: note_05869876
  at: "2025-09-24T15:26:06+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 沐阳百货答谢晚宴}
- call: sheet_open
  with: {workbook_id: WB-05446618}
- call: workmail_list_messages
  with: {query: 沐阳百货答谢晚宴, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05446614}
- call: claw_feishu_search_messages
  with: {query: 沐阳百货答谢晚宴}
- call: claw_notion_search
  with: {query: 沐阳百货答谢晚宴}
- call: claw_notion_get_page
  with: {page_id: NPAG-05928115}
- call: contacts_search
  with: {query: 黄彦辰}
- call: contacts_search
  with: {query: 康颖慧}
- call: workmail_list_messages
  with: {query: 蒋金龙}
- call: workmail_get_message
  with: {message_id: WMSG-05462010}
- call: meeting_list
  with: {query: 任晓峰}
- call: meeting_get
  with: {meeting_id: MTG-05695484}
- call: claw_notion_search
  with: {query: 黄丽华}
- call: claw_notion_get_page
  with: {page_id: NPAG-05928117}
- call: workmail_list_messages
  with: {query: 赵启航}
- call: workmail_get_message
  with: {message_id: WMSG-05490151}
- call: todo_list_tasks
  with: {query: 赵启航}
- call: workmail_list_messages
  with: {query: 赵静雯}
- call: workmail_get_message
  with: {message_id: WMSG-05515220}
- call: workmail_list_messages
  with: {query: 林俊杰}
- call: workmail_get_message
  with: {message_id: WMSG-05548806}
- call: calendar_list_events
  with: {query: 王智勇}
- call: notes_list
  with: {query: JOB-75057}
- call: notes_get
  with: {note_id: note_05997462}
- call: workmail_list_messages
  with: {query: 黄彦辰}
- call: workmail_get_message
  with: {message_id: WMSG-05558429}
- call: workmail_list_messages
  with: {query: 刘沛珊}
- call: workmail_get_message
  with: {message_id: WMSG-05574000}
- call: meeting_list
  with: {query: 刘沛珊}
- call: meeting_get
  with: {meeting_id: MTG-05817611}
- call: workmail_list_messages
  with: {query: 马远帆}
- call: workmail_get_message
  with: {message_id: WMSG-05585641}
- call: workmail_get_message
  with: {message_id: WMSG-05827230}
- call: claw_notion_search
  with: {query: 魏锦程}
- call: claw_notion_get_page
  with: {page_id: NPAG-06050681}
- call: meeting_list
  with: {query: 彭思彤}
- call: meeting_get
  with: {meeting_id: MTG-06249523}
- call: workmail_list_messages
  with: {query: 马庆丰}
- call: workmail_get_message
  with: {message_id: WMSG-06058903}
- call: workmail_list_messages
  with: {query: 宋健雄}
- call: workmail_get_message
  with: {message_id: WMSG-05628457}
- call: notes_list
  with: {query: 宋健雄}
- call: notes_get
  with: {note_id: note_05869876}
- call: claw_notion_search
  with: {query: 宋健雄}
- call: claw_notion_get_page
  with: {page_id: NPAG-06095440}
- call: workmail_list_messages
  with: {query: 唐可馨}
- call: workmail_get_message
  with: {message_id: WMSG-05644711}
- call: todo_list_tasks
  with: {query: CPD-62203}
- call: meeting_list
  with: {query: 廖佩仪}
- call: meeting_get
  with: {meeting_id: MTG-06110022}
- call: workmail_list_messages
  with: {query: 康颖慧}
- call: workmail_get_message
  with: {message_id: WMSG-05669534}
- answer:
    seats: 12
    coming: [zhaoqihang@qinchi.example, dingxiaofeng@xianggu.example, linjunjie@muchuan.example, huangyanchen@lingsong.example,
      maqingfeng@poqiu.example, tangkexin@keze.example, kangyinghui@lugu.example]
  derived_from: [WB-05446618, sent_05446614, FSMSG-05688390, NPAG-05928115, c_01567134, c_01755963, WMSG-05462010, MTG-05695484,
    NPAG-05928117, WMSG-05490151, todo_05730947, FSMSG-05507120, WMSG-05515220, WMSG-05548806, evt_05791141, note_05997462,
    WMSG-05558429, WMSG-05574000, MTG-05817611, WMSG-05585641, WMSG-05827230, NPAG-06050681, MTG-06249523, WMSG-06058903,
    WMSG-05628457, note_05869876, NPAG-06095440, WMSG-05644711, todo_05878457, MTG-06110022, WMSG-05669534]
wrong:
  counts the first replies:
  - answer:
      seats: 17
      coming: [jiangjinlong@songlu.example, zhaojingwen@tongxiang.example, linjunjie@muchuan.example, huangyanchen@lingsong.example,
        liupeishan@qichen.example, mayuanfan@songchen.example, maqingfeng@poqiu.example, kangyinghui@lugu.example]
  misses the lower guest limit:
  - answer:
      seats: 13
      coming: [zhaoqihang@qinchi.example, dingxiaofeng@xianggu.example, linjunjie@muchuan.example, huangyanchen@lingsong.example,
        maqingfeng@poqiu.example, tangkexin@keze.example, kangyinghui@lugu.example]
world:
  base: "../../worlds/jiaqi-ecommerce-lead/world.yaml"
  now: "2025-11-19T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: send_message
        reference: sent_05446614
        duration_seconds: 53
        time: "2025-08-06T15:42:15+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-05446618
        duration_seconds: 43
        time: "2025-08-06T15:42:15+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05462010
        duration_seconds: 22
        time: "2025-08-08T10:54:43+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05490151
        duration_seconds: 75
        time: "2025-08-11T17:16:41+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05515220
        duration_seconds: 61
        time: "2025-08-14T14:25:07+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05548806
        duration_seconds: 24
        time: "2025-08-18T12:04:54+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05558429
        duration_seconds: 30
        time: "2025-08-19T15:00:45+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05574000
        duration_seconds: 50
        time: "2025-08-21T09:51:35+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05585641
        duration_seconds: 9
        time: "2025-08-22T18:20:18+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05628457
        duration_seconds: 21
        time: "2025-08-27T17:33:41+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05644711
        duration_seconds: 8
        time: "2025-08-29T14:06:27+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05669534
        duration_seconds: 24
        time: "2025-09-01T11:15:32+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05695484
        duration_seconds: 746
        time: "2025-09-04T11:00:00+08:00"
      - service: todo
        action: create_task
        reference: todo_05730947
        duration_seconds: 21
        time: "2025-09-08T13:30:22+08:00"
      - service: todo
        action: complete_task
        reference: todo_05730947
        duration_seconds: 39
        time: "2025-09-08T13:30:22+08:00"
      - service: calendar
        action: create_event
        reference: evt_05791141
        duration_seconds: 53
        time: "2025-09-15T12:43:20+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05817611
        duration_seconds: 789
        time: "2025-09-18T14:15:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05827230
        duration_seconds: 14
        time: "2025-09-19T17:12:08+08:00"
      - service: notes
        action: save_note
        reference: note_05869876
        duration_seconds: 53
        time: "2025-09-24T15:26:06+08:00"
      - service: todo
        action: complete_task
        reference: todo_05878457
        duration_seconds: 16
        time: "2025-09-25T15:16:09+08:00"
      - service: todo
        action: create_task
        reference: todo_05878457
        duration_seconds: 13
        time: "2025-09-25T15:16:09+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05928115
        duration_seconds: 29
        time: "2025-10-01T09:12:03+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05928117
        duration_seconds: 71
        time: "2025-10-01T09:12:03+08:00"
      - service: notes
        action: save_note
        reference: note_05997462
        duration_seconds: 7
        time: "2025-10-09T09:49:54+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06050681
        duration_seconds: 66
        time: "2025-10-15T13:39:56+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-06058903
        duration_seconds: 22
        time: "2025-10-16T12:56:26+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06095440
        duration_seconds: 56
        time: "2025-10-20T17:59:55+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06110022
        duration_seconds: 753
        time: "2025-10-22T10:30:00+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06249523
        duration_seconds: 714
        time: "2025-11-07T14:00:00+08:00"
    calendar:
      events:
      - event_id: evt_05791141
        title: 和苏彦辰碰头
        start_time: "2025-09-15T12:15:00+08:00"
        end_time: "2025-09-15T12:30:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, suyanchen@shiyujiaju.example]
        description: 大部分时间都在聊客服排班，没理清的地方比想象的多。方月华说，在谈到客服排班，很多信息只在个别人脑子里。我们 JOB-75057 这个岗位，候选人只剩王智勇一位了。苏彦辰想知道关键词表到底要花多少工夫，好像每次都不一样。蔡书恒也听别人说起：滞销库存压资金。聊了一会儿，没有定论。苏彦辰半个月前和韩润泽聊过客服排班，找到了一个更好懂的说法。
        created_at: "2025-09-15T12:43:20+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-05507120
        group_id: FSGRP-04772005
        sender: 黄晓燕
        text: 我另外请了丁晓峰（dingxiaofeng@xianggu.example）参加沐阳百货答谢晚宴，不在你的名单上。对方答应了，还带一位同伴。
        timestamp: "2025-08-13T15:45:56+08:00"
      - message_id: FSMSG-05688390
        group_id: FSGRP-04772005
        sender: 黄晓燕
        text: 沐阳百货答谢晚宴的场地比预想的小，改成每位受邀人最多带一位同伴，已经回复的也照此办，我点名破例的除外。由宋佳怡去通知。
        timestamp: "2025-09-03T15:18:15+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-05928115
        title: 和黄晓燕的沟通
        blocks:
        - {type: paragraph, text: 关于汇率波动争了几句：徐冬梅觉得越简单越好，也有人担心时间不够。徐冬梅调出了逐月的转化率，有波动，看不出趋势。沐阳百货答谢晚宴，黄晓燕再破一个例：现任顾问委员可以照带两位同伴。谁是委员，以通讯录为准。有人顺便吐槽了客服系统，吕淑芬找一份旧文件找了大半个上午。总的来看，在汇率波动上分歧没有原先想的大。}
        last_updated: "2025-10-01T09:12:03+08:00"
        created_at: "2025-10-01T09:12:03+08:00"
      - page_id: NPAG-05928117
        title: 和韩润泽聊了几句
        blocks:
        - {type: paragraph, text: 重点讨论了汇率波动，主要是最近问的人多。关于汇率波动有点分歧：韩润泽想多问几个人再说，也有人想先看数据。黄丽华带话：所管日程的那位11月28日要出远门，爱人同去，两个位子都不用留了。为了讲清楚汇率波动，韩润泽现场拿出了一份术语对照表，大家评价不一。一起看了近三周的客单价，有波动，看不出趋势。感谢吕淑芬，前阵子主动帮着看店铺数据，省了大家不少事。}
        last_updated: "2025-10-01T09:12:03+08:00"
        created_at: "2025-10-01T09:12:03+08:00"
      - page_id: NPAG-06050681
        title: 和邹润泽通话
        blocks:
        - {type: paragraph, text: 范博文顺口问了句装箱单有没有给组外的人看过，大家猜了几句，没有结论。最近出过一个小状况：船期延误了。是吕淑芬看第二遍时发现的，当天就解决了。魏锦程11月28日也没法代为出席了，那个座位转给了彭思彤。关于汇率波动看法不太一致：范博文想先小范围试试，也有人担心时间不够。范博文聊到早些年的情况，当时在汇率波动上想得太多，交接反而没顾上。}
        last_updated: "2025-10-15T13:39:56+08:00"
        created_at: "2025-10-15T13:39:56+08:00"
      - page_id: NPAG-06095440
        title: 和邹润泽碰头
        blocks:
        - {type: paragraph, text: 一上来先谈了竞品动向，先把大家的理解拉齐。苏彦辰说，在谈到竞品动向，我们掌握的情况没有自以为的多。宋健雄11月28日来不了了，同行的人也都不来，没有人代替。半个月前有个小插曲：认证过期了。是范博文看第二遍时发现的，当天就解决了。为了讲清楚竞品动向，蔡书恒准备了一张示意图，反响不错。蔡书恒前两天和范博文聊过竞品动向，了解到一些早先的情况。}
        last_updated: "2025-10-20T17:59:55+08:00"
        created_at: "2025-10-20T17:59:55+08:00"
    contacts:
      contacts:
      - contact_id: c_01567134
        name: 黄彦辰
        email: huangyanchen@lingsong.example
        title: 分销经理
        department: 翎松百货
        phone: "028-0555-0034"
        note: 去年起担任我们的顾问委员。
      - contact_id: c_01755963
        name: 康颖慧
        email: kangyinghui@lugu.example
        title: 渠道负责人
        department: 芦谷商贸
        phone: "028-0555-0286"
        note: 去年已卸任我们的顾问委员。
    meeting:
      meetings:
      - meeting_id: MTG-05695484
        topic: 和蔡书恒通话
        agenda: ""
        host: caishuheng@shiyujiaju.example
        start_time: "2025-09-04T11:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/821919381
        status: ended
        participants:
        - {email: caishuheng@shiyujiaju.example, role: host, status: accepted}
        - {email: jiaqi@shiyujiaju.example, role: attendee, status: accepted}
        created_at: "2025-09-04T11:00:00+08:00"
        updated_at: "2025-09-04T11:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-05695484-1
          url: https://meet.example/recordings/REC-MTG-05695484-1
          created_at: "2025-09-04T11:15:00+08:00"
          duration_minutes: 14
          summary: 吕淑芬介绍了一下工厂交期的最新变化，随后回答了几个问题。徐冬梅的感觉是，在谈到工厂交期，各人讲的其实不是一回事。任晓峰休长假了，手头的事连同日程安排都由黄丽华接手。上周有个小插曲：货柜被查验了。是范博文核对关键词表时发现的，花了两三天才理顺。吕淑芬想起早些年的情况，当时最难的是把人凑齐。徐冬梅也听别人说起：太依赖单一平台。聊了一会儿，没有定论。
      - meeting_id: MTG-05817611
        topic: 和蔡书恒聊了几句
        agenda: ""
        host: caishuheng@shiyujiaju.example
        start_time: "2025-09-18T14:15:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/299157928
        status: ended
        participants:
        - {email: caishuheng@shiyujiaju.example, role: host, status: accepted}
        - {email: jiaqi@shiyujiaju.example, role: attendee, status: accepted}
        created_at: "2025-09-18T14:15:00+08:00"
        updated_at: "2025-09-18T14:30:00+08:00"
        recordings:
        - recording_id: REC-MTG-05817611-1
          url: https://meet.example/recordings/REC-MTG-05817611-1
          created_at: "2025-09-18T14:30:00+08:00"
          duration_minutes: 13
          summary: 范博文梳理了一下平台新规的现状，比上次讲得细。韩润泽顺口问了句验货报告到底要花多少工夫，邹润泽可能清楚。刘沛珊11月28日来不了了，同行的人也都不来，没有人代替。关于平台新规争了几句：徐冬梅想多问几个人再说，也有人担心时间不够。为了方便讨论平台新规，徐冬梅试着做了一张示意图，一下子清楚多了。总的来看，在平台新规上问题比答案多，也算有进展。
      - meeting_id: MTG-06110022
        topic: 和邹润泽碰头
        agenda: ""
        host: zourunze@shiyujiaju.example
        start_time: "2025-10-22T10:30:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/666209139
        status: ended
        participants:
        - {email: zourunze@shiyujiaju.example, role: host, status: accepted}
        - {email: jiaqi@shiyujiaju.example, role: attendee, status: accepted}
        created_at: "2025-10-22T10:30:00+08:00"
        updated_at: "2025-10-22T10:45:00+08:00"
        recordings:
        - recording_id: REC-MTG-06110022-1
          url: https://meet.example/recordings/REC-MTG-06110022-1
          created_at: "2025-10-22T10:45:00+08:00"
          duration_minutes: 13
          summary: 苏彦辰对着笔记讲了一下库龄结构的现状，随后回答了几个问题。顺带看了看今年和去年的退货率，有波动，看不出趋势。廖佩仪要动手术，带的那个班往后推两个月。总的来看，在库龄结构上暂时没人想换思路，也算有进展。
      - meeting_id: MTG-06249523
        topic: 和韩润泽通话
        agenda: ""
        host: hanrunze@shiyujiaju.example
        start_time: "2025-11-07T14:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/249729529
        status: ended
        participants:
        - {email: hanrunze@shiyujiaju.example, role: host, status: accepted}
        - {email: jiaqi@shiyujiaju.example, role: attendee, status: accepted}
        created_at: "2025-11-07T14:00:00+08:00"
        updated_at: "2025-11-07T14:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-06249523-1
          url: https://meet.example/recordings/REC-MTG-06249523-1
          created_at: "2025-11-07T14:15:00+08:00"
          duration_minutes: 8
          summary: 接着上次继续聊定价策略，方月华补充了不少来龙去脉。范博文上个月翻了定价策略的旧材料，发现有六件事大家都忘了。彭思彤要出国，座位退回，不再找人顶。同行的那位同伴照常去。范博文想起上个项目里的情况，当时也是到最后才理顺。把定价策略方面只是推测的地方写在了白板上，一共十八条，要紧的有六条。总的来看，在定价策略上彼此的想法清楚多了。
    notes:
      notes:
      - note_id: note_05869876
        title: 和韩润泽的沟通
        participants: [欧阳嘉祺, 韩润泽]
        content: 范博文介绍了一下竞品动向的背景，照顾一下刚接触的同事。大家觉得促销方案的背景介绍太长，其余部分读着还顺。宋健雄刚跟我说，还是本人来，自己不另带同伴，也不找人代。最近碰到过一个问题：海外仓少收了货。是蔡书恒看第二遍时发现的，已经处理好了。为了方便讨论竞品动向，范博文现场拿出了一张前后对比表，反响不错。范博文提了一个顾虑：汇率吃掉利润。聊了一会儿，没有定论。
        created_at: "2025-09-24T15:26:06+08:00"
      - note_id: note_05997462
        title: 和苏彦辰碰头
        participants: [欧阳嘉祺, 苏彦辰]
        content: 吕淑芬想知道退货分析以前还有谁做过，没人说得准。关于平台新规有点分歧：范博文觉得越简单越好，也有人想先看数据。JOB-75057 最后那位候选人签约了，今天起就是我们自己的同事。顺带看了看今年和去年的退货率，有波动，看不出趋势。范博文提起去年秋天的情况，当时先试了一小块，省了很多争论。感谢范博文，半个月前抽空帮着处理退款，手头本来就够忙的。
        created_at: "2025-10-09T09:49:54+08:00"
    sheet:
      sheets:
      - {sheet_id: SHT-05446616, workbook_id: WB-05446618, name: Sheet1, A1: 姓名, B1: 单位, C1: 邮箱, A2: 蒋金龙, B2: 嵩露生活馆, C2: jiangjinlong@songlu.example,
        A3: 赵启航, B3: 沁驰百货, C3: zhaoqihang@qinchi.example, A4: 赵静雯, B4: 潼翔百货, C4: zhaojingwen@tongxiang.example, A5: 林俊杰, B5: 沐川商贸,
        C5: linjunjie@muchuan.example, A6: 黄彦辰, B6: 翎松百货, C6: huangyanchen@lingsong.example, A7: 刘沛珊, B7: 栖辰生活馆, C7: liupeishan@qichen.example,
        A8: 马远帆, B8: 嵩辰进出口, C8: mayuanfan@songchen.example, A9: 马庆丰, B9: 珀丘进出口, C9: maqingfeng@poqiu.example, A10: 宋健雄, B10: 桂星进出口,
        C10: songjianxiong@guixing.example, A11: 唐可馨, B11: 恪泽生活馆, C11: tangkexin@keze.example, A12: 康颖慧, B12: 芦谷商贸, C12: kangyinghui@lugu.example}
      workbooks:
      - workbook_id: WB-05446618
        name: 沐阳百货答谢晚宴邀请名单
        owner: 欧阳嘉祺
        last_modified: "2025-08-06T15:42:15+08:00"
        created_at: "2025-08-06T15:42:15+08:00"
    todo:
      tasks:
      - task_id: todo_05730947
        title: 和邹润泽通话
        description: 范博文顺口问了句退货分析平时都是谁在看，没人说得准。半个月前碰到过一个问题：运费模板设错了。是徐冬梅核对退货分析时发现的，当天就解决了。赵启航刚跟我说，还是本人来，自己不另带同伴，也不找人代。为了讲清楚促销排期，蔡书恒试着做了一份术语对照表，目前还比较粗。多亏范博文，上个月抽空帮着寄样品，做得很细。整体上，在促销排期上问题比答案多，范博文也是这个感觉。
        due_date: "2025-09-08"
        status: completed
        priority: medium
        created_at: "2025-09-08T13:30:22+08:00"
      - task_id: todo_05878457
        title: 和方月华碰头
        description: 大家觉得申诉材料的背景介绍有点单薄，其余部分读着还顺。吕淑芬也听别人说起：汇率吃掉利润。这事前几天也有人提过。CPD-62203 改由廖佩仪来讲，对方只带这一个班，日期也由对方定。多亏徐冬梅，前几天挤出时间帮着验新样，手头本来就够忙的。聊到最后，在库龄结构上问题比答案多，也算有进展。
        due_date: "2025-09-25"
        status: completed
        priority: medium
        created_at: "2025-09-25T15:16:09+08:00"
    workmail:
      messages:
      - message_id: WMSG-05462010
        from: 蒋金龙 <jiangjinlong@songlu.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          欧阳嘉祺，您好：

          我和爱人一起到。我的日程由任晓峰管，那边怎么说就以那边为准。

          非常感谢一直以来的理解！

          祝好
          蒋金龙
          嵩露生活馆
        reply_to_message_id: sent_05446614
        labels: [INBOX]
        is_read: true
        date: "2025-08-08T10:27:43+08:00"
      - message_id: WMSG-05490151
        from: 赵启航 <zhaoqihang@qinchi.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          您好，欧阳嘉祺：

          那天出差，参加不了。

          就先写到这里，辛苦了。

          赵启航
          沁驰百货 渠道负责人
        reply_to_message_id: sent_05446614
        labels: [INBOX]
        is_read: true
        date: "2025-08-11T16:37:41+08:00"
      - message_id: WMSG-05515220
        from: 赵静雯 <zhaojingwen@tongxiang.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          你好，欧阳嘉祺：

          马远帆本人去的话我就去，就我一个；否则我就不去了，不用再问我。

          谢谢支持！

          此致
          赵静雯
          潼翔百货
        reply_to_message_id: sent_05446614
        labels: [INBOX]
        is_read: true
        date: "2025-08-14T14:16:07+08:00"
      - message_id: WMSG-05548806
        from: 林俊杰 <linjunjie@muchuan.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          欧阳嘉祺，你好：

          我参加，带王智勇一起来。

          就是这些，谢谢。

          沐川商贸
          林俊杰
          linjunjie@muchuan.example
        reply_to_message_id: sent_05446614
        labels: [INBOX]
        is_read: true
        date: "2025-08-18T11:33:54+08:00"
      - message_id: WMSG-05558429
        from: 黄彦辰 <huangyanchen@lingsong.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          您好，欧阳嘉祺：

          我参加，另带两位同事。

          谢谢！
          翎松百货 黄彦辰
        reply_to_message_id: sent_05446614
        labels: [INBOX]
        is_read: true
        date: "2025-08-19T14:17:45+08:00"
      - message_id: WMSG-05574000
        from: 刘沛珊 <liupeishan@qichen.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          欧阳嘉祺，您好！

          我会到，再带上一位新同事。

          此致敬礼
          栖辰生活馆 刘沛珊
        reply_to_message_id: sent_05446614
        labels: [INBOX]
        is_read: true
        date: "2025-08-21T09:32:35+08:00"
      - message_id: WMSG-05585641
        from: 马远帆 <mayuanfan@songchen.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          欧阳嘉祺：

          我会到，再带上我爱人。

          有想法的话都可以沟通。

          顺祝商祺
          马远帆
          嵩辰进出口 渠道负责人
        reply_to_message_id: sent_05446614
        labels: [INBOX]
        is_read: true
        date: "2025-08-22T17:53:18+08:00"
      - message_id: WMSG-05628457
        from: 宋健雄 <songjianxiong@guixing.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          欧阳嘉祺，你好！

          很遗憾去不了。

          祝好
          宋健雄
          桂星进出口
        reply_to_message_id: sent_05446614
        labels: [INBOX]
        is_read: true
        date: "2025-08-27T16:48:41+08:00"
      - message_id: WMSG-05644711
        from: 唐可馨 <tangkexin@keze.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          欧阳嘉祺，你好！

          那天我要上 CPD-62203 培训，去不了。要是培训改期，就直接算上我，就我一个，不用再问。

          顺祝商祺
          唐可馨
          恪泽生活馆 渠道负责人
        reply_to_message_id: sent_05446614
        labels: [INBOX]
        is_read: true
        date: "2025-08-29T13:58:27+08:00"
      - message_id: WMSG-05669534
        from: 康颖慧 <kangyinghui@lugu.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          您好，欧阳嘉祺：

          一定到，连我一共三个人。

          谨祝顺心如意！

          祝好
          康颖慧
          芦谷商贸
        reply_to_message_id: sent_05446614
        labels: [INBOX]
        is_read: true
        date: "2025-09-01T10:55:32+08:00"
      - message_id: WMSG-05827230
        from: 马远帆 <mayuanfan@songchen.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 计划有变
        body: |-
          欧阳嘉祺，你好！

          我本人去不了了，由魏锦程代我出席，原先若说了带人，同伴照常去。

          顺祝商祺
          马远帆
          嵩辰进出口 渠道负责人
        labels: [INBOX]
        is_read: true
        date: "2025-09-19T16:58:08+08:00"
      - message_id: WMSG-06058903
        from: 马庆丰 <maqingfeng@poqiu.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：沐阳百货答谢晚宴
        body: |-
          欧阳嘉祺，你好：

          我会到。同行的只有赵启航，对方也收到了邀请，我们一起过去。

          此致敬礼
          珀丘进出口 马庆丰
        reply_to_message_id: sent_05446614
        labels: [INBOX]
        is_read: true
        date: "2025-10-16T12:30:26+08:00"
      sent:
      - message_id: sent_05446614
        to: 蒋金龙 <jiangjinlong@songlu.example>, 赵启航 <zhaoqihang@qinchi.example>, 赵静雯 <zhaojingwen@tongxiang.example>, 林俊杰 <linjunjie@muchuan.example>,
          黄彦辰 <huangyanchen@lingsong.example>, 刘沛珊 <liupeishan@qichen.example>, 马远帆 <mayuanfan@songchen.example>, 马庆丰 <maqingfeng@poqiu.example>,
          宋健雄 <songjianxiong@guixing.example>, 唐可馨 <tangkexin@keze.example>, 康颖慧 <kangyinghui@lugu.example>
        subject: 沐阳百货答谢晚宴
        body: |-
          你们好：

          不好意思打扰一下。

          诚邀各位参加11月28日（周五）的沐阳百货答谢晚宴。每人最多可带两位同伴，也可以请人代为出席。请回复我或宋佳怡，没有回复的不留座位。

          先说这些，辛苦了。

          感谢支持
          欧阳嘉祺（拾屿家居）
        timestamp: "2025-08-06T15:42:15+08:00"
