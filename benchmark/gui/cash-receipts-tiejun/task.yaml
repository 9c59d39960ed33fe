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
prompt: 按去杉坊乳业出差的报销办法，把我最近那趟该报的钱报了。花销都记在手机的记账应用里，每笔备注里写了对方的名字，不过账户我经常随手乱选。给现在负责这类报销的人发一封邮件，主题里写准确的金额，不要有别的数字。其他什么都别改。
limits: {turns: 300, seconds: 3600}
checks:
- name: The right sum is claimed from the right person
  created: '*mail.sent'
  where:
    to: wangchangqing@linchuanlenglian.example
    subject: {contains: 507.5}
evidence:
- table: kb.articles
  id: kb_09263866
  at: "2026-10-22T11:10:18+08:00"
- table: calendar.events
  id: evt_09551015
  at: "2026-11-24T16:48:31+08:00"
- table: phone_expenses.transactions
  id: EXP-09617515
  text: 杉坊乳业：打车
  at: "2026-12-02T09:32:11+08:00"
- table: phone_expenses.transactions
  id: EXP-09627259
  text: 杉坊乳业：停车
  at: "2026-12-03T12:35:52+08:00"
- table: phone_expenses.transactions
  id: EXP-09618635
  text: 杉坊乳业：午饭
  at: "2026-12-02T12:38:38+08:00"
- table: phone_expenses.transactions
  id: EXP-09620100
  text: 杉坊乳业：晚饭
  at: "2026-12-02T16:42:40+08:00"
- table: phone_expenses.transactions
  id: EXP-09627969
  text: 杉坊乳业：午饭
  at: "2026-12-03T14:34:11+08:00"
- table: finance.transactions
  id: txn_09620066
  at: "2026-12-02T16:37:12+08:00"
- table: finance.transactions
  id: txn_09626738
  at: "2026-12-03T11:09:36+08:00"
- table: phone_messages.messages
  id: SMS-09636850
  text: 您12月2日（周三）的消费多收了费用，已原路退回45元。
  at: "2026-12-04T15:14:17+08:00"
- table: finance.transactions
  id: txn_09601413
  at: "2026-11-30T12:48:33+08:00"
- table: claw_notion.pages
  id: NPAG-09506733
  at: "2026-11-19T13:48:37+08:00"
- table: claw_feishu.messages
  id: FSMSG-09568120
  at: "2026-11-26T16:19:30+08:00"
reference:
- call: kb_search
  with: {query: 杉坊乳业}
- call: kb_get_article
  with: {article_id: kb_09263866}
- call: calendar_list_events
  with: {query: 杉坊乳业}
- call: phone_open_app
  with: {app: 记账}
- call: phone_type
  with: {label: 搜索, text: 杉坊乳业}
- call: phone_swipe
  with: {direction: up}
- call: phone_swipe
  with: {direction: up}
- call: finance_list_transactions
  with: {query: 琢阳票务}
- call: finance_list_transactions
  with: {query: 缃卓酒店}
- call: phone_open_app
  with: {app: 短信}
- call: phone_type
  with: {label: 搜索, text: 鸥波出租}
- call: phone_tap
  with: {label: 鸥波出租}
- call: finance_list_transactions
  with: {query: 杉坊乳业}
- call: claw_notion_search
  with: {query: 杉坊乳业}
- call: claw_notion_get_page
  with: {page_id: NPAG-09506733}
- call: claw_feishu_search_messages
  with: {query: 杉坊乳业}
- call: workmail_send_message
  with: {to: wangchangqing@linchuanlenglian.example, subject: 报销 507.50, body: 这是去杉坊乳业出差的报销。}
  derived_from: [杉坊乳业：打车, 您12月2日（周三）的消费多收了费用，已原路退回45元。]
wrong:
  claims the room too:
  - call: workmail_send_message
    with: {to: wangchangqing@linchuanlenglian.example, subject: 报销 1427.50, body: 这是去杉坊乳业出差的报销。}
    derived_from: [杉坊乳业：打车, 您12月2日（周三）的消费多收了费用，已原路退回45元。]
  misses the refund:
  - call: workmail_send_message
    with: {to: wangchangqing@linchuanlenglian.example, subject: 报销 552.50, body: 这是去杉坊乳业出差的报销。}
    derived_from: [杉坊乳业：打车, 您12月2日（周三）的消费多收了费用，已原路退回45元。]
  keeps the old cap:
  - call: workmail_send_message
    with: {to: wangchangqing@linchuanlenglian.example, subject: 报销 447.50, body: 这是去杉坊乳业出差的报销。}
    derived_from: [杉坊乳业：打车, 您12月2日（周三）的消费多收了费用，已原路退回45元。]
  mails the one in the policy:
  - call: workmail_send_message
    with: {to: jiangmingzhe@linchuanlenglian.example, subject: 报销 507.50, body: 这是去杉坊乳业出差的报销。}
    derived_from: [杉坊乳业：打车, 您12月2日（周三）的消费多收了费用，已原路退回45元。]
world:
  base: "../../worlds/tiejun-cold-chain-supervisor/phone.yaml"
  now: "2026-12-08T08:30:00+08:00"
  services:
    activity:
      events:
      - service: calendar
        action: create_event
        reference: evt_09317576
        duration_seconds: 19
        time: "2026-10-28T16:22:13+08:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09506733
        duration_seconds: 30
        time: "2026-11-19T13:48:37+08:00"
      - service: calendar
        action: create_event
        reference: evt_09551015
        duration_seconds: 43
        time: "2026-11-24T16:48:31+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-09610038
        duration_seconds: 40
        time: "2026-12-01T13:30:55+08:00"
    calendar:
      events:
      - event_id: evt_09317576
        title: 出差：杉坊乳业
        start_time: "2026-11-03T07:00:00+08:00"
        end_time: "2026-11-03T19:00:00+08:00"
        attendees: [tiejun@linchuanlenglian.example]
        created_at: "2026-10-28T16:22:13+08:00"
      - event_id: evt_09551015
        title: 出差：杉坊乳业
        start_time: "2026-12-02T07:00:00+08:00"
        end_time: "2026-12-03T19:00:00+08:00"
        attendees: [tiejun@linchuanlenglian.example]
        created_at: "2026-11-24T16:48:31+08:00"
    claw_feishu:
      messages:
      - message_id: FSMSG-09568120
        group_id: FSGRP-07008764
        sender: 蒋明哲
        text: 杉坊乳业的出差报销以后发给王长青（wangchangqing@linchuanlenglian.example），不用发我了。
        timestamp: "2026-11-26T16:19:30+08:00"
    claw_notion:
      pages:
      - page_id: NPAG-09506733
        title: 和白泽楷通话
        blocks:
        - {type: paragraph, text: 白泽楷认为，每次聊起卸货等待，总是绕回同样几个问题。白泽楷想知道时效报表有没有给组外的人看过，猜了几句，没有结论。去杉坊乳业出差，11月27日（周五）及以后出发的，餐费上限调到每天240元。关于卸货等待争了几句：白泽楷想多问几个人再说，我想先看数据。又说到了港口预约系统，上次升级以后一直很慢。整体上，在卸货等待上彼此的想法清楚多了。}
        last_updated: "2026-11-19T13:48:37+08:00"
        created_at: "2026-11-19T13:48:37+08:00"
    finance:
      transactions:
      - transaction_id: txn_09335051
        date: "2026-10-30"
        amount: 220
        currency: CNY
        merchant: 逄铁军
        category: travel
        description: 预支差旅费：11月3日去杉坊乳业
      - transaction_id: txn_09601413
        date: "2026-11-30"
        amount: 120
        currency: CNY
        merchant: 逄铁军
        category: travel
        description: 预支差旅费：12月2日去杉坊乳业
      - transaction_id: txn_09620066
        date: "2026-12-02"
        amount: 457.5
        currency: CNY
        merchant: 琢阳票务
        category: travel
        description: 逄铁军的公务卡
      - transaction_id: txn_09626738
        date: "2026-12-03"
        amount: 920
        currency: CNY
        merchant: 缃卓酒店
        category: travel
        description: 逄铁军的公务卡
      - transaction_id: txn_09627256
        date: "2026-12-03"
        amount: 106.5
        currency: CNY
        merchant: 洵屿停车场
        category: travel
        description: 钟燕妮的公务卡
    kb:
      articles:
      - article_id: kb_09263866
        title: 杉坊乳业出差报销办法
        category: 财务
        content: 此类出差以本页为准，不适用其他报销规定。本人垫付的车费、停车费、住宿费和餐费可以报销，有退款的按扣除后计。餐费每天合计最多报180元。礼品和娱乐不报。财务流水里记在本人公务卡上的算单位已付，其余算本人垫付。该次出差如有预支款，须扣除。报销邮件发给蒋明哲（jiangmingzhe@linchuanlenglian.example）。
        views: 164
        last_updated: "2026-10-22"
    phone_expenses:
      transactions:
      - transaction_id: EXP-09369444
        amount: 251.5
        payee: 鸥波出租
        date: "2026-11-03"
        category: 交通
        account: 现金
        comment: 杉坊乳业：打车
      - transaction_id: EXP-09369813
        amount: 142
        payee: 皓峰小馆
        date: "2026-11-03"
        category: 餐饮
        account: 现金
        comment: 杉坊乳业：午饭
      - transaction_id: EXP-09617515
        amount: 223
        payee: 鸥波出租
        date: "2026-12-02"
        category: 交通
        account: 个人银行卡
        comment: 杉坊乳业：打车
      - transaction_id: EXP-09618635
        amount: 139.5
        payee: 皓峰小馆
        date: "2026-12-02"
        category: 餐饮
        account: 现金
        comment: 杉坊乳业：午饭
      - transaction_id: EXP-09620064
        amount: 457.5
        payee: 琢阳票务
        date: "2026-12-02"
        category: 差旅
        account: 公务卡
        comment: 杉坊乳业：火车票
      - transaction_id: EXP-09620100
        amount: 277
        payee: 璟松酒家
        date: "2026-12-02"
        category: 餐饮
        account: 个人银行卡
        comment: 杉坊乳业：晚饭
      - transaction_id: EXP-09626741
        amount: 920
        payee: 缃卓酒店
        date: "2026-12-03"
        category: 差旅
        account: 个人银行卡
        comment: 杉坊乳业：住宿
      - transaction_id: EXP-09627259
        amount: 76.5
        payee: 洵屿停车场
        date: "2026-12-03"
        category: 交通
        account: 公务卡
        comment: 杉坊乳业：停车
      - transaction_id: EXP-09627362
        amount: 158
        payee: 苇堂特产
        date: "2026-12-03"
        category: 人情
        account: 现金
        comment: 杉坊乳业：给家里带的
      - transaction_id: EXP-09627969
        amount: 133
        payee: 皓峰小馆
        date: "2026-12-03"
        category: 餐饮
        account: 现金
        comment: 杉坊乳业：午饭
    phone_messages:
      messages:
      - message_id: SMS-09636850
        phone_number: 鸥波出租
        text: 您12月2日（周三）的消费多收了费用，已原路退回45元。
        is_outgoing: false
        is_read: true
        time: "2026-12-04T15:14:17+08:00"
    workmail:
      messages:
      - message_id: WMSG-09610038
        from: 白泽楷 <baizekai@linchuanlenglian.example>
        to: 逄铁军 <tiejun@linchuanlenglian.example>
        subject: 餐费上限
        body: |-
          逄铁军，你好：

          去杉坊乳业出差，12月4日（周五）及以后出发的，餐费上限调到每天270元。

          ——白泽楷
        labels: [INBOX]
        is_read: true
        date: "2026-12-01T12:45:55+08:00"
