format: claw-task/1
id: cash-receipts-tiejun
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
  persona: tiejun
mode: tool
phone: true
prompt: 按去桂拓水产出差的报销办法，把我最近那趟该报的钱报了。花销都记在手机的记账应用里，每笔备注里写了对方的名字，不过账户我经常随手乱选。给现在负责这类报销的人发一封邮件，主题里写准确的金额，不要有别的数字。其他什么都别改。
limits: {turns: 300, seconds: 3600}
checks:
- name: The right sum is claimed from the right person
  created: '*mail.sent'
  where:
    to: wangchangqing@linchuanlenglian.example
    subject: {contains: 461.5}
evidence:
- table: kb.articles
  id: kb_09257595
  at: "2026-10-21T17:45:02+08:00"
- table: calendar.events
  id: evt_09541292
  at: "2026-11-23T13:48:00+08:00"
- table: phone_expenses.transactions
  id: EXP-09611347
  text: 桂拓水产：打车
  at: "2026-12-01T16:24:07+08:00"
- table: phone_expenses.transactions
  id: EXP-09618620
  text: 桂拓水产：停车
  at: "2026-12-02T12:35:52+08:00"
- table: phone_expenses.transactions
  id: EXP-09609996
  text: 桂拓水产：午饭
  at: "2026-12-01T12:38:38+08:00"
- table: phone_expenses.transactions
  id: EXP-09611460
  text: 桂拓水产：晚饭
  at: "2026-12-01T16:42:40+08:00"
- table: phone_expenses.transactions
  id: EXP-09619330
  text: 桂拓水产：午饭
  at: "2026-12-02T14:34:11+08:00"
- table: finance.transactions
  id: txn_09610566
  at: "2026-12-01T14:14:19+08:00"
- table: finance.transactions
  id: txn_09617984
  at: "2026-12-02T10:50:31+08:00"
- table: phone_messages.messages
  id: SMS-09627103
  text: 您12月1日（周二）的消费多收了费用，已原路退回50元。
  at: "2026-12-03T12:09:52+08:00"
- table: finance.transactions
  id: txn_09576972
  at: "2026-11-27T16:55:01+08:00"
- table: meeting.meetings
  id: MTG-09497624
  at: "2026-11-18T12:30:00+08:00"
- table: claw_feishu.messages
  id: FSMSG-09557929
  at: "2026-11-25T12:01:38+08:00"
reference:
- call: kb_search
  with: {query: 桂拓水产}
- call: kb_get_article
  with: {article_id: kb_09257595}
- call: calendar_list_events
  with: {query: 桂拓水产}
- call: phone_open_app
  with: {app: 记账}
- call: phone_type
  with: {label: 搜索, text: 桂拓水产}
- call: phone_swipe
  with: {direction: up}
- call: phone_swipe
  with: {direction: up}
- call: finance_list_transactions
  with: {query: 泓哲票务}
- call: finance_list_transactions
  with: {query: 鸥波酒店}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 洵屿出租}
- call: phone_tap
  with: {label: 洵屿出租}
- call: finance_list_transactions
  with: {query: 桂拓水产}
- call: meeting_list
  with: {query: 桂拓水产}
- call: meeting_get
  with: {meeting_id: MTG-09497624}
- call: claw_feishu_search_messages
  with: {query: 桂拓水产}
- call: workmail_send_message
  with: {to: wangchangqing@linchuanlenglian.example, subject: 报销 461.50, body: 这是去桂拓水产出差的报销。}
  derived_from: [桂拓水产：打车, 您12月1日（周二）的消费多收了费用，已原路退回50元。]
wrong:
  claims the room too:
  - call: workmail_send_message
    with: {to: wangchangqing@linchuanlenglian.example, subject: 报销 1268.50, body: 这是去桂拓水产出差的报销。}
    derived_from: [桂拓水产：打车, 您12月1日（周二）的消费多收了费用，已原路退回50元。]
  misses the refund:
  - call: workmail_send_message
    with: {to: wangchangqing@linchuanlenglian.example, subject: 报销 511.50, body: 这是去桂拓水产出差的报销。}
    derived_from: [桂拓水产：打车, 您12月1日（周二）的消费多收了费用，已原路退回50元。]
  keeps the old cap:
  - call: workmail_send_message
    with: {to: wangchangqing@linchuanlenglian.example, subject: 报销 411.50, body: 这是去桂拓水产出差的报销。}
    derived_from: [桂拓水产：打车, 您12月1日（周二）的消费多收了费用，已原路退回50元。]
  mails the one in the policy:
  - call: workmail_send_message
    with: {to: jiangmingzhe@linchuanlenglian.example, subject: 报销 461.50, body: 这是去桂拓水产出差的报销。}
    derived_from: [桂拓水产：打车, 您12月1日（周二）的消费多收了费用，已原路退回50元。]
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/phone.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_09308520
        duration_seconds: 8
        time: "2026-10-27T15:13:13+08:00"
      - service: meeting
        action: join_meeting
        reference: MTG-09497624
        duration_seconds: 864
        time: "2026-11-18T12:30:00+08:00"
      - service: calendar
        action: create_event
        reference: evt_09541292
        duration_seconds: 43
        time: "2026-11-23T13:48:00+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09600825
        duration_seconds: 51
        time: "2026-11-30T11:16:19+08:00"
    calendar:
      events:
      - event_id: evt_09308520
        title: 出差：桂拓水产
        start_time: "2026-11-02T07:00:00+08:00"
        end_time: "2026-11-02T19:00:00+08:00"
        attendees: [tiejun@linchuanlenglian.example]
        created_at: "2026-10-27T15:13:13+08:00"
      - event_id: evt_09541292
        title: 出差：桂拓水产
        start_time: "2026-12-01T07:00:00+08:00"
        end_time: "2026-12-02T19:00:00+08:00"
        attendees: [tiejun@linchuanlenglian.example]
        created_at: "2026-11-23T13:48:00+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-09557929
        group_id: FSGRP-08262227
        sender: 蒋明哲
        text: 桂拓水产的出差报销以后发给王长青（wangchangqing@linchuanlenglian.example），不用发我了。
        timestamp: "2026-11-25T12:01:38+08:00"
    finance:
      transactions:
      - transaction_id: txn_09325024
        date: "2026-10-29"
        amount: 240
        currency: CNY
        merchant: 逄铁军
        category: travel
        description: 预支差旅费：11月2日去桂拓水产
      - transaction_id: txn_09576972
        date: "2026-11-27"
        amount: 130
        currency: CNY
        merchant: 逄铁军
        category: travel
        description: 预支差旅费：12月1日去桂拓水产
      - transaction_id: txn_09610566
        date: "2026-12-01"
        amount: 647
        currency: CNY
        merchant: 泓哲票务
        category: travel
        description: 逄铁军的公务卡
      - transaction_id: txn_09617984
        date: "2026-12-02"
        amount: 807
        currency: CNY
        merchant: 鸥波酒店
        category: travel
        description: 逄铁军的公务卡
      - transaction_id: txn_09618620
        date: "2026-12-02"
        amount: 101.5
        currency: CNY
        merchant: 朔泽停车场
        category: travel
        description: 钟燕妮的公务卡
    kb:
      articles:
      - article_id: kb_09257595
        title: 桂拓水产出差报销办法
        category: 财务
        content: 此类出差以本页为准，不适用其他报销规定。本人垫付的车费、停车费、住宿费和餐费可以报销，有退款的按扣除后计。餐费每天合计最多报200元。礼品和娱乐不报。财务流水里记在本人公务卡上的算单位已付，其余算本人垫付。该次出差如有预支款，须扣除。报销邮件发给蒋明哲（jiangmingzhe@linchuanlenglian.example）。
        views: 59
        last_updated: "2026-10-21"
    meeting:
      meetings:
      - meeting_id: MTG-09497624
        topic: 和白泽楷碰头
        agenda: ""
        host: baizekai@linchuanlenglian.example
        start_time: "2026-11-18T12:30:00+08:00"
        duration_minutes: 15
        join_url: https://meet.example/j/252900804
        status: ended
        participants:
        - {email: baizekai@linchuanlenglian.example, role: host, status: accepted}
        - {email: tiejun@linchuanlenglian.example, role: attendee, status: accepted}
        created_at: "2026-11-18T12:30:00+08:00"
        updated_at: "2026-11-18T12:45:00+08:00"
        recordings:
        - recording_id: REC-MTG-09497624-1
          url: https://meet.example/recordings/REC-MTG-09497624-1
          created_at: "2026-11-18T12:45:00+08:00"
          duration_minutes: 13
          summary: 前几天碰到过一个问题：油卡余额不足。是蒋明哲核对保养计划时发现的，花了大半个上午才理顺。为了方便讨论司机排班，马长青试着做了一份简短的清单，大家评价不一。去桂拓水产出差，11月26日（周四）及以后出发的，餐费上限调到每天250元。有人顺便吐槽了油卡平台，马长青找一份旧文件找了一两个小时。把司机排班方面只是推测的地方列了一遍，一共十八条，多数是小事。
    phone_expenses:
      transactions:
      - transaction_id: EXP-09360189
        amount: 138.5
        payee: 岑野小馆
        date: "2026-11-02"
        category: 餐饮
        account: 现金
        comment: 桂拓水产：午饭
      - transaction_id: EXP-09360804
        amount: 251.5
        payee: 洵屿出租
        date: "2026-11-02"
        category: 交通
        account: 现金
        comment: 桂拓水产：打车
      - transaction_id: EXP-09609996
        amount: 139.5
        payee: 岑野小馆
        date: "2026-12-01"
        category: 餐饮
        account: 现金
        comment: 桂拓水产：午饭
      - transaction_id: EXP-09610570
        amount: 647
        payee: 泓哲票务
        date: "2026-12-01"
        category: 差旅
        account: 公务卡
        comment: 桂拓水产：火车票
      - transaction_id: EXP-09611347
        amount: 182
        payee: 洵屿出租
        date: "2026-12-01"
        category: 交通
        account: 个人银行卡
        comment: 桂拓水产：打车
      - transaction_id: EXP-09611460
        amount: 277
        payee: 沐辰酒家
        date: "2026-12-01"
        category: 餐饮
        account: 个人银行卡
        comment: 桂拓水产：晚饭
      - transaction_id: EXP-09617983
        amount: 807
        payee: 鸥波酒店
        date: "2026-12-02"
        category: 差旅
        account: 个人银行卡
        comment: 桂拓水产：住宿
      - transaction_id: EXP-09618620
        amount: 76.5
        payee: 朔泽停车场
        date: "2026-12-02"
        category: 交通
        account: 公务卡
        comment: 桂拓水产：停车
      - transaction_id: EXP-09618723
        amount: 158
        payee: 鹤邦特产
        date: "2026-12-02"
        category: 人情
        account: 现金
        comment: 桂拓水产：给家里带的
      - transaction_id: EXP-09619330
        amount: 133
        payee: 岑野小馆
        date: "2026-12-02"
        category: 餐饮
        account: 现金
        comment: 桂拓水产：午饭
    phone_messages:
      messages:
      - message_id: SMS-09627103
        phone_number: 洵屿出租
        text: 您12月1日（周二）的消费多收了费用，已原路退回50元。
        is_outgoing: false
        is_read: true
        time: "2026-12-03T12:09:52+08:00"
    workmail:
      messages:
      - message_id: WMSG-09600825
        from: 白泽楷 <baizekai@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 餐费上限
        body: |-
          逄铁军好：

          去桂拓水产出差，12月3日（周四）及以后出发的，餐费上限调到每天290元。

          谢谢！
          白泽楷
        labels: [INBOX]
        is_read: true
        date: "2026-11-30T11:10:19+08:00"
