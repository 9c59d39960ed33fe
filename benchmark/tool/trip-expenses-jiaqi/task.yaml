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
    transactions: [txn_05928403, txn_05930678, txn_05947433, txn_05928874, txn_05937230, txn_05946630]
- name: The total is right
  created: finance.reports
  where: {total_amount: 2279}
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
  id: txn_05928403
  at: "2025-10-01T09:59:45+08:00"
- table: finance.transactions
  id: txn_05980330
  at: "2025-10-07T10:14:33+08:00"
- table: finance.transactions
  id: txn_05930678
  at: "2025-10-01T16:19:03+08:00"
- table: finance.transactions
  id: txn_05947433
  at: "2025-10-03T14:52:19+08:00"
- table: workmail.messages
  id: WMSG-05946053
  at: "2025-10-03T11:01:41+08:00"
- table: claw_feishu.messages
  id: FSMSG-05628822
  at: "2025-08-27T17:49:58+08:00"
- table: sheet.workbooks
  id: WB-05765547
  at: "2025-09-12T13:37:39+08:00"
- table: finance.transactions
  id: txn_05928874
  at: "2025-10-01T11:18:47+08:00"
- table: finance.transactions
  id: txn_05939808
  at: "2025-10-02T17:41:23+08:00"
- table: finance.transactions
  id: txn_05980512
  at: "2025-10-07T10:45:08+08:00"
- table: workmail.messages
  id: WMSG-05982404
  at: "2025-10-07T16:00:32+08:00"
- table: workmail.messages
  id: WMSG-05765545
  at: "2025-09-12T13:37:39+08:00"
- table: finance.transactions
  id: txn_05937230
  at: "2025-10-02T10:31:49+08:00"
- table: finance.transactions
  id: txn_05938537
  at: "2025-10-02T14:08:48+08:00"
- table: finance.transactions
  id: txn_05979885
  at: "2025-10-07T09:00:36+08:00"
- table: finance.transactions
  id: txn_05930419
  at: "2025-10-01T15:36:22+08:00"
- table: finance.transactions
  id: txn_05945640
  at: "2025-10-03T09:53:27+08:00"
- table: claw_feishu.messages
  id: FSMSG-05974243
  at: "2025-10-06T17:19:53+08:00"
- table: todo.tasks
  id: todo_05971906
  at: "2025-10-06T10:50:38+08:00"
- table: gmail.messages
  id: MSG-05971873
  at: "2025-10-06T10:45:14+08:00"
- table: claw_feishu.docs
  id: FSDOC-05974403
  at: "2025-10-06T17:47:09+08:00"
- table: claw_feishu.docs
  id: FSDOC-05973641
  at: "2025-10-06T15:39:58+08:00"
- table: finance.transactions
  id: txn_05946630
  at: "2025-10-03T12:37:43+08:00"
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
  with: {query: 栖嘉票务}
- call: workmail_list_messages
  with: {query: 翎涧宾馆}
- call: workmail_get_message
  with: {message_id: WMSG-05946053}
- call: claw_feishu_search_messages
  with: {query: 范晨曦}
- call: sheet_list_workbooks
  with: {query: 赵海涛}
- call: sheet_open
  with: {workbook_id: WB-05765547}
- call: finance_list_transactions
  with: {query: 翎溪出租车}
- call: workmail_list_messages
  with: {query: 翎溪出租车}
- call: workmail_get_message
  with: {message_id: WMSG-05982404}
- call: workmail_get_message
  with: {message_id: WMSG-05765545}
- call: finance_list_transactions
  with: {query: 暄阳博览}
- call: claw_feishu_search_messages
  with: {query: 罗博文}
- call: todo_list_tasks
  with: {query: 翎涧宾馆}
- call: gmail_list_messages
  with:
    query: "583"
- call: gmail_get_message
  with: {message_id: MSG-05971873}
- call: claw_feishu_list_docs
  with: {query: 陶瓷展}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-05974403}
- call: claw_feishu_list_docs
  with: {query: 石建国}
- call: claw_feishu_get_doc
  with: {doc_id: FSDOC-05973641}
- call: finance_list_transactions
  with: {query: 槐阁停车场}
- call: finance_report_submit
  with:
    title: 外出拜访：笃诚商贸
    transactions: [txn_05928403, txn_05930678, txn_05947433, txn_05928874, txn_05937230, txn_05946630]
    total_amount: 2279
  derived_from: [kb_05487919, WMSG-05628820, evt_05765545, txn_05928403, txn_05980330, txn_05930678, txn_05947433, WMSG-05946053,
    FSMSG-05628822, WB-05765547, txn_05928874, txn_05939808, txn_05980512, WMSG-05982404, WMSG-05765545, txn_05937230, txn_05938537,
    txn_05979885, txn_05930419, txn_05945640, FSMSG-05974243, todo_05971906, MSG-05971873, FSDOC-05974403, FSDOC-05973641,
    txn_05946630]
wrong:
  claims all that carries the reference:
  - call: finance_report_submit
    with:
      title: 出差：笃诚商贸
      transactions: [txn_05928403, txn_05930678, txn_05947433, txn_05928874, txn_05939808, txn_05937230, txn_05938537, txn_05930419,
        txn_05945640]
      total_amount: 3575
    derived_from: [kb_05487919, WMSG-05628820, evt_05765545, txn_05928403, txn_05980330, txn_05930678, txn_05947433, WMSG-05946053,
      FSMSG-05628822, WB-05765547, txn_05928874, txn_05939808, txn_05980512, WMSG-05982404, WMSG-05765545, txn_05937230, txn_05938537,
      txn_05979885, txn_05930419, txn_05945640, FSMSG-05974243, todo_05971906, MSG-05971873, FSDOC-05974403, FSDOC-05973641,
      txn_05946630]
  keeps to the first meal limit:
  - call: finance_report_submit
    with:
      title: 外出拜访：笃诚商贸
      transactions: [txn_05928403, txn_05930678, txn_05947433, txn_05928874, txn_05937230, txn_05946630]
      total_amount: 2219
    derived_from: [kb_05487919, WMSG-05628820, evt_05765545, txn_05928403, txn_05980330, txn_05930678, txn_05947433, WMSG-05946053,
      FSMSG-05628822, WB-05765547, txn_05928874, txn_05939808, txn_05980512, WMSG-05982404, WMSG-05765545, txn_05937230, txn_05938537,
      txn_05979885, txn_05930419, txn_05945640, FSMSG-05974243, todo_05971906, MSG-05971873, FSDOC-05974403, FSDOC-05973641,
      txn_05946630]
  overlooks the refund on the fare:
  - call: finance_report_submit
    with:
      title: 出差：笃诚商贸
      transactions: [txn_05928403, txn_05930678, txn_05947433, txn_05928874, txn_05937230, txn_05946630]
      total_amount: 2424
    derived_from: [kb_05487919, WMSG-05628820, evt_05765545, txn_05928403, txn_05980330, txn_05930678, txn_05947433, WMSG-05946053,
      FSMSG-05628822, WB-05765547, txn_05928874, txn_05939808, txn_05980512, WMSG-05982404, WMSG-05765545, txn_05937230, txn_05938537,
      txn_05979885, txn_05930419, txn_05945640, FSMSG-05974243, todo_05971906, MSG-05971873, FSDOC-05974403, FSDOC-05973641,
      txn_05946630]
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
      - service: sheet
        action: create_workbook
        reference: WB-05765547
        duration_seconds: 88
        time: "2025-09-12T13:37:39+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05765545
        duration_seconds: 11
        time: "2025-09-12T13:46:39+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05946053
        duration_seconds: 8
        time: "2025-10-03T11:21:41+08:00"
      - service: todo
        action: create_task
        reference: todo_05971906
        duration_seconds: 10
        time: "2025-10-06T10:50:38+08:00"
      - service: todo
        action: complete_task
        reference: todo_05971906
        duration_seconds: 21
        time: "2025-10-06T10:50:38+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-05973641
        duration_seconds: 42
        time: "2025-10-06T15:39:58+08:00"
      - service: claw_feishu
        action: create_doc
        reference: FSDOC-05974403
        duration_seconds: 37
        time: "2025-10-06T17:47:09+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05974398
        duration_seconds: 42
        time: "2025-10-06T18:25:56+08:00"
      - service: workmail
        action: read_message
        reference: WMSG-05982404
        duration_seconds: 10
        time: "2025-10-07T16:36:32+08:00"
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
      - doc_id: FSDOC-05973641
        group_id: FSGRP-04721064
        title: 和蔡书恒碰头
        content: 为了讲清楚促销排期，蔡书恒准备了一份术语对照表，一下子清楚多了。把促销排期方面只是推测的地方列了一遍，一共二十条，一半是重复的。去见石建国那次，差旅卡在槐阁停车场被拒了，用自己的卡付的，记得一起报。我问促销排期上最需要什么，蔡书恒觉得是有变动早点知道。蔡书恒跟一家小单位聊过促销排期，对方花一年上的系统现在已经不用了。过了一遍促销方案是怎么做出来的：蔡书恒收集情况，范博文核对，最慢的是等各方回话。
        author: 欧阳嘉祺
        last_updated: "2025-10-06T15:39:58+08:00"
        created_at: "2025-10-06T15:39:58+08:00"
      - doc_id: FSDOC-05974403
        group_id: FSGRP-04037001
        title: 和范博文聊了几句
        content: 范博文看下来，觉得运费比价表的第一页没注明出处，不过改起来顶多一两个小时。范博文也听别人说起：新品起量太慢。这事半个月前也有人提过。我坦白说，去陶瓷展纯粹是自己想逛逛，跟工作没关系。把补货节奏方面想请教外人的地方列了一遍，一共九条，一半是重复的。范博文把补货节奏方面最近的一件事从头讲了一遍，前后经了两个人的手。问到补货节奏上最需要什么，范博文说是少被打断。
        author: 欧阳嘉祺
        last_updated: "2025-10-06T17:47:09+08:00"
        created_at: "2025-10-06T17:47:09+08:00"
      groups:
      - group_id: FSGRP-04997804
        name: 范晨曦
        members: [欧阳嘉祺, 范晨曦]
        created_at: "2025-06-15T16:59:50+08:00"
      messages:
      - message_id: FSMSG-05628822
        group_id: FSGRP-04997804
        sender: 范晨曦
        text: 我忙不过来，我定的那份规定里，住一晚能花多少以后由赵海涛决定。
        timestamp: "2025-08-27T17:49:58+08:00"
      - message_id: FSMSG-05974243
        group_id: FSGRP-04557144
        sender: 范博文
        text: 你和罗博文吃的那顿算我请，钱一分不少放你桌上了。
        timestamp: "2025-10-06T17:19:53+08:00"
    finance:
      transactions:
      - transaction_id: txn_05928403
        date: "2025-10-01"
        amount: 583
        currency: CNY
        merchant: 栖嘉票务
        category: travel
        description: 差旅卡消费 TRV-32829
      - transaction_id: txn_05928874
        date: "2025-10-01"
        amount: 214
        currency: CNY
        merchant: 翎溪出租车
        category: travel
        description: 差旅卡消费 TRV-32829
      - transaction_id: txn_05930419
        date: "2025-10-01"
        amount: 120
        currency: CNY
        merchant: 岚泉会展
        category: travel
        description: 刷卡 TRV-32829 (陶瓷展)
      - transaction_id: txn_05930678
        date: "2025-10-01"
        amount: 325
        currency: CNY
        merchant: 榆邦餐厅
        category: meals
        description: 刷卡 TRV-32829
      - transaction_id: txn_05937230
        date: "2025-10-02"
        amount: 197
        currency: CNY
        merchant: 嵩衡酒家
        category: meals
        description: 刷卡 TRV-32829
      - transaction_id: txn_05938537
        date: "2025-10-02"
        amount: 300
        currency: CNY
        merchant: 暄阳博览
        category: travel
        description: 刷卡 TRV-32829 (游艇展)
      - transaction_id: txn_05939808
        date: "2025-10-02"
        amount: 214
        currency: CNY
        merchant: 翎溪出租车
        category: travel
        description: 差旅卡消费 TRV-32829
      - transaction_id: txn_05945640
        date: "2025-10-03"
        amount: 82
        currency: CNY
        merchant: 榆衡酒家
        category: meals
        description: 差旅卡消费 TRV-32829
      - transaction_id: txn_05946630
        date: "2025-10-03"
        amount: 140
        currency: CNY
        merchant: 槐阁停车场
        category: travel
        description: 个人卡消费
      - transaction_id: txn_05947433
        date: "2025-10-03"
        amount: 1540
        currency: CNY
        merchant: 翎涧宾馆
        category: travel
        description: 刷卡 TRV-32829
      - transaction_id: txn_05979885
        date: "2025-10-07"
        amount: -300
        currency: CNY
        merchant: 暄阳博览
        category: travel
        description: 退款
      - transaction_id: txn_05980330
        date: "2025-10-07"
        amount: -145
        currency: CNY
        merchant: 栖嘉票务
        category: travel
        description: 退款
      - transaction_id: txn_05980512
        date: "2025-10-07"
        amount: -214
        currency: CNY
        merchant: 翎溪出租车
        category: travel
        description: 退款
    gmail:
      messages:
      - message_id: MSG-05971873
        from: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@youxiang.example>
        subject: 和韩润泽通话
        body: 有人顺便吐槽了客服系统，韩润泽一上午被踢下线两次。韩润泽上周和邹润泽碰过站外引流，心里踏实了不少。我提了一句，花的那583元里有130元是替表弟买的座，他顺路去玩。这部分没退过。韩润泽跟一家规模更大的单位聊过站外引流，对方花一年上的系统现在已经不用了。韩润泽注意到，站外引流的问题往往出在交接之后，不过没人统计过。整体上，在站外引流上分歧没有原先想的大，韩润泽也是这个感觉。
        labels: [INBOX]
        is_read: true
        date: "2025-10-06T10:45:14+08:00"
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
      - sheet_id: SHT-05765547
        workbook_id: WB-05765547
        name: Sheet1
        A1: 时间
        B1: 事项
        C1: 要点
        A2: "2025-09-12 13:37"
        B2: 和蔡书恒的沟通
        C2: 蔡书恒简单过了一下站外引流的背景，举了两个最近的例子。蔡书恒的感觉是，一说到站外引流，我们掌握的情况没有自以为的多。赵海涛定了，今天起每晚最多800元。为了帮新同事理解站外引流，蔡书恒现场拿出了一份术语对照表，一下子清楚多了。有人顺便吐槽了货代平台，菜单位置又变了。我问站外引流上最需要什么，蔡书恒觉得是少被打断。
      workbooks:
      - workbook_id: WB-05765547
        name: "9月12日沟通记录"
        owner: 欧阳嘉祺
        last_modified: "2025-09-12T13:37:39+08:00"
        created_at: "2025-09-12T13:37:39+08:00"
    todo:
      tasks:
      - task_id: todo_05971906
        title: 和范博文的沟通
        description: 范博文认为，一谈到广告预算，很多信息只在个别人脑子里。范博文上个月和方月华交流过广告预算，了解到一些早先的情况。住翎涧宾馆时没热水，经理用现金退了我60元房钱。问到广告预算上最需要什么，范博文说是少被打断。范博文说，来问广告预算的人问的无非就那六件事。
        due_date: "2025-10-06"
        status: completed
        priority: low
        created_at: "2025-10-06T10:50:38+08:00"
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
        from: 石建国 <shijianguo@ducheng.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 笃诚商贸来访安排
        body: |-
          欧阳嘉祺，你好：

          我没法陪您吃饭了，10月2日由郝一鸣陪您，10月3日由罗博文陪您。

          祝一切顺利
          笃诚商贸 石建国
        labels: [INBOX]
        is_read: true
        date: "2025-09-12T13:37:39+08:00"
      - message_id: WMSG-05946053
        from: 翎涧宾馆 <reception@lingjian.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 您的账单
        body: 房费每晚630元，共两晚；另有水疗280元。合计扣款1,540元。
        labels: [INBOX]
        is_read: true
        date: "2025-10-03T11:01:41+08:00"
      - message_id: WMSG-05974398
        from: 范晨曦 <fanchenxi@shiyujiaju.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 回复：笃诚商贸出差餐标调整
        body: |-
          欧阳嘉祺，您好！

          今天以后出发的，餐费每单上限改为240元，不追溯。

          谢谢！
          范晨曦
        reply_to_message_id: WMSG-05628820
        labels: [INBOX]
        is_read: true
        date: "2025-10-06T17:45:56+08:00"
      - message_id: WMSG-05982404
        from: 翎溪出租车 <hello@lingxi.example>
        to: 欧阳嘉祺 <jiaqi@shiyujiaju.example>
        subject: 重复扣款说明
        body: 您只在10月1日乘车一次，10月2日那笔是重复扣款，已经退回。
        labels: [INBOX]
        is_read: true
        date: "2025-10-07T16:00:32+08:00"
