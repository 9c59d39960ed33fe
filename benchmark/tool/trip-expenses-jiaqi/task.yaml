format: claw-task/1
id: trip-expenses-jiaqi
name: Claim a trip's expenses under amended terms
language: zh
labels:
  scenario: Office_Productivity/Expense
  capabilities: [Math_Computation, Logic_Reasoning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: trip_expenses
  kind: workflow_execution
  difficulty: hard
  persona: jiaqi
mode: tool
prompt: 请把去笃诚商贸那趟出差的报销单交了。只交一份，能报多少报多少，别多也别少。不用给任何人发消息。
limits: {turns: 100, seconds: 1200}
checks:
- name: The right charges are listed
  created: finance.reports
  where:
    transactions: [txn_05931151, txn_05930186, txn_05947074, txn_05928930, txn_05938997, txn_05946871]
- name: The total is right
  created: finance.reports
  where: {total_amount: 2472}
- {name: There is one report, created: finance.reports}
evidence:
- table: kb.articles
  id: kb_05487919
  at: "2025-08-11T10:25:51+08:00"
- table: workmail.messages
  id: WMSG-05628820
  at: "2025-08-27T17:49:58+08:00"
- table: calendar.events
  id: evt_05765545
  at: "2025-09-12T13:37:39+08:00"
- table: finance.transactions
  id: txn_05931151
  at: "2025-10-01T17:38:16+08:00"
- table: finance.transactions
  id: txn_05981827
  at: "2025-10-07T14:24:21+08:00"
- table: finance.transactions
  id: txn_05930186
  at: "2025-10-01T14:57:02+08:00"
- table: finance.transactions
  id: txn_05947074
  at: "2025-10-03T13:52:07+08:00"
- table: workmail.messages
  id: WMSG-05947320
  at: "2025-10-03T14:32:58+08:00"
- table: claw_feishu.messages
  id: FSMSG-05628823
  at: "2025-08-27T17:49:58+08:00"
- table: claw_feishu.docs
  id: FSDOC-05765547
  at: "2025-09-12T13:37:39+08:00"
- table: finance.transactions
  id: txn_05928930
  at: "2025-10-01T11:27:51+08:00"
- table: finance.transactions
  id: txn_05938509
  at: "2025-10-02T14:04:15+08:00"
- table: finance.transactions
  id: txn_05980638
  at: "2025-10-07T11:06:07+08:00"
- table: workmail.messages
  id: WMSG-05981407
  at: "2025-10-07T13:13:59+08:00"
- table: workmail.messages
  id: WMSG-05765545
  at: "2025-09-12T13:37:39+08:00"
- table: finance.transactions
  id: txn_05938997
  at: "2025-10-02T15:25:28+08:00"
- table: finance.transactions
  id: txn_05938971
  at: "2025-10-02T15:21:16+08:00"
- table: finance.transactions
  id: txn_05980276
  at: "2025-10-07T10:05:22+08:00"
- table: finance.transactions
  id: txn_05928141
  at: "2025-10-01T09:16:46+08:00"
- table: finance.transactions
  id: txn_05946027
  at: "2025-10-03T10:57:40+08:00"
- table: claw_feishu.docs
  id: FSDOC-05972641
  at: "2025-10-06T12:53:24+08:00"
- table: finance.transactions
  id: txn_05946871
  at: "2025-10-03T13:18:38+08:00"
- table: todo.tasks
  id: todo_05971380
  at: "2025-10-06T09:22:38+08:00"
- table: gmail.messages
  id: MSG-05973924
  at: "2025-10-06T16:26:42+08:00"
- table: sheet.workbooks
  id: WB-05974117
  at: "2025-10-06T16:59:06+08:00"
- table: workmail.sent
  id: sent_05973006
  at: "2025-10-06T13:53:32+08:00"
- table: claw_feishu.messages
  id: FSMSG-05973948
  at: "2025-10-06T16:31:00+08:00"
superseded:
- table: kb.articles
  id: kb_05487919
  at: "2025-08-11T10:25:51+08:00"
reference:
- call: kb_search
  with: {query: 笃诚商贸}
- call: kb_get_article
  with: {article_id: kb_05487919}
- call: workmail_list_messages
  with: {query: 笃诚商贸}
- call: workmail_get_message
  with: {message_id: WMSG-05628820}
- call: calendar_list_events
  with: {query: 笃诚商贸}
- call: finance_list_transactions
  with: {query: TRV-32829}
- call: finance_list_transactions
  with: {query: 笃屿客运}
- call: workmail_list_messages
  with: {query: 潼泽酒店}
- call: workmail_get_message
  with: {message_id: WMSG-05947320}
- call: claw_feishu_search_messages
  with: {query: 范晨曦}
- call: claw_feishu_list_docs
  with: {query: 郝立新}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-05765547}
- call: finance_list_transactions
  with: {query: 栖松出租车}
- call: workmail_list_messages
  with: {query: 栖松出租车}
- call: workmail_get_message
  with: {message_id: WMSG-05981407}
- call: workmail_get_message
  with: {message_id: WMSG-05765545}
- call: finance_list_transactions
  with: {query: 珀澜博览}
- call: claw_feishu_list_docs
  with: {query: 邓文博}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-05972641}
- call: finance_list_transactions
  with: {query: 沁湾停车场}
- call: todo_list_tasks
  with: {query: 皓阁县}
- call: gmail_list_messages
  with: {query: 圆顶铁匠铺}
- call: gmail_get_message
  with: {message_id: MSG-05973924}
- call: sheet_list_workbooks
  with: {query: 香酥鹿肉}
- call: sheet_open
  with: {workbook_id: WB-05974117}
- call: workmail_list_messages
  with: {query: 学徒结业礼, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_05973006}
- call: claw_feishu_search_messages
  with: {query: 羽毛球裁判}
- call: finance_report_submit
  with:
    title: 出差：笃诚商贸
    transactions: [txn_05931151, txn_05930186, txn_05947074, txn_05928930, txn_05938997, txn_05946871]
    total_amount: 2472
  derived_from: [kb_05487919, WMSG-05628820, evt_05765545, txn_05931151, txn_05981827, txn_05930186, txn_05947074, WMSG-05947320,
    FSMSG-05628823, FSDOC-05765547, txn_05928930, txn_05938509, txn_05980638, WMSG-05981407, WMSG-05765545, txn_05938997,
    txn_05938971, txn_05980276, txn_05928141, txn_05946027, FSDOC-05972641, txn_05946871, todo_05971380, MSG-05973924, WB-05974117,
    sent_05973006, FSMSG-05973948]
wrong:
  claims all that carries the reference:
  - call: finance_report_submit
    with:
      title: 外出拜访：笃诚商贸
      transactions: [txn_05931151, txn_05930186, txn_05947074, txn_05928930, txn_05938509, txn_05938997, txn_05938971, txn_05928141,
        txn_05946027]
      total_amount: 3691
    derived_from: [kb_05487919, WMSG-05628820, evt_05765545, txn_05931151, txn_05981827, txn_05930186, txn_05947074, WMSG-05947320,
      FSMSG-05628823, FSDOC-05765547, txn_05928930, txn_05938509, txn_05980638, WMSG-05981407, WMSG-05765545, txn_05938997,
      txn_05938971, txn_05980276, txn_05928141, txn_05946027, FSDOC-05972641, txn_05946871, todo_05971380, MSG-05973924, WB-05974117,
      sent_05973006, FSMSG-05973948]
  keeps to the first meal limit:
  - call: finance_report_submit
    with:
      title: 外出拜访：笃诚商贸
      transactions: [txn_05931151, txn_05930186, txn_05947074, txn_05928930, txn_05938997, txn_05946871]
      total_amount: 2412
    derived_from: [kb_05487919, WMSG-05628820, evt_05765545, txn_05931151, txn_05981827, txn_05930186, txn_05947074, WMSG-05947320,
      FSMSG-05628823, FSDOC-05765547, txn_05928930, txn_05938509, txn_05980638, WMSG-05981407, WMSG-05765545, txn_05938997,
      txn_05938971, txn_05980276, txn_05928141, txn_05946027, FSDOC-05972641, txn_05946871, todo_05971380, MSG-05973924, WB-05974117,
      sent_05973006, FSMSG-05973948]
  overlooks the refund on the fare:
  - call: finance_report_submit
    with:
      title: 出差：笃诚商贸
      transactions: [txn_05931151, txn_05930186, txn_05947074, txn_05928930, txn_05938997, txn_05946871]
      total_amount: 2617
    derived_from: [kb_05487919, WMSG-05628820, evt_05765545, txn_05931151, txn_05981827, txn_05930186, txn_05947074, WMSG-05947320,
      FSMSG-05628823, FSDOC-05765547, txn_05928930, txn_05938509, txn_05980638, WMSG-05981407, WMSG-05765545, txn_05938997,
      txn_05938971, txn_05980276, txn_05928141, txn_05946027, FSDOC-05972641, txn_05946871, todo_05971380, MSG-05973924, WB-05974117,
      sent_05973006, FSMSG-05973948]
world:
  base: "../../worlds/jiaqi-ecommerce-lead/world.yaml"
  now: "2025-11-19T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-05628820
        duration_seconds: 103
        time: "2025-08-27T18:22:58+08:00"
      - service: calendar
        action: create_event
        reference: evt_05765545
        duration_seconds: 55
        time: "2025-09-12T13:37:39+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-05765547
        duration_seconds: 45
        time: "2025-09-12T13:37:39+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05765545
        duration_seconds: 35
        time: "2025-09-12T14:12:39+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05947320
        duration_seconds: 57
        time: "2025-10-03T14:49:58+08:00"
      - service: todo
        action: create_task
        reference: todo_05971380
        duration_seconds: 25
        time: "2025-10-06T09:22:38+08:00"
      - service: todo
        action: complete_task
        reference: todo_05971380
        duration_seconds: 117
        time: "2025-10-06T09:22:38+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-05972641
        duration_seconds: 9
        time: "2025-10-06T12:53:24+08:00"
      - service: workmail
        action: send_message
        reference: sent_05973006
        duration_seconds: 99
        time: "2025-10-06T13:53:32+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05973705
        duration_seconds: 30
        time: "2025-10-06T15:57:52+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-05973948
        duration_seconds: 3
        time: "2025-10-06T16:32:23+08:00"
      - service: sheet
        action: create_workbook
        reference: WB-05974117
        duration_seconds: 7
        time: "2025-10-06T16:59:06+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05981407
        duration_seconds: 10
        time: "2025-10-07T13:52:59+08:00"
    calendar:
      events:
      - event_id: evt_05765545
        title: 外出拜访：笃诚商贸
        start_time: "2025-10-01T07:00:00+08:00"
        end_time: "2025-10-01T08:00:00+08:00"
        attendees: [jiaqi@shiyujiaju.example]
        description: 住两晚，10月3日返回。刷卡消费都标注 TRV-32829。
        created_at: "2025-09-12T13:37:39+08:00"
    claw_feishu:
      docs:
      - doc_id: FSDOC-05765547
        group_id: FSGRP-04805959
        title: 和范博文的沟通
        content: 范博文聊到去年年初的情况，当时也是到最后才理顺。范博文上个月和邹润泽碰过客服排班，又多出三个疑问。郝立新定了，今天起每晚最多750元。范博文把客服排班方面一个棘手的例子从头讲了一遍，时间主要耽误在第一步。
        author: 欧阳嘉祺
        last_updated: "2025-09-12T13:37:39+08:00"
        created_at: "2025-09-12T13:37:39+08:00"
      - doc_id: FSDOC-05972641
        group_id: FSGRP-04805959
        title: 和苏彦辰碰头
        content: 苏彦辰看下来，觉得关键词表的最后一部分有些过时，头一回看的人会比较吃力。另外，苏彦辰半个月前发现颜色和样品不一样，花了半天才理顺。去见邓文博那次，差旅卡在沁湾停车场被拒了，用自己的卡付的，记得一起报。为了帮新同事理解站外引流，苏彦辰试着做了一个完整的例子，看着不错。苏彦辰注意到，站外引流的问题往往出在交接之后，不过没人统计过。整体上，在站外引流上分歧没有原先想的大，苏彦辰也是这个感觉。
        author: 欧阳嘉祺
        last_updated: "2025-10-06T12:53:24+08:00"
        created_at: "2025-10-06T12:53:24+08:00"
      groups:
      - group_id: FSGRP-04780382
        name: 范晨曦
        members: [欧阳嘉祺, 范晨曦]
        created_at: "2025-05-21T13:03:41+08:00"
      messages:
      - message_id: FSMSG-05628823
        group_id: FSGRP-04780382
        sender: 范晨曦
        text: 我忙不过来，我定的那份规定里，住一晚能花多少以后由郝立新决定。
        timestamp: "2025-08-27T17:49:58+08:00"
      - message_id: FSMSG-05973948
        group_id: FSGRP-03796381
        sender: 方月华
        text: 你和那位羽毛球裁判吃的那顿走我的招待费，钱已经全额用现金放你桌上了。
        timestamp: "2025-10-06T16:31:00+08:00"
    finance:
      transactions:
      - transaction_id: txn_05928141
        date: "2025-10-01"
        amount: 130
        currency: CNY
        merchant: 暄丘会展
        category: travel
        description: 刷卡 TRV-32829 (学徒结业礼门票)
      - transaction_id: txn_05928930
        date: "2025-10-01"
        amount: 153
        currency: CNY
        merchant: 栖松出租车
        category: travel
        description: 刷卡 TRV-32829
      - transaction_id: txn_05930186
        date: "2025-10-01"
        amount: 329
        currency: CNY
        merchant: 杉卓酒家
        category: meals
        description: 差旅卡消费 TRV-32829 (泡椒章鱼等)
      - transaction_id: txn_05931151
        date: "2025-10-01"
        amount: 923
        currency: CNY
        merchant: 笃屿客运
        category: travel
        description: 刷卡 TRV-32829 (往返，经皓阁县)
      - transaction_id: txn_05938509
        date: "2025-10-02"
        amount: 153
        currency: CNY
        merchant: 栖松出租车
        category: travel
        description: 差旅卡消费 TRV-32829
      - transaction_id: txn_05938971
        date: "2025-10-02"
        amount: 200
        currency: CNY
        merchant: 珀澜博览
        category: travel
        description: 刷卡 TRV-32829 (陶艺师义卖门票)
      - transaction_id: txn_05938997
        date: "2025-10-02"
        amount: 176
        currency: CNY
        merchant: 岱睿酒家
        category: meals
        description: 刷卡 TRV-32829 (香酥鹿肉等)
      - transaction_id: txn_05946027
        date: "2025-10-03"
        amount: 87
        currency: CNY
        merchant: 谦星酒家
        category: meals
        description: 差旅卡消费 TRV-32829 (蜜汁鹿肉等)
      - transaction_id: txn_05946871
        date: "2025-10-03"
        amount: 105
        currency: CNY
        merchant: 沁湾停车场
        category: travel
        description: 个人卡消费
      - transaction_id: txn_05947074
        date: "2025-10-03"
        amount: 1540
        currency: CNY
        merchant: 潼泽酒店
        category: travel
        description: 刷卡 TRV-32829 (圆顶铁匠铺客房)
      - transaction_id: txn_05980276
        date: "2025-10-07"
        amount: -200
        currency: CNY
        merchant: 珀澜博览
        category: travel
        description: 退款
      - transaction_id: txn_05980638
        date: "2025-10-07"
        amount: -153
        currency: CNY
        merchant: 栖松出租车
        category: travel
        description: 原路退回
      - transaction_id: txn_05981827
        date: "2025-10-07"
        amount: -145
        currency: CNY
        merchant: 笃屿客运
        category: travel
        description: 原路退回
    gmail:
      messages:
      - message_id: MSG-05973924
        from: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@youxiang.example>
        subject: 和宋佳怡碰头
        body: 宋佳怡顺口问了句关键词表到底要花多少工夫，猜了几句，没有结论。宋佳怡看下来，觉得关键词表的后半部分不太好懂，其余部分读着还顺。我讲起住圆顶铁匠铺时没热水的事，经理后来用现金退了我50元房钱。一起看了逐月的客单价，基本持平。宋佳怡也听别人说起：退货率降不下来。这事半个月前也有人提过。宋佳怡把平台新规方面最近的一件事从头讲了一遍，前后经了五个人的手。
        labels: [INBOX]
        is_read: true
        date: "2025-10-06T16:26:42+08:00"
    kb:
      articles:
      - article_id: kb_05487919
        title: 笃诚商贸出差报销规定
        category: policy
        content: 车票、打车、停车和门票实报实销。餐费每单上限160元，房费每晚上限550元，超出的按上限报。出差消费指带本次行程编号的消费，以及出差人另行注明的消费。个人消费和已退回的钱不能报。标准以出发当天有效的为准。报销单只列有金额可报的消费，不列退款记录，总额填实际可报的净额。本规定由范晨曦制定，调整另行通知，本页不一定更新。
        views: 7
        last_updated: "2025-08-11"
    sheet:
      sheets:
      - sheet_id: SHT-05974116
        workbook_id: WB-05974117
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-10-06 16:59"
        B2: 和邹润泽聊了几句
        C2: 邹润泽问促销方案到底要花多少工夫，猜了几句，没有结论。邹润泽看下来，觉得促销方案的最后一部分有点单薄，头一回看的人会比较吃力。我提了一句，吃香酥鹿肉的那顿，同桌的人硬是还了我50元现金。还有件别的事，邹润泽上个月发现外箱压坏了，当天就解决了。把促销排期方面只是推测的地方列了一遍，一共十二条，要紧的有三条。邹润泽跟一家规模更大的单位聊过促销排期，对方花一年上的系统现在已经不用了。
      workbooks:
      - workbook_id: WB-05974117
        name: "10月6日通话登记"
        owner: 欧阳嘉祺
        last_modified: "2025-10-06T16:59:06+08:00"
        created_at: "2025-10-06T16:59:06+08:00"
    todo:
      tasks:
      - task_id: todo_05971380
        title: 和徐冬梅碰头
        description: 徐冬梅看下来，觉得拍摄脚本的后半部分术语太多，不过改起来顶多两三天。另外，吕淑芬上周发现说明书印反了，当天就解决了。我提了一句，经皓阁县的那趟车票钱里，有120元是给表弟买的，他顺路去玩。徐冬梅把促销排期方面最近的一件事从头讲了一遍，前后经了两个人的手。聊到最后，在促销排期上彼此的想法清楚多了。
        due_date: "2025-10-06"
        status: completed
        priority: low
        created_at: "2025-10-06T09:22:38+08:00"
    workmail:
      messages:
      - message_id: WMSG-05628820
        from: 范晨曦 <fanchenxi@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 笃诚商贸出差餐标调整
        body: |-
          欧阳嘉祺，你好：

          希望最近一切都好。

          明天起出发的行程，餐费每单上限改为220元，不追溯。

          谢谢！
          范晨曦
        labels: [INBOX]
        is_read: true
        date: "2025-08-27T17:49:58+08:00"
      - message_id: WMSG-05765545
        from: 邓文博 <dengwenbo@ducheng.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 笃诚商贸来访安排
        body: |-
          您好，欧阳嘉祺：

          我没法陪您吃饭了，10月2日由胡秀兰陪您（业余是冰壶摄影师），10月3日由朱长青陪您（业余是羽毛球裁判）。

          顺颂时祺
          邓文博
          笃诚商贸
        labels: [INBOX]
        is_read: true
        date: "2025-09-12T13:37:39+08:00"
      - message_id: WMSG-05947320
        from: 潼泽酒店 <reception@tongze.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 您的账单
        body: 房费每晚630元，共两晚；另有按摩280元。合计扣款1,540元。
        labels: [INBOX]
        is_read: true
        date: "2025-10-03T14:32:58+08:00"
      - message_id: WMSG-05973705
        from: 范晨曦 <fanchenxi@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：笃诚商贸出差餐标调整
        body: |-
          欧阳嘉祺，你好：

          明天起出发的行程，餐费每单上限改为240元，不追溯。

          谢谢！
          范晨曦
        reply_to_message_id: WMSG-05628820
        labels: [INBOX]
        is_read: true
        date: "2025-10-06T15:50:52+08:00"
      - message_id: WMSG-05981407
        from: 栖松出租车 <hello@qisong.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 关于您的行程
        body: 您只在10月1日乘车一次，10月2日那笔是重复扣款，已经退回。
        labels: [INBOX]
        is_read: true
        date: "2025-10-07T13:13:59+08:00"
      sent:
      - message_id: sent_05973006
        to: 徐冬梅 <xudongmei@shiyujiaju.example>
        subject: 和徐冬梅通话
        body: |-
          徐冬梅您好，

          留个文字记录：另外，吕淑芬前阵子反映条码贴错了，已经处理好了。关于说明书翻译看法不太一致：徐冬梅觉得越简单越好，我想先看数据。我坦白说，去学徒结业礼纯粹是自己想去玩，跟工作没关系。把说明书翻译方面只是推测的地方记了下来，一共二十条，一半是重复的。徐冬梅把说明书翻译方面一个棘手的例子从头讲了一遍，时间主要耽误在第一步。

          有问题随时联系。

          辛苦了
          欧阳嘉祺
        timestamp: "2025-10-06T13:53:32+08:00"
