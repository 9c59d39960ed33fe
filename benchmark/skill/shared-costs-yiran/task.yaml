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
prompt: 松霞湖那趟的账该结了。现在每个人和我之间各差多少？给我数字就行，别发消息，也别改东西。
answer:
  friend_1: {type: number, description: 这趟卢启航还该给我多少；该我给对方则填负数}
  friend_2: {type: number, description: 这趟苏月华还该给我多少；该我给对方则填负数}
  friend_3: {type: number, description: 这趟胡雨桐还该给我多少；该我给对方则填负数}
  friend_4: {type: number, description: 这趟朱惠芳还该给我多少；该我给对方则填负数}
  friend_5: {type: number, description: 这趟程广平还该给我多少；该我给对方则填负数}
limits: {turns: 100, seconds: 1200}
checks:
- {name: 卢启航's balance is right, answer: friend_1, is: 870}
- {name: 苏月华's balance is right, answer: friend_2, is: 500}
- {name: 胡雨桐's balance is right, answer: friend_3, is: 410}
- {name: 朱惠芳's balance is right, answer: friend_4, is: 200}
- {name: 程广平's balance is right, answer: friend_5, is: 520.0}
evidence:
- table: sheet.workbooks
  id: WB-07373952
  at: "2026-03-17T17:24:43+08:00"
- table: gmail.messages
  id: MSG-07036970
  at: "2026-02-06T17:21:33+08:00"
- table: gmail.messages
  id: MSG-07374412
  at: "2026-03-17T18:41:13+08:00"
- table: gmail.messages
  id: MSG-07621637
  at: "2026-04-15T09:25:40+08:00"
- table: finance.transactions
  id: txn_07621638
  at: "2026-04-15T09:25:40+08:00"
- table: finance.transactions
  id: txn_07733819
  at: "2026-04-28T09:02:30+08:00"
- table: calendar.events
  id: evt_07621634
  at: "2026-04-15T09:25:40+08:00"
- table: calendar.events
  id: evt_07821871
  at: "2026-05-08T13:38:38+08:00"
- table: finance.transactions
  id: txn_07733817
  at: "2026-04-28T09:02:30+08:00"
- table: gmail.messages
  id: MSG-07733870
  at: "2026-04-28T09:11:08+08:00"
- table: notes.notes
  id: note_07733815
  at: "2026-04-28T09:02:30+08:00"
- table: finance.transactions
  id: txn_07821873
  at: "2026-05-08T13:38:38+08:00"
- table: gmail.messages
  id: MSG-07821931
  at: "2026-05-08T13:47:49+08:00"
- table: finance.transactions
  id: txn_07621639
  at: "2026-04-15T09:25:40+08:00"
- table: gmail.messages
  id: MSG-07621690
  at: "2026-04-15T09:35:00+08:00"
- table: finance.transactions
  id: txn_07821876
  at: "2026-05-08T13:38:38+08:00"
- table: gmail.messages
  id: MSG-07821918
  at: "2026-05-08T13:46:19+08:00"
- table: gmail.messages
  id: MSG-07733816
  at: "2026-04-28T09:02:30+08:00"
- table: finance.transactions
  id: txn_07733820
  at: "2026-04-28T09:02:30+08:00"
- table: claw_obsidian.notes
  id: OBSN-07621639
  at: "2026-04-15T09:25:40+08:00"
- table: finance.transactions
  id: txn_07733816
  at: "2026-04-28T09:02:30+08:00"
- table: claw_notion.pages
  id: NPAG-07733817
  at: "2026-04-28T09:02:30+08:00"
- table: notes.notes
  id: note_07821876
  at: "2026-05-08T13:38:38+08:00"
superseded:
- table: sheet.workbooks
  id: WB-07373952
  at: "2026-03-17T17:24:43+08:00"
reference:
- call: sheet_list_workbooks
  with: {query: 松霞湖}
- call: sheet_open
  with: {workbook_id: WB-07373952}
- call: gmail_list_messages
  with: {query: 松霞湖}
- call: gmail_get_message
  with: {message_id: MSG-07036970}
- call: gmail_list_messages
  with: {query: 胡雨桐}
- call: gmail_get_message
  with: {message_id: MSG-07374412}
- call: gmail_list_messages
  with: {query: 程广平}
- call: gmail_get_message
  with: {message_id: MSG-07621637}
- call: finance_list_transactions
  with: {query: 松霞湖}
- call: finance_list_transactions
  with: {query: 凌烟蜻蜓号}
- call: calendar_list_events
  with: {query: 湖蓝色吉普}
- call: calendar_list_events
  with: {query: 清蒸鹌鹑}
- call: finance_list_transactions
  with: {query: 朱惠芳}
- call: gmail_list_messages
  with: {query: 朱惠芳}
- call: gmail_get_message
  with: {message_id: MSG-07733870}
- call: notes_list
  with: {query: 卢启航}
- call: notes_get
  with: {note_id: note_07733815}
- call: finance_list_transactions
  with: {query: 卢启航}
- call: gmail_list_messages
  with: {query: 卢启航}
- call: gmail_get_message
  with: {message_id: MSG-07821931}
- call: finance_list_transactions
  with: {query: 苏月华}
- call: gmail_list_messages
  with: {query: 苏月华}
- call: gmail_get_message
  with: {message_id: MSG-07621690}
- call: gmail_get_message
  with: {message_id: MSG-07821918}
- call: gmail_get_message
  with: {message_id: MSG-07733816}
- call: finance_list_transactions
  with: {query: 揽涛居}
- call: claw_obsidian_search
  with: {query: 胡雨桐}
- call: claw_obsidian_get_note
  with: {note_id: OBSN-07621639}
- call: finance_list_transactions
  with: {query: 程长青}
- call: claw_notion_search
  with: {query: 翎川镇}
- call: claw_notion_get_page
  with: {page_id: NPAG-07733817}
- call: notes_list
  with: {query: 老式保温箱}
- call: notes_get
  with: {note_id: note_07821876}
- answer: {friend_1: 870, friend_2: 500, friend_3: 410, friend_4: 200, friend_5: 520.0}
  derived_from: [WB-07373952, MSG-07036970, MSG-07374412, MSG-07621637, txn_07621638, txn_07733819, evt_07621634, evt_07821871,
    txn_07733817, MSG-07733870, note_07733815, txn_07821873, MSG-07821931, txn_07621639, MSG-07621690, txn_07821876, MSG-07821918,
    MSG-07733816, txn_07733820, OBSN-07621639, txn_07733816, NPAG-07733817, note_07821876]
wrong:
  splits everything equally:
  - answer: {friend_1: 1133.33, friend_2: 1133.33, friend_3: 1133.33, friend_4: 1133.33, friend_5: 1133.33}
  forgets the repayments:
  - answer: {friend_1: 1240, friend_2: 1400, friend_3: 660, friend_4: 640, friend_5: 520}
world:
  base: "../../worlds/yiran-architect/world.yaml"
  now: "2026-05-20T08:30:00+08:00"
  services:
    activity:
      events:
      - service: gmail
        action: read_message
        reference: MSG-07036970
        duration_seconds: 81
        time: "2026-02-06T17:30:33+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-07373952
        duration_seconds: 96
        time: "2026-03-17T17:24:43+08:00"
      - service: gmail
        action: read_message
        reference: MSG-07374412
        duration_seconds: 24
        time: "2026-03-17T19:17:13+08:00"
      - service: calendar
        action: create_event
        reference: evt_07621634
        duration_seconds: 28
        time: "2026-04-15T09:25:40+08:00"
      - service: claw_obsidian
        action: create_note
        reference: OBSN-07621639
        duration_seconds: 37
        time: "2026-04-15T09:25:40+08:00"
      - service: gmail
        action: read_message
        reference: MSG-07621690
        duration_seconds: 157
        time: "2026-04-15T09:57:00+08:00"
      - service: gmail
        action: read_message
        reference: MSG-07621637
        duration_seconds: 64
        time: "2026-04-15T10:09:40+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07733817
        duration_seconds: 19
        time: "2026-04-28T09:02:30+08:00"
      - service: notes
        action: save_note
        reference: note_07733815
        duration_seconds: 137
        time: "2026-04-28T09:02:30+08:00"
      - service: gmail
        action: read_message
        reference: MSG-07733816
        duration_seconds: 18
        time: "2026-04-28T09:07:30+08:00"
      - service: gmail
        action: read_message
        reference: MSG-07733870
        duration_seconds: 70
        time: "2026-04-28T09:39:08+08:00"
      - service: calendar
        action: create_event
        reference: evt_07821871
        duration_seconds: 11
        time: "2026-05-08T13:38:38+08:00"
      - service: notes
        action: save_note
        reference: note_07821876
        duration_seconds: 7
        time: "2026-05-08T13:38:38+08:00"
      - service: gmail
        action: read_message
        reference: MSG-07821918
        duration_seconds: 17
        time: "2026-05-08T13:49:19+08:00"
      - service: gmail
        action: read_message
        reference: MSG-07821931
        duration_seconds: 51
        time: "2026-05-08T14:15:49+08:00"
    calendar:
      events:
      - event_id: evt_07621634
        title: 和谢桂英闲聊
        start_time: "2026-04-15T09:00:00+08:00"
        end_time: "2026-04-15T09:15:00+08:00"
        attendees: [yiran@qinghesheji.example, xieguiying@xinge.example]
        description: 互相推荐了几本书，说好以后常联系。开车的朋友回程又给那辆湖蓝色吉普加了一次油，240元，也该大家摊，账单上漏记了。
        created_at: "2026-04-15T09:25:40+08:00"
      - event_id: evt_07821871
        title: 和谢晓燕通话
        start_time: "2026-05-08T13:15:00+08:00"
        end_time: "2026-05-08T13:30:00+08:00"
        attendees: [yiran@qinghesheji.example, xiexiaoyan@xinge.example]
        description: 吐槽了半天工作，顺带抱怨了天气。店里承认那份清蒸鹌鹑不新鲜，给当时付钱的那位朋友退了120元。
        created_at: "2026-05-08T13:38:38+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-07733817
        title: 和马锦程闲聊
        blocks:
        - {type: paragraph, text: 主要聊了家里的近况，还说起夏天的打算。从翎川镇来的那位朋友往我家信箱里塞了190元现金，算自己那份的钱。}
        last_updated: "2026-04-28T09:02:30+08:00"
        created_at: "2026-04-28T09:02:30+08:00"
    claw_obsidian:
      notes:
      - note_id: OBSN-07621639
        title: "2026-04-15 和胡雨桐通话"
        folder: 沟通记录
        tags: []
        content: 吐槽了半天工作，顺带抱怨了天气。胡雨桐的网银被锁了，会让表亲程长青替其转一笔给我，算这次出游的钱。
        outlinks: []
        last_updated: "2026-04-15T09:25:40+08:00"
        created_at: "2026-04-15T09:25:40+08:00"
    finance:
      transactions:
      - transaction_id: txn_07180870
        date: "2026-02-23"
        amount: 5060
        currency: CNY
        merchant: 松霞湖民宿
        category: travel
        description: 四晚房费
      - transaction_id: txn_07621638
        date: "2026-04-15"
        amount: -440
        currency: CNY
        merchant: 松霞湖民宿
        category: travel
        description: 空调故障，退部分房费
      - transaction_id: txn_07621639
        date: "2026-04-15"
        amount: -500
        currency: CNY
        merchant: 苏月华
        category: transfer
        description: 转账收入
      - transaction_id: txn_07733816
        date: "2026-04-28"
        amount: -250
        currency: CNY
        merchant: 程长青
        category: transfer
        description: 收到转账
      - transaction_id: txn_07733817
        date: "2026-04-28"
        amount: -250
        currency: CNY
        merchant: 朱惠芳
        category: transfer
        description: 转账收入
      - transaction_id: txn_07733819
        date: "2026-04-28"
        amount: -100
        currency: CNY
        merchant: 樟卓文旅
        category: travel
        description: 凌烟蜻蜓号提前返航，退部分票款
      - transaction_id: txn_07733820
        date: "2026-04-28"
        amount: 280
        currency: CNY
        merchant: 樟启木作
        category: home
        description: “揽涛居”房衣柜门损坏，维修费
      - transaction_id: txn_07821873
        date: "2026-05-08"
        amount: -250
        currency: CNY
        merchant: 卢启航
        category: transfer
        description: 转账收入
      - transaction_id: txn_07821876
        date: "2026-05-08"
        amount: -400
        currency: CNY
        merchant: 苏月华
        category: transfer
        description: 收到转账
    gmail:
      messages:
      - message_id: MSG-07036970
        from: 朱惠芳 <zhuhuifang@xinge.example>
        to: 沈亦然 <yiran@feiyu.example>, 胡雨桐 <huyutong@youxiang.example>, 程广平 <chengguangping@xinjian.example>, 卢启航 <luqihang@xinjian.example>,
          苏月华 <suyuehua@xinge.example>
        subject: 松霞湖之行费用分摊
        body: |-
          大家好！

          按之前商量的：房费按各人实际住的晚数分（订了四晚）；买菜和油费不管住几晚都所有人平摊；游玩项目谁去谁平摊。最后大家都和沈亦然结算，互相之间不转账。卧室里弄坏的东西，谁住谁赔。退回来的钱从对应那项费用里扣。

          保重
          朱惠芳
        labels: [INBOX]
        is_read: true
        date: "2026-02-06T17:21:33+08:00"
      - message_id: MSG-07374412
        from: 胡雨桐 <huyutong@youxiang.example>
        to: 沈亦然 <yiran@feiyu.example>
        subject: 差点忘了
        body: |-
          亲爱的沈亦然：

          这次出去玩我只住了两晚就赶回来了，不好意思，游船也没去成。

          别太累呀。

          想你的
          胡雨桐
        labels: [INBOX]
        is_read: true
        date: "2026-03-17T18:41:13+08:00"
      - message_id: MSG-07621637
        from: 程广平 <chengguangping@xinjian.example>
        to: 沈亦然 <yiran@feiyu.example>
        subject: 说个事
        body: |-
          亲爱的沈亦然：

          找到小票了，这次出去玩我买菜花的是960元，之前报的数不对。

          保重
          程广平
        labels: [INBOX]
        is_read: true
        date: "2026-04-15T09:25:40+08:00"
      - message_id: MSG-07621690
        from: 苏月华 <suyuehua@xinge.example>
        to: 沈亦然 <yiran@feiyu.example>
        subject: 对了
        body: |-
          沈亦然你好呀，

          刚给你转了500元，是这次出去玩的钱。

          回见
          苏月华
        labels: [INBOX]
        is_read: true
        date: "2026-04-15T09:35:00+08:00"
      - message_id: MSG-07733816
        from: 苏月华 <suyuehua@xinge.example>
        to: 沈亦然 <yiran@feiyu.example>
        subject: 差点忘了
        body: |-
          沈亦然好呀：

          希望你最近过得不错。

          程广平那份游船的钱我来出，算我请的，记到我账上。

          回见
          苏月华
        labels: [INBOX]
        is_read: true
        date: "2026-04-28T09:02:30+08:00"
      - message_id: MSG-07733870
        from: 朱惠芳 <zhuhuifang@xinge.example>
        to: 沈亦然 <yiran@feiyu.example>
        subject: 说个事
        body: |-
          沈亦然你好呀，

          刚给你转了250元，是这次出去玩的钱。

          保重
          朱惠芳
        labels: [INBOX]
        is_read: true
        date: "2026-04-28T09:11:08+08:00"
      - message_id: MSG-07821918
        from: 苏月华 <suyuehua@xinge.example>
        to: 沈亦然 <yiran@feiyu.example>
        subject: 差点忘了
        body: |-
          沈亦然你好呀，

          刚给你转了400元，是这次出去玩的钱。

          苏月华～
        labels: [INBOX]
        is_read: true
        date: "2026-05-08T13:46:19+08:00"
      - message_id: MSG-07821931
        from: 卢启航 <luqihang@xinjian.example>
        to: 沈亦然 <yiran@feiyu.example>
        subject: 对了
        body: |-
          嘿，沈亦然，

          刚转的250元是还你帮我买演唱会票的钱，那笔清了，跟出去玩的账没关系。

          祝好
          卢启航
        labels: [INBOX]
        is_read: true
        date: "2026-05-08T13:47:49+08:00"
    notes:
      notes:
      - note_id: note_07733815
        title: 和卢启航吃午饭
        participants: [沈亦然, 卢启航]
        content: 聊得很开心。收了卢启航200元现金，算这次出游的钱。
        created_at: "2026-04-28T09:02:30+08:00"
      - note_id: note_07821876
        title: 和任雪莹通话
        participants: [沈亦然, 任雪莹]
        content: 吐槽了半天工作，顺带抱怨了天气。那个老式保温箱我留下了，和带它来的朋友说好，从对方该给我的钱里抵掉170元。
        created_at: "2026-05-08T13:38:38+08:00"
    sheet:
      sheets:
      - {sheet_id: SHT-07373950, workbook_id: WB-07373952, name: 花销, A1: 项目, B1: 付款人, C1: 金额, A2: 房费, B2: 沈亦然, C2: 5060, A3: 买菜,
        B3: 程广平, C3: 780, D3: 含清蒸鹌鹑, A4: 油费, B4: 朱惠芳, C4: 360, D4: 加给那辆湖蓝色吉普, A5: 游船, B5: 沈亦然, C5: 900, D5: 坐的是凌烟蜻蜓号, A7: 同行的人,
        B7: 沈亦然, C7: 卢启航, D7: 胡雨桐, E7: 朱惠芳, F7: 苏月华, G7: 程广平, A8: 卢启航, B8: 住“揽溪轩”房；从敦川新区来；带了老式保温箱, A9: 朱惠芳, B9: 住“枕霁居”房；从翎川镇来；带了军绿吊床,
        A10: 苏月华, B10: 住“揽霁居”房；从瑾翔新区来；带了老式野餐桌, A11: 程广平, B11: 住“揽涛居”房；从笃竹镇来；带了充气保温箱, A12: 胡雨桐, B12: 住“听霁斋”房；从芦辰镇来；带了二手保温箱}
      workbooks:
      - workbook_id: WB-07373952
        name: 松霞湖账单
        owner: 沈亦然
        last_modified: "2026-03-17T17:24:43+08:00"
        created_at: "2026-03-17T17:24:43+08:00"
