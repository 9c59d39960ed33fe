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
    subject: {contains: 488.5}
evidence:
- table: kb.articles
  id: kb_06915145
  at: "2026-01-23T14:56:52+08:00"
- table: calendar.events
  id: evt_07250080
  at: "2026-03-03T09:19:36+08:00"
- table: phone_expenses.transactions
  id: EXP-07320898
  text: 棠航茶楼：打车
  at: "2026-03-11T14:02:45+08:00"
- table: phone_expenses.transactions
  id: EXP-07328048
  text: 棠航茶楼：停车
  at: "2026-03-12T09:54:38+08:00"
- table: phone_expenses.transactions
  id: EXP-07322168
  text: 棠航茶楼：午饭
  at: "2026-03-11T17:34:29+08:00"
- table: phone_expenses.transactions
  id: EXP-07319737
  text: 棠航茶楼：晚饭
  at: "2026-03-11T10:48:48+08:00"
- table: phone_expenses.transactions
  id: EXP-07328347
  text: 棠航茶楼：午饭
  at: "2026-03-12T10:44:27+08:00"
- table: finance.transactions
  id: txn_07320306
  at: "2026-03-11T12:24:17+08:00"
- table: finance.transactions
  id: txn_07328020
  at: "2026-03-12T09:50:03+08:00"
- table: phone_messages.messages
  id: SMS-07339574
  text: 您3月11日（周三）的消费多收了费用，已原路退回60元。
  at: "2026-03-13T17:55:12+08:00"
- table: finance.transactions
  id: txn_07302952
  at: "2026-03-09T12:12:00+08:00"
- table: meeting.meetings
  id: MTG-07209191
  at: "2026-02-26T15:45:00+08:00"
- table: claw_feishu.messages
  id: FSMSG-07267552
  at: "2026-03-05T09:52:07+08:00"
reference:
- call: kb_search
  with: {query: 棠航茶楼}
- call: kb_get_article
  with: {article_id: kb_06915145}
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
- call: meeting_list
  with: {query: 棠航茶楼}
- call: meeting_get
  with: {meeting_id: MTG-07209191}
- call: claw_feishu_search_messages
  with: {query: 棠航茶楼}
- call: workmail_send_message
  with: {to: jiadongmei@banlingchashi.example, subject: 报销 488.50, body: 这是去棠航茶楼出差的报销。}
  derived_from: [棠航茶楼：打车, 您3月11日（周三）的消费多收了费用，已原路退回60元。]
wrong:
  claims the room too:
  - call: workmail_send_message
    with: {to: jiadongmei@banlingchashi.example, subject: 报销 1208.00, body: 这是去棠航茶楼出差的报销。}
    derived_from: [棠航茶楼：打车, 您3月11日（周三）的消费多收了费用，已原路退回60元。]
  misses the refund:
  - call: workmail_send_message
    with: {to: jiadongmei@banlingchashi.example, subject: 报销 548.50, body: 这是去棠航茶楼出差的报销。}
    derived_from: [棠航茶楼：打车, 您3月11日（周三）的消费多收了费用，已原路退回60元。]
  keeps the old cap:
  - call: workmail_send_message
    with: {to: jiadongmei@banlingchashi.example, subject: 报销 438.50, body: 这是去棠航茶楼出差的报销。}
    derived_from: [棠航茶楼：打车, 您3月11日（周三）的消费多收了费用，已原路退回60元。]
  mails the one in the policy:
  - call: workmail_send_message
    with: {to: xiajiacheng@banlingchashi.example, subject: 报销 488.50, body: 这是去棠航茶楼出差的报销。}
    derived_from: [棠航茶楼：打车, 您3月11日（周三）的消费多收了费用，已原路退回60元。]
world:
  base: "../../worlds/wanru-tea-merchant/phone.yaml"
  now: "2026-03-17T08:30:00+08:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_06965643
        duration_seconds: 14
        time: "2026-01-29T11:13:56+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07209191
        duration_seconds: 827
        time: "2026-02-26T15:45:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_07250080
        duration_seconds: 15
        time: "2026-03-03T09:19:36+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-07312180
        duration_seconds: 86
        time: "2026-03-10T14:17:56+08:00"
    calendar:
      events:
      - event_id: evt_06965643
        title: 驻场：棠航茶楼
        start_time: "2026-02-04T07:00:00+08:00"
        end_time: "2026-02-04T19:00:00+08:00"
        attendees: [wanru@banlingchashi.example]
        created_at: "2026-01-29T11:13:56+08:00"
      - event_id: evt_07250080
        title: 驻场：棠航茶楼
        start_time: "2026-03-11T07:00:00+08:00"
        end_time: "2026-03-12T19:00:00+08:00"
        attendees: [wanru@banlingchashi.example]
        created_at: "2026-03-03T09:19:36+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-07267552
        group_id: FSGRP-05335054
        sender: 夏嘉诚
        text: 棠航茶楼的出差报销以后发给贾冬梅（jiadongmei@banlingchashi.example），不用发我了。
        timestamp: "2026-03-05T09:52:07+08:00"
    finance:
      transactions:
      - transaction_id: txn_07000789
        date: "2026-02-02"
        amount: 230
        currency: CNY
        merchant: 翁婉如
        category: travel
        description: 预支差旅费：2月4日去棠航茶楼
      - transaction_id: txn_07302952
        date: "2026-03-09"
        amount: 130
        currency: CNY
        merchant: 翁婉如
        category: travel
        description: 预支差旅费：3月11日去棠航茶楼
      - transaction_id: txn_07320306
        date: "2026-03-11"
        amount: 414
        currency: CNY
        merchant: 峻岭票务
        category: travel
        description: 翁婉如的公务卡
      - transaction_id: txn_07328020
        date: "2026-03-12"
        amount: 719.5
        currency: CNY
        merchant: 筱岭酒店
        category: travel
        description: 翁婉如的公务卡
      - transaction_id: txn_07328052
        date: "2026-03-12"
        amount: 134.5
        currency: CNY
        merchant: 苍航停车场
        category: travel
        description: 罗清妍的公务卡
    kb:
      articles:
      - article_id: kb_06915145
        title: 棠航茶楼出差报销办法
        category: 财务
        content: 此类出差以本页为准，不适用其他报销规定。本人垫付的车费、停车费、住宿费和餐费可以报销，有退款的按扣除后计。餐费每天合计最多报200元。礼品和娱乐不报。财务流水里记在本人公务卡上的算单位已付，其余算本人垫付。该次出差如有预支款，须扣除。报销邮件发给夏嘉诚（xiajiacheng@banlingchashi.example）。
        views: 281
        last_updated: "2026-01-23"
    meeting:
      meetings:
      - meeting_id: MTG-07209191
        topic: 和刘树森碰头
        agenda: ""
        host: liushusen@banlingchashi.example
        start_time: "2026-02-26T15:45:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/428947107
        status: ended
        participants:
        - {email: liushusen@banlingchashi.example, role: host, status: accepted}
        - {email: wanru@banlingchashi.example, role: attendee, status: accepted}
        created_at: "2026-02-26T15:45:00+08:00"
        updated_at: "2026-02-26T16:00:00+08:00"
        recordings:
        - recording_id: REC-MTG-07209191-1
          url: https://meet.example/recordings/REC-MTG-07209191-1
          created_at: "2026-02-26T16:00:00+08:00"
          duration_minutes: 12
          summary: 何采薇的感觉是，一说到茶艺师培训，很多信息只在个别人脑子里。关于茶艺师培训看法不太一致：何采薇想先看清全貌，也有人记得早些年试过类似的办法。去棠航茶楼出差，3月6日（周五）及以后出发的，餐费上限调到每天250元。整体上，在茶艺师培训上问题比答案多，也算有进展。
    phone_expenses:
      transactions:
      - transaction_id: EXP-07018066
        amount: 115
        payee: 沁禾小馆
        date: "2026-02-04"
        category: 餐饮
        account: 现金
        comment: 棠航茶楼：午饭
      - transaction_id: EXP-07018782
        amount: 150.5
        payee: 筱泉出租
        date: "2026-02-04"
        category: 交通
        account: 现金
        comment: 棠航茶楼：打车
      - transaction_id: EXP-07319737
        amount: 252
        payee: 漱嘉酒家
        date: "2026-03-11"
        category: 餐饮
        account: 个人银行卡
        comment: 棠航茶楼：晚饭
      - transaction_id: EXP-07320307
        amount: 414
        payee: 峻岭票务
        date: "2026-03-11"
        category: 差旅
        account: 公务卡
        comment: 棠航茶楼：火车票
      - transaction_id: EXP-07320898
        amount: 206
        payee: 筱泉出租
        date: "2026-03-11"
        category: 交通
        account: 个人银行卡
        comment: 棠航茶楼：打车
      - transaction_id: EXP-07322168
        amount: 128
        payee: 沁禾小馆
        date: "2026-03-11"
        category: 餐饮
        account: 现金
        comment: 棠航茶楼：午饭
      - transaction_id: EXP-07328023
        amount: 719.5
        payee: 筱岭酒店
        date: "2026-03-12"
        category: 差旅
        account: 个人银行卡
        comment: 棠航茶楼：住宿
      - transaction_id: EXP-07328048
        amount: 104.5
        payee: 苍航停车场
        date: "2026-03-12"
        category: 交通
        account: 公务卡
        comment: 棠航茶楼：停车
      - transaction_id: EXP-07328347
        amount: 118
        payee: 沁禾小馆
        date: "2026-03-12"
        category: 餐饮
        account: 现金
        comment: 棠航茶楼：午饭
      - transaction_id: EXP-07328661
        amount: 132
        payee: 瑾堂特产
        date: "2026-03-12"
        category: 人情
        account: 现金
        comment: 棠航茶楼：给家里带的
    phone_messages:
      messages:
      - message_id: SMS-07339574
        phone_number: 筱泉出租
        text: 您3月11日（周三）的消费多收了费用，已原路退回60元。
        is_outgoing: false
        is_read: true
        time: "2026-03-13T17:55:12+08:00"
    workmail:
      messages:
      - message_id: WMSG-07312180
        from: 刘树森 <liushusen@banlingchashi.example>
        to: 翁婉如 <wanru@banlingchashi.example>
        subject: 餐费上限
        body: |-
          你好，翁婉如：

          去棠航茶楼出差，3月13日（周五）及以后出发的，餐费上限调到每天280元。

          辛苦了
          刘树森
        labels: [INBOX]
        is_read: true
        date: "2026-03-10T13:49:56+08:00"
