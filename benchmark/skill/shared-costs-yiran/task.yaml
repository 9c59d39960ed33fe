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
  friend_1: {type: number, description: 这趟卢启航还该给我多少；该我给对方则填负数}
  friend_2: {type: number, description: 这趟朱惠芳还该给我多少；该我给对方则填负数}
  friend_3: {type: number, description: 这趟苏月华还该给我多少；该我给对方则填负数}
  friend_4: {type: number, description: 这趟胡雨桐还该给我多少；该我给对方则填负数}
  friend_5: {type: number, description: 这趟程广平还该给我多少；该我给对方则填负数}
limits: {turns: 100, seconds: 1200}
checks:
- {name: 卢启航's balance is right, answer: friend_1, is: 830.76}
- {name: 朱惠芳's balance is right, answer: friend_2, is: 66.2}
- {name: 苏月华's balance is right, answer: friend_3, is: 830.76}
- {name: 胡雨桐's balance is right, answer: friend_4, is: 360.76}
- {name: 程广平's balance is right, answer: friend_5, is: 540.76}
evidence:
- table: sheet.workbooks
  id: WB-07373951
  at: "2026-03-17T17:24:43+08:00"
- table: gmail.messages
  id: MSG-07036969
  at: "2026-02-06T17:21:33+08:00"
- table: gmail.messages
  id: MSG-07374248
  at: "2026-03-17T18:14:18+08:00"
- table: gmail.messages
  id: MSG-07621635
  at: "2026-04-15T09:25:40+08:00"
- table: finance.transactions
  id: txn_07621639
  at: "2026-04-15T09:25:40+08:00"
- table: finance.transactions
  id: txn_07733817
  at: "2026-04-28T09:02:30+08:00"
- table: sheet.workbooks
  id: WB-07621639
  at: "2026-04-15T09:25:40+08:00"
- table: claw_obsidian.notes
  id: OBSN-07733815
  at: "2026-04-28T09:02:30+08:00"
- table: calendar.events
  id: evt_07821873
  at: "2026-05-08T13:38:38+08:00"
- table: finance.transactions
  id: txn_07733815
  at: "2026-04-28T09:02:30+08:00"
- table: gmail.messages
  id: MSG-07733875
  at: "2026-04-28T09:11:47+08:00"
- table: claw_notion.pages
  id: NPAG-07733817
  at: "2026-04-28T09:02:30+08:00"
- table: finance.transactions
  id: txn_07821876
  at: "2026-05-08T13:38:38+08:00"
- table: gmail.messages
  id: MSG-07821900
  at: "2026-05-08T13:43:16+08:00"
- table: finance.transactions
  id: txn_07621638
  at: "2026-04-15T09:25:40+08:00"
- table: gmail.messages
  id: MSG-07621679
  at: "2026-04-15T09:32:34+08:00"
- table: finance.transactions
  id: txn_07821874
  at: "2026-05-08T13:38:38+08:00"
- table: gmail.messages
  id: MSG-07821887
  at: "2026-05-08T13:40:32+08:00"
- table: gmail.messages
  id: MSG-07733819
  at: "2026-04-28T09:02:30+08:00"
- table: finance.transactions
  id: txn_07733820
  at: "2026-04-28T09:02:30+08:00"
- table: claw_obsidian.notes
  id: OBSN-07621637
  at: "2026-04-15T09:25:40+08:00"
- table: finance.transactions
  id: txn_07733816
  at: "2026-04-28T09:02:30+08:00"
- table: claw_notion.pages
  id: NPAG-07821876
  at: "2026-05-08T13:38:38+08:00"
superseded:
- table: sheet.workbooks
  id: WB-07373951
  at: "2026-03-17T17:24:43+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 松霞湖}
- call: sheet_open
  with: {workbook_id: WB-07373951}
- call: gmail_list_messages
  with: {query: 松霞湖}
- call: gmail_get_message
  with: {message_id: MSG-07036969}
- call: gmail_list_messages
  with: {query: 胡雨桐}
- call: gmail_get_message
  with: {message_id: MSG-07374248}
- call: gmail_list_messages
  with: {query: 程广平}
- call: gmail_get_message
  with: {message_id: MSG-07621635}
- call: finance_list_transactions
  with: {query: 松霞湖}
- call: sheet_list_workbooks
  with:
    query: "664.56"
- call: sheet_open
  with: {workbook_id: WB-07621639}
- call: claw_obsidian_search
  with: {query: 高欣妍}
- call: claw_obsidian_get_note
  with: {note_id: OBSN-07733815}
- call: calendar_list_events
  with: {query: 黑椒羊排}
- call: finance_list_transactions
  with: {query: 朱惠芳}
- call: gmail_list_messages
  with: {query: 朱惠芳}
- call: gmail_get_message
  with: {message_id: MSG-07733875}
- call: claw_notion_search
  with: {query: 卢启航}
- call: claw_notion_get_page
  with: {page_id: NPAG-07733817}
- call: finance_list_transactions
  with: {query: 卢启航}
- call: gmail_list_messages
  with: {query: 卢启航}
- call: gmail_get_message
  with: {message_id: MSG-07821900}
- call: finance_list_transactions
  with: {query: 苏月华}
- call: gmail_list_messages
  with: {query: 苏月华}
- call: gmail_get_message
  with: {message_id: MSG-07621679}
- call: gmail_get_message
  with: {message_id: MSG-07821887}
- call: gmail_get_message
  with: {message_id: MSG-07733819}
- call: claw_obsidian_search
  with: {query: 胡雨桐}
- call: claw_obsidian_get_note
  with: {note_id: OBSN-07621637}
- call: finance_list_transactions
  with: {query: 程子墨}
- call: claw_notion_get_page
  with: {page_id: NPAG-07821876}
- answer: {friend_1: 830.76, friend_2: 66.2, friend_3: 830.76, friend_4: 360.76, friend_5: 540.76}
  derived_from: [WB-07373951, MSG-07036969, MSG-07374248, MSG-07621635, txn_07621639, txn_07733817, WB-07621639, OBSN-07733815,
    evt_07821873, txn_07733815, MSG-07733875, NPAG-07733817, txn_07821876, MSG-07821900, txn_07621638, MSG-07621679, txn_07821874,
    MSG-07821887, MSG-07733819, txn_07733820, OBSN-07621637, txn_07733816, NPAG-07821876]
wrong:
  splits everything equally:
  - answer: {friend_1: 1224.09, friend_2: 1224.09, friend_3: 1224.09, friend_4: 1224.09, friend_5: 1224.09}
  forgets the repayments:
  - answer: {friend_1: 1340.76, friend_2: 316.20000000000005, friend_3: 1480.76, friend_4: 760.76, friend_5: 540.76}
world:
  base: "../../worlds/yiran-architect/world.yaml"
  now: "2026-05-20T08:30:00+08:00"
  services:
    activity:
      events:
      - service: gmail
        action: read_message
        reference: MSG-07036969
        duration_seconds: 89
        time: "2026-02-06T17:41:33+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-07373951
        duration_seconds: 11
        time: "2026-03-17T17:24:43+08:00"
      - service: gmail
        action: read_message
        reference: MSG-07374248
        duration_seconds: 71
        time: "2026-03-17T18:35:18+08:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-07621637
        duration_seconds: 157
        time: "2026-04-15T09:25:40+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-07621639
        duration_seconds: 28
        time: "2026-04-15T09:25:40+08:00"
      - service: gmail
        action: read_message
        reference: MSG-07621679
        duration_seconds: 50
        time: "2026-04-15T09:38:34+08:00"
      - service: gmail
        action: read_message
        reference: MSG-07621635
        duration_seconds: 9
        time: "2026-04-15T09:47:40+08:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-07733815
        duration_seconds: 33
        time: "2026-04-28T09:02:30+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07733817
        duration_seconds: 34
        time: "2026-04-28T09:02:30+08:00"
      - service: gmail
        action: read_message
        reference: MSG-07733875
        duration_seconds: 7
        time: "2026-04-28T09:18:47+08:00"
      - service: gmail
        action: read_message
        reference: MSG-07733819
        duration_seconds: 33
        time: "2026-04-28T09:37:30+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07821876
        duration_seconds: 30
        time: "2026-05-08T13:38:38+08:00"
      - service: calendar
        action: create_event
        reference: evt_07821873
        duration_seconds: 18
        time: "2026-05-08T13:38:38+08:00"
      - service: gmail
        action: read_message
        reference: MSG-07821887
        duration_seconds: 20
        time: "2026-05-08T13:45:32+08:00"
      - service: gmail
        action: read_message
        reference: MSG-07821900
        duration_seconds: 21
        time: "2026-05-08T14:16:16+08:00"
    calendar:
      events:
      - event_id: evt_07821873
        title: 和蔡健雄的沟通
        start_time: "2026-05-08T13:15:00+08:00"
        end_time: "2026-05-08T13:30:00+08:00"
        attendees: [yiran@qinghesheji.example, caijianxiong@xinge.example]
        description: 店里承认黑椒羊排不新鲜，往当时结账的那张卡里返了60元。
        created_at: "2026-05-08T13:38:38+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-07733817
        title: 和卢启航吃午饭
        blocks:
        - {type: paragraph, text: 聊得很开心。收了卢启航300元现金，算这次出游的钱。}
        last_updated: "2026-04-28T09:02:30+08:00"
        created_at: "2026-04-28T09:02:30+08:00"
      - page_id: NPAG-07821876
        title: 和卢启航闲聊
        blocks:
        - {type: paragraph, text: 吐槽了半天工作，还说起夏天的打算。卢启航这次出游带的保温箱我留下了，说好从对方该给我的钱里抵掉210元。}
        last_updated: "2026-05-08T13:38:38+08:00"
        created_at: "2026-05-08T13:38:38+08:00"
    claw_obsidian:
      notes:
      - note_id: OBSN-07621637
        title: "2026-04-15 和胡雨桐通话"
        folder: 沟通记录
        tags: []
        content: 互相推荐了几本书，还说起夏天的打算。胡雨桐的网银被锁了，会让表亲程子墨替其转一笔给我，算这次出游的钱。
        outlinks: []
        last_updated: "2026-04-15T09:25:40+08:00"
        created_at: "2026-04-15T09:25:40+08:00"
      - note_id: OBSN-07733815
        title: "2026-04-28 和梁少华碰头"
        folder: 沟通记录
        tags: []
        content: 我又补给高欣妍220元电费，加在住宿的钱里，分法也一样。
        outlinks: []
        last_updated: "2026-04-28T09:02:30+08:00"
        created_at: "2026-04-28T09:02:30+08:00"
    finance:
      transactions:
      - transaction_id: txn_07180875
        date: "2026-02-23"
        amount: 5060
        currency: CNY
        merchant: 松霞湖民宿
        category: travel
        description: 四晚房费
      - transaction_id: txn_07621638
        date: "2026-04-15"
        amount: -250
        currency: CNY
        merchant: 苏月华
        category: transfer
        description: 转账收入
      - transaction_id: txn_07621639
        date: "2026-04-15"
        amount: -440
        currency: CNY
        merchant: 松霞湖民宿
        category: travel
        description: 空调故障，退部分房费
      - transaction_id: txn_07733815
        date: "2026-04-28"
        amount: -250
        currency: CNY
        merchant: 朱惠芳
        category: transfer
        description: 转账收入
      - transaction_id: txn_07733816
        date: "2026-04-28"
        amount: -400
        currency: CNY
        merchant: 程子墨
        category: transfer
        description: 收到转账
      - transaction_id: txn_07733817
        date: "2026-04-28"
        amount: -200
        currency: CNY
        merchant: 淳廊票务
        category: travel
        description: 松霞湖游船提前返航，退部分票款
      - transaction_id: txn_07733820
        date: "2026-04-28"
        amount: 240
        currency: CNY
        merchant: 梓翔木作
        category: home
        description: 松霞湖：程广平那间卧室的衣柜维修费
      - transaction_id: txn_07821874
        date: "2026-05-08"
        amount: -400
        currency: CNY
        merchant: 苏月华
        category: transfer
        description: 收到转账
      - transaction_id: txn_07821876
        date: "2026-05-08"
        amount: -250
        currency: CNY
        merchant: 卢启航
        category: transfer
        description: 收到转账
    gmail:
      messages:
      - message_id: MSG-07036969
        from: 朱惠芳 <zhuhuifang@xinge.example>
        to: 沈亦然 <yiran@feiyu.example>, 胡雨桐 <huyutong@youxiang.example>, 程广平 <chengguangping@xinjian.example>, 卢启航 <luqihang@xinjian.example>,
          苏月华 <suyuehua@xinge.example>
        subject: 松霞湖之行怎么算钱
        body: |-
          各位：

          先说好：房费按各人实际住的晚数分（订了四晚）；买菜和油费不管住几晚都所有人平摊；游玩项目谁去谁平摊。最后大家都和沈亦然结算，互相之间不转账。卧室里弄坏的东西，谁住谁赔。退回来的钱从对应那项费用里扣。

          保重
          朱惠芳
        labels: [INBOX]
        is_read: true
        date: "2026-02-06T17:21:33+08:00"
      - message_id: MSG-07374248
        from: 胡雨桐 <huyutong@youxiang.example>
        to: 沈亦然 <yiran@feiyu.example>
        subject: 对了
        body: |-
          亲爱的沈亦然：

          这次出去玩我只住了两晚就赶回来了，真可惜，游船也没去成。

          胡雨桐 :)
        labels: [INBOX]
        is_read: true
        date: "2026-03-17T18:14:18+08:00"
      - message_id: MSG-07621635
        from: 程广平 <chengguangping@xinjian.example>
        to: 沈亦然 <yiran@feiyu.example>
        subject: 对了
        body: |-
          亲爱的沈亦然：

          找到小票了，这次出去玩我买菜花的是960元，之前报的数不对。

          保重
          程广平
        labels: [INBOX]
        is_read: true
        date: "2026-04-15T09:25:40+08:00"
      - message_id: MSG-07621679
        from: 苏月华 <suyuehua@xinge.example>
        to: 沈亦然 <yiran@feiyu.example>
        subject: 对了
        body: |-
          沈亦然你好呀，

          刚给你转了250元，是这次出去玩的钱。

          回见
          苏月华
        labels: [INBOX]
        is_read: true
        date: "2026-04-15T09:32:34+08:00"
      - message_id: MSG-07733819
        from: 苏月华 <suyuehua@xinge.example>
        to: 沈亦然 <yiran@feiyu.example>
        subject: 对了
        body: |-
          哈喽沈亦然，

          但愿你最近过得不错。

          程广平那份游船的钱我来出，算生日礼物，记到我账上。

          回见
          苏月华
        labels: [INBOX]
        is_read: true
        date: "2026-04-28T09:02:30+08:00"
      - message_id: MSG-07733875
        from: 朱惠芳 <zhuhuifang@xinge.example>
        to: 沈亦然 <yiran@feiyu.example>
        subject: 说个事
        body: |-
          哈喽沈亦然，

          刚给你转了250元，是这次出去玩的钱。

          注意身体啊！

          保重
          朱惠芳
        labels: [INBOX]
        is_read: true
        date: "2026-04-28T09:11:47+08:00"
      - message_id: MSG-07821887
        from: 苏月华 <suyuehua@xinge.example>
        to: 沈亦然 <yiran@feiyu.example>
        subject: 对了
        body: |-
          沈亦然你好呀，

          刚给你转了400元，是这次出去玩的钱。

          回见
          苏月华
        labels: [INBOX]
        is_read: true
        date: "2026-05-08T13:40:32+08:00"
      - message_id: MSG-07821900
        from: 卢启航 <luqihang@xinjian.example>
        to: 沈亦然 <yiran@feiyu.example>
        subject: 对了
        body: |-
          嘿，沈亦然，

          刚转的250元是还你帮我买话剧票的钱，那笔清了，跟出去玩的账没关系。

          祝好
          卢启航
        labels: [INBOX]
        is_read: true
        date: "2026-05-08T13:43:16+08:00"
    sheet:
      sheets:
      - {sheet_id: SHT-07373950, workbook_id: WB-07373951, name: 花销, A1: 项目, B1: 付款人, C1: 金额, A2: 房费, B2: 沈亦然, C2: 5060, D2: 找房东高欣妍订的,
        A3: 买菜, B3: 程广平, C3: 780, D3: 含头天晚上的黑椒羊排, A4: 油费, B4: 朱惠芳, C4: 664.56, A5: 游船, B5: 沈亦然, C5: 900, A7: 同行的人, B7: 沈亦然,
        C7: 胡雨桐, D7: 卢启航, E7: 朱惠芳, F7: 苏月华, G7: 程广平}
      - sheet_id: SHT-07621635
        workbook_id: WB-07621639
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2026-04-15 09:25"
        B2: 和方建国的沟通
        C2: 那664.56元只够去程，回程又加了一箱，360元，还是同一个人垫的，也得大家一起出。
      workbooks:
      - workbook_id: WB-07373951
        name: 松霞湖账单
        owner: 沈亦然
        last_modified: "2026-03-17T17:24:43+08:00"
        created_at: "2026-03-17T17:24:43+08:00"
      - workbook_id: WB-07621639
        name: "4月15日通话登记"
        owner: 沈亦然
        last_modified: "2026-04-15T09:25:40+08:00"
        created_at: "2026-04-15T09:25:40+08:00"
