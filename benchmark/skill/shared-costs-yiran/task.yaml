format: claw-task/1
id: shared-costs-yiran
name: Settle up after a trip with friends
language: zh
labels:
  scenario: Office_Productivity/Expense
  capabilities: [Math_Computation, Logic_Reasoning, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: shared_costs
  kind: info_aggregation
  difficulty: hard
  persona: yiran
mode: skill
prompt: 松霞湖那趟的账我想结一下。现在每个人和我之间各差多少？给我数字就行，别发消息，也别改东西。
answer:
  friend_1: {type: number, description: 这趟唐明哲还该给我多少；该我给对方则填负数}
  friend_2: {type: number, description: 这趟胡雨桐还该给我多少；该我给对方则填负数}
  friend_3: {type: number, description: 这趟郝昊天还该给我多少；该我给对方则填负数}
  friend_4: {type: number, description: 这趟程广平还该给我多少；该我给对方则填负数}
  friend_5: {type: number, description: 这趟邹长青还该给我多少；该我给对方则填负数}
limits: {turns: 100, seconds: 1200}
checks:
- {name: 唐明哲's balance is right, answer: friend_1, is: 1090}
- {name: 胡雨桐's balance is right, answer: friend_2, is: 260}
- {name: 郝昊天's balance is right, answer: friend_3, is: 430}
- {name: 程广平's balance is right, answer: friend_4, is: 160.0}
- {name: 邹长青's balance is right, answer: friend_5, is: 770}
evidence:
- table: sheet.workbooks
  id: WB-07373949
  at: "2026-03-17T17:24:43+08:00"
- table: gmail.messages
  id: MSG-07036971
  at: "2026-02-06T17:21:33+08:00"
- table: gmail.messages
  id: MSG-07374478
  at: "2026-03-17T18:52:57+08:00"
- table: gmail.messages
  id: MSG-07621637
  at: "2026-04-15T09:25:40+08:00"
- table: finance.transactions
  id: txn_07621638
  at: "2026-04-15T09:25:40+08:00"
- table: gmail.messages
  id: MSG-07621634
  at: "2026-04-15T09:25:40+08:00"
- table: finance.transactions
  id: txn_07733818
  at: "2026-04-28T09:02:30+08:00"
- table: meeting.meetings
  id: MTG-07621482
  at: "2026-04-15T09:00:00+08:00"
- table: finance.transactions
  id: txn_07733815
  at: "2026-04-28T09:02:30+08:00"
- table: gmail.messages
  id: MSG-07733871
  at: "2026-04-28T09:11:27+08:00"
- table: meeting.meetings
  id: MTG-07733712
  at: "2026-04-28T08:45:00+08:00"
- table: finance.transactions
  id: txn_07821874
  at: "2026-05-08T13:38:38+08:00"
- table: gmail.messages
  id: MSG-07821926
  at: "2026-05-08T13:46:54+08:00"
- table: finance.transactions
  id: txn_07621639
  at: "2026-04-15T09:25:40+08:00"
- table: gmail.messages
  id: MSG-07621652
  at: "2026-04-15T09:27:52+08:00"
- table: finance.transactions
  id: txn_07821873
  at: "2026-05-08T13:38:38+08:00"
- table: gmail.messages
  id: MSG-07821914
  at: "2026-05-08T13:44:56+08:00"
- table: gmail.messages
  id: MSG-07733820
  at: "2026-04-28T09:02:30+08:00"
- table: finance.transactions
  id: txn_07374012
  at: "2026-03-17T17:34:54+08:00"
- table: meeting.meetings
  id: MTG-07180751
  at: "2026-02-23T08:45:00+08:00"
- table: calendar.events
  id: evt_07733820
  at: "2026-04-28T09:02:30+08:00"
- table: meeting.meetings
  id: MTG-07621484
  at: "2026-04-15T09:00:00+08:00"
- table: finance.transactions
  id: txn_07733816
  at: "2026-04-28T09:02:30+08:00"
- table: calendar.events
  id: evt_07821874
  at: "2026-05-08T13:38:38+08:00"
superseded:
- table: sheet.workbooks
  id: WB-07373949
  at: "2026-03-17T17:24:43+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 松霞湖}
- call: sheet_open
  with: {workbook_id: WB-07373949}
- call: gmail_list_messages
  with: {query: 松霞湖}
- call: gmail_get_message
  with: {message_id: MSG-07036971}
- call: gmail_list_messages
  with: {query: 胡雨桐}
- call: gmail_get_message
  with: {message_id: MSG-07374478}
- call: gmail_list_messages
  with: {query: 程广平}
- call: gmail_get_message
  with: {message_id: MSG-07621637}
- call: finance_list_transactions
  with: {query: 松霞湖}
- call: gmail_list_messages
  with: {query: BK-17222}
- call: gmail_get_message
  with: {message_id: MSG-07621634}
- call: finance_list_transactions
  with: {query: 皓轩文旅}
- call: meeting_list
  with: {query: 郝昊天}
- call: meeting_get
  with: {meeting_id: MTG-07621482}
- call: finance_list_transactions
  with: {query: 郝昊天}
- call: gmail_list_messages
  with: {query: 郝昊天}
- call: gmail_get_message
  with: {message_id: MSG-07733871}
- call: meeting_list
  with: {query: 唐明哲}
- call: meeting_get
  with: {meeting_id: MTG-07733712}
- call: finance_list_transactions
  with: {query: 唐明哲}
- call: gmail_list_messages
  with: {query: 唐明哲}
- call: gmail_get_message
  with: {message_id: MSG-07821926}
- call: finance_list_transactions
  with: {query: 邹长青}
- call: gmail_list_messages
  with: {query: 邹长青}
- call: gmail_get_message
  with: {message_id: MSG-07621652}
- call: gmail_get_message
  with: {message_id: MSG-07821914}
- call: gmail_get_message
  with: {message_id: MSG-07733820}
- call: meeting_list
  with: {query: 枕溪居}
- call: meeting_get
  with: {meeting_id: MTG-07180751}
- call: calendar_list_events
  with: {query: 邹长青}
- call: meeting_list
  with: {query: 胡雨桐}
- call: meeting_get
  with: {meeting_id: MTG-07621484}
- call: finance_list_transactions
  with: {query: 程子墨}
- call: calendar_list_events
  with: {query: 程子墨}
- answer: {friend_1: 1090, friend_2: 260, friend_3: 430, friend_4: 160.0, friend_5: 770}
  derived_from: [WB-07373949, MSG-07036971, MSG-07374478, MSG-07621637, txn_07621638, MSG-07621634, txn_07733818, MTG-07621482,
    txn_07733815, MSG-07733871, MTG-07733712, txn_07821874, MSG-07821926, txn_07621639, MSG-07621652, txn_07821873, MSG-07821914,
    MSG-07733820, txn_07374012, MTG-07180751, evt_07733820, MTG-07621484, txn_07733816, evt_07821874]
wrong:
  splits everything equally:
  - answer: {friend_1: 1071.67, friend_2: 1071.67, friend_3: 1071.67, friend_4: 1071.67, friend_5: 1071.67}
  forgets the repayments:
  - answer: {friend_1: 1190, friend_2: 660, friend_3: 680, friend_4: 160, friend_5: 1320}
world:
  base: "../../worlds/yiran-architect/world.yaml"
  now: "2026-05-20T08:30:00+08:00"
  services:
    activity:
      events:
      - service: gmail
        action: read_message
        reference: MSG-07036971
        duration_seconds: 28
        time: "2026-02-06T18:06:33+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07180751
        duration_seconds: 610
        time: "2026-02-23T08:45:00+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-07373949
        duration_seconds: 8
        time: "2026-03-17T17:24:43+08:00"
      - service: gmail
        action: read_message
        reference: MSG-07374478
        duration_seconds: 30
        time: "2026-03-17T19:05:57+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07621484
        duration_seconds: 875
        time: "2026-04-15T09:00:00+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07621482
        duration_seconds: 821
        time: "2026-04-15T09:00:00+08:00"
      - service: gmail
        action: read_message
        reference: MSG-07621637
        duration_seconds: 81
        time: "2026-04-15T09:30:40+08:00"
      - service: gmail
        action: read_message
        reference: MSG-07621652
        duration_seconds: 20
        time: "2026-04-15T10:04:52+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07733712
        duration_seconds: 716
        time: "2026-04-28T08:45:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_07733820
        duration_seconds: 51
        time: "2026-04-28T09:02:30+08:00"
      - service: gmail
        action: read_message
        reference: MSG-07733820
        duration_seconds: 22
        time: "2026-04-28T09:24:30+08:00"
      - service: gmail
        action: read_message
        reference: MSG-07733871
        duration_seconds: 32
        time: "2026-04-28T09:34:27+08:00"
      - service: calendar
        action: create_event
        reference: evt_07821874
        duration_seconds: 63
        time: "2026-05-08T13:38:38+08:00"
      - service: gmail
        action: read_message
        reference: MSG-07821914
        duration_seconds: 11
        time: "2026-05-08T14:09:56+08:00"
      - service: gmail
        action: read_message
        reference: MSG-07821926
        duration_seconds: 33
        time: "2026-05-08T14:12:54+08:00"
    calendar:
      events:
      - event_id: evt_07733820
        title: 和胡雨桐闲聊
        start_time: "2026-04-28T08:45:00+08:00"
        end_time: "2026-04-28T09:00:00+08:00"
        attendees: [yiran@qinghesheji.example, huyutong@youxiang.example]
        description: 吐槽了半天工作，说好以后常联系。这次出去玩郝昊天嫌阁楼难爬，头一晚之前就和邹长青换了房间，一直住到走。
        created_at: "2026-04-28T09:02:30+08:00"
      - event_id: evt_07821874
        title: 和程子墨闲聊
        start_time: "2026-05-08T13:15:00+08:00"
        end_time: "2026-05-08T13:30:00+08:00"
        attendees: [yiran@qinghesheji.example, chengzimo@xinjian.example]
        description: 主要聊了家里的近况，说好以后常联系。程子墨说转来的钱里有200元是自己的，买我那辆旧自行车。
        created_at: "2026-05-08T13:38:38+08:00"
    finance:
      transactions:
      - transaction_id: txn_07180873
        date: "2026-02-23"
        amount: 4840
        currency: CNY
        merchant: 松霞湖民宿
        category: travel
        description: 四晚房费
      - transaction_id: txn_07374012
        date: "2026-03-17"
        amount: 150
        currency: CNY
        merchant: 松霞湖民宿
        category: travel
        description: “枕溪居”房台灯损坏赔偿
      - transaction_id: txn_07621638
        date: "2026-04-15"
        amount: -440
        currency: CNY
        merchant: 松霞湖民宿
        category: travel
        description: 热水故障，退部分房费
      - transaction_id: txn_07621639
        date: "2026-04-15"
        amount: -200
        currency: CNY
        merchant: 邹长青
        category: transfer
        description: 收到转账
      - transaction_id: txn_07733815
        date: "2026-04-28"
        amount: -250
        currency: CNY
        merchant: 郝昊天
        category: transfer
        description: 转账收入
      - transaction_id: txn_07733816
        date: "2026-04-28"
        amount: -600
        currency: CNY
        merchant: 程子墨
        category: transfer
        description: 转账收入
      - transaction_id: txn_07733818
        date: "2026-04-28"
        amount: -150
        currency: CNY
        merchant: 皓轩文旅
        category: travel
        description: 退款
      - transaction_id: txn_07821873
        date: "2026-05-08"
        amount: -350
        currency: CNY
        merchant: 邹长青
        category: transfer
        description: 收到转账
      - transaction_id: txn_07821874
        date: "2026-05-08"
        amount: -200
        currency: CNY
        merchant: 唐明哲
        category: transfer
        description: 收到转账
    gmail:
      messages:
      - message_id: MSG-07036971
        from: 郝昊天 <haohaotian@feiyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>, 胡雨桐 <huyutong@youxiang.example>, 程广平 <chengguangping@xinjian.example>, 唐明哲 <tangmingzhe@hongyan.example>,
          邹长青 <zouchangqing@feiyu.example>
        subject: 松霞湖之行怎么算钱
        body: |-
          您好！

          先说好：房费按各人实际住的晚数分（订了四晚）；买菜和油费不管住几晚都所有人平摊；游玩项目谁去谁平摊。最后大家都和沈亦然结算，互相之间不转账。卧室里弄坏的东西，谁住谁赔。退回来的钱从对应那项费用里扣。

          抱抱
          郝昊天
        labels: [INBOX]
        is_read: true
        date: "2026-02-06T17:21:33+08:00"
      - message_id: MSG-07374478
        from: 胡雨桐 <huyutong@youxiang.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 说个事
        body: |-
          沈亦然好呀：

          这次出去玩我只住了两晚就赶回来了，不好意思，游船也没去成。

          开心点哈～

          想你的
          胡雨桐
        labels: [INBOX]
        is_read: true
        date: "2026-03-17T18:52:57+08:00"
      - message_id: MSG-07621634
        from: 茂岭游船 <hello@maoling.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 订单 BK-17222
        body: 很抱歉您的航程提前结束，部分票款将由我们的代理皓轩文旅退回。
        labels: [INBOX]
        is_read: false
        date: "2026-04-15T09:25:40+08:00"
      - message_id: MSG-07621637
        from: 程广平 <chengguangping@xinjian.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 对了
        body: |-
          嗨，沈亦然：

          随手唠两句～

          找到小票了，这次出去玩我买菜花的是900元，之前报的数不对。

          祝你平平安安～

          保重
          程广平
        labels: [INBOX]
        is_read: true
        date: "2026-04-15T09:25:40+08:00"
      - message_id: MSG-07621652
        from: 邹长青 <zouchangqing@feiyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 说个事
        body: |-
          嗨，沈亦然：

          刚给你转了200元，是这次出去玩的钱。

          ——邹长青
        labels: [INBOX]
        is_read: true
        date: "2026-04-15T09:27:52+08:00"
      - message_id: MSG-07733820
        from: 邹长青 <zouchangqing@feiyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 对了
        body: |-
          嗨，沈亦然：

          程广平那份游船的钱我来出，算生日礼物，记到我账上。

          想你的
          邹长青
        labels: [INBOX]
        is_read: true
        date: "2026-04-28T09:02:30+08:00"
      - message_id: MSG-07733871
        from: 郝昊天 <haohaotian@feiyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 对了
        body: |-
          沈亦然，

          刚给你转了250元，是这次出去玩的钱。

          保重
          郝昊天
        labels: [INBOX]
        is_read: true
        date: "2026-04-28T09:11:27+08:00"
      - message_id: MSG-07821914
        from: 邹长青 <zouchangqing@feiyu.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 说个事
        body: |-
          嗨，沈亦然：

          刚给你转了350元，是这次出去玩的钱。

          想你的
          邹长青
        labels: [INBOX]
        is_read: true
        date: "2026-05-08T13:44:56+08:00"
      - message_id: MSG-07821926
        from: 唐明哲 <tangmingzhe@hongyan.example>
        to: 沈亦然 <yiran@qinghesheji.example>
        subject: 说个事
        body: |-
          沈亦然好呀：

          刚转的200元是还你帮我买话剧票的钱，那笔清了，跟出去玩的账没关系。

          祝好
          唐明哲
        labels: [INBOX]
        is_read: true
        date: "2026-05-08T13:46:54+08:00"
    meeting:
      meetings:
      - meeting_id: MTG-07180751
        topic: 和邹长青通话
        agenda: ""
        host: zouchangqing@feiyu.example
        start_time: "2026-02-23T08:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/666207716
        status: ended
        participants:
        - {email: zouchangqing@feiyu.example, role: host, status: accepted}
        - {email: yiran@qinghesheji.example, role: attendee, status: accepted}
        created_at: "2026-02-23T08:45:00+08:00"
        updated_at: "2026-02-23T09:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-07180751-1
          url: https://meet.example/recordings/REC-MTG-07180751-1
          created_at: "2026-02-23T09:00:00+08:00"
          duration_minutes: 10
          summary: 互相推荐了几本书，还说起夏天的打算。邹长青挑了叫“枕溪居”的那间卧室。
      - meeting_id: MTG-07621482
        topic: 和郝昊天闲聊
        agenda: ""
        host: haohaotian@feiyu.example
        start_time: "2026-04-15T09:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/807637219
        status: ended
        participants:
        - {email: haohaotian@feiyu.example, role: host, status: accepted}
        - {email: yiran@qinghesheji.example, role: attendee, status: accepted}
        created_at: "2026-04-15T09:00:00+08:00"
        updated_at: "2026-04-15T09:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-07621482-1
          url: https://meet.example/recordings/REC-MTG-07621482-1
          created_at: "2026-04-15T09:15:00+08:00"
          duration_minutes: 11
          summary: 互相推荐了几本书，顺带抱怨了天气。郝昊天回程路上又加了一次油，240元，账单上漏记了。
      - meeting_id: MTG-07621484
        topic: 和胡雨桐闲聊
        agenda: ""
        host: huyutong@youxiang.example
        start_time: "2026-04-15T09:00:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/581476753
        status: ended
        participants:
        - {email: huyutong@youxiang.example, role: host, status: accepted}
        - {email: yiran@qinghesheji.example, role: attendee, status: accepted}
        created_at: "2026-04-15T09:00:00+08:00"
        updated_at: "2026-04-15T09:15:00+08:00"
        recordings:
        - recording_id: REC-MTG-07621484-1
          url: https://meet.example/recordings/REC-MTG-07621484-1
          created_at: "2026-04-15T09:15:00+08:00"
          duration_minutes: 10
          summary: 互相推荐了几本书，还说起夏天的打算。胡雨桐的网银被锁了，会让表亲程子墨替其转一笔给我，算这次出游的钱。
      - meeting_id: MTG-07733712
        topic: 和唐明哲吃午饭
        agenda: ""
        host: tangmingzhe@hongyan.example
        start_time: "2026-04-28T08:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/307641928
        status: ended
        participants:
        - {email: tangmingzhe@hongyan.example, role: host, status: accepted}
        - {email: yiran@qinghesheji.example, role: attendee, status: accepted}
        created_at: "2026-04-28T08:45:00+08:00"
        updated_at: "2026-04-28T09:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-07733712-1
          url: https://meet.example/recordings/REC-MTG-07733712-1
          created_at: "2026-04-28T09:00:00+08:00"
          duration_minutes: 13
          summary: 好久没聊了。收了唐明哲100元现金，算这次出游的钱。
    sheet:
      sheets:
      - {sheet_id: SHT-07373953, workbook_id: WB-07373949, name: 花销, A1: 项目, B1: 付款人, C1: 金额, A2: 房费, B2: 沈亦然, C2: 4840, A3: 买菜,
        B3: 程广平, C3: 720, A4: 油费, B4: 郝昊天, C4: 420, A5: 游船, B5: 沈亦然, C5: 800, D5: 订单 BK-17222, A7: 同行的人, B7: 沈亦然, C7: 郝昊天,
        D7: 唐明哲, E7: 胡雨桐, F7: 邹长青, G7: 程广平}
      workbooks:
      - workbook_id: WB-07373949
        name: 松霞湖账单
        owner: 沈亦然
        last_modified: "2026-03-17T17:24:43+08:00"
        created_at: "2026-03-17T17:24:43+08:00"
