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
prompt: 请把去笃诚商贸那趟出差的报销单交了。只交一份，该报的都报上，不该报的别报。不用给任何人发消息。
limits: {turns: 100, seconds: 1200}
checks:
- name: The right charges are listed
  created: finance.reports
  where:
    transactions: [txn_05930867, txn_05931224, txn_05945736, txn_05928835, txn_05939327, txn_05946495]
- name: The total is right
  created: finance.reports
  where: {total_amount: 2489}
- {name: There is one report, created: finance.reports}
evidence:
- table: kb.articles
  id: kb_05487920
  at: "2025-08-11T10:25:51+08:00"
- table: workmail.messages
  id: WMSG-05628824
  at: "2025-08-27T17:49:58+08:00"
- table: calendar.events
  id: evt_05765550
  at: "2025-09-12T13:37:39+08:00"
- table: finance.transactions
  id: txn_05930867
  at: "2025-10-01T16:51:12+08:00"
- table: finance.transactions
  id: txn_05980611
  at: "2025-10-07T11:01:52+08:00"
- table: finance.transactions
  id: txn_05931224
  at: "2025-10-01T17:50:40+08:00"
- table: finance.transactions
  id: txn_05945736
  at: "2025-10-03T10:08:56+08:00"
- table: workmail.messages
  id: WMSG-05947335
  at: "2025-10-03T14:35:36+08:00"
- table: claw_feishu.messages
  id: FSMSG-05628823
  at: "2025-08-27T17:49:58+08:00"
- table: calendar.events
  id: evt_05765549
  at: "2025-09-12T13:37:39+08:00"
- table: finance.transactions
  id: txn_05928835
  at: "2025-10-01T11:11:59+08:00"
- table: finance.transactions
  id: txn_05937644
  at: "2025-10-02T11:40:14+08:00"
- table: finance.transactions
  id: txn_05982615
  at: "2025-10-07T16:35:15+08:00"
- table: workmail.messages
  id: WMSG-05980428
  at: "2025-10-07T10:30:31+08:00"
- table: finance.transactions
  id: txn_05973072
  at: "2025-10-06T14:05:15+08:00"
- table: workmail.messages
  id: WMSG-05765548
  at: "2025-09-12T13:37:39+08:00"
- table: claw_notion.pages
  id: NPAG-05765776
  at: "2025-09-12T14:15:35+08:00"
- table: workmail.messages
  id: WMSG-05765550
  at: "2025-09-12T13:37:39+08:00"
- table: claw_notion.pages
  id: NPAG-05971438
  at: "2025-10-06T09:32:42+08:00"
- table: finance.transactions
  id: txn_05939327
  at: "2025-10-02T16:20:20+08:00"
- table: finance.transactions
  id: txn_05938785
  at: "2025-10-02T14:50:41+08:00"
- table: finance.transactions
  id: txn_05982843
  at: "2025-10-07T17:13:53+08:00"
- table: finance.transactions
  id: txn_05946494
  at: "2025-10-03T12:15:37+08:00"
- table: claw_feishu.messages
  id: FSMSG-05973991
  at: "2025-10-06T16:38:28+08:00"
- table: calendar.events
  id: evt_05971842
  at: "2025-10-06T10:40:18+08:00"
- table: finance.transactions
  id: txn_05946495
  at: "2025-10-03T12:15:15+08:00"
superseded:
- table: kb.articles
  id: kb_05487920
  at: "2025-08-11T10:25:51+08:00"
reference:
- call: kb_search
  with: {query: 笃诚商贸}
- call: kb_get_article
  with: {article_id: kb_05487920}
- call: workmail_list_messages
  with: {query: 笃诚商贸}
- call: workmail_get_message
  with: {message_id: WMSG-05628824}
- call: calendar_list_events
  with: {query: 笃诚商贸}
- call: finance_list_transactions
  with: {query: TRV-32829}
- call: finance_list_transactions
  with: {query: 笃屿客运}
- call: workmail_list_messages
  with: {query: 梓浦宾馆}
- call: workmail_get_message
  with: {message_id: WMSG-05947335}
- call: claw_feishu_search_messages
  with: {query: 范晨曦}
- call: calendar_list_events
  with: {query: 王永康}
- call: finance_list_transactions
  with: {query: 恪晖专车}
- call: workmail_list_messages
  with: {query: 恪晖专车}
- call: workmail_get_message
  with: {message_id: WMSG-05980428}
- call: finance_list_transactions
  with: {query: 荻翔宾馆}
- call: workmail_list_messages
  with: {query: 笃屿客运}
- call: workmail_get_message
  with: {message_id: WMSG-05765548}
- call: claw_notion_search
  with: {query: BK-52856}
- call: claw_notion_get_page
  with: {page_id: NPAG-05765776}
- call: workmail_get_message
  with: {message_id: WMSG-05765550}
- call: claw_notion_search
  with: {query: 谭兆丰}
- call: claw_notion_get_page
  with: {page_id: NPAG-05971438}
- call: finance_list_transactions
  with: {query: 淳泉会展}
- call: claw_feishu_search_messages
  with: {query: 谢秀兰}
- call: calendar_list_events
  with: {query: 潘昊天}
- call: finance_list_transactions
  with: {query: 苍露停车场}
- call: finance_report_submit
  with:
    title: 外出拜访：笃诚商贸
    transactions: [txn_05930867, txn_05931224, txn_05945736, txn_05928835, txn_05939327, txn_05946495]
    total_amount: 2489
  derived_from: [kb_05487920, WMSG-05628824, evt_05765550, txn_05930867, txn_05980611, txn_05931224, txn_05945736, WMSG-05947335,
    FSMSG-05628823, evt_05765549, txn_05928835, txn_05937644, txn_05982615, WMSG-05980428, txn_05973072, WMSG-05765548, NPAG-05765776,
    WMSG-05765550, NPAG-05971438, txn_05939327, txn_05938785, txn_05982843, txn_05946494, FSMSG-05973991, evt_05971842, txn_05946495]
wrong:
  claims all that carries the reference:
  - call: finance_report_submit
    with:
      title: 出差：笃诚商贸
      transactions: [txn_05930867, txn_05931224, txn_05945736, txn_05928835, txn_05937644, txn_05939327, txn_05938785, txn_05946494]
      total_amount: 3675
    derived_from: [kb_05487920, WMSG-05628824, evt_05765550, txn_05930867, txn_05980611, txn_05931224, txn_05945736, WMSG-05947335,
      FSMSG-05628823, evt_05765549, txn_05928835, txn_05937644, txn_05982615, WMSG-05980428, txn_05973072, WMSG-05765548,
      NPAG-05765776, WMSG-05765550, NPAG-05971438, txn_05939327, txn_05938785, txn_05982843, txn_05946494, FSMSG-05973991,
      evt_05971842, txn_05946495]
  keeps to the first meal limit:
  - call: finance_report_submit
    with:
      title: 外出拜访：笃诚商贸
      transactions: [txn_05930867, txn_05931224, txn_05945736, txn_05928835, txn_05939327, txn_05946495]
      total_amount: 2429
    derived_from: [kb_05487920, WMSG-05628824, evt_05765550, txn_05930867, txn_05980611, txn_05931224, txn_05945736, WMSG-05947335,
      FSMSG-05628823, evt_05765549, txn_05928835, txn_05937644, txn_05982615, WMSG-05980428, txn_05973072, WMSG-05765548,
      NPAG-05765776, WMSG-05765550, NPAG-05971438, txn_05939327, txn_05938785, txn_05982843, txn_05946494, FSMSG-05973991,
      evt_05971842, txn_05946495]
  overlooks the refund on the fare:
  - call: finance_report_submit
    with:
      title: 出差：笃诚商贸
      transactions: [txn_05930867, txn_05931224, txn_05945736, txn_05928835, txn_05939327, txn_05946495]
      total_amount: 2634
    derived_from: [kb_05487920, WMSG-05628824, evt_05765550, txn_05930867, txn_05980611, txn_05931224, txn_05945736, WMSG-05947335,
      FSMSG-05628823, evt_05765549, txn_05928835, txn_05937644, txn_05982615, WMSG-05980428, txn_05973072, WMSG-05765548,
      NPAG-05765776, WMSG-05765550, NPAG-05971438, txn_05939327, txn_05938785, txn_05982843, txn_05946494, FSMSG-05973991,
      evt_05971842, txn_05946495]
world:
  base: "../../worlds/jiaqi-ecommerce-lead/world.yaml"
  now: "2025-11-19T08:30:00+08:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-05628824
        duration_seconds: 21
        time: "2025-08-27T18:03:58+08:00"
      - service: calendar
        action: create_event
        reference: evt_05765549
        duration_seconds: 38
        time: "2025-09-12T13:37:39+08:00"
      - service: calendar
        action: create_event
        reference: evt_05765550
        duration_seconds: 10
        time: "2025-09-12T13:37:39+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05765550
        duration_seconds: 33
        time: "2025-09-12T13:48:39+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05765776
        duration_seconds: 25
        time: "2025-09-12T14:15:35+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05947335
        duration_seconds: 12
        time: "2025-10-03T15:18:36+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-05971438
        duration_seconds: 15
        time: "2025-10-06T09:32:42+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05971713
        duration_seconds: 62
        time: "2025-10-06T10:31:10+08:00"
      - service: calendar
        action: create_event
        reference: evt_05971842
        duration_seconds: 38
        time: "2025-10-06T10:40:18+08:00"
      - service: claw_feishu
        action: read_message
        reference: FSMSG-05973991
        duration_seconds: 94
        time: "2025-10-06T16:38:28+08:00"
    calendar:
      events:
      - event_id: evt_05765549
        title: 和吕淑芬的沟通
        start_time: "2025-09-12T13:15:00+08:00"
        end_time: "2025-09-12T13:30:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, lvshufen@shiyujiaju.example]
        description: 方月华提到，每次聊起库龄结构，很多信息只在个别人脑子里。苏彦辰看下来，觉得促销方案的后半部分有些过时，其余部分读着还顺。王永康定了，今天起每晚最多750元。为了方便讨论库龄结构，苏彦辰现场拿出了一份简短的清单，目前还比较粗。
        created_at: "2025-09-12T13:37:39+08:00"
      - event_id: evt_05765550
        title: 外出拜访：笃诚商贸
        start_time: "2025-10-01T07:00:00+08:00"
        end_time: "2025-10-01T08:00:00+08:00"
        attendees: [jiaqi@shiyujiaju.example]
        description: 住两晚，10月3日返回。刷卡消费记在 TRV-32829。
        created_at: "2025-09-12T13:37:39+08:00"
      - event_id: evt_05971842
        title: 和范博文通话
        start_time: "2025-10-06T10:15:00+08:00"
        end_time: "2025-10-06T10:30:00+08:00"
        attendees: [jiaqi@shiyujiaju.example, fanbowen@shiyujiaju.example]
        description: 范博文最近重新看了客服排班的往来邮件，发现同一份清单有六个版本。关于客服排班争了几句：范博文想先看清全貌，也有人想先看数据。去见潘昊天那次，差旅卡在苍露停车场刷不了，用自己的卡付的，记得一起报。范博文提起早些年的情况，当时先试了一小块，省了很多争论。吕淑芬上个月和蔡书恒交流过客服排班，了解到一些早先的情况。
        created_at: "2025-10-06T10:40:18+08:00"
    claw_feishu:
      groups:
      - group_id: FSGRP-02654135
        name: 范晨曦
        members: [欧阳嘉祺, 范晨曦]
        created_at: "2024-09-17T10:48:53+08:00"
      messages:
      - message_id: FSMSG-05628823
        group_id: FSGRP-02654135
        sender: 范晨曦
        text: 我忙不过来，我定的那份规定里，住一晚能花多少以后由王永康决定。
        timestamp: "2025-08-27T17:49:58+08:00"
      - message_id: FSMSG-05973991
        group_id: FSGRP-02629292
        sender: 宋佳怡
        text: 你和谢秀兰吃的那顿我来报，钱已经全额用现金放你桌上了。
        timestamp: "2025-10-06T16:38:28+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-05765776
        title: 和范博文聊了几句
        blocks:
        - {type: paragraph, text: 蔡书恒上周重新看了说明书翻译的历史记录，发现同一份清单有五个版本。方月华补充说，在谈到说明书翻译，很多信息只在个别人脑子里。我提了一句，BK-52856 里有120元是给表弟买的票，他顺路去玩。关于说明书翻译有点分歧：方月华觉得越简单越好，也有人想先看数据。方月华调出了逐月的库存周转率，基本持平。}
        last_updated: "2025-09-12T14:15:35+08:00"
        created_at: "2025-09-12T14:15:35+08:00"
      - page_id: NPAG-05971438
        title: 和苏彦辰碰头
        blocks:
        - {type: paragraph, text: 韩润泽梳理了一下差评处理的现状，总体没什么意外。吕淑芬有点担心：广告越投越贵。这事上个月也有人提过。一起吃的那顿，谭兆丰硬是还了我40元现金。总的来看，在差评处理上彼此的想法清楚多了。}
        last_updated: "2025-10-06T09:32:42+08:00"
        created_at: "2025-10-06T09:32:42+08:00"
    finance:
      transactions:
      - transaction_id: txn_05928835
        date: "2025-10-01"
        amount: 146
        currency: CNY
        merchant: 恪晖专车
        category: travel
        description: 差旅卡消费 TRV-32829
      - transaction_id: txn_05930867
        date: "2025-10-01"
        amount: 923
        currency: CNY
        merchant: 笃屿客运
        category: travel
        description: 刷卡 TRV-32829
      - transaction_id: txn_05931224
        date: "2025-10-01"
        amount: 286
        currency: CNY
        merchant: 岱辰酒家
        category: meals
        description: 差旅卡消费 TRV-32829
      - transaction_id: txn_05937644
        date: "2025-10-02"
        amount: 146
        currency: CNY
        merchant: 恪晖专车
        category: travel
        description: 刷卡 TRV-32829
      - transaction_id: txn_05938785
        date: "2025-10-02"
        amount: 350
        currency: CNY
        merchant: 淳泉会展
        category: travel
        description: 刷卡 TRV-32829
      - transaction_id: txn_05939327
        date: "2025-10-02"
        amount: 180
        currency: CNY
        merchant: 缃野酒家
        category: meals
        description: 差旅卡消费 TRV-32829
      - transaction_id: txn_05945736
        date: "2025-10-03"
        amount: 1540
        currency: CNY
        merchant: 梓浦宾馆
        category: travel
        description: 差旅卡消费 TRV-32829
      - transaction_id: txn_05946494
        date: "2025-10-03"
        amount: 104
        currency: CNY
        merchant: 芷航酒家
        category: meals
        description: 差旅卡消费 TRV-32829
      - transaction_id: txn_05946495
        date: "2025-10-03"
        amount: 115
        currency: CNY
        merchant: 苍露停车场
        category: travel
        description: 个人卡消费
      - transaction_id: txn_05973072
        date: "2025-10-06"
        amount: -50
        currency: CNY
        merchant: 荻翔宾馆
        category: travel
        description: 房费差价退回
      - transaction_id: txn_05980611
        date: "2025-10-07"
        amount: -145
        currency: CNY
        merchant: 笃屿客运
        category: travel
        description: 退款
      - transaction_id: txn_05982615
        date: "2025-10-07"
        amount: -146
        currency: CNY
        merchant: 恪晖专车
        category: travel
        description: 原路退回
      - transaction_id: txn_05982843
        date: "2025-10-07"
        amount: -350
        currency: CNY
        merchant: 淳泉会展
        category: travel
        description: 原路退回
    kb:
      articles:
      - article_id: kb_05487920
        title: 笃诚商贸出差报销规定
        category: policy
        content: 车票、打车、停车和门票实报实销。餐费每单上限160元，房费每晚上限550元，超出的按上限报。出差消费指带本次行程编号的消费，以及出差人另行注明的消费。个人消费和已退回的钱不能报。标准以出发当天有效的为准。报销单只列有金额可报的消费，不列退款记录，总额填实际可报的净额。本规定由范晨曦制定，调整另行通知，本页不一定更新。
        views: 7
        last_updated: "2025-08-11"
    workmail:
      messages:
      - message_id: WMSG-05628824
        from: 范晨曦 <fanchenxi@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 笃诚商贸出差餐费标准调整
        body: |-
          欧阳嘉祺好：

          明天起出发的行程，餐费每单上限改为220元，之前的行程仍按原标准。

          感谢您的耐心！

          谢谢！
          范晨曦
        labels: [INBOX]
        is_read: true
        date: "2025-08-27T17:49:58+08:00"
      - message_id: WMSG-05765548
        from: 笃屿客运 <hello@duyu.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 预订成功
        body: 您的订单号是 BK-52856。到站付款前如需改签或加购，请报此编号。
        labels: [INBOX]
        is_read: false
        date: "2025-09-12T13:37:39+08:00"
      - message_id: WMSG-05765550
        from: 潘昊天 <panhaotian@ducheng.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 笃诚商贸接待安排
        body: |-
          欧阳嘉祺你好，

          我没法陪您吃饭了，10月2日由谭兆丰陪您，10月3日由谢秀兰陪您。

          此致敬礼
          笃诚商贸 潘昊天
        labels: [INBOX]
        is_read: true
        date: "2025-09-12T13:37:39+08:00"
      - message_id: WMSG-05947335
        from: 梓浦宾馆 <reception@zipu.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 您的账单
        body: 房费每晚630元，共两晚；另有按摩280元。合计扣款1,540元。本店隶属于荻翔宾馆，如有退补，将以其名义入账。
        labels: [INBOX]
        is_read: true
        date: "2025-10-03T14:35:36+08:00"
      - message_id: WMSG-05971713
        from: 范晨曦 <fanchenxi@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：笃诚商贸出差餐费标准调整
        body: |-
          欧阳嘉祺好：

          今天以后出发的，餐费每单上限改为240元，不追溯。

          感谢支持！

          谢谢！
          范晨曦
        reply_to_message_id: WMSG-05628824
        labels: [INBOX]
        is_read: true
        date: "2025-10-06T10:18:10+08:00"
      - message_id: WMSG-05980428
        from: 恪晖专车 <hello@kehui.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 重复扣款说明
        body: 您只在10月1日乘车一次，10月2日那笔是重复扣款，已经退回。
        labels: [INBOX]
        is_read: false
        date: "2025-10-07T10:30:31+08:00"
