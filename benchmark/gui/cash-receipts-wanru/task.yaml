format: claw-task/1
id: cash-receipts-wanru
name: Claim a trip's expenses from the entries on the phone
language: zh
labels:
  scenario: Office_Productivity/Expense
  capabilities: [Math_Computation, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: cash_receipts
  kind: info_aggregation
  difficulty: hard
  persona: wanru
mode: tool
phone: true
prompt: 按去棠航茶楼出差的报销办法，把我最近那趟该报的钱报了。花销都记在手机的记账应用里，每笔备注里写了对方的名字，不过账户我经常随手乱选。给现在负责这类报销的人发一封邮件，主题里写准确的金额，不要有别的数字。其他什么都别改。
limits: {turns: 300, seconds: 3600}
checks:
- name: The right sum is claimed from the right person
  created: '*mail.sent'
  where:
    to: jiadongmei@banlingchashi.example
    subject: {contains: 485.5}
evidence:
- table: kb.articles
  id: kb_06915144
  at: "2026-01-23T14:56:52+08:00"
- table: calendar.events
  id: evt_07250079
  at: "2026-03-03T09:19:36+08:00"
- table: phone_expenses.transactions
  id: EXP-07322195
  text: 棠航茶楼：打车
  at: "2026-03-11T17:38:20+08:00"
- table: phone_expenses.transactions
  id: EXP-07328984
  text: 棠航茶楼：停车
  at: "2026-03-12T12:30:48+08:00"
- table: phone_expenses.transactions
  id: EXP-07322168
  text: 棠航茶楼：午饭
  at: "2026-03-11T17:34:29+08:00"
- table: phone_expenses.transactions
  id: EXP-07319647
  text: 棠航茶楼：晚饭
  at: "2026-03-11T10:33:57+08:00"
- table: phone_expenses.transactions
  id: EXP-07328803
  text: 棠航茶楼：午饭
  at: "2026-03-12T12:00:12+08:00"
- table: finance.transactions
  id: txn_07320459
  at: "2026-03-11T12:49:12+08:00"
- table: finance.transactions
  id: txn_07329115
  at: "2026-03-12T12:51:44+08:00"
- table: phone_messages.messages
  id: SMS-07337975
  text: 您3月11日（周三）的消费多收了费用，已原路退回40元。
  at: "2026-03-13T13:28:23+08:00"
- table: finance.transactions
  id: txn_07304075
  at: "2026-03-09T15:18:28+08:00"
- table: claw_notion.pages
  id: NPAG-07206849
  at: "2026-02-26T09:14:32+08:00"
- table: claw_feishu.messages
  id: FSMSG-07269521
  at: "2026-03-05T15:19:43+08:00"
reference:
- call: kb_search
  with: {query: 棠航茶楼}
- call: kb_get_article
  with: {article_id: kb_06915144}
- call: calendar_list_events
  with: {query: 棠航茶楼}
- call: phone_open_app
  with: {app: 记账}
- call: phone_type
  with: {label: 搜索, text: 棠航茶楼}
- call: phone_swipe
  with: {direction: up}
- call: phone_swipe
  with: {direction: up}
- call: finance_list_transactions
  with: {query: 峻岭票务}
- call: finance_list_transactions
  with: {query: 筱岭酒店}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 筱泉出租}
- call: phone_tap
  with: {label: 筱泉出租}
- call: finance_list_transactions
  with: {query: 棠航茶楼}
- call: claw_notion_search
  with: {query: 棠航茶楼}
- call: claw_notion_get_page
  with: {page_id: NPAG-07206849}
- call: claw_feishu_search_messages
  with: {query: 棠航茶楼}
- call: workmail_send_message
  with: {to: jiadongmei@banlingchashi.example, subject: 报销 485.50, body: 这是去棠航茶楼出差的报销。}
  derived_from: [棠航茶楼：打车, 您3月11日（周三）的消费多收了费用，已原路退回40元。]
wrong:
  claims the room too:
  - call: workmail_send_message
    with: {to: jiadongmei@banlingchashi.example, subject: 报销 1035.50, body: 这是去棠航茶楼出差的报销。}
    derived_from: [棠航茶楼：打车, 您3月11日（周三）的消费多收了费用，已原路退回40元。]
  misses the refund:
  - call: workmail_send_message
    with: {to: jiadongmei@banlingchashi.example, subject: 报销 525.50, body: 这是去棠航茶楼出差的报销。}
    derived_from: [棠航茶楼：打车, 您3月11日（周三）的消费多收了费用，已原路退回40元。]
  keeps the old cap:
  - call: workmail_send_message
    with: {to: jiadongmei@banlingchashi.example, subject: 报销 425.50, body: 这是去棠航茶楼出差的报销。}
    derived_from: [棠航茶楼：打车, 您3月11日（周三）的消费多收了费用，已原路退回40元。]
  mails the one in the policy:
  - call: workmail_send_message
    with: {to: xiajiacheng@banlingchashi.example, subject: 报销 485.50, body: 这是去棠航茶楼出差的报销。}
    derived_from: [棠航茶楼：打车, 您3月11日（周三）的消费多收了费用，已原路退回40元。]
world:
  base: "../../worlds/wanru-tea-merchant/phone.yaml"
  now: "2026-03-17T08:30:00+08:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_06965461
        duration_seconds: 51
        time: "2026-01-29T10:43:17+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07206849
        duration_seconds: 46
        time: "2026-02-26T09:14:32+08:00"
      - service: calendar
        action: create_event
        reference: evt_07250079
        duration_seconds: 19
        time: "2026-03-03T09:19:36+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07313548
        duration_seconds: 19
        time: "2026-03-10T18:13:26+08:00"
    calendar:
      events:
      - event_id: evt_06965461
        title: 驻场：棠航茶楼
        start_time: "2026-02-04T07:00:00+08:00"
        end_time: "2026-02-04T19:00:00+08:00"
        attendees: [wanru@banlingchashi.example]
        created_at: "2026-01-29T10:43:17+08:00"
      - event_id: evt_07250079
        title: 驻场：棠航茶楼
        start_time: "2026-03-11T07:00:00+08:00"
        end_time: "2026-03-12T19:00:00+08:00"
        attendees: [wanru@banlingchashi.example]
        created_at: "2026-03-03T09:19:36+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-07269521
        group_id: FSGRP-05335053
        sender: 夏嘉诚
        text: 棠航茶楼的出差报销以后发给贾冬梅（jiadongmei@banlingchashi.example），不用发我了。
        timestamp: "2026-03-05T15:19:43+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-07206849
        title: 和刘树森通话
        blocks:
        - {type: paragraph, text: 刘树森问品鉴会方案平时都是谁在看，没人说得准。顺带看了看近两周的毛利率，除了有一周反常，其余都平稳。去棠航茶楼出差，3月6日（周五）及以后出发的，餐费上限调到每天260元。刘树森上个月和罗月华聊过茶艺师培训，又多出四个疑问。我问茶艺师培训上最需要什么，刘树森觉得是少被打断。聊到最后，在茶艺师培训上问题还是比答案多，刘树森也是这个感觉。}
        last_updated: "2026-02-26T09:14:32+08:00"
        created_at: "2026-02-26T09:14:32+08:00"
    finance:
      transactions:
      - transaction_id: txn_07000799
        date: "2026-02-02"
        amount: 230
        currency: CNY
        merchant: 翁婉如
        category: travel
        description: 预支差旅费：2月4日去棠航茶楼
      - transaction_id: txn_07304075
        date: "2026-03-09"
        amount: 180
        currency: CNY
        merchant: 翁婉如
        category: travel
        description: 预支差旅费：3月11日去棠航茶楼
      - transaction_id: txn_07320459
        date: "2026-03-11"
        amount: 647.5
        currency: CNY
        merchant: 峻岭票务
        category: travel
        description: 翁婉如的公务卡
      - transaction_id: txn_07328985
        date: "2026-03-12"
        amount: 149
        currency: CNY
        merchant: 苍航停车场
        category: travel
        description: 罗清妍的公务卡
      - transaction_id: txn_07329115
        date: "2026-03-12"
        amount: 550
        currency: CNY
        merchant: 筱岭酒店
        category: travel
        description: 翁婉如的公务卡
    kb:
      articles:
      - article_id: kb_06915144
        title: 棠航茶楼出差报销办法
        category: 财务
        content: 此类出差以本页为准，不适用其他报销规定。本人垫付的车费、停车费、住宿费和餐费可以报销，有退款的按扣除后计。餐费每天合计最多报200元。礼品和娱乐不报。财务流水里记在本人公务卡上的算单位已付，其余算本人垫付。该次出差如有预支款，须扣除。报销邮件发给夏嘉诚（xiajiacheng@banlingchashi.example）。
        views: 281
        last_updated: "2026-01-23"
    phone_expenses:
      transactions:
      - transaction_id: EXP-07017508
        amount: 253.5
        payee: 筱泉出租
        date: "2026-02-04"
        category: 交通
        account: 现金
        comment: 棠航茶楼：打车
      - transaction_id: EXP-07017836
        amount: 132
        payee: 沁禾小馆
        date: "2026-02-04"
        category: 餐饮
        account: 现金
        comment: 棠航茶楼：午饭
      - transaction_id: EXP-07319647
        amount: 297.5
        payee: 漱嘉酒家
        date: "2026-03-11"
        category: 餐饮
        account: 个人银行卡
        comment: 棠航茶楼：晚饭
      - transaction_id: EXP-07320455
        amount: 647.5
        payee: 峻岭票务
        date: "2026-03-11"
        category: 差旅
        account: 公务卡
        comment: 棠航茶楼：火车票
      - transaction_id: EXP-07322168
        amount: 128
        payee: 沁禾小馆
        date: "2026-03-11"
        category: 餐饮
        account: 现金
        comment: 棠航茶楼：午饭
      - transaction_id: EXP-07322195
        amount: 205.5
        payee: 筱泉出租
        date: "2026-03-11"
        category: 交通
        account: 个人银行卡
        comment: 棠航茶楼：打车
      - transaction_id: EXP-07327802
        amount: 122
        payee: 瑾堂特产
        date: "2026-03-12"
        category: 人情
        account: 现金
        comment: 棠航茶楼：给家里带的
      - transaction_id: EXP-07328803
        amount: 111
        payee: 沁禾小馆
        date: "2026-03-12"
        category: 餐饮
        account: 现金
        comment: 棠航茶楼：午饭
      - transaction_id: EXP-07328984
        amount: 129
        payee: 苍航停车场
        date: "2026-03-12"
        category: 交通
        account: 公务卡
        comment: 棠航茶楼：停车
      - transaction_id: EXP-07329112
        amount: 550
        payee: 筱岭酒店
        date: "2026-03-12"
        category: 差旅
        account: 个人银行卡
        comment: 棠航茶楼：住宿
    phone_messages:
      messages:
      - message_id: SMS-07337975
        phone_number: 筱泉出租
        text: 您3月11日（周三）的消费多收了费用，已原路退回40元。
        is_outgoing: false
        is_read: true
        time: "2026-03-13T13:28:23+08:00"
    workmail:
      messages:
      - message_id: WMSG-07313548
        from: 刘树森 <liushusen@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 餐费上限
        body: |-
          你好，翁婉如：

          去棠航茶楼出差，3月13日（周五）及以后出发的，餐费上限调到每天290元。

          刘树森
        labels: [INBOX]
        is_read: true
        date: "2026-03-10T17:37:26+08:00"
