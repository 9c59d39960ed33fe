format: claw-task/1
id: quote-comparison-guoliang
name: Choose among revised quotes by the person's own rules
language: zh
labels:
  scenario: Office_Productivity/Expense
  capabilities: [Math_Computation, Logic_Reasoning, Planning, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: quote_comparison
  kind: multi_d_tradeoff
  difficulty: hard
  persona: guoliang
mode: skill
prompt: 给筱湾汽车买塞规的事今天得定了。几家报价现在实际各要花多少？按我给他们采购的规矩该选哪家？先别下单，也别发消息。
answer:
  best: {type: text, description: 应选的报价单编号}
  cost_1: {type: number, description: 向珩泽工业品下单的全部花费}
  cost_2: {type: number, description: 向荻晖刀具下单的全部花费}
  cost_3: {type: number, description: 向筱丘工业品下单的全部花费}
  cost_4: {type: number, description: 向洵哲热处理下单的全部花费}
  cost_5: {type: number, description: 向岑廊热处理下单的全部花费}
  cost_6: {type: number, description: 向棠宁量具下单的全部花费}
  cost_7: {type: number, description: 向梓泉铸造下单的全部花费}
limits: {turns: 100, seconds: 1200}
checks:
- {name: The answer best is right, answer: best, is: Q-91626}
- {name: The answer cost_1 is right, answer: cost_1, is: 11628.5}
- {name: The answer cost_2 is right, answer: cost_2, is: 11737.0}
- {name: The answer cost_3 is right, answer: cost_3, is: 11119.0}
- {name: The answer cost_4 is right, answer: cost_4, is: 9717.0}
- {name: The answer cost_5 is right, answer: cost_5, is: 11081.0}
- {name: The answer cost_6 is right, answer: cost_6, is: 11631.5}
- {name: The answer cost_7 is right, answer: cost_7, is: 9069.5}
evidence:
- table: todo.tasks
  id: todo_04557364
  at: "2025-04-25T17:33:20+08:00"
- table: notes.notes
  id: note_04340581
  at: "2025-03-31T15:23:29+08:00"
- table: workmail.messages
  id: WMSG-04954570
  at: "2025-06-10T16:54:20+08:00"
- table: claw_feishu.messages
  id: FSMSG-04495876
  at: "2025-04-18T14:45:37+08:00"
- table: workmail.messages
  id: WMSG-04676280
  at: "2025-05-09T11:53:11+08:00"
- table: workmail.messages
  id: WMSG-04893085
  at: "2025-06-03T14:07:09+08:00"
- table: workmail.messages
  id: WMSG-04675982
  at: "2025-05-09T11:03:35+08:00"
- table: workmail.messages
  id: WMSG-04675849
  at: "2025-05-09T10:41:22+08:00"
- table: claw_notion.pages
  id: NPAG-04893232
  at: "2025-06-03T14:31:44+08:00"
- table: meeting.meetings
  id: MTG-05135680
  at: "2025-07-01T16:00:00+08:00"
- table: workmail.messages
  id: WMSG-04675932
  at: "2025-05-09T10:55:21+08:00"
- table: workmail.messages
  id: WMSG-04676237
  at: "2025-05-09T11:45:59+08:00"
- table: claw_notion.pages
  id: NPAG-04893152
  at: "2025-06-03T14:18:18+08:00"
- table: notes.notes
  id: note_05136104
  at: "2025-07-01T17:10:37+08:00"
- table: workmail.messages
  id: WMSG-04675892
  at: "2025-05-09T10:48:19+08:00"
- table: meeting.meetings
  id: MTG-04892952
  at: "2025-06-03T13:45:00+08:00"
- table: workmail.messages
  id: WMSG-04675933
  at: "2025-05-09T10:54:53+08:00"
- table: claw_notion.pages
  id: NPAG-04893000
  at: "2025-06-03T13:53:13+08:00"
- table: notes.notes
  id: note_05136198
  at: "2025-07-01T17:25:37+08:00"
- table: calendar.events
  id: evt_05136221
  at: "2025-07-01T17:30:11+08:00"
- table: calendar.events
  id: evt_04954570
  at: "2025-06-10T16:54:20+08:00"
superseded:
- table: workmail.messages
  id: WMSG-04676280
  at: "2025-05-09T11:53:11+08:00"
- table: claw_notion.pages
  id: NPAG-04893152
  at: "2025-06-03T14:18:18+08:00"
reference:
- call: todo_list_tasks
  with: {query: 筱湾汽车}
- call: notes_list
  with: {query: 筱湾汽车}
- call: notes_get
  with: {note_id: note_04340581}
- call: workmail_list_messages
  with: {query: 田金龙}
- call: workmail_get_message
  with: {message_id: WMSG-04954570}
- call: claw_feishu_search_messages
  with: {query: 田金龙}
- call: workmail_list_messages
  with: {query: 珩泽工业品}
- call: workmail_get_message
  with: {message_id: WMSG-04676280}
- call: workmail_list_messages
  with: {query: Q-32643}
- call: workmail_get_message
  with: {message_id: WMSG-04893085}
- call: workmail_list_messages
  with: {query: 荻晖刀具}
- call: workmail_get_message
  with: {message_id: WMSG-04675982}
- call: workmail_list_messages
  with: {query: 筱丘工业品}
- call: workmail_get_message
  with: {message_id: WMSG-04675849}
- call: claw_notion_search
  with: {query: 徐若琳}
- call: claw_notion_get_page
  with: {page_id: NPAG-04893232}
- call: meeting_list
  with: {query: 韩逸凡}
- call: meeting_get
  with: {meeting_id: MTG-05135680}
- call: workmail_list_messages
  with: {query: 洵哲热处理}
- call: workmail_get_message
  with: {message_id: WMSG-04675932}
- call: workmail_list_messages
  with: {query: 岑廊热处理}
- call: workmail_get_message
  with: {message_id: WMSG-04676237}
- call: claw_notion_search
  with: {query: 金志强}
- call: claw_notion_get_page
  with: {page_id: NPAG-04893152}
- call: notes_list
  with: {query: 魏建平}
- call: notes_get
  with: {note_id: note_05136104}
- call: workmail_list_messages
  with: {query: 棠宁量具}
- call: workmail_get_message
  with: {message_id: WMSG-04675892}
- call: meeting_list
  with: {query: 范若琳}
- call: meeting_get
  with: {meeting_id: MTG-04892952}
- call: workmail_list_messages
  with: {query: 梓泉铸造}
- call: workmail_get_message
  with: {message_id: WMSG-04675933}
- call: claw_notion_search
  with: {query: 樟越货运}
- call: claw_notion_get_page
  with: {page_id: NPAG-04893000}
- call: notes_list
  with: {query: 珀屿物流}
- call: notes_get
  with: {note_id: note_05136198}
- call: calendar_list_events
  with: {query: 贾德胜}
- call: calendar_list_events
  with: {query: 筱阳货运}
- answer: {best: Q-91626, cost_1: 11628.5, cost_2: 11737.0, cost_3: 11119.0, cost_4: 9717.0, cost_5: 11081.0, cost_6: 11631.5,
    cost_7: 9069.5}
  derived_from: [todo_04557364, note_04340581, WMSG-04954570, FSMSG-04495876, WMSG-04676280, WMSG-04893085, WMSG-04675982,
    WMSG-04675849, NPAG-04893232, MTG-05135680, WMSG-04675932, WMSG-04676237, NPAG-04893152, note_05136104, WMSG-04675892,
    MTG-04892952, WMSG-04675933, NPAG-04893000, note_05136198, evt_05136221, evt_04954570]
wrong:
  overlooks what rules quotes out:
  - answer: {best: Q-80531, cost_1: 11628.5, cost_2: 11737.0, cost_3: 11119.0, cost_4: 9717.0, cost_5: 11081.0, cost_6: 11631.5,
      cost_7: 9069.5}
    derived_from: [todo_04557364, note_04340581, WMSG-04954570, FSMSG-04495876, WMSG-04676280, WMSG-04893085, WMSG-04675982,
      WMSG-04675849, NPAG-04893232, MTG-05135680, WMSG-04675932, WMSG-04676237, NPAG-04893152, note_05136104, WMSG-04675892,
      MTG-04892952, WMSG-04675933, NPAG-04893000, note_05136198, evt_05136221, evt_04954570]
  prices the quotes as first made:
  - answer: {best: Q-91626, cost_1: 6230.0, cost_2: 6660.0, cost_3: 6320.0, cost_4: 5460.0, cost_5: 6230.0, cost_6: 6090.0,
      cost_7: 5060.0}
    derived_from: [todo_04557364, note_04340581, WMSG-04954570, FSMSG-04495876, WMSG-04676280, WMSG-04893085, WMSG-04675982,
      WMSG-04675849, NPAG-04893232, MTG-05135680, WMSG-04675932, WMSG-04676237, NPAG-04893152, note_05136104, WMSG-04675892,
      MTG-04892952, WMSG-04675933, NPAG-04893000, note_05136198, evt_05136221, evt_04954570]
world:
  base: "../../worlds/guoliang-quality-manager/world.yaml"
  now: "2025-07-07T08:30:00+08:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_04340581
        duration_seconds: 14
        time: "2025-03-31T15:23:29+08:00"
      - service: claw_feishu
        action: send_message
        reference: FSMSG-04495876
        duration_seconds: 12
        time: "2025-04-18T14:45:37+08:00"
      - service: todo
        action: create_task
        reference: todo_04557364
        duration_seconds: 53
        time: "2025-04-25T17:33:20+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04675932
        duration_seconds: 20
        time: "2025-05-09T11:07:21+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04675892
        duration_seconds: 87
        time: "2025-05-09T11:08:19+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04675849
        duration_seconds: 51
        time: "2025-05-09T11:17:22+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04675933
        duration_seconds: 8
        time: "2025-05-09T11:25:53+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04675982
        duration_seconds: 32
        time: "2025-05-09T11:31:35+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04676237
        duration_seconds: 92
        time: "2025-05-09T11:59:59+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04676280
        duration_seconds: 5
        time: "2025-05-09T12:30:11+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-04892952
        duration_seconds: 602
        time: "2025-06-03T13:45:00+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04893000
        duration_seconds: 79
        time: "2025-06-03T13:53:13+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04893085
        duration_seconds: 12
        time: "2025-06-03T14:16:09+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04893152
        duration_seconds: 30
        time: "2025-06-03T14:18:18+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-04893232
        duration_seconds: 37
        time: "2025-06-03T14:31:44+08:00"
      - service: calendar
        action: create_event
        reference: evt_04954570
        duration_seconds: 10
        time: "2025-06-10T16:54:20+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-04954570
        duration_seconds: 67
        time: "2025-06-10T17:08:20+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-05135680
        duration_seconds: 732
        time: "2025-07-01T16:00:00+08:00"
      - service: notes
        action: save_note
        reference: note_05136104
        duration_seconds: 29
        time: "2025-07-01T17:10:37+08:00"
      - service: notes
        action: save_note
        reference: note_05136198
        duration_seconds: 52
        time: "2025-07-01T17:25:37+08:00"
      - service: calendar
        action: create_event
        reference: evt_05136221
        duration_seconds: 29
        time: "2025-07-01T17:30:11+08:00"
    calendar:
      events:
      - event_id: evt_04954570
        title: 和卢晨曦的沟通
        start_time: "2025-06-10T16:30:00+08:00"
        end_time: "2025-06-10T16:45:00+08:00"
        attendees: [guoliang@lihengjingmi.example, luchenxi@lihengjingmi.example]
        description: 任振华梳理了一下索赔费用的现状，总体没什么意外。任振华顺口问了句校准台账到底要花多少工夫，没人说得准。筱阳货运以后每送一单都要向我们另收130元，不管卖家收不收运费。中间岔开聊了几句生产执行系统，名字差不多的文件夹已经有六个了。把索赔费用方面还不清楚的地方挨个说了说，一共十一条，要紧的有六条。
        created_at: "2025-06-10T16:54:20+08:00"
      - event_id: evt_05136221
        title: 和康巧云碰头
        start_time: "2025-07-01T17:15:00+08:00"
        end_time: "2025-07-01T17:30:00+08:00"
        attendees: [guoliang@lihengjingmi.example, kangqiaoyun@lihengjingmi.example]
        description: 卢晨曦前阵子重新看了返工流程的历史记录，发现同样的问题早些年就问过。前两天出过一个小状况：不良品没隔离。是康巧云核对管理评审材料时发现的，花了一个下午才理顺。贾德胜想好了，要8件。把返工流程方面还不清楚的地方列了一遍，一共十一条，多数是小事。感谢潘心悦，最近挤出时间帮着跟整改进度，做得很细。
        created_at: "2025-07-01T17:30:11+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-04495876
        group_id: FSGRP-03044693
        sender: 缪国梁
        text: 有了上次的教训，以后凡是田金龙要我们买的东西，质保至少12个月，短了不要。
        timestamp: "2025-04-18T14:45:37+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-04893000
        title: 和孔若楠的沟通
        blocks:
        - {type: paragraph, text: 潘心悦梳理了一下防错装置的背景，照顾一下刚接触的同事。为了帮新同事理解防错装置，任振华试着做了一个完整的例子，一下子清楚多了。樟越货运的货现在全部经珀屿物流中转。林国栋想起去年的情况，当时也是到最后才理顺。}
        last_updated: "2025-06-03T13:53:13+08:00"
        created_at: "2025-06-03T13:53:13+08:00"
      - page_id: NPAG-04893152
        title: 和夏德胜聊了几句
        blocks:
        - {type: paragraph, text: 孔若楠对着笔记讲了一下过程能力的最新变化，总体没什么意外。夏德胜想起去年秋天的情况，当时在过程能力上想得太多，交接反而没顾上。和金志强还了下价，对方同意整单减200元。不过他们的主管魏建平还有权否决。有人顺便吐槽了图纸管理系统，名字差不多的文件夹已经有三个了。孔若楠有点担心：客户审核过不了。其他人倒觉得还好。感谢林国栋，前几天抽空帮着封存样件，省了大家不少事。}
        last_updated: "2025-06-03T14:18:18+08:00"
        created_at: "2025-06-03T14:18:18+08:00"
      - page_id: NPAG-04893232
        title: 和任振华的沟通
        blocks:
        - {type: paragraph, text: 上个月出过一个小状况：孔径超差了。是潘心悦核对质量月报时发现的，已经处理好了。关于让步接收争了几句：潘心悦想先看清全貌，也有人想先看数据。和徐若琳谈了价格，对方同意整单减250元。不过他们的主管韩逸凡还有权否决。任振华提起前年的情况，当时先试了一小块，省了很多争论。把让步接收方面还不清楚的地方写在了白板上，一共九条，一半是重复的。}
        last_updated: "2025-06-03T14:31:44+08:00"
        created_at: "2025-06-03T14:31:44+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-04892952
        topic: 和夏德胜通话
        agenda: ""
        host: xiadesheng@lihengjingmi.example
        start_time: "2025-06-03T13:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/267941394
        status: ended
        participants:
        - {email: xiadesheng@lihengjingmi.example, role: host, status: accepted}
        - {email: guoliang@lihengjingmi.example, role: attendee, status: accepted}
        created_at: "2025-06-03T13:45:00+08:00"
        updated_at: "2025-06-03T14:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-04892952-1
          url: https://meet.example/recordings/REC-MTG-04892952-1
          created_at: "2025-06-03T14:00:00+08:00"
          duration_minutes: 7
          summary: 任振华简单过了一下来料检验的最新变化，随后回答了几个问题。林国栋问变更申请到底要花多少工夫，没人说得准。和范若琳说定了：他们的报价改为质保24个月，每件加7元。为了讲清楚来料检验，潘心悦试着做了一张示意图，目前还比较粗。潘心悦聊到上个项目里的情况，当时在来料检验上想得太多，交接反而没顾上。把来料检验方面还不清楚的地方列了一遍，一共十四条，一半是重复的。
      - meeting_id: MTG-05135680
        topic: 和夏德胜通话
        agenda: ""
        host: xiadesheng@lihengjingmi.example
        start_time: "2025-07-01T16:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/620720261
        status: ended
        participants:
        - {email: xiadesheng@lihengjingmi.example, role: host, status: accepted}
        - {email: guoliang@lihengjingmi.example, role: attendee, status: accepted}
        created_at: "2025-07-01T16:00:00+08:00"
        updated_at: "2025-07-01T16:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-05135680-1
          url: https://meet.example/recordings/REC-MTG-05135680-1
          created_at: "2025-07-01T16:15:00+08:00"
          duration_minutes: 14
          summary: 一上来先谈了索赔费用，唐海涛补充了不少来龙去脉。夏德胜上周整理了索赔费用的往来邮件，发现有两件事大家都忘了。答应我们的事，韩逸凡没有意见。夏德胜的感觉是，每次聊起索赔费用，很多信息只在个别人脑子里。唐海涛提了一个顾虑：客户审核过不了。其他人倒觉得还好。
    notes:
      notes:
      - note_id: note_04340581
        title: 给筱湾汽车采购的原则
        participants: [缪国梁]
        content: 吃过亏，记一下：运费和各项费用都算上，选总价最低的；但质保不足6个月或交期超过20天的一律不要。数量由田金龙定。
        created_at: "2025-03-31T15:23:29+08:00"
      - note_id: note_05136104
        title: 和夏德胜的沟通
        participants: [缪国梁, 夏德胜]
        content: 林国栋简单过了一下量具校准的最新变化，照顾一下刚接触的同事。林国栋问检验规范平时都是谁在看，没人说得准。魏建平没同意，还是按最初发来的价。把量具校准方面只是推测的地方列了一遍，一共十四条，要紧的有六条。
        created_at: "2025-07-01T17:10:37+08:00"
      - note_id: note_05136198
        title: 和潘心悦的沟通
        participants: [缪国梁, 潘心悦]
        content: 一上来先谈了让步接收，没理清的地方比想象的多。大家觉得校准台账的最后一页前后重复，不过改起来顶多一两个小时。珀屿物流长期爆仓，凡是经过那里的货，从下单到收货要24天。为了帮新同事理解让步接收，康巧云现场拿出了一条粗略的时间线，目前还比较粗。卢晨曦前几天和任振华碰过让步接收，又多出两个疑问。
        created_at: "2025-07-01T17:25:37+08:00"
    todo:
      tasks:
      - task_id: todo_04557364
        title: 给筱湾汽车买塞规：比价
        description: 需要40件。已向珩泽工业品、荻晖刀具、筱丘工业品、洵哲热处理、岑廊热处理、棠宁量具和梓泉铸造询价。
        due_date: "2025-07-07"
        status: pending
        priority: medium
        created_at: "2025-04-25T17:33:20+08:00"
    workmail:
      messages:
      - message_id: WMSG-04675849
        from: 徐若琳 <xuruolin@xiaoqiu.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 报价单 Q-43403
        body: |-
          缪国梁，你好！

          愿你最近诸事顺遂。

          塞规含税单价153元，运费每单200元。质保24个月，下单后18天到货。报价长期有效，如有变动另行通知。由慎峰物流承运。

          顺颂时祺
          徐若琳
          筱丘工业品
        labels: [INBOX]
        is_read: true
        date: "2025-05-09T10:41:22+08:00"
      - message_id: WMSG-04675892
        from: 范若琳 <fanruolin@tangning.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 报价单 Q-73320
        body: |-
          缪国梁，

          塞规含税单价148.50元，运费每单150元。质保9个月，下单后12天到货。报价长期有效，如有变动另行通知。由筱阳货运承运。

          祝工作顺利
          范若琳
          销售工程师，棠宁量具
        labels: [INBOX]
        is_read: true
        date: "2025-05-09T10:48:19+08:00"
      - message_id: WMSG-04675932
        from: 沈家豪 <shenjiahao@xunzhe.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 报价单 Q-80531
        body: |-
          缪国梁，你好！

          塞规含税单价129元，运费每单300元。质保9个月，下单后11天到货。报价长期有效，如有变动另行通知。由曜湾货运承运。

          祝工作顺利
          沈家豪
          售后工程师，洵哲热处理
        labels: [INBOX]
        is_read: true
        date: "2025-05-09T10:55:21+08:00"
      - message_id: WMSG-04675933
        from: 方爱莲 <fangailian@ziquan.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 报价 Q-93941
        body: |-
          缪国梁你好，

          塞规每件含税121.50元，运费每单200元。质保24个月，下单后13天到货。报价长期有效，如有变动另行通知。由樟越货运承运。

          就是这些，感谢阅读。

          祝好
          方爱莲
          梓泉铸造
        labels: [INBOX]
        is_read: true
        date: "2025-05-09T10:54:53+08:00"
      - message_id: WMSG-04675982
        from: 魏雪莹 <weixueying@dihui.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 报价单 Q-97285
        body: |-
          缪国梁，你好！

          塞规每件含税159元，运费每单300元，满50件免运费。质保24个月，下单后16天到货。报价长期有效，如有变动另行通知。由筱阳货运承运。

          先说这些，谢谢。

          祝好
          魏雪莹
          荻晖刀具
        labels: [INBOX]
        is_read: true
        date: "2025-05-09T11:03:35+08:00"
      - message_id: WMSG-04676237
        from: 金志强 <jinzhiqiang@cenlang.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 报价 Q-91626
        body: |-
          缪国梁：

          塞规每件含税147元，运费每单350元。质保24个月，下单后11天到货。报价长期有效，如有变动另行通知。由栖诚物流承运。

          以上，谢谢。

          祝好
          金志强
          岑廊热处理
        labels: [INBOX]
        is_read: true
        date: "2025-05-09T11:45:59+08:00"
      - message_id: WMSG-04676280
        from: 杜天佑 <dutianyou@hengze.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 报价 Q-32643
        body: |-
          缪国梁，您好！

          塞规每件含税147元，运费每单350元，满93件免运费。质保24个月，下单后11天到货。报价长期有效，如有变动另行通知。由栖穗物流承运。

          谢谢！
          珩泽工业品 杜天佑
        labels: [INBOX]
        is_read: true
        date: "2025-05-09T11:53:11+08:00"
      - message_id: WMSG-04893085
        from: 杜天佑 <dutianyou@hengze.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 回复：报价 Q-32643
        body: |-
          缪国梁，您好！

          成本有变动，单价改为154.50元，其他不变。

          谢谢！
          珩泽工业品 杜天佑
        reply_to_message_id: WMSG-04676280
        labels: [INBOX]
        is_read: true
        date: "2025-06-03T14:07:09+08:00"
      - message_id: WMSG-04954570
        from: 田金龙 <tianjinlong@lihengjingmi.example>
        to: 缪国梁 <guoliang@lihengjingmi.example>
        subject: 再加一些
        body: |-
          缪国梁，您好！

          之前少算了，你在询价的塞规请再加25件。另外贾德胜要多少，也一并加上。

          祝好
          田金龙
        labels: [INBOX]
        is_read: true
        date: "2025-06-10T16:54:20+08:00"
